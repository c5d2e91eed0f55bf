from game.app.coach.advice import Mark
from game.app.coach.position_analysis import PositionAnalysis, Still
from game.engine.moves import CellState
from game.formats.interchange.files import read_file
from tests.app.rig import Rig


def studied(text):
    rig = Rig(slow=True)
    study = PositionAnalysis(rig.host, read_file(text.replace(" ", "\n").encode()))
    study.resume()
    rig.settle()
    assert study.done
    return study


def test_a_position_gets_its_certain_cells_and_a_proof_that_ends_in_a_safe_one():
    study = studied("3x2x2 HFH 121")
    summary, *proof = study.pages
    assert summary.text == "1 safe cell and 2 mines are certain. 1 flag is on safe ground."
    assert study.odds == {0: "100", 1: "0", 2: "100"}
    assert study.certain == {"Safe": "Row 1, column 2.", "Mines": "Row 1, column 1; row 1, column 3."}
    assert proof[-1].marks[1] is Mark.SAFE
    study.turn(-1)
    assert study.pages[study.page] is proof[-1]
    study.turn(1)
    assert study.page == 0


def test_without_a_safe_cell_it_names_the_best_guess():
    (summary,) = studied("6x1x2 H1HHHH").pages
    assert summary.text == "No cell is certain. The best guess is row 1, column 4: a 33% chance of a mine."
    assert summary.marks == {3: Mark.DOUBT}


def test_a_contradiction_is_named_and_pointed_at():
    study = studied("3x2x2 2H0 2H0")
    ((cell, mark),) = study.pages[0].marks.items()
    row, column = divmod(cell, 3)
    assert f"row {row + 1}, column {column + 1} cannot be satisfied" in study.contradiction
    assert (mark, study.odds) == (Mark.LOOK, {})


def test_a_still_shows_numbers_and_flags():
    still = Still(read_file(b"3x1x1\nF1H"))
    assert (still.states, still.flags_around, still.clue(1)) == (
        [CellState.FLAG, CellState.OPEN, CellState.COVERED],
        [0, 1, 0],
        1,
    )
