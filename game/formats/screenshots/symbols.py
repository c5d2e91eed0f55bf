"""What each cell is. No skin is known in advance: the picture's own numbers show what an open tile looks like."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import dist, inf
from typing import NamedTuple

from game.engine.grid import Grid
from game.engine.work import Work
from game.formats.screenshots.cells import CellLook, Colour, Glyph
from game.formats.screenshots.glyphs import FLAG, MINE, QUESTION, nearest_shapes
from game.formats.screenshots.groups import average, groups_of, scaled
from game.formats.screenshots.tile_kinds import SAME_TILE, nearest, sort_tiles, typical

COVERED, BLANK = "H", "0"
_SAME_INK, _SAME_SHAPE = 70, 0.42
"""How far apart two inks or shapes may be, and still be taken for the same."""
_GOOD_SHAPE, _NO_SHAPE = 0.55, 0.75
"""How far a shape is from a symbol's if it is a good likeness, and if it is none at all."""
_CLEAR_LEAD = 0.16
"""A symbol is beyond doubt if it is nearer than the next by this share."""
_USUAL_COLOUR = 0.78
"""A symbol's distance is multiplied by this if the glyph has that symbol's usual colour."""
_LEAST_DIGIT = 0.22
_FAINT_FLAG = 0.55
"""A flag with less than this share of the numbers' contrast may be the noise of a small JPEG."""


class Verdict(NamedTuple):
    symbol: str
    is_sure: bool


class _Match(NamedTuple):
    symbol: str
    distance: float
    lead: float
    is_common: bool = False
    """Several other glyphs are just like it."""

    @property
    def is_good_digit(self) -> bool:
        return self.symbol.isdigit() and self.distance < _GOOD_SHAPE and self.lead > _CLEAR_LEAD


