"""Clear the Obvious: the game chords each number whose flags are proved right, so the player need not.

It goes only by what the player sees. A flag that is right by luck and a flag that is wrong are treated alike.
"""

from collections.abc import Iterable

from game.app.play.judge import rule_strictly
from game.app.play.proved_cells import ProvedCells
from game.engine.game import Game
from game.engine.moves import Action, Event, Move, Outcome
from game.engine.work import Work


class ObviousChords:
    def __init__(self, game: Game, proved: ProvedCells) -> None:
        self._game, self._proved = game, proved
        self.waiting: list[int] = []
        """The numbers whose flags are complete but not proved, and that still have a covered neighbour."""
        self.look_near(game.grid.cells)

    def look_near(self, changed: Iterable[int]) -> None:
        game = self._game
        near = {number for cell in changed for number in (cell, *game.neighbours(cell))}
        self.waiting = sorted(filter(self._would_dig, near.union(self.waiting)))

    def play(self, at: int) -> Outcome | None:
        """Make each chord that is known to be safe, and those that follow from it. Gives them as one flood."""
        outcomes: list[Outcome] = []
        while wave := [outcome for number in self.waiting if (outcome := self._play_if_proved(number, at))]:
            outcomes += wave
            self.look_near(cell for outcome in wave for cell in outcome.changed)
        if not outcomes:
            return None
        return Outcome(
            Event.FLOOD,
            outcomes[0].cell,
            changed=[cell for outcome in outcomes for cell in outcome.changed],
            opened=[cell for outcome in outcomes for cell in outcome.opened],
            reflagged=[cell for outcome in outcomes for cell in outcome.reflagged],
        )

    def prove(self) -> Work[bool]:
        """Ask the solver about the flags that no single number proves. Gives whether a chord can now be made."""
        yield from rule_strictly(self._game, Move(Action.CLEAR, self.waiting[0]), self._proved)
        return any(map(self._is_proved, self.waiting))

    def _play_if_proved(self, number: int, at: int) -> Outcome | None:
        return self._game.play(Move(Action.CLEAR, number, at)) if self._is_proved(number) else None

    def _is_proved(self, number: int) -> bool:
        """Once the rest of a number's neighbours are proved safe, its flags can only be on its mines."""
        return self._would_dig(number) and self._proved.suffices_for(self._game, Move(Action.CLEAR, number))

    def _would_dig(self, number: int) -> bool:
        game = self._game
        return not game.over and game.can_chord(number) and bool(game.diggable(game.neighbours(number)))
