from itertools import combinations, pairwise
from random import Random

import pytest

from game.app.sound.harmony import MODES, lead_voices
from game.app.sound.instruments import BASS, BELL, FLUTE, HARP, ORCHESTRA, PAD, PIANO
from game.app.sound.melody import RANGE, compose, ornament
from game.app.sound.music import LOOKAHEAD, Playhead, endless_music
from game.app.sound.notes import OCTAVE, hertz, semitones

PROGRESSIONS = [chords for mode in MODES for chords in mode.verses + mode.bridges]


@pytest.fixture(scope="module", params=range(3))
def twenty_minutes(request):
    bars, seconds = [], 0
    for bar in endless_music(request.param):
        bars.append(bar)
        seconds += bar.seconds
        if seconds > 20 * 60:
            break
    return bars


def melodies():
    rng = Random(0)
    return [
        (chords, metre, compose(rng, chords, metre, centre))
        for chords in PROGRESSIONS
        for metre in (3, 4)
        for centre in range(7, 11)
    ]


def test_no_chord_holds_a_semitone():
    for chord in {chord for chords in PROGRESSIONS for chord in chords}:
        assert all(abs(semitones(a) - semitones(b)) not in (1, 11) for a, b in combinations(chord.tones, 2)), chord


def test_the_pad_moves_smoothly():
    for chords in PROGRESSIONS:
        voicing = lead_voices((-3, 0, 2), chords[0])
        for chord in chords[1:]:
            before, voicing = voicing, lead_voices(voicing, chord)
            assert max(abs(new - old) for new, old in zip(voicing, before, strict=True)) <= 3


def test_a_melody_fits_its_chords_and_comes_home():
    for chords, metre, plain in melodies():
        melody = ornament(Random(0), plain, chords)
        for chord, tones in zip(chords, melody, strict=True):
            assert all(tone.step in RANGE and not chord.rubs(tone.step) for tone in tones)
            assert all(tone.step % OCTAVE in chord.tones for tone in tones if tone.beat == 0 or tone.beats > 1)
            assert all(first.beat + first.beats <= second.beat for first, second in pairwise(tones))
            assert tones[-1].beat + tones[-1].beats <= metre
        assert melody[-1][-1].step % OCTAVE == chords[-1].root


def test_melodies_move_mostly_by_step_and_never_by_more_than_a_sixth():
    lines = [[tone.step for bar in melody for tone in bar] for _, _, melody in melodies()]
    moves = [abs(second - first) for line in lines for first, second in pairwise(line)]
    assert moves.count(1) > len(moves) / 2
    assert max(moves) <= 5


def test_a_verse_restates_its_motif():
    verses = [melody for chords, _, melody in melodies() if chords[:2] == chords[4:6]]
    assert verses
    assert all(melody[:2] == melody[4:6] for melody in verses)


def test_ornaments_add_notes_and_keep_the_theme():
    added = 0
    for chords, _, melody in melodies():
        for plain, varied in zip(melody, ornament(Random(0), melody, chords), strict=True):
            assert {(tone.beat, tone.step) for tone in plain} <= {(tone.beat, tone.step) for tone in varied}
            added += len(varied) - len(plain)
    assert added > 100


def test_the_music_has_several_voices_and_changes_its_texture(twenty_minutes):
    textures = {frozenset(note.instrument for note in bar.notes) for bar in twenty_minutes}
    assert frozenset().union(*textures) == {PAD, BASS, HARP, PIANO, FLUTE, BELL} <= set(ORCHESTRA)
    assert len(textures) >= 10


def test_no_sixteen_bars_come_twice(twenty_minutes):
    bars = [frozenset((note.instrument, note.step) for note in bar.notes) for bar in twenty_minutes]
    chunks = [tuple(bars[first : first + 16]) for first in range(len(bars) - 16)]
    assert len(set(chunks)) == len(chunks)


def test_there_is_no_gap_and_no_note_rubs(twenty_minutes):
    for bar in twenty_minutes:
        assert any(note.at < 0.02 and note.length > 0.7 * bar.seconds for note in bar.notes)
        assert all(note.at < bar.seconds and not bar.chord.rubs(note.step) for note in bar.notes)


def test_no_held_note_outlasts_its_sample(twenty_minutes):
    for note in (note for bar in twenty_minutes for note in bar.notes if note.instrument in (PAD, FLUTE)):
        assert note.length * hertz(note.step) / note.instrument.hertz < note.instrument.seconds


def test_a_seed_gives_its_own_music():
    assert next(endless_music(1)) == next(endless_music(1)) != next(endless_music(2))


def schedule(times):
    playhead = Playhead(endless_music(0))
    return [(now, note) for now in times for note in playhead.due(now)]


def test_notes_are_scheduled_ahead_in_order():
    scheduled = schedule([tick / 4 for tick in range(2000)])
    assert all(now < note.at < now + LOOKAHEAD for now, note in scheduled)
    assert all(first.at <= second.at for (_, first), (_, second) in pairwise(scheduled))


def test_a_busy_page_does_not_move_a_note():
    steady, stalling = [tick / 4 for tick in range(401)], [tick * 2.5 for tick in range(41)]
    assert [note for _, note in schedule(stalling)] == [note for _, note in schedule(steady)]


def test_after_a_long_gap_the_music_goes_on_with_no_rush_of_missed_notes():
    interrupted = schedule([0, 600])
    assert all(note.at > now for now, note in interrupted)
    assert any(now == 600 for now, _ in interrupted)
    assert [note.step for _, note in interrupted] == [note.step for _, note in schedule(range(20))][: len(interrupted)]
