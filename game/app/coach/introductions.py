"""What the coach says unasked: where to begin, what a puzzle's author wrote, and what is new in it."""

from game.app.host import Host
from game.app.play.session import FinishedGame, GameSession
from game.app.settings import SettingsStore
from game.app.view.advice import Advice, AdvicePages
from game.app.view.titles import authors_text
from game.engine.clues import Clue, ClueKind
from game.engine.grades import Grade
from game.engine.marks import Mark, MarkKind
from game.engine.message import Message
from game.engine.moves import Event, Outcome
from game.engine.rules import PUZZLE_RULES
from game.engine.setup import Mistakes
from game.engine.source import SourceKind

_BEGIN = Message("begin-at-start")
_CLUE_TOPICS = ("line", "joined", "apart", "wide", "region")
_TIPS = ("obvious", "slip")


class Introductions:
    """Puzzles can be met in any order, so each topic is introduced until a puzzle that has it is solved."""

    def __init__(self, host: Host, session: GameSession, pages: AdvicePages, settings: SettingsStore) -> None:
        self._session, self._pages, self._settings, self._later = session, pages, settings, host.later
        self._pointed_out: set[str] = set()
        """The kinds of clue, and the tips, that have had their page in this game."""
        session.loaded.connect(lambda view: host.later(self._introduce))  # Once the board shows, and can make room.
        session.moved.connect(self._on_move)
        session.ended.connect(self._remember)

    def welcome(self) -> None:
        """Give the rules, to someone who has gone straight to their first game."""
        rules = Advice(Message("first-game-rules"), in_view=self._session.game.grid.cells)
        self._later(lambda: self._pages.show([rules, *self._pages.pages]))

    def _new_topics(self) -> list[str]:
        game, known = self._session.game, self._settings.current.introduced.split()
        if game.rules is not PUZZLE_RULES or not game.layout:
            return []
        in_campaign = self._session.info.source.kind is SourceKind.CAMPAIGN
        grade = game.setup.logic if in_campaign else None
        topics = {
            "puzzles": game.setup.mistakes is Mistakes.STRICT,
            "silence": bool(game.layout.silent),
            "hexagons": game.grid.tiling.name == "hex",
            "pairs": grade is Grade.TRICKY,
            "chains": grade in (Grade.TOUGH, Grade.EVIL),
            "count": in_campaign and grade is None,  # No easy grade allows a step by the mine count.
            "flags": game.flags_are_moves,
        }
        return [topic for topic, applies in topics.items() if applies and topic not in known]

    def _new_examples(self) -> dict[str, Clue]:
        """A clue on show for each kind that is new. One with a run is a poor example of anything else."""
        known, clues = self._settings.current.introduced.split(), self._session.game.extra_clues()
        examples = {}
        for topic in _CLUE_TOPICS:
            if topic not in known and (found := [clue for clue in clues if topic in (clue.kind, clue.run)]):
                examples[topic] = min(found, key=lambda clue: (bool(clue.run), not clue.mines, -len(clue.cells)))
        return examples

    def _introduce(self) -> None:
        game, examples = self._session.game, self._new_examples()
        self._pointed_out = set(examples)
        if game.history or self._pages.current:
            return
        if game.start is not None and (self._session.info.source.day or not game.layout):
            self._pages.show([Advice(_BEGIN, in_view=[game.start, *game.neighbours(game.start)])])
            return
        messages = [authors_text(self._session.view.about), *map(self._about_topic, self._new_topics())]
        pages = [Advice(message, in_view=range(game.grid.size)) for message in messages if message]
        self._pages.show([*pages, *(self._about_clue(topic, clue) for topic, clue in examples.items())])

    def _on_move(self, outcome: Outcome) -> None:
        if outcome.changed and self._session.game.extra_clues():
            self._later(self._introduce_uncovered)
        elif outcome.event is Event.FOUND and self._session.game.setup.relaxed:
            self._tip_once("slip", Message("slip-introduction"))
        elif outcome.opened and self._session.game.setup.clears_obvious:
            self._tip_once("obvious", Message("obvious-introduction"))

    def _tip_once(self, topic: str, tip: Message) -> None:
        """After the move that makes it useful. Before the first dig, that dig would sweep it away unread."""
        game = self._session.game

        def show() -> None:
            if game is self._session.game and not (self._pages.current or game.over):
                self._pointed_out.add(topic)
                self._pages.show([Advice(tip)])

        if topic not in self._pointed_out and topic not in self._settings.current.introduced.split():
            self._later(show)

    def _introduce_uncovered(self) -> None:
        """A run or a wide number may first come on show in the middle of a puzzle."""
        examples = {topic: clue for topic, clue in self._new_examples().items() if topic not in self._pointed_out}
        if examples and not (self._pages.current or self._session.game.over):
            self._pointed_out.update(examples)
            self._pages.show([self._about_clue(topic, clue) for topic, clue in examples.items()])

    def _about_topic(self, topic: str) -> Message:
        if topic == "flags":
            return Message("flags-are-moves-introduction")
        if topic == "puzzles" and self._session.game.flags_are_moves:  # The usual words say that no flag is checked.
            return Message("strict-digs-introduction")
        return Message("puzzle-introduction", topic=topic)

    def _about_clue(self, topic: str, clue: Clue) -> Advice:
        example = Mark(MarkKind.NUMBER, self._session.game.grid, (clue.place,), (0,), clue.mines, clue=clue)
        along = clue.kind is ClueKind.LINE
        return Advice(Message("clue-introduction", topic=topic, clue=example, along_line=along), in_view=clue.cells)

    def _remember(self, finished: FinishedGame) -> None:
        met = [topic for topic in (*self._new_examples(), *_TIPS) if topic in self._pointed_out]
        if finished.view.loss is None and (topics := self._new_topics() + met):
            self._settings.change(introduced=" ".join([*self._settings.current.introduced.split(), *topics]))
