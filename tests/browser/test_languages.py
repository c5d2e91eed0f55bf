"""The page in other languages."""

import re

import pytest
from fluent.syntax import parse, serialize
from fluent.syntax.visitor import Visitor
from playwright.sync_api import expect

from game.cli.site.languages import as_file
from game.cli.site.sources import Sources
from game.cli.words.catalogue import TEXT_FOLDER, compile_catalogue
from game.cli.words.page_phrases import page_phrases
from tests.browser.harness.offline import expect_offline_status
from tests.browser.harness.tab import PHONE
from tests.browser.player import Player, link_to
from tests.browser.tour import tour
from tests.drawings import FENCE

TAGS = [*sorted({path.stem for path in TEXT_FOLDER.glob("*.ftl")} - {"en"}), "en"]

# In the pseudo-language each English word ends in a soft hyphen, which Playwright ignores when it looks for a name.
UNMARKED_WORDS = """() => [...document.querySelectorAll("body :not(script, style, mpy-config)")]
    .filter(part => (part.checkVisibility() || part.matches("title")) && !part.closest("[translate=no]"))
    .flatMap(part => [
        ...[...part.childNodes].map(node => node.data),
        ...["aria-label", "aria-valuetext", "title", "alt"].map(name => part.getAttribute(name)),
        part.matches("textarea") ? part.value.replace(/http\\S+/, "") : "",
    ])
    .filter(text => /[A-Za-z]{2}(?![A-Za-z\\u00ad])/.test(text ?? ""))"""

FIRST_FRAME = """addEventListener("DOMContentLoaded", () => requestAnimationFrame(() => {
    window.firstFrame = [document.documentElement.lang, document.querySelector("#menu").innerText];
}))"""

LANGUAGE_AND_REGION = """async tags => {
    window.wishes = tags;
    await fairsweepLanguage.choose("");
    return `${fairsweepLanguage.tag} ${fairsweepLanguage.region}`;
}"""
REGIONS = {
    "zh-TW": "zh-CN zh-CN",
    "zh-Hant-HK,zh-SG": "zh-CN zh-SG",
    ",C,*,es_MX.UTF-8": "es es-MX",
    "es-u-ca-hebrew": "es es",
    "es-MX;q=0.9": "es es-MX",
}
"""For the browser's languages, the catalogue and the tag by which dates and numbers are written."""

CHANGE_IN_ANOTHER_TAB = """async language => {
    const key = "fairsweep:settings", stored = JSON.parse(localStorage[key] ?? '{"version": 1, "data": {}}');
    const wordedByPython = () => document.querySelector("#board").ariaLabel, before = wordedByPython();
    Object.assign(stored.data, {language});
    localStorage[key] = JSON.stringify(stored);
    dispatchEvent(new StorageEvent("storage", {key}));
    while (wordedByPython() === before) await new Promise(requestAnimationFrame);
    await document.fonts.ready;
}"""

# Text that leaves the page, its control or a box that cuts it off, or that lies on other text.
MISPLACED_TEXT = """within => {
    const top = document.querySelector(within ?? "dialog[open]")
        ?? document.querySelector(".screen:not([hidden], [inert])");
    const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT), range = new Range(), seen = [], faults = [];
    const cuts = part => part.matches("button, label, summary, .card, .counter, .screen")
        || /hidden|clip/.test(getComputedStyle(part).overflowX);
    for (let node; node = texts.nextNode();) {
        const part = node.parentElement, text = node.data.trim().slice(0, 30);
        if (!text || !part.checkVisibility({visibilityProperty: true}) || part.closest(".board, textarea")) continue;
        if (parseFloat(getComputedStyle(part).fontSize) < 1 || part.getBoundingClientRect().width <= 1) continue;
        let holder = part;
        while (!cuts(holder)) holder = holder.parentElement;
        range.selectNode(node);
        const room = holder.getBoundingClientRect(), layer = part.closest(".go, .bar, #panel");
        for (const line of range.getClientRects()) {
            if (line.top > room.bottom - 3 && holder.matches(".strip")) continue; // Left out for want of room.
            const [left, right] = [Math.max(0, room.left), Math.min(innerWidth, room.right)];
            if (line.left < left - 1 || line.right > right + 1) faults.push(`cut: ${text}`);
            const lies = ([other, where]) => where === layer
                && Math.min(line.right, other.right) - Math.max(line.left, other.left) > 2
                && Math.min(line.bottom, other.bottom) - Math.max(line.top, other.top) > line.height / 2;
            if (seen.some(lies)) faults.push(`overlaps: ${text}`);
            seen.push([line, layer]);
        }
    }
    return [...new Set(faults)];
}"""

FIGURES_ARE_COVERED = """() => {
    const figures = document.querySelector("#live-figures"), box = figures.getBoundingClientRect();
    return box.height > 0 && !figures.contains(document.elementFromPoint(box.left + box.width / 2, box.top + 12));
}"""


class MarkWords(Visitor):
    def visit_TextElement(self, node):  # noqa: N802
        node.value = re.sub("[A-Za-z]+", "\\g<0>\N{SOFT HYPHEN}", node.value)


