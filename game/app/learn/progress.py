"""The player's progress in Learn. Every change is merged with what is stored, so tabs never undo each other."""

from game.app.storage.versioned_store import VersionedStore
from game.engine.message import Message
from game.formats.stored.keys import LEARNING
from game.formats.stored.learning import Learning, Mistake, learning_from_data, learning_to_data
from game.solver.techniques import Technique

MASTERY = 5
"""So many drills in a row, each at the first try and with no hint."""


class LearningProgress:
    def __init__(self, storage: VersionedStore) -> None:
        self._storage = storage

    def has_finished(self, technique: Technique) -> bool:
        return technique in self._learning.lessons

    def count_finished(self) -> int:
        return sum(map(self.has_finished, Technique))

    def best_run(self, technique: Technique) -> int:
        return self._learning.runs.get(technique, 0)

    def next_lesson(self) -> Technique | None:
        """The first that has not been finished."""
        return next((technique for technique in Technique if not self.has_finished(technique)), None)

    def waiting(self, technique: Technique | None = None) -> list[Mistake]:
        """The unsolved mistakes, of one technique or of all. Those that have been tried least come first."""
        wanted = [technique] if technique else list(Technique)
        unsolved = [
            mistake for mistake in self._learning.mistakes if not mistake.solved and mistake.technique in wanted
        ]
        return sorted(unsolved, key=lambda mistake: mistake.tries)

    def standing(self, technique: Technique) -> Message:
        """How far the player has come with it, and how many of its mistakes wait."""
        finished, run, mistakes = self.has_finished(technique), self.best_run(technique), len(self.waiting(technique))
        standing = Message("technique-standing", finished=finished, run=run, mastered=run >= MASTERY, mastery=MASTERY)
        return Message("facts", facts=[standing, *([Message("mistakes-waiting", count=mistakes)] if mistakes else [])])

    def finish_lesson(self, technique: Technique) -> None:
        self._add(Learning(lessons=frozenset({technique.value})))

    def note_run(self, technique: Technique, run: int) -> None:
        self._add(Learning(runs={technique.value: run}))

    def add_mistake(self, mistake: Mistake) -> None:
        """It goes after all the others, whatever the clock says. One that is known already stays as it is."""
        known = self._learning.mistakes
        if all(other.id != mistake.id for other in known):
            order = max([mistake.order, *(other.order + 1 for other in known)])
            self._add(Learning(mistakes=(mistake._replace(order=order),)))

    def note_try(self, mistake: Mistake, solved: bool) -> None:
        tried = mistake._replace(solved=solved, tries=mistake.tries + 1, drawing="" if solved else mistake.drawing)
        self._add(Learning(mistakes=(tried,)))

    @property
    def _learning(self) -> Learning:
        return self._storage.read(LEARNING, learning_from_data) or Learning()

    def _add(self, news: Learning) -> None:
        if (both := self._learning | news) != self._learning:
            self._storage.write(LEARNING, learning_to_data(both))
