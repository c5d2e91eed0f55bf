"""Changing a binding: pick the control to replace, then press its successor."""

from typing import NamedTuple

from game.app.controls.bindings import DEFAULT_KEYS, DEFAULT_PAD, ESCAPE, Bindings
from game.app.controls.commands import Command, Device
from game.app.controls.keys import Keystroke
from game.app.input.device import ActiveDevice
from game.app.input.pad import STICK
from game.app.settings import SettingsStore
from game.app.signal import Signal
from game.engine.message import Message, sentences


class BindingSlot(NamedTuple):
    device: Device
    command: Command
    number: int


class Rebinding:
    def __init__(self, settings: SettingsStore, in_hand: ActiveDevice) -> None:
        self._settings, self._in_hand = settings, in_hand
        self.slot: BindingSlot | None = None
        """The binding that waits for a press."""
        self.said: Signal[[Message]] = Signal()

    def bindings(self, device: Device) -> Bindings:
        settings = self._settings.current
        return settings.pad.labelled_for(self._in_hand.pad_make) if device is Device.GAMEPAD else settings.keys

    def begin(self, slot: BindingSlot) -> None:
        self.slot = slot
        self.said.emit(Message("rebind-ask", device=slot.device, command=slot.command, old=self.label(slot)))

    def cancel(self) -> None:
        if self.slot:
            self._finish(Message("rebind-cancelled"))

    def restore_defaults(self, device: Device) -> None:
        if device is Device.GAMEPAD:
            self._settings.change(pad=DEFAULT_PAD.to_data())
        else:
            self._settings.change(keys=DEFAULT_KEYS.to_data())
        self._finish(Message("rebind-defaults", device=device))

    def take_key(self, keystroke: Keystroke) -> bool:
        """Whether the keystroke was used up here."""
        slot = self.slot
        if slot is None or keystroke.is_modifier:
            return False
        if keystroke.is_browsers:
            self._finish(Message("rebind-browsers-key"))
            return False
        if slot.device is not Device.KEYBOARD or (keystroke.code == ESCAPE and slot.command is not Command.PAUSE):
            self.cancel()
            return True
        bindings = self.bindings(slot.device)
        # The key may be bound already under its other name, as W is by its place.
        bound = (name for name in keystroke.exact_names if bindings.command_for([name]))
        self._bind(slot, next(bound, keystroke.name))
        return True

    def take_button(self, control: str) -> bool:
        """Whether the press was used up here."""
        slot = self.slot
        if slot is None:
            return False
        if slot.device is Device.GAMEPAD and control not in STICK:
            self._bind(slot, control)
        else:
            self.cancel()
        return True

    def _bind(self, slot: BindingSlot, control: str) -> None:
        bindings, old_label = self.bindings(slot.device), self.label(slot)
        old, rival = bindings.controls[slot.command][slot.number], bindings.command_for([control])
        if not bindings.can_rebind(old, control):
            self._finish(Message("rebind-only-key", control=bindings.label(control), command=rival))
            return
        changed = bindings.rebind(old, control)
        self._settings.change(**{"pad" if slot.device is Device.GAMEPAD else "keys": changed.to_data()})
        news = Message("rebind-done", control=bindings.label(control), command=slot.command)
        if rival and rival is not slot.command:
            if old == ESCAPE:
                news = sentences(news, Message("rebind-taken", command=rival, control=changed.labels(rival)[0]))
            else:
                news = sentences(news, Message("rebind-swapped", command=rival, control=old_label))
        self._finish(news)

    def label(self, slot: BindingSlot) -> Message:
        return self.bindings(slot.device).labels(slot.command)[slot.number]

    def _finish(self, news: Message) -> None:
        self.slot = None
        self.said.emit(news)
