"""Writing puzzles as Hexcells levels."""

from dataclasses import replace
from random import Random

import pytest

from game.cli.words.catalogue import english
from game.engine.clues import ClueKind, ClueSpot, Extra
from game.engine.errors import BadInput
from game.engine.grades import Grade
from game.engine.grid import Grid
from game.engine.layout import About, Layout
from game.engine.presets import puzzle_preset
from game.engine.tilings import HEX, SQUARE
from game.engine.work import finish
from game.formats.interchange.files import read_file
from game.formats.interchange.hexcells_writer import write_level
from game.generator.fairness import cruxes_of
from game.generator.puzzles import make_puzzle, puzzle_setup
from tests.formats.hexcells_levels import level


def figures(layout):
    """What stays the same however a puzzle is turned."""
    clues = sorted((clue.kind, clue.mines, len(clue.cells), clue.run or "") for clue in layout.extra_clues)
    numbers = sorted(layout.clues[cell] for cell in layout.open_at_start - layout.holes)
    return layout.grid.size - len(layout.holes), len(layout.mines), clues, numbers, finish(cruxes_of(layout))


def plain(tiling, width, height, **more):
    return Layout(Grid(tiling, width, height), frozenset([0]), given=frozenset([1]), **more)


def test_a_level_is_written_as_it_was_read():
    layout = read_file(level().encode())
    assert read_file(write_level(layout).encode()) == layout
    wordy = replace(layout, about=About("Title", "", "One\nTwo\nThree", True))
    assert read_file(write_level(wordy).encode()).about == About("Title", "", "One\nTwo Three", True)


@pytest.mark.parametrize("seed", range(4))
def test_a_puzzle_whose_lines_point_any_way_keeps_its_logic(seed):
    setup = puzzle_setup(puzzle_preset(HEX, "small"), Grade.GENTLE, [Extra.LINE, Extra.RUN, Extra.WIDE])
    layout = finish(make_puzzle(setup, Random(seed)))
    assert figures(read_file(write_level(layout).encode())) == figures(layout)


@pytest.mark.parametrize("size", [(17, 1), (16, 33), (30, 2)])
def test_a_puzzle_is_turned_if_it_fits_no_other_way(size):
    assert figures(read_file(write_level(plain(HEX, *size)).encode())) == figures(plain(HEX, *size))


@pytest.mark.parametrize(
    ("layout", "cause"),
    [
        (plain(SQUARE, 4, 4), "square cells"),
        (plain(HEX, 30, 30), "so large a puzzle"),
        (
            plain(HEX, 4, 4, holes=frozenset([5]), spots=(ClueSpot(5, ClueKind.REGION, region=frozenset([0])),)),
            "regions",
        ),
        (
            plain(
                HEX,
                7,
                2,
                holes=frozenset([2, 4]),
                spots=tuple(ClueSpot(at, ClueKind.LINE, False, way) for at, way in [(2, 0), (4, 3)]),
            ),
            "these lines",
        ),
    ],
)
def test_what_a_level_cannot_hold_is_named(layout, cause):
    with pytest.raises(BadInput) as error:
        write_level(layout)
    assert f"cannot hold {cause}" in english(error.value.message)
