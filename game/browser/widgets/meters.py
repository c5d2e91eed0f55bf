"""Small pictures of how far the player has come."""

from collections.abc import Iterable

from game.browser.platform.dom import Js, show_text
from game.engine.message import Message


def fill_pips(row: Js, done: Iterable[bool]) -> None:
    for pip, is_done in zip(row.children, done, strict=True):
        pip.toggleAttribute("data-done", is_done)


def fill_meter(holder: Js, done: int, total: int) -> None:
    """`holder` has the bar, and a `small` for the figures."""
    holder.querySelector(".meter").style.setProperty("--share", str(done / total))
    show_text(holder.querySelector("small"), Message("step-count", page=done, pages=total) if done else None)


def show_tick(part: Js, is_done: bool) -> None:
    part.setAttribute("data-icon", "check") if is_done else part.removeAttribute("data-icon")
