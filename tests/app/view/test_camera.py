import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.app.view.camera import FINGER_CELL, Camera
from game.engine.grid import Grid
from game.engine.presets import PRESETS
from tests.words import preset_title

BEGINNER, _, EXPERT = (preset.grid for preset in PRESETS[:3])
PHONE, LAPTOP = (380, 640), (1340, 480)


def on_screen(camera, cell):
    x, y = camera.orientation.on_screen(camera.grid.centre(cell))
    return camera.origin[0] + x * camera.cell, camera.origin[1] + y * camera.cell


def shows_all(camera):
    return all(length * camera.cell <= view for length, view in zip(camera.extent, camera.view, strict=True))


@pytest.mark.parametrize("preset", PRESETS, ids=preset_title)
def test_a_preset_opens_whole_on_a_laptop_and_finger_sized_on_a_phone(preset):
    assert shows_all(Camera(preset.grid, LAPTOP, finger=False))
    assert Camera(preset.grid, PHONE, finger=True).cell >= 32


def test_only_a_tablet_opens_a_small_field_with_larger_cells():
    small, tablet = Grid(EXPERT.tiling, 4, 4), (800, 1000)
    assert [Camera(small, *screen).cell for screen in ((PHONE, True), (tablet, False), (tablet, True))] == [72, 72, 96]


def test_only_a_wide_field_turns_and_only_in_portrait():
    camera = Camera(EXPERT, PHONE, finger=True)
    assert (camera.turned, camera.orientation.on_screen((0, 0)), Camera(BEGINNER, PHONE, finger=True).turned) == (
        True,
        (16, 0),
        False,
    )
    camera.resize((640, 380), portrait=False)
    assert not camera.turned


def test_turning_keeps_the_same_part_of_the_field_in_view():
    camera = Camera(EXPERT, (300, 400), finger=True)
    camera.look_at(8 * 30 + 20)
    camera.resize((400, 300), portrait=False)
    assert on_screen(camera, 8 * 30 + 20) == pytest.approx((200, 150))


def test_fit_shows_the_whole_field_and_then_goes_back():
    camera = Camera(EXPERT, PHONE, finger=True)
    camera.fit()
    camera.resize((380, 500), portrait=True)
    assert shows_all(camera)
    camera.fit()
    assert (camera.cell, camera.can_fit, Camera(BEGINNER, PHONE, finger=True).can_fit) == (FINGER_CELL, True, False)


def test_a_zoom_keeps_what_is_under_the_fingers_there_and_outlasts_a_resize():
    camera = Camera(EXPERT, PHONE, finger=True)
    camera.look_at(250)
    point = on_screen(camera, 251)
    camera.slide(point, point, 1.5)
    assert on_screen(camera, 251) == pytest.approx(point)
    camera.resize((380, 600), portrait=True)
    assert camera.cell == FINGER_CELL * 1.5


@given(st.sampled_from(EXPERT.cells), st.floats(0.1, 9), st.floats(-3000, 3000), st.floats(-3000, 3000))
def test_the_field_never_leaves_the_view_and_following_shows_the_cursor(cell, factor, right, down):
    camera = Camera(EXPERT, PHONE, finger=True)
    camera.slide((0, 0), (right, down), factor)
    for corner, length, view in zip(camera.origin, camera.extent, camera.view, strict=True):
        spare = view - length * camera.cell
        assert min(spare, spare / 2) <= corner <= max(0, spare / 2)
    camera.scroll_to(cell)
    assert all(camera.cell / 2 - 1e-6 <= at <= view for at, view in zip(on_screen(camera, cell), PHONE, strict=True))


def test_a_whole_field_stays_whole_in_a_smaller_window():
    camera = Camera(BEGINNER, (312, 380), finger=True)
    camera.resize((312, 220), portrait=True)
    assert shows_all(camera)


