"""The game in progress: its record, its clock and its cursor. Board, sound, speech and storage listen to it."""

from dataclasses import replace

from game.app.host import Host
from game.app.play.clock import Clock
from game.app.play.cursor import Cursor
from game.app.play.field_generation import FieldGeneration
from game.app.signal import Signal
from game.engine.game import Game
from game.engine.layout import Layout
from game.engine.moves import Action, Move, Outcome, Status
from game.engine.record import Record


class GameSession:
    def __init__(self, host: Host, record: Record) -> None:
        self._now = host.now
        self.unloading: Signal[[]] = Signal()
        """The game is about to be replaced."""
        self.loaded: Signal[[]] = Signal()
        self.moved: Signal[[Outcome]] = Signal()
        self.ended: Signal[[]] = Signal()
        self.changed: Signal[[]] = Signal()
        """Something other than the cells changed: the pause, Flag Mode, the layout or what is noted of the game."""
        self.cursor_moved: Signal[[]] = Signal()
        self.generation = FieldGeneration(host)
        self.paused = False
        self.flag_mode = False
        self.notes = record
        """The record without its moves, which the game holds."""
        self._set(record, record.replay())

    @property
    def status(self) -> str:
        return "paused" if self.paused and not self.game.over else self.game.status.value

    @property
    def takes_moves(self) -> bool:
        return not (self.paused or self.game.over or self.generation.busy)

    def elapsed(self) -> int:
        return self.game.history[-1].at if self.game.over else self.clock.elapsed(self._now())

    def record(self) -> Record:
        return replace(self.notes, layout=self.game.layout, moves=tuple(self.game.history), elapsed=self.elapsed())

    def load(self, record: Record, game: Game | None = None, flag_mode: bool = False) -> None:
        """Put a game on the table. `game` spares a second replay of the record."""
        game = game or record.replay()  # First, so that a record that does not replay changes nothing.
        self.unloading.emit()
        self.generation.cancel()
        self._set(record, game)
        self.flag_mode = flag_mode
        self.loaded.emit()

    def pause(self, paused: bool) -> None:
        if paused != self.paused:
            self.paused = paused
            self.generation.cancel()
            self._run_clock()
            self.changed.emit()

    def set_flag_mode(self, on: bool) -> None:
        if on != self.flag_mode:
            self.flag_mode = on
            self.changed.emit()

    def note(self, notes: Record) -> None:
        """Change what is noted of the game, such as that it was assisted."""
        if notes != self.notes:
            self.notes = notes
            self.changed.emit()

    def point_at(self, cell: int) -> None:
        if cell != self.cursor.cell:
            self.cursor.jump(cell)
            self.cursor_moved.emit()

    def play(self, action: Action, cell: int) -> None:
        """Make a move, laying the mines first if it needs them."""
        if not self.takes_moves:
            return
        anchor = self.game.anchor(action, cell)
        if anchor is not None:
            self.generation.start(self.game, anchor, lambda layout, fair: self._laid(layout, fair, action, cell))
            return
        outcome = self.game.play(Move(action, cell, self.elapsed()))
        if outcome:
            self.generation.cancel()  # An offer of a random field was for the board as it stood.
            self._run_clock()
            self.moved.emit(outcome)
            if self.game.over:
                self.ended.emit()

    def start_timer(self) -> None:
        """Make the opening dig. It is never a mine, even on a field that marks no start."""
        game, cell = self.game, _opening_cell(self.game)
        self.play(Action.DIG, game.layout.best_start if game.layout and game.is_mine(cell) else cell)

    def tick(self) -> None:
        """Let time pass, which ends a game whose time is up."""
        self.play(Action.WAIT, self.cursor.cell)

    def _laid(self, layout: Layout, fair: bool, action: Action, cell: int) -> None:
        self.game.lay(layout)
        self.note(replace(self.notes, layout=layout, fair=fair))
        self.play(action, cell)

    def _set(self, record: Record, game: Game) -> None:
        self.notes = replace(record, moves=())
        self.game = game
        self.clock = Clock(record.elapsed)
        self.cursor = Cursor(self.game.grid, record.moves[-1].cell if record.moves else _opening_cell(self.game))
        self._run_clock()

    def _run_clock(self) -> None:
        self.clock.run(self.game.status is Status.PLAYING and not self.paused, self._now())


def _opening_cell(game: Game) -> int:
    """Where a game begins: its start cell, else the centre."""
    return game.grid.middle if game.start is None else game.start
