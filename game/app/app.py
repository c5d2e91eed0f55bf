"""The parts of the game, joined up. Everything here runs without a browser."""

from functools import cached_property
from typing import TYPE_CHECKING

from game.app.coach.coach import Coach
from game.app.coach.introductions import Introductions
from game.app.host import Host
from game.app.input.device import ActiveDevice
from game.app.input.rebinding import Rebinding
from game.app.jobs import JobRunner
from game.app.play.ending import GameEnding
from game.app.play.launcher import GameLauncher
from game.app.play.move_maker import MoveMaker
from game.app.play.session import GameSession
from game.app.play.ticker import Ticker
from game.app.records.record_book import RecordBook
from game.app.screens.navigation import Screen, ScreenStack
from game.app.screens.viewer import Viewer
from game.app.settings import SettingsStore, is_new_player
from game.app.storage.autosave import Autosave
from game.app.storage.recovery import recover_set_aside
from game.app.storage.saved_games import SavedGames
from game.app.storage.unfinished_games import UnfinishedGames
from game.app.storage.versioned_store import VersionedStore
from game.engine.record import Record

if TYPE_CHECKING:
    from game.app.coach.game_review import MarkedMove
    from game.app.play.daily_games import DailyGames
    from game.app.puzzles.puzzle_games import PuzzleGames


class App:
    """Only the code that puts the page together holds this. Every other part is handed just the parts that it uses."""

    def __init__(self, host: Host) -> None:
        self.host = host
        self.storage = VersionedStore(host.store, host.warn)
        if recover_set_aside(self.storage):
            self.storage.retry()
        self.settings = SettingsStore(self.storage)
        self.record_book = RecordBook(self.storage)
        self.screens = ScreenStack()
        self.viewer = Viewer(self.screens)
        self.device = ActiveDevice()
        self.rebinding = Rebinding(self.settings)

        self.session = GameSession(host, Record(self.settings.current.last_setup))
        self.coach = Coach(host, self.session)
        self._introductions = Introductions(host, self.session, self.coach.pages, self.settings)
        self.move_maker = MoveMaker(self.session, self.settings, allows=self._introductions.allows)
        saved_games = SavedGames(host, self.storage, self.record_book)
        self.autosave = Autosave(host, self.session, saved_games)
        self.unfinished = UnfinishedGames(self.session, self.autosave, saved_games, self.record_book)
        self.launcher = GameLauncher(host, self.session, self.autosave, self.screens, self.settings)
        self.ending = GameEnding(host, self.session, self.coach, self.autosave, saved_games, self.record_book)
        self.ending.faults_found.connect(self._keep_mistakes)
        self.launcher.puzzle_wanted.connect(lambda: self.puzzles.play_next())
        Ticker(host, self.session)

        self.screens.changed.connect(self._on_screen)
        self._on_screen(self.screens.current)
        self.launcher.resume_latest()

    @cached_property
    def daily_games(self) -> "DailyGames":
        from game.app.play.daily_games import DailyGames  # On first use, to shorten the start.

        return DailyGames(self.session, self.launcher, self.autosave, self.record_book)

    @cached_property
    def puzzles(self) -> "PuzzleGames":
        from game.app.puzzles.puzzle_games import PuzzleGames

        return PuzzleGames(self.host, self.session, self.launcher, self.autosave, self.record_book, self.screens)

    def quick_start(self) -> None:
        """The menu's one press to play."""
        is_new = is_new_player(self.storage, self.settings.current)
        self.launcher.quick_start()
        if is_new:
            self._introductions.welcome()

    def interrupt(self) -> None:
        """The page was hidden or the controller unplugged: stop the clock and save."""
        if self.session.clock.running:
            self.screens.open(Screen.PAUSE)
        self.autosave.flush()
        self.storage.retry()

    def _keep_mistakes(self, record: Record, marked: list["MarkedMove"]) -> None:
        # Imported here, since a visit that needs nothing of Learn should load none of it.
        from game.app.learn.mistakes import keep_mistakes
        from game.app.learn.progress import LearningProgress

        work = keep_mistakes(record, marked, LearningProgress(self.storage), self.host.epoch_ms())
        JobRunner(self.host).start(work, lambda done: None)

    def _on_screen(self, screen: Screen) -> None:
        self.rebinding.cancel()
        self.session.pause(screen is not Screen.GAME)
