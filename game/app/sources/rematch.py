"""A new field like that of a race, to be played and then sent to the same rival."""

from game.app.lifecycle.again import Again, what_new_field_gives
from game.app.lifecycle.launcher import GameLauncher
from game.app.play.session import GameSession
from game.app.sources.puzzle_games import PuzzleGames
from game.engine.record import Record
from game.engine.rules import PUZZLE_RULES
from game.engine.source import Rival


def start_rematch(name: str, last: Record, session: GameSession, launcher: GameLauncher, puzzles: PuzzleGames) -> None:
    """Where no other field is like the last, it is the kind that the player last chose."""
    again = what_new_field_gives(last.setup, last.source)
    if last.setup.rules is PUZZLE_RULES:
        puzzles.play_endless(last.setup if again is Again.NEXT_PUZZLE else puzzles.chosen_endless(), rival=Rival(name))
    else:
        launcher.launch_fresh(last.setup) if again is Again.FRESH_FIELD else launcher.quick_start()
        session.change_source(rival=Rival(name))
