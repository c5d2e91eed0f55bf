"""The lessons and drills on lines, runs, wide numbers and regions, and mistakes made among such clues."""

from dataclasses import replace
from random import Random

import pytest

from game.app.coach.game_review import review_game
from game.app.coach.review import review_move, review_pages
from game.app.learn.clue_lessons import CLUE_LESSONS
from game.app.learn.course import Activity, Course
from game.app.learn.mistakes import keep_mistakes
from game.app.learn.practice import Practice
from game.app.learn.progress import LearningProgress
from game.app.learn.tasks import drill_task
from game.engine.moves import Action, Move
from game.engine.record import Record
from game.engine.rules import PUZZLE_RULES
from game.engine.setup import setup_for
from game.engine.source import Source, SourceKind
from game.engine.work import finish
from game.generator.drills import make_drill
from game.solver.analysis import analyse
from game.solver.proof import simplest_steps
from game.solver.techniques import CLUE_TECHNIQUES, Technique, technique_of
from tests.app.learn.pupil import press, solve
from tests.app.rig import Rig
from tests.solver.clue_puzzles import arrangements
from tests.words import shown, word_count

STAGES = [
    pytest.param(extra, task, id=f"{extra}-{stage}")
    for extra, technique in CLUE_TECHNIQUES.items()
    for stage, task in enumerate(CLUE_LESSONS[technique], 1)
]


def practise(task):
    rig = Rig()
    return Practice(rig.host, rig.app.settings, task)


def position_of(exercise, without=None):
    exercise = exercise._replace(layout=exercise.layout.without(without)) if without else exercise
    return exercise.position_in(exercise.record().replay())


def certain_cells(position):
    """By brute force."""
    possible = arrangements(position)
    covered = {cell for cell, clue in enumerate(position.clues) if clue is None} - position.defused
    return {cell for cell in covered if len({cell in mines for mines in possible}) == 1}


def check_each_first_press(task, certain):
    practice, start = practise(task), task.exercise.record().replay()
    for cell in start.diggable(start.grid.cells):
        for action in (Action.DIG, Action.FLAG):
            practice.load(task)
            press(practice, Move(action, cell))
            right = cell in certain and start.is_mine(cell) == (action is Action.FLAG)
            assert (len(practice.session.game.history) > len(start.history), practice.unaided) == (right, right)
            assert right or (practice.pages.index == 1 and cell in practice.pages.pages[-1].subject)
            assert all(shown(page.message) for page in practice.pages.pages)


@pytest.mark.parametrize(("extra", "task"), STAGES)
def test_a_stage_needs_its_kind_of_clue_and_can_be_done(extra, task):
    assert not task.exercise.targets <= certain_cells(position_of(task.exercise, without=extra))
    practice = practise(task)
    assert word_count(practice.pages.current.message) <= 35
    solve(practice)
    assert (practice.solved, practice.unaided, practice.session.game.mistakes) == (True, True, 0)


@pytest.mark.parametrize(("extra", "task"), STAGES)
def test_the_referee_lets_through_just_the_certain_moves_of_a_stage(extra, task):
    check_each_first_press(task, certain_cells(position_of(task.exercise)))


@pytest.mark.parametrize(("extra", "technique"), CLUE_TECHNIQUES.items())
def test_drills_differ_and_nothing_in_them_is_certain_without_their_kind(extra, technique):
    rng = Random(1)
    drills = [finish(make_drill(technique, rng)) for _ in range(20)]
    for drill in drills:
        position, without = position_of(drill), finish(analyse(position_of(drill, without=extra)))
        assert {*without.mines, *without.safe} <= drill.flags
        assert {technique_of(step, position) for step in finish(simplest_steps(position))} == {technique}
    assert len(set(drills)) == len(drills)
    assert {drill.layout.grid.tiling.name for drill in drills} == {"square", "hex"}
    analysis = finish(analyse(position_of(drills[0])))
    check_each_first_press(drill_task(technique, drills[0]), {*analysis.mines, *analysis.safe})


def test_a_press_on_a_wide_number_is_no_slip_and_gets_no_rebuke():
    task = CLUE_LESSONS[Technique.WIDE][0]
    practice = practise(task)
    for action in (Action.DIG, Action.FLAG):
        press(practice, Move(action, task.named[0]))
    assert (practice.feedback, practice.unaided, task.named[0] in practice.session.game.flags) == (None, True, True)


@pytest.mark.parametrize("technique", CLUE_LESSONS)
def test_a_mistake_in_a_puzzle_leads_to_the_lesson_of_its_clue_and_to_a_drill_that_can_be_solved(technique):
    rig, drill = Rig(), finish(make_drill(technique, Random(2)))
    layout = replace(drill.layout, given=drill.dug, found=drill.flags)
    rig.app.launcher.launch(Record(setup_for(layout, PUZZLE_RULES), layout, source=Source(SourceKind.SHARED)))
    provable = set(finish(analyse(rig.game.position())).mines) - layout.found
    slip = Move(Action.DIG, min(provable or layout.mines - layout.found))
    assert review_pages(rig.game, slip, finish(review_move(rig.game, slip)))[0].lesson is technique
    rig.session.play(slip.action, slip.cell)
    marked, progress = [], LearningProgress(rig.app.storage)
    finish(review_game(rig.settle().session.record(), marked))
    finish(keep_mistakes(rig.session.record(), marked, rig.app.storage, 0))
    assert [(mistake.technique, mistake.drawing) for mistake in progress.waiting()] == [(technique, "")]
    course = Course(rig.host, rig.app.settings, progress)
    course.begin(Activity.MISTAKES, technique)
    rig.settle()
    solve(course.practice)
    assert (progress.waiting(), rig.warnings) == ([], [])


def test_whoever_finished_the_shorter_course_goes_on_with_lines():
    progress, earlier = LearningProgress(Rig().app.storage), [each for each in Technique if each not in CLUE_LESSONS]
    for technique in earlier:
        progress.finish_lesson(technique)
    assert (all(map(progress.has_finished, earlier)), progress.next_lesson()) == (True, Technique.LINES)
