"""The three daily fields of one date: how each stands, and bringing one to the table."""

from datetime import date
from typing import NamedTuple

from game.app.app import App
from game.app.jobs import JobRunner
from game.app.records.daily_results import DailyResult
from game.app.screens.navigation import Screen
from game.app.signal import Signal
from game.app.view.readout import duration
from game.engine.layout import Layout
from game.engine.record import Origin, Record
from game.engine.rules import Rules
from game.engine.setup import Limit
from game.generator.daily import daily_layout, daily_setup


class DailyCard(NamedTuple):
    field: str
    news: str
    verb: str
    """What the button that plays it says."""
    result: DailyResult | None


class DailyGames:
    def __init__(self, app: App) -> None:
        self._app = app
        self._jobs = JobRunner(app.host)
        self.progress: float | None = None
        """How far a field has been laid, while one is being laid."""
        self.advanced: Signal[[]] = Signal()

    def card(self, rules: Rules, day: date) -> DailyCard:
        setup, result = daily_setup(rules), self._app.record_book.daily(day.isoformat(), rules)
        field = f"{setup.grid.width}×{setup.grid.height}, {setup.mines} mines"
        field += ", against moves" if setup.limit is Limit.MOVES else ""
        begun = self._is_on_table(rules, day) or self._shelved(rules, day) is not None
        if result is None:
            return DailyCard(field, "Unfinished" if begun else "Not played yet", "Resume" if begun else "Play", None)
        return DailyCard(
            field, _news(result), "Resume" if begun else "Play Again" if result.win else "Try Again", result
        )

    def play(self, rules: Rules, day: date) -> None:
        """An unfinished go is resumed: starting afresh would be a second first go."""
        self.stop()
        if self._is_on_table(rules, day):
            self._app.screens.open(Screen.GAME)
        elif game_id := self._shelved(rules, day):
            self._app.continue_game(game_id)
        else:
            self._jobs.start(daily_layout(rules, day), lambda layout: self._load(rules, day, layout), self._advance)

    def stop(self) -> None:
        self._jobs.cancel()
        self._advance(None)

    def _advance(self, share: float | None) -> None:
        self.progress = share
        self.advanced.emit()

    def _load(self, rules: Rules, day: date, layout: Layout) -> None:
        self._advance(None)
        self._app.launcher.load(Record(daily_setup(rules), layout, origin=Origin.DAILY, fair=True, day=day.isoformat()))

    def _is_on_table(self, rules: Rules, day: date) -> bool:
        """Unless it is untouched, and another tab's go has come further."""
        session = self._app.session
        if not self._app.autosave.worth_keeping or not _is_daily(session.notes, rules, day):
            return False
        return bool(session.game.history) or self._shelved(rules, day) is None

    def _shelved(self, rules: Rules, day: date) -> str | None:
        games = [game for game in self._app.autosave.others() if _is_daily(game.record, rules, day)]
        return max(games, key=lambda game: len(game.record.moves)).id if games else None


def time_to_go(minutes: int) -> str:
    hours, minutes = divmod(max(1, minutes), 60)
    return " ".join(f"{count} {unit}" for count, unit in ((hours, "h"), (minutes, "min")) if count)


def _is_daily(record: Record, rules: Rules, day: date) -> bool:
    return (record.day, record.setup.rules) == (day.isoformat(), rules)


def _news(result: DailyResult) -> str:
    first, win = result
    if first.won:
        return f"Cleared in {duration(first.time)}{', with help' if first.helped else ''}"
    return f"Lost at {first.percent}%{', then cleared' if win else ''}"
