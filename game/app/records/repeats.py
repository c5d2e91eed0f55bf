"""Finding the games that two devices both counted before either knew of the other."""

from collections.abc import Iterable
from dataclasses import replace

from game.formats.stored.endings import Counted, Ending
from game.formats.stored.histories import History


def find_repeats(endings: Iterable[Ending]) -> list[Ending]:
    """Those that were counted, although another ending of the same game or field counts instead.

    The first ending counts, but one that was played out comes before giving up.
    """
    counted = [ending for ending in endings if ending.counted]
    counted.sort(key=lambda ending: (ending.counted is Counted.GIVEN_UP, ending.order, ending.device))
    games, fields, fields_from_elsewhere, repeats = set[str](), set[int](), set[int](), []
    for ending in counted:
        if ending.game in games or ending.field in (fields_from_elsewhere if ending.fresh else fields):
            repeats.append(ending)
        games.add(ending.game)
        fields.add(ending.field)
        if not ending.fresh:
            fields_from_elsewhere.add(ending.field)
    return repeats


def with_repeats(history: History, repeats: Iterable[Ending]) -> History:
    """The history, with those of these repeats that it has counted struck out."""
    devices = history.totals_by_device
    ours = {ending.result_id: ending.counted for ending in repeats if ending.counted and ending.device in devices}
    return replace(history, repeats={**history.repeats, **ours})
