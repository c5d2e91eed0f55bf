"""What a clue that is more than a plain number looks like on the board: SVG, one cell wide, around the origin."""

from functools import cache
from math import cos, radians, sin
from typing import NamedTuple

from game.app.view.regions import RegionPattern
from game.browser.board.clue_parts import arrowhead, beads, patterned_image, spikes, swatch
from game.browser.board.shapes import path, placed
from game.engine.clues import Run
from game.engine.tilings.tiling import Point

_DIGITS = (
    "M12.2 13.2a3.8 3.8 0 0 1 7.6 0v5.6a3.8 3.8 0 0 1-7.6 0z",
    "M12.4 12.4l4.6-3v13.2",
    "M11.8 12.2c.6-1.8 2.1-2.9 4.2-2.9 2.4 0 4.1 1.5 4.1 3.6 0 3.3-4.6 5.6-8.2 9.7h8.6",
    "M12 11.2c.8-1.2 2.2-1.9 3.9-1.9 2.3 0 3.9 1.3 3.9 3.2s-1.7 3.2-4.3 3.2c2.9 0 4.8 1.3 4.8 3.5s-1.9 3.5-4.4 3.5"
    "c-1.9 0-3.4-.7-4.2-2",
    "M15 9.4l-4.2 9.8h10.4M18.8 14.4v8.2",
    "M19.7 9.4H13l-.7 6.1c1-.6 2.2-1 3.6-1 2.6 0 4.4 1.6 4.4 4s-1.9 4.2-4.5 4.2c-1.7 0-3.1-.7-4-1.8",
    "M17.4 9.3l-5 6.7a4.3 4.3 0 1 0 7.2 4.7 4.3 4.3 0 0 0-7.2-4.7",
    "M11.6 9.4h8.8l-5.6 13.2",
    "M16 15.6a3.7 3.2 0 0 1 0-6.4 3.7 3.2 0 0 1 0 6.4 4.4 3.6 0 0 0 0 7.2 4.4 3.6 0 0 0 0-7.2z",
    "M14.6 22.7l5-6.7a4.3 4.3 0 1 0-7.2-4.7 4.3 4.3 0 0 0 7.2 4.7",
)
"""The strokes of the tiles' digits, which are centred on (16, 16) in a cell of 30 units."""
_DIGIT_PITCH = 12.6
_WARNING = '<g class="sign mine"><path class="fill" d="M0 -.44l.46 .8h-.92z"/><path d="M0 -.13v.19M0 .22v.001"/></g>'


class Count(NamedTuple):
    """The figure that a clue shows."""

    mines: int
    is_supposed: bool = False
    """It is what the clue would still need if the trial notes were true."""


def plain_glyph(count: Count) -> str:
    """A supposed count, large enough to hide the tile's own digit."""
    return _number(count, 1.1)


@cache
def near_glyph(count: Count, run: Run, has_rim: bool) -> str:
    return placed(f'<g class="digit-{count.mines}">{_with_run(count, run)}</g>', (0, 0), 0.86 if has_rim else 1)


@cache
def line_glyph(count: Count, run: Run | None, angle: float) -> str:
    """The number stands back from its arrow."""
    number = _with_run(count, run) if run else _number(count, 0.92)
    is_crowded = count.mines >= 10 or (run and 0 < angle < 180)
    return arrowhead(angle, 0.5) + placed(number, _towards(angle, -0.15 if is_crowded else -0.11))


@cache
def wide_glyph(count: Count) -> str:
    """The number is written on the mine itself."""
    number = _number(count, 0.9 if count.is_supposed else 0.76, widest=0.6)
    return placed(f'{spikes(0.37)}<circle r=".3"/>{number}', (0, -0.025))


@cache
def legend_glyph(count: Count, pattern: RegionPattern) -> str:
    number = _number(count, 0.8, widest=0.64)
    return swatch(pattern, 0.98) + ("" if count.is_supposed else f'<g class="clearing">{number}</g>') + number


def warning(line_angle: float | None) -> str:
    """For a broken clue. It stands in a corner, or beside a line's arrow, where it hides no digit."""
    return placed(_WARNING, (0.3, -0.28) if line_angle is None else _towards(line_angle - 55, 0.39), 0.5)


def region_backgrounds(pattern: RegionPattern, corners: list[Point]) -> tuple[str, str]:
    """For a tile with these corners: an inlay for its face, and a rim that leaves its middle to a flag or a number."""
    width, height = (64 * max(lengths) for lengths in zip(*corners, strict=True))
    inlay, rim = (_rounded([(x * size, y * size) for x, y in corners]) for size in (25, 29.8))
    middle = _rounded([(x * 23, y * 23) for x, y in corners])
    return (
        patterned_image(pattern, width, height, f'<path transform="translate(0 -.9)" d="{inlay}"/>'),
        patterned_image(pattern, width, height, f'<path fill-rule="evenodd" stroke="none" d="{rim}{middle}"/>'),
    )


def _towards(angle: float, distance: float) -> Point:
    return distance * cos(radians(angle)), distance * sin(radians(angle))


def _with_run(count: Count, run: Run) -> str:
    return placed(_number(count, 0.86), (0, -0.105)) + placed(beads(run), (0, 0.26))


def _number(count: Count, scale: float, widest: float = 0.72) -> str:
    """Like all that is only supposed, a supposed count is pale and has a broken edge."""
    if count.is_supposed:
        digits = _digits(count.mines, scale * 0.74, widest=scale * 0.54)
        return f'<g class="supposed"><circle r="{scale * 0.33:.3f}"/><circle r="{scale * 0.29:.3f}"/>{digits}</g>'
    return _digits(count.mines, scale, widest)


def _digits(number: int, scale: float, widest: float) -> str:
    """Two digits are drawn at the scale `widest`, and more are squeezed into the same room."""
    digits = str(number)
    scale = scale if len(digits) == 1 else widest * 2 / len(digits)
    first = -16 - _DIGIT_PITCH * (len(digits) - 1) / 2
    strokes = "".join(
        f'<path transform="translate({first + _DIGIT_PITCH * order:.1f} -16)" d="{_DIGITS[int(digit)]}"/>'
        for order, digit in enumerate(digits)
    )
    return f'<g class="digits" transform="scale({scale / 30:.4f})">{strokes}</g>'


def _rounded(corners: list[Point]) -> str:
    def towards(corner: Point, other: Point) -> str:
        return path([(corner[0] + (other[0] - corner[0]) * 0.16, corner[1] + (other[1] - corner[1]) * 0.16)])[1:]

    turns = zip(corners[-1:] + corners[:-1], corners, corners[1:] + corners[:1], strict=True)
    curves = (f"{towards(at, last)}Q{towards(at, at)} {towards(at, following)}" for last, at, following in turns)
    return f"M{'L'.join(curves)}z"
