"""A position in the solver's own terms."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from game.engine.clues import Clue, Run
from game.engine.position import SILENT, Position
from game.engine.work import Work
from game.solver.bits import BitGrid, Cells, bit_grid, each
from game.solver.budget import Budget, batches
from game.solver.clues import ONLY_A_COUNT, Constraint, RunRule, narrowed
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
    """The open cells that show no number or one with a run, and the holes."""
    extras: Mapping[int, Constraint] | None = None
    """By bit, each other clue on show, with all its cells. None if the field has only plain numbers."""

    @property
    def undecided(self) -> Cells:
        return self.bits.all ^ (self.opened | self.mines | self.safe | self.silent)

    @property
    def mines_left(self) -> int:
        return self.total - self.mines.bit_count()

    def knowing(self, mines: Cells, safe: Cells) -> "Knowledge":
        bits, total, opened, number, known_mines, known_safe, silent, extras = self
        return Knowledge(bits, total, opened, number, known_mines | mines, known_safe | safe, silent, extras)

    def reach(self, bit: int) -> Cells:
        """All the cells that the clue at this bit counts."""
        return self.extras[bit][0] if self.extras and bit in self.extras else self.bits.around(bit)

    def clues(self, budget: Budget, numbers: Sequence[int] | None = None) -> Work[list[Constraint]]:
        """The clues at these bits, or else at every bit, that touch an undecided cell."""
        around, number, mines, undecided = self.bits.around, self.number, self.mines, self.undecided
        clues: list[Constraint] = []
        if extras := self.extras:
            shown = [extras[bit] for bit in (extras if numbers is None else numbers) if bit in extras]
            clues += [narrowed(clue, mines, ~(undecided | mines)) for clue in shown if clue[0] & undecided]
            numbers = numbers and [bit for bit in numbers if bit not in extras]
        for batch in batches(each(self.bits.spread(undecided) & self.opened) if numbers is None else numbers, 100):
            for bit in batch:
                near = around(bit)
                if cells := near & undecided:
                    clues.append((cells, number(bit) - (near & mines).bit_count(), bit, None))
            if budget.spend(len(batch) * (1 + self.bits.effort)):
                yield budget.progress
        clues.sort()
        return clues

    def need_at(self, cell: int) -> Need | None:
        """None unless a clue shows there that counts an undecided cell."""
        bit, cell_at = self.bits.bit(cell), self.bits.cell_at
        if self.extras and bit in self.extras:
            left, need, _, rule = narrowed(self.extras[bit], self.mines, ~(self.undecided | self.mines))
            rule = rule and rule._replace(
                spans=tuple(sum(1 << cell_at[one] for one in each(span)) for span in rule.spans)
            )
            return Need(cell, frozenset(self.bits.unpack(left)), need, rule) if left else None
        near = self.bits.around(bit) if self.opened >> bit & 1 else 0
        cells = frozenset(cell_at[other] for other in each(near & self.undecided))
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
    extras = {bits.bit(clue.place): constraint_of(clue, bits) for clue in position.extra_clues}
    silent |= sum(1 << bit for bit in extras) & ~covered
    known = bits.all ^ covered ^ silent, numbers.__getitem__, mines, safe, silent
    return Knowledge(bits, position.mines, *known, extras if extras or position.has_extras else None), digits


def constraint_of(clue: Clue, bits: BitGrid) -> Constraint:
    def pack(cells: Iterable[int]) -> Cells:
        return sum([1 << bits.bit(cell) for cell in cells])

    rule = RunRule(clue.run is Run.JOINED, tuple(map(pack, clue.spans()))) if clue.run else ONLY_A_COUNT
    return pack(clue.cells), clue.mines, bits.bit(clue.place), rule if rule.spans or rule.joined else ONLY_A_COUNT
