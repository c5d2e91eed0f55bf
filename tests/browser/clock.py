"""A clock that stands still until a test moves it. Playwright's own would stay in a warm page for the next test."""

_STOP = """() => {
    const {setTimeout: set, clearTimeout: clear} = window, timers = new Map();
    let now = performance.now(), lastHandle = 0;
    performance.now = () => now;
    Object.defineProperty(Event.prototype, "timeStamp", {get: () => now});
    window.setTimeout = (ring, delay, ...given) => {
        if (!delay) return set(ring, 0, ...given);
        timers.set(--lastHandle, {due: now + delay, ring: () => ring(...given)});
        return lastHandle;
    };
    window.clearTimeout = handle => void (timers.delete(handle) || clear(handle));
    window.advanceClock = milliseconds => {
        now += milliseconds;
        for (const [handle, {due, ring}] of [...timers].sort(([, a], [, b]) => a.due - b.due)) {
            if (due <= now && timers.delete(handle)) ring();
        }
    };
}"""


class StoppedClock:
    """While it stands, a second press is always within a double press's time, however busy the machine is."""

    def __init__(self, page):
        self._page = page
        page.evaluate(_STOP)
        self.advance(60_000)  # So that no earlier press counts as the first of a double press.

    def advance(self, milliseconds):
        """Each timer that is then due rings once."""
        self._page.evaluate("milliseconds => advanceClock(milliseconds)", milliseconds)

    def advance_until(self, condition):
        """A timer that was set before the clock stopped rings in its own time, and may then set another."""
        self._page.wait_for_function(f"() => (advanceClock(250), {condition})")
