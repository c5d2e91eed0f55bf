"""Reads a page of a proof as a player does: each sign in the sentence stands for the cells that are drawn like it.

Each kind of page has a rule here, which works out from the picture alone which cells its sentence counts.
"""

from itertools import combinations

from game.engine.marks import MarkKind, marks_in
from game.engine.message import Message
from tests.solver.clue_puzzles import fits
from tests.words import word_count

_MINES, _SAFE = (MarkKind.MINE, MarkKind.IF_MINE), (MarkKind.SAFE, MarkKind.IF_SAFE)


class Reading:
    """The values of the page's sentence are its attributes, with each mark as the cells that look like its sign."""

    def __init__(self, page, position):
        self.marks, self.position, self._values = page.marks, position, page.message.values
        self.mines = self.signed(*_MINES, faint=True) | position.defused
        known = self.mines | self.signed(*_SAFE, faint=True) | position.known_safe
        self.undecided = {cell for cell, clue in enumerate(position.clues) if clue is None} - known
        self.mines_left = position.mines - len(self.mines)

    def __getattr__(self, name):
        value = self._values[name]
        if pointed := list(marks_in(value)):
            return {cell for mark in pointed for cell in (mark.cells if mark.number is not None else self.like(mark))}
        return value.values.get("count") if isinstance(value, Message) else value

    def signed(self, *kinds, faint=False):
        return {cell for mark in self.marks if mark.kind in kinds and mark.faint == faint for cell in mark.cells}

    def shades(self, cell):
        return sorted(mark.styles[0] for mark in self.marks if mark.kind is MarkKind.GROUP and cell in mark.cells)

    def like(self, mark):
        cells = self.position.grid.cells
        if mark.kind is MarkKind.SHARED:
            return {cell for cell in cells if self.shades(cell) == list(mark.styles)}
        if mark.kind is MarkKind.GROUP:
            return {cell for cell in cells if mark.styles[0] in self.shades(cell)}
        return self.signed(mark.kind)

    def around(self, numbers):
        return {cell for clue in map(self.position.clue_at, numbers) for cell in clue.cells} & self.undecided

    def needs(self, numbers):
        return sum(clue.mines - len(self.mines & {*clue.cells}) for clue in map(self.position.clue_at, numbers))

    @property
    def clue(self):
        [place] = self.number if "number" in self._values else self.bold_numbers
        return self.position.clue_at(place)

    def ways(self):
        """Each way to finish the page's clue, by brute force."""
        cells, need = sorted(self.around([self.clue.place])), self.needs([self.clue.place])
        return [{*way} for way in combinations(cells, need) if fits(self.clue, self.mines.union(way))]

    def apart(self, numbers):
        return len(self.around(numbers)) == sum(len(self.around([number])) for number in numbers)

    @property
    def shaded(self):
        return self.signed(MarkKind.GROUP)

    @property
    def bold_numbers(self):
        return self.signed(MarkKind.NUMBER, MarkKind.BROKEN)

    @property
    def rivals(self):
        """The numbers on the page that the sentence does not name."""
        return (self.bold_numbers | self.signed(MarkKind.NUMBER, faint=True)) - self.numbers

    @property
    def partners(self):
        """Those of them whose cells are shaded."""
        styles = {mark.styles for mark in self.marks if mark.kind is MarkKind.GROUP}
        return {mark.cells[0] for mark in self.marks if mark.number is not None and mark.styles in styles} & self.rivals


def _named_and_shaded(page):
    return page.numbers == page.bold_numbers and page.around(page.numbers) == page.shaded


def _shares(page):
    return page.shared == page.around(page.numbers) & page.around(page.partners)


def _decides(page, numbers, are_mines):
    return page.cells == page.around(numbers) and page.needs(numbers) == len(page.cells) * are_mines


def _run_decides(page, run, are_mines):
    ways = page.ways()
    return (
        page.clue.run == run and ways and all(page.cells & way == (page.cells if are_mines else set()) for way in ways)
    )


