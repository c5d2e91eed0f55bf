"""The techniques that a player learns, and which of them an argument uses."""

from collections.abc import Sequence
from enum import StrEnum

from game.engine.clues import Extra
from game.engine.position import Position
from game.engine.tilings.hexagon import HEX
from game.solver.arguments import AlreadyKnown, EachAlone, Overlap
from game.solver.proof import Step


class Technique(StrEnum):
    """In the order in which they are taught. The values are stored."""

    NUMBERS = "numbers"
    FLAGS = "flags"
    SATISFIED = "satisfied"
    CHORDS = "chords"
    ONE_ONE = "one-one"
    ONE_TWO = "one-two"
    ONE_TWO_ONE = "one-two-one"
    ONE_TWO_TWO_ONE = "one-two-two-one"
    REDUCING = "reducing"
    CORNERS = "corners"
    COUNTING = "counting"
    SUPPOSING = "supposing"
    HEXAGONS = "hexagons"
    LINES = "lines"
    RUNS = "runs"
    WIDE = "wide"
    REGIONS = "regions"


CLUE_TECHNIQUES = {
    Extra.LINE: Technique.LINES,
    Extra.RUN: Technique.RUNS,
    Extra.WIDE: Technique.WIDE,
    Extra.REGION: Technique.REGIONS,
}
_BY_PATTERN = {
    "1-1": Technique.ONE_ONE,
    "1-2": Technique.ONE_TWO,
    "1-2-1": Technique.ONE_TWO_ONE,
    "1-2-2-1": Technique.ONE_TWO_TWO_ONE,
}


def technique_of(step: Step, position: Position) -> Technique | None:
    """None if the step takes no thought."""
    if extras := _extras_used(step, position):
        return CLUE_TECHNIQUES[max(extras, key=list(Extra).index)]
    match step.argument:
        case AlreadyKnown():
            return None
        case EachAlone([need, *_]):
            whole = need.mines == position.clues[need.number]
            return Technique.SATISFIED if not need.mines else Technique.NUMBERS if whole else Technique.FLAGS
        case Overlap([_], [_], pattern):
            if position.grid.tiling is HEX:
                return Technique.HEXAGONS
            if not (pattern and pattern.along_wall):
                return Technique.CORNERS
            reduced = any(need.mines != position.clues[need.number] for need in pattern.needs)
            return Technique.REDUCING if reduced else _BY_PATTERN[pattern.name]
    return Technique.COUNTING if step.uses_mine_count else Technique.SUPPOSING


def hardest_technique(steps: Sequence[Step], position: Position) -> Technique | None:
    used = {technique_of(step, position) for step in steps}
    return next((technique for technique in reversed(Technique) if technique in used), None)


def _extras_used(step: Step, position: Position) -> set[Extra]:
    """A run does not count where a clue's number alone decides its cells, or is compared as a line's would be."""
    extras = {extra for clue in position.extra_clues if clue.place in step.clues for extra in clue.extras}
    if isinstance(step.argument, EachAlone) or (isinstance(step.argument, Overlap) and len(extras) > 1):
        extras.discard(Extra.RUN)
    return extras
