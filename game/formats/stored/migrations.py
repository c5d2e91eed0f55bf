"""The steps that bring stored data from each version of its format to the next."""

from game.formats.stored.keys import SETTINGS

_PRINTED = {"Equal": "+", "Minus": "-", "Digit0": "0"}


def to_version_2(key: str, data: object) -> object:
    """Only the settings change. A saved game may now hold `flag_mode`, and is sound without it."""
    if key != SETTINGS or not isinstance(data, dict):
        return data
    settings = dict(data)
    if "last_setup" in data:
        settings["last_setups"] = [data["last_setup"]]
    if isinstance(data.get("keys"), dict):
        settings["keys"] = {command: _by_print(names) for command, names in data["keys"].items()}
    return settings


def _by_print(names: object) -> object:
    """The keys shown as +, − and 0 now go by what is printed on them. Damage is left for the reader to refuse."""
    if not isinstance(names, list):
        return names
    return [_PRINTED.get(name, name) if isinstance(name, str) else name for name in names]
