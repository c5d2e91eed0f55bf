"""Where the page hands over to Python, and where the browser's parts are joined to the app's."""

from random import Random

from game.app.app import App
from game.app.controls.commands import Command, Device
from game.app.host import Host
from game.app.input.router import CommandRouter
from game.app.jobs import Preparation
from game.app.navigation import Screen
from game.app.sound.cues import Cue
from game.browser.board.game_board import GameBoard
from game.browser.import_export.drop_and_paste import accept_transfers
from game.browser.input.double_press import DoublePresses
from game.browser.input.focus import pan_scene
from game.browser.input.gamepad import Gamepads
from game.browser.input.keyboard import Keyboard
from game.browser.input.page_controls import DomControls
from game.browser.input.pointer import Pointer
from game.browser.input.sliders import Sliders
from game.browser.pages.switcher import ScreenSwitcher
from game.browser.platform.appearance import LanguageSetting, apply_appearance
from game.browser.platform.crashes import catch_crashes
from game.browser.platform.database import BrowserDatabase
from game.browser.platform.dates import local_date
from game.browser.platform.dom import Js, by_id, closest, document, listen, matches_media, now, root, window
from game.browser.platform.language import language_changed
from game.browser.platform.local_storage import ask_to_persist, on_change_elsewhere, open_store
from game.browser.platform.locks import BrowserLocks
from game.browser.platform.timers import Timer, later
from game.browser.platform.url_history import UrlHistory
from game.browser.play.screen import build_game_screen
from game.browser.ui import LINK, TRANSFER, Ui
from game.browser.warm_up import warm_up
from game.browser.widgets.dialogs import ProgressDialog, close_dialogs
from game.browser.widgets.forms import offer_picker
from game.browser.widgets.notices import Notices


def start() -> None:
    notices = Notices()
    app = App(_host(notices))
    app.device.set(Device.TOUCH if matches_media("(pointer: coarse)") else Device.MOUSE)
    ui = Ui(app, notices)
    apply_appearance(app.settings)
    LanguageSetting(app.settings, notices.warn)
    ui.cues.listen_to(app.session)

    board = build_game_screen(ui)
    switcher = ScreenSwitcher(ui, board.show)
    app.restored.connect(switcher.refresh)
    language_changed.connect(switcher.refresh)
    language_changed.connect(notices.forget)
    app.session.loaded.connect(lambda view: close_dialogs())

    _connect_input(ui, DomControls(ui.boards, ui.editors, notices.speak, switcher.run), board)
    _connect_buttons(ui)
    _show_waits(app.launcher.preparation)
    _connect_storage(app, switcher)
    accept_transfers(lambda transfer: ui.load(TRANSFER).open_transfer(transfer))
    offer_picker(ui.buttons, "screenshot", lambda files: ui.load(TRANSFER).open_files(files))
    UrlHistory(app.screens, lambda fragment: ui.load(LINK).open_fragment(fragment), notices.warn).open_link()
    catch_crashes(ui.buttons, app.autosave.halt)
    root.setAttribute("data-ready", "")
    warm_up(app.session.view.grid.tiling.name)


def _host(notices: Notices) -> Host:
    return Host(
        now=now,
        wall_clock=lambda: int(window.Date.now()),
        today=local_date,
        later=later,
        alarm=Timer,
        warn=notices.warn_until_read,
        store=open_store(),
        database=BrowserDatabase(),
        locks=BrowserLocks(),
        rng=Random(),
    )


def _connect_input(ui: Ui, page: DomControls, board: GameBoard) -> None:
    app, buttons = ui.app, ui.buttons

    def pan(right: float, down: float) -> None:
        (board.viewport.pan if app.screens.current is Screen.GAME else pan_scene)(right, down)

    router = CommandRouter(
        page=page,
        game_board=board,
        screens=app.screens,
        launcher=app.launcher,
        coach=app.coach,
        settings=app.settings,
        rebinding=app.rebinding,
        device=app.device,
        now=now,
    )
    DoublePresses()
    Sliders()
    Pointer(ui.boards, board, app.screens, app.settings, app.device)
    Keyboard(router)
    pads = Gamepads(router, app.device, pan=pan, on_press=ui.cues.speaker.wake, on_unplug=app.interrupt)
    app.screens.changed.connect(lambda screen: pads.ignore_held())
    app.rebinding.said.connect(lambda news: pads.ignore_held())
    app.session.ended.connect(lambda game: pads.rumble() if game.view.loss and app.settings.current.vibration else None)
    buttons.on_each("command", lambda name: router.run(Command(name)))
    buttons.pressed.connect(lambda button, click: router.button_pressed(by_pointer=bool(click.detail)))


def _connect_buttons(ui: Ui) -> None:
    def sound(button: Js, click: Js) -> None:
        if closest(button, "[data-silent]") is None:
            ui.cues.play(Cue.SELECT)

    ui.buttons.pressed.connect(sound)
    ui.buttons.on("dismiss-notice", ui.notices.dismiss)
    ui.buttons.on("undo", ui.notices.undo)
    ui.buttons.on("quick-start", ui.app.quick_start)
    ui.buttons.on("relax", lambda: ui.app.relax(window.innerWidth, window.innerHeight))


def _show_waits(preparation: Preparation) -> None:
    wait = ProgressDialog(by_id("preparing"))
    preparation.progressed.connect(wait.show)
    listen(by_id("preparing"), "close", lambda event: preparation.cancel() if wait.has_shown else None)


def _connect_storage(app: App, switcher: ScreenSwitcher) -> None:
    on_change_elsewhere(app.storage.note_change_elsewhere)
    redraw = Timer(switcher.refresh_records)  # One game's end makes several changes.
    app.record_book.keeper.changed.connect(lambda: redraw.start(0))
    listen(document, "visibilitychange", lambda event: app.interrupt() if document.hidden else None)
    listen(window, "pagehide", lambda event: app.leave_page())
    listen(window, "pageshow", lambda event: app.return_to_page() if event.persisted else None)
    # Firefox puts this to the player, so it waits until there is a result to keep and no game to disturb.
    app.session.ended.connect(lambda finished: ask_to_persist())
    if "Firefox" not in window.navigator.userAgent:
        app.session.loaded.connect(lambda view: ask_to_persist())
