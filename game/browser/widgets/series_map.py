"""A series of puzzles as a card for each chapter, below a button that plays the next."""

from game.app.screens.puzzle_maps import series_standings
from game.app.sources.campaign import Series, SeriesPuzzle
from game.app.view.titles import series_puzzle_name
from game.browser.board.puzzle_picture import puzzle_picture
from game.browser.platform.dom import Js, Parts, element, set_label, set_text, show_text
from game.engine.message import Message
from game.formats.stored.puzzles import SolvedPuzzles

_ICONS = {"flawless": "star", "solved": "check", "begun": "pause"}


class SeriesMap:
    def __init__(self, parts: Parts, series: Series) -> None:
        self._parts, self._series = parts, series
        self._buttons = {name: _button(puzzle) for name, puzzle in series.puzzles.items()}
        self._facts = [element("small") for _ in series.chapters]
        self._drawn_solved: dict[str, bool] = {}
        for (name, chapter), facts in zip(series.chapters.items(), self._facts, strict=True):
            heading = element("h2", Message("chapter-name", chapter=name), " ", facts)
            layout = "puzzle-path" if chapter[0].colour else "puzzle-map"
            buttons = element("div", *[self._buttons[puzzle.id] for puzzle in chapter], class_=layout)
            parts("chapters").append(element("div", heading, buttons, class_="card"))

    def draw(self, progress: SolvedPuzzles, played: dict[str, str]) -> None:
        shown, parts = series_standings(self._series, progress, played), self._parts
        upcoming = shown.upcoming
        for name, puzzle in self._series.puzzles.items():
            button, is_solved = self._buttons[name], name in progress.solved
            show_standing(button, series_puzzle_name(name), shown.standings[name])
            button.toggleAttribute("data-next", puzzle is upcoming)
            if puzzle.colour and self._drawn_solved.get(name) != is_solved:
                self._drawn_solved[name] = is_solved
                button.firstChild.replaceWith(puzzle_picture(puzzle.read_layout(), is_solved))
        for part, facts in zip(self._facts, shown.chapter_facts, strict=True):
            set_text(part, facts)
        show_text(parts("next"), shown.invitation)
        parts("next").setAttribute("data-with", upcoming.id if upcoming else "")
        set_text(parts("summary"), shown.summary)


def show_standing(button: Js, name: Message | str, standing: str) -> None:
    button.disabled = standing == "locked"
    button.setAttribute("data-icon", _ICONS[standing]) if standing in _ICONS else button.removeAttribute("data-icon")
    set_label(button, Message("puzzle-standing", name=name, standing=standing))


def _button(puzzle: SeriesPuzzle) -> Js:
    contents = (element("span"), element("span", series_puzzle_name(puzzle.id))) if puzzle.colour else (puzzle.id,)
    return element("button", *contents, data_do="play-campaign", data_with=puzzle.id, data_colour=puzzle.colour)
