"""Racing a rival or one's own best time, and the score."""

from datetime import date

import pytest

from game.app.import_export.exporting import time_to_send
from game.app.race.runs import runner_of
from game.app.race.verdict import Race
from game.app.replay.race_playback import RacePlayback
from game.app.sources.rematch import start_rematch
from game.cli.words.catalogue import english
from game.engine.rules import CLASSIC_RULES, PUZZLE_RULES
from game.engine.source import Rival
from game.engine.work import finish
from game.solver.analysis import analyse
from tests.app.race.racers import Racer, link_of
from tests.app.replay.games import recorded
from tests.drawings import FENCE

STEPS = "S.*. ..*. ..*. ..*."
"""The first dig opens eight of its twelve safe cells, and cells 3, 7, 11 and 15 are dug one by one."""
SLOW = recorded(STEPS, "d0 d3 d7 d11 d15")


def challenged():
    ann = Racer("Ann").open(FENCE).win_in(5000)
    return ann, Racer("Bob", seed=2).follow(ann.send())


def rematch(racer, name):
    app = racer.app
    start_rematch(name, racer.session.record(), app.session, app.launcher, app.puzzles)
    return racer.settle()


def test_the_rivals_progress_follows_the_games_clock_and_outlasts_a_reload():
    bob = Racer().follow(link_of(SLOW, "Ann"))
    bob.wait(9000)
    assert bob.live.standing == (0, (0, 0, 0))
    bob.dig(0)
    bob.wait(1500)
    assert bob.live.standing == (66, (1000, 75, 75))
    bob.app.interrupt()
    bob.wait(9000)
    assert bob.live.standing.rival.opened == 75
    bob.close()
    bob = Racer(store=bob.store, seed=2)
    bob.app.launcher.continue_game()
    bob.wait(2900)
    assert (english(bob.live.name), bob.live.standing.rival.opened) == ("Ann", 100)


@pytest.mark.parametrize(
    ("own", "verdict", "turn"),
    [
        (recorded(STEPS, "d0 f2 f6 d3 d7 d11 d15", pace=600), "You beat Ann by 0.40 s!", "from 3.60 s"),
        (recorded(STEPS, "d0 d3 d7 f2 f6 f10 d11 d15", pace=700), "Ann won by 0.90 s.", "from 3.00 s, with 91%"),
        (SLOW, "A dead heat with Ann.", ""),
        (recorded(STEPS, "d0 d3 d2"), "Ann won, in 4.00 s.", "decided at 2.00 s, with 75%"),
        (recorded(STEPS, "d0 d3 d7 d11 d15", pace=1, assisted=True), "Ann won, in 4.00 s.", "with help"),
    ],
)
def test_the_verdict_says_who_won_by_how_much_and_where(own, verdict, turn):
    race = Race("Ann", runner_of(own), runner_of(SLOW))
    assert english(race.verdict()) == verdict
    assert turn in english(race.turning_point())
    assert Race("", race.theirs, race.own).decided == race.decided


@pytest.mark.parametrize(
    ("play", "own", "theirs"),
    [
        (lambda bob: bob.win_in(4990), 1, 0),
        (lambda bob: bob.win_in(5009), 0, 0),
        (lambda bob: bob.win_in(5010), 0, 1),
        (lambda bob: (bob.dig(0), bob.lose()), 0, 1),
        (lambda bob: (bob.session.mark_assisted(), bob.win_in(10)), 0, 1),
    ],
)
def test_both_have_the_same_score_however_often_the_links_are_opened(play, own, theirs):
    ann, bob = challenged()
    play(bob)
    for _ in range(2):
        ann.follow(bob.send())
        bob.follow(ann.send())
    assert (bob.scores(), ann.scores()) == ([f"You {own} – {theirs} Ann"], [f"You {theirs} – {own} Bob"])
    assert (len(ann.settled), len(ann.history()), len(bob.history()), ann.warnings + bob.warnings) == (2, 1, 1, [])


def test_a_second_try_does_not_count_on_either_side():
    ann, bob = challenged()
    bob.dig(0)
    bob.flag(3)
    bob.app.launcher.reset_field()
    first = bob.finish(bob.app.shared_games.rivals.race_of(bob.win_in(100).session.record())).own
    ann.follow(link_of(first.record, "Bob")).follow(link_of(bob.session.record(), "BOB"))
    assert (bob.scores(), ann.scores()) == (["You 0 – 1 Ann"], ["You 1 – 0 Bob"])


def test_opening_a_link_again_goes_on_with_the_race():
    ann, bob = challenged()
    bob.dig(0)
    assert bob.follow(ann.send()).win_in(100).scores() == ["You 1 – 0 Ann"]


