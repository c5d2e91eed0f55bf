### All that Fairsweep says to a player, in English, in the Fluent format (https://projectfluent.org).
### docs/words.md lists the functions, and says how a value picks its variant.
### docs/translating.md says how to add a language.

# This language's name for itself, as Settings offers it.
language-name = English
language-not-here = That language is not on this device yet, and could not be downloaded. Connect to the internet, and choose it again.

## Lists. $before is the list so far, and $item comes next. The browser itself joins lists with “and” and “or”.

# For items that have commas of their own.
list-places =
    { $joint ->
        [pair] { $before } and { $item }
        [middle] { $before }; { $item }
       *[end] { $before }; and { $item }
    }
list-commas = { $before }, { $item }
list-semicolons = { $before }; { $item }
list-facts = { $before } · { $item }
list-sentences = { $before } { $item }
list-lines =
    { $before }
    { $item }
sentences = { LIST($parts, style: "sentences") }
facts = { LIST($facts, style: "facts") }
lines = { LIST($lines, style: "lines") }

## Cells, counts and times

cell = { $cell }
cell-address = row { $row }, column { $column }
# A mark of the coach's. On screen $sign is a small copy of it; a screen reader and the command get its place instead.
mark-shown =
    { $kind ->
        [number] the { $sign }
        [broken] the { $sign }
        [doubted-flag]
            { $count ->
                [1] the { $sign } flag
               *[other] the { $sign } flags
            }
       *[other]
            { $count ->
                [1] the { $sign } cell
               *[other] the { $sign } cells
            }
    }
# What a sign other than a number reads as, where it cannot be seen.
sign-name = marked
mark-spoken =
    { $number ->
        [none]
            { $kind ->
                [doubted-flag]
                    { $cells ->
                        [1] the flag at { $cells }
                       *[other] the flags at { PLACES($cells) }
                    }
               *[other]
                    { $cells ->
                        [1] the cell at { $cells }
                       *[other] the cells at { PLACES($cells) }
                    }
            }
        [0] the blank cell at { $cells }
       *[other] the { $number } at { $cells }
    }
phrase-places =
    { $value ->
        [2] { LIST($value, style: "places") }
        [3] { LIST($value, style: "places") }
        [4] { LIST($value, style: "places") }
        [5] { LIST($value, style: "places") }
       *[other] { COUNT($value) } places, starting from { FIRST($value) }
    }
phrase-mines =
    { $value ->
        [one] { $value } mine
       *[other] { $value } mines
    }
phrase-moves =
    { $value ->
        [one] { $value } move
       *[other] { $value } moves
    }
# $value is a percentage, and may be “<1” or “>99”.
phrase-chance =
    { $value ->
        [8] an 8% chance
        [11] an 11% chance
        [18] an 18% chance
        [80] an 80% chance
        [81] an 81% chance
        [82] an 82% chance
        [83] an 83% chance
        [84] an 84% chance
        [85] an 85% chance
        [86] an 86% chance
        [87] an 87% chance
        [88] an 88% chance
        [89] an 89% chance
       *[other] a { $value }% chance
    }
move-count = { MOVES($count) }
day-count =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
total = { NUMBER($count, useGrouping: "true") }
percentage = { $percent }%
rate = { NUMBER($rate, minimumFractionDigits: 2) }
moment = { DATE($at) }
no-figure = –
seconds = { $seconds } s
duration =
    { $minutes ->
        [0] { NUMBER($seconds, minimumFractionDigits: 2) } s
       *[other] { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 2) }
    }
quoted =
    { $shortened ->
        [yes] “{ $text }…”
       *[no] “{ $text }”
    }

## The names of games and fields

phrase-rules =
    { $value ->
        [classic] Classic
        [hex] Hex
        [extreme] Extreme
        [puzzle] Puzzle
       *[other] { CAPITAL($value) }
    }
rules-name = { RULES($rules) }
phrase-grid =
    { $value ->
        [square] square
        [hex] hex
       *[other] { $value }
    }
grid-name =
    { $grid ->
        [square] Squares
        [hex] Hexagons
       *[other] { CAPITAL($grid) }
    }
size-name =
    { $size ->
        [beginner] Beginner
        [intermediate] Intermediate
        [expert] Expert
        [small] Small
        [medium] Medium
        [large] Large
        [extra-large] Extra Large
       *[custom] Custom
    }
difficulty-name =
    { $difficulty ->
        [easy] Easy
        [medium] Medium
        [hard] Hard
       *[impossible] Impossible
    }
preset-title =
    { $difficulty ->
        [none] { size-name }
       *[other] { size-name }, { difficulty-name }
    }
field-figures =
    { $mines ->
        [none] { $width }×{ $height } { GRID($grid) }
       *[other] { $width }×{ $height } { GRID($grid) }, { MINES($mines) }
    }
daily-title = Daily, { DATE($day) }
time-to-beat = Beat { $time }
listed-time-to-beat = { $time } to beat
handicap =
    { $assisted ->
        [yes] Assisted
       *[no] Seen before
    }
field-kind =
    { $kind ->
        [fair] No-guess
        [promised] Will need no guess
        [unproved] May need a guess
       *[random] Random
    }

phrase-grade =
    { $value ->
        [gentle] Gentle
        [tricky] Tricky
        [tough] Tough
        [evil] Evil
       *[any] Any
    }
grade-name = { GRADE($grade) }
about-grade =
    { $grade ->
        [gentle] Every move follows from a single number.
        [tricky] Early, midway and late, you must read two numbers together.
        [tough] You get stuck five times or more, and at least once it takes a chain of numbers.
       *[evil] You get stuck six times or more, with a chain of numbers early, midway and late.
    }
mistakes-name =
    { $mistakes ->
        [counted] Counted
        [strict] Strict
       *[fatal] Fatal
    }
about-mistakes =
    { $mistakes ->
        [counted] A mine that you dig shows as found and counts a mistake. You play on.
        [strict] A dig that the numbers do not prove safe is refused, and counts a mistake.
       *[fatal] Digging a mine ends the game.
    }

## Puzzles

campaign-puzzle = Puzzle { $number }
play-campaign-puzzle = Play Puzzle { $number }
play-picture = Play: { $name }
# The campaign’s puzzles, each named for its picture. They stand three to a row on a phone, so keep them short.
picture-name =
    { $picture ->
        [smile] Smile
        [heart] Heart
        [house] House
        [fish] Fish
        [tulip] Tulip
        [butterfly] Butterfly
        [arrow] Arrow
        [fir] Fir Tree
        [mushroom] Mushroom
        [moon] Moon
        [key] Key
        [cat] Cat
        [drop] Raindrop
        [ghost] Ghost
        [owl] Owl
        [note] Melody
        [skull] Skull
        [fox] Fox
        [die] Dice
        [hourglass] Hourglass
        [domino] Domino
        [crown] Crown
        [clock] Clock
        [ladybird] Ladybird
        [ladder] Ladder
        [lightning] Lightning
        [umbrella] Umbrella
        [boat] Sailing Boat
        [lighthouse] Lighthouse
        [castle] Castle
        [horseshoe] Horseshoe
        [snake] Snake
        [anchor] Anchor
        [kite] Kite
        [snail] Snail
        [train] Steam Train
        [eye] Eye
        [sun] Sun
        [star] Star
        [cherries] Cherries
        [spider] Spider
        [snowflake] Snowflake
        [flag] Flag
        [ice-cream] Ice Cream
        [apple] Apple
        [balloon] Balloon
        [cup] Teacup
        [turtle] Turtle
        [duck] Duck
        [gem] Diamond
        [cactus] Cactus
        [mountain] Mountains
        [whale] Whale
        [rocket] Rocket
        [robot] Robot
        [crab] Crab
        [elephant] Elephant
        [strawberry] Strawberry
        [trophy] Trophy
        [mine] The Last Mine
       *[other] Puzzle
    }
campaign-summary =
    { $solved ->
        [0] { $puzzles } puzzles, from a first step to Evil. Begin with any chapter.
       *[other]
            { $left ->
                [0] You have solved all { $puzzles }, and { $flawless } of them flawlessly.
               *[other] You have solved { $solved } of { $puzzles }, and { $flawless } of them flawlessly.
            }
    }
chapter-name =
    { $chapter ->
        [numbers] Numbers
        [count] The mine count
        [lines] Lines
        [runs] Runs
        [wide] Wide numbers
        [regions] Regions
        [mixtures] Mixtures
        [finale] The finale
        [first-steps] First steps
        [silence] Silent cells
        [pairs] Two at a time
        [honeycomb] Honeycomb
        [wide-fields] Wider fields
        [chains] Chains
        [hex-chains] Hexagon chains
        [long-haul] The long haul
        [evil-hexagons] Evil hexagons
       *[evil-squares] Evil squares
    }
chapter-facts = { $grades } · { $solved } of { $puzzles }
grade-range = { GRADE($easiest) }–{ GRADE($hardest) }
puzzle-standing =
    { $standing ->
        [flawless] { $name }, flawless
        [solved] { $name }, solved
        [begun] { $name }, unfinished
        [locked] { $name }, not open yet
       *[open] { $name }
    }
puzzle-introduction =
    { $topic ->
        [count] The counter of mines is a clue too. When the numbers say no more, ask how many mines are left.
        [silence] Some safe cells are silent: they show ~ in place of a number.
        [pairs] When no single number helps, compare two numbers that share covered cells.
        [hexagons] A hexagon has six neighbours. Everything else stays the same.
        [chains] When two numbers are not enough, suppose a mine, and follow it from number to number.
       *[puzzles] Dig every cell that the numbers prove safe. Any other dig is refused and counts a mistake. Flags are not checked.
    }
first-game-rules = Dig any cell to begin. A number counts the mines that touch it. To win, dig every cell that is not a mine.
face-label =
    { $same_mines ->
        [yes] Start over
       *[no] Start over with fresh mines
    }
begin-at-start = Begin by digging the marked cell. It is safe, and from there no guess is needed.
start-cell-first = Dig the marked cell first. It is safe, and any other might be a mine.
chapter-finished = Chapter finished: { $chapter }!
about-puzzle = { $field }. { $about }
no-puzzle-found = No such puzzle turned up this time. Please try again.

## Choosing the kinds of clue, and meeting them for the first time

# Buttons, four to a row on a phone, so one short word each. A “run” is an unbroken row of mines.
clue-choice =
    { $clues ->
        [line] Lines
        [run] Runs
        [wide] Wide
        [region] Regions
        [mixed] Mixed
        [surprise] Surprise
       *[plain] Plain
    }
about-clue-choice =
    { $clues ->
        [line] Numbers at the edge count the mines along a whole line of cells.
        [run] Some numbers also tell whether their mines are joined in one run or lie apart.
        [wide] Some mines, once you flag them, count the mines within two steps.
        [region] Marked sets of cells each come with a count of their mines.
        [mixed] Every puzzle needs lines, runs, wide numbers and regions together.
        [surprise] Each puzzle brings one or two kinds of clue, picked at random.
       *[plain] Every number counts the mines that touch its cell.
    }
# They are listed in clue-kinds, as in “Lines and wide numbers”, which titles a puzzle.
clue-kind =
    { $kind ->
        [line] lines
        [run] runs
        [wide] wide numbers
       *[region] regions
    }
clue-kinds = { CAPITAL($kinds) }
all-clue-kinds = Mixed clues
# $title, $author and $text are the words of whoever made the puzzle.
authors-title = { $title }, by { $author }
authors-title-alone = { $title }
author-alone = A puzzle by { $author }
authors-text = “{ $text }”
strict-digs-introduction = Dig every cell that the clues prove safe. Any other dig is refused and counts a mistake.
flags-are-moves-introduction = Here flags are moves too. Flag a proved mine and it may show a wide number. An unproved flag counts a mistake.
# $clue marks an example on the board.
clue-introduction =
    { $topic ->
        [line] { CAPITAL($clue) } is a line clue. It counts the mines in every cell that it points along, across any gaps.
        [joined]
            { $along_line ->
                [yes] The sign on { $clue } says that its mines are joined: they follow one another along its line, with no safe cell between.
               *[no] The sign on { $clue } says that its mines are joined: they lie side by side, in one unbroken run around it.
            }
        [apart] The sign on { $clue } says that its mines lie apart: they do not all form one unbroken run, though some may touch.
        [wide] { CAPITAL($clue) } is a wide number. It stands on a mine, and counts the other mines within two steps of it.
       *[region] { CAPITAL($clue) } counts the mines in a region: all the cells that bear its pattern, whether or not they touch.
    }

## The maker, in which a player draws a puzzle. A “draft” is a puzzle that is being made.

# Buttons, five to a row on a phone, so one short word each.
tool-name =
    { $tool ->
        [cell] Cell
        [hole] Hole
        [mine] Mine
        [given] Given
        [silent] Silent
        [line] Line
        [run] Run
        [wide] Wide
       *[region] Region
    }
tool-help =
    { $tool ->
        [cell] Paints plain, covered cells.
        [hole] Cuts holes, to give the puzzle a shape.
        [mine] Lays and lifts mines. The numbers follow.
        [given] Shows a cell or a mine from the start.
        [silent] Takes a safe cell’s number away.
        [line] Press a dot for a line clue, and again to turn it.
        [run] Makes a number or a line of 2 or more tell whether its mines are joined.
        [wide] Puts a wide number on a mine.
       *[region] Paints a region. Pick the tool again for another.
    }
mirror-label =
    { $mirror ->
        [sides] Mirror: left and right
        [ends] Mirror: top and bottom
        [both] Mirror: both ways
       *[none] Mirror: off
    }
maker-prompt =
    { $deed ->
        [paint] Paint
        [erase] Erase
        [tool] Next tool
       *[undo] Undo
    }
drawing-size = Field size: { $width }×{ $height }
draft-hole = hole, { $cell }
draft-cell =
    { $state ->
        [given] { $label }, given
        [stalled] { $label }, logic stalls here
       *[other] { $label }
    }
drawing-lacks =
    { $what ->
        [cells] The drawing is empty. Paint some cells.
        [mines] The drawing has no mines yet. Paint some.
        [safe] The drawing is all mines. It needs a safe cell.
       *[clues] Nothing shows at the start. Give some cells, or press Make It Fair.
    }
