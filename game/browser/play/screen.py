"""Puts the game screen together."""

from game.app.navigation import Screen
from game.browser.board.game_board import GameBoard
from game.browser.platform.dom import Js, by_id, closest
from game.browser.play.card_panel import CardPanel
from game.browser.play.coach_card import CoachCard
from game.browser.play.counters import Counters
from game.browser.play.ending_view import EndingView
from game.browser.play.live_figures import LiveFigures
from game.browser.play.toolbar import Toolbar
from game.browser.ui import RACED_GAME, Ui
from game.engine.message import Message
from game.engine.notes import CellNote


def build_game_screen(ui: Ui) -> GameBoard:
    app, buttons, notices = ui.app, ui.buttons, ui.notices
    session, launcher = app.session, app.launcher
    figures = LiveFigures(session, app.settings)
    board = GameBoard(by_id, app.move_maker, app.settings, app.device, notices.speak)
    ui.boards.append(board)
    panel = CardPanel(board)
    EndingView(ui, board, panel, figures)
    Counters(by_id, session, app.settings, notices.speak)
    toolbar = Toolbar(board, app.settings, app.device, app.record_book)
    CoachCard(by_id, app.coach, board, lambda shown: panel.show("coach", shown))

    def offer_undo() -> None:
        if (left := app.restarts.left) and app.screens.current is Screen.GAME:
            news = Message("game-set-aside") if app.restarts.will_keep(left) else Message("game-given-up")
            notices.offer_undo(news, Message("undo"), launcher.undo_restart, lasts=lambda: True)

    def give_focus_back(button: Js, click: Js) -> None:
        """Or the next Space would press this button again, rather than plant a flag."""
        if click.detail and not (session.paused or session.view.over) and closest(button, "#game") is not None:
            board.focus()

    launcher.entered.connect(lambda: _expect_race(ui))
    session.changed.connect(lambda: _expect_race(ui))
    app.coach.closed.connect(board.viewport.settle)
    launcher.entered.connect(lambda: app.host.later(offer_undo))  # After the change of screen has withdrawn any.
    app.restarts.expired.connect(notices.withdraw_undo)
    session.pencil.cleared.connect(
        lambda: notices.offer_undo(Message("notes-cleared"), Message("undo"), session.pencil.restore)
    )
    session.pencil.restored.connect(notices.withdraw_undo)
    app.screens.changed.connect(lambda screen: notices.withdraw_undo())
    session.loaded.connect(lambda view: notices.withdraw_undo())
    app.screens.changed.connect(lambda screen: notices.drop_stale())
    session.loaded.connect(lambda view: notices.drop_stale())
    buttons.pressed.connect(give_focus_back)
    buttons.on("new-field", launcher.new_field)
    buttons.on("play-again", launcher.play_again)
    buttons.on("reset-field", launcher.reset_field)
    buttons.on("take-back", launcher.take_back)
    buttons.on("start-timer", session.start_timer)
    buttons.on_each("set-mode", lambda mode: session.set_flag_mode(mode == "flag"))
    buttons.on("pencil", session.pencil.take_or_put_down)
    buttons.on_each("take-note", lambda note: session.pencil.take(CellNote(note)))
    buttons.on("dismiss-advice", app.coach.dismiss)
    buttons.on("previous-step", app.coach.pages.go_back)
    buttons.on("review", app.coach.review)
    buttons.on("more-tools", toolbar.unfold)
    buttons.on("fit", board.fit)
    buttons.on("accept-easier", session.generation.accept_easier)
    buttons.on("cancel-laying", session.generation.cancel)
    return board


def _expect_race(ui: Ui) -> None:
    if ui.app.session.info.source.rival or ui.app.settings.current.race_best:
        ui.load(RACED_GAME)
