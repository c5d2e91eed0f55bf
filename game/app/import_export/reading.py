"""What a file or a paste holds, read and ready to open."""

from dataclasses import replace
from typing import NamedTuple

from game.app.view.figures import duration
from game.app.view.titles import field_figures, pack_title, recording_title, setup_title
from game.engine.errors import BadInput
from game.engine.layout import Layout
from game.engine.message import Message
from game.engine.position import Position
from game.engine.rules import Rules, usual_rules
from game.engine.setup import setup_for
from game.engine.work import Work
from game.formats.interchange import files
from game.formats.interchange.files import BackupFile, PictureFile, ReplayFile, SeveralLevels
from game.formats.interchange.links import Link
from game.formats.interchange.packs import Pack
from game.formats.interchange.uncounted import UncountedPosition
from game.formats.recordings import signatures
from game.formats.recordings.recording import Recording, read_recording
from game.generator.fairness import fair_start

Content = Link | Position | UncountedPosition | Recording | BackupFile | PictureFile | SeveralLevels | Pack

MOST_BYTES_READ = max(files.MAX_BYTES, signatures.MAX_BYTES) + 1
"""A file with this many is too large, unless it is a backup. That is known by its beginning, and read in pieces."""
_LONG_REPLAY_BYTES = 250_000
"""About a quarter of an hour of play."""


class ContentSummary(NamedTuple):
    facts: Message
    action: Message
    """What the button that opens it says."""


def read_content(data: bytes, rules: Rules | None = None) -> Work[Content]:
    """Without `rules`, a layout gets those that its grid is usual for."""
    content = files.read_file(data)
    if isinstance(content, Layout):
        content = yield from _with_start(content)
    return (yield from _ready(content, rules))


def _ready(content: files.FileContent, rules: Rules | None) -> Work[Content]:
    if isinstance(content, ReplayFile):
        return (yield from read_recording(content.data))
    if isinstance(content, Layout):
        return Link(setup_for(content, rules or usual_rules(content.grid.tiling)), content)
    return content


def content_or_cause(data: bytes, rules: Rules | None) -> Work[Content | Message]:
    """For work that runs in slices, where nobody is there to catch an error."""
    try:
        return (yield from read_content(data, rules))
    except BadInput as cause:
        return cause.message


def summary_or_cause(data: bytes, rules: Rules | None) -> Work[ContentSummary | Message]:
    """For a list of files, which keeps nothing else of them. What takes long is left until one is opened."""
    try:
        content = files.read_file(data)
        is_long = isinstance(content, ReplayFile) and _LONG_REPLAY_BYTES < len(data) <= signatures.MAX_BYTES
        if is_long and (name := signatures.format_of(data)) not in signatures.UNSUPPORTED:
            return ContentSummary(Message("a-long-replay", format=name), Message("open-action", kind="replay"))
        return summarise((yield from _ready(content, rules)))
    except BadInput as cause:
        return cause.message


def summarise(content: Content) -> ContentSummary:
    if isinstance(content, BackupFile):
        return ContentSummary(Message("a-backup"), Message("open-action", kind="backup"))
    if isinstance(content, PictureFile):
        return ContentSummary(Message("a-screenshot"), Message("open-action", kind="position"))
    if isinstance(content, SeveralLevels):
        return ContentSummary(Message("several-levels", count=len(content.levels)), Message("list-levels"))
    if isinstance(content, Pack):
        facts = [pack_title(content.about), Message("puzzle-count", count=len(content.codes))]
        return ContentSummary(Message("facts", facts=facts), Message("open-action", kind="field"))
    if isinstance(content, Link):
        return ContentSummary(_field_facts(content), Message("open-action", kind="field"))
    if isinstance(content, Position | UncountedPosition):
        figures = field_figures(content.grid, content.mines if isinstance(content, Position) else None)
        return ContentSummary(figures, Message("open-action", kind="position"))
    result = Message("recording-result", won=content.won, time=duration(content.time_ms))
    title = recording_title(content.record.setup, content.format, content.player)
    return ContentSummary(Message("facts", facts=[result, title]), Message("open-action", kind="replay"))


def _field_facts(link: Link) -> Message:
    """The figures of a level's grid would say little, since much of it is holes."""
    if link.layout is None or not link.layout.about.title:
        return setup_title(link.setup)
    layout, about = link.layout, link.layout.about
    cells = layout.grid.size - len(layout.holes)
    figures = Message("level-figures", cells=cells, mines=len(layout.mines))
    return Message("facts", facts=[about.title, *filter(None, [about.author]), figures])


def _with_start(layout: Layout) -> Work[Layout]:
    """MBF cannot name a start, and without one the first dig would be a guess."""
    if layout.has_way_in:
        return layout
    start = yield from fair_start(layout)
    return replace(layout, start=layout.best_start if start is None else start)
