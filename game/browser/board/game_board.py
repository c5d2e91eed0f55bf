"""A playable board in a viewport, which pans, zooms and turns."""

from collections.abc import Callable, Sequence

from game.app.controls.commands import Device
from game.app.input.device import ActiveDevice
from game.app.play.move_maker import MoveMaker
from game.app.settings import Settings, SettingsStore
from game.app.view.camera import Camera
from game.app.view.player_view import PlayerView
from game.browser.board.playable_board import PlayableBoard
from game.browser.board.tiles import Tiles
from game.browser.board.viewport import Viewport
from game.browser.platform.dom import Parts, matches_media
from game.engine.grid import Grid
from game.engine.message import Message


class GameBoard(PlayableBoard):
    def __init__(
        self,
        parts: Parts,
        move_maker: MoveMaker,
        settings: SettingsStore,
        device: ActiveDevice,
        speak: Callable[[Message], None],
    ) -> None:
        super().__init__(Tiles(parts("board"), parts("viewport")), move_maker, speak)
        self._settings, self._device = settings, device
        self.viewport = Viewport(parts("viewport"), self.tiles, self.session.view.grid, self._new_camera)
        self.viewport.changed.connect(self.laid_out.emit)
        self.tiles.show_numbers(settings.current.less_flags)
        settings.changed.connect(self._on_settings)
        self.session.cursor_moved.connect(self._outline_counted)
        self.session.moved.connect(lambda outcome: self._on_move())

    def shows(self, cell: int) -> bool:
        return self.viewport.shows(cell)

    def scroll_to(self, cell: int) -> None:
        self.viewport.scroll_to(cell)

    def bring_into_view(self, cells: Sequence[int]) -> None:
        self.viewport.bring_into_view(cells)

    def zoom(self, factor: float) -> None:
        self.viewport.zoom(factor)

    def fit(self) -> None:
        self.viewport.fit()

    def show(self) -> None:
        """Its screen has come into view."""
        self.viewport.measure()
        self.focus()

    def _new_camera(self, grid: Grid) -> Camera:
        finger = self._device.current is Device.TOUCH or matches_media("(pointer: coarse)")
        return Camera(grid, (1, 1), finger, self._settings.current.chosen_cell_size, self.tiles.framing)

    def _on_move(self) -> None:
        self.viewport.camera.held = self.session.view.over
        self._outline_counted(self.session.cursor.cell)

    def _outline_counted(self, cell: int) -> None:
        # An extended puzzle shows the cells of any clue, whatever the setting.
        if self._settings.current.outline_counted and not self.session.view.is_extended:
            self.tiles.decorate("counted", dict.fromkeys(self.session.view.counted_by(cell), ""))

    def _on_settings(self, settings: Settings) -> None:
        self.tiles.show_numbers(settings.less_flags)
        self.tiles.decorate("counted", {})
        if settings.chosen_cell_size != self.viewport.camera.usual_cell:
            self.viewport.start_afresh(self.session.cursor.cell)

    def _on_load(self, view: PlayerView) -> None:
        super()._on_load(view)
        self.viewport.open(view.grid, self.session.cursor.cell)
        if not self.session.paused:
            self.focus()
