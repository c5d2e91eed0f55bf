"""How To Play, with small boards that can really be played."""

from game.app.input.prompts import dig_and_flag
from game.app.learn.practice_boards import PRACTICE_BOARDS
from game.app.play.move_maker import MoveMaker
from game.app.play.session import GameSession
from game.app.view import readout, speech
from game.browser.board.playable_board import PlayableBoard
from game.browser.board.tiles import Tiles
from game.browser.platform.dom import by_id
from game.browser.shell import Shell
from game.engine.moves import Outcome
from game.engine.record import Record


class Page:
    def __init__(self, shell: Shell) -> None:
        self._app = shell.app
        lessons = {record.setup.rules.name: _Lesson(shell, record) for record in PRACTICE_BOARDS}
        shell.buttons.on_each("restart-lesson", lambda name: lessons[name].restart())
        self._app.controls_changed.connect(self._name_controls)

    def show(self) -> None:
        over_game = self._app.screens.over_game
        by_id("help-return").hidden, by_id("help-back").hidden = not over_game, over_game
        self._name_controls()

    def _name_controls(self) -> None:
        by_id("help-dig").textContent, by_id("help-flag").textContent = dig_and_flag(
            self._app.device, self._app.settings
        )


class _Lesson:
    def __init__(self, shell: Shell, record: Record) -> None:
        name, self._record = f"lesson-{record.setup.rules.name}", record
        self._session, self._status = GameSession(shell.app.host, record), by_id(f"{name}-status")
        move_maker = MoveMaker(self._session, shell.app.settings_store)
        shell.seats[name] = PlayableBoard(Tiles(by_id(name)), move_maker, shell.notices.speak)
        shell.sounds.follow(self._session)
        self._session.moved.connect(self._report)
        self.restart()

    def restart(self) -> None:
        self._session.load(self._record)
        self._status.textContent = f"Try it: {speech.counted(self._record.setup.mines, 'mine')} to find."

    def _report(self, outcome: Outcome) -> None:
        game = self._session.game
        self._status.textContent = readout.result(game).headline if game.over else speech.summary(game, outcome)
