"""The puzzles that come with the game: the campaign of pictures, and the pack of numbered ones beside it."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import PurePath
from typing import NamedTuple

from game.engine.grades import Grade
from game.engine.layout import Layout
from game.engine.message import Message
from game.engine.source import Source, SourceKind
from game.formats.interchange.campaign_file import read_entries, read_layout
from game.formats.interchange.links import read_link
from game.formats.stored.puzzles import SolvedPuzzles

OPEN_AHEAD = 3
"""In each chapter, so that one hard puzzle blocks nobody, and an expert need not begin at the beginning."""


class SeriesPuzzle(NamedTuple):
    id: str
    """Progress is stored under it. It is a word in the campaign, and a number in the numbered pack."""
    chapter: str
    grade: Grade | None
    read_layout: Callable[[], Layout]
    colour: str = ""


class Series:
    def __init__(self, puzzles: list[SeriesPuzzle]) -> None:
        self.puzzles = {puzzle.id: puzzle for puzzle in puzzles}
        self.chapters: dict[str, list[SeriesPuzzle]] = {}
        for puzzle in puzzles:
            self.chapters.setdefault(puzzle.chapter, []).append(puzzle)

    def open_ahead(self, progress: SolvedPuzzles) -> list[SeriesPuzzle]:
        """The unsolved puzzles that can be played, in order."""
        unsolved = ([each for each in chapter if each.id not in progress.solved] for chapter in self.chapters.values())
        return [puzzle for chapter in unsolved for puzzle in chapter[:OPEN_AHEAD]]

    def next_puzzle(self, progress: SolvedPuzzles, after: str | None = None) -> SeriesPuzzle | None:
        """The first open one after this, or else after the furthest that is solved. None when all are solved."""
        places = {name: place for place, name in enumerate(self.puzzles)}
        last = max((places[name] for name in places.keys() & ({after} if after else progress.solved)), default=-1)
        ahead = self.open_ahead(progress)
        return next((puzzle for puzzle in ahead if places[puzzle.id] > last), ahead[0] if ahead else None)


@cache
def campaign() -> Series:
    return Series(
        [
            SeriesPuzzle(entry.id, entry.chapter, entry.grade, partial(read_layout, entry), entry.colour)
            for entry in read_entries(_read_text("campaign.txt"))
        ]
    )


@cache
def numbered_pack() -> Series:
    """Each line of its file holds a puzzle's chapter, its grade and its link."""
    lines = map(str.split, _read_text("numbered.txt").splitlines())
    return Series(
        [
            SeriesPuzzle(str(number), chapter, Grade(grade), partial(_layout_in, link))
            for number, (chapter, grade, link) in enumerate(lines, 1)
        ]
    )


def series_of(puzzle: str) -> Series:
    return numbered_pack() if puzzle.isdecimal() else campaign()


def count_solved(progress: SolvedPuzzles) -> int:
    """In the campaign and the numbered pack together."""
    return len(progress.solved & {*campaign().puzzles, *numbered_pack().puzzles})


class Showpiece(NamedTuple):
    puzzle: SeriesPuzzle
    solved: int
    total: int


def showpiece(progress: SolvedPuzzles) -> Showpiece | None:
    """The furthest puzzle that is solved, and how its series stands. The campaign comes before the numbered pack."""
    for series in (campaign, numbered_pack):
        puzzles = series().puzzles
        if solved := [puzzle for name, puzzle in puzzles.items() if name in progress.solved]:
            return Showpiece(solved[-1], len(solved), len(puzzles))
    return None


def finished_chapter(source: Source, earlier: SolvedPuzzles) -> Message | None:
    """If solving this puzzle leaves none of its chapter unsolved."""
    for name, chapter in series_of(source.name).chapters.items() if source.kind is SourceKind.CAMPAIGN else ():
        if {puzzle.id for puzzle in chapter} - earlier.solved == {source.name}:
            return Message("chapter-finished", chapter=Message("chapter-name", chapter=name))
    return None


def colour_of(source: Source) -> str:
    """That of a solved picture. Only the campaign's have one of their own."""
    puzzle = series_of(source.name).puzzles.get(source.name) if source.kind is SourceKind.CAMPAIGN else None
    return puzzle.colour if puzzle else ""


def _read_text(name: str) -> str:
    # The module's own loader reads from the site's archive as well as from a folder.
    data: bytes = __spec__.loader.get_data(str(PurePath(__file__).with_name(name)))  # type: ignore[union-attr]
    return data.decode()


def _layout_in(link: str) -> Layout:
    layout = read_link(link).layout
    assert layout
    return layout
