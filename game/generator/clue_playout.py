"""Play a puzzle with lines, wide clues, runs or regions by logic alone. Its plain numbers keep their fast rules."""

from collections.abc import Sequence

from game.engine.work import Work
from game.generator.playout import Playout
from game.solver.bits import BitGrid, Cells, each
from game.solver.budget import Budget
from game.solver.clues import Constraint, cells_of, forced_by, narrowed
from game.solver.inference import explainable_step
from game.solver.knowledge import Knowledge
from game.solver.pairs import solve_pairs


class CluePlayout(Playout):
    def __init__(
        self, bits: BitGrid, mines: Cells, dug: Cells, budget: Budget, silent: Cells, extras: Sequence[Constraint]
    ) -> None:
        """`dug` and `silent` both hold the holes. `extras` are the other clues, the hidden ones too."""
        super().__init__(bits, mines, dug, budget, silent)
        self._extras: list[Constraint] = []
        for clue in extras:
            self.add(clue)

    def add(self, clue: Constraint) -> None:
        """A run's number is read as this clue, and no longer as a plain number."""
        place = 1 << clue[2]
        self._extras = [*(other for other in self._extras if other[2] != clue[2]), clue]
        self._clue_mines |= place & self.mines
        self._silent |= place & ~self.mines
        self._not_silent, self.opened = self.bits.all ^ self._silent, self.opened & ~place

    def counted(self) -> Cells:
        return super().counted() | cells_of(self._on_show())

    def knowledge(self) -> Knowledge:
        return super().knowledge()._replace(extras={clue[2]: clue for clue in self._on_show()})

    def play_single_clues(self, rounds: int) -> bool:
        going, decided = super().play_single_clues(rounds), 0
        mines, safe = self.hidden_mines, self.hidden_safe
        for clue in self._on_show():
            cells, _, _, rule = clue
            if not (cells & mines and cells & safe):
                decided |= cells
            elif rule and rule.spans:
                decided |= sum(forced_by(narrowed(clue, self.mines ^ mines, ~(self.mines | safe))) or ())
        decided &= mines | safe
        self.decide(decided)
        return going or bool(decided)

    def clear_explainably(self, with_cases: bool) -> Work[bool]:
        """Play on by just the steps that the coach can set out. Whether that cleared the field."""
        while not (yield from self.use_single_clues()):
            knowledge = self.knowledge()
            clues = yield from knowledge.clues(self.budget)
            counts = [(cells, need, bit, None) for cells, need, bit, _ in clues]
            decided = sum((yield from solve_pairs(counts, counts, self.budget)))
            if not decided:
                step, _ = yield from explainable_step(knowledge, clues, with_cases, self.budget)
                if step is None:
                    return False
                decided = step.decided
            self.decide(decided)
        return True

    def _on_show(self) -> list[Constraint]:
        undecided = self.hidden_mines | self.hidden_safe
        return [clue for clue in self._extras if not undecided >> clue[2] & 1]

    def _use_pairs(self) -> Work[bool]:
        undecided = self.undecided
        live = [clue for clue in self._on_show() if clue[0] & undecided]
        beside = each(self.bits.spread(cells_of(live) & undecided) & self.opened)
        clues = yield from self.knowledge().clues(self.budget, [*beside, *(clue[2] for clue in live)])
        mines, safe = yield from solve_pairs([clue for clue in clues if clue[3]], clues, self.budget)
        by_plain_numbers = yield from super()._use_pairs()
        self.decide(mines | safe)
        return by_plain_numbers or bool(mines | safe)
