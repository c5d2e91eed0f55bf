"""A hint, in stages: where to look, then the proof, then the move."""

from collections.abc import Sequence

from game.app.coach.advice import SHOW_WHY, Advice, Mark, draw_proof, is_news
from game.app.view.figures import percent
from game.engine.message import Message, sentences
from game.engine.moves import Action
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.work import Work
from game.solver.analysis import analyse
from game.solver.proof import Step, prove_next, prove_safe

_DIG_IT = Message("dig-them", count=1)


def first_dig(position: Position, cell: int) -> list[Advice]:
    """The hint for a field whose mines are not laid yet."""
    return [Advice(Message("hint-first-dig"), {cell: Mark.SAFE}, _DIG_IT, _digs(position, [cell]))]


def hint(position: Position, rules: Rules) -> Work[list[Advice]]:
    """The pages of a hint. The last makes the move, if there is a safe one."""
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
        return Advice(Message("hint-count"), prompt=SHOW_WHY)
    near = [cell for clue in step.clues for cell in position.grid.neighbours[clue] if position.clues[cell] is None]
    first = step.clues[0]
    number, cell = position.clues[first], position.grid.address(first)
    message = Message("hint-look", number=number, cell=cell, count_too=step.uses_mine_count)
    return Advice(message, dict.fromkeys([*step.clues, *near], Mark.LOOK), SHOW_WHY)


def _conclude(page: Advice, step: Step, position: Position, rules: Rules) -> Advice:
    if rules.flags_defuse and step.mines:
        flags = [(Action.FLAG, mine) for mine in step.mines]
        return page._replace(prompt=Message("defuse-them", count=len(flags)), moves=flags)
    digs, wrong = _digs(position, step.safe), [cell for cell in step.safe if cell in position.flags]
    if not wrong:
        return page._replace(prompt=Message("dig-them", count=len(digs)), moves=digs)
    message = sentences(page.message, Message("hint-wrong-flags", cells=[*map(position.grid.address, wrong)]))
    return Advice(message, {**page.marks, **dict.fromkeys(wrong, Mark.DOUBT)}, Message("unflag-and-dig"), digs)


def _digs(position: Position, cells: Sequence[int]) -> list[tuple[Action, int]]:
    unflags = [(Action.FLAG, cell) for cell in cells if cell in position.flags]
    return unflags + [(Action.DIG, cell) for cell in cells]


def _without_a_proof(position: Position) -> Work[Advice]:
    analysis = yield from analyse(position)
    if analysis.safe:
        cell = analysis.safe[0]
        message = Message("hint-long-proof", cell=position.grid.address(cell))
        return Advice(message, {cell: Mark.SAFE}, _DIG_IT, _digs(position, [cell]))
    if analysis.odds is None:
        return Advice(Message("hint-too-tangled"))
    covered = {cell: odds for cell, odds in enumerate(analysis.odds) if odds is not None}
    least = min(covered.values())
    best = [cell for cell, odds in covered.items() if odds == least]
    message = Message(
        "hint-best-odds", cell=position.grid.address(best[0]), others=len(best) - 1, percent=percent(least)
    )
    return Advice(message, dict.fromkeys(best[:12], Mark.DOUBT))
