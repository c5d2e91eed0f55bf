"""What to practise: the techniques at which the player's recent games show long pauses or mistakes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.app.coach.judgement import Finding
from game.app.coach.review import review_move
from game.app.host import Host
from game.app.jobs import JobRunner
from game.app.play.proved_cells import ProvedCells
from game.app.records.periods import median
from game.app.storage.library import Library
from game.app.view.chunks import HUGE
from game.app.view.figures import duration
from game.engine.errors import BadInput
from game.engine.message import Message, sentences
from game.engine.moves import Action
from game.engine.record import Record
from game.engine.work import Work
from game.formats.stored.results import GameResult
from game.solver.techniques import Technique, hardest_technique

MOST_SPOTS = 3
LEAST_GAMES, LEAST_PAUSES, LEAST_MISTAKES = 5, 5, 2
_MOST_GAMES, _MOST_MOVES = 40, 3000
_SHORTEST_PAUSE_MS = 500
_PLAIN = (Technique.NUMBERS, Technique.FLAGS, Technique.SATISFIED)
_SLIPS_OF_THE_HAND = 0.02
"""Even an expert gets this share of plain moves wrong, and no drill would help."""
_MISTAKES = (Finding.PROVABLE_MINE, Finding.NEEDLESS_GUESS, Finding.WRONG_FLAG, Finding.MISS)


class Encounter(NamedTuple):
    """One move, and the hardest technique that it took or should have taken."""

    technique: Technique
    pause: int
    is_mistake: bool = False


class WeakSpot(NamedTuple):
    technique: Technique
    mistakes: int
    """0 if they are too few to speak of."""
    pause: int
    """The median before a sound move, or 0 if that is not long."""
    evidence: Message


class WeakSpotFinder:
    """It studies each game once, in slices."""

    def __init__(self, host: Host, library: Library) -> None:
        self._host, self._library, self._jobs = host, library, JobRunner(host)
        self._studied: dict[str, list[Encounter]] = {}
        self._search: object | None = None

    def find(self, found: Callable[[list[WeakSpot]], object]) -> None:
        self.stop()
        self._search = search = object()

        async def go_on() -> None:
            keys = _worth_studying(await self._library.latest(_MOST_GAMES))
            key = next((key for key in keys if key not in self._studied), None)
            work = None if key is None else await self._study(key)
            if search is not self._search:
                return
            if work:
                self._jobs.start(work, lambda done: self._host.later(lambda: self._host.run(go_on())))
            else:
                self._studied = {key: self._studied[key] for key in keys}
                found(weak_spots(list(self._studied.values())))

        self._host.later(lambda: self._host.run(go_on()))

    def stop(self) -> None:
        self._search = None
        self._jobs.cancel()

    async def _study(self, key: str) -> Work[None]:
        def work(record: Record | None) -> Work[None]:
            self._studied[key] = (yield from encounters(record)) if record else []

        try:
            return work(await self._library.replay(key))
        except BadInput:
            return work(None)


def encounters(record: Record) -> Work[list[Encounter]]:
    """Most moves follow from single numbers, and only the rest are given to the solver."""
    game, proved, met = record.begin(), ProvedCells(), []
    for move in record.moves:
        if game.opened and move.action not in (Action.WAIT, Action.CLEAR) and not game.is_flagged(move.cell):
            pause = move.at - game.history[-1].at if game.history else 0
            if proved.follows_from_single_numbers(game, move):
                met.append(Encounter(Technique.NUMBERS, pause))
            else:
                review = yield from review_move(game, move)
                is_mistake = review.judgement.finding in _MISTAKES
                for step in () if is_mistake else review.steps:
                    proved.add(step.mines, step.safe)
                if technique := hardest_technique(review.steps, review.position):
                    met.append(Encounter(technique, pause, is_mistake))
        record.advance(game, move)
        yield len(game.history) / len(record.moves)
    return met


def weak_spots(games: Sequence[Sequence[Encounter]]) -> list[WeakSpot]:
    """Those with most mistakes come first, but the one with the longest pauses always has a place."""
    met = [encounter for game in games for encounter in game]
    plain = [each.pause for each in met if each.technique in _PLAIN]
    if len(games) < LEAST_GAMES:
        return []
    usual, spots = median(plain) or 0, []
    for technique in Technique:
        own = [each for each in met if each.technique is technique]
        pauses = [each.pause for each in own if not each.is_mistake]
        mistakes, pause = len(own) - len(pauses), median(pauses) or 0
        is_plain = technique in _PLAIN
        errs = mistakes >= max(LEAST_MISTAKES, is_plain * len(plain) * _SLIPS_OF_THE_HAND)
        hesitates = not is_plain and len(pauses) >= LEAST_PAUSES and pause >= max(_SHORTEST_PAUSE_MS, 2 * usual)
        evidence = sentences(
            Message("weak-mistakes", count=mistakes) if errs else None,
            Message("weak-pause", time=duration(pause), usual=duration(usual)) if hesitates else None,
        )
        if errs or hesitates:
            spots.append(WeakSpot(technique, mistakes * errs, pause * hesitates, evidence))
    spots.sort(key=lambda spot: (-spot.mistakes, -spot.pause))
    slowest = max(spots, key=lambda spot: spot.pause, default=None)
    if slowest and slowest not in spots[:MOST_SPOTS]:
        spots[MOST_SPOTS - 1] = slowest
    return spots[:MOST_SPOTS]


def _worth_studying(results: Sequence[GameResult]) -> list[str]:
    """Help and a field that was seen before hide what the player knows, and a huge field would take too long."""
    keys, moves = list[str](), 0
    for result in results:
        is_own = not (result.info.assisted or result.info.source.seen)
        if is_own and result.category.grid.size <= HUGE and (moves < _MOST_MOVES or len(keys) < LEAST_GAMES):
            keys.append(result.key)
            moves += result.figures.moves
    return keys
