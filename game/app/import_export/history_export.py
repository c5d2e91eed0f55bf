"""Every finished game, as a spreadsheet."""

from collections.abc import Callable, Iterable

from game.app.host import StoreError
from game.app.records.summary_keeper import SummaryKeeper
from game.app.storage.library import Library
from game.formats.stored import keys
from game.formats.stored.results import GameResult
from game.formats.stored.rows import Row
from game.formats.stored.spreadsheet import Spreadsheet


async def write_history(
    library: Library,
    keeper: SummaryKeeper,
    sheet: Spreadsheet,
    add: Callable[[str], object],
    progress: Callable[[float], object],
) -> bool:
    """Give `add` the text piece by piece, oldest game first. False if the database has rows that could not be read."""
    waiting, written, is_whole = {row.key: row for row in library.waiting().values()}, 0, True
    add(sheet.heading)
    try:
        async for page in library.pages(keys.RESULT):
            add(sheet.lines(results_among(row for row in library.readable(page) if row.key not in waiting)))
            written += len(page)
            progress(written / max(keeper.summary.replays, written))
    except StoreError:
        is_whole = not keeper.summary.revision
    add(sheet.lines(results_among(sorted(waiting.values()))))
    return is_whole


def results_among(rows: Iterable[Row]) -> list[GameResult]:
    return [row.value for row in rows if isinstance(row.value, GameResult)]
