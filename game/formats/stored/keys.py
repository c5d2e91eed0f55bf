"""The keys of stored data. Those that end in a colon are followed by an id."""

SETTINGS = "settings"
LEARNING = "learning"
GAME = "game:"
DRAFT = "draft:"
PACK = "pack:"
SEEN = "seen:"
SUMMARY = "summary"
ASIDE = "aside:"
NEWER = f"{ASIDE}newer:"
DAMAGED = f"{ASIDE}damaged:"

# The rows of the library
RESULT = "result:"
CARRIED = "carried:"
RIVAL = "rival:"

# What versions 1 and 2 kept in place of rows
RECORDS = "records:"
BEST = "best:"
REPLAY = "replay:"
DAILIES = "daily"
ENDINGS = "endings"
PUZZLES = "puzzles"

OF_LIBRARY = (RESULT, CARRIED, RIVAL, RECORDS, BEST, REPLAY, DAILIES, ENDINGS, PUZZLES)
"""How each key begins whose value belongs in the database."""


def result_key(order: int, name: str) -> str:
    """These keys sort by `order`."""
    return f"{RESULT}{order:016}-{name}"


def pack_key(serial: int) -> str:
    return f"{PACK}{serial:08x}"


def order_in(key: str) -> int:
    """The order in a result's key, or in that of an old replay."""
    return int(key.partition(":")[2].partition("-")[0])
