"""Calling back later. Each callback gets one proxy for good, so timers leak nothing."""

from collections.abc import Callable

from pyodide.ffi import create_proxy

from game.browser.platform.dom import Js, window

_LULL_MS = 200


class Timer:
    """Starting it again moves its one pending call."""

    def __init__(self, callback: Callable[[], object]) -> None:
        self._callback, self._proxy = callback, create_proxy(self._ring)
        self._handle: int | None = None

    @property
    def pending(self) -> bool:
        return self._handle is not None

    def start(self, milliseconds: float) -> None:
        self.cancel()
        self._handle = window.setTimeout(self._proxy, milliseconds)

    def cancel(self) -> None:
        if self._handle is not None:
            window.clearTimeout(self._handle)
            self._handle = None

    def _ring(self) -> None:
        self._handle = None
        self._callback()


class BeforeFrame:
    """Calls back once the event in hand has been dealt with, and only once however often it was asked."""

    def __init__(self, callback: Callable[[], object]) -> None:
        self._callback, self._proxy, self._due = callback, create_proxy(self._run), False

    def ask(self) -> None:
        if not self._due:
            self._due = True
            window.queueMicrotask(self._proxy)

    def _run(self) -> None:
        self._due = False
        self._callback()


class Frames:
    """Calls back with the time of each frame, for as long as the callback answers True."""

    def __init__(self, callback: Callable[[float], bool]) -> None:
        self._callback = callback
        self._proxy = create_proxy(self._frame)
        self._running = False

    def start(self) -> None:
        if not self._running:
            self._running = True
            window.requestAnimationFrame(self._proxy)

    def _frame(self, time: float) -> None:
        self._running = False
        if self._callback(time):
            self.start()


class _AfterFrame:
    def __init__(self) -> None:
        self._waiting: list[Callable[[], object]] = []
        self._frames = Frames(self._frame)
        self._timer = Timer(self._run)

    def __call__(self, callback: Callable[[], object]) -> None:
        """Call back once the next frame has been drawn."""
        self._waiting.append(callback)
        self._frames.start()

    def _frame(self, time: float) -> bool:
        # A frame's own callbacks run before it is painted; a task that they post runs after.
        self._timer.start(0)
        return False

    def _run(self) -> None:
        due, self._waiting = iter(self._waiting), []
        try:
            for callback in due:
                callback()
        finally:
            for callback in due:  # One has failed. The rest still run, or their work would never go on.
                self(callback)


later = _AfterFrame()


class _InALull:
    """For work that nobody needs in the middle of a run of quick moves."""

    def __init__(self) -> None:
        self._waiting: dict[Callable[[], object], None] = {}
        self._lull, self._was_asked = Timer(self._run_if_quiet), False

    def __call__(self, callback: Callable[[], object]) -> None:
        """Call back after the frame or, if that was done just now, once the calls have paused. Repeats count once."""
        if not (self._waiting or self._lull.pending):
            later(self._run)
        self._was_asked = bool(self._waiting)
        self._waiting[callback] = None

    def _run_if_quiet(self) -> None:
        was_asked, self._was_asked = self._was_asked, False
        self._lull.start(_LULL_MS) if was_asked else self._run()

    def _run(self) -> None:
        due, self._waiting, self._was_asked = self._waiting, {}, False
        if due:
            self._lull.start(_LULL_MS)
        for callback in due:
            callback()


in_a_lull = _InALull()


def on_resize(target: Js, callback: Callable[[], object]) -> None:
    window.ResizeObserver.new(create_proxy(lambda entries, observer: callback())).observe(target)
