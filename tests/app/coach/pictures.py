"""What must hold of every page that the coach shows."""

import re

from game.cli.words.catalogue import english
from game.engine.marks import MarkKind, marks_in
from tests.words import shown, word_count

SUPPOSED = {MarkKind.IF_MINE: True, MarkKind.IF_SAFE: False}


def check_page(page, position, mines):
    """The words point at just what is drawn, and what is drawn is true of these mines."""
    words, marks = shown(page.message), page.marks
    assert word_count(page.message) <= 25, words
    assert not re.search(r"\brows?\b|\bcolumns?\b", words)
    assert len(re.findall(r"[.?!](?: |$)", words)) == 1, words

    pointed = [mark for mark in marks_in(page.message) if mark]
    assert ("row " in english(page.message)) == ("[" in words) == bool(pointed)
    for mark in pointed:
        alike = [other for other in marks if (other.kind, other.styles, other.faint) == (mark.kind, mark.styles, False)]
        if mark.kind is not MarkKind.NUMBER or len(pointed) <= 6:
            named = {cell for other in pointed if other in alike for cell in other.cells}
            assert {cell for other in alike for cell in other.cells} == named, words
        if mark.number is None:
            assert re.search(rf"\[{mark.kind}\] (cell|flag){'s' * (len(mark) > 1)}\b", words), words

    signed = [cell for mark in marks if mark.kind not in (MarkKind.GROUP, MarkKind.SHARED) for cell in mark.cells]
    assert len(signed) == len(set(signed)), words
    supposing = any(mark.kind in SUPPOSED for mark in marks)
    for mark in marks:
        _check_mark(mark, marks, position, None if supposing else mines)


def _check_mark(mark, marks, position, mines):
    cells = set(mark.cells)
    if mark.kind in (MarkKind.NUMBER, MarkKind.BROKEN):
        assert [position.clues[cell] for cell in cells] == [mark.number]
        return
    assert all(position.clues[cell] is None for cell in cells)
    if mark.kind is MarkKind.GROUP:
        numbers = [other.cells[0] for other in marks if other.number is not None and other.styles == mark.styles]
        assert any(cells <= set(position.grid.neighbours[number]) for number in numbers)
    if mark.kind is MarkKind.SHARED:
        assert all(sum(cell in other.cells for other in marks if other.kind is MarkKind.GROUP) == 2 for cell in cells)
    if mines is not None:
        held = len(cells & mines)
        assert {MarkKind.MINE: len(cells), MarkKind.SAFE: 0}.get(mark.kind, held) == held
        assert mark.mines is None or (held <= mark.mines if mark.at_most else held == mark.mines)


def check_supposition(pages, position):
    """Each consequence is forced by its number, given the signs on its page, and a broken number is broken."""
    for page in pages:
        signs = {MarkKind.MINE: True, MarkKind.SAFE: False} | SUPPOSED
        before = {
            cell: signs[mark.kind] for mark in page.marks if mark.faint and mark.kind in signs for cell in mark.cells
        }
        if page.message.id in ("proof-then", "proof-too-many", "proof-too-few"):
            number = page.message.values["number"]
            covered = [cell for cell in position.grid.neighbours[number.cells[0]] if position.clues[cell] is None]
            need = number.number - sum(before.get(cell, False) for cell in covered)
            free = tuple(cell for cell in covered if cell not in before)
            if page.message.id == "proof-then":
                cells = page.message.values["cells"]
                assert (cells.cells, need) == (free, len(free) * SUPPOSED[cells.kind])
            else:
                assert need < 0 if page.message.id == "proof-too-many" else need > len(free)
