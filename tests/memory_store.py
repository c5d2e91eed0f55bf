"""A browser's storage, its database and its locks, in memory."""

from game.app.coroutines import answer_to
from game.app.host import StoreError
from game.app.storage.versioned_store import PREFIX


class MemoryStore:
    """All that one device keeps. Tabs that are given the same one share it."""

    def __init__(self, capacity=None):
        self.values = {}
        self.capacity = capacity
        """In characters, of keys and values together."""
        self.rows, self.revision = {}, ""
        """The database: by key, a row's text and its tags."""
        self.database_fault = None
        """It can be "blocked", "full", or "forgetful", which takes a write and keeps none of its rows."""
        self.has_locks, self.lock_holders, self.tabs = True, {}, []

    @property
    def used(self):
        return sum(len(key) + len(value) for key, value in self.values.items())

    def set(self, key, value):
        growth = len(value) - len(self.values[key]) if key in self.values else len(key) + len(value)
        if self.capacity is not None and growth > 0 and self.used + growth > self.capacity:
            raise StoreError
        self.values[key] = value


class TabConnection:
    """One tab's way to a device's store, database and locks. Whatever a browser does later goes into `steps`."""

    def __init__(self, device, steps):
        self._device, self._steps, self.available = device, steps, device.has_locks
        self.news, self.on_change = [], lambda key: None
        """What other tabs have done, and this one has yet to hear of."""
        self.calls, self.rows_read = 0, 0
        device.tabs.append(self)

    def get(self, key):
        self.calls += 1
        return self._device.values.get(key)

    def set(self, key, value):
        if self.get(key) != value:
            self._device.set(key, value)
            self._announce(key)

    def remove(self, key):
        if self.get(key) is not None:
            del self._device.values[key]
            self._announce(key)

    def keys(self):
        self.calls += 1
        return list(self._device.values)

    def take(self, name, lost):
        holders, holder = self._device.lock_holders, (self, lost)
        if self.available:
            if name in holders:
                holders[name][0].news.append(holders[name][1])
            holders[name] = holder

        def release():
            self.news = [news for news in self.news if news is not lost]
            if holders.get(name) is holder:
                del holders[name]

        return release

    async def revision(self):
        return await self._transact(lambda: self._device.revision)

    async def read(self, keys):
        return await self._transact(lambda: [self._device.rows.get(key, [None])[0] for key in keys])

    async def scan(self, after, before, most, by_tag=False):
        def scan():
            rows = self._device.rows
            names = {(name, key) for key, (_, tags) in rows.items() for name in (tags if by_tag else [key])}
            found = [(key, rows[key][0]) for name, key in sorted(names) if after < name < before][:most]
            self.rows_read += len(found)
            return found

        return await self._transact(scan)

    async def write(self, revision, rows=(), removed=()):
        def write():
            device, earlier = self._device, self._device.revision
            if device.database_fault == "full" and rows:
                raise StoreError
            if device.database_fault != "forgetful":
                device.rows |= {row.key: (row.text, row.tags) for row in rows}
            device.rows, device.revision = (
                {key: row for key, row in device.rows.items() if key not in removed},
                revision,
            )
            return earlier

        return await self._transact(write)

    def _transact(self, action):
        """It takes two steps, so that a tab can be killed after a transaction and before it hears the answer."""

        def ask(done, failed):
            def act():
                try:
                    if self._device.database_fault == "blocked":
                        raise StoreError
                    answer = action()
                except StoreError as error:
                    failed(error)
                else:
                    self._steps.append(lambda: done(answer))

            self._steps.append(act)

        return answer_to(ask)

    def _announce(self, key):
        for tab in self._device.tabs:
            if tab is not self and key.startswith(PREFIX):
                tab.news.append(lambda tab=tab: tab.on_change(key.removeprefix(PREFIX)))


class MemoryFile:
    def __init__(self, data):
        self._data, self.size = data, len(data)

    async def read(self, start, end):
        return self._data[start:end]
