"""Working a screen's controls with directions alone."""

from game.app.controls.commands import DIRECTIONS, Command
from game.app.input.focus_steps import Box, farthest_box, next_box
from game.browser.platform.dom import Js, closest, document, find, focus, is_displayed, window
from game.browser.widgets.forms import announce_change

_CONTROLS = "button, input, textarea, summary, a[href], [role=grid]"
_RADIO_GROUPS = ".segments, .games"
_PASSED_OVER = ":disabled, button[tabindex='-1'], [type=radio]:not(:checked), details:not([open]) > :not(summary) *"
_PAGE = 0.6
"""The most that one step scrolls, as a share of the window, so that no text is skipped."""


def scene() -> Js:
    """The open dialog, or else the screen on top."""
    return find(document, "dialog[open]") or document.querySelector(".screen:not([hidden], [inert])")


def step_focus(direction: Command, wraps: bool = False) -> None:
    """Move the focus to the next control that way, or scroll if it is far off or there is none."""
    right, down = DIRECTIONS[direction]
    scope, current = scene(), closest(document.activeElement, _CONTROLS)
    controls = [control for control in scope.querySelectorAll(_CONTROLS) if control == current or _is_a_stop(control)]
    if current is None or not scope.contains(current):
        _enter(controls[0])
        return
    target, height = _next_control(current, controls, right, down), window.innerHeight
    box = None if target is None else _box(target)
    near = box is not None and -height * _PAGE < box.bottom and box.top < height * (1 + _PAGE)
    scrolled = not near and _scroll(scope, 0, down * height * _PAGE)
    if scrolled:
        return
    if target is None and wraps and down:
        target = controls[farthest_box(_box(current), [*map(_box, controls)], down)]
    if target is not None:
        _enter(target)


def _next_control(current: Js, controls: list[Js], right: int, down: int) -> Js | None:
    """Up and down go through a form in its own order, since its button may float beside its rows or over them."""
    rows = [control for control in controls if closest(control, "form") is not None][:: down or 1]
    others = [control for control in controls if control != current]
    if down and current in rows[:-1]:
        return rows[rows.index(current) + 1]
    if down:
        others = [control for control in others if control not in (rows if current in rows else rows[1:])]
    index = next_box(_box(current), [_box(control) for control in others], right, down)
    return None if index is None else others[index]


def pan_scene(right: float, down: float) -> None:
    """Scroll a board that is shown close up or, past its end, the screen."""
    board = find(scene(), ".read-only:not([data-whole])")
    if board is None or not _scroll(board, right, down):
        _scroll(scene(), 0, down)


def adjust(steps: int) -> bool:
    """Turn the focused slider or number up or down. False if the focus is on something else."""
    field = closest(document.activeElement, "[type=range], [type=number]")
    if field is not None:
        field.stepUp(steps)
        announce_change(field)
    return field is not None


def choose_neighbour(step: int) -> bool:
    """Pick the radio button beside the focused one, as the arrow keys do. False if there is none."""
    radio = closest(document.activeElement, "[type=radio]")
    group = [] if radio is None else list(radio.closest(_RADIO_GROUPS).querySelectorAll("input"))
    if not group or not 0 <= (index := group.index(radio) + step) < len(group):
        return False
    focus(group[index])
    group[index].click()
    return True


def press_focused() -> None:
    control = closest(document.activeElement, _CONTROLS)
    if control is None:
        step_focus(Command.DOWN)
    else:
        control.click()


def _scroll(part: Js, right: float, down: float) -> bool:
    """False if it can scroll no further."""
    before = part.scrollLeft, part.scrollTop
    part.scrollBy(right, down)
    return (part.scrollLeft, part.scrollTop) != before


def _is_a_stop(control: Js) -> bool:
    """A group of radio buttons is one stop, at the chosen one, so that what has the focus is what is chosen."""
    if not is_displayed(control) or control.matches(_PASSED_OVER):
        return False
    return bool(window.getComputedStyle(control).visibility == "visible")


def _box(control: Js) -> Box:
    """Of a board, the part that shows."""
    rect = (closest(control, _RADIO_GROUPS) or closest(control, "label") or control).getBoundingClientRect()
    viewport = closest(control, "#viewport, .read-only")
    view = rect if viewport is None else viewport.getBoundingClientRect()
    return Box(
        max(rect.left, view.left), max(rect.top, view.top), min(rect.right, view.right), min(rect.bottom, view.bottom)
    )


def _enter(control: Js) -> None:
    focus(find(control, "[data-state][tabindex]") or control)
