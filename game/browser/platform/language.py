"""The player's language: where messages become words. The loader picks the language, and fetches its catalogue."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any
from zipimport import zipimporter

import js

from game.app.signal import Signal
from game.browser.platform.intl import IntlLocale
from game.engine.marks import Mark
from game.engine.message import Message
from game.text.formatter import Catalogue, Formatter

loader: Any = js.fairsweepLanguage
language_changed: Signal[[]] = Signal()


def translate(message: Message, sign: Callable[[Mark], str] | None = None) -> str:
    """`sign` gives what stands for a mark on screen. Without it a mark is named by its rows and columns."""
    return Formatter(_catalogue(), locale(), sign).format(message)


@cache
def locale() -> IntlLocale:
    return IntlLocale(loader.tag, loader.region)


def take_up_language() -> None:
    """The loader has changed it."""
    locale.cache_clear()
    _catalogue.cache_clear()
    language_changed.emit()


@cache
def _catalogue() -> Catalogue:
    """A message that the language lacks is said in English, which the build puts in the game's archive."""
    catalogue: dict[str, Any] = json.loads(zipimporter("/game.zip").get_data("en.json"))
    return catalogue | json.loads(loader.text)["game"] if loader.text else catalogue
