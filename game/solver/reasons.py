"""A step's reasoning in words, for someone who sees it drawn on the board and for someone who only hears it."""

from collections.abc import Sequence

from game.solver.arguments import Implication, OverlapArgument, apart, need_of
from game.solver.bits import Cells, each
from game.solver.clues import Clue, cells_of
from game.solver.counting import Arrangements
from game.solver.inference import Inference
from game.solver.knowledge import Knowledge

_NAMED = 3
"""At most so many numbers, and one cell fewer, are given by row and column in a list."""
_KNOCKS = 5


def say_known(knowledge: Knowledge, inference: Inference) -> str:
    if inference.mines:
        return f"{_capital(_the_cells(knowledge, inference.mines))} is a mine that has been defused."
    return f"The game has already shown that {_the_cells(knowledge, inference.safe)} is safe."


def say_dig(knowledge: Knowledge, cell: Cells) -> str:
    return f" To save moves, dig just {_the_cells(knowledge, cell)}."


def say_one(knowledge: Knowledge, clue: Clue) -> str:
    cells, need, bit = clue
    number, name, size = knowledge.number(bit), _capital(_name(knowledge, bit)), cells.bit_count()
    if not need:
        if not number:
            return f"{name} touches no mines, so {_its(knowledge, cells, 'covered neighbour')} safe."
        its_mines = "its mine" if number == 1 else f"{_all(number)} of its mines"
        return f"{name} already touches {its_mines}, so {_its(knowledge, cells, 'other covered neighbour')} safe."
    them = f"that cell, at {_places(knowledge, cells)}, is a mine" if size == 1 else f"{_all(size)} are mines"
    if need < number:
        room = "1 cell is left for it" if size == 1 else f"{size} cells are left for them"
        return f"{name} already touches {_some(number - need, 'mine')} and needs {need} more. Only {room}, so {them}."
    aside = ", apart from any known to be safe" if knowledge.bits.around(bit) & knowledge.safe else ""
    return f"{name} touches only {_some(size, 'covered cell')}{aside}, so {them}."


def say_many_full(inference: Inference) -> str:
    return (
        f"Each of the {len(inference.numbers)} outlined numbers has only just enough covered cells for its mines. "
        f"That accounts for {_some(inference.mines.bit_count(), 'mine')}."
    )


def say_balance(knowledge: Knowledge, overlap_argument: OverlapArgument) -> str:
    larger, smaller, mines, safe = overlap_argument
    room = need_of(smaller)
    sentences = [f"{_capital(_names(knowledge, larger))} {_needs(knowledge, larger)}."]
    if mines:
        it_shares, its = ("it shares", "its") if len(larger) == 1 else ("they share", "their")
        sentences += [
            f"The cells {it_shares} with {_names(knowledge, smaller)} can hold only {room}, "
            f"as {_again(knowledge, overlap_argument)} {_needs(knowledge, smaller, 'just ')}.",
            f"So {_its(knowledge, mines, 'other cell', its)} {'a mine' if mines.bit_count() == 1 else 'mines'}"
            + (f", and the shared cells hold exactly {room}." if safe else "."),
        ]
    else:
        wherever = "that mine is, it also touches" if room == 1 else "those are, they also touch"
        sentences.append(
            f"Wherever {wherever} {_names(knowledge, smaller, 'or')}, which {_needs(knowledge, smaller, 'just ')}."
        )
    if safe:
        its = "its" if len(smaller) == 1 else "their"
        sentences.append(
            f"That satisfies {_again(knowledge, overlap_argument)}, so {_its(knowledge, safe, 'other cell', its)} safe."
        )
    return " ".join(sentences)


def _again(knowledge: Knowledge, overlap_argument: OverlapArgument) -> str:
    """The givers, once they have been named in full."""
    if len(overlap_argument.smaller) > 1:
        return f"those {len(overlap_argument.smaller)} numbers"
    number = knowledge.number(overlap_argument.smaller[0][2])
    alike = any(knowledge.number(bit) == number for _, _, bit in overlap_argument.larger)
    return f"the {'' if not alike else 'second ' if len(overlap_argument.larger) == 1 else 'last '}{number}"


def say_refuted(knowledge: Knowledge, inference: Inference, implications: list[Implication]) -> str:
    *chain, broken = implications
    wrong, right = ("safe", "a mine") if inference.mines else ("a mine", "safe")
    sentences = [f"Suppose {_the_cells(knowledge, inference.decided)} were {wrong}."]
    if len(chain) > _KNOCKS:
        sentences.append(f"Follow that through the {len(inference.numbers)} outlined numbers, one by one.")
    else:
        for bit, has_mines in chain:
            effect = "be satisfied, making its other cells safe" if has_mines else "need all its other cells as mines"
            sentences.append(f"Then {_name(knowledge, bit)} would {effect}.")
    amount = "many" if broken.has_mines else "few"
    return " ".join(
        [*sentences, f"That leaves {_name(knowledge, broken.bit)} with too {amount} mines, so the cell is {right}."]
    )