RULES = {
    "proof-known": lambda p: p.cells <= p.position.defused | p.position.known_safe,
    "proof-satisfied": lambda p: _decides(p, p.number, False),
    "proof-needs-all": lambda p: _decides(p, p.number, True) and p.need == len(p.cells),
    "proof-each-needs-all": lambda p: (
        p.numbers == p.bold_numbers
        and p.cells == p.around(p.numbers)
        and all(p.needs([number]) == len(p.around([number])) for number in p.numbers)
    ),
    "proof-long-pattern": lambda p: p.numbers == p.bold_numbers,
    "proof-needs": lambda p: p.group == p.around(p.number) and p.need == p.needs(p.number),
    "proof-team-needs": lambda p: _named_and_shaded(p) and p.apart(p.numbers) and p.need == p.needs(p.numbers),
    "proof-also-touches": lambda p: _shares(p) and p.shared == p.around(p.partners) and p.need == p.needs(p.numbers),
    "proof-rest-are-safe": lambda p: p.cells == p.around(p.numbers) - p.around(p.partners),
    "proof-shared-room": lambda p: _shares(p) and (p.need, p.room) == (p.needs(p.numbers), p.needs(p.partners)),
    "proof-rest-are-mines": lambda p: (
        p.cells == p.around(p.numbers) - p.around(p.partners)
        and len(p.cells) == p.needs(p.numbers) - p.needs(p.partners)
    ),
    "proof-shared-filled": lambda p: (
        _shares(p) and p.cells == p.around(p.numbers) - p.shared and p.room == p.needs(p.numbers)
    ),
    "proof-suppose": lambda p: len(p.cell & p.undecided) == len(p.cell) == 1,
    "proof-case": lambda p: len(p.cell & p.undecided) == len(p.cell) == 1,
    "proof-then": lambda p: _decides(p, p.number, p.are_mines) and p.cells == p.shaded,
    "proof-too-many": lambda p: p._values["mines"] == len(p.mines & {*p.position.grid.neighbours[min(p.number)]}),
    "proof-too-few": lambda p: (
        p.shaded == p.around(p.number) and (p.cells, p.need) == (len(p.shaded), p.needs(p.number))
    ),
    "proof-no-room": lambda p: (
        p.like(next(mark for mark in p.marks if mark.kind is MarkKind.SHARED)) == p.around(p.number) & p.around(p.other)
        and (p.need, p.room) == (p.needs(p.number), len(p.around(p.number) - p.around(p.other)) + p.needs(p.other))
    ),
    "proof-count-exceeded": lambda p: p.mines_left < 0,
    "proof-too-few-cells": lambda p: p.cells == p.undecided and p.left == p.mines_left > len(p.cells),
    "proof-count-short": lambda p: (
        _named_and_shaded(p) and p.apart(p.numbers) and p.left == p.mines_left < p.need == p.needs(p.numbers)
    ),
    "proof-count-over": lambda p: (
        _named_and_shaded(p)
        and p.others == p.undecided - p.shaded
        and p.left == p.mines_left > p.room == p.needs(p.numbers) + len(p.others)
    ),
    "proof-refuted": lambda p: len(p.cell) == 1,
    "proof-alike": lambda p: p.cells == p.undecided - p.around(p.signed(MarkKind.NUMBER, faint=True)),
    "proof-try-all": _named_and_shaded,
    "proof-in-each": lambda p: p.cells <= p.undecided,
    "proof-count": lambda p: p.left == p.position.mines - len(p.mines | p.unflagged),
    "proof-all-found": lambda p: p.cells == p.undecided and p.mines_left == 0,
    "proof-need-them-all": lambda p: (
        _named_and_shaded(p) and p.apart(p.numbers) and p.left == p.needs(p.numbers) == p.mines_left
    ),
    "proof-add-up": lambda p: _named_and_shaded(p) and p.need == p.needs(p.numbers),
    "proof-none-elsewhere": lambda p: p.cells == p.undecided - p.shaded and p.needs(p.bold_numbers) == p.mines_left,
    "proof-only-cells": lambda p: p.cells == p.undecided and len(p.cells) == p.mines_left,
    "proof-take-at-most": lambda p: _named_and_shaded(p) and p.most == p.needs(p.numbers),
    "proof-rest-elsewhere": lambda p: (
        p.cells == p.undecided - p.shaded and len(p.cells) == p.mines_left - p.needs(p.bold_numbers)
    ),
}
RULES |= {
    "proof-clue-satisfied": lambda p: RULES["proof-satisfied"](p) and p.kind == p.clue.kind,
    "proof-clue-needs": lambda p: RULES["proof-needs"](p) and p.kind == p.clue.kind,
    "proof-also-counts": RULES["proof-also-touches"],
    "proof-counts-too-many": lambda p: p._values["mines"] == len(p.mines & {*p.clue.cells}) > p.clue.mines,
    "proof-run-joined": lambda p: (p.clue.run, p.need, p.shaded) == ("joined", p.needs(p.number), p.around(p.number)),
    "proof-run-apart": lambda p: (p.clue.run, p.need, p.shaded) == ("apart", p.needs(p.number), p.around(p.number)),
    "proof-run-covers": lambda p: _run_decides(p, "joined", True),
    "proof-run-misses": lambda p: _run_decides(p, "joined", False),
    "proof-run-would-join": lambda p: _run_decides(p, "apart", p.are_mines),
    "proof-then-run": lambda p: _run_decides(p, "joined" if p.joined else "apart", p.are_mines),
    "proof-run-broken": lambda p: not p.ways() and p.joined == (p.clue.run == "joined"),
}


def check_signs(page, position):
    """`position` is the one that was proved from."""
    reading = Reading(page, position)
    for mark in marks_in(page.message):
        assert mark.number is not None or reading.like(mark) == set(mark.cells), page.message.id
    assert RULES[page.message.id](reading), page.message.id
    if position.has_extras:
        assert sum(mark.kind is MarkKind.GROUP for mark in page.marks) <= 2, page.message.id
        assert word_count(page.message) <= 25, page.message.id
