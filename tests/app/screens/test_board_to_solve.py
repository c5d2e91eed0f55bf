from game.app.play.board_editor import Edit
from game.app.screens.board_to_solve import STEP, BoardToSolve
from game.cli.words.catalogue import english
from game.engine.grid import Grid
from game.engine.marks import MarkKind
from game.engine.tilings import TILINGS
from game.formats.interchange.files import read_file
from game.formats.interchange.text_boards import write_position
from tests.app.rig import Rig


def board_of(text, doubtful=(), cut_off=()):
    source = read_file(text.replace(" ", "\n").encode())
    return BoardToSolve(Rig().host, source, frozenset(doubtful), frozenset(cut_off))


def answer(board):
    board.analysis.resume()
    assert board.analysis.done
    return board.analysis


def rows(board):
    return " ".join(write_position(board.position).splitlines()[1:])


def test_presses_step_a_cell_through_every_symbol_of_its_grid():
    for tiling, symbols in (("square", "012345678FH"), ("hex", "0123456FH")):
        board, seen = BoardToSolve.all_covered(Rig().host, Grid(TILINGS[tiling], 3, 3)), ""
        for _ in symbols:
            board.edit(Edit((0,)), STEP)
            seen += rows(board)[0]
        assert seen == symbols


def test_a_brush_paints_a_stroke_that_one_undo_takes_back():
    board = board_of("3x2x1 HHH HHH")
    board.edit(Edit((5,), secondary=True), "0")
    board.edit(Edit((0,)), "0")
    board.edit(Edit((1, 2), continues=True), "0")
    board.edit(Edit((3,)), "9")
    assert rows(board) == "000 HHF"
    board.undo()
    assert rows(board) == "HHH HHF"


def test_the_odds_follow_each_change_and_the_mine_count():
    board = board_of("1HHH")
    assert answer(board).odds.labels == {1: "100"}
    board.count_mines(2)
    assert english(answer(board).odds.remark) == "Other cells have a 50% chance of a mine."
    board.edit(Edit((0,)), "0")
    assert answer(board).odds.labels == {1: "0"}
    board.count_mines(9)
    assert answer(board).contradiction


def test_a_standard_size_comes_with_its_mines():
    sizes = (16, 30), (9, 9), (9, 10)
    assert [BoardToSolve.all_covered(Rig().host, Grid(TILINGS["square"], *size)).mines for size in sizes] == [
        99,
        10,
        None,
    ]


def test_a_wrong_flag_is_marked():
    [wrong] = [
        mark for mark in answer(board_of("3x2x2 HFH 121")).pages.current.marks if mark.kind is MarkKind.DOUBTED_FLAG
    ]
    assert wrong.cells == (1,)


def test_advice_says_whether_it_rests_on_a_doubtful_cell_until_that_is_checked():
    board = board_of("1H1HHHH", doubtful=[2, 6])
    answer(board)
    assert english(board.warning).startswith("This advice rests on a doubtful cell")
    board.edit(Edit((2,)), "1")
    answer(board)
    assert english(board.warning).startswith("The proof uses no doubtful cell")
    board.confirm()
    answer(board)
    assert board.warning is None


def test_a_guess_rests_on_every_doubtful_cell():
    board = board_of("5x1x2 H1HHH", doubtful=[4])
    assert not answer(board).proof
    assert english(board.warning).startswith("This advice rests on a doubtful cell")


def test_numbers_at_a_cut_edge_prove_nothing_until_the_mines_are_given():
    board = board_of("1H1HH", cut_off=[0])
    assert not answer(board).certain
    assert "edge may not be the field’s" in english(board.warning)
    board.count_mines(2)
    assert (bool(answer(board).proof), board.warning) == (True, None)
