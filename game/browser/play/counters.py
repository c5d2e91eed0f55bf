"""The row of counters, the face, and the timer that moves the clock."""

from game.app.sound.cues import Cue
from game.app.view import readout
from game.browser.platform.dom import by_id
from game.browser.platform.timers import Timer
from game.browser.shell import Shell
from game.engine.setup import Limit

_NAMES = ("mines-left", "defused", "moves", "moves-left", "clock")


class Counters:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._session = shell, shell.app.session
        self._counters = {name: by_id(name) for name in _NAMES}
        self._face = by_id("face")
        self._shown: dict[str, object] = {}
        self._timer = Timer(self._tick)
        self._ticking = False
        self._session.loaded.connect(self._lay_out)
        self._session.changed.connect(self._draw)
        shell.app.settings_store.changed.connect(self._draw)
        self._session.moved.connect(lambda outcome: self._draw())
        self._lay_out()

    def _lay_out(self) -> None:
        game = self._session.game
        shown = readout.shown_counters(game)
        for name, counter in self._counters.items():
            counter.parentElement.hidden = name not in shown
        by_id("mines-left-label").textContent = "Flags left" if game.rules.flags_are_capped else "Mines left"
        by_id("clock-label").textContent = "Time left" if game.setup.limit is Limit.TIME else "Time"
        by_id("game").setAttribute("data-rules", game.rules.name)
        self._ticking = False
        self._draw()

    def _draw(self) -> None:
        game, elapsed = self._session.game, self._session.elapsed()
        for name, value in readout.counters(game, elapsed).items():
            if self._is_new(name, value):
                self._counters[name].textContent = "–" if value is None else str(value).replace("-", "−")
                self._counters[name].setAttribute("data-value", "" if value is None else str(value))
        if self._is_new("hidden clock", hidden := readout.hides_clock(game, self._shell.app.settings)):
            self._counters["clock"].toggleAttribute("data-hidden", hidden)
        if self._is_new("face", face := readout.face(game)):
            self._face.setAttribute("data-face", face)
        if self._is_new("urgent", urgent := readout.is_urgent(game, elapsed)):
            self._counters["clock"].toggleAttribute("data-urgent", urgent)
            if urgent:
                self._shell.notices.speak(f"{readout.seconds_left(game, elapsed)} seconds left.")
        if self._session.clock.running and not self._ticking:
            self._timer.start(1001 - elapsed % 1000)
        self._ticking = self._session.clock.running

    def _is_new(self, name: str, value: object) -> bool:
        new = name not in self._shown or self._shown[name] != value
        self._shown[name] = value
        return new

    def _tick(self) -> None:
        self._ticking = False
        if self._session.clock.running:
            self._shell.app.tick()
            self._draw()
            if self._shown["urgent"]:
                self._shell.sounds.play(Cue.TICK)
