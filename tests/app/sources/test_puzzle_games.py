"""The campaign, and daily and endless puzzles, through the whole app."""

from datetime import date

from game.app.navigation import Screen
from game.app.sources.campaign import campaign, count_solved, finished_chapter, numbered_pack, showpiece
from game.app.view.counters import shown_counters
from game.app.view.titles import game_title
from game.cli.words.catalogue import english
from game.engine.grades import Grade
from game.engine.moves import Action, Status
from game.engine.presets import PUZZLE_PRESETS
from game.engine.record import Record
from game.engine.rules import PUZZLE_RULES
from game.engine.setup import setup_for
from game.engine.source import Source, SourceKind
from game.engine.work import finish
from game.formats.stored.puzzles import SolvedPuzzles
from game.generator.puzzles import puzzle_setup
from game.solver.analysis import analyse
from tests.app.rig import Rig

MONDAY = date(2027, 3, 1)


def solve(rig):
    rig.settle()
    while not rig.game.over:
        rig.wait(100)
        rig.dig(finish(analyse(rig.game.position())).safe[0])


def follow_hints(rig):
    while not rig.game.over:
        rig.app.coach.go_on()
        rig.settle()


def slip(rig):
    rig.dig(min(rig.game.layout.mines))


def title(rig):
    return english(game_title(rig.game.setup, rig.session.info))


def test_the_map_knows_what_is_solved_flawless_or_begun_and_play_goes_on_to_the_next():
    rig = Rig()
    rig.app.puzzles.play_campaign("1")
    solve(rig)
    for spoil in (slip, follow_hints):
        rig.app.launcher.play_again()
        spoil(rig)
        solve(rig)
    rig.app.launcher.play_again()
    slip(rig)
    assert title(rig) == "Puzzle 4"
    assert Rig(rig.store).app.puzzles.standings() == {"1": "flawless", "2": "solved", "3": "solved", "4": "begun"}
    assert (rig.app.record_book.categories(), rig.warnings) == ([], [])


def test_a_puzzle_can_be_made_flawless_later_and_stays_so():
    rig = Rig()
    for slips, standing in ((True, "solved"), (False, "flawless"), (True, "flawless")):
        rig.app.puzzles.play_campaign("1")
        if slips:
            slip(rig)
        solve(rig)
        assert rig.app.puzzles.standings() == {"1": standing}


def test_a_begun_puzzle_is_resumed():
    rig = Rig()
    rig.app.puzzles.play_campaign("2")
    slip(rig)
    rig.app.puzzles.play_campaign("1")
    rig.app.puzzles.play_campaign("2")
    assert (title(rig), rig.game.mistakes) == ("Puzzle 2", 1)


def test_three_are_open_ahead_in_each_chapter_so_one_hard_puzzle_blocks_nobody():
    progress, pack = SolvedPuzzles(frozenset(map(str, range(2, 12)))), numbered_pack()
    assert [int(puzzle.id) for puzzle in pack.open_ahead(progress)][:6] == [1, 12, 13, 14, 15, 25]
    assert (pack.next_puzzle(progress).id, pack.next_puzzle(progress, after="120").id) == ("12", "1")
    assert pack.next_puzzle(SolvedPuzzles(frozenset(pack.puzzles))) is None


def test_the_campaign_goes_from_picture_to_picture_and_keeps_its_ticks_beside_the_numbered_ones():
    rig = Rig()
    for puzzle in ("7", campaign().next_puzzle(SolvedPuzzles()).id):
        rig.app.puzzles.play_campaign(puzzle)
        solve(rig)
    assert title(rig) == "Smile"
    rig.app.launcher.play_again()
    slip(rig)
    assert title(rig) == "Fish"
    laptop = Rig(seed=2)
    laptop.restore(Rig(rig.store).back_up())
    assert laptop.app.puzzles.standings() == {"7": "flawless", "smile": "flawless", "fish": "begun"}
    assert count_solved(laptop.app.record_book.puzzles() | SolvedPuzzles(frozenset(["2027-03-01"]))) == 2


def test_the_mine_count_is_introduced_by_the_first_puzzle_that_needs_it():
    rig = Rig()
    rig.app.settings.change(introduced="puzzles silence")
    rig.app.puzzles.play_campaign(campaign().chapters["count"][0].id)
    rig.settle()
    assert "how many mines are left" in english(rig.app.coach.advice.message)


def test_a_daily_puzzle_that_an_earlier_release_made_can_be_finished_and_is_ticked():
    rig, layout = Rig(), numbered_pack().puzzles["1"].read_layout()
    source = Source(SourceKind.DAILY, MONDAY.isoformat())
    rig.app.launcher.launch(Record(setup_for(layout, PUZZLE_RULES), layout, source=source, fair=True))
    slip(rig)
    rig = Rig(rig.store)
    rig.app.puzzles.play_daily(MONDAY)
    solve(rig)
    assert (rig.game.layout, rig.app.puzzles.standings()) == (layout, {"2027-03-01": "solved"})


def test_after_the_last_unsolved_puzzle_the_map_shows():
    earlier = Rig()
    earlier.app.storage.write("puzzles", {"solved": [*numbered_pack().puzzles][1:], "flawless": []})
    rig = Rig(earlier.store, seed=2)
    rig.app.puzzles.play_campaign("1")
    solve(rig)
    rig.app.launcher.play_again()
    assert rig.app.screens.current is Screen.PUZZLES


