"""Unfinished games. Each has a key of its own, so tabs that play different games never meet."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from game.app.host import Host
from game.app.storage.versioned_store import VersionedStore
from game.engine.game import Game
from game.engine.record import Record
from game.formats.stored.endings import Ending
from game.formats.stored.json_checks import mapping, whole
from game.formats.stored.keys import GAME
from game.formats.stored.saves import SavedGame, saved_from_data, saved_to_data
from game.formats.stored.versions import wrap


class ResumedGame(NamedTuple):
    record: Record
    game: Game
    """The record, replayed."""
    flag_mode: bool


def resumed_from_data(data: object) -> ResumedGame:
    saved = saved_from_data(data)
    return ResumedGame(saved.record, saved.record.replay(), saved.flag_mode)


class SavedGames:
    def __init__(self, host: Host, storage: VersionedStore) -> None:
        self._host, self._storage = host, storage
        self._last_order = 0

    def keys(self) -> list[str]:
        return self._storage.keys(GAME)

    def copies_of(self, game_id: str) -> list[str]:
        """Their keys. There are several only if a backup has brought a copy that went another way."""
        return [key for key in self._storage.keys(GAME + game_id) if key.partition("-")[0] == GAME + game_id]

    def newest_first(self) -> list[str]:
        """The keys. No game's mines or moves are read for this."""
        orders = {key: self._storage.read(key, _order_from_data) for key in self.keys()}
        ordered = sorted(((order, key) for key, order in orders.items() if order is not None), reverse=True)
        self._last_order = max([self._last_order, *(order for order, _ in ordered)])
        return [key for _, key in ordered]

    def games(self, holding: str = "") -> dict[str, SavedGame]:
        """By key, newest first. With `holding`, only those whose stored text holds it are read."""
        keys = [key for key in self.keys() if holding in (self._storage.text(key) or "")]
        games = [(key, saved) for key in keys if (saved := self._storage.read(key, saved_from_data))]
        return dict(sorted(games, key=lambda game: game[1].order, reverse=True))

    def resume(self, key: str) -> ResumedGame | None:
        """A game to play on. None if it is gone, or if it does not replay, in which case it is set aside."""
        return self._storage.read(key, lambda data: resumed_from_data(data))  # Never a cached one: it is played on.

    def save(self, key: str, record: Record, flag_mode: bool) -> str:
        """Gives the text that was stored."""
        now = self._host.epoch_ms()
        self._last_order = max(now, self._last_order + 1)
        stored = wrap(saved_to_data(SavedGame(record, now, self._last_order, flag_mode)))
        self._storage.write_text(key, stored)
        return stored

    def remove(self, key: str) -> None:
        self._storage.remove(key)

    def remove_ended(self, endings: Collection[Ending]) -> int:
        """Gives how many there were."""
        games = self.games() if endings else {}
        ended = [key for key, saved in games.items() if any(ending.ends(saved) for ending in endings)]
        for key in ended:
            self.remove(key)
        return len(ended)

    def merge(self, key: str, theirs: SavedGame) -> bool:
        """Of two copies of a game keep the one that has gone further, or both if they went different ways.

        False if that changes nothing.
        """
        for own_key in self.copies_of(theirs.record.id):
            ours = self._storage.read(own_key, saved_from_data)
            if ours and (_leads_to(ours.record, theirs.record) or _leads_to(theirs.record, ours.record)):
                further = max(ours, theirs, key=lambda saved: (len(saved.record.moves), saved.record.elapsed))
                assisted = ours.record.assisted or theirs.record.assisted
                record = replace(
                    further.record, assisted=assisted, endings=max(ours.record.endings, theirs.record.endings)
                )
                key, theirs = own_key, further._replace(record=record)
                if theirs == ours:
                    return False
                break
        else:
            key += "" if self._storage.text(key) is None else f"-{self._host.new_id()}"
        self._host.locks.take(key, lambda: None)()  # A tab that is playing the game must not write over this.
        self._storage.write(key, saved_to_data(theirs))
        return True


def _order_from_data(data: object) -> int:
    return whole(mapping(data, "saved-game").get("order"), "order")


def _leads_to(earlier: Record, later: Record) -> bool:
    """Whether `later` is the same game after the same moves, and perhaps more. The clock makes no difference."""
    same_game = earlier.id == later.id and earlier.layout in (None, later.layout)
    return same_game and earlier.moves == later.moves[: len(earlier.moves)]
