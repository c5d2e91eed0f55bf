"""Trends, the best lists, and the pace of a game in play."""

from datetime import UTC, date, datetime

from game.app.records.chart import EFFICIENCY, TIME, WIN_RATE
from game.app.records.counting import GameCounter
from game.app.records.live_pace import LivePace, pace_of
from game.app.records.trends import trend_of, trend_rows
from game.cli.words.catalogue import english
from game.engine.record import Clicks
from game.formats.stored.summary import Summary, read_summary, write_summary
from tests.app.rig import Rig
from tests.app.storage.devices import SETUP, Tab, lost, won


def play_on(tab, day, *games):
    tab.clock_error += int(datetime.fromisoformat(day).replace(tzinfo=UTC).timestamp() * 1000) - tab.host.epoch_ms()
    tab.end(*games)


def rows(tab, by_month=False):
    return trend_rows(tab.record_book.records(SETUP), by_month)


def test_each_week_and_month_has_its_medians_and_a_thin_one_takes_in_earlier_games():
    tab = Tab()
    play_on(tab, "2027-01-31", *[won(time * 1000) for time in range(20, 31)], lost())
    play_on(tab, "2027-02-01", *[won(10_000) for _ in range(5)], won(1000, assisted=True))
    play_on(tab, "2027-02-17", lost())
    shown = [(row.first_day, row.games, row.values[0], row.values[3]) for row in rows(tab)]
    assert shown == [
        (date(2027, 1, 25), 12, 25_000, 917),
        (date(2027, 2, 1), 6, 18_000, 944),
        (date(2027, 2, 15), 1, None, 895),
    ]
    assert [row[:2] for row in rows(tab, by_month=True)] == [(date(2027, 1, 1), 12), (date(2027, 2, 1), 7)]
    time = trend_of(rows(tab), TIME)
    assert (english(time.latest), english(time.change), time.has_improved) == ("18.00 s", "from 25.00 s at first", True)
    assert [x for x, _ in trend_of(rows(tab), WIN_RATE).chart.points] == [0, 1 / 3, 1]
    assert trend_of(rows(tab), EFFICIENCY) is None


def test_a_wrong_clock_leaves_the_weeks_in_order_and_a_recount_gives_the_same():
    tab = Tab()
    for day in ("2027-03-01", "2090-01-02", "2027-03-02", "2027-03-08"):
        play_on(tab, day, won())
    assert [(row.first_day.isoformat(), row.games) for row in rows(tab)] == [
        ("2027-03-01", 2),
        ("2027-03-08", 1),
        ("2090-01-02", 1),
    ]
    summary, stored = tab.record_book.summary, [(key, text) for key, (text, _) in tab.store.rows.items()]
    assert read_summary(write_summary(summary)) == summary
    assert GameCounter(Summary()).add(tab.app.library.readable(stored)).categories == summary.categories


def test_the_scale_of_the_win_rate_ends_at_a_hundred():
    tab = Tab()
    tab.end(won())
    assert english(trend_of(rows(tab), WIN_RATE).chart.rules[-1][1]) == "100%"


def test_the_best_lists_rank_by_their_own_figures_and_leave_out_what_sets_no_time():
    tab = Tab()
    games = (won(9000, seed=1, clicks=Clicks(20)), won(5000, seed=1, clicks=Clicks(40)), won(7000, seed=1))
    tab.end(*games, won(1000, seed=1, clicks=Clicks(10), assisted=True))
    records = tab.record_book.records(SETUP)
    assert [win.figures.time for win in records.best_rate] == [5000, 7000, 9000]
    assert [win.figures.time for win in records.best_efficiency] == [9000, 5000]


def test_the_pace_is_the_same_on_two_fields_that_look_the_same():
    """On the first, the 1 that is dug last lies beside a covered blank, and so is no part of the 3BV."""
    paces = []
    for drawing in ("S.*....*..", "S.*..*...."):
        rig = Rig().open(drawing)
        assert pace_of(rig.session) == LivePace()
        rig.dig(0)
        rig.wait(2000)
        rig.dig(3)
        paces.append(pace_of(rig.session))
    assert paces == [LivePace(1.0, 12_000)] * 2
