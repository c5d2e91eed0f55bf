from game.app.learn.weak_spots import LEAST_GAMES, Encounter, WeakSpotFinder, weak_spots
from game.cli.words.catalogue import english
from game.engine.moves import Action, Move
from game.engine.record import Record
from game.solver.techniques import Technique
from tests.app.storage.devices import Tab, new_id
from tests.drawings import laid

ONE_TWO_ONE = "S.. ... ... *.* ... .*."
"""The flood shows 1-2-1 above the first two mines."""


def game(pause=200, first=10, **details):
    """After the pause comes the move that takes the pattern. The rest come quickly."""
    setup, layout = laid(ONE_TWO_ONE)
    record = Record(setup, layout, id=new_id(), **details)
    played = record.begin()
    record.advance(played, Move(Action.DIG, 0))
    record.advance(played, Move(Action.DIG, first, pause))
    for step, cell in enumerate((13, 12, 14, 15, 17), 1):
        played.play(Move(Action.DIG, cell, pause + 200 * step))
    return Record(setup, layout, tuple(played.history), played.history[-1].at, **vars(record.info))


def found(games):
    tab, answers = Tab(), []
    tab.end(*games)
    WeakSpotFinder(tab.host, tab.app.library).find(answers.append)
    tab.settle()
    [spots] = answers
    return [(spot.technique, english(spot.evidence)) for spot in spots]


def test_long_pauses_at_a_pattern_are_found_once_there_are_enough_games():
    assert found([game(3000) for _ in range(LEAST_GAMES - 1)] + [game(3000, assisted=True)]) == []
    assert found([game(3000) for _ in range(LEAST_GAMES)]) == [
        (Technique.ONE_TWO_ONE, "You pause for 3.00 s here, and for 0.20 s before a plain move.")
    ]


def test_a_quick_player_is_told_nothing_until_a_mistake_comes_again():
    quick, slips = [game() for _ in range(5)], [game(first=9) for _ in range(2)]
    assert found(quick + slips[:1]) == []
    assert found(quick + slips) == [(Technique.ONE_TWO_ONE, "Mistakes in recent games: 2.")]


def test_the_longest_pause_has_a_place_among_many_mistakes():
    slips = [Encounter(technique, 0, True) for technique in (Technique.ONE_ONE, Technique.ONE_TWO, Technique.CORNERS)]
    one_game = [*slips, slips[1], Encounter(Technique.NUMBERS, 200), Encounter(Technique.COUNTING, 9000)]
    spots = weak_spots([one_game] * 5)
    assert [spot.technique for spot in spots] == [Technique.ONE_TWO, Technique.ONE_ONE, Technique.COUNTING]


def test_rare_slips_at_plain_moves_are_no_weak_spot():
    def spots(sound_moves):
        return weak_spots(
            [[Encounter(Technique.SATISFIED, 0, True)] + [Encounter(Technique.NUMBERS, 200)] * sound_moves] * 5
        )

    assert (len(spots(20)), len(spots(200))) == (1, 0)


def test_a_search_that_is_stopped_says_nothing():
    tab, answers = Tab(), []
    tab.end(game())
    finder = WeakSpotFinder(tab.host, tab.app.library)
    finder.find(answers.append)
    tab.settle(2)
    finder.stop()
    tab.settle()
    assert answers == []
