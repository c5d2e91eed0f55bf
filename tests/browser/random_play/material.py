"""Links and files for random play, sound and unsound."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.app.race.runs import run_of
from game.engine.errors import BadInput
from game.engine.grades import Grade
from game.engine.grid import Grid
from game.engine.layout import About, Layout
from game.engine.moves import Action, Move
from game.engine.position import Position
from game.engine.record import Record
from game.engine.rules import RULES
from game.engine.setup import Limit, Mistakes, Setup
from game.engine.source import Rival, Source, SourceKind
from game.engine.tilings import TILINGS
from game.formats.interchange.links import Link, write_link
from game.formats.interchange.packs import pack_of, write_pack
from game.formats.interchange.text_boards import write_layout, write_position
from tests.formats.extended_layouts import extended_layout
from tests.formats.recordings.samples import sample
from tests.formats.recordings.writers import KINDS
from tests.painting import encoded, game_rows, painted

_BACKUP = Path(__file__).parents[2] / "samples/v1/backup.json"
_SIZES = {
    (4, 4): 30,
    (6, 5): 40,
    (9, 9): 15,
    (11, 7): 10,
    (1, 7): 2,
    (100, 1): 2,
    (5, 40): 2,
    (30, 16): 3,
    (100, 100): 0.3,
}
"""How often each comes up. Most are small, so that many games end."""


def layout(rng):
    grid = Grid(rng.choice(list(TILINGS.values())), *rng.choices(list(_SIZES), _SIZES.values())[0])
    start, *mines = rng.sample(grid.cells, 2 + int(grid.size * rng.uniform(0.05, 0.25)))
    if rng.random() < 0.25:
        safe = [cell for cell in grid.cells if cell not in mines]
        with suppress(BadInput):  # The given cells may open it all.
            return Layout(grid, frozenset(mines), None, *(frozenset(rng.sample(safe, len(safe) // 3)) for _ in "ab"))
    return Layout(grid, frozenset(mines), rng.choice([start, None]))


def link(rng):
    """With its #."""
    field, rules = layout(rng), rng.choice(list(RULES.values()))
    setup = Setup(rules, field.grid, len(field.mines), rng.choice(list(Limit)) if rules.has_limits else Limit.FREE)
    setup = replace(setup, clears_obvious=rng.random() < 0.3)
    if not rules.flags_defuse:
        setup = replace(setup, mistakes=rng.choice([Mistakes.FATAL, *Mistakes]), logic=rng.choice([None, Grade.GENTLE]))
    if rng.random() < 0.25:
        return write_link(Link(setup, field, rival=_rival(rng, Record(setup, field, source=Source(SourceKind.SHARED)))))
    return write_link(Link(setup, rng.choice([field, None]), rng.choice([None, None, 9000])))


def _rival(rng, record):
    """One who digs every safe cell, which does not win every game."""
    game = record.begin()
    for cell in game.grid.cells:
        if not game.is_mine(cell):
            game.play(Move(Action.DIG, cell, 300 * game.moves))
    run = run_of(replace(record, moves=tuple(game.history)))
    return Rival(rng.choice(["", "Ann", "<b>" + "W" * 17]), run, lost=rng.random() < 0.3)


def file(rng):
    """A name, which is empty for a paste, and the contents."""
    field = layout(rng)
    if rng.random() < 0.2:
        replay = sample(rng.choice(KINDS))
        return "game.avf", replay[: rng.choice([None, None, rng.randrange(len(replay))])]
    if rng.random() < 0.1:
        return "shot.png", encoded(painted(game_rows(9, 9, 10, rng.random())).rotate(rng.choice([0, 0, 9])))
    clues = tuple(None if cell in field.mines or rng.random() < 0.5 else field.clues[cell] for cell in field.grid.cells)
    position = write_position(Position(field.grid, len(field.mines), clues))
    name, text = rng.choice(
        [
            ("field.txt", write_layout(field)),
            ("position.mine", position),
            ("", position),
            ("", position.partition("\n")[2]),
            ("", link(rng)),
            ("pack.txt", write_pack(pack_of([field, extended_layout(rng.random())], About()))),
            ("backup.json", _BACKUP.read_text(encoding="utf-8")),
        ]
    )
    return name, (spoil(rng, text) if rng.random() < 0.25 else text).encode()


def spoil(rng, text):
    """Cut short, or with something else in place of one character."""
    at = rng.randrange(1, len(text))
    return text[:at] + rng.choice(["", rng.choice(["0", "%", "&", "<b>", "é", "9" * 12]) + text[at + 1 :]])
