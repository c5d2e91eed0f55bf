"""A name and a run in a link."""

from dataclasses import replace
from random import Random
from urllib.parse import quote

import pytest
from hypothesis import given, settings

from game.app.race.runs import runner_of, sender_of
from game.engine.game import Game
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.moves import Action, Move
from game.engine.record import Record
from game.engine.rules import RULES
from game.engine.setup import Setup
from game.engine.source import MOST_NAME_LETTERS, Source, SourceKind
from game.engine.tilings.square import SQUARE
from game.formats.interchange.files import read_file
from game.formats.interchange.links import read_link
from tests.app.race.racers import SITE, Racer, link_of
from tests.app.replay.games import recorded, records
from tests.drawings import FENCE

WIN = recorded(FENCE, "d0 f3 d5")
LINK = f"{SITE}#rules=classic&grid=square&size=6x4&layout=EEEE&start=0&beat=2000&name=Ann&run=9KiNw4v1JvFm4"


def test_the_form_of_a_run_does_not_change():
    assert link_of(WIN, "Ann") == LINK
    assert sender_of(read_link(LINK)).record.moves == WIN.moves


@settings(max_examples=25)
@given(records())
def test_any_game_arrives_with_its_moves_to_the_hundredth(record):
    sent = sender_of(read_link(link_of(record, "")))
    made = [move._replace(at=move.at // 10 * 10) for move in record.moves if move.action is not Action.WAIT]
    assert (list(sent.record.moves), sent.time) == (made, runner_of(record).time)


@pytest.mark.parametrize(
    ("rules", "slowest", "doubts"), [("classic", 900, 0), ("classic", 90_000, 2), ("extreme", 9000, 0)]
)
def test_an_expert_link_fits_in_2000_characters(rules, slowest, doubts):
    """Every cell takes a move of its own, in no order, and each mine's flag is first put on and taken off."""
    rng, grid = Random(1), Grid(SQUARE, 30, 16)
    spread = [cell for cell in grid.cells if cell // 30 % 3 == 0 and cell % 3 == 1]
    layout = Layout(grid, frozenset(spread + rng.sample(sorted(set(grid.cells) - set(spread)), 99 - len(spread))))
    game, at = Game(Setup(RULES[rules], grid, 99), layout), 0
    for cell in rng.sample(grid.cells, grid.size):
        for action in [Action.FLAG] * (1 + 2 * doubts) if game.is_mine(cell) else [Action.DIG]:
            game.play(Move(action, cell, at := at + rng.randrange(slowest)))
    record = Record(game.setup, layout, tuple(game.history), source=Source(SourceKind.SHARED))
    url = link_of(record, "🦊" * MOST_NAME_LETTERS).replace(SITE, SITE.ljust(150, "x"))
    assert game.moves > 460
    assert len(url) <= 2000
    assert sender_of(read_link(url)).time == record.moves[-1].at // 10 * 10


@pytest.mark.parametrize("name", ["Tom & Jerry", "a&rules=hex#", "<img src=x>", "100%41+", "=1+1", "Zoë_李.", "👩‍🚀"])
def test_a_name_stays_as_it_was_typed_however_the_link_is_passed_on(name):
    url = link_of(WIN, name)
    link = read_link(url)
    assert link.rival.name == name
    for passed_on in (url.replace("&", "&amp;"), url.replace("&", "%26"), quote(url, safe=""), f"{url}?utm=x"):
        assert read_link(passed_on) == read_file(f"Beat this ({passed_on}).".encode()) == link


def test_a_name_is_cut_to_its_length_and_to_one_line():
    assert read_link(LINK.replace("Ann", "%E2%80%AEA%0A+B" + "c" * 500)).rival.name == "A B" + "c" * 16 + "…"


@pytest.mark.parametrize(
    "url",
    [
        LINK[:-3],
        LINK + "x",
        LINK.replace("EEEE", "EEEF"),
        link_of(replace(WIN, moves=WIN.moves[:-1]), "Ann").replace("lost=", "run="),
        link_of(recorded(FENCE, "d0 d3"), "Ann").replace("lost=", "run="),
    ],
)
def test_a_run_that_is_damaged_or_does_not_win_is_dropped_with_a_word(url):
    bob = Racer().follow(url)
    assert (bob.game.layout, bob.live.standing) == (read_link(url).layout, None)
    assert ["run is damaged" in warning for warning in bob.warnings] == [True]
    assert bob.win_in(500).scores() == []


def test_the_time_to_beat_is_the_runs_whatever_the_link_says():
    assert Racer().follow(LINK.replace("beat=2000", "beat=1")).session.info.source.time_to_beat == 2000
