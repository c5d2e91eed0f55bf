"""Each language's catalogue as a file of the site, and what the page must know of them all at its first paint."""

import html
import json
from typing import Any, NamedTuple

from game.cli.site.files import SiteFiles
from game.cli.site.sources import Sources
from game.cli.words.catalogue import ENGLISH, read_catalogues
from game.cli.words.page_phrases import PREFIX, Phrase, page_phrases
from game.text.formatter import Catalogue

FOLDER = "words/"
_FIRST_PAINT = ("index", "menu")


class Languages(NamedTuple):
    listing: dict[str, object]
    """For the loader. The menu's words come with the page, so that its first paint waits for nothing."""
    picker: str
    """The markup of a radio button for each language, labelled in that language."""


def add_languages(files: SiteFiles, sources: Sources) -> Languages:
    catalogues, phrases = read_catalogues(sources.package / "text"), page_phrases(sources.root)
    first, others = [phrase.key for phrase in phrases if phrase.place in _FIRST_PAINT], {}
    for tag, catalogue in catalogues.items():
        if tag != ENGLISH:
            page, path = _for_page(catalogue, phrases), files.add(f"{FOLDER}{tag}.json", as_file(catalogue, phrases))
            others[tag] = {"path": path, "first": [page.get(key, key) for key in first]}
    radios = (
        f'<label lang="{tag}" translate="no"><input type="radio" name="language" value="{tag}">'
        f"<span>{html.escape(_template(catalogue.get('language-name', [tag])))}</span></label>"
        for tag, catalogue in catalogues.items()
    )
    return Languages({"first": first, "others": others}, "".join(radios))


def as_file(catalogue: Catalogue, phrases: list[Phrase]) -> bytes:
    return _json({"page": _for_page(catalogue, phrases), "game": _for_python(catalogue)}).encode()


def english_for_python(sources: Sources) -> str:
    """The compiled English catalogue. It goes into the game's archive, since every language falls back on it."""
    return _json(_for_python(read_catalogues(sources.package / "text")[ENGLISH]))


def _for_page(catalogue: Catalogue, phrases: list[Phrase]) -> dict[str, str]:
    return {phrase.key: _template(catalogue[phrase.id]) for phrase in phrases if phrase.id in catalogue}


def _for_python(catalogue: Catalogue) -> Catalogue:
    return {name: pattern for name, pattern in catalogue.items() if not name.startswith(PREFIX)}


def _template(pattern: list[Any]) -> str:
    return "".join(part if isinstance(part, str) else f"{{{part[1]}}}" for part in pattern)


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
