"""The unfinished games that others have pushed aside."""

from game.app import readout
from game.app.speech import counted
from game.app.storage.shelf import Shelved
from game.browser.dates import local_date, moment_in_words
from game.browser.dom import Js, by_id, element, focus
from game.browser.shell import Shell


class Page:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._keeper = shell, shell.app.keeper
        shell.buttons.on_each("resume", shell.app.continue_game)
        shell.buttons.on_each("discard", self._ask_to_discard)

    def show(self) -> None:
        games = self._keeper.others()
        by_id("shelf-list").replaceChildren(*map(_row, games))
        by_id("shelf-empty").hidden = bool(games)

    def _ask_to_discard(self, game_id: str) -> None:
        def discard() -> None:
            self._keeper.discard(game_id)
            self.show()
            focus(by_id("shelf").querySelector("button"))

        self._shell.confirm("Discard this unfinished game? It cannot be brought back.", "Discard", discard)


def _row(game: Shelved) -> Js:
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
