"""Finding each guess and mistake of a whole game."""

from enum import StrEnum

from game.app.coach.review import Verdict, judge
from game.engine.game import Game
from game.engine.moves import Action, Move
from game.engine.record import Record
from game.engine.work import Work
from game.solver.analysis import Analysis, analyse


class Finding(StrEnum):
    """From the least to the most at fault."""

    FORCED_GUESS = "forced-guess"
    NEEDLESS_GUESS = "needless-guess"
    WRONG_FLAG = "wrong-flag"
    MISS = "miss"
    PROVABLE_MINE = "provable-mine"


_OF_A_DIG = {
    Verdict.FORCED_GUESS: Finding.FORCED_GUESS,
    Verdict.NEEDLESS_GUESS: Finding.NEEDLESS_GUESS,
    Verdict.PROVABLE_MINE: Finding.PROVABLE_MINE,
}
_WORST_FIRST = (Verdict.PROVABLE_MINE, Verdict.NEEDLESS_GUESS, Verdict.FORCED_GUESS, Verdict.UNKNOWN, Verdict.SOUND)


def dug_by(game: Game, move: Move) -> list[int]:
    """The cells that a move is about to dig."""
    if move.action is Action.CHORD:
        return game.diggable(game.neighbours(move.cell))
    return [move.cell] if move.action is Action.DIG else []


def riskiest(analysis: Analysis, cells: list[int]) -> int:
    return min(cells, key=lambda cell: _WORST_FIRST.index(judge(analysis, cell)))


def judge_move(game: Game, move: Move, analysis: Analysis) -> Finding | None:
    """`analysis` is of the game before the move. A plain flag is an opinion, so only a wrong one counts."""
    if game.layout is None or move.action is Action.WAIT:
        return None
    if cells := dug_by(game, move):
        return _OF_A_DIG.get(judge(analysis, riskiest(analysis, cells)))
    if game.is_flagged(move.cell):
        return None
    if not game.is_mine(move.cell):
        return Finding.MISS if game.rules.flags_defuse else Finding.WRONG_FLAG
    if not game.rules.flags_defuse or move.cell in analysis.mines or not analysis.exact:
        return None
    sure_move = analysis.safe or not game.flags.issuperset(analysis.mines)
    return Finding.NEEDLESS_GUESS if sure_move else Finding.FORCED_GUESS


def review_game(record: Record, findings: dict[int, Finding]) -> Work[None]:
    """Enter each finding as it turns up, under the number of moves before it."""
    game, proved = record.begin(), _Proved()
    for count, move in enumerate(record.moves):
        share = count / len(record.moves)
        analysis = _NOT_NEEDED
        if not proved.suffices_for(game, move):
            analysis = yield from _at_share(analyse(game.position()), share)
            proved.add(analysis)
        if finding := judge_move(game, move, analysis):
            findings[count] = finding
        record.advance(game, move)
        yield share


_NOT_NEEDED = Analysis((), (), None)
"""Claims nothing, so it finds no fault with a move that is known to be sound."""


def _at_share(work: Work[Analysis], share: float) -> Work[Analysis]:
    try:
        while True:
            next(work)
            yield share
    except StopIteration as done:
        analysis: Analysis = done.value
        return analysis


class _Proved:
    """What is certain stays certain, and most moves follow from a number nearby, so few need the whole solver."""

    def __init__(self) -> None:
        self._safe: set[int] = set()
        self._mines: set[int] = set()

    def add(self, analysis: Analysis) -> None:
        self._safe.update(analysis.safe)
        self._mines.update(analysis.mines)

    def suffices_for(self, game: Game, move: Move) -> bool:
        """Whether the move can be judged without an analysis."""
        if game.layout is None or move.action is Action.WAIT:
            return True
        if cells := dug_by(game, move):
            return all(self._is_among(self._safe, game, cell) for cell in cells)
        defuses = game.rules.flags_defuse and game.is_mine(move.cell)
        return not defuses or self._is_among(self._mines, game, move.cell)

    def _is_among(self, proved: set[int], game: Game, cell: int) -> bool:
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
