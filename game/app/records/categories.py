"""The categories that Records offers, by game, then field, then kind, and the totals of each."""

from collections.abc import Callable

from game.app.view.figures import percent
from game.app.view.titles import extras_name, grade_name, mistakes_name, obvious_name, rules_name, setup_title
from game.engine.clues import Extra
from game.engine.grades import Grade
from game.engine.grid import Grid
from game.engine.message import Message
from game.engine.rules import ALL_RULES
from game.engine.setup import Limit, Mistakes, Setup
from game.formats.stored.summary import CategoryRecords


def field_name(category: Setup) -> Message:
    field = setup_title(category)
    return Message("category-field", field=field, limit=category.limit, doubled=category.doubled)


def kind_name(category: Setup) -> Message:
    """A grade says that the field needed no guess."""
    kind = grade_name(category.logic) if category.logic else Message("field-kind", kind=_fairness(category))
    kind = Message("relax") if category.relaxed else kind
    facts = extras_name(category.extras), kind, mistakes_name(category), obvious_name(category)
    return Message("facts", facts=[*filter(None, facts)])


def category_name(category: Setup) -> Message:
    return Message("facts", facts=[rules_name(category.rules), field_name(category), kind_name(category)])


def _fairness(category: Setup) -> str:
    return "fair" if category.no_guess else "random"


def _kind(category: Setup) -> str:
    aids = ["relaxed"] * category.relaxed + ["obvious"] * category.clears_obvious
    return "-".join([_fairness(category), str(category.logic), category.mistakes, *category.extras, *aids])


def _field(category: Setup) -> str:
    grid = category.grid.without_margin
    return f"{grid.tiling.name}-{grid.width}x{grid.height}-{category.mines}-{category.limit}-{category.doubled}"


_VALUES: dict[str, Callable[[Setup], str]] = {
    "game": lambda category: category.rules.name,
    "field": _field,
    "kind": _kind,
}
_LABELS: dict[str, Callable[[Setup], Message]] = {
    "game": lambda category: rules_name(category.rules),
    "field": field_name,
    "kind": kind_name,
}
LEVELS = tuple(_VALUES)
_LIMIT_ORDER = (Limit.FREE, Limit.MOVES, Limit.TIME)


def value_at(level: str, category: Setup) -> str:
    return _VALUES[level](category)


def options(played: list[Setup], chosen: Setup, level: str) -> list[tuple[str, Message]]:
    """The value and the label of each choice at a level, in an order that does not change as games are played."""
    found = sorted(_alike_above(played, chosen, level), key=_order)
    return list({value_at(level, category): _LABELS[level](category) for category in found}.items())


def grid_of(played: list[Setup], chosen: Setup, field: str) -> Grid:
    return pick(played, chosen, "field", field).grid.without_margin


def win_rate(records: CategoryRecords) -> float:
    return records.wins / max(1, records.games + records.given_up)


def pick(played: list[Setup], chosen: Setup, level: str, value: str) -> Setup:
    """The first of `played` that has this value, keeping the kind of field where it can."""
    found = [category for category in _alike_above(played, chosen, level) if value_at(level, category) == value]
    return min(found, key=lambda category: _kind(category) != _kind(chosen), default=chosen)


def _alike_above(played: list[Setup], chosen: Setup, level: str) -> list[Setup]:
    above = LEVELS[: LEVELS.index(level)]
    return [other for other in played if all(value_at(name, other) == value_at(name, chosen) for name in above)]


def _order(category: Setup) -> tuple[object, ...]:
    grid = category.grid.without_margin
    limit = _LIMIT_ORDER.index(category.limit), category.doubled
    field = (grid.tiling is not category.rules.usual_tiling, grid.size, category.mines, grid.width, *limit)
    extras = len(category.extras), [list(Extra).index(extra) for extra in category.extras]
    kind = not category.no_guess, [None, *Grade].index(category.logic), list(Mistakes).index(category.mistakes)
    aids = category.relaxed, category.clears_obvious
    return list(ALL_RULES).index(category.rules.name), *field, extras, *kind, *aids


def totals(records: CategoryRecords) -> list[tuple[Message, Message]]:
    """Each total's name and figure."""
    figures = {
        "games": Message("total", count=records.games),
        "wins": Message("total", count=records.wins),
        "win-rate": Message("percentage", percent=percent(win_rate(records))),
        "streak": Message("total", count=records.streak),
        "best-streak": Message("total", count=records.best_streak),
        "given-up": Message("total", count=records.given_up),
    }
    return [(Message("total-name", total=name), figure) for name, figure in figures.items()]
