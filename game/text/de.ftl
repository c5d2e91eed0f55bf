### German. This translation was made by a language model and has not been reviewed by native speakers.
### A second model translated the proofs and lessons back into English to check their logic.
### Corrections are welcome.
###
### The player is addressed as “du”.
###
### Marks come in one form, which is both nominative and accusative (das Feld, die Felder, die Flagge, die 2).
### Use them only as a subject, as a direct object, or after a preposition with the accusative (für, um, auf, über).
###
### Glossary
###   mine: Mine · flag: Flagge, to flag: markieren · dig, open: öffnen (of a mine: aufdecken) · covered: verdeckt
###   chord: Chord · opening: Öffnung · cell: Feld · field, board: Spielfeld · grid: Raster · position: Stellung
###   row: Reihe · column: Spalte · line of a file: Zeile · touch: berühren · clear a field: räumen
###   safe: sicher · certain: eindeutig, feststehen · certainly: garantiert · marked by the coach: hervorgehoben
###   hint: Tipp · proof: Beweis · odds: Risiko · guess: raten, Ratezug · no-guess: ohne Raten · suppose: annehmen
###   pattern: Muster (1-1-Muster, 1-2-1-Muster) · reduce: reduzieren · satisfied: erfüllt · silent: stumm
###   given: vorgegeben · defuse: entschärfen · miss: Fehlgriff · mistake: Fehler · flawless: makellos
###   puzzle: Rätsel · lesson: Lektion · drill: Übung · note: Notiz · replay: Replay · records: Statistik
###   daily field: Tagesspiel · streak: Serie · unfinished game: offenes Spiel · time to beat: Zielzeit
###   Classic, Hex, Extreme: Klassisch, Hex, Extrem
###   Beginner, Intermediate, Expert: Anfänger, Geübt (as “Fortgeschritten” does not fit), Profi
###   Gentle, Tricky, Tough, Evil: Sanft, Knifflig, Hart, Böse
###   Fatal, Counted, Strict: Tödlich, Gezählt, Streng
###   clue: Hinweis · line: Linie · run: Block · joined: verbunden · apart: getrennt · wide number: Weitzahl
###   region: Gebiet (its pattern: Musterung) · hole: Loch · gap: Lücke · Hexcells level: das Hexcells-Level

## This language's own phrases

phrase-so-mines =
    { $value ->
        [1] also ist { $value } eine Mine
       *[other] also sind { $value } Minen
    }
phrase-so-safe =
    { $value ->
        [1] also ist { $value } sicher
       *[other] also sind { $value } sicher
    }
phrase-only-candidates =
    { $value ->
        [1] dafür kommt nur { $value } infrage
       *[other] dafür kommen nur { $value } infrage
    }
phrase-would-be =
    { $value ->
        [1] wäre
       *[other] wären
    }
phrase-only-room =
    { $value ->
        [0] keinen Platz
        [1] nur Platz für eine
       *[other] nur Platz für { $value }
    }
language-name = Deutsch
language-not-here = Diese Sprache ist noch nicht auf dem Gerät und ließ sich nicht herunterladen. Verbinde dich mit dem Internet und wähle sie noch einmal.

## Lists

list-places =
    { $joint ->
        [pair] { $before } und { $item }
        [middle] { $before }; { $item }
       *[end] { $before } und { $item }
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
cell-address = Reihe { $row }, Spalte { $column }
mark-shown =
    { $kind ->
        [number] die { $sign }
        [broken] die { $sign }
        [doubted-flag]
            { $count ->
                [1] die Flagge { $sign }
               *[other] die Flaggen { $sign }
            }
       *[other]
            { $count ->
                [1] das Feld { $sign }
               *[other] die Felder { $sign }
            }
    }
sign-name = mit Hervorhebung
mark-spoken =
    { $number ->
        [none]
            { $kind ->
                [doubted-flag]
                    { $cells ->
                        [1] die Flagge in { $cells }
                       *[other] die Flaggen { PLACES($cells) }
                    }
               *[other]
                    { $cells ->
                        [1] das Feld in { $cells }
                       *[other] die Felder { PLACES($cells) }
                    }
            }
        [0] das leere Feld in { $cells }
       *[other] die { $number } in { $cells }
    }
phrase-places =
    { $value ->
        [2] in { LIST($value, style: "places") }
        [3] in { LIST($value, style: "places") }
        [4] in { LIST($value, style: "places") }
        [5] in { LIST($value, style: "places") }
       *[other] an { COUNT($value) } Stellen ab { FIRST($value) }
    }
phrase-mines =
    { $value ->
        [one] { $value } Mine
       *[other] { $value } Minen
    }
phrase-moves =
    { $value ->
        [one] { $value } Zug
       *[other] { $value } Züge
    }
phrase-chance = ein Minenrisiko von { $value } %
move-count = { MOVES($count) }
day-count =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
total = { NUMBER($count, useGrouping: "true") }
percentage = { $percent } %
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
        [yes] „{ $text }…“
       *[no] „{ $text }“
    }

## The names of games and fields

phrase-rules =
    { $value ->
        [classic] Klassisch
        [hex] Hex
        [extreme] Extrem
        [puzzle] Rätsel
       *[other] { CAPITAL($value) }
    }
rules-name = { RULES($rules) }
phrase-grid =
    { $value ->
        [square] Quadrate
        [hex] Sechsecke
       *[other] { $value }
    }
grid-name =
    { $grid ->
        [square] Quadrate
        [hex] Sechsecke
       *[other] { CAPITAL($grid) }
    }
size-name =
    { $size ->
        [beginner] Anfänger
        [intermediate] Geübt
        [expert] Profi
        [small] Klein
        [medium] Mittel
        [large] Groß
        [extra-large] Riesig
       *[custom] Eigene
    }
