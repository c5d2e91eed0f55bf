from game.app.coach.advice import Mark
from game.app.coach.position_analysis import PositionAnalysis
from game.app.view.player_view import PositionView
from game.cli.catalogue import english
from game.engine.moves import CellState
from game.formats.interchange.files import read_file
from tests.app.rig import Rig


def analysed(text):
    rig = Rig(slow=True)
    analysis = PositionAnalysis(rig.host, read_file(text.replace(" ", "\n").encode()))
    analysis.resume()
    rig.settle()
    assert analysis.done
    return analysis


def test_a_position_gets_its_certain_cells_and_a_proof_that_ends_in_a_safe_one():
    analysis = analysed("3x2x2 HFH 121")
    summary, *proof = analysis.pages
    assert english(summary.message) == "1 safe cell and 2 mines are certain. 1 flag is on safe ground."
    assert analysis.odds == {0: "100", 1: "0", 2: "100"}
    assert {english(name): english(cells) for name, cells in analysis.certain} == {
        "Safe": "Row 1, column 2.",
        "Mines": "Row 1, column 1; row 1, column 3.",
    }
    assert proof[-1].marks[1] is Mark.SAFE
    analysis.turn_page(-1)
    assert analysis.pages[analysis.page] is proof[-1]
    analysis.turn_page(1)
    assert analysis.page == 0


def test_without_a_safe_cell_it_names_the_best_guess():
    (summary,) = analysed("6x1x2 H1HHHH").pages
    assert english(summary.message) == "No cell is certain. The best guess is row 1, column 4: a 33% chance of a mine."
    assert summary.marks == {3: Mark.DOUBT}


def test_a_contradiction_is_named_and_pointed_at():
    analysis = analysed("3x2x2 2H0 2H0")
    ((cell, mark),) = analysis.pages[0].marks.items()
    row, column = divmod(cell, 3)
    assert f"row {row + 1}, column {column + 1} cannot be satisfied" in english(analysis.contradiction)
    assert (mark, analysis.odds) == (Mark.LOOK, {})


def test_a_positions_view_shows_numbers_and_flags():
    view = PositionView(read_file(b"3x1x1\nF1H"))
    assert (view.states, view.flags_around, view.clue(1)) == (
        [CellState.FLAG, CellState.OPEN, CellState.COVERED],
        [0, 1, 0],
        1,
    )
