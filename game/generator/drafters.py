"""How the search for cruxes begins a field or a puzzle, and how it changes one."""

from random import Random

from game.generator.crux_search import Draft, Drafter, Fault
from game.generator.sampling import pick, sample
from game.solver.bits import BitGrid, Cells


class FieldDrafter(Drafter):
    """A change moves a mine, but never on to the first dig or its neighbours."""

    def __init__(self, bits: BitGrid, mines: int, start: int, rng: Random) -> None:
        self.bits, self._mines, self._dug, self._rng = bits, mines, 1 << start, rng
        self._allowed = bits.all & ~bits.spread(self._dug)

    def draw(self) -> Draft:
        return Draft(sample(self._allowed, self._mines, self._rng), self._dug)

    def change(self, draft: Draft, fault: Fault) -> Draft:
        return Draft(
            _swap_cells(draft.mines, self._allowed, _choose_target(fault, self.bits, self._rng), self._rng), self._dug
        )


class PuzzleDrafter(Drafter):
    """A change moves a mine or a silent cell, or makes a cell given, or covers a given one."""

    def __init__(self, bits: BitGrid, mines: int, silent: int, rng: Random, holes: Cells = 0) -> None:
        self.bits, self._mines, self._silent, self._rng = bits, mines, silent, rng
        self._cells = bits.all ^ holes
        safe = self._cells.bit_count() - mines
        self._first_given, self._most_given = max(1, safe * 3 // 10), max(1, safe * 2 // 5)

    def draw(self) -> Draft:
        cells, rng = self._cells, self._rng
        mines = sample(cells, self._mines, rng)
        silent = sample(cells ^ mines, self._silent, rng)
        return Draft(mines, sample(cells ^ mines ^ silent, self._first_given, rng), silent)

    def change(self, draft: Draft, fault: Fault) -> Draft:
        (mines, given, silent, spots), cells, rng = draft, self._cells, self._rng
        kind, fault = rng.getrandbits(3), _choose_target(fault, self.bits, rng)
        if kind < 4 or not fault.cells & cells & ~mines:
            moved = _swap_cells(mines, cells ^ given, fault, rng)
            return Draft(moved, given, silent ^ moved ^ mines if silent & moved else silent, spots)
        if kind == 4:
            return Draft(mines, given, _swap_cells(silent, cells ^ mines ^ given, fault, rng), spots)
        given ^= 1 << pick(fault.cells & cells & ~mines & ~silent or given, rng)
        if given.bit_count() > self._most_given:
            given ^= 1 << pick(given, rng)
        return Draft(mines, given or draft.given, silent, spots)


def _choose_target(fault: Fault, bits: BitGrid, rng: Random) -> Fault:
    """Three changes in four ignore the fault, unless it is the last, since a crux often depends on earlier cells."""
    return fault if fault.is_the_last or not rng.getrandbits(2) else Fault(bits.all, bits.all)


def _swap_cells(chosen: Cells, allowed: Cells, fault: Fault, rng: Random) -> Cells:
    """Add or remove one cell at the fault. To keep the count, do the opposite to a free or a faulty cell."""
    cell = 1 << pick(fault.cells & allowed or allowed, rng)
    others = allowed & (~chosen if cell & chosen else chosen)
    near, far = others & fault.cells, others & fault.free
    pool = (near or far if rng.getrandbits(1) else far or near) or others
    return chosen ^ cell ^ 1 << pick(pool, rng) if pool else chosen
