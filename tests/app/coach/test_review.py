"""The review of a loss, the verdict on a whole game, and the one judgement that they share with the replay."""

from dataclasses import replace

import pytest
from hypothesis import given

from game.app.coach.game_review import review_game, summary
from game.app.coach.judgement import Finding, judge, judge_blind_flag
from game.app.coach.review import review_loss
from game.app.controls.commands import Command
from game.app.replay.commentary import Commentary, explain
from game.app.replay.playback import Playback
from game.engine.layout import Layout
from game.engine.marks import MarkKind
from game.engine.moves import Action, CellState, Loss, Move, Status
from game.engine.record import Record
from game.engine.rules import CLASSIC_RULES
from game.engine.setup import Setup
from game.engine.source import Source, SourceKind
from game.engine.tilings import TILINGS
from game.engine.work import finish
from game.formats.interchange.links import read_link
from game.solver import analysis
from game.solver.analysis import analyse
from game.solver.techniques import Technique
from tests.app.replay.games import recorded, records
from tests.app.rig import Rig
from tests.drawings import BEYOND, FENCE, FENCE_MINES, PUZZLE, laid
from tests.solver.positions import scattered_with_mines
from tests.words import marked, shown, word_count

LESSON = "S....* ...... ...*.. .*...."
# A dig at 0 leaves cells 2 and 5 as an even bet.
TOSS_UP = "S.* ..."
# A dig at 0 proves the mine at 2. The other is somewhere beyond it.
CORRIDOR = "S.*..*."


def played(field, moves, rules="classic", **options):
    """`field` is a drawing or a link, and `moves` such as "d0 f3"."""
    rig = Rig()
    rig.verdicts = []
    rig.app.ending.reviewed.connect(lambda verdict: rig.verdicts.append(shown(verdict)))
    rig.app.shared_games.open(read_link(field)) if "=" in field else rig.open(field, rules, **options)
    for move in moves.split():
        (rig.flag if move[0] == "f" else rig.dig)(int(move[1:]))
    return rig


def findings_of(record):
    moves = []
    finish(review_game(record, moves))
    return {move.moves_before: move.finding for move in moves}


@pytest.mark.parametrize(
    ("drawing", "moves", "rules", "expected"),
    [
        (FENCE, "d0 f3 d4 d5", "classic", {}),
        (FENCE, "d0 d9", "classic", {1: Finding.PROVABLE_MINE}),
        (FENCE, "d5", "classic", {0: Finding.NEEDLESS_GUESS}),
        (TOSS_UP, "d0 d5", "classic", {1: Finding.FORCED_GUESS}),
        (TOSS_UP, "d0 f2 c1", "classic", {2: Finding.FORCED_GUESS}),
        (TOSS_UP, "d0 f5 f5 f5 c1", "classic", {1: Finding.WRONG_FLAG, 3: Finding.WRONG_FLAG, 4: Finding.FORCED_GUESS}),
        (FENCE, "d0 f3 f4", "extreme", {2: Finding.MISS}),
        (CORRIDOR, "d0 f5", "extreme", {1: Finding.NEEDLESS_GUESS}),
        (CORRIDOR, "d0 d4", "extreme", {1: Finding.NEEDLESS_GUESS}),
        (CORRIDOR, "d0 f2 f5", "extreme", {2: Finding.FORCED_GUESS}),
    ],
)
def test_guesses_and_mistakes_are_found(drawing, moves, rules, expected):
    assert findings_of(recorded(drawing, moves, rules)) == expected


@given(records())
def test_the_result_the_replay_and_the_review_agree_on_every_move(record):
    findings, game = findings_of(record), record.begin()
    for count, move in enumerate(record.moves):
        finding = judge(game, move, finish(analyse(game.position()))).finding
        if game.layout is None:
            finding = judge_blind_flag(game, move, record.layout)
        verdict = finish(explain(game, move, layout=record.layout))[0]
        assert findings.get(count) == finding
        assert finding is None or finding.replace("-", " ") in shown(verdict.message).lower()
        assert "row " not in shown(verdict.message)
        record.advance(game, move)
    if game.loss is Loss.MINE:
        review = finish(review_loss(record))[0]
        assert shown(verdict.message).endswith(shown(review.message))
        assert (review.subject, word_count(review.message) <= 28) == (verdict.subject, True)


