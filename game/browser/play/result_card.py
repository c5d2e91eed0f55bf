"""The card that tells how a game ended, for any session."""

from game.app.play.session import FinishedGame
from game.app.records.record_book import GameSummary
from game.app.view.result import headline, result_details, result_line, result_news, why_no_best_time
from game.browser.platform.dom import Parts, definitions, set_text
from game.engine.moves import Loss


def fill_result_card(parts: Parts, finished: FinishedGame, summary: GameSummary | None = None) -> None:
    """A game that counts in no records has no `summary`."""
    view = finished.view
    parts("result").setAttribute("data-status", view.status.value)
    set_text(parts("headline"), headline(view))
    set_text(parts("result-line"), result_line(view))
    set_text(parts("result-news"), result_news(summary, finished.record.info) if summary else None)
    parts("figures").replaceChildren(*definitions(result_details(summary) if summary else []))
    set_text(parts("barred"), why_no_best_time(summary) if summary else None)
    set_text(parts("result-verdict"), None)
    parts("review").hidden = parts("take-back").hidden = view.loss is not Loss.MINE
    parts("same-field").hidden = bool(finished.record.day)  # There Play Again does it.
