"""The Replay screen."""

from collections.abc import Collection

from game.app.replay.commentary import Commentary
from game.app.replay.playback import Playback
from game.app.screens.navigation import Screen
from game.app.view import readout
from game.app.view.speech import as_seen
from game.browser.board.read_only_board import ReadOnlyBoard
from game.browser.import_export.saving import offer_files
from game.browser.import_export.sharing import share_field
from game.browser.platform.dom import by_id, document, element, focus, listen, now, set_text
from game.browser.platform.timers import Frames
from game.browser.shell import Shell
from game.engine.moves import Status

_LEAST_CELL = 11
_TIMELINE_PLACES = 200
"""Marks closer together than this allows would only hide each other."""


class Page:
    _playback: Playback
    _commentary: Commentary

    def __init__(self, shell: Shell) -> None:
        self._shell, self._app = shell, shell.app
        self._board = ReadOnlyBoard(shell, "replay", _LEAST_CELL, may_turn=True)
        self._slider, self._clock = by_id("replay-slider"), by_id("replay-clock")
        self._frames = Frames(self._on_frame)
        self._marked = -1
        self._load()
        self._board.laid_out.connect(self._draw_words)
        on = shell.buttons.on
        on("replay-toggle", lambda: self._pause() if self._playback.playing else self._play())
        shell.buttons.on_each("replay-step", lambda moves: self._seek(self._playback.count + int(moves)))
        on("replay-speed", self._change_speed)
        on("replay-finding", self._go_to_finding)
        on("replay-why", lambda: self._commentary.press_on())
        on("take-over", lambda: self._app.launcher.load(self._playback.taken_over()))
        on("share-replay", self._share)
        on("save-replay", self._save)
        listen(self._slider, "input", lambda event: self._seek(int(self._slider.value)))
        listen(document, "visibilitychange", lambda event: self._pause() if self._playback.playing else None)
        self._app.screens.changed.connect(self._stop_if_left)

    def show(self) -> None:
        if self._app.viewer.record is not self._playback.record:
            self._load()
        self._commentary.resume()
        if self._playback.count:
            self._pause()
        else:
            self._play()

    def _load(self) -> None:
        record = self._app.viewer.record
        self._playback = Playback(record)
        self._commentary = Commentary(self._app.host, self._playback)
        self._playback.jumped.connect(self._draw_board)
        self._commentary.advised.connect(self._draw_advice)
        self._commentary.reviewed.connect(self._draw_findings)
        self._marked, self._slider.max = -1, self._playback.length
        by_id("replay-name").textContent = readout.title(record)
        self._board.show(self._playback.game, record.setup.rules)
        self._draw_board(())
        self._draw_advice()

    def _play(self) -> None:
        self._playback.play(now())
        self._frames.start()
        self._settle()

    def _pause(self) -> None:
        self._playback.pause()
        self._settle()

    def _seek(self, count: int) -> None:
        self._playback.seek(count)
        self._settle()

    def _change_speed(self) -> None:
        self._playback.change_speed()
        self._draw_controls()

    def _go_to_finding(self) -> None:
        if (count := self._commentary.next_finding()) is not None:
            self._seek(count)

    def _share(self) -> None:
        self._pause()
        record = self._playback.record
        share_field(self._shell, record, record.replay().status is Status.WON)

    def _save(self) -> None:
        self._pause()
        offer_files(self._shell, self._playback.record.layout, self._playback.position())

    def _stop_if_left(self) -> None:
        if self._app.screens.current is not Screen.REPLAY:
            self._playback.pause()
            self._commentary.stop()

    def _on_frame(self, time: float) -> bool:
        if self._playback.playing:
            self._playback.tick(now())
            self._draw_clock()
            if not self._playback.playing:
                self._settle()
        return self._playback.playing

    def _settle(self) -> None:
        self._commentary.follow()
        self._draw_controls()

    def _draw_controls(self) -> None:
        playback, toggle, speed = self._playback, by_id("replay-toggle"), by_id("replay-speed")
        toggle.setAttribute("data-icon", "pause" if playback.playing else "play")
        toggle.setAttribute("aria-label", "Pause" if playback.playing else "Play")
        speed.textContent = f"{playback.speed:g}×"
        speed.setAttribute("aria-label", f"Speed: {playback.speed:g}×")
        # Not while playing, or a screen reader would call out every move.
        self._slider.setAttribute("aria-valuetext", "Playing" if playback.playing else self._count_in_words())
        self._draw_clock()

    def _draw_clock(self) -> None:
        self._clock.textContent = readout.duration(self._playback.elapsed)

    def _count_in_words(self) -> str:
        return f"Move {self._playback.count} of {self._playback.length}"

    def _draw_board(self, cells: Collection[int]) -> None:
        board, move = self._board.board, self._playback.next_move
        board.picture = self._playback.game
        board.paint(cells)
        board.decorate("cursor", {move.cell: ""} if move else {})
        self._slider.value = self._playback.count
        by_id("replay-count").textContent = self._count_in_words()
        self._follow_move()

    def _follow_move(self) -> None:
        if moves := self._playback.record.moves:
            self._board.follow((self._playback.next_move or moves[-1]).cell)

    def _draw_advice(self) -> None:
        advice, button = self._commentary.advice, by_id("replay-why")
        self._board.board.mark(advice.marks)
        if self._commentary.proving and advice.marks:
            self._board.follow(next(iter(advice.marks)))
        else:
            self._follow_move()
        self._draw_words()
        if not advice.prompt and button == document.activeElement:
            focus(by_id("replay-toggle"))
        button.textContent = advice.prompt or "Show Why"
        button.disabled = not advice.prompt

    def _draw_words(self) -> None:
        words = as_seen(self._commentary.advice.text, self._playback.game.grid, self._board.turned)
        set_text(by_id("replay-advice"), words)

    def _draw_findings(self) -> None:
        findings, progress = self._commentary.findings, self._commentary.progress
        verdict = "" if findings else "No guess and no mistake."
        by_id("replay-survey").textContent = f"Reviewing… {int(progress * 100)}%" if progress < 1 else verdict
        if len(findings) == self._marked:
            return
        self._marked = len(findings)
        places = {count * _TIMELINE_PLACES // self._playback.length: kind for count, kind in findings.items()}
        marks = (
            element("i", data_finding=kind, style=f"left:{at / _TIMELINE_PLACES:.1%}") for at, kind in places.items()
        )
        by_id("replay-marks").replaceChildren(*marks)
        tally = self._commentary.tally().items()
        by_id("replay-tally").replaceChildren(*[element("li", element("i", data_finding=kind), n) for kind, n in tally])
        by_id("replay-finding").disabled = not findings
