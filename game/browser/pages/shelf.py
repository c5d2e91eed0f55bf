"""My Puzzles: the player's drafts and packs, shown by their shapes."""

from game.app.import_export.exporting import pack_file, pack_share
from game.app.jobs import JobRunner
from game.app.maker.pack_picker import PackPicker
from game.app.sources.own_puzzles import pack_puzzle
from game.app.view.titles import authors_title, pack_title
from game.browser.board.puzzle_picture import puzzle_picture
from game.browser.import_export.naming import NamingDialog
from game.browser.import_export.saving import download, site_address
from game.browser.import_export.sharing import ShareDialog
from game.browser.pages.page import Page
from game.browser.platform.dom import Js, by_id, element, focus, set_pressed, set_text, show_text
from game.browser.ui import Ui
from game.browser.widgets.dialogs import confirm
from game.browser.widgets.series_map import show_standing
from game.engine.layout import About
from game.engine.message import Message
from game.engine.work import Work
from game.formats.interchange.packs import Pack
from game.formats.stored.shelf import SavedDraft, SavedPack


class ShelfPage(Page):
    shows_records = True

    def __init__(self, ui: Ui) -> None:
        self._ui, self._shelf, self._puzzles, buttons = ui, ui.app.shelf, ui.app.puzzles.own, ui.buttons
        self._drawing = JobRunner(ui.app.host)
        self._picker: PackPicker | None = None
        self._packs: dict[str, SavedPack] = {}
        self._titles: dict[str, Message] = {}
        buttons.on_each("play-from-pack", self._play)
        buttons.on_each("share-pack", lambda key: self._share(self._packs[key].pack, as_file=False))
        buttons.on_each("save-pack", lambda key: self._share(self._packs[key].pack, as_file=True))
        buttons.on_each("delete-from-shelf", self._ask_to_delete)
        buttons.on("pick-pack", self._toggle_picking)
        buttons.on_each("pick-draft", self._pick)
        buttons.on("share-picked", self._name_pack)

    def show(self) -> None:
        self._packs = self._shelf.packs()
        self._drawing.start(self._draw(), lambda done: None)

    def hide(self) -> None:
        self._drawing.cancel()
        self._picker = None

    def _draw(self) -> Work[None]:
        """Each picture takes a puzzle to be read, so they come in one by one."""
        drafts, picker, new = self._shelf.drafts(), self._picker, by_id("shelf-new")
        show_text(by_id("shelf-pick"), Message("pack-picking", picking=bool(picker)) if drafts else None)
        set_text(by_id("shelf-help"), Message("pack-picking-help") if picker else None)
        new.hidden, by_id("shelf-done").hidden = bool(picker), not (picker and picker.picked)
        by_id("shelf-drafts").replaceChildren(new)
        by_id("shelf-packs").replaceChildren()
        for key, saved in self._packs.items():
            yield from self._draw_pack(key, saved.pack)
        for key, draft in drafts.items():
            by_id("shelf-drafts").append(self._draft_tile(key, draft))
            yield 0

    def _draw_pack(self, key: str, pack: Pack) -> Work[None]:
        title = self._titles[key] = pack_title(pack.about)
        standings, solved, progress, tiles = (
            self._ui.app.puzzles.standings(),
            0,
            element("small"),
            element("ol", class_="shelf"),
        )
        buttons = (
            _glyph("share", "share-pack", key, Message("share-label", title=title)),
            _glyph("save", "save-pack", key, Message("save-label", title=title)),
            _glyph("delete", "delete-from-shelf", key, Message("delete-label", game=title)),
        )
        heading = element("header", element("h2", title, progress, dir="auto"), *buttons)
        by_id("shelf-packs").append(element("div", heading, tiles, class_="card"))
        for index, code in enumerate(pack.codes):
            if puzzle := pack_puzzle(code):
                standing, name = standings.get(puzzle.name, "open"), puzzle.layout.about.title or str(index + 1)
                is_solved = standing in ("solved", "flawless")
                tile = _tile(puzzle_picture(puzzle.layout, is_solved), name, "play-from-pack", f"{key} {index}")
                show_standing(tile, name, standing)
                solved += is_solved
            else:
                tile = element("button", Message("damaged-puzzle"), disabled="")
            tiles.append(element("li", tile))
            yield 0
        set_text(progress, Message("pack-progress", solved=solved, count=len(pack.codes)))

    def _draft_tile(self, key: str, saved: SavedDraft) -> Js:
        title = self._titles[key] = authors_title(About(saved.draft.about.title)) or Message("untitled-draft")
        picture = puzzle_picture(saved.draft, shows_mines=True) if saved.draft.cells else element("span")
        if self._picker:
            return element("li", _tile(picture, title, "pick-draft", key))
        delete = _glyph("delete", "delete-from-shelf", key, Message("delete-label", game=title))
        return element("li", _tile(picture, title, "open-draft", key), delete)

    def _play(self, which: str) -> None:
        key, index = which.split()
        pack = self._packs[key].pack
        if puzzle := pack_puzzle(pack.codes[int(index)]):
            self._puzzles.play(pack, puzzle)

    def _toggle_picking(self) -> None:
        self._picker = None if self._picker else PackPicker(self._ui.app.host, self._shelf)
        self.show()

    def _pick(self, key: str) -> None:
        if picker := self._picker:
            picker.toggle(key)
            by_id("shelf-done").hidden = not picker.picked
            numbers = {picked: number for number, picked in enumerate(picker.picked, 1)}
            for tile in by_id("shelf-drafts").querySelectorAll("[data-do=pick-draft]"):
                number = numbers.get(tile.getAttribute("data-with"))
                set_pressed(tile, bool(number))
                tile.setAttribute("data-order", number or "")

    def _name_pack(self) -> None:
        def share(about: About, as_file: bool) -> None:
            if self._picker:
                pack, self._picker = self._picker.make(about), None
                self.show()
                self._share(pack, as_file)

        self._ui.part(NamingDialog).ask(About(author=self._picker.author if self._picker else ""), share)

    def _share(self, pack: Pack, as_file: bool) -> None:
        if as_file:
            download(pack_file(pack, site_address()))
        else:
            self._ui.part(ShareDialog).share_link(pack_share(pack, site_address()))

    def _ask_to_delete(self, key: str) -> None:
        def delete() -> None:
            self._shelf.remove(key)
            self.show()
            focus(by_id("shelf").querySelector("button"))

        confirm(self._ui.buttons, Message("delete-from-shelf", title=self._titles[key]), Message("delete"), delete)


def _tile(picture: Js, name: Message | str, action: str, subject: str) -> Js:
    return element("button", picture, element("span", name, dir="auto"), data_do=action, data_with=subject)


def _glyph(icon: str, action: str, key: str, label: Message) -> Js:
    return element(
        "button", class_="quiet glyph", data_icon=icon, data_do=action, data_with=key, aria_label=label, title=label
    )
