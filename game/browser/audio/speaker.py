"""The page's one source of sound. It follows the browser's rules on when audio may run, and never fails the game."""

import asyncio
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from pyodide.ffi import JsException

from game.app.sound.cues import Cue
from game.app.sound.stall_watch import StallWatch
from game.browser.platform.dom import Js, document, listen, now, window
from game.browser.platform.timers import Timer

if TYPE_CHECKING:
    from game.app.sound.notes import Note
    from game.app.sound.tune import Tune
    from game.browser.audio.mixer import Mixer

_GESTURES = ("pointerup", "touchend", "click", "keydown")
"""Browsers differ on which of these may start audio."""
_OPENING_DELAY_MS = 40
"""Opening the audio device blocks the page, so the first gesture's move is drawn first."""
_TICK_MS = 250
_ALLOWED_TO_RUN = ("running", "interrupted")
"""A suspended context only waits for a gesture."""
_STALE_MS = 500
"""A cue that had to wait longer than this would no longer seem to belong to its event."""
_in_silence = suppress(JsException, AttributeError)
"""The game goes on when Web Audio refuses a call, or is missing in whole or in part."""


class Speaker:
    def __init__(self) -> None:
        self._effects = self._music = 0
        self._allowed = False
        self._context: Js = None
        self._mixer: Mixer | None = None
        self._loading: asyncio.Future[None] | None = None
        self._waiting: tuple[tuple[Note, ...], float] | None = None
        self._timer, self._stall_watch = Timer(self._tick), StallWatch()
        for gesture in _GESTURES:
            listen(window, gesture, lambda event: self.wake(), capture=True, passive=True)
        listen(document, "visibilitychange", lambda event: self._apply_volumes())

    def set_volumes(self, effects: int, music: int, muted: bool) -> None:
        """Each from 0 to 100. The speaker is silent until this is first called."""
        self._effects, self._music = (0, 0) if muted else (effects, music)
        self._apply_volumes()

    def wake(self) -> None:
        """The player has made a gesture, so audio may start, or start again after an interruption."""
        self._allowed = True
        if not self._running:
            self._apply_volumes()

    def play(self, cue: Cue) -> None:
        if self._effects and self._wanted:
            self._waiting = self._tune.notes(cue), now()
            self._play_waiting()

    @cached_property
    def _tune(self) -> "Tune":
        from game.app.sound.tune import Tune  # Sound is imported on first use, to shorten the start.

        return Tune()

    @property
    def _wanted(self) -> bool:
        return self._allowed and bool(self._effects or self._music) and not document.hidden

    @property
    def _running(self) -> bool:
        return getattr(self._context, "state", None) == "running"

    def _apply_volumes(self) -> None:
        """Fade in or out, as the volumes and the page now ask. Opening and stopping are left to the next tick."""
        wanted = self._wanted
        if not self._timer.pending or not wanted:
            self._timer.start(_TICK_MS if self._mixer else _OPENING_DELAY_MS)
        if self._mixer:
            with _in_silence:
                self._mixer.set_volumes(self._effects * wanted, self._music * wanted)
                if wanted:
                    self._context.resume().catch(lambda refusal: None)

    def _tick(self) -> None:
        with _in_silence:
            if self._context is None:
                if self._wanted:
                    self._open()
            elif not self._wanted:
                self._stall_watch.restart()
                self._context.suspend().catch(lambda refusal: None)
            elif self._is_stalled():
                self._close()
                self._open()
            elif self._mixer:
                self._timer.start(_TICK_MS)
                if self._music:
                    self._mixer.play_music()

    def _is_stalled(self) -> bool:
        context = self._context
        return context.state in _ALLOWED_TO_RUN and self._stall_watch.needs_new_context(context.currentTime)

    def _close(self) -> None:
        if self._loading:
            self._loading.cancel()
        context, self._context, self._mixer = self._context, None, None
        context.close().catch(lambda refusal: None)

    def _open(self) -> None:
        from game.browser.audio.mixer import Mixer

        self._context = window.AudioContext.new()
        self._mixer = Mixer(self._context)
        listen(self._context, "statechange", lambda event: self._play_waiting())
        self._loading = asyncio.ensure_future(self._load(self._mixer))
        self._apply_volumes()

    async def _load(self, mixer: "Mixer") -> None:
        with _in_silence:
            async for _ in mixer.load():
                self._play_waiting()
            self._apply_volumes()

    def _play_waiting(self) -> None:
        """Only the latest cue waits: on a stopped clock they would pile up, and all sound at once when it starts."""
        if not (self._waiting and self._mixer and self._running):
            return
        notes, since = self._waiting
        if self._mixer.can_play(notes):
            self._waiting = None
            if self._effects and now() - since < _STALE_MS:
                with _in_silence:
                    self._mixer.play(notes, self._mixer.effects, self._context.currentTime)
