"""A hint, in stages: where to look, then the proof, then the move."""

from collections.abc import Sequence
from typing import NamedTuple

from game.app.coach.guess_advice import describe_guess, find_guess, stakes_all
from game.app.coach.proofs.pages import proof_pages, with_proved_flags
from game.app.coach.proofs.step_marks import StepMarks
from game.app.play.recent_analyses import analyse_once
from game.app.view.advice import SHOW_WHY, Advice
from game.engine.game import Game
from game.engine.marks import MarkKind, mark
from game.engine.message import Message
from game.engine.moves import Action
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.work import Work
from game.generator.fairness import next_certain_cells
from game.solver.analysis import analyse
from game.solver.proof import Step, prove_any, prove_next, prove_safe

_MinesAndSafe = tuple[tuple[int, ...], tuple[int, ...]]


class Hint(NamedTuple):
    """It stays true while flags come and go, so its pages and its moves are made from the game as it stands."""

    position: Position
    steps: Sequence[Step] = ()
    mines: Sequence[int] = ()
    safe: Sequence[int] = ()
    """The cells that its move flags, and those that it digs."""
    remark: Message | None = None
    """What it says if it has no proof."""

    def pages(self, game: Game) -> list[Advice]:
        """The last one offers the move, if there is any."""
        grid, moves = game.grid, self.moves(game)
        pages = [Advice(self.remark)] if self.remark else proof_pages(self.steps, self.position, frozenset(game.flags))
        if self.steps and (self.steps[0].clues or self.steps[0].uses_mine_count):
            pages.insert(0, self._where_to_look())
        if self.steps and len(self.mines) + len(self.safe) < len(self.steps[-1].mines + self.steps[-1].safe):
            chosen = mark(MarkKind.MINE if self.mines else MarkKind.SAFE, grid, self.mines or self.safe)
            pages.append(Advice(Message("hint-best-move", cells=chosen, are_mines=bool(self.mines))))
        if wrong := game.flags.intersection(self.safe):
            pages.append(Advice(Message("hint-wrong-flags", flags=mark(MarkKind.DOUBTED_FLAG, grid, wrong))))
        if moves:
            last, to_flag = pages[-1], set(self.mines) - game.flags
            drawn = {cell for drawing in last.marks for cell in drawing.cells}
            earlier = mark(MarkKind.MINE, grid, to_flag - drawn, faint=True)
            pages[-1] = last._replace(background=[*last.background, earlier], prompt=self._prompt(game))
        return pages

    def moves(self, game: Game) -> list[tuple[Action, int]]:
        unflags = [cell for cell in self.safe if game.is_flagged(cell)]
        flags = [cell for cell in self.mines if not game.is_flagged(cell)]
        if game.rules.flags_are_capped:
            del flags[max(0, game.mines_left + len(unflags)) :]
        return [(Action.FLAG, cell) for cell in unflags + flags] + [(Action.DIG, cell) for cell in self.safe]

    def _prompt(self, game: Game) -> Message:
        to_flag = len(set(self.mines) - game.flags)
        if game.rules.flags_defuse and to_flag:
            return Message("defuse-them", count=to_flag)
        if not self.safe:
            return Message("flag-them", count=to_flag)
        if game.flags.intersection(self.safe):
            return Message("unflag-and-dig")
        return Message("dig-them", count=len(self.safe))

    def _where_to_look(self) -> Advice:
        step = self.steps[0]
        if not step.clues:
            return Advice(Message("hint-count"), prompt=SHOW_WHY)
        marks = StepMarks.of_step(step, self.position, frozenset(), frozenset())
        number, count_too = marks.number(step.clues[0]), step.uses_mine_count
        message = Message("hint-look", number=number, count_too=count_too)
        if number.clue:
            message = Message("hint-look-at-clue", number=number, count_too=count_too)
        return marks.page(message)._replace(prompt=SHOW_WHY)


def hint_for(game: Game, cursor: int, fair: bool) -> Work[Hint]:
    position = game.position()
    if game.layout is None:
        remark = Message("hint-first-dig", cell=mark(MarkKind.SAFE, position.grid, [cursor]))
        return Hint(position, safe=[cursor], remark=remark)
    last_resort = next_certain_cells(game.layout, position) if fair else None
    return (yield from find_hint(position, game.rules, last_resort, game.flags_are_moves, stakes_all(game.setup)))


def find_hint(
    position: Position,
    rules: Rules,
    last_resort: Work[_MinesAndSafe] | None = None,
    flags_are_moves: bool = False,
    with_win: bool = True,
) -> Work[Hint]:
    """`last_resort` finds certain cells where the solver's budget runs out before it finds any."""
    if position.flags:
        position = with_proved_flags(position, (yield from analyse_once(position)))
    if rules.flags_defuse:
        if move := (yield from prove_next(position)):
            return Hint(position, [move.step], *((move.cells, ()) if move.step.mines else ((), move.cells)))
    elif steps := (yield from (prove_any if flags_are_moves else prove_safe)(position)):
        return Hint(position, steps, [mine for step in steps for mine in step.mines], steps[-1].safe)
    analysis = yield from analyse_once(position)
    mines, safe = analysis.mines, analysis.safe
    if last_resort and not (safe or analysis.is_complete):
        mines, safe = yield from last_resort
    if safe:
        cell = mark(MarkKind.SAFE, position.grid, safe[:1])
        return Hint(position, safe=safe[:1], remark=Message("hint-long-proof", cell=cell))
    if flags_are_moves and not rules.flags_defuse and (new := sorted(set(mines) - position.defused)[:1]):
        cell = mark(MarkKind.MINE, position.grid, new)
        return Hint(position, mines=new, remark=Message("hint-long-proof-of-mine", cell=cell))
    if analysis.is_complete and not analysis.exact:
        analysis = yield from analyse(position)
    if guess := (yield from find_guess(position, analysis)):
        return Hint(position, remark=Message("hint-best-odds", guess=describe_guess(guess, position.grid, with_win)))
    return Hint(position, remark=Message("hint-too-tangled"))
