"""Saving files."""

from pyodide.ffi import to_js

from game.app.import_export.exporting import File, files_of
from game.browser.platform.dom import Js, by_id, element, js_object, window
from game.browser.ui import Ui
from game.engine.layout import Layout
from game.engine.position import Position

_held: list[str] = []
"""The last file's address. A browser may ask the player before it reads from it, so it lasts until the next."""


def download_blob(name: str, pieces: Js) -> None:
    while _held:
        window.URL.revokeObjectURL(_held.pop())
    _held.append(window.URL.createObjectURL(window.Blob.new(pieces, js_object(type="application/octet-stream"))))
    element("a", href=_held[0], download=name).click()


class SaveDialog:
    def __init__(self, ui: Ui) -> None:
        self._sheet, self._files = by_id("save-sheet"), dict[str, File]()
        ui.buttons.on("save-result", lambda: self.offer(ui.app.session.record().layout))
        ui.buttons.on_each("save-as", self._save)

    def offer(self, layout: Layout | None, position: Position | None = None) -> None:
        """Ask which of the formats that can hold this field it is to be saved in."""
        site = window.location.origin + window.location.pathname
        self._files = files_of(layout, position, site) if layout else {}
        for button in self._sheet.querySelectorAll("[data-do=save-as]"):
            button.hidden = button.getAttribute("data-with") not in self._files
        self._sheet.showModal()

    def _save(self, kind: str) -> None:
        self._sheet.close()
        download_blob(self._files[kind].name, window.Array.of(to_js(self._files[kind].contents)))
