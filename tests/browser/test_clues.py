"""Puzzles with holes, lines, runs, wide clues and regions, as they are drawn and played."""

from copy import copy
from dataclasses import replace
from functools import cache
from random import Random

import pytest
from playwright.sync_api import expect

from game.app.coach.walkthrough import walkthrough
from game.app.controls.commands import DIRECTIONS
from game.app.play.cursor import Cursor
from game.engine.clues import Extra
from game.engine.grades import Grade
from game.engine.grid import Grid
from game.engine.presets import Preset
from game.engine.tilings import TILINGS
from game.engine.work import finish
from game.formats.interchange.links import Link, write_link
from game.generator.puzzles import make_puzzle, puzzle_setup
from tests.app.view.mixed_puzzle import MIXED, SETUP
from tests.browser.harness.tab import PHONE
from tests.browser.player import DOWN, LEFT, RIGHT, SIMULATED_PADS, UP, A, Player, X, link_to
from tests.drawings import FENCE, PUZZLE

# Hint is pressed inside the page, since a puzzle takes a hundred presses or so. It gives the pages that were read.
TAKE_EVERY_HINT = """async () => {
    const pages = new Set();
    while (board.dataset.status != "won") {
        hint.click();
        pages.add(advice.textContent);
        await new Promise(done => setTimeout(done));
        if (+mistakes.dataset.value || pages.size > 500) break;
    }
    return pages.size;
}"""
PAD_ARROWS = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT}


@cache
def puzzle(grid, *extras):
    """Smaller than any that the game offers, since every move costs time."""
    setup = puzzle_setup(Preset("tiny", "", Grid(TILINGS[grid], 6, 4), 9), Grade.GENTLE, extras)
    return Link(setup, finish(make_puzzle(setup, Random(1))))


def fragment(link):
    return write_link(link)[1:]


def proved_moves(layout):
    """Each cell to deal with, and whether to flag it. Only a wide clue makes a flag worth its time."""
    for shown in finish(walkthrough(layout)):
        yield from ((cell, True) for cell in shown.step.mines if Extra.WIDE in layout.extras)
        yield from ((cell, False) for cell in shown.step.safe)


def arrows_to(cursor, target):
    """The fewest steps that take the cursor there."""
    ways, seen = [(cursor, [])], {cursor.cell}
    for here, way in ways:
        if here.cell == target:
            return way
        for command, step in DIRECTIONS.items():
            there = copy(here)
            if there.step(*step) and there.cell not in seen:
                seen.add(there.cell)
                ways.append((there, [*way, command]))
    raise AssertionError(f"The cursor cannot reach {target}.")


def solve_by_cursor(player, layout, step, dig, flag):
    cursor = Cursor(layout.grid, layout.grid.middle, layout.holes - {spot.place for spot in layout.spots})
    for cell, is_mine in proved_moves(layout):
        if player.cell(layout.grid.public_number(cell)).get_attribute("data-state") == "covered":
            for direction in arrows_to(cursor, cell):
                step(direction.value)
                cursor.step(*DIRECTIONS[direction])
            flag() if is_mine else dig()


def expect_flawless_win(player):
    player.expect_status("won")
    player.expect_counter("mistakes", 0)


@pytest.mark.parametrize("grid", TILINGS)
def test_hints_alone_solve_a_puzzle_of_each_kind(visit, grid):
    player = Player(visit(reduced_motion="reduce"))
    for extra in Extra:
        player.open(fragment(puzzle(grid, extra)))
        player.expect_status("ready")
        assert player.page.evaluate(TAKE_EVERY_HINT) > 5
        expect_flawless_win(player)


def test_a_puzzle_is_solved_by_mouse_by_keyboard_and_by_controller(visit):
    player = Player(visit(script=SIMULATED_PADS, reduced_motion="reduce"))
    link = puzzle("square", Extra.LINE, Extra.WIDE)
    player.open(fragment(link))
    for cell, is_mine in proved_moves(link.layout):
        (player.flag if is_mine else player.dig)(link.layout.grid.public_number(cell))
    expect_flawless_win(player)

    link = puzzle("hex", Extra.LINE)
    player.open(fragment(link))
    player.expect_status("ready")
    keys = player.keys
    solve_by_cursor(player, link.layout, lambda way: keys(f"Arrow{way.title()}"), lambda: keys("Enter"), None)
    expect_flawless_win(player)

    link = puzzle("square", Extra.WIDE)
    player.open(fragment(link))
    player.expect_status("ready")
    player.plug()
    press = player.press
    solve_by_cursor(player, link.layout, lambda way: press(PAD_ARROWS[way]), lambda: press(A), lambda: press(X))
    expect_flawless_win(player)


