"""Every format gives the same game."""

from itertools import pairwise

import ms_toollib
import pytest

from game.engine.moves import Action, Move, Status
from game.engine.record import Clicks
from game.formats.recordings.recording import read_recording
from tests.drawings import FENCE, laid
from tests.formats.recordings.samples import WIN, read, sample
from tests.formats.recordings.writers import KINDS, write_replay
from tests.words import refused

every_kind = pytest.mark.parametrize("kind", KINDS)


@every_kind
def test_a_won_game(kind):
    recording = read(sample(kind))
    record = recording.record
    assert (recording.format, recording.player, recording.won, recording.time_ms) == (kind[:3], "Player", True, 1500)
    assert (record.setup, record.layout) == laid(FENCE)
    assert record.moves == (Move(Action.DIG, 0, 0), Move(Action.FLAG, 3, 500), Move(Action.DIG, 5, 1500))
    assert (record.source.seen, record.elapsed, record.clicks) == (True, 1500, Clicks(2, 1, 1))
    assert record.replay().status is Status.WON
    assert recording.record.path[1:3] == [(0, 0.5, 0.5), (250, 2.5, 1.5)]
    assert list(recording.record.path)[-1] == (1500, 5.5, 0.5)


@every_kind
@pytest.mark.parametrize(
    ("clicks", "status", "start", "lefts"),
    [
        ([(0, "left", 0), (90_000, "left", 9), (90_000, "left", 5)], Status.LOST, 0, 2),
        ([(0, "left", 3)], Status.LOST, None, 1),
        ([(0, "left", 1), (90_000, "move", None)], Status.PLAYING, 1, 1),
        ([(0, "left", None)], Status.READY, None, 0),
    ],
)
def test_lost_and_unfinished_games(kind, clicks, status, start, lefts):
    recording = read(write_replay(kind, FENCE, clicks))
    record = recording.record
    assert (recording.won, recording.time_ms) == (False, clicks[-1][0])
    assert (record.replay().status, record.layout.start, record.clicks.left) == (status, start, lefts)


@every_kind
@pytest.mark.parametrize(("width", "height", "mines"), [(8, 8, 10), (16, 16, 40), (30, 16, 99), (100, 40, 300)])
def test_each_level_begun_at_its_far_corner(kind, width, height, mines):
    cells = "*" * mines + "." * (width * height - mines - 1) + "S"
    drawing = " ".join(cells[at : at + width] for at in range(0, len(cells), width))
    recording = read(write_replay(kind, drawing, [(0, "left", len(cells) - 1)]))
    assert (recording.record.layout, recording.won) == (laid(drawing)[1], True)


@every_kind
@pytest.mark.parametrize(
    ("player", "shown"),
    [
        ("Zoë 王: <b>".encode(), "Zoë 王: <b>"),
        (b"Zo\xeb", ""),
        ("王小明".encode("gbk"), ""),
        ("王\u3000明".encode(), "王 明"),
        (("a" + "王" * 80).encode(), "a" + "王" * 59),
        ("a\x1b\u202eb".encode(), "ab"),
        (b"x" * 250, "x" * 60),
        (b"", ""),
    ],
)
def test_any_name_opens(kind, player, shown):
    assert read(sample(kind, player=player)).player == shown


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "avf"])
def test_flags_from_before_the_recording(kind):
    record = read(write_replay(kind, FENCE, [(0, "pf", 9), *WIN])).record
    assert (record.moves[0], record.clicks) == (Move(Action.FLAG, 9, 0), Clicks(2, 2, 1))


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "evf2"])
def test_the_setting_for_question_marks_is_read(kind):
    clicks = [(0, "left", 0), *[(10, "right", 3)] * 3]
    games = [read(write_replay(kind, FENCE, clicks, question_marks=marks)).record.replay() for marks in (False, True)]
    assert [game.flags for game in games] == [{3}, set()]


def test_the_clock_starts_at_the_first_dig_and_never_runs_backwards():
    clicks = [(0, "right", 3), (400, "lc", 0), (500, "lr", 0), (900, "right", 9), (800, "left", 5)]
    recording = read(write_replay("evf3", FENCE, clicks))
    assert [move.at for move in recording.record.moves] == [0, 0, 400, 400]
    assert [at for at, _, _ in recording.record.path] == [0] * 4 + [400] * 4


def test_a_stated_time_that_is_too_short_gives_way_to_the_moves():
    assert read(sample("avf", time_ms=200)).time_ms == 1500


@pytest.mark.parametrize(
    ("new", "old"),
    [
        (b"RealTime: 1.00\rSkin: 3.1\r", b""),
        (b"T2.50]", b"T2,50]"),
        (b"|B", b"B"),
        (b"B2T", b"B2/2T"),
        (b"\x11\x12", b"[\0"),
    ],
)
def test_the_ways_of_other_arbiters(new, old):
    data = sample("avf")
    assert new in data
    assert read(data.replace(new, old))[:5] == read(data)[:5]


