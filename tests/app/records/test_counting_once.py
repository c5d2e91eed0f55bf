"""Each game counts once, however it moves between tabs and devices."""

from itertools import count

import pytest

from game.app.import_export.exporting import own_time
from game.app.records.comparison import result_news
from game.app.view.titles import handicap
from game.cli.words.catalogue import english
from game.formats.interchange.links import read_link
from tests.app.rig import Rig
from tests.app.storage.devices import Tab, figures, lost, shown, won

FRESH = "rules=classic&grid=square&size=9x9&mines=20"
LINK = "rules=classic&grid=square&size=6x4&layout=EEEE&start=0"
CHALLENGE = f"{LINK}&beat=60000"
_seeds = count(10)


def tab(beside=None):
    return Rig(beside and beside.store, seed=next(_seeds))


def begin(rig, link=FRESH):
    rig.app.shared_games.open(read_link(link))
    rig.settle()
    rig.dig(0 if rig.game.layout else 40)
    rig.time += 1000
    return rig


def moved_to_another_device(rig):
    other = tab()
    other.restore(rig.back_up())
    other.app.launcher.continue_game()
    other.time += 5000
    return other


def best_times(rig):
    return [win.figures.time for records in figures(rig).categories.values() for win in records.best]


def news(rig):
    return english(result_news(rig.summary, rig.session.info))


def test_a_game_finished_on_another_device_is_finished_here():
    phone = begin(tab())
    laptop = moved_to_another_device(phone)
    laptop.win()
    assert phone.restore(laptop.back_up()).endswith("1 game that was unfinished here has ended on the other device.")
    assert (phone.app.autosave.worth_keeping, phone.unfinished(), phone.warnings) == (False, [], [])
    assert (shown(phone, "Games", "Wins"), len(best_times(phone))) == (["1", "1"], 1)
    assert phone.app.screens.stack == ["menu"]


def test_opening_a_link_again_offers_the_attempt_that_was_begun():
    rig, offers = begin(tab(), CHALLENGE), []
    rig.app.shared_games.already_begun.connect(offers.append)
    rig.app.shared_games.open(read_link(CHALLENGE))
    rig.settle()
    rig.app.launcher.continue_game(*offers)
    rig.win()
    assert ("You beat the challenge" in news(rig), rig.unfinished()) == (True, [])


@pytest.mark.parametrize(("first", "second", "wins"), [("win", "win", 1), ("win", "lose", 1), ("lose", "win", 0)])
def test_of_a_game_that_ends_on_two_devices_the_first_ending_counts(first, second, wins):
    phone = begin(tab())
    laptop = moved_to_another_device(phone)
    getattr(phone, first)()
    getattr(laptop, second)()
    files = phone.back_up(), laptop.back_up()
    for rig, file in ((phone, files[1]), (laptop, files[0])):
        assert "1 game had ended on both devices" in rig.restore(file)
        assert shown(rig, "Games", "Wins", "Streak", "Best streak") == ["1", *str(wins) * 3]
        assert best_times(rig) == [1000] * wins


def test_a_lost_game_stays_ended_after_many_more():
    rig = begin(tab())
    file = rig.back_up()
    rig.lose()
    for _ in range(11):
        begin(rig).lose()
    assert rig.restore(file) == "Everything in this backup is here already."


def test_the_copy_that_went_further_stays_however_long_the_other_was_looked_at():
    phone = begin(tab())
    laptop = moved_to_another_device(phone)
    phone.wait(9000)
    laptop.flag(*sorted(laptop.game.layout.mines)[:5])
    phone.restore(laptop.back_up())
    assert (len(phone.unfinished()), len(phone.game.history)) == (1, 6)
    phone.app.launcher.return_to_game()
    phone.win()
    assert (phone.warnings, phone.summary.is_new_best) == ([], True)


def test_discarding_a_copy_that_was_left_behind_does_not_end_the_one_that_went_further():
    phone = begin(tab())
    phone.flag(max(phone.game.layout.mines))
    laptop = moved_to_another_device(phone)
    laptop.flag(min(laptop.game.layout.mines))
    phone.app.launcher.discard(phone.app.saved_games.keys())
    laptop.restore(phone.back_up())
    assert shown(laptop, "Games", "Given up") == ["0", "1"]
    laptop.app.launcher.continue_game()
    laptop.win()
    phone.restore(laptop.back_up())
    assert shown(laptop, "Games", "Given up") == shown(phone, "Games", "Given up") == ["1", "0"]


