"""Where a game came from, and what follows from that."""

from enum import StrEnum
from typing import NamedTuple


class SourceKind(StrEnum):
    """The values are stored."""

    FRESH = "fresh"
    """Laid by the player's first move. Every other field is laid before the game begins."""
    SHARED = "shared"
    """From a link or a file."""
    DAILY = "daily"
    LATE_DAILY = "late-daily"
    """A daily whose first move came after its day. It counts as a game, but for no streak."""
    PAST_DAILY = "past-daily"
    """A daily puzzle that was chosen from the calendar."""
    ENDLESS = "endless"
    CAMPAIGN = "campaign"
    """Or the numbered pack, whose puzzles have a number as their id."""
    PACK = "pack"
    DRAFT = "draft"
    """The player's own puzzle, tried from the maker."""


MOST_NAME_LETTERS = 20


class Rival(NamedTuple):
    """Whom a game is played against."""

    name: str = ""
    run: str = ""
    """Their moves, as a link writes them. It is empty if they have yet to play."""
    lost: bool = False
    """The run sets no time: it was lost or given up, or had help or a mistake."""


class Source(NamedTuple):
    kind: SourceKind = SourceKind.FRESH
    name: str = ""
    """A daily's date as YYYY-MM-DD, or a puzzle's id in the campaign. A solved puzzle is ticked under it."""
    time_to_beat: int | None = None
    """A challenger's time, in milliseconds."""
    seen: bool = False
    """The player has seen these mines in an earlier game."""
    rival: Rival | None = None

    @property
    def day(self) -> str:
        """The date for whose result and streak the game is played, if any."""
        return self.name if self.kind is SourceKind.DAILY else ""

    @property
    def is_public(self) -> bool:
        """Anyone may know its mines, so it sets no best time."""
        return self.kind in (SourceKind.CAMPAIGN, SourceKind.PAST_DAILY)

    @property
    def counts(self) -> bool:
        """Whether the game is added to the totals."""
        return not (self.seen or self.is_public)

    @property
    def is_challenge(self) -> bool:
        return self.time_to_beat is not None or self.rival is not None

    def is_unseen(self, kind: SourceKind) -> bool:
        """Whether it is of this kind, and the player's first game on its mines."""
        return self.kind is kind and not self.seen
