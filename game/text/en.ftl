### All that Fairsweep's Python says to a player, in English, in the Fluent format (https://projectfluent.org).
### docs/words.md lists the functions, and says how a value picks its variant.

## Lists. $before is the list so far, and $item comes next.

list-and =
    { $joint ->
        [middle] { $before }, { $item }
       *[other] { $before } and { $item }
    }
list-or =
    { $joint ->
        [middle] { $before }, { $item }
       *[other] { $before } or { $item }
    }
# For items that have commas of their own.
list-places =
    { $joint ->
        [pair] { $before } and { $item }
        [middle] { $before }; { $item }
       *[end] { $before }; and { $item }
    }
list-places-or =
    { $joint ->
        [pair] { $before } or { $item }
        [middle] { $before }; { $item }
       *[end] { $before }; or { $item }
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
phrase-cells =
    { $value ->
        [1] the cell at { $value }
        [2] the cells at { LIST($value, style: "places") }
       *[other] the { COUNT($value) } marked cells (the first is at { FIRST($value) })
    }
number-at =
    { $number ->
        [0] the blank cell at { $cell }
       *[other] the { $number } at { $cell }
    }
# Open cells, each named as in number-at.
phrase-numbers =
    { $value ->
        [1] { $value }
        [2] { LIST($value, style: "places") }
        [3] { LIST($value, style: "places") }
       *[other] the { COUNT($value) } outlined numbers (the first is { FIRST($value) })
    }
phrase-any-of-numbers =
    { $value ->
        [2] { LIST($value, style: "places-or") }
        [3] { LIST($value, style: "places-or") }
       *[other] { NUMBERS($value) }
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
field-figures = { $width }×{ $height } { GRID($grid) }, { MINES($mines) }
daily-title = Daily, { $day }
time-to-beat = Beat { $time }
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

## Getting about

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
practice-invitation = Try it: { MINES($mines) } to find.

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
        [mine] mine
        [exploded] exploded mine
        [wrong_flag] wrong flag
       *[covered] covered
    }
cell-label =
    { $content }{ $odds ->
        [none] ,
       *[other] , { $odds }% mine,
    } { $mark ->
        [none] { $cell }
        [look] coach’s mark: look, { $cell }
        [clue] coach’s mark: clue, { $cell }
        [safe] coach’s mark: safe, { $cell }
        [mine] coach’s mark: mine, { $cell }
       *[doubt] coach’s mark: doubt, { $cell }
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
flag-refused = No flags left. Take one back first.

## The result

result-headline =
    { $won ->
        [yes]
            { $rules ->
                [extreme] You win!!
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
result-took = { $time }, { MOVES($moves) }.
first-best-time = Your first best time here.
new-best-time = New best time, by { $lead }!
new-no-flag-time = Your best time with no flags!
challenge-outcome =
    { $outcome ->
        [beaten] You beat the challenge by { $lead }! { challenge-time }
        [missed] { $lead } too slow. { challenge-time }
        [assisted] An assisted game does not meet the challenge. { challenge-time }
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
first-attempt-ended =
    { $won ->
        [yes] Your unfinished first attempt counts as given up.
       *[no] Your unfinished first attempt counts as lost.
    }
figure-name =
    { $figure ->
        [bbbv] 3BV
        [rate] 3BV a second
        [efficiency] Efficiency
        [left] Left
        [right] Right
        [chord] Chords
        [estimate] Est. time
        [best] Your best
        [previous-best] Previous best
       *[gap] Against it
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
        [seen] A field that you have seen before sets no best time.
        [shared] A field from a link or a file sets no best time: its mines could be known.
        [one-dig] A field that is won by its first dig sets no best time.
        [miss] Only a win with no miss sets a best time.
        [wrong-flags] After a wrong set of flags, only a win by opening sets a best time.
        [no-dig] A win with no dig is pure luck, and sets no best time.
       *[lost] Only a win sets a best time.
    }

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
        [odds] Odds
        [flag-mode] Flag Mode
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
       *[other] Button { $button }
    }
rebind-waiting = Press…
rebind-label = { $control }: change for { COMMAND($command) }
rebind-ask =
    { $device ->
        [gamepad] Press the new button for { COMMAND($command) }, or { $old } to keep it.
       *[keyboard] Press the new key for { COMMAND($command) }, or { $old } to keep it.
    }
rebind-done = { $control } is now { COMMAND($command) }.
rebind-swapped = It was { COMMAND($command) }, which takes { $control } in exchange.
rebind-cancelled = Nothing changed.
rebind-browsers-key = That key belongs to the browser, so nothing changed.
rebind-defaults =
    { $device ->
        [gamepad] The controller’s buttons are back to their defaults.
       *[keyboard] The keys are back to their defaults.
    }

## The coach

thinking = Thinking…
show-why = Show Why
next-step = Next Step
proof-done = Done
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
unflag-and-dig = Unflag and Dig
hint-first-dig = No mines are laid yet. Dig now, and they are laid around that cell.
hint-count = Count the mines that are left, and the cells that are still covered.
hint-look =
    { $count_too ->
        [yes] Look around the { $number } at { $cell }. Count the mines that are left, too.
       *[no] Look around the { $number } at { $cell }.
    }
hint-wrong-flags =
    { $cells ->
        [1] So the flag at { $cells } is wrong.
        [2] So the flags at { LIST($cells, style: "places") } are wrong.
        [3] So the flags at { LIST($cells, style: "places") } are wrong.
       *[other] So the { COUNT($cells) } marked flags are wrong (the first is at { FIRST($cells) }).
    }
hint-long-proof = The cell at { $cell } is certainly safe, but the proof is too long to set out.
hint-too-tangled = This position is too tangled to work out in full, and no safe cell turned up in the rest.
hint-best-odds =
    { $others ->
        [0] No cell is certainly safe. The best odds are at { $cell }: { CHANCE($percent) } of a mine.
       *[other] No cell is certainly safe. The best odds are at { $cell } and { $others } more like it: { CHANCE($percent) } of a mine.
    }
odds-not-exact = This position is too tangled for exact odds, so only the certain cells are shown.
odds-of-the-rest = Each covered cell that touches no number has { CHANCE($percent) } of a mine.
review-unknown = This position is too tangled to say whether that was a guess.
review-forced-guess = A forced guess: no cell was certainly safe, and this one had { CHANCE($percent) } of a mine.
review-needless-guess = A needless guess, with { CHANCE($percent) } of a mine: { $safe } was certainly safe.
review-certain =
    { $safe ->
        [yes] That cell was certainly safe.
       *[no] A provable mine: the numbers gave it away.
    }
review-chord = The chord trusted a wrong flag at { $flag }.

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
analysis-not-exact = The position is too tangled for exact odds, so more may be certain.
analysis-best-guess = The best guess is { $cell }: { CHANCE($percent) } of a mine.
analysis-contradictory = No arrangement of mines fits, so nothing can be proved. Check the file for a slip.
analysis-safe = Safe
analysis-mines = Mines
analysis-cells =
    { $more ->
        [0] { CAPITAL(LIST($cells, style: "semicolons")) }.
       *[other] { CAPITAL(LIST($cells, style: "semicolons")) }; and { $more } more.
    }
analysis-heading =
    { $step ->
        [0] Summary
       *[other] Step { $step } of { $steps }
    }
show-the-proof = Show the Proof
show-the-odds = Show the Odds

## A replay

replay-watching = Stop at any move to see what could be proved then.
replay-ends = The replay ends here.
replay-time-runs-out = Next, the time runs out.
replay-next =
    { $action ->
        [flag] Next: flag at { $cell }.
        [unflag] Next: unflag at { $cell }.
        [chord] Next: chord at { $cell }.
       *[dig] Next: dig at { $cell }.
    }
replay-not-laid = The mines are not laid yet.
replay-chord-digs = It digs { $cell }.
replay-flag =
    { $finding ->
        [none] { CAPITAL(replay-flag-known) }
        [forced-guess] A forced guess: { replay-flag-known }
        [needless-guess] A needless guess: { replay-flag-known }
        [miss] A miss: { replay-flag-known }
       *[wrong-flag] A wrong flag: { replay-flag-known }
    }
replay-flag-known =
    { $known ->
        [safe] that cell was certainly safe.
        [mine] that cell was certainly a mine.
        [odds] that cell had { CHANCE($percent) } of a mine.
       *[tangled] the position is too tangled to give that cell’s odds.
    }
finding-count =
    { $count ->
        [one]
            { $finding ->
                [forced-guess] { $count } forced guess
                [needless-guess] { $count } needless guess
                [wrong-flag] { $count } wrong flag
                [miss] { $count } miss
               *[provable-mine] { $count } provable mine
            }
       *[other]
            { $finding ->
                [forced-guess] { $count } forced guesses
                [needless-guess] { $count } needless guesses
                [wrong-flag] { $count } wrong flags
                [miss] { $count } misses
               *[provable-mine] { $count } provable mines
            }
    }
replay-reviewing = Reviewing… { $percent }%
replay-faultless = No guess and no mistake.
replay-toggle =
    { $playing ->
        [yes] Pause
       *[no] Play
    }
replay-playing = Playing
replay-move = Move { $move } of { $moves }
replay-speed = { $speed }×
replay-speed-label = Speed: { $speed }×

## Proofs. $number is an open cell, as in number-at; $numbers, $larger and $smaller are lists of them.

proof-known-mine = { CAPITAL(CELLS($cells)) } is a mine that has been defused.
proof-known-safe = The game has already shown that { CELLS($cells) } is safe.
proof-dig-only = To save moves, dig just { CELLS($cells) }.
proof-blank =
    { $cells ->
        [1] { CAPITAL($number) } touches no mines, so its covered neighbour, at { $cells }, is safe.
       *[other] { CAPITAL($number) } touches no mines, so its { COUNT($cells) } covered neighbours are safe.
    }
proof-satisfied =
    { CAPITAL($number) } already touches { $found ->
        [1] its mine
        [2] both of its mines
       *[other] all { $found } of its mines
    }, so { $cells ->
        [1] its other covered neighbour, at { $cells }, is safe.
       *[other] its { COUNT($cells) } other covered neighbours are safe.
    }
proof-needs-the-rest =
    { CAPITAL($number) } already touches { MINES($found) } and needs { COUNT($cells) } more. { $cells ->
        [1] Only 1 cell is left for it, so that cell, at { $cells }, is a mine.
        [2] Only 2 cells are left for them, so both are mines.
       *[other] Only { COUNT($cells) } cells are left for them, so all { COUNT($cells) } are mines.
    }
proof-needs-all =
    { CAPITAL($number) } touches only { $cells ->
        [one] { COUNT($cells) } covered cell
       *[other] { COUNT($cells) } covered cells
    }{ $beside_safe ->
        [yes] , apart from any known to be safe,
       *[no] ,
    } so { $cells ->
        [1] that cell, at { $cells }, is a mine.
        [2] both are mines.
       *[other] all { COUNT($cells) } are mines.
    }
proof-many-need-all = Each of the { $numbers } outlined numbers has only just enough covered cells for its mines. That accounts for { MINES($mines) }.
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
those-numbers = those { $count } numbers
# $named_before counts the numbers named before it, if one of them shows the same.
that-number =
    { $named_before ->
        [0] the { $number }
        [1] the second { $number }
       *[other] the last { $number }
    }
proof-need =
    { $numbers ->
        [1] { CAPITAL(NUMBERS($numbers)) } needs { $need }.
       *[other] { CAPITAL(NUMBERS($numbers)) } need { $need } between them.
    }
proof-shared-room =
    The cells { $larger ->
        [1] it shares
       *[other] they share
    } with { NUMBERS($smaller) } can hold only { $room }, as { $smaller ->
        [1] { $again } needs just { $need }.
       *[other] { $again } need just { $need } between them.
    }
proof-rest-are-mines =
    So { $larger ->
        [1] its
       *[other] their
    } { $cells ->
        [1] other cell, at { $cells }, is a mine
       *[other] { COUNT($cells) } other cells are mines
    }{ $fills_shared ->
        [yes] , and the shared cells hold exactly { $room }.
       *[no] .
    }
proof-also-touches =
    Wherever { $room ->
        [1] that mine is, it also touches
       *[other] those are, they also touch
    } { ANY-OF-NUMBERS($smaller) }, { $smaller ->
        [1] which needs just { $need }.
       *[other] which need just { $need } between them.
    }
proof-rest-are-safe =
    That satisfies { $again }, so { $smaller ->
        [1] its
       *[other] their
    } { $cells ->
        [1] other cell, at { $cells }, is safe.
       *[other] { COUNT($cells) } other cells are safe.
    }
# $is_mine is what will be proved, so the opposite is supposed.
proof-suppose =
    { $is_mine ->
        [yes] Suppose { CELLS($cells) } were safe.
       *[no] Suppose { CELLS($cells) } were a mine.
    }
proof-then =
    { $satisfied ->
        [yes] Then { $number } would be satisfied, making its other cells safe.
       *[no] Then { $number } would need all its other cells as mines.
    }
proof-follow-through = Follow that through the { $numbers } outlined numbers, one by one.
proof-breaks =
    That leaves { $number } with { $too_many ->
        [yes] too many mines
       *[no] too few mines
    }, so { $is_mine ->
        [yes] the cell is a mine.
       *[no] the cell is safe.
    }
proof-try-all = Try every way of placing mines so as to satisfy { NUMBERS($numbers) }.
proof-try-that-many = Try every way of placing just that many so as to satisfy { NUMBERS($numbers) }.
phrase-are-mines =
    { $value ->
        [1] { CELLS($value) } is a mine
       *[other] { CELLS($value) } are mines
    }
phrase-are-safe =
    { $value ->
        [1] { CELLS($value) } is safe
       *[other] { CELLS($value) } are safe
    }
proof-in-each =
    { $mines ->
        [0] In every one of them, { ARE-SAFE($safe) }.
       *[other]
            { $safe ->
                [0] In every one of them, { ARE-MINES($mines) }.
               *[other] In every one of them, { ARE-MINES($mines) }, and { ARE-SAFE($safe) }.
            }
    }
proof-all-found =
    { $total ->
        [1] The field’s only mine is accounted for, so { ARE-SAFE($cells) }.
        [2] Both mines are accounted for, so { ARE-SAFE($cells) }.
       *[other] All { $total } mines are accounted for, so { ARE-SAFE($cells) }.
    }
proof-count-cells =
    { $left ->
        [1] Count the mines: 1 is left to find, and only 1 cell could hold it. So { ARE-MINES($cells) }.
       *[other] Count the mines: { $left } are left to find, and only { $left } cells could hold them. So { ARE-MINES($cells) }.
    }
proof-count =
    { $left ->
        [one] Count the mines: { $left } is left to find.
       *[other] Count the mines: { $left } are left to find.
    }
proof-need-at-least = { CAPITAL(NUMBERS($numbers)) } need at least { $least } between them, however they lie.
proof-none-elsewhere = That leaves none for anywhere else, so { ARE-SAFE($cells) }.
proof-take-at-most =
    { $numbers ->
        [1] { CAPITAL(NUMBERS($numbers)) } can take only { $most }.
       *[other] { CAPITAL(NUMBERS($numbers)) } can take only { $most } between them.
    }
proof-rest-elsewhere =
    That leaves { COUNT($cells) } for { $cells ->
        [one] the { COUNT($cells) } cell
       *[other] the { COUNT($cells) } cells
    } that { $numbers ->
        [1] it does not touch
       *[other] they do not touch
    }, so { ARE-MINES($cells) }.
contradiction-with-count = The position is contradictory: its numbers and covered cells cannot be squared with { MINES($mines) } in all.
contradiction-too-few-covered =
    { $covered ->
        [0] The position is contradictory: the { $number } at { $cell } has no covered neighbours.
        [one] The position is contradictory: the { $number } at { $cell } has { $covered } covered neighbour.
       *[other] The position is contradictory: the { $number } at { $cell } has { $covered } covered neighbours.
    }
contradiction-with-numbers = The position is contradictory: the { $number } at { $cell } cannot be satisfied together with the numbers around it.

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
given-up-note =
    { $waiting ->
        [0] The win rate counts a game given up as not won.
        [one] The win rate counts a game given up as not won. One of these is under Unfinished Games, and can still be won.
       *[other] The win rate counts a game given up as not won. { $waiting } of these are under Unfinished Games, and can still be won.
    }
no-best-yet =
    { $no_flag ->
        [yes] None yet. Win a new field without help, and without placing a single flag.
       *[no] None yet. A best time takes a win without help, on a new field or at the first attempt at a daily one.
    }
best-time-efficiency = { $percent }% efficiency
best-time-bbbv = 3BV { $bbbv }
best-time-rate = { NUMBER($rate, minimumFractionDigits: 2) } a second
recent-game =
    { $won ->
        [yes] Won in { $time }
       *[no] Lost after { $time }
    }{ $assisted ->
        [yes] , assisted
       *[no] { "" }
    }
watch = Watch
watch-label = Watch: { $game }
replay-gone = That game’s replay is no longer kept.
chart-one-win =
    { $measure ->
        [rate] One win so far, at { $figure } 3BV a second.
       *[time] One win so far, in { $figure }.
    }
chart-spread =
    { $measure ->
        [rate] The last { $wins } wins ran from { $least } to { $most } 3BV a second, and { $mean } on average.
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
    { $helped ->
        [yes] Cleared in { $time }, with help
       *[no] Cleared in { $time }
    }
daily-lost =
    { $cleared_later ->
        [yes] Lost at { $percent }%, then cleared
       *[no] Lost at { $percent }%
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
daily-day =
    { $cleared ->
        [yes] cleared
       *[no] not cleared
    }
daily-share-title = Fairsweep daily, { RULES($rules) }, { $day }
daily-share-time = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 1) }
daily-share-streak = { $days } days in a row

## Unfinished games and storage

resume = Resume
resume-label = Resume { $game }
discard = Discard
discard-label = Discard { $game }
discard-question = Discard this unfinished game? It cannot be brought back.
discard-all-question =
    { $count ->
        [one] Discard 1 unfinished game? It cannot be brought back.
       *[other] Discard all { $count } unfinished games? They cannot be brought back.
    }{ $daily ->
        [yes] { " " }Today’s daily fields will stay.
       *[no] { "" }
    }
percent-done = { $percent }% done
unfinished-games-full = Only { $most } unfinished games are kept, so an older one with few moves was given up.
game-gone = That game is no longer among the unfinished games.
game-forked = Another tab has also played this game. Nothing is lost: this one goes on as a separate copy, and both count as assisted.
game-ended-elsewhere = This game has already ended in another tab. You can play on, but it will not count again.
cannot-save = Fairsweep cannot save: the browser’s storage is full or blocked. You can play on, and it will save once there is room, if this tab is still open.
newer-data-set-aside = Some saved data is from a newer release of Fairsweep. It has been set aside, and will return after an update.
damaged-data-set-aside = Some saved data was damaged, so it has been set aside. { $cause }

## Sharing, files and backups

challenge =
    { $time ->
        [none] Can you clear this Fairsweep field? { RULES($rules) }, { $field }
       *[other] Can you beat { $time } on this Fairsweep field? { RULES($rules) }, { $field }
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
too-many-files = That is { $count } files. Open one at a time.
backup-file-too-large = The file is larger than { $megabytes } MB, which no backup is.
backup-ended-games =
    { $count ->
        [one] 1 game that was unfinished here has ended on the other device.
       *[other] { $count } games that were unfinished here have ended on the other device.
    }
backup-games-left-out =
    { $count ->
        [one] Only { $most } unfinished games are kept, so 1 was left in the backup.
       *[other] Only { $most } unfinished games are kept, so { $count } were left in the backup.
    }
backup-does-not-fit = The backup does not fit: the browser’s storage is full or blocked. Nothing has changed.
backup-adds-nothing = Everything in this backup is here already.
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

## A bad link

link-needs-mines-or-layout = The link needs either “mines” or “layout”, and not both.
bad-size = The size must be a width and a height, such as 30x16, not { $text }.
layout-not-base64 = The layout holds { $letter }, which is not base64url.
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
file-holds-no-field = The file holds no layout, position or MBF field. A position begins with a line such as 9x9x10.
field-file-too-large = The file is larger than { $megabytes } MB, which no field is.
too-many-lines = The file has { NUMBER($lines, useGrouping: "true") } lines, far more than any field.
mbf-only-squares = An MBF file holds square fields only, not { GRID($grid) } ones.
mbf-without-head = The MBF file is cut short: it ends before its size and mine count.
file-of-unknown-kind = The file is not a layout, a position or an MBF file.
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
line-second-start = a second start cell, but a layout has at most one S.
line-impossible-number = the { $number } in column { $column } is impossible with { $covered } covered beside it.
line-too-few-covered = the mine count is { $stated }, but the covered cells are { $covered }.
line-wrong-width = the row is { $found } wide, but the field is { $width }.
line-unknown-grid = the grid must be { LIST($grids, style: "or") }, not { $text }.
line-not-a-cell = { $letter } is not a cell. { $legend }
layout-legend = A layout has * for a mine, . for a safe cell and S for the start.
position-legend = A position has digits, H or ? for a covered cell and F for a flag.

## A bad backup

backup-too-large = The file is over { $megabytes } MB, too large to be a backup.
backup-too-new = The backup is from a newer release of Fairsweep. Update the game, then try again.
backup-damaged = The backup is damaged. { $cause }
not-a-backup = The file is not a Fairsweep backup.

## Damaged data, on the device or in a backup

streak-backwards = A daily streak ends before it begins.
records-misfiled = Some records are filed under the wrong field.
best-time-not-a-win = A best time is not from an unassisted win.
endings-garbled = The list of games that have ended is garbled.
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
        [best-times] best times
        [daily-history] daily history
        [daily-result] daily result
        [daily-results] daily results
        [daily-streak] daily streak
        [daily-streaks] daily streaks
        [data-set-aside] data set aside
        [format-version] format version
        [game-id] game’s id
        [last-fields] last fields
        [device-name] name of the device
        [number-of-mines] number of mines
        [recent-results] recent results
        [result-figure] result’s figure
        [result-id] result’s id
        [saved-game] saved game
        [start-cell] start cell
        [stored-value] stored value
        [time-to-beat] time to beat
       *[other] { $value }
    }
bindings-not-an-object = The bindings must be an object.
binding-not-a-list = The binding for { COMMAND($command) } is not a list of controls.
setting-bad-value = A setting has a value that it cannot take.
