"""Choosing a kind of clue for an endless puzzle, and learning one."""

from playwright.sync_api import expect

from game.app.learn.clue_lessons import CLUE_LESSONS
from game.solver.techniques import Technique
from tests.browser.player import SAME_FIELDS, Player


def test_a_kind_of_clue_is_picked_in_endless_and_taught_in_learn(visit):
    player = Player(visit(script=SAME_FIELDS))
    page = player.page
    player.click("Puzzles")
    player.pick("Endless", "Lines", "Gentle")
    expect(page.locator("#puzzle-about-clues")).to_contain_text("along a whole line")
    player.click("New Puzzle")
    expect(page.locator("#field-title")).to_have_text("Lines · 7×7 square, 18 mines")
    player.click("Pause", "Quit to Main Menu", "Learn", "Lesson: Lines")
    for task in CLUE_LESSONS[Technique.LINES]:
        expect(page.locator("#lesson-onward")).to_be_hidden()
        for cell in sorted(task.exercise.targets):
            player.cell(cell, "lesson-board").click(button="right" if cell in task.exercise.layout.mines else "left")
        expect(page.locator("#lesson-feedback")).to_have_text("Right!")
        page.locator("#lesson-onward").click()
    expect(page.locator("#lesson-title")).to_have_text("Joined and apart")
