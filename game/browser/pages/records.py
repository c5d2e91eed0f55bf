"""The Records screen."""

from collections.abc import Callable, Iterable
from itertools import pairwise

from game.app.play.session import GameSession
from game.app.records import categories
from game.app.records.chart import MEASURES, Chart, chart, describe_chart
from game.app.records.record_book import RecordBook
from game.app.records.totals import totals
from game.app.screens.viewer import Viewer
from game.app.storage.unfinished_games import UnfinishedGames
from game.app.view.figures import duration
from game.app.view.titles import listed_title
from game.browser.pages.page import Page
from game.browser.platform.dom import Js, by_id, definitions, element, focus, listen, set_text
from game.browser.platform.language import translate
from game.browser.platform.local_storage import on_change_elsewhere
from game.browser.platform.timers import Timer
from game.browser.widgets.buttons import Buttons
from game.browser.widgets.dialogs import confirm
from game.browser.widgets.forms import offer, set_value
from game.engine.errors import BadInput
from game.engine.message import Message
from game.engine.record import Record
from game.engine.setup import Setup
from game.formats.stored import keys
from game.formats.stored.histories import GameResult, History, category_of
from game.formats.stored.replays import Replay

_FIRST_GAMES = 5
_QUIET_MS = 50
"""A game that ends in another tab writes several keys."""


class RecordsPage(Page):
    def __init__(
        self,
        record_book: RecordBook,
        unfinished: UnfinishedGames,
        session: GameSession,
        viewer: Viewer,
        buttons: Buttons,
    ) -> None:
        self._record_book, self._unfinished, self._viewer, self._buttons = record_book, unfinished, viewer, buttons
        self._section = by_id("records")
        self._histories: dict[Setup, History] = {}
        self._chosen: Setup | None = None
        self._all_games = False
        self._drawn: dict[str, object] = {}
        quiet = Timer(lambda: None if self._section.hidden else self.show())
        kinds = (keys.HISTORY, keys.REPLAY, keys.DAILIES)
        on_change_elsewhere(lambda key: quiet.start(_QUIET_MS) if key.startswith(kinds) else None)
        listen(by_id("records-choices"), "input", self._on_pick)
        for name in ("records-style", "records-measure"):
            listen(by_id(name), "input", lambda event: self._draw_category())
        buttons.on_each("watch", self._watch)
        buttons.on("more-games", self._show_all_games)
        buttons.on("delete-category", self._ask_to_delete_category)
        buttons.on("delete-records", self._ask_to_delete_all)
        session.ended.connect(lambda finished: self._choose_category_of(finished.record))
        if session.view.over:
            self._choose_category_of(session.record())

    def show(self) -> None:
        self._histories = {history.category: history for history in self._record_book.histories()}
        if self._chosen not in self._histories:
            self._chosen = next(iter(self._histories), None)
        games = self._record_book.recent_games(None if self._all_games else _FIRST_GAMES + 1)
        shown = list(games.items())[: None if self._all_games else _FIRST_GAMES]
        self._fill("records-games", [name for name, _ in shown], (_game_row(*game) for game in shown))
        by_id("records-more").hidden = len(shown) == len(games)
        by_id("records-empty").hidden = bool(games or self._histories)
        by_id("records-recent").hidden = not games
        by_id("records-category").hidden = by_id("records-delete-one").hidden = self._chosen is None
        by_id("records-delete").hidden = not (games or self._histories or self._record_book.has_dailies())
        self._draw_category()

    def _choose_category_of(self, record: Record) -> None:
        self._chosen = category_of(record)

    def _on_pick(self, event: Js) -> None:
        if self._chosen:
            self._chosen = categories.pick(list(self._histories), self._chosen, event.target.name, event.target.value)
            self._draw_category()

    def _draw_category(self) -> None:
        if self._chosen is None:
            return
        chosen, history = self._chosen, self._histories[self._chosen]
        for level in categories.LEVELS:
            offer(by_id(f"records-{level}"), level, categories.options(list(self._histories), chosen, level))
            set_value(self._section, level, categories.value_at(level, chosen))
        waiting = self._unfinished.given_up(chosen)
        by_id("records-totals").replaceChildren(*definitions(totals(history, waiting)))
        note = Message("given-up-note", waiting=waiting) if waiting or history.given_up else None
        set_text(by_id("records-given-up"), note)
        self._draw_best(history)
        self._draw_chart(history)

    def _draw_best(self, history: History) -> None:
        by_id("records-style").hidden = needs_flags = history.category.rules.flags_defuse
        no_flag = by_id("records-no-flag").checked and not needs_flags
        best = history.best_no_flag if no_flag else history.best
        self._fill("records-best", best, map(_best_row, best))
        set_text(by_id("records-no-best"), None if best else Message("no-best-yet", no_flag=no_flag))

    def _draw_chart(self, history: History) -> None:
        measure = MEASURES[by_id("records-measure").querySelector(":checked").value]
        values = measure.values(history.recent_wins)
        by_id("records-chart").hidden, by_id("records-no-chart").hidden = not values, bool(values)
        if values:
            by_id("records-plot").innerHTML = _plot(chart(values, measure))
            set_text(by_id("records-trend"), describe_chart(values, measure))
            set_text(by_id("records-values"), Message("chart-values", values=[*map(measure.figure, values)]))

    def _fill(self, name: str, contents: object, children: Iterable[Js]) -> None:
        """Rows that would come out the same are left alone, and so is the focus on them."""
        if self._drawn.get(name) != contents:
            self._drawn[name] = contents
            by_id(name).replaceChildren(*children)

    def _watch(self, replay_id: str) -> None:
        record = self._record_book.replay(replay_id)
        if record is None:
            raise BadInput("replay-gone")
        self._viewer.watch(record)

    def _show_all_games(self) -> None:
        self._all_games = True
        self.show()
        if buttons := list(by_id("records-games").querySelectorAll("button"))[: _FIRST_GAMES + 1]:
            focus(buttons[-1])

    def _ask_to_delete_category(self) -> None:
        if chosen := self._chosen:
            question = Message("delete-category", category=categories.category_name(chosen))
            self._ask_to_delete(question, lambda: self._record_book.delete(chosen))

    def _ask_to_delete_all(self) -> None:
        self._ask_to_delete(Message("delete-all"), self._record_book.delete_all)

    def _ask_to_delete(self, question: Message, delete: Callable[[], None]) -> None:
        def proceed() -> None:
            delete()
            self.show()

        confirm(self._buttons, question, Message("delete"), proceed)


