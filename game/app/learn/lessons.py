"""The course. A board is drawn as `stage` takes it, with the letters a to d on the numbers that are named."""

from game.app.learn.clue_lessons import CLUE_LESSONS
from game.app.learn.stages import stage
from game.app.learn.tasks import Aim, Task, drill_task
from game.engine.message import Message
from game.engine.tilings.hexagon import HEX
from game.engine.tilings.square import SQUARE
from game.formats.stored.exercises import read_exercise
from game.solver.techniques import Technique


def _on_your_own(technique: Technique, drawing: str) -> Task:
    """A drill, with no cell pointed out."""
    return drill_task(technique, read_exercise(SQUARE, drawing))._replace(moral=Message("lesson-finished"))


LESSONS = {
    Technique.NUMBERS: (
        stage(
            "..... .a... ..!#* ..###",
            lambda ask, a: Message("lesson-numbers-1", ask=ask, a=a),
            Message("lesson-numbers-1-moral"),
        ),
        stage(
            "..!## .a!#* ..... .....",
            lambda ask, a: Message("lesson-numbers-2", ask=ask, a=a),
            Message("lesson-numbers-moral"),
        ),
        stage(
            "##*## .!!#* ..!## ..... .....",
            lambda ask: Message("lesson-numbers-3", ask=ask),
            Message("lesson-numbers-moral"),
        ),
    ),
    Technique.FLAGS: (
        stage(
            "..a.. ..F!# ..#*#", lambda ask, a: Message("lesson-flags-1", ask=ask, a=a), Message("lesson-flags-1-moral")
        ),
        stage(
            "..a.. ..FW* ..###", lambda ask, a: Message("lesson-flags-2", ask=ask, a=a), Message("lesson-flags-2-moral")
        ),
        _on_your_own(Technique.FLAGS, ".....** .....## .....*# ..F.**# ..F#### ...#*## #*####*"),
    ),
    Technique.SATISFIED: (
        stage(
            "..a.. ..F?* ..###",
            lambda ask, a: Message("lesson-satisfied-1", ask=ask, a=a),
            Message("lesson-satisfied-moral"),
        ),
        stage(
            "...a.. ..FF?* ..####",
            lambda ask, a: Message("lesson-satisfied-2", ask=ask, a=a),
            Message("lesson-satisfied-moral"),
        ),
        stage(
            ".####* ###### ###*## #*####",
            lambda ask: Message("lesson-satisfied-3"),
            Message("lesson-satisfied-3-moral"),
            Aim.CLEAR,
        ),
    ),
    Technique.CHORDS: (
        stage(
            "...##* ..Fa## ...##*",
            lambda ask, a: Message("lesson-chords-1", a=a),
            Message("lesson-chords-1-moral"),
            Aim.CHORD,
        ),
        stage(
            "...##* ..!a## ...##*",
            lambda ask, a: Message("lesson-chords-2", ask=ask, a=a) if ask else Message("lesson-chords-1", a=a),
            Message("lesson-chords-2-moral"),
            Aim.CHORD,
        ),
        _on_your_own(Technique.CHORDS, "#.....# #F....* *....F* *.....# #.....* *.....# ###**##"),
    ),
    Technique.ONE_ONE: (
        stage(
            "#*###* *#?*#* ab.... ......",
            lambda ask, a, b: Message("lesson-one-one-1", ask=ask, a=a, b=b),
            Message("lesson-one-one-moral"),
            shaded=True,
        ),
        stage(
            "..#*# ..*## ..?#* .b### .a*#*",
            lambda ask, a, b: Message("lesson-one-one-2", ask=ask, a=a, b=b),
            Message("lesson-one-one-moral"),
        ),
        _on_your_own(Technique.ONE_ONE, "....... ....... F.F.... ##*##*# #*##*#*"),
    ),
    Technique.ONE_TWO: (
        stage(
            "*##*## ?*#!*# .ab... ......",
            lambda ask, a, b: Message("lesson-one-two-1", ask=ask, a=a, b=b),
            Message("lesson-one-two-moral"),
            shaded=True,
        ),
        stage(
            "...... ...... #*!#*? ##*##*",
            lambda ask: Message("lesson-one-two-2", ask=ask),
            Message("lesson-one-two-moral"),
        ),
        _on_your_own(Technique.ONE_TWO, "##*##*# ##*#### *##*### ##....* #*....* #*F...# *#F...*"),
    ),
    Technique.ONE_TWO_ONE: (
        stage(
            "*##*# ?!?!? .abc. .....",
            lambda ask, a, b, c: Message("lesson-one-two-one-1", ask=ask, a=a, b=b, c=c),
            Message("lesson-one-two-one-moral"),
        ),
        stage(
            "#*#.. ##!.. *#?.. ##!.. #*#..",
            lambda ask: Message("lesson-one-two-one-2", ask=ask),
            Message("lesson-one-two-one-moral"),
        ),
        _on_your_own(Technique.ONE_TWO_ONE, "#*###*# F...#*# ....**# ....##* ....**# ....#** F...*##"),
    ),
    Technique.ONE_TWO_TWO_ONE: (
        stage(
            "#*###*## *#?!!?#* ..abcd.. ........",
            lambda ask, a, b, c, d: Message("lesson-one-two-two-one-1", ask=ask, a=a, b=b, c=c, d=d),
            Message("lesson-one-two-two-one-moral"),
        ),
        stage(
            "..?#* ..!## ..!*# ..?##",
            lambda ask: Message("lesson-one-two-two-one-2", ask=ask),
            Message("lesson-one-two-two-one-moral"),
        ),
        _on_your_own(Technique.ONE_TWO_TWO_ONE, "...F..F# .......# .......* F......# *##**### *#*#****"),
    ),
    Technique.REDUCING: (
        stage(
            "#*###* *#?*#* ab.... F..... ......",
            lambda ask, a, b: Message("lesson-reducing-1", ask=ask, a=a, b=b),
            Message("lesson-reducing-moral"),
            shaded=True,
        ),
        stage(
            "*##*## ?*#!*# .ab... .F.... ......",
            lambda ask, a, b: Message("lesson-reducing-2", ask=ask, a=a, b=b),
            Message("lesson-reducing-moral"),
        ),
        _on_your_own(Technique.REDUCING, "#**#*## ...#*## ..F..*# .....*# .....## .....** ...F.##"),
    ),
    Technique.CORNERS: (
        stage(
            "##*#* *#?## ab?*# ..?## ..*#*",
            lambda ask, a, b: Message("lesson-corners-1", ask=ask, a=a, b=b),
            Message("lesson-corners-1-moral"),
            shaded=True,
        ),
        stage(
            "*#*## #???* #*b#* ..a.. .....",
            lambda ask, a, b: Message("lesson-corners-2", ask=ask, a=a, b=b),
            Message("lesson-corners-2-moral"),
            shaded=True,
        ),
        _on_your_own(Technique.CORNERS, "#*..F.. ##..... #...... #*.F... ###*.#* ****### #######"),
    ),
    Technique.COUNTING: (
        stage(
            "?#a.. ?*... ..F.. .....",
            lambda ask, a: Message("lesson-counting-1", ask=ask, a=a),
            Message("lesson-counting-1-moral"),
            shaded=True,
        ),
        stage(
            "!*a.. *#... b.F.. .....",
            lambda ask, a, b: Message("lesson-counting-2", ask=ask, a=a, b=b),
            Message("lesson-counting-2-moral"),
            shaded=True,
        ),
        _on_your_own(Technique.COUNTING, "####**# FFF.F.F .*....* .#....# ....... .*....* .#....#"),
    ),
    Technique.SUPPOSING: (
        stage(
            "##*#.. **.*.. *?.... ##a#bc ###**#",
            lambda ask, a, b, c: Message("lesson-supposing-1", ask=ask, a=a, b=b, c=c),
            Message("lesson-supposing-moral"),
        ),
        stage(
            "#...#. *...*F .....# #...#! #**#*.",
            lambda ask: Message("lesson-supposing-2", ask=ask),
            Message("lesson-supposing-moral"),
        ),
    ),
    Technique.HEXAGONS: (
        stage(
            "..... ..a.. ...!* ...## ...*#",
            lambda ask, a: Message("lesson-hexagons-1", ask=ask, a=a),
            Message("lesson-hexagons-1-moral"),
            tiling=HEX,
        ),
        stage(
            "a*?** #b..# ..... *...* .#*##",
            lambda ask, a, b: Message("lesson-hexagons-2", ask=ask, a=a, b=b),
            Message("lesson-hexagons-2-moral"),
            shaded=True,
            tiling=HEX,
        ),
        stage(
            ".###*# ###### ###*## *##### ####*#",
            lambda ask: Message("lesson-hexagons-3"),
            Message("lesson-hexagons-last-moral"),
            Aim.CLEAR,
            tiling=HEX,
        ),
    ),
    **CLUE_LESSONS,
}
