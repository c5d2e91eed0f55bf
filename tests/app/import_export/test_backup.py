import json
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.app.import_export import backup
from game.engine.errors import BadInput
from game.engine.moves import Action
from game.formats.stored.json_checks import MAX_CHARACTERS
from tests.app.storage.devices import SETUP, Tab, begun, daily, damaged, figures, lost, won
from tests.memory_store import MemoryFile, MemoryStore
from tests.words import refused

few = settings(max_examples=15)

TIMES = st.integers(1000, 1010)
DAYS = st.sampled_from(["2027-01-01", "2027-01-02", "2027-01-04"])
GAMES = st.one_of(
    st.builds(won, TIMES),
    st.builds(won, TIMES, assisted=st.booleans(), fair=st.booleans()),
    st.builds(lost),
    st.builds(daily, DAYS),
    st.builds(daily, DAYS).map(lost),
)
PLAY = st.lists(GAMES, max_size=10)


@pytest.fixture(autouse=True)
def small_pieces(monkeypatch):
    """So that pieces end inside entries, and inside characters."""
    monkeypatch.setattr(backup, "PIECE_BYTES", 509)


def device(games=()):
    tab = Tab()
    for record in games:
        tab.end(record)
    return tab


def busy_device():
    tab = device([won(), lost(), daily("2027-01-01")])
    tab.storage.amend("settings", {"theme": "dark", "muted": True})
    tab.start(begun(won()))
    tab.store.set("fairsweep:game:torn", '{"version":1,"dä')
    tab.unfinished()
    return tab


def contents(tab):
    return tab.store.rows, figures(tab), {key: text for key, text in tab.store.values.items() if "summary" not in key}


def joined(*files):
    tab = Tab()
    for file in files:
        tab.restore(file)
    return tab


def total_games(tab):
    return sum(records.games for records in figures(tab).categories.values())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_everything_reaches_an_empty_device_however_the_file_was_saved(encoding):
    old, new = busy_device(), Tab()
    file = json.dumps(json.loads(old.back_up()), indent=2, ensure_ascii=False).replace("\n", "\r\n").encode(encoding)
    assert new.restore(file) == "Restored 3 finished games, 1 unfinished game, 3 replays, daily results and settings."
    assert (contents(new), new.warnings) == (contents(old), [])
    assert new.restore(file) == "Everything in this backup is here already."


def test_a_backup_whose_members_an_editor_has_sorted_is_read_too():
    old = busy_device()
    assert contents(joined(json.dumps(json.loads(old.back_up()), sort_keys=True).encode())) == contents(old)


@few
@given(PLAY, PLAY)
def test_two_devices_add_up_and_restoring_twice_changes_nothing(ours, theirs):
    here, there = device(ours), device(theirs)
    dailies_on_both = {record.source.day for record in ours} & {record.source.day for record in theirs} - {""}
    expected = total_games(here) + total_games(there) - len(dailies_on_both)
    here.restore(there.back_up())
    once = dict(here.store.values), here.store.revision
    here.restore(there.back_up())
    assert (here.store.values, here.store.revision) == once
    assert (total_games(here), len(here.history())) == (expected, len(ours) + len(theirs))


@few
@given(PLAY, PLAY, PLAY)
def test_neither_order_nor_grouping_of_restores_matters(first, second, third):
    a, b, c = (device(games).back_up() for games in (first, second, third))
    assert contents(joined(a, b, c)) == contents(joined(c, b, a)) == contents(joined(a, joined(b, c).back_up()))


def test_games_played_since_a_deletion_add_to_the_restored_ones():
    tab = device([won(), won()])
    file = tab.back_up()
    tab.finish(tab.record_book.delete_all())
    tab.end(won())
    tab.restore(file)
    assert total_games(tab) == 3


def test_a_streak_goes_on_on_a_new_device():
    new = joined(device([won(), won()]).back_up())
    new.end(won())
    assert new.record_book.records(SETUP).streak == 3


