"""The theme, the motion and the size of text. The loader applies them: the first paint cannot wait for Python."""

from game.app.settings import SettingsStore
from game.browser.platform.dom import js_object, root, window


def follow_appearance(settings_store: SettingsStore) -> None:
    def tell_loader() -> None:
        settings = settings_store.settings
        chosen = js_object(theme=settings.theme, motion=settings.motion, large_text=settings.large_text)
        window.dispatchEvent(window.CustomEvent.new("fairsweep:appearance", js_object(detail=chosen)))

    settings_store.changed.connect(tell_loader)
    tell_loader()


def motion_is_reduced() -> bool:
    return bool(root.getAttribute("data-motion") == "reduced")
