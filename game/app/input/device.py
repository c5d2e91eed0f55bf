"""Which device the player has in hand, so that the page can show its controls."""

from game.app.input.commands import Device
from game.app.signal import Signal


class ActiveDevice:
    def __init__(self) -> None:
        self.current = Device.MOUSE
        self.changed: Signal[[Device]] = Signal()

    def set(self, device: Device) -> None:
        """The player has used this device, or connected it."""
        if device is not self.current:
            self.current = device
            self.changed.emit(device)
