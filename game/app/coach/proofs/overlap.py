"""The pages of an argument from the cells that numbers share."""

from dataclasses import replace

from game.app.coach.proofs.step_marks import StepMarks
from game.app.view.advice import Advice
from game.engine.clues import ClueKind
from game.engine.marks import MarkKind
from game.engine.message import Message
from game.solver.arguments import Overlap
from game.solver.needs import mines_in


def overlap_pages(overlap: Overlap, marks: StepMarks, with_safe: bool) -> list[Advice]:
    """Without `with_safe` it ends at the mines."""
    larger, smaller = overlap.larger, overlap.smaller
    of_larger, of_smaller = marks.numbers(larger), marks.numbers(smaller)
    both, safe = marks.groups([*larger, *smaller], counted=False), marks.cells(MarkKind.SAFE, overlap.safe)
    limited, filled = (marks.shared(larger, smaller, at_most) for at_most in (True, False))
    pages = _opening(overlap, marks)
    if not overlap.mines:
        inside = Message(
            "proof-also-touches", numbers=of_smaller, count=len(smaller), shared=filled, need=marks.need(smaller)
        )
        if any(need.rule for need in smaller):
            inside = Message(
                "proof-also-counts", numbers=of_smaller, count=len(smaller), shared=filled, need=marks.need(smaller)
            )
        pages.append(marks.page(inside, *both))
        return [*pages, marks.page(Message("proof-rest-are-safe", numbers=of_smaller, cells=safe), filled, *both)]
    mines, room = marks.cells(MarkKind.MINE, overlap.mines), mines_in(smaller)
    crowded = Message(
        "proof-shared-room", numbers=of_larger, count=len(larger), need=marks.need(larger), shared=limited, room=room
    )
    rest = Message("proof-rest-are-mines", numbers=of_larger, count=len(larger), cells=mines)
    smaller_numbers = [marks.number(need.number) for need in smaller]
    pages += [
        marks.page(crowded, *marks.groups(larger), *marks.groups(smaller, counted=False), *smaller_numbers),
        marks.page(rest, limited, *both, *smaller_numbers),
    ]
    if with_safe:
        last = Message("proof-shared-filled", shared=filled, room=room, numbers=of_smaller, cells=safe)
        pages.append(marks.page(last, *both, replace(mines, faint=True)))
    return pages


def _opening(overlap: Overlap, marks: StepMarks) -> list[Advice]:
    """The pattern's name, if it has one, and what the first team needs."""
    team, pattern = overlap.smaller if overlap.mines else overlap.larger, overlap.pattern
    groups = marks.groups(team)
    if len(team) > 1:
        return [marks.page(Message("proof-team-needs", numbers=marks.numbers(team), need=marks.need(team)), *groups)]
    pages, name = [], None
    if pattern:
        name = Message("pattern-name", name=pattern.name, reduced=marks.is_reduced(pattern.needs))
    if pattern and len(pattern.needs) > 2:
        numbers = [marks.number(need.number) for need in sorted(pattern.needs)]
        pages, name = [marks.page(Message("proof-long-pattern", numbers=numbers, pattern=name))], None
    number, need = marks.number(team[0].number), marks.need(team)
    if number.clue and number.clue.kind is not ClueKind.NEAR:
        return [
            marks.page(Message("proof-clue-needs", number=number, kind=number.clue.kind, need=need, group=groups[0]))
        ]
    return [*pages, marks.page(Message("proof-needs", pattern=name, number=number, need=need, group=groups[0]))]
