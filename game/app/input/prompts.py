"""How to dig and flag on the device in hand, in words."""

from game.app.input.commands import Command, Device
from game.app.settings import Settings

POINTER_CONTROLS = {
    Device.MOUSE: {
        "Dig": ["Left click"],
        "Flag": ["Right click", "Ctrl+click"],
        "Chord": ["Click a number", "Middle click", "Left + right"],
        "Zoom": ["Ctrl+wheel"],
        "Scroll": ["Wheel"],
    },
    Device.TOUCH: {
        "Dig": ["Tap"],
        "Flag": ["Hold", "Tap in Flag Mode"],
        "Chord": ["Tap a number"],
        "Zoom": ["Pinch"],
        "Scroll": ["Drag"],
    },
}


def pointer_controls(device: Device, settings: Settings) -> dict[str, list[str]]:
    """For each thing that a mouse or a finger can do, the ways to do it."""
    controls = POINTER_CONTROLS[device]
    if device is Device.TOUCH and not settings.hold_to_flag:
        return controls | {"Flag": controls["Flag"][1:]}
    return controls


def dig_and_flag(device: Device, settings: Settings) -> tuple[str, str]:
    """The first control for each."""
    if device in POINTER_CONTROLS:
        controls = pointer_controls(device, settings)
        return controls["Dig"][0], controls["Flag"][0]
    bindings = settings.pad if device is Device.GAMEPAD else settings.keys
    return bindings.labels(Command.DIG)[0], bindings.labels(Command.FLAG)[0]


def prompts(
    device: Device, settings: Settings, flag_mode: bool = False, game_over: bool = False
) -> list[tuple[str, str]]:
    """Pairs of a control and what it does."""
    dig, flag = dig_and_flag(device, settings)
    if game_over and device not in POINTER_CONTROLS:
        return [(dig, "Result")]
    if flag_mode and device is not Device.GAMEPAD:
        pairs = [(dig, "Flag"), (flag, "Dig" if device is Device.TOUCH else "Flag")]
    else:
        pairs = [(dig, "Dig"), (flag, "Flag")]
    return pairs[:1] if device is Device.TOUCH and not settings.hold_to_flag else pairs
