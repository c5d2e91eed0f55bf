"""Moves waiting rows into the database, and keeps the stored summary true to it."""

from collections.abc import Callable
from contextlib import suppress

from game.app.coroutines import answer_to
from game.app.host import Host, StoreError
from game.app.records.counting import GameCounter
from game.app.signal import Signal
from game.app.storage.library import Library
from game.app.storage.versioned_store import VersionedStore
from game.engine.message import Message
from game.formats.stored import keys
from game.formats.stored.results import GameResult
from game.formats.stored.rivals import RivalRun
from game.formats.stored.rows import Row
from game.formats.stored.summary import Summary, read_summary, write_summary

NO_DATABASE = Message("no-database")


class SummaryKeeper:
    """The summary names the revision of the database that it sums up. If the two differ, all rows are counted again."""

    def __init__(self, host: Host, storage: VersionedStore, library: Library) -> None:
        self._host, self._storage, self._library = host, storage, library
        self._stored = read_summary(storage.text(keys.SUMMARY))
        self._current: Summary | None = None
        self._turns: list[Callable[[None], None]] | None = None
        """The calls of `catch_up` that wait for the one under way, if there is one."""
        self.is_recounting = False
        self.changed: Signal[[]] = Signal()
        storage.changed_elsewhere.connect(self._on_change_elsewhere)

    @property
    def summary(self) -> Summary:
        """Of all rows, those that still wait too."""
        if self._current is None:
            self._current = GameCounter(self._stored).add(self._library.waiting().values())
        return self._current

    def note_change(self) -> None:
        self._current = None
        self.changed.emit()

    def catch_up_soon(self) -> None:
        self._host.run(self.catch_up())

    async def catch_up(self, progress: Callable[[int], object] = lambda rows: None) -> None:
        """`progress` is told how many rows have been counted, if all must be."""
        if self._turns is not None:
            turns = self._turns
            await answer_to(lambda go_on, failed: turns.append(go_on))
        self._turns, filed = self._turns or [], set[str]()
        try:
            filed = await self._file_waiting_rows()
        except StoreError:
            if not self._storage.is_failing:  # Otherwise the player has been told that nothing can be kept.
                self._storage.warn_once(NO_DATABASE)
        with suppress(StoreError):
            while (revision := await self._host.database.revision()) != self._stored.revision:
                await self._recount(revision, progress)
            self._library.stop_waiting(lambda row: row.key in filed)
        if filed or self.is_recounting:
            self.is_recounting = False
            self.note_change()
        if self._turns:
            self._turns.pop(0)(None)
        else:
            self._turns = None

    async def _file_waiting_rows(self) -> set[str]:
        """Gives the keys of those that have been read back from the database."""
        library, stored = self._library, self._stored
        rows = list(library.waiting().values())
        new = await library.missing(rows) if rows else []
        can_be_added = all([await self._can_be_added(row, stored) for row in new])
        still_wanted = {row.key for row in library.waiting().values()} if new else set()
        if new := [row for row in new if row.key in still_wanted]:
            before, after = await library.write(new)
            if await library.missing(new):
                raise StoreError
            if can_be_added and before == stored.revision:
                self._keep(GameCounter(stored).add(new)._replace(revision=after))
        return {row.key for row in rows}

    async def _can_be_added(self, row: Row, stored: Summary) -> bool:
        """Whether it follows all the rows in the summary, and cannot be a repeat of any."""
        if isinstance(row.value, RivalRun):
            return True
        if not isinstance(row.value, GameResult) or row.key < stored.last_key:
            return False
        ending = row.value.ending
        others = (
            await self._library.rows_like(ending.game, 0 if ending.fresh else ending.field) if ending.counted else []
        )
        return not others

    async def _recount(self, revision: str, progress: Callable[[int], object]) -> None:
        if (shared := read_summary(self._storage.text(keys.SUMMARY))).revision == revision:
            self._stored, self.is_recounting = shared, True  # Another tab has done it.
            return
        self.is_recounting = True
        self.changed.emit()
        library, counter = self._library, GameCounter(Summary(revision=revision))
        counter.add([row async for page in library.pages(keys.CARRIED) for row in library.readable(page)])
        async for page in library.pages(keys.RESULT):
            progress(counter.add(library.readable(page)).rows)
        if revision == await self._host.database.revision():
            self._keep(counter.summary)

    def _keep(self, summary: Summary) -> None:
        self._stored = summary
        self._storage.write_if_room(keys.SUMMARY, write_summary(summary))

    def _on_change_elsewhere(self, key: str) -> None:
        if key == keys.SUMMARY:
            self._stored = read_summary(self._storage.text(key))
            self.catch_up_soon()
        if key.startswith((keys.SUMMARY, keys.RESULT)):
            self.note_change()