draft-checking = Checking…
# $cruxes counts the times that no single clue decides a cell.
draft-fair =
    { $grade ->
        [none] Fair, between grades. Hard steps: { $cruxes }
       *[other] Fair · { GRADE($grade) }
    }
draft-stalls = Not fair yet: logic stalls at the marked cells. Cells left: { $count }
draft-undecided = The solver reached its limit, and cannot tell whether this is fair.
draft-not-shown-fair = This puzzle may need a guess.
making-fair = Choosing the clues…
another-try =
    { $busy ->
        [yes] Cancel
       *[no] Another Try
    }
no-fair-puzzle = None found at { GRADE($grade) }. Try another grade, or more kinds of clue.
picture-size-refused = A drawing has 1 to { $most } cells a side, not { $width }×{ $height }.
line-needs-hole = A line clue stands on a dot: in a hole, or beside the drawing.
too-many-regions = A puzzle can have at most { $most } regions.
maker-shows-mines = The maker shows every mine, so this puzzle will count as seen before.
show-mines = Show the Mines

## Drafts and packs. A “pack” is several puzzles that are shared together, in order.

untitled-draft = Untitled
untitled-pack = A pack of puzzles
puzzle-count = Puzzles: { $count }
pack-progress = Solved: { $solved } of { $count }
pack-picking =
    { $picking ->
        [yes] Cancel
       *[no] Make a Pack
    }
pack-picking-help = Choose the drafts in the order in which they are to be played.
damaged-puzzle = Damaged
share-label = Share: { $title }
save-label = Save as a file: { $title }
delete-from-shelf = Delete “{ $title }” from this device?
puzzle-invitation =
    { $title ->
        [none] Can you solve my Fairsweep puzzle?
       *[other] Can you solve this in Fairsweep? { $title }
    }
restored-shelf =
    { $kind ->
        [draft] drafts ({ $count })
       *[pack] packs ({ $count })
    }
pack-damaged = Part of the pack was cut off or changed on its way. The rest has opened. Damaged puzzles: { $count }, from number { $first }.
pack-garbled = No puzzle of the pack can be read: it was cut off or changed on its way. Ask for the whole link.
pack-too-large = A pack can have at most { $most } puzzles, and { NUMBER($characters) } characters in its link.
level-cannot-hold =
    { $what ->
        [squares] A Hexcells level cannot hold square cells.
        [regions] A Hexcells level cannot hold regions.
        [lines] A Hexcells level cannot hold these lines: all of its lines must point downwards.
       *[size] A Hexcells level cannot hold so large a puzzle: it has { $most } columns of 17 cells at most.
    }

## Getting about

# $field is Beginner, Intermediate or Expert, or else a game's name.
quick-play = Play { $field }
dailies-cleared = Cleared today: { $cleared } of { $fields }
safari-forgets = This browser deletes your games and records after seven days away. A backup keeps them, and can take them to the Home Screen.
home-screen-begins-empty = Played in Safari before? Save a backup there, and restore it here.
way-back =
    { $to_menu ->
        [yes] Back to Main Menu
       *[no] Back
    }
pause-title =
    { $over ->
        [yes] Game over
       *[no] Paused
    }
preview-caption =
    { $whole ->
        [yes] { $width }×{ $height } · { MINES($mines) } · { $percent }%
       *[no] { $width }×{ $height } · { MINES($mines) } · { $percent }% · part shown
    }
custom-needs-number =
    { $figure ->
        [width] The width must be a whole number
        [height] The height must be a whole number
       *[mines] The mines must be a whole number
    }{ $text ->
        [none] .
       *[other] , not { $text }.
    }

## The game screen

board-label = { $title }, { GRID($grid) } grid
mines-left-label =
    { $flags ->
        [yes] Flags left
       *[no] Mines left
    }
clock-label =
    { $countdown ->
        [yes] Time left
       *[no] Time
    }
seconds-left =
    { $seconds ->
        [one] { $seconds } second left.
       *[other] { $seconds } seconds left.
    }
game-set-aside = Game set aside.
game-given-up = Game given up.
undo = Undo
notes-cleared = Notes cleared.
no-field-found =
    { $grade ->
        [none]
            { $strict ->
                [yes] No field this full turned up that needs no guess, which Strict needs. Try fewer mines, or take your chances with counted mistakes.
               *[no] No field this full turned up that needs no guess. Try fewer mines, or take your chances.
            }
       *[other] No { GRADE($grade) } field turned up with this size and number of mines. Change the field, or play one of any grade.
    }
take-easier =
    { $grade ->
        [none] Play a Random Field
       *[other] Play Any Grade
    }
strict-needs-guess = This field needs a guess, so it cannot be played as Strict. With Counted mistakes, a wrong guess does not end the game.
strict-undecided = The solver reached its limit before it could tell whether this field needs a guess, so it cannot be played as Strict. With Counted mistakes, a wrong guess does not end the game.
field-already-begun = You began this field earlier.

## For screen readers

cell-number =
    { $number ->
        [0] blank
       *[other] { $number }
    }
cell-state =
    { $state ->
        [start] covered, safe start
        [flag] flag
        [defused] defused mine
        [miss] miss, safe to dig
        [found] found mine
        [silent] silent
        [mine] mine
        [exploded] exploded mine
        [wrong_flag] wrong flag
       *[covered] covered
    }
phrase-note =
    { $value ->
        [mine] trial mine
        [safe] trial safe
       *[question] question mark
    }
noted-cell = { $content }, { NOTE($note) }
note-written =
    { $note ->
        [none] Note removed.
       *[other] { CAPITAL(NOTE($note)) }.
    }
number-less-flags = { $number }, or { $left } less its flags
cell-label =
    { $content }{ $odds ->
        [none] ,
       *[other] , { $odds }% mine,
    } { $mark ->
        [none] { $cell }
        [number] in the proof, { $cell }
        [broken] broken by the supposition, { $cell }
        [group] in a marked group, { $cell }
        [shared] shared by two groups, { $cell }
        [safe] proved safe, { $cell }
        [mine] proved a mine, { $cell }
        [if-safe] supposed safe, { $cell }
        [if-mine] supposed a mine, { $cell }
        [ask] to be decided, { $cell }
        [doubt] a guess, { $cell }
        [doubted-flag] in doubt, { $cell }
       *[look] marked, { $cell }
    }
neighbours = Around { $cell }. { LIST($neighbours, style: "semicolons") }.
neighbour =
    { $bearing ->
        [right] right: { $content }
        [down-right] down right: { $content }
        [down] down: { $content }
        [down-left] down left: { $content }
        [left] left: { $content }
        [up-left] up left: { $content }
        [up] up: { $content }
       *[up-right] up right: { $content }
    }
cell-opened = Opened: { $content }.
cells-opened = Opened { $count } cells.
flag-changed =
    { $state ->
        [flag] Flagged.
        [defused] Defused.
       *[covered] Flag removed.
    }
count-left =
    { $flags ->
        [yes]
            { $count ->
                [one] { $count } flag left.
               *[other] { $count } flags left.
            }
       *[no] { MINES($count) } left.
    }
flag-missed =
    { $timed ->
        [yes] A miss: that cell is safe. Ten seconds lost.
       *[no] A miss: that cell is safe.
    }
mistake-made =
    { $found ->
        [yes] That was a mine. Mistakes: { $count }.
       *[no] Refused. Mistakes: { $count }.
    }
flag-refused = No flags left. Take one back first.

## Lines, runs, wide clues and regions, for screen readers. $content is what the cell or the clue has been called so far.

# A region is named by the pattern on its cells.
phrase-region =
    { $value ->
        [striped] the striped region
        [dotted] the dotted region
        [checked] the checked region
       *[wavy] the wavy region
    }
cell-in-region = { $content }, in { REGION($pattern) }
region-clue =
    { $cells ->
        [one] { MINES($mines) } in { REGION($pattern) } of { $cells } cell
       *[other] { MINES($mines) } in { REGION($pattern) } of { $cells } cells
    }
line-clue =
    { $cells ->
        [one] { MINES($mines) } in the line of { $cells } cell
       *[other] { MINES($mines) } in the line of { $cells } cells
    } { $bearing ->
        [right] going right
        [down-right] going down right
        [down] going down
        [down-left] going down left
        [left] going left
        [up-left] going up left
        [up] going up
       *[up-right] going up right
    }
wide-clue = found mine, with { MINES($mines) } within two steps
clue-with-run =
    { $run ->
        [joined] { $content }, joined in one run
       *[apart] { $content }, apart in two or more runs
    }
clue-standing =
    { $standing ->
        [met] { $content }, satisfied
       *[broken] { $content }, broken by your flags
    }
clue-on-trial =
    { $needed ->
        [0] { $content }, would need no more with your trial notes
       *[other] { $content }, would need { $needed } more with your trial notes
    }
clue-broken-by-trial = { $content }, would be broken by your trial notes
clue-shown = { CAPITAL($content) }.
counted-cells = It counts these cells. { LIST($cells, style: "semicolons") }.
counted-cell = { $cell }: { $content }
no-neighbours = No cell touches { $cell }.

## The result

result-headline =
    { $won ->
        [yes]
            { $rules ->
                [extreme] You win!!
                [puzzle] Puzzle solved!
               *[other] Field cleared!
            }
       *[no]
            { $rules ->
                [extreme] You Lose! Game Over!
               *[other] You hit a mine
            }
    }
# The headline, as a sentence that others follow.
result-sentence =
    { $won ->
        [yes] { result-headline }
       *[no]
            { $rules ->
                [extreme] { result-headline }
               *[other] You hit a mine.
            }
    }
loss-cause =
    { $loss ->
        [moves] You ran out of moves.
        [time] You ran out of time.
       *[mine] You dug a mine.
    }
result-figures = { $time } · { MOVES($moves) }
result-moves = { MOVES($moves) }
result-took = { $time }, { MOVES($moves) }.
flawless = Flawless
with-help = With help
# The button that plays another of today’s fields. $game is as in rules-name.
next-daily = Next: { $game }
guesses-made =
    { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    }{ $mistakes ->
        [0] {""}
        [one] , { $mistakes } mistake
       *[other] , { $mistakes } mistakes
    }{ $unknown ->
        [0] {""}
       *[other] , { $unknown } too tangled to judge
    }{ $assisted ->
        [yes] , with help
       *[no] {""}
    }
mistakes-made =
    { $mistakes ->
        [one] { $mistakes } mistake
       *[other] { $mistakes } mistakes
    }{ $assisted ->
        [yes] , with help
       *[no] {""}
    }
play-again =
    { $next_puzzle ->
        [yes] Next Puzzle
       *[no] Play Again
    }
first-time-set = Now you have a time to beat!
new-best-time = New best time, by { $lead }!
new-no-flag-time = Your best time with no flags!
challenge-outcome =
    { $outcome ->
        [beaten] You beat the challenge by { $lead }! { challenge-time }
        [missed] { $lead } too slow. { challenge-time }
        [assisted] An assisted game does not meet the challenge. { challenge-time }
        [mistakes] A win with a mistake does not meet the challenge. { challenge-time }
        [one-dig] A win at the first dig does not meet the challenge. { challenge-time }
        [no-dig] A win with no dig does not meet the challenge. { challenge-time }
       *[other] { challenge-time }
    }
challenge-time = The time to beat was { $time }.
field-seen =
    { $daily ->
        [yes] You have seen this field before, so it counts only for your daily streak.
       *[no] You have seen this field before, so this win does not count.
    }
win-after-take-back = You took a move back, so this game stays a loss in your records.
figure-name =
    { $figure ->
        [time] Time
        [bbbv] 3BV
        [rate] 3BV a second
        [efficiency] Efficiency
        [zini] ZiNi
        [zini-efficiency] ZiNi efficiency
        [left] Left
        [right] Right
        [chord] Chords
        [estimate] Est. time
        [best] Your best
        [previous-best] Previous best
       *[gap] Difference
    }
bbbv-solved =
    { $whole ->
        [yes] { $bbbv }
       *[no] { $solved } of { $bbbv }
    }
time-gap =
    { $faster ->
        [yes] −{ $time }
       *[no] +{ $time }
    }
no-best-time =
    { $reason ->
        [assisted] An assisted game sets no best time.
        [mistakes] Only a win with no mistake sets a best time.
        [collection] The campaign and past daily puzzles keep no times.
        [seen] A field that you have seen before sets no best time.
        [shared] A field from a link or a file sets no best time: its mines could be known.
        [one-dig] A field that its first dig clears sets no best time.
        [miss] Only a win with no miss sets a best time.
        [wrong-flags] After a wrong set of flags, only a win by opening sets a best time.
        [no-dig] A win with no dig is pure luck, and sets no best time.
       *[lost] Only a win sets a best time.
    }

## Relax, a calm way to play, and Clear the Obvious, an option that opens cells for the player

relax = Relax
clear-the-obvious = Clear the Obvious
obvious-introduction = Flag the mines that you are sure of, and the safe cells beside them open by themselves.
slip-introduction = That was a mine. It is now marked, and you play on.
replay-next-clear = Next, Clear the Obvious opens these cells, since the flags beside them are proved.
next-field = Next Field

## Races. $name is a rival's, as in rival-name, and may be of any gender.

rival-name =
    { $named ->
        [yes] { $name }
       *[no] Rival
    }
race-own-best = Your best
race-against = against { $name }
race-verdict =
    { $winner ->
        [you] You beat { $name } by { $lead }!
        [rival] { $name } won by { $lead }.
       *[nobody] A dead heat with { $name }.
    }
race-verdict-untimed =
    { $winner ->
        [you] You won! { $name } set no time.
        [rival] { $name } won, in { $time }.
       *[nobody] A draw: neither of you set a time.
    }
race-decided =
    { $by_lead ->
        [yes] The winner led from { $time }, with { $percent }% done.
       *[no] It was decided at { $time }, with { $percent }% done.
    }
race-win-without-time = A win with help or a mistake sets no time.
race-second-try = Only your first try on a field counts in a race.
race-score = You { $own } – { $theirs } { $name }
race-count =
    { $count ->
        [one] { $count } race
       *[other] { $count } races
    }
