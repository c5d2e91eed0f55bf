"""A hint, in stages: where to look, then the proof, then the move."""

from collections.abc import Sequence

from game.app.coach.advice import Advice, Mark, draw_proof, is_news, percent
from game.engine.moves import Action
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.work import Work
from game.solver.analysis import analyse
from game.solver.proof import Step, prove_next, prove_safe


def first_dig(position: Position, cell: int) -> list[Advice]:
    """The hint for a field whose mines are not laid yet."""
    text = "No mines are laid yet. Dig now, and they are laid around that cell."
    return [Advice(text, {cell: Mark.SAFE}, "Dig It", _digs(position, [cell]))]


def hint(position: Position, rules: Rules) -> Work[list[Advice]]:
    steps = yield from (prove_next if rules.flags_defuse else prove_safe)(position)
    if not steps:
        return [(yield from _without_a_proof(position))]
    *pages, last = draw_proof(steps, position)
    conclusion = _conclude(last, steps[-1], position, rules)
    if not steps[-1].clues and not steps[-1].uses_mine_count:
        return [conclusion]
    first = next((step for step in steps if is_news(step, position)), steps[-1])
    return [_where_to_look(position, first), *pages, conclusion]


def _where_to_look(position: Position, step: Step) -> Advice:
    if not step.clues:
        return Advice("Count the mines that are left, and the cells that are still covered.", prompt="Show Why")
    near = [cell for clue in step.clues for cell in position.grid.neighbours[clue] if position.clues[cell] is None]
    first = step.clues[0]
    text = f"Look around the {position.clues[first]} at {position.grid.address(first)}."
    if step.uses_mine_count:
        text += " Count the mines that are left, too."
    return Advice(text, dict.fromkeys([*step.clues, *near], Mark.LOOK), "Show Why")


def _conclude(page: Advice, step: Step, position: Position, rules: Rules) -> Advice:
    if rules.flags_defuse and step.mines:
        return page._replace(prompt=_for("Defuse", step.mines), moves=[(Action.FLAG, mine) for mine in step.mines])
    page = page._replace(prompt=_for("Dig", step.safe), moves=_digs(position, step.safe))
    wrong = [cell for cell in step.safe if cell in position.flags]
    if not wrong:
        return page
    places = " and at ".join(position.grid.address(cell) for cell in wrong[:3])
    text = f"{page.text} So the flag at {places} is wrong."
    return page._replace(text=text, marks={**page.marks, **dict.fromkeys(wrong, Mark.DOUBT)}, prompt="Unflag and Dig")


def _for(verb: str, cells: Sequence[int]) -> str:
    return f"{verb} It" if len(cells) == 1 else f"{verb} Them"


def _digs(position: Position, cells: Sequence[int]) -> list[tuple[Action, int]]:
    unflags = [(Action.FLAG, cell) for cell in cells if cell in position.flags]
    return unflags + [(Action.DIG, cell) for cell in cells]


def _without_a_proof(position: Position) -> Work[Advice]:
    analysis = yield from analyse(position)
    if analysis.safe:
        cell = analysis.safe[0]
        text = f"The cell at {position.grid.address(cell)} is certainly safe, but the proof is too long to set out."
        return Advice(text, {cell: Mark.SAFE}, "Dig It", _digs(position, [cell]))
    if analysis.odds is None:
        return Advice("This position is too tangled to work out in full, and no safe cell turned up in the rest.")
    covered = {cell: odds for cell, odds in enumerate(analysis.odds) if odds is not None}
    least = min(covered.values())
    best = [cell for cell, odds in covered.items() if odds == least]
    where = position.grid.address(best[0]) + (f" and {len(best) - 1} more like it" if len(best) > 1 else "")
    text = f"No cell is certainly safe. The best odds are at {where}: a {percent(least)}% chance of a mine."
    return Advice(text, dict.fromkeys(best[:12], Mark.DOUBT))
