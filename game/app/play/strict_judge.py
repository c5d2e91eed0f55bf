"""Strict play: a dig goes ahead only if the numbers prove it safe."""

from collections.abc import Callable

from game.app.host import Host
from game.app.input.double_press import DOUBLE_PRESS_MS
from game.app.jobs import JobRunner
from game.app.play.proved_cells import ProvedCells
from game.engine.game import Game
from game.engine.moves import Action, Move
from game.engine.setup import Mistakes


class StrictJudge:
    """It sees only what the player sees, so neither its answer nor its time can tell a mine from a lucky guess."""

    def __init__(self, host: Host, game: Game, play: Callable[[Action, int], None]) -> None:
        """`play` makes a move that has been judged."""
        self._game, self._play, self._now = game, play, host.now
        self._jobs, self._proved = JobRunner(host), ProvedCells()
        self._waiting: list[Move] = []
        """On a large field a judgement can take a few frames, and presses must be neither lost nor reordered."""
        self._refused: tuple[Move, float] | None = None

    def submit(self, action: Action, cell: int) -> None:
        """Moves of a game that is not strict go straight through."""
        self._waiting.append(Move(action, cell))
        self._go_on()

    def cancel(self) -> None:
        self._jobs.cancel()
        self._waiting.clear()

    def _go_on(self) -> None:
        while self._waiting and not self._jobs.busy:
            move = self._waiting.pop(0)
            if self._is_in_doubt(move):
                self._analyse(move)
            else:
                self._play(move.action, move.cell)

    def _is_in_doubt(self, move: Move) -> bool:
        game = self._game
        if game.setup.mistakes is not Mistakes.STRICT or game.over:
            return False
        digs = game.can_chord(move.cell) if move.action is Action.CHORD else game.diggable((move.cell,))
        return bool(digs and game.dug_by(move)) and not self._proved.suffices_for(game, move)

    def _analyse(self, move: Move) -> None:
        from game.solver.analysis import Analysis, analyse  # On first use, to shorten the start.

        def judge(analysis: Analysis) -> None:
            self._proved.add(analysis)
            # Past the solver's budget the player has the benefit of the doubt, and only a mine is refused.
            if self._is_in_doubt(move) and analysis.exact:
                self._refuse(move)
            else:
                self._play(move.action, move.cell)
            self._go_on()

        self._jobs.start(analyse(self._game.position()), judge, failed=self._go_on)

    def _refuse(self, move: Move) -> None:
        """A press that comes twice is one mistake."""
        last, now = self._refused, self._now()
        if not (last and last[0] == move and now - last[1] < DOUBLE_PRESS_MS):
            self._refused = move, now
            self._play(Action.UNPROVED, move.cell)
