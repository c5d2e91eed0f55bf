from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.cli.words.catalogue import english
from game.engine.rules import CLASSIC_RULES, EXTREME_RULES, HEX_RULES
from game.engine.source import Source, SourceKind
from game.formats.stored.dailies import DETAILED_DAYS
from tests.app.storage.devices import SETUP, Tab, daily, lost

DAY, FAIR = "2027-03-01", replace(SETUP, no_guess=True)


def test_only_the_first_attempt_counts_or_sets_a_best_time():
    tab = Tab()
    assert tab.end(daily(DAY, time=9000)).is_new_best
    again = tab.end(daily(DAY, time=2000).as_seen())
    assert not again.is_new_best
    assert again.earned.reason == "seen"
    assert tab.record_book.records(FAIR).games == 1
    assert tab.record_book.daily(DAY, CLASSIC_RULES).first.time == 9000
    assert tab.record_book.daily(DAY, HEX_RULES) is None
    assert tab.end(daily(DAY, setup=replace(SETUP, rules=HEX_RULES))).is_new_best


@pytest.mark.parametrize(
    ("today", "current"),
    [("2027-02-27", 4), ("2027-03-01", 4), ("2027-03-02", 4), ("2027-03-03", 0), ("2027-03-04", 1), ("2027-03-07", 0)],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(today, current):
    tab = Tab()
    for day in ("2027-02-26", "2027-03-01", "2027-02-28", "2027-03-05", "2027-02-27"):
        tab.end(daily(day))
    tab.end(lost(daily("2027-03-02")))
    assert tab.record_book.daily_streak(today) == (current, 4)


def test_a_win_after_a_take_back_keeps_the_streak_and_counts_no_second_game():
    tab, record = Tab(), daily(DAY, assisted=True)
    tab.end(lost(daily(DAY)))
    assert tab.record_book.daily_streak(DAY) == (0, 0)
    tab.end(record.as_seen())
    assert tab.record_book.daily_streak(DAY) == (1, 1)
    first, win = tab.record_book.daily(DAY, CLASSIC_RULES)
    assert (first.won, win.won, win.helped) == (False, True, True)
    assert tab.record_book.records(FAIR).games == 1
    assert english(tab.app.daily_games.share_text(DAY, CLASSIC_RULES)).endswith("%, then cleared")


def test_a_streak_outlives_the_details_of_its_days():
    tab, record = Tab(), daily(DAY)
    days = [str(date.fromisoformat(DAY) + timedelta(offset)) for offset in range(DETAILED_DAYS + 2)]
    for day in days:
        tab.end(replace(record, source=Source(SourceKind.DAILY, day)))
    assert tab.record_book.daily_streak(days[-1]).current == len(days)
    assert [tab.record_book.daily(day, CLASSIC_RULES) is None for day in days[:3]] == [True, True, False]


def test_the_text_to_share_tells_how_it_went_and_nothing_of_the_field():
    tab = Tab()
    assert tab.app.daily_games.share_text(DAY, CLASSIC_RULES) is None
    tab.end(daily("2027-02-28"))
    tab.end(daily(DAY, time=65_990))
    assert english(tab.app.daily_games.share_text(DAY, CLASSIC_RULES)).splitlines() == [
        "Fairsweep daily, Classic, 2027-03-01",
        "🟩" * 10,
        "Cleared in 1:05.9",
        "2 days in a row",
    ]


def test_a_loss_in_extreme_is_measured_in_mines_defused():
    tab, record = Tab(), daily(DAY, setup=replace(SETUP, rules=EXTREME_RULES))
    *moves, last = record.moves[:-3]
    tab.end(replace(record, moves=(*moves, last._replace(action=record.moves[0].action))))
    assert english(tab.app.daily_games.share_text(DAY, EXTREME_RULES)).splitlines()[1:] == [
        "🟩🟩🟩🟩🟩💥⬜⬜⬜⬜",
        "Lost at 50%",
    ]


def test_a_daily_that_was_reset_is_marked_as_helped():
    tab = Tab()
    tab.end(daily(DAY).as_seen())
    assert english(tab.app.daily_games.share_text(DAY, CLASSIC_RULES)).endswith("Cleared in 0:09.0, with help")
