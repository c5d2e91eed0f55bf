"""Saving files."""

from pyodide.ffi import to_js

from game.app.import_export.exporting import File, files_of
from game.browser.platform.dom import Js, by_id, element, js_object, window
from game.browser.widgets.buttons import Buttons
from game.engine.layout import Layout
from game.engine.position import Position

_held: list[str] = []
"""The last file's address. A browser may ask the player before it reads from it, so it lasts until the next."""


def download(file: File) -> None:
    download_blob(file.name, window.Array.of(to_js(file.contents)))


def download_blob(name: str, pieces: Js) -> None:
    while _held:
        window.URL.revokeObjectURL(_held.pop())
    _held.append(window.URL.createObjectURL(window.Blob.new(pieces, js_object(type="application/octet-stream"))))
    element("a", href=_held[0], download=name).click()


def offer_files(buttons: Buttons, layout: Layout | None, position: Position | None = None) -> None:
    """Ask which of the formats that can hold this field it is to be saved in."""
    sheet, files = by_id("save-sheet"), files_of(layout, position) if layout else {}

    def save(kind: str) -> None:
        sheet.close()
        download(files[kind])

    for button in sheet.querySelectorAll("[data-do=save-as]"):
        button.hidden = button.getAttribute("data-with") not in files
    buttons.on_each("save-as", save)
    sheet.showModal()
