"""The main menu."""

from game.app.play.launcher import GameLauncher
from game.app.settings import SettingsStore, is_new_player
from game.app.storage.autosave import Autosave
from game.app.storage.versioned_store import VersionedStore
from game.browser.pages.page import Page
from game.browser.platform.dom import by_id, focus
from game.browser.widgets.buttons import Buttons


class MenuPage(Page):
    def __init__(
        self,
        launcher: GameLauncher,
        autosave: Autosave,
        storage: VersionedStore,
        settings: SettingsStore,
        buttons: Buttons,
    ) -> None:
        self._launcher, self._autosave, self._storage, self._settings = launcher, autosave, storage, settings
        buttons.on("decline-learn", self._decline_learn)
        buttons.on("continue", self._continue)
        buttons.on("quick-start", launcher.quick_start)

    def show(self) -> None:
        unfinished = len(self._autosave.others()) + self._autosave.worth_keeping
        by_id("continue").hidden = unfinished == 0
        by_id("menu-unfinished").hidden = unfinished < 2
        by_id("learn-offer").hidden = not is_new_player(self._storage, self._settings.current)

    def _decline_learn(self) -> None:
        self._settings.change(learn_offered=True)
        self.show()
        focus(by_id("menu-start"))

    def _continue(self) -> None:
        self._launcher.continue_game()
        self.show()
