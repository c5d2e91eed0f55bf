"""A board that can be played: the game's own, or a lesson's."""

from collections.abc import Callable

from game.app.input.commands import DIRECTIONS, Command, Intent
from game.app.input.hover import Hover
from game.app.play.move_maker import MoveMaker
from game.app.view import readout, speech
from game.browser.board.tiles import Tiles
from game.browser.platform.timers import Timer, later
from game.engine.moves import Event, Outcome

_STEERING = (*DIRECTIONS, Command.ROW_START, Command.ROW_END)
_REFUSAL_MS = 900
_PLANTINGS = (Event.FLAG, Event.DEFUSE, Event.MISS)


class PlayableBoard:
    def __init__(self, board: Tiles, move_maker: MoveMaker, speak: Callable[[str], None]) -> None:
        self.move_maker, self.session = move_maker, move_maker.session
        self.board = board
        self.hover = Hover(self.session)
        self._speak = speak
        self._status = ""
        self._refusal_over = Timer(lambda: self.board.decorate("refused", {}))
        self.session.loaded.connect(self._draw)
        self.session.moved.connect(self._draw_move)
        self.session.changed.connect(self._draw_status)
        self.session.cursor_moved.connect(lambda: self.board.put_cursor(self.session.cursor.cell))
        self._draw()

    @property
    def turned(self) -> bool:
        return False

    def show_pressed(self, aim: Intent | None) -> None:
        self.board.decorate("pressed", {cell: action.value for cell, action in self.move_maker.pressed(aim).items()})

    def steer(self, command: Command) -> bool:
        """False if the cursor is at the edge already."""
        return self.move_maker.steer(command, self.turned)

    def obey(self, command: Command, repeat: bool) -> bool:
        """Carry out a key's or a pad's command. False if it is not one for a board. Only steering repeats."""
        cell = self.session.cursor.cell
        if command in _STEERING:
            self.steer(command)
        elif command not in (Command.DIG, Command.FLAG, Command.NEIGHBOURS):
            return False
        elif command is Command.NEIGHBOURS:
            self._speak(speech.neighbours(self.session.game, cell, self.turned))
        elif not repeat:
            self.move_maker.act(Intent(command, cell))
        return True

    def _draw(self) -> None:
        self.board.show(self.session.game, self.session.game.rules)
        self.board.put_cursor(self.session.cursor.cell)
        self._draw_status()

    def _draw_status(self) -> None:
        if self.session.status != self._status:
            self._status = self.session.status
            self.board.set_status(self._status)
        if self.session.game.start is not None:
            self.board.paint([self.session.game.start])

    def _draw_move(self, outcome: Outcome) -> None:
        game, board, event = self.session.game, self.board, outcome.event
        board.paint(outcome.changed)
        board.paint({cell for flag in outcome.reflagged for cell in game.neighbours(flag)})
        board.decorate("planted", {outcome.cell: ""} if event in _PLANTINGS else {})
        if event is Event.REFUSED:
            board.decorate("refused", {outcome.cell: ""})
            self._refusal_over.start(_REFUSAL_MS)
        self._draw_status()
        later(lambda: self._speak(readout.result(game).spoken() if game.over else speech.summary(game, outcome)))
