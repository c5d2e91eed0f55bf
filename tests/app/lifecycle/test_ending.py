"""The end of a game, and the passing of time."""

from dataclasses import replace

from game.app.view.result import headline
from game.app.view.titles import game_title
from game.cli.words.catalogue import english
from game.engine.moves import Action, Loss
from game.engine.record import Record
from game.engine.rules import CLASSIC_RULES
from game.engine.source import Source, SourceKind
from tests.app.rig import Rig
from tests.drawings import FENCE, laid


def about_to_win(**options):
    rig = Rig(**options).open(FENCE)
    rig.dig(0)
    return rig


def games_counted(rig):
    return sum(records.games for records in Rig(rig.store, seed=9).app.record_book.summary.categories.values())


def test_a_result_is_safe_before_its_frame_is_drawn():
    rig = about_to_win()
    rig.session.play(Action.DIG, 5)
    rig.close()
    assert (rig.summary.score.won, games_counted(rig), Rig(rig.store, seed=2).unfinished()) == (True, 1, [])


def test_a_result_is_written_once_even_if_the_frame_never_comes():
    for leave in (
        lambda app: app.interrupt(),
        lambda app: app.launcher.new_field(),
        lambda app: app.launcher.take_back(),
    ):
        rig = about_to_win()
        rig.session.play(Action.DIG, 3)
        leave(rig.app)
        assert games_counted(rig) == 1
        rig.settle()
        assert games_counted(rig) == 1


def test_the_event_carries_the_game_that_ended():
    rig, endings = about_to_win(), []
    rig.session.ended.connect(endings.append)
    rig.dig(9)
    rig.app.launcher.new_field()
    [finished] = endings
    assert (finished.view.loss, finished.record.moves[-1].cell) == (Loss.MINE, 9)


def test_time_runs_out_with_no_screen_to_drive_it():
    rig, ticks = Rig().open(FENCE, "extreme", limit="time"), []
    rig.session.ticked.connect(ticks.append)
    rig.wait(5000)
    rig.dig(0)
    rig.wait(2500)
    rig.session.pause(True)
    rig.wait(60_000)
    assert [elapsed // 1000 for elapsed in ticks] == [1, 2]
    rig.session.pause(False)
    rig.wait(60_000)
    assert (rig.game.loss, len(ticks)) == (Loss.TIME, 20)


def test_a_fourth_game_needs_no_words_to_be_played():
    setup, layout = laid(FENCE)
    rig = Rig()
    rig.app.launcher.launch(
        Record(replace(setup, rules=replace(CLASSIC_RULES, name="zen")), layout, source=Source(SourceKind.SHARED))
    )
    rig.session.play(Action.DIG, 0)
    rig.session.play(Action.DIG, 5)
    said = english(game_title(rig.game.setup, rig.session.info)), english(headline(rig.session.view))
    assert said == ("Zen · 6×4 square, 4 mines", "Field cleared!")