send-run =
    { $answers ->
        [yes] Send Back
       *[no] Send Challenge
    }
run-dropped = The link’s run is damaged or does not win this field, so there is no race. You can still play the field.

## Controls

phrase-command =
    { $value ->
        [dig] Dig
        [flag] Flag
        [chord] Chord
        [up] Up
        [down] Down
        [left] Left
        [right] Right
        [row-start] Row start
        [row-end] Row end
        [pause] Pause
        [back] Back
        [new-field] New field
        [hint] Hint
        [previous-step] Previous step of a proof
        [odds] Odds
        [flag-mode] Flag Mode
        [note] Note
        [clear-notes] Clear notes
        [note-mine] Trial mine
        [note-safe] Trial safe
        [note-question] Question
        [neighbours] Read out neighbours
        [mute] Mute
        [zoom] Zoom
        [zoom-in] Zoom in
        [zoom-out] Zoom out
        [fit] Fit the field
        [scroll] Scroll
       *[result] Result
    }
command-name = { COMMAND($command) }
gesture =
    { $gesture ->
        [left-click] Left click
        [right-click] Right click
        [ctrl-click] Ctrl+click
        [modifier-click] Shift / Alt / Cmd+click
        [click-number] Click a number
        [middle-click] Middle click
        [both-buttons] Left + right
        [ctrl-wheel] Ctrl+wheel
        [wheel] Wheel
        [tap] Tap
        [hold] Hold
        [tap-in-flag-mode] Tap in Flag Mode
        [tap-number] Tap a number
        [pinch] Pinch
       *[drag] Drag
    }
key =
    { $shift ->
        [yes] Shift+{ KEY($key) }
       *[no] { KEY($key) }
    }
# A key that types nothing comes by its English name.
phrase-key =
    { $value ->
        [Enter] Enter
        [Space] Space
        [Escape] Escape
        [Home] Home
        [End] End
        [Backspace] Backspace
       *[other] { $value }
    }
pad-button =
    { $button ->
        [0] A
        [1] B
        [2] X
        [3] Y
        [4] LB
        [5] RB
        [6] LT
        [7] RT
        [8] Select
        [9] Start
        [10] L3
        [11] R3
        [12] D-pad ↑
        [13] D-pad ↓
        [14] D-pad ←
        [15] D-pad →
        [16] Guide
       *[other] Button { $button }
    }
# What a maker prints on a button, such as ZL.
pad-print = { $printed }
about-pad = The left stick moves and the right one pans. Dig on a number to chord. In menus, { $pick } picks and { $back } goes back. Note on an open cell clears all notes, or brings them back. Pick a button to change it.
rebind-waiting = Press…
rebind-label = { $control }: change for { COMMAND($command) }
rebind-ask =
    { $device ->
        [gamepad] Press the new button for { COMMAND($command) }, or { $old } to keep it.
       *[keyboard] Press the new key for { COMMAND($command) }, or { $old } to keep it.
    }
rebind-done = { $control } is now { COMMAND($command) }.
rebind-swapped = It was { COMMAND($command) }, which takes { $control } in exchange.
rebind-taken = It was { COMMAND($command) }, which keeps { $control }.
rebind-only-key = { $control } is the only key for { COMMAND($command) }, and Escape cannot replace it. Give { COMMAND($command) } another key first.
rebind-cancelled = Nothing changed.
rebind-browsers-key = That key belongs to the browser, so nothing changed.
rebind-defaults =
    { $device ->
        [gamepad] The controller’s buttons are back to their defaults.
       *[keyboard] The keys are back to their defaults.
    }

## The coach

job-failed = That could not be finished, because of an error in the game. You can play on.
thinking = Thinking…
show-why = Show Why
next-step = Next Step
proof-done = Done
try-again = Try Again
dig-them =
    { $count ->
        [1] Dig It
       *[other] Dig Them
    }
defuse-them =
    { $count ->
        [1] Defuse It
       *[other] Defuse Them
    }
dig-not-proved = The numbers do not prove that dig safe, so it counts as a mistake.
chord-not-proved = That chord would dig a cell that is not proved safe, so it counts as a mistake. Check its flags.
unflag-and-dig = Unflag and Dig
to-lesson = Learn: { TECHNIQUE($technique) }
phrase-technique =
    { $value ->
        [numbers] What a number means
        [flags] Flags
        [satisfied] Satisfied numbers
        [chords] Chords
        [one-one] The 1-1 pattern
        [one-two] The 1-2 pattern
        [one-two-one] The 1-2-1 pattern
        [one-two-two-one] The 1-2-2-1 pattern
        [reducing] Reducing
        [corners] Corners and holes
        [counting] Counting mines
        [supposing] Supposing
        [lines] Lines
        [runs] Joined and apart
        [wide] Wide numbers
        [regions] Regions
       *[hexagons] Hexagons
    }
step-count = { $page } of { $pages }
hint-first-dig = No mines are laid yet, so dig { $cell } and they are laid away from it.
hint-count = Count the mines that are left, and the cells that are still covered.
hint-look =
    { $count_too ->
        [yes] Look around { $number }, and count the mines that are left.
       *[no] Look around { $number }.
    }
hint-best-move =
    { $are_mines ->
        [yes] Begin by defusing { $cells }.
       *[no] To save moves, dig just { $cells }.
    }
hint-wrong-flags =
    { $flags ->
        [1] So { $flags } is wrong.
       *[other] So { $flags } are wrong.
    }
hint-long-proof = { CAPITAL($cell) } is certainly safe, but the proof is too long to set out.
hint-too-tangled = This position is too tangled to work out in full, and no safe cell turned up in the part that could be.
hint-best-odds = No cell is certainly safe. { $guess }
odds-not-laid = No mines are laid yet, so your first dig is safe anywhere. The odds will show after it.
odds-not-exact = This position is too tangled for exact odds, so only the certain cells are shown.
odds-need-count = This is as far as the numbers go. Odds need the number of mines, which the position does not give.
odds-of-the-rest = Other cells have { CHANCE($percent) } of a mine.
verdict =
    { $finding ->
        [none] { CAPITAL(verdict-known) }
        [unknown] This position is too tangled to say whether { $cell } was a guess.
        [provable-mine] A provable mine: the numbers gave { $cell } away.
        [forced-guess] A forced guess: no move was certain, and { verdict-known }
        [miss] A miss: { verdict-known }
       *[wrong-flag] A wrong flag: { verdict-known }
    }
verdict-known =
    { $known ->
        [safe] { $cell } was certainly safe.
        [mine] { $cell } was certainly a mine.
        [odds] { $cell } had { CHANCE($percent) } of a mine.
       *[tangled] the position is too tangled to give odds for { $cell }.
    }
verdict-needless-guess =
    A needless guess: { $cell } had { CHANCE($percent) } of a mine, while { $is_safe ->
        [yes] another was certainly safe.
       *[no] a certain mine was left to defuse.
    }
verdict-chord =
    { $flags ->
        [1] { CAPITAL($flags) } was wrong.
       *[other] { CAPITAL($flags) } were wrong.
    }

## The best guess

guess-best = The best guess is { $cell }, with { CHANCE($percent) } of a mine.
# It follows guess-best. To “open a way on” is to prove another cell safe.
guess-reason =
    { $reason ->
        [fifty-fifty] This is a true fifty-fifty, so take it now.
        [safe-or-fifty-fifty] It is either safe or part of a true fifty-fifty, so take it now.
        [wins-most] No other cell wins more often.
        [as-safe-and-opens] It is as safe as any, and likelier to open a way on.
        [riskier-but-opens] Some cells are safer, but it is likelier to open a way on.
        [safer-can-wait] The safer cells would tell you little, so they can wait.
        [better-later] Some cells are safer, but it leaves you better odds afterwards.
       *[safest] No other cell is safer.
    }
guess-win = With best play, you have { CHANCE($percent) } of winning.
verdict-best-guess = There was no better guess.
show-best-guess = Best Guess

## The analysis of a position

analysis-all-open = Every cell is open, so there is nothing left to prove.
phrase-safe-cells =
    { $value ->
        [one] { $value } safe cell
       *[other] { $value } safe cells
    }
analysis-certain =
    { $safe ->
        [0]
            { $mines ->
                [0] No cell is certain.
                [one] { MINES($mines) } is certain.
               *[other] { MINES($mines) } are certain.
            }
       *[other]
            { $mines ->
                [0]
                    { $safe ->
                        [one] { SAFE-CELLS($safe) } is certain.
                       *[other] { SAFE-CELLS($safe) } are certain.
                    }
               *[other] { SAFE-CELLS($safe) } and { MINES($mines) } are certain.
            }
    }
analysis-wrong-flags =
    { $count ->
        [one] { $count } flag is on safe ground.
       *[other] { $count } flags are on safe ground.
    }
analysis-safe-move = { CAPITAL(ARE-SAFE($cells)) }.
analysis-impossible = No arrangement of mines fits, so nothing can be proved. Check the cells and the number of mines.
analysis-safe = Safe
analysis-mines = Mines
analysis-cells =
    { $more ->
        [0] { CAPITAL(LIST($cells, style: "semicolons")) }.
       *[other] { CAPITAL(LIST($cells, style: "semicolons")) }; and { $more } more.
    }
show-the-proof = Show the Proof
show-the-odds = Show the Odds

## Solve My Board. A “doubtful” cell is one that may have been misread from a screenshot.

a-screenshot = A screenshot
nothing-to-paste = The browser gave no picture to paste. Copy a screenshot first, or choose its file.
picture-too-large = That picture is { $width }×{ $height } pixels, and the limit is { $most } million. Crop it to the board.
picture-cannot-be-decoded = That picture is damaged, or in a format that cannot be read here. Save it as PNG or JPEG.
picture-has-no-grid = No grid of square cells was found in that picture.
picture-is-tilted = The board in that picture is tilted, as in a photograph. Take a screenshot instead.
picture-has-hexagons = That board has hexagons, and only squares can be read from a picture. You can enter it cell by cell.
picture-is-unclear = That picture has a grid, but its cells could not be read. A larger or sharper screenshot may help.
board-is-cut-off = The picture’s edge may not be the field’s, so the numbers along it are not used. If the field is whole, give its number of mines.
doubtful-cells =
    { $rests ->
        [yes] This advice rests on a doubtful cell, so it may be wrong.
       *[no] The proof uses no doubtful cell, but the rest may be wrong.
    } { $count ->
        [one] Check the cell with a dashed edge.
       *[other] Check the { $count } cells with a dashed edge.
    }
doubtful-cell = { $content }, doubtful
brush =
    { $symbol ->
        [H] Covered
        [F] Flag
        [0] Blank
       *[other] { $symbol }
    }

## A replay

replay-watching = Stop at any move to see what could be proved then.
replay-ends = The replay ends here.
replay-time-runs-out = Next, the time runs out.
replay-next =
    { $action ->
        [flag] Next: a flag.
        [unflag] Next: a flag comes off.
        [chord] Next: a chord.
        [unproved] Next: a dig that was refused.
       *[dig] Next: a dig.
    }
replay-pause =
    A pause of { $time }, { $safe ->
        [0]
            { $mines ->
                [0] with nothing to prove.
               *[other] with { MINES($mines) } to prove, but no safe cell.
            }
       *[other]
            { $mines ->
                [0] with { SAFE-CELLS($safe) } to prove.
               *[other] with { SAFE-CELLS($safe) } and { MINES($mines) } to prove.
            }
    }
replay-longest-pause = That was the longest pause of the game.
no-mistakes-to-practise = No drill from this game is waiting.
replay-taken-back = A move was taken back here.
replay-not-laid = The mines are not laid yet.
finding-count =
    { $count ->
        [one]
            { $finding ->
                [hesitation] { $count } long pause
                [unknown] { $count } move too tangled to judge
                [forced-guess] { $count } forced guess
                [needless-guess] { $count } needless guess
                [wrong-flag] { $count } wrong flag
                [miss] { $count } miss
               *[provable-mine] { $count } provable mine
            }
       *[other]
            { $finding ->
                [hesitation] { $count } long pauses
                [unknown] { $count } moves too tangled to judge
                [forced-guess] { $count } forced guesses
                [needless-guess] { $count } needless guesses
                [wrong-flag] { $count } wrong flags
                [miss] { $count } misses
               *[provable-mine] { $count } provable mines
            }
    }
longest-pause = Longest pause: { $time }, before move { $move }
replay-reviewing = Reviewing… { $percent }%
replay-faultless =
    { $assisted ->
        [yes] These moves are all sound, but the game had help.
       *[no] No guess and no mistake.
    }
replay-toggle =
    { $playing ->
        [yes] Pause
       *[no] Play
    }
replay-playing = Playing
replay-move = Move { $move } of { $moves }
replay-speed = { $speed }×
replay-speed-label = Speed: { $speed }×

## Proofs. Each message is one page: a single sentence of at most 25 words. $number, $cell, $cells, $group and $shared
## are marks, as in mark-shown. $numbers names one or more numbers, and $count says how many.

few-numbers = { $numbers }
many-numbers = { FIRST($numbers) } and { $others } other marked numbers
# $more says that some of its mines are known already.
mines-needed =
    { $more ->
        [yes]
            { $count ->
                [one] { $count } more mine
               *[other] { $count } more mines
            }
       *[no] { MINES($count) }
    }
# Written on a group of cells. $scattered counts them if they do not lie together.
group-count =
    { $at_most ->
        [yes] at most { $count }
       *[no] { MINES($count) }
    }{ $scattered ->
        [0] {""}
       *[other] {" "}in { $scattered } cells
    }
phrase-are-mines =
    { $value ->
        [1] { $value } is a mine
       *[other] { $value } are mines
    }
phrase-are-safe =
    { $value ->
        [1] { $value } is safe
       *[other] { $value } are safe
    }
proof-outcome =
    { $are_mines ->
        [yes] { ARE-MINES($cells) }
       *[no] { ARE-SAFE($cells) }
    }
