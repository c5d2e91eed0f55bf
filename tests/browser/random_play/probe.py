"""A window on the Python inside the page, so that what is drawn can be held against the game itself."""

from pathlib import Path

from game.cli.site.sources import Sources
from tests.browser.harness.site import starting_with

LOOK = f"(() => {{ {Path(__file__).with_name('look.js').read_text(encoding='utf-8')} }})();"

_PROBED_START = """
import importlib, json, random, types
import js
from pyodide.ffi import create_proxy
from game.app.app import App
from game.browser import main
from game.browser.platform.rewording import write_words

main.Random = lambda: random.Random({seed} + int(js.localStorage.length))
start()
app = next(part for part in gc.get_objects() if type(part) is App)
session = app.session

def describe_game():
    game = session.game
    return json.dumps(dict(
        rules=game.rules.name, status=game.status.value, moves=game.moves, move_limit=game.move_limit,
        mistakes=game.mistakes, found=sum(look.name == "FOUND" for look in game.states),
        mine_count=game.setup.mines, mines=sorted(game.layout.mines) if game.layout else [],
        looks=[look.name for look in game.states] if game.grid.size <= 1000 else None,
        holes=sorted(game.layout.holes) if game.layout else [],
        clues=game.layout.clues if game.layout and game.grid.size <= 1000 else None,
    ))

def count_data_in(*roots):
    found, waiting = set(), [*roots]
    while waiting:
        part = waiting.pop()
        is_code = isinstance(part, (type, types.ModuleType)) or (type(part) is dict and "__name__" in part)
        is_data = not (is_code or type(part).__module__.startswith("game.browser"))
        if is_data and gc.is_tracked(part) and id(part) not in found:
            assert part is not app, "Everything would count as the player's data."
            found.add(id(part))
            waiting += gc.get_referents(part)
    return len(found)

def count_objects():
    for module in {modules}:  # Or those that load on first use would pass for a leak.
        importlib.import_module(module)
    gc.collect()
    # The player's games are all kept and listed, so they and their words are meant to grow.
    words, stored = write_words.__self__._writers, [value for *_, value in app.storage._parsed.values()]
    others = len(gc.get_objects()) - count_data_in(words, stored, app.record_book.summary)
    return json.dumps([others, len(words) - js.document.querySelectorAll("[data-worded]").length])

js.probe = js.Object.new()
js.probe.game, js.probe.objects = create_proxy(describe_game), create_proxy(count_objects)
"""


def probed(files, seed):
    """The site with `probe` in its page, and with its fields laid from the seed."""
    paths = (path.removesuffix(".py").removesuffix("/__init__") for path in Sources.installed().modules())
    return starting_with(files, _PROBED_START.format(seed=seed, modules=[path.replace("/", ".") for path in paths]))