def test_settings_chosen_here_stay_and_the_rest_are_taken_up_known_or_not():
    tab = Tab()
    tab.storage.amend("settings", {"muted": False})
    tab.restore(busy_device().back_up().replace(b"dark", b"plaid"))
    assert tab.storage.read("settings", dict) == {"theme": "plaid", "muted": False}


def test_of_two_copies_of_a_game_the_further_stays_or_both_if_they_differ_until_one_ends():
    def saved(record):
        tab = Tab()
        tab.start(record)
        return tab.back_up()

    record = won()
    early, late = saved(begun(record, 1)), saved(begun(record, 3))
    assert joined(early, late, early).unfinished() == [begun(record, 3)]
    other_way = replace(record, moves=(record.moves[0], record.moves[-1]))
    tab = joined(saved(other_way), late, late)
    assert {*tab.unfinished()} == {other_way, begun(record, 3)}
    tab.app.launcher.continue_game()
    tab.win()
    assert tab.unfinished() == []


def test_a_tab_that_plays_a_game_does_not_write_over_the_further_copy_that_another_restores():
    record, playing, elsewhere = won(), Tab(), Tab()
    playing.start(begun(record, 1))
    playing.app.launcher.continue_game()
    elsewhere.start(begun(record, 3))
    Tab(playing.store).restore(elsewhere.back_up())
    playing.settle().wait(3000)
    assert [len(record.moves) for record in playing.unfinished()] == [3]


@pytest.mark.parametrize("fault", [None, "blocked"])
def test_what_could_not_be_saved_is_still_backed_up(fault):
    tab = Tab(MemoryStore(capacity=0))
    tab.store.database_fault = fault
    tab.start(begun(won()))
    tab.end(won())
    new = joined(tab.back_up())
    assert (total_games(new), len(new.unfinished()), len(tab.warnings)) == (1, 1, 1)


def test_a_backup_that_lacks_rows_which_cannot_be_reached_says_so():
    tab = device([won()])
    tab.store.database_fault = "blocked"
    assert not tab.finish(tab.app.backups.write(lambda text: None, lambda share: None))


def test_with_no_database_a_backup_is_restored_if_it_fits_the_store_and_otherwise_leaves_it_free():
    file, tab = busy_device().back_up(), Tab(MemoryStore(capacity=1000))
    tab.store.database_fault = "blocked"
    with refused("Make room"):
        tab.restore(file)
    assert tab.store.values == {}
    tab.store.capacity = None
    assert tab.restore(file).startswith("Restored 3 finished games")


def test_a_full_database_refuses_a_backup_whose_games_it_could_not_count():
    file, tab = device([won()]).back_up(), device([won()])
    tab.store.database_fault = "full"
    with refused("Make room"):
        tab.restore(file)
    assert len(tab.history()) == 1


@pytest.mark.parametrize("ends", [False, True], ids=["moves", "ends"])
def test_a_game_that_is_played_on_at_any_step_of_a_restore_is_saved_and_does_not_come_back(ends):
    record, old = won(), device([won(), won()])
    old.start(begun(record))
    file = old.back_up()
    for steps in range(50):
        tab = Tab()
        tab.start(begun(record))
        tab.app.launcher.continue_game()
        tab.host.run(tab.app.restore(MemoryFile(file), lambda share: None))
        is_done = not tab.settle(steps).waiting
        tab.app.launcher.return_to_game()
        tab.session.play(Action.DIG if ends else Action.FLAG, min(record.layout.mines))
        for _ in range(2):
            assert [len(saved.moves) for saved in tab.unfinished()] == ([] if ends else [3])
            tab.settle()
    assert is_done