def test_progress_merges_in_a_backup():
    phone, laptop = Rig(), Rig(seed=2)
    for rig, flawless, slipped in ((phone, 1, 2), (laptop, 2, 3)):
        rig.app.puzzles.play_campaign(str(flawless))
        solve(rig)
        rig.app.puzzles.play_campaign(str(slipped))
        slip(rig)
        solve(rig)
    assert "solved puzzles" in laptop.restore(phone.back_up())
    assert laptop.app.puzzles.standings() == {"1": "flawless", "2": "flawless", "3": "solved"}
    assert "here already" in laptop.restore(phone.back_up())


def test_hints_alone_solve_the_last_puzzles_of_each_grid():
    for number in (108, 120):
        rig = Rig()
        rig.app.puzzles.play_campaign(str(number))
        follow_hints(rig)
        assert (rig.game.status, rig.game.mistakes) == (Status.WON, 0)


def test_todays_puzzle_keeps_the_streak_and_tells_of_its_mistakes():
    rig = Rig()
    rig.app.daily_games.play(PUZZLE_RULES, MONDAY)
    slip(rig)
    solve(rig)
    assert Rig(rig.store).app.record_book.daily_streak("2027-03-01").current == 1
    assert english(rig.app.daily_games.card(PUZZLE_RULES, MONDAY).news).endswith(" s, 1 mistake")
    assert rig.app.puzzles.standings() == {"2027-03-01": "solved"}
    shared = english(rig.app.daily_games.share_text("2027-03-01", PUZZLE_RULES))
    assert shared.splitlines()[0] == "Fairsweep daily, Puzzle, 2027-03-01 · Gentle"


def test_a_past_daily_is_the_same_puzzle_for_no_streak_even_when_played_again():
    today, later = Rig(), Rig(seed=2)
    today.app.daily_games.play(PUZZLE_RULES, MONDAY)
    later.app.puzzles.play_daily(MONDAY)
    for _ in range(2):
        assert (later.game.layout, title(later)) == (today.game.layout, "Puzzle · Daily, 2027-03-01")
        solve(later)
        later.app.launcher.play_again()
    assert (any(later.app.record_book.summary.dailies), later.app.puzzles.standings()) == (
        False,
        {"2027-03-01": "flawless"},
    )


def test_endless_puzzles_follow_one_another_and_keep_records():
    rig, setup = Rig(), puzzle_setup(PUZZLE_PRESETS[0], Grade.TRICKY)
    rig.app.puzzles.play_endless(setup)
    solve(rig)
    first = rig.game.layout
    rig.app.launcher.play_again()
    assert (rig.game.setup, rig.game.layout != first, rig.game.status) == (setup, True, Status.READY)
    [(category, records)] = rig.app.record_book.summary.categories.items()
    assert (category, len(records.best)) == (setup, 1)


def test_leaving_the_screen_cancels_a_puzzle_that_is_being_made():
    rig = Rig(slow=True)
    rig.app.puzzles.play_endless(puzzle_setup(PUZZLE_PRESETS[0], Grade.EVIL))
    rig.app.screens.open(Screen.CREDITS)
    rig.settle()
    assert (rig.app.screens.current, rig.game.layout) == (Screen.CREDITS, None)


def test_the_clock_is_hidden_unless_asked_for():
    rig = Rig()
    rig.app.puzzles.play_campaign("1")
    assert shown_counters(rig.session.view, rig.session.info, rig.app.settings.current) == {"mines-left", "mistakes"}
    rig.app.settings.change(puzzle_clock=True)
    assert "clock" in shown_counters(rig.session.view, rig.session.info, rig.app.settings.current)


def test_a_topic_is_introduced_wherever_it_is_first_met_until_a_puzzle_with_it_is_solved():
    def topics(number):
        rig.app.puzzles.play_campaign(str(number))
        rig.settle()
        return [page.message.values["topic"] for page in rig.app.coach.pages.pages]

    rig = Rig()
    assert topics(14) == topics(15) == ["puzzles", "silence"]
    solve(rig)
    assert (topics(1), topics(26), topics(39)) == ([], ["pairs"], ["hexagons"])


def test_a_refused_chord_is_not_called_a_dig():
    rig = Rig()
    rig.app.puzzles.play_campaign("1")
    rig.session.play(Action.FLAG, 6)
    rig.session.play(Action.CHORD, 11)
    rig.settle()
    assert english(rig.app.coach.advice.message).startswith("That chord would dig")


def test_only_the_last_unsolved_puzzle_of_a_chapter_finishes_it():
    rig = Rig()
    rig.app.puzzles.play_campaign("1")
    solved = [frozenset(map(str, numbers)) for numbers in (range(3, 13), range(2, 13), range(1, 13))]
    news = [finished_chapter(rig.session.info.source, SolvedPuzzles(each)) for each in solved]
    assert [each and english(each) for each in news] == [None, "Chapter finished: First steps!", None]


def test_the_menu_shows_the_furthest_solved_picture_or_else_a_numbered_puzzle():
    def shown(*solved):
        found = showpiece(SolvedPuzzles(frozenset(solved)))
        return found and (found.puzzle.id, found.solved, found.total)

    assert shown("heart", "smile", "7") == ("heart", 2, 60)
    assert shown("7", "12") == ("12", 2, 120)
    assert shown("2027-01-15") is None
