"""Opening what was picked, dropped or pasted. Whatever is wrong with it, the game in progress goes on."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.app.import_export.exporting import check_size, read_field
from game.app.storage.backup import restore
from game.browser.platform.dom import Js, document
from game.browser.platform.promises import attempt
from game.browser.shell import Shell
from game.engine.errors import BadInput, quoted
from game.engine.position import Position
from game.engine.rules import RULES


def open_transfer(shell: Shell, transfer: Js) -> None:
    shell.close_dialogs()  # A notice could not be read behind one.
    if transfer.files.length > 1:
        shell.notices.warn(f"That is {transfer.files.length} files. Open one at a time.")
    elif transfer.files.length:
        open_file(shell, transfer.files.item(0))
    elif text := transfer.getData("text/plain"):
        open_text(shell, text)


def open_text(shell: Shell, text: str) -> None:
    with _warning(shell, "That text cannot be opened."):
        if not text.strip():
            raise BadInput("It is empty.")
        _open(shell, text.encode(errors="replace"))


def open_file(shell: Shell, file: Js) -> None:
    if file.name.lower().endswith(".json"):
        restore_file(shell, file)
    else:
        _read(shell, file, lambda data: _open(shell, data), backup=False)


def restore_file(shell: Shell, file: Js) -> None:
    def merge(data: bytes) -> None:
        news = restore(shell.app.storage, data)
        shell.app.settings_store.reload()
        shell.notices.tell(news)
        shell.app.screens.changed.emit()  # Any screen may be showing something that has changed.

    _read(shell, file, merge, backup=True)


def _read(shell: Shell, file: Js, use: Callable[[bytes], None], backup: bool) -> None:
    verdict = f"{quoted(file.name, 40)} cannot be {'restored' if backup else 'opened'}."

    def done(buffer: Js) -> None:
        with _warning(shell, verdict):
            use(buffer.to_bytes())

    with _warning(shell, verdict):
        check_size(file.size, backup)
        attempt(file.arrayBuffer, done, lambda name: shell.notices.warn(f"{verdict} The browser could not read it."))


def _open(shell: Shell, data: bytes) -> None:
    field = read_field(data, RULES.get(document.querySelector("[name=file-rules]:checked").value))
    shell.notices.dismiss()
    if isinstance(field, Position):
        shell.app.interrupt()
        shell.app.viewer.analyse(field)
    else:
        shell.app.launcher.open_shared(field)


@contextmanager
def _warning(shell: Shell, verdict: str) -> Iterator[None]:
    try:
        yield
    except BadInput as cause:
        shell.notices.warn(f"{verdict} {cause}")
