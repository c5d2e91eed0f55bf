"""How a finished game compares, in words."""

from game.app.records.record_book import GameSummary
from game.app.view.readout import duration
from game.engine.record import Record


def comparison(summary: GameSummary, record: Record) -> str:
    """The news that is worth a line of its own: a best time, or how a challenge went."""
    time, news = summary.score.time, []
    if summary.is_new_best:
        best = summary.previous_best
        news.append("Your first best time here." if best is None else f"New best time, by {duration(best - time)}!")
    if record.time_to_beat is not None and summary.score.won:
        lead = record.time_to_beat - time
        if record.assisted:
            news.append("An assisted game does not meet the challenge.")
        else:
            news.append(f"You beat the challenge by {duration(lead)}!" if lead > 0 else f"{duration(-lead)} too slow.")
    return " ".join(news)


def figures(summary: GameSummary) -> list[tuple[str, str]]:
    score, best = summary.score, summary.previous_best
    rows = [
        ("3BV", str(score.bbbv) if score.solved == score.bbbv else f"{score.solved} of {score.bbbv}"),
        ("3BV a second", "–" if score.rate is None else f"{score.rate:.2f}"),
        ("Efficiency", f"{score.efficiency:.0%}"),
        ("Previous best" if summary.is_new_best else "Your best", "–" if best is None else duration(best)),
    ]
    if score.won and best is not None:
        rows.append(("Against it", f"{'−' if score.time < best else '+'}{duration(abs(score.time - best))}"))
    return rows
