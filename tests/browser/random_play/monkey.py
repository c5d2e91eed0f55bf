"""A player who does anything at all, with any device. Controls are found on the page, so new screens are covered."""

import json
from collections import Counter, deque
from random import Random

from tests.browser.player import Player
from tests.browser.random_play import material
from tests.browser.random_play.checks import faults
from tests.browser.random_play.devices import Devices

_WINDOWS = [(1280, 800), (1920, 1080), (768, 1024), (390, 844), (844, 390), (320, 568), (568, 320)]
_KEYS = [
    *["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Space", "Tab", "KeyH"] * 3,
    *"Escape Shift+Tab Shift+Enter Shift+Space Home End F2 KeyW KeyA KeyF KeyM KeyN KeyO KeyE KeyC".split(),  # noqa: SIM905
    *("Equal", "Minus", "Digit0", "Digit7", "Backspace", "PageDown"),
]
_PAD_BUTTONS = [*range(17), 0, 0, 2, 12, 13, 13, 14, 15]
_HABITS = {
    "control": 30, "key": 18, "pad": 7, "stick": 1, "anywhere": 3, "drag": 1.5, "pinch": 0.7, "wheel": 1,
    "interrupted_press": 1.5, "play": 5, "link": 1.5, "bad_link": 1, "file": 1.5, "resize": 1.5, "hide": 1,
    "unplug": 0.7, "history": 1, "go_home": 1.2, "browse_games": 0.3, "reload": 0.1,
}  # fmt: skip
"""Each method that takes a turn, and how often."""
_MOST_STEPS_HOME = 100


