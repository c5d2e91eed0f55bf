"""Why a step of a proof holds, as a message. There is a function for each kind of argument."""

from collections.abc import Sequence

from game.engine.message import Message, sentences
from game.solver.arguments import Implication, OverlapArgument, apart, need_of
from game.solver.bits import Cells
from game.solver.clues import Clue, cells_of
from game.solver.counting import Arrangements
from game.solver.inference import Inference
from game.solver.knowledge import Knowledge

_MOST_IMPLICATIONS = 5
"""A longer chain is summed up rather than followed."""


def already_known(knowledge: Knowledge, inference: Inference) -> Message:
    if inference.mines:
        return Message("proof-known-mine", cells=knowledge.addresses(inference.mines))
    return Message("proof-known-safe", cells=knowledge.addresses(inference.safe))


def dig_only(knowledge: Knowledge, cell: Cells) -> Message:
    return Message("proof-dig-only", cells=knowledge.addresses(cell))


def single_clue(knowledge: Knowledge, clue: Clue) -> Message:
    undecided, need, bit = clue
    shown, number, cells = knowledge.number(bit), _number(knowledge, bit), knowledge.addresses(undecided)
    if not shown:
        return Message("proof-blank", number=number, cells=cells)
    if not need:
        return Message("proof-satisfied", number=number, found=shown, cells=cells)
    if need < shown:
        return Message("proof-needs-the-rest", number=number, found=shown - need, cells=cells)
    beside_safe = bool(knowledge.bits.around(bit) & knowledge.safe)
    return Message("proof-needs-all", number=number, cells=cells, beside_safe=beside_safe)


def many_single_clues(inference: Inference) -> Message:
    return Message("proof-many-need-all", numbers=len(inference.numbers), mines=inference.mines.bit_count())


def overlap(knowledge: Knowledge, argument: OverlapArgument) -> Message:
    larger, smaller = _numbers(knowledge, argument.larger), _numbers(knowledge, argument.smaller)
    mines, safe = knowledge.addresses(argument.mines), knowledge.addresses(argument.safe)
    room, need, again = need_of(argument.smaller), _need(knowledge, argument.smaller), _again(knowledge, argument)
    parts = [Message("proof-need", numbers=larger, need=_need(knowledge, argument.larger))]
    if mines:
        parts += [
            Message("proof-shared-room", larger=larger, smaller=smaller, room=room, again=again, need=need),
            Message("proof-rest-are-mines", larger=larger, cells=mines, room=room, fills_shared=bool(safe)),
        ]
    else:
        parts.append(Message("proof-also-touches", smaller=smaller, room=room, need=need))
    if safe:
        parts.append(Message("proof-rest-are-safe", smaller=smaller, again=again, cells=safe))
    return sentences(*parts)


def supposition(knowledge: Knowledge, inference: Inference, implications: list[Implication]) -> Message:
    *chain, broken = implications
    is_mine = bool(inference.mines)
    steps = [Message("proof-then", number=_number(knowledge, bit), satisfied=full) for bit, full in chain]
    if len(chain) > _MOST_IMPLICATIONS:
        steps = [Message("proof-follow-through", numbers=len(inference.numbers))]
    return sentences(
        Message("proof-suppose", cells=knowledge.addresses(inference.decided), is_mine=is_mine),
        *steps,
        Message("proof-breaks", number=_number(knowledge, broken.bit), too_many=broken.has_mines, is_mine=is_mine),
    )


def every_arrangement(knowledge: Knowledge, clues: Sequence[Clue], inference: Inference) -> Message:
    return sentences(Message("proof-try-all", numbers=_numbers(knowledge, clues)), _in_each(knowledge, inference))


def mine_count(
    knowledge: Knowledge, clues: Sequence[Clue], inference: Inference, arrangements: Arrangements
) -> Message:
    left, outside = knowledge.mines_left, knowledge.undecided & ~cells_of(clues)
    mines, safe = knowledge.addresses(inference.mines), knowledge.addresses(inference.safe)
    if not left:
        return Message("proof-all-found", total=knowledge.total, cells=safe)
    if not clues:
        return Message("proof-count-cells", left=left, cells=mines)
    count, numbers = Message("proof-count", left=left), _numbers(knowledge, clues)
    if inference.safe & outside and arrangements.fewest == left:
        exact = Message("proof-need", numbers=numbers, need=_need(knowledge, clues))
        need = exact if apart(clues) else Message("proof-need-at-least", numbers=numbers, least=left)
        return sentences(count, need, Message("proof-none-elsewhere", cells=safe))
    if inference.mines & outside and arrangements.most + outside.bit_count() == left:
        most = Message("proof-take-at-most", numbers=numbers, most=arrangements.most)
        return sentences(count, most, Message("proof-rest-elsewhere", numbers=numbers, cells=mines))
    return sentences(count, Message("proof-try-that-many", numbers=numbers), _in_each(knowledge, inference))


def contradiction(knowledge: Knowledge, bit: int | None) -> Message:
    """Why no arrangement fits a position. `bit` is the number to blame, if there is one."""
    if bit is None:
        return Message("contradiction-with-count", mines=knowledge.total)
    number, cell = knowledge.number(bit), knowledge.address(bit)
    covered = (knowledge.bits.around(bit) & ~knowledge.opened).bit_count()
    if number > covered:
        return Message("contradiction-too-few-covered", number=number, cell=cell, covered=covered)
    return Message("contradiction-with-numbers", number=number, cell=cell)


def _in_each(knowledge: Knowledge, inference: Inference) -> Message:
    mines, safe = knowledge.addresses(inference.mines), knowledge.addresses(inference.safe)
    return Message("proof-in-each", mines=mines, safe=safe)


def _need(knowledge: Knowledge, clues: Sequence[Clue]) -> Message:
    more = any(need < knowledge.number(bit) for _, need, bit in clues)
    return Message("mines-needed", count=need_of(clues), more=more)


def _again(knowledge: Knowledge, argument: OverlapArgument) -> Message:
    """The smaller side, once it has been named in full."""
    if len(argument.smaller) > 1:
        return Message("those-numbers", count=len(argument.smaller))
    number = knowledge.number(argument.smaller[0][2])
    alike = any(knowledge.number(bit) == number for _, _, bit in argument.larger)
    return Message("that-number", number=number, named_before=len(argument.larger) if alike else 0)


def _number(knowledge: Knowledge, bit: int) -> Message:
    return Message("number-at", number=knowledge.number(bit), cell=knowledge.address(bit))


def _numbers(knowledge: Knowledge, clues: Sequence[Clue]) -> list[Message]:
    return [_number(knowledge, bit) for bit in sorted(bit for _, _, bit in clues)]
