"""A position in the solver's own terms."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.engine.position import SILENT, Position
from game.engine.work import Work
from game.solver.bits import BitGrid, Cells, bit_grid, each
from game.solver.budget import Budget, batches
from game.solver.clues import Clue
from game.solver.needs import Need

_BYTES: dict[int | None, int] = {None: 16, SILENT: 32, **{number: number for number in range(16)}}
"""Four binary digits for a number, a fifth for a covered cell and a sixth for a silent one."""
_DIGIT = [bytes(b"01"[byte >> place & 1] for byte in range(256)) for place in range(6)]


class Knowledge(NamedTuple):
    bits: BitGrid
    total: int
    """How many mines the whole field holds."""
    opened: Cells
    """The cells that show a number."""
    number: Callable[[int], int]
    """What the open cell at a bit shows."""
    mines: Cells
    safe: Cells
    """Covered cells that are known."""
    silent: Cells = 0
    """The open cells that show no number."""

    @property
    def undecided(self) -> Cells:
        return self.bits.all ^ (self.opened | self.mines | self.safe | self.silent)

    @property
    def mines_left(self) -> int:
        return self.total - self.mines.bit_count()

    def knowing(self, mines: Cells, safe: Cells) -> "Knowledge":
        bits, total, opened, number, known_mines, known_safe, silent = self
        return Knowledge(bits, total, opened, number, known_mines | mines, known_safe | safe, silent)

    def clues(self, budget: Budget, numbers: Sequence[int] | None = None) -> Work[list[Clue]]:
        """The clues at these bits, or else at every bit, that touch an undecided cell."""
        around, number, mines, undecided = self.bits.around, self.number, self.mines, self.undecided
        clues = []
        for batch in batches(each(self.bits.spread(undecided) & self.opened) if numbers is None else numbers, 100):
            for bit in batch:
                near = around(bit)
                if cells := near & undecided:
                    clues.append((cells, number(bit) - (near & mines).bit_count(), bit))
            if budget.spend(len(batch) * (1 + self.bits.effort)):
                yield budget.progress
        clues.sort()
        return clues

    def need_at(self, cell: int) -> Need | None:
        """None unless the cell shows a number that touches an undecided cell."""
        bit = self.bits.bit(cell)
        near = self.bits.around(bit) if self.opened >> bit & 1 else 0
        cells = frozenset(self.bits.cell_at[other] for other in each(near & self.undecided))
        return Need(cell, cells, self.number(bit) - (near & self.mines).bit_count()) if cells else None

    def needs(self, numbers: Sequence[int]) -> list[Need]:
        """What the numbers at these bits still need, in reading order."""
        return [need for bit in sorted(numbers) if (need := self.need_at(self.bits.cell_at[bit]))]


def read_position(position: Position) -> tuple[Knowledge, list[Cells]]:
    """What is known of a position, and its numbers in binary, as `BitGrid.count` gives them."""
    bits = bit_grid(position.grid)
    numbers = bits.pad(bytes(map(_BYTES.__getitem__, position.clues)), b"\0")
    backwards = numbers[::-1]
    *digits, covered, silent = [int(backwards.translate(digit), 2) for digit in _DIGIT]
    mines = bits.pack(position.defused) & covered if position.defused else 0
    safe = bits.pack(position.known_safe) & covered if position.known_safe else 0
    opened = bits.all ^ covered ^ silent
    return Knowledge(bits, position.mines, opened, numbers.__getitem__, mines, safe, silent), digits