proof-known = The game has already shown that { proof-outcome }.
proof-satisfied =
    { CAPITAL($number) } { $found ->
        [0] touches no mines
        [1] already touches its mine
        [2] already touches both of its mines
       *[other] already touches all { $found } of its mines
    }, so { ARE-SAFE($cells) }.
# $plain says that none of its neighbours has been decided.
proof-needs-all =
    { CAPITAL($number) } { $plain ->
        [yes]
            { $cells ->
                [one] touches only { COUNT($cells) } covered cell
               *[other] touches only { COUNT($cells) } covered cells
            }
       *[no]
            { $cells ->
                [one] needs { $need } and has only { COUNT($cells) } cell left
               *[other] needs { $need } and has only { COUNT($cells) } cells left
            }
    }, so { ARE-MINES($cells) }.
proof-each-needs-all = { CAPITAL($numbers) } each have only just enough cells for their mines, so { ARE-MINES($cells) }.
pattern-name =
    { $reduced ->
        [yes] a reduced { $name } pattern
       *[no] a { $name } pattern
    }
proof-long-pattern = { CAPITAL($numbers) } make { $pattern }, so begin with the 1-2 at one end.
proof-needs =
    { $pattern ->
        [none] { CAPITAL($number) }
       *[other] { CAPITAL($pattern) }: { $number }
    } needs { $need } in { $group }.
proof-team-needs = { CAPITAL($numbers) } need { $need } between them, in their shaded cells.
proof-also-touches =
    { $count ->
        [1] { CAPITAL($numbers) } touches all of { $shared } too, and needs just { $need }.
       *[other] Between them, { $numbers } touch all of { $shared } too, and need just { $need }.
    }
proof-rest-are-safe = That satisfies { $numbers }, so { ARE-SAFE($cells) }.
proof-shared-room =
    { $count ->
        [1] { CAPITAL($numbers) } needs { $need }, but { $shared } that it shares
       *[other] { CAPITAL($numbers) } need { $need }, but { $shared } that they share
    } can hold only { $room }.
proof-rest-are-mines =
    So { $numbers } { $count ->
        [1] needs every other cell that it has
       *[other] need every other cell that they have
    }: { ARE-MINES($cells) }.
proof-shared-filled = { CAPITAL($shared) } must then hold { MINES($room) }, which satisfies { $numbers }, so { ARE-SAFE($cells) }.
proof-suppose =
    { $is_mine ->
        [yes] Suppose that { $cell } were a mine.
       *[no] Suppose that { $cell } were safe.
    }
proof-then =
    { $are_mines ->
        [no] Then { $number } would be satisfied, so { $cells } would be safe.
       *[yes]
            { $cells ->
                [1] Then { $number } would need its last cell, so { $cells } would be a mine.
               *[other] Then { $number } would need all its other cells, so { $cells } would be mines.
            }
    }
proof-case =
    { $first ->
        [yes] Now there are two cases: first, suppose that { $cell } were a mine.
       *[no] In the other case, { $cell } would be safe instead.
    }
proof-too-many = But then { $number } would touch { MINES($mines) }, which is too many.
proof-too-few =
    But then { $number } would still need { MINES($need) }, with { $cells ->
        [0] no cell
        [one] only { $cells } cell
       *[other] only { $cells } cells
    } left.
proof-no-room = But then { $number } would still need { MINES($need) }, and { $other } leaves it room for only { $room }.
proof-count-exceeded = But that would take more mines than are left.
proof-too-few-cells =
    But then { MINES($left) } would be left, with { $cells ->
        [0] no cell
       *[other] only { $cells }
    } to hold so many.
proof-count-short =
    But then { $left ->
        [0] no mine
       *[other] only { MINES($left) }
    } would be left, and { $numbers } would still need { $need }.
proof-count-over =
    But then { MINES($left) } would be left, and { $others ->
        [0] { $numbers }
       *[other] { $numbers }, with { $others },
    } could take only { $room }.
proof-refuted =
    { $cases ->
        [yes] Every case fails
       *[no] That cannot be
    }, so { $is_mine ->
        [yes] { ARE-MINES($cell) }.
       *[no] { ARE-SAFE($cell) }.
    }
proof-alike = The same goes for each cell that those numbers do not touch, so { proof-outcome }.
proof-try-all =
    { $counts ->
        [yes] Try every way of placing just that many so as to satisfy { $numbers }.
       *[no] Try every way of placing mines so as to satisfy { $numbers }.
    }
proof-in-each = In every one of them, { proof-outcome }.
# $unflagged marks the known mines that bear no flag, and $unproved the flags that the proof does not rely on.
proof-count =
    Count the mines: { $unflagged ->
        [0]
            { $unproved ->
                [0] {""}
               *[other] leaving out { $unproved }, which this proof does not rely on,{" "}
            }
       *[other]
            { $unproved ->
                [0] besides { $unflagged },{" "}
               *[other] besides { $unflagged }, and leaving out { $unproved },{" "}
            }
    }{ $left ->
        [one] { $left } is left to find.
       *[other] { $left } are left to find.
    }
proof-all-found =
    { $total ->
        [1] The field’s only mine is accounted for, so { ARE-SAFE($cells) }.
        [2] Both mines are accounted for, so { ARE-SAFE($cells) }.
       *[other] All { $total } mines are accounted for, so { ARE-SAFE($cells) }.
    }
proof-need-them-all =
    { $count ->
        [1] { CAPITAL($numbers) } needs { MINES($left) } in its shaded cells.
       *[other] { CAPITAL($numbers) } share no cell, so they need { MINES($left) } between them.
    }
proof-add-up =
    { CAPITAL($numbers) } { $count ->
        [1] takes
       *[other] take
    } { $first ->
        [yes] { $need } of them here.
       *[no] { $need } more here, which makes { $total }.
    }
proof-none-elsewhere = That uses up every mine, so { ARE-SAFE($cells) }.
proof-only-cells =
    { $cells ->
        [1] Only one cell could hold it, so { ARE-MINES($cells) }.
       *[other] Only { COUNT($cells) } cells could hold them, so { ARE-MINES($cells) }.
    }
proof-take-at-most =
    { $count ->
        [1] { CAPITAL($numbers) } can take only { $most }, in its shaded cells.
       *[other] { CAPITAL($numbers) } can take only { $most } between them.
    }
proof-rest-elsewhere =
    { $cells ->
        [1] That leaves 1 mine for the only other cell, so { ARE-MINES($cells) }.
       *[other] That leaves { COUNT($cells) } mines for the { COUNT($cells) } other cells, so { ARE-MINES($cells) }.
    }
contradiction-with-count = The position is contradictory: its numbers and covered cells cannot be squared with { MINES($mines) } in all.
contradiction-too-few-covered =
    { $covered ->
        [0] The position is contradictory: the { $number } at { $cell } has no covered neighbours.
        [one] The position is contradictory: the { $number } at { $cell } has { $covered } covered neighbour.
       *[other] The position is contradictory: the { $number } at { $cell } has { $covered } covered neighbours.
    }
contradiction-with-numbers = The position is contradictory: the { $number } at { $cell } cannot be satisfied together with the numbers around it.

## Proofs and hints with lines, wide clues, runs and regions. $number is such a clue, shown by its sign. A run is mines
## that follow each other along a line or round a cell: “joined” means one unbroken run, and “apart” two or more.

clue-spoken =
    { $kind ->
        [line] the line’s { $number } at { $cells }
        [wide] the wide { $number } at { $cells }
        [region] the region’s { $number } at { $cells }
       *[near] the { $number } at { $cells }
    }
phrase-where =
    { $value ->
        [line] along its line
        [wide] within two steps
       *[region] in its region
    }
hint-look-at-clue =
    { $count_too ->
        [yes] Look at { $number }, and count the mines that are left.
       *[no] Look at { $number }.
    }
hint-long-proof-of-mine = { CAPITAL($cell) } is certainly a mine, but the proof is too long to set out.
flag-them =
    { $count ->
        [1] Flag It
       *[other] Flag Them
    }
flag-not-proved = Here a flag is a move. The clues do not prove a mine there, so it counts as a mistake.
replay-next-refused-flag = Next: a flag that was refused.
verdict-unproved =
    { $needless ->
        [yes] A needless guess: nothing decided { $cell }, while another move was certain.
       *[no] A forced guess: no move was certain, and nothing decided { $cell }.
    }
proof-clue-satisfied =
    { CAPITAL($number) } { $found ->
        [0] has no mines
        [1] already has its mine
        [2] already has both of its mines
       *[other] already has all { $found } of its mines
    } { WHERE($kind) }, so { ARE-SAFE($cells) }.
proof-clue-needs = { CAPITAL($number) } needs { $need } { WHERE($kind) }, in { $group }.
proof-also-counts =
    { $count ->
        [1] { CAPITAL($numbers) } counts all of { $shared } too, and needs just { $need }.
       *[other] Between them, { $numbers } count all of { $shared } too, and need just { $need }.
    }
proof-run-joined = { CAPITAL($number) } needs { $need }, and all its mines lie in one unbroken run.
proof-run-apart = { CAPITAL($number) } needs { $need }, and its mines do not all lie in one run.
proof-run-covers =
    { $cells ->
        [1] Wherever that run fits, it covers { $cells }, which must be a mine.
       *[other] Wherever that run fits, it covers { $cells }, which must be mines.
    }
proof-run-misses = Wherever that run fits, it cannot reach { $cells }, which must be safe.
proof-run-would-join =
    { $are_mines ->
        [yes]
            { $cells ->
                [1] If { $cells } were safe, the mines would have to join up, so it is a mine.
               *[other] If any of { $cells } were safe, the mines would have to join up, so they are mines.
            }
       *[no]
            { $cells ->
                [1] A mine on { $cells } would join the mines up, so it is safe.
               *[other] A mine on any of { $cells } would join the mines up, so they are safe.
            }
    }
proof-then-run =
    { $joined ->
        [yes] Then, for the mines of { $number } to be joined,
       *[no] Then, for the mines of { $number } to lie apart,
    } { $are_mines ->
        [no] { $cells } would be safe.
       *[yes]
            { $cells ->
                [1] { $cells } would be a mine.
               *[other] { $cells } would be mines.
            }
    }
proof-run-broken =
    { $joined ->
        [yes] But then the mines of { $number } could not lie in one unbroken run.
       *[no] But then the mines of { $number } could only lie in one unbroken run.
    }
proof-counts-too-many = But then { $number } would count { MINES($mines) }, which is too many.

## Learn

technique = { TECHNIQUE($technique) }
activity =
    { $activity ->
        [lesson] Lesson
       *[drills] Drills
    }
activity-label = { activity }: { technique }
activity-title =
    { $activity ->
        [lesson] { technique }
        [mistakes] Your mistakes
       *[drills] { activity-label }
    }
whole-course-summary =
    { $done ->
        [0] { $lessons } short lessons lead from what a number means to all that Expert asks, and on to the clues of puzzles. Nothing here can explode.
       *[other] You have finished { $done } of { $lessons } lessons. Drills give you endless new positions for each.
    }
course-start =
    { $technique ->
        [none] Play a Game
       *[other]
            { $done ->
                [0] Start the Course
               *[other] Next: { technique }
            }
    }
course-onward =
    { $way ->
        [stage] Continue
        [lesson] Next Lesson
        [drill] Next Drill
       *[finish] Finish
    }
technique-standing =
    { $mastered ->
        [yes] Mastered: { $run } drills in a row
       *[no]
            { $finished ->
                [yes] Lesson done
               *[no] Lesson to do
            }{ $run ->
                [0] {""}
               *[other] {" "}· best: { $run } of { $mastery } drills in a row
            }
    }
mistakes-waiting =
    { $count ->
        [0] None waiting. Slips from your games come here as drills.
        [one] { $count } mistake waiting
       *[other] { $count } mistakes waiting
    }
lesson-status = Part { $stage } of { $stages }
drill-status =
    { $mastered ->
        [yes] { $run } in a row: mastered
       *[no] { $run } of { $mastery } in a row
    }
mines-left = { MINES($count) } left
hint = Hint
practice-invitation =
    { $mines ->
        [0] Every mine is flagged, so dig the rest.
       *[other] Try it: { MINES($mines) } to find.
    }
task-solved = Right!
task-done =
    { $aided ->
        [yes] The next one counts if you get it at the first try, with no hint.
       *[no] You proved it at the first try.
    }
drill-brief =
    { $technique ->
        [numbers] Find a number with only just enough covered cells, and flag one of its mines.
        [flags] Find a number that needs all the covered cells it has left, and flag one of them.
        [satisfied] Find a number that has all its flags, and dig one of its other cells.
        [chords] Find a number that has all its flags, and press the number itself.
        [counting] No number decides a cell here until you count the mines that are left. Dig or flag one that is certain.
        [supposing] No one or two numbers decide a cell here. Suppose something, follow it through, then dig or flag a certain cell.
        [reducing] Subtract its flags from each number, find the pattern that is left, and dig or flag a cell that it decides.
        [corners] Find two numbers that share cells at a corner or a hole, and dig or flag a cell that they decide.
        [hexagons] Find two numbers that share cells, and dig or flag a cell that they decide.
        [lines] Find a line that decides a cell, alone or against another clue. Dig or flag that cell.
        [runs] Find a clue whose mines are joined or apart, and see where they can lie. Dig or flag a cell that is certain.
        [wide] Find a wide number that decides a cell, by itself or once you subtract the numbers inside it. Dig or flag that cell.
        [regions] Find a region that decides a cell: alone, against a number, or with the mines left. Dig or flag that cell.
        [one-one] Find a 1-1 pattern, and dig the cell that it proves safe.
        [one-two] Find a 1-2 pattern, and dig or flag a cell that it decides.
        [one-two-one] Find a 1-2-1 pattern, and dig or flag a cell that it decides.
       *[one-two-two-one] Find a 1-2-2-1 pattern, and dig or flag a cell that it decides.
    }
mistake-brief = This is from one of your games, and any flags on it are right. Dig { $ask } if it is safe, or flag it if it is a mine.
mistake-stand-in = Your own position would not fit here, so this is one like it. { drill-brief }
refused-certain =
    { $is_mine ->
        [yes] Careful: that cell is a mine.
       *[no] No flag there: that cell is safe.
    }