difficulty-name =
    { $difficulty ->
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
       *[impossible] Unmöglich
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
daily-title = Tagesspiel, { DATE($day) }
time-to-beat = Ziel: { $time }
listed-time-to-beat = Zielzeit { $time }
handicap =
    { $assisted ->
        [yes] Mit Hilfe
       *[no] Schon gesehen
    }
field-kind =
    { $kind ->
        [fair] Ohne Raten
        [promised] Ohne Raten lösbar
        [unproved] Evtl. Raten nötig
       *[random] Zufällig
    }
phrase-grade =
    { $value ->
        [gentle] Sanft
        [tricky] Knifflig
        [tough] Hart
        [evil] Böse
       *[any] Egal
    }
grade-name = { GRADE($grade) }
about-grade =
    { $grade ->
        [gentle] Jeder Zug folgt aus einer einzelnen Zahl.
        [tricky] Am Anfang, in der Mitte und gegen Ende musst du zwei Zahlen kombinieren.
        [tough] Du steckst fünfmal oder öfter fest, und mindestens einmal hilft nur eine Kette von Zahlen.
       *[evil] Du steckst sechsmal oder öfter fest und brauchst am Anfang, in der Mitte und gegen Ende eine Kette von Zahlen.
    }
mistakes-name =
    { $mistakes ->
        [counted] Gezählt
        [strict] Streng
       *[fatal] Tödlich
    }
about-mistakes =
    { $mistakes ->
        [counted] Deckst du eine Mine auf, gilt sie als gefunden und zählt als Fehler. Du spielst weiter.
        [strict] Felder öffnen sich nur, wenn die Zahlen beweisen, dass sie sicher sind. Jeder andere Versuch zählt als Fehler.
       *[fatal] Deckst du eine Mine auf, ist das Spiel vorbei.
    }

## Puzzles

campaign-puzzle = Rätsel { $number }
play-campaign-puzzle = Rätsel { $number } spielen
play-picture = Spielen: { $name }
picture-name =
    { $picture ->
        [smile] Lächeln
        [heart] Herz
        [house] Haus
        [fish] Fisch
        [tulip] Tulpe
        [butterfly] Falter
        [arrow] Pfeil
        [fir] Tanne
        [mushroom] Pilz
        [moon] Mond
        [key] Schlüssel
        [cat] Katze
        [drop] Tropfen
        [ghost] Gespenst
        [owl] Eule
        [note] Melodie
        [skull] Schädel
        [fox] Fuchs
        [die] Würfel
        [hourglass] Sanduhr
        [domino] Domino
        [crown] Krone
        [clock] Uhr
        [ladybird] Käfer
        [ladder] Leiter
        [lightning] Blitz
        [umbrella] Schirm
        [boat] Segelboot
        [lighthouse] Leuchtturm
        [castle] Burg
        [horseshoe] Hufeisen
        [snake] Schlange
        [anchor] Anker
        [kite] Drachen
        [snail] Schnecke
        [train] Dampflok
        [eye] Auge
        [sun] Sonne
        [star] Stern
        [cherries] Kirschen
        [spider] Spinne
        [snowflake] Flocke
        [flag] Flagge
        [ice-cream] Eistüte
        [apple] Apfel
        [balloon] Ballon
        [cup] Teetasse
        [turtle] Schildkröte
        [duck] Ente
        [gem] Diamant
        [cactus] Kaktus
        [mountain] Berge
        [whale] Wal
        [rocket] Rakete
        [robot] Roboter
        [crab] Krabbe
        [elephant] Elefant
        [strawberry] Erdbeere
        [trophy] Pokal
        [mine] Die letzte Mine
       *[other] Rätsel
    }
campaign-summary =
    { $solved ->
        [0] { $puzzles } Rätsel, vom ersten Schritt bis zur Stufe „Böse“. Beginne mit einem beliebigen Kapitel.
       *[other]
            { $left ->
                [0] Du hast alle { $puzzles } gelöst, { $flawless } davon makellos.
               *[other] Du hast { $solved } von { $puzzles } gelöst, { $flawless } davon makellos.
            }
    }
chapter-name =
    { $chapter ->
        [numbers] Zahlen
        [count] Die Minenzahl
        [lines] Linien
        [runs] Blöcke
        [wide] Weitzahlen
        [regions] Gebiete
        [mixtures] Mischungen
        [finale] Das Finale
        [first-steps] Erste Schritte
        [silence] Stumme Felder
        [pairs] Zwei auf einmal
        [honeycomb] Waben
        [wide-fields] Größere Spielfelder
        [chains] Ketten
        [hex-chains] Sechseck-Ketten
        [long-haul] Langer Atem
        [evil-hexagons] Böse Sechsecke
       *[evil-squares] Böse Quadrate
    }
chapter-facts = { $grades } · { $solved } von { $puzzles }
grade-range = { GRADE($easiest) }–{ GRADE($hardest) }
puzzle-standing =
    { $standing ->
        [flawless] { $name }, makellos
        [solved] { $name }, gelöst
        [begun] { $name }, angefangen
        [locked] { $name }, noch gesperrt
       *[open] { $name }
    }
puzzle-introduction =
    { $topic ->
        [count] Auch der Minenzähler ist ein Hinweis. Wenn die Zahlen nichts mehr sagen, schau, wie viele Minen übrig sind.
        [silence] Manche sicheren Felder sind stumm: Sie zeigen ~ statt einer Zahl.
        [pairs] Hilft keine einzelne Zahl weiter, vergleiche zwei Zahlen, die sich verdeckte Felder teilen.
        [hexagons] Ein Sechseck hat sechs Nachbarn. Alles andere bleibt gleich.
        [chains] Reichen zwei Zahlen nicht, nimm eine Mine an und verfolge von Zahl zu Zahl, was daraus folgt.
       *[puzzles] Öffne jedes Feld, das laut den Zahlen sicher ist. Jedes andere bleibt verdeckt und zählt als Fehler. Flaggen werden nicht geprüft.
    }
first-game-rules = Öffne zuerst irgendein Feld. Eine Zahl zählt die Minen, die sie berühren. Du gewinnst, wenn alle Felder ohne Mine offen sind.
face-label =
    { $same_mines ->
        [yes] Von vorn beginnen
       *[no] Mit neuen Minen von vorn beginnen
    }
begin-at-start = Öffne zuerst das gekennzeichnete Feld. Es ist sicher, und von dort aus musst du nie raten.
start-cell-first = Öffne zuerst das gekennzeichnete Feld. Es ist sicher, jedes andere könnte eine Mine sein.
chapter-finished = Kapitel geschafft: { $chapter }!
about-puzzle = { $field }. { $about }
no-puzzle-found = Diesmal hat sich kein solches Rätsel gefunden. Bitte versuche es noch einmal.

## Choosing the kinds of clue, and meeting them for the first time

clue-choice =
    { $clues ->
        [line] Linien
        [run] Blöcke
        [wide] Weit
        [region] Gebiete
        [mixed] Mix
        [surprise] Zufall
       *[plain] Normal
    }
about-clue-choice =
    { $clues ->
        [line] Zahlen am Rand zählen die Minen auf einer ganzen Linie von Feldern.
        [run] Manche Zahlen verraten auch, ob ihre Minen zu einem Block verbunden sind oder getrennt liegen.
        [wide] Manche Minen zählen, sobald du sie markierst, die Minen im Umkreis von zwei Schritten.
        [region] Für gekennzeichnete Gruppen von Feldern ist jeweils die Zahl ihrer Minen angegeben.
        [mixed] Jedes Rätsel braucht Linien, Blöcke, Weitzahlen und Gebiete zugleich.
        [surprise] Jedes Rätsel bringt eine oder zwei zufällig gewählte Arten von Hinweisen.
       *[plain] Jede Zahl zählt die Minen, die ihr Feld berühren.
    }
clue-kind =
    { $kind ->
        [line] Linien
        [run] Blöcke
        [wide] Weitzahlen
       *[region] Gebiete
    }
clue-kinds = { CAPITAL($kinds) }
all-clue-kinds = Gemischte Hinweise
authors-title = { $title }, von { $author }
authors-title-alone = { $title }
author-alone = Ein Rätsel von { $author }
authors-text = „{ $text }“
strict-digs-introduction = Öffne jedes Feld, das laut den Hinweisen sicher ist. Jedes andere bleibt verdeckt und zählt als Fehler.
flags-are-moves-introduction = Hier sind auch Flaggen Züge. Markierst du eine bewiesene Mine, zeigt sie vielleicht eine Weitzahl. Eine unbewiesene Flagge zählt als Fehler.
clue-introduction =
    { $topic ->
        [line] { CAPITAL($clue) } ist ein Linienhinweis. Sie zählt die Minen auf allen Feldern in ihrer Richtung, auch über Lücken hinweg.
        [joined]
            { $along_line ->
                [yes] { CAPITAL($clue) } trägt das Zeichen für „verbunden“: Ihre Minen folgen auf ihrer Linie aufeinander, ohne sicheres Feld dazwischen.
               *[no] { CAPITAL($clue) } trägt das Zeichen für „verbunden“: Ihre Minen liegen nebeneinander, in einem durchgehenden Block um sie herum.
            }
        [apart] { CAPITAL($clue) } trägt das Zeichen für „getrennt“: Ihre Minen bilden nicht alle einen durchgehenden Block, aber manche können sich berühren.
        [wide] { CAPITAL($clue) } ist eine Weitzahl. Sie steht auf einer Mine und zählt die anderen Minen im Umkreis von zwei Schritten.
       *[region] { CAPITAL($clue) } zählt die Minen in einem Gebiet: allen Feldern mit ihrer Musterung, ob sie sich berühren oder nicht.
    }

## The maker, in which a player draws a puzzle

tool-name =
    { $tool ->
        [cell] Feld
        [hole] Loch
        [mine] Mine
        [given] Offen
        [silent] Stumm
        [line] Linie
        [run] Block
        [wide] Weit
       *[region] Gebiet
    }
tool-help =
    { $tool ->
        [cell] Malt einfache, verdeckte Felder.
        [hole] Schneidet Löcher, die dem Rätsel seine Form geben.
        [mine] Legt und entfernt Minen. Die Zahlen folgen.
        [given] Zeigt ein Feld oder eine Mine von Anfang an.
        [silent] Nimmt einem sicheren Feld seine Zahl.
        [line] Drücke einen Punkt für eine Linie, und noch einmal, um sie zu drehen.
        [run] Lässt eine Zahl oder Linie ab 2 zeigen, ob ihre Minen verbunden sind.
        [wide] Setzt eine Weitzahl auf eine Mine.
       *[region] Malt ein Gebiet. Wähle das Werkzeug erneut für ein weiteres.
    }
mirror-label =
    { $mirror ->
        [sides] Spiegel: links und rechts
        [ends] Spiegel: oben und unten
        [both] Spiegel: beide Richtungen
       *[none] Spiegel: aus
    }
maker-prompt =
    { $deed ->
        [paint] Malen
        [erase] Löschen
        [tool] Nächstes Werkzeug
       *[undo] Rückgängig
    }
drawing-size = Spielfeldgröße: { $width }×{ $height }
draft-hole = Loch, { $cell }
draft-cell =
    { $state ->
        [given] { $label }, vorgegeben
        [stalled] { $label }, hier stockt die Logik
       *[other] { $label }
    }
drawing-lacks =
    { $what ->
        [cells] Die Zeichnung ist leer. Male ein paar Felder.
        [mines] Die Zeichnung hat noch keine Minen. Male ein paar.
        [safe] Die Zeichnung besteht nur aus Minen. Sie braucht ein sicheres Feld.
       *[clues] Am Anfang ist nichts zu sehen. Gib Felder vor oder drücke „Fair machen“.
    }
draft-checking = Wird geprüft …
draft-fair =
    { $grade ->
        [none] Fair, zwischen den Stufen. Schwere Schritte: { $cruxes }
       *[other] Fair · { GRADE($grade) }
    }
draft-stalls = Noch nicht fair: An den hervorgehobenen Feldern stockt die Logik. Übrige Felder: { $count }
draft-undecided = Der Löser hat seine Grenze erreicht und kann nicht sagen, ob das fair ist.
draft-not-shown-fair = Bei diesem Rätsel muss man vielleicht raten.
making-fair = Hinweise werden gewählt …
another-try =
    { $busy ->
        [yes] Abbrechen
       *[no] Noch mal
    }
no-fair-puzzle = Nichts für „{ GRADE($grade) }“ gefunden. Ändere Stufe oder Hinweise.
picture-size-refused = Eine Zeichnung hat 1 bis { $most } Felder pro Seite, nicht { $width }×{ $height }.
line-needs-hole = Eine Linie steht auf einem Punkt: in einem Loch oder neben der Zeichnung.
too-many-regions = Ein Rätsel kann höchstens { $most } Gebiete haben.
maker-shows-mines = Der Editor zeigt alle Minen, daher gilt dieses Rätsel danach als schon gesehen.
show-mines = Minen zeigen

## Drafts and packs

untitled-draft = Ohne Titel
untitled-pack = Ein Rätselpaket
puzzle-count = Rätsel: { $count }
pack-progress = Gelöst: { $solved } von { $count }
pack-picking =
    { $picking ->
        [yes] Abbrechen
       *[no] Paket erstellen
    }
pack-picking-help = Wähle die Entwürfe in der Reihenfolge, in der sie gespielt werden sollen.
damaged-puzzle = Beschädigt
share-label = Teilen: { $title }
save-label = Als Datei speichern: { $title }
delete-from-shelf = „{ $title }“ von diesem Gerät löschen?
puzzle-invitation =
    { $title ->
        [none] Schaffst du mein Fairsweep-Rätsel?
       *[other] Schaffst du das in Fairsweep? { $title }
    }
restored-shelf =
    { $kind ->
        [draft] Entwürfe ({ $count })
       *[pack] Pakete ({ $count })
    }
pack-damaged = Ein Teil des Pakets wurde unterwegs abgeschnitten oder verändert. Der Rest ist geöffnet. Beschädigte Rätsel: { $count }, ab Nummer { $first }.
pack-garbled = Kein Rätsel des Pakets ist lesbar: Es wurde unterwegs abgeschnitten oder verändert. Bitte um den ganzen Link.
pack-too-large = Ein Paket kann höchstens { $most } Rätsel haben, und sein Link höchstens { NUMBER($characters) } Zeichen.
level-cannot-hold =
    { $what ->
        [squares] Ein Hexcells-Level kann keine quadratischen Felder enthalten.
        [regions] Ein Hexcells-Level kann keine Gebiete enthalten.
        [lines] Ein Hexcells-Level kann diese Linien nicht enthalten: Alle seine Linien müssen nach unten zeigen.
       *[size] Ein Hexcells-Level kann kein so großes Rätsel enthalten: Es hat höchstens { $most } Spalten mit je 17 Feldern.
    }

## Getting about

quick-play = Spielen: { $field }
dailies-cleared = Heute geschafft: { $cleared } von { $fields }
safari-forgets = Dieser Browser löscht deine Spiele und Statistiken nach sieben Tagen Pause. Ein Backup bewahrt sie und bringt sie auch auf den Home-Bildschirm.
home-screen-begins-empty = Schon in Safari gespielt? Speichere dort ein Backup und stelle es hier wieder her.
way-back =
    { $to_menu ->
        [yes] Zum Hauptmenü
       *[no] Zurück
    }
pause-title =
    { $over ->
        [yes] Spiel vorbei
       *[no] Pause
    }
preview-caption =
    { $whole ->
        [yes] { $width }×{ $height } · { MINES($mines) } · { $percent } %
       *[no] { $width }×{ $height } · { MINES($mines) } · { $percent } % · Ausschnitt
    }
custom-needs-number =
    { $figure ->
        [width] Die Breite muss eine ganze Zahl sein
        [height] Die Höhe muss eine ganze Zahl sein
       *[mines] Die Minenzahl muss eine ganze Zahl sein
    }{ $text ->
        [none] .
       *[other] , nicht { $text }.
    }

## The game screen

board-label = { $title }, Raster: { GRID($grid) }
mines-left-label =
    { $flags ->
        [yes] Flaggen
       *[no] Minen
    }
clock-label =
    { $countdown ->
        [yes] Restzeit
       *[no] Zeit
    }
seconds-left =
    { $seconds ->
        [one] Noch { $seconds } Sekunde.
       *[other] Noch { $seconds } Sekunden.
    }
game-set-aside = Spiel beiseitegelegt.
game-given-up = Spiel aufgegeben.
undo = Rückgängig
notes-cleared = Notizen gelöscht.
no-field-found =
    { $grade ->
        [none]
            { $strict ->
                [yes] Mit so vielen Minen fand sich kein Spielfeld ohne Raten, wie „Streng“ es verlangt. Nimm weniger Minen oder versuche dein Glück mit gezählten Fehlern.
               *[no] Mit so vielen Minen fand sich kein Spielfeld ohne Raten. Nimm weniger Minen oder versuche dein Glück.
            }
       *[other] Mit dieser Größe und Minenzahl fand sich kein Spielfeld der Stufe „{ GRADE($grade) }“. Ändere das Spielfeld oder spiele eines mit beliebiger Stufe.
    }
take-easier =
    { $grade ->
        [none] Zufälliges Spielfeld
       *[other] Beliebige Stufe
    }
strict-needs-guess = Auf diesem Spielfeld musst du raten, deshalb geht „Streng“ hier nicht. Mit „Gezählt“ läuft das Spiel auch weiter, wenn du falsch rätst.
strict-undecided = Der Löser stieß an seine Grenze, bevor klar war, ob du auf diesem Spielfeld raten musst, deshalb geht „Streng“ hier nicht. Mit „Gezählt“ läuft das Spiel auch weiter, wenn du falsch rätst.
field-already-begun = Dieses Spielfeld hast du schon angefangen.

## For screen readers

cell-number =
    { $number ->
        [0] leer
       *[other] { $number }
    }
cell-state =
    { $state ->
        [start] verdeckt, sicherer Start
        [flag] Flagge
        [defused] entschärfte Mine
        [miss] Fehlgriff, gefahrlos zu öffnen
        [found] gefundene Mine
        [silent] stumm
        [mine] Mine
        [exploded] explodierte Mine
        [wrong_flag] falsche Flagge
       *[covered] verdeckt
    }
phrase-note =
    { $value ->
        [mine] probeweise Mine
        [safe] probeweise sicher
       *[question] Fragezeichen
    }
noted-cell = { $content }, { NOTE($note) }
note-written =
    { $note ->
        [none] Notiz entfernt.
       *[other] { CAPITAL(NOTE($note)) }.
    }
number-less-flags = { $number }, abzüglich Flaggen { $left }
cell-label =
    { $content }{ $odds ->
        [none] ,
       *[other] , { $odds } % Minenrisiko,
    } { $mark ->
        [none] { $cell }
        [number] Teil des Beweises, { $cell }
        [broken] im Widerspruch zur Annahme, { $cell }
        [group] in einer hervorgehobenen Gruppe, { $cell }
        [shared] Teil zweier Gruppen, { $cell }
        [safe] als sicher bewiesen, { $cell }
        [mine] als Mine bewiesen, { $cell }
        [if-safe] als sicher angenommen, { $cell }
        [if-mine] als Mine angenommen, { $cell }
        [ask] zu bestimmen, { $cell }
        [doubt] ein Ratezug, { $cell }
        [doubted-flag] zweifelhaft, { $cell }
       *[look] hervorgehoben, { $cell }
    }
neighbours = Rund um { $cell }. { LIST($neighbours, style: "semicolons") }.
neighbour =
    { $bearing ->
        [right] rechts: { $content }
        [down-right] unten rechts: { $content }
        [down] unten: { $content }
        [down-left] unten links: { $content }
        [left] links: { $content }
        [up-left] oben links: { $content }
        [up] oben: { $content }
       *[up-right] oben rechts: { $content }
    }
cell-opened = Geöffnet: { $content }.
cells-opened = { $count } Felder geöffnet.
flag-changed =
    { $state ->
        [flag] Flagge gesetzt.
        [defused] Entschärft.
       *[covered] Flagge entfernt.
    }
count-left =
    { $flags ->
        [yes]
            { $count ->
                [one] Noch { $count } Flagge.
               *[other] Noch { $count } Flaggen.
            }
       *[no] Noch { MINES($count) }.
    }
flag-missed =
    { $timed ->
        [yes] Fehlgriff: Dieses Feld ist sicher. Zehn Sekunden Abzug.
       *[no] Fehlgriff: Dieses Feld ist sicher.
    }
mistake-made =
    { $found ->
        [yes] Das war eine Mine. Fehler: { $count }.
       *[no] Abgelehnt. Fehler: { $count }.
    }
flag-refused = Keine Flaggen mehr. Nimm erst eine zurück.

## Lines, runs, wide clues and regions, for screen readers

phrase-region =
    { $value ->
        [striped] im gestreiften Gebiet
        [dotted] im gepunkteten Gebiet
        [checked] im karierten Gebiet
       *[wavy] im gewellten Gebiet
    }
cell-in-region = { $content }, { REGION($pattern) }
region-clue =
    { $cells ->
        [one] { MINES($mines) } { REGION($pattern) } aus { $cells } Feld
       *[other] { MINES($mines) } { REGION($pattern) } aus { $cells } Feldern
    }
line-clue =
    { $cells ->
        [one] { MINES($mines) } auf der Linie aus { $cells } Feld
       *[other] { MINES($mines) } auf der Linie aus { $cells } Feldern
    } { $bearing ->
        [right] nach rechts
        [down-right] nach rechts unten
        [down] nach unten
        [down-left] nach links unten
        [left] nach links
        [up-left] nach links oben
        [up] nach oben
       *[up-right] nach rechts oben
    }
wide-clue = gefundene Mine, mit { MINES($mines) } im Umkreis von zwei Schritten
clue-with-run =
    { $run ->
        [joined] { $content }, verbunden zu einem Block
       *[apart] { $content }, getrennt in zwei oder mehr Blöcke
    }
clue-standing =
    { $standing ->
        [met] { $content }, erfüllt
       *[broken] { $content }, im Widerspruch zu deinen Flaggen
    }
clue-on-trial =
    { $needed ->
        [0] { $content }, bräuchte mit deinen Probenotizen keine mehr
       *[other] { $content }, bräuchte mit deinen Probenotizen noch { $needed }
    }
clue-broken-by-trial = { $content }, stünde im Widerspruch zu deinen Probenotizen
clue-shown = { CAPITAL($content) }.
counted-cells = Der Hinweis zählt diese Felder. { LIST($cells, style: "semicolons") }.
counted-cell = { $cell }: { $content }
no-neighbours = Kein Feld grenzt an { $cell }.

## The result

result-headline =
    { $won ->
        [yes]
            { $rules ->
                [extreme] Gewonnen!!
                [puzzle] Rätsel gelöst!
               *[other] Spielfeld geräumt!
            }
       *[no]
            { $rules ->
                [extreme] Verloren! Game over!
               *[other] Mine getroffen
            }
    }
result-sentence =
    { $won ->
        [yes] { result-headline }
       *[no]
            { $rules ->
                [extreme] { result-headline }
               *[other] Du hast eine Mine getroffen.
            }
    }
loss-cause =
    { $loss ->
        [moves] Dir sind die Züge ausgegangen.
        [time] Die Zeit ist abgelaufen.
       *[mine] Du hast eine Mine aufgedeckt.
    }
result-figures = { $time } · { MOVES($moves) }
result-moves = { MOVES($moves) }
result-took = { $time }, { MOVES($moves) }.
flawless = Makellos
with-help = Mit Hilfe
# The button that plays another of today’s fields. $game is as in rules-name.
next-daily = Weiter: { $game }
guesses-made =
    { $guesses ->
        [one] { $guesses } Ratezug
       *[other] { $guesses } Ratezüge
    }{ $mistakes ->
        [0] {""}
       *[other] , { $mistakes } Fehler
    }{ $unknown ->
        [0] {""}
       *[other] , { MOVES($unknown) } zu verzwickt für ein Urteil
    }{ $assisted ->
        [yes] , mit Hilfe
       *[no] {""}
    }
mistakes-made =
    { $mistakes } Fehler{ $assisted ->
        [yes] , mit Hilfe
       *[no] {""}
    }
play-again =
    { $next_puzzle ->
        [yes] Nächstes Rätsel
       *[no] Neue Runde
    }
first-time-set = Jetzt hast du eine Zeit, die du schlagen kannst!
new-best-time = Neue Bestzeit, { $lead } schneller!
new-no-flag-time = Deine Bestzeit ohne Flaggen!
challenge-outcome =
    { $outcome ->
        [beaten] Herausforderung bestanden, mit { $lead } Vorsprung! { challenge-time }
        [missed] { $lead } zu langsam. { challenge-time }
        [assisted] Ein Spiel mit Hilfe zählt nicht für die Herausforderung. { challenge-time }
        [mistakes] Ein Sieg mit Fehler zählt nicht für die Herausforderung. { challenge-time }
        [one-dig] Ein Sieg beim ersten Öffnen zählt nicht für die Herausforderung. { challenge-time }
        [no-dig] Ein Sieg, ohne ein Feld zu öffnen, zählt nicht für die Herausforderung. { challenge-time }
       *[other] { challenge-time }
    }
challenge-time = Die Zielzeit war { $time }.
field-seen =
    { $daily ->
        [yes] Du kennst dieses Spielfeld schon, deshalb zählt es nur für deine Tagesserie.
       *[no] Du kennst dieses Spielfeld schon, deshalb zählt dieser Sieg nicht.
    }
win-after-take-back = Du hast einen Zug zurückgenommen, deshalb bleibt dieses Spiel in deiner Statistik eine Niederlage.
figure-name =
    { $figure ->
        [time] Zeit
        [bbbv] 3BV
        [rate] 3BV/s
        [zini] ZiNi
        [zini-efficiency] ZiNi-Effizienz
        [efficiency] Effizienz
        [left] Links
        [right] Rechts
        [chord] Chords
        [estimate] Zeitprognose
        [best] Bestzeit
        [previous-best] Alte Bestzeit
       *[gap] Abstand
    }
bbbv-solved =
    { $whole ->
        [yes] { $bbbv }
       *[no] { $solved } von { $bbbv }
    }
time-gap =
    { $faster ->
        [yes] −{ $time }
       *[no] +{ $time }
    }
no-best-time =
    { $reason ->
        [assisted] Ein Spiel mit Hilfe bringt keine Bestzeit.
        [mistakes] Nur ein Sieg ohne Fehler bringt eine Bestzeit.
        [collection] In der Kampagne und bei früheren Tagesrätseln werden keine Zeiten gespeichert.
        [seen] Ein Spielfeld, das du schon kennst, bringt keine Bestzeit.
        [shared] Ein Spielfeld aus einem Link oder einer Datei bringt keine Bestzeit: Seine Minen könnten bekannt sein.
        [one-dig] Ein Spielfeld, das schon beim ersten Öffnen geräumt ist, bringt keine Bestzeit.
        [miss] Nur ein Sieg ohne Fehlgriff bringt eine Bestzeit.
        [wrong-flags] Waren schon einmal alle Flaggen gesetzt, aber nicht alle richtig, bringt nur ein Sieg durch Öffnen eine Bestzeit.
        [no-dig] Ein Sieg, ohne ein Feld zu öffnen, ist reines Glück und bringt keine Bestzeit.
       *[lost] Nur ein Sieg bringt eine Bestzeit.
    }

## Relax, a calm way to play, and Clear the Obvious, an option that opens cells for the player

relax = Entspannen
clear-the-obvious = Offensichtliches öffnen
obvious-introduction = Markiere die Minen, bei denen du sicher bist, und die sicheren Felder daneben öffnen sich von selbst.
slip-introduction = Das war eine Mine. Sie ist jetzt markiert, und du spielst weiter.
replay-next-clear = Als Nächstes öffnen sich diese Felder von selbst, denn die Flaggen daneben sind bewiesen.
next-field = Nächstes Spiel

## Races

rival-name =
    { $named ->
        [yes] { $name }
       *[no] Rivale
    }
race-own-best = Bestzeit
race-against = gegen { $name }
race-verdict =
    { $winner ->
        [you] Du schlägst { $name } um { $lead }!
        [rival] { $name } gewinnt mit { $lead } Vorsprung.
       *[nobody] Gleichstand mit { $name }.
    }
race-verdict-untimed =
    { $winner ->
        [you] Du gewinnst! { $name } bleibt ohne Zeit.
        [rival] { $name } gewinnt in { $time }.
       *[nobody] Unentschieden: Ihr bleibt beide ohne Zeit.
    }
race-decided =
    { $by_lead ->
        [yes] Die Führung stand ab { $time } fest, bei { $percent } %.
       *[no] Die Entscheidung fiel nach { $time }, bei { $percent } %.
    }
race-win-without-time = Ein Sieg mit Hilfe oder Fehler ergibt keine Zeit.
race-second-try = Im Rennen zählt nur dein erster Versuch auf einem Spielfeld.
race-score = Du { $own } – { $theirs } { $name }
race-count = { $count } Rennen
send-run =
    { $answers ->
        [yes] Antworten
       *[no] Herausfordern
    }
run-dropped = Der Lauf im Link ist beschädigt oder gewinnt dieses Spielfeld nicht, daher gibt es kein Rennen. Du kannst es trotzdem spielen.

## Controls

phrase-command =
    { $value ->
        [dig] Öffnen
        [flag] Flagge
        [chord] Chord
        [up] Hoch
        [down] Runter
        [left] Links
        [right] Rechts
        [row-start] Reihenanfang
        [row-end] Reihenende
        [pause] Pause
        [back] Zurück
        [new-field] Neues Spiel
        [hint] Tipp
        [previous-step] Voriger Beweisschritt
        [odds] Risiko
        [flag-mode] Flaggenmodus
        [note] Notiz
        [clear-notes] Notizen leeren
        [note-mine] Probeweise Mine
        [note-safe] Probeweise sicher
        [note-question] Fragezeichen
        [neighbours] Nachbarn vorlesen
        [mute] Ton aus
        [zoom] Zoom
        [zoom-in] Vergrößern
        [zoom-out] Verkleinern
        [fit] Gesamtansicht
        [scroll] Scrollen
       *[result] Ergebnis
    }
command-name = { COMMAND($command) }
gesture =
    { $gesture ->
        [left-click] Linksklick
        [right-click] Rechtsklick
        [ctrl-click] Strg+Klick
        [modifier-click] Umschalt / Alt / Cmd+Klick
        [click-number] Zahl anklicken
        [middle-click] Mittelklick
        [both-buttons] Links + rechts
        [ctrl-wheel] Strg+Mausrad
        [wheel] Mausrad
        [tap] Antippen
        [hold] Halten
        [tap-in-flag-mode] Tippen im Flaggenmodus
        [tap-number] Zahl antippen
        [pinch] Zwei Finger
       *[drag] Ziehen
    }
key =
    { $shift ->
        [yes] Umschalt+{ KEY($key) }
       *[no] { KEY($key) }
    }
phrase-key =
    { $value ->
        [Enter] Enter
        [Space] Leertaste
        [Escape] Esc
        [Home] Pos1
        [End] Ende
        [Backspace] Rücktaste
        [Delete] Entf
        [Insert] Einfg
        [PageUp] Bild ↑
        [PageDown] Bild ↓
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
        [12] D-Pad ↑
        [13] D-Pad ↓
        [14] D-Pad ←
        [15] D-Pad →
        [16] Guide
       *[other] Taste { $button }
    }
pad-print = { $printed }
about-pad = Der linke Stick bewegt den Cursor, der rechte die Ansicht. „Öffnen“ auf einer Zahl löst einen Chord aus. In Menüs wählt { $pick } aus, und { $back } führt zurück. „Notiz“ auf einem offenen Feld löscht alle Notizen oder holt sie zurück. Wähle eine Taste, um sie zu ändern.
rebind-waiting = Drücke …
rebind-label = { $control }: Belegung für „{ COMMAND($command) }“ ändern
rebind-ask =
    { $device ->
        [gamepad] Drücke die neue Controller-Taste für „{ COMMAND($command) }“ oder { $old }, um nichts zu ändern.
       *[keyboard] Drücke die neue Taste für „{ COMMAND($command) }“ oder { $old }, um nichts zu ändern.
    }
rebind-done = { $control } steht jetzt für „{ COMMAND($command) }“.
rebind-swapped = Vorher lag dort „{ COMMAND($command) }“, das im Tausch { $control } bekommt.
rebind-taken = Vorher lag dort „{ COMMAND($command) }“, das { $control } behält.
rebind-only-key = { $control } ist die einzige Taste für „{ COMMAND($command) }“, und Esc kann sie nicht ersetzen. Gib „{ COMMAND($command) }“ zuerst eine andere Taste.
rebind-cancelled = Nichts geändert.
rebind-browsers-key = Diese Taste gehört dem Browser, deshalb wurde nichts geändert.
rebind-defaults =
    { $device ->
        [gamepad] Der Controller hat wieder die Standardbelegung.
       *[keyboard] Die Tastatur hat wieder die Standardbelegung.
    }

## The coach

job-failed = Das ließ sich wegen eines Fehlers im Spiel nicht abschließen. Du kannst weiterspielen.
thinking = Ich überlege …
show-why = Warum?
next-step = Weiter
proof-done = Fertig
try-again = Noch einmal
dig-them = Öffnen
defuse-them = Entschärfen
dig-not-proved = Die Zahlen beweisen nicht, dass dieser Zug sicher ist, deshalb zählt er als Fehler.
chord-not-proved = Dieser Chord würde ein Feld öffnen, das nicht als sicher bewiesen ist, und zählt deshalb als Fehler. Prüfe die Flaggen.
unflag-and-dig = Flagge weg, öffnen
to-lesson = Lernen: { TECHNIQUE($technique) }
phrase-technique =
    { $value ->
        [numbers] Was Zahlen bedeuten
        [flags] Flaggen
        [satisfied] Erfüllte Zahlen
        [chords] Chords
        [one-one] Das 1-1-Muster
        [one-two] Das 1-2-Muster
        [one-two-one] Das 1-2-1-Muster
        [one-two-two-one] Das 1-2-2-1-Muster
        [reducing] Reduzieren
        [corners] Ecken und Löcher
        [counting] Minen zählen
        [supposing] Annahmen
        [lines] Linien
        [runs] Verbunden und getrennt
        [wide] Weitzahlen
        [regions] Gebiete
       *[hexagons] Sechsecke
    }
step-count = { $page } von { $pages }
hint-first-dig = Noch liegen keine Minen: Öffne { $cell }, dann werden sie abseits davon verteilt.
hint-count = Zähle die übrigen Minen und die Felder, die noch verdeckt sind.
hint-look =
    { $count_too ->
        [yes] Sieh dir { $number } und ihre Umgebung an und zähle die übrigen Minen.
       *[no] Sieh dir { $number } und ihre Umgebung an.
    }
hint-best-move =
    { $are_mines ->
        [yes] Entschärfe zuerst { $cells }.
       *[no] Um Züge zu sparen, öffne nur { $cells }.
    }
hint-wrong-flags =
    { $flags ->
        [1] Also ist { $flags } falsch.
       *[other] Also sind { $flags } falsch.
    }
hint-long-proof = { CAPITAL($cell) } ist garantiert sicher, aber der Beweis ist zu lang, um ihn zu zeigen.
hint-too-tangled = Diese Stellung ist zu verzwickt, um sie ganz durchzurechnen, und im Rest fand sich kein sicheres Feld.
hint-best-odds = Kein Feld ist garantiert sicher. { $guess }
odds-not-laid = Noch liegen keine Minen, das erste Öffnen ist also überall sicher. Danach wird das Risiko angezeigt.
odds-not-exact = Diese Stellung ist zu verzwickt für genaue Risikowerte, deshalb siehst du nur die eindeutigen Felder.
odds-need-count = Mehr geben die Zahlen nicht her. Für das Risiko ist die Minenzahl nötig, und die fehlt in dieser Stellung.
odds-of-the-rest = Die übrigen Felder haben { CHANCE($percent) }.
verdict =
    { $finding ->
        [none] { CAPITAL(verdict-known) }
        [unknown] Diese Stellung ist zu verzwickt, um zu sagen, ob { $cell } geraten war.
        [provable-mine] Diese Mine war zu erkennen: Die Zahlen haben { $cell } verraten.
        [forced-guess] Ein erzwungener Ratezug: Kein Zug war eindeutig, und { verdict-known }
        [miss] Ein Fehlgriff: { CAPITAL(verdict-known) }
       *[wrong-flag] Eine falsche Flagge: { CAPITAL(verdict-known) }
    }
verdict-known =
    { $known ->
        [safe] { $cell } war garantiert sicher.
        [mine] { $cell } war garantiert eine Mine.
        [odds] { $cell } hatte { CHANCE($percent) }.
       *[tangled] die Stellung ist zu verzwickt, um das Risiko für { $cell } anzugeben.
    }
verdict-needless-guess =
    Ein unnötiger Ratezug: { CAPITAL($cell) } hatte { CHANCE($percent) }, dabei war { $is_safe ->
        [yes] ein anderes garantiert sicher.
       *[no] noch eine eindeutige Mine zu entschärfen.
    }
verdict-chord =
    { $flags ->
        [1] { CAPITAL($flags) } war falsch.
       *[other] { CAPITAL($flags) } waren falsch.
    }

## The best guess

guess-best = Zum Raten eignet sich am besten { $cell }: Es hat { CHANCE($percent) }.
guess-reason =
    { $reason ->
        [fifty-fifty] Das ist ein echtes Fifty-fifty, also wage es gleich.
        [safe-or-fifty-fifty] Es ist entweder sicher oder Teil eines echten Fifty-fifty, also wage es gleich.
        [wins-most] Kein anderes Feld führt öfter zum Sieg.
        [as-safe-and-opens] Keines ist sicherer, und mit diesem geht es eher weiter.
        [riskier-but-opens] Es gibt sicherere Felder, aber mit diesem geht es eher weiter.
        [safer-can-wait] Die sichereren Felder würden wenig verraten und können warten.
        [better-later] Es gibt sicherere Felder, aber nach diesem stehen deine Chancen besser.
       *[safest] Kein anderes Feld ist sicherer.
    }
guess-win = Bei bestem Spiel liegt deine Gewinnchance bei { $percent } %.
verdict-best-guess = Besser konntest du nicht raten.
show-best-guess = Bester Ratezug

## The analysis of a position

analysis-all-open = Alle Felder sind offen, also bleibt nichts zu beweisen.
phrase-safe-cells =
    { $value ->
        [one] { $value } sicheres Feld
       *[other] { $value } sichere Felder
    }
analysis-certain =
    { $safe ->
        [0]
            { $mines ->
                [0] Kein Feld ist eindeutig.
                [one] { MINES($mines) } steht fest.
               *[other] { MINES($mines) } stehen fest.
            }
       *[other]
            { $mines ->
                [0]
                    { $safe ->
                        [one] { SAFE-CELLS($safe) } steht fest.
                       *[other] { SAFE-CELLS($safe) } stehen fest.
                    }
               *[other] { SAFE-CELLS($safe) } und { MINES($mines) } stehen fest.
            }
    }
analysis-wrong-flags =
    { $count ->
        [one] { $count } Flagge steht auf einem sicheren Feld.
       *[other] { $count } Flaggen stehen auf sicheren Feldern.
    }
analysis-safe-move = { CAPITAL(ARE-SAFE($cells)) }.
analysis-impossible = Keine Verteilung der Minen passt, also lässt sich nichts beweisen. Prüfe die Felder und die Zahl der Minen.
analysis-safe = Sicher
analysis-mines = Minen
analysis-cells =
    { $more ->
        [0] { CAPITAL(LIST($cells, style: "semicolons")) }.
        [one] { CAPITAL(LIST($cells, style: "semicolons")) }; dazu { $more } weiteres Feld.
       *[other] { CAPITAL(LIST($cells, style: "semicolons")) }; dazu { $more } weitere Felder.
    }
show-the-proof = Beweis zeigen
show-the-odds = Risiko zeigen

## Solve My Board

a-screenshot = Ein Screenshot
nothing-to-paste = Der Browser hat kein Bild zum Einfügen geliefert. Kopiere zuerst einen Screenshot, oder wähle seine Datei.
picture-too-large = Das Bild hat { $width }×{ $height } Pixel, erlaubt sind { $most } Millionen. Schneide es auf das Spielfeld zu.
picture-cannot-be-decoded = Das Bild ist beschädigt oder hat ein Format, das hier nicht lesbar ist. Speichere es als PNG oder JPEG.
picture-has-no-grid = In dem Bild wurde kein Raster aus quadratischen Feldern gefunden.
picture-is-tilted = Das Spielfeld in dem Bild ist schief, wie auf einem Foto. Mach stattdessen einen Screenshot.
picture-has-hexagons = Das Spielfeld hat Sechsecke, aus Bildern lassen sich aber nur Quadrate lesen. Du kannst es Feld für Feld eingeben.
picture-is-unclear = Das Bild hat ein Raster, aber seine Felder sind nicht lesbar. Ein größerer oder schärferer Screenshot kann helfen.
board-is-cut-off = Der Bildrand ist vielleicht nicht der Rand des Spielfelds, daher zählen die Zahlen dort nicht. Ist das Spielfeld vollständig, gib die Zahl seiner Minen an.
doubtful-cells =
    { $rests ->
        [yes] Dieser Rat stützt sich auf ein zweifelhaftes Feld und kann falsch sein.
       *[no] Der Beweis nutzt kein zweifelhaftes Feld, aber der Rest kann falsch sein.
    } { $count ->
        [one] Prüfe das gestrichelt umrandete Feld.
       *[other] Prüfe die { $count } gestrichelt umrandeten Felder.
    }
doubtful-cell = { $content }, zweifelhaft
brush =
    { $symbol ->
        [H] Verdeckt
        [F] Flagge
        [0] Leer
       *[other] { $symbol }
    }

## A replay

replay-watching = Halte bei einem beliebigen Zug an, um zu sehen, was sich dort beweisen ließ.
replay-ends = Hier endet das Replay.
replay-time-runs-out = Als Nächstes läuft die Zeit ab.
replay-next =
    { $action ->
        [flag] Als Nächstes: Flagge setzen.
        [unflag] Als Nächstes: Flagge entfernen.
        [chord] Als Nächstes: ein Chord.
        [unproved] Als Nächstes: ein abgelehnter Versuch, ein Feld zu öffnen.
       *[dig] Als Nächstes: Feld öffnen.
    }
replay-pause =
    Eine Pause von { $time }. { $safe ->
        [0]
            { $mines ->
                [0] Es gab nichts zu beweisen.
               *[other] Es gab { MINES($mines) } zu beweisen, aber kein sicheres Feld.
            }
       *[other]
            { $mines ->
                [0] Es gab { SAFE-CELLS($safe) } zu beweisen.
               *[other] Es gab { SAFE-CELLS($safe) } und { MINES($mines) } zu beweisen.
            }
    }
replay-longest-pause = Es war die längste Pause des Spiels.
no-mistakes-to-practise = Aus diesem Spiel wartet keine Übung.
replay-taken-back = Hier wurde ein Zug zurückgenommen.
replay-not-laid = Die Minen sind noch nicht gelegt.
finding-count =
    { $count ->
        [one]
            { $finding ->
                [hesitation] { $count } lange Pause
                [unknown] { $count } Zug zu verzwickt für ein Urteil
                [forced-guess] { $count } erzwungener Ratezug
                [needless-guess] { $count } unnötiger Ratezug
                [wrong-flag] { $count } falsche Flagge
                [miss] { $count } Fehlgriff
               *[provable-mine] { $count } beweisbare Mine
            }
       *[other]
            { $finding ->
                [hesitation] { $count } lange Pausen
                [unknown] { $count } Züge zu verzwickt für ein Urteil
                [forced-guess] { $count } erzwungene Ratezüge
                [needless-guess] { $count } unnötige Ratezüge
                [wrong-flag] { $count } falsche Flaggen
                [miss] { $count } Fehlgriffe
               *[provable-mine] { $count } beweisbare Minen
            }
    }
longest-pause = Längste Pause: { $time }, vor Zug { $move }
replay-reviewing = Auswertung … { $percent } %
replay-faultless =
    { $assisted ->
        [yes] Diese Züge sind alle korrekt, aber es wurde mit Hilfe gespielt.
       *[no] Kein Ratezug und kein Fehler.
    }
replay-toggle =
    { $playing ->
        [yes] Pause
       *[no] Abspielen
    }
replay-playing = Wiedergabe läuft
replay-move = Zug { $move } von { $moves }
replay-speed = { $speed }×
replay-speed-label = Tempo: { $speed }×

## Proofs

few-numbers = { $numbers }
many-numbers = { FIRST($numbers) } und { $others } weitere hervorgehobene Zahlen
mines-needed =
    { $more ->
        [yes] noch { MINES($count) }
       *[no] { MINES($count) }
    }
group-count =
    { $at_most ->
        [yes] max. { $count }
       *[no] { MINES($count) }
    }{ $scattered ->
        [0] {""}
       *[other] {" "}in { $scattered } Feldern
    }
phrase-are-mines =
    { $value ->
        [1] { $value } ist eine Mine
       *[other] { $value } sind Minen
    }
phrase-are-safe =
    { $value ->
        [1] { $value } ist sicher
       *[other] { $value } sind sicher
    }
proof-outcome =
    { $are_mines ->
        [yes] { ARE-MINES($cells) }
       *[no] { ARE-SAFE($cells) }
    }
proof-known = Das Spiel hat es schon gezeigt: { CAPITAL(proof-outcome) }.
proof-satisfied =
    { CAPITAL($number) } { $found ->
        [0] berührt keine Mine
        [1] berührt schon ihre Mine
        [2] berührt schon ihre beiden Minen
       *[other] berührt schon alle ihre { $found } Minen
    }, { SO-SAFE($cells) }.
proof-needs-all =
    { CAPITAL($number) } { $plain ->
        [yes]
            { $cells ->
                [one] berührt nur { COUNT($cells) } verdecktes Feld
               *[other] berührt nur { COUNT($cells) } verdeckte Felder
            }
       *[no]
            { $cells ->
                [one] braucht { $need } und hat nur { COUNT($cells) } Feld übrig
               *[other] braucht { $need } und hat nur { COUNT($cells) } Felder übrig
            }
    }, { SO-MINES($cells) }.
proof-each-needs-all = { CAPITAL($numbers) } haben jeweils nur gerade genug Felder für ihre Minen, { SO-MINES($cells) }.
pattern-name =
    { $reduced ->
        [yes] ein reduziertes { $name }-Muster
       *[no] ein { $name }-Muster
    }
proof-long-pattern = { CAPITAL($numbers) } bilden { $pattern }, also beginne mit dem 1-2 an einem Ende.
proof-needs =
    { $pattern ->
        [none] { CAPITAL($number) }
       *[other] { CAPITAL($pattern) }: { CAPITAL($number) }
    } braucht { $need }, und { ONLY-CANDIDATES($group) }.
proof-team-needs = { CAPITAL($numbers) } brauchen zusammen { $need } in ihren eingefärbten Feldern.
proof-also-touches =
    { $count ->
        [1] Auch { $numbers } berührt { $shared } allesamt und braucht nur { $need }.
       *[other] Auch { $numbers } berühren zusammen { $shared } allesamt und brauchen nur { $need }.
    }
proof-rest-are-safe = Das erfüllt { $numbers }, { SO-SAFE($cells) }.
proof-shared-room =
    { $count ->
        [1] { CAPITAL($numbers) } braucht { $need }
       *[other] { CAPITAL($numbers) } brauchen { $need }
    }, aber { $shared } im gemeinsamen Bereich { $shared ->
        [1] bietet
       *[other] bieten
    } { ONLY-ROOM($room) }.
proof-rest-are-mines =
    Also { $count ->
        [1] braucht
       *[other] brauchen
    } { $numbers } jedes ihrer anderen Felder: { CAPITAL(ARE-MINES($cells)) }.
proof-shared-filled =
    { CAPITAL($shared) } { $shared ->
        [1] muss
       *[other] müssen
    } dann { MINES($room) } enthalten, was { $numbers } erfüllt, { SO-SAFE($cells) }.
proof-suppose =
    { $is_mine ->
        [yes] Angenommen, { $cell } wäre eine Mine.
       *[no] Angenommen, { $cell } wäre sicher.
    }
proof-then =
    { $are_mines ->
        [no] Dann wäre { $number } erfüllt, also { WOULD-BE($cells) } { $cells } sicher.
       *[yes]
            { $cells ->
                [1] Dann bräuchte { $number } ihr letztes Feld, also wäre { $cells } eine Mine.
               *[other] Dann bräuchte { $number } alle ihre übrigen Felder, also wären { $cells } Minen.
            }
    }
proof-case =
    { $first ->
        [yes] Nun gibt es zwei Fälle: Nimm zuerst an, { $cell } wäre eine Mine.
       *[no] Im anderen Fall wäre { $cell } stattdessen sicher.
    }
proof-too-many = Dann würde { $number } aber { MINES($mines) } berühren, und das ist zu viel.
proof-too-few =
    Dann bräuchte { $number } aber noch { MINES($need) } und hätte { $cells ->
        [0] kein Feld mehr
        [one] nur { $cells } Feld
       *[other] nur { $cells } Felder
    } übrig.
proof-no-room = Dann bräuchte { $number } aber noch { MINES($need) }, und { $other } ließe ihr { ONLY-ROOM($room) }.
proof-count-exceeded = Dafür wären aber mehr Minen nötig, als noch übrig sind.
proof-too-few-cells =
    Dann { WOULD-BE($left) } aber noch { MINES($left) } übrig, und dafür gäbe es { $cells ->
        [0] kein Feld mehr
       *[other] nur { $cells }
    }.
proof-count-short =
    Dann { $left ->
        [0] wäre aber keine Mine mehr
       *[other] { WOULD-BE($left) } aber nur noch { MINES($left) }
    } übrig, und für { $numbers } { WOULD-BE($need) } noch { MINES($need) } nötig.
proof-count-over =
    Dann { WOULD-BE($left) } aber noch { MINES($left) } übrig, und für { $numbers } gäbe es { ONLY-ROOM($room) }{ $others ->
        [0] {""}
       *[other] , { $others } mitgerechnet
    }.
proof-refuted =
    { $cases ->
        [yes] Jeder Fall scheitert
       *[no] Das kann nicht sein
    }, { $is_mine ->
        [yes] { SO-MINES($cell) }.
       *[no] { SO-SAFE($cell) }.
    }
proof-alike = Dasselbe gilt für jedes Feld, das an keine dieser Zahlen grenzt: { CAPITAL(proof-outcome) }.
proof-try-all =
    { $counts ->
        [yes] Probiere alle Möglichkeiten durch, genau diese Zahl von Minen so zu verteilen, dass sie { $numbers } erfüllen.
       *[no] Probiere alle Möglichkeiten durch, die Minen so zu verteilen, dass sie { $numbers } erfüllen.
    }
proof-in-each = Für jede davon gilt: { CAPITAL(proof-outcome) }.
proof-count =
    Zähle die Minen: { $unflagged ->
        [0]
            { $unproved ->
                [0] Es
               *[other] Ohne { $unproved }, worauf dieser Beweis nicht baut,
            }
       *[other]
            { $unproved ->
                [0] Zieht man { $unflagged } ab,
               *[other] Zieht man { $unflagged } ab und lässt { $unproved } außer Acht,
            }
    } { $left ->
        [one] ist noch { $left } zu finden.
       *[other] sind noch { $left } zu finden.
    }
proof-all-found =
    { $total ->
        [1] Die einzige Mine des Spielfelds ist gefunden, { SO-SAFE($cells) }.
        [2] Beide Minen sind gefunden, { SO-SAFE($cells) }.
       *[other] Alle { $total } Minen sind gefunden, { SO-SAFE($cells) }.
    }
proof-need-them-all =
    { $count ->
        [1] { CAPITAL($numbers) } braucht { MINES($left) } in ihren eingefärbten Feldern.
       *[other] { CAPITAL($numbers) } teilen sich kein Feld, also brauchen sie zusammen { MINES($left) }.
    }
proof-add-up =
    { CAPITAL($numbers) } { $count ->
        [1] braucht
       *[other] brauchen
    } hier { $first ->
        [yes] { $need } davon.
       *[no] { $need } weitere, das macht { $total }.
    }
proof-none-elsewhere = Damit sind alle Minen vergeben, { SO-SAFE($cells) }.
proof-only-cells =
    { $cells ->
        [1] Für sie kommt nur ein Feld infrage, { SO-MINES($cells) }.
       *[other] Für sie kommen nur { COUNT($cells) } Felder infrage, { SO-MINES($cells) }.
    }
proof-take-at-most =
    { $count ->
        [1] { CAPITAL($numbers) } kann in ihren eingefärbten Feldern nur { MINES($most) } aufnehmen.
       *[other] { CAPITAL($numbers) } können zusammen nur { MINES($most) } aufnehmen.
    }
proof-rest-elsewhere =
    { $cells ->
        [1] Damit bleibt 1 Mine für das einzige andere Feld, { SO-MINES($cells) }.
       *[other] Damit bleiben { COUNT($cells) } Minen für die { COUNT($cells) } anderen Felder, { SO-MINES($cells) }.
    }
contradiction-with-count = Die Stellung ist widersprüchlich: Ihre Zahlen und verdeckten Felder passen nicht zu insgesamt { MINES($mines) }.
contradiction-too-few-covered =
    { $covered ->
        [0] Die Stellung ist widersprüchlich: Die { $number } in { $cell } hat kein verdecktes Nachbarfeld.
        [one] Die Stellung ist widersprüchlich: Die { $number } in { $cell } hat { $covered } verdecktes Nachbarfeld.
       *[other] Die Stellung ist widersprüchlich: Die { $number } in { $cell } hat { $covered } verdeckte Nachbarfelder.
    }
contradiction-with-numbers = Die Stellung ist widersprüchlich: Die { $number } in { $cell } lässt sich nicht zugleich mit den Zahlen ringsum erfüllen.

## Proofs and hints with lines, wide clues, runs and regions

clue-spoken =
    { $kind ->
        [line] die { $number } der Linie in { $cells }
        [wide] die Weitzahl { $number } in { $cells }
        [region] die { $number } des Gebiets in { $cells }
       *[near] die { $number } in { $cells }
    }
phrase-where =
    { $value ->
        [line] auf ihrer Linie
        [wide] im Umkreis von zwei Schritten
       *[region] in ihrem Gebiet
    }
hint-look-at-clue =
    { $count_too ->
        [yes] Sieh dir { $number } an und zähle die übrigen Minen.
       *[no] Sieh dir { $number } an.
    }
hint-long-proof-of-mine = { CAPITAL($cell) } ist garantiert eine Mine, aber der Beweis ist zu lang, um ihn zu zeigen.
flag-them = Markieren
flag-not-proved = Hier ist eine Flagge ein Zug. Die Hinweise beweisen dort keine Mine, deshalb zählt sie als Fehler.
replay-next-refused-flag = Als Nächstes: eine abgelehnte Flagge.
verdict-unproved =
    { $needless ->
        [yes] Ein unnötiger Ratezug: { CAPITAL($cell) } stand nicht fest, dabei war ein anderer Zug eindeutig.
       *[no] Ein erzwungener Ratezug: Kein Zug war eindeutig, und { $cell } stand nicht fest.
    }
proof-clue-satisfied =
    { CAPITAL($number) } hat { WHERE($kind) } { $found ->
        [0] keine Mine
        [1] schon ihre Mine
        [2] schon ihre beiden Minen
       *[other] schon alle ihre { $found } Minen
    }, { SO-SAFE($cells) }.
proof-clue-needs = { CAPITAL($number) } braucht { $need } { WHERE($kind) }, und { ONLY-CANDIDATES($group) }.
proof-also-counts =
    { $count ->
        [1] Auch { $numbers } zählt { $shared } allesamt und braucht nur { $need }.
       *[other] Auch { $numbers } zählen zusammen { $shared } allesamt und brauchen nur { $need }.
    }
proof-run-joined = { CAPITAL($number) } braucht { $need }, und alle ihre Minen liegen in einem durchgehenden Block.
proof-run-apart = { CAPITAL($number) } braucht { $need }, und ihre Minen liegen nicht alle in einem Block.
proof-run-covers =
    Wo immer dieser Block hinpasst, belegt er { $cells }, also { $cells ->
        [1] ist das eine Mine.
       *[other] sind das Minen.
    }
proof-run-misses =
    Wo immer dieser Block hinpasst, kann er { $cells } nicht erreichen, also { $cells ->
        [1] ist es sicher.
       *[other] sind sie sicher.
    }
proof-run-would-join =
    { $are_mines ->
        [yes]
            { $cells ->
                [1] Wäre { $cells } sicher, müssten die Minen einen einzigen Block bilden, also ist es eine Mine.
               *[other] { CAPITAL($cells) } sind Minen, denn wäre auch nur eines davon sicher, müssten die Minen einen einzigen Block bilden.
            }
       *[no]
            { $cells ->
                [1] Wäre { $cells } eine Mine, wären alle Minen verbunden, also ist es sicher.
               *[other] { CAPITAL($cells) } sind sicher, denn eine Mine auf irgendeinem davon würde alle Minen verbinden.
            }
    }
proof-then-run =
    { $joined ->
        [yes] Damit { $number } verbundene Minen hat,
       *[no] Damit { $number } getrennte Minen hat,
    } { $are_mines ->
        [no] { WOULD-BE($cells) } dann { $cells } sicher.
       *[yes]
            { $cells ->
                [1] wäre dann { $cells } eine Mine.
               *[other] wären dann { $cells } Minen.
            }
    }
proof-run-broken =
    { $joined ->
        [yes] Dann könnte { $number } ihre Minen aber nicht in einem durchgehenden Block haben.
       *[no] Dann könnte { $number } ihre Minen aber nur in einem durchgehenden Block haben.
    }
proof-counts-too-many = Dann würde { $number } aber { MINES($mines) } zählen, und das ist zu viel.

## Learn

technique = { TECHNIQUE($technique) }
activity =
    { $activity ->
        [lesson] Lektion
       *[drills] Übungen
    }
activity-label = { activity }: { technique }
activity-title =
    { $activity ->
        [lesson] { technique }
        [mistakes] Deine Fehler
       *[drills] { activity-label }
    }
whole-course-summary =
    { $done ->
        [0] { $lessons } kurze Lektionen führen von der Bedeutung der Zahlen zu allem, was du für „Profi“ brauchst, und weiter zu den Hinweisen der Rätsel. Hier kann nichts explodieren.
       *[other] Du hast { $done } von { $lessons } Lektionen geschafft. Die Übungen bieten zu jeder endlos neue Stellungen.
    }
course-start =
    { $technique ->
        [none] Jetzt spielen
       *[other]
            { $done ->
                [0] Kurs starten
               *[other] Weiter: { technique }
            }
    }
course-onward =
    { $way ->
        [stage] Weiter
        [lesson] Nächste Lektion
        [drill] Nächste Übung
       *[finish] Fertig
    }
technique-standing =
    { $mastered ->
        [yes] Gemeistert: { $run } Übungen in Folge
       *[no]
            { $finished ->
                [yes] Lektion geschafft
               *[no] Lektion noch offen
            }{ $run ->
                [0] {""}
               *[other] {" "}· Bestwert: { $run } von { $mastery } Übungen in Folge
            }
    }
mistakes-waiting =
    { $count ->
        [0] Zurzeit keine. Patzer aus deinen Spielen landen hier als Übungen.
        [one] { $count } Fehler wartet
       *[other] { $count } Fehler warten
    }
lesson-status = Teil { $stage } von { $stages }
drill-status =
    { $mastered ->
        [yes] { $run } in Folge: gemeistert
       *[no] { $run } von { $mastery } in Folge
    }
mines-left = Noch { MINES($count) }
hint = Tipp
practice-invitation =
    { $mines ->
        [0] Alle Minen sind markiert, also öffne den Rest.
       *[other] Probier es aus: Finde { MINES($mines) }.
    }
task-solved = Richtig!
task-done =
    { $aided ->
        [yes] Die nächste Übung zählt, wenn du sie auf Anhieb und ohne Tipp löst.
       *[no] Du hast es auf Anhieb bewiesen.
    }
drill-brief =
    { $technique ->
        [numbers] Finde eine Zahl, die nur gerade genug verdeckte Felder hat, und markiere eine ihrer Minen.
        [flags] Finde eine Zahl, die alle ihre übrigen verdeckten Felder braucht, und markiere eines davon.
        [satisfied] Finde eine Zahl, die alle ihre Flaggen hat, und öffne eines ihrer anderen Felder.
        [chords] Finde eine Zahl, die alle ihre Flaggen hat, und drücke auf die Zahl selbst.
        [counting] Hier bestimmt keine Zahl ein Feld, bis du die übrigen Minen zählst. Öffne oder markiere ein eindeutiges Feld.
        [supposing] Hier reichen weder eine noch zwei Zahlen. Nimm etwas an, denke es zu Ende und öffne oder markiere dann ein eindeutiges Feld.
        [reducing] Ziehe von jeder Zahl ihre Flaggen ab, finde das Muster, das bleibt, und öffne oder markiere ein Feld, das dadurch feststeht.
        [corners] Finde zwei Zahlen, die sich an einer Ecke oder einem Loch Felder teilen, und öffne oder markiere ein Feld, das dadurch feststeht.
        [hexagons] Finde zwei Zahlen, die sich Felder teilen, und öffne oder markiere ein Feld, das dadurch feststeht.
        [lines] Finde eine Linie, die ein Feld bestimmt, allein oder im Vergleich mit einem anderen Hinweis. Öffne oder markiere dieses Feld.
        [runs] Finde einen Hinweis, dessen Minen verbunden oder getrennt sind, und prüfe, wo sie liegen können. Öffne oder markiere ein eindeutiges Feld.
        [wide] Finde eine Weitzahl, die ein Feld bestimmt, allein oder abzüglich der Zahlen in ihrem Umkreis. Öffne oder markiere dieses Feld.
        [regions] Finde ein Gebiet, das ein Feld bestimmt: allein, im Vergleich mit einer Zahl oder mit den übrigen Minen. Öffne oder markiere dieses Feld.
        [one-one] Finde ein 1-1-Muster und öffne das Feld, das dadurch sicher ist.
        [one-two] Finde ein 1-2-Muster und öffne oder markiere ein Feld, das dadurch feststeht.
        [one-two-one] Finde ein 1-2-1-Muster und öffne oder markiere ein Feld, das dadurch feststeht.
       *[one-two-two-one] Finde ein 1-2-2-1-Muster und öffne oder markiere ein Feld, das dadurch feststeht.
    }
mistake-brief = Diese Stellung stammt aus einem deiner Spiele, und alle Flaggen darin stimmen. Öffne { $ask }, wenn es sicher ist, oder markiere es, wenn es eine Mine ist.
mistake-stand-in = Deine eigene Stellung passt nicht hierher, deshalb bekommst du eine ähnliche. { drill-brief }
refused-certain =
    { $is_mine ->
        [yes] Vorsicht: Dieses Feld ist eine Mine.
       *[no] Hier keine Flagge: Dieses Feld ist sicher.
    }
refused-guess = Das wäre geraten.
refused-flagged =
    { $digging ->
        [yes] Eine Flagge schützt ihr Feld vor dem Öffnen.
       *[no] Diese Flagge stimmt, also bleibt sie stehen.
    }
refused-chord = Ein Druck auf eine Zahl wirkt erst, wenn sie genau so viele Flaggen hat, wie sie anzeigt. Diese { $number } hat { $flags }.
refused-nothing-left = Um diese Zahl gibt es nichts mehr zu öffnen. Suche eine, die noch ein verdecktes Feld berührt.
refused-not-a-chord = Das ist sicher, aber drücke doch einmal auf die Zahl selbst.
guess-far-off = Keine Zahl berührt { $cell }, also verrät nichts, was darunter liegt.
hint-chord = { CAPITAL($number) } hat alle ihre Flaggen, also drücke auf diese Zahl, um { $cells } zu öffnen.
how-to =
    { $move ->
        [flag] Feld mit Flagge markieren: { $control }
       *[dig] Feld öffnen: { $control }
    }
guess-in-group = { CAPITAL($number) } braucht { $need }, und { ONLY-CANDIDATES($group) }, aber { $cell } steht noch nicht fest.

## The lessons

lesson-finished = Damit ist die Lektion geschafft. Unter „Übungen“ gibt es beliebig viele solcher Aufgaben.
lesson-numbers-1 = Unter manchen verdeckten Feldern liegen Minen. Eine Zahl zählt die Minen in den acht Feldern ringsum. { CAPITAL($a) } berührt nur ein verdecktes Feld, also liegt dort ihre Mine. Markiere { $ask } mit einer Flagge.
lesson-numbers-1-moral = Eine Flagge markiert eine Mine, damit du sie nicht aufdeckst. Du gewinnst, indem du alle anderen Felder öffnest.
lesson-numbers-2 = { CAPITAL($a) } hat zwei Minen um sich und berührt nur zwei verdeckte Felder. Auch eine Berührung über Eck zählt. Markiere { $ask }.
lesson-numbers-moral = Berührt eine Zahl nur so viele verdeckte Felder, wie sie anzeigt, sind das alles Minen.
lesson-numbers-3 = Finde den Grund jetzt selbst. Welche Zahl liefert den Beweis für { $ask }? Sobald du sie siehst, darfst du markieren.
lesson-flags-1 = Eine Flagge zählt für jede Zahl, die sie berührt. { CAPITAL($a) } hat eine Flagge, braucht also noch eine Mine und hat nur ein Feld übrig. Markiere { $ask }.
lesson-flags-1-moral = Jede Flagge senkt auch den Zähler der übrigen Minen, den du unten siehst.
lesson-flags-2 = Eine Flagge ist nur deine Vermutung. { CAPITAL($a) } berührt zwei Flaggen, also eine zu viel. Markiere { $ask } noch einmal, um die falsche zu entfernen.
lesson-flags-2-moral = Eine Zahl mit zu vielen Flaggen leuchtet zur Warnung auf. Markiere nur, was du bewiesen hast.
lesson-satisfied-1 = { CAPITAL($a) } berührt schon ihre einzige Mine. Sie ist also erfüllt, und ihr anderes Nachbarfeld muss sicher sein. Öffne { $ask }.
lesson-satisfied-moral = Hat eine Zahl alle ihre Minen, ist jedes andere Feld, das sie berührt, sicher. Erfüllte Zahlen werden blasser.
lesson-satisfied-2 = { CAPITAL($a) } berührt schon zwei Flaggen. Was sagt das über { $ask }?
lesson-satisfied-3 = Nutze beide Regeln im Wechsel: Markiere, was eine Zahl braucht, und öffne dann die Felder um erfüllte Zahlen. Öffne alle sicheren Felder, um zu gewinnen.
lesson-satisfied-3-moral = Ein ganzes Spiel, allein mit Logik gewonnen. Auf jedem Spielfeld folgen die meisten Züge aus diesen zwei Regeln.
lesson-chords-1 = { CAPITAL($a) } hat ihre Flagge, also sind alle ihre anderen Nachbarfelder sicher. Drücke auf die Zahl selbst, als wolltest du sie öffnen, und alle gehen auf einmal auf.
lesson-chords-1-moral = Das ist ein Chord. Er spart Klicks, verlässt sich aber auf deine Flaggen: Ist eine falsch, deckt er eine Mine auf.
lesson-chords-2 = Ein Chord klappt erst, wenn eine Zahl alle ihre Flaggen hat. Markiere { $ask } (den Beweis liefert eine 1) und drücke dann für den Chord auf { $a }.
lesson-chords-2-moral = Erst Flagge, dann Chord: So machen es die Schnellen.
lesson-one-one-1 = Hier hilft keine einzelne Zahl. { CAPITAL($a) } hat ihre Mine in einem von zwei Feldern. { CAPITAL($b) } berührt beide, also ist auch sie durch diese Mine erfüllt. Öffne { $ask }.
lesson-one-one-moral = Das ist das 1-1-Muster: Stehen vom Ende einer Wand aus zwei Einsen nebeneinander, ist das dritte Feld der Wand sicher.
lesson-one-one-2 = Das Muster gilt in jeder Richtung. Betrachte vom Rand aus { $a } und { $b }. Bestimme dann { $ask }: Was sicher ist, öffnest du, sonst setzt du eine Flagge.
lesson-one-two-1 = { CAPITAL($b) } braucht zwei Minen, aber in die Felder, die sie und { $a } sich teilen, passt nur eine. Wo liegt also die andere? Bestimme { $ask }.
lesson-one-two-moral = Das ist das 1-2-Muster: Das Feld, das nur an die 2 grenzt, ist eine Mine, und das Feld, das nur an die 1 grenzt, ist sicher.
lesson-one-two-2 = Finde das 1-2 an dieser Wand und bestimme { $ask }.
lesson-one-two-one-1 = { CAPITAL($a) }, { $b } und { $c } bilden zwei 1-2-Muster, Rücken an Rücken. Nutze sie nacheinander und bestimme { $ask }.
lesson-one-two-one-moral = Beim 1-2-1 sind die Felder direkt vor den Einsen Minen, und das Feld vor der 2 ist sicher.
lesson-one-two-one-2 = Hier ist ein gedrehtes 1-2-1. Bestimme { $ask }.
lesson-one-two-two-one-1 = { CAPITAL($a) } und { $b } bilden ein 1-2-Muster, ebenso { $d } und { $c }. Nutze beide und bestimme { $ask }.
lesson-one-two-two-one-moral = Beim 1-2-2-1 sind die Felder direkt vor den Zweien Minen, und die vor den Einsen sind sicher.
lesson-one-two-two-one-2 = Hier ist ein gedrehtes 1-2-2-1. Bestimme { $ask }.
lesson-reducing-1 = { CAPITAL($a) } und { $b } berühren beide eine Flagge, also braucht jede nur noch eine Mine. Lies sie als 1-1 und bestimme { $ask }.
lesson-reducing-moral = Ziehe von jeder Zahl die bekannten Minen ab, und die vertrauten Muster tauchen wieder auf.
lesson-reducing-2 = { CAPITAL($a) } und { $b } berühren beide die Flagge, also ziehe im Kopf von jeder eins ab. Welches Muster bleibt? Bestimme { $ask }.
lesson-corners-1 = Muster gehen auch um die Ecke. { CAPITAL($a) } hat zwei Felder, und { $b } an der Ecke berührt beide, also erfüllt dieselbe Mine beide Zahlen. Bestimme { $ask }.
lesson-corners-1-moral = Das ist wieder das 1-1: Berührt eine 1 alle Felder einer anderen 1, sind die übrigen Felder der ersten sicher.
lesson-corners-2 = { CAPITAL($a) } hat zwei Felder. { CAPITAL($b) } sitzt in einem Loch und berührt beide. Bestimme { $ask }.
lesson-corners-2-moral = Ein Loch öffnet oft drei Felder auf einmal. Sieh also zuerst dort nach, wenn du feststeckst.
lesson-counting-1 = Auf dem ganzen Spielfeld ist nur noch eine Mine übrig, und { $a } braucht sie. Was bleibt da für { $ask }?
lesson-counting-1-moral = Vergleiche gegen Ende eines Spiels die übrigen Minen mit dem, was die Zahlen brauchen.
lesson-counting-2 = Drei Minen sind übrig. { CAPITAL($a) } und { $b } können nur je eine aufnehmen. Wo liegt die dritte? Bestimme { $ask }.
lesson-counting-2-moral = Zählen hilft in beide Richtungen: Mal bleibt für die anderen Felder keine Mine, mal für jedes eine.
lesson-supposing-1 = Nimm an, { $ask } wäre eine Mine, und prüfe der Reihe nach, was das für { $a }, { $b } und { $c } heißt. Bekäme eine davon zu viele oder zu wenige Minen, ist das Feld sicher.
lesson-supposing-moral = Hilft kein Muster, nimm etwas an und denke es zu Ende. Kann eine Zahl dann nicht stimmen, gilt das Gegenteil.
lesson-supposing-2 = Nimm erst an, { $ask } wäre eine Mine, und dann, es wäre sicher. In einem der beiden Fälle stimmt eine Zahl nicht. „Tipp“ spielt es dir vor.
lesson-hexagons-1 = Ein Sechseck hat sechs Nachbarn, und die Regeln bleiben gleich. { CAPITAL($a) } berührt nur ein verdecktes Feld. Bestimme { $ask }.
lesson-hexagons-1-moral = Sechsecke berühren sich nur an den Seiten, du kannst also keine Ecken übersehen.
lesson-hexagons-2 = { CAPITAL($a) } hat zwei Felder. { CAPITAL($b) } berührt beide und braucht nicht mehr Minen, als darin liegen. Bestimme { $ask }.
lesson-hexagons-2-moral = Zwei Sechsecke teilen sich höchstens zwei Felder. Paare sind hier also seltener, und einzelne Zahlen erledigen das meiste.
lesson-hexagons-3 = Räume dieses Spielfeld mit allem, was du gelernt hast.
lesson-hexagons-last-moral = Mit diesen Techniken knackst du jedes Spielfeld, das ohne Raten lösbar ist, auch bei „Profi“. Die übrigen Lektionen erklären die Hinweise, die in Rätseln dazukommen.

## The lessons on lines, runs, wide numbers and regions

guess-uncounted = Kein Hinweis zählt { $cell }, also verrät nichts, was darunter liegt.
lesson-lines-1 = { CAPITAL($a) } zählt die Minen in ihrer ganzen Reihe, auch über eine Lücke hinweg, und { $b } die in ihrer Spalte. Felder mit ~ sind sicher. Bestimme { $ask }.
lesson-lines-1-moral = Eine Linie funktioniert wie jede Zahl: Sie kann alle ihre verdeckten Felder brauchen oder erfüllt sein. Zeige auf eine, um ihre Felder zu sehen.
lesson-lines-2 = { CAPITAL($b) } hat ihre Mine in einem von drei Feldern, und { $a } hat alle drei auf ihrer Linie. Was bleibt da für den Rest der Linie? Bestimme { $ask }.
lesson-lines-2-moral = Liegen alle Felder einer Zahl auf einer Linie, ziehe die Zahl von der Linie ab.
lesson-lines-3 = Auf Sechsecken laufen Linien auch schräg. { CAPITAL($a) } braucht zwei Minen, aber die Felder, die sie und { $b } sich teilen, bieten nur Platz für eine. Bestimme { $ask }.
lesson-lines-3-moral = Das ist das 1-2-Muster, entlang einer Linie gestreckt. Sieh überall nach, wo eine Linie an einer Zahl vorbeiläuft.
lesson-runs-1 = { CAPITAL($a) } trägt das Zeichen für „verbunden“: Ihre drei Minen liegen in einem durchgehenden Block. Schiebe ihn die fünf Felder entlang. Bestimme dann { $ask }.
lesson-runs-1-moral = Wo immer ein langer Block liegt, muss er die Mitte belegen. Auf einer Linie geht ein Block über jede Lücke hinweg weiter.
lesson-runs-2 = { CAPITAL($a) } hat zwei verbundene Minen, sie liegen also nebeneinander um sie herum. Eine ist markiert. Welche Felder kann der Block nicht erreichen? Bestimme { $ask }.
lesson-runs-2-moral = Ein Block wächst von einer bekannten Mine aus, also sind ferne Felder sicher. Rund um ein Feld unterbricht ihn eine Lücke oder der Rand.
lesson-runs-3 = { CAPITAL($a) } trägt das Zeichen für „getrennt“: Ihre Minen bilden keinen durchgehenden Block. Wie können zwei Minen auf drei Feldern getrennt liegen? Bestimme { $ask }.
lesson-runs-3-moral = Getrennt heißt nur: mindestens eine Unterbrechung. Von drei getrennten Minen können sich zwei trotzdem berühren.
lesson-wide-1 = { CAPITAL($a) } ist eine Weitzahl. Sie steht auf einer Mine und zählt die anderen Minen im Umkreis von zwei Schritten. Eine ist schon gefunden. Bestimme { $ask }.
lesson-wide-1-moral = Eine Weitzahl zählt 18 Sechsecke oder 24 Quadrate, aber nie ihre eigene Mine. Zeige auf eine, um ihre Felder zu sehen.
lesson-wide-2 = Alle verdeckten Felder um { $b } und { $c } liegen im Umkreis von zwei Schritten um { $a }. Ziehe die Minen der beiden von ihr ab und bestimme { $ask }.
lesson-wide-2-moral = Ziehe die Zahlen ab, die ganz im Umkreis einer Weitzahl liegen, sofern sie sich untereinander kein verdecktes Feld teilen.
lesson-wide-3 = Eine Weitzahl erscheint erst, wenn ihre Mine markiert ist. Markiere die Mine, die { $a } braucht, vergleiche die neue Zahl und { $b } und bestimme { $ask }.
lesson-wide-3-moral = In einem Rätsel mit Weitzahlen ist eine Flagge ein Zug: Eine bewiesene bleibt für immer, jede andere zählt als Fehler.
lesson-regions-1 = Ein Gebiet besteht aus allen Feldern mit derselben Musterung. { CAPITAL($a) } zählt die Minen im linken und { $b } die im rechten. Bestimme { $ask }.
lesson-regions-1-moral = Ein Gebiet funktioniert wie jede Zahl. Seine Felder müssen sich nicht berühren, also zeige auf seine Zahl, um alle zu sehen.
lesson-regions-2 = { CAPITAL($a) } zählt zwei Minen in ihrem Gebiet, aber { $b } berührt zwei seiner drei verdeckten Felder. Bestimme { $ask }.
lesson-regions-2-moral = Liegen alle Felder einer Zahl in einem Gebiet, ziehe die Zahl vom Gebiet ab.
lesson-regions-3 = Auf dem ganzen Spielfeld sind noch drei Minen übrig. Wie viele davon brauchen { $a } und { $b }? Keine der beiden zählt { $ask }: Bestimme, was dort liegt.
lesson-regions-3-moral = Ziehe die Gebiete von den übrigen Minen ab. Das war die letzte Lektion: „Endlos“ unter „Rätsel“ bietet alle diese Hinweise.

## Records

category-field =
    { $field }{ $limit ->
        [time] , mit Zeitlimit
        [moves] , mit Zuglimit
       *[free] { "" }
    }{ $doubled ->
        [yes] , verdoppelt
       *[no] { "" }
    }
total-name =
    { $total ->
        [games] Spiele
        [wins] Siege
        [win-rate] Siegquote
        [streak] Serie
        [given-up] Aufgegeben
       *[best-streak] Beste Serie
    }
win-rate-note = Aufgegebene Spiele zählen in der Siegquote als nicht gewonnen.
no-best-yet =
    { $no_flag ->
        [yes] Noch keine. Gewinne auf einem neuen Spielfeld ohne Hilfe und ohne eine einzige Flagge zu setzen.
       *[no] Noch keine. Für eine Bestzeit brauchst du einen Sieg ohne Hilfe, auf einem neuen Spielfeld oder beim ersten Versuch im Tagesspiel.
    }
best-time-efficiency = { $percent } % Effizienz
best-time-bbbv = 3BV { $bbbv }
best-time-rate = { NUMBER($rate, minimumFractionDigits: 2) } pro Sekunde
past-game =
    { $end ->
        [won] Gewonnen in { $time }
        [given-up] Aufgegeben nach { $time }
       *[lost] Verloren nach { $time }
    }{ $handicap ->
        [assisted] , mit Hilfe
        [replayed] , schon gesehen
       *[other] { "" }
    }
no-such-games = Solche Spiele gibt es nicht.
any-game = Alle
end-name =
    { $end ->
        [won] Gewonnen
        [lost] Verloren
       *[given-up] Aufgegeben
    }
watch = Ansehen
watch-label = Ansehen: { $game }
replay-gone = Das Replay dieses Spiels ist nicht mehr gespeichert.
chart-one-win =
    { $measure ->
        [rate] Bisher ein Sieg, mit { $figure } 3BV pro Sekunde.
        [efficiency] Bisher ein Sieg, mit { $figure } Effizienz.
       *[time] Bisher ein Sieg, in { $figure }.
    }
chart-spread =
    { $measure ->
        [rate] Die letzten { $wins } Siege lagen zwischen { $least } und { $most } 3BV pro Sekunde, im Schnitt bei { $mean }.
        [efficiency] Die letzten { $wins } Siege lagen zwischen { $least } und { $most } Effizienz, im Schnitt bei { $mean }.
       *[time] Die letzten { $wins } Siege dauerten zwischen { $least } und { $most }, im Schnitt { $mean }.
    }
chart-trend =
    { $less ->
        [yes] Die neuesten { $wins } liegen im Schnitt { $figure } unter den übrigen.
       *[no] Die neuesten { $wins } liegen im Schnitt { $figure } über den übrigen.
    }
chart-values = { LIST($values, style: "semicolons") }.
delete = Löschen
delete-category = Statistik und Replays für „{ $category }“ löschen? Nur ein Backup kann sie zurückholen.
delete-all = Die ganze Statistik, alle Replays und alle Tagesergebnisse löschen? Nur ein Backup kann sie zurückholen.
cannot-delete = Die Datenbank des Browsers ist gesperrt, daher konnte nicht alles gelöscht werden.
delete-game = Dieses Spiel und sein Replay löschen? Summen, Zeiten und Serien werden dann ohne es gezählt.
delete-label = Löschen: { $game }

## Trends, what to practise, wasted clicks, and taking History elsewhere

trend-change = anfangs { $first }
weak-mistakes = Fehler in den letzten Spielen: { $count }.
weak-pause = Du zögerst hier { $time }, vor einem einfachen Zug { $usual }.
wasted-count = Verschwendete Klicks: { $count }
wasted-account = Klicks ohne Wirkung: { $idle }. Klicks für Flaggen, die kein Chord nutzte: { $flags }. Das Spielfeld zählt sie im Lauf des Replays.
history-under-way = Die Tabelle wird geschrieben …
export-lacks-history = Die Datenbank des Browsers ließ sich nicht lesen, daher fehlen in der Datei einige beendete Spiele.

## The daily field

daily-field =
    { $limit ->
        [moves] { $width }×{ $height }, { MINES($mines) }, mit Zuglimit
       *[other] { $width }×{ $height }, { MINES($mines) }
    }
daily-not-over =
    { $begun ->
        [yes] Angefangen
       *[no] Noch nicht gespielt
    }
daily-cleared =
    Geräumt in { $time }{ $mistakes ->
        [0] {""}
       *[other] , { $mistakes } Fehler
    }{ $helped ->
        [yes] , mit Hilfe
       *[no] {""}
    }
daily-lost =
    { $given_up ->
        [yes] Aufgegeben
       *[no] Verloren
    } bei { $percent } %{ $cleared_later ->
        [yes] , später geräumt
       *[no] {""}
    }
daily-action =
    { $state ->
        [begun] Weiter
        [won] Noch mal
        [lost] Neuer Versuch
       *[new] Spielen
    }
daily-action-label = { $action }: { RULES($rules) }
daily-next =
    { $hours ->
        [0] Neue Spielfelder in { $minutes } Min.
       *[other]
            { $minutes ->
                [0] Neue Spielfelder in { $hours } Std.
               *[other] Neue Spielfelder in { $hours } Std. { $minutes } Min.
            }
    }
link-is-daily = Das ist das Tagesspiel vom { DATE($day) }, darum öffnet es sich als dein Tagesspiel.
daily-day =
    { $cleared ->
        [yes] geräumt
       *[no] nicht geräumt
    }
daily-share-title = Fairsweep-Tagesspiel, { RULES($rules) }, { DATE($day) }
daily-share-time = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 1) }
daily-share-streak = { $days } Tage in Folge