RILIAN_WIN = [(0, "left", 0), (900, "lc rc rr lr", 5)]


def old_avf(clicks, result=b"B2T"):
    return bytes([44]) + write_replay("avf", FENCE, clicks)[1:].replace(b"B2T", result)


@every_kind
def test_a_stated_win_is_reached_with_rilian_clicks_if_it_needs_them(kind):
    assert read(write_replay(kind, FENCE, RILIAN_WIN, end="won")).won
    assert not read(write_replay(kind, FENCE, RILIAN_WIN)).won


def test_an_old_arbiter_had_rilian_clicks_unless_its_stated_win_denies_it():
    assert read(old_avf(RILIAN_WIN)).won
    on_a_mine = [(0, "left", 0), (500, "lc rc rr lr", 3), (900, "left", 5)]
    assert read(old_avf(on_a_mine, b"B2/1T")).record.replay().status is Status.LOST
    assert read(old_avf(on_a_mine, b"B2/2T")).won


@pytest.mark.parametrize("kind", ["rmv1", "rmv2"])
def test_the_cells_that_an_rmv_says_opened_are_opened_whatever_its_client_did(kind):
    """In this one the left button alone chords, and a flood takes flags away."""
    clicks = [(0, "left", 0), (100, "left", 4), (200, "right", 3), (300, "right", 9), (400, "right", 23)]
    clicks += [(900, "left", 4), *[(900, "op", cell) for cell in (10, 16, 22, 5, 11, 17, 23)]]
    recording = read(write_replay(kind, FENCE, clicks, end="won"))
    assert recording.record.replay().status is Status.WON
    assert recording.record.moves[5:] == (
        Move(Action.DIG, 5, 900),
        Move(Action.FLAG, 23, 900),
        Move(Action.DIG, 23, 900),
    )


def test_so_is_the_mine_that_ended_it():
    clicks = [(0, "left", 0), (500, "left", 8), (500, "op", 9), (500, "op", 3)]
    assert read(write_replay("rmv2", FENCE, clicks, end="lost")).record.moves[1:] == (Move(Action.DIG, 9, 500),)


@every_kind
@pytest.mark.parametrize("last", [4, 3], ids=["unfinished", "lost"])
def test_a_stated_win_that_the_moves_do_not_reach_is_named(kind, last):
    with refused("moves disagree: it says that the game was won"):
        read(write_replay(kind, FENCE, [(0, "left", 0), (500, "left", last)], end="won"))


def test_a_stated_loss_and_the_win_of_an_old_arbiter_are_checked_too():
    with refused("it says that the game was lost"):
        read(sample("rmv1", end="lost"))
    with refused("it says that the game was won"):
        read(old_avf(WIN[:-1], b"B2/2T"))


def test_short_moves_of_rmv():
    ending = b"\x11" + (1500).to_bytes(3)
    pointer = read(sample("rmv2").replace(ending, b"\x1c\x05\x84\x1c\xff\x4c" + ending)).record.path
    assert pointer[-3:] == [(1500, 5.5, 0.5), (1505, 5.0, 0.75), (1760, 5.25, 0.5)]


def test_other_events_of_evf_only_take_time():
    first = b"\0\0\2\0\0\x08\0\x08\3\0\0\0\0\0"
    others = b"\x52\1" + b"\x64\2\1\1" + b"\xc8\3\x27\x10" + bytes(8) + b"\xc9\4\x27\x10text\0"
    recording = read(sample("evf4").replace(first, b"\0\1name\0" + first[2:] + others))
    assert [move.at for move in recording.record.moves] == [0, 510, 1510]


@every_kind
def test_ms_toollib_reads_the_samples_alike_and_what_it_writes_is_read(kind):
    data = sample(kind)
    ours = read(data)
    theirs = getattr(ms_toollib, f"{kind[:3].title()}Video")(raw_data=list(data))
    theirs.parse()
    theirs.analyse()
    theirs.current_time = 999
    assert (theirs.left, theirs.right, theirs.double) == ours.record.clicks
    assert (theirs.is_completed, theirs.rtime_ms) == (True, ours.time_ms)
    theirs.generate_evf_v4_raw_data()
    assert read(bytes(theirs.raw_data))[1:5] == ours[1:5]


@every_kind
def test_a_long_game_is_read_in_steps(kind):
    clicks = [(0, "left", 0), *[(10, "right", 3)] * 1200]
    progress = list(read_recording(write_replay(kind, FENCE, clicks)))
    assert len(progress) > 30
    assert all(0 <= after - before < 0.05 for before, after in pairwise([0, *progress, 1]))