def test_one_link_is_one_game_on_any_number_of_devices():
    phone, laptop = tab(), tab()
    for rig in (phone, phone, phone, laptop):
        begin(rig, LINK).win()
    assert shown(phone, "Games", "Wins", "Streak") == ["1", "1", "1"]
    phone.restore(laptop.back_up())
    assert shown(phone, "Games", "Wins", "Streak") == ["1", "1", "1"]


def test_fresh_fields_that_are_alike_by_chance_all_count():
    phone, laptop = Tab(), Tab()
    for device in (phone, phone, laptop):
        device.end(won(seed=1))
    phone.restore(laptop.back_up())
    assert shown(phone, "Games") == ["3"]


def lose_and_reset(rig):
    rig.lose()
    rig.app.launcher.reset_field()


def give_up_and_open_again(rig):
    rig.flag(3)
    rig.app.launcher.new_field()
    open_again(rig)


def lose_in_another_tab(rig):
    begin(tab(beside=rig), CHALLENGE).lose()


def lose_under_other_rules(rig):
    begin(tab(beside=rig), LINK.replace("classic", "hex")).lose()


def lose_a_second_game_and_resume(rig):
    key = rig.app.autosave.key
    begin(rig, CHALLENGE).lose()
    rig.app.launcher.continue_game(key)


def open_again(rig):
    rig.app.shared_games.open(read_link(CHALLENGE))


@pytest.mark.parametrize("look", [lose_and_reset, give_up_and_open_again, open_again])
def test_a_seen_field_earns_nothing_and_the_result_says_why(look):
    rig = begin(tab(), CHALLENGE)
    look(rig)
    rig.settle().win()
    assert news(rig).startswith("The time to beat was 1:00.00. You have seen this field before")
    assert own_time(rig.session.record()) is None
    assert not any(records.wins for records in figures(rig).categories.values())


@pytest.mark.parametrize("look", [lose_in_another_tab, lose_under_other_rules, lose_a_second_game_and_resume])
def test_a_second_game_on_a_field_is_help_to_the_first(look):
    rig = begin(tab(), CHALLENGE)
    look(rig)
    rig.settle().win()
    assert news(rig).startswith("An assisted game does not meet the challenge")
    assert (own_time(rig.session.record()), shown(rig, "Games", "Streak")) == (None, ["1", "0"])


def test_a_challenge_that_has_not_been_touched_is_seen_once_another_tab_moves_in_it():
    rig = tab()
    rig.app.shared_games.open(read_link(CHALLENGE))
    rig.settle()
    assert handicap(rig.session.info) is None
    begin(tab(beside=rig), LINK)
    rig.dig(0)
    assert english(handicap(rig.session.info)) == "Seen before"


def test_a_game_that_is_taken_back_keeps_its_identity_and_outlives_a_restore():
    rig = begin(tab())
    game_id = rig.session.info.id
    rig.lose()
    lost = rig.back_up()
    rig.app.launcher.take_back()
    taken_back = rig.back_up()
    rig.restore(lost)
    rig.app.launcher.continue_game()
    assert (rig.session.info.id, rig.session.status) == (game_id, "playing")
    rig.win()
    rig.restore(taken_back)
    assert (shown(rig, "Games", "Wins"), rig.unfinished(), rig.warnings) == (["1", "0"], [], [])


def test_a_challenge_that_is_pushed_aside_before_a_move_waits_and_can_still_be_beaten():
    rig = tab()
    for _ in range(2):
        rig.app.shared_games.open(read_link(CHALLENGE))
        rig.app.launcher.quick_start()
    rig.app.launcher.continue_game(*rig.app.saved_games.keys())
    rig.win()
    assert news(rig).startswith("You beat the challenge")


def test_after_a_restore_the_streak_takes_in_the_other_devices_games():
    phone, laptop = Tab(), Tab()
    for device, record in ((phone, won()), (phone, won()), (laptop, lost()), (laptop, won()), (phone, won())):
        phone.time = laptop.time = phone.time + 10_000
        device.end(record)
    phone.restore(laptop.back_up())
    laptop.restore(phone.back_up())
    assert shown(phone, "Streak", "Best streak") == shown(laptop, "Streak", "Best streak") == ["2", "2"]
