"""A category's totals, as Records shows them."""

from game.app.view.figures import percent
from game.engine.message import Message
from game.formats.stored.histories import History


def totals(history: History, waiting: int) -> list[tuple[Message, Message]]:
    """Each total's name and figure. `waiting` is the number of unfinished games that count as given up for now."""
    given_up = history.given_up + waiting
    figures = {
        "games": Message("total", count=history.games),
        "wins": Message("total", count=history.wins),
        "win-rate": Message("percentage", percent=percent(history.wins / max(1, history.games + given_up))),
        "streak": Message("total", count=history.streak),
        "best-streak": Message("total", count=history.best_streak),
        "given-up": Message("total", count=given_up),
    }
    return [(Message("total-name", total=name), figure) for name, figure in figures.items()]
