"""The game's own board, which unlike a lesson's has a camera and a result to go on to."""

from game.app.input.commands import Command, Device
from game.app.input.double_press import DoubleKeyGuard
from game.app.screens.navigation import Screen
from game.app.view.camera import Camera
from game.browser.board.playable_board import PlayableBoard
from game.browser.board.tiles import Tiles
from game.browser.board.viewport import Viewport
from game.browser.platform.dom import Js, by_id, focus, matches_media, now
from game.browser.shell import Shell
from game.engine.grid import Grid

_ZOOMS = {Command.ZOOM_IN: 1.25, Command.ZOOM_OUT: 0.8}


class GameBoard(PlayableBoard):
    def __init__(self, shell: Shell) -> None:
        app, session = shell.app, shell.app.session
        super().__init__(Tiles(by_id("board"), by_id("viewport")), app.move_maker, shell.notices.speak)
        self._app, self._key_guard = app, DoubleKeyGuard()
        self.viewport = Viewport(self.board, session.game.grid, self._new_camera)
        app.settings_store.changed.connect(self._follow_cell_size)
        session.loaded.connect(self._on_load)
        session.ended.connect(lambda: self._key_guard.start(now()))
        session.cursor_moved.connect(self._key_guard.lift)
        shell.buttons.pressed.connect(self._after_button)

    @property
    def turned(self) -> bool:
        return self.viewport.camera.turned

    def enter(self) -> None:
        self.viewport.measure()
        self.board.focus()

    def claim_focus(self) -> None:
        """Take the focus, unless a question about the field is waiting for an answer."""
        if not self.session.generation.failed and not self.board.has_focus:
            self.board.focus()

    def steer(self, command: Command) -> bool:
        moved = super().steer(command)
        self.viewport.follow(self.session.cursor.cell)
        return moved

    def obey(self, command: Command, repeat: bool) -> bool:
        if command not in (Command.DIG, Command.FLAG):
            return super().obey(command, repeat) or (repeat and command is Command.FIT) or self.obey_view(command)
        if repeat or self._key_guard.blocks(now()):
            return True
        if self.session.game.over:
            focus(by_id("play-again"))
        elif self.viewport.shows(self.session.cursor.cell):
            super().obey(command, repeat)
        else:
            self.viewport.follow(self.session.cursor.cell)  # No move is made unseen.
        return True

    def obey_view(self, command: Command) -> bool:
        if command is Command.FIT:
            self.viewport.fit()
        elif command in _ZOOMS:
            self.viewport.zoom(_ZOOMS[command])
            self.viewport.follow(self.session.cursor.cell)
        return command is Command.FIT or command in _ZOOMS

    def _new_camera(self, grid: Grid) -> Camera:
        finger = self._app.device is Device.TOUCH or matches_media("(pointer: coarse)")
        return Camera(grid, (1, 1), finger, self._app.settings.chosen_cell_size)

    def _follow_cell_size(self) -> None:
        if self._app.settings.chosen_cell_size != self.viewport.camera.usual_cell:
            self.viewport.start_afresh(self.session.cursor.cell)

    def _on_load(self) -> None:
        self._key_guard.lift()
        self.viewport.open(self.session.game.grid, self.session.cursor.cell)
        if self._app.screens.current is Screen.GAME:
            self.board.focus()

    def _after_button(self, button: Js, click: Js) -> None:
        """A key or a pad has led back to a game, where a second press would dig. After Take Back that is the mine."""
        game = self.session.game
        may_be_a_mine = self.session.clock.running or (
            game.layout is not None and self.session.cursor.cell != game.start
        )
        if not click.detail and may_be_a_mine and self.board.has_focus:
            self._key_guard.start(now())
        else:
            self._key_guard.lift()
