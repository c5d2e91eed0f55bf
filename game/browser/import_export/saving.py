"""Saving files."""

from typing import TYPE_CHECKING

from pyodide.ffi import to_js

from game.app.import_export.exporting import File, files_of, replay_file, why_no_level
from game.browser.platform.dom import Js, by_id, element, js_object, show_text, window
from game.browser.ui import Ui
from game.engine.layout import Layout
from game.engine.position import Position
from game.engine.record import Record
from game.formats.recordings.evf_writer import can_write_evf

if TYPE_CHECKING:
    from game.formats.recordings.recording import Recording

_held: list[str] = []
"""The last file's address. A browser may ask the player before it reads from it, so it lasts until the next."""


def site_address() -> str:
    return str(window.location.origin + window.location.pathname)


def download(file: File) -> None:
    download_blob(file.name, window.Array.of(to_js(file.contents)))


def download_blob(name: str, pieces: Js) -> None:
    while _held:
        window.URL.revokeObjectURL(_held.pop())
    _held.append(window.URL.createObjectURL(window.Blob.new(pieces, js_object(type="application/octet-stream"))))
    element("a", href=_held[0], download=name).click()


class SaveDialog:
    def __init__(self, ui: Ui) -> None:
        self._sheet, self._files = by_id("save-sheet"), dict[str, File]()
        self._run, self._library = ui.app.host.run, ui.app.library
        self._replay: tuple[Record, Recording | None] | None = None
        ui.buttons.on("save-result", lambda: self.offer_game(ui.app.session.record()))
        ui.buttons.on_each("save-as", self._save)

    def offer_game(self, record: Record, position: Position | None = None, origin: "Recording | None" = None) -> None:
        """Its field, or its replay. `origin` is the other client's file that it came from."""
        self.offer(record.layout, position)
        self._replay = record, origin
        self._sheet.querySelector("[data-with=evf]").hidden = not can_write_evf(record)

    def offer(self, layout: Layout | None, position: Position | None = None) -> None:
        """Ask which of the formats that can hold this field it is to be saved in."""
        self._files = files_of(layout, position, site_address()) if layout else {}
        show_text(by_id("save-refusal"), why_no_level(layout) if layout and layout.is_puzzle else None)
        for button in self._sheet.querySelectorAll("[data-do=save-as]"):
            button.hidden = button.getAttribute("data-with") not in self._files
        self._sheet.showModal()

    def _save(self, kind: str) -> None:
        self._sheet.close()
        self._run(self._download(kind))

    async def _download(self, kind: str) -> None:
        file = await replay_file(*self._replay, self._library) if self._replay and kind == "evf" else self._files[kind]
        download(file)
