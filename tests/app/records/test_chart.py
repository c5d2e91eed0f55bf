from hypothesis import given
from hypothesis import strategies as st

from game.app.records.chart import RATE, TIME, chart, describe_chart
from game.cli.words.catalogue import english
from game.formats.stored.results import GameFigures


@given(st.lists(st.integers(0, 10**8), min_size=1, max_size=50))
def test_every_time_lies_on_the_chart_and_the_fastest_lies_lowest(times):
    drawn = chart(times, TIME)
    assert all(0 <= x <= 1 and 0 <= y <= 1 for x, y in drawn.points)
    assert drawn.points[drawn.fastest][1] == max(y for _, y in drawn.points)
    assert 2 <= len(drawn.rules) <= 5


def test_the_scale_is_in_round_seconds():
    drawn = chart([35_000, 12_500, 20_000], TIME)
    assert [english(label) for _, label in drawn.rules] == ["10 s", "20 s", "30 s", "40 s"]
    assert drawn.points[2] == (1, drawn.rules[1][0])


def test_the_words_give_the_range_the_mean_and_the_trend():
    assert english(describe_chart([9000], TIME)) == "One win so far, in 9.00 s."
    assert english(describe_chart([20_000] * 5 + [10_000] * 5, TIME)) == (
        "The last 10 wins took from 10.00 s to 20.00 s, and 15.00 s on average."
        " The latest 5 average 10.00 s less than the rest."
    )


def test_a_chart_of_3bv_a_second_has_its_own_scale_and_its_best_lies_highest():
    rates = RATE.values(GameFigures(time, moves=9, bbbv=20, solved=18) for time in (12_000, 0, 10_000))
    drawn = chart(rates, RATE)
    assert (rates, drawn.fastest) == ([1500, 1800], 1)
    assert [english(label) for _, label in drawn.rules] == ["1.50", "1.60", "1.70", "1.80", "1.90"]
    assert (
        english(describe_chart(rates, RATE))
        == "The last 2 wins ran from 1.50 to 1.80 3BV a second, and 1.65 on average."
    )
