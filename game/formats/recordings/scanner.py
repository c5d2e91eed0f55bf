"""Reading a replay's bytes in order, so that the error for a truncated file can name the part that it ends in."""

from struct import Struct

from game.engine.errors import BadInput

_BYTES_A_STEP = 1000


class Scanner:
    """Numbers have their high byte first in every format."""

    def __init__(self, data: bytes, format_name: str) -> None:
        self.data = data
        self.format = format_name
        self.offset = 0
        self.part = "head"
        """What is being read: the head, the mines, the events or the ending."""
        self._paused_at = 0

    @property
    def progress(self) -> float:
        return self.offset / len(self.data)

    def should_pause(self) -> bool:
        """True once for each step's worth of bytes."""
        if self.offset - self._paused_at < _BYTES_A_STEP:
            return False
        self._paused_at = self.offset
        return True

    def take(self, length: int) -> bytes:
        start, self.offset = self.offset, self.offset + length
        if self.offset > len(self.data):
            raise self.cut_short()
        return self.data[start : self.offset]

    def number(self, length: int = 1) -> int:
        return int.from_bytes(self.take(length))

    def numbers(self, shape: Struct) -> tuple[int, ...]:
        return shape.unpack(self.take(shape.size))

    def counted(self, length: int = 1) -> bytes:
        """Read a count that is `length` bytes long, and then that many bytes."""
        return self.take(self.number(length))

    def until(self, end: bytes = b"\0") -> bytes:
        """The bytes before the next `end`, which is skipped."""
        found = self.data.find(end, self.offset)
        if found < 0:
            raise self.cut_short()
        start, self.offset = self.offset, found + len(end)
        return self.data[start:found]

    def cut_short(self) -> BadInput:
        return BadInput("recording-cut-short", format=self.format, part=self.part)

    def damaged(self) -> BadInput:
        return BadInput("recording-damaged", format=self.format, part=self.part)

    def unknown_event(self, code: int, offset: int) -> BadInput:
        return BadInput("recording-unknown-event", format=self.format, code=code, offset=offset)
