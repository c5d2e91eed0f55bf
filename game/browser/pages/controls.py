"""The Controls screen: what each device does, and rebinding keys and buttons."""

from game.app.controls.bindings import DEFAULT_KEYS, DEFAULT_PAD
from game.app.controls.commands import Command, Device
from game.app.input.prompts import GESTURES, gestures
from game.app.input.rebinding import BindingSlot
from game.app.input.router import MENU_BACK, MENU_SELECT
from game.browser.pages.page import Page
from game.browser.platform.dom import Js, by_id, element, focus, listen, set_label, set_text, window
from game.browser.ui import Ui
from game.browser.widgets.forms import set_value
from game.engine.message import Message


class ControlsPage(Page):
    def __init__(self, ui: Ui) -> None:
        rebinding, settings, device, buttons = ui.app.rebinding, ui.app.settings, ui.app.device, ui.buttons
        self._rebinding, self._settings, self._in_hand = rebinding, settings, device
        self._section, self._list = by_id("controls"), by_id("control-list")
        self._device, self._is_open = self._in_hand.current, False
        listen(self._section, "input", lambda event: self._list_controls(Device(event.target.value)))
        listen(self._section, "pointerdown", lambda event: self._rebinding.cancel())
        listen(window, "gamepadconnected", self._on_pad)
        buttons.on_each("rebind", self._begin)
        buttons.on("default-bindings", lambda: self._rebinding.restore_defaults(self._device))
        self._rebinding.said.connect(self._on_news)
        device.changed.connect(lambda current: self._label_buttons())

    def show(self) -> None:
        self._list_controls(self._device if self._is_open else self._in_hand.current)
        self._is_open = True

    def hide(self) -> None:
        self._is_open = False

    def _on_pad(self, event: Js) -> None:
        """A browser reveals a pad at its first press, which may well come while its buttons are being looked at."""
        if self._device is not Device.GAMEPAD and not self._section.hidden:
            self._rebinding.cancel()
            self._list_controls(Device.GAMEPAD)
            focus(self._section.querySelector(":checked"))

    def _list_controls(self, device: Device) -> None:
        self._device = device
        set_value(self._section, "device", device)
        for part in self._section.querySelectorAll("[data-for]"):
            part.hidden = device not in part.getAttribute("data-for").split()
        set_text(by_id("rebind-news"), None)
        if device in GESTURES:
            controls = gestures(device, self._settings.current)
            rows = {name: [element("kbd", way) for way in ways] for name, ways in controls.items()}
        else:
            rows = {
                command.value: [
                    element("button", data_do="rebind", data_with=f"{command} {number}") for number in range(len(bound))
                ]
                for command, bound in (DEFAULT_PAD if device is Device.GAMEPAD else DEFAULT_KEYS).controls.items()
            }
        self._list.replaceChildren(*[_row(name, ways) for name, ways in rows.items()])
        self._label_buttons()

    def _slot(self, subject: str) -> BindingSlot:
        command, number = subject.split()
        return BindingSlot(self._device, Command(command), int(number))

    def _begin(self, subject: str) -> None:
        self._rebinding.begin(self._slot(subject))

    def _on_news(self, news: Message) -> None:
        set_text(by_id("rebind-news"), news)
        self._label_buttons()

    def _label_buttons(self) -> None:
        pad = self._rebinding.bindings(Device.GAMEPAD)
        set_text(by_id("about-pad"), Message("about-pad", pick=pad.label(MENU_SELECT), back=pad.label(MENU_BACK)))
        controls = self._rebinding.bindings(self._device).controls
        for button in self._list.querySelectorAll("button"):
            slot = self._slot(button.getAttribute("data-with"))
            button.hidden = slot.number >= len(controls[slot.command])  # Pause has taken its key.
            if button.hidden:
                continue
            waiting, label = slot == self._rebinding.slot, self._rebinding.label(slot)
            shown = Message("rebind-waiting") if waiting else label
            set_text(button, shown)
            set_label(button, Message("rebind-label", control=shown, command=slot.command))
            button.toggleAttribute("data-waiting", waiting)


def _row(command: str, ways: list[Js]) -> Js:
    name = element("dt", Message("command-name", command=command))
    return element("div", name, element("dd", *ways), class_="control-row", data_command=command)
