"""The card that tells how a game ended."""

from game.app.play.session import FinishedGame
from game.app.records.comparison import final_figures, result_details, result_news, why_no_best_time
from game.app.records.record_book import GameSummary
from game.app.screens.ending_choices import Choice, Choices, ending_choices, play_again_label, puzzles_screen
from game.app.sources.campaign import finished_chapter
from game.app.view.result import headline, result_line
from game.browser.platform.dom import by_id, definitions, set_text
from game.engine.message import Message
from game.engine.moves import Loss


def fill_result_card(finished: FinishedGame, summary: GameSummary, timed: bool, has_next_daily: bool) -> None:
    view, info = finished.view, finished.record.info
    chapter = finished_chapter(info.source, summary.solved_before)
    by_id("result").setAttribute("data-status", view.status.value)
    set_text(by_id("headline"), headline(view))
    set_text(by_id("result-line"), result_line(view, timed))
    set_text(by_id("result-news"), chapter or result_news(summary, info))
    honour = bool(chapter or summary.is_new_best or summary.is_new_no_flag_best)
    by_id("result-news").toggleAttribute("data-honour", honour)
    _fill_figures(summary, timed)
    set_text(by_id("barred"), why_no_best_time(summary))
    fill_verdict(None)
    by_id("review").hidden = view.loss is not Loss.MINE
    by_id("race-news").hidden = True
    by_id("result-daily").hidden = not info.source.day
    set_text(by_id("play-again"), play_again_label(view.setup, info.source))
    by_id("to-puzzles").setAttribute("data-with", puzzles_screen(info.source).value)
    _place_buttons(ending_choices(view, info.source, has_next_daily))


def _fill_figures(summary: GameSummary, timed: bool) -> None:
    figures, in_panel = result_details(summary, timed), final_figures(summary.score)
    rows = definitions(figures)
    for figure, row in zip(figures, rows, strict=True):
        row.toggleAttribute("data-in-panel", figure in in_panel)
    by_id("figures").replaceChildren(*rows)


def _place_buttons(choices: Choices) -> None:
    """They are moved rather than restyled, so that Tab and a screen reader meet them in the order that shows."""
    on_card = [choices.main, *choices.beside]
    for choice in Choice:
        by_id(choice.value).hidden = choice not in (*on_card, *choices.in_details)
        by_id(choice.value).classList.toggle("primary", choice is choices.main)
    by_id("result-actions").prepend(*[by_id(choice.value) for choice in on_card])
    by_id("result-actions").toggleAttribute("data-full", len(choices.beside) > 1)
    by_id("result-extras").prepend(*[by_id(choice.value) for choice in Choice if choice not in on_card])


def fill_verdict(verdict: Message | None) -> None:
    set_text(by_id("result-verdict"), verdict)
    by_id("result-verdict").toggleAttribute("data-honour", verdict == Message("flawless"))
