"""A job that fails costs nothing but itself: the player is told, and whatever waited for it goes on."""

import pytest

from game.app.coach.position_analysis import PositionAnalysis
from game.app.jobs import FAILURE, JobFailed, JobRunner
from game.app.learn.course import Activity, Course
from game.app.learn.progress import LearningProgress
from game.app.play.made_ahead import MadeAhead
from game.app.replay.commentary import Commentary
from game.app.replay.playback import Playback
from game.cli.words.catalogue import english
from game.engine.grades import Grade
from game.engine.moves import Action
from game.engine.presets import PRESETS
from game.engine.work import finish
from game.generator.puzzles import puzzle_setup
from game.solver.techniques import Technique
from tests.app.replay.games import recorded
from tests.app.rig import Rig
from tests.drawings import FENCE, PUZZLE
from tests.solver.positions import drawn


def failing(*arguments, **options):
    yield 0.5
    raise ZeroDivisionError


def giving(result):
    yield 0.5
    return result


def settle_after_one_failure(rig):
    with pytest.raises(JobFailed) as raised:
        rig.settle()
    rig.settle()
    assert (type(raised.value.__cause__), rig.warnings) == (ZeroDivisionError, [english(FAILURE)])


@pytest.mark.parametrize("slow", [False, True], ids=["in the first slice", "in a later one"])
def test_a_runner_is_free_again_after_a_failure(slow):
    rig, calls = Rig(slow=slow), []
    jobs = JobRunner(rig.host)
    jobs.start(failing(), calls.append, failed=lambda: calls.append("failed"))
    settle_after_one_failure(rig)
    assert not jobs.busy
    jobs.start(giving("done"), calls.append)
    rig.settle()
    assert calls == ["failed", "done"]


def test_a_strict_dig_that_could_not_be_judged_is_dropped_and_later_presses_are_made(monkeypatch):
    rig = Rig(slow=True).open(PUZZLE)
    monkeypatch.setattr("game.app.play.recent_analyses.analyse", failing)
    for action, cell in ((Action.DIG, 9), (Action.FLAG, 1), (Action.DIG, 7)):
        rig.session.play(action, cell)
    settle_after_one_failure(rig)
    assert [move[:2] for move in rig.game.history] == [("flag", 1), ("dig", 7)]


def test_a_preparation_that_fails_ends_its_wait():
    rig, shares = Rig(), []
    rig.app.launcher.preparation.progressed.connect(shares.append)
    rig.app.launcher.preparation.start(failing(), shares.append)
    settle_after_one_failure(rig)
    assert shares == [None]


def test_a_field_that_failed_to_be_laid_is_laid_at_the_next_dig(monkeypatch):
    rig, busy = Rig(slow=True), []
    rig.app.launcher.quick_start()
    rig.session.generation.changed.connect(lambda: busy.append(rig.session.generation.busy))
    with monkeypatch.context() as patch:
        patch.setattr("game.generator.lay.lay", failing)
        rig.session.play(Action.DIG, 0)
        settle_after_one_failure(rig)
    assert busy == [True, False]
    rig.dig(0)
    assert rig.game.is_open(0)


def test_a_field_that_failed_to_be_made_ahead_is_made_when_it_is_wanted():
    rig, works, setup = Rig(), [giving("field"), failing()], puzzle_setup(PRESETS[0], Grade.EVIL)
    ahead = MadeAhead(rig.host, lambda setup: works.pop())
    ahead.begin(setup)
    settle_after_one_failure(rig)
    assert finish(ahead.take(setup)) == "field"


def test_the_coach_stops_thinking_and_gives_the_next_hint(monkeypatch):
    rig = Rig(slow=True).open(FENCE)
    rig.dig(0)
    with monkeypatch.context() as patch:
        patch.setattr("game.app.coach.hints.find_hint", failing)
        rig.app.coach.go_on()
        settle_after_one_failure(rig)
    assert rig.app.coach.advice is None
    rig.app.coach.go_on()
    rig.settle()
    assert len(rig.app.coach.pages.pages) > 1


def test_a_review_that_failed_never_calls_a_replay_faultless(monkeypatch):
    monkeypatch.setattr("game.app.replay.commentary.review_game", failing)
    rig = Rig()
    commentary = Commentary(rig.host, Playback(recorded(FENCE, "d0 d9")))
    commentary.resume()
    settle_after_one_failure(rig)
    commentary.resume()
    assert commentary.status() == FAILURE


def test_an_analysis_that_failed_says_so(monkeypatch):
    monkeypatch.setattr("game.app.coach.position_analysis.analyse", failing)
    rig = Rig()
    analysis = PositionAnalysis(rig.host, drawn("1H1H", 1))
    analysis.resume()
    settle_after_one_failure(rig)
    assert (analysis.done, analysis.pages.current.message) == (True, FAILURE)


def test_a_drill_that_failed_to_be_made_leads_back(monkeypatch):
    monkeypatch.setattr("game.app.learn.course.make_drill", failing)
    rig, left = Rig(), []
    course = Course(rig.host, rig.app.settings, LearningProgress(rig.app.storage))
    course.left.connect(lambda: left.append(True))
    course.begin(Activity.DRILLS, Technique.FLAGS)
    settle_after_one_failure(rig)
    assert (course.busy, left) == (False, [True])
