"""Fresh positions in which every simplest move takes one given technique."""

from random import Random
from typing import NamedTuple

from game.engine.exercise import Exercise
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.position import Position
from game.engine.tilings.hexagon import HEX
from game.engine.tilings.square import SQUARE
from game.engine.work import Work
from game.generator.clue_drills import make_clue_drill
from game.generator.playout import Playout
from game.generator.sampling import pick, sample
from game.solver.arguments import LeftOver, UsedUp
from game.solver.bits import Cells, bit_grid
from game.solver.budget import Budget
from game.solver.proof import Step, simplest_steps
from game.solver.supposition import Cases, Supposition
from game.solver.techniques import CLUE_TECHNIQUES, Technique, technique_of

_STEPS_A_FIELD = 10_000_000
_SMALL = Grid(SQUARE, 7, 7)
_ONE_NUMBER = (Technique.NUMBERS, Technique.FLAGS, Technique.SATISFIED, Technique.CHORDS)


class _Recipe(NamedTuple):
    grid: Grid = _SMALL
    mines: int = 10
    wall: str = ""
    """A row of mines and safe cells to plant above an open space, since chance alone seldom makes a clean pattern."""


_RECIPES = {
    Technique.ONE_TWO: _Recipe(wall="..**", mines=13),
    Technique.ONE_TWO_ONE: _Recipe(wall=".*.*.", mines=13),
    Technique.ONE_TWO_TWO_ONE: _Recipe(Grid(SQUARE, 8, 6), wall="..**..", mines=13),
    Technique.COUNTING: _Recipe(mines=11),
    Technique.SUPPOSING: _Recipe(mines=12),
    Technique.HEXAGONS: _Recipe(Grid(HEX, 7, 7), mines=11),
}


def make_drill(technique: Technique, rng: Random) -> Work[Exercise]:
    """Random fields are played by logic until one comes to such a position. Its flags have all been proved."""
    for extra, its_technique in CLUE_TECHNIQUES.items():
        if technique is its_technique:
            return (yield from make_clue_drill(extra, rng))
    while True:
        playout = _field(_RECIPES.get(technique, _Recipe()), rng)
        yield from playout.flood(playout.opened)
        found = _at_one_number(playout, technique) if technique in _ONE_NUMBER else _where_stuck(playout, technique)
        if (yield from found):
            bits = playout.bits
            mines, dug, flags = (
                frozenset(bits.unpack(cells))
                for cells in (playout.mines, playout.opened, playout.mines ^ playout.hidden_mines)
            )
            variants = Exercise(Layout(bits.grid, mines), dug, flags).variants()
            return variants[pick((1 << len(variants)) - 1, rng)]
        yield 0


def _field(recipe: _Recipe, rng: Random) -> Playout:
    grid, wall = recipe.grid, recipe.wall
    bits, planted = bit_grid(grid), 0
    if wall:
        row, column = 1 + rng.getrandbits(1), pick((1 << grid.width - len(wall) + 1) - 1, rng)
        first = row * grid.width + column
        planted = bits.pack(first + index for index, cell in enumerate(wall) if cell == "*")
        fixed = bits.pack(first + down * grid.width + index for down in range(4) for index in range(len(wall)))
        start = bits.bit(first + 2 * grid.width + 1)
    else:
        start = pick(bits.all, rng)
        fixed = bits.spread(1 << start)
    mines = planted | sample(bits.all & ~fixed, recipe.mines - planted.bit_count(), rng)
    return Playout(bits, mines, 1 << start, Budget(_STEPS_A_FIELD))


def _at_one_number(playout: Playout, technique: Technique) -> Work[bool]:
    """Play on by single numbers, mines first, until every step that is available takes this technique."""
    wanted = Technique.SATISFIED if technique is Technique.CHORDS else technique
    while playout.hidden_mines and playout.hidden_safe:
        mines, safe = playout.plain_mines(), playout.plain_safe()
        if not (mines or safe):
            return False
        if not (mines and safe) and bool(safe) == (wanted is Technique.SATISFIED):
            position = _position(playout)
            steps = yield from simplest_steps(position)
            worth_it = technique is not Technique.CHORDS or all(len(step.safe) > 1 for step in steps)
            if worth_it and all(technique_of(step, position) is wanted for step in steps):
                return True
        yield from _play(playout, mines or safe)
    return False


def _where_stuck(playout: Playout, technique: Technique) -> Work[bool]:
    """Play on to a moment at which nothing simpler than this technique helps."""
    beyond_pairs = technique in (Technique.COUNTING, Technique.SUPPOSING)
    while not (yield from playout.use_simple_rules() if beyond_pairs else playout.use_single_clues()):
        position = _position(playout)
        steps = yield from simplest_steps(position)
        if not steps:
            return False
        if all(technique_of(step, position) is technique and _is_as_taught(step) for step in steps):
            return True
        yield from _play(playout, playout.bits.pack(cell for step in steps for cell in step.mines + step.safe))
    return False


def _is_as_taught(step: Step) -> bool:
    """Whether the step's argument has the simple form that its lesson teaches."""
    argument = step.argument
    if step.uses_mine_count:
        return isinstance(argument, UsedUp | LeftOver) and bool(argument.needs)
    if len(step.clues) > 2:
        return isinstance(argument, Supposition) and not isinstance(argument.refutation.end, Cases)
    return True


def _play(playout: Playout, cells: Cells) -> Work[None]:
    playout.decide(cells)
    yield from playout.flood(cells & playout.opened)


def _position(playout: Playout) -> Position:
    bits, mines = playout.bits, playout.mines
    clues: list[int | None] = [None] * bits.grid.size
    for cell in bits.unpack(playout.opened):
        clues[cell] = (bits.around(bits.bit(cell)) & mines).bit_count()
    return Position(
        bits.grid, mines.bit_count(), tuple(clues), defused=frozenset(bits.unpack(mines ^ playout.hidden_mines))
    )
