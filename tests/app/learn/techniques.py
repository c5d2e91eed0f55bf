"""Tells which techniques a position offers, by the independent checker and by rows and columns alone."""

from dataclasses import replace

from game.solver.techniques import Technique
from tests.solver.checker import easiest_moves, is_certain, rule_of

PATTERNS = {
    (1, 1): Technique.ONE_ONE,
    (1, 2): Technique.ONE_TWO,
    (1, 2, 1): Technique.ONE_TWO_ONE,
    (1, 2, 2, 1): Technique.ONE_TWO_TWO_ONE,
}


def checked_position(exercise):
    """Each of its flags on a mine must be provable, and is then taken as known."""
    game = exercise.record().replay()
    position, flags = game.position(), exercise.flags & exercise.layout.mines
    assert not game.over
    assert all(is_certain(position, flag, True) for flag in flags)
    return replace(position, defused=flags)


def easiest_techniques(position):
    """For each of the simplest deductions, its technique and the cells that it decides."""
    means, found = easiest_moves(position)
    harder = {"chain": Technique.SUPPOSING, "count": Technique.COUNTING}
    name = {"single": _of_one, "pair": _of_two}.get(means, lambda *_: harder[means])
    return [(name(position, *team), cells) for team, cells in found.items()]


def _rule(position, cell):
    return rule_of(position.grid, position.clues, cell, set(position.defused), set())


def _of_one(position, cell):
    _, need = _rule(position, cell)
    return Technique.SATISFIED if not need else Technique.NUMBERS if need == position.clues[cell] else Technique.FLAGS


def _of_two(position, *pair):
    grid = position.grid
    if grid.tiling.name == "hex":
        return Technique.HEXAGONS
    one, other = (grid.place(cell) for cell in sorted(pair, key=lambda cell: _rule(position, cell)[1]))
    down, right = other[0] - one[0], other[1] - one[1]
    places = [(one[0] + down * step, one[1] + right * step) for step in range(4)]
    line = [row * grid.width + column for row, column in places if 0 <= row < grid.height and 0 <= column < grid.width]
    for length in (4, 3, 2):
        numbers = line[:length]
        if (
            abs(down) + abs(right) == 1
            and len(numbers) == length
            and None not in map(position.clues.__getitem__, numbers)
        ):
            rules = [_rule(position, cell) for cell in numbers]
            needs = tuple(need for _, need in rules)
            if needs in PATTERNS and len({grid.place(cell)[abs(down)] for among, _ in rules for cell in among}) == 1:
                return (
                    PATTERNS[needs] if needs == tuple(position.clues[cell] for cell in numbers) else Technique.REDUCING
                )
    return Technique.CORNERS
