"""Which puzzles of the campaign, and which daily puzzles, a player has solved."""

from dataclasses import dataclass

from game.formats.stored.json_checks import Data, items, members, text

_NAME = "[0-9a-z-]{1,40}"


@dataclass(frozen=True)
class SolvedPuzzles:
    """They go by the names of their sources."""

    solved: frozenset[str] = frozenset()
    flawless: frozenset[str] = frozenset()
    """Those of the solved that were once solved with no mistake and no help."""

    def __or__(self, other: "SolvedPuzzles") -> "SolvedPuzzles":
        return SolvedPuzzles(self.solved | other.solved, self.flawless | other.flawless)


def puzzles_to_data(puzzles: SolvedPuzzles) -> Data:
    return {"solved": sorted(puzzles.solved - puzzles.flawless), "flawless": sorted(puzzles.flawless)}


def puzzles_from_data(data: object) -> SolvedPuzzles:
    found = members(data, "progress", "solved flawless")
    solved, flawless = (
        frozenset(text(name, "puzzle", _NAME) for name in items(found[kind], "puzzles"))
        for kind in ("solved", "flawless")
    )
    return SolvedPuzzles(solved | flawless, flawless)
