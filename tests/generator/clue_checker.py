"""A slow, plain checker of puzzles with any clues. It imports nothing of the game, and reads only the command's JSON.

It asks of each cell whether the clues could be met with that cell the other way, by backtracking over sets.
"""

from collections import Counter
from functools import lru_cache
from itertools import combinations
from math import comb
from typing import NamedTuple

MOST_WORDS = 25


class Rule(NamedTuple):
    """What a clue still asks of its undecided cells."""

    cells: frozenset
    need: int
    run: str | None = None
    runs: frozenset = frozenset()
    """Each choice of those cells that would put all the clue's mines in one run."""

    def given(self, mines, safe):
        own = self.cells & mines
        runs = frozenset(run - own for run in self.runs if own <= run and run.isdisjoint(safe))
        return Rule(self.cells - mines - safe, self.need - len(own), self.run, runs)

    def can_be_met(self):
        ways = comb(len(self.cells), self.need) if self.need >= 0 else 0
        return {None: ways, "joined": len(self.runs), "apart": ways - len(self.runs)}[self.run] > 0


def rule_of(clue):
    cells, count = clue["cells"], clue["count"]
    runs = set()
    for first in range(len(cells)) if clue["run"] else ():
        stretch = (cells[first:] + cells[:first] if clue["ring"] else cells[first:])[:count]
        if len(stretch) == count and None not in stretch:
            runs.add(frozenset(stretch))
    return Rule(frozenset(cells) - {None}, count, clue["run"], frozenset(runs))


def _settled(rules, mines, safe):
    """The rules that are left once these cells and all that counts then force are decided, and the mines laid."""
    laid = 0
    while True:
        laid, changed, left = laid + len(mines), mines | safe, []
        forced_mines, forced_safe = set(), set()
        for rule in rules:
            if not changed.isdisjoint(rule.cells) and not (rule := rule.given(mines, safe)).can_be_met():
                return None, 0
            if rule.cells:
                left.append(rule)
                if rule.need in (0, len(rule.cells)):
                    (forced_mines if rule.need else forced_safe).update(rule.cells)
        if forced_mines & forced_safe:
            return None, 0
        if not (forced_mines or forced_safe):
            return left, laid
        rules, mines, safe = left, forced_mines, forced_safe


def _parts(rules):
    """Sets of rules that share no cell with each other."""
    parts = []
    for rule in rules:
        cells, members = set(rule.cells), {rule}
        for part in [part for part in parts if not part[0].isdisjoint(rule.cells)]:
            parts.remove(part)
            cells, members = cells | part[0], members | part[1]
        parts.append((cells, members))
    return [frozenset(members) for _, members in parts]


def _cells_of(rules):
    return frozenset().union(*(rule.cells for rule in rules))


def _branches(part):
    uses = Counter(cell for rule in part for cell in rule.cells)
    smallest = min(part, key=lambda rule: (max(uses[cell] for cell in rule.cells) == 1, len(rule.cells)))
    cell = max(smallest.cells, key=uses.get)
    return [(set(), {cell}), ({cell}, set())]


def is_possible(rules, mines, safe):
    left, _ = _settled(rules, mines, safe)
    return left is not None and all(map(_part_is_possible, _parts(left)))


@lru_cache(maxsize=50_000)
def _part_is_possible(part):
    return len(part) == 1 or any(is_possible(part, *branch) for branch in _branches(part))


def totals(rules, mines, safe):
    """Every number of mines that the rules' cells and `mines` can hold together."""
    left, laid = _settled(rules, mines, safe)
    sums = set() if left is None else {laid}
    for part in _parts(left or ()):
        sums = {one + other for one in sums for other in _part_totals(part)}
    return sums


@lru_cache(maxsize=50_000)
def _part_totals(part):
    if len(part) == 1:
        return {rule.need for rule in part}
    return set().union(*(totals(part, *branch) for branch in _branches(part)))


