"""What the coach says before the first move: where to begin, or what is new in a puzzle."""

from game.app.host import Host
from game.app.play.session import FinishedGame, GameSession
from game.app.settings import SettingsStore
from game.app.view.advice import Advice, AdvicePages
from game.engine.grades import Grade
from game.engine.message import Message
from game.engine.rules import PUZZLE_RULES
from game.engine.setup import Mistakes
from game.engine.source import SourceKind

_BEGIN = Message("begin-at-start")


class Introductions:
    """Puzzles can be met in any order, so each topic is introduced until a puzzle that has it is solved."""

    def __init__(self, host: Host, session: GameSession, pages: AdvicePages, settings: SettingsStore) -> None:
        self._session, self._pages, self._settings, self._later = session, pages, settings, host.later
        session.loaded.connect(lambda view: host.later(self._introduce))  # Once the board shows, and can make room.
        session.ended.connect(self._remember)

    def welcome(self) -> None:
        """Give the rules, to someone who has gone straight to their first game."""
        rules = Advice(Message("first-game-rules"), in_view=self._session.game.grid.cells)
        self._later(lambda: self._pages.show([rules]))

    def _new_topics(self) -> list[str]:
        game = self._session.game
        if game.rules is not PUZZLE_RULES or not game.layout:
            return []
        grade = game.setup.logic if self._session.info.source.kind is SourceKind.CAMPAIGN else None
        topics = {
            "puzzles": game.setup.mistakes is Mistakes.STRICT,
            "silence": bool(game.layout.silent),
            "hexagons": game.grid.tiling.name == "hex",
            "pairs": grade is Grade.TRICKY,
            "chains": grade in (Grade.TOUGH, Grade.EVIL),
        }
        known = self._settings.current.introduced.split()
        return [topic for topic, applies in topics.items() if applies and topic not in known]

    def _introduce(self) -> None:
        game = self._session.game
        if game.history or self._pages.current:
            return
        if game.start is not None and (self._session.info.source.day or not game.layout):
            self._pages.show([Advice(_BEGIN, in_view=[game.start, *game.neighbours(game.start)])])
        else:
            messages = (Message("puzzle-introduction", topic=topic) for topic in self._new_topics())
            self._pages.show([Advice(message, in_view=range(game.grid.size)) for message in messages])

    def _remember(self, finished: FinishedGame) -> None:
        if finished.view.loss is None and (topics := self._new_topics()):
            self._settings.change(introduced=" ".join([*self._settings.current.introduced.split(), *topics]))
