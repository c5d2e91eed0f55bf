"""Whether a puzzle's clues list the right cells. It imports nothing of the game, and has a geometry of its own."""

_RINGS = {
    "square": [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)],
    "hex": [(2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)],
}
"""Steps to the right and down. On hexagons a step to the right is half a cell."""
_AXES = {"square": _RINGS["square"][::2], "hex": _RINGS["hex"]}
_LONGEST_LINE = 100


def check_geometry(puzzle, grid, width):
    places = {}
    for cell in puzzle["cells"]:
        row, column = divmod(cell, width)
        places[cell] = (2 * column + row % 2 if grid == "hex" else column, row)
    cells = {place: cell for cell, place in places.items()}

    def reached(cell, steps):
        x, y = places[cell]
        return [cells.get((x + right, y + down)) for right, down in steps]

    def is_line(listed, right, down):
        """It runs to the edge, and there is no cell just before it, where its clue must stand."""
        before, *along = reached(listed[0], [(right * far, down * far) for far in range(-1, _LONGEST_LINE)])
        return before is None and listed == [cell for cell in along if cell is not None]

    ring = _RINGS[grid]
    two_steps = {(x + right, y + down) for x, y in [(0, 0), *ring] for right, down in ring} - {(0, 0)}
    assert len(two_steps) == {"square": 24, "hex": 18}[grid]
    for clue in puzzle["clues"]:
        kind, listed = clue["kind"], clue["cells"]
        assert clue["ring"] == (kind == "near"), clue
        if kind == "near":
            around = reached(clue["cell"], ring)
            assert any(listed == around[first:] + around[:first] for first in range(len(ring))), clue
        elif kind == "wide":
            assert sorted(listed) == sorted(set(reached(clue["cell"], two_steps)) - {None}), clue
        elif kind == "line":
            assert any(is_line(listed, *axis) for axis in _AXES[grid]), clue
        else:
            assert kind == "region", clue
            assert len(set(listed)) == len(listed) > 0, clue
