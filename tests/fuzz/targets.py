"""What each reader must do with any bytes at all: give a sound value, or raise BadInput."""

import copy
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from PIL import Image

from game.app.import_export.reading import read_content
from game.app.maker.draft_view import DraftView
from game.app.race.runs import sender_of
from game.app.race.verdict import Race, Winner
from game.cli.words.catalogue import english
from game.engine.errors import BadInput
from game.engine.moves import Action, Status
from game.engine.position import Position
from game.engine.record import Record
from game.engine.source import Rival
from game.engine.work import finish
from game.formats.interchange.bit_words import to_word
from game.formats.interchange.files import SeveralLevels, read_file
from game.formats.interchange.links import Link, read_link, write_link
from game.formats.interchange.mbf import read_mbf, write_mbf
from game.formats.interchange.packs import Pack
from game.formats.interchange.text_boards import can_write_layout, write_layout, write_position
from game.formats.interchange.uncounted import UncountedPosition
from game.formats.recordings.recording import read_recording
from game.formats.screenshots.reader import read_screenshot
from game.formats.stored import keys
from game.formats.stored.saves import saved_from_data, saved_to_data
from game.formats.stored.shelf import draft_from_data
from game.formats.stored.versions import unwrap
from tests.app.maker.artist import Artist
from tests.app.rig import Rig
from tests.app.storage.devices import Tab, figures
from tests.drawings import FENCE, laid
from tests.fuzz import seeds
from tests.memory_store import MemoryStore
from tests.painting import pixels_of

_LONGEST_MESSAGE = 300


def link(data):
    read = read_link(data.decode(errors="replace"))
    Record(read.setup, read.layout).begin()
    return lambda: read_link(write_link(read)) == read


def puzzle_bits(data):
    """A link's checksum would stop nearly every change, so this one is made to fit."""
    return link(f"#puzzle=1.{_word(data)}".encode())


def run_bits(data):
    """The same for a rival's run."""
    sender = sender_of(Link(*laid(FENCE), rival=Rival(run=_word(data))))
    return lambda: Race("", sender, sender).winner is Winner.NOBODY


def _word(data):
    return to_word("".join(str(byte % 2) for byte in data))


def draft_bits(data):
    """A stored draft whose checksum fits. The maker must be able to show and check it."""
    artist = Artist()
    artist.maker.begin(draft_from_data({"code": _word(data), "saved_at": 0}).draft)
    return lambda: bool(DraftView(artist.maker.draft) and artist.verdict)


def text(data):
    """All that a pasted or dropped file may be, so this finds links and MBF too."""
    read = finish(read_content(data))
    if isinstance(read, SeveralLevels):
        checks = [text(level.data) for level in read.levels]
        return lambda: all(check() for check in checks)
    if isinstance(read, Pack):
        rig = Rig()
        rig.app.puzzles.own.receive(read)
        return lambda: [saved.pack for saved in rig.settle().app.shelf.packs().values()] in ([], [read])
    if isinstance(read, Link):
        field = read.layout
        if field and not can_write_layout(field):
            return lambda: read_link(write_link(read)) == read
        return lambda: field is None or read_file(write_layout(field).encode()) == field
    position = read.with_mines(0) if isinstance(read, UncountedPosition) else read
    # Backups and replays have targets of their own.
    return lambda: not isinstance(position, Position) or read_file(write_position(position).encode()) == position


def picture(data):
    """Grey pixels in rows of 128, so that each change reaches the reader and not only a decoder."""
    grey = Image.frombytes("L", (128, len(data) // 128 + 1), data + bytes(128))
    shot = finish(read_screenshot(pixels_of(grey)))
    return lambda: shot.source.grid.size == len(shot.source.clues) > max(shot.doubtful, default=0)


def replay(data):
    read = finish(read_recording(data))
    return lambda: (read.record.replay().status is Status.WON) == read.won and read.player.isprintable()


def mbf(data):
    layout = read_mbf(data)
    return lambda: read_file(write_mbf(layout)) == layout


def save(data):
    saved = saved_from_data(unwrap(f"{keys.GAME}saved", data.decode(errors="replace")))
    game = saved.record.replay()

    def is_kept_and_plays_on():
        tab = Tab()
        tab.storage.write(f"{keys.GAME}saved", saved_to_data(saved))
        kept = tab.unfinished()[0]
        _play_on(tab.store)
        return kept == saved.record and len(game.history) == len(kept.moves)

    return is_kept_and_plays_on


def backup(data):
    store = MemoryStore(capacity=200_000)
    store.values, store.rows, store.revision = copy.deepcopy(_stored())
    tab = Tab(store)
    try:
        tab.restore(data)
    except BadInput:
        assert (store.values, store.rows, store.revision) == _stored(), "A restore that failed changed what is stored."
        raise

    def all_can_be_read():
        other = Tab()
        other.restore(tab.back_up())
        _play_on(store)
        return figures(other) == figures(tab)

    return all_can_be_read


def _play_on(store):
    """Start the game on what is stored, and dig in the game that it resumes and in a new one."""
    rig = Rig(store, slow=True)
    for begin in (rig.app.launcher.continue_game, rig.app.launcher.quick_start):
        begin()
        rig.session.play(Action.DIG, 0)


@cache
def _stored():
    store = seeds.used_device().store
    return store.values, store.rows, store.revision


class FuzzTarget(NamedTuple):
    read: Callable[[bytes], Callable[[], bool]]
    """Raises BadInput, or else gives a check of the value, which must not."""
    seeds: Callable[[], list[bytes]]

    def __call__(self, data):
        """Whether the data was accepted."""
        try:
            is_sound = self.read(data)
        except BadInput as refusal:
            message = english(refusal.message)
        else:
            assert is_sound()
            return True
        assert 0 < len(message) <= _LONGEST_MESSAGE, message
        return False


TARGETS = {
    "link": FuzzTarget(link, seeds.links),
    "text": FuzzTarget(text, seeds.texts),
    "puzzle": FuzzTarget(puzzle_bits, seeds.puzzle_bits),
    "run": FuzzTarget(run_bits, seeds.run_bits),
    "level": FuzzTarget(text, seeds.levels),
    "pack": FuzzTarget(text, seeds.packs),
    "draft": FuzzTarget(draft_bits, seeds.draft_bits),
    "mbf": FuzzTarget(mbf, seeds.mbf_files),
    "picture": FuzzTarget(picture, seeds.pictures),
    "replay": FuzzTarget(replay, seeds.replays),
    "save": FuzzTarget(save, seeds.saves),
    "backup": FuzzTarget(backup, seeds.backups),
}
