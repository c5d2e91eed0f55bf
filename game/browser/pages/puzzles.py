"""The Puzzles screen: the campaign's map, the daily puzzles, endless ones and the numbered pack."""

from datetime import date

from game.app.screens.puzzle_maps import CALENDAR_DAYS, about_endless, calendar_page, grade_on
from game.app.settings import PUZZLE_CLUES
from game.app.sources.campaign import campaign, count_solved, numbered_pack
from game.app.view.titles import grade_name
from game.browser.pages.page import Page
from game.browser.platform.dates import local_date
from game.browser.platform.dom import Js, by_id, element, listen, parts_of, set_text
from game.browser.platform.language import locale
from game.browser.ui import Ui
from game.browser.widgets.forms import offer, set_value
from game.browser.widgets.series_map import SeriesMap, show_standing
from game.engine.grades import Grade
from game.engine.message import Message
from game.engine.presets import PUZZLE_PRESETS
from game.engine.tilings import TILINGS

_SERIES = {"campaign": campaign, "numbered": numbered_pack}


class PuzzlesPage(Page):
    shows_records = True

    def __init__(self, ui: Ui) -> None:
        puzzles, buttons = ui.app.puzzles, ui.buttons
        self._puzzles, self._record_book, self._settings = puzzles, ui.app.record_book, ui.app.settings
        self._section, self._pages_back = by_id("puzzles"), 0
        self._maps: dict[str, SeriesMap] = {}
        self._weekdays = [element("small") for _ in range(7)]
        self._days = [element("button", data_do="play-daily-puzzle") for _ in range(CALENDAR_DAYS)]
        self._build()
        listen(self._section, "input", self._on_input)
        buttons.on_each("play-campaign", puzzles.play_campaign)
        buttons.on_each("play-daily-puzzle", self._play_daily)
        buttons.on_each("puzzle-weeks", self._turn_weeks)
        buttons.on("play-endless", lambda: puzzles.play_endless(puzzles.chosen_endless()))

    def show(self) -> None:
        shown = self._section.querySelector("[name=puzzle_part]:checked").value
        for part in self._section.querySelectorAll("[data-part]"):
            part.hidden = part.querySelector("[data-first]").hidden = part.getAttribute("data-part") != shown
        by_id("puzzle-key").hidden = shown == "endless"
        by_id("puzzles-solved").setAttribute("data-value", count_solved(self._record_book.puzzles()))
        if shown in _SERIES:
            self._draw_series(shown)
        else:
            self._draw_days() if shown == "daily" else self._draw_choices()

    def _build(self) -> None:
        by_id("puzzle-days").append(*self._weekdays, *self._days)
        sizes = dict.fromkeys(preset.size for preset in PUZZLE_PRESETS)
        offer(
            by_id("puzzle-clues"), "puzzle_clues", ((name, Message("clue-choice", clues=name)) for name in PUZZLE_CLUES)
        )
        offer(by_id("puzzle-grids"), "puzzle_grid", ((name, Message("grid-name", grid=name)) for name in TILINGS))
        offer(by_id("puzzle-sizes"), "puzzle_size", ((size, Message("size-name", size=size)) for size in sizes))
        offer(by_id("puzzle-grades"), "puzzle_grade", ((grade, grade_name(grade)) for grade in Grade))

    def _draw_series(self, part: str) -> None:
        if part not in self._maps:
            self._maps[part] = SeriesMap(parts_of(f"{part}-"), _SERIES[part]())
        self._maps[part].draw(self._record_book.puzzles(), self._puzzles.standings())

    def _draw_days(self) -> None:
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
        set_text(by_id("puzzle-today"), Message("play-todays-puzzle", grade=grade_on(local_date())))

    def _draw_choices(self) -> None:
        for name in ("puzzle_clues", "puzzle_grid", "puzzle_size", "puzzle_grade"):
            set_value(self._section, name, getattr(self._settings.current, name))
        set_text(by_id("puzzle-about-clues"), Message("about-clue-choice", clues=self._settings.current.puzzle_clues))
        set_text(by_id("puzzle-about"), about_endless(self._puzzles.chosen_endless()))
        self._puzzles.expect_endless()

    def _on_input(self, event: Js) -> None:
        if event.target.name != "puzzle_part":
            self._settings.change(**{event.target.name: event.target.value})
        self.show()

    def _turn_weeks(self, pages: str) -> None:
        self._pages_back = max(0, self._pages_back - int(pages))
        self._draw_days()

    def _play_daily(self, iso_day: str) -> None:
        """With no day it is today's, even if midnight has passed since the screen was drawn."""
        self._puzzles.play_daily(date.fromisoformat(iso_day) if iso_day else local_date())
