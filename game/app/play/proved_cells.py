"""The cells that have been proved in the course of one game."""

from collections.abc import Iterable

from game.engine.game import Game
from game.engine.moves import Action, Move


class ProvedCells:
    """What is certain stays certain, and most moves follow from a number nearby, so few need the whole solver."""

    def __init__(self) -> None:
        self._safe: set[int] = set()
        self._mines: set[int] = set()

    def add(self, mines: Iterable[int] = (), safe: Iterable[int] = ()) -> None:
        self._mines.update(mines)
        self._safe.update(safe)

    def suffices_for(self, game: Game, move: Move) -> bool:
        """Whether the move is known to be sound without an analysis."""
        if game.layout is None or move.action is Action.WAIT:
            return True
        self._mines |= game.found
        if cells := game.dug_by(move):
            return all(self._prove_from_nearby(self._safe, game, cell) for cell in cells)
        if game.flags_are_moves:
            return self._prove_from_nearby(self._mines, game, move.cell)
        return game.is_mine(move.cell) or game.is_flagged(move.cell)

    def follows_from_single_numbers(self, game: Game, move: Move) -> bool:
        """Unlike `suffices_for`, this asks a proof of a plain flag too."""
        if game.dug_by(move):
            return self.suffices_for(game, move)
        return self._prove_from_nearby(self._mines, game, move.cell)

    def _prove_from_nearby(self, proved: set[int], game: Game, cell: int) -> bool:
        if cell not in proved:
            near = list(filter(game.is_open, game.neighbours(cell)))
            shared = {other for number in near for other in game.neighbours(number) if not game.is_open(other)}
            beyond = {number for other in shared for number in game.neighbours(other) if game.is_open(number)}
            for number in [*sorted(beyond), *near]:
                self._read(game, number)
        return cell in proved

    def _read(self, game: Game, number: int) -> None:
        unproved = {cell for cell in game.neighbours(number) if not game.is_open(cell)} - self._safe
        if len(unproved) == game.clue(number):
            self._mines |= unproved
        elif len(unproved & self._mines) == game.clue(number):
            self._safe |= unproved - self._mines
