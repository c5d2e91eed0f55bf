"""Random grids, layouts and games."""

from hypothesis import strategies as st

from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.moves import Action, Move
from game.engine.record import Record
from game.engine.rules import RULES
from game.engine.setup import Limit, Mistakes, Setup
from game.engine.source import Source, SourceKind
from game.engine.tilings import TILINGS

grids = st.builds(Grid, st.sampled_from(list(TILINGS.values())), st.integers(1, 7), st.integers(1, 7))


@st.composite
def layouts(draw):
    grid = draw(grids.filter(lambda grid: grid.size > 1))
    mines = draw(st.frozensets(st.sampled_from(grid.cells), min_size=1, max_size=max(1, grid.size // 4)))
    return Layout(grid, mines)


@st.composite
def attempts(draw):
    """A record with no moves, and moves to try on it, many of which will do nothing."""
    layout, rules = draw(layouts()), draw(st.sampled_from(list(RULES.values())))
    limit = draw(st.sampled_from(Limit)) if rules.has_limits else Limit.FREE
    mistakes = Mistakes.FATAL if rules.flags_defuse else draw(st.sampled_from(Mistakes))
    record = Record(
        Setup(rules, layout.grid, len(layout.mines), limit, mistakes=mistakes), layout, source=Source(SourceKind.SHARED)
    )
    tries = st.tuples(st.sampled_from(Action), st.sampled_from(layout.grid.cells), st.integers(0, 3000))
    moves, clock = [], 0
    for action, cell, delay in draw(st.lists(tries, min_size=8, max_size=40)):
        clock += delay
        moves.append(Move(action, cell, clock))
    return record, moves
