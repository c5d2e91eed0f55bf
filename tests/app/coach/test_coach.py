import pytest

from game.app.controls.commands import Command
from game.app.view.figures import duration, percent, time_between
from game.engine.marks import MarkKind
from game.engine.moves import Status
from game.engine.rules import RULES
from game.engine.tilings import TILINGS
from game.formats.interchange.links import read_link
from tests.app.rig import Rig
from tests.drawings import FENCE
from tests.words import marked, shown

# After the opening dig the 1 at cell 8 proves the mine at 15, and then more is safe.
LESSON = "S....* ...... ...*.. .*...."
COIN_TOSS = "S..* ...."


def opened(drawing, **options):
    rig = Rig(**options).open(drawing)
    rig.dig(0)
    return rig


def press(rig, command=Command.HINT):
    rig.router.run(command)
    rig.settle()
    return rig.app.coach.advice


def last_page(rig):
    press(rig)
    while not rig.app.coach.pages.at_end:
        press(rig)
    return rig.app.coach.advice


def test_a_hint_says_where_to_look_then_why_and_only_then_moves():
    rig = opened(LESSON)
    look, first = press(rig), press(rig)
    assert (shown(look.message), shown(look.prompt), rig.session.info.assisted) == (
        "Look around the [1].",
        "Show Why",
        True,
    )
    assert marked(look, MarkKind.NUMBER) == marked(first, MarkKind.NUMBER)
    last = last_page(rig)
    assert (rig.game.moves, shown(last.prompt)[:3]) == (1, "Dig")
    assert press(rig) is None
    assert all(map(rig.game.is_open, marked(last, MarkKind.SAFE)))
    assert rig.game.flags == marked(first, MarkKind.MINE) != set()


@pytest.mark.parametrize("command", [Command.PREVIOUS_STEP, Command.BACK])
def test_there_is_a_way_back(command):
    rig = opened(LESSON)
    look, first, _ = press(rig), press(rig), press(rig)
    assert [press(rig, command), press(rig, command)] == [first, look]
    assert press(rig, command) == (None if command is Command.BACK else look)


def test_flagging_by_hand_keeps_the_proof_and_its_move_does_not_undo_the_flag():
    rig = opened(LESSON)
    press(rig)
    page = press(rig)
    (mine,) = marked(page, MarkKind.MINE)
    rig.flag(mine)
    assert rig.app.coach.advice == page
    last_page(rig), press(rig)
    assert rig.game.flags == {mine}


def test_a_proved_flag_is_not_proved_again():
    rig = opened(LESSON)
    rig.flag(15)
    press(rig)
    assert "already touches its mine" in shown(press(rig).message)


@pytest.mark.parametrize("grid", TILINGS)
@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("seed", range(3))
def test_hints_alone_win_whatever_flags_are_in_the_way(rules, grid, seed):
    rig = Rig(seed=seed, slow=seed == 0)
    limit = "&limit=moves" if rules == "extreme" else ""
    rig.app.shared_games.open(read_link(f"rules={rules}&grid={grid}&size=9x8&mines=14{limit}"))
    if not limit:
        rig.flag(0, 1, 40, 71)
    for _ in range(600):
        press(rig)
    assert rig.game.status is Status.WON


def test_a_wrong_flag_in_the_way_is_pointed_out():
    rig = opened(LESSON)
    rig.flag(*[cell for cell in rig.game.grid.cells if not rig.game.is_open(cell)])
    advice = last_page(rig)
    assert ("wrong" in shown(advice.message), shown(advice.prompt)) == (True, "Unflag and Dig")
    assert marked(advice, MarkKind.DOUBTED_FLAG).isdisjoint(rig.game.layout.mines)


def test_against_moves_the_hint_shows_all_that_is_safe_and_then_the_one_cell_to_dig():
    rig = Rig().open("*.. ... ..*", "extreme")
    rig.dig(1)
    rig.flag(0)
    last_page(rig)
    *_, proof, last = rig.app.coach.pages.pages
    assert (len(marked(proof, MarkKind.SAFE)), len(marked(last, MarkKind.SAFE))) == (4, 1)
    assert shown(last.message) == "To save moves, dig just the [safe] cell."


def test_the_count_agrees_with_the_counter_once_every_mine_is_flagged():
    rig = Rig()
    rig.app.shared_games.open(read_link("rules=classic&grid=hex&size=11x7&layout=EiACgAAQBAGAAA&start=38"))
    while not rig.game.over:
        advice = press(rig)
        rig.flag(*marked(advice, MarkKind.MINE) - rig.game.flags if advice else ())
        assert not (advice and rig.game.mines_left == 0 and "left to find" in shown(advice.message))


