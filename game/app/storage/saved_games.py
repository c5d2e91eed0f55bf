"""Unfinished games. Each has a key of its own, so tabs that play different games never meet."""

from collections.abc import Callable
from typing import NamedTuple

from game.app.storage.versioned_store import VersionedStore
from game.engine.game import Game
from game.engine.message import Message
from game.engine.record import Record
from game.formats.stored.json_checks import mapping
from game.formats.stored.keys import GAME
from game.formats.stored.saves import SavedGame, record_to_data, saved_from_data, saved_to_data

MAX_GAMES = 30
ALWAYS_KEPT = 10
"""So many of the newest games stay, however little was played of them."""

FORKED = Message("game-forked")


class ListedGame(NamedTuple):
    id: str
    record: Record
    saved_at: int
    """Milliseconds since the epoch."""

    def can_be_discarded(self, today: str) -> bool:
        """Discarding today's daily would give a second first attempt at it."""
        return self.record.day != today


class ResumedGame(NamedTuple):
    record: Record
    game: Game
    """The record, replayed."""
    flag_mode: bool


class SavedGames:
    """One for each tab. `new_id` gives letters, digits and hyphens that no tab or device has given before."""

    def __init__(self, storage: VersionedStore, new_id: Callable[[], str]) -> None:
        self._storage = storage
        self._new_id = new_id
        self._played: dict[str, object] = {}
        """Each record's data as this tab last resumed or saved it."""
        self._listed: dict[str, Record] = {}

    def games(self) -> list[ListedGame]:
        """Newest first."""
        games = self._read_all()
        self._listed = {game.id: game.record for game in games}
        return games

    def resume(self, game_id: str) -> ResumedGame | None:
        """A game to play on. It stays saved, unless it does not replay and is set aside."""

        def replay(data: object) -> ResumedGame:
            saved = saved_from_data(data)
            game = saved.record.replay()
            self._played[game_id] = _record_data(data)
            return ResumedGame(saved.record, game, saved.flag_mode)

        return self._storage.read(GAME + game_id, replay)

    def save(self, game_id: str | None, record: Record, saved_at: int, flag_mode: bool = False) -> str:
        """Gives the id to use from now on: a new one for a new game, or if another tab has played this one too."""
        data = saved_to_data(SavedGame(record, saved_at, flag_mode))
        stored = None if game_id is None else self._storage.read(GAME + game_id, _record_data)
        if game_id is not None and stored not in (self._played.get(game_id), data["record"]):
            if data["record"] == self._played.get(game_id):
                return game_id  # A tab that is merely closed has nothing to add, and must not revive a finished game.
            self._storage.warn(FORKED)
            self._played.pop(game_id, None)
            game_id = stored = None
        game_id = game_id or self._new_id()
        self._storage.write(GAME + game_id, data)
        self._played[game_id] = data["record"]
        if stored is None:
            self._trim(keep=game_id)
        return game_id

    def remove(self, game_id: str) -> None:
        """Drop a game that this tab has done with, unless another tab has moved it on."""
        self._remove_if_still(game_id, self._played.pop(game_id, None))

    def discard(self, game_id: str) -> None:
        """Drop a game that was listed, unless another tab has moved it on since."""
        if listed := self._listed.pop(game_id, None):
            self._remove_if_still(game_id, record_to_data(listed))

    def _remove_if_still(self, game_id: str, seen: object) -> None:
        if self._storage.read(GAME + game_id, _record_data) == seen:
            self._storage.remove(GAME + game_id)

    def _read_all(self) -> list[ListedGame]:
        found = ((key, self._storage.read(key, saved_from_data)) for key in self._storage.keys(GAME))
        games = [ListedGame(key.removeprefix(GAME), saved.record, saved.saved_at) for key, saved in found if saved]
        return sorted(games, key=lambda game: game.saved_at, reverse=True)

    def _trim(self, keep: str) -> None:
        """Of the older games, those with the fewest moves go first. The latest dailies stay, as first attempts."""
        if len(self._storage.keys(GAME)) <= MAX_GAMES:
            return
        others = [game for game in self._read_all() if game.id != keep]
        latest_day = max((game.record.day for game in others if game.record.day), default=None)
        older = others[ALWAYS_KEPT - 1 :]
        older.sort(key=lambda game: (game.record.day == latest_day, len(game.record.moves)), reverse=True)
        for game in older[MAX_GAMES - ALWAYS_KEPT :]:
            self._storage.remove(GAME + game.id)
            self._played.pop(game.id, None)


def _record_data(data: object) -> object:
    return mapping(mapping(data, "saved-game").get("record"), "game")