class Monkey:
    def __init__(self, tab, seed):
        self._tab, self._page, self._player, self._devices = tab, tab.page, Player(tab), Devices(tab)
        self._rng = Random(seed)
        self._pressed = Counter()
        self.actions = 0
        self.log = deque(maxlen=25)
        self.seen = Counter()
        """How many actions ended on each screen, and how many games were won and lost."""
        self._page.on("filechooser", lambda chooser: None)  # Listening keeps the system's own dialog shut.
        self._view = self._look()

    def take_turn(self, reloads):
        habits = _HABITS if reloads else _HABITS | {"reload": 0}
        getattr(self, self._rng.choices(list(habits), habits.values())[0])()

    def memory(self):
        objects, unused_words = json.loads(self._devices.run("probe.objects()"))
        self._devices.send("HeapProfiler.collectGarbage")
        counters = self._devices.send("Memory.getDOMCounters")
        # The count of all nodes would take in the browser's own, such as those of each sprite that has been drawn.
        self._devices.send("DOM.enable")
        detached = self._devices.send("DOM.getDetachedDomNodes")["detachedNodes"]
        self._devices.send("DOM.disable")
        return {
            "nodes outside the page": sum(len(tree["retainedNodeIds"]) for tree in detached),
            "words of such nodes": unused_words,
            "listeners": counters["jsEventListeners"],
            "Python objects": objects,
            "JavaScript bytes": self._devices.send("Runtime.getHeapUsage")["usedSize"],
        }

    def control(self):
        """The less it has been pressed the likelier, or the deeper screens would hardly be reached."""
        names = self._view["controls"]
        [index] = self._rng.choices(range(len(names)), [1 / (1 + self._pressed[name]) for name in names])
        self._pressed[names[index]] += 1
        point = self._devices.call("aim", index, self._rng.uniform(0.2, 0.8), self._rng.uniform(0.2, 0.8))
        self._press(f"“{names[index]}”", point, flag=False)

    def key(self):
        key = self._rng.choice(_KEYS)
        self._do(f"key {key}", self._page.keyboard.press, key)

    def pad(self):
        button = self._rng.choice(_PAD_BUTTONS)
        self._do(f"pad button {button}", self._devices.pad, "buttons", button, 1)

    def stick(self):
        axis, value = self._rng.randrange(4), self._rng.choice([-1, 1])
        self._do(f"pad axis {axis} to {value}", self._devices.pad, "axes", axis, value)

    def unplug(self):
        self._do("unplug the pad", self._devices.run, "pads[0] && unplug(0)")

    def anywhere(self):
        point, buttons = self._point(), self._rng.sample(["left", "right", "middle"], self._rng.randint(1, 2))
        self._do(f"click {buttons} at {point}", self._devices.click, point, *buttons)

    def drag(self):
        self._gesture("drag", [self._point()], [self._point()])

    def pinch(self):
        self._gesture("pinch", [self._point(), self._point()], [self._point(), self._point()])

    def wheel(self):
        point, down, control = self._point(), self._rng.choice([-240, 240]), self._rng.random() < 0.5
        name = f"wheel {down} at {point}, Ctrl {control}"
        self._do(name, lambda: self._devices.mouse("Wheel", point, control=control, deltaX=0, deltaY=down))

    def interrupted_press(self):
        start, end, key = self._point(), self._point(), self._rng.choice(["Escape", "F2", "Enter", "Space", "KeyH"])

        def press():
            self._devices.mouse("Pressed", start, "left")
            self._page.keyboard.press(key)
            self._devices.mouse("Released", end, "left")

        self._do(f"mouse down at {start}, key {key}, mouse up at {end}", press)

    def play(self, care=0.7):
        """A run of moves by one who knows where the mines are. `care` is the share of moves that are not at random."""
        if not self._in_play() and self._rng.random() < 0.4:
            self.link()
        for _ in range(self._rng.randint(2, 14)):
            if not self._in_play():
                break
            tiles, game = self._view["tiles"], self._view["game"]
            flag, mines = self._rng.random() < (0.6 if game["rules"] == "extreme" else 0.2), set(game["mines"])
            right = [cell for cell, tile in enumerate(tiles) if tile == "c" and (cell in mines) == flag]
            cell = self._rng.choice(right if right and self._rng.random() < care else range(len(tiles)))
            self._press(f"cell {cell}", self._devices.call("aim", f'#board [data-cell="{cell}"]', 0.5, 0.5), flag)

    def link(self):
        self._follow(material.link(self._rng))

    def bad_link(self):
        self._follow(material.spoil(self._rng, material.link(self._rng)) + "&")

    def file(self):
        name, contents = material.file(self._rng)
        self._do(f"hand over {name or 'a paste'}: {contents[:200]}", self._devices.call, "handOver", name, [*contents])

    def resize(self):
        width, height = self._rng.choice(_WINDOWS)
        self._do(f"resize to {width}×{height}", self._page.set_viewport_size, {"width": width, "height": height})

    def hide(self):
        self._do("hide the page", self._player.hide)
        self._do("show the page", self._player.hide, False)

    def history(self):
        """Back from the main menu would leave the site."""
        if self._view["screens"] != ["menu"]:
            back = """navigation.canGoBack && new Promise((done) => {
                addEventListener("popstate", () => done(), { once: true });
                history.back();
            })"""
            self._do("the browser’s Back", self._devices.run, back)

    def reload(self):
        self._do("reload", self._tab.reload)

    def go_home(self):
        """By the buttons on the page. Some presses are lost, since the game ignores the second of a double click."""
        for _ in range(_MOST_STEPS_HOME):
            if self._view["dialog"]:
                self._do("key Escape, for home", self._page.keyboard.press, "Escape")
            elif self._view["screens"] == ["menu"]:
                return
            else:
                assert self._devices.run("wayOut()"), "No button leads back from here."
                point = self._devices.call("aim", 0, self._rng.uniform(0.3, 0.7), self._rng.uniform(0.3, 0.7))
                self._do(f"click at {point}, for home", self._devices.click, point)
        raise AssertionError("The main menu cannot be reached.")

    def browse_games(self, button=None):
        """History and Trends lie too deep to be reached often by chance. They show once a game has been finished."""
        self.go_home()
        for step in ("#menu [data-with=records]", button or self._rng.choice(("#to-history", "#to-trends"))):
            self._press(step, self._devices.call("aim", step, 0.5, 0.5), flag=False)

    def _in_play(self):
        return self._view["status"] in ("ready", "playing") and not self._view["dialog"]

    def _point(self):
        return [self._rng.randrange(side) for side in self._page.viewport_size.values()]

    def _follow(self, fragment):
        self._do(f"link {fragment[:200]}", self._player.open, fragment)

    def _press(self, target, point, flag):
        if self._rng.random() < 0.3:
            self._do(f"{'hold' if flag else 'tap'} {target}", self._devices.tap, point, flag)
        else:
            button = "right" if flag else "left"
            self._do(f"{button} click {target}", self._devices.click, point, button)

    def _gesture(self, name, start, end):
        ending = self._rng.choice(["End", "End", "Cancel"])

        def gesture():
            self._devices.touch("Start", *start)
            self._devices.touch("Move", *end)
            self._devices.touch(ending)

        self._do(f"{name} from {start} to {end}, {ending}", gesture)

    def _look(self):
        view = json.loads(self._devices.run("look()"))
        if view["magnified"]:  # A pinch may zoom the whole page, after which every press would miss.
            self._devices.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1})
        return view

    def _do(self, name, act, *arguments):
        """Make one action, and check the page."""
        before = self._view
        self.actions += 1
        self.log.append(f"{self.actions}. on {before['dialog'] or before['screens'][0]}: {name}")
        act(*arguments)
        self._view = self._look()
        if any(faults(self._view)):
            self._player.settle()  # Some work is left until after the frame.
            self._view = self._look()
        found = [*self._tab.errors, *faults(self._view)]
        assert not found, "\n".join(found)
        self.seen[self._view["screens"][0]] += 1
        if self._view["result"] and not before["result"]:
            self.seen[self._view["status"]] += 1
