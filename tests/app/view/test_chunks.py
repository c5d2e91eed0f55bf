from game.app.view.chunks import DRAWN_A_FRAME, KEPT_DRAWN, PLACED_A_FRAME, Chunks, ChunkState
from game.engine.grid import Grid
from game.engine.tilings.square import SQUARE

GRID = Grid(SQUARE, 90, 100)
EVERY = range(500)


def window(rows, columns):
    return {row * 5 + column for row in rows for column in columns}


def settle(chunks, details):
    """Make every change that is due, and give each frame's."""
    frames = list(iter(chunks.advance, {}))
    for changes in frames:
        details.update(changes)
    return frames


def having(details, detail):
    return {chunk for chunk in details if details[chunk] is detail}


def looking_at(near):
    chunks = Chunks(GRID)
    chunks.update_near({chunk: chunk in near for chunk in EVERY})
    return chunks


def test_a_rows_last_stretch_may_be_short():
    assert [Chunks(GRID).holding(cell) for cell in (0, 19, 20, 89, 90, 8999)] == [0, 0, 1, 4, 5, 499]


def test_the_view_is_drawn_from_its_middle_and_then_the_rest_is_placed():
    near, details = window(range(30, 61), range(1, 4)), {}
    frames = settle(looking_at(near), details)
    assert next(iter(frames[0])) == 45 * 5 + 2
    assert having(details, ChunkState.DRAWN) == near
    assert having(details, ChunkState.PLACED) == set(EVERY) - near
    kinds = [set(changes.values()) for changes in frames]
    assert kinds == sorted(kinds, key=lambda kind: kind != {ChunkState.DRAWN})
    assert max(len(having(changes, ChunkState.DRAWN)) for changes in frames) == DRAWN_A_FRAME
    assert max(map(len, frames)) == PLACED_A_FRAME


def test_what_scrolls_away_loses_its_picture_but_for_the_cursors_stretch():
    before, after = window(range(10), range(2)), window(range(5, 15), range(2))
    chunks = looking_at(before)
    details = chunks.pin(0)
    settle(chunks, details)
    chunks.update_near({chunk: chunk in after for chunk in before ^ after})
    settle(chunks, details)
    assert having(details, ChunkState.DRAWN) == after | {0}


def test_a_change_to_every_tile_keeps_only_the_middle_until_the_rest_is_drawn_again():
    chunks = looking_at(EVERY)
    details = chunks.pin(0)
    settle(chunks, details)
    details |= chunks.lighten()
    assert len(having(details, ChunkState.DRAWN)) == KEPT_DRAWN + 1
    assert details[0] is details[50 * 5 + 2] is ChunkState.DRAWN
    settle(chunks, details)
    assert having(details, ChunkState.DRAWN) == set(EVERY)


def test_a_hidden_board_is_skipped():
    chunks, details = looking_at({7}), {}
    settle(chunks, details)
    chunks.update_near({7: False})
    settle(chunks, details)
    assert having(details, ChunkState.SKIPPED) == set(EVERY)


def test_drawn_cells_are_brought_up_to_date_first():
    chunks = looking_at({6})
    chunks.advance()
    assert chunks.drawn_first([3, 111, 2, 110]) == [111, 110, 3, 2]
