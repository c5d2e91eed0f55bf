"""Count the arrangements of mines that a connected group of clues allows, without listing them.

Cells that touch the same clues form a *box*. The boxes are filled one by one. All that the rest of the region needs to
know about the boxes so far is what the half-filled clues still need, and how many mines have been placed: that is a
*state*, and arrangements that reach the same state are merged. A sweep forward counts the ways to reach each state, and
a sweep back the ways to finish from it; between them they give each box's share of the mines.
"""

from collections.abc import Iterator, Sequence
from math import comb
from typing import NamedTuple

from game.engine.work import Work
from game.solver.backtracking import certain_cells
from game.solver.bits import Cells
from game.solver.budget import INSTALMENT, Budget, OutOfSteps
from game.solver.clues import Constraint, Contradiction, are_plain, overlaps

WaysByMines = dict[int, int]
"""For each state, a number of arrangements or a weight. After the last box a state is just a number of mines."""
Layer = tuple[Cells, Sequence[tuple[int, int]], int, int, WaysByMines]
"""One box of a sweep: its cells, the ways for it to hold 0, 1, … mines, what entering it adds to a state, what each
mine in it takes off a state, and the states that were reached before it."""

# A state is one integer. Its lowest bits count the mines placed. Above them, each half-filled clue has a *lane* of
# this many bits for the mines that it still needs. A lane that goes below zero sets its top bit.
_LANE = 5
_CHOOSE = [[(mines, comb(cells, mines)) for mines in range(cells + 1)] for cells in range(1 << _LANE - 1)]
_MOST_STATES = 150_000
"""A limit for each region. It bounds the memory used, and the pause while that is freed."""
_MOST_STATES_WITH_EXTRAS = 1500
"""Past this, `backtracking.py` is likely to be quicker."""


class TooManyStates(OutOfSteps):
    """Too many clues cross each other."""


class Group(NamedTuple):
    """Clues that are connected by shared cells. `members` are indices into `clues` and `touching`, which hold all."""

    members: list[int]
    clues: Sequence[Constraint]
    touching: list[list[int]]


class Region(NamedTuple):
    layers: list[Layer]
    ways: WaysByMines
    """How many arrangements there are of each number of mines."""


class Shares(NamedTuple):
    mines: Cells
    safe: Cells
    odds: list[tuple[Cells, float]]
    """For each box that is neither, the chance of a mine in each of its cells."""


def split(clues: Sequence[Constraint], budget: Budget) -> Work[list[Group]]:
    """The groups of clues that share no cell with each other, smallest first."""
    touching = yield from overlaps(clues, budget)
    seen = [False] * len(clues)
    groups = []
    for root in range(len(clues)):
        if seen[root]:
            continue
        seen[root] = True
        members = [root]
        for member in members:
            for other in touching[member]:
                if not seen[other]:
                    seen[other] = True
                    members.append(other)
        groups.append(Group(members, clues, touching))
    groups.sort(key=lambda group: len(group.members))
    return groups


def sweep(group: Group, budget: Budget, counted: bool = True, most_states: int = _MOST_STATES) -> Work[Region]:
    """The sweep forward. Without `counted` it does not track the number of mines, which makes far fewer states."""
    layers: list[Layer] = []
    states, steps, held = {0: 1}, 0, 0
    for box, size, entering, unit, room, signs in _plan(group):
        choose, unit = _CHOOSE[size], unit - 1 if counted else unit
        reached: WaysByMines = {}
        for state in states:
            count = states[state]
            state += entering
            for _, ways in choose:
                if not (state | room - state) & signs:
                    reached[state] = reached[state] + count * ways if state in reached else count * ways
                state -= unit
            steps += 3
            if steps > INSTALMENT:
                steps = yield from budget.pay(steps)
        if not reached:
            raise Contradiction(next(bit for cells, _, bit, _ in group.clues if cells & box))
        layers.append((box, choose, entering, unit, states))
        states, steps, held = reached, steps + 10, held + len(reached)
        if held > most_states:
            raise TooManyStates
    if budget.spend(steps):
        yield budget.progress
    return Region(layers, states)


