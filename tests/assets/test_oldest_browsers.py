"""The styles use nothing that the stated oldest browsers lack, by MDN's data, unless it has a fallback or no need."""

import json
import re
from pathlib import Path

import pytest

from game.cli.site.node import OLDEST_BROWSERS

ROOT = Path(__file__).parents[2]
STATED = re.search(r"Chrome (\d+), Firefox (\d+), Safari (\d+\.\d)", (ROOT / "assets/loader/python.js").read_text())
OLDEST = dict(zip(("chrome", "firefox", "safari"), map(float, STATED.groups()), strict=True))
NICETIES = {"content-visibility", "font-family", "forced-color-adjust", "hyphens", "print-color-adjust"}
NICETIES |= {"scrollbar-color", "scrollbar-width", "text-wrap"}
"""A browser that ignores these properties is only a little slower, or less tidy."""
# MDN files these two under names of their own.
SPECIAL_VALUES = {r"^safe ": ("justify-content", "flex_context", "safe_unsafe"), r' / ""': ("content", "alt_text")}


@pytest.fixture(scope="module")
def mdn():
    return json.loads((ROOT / "node_modules/@mdn/browser-compat-data/data.json").read_bytes())["css"]


def is_lacking(feature):
    def has(browser, ways):
        plain = [way for way in ways if not way.keys() & {"prefix", "alternative_name", "flags"}]
        versions = (re.search(r"[\d.]+", str(way["version_added"])) for way in plain)
        return any(float(version[0]) <= OLDEST[browser] for version in versions if version)

    support = feature.get("__compat", {}).get("support")
    return support and not all(has(name, it if isinstance(it := support[name], list) else [it]) for name in OLDEST)


def features_of(name, value, mdn):
    own, types = mdn["properties"].get(name, {}), mdn["types"]
    yield own
    yield from (own.get(word, {}) for word in re.findall("[a-z-]+", value))
    yield from (types.get(call) or types["color"].get(call, {}) for call in re.findall(r"([a-z-]+)\(", value))
    for pattern, path in SPECIAL_VALUES.items():
        if re.search(pattern, value):
            feature = mdn["properties"]
            for key in path:
                feature = feature[key]
            yield feature


def unsupported(sheet, mdn):
    sheet = re.sub(r"/\*.*?\*/", "", sheet, flags=re.DOTALL)
    for head in re.findall(r"([^{};]+)\{", sheet):
        for kind, pattern in (("selectors", r"::?([a-z][a-z-]*)"), ("at-rules", "@([a-z-]+)")):
            yield from (name for name in re.findall(pattern, head) if is_lacking(mdn[kind].get(name, {})))
    for block in re.findall(r"\{([^{}]*)\}", sheet):
        earlier = set()
        for name, value in re.findall(r"([a-z-]+): ([^;]+)", block):
            if not (name in earlier | NICETIES or name[0] == "-") and any(
                map(is_lacking, features_of(name, value, mdn))
            ):
                yield f"{name}: {value}"
            earlier.add(name.removeprefix("-webkit-"))


def test_the_styles_work_in_the_oldest_browsers_that_the_readme_names(mdn):
    assert all(version in (ROOT / "README.md").read_text() for version in STATED.groups())
    sheets = sorted((ROOT / "assets/styles").rglob("*.css"))
    found = [f"{path.name}: {each}" for path in sheets for each in unsupported(path.read_text(), mdn)]
    assert not found, "\n".join(found)


def test_the_build_targets_those_browsers():
    assert [name + version for name, version in zip(OLDEST, STATED.groups(), strict=True)] == OLDEST_BROWSERS


def test_newer_features_are_noticed_and_a_fallback_excuses_them(mdn):
    sheet = "a:state(on) { align-content: safe end; color: light-dark(red, blue); } b { top: 0; top: anchor(top); }"
    assert list(unsupported(sheet, mdn)) == ["state", "align-content: safe end", "color: light-dark(red, blue)"]
