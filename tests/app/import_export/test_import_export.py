from dataclasses import replace
from random import Random

import pytest
from hypothesis import given

from game.app.import_export.exporting import challenge, files_of, own_time
from game.app.import_export.reading import MOST_BYTES_READ, read_content, summary_or_cause
from game.cli.words.catalogue import english
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.rules import CLASSIC_RULES, EXTREME_RULES, HEX_RULES
from game.engine.tilings.square import SQUARE
from game.engine.work import finish
from game.formats.interchange.files import BackupFile
from game.formats.interchange.links import Link
from game.formats.interchange.text_boards import write_layout
from game.formats.stored.backups import BEGINNING
from game.generator.fairness import needs_no_guess
from tests.app.replay.games import recorded, records
from tests.drawings import FENCE
from tests.formats.recordings.samples import WIN, sample
from tests.formats.recordings.writers import write_replay
from tests.words import refused


@given(records())
def test_a_challenge_pasted_with_its_words_opens_the_same_field(record):
    message, url = challenge(record, "https://example.org/sweep/", 12_340)
    text = english(message)
    assert "12.34 s" in text
    assert read_field(f"{text} ({url}).".encode()) == Link(record.setup, record.layout, 12_340)


@given(records())
def test_every_saved_file_opens_again(record):
    layout, position = record.layout, record.replay(len(record.moves) - 1).position()
    opened = {kind: read_field(file.contents) for kind, file in files_of(layout, position).items()}
    start = opened["layout"].layout.start if layout.start is None else layout.start
    assert opened["layout"].layout == replace(layout, start=start)
    assert opened["position"].clues == position.clues
    assert ("mbf" in opened) == (layout.grid.tiling is SQUARE)
    assert opened.get("mbf", opened["layout"]).layout.mines == layout.mines


def read_field(data, rules=None):
    return finish(read_content(data, rules))


def test_a_layout_takes_the_chosen_rules_or_else_those_of_its_grid():
    assert read_field(b"S..*").setup.rules is CLASSIC_RULES
    assert read_field(b"4x1x1 hex\nS..*").setup.rules is HEX_RULES
    assert read_field(b"S..*", EXTREME_RULES).setup.rules is EXTREME_RULES


@pytest.mark.parametrize(("file", "start"), [(b"..*.....*S", 9), (b"..*......*", 4), (b"*.*.", 1)])
def test_a_file_with_no_start_is_given_a_fair_one_or_else_one_in_its_largest_flood(file, start):
    assert read_field(file).layout.start == start


def test_a_silent_cell_is_no_start_for_a_puzzle():
    layout = read_field(b"5x4x2\n...~*\n.....\n.....\n....*").layout
    assert layout.start not in layout.silent
    assert finish(needs_no_guess(layout))


@pytest.mark.parametrize("silent", [0, 4], ids=["plain", "puzzle"])
def test_the_start_is_a_fair_one_wherever_there_is_one(silent):
    grid, chance, moved = Grid(SQUARE, 6, 5), Random(silent), 0
    for _ in range(40):
        cells = chance.sample(grid.cells, grid.size)
        layout = Layout(grid, frozenset(cells[:5]), silent=frozenset(cells[5 : 5 + silent]))
        fair = [cell for cell in cells[5:] if finish(needs_no_guess(replace(layout, start=cell)))]
        start = read_field(write_layout(layout).encode()).layout.start
        assert start in (fair or [layout.best_start])
        moved += start != layout.best_start
    assert moved


def test_a_list_of_files_does_not_decode_a_long_replay():
    long = write_replay("evf3", FENCE, [*[(0, "move", 0)] * 32_000, *WIN])
    assert list(summary_or_cause(long, None)) == []
    assert english(finish(summary_or_cause(long, None)).facts) == "A long EVF replay"
    assert english(finish(summary_or_cause(sample("evf3"), None)).facts).startswith("Won in 1.50 s")
    assert read_field(long).won
    for data, cause in ((long.ljust(MOST_BYTES_READ), "too-large"), (b"RawVF_Version: 5" + long, "not-supported")):
        assert finish(summary_or_cause(data, None)).id == f"recording-{cause}"


def test_a_link_that_is_cut_short_is_reported_as_a_link():
    with refused("cut short"):
        read_field(b"https://example.org/#rules=classic&grid=square&size=9x9&layout=AAA")


def test_only_an_unassisted_win_has_a_time_to_beat():
    record = recorded(FENCE, "d0 d5")
    assert own_time(record) == 1000
    others = (replace(record, moves=record.moves[:-1]), replace(record, assisted=True), record.as_seen())
    assert [own_time(other) for other in others] == [None] * 3


def test_the_beginning_of_a_huge_file_is_enough_to_refuse_it_or_to_know_it_for_a_backup():
    with refused("1 MB"):
        finish(read_content(b"." * MOST_BYTES_READ))
    assert finish(read_content(BEGINNING.encode().ljust(MOST_BYTES_READ))) == BackupFile()
