"""The whole app with no browser, on a clock that the test turns."""

from random import Random

from game.app.app import App
from game.app.host import Host
from game.app.import_export.importing import Importer
from game.app.input.commands import Command, Intent
from game.app.input.router import CommandRouter
from game.app.storage.backup import back_up
from game.cli.words.catalogue import english
from game.formats.interchange.links import Link
from tests.app.fake_page import FakeBoard, FakePage
from tests.drawings import laid
from tests.memory_store import MemoryStore


class FakeAlarm:
    def __init__(self, rig, ring):
        self._rig, self.ring, self.due = rig, ring, None
        rig.alarms.append(self)

    def start(self, milliseconds):
        self.due = self._rig.time + milliseconds

    def cancel(self):
        self.due = None


class Rig:
    def __init__(self, store=None, seed=1, slow=False):
        """On a slow rig each look at the clock takes 20 ms, so all work is sliced."""
        self.time, self.warnings, self.waiting, self.alarms, self._slow = 0, [], [], [], slow
        self.clock_error = 0
        self.store = MemoryStore() if store is None else store
        self.host = Host(
            self._now,
            lambda: 1_700_000_000_000 + self.clock_error + self.time,
            self.waiting.append,
            self.waiting.append,
            lambda ring: FakeAlarm(self, ring),
            lambda message: self.warnings.append(english(message)),
            self.store,
            Random(seed),
        )
        self.app = app = App(self.host)
        self.session, self.board = app.session, FakeBoard(app.move_maker)
        self.page, self.summary = FakePage(self.board), None
        app.ending.finished.connect(lambda finished, summary: setattr(self, "summary", summary))
        parts = {
            name: getattr(app, name) for name in ("screens", "launcher", "coach", "settings", "rebinding", "device")
        }
        self.router = CommandRouter(page=self.page, game_board=self.board, now=self._now, **parts)

    def _now(self):
        self.time += 20 * self._slow
        return self.time

    @property
    def game(self):
        return self.session.game

    def settle(self):
        """Do all the work that was left until after the frame."""
        while self.waiting:
            self.waiting.pop(0)()

    def wait(self, milliseconds):
        """Let time pass, with each alarm ringing when it is due."""
        end = self.time + milliseconds
        while due := [alarm for alarm in self.alarms if alarm.due is not None and alarm.due <= end]:
            alarm = min(due, key=lambda alarm: alarm.due)
            self.time, alarm.due = alarm.due, None
            alarm.ring()
            self.settle()
        self.time = end

    def open(self, drawing, rules="classic", grid=None, limit="free", mistakes=None):
        self.app.launcher.open_shared(Link(*laid(drawing, rules, grid, limit, mistakes)))
        self.settle()
        return self

    def win(self):
        self.dig(*(cell for cell in self.game.grid.cells if not (self.game.is_mine(cell) or self.game.is_open(cell))))

    def lose(self):
        self.dig(min(self.game.layout.mines - self.game.flags))

    def back_up(self):
        self.app.autosave.flush()
        return back_up(self.app.storage).encode()

    def restore(self, file):
        """Gives what the player is told."""
        app, news = self.app, []
        importer = Importer(app.launcher, app.viewer, app.storage, app.settings, app.interrupt)
        importer.restored.connect(news.append)
        importer.restore(file)
        self.settle()
        return english(*news)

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