## Unfinished games and storage

resume = Weiter
resume-label = Weiter mit { $game }
discard = Verwerfen
discard-label = Verwerfen: { $game }
discard-question = Dieses offene Spiel verwerfen? Es lässt sich nicht zurückholen und gilt als aufgegeben, falls du es schon angefangen hast.
discard-all-question =
    { $count ->
        [one] 1 offenes Spiel verwerfen? Es lässt sich nicht zurückholen und gilt als aufgegeben, falls du es schon angefangen hast.
       *[other] Alle { $count } offenen Spiele verwerfen? Sie lassen sich nicht zurückholen, und die schon angefangenen gelten als aufgegeben.
    }{ $daily ->
        [yes] { " " }Die heutigen Tagesspiele bleiben erhalten.
       *[no] { "" }
    }
percent-done = { $percent } % geschafft
game-gone = Dieses Spiel ist nicht mehr unter den offenen Spielen.
game-taken-over = Ein anderer Tab hat dieses Spiel übernommen. Kehrst du zum Spiel zurück, geht es hier weiter.
cannot-save = Fairsweep kann nicht speichern: Der Speicher des Browsers ist voll oder gesperrt. Du kannst weiterspielen. Sobald wieder Platz ist, wird gespeichert, sofern dieser Tab noch offen ist.
no-database = Die Datenbank des Browsers ist voll oder gesperrt, daher ist nur für eine begrenzte Zahl beendeter Spiele Platz. Sichere sie mit einem Backup.
newer-data-set-aside = Einige gespeicherte Daten stammen aus einer neueren Version von Fairsweep. Sie wurden beiseitegelegt und sind nach einem Update wieder da.
damaged-data-set-aside = Einige gespeicherte Daten waren beschädigt und wurden beiseitegelegt. { $cause }

