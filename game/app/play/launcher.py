"""Every way in which the player's game is begun, begun again or resumed."""

from dataclasses import replace
from functools import partial

from game.app.host import Host
from game.app.jobs import JobRunner
from game.app.play.again import Again, what_new_field_gives, what_play_again_gives
from game.app.play.preparation import Preparation
from game.app.play.session import GameSession
from game.app.screens.navigation import Screen, ScreenStack
from game.app.settings import SettingsStore
from game.app.signal import Signal
from game.app.storage.autosave import Autosave
from game.engine.game import Game
from game.engine.layout import Layout
from game.engine.message import Message
from game.engine.moves import Loss
from game.engine.record import Origin, Record
from game.engine.setup import Limit, Mistakes, Setup
from game.engine.work import Work
from game.formats.interchange.links import Link, read_link


class GameLauncher:
    """Only this replaces the game in the player's session, so the game that it replaces is always saved first."""

    def __init__(
        self, host: Host, session: GameSession, autosave: Autosave, screens: ScreenStack, settings: SettingsStore
    ) -> None:
        self._host, self._session, self._autosave = host, session, autosave
        self._screens, self._settings = screens, settings
        self._fairness_check = JobRunner(host)
        self.preparation = Preparation(host)
        screens.changed.connect(lambda screen: self.preparation.cancel())
        self._set_aside: str | None = None
        """The key of the game that was last replaced, if it stayed among the unfinished ones."""
        self.pushed_aside: Signal[[str]] = Signal()
        """A new field has put the game with this key among the unfinished ones."""
        self.already_begun: Signal[[str]] = Signal()
        """A link or a file has opened the field of the unfinished game with this key."""
        self.cannot_be_strict: Signal[[Link]] = Signal()
        """A field that may need a guess was to be played strictly. This link has it with counted mistakes."""
        self.puzzle_wanted: Signal[[]] = Signal()
        """The player asks for the puzzle that comes after this one."""

    def launch(self, record: Record, flag_mode: bool = False) -> None:
        """Play this game, on the game screen. After BadInput, if its moves do not replay, nothing has changed."""
        self._replace(record, record.replay(), flag_mode)
        self._screens.open(Screen.GAME)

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
        elif link.setup.mistakes is Mistakes.STRICT:
            from game.generator.fairness import needs_no_guess  # On first use, to shorten the start.

            self.preparation.start(needs_no_guess(link.layout), partial(self._launch_if_fair, link))
        else:
            self._launch_shared(link)

    def new_field(self) -> None:
        self._go_again(what_new_field_gives(self._session.game.setup, self._session.info))

    def play_again(self) -> None:
        self._go_again(what_play_again_gives(self._session.game.setup, self._session.info))

    def reset_field(self) -> None:
        """The same mines, covered again, as a new game."""
        record = self._session.record()
        if record.moves:
            self.launch(record.as_seen().as_new_game())
        else:
            self.return_to_game()

    def take_back(self) -> None:
        """Undo the move that dug a mine, if one did, and play on as an assisted game. The loss stays counted."""
        session = self._session
        if session.game.loss is Loss.MINE:
            record, cell = session.record().as_seen(), session.cursor.cell
            self.launch(replace(record.without_fatal_move(), endings=record.endings + 1), session.flag_mode)
            session.point_at(cell)

    def return_to_game(self) -> None:
        self._screens.open(Screen.GAME)

    def continue_game(self, key: str | None = None) -> None:
        """Go on with an unfinished game, or else the latest one, on the game screen."""
        if self._resume(key) if key else self.resume_latest():
            self._screens.open(Screen.GAME)
        else:
            self._host.warn(Message("game-gone"))

    def resume_latest(self) -> bool:
        """Load this tab's own game as it was last saved, or else the newest unfinished one. False if there is none."""
        self._autosave.flush()
        own = self._autosave.key
        return bool(own and self._resume(own)) or any(map(self._resume, self._autosave.others()))

    def catch_up(self) -> None:
        """After a restore, take up the session's game as it is now stored. If it has ended, leave its screens."""
        key = self._autosave.key
        if key and self._autosave.changed_elsewhere and not self._resume(key):
            record = Record(self._settings.current.last_setup)
            self._replace(record, record.replay(), flag_mode=False)
            if self._screens.current in (Screen.GAME, Screen.PAUSE):
                self._screens.open(Screen.MENU)
            self._screens.forget(Screen.GAME)
            self._screens.forget(Screen.PAUSE)

    def _go_again(self, again: Again) -> None:
        self._set_aside = None
        match again:
            case Again.FRESH_FIELD:
                self._launch_fresh(self._session.game.setup)
            case Again.SAME_FIELD:
                self.reset_field()
            case Again.NEXT_PUZZLE:
                self.puzzle_wanted.emit()
        if self._set_aside:
            self.pushed_aside.emit(self._set_aside)

    def _resume(self, key: str) -> bool:
        saved = self._autosave.read(key)
        if saved:
            self._replace(*saved, key)
        return saved is not None

    def _replace(self, record: Record, game: Game, flag_mode: bool, key: str | None = None) -> None:
        self._fairness_check.cancel()
        self.preparation.cancel()
        self._set_aside = self._autosave.close()
        self._session.load(record, game, flag_mode)
        self._autosave.open(key)
        if record.origin is Origin.SHARED:
            self._host.later(lambda: self._check_fairness(game))

    def _launch_fresh(self, setup: Setup, doubled: bool = False) -> None:
        no_guess = self._settings.current.no_guess or setup.needs_fair_field
        self.launch(Record(replace(self._with_limit(setup, doubled), no_guess=no_guess)))

    def _launch_if_fair(self, link: Link, fair: bool) -> None:
        if fair:
            self._launch_shared(link, fair)
        else:
            self.cannot_be_strict.emit(link._replace(setup=replace(link.setup, mistakes=Mistakes.COUNTED)))

    def _launch_shared(self, link: Link, fair: bool = False) -> None:
        setup = self._with_limit(link.setup, link.setup.doubled)
        self.launch(Record(setup, link.layout, origin=Origin.SHARED, fair=fair, time_to_beat=link.time_to_beat))
        for key, (record, *_) in self._autosave.others().items():
            if record.begun and record.origin is not Origin.REPLAYED and record.layout == link.layout:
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
