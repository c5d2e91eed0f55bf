"""The board of Solve My Board: what was read or entered, the player's corrections, and the analysis of it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from game.app.coach.doubts import doubt_warning
from game.app.coach.position_analysis import PositionAnalysis
from game.app.host import Host
from game.app.play.board_editor import Edit
from game.app.signal import Signal
from game.engine.grid import Grid
from game.engine.message import Message, sentences
from game.engine.position import SILENT, Position, silenced
from game.engine.presets import usual_mines
from game.formats.interchange.symbols import COVERED, FLAG
from game.formats.interchange.uncounted import UncountedPosition

STEP = "step"
"""The brush that gives a cell its next symbol. Every other brush is a symbol: COVERED, FLAG or a digit."""


class _Cells(NamedTuple):
    position: Position
    doubtful: frozenset[int]


class BoardToSolve:
    analysis: PositionAnalysis

    def __init__(
        self,
        host: Host,
        source: Position | UncountedPosition,
        doubtful: frozenset[int] = frozenset(),
        cut_off: frozenset[int] = frozenset(),
    ) -> None:
        """`cut_off` are the cells at an edge beyond which the field may go on."""
        self._host, self._cut_off = host, cut_off
        self.position = source if isinstance(source, Position) else source.with_mines(0)
        self.mines = source.mines if isinstance(source, Position) else None
        self.doubtful = doubtful
        self.undos: list[_Cells] = []
        self.changed: Signal[[]] = Signal()
        self._analyse()

    @classmethod
    def all_covered(cls, host: Host, grid: Grid) -> "BoardToSolve":
        board, mines = UncountedPosition(grid, (None,) * grid.size), usual_mines(grid)
        return cls(host, board if mines is None else board.with_mines(mines))

    @property
    def symbols(self) -> list[str]:
        """All that a cell of this grid can show."""
        grid = self.position.grid
        return [COVERED, FLAG, *map(str, range(len(grid.tiling.around(0, 0)) + 1))]

    @property
    def warning(self) -> Message | None:
        """Why the advice may be wrong."""
        doubt = doubt_warning(self.position.grid, self.doubtful, self.analysis.proof) if self.analysis.done else None
        cut = Message("board-is-cut-off") if self._unseen_beyond else None
        return sentences(doubt, cut) if doubt or cut else None

    @property
    def _unseen_beyond(self) -> frozenset[int]:
        """To give the number of mines is to say that the field is whole."""
        return self._cut_off if self.mines is None else frozenset()

    def edit(self, edit: Edit, brush: str) -> None:
        """The control that flags in a game does so here, whatever the brush."""
        old = self._symbol(edit.cells[0])
        if edit.continues and (edit.secondary or brush == STEP):
            return
        if edit.secondary:
            brush = COVERED if old == FLAG else FLAG
        elif brush == STEP:
            order = [*self.symbols[2:], FLAG, COVERED]
            brush = order[(order.index(old) + 1) % len(order)]
        if brush in self.symbols:
            self._change(self._painted(edit.cells, brush), self.doubtful.difference(edit.cells), edit.continues)

    def confirm(self) -> None:
        """The player has checked the doubtful cells."""
        self._change(self.position, frozenset())

    def undo(self) -> None:
        if self.undos:
            self.position, self.doubtful = self.undos.pop()
            self._analyse_again()

    def count_mines(self, mines: int | None) -> None:
        if mines != self.mines:
            self.mines = mines
            self._analyse_again()

    def _symbol(self, cell: int) -> str:
        clue = self.position.clues[cell]
        return FLAG if cell in self.position.flags else COVERED if clue in (None, SILENT) else str(clue)

    def _painted(self, cells: Iterable[int], symbol: str) -> Position:
        position, chosen = self.position, frozenset(cells)
        clue = int(symbol) if symbol.isdigit() else None
        clues = tuple(clue if cell in chosen else old for cell, old in enumerate(position.clues))
        flags = position.flags | chosen if symbol == FLAG else position.flags - chosen
        return replace(position, clues=clues, flags=flags)

    def _change(self, position: Position, doubtful: frozenset[int], continues: bool = False) -> None:
        if (position, doubtful) != (self.position, self.doubtful):
            if not (continues and self.undos):
                self.undos.append(_Cells(self.position, self.doubtful))
            self.position, self.doubtful = position, doubtful
            self._analyse_again()

    def _analyse(self) -> None:
        clues = silenced(self.position.clues, self._unseen_beyond)
        position = replace(self.position, mines=self.mines or 0, clues=clues)
        self.analysis = PositionAnalysis(self._host, position, use_count=self.mines is not None)

    def _analyse_again(self) -> None:
        self.analysis.stop()
        self._analyse()
        self.changed.emit()
