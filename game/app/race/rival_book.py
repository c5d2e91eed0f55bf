"""Rivals' runs, and the score against each name. No score is stored: each run meets the player's first game."""

from collections import Counter
from typing import NamedTuple

from game.app.host import Host
from game.app.race.runs import race_time, run_of, runner_of, sender_of
from game.app.race.verdict import Race, Winner, winner_of
from game.app.records.record_book import RecordBook
from game.app.settings import SettingsStore
from game.app.storage.library import Library
from game.app.view.titles import rival_name
from game.engine.errors import BadInput
from game.engine.message import Message
from game.engine.record import Record
from game.formats.interchange.links import Link, read_link, write_link
from game.formats.stored import keys
from game.formats.stored.endings import GameEnd, fingerprint
from game.formats.stored.results import GameResult
from game.formats.stored.rivals import RivalRun, rival_run_to_data


class Rivalry(NamedTuple):
    name: str
    """As it was last spelt."""
    wins: Counter[Winner]
    latest: RivalRun

    @property
    def score(self) -> Message:
        own, theirs = self.wins[Winner.YOU], self.wins[Winner.RIVAL]
        return Message("race-score", own=own, theirs=theirs, name=rival_name(self.name))


class RivalBook:
    def __init__(self, host: Host, library: Library, record_book: RecordBook, settings: SettingsStore) -> None:
        self._settings = settings
        self._host, self._library, self._keeper = host, library, record_book.keeper

    async def enter(self, link: Link) -> RivalRun:
        """Keep a link's run, which has been checked. Gives the one that counts: the name's first on that field."""
        name, field = link.rival.name if link.rival else "", fingerprint(Record(link.setup, link.layout))
        run = RivalRun(name, field, link.setup.rules, link.time_to_beat, write_link(link))
        if earlier := (await self._runs()).get(_identity(run)):
            return earlier
        self._library.add(f"{keys.RIVAL}{self._host.epoch_ms():016}-{self._host.new_id()}", rival_run_to_data(run))
        self._keeper.catch_up_soon()
        return run

    async def is_own(self, link: Link) -> bool:
        """Whether it is one that the player sent."""
        rival, game = link.rival, await self.first_game(fingerprint(Record(link.setup, link.layout)))
        if rival is None or game is None or rival.name not in ("", self._settings.current.name):
            return False
        return rival.run == run_of(await self._library.replay(game.key))

    async def first_game(self, field: int) -> GameResult | None:
        """The player's first on these mines. If it was given up and brought back, its finish counts instead."""
        games = [game for game in await self._library.results_on(field) if not game.info.source.seen]
        endings = [game for game in games if game.info.id == games[0].info.id]
        return min(endings, key=lambda game: game.end is GameEnd.GIVEN_UP, default=None)

    async def race(self, run: RivalRun) -> Race | None:
        """None until the player has had a first game on its field."""
        if (game := await self._game_against(run)) is None:
            return None
        return Race(run.name, runner_of(await self._library.replay(game.key)), sender_of(read_link(run.link)))

    async def race_of(self, record: Record) -> Race:
        """The one that counts for this raced game, which may be a second try. BadInput if none does."""
        source = record.source
        run = await self.enter(Link(record.setup, record.layout, source.time_to_beat, source.rival))
        if race := await self.race(run):
            return race
        raise BadInput("race-second-try")

    async def rivalries(self, name: str | None = None) -> list[Rivalry]:
        """With everyone, or with one name. The latest comes first."""
        found: dict[str, Rivalry] = {}
        for (who, _), run in reversed((await self._runs()).items()):
            if (name is None or who == name.casefold()) and (game := await self._game_against(run)):
                figures = game.figures
                own = race_time(figures.time, game.end is GameEnd.WON, game.info.assisted, figures.mistakes)
                found.setdefault(who, Rivalry(run.name, Counter(), run)).wins[winner_of(own, run.time)] += 1
        return list(found.values())

    async def _game_against(self, run: RivalRun) -> GameResult | None:
        game = await self.first_game(run.field)
        return game if game and game.category.rules is run.rules else None

    async def _runs(self) -> dict[tuple[str, int], RivalRun]:
        """Oldest first. A backup from another device may have brought a run a second time."""
        runs: dict[tuple[str, int], RivalRun] = {}
        for run in await self._library.rival_runs():
            runs.setdefault(_identity(run), run)
        return runs


def _identity(run: RivalRun) -> tuple[str, int]:
    return run.name.casefold(), run.field
