"""Turns what a player means into moves in a session."""

from math import inf

from game.app.controls.commands import DIRECTIONS, Command, Intent
from game.app.play.session import GameSession
from game.app.settings import SettingsStore
from game.engine.game import Game
from game.engine.moves import Action, CellState
from game.engine.notes import CellNote
from game.engine.position import SILENT

_ACTIONS = {Command.DIG: Action.DIG, Command.FLAG: Action.FLAG, Command.CHORD: Action.CHORD}
_FOUND = (CellState.DEFUSED, CellState.FOUND)


class MoveMaker:
    def __init__(self, session: GameSession, settings: SettingsStore) -> None:
        self.session, self._settings = session, settings

    def act(self, intent: Intent, pressed_at: float | None = None) -> None:
        """Make the move that an intent comes to, given Flag Mode and what is on its cell.

        `pressed_at` is the time of the player's press, which on a busy page is well before now.
        """
        action, game = self._action(intent), self.session.game
        if self._only_shows_cells(intent.cell):
            self.session.point_at(intent.cell)
            return
        if self._write_note(action, intent.cell):
            return
        on_a_blank = intent.command is Command.DIG and action is Action.CHORD and not game.clue(intent.cell)
        self.session.count_click(Action.DIG if on_a_blank else action)
        unflags = action is Action.FLAG and game.states[intent.cell] is CellState.FLAG
        self._play(action, intent.cell, pressed_at)
        if unflags and self._settings.current.question_marks and self._takes_note(intent.cell):
            self.session.pencil.toggle(intent.cell, CellNote.QUESTION)

    def cycle_note(self) -> None:
        """Give the cursor's cell the next note."""
        if self._takes_note(self.session.cursor.cell):
            self.session.pencil.cycle(self.session.cursor.cell)

    def slide_off(self, command: Command) -> None:
        """A mouse button was let go beside the board. That makes no move, but one button alone counts as a click."""
        if command is not Command.CHORD:
            self.session.count_click(_ACTIONS[command])
            self.session.trace.note_idle_click(_ACTIONS[command], self.session.cursor.cell)

    def hold_ms(self, cell: int) -> float:
        """How long a press on this cell takes to become a hold. One that digs takes longer than any slow tap."""
        settings = self._settings.current
        if not settings.hold_to_flag:
            return inf
        return settings.hold_ms * (2 if self._held_action(cell) is Action.DIG else 1)

    def hold_is_final(self, cell: int) -> bool:
        """Whether a hold on this cell makes a move that cannot be undone: a dig, a chord or a defuse."""
        can_be_undone = self._held_action(cell) is Action.FLAG and not self.session.game.flags_are_moves
        return not (can_be_undone or self.session.pencil.in_hand)

    def pressed(self, aim: Intent | None) -> dict[int, Action]:
        """The cells that an intent would dig or flag, to show while it is held."""
        if aim is None or not self.session.takes_moves:
            return {}
        game, action = self.session.game, self._action(aim)
        if self.session.pencil.in_hand or self.session.view.clue(aim.cell) == SILENT:
            return {}
        if action is Action.FLAG:
            return {aim.cell: action} if game.states[aim.cell] is CellState.COVERED else {}
        cells = game.neighbours(aim.cell) if action is Action.CHORD else (aim.cell,)
        return dict.fromkeys(game.diggable(cells), Action.DIG)

    def steer(self, command: Command, turned: bool) -> bool:
        """Move the cursor. False if it is at the edge already."""
        session = self.session
        if command in DIRECTIONS:
            right, down = DIRECTIONS[command]
            return session.step_cursor(down, -right) if turned else session.step_cursor(right, down)
        session.point_at(session.cursor.row[0 if command is Command.ROW_START else -1])
        return True

    def _only_shows_cells(self, place: int) -> bool:
        """A press on a hole, or on a wide clue, is neither a move nor a click."""
        view = self.session.view
        if view.states[place] in _FOUND:
            return any(clue.place == place for clue in view.extra_clues())
        return place in view.holes

    def _action(self, intent: Intent) -> Action:
        """Only a hold digs in Flag Mode. A right click, a key or a pad button that flags never turns into a dig."""
        if intent.command is Command.DIG:
            if self.session.game.is_open(intent.cell):
                return Action.CHORD if intent.may_chord else Action.DIG
            if (self.session.flag_mode and not self.session.pencil.in_hand) != intent.held:
                return Action.FLAG
        return _ACTIONS[intent.command]

    def _held_action(self, cell: int) -> Action:
        return self._action(Intent(Command.DIG, cell, held=True))

    def _write_note(self, action: Action, cell: int) -> bool:
        """Whether the press was for the notes. With a pencil in hand, what would flag writes a trial mine."""
        pencil = self.session.pencil
        if note := pencil.in_hand:
            note = CellNote.MINE if action is Action.FLAG else note
        elif action is Action.FLAG and self._settings.current.question_marks:
            note = CellNote.QUESTION if pencil.notes.get(cell) is CellNote.QUESTION else None
        if note and self._takes_note(cell):
            self.session.point_at(cell)
            pencil.toggle(cell, note)
        return note is not None

    def _takes_note(self, cell: int) -> bool:
        return self.session.takes_moves and self.session.game.states[cell] is CellState.COVERED

    def _play(self, action: Action, cell: int, pressed_at: float | None) -> None:
        self.session.point_at(cell)
        flag_chord = action is Action.CHORD and self._settings.current.flag_chord
        if flag_chord and (mines := _forced_mines(self.session.game, cell)):
            # Each flag is a move of its own, or this would be a way round Extreme's limit.
            for mine in mines:
                self.session.play(Action.FLAG, mine, pressed_at)
        else:
            self.session.play(action, cell, pressed_at)


def _forced_mines(game: Game, cell: int) -> list[int]:
    """A number's unflagged neighbours, when it needs every covered neighbour that it has."""
    covered = [neighbour for neighbour in game.neighbours(cell) if game.states[neighbour] is CellState.COVERED]
    return covered if game.is_open(cell) and len(covered) + game.flags_around[cell] == game.clue(cell) else []
