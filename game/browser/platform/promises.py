"""Waiting for the browser."""

from collections.abc import Callable

from pyodide.ffi import JsException

from game.browser.platform.dom import Js
from game.browser.platform.timers import later


def call_async(begin: Callable[[], Js], done: Callable[[Js], object], failed: Callable[[str], object]) -> None:
    """Call `begin` at once, while the click still counts, and follow its promise. `failed` gets the error's name."""

    def fail(error: BaseException) -> None:
        name = getattr(error, "name", "")
        later(lambda: failed(name))

    try:
        # The callbacks run outside the promise, which would swallow an error of ours.
        begin().then(lambda value: later(lambda: done(value)), fail)
    except (JsException, AttributeError) as error:  # Forbidden, or missing on plain HTTP.
        fail(error)