refused-guess = That would be a guess.
refused-flagged =
    { $digging ->
        [yes] A flag guards its cell from digs.
       *[no] That flag is right, so it stays.
    }
refused-chord = A press on a number works only once it has just as many flags. This { $number } has { $flags }.
refused-nothing-left = Nothing is left to dig around that number. Find one that still touches a covered cell.
refused-not-a-chord = That is safe, but try pressing the number itself.
guess-far-off = No number touches { $cell }, so nothing tells what it holds.
hint-chord = { CAPITAL($number) } has all its flags, so press that number to dig { $cells }.
how-to =
    { $move ->
        [flag] To flag a cell: { $control }
       *[dig] To dig a cell: { $control }
    }
guess-in-group = { CAPITAL($number) } needs { $need } in { $group }, but nothing yet decides { $cell }.

## The lessons. $ask marks the cells to deal with, and $a to $d mark numbers.

lesson-finished = That finishes the lesson. Drills has as many more of these as you like.
lesson-numbers-1 = Mines hide under some covered cells. A number counts those in the eight cells around it. { CAPITAL($a) } touches just one covered cell, so that is its mine. Flag { $ask }.
lesson-numbers-1-moral = A flag marks a mine, so that you will not dig it. You win a game by digging all the other cells.
lesson-numbers-2 = { CAPITAL($a) } has two mines around it, and touches just two covered cells. Corners count as touching. Flag { $ask }.
lesson-numbers-moral = When a number touches only as many covered cells as it shows, they are all mines.
lesson-numbers-3 = Now find the reason yourself. Which number proves { $ask }? When you see it, flag away.
lesson-flags-1 = A flag counts towards every number that touches it. { CAPITAL($a) } has one flag, so it needs one more mine and has one cell left. Flag { $ask }.
lesson-flags-1-moral = Each flag also lowers the count of mines left, which shows below.
lesson-flags-2 = A flag is only your opinion. { CAPITAL($a) } touches two flags, which is one too many. Flag { $ask } again to take the wrong one off.
lesson-flags-2-moral = A number with too many flags lights up as a warning. Flag only what you have proved.
lesson-satisfied-1 = { CAPITAL($a) } already touches its one mine, so it is satisfied and its other neighbour must be safe. Dig { $ask }.
lesson-satisfied-moral = When a number has all its mines, every other cell that it touches is safe. Satisfied numbers dim.
lesson-satisfied-2 = { CAPITAL($a) } touches two flags already. What does that say about { $ask }?
lesson-satisfied-3 = Use both rules in turn: flag what a number needs, then dig around satisfied numbers. Open every safe cell to win.
lesson-satisfied-3-moral = That is a whole game won by logic. Most moves on any field come from those two rules.
lesson-chords-1 = { CAPITAL($a) } has its flag, so all its other neighbours are safe. Press the number itself, as if to dig it, and they open together.
lesson-chords-1-moral = That is a chord. It saves presses, but it trusts your flags, so a wrong flag makes it dig a mine.
lesson-chords-2 = A chord works only once a number has all its flags. Flag { $ask }, which a 1 proves, and then chord { $a }.
lesson-chords-2-moral = Flag, then chord: that is how fast players move.
lesson-one-one-1 = No single number helps here. { CAPITAL($a) } has its mine in two cells. { CAPITAL($b) } touches both, so that mine satisfies it too. Dig { $ask }.
lesson-one-one-moral = That is the 1-1 pattern: when two 1s run along a wall from its end, the third cell of the wall is safe.
lesson-one-one-2 = The pattern works in any direction. Start from the edge with { $a } and { $b }. Then decide { $ask }: dig it if it is safe, or flag it.
lesson-one-two-1 = { CAPITAL($b) } needs two mines, but the cells that it shares with { $a } can hold only one. So where is its other mine? Decide { $ask }.
lesson-one-two-moral = That is the 1-2 pattern: the cell that only the 2 touches is a mine, and the cell that only the 1 touches is safe.
lesson-one-two-2 = Find the 1-2 along this wall, and decide { $ask }.
lesson-one-two-one-1 = { CAPITAL($a) }, { $b } and { $c } make two 1-2 patterns, back to back. Use each in turn to decide { $ask }.
lesson-one-two-one-moral = In a 1-2-1, the cells straight in front of the 1s are mines, and the cell in front of the 2 is safe.
lesson-one-two-one-2 = Here is a 1-2-1 on its side. Decide { $ask }.
lesson-one-two-two-one-1 = { CAPITAL($a) } and { $b } make a 1-2 pattern, and so do { $d } and { $c }. Use both to decide { $ask }.
lesson-one-two-two-one-moral = In a 1-2-2-1, the cells straight in front of the 2s are mines, and those in front of the 1s are safe.
lesson-one-two-two-one-2 = Here is a 1-2-2-1 on its side. Decide { $ask }.
lesson-reducing-1 = { CAPITAL($a) } and { $b } both touch a flag, so each needs just one more mine. Read them as a 1-1, and decide { $ask }.
lesson-reducing-moral = Subtract the known mines from each number, and the patterns that you know appear again.
lesson-reducing-2 = { CAPITAL($a) } and { $b } both touch the flag, so subtract one from each in your head. Which pattern is left? Decide { $ask }.
lesson-corners-1 = Patterns also bend. { CAPITAL($b) } at the corner touches both cells of { $a }, so the same mine satisfies both. Decide { $ask }.
lesson-corners-1-moral = It is the 1-1 again: if a 1 touches all the cells of another 1, the rest of its own cells are safe.
lesson-corners-2 = { CAPITAL($b) } sits in a hole, and touches both cells of { $a }. Decide { $ask }.
lesson-corners-2-moral = A hole often opens three cells at once, so look there first when you are stuck.
lesson-counting-1 = Only one mine is left on the whole field, and { $a } needs it. What does that leave for { $ask }?
lesson-counting-1-moral = Near the end of a game, compare the mines left with what the numbers need.
lesson-counting-2 = Three mines are left. { CAPITAL($a) } and { $b } can take only one each. Where is the third? Decide { $ask }.
lesson-counting-2-moral = Counting works both ways: it can leave the other cells no mines, or fill them all.
lesson-supposing-1 = Suppose that { $ask } were a mine, and follow that from { $a } to { $b } to { $c }. If one would get too many mines or too few, the cell is safe.
lesson-supposing-moral = When no pattern helps, suppose something and follow it through. If a number cannot then be right, the opposite is true.
lesson-supposing-2 = Suppose that { $ask } were a mine, and then that it were safe. One of the two makes a number wrong. Hint plays it out.
lesson-hexagons-1 = A hexagon has six neighbours, and the rules are the same. { CAPITAL($a) } touches just one covered cell. Decide { $ask }.
lesson-hexagons-1-moral = Hexagons touch only along their sides, so there are no corners to overlook.
lesson-hexagons-2 = { CAPITAL($b) } touches both cells of { $a }, and needs no more mines than they hold. Decide { $ask }.
lesson-hexagons-2-moral = Two hexagons share at most two cells, so pairs are rarer here and single numbers do most of the work.
lesson-hexagons-3 = Clear this field with all that you have learned.
lesson-hexagons-last-moral = Every no-guess field, Expert too, yields to these techniques. The remaining lessons teach the clues that puzzles add.

## The lessons on lines, runs, wide numbers and regions. The marks are as above.

guess-uncounted = No clue counts { $cell }, so nothing tells what it holds.
lesson-lines-1 = { CAPITAL($a) } counts the mines in its whole row, even across a gap, and { $b } those in its column. Cells marked ~ are safe. Decide { $ask }.
lesson-lines-1-moral = A line works like any number: it can need all its covered cells, or be satisfied. Point at one to see its cells.
lesson-lines-2 = { CAPITAL($b) } has its mine in one of three cells, and all three lie on the line of { $a }. What does that leave for the rest of the line? Decide { $ask }.
lesson-lines-2-moral = When all of a number’s cells lie on a line, subtract the number from the line.
lesson-lines-3 = On hexagons, lines also slant. { CAPITAL($a) } needs two mines, but the cells that it shares with { $b } can hold only one. Decide { $ask }.
lesson-lines-3-moral = That is the 1-2 pattern, stretched along a line. Look wherever a line passes a number.
lesson-runs-1 = The sign on { $a } means joined: its three mines lie in one unbroken run. Slide that run along the five cells. Then decide { $ask }.
lesson-runs-1-moral = Wherever a long run lies, it must cover the middle. Along a line, a run goes on across any gap.
lesson-runs-2 = The two mines of { $a } are joined, so they lie side by side around it. One is flagged. Which cells can the run not reach? Decide { $ask }.
lesson-runs-2-moral = A run grows from a mine that you know, so far cells are safe. Around a cell, a gap or the edge breaks a run.
lesson-runs-3 = The sign on { $a } means apart: its mines do not form one unbroken run. How can two mines lie apart in three cells? Decide { $ask }.
lesson-runs-3-moral = Apart only means at least one break. Of three mines that lie apart, two may still touch.
lesson-wide-1 = { CAPITAL($a) } is a wide number. It stands on a mine, and counts the other mines within two steps. One is found already. Decide { $ask }.
lesson-wide-1-moral = A wide number counts 18 hexagons or 24 squares, and never its own mine. Point at one to see its cells.
lesson-wide-2 = The covered cells of { $b } and { $c } all lie within two steps of { $a }. Subtract those two numbers from it, and decide { $ask }.
lesson-wide-2-moral = Subtract the numbers that lie inside a wide number, as long as they share no covered cell with each other.
lesson-wide-3 = A wide number shows only once its mine is flagged. Flag the mine of { $a }, compare what appears with { $b }, and decide { $ask }.
lesson-wide-3-moral = In a puzzle with wide numbers a flag is a move: a proved one stays for good, and any other counts a mistake.
lesson-regions-1 = A region is all the cells that bear one pattern. { CAPITAL($a) } counts the mines in the left one, and { $b } those in the right. Decide { $ask }.
lesson-regions-1-moral = A region works like any number. Its cells need not touch, so point at its count to see them all.
lesson-regions-2 = The region of { $a } holds two mines, but two of its three covered cells belong to { $b }. Decide { $ask }.
lesson-regions-2-moral = When all of a number’s cells lie in a region, subtract the number from the region.
lesson-regions-3 = Three mines are left on the whole field. How many of them do { $a } and { $b } need? Decide { $ask }, which neither counts.
lesson-regions-3-moral = Subtract the regions from the mines left. That was the last lesson: Endless, in Puzzles, offers all these clues.

## Records

category-field =
    { $field }{ $limit ->
        [time] , against the clock
        [moves] , against moves
       *[free] { "" }
    }{ $doubled ->
        [yes] , doubled
       *[no] { "" }
    }
total-name =
    { $total ->
        [games] Games
        [wins] Wins
        [win-rate] Win rate
        [streak] Streak
        [given-up] Given up
       *[best-streak] Best streak
    }
win-rate-note = The win rate counts a game given up as not won.
no-best-yet =
    { $no_flag ->
        [yes] None yet. Win a new field without help, and without placing a single flag.
       *[no] None yet. A best time takes a win without help, on a new field or at the first attempt at a daily one.
    }
best-time-efficiency = { $percent }% efficiency
best-time-bbbv = 3BV { $bbbv }
best-time-rate = { NUMBER($rate, minimumFractionDigits: 2) } a second
past-game =
    { $end ->
        [won] Won in { $time }
        [given-up] Gave up after { $time }
       *[lost] Lost after { $time }
    }{ $handicap ->
        [assisted] , assisted
        [replayed] , seen before
       *[other] { "" }
    }
no-such-games = There are no such games.
any-game = All
end-name =
    { $end ->
        [won] Won
        [lost] Lost
       *[given-up] Given up
    }
watch = Watch
watch-label = Watch: { $game }
replay-gone = That game’s replay is no longer kept.
chart-one-win =
    { $measure ->
        [rate] One win so far, at { $figure } 3BV a second.
        [efficiency] One win so far, at { $figure } efficiency.
       *[time] One win so far, in { $figure }.
    }
chart-spread =
    { $measure ->
        [rate] The last { $wins } wins ran from { $least } to { $most } 3BV a second, and { $mean } on average.
        [efficiency] The last { $wins } wins ran from { $least } to { $most } efficiency, and { $mean } on average.
       *[time] The last { $wins } wins took from { $least } to { $most }, and { $mean } on average.
    }
chart-trend =
    { $less ->
        [yes] The latest { $wins } average { $figure } less than the rest.
       *[no] The latest { $wins } average { $figure } more than the rest.
    }
chart-values = { LIST($values, style: "commas") }.
delete = Delete
delete-category = Delete the records and replays of { $category }? Only a backup can bring them back.
delete-all = Delete all records, replays and daily results? Only a backup can bring them back.
cannot-delete = The browser’s database is blocked, so not everything could be deleted.
delete-game = Delete this game and its replay? Your totals, times and streaks will be counted without it.
delete-label = Delete: { $game }

## Trends, what to practise, wasted clicks, and taking History elsewhere

# It follows the latest figure of a chart, and $first is the chart's first.
trend-change = from { $first } at first
weak-mistakes = Mistakes in recent games: { $count }.
weak-pause = You pause for { $time } here, and for { $usual } before a plain move.
wasted-count = Wasted clicks: { $count }
wasted-account = Clicks that changed nothing: { $idle }. Clicks on flags that no chord used: { $flags }. The board counts them as the replay goes.
history-under-way = Writing the spreadsheet…
export-lacks-history = The browser’s database could not be read, so the file lacks some of your finished games.

## The daily field

daily-field =
    { $limit ->
        [moves] { $width }×{ $height }, { MINES($mines) }, against moves
       *[other] { $width }×{ $height }, { MINES($mines) }
    }
daily-not-over =
    { $begun ->
        [yes] Unfinished
       *[no] Not played yet
    }
daily-cleared =
    Cleared in { $time }{ $mistakes ->
        [0] {""}
        [one] , { $mistakes } mistake
       *[other] , { $mistakes } mistakes
    }{ $helped ->
        [yes] , with help
       *[no] {""}
    }
