"""What the notice says, and when each part of it goes stale."""

from dataclasses import dataclass
from math import inf

_MOST_WARNINGS = 3


@dataclass
class _Text:
    words: str
    kept_until: float
    drawn: bool = False


class NoticeTexts:
    """A text is about what the player was doing, so it goes when they move on.

    One that has not been drawn yet came of that very step, and stays.
    """

    def __init__(self) -> None:
        self._warnings: list[_Text] = []
        self._news: list[_Text] = []

    @property
    def warnings(self) -> str:
        return "\n".join(text.words for text in self._warnings)

    @property
    def news(self) -> str:
        return "".join(text.words for text in self._news)

    def warn(self, words: str, kept_until: float = -inf) -> None:
        """Earlier warnings are kept, so that one cannot hide another. Moving on drops none before its `kept_until`."""
        earlier = [text for text in self._warnings if text.words != words]
        self._warnings = [*earlier, _Text(words, kept_until)][-_MOST_WARNINGS:]

    def tell(self, words: str, now: float, kept_until: float = -inf) -> None:
        """It takes the place of all but a warning that must still be read."""
        self._warnings = [text for text in self._warnings if now < text.kept_until]
        self._news = [_Text(words, kept_until)]

    def mark_drawn(self) -> None:
        for text in (*self._warnings, *self._news):
            text.drawn = True

    def drop_stale(self, now: float) -> None:
        """The player has gone on to another screen or game, or has changed what they had entered."""
        for texts in (self._warnings, self._news):
            texts[:] = [text for text in texts if not text.drawn or now < text.kept_until]

    def drop_warnings(self) -> None:
        self._warnings = []

    def drop_news(self) -> None:
        self._news = []
