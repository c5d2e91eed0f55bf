"""What advice owes to cells that may have been misread from a screenshot."""

from collections.abc import Sequence, Set

from game.engine.grid import Grid
from game.engine.message import Message
from game.solver.proof import Step


def doubt_warning(grid: Grid, doubtful: Set[int], proof: Sequence[Step]) -> Message | None:
    """Odds and a guess depend on every cell, and so does a step that uses the mine count."""
    if not doubtful:
        return None
    used = {cell for step in proof for clue in step.clues for cell in (clue, *grid.neighbours[clue])}
    rests = not proof or any(step.uses_mine_count for step in proof) or not used.isdisjoint(doubtful)
    return Message("doubtful-cells", count=len(doubtful), rests=rests)
