"""Lessons, drills and the player's own mistakes, from one to the next."""

from dataclasses import replace
from itertools import islice

import pytest
from hypothesis import given

from game.app.coach.game_review import MarkedMove, review_game
from game.app.coach.judgement import Finding
from game.app.learn.course import Activity, Course
from game.app.learn.mistakes import exercise_of, keep_mistakes
from game.app.learn.practice import Practice
from game.app.learn.progress import MASTERY, LearningProgress
from game.app.settings import is_new_player
from game.engine.moves import Action, Move
from game.engine.presets import PRESETS
from game.engine.record import Record
from game.engine.rules import CLASSIC_RULES
from game.engine.setup import Setup
from game.engine.source import Source, SourceKind
from game.engine.tilings import TILINGS
from game.engine.work import finish
from game.formats.interchange.links import read_link
from game.formats.stored.exercises import read_exercise
from game.formats.stored.learning import MOST_MISTAKES, Mistake
from game.solver.analysis import analyse
from game.solver.techniques import Technique
from tests.app.coach.hinted import hints_of_a_game
from tests.app.learn.pupil import press, solve
from tests.app.replay.games import records
from tests.app.rig import Rig
from tests.solver.checker import is_certain
from tests.words import preset_title, shown

# After the opening dig, only the 1-2-1 along the wall proves the mine at 8.
WALL = "*.*.*.. .*.*.*. ....... ...S..."


def learner(rig=None):
    rig = rig or Rig()
    rig.progress = LearningProgress(rig.app.storage)
    rig.course = Course(rig.host, rig.app.settings, rig.progress)
    rig.left = []
    rig.course.left.connect(lambda: rig.left.append(True))
    return rig


def begin(rig, activity, technique=Technique.NUMBERS):
    rig.course.begin(activity, technique)
    rig.settle()
    return rig.course.practice


def solve_and_go_on(rig):
    solve(rig.course.practice)
    rig.course.go_on()
    rig.settle()


def slip(practice):
    game = practice.session.game
    press(practice, Move(Action.DIG, min(game.layout.mines - game.flags)))


def with_a_mistake():
    rig = learner(Rig().open(WALL))
    rig.dig(24, 8)
    return rig


def test_the_course_runs_to_its_end_and_touches_neither_the_game_nor_the_records():
    rig = learner(Rig().open(WALL))
    rig.dig(24)
    record, stored = rig.session.record(), dict(rig.store.values)
    begin(rig, Activity.LESSON)
    rig.course.go_on()
    assert shown(rig.course.status) == "Part 1 of 3"
    while not rig.left:
        solve_and_go_on(rig)
    assert learner(Rig(rig.store)).progress.next_lesson() is None
    del rig.store.values["fairsweep:learning"]
    assert (rig.session.record(), rig.store.values) == (record, stored)


def test_flag_mode_lasts_through_a_lesson_and_no_further():
    rig, modes = learner(), []
    session = begin(rig, Activity.LESSON).session
    while rig.course.technique is Technique.NUMBERS:
        solve(rig.course.practice)
        session.set_flag_mode(True)
        rig.course.go_on()
        modes.append(session.flag_mode)
    assert modes == [True, True, False]


def test_a_chord_with_nothing_to_dig_is_answered_and_is_no_slip():
    practice = begin(learner(), Activity.LESSON, Technique.CHORDS)
    game = practice.session.game
    numbers = (cell for cell in game.grid.cells if game.is_open(cell) and game.clue(cell))
    press(practice, Move(Action.CHORD, next(cell for cell in numbers if not game.diggable(game.neighbours(cell)))))
    assert (practice.feedback.id, practice.unaided) == ("refused-nothing-left", True)


def test_drills_count_a_run_that_a_slip_or_a_hint_ends():
    rig = learner()
    practice = begin(rig, Activity.DRILLS, Technique.ONE_ONE)
    for spoil in (slip, type(practice).go_on):
        solve_and_go_on(rig)
        spoil(practice)
        solve_and_go_on(rig)
        assert shown(rig.course.status) == f"0 of {MASTERY} in a row"
    for _ in range(MASTERY):
        solve_and_go_on(rig)
    assert (rig.progress.best_run(Technique.ONE_ONE), "mastered" in shown(rig.course.status)) == (MASTERY, True)


