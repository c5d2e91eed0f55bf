"""Asks for the title and the author of a puzzle or a pack that is about to be shared."""

from collections.abc import Callable

from game.browser.platform.dom import by_id, listen, set_text
from game.browser.ui import Ui
from game.browser.widgets.forms import set_value
from game.engine.layout import About
from game.engine.message import Message
from game.formats.interchange.about import tidy_about


class NamingDialog:
    def __init__(self, ui: Ui) -> None:
        self._dialog, self._buttons = by_id("naming-sheet"), ui.buttons
        self._typed: Callable[[About], object] | None = None
        listen(self._dialog, "input", lambda event: self._typed and self._typed(self._about))

    def ask(
        self,
        about: About,
        share: Callable[[About, bool], object],
        warning: Message | None = None,
        typed: Callable[[About], object] | None = None,
    ) -> None:
        """`share` is also told whether a file is wanted. Only a puzzle has `typed`, and with it a note."""

        def finish(way: str) -> None:
            self._dialog.close()
            share(self._about, way == "file")

        self._typed = typed
        for name in ("title", "author", "text"):
            set_value(self._dialog, name, getattr(about, name))
        by_id("naming-text").hidden = typed is None
        set_text(by_id("naming-problem"), warning)
        self._buttons.on_each("named", finish)
        self._dialog.showModal()

    @property
    def _about(self) -> About:
        title, author, text = (field.value for field in self._dialog.querySelectorAll("[name]"))
        return tidy_about(title, author, text, None)