def test_discarding_one_of_two_copies_gives_nothing_up():
    record, tab = won(), Tab()
    tab.start(begun(record, 3))
    tab.app.saved_games.save(f"game:{record.id}-2", replace(record, moves=(record.moves[0], record.moves[-1])), False)
    tab.app.launcher.discard([f"game:{record.id}"])
    tab.restore(Tab().back_up())
    assert (len(tab.unfinished()), tab.history()) == (1, [])


def test_a_restore_that_is_cut_off_at_any_step_is_finished_by_the_next():
    old = busy_device()
    file = old.back_up()
    for steps in range(0, 40, 3):
        tab = Tab()
        tab.host.run(tab.app.restore(MemoryFile(file), lambda share: None))
        tab.settle(steps).close()
        reloaded = Tab(tab.store)
        assert total_games(reloaded) == len(tab.store.rows)
        reloaded.restore(file)
        assert contents(reloaded) == contents(old)


def test_no_history_is_too_long_to_restore_and_both_ways_show_progress(monkeypatch):
    monkeypatch.setattr("game.formats.stored.backups.MAX_CHARACTERS", 2000)
    old, new, pieces, writing, restoring = device([lost() for _ in range(120)]), Tab(), [], [], []
    old.finish(old.app.backups.write(pieces.append, writing.append))
    new.finish(new.app.restore(MemoryFile("".join(pieces).encode()), restoring.append))
    assert contents(new) == contents(old)
    for shares in (writing, restoring):
        assert (shares == sorted(shares), len(set(shares)) >= 3, shares[-1]) == (True, True, pytest.approx(1))


GOOD = busy_device().back_up()


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        pytest.param(b"", "empty", id="empty"),
        pytest.param(b"\x89PNG\r\n\x1a\n\0\0\1", "not a Fairsweep backup", id="picture"),
        pytest.param(b'{"version":1}', "not a Fairsweep backup", id="other JSON"),
        pytest.param(GOOD[:-40], "cut short", id="truncated"),
        pytest.param(GOOD[: GOOD.rindex(b",\n")], "cut short", id="truncated between entries"),
        pytest.param(GOOD.replace(b'"version":3', b'"version":4', 1), "newer release", id="newer"),
        pytest.param(GOOD.replace(b'["result', b"[result", 1), "garbled", id="garbled"),
        pytest.param(b'{"format":"fairsweep-backup","version":2,"data":{}', "cut short", id="old and truncated"),
    ],
)
def test_a_bad_file_names_its_cause_and_changes_nothing(file, cause):
    tab = device([won()])
    stored = dict(tab.store.values), tab.store.revision
    with refused(cause):
        tab.restore(file)
    assert (tab.store.values, tab.store.revision) == stored


def test_an_entry_that_never_ends_is_refused_once_it_passes_the_limit(monkeypatch):
    monkeypatch.setattr(backup, "PIECE_BYTES", MAX_CHARACTERS // 2)
    with refused("too large"):
        Tab().restore(GOOD[:100] + b"x" * 2 * MAX_CHARACTERS)


def test_a_damaged_entry_is_left_out_and_the_rest_are_restored():
    tab = Tab()
    said = tab.restore(GOOD.replace(b"lost", b"mislaid").replace(b'"settings"', b'"secrets"'))
    assert said.endswith("Parts that could not be read, and were left out: 2.")
    assert (total_games(tab), tab.warnings) == (2, [])


ENTRIES = {key: json.loads(text) for key, text in json.loads(GOOD)["values"] if not key.startswith("aside")}


@settings(max_examples=100)
@given(damaged(ENTRIES).filter(lambda entries: isinstance(entries, dict)))
def test_any_damage_is_refused_or_left_out_and_play_goes_on(entries):
    tab = Tab()
    listed = [[key, json.dumps(value)] for key, value in entries.items()]
    with suppress(BadInput):
        tab.restore(json.dumps(json.loads(GOOD) | {"values": listed}).encode())
    tab.end(daily("2027-01-02"))
    assert figures(joined(tab.back_up())) == figures(Tab(tab.store)) == figures(tab)
