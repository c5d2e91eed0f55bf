"""What the result card offers to do next: one main button, a few beside it, and the rest under Details."""

from enum import StrEnum
from typing import NamedTuple

from game.app.lifecycle.again import Again, what_play_again_gives
from game.app.navigation import Screen
from game.app.view.player_view import PlayerView
from game.engine.message import Message
from game.engine.moves import Loss
from game.engine.rules import PUZZLE_RULES
from game.engine.setup import Setup
from game.engine.source import Source, SourceKind


class Choice(StrEnum):
    """The values are the ids of the buttons."""

    SEND_RUN = "send-run"
    REMATCH = "rematch"
    NEXT_DAILY = "next-daily"
    PLAY_AGAIN = "play-again"
    TAKE_BACK = "take-back"
    SAME_FIELD = "same-field"
    SHARE = "share-result"
    TO_PUZZLES = "to-puzzles"
    TO_MAKER = "to-maker"
    OPEN_IN_MAKER = "result-edit"


class Choices(NamedTuple):
    """Main Menu is always on the card too."""

    main: Choice
    beside: list[Choice]
    in_details: list[Choice]


def ending_choices(view: PlayerView, source: Source, has_next_daily: bool = False) -> Choices:
    is_draft, rival = source.kind is SourceKind.DRAFT, source.rival
    is_puzzle = view.rules is PUZZLE_RULES and not is_draft
    applies = {
        Choice.TAKE_BACK: view.loss is Loss.MINE,
        Choice.TO_MAKER: is_draft,
        Choice.TO_PUZZLES: is_puzzle,
        Choice.SAME_FIELD: what_play_again_gives(view.setup, source) is not Again.SAME_FIELD,
        Choice.SHARE: True,
        Choice.OPEN_IN_MAKER: is_puzzle,
        Choice.NEXT_DAILY: has_next_daily,
    }
    others, onward = [choice for choice in applies if applies[choice]], [Choice.NEXT_DAILY] * has_next_daily
    if rival and (rival.run or not source.seen):
        shown = [Choice.SEND_RUN, *[Choice.REMATCH] * bool(rival.run), Choice.PLAY_AGAIN]
    elif source.day and view.loss:
        shown = [Choice.PLAY_AGAIN, *onward, Choice.SHARE]
    elif source.day:
        shown = [*onward, Choice.SHARE, Choice.PLAY_AGAIN]
    else:
        shown = [Choice.PLAY_AGAIN, others[0]]
    return Choices(shown[0], shown[1:], [choice for choice in others if choice not in shown])


def play_again_label(setup: Setup, source: Source) -> Message:
    if setup.relaxed:
        return Message("next-field")
    return Message("play-again", next_puzzle=what_play_again_gives(setup, source) is Again.NEXT_PUZZLE)


def puzzles_screen(source: Source) -> Screen:
    """Where a puzzle from this source was picked."""
    return Screen.SHELF if source.kind is SourceKind.PACK else Screen.PUZZLES
