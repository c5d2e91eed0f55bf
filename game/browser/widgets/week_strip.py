"""The last seven days, with a tick on each that a daily was cleared."""

from datetime import date

from game.app.records.daily_results import week_to
from game.app.records.record_book import RecordBook
from game.browser.platform.dom import Js, element
from game.browser.platform.language import locale
from game.browser.widgets.meters import show_tick
from game.engine.message import Message


def fill_week(strip: Js, record_book: RecordBook, today: date) -> None:
    """`strip` is an `ol` of the class `week`."""
    week, days = week_to(today), []
    for day, cleared in zip(week, record_book.daily_cleared(week), strict=True):
        tile = element("i", role="img", aria_label=Message("daily-day", cleared=cleared))
        show_tick(tile, cleared)
        days.append(element("li", element("small", locale().days(day, weekday="short")), tile))
    strip.replaceChildren(*days)