@pytest.mark.parametrize(
    ("drawing", "mine", "verdict", "lesson"),
    [
        (LESSON, 15, "A provable mine", Technique.NUMBERS),
        ("S..... ...... ...*.. .*.... ....*.", 28, "A needless guess", Technique.SATISFIED),
        (TOSS_UP, 2, "A forced guess: no move was certain, and the [look] cell had a 50% chance", None),
    ],
)
def test_a_loss_is_reviewed_and_leads_to_the_lesson_for_what_was_missed(drawing, mine, verdict, lesson):
    rig = played(drawing, f"d0 d{mine}")
    coach = rig.app.coach
    first = coach.advice
    assert (shown(first.message).startswith(verdict), first.lesson) == (True, lesson)
    rig.router.run(Command.HINT)
    assert bool(marked(coach.advice, MarkKind.NUMBER)) == bool(lesson)
    coach.dismiss()
    coach.review()
    assert (coach.advice, rig.session.info.assisted) == (first, False)


def test_a_fatal_chord_is_judged_by_its_mine_and_blames_its_wrong_flag():
    advice = played(
        "rules=classic&grid=square&size=9x9&layout=AQACQBQgAIARgAA&start=40", "d40 f69 d59"
    ).app.coach.advice
    assert shown(advice.message).startswith("The [doubted-flag] flag was wrong. A forced guess")
    assert ("70%" in shown(advice.message), marked(advice, MarkKind.DOUBTED_FLAG)) == (True, {69})


def test_it_does_so_even_if_its_flood_took_the_flag_away():
    rig = Rig().open("*.... ..... ..... ....*", "hex", grid="square")
    rig.dig(6)
    rig.flag(7)
    rig.dig(6)
    assert (rig.game.is_open(7), marked(rig.app.coach.advice, MarkKind.DOUBTED_FLAG)) == (True, {7})


@pytest.mark.parametrize("tiling", TILINGS.values(), ids=repr)
def test_the_proof_of_a_provable_mine_ends_on_that_mine(tiling):
    last_pages = set()
    for seed in range(60):
        position, mines = scattered_with_mines(tiling, seed, sides=(5, 6), most_covered=20)
        given = frozenset(cell for cell, clue in enumerate(position.clues) if clue)
        layout = Layout(position.grid, mines, given=given)
        record = Record(Setup(CLASSIC_RULES, layout.grid, len(mines)), layout, source=Source(SourceKind.SHARED))
        for mine in finish(analyse(record.begin().position())).mines:
            last = finish(review_loss(replace(record, moves=(Move(Action.DIG, mine),))))[-1]
            assert (mine in marked(last, MarkKind.MINE), marked(last, MarkKind.SAFE)) == (True, set())
            last_pages.add(last.message.id)
    assert last_pages >= {"proof-needs-all", "proof-rest-are-mines", "proof-refuted"}


def test_the_review_of_a_chord_onto_two_mines_proves_one_that_exploded():
    rig = Rig().open("*... .O.. ..*O ..OO", mistakes="fatal")
    rig.flag(1, 4)
    rig.dig(5)
    (mine,) = marked(rig.app.coach.advice, MarkKind.MINE)
    assert rig.game.states[mine] is CellState.EXPLODED


def test_a_guess_is_not_forced_while_a_mine_can_be_defused():
    link = "rules=extreme&grid=hex&size=11x7&layout=EIIgZIBIAAFQwA&start=38"
    rig = played(link, "d38 f17 d15 d16 d55 f29 d66 d32")
    advice = rig.app.coach.advice
    assert shown(advice.message).startswith("A needless guess")
    assert marked(advice, MarkKind.MINE) <= rig.game.layout.mines - rig.game.flags


@pytest.mark.parametrize(
    ("drawing", "moves", "verdict"),
    [
        (FENCE, "d0 d4 d5", "Flawless"),
        (FENCE, "d0 f4 f4 d4 d5", "1 mistake"),
        (FENCE, "d0 d9", "1 mistake"),
        (FENCE.replace("S", "."), "d5 d0", "1 guess"),
        (TOSS_UP, "d0 d5", "1 guess"),
    ],
)
def test_every_result_says_flawless_or_how_many_guesses_were_made(drawing, moves, verdict):
    assert played(drawing, moves).verdicts == [verdict]


