"""What must be true after every action, and of memory after many."""

_TILES = {"COVERED": "c", "FLAG": "f", "DEFUSED": "f", "MISS": "w", "WRONG_FLAG": "w", "MINE": "m", "EXPLODED": "e"}
_TILES["FOUND"] = "m"
_FACES = {"won": "cool", "lost": "sad"}

ALLOWANCES = {
    "nodes outside the page": 1500,
    "words of such nodes": 1500,
    "listeners": 40,
    "Python objects": 5000,
    "JavaScript bytes": 3_000_000,
}
"""Room for what is set up at first use, such as a screen's code. A leak of one for each tile passes these at once."""


def faults(view):
    """Everything that is wrong with a view of the page, in words."""
    if view["crash"]:
        yield f"The game crashed: {view['crash']}"
    if len(view["screens"]) != 1:
        yield f"The screens on top are {view['screens']}."
    if view["stray_focus"]:
        yield f"The focus is on {view['stray_focus']}, out of sight or reach."
    if view["too_wide"]:
        yield f"{view['too_wide']} can scroll sideways."
    if view["pressed"]:
        yield "A tile is left pressed."
    if view["cursors"] != 1:
        yield f"The board has {view['cursors']} cursors."
    shown = view["counters"] | {name: view[name] for name in ("status", "face", "result", "tiles")}
    for name, due in _due(view).items():
        if str(shown[name]) != str(due):
            yield f"The page’s {name} is {shown[name]}, not {due}."


def _due(view):
    game, tiles = view["game"], view["tiles"]
    over, extreme = game["status"] in _FACES, game["rules"] == "extreme"
    # A crossed flag is a miss in Extreme, which counts for nothing; elsewhere it was a flag until the loss.
    flags = tiles.count("f") + game["found"] + (0 if extreme else tiles.count("w"))
    due = {
        "status": game["status"] if over or view["screens"] == ["game"] else "paused",
        "face": _FACES.get(game["status"], "happy"),
        "result": over,
        "mines-left": game["mine_count"] - flags,
        "mistakes": game["mistakes"],
    }
    if extreme:
        due |= {"defused": flags, "moves": 0 if game["status"] == "lost" else game["moves"]}
    if game["move_limit"]:
        due["moves-left"] = game["move_limit"] - game["moves"]
    if game["looks"]:
        cells = [(cell, look) for cell, look in enumerate(game["looks"]) if cell not in game["holes"]]
        due["tiles"] = "".join(_TILES.get(look) or _clue(game["clues"][cell]) for cell, look in cells)
    return due


def _clue(clue):
    return "s" if clue < 0 else str(clue)


def leaks(samples):
    """What grew over these measures of memory. Its least of late is held against its most early on."""
    third = len(samples) // 3
    for name, allowance in ALLOWANCES.items():
        series = [sample[name] for sample in samples]
        if min(series[-third:]) > max(series[:third]) + allowance:
            yield f"The {name} keep growing: {series}"
