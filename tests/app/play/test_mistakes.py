"""Counted and strict play, through the whole app."""

from dataclasses import replace

import pytest

from game.app.controls.commands import Command, Intent
from game.app.navigation import Screen
from game.app.view.speech import describe_move
from game.cli.words.catalogue import english
from game.engine.moves import Action, Status
from game.engine.setup import Mistakes
from game.formats.interchange.links import Link, read_link
from tests.app.rig import Rig
from tests.drawings import BEYOND, FENCE, PUZZLE, laid

FRESH = "rules=classic&grid=square&size=9x9&mines=10"


def fresh(fragment, **options):
    rig = Rig(**options)
    rig.app.shared_games.open(read_link(fragment))
    return rig


def verdicts(rig):
    said = []
    rig.app.ending.reviewed.connect(lambda verdict: said.append(english(verdict)))
    return said


def test_a_provable_mine_a_hidden_mine_and_a_lucky_guess_are_refused_alike():
    seen = set()
    for cell in (1, 14, 9):
        rig, outcomes = Rig().open(PUZZLE), []
        rig.session.moved.connect(outcomes.append)
        rig.dig(cell)
        (outcome,) = outcomes
        spoken, advice = english(describe_move(rig.session.view, outcome)), rig.app.coach.advice
        assert (outcome.cell, rig.game.history[-1].cell, advice.marks) == (cell, cell, [])
        seen.add((outcome._replace(cell=0), spoken, english(advice.message), tuple(rig.game.states), rig.game.mistakes))
    assert len(seen) == 1


def test_a_refusal_offers_the_proof_of_a_safe_cell():
    rig = Rig().open(PUZZLE)
    rig.dig(9)
    assert (english(rig.app.coach.pages.prompt), rig.session.info.assisted) == ("Hint", False)
    while rig.game.opened == rig.game.given:
        rig.app.coach.go_on()
    assert (rig.game.mistakes, rig.session.info.assisted) == (1, True)


def test_a_chord_is_judged_by_every_cell_that_it_would_dig():
    rig = Rig().open(PUZZLE)
    rig.dig(6)  # It lacks its flag, so this is no chord, and no mistake.
    rig.flag(7)
    rig.dig(6)
    assert (rig.game.mistakes, rig.game.opened) == (1, rig.game.given)
    rig.flag(7, 1)
    rig.dig(6)
    assert (rig.game.mistakes, rig.game.opened) == (1, rig.game.given + 6)


def test_a_press_that_comes_twice_is_one_mistake():
    rig = Rig().open(PUZZLE)
    rig.dig(9, 9)
    assert rig.game.mistakes == 1
    rig.wait(600)
    rig.dig(9)
    assert rig.game.mistakes == 2


def test_a_press_that_comes_twice_is_one_mistake_however_late_it_is_handled():
    rig = Rig().open(PUZZLE)
    for pressed_at in (0, 150):
        rig.app.move_maker.act(Intent(Command.DIG, 9), pressed_at)
        rig.settle()
        rig.wait(1000)
    assert rig.game.mistakes == 1


def test_presses_wait_their_turn_while_a_dig_is_judged(monkeypatch):
    from game.solver.analysis import analyse

    def analyse_slowly(position, with_odds):
        yield from (0, 0, 0)
        return (yield from analyse(position))

    monkeypatch.setattr("game.app.play.recent_analyses.analyse", analyse_slowly)
    rig = Rig(slow=True).open(PUZZLE)
    for action, cell in ((Action.DIG, 9), (Action.FLAG, 1), (Action.DIG, 7)):
        rig.session.play(action, cell)
    assert rig.game.history == []
    rig.settle()
    assert [move[:2] for move in rig.game.history] == [("unproved", 9), ("flag", 1), ("dig", 7)]


def test_mistakes_are_saved_with_the_game():
    rig = Rig().open(PUZZLE)
    rig.dig(7, 1)
    again = Rig(rig.store)
    assert (again.game.mistakes, again.game.layout, again.game.setup) == (1, rig.game.layout, rig.game.setup)


def test_strict_on_a_field_that_needs_a_guess_changes_nothing_and_offers_counted():
    rig, offers = Rig(), []
    rig.app.shared_games.cannot_be_strict.connect(lambda link, reason: offers.append((link, reason.id)))
    rig.open("S.*. ....", mistakes="strict")
    assert (rig.app.screens.current, rig.game.layout) == (Screen.MENU, None)
    assert offers == [(Link(*laid("S.*. ....", mistakes="counted")), "strict-needs-guess")]


def test_a_fresh_strict_field_needs_no_guess_whatever_the_setting():
    rig = Rig()
    rig.app.settings.change(no_guess=False)
    rig.app.shared_games.open(read_link(f"{FRESH}&mistakes=strict"))
    rig.dig(0)
    assert (rig.session.info.fair, rig.game.mistakes, rig.game.is_open(0)) == (True, 0, True)


def test_a_strict_field_that_cannot_be_fair_falls_back_to_counted(monkeypatch):
    from game.generator.lay import lay

    def lay_only_at_random(setup, start, rng):
        return None if setup.no_guess else (yield from lay(setup, start, rng))

    monkeypatch.setattr("game.generator.lay.lay", lay_only_at_random)
    rig = fresh(f"{FRESH}&mistakes=strict&logic=tough")
    rig.dig(0)
    rig.session.generation.accept_easier()
    assert (rig.session.generation.failed.logic, rig.game.setup.mistakes) == (None, Mistakes.STRICT)
    rig.session.generation.accept_easier()
    assert (rig.game.is_open(0), rig.session.info.fair, rig.game.setup.mistakes) == (True, False, Mistakes.COUNTED)


@pytest.mark.parametrize("slips", [0, 1])
def test_counted_games_keep_records_of_their_own_and_a_best_time_needs_no_mistake(slips):
    rig = fresh(f"{FRESH}&mistakes=counted")
    rig.dig(40)
    rig.dig(*sorted(rig.game.layout.mines)[:slips])
    rig.wait(1000)
    rig.win()
    [(category, records)] = rig.app.record_book.summary.categories.items()
    assert (category.mistakes, records.wins, len(records.best)) == (Mistakes.COUNTED, 1, 1 - slips)
    assert rig.app.record_book.records(replace(category, mistakes=Mistakes.FATAL)).games == 0


def test_the_verdict_agrees_with_the_counter():
    rig = Rig().open(FENCE, mistakes="counted")
    said = verdicts(rig)
    rig.dig(0, 3)
    rig.flag(4, 4)
    rig.dig(*BEYOND)
    assert (rig.game.status, said) == (Status.WON, ["1 mistake"])
    for slips, verdict in (((), "Flawless"), ((9, 3), "2 mistakes")):
        rig = Rig().open(FENCE, mistakes="strict")
        said = verdicts(rig)
        rig.dig(0, *slips, *BEYOND)
        assert said == [verdict]


def test_refusals_in_one_position_share_one_analysis(monkeypatch):
    from game.solver.analysis import analyse

    analysed = []
    monkeypatch.setattr(
        "game.app.play.recent_analyses.analyse",
        lambda position, with_odds: analysed.append(position) or analyse(position),
    )
    rig = Rig().open(PUZZLE)
    rig.dig(9, 14, 4)
    assert (rig.game.mistakes, len(analysed)) == (3, 1)
