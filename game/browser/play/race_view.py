"""A race on the game screen: the bar above the board, and its part of the result card."""

from collections.abc import Callable

from game.app.navigation import Screen
from game.app.play.session import FinishedGame
from game.app.race.live import LiveRace, RaceStanding
from game.app.race.runs import runner_of
from game.app.race.verdict import Race
from game.browser.platform.dom import by_id, set_attribute, set_text
from game.browser.ui import Ui
from game.engine.message import Message
from game.engine.source import Rival


class RaceView:
    def __init__(self, ui: Ui) -> None:
        self._rivals = ui.app.shared_games.rivals
        self._ui, self._app = ui, ui.app
        app, session = ui.app, ui.app.session
        self._live = live = LiveRace(app.host, session, app.settings, app.library, app.record_book)
        self._own, self._rival = by_id("own-progress"), by_id("rival")
        self._drawn: RaceStanding | None = None
        live.opponent_changed.connect(self._draw_bar)
        live.advanced.connect(self._draw_standing)
        ui.buttons.on("send-run", self._send)
        ui.buttons.on("rematch", self._rematch)
        ui.buttons.on("watch-race", lambda: self._with_first_try(ui.load(Screen.RACE).watch))
        self._draw_bar()

    def _draw_bar(self) -> None:
        """A rival who has yet to play has a name, but no progress."""
        live = self._live
        by_id("race-bar").hidden = live.name is None
        by_id("game").toggleAttribute("data-raced", live.name is not None)
        set_text(by_id("rival-name"), live.name if live.standing else Message("race-against", name=live.name))
        self._own.parentElement.hidden = self._rival.hidden = live.standing is None
        if live.standing:
            self._draw_standing(live.standing)

    def _draw_standing(self, standing: RaceStanding) -> None:
        drawn, self._drawn = self._drawn, standing
        if drawn is None or drawn.own != standing.own:
            self._own.value = standing.own
        if drawn is None or drawn.rival != standing.rival:
            self._rival.value = standing.rival.done
            set_attribute(self._rival, "data-value", standing.rival.opened)

    def draw_result(self, finished: FinishedGame) -> None:
        source, theirs = finished.record.source, self._live.rival
        set_text(by_id("send-run"), Message("send-run", answers=theirs is not None))
        if source.rival and theirs:
            by_id("race-news").hidden = False
            race = None if source.seen else Race(source.rival.name, runner_of(finished.record), theirs)
            set_text(by_id("race-outcome"), race.verdict() if race else None)
            set_text(by_id("race-why"), race.turning_point() if race else Message("race-second-try"))
            set_text(by_id("race-tally"), None)
            by_id("race-outcome").setAttribute("data-winner", race.winner.value if race else "")
            self._app.host.run(self._draw_score(source.rival))

    async def _draw_score(self, rival: Rival) -> None:
        for rivalry in await self._rivals.rivalries(rival.name):
            set_text(by_id("race-tally"), rivalry.score)

    def _send(self) -> None:
        share = self._ui.load("share-result").share_run
        if self._live.rival:
            self._with_first_try(lambda race: share(race.own))
        else:
            share(runner_of(self._app.session.record()))

    def _rematch(self) -> None:
        record = self._app.session.record()
        if record.source.rival:
            self._ui.load(Screen.RACE).rematch(record.source.rival.name, record)

    def _with_first_try(self, use: Callable[[Race], object]) -> None:
        async def find() -> None:
            use(await self._rivals.race_of(self._app.session.record()))

        self._app.host.run(find())
