"""What a fast Expert game costs the main thread, beside a bare copy of its page that only digs, flags and chords.

    python -m benchmarks.fast_game [--rounds N] [--against FOLDER] [--race]

The pages take turns, so that a busy machine slows all alike.
"""

import argparse
import json
import re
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

BARE_SCRIPT = """<script>
const { clues, neighbours } = FIELD, tiles = [...board.querySelectorAll("[data-cell]")];
const has = state => cell => tiles[cell].dataset.state === state;
board.oncontextmenu = event => event.preventDefault();
board.onpointerup = ({ target, button }) => {
  const cell = +target.dataset.cell, near = neighbours[cell];
  if (button) return has("open")(cell) || (target.dataset.state = has("flag")(cell) ? "covered" : "flag");
  const chords = has("open")(cell) && near.filter(has("flag")).length === clues[cell];
  const opened = new Set((chords ? near : [cell]).filter(has("covered")));
  for (const each of opened) {
    Object.assign(tiles[each].dataset, { state: "open", clue: clues[each] });
    if (!clues[each]) neighbours[each].filter(has("covered")).forEach(next => opened.add(next));
  }
};
</script>"""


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


def new_player(browser, site):
    player = Player(Tab(browser.new_context(**DESKTOP, color_scheme="dark", service_workers="block"), site))
    player.page.goto(site.url)
    return player


def begin(player, layout, moves, more_keys=""):
    """Open the field and make its first dig. Returns the longest frame on opening it."""
    page = player.page
    player.tab.wait_ready()
    page.wait_for_timeout(1500)  # As long as it takes to find a button.
    page.evaluate(WATCH_FRAMES)
    player.open(link_to(layout) + more_keys)
    page.wait_for_timeout(1000)
    longest = page.evaluate("longest")
    player.dig(moves[0].cell)
    page.wait_for_timeout(3000)  # Until the sounds are made.
    return longest


def bare_site(browser, site, layout, moves):
    """The site's page as it stands after the first dig, with a few lines in the place of its scripts."""
    player = new_player(browser, site)
    with player.page.context:
        begin(player, layout, moves)
        markup = re.sub(r"<script.*?</script>|<meta http-equiv.*?>", "", player.page.content(), flags=re.DOTALL)
    field = json.dumps({"clues": layout.clues, "neighbours": layout.grid.neighbours})
    return Site(site.files | {"index.html": (markup + BARE_SCRIPT.replace("FIELD", field)).encode()})


def play(player, moves):
    """Make the moves after the first, and return what one costs."""
    page, devtools = player.page, player.page.context.new_cdp_session(player.page)
    points = [player.centre(move.cell) for move in moves[1:]]

    def busy():
        return {each["name"]: each["value"] for each in devtools.send("Performance.getMetrics")["metrics"]}

    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    before, began = busy(), monotonic()
    for count, (move, point) in enumerate(zip(moves[1:], points, strict=True), 1):
        page.mouse.click(*point, button="right" if move.action is Action.FLAG else "left")
        sleep(max(0, began + count * MS_BETWEEN / 1000 - monotonic()))
    page.wait_for_timeout(500)  # Deferred work counts.
    each = {name: (value - before[name]) / MOVES for name, value in busy().items()}
    assert len(player.cells("[data-state=flag]")) == sum(move.action is Action.FLAG for move in moves)
    times = {f"A move, {name}, ms": each[f"{metric}Duration"] * 1000 for metric, name in PARTS.items()}
    return times | {"Style recalculations": each["RecalcStyleCount"], "Layouts": each["LayoutCount"]}


def report(results):
    """Each ratio is this site's figure over the other's, as the median of the rounds."""
    ours, *others = results
    print(f"| | {ours} |", *(f"{name} | Ratio |" for name in others), "\n|---|---|" + "---|---|" * len(others))
    for name in results[ours][0]:
        rounds = {page: [figures[name] for figures in results[page]] for page in results}
        row = [f"{statistics.median(rounds[ours]):.1f}"]
        for page in others:
            ratios = [mine / theirs for mine, theirs in zip(rounds[ours], rounds[page], strict=True) if theirs]
            row += [f"{statistics.median(rounds[page]):.1f}", f"{statistics.median(ratios):.2f}" if ratios else ""]
        print(f"| {name} | {' | '.join(row)} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--against", type=Path, help="the folder of another built site, to compare with too")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--race", action="store_true", help="play against a rival's run")
    options = parser.parse_args()

    ours, (layout, moves), results = Site(assemble(Sources.installed())), a_real_game(), defaultdict(list)
    more_keys = rival_keys(layout, moves) if options.race else ""
    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options(playwright)) as browser:
        bare = bare_site(browser, ours, layout, moves)
        sites = {"This site": ours, "Bare page": bare}
        if options.against:
            sites["The other site"] = Site(read_site(options.against))
        for turn in range(options.rounds):
            for name, site in list(sites.items())[:: -1 if turn % 2 else 1]:
                player = new_player(browser, site)
                with player.page.context:
                    longest = 0 if site is bare else begin(player, layout, moves, more_keys)
                    results[name].append(play(player, moves) | {"Longest frame on opening the game, ms": longest})
    report(results)


if __name__ == "__main__":
    main()
