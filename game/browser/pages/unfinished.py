"""The unfinished games that others have pushed aside."""

from game.app.storage.saved_games import ListedGame
from game.app.view import readout
from game.app.view.speech import counted
from game.browser.platform.dates import local_date, moment_in_words
from game.browser.platform.dom import Js, by_id, element, focus
from game.browser.shell import Shell


class Page:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._autosave = shell, shell.app.autosave
        shell.buttons.on_each("resume", shell.app.continue_game)
        shell.buttons.on_each("discard", self._ask_to_discard)

    def show(self) -> None:
        games = self._autosave.others()
        by_id("unfinished-list").replaceChildren(*map(_row, games))
        by_id("unfinished-empty").hidden = bool(games)

    def _ask_to_discard(self, game_id: str) -> None:
        def discard() -> None:
            self._autosave.discard(game_id)
            self.show()
            focus(by_id("unfinished").querySelector("button"))

        self._shell.confirm("Discard this unfinished game? It cannot be brought back.", "Discard", discard)


def _row(game: ListedGame) -> Js:
    record = game.record
    title = readout.title(record)
    facts = f"{counted(len(record.moves), 'move')} · {record.elapsed // 1000} s · {moment_in_words(game.saved_at)}"

    def button(verb: str, style: str = "") -> Js:
        return element(
            "button", verb, class_=style, data_do=verb.lower(), data_with=game.id, aria_label=f"{verb} {title}"
        )

    discard = [button("Discard")] if game.can_be_discarded(local_date().isoformat()) else []
    words = element("p", element("strong", title), element("small", facts))
    return element("li", words, button("Resume", "primary"), *discard)
