"""The row of counters and the face, for any session."""

from collections.abc import Callable

from game.app.play.session import GameSession
from game.app.settings import SettingsStore
from game.app.view.counters import counter_values, face, hides_clock, is_urgent, seconds_left, shown_counters
from game.app.view.player_view import PlayerView
from game.browser.platform.dom import Parts, document, set_text
from game.engine.message import Message
from game.engine.setup import Limit

_NAMES = ("mines-left", "defused", "moves", "moves-left", "mistakes", "clock")


class Counters:
    def __init__(
        self, parts: Parts, session: GameSession, settings: SettingsStore, speak: Callable[[Message], None]
    ) -> None:
        self._parts, self._session, self._settings, self._speak = parts, session, settings, speak
        self._counters = {name: parts(name) for name in _NAMES}
        # Each keeps one text node, since replacing it would have every :has() selector around it checked again.
        self._figures = {name: document.createTextNode("") for name in _NAMES}
        for name, figure in self._figures.items():
            self._counters[name].replaceChildren(figure)
        self._face = parts("face")
        self._shown: dict[str, object] = {}
        session.loaded.connect(self._lay_out)
        session.changed.connect(lambda: self._lay_out(session.view))  # A challenge may have joined a puzzle.
        session.moved.connect(lambda outcome: self._draw())
        session.ticked.connect(lambda elapsed: self._draw())
        settings.changed.connect(lambda current: self._lay_out(session.view))
        self._lay_out(session.view)

    def _lay_out(self, view: PlayerView) -> None:
        shown = shown_counters(view, self._session.info, self._settings.current)
        self._parts("game").setAttribute("data-counters", len(shown))
        for name, counter in self._counters.items():
            counter.parentElement.hidden = name not in shown
        set_text(self._parts("mines-left-label"), Message("mines-left-label", flags=view.rules.flags_are_capped))
        set_text(self._parts("clock-label"), Message("clock-label", countdown=view.setup.limit is Limit.TIME))
        self._counters["clock"].toggleAttribute("data-countdown", view.setup.limit is Limit.TIME)
        self._draw()

    def _draw(self) -> None:
        view, elapsed, clock = self._session.view, self._session.elapsed(), self._counters["clock"]
        for name, value in counter_values(view, elapsed).items():
            if self._is_new(name, value):
                self._figures[name].nodeValue = "–" if value is None else str(value).replace("-", "−")
                self._counters[name].setAttribute("data-value", "" if value is None else str(value))
        if self._is_new("hidden clock", hidden := hides_clock(view, self._session.info, self._settings.current)):
            clock.toggleAttribute("data-hidden", hidden)
        if self._is_new("face", mood := face(view)):
            self._face.setAttribute("data-face", mood)
        if self._is_new("urgent", urgent := is_urgent(view, elapsed)):
            clock.toggleAttribute("data-urgent", urgent)
            if urgent:
                self._speak(Message("seconds-left", seconds=seconds_left(view, elapsed)))

    def _is_new(self, name: str, value: object) -> bool:
        new = name not in self._shown or self._shown[name] != value
        self._shown[name] = value
        return new
