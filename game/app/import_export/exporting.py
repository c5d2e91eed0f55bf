"""Fields on their way in, as files and pastes, and on their way out, as links and files."""

from dataclasses import replace
from typing import NamedTuple

from game.app.view.readout import duration
from game.engine.errors import BadInput
from game.engine.layout import Layout
from game.engine.position import Position
from game.engine.presets import field_title
from game.engine.record import Record
from game.engine.rules import Rules, usual_rules
from game.engine.setup import Setup
from game.engine.tilings.square import SQUARE
from game.formats.interchange import files
from game.formats.interchange.links import Link, read_link, write_link
from game.formats.interchange.mbf import write_mbf
from game.formats.interchange.text_boards import write_layout, write_position
from game.formats.stored import backups


class Message(NamedTuple):
    text: str
    url: str


class File(NamedTuple):
    name: str
    contents: bytes


def check_size(size: int, backup: bool = False) -> None:
    """So that a file that is too large is never read."""
    most = backups.MAX_BYTES if backup else files.MAX_BYTES
    if size > most:
        raise BadInput(
            f"The file is larger than {most // 1_000_000} MB, which no {'backup' if backup else 'field'} is."
        )


def read_field(data: bytes, rules: Rules | None = None) -> Link | Position:
    """A field to play or a position to analyse. Without `rules`, a layout gets those that its grid is usual for."""
    check_size(len(data))
    if fragment := _fragment_in(data):
        return read_link(fragment)
    field = files.read_file(data)
    if isinstance(field, Position):
        return field
    return Link(Setup(rules or usual_rules(field.grid.tiling), field.grid, len(field.mines)), _with_start(field))


def own_time(record: Record, won: bool) -> int | None:
    """The time that a finished game can set for others to beat."""
    return record.moves[-1].at if won and not record.assisted and record.moves else None


def challenge(record: Record, site: str, time_to_beat: int | None) -> Message:
    setup = record.setup
    field = f"{setup.rules.title}, {field_title(setup.grid, setup.mines)}"
    dare = "Can you clear this" if time_to_beat is None else f"Can you beat {duration(time_to_beat)} on this"
    return Message(f"{dare} Fairsweep field? {field}", site + write_link(Link(setup, record.layout, time_to_beat)))


def files_of(layout: Layout, position: Position | None) -> dict[str, File]:
    """By format, each file that can hold this field."""
    grid = layout.grid
    stem = f"fairsweep-{grid.tiling.name}-{grid.width}x{grid.height}x{len(layout.mines)}"
    found = {"layout": File(f"{stem}.txt", write_layout(layout).encode())}
    if grid.tiling is SQUARE:
        found["mbf"] = File(f"{stem}.mbf", write_mbf(layout))
    if position:
        found["position"] = File(f"{stem}.mine", write_position(position).encode())
    return found


def _with_start(layout: Layout) -> Layout:
    """MBF cannot name a start, and without one the first dig would be a guess."""
    return replace(layout, start=layout.best_start) if layout.start is None else layout


def _fragment_in(data: bytes) -> str:
    """A link may come with the words of a message around it."""
    link = next((word for word in data.split() if b"rules=" in word and b"size=" in word), b"")
    return link.rpartition(b"#")[2].rstrip(b".,;!?)>\"'").decode(errors="replace")
