"""How To Play, with small boards that can really be played."""

from game.app.input.prompts import dig_and_flag
from game.app.learn.practice import Practice
from game.app.learn.tasks import PRACTICE_BOARDS
from game.app.sound.cues import Cue
from game.app.view.result import headline
from game.browser.board.playable_board import PlayableBoard
from game.browser.board.tiles import Tiles
from game.browser.pages.page import Page
from game.browser.platform.dom import by_id, js_object, set_text
from game.browser.ui import Ui
from game.browser.widgets.advice_view import write_marked
from game.engine.message import Message, sentences


class HelpPage(Page):
    def __init__(self, ui: Ui) -> None:
        self._screens, self._settings, self._device = ui.app.screens, ui.app.settings, ui.app.device
        by_rules = {task.rules.name: Practice(ui.app.host, ui.app.settings, task) for task in PRACTICE_BOARDS}
        for name, practice in by_rules.items():
            _connect(practice, practice_board(ui, f"practice-{name}", practice), f"practice-{name}-status")
        ui.buttons.on_each("restart-practice", lambda name: by_rules[name].load(by_rules[name].task))
        self._device.changed.connect(lambda current: self._name_controls())

    def show(self) -> None:
        over_game = self._screens.over_game
        by_id("help-return").hidden, by_id("help-back").hidden = not over_game, over_game
        self._name_controls()

    def _name_controls(self) -> None:
        dig, flag = dig_and_flag(self._device.current, self._settings.current, self._device.pad_make)
        set_text(by_id("help-dig"), dig)
        set_text(by_id("help-flag"), flag)


def practice_board(ui: Ui, element_id: str, practice: Practice) -> PlayableBoard:
    """One that every device can play."""
    board = PlayableBoard(Tiles(by_id(element_id)), practice.move_maker, ui.notices.speak)
    ui.boards.append(board)
    ui.cues.listen_to(practice.session)
    practice.refused.connect(lambda: ui.cues.play(Cue.REFUSED))
    return board


def _connect(practice: Practice, board: PlayableBoard, status: str) -> None:
    def draw() -> None:
        """There is room for one page, so a refusal shows the last of its reason."""
        view, reason = practice.session.view, practice.pages.pages[1:][-1:]
        words = sentences(practice.feedback, *(page.message for page in reason))
        if view.over or not practice.feedback:
            words = headline(view) if view.over else Message("practice-invitation", mines=view.mines_left)
        board.tiles.mark(reason[0].marks if reason else ())
        write_marked(by_id(status), words, board.tiles)
        set_text(by_id("coach-live"), words if practice.feedback and not view.over else None)

    practice.changed.connect(draw)
    practice.refused.connect(lambda: by_id(status).scrollIntoView(js_object(block="nearest")))
    draw()
