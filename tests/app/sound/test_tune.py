from itertools import pairwise

import pytest

from game.app.sound.cues import Cue
from game.app.sound.instruments import ORCHESTRA
from game.app.sound.notes import OCTAVE, PENTATONIC, A, D, hertz
from game.app.sound.tune import Tune


def test_pitches_are_in_concert_tuning():
    assert [round(hertz(step), 1) for step in (D, A, A + OCTAVE, D - OCTAVE)] == [293.7, 440, 880, 146.8]


@pytest.mark.parametrize("cue", Cue)
def test_a_cue_is_pentatonic_however_often_it_comes(cue):
    tune = Tune()
    notes = [note for _ in range(100) for note in tune.notes(cue)]
    assert {note.step % OCTAVE for note in notes} <= set(PENTATONIC)
    assert all(note.instrument in ORCHESTRA for note in notes)


def test_no_two_cues_are_alike():
    assert len({tuple((note.instrument, note.step) for note in Tune().notes(cue)) for cue in Cue}) == len(Cue)


def test_digs_walk_a_singable_melody():
    tune = Tune()
    steps = [tune.notes(Cue.DIG)[0].step for _ in range(200)]
    assert all(1 <= abs(second - first) <= 4 for first, second in pairwise(steps))
    assert all(steps[period:] != steps[:-period] for period in range(1, 64))


def test_a_flood_takes_its_turn_in_the_melody_and_a_flag_does_not():
    digs, mixed = Tune(), Tune()
    expected = [digs.notes(Cue.DIG)[0] for _ in range(3)]
    first, flood, _, third = (mixed.notes(cue)[0] for cue in (Cue.DIG, Cue.FLOOD, Cue.FLAG, Cue.DIG))
    assert [first, flood, third] == expected


@pytest.mark.parametrize("ending", [Cue.VICTORY, Cue.DEFEAT])
def test_the_melody_begins_again_after_a_game(ending):
    tune = Tune()
    first = tune.notes(Cue.DIG)
    tune.notes(ending)
    assert tune.notes(Cue.DIG) == first
