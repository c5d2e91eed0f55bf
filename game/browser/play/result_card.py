"""The card that tells how a game ended."""

from game.app.view import readout
from game.app.view.result import comparison, figures
from game.browser.platform.dom import by_id, element
from game.browser.play.card_panel import CardPanel
from game.browser.shell import Shell


class Result:
    def __init__(self, shell: Shell, panel: CardPanel) -> None:
        self._app, self._panel = shell.app, panel
        self._app.session.ended.connect(self._show)
        self._app.session.unloading.connect(lambda: panel.show("result", False))
        shell.buttons.on("take-back", self._app.launcher.take_back)

    def _show(self) -> None:
        app, game = self._app, self._app.session.game
        result, summary = readout.result(game), app.autosave.summary
        by_id("result").setAttribute("data-status", game.status.value)
        by_id("headline").textContent = result.headline
        by_id("result-line").textContent = f"{result.cause} {result.time} · {result.moves}".strip()
        by_id("result-news").textContent = comparison(summary, app.session.notes) if summary else ""
        rows = figures(summary) if summary else []
        by_id("figures").replaceChildren(*[element("div", element("dt", a), element("dd", b)) for a, b in rows])
        by_id("barred").textContent = summary.score.barred if summary and summary.score.won else ""
        by_id("take-back").hidden = not app.launcher.can_take_back
        if not self._panel.is_beside:
            by_id("result-details").open = False  # Left open, it would squeeze every later board.
        self._panel.show("result", True)
