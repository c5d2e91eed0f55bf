"""The mouse buttons as the classic clients read them, with clicks counted as ms_toollib counts them."""

from game.engine.game import Game
from game.engine.moves import Action, Move
from game.engine.record import MOST_IDLE_CLICKS, Clicks
from game.formats.recordings.mouse_log import MouseEvent


class ClassicClient:
    """The left button digs as it comes up, the right one flags as it goes down, and both together chord.

    Presses and releases need not pair up, since a window that loses the focus misses some.
    """

    def __init__(self, game: Game, question_marks: bool, rilian_clicks: bool = False) -> None:
        """In a Rilian click, the left button comes up last after a chord, and digs the covered cell under it."""
        self.first_dig: Move | None = None
        """This dig starts the game's clock. Its own time is the one that the file gives."""
        self.idle_clicks: list[Move] = []
        self._game = game
        self._last_cell = 0
        self._question_marks, self._rilian_clicks = question_marks, rilian_clicks
        self._questioned: set[int] = set()
        self._now = 0
        self._lefts = self._rights = self._chords = 0
        self._counting = False
        """Before the first dig, clicks count only while a mark or a press is on the field."""
        self._left = self._right = self._middle = self._shift = False
        self._left_has_chorded = False
        self._right_was_idle = False
        """The right button is down and marked nothing, so it may turn out to be half of a chord."""

    @property
    def clicks(self) -> Clicks:
        return Clicks(self._lefts, self._rights, self._chords)

    @property
    def _clock(self) -> int:
        return self._now - self.first_dig.at if self.first_dig else 0

    @property
    def _has_begun(self) -> bool:
        return bool(self.first_dig or self._game.flags or self._questioned)

    def handle(self, event: int, cell: int | None, at: int) -> None:
        """The cell is None off the field."""
        self._now, self._last_cell = at, self._last_cell if cell is None else cell
        clicks, moves = self.clicks, len(self._game.history)
        self._follow(event, cell)
        if self.first_dig and clicks != self.clicks:
            self._note_idle_click(clicks, made_a_move=len(self._game.history) > moves)

    def _note_idle_click(self, before: Clicks, made_a_move: bool) -> None:
        idle = self.idle_clicks
        if self._rights < before.right and idle and idle[-1].action is Action.FLAG:
            idle.pop()  # It has turned out to be half of a chord.
        if not made_a_move and len(idle) < MOST_IDLE_CLICKS:
            kinds = zip((Action.DIG, Action.FLAG, Action.CHORD), self.clicks, before, strict=True)
            idle += [Move(action, self._last_cell, self._clock) for action, now, then in kinds if now > then]

    def _follow(self, event: int, cell: int | None) -> None:
        match self._resolved(event):
            case MouseEvent.LEFT_DOWN | MouseEvent.SHIFT_LEFT_DOWN:
                self._shift = event == MouseEvent.SHIFT_LEFT_DOWN
                self._press_left(cell)
            case MouseEvent.LEFT_UP:
                self._release_left(cell)
            case MouseEvent.RIGHT_DOWN:
                self._press_right(cell)
            case MouseEvent.RIGHT_UP:
                self._release_right(cell)
            case MouseEvent.MIDDLE_DOWN:
                self._middle = True
            case MouseEvent.MIDDLE_UP:
                self._middle = False
                self._chord(cell)
            case MouseEvent.BOTH_DOWN:
                self._press_both(cell)
            case MouseEvent.EARLY_FLAG:
                self._mark(cell)

    def open_as_stated(self, cells: list[int]) -> None:
        """The file says that the last event opened these cells. Clients differ, so dig any that are still covered."""
        for cell in cells:
            if not (self._game.is_open(cell) or self._game.over):
                if self._game.is_flagged(cell):
                    self._play(Action.FLAG, cell)
                self._open(cell)

    def _resolved(self, event: int) -> int:
        match event:
            case MouseEvent.LEFT_CHANGE:
                return MouseEvent.LEFT_UP if self._left else MouseEvent.LEFT_DOWN
            case MouseEvent.RIGHT_CHANGE:
                return MouseEvent.RIGHT_UP if self._right else MouseEvent.RIGHT_DOWN
            case MouseEvent.MIDDLE_CHANGE:
                return MouseEvent.MIDDLE_UP if self._middle else MouseEvent.MIDDLE_DOWN
        return event

    def _press_left(self, cell: int | None) -> None:
        if cell is not None and not (self._left or self._right):
            self._counting = True
        self._left = True

    def _press_right(self, cell: int | None) -> None:
        if self._left:
            self._press_both(cell)
        elif not self._right:
            self._right = True
            self._right_was_idle = self._counting and (cell is None or self._game.is_open(cell))
            self._mark(cell)

    def _press_both(self, cell: int | None) -> None:
        if cell is not None and self._left and not (self._right or self._left_has_chorded):
            self._counting &= self._has_begun
        self._left = self._right = True

    def _release_left(self, cell: int | None) -> None:
        if self._left and (self._right or self._shift):
            self._chord_with_both(cell)
        elif self._left and self._counting and (not self._left_has_chorded or self._is_rilian_click(cell)):
            self._dig(cell)
        self._left = self._left_has_chorded = self._shift = False

    def _is_rilian_click(self, cell: int | None) -> bool:
        return self._rilian_clicks and cell is not None and not self._game.is_open(cell)

    def _release_right(self, cell: int | None) -> None:
        if self._left and self._right:
            self._chord_with_both(cell)
            self._left_has_chorded = True
        self._right = self._right_was_idle = False

    def _chord_with_both(self, cell: int | None) -> None:
        """A right press that placed a flag stays counted, which makes the "1.5 click" two clicks."""
        if self._right_was_idle:
            self._rights -= 1
            self._right_was_idle = False
        self._chord(cell)

    def _chord(self, cell: int | None) -> None:
        if cell is not None and self._counting:
            self._chords += 1
            self._play(Action.CHORD, cell)

    def _dig(self, cell: int | None) -> None:
        self._lefts += 1
        if cell is None:
            self._reset_clicks_unless_begun()
        elif not self._game.is_flagged(cell):
            self._open(cell)

    def _open(self, cell: int) -> None:
        self.first_dig = self.first_dig or Move(Action.DIG, cell, self._now)
        self._play(Action.DIG, cell)

    def _mark(self, cell: int | None) -> None:
        """A question mark is a covered cell to the engine: it takes one more right click to clear, and nothing else."""
        self._counting |= cell is not None
        self._rights += self._counting
        if cell is None:
            return
        if cell in self._questioned:
            self._questioned.remove(cell)
        else:
            if self._question_marks and self._game.is_flagged(cell):
                self._questioned.add(cell)
            self._play(Action.FLAG, cell)
        self._reset_clicks_unless_begun()

    def _reset_clicks_unless_begun(self) -> None:
        if not self._has_begun:
            self._counting = False
            self._lefts = self._rights = self._chords = 0

    def _play(self, action: Action, cell: int) -> None:
        self._game.play(Move(action, cell, self._clock))
