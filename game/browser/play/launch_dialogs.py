"""What may come between asking for a game and playing it: a wait, or a field that cannot be played strictly."""

from game.app.lifecycle.launcher import GameLauncher
from game.browser.platform.dom import by_id, listen, set_text
from game.browser.widgets.buttons import Buttons
from game.browser.widgets.dialogs import ProgressDialog, close_dialogs
from game.engine.message import Message
from game.formats.interchange.links import Link


class LaunchDialogs:
    def __init__(self, launcher: GameLauncher, buttons: Buttons) -> None:
        self._launcher, self._buttons, wait = launcher, buttons, ProgressDialog(by_id("preparing"))
        launcher.preparation.progressed.connect(wait.show)
        launcher.cannot_be_strict.connect(self._offer_counted)
        listen(by_id("preparing"), "close", lambda event: launcher.preparation.cancel() if wait.has_shown else None)

    def _offer_counted(self, link: Link) -> None:
        def play() -> None:
            close_dialogs()
            self._launcher.open_shared(link)

        close_dialogs()
        self._buttons.on("play-counted", play)
        by_id("not-strict").showModal()
        set_text(by_id("not-strict-text"), Message("cannot-be-strict"))
