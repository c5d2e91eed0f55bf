"""The race in the player's session, against a rival's run or the pace of their own best time."""

from typing import NamedTuple

from game.app.host import Host
from game.app.play.session import GameSession
from game.app.race.pace import Pace, Split, even_pace, pace_of
from game.app.race.runs import Runner, rival_in
from game.app.records.record_book import RecordBook
from game.app.settings import SettingsStore
from game.app.signal import Signal
from game.app.storage.library import Library
from game.app.view.titles import rival_name
from game.engine.errors import BadInput
from game.engine.message import Message
from game.engine.moves import Status
from game.engine.source import Rival, SourceKind
from game.formats.stored.results import category_of
from game.formats.stored.summary import Win

_REST_MS, _TICK_MS = 250, 400
"""The standing is redrawn by the first move after a rest, so for a fast player it costs no frame of its own."""


class RaceStanding(NamedTuple):
    own: int
    """The per cent of the way to a win."""
    rival: Split


class LiveRace:
    """It follows the game's clock, and so pauses with it."""

    def __init__(
        self, host: Host, session: GameSession, settings: SettingsStore, library: Library, record_book: RecordBook
    ) -> None:
        self._host, self._session, self._settings = host, session, settings
        self._library, self._record_book = library, record_book
        self._alarm = host.alarm(self._advance)
        self._opponent: Rival | Win | None = None
        self._pace: Pace | None = None
        self._rests_until = 0
        self.rival: Runner | None = None
        """A friend who has played this field."""
        self.standing: RaceStanding | None = None
        self.opponent_changed: Signal[[]] = Signal()
        self.advanced: Signal[[RaceStanding]] = Signal()
        session.loaded.connect(lambda view: self._follow_session())
        session.changed.connect(self._follow_session)
        settings.changed.connect(lambda current: self._follow_session())
        session.moved.connect(lambda outcome: self._on_move())
        self._follow_session()

    @property
    def name(self) -> Message | None:
        """Of whoever is raced."""
        opponent = self._opponent
        return rival_name(opponent.name) if isinstance(opponent, Rival) else opponent and Message("race-own-best")

    def _follow_session(self) -> None:
        opponent = self._session.info.source.rival or self._best_to_race()
        if opponent != self._opponent:
            self._opponent = opponent
            self.rival = rival_in(self._session.record()) if isinstance(opponent, Rival) else None
            if isinstance(opponent, Win):
                self._set_pace(even_pace(opponent.figures.time))
                self._host.run(self._read_pace(opponent))
            else:
                self._set_pace(self.rival and pace_of(self.rival.record))
        self._advance()

    def _best_to_race(self) -> Win | None:
        """A game that is over keeps the one that it raced, though it may have set a better time."""
        info, game = self._session.info, self._session.game
        if not (self._settings.current.race_best and info.source.is_unseen(SourceKind.FRESH)):
            return None
        if game.over:
            return self._opponent if isinstance(self._opponent, Win) else None
        return next(iter(self._record_book.records(category_of(game.setup, game.setup.no_guess)).best), None)

    async def _read_pace(self, best: Win) -> None:
        try:
            record = await self._library.replay(best.key)
        except BadInput:
            return  # An early release kept some times without their moves.
        if best == self._opponent:
            self._set_pace(pace_of(record))

    def _set_pace(self, pace: Pace | None) -> None:
        self._pace, self.standing = pace, None
        self._advance()
        self.opponent_changed.emit()

    def _on_move(self) -> None:
        game = self._session.game
        if self._pace and (game.over or not game.history or game.history[-1].at >= self._rests_until):
            self._advance()

    def _advance(self) -> None:
        if self._pace is None:
            return
        session, game = self._session, self._session.game
        time = -1 if game.status is Status.READY else session.elapsed()
        self._rests_until = time + _REST_MS if session.clock.running else 0
        if (standing := RaceStanding(game.percent_done, self._pace.at(time))) != self.standing:
            self.standing = standing
            self.advanced.emit(standing)
        if session.clock.running:
            self._alarm.start(_TICK_MS)
