"""Plays the game in a tab with real input events, and reads it through the page hooks alone."""

import json

from playwright.sync_api import expect

from game.app.race.runs import run_of
from game.engine.source import Rival
from game.formats.interchange.links import Link, write_link
from tests.app.replay.games import recorded
from tests.drawings import laid

# Frames are awaited so that the game, which polls once a frame, sees each change.
SIMULATED_PADS = """
window.pads = [null, null, null, null];
window.polls = 0;
window.rumbles = 0;
const snapshot = pad => pad && {...pad, buttons: [...pad.buttons], axes: [...pad.axes]};
navigator.getGamepads = () => (polls++, pads.map(snapshot));
window.twoFrames = () => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
const announce = (kind, gamepad) => dispatchEvent(Object.assign(new Event(kind), {gamepad}));
window.plug = (index, mapping, axes, id = "") => {
  const vibrationActuator = {playEffect: async () => rumbles++};
  const buttons = Array(17).fill({pressed: false, value: 0});
  announce("gamepadconnected", pads[index] = {index, id, mapping, axes, buttons, vibrationActuator, connected: true});
};
window.unplug = index => { const pad = pads[index]; pads[index] = null; announce("gamepaddisconnected", pad); };
window.push = (index, button, value) => (pads[index].buttons[button] = {pressed: value > 0.1, value}, twoFrames());
window.tilt = (index, axis, value) => (pads[index].axes[axis] = value, twoFrames());
"""
# Python seeds its generator from this, so a tab lays the same fields on every run. Game ids repeat too: load it once.
SAME_FIELDS = "crypto.getRandomValues = bytes => bytes.fill(7);"
ROWS = """() => new Promise(done => indexedDB.open("fairsweep").onsuccess = ({target: {result: database}}) => {
    database.transaction("rows").objectStore("rows").getAll().onsuccess = ({target}) => done(target.result);
    database.close();
})"""
_CENTRE = """cell => {
    const box = document.querySelector(`#board [data-cell="${cell}"]`)?.getBoundingClientRect();
    return box?.width && [box.x + box.width / 2, box.y + box.height / 2];
}"""
A, B, X, Y, LB, RB, LT, RT, SELECT, START, L3, R3, UP, DOWN, LEFT, RIGHT = range(16)


def link_to(drawing, rules="classic", grid=None, limit="free", mistakes=None):
    """The fragment, without its #, for a field drawn with * for mines and S for the start."""
    return write_link(Link(*laid(drawing, rules, grid, limit, mistakes)))[1:]


def race_link(drawing, moves, name, pace=1000):
    """The same, with the run of a rival whose `moves`, such as "d0 f3", are `pace` milliseconds apart."""
    record = recorded(drawing, moves, pace=pace)
    return write_link(Link(record.setup, record.layout, rival=Rival(name, run_of(record))))[1:]


class Player:
    def __init__(self, tab):
        self.tab, self.page = tab, tab.page
        self._devtools = None
        self._shown = self.page.locator("main > :not([hidden])")  # A search by role is slow in the whole page.

    def open(self, fragment):
        """Follow a link, and wait until the game has taken it."""
        self.page.evaluate(
            """fragment => new Promise(done => {
                addEventListener("hashchange", done, {once: true});
                location.hash = fragment;
            }).then(() => {})""",
            fragment,
        )

    def button(self, name):
        return self._shown.get_by_role("button", name=name, exact=True).first

    def click(self, *names):
        for name in names:
            self.button(name).click()

    def pick(self, *names):
        for name in names:
            radio, folded = self._shown.get_by_role("radio", name=name).first, "#more-options:not([open]) summary"
            if not radio.count() and self.page.locator(folded).is_visible():
                self.page.locator(folded).click()
            radio.check()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def cell(self, cell, board="board"):
        return self.page.locator(f'#{board} [data-cell="{cell}"]')

    def centre(self, cell):
        if point := self.page.evaluate(_CENTRE, cell):
            return tuple(point)
        self.cell(cell).wait_for()
        return self.centre(cell)

    def dig(self, *cells):
        for cell in cells:
            self.page.mouse.click(*self.centre(cell))

    def flag(self, *cells):
        for cell in cells:
            self.page.mouse.click(*self.centre(cell), button="right")

    def touch(self, kind, *points, made_at=None):
        """`kind` is Start, Move, End or Cancel; `points` are the fingers that are down afterwards.

        `made_at` is the event's own time, as `time.time()` gives it.
        """
        self._devtools = self._devtools or self.tab.context.new_cdp_session(self.page)
        fingers = [{"id": finger, "x": x, "y": y} for finger, (x, y) in enumerate(points)]
        event = {"type": f"touch{kind}", "touchPoints": fingers} | ({"timestamp": made_at} if made_at else {})
        self._devtools.send("Input.dispatchTouchEvent", event)

    def tap(self, *cells):
        for cell in cells:
            self.page.touchscreen.tap(*self.centre(cell))

    def plug(self, slot=0, mapping="standard", axes=(0, 0, 0, 0), name=""):
        """Needs a tab that was opened with the script SIMULATED_PADS."""
        self.page.evaluate("args => plug(...args)", [slot, mapping, list(axes), name])

    def push(self, button, value, slot=0):
        self.page.evaluate("args => push(...args)", [slot, button, value])

    def press(self, *buttons, slot=0):
        for button in buttons:
            self.page.evaluate("async args => { await push(...args, 1); await push(...args, 0) }", [slot, button])

    def settle(self):
        """Wait for the work that the game leaves until after a frame."""
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")

    def library(self):
        """The data of each finished game, oldest first, once the database has them all."""
        self.page.wait_for_function("!JSON.stringify(localStorage).includes('fairsweep:result:')")
        rows = self.page.evaluate(ROWS)
        return [json.loads(row["text"])["data"] for row in rows if row["key"].startswith("result:")]

    def hide(self, hidden=True):
        self.page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
                const value = hidden ? "hidden" : "visible";
                Object.defineProperty(document, "visibilityState", {value, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    @property
    def status(self):
        return self.page.evaluate("document.getElementById('board').dataset.status")

    @property
    def cursor(self):
        return self.cells("[data-cursor]")[0]

    def cells(self, selector):
        return self._map(selector, "+cell.dataset.cell")

    def clues(self):
        """For each cell its number, or None where it shows none."""
        return tuple(self._map("[data-cell]", "cell.dataset.clue ? +cell.dataset.clue : null"))

    def _map(self, selector, expression):
        """In one call, where a locator would make several."""
        script = f"selector => [...document.querySelectorAll(selector)].map(cell => {expression})"
        return self.page.evaluate(script, f"#board {selector}")

    def expect_screen(self, screen):
        expect(self.page.locator(".screen:not([hidden], [inert])")).to_have_id(screen)

    def expect_status(self, status):
        expect(self.page.locator("#board")).to_have_attribute("data-status", status)

    def expect_cell(self, cell, state):
        expect(self.cell(cell)).to_have_attribute("data-state", state)

    def expect_count(self, state, count):
        expect(self.page.locator(f'#board [data-state="{state}"]')).to_have_count(count)

    def expect_counter(self, name, value):
        expect(self.page.locator(f"#{name}")).to_have_attribute("data-value", str(value))

    def expect_warning(self, text):
        expect(self.page.locator("#alert")).to_contain_text(text)
