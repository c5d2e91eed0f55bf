"""A daily's part of the result card: the streak, the week and the daily that comes next."""

from game.app.view.titles import rules_name
from game.browser.platform.dom import by_id, set_text
from game.browser.ui import Ui
from game.browser.widgets.week_strip import fill_week
from game.engine.message import Message
from game.engine.rules import Rules


class DailyEnding:
    def __init__(self, ui: Ui) -> None:
        self._app = ui.app
        ui.buttons.on("next-daily", self._play_next)

    def draw(self) -> bool:
        """Gives whether there is a next daily."""
        record_book, today, following = self._app.record_book, self._app.host.today(), self._next()
        set_text(
            by_id("result-streak"), Message("day-count", count=record_book.daily_streak(today.isoformat()).current)
        )
        fill_week(by_id("result-week"), record_book, today)
        set_text(by_id("next-daily"), Message("next-daily", game=rules_name(following)) if following else None)
        return following is not None

    def _next(self) -> Rules | None:
        session = self._app.session
        return self._app.daily_games.next_after(session.view.rules, session.info.source.day)

    def _play_next(self) -> None:
        """It is worked out again, since midnight may have passed."""
        if following := self._next():
            self._app.daily_games.play(following, self._app.host.today())
