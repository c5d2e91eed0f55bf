"""Backing up everything to one file, and restoring it here or on another device."""

from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractContextManager, suppress
from typing import Protocol

from game.app.host import StoreError
from game.app.records.summary_keeper import SummaryKeeper
from game.app.storage.library import Library
from game.app.storage.merging import merge_value, recover_set_aside
from game.app.storage.saved_games import SavedGames
from game.app.storage.versioned_store import VersionedStore
from game.engine.errors import BadInput
from game.engine.message import Message, sentences
from game.formats.stored import keys
from game.formats.stored.backups import BEGINNING, END, PIECE_BYTES, BackupReader, Entry, write_entries
from game.formats.stored.endings import Ending
from game.formats.stored.rows import Row
from game.formats.stored.saves import SavedGame, saved_from_data
from game.formats.stored.summary import Summary
from game.formats.stored.versions import unwrap

Progress = Callable[[float], object]
_CHECKED, _WRITTEN = 0.1, 0.7
"""How far a restore has come when the file has been checked, and when its rows have been written."""


class ReadableFile(Protocol):
    size: int

    async def read(self, start: int, end: int) -> bytes:
        """It may raise BadInput."""


class Backups:
    """Neither holds more than a piece of the file at a time, so a history of any length fits."""

    def __init__(
        self, storage: VersionedStore, saved_games: SavedGames, library: Library, keeper: SummaryKeeper
    ) -> None:
        self._storage, self._saved_games, self._library, self._keeper = storage, saved_games, library, keeper

    async def write(self, add: Callable[[str], object], progress: Progress) -> bool:
        """Give `add` the file's text, piece by piece. False if the database has rows that could not be reached."""
        storage, rows, written, is_whole = self._storage, self._keeper.summary.rows, 0, True
        local = [(key, stored) for key in storage.keys("") if key != keys.SUMMARY and (stored := storage.text(key))]
        add(BEGINNING + write_entries(local, first=True))
        try:
            async for page in self._library.pages():
                add(write_entries(page, first=not (local or written)))
                written += len(page)
                progress(written / max(rows, written))
        except StoreError:
            is_whole = not self._keeper.summary.revision
        add(END)
        return is_whole

    async def restore(
        self, file: ReadableFile, progress: Progress, changing_games: AbstractContextManager[None]
    ) -> Message:
        """Add what a backup holds, and say what that was. A file that is not whole raises BadInput, and adds nothing.

        The player may play on meanwhile, so unfinished games change in one step, inside `changing_games`.
        """
        values, rows = list[Entry](), 0
        async for piece in _pieces(file, lambda share: progress(share * _CHECKED)):
            own = [(key, stored) for key, stored in piece if not key.startswith(keys.OF_LIBRARY)]
            values, rows = values + own, rows + len(piece) - len(own)
        games = _games_in(values)

        await self._keeper.catch_up()
        before, counts, known = self._keeper.summary, Counter[str](), await self._endings_of(games)
        try:
            await self._add_rows(file, counts, lambda share: progress(_CHECKED + share * (_WRITTEN - _CHECKED)))
            endings = await self._endings_of(games)
            # Version 1 knew a game only by its field, which proves an end only if the other side had not seen it.
            ours, theirs = (
                {each for each in endings if each.game or (each in known) is side} for side in (True, False)
            )
            ended = {key for key, saved in games.items() if any(ending.ends(saved) for ending in ours)}
            with changing_games:
                counts["ended"] = self._saved_games.remove_ended(theirs)
                self._add_values([(key, stored) for key, stored in values if key not in ended], counts)
        finally:
            self._keeper.note_change()
        total = before.rows + rows
        await self._keeper.catch_up(lambda done: progress(_WRITTEN + (1 - _WRITTEN) * done / max(total, done, 1)))
        return _news(before, self._keeper.summary, counts)

    async def _endings_of(self, games: dict[str, SavedGame]) -> set[Ending]:
        """Those that bear on these games or on the device's own. It looks again if a game ends while it looks."""
        while True:
            summary, both = self._keeper.summary, [*games.values(), *self._saved_games.games().values()]
            endings = {ending for saved in both for ending in await self._library.endings_like(saved.record)}
            if summary is self._keeper.summary:
                return endings

    async def _add_rows(self, file: ReadableFile, counts: Counter[str], progress: Progress) -> None:
        waiting: list[str] = []
        async for piece in _pieces(file, progress):
            entries = [(key, stored) for key, stored in piece if key.startswith(keys.OF_LIBRARY)]
            rows = self._library.readable(entries, warn=False)
            counts["unreadable"] += len(entries) - len(rows)
            try:
                if rows := await self._library.missing(rows):
                    await self._library.write(rows)
                counts[keys.RIVAL] += sum(row.key.startswith(keys.RIVAL) for row in rows)
            except StoreError:
                self._make_wait(rows, waiting)

    def _make_wait(self, rows: list[Row], waiting: list[str]) -> None:
        """A device that has never had a database still takes a short history. A long one must leave room for saves."""
        for row in (row for row in rows if self._storage.text(row.key) is None):
            if self._keeper.summary.revision or not self._storage.write_if_room(row.key, row.text):
                for key in waiting:
                    self._storage.remove(key)
                raise BadInput("backup-has-no-room")
            waiting.append(row.key)

    def _add_values(self, values: list[Entry], counts: Counter[str]) -> None:
        for key, stored in values:
            try:
                if key.startswith(keys.ASIDE):
                    self._storage.write_if_room(key, stored)
                else:
                    counts[key.partition(":")[0]] += merge_value(self._storage, self._saved_games, key, stored)
            except BadInput:
                counts["unreadable"] += 1
        recover_set_aside(self._storage, self._saved_games)


def _games_in(values: list[Entry]) -> dict[str, SavedGame]:
    games: dict[str, SavedGame] = {}
    for key, stored in values:
        with suppress(BadInput):
            games |= {key: saved_from_data(unwrap(key, stored))} if key.startswith(keys.GAME) else {}
    return games


async def _pieces(file: ReadableFile, progress: Progress) -> AsyncIterator[list[Entry]]:
    reader = BackupReader()
    for start in range(0, file.size, PIECE_BYTES):
        yield reader.feed(await file.read(start, start + PIECE_BYTES))
        progress(start / file.size)
    yield reader.finish()


def _news(before: Summary, after: Summary, counts: Counter[str]) -> Message:
    games_before, games_after = (sum(each.games for each in side.categories.values()) for side in (before, after))
    added = {
        "finished": games_after - games_before,
        "unfinished": counts["game"],
        "replays": after.replays - before.replays,
        "dailies": int(after.dailies != before.dailies),
        "learning": counts[keys.LEARNING],
        "puzzles": int(after.puzzles != before.puzzles),
        "races": counts[keys.RIVAL],
        "settings": counts[keys.SETTINGS],
    }
    parts = [Message("restored-part", kind=kind, count=count) for kind, count in added.items() if count > 0]
    parts += [Message("restored-shelf", kind=kind, count=counts[kind]) for kind in ("draft", "pack") if counts[kind]]
    is_news, repeats = parts or after.categories != before.categories, after.repeats - before.repeats
    return sentences(
        Message("backup-restored", parts=parts) if is_news or counts["unreadable"] else Message("backup-adds-nothing"),
        Message("backup-ended-games", count=counts["ended"]) if counts["ended"] else None,
        Message("backup-repeats", count=repeats) if repeats > 0 else None,
        Message("backup-parts-left-out", count=counts["unreadable"]) if counts["unreadable"] else None,
    )
