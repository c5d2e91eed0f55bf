"""The Unfinished Games screen."""

from game.app.play.launcher import GameLauncher
from game.app.storage.autosave import Autosave
from game.app.storage.saved_games import ListedGame
from game.app.view.titles import game_title
from game.browser.pages.page import Page
from game.browser.platform.dates import local_date, moment_in_words
from game.browser.platform.dom import Js, by_id, element, focus
from game.browser.widgets.buttons import Buttons
from game.browser.widgets.dialogs import confirm
from game.engine.message import Message


class UnfinishedPage(Page):
    def __init__(self, launcher: GameLauncher, autosave: Autosave, buttons: Buttons) -> None:
        self._autosave, self._buttons = autosave, buttons
        buttons.on_each("resume", launcher.continue_game)
        buttons.on_each("discard", self._ask_to_discard)

    def show(self) -> None:
        games = self._autosave.others()
        by_id("unfinished-list").replaceChildren(*map(_row, games))
        by_id("unfinished-empty").hidden = bool(games)

    def _ask_to_discard(self, game_id: str) -> None:
        def discard() -> None:
            self._autosave.discard(game_id)
            self.show()
            focus(by_id("unfinished").querySelector("button"))

        confirm(self._buttons, Message("discard-question"), Message("discard"), discard)


def _row(game: ListedGame) -> Js:
    record = game.record
    title = game_title(record.setup, record.info)
    moves, time = Message("move-count", count=len(record.moves)), Message("seconds", seconds=record.elapsed // 1000)
    facts = Message("facts", facts=[moves, time, moment_in_words(game.saved_at)])

    def button(action: str, text: Message, label: Message, style: str = "") -> Js:
        return element("button", text, class_=style, data_do=action, data_with=game.id, aria_label=label)

    buttons = [button("resume", Message("resume"), Message("resume-label", game=title), "primary")]
    if game.can_be_discarded(local_date().isoformat()):
        buttons.append(button("discard", Message("discard"), Message("discard-label", game=title)))
    return element("li", element("p", element("strong", title), element("small", facts)), *buttons)
