"""The music: an endless run of short pieces, each with its own mode, metre, pace and theme, composed as it plays."""

from collections.abc import Iterator
from enum import Flag, auto
from random import Random
from typing import NamedTuple

from game.app.sound.harmony import MODES, Chord, Mode, Progression, Voicing, lead_voices, nearest, steps_of
from game.app.sound.instruments import BASS, BELL, FLUTE, HARP, PAD, PIANO, Instrument
from game.app.sound.melody import Melody, Tone, compose, ornament
from game.app.sound.notes import F_SHARP, OCTAVE, A, D, E, Note

_BASS_RANGE = range(E - 2 * OCTAVE, F_SHARP - OCTAVE)
_HARP_RANGE = range(F_SHARP - OCTAVE, 2 * OCTAVE)
_CHIME_RANGE = range(A + OCTAVE, A + 2 * OCTAVE)
_LEAD_LEVELS = {PIANO: 0.2, FLUTE: 0.15, BELL: 0.17}

# A bar of broken chord in quavers, for each metre: a digit counts up the chord's tones, and “.” lets them ring.
_STILL_FIGURES = {3: ("0.2.3.", "0.23..", "02..3."), 4: ("0.2.3.2.", "0..2..3.", "023...2.", "0.23.4..")}
_FLOWING_FIGURES = {3: ("023432", "02324.", "013.21"), 4: ("0234.32.", "02324232", "0123.213", "023.1342")}
LOOKAHEAD = 3.0
"""Seconds of music that are in the audio thread's hands."""
_LEAD_IN = 0.1


class Bar(NamedTuple):
    seconds: float
    chord: Chord
    notes: list[Note]
    """In order of time."""


class _Parts(Flag):
    PAD = auto()
    BASS = auto()
    STILL_HARP = auto()
    FLOWING_HARP = auto()
    CHIMES = auto()


class _Section(NamedTuple):
    chords: Progression
    parts: _Parts
    loudness: float
    melody: Melody | None = None
    lead: Instrument = PIANO
    slowing: float = 0
    """How much longer each bar is than the one before, as a share of the first."""


def endless_music(seed: int) -> Iterator[Bar]:
    """Bars without end. Every mode is heard before any returns, and never twice running."""
    rng, modes = Random(seed), list(MODES)
    while True:
        for mode in modes:
            yield from _Piece(rng, mode).bars()
        last = modes.pop()
        rng.shuffle(modes)
        modes.insert(rng.randint(1, len(modes)), last)


