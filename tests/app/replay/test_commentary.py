from game.app.coach.judgement import Finding
from game.app.replay.commentary import Commentary
from game.app.replay.playback import Playback
from game.engine.marks import MarkKind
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
