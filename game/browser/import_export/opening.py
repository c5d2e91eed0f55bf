"""Reads what was picked, dropped or pasted, opens what it holds, or says what is wrong with it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.app.import_export.reading import MOST_BYTES_READ, Content, ContentSummary, content_or_cause, summary_or_cause
from game.app.jobs import FAILURE, JobRunner
from game.app.navigation import Screen
from game.app.screens.board_to_solve import BoardToSolve
from game.app.signal import Signal
from game.browser.import_export.backup_files import BackupFiles
from game.browser.import_export.links import LinkOpener
from game.browser.pages.analysis import AnalysisPage
from game.browser.pages.replay import ReplayPage
from game.browser.platform.dom import Js, document, window
from game.browser.platform.language import translate
from game.browser.platform.promises import call_async
from game.browser.ui import SCREENSHOT, Ui
from game.browser.widgets.dialogs import close_dialogs
from game.engine.errors import BadInput, quoted
from game.engine.message import Message, sentences
from game.engine.rules import RULES, Rules
from game.formats.interchange.files import BackupFile, PictureFile, SeveralLevels
from game.formats.interchange.links import Link
from game.formats.interchange.packs import Pack
from game.formats.recordings.recording import Recording

_MOST_FILES = 200


class ListedFile(NamedTuple):
    file: Js
    """It is read again when it is opened, since 200 replays would fill the memory."""
    summary: ContentSummary | Message
    """Or why it cannot be opened."""
    rules: Rules | None


class FileOpener:
    """One file opens at once. Several are read one after another, and listed for the player to choose from."""

    def __init__(self, ui: Ui) -> None:
        self._ui, self._notices = ui, ui.notices
        self._preparation, self._jobs = ui.app.launcher.preparation, JobRunner(ui.app.host)
        self.listed: list[ListedFile] = []
        self.unread: list[Js] = []
        self.list_begun: Signal[[]] = Signal()
        self.list_grown: Signal[[]] = Signal()

    def open_transfer(self, transfer: Js) -> None:
        close_dialogs()  # A notice could not be read behind one.
        if transfer.files.length:
            self.open_files(list(transfer.files))
        elif text := transfer.getData("text/plain"):
            self.open_text(text)

    def open_text(self, text: str) -> None:
        if text.strip():
            self._open_data(
                text.encode(errors="replace"), None, window.Blob.new(window.Array.of(text)), _chosen_rules()
            )
        else:
            self._refuse(None, Message("text-empty"))

    def open_pasted(self, blob: Js) -> None:
        _read(blob, lambda data: self._open_data(data, None, blob, _chosen_rules()), partial(self._refuse, None))

    def open_files(self, files: list[Js]) -> None:
        if len(files) == 1:
            self._open_file(files[0], _chosen_rules())
        elif len(files) > _MOST_FILES:
            self._notices.warn(Message("too-many-files", count=len(files), most=_MOST_FILES))
        else:
            self._list(files)

    def open_listed(self, index: int) -> None:
        self._open_file(self.listed[index].file, self.listed[index].rules)

    def restore_file(self, file: Js) -> None:
        """Whatever it holds, so that the message says why it is no backup."""
        self._open(file.name, BackupFile(), file)

    def _open_file(self, file: Js, rules: Rules | None) -> None:
        _read(file, lambda data: self._open_data(data, file.name, file, rules), partial(self._refuse, file.name))

    def _open_data(self, data: bytes, name: str | None, file: Js, rules: Rules | None) -> None:
        self._preparation.start(content_or_cause(data, rules), partial(self._open, name, file=file))

    def _open(self, name: str | None, content: Content | Message, file: Js) -> None:
        if isinstance(content, Message):
            self._refuse(name, content)
            return
        self._notices.dismiss()
        ui = self._ui
        try:
            if isinstance(content, BackupFile):
                ui.app.host.run(ui.part(BackupFiles).restore(file, partial(self._refuse, name, backup=True)))
            elif isinstance(content, SeveralLevels):
                self._list(_as_files(content))
            elif isinstance(content, Pack):
                ui.app.puzzles.own.receive(content)
            elif isinstance(content, Link):
                ui.part(LinkOpener).open(content)
            elif isinstance(content, PictureFile):
                ui.load(SCREENSHOT).open(file)
            elif isinstance(content, Recording):
                ui.app.interrupt()
                ui.part(ReplayPage).watch(content.record, content)
            else:
                ui.app.interrupt()
                ui.part(AnalysisPage).solve(BoardToSolve(ui.app.host, content))
        except BadInput as cause:
            self._refuse(name, cause.message)

    def _list(self, files: list[Js]) -> None:
        self._jobs.cancel()
        self.listed, self.unread = [], files
        self.list_begun.emit()
        self._ui.app.screens.open(Screen.FILES)
        self._list_next(files)

    def _list_next(self, files: list[Js]) -> None:
        rules = _chosen_rules()

        def add(summary: ContentSummary | Message) -> None:
            if files is self.unread:
                self.listed.append(ListedFile(files.pop(0), summary, rules))
                self.list_grown.emit()
                self._list_next(files)

        def decode(data: bytes) -> None:
            if files is self.unread:
                self._jobs.start(summary_or_cause(data, rules), add, failed=lambda: add(FAILURE))

        if files:
            _read(files[0], decode, add)

    def _refuse(self, name: str | None, cause: Message, backup: bool = False) -> None:
        """Pasted text has no name."""
        named = name is not None and Message("file-refused", name=quoted(name, 40), backup=backup)
        self._notices.warn(sentences(named or Message("text-refused"), cause))


def _as_files(several: SeveralLevels) -> list[Js]:
    return [
        window.File.new(window.Array.of(level.data.decode()), translate(Message("level-number", number=number)))
        for number, level in enumerate(several.levels, 1)
    ]


def _read(file: Js, use: Callable[[bytes], None], refuse: Callable[[Message], None]) -> None:
    beginning = file.slice(0, MOST_BYTES_READ)
    call_async(
        beginning.arrayBuffer, lambda buffer: use(buffer.to_bytes()), lambda _: refuse(Message("file-unreadable"))
    )


def _chosen_rules() -> Rules | None:
    return RULES.get(document.querySelector("[name=file-rules]:checked").value)
