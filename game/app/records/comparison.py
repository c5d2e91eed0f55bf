"""What is said of how a finished game was played, and of how it compares with the records."""

from game.app.records.live_pace import LivePace
from game.app.records.record_book import GameSummary
from game.app.records.score import Score
from game.app.view.figures import duration, time_between
from game.engine.message import Message, sentences
from game.engine.record import Clicks, GameInfo

_NO_FIGURE = Message("no-figure")


def result_news(summary: GameSummary, info: GameInfo) -> Message:
    """What is worth a line of its own: a best time, how a challenge went, or that the game does not count."""
    return sentences(_best_news(summary), _challenge_news(summary, info), *_why_it_counts_less(summary, info))


def why_no_best_time(summary: GameSummary) -> Message | None:
    """Of a win that sets none."""
    reason = summary.earned.reason
    return Message("no-best-time", reason=reason) if reason and reason != "relaxed" and summary.score.won else None


def result_details(summary: GameSummary, timed: bool = True) -> list[tuple[Message, Message]]:
    """Each figure's name, and the figure. The time is among them if the result's line leaves it out."""
    score, best = summary.score, summary.previous_best
    figures = ({} if timed else {"time": duration(score.time)}) | _speed(score) | _against_zini(score)
    figures["previous-best" if summary.is_new_best else "best"] = _NO_FIGURE if best is None else duration(best)
    if score.won and best is not None and not summary.is_new_best:  # The news gives the lead of a new best.
        figures["gap"] = Message("time-gap", time=time_between(score.time, best), faster=score.time < best)
    return _named(figures)


def click_figures(clicks: Clicks | None) -> list[tuple[Message, Message]]:
    """These may be shown during play, since they tell nothing of the covered field."""
    counts = [Message("total", count=count) for count in clicks] if clicks else [_NO_FIGURE] * len(Clicks._fields)
    return _named(dict(zip(Clicks._fields, counts, strict=True)))


def pace_figures(pace: LivePace) -> list[tuple[Message, Message]]:
    rate = _NO_FIGURE if pace.rate is None else Message("rate", rate=pace.rate)
    estimate = _NO_FIGURE if pace.estimate is None else Message("seconds", seconds=pace.estimate // 1000)
    return _named({"rate": rate, "estimate": estimate})


def final_figures(score: Score) -> list[tuple[Message, Message]]:
    """What the panel of figures adds once the game is over."""
    figures, estimate = _speed(score), score.estimated_time
    if not score.won:
        figures["estimate"] = _NO_FIGURE if estimate is None else duration(estimate)
    return _named(figures)


def replay_figures(score: Score) -> list[tuple[Message, Message]]:
    return _named({"time": duration(score.time), **_speed(score), **_against_zini(score)}) + click_figures(score.clicks)


def _speed(score: Score) -> dict[str, Message]:
    rate, efficiency = score.rate, score.efficiency
    return {
        "bbbv": Message("bbbv-solved", solved=score.solved, bbbv=score.bbbv, whole=score.solved == score.bbbv),
        "rate": _NO_FIGURE if rate is None else Message("rate", rate=rate),
        "efficiency": _NO_FIGURE if efficiency is None else Message("percentage", percent=round(efficiency * 100)),
    }


def _against_zini(score: Score) -> dict[str, Message]:
    figures, share = {"zini": Message("total", count=score.zini)} if score.zini else {}, score.zini_efficiency
    return figures | ({"zini-efficiency": Message("percentage", percent=round(share * 100))} if share else {})


def _named(figures: dict[str, Message]) -> list[tuple[Message, Message]]:
    return [(Message("figure-name", figure=name), figure) for name, figure in figures.items()]


def _best_news(summary: GameSummary) -> Message | None:
    time, best = summary.score.time, summary.previous_best
    if summary.is_new_best and best is not None:
        return Message("new-best-time", lead=time_between(best, time))
    if summary.is_new_best:
        return Message("first-time-set")
    return Message("new-no-flag-time") if summary.is_new_no_flag_best else None


def _challenge_news(summary: GameSummary, info: GameInfo) -> Message | None:
    """A race against a run has a verdict of its own."""
    if info.source.time_to_beat is None or (info.source.rival and info.source.rival.run):
        return None
    time, target, earned = summary.score.time, info.source.time_to_beat, summary.earned
    outcome = ("beaten" if time < target else "missed") if earned.challenge else earned.reason
    return Message("challenge-outcome", outcome=outcome, lead=time_between(time, target), time=duration(target))


def _why_it_counts_less(summary: GameSummary, info: GameInfo) -> list[Message]:
    won, earned, news = summary.score.won, summary.earned, []
    if info.source.is_public:
        return []
    if won and not earned.counted:
        taken_back = info.taken_back and info.endings and not earned.clears_daily
        news.append(Message("win-after-take-back") if taken_back else Message("field-seen", daily=earned.clears_daily))
    elif earned.reason in ("one-dig", "no-dig") and not info.source.is_challenge:
        news.append(Message("no-best-time", reason=earned.reason))
    return news
