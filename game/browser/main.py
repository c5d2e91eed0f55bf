"""Where the page hands over to Python."""

from random import Random

from game.app.app import App
from game.app.host import Host
from game.app.input.commands import Command, Device
from game.app.sound.cues import Cue
from game.browser.audio.cue_player import CuePlayer
from game.browser.import_export.mount import mount_exchange
from game.browser.input.double_press import DoublePresses
from game.browser.input.gamepad import Gamepad
from game.browser.input.keyboard import Keyboard
from game.browser.input.pointer import Pointer
from game.browser.input.sliders import Sliders
from game.browser.pages.switcher import ScreenSwitcher
from game.browser.platform.appearance import follow_appearance
from game.browser.platform.crashes import catch_crashes
from game.browser.platform.dom import Js, closest, document, listen, matches_media, now, root, window
from game.browser.platform.local_storage import ask_to_persist, on_change_elsewhere, open_store
from game.browser.platform.timers import later
from game.browser.platform.url_history import UrlHistory
from game.browser.play.screen import mount_game
from game.browser.shell import Shell
from game.browser.widgets.buttons import Buttons
from game.browser.widgets.notices import Notices
from game.formats.stored.keys import SETTINGS


def start() -> None:
    notices = Notices()
    app = App(Host(now, lambda: int(window.Date.now()), later, notices.warn, open_store(), Random()))
    app.use(Device.TOUCH if matches_media("(pointer: coarse)") else Device.MOUSE)
    shell = Shell(app, Buttons(notices.warn), notices, CuePlayer(app.settings_store))
    follow_appearance(app.settings_store)
    seat = mount_game(shell)
    ScreenSwitcher(shell, seat)
    DoublePresses()
    Sliders()
    Pointer(shell, seat)
    Keyboard(shell, seat)
    Gamepad(shell, seat)
    mount_exchange(shell)
    _wire_buttons(shell)
    _follow_page(app)
    UrlHistory(app).open_link()
    catch_crashes(shell)
    root.setAttribute("data-ready", "")


def _wire_buttons(shell: Shell) -> None:
    def click(button: Js, event: Js) -> None:
        if closest(button, "[data-silent]") is None:
            shell.sounds.play(Cue.SELECT)

    shell.buttons.pressed.connect(click)
    shell.buttons.on("dismiss-notice", shell.notices.dismiss)
    shell.buttons.on("undo", shell.notices.undo)
    shell.buttons.on_each("command", lambda name: shell.app.obey(Command(name)))


def _follow_page(app: App) -> None:
    listen(document, "visibilitychange", lambda event: app.interrupt() if document.hidden else None)
    listen(window, "pagehide", lambda event: app.interrupt())
    on_change_elsewhere(lambda key: app.settings_store.reload() if key == SETTINGS else None)
    # Firefox puts this to the player, so it waits until there is a result to keep and no game to disturb.
    app.session.ended.connect(ask_to_persist)
    if "Firefox" not in window.navigator.userAgent:
        app.session.loaded.connect(ask_to_persist)
