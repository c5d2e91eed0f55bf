"""Players who send each other links."""

from game.app.import_export.exporting import challenge
from game.app.race.live import LiveRace
from game.app.race.runs import run_of, runner_of
from game.cli.words.catalogue import english
from game.engine.source import Rival
from game.formats.interchange.links import read_link
from tests.app.rig import Rig

SITE = "https://example.org/"


def link_of(record, name):
    time = runner_of(record).time
    return challenge(record, SITE, time, Rival(name, run_of(record), lost=time is None)).url


class Racer(Rig):
    def __init__(self, name="", **options):
        super().__init__(**options)
        app, self.settled = self.app, []
        app.settings.change(name=name)
        app.shared_games.raced.connect(self.settled.append)
        self.live = LiveRace(self.host, self.session, app.settings, app.library, app.record_book)

    def follow(self, url):
        self.app.shared_games.open(read_link(url))
        return self.settle()

    def win_in(self, milliseconds):
        """The opening dig, and then all the rest at once."""
        if not self.game.history:
            self.dig(self.session.cursor.cell)
        self.wait(milliseconds)
        self.win()
        return self

    def send(self):
        return link_of(self.session.record(), self.app.settings.current.name)

    def scores(self):
        return [english(rivalry.score) for rivalry in self.finish(self.app.shared_games.rivals.rivalries())]
