"""The result's extra buttons, and drops and pastes on any screen. Each imports what it needs when first used."""

from game.browser.platform.dom import Js, closest, document, listen, now, optional
from game.browser.shell import Shell
from game.engine.moves import Status

_TEXT_FIELDS = "textarea, input[type=number]"
_MIDDLE_BUTTON, _MIDDLE_PASTE_MS = 1, 200


def mount_exchange(shell: Shell) -> None:
    app, session = shell.app, shell.app.session
    deaf_until = 0.0

    def share() -> None:
        from game.browser.import_export.sharing import share_field

        share_field(shell, session.record(), session.game.status is Status.WON)

    def save() -> None:
        from game.browser.import_export.saving import offer_files

        offer_files(shell, session.game.layout)

    def take(event: Js, transfer: Js | None) -> None:
        if transfer is not None and (transfer.files.length or closest(event.target, _TEXT_FIELDS) is None):
            from game.browser.import_export.opening import open_transfer

            event.preventDefault()  # Or the browser would leave the game, to show the file.
            open_transfer(shell, transfer)

    def on_release(event: Js) -> None:
        # On Linux the middle button, which chords, also pastes whatever was last selected.
        nonlocal deaf_until
        if event.button == _MIDDLE_BUTTON:
            deaf_until = now() + _MIDDLE_PASTE_MS

    def on_paste(event: Js) -> None:
        if now() >= deaf_until:
            take(event, optional(event.clipboardData))

    shell.buttons.on("watch-result", lambda: app.viewer.watch(session.record()))
    shell.buttons.on("share-result", share)
    shell.buttons.on("save-result", save)
    shell.buttons.on("close-sheet", shell.close_dialogs)
    session.unloading.connect(shell.close_dialogs)
    listen(document, "dragover", lambda event: event.preventDefault())
    listen(document, "drop", lambda event: take(event, optional(event.dataTransfer)))
    listen(document, "paste", on_paste)
    listen(document, "auxclick", on_release)
