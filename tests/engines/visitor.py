"""Plays the game through WebDriver with real input. It answers to `tests.browser.journeys` as a `Player` does."""

from selenium.common.exceptions import JavascriptException, NoSuchFrameException, TimeoutException
from selenium.webdriver import ActionChains, Keys, WebKitGTK
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from game.app.double_press import DOUBLE_PRESS_MS

DESKTOP, PORTRAIT = (1280, 800), (500, 900)
"""The browsers' windows go no narrower than this."""
_PATIENCE_SECONDS = 60

_NAMED = """
const [selector, name] = arguments;
return [...document.querySelectorAll(selector)].find((control) =>
    control.checkVisibility({ visibilityProperty: true }) && !control.closest("[inert], [data-guarded]") &&
    (control.ariaLabel ?? (control.querySelector("strong") ?? control).textContent).trim() === name);
"""


class Visitor:
    def __init__(self, driver, screenshots=None):
        self.driver, self.run = driver, driver.execute_script
        self._screenshots = screenshots
        self._clicked_at = 0

    def wait(self, script, *arguments):
        """The script's first true result."""
        # A script is cut short if the page is reloading.
        waiting = WebDriverWait(self.driver, _PATIENCE_SECONDS, 0.05, [JavascriptException, NoSuchFrameException])
        try:
            return waiting.until(lambda _: self.run(script, *arguments))
        except TimeoutException:
            self.photograph("failure", settled=False)
            raise AssertionError(f"Never true: {script} {arguments}\n{self.problems()}") from None

    def expect(self, selector):
        self.wait("return document.querySelector(arguments[0]) !== null", selector)

    def wait_ready(self):
        self.expect("html[data-ready]:not([data-splash]), html[data-splash=failed]")
        assert not self.run("return document.documentElement.dataset.splash"), self.text("#splash") + self.problems()

    def problems(self):
        errors = self.run("return sessionStorage.errors ?? ''")
        return errors + self.run("return document.querySelector('#crash[open]')?.innerText ?? ''")

    def reload(self):
        """As the reload button does. Firefox's driver would make a hard reload, which passes the service worker by."""
        self.run("delete document.documentElement.dataset.ready; setTimeout(() => location.reload())")
        self.wait_ready()

    def resize(self, width, height):
        """Give the page this size, whatever the window puts around it."""
        right, down = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(width + right, height + down)
        self.wait("return innerWidth === arguments[0]", width)
        self.settle()

    def settle(self):
        """Wait for the work that the game leaves until after a frame."""
        self.run("return new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")

    def photograph(self, name, settled=True):
        """Save a screenshot, if they were asked for."""
        if not self._screenshots:
            return
        if settled:
            self.settle()
            self.wait("return !document.querySelector('#sparks > *, #ripple > *')")
            self.wait("""return document.getAnimations().every((animation) =>
                animation.playState !== "running" || animation.effect.getComputedTiming().endTime > 3000)""")
        self._screenshots.mkdir(parents=True, exist_ok=True)
        self.driver.save_screenshot(self._screenshots / f"{name}.png")

    def open(self, fragment):
        """Follow a link, and wait until the game has taken it."""
        self.run("location.hash = arguments[0]", fragment)
        self.wait("return !location.hash")
        self.settle()

    def click(self, *names):
        """Press buttons, or the labels of choices."""
        for name in names:
            self.wait(_NAMED, "button, label, summary", name).click()
        self._clicked_at = self.run("return performance.now()")

    def outwait_double_click(self):
        """For a moment the game ignores a press on whatever took a button's place."""
        self.wait("return performance.now() > arguments[0]", self._clicked_at + DOUBLE_PRESS_MS)

    def keys(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def press(self, x, y, flag=False):
        actions = ActionChains(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(round(x), round(y))
        if not flag:
            actions.click()
        elif isinstance(self.driver, WebKitGTK):
            # Its driver releases the left button in place of the right, which stays down for good. So, as on a Mac.
            actions.key_down(Keys.CONTROL).click().key_up(Keys.CONTROL)
        else:
            actions.context_click()
        actions.perform()

    def dig(self, *cells):
        for cell in cells:
            self.press(*self.centre(cell))

    def flag(self, *cells):
        for cell in cells:
            self.press(*self.centre(cell), flag=True)

    def box(self, selector):
        return self.run("return document.querySelector(arguments[0]).getBoundingClientRect().toJSON()", selector)

    def centre(self, cell):
        box = self.box(f'#board [data-cell="{cell}"]')
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def text(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector).text

    @property
    def status(self):
        return self.run("return document.getElementById('board').dataset.status")

    @property
    def cursor(self):
        return self.cells("[data-cursor]")[0]

    def cells(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((cell) => +cell.dataset.cell)"
        return self.run(script, f"#board {selector}")

    def clues(self):
        """For each cell its number, or None where it shows none."""
        script = "return [...document.querySelectorAll('#board [data-cell]')].map((cell) => cell.dataset.clue ?? null)"
        return tuple(clue and int(clue) for clue in self.run(script))

    def expect_screen(self, screen):
        self.expect(f"#{screen}:not([hidden], [inert])")

    def expect_status(self, status):
        self.expect(f"#board[data-status={status}]")

    def expect_cell(self, cell, state):
        self.expect(f'#board [data-cell="{cell}"][data-state={state}]')
