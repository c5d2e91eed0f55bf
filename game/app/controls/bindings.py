"""Which keys and pad buttons give which commands in a game."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial

from game.app.controls.commands import Command
from game.app.controls.keys import key_label
from game.app.controls.pad_labels import PadMake, pad_label
from game.engine.errors import BadInput
from game.engine.message import Message

ESCAPE = "Escape"
"""It closes dialogs and leaves screens whatever is bound, so in a game it may only pause."""


@dataclass(frozen=True)
class Bindings:
    """A control has one command. Rebinding swaps, so no command is ever left without a control."""

    controls: Mapping[Command, tuple[str, ...]]
    label: Callable[[str], Message]

    def command_for(self, names: Iterable[str]) -> Command | None:
        """The command of the first of these names that is bound."""
        return next((command for name in names for command, bound in self.controls.items() if name in bound), None)

    def labels(self, command: Command) -> list[Message]:
        return [self.label(control) for control in self.controls.get(command, ())]

    def labelled_for(self, make: PadMake) -> "Bindings":
        """A pad's bindings, named as this make prints them."""
        return replace(self, label=partial(pad_label, make=make))

    def can_rebind(self, old: str, new: str) -> bool:
        """False if another command would be left with nothing but Escape."""
        return old != ESCAPE or new == ESCAPE or (new,) not in self.controls.values()

    def rebind(self, old: str, new: str) -> "Bindings":
        return self._swapped(old, new)._with_escape_taken_back()

    def _with_escape_taken_back(self) -> "Bindings":
        """Another command loses it. If that has no other key, it gets Pause's."""
        holder = self.command_for([ESCAPE])
        if holder is None or holder is Command.PAUSE:
            return self
        if others := tuple(name for name in self.controls[holder] if name != ESCAPE):
            return replace(self, controls={**self.controls, holder: others})
        return self._swapped(ESCAPE, self.controls[Command.PAUSE][0])

    def _swapped(self, old: str, new: str) -> "Bindings":
        swap = {old: new, new: old}
        controls = {command: tuple(swap.get(name, name) for name in bound) for command, bound in self.controls.items()}
        return replace(self, controls=controls)

    def to_data(self) -> dict[str, list[str]]:
        return {command.value: list(bound) for command, bound in self.controls.items()}

    def overlaid(self, data: object) -> "Bindings":
        """These bindings with stored ones laid over them. A command that the data lacks keeps a control."""
        if not isinstance(data, dict):
            raise BadInput("bindings-not-an-object")
        bindings = self
        for command, defaults in self.controls.items():
            stored = data.get(command.value, [])
            if not isinstance(stored, list) or not all(isinstance(name, str) and 0 < len(name) < 40 for name in stored):
                raise BadInput("binding-not-a-list", command=command)
            for slot, name in enumerate(stored[: len(defaults)]):
                bindings = bindings._swapped(bindings.controls[command][slot], name)
        return bindings._with_escape_taken_back()


DEFAULT_KEYS = Bindings(
    {
        Command.DIG: ("Enter", "Shift+Space"),
        Command.FLAG: ("Space", "Shift+Enter"),
        Command.UP: ("ArrowUp", "KeyW"),
        Command.DOWN: ("ArrowDown", "KeyS"),
        Command.LEFT: ("ArrowLeft", "KeyA"),
        Command.RIGHT: ("ArrowRight", "KeyD"),
        Command.ROW_START: ("Home",),
        Command.ROW_END: ("End",),
        Command.PAUSE: ("Escape",),
        Command.NEW_FIELD: ("F2",),
        Command.HINT: ("H",),
        Command.PREVIOUS_STEP: ("Backspace",),
        Command.ODDS: ("O", "P"),
        Command.FLAG_MODE: ("F",),
        Command.NOTE: ("E",),
        Command.CLEAR_NOTES: ("C",),
        Command.NEIGHBOURS: ("N",),
        Command.MUTE: ("M",),
        Command.ZOOM_IN: ("+",),
        Command.ZOOM_OUT: ("-",),
        Command.FIT: ("0",),
    },
    key_label,
)
DEFAULT_PAD = Bindings(
    {
        Command.DIG: ("0", "6", "4"),
        Command.FLAG: ("2", "7", "5"),
        Command.UP: ("12",),
        Command.DOWN: ("13",),
        Command.LEFT: ("14",),
        Command.RIGHT: ("15",),
        Command.PAUSE: ("9",),
        Command.BACK: ("1",),
        Command.HINT: ("3",),
        Command.ODDS: ("8",),
        Command.FIT: ("10",),
        Command.NOTE: ("11",),
        Command.MUTE: ("16",),
    },
    pad_label,
)
