"""A player with three devices and six tabs, wrong clocks and failing databases, who does things in any order."""

import json
from collections import Counter
from itertools import count, permutations

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from game.app.navigation import Screen
from game.engine.moves import Action
from game.engine.record import Record
from game.engine.source import Source, SourceKind
from game.formats.interchange.links import read_link
from tests.app.rig import Rig
from tests.app.storage.devices import Tab, figures
from tests.drawings import laid
from tests.memory_store import MemoryFile, MemoryStore

FRESH = "rules=classic&grid=square&size=6x6&mines=9"
LINK, DAILY = laid("S..*.. ...*.. ...*.* ...*.."), laid("S.*... ..*..* ..*... ..*.*.")
DEVICES, TABS, CHOICE = st.integers(0, 2), st.sampled_from([0, 0, 0, 1, 2, 2, 3, 4, 5]), st.integers(0, 99)
STEPS = st.sampled_from([0, 1, 2, 4, 7, 11, 1000, 1000, 1000])
"""How much of its waiting work a tab gets done before the player's next act."""


def rows_of(store):
    """The finished games that a device holds, oldest first, read with nothing but JSON."""
    texts = {key: text for key, (text, _) in store.rows.items()}
    texts |= {key.removeprefix("fairsweep:"): text for key, text in store.values.items()}
    return {key: json.loads(texts[key])["data"] for key in sorted(texts) if key.startswith("result:")}


def plain_count(rows):
    """By category: games, wins, given up, streak, best streak and best times, as the manual has them."""
    counted = []
    for row in (row for row in rows if not row["record"].get("seen")):
        earlier = [other for other in counted if is_repeat(row, other)]
        if not earlier or row["end"] != "given-up" == earlier[0]["end"]:
            counted = [other for other in counted if other not in earlier] + [row]
    totals = {}
    for name in {category_name(row) for row in counted}:
        own = [row for row in counted if category_name(row) == name]
        ends = Counter(row["end"] for row in own)
        marks = "".join(
            {"won": "" if row["record"].get("assisted") else "w", "lost": " "}.get(row["end"], "") for row in own
        )
        streaks = [*map(len, marks.split(" "))]
        times = sorted(row["figures"][0] for row in own if row.get("timed"))[:5]
        totals[name] = (ends["won"] + ends["lost"], ends["won"], ends["given-up"], streaks[-1], max(streaks), times)
    return totals


def is_repeat(row, other):
    return row["record"]["id"] == other["record"]["id"] or (
        "source" in row["record"] and row["field"] == other["field"]
    )


def category_name(row):
    return row["record"]["setup"]["mines"], row["record"].get("fair", False)


def shown_totals(rig):
    book = rig.app.record_book
    played = {(category.mines, category.no_guess): book.records(category) for category in book.categories()}
    return {name: (*records[:5], [win.figures.time for win in records.best]) for name, records in played.items()}


