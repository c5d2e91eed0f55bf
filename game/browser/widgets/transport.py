"""The controls that play a replay or a race."""

from game.browser.platform.dom import Parts, set_attribute_text, set_label, set_text
from game.engine.message import Message


def draw_transport(parts: Parts, playing: bool, speed: float, place: Message) -> None:
    """`place` says where the slider stands."""
    parts("toggle").setAttribute("data-icon", "pause" if playing else "play")
    set_label(parts("toggle"), Message("replay-toggle", playing=playing))
    set_text(parts("speed"), Message("replay-speed", speed=speed))
    set_label(parts("speed"), Message("replay-speed-label", speed=speed))
    # Not while playing, or a screen reader would call out every move.
    set_attribute_text(parts("slider"), "aria-valuetext", Message("replay-playing") if playing else place)
