"""Shows the current screen, and puts the focus somewhere sensible on it."""

from collections.abc import Callable

from pyodide.ffi import create_proxy

from game.app.controls.commands import Command
from game.app.navigation import Screen
from game.browser.pages.page import Page
from game.browser.platform.dom import Js, by_id, document, find, focus, is_displayed, listen, set_text, window
from game.browser.platform.timers import later
from game.browser.ui import Ui
from game.browser.widgets.dialogs import close_dialogs


class ScreenSwitcher:
    def __init__(self, ui: Ui, show_game: Callable[[], None]) -> None:
        """`show_game` measures the board, and gives it the focus."""
        screens, buttons = ui.app.screens, ui.buttons
        self._screens, self._load, self._show_game = screens, ui.load, show_game
        self._current = screens.current
        self._page: Page = ui.load(self._current)
        screens.reopened.connect(self.refresh)
        self._left_from: dict[Screen, Js] = {}
        """What had the focus on each screen of the stack."""
        screens.changed.connect(self._switch)
        buttons.on_each("open", lambda name: screens.open(Screen(name)))
        buttons.on("back", screens.back)
        buttons.on("close-dialog", self._close_dialog)
        listen(document, "close", lambda event: self._rescue_focus(), capture=True)
        FocusWatch(on_lost=self._place_focus)
        self._page.show()
        if document.activeElement == document.body:
            self._place_focus()

    def refresh(self) -> None:
        """Stored data has changed under the current screen."""
        self._page.show()

    def refresh_records(self) -> None:
        if self._page.shows_records:
            self.refresh()

    def run(self, command: Command) -> bool:
        return self._page.run(command)

    def _switch(self, screen: Screen) -> None:
        self._left_from[self._current] = document.activeElement
        self._left_from = {behind: part for behind, part in self._left_from.items() if behind in self._screens.stack}
        self._page.hide()
        self._current = screen
        close_dialogs()
        # The pause lies over the game, whose board shows covered beneath it.
        shown = (Screen.GAME, screen) if screen is Screen.PAUSE else (screen,)
        for section in document.querySelectorAll(".screen"):
            section.hidden = section.id not in shown
        by_id(Screen.GAME.value).inert = screen is not Screen.GAME
        for button in by_id(screen.value).querySelectorAll("[data-names-the-way-back]"):
            set_text(button, self._screens.way_back)
        self._page = self._load(screen)
        self._page.show()
        self._place_focus(from_the_top=True)

    def _close_dialog(self) -> None:
        close_dialogs()
        self._rescue_focus()  # At once, since the dialog tells of its closing only a frame later.

    def _rescue_focus(self) -> None:
        """A dialog gives the focus back to where it was, which may be nowhere."""
        focused = document.activeElement
        if focused == document.body or not is_displayed(focused):
            self._place_focus()

    def _place_focus(self, from_the_top: bool = False) -> None:
        in_game, earlier = self._current is Screen.GAME, self._left_from.pop(self._current, None)
        if in_game:
            self._show_game()
        # A game in play goes on at its board, so only its result has a place to come back to.
        section = by_id("result" if in_game else self._current.value)
        if earlier is not None and section.contains(earlier) and is_displayed(earlier):
            focus(earlier)
            if earlier == document.activeElement:  # A cell that the cursor has since left takes no focus.
                return
        if not in_game:
            if from_the_top:
                section.scrollTop = 0
            first = next(filter(is_displayed, section.querySelectorAll("[data-first]")), None)
            first = first or section.querySelector("button")
            focus(find(first, "[data-state][tabindex]") or first, scroll=False)


class FocusWatch:
    """Notices when the focused control is hidden or removed. No event tells of that, but the control loses its size."""

    def __init__(self, on_lost: Callable[[], None]) -> None:
        self._on_lost = on_lost
        self._watched: Js | None = None
        # After the frame, since it is an error to observe another control from within the observer.
        self._observer = window.ResizeObserver.new(create_proxy(lambda entries, observer: later(self._check)))
        listen(document, "focusin", lambda event: self._watch(event.target))
        self._watch(document.activeElement)

    def _watch(self, focused: Js) -> None:
        if self._watched is not None:
            self._observer.disconnect()
        # A board looks after its own focus, which moves with every move.
        self._watched = None if focused.hasAttribute("data-cell") else focused
        if self._watched is not None:
            self._observer.observe(focused)

    def _check(self) -> None:
        watched = self._watched
        if watched is not None and not is_displayed(watched) and document.activeElement in (watched, document.body):
            self._on_lost()
