"""Sound inputs for the fuzzer to start from, made by the project's own writers."""

import json
from dataclasses import replace
from pathlib import Path

from game.app.learn.progress import LearningProgress
from game.app.maker.canvas import draft_of
from game.engine.grades import Grade
from game.engine.layout import About
from game.engine.moves import Action, Move
from game.engine.notes import CellNote
from game.engine.record import Record
from game.engine.rules import PUZZLE_RULES
from game.engine.setup import setup_for
from game.engine.source import Rival, Source, SourceKind
from game.formats.interchange.bit_words import from_word
from game.formats.interchange.links import Link, write_link
from game.formats.interchange.mbf import write_mbf
from game.formats.interchange.packs import pack_of, write_pack
from game.formats.interchange.puzzle_codes import write_code
from game.formats.interchange.runs import write_run
from game.formats.interchange.text_boards import write_layout, write_position
from game.formats.stored import keys
from game.formats.stored.backups import BEGINNING, END, write_entries
from game.formats.stored.learning import Mistake
from game.formats.stored.saves import SavedGame, saved_to_data, setup_to_data
from game.formats.stored.versions import wrap
from tests.app.storage.devices import Tab, begun, daily, lost, won
from tests.drawings import FENCE, PUZZLE, laid
from tests.formats.extended_layouts import extended_layout
from tests.formats.hexcells_levels import TINY, level
from tests.formats.recordings.samples import sample
from tests.formats.recordings.writers import KINDS
from tests.painting import painted

_SAMPLES = Path(__file__).parents[1] / "samples"
_FIELDS = [
    laid(FENCE),
    laid(FENCE, "hex"),
    laid(FENCE, "extreme", limit="time"),
    laid("*... .... ..*. ....", "extreme", "hex", "moves"),
    laid(PUZZLE),
]
_EXTENDED = [(setup_for(layout, PUZZLE_RULES), layout) for layout in map(extended_layout, range(3))]
_RUN = write_run([Move(Action.DIG, 0), Move(Action.FLAG, 3, 400), Move(Action.DIG, 5, 1000)], _FIELDS[0][0].grid)
_NOTATIONS = [
    "0 0 1 * 1\n0 0 1 1 1",
    "||:one:||||:bomb:||||:one:||\n||:one:||||:one:||||:one:||",
    "1️⃣💣1️⃣\n1️⃣1️⃣1️⃣",
    "_ _ 1 # #\n_ _ 1 # #\n_ _ 1 F #",
    "# MINESWEEPER-BOARD v0.1\nrows: 2\ncolumns: 3\nmines: 1\n[view]\n01U\n01U",
    "4x2x1 hex\n--*.\nO..-",
    "4x4:0,0,u0001",
    "https://example.org/?b=0505&m=00001",
]


def links():
    fresh = [Link(setup) for setup, _ in _FIELDS[:-1]] + [Link(replace(_FIELDS[0][0], logic=Grade.EVIL))]
    timed = [Link(*field, time_to_beat=9000) for field in _FIELDS + _EXTENDED]
    raced = [Link(*_FIELDS[0], 1000, Rival("Zoë & Co", _RUN, lost)) for lost in (False, True)]
    return [write_link(link).encode() for link in fresh + timed + raced]


def run_bits():
    return [from_word(_RUN).encode()]


def mbf_files():
    return [write_mbf(layout) for _, layout in (laid(FENCE), laid("*."), laid("**. .** *.*"))]


def texts():
    written = [write_layout(layout) for _, layout in _FIELDS]
    written += [write_position(record.replay(2).position()) for record in _records()]
    written += ["A title\r\n" + written[0].partition("\n")[2], write_mbf(_FIELDS[0][1]).hex(" ")]
    return [text.encode(encoding) for text in written + _NOTATIONS for encoding in ("utf-8", "utf-16")] + links()[-1:]


def levels():
    island = level(TINY + "\n\n                O+\n                  x")
    return [text.encode() for text in (level(), island, "Two:\n> " + (level() + island).replace("\n", "\r\n> "))]


def packs():
    return [write_pack(pack_of([layout for _, layout in _EXTENDED], About("A pack", "作者"))).encode()]


def draft_bits():
    return [from_word(write_code(draft_of(layout))).encode() for _, layout in _EXTENDED]


def puzzle_bits():
    return [from_word(write_code(layout)).encode() for _, layout in _EXTENDED]


def pictures():
    return [painted(["HHHHHH", "HF2111", "H21000", "H10000"], cell=16).convert("L").tobytes()]


def replays():
    return [sample(kind) for kind in KINDS]


def saves():
    unlaid = Record(_FIELDS[0][0], moves=(Move(Action.FLAG, 1),))
    records = [
        *_records(),
        unlaid,
        *(Record(*field, source=Source(SourceKind.SHARED)) for field in _EXTENDED),
        Record(
            *_FIELDS[-1],
            (Move(Action.UNPROVED, 3),),
            source=Source(SourceKind.CAMPAIGN, "7"),
            notes=((4, CellNote.MINE),),
            idle_clicks=(Move(Action.CHORD, 0),),
            path=((0, 1.5, 0.25), (900, -1, 3)),
        ),
        won(),
        lost(),
        lost().without_fatal_move(),
        daily("2026-03-01", assisted=True, time_to_beat=9000),
    ]
    return [wrap(saved_to_data(SavedGame(replace(record, id="a"), 1, 1))).encode() for record in records]


def backups():
    """One with a little of everything, and one for each value, where a change has fewer places to fall."""
    whole = used_device().back_up()
    entries = [*json.loads(whole)["values"], (keys.SETTINGS, wrap({"last_setup": setup_to_data(_FIELDS[2][0])}))]
    entries += [(f"{keys.NEWER}0:{key}", stored) for key, stored in entries]
    small = [(BEGINNING + write_entries([entry], first=True) + END).encode() for entry in entries]
    return [whole, *small, *(path.read_bytes() for path in sorted(_SAMPLES.glob("v*/backup.json")))]


def used_device():
    tab = Tab()
    tab.restore((_SAMPLES / "v2" / "backup.json").read_bytes())
    tab.end(daily("2026-03-01"))
    tab.start(begun(won(seed=1)))
    tab.storage.write(keys.SETTINGS, {"theme": "retro", "hold_ms": 400, "keys": {"dig": ["KeyQ"]}, "pad": {}})
    LearningProgress(tab.storage).add_mistake(Mistake(1, False, 0, 0, "one-one", "square", "*#?*# ..... ....."))
    return tab


def _records():
    for setup, layout in _FIELDS[:3]:
        moves = Move(Action.DIG, 0), Move(Action.FLAG, 3, 500), Move(Action.FLAG, 9, 900), Move(Action.FLAG, 4, 1200)
        yield Record(setup, layout, moves, source=Source(SourceKind.SHARED), elapsed=2000)
