"""The page in other languages."""

import json
import re
from itertools import cycle, islice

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
from tests.drawings import FENCE, PUZZLE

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

# Text that leaves the page, its control or a box that cuts it off, that lies on other text, or whose
# words are broken across lines.
MISPLACED_TEXT = """within => {
    const top = document.querySelector(within ?? "dialog[open]")
        ?? document.querySelector(".screen:not([hidden], [inert])");
    const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT), range = new Range(), seen = [], faults = [];
    const language = document.documentElement.lang, words = new Intl.Segmenter(language, {granularity: "word"});
    const lines = () => new Set([...range.getClientRects()].map(line => Math.round(line.top))).size;
    const isBroken = node => {
        range.selectNode(node);
        if (lines() < 2) return false;
        // These may break anywhere, but not into a column of a letter or two.
        if (/^(ja|zh)/.test(language)) return lines() > 2 && node.data.trim().length / lines() < 3;
        return [...words.segment(node.data)].some(({segment, index, isWordLike}) => {
            range.setStart(node, index);
            range.setEnd(node, index + segment.length);
            return isWordLike && !segment.includes("\\u00ad") && lines() > 1;
        });
    };
    const cuts = part => part.matches("button, label, summary, .card, .counter, .screen, #notice")
        || /hidden|clip/.test(getComputedStyle(part).overflowX);
    for (let node; node = texts.nextNode();) {
        const part = node.parentElement, text = node.data.trim().slice(0, 30);
        if (!text || !part.checkVisibility({visibilityProperty: true}) || part.closest(".board, textarea")) continue;
        if (parseFloat(getComputedStyle(part).fontSize) < 1 || part.getBoundingClientRect().width <= 1) continue;
        let holder = part;
        while (!cuts(holder)) holder = holder.parentElement;
        if (isBroken(node)) faults.push(`broken: ${text}`);
        range.selectNode(node);
        const room = holder.getBoundingClientRect(), layer = part.closest(".go, .bar, #panel");
        for (const line of range.getClientRects()) {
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

# On the game screen nothing is to be scrolled to, and an offer of Undo is to leave the face and the board free.
OUT_OF_SIGHT = """() => {
    const all = selector => [...document.querySelectorAll(selector)].filter(part => part.checkVisibility());
    const box = part => part.getBoundingClientRect(), name = part => part.id || part.innerText.slice(0, 30);
    const strip = box(all(".strip")[0]), [offer] = all("#notice:has(#undo:not([hidden])):has(#alert:empty)").map(box);
    const under = ({top, left, right}) => top < offer.bottom - 2 && left < offer.right && right > offer.left;
    return [
        ...all("#game, #panel, #notice > div").filter(part => part.scrollHeight > part.clientHeight + 1),
        ...all("#field-title, .badge, #prompts span").filter(part => box(part).bottom > strip.bottom + 1),
        ...all("#notice").filter(part => box(part).bottom > innerHeight),
        ...all("#face, #viewport").filter(part => offer && under(box(part))),
    ].map(part => `out of sight: ${name(part)}`).concat(all("#prompts span").length < 2 ? ["no prompts"] : []);
}"""

TOO_WIDE = """() => [...document.querySelectorAll(".screen, dialog, button.primary")]
    .filter(part => part.scrollWidth > part.clientWidth + 1).map(part => `scrolls sideways: ${part.id}`)"""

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
    player = Player(visit(site=serve(site_files | {path: pseudo}), locale="ja"))
    assert [text for _ in tour(player) for text in player.page.evaluate(UNMARKED_WORDS)] == []


def test_the_language_follows_the_browser_changes_at_once_and_stays_offline(visit):
    wishes = "window.wishes ?? ['tlh', 'es-MX-', 'en']"
    script = FIRST_FRAME + f";Object.defineProperty(navigator, 'languages', {{get: () => {wishes}}})"
    tab = visit(script=script, service_workers=True)
    player, page = Player(tab), tab.page
    language, menu = page.evaluate("firstFrame")
    assert (language, "Controles" in menu, "Controls" in menu) == ("es", True, False)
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


def fullest_game_screens(player):
    """Set up each in turn, and yield a script that brings up its notice, since a change of language closes that."""
    page, refuse_link = player.page, "location.hash = 'rules=classic&grid=square&size=9x9&mines=999'"

    def click(*selectors):
        for selector in selectors:
            page.locator(selector).evaluate("part => part.click()")

    player.open("rules=extreme&grid=hex&size=34x22&mines=180&limit=moves")
    click("#pencil")
    yield "for (const part of ['#board [data-cursor]', '#clear-notes']) document.querySelector(part).click()"
    for rules in ("classic", "extreme"):
        field = f"rules={rules}&grid=square&size=9x9&layout=MUMAAAAgAQAGAAA&start=40"
        player.open(field)
        click("#board [data-cursor]")
        if rules == "classic":
            player.open(field)
            yield f"location.hash = '{field}'"
            click("#board [data-cursor]")
            while len(page.locator("#advice").text_content()) < 75:
                assert player.status == "playing"
                click("#hint")
            yield ""
            player.open(field)
            click("#board [data-cursor]", "#hint")
        click('#board [data-cell="2"]')
        expect(page.locator("#result-verdict")).not_to_be_empty()
        expect(player.button("Show Why")).to_be_visible()
        yield ""
    player.open(link_to(PUZZLE))
    expect(page.locator("#coach")).to_be_visible()
    yield refuse_link


@pytest.mark.parametrize(
    ("sizes", "large_text"),
    [
        pytest.param([(320, 568), (568, 320)], False, id="usual text"),
        pytest.param([(375, 553), (740, 360)], False, id="larger phones", marks=pytest.mark.slow),
        pytest.param([(360, 640), (740, 360)], True, id="large text", marks=pytest.mark.slow),
    ],
)
def test_notices_and_cards_can_be_read_on_a_small_phone_either_way_up_in_any_language(visit, sizes, large_text):
    settings = json.dumps({"version": 2, "data": {"large_text": large_text}})
    script = f"localStorage['fairsweep:settings'] ??= '{settings}'"
    player, faults = Player(visit(script=script, **PHONE)), []
    look = f"""async () => {{
        await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))));
        return [...["#game", "#notice"].flatMap({MISPLACED_TEXT}), ...({OUT_OF_SIGHT})()];
    }}"""
    for number, notify in enumerate(fullest_game_screens(player)):
        for tag in TAGS:
            player.page.evaluate(CHANGE_IN_ANOTHER_TAB, tag)
            if notify:
                player.page.evaluate(notify)
                player.page.wait_for_selector("#notice[data-open]")
            sizes = sizes[::-1]  # Each language begins at the size that the last one left.
            for width, height in sizes:
                player.page.set_viewport_size({"width": width, "height": height})
                found = player.page.evaluate(look)
                faults += [f"screen {number}, {tag}, {width}×{height}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("width", "height", "look", "tags_a_stop"),
    [
        pytest.param(320, 568, MISPLACED_TEXT, 3, id="upright, the languages in turn"),
        pytest.param(320, 568, MISPLACED_TEXT, len(TAGS), id="upright", marks=pytest.mark.slow),
        pytest.param(568, 320, TOO_WIDE, len(TAGS), id="on its side", marks=pytest.mark.slow),
    ],
)
def test_every_screen_fits_a_small_phone_in_any_language_and_either_size_of_text(
    visit, width, height, look, tags_a_stop
):
    in_every_language = f"""async tags => {{
        const root = document.documentElement, look = {look}, faults = [];
        const size = () => root.hasAttribute("data-large-text") ? "large" : "usual";
        const note = tag => faults.push(...look().map(fault => `${{tag}}, ${{size()}} text, ${{fault}}`));
        for (const tag of tags) {{
            await ({CHANGE_IN_ANOTHER_TAB})(tag);
            note(tag);
            root.toggleAttribute("data-large-text"); // Each language begins with the size that the last one left.
            note(tag);
        }}
        return faults;
    }}"""
    player = Player(visit(**PHONE | {"viewport": {"width": width, "height": height}}))
    faults, others = [], cycle(TAGS[:-1])
    for _ in tour(player):  # It presses buttons by their English names, so English comes last.
        faults += player.page.evaluate(in_every_language, [*islice(others, tags_a_stop - 1), "en"])
    assert not faults, "\n".join(dict.fromkeys(faults))


def test_the_fullest_row_of_tools_fits_a_narrow_phone_in_any_language(visit):
    player = Player(
        visit("rules=hex&grid=hex&size=34x22&mines=90", **PHONE | {"viewport": {"width": 320, "height": 568}})
    )
    for button in ("More", "Notes", "Notes"):
        for tag in TAGS:
            player.page.evaluate(CHANGE_IN_ANOTHER_TAB, tag)
            assert player.page.locator("#fit").evaluate("fit => fit.getBoundingClientRect().right") <= 320, tag
            assert player.page.evaluate(MISPLACED_TEXT) == [], tag
        player.click(button)


@pytest.mark.parametrize(
    ("width", "height"),
    [
        (320, 568),
        (568, 320),
        *(pytest.param(*size, marks=pytest.mark.slow) for size in [(320, 700), (820, 1180), (1280, 800)]),
    ],
)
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
