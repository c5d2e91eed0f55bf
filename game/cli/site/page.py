"""index.html: the screens, the first styles and the loader in one file, so that one request shows a working menu."""

import base64
import hashlib
import html
import json
import re

from game.cli.site.files import SiteFiles
from game.cli.site.languages import Languages, add_languages
from game.cli.site.node import Node
from game.cli.site.runtime import Runtime
from game.cli.site.sources import Sources
from game.cli.site.styles import add_fonts, style_sheets

_ASSET = re.compile(r'(?<=")(?:\./)?(assets/[\w./-]+\.\w+)(?=["#])')
_SLOT = re.compile(r"\{\{ (\w+) \}\}")
_START_TAG = re.compile(r"<[a-z][^<>]*>")
_QUOTED_WORD = re.compile(r'="([\w-]+)"(?=[\s>])')
_VERBATIM = re.compile(r"(<(?:pre|textarea|script)\b.*?</(?:pre|textarea|script)>)", re.DOTALL)


def integrity(contents: bytes) -> str:
    """The hash by which a Content-Security-Policy, or a fetch, recognises these contents."""
    return "sha256-" + base64.b64encode(hashlib.sha256(contents).digest()).decode()


def link_assets(text: str, files: SiteFiles, sources: Sources) -> str:
    """Add each quoted assets/... path in the text to the site, and point the text at the copy."""
    return _ASSET.sub(lambda path: files.add_asset(sources.root / path[1]), text)


def page(files: SiteFiles, sources: Sources, node: Node, runtime: Runtime, address: str) -> str:
    """Fill each {{ slot }} of index.html."""
    fonts = add_fonts(files, node)
    first_styles, later_styles = style_sheets(files, sources, node)
    styles = fonts.faces + first_styles
    languages = add_languages(files, sources)
    loader = _loader(files, sources, node, runtime, languages, files.add("later.css", later_styles.encode()))
    screens = "".join(path.read_text(encoding="utf-8") for path in sorted(sources.root.glob("assets/screens/*.html")))
    slots = {
        "address": html.escape(address),
        "fonts": "".join(f'<link rel="preload" href="{path}" as="font" crossorigin>' for path in fonts.preloaded),
        "styles": f"<style>{styles}</style>",
        "styles_hash": integrity(styles.encode()),
        "loader": f"<script>{loader}</script>",
        "loader_hash": integrity(loader.encode()),
        "screens": unquoted(link_assets(compact(screens), files, sources).replace("{{ languages }}", languages.picker)),
        "config": html.escape(json.dumps(runtime.config)),
        "plugins": json.dumps({"plugins": runtime.config["plugins"]}),
    }
    template = link_assets(compact(sources.text("index.html")), files, sources)
    return _SLOT.sub(lambda slot: slots[slot[1]], template)


def compact(markup: str) -> str:
    """Drop comments and indentation, except where white space counts."""
    pieces = _VERBATIM.split(re.sub(r"<!--.*?-->", "", markup, flags=re.DOTALL))
    pieces[::2] = [re.sub(r"[ \t]*\n[ \t\n]*", "\n", piece) for piece in pieces[::2]]
    return "".join(pieces)


def unquoted(markup: str) -> str:
    """An attribute whose value is one word needs no quotation marks."""
    return _START_TAG.sub(lambda tag: _QUOTED_WORD.sub(r"=\1", tag[0]), markup)


def _add_module(files: SiteFiles, sources: Sources, node: Node, name: str) -> str:
    """A part of the loader that the menu does not need, as a file of its own."""
    entry = str(sources.root / "assets/loader" / name)
    script = node.minify(entryPoints=[entry], nodePaths=[str(node.packages)], format="esm", target="es2018")
    return files.add(f"assets/{name}", script.encode())


def _loader(files: SiteFiles, sources: Sources, node: Node, runtime: Runtime, languages: Languages, styles: str) -> str:
    """Built for older browsers than the game supports, so that it can tell them so."""
    offline, decoder = (_add_module(files, sources, node, name) for name in ("offline.js", "xz.js"))
    listing = {
        "entry": runtime.entry,
        "modules": {path: len(files[path]) for path in (*runtime.modules, offline, decoder)},
        "data": {path: len(files[path]) for path in runtime.data},
        "decoder": decoder,
        "styles": styles,
    }
    return node.minify(
        entryPoints=[str(sources.root / "assets/loader.js")],
        define={
            "RUNTIME": json.dumps(listing),
            "LANGUAGES": json.dumps(languages.listing),
            "OFFLINE": json.dumps(offline),
        },
        charset="utf8",
        target="es2018",
        supported={"dynamic-import": True},
    )
