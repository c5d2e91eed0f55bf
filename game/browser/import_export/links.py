"""Opens the field of a link or a file, and tells the player what came of that."""

from game.app.navigation import Screen
from game.browser.platform.dom import by_id, set_text
from game.browser.ui import Ui
from game.browser.widgets.dialogs import close_dialogs
from game.engine.message import Message
from game.formats.interchange.links import Link, read_link
from game.formats.interchange.packs import find_pack, read_pack


class LinkOpener:
    def __init__(self, ui: Ui) -> None:
        self._ui, games = ui, ui.app.shared_games
        self.open = games.open
        games.told.connect(ui.notices.tell)
        games.already_begun.connect(self._offer_first_attempt)
        games.raced.connect(lambda race: ui.load(Screen.RACE).watch(race))
        games.cannot_be_strict.connect(self._offer_counted)

    def open_fragment(self, fragment: str) -> None:
        """BadInput, with nothing changed, if the link is bad."""
        if pack := find_pack(fragment):
            self._ui.app.puzzles.own.receive(read_pack(pack))
        else:
            self.open(read_link(fragment))

    def _offer_first_attempt(self, key: str) -> None:
        resume = self._ui.app.launcher.continue_game
        self._ui.notices.offer_undo(Message("field-already-begun"), Message("resume"), lambda: resume(key))

    def _offer_counted(self, link: Link, reason: Message) -> None:
        def play() -> None:
            close_dialogs()
            self.open(link)

        close_dialogs()
        self._ui.buttons.on("play-counted", play)
        by_id("not-strict").showModal()
        set_text(by_id("not-strict-text"), reason)
