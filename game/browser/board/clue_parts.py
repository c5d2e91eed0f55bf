"""The pieces that tell the kinds of clue apart, as SVG around the origin. The board and the coach share them."""

from math import cos, pi, sin

from game.app.view.regions import RegionPattern
from game.engine.clues import Run

_BEADS = {Run.JOINED: "M-.125 0h0M0 0h0M.125 0h0", Run.APART: "M-.15 0h0M.15 0h0"}
_PATTERNS = {
    RegionPattern.STRIPED: ("#c9b2ff", "#5a2fc0", '<path d="M-2 2l4-4M0 6l6-6M4 8l4-4" stroke-width="1.5"/>'),
    RegionPattern.DOTTED: ("#ffb3dc", "#b0186c", '<path d="M1.5 1.5h0M4.5 4.5h0" stroke-width="2.3"/>'),
    RegionPattern.CHECKED: ("#c8f08a", "#3d7a0a", '<path d="M3 0v6M0 3h6" stroke-width="1.1"/>'),
    RegionPattern.WAVY: ("#cfe9ff", "#1c62b0", '<path d="M-3 3q1.5 3 3 0t3 0t3 0t3 0" stroke-width="1.3"/>'),
}
"""A pale colour, a dark one, and a tile of 6 units. The same ones serve in every theme."""


def beads(run: Run) -> str:
    """Three that touch, or two with a gap between them."""
    return f'<path class="beads" d="{_BEADS[run]}"/>'


def arrowhead(angle: float, reach: float) -> str:
    """Its tip lies so far from the origin. The angle is in degrees, clockwise from the right."""
    return f'<path class="arrowhead" transform="rotate({angle:.0f})" d="M{reach} 0l-.22 .11l.05 -.11l-.05 -.11z"/>'


def spikes(reach: float) -> str:
    """A mine's, to stand out from behind a number."""
    ends = [(reach * cos(turn * pi / 4), reach * sin(turn * pi / 4)) for turn in range(4)]
    return '<path class="spikes" d="' + "".join(f"M{x:.2f} {y:.2f}L{-x:.2f} {-y:.2f}" for x, y in ends) + '"/>'


def patterned_image(pattern: RegionPattern, width: float, height: float, shapes: str) -> str:
    """The address of an image, 32 units to a cell. Its `shapes` are filled with the pattern, and have a dark edge.

    As an image it can be a tile's background, and its id cannot clash with another on the page.
    """
    pale, dark, tile = _PATTERNS[pattern]
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" preserveAspectRatio="none" stroke-linecap="round" '
        f'viewBox="{-width / 2:.2f} {-height / 2:.2f} {width:.2f} {height:.2f}">'
        f'<pattern id="p" x="-3" y="-3" width="6" height="6" patternUnits="userSpaceOnUse">'
        f'<path d="M0 0h6v6h-6z" fill="{pale}"/><g fill="none" stroke="{dark}" opacity=".7">{tile}</g></pattern>'
        f'<g fill="url(#p)" stroke="{dark}" color="{pale}" stroke-width=".8">{shapes}</g></svg>'
    )
    return "data:image/svg+xml," + svg.replace('"', "'").replace("#", "%23").replace("<", "%3C").replace(">", "%3E")


def swatch(pattern: RegionPattern, size: float) -> str:
    """A round sample of a region's pattern."""
    image = patterned_image(pattern, 32, 32, '<circle r="15.4"/>')
    return f'<image x="{-size / 2}" y="{-size / 2}" width="{size}" height="{size}" href="{image}"/>'
