import pytest

from game.app.host import StoreError
from game.app.storage.versioned_store import CANNOT_SAVE
from game.cli.words.catalogue import english
from game.engine.errors import BadInput
from game.formats.stored import versions
from game.formats.stored.json_checks import whole
from tests.app.storage.devices import SETUP, Tab, begun, won
from tests.memory_store import MemoryStore, TabConnection

NEWER = '{"version":4,"data":7,"more":true}'


def aside(tab):
    return [tab.storage.text(key) for key in tab.storage.keys("aside:")]


def number(data):
    return whole(data, "number")


def refuse(*_):
    raise StoreError


def test_values_are_prefixed_and_versioned():
    tab = Tab()
    assert tab.storage.write("count", 3)
    assert tab.store.values == {"fairsweep:count": '{"version":3,"data":3}'}
    assert Tab(tab.store).storage.read("count", number) == 3
    assert tab.storage.read("absent", number) is None
    assert tab.warnings == []


@pytest.mark.parametrize(
    "stored", ["", "{", "7", '{"data":7}', '{"version":true,"data":7}', '{"version":1,"data":"7"}', "\ud800", NEWER]
)
def test_what_cannot_be_read_is_set_aside_with_one_warning(stored):
    tab = Tab()
    tab.store.values = {"fairsweep:count": stored, "fairsweep:other": stored}
    assert [tab.storage.read(key, number) for key in ("count", "other", "count")] == [None] * 3
    assert tab.storage.write("count", 1)
    assert aside(tab) == [stored, stored]
    assert len(tab.warnings) == 1
    assert ("newer release" if stored == NEWER else "damaged") in tab.warnings[0]


def test_a_second_damaged_value_does_not_replace_the_first():
    tab = Tab()
    for stored in ("one", "two"):
        tab.store.set("fairsweep:count", stored)
        tab.storage.read("count", number)
    assert sorted(aside(tab)) == ["one", "two"]


def test_with_no_room_to_set_it_aside_unreadable_data_stays_until_there_is():
    tab = Tab()
    tab.store.set("fairsweep:count", NEWER)
    tab.store.capacity = tab.store.used
    tab.storage.amend("count", {"muted": True})
    assert tab.storage.read("count", dict) == {"muted": True}
    assert (tab.store.values, aside(tab)) == ({"fairsweep:count": NEWER}, [NEWER])
    assert ["newer release" in tab.warnings[0], *tab.warnings[1:]] == [True, english(CANNOT_SAVE)]
    tab.store.capacity = None
    assert tab.storage.write("count", 2)
    assert aside(Tab(tab.store)) == [NEWER]


def test_migrations_run_in_order_from_the_stored_version(monkeypatch):
    tab = Tab()
    tab.store.values = {"fairsweep:a": '{"version":1,"data":1}', "fairsweep:b": '{"version":2,"data":1}'}
    monkeypatch.setattr(versions, "MIGRATIONS", [lambda key, data: data + 1, lambda key, data: data * 10])
    assert [tab.storage.read(key, number) for key in "ab"] == [20, 10]


def test_a_value_that_cannot_be_migrated_is_set_aside(monkeypatch):
    def step(key, data):
        raise BadInput("moves-garbled")

    tab = Tab()
    tab.store.values = {"fairsweep:count": '{"version":1,"data":1}'}
    monkeypatch.setattr(versions, "MIGRATIONS", [step])
    assert tab.storage.read("count", number) is None
    assert aside(tab) == ['{"version":1,"data":1}']


def test_newer_data_comes_back_and_joins_what_the_older_release_stored_meanwhile(monkeypatch):
    def open_release(version):
        monkeypatch.setattr(versions, "MIGRATIONS", [lambda key, data: data] * (version - 1))
        return Tab(store)

    store, unfinished = MemoryStore(), begun(won())
    newer = open_release(4)
    newer.storage.amend("settings", {"theme": "dark", "muted": True})
    newer.start(unfinished)
    newer.end(record := won(5000))

    older = open_release(3)
    older.storage.amend("settings", {"theme": "retro"})
    older.end(won(7000))
    assert (older.unfinished(), len(older.history()), older.record_book.records(SETUP).games) == ([], 1, 1)
    assert ["newer release" in warning for warning in older.warnings] == [True]

    updated = open_release(4)
    assert (aside(updated), updated.unfinished(), updated.warnings) == ([], [unfinished], [])
    assert updated.storage.read("settings", dict) == {"theme": "retro", "muted": True}
    best = updated.record_book.records(SETUP).best
    assert [win.figures.time for win in best] == [5000, 7000]
    assert updated.finish(updated.app.library.replay(best[0].key)) == record


@pytest.mark.parametrize("blocked", [False, True])
def test_without_storage_play_goes_on_in_memory_after_one_warning(blocked, monkeypatch):
    for call in ("get", "set", "remove", "keys") if blocked else ():
        monkeypatch.setattr(TabConnection, call, refuse)
    tab = Tab(MemoryStore(capacity=0))
    assert not tab.storage.write("game:a", 1)
    assert not tab.storage.write("game:a", 2)
    assert (tab.storage.keys("game:"), tab.storage.read("game:a", number)) == (["game:a"], 2)
    tab.storage.remove("game:a")
    assert tab.storage.keys() == []
    assert tab.warnings == [english(CANNOT_SAVE)]


def test_an_unsaved_value_never_hides_what_another_tab_saves_later():
    tab = Tab(MemoryStore(capacity=0))
    tab.storage.write("count", 1)
    tab.store.capacity = None
    Tab(tab.store).storage.write("count", 2)
    assert tab.settle().storage.read("count", number) == 2


def test_two_tabs_that_change_different_settings_both_win():
    one = Tab()
    two = Tab(one.store)
    one.storage.amend("settings", {"theme": "dark", "muted": False})
    two.storage.amend("settings", {"muted": True})
    one.storage.amend("settings", {"theme": "light"})
    assert two.storage.read("settings", dict) == {"theme": "light", "muted": True}
