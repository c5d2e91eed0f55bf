"""What the coach says, a page at a time, with what it draws on the board meanwhile."""

from collections.abc import Sequence
from typing import NamedTuple

from game.app.signal import Signal
from game.engine.marks import Mark, marks_in
from game.engine.message import Message


class Advice(NamedTuple):
    message: Message
    background: Sequence[Mark] = ()
    """What is drawn besides the marks that the message points at."""
    prompt: Message | None = None
    """What the button that goes on says, if not the usual."""
    lesson: str | None = None
    """The technique that was missed, by its name."""
    in_view: Sequence[int] = ()
    """Cells to keep in view, although nothing is drawn on them."""

    @property
    def marks(self) -> list[Mark]:
        return [mark for mark in dict.fromkeys([*marks_in(self.message), *self.background]) if mark]

    @property
    def subject(self) -> list[int]:
        """The cells to bring into view, those that matter most first."""
        marks = self.marks
        numbers = [mark for mark in marks if mark.number is not None]
        cells = [cell for mark in marks if not mark.faint for cell in mark.cells]
        cells += [mark.cells[0] for mark in numbers]
        cells += [near for mark in numbers for near in counted_by(mark)]
        return list(dict.fromkeys([*cells, *self.in_view]))


def counted_by(number: Mark) -> Sequence[int]:
    """The cells of the clue that a mark stands for."""
    return number.clue.cells if number.clue else number.grid.neighbours[number.cells[0]]


THINKING = Advice(Message("thinking"))
SHOW_WHY = Message("show-why")
_NEXT_STEP = Message("next-step")


class AdvicePages:
    """Some pages of advice, and the one that shows."""

    def __init__(self) -> None:
        self.pages: Sequence[Advice] = ()
        self.index = 0
        self.idle_page: Advice | None = None
        """It shows whenever there is nothing else to say."""
        self.changed: Signal[[]] = Signal()

    @property
    def current(self) -> Advice | None:
        return self.pages[self.index] if self.pages else None

    @property
    def at_end(self) -> bool:
        return self.index >= len(self.pages) - 1

    @property
    def prompt(self) -> Message | None:
        """What the button that goes on says; None if there is nothing to go on to."""
        return (self.current.prompt if self.current else None) or (None if self.at_end else _NEXT_STEP)

    def show(self, pages: Sequence[Advice], index: int = 0) -> None:
        pages = pages or ([self.idle_page] if self.idle_page else [])
        index = max(0, min(index, len(pages) - 1))
        if (list(pages), index) != (list(self.pages), self.index):
            self.pages, self.index = pages, index
            self.changed.emit()

    def show_when_idle(self, page: Advice | None) -> None:
        is_idle, self.idle_page = self.current in (None, self.idle_page), page
        if is_idle:
            self.show([])

    def go_on(self) -> None:
        """After the last page comes the first."""
        self.show(self.pages, 0 if self.at_end else self.index + 1)

    def go_back(self) -> None:
        self.show(self.pages, self.index - 1)
