"""A slow, plain grader. Like the checker that it builds on, it shares no code with the solver or the generator."""

from itertools import combinations

from tests.solver.checker import proves


def cruxes(layout):
    """Each as its kind and its share, in order. None if the field needs a guess."""
    grid, mines = layout.grid, layout.mines
    opened, known = set(), set()

    def dig(cell):
        waiting = [cell]
        while waiting:
            cell = waiting.pop()
            assert cell not in mines
            if cell not in opened and cell not in layout.silent and mines.isdisjoint(grid.neighbours[cell]):
                waiting += grid.neighbours[cell]
            opened.add(cell)

    for first in layout.given | ({layout.start} - {None}):
        dig(first)
    given, safe, found = len(opened), grid.size - len(mines), []
    while len(opened) < safe and known != mines:
        covered = frozenset(grid.cells) - opened - known
        around = (covered.intersection(grid.neighbours[cell]) for cell in sorted(opened - layout.silent))
        rules = list(dict.fromkeys((cells, len(cells & mines)) for cells in around if cells))
        kind, decided = _easiest(rules, (covered, len(mines - known)), mines)
        if not decided:
            return None
        if kind:
            found.append((kind, (len(opened) - given) / (safe - given)))
        for cell in decided:
            known.add(cell) if cell in mines else dig(cell)
    return found


def _easiest(rules, count, mines):
    """The mines only choose which claim to try to prove."""
    if decided := {cell for cells, need in rules if need in (0, len(cells)) for cell in cells}:
        return None, decided
    pairs = [list(pair) for pair in combinations(rules, 2) if pair[0][0] & pair[1][0]]
    for kind, teams, counted in (("pair", pairs, None), ("chain", [rules], None), ("count", [rules], count)):
        for team in teams:
            cells = count[0] if counted else set().union(*(cells for cells, _ in team))
            decided |= {cell for cell in cells if proves(team, counted, cell, cell in mines)}
        if decided:
            return kind, decided
    return None, decided


def telling(found):
    return [(kind, at) for kind, at in found if kind != "count" and at < 0.95]


def grade(layout):
    return grade_of_cruxes(cruxes(layout))


def grade_of_cruxes(found):
    if not found:
        return None if found is None else "gentle"
    tells = telling(found)
    thirds = [{kind for kind, at in tells if (at >= 1 / 3) + (at >= 2 / 3) == third} for third in range(3)]
    if all("chain" in third for third in thirds) and len(tells) >= 6:
        return "evil"
    if all(thirds) and len(tells) >= 5 and any("chain" in third for third in thirds):
        return "tough"
    return "tricky" if all(thirds) and all(kind == "pair" for kind, _ in found) else None


def asks_for_thought_early(layout, difficulty):
    """By the table for hexagons."""
    shares = [at for _, at in telling(cruxes(layout))]
    return shares[0] < 2 / 3 if difficulty == "hard" else shares[0] < 1 / 2 and shares[1] < 0.9
