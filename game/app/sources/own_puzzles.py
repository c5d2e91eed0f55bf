"""Playing the puzzles of the player's shelf: a draft, or one of a pack."""

from binascii import crc32
from collections.abc import Callable, Container
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.app.host import Host
from game.app.lifecycle.launcher import GameLauncher
from game.app.navigation import Screen, ScreenStack
from game.app.storage.saved_games import SavedGames
from game.app.storage.shelf import Shelf
from game.engine.errors import BadInput
from game.engine.layout import About, Layout
from game.engine.message import Message
from game.engine.record import Record
from game.engine.rules import PUZZLE_RULES
from game.engine.setup import Mistakes, Setup
from game.engine.source import Source, SourceKind
from game.engine.work import Work
from game.formats.interchange.packs import MOST_PUZZLES, Pack
from game.formats.interchange.puzzle_codes import read_code, write_code
from game.formats.stored.shelf import SavedPack
from game.generator.fairness import is_fair


class PackPuzzle(NamedTuple):
    layout: Layout
    name: str
    """What it is ticked under. It follows from the puzzle alone, so a tick carries over to a longer pack."""


@lru_cache(maxsize=2 * MOST_PUZZLES)
def pack_puzzle(code: str) -> PackPuzzle | None:
    """None if it is damaged."""
    try:
        layout = read_code(code)
    except BadInput:
        return None
    return PackPuzzle(layout, f"pack-{crc32(write_code(replace(layout, about=About())).encode()):08x}")


class OwnPuzzles:
    def __init__(
        self,
        host: Host,
        shelf: Shelf,
        launcher: GameLauncher,
        saved_games: SavedGames,
        screens: ScreenStack,
        resume: Callable[[str], bool],
    ) -> None:
        """`resume` goes on with the unfinished game of the puzzle with some name, or gives False."""
        self._host, self._shelf, self._launcher = host, shelf, launcher
        self._saved_games, self._screens, self._resume = saved_games, screens, resume
        self._pack: Pack | None = None
        """The one that was last played from."""

    def receive(self, pack: Pack) -> None:
        """Keep a pack, show it on the shelf, and name any puzzles of it that are damaged."""

        def keep(damaged: list[int]) -> None:
            if len(damaged) == len(pack.codes):
                self._host.warn(Message("pack-garbled"))
                return
            self._shelf.add_pack(SavedPack(pack, self._host.epoch_ms()))
            self._screens.open_afresh(Screen.SHELF)
            if damaged:
                self._host.warn(Message("pack-damaged", count=len(damaged), first=damaged[0]))

        self._launcher.preparation.start(_damaged_in(pack), keep)

    def play(self, pack: Pack, puzzle: PackPuzzle) -> None:
        self._pack = pack
        if not self._resume(puzzle.name):
            self._launch(puzzle.layout, Source(SourceKind.PACK, puzzle.name))

    def play_next(self, after: str, solved: Container[str]) -> None:
        """The next unsolved puzzle in the pack of the one with this name. When there is none, the shelf shows."""
        for pack in filter(None, [self._pack, *(saved.pack for saved in self._shelf.packs().values())]):
            puzzles = [*filter(None, map(pack_puzzle, pack.codes))]
            if after in (names := [puzzle.name for puzzle in puzzles]):
                at = names.index(after)
                unsolved = [puzzle for puzzle in puzzles[at + 1 :] + puzzles[:at] if puzzle.name not in solved]
                self.play(pack, unsolved[0]) if unsolved else self._screens.open(Screen.SHELF)
                return
        self._screens.open(Screen.SHELF)

    def try_draft(self, layout: Layout) -> None:
        """It takes the place of any earlier try, and its way back leads to the maker."""
        self._screens.forget(Screen.GAME)
        self._screens.forget(Screen.PAUSE)
        self._launch(layout, Source(SourceKind.DRAFT, seen=True))

    def _launch(self, layout: Layout, source: Source) -> None:
        """A puzzle that needs a guess cannot be Strict, so its mistakes are counted."""

        def launch(fair: bool | None) -> None:
            mistakes = Mistakes.STRICT if fair else Mistakes.COUNTED
            setup = Setup(PUZZLE_RULES, layout.grid, len(layout.mines), mistakes=mistakes, extras=layout.extras)
            earlier = self._saved_games.games(f'"{source.kind}"') if source.kind is SourceKind.DRAFT else {}
            self._launcher.launch(Record(setup, layout, source=source, fair=bool(fair)))
            for key, saved in earlier.items():
                if saved.record.source.kind is SourceKind.DRAFT:
                    self._saved_games.remove(key)
            if not fair:
                self._host.warn(Message("strict-undecided") if fair is None else Message("strict-needs-guess"))

        self._launcher.preparation.start(is_fair(layout), launch)


def _damaged_in(pack: Pack) -> Work[list[int]]:
    """The numbers of the puzzles that cannot be read."""
    damaged = []
    for number, code in enumerate(pack.codes, 1):
        if pack_puzzle(code) is None:
            damaged.append(number)
        yield number / len(pack.codes)
    return damaged
