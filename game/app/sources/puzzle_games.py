"""Beginning a puzzle: of the campaign, of a past day, or an endless one."""

from dataclasses import replace
from datetime import date
from functools import partial

from game.app.host import Host
from game.app.lifecycle.launcher import GameLauncher
from game.app.navigation import Screen, ScreenStack
from game.app.play.made_ahead import MadeAhead
from game.app.play.session import GameSession
from game.app.records.record_book import RecordBook
from game.app.settings import SettingsStore
from game.app.sources.campaign import series_of
from game.app.sources.daily_games import DailyGames
from game.app.sources.endless import EndlessChoice
from game.app.sources.own_puzzles import OwnPuzzles
from game.app.storage.saved_games import SavedGames
from game.app.storage.shelf import Shelf
from game.engine.layout import Layout
from game.engine.message import Message
from game.engine.record import Record
from game.engine.rules import PUZZLE_RULES
from game.engine.setup import Setup, setup_for
from game.engine.source import Rival, Source, SourceKind
from game.generator.daily import daily_layout, daily_setup
from game.generator.puzzles import make_puzzle


class PuzzleGames:
    def __init__(
        self,
        host: Host,
        settings: SettingsStore,
        session: GameSession,
        launcher: GameLauncher,
        saved_games: SavedGames,
        record_book: RecordBook,
        screens: ScreenStack,
        dailies: DailyGames,
        shelf: Shelf,
    ) -> None:
        self._host, self._session, self._launcher, self._saved_games = host, session, launcher, saved_games
        self._record_book, self._screens, self._dailies = record_book, screens, dailies
        self._ahead = MadeAhead(host, lambda setup: make_puzzle(setup, host.rng))
        self._settings, self._endless = settings, EndlessChoice(host.rng)
        self.own = OwnPuzzles(host, shelf, launcher, saved_games, screens, self._resume)
        screens.changed.connect(lambda screen: self._ahead.slow_down() if screen is not Screen.PUZZLES else None)

    def standings(self) -> dict[str, str]:
        """By id, "flawless", "solved" or "begun" for each puzzle that has been played."""
        progress, begun = self._record_book.puzzles(), dict.fromkeys(self._unfinished(), "begun")
        return begun | dict.fromkeys(progress.solved, "solved") | dict.fromkeys(progress.flawless, "flawless")

    def play_campaign(self, name: str) -> None:
        """One of the campaign, or of the numbered pack."""
        if not self._resume(name):
            puzzle = series_of(name).puzzles[name]
            layout = puzzle.read_layout()
            setup = replace(setup_for(layout, PUZZLE_RULES), logic=puzzle.grade)
            self._launch(Source(SourceKind.CAMPAIGN, name), setup, layout)

    def play_daily(self, day: date) -> None:
        """Only today's is played as a daily field, and counts for the streak."""
        if day == self._host.today():
            self._dailies.play(PUZZLE_RULES, day)
        elif not self._resume(day.isoformat()):
            source, setup = Source(SourceKind.PAST_DAILY, day.isoformat()), daily_setup(PUZZLE_RULES, day)
            self._launcher.preparation.start(daily_layout(PUZZLE_RULES, day), partial(self._launch, source, setup))

    def chosen_endless(self) -> Setup:
        return self._endless.setup(self._settings.current)

    def expect_endless(self) -> None:
        """The player is looking at the choices for an endless puzzle."""
        self._ahead.begin(self.chosen_endless(), wanted_soon=True)

    def expect_next(self) -> None:
        """If the session has an endless puzzle, begin on the one that follows it."""
        if self._session.info.source.kind is SourceKind.ENDLESS:
            self._ahead.begin(self._next_endless())

    def play_endless(self, setup: Setup, restart: bool = False, rival: Rival | None = None) -> None:
        def launch(layout: Layout | None) -> None:
            self._endless.note_played(setup)
            if layout is None:
                self._host.warn(Message("no-puzzle-found"))
            else:
                self._launch(Source(SourceKind.ENDLESS, rival=rival), setup, layout, restart)

        self._launcher.preparation.start(self._ahead.take(setup), launch)

    def play_next(self) -> None:
        """After the session's puzzle. When the campaign has no other left, its map shows."""
        source = self._session.info.source
        if source.kind is SourceKind.PACK:
            self.own.play_next(source.name, self._record_book.puzzles().solved)
        elif source.kind is not SourceKind.CAMPAIGN:
            self.play_endless(self._next_endless(), restart=True)
        elif puzzle := series_of(source.name).next_puzzle(self._record_book.puzzles(), after=source.name):
            self.play_campaign(puzzle.id)
        else:
            self._screens.open(Screen.PUZZLES)

    def _next_endless(self) -> Setup:
        return self._endless.after(self._session.game.setup, self._settings.current)

    def _launch(self, source: Source, setup: Setup, layout: Layout | None, restart: bool = False) -> None:
        self._launcher.launch(Record(setup, layout, source=source, fair=True), restart=restart)

    def _resume(self, puzzle: str) -> bool:
        """False if no game of it waits."""
        if key := self._unfinished().get(puzzle):
            self._launcher.continue_game(key)
        return key is not None

    def _unfinished(self) -> dict[str, str]:
        """For each puzzle, the key of its newest game that has any moves or notes."""
        games = ((key, saved.record) for key, saved in reversed(self._saved_games.games('"name":').items()))
        return {
            game.source.name: key
            for key, game in games
            if game.setup.rules is PUZZLE_RULES and (game.moves or game.notes)
        }
