"""The campaign's chapters, and which of its puzzles are open."""

from functools import cache
from pathlib import PurePath
from typing import NamedTuple

from game.engine.grades import Grade
from game.engine.message import Message
from game.engine.source import Source, SourceKind
from game.formats.stored.puzzles import SolvedPuzzles

OPEN_AHEAD = 3
"""In each chapter, so that one hard puzzle blocks nobody, and an expert need not begin at the beginning."""


class CampaignPuzzle(NamedTuple):
    number: int
    grade: Grade
    link: str

    @property
    def id(self) -> str:
        return str(self.number)


@cache
def chapters() -> dict[str, list[CampaignPuzzle]]:
    """By name. Each line of the file holds a puzzle's chapter, its grade and its link."""
    # The module's own loader reads from the site's archive as well as from a folder.
    data = __spec__.loader.get_data(str(PurePath(__file__).with_name("campaign.txt")))  # type: ignore[union-attr]
    found: dict[str, list[CampaignPuzzle]] = {}
    for number, line in enumerate(data.decode().splitlines(), 1):
        chapter, grade, link = line.split()
        found.setdefault(chapter, []).append(CampaignPuzzle(number, Grade(grade), link))
    return found


def all_puzzles() -> list[CampaignPuzzle]:
    return [puzzle for chapter in chapters().values() for puzzle in chapter]


def open_ahead(progress: SolvedPuzzles) -> list[CampaignPuzzle]:
    """The unsolved puzzles that can be played, in order."""
    unsolved = ([puzzle for puzzle in chapter if puzzle.id not in progress.solved] for chapter in chapters().values())
    return [puzzle for chapter in unsolved for puzzle in chapter[:OPEN_AHEAD]]


def next_puzzle(progress: SolvedPuzzles, after: int | None = None) -> CampaignPuzzle | None:
    """The first open one after this number, or else after the furthest that is solved. None when all are solved."""
    if after is None:
        after = max((puzzle.number for puzzle in all_puzzles() if puzzle.id in progress.solved), default=0)
    ahead = open_ahead(progress)
    return next((puzzle for puzzle in ahead if puzzle.number > after), ahead[0] if ahead else None)


def finished_chapter(source: Source, earlier: SolvedPuzzles) -> Message | None:
    """If solving this puzzle of the campaign leaves none of its chapter unsolved."""
    for name, chapter in chapters().items() if source.kind is SourceKind.CAMPAIGN else ():
        if {puzzle.id for puzzle in chapter} - earlier.solved == {source.name}:
            return Message("chapter-finished", chapter=Message("chapter-name", chapter=name))
    return None