daily-lost =
    { $given_up ->
        [yes] Gave up
       *[no] Lost
    } at { $percent }%{ $cleared_later ->
        [yes] , then cleared
       *[no] {""}
    }
daily-action =
    { $state ->
        [begun] Resume
        [won] Play Again
        [lost] Try Again
       *[new] Play
    }
daily-action-label = { $action }: { RULES($rules) }
daily-next =
    { $hours ->
        [0] New fields in { $minutes } min.
       *[other]
            { $minutes ->
                [0] New fields in { $hours } h.
               *[other] New fields in { $hours } h { $minutes } min.
            }
    }
link-is-daily = This is the daily field of { DATE($day) }, so it opens as your daily.
daily-day =
    { $cleared ->
        [yes] cleared
       *[no] not cleared
    }
daily-share-title = Fairsweep daily, { RULES($rules) }, { DATE($day) }
daily-share-time = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 1) }
daily-share-streak = { $days } days in a row

## Unfinished games and storage

resume = Resume
resume-label = Resume { $game }
discard = Discard
discard-label = Discard { $game }
discard-question = Discard this unfinished game? It cannot be brought back, and counts as given up if you had begun it.
discard-all-question =
    { $count ->
        [one] Discard 1 unfinished game? It cannot be brought back, and counts as given up if you had begun it.
       *[other] Discard all { $count } unfinished games? They cannot be brought back, and those that you had begun count as given up.
    }{ $daily ->
        [yes] { " " }Today’s daily fields will stay.
       *[no] { "" }
    }
percent-done = { $percent }% done
game-gone = That game is no longer among the unfinished games.
game-taken-over = Another tab has taken this game over. Returning to it brings it back here.
cannot-save = Fairsweep cannot save: the browser’s storage is full or blocked. You can play on, and it will save once there is room, if this tab is still open.
no-database = The browser’s database is full or blocked, so there is room for only a limited number of finished games. Save a backup to keep them safe.
newer-data-set-aside = Some saved data is from a newer release of Fairsweep. It has been set aside, and will return after an update.
damaged-data-set-aside = Some saved data was damaged, so it has been set aside. { $cause }

## Sharing, files and backups

challenge =
    { $time ->
        [none] Can you clear this Fairsweep field? { RULES($rules) }, { $field }
       *[other] Can you beat { $time } on this Fairsweep field? { RULES($rules) }, { $field }
    }
backup-saved = Your browser is saving the backup as { $name }.
backup-parts-left-out = Parts that could not be read, and were left out: { $count }.
backup-lacks-history = The browser’s database could not be read, so the backup lacks some of your finished games.
backup-under-way =
    { $restoring ->
        [yes] Restoring the backup…
       *[no] Writing the backup…
    }
copied = Copied to the clipboard.
copy-by-hand = The browser would not copy it. It is selected, for you to copy.
link-refused = That link cannot be opened.
text-refused = That text cannot be opened.
text-empty = It is empty.
file-refused =
    { $backup ->
        [yes] { $name } cannot be restored.
       *[no] { $name } cannot be opened.
    }
file-unreadable = The browser could not read it.
too-many-files = That is { $count } files. Open up to { $most } at a time.
files-read =
    { $unread ->
        [0]
            { $refused ->
                [0] { $read } ready to open.
               *[other] { $read } ready to open; { $refused } cannot be opened.
            }
       *[other] Reading… { $unread } to go.
    }
a-backup = A Fairsweep backup
a-long-replay = A long { REPLAY-FORMAT($format) } replay
recording-result =
    { $won ->
        [yes] Won in { $time }
       *[no] Not won, { $time }
    }
open-action =
    { $kind ->
        [backup] Restore
        [position] Analyse
        [replay] Watch
       *[field] Play
    }
open-listed-label = { $action }: { $name }
backup-ended-games =
    { $count ->
        [one] 1 game that was unfinished here has ended on the other device.
       *[other] { $count } games that were unfinished here have ended on the other device.
    }
backup-has-no-room = The browser’s storage is full or blocked. Make room, then restore the backup again to add the rest.
backup-adds-nothing = Everything in this backup is here already.
backup-repeats =
    { $count ->
        [one] 1 game had ended on both devices, so only its first ending counts.
       *[other] { $count } games had ended on both devices, so only their first endings count.
    }
backup-restored =
    { $parts ->
        [0] Restored the backup.
       *[other] Restored { $parts }.
    }
restored-part =
    { $kind ->
        [finished]
            { $count ->
                [one] { total } finished game
               *[other] { total } finished games
            }
        [unfinished]
            { $count ->
                [one] { total } unfinished game
               *[other] { total } unfinished games
            }
        [learning] progress in Learn
        [puzzles] solved puzzles
        [races] rivals’ runs
        [replays]
            { $count ->
                [one] { total } replay
               *[other] { total } replays
            }
        [dailies] daily results
       *[settings] settings
    }

## A field that cannot be

field-too-large = A field has 1 to { $most } cells a side, not { $width }×{ $height }.
field-without-mines = The field has no mines.
mine-outside-field = A mine lies outside the field.
field-without-safe-cell = The field has no safe cell.
start-outside-field = The start cell must be from 0 to { $last }, not { $start }.
start-is-a-mine = The start cell, { $start }, is a mine.
puzzle-cell-outside-field =
    { $kind ->
        [given] A given cell lies outside the field.
       *[silent] A silent cell lies outside the field.
    }
puzzle-cell-is-a-mine =
    { $kind ->
        [given] The given cell at { $cell } is a mine.
       *[silent] The silent cell at { $cell } is a mine.
    }
puzzle-already-solved = The puzzle’s given cells leave no safe cell to open.
rules-always-fatal = { RULES($rules) } has misses and limits of its own, so its mistakes are always fatal.
moves-without-mines = The game has moves but no mines.
impossible-move = Move { $number } of the game is not possible.
impossible-mine-count = A field needs at least one mine and one safe cell, so it cannot have { $mines } mines.
too-many-mines = A { $width }×{ $height } field takes from 1 to { $most } mines, not { $mines }.
rules-without-limits = Only Extreme has a limit on time or moves; { RULES($rules) } has none.
side-out-of-range =
    { $side ->
        [width] The width must be from { $least } to { $most } cells, not { $cells }.
       *[height] The height must be from { $least } to { $most } cells, not { $cells }.
    }

clue-name =
    { $kind ->
        [line] line clue
        [wide] wide number
        [region] region
       *[near] run clue
    }
too-many-clues = A puzzle can have at most { $most } clues beside its plain numbers.
too-large-for-extras = A puzzle with lines, wide numbers, runs or regions can be at most { $most } cells wide and high.
hole-outside-field = The holes do not fit the field.
hole-is-a-cell = There is a hole at { $cell }, so nothing else can be there.
found-cell-is-safe = A cell that is given as a found mine holds no mine.
clues-share-a-place = Two clues stand in one place.
clue-outside-field = A clue stands outside the field.
clue-misplaced =
    { $kind ->
        [near] The run clue at { $cell } must stand on a safe cell that shows a number.
        [wide] The wide number at { $cell } must stand on a mine.
       *[other] The { clue-name } at { $cell } must stand in a hole.
    }
clue-garbled = The { clue-name } at { $cell } has a direction, a run or cells that it cannot have.
clue-without-cells = The { clue-name } at { $cell } counts no cell.
regions-not-distinct = A puzzle can have at most { $most } regions, and they cannot overlap.

## A bad link to a puzzle with holes or new kinds of clue

link-puzzle-garbled = The puzzle in the link has been cut short or changed. Ask for the whole link.
link-too-new = The link is from a later version of Fairsweep. Update the game to open it.

## A bad link

link-needs-mines-or-layout = The link needs either “mines” or “layout”, and not both.
bad-size = The size must be a width and a height, such as 30x16, not { $text }.
layout-not-base64 = The layout holds { $letter }, which is not base64url.
link-puzzle-needs-layout = A link with “open” or “silent” needs “layout” in place of “mines”.
link-bad-cells = The link’s “{ $key }” must be written like its layout. { $cause }
link-key-twice = The link gives “{ $key }” twice.
link-key-missing = The link has no “{ $key }”.
link-needs-number = The link’s “{ $key }” must be a whole number of up to nine digits, not { $text }.
link-needs-choice = The link’s “{ $key }” must be { LIST($choices, style: "or") }, not { $text }.
layout-wrong-length =
    { $short ->
        [yes] A { $width }×{ $height } layout takes { $needed } characters, not { $found }. The link may have been cut short.
       *[no] A { $width }×{ $height } layout takes { $needed } characters, not { $found }.
    }

## A bad file

file-empty = The file is empty.
file-holds-no-field = The file holds no board, link or game ID. A board is rows of equal width, such as “01HH” or “..*.”.
file-is-a-backup = The file is a Fairsweep backup, not a field. Restore it as a backup.
field-file-too-large = The file is larger than { $megabytes } MB, which no field is.
too-many-lines = The file has { NUMBER($lines, useGrouping: "true") } lines, far more than any field.
mbf-only-squares = An MBF file holds square fields only, not { GRID($grid) } ones.
evf-only-classic = An EVF file holds only a Classic game on a square field, with at least one dig.
mbf-no-puzzles = An MBF file cannot hold a puzzle’s given and silent cells.
mbf-without-head = The MBF file is cut short: it ends before its size and mine count.
file-of-unknown-kind = The file is not a layout, a position, a replay or an MBF file.
mbf-mine-outside = The MBF file has a mine at x { $x }, y { $y }, outside its { $width }×{ $height } field.
mbf-mine-twice = The MBF file lists the mine at x { $x }, y { $y } twice.
line-not-hexadecimal = { $letter } is not a hexadecimal digit of an MBF file.
line-odd-digits = the MBF file is cut short, or lacks a digit: each byte takes two.
mbf-wrong-length =
    { $short ->
        [yes] The MBF file is cut short: with a mine count of { $mines } it takes { $needed } bytes, not { $found }.
       *[no] The MBF file is too long: with a mine count of { $mines } it takes { $needed } bytes, not { $found }.
    }
# $cause is one of the messages whose ids begin with “line-”, or a field that cannot be.
fault-in-line = Line { $line }: { $cause }
line-wrong-mine-count = the mine count is { $stated }, but the rows hold { $found }.
line-rows-missing = the file is cut short, after { $found } of its { $height } rows.
line-second-field = a second field begins here, but a file holds only one.
line-row-too-many = a row too many, as line { $line } gives a height of { $height }.
line-field-too-large = a field has at most { $most } cells a side, not { $width }×{ $height }.
line-maybe-other-grid = this may be a { $grid } field. Put “{ $size } { $grid }” or “{ $size }” on a line above the rows.
line-position-maybe-other-grid = this may be a { $grid } field. Put “{ $size }xN { $grid }” or “{ $size }xN” on a line above the rows, with the mine count for N.
line-second-start = a second start cell, but a layout has at most one S.
line-impossible-number = the { $number } in column { $column } is impossible with { $covered } covered beside it.
# $dot is the symbol that was read as a blank, if there is one.
line-wrong-number =
    { $dot ->
        [none] the number at { $cell } is { $number }, but the mines beside it make { $mines }.
       *[other] the cell at { $cell } reads as { $number }, but the mines beside it make { $mines }. If { $dot } means a covered cell and not a blank, write H for it.
    }
line-needs-number = “{ $key }” must be a whole number, not { $text }.
line-too-few-covered = the mine count is { $stated }, but the covered cells are { $covered }.
line-wrong-width = the row is { $found } wide, but the field is { $width }.
line-rule-or-row = this may be a table’s rule or a row of cells. Write --- in a rule, H for a covered cell and 0 for a blank.
line-unknown-grid = the grid must be { LIST($grids, style: "or") }, not { $text }.
line-not-a-cell = { $letter } is not a cell. { $legend }
layout-legend = A layout has * for a mine, . for a safe cell and S for the start. A puzzle adds O, ~ and Q.
position-legend = A position has digits, H or ? for a covered cell and F for a flag. A solved board has digits, and * for a mine.
symbol-blank-or-covered = { $symbol } may mean an open blank or a covered cell here. Write 0 for a blank, and H for a covered cell.
symbol-mine-or-covered = { $symbol } may mean a mine or a covered cell here. Write * for a mine, or H for a covered cell.
mine-count-does-not-fit = The mine count cannot be { $stated }, as the covered cells are { $covered }.
board-file-key-missing = The Metasweeper board has no “{ $key }” line.
board-file-without-board = The Metasweeper board has no [real] or [view] part. It may have been cut short.
board-file-real-legend = The [real] part of a Metasweeper board has digits, and * for a mine.
board-file-view-legend = The [view] part of a Metasweeper board has digits, U for a covered cell and F for a flag.
array-legend = An array has the numbers 0 to 8, -1 for a mine, 10 for a covered cell and 11 for a flag.
game-id-is-a-seed = This is a random seed of Tatham’s Mines, which holds no mines. Dig a cell there, then copy the game ID instead.
game-id-not-laid = This game ID of Tatham’s Mines was copied before the mines were laid. Dig a cell there, then copy it again.
game-id-not-hexadecimal = The game ID of Tatham’s Mines holds { $letter }, which is not a hexadecimal digit.
game-id-wrong-length = A { $width }×{ $height } game ID of Tatham’s Mines takes { $needed } digits for its mines, not { $found }.
game-id-start-outside = The game ID of Tatham’s Mines starts at x { $x }, y { $y }, outside its { $width }×{ $height } field.
pttacg-bad-size = The PTTACG link’s “b” must be 1, 2, 3, or a width and a height, not { $text }.
pttacg-not-base32 = The PTTACG link’s “m” holds { $letter }, but its digits run from 0 to v.
pttacg-wrong-length = A { $width }×{ $height } PTTACG link takes { $needed } digits in its “m”, not { $found }.

## Hexcells levels. Hexcells is the name of another game, whose players post their own levels as text.

several-levels =
    { $count ->
        [one] { $count } Hexcells level
       *[other] { $count } Hexcells levels
    }
# A button that shows the levels of one file as a list.
list-levels = List
level-number = Level { $number }
level-figures =
    { $cells ->
        [one] { $cells } cell, { MINES($mines) }
       *[other] { $cells } cells, { MINES($mines) }
    }
