"""Unfinished games. Each copy of a game has a key of its own, so tabs that play different games never meet."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from game.app.host import Host
from game.app.records.copies import is_copy, leads_to, same_mines
from game.app.records.record_book import RecordBook
from game.app.records.result_writer import ResultWriter
from game.app.storage.versioned_store import VersionedStore
from game.engine.game import Game
from game.engine.message import Message
from game.engine.moves import Status
from game.engine.record import Origin, Record
from game.formats.stored import retention
from game.formats.stored.keys import GAME
from game.formats.stored.saves import SavedGame, saved_from_data, saved_to_data

FORKED, ENDED_ELSEWHERE = Message("game-forked"), Message("game-ended-elsewhere")


class ResumedGame(NamedTuple):
    record: Record
    game: Game
    """The record, replayed."""
    flag_mode: bool


class SavedGames:
    """One for each tab. It knows how the tab last left its own game, and so can tell what others have done to it."""

    def __init__(self, host: Host, storage: VersionedStore, record_book: RecordBook) -> None:
        self._host, self._storage, self._record_book = host, storage, record_book
        self._results = ResultWriter(storage, record_book, host.new_id)
        self.own_key: str | None = None
        """What the tab's own game is saved under, once it has been saved."""
        self._own_text: str | None = None
        self._own_moves = 0
        self._last_order = 0
        self._told_of_limit = False

    def games(self) -> dict[str, SavedGame]:
        """By key, newest first."""
        endings = self._record_book.endings()
        found = ((key, self._storage.read_cached(key, saved_from_data)) for key in self._storage.keys(GAME))
        games = [(key, saved) for key, saved in found if saved and not endings.has_ended(saved.record)]
        self._last_order = max([self._last_order, *(saved.order for _, saved in games)])
        return dict(sorted(games, key=lambda game: game[1].order, reverse=True))

    def resume(self, key: str) -> ResumedGame | None:
        """A game to play on. None if it has ended, or if it does not replay, in which case it is set aside."""

        def replay(data: object) -> ResumedGame:
            saved = saved_from_data(data)
            return ResumedGame(saved.record, saved.record.replay(), saved.flag_mode)

        resumed = self._storage.read(key, replay)
        return None if resumed is None or self._record_book.endings().has_ended(resumed.record) else resumed

    def adopt(self, key: str | None, record: Record) -> None:
        """Make this the tab's own game, as it is stored under a key, or as a new one."""
        self.own_key, self._own_text, self._own_moves = key, self._storage.text(key) if key else None, len(record.moves)

    @property
    def is_own_unchanged(self) -> bool:
        """The tab's own game is stored just as this tab left it."""
        return self.own_key is not None and self._storage.text(self.own_key) == self._own_text

    def reconcile(self, record: Record) -> Record | None:
        """The tab's own game, with the help that it has had and the mines that have been seen in any tab or backup.

        None if it has been taken further, or to its end, elsewhere, and this tab has made no move to add.
        """
        checked, unchanged = self._record_book.checked(record), self.is_own_unchanged
        ended = checked.endings > record.endings
        if unchanged and self._own_moves and not ended:
            return checked
        games, moved = self.games(), self.own_key is None or len(record.moves) > self._own_moves
        copies = {key: saved for key, saved in games.items() if is_copy(saved.record, record)}
        if not (ended or copies) and self.own_key and self._own_moves and self._record_book.has_result_on_field(record):
            checked, ended = replace(record.as_seen(), endings=record.endings + 1), True  # In a tab of version 1.
        if not ended:
            placed = self._among_copies(checked, copies, moved)
            return placed and self._among_rivals(placed, games)
        if moved and self.own_key and self._own_moves:
            self._host.warn(ENDED_ELSEWHERE)
        return checked if moved else None

    def save(self, record: Record, flag_mode: bool) -> None:
        """Save the tab's own game, as `reconcile` has just given it."""
        is_new, now = self.own_key is None, self._host.epoch_ms()
        key = self.own_key or GAME + record.id
        if is_new and self._storage.text(key) is not None:
            key += f"-{self._host.new_id()}"
        self._last_order = max(now, self._last_order + 1)
        self._storage.write(key, saved_to_data(SavedGame(record, now, self._last_order, flag_mode)))
        self.adopt(key, record)
        if is_new:
            self._keep_to_limit(key)

    def remove_own(self) -> None:
        """Drop the tab's own game without a trace, unless another tab has changed it."""
        if self.own_key and self.is_own_unchanged:
            self._storage.remove(self.own_key)

    def first_attempts(self, record: Record) -> dict[str, SavedGame]:
        """The unfinished games that end with this one. It shows their mines, so they could not go on in earnest."""
        return _first_games_on_field(record, self.games()) if record.origin is Origin.REPLAYED else {}

    def finish(self, record: Record, game: Game, finished_at: int) -> str:
        """Enter a game in the records in place of all its unfinished copies. Gives its result's id."""
        games = self.games()
        firsts = self.first_attempts(record)
        ended = [key for key, saved in games.items() if saved.record.id == record.id]
        for key in [*firsts, *(key for key in ended if games[key].record.endings <= record.endings)]:
            self._storage.remove(key)  # First, since this may make the room for the result.
        for saved in firsts.values():
            self._results.close(saved.record, finished_at, lost=game.status is Status.LOST)
        return self._results.add(record, game, finished_at)

    def discard(self, listed: Mapping[str, SavedGame]) -> None:
        """Give up games that `games` has listed, but for any that another tab has moved on since."""
        games = self.games()
        for key, seen in listed.items():
            if key in games and games[key].record.moves == seen.record.moves:
                record = games.pop(key).record
                self._storage.remove(key)
                if not any(is_copy(record, saved.record) for saved in games.values()):
                    self._results.discard(record, self._host.epoch_ms())

    def _among_copies(self, record: Record, copies: dict[str, SavedGame], moved: bool) -> Record | None:
        """Find the copy that this game goes on from. Without one it becomes a further copy."""
        earlier = [key for key, saved in copies.items() if leads_to(saved.record, record)]
        forks = bool(copies) and not earlier and moved
        if forks:
            self._host.warn(FORKED)
        # Each of two lines of play shows cells that the other has covered.
        if forks or record.assisted or any(saved.record.assisted for saved in copies.values()):
            record = replace(record, assisted=True)
            self._mark_assisted(copies.items())
        if copies and not (earlier or moved):
            return None
        self.own_key = self.own_key if self.own_key in earlier else next(iter(earlier), None)
        return record

    def _among_rivals(self, record: Record, games: dict[str, SavedGame]) -> Record:
        """A field belongs to the first game that makes a move on it. A move in a second game is help to the first."""
        if record.origin is Origin.FRESH or (self._own_moves and record.origin is not Origin.REPLAYED):
            return record
        others = {key: saved for key, saved in games.items() if saved.record.id != record.id}
        for key, saved in others.items():
            if not saved.record.moves and _is_same_challenge(saved.record, record):
                self._storage.remove(key)
        if record.moves:
            self._mark_assisted(_first_games_on_field(record, others).items())
        seen = any(saved.record.begun and same_mines(saved.record, record) for saved in others.values())
        return record.as_seen() if seen else record

    def _mark_assisted(self, games: Iterable[tuple[str, SavedGame]]) -> None:
        for key, saved in games:
            if not saved.record.assisted:
                self._storage.write(key, saved_to_data(saved._replace(record=replace(saved.record, assisted=True))))

    def _keep_to_limit(self, own_key: str) -> None:
        games = self.games()
        others = {key: saved for key, saved in games.items() if key != own_key}
        if surplus := by_worth(others)[retention.UNFINISHED_GAMES - 1 :]:
            self.discard({key: games[key] for key in surplus})
            if not self._told_of_limit:
                self._told_of_limit = True
                self._host.warn(Message("unfinished-games-full", most=retention.UNFINISHED_GAMES))


def by_worth(games: Mapping[str, SavedGame]) -> list[str]:
    """Their keys, those most worth keeping first: the newest few, the latest dailies, then those with most moves."""
    newest = sorted(games, key=lambda key: (games[key].order, key), reverse=True)
    latest_day = max((saved.record.day for saved in games.values() if saved.record.day), default=None)
    older = newest[retention.NEWEST_UNFINISHED :]
    older.sort(key=lambda key: (games[key].record.day == latest_day, len(games[key].record.moves)), reverse=True)
    return newest[: retention.NEWEST_UNFINISHED] + older


def _first_games_on_field(record: Record, games: Mapping[str, SavedGame]) -> dict[str, SavedGame]:
    """The other games that were begun on the same mines before those had been seen."""
    begun = {key: saved for key, saved in games.items() if saved.record.begun and saved.record.id != record.id}
    firsts = {key: saved for key, saved in begun.items() if saved.record.origin is not Origin.REPLAYED}
    return {key: saved for key, saved in firsts.items() if same_mines(saved.record, record)}


def _is_same_challenge(one: Record, other: Record) -> bool:
    return (one.setup, one.layout, one.time_to_beat) == (other.setup, other.layout, other.time_to_beat)
