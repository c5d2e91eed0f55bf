"""The Today screen: the week, the daily fields and the daily puzzle."""

from game.app.sources.daily_games import time_to_next
from game.browser.board.puzzle_picture import puzzle_picture
from game.browser.import_export.sharing import ShareDialog
from game.browser.pages.page import Page
from game.browser.platform.dates import local_date, ms_to_midnight
from game.browser.platform.dom import by_id, document, listen, set_label, set_text
from game.browser.platform.language import locale
from game.browser.platform.timers import Timer
from game.browser.ui import Ui
from game.browser.widgets.meters import show_tick
from game.browser.widgets.puzzle_calendar import PuzzleCalendar
from game.browser.widgets.week_strip import fill_week
from game.engine.message import Message
from game.engine.rules import ALL_RULES, Rules
from game.generator.daily import daily_outline

_MINUTE_MS = 60_000


class DailyPage(Page):
    shows_records = True

    def __init__(self, ui: Ui) -> None:
        buttons, sharing = ui.buttons, ui.part(ShareDialog)
        self._daily_games, self._record_book = ui.app.daily_games, ui.app.record_book
        self._day, self._calendar = local_date(), PuzzleCalendar(ui)
        self._minute = Timer(self._refresh)
        buttons.on_each("play-daily", lambda name: self._daily_games.play(ALL_RULES[name], local_date()))
        buttons.on_each("share-daily", lambda name: sharing.share_daily(self._day.isoformat(), ALL_RULES[name]))
        listen(document, "visibilitychange", lambda event: self._refresh())  # Timers stop while a device sleeps.

    def show(self) -> None:
        self._day, to_go = local_date(), ms_to_midnight()
        by_id("daily-date").textContent = locale().days(self._day, dateStyle="full")
        by_id("daily-date").dateTime = self._day.isoformat()
        set_text(by_id("daily-next"), time_to_next(-(-to_go // _MINUTE_MS)))
        cleared = self._record_book.dailies_cleared_on(self._day.isoformat())
        upcoming = next((name for name in ALL_RULES if name not in cleared), None)
        for name, rules in ALL_RULES.items():
            self._draw_card(rules, name in cleared, name == upcoming)
        self._draw_streak()
        self._calendar.draw()
        self._minute.start(to_go % _MINUTE_MS or _MINUTE_MS)

    def _refresh(self) -> None:
        if not by_id("daily").hidden:
            self.show()

    def _draw_card(self, rules: Rules, cleared: bool, is_next: bool) -> None:
        card, article = self._daily_games.card(rules, self._day), by_id(f"daily-{rules.name}")
        shape, emblem, field, news, play, share = article.querySelectorAll("span, i, small, p, button")
        shape.replaceWith(puzzle_picture(daily_outline(rules, self._day), shows_mines=False))
        show_tick(emblem, cleared)
        for part, message in ((field, card.field), (news, card.news), (play, card.action)):
            set_text(part, message)
        article.toggleAttribute("data-cleared", cleared)
        set_label(play, Message("daily-action-label", action=card.action, rules=rules.name))
        play.classList.toggle("primary", is_next)
        play.toggleAttribute("data-first", is_next)
        share.hidden = card.result is None

    def _draw_streak(self) -> None:
        streak = self._record_book.daily_streak(self._day.isoformat())
        set_text(by_id("daily-streak"), Message("day-count", count=streak.current))
        set_text(by_id("daily-best"), Message("day-count", count=streak.best))
        fill_week(by_id("daily-week"), self._record_book, self._day)
