"""A player's timed moves as one word of a link."""

from collections.abc import Sequence

from game.engine.errors import BadInput
from game.engine.grid import Grid
from game.engine.moves import Action, Move
from game.formats.interchange.bit_words import BitReader, BitWriter

# Links last for good, so a change to any of these needs a new version.
_VERSION = 0
_ACTIONS = (Action.DIG, Action.FLAG, Action.CHORD, Action.UNPROVED, Action.UNPROVED_FLAG, Action.CLEAR)
"""The first take the fewest bits."""
_HUNDREDTH = 10
_USUAL_DELAY_BITS = {10: 5, 100: 2, 1000: 0, 10_000: 0}
STEPS = tuple(_USUAL_DELAY_BITS)
"""The milliseconds to which a run's times may be rounded down. A longer step gives a shorter word."""


def write_run(moves: Sequence[Move], grid: Grid, step: int = STEPS[0]) -> str:
    """The last move keeps its hundredths, whatever the step. There must be a move, and none that only waits."""
    bits, clock = BitWriter(), 0
    bits.number(_VERSION)
    bits.choice(step, STEPS)
    bits.number(moves[-1].at % step // _HUNDREDTH)
    for action, cell, at in moves:
        delay = max(0, at // step - clock)
        clock += delay
        bits.number(_ACTIONS.index(action))
        bits.choice(cell, grid.cells)
        bits.number(delay, _USUAL_DELAY_BITS[step])
    return bits.word()


def read_run(word: str, grid: Grid) -> tuple[Move, ...]:
    """At least one move. Whether they can be played is for `Record.replay` to find out."""
    garbled = BadInput("moves-garbled")
    bits, moves, clock = BitReader(word, garbled), list[Move](), 0
    if bits.number() != _VERSION:
        raise BadInput("link-too-new")
    step, hundredths = bits.choice(STEPS), bits.number()
    while not (moves and bits.is_at_end):
        action, cell = bits.number(), bits.choice(grid.cells)
        clock += bits.number(_USUAL_DELAY_BITS[step]) * step
        if action >= len(_ACTIONS):
            raise garbled
        moves.append(Move(_ACTIONS[action], cell, clock))
    return (*moves[:-1], moves[-1]._replace(at=clock + hundredths * _HUNDREDTH))
