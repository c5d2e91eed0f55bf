"""The whole app with no browser, on a clock that the test turns."""

from datetime import date
from math import inf
from random import Random

from game.app.app import App
from game.app.controls.commands import Command, Intent
from game.app.coroutines import run_coroutine
from game.app.host import Host
from game.app.input.router import CommandRouter
from game.cli.words.catalogue import english
from game.formats.interchange.links import Link
from tests.app.fake_page import FakeBoard, FakePage
from tests.drawings import laid
from tests.memory_store import MemoryFile, MemoryStore, TabConnection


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
        self.today, self.told = date(2027, 1, 15), []
        self.connection = connection = TabConnection(self.store, self.waiting)
        self.host = Host(
            now=self._now,
            wall_clock=lambda: 1_700_000_000_000 + self.clock_error + self.time,
            today=lambda: self.today,
            later=self.waiting.append,
            alarm=lambda ring: FakeAlarm(self, ring),
            warn=lambda message: self.warnings.append(english(message)),
            store=connection,
            database=connection,
            locks=connection,
            rng=Random(seed),
        )
        self.app = app = App(self.host)
        connection.on_change = app.storage.note_change_elsewhere
        app.shared_games.told.connect(lambda message: self.told.append(english(message)))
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

    def hear(self):
        """Take in what other tabs have done."""
        while self.connection.news:
            self.connection.news.pop(0)()

    def settle(self, steps=inf):
        """Do the work that was left until after the frame, or that waits for the database: all, or so many steps."""
        self.hear()
        while self.waiting and (steps := steps - 1) >= 0:
            self.waiting.pop(0)()
        return self

    def close(self):
        """Kill the tab, with no warning."""
        self.store.tabs.remove(self.connection)
        self.waiting.clear()

    def finish(self, task):
        """Run an `async` call to its end, and give its answer."""
        answers = []

        async def keep():
            answers.append(await task)

        run_coroutine(keep())
        self.settle()
        return answers[0]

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
        self.app.shared_games.open(Link(*laid(drawing, rules, grid, limit, mistakes)))
        self.settle()
        return self

    def win(self):
        self.dig(*(cell for cell in self.game.grid.cells if not (self.game.is_mine(cell) or self.game.is_open(cell))))

    def lose(self):
        self.dig(min(self.game.layout.mines - self.game.flags))

    def back_up(self):
        pieces = []
        self.finish(self.app.backups.write(pieces.append, lambda share: None))
        return "".join(pieces).encode()

    def restore(self, file):
        """Gives what the player is told."""
        return english(self.finish(self.app.restore(MemoryFile(file), lambda share: None)))

    def unfinished(self):
        return [saved.record for saved in self.app.saved_games.games().values()]

    def history(self, **choice):
        return self.finish(self.app.library.latest(1000, **choice))

    def dig(self, *cells):
        self._act(Command.DIG, cells)

    def flag(self, *cells):
        self._act(Command.FLAG, cells)

    def hold(self, *cells):
        self._act(Command.DIG, cells, held=True)

    def _act(self, command, cells, held=False):
        self.hear()
        for cell in cells:
            self.app.move_maker.act(Intent(command, cell, held))
            self.settle()
