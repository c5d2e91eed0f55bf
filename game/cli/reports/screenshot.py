"""What a screenshot shows, and then all that can be proved there."""

import io
import textwrap
import warnings

from PIL import Image, ImageOps

from game.cli.progress import Progress
from game.cli.reports.position import position_report
from game.cli.reports.report import Report
from game.cli.words.catalogue import english
from game.engine.errors import BadInput
from game.engine.message import Message
from game.formats.interchange.text_boards import write_position
from game.formats.screenshots.pixels import Pixels, check_size
from game.formats.screenshots.reader import read_screenshot
from game.solver.analysis import Contradictory


def screenshot_report(data: bytes, mines: int | None, progress: Progress) -> Report:
    """To give the number of mines is to say that the field is whole."""
    shot = progress.run(read_screenshot(_decoded(data)), "Reading")
    read, cut_off = shot.position, shot.cut_off if mines is None else frozenset()
    count = shot.mines if mines is None else mines
    written = write_position(read.with_mines(count or 0))
    text = written if count is not None else written.partition("\n")[2]
    facts: dict[str, object] = {"position": text, "doubtful": sorted(shot.doubtful), "cut_off": sorted(cut_off)}
    notes = [english(Message("board-is-cut-off"))] if cut_off else []
    if mines is None and count is not None:
        notes.append(f"A field of this size usually has {count} mines. If this one has not, pass --mines.")
    if shot.doubtful:
        places = [read.grid.address(cell) for cell in sorted(shot.doubtful)]
        notes.append(f"Doubtful: {english(Message('analysis-cells', cells=places, more=0))}")
    try:
        position = read.silenced(cut_off).with_mines(count or 0)
        found, lines = position_report(position, count is not None, progress, shot.doubtful)
    except Contradictory as cause:
        # What was read is still of use, since it can be corrected and analysed as text.
        problem = english(cause.message)
        found = {"safe": [], "mines": [], "odds": None, "exact": False, "proof": [], "contradiction": problem}
        lines = [*text.splitlines(), "", problem]
    return facts | found, lines + [line for note in notes for line in ("", textwrap.fill(note, 100))]


def _decoded(data: bytes) -> Pixels:
    Image.MAX_IMAGE_PIXELS = None  # Our own limit is lower, and its message names the size.
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data)) as picture:
            check_size(*picture.size)
            upright = ImageOps.exif_transpose(picture).convert("RGBA")
    except BadInput:
        raise
    except (OSError, SyntaxError, ValueError):
        raise BadInput("picture-cannot-be-decoded") from None
    return Pixels(*upright.size, Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright).tobytes())
