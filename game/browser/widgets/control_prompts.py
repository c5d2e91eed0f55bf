"""Shows how to dig and flag on the device in hand, and which of the two a press does now."""

from game.app.input.device import ActiveDevice
from game.app.input.prompts import prompts
from game.app.play.session import GameSession
from game.app.settings import SettingsStore
from game.browser.platform.dom import Js, element, set_pressed


def follow_controls(
    line: Js, modes: tuple[Js, Js], session: GameSession, device: ActiveDevice, settings: SettingsStore
) -> None:
    """Keep the line of prompts up to date. `modes` are the buttons for Dig Mode and Flag Mode."""
    shown: object = None

    def draw(*news: object) -> None:
        nonlocal shown
        state = (
            device.current,
            settings.current,
            session.flag_mode,
            session.view.over,
            session.pencil.in_hand,
            device.pad_make,
        )
        if state != shown:
            shown = state
            line.replaceChildren(*[element("span", element("kbd", key), " ", does) for key, does in prompts(*state)])
            set_pressed(modes[0], not session.flag_mode)
            set_pressed(modes[1], session.flag_mode)

    for signal in (
        session.loaded,
        session.changed,
        session.ended,
        session.pencil.changed,
        settings.changed,
        device.changed,
    ):
        signal.connect(draw)
    draw()