## Sharing, files and backups

challenge =
    { $time ->
        [none] Schaffst du dieses Fairsweep-Spielfeld? { RULES($rules) }, { $field }
       *[other] Schaffst du dieses Fairsweep-Spielfeld in weniger als { $time }? { RULES($rules) }, { $field }
    }
backup-saved = Dein Browser speichert das Backup als { $name }.
backup-parts-left-out = Unlesbare Teile, die ausgelassen wurden: { $count }.
backup-lacks-history = Die Datenbank des Browsers ließ sich nicht lesen, daher fehlen im Backup einige beendete Spiele.
backup-under-way =
    { $restoring ->
        [yes] Das Backup wird wiederhergestellt…
       *[no] Das Backup wird geschrieben…
    }
copied = In die Zwischenablage kopiert.
copy-by-hand = Der Browser hat das Kopieren verweigert. Der Text ist ausgewählt, damit du ihn selbst kopieren kannst.
link-refused = Dieser Link lässt sich nicht öffnen.
text-refused = Dieser Text lässt sich nicht öffnen.
text-empty = Er ist leer.
file-refused =
    { $backup ->
        [yes] { $name } lässt sich nicht als Backup laden.
       *[no] { $name } lässt sich nicht öffnen.
    }
file-unreadable = Der Browser konnte die Datei nicht lesen.
too-many-files = Das sind { $count } Dateien. Öffne höchstens { $most } auf einmal.
files-read =
    { $unread ->
        [0]
            { $refused ->
                [0] { $read } bereit zum Öffnen.
                [one] { $read } bereit zum Öffnen; { $refused } lässt sich nicht öffnen.
               *[other] { $read } bereit zum Öffnen; { $refused } lassen sich nicht öffnen.
            }
       *[other] Wird gelesen … noch { $unread }.
    }
