"""A set of cells as one integer, so that a few shifts act on the whole field at once.

Each row is followed by spare bits, which keep a shift from wrapping into the next row. A cell's place in the integer is
its *bit*; the solver works in bits throughout, and turns them into cells only to answer.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import compress

from game.engine.grid import Grid

Cells = int
"""A set of cells."""

_DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")
_FEW = 64


def each(cells: Cells) -> list[int]:
    """The bits of a set, in ascending order."""
    if cells.bit_count() > _FEW:
        return list(compress(range(cells.bit_length()), _bits_as_bytes(cells)))
    bits = []
    while cells:
        bit = cells.bit_length() - 1
        bits.append(bit)
        cells ^= 1 << bit
    bits.reverse()
    return bits


def _bits_as_bytes(cells: Cells) -> bytes:
    """A byte for each bit, up to the highest."""
    return bin(cells)[:1:-1].encode().translate(_DIGIT_VALUES)


def first(cells: Cells) -> int:
    """The lowest bit of a set that is not empty."""
    return (cells & -cells).bit_length() - 1


class BitGrid:
    """A grid's geometry as shifts and masks, worked out from its tiling alone. Get one from `bit_grid`."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        offsets = {(row, column): grid.tiling.around(row, column) for row in (0, 1) for column in (0, 1)}
        sideways = max(abs(right) for around in offsets.values() for _, right in around)
        # A very narrow field needs more spare bits, or two different neighbours would be the same shift away.
        self._spare = max(sideways, 2 * sideways + 1 - grid.width)
        self.stride = grid.width + self._spare
        self.length = self.stride * grid.height
        self.cell_at = [row * grid.width + column for row in range(grid.height) for column in range(self.stride)]
        """For each bit that is not spare, its cell."""
        self.effort = 1 + self.length // 1500
        """How many times longer an operation on a set takes here than on a small field."""
        self._steps = {
            kind: tuple(down * self.stride + right for down, right in around) for kind, around in offsets.items()
        }
        self.kinds: dict[tuple[int, ...], Cells] = {}
        """The cells, grouped by the steps in bits to their neighbours. Squares make one group, and hexagons two."""
        for (row, column), steps in self._steps.items():
            line = sum(1 << bit for bit in range(column, grid.width, 2))
            cells = sum(line << bit for bit in range(row * self.stride, self.length, 2 * self.stride))
            self.kinds[steps] = self.kinds.get(steps, 0) | cells
        self.all: Cells = sum(self.kinds.values())
        self.reach = max(abs(step) for steps in self.kinds for step in steps)
        self._links = _by_step(self.kinds.items(), self.reach)
        self._seeds, self._doublings = self._factorise()
        self.around = cache(self._around)

    def bit(self, cell: int) -> int:
        return cell + cell // self.grid.width * self._spare

    def pack(self, cells: Iterable[int]) -> Cells:
        digits = bytearray(b"0" * self.grid.size)
        for cell in cells:
            digits[cell] = ord("1")
        return int(self.pad(digits, b"0")[::-1], 2)

    def unpack(self, cells: Cells) -> tuple[int, ...]:
        """In ascending order."""
        return tuple(compress(self.cell_at, _bits_as_bytes(cells)))

    def pad(self, by_cell: bytes | bytearray, filler: bytes) -> bytes:
        """Turn a byte for each cell into a byte for each bit, by putting the filler in the spare places."""
        width = self.grid.width
        return (filler * self._spare).join([by_cell[cell : cell + width] for cell in range(0, len(by_cell), width)])

    def steps(self, bit: int) -> tuple[int, ...]:
        """The steps from a bit to its neighbours, as if the field had no edge."""
        row, column = divmod(bit, self.stride)
        return self._steps[row % 2, column % 2]

    def spread(self, cells: Cells) -> Cells:
        """These cells and their neighbours. Bits outside the field may be set too."""
        near = 0
        for shift, kind in self._seeds:
            near |= (cells & kind) << shift
        for shift in self._doublings:
            near |= near << shift
        return near >> self.reach

    def count(self, cells: Cells) -> tuple[Cells, Cells, Cells, Cells]:
        """How many of each cell's neighbours are among `cells`, in binary: the ones, twos, fours and eights."""
        ones = twos = fours = eights = 0
        for shift, kind in self._links:
            carry = (cells & kind) << shift
            ones, carry = ones ^ carry, ones & carry
            twos, carry = twos ^ carry, twos & carry
            if carry:
                fours, eights = fours ^ carry, eights | fours & carry
        reach = self.reach
        return ones >> reach, twos >> reach, fours >> reach, eights >> reach

    def _around(self, bit: int) -> Cells:
        """A cell's neighbours."""
        return sum([1 << step + self.reach for step in self.steps(bit)]) << bit >> self.reach & self.all

    def _factorise(self) -> tuple[list[tuple[int, Cells]], list[int]]:
        """Cut down the shifts that `spread` needs. A 3×3 block, say, is one cell shifted and merged four times."""
        shapes = [{0, *steps} for steps in self.kinds]
        doublings = []
        for shift in (1, self.stride):
            while all(step + shift in shape or step - shift in shape for shape in shapes for step in shape):
                shapes = [{step for step in shape if step + shift in shape} for shape in shapes]
                doublings.append(shift)
        return _by_step(zip(shapes, self.kinds.values(), strict=True), self.reach), doublings


def _by_step(kinds: Iterable[tuple[Sequence[int] | set[int], Cells]], reach: int) -> list[tuple[int, Cells]]:
    """Each step, made positive by adding `reach`, with the cells that have a neighbour that step away."""
    larger: dict[int, Cells] = {}
    for steps, cells in kinds:
        for step in steps:
            larger[step + reach] = larger.get(step + reach, 0) | cells
    return sorted(larger.items())


@lru_cache(maxsize=2)
def bit_grid(grid: Grid) -> BitGrid:
    return BitGrid(grid)
