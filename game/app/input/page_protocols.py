"""What the command router needs of the page. The browser layer provides these, and tests stand in for them."""

from enum import Enum, auto
from typing import Protocol

from game.app.controls.commands import Command
from game.app.play.move_maker import MoveMaker
from game.engine.message import Message


class Focus(Enum):
    """The kind of control that has the focus."""

    NOTHING = auto()
    BOARD = auto()
    BUTTON = auto()
    RADIO = auto()
    SLIDER = auto()
    TYPING = auto()


class BoardControls(Protocol):
    move_maker: MoveMaker

    @property
    def turned(self) -> bool: ...

    def focus(self) -> None: ...

    def shows(self, cell: int) -> bool:
        """Whether the cell is in view."""

    def scroll_to(self, cell: int) -> None: ...


class ZoomControls(BoardControls, Protocol):
    def zoom(self, factor: float) -> None: ...

    def fit(self) -> None: ...


class EditorControls(Protocol):
    @property
    def has_focus(self) -> bool: ...

    def run(self, command: Command, repeat: bool = False, drags: bool = False) -> bool:
        """False if the command means nothing to a board that is edited, or the cursor is at the edge."""


class PageControls(Protocol):
    def focus(self) -> Focus: ...

    def focused_board(self) -> BoardControls | None: ...

    def focused_editor(self) -> EditorControls | None: ...

    def has_dialog(self) -> bool: ...

    def close_dialog(self) -> None: ...

    def step_focus(self, direction: Command, wraps: bool = False) -> None:
        """Move the focus to the next control that way. If it `wraps`, the first row follows the last."""

    def press_focused(self) -> None: ...

    def adjust(self, steps: int) -> bool:
        """Turn the focused slider or number up or down. False if the focus is on something else."""

    def choose_neighbour(self, step: int) -> bool:
        """Pick the radio button beside the focused one. False if there is none."""

    def focus_result(self) -> None: ...

    def run_on_screen(self, command: Command) -> bool:
        """Offer a command to the screen that shows. False if it means nothing there."""

    def speak(self, message: Message) -> None: ...
