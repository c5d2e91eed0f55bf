"""The Trends screen: the category that Records shows, over the whole history, and what to practise."""

from datetime import date

from game.app.learn.lessons import LESSONS
from game.app.learn.weak_spots import MOST_SPOTS, WeakSpot, WeakSpotFinder
from game.app.navigation import Screen
from game.app.records.categories import category_name
from game.app.records.chart import TIME, Measure
from game.app.records.trends import TREND_MEASURES, Trend, TrendRow, trend_of, trend_rows
from game.app.view.player_view import PlayerView
from game.browser.board.tiles import Tiles
from game.browser.pages.page import Page
from game.browser.platform.dom import Js, by_id, element, listen, set_label, set_text
from game.browser.platform.language import locale, translate
from game.browser.ui import Ui
from game.browser.widgets.plot import plot
from game.engine.message import Message
from game.formats.stored.summary import CategoryRecords

_NO_FIGURE = Message("no-figure")


class TrendsPage(Page):
    shows_records = True

    def __init__(self, ui: Ui) -> None:
        self._records_page, self._record_book = ui.load(Screen.RECORDS), ui.app.record_book
        self._finder = WeakSpotFinder(ui.app.host, ui.app.library)
        self._spots = [_SpotRow() for _ in range(MOST_SPOTS)]
        self._rows: list[TrendRow] = []
        by_id("trends-spots").replaceChildren(*[spot.element for spot in self._spots])
        by_id("trends-columns").append(*[element("th", _name(measure)) for measure in TREND_MEASURES])
        listen(by_id("trends-span"), "input", lambda event: self._draw())
        listen(by_id("trends-table"), "toggle", lambda event: self._draw_table())

    def show(self) -> None:
        self._draw()
        self._finder.find(self._draw_spots)

    def hide(self) -> None:
        self._finder.stop()

    def _draw(self) -> None:
        category = self._records_page.chosen
        set_text(by_id("trends-category"), category and category_name(category))
        records = self._record_book.records(category) if category else CategoryRecords()
        self._rows = trend_rows(records, by_id("trends-by-month").checked)
        trends = {measure: trend for measure in TREND_MEASURES if (trend := trend_of(self._rows, measure))}
        by_id("trends-charts").replaceChildren(*map(self._card, trends, trends.values()))
        by_id("trends-no-wins").hidden, by_id("trends-method").hidden = TIME in trends, TIME not in trends
        self._draw_table()

    def _card(self, measure: Measure, trend: Trend) -> Js:
        figures = element("p", element("strong", trend.latest), element("small", trend.change or ""))
        figures.toggleAttribute("data-improved", trend.has_improved)
        drawing = element("div", class_="plot", aria_hidden="true")
        drawing.innerHTML = f"<svg>{plot(trend.chart)}</svg>"
        drawing.append(element("p", *[element("small", _day_name(day)) for day in dict.fromkeys(trend.days)]))
        return element("div", element("h3", _name(measure)), figures, drawing, class_="card")

    def _draw_table(self) -> None:
        """Years of weeks take long to lay out, so that waits until the table is unfolded. It holds only figures."""
        rows = self._rows[::-1] if by_id("trends-table").open else []
        by_id("trends-rows").innerHTML = "".join(map(_table_row, rows))

    def _draw_spots(self, spots: list[WeakSpot]) -> None:
        by_id("trends-practice").hidden = not spots
        for place, row in enumerate(self._spots):
            row.element.hidden = place >= len(spots)
            if place < len(spots):
                row.show(spots[place])


class _SpotRow:
    """A technique, shown by the first board of its lesson."""

    def __init__(self) -> None:
        board, self._name, self._evidence = element("div", class_="board"), element("strong"), element("small")
        self._tiles = Tiles(board)
        self._button = element("button", Message("activity", activity="drills"), data_do="open-drills")
        picture, words = element("div", board, class_="frame"), element("p", self._name, self._evidence)
        self.element = element("li", picture, words, self._button)

    def show(self, spot: WeakSpot) -> None:
        technique, task = spot.technique, LESSONS[spot.technique][0]
        self._tiles.show(PlayerView(task.exercise.record(task.rules).replay()), task.rules)
        set_text(self._name, Message("technique", technique=technique))
        set_text(self._evidence, spot.evidence)
        set_label(self._button, Message("activity-label", activity="drills", technique=technique))
        self._button.setAttribute("data-with", technique.value)


def _name(measure: Measure) -> Message:
    is_win_rate = measure.name == "win-rate"
    return Message("total-name", total=measure.name) if is_win_rate else Message("figure-name", figure=measure.name)


def _day_name(first_day: date) -> str:
    style = {} if by_id("trends-by-month").checked else {"day": "numeric"}
    return locale().days(first_day, None, year="numeric", month="short", **style)


def _table_row(row: TrendRow) -> str:
    pairs = zip(TREND_MEASURES, row.values, strict=True)
    figures = [_NO_FIGURE if value is None else measure.figure(value) for measure, value in pairs]
    cells = "".join(f"<td>{translate(figure)}</td>" for figure in [Message("total", count=row.games), *figures])
    return f'<tr><th scope="row">{_day_name(row.first_day)}</th>{cells}</tr>'
