from dataclasses import replace
from datetime import date

import pytest

from game.app.lifecycle.restarts import can_be_discarded
from game.app.navigation import Screen
from game.app.replay.playback import Playback
from game.app.sources.daily_games import time_to_next
from game.cli.words.catalogue import english
from game.engine.rules import CLASSIC_RULES, EXTREME_RULES, HEX_RULES, PUZZLE_RULES
from game.engine.source import Source, SourceKind
from game.engine.work import finish
from game.formats.interchange.links import Link
from game.generator.daily import daily_layout, daily_setup
from tests.app.rig import Rig

DAY, NEXT_DAY = date(2027, 1, 15), date(2027, 1, 16)


@pytest.fixture
def slow_laying(monkeypatch):
    """Most daily fields are laid within one slice."""

    def lay_slowly(rules, day):
        yield from (0, 0.2, 0.4, 0.6)
        return (yield from daily_layout(rules, day))

    monkeypatch.setattr("game.app.sources.daily_games.daily_layout", lay_slowly)


def daily_games(rig):
    return rig.app.daily_games


def begin(rig, rules=CLASSIC_RULES, day=DAY):
    daily_games(rig).play(rules, day)
    rig.settle()
    return rig


def summary(rig, day=DAY):
    card = daily_games(rig).card(CLASSIC_RULES, day)
    return english(card.news), english(card.action)


def clear(rig):
    rig.dig(rig.game.start, *(cell for cell in rig.game.grid.cells if not rig.game.is_mine(cell)))


def test_a_daily_is_laid_in_slices_and_is_the_same_on_every_device(slow_laying):
    rig = Rig(slow=True)
    today, progress = daily_games(rig), []
    rig.app.launcher.preparation.progressed.connect(progress.append)
    today.play(HEX_RULES, DAY)
    assert progress[-1] is not None
    assert rig.app.screens.current is Screen.MENU
    rig.settle()
    assert (progress[-1], rig.app.screens.current, rig.session.info.source.day) == (None, Screen.GAME, "2027-01-15")
    assert rig.game.layout == begin(Rig(seed=2), HEX_RULES).game.layout


def test_a_daily_that_is_stopped_half_laid_is_not_launched(slow_laying):
    rig = Rig(slow=True)
    today = daily_games(rig)
    today.play(HEX_RULES, DAY)
    rig.app.launcher.preparation.cancel()
    rig.settle()
    assert rig.app.screens.current is Screen.MENU


def test_an_unfinished_daily_is_resumed_from_the_session_from_storage_or_from_another_tab():
    rig = Rig()
    assert summary(rig) == ("Not played yet", "Play")
    begin(rig).dig(rig.game.start)
    moves = rig.game.history[:]
    assert begin(rig).game.history == moves
    begin(rig, HEX_RULES)
    assert summary(rig) == ("Unfinished", "Resume")
    assert summary(rig, NEXT_DAY) == ("Not played yet", "Play")
    assert begin(rig).game.history == moves
    assert begin(Rig(rig.store, seed=2)).game.history == moves


def test_clearing_a_daily_after_a_reset_keeps_the_streak_and_sets_no_time():
    rig = Rig()
    begin(rig).dig(rig.game.start)
    rig.flag(min(rig.game.layout.mines))
    rig.app.launcher.reset_field()
    clear(rig)
    assert summary(rig) == ("Gave up at 27%, then cleared", "Play Again")
    assert (rig.app.record_book.daily_streak(str(DAY)).current, rig.summary.is_new_best) == (1, False)


def test_clearing_a_daily_from_its_replay_keeps_the_streak():
    rig = Rig()
    begin(rig).dig(rig.game.start, min(rig.game.layout.mines))
    playback = Playback(rig.session.record())
    playback.seek(1)
    rig.app.launcher.launch(playback.taken_over())
    clear(rig)
    assert rig.app.record_book.daily_streak(str(DAY)).current == 1


@pytest.mark.parametrize("rules", [CLASSIC_RULES, EXTREME_RULES])
def test_playing_again_after_a_daily_gives_the_same_daily_and_the_face_a_new_field(rules):
    rig = begin(Rig(), rules)
    layout = rig.game.layout
    rig.dig(layout.start, min(layout.mines))
    rig.app.launcher.play_again()
    assert (rig.game.layout, rig.session.info.source.day, rig.session.status) == (layout, str(DAY), "ready")
    rig.app.launcher.new_field()
    assert (rig.game.layout, rig.session.info.source.day) == (None, "")


@pytest.mark.parametrize("rules", [CLASSIC_RULES, EXTREME_RULES])
def test_a_daily_takes_no_risk_before_its_start_cell_is_dug(rules):
    rig = begin(Rig(), rules)
    mine = min(rig.game.layout.mines)
    rig.app.coach.dismiss()
    rig.flag(rig.game.start, rig.game.start, mine)
    rig.dig(max(rig.game.layout.mines))
    assert (rig.game.over, len(rig.game.history)) == (False, 0 if rules.flags_defuse else 3)
    assert rig.app.coach.advice.subject[0] == rig.game.start
    rig.dig(rig.game.start, max(rig.game.layout.mines))
    assert rig.session.status == "lost"