a-backup = Ein Fairsweep-Backup
a-long-replay = Ein langes { REPLAY-FORMAT($format) }-Replay
recording-result =
    { $won ->
        [yes] Gewonnen in { $time }
       *[no] Nicht gewonnen, { $time }
    }
open-action =
    { $kind ->
        [backup] Laden
        [position] Analyse
        [replay] Ansehen
       *[field] Spielen
    }
open-listed-label = { $action }: { $name }
backup-ended-games =
    { $count ->
        [one] 1 Spiel, das hier noch offen war, wurde auf dem anderen Gerät beendet.
       *[other] { $count } Spiele, die hier noch offen waren, wurden auf dem anderen Gerät beendet.
    }
backup-has-no-room = Der Speicher des Browsers ist voll oder gesperrt. Schaffe Platz und stelle das Backup noch einmal wieder her, um den Rest hinzuzufügen.
backup-adds-nothing = Alles aus diesem Backup ist schon vorhanden.
backup-repeats =
    { $count ->
        [one] 1 Spiel wurde auf beiden Geräten beendet, deshalb zählt nur das erste Ergebnis.
       *[other] { $count } Spiele wurden auf beiden Geräten beendet, deshalb zählt jeweils nur das erste Ergebnis.
    }
backup-restored =
    { $parts ->
        [0] Backup geladen.
       *[other] Wiederhergestellt: { $parts }.
    }
