from dataclasses import replace
from itertools import accumulate

from game.app.coach.judgement import Finding
from game.app.replay.commentary import Commentary
from game.app.replay.playback import Playback
from game.engine.marks import MarkKind
from game.engine.moves import Action, Move
from game.engine.setup import Limit
from tests.app.replay.games import recorded
from tests.app.rig import Rig
from tests.drawings import FENCE
from tests.words import marked, shown


def test_a_paused_replay_shows_what_was_provable_and_why():
    rig, playback = Rig(slow=True), Playback(recorded(FENCE, "d0 f3 d9"))
    commentary = Commentary(rig.host, playback)
    commentary.resume()
    rig.settle()
    assert {kind: shown(count) for kind, count in commentary.counts().items()} == {
        Finding.PROVABLE_MINE: "1 provable mine"
    }
    playback.seek(commentary.next_finding())
    commentary.explain_next_move()
    rig.settle()
    pages, summary = commentary.pages, commentary.pages.current
    assert shown(summary.message).startswith("Next: a dig. A provable mine")
    kinds = {cell: mark.kind for mark in summary.marks for cell in mark.cells}
    assert (kinds[9], kinds[4], kinds.get(3)) == (MarkKind.MINE, MarkKind.SAFE, None)
    pages.go_on()
    assert marked(pages.current, MarkKind.NUMBER)
    while pages.index:
        pages.go_on()
    assert (pages.current, commentary.next_finding()) == (summary, 2)


def test_the_review_stops_and_goes_on_from_where_it_was():
    rig = Rig(slow=True)
    commentary = Commentary(rig.host, Playback(recorded(FENCE, "d0 f4 f5 d9")))
    commentary.resume()
    commentary.stop()
    rig.settle()
    assert (commentary.progress, commentary.marked) == (0, [])
    commentary.resume()
    rig.settle()
    assert commentary.progress == 1
    assert [*map(shown, commentary.counts().values())] == ["2 wrong flags", "1 provable mine"]


def paused_before(moves, pauses):
    """The commentary on a game at one move a second, but for these pauses in seconds, by the moves before each."""
    record = recorded(FENCE, moves)
    times = accumulate(pauses.get(count, 1) * 1000 for count in range(len(record.moves)))
    playback = Playback(replace(record, moves=tuple(move._replace(at=next(times)) for move in record.moves)))
    commentary = Commentary(Rig().host, playback)
    commentary.resume()
    return playback, commentary


def test_the_longest_hesitation_is_named():
    playback, commentary = paused_before("d0 f3 f9 f15 f21 d4 d5", {2: 3, 5: 9})
    assert [*map(shown, commentary.counts().values())] == ["Longest pause: 9.00 s, before move 6", "2 long pauses"]
    for is_longest in (False, True):
        playback.seek(commentary.next_finding())
        commentary.explain_next_move()
        assert ("the longest pause" in shown(commentary.pages.current.message)) == is_longest


def test_a_mistake_does_not_hide_the_hesitation_before_it():
    _, commentary = paused_before("d0 f3 f15 d9", {3: 9})
    assert commentary.timeline() == [(0.75, "longest-hesitation"), (0.75, Finding.PROVABLE_MINE)]


def test_a_pause_that_ran_out_the_clock_is_named():
    record = recorded(FENCE, "d0 f3 f9", "extreme")
    moves = (*record.moves, Move(Action.WAIT, 0, 20_000))
    playback = Playback(replace(record, setup=replace(record.setup, limit=Limit.TIME), moves=moves))
    commentary = Commentary(Rig().host, playback)
    playback.seek(commentary.next_finding())
    commentary.explain_next_move()
    assert shown(commentary.pages.current.message).startswith("A pause of 18.00 s")
