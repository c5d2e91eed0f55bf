"""One clue of each kind, for the buttons that choose among them."""

from game.app.view.regions import RegionPattern
from game.browser.board import clue_glyphs as glyphs
from game.browser.platform.dom import Js, element
from game.engine.clues import Extra, Run

_COUNT = glyphs.Count(3, False)
_GLYPHS: dict[str, str] = {
    Extra.LINE: glyphs.line_glyph(_COUNT, None, 0),
    Extra.RUN: glyphs.near_glyph(_COUNT, Run.JOINED, has_rim=False),
    Extra.WIDE: glyphs.wide_glyph(_COUNT),
    Extra.REGION: glyphs.legend_glyph(_COUNT, RegionPattern.STRIPED),
}


def clue_sample(name: str) -> Js:
    """A tile. Unless `name` is that of an `Extra`, only the style sheet draws on it."""
    sample = element("i", class_="clues clue-sample", aria_hidden="true")
    if name in _GLYPHS:
        sample.innerHTML = f'<svg viewBox="-.5 -.5 1 1"><g class="{name}">{_GLYPHS[name]}</g></svg>'
    return sample
