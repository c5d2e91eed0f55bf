"""The theme, motion, text size and language. The loader applies them, since the first paint cannot wait for Python."""

from collections.abc import Callable

from game.app.settings import Settings, SettingsStore
from game.browser.platform.dom import js_object, root, window
from game.browser.platform.language import loader, take_up_language
from game.browser.platform.promises import call_async
from game.engine.message import Message


def apply_appearance(settings: SettingsStore) -> None:
    def tell_loader(current: Settings) -> None:
        chosen = js_object(theme=current.theme, motion=current.motion, large_text=current.large_text)
        window.dispatchEvent(window.CustomEvent.new("fairsweep:appearance", js_object(detail=chosen)))
        root.toggleAttribute("data-undimmed", not current.dim_satisfied)

    settings.changed.connect(tell_loader)
    tell_loader(settings.current)


def motion_is_reduced() -> bool:
    return bool(root.getAttribute("data-motion") == "reduced")


class LanguageSetting:
    """Keeps the page's language in step with the setting."""

    def __init__(self, settings: SettingsStore, warn: Callable[[Message], None]) -> None:
        self._settings, self._warn = settings, warn
        self._asked = settings.current.language
        settings.changed.connect(self._follow)

    def _follow(self, settings: Settings) -> None:
        if settings.language != self._asked:
            self._asked = asked = settings.language
            call_async(lambda: loader.choose(asked), lambda done: take_up_language(), lambda error: self._refuse(asked))

    def _refuse(self, asked: str) -> None:
        """The setting goes back to the language that still shows."""
        if asked == self._asked:
            self._asked = loader.chosen
            self._settings.change(language=loader.chosen)
            self._warn(Message("language-not-here"))
