"""Radio buttons and other inputs, read and set by name."""

from collections.abc import Callable, Iterable

from game.browser.platform.dom import Js, by_id, element, js_object, listen, window
from game.browser.widgets.buttons import Buttons
from game.engine.grid import Grid
from game.engine.message import Message


def offer(
    group: Js, name: str, options: Iterable[tuple[str, Message]], picture: Callable[[str], Js] | None = None
) -> None:
    """Fill a group with a radio button for each value and label, unless it has just those already.

    `picture` makes what stands above a value's label.
    """
    options = list(options)
    if [radio.value for radio in group.querySelectorAll("input")] != [value for value, _ in options]:
        group.replaceChildren()
        for value, label in options:
            face = element("span", picture(value), label) if picture else element("span", label)
            group.append(element("label", element("input", type="radio", name=name, value=value), face))


def emblem(name: str) -> Js:
    """The picture of a game, a grid or a way that a game ends, by its name."""
    return element("i", class_=f"emblem {name}")


def field_shape(grid: Grid | None) -> Js:
    """A field in small, to the same scale as any other. None gives an outline, for a size that is yet to be typed."""
    if grid is None:
        return element("i", class_="field-shape")
    return element("i", class_="field-shape", data_grid=grid.tiling.name, style=f"--w:{grid.width};--h:{grid.height}")


def offer_picker(buttons: Buttons, name: str, use: Callable[[list[Js]], None]) -> None:
    """The button pick-NAME opens the hidden file input NAME-picker."""
    picker = by_id(f"{name}-picker")

    def picked(event: Js) -> None:
        if picker.files.length:
            use(list(picker.files))
        picker.value = ""  # So that the same file can be picked again, once it is mended.

    listen(picker, "change", picked)
    buttons.on(f"pick-{name}", picker.click)


def set_value(form: Js, name: str, value: object) -> None:
    for field in form.querySelectorAll(f"[name={name}]"):
        if field.type == "radio":
            field.checked = field.value == value
        elif field.type == "checkbox":
            field.checked = value
        elif field.value != str(value):
            field.value = str(value)


def announce_change(field: Js) -> None:
    """Send the events that the browser would, had the player changed the field."""
    for kind in ("input", "change"):
        field.dispatchEvent(window.Event.new(kind, js_object(bubbles=True)))


def value_of(field: Js) -> str | int | bool:
    if field.type == "checkbox":
        return bool(field.checked)
    return int(field.value) if field.type == "range" else str(field.value)
