"""The Controls screen: what each device does, and rebinding keys and buttons."""

from game.app.input.commands import Command, Device
from game.app.input.prompts import POINTER_CONTROLS, pointer_controls
from game.app.input.rebinding import BindingSlot
from game.browser.platform.dom import Js, by_id, element, focus, listen, window
from game.browser.shell import Shell
from game.browser.widgets.forms import set_value


class Page:
    def __init__(self, shell: Shell) -> None:
        self._app, self._rebinding = shell.app, shell.app.rebinding
        self._section, self._list = by_id("controls"), by_id("control-list")
        self._device = self._app.device
        listen(self._section, "input", lambda event: self._list_controls(Device(event.target.value)))
        listen(self._section, "pointerdown", lambda event: self._rebinding.cancel())
        listen(window, "gamepadconnected", self._on_pad)
        shell.buttons.on_each("rebind", self._begin)
        shell.buttons.on("default-bindings", lambda: self._rebinding.restore_defaults(self._device))
        self._rebinding.said.connect(self._on_news)

    def show(self) -> None:
        self._list_controls(self._app.device)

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
        by_id("rebind-news").textContent = ""
        if device in POINTER_CONTROLS:
            controls = pointer_controls(device, self._app.settings)
            rows = {name: [element("kbd", way) for way in ways] for name, ways in controls.items()}
        else:
            rows = {
                command.label: [
                    element("button", data_do="rebind", data_with=f"{command} {number}") for number in range(len(bound))
                ]
                for command, bound in self._rebinding.bindings(device).controls.items()
            }
        self._list.replaceChildren(*[_row(name, ways) for name, ways in rows.items()])
        self._label_buttons()

    def _slot(self, subject: str) -> BindingSlot:
        command, number = subject.split()
        return BindingSlot(self._device, Command(command), int(number))

    def _begin(self, subject: str) -> None:
        self._rebinding.begin(self._slot(subject))

    def _on_news(self, news: str) -> None:
        by_id("rebind-news").textContent = news
        self._label_buttons()

    def _label_buttons(self) -> None:
        for button in self._list.querySelectorAll("button"):
            slot = self._slot(button.getAttribute("data-with"))
            waiting, label = slot == self._rebinding.slot, self._rebinding.label(slot)
            button.textContent = "Press…" if waiting else label
            button.setAttribute("aria-label", f"{button.textContent}: change for {slot.command.label}")
            button.toggleAttribute("data-waiting", waiting)


def _row(name: str, ways: list[Js]) -> Js:
    return element("div", element("dt", name), element("dd", *ways))
