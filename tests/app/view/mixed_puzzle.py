"""A tiny puzzle with a clue of every kind. It need not be fair.

0* 1* 2  3  ←      The line has 2, joined. The region is 2, 3 and 8, and has 1.
5O 6     8*        The given 5 shows 2, joined. The mine at 8 has a wide 1, and 7 is a hole.
legend
"""

from game.app.view.player_view import PlayerView
from game.engine.clues import ClueKind, ClueSpot
from game.engine.game import Game
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.moves import Move
from game.engine.rules import PUZZLE_RULES
from game.engine.setup import Mistakes, Setup
from game.engine.tilings.square import SQUARE

LINE, NEAR, HOLE, WIDE, LEGEND = 4, 5, 7, 8, 10
GRID = Grid(SQUARE, 5, 3, margin=True)
SETUP = Setup(PUZZLE_RULES, GRID, 3, mistakes=Mistakes.COUNTED)
SPOTS = (
    ClueSpot(LINE, ClueKind.LINE, tells_run=True, direction=4),
    ClueSpot(NEAR, ClueKind.NEAR, tells_run=True),
    ClueSpot(WIDE, ClueKind.WIDE),
    ClueSpot(LEGEND, ClueKind.REGION, region=frozenset({2, 3, 8})),
)
MIXED = Layout(GRID, frozenset({0, 1, 8}), given=frozenset({NEAR}), holes=GRID.margin_places | {HOLE}, spots=SPOTS)


def view_after(*moves, layout=MIXED):
    game = Game(SETUP, layout)
    for action, cell in moves:
        game.play(Move(action, cell))
    return PlayerView(game)
