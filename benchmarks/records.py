"""What a long history costs: starting, ending a game, opening Records and Trends, memory, and a backup and its restore.

    python -m benchmarks.records [--games N] [--rounds N]

The baseline is a player with 100 games, measured in turn with the other. A backup is compared with one of a tenth
of the games, since the cost of 100 is nearly all fixed. Times are the processor time of the page's main thread.
"""

import argparse
import json
import statistics
import tempfile
from contextlib import contextmanager
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from game.cli.site.assemble import assemble
from game.cli.site.sources import Sources
from game.engine.presets import PRESETS
from game.engine.record import Clicks
from game.engine.rules import CLASSIC_RULES
from game.engine.setup import Setup
from game.engine.tilings.square import SQUARE
from game.formats.stored.backups import BEGINNING, END, write_entries
from game.formats.stored.keys import result_key
from game.formats.stored.versions import wrap
from tests.app.storage import devices
from tests.browser.harness.chromium import launch_options
from tests.browser.harness.site import Site, starting_with
from tests.browser.harness.tab import DESKTOP, WITHOUT_SERVICE_WORKERS, Tab
from tests.browser.player import Player, link_to

BASELINE_GAMES, GAMES_A_DAY, PATIENCE_MS = 100, 50, 3_600_000
FIRST_DAY_MS, DAY_MS = 1_577_836_800_000, 86_400_000
# The second frame comes after the work that the game leaves until after the first.
CLICK_AND_WAIT = """async (target, until) => {
    const frame = () => new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    target.click();
    await frame();
    do await frame(); while (!eval(until));
}"""
START = """
import js, pyodide_js
start()
js.pythonMemory = pyodide_js._module
"""


def write_history(path, games):
    """A backup of wins and losses on the three square presets, with a daily each day. Sixty games lend their moves."""
    setups = [Setup(CLASSIC_RULES, preset.grid, preset.mines) for preset in PRESETS if preset.grid.tiling is SQUARE]
    tab, rng = devices.Tab(), Random(1)
    for setup in setups * 10:
        record = devices.won(rng.randrange(5000, 200_000), setup=setup)
        record = replace(record, clicks=Clicks(len(record.moves)))
        tab.end(record, devices.lost(replace(record, id=devices.new_id())))
    samples = [json.loads(text)["data"] for text, _ in tab.store.rows.values()]
    with path.open("w") as file:
        file.write(BEGINNING)
        for number in range(games):
            data, (days, of_day) = rng.choice(samples), divmod(number, GAMES_A_DAY)
            daily = {} if of_day else {"source": "daily", "name": str(date(2020, 1, 1) + timedelta(days))}
            at, record = FIRST_DAY_MS + days * DAY_MS + of_day, data["record"] | daily | {"id": f"g{number}"}
            data = data | {"finished_at": at, "field": rng.getrandbits(32), "record": record}
            file.write(write_entries([(result_key(at, "a"), wrap(data))], first=not number))
        file.write(END)


@contextmanager
def visit(playwright, site, profile):
    with playwright.chromium.launch_persistent_context(profile, **launch_options(playwright), **DESKTOP) as context:
        context.add_init_script(WITHOUT_SERVICE_WORKERS)
        tab = Tab(context, site)
        tab.page.set_default_timeout(PATIENCE_MS)
        watch = Stopwatch(tab)
        tab.page.goto(site.url)
        tab.wait_ready()
        yield Player(tab), watch
        assert not tab.problems()


class Stopwatch:
    def __init__(self, tab):
        self._devtools = tab.context.new_cdp_session(tab.page)
        self._devtools.send("Performance.enable")
        self._last = 0

    def lap(self):
        """Seconds of processor time since the last lap, or since the watch was made."""
        metrics = {each["name"]: each["value"] for each in self._devtools.send("Performance.getMetrics")["metrics"]}
        spent, self._last = metrics["ThreadTime"] - self._last, metrics["ThreadTime"]
        return spent

    def click_ms(self, target, until):
        element = target.element_handle()
        self.lap()
        element.evaluate(CLICK_AND_WAIT, until)
        return self.lap() * 1000


def memory(player):
    return player.page.evaluate("pythonMemory.HEAPU8.length") / 1e6


def fill(player, watch, backup, games):
    """Restore a history, and back it up again."""
    page = player.page
    player.click("Records", "Backup")
    watch.lap()
    page.set_input_files("#backup-picker", backup)
    page.wait_for_function("words => news.textContent.includes(words)", arg=f"{games:,} finished games", polling=500)
    restoring = watch.lap()
    with page.expect_download() as download:
        player.click("Save a Backup")
    assert download.value.path().stat().st_size >= backup.stat().st_size
    seconds = {"Restoring, s": restoring, "Backing up, s": watch.lap()}
    return seconds | {"The file, MB": backup.stat().st_size / 1e6, "Python's memory afterwards, MB": memory(player)}


def measure(player, watch, turn):
    figures = {"Starting, ms": watch.lap() * 1000}
    player.page.wait_for_timeout(1500)  # As long as it takes to find a button.
    listed = "document.querySelector('#records-games li')"
    figures["Opening Records, ms"] = watch.click_ms(player.button("Records"), listed)
    player.pick("Expert")  # The games of earlier rounds are on other fields.
    player.page.wait_for_timeout(1500)  # Or the next press would be taken for a double one.
    charted = "document.querySelectorAll('#trends .plot').length == 4"
    figures["Opening Trends, ms"] = watch.click_ms(player.button("Trends"), charted)
    player.open(link_to(" ".join(["S..*.."] + ["...*.."] * (3 + turn))))
    player.dig(0)
    player.page.wait_for_timeout(1500)  # Until the sounds are made, and a click no longer belongs to that press.
    filed = "!Object.keys(localStorage).some(key => key.includes('result:'))"
    figures["Ending a game, ms"] = watch.click_ms(player.cell(5), filed)
    player.expect_status("won")
    return figures | {"Python's memory, MB": memory(player)}


def print_table(few, many, few_games, games):
    print(f"\n| | {games:,} games | {few_games:,} games | Ratio |\n|---|---|---|---|")
    for name in few[0]:
        small, large = (statistics.median(figures[name] for figures in side) for side in (few, many))
        print(f"| {name} | {large:.1f} | {small:.1f} | {large / small:.2f} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--rounds", type=int, default=7)
    options = parser.parse_args()

    games, site = options.games, Site(starting_with(assemble(Sources.installed()), START))
    filled, measured = {}, {BASELINE_GAMES: [], games: []}
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        for count in sorted({BASELINE_GAMES, games // 10, games}):
            write_history(backup := Path(folder, "backup.json"), count)
            with visit(playwright, site, Path(folder, str(count))) as (player, watch):
                filled[count] = [fill(player, watch, backup, count)]
        for turn in range(options.rounds):
            for count in list(measured)[:: -1 if turn % 2 else 1]:
                with visit(playwright, site, Path(folder, str(count))) as (player, watch):
                    measured[count].append(measure(player, watch, turn))
    site.stop()
    print_table(*measured.values(), BASELINE_GAMES, games)
    print_table(filled[games // 10], filled[games], games // 10, games)


if __name__ == "__main__":
    main()
