"""Whether a finished game sets a best time or meets a challenge, and if not, why not."""

from typing import NamedTuple

from game.engine.game import Game
from game.engine.moves import CHORDS, Action, Status
from game.engine.record import Record
from game.engine.source import SourceKind


class Earnings(NamedTuple):
    counted: bool
    """It adds to the totals."""
    best_time: bool
    """Its time may join the best times."""
    no_flag_time: bool
    """Its time may join the best of those made without a flag."""
    clears_daily: bool
    challenge: bool
    """Its time may beat a challenger's, and be sent as one to beat."""
    reason: str | None
    """Why it sets no best time, as the catalogue names it."""


def earnings(record: Record, game: Game) -> Earnings:
    """`game` is the record, replayed."""
    won = game.status is Status.WON
    cleared = game.opened == game.grid.size - game.setup.mines
    digs = sum(move.action in (Action.DIG, *CHORDS) for move in record.moves)
    no_true_time = {
        "lost": not won,
        "relaxed": record.setup.relaxed,
        "assisted": record.assisted,
        "mistakes": game.mistakes > 0,
        "seen": record.source.seen,
        "collection": record.source.is_public,
        "one-dig": digs == 1 and cleared,
        "no-dig": digs == 0,
    }
    no_best_time = no_true_time | {
        "shared": record.source.kind in (SourceKind.SHARED, SourceKind.PACK),
        "miss": game.misses > 0,
        "wrong-flags": game.flags_were_wrong and not cleared,
    }
    reason = next((reason for reason, applies in no_best_time.items() if applies), None)
    return Earnings(
        counted=record.source.counts,
        best_time=reason is None,
        no_flag_time=reason is None and all(move.action is not Action.FLAG for move in record.moves),
        clears_daily=won and bool(record.source.day),
        challenge=not any(no_true_time.values()),
        reason=reason,
    )
