"""What the Puzzles screen shows: how each puzzle of the campaign and of the calendar stands."""

from datetime import date, timedelta
from typing import NamedTuple

from game.app.sources.campaign import Series, SeriesPuzzle
from game.app.view.titles import field_figures, grade_name, series_puzzle_name
from game.engine.message import Message
from game.engine.rules import PUZZLE_RULES
from game.engine.setup import Setup
from game.formats.stored.puzzles import SolvedPuzzles
from game.generator.daily import daily_setup

CALENDAR_DAYS = 28


class SeriesStandings(NamedTuple):
    standings: dict[str, str]
    """By the puzzles' ids."""
    chapter_facts: list[Message]
    upcoming: SeriesPuzzle | None
    invitation: Message | None
    """What the button that plays it says."""
    summary: Message


def series_standings(series: Series, progress: SolvedPuzzles, played: dict[str, str]) -> SeriesStandings:
    """`played` is `PuzzleGames.standings`. Any other puzzle is "open" or "locked"."""
    ahead, ids = {puzzle.id for puzzle in series.open_ahead(progress)}, series.puzzles.keys()
    standings = {name: played.get(name) or ("open" if name in ahead else "locked") for name in ids}
    facts = [
        Message(
            "chapter-facts",
            grades=_grades_of(chapter),
            solved=sum(each.id in progress.solved for each in chapter),
            puzzles=len(chapter),
        )
        for chapter in series.chapters.values()
    ]
    solved, flawless = len(ids & progress.solved), len(ids & progress.flawless)
    summary = Message("campaign-summary", solved=solved, flawless=flawless, puzzles=len(ids), left=len(ids) - solved)
    upcoming = series.next_puzzle(progress)
    return SeriesStandings(standings, facts, upcoming, _invitation(upcoming.id) if upcoming else None, summary)


def _grades_of(chapter: list[SeriesPuzzle]) -> Message:
    easiest, *harder = dict.fromkeys(puzzle.grade for puzzle in chapter if puzzle.grade)
    return Message("grade-range", easiest=easiest, hardest=harder[-1]) if harder else grade_name(easiest)


def _invitation(puzzle: str) -> Message:
    if puzzle.isdecimal():
        return Message("play-campaign-puzzle", number=int(puzzle))
    return Message("play-picture", name=series_puzzle_name(puzzle))


def calendar_page(today: date, pages_back: int, played: dict[str, str]) -> dict[date, str]:
    """Whole weeks from a Monday, with each day's standing. The first page ends with this week."""
    first = today + timedelta(7 - today.weekday() - CALENDAR_DAYS * (pages_back + 1))
    days = (first + timedelta(count) for count in range(CALENDAR_DAYS))
    return {day: "locked" if day > today else played.get(day.isoformat(), "open") for day in days}


def grade_on(day: date) -> Message:
    return grade_name(str(daily_setup(PUZZLE_RULES, day).logic))


def about_endless(setup: Setup) -> Message:
    return Message(
        "about-puzzle", field=field_figures(setup.grid, setup.mines), about=Message("about-grade", grade=setup.logic)
    )
