import pytest

from game.app.records.earnings import earnings
from game.cli.words.catalogue import english
from game.engine.message import Message
from game.engine.rules import CLASSIC_RULES, EXTREME_RULES, HEX_RULES
from game.engine.source import Source, SourceKind
from game.formats.interchange.links import read_link
from tests.app.records.test_score import played
from tests.app.rig import Rig
from tests.app.storage.devices import daily, lost, won

DAY = "2027-01-01"
PRIZES = ("best_time", "no_flag_time", "clears_daily", "challenge")


@pytest.mark.parametrize(
    ("record", "counted", "prizes", "reason"),
    [
        (won(), True, "best_time no_flag_time challenge", ""),
        (played(CLASSIC_RULES, "d0 f2 f2 d3 d7"), True, "best_time challenge", ""),
        (lost(), True, "", "Only a win"),
        (won(assisted=True), True, "", "assisted"),
        (won(source=Source(SourceKind.SHARED)), True, "challenge", "link or a file"),
        (won(source=Source(seen=True)), False, "", "seen before"),
        (lost(source=Source(seen=True)), False, "", "Only a win"),
        (daily(DAY), True, " ".join(PRIZES), ""),
        (daily(DAY).as_seen(), False, "clears_daily", "seen before"),
        (played(HEX_RULES, "d0 f2 f4"), True, "best_time challenge", ""),
        (played(HEX_RULES, "d0 f2 f3 f3 f4"), True, "challenge", "only a win by opening"),
        (played(HEX_RULES, "d0 f2 f3 f3 d3 d7"), True, "best_time challenge", ""),
        (played(EXTREME_RULES, "d0 f2 f4"), True, "best_time challenge", ""),
        (played(EXTREME_RULES, "d0 f2 f3 f4"), True, "challenge", "no miss"),
        (played(EXTREME_RULES, "f2 f4", source=Source(SourceKind.SHARED)), True, "", "pure luck"),
    ],
)
def test_what_each_kind_of_game_earns_and_why_it_sets_no_best_time(record, counted, prizes, reason):
    earned = earnings(record, record.replay())
    assert (earned.counted, [prize for prize in PRIZES if getattr(earned, prize)]) == (counted, prizes.split())
    assert bool(earned.reason) == bool(reason)
    assert reason in english(Message("no-best-time", reason=earned.reason))


@pytest.mark.parametrize("flags_first", [(), (0,)])
def test_a_field_that_its_first_dig_wins_sets_no_time(flags_first):
    rig = Rig()
    rig.app.shared_games.open(read_link("rules=classic&grid=square&size=9x9&mines=72"))
    rig.flag(*flags_first)
    rig.dig(40)
    [records] = rig.app.record_book.summary.categories.values()
    assert (records.wins, records.best, records.best_no_flag, rig.summary.earned.reason) == (1, (), (), "one-dig")
