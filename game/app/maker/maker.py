"""The draft that is being drawn: its edits and their undoing, its check, and Make It Fair."""

from game.app.host import Host
from game.app.jobs import JobRunner
from game.app.maker.brush import Brush
from game.app.maker.canvas import canvas_grid, draft_of, layout_of, regions_of, resized, tidied, trimmed
from game.app.maker.check import DraftVerdict, check_draft
from game.app.play.board_editor import Edit
from game.app.signal import Signal
from game.app.storage.shelf import Shelf
from game.engine.clues import Extra
from game.engine.draft import PuzzleDraft
from game.engine.grades import Grade
from game.engine.layout import About, Layout
from game.engine.message import Message
from game.engine.tilings.square import SQUARE
from game.engine.tilings.tiling import Tiling
from game.formats.stored import keys
from game.formats.stored.shelf import SavedDraft
from game.generator.make_fair import make_fair

_FIRST_GRID = canvas_grid(SQUARE, 9, 9)
_BLANK = PuzzleDraft(_FIRST_GRID, holes=_FIRST_GRID.margin_places)
_MOST_UNDOS = 200
_CHECKING = DraftVerdict(Message("draft-checking"))
_MAKING_SLICE_MS = 40


class PuzzleMaker:
    def __init__(self, host: Host, shelf: Shelf) -> None:
        self._host, self._shelf = host, shelf
        self._checker, self._maker = JobRunner(host), JobRunner(host, _MAKING_SLICE_MS)
        self.brush = Brush()
        self.grade, self.extras = Grade.TRICKY, set[Extra]()
        """What Make It Fair is to aim for, and the kinds of clue that it may use."""
        self.draft, self.verdict = _BLANK, _CHECKING
        self.progress: float | None = None
        """How far Make It Fair has come, while it works."""
        self._tried: Layout | None = None
        """What Make It Fair last began from, until the next edit. Its own regions must not pass for drawn ones."""
        self._failure: Message | None = None
        self.changed: Signal[[]] = Signal()
        self.status_changed: Signal[[]] = Signal()
        """The verdict or the progress has changed, and the draft has not."""
        self._stroke_is_kept = self._is_check_due = False
        self.begin()

    def begin(self, draft: PuzzleDraft = _BLANK, key: str = "") -> None:
        """A new draft has no key, and is not saved until something is drawn."""
        self.key = key or keys.DRAFT + self._host.new_id()
        self._stored = self._shelf.text(self.key)
        self.undos, self.redos = list[PuzzleDraft](), list[PuzzleDraft]()
        self._show(tidied(draft))

    def open_draft(self, key: str) -> None:
        """The draft in hand keeps what it can undo."""
        saved = self._shelf.draft(key)
        if saved and (key, self._shelf.text(key)) != (self.key, self._stored):
            self.begin(saved.draft, key)

    def open_puzzle(self, layout: Layout) -> None:
        """As a new draft, unless one is just this puzzle. BadInput if it is too large."""
        draft = draft_of(layout)
        self._shelf.note_seen(layout)
        wanted, drafts = trimmed(draft), self._shelf.drafts()
        same = (key for key in (self.key, *drafts) if key in drafts and trimmed(drafts[key].draft) == wanted)
        if key := next(same, None):
            self.open_draft(key)
        else:
            self.begin(draft)
            self._save()

    @property
    def size(self) -> tuple[int, int]:
        """The drawing's width and height as it is shown."""
        grid = self.draft.grid.without_margin
        return (grid.height, grid.width) if self.draft.about.turned else (grid.width, grid.height)

    @property
    def status(self) -> DraftVerdict:
        """The verdict, unless Make It Fair has something to say."""
        news = self._failure if self.progress is None else Message("making-fair")
        return self.verdict._replace(message=news, is_fair=False) if news else self.verdict

    @property
    def can_try_again(self) -> bool:
        return self._tried is not None

    def puzzle(self) -> Layout:
        """The draft as it is played and shared. BadInput says why it is no puzzle yet."""
        return layout_of(trimmed(self.draft))

    def edit(self, edit: Edit) -> None:
        """One Undo takes back a whole stroke."""
        self._stroke_is_kept &= edit.continues
        draft = self.brush.paint(self.draft, edit)
        if draft != self.draft:
            self._change(draft, can_undo=not self._stroke_is_kept)
            self._stroke_is_kept = True

    def resize(self, tiling: Tiling, width: int, height: int) -> None:
        width, height = (height, width) if self.draft.about.turned else (width, height)
        self._change(resized(self.draft, canvas_grid(tiling, width, height)))

    def clear(self, with_holes: bool) -> None:
        grid = self.draft.grid
        holes = frozenset(grid.cells) if with_holes else grid.margin_places
        self._change(PuzzleDraft(grid, holes=holes, about=self.draft.about))

    def describe(self, about: About) -> None:
        self.draft = self.draft._replace(about=about._replace(turned=self.draft.about.turned))
        self._save()

    def undo(self) -> None:
        self._travel(self.undos, self.redos)

    def redo(self) -> None:
        self._travel(self.redos, self.undos)

    def prepare_to_make_fair(self) -> None:
        """BadInput if the picture can make no puzzle. Regions that are drawn are allowed, so that they stay."""
        if self._picture().spots and not self._tried:
            self.extras.add(Extra.REGION)

    def make_fair(self) -> None:
        """BadInput if the picture can make no puzzle. Each call is another try."""
        picture, grade = self._tried or self._picture(), self.grade

        def finish(layout: Layout | None) -> None:
            if layout:
                self._change(draft_of(layout)._replace(about=self.draft.about))
            else:
                self._failure = Message("no-fair-puzzle", grade=grade)
            self._tried = picture
            self._show_progress(None)

        work = make_fair(picture, grade, [extra for extra in Extra if extra in self.extras], self._host.rng)
        self._show_progress(0)
        self._maker.start(work, finish, self._show_progress, failed=self.cancel)

    def cancel(self) -> None:
        self._maker.cancel()
        self._show_progress(None)

    def _picture(self) -> Layout:
        """The shape, the mines and the regions alone."""
        draft = self.draft
        return layout_of(PuzzleDraft(draft.grid, draft.mines, holes=draft.holes, spots=tuple(regions_of(draft))))

    def _travel(self, source: list[PuzzleDraft], target: list[PuzzleDraft]) -> None:
        """The title and the author stay as they are."""
        if source:
            target.append(self.draft)
            self._stroke_is_kept = False
            self._show(source.pop()._replace(about=self.draft.about))
            self._save()

    def _change(self, draft: PuzzleDraft, can_undo: bool = True) -> None:
        if draft != self.draft:
            self.undos, self.redos = [*self.undos[-_MOST_UNDOS:], self.draft] if can_undo else self.undos, []
            self._show(draft)
            self._save()

    def _show(self, draft: PuzzleDraft) -> None:
        """The check waits until the stroke has been drawn, and the last verdict stands until then."""
        if draft.grid != self.draft.grid:
            self.verdict = _CHECKING
        self.draft, self.progress, self._tried, self._failure = draft, None, None, None
        self._maker.cancel()
        self._checker.cancel()
        self.changed.emit()
        if not self._is_check_due:
            self._is_check_due = True
            self._host.later(self._check)

    def _check(self) -> None:
        self._is_check_due = False
        self._checker.start(check_draft(self.draft), self._show_verdict, lambda share: self._show_verdict(_CHECKING))

    def _show_verdict(self, verdict: DraftVerdict) -> None:
        if verdict != self.verdict:
            self.verdict = verdict
            self.status_changed.emit()

    def _show_progress(self, share: float | None) -> None:
        self.progress = share
        self.status_changed.emit()

    def _save(self) -> None:
        """If another tab or a backup has changed the stored draft meanwhile, both versions stay."""
        if self._shelf.text(self.key) not in (None, self._stored):
            self.key = keys.DRAFT + self._host.new_id()
        self._shelf.save_draft(self.key, SavedDraft(self.draft, self._host.epoch_ms()))
        self._stored = self._shelf.text(self.key)
