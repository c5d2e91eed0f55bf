"""The best guess, against a game tree that is played out in full and shares no code with the solver."""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

import pytest

from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.position import SILENT, Position
from game.engine.tilings import TILINGS
from game.engine.tilings.hexagon import HEX
from game.engine.tilings.square import SQUARE
from game.engine.work import finish
from game.solver.analysis import analyse
from game.solver.guessing import choice
from game.solver.guessing.choice import best_guess
from game.solver.guessing.reasons import Reason
from tests.solver.positions import ALL_TILINGS, drawn, scattered

CORRIDOR = "H1H" + "H" * 90


def guessed(position, favoured=None):
    return finish(best_guess(position, finish(analyse(position)), favoured))


def game_tree(position):
    """Every layout that fits, and for each covered cell how many are won by digging it and then playing best."""
    covered, neighbours = [cell for cell, clue in enumerate(position.clues) if clue is None], position.grid.neighbours

    def shows(layout, cell):
        return len(layout.intersection(neighbours[cell]))

    def wins_after(cell, layouts, left):
        by_number = defaultdict(list)
        for layout in layouts:
            if cell not in layout:
                by_number[shows(layout, cell)].append(layout)
        return sum(wins(tuple(alike), left - {cell}) for alike in by_number.values())

    @cache
    def wins(layouts, left):
        return 1 if len(layouts) == 1 else max(wins_after(cell, layouts, left) for cell in left)

    layouts = [
        layout
        for layout in map(frozenset, combinations(covered, position.mines))
        if position.defused <= layout
        and all(clue in (None, shows(layout, cell)) for cell, clue in enumerate(position.clues))
    ]
    return layouts, {cell: wins_after(cell, layouts, frozenset(covered)) for cell in covered}


def small_guesses(tiling, count):
    """Seeded positions with no safe cell."""
    seed = 0
    while count:
        position = scattered(tiling, seed := seed + 1, sides=(2, 4), most_covered=9)
        if not finish(analyse(position)).safe and position.mines < position.clues.count(None):
            count -= 1
            yield position


def stuck(tiling, seed, width=9, height=8, mines=17):
    """A random field, played from a safe cell for as long as another is certain."""
    grid = Grid(tiling, width, height)
    start, *mined = Random(seed).sample(grid.cells, mines + 1)
    numbers, position, safe = Layout(grid, frozenset(mined)).clues, Position(grid, mines, (None,) * grid.size), {start}
    while safe:
        clues = tuple(numbers[cell] if cell in safe else clue for cell, clue in enumerate(position.clues))
        safe = set(finish(analyse(position := replace(position, clues=clues))).safe)
    return position


@pytest.mark.parametrize("count", [40, pytest.param(600, marks=pytest.mark.slow)])
@pytest.mark.parametrize("tiling", ALL_TILINGS, ids=lambda tiling: tiling.name)
def test_an_endgame_is_played_as_well_as_the_whole_game_tree_allows(tiling, count):
    for number, position in enumerate(small_guesses(tiling, count)):
        guess, (layouts, wins) = guessed(position), game_tree(position)
        assert wins[guess.cell] == max(wins.values()), position
        assert guess.win == wins[guess.cell] / len(layouts), position
        assert guess.risk == sum(guess.cell in layout for layout in layouts) / len(layouts), position
        favoured = list(wins)[number % len(wins)]
        assert (guessed(position, favoured).cell == favoured) == (wins[favoured] == wins[guess.cell]), position


def test_looking_ahead_loses_far_less_than_lowest_risk_does(monkeypatch):
    monkeypatch.setattr(choice, "is_endgame", lambda prospect: False)
    ours = theirs = 0
    for position in small_guesses(SQUARE, 60):
        layouts, wins = game_tree(position)
        safest = min(wins, key=lambda cell: sum(cell in layout for layout in layouts))
        ours += (max(wins.values()) - wins[guessed(position).cell]) / len(layouts)
        theirs += (max(wins.values()) - wins[safest]) / len(layouts)
    assert ours < theirs / 2


