"""How long the coach's steps are, and how they are argued, in games that are played by hints alone.

python -m benchmarks.proofs [--games N]
"""

import argparse
import statistics
from collections import Counter
from itertools import cycle, islice

from game.engine.presets import PRESETS
from game.engine.rules import CLASSIC_RULES, HEX_RULES
from game.engine.setup import Setup
from game.solver.arguments import EachAlone, Exhaustion
from game.solver.supposition import Cases, Supposition
from tests.app.coach.hinted import hints_of_a_game
from tests.words import preset_title, word_count

KINDS = {"Expert": CLASSIC_RULES, "Impossible": HEX_RULES}


def games(title, count):
    """Hex takes its four sizes in turn."""
    presets = [preset for preset in PRESETS if preset_title(preset).endswith(title)]
    for seed, preset in enumerate(islice(cycle(presets), count)):
        yield from hints_of_a_game(Setup(KINDS[title], preset.grid, preset.mines, no_guess=True), seed)


def measure(title, count):
    words, hard_words, pages, tally = [], [], [], Counter()
    for game, hint in games(title, count):
        lengths = [word_count(page.message) for page in hint.pages(game)[1:]]
        arguments = [step.argument for step in hint.steps]
        hard = not all(isinstance(argument, EachAlone) for argument in arguments)
        words, hard_words = words + lengths, hard_words + lengths * hard
        pages.append(len(lengths))
        tally["Hints"] += 1
        tally["Hints that need more than single numbers"] += hard
        suppositions = [argument for argument in arguments if isinstance(argument, Supposition)]
        tally["Hints with a supposition"] += bool(suppositions)
        tally["Of those, with cases"] += any(isinstance(found.refutation.end, Cases) for found in suppositions)
        tally["Hints argued by exhaustion"] += any(isinstance(argument, Exhaustion) for argument in arguments)
    return {
        **tally,
        "Words in a step: median; longest": f"{statistics.median(words):g}; {max(words)}",
        "The same, in the harder hints": f"{statistics.median(hard_words):g}; {max(hard_words)}",
        "Steps in a hint: median; most": f"{statistics.median(pages):g}; {max(pages)}",
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=50)
    count = parser.parse_args().games
    expert, impossible = (measure(title, count) for title in KINDS)
    print("| | Expert | Hex Impossible |\n|---|---|---|")
    for name in expert:
        print(f"| {name} | {expert[name]} | {impossible[name]} |")


if __name__ == "__main__":
    main()
