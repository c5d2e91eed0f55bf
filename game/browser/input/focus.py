"""Working a screen's controls with directions alone."""

from game.app.input.commands import DIRECTIONS, Command
from game.app.input.spatial import Box, next_box
from game.browser.dom import Js, closest, document, find, focus, js_object, window

_CONTROLS = "button, input, textarea, summary, a[href], [role=grid]"
_PAGE = 0.6
"""The most that one step scrolls, as a share of the window, so that no text is skipped."""


def scene() -> Js:
    """The open dialog, or else the screen on top."""
    return find(document, "dialog[open]") or document.querySelector(".screen:not([hidden], [inert])")


def step_focus(direction: Command) -> None:
    """Move the focus to the next control that way, or scroll if it is far off or there is none."""
    right, down = DIRECTIONS[direction]
    scope, current = scene(), closest(document.activeElement, _CONTROLS)
    controls = [control for control in scope.querySelectorAll(_CONTROLS) if control != current and _is_usable(control)]
    if current is None or not scope.contains(current):
        _enter(controls[0])
        return
    boxes = [_box(control) for control in controls]
    index, height = next_box(_box(current), boxes, right, down), window.innerHeight
    near = index is not None and -height * _PAGE < boxes[index].bottom and boxes[index].top < height * (1 + _PAGE)
    scrolled = not near and _scroll(scope, 0, down * height * _PAGE)
    if index is not None and not scrolled:
        _enter(controls[index])


def pan_scene(right: float, down: float) -> None:
    """Scroll a board that is shown close up or, past its end, the screen."""
    board = find(scene(), "[data-close-up]")
    if board is None or not _scroll(board, right, down):
        _scroll(scene(), 0, down)


def adjust(steps: int) -> bool:
    """Turn the focused slider or number up or down. False if the focus is on something else."""
    field = closest(document.activeElement, "[type=range], [type=number]")
    if field is not None:
        field.stepUp(steps)
        for kind in ("input", "change"):
            field.dispatchEvent(window.Event.new(kind, js_object(bubbles=True)))
    return field is not None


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


def _is_usable(control: Js) -> bool:
    if not control.getClientRects().length or control.matches(":disabled, details:not([open]) > :not(summary) *"):
        return False
    return bool(window.getComputedStyle(control).visibility == "visible")


def _box(control: Js) -> Box:
    # A radio button is hidden inside its label, and a board may be far larger than the part that shows.
    rect = (closest(control, "label, #viewport") or control).getBoundingClientRect()
    return Box(rect.left, rect.top, rect.right, rect.bottom)


def _enter(control: Js) -> None:
    focus(find(control, "[data-cursor]") or control)
