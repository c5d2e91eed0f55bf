"""What a fast Expert game costs the main thread, beside another built site such as an earlier release.

    python -m benchmarks.fast_game --against FOLDER [--rounds N] [--race]

The two sites take turns, so that a busy machine slows both alike.
"""

import argparse
import statistics
from collections import defaultdict
from math import dist
from pathlib import Path
from random import Random
from time import monotonic, sleep

from playwright.sync_api import sync_playwright

from benchmarks.drawing import WATCH_FRAMES, link_to
from game.cli.site.assemble import assemble
from game.cli.site.sources import Sources
from game.engine.game import Game
from game.engine.grid import Grid
from game.engine.moves import Action, Move
from game.engine.rules import CLASSIC_RULES
from game.engine.setup import Setup
from game.engine.tilings.square import SQUARE
from game.engine.work import finish
from game.formats.interchange.runs import write_run
from game.generator.lay import lay
from game.solver.analysis import analyse
from tests.browser.harness.chromium import launch_options
from tests.browser.harness.site import Site, read_site
from tests.browser.harness.tab import DESKTOP, Tab
from tests.browser.player import Player

MOVES, MS_BETWEEN = 120, 1000 / 15
PARTS = {"Task": "all", "Script": "script", "Layout": "layout", "RecalcStyle": "style"}


def a_real_game():
    """A field, and the flags and digs of a player who takes the nearest certain cell."""
    setup = Setup(CLASSIC_RULES, Grid(SQUARE, 30, 16), 99, no_guess=True)
    game = Game(setup, finish(lay(setup, setup.grid.middle, Random(1))))
    game.play(Move(Action.DIG, setup.grid.middle))
    while len(game.history) <= MOVES:
        certain, last = finish(analyse(game.position())), game.history[-1].cell
        moves = [Move(Action.FLAG, cell) for cell in certain.mines if cell not in game.position().flags]
        moves += [Move(Action.DIG, cell) for cell in certain.safe]
        game.play(min(moves, key=lambda move: dist(setup.grid.centre(move.cell), setup.grid.centre(last))))
    return game.layout, game.history


def rival_keys(layout, moves):
    """For a rival who is as fast, but plays from the other end. A site without races ignores them."""
    game = Game(Setup(CLASSIC_RULES, layout.grid, len(layout.mines)), layout)
    for cell in [moves[0].cell, *reversed(layout.grid.cells)]:
        if not game.is_mine(cell):
            game.play(Move(Action.DIG, cell, round(game.moves * MS_BETWEEN)))
    return f"&name=Rival&run={write_run(game.history, layout.grid)}"


def measure(browser, site, layout, moves, more_keys):
    with browser.new_context(**DESKTOP, color_scheme="dark", service_workers="block") as context:
        player = Player(Tab(context, site))
        page, devtools = player.page, context.new_cdp_session(player.page)
        page.goto(site.url)
        player.tab.wait_ready()
        page.wait_for_timeout(1500)  # As long as it takes to find a button.
        page.evaluate(WATCH_FRAMES)
        player.open(link_to(layout) + more_keys)
        page.wait_for_timeout(1000)
        figures = {"Longest frame on opening the first game": page.evaluate("longest")}
        player.dig(moves[0].cell)
        points = [player.centre(move.cell) for move in moves[1:]]
        page.wait_for_timeout(3000)  # Until the sounds are made.

        def busy():
            return {each["name"]: each["value"] for each in devtools.send("Performance.getMetrics")["metrics"]}

        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        before, began = busy(), monotonic()
        for count, (move, point) in enumerate(zip(moves[1:], points, strict=True), 1):
            page.mouse.click(*point, button="right" if move.action is Action.FLAG else "left")
            sleep(max(0, began + count * MS_BETWEEN / 1000 - monotonic()))
        page.wait_for_timeout(500)  # Deferred work counts.
        after = busy()
        assert len(player.cells("[data-state=flag]")) == sum(move.action is Action.FLAG for move in moves)
    for metric, name in PARTS.items():
        figures[f"A move, {name}"] = (after[f"{metric}Duration"] - before[f"{metric}Duration"]) * 1000 / MOVES
    return figures


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--against", type=Path, required=True, help="the folder of another built site")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--race", action="store_true", help="play against a rival's run")
    options = parser.parse_args()

    sites = [Site(assemble(Sources.installed())), Site(read_site(options.against))]
    game, results = a_real_game(), defaultdict(list)
    more_keys = rival_keys(*game) if options.race else ""
    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options(playwright)) as browser:
        for turn in range(options.rounds):
            for site in sites[:: -1 if turn % 2 else 1]:
                results[site].append(measure(browser, site, *game, more_keys))
    print("| Milliseconds | This site | The other | Ratio |\n|---|---|---|---|")
    for name in results[sites[0]][0]:
        ours, theirs = (statistics.median(figures[name] for figures in results[site]) for site in sites)
        print(f"| {name} | {ours:.1f} | {theirs:.1f} | {ours / max(theirs, 0.05):.2f} |")


if __name__ == "__main__":
    main()
