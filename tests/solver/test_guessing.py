"""The best guess, against a game tree that is played out in full and shares no code with the solver."""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations

import pytest

from game.engine.work import finish
from game.solver.analysis import analyse
from game.solver.guessing.choice import Reason, best_guess
from tests.solver.positions import ALL_TILINGS, drawn, scattered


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


@pytest.mark.parametrize("count", [40, pytest.param(600, marks=pytest.mark.slow)])
@pytest.mark.parametrize("tiling", ALL_TILINGS, ids=lambda tiling: tiling.name)
def test_an_endgame_is_played_as_well_as_the_whole_game_tree_allows(tiling, count):
    seed, reasons = 0, Counter()
    while reasons.total() < count:
        position = scattered(tiling, seed := seed + 1, sides=(2, 4), most_covered=9)
        if guess := guessed(position):
            layouts, wins = game_tree(position)
            assert wins[guess.cell] == max(wins.values()), seed
            assert guess.win == wins[guess.cell] / len(layouts), seed
            assert guess.risk == sum(guess.cell in layout for layout in layouts) / len(layouts), seed
            favoured = list(wins)[seed % len(wins)]
            assert (guessed(position, favoured).cell == favoured) == (wins[favoured] == wins[guess.cell]), seed
            reasons[guess.reason] += 1
    assert reasons[Reason.WINS_MOST]


def test_there_is_no_guess_while_a_cell_is_safe_or_only_mines_are_left():
    assert guessed(drawn("1H1HHH", 2)) is guessed(drawn("1H", 1)) is None
