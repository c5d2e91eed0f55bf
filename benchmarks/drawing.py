"""What a move costs beside a plain-JavaScript board with the same tiles, and the longest frames.

    python -m benchmarks.drawing [--rounds N] [--against FOLDER]

The two boards take turns, so that a busy machine slows both alike.
"""

import argparse
import re
import statistics
from collections import defaultdict
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from game.cli.site.assemble import assemble
from game.cli.site.sources import Sources
from game.engine.grid import Grid
from game.engine.layout import Layout
from game.engine.rules import CLASSIC_RULES
from game.engine.setup import Setup
from game.engine.tilings.square import SQUARE
from game.formats.interchange.links import Link, write_link
from tests.browser.harness.chromium import launch_options
from tests.browser.harness.site import Site, read_site
from tests.browser.harness.tab import DESKTOP, Tab
from tests.browser.player import Player

PLAIN_BOARD = """<!doctype html>
<html data-theme="dark"><link rel="icon" href="data:,">{styles}
<div id="board" class="board" data-grid="square" style="position: fixed; left: 40px; top: 84px"></div>
<script>
let tiles, clues, neighbours;
function deal(width, cell, field) {
  ({ clues, neighbours } = field);
  const row = first => `<div>${clues.slice(first, first + width)
    .map((_, column) => `<div data-cell="${first + column}" data-state="covered"></div>`).join("")}</div>`;
  board.innerHTML = clues.map((_, index) => index % width ? "" : row(index)).join("");
  board.style.setProperty("--columns", width);
  board.style.setProperty("--cell", `${cell}px`);
  tiles = [...board.querySelectorAll("[data-cell]")];
}
board.addEventListener("pointerup", event => {
  const opened = new Set([+event.target.dataset.cell]);
  for (const cell of opened) {
    tiles[cell].setAttribute("data-state", "open");
    tiles[cell].setAttribute("data-clue", clues[cell]);
    if (!clues[cell]) neighbours[cell].forEach(neighbour => opened.add(neighbour));
  }
});
</script>"""

# From the button's release to the end of the frame that shows all of it. "Work" leaves out the wait for that frame.
STOPWATCH = """
addEventListener("pointerup", () => {
  const input = performance.now();
  window.timing = new Promise(done => {
    let handled;
    addEventListener("pointerup", () => (handled = performance.now()), { once: true });
    requestAnimationFrame(function onFrame() {
      if (board.ariaBusy === "true") return requestAnimationFrame(onFrame);
      const frame = performance.now(), { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        const end = performance.now();
        done({ whole: end - input, work: handled - input + end - frame, script: handled - input });
      };
      port2.postMessage(0);
    });
  });
}, true);
"""
WATCH_FRAMES = """() => {
    window.longest = 0;
    const note = frames => (longest = Math.max(longest, ...frames.getEntries().map(frame => frame.duration)));
    new PerformanceObserver(note).observe({ type: "long-animation-frame" });
}"""
ISOLATED = {"Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp"}


