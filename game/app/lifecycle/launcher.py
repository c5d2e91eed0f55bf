"""Every way in which the player's game is begun, begun again or resumed."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from game.app.host import Host
from game.app.jobs import JobRunner, Preparation
from game.app.lifecycle.again import Again, what_new_field_gives, what_play_again_gives
from game.app.lifecycle.autosave import Autosave
from game.app.lifecycle.restarts import Restarts
from game.app.navigation import Screen, ScreenStack
from game.app.play.session import GameSession
from game.app.settings import SettingsStore
from game.app.signal import Signal
from game.app.storage.saved_games import ResumedGame, SavedGames
from game.engine.game import Game
from game.engine.layout import Layout
from game.engine.message import Message
from game.engine.moves import Loss
from game.engine.record import Origin, Record
from game.engine.setup import Limit, Mistakes, Setup
from game.engine.work import Work
from game.formats.interchange.links import Link, pack_mines, read_link


class GameLauncher:
    """Only this replaces the game in the player's session, so the game that it replaces is always saved first."""

    def __init__(
        self,
        host: Host,
        session: GameSession,
        autosave: Autosave,
        saved_games: SavedGames,
        restarts: Restarts,
        screens: ScreenStack,
        settings: SettingsStore,
    ) -> None:
        self._host, self._session, self._autosave, self._saved_games = host, session, autosave, saved_games
        self._restarts, self._screens, self._settings = restarts, screens, settings
        self._fairness_check = JobRunner(host)
        self.preparation = Preparation(host)
        screens.changed.connect(lambda screen: self.preparation.cancel())
        session.moved.connect(lambda outcome: self._drop_past_day() if len(session.game.history) == 1 else None)
        self.entered: Signal[[]] = Signal()
        """The player has come to the session's game, and this tab owns it."""
        self.already_begun: Signal[[str]] = Signal()
        """A link or a file has opened the field of the unfinished game with this key."""
        self.cannot_be_strict: Signal[[Link]] = Signal()
        """A field that may need a guess was to be played strictly. This link has it with counted mistakes."""
        self.next_puzzle: Callable[[], object] = lambda: None
        """Begins the puzzle that comes after the session's."""
        self.open_as_daily: Callable[[Link, Callable[[], None]], object] = lambda link, otherwise: otherwise()
        """Plays a link's field as the daily that it is, or else calls back."""

    def launch(self, record: Record, flag_mode: bool = False, restart: bool = False) -> None:
        """Play this game, on the game screen. After BadInput, if its moves do not replay, nothing has changed."""
        game = record.replay()
        self._restarts.leave_game() if restart else self._restarts.forget()
        self._replace(ResumedGame(record, game, flag_mode))
        self.return_to_game()

    def start(self, setup: Setup) -> None:
        """A fresh field that the player chose, and will be offered again."""
        self._settings.remember_setup(setup)
        self._launch_fresh(setup)

    def quick_start(self) -> None:
        """A fresh field like the last that the player chose."""
        self._launch_fresh(self._settings.current.last_setup)

    def open_link(self, fragment: str) -> None:
        """BadInput, with nothing changed, if the link is bad."""
        self.open_shared(read_link(fragment))

    def open_shared(self, link: Link) -> None:
        """The field of a link or a file."""
        if link.layout is None:
            self._launch_fresh(link.setup, link.setup.doubled)
        else:
            self.open_as_daily(link, partial(self._open_laid, link))

    def new_field(self) -> None:
        self._go_again(what_new_field_gives(self._session.game.setup, self._session.info))

    def play_again(self) -> None:
        self._go_again(what_play_again_gives(self._session.game.setup, self._session.info))

    def reset_field(self) -> None:
        """The same mines, covered again, as a new game."""
        record = self._session.record()
        if record.moves:
            self.launch(record.as_seen().as_new_game(), restart=True)
        else:
            self.return_to_game()

    def take_back(self) -> None:
        """Undo the move that dug a mine, if one did, and play on as an assisted game. The loss stays counted."""
        session = self._session
        if session.game.loss is Loss.MINE:
            record, cell = session.record().as_seen(), session.cursor.cell
            self.launch(replace(record.without_fatal_move(), endings=record.endings + 1), session.flag_mode)
            session.point_at(cell)

    def undo_restart(self) -> None:
        """Bring back the game that was last restarted."""
        if left := self._restarts.bring_back():
            self._replace(*left)
            self.return_to_game()
        else:
            self._host.warn(Message("game-gone"))

    def return_to_game(self) -> None:
        self.enter_game() if self._screens.current is Screen.GAME else self._screens.open(Screen.GAME)

    def enter_game(self) -> None:
        """Own the session's game, as it now stands if another tab or a backup has changed it."""
        if not self._follow_stored_game():
            self._host.warn(Message("game-gone"))
        if not self._session.game.over:
            self._autosave.claim()
        self._session.pause(False)
        self.entered.emit()

    def continue_game(self, key: str | None = None) -> None:
        """Go on with an unfinished game, or else the latest one, on the game screen."""
        if self._resume(key) if key else self.resume_latest():
            self._restarts.forget()
            self.return_to_game()
        else:
            self._host.warn(Message("game-gone"))

    def resume_latest(self) -> bool:
        """Load this tab's own game as it was last saved, or else the newest unfinished one. False if there is none."""
        return self._resume(self._autosave.key) or any(map(self._resume, self._saved_games.newest_first()))

    def discard(self, keys: Iterable[str]) -> None:
        """Give up unfinished games. The session's may be among them."""
        self._autosave.let_go()
        for key in keys:
            self._restarts.give_up(key)
        self.reload_game()

    def reload_game(self) -> None:
        """Take up the session's game as it is now stored. If it has ended, leave its screens."""
        if not self._follow_stored_game():
            if self._screens.current in (Screen.GAME, Screen.PAUSE):
                self._screens.open(Screen.MENU)
            self._screens.forget(Screen.GAME)
            self._screens.forget(Screen.PAUSE)
        if self._screens.current is Screen.GAME:
            self.enter_game()

    def _go_again(self, again: Again) -> None:
        match again:
            case Again.FRESH_FIELD:
                self._launch_fresh(self._session.game.setup, restart=True)
            case Again.SAME_FIELD:
                self.reset_field()
            case Again.NEXT_PUZZLE:
                self.next_puzzle()

    def _resume(self, key: str) -> bool:
        if key == self._autosave.key:
            self._autosave.let_go()
        resumed = self._saved_games.resume(key)
        if resumed:
            self._replace(resumed, key)
        return resumed is not None

    def _follow_stored_game(self) -> bool:
        """Load the session's game again if it has changed elsewhere. If it is gone, load a blank one and give False."""
        if self._session.game.over or self._autosave.is_current or self._resume(self._autosave.key):
            return True
        record = Record(self._settings.current.last_setup)
        self._replace(ResumedGame(record, record.replay(), flag_mode=False))
        return False

    def _drop_past_day(self) -> None:
        """An attempt at a daily that begins after its day must not mend a streak."""
        if self._session.info.day and self._session.info.day < self._host.today().isoformat():
            self._session.set_info(self._session.info._replace(day=""))

    def _replace(self, resumed: ResumedGame, key: str | None = None) -> None:
        record, game, flag_mode = resumed
        self._fairness_check.cancel()
        self.preparation.cancel()
        self._autosave.close()
        self._session.load(record, game, flag_mode)
        self._autosave.open(key)
        if not (record.id and record.moves):
            self._drop_past_day()
        if record.origin is Origin.SHARED:
            self._host.later(lambda: self._check_fairness(game))

    def _launch_fresh(self, setup: Setup, doubled: bool = False, restart: bool = False) -> None:
        no_guess = self._settings.current.no_guess or setup.needs_fair_field
        self.launch(Record(replace(self._with_limit(setup, doubled), no_guess=no_guess)), restart=restart)

    def _open_laid(self, link: Link) -> None:
        if link.layout and link.setup.mistakes is Mistakes.STRICT:
            from game.generator.fairness import needs_no_guess  # On first use, to shorten the start.

            self.preparation.start(needs_no_guess(link.layout), partial(self._launch_if_fair, link))
        else:
            self._launch_shared(link)

    def _launch_if_fair(self, link: Link, fair: bool) -> None:
        if fair:
            self._launch_shared(link, fair)
        else:
            self.cannot_be_strict.emit(link._replace(setup=replace(link.setup, mistakes=Mistakes.COUNTED)))

    def _launch_shared(self, link: Link, fair: bool = False) -> None:
        setup = self._with_limit(link.setup, link.setup.doubled)
        record = Record(setup, link.layout, origin=Origin.SHARED, fair=fair, time_to_beat=link.time_to_beat)
        games = self._saved_games.games(pack_mines(link.layout)) if link.layout else {}
        earlier = {key: saved.record for key, saved in games.items() if saved.record.layout == link.layout}
        untouched = [key for key, other in earlier.items() if replace(other, id="", fair=fair, clicks=None) == record]
        self.continue_game(untouched[0]) if untouched else self.launch(record)
        for key, other in earlier.items():
            if other.begun and other.origin is not Origin.REPLAYED:
                self.already_begun.emit(key)

    def _with_limit(self, setup: Setup, doubled: bool) -> Setup:
        """Doubled if the link or the setting asks for it."""
        doubled = doubled or self._settings.current.double_limits
        return replace(setup, doubled=doubled and setup.limit is not Limit.FREE)

    def _check_fairness(self, game: Game) -> None:
        """A field from elsewhere earns the name no-guess, and its grade, in the background."""
        if game is self._session.game and game.layout:
            self._fairness_check.start(self._judge_field(game.layout), lambda done: None)

    def _judge_field(self, layout: Layout) -> Work[None]:
        from game.generator.fairness import grade_of_field, needs_no_guess

        if not self._session.info.fair:
            self._session.mark_fair((yield from needs_no_guess(layout)))
        if self._session.info.fair:
            self._session.mark_grade((yield from grade_of_field(layout)))
