"""Small helpers for reaching the page through JavaScript proxies."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import js
from pyodide.ffi import create_proxy, jsnull, to_js

from game.browser.platform.language import translate
from game.browser.platform.rewording import write_words
from game.engine.message import Message

Js = Any
"""A proxy for a JavaScript object. Pyodide resolves its attributes at run time."""

Parts = Callable[[str], Js]
"""Gives the element that plays a part, such as "clock"."""

window: Js = js
document: Js = js.document
root: Js = document.documentElement
_performance: Js = window.performance

# Called with the element as an argument, which spares making a proxy for the method of each tile.
set_attribute: Js = window.Function.prototype.call.bind(window.Element.prototype.setAttribute)
remove_attribute: Js = window.Function.prototype.call.bind(window.Element.prototype.removeAttribute)


def by_id(name: str) -> Js:
    return document.getElementById(name)


def parts_of(prefix: str) -> Parts:
    """Finds the elements whose ids begin so, which lets one widget serve several screens."""
    return lambda name: by_id(prefix + name)


def optional(value: Js) -> Js | None:
    """JavaScript's null reaches Python as `jsnull`, which is not None."""
    return None if value is jsnull else value


def js_object(**members: object) -> Js:
    return to_js(members, dict_converter=js.Object.fromEntries)


_WITHOUT_SCROLLING = js_object(preventScroll=True)


def listen(target: Js, kind: str, handler: Callable[[Js], object], **options: bool) -> None:
    """Listen for as long as the page lives. The proxy is never freed, so delegate: no listener for each tile or row."""
    target.addEventListener(kind, create_proxy(handler), js_object(**options))


def now() -> float:
    """Milliseconds on the page's steady clock."""
    milliseconds: float = _performance.now()
    return milliseconds


def find(parent: Js, selector: str) -> Js | None:
    return optional(parent.querySelector(selector))


def closest(target: Js, selector: str) -> Js | None:
    """An event's target, or its nearest ancestor, that matches. The target may be the document itself."""
    try:
        return optional(target.closest(selector))
    except AttributeError:
        return None


def is_displayed(part: Js) -> bool:
    """False if it, or anything around it, is hidden or has left the page."""
    return bool(part.getClientRects().length)


def point_of(event: Js) -> tuple[float, float]:
    """Where in the window a pointer's event happened."""
    return event.clientX, event.clientY


def element_at(point: tuple[float, float]) -> Js | None:
    return optional(document.elementFromPoint(*point))


def element_under(event: Js) -> Js | None:
    """What a pointer is on. A browser may move a finger's target to a control nearby, but never a mouse's."""
    return event.target if event.pointerType == "mouse" else element_at(point_of(event))


def element(tag: str, *children: object, **attributes: object) -> Js:
    """A new element. Messages are translated, and strings stay text. `data_do` gives data-do, and `class_` class."""
    made = document.createElement(tag)
    for name, value in attributes.items():
        set_attribute_text(made, name.rstrip("_").replace("_", "-"), value)
    made.append(*["" if isinstance(child, Message) else child for child in children])
    for place, child in enumerate(children):
        if isinstance(child, Message):
            write_words(made, f"child {place}", partial(_write_child, place, child))
    return made


def definitions(pairs: Iterable[tuple[object, object]]) -> list[Js]:
    """The rows of a `dl`, from terms and their values."""
    return [element("div", element("dt", term), element("dd", value)) for term, value in pairs]


def set_text(part: Js, message: Message | None) -> None:
    """None empties it. Text that is the same is left alone, or a live region would repeat itself."""
    write_words(part, "text", partial(_write_text, message))


def show_text(part: Js, message: Message | None) -> None:
    """None hides it."""
    part.hidden = message is None
    set_text(part, message)


def set_label(part: Js, message: Message) -> None:
    set_attribute_text(part, "aria-label", message)


def set_pressed(button: Js, pressed: bool) -> None:
    button.setAttribute("aria-pressed", "true" if pressed else "false")


def focus(target: Js, scroll: bool = True) -> None:
    target.focus() if scroll else target.focus(_WITHOUT_SCROLLING)


def matches_media(query: str) -> bool:
    return bool(js.matchMedia(query).matches)


def set_attribute_text(part: Js, name: str, value: object) -> None:
    if isinstance(value, Message):
        write_words(part, name, lambda part: part.setAttribute(name, translate(value)))
    else:
        part.setAttribute(name, str(value))


def _write_text(message: Message | None, part: Js) -> None:
    text = translate(message) if message else ""
    if part.textContent != text:
        part.textContent = text


def _write_child(place: int, message: Message, part: Js) -> None:
    part.childNodes.item(place).nodeValue = translate(message)
