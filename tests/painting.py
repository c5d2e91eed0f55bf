"""Screenshots for the reader's tests, painted in the manner of the usual skins."""

import io
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from game.engine.grid import Grid
from game.engine.tilings.square import SQUARE
from game.formats.screenshots.pixels import Pixels

TILE = 96
"""Tiles are painted at this size and then scaled."""


class Skin(NamedTuple):
    style: str
    covered: tuple[str, ...]
    opened: tuple[str, ...]
    """Two colours make a chequerboard."""
    light: str
    shade: str
    inks: str
    """Of the digits from 1 to 8, and then of a flag."""
    digit_size: int


_CLASSIC_INKS = "#00f #008000 #f00 #000080 #800000 #008080 #000 #808080 #f00"
_PALE_INKS = "#7cc7ff #66c266 #f78 #e8f #da2 #6cc #999 #d0d8e0 #f75050"
_FLAT_INKS = "#1976d2 #388e3c #d32f2f #7b1fa2 #ff8f00 #0097a7 #424242 #999 #f23607"
SKINS = {
    "classic": Skin("bevelled", ("#c0c0c0",), ("#c0c0c0",), "#fff", "#808080", _CLASSIC_INKS, 78),
    "dark": Skin("bevelled", ("#4c545c",), ("#384048",), "#707880", "#1e262e", _PALE_INKS, 78),
    "chequered": Skin("flat", ("#aad751", "#a2d149"), ("#e5c29f", "#d7b899"), "#4a752c", "#87af3a", _FLAT_INKS, 70),
    "rounded": Skin("rounded", ("#babdb6",), ("#dededc",), "#f6f5f4", "#f6f5f4", "#2e3436 " * 9, 56),
}


def game_rows(width, height, mines, seed=0):
    """A game about half played, as rows of the position format. Its numbers come from real mines."""
    random, grid = Random(seed), Grid(SQUARE, width, height)
    laid = set(random.sample(sorted(set(grid.cells) - {grid.middle, *grid.neighbours[grid.middle]}), mines))
    shown, waiting = {}, [grid.middle]
    while waiting or len(shown) < grid.size * 0.45:
        cell = waiting.pop() if waiting else random.choice(grid.neighbours[random.choice([*shown])])
        if cell not in shown and cell not in laid:
            shown[cell] = str(len(laid.intersection(grid.neighbours[cell])))
            waiting += grid.neighbours[cell] if shown[cell] == "0" else ()
    shown |= {cell: "F" for cell in sorted(laid)[::2] if shown.keys() & grid.neighbours[cell]}
    return ["".join(shown.get(cell, "H") for cell in grid.cells[at : at + width]) for at in grid.cells[::width]]


def paint_digit(pen, digit, ink, skin):
    font = ImageFont.load_default(skin.digit_size)
    pen.text((TILE / 2, TILE / 2), digit, ink, font, "mm", stroke_width=2, stroke_fill=ink)


def _tile(symbol, skin, parity, digit_painter):
    faces, inks, last = skin.opened if symbol.isdigit() else skin.covered, skin.inks.split(), TILE - 1
    face, tile = faces[parity % len(faces)], Image.new("RGB", (TILE, TILE), skin.shade)
    pen = ImageDraw.Draw(tile)
    if skin.style == "rounded":
        pen.rounded_rectangle((5, 5, last - 5, last - 5), 10, face)
    elif skin.style == "flat":
        pen.rectangle((0, 0, last, last), face)
    elif symbol.isdigit():
        pen.rectangle((6, 6, last, last), face)
    else:
        pen.polygon((0, 0, last, 0, 0, last), skin.light)
        pen.rectangle((12, 12, last - 12, last - 12), face)
    if symbol == "F" and skin.style == "bevelled":
        pen.polygon((54, 18, 54, 50, 24, 34), inks[8])
        pen.polygon((48, 48, 54, 48, 54, 60, 72, 68, 72, 78, 24, 78, 24, 68, 48, 60), "black")
    elif symbol == "F":
        pen.polygon((28, 18, 76, 36, 36, 54, 36, 72, 44, 80, 22, 80, 28, 72), inks[8])
    elif symbol not in "0H":
        digit_painter(pen, symbol, inks[int(symbol) - 1], skin)
    return tile


def painted(rows, skin="classic", cell=24, digit_painter=paint_digit):
    """The board in a plain frame. `cell` is in pixels, and need not be whole."""
    skin, size = SKINS[skin], 32 if cell <= 32 else TILE
    tiles = {
        (symbol, parity): _tile(symbol, skin, parity, digit_painter).reduce(TILE // size)
        for symbol in set("".join(rows))
        for parity in (0, 1)
    }
    board = Image.new("RGB", ((len(rows[0]) + 2) * size, (len(rows) + 2) * size), skin.light)
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            board.paste(tiles[symbol, (x + y) % 2], ((x + 1) * size, (y + 1) * size))
    return scaled(board, cell / size)


def scaled(picture, factor, how=Image.Resampling.BICUBIC):
    return picture.resize((round(picture.width * factor), round(picture.height * factor)), how)


def on_desktop(picture, size=(1920, 1080), seed=0):
    """Among windows that are full of text and ruled tables."""
    random, desktop = Random(seed), Image.new("RGB", size, "#3a6ea5")
    pen, font = ImageDraw.Draw(desktop), ImageFont.load_default(14)
    for _ in range(size[0] // 200):
        left, top, spacing = random.randrange(size[0] - 99), random.randrange(size[1] - 99), random.randrange(17, 30)
        paper, ink = random.choice([("#fff", "#222"), ("#202124", "#ddd")])
        pen.rectangle((left, top, left + 420, top + 12 * spacing), paper, "#888")
        for y in range(top, top + 12 * spacing, spacing):
            pen.text((left + 4, y + 2), f"Best time {random.random() * 99:.3f} on Expert, with 3BV 141", ink, font)
            for x in range(left, left + 420 * (spacing % 2), 70):
                pen.rectangle((x, y, x + 70, y + spacing), outline="#888")
    desktop.paste(picture, [random.randint(0, room - side) for room, side in zip(size, picture.size, strict=True)])
    return desktop


def encoded(picture, kind="PNG", **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def as_jpeg(picture, quality=70):
    return Image.open(io.BytesIO(encoded(picture.convert("RGB"), "JPEG", quality=quality)))


def pixels_of(picture):
    return Pixels(*picture.size, picture.convert("RGBA").tobytes())
