"""A draft as a board shows it: with every mine, number and clue."""

from collections.abc import Sequence

from game.app.view.speech import Overlaid, cell_label
from game.engine.clues import Clue, clue_for
from game.engine.draft import PuzzleDraft
from game.engine.message import Message
from game.engine.moves import CellState
from game.engine.position import SILENT


class DraftView:
    """A safe cell that begins covered is EXPOSED, as it is after a lost game."""

    start = None
    is_extended = True
    flags_are_moves = False

    def __init__(self, draft: PuzzleDraft) -> None:
        self._draft, self.grid, self.holes, self.about = draft, draft.grid, draft.holes, draft.about
        states = [CellState.EXPOSED] * self.grid.size
        self._numbers: list[int | None] = [len(draft.mines.intersection(near)) for near in self.grid.neighbours]
        for cell in draft.silent | draft.holes:
            self._numbers[cell] = SILENT
        for mine in draft.mines:
            states[mine], self._numbers[mine] = CellState.DEFUSED if mine in draft.found else CellState.MINE, None
        opened = [*draft.given, *draft.holes]
        for cell in opened:  # It grows as it is read, since a given blank floods.
            if states[cell] is CellState.EXPOSED:
                states[cell] = CellState.OPEN
                opened += self.grid.neighbours[cell] if self._numbers[cell] == 0 else ()
        self.states: Sequence[CellState] = states
        self.flags_around: Sequence[int] = [0] * self.grid.size
        clues = (clue_for(spot, self.grid, draft.holes, draft.mines) for spot in draft.spots)
        self._extra_clues = tuple(clue for clue in clues if clue.extras)

    def clue(self, cell: int) -> int | None:
        return self._numbers[cell]

    def extra_clues(self) -> tuple[Clue, ...]:
        return self._extra_clues

    def label(self, place: int, is_stalled: bool) -> Message:
        """For a screen reader."""
        draft = self._draft
        if place in draft.holes and all(clue.place != place for clue in self._extra_clues):
            return Message("draft-hole", cell=self.grid.address(place))
        shown = cell_label(self, place, Overlaid(), turned=bool(self.about.turned))
        is_given = self.states[place] in (CellState.OPEN, CellState.DEFUSED) and place not in draft.holes
        state = "given" if is_given else "stalled" if is_stalled else "other"
        return Message("draft-cell", label=shown, state=state)