restored-part =
    { $kind ->
        [finished]
            { $count ->
                [one] { total } beendetes Spiel
               *[other] { total } beendete Spiele
            }
        [unfinished]
            { $count ->
                [one] { total } offenes Spiel
               *[other] { total } offene Spiele
            }
        [learning] Lernfortschritt
        [puzzles] gelöste Rätsel
        [races] Läufe von Rivalen
        [replays]
            { $count ->
                [one] { total } Replay
               *[other] { total } Replays
            }
        [dailies] Tagesergebnisse
       *[settings] Einstellungen
    }

## A field that cannot be

field-too-large = Ein Spielfeld hat 1 bis { $most } Felder pro Seite, nicht { $width }×{ $height }.
field-without-mines = Das Spielfeld hat keine Minen.
mine-outside-field = Eine Mine liegt außerhalb des Spielfelds.
field-without-safe-cell = Das Spielfeld hat kein sicheres Feld.
start-outside-field = Das Startfeld muss eine Nummer von 0 bis { $last } haben, nicht { $start }.
start-is-a-mine = Das Startfeld { $start } ist eine Mine.
puzzle-cell-outside-field =
    { $kind ->
        [given] Ein vorgegebenes Feld liegt außerhalb des Spielfelds.
       *[silent] Ein stummes Feld liegt außerhalb des Spielfelds.
    }
puzzle-cell-is-a-mine =
    { $kind ->
        [given] Das vorgegebene Feld in { $cell } ist eine Mine.
       *[silent] Das stumme Feld in { $cell } ist eine Mine.
    }
puzzle-already-solved = Die vorgegebenen Felder des Rätsels lassen kein sicheres Feld zum Öffnen übrig.
rules-always-fatal = „{ RULES($rules) }“ hat eigene Regeln für Fehlgriffe und Limits, deshalb sind Fehler dort immer tödlich.
moves-without-mines = Das Spiel hat Züge, aber keine Minen.
impossible-move = Zug { $number } des Spiels ist nicht möglich.
impossible-mine-count = Ein Spielfeld braucht mindestens eine Mine und ein sicheres Feld, kann also nicht { MINES($mines) } haben.
too-many-mines = Auf ein { $width }×{ $height }-Spielfeld passen 1 bis { $most } Minen, nicht { $mines }.
rules-without-limits = Nur „Extrem“ hat ein Zeit- oder Zuglimit; „{ RULES($rules) }“ hat keines.
side-out-of-range =
    { $side ->
        [width] Die Breite muss { $least } bis { $most } Felder betragen, nicht { $cells }.
       *[height] Die Höhe muss { $least } bis { $most } Felder betragen, nicht { $cells }.
    }
clue-name =
    { $kind ->
        [line] Linienhinweis
        [wide] Weitzahl-Hinweis
        [region] Gebietshinweis
       *[near] Blockhinweis
    }
too-many-clues = Ein Rätsel kann neben seinen normalen Zahlen höchstens { $most } Hinweise haben.
too-large-for-extras = Ein Rätsel mit Linien, Weitzahlen, Blöcken oder Gebieten kann höchstens { $most } Felder breit und hoch sein.
hole-outside-field = Die Löcher passen nicht zum Spielfeld.
hole-is-a-cell = In { $cell } ist ein Loch, also kann dort nichts anderes sein.
found-cell-is-safe = Ein Feld, das als gefundene Mine vorgegeben ist, enthält keine Mine.
clues-share-a-place = Zwei Hinweise stehen an derselben Stelle.
clue-outside-field = Ein Hinweis steht außerhalb des Spielfelds.
clue-misplaced =
    { $kind ->
        [near] Der Blockhinweis in { $cell } muss auf einem sicheren Feld stehen, das eine Zahl zeigt.
        [wide] Die Weitzahl in { $cell } muss auf einer Mine stehen.
       *[other] Der { clue-name } in { $cell } muss in einem Loch stehen.
    }
clue-garbled = Der { clue-name } in { $cell } hat eine Richtung, eine Blockangabe oder Felder, die er nicht haben kann.
clue-without-cells = Der { clue-name } in { $cell } zählt kein Feld.
regions-not-distinct = Ein Rätsel kann höchstens { $most } Gebiete haben, und sie dürfen sich nicht überschneiden.

## A bad link to a puzzle with holes or new kinds of clue

link-puzzle-garbled = Das Rätsel im Link wurde abgeschnitten oder verändert. Bitte um den ganzen Link.
link-too-new = Der Link stammt aus einer neueren Version von Fairsweep. Aktualisiere das Spiel, um ihn zu öffnen.

## A bad link

link-needs-mines-or-layout = Der Link braucht entweder „mines“ oder „layout“, aber nicht beides.
bad-size = Die Größe muss aus Breite und Höhe bestehen, etwa 30x16, nicht { $text }.
layout-not-base64 = Das Layout enthält { $letter }, und das ist kein base64url.
link-puzzle-needs-layout = Ein Link mit „open“ oder „silent“ braucht „layout“ statt „mines“.
link-bad-cells = „{ $key }“ muss im Link wie das Layout geschrieben sein. { $cause }
link-key-twice = Der Link enthält „{ $key }“ zweimal.
link-key-missing = Im Link fehlt „{ $key }“.
link-needs-number = „{ $key }“ muss im Link eine ganze Zahl mit höchstens neun Ziffern sein, nicht { $text }.
link-needs-choice = „{ $key }“ muss im Link { LIST($choices, style: "or") } sein, nicht { $text }.
layout-wrong-length =
    { $short ->
        [yes] Ein { $width }×{ $height }-Layout braucht { $needed } Zeichen, nicht { $found }. Vielleicht wurde der Link abgeschnitten.
       *[no] Ein { $width }×{ $height }-Layout braucht { $needed } Zeichen, nicht { $found }.
    }

## A bad file

file-empty = Die Datei ist leer.
file-holds-no-field = Die Datei enthält kein Spielfeld, keinen Link und keine Spiel-ID. Ein Spielfeld besteht aus gleich breiten Reihen wie „01HH“ oder „..*.“.
file-is-a-backup = Die Datei ist ein Fairsweep-Backup und kein Spielfeld. Lade sie als Backup.
field-file-too-large = Die Datei ist größer als { $megabytes } MB. So groß ist kein Spielfeld.
too-many-lines = Die Datei hat { NUMBER($lines, useGrouping: "true") } Zeilen, weit mehr als jedes Spielfeld.
mbf-only-squares = Eine MBF-Datei kann nur Quadrate speichern, keine { GRID($grid) }.
evf-only-classic = Eine EVF-Datei speichert nur ein klassisches Spiel auf Quadraten, in dem mindestens ein Feld geöffnet wurde.
mbf-no-puzzles = Eine MBF-Datei kann die vorgegebenen und stummen Felder eines Rätsels nicht speichern.
mbf-without-head = Die MBF-Datei ist unvollständig: Sie endet noch vor Größe und Minenzahl.
file-of-unknown-kind = Die Datei ist kein Layout, keine Stellung, kein Replay und keine MBF-Datei.
mbf-mine-outside = Die MBF-Datei hat eine Mine bei x { $x }, y { $y }, außerhalb ihres { $width }×{ $height }-Spielfelds.
mbf-mine-twice = Die MBF-Datei nennt die Mine bei x { $x }, y { $y } zweimal.
line-not-hexadecimal = { $letter } ist keine Hexadezimalziffer einer MBF-Datei.
line-odd-digits = Die MBF-Datei ist unvollständig, oder ihr fehlt eine Ziffer: Jedes Byte braucht zwei.
mbf-wrong-length =
    { $short ->
        [yes] Die MBF-Datei ist unvollständig: Bei einer Minenzahl von { $mines } braucht sie { $needed } Byte, nicht { $found }.
       *[no] Die MBF-Datei ist zu lang: Bei einer Minenzahl von { $mines } braucht sie { $needed } Byte, nicht { $found }.
    }
fault-in-line = Zeile { $line }: { $cause }
line-wrong-mine-count = Die Minenzahl ist { $stated }, aber die Reihen enthalten { $found }.
line-rows-missing = Die Datei bricht nach { $found } von { $height } Reihen ab.
line-second-field = Hier beginnt ein zweites Spielfeld, aber eine Datei darf nur eines enthalten.
line-row-too-many = Eine Reihe zu viel, denn Zeile { $line } gibt eine Höhe von { $height } an.
line-field-too-large = Ein Spielfeld hat höchstens { $most } Felder pro Seite, nicht { $width }×{ $height }.
line-maybe-other-grid = Das könnte ein Spielfeld mit dem Raster „{ $grid }“ sein. Schreibe „{ $size } { $grid }“ oder „{ $size }“ in eine Zeile über den Reihen.
line-position-maybe-other-grid = Das könnte ein Spielfeld mit dem Raster „{ $grid }“ sein. Schreibe „{ $size }xN { $grid }“ oder „{ $size }xN“ in eine Zeile über den Reihen, mit der Minenzahl statt N.
line-second-start = Ein zweites Startfeld, aber ein Layout hat höchstens ein S.
line-impossible-number =
    Die { $number } in Spalte { $column } ist unmöglich, denn sie hat { $covered ->
        [one] { $covered } verdecktes Nachbarfeld.
       *[other] { $covered } verdeckte Nachbarfelder.
    }
