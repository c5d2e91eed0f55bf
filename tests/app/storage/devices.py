"""Tabs, games and damaged data for the tests of everything that is stored."""

import copy
import random
from dataclasses import replace
from itertools import count

from hypothesis import strategies as st

from game.app.records.categories import totals
from game.cli.words.catalogue import english
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.moves import Action, Move
from game.engine.record import Record
from game.engine.rules import CLASSIC_RULES
from game.engine.setup import Setup
from game.engine.source import Source, SourceKind
from game.engine.tilings.square import SQUARE
from tests.app.rig import Rig

GRID = Grid(SQUARE, 6, 6)
SETUP = Setup(CLASSIC_RULES, GRID, 8)
_ids = count()


def new_id():
    return f"id{next(_ids)}"


class Tab(Rig):
    """It takes games as records, without playing them. Tabs that are given the same store are on the same device."""

    def __init__(self, store=None, settled=True):
        super().__init__(store, seed=new_id())
        self.record_book, self.storage = self.app.record_book, self.app.storage
        if settled:
            self.settle()

    def start(self, record):
        """Save an unfinished game."""
        self.app.saved_games.save(f"game:{record.id}", record, flag_mode=False)

    def end(self, *records):
        """Enter games, as the app does. Gives the summary of the last."""
        for record in records:
            self.hear()
            self.clock_error += 1000
            game = record.replay()
            summary = self.record_book.summarise(record, game)
            self.record_book.add(record, game, summary)
            self.finish(self.record_book.keeper.catch_up())
        return summary


def figures(rig):
    """All that the rows come to."""
    return rig.app.record_book.summary._replace(revision="")


def shown(rig, *names):
    """Some of the totals in Records, for the only category that has been played."""
    rig.settle()
    [category] = rig.app.record_book.categories()
    found = {english(name): english(total) for name, total in totals(rig.app.record_book.records(category))}
    return [found[name] for name in names]


def won(time=9000, seed=None, setup=SETUP, **details):
    """A win in `time` milliseconds, on a field of its own unless `seed` is given."""
    cells = random.Random(next(_ids) if seed is None else seed).sample(range(1, setup.grid.size), setup.mines)
    layout = Layout(setup.grid, frozenset(cells), 0)
    game = Record(setup, layout, source=Source(SourceKind.SHARED)).begin()
    for cell in setup.grid.cells:
        if cell not in layout.mines:
            game.play(Move(Action.DIG, cell))
    for cell in sorted(layout.mines):
        game.play(Move(Action.FLAG, cell))
    last = len(game.history) - 1
    moves = tuple(move._replace(at=time * index // last) for index, move in enumerate(game.history))
    return Record(setup, layout, moves, elapsed=time, **{"id": new_id()} | details)


def begun(record, moves=2):
    return replace(record, moves=record.moves[:moves], elapsed=record.moves[moves - 1].at)


def lost(record=None, **details):
    """The same game, ended by a mine at its third move."""
    record = begun(record or won(**details))
    return replace(record, moves=(*record.moves, Move(Action.DIG, min(record.layout.mines), record.elapsed)))


def daily(day, time_to_beat=None, **details):
    source = Source(SourceKind.DAILY, day, time_to_beat)
    return won(seed=f"{day} {details.get('setup', SETUP).rules.name}", source=source, fair=True, **details)


_JUNK = [None, True, -1, 0, 1, 2.5, 10**30, "", "x", "\ud800", "0000-00-00", [], [[]], [None], {}, {"x": 1}]


@st.composite
def damaged(draw, data):
    """JSON data with one value somewhere in it replaced or removed."""
    holder = [copy.deepcopy(data)]
    parent, key = draw(st.sampled_from(list(_places(holder))))
    if parent is not holder and draw(st.integers(0, 5)) == 0:
        del parent[key]
    else:
        parent[key] = draw(st.sampled_from(_JUNK))
    return holder[0]


def _places(parent):
    for key in list(parent) if isinstance(parent, dict) else range(len(parent)):
        yield parent, key
        if isinstance(parent[key], dict | list):
            yield from _places(parent[key])
