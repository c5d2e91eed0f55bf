import pytest

from game.app.view.label_places import lie_together, place_label, sign_at
from game.engine.grid import Grid
from game.engine.marks import MarkKind, mark
from game.engine.tilings.square import SQUARE

SIZE, FIELD = (1.4, 0.5), (6, 4)


def test_a_count_lies_across_its_group():
    assert place_label(SIZE, [(1.5, 1.5), (2.5, 1.5)], [], [], FIELD) == (2, 1.5)


def test_it_keeps_off_signs_and_other_groups_and_stays_on_the_field():
    x, y = place_label(SIZE, [(0.5, 1.5)], [sign_at((0.5, 1.5))], [(0.5, 0.5), (1.5, 1.5)], FIELD)
    assert (x, y - SIZE[1] / 2 > 1.8) == (SIZE[0] / 2, True)


@pytest.mark.parametrize(("cells", "together"), [([0, 1, 5], True), ([0, 2], False), ([0, 5], False)])
def test_cells_lie_together_only_if_they_share_sides(cells, together):
    assert lie_together(mark(MarkKind.GROUP, Grid(SQUARE, 4, 4), cells)) is together
