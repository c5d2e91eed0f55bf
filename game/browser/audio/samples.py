"""Makes an instrument's sample, once and off the main thread, so that a note costs two nodes however rich it is."""

from random import Random

from pyodide.ffi import to_js

from game.app.sound.instruments import Instrument, Noise, Partial
from game.browser.platform.dom import Js, window

_STEREO = 2
_VIBRATO_HERTZ, _VIBRATO_ONSET = 4.8, 0.7
_DROP_SECONDS = 0.03
_DECAYS_TO_SILENCE = 9


async def make_sample(instrument: Instrument, rate: float) -> Js:
    """An AudioBuffer that begins and ends in silence."""
    studio = window.OfflineAudioContext.new(_STEREO, round(instrument.seconds * rate), rate)
    fade = studio.createGain()
    fade.gain.setValueAtTime(1, 0.7 * instrument.seconds)
    fade.gain.linearRampToValueAtTime(0, instrument.seconds)
    fade.connect(studio.destination)
    for partial in instrument.partials:
        _ring(studio, instrument, partial).connect(fade)
    if instrument.noise:
        _breathe(studio, instrument, instrument.noise).connect(fade)
    return await studio.startRendering()


def _ring(studio: Js, instrument: Instrument, partial: Partial) -> Js:
    sine, panner = studio.createOscillator(), studio.createStereoPanner()
    sine.frequency.value = instrument.hertz * partial.ratio
    if instrument.drop:
        sine.detune.setValueAtTime(instrument.drop, 0)
        sine.detune.setTargetAtTime(0, 0, _DROP_SECONDS)
    if instrument.vibrato:
        _vibrato(studio, instrument.vibrato).connect(sine.detune)
    sine.start()
    panner.pan.value = partial.pan
    return sine.connect(_envelope(studio, instrument.attack, partial.level, partial.decay)).connect(panner)


def _vibrato(studio: Js, cents: float) -> Js:
    wave = studio.createOscillator()
    wave.frequency.value = _VIBRATO_HERTZ
    wave.start()
    return wave.connect(_envelope(studio, _VIBRATO_ONSET, cents, decay=10))


def _breathe(studio: Js, instrument: Instrument, noise: Noise) -> Js:
    seconds = min(instrument.seconds, instrument.attack + _DECAYS_TO_SILENCE * noise.decay)
    frames = round(seconds * studio.sampleRate)
    hiss = studio.createBuffer(_STEREO, frames, studio.sampleRate)
    for channel in range(_STEREO):
        # Random bytes are white noise from −128 to 127, made with no loop in Python.
        hiss.getChannelData(channel).set(window.Int8Array.new(to_js(Random(channel).randbytes(frames))))
    source, muffle = studio.createBufferSource(), studio.createBiquadFilter()
    source.buffer = hiss
    source.start()
    muffle.frequency.setValueAtTime(noise.bright, 0)
    muffle.frequency.exponentialRampToValueAtTime(noise.dark, seconds)
    return source.connect(muffle).connect(_envelope(studio, instrument.attack, noise.level / 128, noise.decay))


def _envelope(studio: Js, attack: float, level: float, decay: float) -> Js:
    envelope = studio.createGain()
    envelope.gain.setValueAtTime(0, 0)
    envelope.gain.linearRampToValueAtTime(level, attack)
    envelope.gain.setTargetAtTime(0, attack, decay)
    return envelope
