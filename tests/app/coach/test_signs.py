"""On every kind of page, the marked cells are exactly those that the sentence counts."""

import re
from pathlib import Path

import pytest

from game.app.coach import proofs
from game.app.coach.hints import find_hint
from game.app.coach.proofs.pages import proof_pages
from game.app.sources.campaign import numbered_pack
from game.engine.game import Game
from game.engine.marks import MarkKind
from game.engine.moves import Action, Move
from game.engine.rules import CLASSIC_RULES
from game.engine.setup import setup_for
from game.engine.tilings import TILINGS
from game.engine.work import finish
from game.formats.interchange.links import read_link
from game.solver.analysis import analyse
from game.solver.proof import prove_cell
from tests.app.coach.signs import RULES, check_signs
from tests.solver.clue_puzzles import begin, random_layout
from tests.solver.positions import drawn, scattered


def check_hints(layout):
    """Follows them to the end. Gives how many pages spoke of cells that a team of numbers shares."""
    game, of_teams = Game(setup_for(layout, CLASSIC_RULES), layout), 0
    if layout.start is not None:
        game.play(Move(Action.DIG, layout.start))
    while not game.over:
        hint = finish(find_hint(game.position(), game.rules))
        for page in hint.pages(game):
            if page.message.id.startswith("proof-"):
                check_signs(page, hint.position)
                kinds = [mark.kind for mark in page.marks]
                of_teams += MarkKind.SHARED in kinds and kinds.count(MarkKind.GROUP) > 2
        for move in hint.moves(game):
            game.play(Move(*move))
    return of_teams


def test_one_sign_stands_for_all_the_cells_that_two_teams_share():
    assert check_hints(read_link("rules=classic&grid=square&size=9x9&layout=MUMAAAAgAQAGAAA&start=40").layout)


@pytest.mark.parametrize("step", [5, pytest.param(1, marks=pytest.mark.slow)])
def test_through_the_numbered_puzzles(step):
    assert sum(check_hints(puzzle.read_layout()) for puzzle in [*numbered_pack().puzzles.values()][::step])


def check_every_proof(position):
    """Gives the kinds of page that it met."""
    analysis, said = finish(analyse(position)), set()
    for cell in analysis.safe + analysis.mines:
        for page in proof_pages(finish(prove_cell(position, cell)), position, position.flags | position.defused):
            check_signs(page, position)
            said.add(page.message.id)
    return said


def test_on_every_kind_of_page(monkeypatch):
    positions = [
        *(scattered(tiling, seed, sides=(5, 7), most_covered=26) for tiling in TILINGS.values() for seed in range(100)),
        *(
            begin(random_layout(tiling, seed, given=2)).position()
            for tiling in TILINGS.values()
            for seed in range(10, 22)
        ),
        drawn("HHH 121", 2),
        drawn("H1HHHHHHHH1H", 2),
        drawn("H2" * 9 + "HH", 10),
    ]
    said = set().union(*map(check_every_proof, positions))
    monkeypatch.setattr("game.solver.proof._SUPPOSING_STEPS", 0)
    said |= check_every_proof(drawn("H2H1 23HH HHHH HHHH", 7))
    sources = "".join(path.read_text(encoding="utf-8") for path in Path(proofs.__file__).parent.glob("*.py"))
    assert said == set(RULES) == set(re.findall(r'"(proof-[a-z-]+)"', sources))
