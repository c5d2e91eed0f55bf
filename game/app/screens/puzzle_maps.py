"""What the Puzzles screen shows: how each puzzle of the campaign and of the calendar stands."""

from datetime import date, timedelta
from typing import NamedTuple

from game.app.sources.campaign import CampaignPuzzle, all_puzzles, chapters, next_puzzle, open_ahead
from game.app.view.titles import field_figures, grade_name
from game.engine.message import Message
from game.engine.rules import PUZZLE_RULES
from game.engine.setup import Setup
from game.formats.stored.puzzles import SolvedPuzzles
from game.generator.daily import daily_setup

CALENDAR_DAYS = 28


class CampaignMap(NamedTuple):
    standings: dict[CampaignPuzzle, str]
    chapter_facts: list[Message]
    upcoming: CampaignPuzzle | None
    summary: Message


def campaign_map(progress: SolvedPuzzles, played: dict[str, str]) -> CampaignMap:
    """`played` is `PuzzleGames.standings`. Any other puzzle is "open" or "locked"."""
    ahead, ids = open_ahead(progress), {puzzle.id for puzzle in all_puzzles()}
    standings = {each: played.get(each.id) or ("open" if each in ahead else "locked") for each in all_puzzles()}
    facts = [
        Message(
            "chapter-facts",
            grade=chapter[-1].grade,
            solved=sum(each.id in progress.solved for each in chapter),
            puzzles=len(chapter),
        )
        for chapter in chapters().values()
    ]
    solved, flawless = len(ids & progress.solved), len(ids & progress.flawless)
    summary = Message("campaign-summary", solved=solved, flawless=flawless, puzzles=len(ids), left=len(ids) - solved)
    return CampaignMap(standings, facts, next_puzzle(progress), summary)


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
