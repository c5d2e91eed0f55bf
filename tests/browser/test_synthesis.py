"""The shipped mixer renders cues and music through OfflineAudioContext, and the waves are measured."""

import cmath
import math
from itertools import combinations
from operator import mul, sub

import pytest

from game.app.sound.cues import Cue
from game.app.sound.notes import hertz
from game.app.sound.tune import Tune
from tests.browser.studio import RATE, open_studio

pytestmark = pytest.mark.slow

SETTLED = 0.3
"""Seconds for the faders and the limiter to come up."""
CLICK = 0.003


@pytest.fixture(scope="module")
def studio(chromium, site_files):
    with open_studio(chromium, site_files) as studio:
        yield studio


@pytest.fixture(scope="module")
def cues(studio):
    """Each cue's left channel, from its start until its echo has died."""
    slots = {cue: 6 if cue in (Cue.VICTORY, Cue.DEFEAT) else 3 for cue in Cue}
    starts = {cue: SETTLED + sum(list(slots.values())[:index]) for index, cue in enumerate(Cue)}
    left, _ = studio.render(SETTLED + sum(slots.values()), [(at, cue.value) for cue, at in starts.items()])
    return {cue: part(left, at, slots[cue]) for cue, at in starts.items()}


@pytest.fixture(scope="module")
def music(studio):
    """An introduction, and the entry of the bass and the theme."""
    return studio.render(20, music_seed=3)


def part(wave, start, seconds):
    return wave[round(start * RATE) : round((start + seconds) * RATE)]


def peak(wave):
    return max(max(wave), -min(wave))


def decibels(wave):
    return 10 * math.log10(sum(map(mul, wave, wave)) / len(wave) + 1e-20)


def sharpest_edge(wave):
    """The peak of the sixth difference, a steep high-pass filter. Soft tones barely pass it, but a jump does."""
    for _ in range(6):
        wave = list(map(sub, wave[1:], wave))
    return peak(wave) / 2**6


def strength(wave, frequency):
    turn = -2j * math.pi * frequency / RATE
    return abs(sum(wave[frame] * cmath.exp(turn * frame) for frame in range(0, len(wave), 8)))


def fingerprint(wave):
    """How strong each note of four octaves is in each twentieth of the first half second, as a unit vector."""
    strengths = [strength(part(wave, slot / 20, 0.05), hertz(step)) for slot in range(10) for step in range(-10, 18)]
    length = math.hypot(*strengths)
    return [value / length for value in strengths]


def test_every_cue_is_prompt_audible_and_soft(cues):
    for cue, wave in cues.items():
        assert decibels(part(wave, 0, 0.2)) > -35, cue
        assert peak(part(wave, 0, 0.1)) > 0.05, cue
        assert peak(wave) < 0.7, cue


def test_every_cue_is_free_of_clicks_and_dies_away(cues):
    for cue, wave in cues.items():
        assert sharpest_edge(wave) < CLICK, cue
        assert decibels(wave[-RATE // 10 :]) < -70, cue


def test_a_cue_that_is_cut_off_would_count_as_a_click(cues):
    wave = cues[Cue.SELECT]
    assert sharpest_edge([*wave[: wave.index(max(wave))], *[0] * 10]) > CLICK


def test_cues_are_distinct(cues):
    prints = {cue: fingerprint(wave) for cue, wave in cues.items()}
    for first, second in combinations(Cue, 2):
        assert sum(map(mul, prints[first], prints[second])) < 0.8, (first, second)


def test_fast_digs_play_the_tune_in_tune(studio):
    tune, starts = Tune(), [SETTLED + dig / 4 for dig in range(8)]
    left, _ = studio.render(2.5, [(at, "dig") for at in starts])
    for at in starts:
        wave, pitch = part(left, at, 0.2), hertz(tune.notes(Cue.DIG)[0].step)
        assert max(range(-12, 13), key=lambda semitones: strength(wave, pitch * 2 ** (semitones / 12))) == 0


@pytest.mark.parametrize(("moves", "ending"), [(["flood"], "defeat"), (["dig", "flag", "flood", "defuse"], "victory")])
def test_twenty_moves_a_second_over_music_do_not_clip(studio, moves, ending):
    burst = [(SETTLED + move / 20, moves[move % len(moves)]) for move in range(40)]
    for wave in studio.render(4, [*burst, (SETTLED + 2, ending)], music_seed=1):
        assert 0.3 < peak(wave) < 0.95
        assert sharpest_edge(wave) < 2 * CLICK


def test_music_is_audible_throughout_and_leaves_room_for_cues(music):
    levels = [decibels(part(music[0], half / 2, 0.5)) for half in range(2, 40)]
    assert -40 < min(levels) < max(levels) < -18


def test_music_is_stereo_and_free_of_clicks(music):
    left, right = music
    assert decibels(list(map(sub, left, right))) > -40
    assert max(sharpest_edge(left), sharpest_edge(right)) < CLICK / 5


def test_each_volume_governs_its_own_sound(studio):
    def level(volumes, **sound):
        return decibels(studio.render(1.5, volumes=volumes, **sound)[0])

    flag = [(0.5, "flag")]
    assert 7 < level((100, 0), cues=flag) - level((50, 100), cues=flag) < 12
    assert level((0, 100), cues=flag) < -120
    assert level((100, 0), music_seed=0) < -120
