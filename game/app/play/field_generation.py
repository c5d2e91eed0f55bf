"""Laying the mines at the first move, which can take a while and can fail."""

from collections.abc import Callable
from dataclasses import replace

from game.app.host import Host
from game.app.jobs import JobRunner
from game.app.play.made_ahead import MadeAhead
from game.app.signal import Signal
from game.engine.game import Game
from game.engine.grades import HEX_STANDARDS, Grade
from game.engine.layout import Layout
from game.engine.message import Message
from game.engine.presets import preset_for
from game.engine.setup import Mistakes, Setup
from game.engine.work import Work

FlagSets = set[frozenset[int]]

_TRIES = 8


class FieldGeneration:
    def __init__(self, host: Host) -> None:
        self._rng = host.rng
        self._jobs = JobRunner(host)
        self._ahead = MadeAhead(host, lambda setup: self._lay(setup, setup.grid.middle))
        self.failed: Setup | None = None
        """What no field was found for, while an easier one is on offer."""
        self._fall_back: Callable[[Setup], None] = lambda setup: None
        self.progress = 0.0
        self.changed: Signal[[]] = Signal()

    @property
    def busy(self) -> bool:
        return self._jobs.busy

    def start(
        self, game: Game, anchor: int, done: Callable[[Layout], None], fall_back: Callable[[Setup], None]
    ) -> None:
        """`fall_back` is given the easier setup, if this one fails and the player accepts that."""

        def finished(layout: Layout | None) -> None:
            self.failed = None if layout else game.setup
            self.changed.emit()
            if layout:
                done(layout)
                self.make_ahead(game.setup, wanted_soon=False)

        self.failed, self._fall_back = None, fall_back
        self._ahead.slow_down()
        work = self._lay_apart_from(_full_sets(game), game.setup, anchor)
        self._jobs.start(work, finished, self._advance, failed=self.changed.emit)

    def make_ahead(self, setup: Setup, wanted_soon: bool) -> None:
        """Begin on a field that opens at the middle cell. Most fields come at once, so nothing is done for them."""
        if is_slow_to_lay(setup):
            self._ahead.begin(setup, wanted_soon)
        else:
            self._ahead.slow_down()

    def accept_easier(self) -> None:
        if self.failed:
            self._fall_back(easier(self.failed))

    def cancel(self) -> None:
        if self.busy or self.failed:
            self._jobs.cancel()
            self.failed = None
            self.changed.emit()

    def _lay_apart_from(self, flags: FlagSets, setup: Setup, anchor: int) -> Work[Layout | None]:
        """Mines that fell exactly on flags planted beforehand would win at the first dig or, replayed, before it."""
        for _ in range(_TRIES):
            layout = yield from (self._ahead.take(setup) if anchor == setup.grid.middle else self._lay(setup, anchor))
            if layout is None or layout.mines not in flags:
                break
        return layout

    def _lay(self, setup: Setup, anchor: int) -> Work[Layout | None]:
        from game.generator.lay import lay  # On first use, to shorten the start.

        return lay(setup, anchor, self._rng)

    def _advance(self, share: float) -> None:
        self.progress = share
        self.changed.emit()


def is_slow_to_lay(setup: Setup) -> bool:
    """Whether the search for such a field can take more than a second or so."""
    if setup.logic or not setup.no_guess:
        return setup.logic is Grade.EVIL
    preset = preset_for(setup.grid, setup.mines)
    return preset is not None and preset.difficulty in HEX_STANDARDS and preset.size != "small"


def easier(setup: Setup) -> Setup:
    """Of any grade, or else at random. Strict play cannot go on where a guess may be needed."""
    if setup.logic:
        return replace(setup, logic=None)
    return replace(setup, no_guess=False, mistakes=Mistakes.COUNTED if setup.needs_fair_field else setup.mistakes)


def describe_failure(setup: Setup) -> tuple[Message, Message]:
    """What could not be made, and what the button that takes the easier field says."""
    strict = setup.mistakes is Mistakes.STRICT
    return Message("no-field-found", grade=setup.logic, strict=strict), Message("take-easier", grade=setup.logic)


def _full_sets(game: Game) -> FlagSets:
    """Each set of as many flags as mines that has stood on a field that is not laid yet."""
    flags, sets = set[int](), set()
    for move in game.history:
        flags ^= {move.cell}
        if len(flags) == game.setup.mines:
            sets.add(frozenset(flags))
    return sets
