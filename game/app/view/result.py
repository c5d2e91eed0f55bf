"""What is said of how a game ended."""

from game.app.view.figures import duration
from game.app.view.player_view import PlayerView
from game.engine.message import Message, sentences


def headline(view: PlayerView) -> Message:
    return Message("result-headline", rules=view.rules.name, won=view.loss is None)


def result_line(view: PlayerView, timed: bool = True) -> Message:
    """The cause, the time and the moves, to stand under the headline."""
    if not timed:
        return Message("result-moves", moves=view.moves)
    return sentences(_cause(view), Message("result-figures", time=duration(view.last_move_at), moves=view.moves))


def result_in_sentences(view: PlayerView) -> Message:
    """The headline and its line together, to be read out."""
    ending = Message("result-sentence", rules=view.rules.name, won=view.loss is None)
    return sentences(ending, _cause(view), Message("result-took", time=duration(view.last_move_at), moves=view.moves))


def _cause(view: PlayerView) -> Message | None:
    """Where a mine is the only way to lose, the headline has said so."""
    return Message("loss-cause", loss=view.loss) if view.loss and view.rules.has_limits else None
