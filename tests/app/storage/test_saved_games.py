from dataclasses import replace

import pytest

from game.app.storage.saved_games import ALWAYS_KEPT, FORKED, MAX_GAMES
from game.app.storage.versioned_store import CANNOT_SAVE
from game.cli.catalogue import english
from tests.app.storage.devices import Tab, begun, won
from tests.memory_store import MemoryStore

GAME = won(seed=1)


def moves_on_shelf(tab):
    return {game.id: len(game.record.moves) for game in tab.saved_games.games()}


@pytest.fixture
def two_tabs():
    """Both have the same game open, after its first move."""
    one = Tab()
    two = Tab(one.store)
    game_id = one.saved_games.save(None, begun(GAME, 1), 1)
    two.saved_games.resume(game_id)
    return one, two, game_id


def test_a_game_comes_back_after_a_reload_with_its_clock():
    tab, paused = Tab(), replace(begun(GAME, 3), elapsed=8000)
    game_id = tab.saved_games.save(None, begun(GAME, 1), 10)
    later = tab.saved_games.save(None, begun(won()), 20)
    assert tab.saved_games.save(game_id, paused, 30) == game_id
    assert f"fairsweep:game:{game_id}" in tab.store.values
    reloaded = Tab(tab.store)
    assert [(game.id, game.saved_at) for game in reloaded.saved_games.games()] == [(game_id, 30), (later, 20)]
    record, game, _ = reloaded.saved_games.resume(game_id)
    assert (record, game.states) == (paused, paused.replay().states)
    assert reloaded.saved_games.save(game_id, begun(GAME, 4), 40) == game_id
    assert tab.warnings == reloaded.warnings == []


def test_a_game_that_does_not_replay_is_set_aside():
    tab = Tab()
    game_id = tab.saved_games.save(None, replace(GAME, moves=GAME.moves[:1] * 2), 1)
    assert tab.saved_games.resume(game_id) is None
    assert (tab.saved_games.games(), len(tab.storage.aside())) == ([], 1)
    assert "Move 2" in tab.warnings[0]


def test_a_game_played_in_two_tabs_becomes_two_even_after_listing(two_tabs):
    one, two, game_id = two_tabs
    two.saved_games.save(game_id, begun(GAME, 3), 2)
    one.saved_games.games()
    copy = one.saved_games.save(game_id, begun(GAME, 2), 3)
    assert one.saved_games.save(copy, begun(GAME, 4), 4) == copy
    assert moves_on_shelf(one) == {game_id: 3, copy: 4}
    assert (one.warnings, two.warnings) == ([english(FORKED)], [])


def test_a_game_finished_in_another_tab_goes_on_as_a_copy(two_tabs):
    one, two, game_id = two_tabs
    two.saved_games.remove(game_id)
    copy = one.saved_games.save(game_id, begun(GAME, 2), 3)
    assert copy != game_id
    assert (moves_on_shelf(one), one.warnings) == ({copy: 2}, [english(FORKED)])


def test_closing_an_idle_tab_does_not_revive_a_finished_game(two_tabs):
    one, two, game_id = two_tabs
    two.saved_games.remove(game_id)
    one.saved_games.save(game_id, begun(GAME, 1), 3)
    assert (one.saved_games.games(), one.warnings) == ([], [])


def test_opening_a_game_in_another_tab_is_no_conflict(two_tabs):
    one, two, game_id = two_tabs
    two.saved_games.save(game_id, begun(GAME, 1), 2)
    assert one.saved_games.save(game_id, begun(GAME, 2), 3) == game_id


def test_a_game_that_another_tab_moved_on_is_removed_only_once_that_has_been_seen(two_tabs):
    one, two, game_id = two_tabs
    two.saved_games.save(game_id, begun(GAME, 3), 2)
    one.saved_games.games()
    one.saved_games.remove(game_id)
    assert moves_on_shelf(one) == {game_id: 3}
    one.saved_games.discard(game_id)
    assert one.saved_games.games() == []


def test_a_loss_that_is_taken_back_is_saved_again():
    tab = Tab()
    game_id = tab.saved_games.save(None, begun(GAME), 1)
    tab.saved_games.remove(game_id)
    assert tab.saved_games.save(game_id, replace(begun(GAME), assisted=True), 2) == game_id
    assert tab.saved_games.resume(game_id)[0].assisted
    assert tab.warnings == []


def test_full_storage_is_not_mistaken_for_another_tab():
    tab = Tab(MemoryStore())
    game_id = tab.saved_games.save(None, begun(GAME, 1), 1)
    tab.store.capacity = tab.store.used
    assert {tab.saved_games.save(game_id, begun(GAME, moves), moves) for moves in (2, 3, 4)} == {game_id}
    assert (moves_on_shelf(tab), tab.warnings) == ({game_id: 4}, [english(CANNOT_SAVE)])
    tab.store.capacity = None
    tab.saved_games.save(game_id, begun(GAME, 5), 5)
    assert moves_on_shelf(Tab(tab.store)) == {game_id: 5}


def test_a_full_shelf_keeps_the_newest_games_and_the_longest():
    tab = Tab()
    long = tab.saved_games.save(None, begun(GAME, 6), 0)
    short = [tab.saved_games.save(None, begun(GAME, 1), at) for at in range(1, MAX_GAMES + 5)]
    assert set(moves_on_shelf(tab)) == {long, *short[-(MAX_GAMES - 1) :]}
    for at in range(100, 100 + MAX_GAMES):
        tab.saved_games.save(None, begun(GAME, 5), at)
    newest = [tab.saved_games.save(None, begun(GAME, 1), at) for at in range(200, 200 + ALWAYS_KEPT)]
    assert {long, *newest} < set(moves_on_shelf(tab))
    assert len(tab.saved_games.games()) == MAX_GAMES
