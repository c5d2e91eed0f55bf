"""What each version stored must open, whole, in every release. Never regenerate or edit the samples."""

import json
from pathlib import Path

import pytest

from game.app.learn.mistakes import exercise_of
from game.app.learn.progress import LearningProgress
from game.app.settings import settings_from_data
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.moves import Action, Loss, Move
from game.engine.record import Record
from game.engine.rules import CLASSIC_RULES, EXTREME_RULES, HEX_RULES
from game.engine.setup import Limit, Setup
from game.engine.source import Source, SourceKind
from game.engine.tilings.hexagon import HEX
from game.engine.work import finish
from game.formats.interchange.links import read_link
from game.formats.stored.saves import record_to_data
from game.solver.techniques import Technique
from tests.app.storage.devices import SETUP, Tab, begun, figures, won
from tests.memory_store import MemoryStore

SAMPLES = Path(__file__).parents[2] / "samples"
STORES = sorted(SAMPLES.glob("v[12]/**/storage.json"))
EACH_STORE = pytest.mark.parametrize("path", STORES, ids=lambda path: str(path.parent.relative_to(SAMPLES)))


def store_from(path):
    store = MemoryStore()
    store.values = json.loads(path.read_bytes())
    return store


def opened(path):
    if path.name == "storage.json":
        return Tab(store_from(path))
    tab = Tab()
    tab.restore(path.read_bytes())
    return tab


@pytest.fixture(params=["storage.json", "backup.json"])
def tab(request):
    tab = Tab(opened(SAMPLES / "v1" / request.param).store)
    yield tab
    assert tab.warnings == []
    aside = map(tab.storage.text, tab.storage.keys("aside:"))
    assert sorted(aside) == ['{"version":1,"da', '{"version":9999,"data":{}}']


def test_settings(tab):
    settings = tab.storage.read("settings", settings_from_data)
    assert (settings.theme, settings.muted, settings.hold_ms) == ("retro", True, 400)
    assert settings.last_setup == Setup(HEX_RULES, Grid(HEX, 11, 7), 9, no_guess=True)


def test_unfinished_games(tab):
    grid = Grid(HEX, 6, 6)
    challenge = Record(
        Setup(EXTREME_RULES, grid, 8, Limit.TIME, doubled=True, no_guess=True),
        Layout(grid, frozenset({5, 8, 9, 15, 16, 17, 25, 31}), start=0),
        (Move(Action.DIG, 0, 0), Move(Action.DIG, 3, 450), Move(Action.DIG, 4, 900)),
        elapsed=4000,
        assisted=True,
        source=Source(SourceKind.SHARED, time_to_beat=8000),
        id="id1",
    )
    unlaid = Record(SETUP, moves=(Move(Action.FLAG, 7, 0),), elapsed=1200, id="id0")
    assert tab.unfinished() == [challenge, unlaid]


def test_totals_and_best_times(tab):
    played = [tab.record_book.records(category) for category in tab.record_book.categories()]
    totals = [(records.games, records.wins, records.streak, records.best_streak) for records in played]
    assert totals == [(2, 1, 0, 1), (1, 0, 0, 0), (1, 1, 1, 1)]
    assert [[win.figures.time for win in records.best] for records in played] == [[9000], [], [7500]]
    [(key, finished_at, best)] = tab.record_book.records(SETUP).best
    record = tab.finish(tab.app.library.replay(key))
    assert (best.bbbv, best.moves) == (record.layout.bbbv, len(record.moves))
    assert (finished_at, best.rate, best.efficiency, record.clicks) == (1800000002000, 1.2, None, None)


def test_replays_end_as_their_games_did(tab):
    games = [tab.finish(tab.app.library.replay(result.key)).replay() for result in tab.history()]
    assert all(game.over for game in games)
    assert [game.loss for game in games] == [None, Loss.MINE, None, Loss.TIME, None]


