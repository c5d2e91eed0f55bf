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
from game.solver.clues import Constraint, forced_by, narrowed
from game.solver.counting import solve_all
from game.solver.pairs import solve_pairs

_MOST_TRIED, _MOST_CHAINS_TRIED = 14, 8
"""How many clues are weighed at one stall."""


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
                if spot := (yield from self._best_of(spots, playout, wanted)):
                    uses[extra] += 1
                    draft = self._add_clue(spot, draft, playout)
                    break
            else:
                draft = yield from self._give_a_cell(draft, playout, wanted, Extra.RUN in extras)
        return draft

    def change(self, draft: Draft, fault: Fault) -> Draft:
        draft = super().change(draft, fault)
        return draft._replace(spots=tuple(spot for spot in draft.spots if self._can_stand(spot, draft)))

    def play(self, draft: Draft, budget: Budget) -> CluePlayout:
        holes, clues = self.bits.all ^ self._cells, [self._spots.constraint(spot, draft.mines) for spot in draft.spots]
        extras = [
            clue
            for clue, spot in zip(clues, draft.spots, strict=True)
            if spot.kind is not ClueKind.NEAR or (clue[3] and clue[3].spans)
        ]
        return CluePlayout(self.bits, draft.mines, draft.given | holes, budget, draft.silent | holes, extras)

    def _add_clue(self, spot: ClueSpot, draft: Draft, playout: CluePlayout) -> Draft:
        playout.add(self._spots.constraint(spot, draft.mines))
        return draft._replace(
            spots=tuple(sorted([spot, *(other for other in draft.spots if other.place != spot.place)]))
        )

    def _give_a_cell(self, draft: Draft, playout: CluePlayout, wanted: CruxKind | None, with_run: bool) -> Work[Draft]:
        """If possible one just beyond the clues on show, whose number then makes a crux with them."""
        bits, hidden, counted = self.bits, playout.hidden_safe, playout.counted() & playout.undecided
        beyond = each(bits.spread(counted) & ~counted & hidden & ~draft.silent)
        spots = [ClueSpot(bits.cell_at[bit], ClueKind.NEAR, with_run) for bit in beyond]
        spot = yield from self._best_of(spots, playout, wanted)
        cell = 1 << (bits.bit(spot.place) if spot else pick(counted & hidden & ~draft.silent or hidden, self._rng))
        if spot and with_run:
            draft = self._add_clue(spot, draft, playout)
        playout.decide(cell)
        return draft._replace(given=draft.given | cell)

    def _can_stand(self, spot: ClueSpot, draft: Draft) -> bool:
        place = 1 << self.bits.bit(spot.place)
        if spot.kind is ClueKind.NEAR:
            return not place & (draft.mines | draft.silent)
        return spot.kind is not ClueKind.WIDE or bool(place & draft.mines)

    def _best_of(
        self, spots: Sequence[ClueSpot], playout: CluePlayout, wanted: CruxKind | None
    ) -> Work[ClueSpot | None]:
        """One that decides a cell: if possible by the wanted kind of crux, and otherwise by an easier means."""
        budget, known_mines, undecided = playout.budget, playout.mines ^ playout.hidden_mines, playout.undecided
        clues: list[Constraint] = (yield from playout.knowledge().clues(budget)) if wanted and spots else []
        first, easier, chains = pick((1 << len(spots)) - 1, self._rng) if spots else 0, list[ClueSpot](), 0
        for spot in [*spots[first:], *spots[:first]][: _MOST_TRIED if wanted else None]:
            clue = narrowed(self._spots.constraint(spot, playout.mines), known_mines, ~(undecided | known_mines))
            if any(forced_by(clue) or ()):
                if wanted is None:
                    return spot
                easier.append(spot)
            elif wanted and any((yield from solve_pairs([clue], clues, budget))):
                if wanted is CruxKind.PAIR:
                    return spot
                easier.insert(0, spot)
            elif wanted is CruxKind.CHAIN and chains < _MOST_CHAINS_TRIED:
                chains, crossed = chains + 1, [other for other in clues if other[0] & clue[0] and other[2] != clue[2]]
                if len(crossed) > 1 and any((yield from solve_all(sorted([clue, *crossed]), budget))):
                    return spot
        return easier[0] if easier else None
