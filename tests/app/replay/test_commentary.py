import pytest
from hypothesis import given

from game.app.coach.advice import Mark
from game.app.replay.commentary import Commentary, explain
from game.app.replay.findings import Finding, judge_move, review_game
from game.app.replay.playback import Playback
from game.cli.catalogue import english
from game.engine.work import finish
from game.solver.analysis import analyse
from tests.app.replay.games import recorded, records
from tests.app.rig import Rig
from tests.drawings import FENCE

# A dig at 0 leaves cells 2 and 5 as an even bet.
TOSS_UP = "S.* ..."
# A dig at 0 proves the mine at 2. The other is somewhere beyond it.
CORRIDOR = "S.*..*."


def findings_of(record):
    findings = {}
    finish(review_game(record, findings))
    return findings


@pytest.mark.parametrize(
    ("drawing", "moves", "rules", "expected"),
    [
        (FENCE, "d0 f3 d4 d5", "classic", {}),
        (FENCE, "d0 d9", "classic", {1: Finding.PROVABLE_MINE}),
        (FENCE, "d5", "classic", {0: Finding.NEEDLESS_GUESS}),
        (TOSS_UP, "d0 d5", "classic", {1: Finding.FORCED_GUESS}),
        (TOSS_UP, "d0 f2 c1", "classic", {2: Finding.FORCED_GUESS}),
        (TOSS_UP, "d0 f5 f5 f5 c1", "classic", {1: Finding.WRONG_FLAG, 3: Finding.WRONG_FLAG, 4: Finding.FORCED_GUESS}),
        (FENCE, "d0 f3 f4", "extreme", {2: Finding.MISS}),
        (CORRIDOR, "d0 f5", "extreme", {1: Finding.NEEDLESS_GUESS}),
        (CORRIDOR, "d0 f2 f5", "extreme", {2: Finding.FORCED_GUESS}),
    ],
)
def test_guesses_and_mistakes_are_found(drawing, moves, rules, expected):
    assert findings_of(recorded(drawing, moves, rules)) == expected


@given(records())
def test_the_review_and_the_words_agree_with_a_full_analysis_of_every_move(record):
    findings, game = findings_of(record), record.begin()
    for count, move in enumerate(record.moves):
        finding = judge_move(game, move, finish(analyse(game.position())))
        assert findings.get(count) == finding
        if finding:
            assert finding.replace("-", " ") in english(finish(explain(game, move))[0].message).lower()
        record.advance(game, move)


def test_a_paused_replay_shows_what_was_provable_and_why():
    rig, playback = Rig(slow=True), Playback(recorded(FENCE, "d0 f3 d9"))
    commentary = Commentary(rig.host, playback)
    commentary.resume()
    rig.settle()
    assert {kind: english(count) for kind, count in commentary.counts().items()} == {
        Finding.PROVABLE_MINE: "1 provable mine"
    }
    playback.seek(commentary.next_finding())
    commentary.explain_next_move()
    rig.settle()
    summary = commentary.advice
    assert english(summary.message).startswith("Next: dig at row 2, column 4. A provable mine")
    assert (summary.marks[9], summary.marks[4], summary.marks.get(3)) == (Mark.MINE, Mark.SAFE, None)
    commentary.go_on()
    assert Mark.CLUE in commentary.advice.marks.values()
    while commentary.proving:
        commentary.go_on()
    assert commentary.advice == summary
    assert commentary.next_finding() == 2


def test_the_review_stops_and_goes_on_from_where_it_was():
    rig = Rig(slow=True)
    commentary = Commentary(rig.host, Playback(recorded(FENCE, "d0 f4 f5 d9")))
    commentary.resume()
    commentary.stop()
    rig.settle()
    assert (commentary.progress, commentary.findings) == (0, {})
    commentary.resume()
    rig.settle()
    assert commentary.progress == 1
    assert [*map(english, commentary.counts().values())] == ["2 wrong flags", "1 provable mine"]
