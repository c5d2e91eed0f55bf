"""What a player may pencil on a covered cell. A note does not affect play, and is not a move."""

from enum import StrEnum


class CellNote(StrEnum):
    """In the order in which the note key cycles through them."""

    MINE = "mine"
    SAFE = "safe"
    QUESTION = "question"


Notes = tuple[tuple[int, CellNote], ...]
"""Cells, in ascending order, with their notes."""
