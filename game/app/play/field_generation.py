"""Laying the mines at the first move, which can take a while and can fail."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from game.app.host import Host
from game.app.jobs import JobRunner
from game.app.signal import Signal
from game.engine.game import Game
from game.engine.layout import Layout
from game.engine.setup import Setup
from game.engine.work import Work
from game.generator.lay import lay

FlagSets = set[frozenset[int]]

_TRIES = 8


class FieldGeneration:
    def __init__(self, host: Host) -> None:
        self._rng = host.rng
        self._jobs = JobRunner(host)
        self._at_random: Callable[[], None] | None = None
        self.progress = 0.0
        self.changed: Signal[[]] = Signal()

    @property
    def busy(self) -> bool:
        return self._jobs.busy

    @property
    def failed(self) -> bool:
        """No fair field was found, and a random one is on offer."""
        return self._at_random is not None

    def start(self, game: Game, anchor: int, done: Callable[[Layout, bool], None]) -> None:
        """`done` is given the layout, and whether it is verified to need no guess."""
        self._start(game.setup, anchor, _full_sets(game), done)

    def accept_random(self) -> None:
        if self._at_random:
            self._at_random()

    def cancel(self) -> None:
        if self.busy or self.failed:
            self._jobs.cancel()
            self._at_random = None
            self.changed.emit()

    def _start(self, setup: Setup, anchor: int, flags: FlagSets, done: Callable[[Layout, bool], None]) -> None:
        def finished(layout: Layout | None) -> None:
            if layout is None:
                self._at_random = partial(self._start, replace(setup, no_guess=False), anchor, flags, done)
            self.changed.emit()
            if layout is not None:
                done(layout, setup.no_guess)

        self._at_random = None
        self._jobs.start(_lay_apart_from(flags, setup, anchor, self._rng), finished, self._advance)

    def _advance(self, share: float) -> None:
        self.progress = share
        self.changed.emit()


def _full_sets(game: Game) -> FlagSets:
    """Each set of as many flags as mines that has stood on a field that is not laid yet."""
    flags, sets = set[int](), set()
    for move in game.history:
        flags ^= {move.cell}
        if len(flags) == game.setup.mines:
            sets.add(frozenset(flags))
    return sets


def _lay_apart_from(flags: FlagSets, setup: Setup, anchor: int, rng: Random) -> Work[Layout | None]:
    """Mines that fell exactly on flags planted beforehand would win at the first dig or, when replayed, before it."""
    for _ in range(_TRIES):
        layout = yield from lay(setup, anchor, rng)
        if layout is None or layout.mines not in flags:
            break
    return layout
