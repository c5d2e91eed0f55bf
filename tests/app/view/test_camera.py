import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.app.view.camera import FINGER_CELL, Camera
from game.engine.presets import PRESETS
from tests.words import preset_title

BEGINNER, _, EXPERT = (preset.grid for preset in PRESETS[:3])
PHONE, LAPTOP = (380, 640), (1340, 480)


def on_screen(camera, cell):
    x, y = camera.on_screen(camera.grid.centre(cell))
    return camera.origin[0] + x * camera.cell, camera.origin[1] + y * camera.cell


def shows_all(camera):
    return all(length * camera.cell <= view for length, view in zip(camera.extent, camera.view, strict=True))


@pytest.mark.parametrize("preset", PRESETS, ids=preset_title)
def test_a_preset_opens_whole_on_a_laptop_and_finger_sized_on_a_phone(preset):
    assert shows_all(Camera(preset.grid, LAPTOP, finger=False))
    assert Camera(preset.grid, PHONE, finger=True).cell >= 32


def test_only_a_wide_field_turns_and_only_in_portrait():
    camera = Camera(EXPERT, PHONE, finger=True)
    assert (camera.turned, camera.on_screen((0, 0)), Camera(BEGINNER, PHONE, finger=True).turned) == (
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


def test_a_whole_field_stays_whole_when_a_card_takes_some_of_its_room():
    camera = Camera(BEGINNER, (312, 380), finger=True)
    camera.resize((312, 220), portrait=True)
    assert shows_all(camera)


@pytest.mark.parametrize(("view", "whole"), [(PHONE, True), ((300, 300), False)])
def test_the_end_of_a_game_shows_all_of_it_or_else_where_it_ended(view, whole):
    camera = Camera(EXPERT, view, finger=True)
    camera.show_ending(479)
    assert (shows_all(camera), camera.shows(479), camera.chosen) == (whole, True, False)


def test_a_finished_field_is_never_enlarged_by_losing_room():
    camera = Camera(BEGINNER, (312, 190), finger=True)
    camera.show_ending(0)
    whole = camera.cell
    camera.resize((312, 100), portrait=True)
    assert camera.cell < whole
    camera.resize((312, 190), portrait=True)
    assert shows_all(camera)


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
    assert (shows_all(camera), camera.margin, min(camera.origin) >= 0) == (True, (0, 0), True)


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
