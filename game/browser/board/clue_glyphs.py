"""What a clue that is more than a plain number looks like on the board: SVG, one cell wide, around the origin."""

from functools import cache
from math import cos, radians, sin

from game.app.view.regions import RegionPattern
from game.app.view.tallies import ClueTally, Standing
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
_BADGE_PLACE = (0.26, -0.26)
WARNING = placed(
    '<g class="sign mine"><path class="fill" d="M0 -.44l.46 .8h-.92z"/><path d="M0 -.13v.19M0 .22v.001"/></g>',
    _BADGE_PLACE,
    0.56,
)


@cache
def near_glyph(count: int, run: Run) -> str:
    return f'<g class="digit-{count}">{_with_run(count, run, 0.86)}</g>'


@cache
def line_glyph(count: int, run: Run | None, angle: float) -> str:
    """The number stands back from its arrow. A run's sign goes on the side that the arrow leaves free."""
    right, down = cos(radians(angle)), sin(radians(angle))
    number = _with_run(count, run, 0.86, above=down > 0.7) if run else _number(count, 0.92)
    return arrowhead(angle, 0.45) + placed(number, (-0.08 * right, -0.08 * down))


@cache
def wide_glyph(count: int) -> str:
    """The number is written on the mine itself."""
    return placed(f'{spikes(0.37)}<circle r=".3"/>{_number(count, 0.76, widest=0.6)}', (0, -0.025))


@cache
def legend_glyph(count: int, pattern: RegionPattern) -> str:
    return f'{swatch(pattern, 0.96)}<circle r=".28"/>{_number(count, 0.74, widest=0.58)}'


def trial_badge(tally: ClueTally) -> str:
    """Like all that is only supposed, a count is white and has a broken edge."""
    if tally.standing is Standing.BROKEN:
        return WARNING
    return placed(f'<g class="supposed"><circle r=".23"/>{_number(tally.needed, 0.58, widest=0.44)}</g>', _BADGE_PLACE)


def region_backgrounds(pattern: RegionPattern, corners: list[Point]) -> tuple[str, str]:
    """For a tile with these corners: an inlay for its face, and a rim that leaves its middle to a flag or a number."""
    width, height = (64 * max(lengths) for lengths in zip(*corners, strict=True))
    inlay, rim = (_rounded([(x * size, y * size) for x, y in corners]) for size in (25, 29.4))
    middle = _rounded([(x * 21, y * 21) for x, y in corners])
    return (
        patterned_image(pattern, width, height, f'<path transform="translate(0 -.9)" d="{inlay}"/>'),
        patterned_image(pattern, width, height, f'<path fill-rule="evenodd" stroke="none" d="{rim}{middle}"/>'),
    )


def _with_run(count: int, run: Run, scale: float, above: bool = False) -> str:
    side = -1 if above else 1
    return placed(_number(count, scale), (0, -0.085 * side)) + placed(beads(run), (0, 0.265 * side))


def _number(count: int, scale: float, widest: float = 0.72) -> str:
    """Two digits are drawn at the scale `widest`, and more are squeezed into the same room."""
    digits = str(count)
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
