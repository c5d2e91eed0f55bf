"""The browser's IndexedDB, as the app's database."""

from collections.abc import Callable, Sequence
from itertools import count

from pyodide.ffi import JsException, create_proxy

from game.app.coroutines import answer_to
from game.app.host import StoreError
from game.browser.platform.dom import Js, js_object, window
from game.formats.stored.backups import Entry
from game.formats.stored.rows import Row

_NAME, _ROWS, _TAGS = "fairsweep", "rows", "tags"
_REVISION = ""
"""Its key comes before every other, so no scan meets it."""
_PATIENCE_MS = 10_000
"""Safari has been known never to answer a request to open."""


class BrowserDatabase:
    def __init__(self) -> None:
        self._connection: Js | None = None
        self._waiting: dict[int, Callable[[bool], None]] = {}
        self._tickets = count()
        # One proxy serves every request, so none is left to be freed.
        self._on_event = create_proxy(lambda event: self._answer(event.currentTarget.ticket, event.type))
        self._on_timeout, self._on_upgrade = create_proxy(self._answer), create_proxy(_create_store)

    async def revision(self) -> str:
        return (await self.read([_REVISION]))[0] or ""

    async def read(self, keys: Sequence[str]) -> list[str | None]:
        return [*map(_text_of, await self._transact("readonly", lambda store: [store.get(key) for key in keys]))]

    async def scan(self, after: str, before: str, most: int, by_tag: bool = False) -> list[Entry]:
        def ask(store: Js) -> list[Js]:
            source = store.index(_TAGS) if by_tag else store
            return [source.getAll(window.IDBKeyRange.bound(after, before, True, True), most)]

        [rows] = await self._transact("readonly", ask)
        return [(row.key, _text_of(row) or "") for row in rows]

    async def write(self, revision: str, rows: Sequence[Row] = (), removed: Sequence[str] = ()) -> str:
        def ask(store: Js) -> list[Js]:
            earlier = store.get(_REVISION)
            store.put(js_object(key=_REVISION, text=revision))
            for row in rows:
                store.put(js_object(key=row.key, text=row.text, tags=row.tags))
            for key in removed:
                store.delete(key)
            return [earlier]

        return _text_of(*await self._transact("readwrite", ask)) or ""

    async def _transact(self, mode: str, ask: Callable[[Js], list[Js]]) -> list[Js]:
        """The results of the requests that `ask` makes. A browser may close a connection, so one is renewed."""
        for connection in ([self._connection] if self._connection else []) + [None]:
            try:
                connection = connection or await self._open()
                transaction = connection.transaction(_ROWS, mode, js_object(durability="strict"))
                transaction.oncomplete = transaction.onabort = self._on_event
                transaction.ticket = ticket = next(self._tickets)
                requests = ask(transaction.objectStore(_ROWS))
                if await self._outcome(ticket):
                    return [request.result for request in requests]
            except (JsException, AttributeError):  # Forbidden, closed, or missing.
                continue
        raise StoreError

    async def _open(self) -> Js:
        # With no version asked for, a database that a later release has upgraded opens too.
        request = window.indexedDB.open(_NAME)
        request.onupgradeneeded, request.ticket = self._on_upgrade, next(self._tickets)
        request.onsuccess = request.onerror = self._on_event
        window.setTimeout(self._on_timeout, _PATIENCE_MS, request.ticket, "timeout")
        if not await self._outcome(request.ticket):
            raise StoreError
        if self._connection:
            self._connection.close()
        self._connection = connection = request.result
        connection.onversionchange = connection.close.bind(connection)  # Or that later release would have to wait.
        return connection

    async def _outcome(self, ticket: int) -> bool:
        return bool(await answer_to(lambda done, failed: self._waiting.setdefault(ticket, done)))

    def _answer(self, ticket: int, kind: str) -> None:
        if done := self._waiting.pop(ticket, None):
            done(kind in ("success", "complete"))


def _create_store(event: Js) -> None:
    store = event.target.result.createObjectStore(_ROWS, js_object(keyPath="key"))
    store.createIndex(_TAGS, "tags", js_object(multiEntry=True))


def _text_of(row: Js | None) -> str | None:
    return None if row is None else str(getattr(row, "text", ""))
