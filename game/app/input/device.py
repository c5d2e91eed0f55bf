"""Which device the player has in hand, so that the page can show its controls."""

from game.app.controls.commands import Device
from game.app.controls.pad_labels import PadMake
from game.app.signal import Signal


class ActiveDevice:
    def __init__(self) -> None:
        self.current = Device.MOUSE
        self.pad_make = PadMake.XBOX
        """Of the pad that was last used."""
        self.changed: Signal[[Device]] = Signal()

    def set(self, device: Device) -> None:
        """The player has used this device, or connected it."""
        if device is not self.current:
            self.current = device
            self.changed.emit(device)

    def set_pad(self, make: PadMake) -> None:
        """The same, for a pad of this make."""
        if (Device.GAMEPAD, make) != (self.current, self.pad_make):
            self.current, self.pad_make = Device.GAMEPAD, make
            self.changed.emit(self.current)