def test_dailies(tab):
    assert tab.record_book.daily_streak("2027-01-16") == (2, 2)
    first, win = tab.record_book.daily("2027-01-15", CLASSIC_RULES)
    assert (first.won, first.percent, win.helped, win.time) == (False, 25, True, 9000)


@pytest.mark.parametrize("sample", ["storage.json", "backup.json"])
def test_what_version_2_added(sample):
    tab = opened(SAMPLES / "v2" / sample)
    records, progress = tab.record_book.records(SETUP), LearningProgress(tab.storage)
    assert (records.games, records.wins, records.given_up) == (2, 1, 1)
    assert [(win.figures.time, win.figures.clicks) for win in records.best_no_flag] == [(7000, 21)]
    assert [(record.endings, record.taken_back, record.clicks) for record in tab.unfinished()] == [
        (1, ((2, 3),), (3, 0, 1))
    ]
    assert tab.record_book.daily("2027-01-15", CLASSIC_RULES).first.given_up
    assert (progress.next_lesson(), progress.best_run(Technique.FLAGS)) == (Technique.FLAGS, 3)
    assert finish(exercise_of(*progress.waiting())).targets
    assert tab.warnings == []


@EACH_STORE
def test_restoring_an_old_backup_after_the_migration_doubles_nothing(path):
    tab = opened(path)
    tab.end(won())
    before = figures(tab), tab.unfinished()
    assert tab.restore(path.with_name("backup.json").read_bytes()) == "Everything in this backup is here already."
    assert (figures(tab).categories, tab.unfinished()) == (before[0].categories, before[1])


@EACH_STORE
def test_a_migration_that_is_cut_off_at_any_step_loses_nothing(path):
    whole = opened(path)
    assert {key.split(":")[1] for key in whole.store.values} <= {"settings", "summary", "game", "learning", "aside"}
    for steps in range(30):
        tab = Tab(store_from(path), settled=False).settle(steps)
        assert figures(tab) == figures(whole)
        tab.close()
        reloaded = Tab(tab.store)
        assert (figures(reloaded), tab.store.rows) == (figures(whole), whole.store.rows)
    assert not Tab(store_from(path), settled=False).settle(steps).waiting


@EACH_STORE
def test_a_migration_that_is_cut_off_among_its_removals_doubles_nothing(path):
    whole, old = opened(path), json.loads(path.read_bytes())
    for key in old.keys() - whole.store.values.keys():
        whole.store.values[key] = old[key]
        assert figures(Tab(whole.store, settled=False)) == figures(Tab(whole.store)) == figures(whole)


@pytest.mark.parametrize("fault", ["blocked", "full", "forgetful"])
def test_the_old_keys_stay_and_show_until_the_database_is_seen_to_hold_them(fault):
    path = SAMPLES / "v2" / "storage.json"
    store, whole = store_from(path), opened(path)
    store.database_fault = fault
    tab = Tab(store)
    assert store.values.keys() >= json.loads(path.read_bytes()).keys()
    assert (figures(tab), tab.history()) == (figures(whole), whole.history())


def test_an_old_game_can_be_deleted_from_the_totals_that_were_carried_over():
    tab = opened(SAMPLES / "v2" / "storage.json")
    tab.finish(tab.record_book.delete_game(tab.history()[-1]))
    records = tab.record_book.records(SETUP)
    assert (records.games, records.wins, records.best, len(tab.history())) == (1, 0, (), 2)


def test_a_field_that_ended_under_an_old_release_has_been_seen():
    for version, layout in (("v1", "CgAAsOA"), ("v2", "BMHAQQA")):
        tab = opened(SAMPLES / version / "storage.json")
        tab.app.shared_games.open(read_link(f"rules=classic&grid=square&size=6x6&layout={layout}&start=0"))
        assert tab.settle().session.info.source.seen


