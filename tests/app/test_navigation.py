from game.app.controls.commands import Command
from game.app.navigation import Screen, ScreenStack
from game.cli.words.catalogue import english
from tests.app.rig import Rig
from tests.drawings import FENCE


def test_back_retraces_the_way_which_never_loops():
    screens = ScreenStack()
    for screen in (Screen.START, Screen.GAME, Screen.PAUSE, Screen.HELP):
        screens.open(screen)
    assert (screens.over_game, english(screens.way_back)) == (True, "Back")
    screens.open(Screen.GAME)
    assert (screens.back(), screens.current, english(screens.way_back)) == (True, Screen.START, "Back to Main Menu")
    assert (screens.back(), screens.back(), screens.current) == (True, False, Screen.MENU)


def test_game_commands_mean_nothing_in_a_menu():
    rig = Rig().open(FENCE)
    rig.app.screens.open(Screen.MENU)
    assert not any(map(rig.router.run, (Command.NEW_FIELD, Command.HINT, Command.PAUSE, Command.BACK)))
    assert (rig.router.run(Command.MUTE), rig.app.settings.current.muted) == (True, True)


def test_a_game_taken_over_from_a_replay_stays_behind_its_own_replay():
    screens = ScreenStack()
    screens.open_afresh(Screen.REPLAY)
    screens.open(Screen.GAME)
    screens.open_afresh(Screen.REPLAY)
    assert screens.stack == [Screen.MENU, Screen.GAME, Screen.REPLAY]
