from dataclasses import replace
from random import Random

import pytest

from game.engine.errors import BadInput
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.moves import Status
from game.engine.record import Record
from game.engine.rules import CLASSIC_RULES
from game.engine.setup import Mistakes, Setup
from game.engine.source import Source, SourceKind
from game.engine.tilings.square import SQUARE
from game.formats.recordings.evf_writer import write_evf
from tests.app.rig import Rig
from tests.app.storage.devices import won
from tests.drawings import FENCE
from tests.formats.recordings.samples import read, sample
from tests.formats.recordings.writers import KINDS
from tests.toollib import parsed_evf, played_evf

GRID = Grid(SQUARE, 8, 6)


def careless_game(seed, mistakes=Mistakes.FATAL):
    """With early flags, wrong flags, idle clicks, long pauses and a wandering mouse. Gives the rig at its end."""
    rng, rig = Random(seed), Rig()
    layout = Layout(GRID, frozenset(rng.sample(GRID.cells, 7)))
    setup = Setup(CLASSIC_RULES, GRID, 7, mistakes=mistakes)
    rig.app.launcher.launch(Record(setup, layout, source=Source(SourceKind.SHARED, seen=True)))
    rig.flag(*sorted(layout.mines)[: seed % 3])
    rig.time += 700
    rig.dig(layout.best_start)
    while not rig.game.over:
        rig.time += rng.choice((10, 200, 200, 900, 70_000))
        rig.session.trace.note_place((rng.uniform(-2, 10), rng.uniform(-2, 8)))
        cell = rng.choice(GRID.cells)
        is_careful = rng.random() > 0.1 * (seed % 2)
        flags = rig.game.is_mine(cell) != rig.game.is_flagged(cell) if is_careful else rng.random() < 0.5
        rig.flag(cell) if flags else rig.dig(cell)
    return rig


def test_ms_toollib_plays_won_and_lost_games_to_the_same_result_time_3bv_and_clicks():
    ends = set()
    for seed in range(24):
        rig = careless_game(seed)
        score, video = rig.summary.score, played_evf(write_evf(rig.session.record()))
        assert (video.is_completed, video.rtime_ms, video.bbbv) == (score.won, score.time, score.bbbv)
        assert (video.bbbv_solved, video.cl) == (score.solved, sum(score.clicks))
        ends.add(score.won)
    assert ends == {True, False}


@pytest.mark.parametrize("mistakes", [Mistakes.COUNTED, Mistakes.STRICT])
def test_a_game_that_outlived_its_mistakes_is_won_elsewhere_too_but_not_fairly(mistakes):
    rig = Rig().open(FENCE, mistakes=mistakes)
    rig.dig(0)
    rig.wait(400)
    rig.dig(3, 5)
    data = write_evf(replace(rig.session.record(), source=Source()))
    video = played_evf(data)
    assert (rig.game.mistakes, video.is_completed, video.rtime_ms, parsed_evf(data).is_fair) == (1, True, 400, False)


def test_a_file_opens_here_again_with_its_moves_and_its_path():
    record = careless_game(6).session.record()
    again = read(write_evf(record)).record
    assert [move[:2] for move in again.moves] == [move[:2] for move in record.moves]
    on_field = {(at, x, y) for at, x, y in record.path if 0 <= x < 8 and 0 <= y < 6 and at < record.elapsed}
    assert on_field
    assert on_field <= set(again.path)


@pytest.mark.parametrize("kind", KINDS)
def test_an_imported_replay_keeps_its_player_time_and_clicks_and_is_not_vouched_for(kind):
    recording = read(sample(kind, mode=5, time_ms=1520))
    video = played_evf(data := write_evf(recording.record, recording))
    assert (video.is_completed, video.rtime_ms, video.player_identifier) == (True, 1520, "Player")
    assert (video.left, video.right, video.double) == recording.record.clicks
    assert (video.mode, parsed_evf(data).is_fair) == (0 if kind == "avf" else 5, False)
    assert video.software == f"Fairsweep, from {kind[:3].upper()}"


@pytest.mark.parametrize(
    ("details", "mode", "fair", "official"),
    [
        ({}, 0, True, True),
        ({"fair": True}, 5, True, False),
        ({"assisted": True}, 2, False, False),
        ({"fair": True, "assisted": True}, 5, False, False),
        ({"source": Source(seen=True)}, 1, False, False),
        ({"source": Source(SourceKind.SHARED)}, 1, False, False),
    ],
)
def test_it_says_who_wrote_it_and_how_the_game_was_played_and_has_no_checksum(details, mode, fair, official):
    video = parsed_evf(write_evf(won(9000, **details), ended_at=1_700_000_009_000))
    assert (video.mode, video.is_fair, video.is_official) == (mode, fair, official)
    assert (video.software, video.start_time, list(video.checksum)) == ("Fairsweep", 1_700_000_000_000_000, [])


@pytest.mark.parametrize(("rules", "grid"), [("classic", "hex"), ("hex", "square"), ("extreme", "square")])
def test_other_games_are_refused(rules, grid):
    rig = Rig().open(FENCE, rules, grid)
    rig.dig(0, 3)
    assert rig.game.status is Status.LOST
    with pytest.raises(BadInput, match="evf-only-classic"):
        write_evf(rig.session.record())
