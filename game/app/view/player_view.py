"""What the player may see of a game or a position. Views are given these, and so cannot give a mine away."""

from collections.abc import Sequence
from typing import Protocol

from game.engine.clues import Clue
from game.engine.game import Game
from game.engine.grid import Grid
from game.engine.layout import About
from game.engine.moves import CellState, Loss, Status
from game.engine.position import Position

_OPEN, _EXPOSED = CellState.OPEN, CellState.EXPOSED


class VisibleCells(Protocol):
    """All that it takes to draw a board."""

    grid: Grid
    states: Sequence[CellState]
    flags_around: Sequence[int]

    @property
    def start(self) -> int | None:
        """The cell that is marked as safe to begin with."""

    def clue(self, cell: int) -> int | None:
        """The number that a cell shows, or SILENT, if it is open."""

    def extra_clues(self) -> tuple[Clue, ...]:
        """The clues on show that are more than a plain number."""

    @property
    def holes(self) -> frozenset[int]: ...

    @property
    def about(self) -> About: ...

    @property
    def is_extended(self) -> bool:
        """It is a puzzle with more than given and silent cells."""

    @property
    def flags_are_moves(self) -> bool: ...


class PlayerView:
    """A window on a game, which follows it as it is played. Its members mean what the game's own do."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.setup, self.rules, self.grid = game.setup, game.rules, game.grid
        self.states: Sequence[CellState] = game.states
        self.flags_around: Sequence[int] = game.flags_around
        self.is_open, self.time_left_ms = game.is_open, game.time_left_ms

    def clue(self, cell: int) -> int | None:
        state = self.states[cell]
        return self._game.clue(cell) if state is _OPEN or state is _EXPOSED else None

    def extra_clues(self) -> tuple[Clue, ...]:
        return self._game.extra_clues()

    @property
    def holes(self) -> frozenset[int]:
        return self._game.layout.holes if self._game.layout else frozenset()

    @property
    def about(self) -> About:
        return self._game.layout.about if self._game.layout else About()

    @property
    def is_extended(self) -> bool:
        return self._game.layout is not None and self._game.layout.is_extended

    @property
    def flags_are_moves(self) -> bool:
        return self._game.flags_are_moves

    def counted_by(self, cell: int) -> list[int]:
        """The covered and flagged cells that this cell's number counts."""
        shows_number = (self.clue(cell) or 0) > 0
        return [near for near in self.grid.neighbours[cell] if shows_number and not self.is_open(near)]

    @property
    def start(self) -> int | None:
        return self._game.start

    @property
    def laid(self) -> bool:
        return self._game.layout is not None

    @property
    def status(self) -> Status:
        return self._game.status

    @property
    def over(self) -> bool:
        return self._game.over

    @property
    def loss(self) -> Loss | None:
        return self._game.loss

    @property
    def mines_left(self) -> int:
        return self._game.mines_left

    @property
    def moves(self) -> int:
        return self._game.moves

    @property
    def mistakes(self) -> int:
        return self._game.mistakes

    @property
    def moves_left(self) -> int | None:
        return self._game.moves_left

    @property
    def last_move_at(self) -> int:
        """The clock at the last move, in milliseconds."""
        return self._game.history[-1].at if self._game.history else 0


class PositionView:
    """The cells of a position from a file."""

    start = None
    about = About()
    flags_are_moves = False

    def __init__(self, position: Position) -> None:
        self.grid, self._clues = position.grid, position.clues
        self.holes, self._extra_clues = position.holes, position.extra_clues
        self.is_extended = bool(position.holes or position.extra_clues)
        states = [CellState.COVERED if clue is None else _OPEN for clue in position.clues]
        flags_around = [0] * self.grid.size
        for flag in position.flags | position.defused:
            states[flag] = CellState.FLAG if flag in position.flags else CellState.DEFUSED
            for cell in self.grid.neighbours[flag]:
                flags_around[cell] += 1
        self.states: Sequence[CellState] = states
        self.flags_around: Sequence[int] = flags_around

    def clue(self, cell: int) -> int | None:
        return self._clues[cell]

    def extra_clues(self) -> tuple[Clue, ...]:
        return self._extra_clues
