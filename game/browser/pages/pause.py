"""The pause menu."""

from game.app.lifecycle.again import Again, what_new_field_gives
from game.app.view.titles import authors_text, authors_title, time_to_beat
from game.browser.pages.page import Page
from game.browser.platform.dom import by_id, set_text, show_text
from game.browser.play.result_card import show_ways_out
from game.browser.ui import Ui
from game.engine.message import Message


class PausePage(Page):
    def __init__(self, ui: Ui) -> None:
        self._session, self._autosave, self._saved_games = ui.app.session, ui.app.autosave, ui.app.saved_games
        self._autosave.taken.connect(self.show)

    def show(self) -> None:
        set_text(by_id("pause-title"), Message("pause-title", over=self._session.view.over))
        show_text(by_id("pause-taken"), Message("game-taken-over") if self._autosave.was_taken else None)
        show_text(by_id("pause-challenge"), time_to_beat(self._session.info))
        title, text = authors_title(self._session.view.about), authors_text(self._session.view.about)
        by_id("pause-about").hidden = not (title or text)
        set_text(by_id("pause-about-title"), title)
        set_text(by_id("pause-about-text"), text)
        by_id("pause-unfinished").hidden = set(self._saved_games.keys()) <= {self._autosave.key}
        ways_out = map(by_id, ("pause-puzzles", "pause-maker", "pause-edit"))
        show_ways_out(self._session.view.rules, self._session.info.source, *ways_out)
        again = what_new_field_gives(self._session.view.setup, self._session.info.source)
        by_id("pause-new-field").hidden = again is Again.SAME_FIELD  # Reset Current Field does that.
