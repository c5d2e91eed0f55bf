"""What becomes of a game when the player restarts: it is given up, and Undo brings it back until the next move."""

from dataclasses import replace
from typing import NamedTuple

from game.app.host import Host
from game.app.lifecycle.autosave import Autosave
from game.app.play.session import GameSession
from game.app.records.record_book import RecordBook
from game.app.signal import Signal
from game.app.storage.saved_games import ResumedGame, SavedGames
from game.engine.record import Record
from game.engine.rules import PUZZLE_RULES


class LeftGame(NamedTuple):
    key: str
    resumed: ResumedGame
    waits: bool
    """It is a puzzle or a daily, and is still among the unfinished games."""
    result: str | None = None
    """The key of the row that gave it up."""


class Restarts:
    def __init__(
        self, host: Host, session: GameSession, autosave: Autosave, saved_games: SavedGames, record_book: RecordBook
    ) -> None:
        self._host, self._session, self._autosave = host, session, autosave
        self._saved_games, self._record_book = saved_games, record_book
        self.left: LeftGame | None = None
        """The game that Undo would bring back."""
        self.expired: Signal[[]] = Signal()
        session.moved.connect(lambda outcome: self._on_move())

    def leave_game(self) -> None:
        """The session's game is about to be restarted. If it is untouched or over, an earlier Undo stands."""
        session, autosave = self._session, self._autosave
        record = session.record()
        waits = bool(record.source.day) or record.setup.rules is PUZZLE_RULES
        if autosave.is_blank or not autosave.worth_keeping:
            return
        self.forget()
        left = LeftGame(autosave.key, ResumedGame(record, session.game, session.flag_mode), waits)
        if not left.waits:
            left = left._replace(result=self._record_book.give_up(record, session.game))
            autosave.remove()
        self.left = left

    def will_keep(self, left: LeftGame) -> bool:
        """A new attempt at a puzzle or a daily takes the place of the one that was reset, once it makes a move."""
        return left.waits and left.resumed.record.layout != self._session.game.layout

    def bring_back(self) -> tuple[ResumedGame, str] | None:
        """The game that was left, with its key, as if it had not been. None if it has ended in another tab."""
        left, self.left = self.left, None
        if left is None or left.waits:
            resumed = left and self._saved_games.resume(left.key)
            return (resumed, left.key) if left and resumed else None
        if left.result:
            self._host.run(self._record_book.delete_row(left.result))
        record = left.resumed.record
        # Another tab or a backup may have taken the row meanwhile, and it must not end the game again.
        return left.resumed._replace(record=replace(record, endings=record.endings + bool(left.result))), left.key

    def forget(self) -> None:
        """The time for Undo is over."""
        left, self.left = self.left, None
        if left:
            self.expired.emit()
            self._host.later(self._record_book.keeper.catch_up_soon)

    def give_up(self, key: str) -> None:
        """An unfinished game that the session does not own."""
        if resumed := self._saved_games.resume(key):
            if len(self._saved_games.copies_of(resumed.record.id)) <= 1:  # Otherwise it goes on in another copy.
                self._record_book.give_up(resumed.record, resumed.game)
            self._saved_games.remove(key)
            self._host.later(self._record_book.keeper.catch_up_soon)

    def _on_move(self) -> None:
        if left := self.left:
            self.forget()
            if left.waits and not self.will_keep(left):
                self.give_up(left.key)


def can_be_discarded(record: Record, today: str) -> bool:
    """The first attempt at today's daily is the one that counts, and there is no other."""
    return record.source.day != today or record.source.seen
