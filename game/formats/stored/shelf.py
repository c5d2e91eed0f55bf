"""The player's drafts and packs. Each is stored as the word or the link that would share it."""

from typing import NamedTuple

from game.engine.clues import check_size_for_extras
from game.engine.draft import PuzzleDraft
from game.engine.errors import BadInput
from game.formats.interchange.packs import Pack, read_pack, write_pack
from game.formats.interchange.puzzle_codes import read_draft, write_code
from game.formats.stored.json_checks import Data, members, text
from game.formats.stored.saves import read_time


class SavedDraft(NamedTuple):
    draft: PuzzleDraft
    saved_at: int


class SavedPack(NamedTuple):
    pack: Pack
    saved_at: int


def draft_to_data(saved: SavedDraft) -> Data:
    return {"code": write_code(saved.draft), "saved_at": saved.saved_at}


def draft_from_data(data: object) -> SavedDraft:
    found = members(data, "puzzle", "code saved_at")
    draft = read_draft(text(found["code"], "puzzle"))
    check_size_for_extras(draft.grid)
    if not draft.grid.margin or min(draft.grid.width, draft.grid.height) == 1:
        raise BadInput("hole-outside-field")
    return SavedDraft(draft, read_time(found["saved_at"]))


def pack_to_data(saved: SavedPack) -> Data:
    return {"link": write_pack(saved.pack), "saved_at": saved.saved_at}


def pack_from_data(data: object) -> SavedPack:
    found = members(data, "puzzles", "link saved_at")
    return SavedPack(read_pack(text(found["link"], "puzzles")), read_time(found["saved_at"]))
