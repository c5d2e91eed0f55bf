"""Another client's replay: its hesitations, its review, and playing on from it."""

from game.app.import_export.reading import content_or_cause, summarise
from game.app.replay.commentary import Commentary, hesitations
from game.app.replay.playback import Playback
from game.cli.words.catalogue import english
from game.engine.moves import Action, Move, Status
from game.engine.work import finish
from tests.app.rig import Rig
from tests.drawings import FENCE
from tests.formats.recordings.samples import read, sample
from tests.formats.recordings.writers import write_replay


def reviewed(clicks):
    rig, playback = Rig(), Playback(read(write_replay("evf4", FENCE, clicks)).record)
    commentary = Commentary(rig.host, playback)
    commentary.resume()
    rig.settle()
    return playback, commentary


def test_a_first_dig_is_never_a_mistake():
    assert reviewed([(0, "left", 8)])[1].marked == []
    assert [marked.finding for marked in reviewed([(0, "left", 3)])[1].marked] == ["forced-guess"]


def test_the_longest_pauses_are_marked_but_not_an_even_pace_or_the_wait_before_the_first_dig():
    def at(*times):
        return [Move(Action.FLAG, 0, 0), *(Move(Action.DIG, 0, time) for time in times)]

    assert hesitations(at(9000, 10_000, 11_000, 12_000)) == hesitations(at()) == hesitations(at(0, 10, 20, 400)) == {}
    assert hesitations(at(0, 100, 200, 300, 400, 500, 1500, 2100, 5100, 7100)) == {7: 1000, 9: 3000, 10: 2000}


def test_a_pause_shows_what_was_provable_and_a_proof():
    playback, commentary = reviewed([(0, "left", 0), (100, "right", 3), (200, "right", 9), (4200, "right", 9)])
    playback.seek(commentary.next_finding())
    commentary.explain_next_move()
    first, *proof = commentary.pages.pages
    assert english(first.message).startswith("A pause of 4.00 s, with 8 safe cells and 2 mines to prove.")
    assert (playback.count, bool(proof), commentary.marks()) == (3, True, [(3, "hesitation")])
    assert (commentary.score.time, commentary.score.clicks) == (4200, (1, 3, 0))


def test_playing_on_from_an_unfinished_replay_keeps_every_move_and_counts_in_no_record():
    playback, _ = reviewed([(0, "left", 0), (100, "right", 3)])
    playback.seek(playback.length)
    rig = Rig()
    rig.app.launcher.launch(playback.taken_over())
    assert rig.game.flags == {3}
    rig.win()
    assert (rig.game.status, rig.app.record_book.categories()) == (Status.WON, [])


def test_a_replay_shows_a_name_as_it_is():
    content = finish(content_or_cause(sample("rmv2", player=b"<b>{ $x }"), None))
    assert english(summarise(content).facts) == "Won in 1.50 s · 6×4 square, 4 mines · <b>{ $x } · RMV"
    assert "RMV replay is cut short" in english(finish(content_or_cause(sample("rmv2")[:-30], None)))


def test_a_replay_with_endless_moves_is_refused(monkeypatch):
    monkeypatch.setattr("game.formats.recordings.recording._MOST_MOVES", 2)
    assert "more than 2 moves" in english(finish(content_or_cause(sample("avf"), None)))
