"""The Daily Field screen."""

from datetime import timedelta

from game.app.play.daily_games import DailyGames, time_to_go
from game.app.screens.navigation import Screen
from game.app.view.speech import counted
from game.browser.import_export.sharing import share_daily
from game.browser.platform.dates import day_in_words, local_date, ms_to_midnight
from game.browser.platform.dom import by_id, document, element, listen
from game.browser.platform.local_storage import on_change_elsewhere
from game.browser.platform.timers import Timer
from game.browser.shell import Shell
from game.engine.rules import RULES, Rules
from game.formats.stored.keys import DAILIES

_MINUTE_MS = 60_000


class Page:
    def __init__(self, shell: Shell) -> None:
        self._app, self._daily_games = shell.app, DailyGames(shell.app)
        self._day = local_date()
        self._minute = Timer(self._refresh)
        shell.buttons.on_each("play-daily", lambda name: self._daily_games.play(RULES[name], local_date()))
        shell.buttons.on_each("share-daily", lambda name: share_daily(shell, self._day.isoformat(), RULES[name]))
        self._daily_games.advanced.connect(self._draw_progress)
        self._app.screens.changed.connect(self._daily_games.stop)
        listen(document, "visibilitychange", lambda event: self._refresh())  # Timers stop while a device sleeps.
        on_change_elsewhere(lambda key: self._refresh() if key == DAILIES else None)

    def show(self) -> None:
        self._day, to_go = local_date(), ms_to_midnight()
        by_id("daily-date").textContent = day_in_words(self._day, dateStyle="full")
        by_id("daily-date").dateTime = self._day.isoformat()
        by_id("daily-next").textContent = f"New fields in {time_to_go(-(-to_go // _MINUTE_MS))}."
        for rules in RULES.values():
            self._draw_card(rules)
        self._draw_streak()
        self._minute.start(to_go % _MINUTE_MS or _MINUTE_MS)

    def _refresh(self) -> None:
        if self._app.screens.current is Screen.DAILY:
            self.show()

    def _draw_card(self, rules: Rules) -> None:
        card, article = self._daily_games.card(rules, self._day), by_id(f"daily-{rules.name}")
        field, news, play, share = article.querySelectorAll("small, p, button")
        field.textContent, news.textContent, play.textContent = card.field, card.news, card.verb
        cleared = bool(card.result and card.result.win)
        article.toggleAttribute("data-cleared", cleared)
        play.setAttribute("aria-label", f"{card.verb}: {rules.title}")
        play.classList.toggle("primary", not cleared)
        share.hidden = card.result is None

    def _draw_streak(self) -> None:
        record_book = self._app.record_book
        streak, week = record_book.daily_streak(self._day.isoformat()), [self._day - timedelta(6 - n) for n in range(7)]
        by_id("daily-streak").textContent = counted(streak.current, "day")
        by_id("daily-best").textContent = counted(streak.best, "day")
        days = []
        for day, cleared in zip(week, record_book.daily_cleared(week), strict=True):
            tile = element("i", role="img", aria_label="cleared" if cleared else "not cleared")
            if cleared:
                tile.setAttribute("data-icon", "check")
            days.append(element("li", element("small", day_in_words(day, weekday="short")), tile))
        by_id("daily-week").replaceChildren(*days)

    def _draw_progress(self) -> None:
        share = self._daily_games.progress
        by_id("daily-progress").toggleAttribute("data-idle", share is None)
        by_id("daily-progress").value = share or 0
