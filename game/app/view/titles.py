"""What games and fields are called."""

from collections.abc import Sequence

from game.app.view.figures import duration
from game.engine.clues import Extra
from game.engine.grades import Grade
from game.engine.grid import Grid
from game.engine.layout import About
from game.engine.message import Message
from game.engine.presets import preset_for
from game.engine.record import GameInfo
from game.engine.rules import PUZZLE_RULES, Rules
from game.engine.setup import Mistakes, Setup
from game.engine.source import SourceKind


def rules_name(rules: Rules) -> Message:
    return Message("rules-name", rules=rules.name)


def field_title(grid: Grid, mines: int) -> Message:
    """A preset's name, or the figures of any other field."""
    if preset := preset_for(grid, mines):
        return Message("preset-title", size=preset.size, difficulty=preset.difficulty or None)
    return field_figures(grid, mines)


def field_figures(grid: Grid, mines: int | None) -> Message:
    grid = grid.without_margin
    return Message("field-figures", width=grid.width, height=grid.height, grid=grid.tiling.name, mines=mines)


def grade_name(grade: Grade | str) -> Message:
    return Message("grade-name", grade=grade)


def mistakes_name(setup: Setup) -> Message | None:
    """Unless it goes without saying."""
    usual = Mistakes.STRICT if setup.rules is PUZZLE_RULES else Mistakes.FATAL
    return None if setup.mistakes is usual or setup.relaxed else Message("mistakes-name", mistakes=setup.mistakes)


def obvious_name(setup: Setup) -> Message | None:
    return Message("clear-the-obvious") if setup.clears_obvious else None


def setup_title(setup: Setup) -> Message:
    """A puzzle is not called by the name of a preset that happens to have its figures."""
    return (field_figures if setup.rules is PUZZLE_RULES else field_title)(setup.grid, setup.mines)


def extras_name(extras: Sequence[Extra]) -> Message | None:
    """The kinds of clue that a puzzle has beside plain numbers."""
    if len(extras) == len(Extra):
        return Message("all-clue-kinds")
    return Message("clue-kinds", kinds=[Message("clue-kind", kind=extra) for extra in extras]) if extras else None


def authors_title(about: About) -> Message | None:
    title, author = about.title, about.author
    if title:
        return (
            Message("authors-title", title=title, author=author)
            if author
            else Message("authors-title-alone", title=title)
        )
    return Message("author-alone", author=author) if author else None


def pack_title(about: About) -> Message:
    untitled = Message("untitled-pack")
    return (authors_title(about) if about.title else None) or Message(
        "facts", facts=[untitled, *filter(None, [about.author])]
    )


def authors_text(about: About) -> Message | None:
    return Message("authors-text", text=about.text) if about.text else None


def series_puzzle_name(puzzle: str) -> Message:
    """Of the campaign or the numbered pack, by its id."""
    return (
        Message("campaign-puzzle", number=int(puzzle))
        if puzzle.isdecimal()
        else Message("picture-name", picture=puzzle)
    )


def game_title(setup: Setup, info: GameInfo, about: About | None = None) -> Message:
    source = info.source
    if source.kind is SourceKind.CAMPAIGN:
        return series_puzzle_name(source.name)
    if setup.relaxed:
        return Message("relax")
    if own_title := about and authors_title(about):
        return own_title
    is_dated = source.name and source.kind is not SourceKind.PACK
    field = Message("daily-title", day=source.name) if is_dated else setup_title(setup)
    return Message("facts", facts=[extras_name(setup.extras) or rules_name(setup.rules), field])


def field_grade(setup: Setup, grade: Grade | None) -> Message | None:
    """Its grade, its way with mistakes, and Clear the Obvious."""
    facts = [*filter(None, (grade and grade_name(grade), mistakes_name(setup), obvious_name(setup)))]
    return Message("facts", facts=facts) if facts else None


def unusual_options(setup: Setup, no_guess: bool) -> Message | None:
    """Those that Start Game folds away, where they are not as usual."""
    tiling = setup.grid.tiling
    grid = None if tiling is setup.rules.usual_tiling else Message("grid-name", grid=tiling.name)
    kind = None if no_guess or setup.needs_fair_field else Message("field-kind", kind="random")
    facts = [*filter(None, (grid, field_grade(setup, setup.logic), kind))]
    return Message("facts", facts=facts) if facts else None


def listed_title(setup: Setup, info: GameInfo, about: About | None = None) -> Message:
    """With the rival and the time to beat, for where those have no place of their own."""
    target, rival = info.source.time_to_beat, info.source.rival
    against = rival and Message("race-against", name=rival_name(rival.name))
    time = None if target is None else Message("listed-time-to-beat", time=duration(target))
    return Message("facts", facts=[*filter(None, (game_title(setup, info, about), against, time))])


def rival_name(name: str) -> Message:
    return Message("rival-name", named=bool(name), name=name)


def time_to_beat(info: GameInfo) -> Message | None:
    target = info.source.time_to_beat
    return None if target is None else Message("time-to-beat", time=duration(target))


def handicap(info: GameInfo) -> Message | None:
    """What keeps a game in progress from setting a time, if the player might not expect it."""
    seen = info.source.seen and not info.source.is_public
    return Message("handicap", assisted=info.assisted) if info.assisted or seen else None


def field_kind(setup: Setup, info: GameInfo, laid: bool) -> Message:
    """Whether the field may need a guess. Only a verified one is called no-guess."""
    if info.fair:
        kind = "fair"
    elif not info.source.is_unseen(SourceKind.FRESH):
        kind = "unproved"
    else:
        kind = "promised" if setup.no_guess and not laid else "random"
    return Message("field-kind", kind=kind)


def recording_title(setup: Setup, file_format: str, player: str) -> Message:
    """Of another client's replay."""
    return Message("facts", facts=[setup_title(setup), *filter(None, [player]), file_format.upper()])
