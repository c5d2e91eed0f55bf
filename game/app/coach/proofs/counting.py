"""The pages of an argument from the number of mines that are left."""

from collections.abc import Sequence
from dataclasses import replace

from game.app.coach.proofs.step_marks import StepMarks
from game.app.view.advice import Advice
from game.engine.grid import Grid
from game.engine.marks import Mark, MarkKind
from game.engine.message import Message
from game.solver.needs import Need, mines_in

_WIDEST_CLUSTER = 6
"""In cell widths."""


def count_page(marks: StepMarks, flagged: frozenset[int]) -> Advice:
    """The counter goes by the flags and a proof by the known mines, so this shows where the two differ."""
    unflagged = marks.cells(MarkKind.MINE, marks.known_mines - flagged)
    unproved = marks.cells(MarkKind.DOUBTED_FLAG, flagged - marks.known_mines)
    left = marks.position.mines - len(marks.known_mines)
    return marks.page(Message("proof-count", left=left, unflagged=unflagged, unproved=unproved))


def used_up_pages(needs: Sequence[Need], safe: Mark, marks: StepMarks) -> list[Advice]:
    if not needs:
        return [marks.page(Message("proof-all-found", total=marks.position.mines, cells=safe))]
    whole = Message("proof-need-them-all", numbers=marks.numbers(needs), count=len(needs), left=mines_in(needs))
    return _adding_up(needs, whole, Message("proof-none-elsewhere", cells=safe), marks)


def left_over_pages(needs: Sequence[Need], mines: Mark, marks: StepMarks) -> list[Advice]:
    if not needs:
        return [marks.page(Message("proof-only-cells", cells=mines))]
    whole = Message("proof-take-at-most", numbers=marks.numbers(needs), count=len(needs), most=mines_in(needs))
    return _adding_up(needs, whole, Message("proof-rest-elsewhere", cells=mines), marks)


def _adding_up(needs: Sequence[Need], whole: Message, outcome: Message, marks: StepMarks) -> list[Advice]:
    """Groups that lie too far apart to be seen together on a phone are added up a few at a time."""
    pages: list[Advice] = []
    total, clusters = 0, _clusters(needs, marks.position.grid)
    if marks.position.has_extras:  # Their shading is all one, so each page adds just one clue to it.
        clusters = [[need] for need in needs]
    for cluster in clusters:
        total += mines_in(cluster)
        numbers, count = marks.numbers(cluster), len(cluster)
        part = Message(
            "proof-add-up", numbers=numbers, count=count, need=mines_in(cluster), total=total, first=not pages
        )
        named = [marks.number(need.number) for need in cluster]
        others = [replace(group, faint=True) for group in marks.groups(need for need in needs if need not in cluster)]
        pages.append(marks.page(whole if len(clusters) == 1 else part, *named, *marks.groups(cluster), *others))
    return [*pages, marks.page(outcome, *marks.groups(needs), *(marks.number(need.number) for need in needs))]


def _clusters(needs: Sequence[Need], grid: Grid) -> list[list[Need]]:
    def fits(cluster: list[Need]) -> bool:
        centres = [grid.centre(cell) for need in cluster for cell in (need.number, *need.cells)]
        return all(max(lengths) - min(lengths) <= _WIDEST_CLUSTER for lengths in zip(*centres, strict=True))

    clusters: list[list[Need]] = []
    for need in needs:
        if not (home := next((cluster for cluster in clusters if fits([*cluster, need])), None)):
            clusters.append(home := [])
        home.append(need)
    return clusters
