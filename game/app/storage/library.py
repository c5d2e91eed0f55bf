"""Every finished game, as rows in the database.

A new row goes into the synchronous store first, so that a killed tab cannot lose it, and waits there until the database
is seen to hold it. The records of versions 1 and 2 wait in the same way, which is their whole migration.
"""

from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import suppress

from game.app.host import Host, StoreError
from game.app.storage.versioned_store import VersionedStore
from game.engine.errors import BadInput
from game.engine.record import Record
from game.formats.stored import keys
from game.formats.stored.backups import Entry
from game.formats.stored.endings import Ending, fingerprint
from game.formats.stored.results import GameResult, replay_from_data
from game.formats.stored.rivals import RivalRun
from game.formats.stored.rows import Row, field_tag, game_tag, list_tag, place_of, read_row
from game.formats.stored.versions import unwrap

_PAGE = 50
"""So many rows are read at a time, which takes less than a frame."""
_LAST = "\uffff"


class Library:
    """Its questions take in the waiting rows, and are answered from those alone where the database cannot be read."""

    def __init__(self, host: Host, storage: VersionedStore) -> None:
        self._host, self._database, self._storage = host, host.database, storage

    def waiting(self) -> dict[str, Row]:
        """The rows that the database may not have yet, by their keys in the synchronous store."""
        found = ((key, self._storage.read_text(key, read_row, Row)) for key in self._storage.keys(keys.OF_LIBRARY))
        return {key: row for key, row in found if row}

    async def pages(self, prefix: str = "") -> AsyncIterator[list[Entry]]:
        """All that the database holds under keys that begin so, readable or not, in order. It may raise StoreError."""
        after = prefix
        while page := await self._database.scan(after, prefix + _LAST, _PAGE):
            yield page
            after = page[-1][0]

    def readable(self, entries: Iterable[Entry], warn: bool = True) -> list[Row]:
        """A row that is damaged or too new is passed over, and stays as it is."""
        rows = []
        for key, stored in entries:
            try:
                rows.append(read_row(key, stored))
            except BadInput as cause:
                if warn:
                    self._storage.warn_of_unreadable(cause)
        return rows

    async def latest(self, most: int, rules: str = "", end: str = "", before: str = "") -> list[GameResult]:
        """Newest first. They may be held to one game's rules, to one kind of end, or to keys before that of another."""
        tag = list_tag(rules, end)
        after, found = tag + (before and place_of(before)), 0
        waiting = self.waiting().values()
        rows = {row.key: row for row in waiting if any(after < own < tag + _LAST for own in row.tags)}
        with suppress(StoreError):
            while found < most and (page := await self._database.scan(after, tag + _LAST, most, by_tag=True)):
                readable = self.readable(page)
                rows |= {row.key: row for row in readable}
                after, found = tag + place_of(page[-1][0]), found + len(readable)
        results = (rows[key].value for key in sorted(rows, key=place_of)[:most])
        return [result for result in results if isinstance(result, GameResult)]

    async def replay(self, key: str) -> Record:
        """BadInput if it is gone or damaged."""
        stored = next((row.text for row in self.waiting().values() if row.key == key), None)
        with suppress(StoreError):
            stored = stored or (await self._database.read([key]))[0]
        if stored is None:
            raise BadInput("replay-gone")
        return replay_from_data(unwrap(key, stored))

    async def endings_like(self, record: Record) -> list[Ending]:
        """Those of this game, and of any other on its mines."""
        rows, field = list(self.waiting().values()), fingerprint(record)
        with suppress(StoreError):
            rows += await self.rows_like(record.id, field)
        endings = (ending for row in rows for ending in row.endings)
        return [ending for ending in endings if ending.game == record.id or 0 != ending.field == field]

    async def results_on(self, field: int) -> list[GameResult]:
        """Every game on the mines with this fingerprint, oldest first."""
        rows, tag = {row.key: row for row in self.waiting().values()}, field_tag(field)
        after = tag
        with suppress(StoreError):
            while page := await self._database.scan(after, tag + _LAST, _PAGE, by_tag=True):
                rows |= {row.key: row for row in self.readable(page)}
                if len(page) < _PAGE:
                    break
                after = tag + place_of(page[-1][0])
        results = (rows[key].value for key in sorted(rows))
        return [result for result in results if isinstance(result, GameResult) and result.field == field]

    async def rival_runs(self) -> list[RivalRun]:
        """Oldest first."""
        rows = {row.key: row for row in self.waiting().values()}
        with suppress(StoreError):
            rows |= {row.key: row async for page in self.pages(keys.RIVAL) for row in self.readable(page)}
        return [run for key in sorted(rows) if isinstance(run := rows[key].value, RivalRun)]

    async def rows_like(self, game_id: str, field: int) -> list[Row]:
        """The rows in the database that tell of this game or, unless it is 0, of this field."""
        tags, scan = [game_tag(game_id), *([field_tag(field)] if field else [])], self._database.scan
        return self.readable([entry for tag in tags for entry in await scan(tag, tag + _LAST, _PAGE, by_tag=True)])

    async def holds(self, key: str) -> bool:
        with suppress(StoreError):
            return await self._database.read([key]) != [None]
        return False

    async def missing(self, rows: Sequence[Row]) -> list[Row]:
        """Those that the database lacks, or holds only in a damaged form. It may raise StoreError."""
        held = await self._database.read([row.key for row in rows])
        return [
            row
            for row, stored in zip(rows, held, strict=True)
            if stored != row.text and not (stored and self.readable([(row.key, stored)], warn=False))
        ]

    async def write(self, rows: Sequence[Row] = (), removed: Sequence[str] = ()) -> tuple[str, str]:
        """Gives the database's revisions before and after. It may raise StoreError."""
        revision = self._host.new_id()
        return await self._database.write(revision, rows, removed), revision

    def add(self, key: str, data: object) -> None:
        """A new row, which waits until the summary's keeper files it."""
        self._storage.write(key, data)

    def stop_waiting(self, is_meant: Callable[[Row], bool]) -> bool:
        """Remove waiting rows from the synchronous store. False if none was meant."""
        meant = [key for key, row in self.waiting().items() if is_meant(row)]
        for key in meant:
            self._storage.remove(key)
        return bool(meant)
