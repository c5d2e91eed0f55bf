"""The theme, the motion and the size of text. The loader applies them: the first paint cannot wait for Python."""

from game.app.settings import Settings, SettingsStore
from game.browser.platform.dom import js_object, root, window


def apply_appearance(settings: SettingsStore) -> None:
    def tell_loader(current: Settings) -> None:
        chosen = js_object(theme=current.theme, motion=current.motion, large_text=current.large_text)
        window.dispatchEvent(window.CustomEvent.new("fairsweep:appearance", js_object(detail=chosen)))

    settings.changed.connect(tell_loader)
    tell_loader(settings.current)


def motion_is_reduced() -> bool:
    return bool(root.getAttribute("data-motion") == "reduced")
