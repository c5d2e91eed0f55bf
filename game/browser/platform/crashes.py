"""An error that nobody expected: keep the saved game, and say what to do."""

from collections.abc import Callable

from game.app.jobs import JobFailed
from game.browser.platform.dom import Js, by_id, listen, optional, window
from game.browser.widgets.buttons import Buttons


def catch_crashes(buttons: Buttons, stop_saving: Callable[[], None]) -> None:
    dialog = by_id("crash")

    def on_error(event: Js) -> None:
        error = optional(event.error)
        # Extensions raise errors in the page too. Ours come back from JavaScript as the Python exceptions they were.
        ours = isinstance(error, BaseException) and getattr(error, "name", "PythonError") == "PythonError"
        kind = getattr(error, "type", type(error).__name__)
        if ours and not dialog.open and kind != JobFailed.__name__:
            stop_saving()
            by_id("crash-cause").textContent = str(event.message).strip().splitlines()[-1]
            dialog.showModal()

    listen(window, "error", on_error)
    listen(dialog, "close", lambda event: window.location.reload())
    buttons.on("reload", dialog.close)
