"""One game under any rules on any grid: it takes moves and says what they changed."""

from copy import copy

from game.engine.clues import Clue, Extra
from game.engine.layout import Layout
from game.engine.limits import MISS_PENALTY_MS, move_limit, time_limit_ms
from game.engine.moves import CHORDS, Action, CellState, Event, Loss, Move, Outcome, Status, refused
from game.engine.position import Position
from game.engine.setup import Mistakes, Setup

_DIGGABLE = (CellState.COVERED, CellState.MISS)
_SHOWING_A_CLUE = (CellState.OPEN, CellState.DEFUSED, CellState.FOUND)
_FLAGGED = (CellState.FLAG, CellState.DEFUSED, CellState.FOUND)


class Game:
    """The state of one game. Callers may read its attributes, but must never set them.

    Until the mines are laid, it takes only plain flags. `anchor` tells when a move needs them, and `lay` lays them.
    """

    def __init__(self, setup: Setup, layout: Layout | None = None) -> None:
        self.setup = setup
        self.rules = setup.rules
        self.grid = setup.grid
        self.layout: Layout | None = None
        self.status = Status.READY
        self.loss: Loss | None = None
        self.states = [CellState.COVERED] * self.grid.size
        self.flags_around = [0] * self.grid.size
        self.flags: set[int] = set()
        """Cells that bear a flag, or are defused or found. Misses are not among them."""
        self.history: list[Move] = []
        """The moves that changed something. Playing them again gives exactly this state."""
        self.moves = 0
        self.opened = 0
        self.given = 0
        """How many of the open cells were open from the start."""
        self.misses = 0
        self.mistakes = 0
        self.found: frozenset[int] = frozenset()
        """The mines that were given as found, or were dug without ending the game."""
        self.flags_were_wrong = False
        """A full set of flags has been wrong, so a later win by flags may have come from trial and error."""
        self.move_limit: int | None = None
        self.time_limit_ms: int | None = None
        self.flags_are_moves = self.rules.flags_defuse
        """A flag is checked at once and stays for good, as in Extreme and in a puzzle with wide clues."""
        self._promised_start: int | None = None
        self._mines: frozenset[int] = frozenset()
        self._clues: tuple[int, ...] = (0,) * self.grid.size
        if layout:
            self.lay(layout)

    def copy(self) -> "Game":
        """An independent game in the same state."""
        other = copy(self)
        other.states, other.flags_around = self.states.copy(), self.flags_around.copy()
        other.flags, other.history = self.flags.copy(), self.history.copy()
        return other

    def is_mine(self, cell: int) -> bool:
        return cell in self._mines

    def is_open(self, cell: int) -> bool:
        return self.states[cell] is CellState.OPEN

    def is_flagged(self, cell: int) -> bool:
        return cell in self.flags

    def clue(self, cell: int) -> int:
        """How many of a cell's neighbours are mines, or SILENT."""
        return self._clues[cell]

    def neighbours(self, cell: int) -> tuple[int, ...]:
        return self.grid.neighbours[cell]

    def diggable(self, cells: tuple[int, ...]) -> list[int]:
        """Those of `cells` that a dig would act on."""
        return [cell for cell in cells if self.states[cell] in _DIGGABLE]

    def dug_by(self, move: Move) -> list[int]:
        """The cells that a dig or a chord aims at, even one that is refused."""
        if move.action in CHORDS or (move.action is Action.UNPROVED and self.is_open(move.cell)):
            return self.diggable(self.neighbours(move.cell))
        return [move.cell] if move.action in (Action.DIG, Action.UNPROVED) else []

    def can_chord(self, cell: int) -> bool:
        return self.is_open(cell) and self.flags_around[cell] == self._clues[cell]

    @property
    def over(self) -> bool:
        return self.status is Status.WON or self.status is Status.LOST

    @property
    def start(self) -> int | None:
        """The cell that is marked as safe to begin with."""
        return self.layout.start if self.layout else self._promised_start

    def promise_start(self, cell: int) -> None:
        """Mark a start cell before the mines are laid. A first dig elsewhere is still safe."""
        self._promised_start = cell

    @property
    def mines_left(self) -> int:
        return self.setup.mines - len(self.flags)

    @property
    def moves_left(self) -> int | None:
        return None if self.move_limit is None else self.move_limit - self.moves

    @property
    def percent_done(self) -> int:
        """How close the game is to being won. Only a win gives 100."""
        if self.status is Status.WON:
            return 100
        if self.rules.flags_defuse:
            return 100 * len(self.flags) // self.setup.mines
        return min(99, 100 * (self.opened - self.given) // (self.grid.size - self.setup.mines - self.given))

    def time_left_ms(self, at: int) -> int | None:
        if self.time_limit_ms is None:
            return None
        return max(0, self.time_limit_ms - at - self.misses * MISS_PENALTY_MS)

    def position(self) -> Position:
        """What the player sees of an unfinished game."""
        states, flags, is_open = self.states, frozenset(self.flags), CellState.OPEN
        safe = {cell for cell, state in enumerate(states) if state is CellState.MISS} if self.misses else set()
        if self.start is not None and not self.is_open(self.start):
            safe.add(self.start)
        confirmed = flags if self.flags_are_moves else self.found
        return Position(
            self.grid,
            self.setup.mines,
            tuple([clue if state is is_open else None for clue, state in zip(self._clues, states, strict=True)]),
            flags=flags - confirmed,
            defused=confirmed,
            known_safe=frozenset(safe),
            holes=self.layout.holes if self.layout else frozenset(),
            has_extras=bool(self.layout and self.layout.extras),
            extra_clues=self.extra_clues(),
        )

    def extra_clues(self) -> tuple[Clue, ...]:
        """Those that are on show. A line's or a region's always is, since it stands in a hole."""
        clues = self.layout.extra_clues if self.layout else ()
        return tuple(clue for clue in clues if self.states[clue.place] in _SHOWING_A_CLUE)

    def anchor(self, action: Action, cell: int) -> int | None:
        """The cell to lay the mines around before this move can be played, or None if it can be played now."""
        if self.layout is not None:
            return None
        if action is Action.DIG and self.states[cell] is CellState.COVERED:
            return cell
        if action is Action.FLAG and self.rules.flags_defuse:
            return self.grid.middle
        return None

    def lay(self, layout: Layout) -> None:
        if self.layout is not None or (layout.grid, len(layout.mines)) != (self.grid, self.setup.mines):
            raise ValueError("A game is laid once, with a layout that fits its setup.")
        self.layout, self._mines, self._clues = layout, layout.mines, layout.clues
        self.move_limit = move_limit(self.setup, layout)
        self.time_limit_ms = time_limit_ms(self.setup, layout)
        for cell in layout.open_at_start:
            self.states[cell] = CellState.OPEN
        self.opened = self.given = len(layout.open_at_start)
        self.flags_are_moves |= Extra.WIDE in layout.extras
        self.found = layout.found
        for mine in layout.found:
            self._set_flag_state(mine, CellState.DEFUSED)

    def play(self, move: Move) -> Outcome | None:
        """Make a move. None means that it did nothing. A refused flag changes nothing either, but has an outcome."""
        if self.over:
            return None
        if self.anchor(move.action, move.cell) is not None:
            raise ValueError("The mines must be laid before this move.")
        if self.status is Status.PLAYING and self.time_left_ms(move.at) == 0:
            self.history.append(Move(Action.WAIT, move.cell, move.at))
            return Outcome(Event.TIMEOUT, move.cell, self._lose(Loss.TIME))
        outcome = self._act(move.action, move.cell)
        if outcome is None or not outcome.is_move:
            return outcome
        self.status = Status.PLAYING
        self.history.append(move._replace(action=refused(move.action)) if outcome.event is Event.UNPROVED else move)
        self.moves += move.action is not Action.CLEAR
        revealed = self._end_if_decided(outcome.event, move.at)
        reflagged = [*outcome.reflagged, *revealed] if self.status is Status.WON else outcome.reflagged
        return outcome._replace(changed=[*outcome.changed, *revealed], reflagged=reflagged) if revealed else outcome

    def _act(self, action: Action, cell: int) -> Outcome | None:
        if action is Action.DIG:
            return self._dig(cell, self.diggable((cell,)))
        if action is Action.FLAG:
            return self._defuse(cell) if self.flags_are_moves else self._toggle_flag(cell)
        if action in CHORDS and self.can_chord(cell):
            return self._dig(cell, self.diggable(self.neighbours(cell)))
        if action is Action.UNPROVED_FLAG and self.flags_are_moves and not self.rules.flags_defuse:
            return self._count_refusal(cell)
        return self._refuse(cell) if action is Action.UNPROVED and self.layout else None

    def _refuse(self, cell: int) -> Outcome | None:
        return self._count_refusal(cell) if self.setup.mistakes is Mistakes.STRICT else None

    def _count_refusal(self, cell: int) -> Outcome:
        self.mistakes += 1
        return Outcome(Event.UNPROVED, cell)

    def _dig(self, origin: int, cells: list[int]) -> Outcome | None:
        if not cells:
            return None
        mines = [cell for cell in cells if cell in self._mines]
        if mines and self.setup.mistakes is Mistakes.STRICT:
            return self._refuse(origin)
        opened, lifted = self._flood([cell for cell in cells if cell not in self._mines])
        if mines and self.setup.mistakes is Mistakes.COUNTED:
            self.mistakes, self.found = self.mistakes + len(mines), self.found.union(mines)
            for mine in mines:
                self._set_flag_state(mine, CellState.FOUND)
            return Outcome(Event.FOUND, mines[0], [*opened, *mines], opened, [*lifted, *mines])
        if mines:
            for mine in mines:
                self.states[mine] = CellState.EXPLODED
            return Outcome(Event.BLAST, mines[0], [*opened, *mines], opened, lifted)
        return Outcome(Event.FLOOD if len(opened) > len(cells) else Event.DIG, origin, opened, opened, lifted)

    def _flood(self, opened: list[int]) -> tuple[list[int], list[int]]:
        """Open these safe cells and flood from their blanks. Returns the cells opened, and those that lost a flag."""
        lifted = []
        states, clues, neighbours, is_open = self.states, self._clues, self.grid.neighbours, CellState.OPEN
        flags, lifts_flags = self.flags, self.rules.flood_lifts_flags
        for cell in opened:
            states[cell] = is_open
        for cell in opened:  # It grows as it is read, so the flood is breadth first.
            if clues[cell]:
                continue
            for neighbour in neighbours[cell]:
                if states[neighbour] is is_open:
                    continue
                if neighbour in flags:
                    if not lifts_flags:
                        continue
                    self._set_flag_state(neighbour, CellState.COVERED)
                    lifted.append(neighbour)
                states[neighbour] = is_open
                opened.append(neighbour)
        self.opened += len(opened)
        return opened, lifted

    def _toggle_flag(self, cell: int) -> Outcome | None:
        if self.is_open(cell) or cell in self.found:
            return None
        if cell in self.flags:
            self._set_flag_state(cell, CellState.COVERED)
            return Outcome(Event.UNFLAG, cell, [cell], reflagged=[cell])
        if self.rules.flags_are_capped and self.mines_left <= 0:
            return Outcome(Event.REFUSED, cell)
        self._set_flag_state(cell, CellState.FLAG)
        return Outcome(Event.FLAG, cell, [cell], reflagged=[cell])

    def _defuse(self, cell: int) -> Outcome | None:
        if self.states[cell] is not CellState.COVERED:
            return None
        if cell in self._mines:
            self._set_flag_state(cell, CellState.DEFUSED)
            return Outcome(Event.DEFUSE, cell, [cell], reflagged=[cell])
        if not self.rules.flags_defuse:
            return self._count_refusal(cell)
        self._set_flag_state(cell, CellState.MISS)
        self.misses += 1
        return Outcome(Event.MISS, cell, [cell])

    def _set_flag_state(self, cell: int, state: CellState) -> None:
        """Put a flag or a miss on a cell, or take it off, and keep the counts of flags true."""
        change = (state in _FLAGGED) - (cell in self.flags)
        self.states[cell] = state
        if change:
            self.flags ^= {cell}
            for neighbour in self.neighbours(cell):
                self.flags_around[neighbour] += change

    def _end_if_decided(self, event: Event, at: int) -> list[int]:
        """End the game if the last move decided it. Gives the cells that the ending revealed."""
        if event is Event.BLAST:
            return self._lose(Loss.MINE)
        if self.rules.won_by_opening and self.opened == self.grid.size - self.setup.mines:
            return self._win()
        if self.rules.won_by_flagging and self.layout and not self.mines_left:
            if self.flags == self._mines:
                return self._win()
            self.flags_were_wrong = True
        if self.moves_left == 0:
            return self._lose(Loss.MOVES)
        if self.time_left_ms(at) == 0:
            return self._lose(Loss.TIME)
        return []

    def _win(self) -> list[int]:
        self.status = Status.WON
        unflagged = sorted(self._mines - self.flags)
        for mine in unflagged:
            self._set_flag_state(mine, CellState.FLAG)
        covered = [cell for cell, state in enumerate(self.states) if state is CellState.COVERED]
        for cell in covered:
            self.states[cell] = CellState.EXPOSED
        return unflagged + covered

    def _lose(self, loss: Loss) -> list[int]:
        self.status, self.loss = Status.LOST, loss
        revealed = []
        for cell, state in enumerate(self.states):
            after = self._state_after_loss(cell, state)
            if after is not state:
                self.states[cell] = after
                revealed.append(cell)
        return revealed

    def _state_after_loss(self, cell: int, state: CellState) -> CellState:
        if cell in self._mines:
            return CellState.MINE if state is CellState.COVERED else state
        if state is CellState.FLAG:
            return CellState.WRONG_FLAG
        return CellState.EXPOSED if state is CellState.COVERED and self.rules.loss_opens_all else state
