"""Who won a race, by how much, and where it was decided."""

from enum import StrEnum
from functools import cached_property
from math import inf

from game.app.race.pace import Split, pace_of
from game.app.race.runs import Runner
from game.app.view.figures import duration, time_between
from game.app.view.titles import rival_name
from game.engine.message import Message, sentences


class Winner(StrEnum):
    YOU = "you"
    RIVAL = "rival"
    NOBODY = "nobody"


def winner_of(own: int | None, theirs: int | None) -> Winner:
    """Any time beats none."""
    if own == theirs:
        return Winner.NOBODY
    return Winner.YOU if (inf if own is None else own) < (inf if theirs is None else theirs) else Winner.RIVAL


class Race:
    """Two games on the same mines."""

    def __init__(self, name: str, own: Runner, theirs: Runner) -> None:
        self.name, self.own, self.theirs = name, own, theirs
        self.winner = winner_of(own.time, theirs.time)
        self.paces = pace_of(own.record), pace_of(theirs.record)
        self.ends = [side.record.moves[-1].at if side.record.moves else 0 for side in (own, theirs)]

    @property
    def is_timed(self) -> bool:
        """Both set a time."""
        return self.own.time is not None and self.theirs.time is not None

    @property
    def wants_answer(self) -> bool:
        """The rival may not have the player's run: it was made against theirs, or on a field that everyone plays."""
        source = self.own.record.source
        return bool(source.name or (source.rival and source.rival.run))

    @cached_property
    def decided(self) -> Split | None:
        """Where the loser stopped or, if both set a time, where the winner took the lead for good."""
        if self.winner is Winner.NOBODY:
            return None
        won = self.winner is Winner.RIVAL
        ahead, behind = self.paces[won], self.paces[not won]
        if not self.is_timed:
            return behind.splits[-1]._replace(at=self.ends[not won])
        moments = sorted({split.at for pace in self.paces for split in pace.splits if split.at <= self.ends[won]})
        since = moments[-1]
        for moment in reversed(moments):
            lead = ahead.at(moment).done - behind.at(moment).done
            if lead < 0:
                break
            since = moment if lead else since
        return ahead.at(since)._replace(at=since)

    def verdict(self) -> Message:
        own, theirs, name = self.own.time, self.theirs.time, rival_name(self.name)
        if own is not None and theirs is not None:
            return Message("race-verdict", winner=self.winner, name=name, lead=time_between(own, theirs))
        return Message("race-verdict-untimed", winner=self.winner, name=name, time=duration(theirs or 0))

    def turning_point(self) -> Message:
        sides = zip((self.own, self.theirs), self.paces, strict=True)
        if any(side.time is None and pace.splits[-1].done == 100 for side, pace in sides):
            return Message("race-win-without-time")
        if (split := self.decided) is None:
            return sentences()
        return Message("race-decided", by_lead=self.is_timed, time=duration(split.at), percent=split.done)
