"""Playing the field of a link or a file."""

from dataclasses import replace
from functools import partial

from game.app.host import Host
from game.app.jobs import JobRunner
from game.app.lifecycle.launcher import GameLauncher
from game.app.play.session import GameSession
from game.app.race.rival_book import RivalBook
from game.app.race.runs import sender_of
from game.app.race.verdict import Race
from game.app.records.record_book import RecordBook
from game.app.settings import SettingsStore
from game.app.signal import Signal
from game.app.sources.daily_games import DailyField, DailyGames
from game.app.storage.library import Library
from game.app.storage.saved_games import SavedGames
from game.engine.errors import BadInput
from game.engine.layout import Layout
from game.engine.message import Message
from game.engine.record import Record
from game.engine.setup import Mistakes
from game.engine.source import Rival, Source, SourceKind
from game.engine.work import Work
from game.formats.interchange.links import Link
from game.formats.interchange.packing import pack_mines
from game.generator.fairness import grade_of_field, is_fair, needs_no_guess


class SharedGames:
    def __init__(
        self,
        host: Host,
        settings: SettingsStore,
        session: GameSession,
        launcher: GameLauncher,
        saved_games: SavedGames,
        dailies: DailyGames,
        library: Library,
        record_book: RecordBook,
    ) -> None:
        self._host, self.rivals = host, RivalBook(host, library, record_book, settings)
        self._session, self._launcher, self._saved_games, self._dailies = session, launcher, saved_games, dailies
        self._grading = JobRunner(host)
        session.loaded.connect(lambda view: self._grading.cancel())
        self.told: Signal[[Message]] = Signal()
        """There is news for the player."""
        self.already_begun: Signal[[str]] = Signal()
        """The field that has opened is that of the unfinished game with this key."""
        self.cannot_be_strict: Signal[[Link, Message]] = Signal()
        """A field could not be played strictly, for this reason. The link has it with counted mistakes."""
        self.raced: Signal[[Race]] = Signal()
        """A link has brought a rival's run on a field that the player has played, so their race is over."""

    def open(self, link: Link) -> None:
        if link.layout is None:
            self._launcher.launch_fresh(link.setup, link.setup.doubled)
        elif link.rival and link.rival.run:
            self._host.run(self._open_race(link, link.rival))
        else:
            self._open_field(link)

    def grade_field(self) -> None:
        """Find out in the background whether the session's field needs a guess, and which grade it meets."""
        if (layout := self._session.game.layout) and self._session.info.source.is_unseen(SourceKind.SHARED):
            self._grading.start(self._grade(layout), lambda done: None)

    async def _open_race(self, link: Link, rival: Rival) -> None:
        try:
            time = sender_of(link).time
        except BadInput:
            self._open_field(link._replace(rival=Rival(rival.name) if rival.name else None))
            self._host.warn(Message("run-dropped"))
            return
        link = link._replace(time_to_beat=time)
        if await self.rivals.is_own(link):
            self._open_field(link._replace(rival=None))
        elif race := await self.rivals.race(await self.rivals.enter(link)):
            self.raced.emit(race)
        else:
            self._open_field(link)

    def _open_field(self, link: Link) -> None:
        if link.layout:
            self._launcher.preparation.start(self._dailies.find(link.layout), partial(self._open_laid, link))

    def _open_laid(self, link: Link, daily: DailyField | None) -> None:
        """Playing a daily's mines from a link would spoil it, so they are played as the daily itself."""
        if daily:
            self._dailies.play_field(daily)
            if link.setup.rules is daily.rules:
                self._join_challenge(link)
            self.told.emit(Message("link-is-daily", day=daily.day.isoformat()))
        elif link.layout and link.setup.mistakes is Mistakes.STRICT:
            self._launcher.preparation.start(is_fair(link.layout), partial(self._launch_if_fair, link))
        else:
            self._launch(link)

    def _launch_if_fair(self, link: Link, fair: bool | None) -> None:
        if fair:
            self._launch(link, fair)
        else:
            reason = Message("strict-undecided") if fair is None else Message("strict-needs-guess")
            self.cannot_be_strict.emit(link._replace(setup=replace(link.setup, mistakes=Mistakes.COUNTED)), reason)

    def _launch(self, link: Link, fair: bool = False) -> None:
        launcher, source = self._launcher, Source(SourceKind.SHARED, time_to_beat=link.time_to_beat, rival=link.rival)
        record = Record(launcher.with_limit(link.setup, link.setup.doubled), link.layout, source=source, fair=fair)
        games = self._saved_games.games(pack_mines(link.layout)) if link.layout else {}
        earlier = {key: saved.record for key, saved in games.items() if saved.record.layout == link.layout}
        untouched = [key for key, other in earlier.items() if replace(other, id="", fair=fair, clicks=None) == record]
        begun = [key for key, other in earlier.items() if other.begun and not other.source.seen]
        if link.rival and begun and earlier[begun[0]].setup.rules is link.setup.rules:  # Only that one can be raced.
            launcher.continue_game(begun[0])
            self._join_challenge(link)
            return
        launcher.continue_game(untouched[0]) if untouched else launcher.launch(record)
        for key in begun:
            self.already_begun.emit(key)

    def _join_challenge(self, link: Link) -> None:
        if link.rival or link.time_to_beat is not None:
            self._session.change_source(time_to_beat=link.time_to_beat, rival=link.rival)

    def _grade(self, layout: Layout) -> Work[None]:
        if not self._session.info.fair:
            self._session.mark_fair((yield from needs_no_guess(layout)))
        if self._session.info.fair:
            self._session.mark_grade((yield from grade_of_field(layout)))
