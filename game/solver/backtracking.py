"""Deciding cells by trial, for clues of any size and with any run.

Long lines and wide clues cross too many others for the sweep in `regions.py`. Here an arrangement is sought by
deciding a few cells, following what single clues then force, and splitting the rest into groups that share no cell.
A cell is certain if no arrangement has it the other way.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine.work import Work
from game.solver.bits import Cells
from game.solver.budget import Budget, OutOfSteps
from game.solver.clues import ONLY_A_COUNT, Constraint, Contradiction, cells_of, count_ways, forced_by, narrowed

Constraints = tuple[Constraint, ...]

DEEPEST = 150
"""Each trial within a trial takes two frames of Python's stack, and an overflow can end Python in a browser."""


class Settled(NamedTuple):
    mines: Cells
    safe: Cells
    rest: list[Constraint]
    """What is left of the clues. None of them decides a cell alone."""


def settle(clues: Sequence[Constraint], mines: Cells, safe: Cells) -> Settled | None:
    """Take these cells as known, and add all that single clues then force. None if that breaks a clue.

    Only clues that hold one of these cells are looked at, so the others must force nothing as they stand.
    """
    rest, known, before = list(clues), mines | safe, 0
    while known != before:
        clues, rest, before = rest, [], known
        for clue in clues:
            if clue[0] & known:
                clue = narrowed(clue, mines, safe)
                if (forced := forced_by(clue)) is None:
                    return None
                mines, safe = mines | forced[0], safe | forced[1]
                known = mines | safe
            if clue[0]:
                rest.append(clue)
    return Settled(mines, safe, rest)


def prepare(clues: Sequence[Constraint], budget: Budget) -> Work[Settled]:
    """Settle the clues, and take each from any larger one that holds all its cells. May raise Contradiction."""
    done = Settled(0, 0, list(clues))
    while True:
        mines, safe = done.mines, done.safe
        for clue in done.rest:
            if (forced := forced_by(clue)) is None:
                raise Contradiction
            mines, safe = mines | forced[0], safe | forced[1]
        if mines & safe or (settled := settle(done.rest, mines, safe)) is None:
            raise Contradiction
        done = settled._replace(rest=(yield from _less_inner_clues(settled.rest, budget)))
        if done == settled:
            return done._replace(rest=[clue for clue in done.rest if clue[0]])


def certain_cells(clues: Sequence[Constraint], budget: Budget) -> Work[tuple[Cells, Cells]]:
    """The mines and the safe cells that follow from the clues. May raise Contradiction."""
    mines, safe, rest = yield from prepare(clues, budget)
    for group in groups_in(rest):
        found, cleared = yield from _Search(budget).certain_in(group)
        mines, safe = mines | found, safe | cleared
    return mines, safe


def mine_count_clue(undecided: Cells, mines_left: int) -> Constraint:
    return undecided, mines_left, -1, ONLY_A_COUNT


def groups_in(clues: list[Constraint]) -> Iterator[Constraints]:
    """Those that are connected by shared cells. Each keeps its order, so that a group that comes again is known."""
    while clues:
        cells, before = clues[0][0], 0
        while cells != before:
            before = cells
            for clue in clues:
                if clue[0] & cells:
                    cells |= clue[0]
        yield tuple([clue for clue in clues if clue[0] & cells])
        clues = [clue for clue in clues if not clue[0] & cells]


def next_box(group: Sequence[Constraint]) -> Cells:
    """The cells to try next: some that many clues share, of the clue that has the fewest arrangements."""
    cells = min(group, key=count_ways)[0]
    for own, _, _, _ in group:
        cells = cells & own or cells
    return box_of(cells & -cells, group)


def box_of(cell: Cells, group: Sequence[Constraint]) -> Cells:
    """The cells that no clue tells apart from this one. Only how many mines they hold matters."""
    box = -1
    for cells, _, _, rule in group:
        if not cells & cell:
            box &= ~cells
        elif rule and rule.spans:
            return cell
        else:
            box &= cells
    return box


def fillings(box: Cells) -> list[Cells]:
    """One way to put no mine in a box, one way to put one, and so on."""
    filled = [0]
    while rest := box ^ filled[-1]:
        filled.append(filled[-1] | rest & -rest)
    return filled


def _less_inner_clues(clues: list[Constraint], budget: Budget) -> Work[list[Constraint]]:
    """A clue with a run stays whole. One that repeats another is left with no cell."""
    clues = clues.copy()
    for index, (cells, need, bit, rule) in enumerate(clues):
        if not (rule and rule.spans):
            for other, (inner, inner_need, _, _) in enumerate(clues):
                if inner and inner & cells == inner and other != index:
                    cells, need = cells ^ inner, need - inner_need
            clues[index] = cells, need, bit, rule
        if budget.spend(2 + len(clues) // 4):
            yield budget.progress
    return clues


class _Search:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._known: dict[Constraints, Cells | None] = {}
        self._wanted: Cells = 0
        """Cells that no arrangement has had a mine on yet. Trying them first saves searches."""

    def certain_in(self, group: Constraints) -> Work[tuple[Cells, Cells]]:
        if (example := (yield from self._arrange(group, 0))) is None:
            raise Contradiction
        cells = cells_of(group)
        mines, safe, rest = 0, 0, list(group)
        always, ever = example, example
        while doubtful := (always | cells ^ ever) & ~(mines | safe):
            cell, self._wanted = doubtful & -doubtful, cells ^ ever
            box = box_of(cell, rest)
            if box & ever and box & ~always:  # Its cells are alike, so each can be either.
                always, ever = always & ~box, ever | box
                continue
            other = yield from self._after(settle(rest, cell & ~example, cell & example), 0)
            if other is not None:
                always, ever = always & (other | mines), ever | other
            elif settled := settle(rest, box & example, box & ~example):
                mines, safe, rest = mines | settled.mines, safe | settled.safe, settled.rest
        return mines, safe

    def _after(self, settled: Settled | None, depth: int) -> Work[Cells | None]:
        """The mines of one arrangement that goes on from here. None if there is none."""
        if settled is None:
            return None
        mines = settled.mines
        for group in sorted(groups_in(settled.rest), key=len):
            if group not in self._known:
                self._known[group] = yield from self._arrange(group, depth + 1)
            if (found := self._known[group]) is None:
                return None
            mines |= found
        return mines

    def _arrange(self, group: Constraints, depth: int) -> Work[Cells | None]:
        if depth > DEEPEST:
            raise OutOfSteps
        box, (cells, need, _, _) = next_box(group), group[-1]
        # The last clue is the mine count, if that is among them, and its density is the likeliest.
        likely = (box.bit_count() * need / cells.bit_count() + (box & self._wanted).bit_count()) / 2 + 0.1
        for mines in sorted(fillings(box), key=lambda mines: abs(mines.bit_count() - likely)):
            if self._budget.spend(12 + 4 * len(group)):
                yield self._budget.progress
            if (found := (yield from self._after(settle(group, mines, box ^ mines), depth))) is not None:
                return found
        return None
