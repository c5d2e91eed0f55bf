"""The whole app with no browser, on a clock that the test turns."""

from random import Random

from game.app.app import App
from game.app.host import Host
from game.app.input.commands import Command, Intent
from game.formats.interchange.links import Link
from tests.drawings import laid
from tests.memory_store import MemoryStore


class Rig:
    def __init__(self, store=None, seed=1, slow=False):
        """On a slow rig each look at the clock takes 20 ms, so all work is sliced."""
        self.time, self.warnings, self.waiting, self._slow = 0, [], [], slow
        self.store = MemoryStore() if store is None else store
        self.host = Host(
            self._now,
            lambda: 1_700_000_000_000 + self.time,
            self.waiting.append,
            self.warnings.append,
            self.store,
            Random(seed),
        )
        self.app = App(self.host)
        self.session = self.app.session

    def _now(self):
        self.time += 20 * self._slow
        return self.time

    @property
    def game(self):
        return self.session.game

    def settle(self):
        while self.waiting:
            self.waiting.pop(0)()

    def open(self, drawing, rules="classic", grid=None, limit="free"):
        self.app.launcher.open_shared(Link(*laid(drawing, rules, grid, limit)))
        self.settle()
        return self

    def dig(self, *cells):
        self._act(Command.DIG, cells)

    def flag(self, *cells):
        self._act(Command.FLAG, cells)

    def hold(self, *cells):
        self._act(Command.DIG, cells, held=True)

    def _act(self, command, cells, held=False):
        for cell in cells:
            self.app.move_maker.act(Intent(command, cell, held))
            self.settle()