def test_a_turned_puzzle_is_solved_by_touch_and_a_tap_on_a_clue_shows_its_cells(visit):
    link = puzzle("hex", Extra.LINE)
    player, grid, line = Player(visit(fragment(link), **PHONE)), link.layout.grid, link.layout.extra_clues[0]
    expect(player.page.locator("#board")).to_have_attribute("data-turned", "")
    player.page.locator("#coach [data-do=dismiss-advice]").tap()
    player.page.locator("#board [data-state=hole][role=gridcell]").first.tap()
    counted = " ".join(str(grid.public_number(cell)) for cell in sorted(line.cells))
    expect(player.page.locator("#board .pointed")).to_have_attribute("data-cells", counted)
    player.tap(*[grid.public_number(cell) for cell, _ in proved_moves(link.layout)])
    expect_flawless_win(player)

    player.page.locator("[data-do=watch-result]").dispatch_event("click")
    player.page.locator("#replay-board [data-state=hole][data-standing]").first.tap()
    expect(player.page.locator("#replay-board .pointed")).to_have_attribute("data-cells", counted)


def test_clues_show_their_cells_answer_notes_and_give_nothing_away(visit):
    player = Player(visit(fragment(Link(SETUP, MIXED)), reduced_motion="reduce"))
    page = player.page
    line, legend = (page.locator("#board [data-state=hole][role=gridcell]").nth(order) for order in range(2))
    pointed, drawn = page.locator("#board .pointed"), page.locator("#board .clues")
    expect(legend).to_have_attribute("aria-label", "1 mine in the striped region of 3 cells, row 3, column 1")
    assert player.cells("[data-cell]") == [0, 1, 2, 3, 4, 5, 7]
    expect(page.locator("#board [role=gridcell]")).to_have_count(9)

    # The same clues are on show, but the mines lie elsewhere, and so do the hidden clues.
    seen = page.locator("#board").inner_html()
    hidden = (MIXED.spots[2]._replace(place=1), MIXED.spots[1]._replace(place=3))
    spots = sorted([*(spot for spot in MIXED.spots if spot != MIXED.spots[2]), *hidden])
    player.open(fragment(Link(SETUP, replace(MIXED, mines=frozenset({1, 2, 6}), spots=tuple(spots)))))
    player.settle()
    expect(legend).to_have_attribute("aria-label", "1 mine in the striped region of 3 cells, row 3, column 1")
    assert page.locator("#board").inner_html() == seen

    legend.hover()
    expect(pointed).to_have_attribute("data-cells", "2 3 7")
    line.hover()
    page.mouse.down()
    player.cell(3).hover()
    page.mouse.up()
    expect(pointed).to_have_count(0)
    player.expect_status("ready")

    player.keys("e", "ArrowLeft", "e", "End")
    expect(pointed).to_have_attribute("data-cells", "0 1 2 3")
    expect(line).to_have_attribute("data-trial", "0")
    expect(legend).to_have_attribute("data-trial", "broken")
    expect(drawn.locator(".broken .sign")).to_have_count(1)

    player.cell(7).dispatch_event("click")
    player.expect_cell(7, "open")
    player.flag(2)
    expect(legend).to_have_attribute("data-standing", "met")
    player.keys("Escape")
    expect(drawn).to_be_hidden()

    player.open(link_to(PUZZLE))
    player.cell(1).hover()
    player.keys("e")
    expect(player.cell(0)).to_have_attribute("data-trial", "0")
    player.open(link_to(FENCE))
    player.dig(0)
    player.cell(3).hover()
    player.keys("e")
    expect(player.cell(3)).to_have_attribute("data-note", "mine")
    expect(page.locator("#board svg, #board [data-trial]")).to_have_count(0)