def read_symbols(grid: Grid, looks: Sequence[CellLook]) -> Work[list[Verdict]]:
    """A digit, BLANK, COVERED or FLAG for each cell."""
    matches = yield from _match_glyphs(looks)
    contrasts = {cell: look.glyph.contrast for cell, look in enumerate(looks) if look.glyph}
    usual = sorted([contrasts[cell] for cell, match in matches.items() if match.is_good_digit] or [0])
    usual_contrast = usual[len(usual) // 2]
    # A mark far fainter than the numbers is only the ringing that scaling and JPEG leave beside a sharp rim.
    matches = {cell: match for cell, match in matches.items() if contrasts[cell] > usual_contrast / 4}
    numbers = {cell: int(match.symbol) for cell, match in matches.items() if match.is_good_digit}
    flags = {cell for cell, match in matches.items() if match.symbol == FLAG and match.lead > _CLEAR_LEAD}
    tiles = [look.tile for look in looks]
    bare = [cell for cell in grid.cells if cell not in matches]
    opened, covered = yield from sort_tiles(grid, tiles, bare, numbers, flags)
    open_tiles = yield from typical([tiles[cell] for cell in sorted(opened)])
    covered_tiles = yield from typical([tiles[cell] for cell in sorted(covered)])

    if sum(match.lead < _CLEAR_LEAD for match in matches.values() if match.symbol.isdigit()) > len(numbers) / 8:
        # Where many digits are close calls, some of the others will be wrong by a little more.
        matches = {cell: match._replace(lead=match.lead - _CLEAR_LEAD / 2) for cell, match in matches.items()}

    def verdict(cell: int) -> Verdict:
        if cell not in matches and (cell in opened or cell in covered):
            return Verdict(BLANK if cell in opened else COVERED, True)
        from_open, from_covered = nearest(tiles[cell], open_tiles), nearest(tiles[cell], covered_tiles)
        if cell in matches:
            symbol, is_sure = _glyph_verdict(matches[cell], from_open, from_covered)
            return Verdict(symbol, is_sure and (symbol != FLAG or contrasts[cell] > _FAINT_FLAG * usual_contrast))
        is_clear = 2 * min(from_open, from_covered) < min(max(from_open, from_covered), 6 * SAME_TILE)
        return Verdict(BLANK if from_open < from_covered else COVERED, is_clear)

    return [*map(verdict, grid.cells)]


def continues_board(row: Sequence[CellLook], tiles: list[Colour]) -> bool:
    """Whether a row beside the board has the board's `tiles`, and either numbers or a chequered pattern."""
    if sum(nearest(look.tile, tiles) > 1.5 * SAME_TILE for look in row) > len(row) // 5:
        return False
    glyphs = [look.glyph for look in row if look.glyph]
    digits = sum(_judge([glyph])(glyph).is_good_digit for glyph in glyphs)
    changes = [(after.tile[0] - before.tile[0]) * (-1) ** at for at, (before, after) in enumerate(pairwise(row))]
    return 2 * digits > len(glyphs) or abs(sorted(changes)[len(changes) // 2]) > SAME_TILE / 4


def _match_glyphs(looks: Sequence[CellLook]) -> Work[dict[int, _Match]]:
    """Each glyph is judged by its own shape, by the average of those like it, and by its colour."""
    cells_of: dict[tuple[Glyph, Colour], list[int]] = {}
    for cell, (tile, glyph) in enumerate(looks):
        if glyph:
            cells_of.setdefault((glyph, tile), []).append(cell)
    distinct, matches = [*cells_of.items()], dict[int, _Match]()
    features = (glyph.shape + scaled(glyph.colour + tile[:3], _SAME_INK / _SAME_SHAPE) for glyph, tile in cells_of)
    for group in (yield from groups_of(enumerate(features), _SAME_SHAPE)):
        members = [(distinct[index][0][0], distinct[index][1]) for index in group]
        judge = _judge([glyph for glyph, _ in members])
        is_common = sum(len(cells) for _, cells in members) > 2
        for glyph, cells in members:
            matches |= dict.fromkeys(cells, judge(glyph)._replace(is_common=is_common))
            yield 0.8
    return matches


def _judge(group: list[Glyph]) -> Callable[[Glyph], _Match]:
    """For the glyphs of one group."""
    mean, usual = average(glyph.shape for glyph in group), _usual_symbols(average(glyph.colour for glyph in group))
    rivals = [
        (symbol, known, dist(mean, known), _USUAL_COLOUR if symbol in usual else 1)
        for symbol, known in nearest_shapes(mean).items()
    ]

    def judge(glyph: Glyph) -> _Match:
        (best, symbol), (second, _), *_ = sorted(
            ((dist(glyph.shape, known) + 2 * shared) / 3 * weight, symbol) for symbol, known, shared, weight in rivals
        )
        if symbol == "1" and FLAG in usual:
            symbol = FLAG  # The classic flag has the shape of a 1, but no program's 1 is red.
        return _Match(symbol, best if glyph.height > _LEAST_DIGIT else inf, 1 - best / second)

    return judge


def _usual_symbols(ink: Colour) -> str:
    """What most programs draw in this colour."""
    red, green, blue = ink
    if min(green, blue) > red + 40 and abs(green - blue) < 25:
        return "6"
    if blue > red + 40 and blue > green:
        return "14"
    if green > max(red, blue) + 20:
        return "2"
    return "35F" if red > max(green, blue) + 30 else ""


def _glyph_verdict(match: _Match, from_open: float, from_covered: float) -> Verdict:
    """The last two are how unlike its tile is to the open ones and to the covered ones."""
    if match.symbol in (MINE, QUESTION) and match.distance < _GOOD_SHAPE and match.lead > _CLEAR_LEAD:
        return Verdict(COVERED, match.symbol == MINE or from_covered < from_open)
    if from_covered < max(from_open / 3, min(from_open / 2, 2 * SAME_TILE)):
        is_flag = match.is_common or (match.symbol == FLAG and match.distance < _NO_SHAPE)
        return Verdict(FLAG, is_flag and (not match.is_good_digit or from_open > 3 * SAME_TILE))
    if match.is_good_digit:
        return Verdict(match.symbol, from_open < from_covered or from_open < SAME_TILE)
    if match.symbol == FLAG or from_covered < min(from_open, 2 * SAME_TILE):
        lead = _CLEAR_LEAD * (1.5 if from_open > SAME_TILE else 2.2)
        return Verdict(FLAG, match.symbol == FLAG and match.distance < _GOOD_SHAPE and match.lead > lead)
    if match.symbol.isdigit() and match.distance < _NO_SHAPE:
        return Verdict(match.symbol, match.lead > 1.5 * _CLEAR_LEAD and from_open < 2 * SAME_TILE)
    return Verdict(COVERED, False)
