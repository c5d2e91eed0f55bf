import pytest

from game.app.learn.clue_lessons import CLUE_LESSONS
from game.app.learn.lessons import LESSONS
from game.app.learn.patterns import pattern_of
from game.app.learn.practice import Practice
from game.app.learn.tasks import PRACTICE_BOARDS, Aim
from game.engine.layout import Layout
from game.engine.marks import MarkKind
from game.engine.moves import Action, CellState, Move
from game.solver.techniques import Technique
from tests.app.learn.pupil import press, solve
from tests.app.learn.techniques import checked_position, easiest_techniques
from tests.app.rig import Rig
from tests.solver import checker
from tests.words import marked, shown, word_count

STAGES = [
    pytest.param(technique, task, id=f"{technique}-{stage}")
    for technique, tasks in LESSONS.items()
    if technique not in CLUE_LESSONS
    for stage, task in enumerate(tasks, 1)
]
TASKS = [*(pytest.param(stage.values[1], id=stage.id) for stage in STAGES), *PRACTICE_BOARDS]


def practise(task):
    rig = Rig()
    return Practice(rig.host, rig.app.settings, task)


def test_every_technique_has_a_lesson():
    assert list(LESSONS) == list(Technique)


@pytest.mark.parametrize(("technique", "task"), STAGES)
def test_the_checker_proves_each_stage_by_the_technique_that_it_teaches(technique, task):
    exercise, position = task.exercise, checked_position(task.exercise)
    layout, offered = exercise.layout, easiest_techniques(position)
    assert all(checker.is_certain(position, cell, cell in layout.mines) for cell in exercise.targets)
    if task.aim is Aim.CLEAR:
        assert checker.play(Layout(layout.grid, layout.mines, min(exercise.dug))) is not None
    elif task.aim is not Aim.CHORD and task is not LESSONS[Technique.HEXAGONS][0] and not exercise.flags - layout.mines:
        assert any(
            name is technique and (exercise.targets & cells.keys() or not exercise.targets) for name, cells in offered
        )


@pytest.mark.parametrize("task", TASKS)
def test_each_task_can_be_done_and_its_words_are_short(task):
    practice = practise(task)
    assert word_count(practice.pages.current.message) <= 35
    assert "row " not in shown(practice.pages.current.message)
    solve(practice)
    assert (practice.solved, practice.unaided, practice.session.game.loss) == (True, True, None)


@pytest.mark.parametrize("task", TASKS)
def test_no_first_press_explodes_and_each_wrong_one_gets_a_drawn_reason(task):
    practice = practise(task)
    start = task.exercise.record(task.rules).replay()
    position = checked_position(task.exercise)
    for cell in start.diggable(start.grid.cells):
        for action in (Action.DIG, Action.FLAG):
            practice.load(task)
            press(practice, Move(action, cell))
            right = checker.is_certain(position, cell, action is Action.FLAG)
            moved = len(practice.session.game.history) > len(start.history)
            assert moved == (right and (action is Action.FLAG or task.aim is not Aim.CHORD))
            assert practice.unaided == right
            assert right or (practice.pages.index == 1 and cell in practice.pages.pages[-1].subject)


@pytest.mark.parametrize("task", TASKS)
def test_following_the_hints_does_each_task(task):
    practice = practise(task)
    for _ in range(60):
        if practice.solved:
            break
        practice.go_on()
        last, game = practice.pages.pages[-1], practice.session.game
        if last.message.id == "hint-chord":
            moves = [Move(Action.CHORD, *marked(last, MarkKind.NUMBER))]
        else:
            mines = set().union(*(marked(page, MarkKind.MINE) for page in practice.pages.pages)) - game.flags
            moves = [Move(Action.FLAG, cell) for cell in mines | marked(last, MarkKind.SAFE) & game.flags]
            moves += [Move(Action.DIG, cell) for cell in marked(last, MarkKind.SAFE)]
        for move in moves:
            press(practice, move)
    assert practice.solved


@pytest.mark.parametrize("task", TASKS)
def test_a_question_mark_goes_once_its_cell_is_dealt_with(task):
    practice, left_behind = practise(task), set()

    def look(outcome):
        asked = set().union(*(marked(page, MarkKind.ASK) for page in practice.pages.pages))
        left_behind.update(asked.intersection(outcome.changed))

    practice.session.moved.connect(look)
    solve(practice)
    assert left_behind == set()


def test_each_number_that_is_to_be_reduced_touches_a_flag():
    for task in LESSONS[Technique.REDUCING][:2]:
        neighbours = task.exercise.layout.grid.neighbours
        assert [len(task.exercise.flags.intersection(neighbours[cell])) for cell in task.named] == [1, 1]


def test_a_lessons_picture_shows_its_pattern_with_the_answer():
    view, safe, shown, blank = pattern_of(Technique.ONE_TWO_ONE)
    numbers = [view.clue(cell) for cell in sorted(shown - blank) if view.is_open(cell)]
    answer = ["safe" if cell in safe else view.states[cell] for cell in sorted(shown) if not view.is_open(cell)]
    assert (numbers, answer) == ([1, 2, 1], ["safe", CellState.FLAG, "safe", CellState.FLAG, "safe"])
