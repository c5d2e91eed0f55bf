"""The Puzzles screen: the campaign's map, the daily puzzles, and endless ones."""

from datetime import date, timedelta

from game.app.records.record_book import RecordBook
from game.app.settings import SettingsStore
from game.app.sources.campaign import CampaignPuzzle, all_puzzles, chapters, next_puzzle, open_ahead
from game.app.sources.daily_games import DailyGames
from game.app.sources.puzzle_games import PuzzleGames
from game.app.view.titles import field_figures, grade_name
from game.browser.pages.page import Page
from game.browser.platform.dates import local_date
from game.browser.platform.dom import Js, by_id, element, listen, set_label, set_text, show_text
from game.browser.platform.language import locale
from game.browser.widgets.buttons import Buttons
from game.browser.widgets.forms import offer, set_value
from game.engine.grades import Grade
from game.engine.message import Message
from game.engine.presets import PUZZLE_PRESETS, puzzle_preset
from game.engine.rules import PUZZLE_RULES
from game.engine.setup import Setup
from game.engine.tilings import TILINGS
from game.generator.daily import daily_setup
from game.generator.puzzles import puzzle_setup

_WEEKS = 4
_ICONS = {"flawless": "star", "solved": "check", "begun": "pause"}


class PuzzlesPage(Page):
    shows_records = True

    def __init__(
        self,
        puzzles: PuzzleGames,
        daily_games: DailyGames,
        record_book: RecordBook,
        settings: SettingsStore,
        buttons: Buttons,
    ) -> None:
        self._puzzles, self._daily_games, self._record_book = puzzles, daily_games, record_book
        self._settings, self._section = settings, by_id("puzzles")
        self._weeks_back = 0
        self._numbers = {puzzle: _campaign_button(puzzle) for puzzle in all_puzzles()}
        self._weekdays = [element("small") for _ in range(7)]
        self._days = [element("button", data_do="play-daily-puzzle") for _ in range(7 * _WEEKS)]
        self._build()
        listen(self._section, "input", self._on_input)
        buttons.on_each("play-campaign", lambda number: puzzles.play_campaign(int(number)))
        buttons.on_each("play-daily-puzzle", self._play_daily)
        buttons.on_each("puzzle-weeks", self._turn_weeks)
        buttons.on("play-endless", lambda: puzzles.play_endless(self._endless_setup()))

    def show(self) -> None:
        shown = self._section.querySelector("[name=puzzle_part]:checked").value
        for part in self._section.querySelectorAll("[data-part]"):
            part.hidden = part.querySelector("[data-first]").hidden = part.getAttribute("data-part") != shown
        by_id("puzzle-key").hidden = shown == "endless"
        {"campaign": self._draw_campaign, "daily": self._draw_days, "endless": self._draw_choices}[shown]()

    def _build(self) -> None:
        for name, chapter in chapters().items():
            heading = element("h2", Message("chapter-name", chapter=name), " ", element("small"))
            numbers = element("div", *[self._numbers[puzzle] for puzzle in chapter], class_="puzzle-map")
            by_id("puzzle-chapters").append(element("div", heading, numbers, class_="card"))
        by_id("puzzle-days").append(*self._weekdays, *self._days)
        sizes = dict.fromkeys(preset.size for preset in PUZZLE_PRESETS)
        offer(by_id("puzzle-grids"), "puzzle_grid", ((name, Message("grid-name", grid=name)) for name in TILINGS))
        offer(by_id("puzzle-sizes"), "puzzle_size", ((size, Message("size-name", size=size)) for size in sizes))
        offer(by_id("puzzle-grades"), "puzzle_grade", ((grade, grade_name(grade)) for grade in Grade))

    def _draw_campaign(self) -> None:
        progress, standings = self._record_book.puzzles(), self._puzzles.standings()
        ahead = open_ahead(progress)
        for puzzle, button in self._numbers.items():
            standing = standings.get(puzzle.id) or ("open" if puzzle in ahead else "locked")
            _show_standing(button, Message("campaign-puzzle", number=puzzle.number), standing)
        for chapter, facts in zip(chapters().values(), self._section.querySelectorAll("h2 small"), strict=True):
            solved = sum(puzzle.id in progress.solved for puzzle in chapter)
            set_text(facts, Message("chapter-facts", grade=chapter[-1].grade, solved=solved, puzzles=len(chapter)))
        upcoming, ids = next_puzzle(progress), {puzzle.id for puzzle in self._numbers}
        show_text(by_id("puzzle-next"), upcoming and Message("play-campaign-puzzle", number=upcoming.number))
        by_id("puzzle-next").setAttribute("data-with", upcoming.id if upcoming else "")
        solved, flawless = len(ids & progress.solved), len(ids & progress.flawless)
        summary = Message(
            "campaign-summary", solved=solved, flawless=flawless, puzzles=len(ids), left=len(ids) - solved
        )
        set_text(by_id("puzzle-summary"), summary)

    def _draw_days(self) -> None:
        today, standings = local_date(), self._puzzles.standings()
        first = today - timedelta(today.weekday(), weeks=self._weeks_back + _WEEKS - 1)
        last = first + timedelta(len(self._days) - 1)
        for days, heading in enumerate(self._weekdays):
            heading.textContent = locale().days(first + timedelta(days), weekday="short")
        for days, button in enumerate(self._days):
            day = first + timedelta(days)
            button.textContent = day.day
            button.setAttribute("data-with", day.isoformat())
            name = Message("facts", facts=[locale().days(day, dateStyle="full"), _grade_on(day)])
            _show_standing(button, name, "locked" if day > today else standings.get(day.isoformat(), "open"))
        by_id("puzzle-dates").textContent = locale().days(first, last, dateStyle="medium")
        by_id("puzzle-later").setAttribute("aria-disabled", "false" if self._weeks_back else "true")
        set_text(by_id("puzzle-today"), Message("play-todays-puzzle", grade=_grade_on(today)))

    def _draw_choices(self) -> None:
        for name in ("puzzle_grid", "puzzle_size", "puzzle_grade"):
            set_value(self._section, name, getattr(self._settings.current, name))
        setup = self._endless_setup()
        about = Message("about-grade", grade=setup.logic)
        set_text(
            by_id("puzzle-about"), Message("about-puzzle", field=field_figures(setup.grid, setup.mines), about=about)
        )

    def _endless_setup(self) -> Setup:
        chosen = self._settings.current
        return puzzle_setup(puzzle_preset(TILINGS[chosen.puzzle_grid], chosen.puzzle_size), Grade(chosen.puzzle_grade))

    def _on_input(self, event: Js) -> None:
        if event.target.name != "puzzle_part":
            self._settings.change(**{event.target.name: event.target.value})
        self.show()

    def _turn_weeks(self, pages: str) -> None:
        self._weeks_back = max(0, self._weeks_back - int(pages) * _WEEKS)
        self._draw_days()

    def _play_daily(self, iso_day: str) -> None:
        """With no day it is today's, even if midnight has passed since the screen was drawn."""
        today = local_date()
        day = date.fromisoformat(iso_day) if iso_day else today
        self._daily_games.play(PUZZLE_RULES, day) if day == today else self._puzzles.play_past_daily(day)


def _campaign_button(puzzle: CampaignPuzzle) -> Js:
    return element("button", puzzle.id, data_do="play-campaign", data_with=puzzle.id)


def _grade_on(day: date) -> Message:
    return grade_name(str(daily_setup(PUZZLE_RULES, day).logic))


def _show_standing(button: Js, name: Message, standing: str) -> None:
    button.disabled = standing == "locked"
    button.setAttribute("data-icon", _ICONS[standing]) if standing in _ICONS else button.removeAttribute("data-icon")
    set_label(button, Message("puzzle-standing", name=name, standing=standing))
