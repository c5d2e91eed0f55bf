"""The marks for one step of a proof."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.app.view.advice import Advice
from game.engine.marks import STYLES, Mark, MarkKind, mark
from game.engine.message import Message
from game.engine.position import Position
from game.solver.arguments import Exhaustion, LeftOver, Overlap, UsedUp
from game.solver.needs import Need, apart, cells_in, mines_in
from game.solver.proof import Step

_MOST_NAMED = 3


class StepMarks:
    """Each number keeps its colour and shape throughout the step."""

    def __init__(self, position: Position, numbers: Sequence[int], mines: frozenset[int], safe: frozenset[int]) -> None:
        """`mines` and `safe` are the covered cells that are known before the step."""
        self.position, self.known_mines, self.known_safe = position, mines, safe
        self._styles = {cell: index % STYLES for index, cell in enumerate(sorted(numbers))}
        self._clues = {place: clue for place in numbers if (clue := position.clue_at(place))}

    @classmethod
    def of_step(cls, step: Step, position: Position, mines: frozenset[int], safe: frozenset[int]) -> "StepMarks":
        """The numbers of a team are drawn alike, so that one sign stands for all the cells that two teams share."""
        overlap = step.argument if isinstance(step.argument, Overlap) else None
        if overlap and overlap.pattern:
            return cls(position, [need.number for need in overlap.pattern.needs], mines, safe)
        marks = cls(position, step.clues, mines, safe)
        if overlap:
            teams = sorted(sorted(need.number for need in team) for team in (overlap.larger, overlap.smaller))
            marks._styles = {cell: style for style, team in enumerate(teams) for cell in team}
        elif position.has_extras and isinstance(step.argument, UsedUp | LeftOver | Exhaustion):
            marks._styles = dict.fromkeys(step.clues, 0)
        return marks

    def cells(self, kind: MarkKind, cells: Iterable[int], faint: bool = False) -> Mark:
        return mark(kind, self.position.grid, cells, faint)

    def number(self, cell: int, kind: MarkKind = MarkKind.NUMBER) -> Mark:
        clue = self._clues[cell]
        return Mark(
            kind, self.position.grid, (cell,), (self._styles[cell],), clue.mines, clue=clue if clue.extras else None
        )

    def numbers(self, needs: Sequence[Need]) -> Message:
        marks = [self.number(need.number) for need in needs]
        if len(marks) <= _MOST_NAMED:
            return Message("few-numbers", numbers=marks)
        return Message("many-numbers", numbers=marks, others=len(marks) - 1)

    def group(self, need: Need, counted: bool = True) -> Mark:
        group = self.cells(MarkKind.GROUP, need.cells)
        return replace(group, styles=(self._styles[need.number],), mines=need.mines if counted else None)

    def groups(self, needs: Iterable[Need], counted: bool = True) -> list[Mark]:
        """Extra clues cross many others, so in their puzzles each team is one group, and there are at most two."""
        if not self.position.has_extras:
            return [self.group(need, counted) for need in needs]
        teams: dict[int, list[Need]] = {}
        for need in (needs := list(needs)):
            teams.setdefault(self._styles[need.number], []).append(need)
        return [
            self.group(Need(team[0].number, cells_in(team), mines_in(team)), counted and apart(team))
            for team in (teams.values() if len(teams) <= 2 else [needs])
        ]

    def shared(self, larger: Sequence[Need], smaller: Sequence[Need], at_most: bool) -> Mark:
        """The cells that two teams share, with the count that the smaller allows."""
        styles = tuple(sorted(self._styles[team[0].number] for team in (larger, smaller)))
        shared = self.cells(MarkKind.SHARED, cells_in(larger) & cells_in(smaller))
        return replace(shared, styles=styles, mines=mines_in(smaller), at_most=at_most)

    def is_reduced(self, needs: Iterable[Need]) -> bool:
        """Whether some of their mines are known already."""
        return any(need.mines != self._clues[need.number].mines for need in needs)

    def need(self, needs: Sequence[Need]) -> Message:
        return Message("mines-needed", count=mines_in(needs), more=self.is_reduced(needs))

    def page(self, message: Message, *background: Mark) -> Advice:
        """Behind it go the step's other numbers, the known cells that they touch, and the cells proved so far."""
        drawn = {cell for mark in Advice(message, background).marks for cell in mark.cells}
        near = {cell for clue in self._clues.values() for cell in clue.cells} - drawn
        numbers = [replace(self.number(cell), faint=True) for cell in self._styles if cell not in drawn]
        mines = self.cells(
            MarkKind.MINE, near & self.known_mines | self.known_mines - self.position.defused - drawn, faint=True
        )
        safe = self.cells(
            MarkKind.SAFE, near & self.known_safe | self.known_safe - self.position.known_safe - drawn, faint=True
        )
        return Advice(message, [*background, *numbers, mines, safe])
