"""The ways in which a game comes to the table."""

from dataclasses import replace

from game.app.host import Host
from game.app.jobs import Worker
from game.app.screens import Screen, Screens
from game.app.settings import Preferences
from game.app.table import Table
from game.engine.errors import BadInput
from game.engine.moves import Loss
from game.engine.record import Origin, Record
from game.engine.setup import Limit, Setup, fresh_grid
from game.fields.fairness import needs_no_guess
from game.formats.links import Link, read_link
from game.formats.saves import setup_to_data


class Dealer:
    def __init__(self, host: Host, table: Table, screens: Screens, preferences: Preferences) -> None:
        self._table, self._screens, self._preferences = table, screens, preferences
        self._checker = Worker(host)
        table.leaving.connect(self._checker.cancel)
        table.dealt.connect(lambda: host.later(self._check_fairness))

    def deal(self, record: Record, flag_mode: bool = False) -> None:
        self._table.deal(record, flag_mode=flag_mode)
        self._screens.open(Screen.GAME)

    def start(self, setup: Setup) -> None:
        """A fresh field that the player chose, and will be offered again."""
        setups = {**self._preferences.settings.last_setups, setup.rules.name: setup}
        self._preferences.change(last_setup=setup_to_data(setup), last_setups=[*map(setup_to_data, setups.values())])
        self._deal_fresh(setup)

    def quick_start(self) -> None:
        self._deal_fresh(self._preferences.settings.last_setup)

    def open_link(self, fragment: str) -> None:
        """BadInput, with nothing changed, if the link is bad."""
        self.open_shared(read_link(fragment))

    def open_shared(self, link: Link) -> None:
        if link.layout is None:
            self._deal_fresh(link.setup, link.setup.doubled)
        else:
            setup = self._with_limit(link.setup, link.setup.doubled)
            self.deal(Record(setup, link.layout, origin=Origin.SHARED, time_to_beat=link.time_to_beat))

    def new_field(self) -> None:
        """The same settings again. A laid field too small or too full for fresh mines is covered again instead."""
        setup = self._table.game.setup
        try:
            fresh_grid(setup.grid.tiling, setup.grid.width, setup.grid.height, setup.mines)
        except BadInput:
            self.reset_field()
        else:
            self._deal_fresh(setup)

    def reset_field(self) -> None:
        """The same mines, covered again."""
        table = self._table
        record = replace(table.record(), moves=(), elapsed=0, assisted=False)
        if record.layout and table.game.history:
            # An unfinished first go at a daily stays the first go, so its copy is no daily.
            day = record.day if table.game.over or record.origin is Origin.REPLAYED else ""
            # The game that goes on the shelf can now be scouted in its copy.
            table.note(replace(table.notes, assisted=True))
            record = replace(record, origin=Origin.REPLAYED, day=day)
        self.deal(record)

    @property
    def can_take_back(self) -> bool:
        return self._table.game.loss is Loss.MINE

    def take_back(self) -> None:
        """Undo the move that dug a mine, and play on as an assisted game. The loss has been counted already."""
        if self.can_take_back:
            record, cell = self._table.record(), self._table.cursor.cell
            self.deal(
                replace(record, moves=record.moves[:-1], origin=Origin.REPLAYED, assisted=True), self._table.flag_mode
            )
            self._table.point_at(cell)

    def _deal_fresh(self, setup: Setup, doubled: bool = False) -> None:
        self.deal(Record(replace(self._with_limit(setup, doubled), no_guess=self._preferences.settings.no_guess)))

    def _with_limit(self, setup: Setup, doubled: bool) -> Setup:
        """Doubled if the link or the setting asks for it."""
        doubled = doubled or self._preferences.settings.double_limits
        return replace(setup, doubled=doubled and setup.limit is not Limit.FREE)

    def _check_fairness(self) -> None:
        """A field from elsewhere earns the name no-guess in the background."""
        table = self._table
        if table.notes.origin is Origin.SHARED and table.notes.layout and not table.notes.fair:
            self._checker.start(
                needs_no_guess(table.notes.layout), lambda fair: table.note(replace(table.notes, fair=fair))
            )
