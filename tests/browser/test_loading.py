"""From the first byte to `data-ready`: the early menu, the splash, and every way a start can fail."""

import json
from fnmatch import filter as matching

import pytest
from playwright.sync_api import expect

from game.cli.site.bytecode import LOADED_ON_DEMAND
from game.cli.site.sources import Sources
from tests.browser.harness.offline import needed_offline
from tests.browser.harness.site import as_sent
from tests.browser.harness.tab import WITH_MOTION

pytestmark = pytest.mark.cold_start

WASM = "*.wasm.xz"
BEGINNER = "rules=classic&grid=square&size=9x9&mines=10"
NO_WEBASSEMBLY = "delete window.WebAssembly"
ANY = ""  # How the runtime complains about a bad file is its own affair.
LOOK = """[...document.querySelectorAll(".screen:not([hidden]), .screen:not([hidden]) *")]
    .filter(part => part.checkVisibility())
    .flatMap(part => [null, "::before", "::after"].map(pseudo => {
        const style = getComputedStyle(part, pseudo);
        const names = ["width", "height", "margin", "color", "background", "border", "stroke", "fill"];
        return `${part.id || part.className} ${pseudo}: ${names.map(name => style[name].slice(0, 99))}`;
    }))"""


def instead_of_start(files, python):
    """The site, with this one line of Python run in place of the game's `start()`."""
    assert files["index.html"].count(b" start()\n") == 1
    return files | {"index.html": files["index.html"].replace(b" start()\n", f" {python}\n".encode())}


def test_the_menu_shows_before_python_and_a_choice_made_meanwhile_is_carried_out(visit, serve):
    tab = visit(site=serve(faults={WASM: "held"}), wait=False)
    expect(tab.page.locator("#splash")).to_be_hidden()
    expect(tab.page.locator("#continue")).to_be_hidden()
    tab.page.get_by_role("button", name="Credits").click()
    expect(tab.page.locator("#splash")).to_be_visible()

    tab.site.release()
    tab.wait_ready()
    expect(tab.page.locator("#splash")).to_be_hidden()
    expect(tab.page.get_by_role("heading", name="Credits")).to_be_visible()


def test_the_first_styles_are_all_that_the_menu_and_start_game_need(visit, serve):
    page = visit(site=serve(faults={WASM: "held"}), wait=False).page
    page.wait_for_function("document.querySelector('link[rel=stylesheet]')?.sheet && document.fonts.ready")

    def look(with_later_styles):
        page.evaluate("on => document.querySelector('link[rel=stylesheet]').sheet.disabled = !on", with_later_styles)
        return set(page.evaluate(LOOK))

    assert look(False) == look(True)
    page.get_by_role("button", name="Start Game").click()
    assert look(False) == look(True)
    page.close()


def test_a_link_shows_progress_in_bytes_and_a_stall_offers_retry_without_giving_up(visit, serve, chromium):
    context = chromium.new_context()
    context.clock.install()
    tab = visit(BEGINNER, context=context, site=serve(faults={WASM: "held"}), wait=False)
    bar = tab.page.get_by_role("progressbar", name="Loading the game").first
    expect(bar).to_be_visible()
    # Half of the interpreter has arrived, and all the rest but the game: over half of the bytes.
    tab.page.wait_for_function("document.querySelector('#splash-progress').value > 0.4")
    assert bar.evaluate("bar => bar.value") < 0.6

    retry = tab.page.get_by_role("button", name="Retry")
    for _ in range(100):  # Bytes that were already on their way start the wait afresh.
        context.clock.fast_forward(30_000)
        if retry.is_visible():
            break
    expect(tab.page.locator("#splash-message")).to_contain_text("stalled")

    tab.site.release()
    tab.wait_ready()
    expect(tab.page.locator("#board")).to_have_attribute("data-status", "ready")
    expect(retry).to_be_hidden()


@pytest.mark.parametrize(
    ("file", "fault", "message"),
    [
        (WASM, "cut", "pyodide.asm.wasm.xz (the download broke off)"),
        ("*/python_stdlib.zip.xz", "replaced", "python_stdlib.zip.xz (it arrived damaged)"),
        ("*/pyodide-lock.json", "missing", "pyodide-lock.json (the server answered 404)"),
        ("*/pyodide.asm.mjs", "missing", "pyodide.asm.mjs (it did not arrive)"),
        ("*/xz-*.js", "missing", ".js (it did not arrive)"),
        ("later-*.css", "missing", ".css (it did not arrive)"),
        ("*/core.js", "replaced", "core.js (it did not arrive)"),
        ("*/game.zip.xz", "missing", "game.zip.xz (the server answered 404)"),
        ("*/game.zip.xz", "damaged", "game.zip.xz (it arrived damaged)"),
        ("*/pyodide.mjs", "mistyped", "sends pyodide.mjs as application/octet-stream, and not as JavaScript"),
    ],
)
def test_a_file_that_fails_to_load_is_named(visit, serve, file, fault, message):
    tab = visit(site=serve(faults={file: fault}), wait=False)
    tab.allow_errors(ANY)
    expect(tab.page.get_by_role("alert").filter(has_text=message)).to_be_visible()
    expect(tab.page.get_by_role("button", name="Retry")).to_be_focused()


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("*/python_stdlib.zip.xz", "replaced"),
        ("*/pyodide.asm.mjs", "short"),
        ("*/game.zip.xz", "damaged"),
        (WASM, "damaged"),
    ],
)
def test_retry_gets_past_a_bad_copy_in_the_browsers_cache_and_keeps_the_link(visit, serve, file, fault):
    tab = visit(BEGINNER, site=serve(faults={file: fault}), wait=False)
    tab.allow_errors(ANY)
    retry = tab.page.get_by_role("button", name="Retry")
    expect(retry).to_be_visible()
    tab.site.faults.clear()
    with tab.page.expect_navigation():
        retry.click()
    tab.wait_ready()
    expect(tab.page.locator("#board")).to_have_attribute("data-status", "ready")