@pytest.mark.parametrize("tiling", TILINGS.values(), ids=TILINGS)
def test_a_reason_says_what_is_so_of_the_risks(tiling):
    reasons = Counter()
    for seed in range(25):
        position = stuck(tiling, seed)
        if guess := guessed(position):
            odds = finish(analyse(position)).odds
            is_safest = guess.risk == min(risk for risk in odds if risk is not None)
            assert guess.risk == odds[guess.cell], seed
            if guess.reason in (Reason.SAFEST, Reason.AS_SAFE_AND_OPENS):
                assert is_safest, seed
            if guess.reason in (Reason.RISKIER_BUT_OPENS, Reason.SAFER_CAN_WAIT, Reason.BETTER_LATER):
                assert not is_safest, seed
            reasons[guess.reason] += 1
    assert reasons[Reason.AS_SAFE_AND_OPENS]
    assert reasons[Reason.RISKIER_BUT_OPENS]


def beside_open_ground(drawing, mines, tiling=SQUARE):
    """A wall of mines parts the drawing from covered cells, which are far safer and too many for an endgame."""
    rows = drawing.split()
    return drawn(" ".join(row + "D" + "H" * 30 for row in rows), mines + len(rows) + 6, tiling)


@pytest.mark.parametrize(
    ("drawing", "mines", "tiling", "cells"),
    [
        ("H3 H3", 1, SQUARE, {0, 33}),
        ("1HH3 2HH5 D22D", 4, SQUARE, {1, 2, 36, 37}),
        ("HH4HH 2DDD4", 5, SQUARE, {0, 1, 3, 4}),
        ("H1H", 1, HEX, {0, 2}),
    ],
)
def test_a_true_fifty_fifty_is_taken_before_safer_cells(drawing, mines, tiling, cells):
    guess = guessed(beside_open_ground(drawing, mines, tiling))
    assert (guess.cell in cells, guess[1:]) == (True, (0.5, Reason.FIFTY_FIFTY, None))


def test_an_even_bet_that_a_later_number_may_settle_is_left():
    guess = guessed(drawn(CORRIDOR, 10))
    assert (guess.cell > 2, guess.risk) == (True, 9 / 90)


def test_a_cell_that_can_show_only_one_number_is_left():
    guess = guessed(drawn("HD" + "H" * 40, 10))
    assert guess.cell == 2


def test_a_favoured_cell_is_chosen_only_if_it_is_as_good():
    position = drawn(" ".join(["H" * 9] * 9), 10)
    assert [guessed(position, favoured).cell for favoured in (None, 80, 40)] == [0, 80, 0]


def test_a_puzzle_gets_the_safest_cell_since_its_covered_cells_may_be_silent():
    position = drawn("H1HHHH0", 2)
    position = replace(position, clues=(*position.clues[:-1], SILENT))
    assert guessed(position) == (3, 1 / 3, Reason.SAFEST, None)
    assert guessed(replace(position, holes=frozenset({6}))).win == 1 / 2


@pytest.mark.parametrize("stage", ["_COUNT_STEPS", "_SWAP_STEPS", "_ENDGAME_STEPS", "_LOOK_STEPS", "_REASON_STEPS"])
def test_a_spent_budget_still_gives_a_cell_and_claims_no_false_figure(stage, monkeypatch):
    monkeypatch.setattr(choice, stage, 1)
    assert guessed(drawn("H1HHHH", 2)).win == (None if stage in ("_COUNT_STEPS", "_ENDGAME_STEPS") else 1 / 2)
    assert guessed(drawn(CORRIDOR, 10))[1::2] == (9 / 90, None)


def test_there_is_no_guess_while_a_cell_is_safe_or_only_mines_are_left():
    assert guessed(drawn("1H1HHH", 2)) is guessed(drawn("1H", 1)) is None
