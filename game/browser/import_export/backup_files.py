"""Saving and restoring a backup, and exporting History. Each may be far larger than the memory that Python has."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from game.app.coroutines import answer_to
from game.app.import_export.backup import Progress
from game.app.import_export.history_export import write_history
from game.browser.import_export.saving import download_blob
from game.browser.platform.dates import local_date, utc_offset
from game.browser.platform.dom import Js, by_id, set_text, window
from game.browser.platform.language import locale
from game.browser.ui import Ui
from game.browser.widgets.dialogs import ProgressDialog
from game.engine.errors import BadInput
from game.engine.message import Message
from game.formats.stored.spreadsheet import Spreadsheet


class _Blob:
    def __init__(self, blob: Js) -> None:
        self._blob, self.size = blob, blob.size

    async def read(self, start: int, end: int) -> bytes:
        def ask(done: Callable[[Js], None], failed: Callable[[BaseException], None]) -> None:
            promise = self._blob.slice(start, end).arrayBuffer()
            promise.then(done, lambda error: failed(BadInput("file-unreadable")))

        return bytes((await answer_to(ask)).to_bytes())


class BackupFiles:
    def __init__(self, ui: Ui) -> None:
        self._write, self._restore, self._notices = ui.app.backups.write, ui.app.restore, ui.notices
        ui.buttons.on("back-up", lambda: ui.app.host.run(self.save()))
        ui.buttons.on("export-history", lambda: ui.app.host.run(self._export_history()))
        self._library, self._keeper = ui.app.library, ui.app.record_book.keeper
        self._dialog = ProgressDialog(by_id("copying"))

    async def save(self) -> None:
        name, pieces = f"fairsweep-backup-{local_date().isoformat()}.json", window.Array.new()
        with self._waiting(Message("backup-under-way", restoring=False)) as progress:
            is_whole = await self._write(partial(_add_piece, pieces), progress)
        download_blob(name, pieces)
        self._notices.tell(Message("backup-saved", name=name))
        if not is_whole:
            self._notices.warn(Message("backup-lacks-history"))

    async def _export_history(self) -> None:
        sheet, pieces = Spreadsheet("," in locale().number(0.5, {}), utc_offset), window.Array.new()
        with self._waiting(Message("history-under-way")) as progress:
            is_whole = await write_history(self._library, self._keeper, sheet, partial(_add_piece, pieces), progress)
        download_blob(f"fairsweep-history-{local_date().isoformat()}.csv", pieces)
        if not is_whole:
            self._notices.warn(Message("export-lacks-history"))

    async def restore(self, file: Js, refuse: Callable[[Message], None]) -> None:
        try:
            with self._waiting(Message("backup-under-way", restoring=True)) as progress:
                news = await self._restore(_Blob(file), progress)
        except BadInput as cause:
            refuse(cause.message)
        else:
            self._notices.tell(news)

    @contextmanager
    def _waiting(self, words: Message) -> Iterator[Progress]:
        set_text(by_id("copying-text"), words)
        self._dialog.show(0)
        try:
            yield self._dialog.show
        finally:
            self._dialog.show(None)


def _add_piece(pieces: Js, text: str) -> None:
    """The browser keeps a blob outside the page's memory."""
    pieces.push(window.Blob.new(window.Array.of(text)))