class Play:
    """A game so far. The mines choose which claim to try to prove, and take no part in a proof."""

    def __init__(self, puzzle):
        self.cells, self.mines, self.clues = set(puzzle["cells"]), set(puzzle["mines"]), puzzle["clues"]
        self.settled = set()
        self.settle(puzzle["open"])

    def settle(self, cells):
        blanks = {clue["cell"]: clue["cells"] for clue in self.clues if clue["kind"] == "near" and not clue["count"]}
        waiting = list(cells)
        while waiting:
            if (cell := waiting.pop()) is not None and cell not in self.settled:
                self.settled.add(cell)
                waiting += blanks.get(cell, ())

    def is_done(self):
        return self.mines <= self.settled or self.cells - self.mines <= self.settled

    def shows(self, clue):
        return clue["cell"] is None or clue["cell"] in self.settled

    def rules(self, clues):
        rules = (rule_of(clue).given(self.settled & self.mines, self.settled - self.mines) for clue in clues)
        return [rule for rule in rules if rule.cells]

    def proves(self, rules, cell, with_count=False):
        otherwise = (set(), {cell}) if cell in self.mines else ({cell}, set())
        if not with_count:
            return not is_possible(rules, *otherwise)
        left, beyond = len(self.mines - self.settled), len(self.cells - self.settled - _cells_of(rules) - {cell})
        return not any(0 <= left - total <= beyond for total in totals(rules, *otherwise))

    def easiest(self):
        """The easiest kind of reasoning that decides any cell, and all the cells that it decides."""
        rules = self.rules(filter(self.shows, self.clues))
        pairs = (pair for pair in combinations(rules, 2) if pair[0].cells & pair[1].cells)
        for kind, teams in ((None, ([rule] for rule in rules)), ("pair", pairs), ("chain", _parts(rules))):
            if decided := {cell for team in teams for cell in _cells_of(team) if self.proves(team, cell)}:
                return kind, decided
        return "count", {cell for cell in self.cells - self.settled if self.proves(rules, cell, with_count=True)}


def cruxes(puzzle):
    """Each as its kind and its share, in order. None if the puzzle needs a guess."""
    play, found = Play(puzzle), []
    given, safe = len(play.settled - play.mines), len(play.cells - play.mines)
    while not play.is_done():
        kind, decided = play.easiest()
        if not decided:
            return None
        if kind:
            found.append((kind, (len(play.settled - play.mines) - given) / (safe - given)))
        play.settle(decided)
    return found


def is_needed(puzzle, kind):
    clues = [clue | {"run": None} if kind == "run" else clue for clue in puzzle["clues"] if clue["kind"] != kind]
    return cruxes(puzzle | {"clues": clues}) is None


def check_clues(puzzle):
    """Each tells the truth, and stands where its kind does."""
    cells, mines = set(puzzle["cells"]), set(puzzle["mines"])
    assert mines < cells
    assert set(puzzle["open"]) == Play(puzzle).settled
    for clue in puzzle["clues"]:
        rule = rule_of(clue)
        assert rule.cells <= cells, clue
        assert rule.given(mines, cells - mines).can_be_met(), clue
        assert clue["cell"] in {"near": cells - mines, "wide": mines}.get(clue["kind"], {None}), clue
        assert clue["run"] is None or clue["kind"] in ("near", "line"), clue


def check_walkthrough(puzzle, steps):
    """Each step follows from clues that are on show. Gives whether the steps open every safe cell."""
    play = Play(puzzle)
    for step in steps:
        clues, decided = [puzzle["clues"][index] for index in step["clues"]], {*step["mines"], *step["safe"]}
        assert all(map(play.shows, clues)), step
        assert set() < decided <= play.cells - play.settled, step
        assert decided & play.mines == set(step["mines"]), step
        assert all(play.proves(play.rules(clues), cell, step["uses_mine_count"]) for cell in decided), step
        assert 0 < max((len(page.split()) for page in step["pages"]), default=0) <= MOST_WORDS, step
        play.settle(decided)
    return play.cells - play.mines <= play.settled
