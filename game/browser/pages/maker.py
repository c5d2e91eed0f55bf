"""The maker's screen."""

from game.app.controls.commands import Command
from game.app.import_export.exporting import puzzle_share
from game.app.maker.draft_view import DraftView
from game.app.maker.maker import PuzzleMaker
from game.app.navigation import Screen
from game.app.play.board_editor import BoardEditor, Edit
from game.browser.board.editable_board import EditableBoard
from game.browser.import_export.naming import NamingDialog
from game.browser.import_export.saving import SaveDialog, site_address
from game.browser.import_export.sharing import ShareDialog
from game.browser.maker.palette import Palette
from game.browser.maker.sheets import FairSheet, SizeSheet
from game.browser.pages.page import Page
from game.browser.platform.dom import Js, by_id, listen, set_label, set_text, show_text
from game.browser.ui import Ui
from game.browser.widgets.dialogs import confirm
from game.engine.errors import BadInput
from game.engine.layout import About
from game.engine.message import Message
from game.engine.rules import PUZZLE_RULES


class MakerPage(Page):
    def __init__(self, ui: Ui) -> None:
        app, buttons = ui.app, ui.buttons
        self._ui, self._screens = ui, app.screens
        self._maker = maker = PuzzleMaker(app.host, app.shelf)
        self._view, self._palette = DraftView(maker.draft), Palette(ui, maker)
        self._board = EditableBoard(ui, "maker", BoardEditor(maker.draft.grid), self._label)
        self._board.editor.edited.connect(self._edit)
        SizeSheet(buttons, maker)
        FairSheet(buttons, maker)
        maker.changed.connect(self._draw)
        maker.status_changed.connect(self._draw_status)
        listen(by_id("maker"), "keydown", self._on_shortcut)
        buttons.on("new-draft", self._begin)
        buttons.on_each("open-draft", self._open_draft)
        buttons.on("edit-puzzle", self._ask_to_edit)
        buttons.on("maker-undo", maker.undo)
        buttons.on("maker-redo", maker.redo)
        buttons.on("maker-again", lambda: maker.make_fair() if maker.progress is None else maker.cancel())
        buttons.on("maker-play", lambda: app.puzzles.own.try_draft(maker.puzzle()))
        buttons.on("maker-share", self._ask_to_share)

    def show(self) -> None:
        self._draw()
        self._palette.draw()
        self._board.viewport.measure()

    def hide(self) -> None:
        self._maker.cancel()

    def run(self, command: Command) -> bool:
        if command is Command.HINT:
            self._palette.pick_next()
        elif command in (Command.PREVIOUS_STEP, Command.ODDS):  # A pad has no button for the first.
            self._maker.undo()
        else:
            return False
        return True

    def _begin(self) -> None:
        self._maker.begin()
        self._screens.open(Screen.MAKER)

    def _open_draft(self, key: str) -> None:
        self._maker.open_draft(key)
        self._screens.open(Screen.MAKER)

    def _ask_to_edit(self) -> None:
        """The session's puzzle."""
        session = self._ui.app.session

        def edit() -> None:
            if layout := session.record().layout:
                self._maker.open_puzzle(layout)
                self._screens.open(Screen.MAKER)

        if session.view.over or session.info.source.seen:
            edit()
        else:
            confirm(self._ui.buttons, Message("maker-shows-mines"), Message("show-mines"), edit, deletes=False)

    def _edit(self, edit: Edit) -> None:
        try:
            self._maker.edit(edit)
        except BadInput as cause:
            self._ui.notices.warn(cause.message)

    def _on_shortcut(self, event: Js) -> None:
        if (event.ctrlKey or event.metaKey) and event.key.lower() in ("z", "y"):
            event.preventDefault()
            self._maker.redo() if event.shiftKey or event.key == "y" else self._maker.undo()

    def _ask_to_share(self) -> None:
        maker = self._maker
        warning = None if maker.verdict.is_fair else Message("draft-not-shown-fair")
        self._ui.part(NamingDialog).ask(maker.puzzle().about, self._share, warning, maker.describe)

    def _share(self, about: About, as_file: bool) -> None:
        layout = self._maker.puzzle()
        self._ui.app.shelf.note_seen(layout)
        if as_file:
            self._ui.part(SaveDialog).offer(layout)
        else:
            self._ui.part(ShareDialog).share_link(puzzle_share(layout, site_address()))

    def _label(self, place: int) -> Message:
        return self._view.label(place, place in self._maker.verdict.stalled)

    def _draw(self) -> None:
        maker, self._view = self._maker, DraftView(self._maker.draft)
        self._board.show(self._view, PUZZLE_RULES)
        self._board.tiles.decorate("margin", dict.fromkeys(maker.draft.grid.margin_places, ""))
        self._palette.draw_mirrors()
        by_id("maker-undo").setAttribute("aria-disabled", "false" if maker.undos else "true")
        by_id("maker-redo").setAttribute("aria-disabled", "false" if maker.redos else "true")
        width, height = maker.size
        by_id("maker-size").textContent = f"{width}×{height}"
        set_label(by_id("maker-size"), Message("drawing-size", width=width, height=height))
        self._draw_status()

    def _draw_status(self) -> None:
        maker, verdict, line = self._maker, self._maker.status, by_id("maker-verdict")
        is_making = maker.progress is not None
        set_text(line, verdict.message)
        line.setAttribute("data-icon", "check" if verdict.is_fair else "hint")
        by_id("maker-progress").hidden, by_id("maker-progress").value = not is_making, maker.progress or 0
        show_text(
            by_id("maker-again"), Message("another-try", busy=is_making) if is_making or maker.can_try_again else None
        )
        undecided = dict.fromkeys(verdict.undecided, "") | dict.fromkeys(verdict.stalled, "stalled")
        self._board.tiles.decorate("undecided", undecided)
