"""Web Locks, by which one tab owns a game."""

from collections.abc import Callable

from game.app.storage.versioned_store import PREFIX
from game.browser.platform.dom import Js, js_object, optional, window


class BrowserLocks:
    def __init__(self) -> None:
        self.available = optional(getattr(window.navigator, "locks", None)) is not None

    def take(self, name: str, lost: Callable[[], object]) -> Callable[[], object]:
        if not self.available:
            return lambda: None
        # The lock is held until this promise is resolved.
        resolvers: list[Js] = []
        held = window.Promise.new(lambda resolve, reject: resolvers.append(resolve))

        def failed(error: BaseException) -> None:
            if getattr(error, "name", "") != "AbortError":
                self.available = False  # The browser blocks them.
            elif resolvers:
                lost()

        hold = window.Promise.resolve.bind(window.Promise, held)
        window.navigator.locks.request(PREFIX + name, js_object(steal=True), hold).catch(failed)
        return lambda: resolvers.pop()() if resolvers else None
