"""The mouse's path as text, in about three letters for each place.

A place is three numbers: the changes in time, x and y. Each is doubled, with its sign as the lowest bit, and written in
base 32 from its lowest digit. Its last digit comes from one set of letters, and any others from another.
"""

from collections.abc import Sequence

from game.engine.record import PointerPlace
from game.formats.stored.json_checks import text

_MS, _PARTS_OF_A_CELL = 10, 8
_LAST, _MORE = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", "abcdefghijklmnopqrstuvwxyz0189-_"
_PATH = "(?:(?:[a-z0189_-]{0,7}[A-Z2-7]){3}){0,5000}+"


def rounded(at: int, x: float, y: float) -> PointerPlace:
    """The nearest place that can be written."""
    parts = _PARTS_OF_A_CELL
    return at // _MS * _MS, round(x * parts) / parts, round(y * parts) / parts


def write_path(path: Sequence[PointerPlace]) -> str:
    letters, last = [], (0, 0, 0)
    for at, x, y in path:
        place = max(at // _MS, last[0]), round(x * _PARTS_OF_A_CELL), round(y * _PARTS_OF_A_CELL)
        for change in (place[0] - last[0], place[1] - last[1], place[2] - last[2]):
            number = 2 * abs(change) + (change < 0)
            while number >= 32:
                letters.append(_MORE[number % 32])
                number //= 32
            letters.append(_LAST[number])
        last = place
    return "".join(letters)


def read_path(value: object) -> tuple[PointerPlace, ...]:
    changes, number, weight = [], 0, 1
    for letter in text(value, "path", _PATH):
        if letter in _MORE:
            number, weight = number + weight * _MORE.index(letter), weight * 32
        else:
            size, is_negative = divmod(number + weight * _LAST.index(letter), 2)
            changes.append(-size if is_negative else size)
            number, weight = 0, 1
    path, at, x, y = [], 0, 0, 0
    for wait, right, down in zip(changes[::3], changes[1::3], changes[2::3], strict=True):
        at, x, y = at + abs(wait), x + right, y + down
        path.append((at * _MS, x / _PARTS_OF_A_CELL, y / _PARTS_OF_A_CELL))
    return tuple(path)
