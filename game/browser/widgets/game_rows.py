"""Finished games as the rows of a list, each with a button that shows its replay."""

from game.app.race.rival_book import Rivalry
from game.app.records.chart import Measure
from game.app.view.figures import duration
from game.app.view.titles import listed_title
from game.browser.platform.dom import Js, element
from game.browser.widgets.forms import emblem
from game.engine.message import Message
from game.formats.stored.results import GameResult
from game.formats.stored.summary import Win


def best_game_row(win: Win, measure: Measure) -> Js:
    """The figure that it is ranked by is its title."""
    figures = win.figures
    facts = {"time": duration(figures.time), "bbbv": Message("best-time-bbbv", bbbv=figures.bbbv)}
    if figures.rate is not None:
        facts["rate"] = Message("best-time-rate", rate=figures.rate)
    if figures.efficiency is not None:
        facts["efficiency"] = Message("best-time-efficiency", percent=round(figures.efficiency * 100))
    title = facts.pop(measure.name)
    return _row(title, [*facts.values(), Message("moment", at=win.finished_at)], win.key, element("i", class_="place"))


def game_row(result: GameResult) -> Js:
    return _row(*_describe(result), result.key, emblem(result.end))


def rival_row(rivalry: Rivalry) -> Js:
    """Its button shows the latest race."""
    score, count = rivalry.score, Message("race-count", count=rivalry.wins.total())
    label = Message("watch-label", game=score)
    watch = element(
        "button", Message("watch"), data_icon="play", data_do="watch-rival", data_with=rivalry.name, aria_label=label
    )
    return element("li", element("p", element("strong", score), element("small", count)), watch)


def history_row(result: GameResult) -> Js:
    """It has two buttons, which are icons so that a phone has room for the words."""

    def button(icon: str, action: str, label: Message, style: str) -> Js:
        return element("button", class_=style, data_icon=icon, data_do=action, data_with=result.key, aria_label=label)

    title, facts = _describe(result)
    watch = button("play", "watch", Message("watch-label", game=title), "glyph")
    delete = button("delete", "delete-game", Message("delete-label", game=title), "quiet glyph")
    return element("li", emblem(result.end), _words(title, facts), watch, delete)


def _describe(result: GameResult) -> tuple[Message, list[object]]:
    info, moves = result.info, Message("move-count", count=result.figures.moves)
    handicap = "assisted" if info.assisted else "replayed" if info.source.seen else None
    title = Message("past-game", end=result.end, time=duration(result.figures.time), handicap=handicap)
    return title, [listed_title(result.category, info, result.about), moves, Message("moment", at=result.finished_at)]


def _row(title: Message, facts: list[object], key: str, picture: Js) -> Js:
    label = Message("watch-label", game=title)
    watch = element("button", class_="glyph", data_icon="play", data_do="watch", data_with=key, aria_label=label)
    return element("li", picture, _words(title, facts), watch)


def _words(title: Message, facts: list[object]) -> Js:
    """The last fact is the date, which has a line of its own."""
    *played, moment = facts
    lines = element("small", Message("facts", facts=played)), element("small", moment)
    return element("p", element("strong", title), *lines)
