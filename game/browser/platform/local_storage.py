"""The browser's localStorage, as the app's store."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache

from pyodide.ffi import JsException

from game.app.host import Store, StoreError
from game.app.storage.versioned_store import PREFIX
from game.browser.platform.dom import Js, listen, optional, window


class _LocalStore:
    """Reaches for localStorage at each call: where it is blocked, even that throws, or gives null."""

    def get(self, key: str) -> str | None:
        return optional(_use(lambda storage: storage.getItem(key)))

    def set(self, key: str, value: str) -> None:
        _use(lambda storage: storage.setItem(key, value))

    def remove(self, key: str) -> None:
        _use(lambda storage: storage.removeItem(key))

    def keys(self) -> list[str]:
        return list(_use(lambda storage: window.Object.keys(storage).to_py()))


def _use(call: Callable[[Js], Js]) -> Js:
    try:
        return call(window.localStorage)
    except (JsException, AttributeError) as error:
        raise StoreError from error


def open_store() -> Store:
    return _LocalStore()


@cache
def ask_to_persist() -> None:
    """Ask, once, that the browser keep our data when space runs short. Firefox puts the question to the player."""
    with suppress(JsException, AttributeError):
        # Settled, so that a refusal is not reported as an unhandled error.
        window.Promise.allSettled(window.Array.of(window.navigator.storage.persist()))


def on_change_elsewhere(handler: Callable[[str], None]) -> None:
    """Call `handler` with each of our keys, less its prefix, that another tab writes or removes."""

    def changed(event: Js) -> None:
        key = optional(event.key)
        if key and key.startswith(PREFIX):
            handler(key.removeprefix(PREFIX))

    listen(window, "storage", changed)
