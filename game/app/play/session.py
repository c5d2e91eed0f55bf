"""A game in progress, with its clock and its cursor. Boards, counters, sound, the coach and storage listen to it."""

from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from game.app.double_press import DoublePressGuard
from game.app.host import Host
from game.app.jobs import JobRunner
from game.app.play.clock import Clock
from game.app.play.cursor import Cursor
from game.app.play.field_generation import FieldGeneration, is_slow_to_lay
from game.app.play.judge import HeldBack, Ruling, TaskRule, Undecided, Verdict, judge_move
from game.app.play.obvious import ObviousChords
from game.app.play.pencil import Pencil
from game.app.play.proved_cells import ProvedCells
from game.app.play.trace import Trace
from game.app.signal import Signal
from game.app.view.framing import empty_holes
from game.app.view.player_view import PlayerView
from game.engine.game import Game
from game.engine.grades import Grade
from game.engine.layout import Layout
from game.engine.moves import Action, CellState, Move, Outcome, Status, refused
from game.engine.record import Clicks, GameInfo, Record
from game.engine.setup import Setup
from game.engine.source import SourceKind


class _Press(NamedTuple):
    move: Move
    made_at: float


class FinishedGame(NamedTuple):
    record: Record
    view: PlayerView


class GameSession:
    """`game` is for the rest of the app. Whatever draws, sounds or speaks is given `view`, which hides the mines."""

    game: Game
    view: PlayerView
    info: GameInfo
    grade: Grade | None
    """The one that the field was made to, or has been found to meet."""
    proved: ProvedCells
    """What strict play lets through without more thought."""
    flag_mode: bool
    trace: Trace
    _clicks: Clicks | None

    def __init__(self, host: Host, record: Record, task_rule: TaskRule | None = None) -> None:
        """A practice board has a `task_rule`, and nothing follows its clock."""
        self._host, self._task_rule = host, task_rule
        self.loaded: Signal[[PlayerView]] = Signal()
        self.moved: Signal[[Outcome]] = Signal()
        self.held_back: Signal[[HeldBack]] = Signal()
        self.clicked: Signal[[]] = Signal()
        """A press on the board has been counted, whether or not it made a move."""
        self.ended: Signal[[FinishedGame]] = Signal()
        self.changed: Signal[[]] = Signal()
        """Something other than the cells changed: the pause, Flag Mode, `info`, or whether the mines are laid."""
        self.cursor_moved: Signal[[int]] = Signal()
        self.ticked: Signal[[int]] = Signal()
        """The clock has run on to so many milliseconds."""
        self.generation = FieldGeneration(host)
        self.pencil = Pencil()
        self.paused = False
        self.clock = Clock(host, None if task_rule else self.tick)
        self._judging, self._refusals = JobRunner(host), DoublePressGuard[Move]()
        self._presses: list[_Press] = []
        """On a large field a verdict can take a few frames, and presses must be neither lost nor reordered."""
        self._set(record, record.replay(), flag_mode=False)

    @property
    def status(self) -> str:
        """The game's status, or "paused"."""
        return "paused" if self.paused and not self.game.over else self.game.status.value

    @property
    def takes_moves(self) -> bool:
        return not (self.paused or self.game.over or self.generation.busy)

    def elapsed(self) -> int:
        """Milliseconds on the clock, which stops at the last move."""
        return self.game.history[-1].at if self.game.over else self.clock.elapsed()

    @property
    def clicks(self) -> Clicks | None:
        """As in other clients, presses count only from the first one that leaves its mark on the field."""
        game = self.game
        return self._clicks if game.opened or game.flags or game.misses or game.over else Clicks()

    def record(self) -> Record:
        """The game as it stands, complete enough to save or replay."""
        game, moves, notes = self.game, tuple(self.game.history), tuple(sorted(self.pencil.notes.items()))
        trace = self.trace.idle_clicks, self.trace.path
        return Record(game.setup, game.layout, moves, self.elapsed(), self.clicks, notes, *trace, **vars(self.info))

    def load(self, record: Record, game: Game | None = None, flag_mode: bool = False) -> None:
        """Replace the game. `game` spares a second replay of the record. After BadInput nothing has changed."""
        game = game or record.replay()
        self._drop_presses()
        self._set(record, game, flag_mode)
        self.loaded.emit(self.view)

    def make_field_ahead(self) -> None:
        """Begin on this game's field if that is slow to lay, and mark where it opens. Once it is laid, on the next."""
        game = self.game
        if self.info.source.kind is SourceKind.FRESH:
            self.generation.make_ahead(game.setup, wanted_soon=game.layout is None)
        if game.layout is None and is_slow_to_lay(game.setup):
            game.promise_start(game.grid.middle)
            self.changed.emit()

    def pause(self, paused: bool) -> None:
        if paused != self.paused:
            self.paused = paused
            self._drop_presses()
            self._run_clock()
            self.changed.emit()

    def set_flag_mode(self, on: bool) -> None:
        """Either way, presses make moves again and write no notes."""
        self.pencil.take(None)
        if on != self.flag_mode:
            self.flag_mode = on
            self.changed.emit()

    def change_source(self, **members: Any) -> None:
        self._change_info(source=self.info.source._replace(**members))

    def mark_assisted(self) -> None:
        if not self.info.assisted:
            self._change_info(assisted=True)

    def mark_fair(self, fair: bool) -> None:
        """Note whether the field has been shown to need no guess."""
        self._change_info(fair=fair)

    def mark_grade(self, grade: Grade | None) -> None:
        self.grade = grade
        self.changed.emit()

    def point_at(self, cell: int) -> None:
        """Put the cursor on a cell."""
        if cell != self.cursor.cell:
            self.cursor.jump(cell)
            self.cursor_moved.emit(cell)

    def step_cursor(self, right: int, down: int) -> bool:
        """Move the cursor one cell along a row or a column. False if it is at the edge already."""
        moved = self.cursor.step(right, down)
        self.cursor_moved.emit(self.cursor.cell)
        return moved

    def click(self, action: Action, cell: int) -> None:
        """Count a press, and make its move."""
        self.count_click(action)
        self.play(action, cell)

    def count_click(self, action: Action) -> None:
        """Count a press that asks for a dig, a flag or a chord."""
        if self.takes_moves and (clicks := self.clicks):
            kinds = (Action.DIG, Action.FLAG, Action.CHORD)
            self._clicks = Clicks(*[count + (kind is action) for count, kind in zip(clicks, kinds, strict=True)])
            self.clicked.emit()

    def play(self, action: Action, cell: int, pressed_at: float | None = None) -> None:
        """Make a move, laying the mines first if it needs them. A paused or finished game takes none."""
        if not self.takes_moves:
            return
        anchor = self.game.anchor(action, cell)
        if anchor is None:
            self._presses.append(_Press(Move(action, cell), self._host.now() if pressed_at is None else pressed_at))
            self._judge_presses()
        else:
            lay, fall_back = partial(self._lay_and_play, action, cell), partial(self._change_and_play, action, cell)
            self.generation.start(self.game, anchor, lay, fall_back)

    def start_timer(self) -> None:
        """Make the opening dig. It is never a mine, even on a field that marks no start."""
        game, cell = self.game, _opening_cell(self.game)
        self.click(Action.DIG, game.layout.best_start if game.layout and game.is_mine(cell) else cell)

    def tick(self) -> None:
        """Let time pass, which ends a game whose time is up."""
        self.play(Action.WAIT, self.cursor.cell)
        self.ticked.emit(self.elapsed())

    def clear_obvious(self) -> None:
        """Make the chords that are left to the game, if any are. Presses wait meanwhile, as they do for a verdict."""
        obvious = self._obvious
        if obvious is None or self._judging.busy:
            return

        def go_on(has_proved_more: bool) -> None:
            if has_proved_more:
                self.clear_obvious()
            self._judge_presses()

        if outcome := obvious.play(self.elapsed()):
            self._announce(outcome)
        if obvious.waiting:
            self._judging.start(obvious.prove(), go_on, failed=self._judge_presses)

    def _change_info(self, **members: Any) -> None:
        self.info = replace(self.info, **members)
        self.changed.emit()

    def _judge_presses(self) -> None:
        while self._presses and not (self._judging.busy or self.game.over):
            press = self._presses.pop(0)
            self._follow(press, judge_move(self.game, press.move, self.info.source, self.proved, self._task_rule))

    def _follow(self, press: _Press, verdict: Verdict) -> None:
        def decided(ruling: Ruling) -> None:
            self._follow(press, ruling)
            self._judge_presses()

        match verdict:
            case Ruling.ALLOWED:
                self._make_move(press.move.action, press.move.cell)
            case Ruling.REFUSED if self._refusals.just_before(press.made_at) != press.move:
                self._refusals.note(press.move, press.made_at)  # A press that comes twice is one mistake.
                self._make_move(refused(press.move.action), press.move.cell)
            case HeldBack():
                self.held_back.emit(verdict)
            case Undecided(work):
                self._judging.start(work, decided, failed=self._judge_presses)

    def _drop_presses(self) -> None:
        self.generation.cancel()
        self._judging.cancel()
        self._presses.clear()

    def _make_move(self, action: Action, cell: int) -> None:
        outcome = self.game.play(Move(action, cell, self.elapsed()))
        if action is not Action.WAIT and not (outcome and outcome.is_move):
            self.trace.note_idle_click(action, cell)
        if outcome:
            self._announce(outcome)
            if self._obvious:
                self._obvious.look_near(outcome.changed)
                self.clear_obvious()

    def _announce(self, outcome: Outcome) -> None:
        self.generation.cancel()  # An offer of an easier field was for the board as it stood.
        self._run_clock()
        self.pencil.forget(outcome.changed)
        if self.game.over:
            self.pencil.take(None)
        self.moved.emit(outcome)
        if self.game.over:
            self.ended.emit(FinishedGame(self.record(), self.view))

    def _lay_and_play(self, action: Action, cell: int, layout: Layout) -> None:
        self.game.lay(layout)
        self.mark_fair(self.game.setup.no_guess)
        self.play(action, cell)

    def _change_and_play(self, action: Action, cell: int, setup: Setup) -> None:
        self.load(replace(self.record(), setup=setup), flag_mode=self.flag_mode)
        self.point_at(cell)
        self.play(action, cell)

    def _set(self, record: Record, game: Game, flag_mode: bool) -> None:
        self.game, self.view, self.flag_mode, self._clicks = game, PlayerView(game), flag_mode, record.clicks
        self.info = replace(record.info, id=record.id or self._host.new_id())
        self.grade, self.proved = record.setup.logic, ProvedCells()
        self._obvious = ObviousChords(game, self.proved) if record.setup.clears_obvious else None
        self._refusals.forget()
        self.pencil.load(tuple(note for note in record.notes if game.states[note[0]] is CellState.COVERED))
        self.clock.stop_at(record.elapsed)
        self.trace = Trace(self.clock, record)
        cell = record.moves[-1].cell if record.moves else _opening_cell(game)
        self.cursor = Cursor(game.grid, cell, empty_holes(self.view))
        self._run_clock()

    def _run_clock(self) -> None:
        self.clock.run(self.game.status is Status.PLAYING and not self.paused)


def _opening_cell(game: Game) -> int:
    """Where a game begins: its start cell, else the centre."""
    return game.grid.middle if game.start is None else game.start
