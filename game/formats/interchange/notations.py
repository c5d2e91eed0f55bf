"""What dots, crosses and mines stand for among numbers. It differs from one program to the next."""

from game.engine.errors import BadInput, quoted
from game.engine.grid import Grid
from game.formats.interchange.symbols import (
    BLANK,
    COVERED,
    CROSS,
    DIGITS,
    DOT,
    FLAG,
    LAYOUT_LETTERS,
    LETTER_OF,
    MINE,
    QUERY,
    letters_of,
)

_NOT_OPEN = COVERED + QUERY + CROSS + FLAG + MINE


def settle(grid: Grid, symbols: list[str], mine_count: int | None) -> str:
    """Decide what each dot, cross and question mark means, and give a letter for each cell.

    The result has mines only if the board is solved.
    """
    cells = _to_letters(symbols, _covered_dots(grid, symbols))
    if _crosses_are_mines(grid, symbols, cells, mine_count):
        return cells.replace(CROSS, MINE)
    cells = cells.replace(CROSS, COVERED).replace(QUERY, COVERED)
    if COVERED in cells:
        return cells.replace(MINE, FLAG)
    return cells.replace(FLAG, MINE) if MINE in cells else cells


def count_beside(grid: Grid, cells: str, cell: int, letters: str = _NOT_OPEN) -> int:
    """How many neighbours have one of these letters. By default it counts those that are not open."""
    return sum(cells[neighbour] in letters for neighbour in grid.neighbours[cell])


def first_wrong_number(grid: Grid, cells: str) -> int | None:
    """The first cell whose number is wrong if every cell that is not open is a mine."""
    return next((cell for cell, number in _numbers(cells) if number != count_beside(grid, cells, cell)), None)


def first_impossible_number(grid: Grid, cells: str) -> int | None:
    return next((cell for cell, number in _numbers(cells) if number > count_beside(grid, cells, cell)), None)


def writes_blanks(used: set[str]) -> bool:
    """Whether these symbols include one for a blank or, in a layout, one for a safe cell."""
    letters = letters_of(used)
    return BLANK in letters or (DOT in letters and not letters.isdisjoint(_NOT_OPEN))


def could_be_cells(beside: set[str], used: set[str]) -> bool:
    """Whether a whole line of dashes or empty cells could belong to a board of the `used` symbols.

    Such a line can only be a kind of cell that the board has no other symbol for. If that kind is a blank, the cells
    `beside` it must all be numbers.
    """
    letters, near = letters_of(used), letters_of(beside)
    if writes_blanks(used):
        return letters.isdisjoint(COVERED + QUERY + CROSS + MINE + DOT) and BLANK not in near
    return letters <= set(LAYOUT_LETTERS) or near <= set(DIGITS)


def _numbers(cells: str) -> list[tuple[int, int]]:
    return [(cell, int(letter)) for cell, letter in enumerate(cells) if letter in DIGITS]


def _to_letters(symbols: list[str], covered_dots: list[str]) -> str:
    return "".join(COVERED if symbol in covered_dots else LETTER_OF[symbol] for symbol in symbols).replace(DOT, BLANK)


def _used_for(letter: str, symbols: list[str]) -> list[str]:
    return [symbol for symbol in dict.fromkeys(symbols) if LETTER_OF[symbol] == letter]


def _covered_dots(grid: Grid, symbols: list[str]) -> list[str]:
    """The kinds of dot that stand for covered cells. A board has one symbol for a blank, and one for a covered cell."""
    dots, written = _used_for(DOT, symbols), "".join(LETTER_OF[symbol] for symbol in symbols)
    if not dots:
        return []
    ambiguous = BadInput("symbol-blank-or-covered", symbol=quoted(dots[0]))
    is_solved = MINE in written and first_wrong_number(grid, _to_letters(symbols, [])) is None
    if BLANK in written:
        if COVERED in written or CROSS in written or is_solved:
            raise ambiguous
        # A 0 beside a mine is a slip in a solved board, and is reported as one.
        return [] if _blank_touches(grid, written, MINE) else dots
    if _blank_touches(grid, _to_letters(symbols, []), COVERED + QUERY + CROSS):
        raise ambiguous
    if COVERED in written or CROSS in written or QUERY in written or is_solved or (MINE in written and len(dots) == 1):
        return []
    readings = [[], *([dot] for dot in dots)]
    possible = [reading for reading in readings if _could_be_played(grid, _to_letters(symbols, reading))]
    if len(possible) > 1 or (not possible and len(dots) > 1):
        raise ambiguous
    return possible[0] if possible else dots


def _could_be_played(grid: Grid, cells: str) -> bool:
    """In play, a blank opens all its neighbours."""
    return first_impossible_number(grid, cells) is None and not _blank_touches(grid, cells, _NOT_OPEN)


def _blank_touches(grid: Grid, cells: str, letters: str) -> bool:
    return any(count_beside(grid, cells, cell, letters) for cell in grid.cells if cells[cell] == BLANK)


def _crosses_are_mines(grid: Grid, symbols: list[str], cells: str, mine_count: int | None) -> bool:
    """Crosses are covered cells, unless the numbers or the count prove every one of them to be a mine."""
    if set(cells) - set(DIGITS) != {CROSS} or first_wrong_number(grid, cells) is not None:
        return False
    if mine_count is not None:
        return mine_count == cells.count(CROSS)
    if not all(count_beside(grid, cells, cell, DIGITS) for cell in grid.cells if cells[cell] == CROSS):
        raise BadInput("symbol-mine-or-covered", symbol=quoted(_used_for(CROSS, symbols)[0]))
    return True
