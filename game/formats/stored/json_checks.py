"""JSON that cannot be trusted. Each function gives what it promises or raises BadInput, and nothing else.

A `name` says which part of the data is meant. It is a key of `phrase-data-part` in the catalogue.
"""

import json
import math
import re
from collections.abc import Mapping
from itertools import accumulate
from typing import TypeVar

from game.engine.errors import BadInput, quoted

T = TypeVar("T")

Data = dict[str, object]
"""A JSON object."""

MAX_CHARACTERS = 12_000_000
"""Of one stored value, or of a whole backup of version 1 or 2. It is more than localStorage holds."""
MAX_WHOLE = 2**53 - 1
"""The greatest whole number that JavaScript can also hold."""
_MAX_DEPTH = 32


def write_json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), allow_nan=False)


def read_json(source: str) -> object:
    if len(source) > MAX_CHARACTERS:
        raise BadInput("data-too-large")
    if _too_deep(source):
        raise BadInput("data-too-deep")
    try:
        return json.loads(source, parse_float=_finite, parse_constant=_finite)
    except json.JSONDecodeError as error:
        raise BadInput("data-garbled", line=error.lineno, column=error.colno) from None
    except ValueError:
        raise BadInput("data-number-out-of-range") from None


def mapping(value: object, name: str) -> Data:
    if not isinstance(value, dict) or not all(isinstance(key, str) for key in value):
        raise BadInput("data-not-object", part=name)
    return value


def members(value: object, name: str, required: str, /, **defaults: object) -> Data:
    """An object with each of the `required` members (named with spaces between), and no others but `defaults`."""
    found, needed = mapping(value, name), required.split()
    if missing := [key for key in needed if key not in found]:
        raise BadInput("data-member-missing", part=name, member=missing[0])
    if unknown := [key for key in found if key not in needed and key not in defaults]:
        raise BadInput("data-member-unknown", part=name, member=quoted(unknown[0]))
    return defaults | found


def without_defaults(data: Data, defaults: Data) -> Data:
    """Leave out what `members` will put back."""
    return {key: value for key, value in data.items() if key not in defaults or value != defaults[key]}


def items(value: object, name: str, length: int | None = None) -> list[object]:
    if not isinstance(value, list) or length not in (None, len(value)):
        raise BadInput("data-not-list", part=name, length=length)
    return value


def whole(value: object, name: str, least: int = 0, most: int = MAX_WHOLE) -> int:
    if type(value) is not int or not least <= value <= most:
        raise BadInput("data-not-whole", part=name, least=least, most=None if most == MAX_WHOLE else most)
    return value


def truth(value: object, name: str) -> bool:
    if not isinstance(value, bool):
        raise BadInput("data-not-boolean", member=name)
    return value


def text(value: object, name: str, pattern: str | None = None) -> str:
    if not isinstance(value, str):
        raise BadInput("data-not-text", part=name)
    if pattern and not re.fullmatch(pattern, value):
        raise BadInput("data-bad-text", part=name, text=quoted(value))
    return value


def choice(value: object, name: str, choices: Mapping[str, T]) -> T:
    chosen = text(value, name)
    if chosen not in choices:
        raise BadInput("data-bad-text", part=name, text=quoted(chosen))
    return choices[chosen]


def _finite(number: str) -> float:
    if not math.isfinite(float(number)):
        raise ValueError(number)
    return float(number)


def _too_deep(source: str) -> bool:
    """Asked before parsing, because in a browser a stack overflow can end Python for good."""
    if source.count("[") + source.count("{") <= _MAX_DEPTH:
        return False
    brackets = re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]++', "", source)
    return any(depth > _MAX_DEPTH for depth in accumulate(1 if bracket in "[{" else -1 for bracket in brackets))
