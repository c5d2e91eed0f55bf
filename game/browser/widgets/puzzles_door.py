"""The main menu's button for Puzzles, once some are solved."""

from game.app.sources.campaign import showpiece
from game.browser.board.puzzle_picture import puzzle_picture
from game.browser.platform.dom import by_id
from game.browser.ui import Ui
from game.browser.widgets.meters import fill_meter


class PuzzlesDoor:
    def __init__(self, ui: Ui) -> None:
        self._record_book, self._button = ui.app.record_book, by_id("menu-puzzles")

    def draw(self) -> None:
        if shown := showpiece(self._record_book.puzzles()):
            self._button.setAttribute("data-colour", shown.puzzle.colour)
            self._button.firstElementChild.replaceWith(puzzle_picture(shown.puzzle.read_layout(), shows_mines=True))
            fill_meter(self._button, shown.solved, shown.total)
