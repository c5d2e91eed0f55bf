"""The list of every game, newest first, of which only as much is read as the player has asked to see."""

from game.app.storage.library import Library
from game.formats.stored.results import GameResult


class HistoryList:
    def __init__(self, library: Library, page: int) -> None:
        self._library, self._page = library, page
        self._filter = "", ""
        self._requests = 0
        self.results: list[GameResult] = []
        self.has_more = False

    async def choose(self, rules: str, end: str) -> None:
        """An empty name stands for any. The same choice again reads afresh as many games as are listed."""
        listed = len(self.results) if (rules, end) == self._filter else 0
        self._filter = rules, end
        await self._read([], max(listed, self._page))

    async def read_more(self) -> None:
        await self._read(self.results, self._page)

    async def _read(self, earlier: list[GameResult], count: int) -> None:
        self._requests = request = self._requests + 1
        found = await self._library.latest(count + 1, *self._filter, before=earlier[-1].key if earlier else "")
        if request == self._requests:  # Otherwise the player has asked for something else meanwhile.
            self.results, self.has_more = earlier + found[:count], len(found) > count
