"""Melodies: a motif, its answer, the motif again and a cadence, each bent to the chords beneath it."""

from itertools import pairwise
from random import Random
from typing import NamedTuple

from game.app.sound.harmony import Chord, Progression, nearest
from game.app.sound.notes import OCTAVE, B, G

RANGE = range(G, OCTAVE + B + 1)
"""Above the accompaniment, where a tune stands clear."""

# Two bars in quavers, for each metre: “x” strikes a note, “-” holds it and “.” rests.
_MOTIFS = {
    3: ("x--xx- x---x-", "x-x-x- x--xx-", "..x-xx x---x-", "x---xx x-x---", "x-xxx- x-----", "..xxxx x--xx-"),
    4: (
        "x--xx-x- x-----x-",
        "..x-x-xx x---x---",
        "x-xxx--- x-x-x---",
        "x---..xx x--xx---",
        "x--x--x- x-----..",
        "..xxx-x- x--x--x-",
    ),
}
_CLOSES = {
    3: ("x-x-x- x---..", "x--xx- x---..", "x---xx x---.."),
    4: ("x-x-x-x- x-----..", "x--xx--- x-----..", "x---x-xx x---....", "..x-x-x- x-----.."),
}
_SHAPES = ((1, 1, 1, -1, -1, -1), (-1, -1, 2, -1, -1, 1), (2, -1, 1, 1, -1, -2), (3, -1, -1, -1, 1, 1), (-1, 1, 2, -1))


class Tone(NamedTuple):
    beat: float
    """From the start of its bar."""
    beats: float
    step: int


Melody = list[list[Tone]]
"""The tones of each bar."""


def compose(rng: Random, chords: Progression, metre: int, centre: int) -> Melody:
    """Eight bars that begin near the step `centre` and end on the last chord's root."""
    motif, shape = rng.choice(_MOTIFS[metre]), rng.choice(_SHAPES)
    call = _motif(motif, shape, chords[:2], centre)
    answer = _close(rng.choice(_CLOSES[metre]), chords[2:4], call[-1][-1].step, chords[3].triad[1:], centre + 2)
    recall = _motif(motif, shape, chords[4:6], centre)
    cadence = _close(rng.choice(_CLOSES[metre]), chords[6:], recall[-1][-1].step, (chords[7].root,), centre)
    return call + answer + recall + cadence


def ornament(rng: Random, melody: Melody, chords: Progression) -> Melody:
    """The same melody, with passing notes across some of its thirds."""
    varied: Melody = [[] for _ in melody]
    tones = [(bar, tone) for bar, tones in enumerate(melody) for tone in tones]
    for (bar, tone), (_, following) in pairwise([*tones, tones[-1]]):
        between = (tone.step + following.step) // 2
        passes = abs(following.step - tone.step) == 2 and tone.beats >= 1 and not chords[bar].rubs(between)
        if passes and rng.random() < 0.75:
            varied[bar] += [tone._replace(beats=tone.beats - 0.5), Tone(tone.beat + tone.beats - 0.5, 0.5, between)]
        else:
            varied[bar].append(tone)
    return varied


def _motif(rhythm: str, shape: tuple[int, ...], chords: Progression, centre: int) -> Melody:
    melody: Melody = []
    step, struck = centre, 0
    for bar, chord in zip(rhythm.split(), chords, strict=True):
        melody.append([])
        for beat, beats in _timings(bar):
            move = shape[(struck - 1) % len(shape)] if struck else 0
            step, struck = _fit(step, move, chord, stressed=not struck or not beat or beats > 1), struck + 1
            melody[-1].append(Tone(beat, beats, step))
    return melody


def _close(rhythm: str, chords: Progression, step: int, degrees: tuple[int, ...], centre: int) -> Melody:
    """A bar that runs from `step` towards one of `degrees`, and a bar that rests on it."""
    run, rest = map(_timings, rhythm.split())
    goal = nearest(degrees, centre, RANGE)
    side = 1 if step >= goal else -1
    tones = []
    for index, (beat, beats) in enumerate(run):
        on_course = goal + side * (len(run) - index)
        move = max(-2, min(2, on_course - step)) or -side
        step = _fit(step, move, chords[0], stressed=not beat or beats > 1)
        tones.append(Tone(beat, beats, step))
    return [tones, [Tone(*rest[0], goal)]]


def _fit(step: int, move: int, chord: Chord, stressed: bool) -> int:
    """The step nearest to a move that suits the chord: one of its tones if stressed, else any that does not rub."""
    suitable = [to for to in RANGE if (to % OCTAVE in chord.tones if stressed else not chord.rubs(to))]
    return min(suitable, key=lambda to: (move != 0 and to == step, abs(to - step - move), abs(to - step)))


def _timings(bar: str) -> list[tuple[float, float]]:
    """The beat and the length in beats of each note."""
    timings = []
    for quaver, sign in enumerate(bar):
        if sign == "x":
            after = bar[quaver + 1 :]
            timings.append((quaver / 2, (1 + len(after) - len(after.lstrip("-"))) / 2))
    return timings
