from dataclasses import replace

import pytest

from game.app.records.counting import RECENT_WINS
from game.app.records.history_list import HistoryList
from game.app.records.summary_keeper import NO_DATABASE
from game.cli.words.catalogue import english
from game.engine.rules import EXTREME_RULES, HEX_RULES, PUZZLE_RULES
from game.engine.setup import Limit
from game.engine.source import Source, SourceKind
from game.formats.stored.results import category_of
from tests.app.storage.devices import SETUP, Tab, begun, daily, figures, lost, won
from tests.words import refused

SUMMARY = "fairsweep:summary"


def totals(tab):
    records = tab.settle().record_book.records(SETUP)
    return records.games, records.wins, records.streak, records.best_streak


def device(*records):
    tab = Tab()
    tab.end(*records)
    return tab


def test_a_summary_compares_with_the_best_before_it():
    tab = Tab()
    summaries = [tab.end(record) for record in (won(5000), won(6000), won(5000), lost(), won(4000))]
    expected = [(None, True), (5000, False), (5000, False), (5000, False), (5000, True)]
    assert [(summary.previous_best, summary.is_new_best) for summary in summaries] == expected
    assert totals(tab) == (5, 4, 1, 3)
    assert [win.figures.time for win in tab.record_book.records(SETUP).recent_wins] == [5000, 6000, 5000, 4000]


def test_categories_are_kept_apart():
    tab, timed = Tab(), replace(SETUP, rules=EXTREME_RULES, limit=Limit.TIME)
    setups = [SETUP, replace(SETUP, rules=HEX_RULES), replace(SETUP, mines=9), timed, replace(timed, doubled=True)]
    records = [*(won(setup=setup) for setup in setups), won(fair=True)]
    assert all(tab.end(record).previous_best is None for record in records)
    assert tab.record_book.categories() == [category_of(record.setup, record.fair) for record in reversed(records)]


def test_a_category_is_what_was_played_not_what_was_asked():
    assert category_of(replace(SETUP, no_guess=True, doubled=True), fair=False) == SETUP


def test_an_assisted_win_counts_but_neither_extends_nor_ends_a_streak():
    tab = device(won(), won(1000, assisted=True), won())
    records = tab.record_book.records(SETUP)
    assert (totals(tab), records.best[0].figures.time, len(records.recent_wins)) == ((3, 3, 2, 2), 9000, 2)
    tab.end(lost(assisted=True))
    assert totals(tab) == (4, 3, 0, 2)


def test_a_shared_field_counts_without_a_best_time_and_a_replayed_one_leaves_only_a_replay():
    tab = Tab()
    assert not tab.end(won(source=Source(SourceKind.SHARED))).is_new_best
    tab.end(record := lost(source=Source(seen=True)))
    assert totals(tab) == (1, 1, 1, 1)
    assert tab.finish(tab.app.library.replay(tab.history()[0].key)) == record


def test_games_that_end_in_two_tabs_all_count():
    one = Tab()
    two = Tab(one.store)
    for tab in (one, two, one, two):
        tab.end(won())
    assert (totals(one), totals(two), len(one.history())) == ((4, 4, 4, 4), (4, 4, 4, 4), 4)


def test_every_replay_is_kept_and_a_long_history_is_not_read_to_start_or_to_end_a_game():
    records = [won(time) if time % 4 else lost() for time in range(1000, 1100)]
    tab = Tab(device(*records).store)
    size = tab.store.used
    tab.end(won(), won(), won())
    assert (tab.connection.rows_read, len(tab.record_book.records(SETUP).recent_wins)) == (0, RECENT_WINS)
    assert (list(tab.store.values), tab.store.used < size * 1.02) == ([SUMMARY], True)
    assert [tab.finish(tab.app.library.replay(result.key)) for result in tab.history()[:2:-1]] == records


@pytest.mark.parametrize(
    "spoil", [lambda text: "", lambda text: text[:-9], lambda text: text.replace("[3,2,", "[9,9,")]
)
def test_the_stored_summary_can_always_be_thrown_away(spoil):
    tab = device(won(), lost(), won(), daily("2027-01-01"))
    stored = tab.store.values[SUMMARY]
    tab.store.values[SUMMARY] = spoil(stored)
    assert tab.store.values[SUMMARY] != stored
    reloaded = Tab(tab.store)
    assert (figures(reloaded), tab.store.values[SUMMARY], reloaded.warnings) == (figures(tab), stored, [])


def test_no_best_time_is_claimed_while_the_games_are_being_counted_again():
    store = device(won(1000)).store
    del store.values[SUMMARY]
    tab = Tab(store, settled=False).settle(steps=3)
    assert not tab.end(won(9000)).is_new_best
    assert totals(tab) == (2, 2, 2, 2)


@pytest.mark.parametrize(
    "clock_error", [-86_400_000, -(10**13), 10**15], ids=["yesterday", "before 1970", "year 33000"]
)
def test_neither_order_nor_soundness_hangs_on_the_clock(clock_error):
    tab = device(lost())
    tab.clock_error = clock_error
    tab.start(begun(won()))
    tab.end(won())
    tab.clock_error = 0
    tab.end(won())
    del tab.store.values[SUMMARY]
    reloaded = Tab(tab.store)
    assert (totals(reloaded), len(reloaded.unfinished()), reloaded.warnings) == ((3, 2, 2, 2), 1, [])


