"""How fast a game in play is going. It is worked out from open cells alone, so it tells nothing of the covered ones."""

from typing import NamedTuple

from game.app.play.session import GameSession
from game.engine.moves import Action


class LivePace(NamedTuple):
    rate: float | None = None
    """3BV a second so far."""
    estimate: int | None = None
    """The final time, if the remaining safe cells open as fast as those since the first dig."""


def pace_of(session: GameSession) -> LivePace:
    """An open number counts as one of the 3BV until a flood reaches it, or the rate would tell of blanks beside it."""
    game, elapsed = session.game, session.elapsed()
    if game.layout is None or not elapsed:
        return LivePace()
    layout = game.layout
    floods = [opening for opening in layout.openings if game.is_open(opening[0])]
    flooded = layout.open_at_start.union(*floods)
    solved = len(floods) + game.opened - sum(map(game.is_open, flooded))
    first = next((move.cell for move in game.history if move.action is Action.DIG), None)
    head_start = game.given + next((len(flood) for flood in floods if first in flood and not game.clue(first)), 1)
    done, whole = game.opened - head_start, game.grid.size - game.setup.mines - head_start
    return LivePace(solved * 1000 / elapsed, elapsed * whole // done if done > 0 else None)
