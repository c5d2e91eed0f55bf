"""The Files screen: opening fields and positions, and backups."""

from collections.abc import Callable

from game.app.import_export.exporting import File
from game.app.storage.autosave import Autosave
from game.app.storage.backup import back_up
from game.app.storage.versioned_store import VersionedStore
from game.browser.import_export.opening import FileOpener
from game.browser.import_export.saving import download
from game.browser.pages.page import Page
from game.browser.platform.dates import local_date
from game.browser.platform.dom import Js, by_id, listen
from game.browser.widgets.buttons import Buttons


class FilesPage(Page):
    def __init__(self, opener: FileOpener, storage: VersionedStore, autosave: Autosave, buttons: Buttons) -> None:
        self._storage, self._autosave, self._buttons = storage, autosave, buttons
        self._offer_picker("field", opener.open_file)
        self._offer_picker("backup", opener.restore_file)
        buttons.on("open-text", lambda: opener.open_text(by_id("files-text").value))
        buttons.on("back-up", self._back_up)

    def _offer_picker(self, name: str, use: Callable[[Js], None]) -> None:
        picker = by_id(f"{name}-picker")

        def picked(event: Js) -> None:
            if picker.files.length:
                use(picker.files.item(0))
            picker.value = ""  # So that the same file can be picked again, once it is mended.

        listen(picker, "change", picked)
        self._buttons.on(f"pick-{name}", picker.click)

    def _back_up(self) -> None:
        self._autosave.flush()
        download(File(f"fairsweep-backup-{local_date().isoformat()}.json", back_up(self._storage).encode()))
