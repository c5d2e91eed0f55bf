"""The Race screen: the verdict, and both games played together."""

from collections.abc import Collection
from functools import partial

from game.app.navigation import Screen
from game.app.race.verdict import Race
from game.app.replay.playback import Playback
from game.app.replay.race_playback import RacePlayback
from game.app.sources.rematch import start_rematch
from game.app.view.figures import duration
from game.app.view.titles import rival_name
from game.browser.board.read_only_board import ReadOnlyBoard
from game.browser.import_export.sharing import ShareDialog
from game.browser.pages.page import Page
from game.browser.platform.dom import by_id, listen, now, parts_of, set_text
from game.browser.platform.timers import Frames
from game.browser.ui import Ui
from game.browser.widgets.transport import draw_transport
from game.engine.message import Message
from game.engine.record import Record

_SIDES = ("race-own", "race-rival")
_LEAST_CELL = 5
_SLIDER_STEPS = 100
_WIDE = 1.3
"""Two fields that are so many times as wide as high stand one above the other."""


class RacePage(Page):
    _race: Race
    _playback: RacePlayback

    def __init__(self, ui: Ui) -> None:
        self._rivals = ui.app.shared_games.rivals
        self._app, on = ui.app, ui.buttons.on
        app = ui.app
        self._boards = [ReadOnlyBoard(ui.buttons, side, _LEAST_CELL, turns=False) for side in _SIDES]
        self._slider, self._frames = by_id("race-slider"), Frames(self._on_frame)
        self._is_loaded = False
        ui.buttons.on_each("watch-rival", lambda name: app.host.run(self._watch_latest(name)))
        on("race-toggle", self._toggle)
        on("race-speed", self._change_speed)
        on("race-send", lambda: ui.part(ShareDialog).share_run(self._race.own))
        on("race-again", lambda: app.launcher.launch(self._race.own.record.as_seen().as_new_game()))
        on("race-rematch", lambda: self.rematch(self._race.name, self._race.own.record))
        listen(self._slider, "input", lambda event: self._seek(int(self._slider.value) / _SLIDER_STEPS))

    def watch(self, race: Race) -> None:
        self._race, self._playback, self._is_loaded = race, RacePlayback(race), False
        self._app.screens.open_afresh(Screen.RACE)

    def rematch(self, name: str, last: Record) -> None:
        start_rematch(name, last, self._app.session, self._app.launcher, self._app.puzzles)

    async def _watch_latest(self, name: str) -> None:
        for rivalry in await self._rivals.rivalries(name):
            if race := await self._rivals.race(rivalry.latest):
                self.watch(race)

    def show(self) -> None:
        if not self._is_loaded:
            self._is_loaded = True
            self._load(self._race, self._playback)
        self._draw_controls()

    def hide(self) -> None:
        self._playback.pause()

    def _load(self, race: Race, playback: RacePlayback) -> None:
        set_text(by_id("race-verdict"), race.verdict())
        by_id("race-verdict").setAttribute("data-winner", race.winner.value)
        set_text(by_id("race-turn"), race.turning_point())
        set_text(by_id("race-rival-name"), rival_name(race.name))
        set_text(by_id("race-score"), None)
        self._app.host.run(self._draw_score(race))
        for name, is_main in (("race-send", race.wants_answer), ("race-rematch", not race.wants_answer)):
            by_id(name).classList.toggle("primary", is_main)
        across, down = race.own.record.setup.grid.extent
        by_id("race-boards").toggleAttribute("data-abreast", across < _WIDE * down)
        sides = zip(_SIDES, self._boards, playback.sides, (race.own, race.theirs), race.paces, strict=True)
        for name, board, side, runner, pace in sides:
            set_text(by_id(f"{name}-time"), Message("no-figure") if runner.time is None else duration(runner.time))
            points = (f"{100 * split.at / max(1, playback.length):.1f},{100 - split.done}" for split in pace.splits)
            by_id(f"{name}-line").setAttribute("points", " ".join(points))
            board.show(side.view, side.record.setup.rules)
            side.jumped.connect(partial(_draw_board, board, side))
        mark, decided = by_id("race-mark"), race.decided
        mark.hidden = decided is None
        if decided:
            mark.style.cssText = f"left:{decided.at / max(1, playback.length):.1%};bottom:{decided.done}%"
        playback.play(now())
        self._frames.start()

    async def _draw_score(self, race: Race) -> None:
        for rivalry in await self._rivals.rivalries(race.name):
            set_text(by_id("race-score"), rivalry.score)

    def _toggle(self) -> None:
        self._playback.pause() if self._playback.playing else self._playback.play(now())
        self._frames.start()
        self._draw_controls()

    def _seek(self, share: float) -> None:
        self._playback.seek(share * self._playback.length)
        self._draw_controls()

    def _change_speed(self) -> None:
        self._playback.change_speed()
        self._draw_controls()

    def _on_frame(self, time: float) -> bool:
        self._playback.tick(now())
        self._draw_clock() if self._playback.playing else self._draw_controls()
        return self._playback.playing

    def _draw_controls(self) -> None:
        playback = self._playback
        draw_transport(parts_of("race-"), playback.playing, playback.speed, duration(playback.elapsed))
        self._draw_clock()

    def _draw_clock(self) -> None:
        share = self._playback.elapsed / max(1, self._playback.length)
        self._slider.value = share * _SLIDER_STEPS
        set_text(by_id("race-clock"), duration(self._playback.elapsed))


def _draw_board(board: ReadOnlyBoard, side: Playback, cells: Collection[int]) -> None:
    board.tiles.view = side.view
    board.tiles.paint(cells)
    last = [move.cell for move in side.record.moves[: side.count][-1:]]
    board.tiles.decorate("cursor", dict.fromkeys(last, ""))
    board.bring_into_view(last)
