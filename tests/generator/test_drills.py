from random import Random

import pytest

from game.engine.work import finish
from game.formats.stored.exercises import read_exercise, write_exercise
from game.generator.drills import make_drill
from game.solver.techniques import CLUE_TECHNIQUES, Technique
from tests.app.learn.techniques import checked_position, easiest_techniques


@pytest.mark.parametrize("count", [25, pytest.param(200, marks=pytest.mark.slow)])
@pytest.mark.parametrize("technique", [each for each in Technique if each not in CLUE_TECHNIQUES.values()])
def test_drills_differ_and_each_needs_exactly_its_technique(technique, count):
    rng, drawings = Random(1), set()
    for _ in range(count):
        exercise = finish(make_drill(technique, rng))
        drawings.add(drawing := write_exercise(exercise))
        offered = {name for name, _ in easiest_techniques(checked_position(exercise))}
        assert offered == {Technique.SATISFIED if technique is Technique.CHORDS else technique}, drawing
        assert read_exercise(exercise.layout.grid.tiling, drawing) == exercise
    assert len(drawings) == count
