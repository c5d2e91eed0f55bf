"""Times and chances, as they are shown."""

from game.engine.message import Message


def duration(milliseconds: int) -> Message:
    """To the hundredth, rounded down: 61,239 reads "1:01.23"."""
    minutes, hundredths = divmod(milliseconds // 10, 6000)
    return Message("duration", minutes=minutes, seconds=hundredths / 100)


def time_between(first: int, second: int) -> Message:
    """The difference of two times as they are shown, so that the three figures add up."""
    return duration(abs(first // 10 - second // 10) * 10)


def percent(share: float) -> str:
    """A share from 0 to 1 in whole per cent. Only a certainty reads 0 or 100: 0.001 gives "<1"."""
    whole = round(share * 100)
    if whole in (0, 100) and share not in (0, 1):
        return "<1" if whole == 0 else ">99"
    return str(whole)
