"""The pages of a supposition, played out on the board up to what breaks."""

from collections.abc import Iterator, Mapping

from game.app.coach.proofs.step_marks import StepMarks
from game.app.view.advice import Advice
from game.engine.marks import Mark, MarkKind
from game.engine.message import Message
from game.solver.needs import Need, mines_in
from game.solver.supposition import BrokenCount, BrokenNumber, BrokenPair, Cases, Refutation, Supposition

_Supposed = Mapping[int, bool]
"""For each cell that has been supposed, or follows from that, whether it is a mine."""


def supposition_pages(supposition: Supposition, proved: Mark, marks: StepMarks) -> list[Advice]:
    cell, is_mine, refutation = supposition
    opening = Message("proof-suppose", cell=_supposing([cell], is_mine, marks), is_mine=is_mine)
    one, in_cases = marks.cells(proved.kind, [cell]), isinstance(refutation.end, Cases)
    pages = [
        marks.page(opening),
        *_follow(refutation, {cell: is_mine}, marks),
        marks.page(Message("proof-refuted", cases=in_cases, cell=one, is_mine=not is_mine)),
    ]
    if len(proved) > 1:
        pages.append(marks.page(Message("proof-alike", cells=proved, are_mines=not is_mine)))
    return pages


def _follow(refutation: Refutation, supposed: _Supposed, marks: StepMarks) -> Iterator[Advice]:
    for need in refutation.consequences:
        (forced, are_mines), number = need.forced(), marks.number(need.number)
        cells = _supposing(sorted(forced), are_mines, marks)
        message = Message("proof-then", number=number, cells=cells, are_mines=are_mines)
        if need.rule and not need.is_decided_by_count:
            message = Message(
                "proof-then-run", number=number, joined=need.rule.joined, cells=cells, are_mines=are_mines
            )
        yield marks.page(message, marks.group(need, counted=False), *_earlier(supposed, marks))
        supposed = {**supposed, **dict.fromkeys(forced, are_mines)}
    end = refutation.end
    if not isinstance(end, Cases):
        message, background = _breaking(end, marks)
        yield marks.page(message, *background, *_earlier(supposed, marks))
        return
    for is_mine, case in ((True, end.if_mine), (False, end.if_safe)):
        message = Message("proof-case", cell=_supposing([end.cell], is_mine, marks), first=is_mine)
        yield marks.page(message, *_earlier(supposed, marks))
        yield from _follow(case, {**supposed, end.cell: is_mine}, marks)


def _breaking(end: BrokenNumber | BrokenPair | BrokenCount, marks: StepMarks) -> tuple[Message, list[Mark]]:
    if isinstance(end, BrokenNumber):
        return _broken_number(end.need, marks)
    if isinstance(end, BrokenPair):
        larger, smaller = end
        number, other = marks.number(larger.number, MarkKind.BROKEN), marks.number(smaller.number)
        shared = marks.shared([larger], [smaller], at_most=True)
        message = Message("proof-no-room", number=number, need=larger.mines, other=other, room=end.room)
        return message, [marks.group(larger), marks.group(smaller, counted=False), shared]
    needs, left, others = end.needs, end.mines_left, marks.cells(MarkKind.LOOK, end.others)
    if not needs:
        return Message("proof-count-exceeded") if left < 0 else Message(
            "proof-too-few-cells", left=left, cells=others
        ), []
    numbers, groups, taken = marks.numbers(needs), marks.groups(needs), mines_in(needs)
    if taken > left:
        return Message("proof-count-short", left=left, numbers=numbers, need=taken), groups
    return Message("proof-count-over", left=left, numbers=numbers, others=others, room=taken + len(others)), groups


def _broken_number(need: Need, marks: StepMarks) -> tuple[Message, list[Mark]]:
    number = marks.number(need.number, MarkKind.BROKEN)
    mines = (number.number or 0) - need.mines
    if need.mines < 0 and number.clue:
        return Message("proof-counts-too-many", number=number, mines=mines), []
    if need.mines < 0:
        return Message("proof-too-many", number=number, mines=mines), []
    if need.rule and need.mines <= len(need.cells):
        return Message("proof-run-broken", number=number, joined=need.rule.joined), marks.groups(
            [need] * bool(need.cells)
        )
    return Message("proof-too-few", number=number, need=need.mines, cells=len(need.cells)), [marks.group(need)]


def _supposing(cells: list[int], are_mines: bool, marks: StepMarks, faint: bool = False) -> Mark:
    return marks.cells(MarkKind.IF_MINE if are_mines else MarkKind.IF_SAFE, cells, faint)


def _earlier(supposed: _Supposed, marks: StepMarks) -> list[Mark]:
    return [
        _supposing([cell for cell in supposed if supposed[cell] is are_mines], are_mines, marks, faint=True)
        for are_mines in (True, False)
    ]
