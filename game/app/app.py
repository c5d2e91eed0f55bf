"""The parts of the game, joined up. Everything here runs without a browser."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING

from game.app.coach.coach import Coach
from game.app.coach.introductions import Introductions
from game.app.host import Host
from game.app.input.device import ActiveDevice
from game.app.input.rebinding import Rebinding
from game.app.jobs import JobRunner
from game.app.lifecycle.autosave import Autosave
from game.app.lifecycle.ending import GameEnding
from game.app.lifecycle.launcher import GameLauncher
from game.app.lifecycle.restarts import Restarts
from game.app.lifecycle.seen_fields import SeenFields
from game.app.navigation import Screen, ScreenStack
from game.app.play.move_maker import MoveMaker
from game.app.play.session import GameSession
from game.app.records.record_book import RecordBook
from game.app.settings import SettingsStore, is_new_player
from game.app.signal import Signal
from game.app.sources.relax import relax
from game.app.storage.library import Library
from game.app.storage.merging import recover_set_aside
from game.app.storage.saved_games import SavedGames
from game.app.storage.shelf import Shelf
from game.app.storage.versioned_store import VersionedStore
from game.engine.message import Message
from game.engine.record import Record
from game.engine.source import SourceKind
from game.formats.stored.keys import SETTINGS, SUMMARY

if TYPE_CHECKING:
    from game.app.coach.game_review import MarkedMove
    from game.app.import_export.backup import Backups, Progress, ReadableFile
    from game.app.sources.daily_games import DailyGames
    from game.app.sources.puzzle_games import PuzzleGames
    from game.app.sources.shared_games import SharedGames


class App:
    """It hands each of its parts only the others that it uses. Only the browser layer holds the whole of it.

    The parts that a first game does not need are imported on first use, to shorten the start.
    """

    def __init__(self, host: Host) -> None:
        self.host = host
        self.storage = VersionedStore(host.store, host.warn)
        self.saved_games, self.library = SavedGames(host, self.storage), Library(host, self.storage)
        self.shelf = Shelf(self.storage)
        recover_set_aside(self.storage, self.saved_games)
        # A tab may have been killed between entering a game and removing its save.
        waiting = self.library.waiting().values()
        self.saved_games.remove_ended([ending for row in waiting for ending in row.endings if ending.game])
        self.settings = SettingsStore(self.storage)
        self.record_book = RecordBook(host, self.storage, self.library)
        self.screens = ScreenStack()
        self.device = ActiveDevice()
        self.rebinding = Rebinding(self.settings, self.device)

        self.session = GameSession(host, Record(self.settings.current.last_setup))
        self.coach = Coach(host, self.session)
        self._introductions = Introductions(host, self.session, self.coach.pages, self.settings)
        self.move_maker = MoveMaker(self.session, self.settings)
        self.autosave = Autosave(host, self.session, self.storage, self.saved_games)
        self.restarts = Restarts(host, self.session, self.autosave, self.saved_games, self.record_book)
        self.launcher = GameLauncher(
            host, self.session, self.autosave, self.saved_games, self.restarts, self.screens, self.settings
        )
        self.ending = GameEnding(host, self.session, self.coach, self.autosave, self.record_book)
        self.restored: Signal[[]] = Signal()
        self.ending.faults_found.connect(self._keep_mistakes)
        self.autosave.taken.connect(self._on_game_taken)
        self.launcher.entered.connect(
            SeenFields(host, self.session, self.storage, self.saved_games, self.library).check
        )
        self.launcher.entered.connect(self._expect_next_puzzle)
        self.launcher.next_puzzle_wanted.connect(lambda: self.puzzles.play_next())
        self.session.loaded.connect(lambda view: self._on_load())

        self.screens.changed.connect(self._on_screen)
        self._on_screen(self.screens.current)
        self.launcher.resume_latest()
        self.record_book.keeper.catch_up_soon()

    @cached_property
    def daily_games(self) -> "DailyGames":
        from game.app.sources.daily_games import DailyGames

        return DailyGames(self.host, self.launcher, self.saved_games, self.record_book)

    @cached_property
    def puzzles(self) -> "PuzzleGames":
        from game.app.sources.puzzle_games import PuzzleGames

        parts = self.session, self.launcher, self.saved_games, self.record_book, self.screens, self.daily_games
        return PuzzleGames(self.host, self.settings, *parts, self.shelf)

    @cached_property
    def shared_games(self) -> "SharedGames":
        from game.app.sources.shared_games import SharedGames

        parts = self.session, self.launcher, self.saved_games, self.daily_games, self.library, self.record_book
        return SharedGames(self.host, self.settings, *parts)

    @cached_property
    def backups(self) -> "Backups":
        from game.app.import_export.backup import Backups

        return Backups(self.storage, self.saved_games, self.library, self.record_book.keeper)

    async def restore(self, file: "ReadableFile", progress: "Progress") -> Message:
        """Add what a backup holds, and say what that was. It may have changed the session's game and the settings."""
        self.interrupt()
        news = await self.backups.restore(file, progress, self._changing_games())
        self.restored.emit()
        return news

    @contextmanager
    def _changing_games(self) -> Iterator[None]:
        self.autosave.let_go()
        self.restarts.forget()
        yield
        self.settings.reload()
        self.launcher.reload_game()

    def quick_start(self) -> None:
        """The menu's one press to play."""
        self._begin_from_menu(self.launcher.quick_start)

    def relax(self, width: float, height: float) -> None:
        """The menu's one press to relax, in a window of so many pixels."""
        self._begin_from_menu(lambda: relax(width, height, self.launcher, self.saved_games))

    def _begin_from_menu(self, begin: Callable[[], None]) -> None:
        is_new = is_new_player(self.storage, self.settings.current)
        begin()
        if is_new:
            self._introductions.welcome()

    def interrupt(self) -> None:
        """The page was hidden or the controller unplugged: stop the clock and save."""
        if self.session.clock.running:
            self.screens.open(Screen.PAUSE)
        self.autosave.save()
        self.storage.retry()

    def leave_page(self) -> None:
        """The browser may keep the page for its Back button, where it hears nothing of other tabs."""
        self.interrupt()
        self.autosave.let_go()

    def return_to_page(self) -> None:
        for key in (SETTINGS, SUMMARY):
            self.storage.changed_elsewhere.emit(key)
        self.launcher.reload_game()

    def _keep_mistakes(self, record: Record, marked: list["MarkedMove"]) -> None:
        from game.app.learn.mistakes import keep_mistakes

        work = keep_mistakes(record, marked, self.storage, self.host.epoch_ms())
        JobRunner(self.host).start(work, lambda done: None)

    def _expect_next_puzzle(self) -> None:
        if self.session.info.source.kind is SourceKind.ENDLESS:
            self.host.later(lambda: self.puzzles.expect_next())

    def _on_load(self) -> None:
        if self.session.info.source.is_unseen(SourceKind.SHARED):
            self.host.later(lambda: self.shared_games.grade_field())

    def _on_screen(self, screen: Screen) -> None:
        self.rebinding.cancel()
        self.launcher.enter_game() if screen is Screen.GAME else self.session.pause(True)

    def _on_game_taken(self) -> None:
        if self.screens.current is Screen.GAME:
            self.screens.open(Screen.PAUSE)
