"""The Records screen."""

from collections.abc import Callable, Iterable
from itertools import pairwise

from game.app.play.session import GameSession
from game.app.records import categories
from game.app.records.chart import Chart, chart, describe_times
from game.app.records.record_book import RecordBook
from game.app.screens.viewer import Viewer
from game.app.view.figures import duration, percent
from game.app.view.titles import game_title
from game.browser.pages.page import Page
from game.browser.platform.dates import moment_in_words
from game.browser.platform.dom import Js, by_id, definitions, document, element, focus, listen, set_text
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
    def __init__(self, record_book: RecordBook, session: GameSession, viewer: Viewer, buttons: Buttons) -> None:
        self._record_book, self._viewer, self._buttons = record_book, viewer, buttons
        self._section = by_id("records")
        self._histories: dict[Setup, History] = {}
        self._chosen: Setup | None = None
        self._all_games = False
        self._drawn: dict[str, object] = {}
        quiet = Timer(lambda: None if self._section.hidden else self._refresh())
        kinds = (keys.HISTORY, keys.REPLAY, keys.DAILIES)
        on_change_elsewhere(lambda key: quiet.start(_QUIET_MS) if key.startswith(kinds) else None)
        listen(by_id("records-choices"), "input", self._on_pick)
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

    def _refresh(self) -> None:
        """Show it afresh, and keep the focus on the screen even if what had it is gone."""
        before = document.activeElement
        self.show()
        if not before.getClientRects().length:
            focus(self._section.querySelector("button"))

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
        totals = {
            "games": Message("total", count=history.games),
            "wins": Message("total", count=history.wins),
            "win-rate": Message("percentage", percent=percent(history.win_rate)),
            "streak": Message("total", count=history.streak),
            "best-streak": Message("total", count=history.best_streak),
        }
        rows = definitions((Message("total-name", total=name), total) for name, total in totals.items())
        by_id("records-totals").replaceChildren(*rows)
        self._fill("records-best", history.best, map(_best_row, history.best))
        by_id("records-no-best").hidden = bool(history.best)
        self._draw_chart([result.time for result in history.recent_wins])

    def _draw_chart(self, times: list[int]) -> None:
        by_id("records-chart").hidden, by_id("records-no-chart").hidden = not times, bool(times)
        if times:
            by_id("records-plot").innerHTML = _plot(chart(times))
            set_text(by_id("records-trend"), describe_times(times))
            set_text(by_id("records-times"), Message("chart-times", times=[*map(duration, times)]))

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
            self._refresh()

        confirm(self._buttons, question, Message("delete"), proceed)


def _best_row(result: GameResult) -> Js:
    rate = [Message("best-time-rate", rate=result.bbbv * 1000 / result.time)] if result.time else []
    facts = [Message("best-time-bbbv", bbbv=result.bbbv), *rate, moment_in_words(result.finished_at)]
    return _row(duration(result.time), facts, result.replay_id)


def _game_row(replay_id: str, replay: Replay) -> Js:
    record = replay.record
    time = duration(record.moves[-1].at if record.moves else 0)
    title = Message("recent-game", won=replay.won, time=time, assisted=record.assisted)
    moves = Message("move-count", count=record.moves_made)
    return _row(title, [game_title(record.setup, record.info), moves, moment_in_words(replay.finished_at)], replay_id)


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
