"""The card that tells how a game ended, for any session."""

from game.app.lifecycle.again import Again, what_play_again_gives
from game.app.navigation import Screen
from game.app.play.session import FinishedGame
from game.app.records.comparison import result_details, result_news, why_no_best_time
from game.app.records.record_book import GameSummary
from game.app.view.result import headline, result_line
from game.browser.platform.dom import Js, Parts, definitions, set_text
from game.engine.message import Message
from game.engine.moves import Loss
from game.engine.rules import PUZZLE_RULES, Rules
from game.engine.source import Source, SourceKind


def fill_result_card(
    parts: Parts,
    finished: FinishedGame,
    summary: GameSummary | None = None,
    chapter: Message | None = None,
    timed: bool = True,
) -> None:
    """A game that counts in no records has no `summary`. `chapter` tells of one that this game has finished."""
    view, info = finished.view, finished.record.info
    parts("result").setAttribute("data-status", view.status.value)
    set_text(parts("headline"), headline(view))
    set_text(parts("result-line"), result_line(view, timed))
    set_text(parts("result-news"), chapter or (summary and result_news(summary, info)))
    honour = bool(chapter or (summary and (summary.is_new_best or summary.is_new_no_flag_best)))
    parts("result-news").toggleAttribute("data-honour", honour)
    parts("figures").replaceChildren(*definitions(result_details(summary, timed) if summary else []))
    set_text(parts("barred"), why_no_best_time(summary) if summary else None)
    fill_verdict(parts, None)
    parts("review").hidden = parts("take-back").hidden = view.loss is not Loss.MINE
    again = what_play_again_gives(view.setup, info.source)
    parts("same-field").hidden = again is Again.SAME_FIELD  # There Play Again does it.
    set_text(parts("play-again"), Message("play-again", next_puzzle=again is Again.NEXT_PUZZLE))
    parts("share-daily").hidden = not (info.source.day and view.loss is None)
    show_ways_out(view.rules, info.source, *map(parts, ("to-puzzles", "to-maker", "result-edit")))


def show_ways_out(rules: Rules, source: Source, puzzles: Js, back_to_maker: Js, open_in_maker: Js) -> None:
    """A puzzle's buttons that lead to where it came from, and to the maker."""
    back_to_maker.hidden = source.kind is not SourceKind.DRAFT
    puzzles.hidden = open_in_maker.hidden = rules is not PUZZLE_RULES or source.kind is SourceKind.DRAFT
    puzzles.setAttribute("data-with", (Screen.SHELF if source.kind is SourceKind.PACK else Screen.PUZZLES).value)


def fill_verdict(parts: Parts, verdict: Message | None) -> None:
    set_text(parts("result-verdict"), verdict)
    parts("result-verdict").toggleAttribute("data-honour", verdict == Message("flawless"))
