"""What the switcher asks of a screen."""

from game.app.controls.commands import Command
from game.browser.ui import Ui


class Page:
    """A screen that is only markup, such as Credits, uses this as it is."""

    shows_records = False
    """It is shown again whenever the records change, in this tab or another."""

    def __init__(self, ui: Ui) -> None:
        """It is made when it is first needed, which may be before its screen is visible."""

    def show(self) -> None:
        """Bring the screen up to date. It is visible by now."""

    def hide(self) -> None:
        """The player is leaving it, so stop any work for it."""

    def run(self, command: Command) -> bool:
        """Carry out a key's or a pad's command. False if it means nothing here."""
        return False
