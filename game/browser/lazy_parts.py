"""The parts of the page that are imported and made only when they are first needed, which shortens the start."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from game.app.app import App
from game.app.jobs import JobRunner
from game.app.navigation import Screen
from game.app.sound.cues import Cue
from game.browser.audio.cue_player import CuePlayer
from game.browser.board.playable_board import PlayableBoard, PlayableBoards
from game.browser.board.tiles import Tiles
from game.browser.pages.page import Page
from game.browser.platform.dom import Js, by_id
from game.browser.widgets.buttons import Buttons
from game.browser.widgets.notices import Notices
from game.engine.message import Message
from game.engine.record import Record

if TYPE_CHECKING:
    from game.app.coach.game_review import MarkedMove
    from game.app.learn.practice import Practice
    from game.browser.import_export.backup_files import BackupFiles
    from game.browser.import_export.opening import FileOpener
    from game.browser.import_export.sharing import ShareDialog
    from game.browser.pages.files import FilesPage


class LazyParts:
    def __init__(self, app: App, buttons: Buttons, notices: Notices, cues: CuePlayer, boards: PlayableBoards) -> None:
        self._app, self._buttons, self._notices, self._cues, self._boards = app, buttons, notices, cues, boards

    @cached_property
    def opener(self) -> "FileOpener":
        from game.app.import_export.importing import Importer
        from game.browser.import_export.opening import FileOpener

        app = self._app
        importer = Importer(app.launcher, app.viewer, app.interrupt)
        opener = FileOpener(importer, app.launcher.preparation, JobRunner(app.host), self._notices, self._restore)
        opener.list_begun.connect(lambda: app.screens.open(Screen.FILES))
        return opener

    @cached_property
    def sharing(self) -> "ShareDialog":
        from game.browser.import_export.sharing import ShareDialog

        return ShareDialog(self._app.record_book, self._buttons, self._notices)

    @cached_property
    def _files_page(self) -> "FilesPage":
        from game.browser.pages.files import FilesPage

        return FilesPage(self.opener, lambda: self._app.host.run(self._backup_files.save()), self._buttons)

    @cached_property
    def _backup_files(self) -> "BackupFiles":
        from game.browser.import_export.backup_files import BackupFiles

        return BackupFiles(self._app.backups.write, self._app.restore, self._notices)

    def _restore(self, file: Js, refuse: Callable[[Message], None]) -> None:
        self._app.host.run(self._backup_files.restore(file, refuse))

    def open_backup(self, restoring: bool = False) -> None:
        self._app.screens.open(Screen.FILES)
        self._files_page.show_backup_alone(restoring)

    def offer_files(self, record: Record) -> None:
        from game.browser.import_export.saving import offer_files

        offer_files(self._buttons, record.layout)

    def page(self, screen: Screen) -> Page:  # noqa: C901  (One plain case for each screen.)
        app, buttons = self._app, self._buttons
        match screen:
            case Screen.MENU:
                from game.browser.pages.menu import MenuPage

                return MenuPage(
                    app.launcher,
                    app.saved_games,
                    app.storage,
                    app.record_book,
                    app.settings,
                    app.screens,
                    self.open_backup,
                    buttons,
                )
            case Screen.START:
                from game.browser.pages.start import StartPage

                return StartPage(app.launcher, app.settings, app.device, buttons, self._cues)
            case Screen.PAUSE:
                from game.browser.pages.pause import PausePage

                return PausePage(app.session, app.autosave, app.saved_games)
            case Screen.CONTROLS:
                from game.browser.pages.controls import ControlsPage

                return ControlsPage(app.rebinding, app.settings, app.device, buttons)
            case Screen.HELP:
                from game.app.learn.practice import Practice
                from game.app.learn.tasks import PRACTICE_BOARDS
                from game.browser.pages.help import HelpPage

                practices = [Practice(app.host, app.settings, task) for task in PRACTICE_BOARDS]
                return HelpPage(practices, self._make_board, app.screens, app.settings, app.device, buttons)
            case Screen.SETTINGS:
                from game.browser.pages.settings import SettingsPage

                return SettingsPage(app.settings, self._cues)
            case Screen.UNFINISHED:
                from game.browser.pages.unfinished import UnfinishedPage

                return UnfinishedPage(app.host, app.launcher, app.saved_games, buttons)
            case Screen.DAILY:
                from game.browser.pages.daily import DailyPage

                return DailyPage(app.daily_games, app.record_book, self.sharing, buttons)
            case Screen.PUZZLES:
                from game.browser.pages.puzzles import PuzzlesPage

                return PuzzlesPage(app.puzzles, app.daily_games, app.record_book, app.settings, buttons)
            case Screen.RECORDS:
                from game.browser.pages.records import RecordsPage

                return RecordsPage(app.host, app.record_book, app.library, app.session, app.viewer, buttons)
            case Screen.HISTORY:
                from game.browser.pages.history import HistoryPage

                return HistoryPage(app.host, app.library, app.record_book, buttons)
            case Screen.REPLAY:
                from game.browser.pages.replay import ReplayPage

                return ReplayPage(app.host, app.viewer, app.launcher, self.sharing, self._practise, buttons)
            case Screen.FILES:
                return self._files_page
            case Screen.ANALYSIS:
                from game.browser.pages.analysis import AnalysisPage

                return AnalysisPage(app.host, app.viewer, buttons)
            case Screen.LEARN:
                from game.app.learn.progress import LearningProgress
                from game.browser.pages.learn import LearnPage

                return LearnPage(LearningProgress(app.storage), app.settings)
            case Screen.LESSON:
                from game.app.learn.course import Course
                from game.app.learn.progress import LearningProgress
                from game.browser.pages.lesson import LessonPage

                course = Course(app.host, app.settings, LearningProgress(app.storage))
                board = self._make_board("lesson-board", course.practice)
                return LessonPage(course, board, app.viewer, app.screens, app.settings, app.device, buttons)
        return Page()

    def _practise(self, record: Record, marked: list["MarkedMove"]) -> None:
        """Make drills of a replay's mistakes, and open them."""
        from game.app.learn.mistakes import MOST_ASKED_FOR, keep_mistakes
        from game.app.learn.progress import LearningProgress

        def open_drills(done: None) -> None:
            if progress.waiting():
                app.viewer.teach("mistakes", "")
            else:
                self._notices.tell(Message("no-mistakes-to-practise"))

        app, progress = self._app, LearningProgress(self._app.storage)
        work = keep_mistakes(record, marked, progress, app.host.epoch_ms(), MOST_ASKED_FOR)
        app.launcher.preparation.start(work, open_drills)

    def _make_board(self, element_id: str, practice: "Practice") -> PlayableBoard:
        """One that every device can play."""
        board = PlayableBoard(Tiles(by_id(element_id)), practice.move_maker, self._notices.speak)
        self._boards.append(board)
        self._cues.listen_to(practice.session)
        practice.refused.connect(lambda: self._cues.play(Cue.REFUSED))
        return board
