"""The daily puzzles of earlier weeks."""

from datetime import date

from game.app.screens.puzzle_maps import CALENDAR_DAYS, calendar_page, grade_on
from game.browser.platform.dates import local_date
from game.browser.platform.dom import by_id, element
from game.browser.platform.language import locale
from game.browser.ui import Ui
from game.browser.widgets.series_map import show_standing
from game.engine.message import Message


class PuzzleCalendar:
    def __init__(self, ui: Ui) -> None:
        self._puzzles, self._pages_back = ui.app.puzzles, 0
        self._weekdays = [element("small") for _ in range(7)]
        self._days = [element("button", data_do="play-daily-puzzle") for _ in range(CALENDAR_DAYS)]
        by_id("puzzle-days").append(*self._weekdays, *self._days)
        ui.buttons.on_each("play-daily-puzzle", lambda day: self._puzzles.play_daily(date.fromisoformat(day)))
        ui.buttons.on_each("puzzle-weeks", self._turn_weeks)

    def draw(self) -> None:
        days = calendar_page(local_date(), self._pages_back, self._puzzles.standings())
        for heading, day in zip(self._weekdays, days, strict=False):
            heading.textContent = locale().days(day, weekday="short")
        for button, (day, standing) in zip(self._days, days.items(), strict=True):
            button.textContent = day.day
            button.setAttribute("data-with", day.isoformat())
            show_standing(
                button, Message("facts", facts=[locale().days(day, dateStyle="full"), grade_on(day)]), standing
            )
        by_id("puzzle-dates").textContent = locale().days(min(days), max(days), dateStyle="medium")
        by_id("puzzle-later").setAttribute("aria-disabled", "false" if self._pages_back else "true")

    def _turn_weeks(self, pages: str) -> None:
        self._pages_back = max(0, self._pages_back - int(pages))
        self.draw()
