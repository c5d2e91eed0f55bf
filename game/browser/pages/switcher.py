"""Shows the current screen, and puts the focus somewhere sensible on it."""

from importlib import import_module
from typing import Protocol

from game.app.screens.navigation import Screen
from game.browser.platform.dom import Js, by_id, document, find, focus
from game.browser.play.game_board import GameBoard
from game.browser.shell import Shell

_WITHOUT_A_PAGE = (Screen.GAME, Screen.CREDITS)


class Page(Protocol):
    def show(self) -> None:
        """Bring the screen up to date. It is visible by now."""


class ScreenSwitcher:
    def __init__(self, shell: Shell, game_seat: GameBoard) -> None:
        self._shell, self._game_seat = shell, game_seat
        self._screens = shell.app.screens
        self._pages: dict[Screen, Page] = {}
        self._current = Screen.MENU
        self._left_from: dict[Screen, Js] = {}
        """What had the focus on each screen of the trail."""
        self._screens.changed.connect(self._change)
        shell.buttons.on_each("open", lambda name: self._screens.open(Screen(name)))
        shell.buttons.on("back", self._screens.back)
        self._page(Screen.MENU).show()
        if document.activeElement == document.body:
            self._place_focus()

    def _page(self, screen: Screen) -> Page:
        if screen not in self._pages:
            self._pages[screen] = import_module(f"game.browser.pages.{screen}").Page(self._shell)
        return self._pages[screen]

    def _change(self) -> None:
        screen, stack = self._screens.current, self._screens.stack
        self._left_from[self._current] = document.activeElement
        self._left_from = {behind: focused for behind, focused in self._left_from.items() if behind in stack}
        self._current = screen
        self._shell.close_dialogs()
        # The pause lies over the game, whose board shows covered beneath it.
        shown = (Screen.GAME, screen) if screen is Screen.PAUSE else (screen,)
        for section in document.querySelectorAll(".screen"):
            section.hidden = section.id not in shown
        by_id(Screen.GAME.value).inert = screen is not Screen.GAME
        for button in by_id(screen.value).querySelectorAll("[data-names-the-way-back]"):
            button.textContent = self._screens.way_back
        if screen not in _WITHOUT_A_PAGE:
            self._page(screen).show()
        self._place_focus()

    def _place_focus(self) -> None:
        screen = self._screens.current
        section = by_id(screen.value)
        if screen is Screen.GAME:
            self._game_seat.enter()
            return
        earlier = self._left_from.pop(screen, None)
        if earlier is not None and section.contains(earlier) and earlier.getClientRects().length:
            focus(earlier)
        else:
            section.scrollTop = 0
            focus(find(section, "[data-first]:not([hidden])") or section.querySelector("button"), scroll=False)
