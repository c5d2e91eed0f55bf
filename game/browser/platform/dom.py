"""Small helpers for reaching the page through JavaScript proxies."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy, jsnull, to_js

Js = Any
"""A proxy for a JavaScript object. Pyodide resolves its attributes at run time."""

window: Js = js
document: Js = js.document
root: Js = document.documentElement

# Called with the element as an argument, which spares making a proxy for the method of each tile.
set_attribute: Js = window.Function.prototype.call.bind(window.Element.prototype.setAttribute)
remove_attribute: Js = window.Function.prototype.call.bind(window.Element.prototype.removeAttribute)


def by_id(name: str) -> Js:
    return document.getElementById(name)


def optional(value: Js) -> Js | None:
    """JavaScript's null reaches Python as `jsnull`, which is not None."""
    return None if value is jsnull else value


def js_object(**members: object) -> Js:
    return to_js(members, dict_converter=js.Object.fromEntries)


def listen(target: Js, kind: str, handler: Callable[[Js], object], **options: bool) -> None:
    """Listen for as long as the page lives. The proxy is never freed, so delegate: no listener for each tile or row."""
    target.addEventListener(kind, create_proxy(handler), js_object(**options))


def now() -> float:
    """Milliseconds on the page's steady clock."""
    milliseconds: float = js.performance.now()
    return milliseconds


def find(parent: Js, selector: str) -> Js | None:
    return optional(parent.querySelector(selector))


def closest(target: Js, selector: str) -> Js | None:
    """An event's target, or its nearest ancestor, that matches. The target may be the document itself."""
    return optional(target.closest(selector)) if hasattr(target, "closest") else None


def point_of(event: Js) -> tuple[float, float]:
    """Where in the window a pointer's event happened."""
    return event.clientX, event.clientY


def element_at(point: tuple[float, float]) -> Js | None:
    return optional(document.elementFromPoint(*point))


def element(tag: str, *children: object, **attributes: object) -> Js:
    """A new element. Strings among the children stay text. Write `data_do` for data-do and `class_` for class."""
    made = document.createElement(tag)
    for name, value in attributes.items():
        made.setAttribute(name.rstrip("_").replace("_", "-"), str(value))
    made.append(*children)
    return made


def set_text(part: Js, text: str) -> None:
    """Only if it differs, or a live region would repeat itself."""
    if part.textContent != text:
        part.textContent = text


def focus(target: Js, scroll: bool = True) -> None:
    target.focus(js_object(preventScroll=not scroll))


def matches_media(query: str) -> bool:
    return bool(js.matchMedia(query).matches)
