"""The player's language: where messages become words."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any
from zipimport import zipimporter

import js

from game.engine.marks import Mark
from game.engine.message import Message
from game.text.formatter import Catalogue, Formatter


def translate(message: Message, sign: Callable[[Mark], str] | None = None) -> str:
    """`sign` gives what stands for a mark on screen. Without it a mark is named by its rows and columns."""
    return Formatter(_catalogue(), _plural_category, sign).format(message)


def _plural_category(number: float) -> str:
    category: str = _plural_rules().select(number)
    return category


@cache
def _catalogue() -> Catalogue:
    """The build puts it in the game's archive."""
    catalogue: Catalogue = json.loads(zipimporter("/game.zip").get_data("en.json"))
    return catalogue


@cache
def _plural_rules() -> Any:
    return js.Intl.PluralRules.new(js.document.documentElement.lang)
