"""The Replay screen."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from game.app.controls.commands import Command
from game.app.navigation import Screen
from game.app.records.comparison import replay_figures
from game.app.replay.commentary import Commentary
from game.app.replay.playback import Playback
from game.app.view.figures import duration
from game.app.view.titles import listed_title, recording_title
from game.browser.board.read_only_board import ReadOnlyBoard, RecordedPointer
from game.browser.import_export.saving import SaveDialog
from game.browser.import_export.sharing import ShareDialog
from game.browser.pages.page import Page
from game.browser.platform.dom import (
    by_id,
    definitions,
    document,
    element,
    focus,
    js_object,
    listen,
    now,
    parts_of,
    set_text,
)
from game.browser.platform.timers import Frames
from game.browser.ui import Ui
from game.browser.widgets.advice_view import AdviceView, turn_page
from game.browser.widgets.transport import draw_transport
from game.browser.widgets.wasted_marks import WastedMarks
from game.engine.message import Message
from game.engine.record import Record

if TYPE_CHECKING:
    from game.formats.recordings.recording import Recording

_LEAST_CELL = 11


class ReplayPage(Page):
    _playback: Playback
    _commentary: Commentary

    def __init__(self, ui: Ui) -> None:
        app, buttons = ui.app, ui.buttons
        self._ui, self._host = ui, app.host
        self._wanted: tuple[Record, Recording | None] | None = None
        """What is to be loaded once the screen is visible."""
        self._board = ReadOnlyBoard(buttons, "replay", _LEAST_CELL)
        self._advice = AdviceView(parts_of("replay-"), self._board, lambda: focus(by_id("replay-toggle")))
        self._slider, self._clock = by_id("replay-slider"), by_id("replay-clock")
        self._frames = Frames(self._on_frame)
        self._pointer = RecordedPointer(self._board.tiles)
        self._wasted = WastedMarks(self._board.tiles)
        self._origin: Recording | None = None
        self._marked = -1
        on = buttons.on
        on("watch-result", lambda: self.watch(app.session.record()))
        buttons.on_each("watch", lambda key: app.host.run(self._watch_row(key)))
        on("replay-toggle", lambda: self._pause() if self._playback.playing else self._play())
        buttons.on_each("replay-step", lambda moves: self._seek(self._playback.count + int(moves)))
        on("replay-speed", self._change_speed)
        on("replay-finding", self._go_to_finding)
        on("replay-press-on", lambda: self._commentary.pages.go_on())
        on("replay-previous-step", lambda: self._commentary.pages.go_back())
        on("take-over", lambda: app.launcher.launch(self._playback.taken_over()))
        on("practise-replay", lambda: ui.load(Screen.LESSON).practise(self._playback.record, self._commentary.marked))
        on("share-replay", self._share)
        on("save-replay", self._save)
        listen(self._slider, "input", lambda event: self._seek(int(self._slider.value)))
        listen(
            document,
            "visibilitychange",
            lambda event: self._pause() if self._is_open and self._playback.playing else None,
        )

    def watch(self, record: Record, recording: "Recording | None" = None) -> None:
        """`recording` is where the record came from, if it is another client's replay."""
        if self._is_open:
            self.hide()
        self._wanted = record, recording
        self._ui.app.screens.open_afresh(Screen.REPLAY)

    @property
    def _is_open(self) -> bool:
        return self._ui.app.screens.current is Screen.REPLAY

    async def _watch_row(self, key: str) -> None:
        self.watch(await self._ui.app.library.replay(key))

    def show(self) -> None:
        if self._wanted:
            self._load(*self._wanted)
            self._wanted = None
        self._commentary.resume()
        if self._playback.count:
            self._pause()
        else:
            self._play()

    def hide(self) -> None:
        self._playback.pause()
        self._commentary.stop()

    def run(self, command: Command) -> bool:
        return turn_page(self._commentary.pages, command)

    def _load(self, record: Record, recording: "Recording | None") -> None:
        self._playback = Playback(record)
        self._commentary = Commentary(self._host, self._playback)
        self._playback.jumped.connect(self._draw_board)
        self._commentary.pages.changed.connect(self._draw_advice)
        self._commentary.reviewed.connect(self._draw_findings)
        self._marked, self._slider.max = -1, self._playback.length
        imported = recording and recording_title(record.setup, recording.format, recording.player)
        set_text(
            by_id("replay-name"),
            imported or listed_title(record.setup, record.info, record.about),
        )
        by_id("replay-figures").replaceChildren()
        self._board.show(self._playback.view, record.setup.rules)
        self._origin = recording
        self._pointer.follow(record.path)
        self._wasted.follow(self._commentary.wasted)
        self._draw_board(())
        self._draw_advice()

    def _play(self) -> None:
        self._playback.play(now())
        self._frames.start()
        self._on_stop_or_start()

    def _pause(self) -> None:
        self._playback.pause()
        self._on_stop_or_start()

    def _seek(self, count: int) -> None:
        self._playback.seek(count)
        self._on_stop_or_start()

    def _change_speed(self) -> None:
        self._playback.change_speed()
        self._draw_controls()

    def _go_to_finding(self) -> None:
        if (count := self._commentary.next_finding()) is not None:
            self._seek(count)

    def _share(self) -> None:
        self._pause()
        self._ui.part(ShareDialog).share_field(self._playback.record)

    def _save(self) -> None:
        self._pause()
        self._ui.part(SaveDialog).offer_game(self._playback.record, self._playback.position(), self._origin)

    def _on_frame(self, time: float) -> bool:
        if self._playback.playing:
            self._playback.tick(now())
            self._draw_clock()
            if not self._playback.playing:
                self._on_stop_or_start()
        return self._playback.playing

    def _on_stop_or_start(self) -> None:
        self._commentary.explain_next_move()
        self._draw_controls()

    def _draw_controls(self) -> None:
        draw_transport(parts_of("replay-"), self._playback.playing, self._playback.speed, self._place())
        self._draw_clock()

    def _draw_clock(self) -> None:
        set_text(self._clock, duration(self._playback.elapsed))
        self._pointer.show_at(self._playback.elapsed)
        self._wasted.show_at(self._playback.elapsed)

    def _place(self) -> Message:
        return Message("replay-move", move=self._playback.count, moves=self._playback.length)

    def _draw_board(self, cells: Collection[int]) -> None:
        tiles, move = self._board.tiles, self._playback.next_move
        tiles.view = self._playback.view
        tiles.paint(cells)
        tiles.decorate("cursor", {move.cell: ""} if move else {})
        self._slider.value = self._playback.count
        set_text(by_id("replay-count"), self._place())
        self._scroll_to_move()

    def _scroll_to_move(self) -> None:
        if moves := self._playback.record.moves:
            self._board.bring_into_view([(self._playback.next_move or moves[-1]).cell])

    def _draw_advice(self) -> None:
        pages = self._commentary.pages
        self._board.show_proof(pages.index > 0)
        self._advice.draw(pages)
        self._advice.move_view(pages)
        if pages.index:
            by_id("replay-advice").scrollIntoView(js_object(block="nearest"))

    def _draw_findings(self) -> None:
        commentary, figures = self._commentary, by_id("replay-figures")
        set_text(by_id("replay-progress"), commentary.status())
        self._wasted.follow(commentary.wasted)
        if commentary.score and not figures.childElementCount:
            figures.append(*definitions(replay_figures(commentary.score)))
        if len(commentary.marked) == self._marked:
            return
        self._marked = len(commentary.marked)
        marks = [element("i", data_finding=kind, style=f"left:{place:.1%}") for place, kind in commentary.timeline()]
        by_id("replay-marks").replaceChildren(*marks)
        counts = self._commentary.counts().items()
        by_id("replay-counts").replaceChildren(
            *[element("li", element("i", data_finding=kind), n) for kind, n in counts]
        )
        by_id("replay-finding").disabled = not marks
        by_id("replay-practise").hidden = not any(move.makes_a_drill for move in commentary.marked)
