from hypothesis import given
from hypothesis import strategies as st

from game.app.replay.playback import Playback
from game.app.replay.replay_clock import LONGEST_WAIT_MS
from game.engine.grid import Grid
from game.engine.rules import CLASSIC_RULES
from game.engine.setup import Setup
from game.engine.source import Source, SourceKind
from game.engine.tilings.square import SQUARE
from tests.app.replay.games import fumbled, recorded, records
from tests.drawings import FENCE

WIN = "d0 f3 d4 d5"


def seen(game):
    return [(game.states[cell], game.flags_around[cell], cell == game.start) for cell in game.grid.cells]


def check_seeks(record, counts):
    """Each lands in the game's own state, and a view that repaints only the cells it is told of stays true."""
    playback = Playback(record)
    view = seen(playback.game)

    def paint(cells):
        now = seen(playback.game)
        for cell in cells:
            view[cell] = now[cell]

    playback.jumped.connect(paint)
    for count in counts:
        playback.seek(count)
        expected = record.replay(max(0, count))
        assert vars(playback.game) == vars(expected)
        assert view == seen(expected)


@given(records(), st.lists(st.integers(-2, 60), max_size=6))
def test_any_scrubbing_lands_in_the_state_of_the_game(record, counts):
    check_seeks(record, counts)


def test_a_long_game_winds_across_its_bookmarks():
    record = fumbled(Setup(CLASSIC_RULES, Grid(SQUARE, 50, 30), 330), seed=1, care=1)
    assert len(record.moves) > 650
    check_seeks(record, [199, 200, 201, 200, 199, 650, 401, 400, 399, 0, 620, 10_000, 5, 10_000])


@given(records())
def test_playing_ends_in_exactly_the_state_of_the_game(record):
    playback, now = Playback(record), 0
    playback.play(now)
    while playback.playing:
        playback.tick(now := now + 700)
    assert vars(playback.game) == vars(record.replay())
    assert playback.elapsed == record.moves[-1].at


def test_moves_come_at_their_own_times_and_the_speed_scales_them():
    playback = Playback(recorded(FENCE, WIN))
    playback.seek(1)
    playback.play(5000)
    playback.tick(5999)
    assert playback.count == 1
    playback.tick(6000)
    assert playback.count == 2
    playback.change_speed()
    playback.tick(6500)
    assert (playback.count, playback.elapsed) == (3, 2000)
    playback.pause()
    playback.tick(99_000)
    assert playback.count == 3


def test_a_long_think_is_cut_short_and_the_end_plays_from_the_start():
    playback = Playback(recorded(FENCE, WIN, pace=600_000))
    playback.seek(3)
    playback.play(0)
    playback.tick(LONGEST_WAIT_MS + 1)
    assert (playback.count, playback.playing) == (4, False)
    playback.play(0)
    assert (playback.count, playback.playing) == (0, True)


@given(records(), st.integers(0, 60))
def test_taking_over_gives_an_unfinished_game_that_looks_the_same(record, count):
    playback = Playback(record)
    playback.seek(count)
    game = playback.taken_over().replay()
    assert not game.over
    assert game.states == record.replay(min(count, len(record.moves) - 1)).states


def test_a_game_taken_over_is_assisted_and_still_the_daily_or_the_challenge():
    playback = Playback(recorded(FENCE, WIN, source=Source(SourceKind.DAILY, "2027-01-15", 5)))
    playback.seek(2)
    taken = playback.taken_over()
    assert (taken.source, taken.assisted) == (Source(SourceKind.DAILY, "2027-01-15", 5, seen=True), True)
    assert taken.elapsed == 1000
