"""Links: a field in a URL's fragment. They carry layouts, not seeds, so they outlive changes to the generator."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple, TypeVar
from urllib.parse import quote, unquote, unquote_plus

from game.engine.errors import BadInput, quoted
from game.engine.grades import Grade
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.rules import PUZZLE_RULES, RULES, usual_rules
from game.engine.setup import Limit, Mistakes, Setup, fresh_grid, setup_for
from game.engine.source import Rival
from game.engine.tilings import TILINGS
from game.formats.interchange.about import tidy_name
from game.formats.interchange.packing import pack_cells, pack_mines, read_size, unpack_cells
from game.formats.interchange.puzzle_codes import read_code, write_code

T = TypeVar("T")

_CHALLENGE_KEYS = ("beat", "run", "lost")
_KEYS = (
    "rules",
    "grid",
    "size",
    "mines",
    "layout",
    "start",
    "limit",
    "double",
    "logic",
    "open",
    "silent",
    "mistakes",
    "obvious",
    *_CHALLENGE_KEYS,
)
_PUZZLE_KEYS = ("puzzle", "mistakes", *_CHALLENGE_KEYS)
"""Those of an extended layout's link. It has no “rules”, or earlier releases would open it as some other field."""
_PUZZLE_VERSION = 1
_CELL_KEYS = ("layout", "open", "silent")
_GRADES = {grade.value: grade for grade in Grade}
_MISTAKES = {way.value: way for way in Mistakes}
_LIMITS = {limit.value: limit for limit in (Limit.TIME, Limit.MOVES)}
_PAIR = re.compile(r"(?:^|[#&?])\s*([a-z]+)=([<(\[][^#&\s]*|(?:(?![#&?|<>()\[\]])[!-~×])*)", re.IGNORECASE)
"""A value ends at a space, a bracket, a query or a sign that no link holds. One in brackets is kept, to be quoted."""
_NAME = re.compile(r"(?:&(?:amp;)*|(?<=#)|%26)name=((?:(?!%26[a-z]+=)[^&#?\s\"])*)", re.IGNORECASE)
_ESCAPED_AMPERSAND = re.compile("&(?:amp;|#0*38;|#x0*26;)+", re.IGNORECASE)
_UNSEEN = re.compile(r"[\\\xad\u200b-\u200f\u2060\ufeff]")
"""Chat programs put a backslash before an underscore, and invisible marks where a long line may break."""
_PUNCTUATION = ".,;:!/*~`'\"}"
_MOST_ESCAPES = 3


class Link(NamedTuple):
    setup: Setup
    layout: Layout | None = None
    time_to_beat: int | None = None
    """In milliseconds."""
    rival: Rival | None = None
    """Whoever sent it. Their run has not been checked."""


def write_link(link: Link) -> str:
    """The fragment, with its “#”."""
    keys = _puzzle_keys(link, link.layout) if link.layout and link.layout.is_extended else _field_keys(link)
    if rival := link.rival:  # The run comes last, so that a link that is cut short loses nothing else.
        keys |= {"name": quote(rival.name, safe="") or None, "lost" if rival.lost else "run": rival.run or None}
    return "#" + "&".join(f"{key}={value}" for key, value in keys.items() if value is not None)


def read_link(fragment: str) -> Link:
    """The field that a fragment describes, with or without its “#”.

    Unknown keys, letter case, and what a chat program escapes or adds make no difference.
    """
    fragment, name = _take_name(fragment)
    keys = split_keys(fragment, _KEYS)
    if "rules" not in keys and "puzzle" in (puzzle_keys := split_keys(fragment, _PUZZLE_KEYS)):
        keys, layout = puzzle_keys, read_code(without_version(puzzle_keys["puzzle"], _PUZZLE_VERSION))
        link = Link(setup_for(layout, usual_rules(layout.grid.tiling)), layout)
    else:
        link = _field(keys)
    mistakes = _choice(keys, "mistakes", _MISTAKES) if "mistakes" in keys else link.setup.mistakes
    time_to_beat = _number(keys, "beat") if link.layout and "beat" in keys else None
    run = keys.get("run") or keys.get("lost", "")
    rival = Rival(name, run, lost=bool(run and not keys.get("run"))) if link.layout and (name or run) else None
    return Link(replace(link.setup, mistakes=mistakes), link.layout, time_to_beat, rival)


def find_link(text: str) -> str | None:
    """The first link among the words of a message, for `read_link`. A line may have been broken at an “&”."""
    text, name = _take_name(text)
    words = re.sub(r"\s*&\s*(?=[A-Za-z]+=)", "&", " ".join(unescaped(text).split())).split()
    link = next((word for word in words if _is_link(word.lower())), None)
    return f"{link}&name={quote(name, safe='')}" if link and name else link


def _take_name(link: str) -> tuple[str, str]:
    """The link without its name, and the name. That may hold any sign, so it is not unescaped with the rest."""
    escaped = link
    for _ in range(_MOST_ESCAPES):
        if found := _NAME.search(escaped):
            return _NAME.sub("", escaped), tidy_name(unquote_plus(_UNSEEN.sub("", found[1])))
        escaped = unquote(escaped)
    return link, ""


