"""The theme and the amount of motion. The loader applies them, since the first paint cannot wait for Python."""

from game.app.settings import Preferences
from game.browser.dom import js_object, root, window


def follow_appearance(preferences: Preferences) -> None:
    def tell_loader() -> None:
        chosen = js_object(theme=preferences.settings.theme, motion=preferences.settings.motion)
        window.dispatchEvent(window.CustomEvent.new("fairsweep:appearance", js_object(detail=chosen)))

    preferences.changed.connect(tell_loader)
    tell_loader()


def motion_is_reduced() -> bool:
    return bool(root.getAttribute("data-motion") == "reduced")
