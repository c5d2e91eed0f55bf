"""What is said of a finished game: how it ended, and how it compares."""

from game.app.records.record_book import GameSummary
from game.app.view.figures import duration
from game.app.view.player_view import PlayerView
from game.engine.message import Message, sentences
from game.engine.record import GameInfo

_NO_FIGURE = Message("no-figure")


def headline(view: PlayerView) -> Message:
    return Message("result-headline", rules=view.rules.name, won=view.loss is None)


def result_line(view: PlayerView) -> Message:
    """The cause, the time and the moves, to stand under the headline."""
    return sentences(_cause(view), Message("result-figures", time=duration(view.last_move_at), moves=view.moves))


def result_in_sentences(view: PlayerView) -> Message:
    """The headline and its line together, to be read out."""
    ending = Message("result-sentence", rules=view.rules.name, won=view.loss is None)
    return sentences(ending, _cause(view), Message("result-took", time=duration(view.last_move_at), moves=view.moves))


def result_news(summary: GameSummary, info: GameInfo) -> Message:
    """What is worth a line of its own: a best time, or how a challenge went."""
    time, best, news = summary.score.time, summary.previous_best, []
    if summary.is_new_best:
        news.append(
            Message("first-best-time") if best is None else Message("new-best-time", lead=duration(best - time))
        )
    if info.time_to_beat is not None and summary.score.won:
        lead = info.time_to_beat - time
        outcome = "assisted" if info.assisted else "beaten" if lead > 0 else "missed"
        news.append(Message("challenge-outcome", outcome=outcome, lead=duration(abs(lead))))
    return sentences(*news)


def result_details(summary: GameSummary) -> list[tuple[Message, Message]]:
    """Each figure's name, and the figure."""
    score, best = summary.score, summary.previous_best
    figures = {
        "bbbv": Message("bbbv-solved", solved=score.solved, bbbv=score.bbbv, whole=score.solved == score.bbbv),
        "rate": _NO_FIGURE if score.rate is None else Message("rate", rate=score.rate),
        "efficiency": Message("percentage", percent=round(score.efficiency * 100)),
        "previous-best" if summary.is_new_best else "best": _NO_FIGURE if best is None else duration(best),
    }
    if score.won and best is not None:
        figures["gap"] = Message("time-gap", time=duration(abs(score.time - best)), faster=score.time < best)
    return [(Message("figure-name", figure=name), figure) for name, figure in figures.items()]


def _cause(view: PlayerView) -> Message | None:
    """Where a mine is the only way to lose, the headline has said so."""
    return Message("loss-cause", loss=view.loss) if view.loss and view.rules.has_limits else None
