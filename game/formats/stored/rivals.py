"""A rival's run on one field, as a row. Scores are worked out from these and the player's own games."""

from typing import NamedTuple

from game.engine.rules import ALL_RULES, Rules
from game.formats.stored.json_checks import Data, choice, members, text, whole
from game.formats.stored.saves import read_name


class RivalRun(NamedTuple):
    name: str
    field: int
    """The fingerprint of its mines."""
    rules: Rules
    time: int | None
    """None if the rival set none."""
    link: str
    """The fragment that brought it, which holds the field and the moves."""


def rival_run_to_data(run: RivalRun) -> Data:
    return run._asdict() | {"rules": run.rules.name}


def rival_run_from_data(data: object) -> RivalRun:
    found = members(data, "rival", "name field rules time link")
    return RivalRun(
        read_name(found["name"]),
        whole(found["field"], "result-figure"),
        choice(found["rules"], "rules", ALL_RULES),
        None if found["time"] is None else whole(found["time"], "time-to-beat"),
        text(found["link"], "rival"),
    )
