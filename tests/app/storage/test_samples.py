"""What each version stored must open, whole, in every release. Never regenerate or edit the samples."""

import json
from pathlib import Path

import pytest

from game.app.learn.mistakes import exercise_of
from game.app.learn.progress import LearningProgress
from game.app.settings import settings_from_data
from game.app.storage.backup import back_up, restore
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.moves import Action, Loss, Move
from game.engine.record import Origin, Record
from game.engine.rules import CLASSIC_RULES, EXTREME_RULES, HEX_RULES
from game.engine.setup import Limit, Setup
from game.engine.tilings.hexagon import HEX
from game.engine.work import finish
from game.formats.stored.endings import fingerprint
from game.solver.techniques import Technique
from tests.app.storage.devices import SETUP, Tab, begun, contents, daily, won
from tests.memory_store import MemoryStore

SAMPLES = Path(__file__).parents[2] / "samples" / "v1"


@pytest.fixture(params=["storage.json", "backup.json"])
def tab(request):
    sample, store = (SAMPLES / request.param).read_bytes(), MemoryStore()
    if request.param == "storage.json":
        store.values = json.loads(sample)
    else:
        restore(Tab(store).storage, sample)
    tab = Tab(store)
    yield tab
    assert tab.warnings == []
    assert sorted(tab.storage.aside().values()) == ['{"version":1,"da', '{"version":9999,"data":{}}']


def test_settings(tab):
    settings = tab.storage.read("settings", settings_from_data)
    assert (settings.theme, settings.muted, settings.hold_ms) == ("retro", True, 400)
    assert settings.last_setup == Setup(HEX_RULES, Grid(HEX, 11, 7), 9, no_guess=True)


def test_unfinished_games(tab):
    grid = Grid(HEX, 6, 6)
    challenge = Record(
        Setup(EXTREME_RULES, grid, 8, Limit.TIME, doubled=True, no_guess=True),
        Layout(grid, frozenset({5, 8, 9, 15, 16, 17, 25, 31}), start=0),
        (Move(Action.DIG, 0, 0), Move(Action.DIG, 3, 450), Move(Action.DIG, 4, 900)),
        Origin.SHARED,
        elapsed=4000,
        assisted=True,
        time_to_beat=8000,
        id="id1",
    )
    unlaid = Record(SETUP, moves=(Move(Action.FLAG, 7, 0),), elapsed=1200, id="id0")
    assert [tab.saved_games.resume(key).record for key in tab.saved_games.games()] == [challenge, unlaid]


def test_totals_and_best_times(tab):
    histories = tab.record_book.histories()
    figures = [(history.games, history.wins, history.streak, history.best_streak) for history in histories]
    assert figures == [(2, 1, 0, 1), (1, 0, 0, 0), (1, 1, 1, 1)]
    assert [[result.time for result in history.best] for history in histories] == [[9000], [], [7500]]
    (best,) = tab.record_book.history(SETUP).best
    record = tab.record_book.replay(best.id)
    assert (best.bbbv, best.moves, best.fingerprint) == (record.layout.bbbv, len(record.moves), fingerprint(record))
    assert (best.finished_at, best.rate, best.efficiency, record.clicks) == (1800000002000, 1.2, None, None)


def test_replays_end_as_their_games_did(tab):
    games = [tab.record_book.replay(replay_id).replay() for replay_id in tab.record_book.recent_games()]
    assert all(game.over for game in games)
    assert [game.loss for game in games] == [None, Loss.MINE, None, Loss.TIME, None]


def test_dailies(tab):
    assert tab.record_book.daily_streak("2027-01-16") == (2, 2)
    first, win = tab.record_book.daily("2027-01-15", CLASSIC_RULES)
    assert (first.won, first.percent, win.helped, win.time) == (False, 25, True, 9000)


def test_a_tab_of_version_1_that_is_left_open_destroys_nothing():
    """It sets aside each value that it cannot read, and goes on in its own format."""
    newer, expected = Tab(), Tab()
    newer.start(begun(won()))
    newer.finish(won(5000))
    newer.finish(daily("2027-01-13"))
    for backup in (back_up(newer.storage).encode(), (SAMPLES / "backup.json").read_bytes()):
        restore(expected.storage, backup)

    store, prefix = newer.store, "fairsweep:"
    store.values = {f"{prefix}aside:newer:0:{key.removeprefix(prefix)}": text for key, text in store.values.items()}
    store.values |= json.loads((SAMPLES / "storage.json").read_bytes())
    reloaded = Tab(store)
    assert contents(reloaded) == contents(expected)
    assert reloaded.record_book.history(SETUP).wins == 2
    assert reloaded.record_book.daily_streak("2027-01-16") == (3, 3)


@pytest.mark.parametrize("sample", ["storage.json", "backup.json"])
def test_what_version_2_added(sample):
    file, tab = (SAMPLES.with_name("v2") / sample).read_bytes(), Tab()
    if sample == "storage.json":
        tab.store.values = json.loads(file)
    else:
        restore(tab.storage, file)
    history, progress = tab.record_book.history(SETUP), LearningProgress(tab.storage)
    assert (history.games, history.wins, history.given_up, len(list(tab.record_book.endings()))) == (2, 1, 1, 5)
    assert [(result.time, result.clicks) for result in history.best_no_flag] == [(7000, 21)]
    assert [(record.endings, record.taken_back, record.clicks) for record in tab.unfinished()] == [
        (1, ((2, 3),), (3, 0, 1))
    ]
    assert tab.record_book.daily("2027-01-15", CLASSIC_RULES).first.given_up
    assert (progress.next_lesson(), progress.best_run(Technique.FLAGS)) == (Technique.FLAGS, 3)
    assert finish(exercise_of(*progress.waiting())).targets
    assert tab.warnings == []
