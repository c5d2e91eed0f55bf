"""The player's language: where messages become words."""

import json
from functools import cache
from typing import Any
from zipimport import zipimporter

import js

from game.engine.message import Message
from game.text.formatter import Catalogue, Formatter


def translate(message: Message, turned: bool = False) -> str:
    """With `turned`, cells are named by the rows and columns of a board that is turned on screen."""
    return _formatter(turned).format(message)


@cache
def _formatter(turned: bool) -> Formatter:
    return Formatter(_catalogue(), lambda number: _plural_rules().select(number), turned)


@cache
def _catalogue() -> Catalogue:
    """The build puts it in the game's archive."""
    catalogue: Catalogue = json.loads(zipimporter("/game.zip").get_data("en.json"))
    return catalogue


@cache
def _plural_rules() -> Any:
    return js.Intl.PluralRules.new(js.document.documentElement.lang)
