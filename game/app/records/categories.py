"""Choosing among the categories that have been played: by game, then field, then kind."""

from collections.abc import Callable
from dataclasses import replace

from game.app.view.titles import field_title, rules_name
from game.engine.message import Message
from game.engine.rules import RULES
from game.engine.setup import Limit, Setup
from game.formats.stored.histories import history_key


def field_name(category: Setup) -> Message:
    field = field_title(category.grid, category.mines)
    return Message("category-field", field=field, limit=category.limit, doubled=category.doubled)


def kind_name(category: Setup) -> Message:
    return Message("field-kind", kind=_kind(category))


def category_name(category: Setup) -> Message:
    return Message("facts", facts=[rules_name(category.rules), field_name(category), kind_name(category)])


def _kind(category: Setup) -> str:
    return "fair" if category.no_guess else "random"


_VALUES: dict[str, Callable[[Setup], str]] = {
    "game": lambda category: category.rules.name,
    "field": lambda category: history_key(replace(category, no_guess=False)),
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


def pick(played: list[Setup], chosen: Setup, level: str, value: str) -> Setup:
    """The first of `played` that has this value, keeping the kind of field where it can."""
    found = [category for category in _alike_above(played, chosen, level) if value_at(level, category) == value]
    return min(found, key=lambda category: category.no_guess != chosen.no_guess, default=chosen)


def _alike_above(played: list[Setup], chosen: Setup, level: str) -> list[Setup]:
    above = LEVELS[: LEVELS.index(level)]
    return [other for other in played if all(value_at(name, other) == value_at(name, chosen) for name in above)]


def _order(category: Setup) -> tuple[object, ...]:
    grid = category.grid
    limit = _LIMIT_ORDER.index(category.limit), category.doubled
    field = (grid.tiling is not category.rules.usual_tiling, grid.size, category.mines, grid.width, *limit)
    return list(RULES).index(category.rules.name), *field, not category.no_guess
