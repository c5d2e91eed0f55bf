"""Strict play: a dig goes ahead only if the numbers prove it safe."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.app.double_press import DOUBLE_PRESS_MS
from game.app.host import Host
from game.app.jobs import JobRunner
from game.app.play.proved_cells import ProvedCells
from game.engine.game import Game
from game.engine.moves import Action, Move
from game.engine.position import Position
from game.engine.setup import Mistakes
from game.engine.work import Work

if TYPE_CHECKING:
    from game.solver.analysis import Analysis


class StrictJudge:
    """It goes only by what the player sees, so neither its answer nor its time can tell a mine from a lucky guess."""

    def __init__(self, host: Host, game: Game, play: Callable[[Action, int], None]) -> None:
        """`play` makes a move that has been judged."""
        self._game, self._play, self._now = game, play, host.now
        self._jobs, self._proved = JobRunner(host), ProvedCells()
        self._waiting: list[tuple[Move, float]] = []
        """On a large field a judgement can take a few frames, and presses must be neither lost nor reordered."""
        self._refused: tuple[Move, float] | None = None
        self._analysed: tuple[int, Analysis] | None = None
        """The last analysis, with how many cells were open. It holds until another opens."""

    def submit(self, action: Action, cell: int, pressed_at: float | None = None) -> None:
        """Moves of a game that is not strict go straight through."""
        self._waiting.append((Move(action, cell), self._now() if pressed_at is None else pressed_at))
        self._go_on()

    def accept_as_safe(self, cells: Iterable[int]) -> None:
        """These have been proved elsewhere, perhaps with a larger budget."""
        self._proved.add_safe(cells)

    def cancel(self) -> None:
        self._jobs.cancel()
        self._waiting.clear()

    def _go_on(self) -> None:
        while self._waiting and not self._jobs.busy:
            move, pressed_at = self._waiting.pop(0)
            if self._is_in_doubt(move):
                self._jobs.start(self._prove(move), partial(self._decide, move, pressed_at), failed=self._go_on)
            else:
                self._play(move.action, move.cell)

    def _is_in_doubt(self, move: Move) -> bool:
        game = self._game
        if game.setup.mistakes is not Mistakes.STRICT or game.over:
            return False
        digs = game.can_chord(move.cell) if move.action is Action.CHORD else game.diggable((move.cell,))
        return bool(digs and game.dug_by(move)) and not self._proved.suffices_for(game, move)

    def _decide(self, move: Move, pressed_at: float, proved: bool) -> None:
        if proved:
            self._play(move.action, move.cell)
        else:
            self._refuse(move, pressed_at)
        self._go_on()

    def _prove(self, move: Move) -> Work[bool]:
        from game.solver.analysis import analyse  # On first use, to shorten the start.

        game, position = self._game, self._game.position()
        if self._analysed is None or self._analysed[0] != game.opened:
            self._analysed = game.opened, (yield from analyse(position))
        analysis = self._analysed[1]
        self._proved.add(analysis)
        if not analysis.exact and self._is_in_doubt(move):
            yield from self._prove_past_budget(move, position, analysis)
        return not self._is_in_doubt(move)

    def _prove_past_budget(self, move: Move, position: Position, analysis: "Analysis") -> Work[None]:
        """Accept what a person could prove from the numbers nearby, and the way by which the field was found fair."""
        from game.generator.fairness import next_safe_cells
        from game.solver.nearby import is_safe_by_nearby_numbers

        known = replace(position, defused=frozenset(analysis.mines), known_safe=frozenset(analysis.safe))
        for cell in self._game.dug_by(move):
            if cell not in known.known_safe and (yield from is_safe_by_nearby_numbers(known, cell)):
                self._proved.add_safe([cell])
        if self._game.layout and self._is_in_doubt(move):
            self._proved.add_safe((yield from next_safe_cells(self._game.layout, position)))

    def _refuse(self, move: Move, pressed_at: float) -> None:
        """A press that comes twice is one mistake."""
        last = self._refused
        if not (last and last[0] == move and pressed_at - last[1] < DOUBLE_PRESS_MS):
            self._refused = move, pressed_at
            self._play(Action.UNPROVED, move.cell)
