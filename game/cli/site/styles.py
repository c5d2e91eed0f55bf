"""Two minified style sheets: one in the page, with the font, the splash, main.css and the sprites, and later.css."""

import json
import re
from typing import NamedTuple

from game.cli.site.files import SiteFiles
from game.cli.site.node import Node
from game.cli.site.sources import Sources
from game.cli.site.sprites import sprite_rules

FONT_FAMILY = "Atkinson Hyperlegible Next"
FONT_PACKAGE = "@fontsource/atkinson-hyperlegible-next"
FONT_WEIGHTS = (400, 700)

_FILE_TYPES = ("svg", "png", "webp", "woff2")
_FILE_URL = re.compile(rf"""url\(["']?([^"'():]+\.(?:{"|".join(_FILE_TYPES)}))["']?\)""")
_COLOUR = re.compile(r"(?<=[{;])(--[\w-]+): ?#\w+;")


class Fonts(NamedTuple):
    faces: str
    """The @font-face rules."""
    preloaded: list[str]


def add_fonts(files: SiteFiles, node: Node) -> Fonts:
    """Every page needs the Latin letters. A browser fetches the others, such as Polish ones, if it meets any."""
    package, faces, preloaded = node.packages / FONT_PACKAGE, "", []
    for subset, letters in json.loads((package / "unicode.json").read_bytes()).items():
        for weight in FONT_WEIGHTS:
            path = files.add_asset(next(package.glob(f"files/*-{subset}-{weight}-normal.woff2")))
            face = f'font-family:"{FONT_FAMILY}";font-weight:{weight};font-display:swap;src:url({path})'
            faces += f"@font-face{{{face};unicode-range:{letters}}}"
            preloaded += [path] if subset == "latin" else []
    return Fonts(faces, preloaded)


def style_sheets(files: SiteFiles, sources: Sources, node: Node) -> tuple[str, str]:
    """The sheet that stands in the page, and the later one, which must stand beside it."""
    folder = sources.root / "assets/styles"

    def bundle(entry: str) -> str:
        """Files that it refers to, relative to assets/styles, are added to the site."""
        sheet = node.minify(
            stdin={"contents": entry, "loader": "css", "resolveDir": str(folder)},
            external=[f"*.{kind}" for kind in _FILE_TYPES],
        )
        return _FILE_URL.sub(lambda url: f"url({files.add_asset(folder / url[1])})", sheet)

    first = bundle('@import "./main.css"; @import "./splash.css";' + sprite_rules(folder.parent))
    later = bundle('@import "./later.css";')
    return without_unread_colours(first, later), later


def without_unread_colours(sheet: str, other: str = "") -> str:
    """Drop the colours that no rule reads. Many are used only in sprites, where the build has filled them in."""
    read = set(re.findall(r"var\((--[\w-]+)", sheet + other))
    return _COLOUR.sub(lambda colour: colour[0] if colour[1] in read else "", sheet)
