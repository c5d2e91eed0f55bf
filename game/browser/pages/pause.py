"""The pause menu."""

from game.app.lifecycle.again import Again, what_new_field_gives
from game.app.screens.ending_choices import puzzles_screen
from game.app.view.titles import authors_text, authors_title, time_to_beat
from game.browser.pages.page import Page
from game.browser.platform.dom import by_id, set_text, show_text
from game.browser.ui import Ui
from game.engine.message import Message
from game.engine.rules import PUZZLE_RULES
from game.engine.source import SourceKind


class PausePage(Page):
    def __init__(self, ui: Ui) -> None:
        self._session, self._autosave, self._saved_games = ui.app.session, ui.app.autosave, ui.app.saved_games
        self._settings = ui.app.settings
        self._autosave.taken.connect(self.show)
        ui.buttons.on("relax-clears", lambda: ui.app.launcher.set_relax_clears(by_id("relax-clears").checked))

    def show(self) -> None:
        set_text(by_id("pause-title"), Message("pause-title", over=self._session.view.over))
        show_text(by_id("pause-taken"), Message("game-taken-over") if self._autosave.was_taken else None)
        show_text(by_id("pause-challenge"), time_to_beat(self._session.info))
        title, text = authors_title(self._session.view.about), authors_text(self._session.view.about)
        by_id("pause-about").hidden = not (title or text)
        set_text(by_id("pause-about-title"), title)
        set_text(by_id("pause-about-text"), text)
        by_id("pause-unfinished").hidden = set(self._saved_games.keys()) <= {self._autosave.key}
        view, source = self._session.view, self._session.info.source
        by_id("pause-maker").hidden = source.kind is not SourceKind.DRAFT
        is_others_puzzle = view.rules is PUZZLE_RULES and source.kind is not SourceKind.DRAFT
        by_id("pause-puzzles").hidden = by_id("pause-edit").hidden = not is_others_puzzle
        by_id("pause-puzzles").setAttribute("data-with", puzzles_screen(source).value)
        by_id("pause-share").hidden = not view.laid
        by_id("pause-relax").hidden = not view.setup.relaxed
        by_id("relax-clears").checked = self._settings.current.relax_clears
        again = what_new_field_gives(view.setup, source)
        by_id("pause-new-field").hidden = again is Again.SAME_FIELD  # Reset Current Field does that.