def test_no_text_bypasses_the_catalogue(visit, serve, site_files):
    """The pseudo-language stands in for Japanese, whose dates have no Latin letters."""
    MarkWords().visit(english := parse((TEXT_FOLDER / "en.ftl").read_text(encoding="utf-8")))
    pseudo = as_file(compile_catalogue(serialize(english)), page_phrases(Sources.installed().root))
    (path,) = (name for name in site_files if name.startswith("words/ja"))
    player = Player(visit(site=serve(site_files | {path: pseudo}), locale="ja", reduced_motion="reduce"))
    assert [text for _ in tour(player) for text in player.page.evaluate(UNMARKED_WORDS)] == []


def test_the_language_follows_the_browser_changes_at_once_and_stays_offline(visit):
    wishes = "window.wishes ?? ['tlh', 'es-MX-', 'en']"
    script = FIRST_FRAME + f";Object.defineProperty(navigator, 'languages', {{get: () => {wishes}}})"
    tab = visit(script=script, service_workers=True)
    player, page = Player(tab), tab.page
    language, menu = page.evaluate("firstFrame")
    assert (language, "Opciones" in menu, "Settings" in menu) == ("es", True, False)
    expect_offline_status(tab, re.compile("sin conexión"))
    assert len({name for name in tab.site.requests if name.startswith("words/")}) == 1
    page.click("#menu-daily")
    player.expect_screen("daily")
    assert {tags: page.evaluate(LANGUAGE_AND_REGION, tags.split(",")) for tags in REGIONS} == REGIONS

    player.open(link_to(FENCE))
    player.dig(0)
    player.click("Pausa", "Opciones")
    player.pick("Русский")
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    expect(page.locator("#field-title")).to_contain_text("мин")
    tab.site.stop()
    tab.allow_errors("^Failed to load resource.*/words/de-")
    page.get_by_role("radio", name="Deutsch").click()
    expect(page.locator("#alert")).to_contain_text("язык")
    expect(page.get_by_role("radio", name="Русский")).to_be_checked()

    tab.reload()
    assert page.evaluate("firstFrame")[0] == "ru"
    player.click("Продолжить")
    expect(player.cell(0)).to_have_accessible_name(re.compile("столбец 1"))
    player.expect_count("open", 12)


@pytest.mark.slow
@pytest.mark.parametrize("large_text", [False, True])
def test_nothing_is_cut_off_or_overlaps_on_a_narrow_phone_in_any_language(visit, large_text):
    player, faults = Player(visit(**PHONE | {"viewport": {"width": 320, "height": 568}}, reduced_motion="reduce")), []
    for _ in tour(player):
        for tag in TAGS:
            player.page.evaluate(CHANGE_IN_ANOTHER_TAB, tag)
            player.page.evaluate(
                "large => document.documentElement.toggleAttribute('data-large-text', large)", large_text
            )
            faults += [f"{tag} {fault}" for fault in player.page.evaluate(MISPLACED_TEXT)]
    assert not faults, "\n".join(dict.fromkeys(faults))


@pytest.mark.slow
def test_nothing_scrolls_sideways_on_a_small_phone_on_its_side_in_any_language(visit):
    too_wide = """large => {
        document.documentElement.toggleAttribute("data-large-text", large);
        const parts = [...document.querySelectorAll(".screen, dialog, button.primary")];
        return parts.filter(part => part.scrollWidth > part.clientWidth + 1).map(part => part.id);
    }"""
    player, faults = Player(visit(**PHONE | {"viewport": {"width": 568, "height": 320}}, reduced_motion="reduce")), []
    for _ in tour(player):
        for tag in TAGS:
            player.page.evaluate(CHANGE_IN_ANOTHER_TAB, tag)
            faults += [(tag, large, part) for large in (True, False) for part in player.page.evaluate(too_wide, large)]
    assert not faults


@pytest.mark.slow
def test_the_fullest_row_of_tools_fits_a_narrow_phone_in_any_language(visit):
    player = Player(
        visit("rules=hex&grid=hex&size=34x22&mines=90", **PHONE | {"viewport": {"width": 320, "height": 568}})
    )
    for _ in ("with Dig and Flag", "with the notes"):
        for tag in TAGS:
            player.page.evaluate(CHANGE_IN_ANOTHER_TAB, tag)
            assert player.page.locator("#fit").evaluate("fit => fit.getBoundingClientRect().right") <= 320, tag
            assert player.page.evaluate(MISPLACED_TEXT) == [], tag
        player.click("Notes")


@pytest.mark.slow
@pytest.mark.parametrize(("width", "height"), [(320, 568), (320, 700), (568, 320), (820, 1180), (1280, 800)])
def test_the_live_figures_and_the_cards_of_a_lost_game_fit_in_any_language(visit, width, height):
    settings = '{"version": 2, "data": {"show_figures": true, "large_text": true}}'
    script = f"localStorage['fairsweep:settings'] ??= '{settings}'"
    field = "rules=classic&grid=square&size=9x9&layout=CAAIAEYAAAAAAAA"
    player = Player(visit(field, script=script, viewport={"width": width, "height": height}))
    for cell, shown in ((73, "#live-figures"), (37, "#press-on")):
        player.cell(cell).click()
        expect(player.page.locator(shown)).to_be_visible()
        for tag in TAGS:
            player.page.evaluate(CHANGE_IN_ANOTHER_TAB, tag)
            assert player.page.evaluate(MISPLACED_TEXT, "#stage") == [], (shown, tag)
            assert player.page.evaluate(FIGURES_ARE_COVERED) is False, (shown, tag)
