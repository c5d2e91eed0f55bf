"""A picture before and after it is decoded. The browser does the decoding, or Pillow in the command."""

from typing import NamedTuple

from game.engine.errors import BadInput

MAX_PIXELS = 25_000_000


class Pixels(NamedTuple):
    width: int
    height: int
    rgba: bytes
    """Four bytes a pixel, row by row. The fourth is ignored."""


def check_size(width: int, height: int) -> None:
    """Call this before decoding, since a small file can hold a huge picture."""
    if width * height > MAX_PIXELS:
        raise BadInput("picture-too-large", width=width, height=height, most=MAX_PIXELS // 1_000_000)
