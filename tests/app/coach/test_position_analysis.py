from game.app.coach.position_analysis import PositionAnalysis
from game.app.view.player_view import PositionView
from game.cli.words.catalogue import english
from game.engine.marks import MarkKind
from game.engine.moves import CellState
from game.formats.interchange.files import read_file
from tests.app.rig import Rig
from tests.words import marked, shown


def analysed(text):
    rig = Rig(slow=True)
    analysis = PositionAnalysis(rig.host, read_file(text.replace(" ", "\n").encode()))
    analysis.resume()
    rig.settle()
    assert analysis.done
    return analysis


def test_a_position_gets_its_certain_cells_and_a_proof_that_ends_in_a_safe_one():
    analysis = analysed("3x2x2 HFH 121")
    answer, *proof = analysis.pages.pages
    assert (
        shown(answer.message)
        == "The [safe] cell is safe. 1 safe cell and 2 mines are certain. 1 flag is on safe ground."
    )
    assert (answer.subject, analysis.odds) == ([1], ({0: "100", 1: "0", 2: "100"}, None))
    assert {english(name): english(cells) for name, cells in analysis.certain} == {
        "Safe": "Row 1, column 2.",
        "Mines": "Row 1, column 1; row 1, column 3.",
    }
    assert marked(proof[-1], MarkKind.SAFE) == {1}


def test_without_a_safe_cell_it_opens_on_the_best_guess():
    analysis = analysed("6x1x2 H1HHHH")
    (answer,) = analysis.pages.pages
    assert shown(answer.message).startswith("No cell is certainly safe. The best guess is the [guess] cell")
    assert (answer.subject, shown(analysis.odds.remark)) == ([5], "Other cells have a 33% chance of a mine.")


def test_a_contradiction_is_named_and_pointed_at():
    analysis = analysed("3x2x2 2H0 2H0")
    row, column = divmod(*analysis.pages.current.subject, 3)
    assert f"row {row + 1}, column {column + 1} cannot be satisfied" in english(analysis.contradiction)
    assert analysis.odds.labels == {}


def test_a_positions_view_shows_numbers_and_flags():
    view = PositionView(read_file(b"3x1x1\nF1H"))
    assert (view.states, view.flags_around, view.clue(1)) == (
        [CellState.FLAG, CellState.OPEN, CellState.COVERED],
        [0, 1, 0],
        1,
    )