class ThreeDevices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.devices, self.seeds, self.files = [MemoryStore() for _ in range(3)], count(), []
        self.devices[2].has_locks = False
        self.clock_errors = dict.fromkeys(self.devices, 0)
        self.ended = {device: [] for device in self.devices}
        """The id and the number of moves of each game that was seen to end on a device."""
        self.drawn = {device: {} for device in self.devices}
        """By id, the most moves that a device has shown of a game since it last ended or was left at its opening."""
        self.tabs = [self.open_tab(self.devices[index // 2]) for index in range(6)]

    def open_tab(self, device):
        rig = Rig(device, seed=next(self.seeds))
        rig.session.moved.connect(lambda outcome: self.drawn[device].update({rig.session.info.id: rig.game.moves}))
        rig.session.ended.connect(lambda game: self.ended[device].append((game.record.id, len(game.record.moves))))
        return rig

    def use(self, tab):
        """Time passes everywhere, and each tab has heard what the others did, as it would by a person's next press."""
        for rig in self.tabs:
            rig.time, rig.clock_error = rig.time + 137, self.clock_errors[rig.store]
            rig.hear()
        return self.tabs[tab]

    def allow_to_vanish(self, rig, record):
        if record.has_only_opened:
            self.drawn[rig.store].pop(record.id, None)

    @initialize()
    def begin(self):
        self.start(0, "fresh")
        self.play(0, "flag", 0, 1000)
        self.back_up(0)
        self.restore(2, 0, 1000)

    @rule(tab=TABS, kind=st.sampled_from(["fresh", "fresh", "link", "daily"]))
    def start(self, tab, kind):
        rig = self.use(tab)
        if kind == "fresh":
            rig.app.shared_games.open(read_link(FRESH))
        else:
            source = Source(SourceKind.SHARED) if kind == "link" else Source(SourceKind.DAILY, "2027-01-15")
            rig.app.launcher.launch(Record(*(LINK if kind == "link" else DAILY), fair=True, source=source))
        rig.settle().dig(0)

    @rule(tab=TABS, how=st.sampled_from(["flag", "flag", "win", "win", "lose"]), choice=CHOICE, steps=STEPS)
    def play(self, tab, how, choice, steps):
        rig = self.use(tab)
        if not rig.session.takes_moves:
            keys = rig.app.saved_games.keys()
            rig.app.launcher.continue_game(keys[choice % len(keys)] if keys else None)
        if rig.session.takes_moves:
            rig.dig(0)
        mines = sorted(rig.game.layout.mines - rig.game.flags) if rig.session.takes_moves else []
        if mines:
            safe = [cell for cell in rig.game.grid.cells if not rig.game.is_mine(cell)]
            for cell in safe if how == "win" else [mines[choice % len(mines)]]:
                rig.session.play(Action.FLAG if how == "flag" else Action.DIG, cell)
        rig.settle(steps)

    @rule(tab=TABS, how=st.sampled_from(["new_field", "reset_field"]), undo=st.booleans(), steps=STEPS)
    def restart(self, tab, how, undo, steps):
        rig = self.use(tab)
        if rig.app.screens.current in (Screen.GAME, Screen.PAUSE):
            self.allow_to_vanish(rig, rig.session.record())
            getattr(rig.app.launcher, how)()
            if rig.settle(steps).app.restarts.left and undo:
                rig.app.launcher.undo_restart()

    @rule(tab=TABS, how=st.sampled_from(["take_back", "return_to_game"]))
    def go_back(self, tab, how):
        getattr(self.use(tab).app.launcher, how)()

    @rule(tab=TABS, choice=CHOICE)
    def discard(self, tab, choice):
        rig = self.use(tab)
        if games := list(rig.app.saved_games.games().items()):
            key, saved = games[choice % len(games)]
            self.allow_to_vanish(rig, saved.record)
            rig.app.launcher.discard([key])

    @rule(tab=TABS, steps=STEPS, loses_summary=st.booleans())
    def kill(self, tab, steps, loses_summary):
        rig = self.use(tab)
        rig.close()
        if loses_summary:
            rig.store.values.pop("fairsweep:summary", None)
        self.tabs[tab] = self.open_tab(rig.store).settle(steps)

    @rule(device=DEVICES, error=st.sampled_from([0, -86_400_000, 10**10, -(10**13)]))
    def set_clock(self, device, error):
        self.clock_errors[self.devices[device]] = error

    @rule(device=DEVICES, fault=st.sampled_from([None, None, "blocked", "full"]))
    def set_fault(self, device, fault):
        self.devices[device].database_fault = fault

    @rule(tab=TABS)
    def back_up(self, tab):
        self.files.append(self.use(tab).back_up())

    @precondition(lambda self: self.files)
    @rule(tab=TABS, choice=CHOICE, steps=STEPS)
    def restore(self, tab, choice, steps):
        rig = self.use(tab)
        rig.host.run(rig.app.restore(MemoryFile(self.files[choice % len(self.files)]), lambda share: None))
        rig.settle(steps)

    @invariant()
    def no_ending_and_no_drawn_move_is_lost(self):
        for device in self.devices:
            rows = [row["record"] for row in rows_of(device).values()]
            saved = [json.loads(text)["data"]["record"] for key, text in device.values.items() if ":game:" in key]
            kept = [(record["id"], record.get("moves", "").count("+")) for record in rows + saved]
            assert not Counter(self.ended[device]) - Counter(kept[: len(rows)])
            played_out = {row["record"]["id"] for row in rows_of(device).values() if row["end"] != "given-up"}
            for game, moves in self.drawn[device].items():
                assert game in played_out or any(game == other and moves <= made for other, made in kept)

    @invariant()
    def no_two_tabs_play_one_game(self):
        self.use(0)
        playing = [(rig.store, rig.app.autosave.key) for rig in self.tabs if rig.session.takes_moves]
        assert len(playing) == len(set(playing))

    def teardown(self):
        for device in self.devices:
            device.database_fault = None
        for rig in self.tabs:
            rig.settle().finish(rig.app.record_book.keeper.catch_up())
        for rig in self.tabs:
            assert shown_totals(rig.settle()) == plain_count(rows_of(rig.store).values())
        files = [rig.back_up() for rig in self.tabs[::2]]
        for rig, order in zip(self.tabs, permutations(files), strict=True):
            for file in order:
                rig.restore(file)
        newcomer = Tab()
        newcomer.restore(self.tabs[0].back_up())
        rows = rows_of(newcomer.store).values()
        assert shown_totals(newcomer) == plain_count(rows)
        ended = {(row["record"]["id"], row["record"].get("endings", 0)) for row in rows if row["end"] != "given-up"}
        for rig in self.tabs:
            assert (figures(rig.settle()), rig.history()) == (figures(newcomer), newcomer.history())
            assert not ended & {(record.id, record.endings) for record in rig.unfinished()}


TestThreeDevices = ThreeDevices.TestCase
TestThreeDevices.settings = settings(max_examples=settings().max_examples // 2, stateful_step_count=40)