def _puzzle_keys(link: Link, layout: Layout) -> dict[str, object]:
    return {
        "puzzle": f"{_PUZZLE_VERSION}.{write_code(layout)}",
        "mistakes": None if link.setup.mistakes is Mistakes.STRICT else link.setup.mistakes,
        "beat": link.time_to_beat,
    }


def _field_keys(link: Link) -> dict[str, object]:
    setup, layout = link.setup, link.layout
    rules = usual_rules(setup.grid.tiling) if setup.rules is PUZZLE_RULES else setup.rules
    usual_mistakes = setup_for(layout, rules).mistakes if layout else Mistakes.FATAL
    return {
        "rules": rules.name,
        "grid": setup.grid.tiling.name,
        "size": f"{setup.grid.width}x{setup.grid.height}",
        "mines": None if layout else setup.mines,
        "layout": pack_mines(layout) if layout else None,
        "start": layout.start if layout else None,
        "open": pack_cells(layout.given, setup.grid) if layout and layout.given else None,
        "silent": pack_cells(layout.silent, setup.grid) if layout and layout.silent else None,
        "logic": None if layout else setup.logic,
        "mistakes": None if setup.mistakes is usual_mistakes else setup.mistakes,
        "limit": None if setup.limit is Limit.FREE else setup.limit,
        "double": 1 if setup.doubled else None,
        "obvious": 1 if setup.clears_obvious else None,
        "beat": link.time_to_beat,
    }


def _is_link(word: str) -> bool:
    return ("rules=" in word and "size=" in word) or bool(re.search(r"(?<![\w?/])puzzle=[0-9]+\.\w", word))


def without_version(value: str, latest: int) -> str:
    """What follows the first dot in the value of “puzzle” or “pack”."""
    version, _, code = value.partition(".")
    if not re.fullmatch("[1-9][0-9]{0,8}", version):
        raise BadInput("link-puzzle-garbled")
    if int(version) > latest:
        raise BadInput("link-too-new")
    return code


def _field(keys: Mapping[str, str]) -> Link:
    rules, tiling = _choice(keys, "rules", RULES), _choice(keys, "grid", TILINGS)
    width, height = read_size(_required(keys, "size"))
    limit = _choice(keys, "limit", _LIMITS) if "limit" in keys else Limit.FREE
    doubled, obvious = (key in keys and _choice(keys, key, {"0": False, "1": True}) for key in ("double", "obvious"))
    if ("mines" in keys) == ("layout" in keys):
        raise BadInput("link-needs-mines-or-layout")
    if "mines" in keys:
        if "open" in keys or "silent" in keys:
            raise BadInput("link-puzzle-needs-layout")
        mines, layout = _number(keys, "mines"), None
        logic = _choice(keys, "logic", _GRADES) if "logic" in keys else None
        setup = Setup(rules, fresh_grid(tiling, width, height, mines), mines, logic=logic)
    else:
        layout = _layout(keys, Grid(tiling, width, height))
        setup = setup_for(layout, rules)
    clears_obvious = obvious and setup.rules is not PUZZLE_RULES
    return Link(replace(setup, limit=limit, doubled=doubled, clears_obvious=clears_obvious), layout)


def _layout(keys: Mapping[str, str], grid: Grid) -> Layout:
    mines, start = unpack_cells(keys["layout"], grid), _number(keys, "start") if "start" in keys else None
    return Layout(grid, mines, start, _cells(keys, "open", grid), _cells(keys, "silent", grid))


def _cells(keys: Mapping[str, str], key: str, grid: Grid) -> frozenset[int]:
    try:
        return unpack_cells(keys[key], grid) if key in keys else frozenset()
    except BadInput as cause:
        raise BadInput("link-bad-cells", key=key, cause=cause.message) from None


def unescaped(text: str) -> str:
    """Each program that passes a link on may have escaped it once more."""
    for _ in range(_MOST_ESCAPES):
        text = _ESCAPED_AMPERSAND.sub("&", unquote(text))
    return _UNSEEN.sub("", text)


def split_keys(link: str, known: tuple[str, ...]) -> dict[str, str]:
    link = unescaped(link)
    keys: dict[str, str] = {}
    for key, value in _PAIR.findall(link[link.find("#") + 1 :]):
        key, value = key.lower(), value.rstrip(_PUNCTUATION if key.lower() in _CELL_KEYS else _PUNCTUATION + "_-")
        if key in known and keys.setdefault(key, value) != value:
            raise BadInput("link-key-twice", key=key)
    return keys


def _required(keys: Mapping[str, str], key: str) -> str:
    if key not in keys:
        raise BadInput("link-key-missing", key=key)
    return keys[key]


def _choice(keys: Mapping[str, str], key: str, choices: Mapping[str, T]) -> T:
    value = _required(keys, key)
    if value.lower() not in choices:
        raise BadInput("link-needs-choice", key=key, choices=list(choices), text=quoted(value))
    return choices[value.lower()]


def _number(keys: Mapping[str, str], key: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", keys[key]):
        raise BadInput("link-needs-number", key=key, text=quoted(keys[key]))
    return int(keys[key])
