"""What a tile shows, as its attributes."""

from collections.abc import Iterable
from functools import cache

from game.app.picture import Picture
from game.engine.moves import Look

_STATES = {
    Look.COVERED: "covered",
    Look.OPEN: "open",
    Look.EXPOSED: "open",
    Look.FLAG: "flag",
    Look.DEFUSED: "flag",
    Look.MISS: "wrong",
    Look.WRONG_FLAG: "wrong",
    Look.MINE: "mine",
    Look.EXPLODED: "exploded",
}


class Face:
    """Tiles that look and read the same share one face, so a change is found by identity alone."""

    def __init__(self, **attributes: str) -> None:
        self.attributes = {f"data-{name}": value for name, value in attributes.items()}
        self.markup = "".join(f' {name}="{value}"' for name, value in self.attributes.items())


_START = Face(state="covered", start="")
_PLAIN = {look: Face(state=state) for look, state in _STATES.items()}


def faces(picture: Picture, cells: Iterable[int]) -> list[Face]:
    looks, clue, flags, start = picture.looks, picture.clue, picture.flags_around, picture.start
    is_open, exposed, covered, plain = Look.OPEN, Look.EXPOSED, Look.COVERED, _PLAIN[Look.COVERED]
    return [
        _number(clue(cell), flags[cell], look is exposed)
        if (look := looks[cell]) is is_open or look is exposed
        else ((_START if cell == start else plain) if look is covered else _PLAIN[look])
        for cell in cells
    ]


@cache
def changes(old: Face, new: Face) -> tuple[list[str], list[tuple[str, str]]]:
    """The attributes to remove, and those to set."""
    gone = [name for name in old.attributes if name not in new.attributes]
    return gone, [(name, value) for name, value in new.attributes.items() if old.attributes.get(name) != value]


@cache
def _number(clue: int, flags: int, faint: bool) -> Face:
    more = {"faint": ""} if faint else {}
    if clue and flags >= clue and not faint:
        more["flags"] = "met" if flags == clue else "over"
    return Face(state="open", clue=str(clue), **more)