line-wrong-number =
    { $dot ->
        [none] Die Zahl in { $cell } ist { $number }, aber sie berührt { MINES($mines) }.
       *[other] Das Feld in { $cell } wird als { $number } gelesen, aber es berührt { MINES($mines) }. Falls { $dot } ein verdecktes und kein leeres Feld meint, schreibe dafür H.
    }
line-needs-number = „{ $key }“ muss eine ganze Zahl sein, nicht { $text }.
line-too-few-covered = Die Minenzahl ist { $stated }, aber die Zahl der verdeckten Felder ist { $covered }.
line-wrong-width = Die Reihe hat die Breite { $found }, das Spielfeld aber { $width }.
line-rule-or-row = Das kann die Trennlinie einer Tabelle oder eine Reihe von Feldern sein. Schreibe --- für eine Trennlinie, H für ein verdecktes und 0 für ein leeres Feld.
line-unknown-grid = Das Raster muss { LIST($grids, style: "or") } sein, nicht { $text }.
line-not-a-cell = { $letter } steht für kein Feld. { $legend }
layout-legend = In einem Layout steht * für eine Mine, . für ein sicheres Feld und S für den Start. Bei Rätseln kommen O, ~ und Q hinzu.
position-legend = Eine Stellung hat Ziffern, H oder ? für ein verdecktes Feld und F für eine Flagge. Ein gelöstes Spielfeld hat Ziffern und * für eine Mine.
symbol-blank-or-covered = { $symbol } kann hier ein offenes leeres oder ein verdecktes Feld bedeuten. Schreibe 0 für ein leeres und H für ein verdecktes Feld.
symbol-mine-or-covered = { $symbol } kann hier eine Mine oder ein verdecktes Feld bedeuten. Schreibe * für eine Mine oder H für ein verdecktes Feld.
mine-count-does-not-fit = Die Minenzahl kann nicht { $stated } sein, denn die Zahl der verdeckten Felder ist { $covered }.
board-file-key-missing = Dem Metasweeper-Spielfeld fehlt die Zeile „{ $key }“.
board-file-without-board = Das Metasweeper-Spielfeld hat keinen Abschnitt [real] oder [view]. Vielleicht ist es unvollständig.
board-file-real-legend = Der Abschnitt [real] eines Metasweeper-Spielfelds hat Ziffern und * für eine Mine.
board-file-view-legend = Der Abschnitt [view] eines Metasweeper-Spielfelds hat Ziffern, U für ein verdecktes Feld und F für eine Flagge.
array-legend = Ein Array hat die Zahlen 0 bis 8, -1 für eine Mine, 10 für ein verdecktes Feld und 11 für eine Flagge.
game-id-is-a-seed = Das ist ein Zufallsstartwert aus Tathams Mines, der keine Minen enthält. Öffne dort ein Feld und kopiere dann stattdessen die Spiel-ID.
game-id-not-laid = Diese Spiel-ID aus Tathams Mines wurde kopiert, bevor die Minen gelegt waren. Öffne dort ein Feld und kopiere sie dann noch einmal.
game-id-not-hexadecimal = Die Spiel-ID aus Tathams Mines enthält { $letter }, und das ist keine Hexadezimalziffer.
game-id-wrong-length = Eine Spiel-ID aus Tathams Mines braucht bei { $width }×{ $height } für ihre Minen { $needed } Ziffern, nicht { $found }.
game-id-start-outside = Die Spiel-ID aus Tathams Mines beginnt bei x { $x }, y { $y }, außerhalb ihres { $width }×{ $height }-Spielfelds.
pttacg-bad-size = „b“ muss im PTTACG-Link 1, 2, 3 oder eine Breite und eine Höhe sein, nicht { $text }.
pttacg-not-base32 = „m“ enthält im PTTACG-Link { $letter }, aber seine Ziffern reichen von 0 bis v.
pttacg-wrong-length = Ein PTTACG-Link braucht bei { $width }×{ $height } in „m“ { $needed } Ziffern, nicht { $found }.

## Hexcells levels

several-levels = { $count } Hexcells-Level
list-levels = Liste
level-number = Level { $number }
level-figures =
    { $cells ->
        [one] { $cells } Feld, { MINES($mines) }
       *[other] { $cells } Felder, { MINES($mines) }
    }
too-many-levels = Ein Text kann höchstens { $most } Hexcells-Level enthalten.
level-unknown-version = Das Hexcells-Level hat die Version { $version }, aber nur Version 1 lässt sich lesen.
level-wrong-height = Ein Hexcells-Level braucht { $needed } Reihen, aber dieses hat { $found }. Vielleicht fehlt ein Teil.
level-row-wrong-length = Reihe { $row } des Hexcells-Levels braucht { $needed } Zeichen, hat aber { $found }.
level-unknown-pair = Reihe { $row } des Hexcells-Levels enthält { $pair }, was weder ein Feld noch ein Hinweis ist.
level-without-cells = Das Hexcells-Level hat keine Felder.
level-off-lattice = Ein Teil des Hexcells-Levels liegt einen halben Schritt neben dem Raster, und ihn zu verschieben würde ändern, was seine Hinweise zählen.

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
        [head] Dateikopf
        [mines] Minenliste
        [summary] Spielübersicht
        [settings] Einstellungen
        [events] Mausereignisse
       *[ending] Schlussdaten
    }
phrase-replay-thing =
    { $value ->
        [flag] Flagge
       *[mine] Mine
    }
recording-of-unknown-kind = Die Datei ist kein AVF-, RMV- oder EVF-Replay.
recording-not-supported = { REPLAY-FORMAT($format) }-Replays werden nicht unterstützt, nur AVF-, RMV- und EVF-Replays.
recording-too-large = Das { REPLAY-FORMAT($format) }-Replay ist größer als die erlaubten { $megabytes } MB.
recording-too-long = Das { REPLAY-FORMAT($format) }-Replay dauert länger als die erlaubten { $hours } Stunden.
recording-cut-short = Das { REPLAY-FORMAT($format) }-Replay ist unvollständig: Es endet im Abschnitt „{ REPLAY-PART($part) }“.
recording-damaged = Das { REPLAY-FORMAT($format) }-Replay ist beschädigt: Der Abschnitt „{ REPLAY-PART($part) }“ ist nicht lesbar.
recording-unknown-version = Das { REPLAY-FORMAT($format) }-Replay hat die Version { $version }, die nicht unterstützt wird.
recording-unknown-level = Das { REPLAY-FORMAT($format) }-Replay ist beschädigt: Es hat die unbekannte Stufe { $level }.
recording-unknown-event = Das { REPLAY-FORMAT($format) }-Replay ist beschädigt: Bei Byte { $offset } steht das unbekannte Ereignis { $code }.
recording-impossible-size = Das { REPLAY-FORMAT($format) }-Replay hat ein { $width }×{ $height }-Spielfeld, aber ein Spielfeld hat 1 bis { $most } Felder pro Seite.
recording-impossible-mines = Das { REPLAY-FORMAT($format) }-Replay ist beschädigt: Ein { $width }×{ $height }-Spielfeld kann nicht { MINES($mines) } haben.
recording-wrong-mine-count = Das { REPLAY-FORMAT($format) }-Replay ist beschädigt: Seine Minenzahl ist { $stated }, aber sein Spielfeld enthält { $found }.
recording-place-outside = Das { REPLAY-FORMAT($format) }-Replay ist beschädigt: Die { REPLAY-THING($thing) } in Reihe { $row }, Spalte { $column } liegt außerhalb des Spielfelds.
recording-place-twice = Das { REPLAY-FORMAT($format) }-Replay ist beschädigt: Es nennt die { REPLAY-THING($thing) } in Reihe { $row }, Spalte { $column } zweimal.
recording-without-cell-size = Das { REPLAY-FORMAT($format) }-Replay ist beschädigt: Seine Felder haben keine Größe.
recording-other-rules =
    { $recursive ->
        [yes] Das { REPLAY-FORMAT($format) }-Replay wurde im Modus { $mode } gespielt, dessen rekursive Chords oder Flaggen nicht unterstützt werden.
       *[no] Das { REPLAY-FORMAT($format) }-Replay wurde im Modus { $mode } gespielt, dessen Regeln unbekannt sind.
    }
recording-too-many-moves = Das { REPLAY-FORMAT($format) }-Replay hat mehr als die erlaubten { NUMBER($most, useGrouping: "true") } Züge.
recording-disagrees =
    { $won ->
        [yes] Das { REPLAY-FORMAT($format) }-Replay widerspricht seinen eigenen Zügen: Es gibt einen Sieg an, aber die Züge führen nicht dazu.
       *[no] Das { REPLAY-FORMAT($format) }-Replay widerspricht seinen eigenen Zügen: Es gibt eine Niederlage an, aber die Züge führen nicht dazu.
    }

## A bad backup

backup-too-new = Das Backup stammt aus einer neueren Version von Fairsweep. Aktualisiere das Spiel und versuche es dann noch einmal.
backup-damaged = Das Backup ist beschädigt. { $cause }
backup-cut-short = Das Backup bricht ab oder ist unlesbar.
not-a-backup = Die Datei ist kein Fairsweep-Backup.

## Damaged data, on the device or in a backup

streak-backwards = Eine Tagesserie endet, bevor sie beginnt.
exercise-garbled = Das Spielfeld einer Übung ist unlesbar.
totals-contradictory = Die Summen widersprechen einander.
unknown-stored-key = Fairsweep speichert nichts unter dem Namen { $key }.
no-such-day = Den Tag { $day } gibt es nicht.
saved-mines-missing = Das Spielfeld ist schon angelegt, aber seine Minen fehlen.
saved-mine-count-wrong = Das Layout hat { MINES($found) }, nicht { $stated }.
too-many-moves = Das Spiel hat mehr als { NUMBER($most, useGrouping: "true") } Züge.
moves-garbled = Die Züge des Spiels sind unlesbar.
move-outside-field = Ein Zug liegt außerhalb des Spielfelds.
data-too-new = Die Daten stammen aus einer neueren Version von Fairsweep.
data-too-large = Die Daten sind zu groß.
data-too-deep = Die Daten sind zu tief verschachtelt.
data-garbled = Die Daten brechen in Zeile { $line }, Spalte { $column } ab oder sind dort unlesbar.
data-number-out-of-range = Die Daten enthalten eine Zahl außerhalb des erlaubten Bereichs.
data-not-object = Der Eintrag „{ DATA-PART($part) }“ muss ein Objekt sein.
data-member-missing = Im Eintrag „{ DATA-PART($part) }“ fehlt „{ $member }“.
data-member-unknown = Der Eintrag „{ DATA-PART($part) }“ hat ein unbekanntes Element: { $member }.
data-not-boolean = „{ $member }“ muss true oder false sein.
data-not-text = Der Eintrag „{ DATA-PART($part) }“ muss Text sein.
data-bad-text = Der Eintrag „{ DATA-PART($part) }“ darf nicht { $text } lauten.
data-not-list =
    { $length ->
        [none] Der Eintrag „{ DATA-PART($part) }“ muss eine Liste sein.
       *[other] Der Eintrag „{ DATA-PART($part) }“ muss eine Liste der Länge { $length } sein.
    }
data-not-whole =
    { $most ->
        [none] Der Eintrag „{ DATA-PART($part) }“ muss eine ganze Zahl ab { $least } sein.
       *[other] Der Eintrag „{ DATA-PART($part) }“ muss eine ganze Zahl von { $least } bis { $most } sein.
    }
phrase-data-part =
    { $value ->
        [daily-history] Verlauf der Tagesspiele
        [daily-result] Tagesergebnis
        [daily-results] Tagesergebnisse
        [daily-streak] Tagesserie
        [daily-streaks] Tagesserien
        [data-set-aside] Beiseitegelegte Daten
        [format-version] Formatversion
        [game-id] Spiel-ID
        [last-fields] Letzte Spielfelder
        [number-of-mines] Minenzahl
        [result-figure] Ergebniswert
        [result-id] Ergebnis-ID
        [saved-game] Spielstand
        [start-cell] Startfeld
        [stored-value] Gespeicherter Wert
        [time-to-beat] Zielzeit
        [way-with-mistakes] Umgang mit Fehlern
       *[other] { $value }
    }
bindings-not-an-object = Die Tastenbelegung muss ein Objekt sein.
binding-not-a-list = Die Belegung für „{ COMMAND($command) }“ ist keine Liste von Tasten.
setting-bad-value = Eine Einstellung hat einen unzulässigen Wert.

## The screens and the loader

## Screen: index

page-loading-the-game = Spiel wird geladen
page-retry = Neuer Versuch

## Screen: menu

page-minesweeper-that-never-needs-a = Minesweeper, bei dem du nie raten musst
page-main = Hauptmenü
page-backup = Backup
page-no-thanks = Nein, danke
page-continue = Fortsetzen
page-play = Spielen
page-unfinished-games = Offene Spiele
page-today-daily-field = Heute: Tagesspiel
page-today = Heute
page-puzzles = Rätsel
page-learn = Lernen
# div button
page-relax = Entspannen
page-start-game = Spiel wählen
page-records = Statistik
page-solve-my-board = Mein Spielfeld lösen
page-how-to-play = Anleitung
page-controls = Steuerung
page-credits = Info
page-ready-to-play-offline = Auch offline spielbar
page-not-available-offline = Nur mit Internet spielbar
page-a-new-version-is-ready = Eine neue Version ist da.
page-update = Update
page-settings = Optionen
page-mute = Ton aus

## Screen: analysis

page-back = Zurück
page-stuck-paste-or-drop-a = Du steckst fest? Füge einen Screenshot aus einem beliebigen Minesweeper ein oder zieh ihn hierher. Du siehst einen sicheren Zug samt Beweis oder wo du am besten rätst.
page-choose-a-screenshot = Screenshot wählen
page-paste = Einfügen
page-the-picture-never-leaves-your = Das Bild verlässt dein Gerät nicht.
page-no-screenshot = Kein Screenshot?
page-grid = Raster
page-squares = Quadrate
page-hexagons = Sechsecke
page-width = Breite
page-height = Höhe
page-enter-a-board = Spielfeld eingeben
page-return-to-the-last-board = Zurück zum letzten Spielfeld
page-show-the-screenshot = Screenshot zeigen
page-undo = Rückgängig
page-fit-the-whole-field = Gesamtes Spielfeld zeigen
page-previous-step = Voriger Schritt
page-they-are-right = Sie stimmen
page-analysing = Analyse läuft
page-press-a-cell-to-change = Drücke ein Feld, um es zu ändern
page-the-next-number = Die nächste Zahl
page-mines-in-all = Minen insgesamt
page-flagged-ones-too = Auch die markierten
page-show-odds = Risiko zeigen
page-another-board = Anderes Spielfeld
page-a-figure-is-the-chance = Die Werte nennen das Minenrisiko in Prozent. Ein Kreis ist garantiert sicher, eine Raute garantiert eine Mine. Flaggen beweisen nichts.
page-the-certain-cells-in-words = Die eindeutigen Felder als Text

## Screen: controls

page-back-to-main-menu = Zum Hauptmenü
page-device = Gerät
page-mouse = Maus
page-touch = Touch
page-keyboard = Tastatur
page-controller = Controller
page-a-dig-acts-on-release = Ein Feld öffnet sich erst beim Loslassen. Zum Abbrechen ziehst du die Maus vom Spielfeld.
page-sliding-off-a-cell-or = Zum Abbrechen ziehst du den Finger vom Feld oder setzt einen zweiten auf. Der Flaggenmodus unter dem Spielfeld vertauscht Tippen und Halten. Wenn Halten ein Feld öffnet oder entschärft, wirkt es erst beim Loslassen.
page-dig-on-a-number-to = „Öffnen“ auf einer Zahl löst einen Chord aus. Sobald sich die Maus bewegt, wirken die Tasten auf das Feld unter ihr. W, A, S und D meinen auf jeder Tastatur dieselben Plätze; mit Umschalt gelten die aufgedruckten Buchstaben. Wähle eine Taste, um sie zu ändern.
page-restore-defaults = Standardbelegung

## Screen: credits

page-fairsweep-is-free-software-under = Fairsweep ist freie Software unter der MIT-Lizenz. Bilder, Klänge und Musik sind eigens dafür entstanden.
page-built-on = Gebaut mit
page-the-language-of-the-game = Die Programmiersprache des Spiels
page-python-for-the-browser = Python für den Browser
page-joins-python-to-the-page = Verbindet Python mit der Seite
page-the-braille-institutes-typeface = Die Schriftart des Braille Institute
page-translations = Übersetzungen
page-the-translations-were-made-by = Die Übersetzungen stammen von einem Sprachmodell und wurden nicht von Muttersprachlern geprüft. Korrekturen sind sehr willkommen: Jede Sprache ist eine einzelne Textdatei im Quellcode des Projekts.
page-the-full-licences-of-all = Die vollständigen Lizenzen aller Bestandteile
page-no-account-no-adverts-and = Kein Konto, keine Werbung, kein Tracking. Spiele und Statistik bleiben auf diesem Gerät.

## Screen: daily

page-the-last-seven-days = Die letzten sieben Tage
page-streak = Serie
page-best-streak = Beste Serie
page-classic = Klassisch
page-share-the-classic-result = Ergebnis für „Klassisch“ teilen
page-hex = Hex
page-share-the-hex-result = Ergebnis für „Hex“ teilen
page-extreme = Extrem
page-share-the-extreme-result = Ergebnis für „Extrem“ teilen
page-puzzle = Rätsel
page-share-the-puzzle-result = Ergebnis für „Rätsel“ teilen
page-clear-any-one-of-the = Löse eines der vier Spiele, um deine Serie zu halten. Geteilt wird das Ergebnis des ersten Versuchs.
page-earlier-puzzles = Frühere Rätsel
page-earlier-weeks = Frühere Wochen
page-later-weeks = Spätere Wochen
page-the-same-puzzle-for-everyone = Dasselbe Rätsel für alle, von „Sanft“ am Montag bis „Böse“ am Wochenende. Das heutige zählt für deine Tagesserie; frühere sind nur zum Spaß.

