"""The run in a link: making one from a game, and checking one by playing it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.engine.errors import BadInput
from game.engine.moves import Action, Move, Status
from game.engine.record import Record
from game.engine.setup import Limit
from game.engine.source import Source, SourceKind
from game.formats.interchange.bit_words import MOST_LETTERS
from game.formats.interchange.links import Link
from game.formats.interchange.runs import STEPS, read_run, write_run

_LETTERS_FOR_EXPERT = 1400
"""With the field, the longest name and an address of 150 characters, a link then has no more than 2,000."""
_EXPERT_CELLS = 480


class Runner(NamedTuple):
    """One side of a race."""

    record: Record
    time: int | None


def race_time(time: int, won: bool, assisted: bool, mistakes: int) -> int | None:
    """In whole hundredths, as a link gives it, so that both players reach the same verdict."""
    return time - time % 10 if won and not (assisted or mistakes) else None


def runner_of(record: Record) -> Runner:
    game = record.replay()
    time = record.moves[-1].at if record.moves else 0
    return Runner(record, race_time(time, game.status is Status.WON, record.assisted, game.mistakes))


def sender_of(link: Link) -> Runner:
    """BadInput if the link's run is damaged, cannot be played, or claims a win that it does not reach."""
    rival = link.rival
    moves = read_run(rival.run if rival else "", link.setup.grid)
    record = Record(link.setup, link.layout, moves, source=Source(SourceKind.SHARED))
    if rival and rival.lost:
        record.replay()
        return Runner(record, None)
    if record.replay().status is not Status.WON:
        raise BadInput("run-dropped")
    return runner_of(record)


def rival_in(record: Record) -> Runner | None:
    """Whom this game is raced against, if they have played. Their limit may not have been doubled as the game's is."""
    try:
        return sender_of(Link(replace(record.setup, limit=Limit.FREE), record.layout, rival=record.source.rival))
    except BadInput:
        return None


def run_of(record: Record) -> str:
    """The most exact run that keeps the link short. It is empty if the game is too long for any link."""
    grid, word = record.setup.grid, ""
    room = min(MOST_LETTERS, _LETTERS_FOR_EXPERT * max(grid.size, _EXPERT_CELLS) // _EXPERT_CELLS)
    for step in STEPS:
        for moves in _versions(record):
            if moves and len(word := write_run(moves, grid, step)) <= room:
                return word
    return word if len(word) <= MOST_LETTERS else ""


def _versions(record: Record) -> Iterator[list[Move]]:
    """Its moves, and then those less the flags that were taken off again, if the game comes out the same."""
    moves = [move for move in record.moves if move.action is not Action.WAIT]
    yield moves
    flags = [(move.cell, place) for place, move in enumerate(moves) if move.action is Action.FLAG]
    counts = Counter(cell for cell, _ in flags)
    lasting = {place for cell, place in dict(flags).items() if counts[cell] % 2}
    fewer = [move for place, move in enumerate(moves) if move.action is not Action.FLAG or place in lasting]
    try:
        if len(fewer) < len(moves) and replace(record, moves=tuple(fewer)).replay().states == record.replay().states:
            yield fewer
    except BadInput:
        return
