"""Which cue each happening sounds."""

from game.app.play.session import GameSession
from game.app.settings import Settings, SettingsStore
from game.app.sound.cues import Cue
from game.app.view.counters import is_urgent
from game.browser.audio.speaker import Speaker
from game.browser.platform.timers import BeforeFrame
from game.engine.moves import Event, Outcome, Status

_ENDINGS = {Status.WON: Cue.VICTORY, Status.LOST: Cue.DEFEAT}
_CUES = {
    Event.DIG: Cue.DIG,
    Event.FLOOD: Cue.FLOOD,
    Event.FLAG: Cue.FLAG,
    Event.UNFLAG: Cue.UNFLAG,
    Event.DEFUSE: Cue.DEFUSE,
    Event.MISS: Cue.MISS,
    Event.REFUSED: Cue.REFUSED,
    Event.UNPROVED: Cue.MISS,
    Event.FOUND: Cue.MISS,
}


class CuePlayer:
    def __init__(self, settings: SettingsStore) -> None:
        self._due: dict[Cue, None] = {}
        self._playing = BeforeFrame(self._play_due)
        self.speaker = Speaker()
        settings.changed.connect(self._set_volumes)
        self._set_volumes(settings.current)

    def play(self, cue: Cue) -> None:
        """Moves made in one go sound once."""
        self._due[cue] = None
        self._playing.ask()

    def listen_to(self, session: GameSession) -> None:
        """Sound each move of its games, and the last seconds of a countdown."""

        def sound(outcome: Outcome) -> None:
            self.play(_ENDINGS.get(session.view.status) or _CUES[outcome.event])

        session.moved.connect(sound)
        session.ticked.connect(lambda elapsed: self.play(Cue.TICK) if is_urgent(session.view, elapsed) else None)

    def _play_due(self) -> None:
        due, self._due = self._due, {}
        for cue in due:
            self.speaker.play(cue)

    def _set_volumes(self, settings: Settings) -> None:
        self.speaker.set_volumes(settings.effects_volume, settings.music_volume, settings.muted)
