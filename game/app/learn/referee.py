"""Lets through only the moves that the numbers prove, and gives the reason against any other."""

from game.app.coach.proofs.pages import proof_pages, with_proved_flags
from game.app.coach.proofs.step_marks import StepMarks
from game.app.learn.tasks import Aim, Task
from game.app.play.judge import HeldBack
from game.app.view.advice import Advice
from game.engine.game import Game
from game.engine.marks import MarkKind, mark
from game.engine.message import Message
from game.engine.moves import Action, Move
from game.engine.position import SILENT
from game.engine.work import finish
from game.solver.analysis import analyse
from game.solver.knowledge import read_position
from game.solver.proof import Step, prove_cell, prove_safe, simplest_steps


class Referee:
    """For a game as it stands. Practice boards are small, so it thinks in one go."""

    def __init__(self, game: Game, task: Task) -> None:
        self._game, self._wants_chord, position = game, task.aim is Aim.CHORD, task.exercise.position_in(game)
        self._analysis = finish(analyse(position))
        self.position = with_proved_flags(position, self._analysis)

    def objection(self, move: Move) -> HeldBack | None:
        game, cell = self._game, move.cell
        if (unproved := self._unless_proved(move)) or not self._wants_chord:
            return unproved
        if move.action is Action.DIG:
            return HeldBack(Message("refused-not-a-chord"))
        is_spent = game.is_open(cell) and game.clue(cell) and not game.diggable(game.neighbours(cell))
        return HeldBack(Message("refused-nothing-left")) if move.action is Action.CHORD and is_spent else None

    def _unless_proved(self, move: Move) -> HeldBack | None:
        game, cell = self._game, move.cell
        if game.is_flagged(cell):
            if self.position.clue_at(cell):  # A press on a wide number only shows its cells.
                return None
            if move.action is Action.FLAG and cell not in self._analysis.mines:
                return None
            return HeldBack(Message("refused-flagged", digging=move.action is not Action.FLAG))
        if move.action is Action.FLAG:
            return None if game.is_open(cell) or cell in self._analysis.mines else self._against(cell)
        dug = game.dug_by(move)
        if move.action is Action.CHORD and (not game.is_open(cell) or game.clue(cell) == SILENT):
            return None
        if move.action is Action.CHORD and dug and game.flags_around[cell] != game.clue(cell):
            headline = Message("refused-chord", number=game.clue(cell), flags=game.flags_around[cell])
            return HeldBack(headline)
        unproved = [cell for cell in dug if cell not in self._analysis.safe]
        return self._against(max(unproved, key=game.is_mine)) if unproved else None

    def proof_of(self, cells: list[int]) -> list[Step]:
        """The shortest for any of these cells."""
        proofs = filter(None, (finish(prove_cell(self.position, cell)) for cell in cells))
        return list(min(proofs, key=lambda steps: sum(len(step.clues) for step in steps), default=()))

    def easiest_proof(self, to_a_safe_cell: bool) -> list[Step]:
        return list(finish(prove_safe(self.position))) if to_a_safe_cell else finish(simplest_steps(self.position))[:1]

    def best_chord(self) -> Advice | None:
        """The satisfied number that would dig most."""
        needs = filter(None, map(read_position(self.position)[0].need_at, self._game.grid.cells))
        best = max((need for need in needs if not need.mines), key=lambda need: len(need.cells), default=None)
        if best is None:
            return None
        marks = StepMarks(self.position, [best.number], self.position.defused, frozenset())
        cells = marks.cells(MarkKind.SAFE, best.cells)
        return marks.page(Message("hint-chord", number=marks.number(best.number), cells=cells))

    def pages(self, steps: list[Step]) -> list[Advice]:
        return proof_pages(steps, self.position, frozenset(self._game.flags))

    def _ringed(self, page: Advice, cell: int) -> Advice:
        """The cell that was pressed stays marked while the reason leads up to it."""
        if any(cell in other.cells for other in page.marks if other.kind not in (MarkKind.GROUP, MarkKind.SHARED)):
            return page
        return page._replace(background=[*page.background, mark(MarkKind.LOOK, self._game.grid, [cell])])

    def _against(self, cell: int) -> HeldBack:
        if cell in self._analysis.mines + self._analysis.safe:
            headline = Message("refused-certain", is_mine=cell in self._analysis.mines)
            return HeldBack(
                headline, [self._ringed(page, cell) for page in self.pages(self.proof_of([cell]))], is_slip=True
            )
        position, grid = self.position, self._game.grid
        knowledge, _ = read_position(position)
        places = [*grid.neighbours[cell], *(clue.place for clue in position.extra_clues)]
        needs = [need for need in map(knowledge.need_at, places) if need and cell in need.cells]
        pressed = mark(MarkKind.LOOK, grid, [cell])
        if not needs:
            alone = (
                Message("guess-uncounted", cell=pressed)
                if position.has_extras
                else Message("guess-far-off", cell=pressed)
            )
            return HeldBack(Message("refused-guess"), [Advice(alone)], is_slip=True)
        need = min(needs, key=lambda need: len(need.cells))
        marks = StepMarks(position, [need.number], position.defused, frozenset())
        number, group = marks.number(need.number), marks.group(need)
        reason = Message("guess-in-group", number=number, need=marks.need([need]), group=group, cell=pressed)
        return HeldBack(Message("refused-guess"), [marks.page(reason)], is_slip=True)
