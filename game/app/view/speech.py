"""The game in words, for screen readers."""

import re
from math import atan2, pi

from game.app.view.player_view import SHOWS_CLUE, Picture
from game.engine.game import Game
from game.engine.grid import Grid
from game.engine.moves import CellState, Event, Outcome

_LOOKS = {
    CellState.COVERED: "covered",
    CellState.FLAG: "flag",
    CellState.DEFUSED: "defused mine",
    CellState.MISS: "miss, safe to dig",
    CellState.MINE: "mine",
    CellState.EXPLODED: "exploded mine",
    CellState.WRONG_FLAG: "wrong flag",
}
_BEARINGS = ("right", "down right", "down", "down left", "left", "up left", "up", "up right")


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}" if count == 1 else f"{count} {thing}s"


def as_seen(text: str, grid: Grid, turned: bool) -> str:
    """Text with each `Grid.address` in it counted as on screen. A screen reader keeps the field's own rows."""
    if not turned:
        return text
    return re.sub(r"row (\d+), column (\d+)", lambda at: f"row {at[2]}, column {grid.height + 1 - int(at[1])}", text)


def shows(picture: Picture, cell: int) -> str:
    state = picture.states[cell]
    if state in SHOWS_CLUE:
        return str(picture.clue(cell) or "blank")
    return "covered, safe start" if state is CellState.COVERED and cell == picture.start else _LOOKS[state]


def label(picture: Picture, cell: int, odds: str | None, mark: str | None) -> str:
    words = shows(picture, cell), odds and f"{odds}% mine", mark and f"coach’s mark: {mark}", picture.grid.address(cell)
    return ", ".join(filter(None, words))


def neighbours(picture: Picture, cell: int, turned: bool = False) -> str:
    """Bearings are the screen's, as the arrows are."""
    grid = picture.grid
    x, y = grid.centre(cell)

    def bearing(neighbour: int) -> str:
        there_x, there_y = grid.centre(neighbour)
        return _BEARINGS[round(atan2(there_y - y, there_x - x) * 4 / pi + 2 * turned) % 8]

    around = "; ".join(f"{bearing(neighbour)}: {shows(picture, neighbour)}" for neighbour in grid.neighbours[cell])
    return f"Around {grid.address(cell)}. {around}."


def summary(game: Game, outcome: Outcome) -> str:
    """What a move did. The end of a game is for the result to tell."""
    left = f"{counted(game.mines_left, 'flag' if game.rules.flags_are_capped else 'mine')} left."
    if len(outcome.opened) == 1:
        return f"Opened: {shows(game, outcome.opened[0])}."
    if outcome.opened:
        return f"Opened {len(outcome.opened)} cells."
    return {
        Event.FLAG: f"Flagged. {left}",
        Event.UNFLAG: f"Flag removed. {left}",
        Event.DEFUSE: f"Defused. {left}",
        Event.MISS: "A miss: that cell is safe." + (" Ten seconds lost." if game.time_limit_ms else ""),
        Event.REFUSED: "No flags left. Take one back first.",
    }.get(outcome.event, "")