def test_with_nothing_safe_the_hint_gives_the_best_guess_and_no_move():
    rig = opened(COIN_TOSS)
    advice = press(rig)
    assert ("50% chance" in shown(advice.message), marked(advice, MarkKind.GUESS)) == (True, {3})
    assert rig.app.coach.pages.prompt is None


def test_a_move_drops_a_hint_that_is_still_being_worked_out():
    rig = opened(LESSON, slow=True)
    rig.router.run(Command.HINT)
    rig.dig(23)
    assert rig.app.coach.advice is None


def test_odds_follow_the_game_mark_it_assisted_and_end_with_it():
    rig = opened(LESSON)
    press(rig, Command.ODDS)
    safe = next(cell for cell, odds in rig.app.coach.odds.labels.items() if odds == "0")
    assert (rig.app.coach.odds.labels[15], rig.session.info.assisted) == ("100", True)
    rig.dig(safe)
    assert safe not in rig.app.coach.odds.labels
    rig.router.run(Command.NEW_FIELD)
    assert (rig.app.coach.odds.is_on, rig.app.coach.odds.labels, rig.app.coach.advice) == (False, {}, None)


@pytest.mark.parametrize("closed", [False, True])
def test_odds_before_the_first_dig_say_why_there_are_none_and_come_after_it(closed):
    rig = Rig()
    rig.app.quick_start()
    rig.settle()
    assert "your first dig is safe" in shown(press(rig, Command.ODDS).message)
    assert (press(rig, Command.ODDS), rig.session.info.assisted) == (None, False)
    press(rig, Command.ODDS)
    if closed:
        rig.app.coach.dismiss()
    rig.dig(0)
    assert rig.app.coach.odds.labels
    assert shown(rig.app.coach.advice.message).startswith("Other cells have")


def test_odds_label_cells_beside_numbers_and_flags_and_the_rest_is_said_once():
    rig = opened("S*.... **.... ...... .....*")
    rig.flag(22)
    assert shown(press(rig, Command.ODDS).message) == "Other cells have a 5% chance of a mine."
    assert rig.app.coach.odds.labels == {1: "100", 6: "100", 7: "100", 22: "5"}
    rig.app.coach.dismiss()
    rig.flag(21)
    assert (rig.app.coach.advice, rig.app.coach.odds.labels[21]) == (None, "5")


def test_a_miss_is_not_taken_for_the_rest():
    rig = Rig()
    rig.app.shared_games.open(read_link("rules=extreme&grid=square&size=40x40&mines=250"))
    rig.session.start_timer()
    rig.settle()
    press(rig, Command.ODDS)
    miss = next(cell for cell in rig.game.grid.cells if not rig.game.is_mine(cell))
    rig.flag(miss)
    assert (rig.app.coach.odds.labels[miss], 13 <= int(rig.app.coach.advice.message.values["percent"]) <= 17) == (
        "0",
        True,
    )


def test_only_certainties_read_0_or_100():
    assert [percent(odds) for odds in (0, 0.001, 0.374, 0.999, 1)] == ["0", "<1", "37", ">99", "100"]


def test_a_lead_is_the_difference_of_the_times_as_they_are_shown():
    assert time_between(24_011, 18_609) == time_between(18_609, 24_011) == duration(5_410)


def test_a_player_who_keeps_closing_reviews_gets_them_only_on_request():
    def lose_and_close():
        rig.open(FENCE).dig(0, 3)
        reviewed = rig.app.coach.advice is not None
        if reviewed:
            rig.app.coach.dismiss()
        return reviewed

    rig = Rig()
    assert [lose_and_close() for _ in range(3)] == [True, True, False]
    rig.app.coach.review()
    assert rig.app.coach.advice
    assert lose_and_close()
    for _ in range(3):
        rig.open(FENCE).dig(0, 3)
        for _ in rig.app.coach.pages.pages:
            rig.app.coach.go_on()
        rig.app.coach.dismiss()
    assert lose_and_close()


def test_only_a_new_players_first_game_opens_with_the_rules():
    rig = Rig()
    rig.app.quick_start()
    rig.settle()
    assert "A number counts the mines" in shown(rig.app.coach.advice.message)
    rig.dig(40)
    assert (rig.app.coach.advice, rig.session.info.assisted) == (None, False)
    rig.app.quick_start()
    rig.settle()
    assert rig.app.coach.advice is None