@given(st.sampled_from([BEGINNER, EXPERT]), st.integers(0, 80), st.integers(40, 200))
def test_a_card_never_changes_the_cells_and_the_view_moves_only_to_clear_it(grid, cell, height):
    camera = Camera(grid, (370, 390), finger=True)
    size, origin = camera.cell, camera.origin
    camera.cover(height)
    assert (camera.cell, camera.origin) == (size, origin)
    cells = [cell, *grid.neighbours[cell]]
    camera.bring_into_view(cells)
    assert all(size / 2 - 1e-6 <= on_screen(camera, near)[1] <= 390 - height - size / 2 + 1e-6 for near in cells)
    moved = camera.origin
    camera.bring_into_view(cells)
    camera.cover(0)
    camera.resize((370, 390), portrait=True)
    assert (camera.cell, camera.origin) == (size, pytest.approx(moved, abs=1))
    camera.settle()
    assert grid is EXPERT or camera.origin == origin


def test_a_finished_field_holds_still_while_the_tools_give_up_their_room():
    camera = Camera(BEGINNER, (370, 300), finger=True)
    before, camera.held = (camera.cell, camera.origin), True
    camera.resize((370, 360), portrait=True)
    assert (camera.cell, camera.origin) == before


@pytest.mark.parametrize(("view", "whole"), [(PHONE, True), ((300, 300), False)])
def test_a_win_shows_all_of_a_large_field_if_it_can_still_be_read(view, whole):
    camera = Camera(EXPERT, view, finger=True)
    camera.cover(100)
    camera.show_win()
    assert (camera.is_whole, all(map(camera.shows, EXPERT.cells)), camera.chosen) == (whole, whole, False)
    camera.held = True
    assert camera.can_fit is not whole


@pytest.mark.parametrize("cell", [0, 29, 450, 479])
def test_a_finger_can_pull_any_corner_to_the_middle_where_it_stays(cell):
    camera, middle = Camera(EXPERT, PHONE, finger=True), (190, 320)
    camera.slide(on_screen(camera, cell), middle, pulled=True)
    camera.end_zoom()
    camera.resize(PHONE, portrait=True)
    camera.scroll_to(cell)
    assert on_screen(camera, cell) == pytest.approx(middle)
    camera.slide((0, 0), (9000, 9000), pulled=True)
    assert camera.origin == middle
    camera.fit()
    camera.slide((0, 0), (100, 100), pulled=True)
    assert (shows_all(camera), camera.pans, min(camera.origin) >= 0) == (True, False, True)


def test_a_loss_just_above_the_result_shows_the_numbers_below_the_mine_too():
    camera = Camera(EXPERT, PHONE, finger=True)
    camera.cover(250)
    shown = [cell for cell in EXPERT.cells if camera.shows(cell)]
    mine = max(
        (cell for cell in shown if on_screen(camera, cell)[1] < PHONE[1] - 250 - camera.cell / 2), key=EXPERT.place
    )
    camera.show_loss([mine])
    assert all(map(camera.shows, EXPERT.neighbours[mine]))


def test_a_loss_in_a_corner_that_was_pulled_to_the_middle_fills_the_view_with_the_field():
    camera = Camera(EXPERT, PHONE, finger=True)
    camera.slide(on_screen(camera, 0), (190, 320), pulled=True)
    camera.cover(250)
    camera.show_loss([0])
    assert camera.shows(0)
    assert max(camera.origin) <= 0


@pytest.mark.parametrize("size", [16, 40, 64])
@pytest.mark.parametrize("grid", [BEGINNER, EXPERT])
def test_a_chosen_cell_size_holds_on_any_field_and_fit_returns_to_it(grid, size):
    camera = Camera(grid, PHONE, finger=True, usual_cell=size)
    camera.resize((380, 400), portrait=True)
    assert camera.cell == size
    camera.fit()
    assert shows_all(camera)
    camera.fit()
    assert camera.cell == size
