"""Retakes the README's pictures: python -m tests.browser.screenshots"""

import io
from math import dist
from pathlib import Path
from random import Random

from PIL import Image
from playwright.sync_api import sync_playwright

from game.app.sources.campaign import campaign
from game.cli.site.assemble import assemble
from game.cli.site.sources import Sources
from game.engine.presets import PRESETS
from game.engine.rules import RULES
from game.engine.setup import Limit, Setup
from game.engine.work import finish
from game.formats.interchange.links import Link, write_link
from game.formats.stored.learning import Learning, learning_to_data
from game.formats.stored.versions import wrap
from game.generator.lay import lay
from game.solver.techniques import Technique
from tests.browser.harness.chromium import launch_options
from tests.browser.harness.site import Site
from tests.browser.harness.tab import DESKTOP, PHONE, Tab
from tests.browser.player import Player
from tests.words import preset_title

FOLDER = Path(__file__).parents[2] / "docs/pictures"
GAP = 24


def begin(player, rules, title, moves, limit=Limit.FREE):
    """Open a preset and play outwards from its start, as someone who makes no mistake."""
    preset = next(preset for preset in PRESETS if preset_title(preset) == title)
    setup, grid = Setup(RULES[rules], preset.grid, preset.mines, limit, no_guess=True), preset.grid
    layout = finish(lay(setup, grid.middle, Random(4)))
    player.open(write_link(Link(setup, layout))[1:])
    player.page.clock.install()
    player.dig(layout.start)
    for _ in range(moves):
        clues, covered = player.clues(), player.cells("[data-state=covered]")
        edge = [cell for cell in covered if any(clues[other] is not None for other in grid.neighbours[cell])]
        if edge and player.status == "playing":
            cell = min(edge, key=lambda cell: dist(grid.centre(cell), grid.centre(layout.start)))
            (player.flag if cell in layout.mines else player.dig)(cell)
            player.page.clock.fast_forward(900)
    return layout


def with_progress():
    """A script that stores some solved puzzles and finished lessons."""
    solved = list(campaign().puzzles)[:10]
    learning = learning_to_data(Learning(frozenset(list(Technique)[:6])))
    stored = {"puzzles": {"solved": solved, "flawless": solved[::3]}, "learning": learning}
    return "".join(f"localStorage['fairsweep:{key}'] ??= {wrap(data)!r};" for key, data in stored.items())


def picture(player):
    player.page.mouse.move(1, 1)
    player.settle()
    return Image.open(io.BytesIO(player.page.screenshot()))


def phone_picture(player):
    player.page.touchscreen.tap(player.page.viewport_size["width"] / 2, 2)  # So that the prompts are a phone's.
    return picture(player)


def main():
    site = Site(assemble(Sources.installed()))
    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options(playwright)) as browser:

        def visit(theme, script="", **options):
            tab = Tab(browser.new_context(reduced_motion="reduce", **options), site)
            tab.page.add_init_script(script)
            tab.page.goto(site.url)
            tab.wait_ready()
            player = Player(tab)
            player.click("Settings")
            player.pick(theme)
            player.click("Back to Main Menu")
            return player

        desktop = visit("Dark", **DESKTOP)
        begin(desktop, "hex", "Medium, Hard", 52)
        desktop.click("Hint", "Hint")
        picture(desktop).save(FOLDER / "desktop.webp", quality=88)

        regular = visit("Dark", with_progress(), **PHONE)
        regular.page.get_by_text("Ready to play offline").wait_for()
        phones = [phone_picture(regular)]
        regular.click("Puzzles")
        phones.append(phone_picture(regular))
        regular.pick("Numbered")
        regular.click("Puzzle 62", *["Hint"] * 5)
        phones.append(phone_picture(regular))
        extreme = visit("Light", **PHONE)
        begin(extreme, "extreme", "Small, Hard", 16, Limit.TIME)
        phones.append(phone_picture(extreme))
        lost = visit("Retro", **PHONE)
        mines = begin(lost, "classic", "Beginner", 7).mines
        lost.dig(min(mines - set(lost.cells("[data-state=flag]"))))
        phones.append(phone_picture(lost))
    site.stop()

    width, height = phones[0].size
    strip = Image.new("RGBA", ((width + GAP) * len(phones) - GAP, height))
    for index, phone in enumerate(phones):
        strip.paste(phone, (index * (width + GAP), 0))
    strip.save(FOLDER / "phones.webp", quality=88)


if __name__ == "__main__":
    main()