def test_the_tab_survives_the_start_while_chromium_samples_its_memory(visit):
    """Chromium does this now and then by itself, and with WebAssembly's stack switching on, the tab then crashes."""
    tab = visit()
    tab.context.new_cdp_session(tab.page).send("Memory.startSampling", {"samplingInterval": 1024})
    tab.reload()
    assert tab.page.evaluate("'Suspending' in WebAssembly") is False


def test_a_python_error_during_the_start_is_reported(visit, serve, site_files):
    tab = visit(site=serve(instead_of_start(site_files, "1 / 0")), wait=False)
    tab.allow_errors("ZeroDivisionError")
    tab.page.wait_for_selector("html[data-splash=failed]", timeout=60_000)
    expect(tab.page.locator("#splash-message")).to_contain_text("error while starting")
    assert "Traceback" in "".join(tab.errors)


def test_an_error_that_is_not_the_games_does_not_keep_it_from_starting(visit):
    tab = visit(script="addEventListener('DOMContentLoaded', () => Promise.reject(Error('an extension')))", wait=False)
    tab.allow_errors("an extension")
    tab.page.wait_for_selector("html[data-ready]", timeout=60_000)
    tab.page.get_by_role("button", name="Credits").click()
    expect(tab.page.get_by_role("heading", name="Credits")).to_be_visible()


@pytest.mark.parametrize(
    ("script", "message"), [(NO_WEBASSEMBLY, "needs WebAssembly"), ("WebAssembly.validate = () => false", "too old")]
)
def test_a_browser_that_cannot_run_the_game_is_told_so_and_downloads_no_runtime(visit, script, message):
    tab = visit(script=script, wait=False)
    expect(tab.page.get_by_role("alert").filter(has_text=message)).to_be_visible()
    expect(tab.page.get_by_role("button", name="Retry")).to_be_hidden()
    assert matching(tab.site.requests, "py*") == []


def test_a_browser_without_javascript_is_told_so(visit):
    tab = visit(java_script_enabled=False, wait=False)
    expect(tab.page.locator("noscript .splash")).to_be_in_viewport(ratio=1)
    expect(tab.page.locator("noscript p").last).to_contain_text("needs JavaScript")


def stored(settings):
    return f"localStorage['fairsweep:settings'] = {json.dumps(settings)}"


@pytest.mark.parametrize(
    ("script", "system", "theme", "motion"),
    [
        ("", {"color_scheme": "light", "reduced_motion": "reduce"}, "light", "reduced"),
        ("", {"contrast": "more"}, "contrast", "full"),
        (stored('{"version":1,"data":{"theme":"system"}}'), {"forced_colors": "active"}, "contrast", "full"),
        (stored('{"version":1,"data":{"theme":"retro","motion":"reduced"}}'), {}, "retro", "reduced"),
        (stored('{"version":1,"data":{"theme":["retro"'), {}, "dark", "full"),
    ],
)
def test_the_look_is_set_without_python(visit, script, system, theme, motion):
    tab = visit(script=f"{NO_WEBASSEMBLY}; {script}", wait=False, **WITH_MOTION | system)
    assert tab.page.evaluate("['theme', 'motion'].map(key => document.documentElement.dataset[key])") == [theme, motion]


def test_continue_is_offered_without_python(visit, serve):
    tab = visit(site=serve(faults={WASM: "held"}), script="localStorage['fairsweep:game:1'] = '{}'", wait=False)
    expect(tab.page.locator("#continue")).to_be_visible()
    tab.page.close()


def test_the_trimmed_library_serves_every_module_of_the_game(visit, serve, site_files):
    paths = Sources.installed().modules()
    names = [path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for path in paths]
    check = f"""
import collections, dataclasses, datetime, html, importlib, js, json, random, traceback
for name in {[*names, *LOADED_ON_DEMAND]}:
    importlib.import_module(name)
codecs = ["ascii", "latin-1", "cp1252", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"]
js.found = json.dumps([
    {{"mine".encode(codec).decode(codec) for codec in codecs}}.pop(),
    str(datetime.datetime.strptime("2024-02-29", "%Y-%m-%d").date()),
    collections.Counter("sweep").most_common(2)[0][0],
    7**90_000 // 7**40_000 == 7**50_000,
    random.Random("text").random() < 1,
    repr(dataclasses.replace(dataclasses.make_dataclass("Cell", ["clue"], frozen=True)(1), clue=2)),
    traceback.format_exception(ValueError("why")),
    gc.isenabled(),
    html.escape('<'),
])
"""
    tab = visit(site=serve(instead_of_start(site_files, f"exec(bytes.fromhex('{check.encode().hex()}')); start()")))
    found = json.loads(tab.page.evaluate("found"))
    assert found == ["mine", "2024-02-29", "e", True, True, "Cell(clue=2)", ["ValueError: why\n"], True, "&lt;"]


def test_the_site_and_its_menu_stay_within_their_budgets(visit, site_files):
    sent = {name: len(as_sent(name, contents)) for name, contents in site_files.items()}
    catalogue = max(size for name, size in sent.items() if name.startswith("words/"))
    assert sum(sent[name] for name in needed_offline(site_files)) + catalogue <= 4_800_000

    tab = visit(script=NO_WEBASSEMBLY, wait=False)
    tab.page.wait_for_load_state("load")
    assert sum(sent[name] for name in set(tab.site.requests)) <= 72_000
