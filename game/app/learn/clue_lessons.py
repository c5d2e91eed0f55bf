"""The lessons on the clues that only puzzles have. The boards are drawn as `stage` takes them."""

from game.app.learn.stages import stage
from game.engine.clues import ClueKind, ClueSpot
from game.engine.message import Message
from game.engine.tilings.hexagon import HEX
from game.solver.techniques import Technique

_RIGHT, _DOWN_A_HEX_DIAGONAL, _DOWN_A_COLUMN = 0, 1, 2
_RUN, _WIDE = ClueSpot(0, ClueKind.NEAR, tells_run=True), ClueSpot(0, ClueKind.WIDE)


def _line(direction: int, tells_run: bool = False) -> ClueSpot:
    return ClueSpot(0, ClueKind.LINE, tells_run, direction)


def _regions(drawing: str) -> dict[str, ClueSpot]:
    """From a second drawing of the board, in which each region's cells bear its letter."""
    cells = drawing.replace(" ", "")
    return {
        letter: ClueSpot(
            0, ClueKind.REGION, region=frozenset(cell for cell, sign in enumerate(cells) if sign == letter)
        )
        for letter in sorted(set(cells) - {"."})
    }


CLUE_LESSONS = {
    Technique.LINES: (
        stage(
            "---b-- -#*?#* a~~!-! -*#?*#",
            lambda ask, a, b: Message("lesson-lines-1", ask=ask, a=a, b=b),
            Message("lesson-lines-1-moral"),
            clues={"a": _line(_RIGHT), "b": _line(_DOWN_A_COLUMN)},
        ),
        stage(
            "-*#*#* a??#*# -~~~b~",
            lambda ask, a, b: Message("lesson-lines-2", ask=ask, a=a, b=b),
            Message("lesson-lines-2-moral"),
            shaded=True,
            clues={"a": _line(_RIGHT)},
        ),
        stage(
            "-a--- ~*#*# ?b##* ~~~*# #*#!#",
            lambda ask, a, b: Message("lesson-lines-3", ask=ask, a=a, b=b),
            Message("lesson-lines-3-moral"),
            tiling=HEX,
            clues={"a": _line(_DOWN_A_HEX_DIAGONAL)},
        ),
    ),
    Technique.RUNS: (
        stage(
            "-#*#*# a**!## -*##*#",
            lambda ask, a: Message("lesson-runs-1", ask=ask, a=a),
            Message("lesson-runs-1-moral"),
            clues={"a": _line(_RIGHT, tells_run=True)},
        ),
        stage(
            "-#*#- #*?*- *Fa?# ##?*- -*##-",
            lambda ask, a: Message("lesson-runs-2", ask=ask, a=a),
            Message("lesson-runs-2-moral"),
            tiling=HEX,
            clues={"a": _RUN},
        ),
        stage(
            "#*##* #!?!# ~~a~~",
            lambda ask, a: Message("lesson-runs-3", ask=ask, a=a),
            Message("lesson-runs-3-moral"),
            clues={"a": _RUN},
        ),
    ),
    Technique.WIDE: (
        stage(
            "-~~?*# ~~~~#* ?~a~F* ~~~?*# -~~~#*",
            lambda ask, a: Message("lesson-wide-1", ask=ask, a=a),
            Message("lesson-wide-1-moral"),
            tiling=HEX,
            clues={"a": _WIDE},
        ),
        stage(
            "*#~~?* b~~~~# ~~a~?* #~~~~# *c~~?*",
            lambda ask, a, b, c: Message("lesson-wide-2", ask=ask, a=a, b=b, c=c),
            Message("lesson-wide-2-moral"),
            clues={"a": _WIDE},
        ),
        stage(
            "-~~?*# ~~~~#* ~aw~?* ~~~~*# -*b##*",
            lambda ask, a, b: Message("lesson-wide-3", ask=ask, a=a, b=b),
            Message("lesson-wide-3-moral"),
            tiling=HEX,
        ),
    ),
    Technique.REGIONS: (
        stage(
            "~!#*F? ~~*#~? !~#*?~ a----b",
            lambda ask, a, b: Message("lesson-regions-1", ask=ask, a=a, b=b),
            Message("lesson-regions-1-moral"),
            clues=_regions("aa..bb aa..bb aa..bb ......"),
        ),
        stage(
            "~~!#* *#~*# ~b~#* ~~#*# --a--",
            lambda ask, a, b: Message("lesson-regions-2", ask=ask, a=a, b=b),
            Message("lesson-regions-2-moral"),
            tiling=HEX,
            clues=_regions("aaa.. aaa.. ..... ..... ....."),
        ),
        stage(
            "#*?*# ##?#* ##?## a---b",
            lambda ask, a, b: Message("lesson-regions-3", ask=ask, a=a, b=b),
            Message("lesson-regions-3-moral"),
            clues=_regions("aa.bb aa.bb aa.bb ....."),
        ),
    ),
}
