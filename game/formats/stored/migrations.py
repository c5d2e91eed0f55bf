"""The steps that bring stored data from each version of its format to the next."""

from game.formats.stored import keys
from game.formats.stored.json_checks import Data, items, mapping, members

_PRINTED = {"Equal": "+", "Minus": "-", "Digit0": "0"}


def to_version_2(key: str, data: object) -> object:
    """Replays are sound as they are."""
    if key == keys.SETTINGS:
        return _settings(mapping(data, "settings"))
    if key.startswith(keys.GAME):
        return _saved_game(key, members(data, "saved-game", "record saved_at"))
    if key.startswith(keys.RECORDS):
        return _history(members(data, "history", "category own tallies best recent"))
    if key == keys.DAILIES:
        found = members(data, "daily-history", "goes runs")
        return found | {
            "goes": [[*items(go, "daily-result", 7), False] for go in items(found["goes"], "daily-results")]
        }
    return data


def to_version_3(key: str, data: object) -> object:
    """Totals keep their shape. `read_row` makes rows of them and of the replays."""
    if key.startswith((keys.GAME, keys.BEST, keys.REPLAY)):
        holder = mapping(data, "saved-game")
        return holder | {"record": _with_source(mapping(holder.get("record"), "game"))}
    if key != keys.SETTINGS:
        return data
    # Version 2 wrote the last setup in full only among those of each game.
    settings = mapping(data, "settings")
    setups = settings.get("last_setups")
    for setup in setups if isinstance(setups, list) else []:
        if isinstance(setup, dict) and _without(setup, "logic", "mistakes") == settings.get("last_setup"):
            return settings | {"last_setup": setup}
    return settings


def _with_source(record: Data) -> Data:
    """Version 2 told where a game came from by three members, and forgot the origin of a field that was seen again."""
    origin, day, puzzle = (record.get(name) for name in ("origin", "day", "puzzle"))
    if day or puzzle:
        kind = "daily" if day else "campaign" if str(puzzle).isdecimal() else "past-daily"
        source = {"source": kind, "name": day or puzzle}
    else:
        source = {"source": "endless" if origin == "made" else "shared" if origin == "replayed" else origin or "fresh"}
    return _without(record, "origin", "day", "puzzle") | source | ({"seen": True} if origin == "replayed" else {})


def _without(data: Data, *names: str) -> Data:
    return {name: value for name, value in data.items() if name not in names}


def _settings(data: Data) -> Data:
    """Version 2 marked its settings as version 1, so this must leave those as they are."""
    settings = dict(data)
    if "last_setup" in data:
        settings.setdefault("last_setups", [data["last_setup"]])
    if isinstance(bindings := data.get("keys"), dict):
        settings["keys"] = {command: _by_print(names) for command, names in bindings.items()}
    return settings


def _by_print(names: object) -> object:
    """The keys shown as +, − and 0 now go by what is printed on them. Damage is left for the reader to pass over."""
    if not isinstance(names, list):
        return names
    return [_PRINTED.get(name, name) if isinstance(name, str) else name for name in names]


def _saved_game(key: str, data: Data) -> Data:
    """A game's key was the same in every backup, and a second copy's key went on after a hyphen."""
    game_id = key.removeprefix(keys.GAME).partition("-")[0]
    return data | {"record": mapping(data["record"], "game") | {"id": game_id}, "order": data["saved_at"]}


def _history(data: Data) -> Data:
    return data | {
        "tallies": {
            name: [*items(totals, "totals", 5), 0] for name, totals in mapping(data["tallies"], "totals").items()
        },
        "best": [*map(_result, items(data["best"], "history"))],
        "best_no_flag": [],
        "recent": [*map(_result, items(data["recent"], "history"))],
        "repeats": {},
    }


def _result(data: object) -> list[object]:
    """Its date was also its order. Its rate was reckoned from the whole 3BV, and its clicks were not counted."""
    result = items(data, "result", 8)
    finished_at, bbbv = result[0], result[5]
    return [*result, finished_at, bbbv, 0]
