"""The daily fields of one date: how each stands, and playing one."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from itertools import product
from typing import NamedTuple

from game.app.host import Host
from game.app.lifecycle.launcher import GameLauncher
from game.app.play.session import GameSession
from game.app.records.daily_results import DailyResult, describe_result
from game.app.records.record_book import RecordBook
from game.app.storage.saved_games import SavedGames
from game.app.view.figures import duration
from game.app.view.titles import grade_name
from game.engine.layout import Layout
from game.engine.message import Message
from game.engine.record import Origin, Record
from game.engine.rules import ALL_RULES, Rules
from game.engine.work import Work
from game.formats.interchange.links import Link
from game.generator.daily import could_be_daily, daily_layout, daily_setup


class DailyCard(NamedTuple):
    field: Message
    news: Message
    action: Message
    """What the button that plays it says."""
    result: DailyResult | None


class DailyGames:
    def __init__(
        self, host: Host, session: GameSession, launcher: GameLauncher, saved_games: SavedGames, record_book: RecordBook
    ) -> None:
        self._today, self._session, self._launcher = host.today, session, launcher
        self._saved_games, self._record_book = saved_games, record_book

    def card(self, rules: Rules, day: date) -> DailyCard:
        setup, result = daily_setup(rules, day), self._record_book.daily(day.isoformat(), rules)
        grid = setup.grid
        field = Message("daily-field", width=grid.width, height=grid.height, mines=setup.mines, limit=setup.limit)
        field = Message("facts", facts=[grade_name(setup.logic), field]) if setup.logic else field
        begun = self._unfinished(rules, day) is not None
        news = (
            describe_result(result, duration(result.first.time)) if result else Message("daily-not-over", begun=begun)
        )
        state = "begun" if begun else "new" if result is None else "won" if result.win else "lost"
        return DailyCard(field, news, Message("daily-action", state=state), result)

    def play(self, rules: Rules, day: date) -> None:
        """An unfinished attempt is resumed: starting afresh would be a second first attempt."""
        if key := self._unfinished(rules, day):
            self._launcher.continue_game(key)
        else:
            self._launcher.preparation.start(daily_layout(rules, day), partial(self._launch, rules, day))

    def play_if_daily(self, link: Link, otherwise: Callable[[], None], told: Callable[[Message], object]) -> None:
        """Playing a daily's mines from a link or a file would spoil it, so they are played as the daily itself."""

        def open_field(found: tuple[Rules, date, Layout] | None) -> None:
            if found is None:
                return otherwise()
            rules, day, layout = found
            key, session = self._unfinished(rules, day), self._session
            self._launcher.continue_game(key) if key else self._launch(rules, day, layout)
            if link.time_to_beat is not None and link.setup.rules is rules:
                session.set_info(session.info._replace(time_to_beat=link.time_to_beat))
            told(Message("link-is-daily", day=day.isoformat()))
            return None

        self._launcher.preparation.start(self._daily_with(link.layout), open_field)

    def _daily_with(self, layout: Layout | None) -> Work[tuple[Rules, date, Layout] | None]:
        """Today's, or tomorrow's, which a friend further east may have already."""
        for day, rules in product((self._today(), self._today() + timedelta(1)), ALL_RULES.values()):
            if layout and could_be_daily(layout, rules, day):
                daily = yield from daily_layout(rules, day)
                if daily.mines == layout.mines:
                    return rules, day, daily
        return None

    def _launch(self, rules: Rules, day: date, layout: Layout) -> None:
        record = Record(daily_setup(rules, day), layout, origin=Origin.DAILY, fair=True, day=day.isoformat())
        record = record.as_seen() if self._record_book.daily(record.day, rules) else record
        self._launcher.launch(replace(record, puzzle=record.day) if layout.is_puzzle else record)

    def _unfinished(self, rules: Rules, day: date) -> str | None:
        """The first attempt if it still waits, and otherwise the one that has come furthest."""
        found = ((key, saved.record) for key, saved in self._saved_games.games(day.isoformat()).items())
        games = {key: record for key, record in found if (record.day, record.setup.rules) == (day.isoformat(), rules)}
        return max(games, key=lambda key: (games[key].origin is Origin.DAILY, len(games[key].moves)), default=None)


def time_to_next(minutes: int) -> Message:
    """How long it is until the next daily fields."""
    hours, minutes = divmod(max(1, minutes), 60)
    return Message("daily-next", hours=hours, minutes=minutes)
