"""Draws in the maker, with no browser."""

from game.app.maker.brush import Tool
from game.app.maker.maker import PuzzleMaker
from game.app.play.board_editor import Edit
from game.cli.words.catalogue import english
from game.engine.tilings import TILINGS
from tests.app.rig import Rig


class Artist(Rig):
    def __init__(self, store=None, **options):
        super().__init__(store, **options)
        self.maker, self.shelf = PuzzleMaker(self.host, self.app.shelf), self.app.shelf

    def stroke(self, tool, *places, secondary=False):
        """Places are rows and columns. With no tool it keeps the one in hand."""
        if tool:
            self.maker.brush.pick(Tool(tool))
        for step, (row, column) in enumerate(places):
            self.maker.edit(Edit((row * self.maker.draft.grid.width + column,), secondary, continues=step > 0))
        return self

    def draw(self, drawing, grid="square"):
        """Rows apart by spaces, with * for a mine, - for a hole, O if given and ~ if silent."""
        rows = drawing.split()
        self.maker.begin()
        self.maker.resize(TILINGS[grid], len(rows[0]), len(rows))
        for sign, tool in {"-": "hole", "*": "mine", "O": "given", "~": "silent"}.items():
            self.stroke(tool, *[(y, x) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == sign])
        return self.settle()

    @property
    def drawing(self):
        draft = self.maker.draft
        signs = {"-": draft.holes, "*": draft.mines, "O": draft.given, "~": draft.silent, ".": draft.grid.cells}
        cells = "".join(next(sign for sign in signs if cell in signs[sign]) for cell in draft.grid.cells)
        return " ".join(cells[first:][: draft.grid.width - 1] for first in draft.grid.cells[:: draft.grid.width][:-1])

    @property
    def verdict(self):
        return english(self.settle().maker.status.message)

    def places(self, cells):
        return sorted(map(self.maker.draft.grid.place, cells))
