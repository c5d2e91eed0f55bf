"""Where the page hands over to Python, and where the browser's parts are joined to the app's."""

from random import Random

from game.app.app import App
from game.app.controls.commands import Command, Device
from game.app.host import Host
from game.app.input.router import CommandRouter
from game.app.navigation import Screen
from game.app.sound.cues import Cue
from game.browser.audio.cue_player import CuePlayer
from game.browser.board.game_board import GameBoard
from game.browser.board.playable_board import PlayableBoards
from game.browser.import_export.drop_and_paste import accept_transfers
from game.browser.input.double_press import DoublePresses
from game.browser.input.focus import pan_scene
from game.browser.input.gamepad import Gamepads
from game.browser.input.keyboard import Keyboard
from game.browser.input.page_controls import DomControls
from game.browser.input.pointer import Pointer
from game.browser.input.sliders import Sliders
from game.browser.lazy_parts import LazyParts
from game.browser.pages.switcher import ScreenSwitcher
from game.browser.platform.appearance import apply_appearance
from game.browser.platform.crashes import catch_crashes
from game.browser.platform.database import BrowserDatabase
from game.browser.platform.dates import local_date
from game.browser.platform.dom import Js, closest, document, listen, matches_media, now, root, window
from game.browser.platform.language import LanguageSetting, language_changed
from game.browser.platform.local_storage import ask_to_persist, on_change_elsewhere, open_store
from game.browser.platform.locks import BrowserLocks
from game.browser.platform.timers import Timer, later
from game.browser.platform.url_history import UrlHistory
from game.browser.play.launch_dialogs import LaunchDialogs
from game.browser.play.screen import build_game_screen
from game.browser.warm_up import warm_up
from game.browser.widgets.buttons import Buttons
from game.browser.widgets.dialogs import close_dialogs
from game.browser.widgets.notices import Notices


def start() -> None:
    notices = Notices()
    app = App(_host(notices))
    app.told.connect(notices.tell)
    app.device.set(Device.TOUCH if matches_media("(pointer: coarse)") else Device.MOUSE)
    buttons, cues = Buttons(notices.warn), CuePlayer(app.settings)
    apply_appearance(app.settings)
    LanguageSetting(app.settings, notices.warn)
    cues.listen_to(app.session)

    board = build_game_screen(app, buttons, notices)
    LaunchDialogs(app.launcher, buttons)
    boards = PlayableBoards([board])
    lazy = LazyParts(app, buttons, notices, cues, boards)
    switcher = ScreenSwitcher(app.screens, buttons, lazy.page, board.show)
    app.restored.connect(switcher.refresh)
    language_changed.connect(switcher.refresh)
    language_changed.connect(notices.forget)
    app.viewer.replaced.connect(switcher.refresh)

    _connect_input(app, DomControls(boards, notices.speak, switcher.run), boards, board, buttons, cues)
    _connect_buttons(buttons, notices, cues)
    buttons.on("quick-start", app.quick_start)
    _connect_import_and_export(app, buttons, lazy)
    _connect_learn(app, buttons)
    _connect_storage(app, switcher)
    UrlHistory(app.screens, app.launcher.open_link, notices.warn).open_link()
    catch_crashes(buttons, app.autosave.halt)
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


def _connect_input(
    app: App, page: DomControls, boards: PlayableBoards, board: GameBoard, buttons: Buttons, cues: CuePlayer
) -> None:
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
    Pointer(boards, board, app.screens, app.settings, app.device)
    Keyboard(router)
    pads = Gamepads(router, app.device, pan=pan, on_press=cues.speaker.wake, on_unplug=app.interrupt)
    app.screens.changed.connect(lambda screen: pads.ignore_held())
    app.rebinding.said.connect(lambda news: pads.ignore_held())
    app.session.ended.connect(lambda game: pads.rumble() if game.view.loss and app.settings.current.vibration else None)
    buttons.on_each("command", lambda name: router.run(Command(name)))
    buttons.pressed.connect(lambda button, click: router.button_pressed(by_pointer=bool(click.detail)))


def _connect_buttons(buttons: Buttons, notices: Notices, cues: CuePlayer) -> None:
    def sound(button: Js, click: Js) -> None:
        if closest(button, "[data-silent]") is None:
            cues.play(Cue.SELECT)

    buttons.pressed.connect(sound)
    buttons.on("dismiss-notice", notices.dismiss)
    buttons.on("undo", notices.undo)


def _connect_import_and_export(app: App, buttons: Buttons, lazy: LazyParts) -> None:
    session = app.session
    buttons.on("watch-result", lambda: app.viewer.watch(session.record()))
    buttons.on("share-result", lambda: lazy.sharing.share_field(session.record()))
    buttons.on("save-result", lambda: lazy.offer_files(session.record()))
    buttons.on("open-backup", lazy.open_backup)
    session.loaded.connect(lambda view: close_dialogs())
    accept_transfers(lambda transfer: lazy.opener.open_transfer(transfer))


def _connect_learn(app: App, buttons: Buttons) -> None:
    buttons.on_each("open-lesson", lambda technique: app.viewer.teach("lesson", technique))
    buttons.on_each("open-drills", lambda technique: app.viewer.teach("drills", technique))
    buttons.on("open-mistakes", lambda: app.viewer.teach("mistakes", ""))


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