@pytest.mark.parametrize("fault", ["blocked", "full", "forgetful"])
def test_without_the_database_games_wait_and_count_and_are_filed_once_it_works(fault):
    tab = device(won(5000))
    tab.store.database_fault = fault
    tab.end(won(4000), lost())
    assert (totals(tab), tab.warnings) == ((3, 2, 0, 2), [english(NO_DATABASE)])
    reloaded = Tab(tab.store)
    assert (totals(reloaded), reloaded.history()[0].end) == ((3, 2, 0, 2), "lost")
    tab.store.database_fault = None
    mended = Tab(tab.store)
    assert (totals(mended), len(tab.store.rows), list(tab.store.values)) == ((3, 2, 0, 2), 3, [SUMMARY])


def test_a_tab_that_is_killed_at_any_step_of_filing_a_game_counts_it_once():
    for steps in range(14):
        tab, record = device(won()), won()
        tab.record_book.add(record, record.replay(), tab.record_book.summarise(record, record.replay()))
        tab.record_book.keeper.catch_up_soon()
        is_done = not tab.settle(steps).waiting
        tab.close()
        reloaded = Tab(tab.store, settled=False)
        assert reloaded.record_book.records(SETUP).games == 2
        assert (totals(reloaded), len(tab.store.rows), list(tab.store.values)) == ((2, 2, 2, 2), 2, [SUMMARY])
    assert is_done


def test_a_damaged_row_costs_only_itself_and_a_backup_mends_it():
    tab = device(won(), won(), won())
    file, key = tab.back_up(), sorted(tab.store.rows)[1]
    tab.store.rows[key] = ("{torn", tab.store.rows[key][1])
    del tab.store.values[SUMMARY]
    reloaded = Tab(tab.store)
    assert (totals(reloaded), len(reloaded.history()), len(reloaded.warnings)) == ((2, 2, 2, 2), 2, 1)
    assert b"{torn" in reloaded.back_up()
    reloaded.restore(file)
    assert totals(reloaded) == (3, 3, 3, 3)


def test_a_replay_that_does_not_replay_says_so():
    tab, record = Tab(), lost()
    summary = tab.record_book.summarise(record, record.replay())
    key = tab.record_book.add(replace(record, moves=record.moves[:1] * 2), record.replay(), summary)
    with refused("Move 2"):
        tab.finish(tab.app.library.replay(key))


def test_history_lists_every_game_newest_first_by_game_and_by_end_a_page_at_a_time():
    hexagons = replace(SETUP, rules=HEX_RULES)
    tab = device(*[won(1000 + n, setup=hexagons if n % 2 else SETUP) for n in range(7)], lost(), begun(won(), 3))
    tab.store.database_fault = "full"
    tab.end(won(1007, setup=hexagons))
    games = HistoryList(tab.app.library, page=3)

    def listed(task):
        tab.finish(task)
        return [result.figures.time - 1000 if result.end == "won" else result.end for result in games.results]

    assert (listed(games.choose("", "")), games.has_more) == ([7, "given-up", "lost"], True)
    assert listed(games.read_more()) == listed(games.choose("", "")) == [7, "given-up", "lost", 6, 5, 4]
    assert listed(games.choose("hex", "won")) == [7, 5, 3]
    assert (listed(games.read_more()), games.has_more) == ([7, 5, 3, 1], False)
    assert [listed(games.choose(rules, "lost")) for rules in ("", "hex")] == [["lost"], []]


def test_deleting_a_game_takes_it_out_of_every_figure():
    tab = device(won(3000), won(4000), won(5000), won(6000), won(7000), won(1000), won(8000))
    tab.finish(tab.record_book.delete_game(tab.history()[1]))
    times = [win.figures.time for win in Tab(tab.store).record_book.records(SETUP).best]
    assert (totals(tab), times, len(tab.history())) == ((6, 6, 6, 6), [3000, 4000, 5000, 6000, 7000], 6)


def test_deleting_takes_one_category_or_all_records_and_nothing_else():
    tab, fair = Tab(), replace(SETUP, no_guess=True)
    tab.store.set("records:theirs", "another site’s")
    tab.storage.amend("settings", {"muted": True})
    tab.start(begun(won()))
    others = dict(tab.store.values)
    tab.end(
        daily("2027-01-01"),
        won(),
        won(setup=replace(SETUP, rules=PUZZLE_RULES), source=Source(SourceKind.CAMPAIGN, "7"), fair=True),
    )
    book = tab.record_book
    tab.finish(book.delete_category(replace(fair, rules=PUZZLE_RULES)))
    tab.finish(book.delete_category(fair))
    assert (book.categories(), len(tab.history()), book.daily_streak("2027-01-01").current) == ([SETUP], 1, 1)
    tab.finish(book.delete_all())
    assert (book.categories(), tab.history(), any(book.summary.dailies), book.puzzles().solved) == (
        [],
        [],
        False,
        {"7"},
    )
    assert tab.store.values | {SUMMARY: ""} == others | {SUMMARY: ""}


def test_deleting_everything_keeps_the_solved_puzzles_even_before_they_have_been_counted():
    store = device(won(setup=replace(SETUP, rules=PUZZLE_RULES), source=Source(SourceKind.CAMPAIGN, "7"))).store
    del store.values[SUMMARY]
    tab = Tab(store, settled=False)
    tab.finish(tab.record_book.delete_all())
    assert (tab.history(), tab.record_book.puzzles().solved) == ([], {"7"})


def test_what_cannot_be_deleted_is_not_said_to_be():
    tab = device(won())
    [result] = tab.history()
    tab.store.database_fault = "blocked"
    for deletion in (tab.record_book.delete_all(), tab.record_book.delete_game(result)):
        with refused("not everything could be deleted"):
            tab.finish(deletion)
