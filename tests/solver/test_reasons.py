import pytest

from game.cli.catalogue import english
from game.engine.work import finish
from game.solver.proof import prove_cell, prove_next, prove_safe
from tests.solver.positions import drawn

CASES = [
    ("0H HH HH", 1, 1, "The blank cell at row 1, column 1 touches no mines, so its 3 covered neighbours are safe."),
    (
        "D2H",
        2,
        2,
        "The 2 at row 1, column 2 already touches 1 mine and needs 1 more. Only 1 cell is left for it, so that "
        "cell, at row 1, column 3, is a mine.",
    ),
    (
        "HHH 11H",
        2,
        2,
        "The 1 at row 2, column 1 needs 1 mine. Wherever that mine is, it also touches the 1 at row 2, column 2, "
        "which needs just 1 mine. That satisfies the second 1, so its 2 other cells are safe.",
    ),
    (
        "HHH 121",
        2,
        2,
        "The 2 at row 2, column 2 needs 2 mines. The cells it shares with the 1 at row 2, column 1 can hold only 1,"
        " as the 1 needs just 1 mine. So its other cell, at row 1, column 3, is a mine.",
    ),
    (
        "HHHH H13H",
        3,
        0,
        "The 3 at row 2, column 3 needs 3 mines. The cells it shares with the 1 at row 2, column 2 can hold only 1,"
        " as the 1 needs just 1 mine. So its 2 other cells are mines, and the shared cells hold exactly 1. That "
        "satisfies the 1, so its 2 other cells are safe.",
    ),
    (
        "H1HH",
        1,
        3,
        "Count the mines: 1 is left to find. The 1 at row 1, column 2 needs 1 mine. That leaves none for anywhere "
        "else, so the cell at row 1, column 4 is safe.",
    ),
    (
        "H1HH",
        2,
        3,
        "Count the mines: 2 are left to find. The 1 at row 1, column 2 can take only 1. That leaves 1 for the 1 "
        "cell that it does not touch, so the cell at row 1, column 4 is a mine.",
    ),
    ("1HH", 1, 2, "The field’s only mine is accounted for, so the cell at row 1, column 3 is safe."),
    (
        "1HH",
        2,
        2,
        "Count the mines: 2 are left to find, and only 2 cells could hold them. So the cells at row 1, column 2 and"
        " row 1, column 3 are mines.",
    ),
    (
        "01HH1 HHH3H H43HH HHH21 H32HH",
        6,
        23,
        "Suppose the cell at row 5, column 4 were a mine. Then the 1 at row 4, column 5 would be satisfied, making "
        "its other cells safe. Then the 3 at row 3, column 3 would need all its other cells as mines. That leaves "
        "the 2 at row 5, column 3 with too many mines, so the cell is safe.",
    ),
    (
        "H2H1 23HH HHHH HHHH",
        7,
        10,
        "Try every way of placing mines so as to satisfy the 2 at row 1, column 2; the 2 at row 2, column 1; and "
        "the 3 at row 2, column 2. In every one of them, the cell at row 3, column 3 is safe.",
    ),
    (
        "1HHH HHHH HHH2 12H2 HH2H",
        6,
        19,
        "The 1 at row 4, column 1 and the 2 at row 4, column 4 need 3 mines between them. The cells they share with"
        " the 2 at row 4, column 2 can hold only 2, as the last 2 needs just 2 mines. So their other cell, at row "
        "5, column 4, is a mine.",
    ),
    (
        "01HH1 HHH3H H43HH HHH21 H32HH",
        6,
        20,
        "Count the mines: 6 are left to find. The 3 at row 2, column 4 and the 4 at row 3, column 2 need at least 6"
        " between them, however they lie. That leaves none for anywhere else, so the 3 marked cells (the first is "
        "at row 5, column 1) are safe.",
    ),
    (
        "1H22H 1H2HH 1H2H2 H2HHH",
        5,
        9,
        "Count the mines: 1 is left to find. Try every way of placing just that many so as to satisfy the 2 at row "
        "1, column 4 and the 2 at row 3, column 5. In every one of them, the cell at row 2, column 5 is a mine.",
    ),
]


@pytest.mark.parametrize(("drawing", "mines", "cell", "text"), CASES)
def test_each_kind_of_argument_is_explained(drawing, mines, cell, text):
    assert english(finish(prove_cell(drawn(drawing, mines), cell))[-1].reason) == text


def test_a_proof_reads_as_a_story():
    assert [english(step.reason) for step in finish(prove_safe(drawn("1H1H", 1)))] == [
        "The 1 at row 1, column 1 touches only 1 covered cell, so that cell, at row 1, column 2, is a mine.",
        "The 1 at row 1, column 3 already touches its mine, "
        "so its other covered neighbour, at row 1, column 4, is safe.",
    ]


def test_against_moves_the_words_say_which_cell_to_dig():
    (step,) = finish(prove_next(drawn("D1H HHH", 1)))
    assert step.safe == (2,)
    assert english(step.reason).endswith("are safe. To save moves, dig just the cell at row 1, column 3.")
