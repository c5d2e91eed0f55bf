"""A board that can be played, for any session: the player's game, or a practice board."""

from collections.abc import Callable, Sequence
from math import inf

from game.app.controls.commands import Intent
from game.app.input.hover import Hover
from game.app.play.move_maker import MoveMaker
from game.app.signal import Signal
from game.app.view.player_view import PlayerView
from game.app.view.result import result_in_sentences
from game.app.view.speech import describe_move
from game.browser.board.tiles import Tiles
from game.browser.platform.dom import Js, closest, now
from game.browser.platform.timers import Timer, in_a_lull, later
from game.engine.message import Message
from game.engine.moves import Event, Outcome

_REFUSAL_MS = 900
_EFFECT_MS = 220
_PLANTINGS = (Event.FLAG, Event.DEFUSE, Event.MISS, Event.FOUND)


class PlayableBoard:
    """It shows whole. `GameBoard` adds a viewport that pans, zooms and turns."""

    def __init__(self, tiles: Tiles, move_maker: MoveMaker, speak: Callable[[Message], None]) -> None:
        self.tiles, self.move_maker, self.session = tiles, move_maker, move_maker.session
        self.hover = Hover(self.session)
        self.laid_out: Signal[[]] = Signal()
        """It may have changed its size, or turned."""
        self._speak = speak
        self._status = ""
        self._start: int | None = None
        self._clicked_at = -inf
        self.is_hurried = False
        """Presses come faster than a flag bounces or a flood ripples, so those would only be in the way."""
        self._untold: tuple[PlayerView, Outcome] | None = None
        self._refusal_over = Timer(lambda: tiles.decorate("refused", {}))
        self.session.loaded.connect(self._on_load)
        self.session.clicked.connect(self._note_pace)
        self.session.moved.connect(self._draw_move)
        self.session.changed.connect(self._draw_status)
        self.session.cursor_moved.connect(tiles.put_cursor)
        self.session.pencil.changed.connect(self._draw_notes)
        self.session.pencil.written.connect(lambda note: speak(Message("note-written", note=note)))
        self._draw(self.session.view)

    @property
    def turned(self) -> bool:
        return self.tiles.turned

    def focus(self) -> None:
        self.tiles.focus()

    def shows(self, cell: int) -> bool:
        return True

    def scroll_to(self, cell: int) -> None:
        """Bring a cell into view, with its neighbours."""

    def bring_into_view(self, cells: Sequence[int]) -> None:
        """If not all of them fit, the earlier ones win."""

    def show_pressed(self, aim: Intent | None) -> None:
        """Show the cells that a release would dig or flag."""
        self.tiles.decorate("pressed", {cell: action.value for cell, action in self.move_maker.pressed(aim).items()})

    def _on_load(self, view: PlayerView) -> None:
        self._draw(view)

    def _draw(self, view: PlayerView) -> None:
        self._untold, self._clicked_at = None, -inf
        self.tiles.show(view, view.rules)
        self.tiles.put_cursor(self.session.cursor.cell)
        self._start = view.start
        self._draw_status()
        self._draw_notes()

    def _draw_notes(self) -> None:
        self.tiles.decorate("note", {cell: note.value for cell, note in self.session.pencil.notes.items()})

    def _draw_status(self) -> None:
        if self.session.status != self._status:
            self._status = self.session.status
            self.tiles.set_status(self._status)
        if (start := self.session.view.start) != self._start:
            self.tiles.paint([cell for cell in (start, self._start) if cell is not None])
            self._start = start

    def _note_pace(self) -> None:
        last, self._clicked_at = self._clicked_at, now()
        self.is_hurried = self._clicked_at - last < _EFFECT_MS

    def _draw_move(self, outcome: Outcome) -> None:
        view, tiles, event = self.session.view, self.tiles, outcome.event
        tiles.paint([*outcome.changed, *(cell for flag in outcome.reflagged for cell in view.grid.neighbours[flag])])
        tiles.decorate("planted", {outcome.cell: ""} if event in _PLANTINGS and not self.is_hurried else {})
        tiles.decorate("refused", {outcome.cell: ""} if event in (Event.REFUSED, Event.UNPROVED) else {})
        # The mark of an unproved dig stays, since the coach goes on speaking of it.
        self._refusal_over.start(_REFUSAL_MS) if event is Event.REFUSED else self._refusal_over.cancel()
        self._draw_status()
        self._untold = view, outcome
        # Nobody can listen to every quick move, and each change of a live region costs a frame.
        (later if view.over else in_a_lull)(self._tell_last_move)

    def _tell_last_move(self) -> None:
        if self._untold:
            (view, outcome), self._untold = self._untold, None
            self._speak(result_in_sentences(view) if view.over else describe_move(view, outcome))


class PlayableBoards(list[PlayableBoard]):
    """Pointers, keys and pads play whichever boards are in this list."""

    def holding(self, target: Js) -> PlayableBoard | None:
        """The board that an element is part of."""
        grid = closest(target, "[role=grid]")
        return None if grid is None else next((board for board in self if board.tiles.element == grid), None)
