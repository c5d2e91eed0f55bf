"""Turns a message into whole sentences, by the catalogue of one language."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from game.engine.grid import CellAddress
from game.engine.marks import Mark
from game.engine.message import Message

Catalogue = Mapping[str, Any]
"""A Fluent file as `game.cli.words.catalogue` compiles it. Each id has a pattern: a list of text and these expressions.

    ["value", name]
    ["message", id]
    ["call", function, expression, options]
    ["select", expression, patterns by key, default key]
"""
BUILT_IN = ("COUNT", "FIRST", "LIST", "NUMBER", "DATE", "CAPITAL")
"""Any other function is an entry of the catalogue."""
Values = Mapping[str, object]


class Locale(Protocol):
    """A language's rules for plurals, numbers, lists and dates. In the browser they come from `Intl`."""

    def plural_category(self, number: float) -> str:
        """Such as "one" or "few"."""

    def number(self, value: float, options: Values) -> str:
        """The options have the names that `Intl.NumberFormat` gives them."""

    def join(self, items: list[str], word: str) -> str:
        """Join the items into a list. `word` is "and" or "or"."""

    def when(self, value: str | int) -> str:
        """A day, as YYYY-MM-DD, or a moment, in milliseconds since the epoch."""


class Formatter:
    """Fluent's own Python runtime would add megabytes to the site, so this runs the part that the catalogue uses."""

    def __init__(self, catalogue: Catalogue, locale: Locale, sign: Callable[[Mark], str] | None = None) -> None:
        """`sign` gives the small picture of a mark that goes into a sentence.

        Without it, a mark is named by its rows and columns.
        """
        self._catalogue, self._locale, self._sign = catalogue, locale, sign

    def format(self, message: Message) -> str:
        """KeyError if the catalogue lacks the message, or the message lacks a value."""
        return self._fill(self._catalogue[message.id], message.values)

    def _fill(self, pattern: list[Any], values: Values) -> str:
        if len(pattern) == 1 and type(pattern[0]) is str:
            return pattern[0]
        return "".join([part if type(part) is str else self._text(self._evaluate(part, values)) for part in pattern])

    def _evaluate(self, expression: list[Any], values: Values) -> object:
        kind = expression[0]
        if kind == "value":
            return values[expression[1]]
        if kind == "message":
            return self._fill(self._catalogue[expression[1]], values)
        if kind == "call":
            return self._call(expression[1], self._evaluate(expression[2], values), expression[3])
        _, selector, patterns, default = expression
        return self._fill(patterns[self._choose(self._evaluate(selector, values), patterns) or default], values)

    def _choose(self, value: object, patterns: Mapping[str, object]) -> str | None:
        """The key of the variant that fits a value, if any. A list or a mark counts as its number of items or cells."""
        if value is None or type(value) is bool:
            key = "none" if value is None else "yes" if value else "no"
        elif isinstance(value, (int, float, list, Mark)):
            number = len(value) if isinstance(value, (list, Mark)) else value
            key = str(number) if str(number) in patterns else self._locale.plural_category(number)
        else:
            key = str(value) if isinstance(value, str) else ""
        return key if key in patterns else None

    def _text(self, value: object) -> str:
        if type(value) is str or type(value) is int:
            return str(value)
        if isinstance(value, Message):
            return self.format(value)
        if isinstance(value, CellAddress):
            row, column = value.grid.place(value.cell)
            return self.format(Message("cell-address", row=row + 1, column=column + 1))
        if isinstance(value, Mark):
            if self._sign:
                return self.format(Message("mark-shown", kind=value.kind, count=len(value), sign=self._sign(value)))
            cells = [*map(value.grid.address, value.cells)]
            if value.clue:
                return self.format(Message("clue-spoken", kind=value.clue.kind, number=value.number, cells=cells))
            return self.format(Message("mark-spoken", kind=value.kind, number=value.number, cells=cells))
        if isinstance(value, float):
            return self._locale.number(value, {})
        return self._join(value, "and") if isinstance(value, list) else str(value)

    def _call(self, function: str, value: Any, options: Values) -> object:
        match function:
            case "COUNT":
                return len(value)
            case "FIRST":
                return value[0]
            case "LIST":
                return self._join(value, str(options["style"]))
            case "NUMBER":
                return self._locale.number(value, options)
            case "DATE":
                return self._locale.when(value)
            case "CAPITAL":
                text = self._text(value)
                return text[:1].upper() + text[1:]
        return self._fill(self._catalogue[f"phrase-{function.lower()}"], {**options, "value": value})

    def _join(self, items: list[object], style: str) -> str:
        if style in ("and", "or"):
            return self._locale.join([*map(self._text, items)], style)
        joined, pattern = self._text(items[0]) if items else "", self._catalogue[f"list-{style}"]
        for count, item in enumerate(items[1:], 2):
            joint = "middle" if count < len(items) else "pair" if count == 2 else "end"
            joined = self._fill(pattern, {"before": joined, "item": item, "joint": joint})
        return joined
