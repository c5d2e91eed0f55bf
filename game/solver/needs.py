"""What a number still needs, in plain cells. The arguments that a person follows are made of these."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.solver.bits import each
from game.solver.clues import Constraint, RunRule, forced_by, narrowed


class Need(NamedTuple):
    number: int
    """The place where the clue stands."""
    cells: frozenset[int]
    """Its undecided cells."""
    mines: int
    """How many mines lie among them."""
    rule: RunRule | None = None
    """As a constraint has it, but its spans have a bit for each cell's own number."""

    @property
    def has_run(self) -> bool:
        return self.rule is not None and self.rule.joined is not None

    @property
    def is_broken(self) -> bool:
        return forced_by(self._constraint) is None if self.has_run else not 0 <= self.mines <= len(self.cells)

    @property
    def is_decided_by_count(self) -> bool:
        return self.mines in (0, len(self.cells))

    def forced(self) -> tuple[frozenset[int], bool]:
        """Cells that it decides alone, if any, and whether they are mines. A run gives its mines first."""
        if self.is_decided_by_count:
            return self.cells, bool(self.mines)
        mines, safe = (self.has_run and forced_by(self._constraint)) or (0, 0)
        return frozenset(each(mines or safe)), bool(mines)

    def supposing(self, cells: frozenset[int], are_mines: bool) -> "Need":
        if not (known := self.cells & cells):
            return self
        rule = self.rule
        if self.has_run:
            rule = narrowed(self._constraint, _as_bits(known) * are_mines, _as_bits(known) * (not are_mines))[3]
        return Need(self.number, self.cells - known, self.mines - are_mines * len(known), rule)

    @property
    def _constraint(self) -> Constraint:
        return _as_bits(self.cells), self.mines, self.number, self.rule


def _as_bits(cells: Iterable[int]) -> int:
    return sum([1 << cell for cell in cells])


def cells_in(needs: Iterable[Need]) -> frozenset[int]:
    return frozenset().union(*(need.cells for need in needs))


def mines_in(needs: Iterable[Need]) -> int:
    return sum(need.mines for need in needs)


def apart(needs: Sequence[Need]) -> bool:
    """Whether no two of them share a cell."""
    return sum(len(need.cells) for need in needs) == len(cells_in(needs))
