"""Shows pages of advice: the words with their signs, the picture on a board, and the buttons that turn the pages."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from game.app.controls.commands import Command
from game.app.view.advice import AdvicePages
from game.browser.board.signs import sign
from game.browser.board.tiles import Tiles
from game.browser.platform.dom import Js, Parts, by_id, document, element, set_text
from game.browser.platform.language import translate
from game.browser.platform.rewording import write_words
from game.browser.platform.timers import later
from game.engine.marks import Mark
from game.engine.message import Message

_AROUND_A_SIGN = "\0"


class MarkedBoard(Protocol):
    tiles: Tiles

    def bring_into_view(self, cells: Sequence[int]) -> None: ...


class AdviceView:
    def __init__(self, parts: Parts, board: MarkedBoard, rescue_focus: Callable[[], None]) -> None:
        """`rescue_focus` is called when the button that has the focus is about to go."""
        self._parts, self._board, self._rescue_focus = parts, board, rescue_focus

    def draw(self, pages: AdvicePages) -> None:
        parts, advice, prompt = self._parts, pages.current, pages.prompt
        self._board.tiles.mark(advice.marks if advice else ())
        # A live region of its own, so that a review is read after the result and not instead of it.
        later(lambda: set_text(by_id("coach-live"), advice.message if advice else None))
        if advice is None:
            return
        write_marked(parts("advice"), advice.message, self._board.tiles)
        counted = Message("step-count", page=pages.index, pages=len(pages.pages) - 1)
        set_text(parts("page-count"), counted if pages.index and len(pages.pages) > 2 else None)
        set_text(parts("press-on"), prompt)
        self._offer("press-on", prompt is not None)
        self._offer("previous-step", pages.index > 0)
        if link := parts("to-lesson"):
            self._offer("to-lesson", advice.lesson is not None)
            link.setAttribute("data-with", str(advice.lesson))
            set_text(link, Message("to-lesson", technique=advice.lesson) if advice.lesson else None)

    def move_view(self, pages: AdvicePages) -> None:
        """To what the page speaks of, once its card has taken its room."""
        if pages.current:
            self._board.bring_into_view(pages.current.subject)

    def _offer(self, name: str, offered: bool) -> None:
        button, onward = self._parts(name), self._parts("press-on")
        if not offered and button == document.activeElement:
            self._rescue_focus() if onward.hidden or button == onward else onward.focus()
        button.hidden = not offered


def turn_page(pages: AdvicePages, command: Command) -> bool:
    """The keys that page through a hint do the same for any other proof. False for other commands."""
    if command is Command.HINT:
        pages.go_on()
    elif command is Command.PREVIOUS_STEP:
        pages.go_back()
    return command in (Command.HINT, Command.PREVIOUS_STEP)


def write_marked(part: Js, message: Message, tiles: Tiles) -> None:
    """Write a message with a small copy of each mark that it points at on these tiles."""
    write_words(part, "text", partial(_write_marked, message, tiles))


def _write_marked(message: Message, tiles: Tiles, part: Js) -> None:
    marks: list[Mark] = []

    def stand_in(mark: Mark) -> str:
        marks.append(mark)
        return f"{_AROUND_A_SIGN}{len(marks) - 1}{_AROUND_A_SIGN}"

    pieces = translate(message, stand_in).split(_AROUND_A_SIGN)
    part.replaceChildren(
        *[_sign(marks[int(piece)], tiles) if place % 2 else piece for place, piece in enumerate(pieces)]
    )


def _sign(mark: Mark, tiles: Tiles) -> Js:
    holder = element("span", class_="inline-sign detailed" if mark.clue else "inline-sign")
    holder.innerHTML = f'<svg viewBox="-.52 -.52 1.04 1.04">{sign(mark, tiles.view, tiles.turned)}</svg>'
    if mark.number is None:
        title = document.createElementNS(holder.firstChild.namespaceURI, "title")
        set_text(title, Message("sign-name"))
        holder.firstChild.prepend(title)
    return holder
