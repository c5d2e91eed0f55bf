"""Drafts of a puzzle with lines, wide clues, runs or regions.

A draft is played by logic from a few given cells. Wherever that stalls, it gains a clue that gets it going again, so
most of its clues are needed from the outset.
"""

from collections.abc import Sequence
from random import Random

from game.engine.clues import ClueKind, ClueSpot, Extra
from game.engine.grades import Crux, CruxKind, Standard
from game.engine.work import Work
from game.generator.clue_playout import CluePlayout
from game.generator.clue_spots import ClueSpots
from game.generator.crux_search import Draft, Fault
from game.generator.drafters import PuzzleDrafter
from game.generator.sampling import pick
from game.solver.bits import BitGrid, each
from game.solver.budget import Budget


class ClueDrafter(PuzzleDrafter):
    """A draft's mines, given cells and silent cells never include the holes."""

    def __init__(self, bits: BitGrid, mines: int, silent: int, rng: Random, holes: frozenset[int]) -> None:
        super().__init__(bits, mines, silent, rng, bits.pack(holes))
        self._spots = ClueSpots(bits, holes, rng)
        self._first_given = max(1, self._first_given // 4)

    def build(self, extras: Sequence[Extra], standard: Standard, budget: Budget) -> Work[Draft]:
        """A draft that needs no guess. Clues that come late can spoil its early cruxes, so it may miss the standard."""
        draft, uses, cruxes = self.draw(), dict.fromkeys(extras, 0), list[Crux]()
        playout = self.play(draft, budget)
        yield from playout.flood(playout.opened)
        to_open = playout.hidden_safe.bit_count()
        kinds = [kind for kind in standard.allowed if kind is not CruxKind.COUNT]
        while not (yield from playout.use_single_clues()):
            if kind := (yield from playout.pass_crux(kinds, {})):
                cruxes.append(Crux(kind, 1 - playout.hidden_safe.bit_count() / to_open))
                continue
            wants_chain = any(
                CruxKind.PAIR not in quota.kinds and quota.found(cruxes[-3:]) < 1 for quota in standard.quotas
            )
            wanted = CruxKind.CHAIN if wants_chain else CruxKind.PAIR if kinds else None
            for extra in sorted(extras, key=uses.__getitem__):
                spots = self._spots.on_offer(extra, draft, playout)
                if spot := (yield from self._spots.best_of(spots, playout, wanted)):
                    uses[extra] += 1
                    draft = self._add_clue(spot, draft, playout)
                    break
            else:
                draft = yield from self._give_a_cell(draft, playout, wanted, Extra.RUN in extras)
        return draft

    def change(self, draft: Draft, fault: Fault) -> Draft:
        return self._spots.without_misplaced(super().change(draft, fault))

    def play(self, draft: Draft, budget: Budget) -> CluePlayout:
        return self._spots.play(draft, budget)

    def _add_clue(self, spot: ClueSpot, draft: Draft, playout: CluePlayout) -> Draft:
        playout.add(self._spots.constraint(spot, draft.mines))
        return draft.with_spot(spot)

    def _give_a_cell(self, draft: Draft, playout: CluePlayout, wanted: CruxKind | None, with_run: bool) -> Work[Draft]:
        """If possible one just beyond the clues on show, whose number then makes a crux with them."""
        bits, hidden, counted = self.bits, playout.hidden_safe, playout.counted() & playout.undecided
        beyond = each(bits.spread(counted) & ~counted & hidden & ~draft.silent)
        spots = [ClueSpot(bits.cell_at[bit], ClueKind.NEAR, with_run) for bit in beyond]
        spot = yield from self._spots.best_of(spots, playout, wanted)
        cell = 1 << (bits.bit(spot.place) if spot else pick(counted & hidden & ~draft.silent or hidden, self._rng))
        if spot and with_run:
            draft = self._add_clue(spot, draft, playout)
        playout.decide(cell)
        return draft._replace(given=draft.given | cell)
