"""How each clue stands with the player's flags and trial notes. It is judged alone, from what is on show."""

from collections.abc import Mapping
from enum import StrEnum
from math import comb
from typing import NamedTuple

from game.app.view.player_view import VisibleCells
from game.engine.clues import Clue, Run, plain_clue
from game.engine.moves import CellState
from game.engine.notes import CellNote

_MINES = (CellState.FLAG, CellState.DEFUSED, CellState.FOUND)
_SAFE = (CellState.OPEN, CellState.EXPOSED, CellState.MISS)
_TRIALS = (CellNote.MINE, CellNote.SAFE)


class Standing(StrEnum):
    UNMET = "unmet"
    MET = "met"
    BROKEN = "broken"
    """No way of filling its other cells gives its count and its run."""


class ClueTally(NamedTuple):
    standing: Standing
    needed: int
    """How many more mines it needs. It is negative if there are too many."""


def tally(clue: Clue, view: VisibleCells, notes: Mapping[int, CellNote]) -> ClueTally:
    """Flags and trial notes are taken at their word. A 0 needs no flag, so it is met only once its cells are open."""
    states, cells = view.states, clue.cells
    mines = {cell for cell in cells if states[cell] in _MINES or notes.get(cell) is CellNote.MINE}
    possible = {cell for cell in cells if states[cell] not in _SAFE and notes.get(cell) is not CellNote.SAFE}
    needed, undecided = clue.mines - len(mines), len(possible) - len(mines)
    if not (0 <= needed <= undecided and _run_can_hold(clue, mines, possible)):
        return ClueTally(Standing.BROKEN, needed)
    return ClueTally(Standing.UNMET if needed or (undecided and not clue.mines) else Standing.MET, needed)


def trial_tallies(view: VisibleCells, notes: Mapping[int, CellNote]) -> dict[int, ClueTally]:
    """By its place, each clue on show that counts a cell with a trial note."""
    tried = {cell for cell, note in notes.items() if note in _TRIALS}
    if not tried:
        return {}
    beside = {near for cell in tried for near in view.grid.neighbours[cell]}
    clues = {place: clue for place in beside if (clue := _number_at(view, place))}
    clues |= {clue.place: clue for clue in view.extra_clues() if not tried.isdisjoint(clue.sequence)}
    return {place: tally(clues[place], view, notes) for place in sorted(clues)}


def clue_on_show(view: VisibleCells, place: int) -> Clue | None:
    """A blank counts nothing, so it is not among them."""
    return next((clue for clue in view.extra_clues() if clue.place == place), None) or _number_at(view, place)


def _number_at(view: VisibleCells, place: int) -> Clue | None:
    number = view.clue(place) or 0
    return plain_clue(view.grid, view.holes, place, number) if number > 0 else None


def _run_can_hold(clue: Clue, mines: set[int], possible: set[int]) -> bool:
    if clue.run is None:
        return True
    joined_ways = sum(mines <= span <= possible for span in clue.spans())
    if clue.run is Run.JOINED:
        return joined_ways > 0
    return joined_ways < comb(len(possible) - len(mines), clue.mines - len(mines))
