import pytest

from game.app.coach.advice import Mark, percent
from game.app.input.commands import Command
from game.cli.catalogue import english
from game.engine.moves import Status
from game.engine.rules import RULES
from game.engine.tilings import TILINGS
from tests.app.rig import Rig

# After the opening dig the 1 at cell 8 proves the mine at 15, and then more is safe.
LESSON = "S....* ...... ...*.. .*...."
COIN_TOSS = "S..* ...."


def opened(drawing, **options):
    rig = Rig(**options).open(drawing)
    rig.dig(0)
    return rig


def press(rig):
    rig.router.run(Command.HINT)
    rig.settle()
    return rig.app.coach.advice


def test_a_hint_says_where_to_look_then_why_and_only_then_moves():
    rig = opened(LESSON)
    look = press(rig)
    assert (set(look.marks.values()), english(look.prompt), rig.session.info.assisted) == (
        {Mark.LOOK},
        "Show Why",
        True,
    )
    while not (proof := press(rig)).moves:
        assert Mark.CLUE in proof.marks.values()
    safe = [cell for cell, mark in proof.marks.items() if mark is Mark.SAFE]
    assert rig.game.moves == 1
    assert press(rig) is None
    assert safe
    assert all(map(rig.game.is_open, safe))


def test_a_hint_points_to_where_its_proof_begins():
    rig = opened(LESSON)
    look, first = press(rig), press(rig)
    clues = {cell for cell, mark in first.marks.items() if mark is Mark.CLUE}
    assert not first.moves
    assert set(filter(rig.game.is_open, look.marks)) == clues


@pytest.mark.parametrize("grid", TILINGS)
@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("seed", range(3))
def test_hints_alone_win_whatever_flags_are_in_the_way(rules, grid, seed):
    rig = Rig(seed=seed, slow=seed == 0)
    limit = "&limit=moves" if rules == "extreme" else ""
    rig.app.launcher.open_link(f"rules={rules}&grid={grid}&size=9x8&mines=14{limit}")
    if not limit:
        rig.flag(0, 1, 40, 71)
    for _ in range(600):
        press(rig)
    assert rig.game.status is Status.WON


def test_a_wrong_flag_in_the_way_is_pointed_out():
    rig = opened(LESSON)
    rig.flag(*[cell for cell in rig.game.grid.cells if not rig.game.is_open(cell)])
    while not (advice := press(rig)).moves:
        pass
    assert ("is wrong" in english(advice.message), Mark.DOUBT in advice.marks.values()) == (True, True)


def test_with_nothing_safe_the_hint_gives_the_best_odds_and_no_move():
    advice = press(opened(COIN_TOSS))
    assert ("50% chance" in english(advice.message), set(advice.marks), advice.moves) == (True, {3, 7}, ())


def test_a_move_drops_the_hint_even_one_still_being_worked_out():
    rig = opened(LESSON, slow=True)
    rig.router.run(Command.HINT)
    rig.flag(15)
    assert rig.app.coach.advice is None


def test_odds_follow_the_game_mark_it_assisted_and_end_with_it():
    rig = opened(LESSON)
    rig.router.run(Command.ODDS)
    safe = next(cell for cell, odds in rig.app.coach.odds.items() if odds == "0")
    assert (rig.app.coach.odds[15], rig.session.info.assisted) == ("100", True)
    rig.dig(safe)
    assert set(rig.app.coach.odds) == {cell for cell in rig.game.grid.cells if not rig.game.is_open(cell)}
    rig.router.run(Command.NEW_FIELD)
    assert (rig.app.coach.shows_odds, rig.app.coach.odds, rig.session.info.assisted) == (False, {}, False)


def test_on_a_huge_field_the_odds_that_most_cells_share_are_said_once():
    rig = opened(" ".join(["S.*" + "." * 37, "..*" + "." * 37, "***" + "." * 37, *["*..." * 10] * 37]))
    rig.router.run(Command.ODDS)
    rig.settle()
    assert (len(rig.app.coach.odds), "touches no number has a 23% chance" in english(rig.app.coach.advice.message)) == (
        5,
        True,
    )


def test_only_certainties_read_0_or_100():
    assert [percent(odds) for odds in (0, 0.001, 0.374, 0.999, 1)] == ["0", "<1", "37", ">99", "100"]


@pytest.mark.parametrize(
    ("drawing", "mine", "verdict", "has_proof"),
    [
        (LESSON, 15, "A provable mine", True),
        ("S..... ...... ...*.. .*.... ....*.", 28, "A needless guess", True),
        (COIN_TOSS, 3, "A forced guess: no cell was certainly safe, and this one had a 50% chance", False),
    ],
)
def test_a_loss_is_reviewed(drawing, mine, verdict, has_proof):
    rig = opened(drawing)
    rig.dig(mine)
    assert english(rig.app.coach.advice.message).startswith(verdict)
    assert (Mark.CLUE in press(rig).marks.values()) is has_proof
    assert not rig.session.info.assisted


def test_a_fatal_chord_blames_its_wrong_flag():
    rig = Rig().open(".*.. .... *.*. ....")
    rig.dig(0)
    rig.flag(4)
    rig.dig(0)
    assert english(rig.app.coach.advice.message).startswith("The chord trusted a wrong flag at row 2, column 1.")


def test_it_does_so_even_if_its_flood_took_the_flag_away():
    rig = Rig().open("*.... ..... ..... ....*", "hex", grid="square")
    rig.dig(6)
    rig.flag(7)
    rig.dig(6)
    assert rig.game.is_open(7)
    assert english(rig.app.coach.advice.message).startswith("The chord trusted a wrong flag at row 2, column 3.")
