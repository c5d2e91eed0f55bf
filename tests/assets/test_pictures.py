"""The sprites are small, plain and complete, and the icons are the sizes that their users expect."""

import gzip
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from game.cli.site.sprites import sprite_rules

ASSETS = Path(__file__).parents[2] / "assets"
SPRITES = {
    path.relative_to(ASSETS / "sprites").as_posix(): path.read_text() for path in ASSETS.glob("sprites/**/*.svg")
}

# No filters, masks or pictures, which are slow by the thousand, and no text, which differs between systems.
PLAIN = {"svg", "g", "path", "rect", "circle", "linearGradient", "stop"}


def test_sprites_are_small_scalable_and_made_of_plain_shapes():
    assert SPRITES
    for name, text in SPRITES.items():
        svg = ElementTree.fromstring(text)
        assert {element.tag.removeprefix("{http://www.w3.org/2000/svg}") for element in svg.iter()} <= PLAIN, name
        assert svg.tag == "{http://www.w3.org/2000/svg}svg", name
        assert "viewBox" in svg.attrib, name
        assert len(text) < 1500, name


def test_no_two_sprites_are_the_same_picture():
    assert len(set(SPRITES.values())) == len(SPRITES)


def test_a_theme_redraws_only_sprites_that_exist():
    for path in ASSETS.glob("sprites/*/*.svg"):
        assert path.name in SPRITES
        assert (ASSETS / f"styles/themes/{path.parent.name}.css").exists()


def test_every_sprite_that_a_style_names_exists():
    styles = "".join(path.read_text() for path in ASSETS.glob("styles/**/*.css"))
    named = {f"{name}.svg" for name in re.findall(r"var\(--sprite-([\w-]+)", styles)}
    assert named
    assert named - SPRITES.keys() == set()


def test_all_themes_can_be_painted_and_weigh_little():
    rules = sprite_rules(ASSETS)
    assert "var(" not in rules
    assert len(gzip.compress(rules.encode())) < 20_000


@pytest.mark.parametrize(
    ("name", "size", "opaque"),
    [
        ("icon-192", (192, 192), False),
        ("icon-512", (512, 512), False),
        ("maskable-512", (512, 512), True),
        ("apple-touch-icon", (180, 180), True),
        ("preview", (1200, 630), True),
    ],
)
def test_an_icon_has_its_size_and_background(name, size, opaque):
    with Image.open(ASSETS / f"icons/{name}.png") as picture:
        assert picture.size == size
        assert (picture.convert("RGBA").getchannel("A").getextrema()[0] == 255) == opaque
