"""The optional panel of figures beside the board."""

from game.app.play.session import GameSession
from game.app.records.comparison import click_figures, final_figures, pace_figures
from game.app.records.live_pace import pace_of
from game.app.records.score import Score
from game.app.settings import SettingsStore
from game.app.view.counters import hides_clock
from game.app.view.figures import duration
from game.browser.platform.dom import by_id, definitions, set_text
from game.browser.platform.timers import Frames, later
from game.engine.message import Message


class LiveFigures:
    def __init__(self, session: GameSession, settings: SettingsStore) -> None:
        self._session, self._settings = session, settings
        self._panel, self._time = by_id("live-figures"), by_id("live-time")
        self._frames = Frames(lambda time: self._draw_time())
        self._score: Score | None = None
        session.loaded.connect(lambda view: self.show_score(None))
        session.clicked.connect(lambda: None if self._panel.hidden else later(self._draw))
        session.changed.connect(self._draw)
        settings.changed.connect(lambda current: self._draw())
        self._draw()

    def show_score(self, score: Score | None) -> None:
        """Add the figures of a game that has ended, or take them away."""
        self._score = score
        self._draw()

    @property
    def _is_wanted(self) -> bool:
        return self._settings.current.show_figures or self._settings.current.show_pace

    def _draw(self) -> None:
        self._panel.hidden = hidden = not self._is_wanted
        if not hidden:
            figures = click_figures(self._session.clicks) + self._speed_figures()
            self._panel.replaceChildren(self._time.parentElement, *definitions(figures))
            if self._draw_time():
                self._frames.start()

    def _speed_figures(self) -> list[tuple[Message, Message]]:
        session, settings = self._session, self._settings.current
        if self._score:
            return final_figures(self._score)
        has_pace = settings.show_pace and session.view.rules.won_by_opening
        return pace_figures(pace_of(session)) if has_pace else []

    def _draw_time(self) -> bool:
        """Gives whether it will have changed by the next frame."""
        session, settings = self._session, self._settings.current
        hidden = hides_clock(session.view, session.info, settings)
        set_text(self._time, Message("no-figure") if hidden else duration(session.elapsed()))
        return self._is_wanted and session.clock.running and not hidden
