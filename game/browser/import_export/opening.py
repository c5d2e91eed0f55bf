"""Reads what was picked, dropped or pasted, hands it to the importer, and says what is wrong with it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.app.import_export.importing import Importer, check_size, read_field
from game.browser.platform.dom import Js, document
from game.browser.platform.promises import call_async
from game.browser.widgets.dialogs import close_dialogs
from game.browser.widgets.notices import Notices
from game.engine.errors import BadInput, quoted
from game.engine.message import Message, sentences
from game.engine.rules import RULES


class FileOpener:
    def __init__(self, importer: Importer, notices: Notices) -> None:
        self._importer, self._notices = importer, notices
        importer.restored.connect(notices.tell)

    def open_transfer(self, transfer: Js) -> None:
        close_dialogs()  # A notice could not be read behind one.
        if transfer.files.length > 1:
            self._notices.warn(Message("too-many-files", count=transfer.files.length))
        elif transfer.files.length:
            self.open_file(transfer.files.item(0))
        elif text := transfer.getData("text/plain"):
            self.open_text(text)

    def open_text(self, text: str) -> None:
        with self._warning(Message("text-refused")):
            if not text.strip():
                raise BadInput("text-empty")
            self._open(text.encode(errors="replace"))

    def open_file(self, file: Js) -> None:
        if file.name.lower().endswith(".json"):
            self.restore_file(file)
        else:
            self._read(file, self._open, backup=False)

    def restore_file(self, file: Js) -> None:
        self._read(file, self._importer.restore, backup=True)

    def _read(self, file: Js, use: Callable[[bytes], None], backup: bool) -> None:
        refusal = Message("file-refused", name=quoted(file.name, 40), backup=backup)

        def done(buffer: Js) -> None:
            with self._warning(refusal):
                use(buffer.to_bytes())

        def failed(error: str) -> None:
            self._notices.warn(sentences(refusal, Message("file-unreadable")))

        with self._warning(refusal):
            check_size(file.size, backup)
            call_async(file.arrayBuffer, done, failed)

    def _open(self, data: bytes) -> None:
        field = read_field(data, RULES.get(document.querySelector("[name=file-rules]:checked").value))
        self._notices.dismiss()
        self._importer.open(field)

    @contextmanager
    def _warning(self, refusal: Message) -> Iterator[None]:
        try:
            yield
        except BadInput as cause:
            self._notices.warn(sentences(refusal, cause.message))
