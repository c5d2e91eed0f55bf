"""Sharing a field or a daily result. The words stand in the dialog, to be copied by hand if all else fails."""

from game.app.import_export.exporting import Share, challenge, time_to_send
from game.app.race.runs import Runner, run_of
from game.app.view.figures import duration
from game.browser.import_export.saving import site_address
from game.browser.platform.dom import by_id, focus, js_object, listen, set_text, window
from game.browser.platform.language import translate
from game.browser.platform.promises import call_async
from game.browser.ui import Ui
from game.browser.widgets.dialogs import close_dialogs
from game.browser.widgets.forms import set_value
from game.engine.message import Message
from game.engine.record import Record
from game.engine.rules import Rules
from game.engine.source import Rival


class ShareDialog:
    _share: Share

    def __init__(self, ui: Ui) -> None:
        buttons = ui.buttons
        self._dailies, self._notices = ui.app.daily_games, ui.notices
        self._dialog, self._words = by_id("share-sheet"), by_id("share-words")
        self._result: Message | None = None
        self._record: Record | None = None
        self._time: int | None = None
        self._run = ""
        self._app, self._name = ui.app, by_id("share-name")
        listen(self._name, "input", lambda event: self._rename())
        self._link: Share | None = None
        buttons.on("share-result", lambda: self.share_field(ui.app.session.record()))
        buttons.on("reword", self._reword)
        buttons.on("send", self._send)
        buttons.on("copy", self._copy)

    def share_field(self, record: Record) -> None:
        """A daily field offers its result first, since its link would spoil the day."""

        async def offer() -> None:
            result = self._dailies.share_text(record.source.day, record.setup.rules) if record.source.day else None
            self._open(result, record, await time_to_send(record, self._app.shared_games.rivals))

        self._app.host.run(offer())

    def share_run(self, own: Runner) -> None:
        """For a rival, who is sent the run even if it set no time."""
        self._open(None, own.record, own.time, to_rival=True)

    def share_daily(self, day: str, rules: Rules) -> None:
        if result := self._dailies.share_text(day, rules):
            self._open(result, None, None)

    def share_link(self, link: Share) -> None:
        self._link = link
        self._open(None, None, None)

    def _open(self, result: Message | None, record: Record | None, time: int | None, to_rival: bool = False) -> None:
        self._result, self._record, self._time = result, record, time
        # Another client's replay has no id, and is not the player's own run.
        self._run = run_of(record) if record and record.id and (to_rival or time is not None) else ""
        self._name.value = self._app.settings.current.name
        by_id("share-beat").closest("label").hidden = to_rival
        by_id("share-beat").checked |= to_rival
        can_send = hasattr(window.navigator, "share")
        by_id("share-send").hidden = not can_send
        by_id("share-copy").classList.toggle("primary", not can_send)
        by_id("share-what").hidden = not (result and record)
        set_text(by_id("share-time"), None if time is None else duration(time))
        set_value(self._dialog, "share-what", "result" if result else "field")
        self._reword()
        close_dialogs()  # Another may have opened during the wait, and a pad would steer the one underneath.
        self._dialog.showModal()
        focus(by_id("share-send" if can_send else "share-copy"))

    def _rename(self) -> None:
        self._app.settings.change(name=self._name.value)
        self._reword()

    def _reword(self) -> None:
        site = site_address()
        record = self._record if by_id("share-field").checked else None
        if record:
            sender = Rival(self._app.settings.current.name, self._run, lost=self._time is None)
            dares = by_id("share-beat").checked
            self._share = challenge(
                record, site, self._time if dares else None, sender if dares and self._run else None
            )
            self._words.value = self._share.url  # A bare link can be pasted into an address bar too.
        elif self._result:
            self._share = Share(self._result, site)
            self._words.value = translate(Message("lines", lines=[self._result, site]))
        elif self._link:
            self._share, self._words.value = self._link, self._link.url
        by_id("share-note").hidden = record is None
        by_id("share-dare").hidden = record is None or (self._time is None and not self._run)
        self._name.closest("label").hidden = not (self._run and by_id("share-beat").checked)
        set_text(by_id("share-problem"), None)

    def _send(self) -> None:
        def failed(error: str) -> None:
            if error not in ("AbortError", "InvalidStateError"):  # The player closed the sheet, or it is still open.
                self._copy()

        message = js_object(text=translate(self._share.message), url=self._share.url)
        call_async(lambda: window.navigator.share(message), lambda _: self._dialog.close(), failed)

    def _copy(self) -> None:
        def copied(_: object) -> None:
            self._dialog.close()
            self._notices.tell(Message("copied"))

        call_async(lambda: window.navigator.clipboard.writeText(self._words.value), copied, self._leave_to_player)

    def _leave_to_player(self, error: str) -> None:
        set_text(by_id("share-problem"), Message("copy-by-hand"))
        focus(self._words)
        self._words.select()
