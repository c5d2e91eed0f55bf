"""Finished games as the rows of a list, each with a button that shows its replay."""

from game.app.view.figures import duration
from game.app.view.titles import listed_title
from game.browser.platform.dom import Js, element
from game.engine.message import Message
from game.formats.stored.results import GameResult
from game.formats.stored.summary import Win


def best_time_row(win: Win) -> Js:
    figures = win.figures
    facts: list[object] = [Message("best-time-bbbv", bbbv=figures.bbbv)]
    if figures.rate is not None:
        facts.append(Message("best-time-rate", rate=figures.rate))
    if figures.efficiency is not None:
        facts.append(Message("best-time-efficiency", percent=round(figures.efficiency * 100)))
    return _row(duration(figures.time), [*facts, Message("moment", at=win.finished_at)], win.key)


def game_row(result: GameResult, can_be_deleted: bool = False) -> Js:
    info, moves = result.info, Message("move-count", count=result.figures.moves)
    handicap = "assisted" if info.assisted else info.origin
    title = Message("past-game", end=result.end, time=duration(result.figures.time), handicap=handicap)
    row = _row(
        title, [listed_title(result.category, info), moves, Message("moment", at=result.finished_at)], result.key
    )
    if can_be_deleted:
        action = {"data_icon": "delete", "data_do": "delete-game", "data_with": result.key}
        row.append(element("button", class_="quiet glyph", aria_label=Message("delete-label", game=title), **action))
    return row


def _row(title: Message, facts: list[object], key: str) -> Js:
    label = Message("watch-label", game=title)
    watch = element("button", Message("watch"), data_icon="play", data_do="watch", data_with=key, aria_label=label)
    return element("li", element("p", element("strong", title), element("small", Message("facts", facts=facts))), watch)
