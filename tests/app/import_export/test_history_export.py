import csv
import io
from dataclasses import replace

import pytest

from game.app.import_export.history_export import write_history
from game.engine.record import Clicks
from game.engine.source import Rival, Source, SourceKind
from game.engine.zini import zini
from game.formats.stored.spreadsheet import Spreadsheet
from tests.app.storage.devices import Tab, lost, won


def exported(tab, decimal_comma=False):
    pieces, sheet = [], Spreadsheet(decimal_comma, utc_offset=lambda at: 120)
    assert tab.finish(write_history(tab.app.library, tab.record_book.keeper, sheet, pieces.append, lambda share: None))
    assert pieces[0].startswith("\ufeff")
    return list(csv.DictReader(io.StringIO("".join(pieces)[1:]), delimiter=";" if decimal_comma else ","))


@pytest.mark.parametrize(("decimal_comma", "seconds"), [(False, "9.250"), (True, "9,250")])
def test_each_game_is_a_line_in_the_players_own_time_and_figures(decimal_comma, seconds):
    tab, game, waiting = Tab(), won(9250, clicks=Clicks(30)), lost()
    tab.end(game)
    tab.record_book.add(waiting, waiting.replay(), tab.record_book.summarise(waiting, waiting.replay()))
    first, second = exported(tab, decimal_comma)
    assert [first[name] for name in ("finished", "result", "seconds", "3bv", "clicks", "zini")] == [
        *("2023-11-15 00:13:21", "won", seconds),
        *(str(game.layout.bbbv), "30", str(zini(game.layout))),
    ]
    assert (second["result"], second["clicks"], second["efficiency"]) == ("lost", "", "")


@pytest.mark.parametrize(
    ("name", "cell"),
    [("=1+1", "'=1+1"), ("@x", "'@x"), ("-2", "'-2"), ("+2", "'+2"), ('Zoë, "Z";=1', 'Zoë, "Z";=1')],
)
def test_a_name_stays_text(name, cell):
    tab = Tab()
    tab.end(replace(won(), source=Source(SourceKind.SHARED, rival=Rival(name))))
    assert [row["rival"] for row in exported(tab)] == [cell]
