"""The small boards of How To Play. Each is opened at its start and can be finished by logic."""

from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.moves import Action, Move
from game.engine.record import Origin, Record
from game.engine.rules import CLASSIC_RULES, EXTREME_RULES, HEX_RULES, Rules
from game.engine.setup import Setup


def _practice_board(rules: Rules, *rows: str) -> Record:
    grid, cells = Grid(rules.usual_tiling, len(rows[0]), len(rows)), "".join(rows)
    start = cells.index("S")
    layout = Layout(grid, frozenset(cell for cell in grid.cells if cells[cell] == "*"), start)
    return Record(Setup(rules, grid, len(layout.mines)), layout, (Move(Action.DIG, start),), Origin.REPLAYED)


PRACTICE_BOARDS = (
    _practice_board(CLASSIC_RULES, "S....*", "......", "...*..", ".*...."),
    _practice_board(HEX_RULES, "S...*.", "......", "...*..", "*....."),
    _practice_board(EXTREME_RULES, "S...*.", "......", "....*.", "..*..."),
)
