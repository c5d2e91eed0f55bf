"""The ways in which a game comes to the table."""

from dataclasses import replace

from game.app.host import Host
from game.app.jobs import JobRunner
from game.app.play.session import GameSession
from game.app.screens.navigation import Screen, ScreenStack
from game.app.settings import SettingsStore
from game.engine.errors import BadInput
from game.engine.moves import Loss
from game.engine.record import Origin, Record
from game.engine.setup import Limit, Setup, fresh_grid
from game.formats.interchange.links import Link, read_link
from game.formats.stored.saves import setup_to_data
from game.generator.fairness import needs_no_guess


class GameLauncher:
    def __init__(self, host: Host, session: GameSession, screens: ScreenStack, settings_store: SettingsStore) -> None:
        self._session, self._screens, self._settings_store = session, screens, settings_store
        self._checker = JobRunner(host)
        session.unloading.connect(self._checker.cancel)
        session.loaded.connect(lambda: host.later(self._check_fairness))

    def load(self, record: Record, flag_mode: bool = False) -> None:
        self._session.load(record, flag_mode=flag_mode)
        self._screens.open(Screen.GAME)

    def start(self, setup: Setup) -> None:
        """A fresh field that the player chose, and will be offered again."""
        setups = {**self._settings_store.settings.last_setups, setup.rules.name: setup}
        self._settings_store.change(last_setup=setup_to_data(setup), last_setups=[*map(setup_to_data, setups.values())])
        self._load_fresh(setup)

    def quick_start(self) -> None:
        self._load_fresh(self._settings_store.settings.last_setup)

    def open_link(self, fragment: str) -> None:
        """BadInput, with nothing changed, if the link is bad."""
        self.open_shared(read_link(fragment))

    def open_shared(self, link: Link) -> None:
        if link.layout is None:
            self._load_fresh(link.setup, link.setup.doubled)
        else:
            setup = self._with_limit(link.setup, link.setup.doubled)
            self.load(Record(setup, link.layout, origin=Origin.SHARED, time_to_beat=link.time_to_beat))

    def new_field(self) -> None:
        """The same settings again. A laid field too small or too full for fresh mines is covered again instead."""
        setup = self._session.game.setup
        try:
            fresh_grid(setup.grid.tiling, setup.grid.width, setup.grid.height, setup.mines)
        except BadInput:
            self.reset_field()
        else:
            self._load_fresh(setup)

    def reset_field(self) -> None:
        """The same mines, covered again."""
        session = self._session
        record = replace(session.record(), moves=(), elapsed=0, assisted=False)
        if record.layout and session.game.history:
            # An unfinished first go at a daily stays the first go, so its copy is no daily.
            day = record.day if session.game.over or record.origin is Origin.REPLAYED else ""
            # The game that goes on the shelf can now be scouted in its copy.
            session.note(replace(session.notes, assisted=True))
            record = replace(record, origin=Origin.REPLAYED, day=day)
        self.load(record)

    @property
    def can_take_back(self) -> bool:
        return self._session.game.loss is Loss.MINE

    def take_back(self) -> None:
        """Undo the move that dug a mine, and play on as an assisted game. The loss has been counted already."""
        if self.can_take_back:
            record, cell = self._session.record(), self._session.cursor.cell
            self.load(
                replace(record, moves=record.moves[:-1], origin=Origin.REPLAYED, assisted=True), self._session.flag_mode
            )
            self._session.point_at(cell)

    def _load_fresh(self, setup: Setup, doubled: bool = False) -> None:
        self.load(Record(replace(self._with_limit(setup, doubled), no_guess=self._settings_store.settings.no_guess)))

    def _with_limit(self, setup: Setup, doubled: bool) -> Setup:
        """Doubled if the link or the setting asks for it."""
        doubled = doubled or self._settings_store.settings.double_limits
        return replace(setup, doubled=doubled and setup.limit is not Limit.FREE)

    def _check_fairness(self) -> None:
        """A field from elsewhere earns the name no-guess in the background."""
        session = self._session
        if session.notes.origin is Origin.SHARED and session.notes.layout and not session.notes.fair:
            self._checker.start(
                needs_no_guess(session.notes.layout), lambda fair: session.note(replace(session.notes, fair=fair))
            )