def flagged_blind(rules, cells):
    """The verdict on a fresh game that begins with these flags on the fence, and is then won by logic."""
    setup, layout = laid(FENCE, rules, "square")
    record = Record(setup, layout)
    game, rest = record.begin(), [(Action.DIG, 0), *((Action.FLAG, mine) for mine in FENCE_MINES if mine not in cells)]
    for move in [*((Action.FLAG, cell) for cell in cells), *rest, *((Action.DIG, cell) for cell in BEYOND)]:
        if not game.over and not (move[0] is Action.DIG and game.is_open(move[1])):
            record.advance(game, Move(*move))
    record, moves = replace(record, moves=tuple(game.history)), []
    finish(review_game(record, moves))
    assert game.status is Status.WON
    return shown(summary(record, True, moves, 0))


@pytest.mark.parametrize(
    ("rules", "cells", "verdict"),
    [
        ("extreme", [1], "1 mistake"),
        ("extreme", [3], "1 guess"),
        ("hex", [1, 7], "2 mistakes"),
        ("hex", [3], "Flawless"),
        ("classic", [2, 2], "1 mistake"),
    ],
)
def test_a_flag_before_the_mines_are_laid_is_judged_by_where_they_fall(rules, cells, verdict):
    assert flagged_blind(rules, cells) == verdict


@pytest.mark.parametrize(
    ("drawing", "moves", "way", "verdict"),
    [
        (TOSS_UP, "d0 f2", "fatal", "1 guess"),
        (FENCE, "f3 f9 f15 f21", "strict", "1 needless guess"),
        (FENCE, "f4 f4 d0 f3 f9 f15 f21", "counted", "1 wrong flag"),
        (FENCE, "f4 f4 d0 f3 f9 f15 f21", "strict", "1 wrong flag"),
        (FENCE, "d0 f3 f9 f15 f21", "strict", "Flawless"),
    ],
)
def test_a_win_by_flags_that_were_guessed_or_shuffled_is_not_flawless(drawing, moves, way, verdict):
    assert played(drawing, moves, "hex", grid="square", mistakes=way).verdicts == [verdict]


def test_flags_are_free_in_a_puzzle():
    assert played(PUZZLE, "f7 f7 d11 d7 d2 d3 d8 d12 d13").verdicts == ["Flawless"]


def test_done_closes_a_review():
    rig = played(LESSON, "d0 d15")
    coach = rig.app.coach
    while not coach.pages.at_end:
        rig.router.run(Command.HINT)
    assert shown(coach.pages.prompt) == "Done"
    rig.router.run(Command.HINT)
    assert coach.advice is None


def test_each_position_is_analysed_once_however_many_flags_and_reviews_it_gets(monkeypatch):
    analysed, deduce = [], analysis._deduce

    def counted(knowledge, *arguments):
        if knowledge.bits.grid.width == 13:  # The drill's own board is smaller.
            analysed.append(knowledge.opened)
        return deduce(knowledge, *arguments)

    monkeypatch.setattr("game.solver.analysis._deduce", counted)
    rig = played(" ".join(row + "......." for row in FENCE.split()), "d0 f4 f5 f6 f4 f7 f8 d16")
    commentary = Commentary(rig.host, playback := Playback(rig.session.record()))
    commentary.resume()
    for count in range(1, playback.length):
        playback.seek(count)
        commentary.explain_next_move()
    assert (rig.verdicts, len(analysed)) == (["6 mistakes"], 2)  # Before the opening dig, and after it.


@pytest.mark.parametrize("way", ["Take Back", "Play from here"])
def test_a_move_that_was_taken_back_stays_a_mistake(way):
    rig = played(FENCE, "d0 d9")
    if way == "Take Back":
        rig.app.launcher.take_back()
    else:
        (playback := Playback(rig.session.record())).seek(2)
        rig.app.launcher.launch(playback.taken_over())
    rig.win()
    assert rig.verdicts[-1] == "1 mistake, with help"

    playback = Playback(rig.finish(rig.app.library.replay(rig.history()[0].key)))
    commentary = Commentary(rig.host, playback)
    commentary.resume()
    playback.seek(commentary.next_finding())
    commentary.explain_next_move()
    assert (commentary.status(), [*map(shown, commentary.counts().values())]) == (None, ["1 provable mine"])
    assert shown(commentary.pages.current.message).startswith("A move was taken back here. A provable mine")


def test_a_helped_game_from_before_such_moves_were_kept_is_not_called_faultless():
    commentary = Commentary(Rig().host, Playback(recorded(FENCE, "d0 d5", assisted=True)))
    commentary.resume()
    assert shown(commentary.status()) == "These moves are all sound, but the game had help."
