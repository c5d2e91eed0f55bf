"""Real mouse and touch input through DevTools, and a simulated controller. No call waits longer than it must."""

import json
import time

_BUTTONS = {"left": 1, "right": 2, "middle": 4}
_CONTROL = 2


class Devices:
    def __init__(self, tab):
        self.send = tab.context.new_cdp_session(tab.page).send
        self._held = 0

    def call(self, function, *arguments):
        """Call one of the page's functions, and wait for its promise if it gives one."""
        return self.run(f"{function}(...{json.dumps(arguments)})")

    def run(self, script):
        reply = self.send("Runtime.evaluate", {"expression": script, "returnByValue": True, "awaitPromise": True})
        assert "exceptionDetails" not in reply, reply["exceptionDetails"]
        return reply["result"].get("value")

    def mouse(self, kind, point, button="none", control=False, **more):
        """`kind` is Pressed, Released, Moved or Wheel."""
        self._held ^= _BUTTONS.get(button, 0)
        event = {"type": f"mouse{kind}", "x": point[0], "y": point[1], "button": button, "buttons": self._held}
        self.send("Input.dispatchMouseEvent", event | {"clickCount": 1, "modifiers": _CONTROL * control} | more)

    def click(self, point, *buttons, control=False):
        for kind in ("Pressed", "Released"):
            for button in buttons or ["left"]:
                self.mouse(kind, point, button, control)

    def touch(self, kind, *points, ago=0):
        """`kind` is Start, Move, End or Cancel. A start some seconds `ago` makes a hold with no waiting."""
        fingers = [{"id": finger, "x": x, "y": y} for finger, (x, y) in enumerate(points)]
        event = {"type": f"touch{kind}", "touchPoints": fingers, "timestamp": time.time() - ago}
        self.send("Input.dispatchTouchEvent", event)

    def tap(self, point, held=False):
        self.touch("Start", point, ago=1.1 * held)
        self.touch("End")

    def pad(self, part, index, value):
        """Work one of the `buttons` or `axes` for a frame, and let go for another."""
        values = [{"pressed": True, "value": 1}, {"pressed": False, "value": 0}] if part == "buttons" else [value, 0]
        self.run(f"""(async () => {{
            if (!pads[0]) plug(0, "standard", [0, 0, 0, 0]);
            for (pads[0].{part}[{index}] of {json.dumps(values)}) await new Promise(requestAnimationFrame);
        }})()""")
