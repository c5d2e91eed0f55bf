"""What a player has learned, and the mistakes that wait to be practised."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.tilings import TILINGS
from game.formats.stored.exercises import read_exercise
from game.formats.stored.json_checks import Data, choice, items, mapping, members, text, truth, whole

MOST_MISTAKES = 60
"""Those that are kept to practise on, with the solved ones."""
_NAME = "[a-z-]{1,40}"


class Mistake(NamedTuple):
    """Of two copies, the greater is the later."""

    id: int
    solved: bool
    tries: int
    order: int
    technique: str
    grid: str
    drawing: str
    """As `read_exercise` takes it. Empty once it is solved, or if its proof did not fit a small board."""


@dataclass(frozen=True)
class Learning:
    """Techniques go by their names, so that those of a later release are kept."""

    lessons: frozenset[str] = frozenset()
    """Those that have been finished."""
    runs: Mapping[str, int] = field(default_factory=dict)
    """The most drills that have been solved in a row."""
    mistakes: tuple[Mistake, ...] = ()
    """Oldest first. Solved ones stay, so that a backup cannot bring them back."""

    def __or__(self, other: "Learning") -> "Learning":
        runs = {name: max(self.runs.get(name, 0), other.runs.get(name, 0)) for name in {*self.runs, *other.runs}}
        return Learning(self.lessons | other.lessons, runs, _latest(self.mistakes + other.mistakes))


def learning_to_data(learning: Learning) -> Data:
    return {
        "lessons": sorted(learning.lessons),
        "runs": dict(sorted(learning.runs.items())),
        "mistakes": [list(mistake) for mistake in learning.mistakes],
    }


def learning_from_data(data: object) -> Learning:
    found = members(data, "progress", "lessons runs mistakes")
    return Learning(
        frozenset(text(name, "lesson", _NAME) for name in items(found["lessons"], "lessons")),
        {text(name, "lesson", _NAME): whole(run, "run") for name, run in mapping(found["runs"], "runs").items()},
        _latest(map(_read_mistake, items(found["mistakes"], "mistakes"))),
    )


def _read_mistake(data: object) -> Mistake:
    mistake_id, solved, tries, order, technique, grid, drawing = items(data, "mistake", len(Mistake._fields))
    tiling, drawing = choice(grid, "grid", TILINGS), text(drawing, "drawing", ".{0,200}")
    if drawing:
        read_exercise(tiling, drawing)
    figures = whole(mistake_id, "mistake"), truth(solved, "solved"), whole(tries, "mistake"), whole(order, "order")
    return Mistake(*figures, text(technique, "lesson", _NAME), tiling.name, drawing)


def _latest(mistakes: Iterable[Mistake]) -> tuple[Mistake, ...]:
    by_id = {mistake.id: mistake for mistake in sorted(mistakes)}
    return tuple(sorted(by_id.values(), key=lambda mistake: (mistake.order, mistake.id))[-MOST_MISTAKES:])