@pytest.mark.parametrize("spoil", [slip, Practice.go_on], ids=["slip", "hint"])
def test_a_run_ends_at_once_and_leaving_the_drill_does_not_bring_it_back(spoil):
    rig = learner()
    practice = begin(rig, Activity.DRILLS, Technique.ONE_ONE)
    solve_and_go_on(rig)
    solve_and_go_on(rig)
    spoil(practice)
    assert shown(rig.course.status) == f"0 of {MASTERY} in a row"
    solve(begin(rig, Activity.DRILLS, Technique.ONE_ONE))
    assert (shown(rig.course.status), rig.progress.best_run(Technique.ONE_ONE)) == (f"1 of {MASTERY} in a row", 2)


def test_a_slip_on_a_mistake_counts_as_a_try_even_if_the_player_leaves():
    rig = with_a_mistake()
    practice = begin(rig, Activity.MISTAKES)
    first = practice.task.exercise
    slip(practice)
    slip(practice)
    assert [mistake.tries for mistake in rig.progress.waiting()] == [1]
    assert begin(rig, Activity.MISTAKES).task.exercise != first


def test_a_solved_drill_shows_why_and_takes_no_more_moves():
    practice = begin(learner(), Activity.DRILLS, Technique.ONE_TWO)
    solve(practice)
    moves = practice.session.game.moves
    slip(practice)
    practice.go_on()
    assert (practice.session.game.moves, "1-2 pattern" in shown(practice.pages.current.message)) == (moves, True)


def test_a_mistake_comes_back_turned_until_it_is_solved_at_the_first_try():
    rig, boards = with_a_mistake(), []
    for _ in range(2):
        practice = begin(rig, Activity.MISTAKES)
        boards.append(practice.task.exercise.layout.mines)
        slip(practice)
        solve_and_go_on(rig)
        assert len(rig.progress.waiting()) == 1
    assert (len(rig.left), len({*boards, rig.game.layout.mines})) == (2, 3)
    solve(begin(rig, Activity.MISTAKES))
    assert rig.progress.waiting() == []


def test_a_mistake_also_turns_up_among_the_drills_of_its_technique():
    rig = with_a_mistake()
    (mistake,) = rig.progress.waiting()
    begin(rig, Activity.DRILLS, Technique(mistake.technique))
    for _ in range(3):
        solve_and_go_on(rig)
    assert rig.progress.waiting() == []


@given(records())
def test_every_mistake_that_has_a_board_can_be_proved_on_it_however_it_is_turned(record):
    progress, moves = LearningProgress(storage := Rig().app.storage), []
    finish(review_game(record, moves))
    finish(keep_mistakes(record, moves, storage, 0))
    for mistake in filter(lambda mistake: mistake.drawing, progress.waiting()):
        for exercise in read_exercise(TILINGS[mistake.grid], mistake.drawing).variants():
            position = replace(exercise.record().replay().position(), defused=exercise.flags)
            (target,) = exercise.targets
            assert is_certain(position, target, target in exercise.layout.mines)
        assert finish(exercise_of(mistake))


@pytest.mark.parametrize("preset", [PRESETS[2], PRESETS[10]], ids=preset_title)
def test_nearly_every_mistake_on_a_large_field_fits_a_small_board(preset):
    progress = LearningProgress(storage := Rig().app.storage)
    for game, hint in islice(hints_of_a_game(Setup(CLASSIC_RULES, preset.grid, preset.mines, no_guess=True), 1), 60):
        if hint.mines:
            record = Record(
                game.setup,
                game.layout,
                (*game.history, Move(Action.DIG, hint.mines[-1])),
                source=Source(SourceKind.SHARED),
            )
            mistake = MarkedMove(game.moves, record.moves[-1], Finding.PROVABLE_MINE)
            finish(keep_mistakes(record, [mistake], storage, 0))
    boards = [bool(mistake.drawing) for mistake in progress.waiting()]
    assert sum(boards) >= 0.9 * len(boards) > 10


