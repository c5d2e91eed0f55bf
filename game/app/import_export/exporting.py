"""A field as a challenge to send, or as files to save."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from game.app.race.rival_book import RivalBook
from game.app.records.earnings import earnings
from game.app.storage.library import Library
from game.app.view.figures import duration
from game.app.view.titles import authors_title, pack_title, setup_title
from game.engine.errors import BadInput
from game.engine.grid import Grid
from game.engine.layout import About, Layout
from game.engine.message import Message
from game.engine.position import Position
from game.engine.record import Record
from game.engine.rules import PUZZLE_RULES
from game.engine.setup import setup_for
from game.engine.source import Rival, SourceKind
from game.engine.tilings.square import SQUARE
from game.formats.interchange.hexcells_writer import write_level
from game.formats.interchange.links import Link, write_link
from game.formats.interchange.mbf import write_mbf
from game.formats.interchange.packs import Pack, write_pack
from game.formats.interchange.text_boards import can_write_layout, write_layout, write_position
from game.formats.recordings.evf_writer import write_evf
from game.formats.stored.endings import fingerprint
from game.formats.stored.keys import order_in

if TYPE_CHECKING:
    from game.formats.recordings.recording import Recording


class Share(NamedTuple):
    message: Message
    url: str


class File(NamedTuple):
    name: str
    contents: bytes


def own_time(record: Record) -> int | None:
    """The time that a finished game can set for others to beat."""
    return record.moves[-1].at if earnings(record, record.replay()).challenge else None


async def time_to_send(record: Record, rivals: RivalBook) -> int | None:
    """A puzzle of a collection sets one too, if the library shows that this was the first game on it."""
    first = await rivals.first_game(fingerprint(record)) if record.source.is_public else None
    if first and first.info.id == record.id:
        record = replace(record, source=record.source._replace(kind=SourceKind.SHARED))
    return own_time(record)


def challenge(record: Record, site: str, time_to_beat: int | None, sender: Rival | None = None) -> Share:
    """A link to this game's mines on the site at this address, and the words to send with it."""
    setup, time = record.setup, None if time_to_beat is None else duration(time_to_beat)
    message = Message("challenge", time=time, rules=setup.rules.name, field=setup_title(setup))
    return Share(message, site + write_link(Link(setup, record.layout, time_to_beat, sender)))


def puzzle_share(layout: Layout, site: str) -> Share:
    link = write_link(Link(setup_for(layout, PUZZLE_RULES), layout))
    return Share(Message("puzzle-invitation", title=authors_title(layout.about)), site + link)


def pack_share(pack: Pack, site: str) -> Share:
    return Share(Message("puzzle-invitation", title=pack_title(pack.about)), site + write_pack(pack))


def pack_file(pack: Pack, site: str) -> File:
    return File(f"{_title_stem(pack.about) or 'fairsweep'}-pack.txt", f"{pack_share(pack, site).url}\n".encode())


def why_no_level(layout: Layout) -> Message | None:
    """What the Hexcells format cannot hold of this puzzle, if anything."""
    try:
        write_level(layout)
    except BadInput as cause:
        return cause.message
    return None


def files_of(layout: Layout, position: Position | None, site: str = "") -> dict[str, File]:
    """By format, each file that can hold this field. A link is to the site at this address."""
    grid, stem = layout.grid, _title_stem(layout.about) or _stem(layout.grid, len(layout.mines))
    found = {"layout": File(f"{stem}.txt", write_layout(layout).encode())} if can_write_layout(layout) else {}
    if layout.is_puzzle and not why_no_level(layout):
        found["hexcells"] = File(f"{stem}.hexcells", write_level(layout).encode())
    if layout.is_extended:
        return found | {"link": File(f"{stem}-link.txt", f"{puzzle_share(layout, site).url}\n".encode())}
    if grid.tiling is SQUARE and not layout.is_puzzle:
        found["mbf"] = File(f"{stem}.mbf", write_mbf(layout))
    if position:
        found["position"] = File(f"{stem}.mine", write_position(position).encode())
    return found


async def replay_file(record: Record, origin: "Recording | None", library: Library) -> File:
    """As EVF. BadInput unless other programs could play the game."""
    endings = await library.endings_like(record) if record.id else []
    ended_at = max((order_in(ending.key) for ending in endings if ending.game == record.id), default=0)
    return File(
        f"{_stem(record.setup.grid, record.setup.mines)}-{record.elapsed}ms.evf", write_evf(record, origin, ended_at)
    )


def _stem(grid: Grid, mines: int) -> str:
    grid = grid.without_margin
    return f"fairsweep-{grid.tiling.name}-{grid.width}x{grid.height}x{mines}"


def _title_stem(about: About) -> str:
    """The words of a title, as any system takes them for a file's name."""
    return "-".join(re.findall(r"\w+", about.title.lower()))[:40]
