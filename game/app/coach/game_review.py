"""Finding each guess and mistake of a whole game."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.app.coach.judgement import Finding, judge, judge_blind_flag, judge_wrong_flag, wins_by_flags
from game.app.play.proved_cells import ProvedCells
from game.app.play.recent_analyses import analyse_once
from game.engine.message import Message, sentences
from game.engine.moves import Action, Move
from game.engine.record import Record
from game.engine.rules import PUZZLE_RULES
from game.engine.setup import Mistakes
from game.engine.work import Work
from game.solver.analysis import Analysis


class MarkedMove(NamedTuple):
    moves_before: int
    move: Move
    finding: Finding

    @property
    def makes_a_drill(self) -> bool:
        return self.finding in (Finding.PROVABLE_MINE, Finding.NEEDLESS_GUESS)


def review_game(record: Record, marked: list[MarkedMove]) -> Work[None]:
    """Add each move that has a finding as it turns up. Moves that were taken back are judged too."""
    game, proved = record.begin(), ProvedCells()
    for count in range(len(record.moves) + 1):
        share, made = count / (len(record.moves) + 1), record.moves[count : count + 1]
        for move in (*record.taken_back_at(game), *made):
            if game.layout is None:
                finding = judge_blind_flag(game, move, record.layout)
            elif move.action is Action.CLEAR or (proved.suffices_for(game, move) and not wins_by_flags(game, move)):
                continue
            elif not (finding := judge_wrong_flag(game, move)):
                analysis = yield from _at_share(analyse_once(game.position()), share)
                proved.add(analysis.mines, analysis.safe)
                finding = judge(game, move, analysis).finding
            if finding:
                marked.append(MarkedMove(count, move, finding))
        for move in made:
            record.advance(game, move)
        yield share


def summary(record: Record, won: bool, marked: Sequence[MarkedMove], mistakes: int) -> Message:
    """“Flawless”, or how many guesses and mistakes were made. `mistakes` is the game's own count, if it keeps one."""
    counts, way = Counter(move.finding for move in marked), record.setup.mistakes
    guesses, unknown = counts[Finding.FORCED_GUESS] + counts[Finding.NEEDLESS_GUESS], counts[Finding.UNKNOWN]
    if way is Mistakes.FATAL:
        mistakes = len(marked) - guesses - unknown
    elif way is Mistakes.STRICT:
        guesses = unknown = 0  # They were refused, and are among the mistakes.
    if record.setup.relaxed and (marked or record.assisted):
        return sentences()  # A slip is forgiven, so it is not brought up again.
    if won and not (guesses or mistakes or unknown or record.assisted):
        return _flag_findings(record, marked) or Message("flawless")
    if not (guesses or mistakes or unknown):
        return Message("with-help") if record.assisted else sentences()
    if not (guesses or unknown):
        return Message("mistakes-made", mistakes=mistakes, assisted=record.assisted)
    return Message("guesses-made", guesses=guesses, mistakes=mistakes, unknown=unknown, assisted=record.assisted)


def _flag_findings(record: Record, marked: Sequence[MarkedMove]) -> Message | None:
    """What the counter of mistakes leaves out. In a puzzle flags are free, as they are for its star."""
    counts = Counter(finding for _, move, finding in marked if move.action is Action.FLAG)
    if not counts or record.setup.rules is PUZZLE_RULES:
        return None
    return Message("facts", facts=[Message("finding-count", finding=kind, count=n) for kind, n in counts.items()])


def _at_share(work: Work[Analysis], share: float) -> Work[Analysis]:
    try:
        while True:
            next(work)
            yield share
    except StopIteration as done:
        analysis: Analysis = done.value
        return analysis