## Screen: files

page-files = Dateien
page-your-files = Deine Dateien
page-open-a-screenshot-a-replay = Screenshot, Replay oder Link öffnen
page-a-screenshot-is-solved-a = Ein Screenshot wird gelöst. Ein Replay aus Arbiter, Viennasweeper oder Metasweeper bespricht der Coach. Ein Link, ein gespeichertes Spielfeld oder ein Hexcells-Level wird gespielt.
page-open-a-file = Datei öffnen
page-you-can-also-drop-or = Du kannst all das auch überall im Spiel hineinziehen oder einfügen.
page-or-paste-a-link-or = Oder füge einen Link oder ein Spielfeld als Text ein
page-open-the-text = Text öffnen
page-play-a-field-as = Spielfeld spielen als
page-auto = Auto
page-one-file-holds-your-records = Eine einzige Datei enthält Statistik, Replays, Tagesergebnisse, Fortschritt, Einstellungen und offene Spiele. Beim Laden kommen sie zu dem hinzu, was schon auf diesem Gerät ist.
page-save-a-backup = Backup speichern
page-restore-a-backup = Backup einspielen
page-a-backup = Ein Backup

## Screen: game

page-defused = Entschärft
page-moves = Züge
page-moves-left = Restzüge
page-mistakes = Fehler
page-pause = Pause
# label span
page-you-racer = Du
page-time = Zeit
# div button
page-watch-race = Rennen ansehen
# div button
page-rematch = Revanche
page-play-again = Neue Runde
page-same-field = Wiederholen
page-take-back = Zug zurück
page-share = Teilen
page-back-to-maker = Zurück zum Editor
page-open-in-maker = Im Editor öffnen
page-main-menu = Hauptmenü
page-review = Auswerten
page-details = Details
page-watch-replay = Replay ansehen
page-save-field = Speichern
page-coach = Coach
page-close-the-coach = Coach schließen
page-laying-the-field = Minen werden gelegt …
page-cancel = Abbrechen
page-change-field = Spielfeld ändern
page-hint = Tipp
page-odds = Risiko
page-what-a-press-does = Was ein Druck bewirkt
page-dig-mode = Öffnen-Modus
page-dig = Öffnen
page-flag-mode = Flaggenmodus
page-flag = Flagge
page-which-note-a-press-writes = Welche Notiz ein Druck setzt
page-trial-safe = Probeweise sicher
page-trial-mine = Probeweise Mine
page-question-mark = Fragezeichen
page-notes = Notiz
page-clear-notes = Notizen leeren
page-clear = Leeren
# div button
page-more = Mehr
page-fit = Gesamt
page-reset = Neu
page-start-timer = Uhr starten

## Screen: help

page-return-to-game = Zurück zum Spiel
page-a-number-counts-the-mines = Eine Zahl zählt die Minen, die ihr Feld berühren. Öffne die Felder, die sicher sein müssen, und markiere die mit einer Flagge, die Minen sein müssen. Bei „Spiel wählen“ werden die Minen abseits deines ersten Zugs verteilt, sofern du damit ein Feld öffnest. Ist ein Startfeld gekennzeichnet, beginne dort.
page-classic-practice-board = Übungsspielfeld „Klassisch“
page-cover-the-classic-board-again = Spielfeld „Klassisch“ wieder verdecken
page-open-every-safe-cell-dig = Öffne alle sicheren Felder. Deckst du eine Mine auf, hast du verloren.
page-a-1-that-touches-just = Eine 1, die nur ein verdecktes Feld berührt, hat ihre Mine gefunden. Markiere sie, dann hat jede andere 1 neben dieser Flagge nur noch sichere Felder.
page-hex-practice-board = Übungsspielfeld „Hex“
page-cover-the-hex-board-again = Spielfeld „Hex“ wieder verdecken
page-each-cell-has-six-neighbours = Jedes Feld hat sechs Nachbarn. Du gewinnst, wenn du alle sicheren Felder öffnest oder genau die Minen markierst.
page-you-have-only-as-many = Du hast nur so viele Flaggen, wie es Minen gibt.
page-extreme-practice-board = Übungsspielfeld „Extrem“
page-cover-the-extreme-board-again = Spielfeld „Extrem“ wieder verdecken
page-a-flag-defuses-a-mine = Eine Flagge entschärft eine Mine endgültig. Entschärfe alle, um zu gewinnen: Sichere Felder dürfen verdeckt bleiben.
page-play-freely-or-against-moves = Spiele frei, mit Zuglimit oder mit Zeitlimit. Eine Flagge auf einem sicheren Feld ist ein Fehlgriff und kostet einen Zug oder zehn Sekunden.
page-learn-the-patterns = Muster lernen
page-chord = Chord
page-dig-on-a-number-that = Drücke auf eine Zahl, die alle ihre Flaggen hat, und ihre anderen Nachbarfelder öffnen sich auf einmal.
page-stuck = Festgefahren?
page-a-no-guess-field-always = Auf einem Spielfeld ohne Raten gibt es immer einen sicheren Zug. „Tipp“ zeigt erst, wo du suchen musst, dann den Beweis, dann den Zug.
page-slipped = Gepatzt?
page-after-a-loss-the-coach = Nach einer Niederlage sagt dir der Coach, was schiefging, und du kannst den Zug zurücknehmen.

## Screen: history

page-history = Verlauf
page-game = Spiel
page-result = Ergebnis
page-show-more = Mehr zeigen
page-export-as-csv = Als CSV exportieren
page-delete-everything = Alles löschen

## Screen: learn

page-practise-your-mistakes = An deinen Fehlern üben
page-practise = Üben

## Screen: lesson

page-practice-board = Übungsspielfeld
page-drills = Übungen

## Screen: maker

page-maker = Editor
page-redo = Wiederholen
page-your-drawing = Deine Zeichnung
page-mirror = Spiegel
page-make-it-fair = Fair machen
page-field-size = Spielfeldgröße
page-all-holes = Nur Löcher
page-done = Fertig
page-your-shape-and-mines-stay = Form und Minen bleiben. Vorgegebene Felder und Hinweise werden für dich gewählt.
page-logic = Logik
page-clues-that-it-may-add = Erlaubte Hinweise
page-title = Titel
page-up-to-80-characters = Bis zu 80 Zeichen
page-author = Autor
page-note = Anmerkung
page-up-to-400-characters = Bis zu 400 Zeichen
page-close = Schließen
page-as-a-file = Als Datei
page-as-a-link = Als Link

## Screen: overlays

page-dismiss = Ausblenden
page-keep = Behalten
page-one-moment = Einen Moment …
page-hide = Ausblenden
page-play-counted = „Gezählt“ spielen
page-something-went-wrong = Etwas ist schiefgegangen
page-your-game-was-saved-before = Dein Spiel wurde vorher gespeichert. Lade die Seite neu und wähle dann „Fortsetzen“.
page-reload = Neu laden

## Screen: pause

page-paused = Pause
# label span
page-clear-the-obvious = Offensichtliches öffnen
page-reset-current-field = Spielfeld zurücksetzen
page-new-field = Neues Spiel
page-quit-to-main-menu = Zum Hauptmenü

## Screen: puzzles

page-which-puzzles = Welche Rätsel
page-campaign = Kampagne
page-endless = Endlos
page-numbered = Nummeriert
page-make-a-puzzle = Rätsel erstellen
page-my-puzzles = Meine Rätsel
page-clues = Hinweise
page-size = Größe
page-new-puzzle = Neues Rätsel
page-solved = Gelöst
page-flawless-no-mistake-and-no = Makellos: ohne Fehler und ohne Hilfe
page-unfinished = Angefangen
page-a-puzzle-begins-with-some = Ein Rätsel beginnt mit einigen offenen Feldern. Ein Feld mit ~ ist sicher, aber stumm: Es zeigt keine Zahl. Felder öffnen sich nur, wenn die Zahlen beweisen, dass sie sicher sind. Jeder andere Versuch ist ein Fehler.

## Screen: race

# header h1
page-race = Rennen
page-timeline = Zeitleiste
page-play-replay = Abspielen
# div button
page-send-back = Antworten

## Screen: records

page-counting-your-games = Deine Spiele werden gezählt…
page-no-games-yet = Noch keine Spiele
page-finish-a-game-and-your = Beende ein Spiel, dann sammeln sich hier deine Zeiten, Serien und Replays.
page-play-a-game = Jetzt spielen
page-field = Spielfeld
page-kind = Art
page-what-to-chart = Was das Diagramm zeigt
page-3bv-a-second = 3BV/s
page-efficiency = Effizienz
page-trends = Trends
page-best-games = Beste Spiele
page-which-best-times = Welche Bestzeiten
page-any-style = Alle
page-no-flags = Ohne Flaggen
page-recent-wins = Letzte Siege
page-each-win-oldest-first = Alle Siege, älteste zuerst
page-each-win-without-help-adds = Jeder Sieg ohne Hilfe erscheint hier als Punkt in einem Diagramm.
# div h2
page-rivals = Rivalen
page-recent-games = Letzte Spiele
page-delete-these-records = Diese Statistik löschen

## Screen: replay

page-replay = Replay
page-previous-move = Voriger Zug
page-next-move = Nächster Zug
page-next-mark = Nächste Stelle
page-play-from-here = Ab hier spielen
page-practise-mistakes = An Fehlern üben
page-save = Speichern

## Screen: settings

page-look = Aussehen
page-theme = Design
page-system = System
page-dark = Dunkel
page-light = Hell
page-high-contrast = Hoher Kontrast
page-retro = Retro
page-motion = Animationen
page-full = Voll
page-reduced = Reduziert
page-larger-text = Größere Schrift
page-language = Sprache
page-automatic = Automatisch
page-sound = Ton
page-effects = Effekte
page-music = Musik
page-touch-and-mouse = Touch und Maus
page-holding-a-cell = Feld gedrückt halten
page-flags-it-or-digs-it = Setzt eine Flagge oder öffnet es im Flaggenmodus. Wenn aus, gilt jeder Druck als Tippen.
page-hold-to-flag = Haltedauer
page-ms = ms
page-vibration = Vibration
page-after-a-hold-and-a = Nach dem Halten und am Controller bei einer Niederlage
page-left-button-chords = Chord mit linker Taste
page-off-only-the-middle-button = Aus: Chord nur mit der mittleren Taste oder mit beiden Tasten
page-board-settings = Spielfeld
page-dim-satisfied-numbers = Erfüllte Zahlen abblenden
page-a-number-fades-once-it = Eine Zahl verblasst, sobald sie alle ihre Flaggen hat
page-numbers-less-their-flags = Zahlen abzüglich Flaggen
page-a-3-beside-one-flag = Eine 3 neben einer Flagge erscheint als 2
page-outline-counted-cells = Gezählte Felder umranden
page-pointing-at-a-number-outlines = Zeigst du auf eine Zahl, werden die verdeckten Felder umrandet, die sie zählt
page-question-marks = Fragezeichen
page-flagging-a-flag-turns-it = Erneutes Markieren macht aus einer Flagge ein Fragezeichen
page-flag-chord = Flaggen-Chord
page-pressing-a-number-flags-its = Ein Druck auf eine Zahl markiert ihre verdeckten Nachbarfelder, wenn sie alle Minen sein müssen
page-automatic-cell-size = Automatische Feldgröße
page-as-large-as-fits-and = So groß wie möglich und nie zu klein zum Treffen
page-cell-size = Feldgröße
page-px = px
page-clock-and-figures = Uhr und Werte
page-hide-the-clock = Uhr ausblenden
page-the-time-still-counts-and = Die Zeit läuft trotzdem, und ein Countdown bleibt sichtbar
page-clock-in-puzzles = Uhr bei Rätseln
page-figures-beside-the-board = Werte neben dem Spielfeld
page-hundredths-and-clicks-at-the = Hundertstel und Klicks; am Ende 3BV und Effizienz
page-live-pace = Aktuelles Tempo
page-the-figures-with-3bv-a = Die Kennzahlen, dazu 3BV/s und eine Zeitprognose beim Spielen
# label span
page-race-my-best-time = Gegen meine Bestzeit
# span small
page-on-a-new-field-a = Auf einem neuen Spielfeld zeigt ein Balken das Tempo deines besten Spiels
page-double-extremes-limits = Doppelte Limits bei „Extrem“
page-twice-the-time-or-moves = Doppelt so viel Zeit oder doppelt so viele Züge, ab dem nächsten Spielfeld

## Screen: sheets

page-what-to-share = Was geteilt wird
page-my-result = Mein Ergebnis
page-the-field = Spielfeld
page-time-to-beat = Zielzeit
# label span
page-your-name = Dein Name
# span small
page-up-to-20-characters = Bis zu 20 Zeichen
page-the-link-opens-these-same = Wer den Link öffnet, bekommt genau dieselben Minen.
page-what-is-shared = Was geteilt wird
page-copy = Kopieren
page-send = Senden
page-save-the-field = Spielfeld speichern
page-layout = Layout
page-the-mines-and-the-start = Die Minen und das Startfeld als Text
page-its-link-which-holds-its = Sein Link, der die Form und alle Hinweise enthält, als Text
page-a-level-for-that-game = Ein Level für dieses Spiel und seinen Editor
page-the-mines-for-other-minesweeper = Die Minen, für andere Minesweeper-Programme
page-the-whole-replay-for-other = Das ganze Replay, für andere Minesweeper-Programme
page-position = Stellung
page-only-what-shows-at-this = Nur was bei diesem Zug zu sehen ist, zum Analysieren

## Screen: shelf

page-drafts = Entwürfe

## Screen: start

page-open-every-safe-cell = Alle sicheren Felder öffnen
page-open-all-or-flag-all = Alles öffnen oder alles markieren
page-defuse-every-mine = Alle Minen entschärfen
page-beginner = Anfänger
page-intermediate = Geübt
page-expert = Profi
page-small = Klein
page-medium = Mittel
page-large = Groß
page-extra-large = Riesig
page-custom = Eigene
page-difficulty = Schwierigkeit
page-easy = Leicht
page-medium-difficulty = Mittel
page-hard = Schwer
page-impossible = Unmöglich
page-4-to-100 = 4 bis 100
page-mines = Minen
page-all-but-9-cells-at = Mindestens 9 Felder bleiben frei
page-way-to-play = Spielweise
page-free = Frei
page-against-the-clock = Zeitlimit
page-against-moves = Zuglimit
page-more-options = Weitere Optionen
page-shape-of-the-cells = Form der Felder
page-fatal = Tödlich
page-counted = Gezählt
page-strict = Streng
page-no-guess-field = Ohne Raten
page-logic-alone-clears-it-off = Allein mit Logik lösbar. Wenn aus, liegen die Minen zufällig.
# span small
page-when-your-flags-satisfy-a = Erfüllen deine Flaggen eine Zahl und sind bewiesen, öffnet sich der Rest um sie herum.
page-play-start = Los!

## Screen: trends

page-by-week = Nach Wochen
page-by-month = Nach Monaten
page-show-as-a-table = Als Tabelle zeigen
page-games = Spiele
page-time-3bv-a-second-and = Zeit, 3BV/s und Effizienz sind Mediane deiner Siege ohne Hilfe. Hat eine Woche oder ein Monat weniger als zehn, zählen frühere Spiele mit.
page-what-to-practise = Das lohnt sich zu üben

## Screen: unfinished

page-each-game-waits-here-until = Jedes Spiel wartet hier, bis du es beendest oder verwirfst.
page-no-game-is-waiting = Kein Spiel wartet.
page-discard-all = Alle verwerfen

## Screen: loader

page-it-arrived-damaged = die Datei kam beschädigt an
page-the-game-could-not-load = Das Spiel konnte { $file } nicht laden ({ $cause }). Prüfe deine Verbindung und versuche es noch einmal.
page-it-did-not-arrive = die Datei kam nicht an
page-this-site-is-set-up = Diese Website ist falsch eingerichtet: Sie sendet { $file } als { $type } statt als JavaScript.
page-no-answer-from-the-server = keine Antwort vom Server
page-the-server-answered-status = der Server antwortete mit { $status }
page-the-download-broke-off = der Download brach ab
page-the-game-ran-into-an = Beim Start des Spiels ist ein Fehler aufgetreten. Deine gespeicherten Spiele sind noch da. Bitte versuche es noch einmal.
page-fairsweep-cannot-run-from-a = Fairsweep läuft nicht direkt aus einer Datei. Lege diesen Ordner auf einen Webserver oder führe „fairsweep play“ aus.
page-fairsweep-needs-webassembly-which-this = Fairsweep braucht WebAssembly, das in diesem Browser fehlt oder abgeschaltet ist.
page-this-browser-is-too-old = Dieser Browser ist zu alt für Fairsweep. Nötig ist mindestens Chrome 112, Firefox 121 oder Safari 16.4.
page-loading-has-stalled-check-your = Das Laden stockt. Prüfe deine Verbindung und warte dann weiter oder versuche es noch einmal.
