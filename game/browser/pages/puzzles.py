"""The Puzzles screen: the campaign's map, endless puzzles and the numbered pack."""

from game.app.screens.puzzle_maps import about_endless
from game.app.settings import PUZZLE_CLUES
from game.app.sources.campaign import campaign, count_solved, numbered_pack
from game.app.view.titles import grade_name
from game.browser.board.clue_samples import clue_sample
from game.browser.pages.page import Page
from game.browser.platform.dom import Js, by_id, listen, parts_of, set_text
from game.browser.ui import Ui
from game.browser.widgets.forms import emblem, field_shape, offer, set_value
from game.browser.widgets.series_map import SeriesMap
from game.engine.grades import Grade
from game.engine.message import Message
from game.engine.presets import PUZZLE_PRESETS, puzzle_preset
from game.engine.tilings import TILINGS

_SERIES = {"campaign": campaign, "numbered": numbered_pack}
_SIZES = list(dict.fromkeys(preset.size for preset in PUZZLE_PRESETS))


class PuzzlesPage(Page):
    shows_records = True

    def __init__(self, ui: Ui) -> None:
        puzzles, buttons = ui.app.puzzles, ui.buttons
        self._puzzles, self._record_book, self._settings = puzzles, ui.app.record_book, ui.app.settings
        self._section = by_id("puzzles")
        self._maps: dict[str, SeriesMap] = {}
        self._build()
        listen(self._section, "input", self._on_input)
        buttons.on_each("play-campaign", puzzles.play_campaign)
        buttons.on("play-endless", lambda: puzzles.play_endless(puzzles.chosen_endless()))

    def show(self) -> None:
        shown = self._section.querySelector("[name=puzzle_part]:checked").value
        for part in self._section.querySelectorAll("[data-part]"):
            part.hidden = part.getAttribute("data-part") != shown
        by_id("puzzle-key").hidden = shown == "endless"
        by_id("puzzles-solved").setAttribute("data-value", count_solved(self._record_book.puzzles()))
        if shown in _SERIES:
            self._draw_series(shown)
        else:
            self._draw_choices()

    def _build(self) -> None:
        clues = ((name, Message("clue-choice", clues=name)) for name in PUZZLE_CLUES)
        offer(by_id("puzzle-clues"), "puzzle_clues", clues, clue_sample)
        grids = ((name, Message("grid-name", grid=name)) for name in TILINGS)
        offer(by_id("puzzle-grids"), "puzzle_grid", grids, emblem)
        sizes = ((size, Message("size-name", size=size)) for size in _SIZES)
        offer(by_id("puzzle-sizes"), "puzzle_size", sizes, lambda size: field_shape(None))
        offer(by_id("puzzle-grades"), "puzzle_grade", ((grade, grade_name(grade)) for grade in Grade))

    def _draw_series(self, part: str) -> None:
        if part not in self._maps:
            self._maps[part] = SeriesMap(parts_of(f"{part}-"), _SERIES[part]())
        self._maps[part].draw(self._record_book.puzzles(), self._puzzles.standings())

    def _draw_choices(self) -> None:
        for name in ("puzzle_clues", "puzzle_grid", "puzzle_size", "puzzle_grade"):
            set_value(self._section, name, getattr(self._settings.current, name))
        tiling = TILINGS[self._settings.current.puzzle_grid]
        for size, shape in zip(_SIZES, by_id("puzzle-sizes").querySelectorAll("i"), strict=True):
            shape.replaceWith(field_shape(puzzle_preset(tiling, size).grid))
        set_text(by_id("puzzle-about-clues"), Message("about-clue-choice", clues=self._settings.current.puzzle_clues))
        set_text(by_id("puzzle-about"), about_endless(self._puzzles.chosen_endless()))
        self._puzzles.expect_endless()

    def _on_input(self, event: Js) -> None:
        if event.target.name != "puzzle_part":
            self._settings.change(**{event.target.name: event.target.value})
        self.show()