too-many-levels = A text can have at most { $most } Hexcells levels.
level-unknown-version = The Hexcells level is of version { $version }, and only version 1 can be read.
level-wrong-height = A Hexcells level needs { $needed } rows, but this one has { $found }. Part of it may be missing.
level-row-wrong-length = Row { $row } of the Hexcells level needs { $needed } characters, but has { $found }.
level-unknown-pair = Row { $row } of the Hexcells level holds { $pair }, which is neither a cell nor a clue.
level-without-cells = The Hexcells level has no cells.
level-off-lattice = Part of the Hexcells level lies half a step off the grid, and moving it would change what its clues count.

## A bad replay

phrase-replay-format =
    { $value ->
        [avf] AVF
        [evf] EVF
        [evfs] EVFS
        [mvf] MVF
        [rawvf] RAWVF
       *[rmv] RMV
    }
phrase-replay-part =
    { $value ->
        [head] header
        [mines] list of mines
        [summary] summary of the game
        [settings] settings
        [events] mouse events
       *[ending] closing data
    }
phrase-replay-thing =
    { $value ->
        [flag] flag
       *[mine] mine
    }
recording-of-unknown-kind = The file is not an AVF, RMV or EVF replay.
recording-not-supported = { REPLAY-FORMAT($format) } replays are not supported. AVF, RMV and EVF replays are.
recording-too-large = The { REPLAY-FORMAT($format) } replay is larger than { $megabytes } MB, which is the limit.
recording-too-long = The { REPLAY-FORMAT($format) } replay lasts more than { $hours } hours, which is the limit.
recording-cut-short = The { REPLAY-FORMAT($format) } replay is cut short: it ends in its { REPLAY-PART($part) }.
recording-damaged = The { REPLAY-FORMAT($format) } replay is damaged: its { REPLAY-PART($part) } cannot be read.
recording-unknown-version = The { REPLAY-FORMAT($format) } replay is of version { $version }, which is not supported.
recording-unknown-level = The { REPLAY-FORMAT($format) } replay is damaged: it has the unknown level { $level }.
recording-unknown-event = The { REPLAY-FORMAT($format) } replay is damaged: it has the unknown event { $code } at byte { $offset }.
recording-impossible-size = The { REPLAY-FORMAT($format) } replay has a { $width }×{ $height } field, but a field has 1 to { $most } cells a side.
recording-impossible-mines = The { REPLAY-FORMAT($format) } replay is damaged: a { $width }×{ $height } field cannot have a mine count of { $mines }.
recording-wrong-mine-count = The { REPLAY-FORMAT($format) } replay is damaged: its mine count is { $stated }, but its field holds { $found }.
recording-place-outside = The { REPLAY-FORMAT($format) } replay is damaged: the { REPLAY-THING($thing) } at row { $row }, column { $column } is outside its field.
recording-place-twice = The { REPLAY-FORMAT($format) } replay is damaged: it lists the { REPLAY-THING($thing) } at row { $row }, column { $column } twice.
recording-without-cell-size = The { REPLAY-FORMAT($format) } replay is damaged: its cells have no size.
recording-other-rules =
    { $recursive ->
        [yes] The { REPLAY-FORMAT($format) } replay was played in mode { $mode }, whose recursive chords or flags are not supported.
       *[no] The { REPLAY-FORMAT($format) } replay was played in mode { $mode }, whose rules are unknown.
    }
recording-too-many-moves = The { REPLAY-FORMAT($format) } replay has more than { NUMBER($most, useGrouping: "true") } moves, which is the limit.
recording-disagrees =
    { $won ->
        [yes] The { REPLAY-FORMAT($format) } replay and its own moves disagree: it says that the game was won, but they do not end that way.
       *[no] The { REPLAY-FORMAT($format) } replay and its own moves disagree: it says that the game was lost, but they do not end that way.
    }

## A bad backup

backup-too-new = The backup is from a newer release of Fairsweep. Update the game, then try again.
backup-damaged = The backup is damaged. { $cause }
backup-cut-short = The backup is cut short or garbled.
not-a-backup = The file is not a Fairsweep backup.

## Damaged data, on the device or in a backup

streak-backwards = A daily streak ends before it begins.
exercise-garbled = The board of a drill is garbled.
totals-contradictory = The totals contradict each other.
unknown-stored-key = Fairsweep stores nothing called { $key }.
no-such-day = There is no such day as { $day }.
saved-mines-missing = The game’s field is laid, but its mines are missing.
saved-mine-count-wrong = The layout has { $found } mines, not { $stated }.
too-many-moves = The game has more than { NUMBER($most, useGrouping: "true") } moves.
moves-garbled = The game’s moves are garbled.
move-outside-field = A move lies outside the field.
data-too-new = The data is from a newer release of Fairsweep.
data-too-large = The data is too large.
data-too-deep = The data is nested too deeply.
data-garbled = The data is cut short or garbled at line { $line }, column { $column }.
data-number-out-of-range = The data holds a number that is out of range.
data-not-object = The { DATA-PART($part) } must be an object.
data-member-missing = The { DATA-PART($part) } has no “{ $member }”.
data-member-unknown = The { DATA-PART($part) } has an unknown member, { $member }.
data-not-boolean = “{ $member }” must be true or false.
data-not-text = The { DATA-PART($part) } must be text.
data-bad-text = The { DATA-PART($part) } cannot be { $text }.
data-not-list =
    { $length ->
        [none] The { DATA-PART($part) } must be a list.
       *[other] The { DATA-PART($part) } must be a list of { $length }.
    }
data-not-whole =
    { $most ->
        [none] The { DATA-PART($part) } must be a whole number of { $least } or more.
       *[other] The { DATA-PART($part) } must be a whole number from { $least } to { $most }.
    }
# Any part that is not listed goes by its name in the data.
phrase-data-part =
    { $value ->
        [daily-history] daily history
        [daily-result] daily result
        [daily-results] daily results
        [daily-streak] daily streak
        [daily-streaks] daily streaks
        [data-set-aside] data set aside
        [format-version] format version
        [game-id] game’s id
        [last-fields] last fields
        [number-of-mines] number of mines
        [result-figure] result’s figure
        [result-id] result’s id
        [saved-game] saved game
        [start-cell] start cell
        [stored-value] stored value
        [time-to-beat] time to beat
        [way-with-mistakes] way with mistakes
       *[other] { $value }
    }
bindings-not-an-object = The bindings must be an object.
binding-not-a-list = The binding for { COMMAND($command) } is not a list of controls.
setting-bad-value = A setting has a value that it cannot take.

## The screens and the loader. The rest of this file is made from them by `python -m game.cli.words.update`.

## Screen: index

# aria-label of progress
page-loading-the-game = Loading the game
# div button
page-retry = Retry

## Screen: menu

# header p
page-minesweeper-that-never-needs-a = Minesweeper that never needs a guess
# aria-label of nav
page-main = Main
# div button
page-backup = Backup
# div button
page-no-thanks = No Thanks
# div button
page-continue = Continue
# div button
page-play = Play
# aria-label of button
page-unfinished-games = Unfinished Games
# aria-label of button
page-today-daily-field = Today: Daily Field
# aria-label of span
page-today = Today
# aria-label of button
page-puzzles = Puzzles
# aria-label of button
page-learn = Learn
# div button
page-relax = Relax
# div button
page-start-game = Start Game
# div button
page-records = Records
# div button
page-solve-my-board = Solve My Board
# div button
page-how-to-play = How To Play
# div button
page-controls = Controls
# div button
page-credits = Credits
# p span
page-ready-to-play-offline = Ready to play offline
# p span
page-not-available-offline = Not available offline
# footer p
page-a-new-version-is-ready = A new version is ready.
# p button
page-update = Update
# aria-label of button
page-settings = Settings
# aria-label of button
page-mute = Mute

## Screen: analysis

# header button
page-back = Back
# div p
page-stuck-paste-or-drop-a = Stuck? Paste or drop a screenshot from any Minesweeper, and see a safe move with its proof, or the best guess.
# div button
page-choose-a-screenshot = Choose a Screenshot
# div button
page-paste = Paste
# div p
page-the-picture-never-leaves-your = The picture never leaves your device.
# div h2
page-no-screenshot = No screenshot?
# aria-label of div
page-grid = Grid
# label span
page-squares = Squares
# label span
page-hexagons = Hexagons
# aria-label of input
page-width = Width
# aria-label of input
page-height = Height
# div button
page-enter-a-board = Enter a Board
# div button
page-return-to-the-last-board = Return to the Last Board
# aria-label of button
page-show-the-screenshot = Show the screenshot
# aria-label of button
page-undo = Undo
# aria-label of button
page-fit-the-whole-field = Fit the whole field
# aria-label of button
page-previous-step = Previous step
# div button
page-they-are-right = They Are Right
# aria-label of progress
page-analysing = Analysing
# fieldset legend
page-press-a-cell-to-change = Press a cell to change it
# aria-label of input
page-the-next-number = The next number
# div label
page-mines-in-all = Mines in all
# label small
page-flagged-ones-too = Flagged ones too
# div button
page-show-odds = Show Odds
# div button
page-another-board = Another Board
# div p
page-a-figure-is-the-chance = A figure is the chance of a mine, in per cent. A disc is certainly safe, and a diamond certainly a mine. Flags prove nothing.
# details summary
page-the-certain-cells-in-words = The certain cells, in words

## Screen: controls

# header button
page-back-to-main-menu = Back to Main Menu
# fieldset legend
page-device = Device
# label span
page-mouse = Mouse
# label span
page-touch = Touch
# label span
page-keyboard = Keyboard
# label span
page-controller = Controller
# div p
page-a-dig-acts-on-release = A dig acts on release: slide off the board to cancel it.
# div p
page-sliding-off-a-cell-or = Sliding off a cell, or adding a second finger, cancels a press. Flag Mode, under the board, swaps tap and hold. A hold that digs or defuses acts when you lift your finger.
# div p
page-dig-on-a-number-to = Dig on a number to chord. Keys act on the cell under the mouse, once it moves. W, A, S and D mean those places on any layout; with Shift, they are the letters printed there. Pick a key to change it.
# div button
page-restore-defaults = Restore Defaults

## Screen: credits

# div p
page-fairsweep-is-free-software-under = Fairsweep is free software under the MIT licence. Its pictures, sounds and music are its own.
# div h2
page-built-on = Built on
# dt small
page-the-language-of-the-game = The language of the game
# dt small
page-python-for-the-browser = Python for the browser
# dt small
page-joins-python-to-the-page = Joins Python to the page
# dt small
page-the-braille-institutes-typeface = The Braille Institute’s typeface
# div h2
page-translations = Translations
# div p
page-the-translations-were-made-by = The translations were made by a language model, and native speakers have not reviewed them. Corrections are very welcome: each language is one text file in the project’s source.
# p a
page-the-full-licences-of-all = The full licences of all that ships
# div p
page-no-account-no-adverts-and = No account, no adverts and no tracking. Games and records stay on this device.

## Screen: daily

# aria-label of ol
page-the-last-seven-days = The last seven days
# div dt
page-streak = Streak
# div dt
page-best-streak = Best streak
# div h2
page-classic = Classic
# aria-label of button
page-share-the-classic-result = Share the Classic result
# div h2
page-hex = Hex
# aria-label of button
page-share-the-hex-result = Share the Hex result
# div h2
page-extreme = Extreme
# aria-label of button
page-share-the-extreme-result = Share the Extreme result
# div h2
page-puzzle = Puzzle
# aria-label of button
page-share-the-puzzle-result = Share the Puzzle result
# section p
page-clear-any-one-of-the = Clear any one of the four to keep your streak. The first go is the result that you share.
# details summary
page-earlier-puzzles = Earlier puzzles
# aria-label of button
page-earlier-weeks = Earlier weeks
# aria-label of button
page-later-weeks = Later weeks
# details p
page-the-same-puzzle-for-everyone = The same puzzle for everyone, Gentle on Monday and Evil by the weekend. Today’s keeps your daily streak; earlier ones are just for fun.

## Screen: files

# header h1
page-files = Files
# div h2
page-your-files = Your files
# div h2
page-open-a-screenshot-a-replay = Open a screenshot, a replay or a link
# div p
page-a-screenshot-is-solved-a = A screenshot is solved. A replay from Arbiter, Viennasweeper or Metasweeper is reviewed by the coach. A link, a saved field or a Hexcells level is played.
# div button
page-open-a-file = Open a File
# div p
page-you-can-also-drop-or = You can also drop or paste any of them, on any screen.
# label span
page-or-paste-a-link-or = Or paste a link, or a board as text
# div button
page-open-the-text = Open the Text
# fieldset legend
page-play-a-field-as = Play a field as
# label span
page-auto = Auto
# div p
page-one-file-holds-your-records = One file holds your records, replays, daily results, progress, settings and unfinished games. Restoring adds them to what is on this device.
# div button
page-save-a-backup = Save a Backup
# div button
page-restore-a-backup = Restore a Backup
# aria-label of input
page-a-backup = A backup

## Screen: game

# p small
page-defused = Defused
# p small
page-moves = Moves
# p small
page-moves-left = Moves left
# p small
page-mistakes = Mistakes
# aria-label of button
page-pause = Pause
# label span
page-you-racer = You
# div dt
page-time = Time
# div button
page-watch-race = Watch Race
# div button
page-rematch = Rematch
# div button
page-play-again = Play Again
# div button
page-same-field = Same Field
# div button
page-take-back = Take Back
# div button
page-share = Share
# div button
page-back-to-maker = Back to Maker
# div button
page-open-in-maker = Open in Maker
# div button
page-main-menu = Main Menu
# div button
page-review = Review
# details summary
page-details = Details
# div button
page-watch-replay = Watch Replay
# div button
page-save-field = Save Field
# aria-label of div
page-coach = Coach
# aria-label of button
page-close-the-coach = Close the coach
# div p
page-laying-the-field = Laying the field…
# div button
page-cancel = Cancel
# div button
page-change-field = Change Field
# div button
page-hint = Hint
# div button
page-odds = Odds
# aria-label of div
page-what-a-press-does = What a press does
# aria-label of button
page-dig-mode = Dig Mode
# div button
page-dig = Dig
# aria-label of button
page-flag-mode = Flag Mode
# div button
page-flag = Flag
# aria-label of div
page-which-note-a-press-writes = Which note a press writes
# aria-label of button
page-trial-safe = Trial safe
# aria-label of button
page-trial-mine = Trial mine
# aria-label of button
page-question-mark = Question mark
# div button
page-notes = Notes
# aria-label of button
page-clear-notes = Clear Notes
# div button
page-clear = Clear
# div button
page-more = More
# div button
page-fit = Fit
# div button
page-reset = Reset
# div button
page-start-timer = Start Timer

