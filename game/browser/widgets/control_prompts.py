"""Shows how to dig and flag on the device in hand, and which of the two a press does now."""

from game.app.input.device import ActiveDevice
from game.app.input.prompts import prompts
from game.app.play.session import GameSession
from game.app.settings import Settings
from game.browser.platform.dom import Js, element, set_pressed


def show_controls(
    line: Js, modes: tuple[Js, Js], session: GameSession, device: ActiveDevice, settings: Settings
) -> None:
    """`modes` are the buttons for Dig Mode and Flag Mode."""
    pairs = prompts(
        device.current, settings, session.flag_mode, session.view.over, session.pencil.in_hand, device.pad_make
    )
    line.replaceChildren(*[element("span", element("kbd", key), " ", does) for key, does in pairs])
    set_pressed(modes[0], not session.flag_mode)
    set_pressed(modes[1], session.flag_mode)
