"""JSON that cannot be trusted. Each function gives what it promises or raises BadInput, and nothing else."""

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
"""More than a browser stores for one site."""
MAX_WHOLE = 2**53 - 1
"""The greatest whole number that JavaScript can also hold."""
_MAX_DEPTH = 32


def write_json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), allow_nan=False)


def read_json(source: str) -> object:
    if len(source) > MAX_CHARACTERS:
        raise BadInput("The data is too large.")
    if _too_deep(source):
        raise BadInput("The data is nested too deeply.")
    try:
        return json.loads(source, parse_float=_finite, parse_constant=_finite)
    except json.JSONDecodeError as error:
        raise BadInput(f"The data is cut short or garbled at line {error.lineno}, column {error.colno}.") from None
    except ValueError:
        raise BadInput("The data holds a number that is out of range.") from None


def mapping(value: object, name: str) -> Data:
    if not isinstance(value, dict) or not all(isinstance(key, str) for key in value):
        raise BadInput(f"The {name} must be an object.")
    return value


def members(value: object, name: str, required: str, /, **defaults: object) -> Data:
    """An object with each of the `required` members (named with spaces between), and no others but `defaults`."""
    found, needed = mapping(value, name), required.split()
    if missing := [key for key in needed if key not in found]:
        raise BadInput(f"The {name} has no “{missing[0]}”.")
    if unknown := [key for key in found if key not in needed and key not in defaults]:
        raise BadInput(f"The {name} has an unknown member, {quoted(unknown[0])}.")
    return defaults | found


def without_defaults(data: Data, defaults: Data) -> Data:
    """Leave out what `members` will put back."""
    return {key: value for key, value in data.items() if key not in defaults or value != defaults[key]}


def items(value: object, name: str, length: int | None = None) -> list[object]:
    if not isinstance(value, list) or length not in (None, len(value)):
        raise BadInput(f"The {name} must be a list{f' of {length}' if length else ''}.")
    return value


def whole(value: object, name: str, least: int = 0, most: int = MAX_WHOLE) -> int:
    if type(value) is not int or not least <= value <= most:
        span = f"of {least} or more" if most == MAX_WHOLE else f"from {least} to {most}"
        raise BadInput(f"The {name} must be a whole number {span}.")
    return value


def truth(value: object, name: str) -> bool:
    if not isinstance(value, bool):
        raise BadInput(f"“{name}” must be true or false.")
    return value


def text(value: object, name: str, pattern: str | None = None) -> str:
    if not isinstance(value, str):
        raise BadInput(f"The {name} must be text.")
    if pattern and not re.fullmatch(pattern, value):
        raise BadInput(f"The {name} cannot be {quoted(value)}.")
    return value


def choice(value: object, name: str, choices: Mapping[str, T]) -> T:
    chosen = text(value, name)
    if chosen not in choices:
        raise BadInput(f"The {name} cannot be {quoted(chosen)}.")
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
