import pytest

from game.app.replay.wasted_clicks import wasted_clicks
from game.engine.work import finish
from tests.app.rig import Rig
from tests.formats.recordings.samples import read, sample


@pytest.mark.parametrize(("rules", "on_flags"), [("classic", {3: 2, 20: 1}), ("hex", {3: 2})])
def test_idle_clicks_and_flags_that_no_chord_used_are_wasted(rules, on_flags):
    rig = Rig().open("S.*. .... .... .... **.. *.*.", rules, "square")
    rig.dig(0, 7)
    rig.wait(1000)
    rig.flag(2, 3, 3, 20)
    rig.dig(7)
    wasted = finish(wasted_clicks(rig.session.record()))
    assert (wasted.by_cell(until=999), wasted.by_cell(until=1000)) == ({7: 1}, {7: 1} | on_flags)


def test_an_imported_replay_has_them_too():
    assert finish(wasted_clicks(read(sample("avf")).record)).by_cell(until=9999) == {2: 1, 3: 1}
