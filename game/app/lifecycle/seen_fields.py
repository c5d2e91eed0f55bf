"""A field belongs to the first game that makes a move on it. Any other game on it could be used to find its mines."""

from game.app.host import Host
from game.app.play.session import GameSession
from game.app.storage.library import Library
from game.app.storage.saved_games import SavedGames
from game.app.storage.versioned_store import VersionedStore
from game.app.view.player_view import PlayerView
from game.engine.record import Record
from game.engine.source import SourceKind
from game.formats.interchange.packing import pack_mines
from game.formats.stored import keys
from game.formats.stored.endings import fingerprint


class SeenFields:
    """Once another game or the maker has shown its field, the session's is marked as seen or, if begun, assisted."""

    def __init__(
        self, host: Host, session: GameSession, storage: VersionedStore, saved_games: SavedGames, library: Library
    ) -> None:
        self._host, self._session, self._storage = host, session, storage
        self._saved_games, self._library = saved_games, library
        storage.changed_elsewhere.connect(self._on_change_elsewhere)

    def check(self) -> None:
        session, layout = self._session, self._session.game.layout
        if layout and session.info.source.counts and not session.game.over:
            record = session.record()
            others = [saved.record for saved in self._saved_games.games(pack_mines(layout)).values()]
            others = [other for other in others if fingerprint(other) == fingerprint(record)]
            in_maker = self._storage.text(f"{keys.SEEN}{fingerprint(record)}")
            if in_maker or any(other.begun and _gives_away(record, other.id, _is_fresh(other)) for other in others):
                self._mark_seen()
            self._host.run(self._check_finished_games(record, session.view))

    async def _check_finished_games(self, record: Record, view: PlayerView) -> None:
        endings = [ending for ending in await self._library.endings_like(record) if ending.field == fingerprint(record)]
        if view is self._session.view and any(_gives_away(record, ending.game, ending.fresh) for ending in endings):
            self._mark_seen()

    def _mark_seen(self) -> None:
        session = self._session
        if session.info.source.counts and not session.game.over:
            session.mark_assisted() if session.game.history else session.change_source(seen=True)

    def _on_change_elsewhere(self, key: str) -> None:
        layout = self._session.game.layout
        if layout and key.startswith((keys.GAME, keys.RESULT, keys.SEEN)):
            stored = self._storage.text(key)
            if stored is None or key.startswith(keys.SEEN) or pack_mines(layout) in stored:
                self.check()


def _gives_away(record: Record, other_id: str, other_is_fresh: bool) -> bool:
    """Whether another game on the same mines shows them. Two fresh fields can only be alike by chance."""
    return other_id != record.id and not (other_is_fresh and _is_fresh(record))


def _is_fresh(record: Record) -> bool:
    return record.source.is_unseen(SourceKind.FRESH)
