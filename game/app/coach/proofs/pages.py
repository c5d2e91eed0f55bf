"""The pages of a whole proof, and of the steps that need few words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.app.coach.proofs.counting import count_page, left_over_pages, used_up_pages
from game.app.coach.proofs.overlap import overlap_pages
from game.app.coach.proofs.step_marks import StepMarks
from game.app.coach.proofs.supposing import supposition_pages
from game.app.view.advice import Advice
from game.engine.clues import ClueKind
from game.engine.marks import Mark, MarkKind
from game.engine.message import Message
from game.engine.position import Position
from game.solver.analysis import Analysis
from game.solver.arguments import AlreadyKnown, EachAlone, Exhaustion, LeftOver, Overlap, RunAlone, UsedUp
from game.solver.needs import Need
from game.solver.proof import Step
from game.solver.supposition import Supposition


def with_proved_flags(position: Position, analysis: Analysis) -> Position:
    """The position, with each flag that is on a certain mine taken as known, so that no proof goes over it again."""
    return replace(position, defused=position.defused | position.flags.intersection(analysis.mines))


def proof_pages(steps: Sequence[Step], position: Position, flagged: frozenset[int]) -> list[Advice]:
    """`position` is the one that was proved from, and `flagged` holds the cells that bear a flag on the board."""
    return [page for pages in pages_by_step(steps, position, flagged) for page in pages]


def pages_by_step(steps: Sequence[Step], position: Position, flagged: frozenset[int]) -> Iterator[list[Advice]]:
    mines, safe = position.defused, position.known_safe
    for step in steps:
        marks = StepMarks.of_step(step, position, mines, safe)
        counts = step.uses_mine_count and len(mines) < position.mines
        yield [*([count_page(marks, flagged)] if counts else []), *_argument_pages(step, marks)]
        mines, safe = mines.union(step.mines), safe.union(step.safe)


def _argument_pages(step: Step, marks: StepMarks) -> list[Advice]:
    proved = marks.cells(MarkKind.MINE, step.mines) if step.mines else marks.cells(MarkKind.SAFE, step.safe)
    match argument := step.argument:
        case AlreadyKnown():
            return [marks.page(Message("proof-known", cells=proved, are_mines=bool(step.mines)))]
        case EachAlone([need]):
            return [_one_number(need, marks)]
        case EachAlone(needs):
            return [marks.page(Message("proof-each-needs-all", numbers=marks.numbers(needs), cells=proved))]
        case RunAlone(need):
            return _one_run(need, proved, marks)
        case Overlap():
            return overlap_pages(argument, marks, with_safe=bool(step.safe))
        case UsedUp(needs):
            return used_up_pages(needs, proved, marks)
        case LeftOver(needs):
            return left_over_pages(needs, proved, marks)
        case Supposition():
            return supposition_pages(argument, proved, marks)
        case Exhaustion(needs):
            groups = marks.groups(needs)
            trial = Message("proof-try-all", numbers=marks.numbers(needs), counts=step.uses_mine_count)
            outcome = Message("proof-in-each", cells=proved, are_mines=bool(step.mines))
            return [marks.page(trial, *groups), marks.page(outcome, *marks.groups(needs, counted=False))]


def _one_run(need: Need, proved: Mark, marks: StepMarks) -> list[Advice]:
    """What the run asks for, and then what follows."""
    number, are_mines, group = marks.number(need.number), proved.kind is MarkKind.MINE, marks.group(need, counted=False)
    if need.rule and need.rule.joined:
        rule = Message("proof-run-joined", number=number, need=marks.need([need]))
        outcome = Message("proof-run-covers", cells=proved) if are_mines else Message("proof-run-misses", cells=proved)
    else:
        rule = Message("proof-run-apart", number=number, need=marks.need([need]))
        outcome = Message("proof-run-would-join", cells=proved, are_mines=are_mines)
    return [marks.page(rule, marks.group(need)), marks.page(outcome, number, group)]


def _one_number(need: Need, marks: StepMarks) -> Advice:
    number = marks.number(need.number)
    if not need.mines:
        safe = marks.cells(MarkKind.SAFE, need.cells)
        message = Message("proof-satisfied", number=number, found=number.number, cells=safe)
        if number.clue and number.clue.kind is not ClueKind.NEAR:
            message = Message(
                "proof-clue-satisfied", number=number, kind=number.clue.kind, found=number.number, cells=safe
            )
    else:
        mines = marks.cells(MarkKind.MINE, need.cells)
        plain = not (number.clue or marks.is_reduced([need])) and marks.known_safe.isdisjoint(
            number.grid.neighbours[need.number]
        )
        message = Message("proof-needs-all", number=number, need=marks.need([need]), cells=mines, plain=plain)
    return marks.page(message, marks.group(need, counted=False))
