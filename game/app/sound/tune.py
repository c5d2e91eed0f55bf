"""The sound of each event. All are pentatonic, so they agree with each other and with the music."""

from game.app.sound.cues import Cue
from game.app.sound.instruments import BELL, BOOM, HARP, MARIMBA, PAD, PIANO, REED, WOOD
from game.app.sound.notes import F_SHARP, OCTAVE, A, B, D, Note, pentatonic

# Rungs of the pentatonic scale: a call and its answer, a climb, and the way home. No note follows itself.
_TUNE = (
    *(5, 6, 7, 8, 7, 6, 7, 5),
    *(4, 5, 6, 7, 6, 5, 4, 3),
    *(5, 6, 7, 8, 9, 8, 7, 8),
    *(7, 6, 5, 4, 5, 7, 6, 5),
    *(7, 8, 9, 10, 9, 8, 9, 7),
    *(6, 7, 8, 9, 8, 7, 6, 4),
    *(5, 7, 8, 7, 9, 8, 7, 6),
    *(7, 5, 6, 4, 5, 4, 3, 4),
)
_ACCENTS = (0.34, 0.26, 0.3, 0.26)
_LOW, _HIGH, _TOP = -OCTAVE, OCTAVE, 2 * OCTAVE

# Good news rises and bad news falls, so that a cue needs no learning.
_FIXED = {
    Cue.FLAG: (Note(WOOD, A, 0.26), Note(WOOD, _HIGH + D, 0.32, 0.055)),
    Cue.UNFLAG: (Note(WOOD, A, 0.26), Note(WOOD, D, 0.24, 0.07)),
    Cue.DEFUSE: (Note(WOOD, A, 0.22), Note(BELL, _HIGH + A, 0.16, 0.03, 0.1), Note(BELL, _TOP + D, 0.2, 0.1, 0.25)),
    Cue.MISS: (Note(REED, D, 0.26, 0, 0.09), Note(REED, _LOW + B, 0.3, 0.12, 0.2)),
    Cue.REFUSED: (Note(WOOD, _LOW + A, 0.32, 0, 0.05), Note(WOOD, _LOW + A, 0.28, 0.11, 0.05)),
    Cue.SELECT: (Note(HARP, _HIGH + A, 0.17, 0, 0.03),),
    Cue.TICK: (Note(WOOD, _HIGH + B, 0.3),),
    Cue.VICTORY: (
        Note(HARP, D, 0.24, 0.08),
        Note(HARP, A, 0.24, 0.18),
        Note(HARP, _HIGH + D, 0.24, 0.28),
        Note(BELL, _HIGH + F_SHARP, 0.24, 0.38),
        Note(BELL, _HIGH + A, 0.26, 0.48),
        Note(BELL, _TOP + D, 0.32, 0.78),
        Note(PIANO, _LOW + D, 0.22, 0.78, 1.6),
        Note(PIANO, F_SHARP, 0.2, 0.8, 1.6),
    ),
    Cue.DEFEAT: (
        Note(BOOM, 3 * _LOW + B, 0.3),
        Note(PAD, _LOW + B, 0.14, 0.2, 1.6),
        Note(PIANO, F_SHARP, 0.22, 0.4, 0.35),
        Note(PIANO, D, 0.2, 0.7, 0.4),
        Note(PIANO, _LOW + B, 0.22, 1.05, 1.2),
    ),
}


class Tune:
    """Each dig or flood takes the next note of one melody, which the player sets the pace of."""

    def __init__(self) -> None:
        self._digs = 0

    def notes(self, cue: Cue) -> tuple[Note, ...]:
        if cue is Cue.VICTORY or cue is Cue.DEFEAT:
            self._digs = 0
        if cue in _FIXED:
            return _FIXED[cue]
        rung, level = _TUNE[self._digs % len(_TUNE)], _ACCENTS[self._digs % len(_ACCENTS)]
        self._digs += 1
        struck = Note(MARIMBA, pentatonic(rung), level)
        if cue is Cue.DIG:
            return (struck,)
        return struck, *(Note(HARP, pentatonic(rung + up), 0.2 - 0.02 * up, 0.055 * up) for up in (1, 2, 3))