def say_tried(knowledge: Knowledge, clues: Sequence[Clue], inference: Inference) -> str:
    return (
        f"Try every way of placing mines so as to satisfy {_names(knowledge, clues)}. {_in_each(knowledge, inference)}"
    )


def say_counted(knowledge: Knowledge, clues: Sequence[Clue], inference: Inference, arrangements: Arrangements) -> str:
    left, outside, outcome = (
        knowledge.mines_left,
        knowledge.undecided & ~cells_of(clues),
        _outcome(knowledge, inference),
    )
    if not left:
        found = "The field’s only mine is" if knowledge.total == 1 else f"{_capital(_all(knowledge.total))} mines are"
        return f"{found} accounted for, so {outcome}."
    opening = f"Count the mines: {left} {'is' if left == 1 else 'are'} left to find"
    if not clues:
        return f"{opening}, and only {_some(left, 'cell')} could hold {'it' if left == 1 else 'them'}. So {outcome}."
    names, spare = _names(knowledge, clues), outside.bit_count()
    if inference.safe & outside and arrangements.fewest == left:
        needs = _needs(knowledge, clues) if apart(clues) else f"need at least {left} between them, however they lie"
        return f"{opening}. {_capital(names)} {needs}. That leaves none for anywhere else, so {outcome}."
    if inference.mines & outside and arrangements.most + spare == left:
        between, they_do = ("", "it does") if len(clues) == 1 else (" between them", "they do")
        return (
            f"{opening}. {_capital(names)} can take only {arrangements.most}{between}. "
            f"That leaves {spare} for the {_some(spare, 'cell')} that {they_do} not touch, so {outcome}."
        )
    return (
        f"{opening}. Try every way of placing just that many so as to satisfy {names}. {_in_each(knowledge, inference)}"
    )


def _in_each(knowledge: Knowledge, inference: Inference) -> str:
    return f"In every one of them, {_outcome(knowledge, inference)}."


def _outcome(knowledge: Knowledge, inference: Inference) -> str:
    parts = []
    for cells, one, many in ((inference.mines, "is a mine", "are mines"), (inference.safe, "is safe", "are safe")):
        if cells:
            parts.append(f"{_the_cells(knowledge, cells)} {one if cells.bit_count() == 1 else many}")
    return ", and ".join(parts)


def _needs(knowledge: Knowledge, clues: Sequence[Clue], just: str = "") -> str:
    """Such as “needs 1 more mine” or “need 3 mines between them”."""
    more = any(need < knowledge.number(bit) for _, need, bit in clues)
    mines = just + _some(need_of(clues), "more mine" if more else "mine")
    return f"needs {mines}" if len(clues) == 1 else f"need {mines} between them"


def _its(knowledge: Knowledge, cells: Cells, noun: str, its: str = "its") -> str:
    """Such as “its other cell, at row 1, column 2, is” or “its 3 other cells are”."""
    if cells.bit_count() == 1:
        return f"{its} {noun}, at {_places(knowledge, cells)}, is"
    return f"{its} {_some(cells.bit_count(), noun)} are"


def _the_cells(knowledge: Knowledge, cells: Cells) -> str:
    if cells.bit_count() >= _NAMED:
        return f"the {cells.bit_count()} marked cells (the first is at {_places(knowledge, cells & -cells)})"
    return f"the {'cell' if cells.bit_count() == 1 else 'cells'} at {_places(knowledge, cells)}"


def _places(knowledge: Knowledge, cells: Cells) -> str:
    return _listed([knowledge.place(bit) for bit in each(cells)], "and")


def _name(knowledge: Knowledge, bit: int) -> str:
    return f"the {knowledge.number(bit) or 'blank cell'} at {knowledge.place(bit)}"


def _names(knowledge: Knowledge, clues: Sequence[Clue], conjunction: str = "and") -> str:
    bits = sorted(bit for _, _, bit in clues)
    if len(bits) > _NAMED:
        return f"the {len(bits)} outlined numbers (the first is {_name(knowledge, bits[0])})"
    return _listed([_name(knowledge, bit) for bit in bits], conjunction)


def _listed(items: list[str], conjunction: str) -> str:
    """Each item has a comma of its own, so semicolons part a longer list."""
    *others, last = items
    if len(others) > 1:
        return f"{'; '.join(others)}; {conjunction} {last}"
    return f" {conjunction} ".join(items)


def _some(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def _all(count: int) -> str:
    return "both" if count == 2 else f"all {count}"


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]
