"""Plays notes on any audio context, live or offline: two faders, one room and a limiter."""

from collections.abc import AsyncIterator, Iterable
from random import getrandbits

from game.app.sound.instruments import ORCHESTRA, ROOM, Instrument
from game.app.sound.music import Playhead, endless_music
from game.app.sound.notes import Note, hertz
from game.browser.audio.samples import make_sample
from game.browser.platform.dom import Js

_SAMPLE_RATE = 32_000
"""The instruments hold nothing above 8 kHz, so a higher rate would only take more memory."""
_LOUDNESS_CURVE = 1.6
"""With this power, half the volume sounds about half as loud."""
_FADE_SECONDS = 0.02
_RELEASES_TO_SILENCE = 8


class Mixer:
    """Silent until its volumes are set. A note's instrument must have been loaded."""

    def __init__(self, context: Js) -> None:
        self._context = context
        self._samples: dict[Instrument, Js] = {}
        self._playhead: Playhead | None = None
        self._master = self._gain(0, context.destination)
        self._limiter = context.createDynamicsCompressor()
        for name, value in (("threshold", -6), ("knee", 3), ("ratio", 20), ("attack", 0.002)):
            getattr(self._limiter, name).value = value
        self._limiter.connect(self._master)
        self._room = context.createConvolver()
        self._room.connect(self._limiter)
        # The music sits further back in the room than the cues, which keeps them clear of it.
        self.effects = self._fader(reverberation=0.3)
        self.music = self._fader(reverberation=0.9)

    async def load(self) -> AsyncIterator[Instrument]:
        """Make the samples one by one, leaving the page free in between, and yield each instrument once it can play."""
        for instrument in ORCHESTRA:
            self._samples[instrument] = await make_sample(instrument, _SAMPLE_RATE)
            yield instrument
        self._room.buffer = await make_sample(ROOM, self._context.sampleRate)
        self._playhead = Playhead(endless_music(getrandbits(32)))

    def can_play(self, notes: Iterable[Note]) -> bool:
        return all(note.instrument in self._samples for note in notes)

    def set_volumes(self, effects: int, music: int) -> None:
        """From 0 to 100. With both at 0 the echo stops too."""
        now = self._context.currentTime
        self.effects.gain.setTargetAtTime((effects / 100) ** _LOUDNESS_CURVE, now, _FADE_SECONDS)
        self.music.gain.setTargetAtTime((music / 100) ** _LOUDNESS_CURVE, now, _FADE_SECONDS)
        self._master.gain.setTargetAtTime(1 if effects or music else 0, now, _FADE_SECONDS)

    def play_music(self) -> None:
        """Schedule the next few seconds of the music, once every instrument has been loaded."""
        if self._playhead:
            self.play(self._playhead.due(self._context.currentTime), self.music)

    def play(self, notes: Iterable[Note], fader: Js, start: float = 0) -> None:
        """Schedule notes from `start` on the audio clock. Nothing keeps their nodes, so the browser frees them."""
        for instrument, step, level, at, length in notes:
            source, touch = self._context.createBufferSource(), self._gain(level, fader)
            source.buffer = self._samples[instrument]
            source.playbackRate.value = hertz(step) / instrument.hertz
            source.connect(touch)
            source.start(start + at)
            if length is not None:
                touch.gain.setTargetAtTime(0, start + at + length, instrument.release)
                source.stop(start + at + length + _RELEASES_TO_SILENCE * instrument.release)

    def _fader(self, reverberation: float) -> Js:
        fader = self._gain(0, self._limiter)
        fader.connect(self._gain(reverberation, self._room))
        return fader

    def _gain(self, level: float, output: Js) -> Js:
        node = self._context.createGain()
        node.gain.value = level
        node.connect(output)
        return node
