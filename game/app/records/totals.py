"""A category's totals, as Records shows them."""

from game.app.view.figures import percent
from game.engine.message import Message
from game.formats.stored.summary import CategoryRecords


def totals(records: CategoryRecords) -> list[tuple[Message, Message]]:
    """Each total's name and figure."""
    figures = {
        "games": Message("total", count=records.games),
        "wins": Message("total", count=records.wins),
        "win-rate": Message("percentage", percent=percent(records.wins / max(1, records.games + records.given_up))),
        "streak": Message("total", count=records.streak),
        "best-streak": Message("total", count=records.best_streak),
        "given-up": Message("total", count=records.given_up),
    }
    return [(Message("total-name", total=name), figure) for name, figure in figures.items()]