def lopsided(width, height, mines):
    """Mines in the right-hand third only, so that a dig on the left floods the rest."""
    grid = Grid(SQUARE, width, height)
    right = [cell for cell in grid.cells if cell % width >= width * 2 // 3]
    return Layout(grid, frozenset(Random(1).sample(right, mines)), start=height // 2 * width + width // 3)


def link_to(layout):
    return write_link(Link(Setup(CLASSIC_RULES, layout.grid, len(layout.mines)), layout))[1:]


def time_dig(player, cell):
    player.page.mouse.move(*player.centre(cell))
    player.page.mouse.down()
    player.page.wait_for_timeout(80)  # As long as a quick click.
    player.page.mouse.up()
    timing = player.page.evaluate("timing")
    player.page.wait_for_timeout(400)  # Until the ripple is over.
    return timing


def deal(baseline, layout, cell_width):
    if baseline.page.url.endswith("plain.html"):
        field = {"clues": layout.clues, "neighbours": layout.grid.neighbours}
        baseline.page.evaluate("args => deal(...args)", [layout.grid.width, cell_width, field])
    else:
        baseline.open(link_to(layout))


def time_moves(ours, baseline, rounds):
    expert, largest = lopsided(30, 16, 99), lopsided(100, 100, 2000)
    singles = [cell for cell in expert.grid.cells if cell not in expert.mines and cell % 30 > 20][:4]
    timings = defaultdict(list)
    for turn in range(rounds + 1):
        ours.open(link_to(largest))
        ours.page.wait_for_timeout(1500)
        timings["largest", ours].append(time_dig(ours, largest.start))
        ours.open(link_to(expert))
        deal(baseline, expert, ours.cell(0).bounding_box()["width"])
        ours.page.wait_for_timeout(500)
        for player in (ours, baseline) if turn % 2 else (baseline, ours):
            timings["flood", player].append(time_dig(player, expert.start))
            timings["one", player] += [time_dig(player, cell) for cell in singles]
        if turn == 0:
            timings.clear()  # The first round warms both up.

    def median(case, player, part):
        return statistics.median(timing[part] for timing in timings[case, player])

    sizes = [max(map(len, layout.openings)) for layout in (expert, largest)]
    print("| Milliseconds | Fairsweep | Baseline | Ratio |\n|---|---|---|---|")
    for part, name in (("whole", "input to end of frame"), ("work", "work alone"), ("script", "script alone")):
        for case, title in (("one", "One cell"), ("flood", f"Flood of {sizes[0]}")):
            mine, theirs = median(case, ours, part), median(case, baseline, part)
            print(f"| {title}, {name} | {mine:.1f} | {theirs:.1f} | {mine / max(theirs, 0.05):.2f} |")
    small, large = median("flood", ours, "whole"), median("largest", ours, "whole")
    ratio = large / sizes[1] / (small / sizes[0])
    print(f"\nA flood of {sizes[1]} at 100×100 takes {large:.0f} ms: for each cell, {ratio:.2f} × Expert's.")


def time_largest_fields(player):
    """The longest that the page goes without answering, while it does the heaviest things that a player can ask."""
    page = player.page
    page.evaluate(WATCH_FRAMES)

    def lay(*keys):
        player.keys(*keys)
        page.wait_for_selector("#board:not([data-status=ready]), #unfair:not([hidden])", timeout=120_000)

    def lose():
        page.locator("[data-odds='100']").first.evaluate("tile => tile.click()")
        player.expect_status("lost")

    steps = {
        "Open Expert": lambda: player.open("rules=classic&grid=square&size=30x16&mines=99"),
        "Lay it": lambda: lay("Enter"),
        "Open Extra Large, Impossible": lambda: player.open("rules=hex&grid=hex&size=34x22&mines=180"),
        "Lay that": lambda: lay("Enter"),
        "Open 100×100 hexagons": lambda: player.open("rules=hex&grid=hex&size=100x100&mines=2400"),
        "Lay 2,400 mines": lambda: lay("Enter"),
        "Hint": lambda: player.keys("KeyH"),
        "Odds": lambda: (player.keys("KeyO"), page.wait_for_selector("[data-odds]", state="attached")),
        "Pause": lambda: player.keys("Escape"),
        "Return": lambda: player.keys("Escape"),
        "Lose, which opens every cell": lose,
        "Fit, which shows every cell": lambda: player.keys("Digit0"),
        "Open 100×100 squares": lambda: player.open(link_to(lopsided(100, 100, 2000))),
        "Flood two thirds of it": lambda: lay("Enter"),
        "Open a fresh one": lambda: player.open("rules=classic&grid=square&size=100x100&mines=9000"),
        "Give up on 9,000 mines": lambda: lay("Enter"),
    }
    print("\n| Longest frame | Milliseconds |\n|---|---|")
    for name, step in steps.items():
        page.evaluate("longest = 0")
        step()
        page.wait_for_timeout(3000)
        print(f"| {name} | {round(page.evaluate('longest')) or 'under 50'} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--against", type=Path, help="the folder of a built site, to take the plain board's place")
    options = parser.parse_args()

    files = assemble(Sources.installed())
    styles = re.search("<style>.*?</style>", files["index.html"].decode(), re.DOTALL)[0]
    site = Site(files | {"plain.html": PLAIN_BOARD.replace("{styles}", styles).encode()})
    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options(playwright)) as browser:

        def visit(site, page=""):
            context = browser.new_context(**DESKTOP, color_scheme="dark", service_workers="block")
            # An isolated page has a clock that ticks in microseconds, not tenths of a millisecond.
            context.route(
                "**/*", lambda route: route.fulfill(response=(sent := route.fetch()), headers=sent.headers | ISOLATED)
            )
            player = Player(Tab(context, site))
            player.page.add_init_script(STOPWATCH)
            player.page.goto(site.url + page)
            if not page:
                player.tab.wait_ready()
            return player

        baseline = visit(Site(read_site(options.against))) if options.against else visit(site, "plain.html")
        time_moves(visit(site), baseline, options.rounds)
        time_largest_fields(visit(site))
    site.stop()


if __name__ == "__main__":
    main()
