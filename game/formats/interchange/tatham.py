"""Game IDs of Mines, from Simon Tatham's puzzles: “9x9:4,4,m…” is a size, the first dig, and a bit for each cell."""

import re
from hashlib import sha1

from game.engine.errors import BadInput, quoted
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.tilings.square import SQUARE

_GAME_ID = re.compile(
    r"""
    (?<![0-9a-z]) (?P<width>[0-9]{1,9}+) x (?P<height>[0-9]{1,9}+) (?:[a-z][0-9]{0,9}+){0,6}+
    (?:
        \# (?P<seed> (?<!x[0-9]\#)(?<!x[0-9]{2}\#) [0-9a-z] | [0-9]{6} )  # “9x9#2” is only a title.
      | : (?P<unlaid> r [0-9]++ ,)
      | : (?: (?P<x>[0-9]{1,9}+) ,\ ? (?P<y>[0-9]{1,9}+) ,\ ? | (?= [mu] [0-9a-f]++ (?![a-z]) ) )
          (?P<masking>[mu]?) (?P<digits>[0-9a-z]*+)
    )
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_MASK_BYTES = 20
"""The length of a SHA-1 digest."""


def find_game_id(text: str) -> re.Match[str] | None:
    """The first game ID in a text or an address that has been unescaped."""
    return _GAME_ID.search(text)


def read_game_id(found: re.Match[str]) -> Layout:
    if found["seed"]:
        raise BadInput("game-id-is-a-seed")
    if found["unlaid"]:
        raise BadInput("game-id-not-laid")
    grid = Grid(SQUARE, int(found["width"]), int(found["height"]))
    digits, needed = found["digits"], -(-grid.size // 4)
    if stray := re.search("[^0-9A-Fa-f]", digits):
        raise BadInput("game-id-not-hexadecimal", letter=quoted(stray[0]))
    if len(digits) != needed:
        raise BadInput("game-id-wrong-length", width=grid.width, height=grid.height, needed=needed, found=len(digits))
    bitmap = bytes.fromhex(digits + "0" * (needed % 2))
    if found["masking"].lower() == "m":
        bitmap = _unmasked(bitmap, grid.size)
    mines = frozenset(cell for cell in grid.cells if bitmap[cell // 8] & 0x80 >> cell % 8)
    return Layout(grid, mines, _start(found, grid))


def _start(found: re.Match[str], grid: Grid) -> int | None:
    if found["x"] is None:
        return None
    x, y = int(found["x"]), int(found["y"])
    if x >= grid.width or y >= grid.height:
        raise BadInput("game-id-start-outside", x=x, y=y, width=grid.width, height=grid.height)
    return y * grid.width + x


def _unmasked(bitmap: bytes, bits: int) -> bytes:
    """Mines masks the first half with a hash of the second (its spare bits clear), and then the other way round."""
    front, back = bitmap[: len(bitmap) // 2], bitmap[len(bitmap) // 2 :]
    back, spare = _masked(back, front), -bits % 8
    back = back[:-1] + bytes([back[-1] >> spare << spare])
    return _masked(front, back) + back


def _masked(half: bytes, seed: bytes) -> bytes:
    mask = b"".join(sha1(seed + b"%d" % block).digest() for block in range(-(-len(half) // _MASK_BYTES)))
    return bytes(byte ^ key for byte, key in zip(half, mask, strict=False))
