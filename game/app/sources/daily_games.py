"""The daily fields of one date: how each stands, and playing one."""

from datetime import date, timedelta
from functools import partial
from itertools import product
from typing import NamedTuple

from game.app.host import Host
from game.app.lifecycle.launcher import GameLauncher
from game.app.records.daily_results import DailyResult, describe_result, share_text
from game.app.records.record_book import RecordBook
from game.app.storage.saved_games import SavedGames
from game.app.view.figures import duration
from game.app.view.titles import extras_name, grade_name
from game.engine.layout import Layout
from game.engine.message import Message
from game.engine.record import Record
from game.engine.rules import ALL_RULES, Rules
from game.engine.source import Source, SourceKind
from game.engine.work import Work
from game.generator.daily import could_be_daily, daily_layout, daily_setup


class DailyCard(NamedTuple):
    field: Message
    news: Message
    action: Message
    """What the button that plays it says."""
    result: DailyResult | None


class DailyField(NamedTuple):
    rules: Rules
    day: date
    layout: Layout


class DailyGames:
    def __init__(self, host: Host, launcher: GameLauncher, saved_games: SavedGames, record_book: RecordBook) -> None:
        self._today, self._launcher = host.today, launcher
        self._saved_games, self._record_book = saved_games, record_book

    def card(self, rules: Rules, day: date) -> DailyCard:
        setup, result = daily_setup(rules, day), self._record_book.daily(day.isoformat(), rules)
        grid = setup.grid.without_margin
        field = Message("daily-field", width=grid.width, height=grid.height, mines=setup.mines, limit=setup.limit)
        field = (
            Message("facts", facts=[grade_name(setup.logic), extras_name(setup.extras) or field])
            if setup.logic
            else field
        )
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

    def next_after(self, rules: Rules, day: str) -> Rules | None:
        """Another of today's that is still to be cleared. One that has not been tried comes first."""
        today = self._today().isoformat()
        done = self._record_book.dailies_cleared_on(today) | ({rules.name} if day == today else set())
        waiting = [other for name, other in ALL_RULES.items() if name not in done]
        return min(waiting, key=lambda other: self._record_book.daily(today, other) is not None, default=None)

    def play_field(self, daily: DailyField) -> None:
        """The same, for a daily whose mines have been laid already."""
        key = self._unfinished(daily.rules, daily.day)
        self._launcher.continue_game(key) if key else self._launch(*daily)

    def find(self, layout: Layout) -> Work[DailyField | None]:
        """The daily with these mines: today's, or tomorrow's, which a friend further east may have already."""
        for day, rules in product((self._today(), self._today() + timedelta(1)), ALL_RULES.values()):
            if could_be_daily(layout, rules, day):
                daily = yield from daily_layout(rules, day)
                if daily.mines == layout.mines:
                    return DailyField(rules, day, daily)
        return None

    def share_text(self, day: str, rules: Rules) -> Message | None:
        """None until the field has been played."""
        result, grade = self._record_book.daily(day, rules), daily_setup(rules, date.fromisoformat(day)).logic
        return share_text(result, self._record_book.daily_streak(day).current, grade) if result else None

    def _launch(self, rules: Rules, day: date, layout: Layout) -> None:
        source = Source(SourceKind.DAILY, day.isoformat(), seen=bool(self._record_book.daily(day.isoformat(), rules)))
        self._launcher.launch(Record(daily_setup(rules, day), layout, source=source, fair=True))

    def _unfinished(self, rules: Rules, day: date) -> str | None:
        """The first attempt if it still waits, and otherwise the one that has come furthest."""
        found = ((key, saved.record) for key, saved in self._saved_games.games(day.isoformat()).items())
        games = {key: game for key, game in found if (game.source.day, game.setup.rules) == (day.isoformat(), rules)}
        return max(games, key=lambda key: (not games[key].source.seen, len(games[key].moves)), default=None)


def time_to_next(minutes: int) -> Message:
    """How long it is until the next daily fields."""
    hours, minutes = divmod(max(1, minutes), 60)
    return Message("daily-next", hours=hours, minutes=minutes)
