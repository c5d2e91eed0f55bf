"""Make It Fair: turn a picture into a puzzle of a chosen grade, without moving a mine."""

from collections.abc import Collection
from contextlib import suppress
from random import Random

from game.engine.clues import LONGEST_SIDE, ClueKind, Extra
from game.engine.errors import BadInput
from game.engine.grades import STANDARDS, Grade
from game.engine.layout import Layout
from game.engine.work import Work
from game.generator.picture_drafter import PictureDrafter
from game.generator.picture_search import PictureSearch, Wish
from game.solver.budget import Budget, OutOfSteps

STEPS = 10_000_000


def make_fair(
    picture: Layout, grade: Grade, extras: Collection[Extra], rng: Random, needs_all: bool = False
) -> Work[Layout | None]:
    """None if none was found within the budget. The same seed gives the same puzzle on every machine.

    It looks for a puzzle that needs each of the `extras`. Unless `needs_all`, it then settles for one that needs fewer.
    """
    kinds = tuple(extra for extra in Extra if extra in extras)
    drafter = PictureDrafter(bare_picture(picture, kinds), kinds, rng)
    tries = [(kinds, 0.0, 1.0)] if needs_all or not kinds else [(kinds, 0.0, 0.3), ((), 0.3, 1.0)]
    for needed, start, end in tries:
        budget = Budget(int(STEPS * (end - start)), start, end)
        with suppress(OutOfSteps):
            return (yield from PictureSearch(drafter, Wish(STANDARDS[grade], grade, needed), rng, budget).run())
    return None


def bare_picture(picture: Layout, extras: Collection[Extra]) -> Layout:
    """Only its shape, mines and words, and its regions if they are allowed. It gains a margin if clues need one."""
    grid, drawn = picture.grid, picture.grid.without_margin
    if max(drawn.width, drawn.height) > LONGEST_SIDE:
        raise BadInput("picture-size-refused", most=LONGEST_SIDE, width=drawn.width, height=drawn.height)
    wider = grid.with_margin if Extra.LINE in extras or Extra.REGION in extras else grid

    def moved(cell: int) -> int:
        return cell if wider is grid else wider.from_public_number(cell)

    regions = tuple(
        spot._replace(place=moved(spot.place), region=frozenset(map(moved, spot.region)))
        for spot in picture.spots
        if spot.kind is ClueKind.REGION and Extra.REGION in extras
    )
    holes = wider.margin_places.union(map(moved, picture.holes))
    return Layout(wider, frozenset(map(moved, picture.mines)), holes=holes, spots=regions, about=picture.about)
