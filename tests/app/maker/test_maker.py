"""Checking a draft, making it fair, playing it, and keeping it."""

import pytest

from game.app.maker.check import check_draft
from game.app.navigation import Screen
from game.engine.clues import Extra
from game.engine.errors import BadInput
from game.engine.grades import Grade
from game.engine.grid import Grid
from game.engine.layout import About, Layout
from game.engine.setup import Mistakes
from game.engine.tilings import SQUARE
from game.engine.work import finish
from game.generator.fairness import grade_of_field, is_fair
from tests.app.maker.artist import Artist
from tests.drawings import PUZZLE, laid
from tests.formats.extended_layouts import extended_layout

FAIR, STALLED = "O*. OO. ...", "O*.* O..."
FACE = "-.....- .*...*. .*.*.*. ....... *.....* .*****. -.....-"


@pytest.fixture
def artist():
    return Artist()


def test_the_verdict_follows_each_stroke_but_never_comes_before_it_is_drawn(artist):
    assert "Nothing shows at the start" in artist.draw("*. ..").verdict
    assert artist.draw(FAIR).verdict == "Fair · Gentle"
    before = artist.maker.verdict
    artist.stroke("mine", (2, 2)).stroke("cell", (0, 0), (1, 0))
    assert artist.maker.verdict is before
    assert "logic stalls" in artist.verdict


def test_it_marks_the_cells_at_which_logic_stalls(artist):
    verdict = artist.draw(STALLED).maker.verdict
    assert (artist.places(verdict.stalled), len(verdict.undecided)) == ([(0, 1), (1, 1)], 6)


@pytest.mark.parametrize("seed", range(8))
def test_the_check_agrees_with_what_the_receiver_is_told(artist, seed):
    artist.maker.open_puzzle(extended_layout(seed))
    assert finish(check_draft(artist.maker.draft)).is_fair == finish(is_fair(artist.maker.puzzle()))


@pytest.mark.parametrize(("grid", "grade", "extras"), [("square", "tricky", []), ("hex", "gentle", ["line", "run"])])
def test_make_it_fair_keeps_the_picture_and_can_try_again(artist, grid, grade, extras):
    maker = artist.draw(FACE, grid).maker
    maker.grade, maker.extras, tries = Grade(grade), set(map(Extra, extras)), []
    maker.describe(About("Face"))
    for _ in range(2):
        maker.make_fair()
        tries.append(artist.settle().maker.puzzle())
        assert (finish(grade_of_field(tries[-1])), tries[-1].about.title) == (grade, "Face")
        assert artist.drawing.replace("O", ".").replace("~", ".") == FACE
        assert maker.extras >= set(tries[-1].extras)
        assert maker.can_try_again
    maker.undo()
    assert tries[1] != maker.puzzle() == tries[0]


@pytest.mark.parametrize("stop", [lambda artist: artist.maker.cancel(), lambda artist: artist.stroke("hole", (0, 0))])
def test_make_it_fair_shows_progress_and_stops_at_cancel_or_a_stroke(stop):
    artist = Artist(slow=True).draw(FACE)
    artist.maker.grade = Grade.EVIL
    artist.maker.make_fair()
    assert 0 <= artist.maker.progress < 1
    stop(artist)
    assert (artist.settle().maker.progress, artist.maker.draft.given) == (None, set())


def test_make_it_fair_says_when_it_finds_none(artist, monkeypatch):
    def find_none(*wishes):
        yield 0.5

    monkeypatch.setattr("game.app.maker.maker.make_fair", find_none)
    artist.draw(FACE).maker.make_fair()
    assert artist.verdict.startswith("None found at Tricky.")
    assert (artist.drawing, artist.maker.can_try_again) == (FACE, True)


def test_a_draft_is_played_at_once_counts_for_nothing_and_leads_back(artist):
    app, maker = artist.app, artist.draw("---- -O*. -OO. -...").maker
    app.screens.open(Screen.MAKER)
    app.puzzles.own.try_draft(maker.puzzle())
    assert (artist.game.grid.width, artist.game.setup.mistakes) == (3, Mistakes.STRICT)
    artist.dig(6)
    key, undos = maker.key, maker.undos
    maker.open_puzzle(artist.game.layout)
    assert (maker.key, maker.undos, app.screens.back(), app.screens.current) == (key, undos, True, Screen.MAKER)

    app.puzzles.own.try_draft(artist.draw(STALLED).maker.puzzle())
    assert (artist.game.setup.mistakes, len(artist.unfinished())) == (Mistakes.COUNTED, 1)
    assert "needs a guess" in artist.warnings.pop()
    artist.win()
    assert (artist.session.status, app.record_book.categories()) == ("won", [])


def test_opening_a_puzzle_counts_as_having_seen_its_mines_on_any_device(artist):
    artist.open(PUZZLE).dig(7)
    artist.maker.open_puzzle(artist.game.layout)
    artist.app.launcher.return_to_game()
    assert artist.session.info.assisted

    first, second = Artist(), Artist(seed=2)
    first.maker.open_puzzle(laid(PUZZLE)[1])
    first.shelf.remove(first.maker.key)
    second.restore(first.back_up())
    assert second.open(PUZZLE).session.info.source.seen


def test_a_puzzle_that_is_too_large_is_refused_and_stays_unseen(artist):
    with pytest.raises(BadInput, match="picture-size-refused"):
        artist.maker.open_puzzle(Layout(Grid(SQUARE, 41, 2), frozenset([0]), given=frozenset([1])))
    assert artist.app.storage.keys(("seen:", "draft:")) == []


def test_a_killed_tab_loses_no_stroke_and_two_tabs_lose_none_of_each_other(artist):
    artist.draw(FAIR)
    other = Artist(artist.store, seed=2)
    other.maker.open_draft(artist.maker.key)
    artist.stroke("mine", (2, 0)).close()
    other.stroke("mine", (2, 2))
    assert {saved.draft for saved in other.shelf.drafts().values()} == {artist.maker.draft, other.maker.draft}


def test_a_backup_carries_drafts_and_keeps_both_copies_where_they_differ(artist):
    backup, other = artist.draw(FAIR).back_up(), Artist(seed=2)
    assert other.restore(backup) == "Restored drafts (1)."
    other.maker.open_draft(artist.maker.key)
    other.stroke("mine", (2, 2))
    other.restore(backup)
    assert other.restore(backup) == "Everything in this backup is here already."
    assert {saved.draft for saved in other.shelf.drafts().values()} == {artist.maker.draft, other.maker.draft}
