"""What is said to screen readers, and written around the board."""

import pytest

from game.app.learn.practice_boards import PRACTICE_BOARDS
from game.app.view import readout, speech
from game.app.view.camera import Camera
from game.app.view.result import comparison, figures
from game.engine.moves import Action, Move
from game.engine.work import finish
from game.formats.interchange.links import Link
from game.generator.fairness import needs_no_guess
from tests.app.rig import Rig
from tests.drawings import FENCE, game_of, laid


@pytest.mark.parametrize(
    ("rules", "moves", "said"),
    [
        ("classic", [("dig", 0)], "Opened 12 cells."),
        ("classic", [("dig", 2)], "Opened: 2."),
        ("classic", [("flag", 2), ("flag", 2)], "Flag removed. 4 mines left."),
        ("hex", [("flag", cell) for cell in range(3)], "Flagged. 1 flag left."),
        ("hex", [("flag", cell) for cell in range(5)], "No flags left. Take one back first."),
        ("extreme", [("flag", 3)], "Defused. 3 mines left."),
        ("extreme", [("flag", 4)], "A miss: that cell is safe."),
    ],
)
def test_a_move_is_summed_up(rules, moves, said):
    game = game_of(FENCE, rules)
    outcomes = [game.play(Move(Action(action), cell)) for action, cell in moves]
    assert speech.summary(game, outcomes[-1]) == said


def test_neighbours_are_read_out_by_bearing_and_give_no_mine_away():
    game = game_of(FENCE, "hex")
    game.play(Move(Action.DIG, 0))
    game.play(Move(Action.FLAG, 3))
    assert speech.neighbours(game, 8) == (
        "Around row 2, column 3. up left: 1; up right: flag; left: blank; right: covered; down left: 1; "
        "down right: covered."
    )
    assert "up: blank; down: covered" in speech.neighbours(game, 8, turned=True)


@pytest.mark.parametrize(("milliseconds", "text"), [(0, "0.00 s"), (59_999, "59.99 s"), (61_050, "1:01.05")])
def test_durations(milliseconds, text):
    assert readout.duration(milliseconds) == text


@pytest.mark.parametrize(("time", "news"), [(4000, "You beat the challenge by 1.00 s!"), (5500, "0.50 s too slow.")])
def test_a_challenge_is_judged(time, news):
    rig = Rig()
    rig.app.launcher.open_shared(Link(*laid(FENCE), time_to_beat=5000))
    rig.dig(0)
    rig.time += time
    rig.dig(5)
    assert comparison(rig.app.autosave.summary, rig.session.notes) == news
    assert dict(figures(rig.app.autosave.summary))["3BV"] == "2"


@pytest.mark.parametrize("lesson", PRACTICE_BOARDS, ids=lambda lesson: lesson.setup.rules.name)
def test_a_lesson_leaves_something_to_do_and_needs_no_guess(lesson):
    assert not lesson.replay().over
    assert finish(needs_no_guess(lesson.layout))


def test_on_a_turned_field_a_cell_is_named_by_where_it_lies_on_screen():
    grid = game_of(FENCE).grid
    camera = Camera(grid, (300, 600), finger=True)
    for cell in grid.cells:
        x, y = camera.on_screen(grid.centre(cell))
        words = f"See {grid.address(cell)}."
        assert speech.as_seen(words, grid, camera.turned) == f"See row {int(y) + 1}, column {int(x) + 1}."
        assert speech.as_seen(words, grid, turned=False) == words
