"""Puts the game screen together."""

from game.browser.play.card_panel import CardPanel
from game.browser.play.coach_card import CoachCard
from game.browser.play.counters import Counters
from game.browser.play.effects import Effects
from game.browser.play.game_board import GameBoard
from game.browser.play.result_card import Result
from game.browser.play.toolbar import Toolbar
from game.browser.shell import Shell


def mount_game(shell: Shell) -> GameBoard:
    app, session = shell.app, shell.app.session
    seat = shell.seats["board"] = GameBoard(shell)
    panel = CardPanel(seat)
    Counters(shell)
    Toolbar(shell, seat)
    Result(shell, panel)
    CoachCard(shell, seat, panel)
    Effects(seat, app.host.rng)

    def fit() -> None:
        panel.give_back_room()
        seat.viewport.fit()

    def offer_undo(game_id: str) -> None:
        shell.notices.offer_undo("Game set aside.", lambda: app.continue_game(game_id))

    app.game_pushed_aside.connect(offer_undo)
    app.screens.changed.connect(shell.notices.withdraw_undo)
    session.ended.connect(lambda: seat.viewport.show_ending(session.cursor.cell))  # Once the result has taken its room.
    shell.sounds.follow(session)
    shell.buttons.on("new-field", app.new_field)
    shell.buttons.on_each("set-mode", lambda mode: session.set_flag_mode(mode == "flag"))
    shell.buttons.on("reset-field", app.launcher.reset_field)
    shell.buttons.on("start-timer", session.start_timer)
    shell.buttons.on("fit", fit)
    shell.buttons.on("settle-for-random", session.generation.accept_random)
    shell.buttons.on("cancel-laying", session.generation.cancel)
    return seat