def weigh(region: Region, weights: WaysByMines, budget: Budget) -> Work[Shares]:
    """The sweep back, with each arrangement weighted by its number of mines."""
    total = sum([count * weights[mines] for mines, count in region.ways.items()])
    odds, mines, safe, steps, effort = [], 0, 0, 0, 3 + total.bit_length() // 500
    for box, choose, entering, unit, states in reversed(region.layers):
        later, weights, found = weights, {}, 0
        for state in states:
            after, weight, in_box = state + entering, 0, 0
            for placed, ways in choose:
                if after in later:
                    weight += later[after] * ways
                    in_box += later[after] * (ways * placed)
                after -= unit
            if weight:
                weights[state] = weight
                found += states[state] * in_box
            steps += effort
            if steps > INSTALMENT:
                steps = yield from budget.pay(steps)
        full = total * (len(choose) - 1)
        if not found:
            safe |= box
        elif found == full:
            mines |= box
        else:
            odds.append((box, found / full))
    if budget.spend(steps):
        yield budget.progress
    return Shares(mines, safe, odds)


def solve(group: Group, budget: Budget) -> Work[tuple[Cells, Cells]]:
    """The mines and the safe cells that are certain whatever the mine count."""
    is_plain = are_plain(clues := [group.clues[member] for member in group.members])
    if is_plain or all(cells.bit_count() < len(_CHOOSE) and not (rule and rule.spans) for cells, _, _, rule in clues):
        try:
            region = yield from sweep(group, budget, False, _MOST_STATES if is_plain else _MOST_STATES_WITH_EXTRAS)
            mines, safe, _ = yield from weigh(region, {0: 1}, budget)
            return mines, safe
        except TooManyStates:
            if is_plain:
                raise
    return (yield from certain_cells(clues, budget))


def _plan(group: Group) -> Iterator[tuple[Cells, int, int, int, int, int]]:
    """Each box in turn, with its size and what it does to a state.

    The last four values are packed in lanes: the needs of the clues that begin at this box, a 1 for each clue that it
    touches, how many cells each clue has left after it, and the sign bits. The plan starts at one end of the region and
    always finishes the clue with the fewest cells left, so that few clues are half filled and there are few states.
    """
    members, clues, touching = group
    # The bits below the lanes must be able to count every mine that the clues need, and one more box of mines.
    new_lane = 1 << sum([abs(clues[index][1]) for index in members], len(_CHOOSE)).bit_length()
    left: dict[int, int] = {}
    lanes: dict[int, int] = {}
    spare_lanes: list[int] = []
    filled, signs, room, index = 0, 0, new_lane - 1, members[-1]
    while True:
        cells = (clues[index][0] | filled) ^ filled
        for box, touched in _boxes(cells, index, touching[index], clues):
            entering, unit, size = 0, 0, box.bit_count()
            for other in touched:
                if other not in lanes:
                    if spare_lanes:
                        lane = spare_lanes.pop()
                    else:
                        lane, new_lane, signs = new_lane, new_lane << _LANE, signs | new_lane << _LANE - 1
                    lanes[other], left[other] = lane, clues[other][0].bit_count()
                    entering += clues[other][1] * lane
                    room += left[other] * lane
            for other in touched:
                unit += lanes[other]
                left[other] -= size
                if not left[other]:
                    del left[other]
                    spare_lanes.append(lanes[other])
            room -= size * unit
            yield box, size, entering, unit, room, signs
        if not left:
            return
        filled |= cells
        index = _least(left)


def _least(counts: dict[int, int]) -> int:
    """The key of the smallest count; in a browser several times quicker than `min` with a key."""
    best, least = 0, 1 << _LANE
    for key in counts:
        if counts[key] < least:
            best, least = key, counts[key]
    return best


def _boxes(cells: Cells, index: int, others: list[int], clues: Sequence[Constraint]) -> list[tuple[Cells, list[int]]]:
    """Group a clue's cells by the other clues that they touch."""
    boxes = [(cells, [index])]
    for other in others:
        shared, place = cells & clues[other][0], 0
        while shared:
            box, touched = boxes[place]
            inside = box & shared
            if inside == box:
                touched.append(other)
            elif inside:
                boxes[place] = box ^ inside, touched
                boxes.append((inside, [*touched, other]))
            shared, place = shared ^ inside, place + 1
    return boxes
