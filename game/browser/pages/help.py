"""How To Play, with small boards that can really be played."""

from collections.abc import Callable

from game.app.input.device import ActiveDevice
from game.app.input.prompts import dig_and_flag
from game.app.learn.practice_boards import PRACTICE_BOARDS
from game.app.screens.navigation import ScreenStack
from game.app.settings import SettingsStore
from game.app.view.result import headline
from game.app.view.speech import describe_move
from game.browser.board.playable_board import PlayableBoard
from game.browser.pages.page import Page
from game.browser.platform.dom import Js, by_id, set_text
from game.browser.widgets.buttons import Buttons
from game.engine.message import Message
from game.engine.moves import Outcome
from game.engine.record import Record

BoardMaker = Callable[[Js, Record], PlayableBoard]
"""Makes an element a board with a session of its own, which every device can play."""


class HelpPage(Page):
    def __init__(
        self,
        make_board: BoardMaker,
        screens: ScreenStack,
        settings: SettingsStore,
        device: ActiveDevice,
        buttons: Buttons,
    ) -> None:
        self._screens, self._settings, self._device = screens, settings, device
        practices = {record.setup.rules.name: _Practice(make_board, record) for record in PRACTICE_BOARDS}
        buttons.on_each("restart-lesson", lambda name: practices[name].restart())
        device.changed.connect(lambda current: self._name_controls())

    def show(self) -> None:
        over_game = self._screens.over_game
        by_id("help-return").hidden, by_id("help-back").hidden = not over_game, over_game
        self._name_controls()

    def _name_controls(self) -> None:
        dig, flag = dig_and_flag(self._device.current, self._settings.current)
        set_text(by_id("help-dig"), dig)
        set_text(by_id("help-flag"), flag)


class _Practice:
    def __init__(self, make_board: BoardMaker, record: Record) -> None:
        name, self._record = f"lesson-{record.setup.rules.name}", record
        self._session, self._status = make_board(by_id(name), record).session, by_id(f"{name}-status")
        self._session.moved.connect(self._report)
        self.restart()

    def restart(self) -> None:
        self._session.load(self._record)
        set_text(self._status, Message("practice-invitation", mines=self._record.setup.mines))

    def _report(self, outcome: Outcome) -> None:
        view = self._session.view
        set_text(self._status, headline(view) if view.over else describe_move(view, outcome))
