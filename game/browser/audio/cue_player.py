"""Which cue each happening sounds."""

from game.app.play.session import GameSession
from game.app.settings import SettingsStore
from game.app.sound.cues import Cue
from game.browser.audio.speaker import Speaker
from game.browser.platform.timers import later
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
}


class CuePlayer:
    def __init__(self, settings_store: SettingsStore) -> None:
        self._settings_store = settings_store
        self._due: dict[Cue, None] = {}
        self.speaker = Speaker()
        settings_store.changed.connect(self._set_volumes)
        self._set_volumes()

    def play(self, cue: Cue) -> None:
        """After the frame, so that the picture never waits for the sound. Moves made in one go sound once."""
        if not self._due:
            later(self._play_due)
        self._due[cue] = None

    def follow(self, session: GameSession) -> None:
        def sound(outcome: Outcome) -> None:
            self.play(_ENDINGS.get(session.game.status) or _CUES[outcome.event])

        session.moved.connect(sound)

    def _play_due(self) -> None:
        due, self._due = self._due, {}
        for cue in due:
            self.speaker.play(cue)

    def _set_volumes(self) -> None:
        settings = self._settings_store.settings
        self.speaker.set_volumes(settings.effects_volume, settings.music_volume, settings.muted)
