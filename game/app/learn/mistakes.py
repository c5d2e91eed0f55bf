"""Turning the mistakes of a real game into drills."""

from binascii import crc32
from collections.abc import Iterable, Sequence

from game.app.coach.game_review import MarkedMove
from game.app.coach.review import MoveReview, game_after, review_move
from game.app.learn.progress import LearningProgress
from game.app.storage.versioned_store import VersionedStore
from game.engine.errors import BadInput
from game.engine.exercise import Exercise
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.position import SILENT, Position
from game.engine.record import Record
from game.engine.tilings import TILINGS
from game.engine.work import Work
from game.formats.stored.endings import fingerprint
from game.formats.stored.exercises import read_exercise, write_exercise
from game.formats.stored.learning import Mistake
from game.solver.analysis import analyse
from game.solver.techniques import hardest_technique

_MOST_FROM_A_GAME, MOST_ASKED_FOR = 3, 10
_LONGEST_SIDE = 10
"""A larger board would have cells too small for a finger on a phone."""


def keep_mistakes(
    record: Record, marked: Sequence[MarkedMove], storage: VersionedStore, now: int, most: int = _MOST_FROM_A_GAME
) -> Work[None]:
    """The last few provable mines and needless guesses."""
    progress = LearningProgress(storage)
    for count, move, _ in [move for move in marked if move.makes_a_drill][-most:]:
        game = yield from game_after(record, count)
        review = yield from review_move(game, move)
        technique = hardest_technique(review.steps, review.position)
        if technique and game.layout and (drawing := (yield from _draw(game.layout, review))) is not None:
            mistake_id = crc32(f"{fingerprint(record)} {review.proved}".encode())
            progress.add_mistake(Mistake(mistake_id, False, 0, now, technique.value, game.grid.tiling.name, drawing))


def exercise_of(mistake: Mistake) -> Work[Exercise | None]:
    """Turned or mirrored, and differently at each try. None if it has no board of its own."""
    if not mistake.drawing:
        return None
    variants = read_exercise(TILINGS[mistake.grid], mistake.drawing).variants()
    exercise = variants[-1 - mistake.tries % len(variants)]
    return exercise if (yield from _can_be_solved(exercise)) else None


def _draw(layout: Layout, review: MoveReview) -> Work[str | None]:
    """The smallest part of the field that the proof needs. Empty if that is too large, or has holes or extra clues.

    None if no part will do, as when only a wrong flag had kept a flood from opening the cell.
    """
    if layout.holes or layout.spots:
        return ""
    grid = layout.grid
    used = {near for step in review.steps for cell in step.clues for near in (cell, *grid.neighbours[cell])}
    if any(step.uses_mine_count for step in review.steps):
        used |= _unknown(review.position)
    for margin in range(1, _LONGEST_SIDE):
        rows = _span([grid.place(cell)[0] for cell in used], margin, grid.height)
        columns = _span([grid.place(cell)[1] for cell in used], margin, grid.width)
        if max(len(rows), len(columns)) > _LONGEST_SIDE:
            return ""
        exercise = _cut_out(layout, review, rows, columns)
        if exercise and (yield from _can_be_solved(exercise)):
            return write_exercise(exercise)
    return None


def _cut_out(layout: Layout, review: MoveReview, rows: range, columns: range) -> Exercise | None:
    """A number that counts unknown cells beyond the cut is covered. None unless it holds mines and safe cells."""
    position, grid = review.position, layout.grid
    inside = [row * grid.width + column for row in rows for column in columns]
    if layout.mines.isdisjoint(inside) or layout.mines.issuperset(inside):
        return None

    def moved(cells: Iterable[int | None]) -> frozenset[int]:
        return frozenset(inside.index(cell) for cell in cells if cell is not None and cell in inside)

    beyond = _unknown(position).difference(inside)
    dug = [cell for cell in inside if position.clues[cell] is not None and beyond.isdisjoint(grid.neighbours[cell])]
    # Like a silent cell, a miss is known to be safe and shows no number.
    silent = [cell for cell in inside if position.clues[cell] == SILENT or cell in position.known_safe]
    small = Layout(Grid(grid.tiling, len(columns), len(rows)), moved(layout.mines), silent=moved(silent))
    return Exercise(small, moved(dug + silent), moved(position.defused), moved([review.proved]))


def _unknown(position: Position) -> set[int]:
    return {cell for cell, clue in enumerate(position.clues) if clue is None} - position.defused


def _span(places: Sequence[int], margin: int, length: int) -> range:
    """It begins at an even place, since tilings repeat every two."""
    return range(max(0, min(places) - margin) // 2 * 2, min(length, max(places) + margin + 1))


def _can_be_solved(exercise: Exercise) -> Work[bool]:
    if not exercise.flags <= exercise.layout.mines:
        return False
    try:
        analysis = yield from analyse(exercise.position_in(exercise.record().replay()))
    except BadInput:
        return False
    return bool(exercise.targets) and exercise.targets <= {*analysis.safe, *analysis.mines}