def _best_row(result: GameResult) -> Js:
    facts: list[object] = [Message("best-time-bbbv", bbbv=result.bbbv)]
    if result.rate is not None:
        facts.append(Message("best-time-rate", rate=result.rate))
    if result.efficiency is not None:
        facts.append(Message("best-time-efficiency", percent=round(result.efficiency * 100)))
    return _row(duration(result.time), [*facts, Message("moment", at=result.finished_at)], result.id)


def _game_row(replay_id: str, replay: Replay) -> Js:
    record = replay.record
    time = duration(record.moves[-1].at if record.moves else 0)
    title = Message("recent-game", won=replay.won, time=time, handicap="assisted" if record.assisted else record.origin)
    moves = Message("move-count", count=record.moves_made)
    return _row(
        title, [listed_title(record.setup, record.info), moves, Message("moment", at=replay.finished_at)], replay_id
    )


def _row(title: Message, facts: list[object], replay_id: str) -> Js:
    label = Message("watch-label", game=title)
    watch = element(
        "button", Message("watch"), data_icon="play", data_do="watch", data_with=replay_id, aria_label=label
    )
    return element("li", element("p", element("strong", title), element("small", Message("facts", facts=facts))), watch)


def _plot(drawn: Chart) -> str:
    """SVG made of figures alone. They are percentages, so that it fits any width and its text keeps its size."""
    points = [(f"{x:.2%}", f"{y:.2%}") for x, y in drawn.points]
    rules = (
        f'<line class="rule" x2="100%" y1="{y:.2%}" y2="{y:.2%}"/><text x="-10" y="{y:.2%}">{translate(label)}</text>'
        for y, label in drawn.rules
    )
    lines = (f'<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}"/>' for (x1, y1), (x2, y2) in pairwise(points))
    dots = (f'<circle cx="{x}" cy="{y}" r="3"/>' for x, y in points)
    x, y = points[drawn.fastest]
    return "".join([*rules, *lines, *dots, f'<circle class="fastest" cx="{x}" cy="{y}" r="6"/>'])
