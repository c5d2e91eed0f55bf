"""What is said to screen readers, and written around the board."""

import pytest

from game.app.records.comparison import result_details, result_news
from game.app.view.figures import duration
from game.app.view.player_view import PlayerView
from game.app.view.result import result_in_sentences
from game.app.view.speech import describe_move, describe_neighbours
from game.cli.words.catalogue import english
from game.engine.moves import Action, Move
from game.formats.interchange.links import Link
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
    assert english(describe_move(PlayerView(game), outcomes[-1])) == said


def test_neighbours_are_read_out_by_bearing_and_give_no_mine_away():
    game = game_of(FENCE, "hex")
    game.play(Move(Action.DIG, 0))
    game.play(Move(Action.FLAG, 3))
    assert english(describe_neighbours(PlayerView(game), 8)) == (
        "Around row 2, column 3. up left: 1; up right: flag; left: blank; right: covered; down left: 1; "
        "down right: covered."
    )
    assert "up: blank; down: covered" in english(describe_neighbours(PlayerView(game), 8, turned=True))


@pytest.mark.parametrize(("milliseconds", "text"), [(0, "0.00 s"), (59_999, "59.99 s"), (61_050, "1:01.05")])
def test_durations(milliseconds, text):
    assert english(duration(milliseconds)) == text


@pytest.mark.parametrize(("time", "news"), [(4000, "You beat the challenge by 1.00 s!"), (5500, "0.50 s too slow.")])
def test_a_challenge_is_judged(time, news):
    rig = Rig()
    rig.app.shared_games.open(Link(*laid(FENCE), time_to_beat=5000))
    rig.dig(0)
    rig.time += time
    rig.dig(5)
    assert english(result_news(rig.summary, rig.session.info)) == f"{news} The time to beat was 5.00 s."
    assert [*map(english, result_details(rig.summary)[0])] == ["3BV", "2"]


@pytest.mark.parametrize(
    ("rules", "last", "said"),
    [
        ("classic", 5, "Field cleared! 0.00 s, 2 moves."),
        ("classic", 3, "You hit a mine. 0.00 s, 2 moves."),
        ("extreme", 3, "You Lose! Game Over! You dug a mine. 0.00 s, 2 moves."),
    ],
)
def test_a_result_is_read_out_in_whole_sentences(rules, last, said):
    rig = Rig().open(FENCE, rules)
    rig.dig(0, last)
    assert english(result_in_sentences(rig.session.view)) == said


def test_the_players_view_holds_no_number_of_a_covered_cell():
    view = PlayerView(game := game_of(FENCE))
    game.play(Move(Action.DIG, 2))
    assert [view.clue(cell) for cell in view.grid.cells] == [None, None, 2] + [None] * 21
