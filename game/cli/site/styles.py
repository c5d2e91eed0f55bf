"""One minified style sheet: the font, the splash, everything that main.css imports, and the sprites."""

import re

from game.cli.site.files import SiteFiles
from game.cli.site.node import Node
from game.cli.site.sources import Sources
from game.cli.site.sprites import sprite_rules

FONT_FAMILY = "Atkinson Hyperlegible Next"
FONT_PACKAGE = "@fontsource/atkinson-hyperlegible-next"
FONT_WEIGHTS = (400, 700)

_FILE_TYPES = ("svg", "png", "webp", "woff2")
_FILE_URL = re.compile(rf"""url\(["']?([^"'():]+\.(?:{"|".join(_FILE_TYPES)}))["']?\)""")


def add_fonts(files: SiteFiles, node: Node) -> dict[int, str]:
    """Add the font, and return its path for each weight."""
    folder = node.packages / FONT_PACKAGE / "files"
    return {weight: files.add_asset(next(folder.glob(f"*-latin-{weight}-normal.woff2"))) for weight in FONT_WEIGHTS}


def style_sheet(files: SiteFiles, sources: Sources, node: Node, fonts: dict[int, str]) -> str:
    """The sheet, to stand in the page. Files that it refers to, relative to assets/styles, are added to the site."""
    folder = sources.root / "assets/styles"
    entry = '@import "./main.css"; @import "./splash.css";' + sprite_rules(folder.parent)
    sheet = node.minify(
        stdin={"contents": entry, "loader": "css", "resolveDir": str(folder)},
        external=[f"*.{kind}" for kind in _FILE_TYPES],
    )
    faces = "".join(
        f'@font-face{{font-family:"{FONT_FAMILY}";font-weight:{weight};font-display:swap;src:url({path})}}'
        for weight, path in fonts.items()
    )
    return faces + _FILE_URL.sub(lambda url: f"url({files.add_asset(folder / url[1])})", sheet)
