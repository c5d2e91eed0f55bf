"""Start-up time and download size, beside a stock PyScript page of the same versions.

    python -m benchmarks.startup [--rounds N] [--against FOLDER]

Both sites are served as GitHub Pages serves them, and take turns, so that a busy machine slows both alike.
"""

import argparse
import statistics
import tempfile
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import sync_playwright

from game.cli.site.assemble import assemble
from game.cli.site.node import Node
from game.cli.site.sources import Sources
from tests.browser.harness.chromium import launch_options
from tests.browser.harness.offline import needed_offline
from tests.browser.harness.site import Site, as_sent, read_site
from tests.browser.harness.tab import DESKTOP

STOCK_PAGE = b"""<!doctype html>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<body>
<script type="py" config="pyscript.toml">
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script>
"""

STOPWATCH = """
new MutationObserver(() => (window.readyAt ??= performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
"""

TEN_MEGABITS = {"offline": False, "latency": 40, "downloadThroughput": 10e6 / 8, "uploadThroughput": 5e6 / 8}
PATIENCE_MS = 180_000


def stock_site(sources):
    """PyScript and Pyodide as npm has them, self-hosted, running two lines of Python."""
    packages = Node.prepare(sources).packages
    files = {"index.html": STOCK_PAGE, "pyscript.toml": b'interpreter = "./pyodide/pyodide.mjs"'}
    for name, folder in {"pyscript": "@pyscript/core/dist", "pyodide": "pyodide"}.items():
        files |= {f"{name}/{path}": contents for path, contents in read_site(packages / folder).items()}
    return files


def start(playwright, profile, site, network=None):
    """Launch Chromium and open the site. Returns seconds from navigation to the first paint and to `data-ready`."""
    with playwright.chromium.launch_persistent_context(profile, **launch_options(playwright), **DESKTOP) as context:
        page = context.pages[0]
        page.set_default_timeout(PATIENCE_MS)
        page.add_init_script(STOPWATCH)
        page.wait_for_timeout(1000)  # Chromium's own start is not part of the figure.
        if network:
            devtools = context.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", network)
        page.goto(site.url, wait_until="commit")
        page.wait_for_function("window.readyAt", polling=250)
        paint, ready = page.evaluate("[performance.getEntriesByName('first-contentful-paint')[0]?.startTime, readyAt]")
        if page.locator("#offline").count():
            page.wait_for_selector("#offline:not(:empty)", state="attached")
        if not network:
            page.wait_for_timeout(3000)  # A visit long enough for Chromium to keep the code that it has compiled.
        return (paint or 0) / 1000, ready / 1000


def one_round(playwright, site):
    with tempfile.TemporaryDirectory() as profile, tempfile.TemporaryDirectory() as other_profile:
        return {
            "Cold start": start(playwright, profile, site),
            "Second visit": start(playwright, profile, site),
            "Third visit": start(playwright, profile, site),
            "Cold start at 10 Mbit/s": start(playwright, other_profile, site, TEN_MEGABITS),
        }


def bytes_sent(site, names):
    return sum(len(as_sent(name, site.files[name])) for name in set(names))


def menu_bytes(playwright, site):
    """Everything that the page asks for when it is kept from fetching Python: markup, styles, loader, icon and font."""
    site.requests.clear()
    with playwright.chromium.launch(**launch_options(playwright)) as browser:
        page = browser.new_page()
        page.add_init_script("delete window.WebAssembly")
        page.goto(site.url)
    return bytes_sent(site, site.requests)


def report_times(ours, stock):
    print("| Seconds | Fairsweep | Baseline | Ratio (range) |\n|---|---|---|---|")
    for case in ours[0]:
        times = [[results[case][1] for results in rounds] for rounds in (ours, stock)]
        ratios = [mine / theirs for mine, theirs in zip(*times, strict=True)]
        medians = " | ".join(f"{statistics.median(column):.2f}" for column in times)
        print(f"| {case} | {medians} | {statistics.median(ratios):.2f} ({min(ratios):.2f}–{max(ratios):.2f}) |")
    paint = statistics.median(results["Cold start at 10 Mbit/s"][0] for results in ours)
    print(f"| Menu on screen at 10 Mbit/s | {paint:.2f} | | |")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--against", type=Path, help="the folder of a built site, to take the stock page's place")
    options = parser.parse_args()

    sources = Sources.installed()
    baseline = read_site(options.against) if options.against else stock_site(sources)
    ours, stock = Site(assemble(sources), compress=True), Site(baseline, compress=True)
    for site in (ours, stock):
        bytes_sent(site, site.files)  # Compresses each file now, rather than during the first start.

    results = defaultdict(list)
    with sync_playwright() as playwright:
        for turn in range(options.rounds):
            for site in (stock, ours) if turn % 2 else (ours, stock):
                results[site].append(one_round(playwright, site))
        menu = menu_bytes(playwright, ours)

    report_times(results[ours], results[stock])
    print("\n| Gzipped | Fairsweep | Baseline |\n|---|---|---|")
    whole, stock_whole = bytes_sent(ours, needed_offline(ours.files)), bytes_sent(stock, stock.requests)
    print(f"| A first visit | {whole / 1e6:.2f} MB | {stock_whole / 1e6:.2f} MB |")
    print(f"| A working menu | {menu / 1e3:.1f} kB | |")


if __name__ == "__main__":
    main()