def test_records_that_version_2_set_aside_for_a_date_before_1970_come_back():
    store, key = store_from(SAMPLES / "v2" / "storage.json"), "records:classic-square-6x6-8-free-random"
    damaged = store.values.pop(f"fairsweep:{key}").replace("2031146968,1800000000000", "2031146968,-5000")
    store.values[f"fairsweep:aside:damaged:0badc0de:{key}"] = damaged
    tab = Tab(store)
    assert (tab.record_book.records(SETUP).games, tab.storage.keys("aside:"), tab.warnings) == (2, [], [])


def test_version_2_kept_the_grade_of_the_last_field_apart():
    plain, store = {"rules": "classic", "grid": "square", "size": "9x9", "mines": 10}, MemoryStore()
    settings = {"last_setup": plain, "last_setups": [plain | {"logic": "tricky"}]}
    store.values["fairsweep:settings"] = json.dumps({"version": 1, "data": settings})
    tab = Tab(store)
    tab.app.settings.change(muted=True)
    assert Tab(store).app.settings.current.last_setup.logic == "tricky"
    assert json.loads(store.values["fairsweep:settings"])["version"] == 3


@pytest.mark.parametrize("order", [1, -1], ids=["earlier first", "later first"])
def test_a_game_that_ended_under_version_1_stays_ended_in_either_order_of_its_backups(order):
    later = json.loads((SAMPLES / "v1" / "backup.json").read_bytes())
    record = later["data"]["replay:1800000002000-id2"]["record"] | {"moves": "d0+0f4+500"}
    earlier = later | {"data": {"game:won": {"record": record, "saved_at": 1800000001500}}}
    tab = Tab()
    for backup in (earlier, later)[::order]:
        tab.restore(json.dumps(backup).encode())
    assert [record.id for record in tab.unfinished()] == ["id1", "id0"]


@pytest.mark.parametrize(
    ("members", "source"),
    [
        ({}, Source()),
        ({"origin": "shared", "beat": 5}, Source(SourceKind.SHARED, time_to_beat=5)),
        ({"origin": "made"}, Source(SourceKind.ENDLESS)),
        ({"origin": "replayed"}, Source(SourceKind.SHARED, seen=True)),
        ({"origin": "daily", "day": "2027-01-15"}, Source(SourceKind.DAILY, "2027-01-15")),
        ({"origin": "daily", "day": "2027-01-15", "puzzle": "2027-01-15"}, Source(SourceKind.DAILY, "2027-01-15")),
        ({"origin": "replayed", "day": "2027-01-15"}, Source(SourceKind.DAILY, "2027-01-15", seen=True)),
        ({"origin": "collection", "puzzle": "2027-01-15"}, Source(SourceKind.PAST_DAILY, "2027-01-15")),
        ({"origin": "collection", "puzzle": "7"}, Source(SourceKind.CAMPAIGN, "7")),
        ({"origin": "replayed", "puzzle": "7"}, Source(SourceKind.CAMPAIGN, "7", seen=True)),
    ],
)
def test_each_origin_of_version_2_becomes_a_source(members, source):
    store, record = MemoryStore(), record_to_data(begun(won(id="old"))) | members
    saved = {"version": 2, "data": {"record": record, "saved_at": 1, "order": 1}}
    store.values["fairsweep:game:old"] = json.dumps(saved)
    assert [record.source for record in Tab(store).unfinished()] == [source]


def test_what_version_3_added():
    tab = opened(SAMPLES / "v3" / "backup.json")
    records = tab.record_book.records(SETUP)
    assert (records[:3], [win.figures.time for win in records.best]) == ((4, 2, 2), [6000, 7000])
    assert [result.end for result in tab.history()] == ["won", "won", "given-up", "lost", "won", "won", "lost", "won"]
    assert all(tab.finish(tab.app.library.replay(result.key)).moves for result in tab.history())
    assert (tab.record_book.daily_streak("2027-01-16"), tab.record_book.puzzles().flawless) == ((2, 2), {"7"})
    assert (len(tab.unfinished()), tab.warnings) == (1, [])
