"""A slow, plain judge of fields and proofs. It shares no code with the solver: it is backtracking over sets.

A rule is a frozenset of cells and how many mines lie among them.
"""

from itertools import combinations


def rule_of(grid, clues, cell, mines, safe):
    covered = {near for near in grid.neighbours[cell] if clues[near] is None}
    return frozenset(covered - mines - safe), clues[cell] - len(covered & mines)


def count_rule(total, clues, mines, safe):
    return frozenset(cell for cell, clue in enumerate(clues) if clue is None) - mines - safe, total - len(mines)


def suppose(rules, cells, mine):
    return [(among - cells, need - mine * len(among & cells)) for among, need in rules]


def satisfiable(rules):
    while True:
        if not all(0 <= need <= len(among) for among, need in rules):
            return False
        rules = [rule for rule in rules if rule[0]]
        forced = next((rule for rule in rules if rule[1] in (0, len(rule[0]))), None)
        if not forced:
            break
        rules = suppose(rules, forced[0], bool(forced[1]))
    if len(rules) < 2:
        return True
    cell = {min(rules[0][0])}
    return satisfiable(suppose(rules, cell, False)) or satisfiable(suppose(rules, cell, True))


def connected(rules, cell):
    """The rules linked to a cell, nearest first."""
    reached, found = {cell}, []
    while near := [rule for rule in rules if rule[0] & reached and rule not in found]:
        found += near
        reached.update(*(among for among, _ in near))
    return found


def proves(rules, count, cell, mine):
    """Whether the rules, with the rule of the count unless that is None, leave the cell no other way to be."""
    near = connected(rules, cell)
    if not satisfiable(suppose(near, {cell}, not mine)):
        return True
    everything = [*near, *(rule for rule in rules if rule not in near), count]
    return count is not None and not satisfiable(suppose(everything, {cell}, not mine))


def check_proof(position, proof):
    """Each step follows from its clues, the steps before and perhaps the count; and from no fewer, nor without it."""
    grid, clues = position.grid, position.clues
    mines, safe = set(position.defused), set(position.known_safe)

    def follows(step, cells, counts):
        rules = [rule_of(grid, clues, cell, mines, safe) for cell in cells]
        count = count_rule(position.mines, clues, mines, safe) if counts else None
        claims = [(cell, True) for cell in step.mines] + [(cell, False) for cell in step.safe]
        return all(cell in (mines if mine else safe) or proves(rules, count, cell, mine) for cell, mine in claims)

    for step in proof:
        assert step.mines or step.safe, step
        assert all(clues[cell] is None for cell in step.mines + step.safe), step
        assert follows(step, step.clues, step.uses_mine_count), step
        assert not (step.uses_mine_count and follows(step, step.clues, False)), step
        for dropped in step.clues:
            assert not follows(step, [cell for cell in step.clues if cell != dropped], step.uses_mine_count), step
        mines.update(step.mines)
        safe.update(step.safe)


def play(layout, measure=0):
    """How often the single-clue rule gets stuck, which is exact up to `measure`; or None if a guess is needed."""
    grid, total = layout.grid, len(layout.mines)
    clues, mines, live, stuck = [None] * grid.size, set(), set(), 0
    found = {layout.start: False}
    while found:
        for cell, mine in found.items():
            assert mine == (cell in layout.mines)
            if mine:
                mines.add(cell)
            else:
                clues[cell] = layout.clues[cell]
                live.add(cell)
        if len(mines) == total or clues.count(None) == total:
            return stuck
        by_cell = {cell: rule_of(grid, clues, cell, mines, set()) for cell in sorted(live)}
        live = {cell for cell, (among, _) in by_cell.items() if among}
        rules = [by_cell[cell] for cell in sorted(live)]
        found = {cell: bool(need) for among, need in rules if need in (0, len(among)) for cell in among}
        if not found:
            stuck += 1
            found = _think(rules, count_rule(total, clues, mines, set()), layout.mines, stuck < measure)
    return None


def _think(rules, count, answers, thorough):
    """The answers only choose which claim to try to prove."""
    frontier = set().union(*(among for among, _ in rules))
    outside = count[0] - frontier
    found = {}
    for counted in (count,) if thorough else (None, count):
        for cells in [{cell} for cell in sorted(frontier)] + ([outside] if outside and counted else []):
            mine = min(cells) in answers
            if (thorough or not mine) and proves(rules, counted, min(cells), mine):
                found.update(dict.fromkeys(cells, mine))
        if found:
            break
    return found


def brute_force(position):
    """For each covered cell, in how many arrangements it is a mine; and how many arrangements there are."""
    covered = [cell for cell, clue in enumerate(position.clues) if clue is None]
    rules = [
        rule_of(position.grid, position.clues, cell, set(), set())
        for cell, clue in enumerate(position.clues)
        if clue is not None
    ]
    hits, total = dict.fromkeys(covered, 0), 0
    for mines in map(set, combinations(covered, position.mines)):
        fits = all(len(among & mines) == need for among, need in rules)
        if fits and position.defused <= mines and not position.known_safe & mines:
            total += 1
            for cell in mines:
                hits[cell] += 1
    return hits, total


def easiest_moves(position):
    """The simplest means that decides a cell, and for each way of using it the numbers and the cells decided."""
    mines = set(position.defused)
    numbers = [cell for cell, clue in enumerate(position.clues) if clue is not None]
    rules = {cell: rule for cell in numbers if (rule := rule_of(position.grid, position.clues, cell, mines, set()))[0]}
    count = count_rule(position.mines, position.clues, mines, set())
    pairs = [(one, other) for one, other in combinations(rules, 2) if rules[one][0] & rules[other][0]]
    for means, teams in [("single", [(cell,) for cell in rules]), ("pair", pairs), ("chain", [tuple(rules)])]:
        found = {team: _decided([rules[cell] for cell in team], None) for team in teams}
        if found := {team: cells for team, cells in found.items() if cells}:
            return means, found
    cells = _decided(list(rules.values()), count)
    return ("count", {tuple(rules): cells}) if cells else ("guess", {})


def _decided(rules, count):
    cells = count[0] if count else frozenset().union(*(among for among, _ in rules))
    return {cell: mine for cell in cells for mine in (False, True) if proves(rules, count, cell, mine)}


def is_certain(position, cell, mine):
    clues, mines = position.clues, set(position.defused)
    numbers = [number for number, clue in enumerate(clues) if clue is not None]
    rules = [rule for number in numbers if (rule := rule_of(position.grid, clues, number, mines, set()))[0]]
    return proves(rules, count_rule(position.mines, clues, mines, set()), cell, mine)
