"""The Solve My Board screen: a way to get a board in, and then that board with the coach's answer."""

from game.app.controls.commands import Command
from game.app.navigation import Screen
from game.app.play.board_editor import BoardEditor, Edit
from game.app.screens.board_to_solve import BoardToSolve
from game.app.screens.start_choice import read_figure
from game.app.view.player_view import PositionView
from game.app.view.titles import field_figures
from game.browser.board.editable_board import EditableBoard
from game.browser.pages.page import Page
from game.browser.platform.dom import Js, by_id, definitions, focus, listen, parts_of, set_text, show_text
from game.browser.solving.brushes import Brushes
from game.browser.solving.source_picture import SourcePicture
from game.browser.solving.ways_in import WaysIn
from game.browser.ui import Ui
from game.browser.widgets.advice_view import AdviceView, turn_page
from game.engine.errors import BadInput
from game.engine.message import Message
from game.engine.presets import PRESETS
from game.engine.rules import CLASSIC_RULES

_LEAST_PROOF_CELL = 24
_part = parts_of("analysis-")


class AnalysisPage(Page):
    _solving: BoardToSolve

    def __init__(self, ui: Ui) -> None:
        self._ui, buttons = ui, ui.buttons
        self._board = EditableBoard(ui, "analysis", BoardEditor(PRESETS[0].grid))
        self._advice = AdviceView(_part, self._board, self._board.tiles.focus)
        self._brushes, self._picture = (
            Brushes(self._board.editor, self._edit),
            SourcePicture(buttons, self._board.tiles),
        )
        self._has_board = self._follows_advice = False
        WaysIn(ui, lambda grid: self.solve(BoardToSolve.all_covered(ui.app.host, grid)))
        buttons.on("analysis-press-on", lambda: self._solving.analysis.pages.go_on())
        buttons.on("analysis-previous-step", lambda: self._solving.analysis.pages.go_back())
        buttons.on("analysis-fit", self._board.viewport.fit)
        buttons.on("analysis-undo", lambda: self._solving.undo())
        buttons.on("confirm-cells", lambda: self._solving.confirm())
        buttons.on("another-board", lambda: self._offer_ways_in(None))
        buttons.on("same-board", self._show_board)
        buttons.on("use-count", self._use_count)
        listen(_part("count"), "submit", lambda event: event.preventDefault())
        listen(_part("count"), "change", lambda event: self._use_count())

    def solve(self, board: BoardToSolve, picture: Js | None = None) -> None:
        """`picture` is a canvas that shows just the board."""
        self.hide()
        self._solving, self._has_board = board, True
        board.changed.connect(self._draw_edited)
        _part("mines").value = "" if board.mines is None else str(board.mines)
        _part("ways-in").hidden, _part("viewing").hidden = True, False
        self._board.begin(PositionView(board.position), CLASSIC_RULES)
        self._brushes.offer(board.symbols)
        self._picture.use(picture)
        self._watch_analysis(follow=True)
        self._ui.app.screens.open_afresh(Screen.ANALYSIS)
        self._show_board()

    def refuse(self, cause: Message) -> None:
        self._ui.app.screens.open_afresh(Screen.ANALYSIS)
        self._offer_ways_in(cause)

    def show(self) -> None:
        if self._has_board:
            self._solving.analysis.resume()
            self._draw()

    def hide(self) -> None:
        set_text(_part("refusal"), None)
        if self._has_board:
            self._solving.analysis.stop()

    def run(self, command: Command) -> bool:
        return not _part("viewing").hidden and turn_page(self._solving.analysis.pages, command)

    def _offer_ways_in(self, refusal: Message | None) -> None:
        _part("ways-in").hidden, _part("viewing").hidden, _part("same").hidden = False, True, not self._has_board
        set_text(_part("refusal"), refusal)
        focus(_part("pick"))

    def _show_board(self) -> None:
        _part("ways-in").hidden, _part("viewing").hidden = True, False
        by_id("analysis").scrollTop = 0
        self._board.viewport.measure()
        self._board.tiles.focus()

    def _edit(self, edit: Edit, brush: str) -> None:
        self._picture.lay_over(False)  # It would hide the change.
        self._solving.edit(edit, brush)

    def _use_count(self) -> None:
        typed = _part("mines").value.strip()
        try:
            self._solving.count_mines(read_figure("mines", typed) if typed else None)
        except BadInput as cause:
            self._ui.notices.warn(cause.message)

    def _draw_edited(self) -> None:
        self._board.show(PositionView(self._solving.position), CLASSIC_RULES)
        self._watch_analysis(follow=False)  # The view must stay where the player is at work.
        self.show()

    def _watch_analysis(self, follow: bool) -> None:
        self._follows_advice = follow
        self._solving.analysis.changed.connect(self._draw)

    def _draw(self) -> None:
        solving, analysis, board = self._solving, self._solving.analysis, self._board
        proving, odds = analysis.pages.index > 0, analysis.odds
        set_text(_part("name"), field_figures(solving.position.grid, solving.mines))
        _part("progress").hidden, _part("progress").value = analysis.done, analysis.progress
        set_text(_part("problem"), analysis.contradiction)
        show_text(_part("warning"), solving.warning)
        set_text(_part("rest"), None if proving else odds.remark)
        _part("confirm").hidden, _part("use-count").hidden = not solving.doubtful, solving.mines is not None
        _part("undo").setAttribute("aria-disabled", "false" if solving.undos else "true")
        _part("key").hidden = not (odds.labels and analysis.use_count)
        _part("certain").hidden = not analysis.certain
        _part("cells").replaceChildren(*definitions(analysis.certain))
        # The odds would give the proof's conclusion away, and crowd its marks.
        board.tiles.decorate("odds", {} if proving else odds.labels)
        board.tiles.decorate("doubtful", dict.fromkeys(solving.doubtful, "yes"))
        self._advice.draw(analysis.pages)
        if proving and board.viewport.camera.cell < _LEAST_PROOF_CELL and analysis.pages.index == 1:
            board.viewport.zoom(_LEAST_PROOF_CELL / board.viewport.camera.cell)
        if proving or self._follows_advice:
            self._advice.move_view(analysis.pages)
