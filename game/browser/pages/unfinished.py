"""The Unfinished Games screen."""

from contextlib import suppress

from game.app.jobs import JobRunner
from game.app.lifecycle.restarts import can_be_discarded
from game.app.view.thumbnail import Thumbnail, thumbnail
from game.app.view.titles import listed_title
from game.browser.pages.page import Page
from game.browser.platform.dates import local_date
from game.browser.platform.dom import Js, by_id, element, focus, set_text
from game.browser.ui import Ui
from game.browser.widgets.dialogs import confirm
from game.engine.errors import BadInput
from game.engine.message import Message
from game.engine.work import Work
from game.formats.stored.saves import SavedGame


class UnfinishedPage(Page):
    def __init__(self, ui: Ui) -> None:
        launcher, buttons = ui.app.launcher, ui.buttons
        self._launcher, self._saved_games, self._buttons = launcher, ui.app.saved_games, buttons
        self._drawing = JobRunner(ui.app.host)
        self._listed: dict[str, SavedGame] = {}
        self._discardable: dict[str, SavedGame] = {}
        buttons.on_each("resume", launcher.continue_game)
        buttons.on_each("discard", self._ask_to_discard)
        buttons.on("discard-all", self._ask_to_discard_all)

    def show(self) -> None:
        self._listed, today = self._saved_games.games(), local_date().isoformat()
        self._discardable = {key: saved for key, saved in self._listed.items() if can_be_discarded(saved.record, today)}
        rows = [_row(key, saved, key in self._discardable) for key, saved in self._listed.items()]
        by_id("unfinished-list").replaceChildren(*rows)
        if rows:
            rows[0].querySelector("button").classList.add("primary")
        by_id("unfinished-empty").hidden = bool(rows)
        by_id("discard-all").hidden = not self._discardable
        self._drawing.start(self._draw_thumbnails(rows), lambda done: None)

    def hide(self) -> None:
        self._drawing.cancel()

    def _draw_thumbnails(self, rows: list[Js]) -> Work[None]:
        """Each takes a replay of its game, so they come in one by one."""
        for row, saved in zip(rows, self._listed.values(), strict=True):
            with suppress(BadInput):  # Resume says what is wrong with such a game.
                drawn = yield from thumbnail(saved.record)
                row.querySelector(".thumbnail").innerHTML = _svg(drawn)
                set_text(row.querySelector("small"), Message("percent-done", percent=drawn.percent))
            yield 0

    def _ask_to_discard(self, key: str) -> None:
        self._ask({key: self._listed[key]}, Message("discard-question"))

    def _ask_to_discard_all(self) -> None:
        games = self._discardable
        self._ask(games, Message("discard-all-question", count=len(games), daily=len(games) < len(self._listed)))

    def _ask(self, games: dict[str, SavedGame], question: Message) -> None:
        def discard() -> None:
            self._launcher.discard(games)
            self.show()
            focus(by_id("unfinished").querySelector("button"))

        confirm(self._buttons, question, Message("discard"), discard)


def _row(key: str, saved: SavedGame, discardable: bool) -> Js:
    record = saved.record
    title = listed_title(record.setup, record.info, record.about)
    moves, time = Message("move-count", count=len(record.moves)), Message("seconds", seconds=record.elapsed // 1000)
    facts = Message("facts", facts=[moves, time, Message("moment", at=saved.saved_at)])

    def button(action: str, text: Message, label: Message, style: str = "") -> Js:
        return element("button", text, class_=style, data_do=action, data_with=key, aria_label=label)

    buttons = [button("resume", Message("resume"), Message("resume-label", game=title))]
    if discardable:
        buttons.append(button("discard", Message("discard"), Message("discard-label", game=title), "quiet"))
    words = element("p", element("strong", title), element("small"), element("small", facts))
    return element("li", element("div", element("i", class_="thumbnail", aria_hidden="true"), words), *buttons)


def _svg(drawn: Thumbnail) -> str:
    """Made of figures alone: a thick line for each run of cells."""
    lines: dict[str, list[str]] = {}
    for run in drawn.runs:
        lines.setdefault(run.kind, []).append(f"M{run.left:g} {run.middle:.2f}h{run.length}")
    paths = "".join(f'<path class="{kind}" d="{"".join(parts)}"/>' for kind, parts in lines.items())
    width, height = drawn.extent[::-1] if drawn.turned else drawn.extent
    if drawn.turned:
        paths = f'<g transform="matrix(0 1 -1 0 {width:.2f} 0)">{paths}</g>'
    return f'<svg viewBox="0 0 {width:.2f} {height:.2f}" stroke-width="{drawn.row_height + 0.02:.2f}">{paths}</svg>'
