"""The main menu."""

from game.app.navigation import Screen
from game.app.records.daily_results import week_to
from game.app.screens.menu_offers import backup_advice, quick_play_label
from game.browser.pages.page import Page
from game.browser.platform.dates import local_date
from game.browser.platform.dom import by_id, document, focus, listen, set_label, set_text, show_text, window
from game.browser.platform.timers import later
from game.browser.ui import LEARN_DOOR, PUZZLES_DOOR, Ui
from game.browser.widgets.meters import fill_pips, show_tick
from game.engine.message import Message
from game.engine.rules import ALL_RULES
from game.formats.stored.keys import LEARNING


class MenuPage(Page):
    shows_records = True

    def __init__(self, ui: Ui) -> None:
        app, buttons = ui.app, ui.buttons
        self._launcher, self._saved_games, self._storage = app.launcher, app.saved_games, app.storage
        self._record_book, self._screens, self._settings = app.record_book, app.screens, app.settings
        self._load = ui.load
        buttons.on("decline-backup", self._decline_backup)
        buttons.on("continue", self._continue)
        listen(document, "visibilitychange", lambda event: self._on_return())

    def show(self) -> None:
        settings = self._settings.current
        unfinished = len(self._saved_games.keys())
        by_id("continue").hidden = unfinished == 0
        by_id("menu-unfinished").hidden = unfinished < 2
        set_text(by_id("quick-play"), quick_play_label(settings.last_setup))
        is_apples = window.navigator.vendor.startswith("Apple")
        summary = self._record_book.summary
        advice = backup_advice(self._storage, summary, settings, is_on_home_screen()) if is_apples else None
        set_text(by_id("backup-reason"), advice)
        by_id("backup-offer").hidden = advice is None
        self._draw_dailies()
        later(self._draw_progress)

    def _draw_progress(self) -> None:
        """The markup shows a newcomer's, so the puzzles and the lessons are loaded only for those who have begun."""
        if self._screens.current is Screen.MENU:
            if self._record_book.puzzles().solved:
                self._load(PUZZLES_DOOR).draw()
            if self._storage.keys(LEARNING):
                self._load(LEARN_DOOR).draw()

    def _on_return(self) -> None:
        if not document.hidden and self._screens.current is Screen.MENU:
            self._draw_dailies()  # It may be another day by now.

    def _draw_dailies(self) -> None:
        today = local_date()
        cleared = self._record_book.dailies_cleared_on(today.isoformat())
        for name, emblem in zip(ALL_RULES, by_id("menu-cleared").children, strict=True):
            show_tick(emblem, name in cleared)
        set_label(by_id("menu-cleared"), Message("dailies-cleared", cleared=len(cleared), fields=len(ALL_RULES)))
        fill_pips(by_id("menu-week"), self._record_book.daily_cleared(week_to(today)))
        streak = self._record_book.daily_streak(today.isoformat()).current
        show_text(by_id("menu-streak"), Message("day-count", count=streak) if streak else None)

    def _decline_backup(self) -> None:
        self._settings.change(backup_offered=True)
        self.show()
        focus(by_id("menu-start"))

    def _continue(self) -> None:
        self._launcher.continue_game()
        self.show()


def is_on_home_screen() -> bool:
    return bool(getattr(window.navigator, "standalone", False))
