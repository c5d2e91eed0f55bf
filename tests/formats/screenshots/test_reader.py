from math import sqrt

import pytest
from PIL import Image, ImageDraw

from game.engine.errors import BadInput
from game.engine.work import finish
from game.formats.interchange.text_boards import write_position
from game.formats.screenshots.reader import read_screenshot
from tests.painting import SKINS, as_jpeg, game_rows, on_desktop, paint_digit, painted, pixels_of

BEGINNER = game_rows(9, 9, 10, seed=2)
EVERY_DIGIT = ["FHFHFHF53H", "H8F7H7HH4H", "HFH4F4H5FH", "2322122H32", "0000001110"]


def read(picture):
    return finish(read_screenshot(pixels_of(picture)))


def rows_of(shot):
    return write_position(shot.position.with_mines(0)).split()[1:]


def cause(picture):
    with pytest.raises(BadInput) as refusal:
        read(picture)
    return refusal.value.message.id


def misread(shot, rows):
    return {
        cell for cell, (one, other) in enumerate(zip(*map("".join, (rows_of(shot), rows)), strict=True)) if one != other
    }


@pytest.mark.parametrize("skin", SKINS)
@pytest.mark.parametrize(("cell", "quality"), [(16, None), (21.3, 80), (47.5, 60)])
def test_each_skin_is_read_at_any_scale_and_as_jpeg(skin, cell, quality):
    picture = painted(BEGINNER, skin, cell)
    shot = read(as_jpeg(picture, quality) if quality else picture)
    assert (rows_of(shot), shot.mines, shot.cut_off) == (BEGINNER, 10, set())
    assert len(shot.doubtful) <= (2 if quality else 0)
    assert shot.box == pytest.approx((cell, cell, 9 * cell, 9 * cell), abs=cell / 6)


@pytest.mark.parametrize("skin", SKINS)
def test_every_digit_is_read(skin):
    assert rows_of(read(painted(EVERY_DIGIT, skin, 30))) == EVERY_DIGIT


def test_expert_is_found_among_windows_in_short_steps():
    rows = game_rows(30, 16, 99)
    pixels = pixels_of(as_jpeg(on_desktop(painted(rows))))
    shot = finish(read_screenshot(pixels))
    assert (rows_of(shot), shot.mines, shot.doubtful) == (rows, 99, set())
    assert len(list(read_screenshot(pixels))) > 480


@pytest.mark.parametrize("skin", SKINS)
def test_a_wrong_cell_in_a_poor_picture_is_doubtful(skin):
    rows = game_rows(16, 12, 60, seed=1)
    shot = read(as_jpeg(painted(rows, skin, 15.4), 55))
    assert misread(shot, rows) <= shot.doubtful


@pytest.mark.parametrize("rows", [["H" * 9] * 9, ["H" * 9] * 4 + ["HHHH3HHHH"] + ["H" * 9] * 4])
def test_a_game_that_has_hardly_begun_is_read(rows):
    assert rows_of(read(painted(rows))) == rows


@pytest.mark.parametrize("skin", SKINS)
def test_an_unplayed_board_is_read_in_each_skin(skin):
    assert rows_of(read(as_jpeg(painted(["H" * 9] * 9, skin)))) == ["H" * 9] * 9


def test_a_board_whose_numbers_cannot_be_seen_is_not_taken_for_an_unplayed_one():
    rows = [row.replace("F", "H") for row in BEGINNER]
    assert cause(painted(rows, "rounded", digit_painter=lambda *given: None)) == "picture-is-unclear"


def test_a_faint_mark_on_a_covered_cell_is_no_sure_flag():
    picture, smudged = painted(BEGINNER), [cell for cell, symbol in enumerate("".join(BEGINNER)) if symbol == "H"][:4]
    for cell in smudged:
        centre = 36 + cell % 9 * 24, 36 + cell // 9 * 24
        ImageDraw.Draw(picture).text(centre, "r", "#888", anchor="mm", font_size=20, stroke_width=1)
    shot = read(picture)
    assert misread(shot, BEGINNER) <= shot.doubtful


def test_a_scribble_is_doubtful():
    def scribble(pen, digit, ink, skin):
        pen.line((20, 20, 76, 76, 76, 20, 20, 76), ink, 7) if digit == "8" else paint_digit(pen, digit, ink, skin)

    assert 11 in read(painted(EVERY_DIGIT, digit_painter=scribble)).doubtful


def test_a_lost_game_shows_its_mines_as_covered():
    def mine(pen, digit, ink, skin):
        if digit != "8":
            return paint_digit(pen, digit, ink, skin)
        pen.circle((48, 48), 27, "black")
        pen.line((48, 10, 48, 86, 48, 48, 10, 48, 86, 48), "black", 6)
        return pen.rectangle((36, 36, 45, 45), "white")

    shot = read(painted([row.replace("F", "8") for row in BEGINNER], digit_painter=mine))
    assert rows_of(shot) == [row.replace("F", "H") for row in BEGINNER]


def test_numbers_that_contradict_each_other_are_doubtful():
    shot = read(painted(["HHHHHH", "HHHHHH", "113111", "000000"]))
    assert 14 in shot.doubtful
    assert 0 not in shot.doubtful


def test_the_usual_mine_count_is_not_offered_if_the_numbers_rule_it_out():
    assert read(painted(game_rows(9, 9, 30))).mines is None


def test_a_board_that_is_cut_off_names_that_edge():
    picture = painted(BEGINNER)
    shot = read(picture.crop((0, 0, 24 * 7 + 12, picture.height)))
    assert (rows_of(shot), shot.mines) == ([row[:6] for row in BEGINNER], None)
    assert (shot.cut_off, shot.doubtful) == (set(range(5, 54, 6)), set())


def test_a_board_with_no_frame_is_whole_only_if_its_size_is_standard():
    assert not read(painted(BEGINNER).crop((24, 24, 240, 240))).cut_off
    assert len(read(painted(BEGINNER).crop((24, 24, 240, 192))).cut_off) == 28


@pytest.mark.parametrize("degrees", [1.5, -8, 20])
def test_a_tilted_board_is_refused(degrees):
    picture = painted(game_rows(16, 16, 40)).rotate(degrees, Image.Resampling.BICUBIC, expand=True)
    assert cause(picture) == "picture-is-tilted"


def test_hexagons_are_refused_either_way_up():
    picture = Image.new("RGB", (420, 300), "white")
    for row in range(9):
        for column in range(12):
            centre = 30 + 30 * column + 15 * (row % 2), 30 + 15 * sqrt(3) * row
            ImageDraw.Draw(picture).regular_polygon((centre, 16), 6, 30, "teal")
    assert cause(picture) == cause(picture.transpose(Image.Transpose.ROTATE_90)) == "picture-has-hexagons"


def test_a_picture_with_no_grid_is_refused():
    dot = Image.new("RGB", (1, 1))
    assert {cause(picture) for picture in (dot, dot.resize((9000, 2)), on_desktop(dot, (800, 600)))} == {
        "picture-has-no-grid"
    }