def test_a_later_attempt_keeps_the_streak_but_not_the_result():
    rig = Rig()
    begin(rig).dig(rig.game.start, min(rig.game.layout.mines))
    assert summary(rig) == ("Lost at 27%", "Try Again")
    clear(begin(rig))
    assert summary(rig) == ("Lost at 27%, then cleared", "Play Again")
    assert not rig.summary.is_new_best
    assert rig.app.record_book.daily_cleared([DAY, NEXT_DAY]) == [True, False]


@pytest.mark.parametrize("taken_back", [False, True])
def test_covering_a_lost_daily_again_is_a_later_attempt(taken_back):
    rig = Rig()
    begin(rig).dig(rig.game.start, min(rig.game.layout.mines))
    if taken_back:
        rig.app.launcher.take_back()
    rig.app.launcher.reset_field()
    clear(rig)
    assert summary(rig)[0].endswith(", then cleared")
    assert rig.app.record_book.daily_cleared([DAY]) == [True]


def test_a_daily_that_another_tab_finished_is_not_resumed_unsaved():
    rig = Rig()
    begin(rig).dig(rig.game.start)
    begin(Rig(rig.store, seed=2)).dig(rig.game.start, min(rig.game.layout.mines))
    rig.settle().app.launcher.continue_game()
    assert summary(rig)[1] == "Try Again"
    assert not begin(rig).game.history


def test_a_begun_daily_is_never_given_up_to_make_room():
    rig = Rig()
    begin(rig).dig(rig.game.start)
    for _ in range(40):
        rig.time += 100
        rig.app.launcher.quick_start()
        rig.flag(0, 1)
    assert summary(rig) == ("Unfinished", "Resume")


@pytest.mark.parametrize("way", ["Play from here", "Play Again", "left untouched", "left open"])
def test_a_broken_streak_cannot_be_mended_by_an_attempt_that_begins_after_its_day(way):
    rig = begin(Rig())
    if not way.startswith("left"):
        rig.dig(rig.game.start, min(rig.game.layout.mines))
    rig.today = NEXT_DAY
    if way == "Play from here":
        (playback := Playback(rig.session.record())).seek(1)
        rig.app.launcher.launch(playback.taken_over())
    elif way != "left open":
        rig.app.launcher.play_again() if way == "Play Again" else rig.app.launcher.continue_game()
    clear(rig)
    assert (rig.session.status, rig.app.record_book.daily_cleared([DAY, NEXT_DAY])) == ("won", [False, False])


@pytest.mark.parametrize("way", ["reset and discard", "lose and delete"])
def test_there_is_no_way_to_a_second_first_attempt(way):
    rig = Rig()
    begin(rig).dig(rig.game.start)
    if way == "lose and delete":
        rig.lose()
        rig.finish(rig.app.record_book.delete_game(*rig.history()))
    else:
        rig.app.launcher.reset_field()
        rig.dig(rig.game.start)
        rig.app.launcher.discard(rig.app.saved_games.keys())
    clear(begin(rig))
    assert (rig.summary.earned.reason, rig.app.record_book.categories()) == ("seen", [])


def test_an_attempt_that_runs_past_midnight_counts_for_its_own_day():
    rig = Rig()
    begin(rig).dig(rig.game.start)
    rig.today = NEXT_DAY
    rig.app.launcher.continue_game()
    clear(rig)
    assert rig.app.record_book.daily_cleared([DAY, NEXT_DAY]) == [True, False]


@pytest.mark.parametrize(
    ("rules", "day"), [(CLASSIC_RULES, DAY), (EXTREME_RULES, NEXT_DAY), (HEX_RULES, DAY), (PUZZLE_RULES, DAY)]
)
def test_a_friends_link_to_a_daily_opens_as_that_daily_and_says_so(rules, day):
    rig, link = Rig(), Link(daily_setup(rules, day), finish(daily_layout(rules, day)), 60_000)
    for _ in range(2):
        rig.app.shared_games.open(link)
        rig.settle().flag(min(link.layout.mines))
    info = rig.session.info
    assert (info.source, len(rig.unfinished())) == (Source(SourceKind.DAILY, str(day), 60_000), 1)
    assert rig.told[0] == f"This is the daily field of {day}, so it opens as your daily."


def test_a_saved_daily_field_is_known_without_its_start_or_its_rules_and_another_field_is_not_taken_for_it():
    rig, setup = Rig(), daily_setup(CLASSIC_RULES, DAY)
    for day, expected in ((DAY, (str(DAY), EXTREME_RULES)), (date(2027, 1, 1), ("", CLASSIC_RULES))):
        rig.app.shared_games.open(Link(setup, replace(finish(daily_layout(EXTREME_RULES, day)), start=None)))
        assert (rig.settle().session.info.source.day, rig.game.rules) == expected


def test_a_daily_waits_through_a_restart_and_cannot_be_discarded_on_its_day():
    rig = Rig()
    begin(rig).dig(rig.game.start)
    rig.flag(min(rig.game.layout.mines))
    rig.app.launcher.new_field()
    rig.dig(0)
    first = rig.unfinished()[1]
    assert (summary(rig), rig.history()) == (("Unfinished", "Resume"), [])
    assert [can_be_discarded(first, str(day)) for day in (DAY, NEXT_DAY)] == [False, True]


def test_the_time_to_the_next_fields():
    times = {0: "1 min", 59: "59 min", 60: "1 h", 891: "14 h 51 min"}
    assert [english(time_to_next(minutes)) for minutes in times] == [
        f"New fields in {time}." for time in times.values()
    ]