def test_a_mine_that_was_there_to_defuse_keeps_its_own_board():
    rig = learner()
    rig.app.shared_games.open(read_link("rules=extreme&grid=hex&size=11x7&layout=EIIgZIBIAAFQwA&start=38"))
    for act, cells in (
        (rig.dig, [38]),
        (rig.flag, [17]),
        (rig.dig, [15, 16, 55]),
        (rig.flag, [29]),
        (rig.dig, [66, 32]),
    ):
        act(*cells)
    practice = begin(rig, Activity.MISTAKES)
    assert (practice.session.game.grid.tiling.name, len(practice.task.exercise.targets)) == ("hex", 1)


def test_a_mine_with_only_mines_around_it_is_a_loss_and_becomes_a_drill():
    rig = learner()
    rig.app.shared_games.open(read_link("rules=extreme&grid=square&size=5x5&layout=xgAAAA&start=24"))
    rig.dig(24)
    rig.flag(1, 5, 6)
    rig.dig(0)
    practice = begin(rig, Activity.MISTAKES)
    assert (rig.game.status, practice.pages.current.message.id) == ("lost", "mistake-brief")
    solve(practice)
    assert rig.progress.waiting() == []


@pytest.mark.parametrize("number", [13, 25, 37, 49, 61])
def test_a_mistake_in_a_small_puzzle_keeps_its_board_with_its_silent_cells(number):
    rig = learner()
    rig.app.puzzles.play_campaign(str(number))
    rig.dig(*sorted(rig.game.layout.mines)[:3])
    while not rig.game.over:
        rig.dig(*finish(analyse(rig.game.position())).safe)
    assert rig.game.layout.silent
    assert {bool(mistake.drawing) for mistake in rig.progress.waiting()} == {True}
    practice = begin(rig, Activity.MISTAKES)
    while rig.progress.waiting():
        for cell in practice.task.exercise.layout.silent:
            press(practice, Move(Action.CHORD, cell))
        assert (practice.feedback, practice.pages.current.message.id) == (None, "mistake-brief")
        solve_and_go_on(rig)


def test_a_mistake_whose_proof_rests_on_a_miss_keeps_its_board():
    rig = learner(Rig().open("S*.. .... ...* .*..", "extreme"))
    rig.dig(0)
    rig.flag(4, 5)
    rig.dig(1)
    assert begin(rig, Activity.MISTAKES).pages.current.message.id == "mistake-brief"


@pytest.mark.parametrize("drawing", ["", "!# ##", "W. *."], ids=["too large", "a guess", "a wrong flag"])
def test_a_mistake_with_no_sound_board_becomes_a_fresh_drill(drawing):
    rig = learner()
    rig.progress.add_mistake(Mistake(1, False, 0, 0, "corners", "square", drawing))
    practice = begin(rig, Activity.MISTAKES)
    assert "corner" in shown(practice.pages.current.message)
    solve(practice)
    assert rig.progress.waiting() == []


def test_progress_merges_in_backups_and_a_solved_mistake_stays_solved():
    phone, laptop = with_a_mistake(), learner(Rig(seed=2))
    phone.progress.finish_lesson(Technique.FLAGS)
    phone.progress.note_run(Technique.FLAGS, 2)
    early = phone.back_up()
    assert "progress in Learn" in laptop.restore(early)
    solve(begin(laptop, Activity.MISTAKES))
    laptop.progress.note_run(Technique.FLAGS, 4)
    phone.progress.finish_lesson(Technique.CHORDS)
    phone.restore(laptop.back_up())
    phone.restore(early)
    finished = [technique for technique in Technique if phone.progress.has_finished(technique)]
    assert (finished, phone.progress.best_run(Technique.FLAGS)) == ([Technique.FLAGS, Technique.CHORDS], 4)
    assert phone.progress.waiting() == []


def test_only_the_latest_mistakes_are_kept_whatever_the_clock_says():
    progress = learner().progress
    for number in range(MOST_MISTAKES + 5):
        progress.add_mistake(Mistake(number, False, 0, 1000 - number, "flags", "square", ""))
    assert [mistake.id for mistake in progress.waiting()] == list(range(5, MOST_MISTAKES + 5))


def test_learn_is_offered_until_it_is_declined_or_a_game_is_played():
    declined, played = Rig(), Rig()
    played.app.settings.change(theme="retro")
    assert is_new_player(played.app.storage, played.app.settings.current)
    declined.app.settings.change(learn_offered=True)
    played.open(WALL).dig(24)
    assert not any(is_new_player(rig.app.storage, rig.app.settings.current) for rig in (declined, played))
