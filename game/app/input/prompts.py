"""How to dig and flag on the device in hand."""

from game.app.controls.commands import Command, Device
from game.app.controls.pad_labels import PadMake
from game.app.settings import Settings
from game.engine.message import Message
from game.engine.notes import CellNote

GESTURES = {
    Device.MOUSE: {
        "dig": ["left-click"],
        "flag": ["right-click", "ctrl-click", "modifier-click"],
        "chord": ["click-number", "middle-click", "both-buttons"],
        "zoom": ["ctrl-wheel"],
        "scroll": ["wheel"],
    },
    Device.TOUCH: {
        "dig": ["tap"],
        "flag": ["hold", "tap-in-flag-mode"],
        "chord": ["tap-number"],
        "zoom": ["pinch"],
        "scroll": ["drag"],
    },
}
"""For each thing that a mouse or a finger can do, the ways to do it."""


def gestures(device: Device, settings: Settings) -> dict[str, list[Message]]:
    """The device's gestures that the settings allow."""
    return {
        command: [Message("gesture", gesture=way) for way in ways if way != "hold" or settings.hold_to_flag]
        for command, ways in GESTURES[device].items()
    }


def dig_and_flag(device: Device, settings: Settings, make: PadMake) -> tuple[Message, Message]:
    """The first control for each."""
    if device in GESTURES:
        ways = gestures(device, settings)
        return ways["dig"][0], ways["flag"][0]
    bindings = settings.pad.labelled_for(make) if device is Device.GAMEPAD else settings.keys
    return bindings.labels(Command.DIG)[0], bindings.labels(Command.FLAG)[0]


def maker_prompts(device: Device, settings: Settings, make: PadMake) -> list[tuple[Message, Message]]:
    """Pairs of a key or a button and what it does in the maker. A mouse or a finger needs none."""
    if device in GESTURES:
        return []
    is_pad = device is Device.GAMEPAD
    bindings = settings.pad.labelled_for(make) if is_pad else settings.keys
    undo = Command.ODDS if is_pad else Command.PREVIOUS_STEP
    deeds = {"paint": Command.DIG, "erase": Command.FLAG, "tool": Command.HINT, "undo": undo}
    return [(bindings.labels(command)[0], Message("maker-prompt", deed=deed)) for deed, command in deeds.items()]


def prompts(
    device: Device,
    settings: Settings,
    flag_mode: bool = False,
    game_over: bool = False,
    note: CellNote | None = None,
    make: PadMake = PadMake.XBOX,
) -> list[tuple[Message, Message]]:
    """Pairs of a control and what it does."""
    if game_over and device not in GESTURES:
        commands = ["result"]
    elif note:
        commands = [f"note-{note}", f"note-{CellNote.MINE}"]
    elif flag_mode and device is not Device.GAMEPAD:
        commands = ["flag", "dig" if device is Device.TOUCH else "flag"]
    else:
        commands = ["dig", "flag"]
    if device is Device.TOUCH and not settings.hold_to_flag:
        del commands[1:]
    names = [Message("command-name", command=command) for command in commands]
    return list(zip(dig_and_flag(device, settings, make), names, strict=False))
