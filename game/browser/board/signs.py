"""Each of the coach's marks as SVG, one cell wide and centred on the origin. Boards and sentences share these."""

from game.app.view.player_view import VisibleCells
from game.app.view.regions import RegionPattern, region_patterns
from game.app.view.speech import line_angle
from game.browser.board.clue_parts import arrowhead, beads, spikes, swatch
from game.engine.clues import ClueKind
from game.engine.marks import Mark, MarkKind

_DISC = "M-.4 0a.4 .4 0 1 0 .8 0a.4 .4 0 1 0 -.8 0z"
_DIAMOND = "M0 -.48 .48 0 0 .48 -.48 0z"
_SHAPES = (
    _DISC,
    "M-.36 -.36h.72v.72h-.72z",
    "M-.42 -.38h.84v.42l-.42 .42l-.42 -.42z",
    "M-.46 0l.23 -.4h.46l.23 .4l-.23 .4h-.46z",
    "M-.24 -.38h.48l.22 .76h-.92z",
    "M-.42 .38h.84v-.42l-.42 -.42l-.42 .42z",
)
"""One for each style."""
_TICK = f'<path class="fill" d="{_DISC}"/><path d="M-.18 .02l.13 .13l.23 -.27"/>'
_MINE = (
    f'<path class="fill" d="{_DIAMOND}"/><circle r=".14"/>'
    '<path class="fine" d="M0 -.23v.46M-.23 0h.46M-.16 -.16l.32 .32M.16 -.16l-.32 .32"/>'
)
_WARNING = '<path class="fill" d="M0 -.4l.42 .72h-.84z"/><path d="M0 -.12v.17M0 .2v.001"/>'
_STAR = '<path class="fill" d="M0 -.48 .16 -.18 .5 -.12 .26 .12 .31 .46 0 .31 -.31 .46 -.26 .12 -.5 -.12 -.16 -.18z"/>'
_RING = '<circle class="halo" r=".42"/><circle class="ring" r=".42"/>'
_BADGES = {
    MarkKind.SAFE: _TICK,
    MarkKind.IF_SAFE: _TICK,
    MarkKind.MINE: _MINE,
    MarkKind.IF_MINE: _MINE,
    MarkKind.GUESS: _STAR,
    MarkKind.DOUBTED_FLAG: _WARNING,
    MarkKind.LOOK: _RING,
    MarkKind.ASK: f'<path class="fill" d="{_DISC}"/><text transform="scale(.01)">?</text>',
}
_CROSS = (
    '<g class="sign mine" transform="translate(.33 -.33) scale(.55)">'
    f'<path class="fill" d="{_DISC}"/><path d="M-.17 -.17l.34 .34M.17 -.17l-.34 .34"/></g>'
)


def shape(style: int) -> str:
    return f'<path class="fill style-{style}" d="{_SHAPES[style]}"/>'


def sign(mark: Mark, view: VisibleCells, turned: bool) -> str:
    """As it looks on this board. It is made of figures alone, so it is safe as markup."""
    if mark.kind in _BADGES:
        return f'<g class="sign {mark.kind}">{_BADGES[mark.kind]}</g>'
    if mark.kind is MarkKind.GROUP:
        tile = f'<path class="fill style-{mark.styles[0]}" d="M-.44 -.44h.88v.88h-.88z"/>'
        return f'<g class="sign">{tile}<g transform="translate(-.18 -.18) scale(.36)">{token(mark.styles[0])}</g></g>'
    if mark.kind is MarkKind.SHARED:
        halves = zip(mark.styles, ("M-.44 -.44h.88l-.88 .88z", "M.44 .44h-.88l.88 -.88z"), strict=True)
        return '<g class="sign">' + "".join(f'<path class="fill style-{s}" d="{half}"/>' for s, half in halves) + "</g>"
    number = f'<g class="sign style-{mark.styles[0]}">{_number(mark, view, turned)}</g>'
    return number + (_CROSS if mark.kind is MarkKind.BROKEN else "")


def _number(mark: Mark, view: VisibleCells, turned: bool) -> str:
    """A count on its style's shape, with whatever tells the clue's kind on the board."""
    clue, size = mark.clue, 0.01 if len(str(mark.number)) == 1 else 0.0076
    figures = f'<text transform="scale({size})">{mark.number}</text>'
    if clue and clue.run:
        figures = f'<g transform="translate(0 -.1) scale(.76)">{figures}</g>'
        figures += f'<g transform="translate(0 .22) scale(.9)">{beads(clue.run)}</g>'
    body = shape(mark.styles[0]) + figures
    if clue is None or clue.kind is ClueKind.NEAR:
        return body
    if clue.kind is ClueKind.LINE:
        arrow = f'<g transform="scale(1.6)">{arrowhead(line_angle(mark.grid, clue, turned), 0.42)}</g>'
        return f'{arrow}<g transform="scale(.84)">{body}</g>'
    if clue.kind is ClueKind.WIDE:
        return f'{spikes(0.43)}<g class="tinted">{spikes(0.43)}</g><g transform="scale(.86)">{body}</g>'
    pattern = region_patterns(view.extra_clues()).get(clue.place, RegionPattern.STRIPED)
    return f'{swatch(pattern, 1.1)}<g transform="scale(.78)">{body}</g>'


def token(style: int) -> str:
    """A small copy of a number's shape, by which its cells can be told without their colour."""
    return f'<path class="token" d="{_SHAPES[style]}"/>'
