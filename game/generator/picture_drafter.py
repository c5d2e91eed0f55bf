"""Drafts of a puzzle whose mines may not move, so that only what it tells the player can be chosen."""

from collections.abc import Sequence
from random import Random

from game.engine.clues import ClueKind, ClueSpot, Extra
from game.engine.grades import CruxKind
from game.engine.layout import Layout
from game.engine.work import Work
from game.generator.clue_spots import ClueSpots
from game.generator.crux_search import Draft, Drafter, Fault
from game.generator.playout import Playout
from game.generator.sampling import pick, sample
from game.solver.bits import Cells, bit_grid
from game.solver.budget import Budget

_SILENT_PERCENT, _GIVEN_PERCENT, _GIVEN_PERCENT_WITH_EXTRAS = 30, 25, 6
"""Of the safe cells, in a first draft."""


class PictureDrafter(Drafter):
    def __init__(self, picture: Layout, extras: Sequence[Extra], rng: Random, may_silence: bool = True) -> None:
        """Every draft has the picture's own spots. It may gain others of these kinds."""
        self.bits = bits = bit_grid(picture.grid)
        self.picture, self.spots = picture, ClueSpots(bits, picture.holes, rng)
        self._extras, self._rng = extras, rng
        self._mines, self._holes = bits.pack(picture.mines), bits.pack(picture.holes)
        self.safe = bits.all ^ self._mines ^ self._holes
        self._numbers = self.safe & bits.spread(self._mines)
        self._may_silence = may_silence

    def draw(self) -> Draft:
        safe, rng = self.safe.bit_count(), self._rng
        silent = sample(self.safe, safe * _SILENT_PERCENT // 100 * self._may_silence, rng)
        pool, share = self._numbers & ~silent, _GIVEN_PERCENT_WITH_EXTRAS if self._extras else _GIVEN_PERCENT
        given = sample(pool, min(pool.bit_count(), safe * share // 100), rng)
        return Draft(self._mines, given, silent, self.picture.spots)

    def change(self, draft: Draft, fault: Fault) -> Draft:
        """Take a clue away, or give or silence a cell or two, or take that back. It may then need a guess."""
        (mines, given, silent, spots), rng = draft, self._rng
        if (added := [spot for spot in spots if spot not in self.picture.spots]) and not rng.getrandbits(2):
            dropped = added[rng.getrandbits(16) % len(added)]
            return draft._replace(spots=tuple(spot for spot in spots if spot != dropped))
        cells = fault.cells & (self._numbers if rng.getrandbits(1) else self.safe)
        for _ in range(1 if rng.getrandbits(2) else 2):
            cell, toss = 1 << pick(cells or self.safe, rng), rng.getrandbits(8) % 5
            given ^= cell if toss < 3 else 0
            silent ^= cell if toss > 1 and self._may_silence else 0
            cells = self.bits.spread(cell) & self.safe
        return self.spots.without_misplaced(Draft(mines, given, silent, spots))

    def play(self, draft: Draft, budget: Budget) -> Playout:
        if draft.spots:
            return self.spots.play(draft, budget)
        return Playout(self.bits, draft.mines, draft.given | self._holes, budget, draft.silent | self._holes)

    def with_another_clue(self, draft: Draft, stalled: Playout, kinds: Sequence[CruxKind]) -> Work[Draft]:
        """One where play has stalled. If it is of another kind than a number, it makes one of these kinds of crux."""
        bits, rng = self.bits, self._rng
        if self._extras and rng.getrandbits(3):
            lacking = [extra for extra in self._extras if not _has(draft, extra)] or self._extras
            wanted = kinds[rng.getrandbits(8) % len(kinds)] if kinds else None
            offered = self.spots.on_offer(lacking[rng.getrandbits(8) % len(lacking)], draft, stalled)
            if spot := (yield from self.spots.best_of(offered, stalled, wanted)):
                return draft.with_spot(spot)
        undecided, hidden = stalled.undecided, stalled.hidden_safe
        unread = draft.silent & ~undecided & bits.spread(undecided)
        if unread and rng.getrandbits(8) < 180:
            return self._numbered(draft, 1 << pick(unread, rng))
        cell = 1 << pick(hidden & bits.spread(stalled.counted() & undecided) or hidden, rng)
        draft = draft._replace(given=draft.given | cell)
        return self._numbered(draft, cell) if rng.getrandbits(2) else draft

    def _numbered(self, draft: Draft, cell: Cells) -> Draft:
        draft = draft._replace(silent=draft.silent & ~cell)
        if Extra.RUN in self._extras:
            return draft.with_spot(ClueSpot(self.bits.cell_at[cell.bit_length() - 1], ClueKind.NEAR, True))
        return draft


def _has(draft: Draft, extra: Extra) -> bool:
    return any(spot.tells_run if extra is Extra.RUN else spot.kind == extra.value for spot in draft.spots)