## Screen: help

# header button
page-return-to-game = Return To Game
# section p
page-a-number-counts-the-mines = A number counts the mines that touch its cell. Dig the cells that must be safe, and flag those that must be mines. A field from Start Game lays its mines away from your first move, if that is a dig. Where a cell is marked as the start, begin there.
# aria-label of div
page-classic-practice-board = Classic practice board
# aria-label of button
page-cover-the-classic-board-again = Cover the Classic board again
# article p
page-open-every-safe-cell-dig = Open every safe cell. Dig a mine and you lose.
# article p
page-a-1-that-touches-just = A 1 that touches just one covered cell has found its mine. Flag it, and any other 1 beside that flag has only safe cells left.
# aria-label of div
page-hex-practice-board = Hex practice board
# aria-label of button
page-cover-the-hex-board-again = Cover the Hex board again
# article p
page-each-cell-has-six-neighbours = Each cell has six neighbours. Win by opening every safe cell, or by flagging exactly the mines.
# article p
page-you-have-only-as-many = You have only as many flags as there are mines.
# aria-label of div
page-extreme-practice-board = Extreme practice board
# aria-label of button
page-cover-the-extreme-board-again = Cover the Extreme board again
# article p
page-a-flag-defuses-a-mine = A flag defuses a mine for good. Defuse them all to win: safe cells may stay covered.
# article p
page-play-freely-or-against-moves = Play freely, or against moves or the clock. A flag on a safe cell is a miss, and costs a move or ten seconds.
# p button
page-learn-the-patterns = Learn the Patterns
# div dt
page-chord = Chord
# div dd
page-dig-on-a-number-that = Dig on a number that has all its flags, and its other neighbours open at once.
# div dt
page-stuck = Stuck?
# div dd
page-a-no-guess-field-always = A no-guess field always has a safe move. Hint shows where to look, then the proof, then the move.
# div dt
page-slipped = Slipped?
# div dd
page-after-a-loss-the-coach = After a loss the coach says what went wrong, and you can take the move back.

## Screen: history

# header h1
page-history = History
# fieldset legend
page-game = Game
# fieldset legend
page-result = Result
# div button
page-show-more = Show More
# div button
page-export-as-csv = Export as CSV
# div button
page-delete-everything = Delete Everything

## Screen: learn

# aria-label of button
page-practise-your-mistakes = Practise your mistakes
# button span
page-practise = Practise

## Screen: lesson

# aria-label of div
page-practice-board = Practice board
# div button
page-drills = Drills

## Screen: maker

# header h1
page-maker = Maker
# aria-label of button
page-redo = Redo
# aria-label of div
page-your-drawing = Your drawing
# div button
page-mirror = Mirror
# div button
page-make-it-fair = Make It Fair
# dialog h2
page-field-size = Field size
# div button
page-all-holes = All Holes
# div button
page-done = Done
# dialog p
page-your-shape-and-mines-stay = Your shape and mines stay. The given cells and clues are chosen for you.
# fieldset legend
page-logic = Logic
# fieldset legend
page-clues-that-it-may-add = Clues that it may add
# label span
page-title = Title
# span small
page-up-to-80-characters = Up to 80 characters
# label span
page-author = Author
# label span
page-note = Note
# span small
page-up-to-400-characters = Up to 400 characters
# div button
page-close = Close
# div button
page-as-a-file = As a File
# div button
page-as-a-link = As a Link

## Screen: overlays

# aria-label of button
page-dismiss = Dismiss
# div button
page-keep = Keep
# dialog p
page-one-moment = One moment…
# div button
page-hide = Hide
# div button
page-play-counted = Play Counted
# dialog h2
page-something-went-wrong = Something went wrong
# dialog p
page-your-game-was-saved-before = Your game was saved before this happened. Reload, then choose Continue.
# div button
page-reload = Reload

## Screen: pause

# div h1
page-paused = Paused
# label span
page-clear-the-obvious = Clear the Obvious
# p button
page-reset-current-field = Reset Current Field
# p button
page-new-field = New Field
# p button
page-quit-to-main-menu = Quit to Main Menu

## Screen: puzzles

# aria-label of div
page-which-puzzles = Which puzzles
# label span
page-campaign = Campaign
# label span
page-endless = Endless
# label span
page-numbered = Numbered
# div button
page-make-a-puzzle = Make a Puzzle
# div button
page-my-puzzles = My Puzzles
# fieldset legend
page-clues = Clues
# fieldset legend
page-size = Size
# div button
page-new-puzzle = New Puzzle
# p span
page-solved = Solved
# p span
page-flawless-no-mistake-and-no = Flawless: no mistake and no help
# p span
page-unfinished = Unfinished
# div p
page-a-puzzle-begins-with-some = A puzzle begins with some cells open. A cell marked ~ is safe but silent: it shows no number. Only a dig that the numbers prove safe goes ahead, and any other is a mistake.

## Screen: race

# header h1
page-race = Race
# aria-label of input
page-timeline = Timeline
# aria-label of button
page-play-replay = Play
# div button
page-send-back = Send Back

## Screen: records

# section p
page-counting-your-games = Counting your games…
# div h2
page-no-games-yet = No games yet
# div p
page-finish-a-game-and-your = Finish a game, and your times, streaks and replays will gather here.
# div button
page-play-a-game = Play a Game
# fieldset legend
page-field = Field
# fieldset legend
page-kind = Kind
# aria-label of div
page-what-to-chart = What to chart
# label span
page-3bv-a-second = 3BV a second
# label span
page-efficiency = Efficiency
# div button
page-trends = Trends
# div h2
page-best-games = Best games
# aria-label of div
page-which-best-times = Which best times
# label span
page-any-style = Any style
# label span
page-no-flags = No flags
# div h2
page-recent-wins = Recent wins
# details summary
page-each-win-oldest-first = Each win, oldest first
# div p
page-each-win-without-help-adds = Each win without help adds a point to a chart here.
# div h2
page-rivals = Rivals
# div h2
page-recent-games = Recent games
# div button
page-delete-these-records = Delete These Records

## Screen: replay

# header h1
page-replay = Replay
# aria-label of button
page-previous-move = Previous move
# aria-label of button
page-next-move = Next move
# div button
page-next-mark = Next Mark
# div button
page-play-from-here = Play from here
# div button
page-practise-mistakes = Practise Mistakes
# div button
page-save = Save

## Screen: settings

# div h2
page-look = Look
# fieldset legend
page-theme = Theme
# label span
page-system = System
# label span
page-dark = Dark
# label span
page-light = Light
# label span
page-high-contrast = High contrast
# label span
page-retro = Retro
# fieldset legend
page-motion = Motion
# label span
page-full = Full
# label span
page-reduced = Reduced
# label span
page-larger-text = Larger text
# div h2
page-language = Language
# label span
page-automatic = Automatic
# div h2
page-sound = Sound
# label span
page-effects = Effects
# label span
page-music = Music
# div h2
page-touch-and-mouse = Touch and mouse
# label span
page-holding-a-cell = Holding a cell
# span small
page-flags-it-or-digs-it = Flags it, or digs it in Flag Mode. Off, every press is a tap.
# label span
page-hold-to-flag = Hold to flag
# span small
page-ms = ms
# label span
page-vibration = Vibration
# span small
page-after-a-hold-and-a = After a hold, and a controller’s rumble on a loss
# label span
page-left-button-chords = Left button chords
# span small
page-off-only-the-middle-button = Off, only the middle button or both buttons chord
# div h2
page-board-settings = Board
# label span
page-dim-satisfied-numbers = Dim satisfied numbers
# span small
page-a-number-fades-once-it = A number fades once it has all its flags
# label span
page-numbers-less-their-flags = Numbers less their flags
# span small
page-a-3-beside-one-flag = A 3 beside one flag shows as 2
# label span
page-outline-counted-cells = Outline counted cells
# span small
page-pointing-at-a-number-outlines = Pointing at a number outlines the covered cells that it counts
# label span
page-question-marks = Question marks
# span small
page-flagging-a-flag-turns-it = Flagging a flag turns it into a question mark
# label span
page-flag-chord = Flag-chord
# span small
page-pressing-a-number-flags-its = Pressing a number flags its covered neighbours when they must all be mines
# label span
page-automatic-cell-size = Automatic cell size
# span small
page-as-large-as-fits-and = As large as fits, and never too small to hit
# label span
page-cell-size = Cell size
# span small
page-px = px
# div h2
page-clock-and-figures = Clock and figures
# label span
page-hide-the-clock = Hide the clock
# span small
page-the-time-still-counts-and = The time still counts, and a countdown still shows
# label span
page-clock-in-puzzles = Clock in puzzles
# label span
page-figures-beside-the-board = Figures beside the board
# span small
page-hundredths-and-clicks-at-the = Hundredths and clicks; at the end, 3BV and efficiency
# label span
page-live-pace = Live pace
# span small
page-the-figures-with-3bv-a = The figures, with 3BV a second and an estimated time as you play
# label span
page-race-my-best-time = Race my best time
# span small
page-on-a-new-field-a = On a new field, a bar shows the pace of your best game
# label span
page-double-extremes-limits = Double Extreme’s limits
# span small
page-twice-the-time-or-moves = Twice the time or moves, from the next field on

## Screen: sheets

# aria-label of div
page-what-to-share = What to share
# label span
page-my-result = My result
# label span
page-the-field = The field
# label span
page-time-to-beat = Time to beat
# label span
page-your-name = Your name
# span small
page-up-to-20-characters = Up to 20 characters
# dialog p
page-the-link-opens-these-same = The link opens these same mines for anyone.
# aria-label of textarea
page-what-is-shared = What is shared
# div button
page-copy = Copy
# div button
page-send = Send
# dialog h2
page-save-the-field = Save the field
# div button
page-layout = Layout
# button small
page-the-mines-and-the-start = The mines and the start cell, as text
# button small
page-its-link-which-holds-its = Its link, which holds its shape and every clue, as text
# button small
page-a-level-for-that-game = A level for that game and its editor
# button small
page-the-mines-for-other-minesweeper = The mines, for other Minesweeper programs
# button small
page-the-whole-replay-for-other = The whole replay, for other Minesweeper programs
# div button
page-position = Position
# button small
page-only-what-shows-at-this = Only what shows at this move, to analyse

## Screen: shelf

# header h2
page-drafts = Drafts

## Screen: start

# span small
page-open-every-safe-cell = Open every safe cell
# span small
page-open-all-or-flag-all = Open all, or flag all
# span small
page-defuse-every-mine = Defuse every mine
# label span
page-beginner = Beginner
# label span
page-intermediate = Intermediate
# label span
page-expert = Expert
# label span
page-small = Small
# label span
page-medium = Medium
# label span
page-large = Large
# label span
page-extra-large = Extra Large
# label span
page-custom = Custom
# fieldset legend
page-difficulty = Difficulty
# label span
page-easy = Easy
# label span
page-medium-difficulty = Medium
# label span
page-hard = Hard
# label span
page-impossible = Impossible
# span small
page-4-to-100 = 4 to 100
# label span
page-mines = Mines
# span small
page-all-but-9-cells-at = All but 9 cells, at most
# fieldset legend
page-way-to-play = Way to play
# label span
page-free = Free
# label span
page-against-the-clock = Against the clock
# label span
page-against-moves = Against moves
# details summary
page-more-options = More options
# fieldset legend
page-shape-of-the-cells = Shape of the cells
# label span
page-fatal = Fatal
# label span
page-counted = Counted
# label span
page-strict = Strict
# label span
page-no-guess-field = No-guess field
# span small
page-logic-alone-clears-it-off = Logic alone clears it. Off lays the mines at random.
# span small
page-when-your-flags-satisfy-a = When your flags satisfy a number and are proved, the rest around it opens.
# div button
page-play-start = Play!

## Screen: trends

# label span
page-by-week = By week
# label span
page-by-month = By month
# details summary
page-show-as-a-table = Show as a table
# tr th
page-games = Games
# div p
page-time-3bv-a-second-and = Time, 3BV a second and efficiency are medians of your wins without help. A week or month with fewer than ten takes in earlier games.
# div h2
page-what-to-practise = What to practise

## Screen: unfinished

# div p
page-each-game-waits-here-until = Each game waits here until you finish it or discard it.
# div p
page-no-game-is-waiting = No game is waiting.
# div button
page-discard-all = Discard All

## Screen: loader

# message
page-it-arrived-damaged = it arrived damaged
# message
page-the-game-could-not-load = The game could not load { $file } ({ $cause }). Check your connection and try again.
# message
page-it-did-not-arrive = it did not arrive
# message
page-this-site-is-set-up = This site is set up wrongly: it sends { $file } as { $type }, and not as JavaScript.
# message
page-no-answer-from-the-server = no answer from the server
# message
page-the-server-answered-status = the server answered { $status }
# message
page-the-download-broke-off = the download broke off
# message
page-the-game-ran-into-an = The game ran into an error while starting. Your saved games are still here. Please try again.
# message
page-fairsweep-cannot-run-from-a = Fairsweep cannot run from a file. Put this folder on a web server, or run “fairsweep play”.
# message
page-fairsweep-needs-webassembly-which-this = Fairsweep needs WebAssembly, which this browser lacks or has switched off.
# message
page-this-browser-is-too-old = This browser is too old for Fairsweep. It needs Chrome 112, Firefox 121, Safari 16.4 or newer.
# message
page-loading-has-stalled-check-your = Loading has stalled. Check your connection, then keep waiting or try again.
