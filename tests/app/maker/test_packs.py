"""A pack, from its maker to its receiver."""

import pytest

from game.app.import_export.exporting import pack_file
from game.app.maker.pack_picker import PackPicker
from game.app.navigation import Screen
from game.app.sources.own_puzzles import pack_puzzle
from game.engine.errors import BadInput
from game.engine.layout import About
from game.formats.interchange.files import read_file
from game.formats.interchange.packs import MOST_PUZZLES, pack_of, read_pack, write_pack
from tests.app.maker.artist import Artist
from tests.app.rig import Rig

ABOUT = About("<b>Three</b> & more", "作者")


@pytest.fixture(scope="module")
def pack():
    artist = Artist()
    keys = [artist.draw(f"O*{'.' * more} OO{'.' * more}").maker.key for more in (1, 2, 3)]
    picker = PackPicker(artist.host, artist.shelf)
    for key in (keys[0], keys[1], keys[2], keys[0], keys[0]):
        picker.toggle(key)
    return picker.make(ABOUT)


def receiver(*links):
    rig = Rig()
    for link in links:
        rig.app.puzzles.own.receive(read_pack(link))
    return rig.settle()


def kept(rig):
    [saved] = rig.app.shelf.packs().values()
    return [(puzzle := pack_puzzle(code)) and puzzle.layout.grid.width for code in saved.pack.codes]


@pytest.mark.parametrize("around", ["{}", "\ufeffTry this:\r\n<{}>.", "[a pack]({})", "“{}”, she said"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_its_file_is_read_wherever_the_link_stands(pack, around, encoding):
    link = pack_file(pack, "https://example.org/").contents.decode().strip()
    assert read_file(around.format(link).encode(encoding)) == pack
    assert pack.about == ABOUT


def test_it_is_played_in_order_and_its_ticks_are_kept_and_backed_up(pack):
    rig, played = receiver(write_pack(pack), write_pack(pack)), []
    assert (rig.app.screens.current, kept(rig)) == (Screen.SHELF, [4, 5, 3])
    rig.app.puzzles.own.play(pack, pack_puzzle(pack.codes[1]))
    while rig.app.screens.current is Screen.GAME:
        played.append(rig.game.grid.width)
        rig.win()
        rig.app.launcher.play_again()
    assert played == [5, 3, 4]

    rig.finish(rig.app.record_book.delete_all())
    other = Rig(seed=2)
    assert other.restore(rig.back_up()).endswith("and packs (1).")
    assert kept(other) == [4, 5, 3]
    assert other.app.record_book.puzzles().solved == {pack_puzzle(code).name for code in pack.codes}


def test_a_begun_puzzle_goes_on_where_it_was_left(pack):
    rig, (first, second, _) = receiver(write_pack(pack)), map(pack_puzzle, pack.codes)
    puzzles = rig.app.puzzles.own
    puzzles.play(pack, first)
    rig.dig(2)
    puzzles.play(pack, second)
    assert rig.app.puzzles.standings() == {first.name: "begun"}
    puzzles.play(pack, first)
    assert rig.game.moves == 1


def test_damage_costs_only_the_puzzles_that_it_touches_and_a_whole_copy_mends_it(pack):
    link = write_pack(pack)
    changed, cut = link.replace(pack.codes[1], pack.codes[1][::-1]), link[: link.index(pack.codes[1]) + 3]
    assert (kept(receiver(changed)), kept(receiver(cut))) == ([4, None, 3], [4, None, None])
    assert receiver(cut).warnings[0].endswith("Damaged puzzles: 2, from number 2.")
    assert kept(receiver(cut, link, changed)) == kept(receiver(link.replace("=1.", "=1.x"))) == [4, 5, 3]


def test_a_pack_with_nothing_to_play_is_refused_with_its_cause(pack):
    link = write_pack(pack)
    rig = receiver(link[: link.index(pack.codes[0]) + 3])
    assert (rig.warnings[0][:33], rig.app.shelf.packs()) == ("No puzzle of the pack can be read", {})
    for bad, cause in [(link[:20], "pack-garbled"), (link.replace("=1.", "=2."), "link-too-new")]:
        with pytest.raises(BadInput, match=cause):
            read_pack(bad)
    with pytest.raises(BadInput, match="pack-too-large"):
        pack_of([pack_puzzle(pack.codes[0]).layout] * (MOST_PUZZLES + 1), ABOUT)
