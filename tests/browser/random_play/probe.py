"""A window on the Python inside the page, so that what is drawn can be held against the game itself."""

from pathlib import Path

from game.cli.site.sources import Sources
from tests.browser.harness.site import starting_with

LOOK = f"(() => {{ {Path(__file__).with_name('look.js').read_text(encoding='utf-8')} }})();"

_PROBED_START = """
import importlib, json, random
import js
from pyodide.ffi import create_proxy
from game.app.app import App
from game.browser import main

main.Random = lambda: random.Random({seed} + int(js.localStorage.length))
start()
session = next(part for part in gc.get_objects() if type(part) is App).session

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

def count_objects():
    for module in {modules}:  # Or those that load on first use would pass for a leak.
        importlib.import_module(module)
    gc.collect()
    return len(gc.get_objects())

js.probe = js.Object.new()
js.probe.game, js.probe.objects = create_proxy(describe_game), create_proxy(count_objects)
"""


def probed(files, seed):
    """The site with `probe` in its page, and with its fields laid from the seed."""
    paths = (path.removesuffix(".py").removesuffix("/__init__") for path in Sources.installed().modules())
    return starting_with(files, _PROBED_START.format(seed=seed, modules=[path.replace("/", ".") for path in paths]))
