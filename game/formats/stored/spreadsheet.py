"""Finished games as CSV, one line each. It begins with a byte order mark, without which Excel misreads UTF-8."""

import re
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta

from game.formats.stored.results import GameResult

_COLUMNS = (
    "finished game grid width height mines no_guess logic mistakes_mode limit source name title author rival result"
    " assisted seen_before seconds moves mistakes percent_done 3bv 3bv_solved 3bv_per_second clicks efficiency zini"
    " clear_the_obvious relax"
)
_FORMULA = re.compile(r"\s*[-=+@\uff0b\uff0d\uff1d\uff20]")


class Spreadsheet:
    def __init__(self, decimal_comma: bool, utc_offset: Callable[[int], int]) -> None:
        """Where the decimal sign is a comma, spreadsheets expect semicolons between cells.

        `utc_offset` gives the minutes by which the player's clock is ahead of UTC at a moment.
        """
        self._decimal, self._separator = ",;" if decimal_comma else ".,"
        self._utc_offset = utc_offset
        self.heading = "\ufeff" + self._line(_COLUMNS.split())

    def lines(self, results: Iterable[GameResult]) -> str:
        return "".join(self._line(self._cells(result)) for result in results)

    def _cells(self, result: GameResult) -> list[object]:
        setup, source, figures, at = result.category, result.info.source, result.figures, result.finished_at
        grid, finished = setup.grid.without_margin, datetime(1970, 1, 1) + timedelta(seconds=at // 1000)
        return [
            finished + timedelta(minutes=self._utc_offset(at)),
            *(setup.rules.name, grid.tiling.name, grid.width, grid.height, setup.mines),
            *(setup.no_guess, setup.logic, setup.mistakes, setup.limit),
            *(source.kind, source.name, result.about.title, result.about.author, source.rival and source.rival.name),
            *(result.end, result.info.assisted, source.seen),
            *(figures.time / 1000, figures.moves, figures.mistakes, figures.percent),
            *(figures.bbbv, figures.solved, figures.rate, figures.clicks or None, figures.efficiency),
            *(result.zini or None, setup.clears_obvious, setup.relaxed),
        ]

    def _line(self, cells: Iterable[object]) -> str:
        return self._separator.join(map(self._cell, cells)) + "\r\n"

    def _cell(self, value: object) -> str:
        """An apostrophe keeps a spreadsheet from running someone's words as a formula."""
        if isinstance(value, float):
            return f"{value:.3f}".replace(".", self._decimal)
        text = "" if value is None else str(int(value) if isinstance(value, bool) else value)
        if _FORMULA.match(text):
            text = "'" + text
        return '"' + text.replace('"', '""') + '"' if re.search('[",;\t\r\n]', text) else text
