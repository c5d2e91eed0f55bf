from random import Random

import pytest

from game.engine.game import Game
from game.engine.moves import Action, Move, Status
from game.engine.presets import PRESETS
from game.engine.rules import CLASSIC_RULES
from game.engine.setup import Setup
from game.engine.work import finish
from game.generator.lay import lay
from game.solver import proof as proofs
from game.solver.analysis import analyse
from game.solver.proof import prove_cell, prove_next, prove_safe
from tests.solver.checker import check_proof, proves, rule_of
from tests.solver.positions import ALL_TILINGS, drawn, lattice, scattered
from tests.words import preset_title


@pytest.mark.parametrize("tiling", ALL_TILINGS, ids=repr)
def test_everything_certain_has_a_sound_and_minimal_proof_and_nothing_else_has_one(tiling):
    kinds = set()
    for seed in range(120):
        position = scattered(tiling, seed, sides=(5, 7), most_covered=24)
        analysis = finish(analyse(position))
        hint, move = finish(prove_safe(position)), finish(prove_next(position))
        assert bool(hint) == bool(analysis.safe)
        assert not hint or hint[-1].safe
        assert bool(move) == bool(set(analysis.safe + analysis.mines) - position.defused)
        check_proof(position, hint)
        check_proof(position, [move.step] if move else [])
        for cell in Random(seed).sample(position.grid.cells, 5):
            proof = finish(prove_cell(position, cell))
            assert bool(proof) == (cell in analysis.safe + analysis.mines)
            assert not proof or cell in proof[-1].safe + proof[-1].mines
            check_proof(position, proof)
            kinds.update("count" if step.uses_mine_count else min(len(step.clues), 3) for step in proof)
    assert kinds >= {1, 2, 3, "count"}


@pytest.mark.parametrize("preset", [PRESETS[index] for index in (0, 1, 2, 6, 10)], ids=preset_title)
def test_hints_alone_win_and_use_one_clue_at_a_time_whenever_that_will_do(preset):
    setup = Setup(CLASSIC_RULES, preset.grid, preset.mines, no_guess=True)
    game = Game(setup, finish(lay(setup, preset.grid.middle, Random(1))))
    while not game.over:
        position = game.position()
        proof = finish(prove_safe(position))
        check_proof(position, proof)
        if any(len(step.clues) > 1 for step in proof):
            assert not single_clues_find_a_safe_cell(position)
        for cell in proof[-1].safe:
            game.play(Move(Action.DIG, cell))
    assert game.status is Status.WON


def single_clues_find_a_safe_cell(position):
    def rules(mines):
        numbers = [cell for cell, clue in enumerate(position.clues) if clue is not None]
        return [rule_of(position.grid, position.clues, cell, mines, set()) for cell in numbers]

    mines = {cell for among, need in rules(set()) if need == len(among) for cell in among}
    return any(among and proves([(among, need)], None, min(among), False) for among, need in rules(mines))


def test_flags_choose_between_equal_proofs_but_prove_nothing():
    left, right = finish(prove_safe(drawn("1F1HH1H1", 2))), finish(prove_safe(drawn("1H1HH1F1", 2)))
    assert [(step.mines, step.safe) for step in left] == [((1,), ()), ((), (3,))]
    assert [(step.mines, step.safe) for step in right] == [((6,), ()), ((), (4,))]
    assert finish(prove_safe(drawn("F1H", 1))) == ()


def test_a_hint_may_end_under_a_wrong_flag():
    assert finish(prove_safe(drawn("1H1F", 1)))[-1].safe == (3,)


def test_a_cell_that_the_game_vouches_for_needs_no_clues():
    for prove in (prove_safe, lambda position: prove_cell(position, 1)):
        (step,) = finish(prove(drawn("HSH", 1)))
        assert (step.clues, step.uses_mine_count, step.safe) == ((), False, (1,))


def test_against_moves_a_flag_comes_before_a_dig():
    assert finish(prove_next(drawn("1D1HH2H", 3))).cells == (4, 6)


def test_many_plain_mines_before_a_count_are_told_as_one_step():
    position = drawn("1H1" * 6 + "1HH", 7)
    first, last = finish(prove_safe(position))
    assert (len(first.clues), len(first.mines), last.uses_mine_count, last.safe) == (7, 7, True, (20,))
    check_proof(position, (first, last))


def test_past_the_budget_there_is_no_proof(monkeypatch):
    position, _ = lattice(9)
    assert finish(prove_safe(position))
    monkeypatch.setattr(proofs, "STEPS", 10)
    assert (finish(prove_safe(position)), finish(prove_next(position))) == ((), None)