def test_ones_own_link_is_no_race():
    ann, _ = challenged()
    assert (ann.follow(ann.send()).scores(), ann.settled, ann.session.info.source.seen) == ([], [], True)


def test_a_rematch_is_a_new_field_and_the_score_comes_from_the_rows():
    ann, bob = challenged()
    ann.follow(bob.win_in(100).send())
    before = ann.back_up()
    assert rematch(ann, "Bob").session.info.source.rival == Rival("Bob")
    ann.follow(bob.follow(ann.win_in(100).send()).win_in(200).send())
    assert (ann.scores(), bob.scores()) == (["You 1 – 1 Bob"], ["You 1 – 1 Ann"])

    new = Racer(seed=3)
    assert "rivals’ runs" in new.restore(ann.back_up())
    new.restore(before)
    assert new.scores() == ann.scores()
    new.finish(new.app.record_book.delete_game(new.history()[0]))
    assert new.scores() == ["You 0 – 1 Bob"]
    new.finish(new.app.record_book.delete_all())
    assert (new.scores(), new.finish(new.app.library.rival_runs())) == ([], [])


def test_a_rivals_run_causes_no_recount_and_later_games_still_count():
    ann, bob = challenged()
    ann.app.record_book.keeper.changed.connect(lambda: ann.told.append(ann.app.record_book.keeper.is_recounting))
    ann.follow(bob.win_in(100).send()).open(STEPS).win()
    assert (any(ann.told), ann.app.record_book.summary.replays) == (False, 2)


def test_the_first_game_is_found_among_many_on_its_field():
    _, bob = challenged()
    bob.win_in(9000)
    for _ in range(55):
        bob.app.launcher.reset_field()
        bob.win_in(10)
    assert bob.scores() == ["You 0 – 1 Ann"]


def test_a_daily_is_raced_whether_or_not_it_has_been_played():
    ann, bob, cat = (Racer(name, seed=seed) for seed, name in enumerate(("Ann", "Bob", "Cat")))
    for racer in (ann, cat):
        racer.app.daily_games.play(CLASSIC_RULES, date(2027, 1, 15))
        racer.settle().win_in(3000)
    assert bob.follow(ann.send()).session.info.source.day
    assert bob.live.standing
    assert bob.win_in(4000).scores() == ["You 0 – 1 Ann"]
    assert cat.follow(bob.send()).scores() == ["You 1 – 0 Bob"]
    assert cat.settled[0].wants_answer


def test_a_puzzle_is_raced_at_its_first_try_and_its_rematch_is_another():
    def solve(racer):
        while not racer.game.over:
            racer.wait(1000)
            racer.dig(min(finish(analyse(racer.game.position())).safe))
        return racer.finish(time_to_send(racer.session.record(), racer.app.shared_games.rivals))

    ann = Racer("Ann")
    ann.app.puzzles.play_campaign("1")
    assert solve(ann.settle()) is not None
    bob = Racer(seed=2).follow(ann.send())
    assert 0 == bob.live.standing.rival.done < bob.live.standing.rival.opened
    solve(bob)
    assert bob.scores() == ["You 0 – 0 Ann"]
    assert (rematch(bob, "Ann").game.rules, bob.session.info.source.rival) == (PUZZLE_RULES, Rival("Ann"))
    ann.app.puzzles.play_campaign("1")
    assert solve(ann.settle()) is None


def test_a_fresh_field_races_the_pace_of_the_best_time_if_the_player_asks():
    ann = Racer()
    ann.app.quick_start()
    ann.dig(40)
    opening = ann.game.percent_done
    ann.win_in(8000).app.launcher.new_field()
    assert ann.live.name is None
    ann.app.settings.change(race_best=True)
    ann.settle().dig(40)
    ann.wait(7000)
    assert (english(ann.live.name), ann.live.standing.rival.done) == ("Your best", opening)
    ann.win()
    ann.app.launcher.new_field()
    ann.settle().dig(40)
    ann.wait(7400)
    assert (ann.live.standing.rival.done, ann.scores()) == (100, [])
    assert ann.open(FENCE).live.name is None


def test_both_replays_run_on_one_clock_and_a_long_wait_is_cut_short():
    playback = RacePlayback(Race("", runner_of(recorded(STEPS, "d0 d2", pace=60_000)), runner_of(SLOW)))
    playback.play(0)
    playback.tick(2500)
    assert [side.count for side in playback.sides] == [1, 3]
    playback.tick(7100)
    assert ([side.game.over for side in playback.sides], playback.playing) == ([True, True], False)
    playback.seek(1000)
    assert [side.count for side in playback.sides] == [1, 2]
