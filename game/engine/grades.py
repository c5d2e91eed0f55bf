"""Grades: how hard a field is, judged by where a player who reads only one number at a time gets stuck."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple


class Grade(StrEnum):
    """From the easiest to the hardest. The values are stored, and appear in links."""

    GENTLE = "gentle"
    TRICKY = "tricky"
    TOUGH = "tough"
    EVIL = "evil"


class CruxKind(StrEnum):
    """The easiest kind of reasoning that gets past a crux."""

    PAIR = "pair"
    CHAIN = "chain"
    """Three or more numbers."""
    COUNT = "count"


class Crux(NamedTuple):
    """A moment at which no single number decides a cell."""

    kind: CruxKind
    at: float
    """The share of the safe cells that the player has opened by then, leaving out those that the game opened."""


_PAIR_OR_CHAIN = (CruxKind.PAIR, CruxKind.CHAIN)
_END = 0.95
"""A crux later than this comes too late to make a field hard."""
_THIRDS = ((0, 1 / 3), (1 / 3, 2 / 3), (2 / 3, _END))


class Quota(NamedTuple):
    """A demand for at least this many cruxes of these kinds, with an `at` from `start` up to `end`."""

    start: float
    end: float
    cruxes: int = 1
    kinds: tuple[CruxKind, ...] = _PAIR_OR_CHAIN

    def found(self, cruxes: Iterable[Crux]) -> int:
        return sum([kind in self.kinds and self.start <= at < self.end for kind, at in cruxes])


class Standard(NamedTuple):
    """What the cruxes of a field must be."""

    quotas: tuple[Quota, ...] = ()
    """Sorted by `end`."""
    allowed: tuple[CruxKind, ...] = tuple(CruxKind)

    def is_met_by(self, cruxes: Sequence[Crux]) -> bool:
        return all(crux.kind in self.allowed for crux in cruxes) and self.first_unmet(cruxes) is None

    def first_unmet(self, cruxes: Sequence[Crux]) -> Quota | None:
        return next((quota for quota in self.quotas if quota.found(cruxes) < quota.cruxes), None)


_EACH_THIRD = tuple(Quota(*third) for third in _THIRDS)
_CHAIN = (CruxKind.CHAIN,)
STANDARDS = {
    Grade.GENTLE: Standard(allowed=()),
    Grade.TRICKY: Standard(_EACH_THIRD, allowed=(CruxKind.PAIR,)),
    Grade.TOUGH: Standard((*_EACH_THIRD, Quota(0, _END, 1, _CHAIN), Quota(0, _END, 5))),
    Grade.EVIL: Standard((*(third._replace(kinds=_CHAIN) for third in _EACH_THIRD), Quota(0, _END, 6))),
}
HEX_STANDARDS = {
    "hard": Standard((Quota(0, 2 / 3),)),
    "impossible": Standard((Quota(0, 1 / 2), Quota(0, 0.9, 2))),
}
"""By difficulty. Hexagons seldom meet a grade above Gentle, so these ask only for thought early on."""


def grade_of(cruxes: Sequence[Crux]) -> Grade | None:
    """The highest grade whose standard these cruxes meet. Many fields meet none."""
    return next((grade for grade in reversed(Grade) if STANDARDS[grade].is_met_by(cruxes)), None)
