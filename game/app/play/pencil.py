"""The notes on a game's covered cells, and the note that a press writes."""

from collections.abc import Iterable

from game.app.signal import Signal
from game.engine.notes import CellNote, Notes

_CYCLE = (None, *CellNote)


class Pencil:
    def __init__(self) -> None:
        self.notes: dict[int, CellNote] = {}
        self.in_hand: CellNote | None = None
        """While there is one, presses write notes and make no moves."""
        self._last_in_hand = CellNote.SAFE
        self._cleared: dict[int, CellNote] = {}
        self.changed: Signal[[]] = Signal()
        self.written: Signal[[CellNote | None]] = Signal()
        """The player has put this note on a cell, or rubbed one out."""
        self.cleared: Signal[[]] = Signal()
        self.restored: Signal[[]] = Signal()

    def load(self, notes: Notes) -> None:
        """For another game, whose views are drawn afresh."""
        self.notes, self._cleared, self.in_hand = dict(notes), {}, None

    def take(self, note: CellNote | None) -> None:
        """None puts the pencil down."""
        if note is not self.in_hand:
            self.in_hand, self._last_in_hand = note, note or self._last_in_hand
            self.changed.emit()

    def take_or_put_down(self) -> None:
        self.take(None if self.in_hand else self._last_in_hand)

    def toggle(self, cell: int, note: CellNote) -> None:
        self._write(cell, None if self.notes.get(cell) is note else note)

    def cycle(self, cell: int) -> None:
        self._write(cell, _CYCLE[(_CYCLE.index(self.notes.get(cell)) + 1) % len(_CYCLE)])

    def clear(self) -> None:
        """With no note to clear, this brings back those that were cleared last."""
        if self.notes:
            self._cleared, self.notes = self.notes, {}
            self.changed.emit()
            self.cleared.emit()
        else:
            self.restore()

    def restore(self) -> None:
        self.notes, self._cleared = self._cleared | self.notes, {}
        self.changed.emit()
        self.restored.emit()

    def forget(self, cells: Iterable[int]) -> None:
        """These cells have been opened or flagged."""
        if self.notes or self._cleared:
            before = len(self.notes)
            for cell in cells:
                self.notes.pop(cell, None)
                self._cleared.pop(cell, None)
            if len(self.notes) != before:
                self.changed.emit()

    def _write(self, cell: int, note: CellNote | None) -> None:
        if note:
            self.notes[cell] = note
        else:
            del self.notes[cell]
        self.changed.emit()
        self.written.emit(note)
