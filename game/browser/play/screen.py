"""Puts the game screen together."""

from game.browser.play.coaching import Coaching
from game.browser.play.counters import Counters
from game.browser.play.effects import Effects
from game.browser.play.game_seat import GameSeat
from game.browser.play.panel import Panel
from game.browser.play.result import Result
from game.browser.play.tools import Tools
from game.browser.shell import Shell


def mount_game(shell: Shell) -> GameSeat:
    app, table = shell.app, shell.app.table
    seat = shell.seats["board"] = GameSeat(shell)
    panel = Panel(seat)
    Counters(shell)
    Tools(shell, seat)
    Result(shell, panel)
    Coaching(shell, seat, panel)
    Effects(seat, app.host.rng)

    def fit() -> None:
        panel.give_back_room()
        seat.viewport.fit()

    def offer_undo(game_id: str) -> None:
        shell.notices.offer_undo("Game set aside.", lambda: app.continue_game(game_id))

    app.game_pushed_aside.connect(offer_undo)
    app.screens.changed.connect(shell.notices.withdraw_undo)
    table.ended.connect(lambda: seat.viewport.survey(table.cursor.cell))  # Once the result has taken its room.
    shell.sounds.follow(table)
    shell.buttons.on("new-field", app.new_field)
    shell.buttons.on_each("set-mode", lambda mode: table.set_flag_mode(mode == "flag"))
    shell.buttons.on("reset-field", app.dealer.reset_field)
    shell.buttons.on("start-timer", table.start_timer)
    shell.buttons.on("fit", fit)
    shell.buttons.on("settle-for-random", table.laying.settle_for_random)
    shell.buttons.on("cancel-laying", table.laying.cancel)
    return seat