class _Piece:
    def __init__(self, rng: Random, mode: Mode) -> None:
        self._rng, self._mode = rng, mode
        self._metre = rng.choice((3, 4, 4))
        self._beat = 60 / rng.uniform(66, 80)
        self._voicing: Voicing = (A - OCTAVE, D, F_SHARP)

    def bars(self) -> Iterator[Bar]:
        for section in self._form():
            figures = _FLOWING_FIGURES if _Parts.FLOWING_HARP in section.parts else _STILL_FIGURES
            figure, turn = self._rng.sample(figures[self._metre], 2)
            for index, chord in enumerate(section.chords):
                notes = list(self._accompany(chord, section.parts, turn if index % 4 == 3 else figure, index))
                if section.melody:
                    notes += self._sing(section.melody[index], section.lead)
                # Each four bars swell and sink, as a breath does.
                loudness = section.loudness * (0.92, 1, 1.05, 0.9)[index % 4]
                beat = self._beat * (1 + section.slowing * index)
                played = sorted([self._perform(note, beat, loudness) for note in notes], key=lambda note: note.at)
                yield Bar(self._metre * beat, chord, played)

    def _form(self) -> Iterator[_Section]:
        """A song's form: the theme twice, a bridge, a breather, the theme in full, and a slowing close."""
        rng, metre = self._rng, self._metre
        verse, other_verse = rng.sample(self._mode.verses, 2)
        bridge = rng.choice(self._mode.bridges)
        first, second = rng.choice(((PIANO, FLUTE), (PIANO, BELL), (FLUTE, PIANO), (BELL, PIANO)))
        still, flowing = _Parts.PAD | _Parts.STILL_HARP, _Parts.PAD | _Parts.BASS | _Parts.FLOWING_HARP
        yield _Section(verse[:4], still, 0.85)
        theme = compose(rng, verse, metre, rng.randint(7, 8))
        yield _Section(verse, rng.choice((still, _Parts.STILL_HARP)) | _Parts.BASS, 0.9, theme, first)
        yield _Section(verse, rng.choice((still | _Parts.BASS, flowing)), 0.95, ornament(rng, theme, verse), first)
        yield _Section(bridge, flowing, 1, compose(rng, bridge, metre, rng.randint(8, 10)), second)
        breather = rng.choice((_Parts.PAD | _Parts.BASS, _Parts.FLOWING_HARP | _Parts.BASS, still))
        yield _Section(other_verse[: rng.choice((4, 8))], breather | _Parts.CHIMES, 0.85)
        yield _Section(verse, flowing | _Parts.CHIMES, 1, ornament(rng, theme, verse), rng.choice((first, second)))
        yield _Section(verse[4:], _Parts.PAD | _Parts.BASS, 0.8, theme[4:], first, slowing=0.05)
        yield _Section(verse[-1:], _Parts.PAD | _Parts.CHIMES, 0.75)

    def _accompany(self, chord: Chord, parts: _Parts, figure: str, index: int) -> Iterator[Note]:
        """One bar's notes, timed in beats. Each is damped at the bar line, before it can blur the next chord."""
        metre = self._metre
        if _Parts.PAD in parts:
            self._voicing = lead_voices(self._voicing, chord)
            yield from (Note(PAD, step, 0.045, 0, metre) for step in self._voicing)
        if _Parts.BASS in parts:
            low = nearest((chord.third if chord.inverted else chord.root,), 0, _BASS_RANGE)
            walks = _Parts.FLOWING_HARP in parts and index % 2 == 1
            yield Note(BASS, low, 0.12, 0, metre - 1 if walks else metre)
            if walks:
                yield Note(BASS, nearest((chord.fifth,), low, _BASS_RANGE), 0.08, metre - 1, 1)
        if parts & (_Parts.STILL_HARP | _Parts.FLOWING_HARP):
            strings = steps_of(chord.triad, _HARP_RANGE)
            for quaver, sign in enumerate(figure):
                if sign != ".":
                    yield Note(HARP, strings[int(sign)], 0.065 if quaver % 2 else 0.08, quaver / 2, metre - quaver / 2)
        if _Parts.CHIMES in parts and (index % 4 == 3 or self._rng.random() < 0.6):
            chimes = self._rng.sample(steps_of(chord.tones, _CHIME_RANGE), self._rng.randint(1, 3))
            for order, step in enumerate(sorted(chimes, reverse=True)):
                yield Note(BELL, step, 0.05 - 0.01 * order, 1 + order / 2, metre - 1 - order / 2)

    def _sing(self, tones: list[Tone], lead: Instrument) -> list[Note]:
        level = _LEAD_LEVELS[lead]
        return [Note(lead, step, level if beats >= 1 else 0.8 * level, beat, beats) for beat, beats, step in tones]

    def _perform(self, note: Note, beat: float, loudness: float) -> Note:
        """From beats to seconds, with a player's slight unevenness of touch and time."""
        level = note.level * loudness * self._rng.uniform(0.88, 1.08)
        at = note.at * beat + self._rng.uniform(0, 0.016)
        return Note(note.instrument, note.step, level, at, note.length and note.length * beat)


class Playhead:
    """Feeds the score to the audio clock a little ahead of time, so that a busy page does not make it stumble."""

    def __init__(self, bars: Iterator[Bar]) -> None:
        self._notes = _end_to_end(bars)
        self._next = next(self._notes)
        self._origin: float | None = None

    def due(self, now: float) -> list[Note]:
        """The notes to schedule at `now`, timed on the same clock. After a gap the music goes on where it left off."""
        if self._origin is None or self._origin + self._next.at < now:
            self._origin = now + _LEAD_IN - self._next.at
        notes = []
        while (at := self._origin + self._next.at) < now + LOOKAHEAD:
            notes.append(self._next._replace(at=at))
            self._next = next(self._notes)
        return notes


def _end_to_end(bars: Iterator[Bar]) -> Iterator[Note]:
    start = 0.0
    for bar in bars:
        yield from (note._replace(at=start + note.at) for note in bar.notes)
        start += bar.seconds
