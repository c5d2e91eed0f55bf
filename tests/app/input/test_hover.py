import pytest

from game.app.controls.commands import Command
from game.app.input.hover import Hover
from tests.app.rig import Rig
from tests.drawings import FENCE


@pytest.fixture
def rig():
    """Its cells are 40 pixels wide."""
    rig = Rig().open(FENCE)
    hover = Hover(rig.session)

    def cursor_after(x, scrolled=0):
        hover.move((x, 20), lambda point: rig.game.grid.cell_at(((point[0] + scrolled) / 40, point[1] / 40)))
        return rig.session.cursor.cell

    rig.hover, rig.cursor_after = hover, cursor_after
    return rig


def test_the_cursor_follows_the_mouse_and_goes_back_when_it_leaves_the_board(rig):
    assert [rig.cursor_after(x) for x in (100, 121, 119, 400)] == [2, 3, 2, 0]


def test_after_a_key_the_mouse_must_really_move_into_another_cell(rig):
    rig.cursor_after(119)
    rig.app.move_maker.steer(Command.DOWN, turned=False)
    assert [rig.cursor_after(121), rig.cursor_after(90), rig.cursor_after(112, scrolled=90)] == [8, 8, 8]
    assert rig.cursor_after(130) == 3


def test_a_finished_game_keeps_its_cursor_on_the_last_move(rig):
    rig.dig(0, 3)
    assert [rig.cursor_after(x) for x in (20, 60)] == [3, 3]


def test_a_board_that_scrolls_under_the_mouse_moves_the_cursor_only_while_it_follows(rig):
    rig.cursor_after(100)
    rig.hover.look_again(lambda point: 4)
    assert rig.session.cursor.cell == 4
    rig.app.move_maker.steer(Command.DOWN, turned=False)
    rig.hover.look_again(lambda point: 5)
    assert rig.session.cursor.cell == 10


def test_the_last_games_board_cannot_move_the_cursor_of_a_game_that_is_loading():
    rig = Rig().open(FENCE)
    rig.session.loaded.connect(lambda view: hover.look_again(lambda point: 23))
    hover = Hover(rig.session)
    hover.move((220, 140), lambda point: 23)
    assert rig.open("S.*.").session.cursor.cell == 0
