"""The straight edges of a picture.

A loop over two million pixels would take seconds. So a line of pixels is held as one integer with a byte for each
pixel, and a single subtraction, `&` or sum works on all of them.
"""

from collections.abc import Callable, Iterable
from functools import cache

from game.formats.screenshots.pixels import Pixels

_STEPS = (2, 5, 12, 30)
"""The changes of brightness, out of 128, that give an edge a strength of 1, 2, 3 and 4."""
_HALVED = bytes(value // 2 for value in range(256))
# A rise sets one of the low four bits for each step that it reaches, and a fall one of the high four. The `&` of two
# such bytes is then the weaker of two edges, or nothing if they face opposite ways.
_BITS = bytes((1 << sum(abs(change) >= step for step in _STEPS)) - 1 << 4 * (change < 0) for change in range(-128, 128))
STRENGTH = bytes(bits.bit_count() for bits in range(256))
PRESENCE = bytes(bits > 0 for bits in range(256))


class Edges:
    """The edges that cross a picture's rows, or those that cross its columns. Either kind is called a line here."""

    def __init__(self, lines: int, length: int, brightness: Callable[[int], bytes]) -> None:
        self.lines, self.length, self._brightness = lines, length, brightness
        middle = int.from_bytes(b"\x80" * length)

        @cache
        def edges_of(line: int) -> int:
            values = brightness(line).translate(_HALVED)
            # The edge at a place is the change between the pixels on either side of it.
            after, before = (values[1:] + values[-1:]), (values[:1] + values[:-1])
            changes = middle + int.from_bytes(after) - int.from_bytes(before)
            return int.from_bytes(changes.to_bytes(length).translate(_BITS))

        self._edges_of = edges_of

    def through(self, line: float, reach: float) -> bytes:
        """The edges that run straight through a line, and on for `reach` pixels to either side."""
        first, second, third = (min(max(int(line + side * reach), 0), self.lines - 1) for side in (-1, 0, 1))
        return (self._edges_of(first) & self._edges_of(second) & self._edges_of(third)).to_bytes(self.length)

    def total(self, lines: Iterable[float], reach: float, weights: bytes = STRENGTH) -> bytes:
        """For each place along them, the sum of the straight edges in up to 63 lines."""
        return sum(int.from_bytes(self.through(line, reach).translate(weights)) for line in lines).to_bytes(self.length)

    def slanted(self, slope: float, step: int) -> "Edges":
        """Those of a picture `step` times smaller, and sheared so that an edge of this slope becomes straight."""

        def brightness(line: int) -> bytes:
            values = self._brightness(line * step)[::step]
            shift = round(line * slope) % len(values)
            return values[shift:] + values[:shift]

        return Edges(self.lines // step, len(range(0, self.length, step)), brightness)


def edges_of(pixels: Pixels) -> tuple[Edges, Edges]:
    """The upright edges and the level ones. Green stands for brightness, of which it is the greater part."""
    width, height, rgba = pixels
    return (
        Edges(height, width, lambda row: rgba[4 * width * row + 1 : 4 * width * (row + 1) : 4]),
        Edges(width, height, lambda column: rgba[4 * column + 1 :: 4 * width]),
    )


def spread(start: float, stop: float, count: int) -> list[float]:
    """The middles of `count` equal parts of a range."""
    return [start + (stop - start) * (part + 0.5) / count for part in range(count)]
