"""The Files screen: opening fields, positions and replays, and backups."""

from game.app.navigation import Screen
from game.browser.import_export.opening import FileOpener, ListedFile
from game.browser.pages.menu import is_on_home_screen
from game.browser.pages.page import Page
from game.browser.platform.dom import Js, by_id, element, focus, set_text
from game.browser.ui import Ui
from game.browser.widgets.forms import offer_picker
from game.engine.message import Message


class FilesPage(Page):
    def __init__(self, ui: Ui) -> None:
        opener, buttons = ui.part(FileOpener), ui.buttons
        self._opener, self._app = opener, ui.app
        offer_picker(buttons, "field", opener.open_files)
        offer_picker(buttons, "backup", lambda files: opener.restore_file(files[0]))
        opener.list_begun.connect(self._begin_list)
        opener.list_grown.connect(self._draw_list)
        self._draw_list()
        buttons.on_each("open-listed", lambda index: opener.open_listed(int(index)))
        buttons.on("open-text", lambda: opener.open_text(by_id("files-text").value))
        buttons.on("open-backup", lambda: self._show_backup_alone(restoring=False))
        buttons.on("accept-backup", self._accept_backup)

    def hide(self) -> None:
        by_id("files-opening").hidden = False

    def _accept_backup(self) -> None:
        self._app.settings.change(backup_offered=True)
        self._show_backup_alone(restoring=is_on_home_screen())

    def _show_backup_alone(self, restoring: bool) -> None:
        self._app.screens.open(Screen.FILES)
        by_id("files-opening").hidden = True
        focus(by_id("pick-backup" if restoring else "back-up"))

    def _begin_list(self) -> None:
        by_id("files-list").replaceChildren()
        by_id("files").scrollTop = 0
        self._draw_list()

    def _draw_list(self) -> None:
        listed, rows = self._opener.listed, by_id("files-list")
        rows.append(*[_row(index, listed[index]) for index in range(rows.childElementCount, len(listed))])
        refused = sum(isinstance(file.summary, Message) for file in listed)
        by_id("files-opened").hidden = not (listed or self._opener.unread)
        status = Message("files-read", read=len(listed) - refused, refused=refused, unread=len(self._opener.unread))
        set_text(by_id("files-status"), status)


def _row(index: int, listed: ListedFile) -> Js:
    file, summary = listed.file, listed.summary
    name = element("strong", file.name)
    if isinstance(summary, Message):
        return element("li", element("p", name, element("small", summary, class_="problem")))
    facts, action = summary
    label = Message("open-listed-label", action=action, name=file.name)
    button = element("button", action, data_do="open-listed", data_with=index, aria_label=label)
    return element("li", element("p", name, element("small", facts)), button)
