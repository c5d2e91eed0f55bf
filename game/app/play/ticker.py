"""Makes time pass in a session, once for each second on its clock."""

from game.app.host import Host
from game.app.play.session import GameSession


class Ticker:
    def __init__(self, host: Host, session: GameSession) -> None:
        self._session = session
        self._alarm = host.alarm(self._tick)
        self._waiting = False
        session.loaded.connect(lambda view: self._restart())
        session.moved.connect(lambda outcome: self._keep_time())
        session.changed.connect(self._keep_time)

    def _restart(self) -> None:
        self._waiting = False
        self._keep_time()

    def _keep_time(self) -> None:
        running = self._session.clock.running
        if running and not self._waiting:
            self._alarm.start(1001 - self._session.elapsed() % 1000)
        self._waiting = running

    def _tick(self) -> None:
        if self._session.clock.running:
            self._session.tick()
        self._restart()
