"""The History screen."""

from collections.abc import Awaitable

from game.app.records.history_list import HistoryList
from game.app.view.titles import rules_name
from game.browser.pages.page import Page
from game.browser.platform.dom import by_id, focus, listen, show_text
from game.browser.ui import Ui
from game.browser.widgets.dialogs import confirm
from game.browser.widgets.forms import emblem, offer, set_value
from game.browser.widgets.game_rows import history_row
from game.engine.message import Message
from game.engine.rules import ALL_RULES
from game.formats.stored.endings import GameEnd
from game.formats.stored.results import GameResult

_PAGE = 20


class HistoryPage(Page):
    shows_records = True

    def __init__(self, ui: Ui) -> None:
        buttons = ui.buttons
        self._run, self._record_book, self._buttons = ui.app.host.run, ui.app.record_book, buttons
        self._games, self._drawn = HistoryList(ui.app.library, _PAGE), list[GameResult]()
        self._section, self._list = by_id("history"), by_id("history-games")
        choices = {
            "history-rules": [(name, rules_name(rules)) for name, rules in ALL_RULES.items()],
            "history-end": [(end.value, Message("end-name", end=end)) for end in GameEnd],
        }
        for name, options in choices.items():
            offer(by_id(name), name, [("", Message("any-game")), *options], emblem)
            set_value(self._section, name, "")
        listen(self._section, "input", lambda event: self.show())
        buttons.on("more-history", lambda: self._run(self._show_more()))
        buttons.on_each("delete-game", self._ask_to_delete)

    def show(self) -> None:
        rules, end = (radio.value for radio in self._section.querySelectorAll(":checked"))
        self._run(self._draw_after(self._games.choose(rules, end)))

    async def _draw_after(self, reading: Awaitable[None]) -> None:
        """Rows that stay are left alone, and so is the focus on them."""
        await reading
        results, rows = self._games.results, dict(zip(self._drawn, self._list.children, strict=True))
        for gone in rows.keys() - set(results):
            rows.pop(gone).remove()
        following = None
        for result in reversed(results):
            row = rows.get(result)
            if row is None:
                row = history_row(result)
                self._list.append(row) if following is None else following.before(row)
            following = row
        self._drawn, summary = results, self._record_book.summary
        by_id("history-more").hidden, by_id("history-delete").hidden = not self._games.has_more, not summary.replays
        show_text(by_id("history-empty"), None if results else Message("no-such-games"))

    async def _show_more(self) -> None:
        listed = len(self._drawn)
        await self._draw_after(self._games.read_more())
        self._focus_row(listed)

    def _ask_to_delete(self, key: str) -> None:
        async def delete() -> None:
            await self._record_book.delete_game(result)
            self._focus_row(place)

        place, result = next((place, result) for place, result in enumerate(self._drawn) if result.key == key)
        confirm(self._buttons, Message("delete-game"), Message("delete"), lambda: self._run(delete()))

    def _focus_row(self, place: int) -> None:
        if self._drawn and not self._section.hidden:
            focus(self._list.children.item(min(place, len(self._drawn) - 1)).querySelector("button"))
