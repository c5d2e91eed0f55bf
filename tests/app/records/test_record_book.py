from dataclasses import replace

from game.app.storage.versioned_store import CANNOT_SAVE
from game.engine.record import Origin
from game.engine.rules import EXTREME_RULES, HEX_RULES
from game.engine.setup import Limit
from game.formats.stored import retention
from game.formats.stored.histories import category_of
from game.formats.stored.retention import RECENT_LOSSES, RECENT_WINS
from tests.app.storage.devices import SETUP, Tab, begun, daily, lost, won


def totals(tab):
    history = tab.record_book.history(SETUP)
    return history.games, history.wins, history.streak, history.best_streak


def test_a_summary_compares_with_the_best_before_it():
    tab = Tab()
    summaries = [tab.finish(record) for record in (won(5000), won(6000), won(5000), lost(), won(4000))]
    expected = [(None, True), (5000, False), (5000, False), (5000, False), (5000, True)]
    assert [(summary.previous_best, summary.is_new_best) for summary in summaries] == expected
    assert totals(tab) == (5, 4, 1, 3)
    history = tab.record_book.history(SETUP)
    assert [result.time for result in history.recent_wins] == [5000, 6000, 5000, 4000]


def test_categories_are_kept_apart():
    tab, timed = Tab(), replace(SETUP, rules=EXTREME_RULES, limit=Limit.TIME)
    setups = [SETUP, replace(SETUP, rules=HEX_RULES), replace(SETUP, mines=9), timed, replace(timed, doubled=True)]
    records = [*(won(setup=setup) for setup in setups), won(fair=True)]
    assert all(tab.finish(record).previous_best is None for record in records)
    assert [history.category for history in tab.record_book.histories()] == [category_of(r) for r in reversed(records)]


def test_a_category_is_what_was_played_not_what_was_asked():
    assert category_of(won(setup=replace(SETUP, no_guess=True, doubled=True))) == SETUP


def test_an_assisted_win_counts_but_neither_extends_nor_ends_a_streak():
    tab = Tab()
    for record in (won(), won(1000, assisted=True), won()):
        tab.finish(record)
    assert totals(tab) == (3, 3, 2, 2)
    history = tab.record_book.history(SETUP)
    assert (history.best[0].time, len(history.recent_wins)) == (9000, 2)
    tab.finish(lost(assisted=True))
    assert totals(tab) == (4, 3, 0, 2)


def test_a_shared_field_counts_without_a_best_time_and_a_replayed_one_leaves_only_a_replay():
    tab = Tab()
    assert not tab.finish(won(origin=Origin.SHARED)).is_new_best
    summary = tab.finish(record := lost(origin=Origin.REPLAYED))
    assert totals(tab) == (1, 1, 1, 1)
    assert tab.record_book.replay(summary.replay_id) == record


def test_games_that_end_in_two_tabs_all_count():
    one = Tab()
    two = Tab(one.store)
    for tab in (one, two, one, two):
        tab.finish(won(), at=5)
    assert totals(one) == totals(two) == (4, 4, 4, 4)
    assert len(one.record_book.recent_games()) == 4


def test_storage_stops_growing_and_best_times_keep_their_replays(monkeypatch):
    monkeypatch.setattr(retention, "REPLAYS", 5)
    monkeypatch.setattr(retention, "ENDINGS", 50)
    tab = Tab()
    fastest = [won(time) for time in range(1000, 1005)]
    ids = [tab.finish(record).replay_id for record in (won(2000), *fastest)]
    sizes = []
    for _ in range(2):
        for _ in range(RECENT_WINS):
            tab.finish(won(seed=1))
            newest = tab.finish(lost(seed=2))
        sizes.append(tab.store.used)
    assert sizes[1] < sizes[0] * 1.02
    history = tab.record_book.history(SETUP)
    assert (history.games, len(history.recent)) == (6 + 4 * RECENT_WINS, RECENT_WINS + RECENT_LOSSES)
    assert [result.id for result in history.best] == ids[1:]
    assert [tab.record_book.replay(replay_id) for replay_id in ids] == [None, *fastest]
    assert next(iter(tab.record_book.recent_games())) == newest.replay_id


def test_recent_replays_are_bounded_in_size_too(monkeypatch):
    monkeypatch.setattr(retention, "REPLAY_CHARACTERS", 1000)
    tab = Tab()
    ids = [tab.finish(lost(seed=1)).replay_id for _ in range(10)]
    size = len(tab.storage.text(f"replay:{ids[-1]}"))
    assert list(tab.record_book.recent_games()) == ids[::-1][: 1000 // size]


def test_in_a_full_store_totals_and_best_times_outlast_recent_replays():
    tab = Tab()
    for _ in range(8):
        tab.finish(lost())
    tab.store.capacity = tab.store.used
    summary = tab.finish(record := won())
    reloaded = Tab(tab.store)
    assert totals(reloaded) == (9, 1, 1, 1)
    assert reloaded.record_book.replay(summary.replay_id) == record
    assert len(reloaded.record_book.recent_games()) < 8
    assert CANNOT_SAVE not in tab.warnings


def test_a_replay_that_does_not_replay_is_set_aside():
    tab, record = Tab(), lost()
    replay_id = tab.saved_games.finish(replace(record, moves=record.moves[:1] * 2), record.replay(), 1)
    assert tab.record_book.replay(replay_id) is None
    assert len(tab.storage.aside()) == 1


def test_deleting_takes_one_category_or_all_records_and_nothing_else():
    tab = Tab()
    tab.store.set("records:theirs", "another site’s")
    tab.storage.amend("settings", {"muted": True})
    tab.start(begun(won()))
    others = dict(tab.store.values)
    tab.finish(daily("2027-01-01"))
    with_daily = dict(tab.store.values)
    tab.finish(won())
    tab.record_book.delete(SETUP)
    assert tab.store.values | {"fairsweep:endings": ""} == with_daily | {"fairsweep:endings": ""}
    tab.record_book.delete_all()
    assert tab.store.values == others
