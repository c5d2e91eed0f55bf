"""Has the browser decode a screenshot, and takes what is read from it to Solve My Board."""

from collections.abc import Callable

from pyodide.ffi import create_once_callable

from game.app.screens.board_to_solve import BoardToSolve
from game.browser.pages.analysis import AnalysisPage
from game.browser.platform.dom import Js, element, js_object, window
from game.browser.platform.promises import call_async
from game.browser.platform.timers import later
from game.browser.ui import Ui
from game.engine.errors import BadInput
from game.engine.message import Message
from game.engine.work import Work
from game.formats.screenshots.pixels import Pixels, check_size
from game.formats.screenshots.reader import Screenshot, read_screenshot

_MOST_SHOWN = 1600
"""The longer side of the copy that is kept to show, in pixels."""


class ScreenshotOpener:
    def __init__(self, ui: Ui) -> None:
        self._ui, self._preparation = ui, ui.app.launcher.preparation

    def open(self, file: Js) -> None:
        """An image element learns a picture's size from its header, and decodes it only when it is drawn."""
        image, address = element("img"), window.URL.createObjectURL(file)

        def loaded() -> None:
            window.URL.revokeObjectURL(address)
            try:
                check_size(image.naturalWidth, image.naturalHeight)
            except BadInput as cause:
                self._finish(cause.message)
            else:
                _decode(file, self._read, lambda: self._finish(Message("picture-cannot-be-decoded")))

        image.onload = image.onerror = create_once_callable(lambda event: later(loaded))
        image.src = address

    def _read(self, canvas: Js) -> None:
        self._preparation.start(_screenshot_or_cause(canvas), lambda result: self._finish(result, canvas))

    def _finish(self, result: Screenshot | Message, canvas: Js = None) -> None:
        self._ui.app.interrupt()
        page = self._ui.part(AnalysisPage)
        if isinstance(result, Message):
            page.refuse(result)
        else:
            board = BoardToSolve(self._ui.app.host, result.source, result.doubtful, result.cut_off)
            page.solve(board, _cropped(canvas, result.box))


def _decode(file: Js, use: Callable[[Js], None], failed: Callable[[], None]) -> None:
    def draw(bitmap: Js) -> None:
        canvas = element("canvas", width=bitmap.width, height=bitmap.height)
        pen = canvas.getContext("2d", js_object(willReadFrequently=True))
        pen.fillStyle = "#fff"  # What shows through a transparent picture, as in the command.
        pen.fillRect(0, 0, bitmap.width, bitmap.height)
        pen.drawImage(bitmap, 0, 0)
        bitmap.close()
        use(canvas)

    call_async(lambda: window.createImageBitmap(file), draw, lambda name: failed())


def _screenshot_or_cause(canvas: Js) -> Work[Screenshot | Message]:
    width, height = canvas.width, canvas.height
    rgba = canvas.getContext("2d").getImageData(0, 0, width, height).data.to_bytes()
    try:
        return (yield from read_screenshot(Pixels(width, height, rgba)))
    except BadInput as cause:
        return cause.message


def _cropped(canvas: Js, box: tuple[float, float, float, float]) -> Js:
    scale = min(1, _MOST_SHOWN / max(box[2:]))
    width, height = (round(side * scale) for side in box[2:])
    cropped = element("canvas", width=width, height=height)
    cropped.getContext("2d").drawImage(canvas, *box, 0, 0, width, height)
    return cropped
