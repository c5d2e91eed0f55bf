"""The Daily Field screen."""

from datetime import timedelta

from game.app.sources.daily_games import time_to_next
from game.browser.import_export.sharing import ShareDialog
from game.browser.pages.page import Page
from game.browser.platform.dates import local_date, ms_to_midnight
from game.browser.platform.dom import by_id, document, element, listen, set_label, set_text
from game.browser.platform.language import locale
from game.browser.platform.timers import Timer
from game.browser.ui import Ui
from game.engine.message import Message
from game.engine.rules import ALL_RULES, Rules

_MINUTE_MS = 60_000


class DailyPage(Page):
    shows_records = True

    def __init__(self, ui: Ui) -> None:
        buttons, sharing = ui.buttons, ui.part(ShareDialog)
        self._daily_games, self._record_book = ui.app.daily_games, ui.app.record_book
        self._day = local_date()
        self._minute = Timer(self._refresh)
        buttons.on_each("play-daily", lambda name: self._daily_games.play(ALL_RULES[name], local_date()))
        buttons.on_each("share-daily", lambda name: sharing.share_daily(self._day.isoformat(), ALL_RULES[name]))
        listen(document, "visibilitychange", lambda event: self._refresh())  # Timers stop while a device sleeps.

    def show(self) -> None:
        self._day, to_go = local_date(), ms_to_midnight()
        by_id("daily-date").textContent = locale().days(self._day, dateStyle="full")
        by_id("daily-date").dateTime = self._day.isoformat()
        set_text(by_id("daily-next"), time_to_next(-(-to_go // _MINUTE_MS)))
        for rules in ALL_RULES.values():
            self._draw_card(rules)
        self._draw_streak()
        self._minute.start(to_go % _MINUTE_MS or _MINUTE_MS)

    def _refresh(self) -> None:
        if not by_id("daily").hidden:
            self.show()

    def _draw_card(self, rules: Rules) -> None:
        card, article = self._daily_games.card(rules, self._day), by_id(f"daily-{rules.name}")
        field, news, play, share = article.querySelectorAll("small, p, button")
        for part, message in ((field, card.field), (news, card.news), (play, card.action)):
            set_text(part, message)
        cleared = bool(card.result and card.result.win)
        article.toggleAttribute("data-cleared", cleared)
        set_label(play, Message("daily-action-label", action=card.action, rules=rules.name))
        play.classList.toggle("primary", not cleared)
        share.hidden = card.result is None

    def _draw_streak(self) -> None:
        record_book = self._record_book
        streak, week = record_book.daily_streak(self._day.isoformat()), [self._day - timedelta(6 - n) for n in range(7)]
        set_text(by_id("daily-streak"), Message("day-count", count=streak.current))
        set_text(by_id("daily-best"), Message("day-count", count=streak.best))
        days = []
        for day, cleared in zip(week, record_book.daily_cleared(week), strict=True):
            tile = element("i", role="img", aria_label=Message("daily-day", cleared=cleared))
            if cleared:
                tile.setAttribute("data-icon", "check")
            days.append(element("li", element("small", locale().days(day, weekday="short")), tile))
        by_id("daily-week").replaceChildren(*days)
