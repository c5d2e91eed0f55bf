import re
from urllib.parse import unquote

import pytest

from game.cli.errors import CommandError
from game.cli.site.sprites import sprite_rules
from game.cli.site.styles import without_unread_colours

THEMES = {
    "styles/themes/day.css": '[data-theme="day"] { --ink: #000; /* --ink: red; */ --edge: var(--ink); }',
    "styles/themes/night.css": '[data-theme="night"] { --ink: #fff; --edge: rgb(0 0 0 / 50%) }',
}


def sprites(folder, files):
    """Each selector's sprites, as SVG text by name."""
    for name, text in (THEMES | files).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    declaration = r'--sprite-([\w-]+):url\("data:image/svg\+xml,([^"#\n]*)"\)'
    rules = (rule.split("{", 1) for rule in sprite_rules(folder).splitlines())
    return {selector: {name: unquote(url) for name, url in re.findall(declaration, body)} for selector, body in rules}


def test_each_theme_paints_its_own_copy_and_a_plain_sprite_appears_once(tmp_path):
    files = {
        "sprites/dot.svg": '<svg>\n  <!-- A dot -->\n  <g fill="var(--edge)"/>\n</svg>',
        "sprites/bar.svg": "<svg/>",
    }
    assert sprites(tmp_path, files) == {
        ":root": {"bar": "<svg/>"},
        '[data-theme="day"]': {"dot": "<svg><g fill='#000'/></svg>"},
        '[data-theme="night"]': {"dot": "<svg><g fill='rgb(0 0 0 / 50%)'/></svg>"},
    }


def test_a_theme_may_redraw_a_sprite(tmp_path):
    assert sprites(tmp_path, {"sprites/sky.svg": "<sun/>", "sprites/night/sky.svg": "<moon/>"}) == {
        ":root": {},
        '[data-theme="day"]': {"sky": "<sun/>"},
        '[data-theme="night"]': {"sky": "<moon/>"},
    }


@pytest.mark.parametrize("theme", ["x { --ink: #000 }", "x { --sky: var(--sea); --sea: var(--sky) }"])
def test_a_token_without_a_value_stops_the_build(tmp_path, theme):
    with pytest.raises(CommandError, match=r"--sky has no value \(sprite dot, theme day\)"):
        sprites(tmp_path, {"sprites/dot.svg": '<g fill="var(--sky)"/>', "styles/themes/day.css": theme})


def test_a_colour_that_only_paints_sprites_is_not_shipped():
    sheet = ":root{--mine: #123;--pole: #456;--ink: #789;--ink-soft: #abc;--gap: 2px}a{color:var(--ink)}"
    assert without_unread_colours(sheet) == ":root{--ink: #789;--gap: 2px}a{color:var(--ink)}"
