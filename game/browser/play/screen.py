"""Puts the game screen together."""

from game.app.navigation import Screen
from game.app.play.session import FinishedGame
from game.app.records.record_book import GameSummary
from game.app.sources.campaign import colour_of
from game.app.view.counters import is_timed
from game.browser.board.game_board import GameBoard
from game.browser.board.puzzle_picture import picture_over_board
from game.browser.platform.dom import Js, by_id, closest, find
from game.browser.play.card_panel import CardPanel
from game.browser.play.coach_card import CoachCard
from game.browser.play.counters import Counters
from game.browser.play.effects import Effects
from game.browser.play.live_figures import LiveFigures
from game.browser.play.result_card import fill_result_card, fill_verdict
from game.browser.play.toolbar import Toolbar
from game.browser.ui import ENDED_DAILY, RACED_GAME, Ui
from game.engine.message import Message
from game.engine.notes import CellNote


def build_game_screen(ui: Ui) -> GameBoard:
    app, buttons, notices = ui.app, ui.buttons, ui.notices
    session, launcher = app.session, app.launcher
    figures = LiveFigures(session, app.settings)
    board = GameBoard(by_id, app.move_maker, app.settings, app.device, notices.speak)
    ui.boards.append(board)
    panel, effects = CardPanel(board), Effects(board, app.host.rng)
    Counters(by_id, session, app.settings, notices.speak)
    toolbar = Toolbar(board, app.settings, app.device, app.record_book)
    CoachCard(by_id, app.coach, board, lambda shown: panel.show("coach", shown))

    def show_ending(finished: FinishedGame, summary: GameSummary) -> None:
        """The result takes its room first, and the view then moves clear of it."""
        has_next_daily = bool(session.info.source.day) and ui.load(ENDED_DAILY).draw()
        fill_result_card(finished, summary, is_timed(session.view, session.info, app.settings.current), has_next_daily)
        if session.info.source.rival:
            ui.load(RACED_GAME).draw_result(finished)
        _reveal_picture(finished)
        figures.show_score(summary.score)
        panel.show_result()
        move_clear()
        effects.show_ending()

    def show_verdict(verdict: Message) -> None:
        fill_verdict(verdict)
        panel.show("result", True)  # It may have grown by a line.
        move_clear()

    def move_clear() -> None:
        advice = app.coach.advice
        if session.view.loss is None:
            board.viewport.show_win()
        else:
            board.viewport.show_loss(advice.subject if advice and advice.subject else [session.cursor.cell])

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
    app.ending.finished.connect(show_ending)
    session.loaded.connect(lambda view: _remove_picture())
    app.ending.reviewed.connect(show_verdict)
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


def _reveal_picture(finished: FinishedGame) -> None:
    if (layout := finished.record.layout) and layout.about.is_picture and finished.view.loss is None:
        by_id("board").append(picture_over_board(layout, colour_of(finished.record.source)))


def _remove_picture() -> None:
    if picture := find(by_id("board"), ".reveal"):
        picture.remove()
