"""Sharing a field or a daily result. The words stand in the dialog, to be copied by hand if all else fails."""

from game.app.import_export.exporting import Message, challenge, own_time
from game.app.view.readout import duration
from game.browser.platform.dom import by_id, focus, js_object, window
from game.browser.platform.promises import attempt
from game.browser.shell import Shell
from game.browser.widgets.forms import set_value
from game.engine.record import Record
from game.engine.rules import Rules


def share_field(shell: Shell, record: Record, won: bool) -> None:
    """A daily field offers its result first, since its link would spoil the day."""
    result = shell.app.record_book.daily_share_text(record.day, record.setup.rules) if record.day else None
    _Sheet(shell, result, record, own_time(record, won))


def share_daily(shell: Shell, day: str, rules: Rules) -> None:
    if result := shell.app.record_book.daily_share_text(day, rules):
        _Sheet(shell, result)


class _Sheet:
    def __init__(self, shell: Shell, result: str | None, record: Record | None = None, time: int | None = None) -> None:
        self._notices, self._result, self._record, self._time = shell.notices, result, record, time
        self._dialog, self._words = by_id("share-sheet"), by_id("share-words")
        shell.buttons.on("reword", self._reword)
        shell.buttons.on("send", self._send)
        shell.buttons.on("copy", self._copy)
        can_send = hasattr(window.navigator, "share")
        by_id("share-send").hidden = not can_send
        by_id("share-copy").classList.toggle("primary", not can_send)
        by_id("share-what").hidden = not (result and record)
        by_id("share-time").textContent = "" if time is None else duration(time)
        set_value(self._dialog, "share-what", "result" if result else "field")
        self._reword()
        self._dialog.showModal()
        focus(by_id("share-send" if can_send else "share-copy"))

    def _reword(self) -> None:
        site = window.location.origin + window.location.pathname
        record = self._record if by_id("share-field").checked else None
        if record:
            self._message = challenge(record, site, self._time if by_id("share-beat").checked else None)
        else:
            self._message = Message(self._result or "", site)
        # A bare link can be pasted into an address bar as well as into a message.
        self._words.value = self._message.url if record else "\n".join(self._message)
        by_id("share-note").hidden = record is None
        by_id("share-dare").hidden = record is None or self._time is None
        by_id("share-problem").textContent = ""

    def _send(self) -> None:
        def failed(error: str) -> None:
            if error not in ("AbortError", "InvalidStateError"):  # The player closed the sheet, or it is still open.
                self._copy()

        message = js_object(**self._message._asdict())
        attempt(lambda: window.navigator.share(message), lambda _: self._dialog.close(), failed)

    def _copy(self) -> None:
        def copied(_: object) -> None:
            self._dialog.close()
            self._notices.tell("Copied to the clipboard.")

        attempt(lambda: window.navigator.clipboard.writeText(self._words.value), copied, self._leave_to_player)

    def _leave_to_player(self, error: str) -> None:
        by_id("share-problem").textContent = "The browser would not copy it. It is selected, for you to copy."
        focus(self._words)
        self._words.select()
