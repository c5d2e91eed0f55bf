"""The Files screen: opening fields and positions, and backups."""

from collections.abc import Callable

from game.app.import_export.exporting import File
from game.app.storage.backup import back_up
from game.browser.import_export.opening import open_file, open_text, restore_file
from game.browser.import_export.saving import download
from game.browser.platform.dates import local_date
from game.browser.platform.dom import Js, by_id, listen
from game.browser.shell import Shell


class Page:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._offer_picker("field", open_file)
        self._offer_picker("backup", restore_file)
        shell.buttons.on("open-text", lambda: open_text(shell, by_id("files-text").value))
        shell.buttons.on("back-up", self._back_up)

    def show(self) -> None:
        """Nothing on it goes out of date."""

    def _offer_picker(self, name: str, use: Callable[[Shell, Js], None]) -> None:
        picker = by_id(f"{name}-picker")

        def picked(event: Js) -> None:
            if picker.files.length:
                use(self._shell, picker.files.item(0))
            picker.value = ""  # So that the same file can be picked again, once it is mended.

        listen(picker, "change", picked)
        self._shell.buttons.on(f"pick-{name}", picker.click)

    def _back_up(self) -> None:
        app = self._shell.app
        app.autosave.flush()
        download(File(f"fairsweep-backup-{local_date().isoformat()}.json", back_up(app.storage).encode()))
