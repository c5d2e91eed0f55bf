"""The Records screen."""

from collections.abc import Callable, Coroutine, Iterable
from typing import Any

from game.app.race.rival_book import RivalBook
from game.app.records import categories
from game.app.records.categories import totals
from game.app.records.chart import EFFICIENCY, MEASURES, RATE, TIME, Measure, chart, describe_chart
from game.browser.pages.page import Page
from game.browser.platform.dom import Js, by_id, definitions, listen, set_text
from game.browser.ui import Ui
from game.browser.widgets.dialogs import confirm
from game.browser.widgets.forms import emblem, field_shape, offer, set_value
from game.browser.widgets.game_rows import best_game_row, game_row, rival_row
from game.browser.widgets.plot import plot
from game.engine.message import Message
from game.engine.record import Record
from game.engine.setup import Setup
from game.formats.stored.results import category_of
from game.formats.stored.summary import CategoryRecords

_RECENT_GAMES = 5


class RecordsPage(Page):
    """History is reached only from here, and shares its button that deletes everything."""

    shows_records = True

    def __init__(self, ui: Ui) -> None:
        buttons, session, record_book = ui.buttons, ui.app.session, ui.app.record_book
        self._run, self._record_book, self._library = ui.app.host.run, record_book, ui.app.library
        self._buttons, self._section = buttons, by_id("records")
        self._rivals = RivalBook(ui.app.host, ui.app.library, record_book, ui.app.settings)
        self._played: list[Setup] = []
        self.chosen: Setup | None = None
        """Trends shows the same category."""
        self._drawn: dict[str, object] = {}
        listen(by_id("records-choices"), "input", self._on_pick)
        for name in ("records-style", "records-measure"):
            listen(by_id(name), "input", lambda event: self._draw_category())
        buttons.on("delete-category", self._ask_to_delete_category)
        buttons.on("delete-records", lambda: self._ask_to_delete(Message("delete-all"), record_book.delete_all))
        session.ended.connect(lambda finished: self._choose_category_of(finished.record))
        if session.view.over:
            self._choose_category_of(session.record())

    def show(self) -> None:
        summary, self._played = self._record_book.summary, self._record_book.categories()
        if self.chosen not in self._played:
            self.chosen = next(iter(self._played), None)
        has_games, is_recounting = bool(summary.replays or self._played), self._record_book.keeper.is_recounting
        by_id("records-counting").hidden = not is_recounting
        by_id("records-empty").hidden = has_games or is_recounting
        by_id("records-recent").hidden = by_id("to-history").hidden = not summary.replays
        by_id("records-category").hidden = by_id("records-delete-one").hidden = self.chosen is None
        by_id("records-delete").hidden = not (has_games or any(summary.dailies))
        self._draw_category()
        self._run(self._draw_recent_games())
        self._run(self._draw_rivals())

    async def _draw_rivals(self) -> None:
        rivalries = await self._rivals.rivalries()
        by_id("records-rivals").hidden = not rivalries
        self._fill("rival-scores", rivalries, map(rival_row, rivalries))

    async def _draw_recent_games(self) -> None:
        games = await self._library.latest(_RECENT_GAMES)
        self._fill("records-games", games, map(game_row, games))

    def _choose_category_of(self, record: Record) -> None:
        self.chosen = category_of(record.setup, record.fair)

    def _on_pick(self, event: Js) -> None:
        if self.chosen:
            self.chosen = categories.pick(self._played, self.chosen, event.target.name, event.target.value)
            self._draw_category()

    def _draw_category(self) -> None:
        if self.chosen is None:
            return
        chosen, records = self.chosen, self._record_book.records(self.chosen)
        pictures: dict[str, Callable[[str], Js]] = {
            "game": emblem,
            "field": lambda field: field_shape(categories.grid_of(self._played, chosen, field)),
        }
        for level in categories.LEVELS:
            offer(
                by_id(f"records-{level}"), level, categories.options(self._played, chosen, level), pictures.get(level)
            )
            set_value(self._section, level, categories.value_at(level, chosen))
        by_id("records-totals").replaceChildren(*definitions(totals(records)))
        by_id("records-totals").style.setProperty("--share", str(categories.win_rate(records)))
        set_text(by_id("records-given-up"), Message("win-rate-note") if records.given_up else None)
        measure = MEASURES[by_id("records-measure").querySelector(":checked").value]
        self._draw_best(chosen, records, measure)
        self._draw_chart(records, measure)

    def _draw_best(self, category: Setup, records: CategoryRecords, measure: Measure) -> None:
        by_id("records-style").hidden = has_one_style = category.rules.flags_defuse or measure is not TIME
        no_flag = by_id("records-no-flag").checked and not has_one_style
        lists = {TIME: records.best, RATE: records.best_rate, EFFICIENCY: records.best_efficiency}
        best = records.best_no_flag if no_flag else lists[measure]
        self._fill("records-best", (best, measure), (best_game_row(win, measure) for win in best))
        set_text(by_id("records-no-best"), None if best else Message("no-best-yet", no_flag=no_flag))

    def _draw_chart(self, records: CategoryRecords, measure: Measure) -> None:
        values = measure.values(win.figures for win in records.recent_wins)
        by_id("records-chart").hidden, by_id("records-no-chart").hidden = not values, bool(values)
        if values:
            by_id("records-plot").innerHTML = plot(chart(values, measure))
            set_text(by_id("records-trend"), describe_chart(values, measure))
            set_text(by_id("records-values"), Message("chart-values", values=[*map(measure.figure, values)]))

    def _fill(self, name: str, contents: object, children: Iterable[Js]) -> None:
        """Rows that would come out the same are left alone, and so is the focus on them."""
        if self._drawn.get(name) != contents:
            self._drawn[name] = contents
            by_id(name).replaceChildren(*children)

    def _ask_to_delete_category(self) -> None:
        if chosen := self.chosen:
            question = Message("delete-category", category=categories.category_name(chosen))
            self._ask_to_delete(question, lambda: self._record_book.delete_category(chosen))

    def _ask_to_delete(self, question: Message, delete: Callable[[], Coroutine[Any, Any, None]]) -> None:
        confirm(self._buttons, question, Message("delete"), lambda: self._run(delete()))
