"""The main menu."""

from game.app.navigation import Screen
from game.app.screens.menu_offers import backup_advice, quick_play_label
from game.app.settings import is_new_player
from game.browser.pages.page import Page
from game.browser.platform.dates import local_date
from game.browser.platform.dom import by_id, document, focus, listen, set_label, set_text, show_text, window
from game.browser.ui import Ui
from game.engine.message import Message
from game.engine.rules import ALL_RULES


class MenuPage(Page):
    shows_records = True

    def __init__(self, ui: Ui) -> None:
        app, buttons = ui.app, ui.buttons
        self._launcher, self._saved_games, self._storage = app.launcher, app.saved_games, app.storage
        self._record_book, self._screens, self._settings = app.record_book, app.screens, app.settings
        buttons.on("decline-learn", lambda: self._decline(learn_offered=True))
        buttons.on("decline-backup", lambda: self._decline(backup_offered=True))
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
        by_id("learn-offer").hidden = advice is not None or not is_new_player(self._storage, settings)
        self._draw_dailies()

    def _on_return(self) -> None:
        if not document.hidden and self._screens.current is Screen.MENU:
            self._draw_dailies()  # It may be another day by now.

    def _draw_dailies(self) -> None:
        today = local_date().isoformat()
        cleared = self._record_book.dailies_cleared_on(today)
        for name, emblem in zip(ALL_RULES, by_id("menu-cleared").children, strict=True):
            emblem.toggleAttribute("data-cleared", name in cleared)
        set_label(by_id("menu-cleared"), Message("dailies-cleared", cleared=len(cleared), fields=len(ALL_RULES)))
        streak = self._record_book.daily_streak(today).current
        show_text(by_id("menu-streak"), Message("day-count", count=streak) if streak else None)

    def _decline(self, **offered: bool) -> None:
        self._settings.change(**offered)
        self.show()
        focus(by_id("menu-start"))

    def _continue(self) -> None:
        self._launcher.continue_game()
        self.show()


def is_on_home_screen() -> bool:
    return bool(getattr(window.navigator, "standalone", False))
