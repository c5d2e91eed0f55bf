from dataclasses import replace

from game.app.view.thumbnail import thumbnail
from game.engine.moves import Action, Move
from game.engine.record import Record
from game.engine.source import Source, SourceKind
from game.engine.work import finish
from tests.drawings import FENCE, laid

MOVES = (Move(Action.DIG, 0), Move(Action.FLAG, 3))


def test_it_shows_what_is_open_and_flagged_and_how_far_the_game_has_come():
    drawn = finish(thumbnail(Record(*laid(FENCE), MOVES, source=Source(SourceKind.SHARED))))
    assert [(run.kind, run.left, run.length) for run in drawn.runs[:5]] == [
        ("open", 0, 3),
        ("flag", 3, 1),
        ("covered", 4, 2),
        ("open", 0, 3),
        ("covered", 3, 3),
    ]
    assert drawn.percent == 60


def test_it_tells_nothing_of_the_covered_cells():
    record = Record(*laid("S..*.* ...*.. ...*.. ...*.."), MOVES, source=Source(SourceKind.SHARED))
    other = replace(record, layout=laid("S..*.. ...*.. ...**. ...*..")[1])
    assert finish(thumbnail(record)) == finish(thumbnail(other))
