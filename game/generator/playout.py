"""Play a layout by logic alone, as fast as can be.

The playout looks at the mines to avoid arithmetic, but deduces only what a player could: a number is satisfied exactly
when no hidden mine touches it, and needs all its cells exactly when no hidden safe cell does. Anything harder than two
clues goes to the solver, which sees only the numbers.
"""

from collections.abc import Container

from game.engine.grades import CruxKind
from game.engine.work import Work
from game.solver.bits import BitGrid, Cells, each
from game.solver.budget import Budget, batches
from game.solver.clues import Constraint
from game.solver.counting import solve_with_count
from game.solver.knowledge import Knowledge
from game.solver.regions import solve, split

KnownRegions = dict[tuple[Constraint, ...], Cells]
"""The cells that each group of clues decides. A search meets the same groups again and again."""


class Playout:
    _clue_mines: Cells = 0
    """The mines that show a clue once they are found."""

    def __init__(self, bits: BitGrid, mines: Cells, dug: Cells, budget: Budget, silent: Cells = 0) -> None:
        """`dug` holds the first dig, or a puzzle's given cells."""
        self.bits, self.mines, self.budget = bits, mines, budget
        self._silent, self._not_silent = silent, bits.all ^ silent
        self.opened = dug & self._not_silent
        """The cells that show a number."""
        self.hidden_mines = mines
        self.hidden_safe = bits.all ^ mines ^ dug
        self._compared = (0, 0)
        """The hidden mines and safe cells when pairs of clues were last compared."""

    @property
    def undecided(self) -> Cells:
        return self.hidden_mines | self.hidden_safe

    @property
    def is_cleared(self) -> bool:
        """Every mine is known, or every safe cell is open."""
        return not (self.hidden_mines and self.hidden_safe)

    def counted(self) -> Cells:
        """The cells that the clues on show count. Other bits may be set too."""
        return self.bits.spread(self.opened)

    def knowledge(self) -> Knowledge:
        around, mines = self.bits.around, self.mines
        found, silent = mines ^ self.hidden_mines, self._silent & ~self.hidden_safe
        return Knowledge(
            self.bits, mines.bit_count(), self.opened, lambda bit: (around(bit) & mines).bit_count(), found, 0, silent
        )

    def decide(self, cells: Cells) -> None:
        """Open the safe ones among these cells, and mark the mines."""
        self.opened |= self.hidden_safe & cells & self._not_silent
        self.hidden_safe &= ~cells
        self.hidden_mines &= ~cells

    def flip(self, cells: Cells) -> None:
        """Turn these mines into safe cells and these safe cells into mines. What was decided stays so."""
        hidden = cells & self.undecided
        self.mines ^= cells
        self.opened ^= cells ^ hidden
        self.hidden_mines ^= hidden
        self.hidden_safe ^= hidden

    def plain_mines(self) -> Cells:
        """The hidden mines that some number shows by itself."""
        return self.bits.spread(self.opened & ~self.bits.spread(self.hidden_safe)) & self.hidden_mines

    def plain_safe(self) -> Cells:
        """The hidden safe cells that some number shows by itself."""
        return self.bits.spread(self.opened & ~self.bits.spread(self.hidden_mines)) & self.hidden_safe

    def flood(self, dug: Cells) -> Work[None]:
        """Open what the game itself would once these cells are open."""
        spread = self.bits.spread
        blanks = ~spread(self.mines) & self._not_silent
        while True:
            dug = spread(dug & blanks) & self.hidden_safe
            self.opened, self.hidden_safe = self.opened | dug & self._not_silent, self.hidden_safe ^ dug
            if self.budget.spend((3 if dug else 15) * self.bits.effort):
                yield self.budget.progress
            if not dug:
                return

    def clear(self) -> Work[bool]:
        """Play on to the end. False means that a guess is needed."""
        while not (yield from self.use_simple_rules()):
            if not (yield from self._use_solver()):
                return False
        return True

    def measure_depth(self, enough: int | None = None) -> Work[int | None]:
        """Play on, counting how often the single-clue rule is stuck, up to `enough`. None means a guess is needed."""
        depth = 0
        while depth != enough:
            if (yield from self.use_single_clues()):
                return depth
            depth += 1
            if depth == enough:
                break
            clues = yield from self.knowledge().clues(self.budget)
            if not self._take(*(yield from self._solve_with_count(clues))):
                return None
        return depth if (yield from self.clear()) else None

    def use_simple_rules(self) -> Work[bool]:
        """Play on by one or two clues at a time. Whether that cleared the field."""
        while not (yield from self.use_single_clues()):
            if not (yield from self._use_pairs()):
                return False
        return True

    def use_single_clues(self) -> Work[bool]:
        """Play on by one clue at a time, and by “no mines are left”. Whether that cleared the field."""
        budget, steps = self.budget, 40 * self.bits.effort
        while self.play_single_clues(8):
            if budget.spend(steps):
                yield budget.progress
        if budget.spend(steps // 2):
            yield budget.progress
        return self.is_cleared

    def play_single_clues(self, rounds: int) -> bool:
        """Each round finds the mines that single numbers show, and then the safe cells. False once it finds no more."""
        # This is `plain_mines` and `plain_safe` in turn, spelt out because most of a field's time goes here.
        spread, not_silent = self.bits.spread, self._not_silent
        opened, mines, safe, cleared = self.opened, self.hidden_mines, self.hidden_safe, 0
        for _ in range(rounds):
            mines ^= spread(opened ^ opened & spread(safe)) & mines
            cleared = spread(opened ^ opened & spread(mines)) & safe
            if not cleared:
                break
            opened |= cleared & not_silent
            safe ^= cleared
        self.opened, self.hidden_mines, self.hidden_safe = opened, mines, safe
        return bool(cleared)

    def pass_crux(self, allowed: Container[CruxKind], known: KnownRegions) -> Work[CruxKind | None]:
        """Take every deduction of the easiest kind that there is. None if there is none of an allowed kind."""
        if CruxKind.PAIR in allowed and (yield from self._use_pairs()):
            return CruxKind.PAIR
        if CruxKind.CHAIN not in allowed:
            return None
        clues, decided, kind = (yield from self.knowledge().clues(self.budget)), 0, CruxKind.CHAIN
        for group in (yield from split(clues, self.budget)):
            if len(group.members) > 2:
                key = tuple([clues[member] for member in group.members])
                if key not in known:
                    known[key] = sum((yield from solve(group, self.budget)))
                decided |= known[key]
        if not decided and CruxKind.COUNT in allowed and self._mine_count_may_help():
            decided, kind = sum((yield from self._solve_with_count(clues))), CruxKind.COUNT
        self.decide(decided)
        return kind if decided else None

    def _use_pairs(self) -> Work[bool]:
        """Two numbers decide their unshared cells when those are all mines for one, and all safe for the other."""
        bits, around, mines, safe = self.bits, self.bits.around, self.hidden_mines, self.hidden_safe
        undecided = mines | safe
        changed = self._compared[0] ^ mines | self._compared[1] ^ safe
        self._compared = mines, safe
        numbers = bits.spread(undecided) & self.opened
        # A pair of numbers can prove something new only if the cells around one of them have changed.
        fresh = numbers & bits.spread(changed)
        nearby = numbers & bits.spread(bits.spread(fresh) & undecided)
        seen: list[tuple[int, Cells, Cells]] = []
        found, span = 0, 2 * bits.reach
        for batch in batches(each(nearby), 50):
            for bit in batch:
                cells = around(bit)
                its_mines, its_safe = cells & mines, cells & safe
                for other, other_mines, other_safe in reversed(seen):
                    if bit - other > span:
                        break
                    shared_mines = its_mines & other_mines
                    if shared_mines:
                        shared_safe = its_safe & other_safe
                        if (shared_safe == its_safe and shared_mines == other_mines) or (
                            shared_safe == other_safe and shared_mines == its_mines
                        ):
                            found |= its_mines ^ other_mines | its_safe ^ other_safe
                seen.append((bit, its_mines, its_safe))
            if self.budget.spend((5 + 3 * len(batch)) * bits.effort):
                yield self.budget.progress
        self.decide(found)
        return bool(found)

    def _use_solver(self) -> Work[bool]:
        """Stop at the first region that gives a safe cell: the cheap rules will take it from there."""
        budget = self.budget
        clues = yield from self.knowledge().clues(budget)
        for group in (yield from split(clues, budget)):
            mines, safe = yield from solve(group, budget)
            if safe or mines & self._clue_mines:
                return self._take(mines, safe)
        return self._mine_count_may_help() and self._take(*(yield from self._solve_with_count(clues)))

    def _solve_with_count(self, clues: list[Constraint]) -> Work[tuple[Cells, Cells]]:
        return solve_with_count(clues, self.undecided, self.hidden_mines.bit_count(), self.budget)

    def _take(self, mines: Cells, safe: Cells) -> bool:
        """Decide these cells. False if that tells nothing new."""
        self.decide(mines | safe)
        return bool(safe or mines & self._clue_mines)

    def _mine_count_may_help(self) -> bool:
        """It cannot help if, however the clues' cells are filled, the other cells hold both a mine and a safe cell."""
        undecided = self.undecided
        inside = (undecided & self.counted()).bit_count()
        return not inside < self.hidden_mines.bit_count() < undecided.bit_count() - inside
