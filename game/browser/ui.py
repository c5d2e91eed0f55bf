"""What every part of the page is built from, and the table of the parts that are loaded late to shorten the start."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, TypeVar

from game.app.app import App
from game.app.input.page_protocols import EditorControls
from game.app.navigation import Screen
from game.browser.audio.cue_player import CuePlayer
from game.browser.board.playable_board import PlayableBoards
from game.browser.widgets.buttons import Buttons
from game.browser.widgets.notices import Notices

T = TypeVar("T")

LINK, TRANSFER, SCREENSHOT = "a link in the address", "a drop or a paste", "a screenshot"
RACED_GAME, ENDED_DAILY = "a game that is raced", "a daily that has ended"
PUZZLES_DOOR, LEARN_DOOR = "a solved puzzle on the menu", "the next lesson on the menu"
LATE_PARTS: dict[str, tuple[str, ...]] = {
    "pages.page.Page": (Screen.GAME, Screen.CREDITS),
    "pages.menu.MenuPage": (Screen.MENU,),
    "widgets.puzzles_door.PuzzlesDoor": (PUZZLES_DOOR,),
    "widgets.lesson_picture.LearnDoor": (LEARN_DOOR,),
    "pages.start.StartPage": (Screen.START,),
    "pages.pause.PausePage": (Screen.PAUSE,),
    "pages.controls.ControlsPage": (Screen.CONTROLS,),
    "pages.help.HelpPage": (Screen.HELP,),
    "pages.settings.SettingsPage": (Screen.SETTINGS,),
    "pages.unfinished.UnfinishedPage": (Screen.UNFINISHED,),
    "pages.daily.DailyPage": (Screen.DAILY,),
    "pages.puzzles.PuzzlesPage": (Screen.PUZZLES,),
    "pages.maker.MakerPage": (Screen.MAKER, "new-draft", "open-draft", "edit-puzzle"),
    "pages.shelf.ShelfPage": (Screen.SHELF,),
    "pages.records.RecordsPage": (Screen.RECORDS,),
    "pages.history.HistoryPage": (Screen.HISTORY,),
    "pages.trends.TrendsPage": (Screen.TRENDS,),
    "pages.replay.ReplayPage": (Screen.REPLAY, "watch", "watch-result"),
    "pages.race.RacePage": (Screen.RACE, "watch-rival"),
    "play.race_view.RaceView": (RACED_GAME,),
    "play.daily_ending.DailyEnding": (ENDED_DAILY,),
    "pages.analysis.AnalysisPage": (Screen.ANALYSIS,),
    "pages.files.FilesPage": (Screen.FILES, "open-backup", "accept-backup"),
    "pages.learn.LearnPage": (Screen.LEARN,),
    "pages.lesson.LessonPage": (Screen.LESSON, "open-lesson", "open-drills", "open-mistakes"),
    "import_export.backup_files.BackupFiles": ("back-up", "export-history"),
    "import_export.links.LinkOpener": (LINK,),
    "import_export.opening.FileOpener": (TRANSFER,),
    "import_export.saving.SaveDialog": ("save-result",),
    "import_export.screenshots.ScreenshotOpener": (SCREENSHOT,),
    "import_export.sharing.ShareDialog": ("share-result",),
}
"""Each part's class, and what first needs it: a screen, an event, or the `data-do` of a button on another screen."""


class Ui:
    def __init__(self, app: App, notices: Notices) -> None:
        self.app, self.notices = app, notices
        self.buttons, self.cues, self.boards = (
            Buttons(notices.warn, self.load),
            CuePlayer(app.settings),
            PlayableBoards(),
        )
        self.editors: list[EditorControls] = []
        self._parts: dict[object, Any] = {}

    def part(self, kind: Callable[["Ui"], T]) -> T:
        """The page's one part of this class, which is made when it is first asked for."""
        if kind not in self._parts:
            self._parts[kind] = kind(self)
        made: T = self._parts[kind]
        return made

    def load(self, need: str) -> Any:
        """The part that `LATE_PARTS` names for this need."""
        [path] = [path for path, needs in LATE_PARTS.items() if need in needs]
        module, _, name = path.rpartition(".")
        return self.part(getattr(import_module(f"game.browser.{module}"), name))
