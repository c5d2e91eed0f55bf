### Fairsweep in French. This translation was made by a language model and has not been reviewed by native speakers.
### A second model translated the proofs and lessons back into English to check their logic.
### Corrections are welcome.
###
### The player is addressed as “vous”. Buttons use the infinitive or a noun. A no-break space (U+00A0) comes before
### a colon, a semicolon, an exclamation mark, a question mark, a per cent sign and a unit, and inside guillemets.
### A mark brings its own article (le 2, la case, les cases), so it never follows “de” or “à”, which would contract.
###
### Glossary
### mine: mine; is a mine: est minée; safe: sûre; flag: drapeau; to flag: marquer; to dig: creuser
### chord: chord (masculine); flag-chord: chord de drapeaux; opening: ouverture; to clear a field: déminer
### cell: case; covered: cachée; open: ouverte; blank: vide; number: chiffre; move: coup; to need mines: demander
### field: grille; board: plateau; grid (squares or hexagons): pavage; layout: disposition
### hint: indice; odds: risque; proof: preuve; marked by the coach: signalé; to decide a cell: résoudre
### guess: pari; no-guess: sans hasard; mistake: erreur; flawless: sans faute; miss: raté
### pattern: motif (le motif 1-2-1); satisfied: satisfait; reducing: réduction; supposing: hypothèse
### silent: muette; given: fournie; to defuse: désamorcer (its counter, for lack of room: Déminées)
### puzzle: énigme; drill: exercice; replay: replay; backup: sauvegarde; streak: série; daily: du jour
### Classic, Hex, Extreme: Classique, Hexa, Extrême
### Gentle, Tricky, Tough, Evil: Doux, Malin, Corsé, Diabolique; grade: niveau
### Fatal, Counted, Strict: (erreurs) Fatales, (erreurs) Comptées, (mode) Strict
### clue: indication (as “indice” is a hint); line: ligne (a row beside it: rangée); run: suite; joined: liées
### apart: séparées; wide number: chiffre étendu; region: zone (its pattern: trame); hole, gap: trou

## This language's own phrases

phrase-all-of =
    { $value ->
        [1] { $value }
       *[other] toutes { $value }
    }
# “Only so many”, after “ne … en”, where the things are mines.
phrase-only =
    { $value ->
        [0] aucune
        [1] qu’une
       *[other] que { $value }
    }
language-name = Français
language-not-here = Cette langue n’est pas encore sur cet appareil et n’a pas pu être téléchargée. Connectez-vous à Internet, puis choisissez-la de nouveau.

## Lists

list-places =
    { $joint ->
        [pair] { $before } et { $item }
        [middle] { $before } ; { $item }
       *[end] { $before } ; et { $item }
    }
list-commas = { $before }, { $item }
list-semicolons = { $before } ; { $item }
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
cell-address = ligne { $row }, colonne { $column }
mark-shown =
    { $kind ->
        [number] le { $sign }
        [broken] le { $sign }
        [doubted-flag]
            { $count ->
                [1] le drapeau { $sign }
               *[other] les drapeaux { $sign }
            }
       *[other]
            { $count ->
                [1] la case { $sign }
               *[other] les cases { $sign }
            }
    }
sign-name = en évidence
mark-spoken =
    { $number ->
        [none]
            { $kind ->
                [doubted-flag]
                    { $cells ->
                        [1] le drapeau en { $cells }
                       *[other] les drapeaux en { PLACES($cells) }
                    }
               *[other]
                    { $cells ->
                        [1] la case en { $cells }
                       *[other] les cases en { PLACES($cells) }
                    }
            }
        [0] la case vide en { $cells }
       *[other] le { $number } en { $cells }
    }
phrase-places =
    { $value ->
        [2] { LIST($value, style: "places") }
        [3] { LIST($value, style: "places") }
        [4] { LIST($value, style: "places") }
        [5] { LIST($value, style: "places") }
       *[other] { COUNT($value) } endroits, à partir de la { FIRST($value) }
    }
phrase-mines =
    { $value ->
        [one] { $value } mine
       *[other] { $value } mines
    }
phrase-moves =
    { $value ->
        [one] { $value } coup
       *[other] { $value } coups
    }
phrase-chance = { $value } % de risque
move-count = { MOVES($count) }
day-count =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
total = { NUMBER($count, useGrouping: "true") }
percentage = { $percent } %
rate = { NUMBER($rate, minimumFractionDigits: 2) }
moment = { DATE($at) }
no-figure = –
seconds = { $seconds } s
duration =
    { $minutes ->
        [0] { NUMBER($seconds, minimumFractionDigits: 2) } s
       *[other] { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 2) }
    }
quoted =
    { $shortened ->
        [yes] « { $text }… »
       *[no] « { $text } »
    }

## The names of games and fields

phrase-rules =
    { $value ->
        [classic] Classique
        [hex] Hexa
        [extreme] Extrême
        [puzzle] Énigme
       *[other] { CAPITAL($value) }
    }
rules-name = { RULES($rules) }
phrase-grid =
    { $value ->
        [square] carrés
        [hex] hexagones
       *[other] { $value }
    }
grid-name =
    { $grid ->
        [square] Carrés
        [hex] Hexagones
       *[other] { CAPITAL($grid) }
    }
size-name =
    { $size ->
        [beginner] Débutant
        [intermediate] Intermédiaire
        [expert] Expert
        [small] Petite
        [medium] Moyenne
        [large] Grande
        [extra-large] Géante
       *[custom] Sur mesure
    }
difficulty-name =
    { $difficulty ->
        [easy] Facile
        [medium] Normale
        [hard] Difficile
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
daily-title = Grille du { DATE($day) }
time-to-beat = Battre { $time }
listed-time-to-beat = { $time } à battre
handicap =
    { $assisted ->
        [yes] Avec aide
       *[no] Déjà vue
    }
field-kind =
    { $kind ->
        [fair] Sans hasard
        [promised] Sera sans hasard
        [unproved] Hasard possible
       *[random] Aléatoire
    }
phrase-grade =
    { $value ->
        [gentle] Doux
        [tricky] Malin
        [tough] Corsé
        [evil] Diabolique
       *[any] Tout niveau
    }
grade-name = { GRADE($grade) }
about-grade =
    { $grade ->
        [gentle] Chaque coup se déduit d’un seul chiffre.
        [tricky] Au début, au milieu et à la fin, il faut lire deux chiffres ensemble.
        [tough] Vous bloquez cinq fois ou plus, et il faut au moins une fois une chaîne de chiffres.
       *[evil] Vous bloquez six fois ou plus, avec une chaîne de chiffres au début, au milieu et à la fin.
    }
mistakes-name =
    { $mistakes ->
        [counted] Comptées
        [strict] Strict
       *[fatal] Fatales
    }
about-mistakes =
    { $mistakes ->
        [counted] Une mine creusée s’affiche comme trouvée et compte pour une erreur. La partie continue.
        [strict] Si les chiffres ne prouvent pas qu’une case est sûre, la creuser est refusé et compte pour une erreur.
       *[fatal] Creuser une mine met fin à la partie.
    }

## Puzzles

campaign-puzzle = Énigme { $number }
play-campaign-puzzle = Jouer l’énigme { $number }
play-picture = Jouer : { $name }
picture-name =
    { $picture ->
        [smile] Sourire
        [heart] Cœur
        [house] Maison
        [fish] Poisson
        [tulip] Tulipe
        [butterfly] Papillon
        [arrow] Flèche
        [fir] Sapin
        [mushroom] Bolet
        [moon] Lune
        [key] Clé
        [cat] Chat
        [drop] Goutte
        [ghost] Fantôme
        [owl] Hibou
        [note] Mélodie
        [skull] Crâne
        [fox] Renard
        [die] Dé
        [hourglass] Sablier
        [domino] Domino
        [crown] Couronne
        [clock] Horloge
        [ladybird] Coccinelle
        [ladder] Échelle
        [lightning] Éclair
        [umbrella] Parapluie
        [boat] Voilier
        [lighthouse] Phare
        [castle] Château
        [horseshoe] Fer à cheval
        [snake] Serpent
        [anchor] Ancre
        [kite] Cerf-volant
        [snail] Escargot
        [train] Train
        [eye] Œil
        [sun] Soleil
        [star] Étoile
        [cherries] Cerises
        [spider] Araignée
        [snowflake] Flocon
        [flag] Drapeau
        [ice-cream] Glace
        [apple] Pomme
        [balloon] Ballon
        [cup] Tasse
        [turtle] Tortue
        [duck] Canard
        [gem] Diamant
        [cactus] Cactus
        [mountain] Montagnes
        [whale] Baleine
        [rocket] Fusée
        [robot] Robot
        [crab] Crabe
        [elephant] Éléphant
        [strawberry] Fraise
        [trophy] Trophée
        [mine] La dernière mine
       *[other] Énigme
    }
campaign-summary =
    { $solved ->
        [0] { $puzzles } énigmes, des premiers pas au niveau Diabolique. Commencez par le chapitre de votre choix.
       *[other]
            { $left ->
                [0] Vous avez résolu les { $puzzles } énigmes, dont { $flawless } sans faute.
               *[other] Vous en avez résolu { $solved } sur { $puzzles }, dont { $flawless } sans faute.
            }
    }
chapter-name =
    { $chapter ->
        [numbers] Chiffres
        [count] Le total des mines
        [lines] Lignes
        [runs] Suites
        [wide] Chiffres étendus
        [regions] Zones
        [mixtures] Mélanges
        [finale] La finale
        [first-steps] Premiers pas
        [silence] Cases muettes
        [pairs] Deux par deux
        [honeycomb] Nid d’abeilles
        [wide-fields] Grands espaces
        [chains] Chaînes
        [hex-chains] Chaînes d’hexagones
        [long-haul] Course de fond
        [evil-hexagons] Hexagones diaboliques
       *[evil-squares] Carrés diaboliques
    }
chapter-facts = { $grades } · { $solved } sur { $puzzles }
grade-range = { GRADE($easiest) }–{ GRADE($hardest) }
puzzle-standing =
    { $standing ->
        [flawless] { $name }, sans faute
        [solved] { $name }, résolue
        [begun] { $name }, en cours
        [locked] { $name }, pas encore accessible
       *[open] { $name }
    }
puzzle-introduction =
    { $topic ->
        [count] Le compteur de mines est aussi une indication. Quand les chiffres ne disent plus rien, regardez combien de mines il reste.
        [silence] Certaines cases sûres sont muettes : elles affichent ~ au lieu d’un chiffre.
        [pairs] Quand aucun chiffre ne suffit à lui seul, comparez-en deux qui partagent des cases cachées.
        [hexagons] Un hexagone a six voisins. Rien d’autre ne change.
        [chains] Quand deux chiffres ne suffisent pas, supposez une mine et suivez les conséquences de chiffre en chiffre.
       *[puzzles] Creusez toutes les cases que les chiffres prouvent sûres. Toute autre est refusée et compte pour une erreur. Les drapeaux ne sont pas vérifiés.
    }
first-game-rules = Creusez n’importe quelle case pour commencer. Un chiffre compte les mines qui le touchent. Pour gagner, creusez toutes les cases sans mine.
face-label =
    { $same_mines ->
        [yes] Recommencer
       *[no] Recommencer avec de nouvelles mines
    }
begin-at-start = Commencez par creuser la case marquée. Elle est sûre, et de là, nul besoin de deviner.
start-cell-first = Creusez d’abord la case marquée. Elle est sûre, et toute autre pourrait être une mine.
chapter-finished = Chapitre terminé : { $chapter } !
about-puzzle = { $field }. { $about }
no-puzzle-found = Aucune énigme de ce type n’a été trouvée cette fois-ci. Veuillez réessayer.

## Choosing the kinds of clue, and meeting them for the first time

clue-choice =
    { $clues ->
        [line] Lignes
        [run] Suites
        [wide] Étendus
        [region] Zones
        [mixed] Mixte
        [surprise] Surprise
       *[plain] Simple
    }
about-clue-choice =
    { $clues ->
        [line] Des chiffres placés au bord comptent les mines de toute une ligne de cases.
        [run] Certains chiffres disent aussi si leurs mines sont liées en une seule suite ou séparées.
        [wide] Certaines mines, une fois marquées, comptent les mines à deux pas ou moins.
        [region] Des ensembles de cases signalés indiquent chacun leur nombre de mines.
        [mixed] Chaque énigme exige à la fois lignes, suites, chiffres étendus et zones.
        [surprise] Chaque énigme apporte un ou deux types d’indications, tirés au hasard.
       *[plain] Chaque chiffre compte les mines qui touchent sa case.
    }
clue-kind =
    { $kind ->
        [line] lignes
        [run] suites
        [wide] chiffres étendus
       *[region] zones
    }
clue-kinds = { CAPITAL($kinds) }
all-clue-kinds = Indications mixtes
authors-title = { $title }, par { $author }
authors-title-alone = { $title }
author-alone = Une énigme créée par { $author }
authors-text = « { $text } »
strict-digs-introduction = Creusez toutes les cases que les indications prouvent sûres. Toute autre est refusée et compte pour une erreur.
flags-are-moves-introduction = Ici, les drapeaux sont aussi des coups. Marquez une mine prouvée : elle peut afficher un chiffre étendu. Un drapeau sans preuve compte pour une erreur.
clue-introduction =
    { $topic ->
        [line] { CAPITAL($clue) } est une indication de ligne. Il compte les mines de toutes les cases dans sa direction, même au-delà des trous.
        [joined]
            { $along_line ->
                [yes] Le signe que porte { $clue } dit que ses mines sont liées : elles se suivent sur sa ligne, sans case sûre entre elles.
               *[no] Le signe que porte { $clue } dit que ses mines sont liées : elles sont côte à côte, en une seule suite continue autour de lui.
            }
        [apart] Le signe que porte { $clue } dit que ses mines sont séparées : elles ne forment pas une seule suite continue, mais certaines peuvent se toucher.
        [wide] { CAPITAL($clue) } est un chiffre étendu. Il se trouve sur une mine et compte les autres mines à deux pas ou moins.
       *[region] { CAPITAL($clue) } compte les mines d’une zone : toutes les cases qui portent sa trame, qu’elles se touchent ou non.
    }

## The maker, in which a player draws a puzzle

tool-name =
    { $tool ->
        [cell] Case
        [hole] Trou
        [mine] Mine
        [given] Fournie
        [silent] Muette
        [line] Ligne
        [run] Suite
        [wide] Étendu
       *[region] Zone
    }
tool-help =
    { $tool ->
        [cell] Peint des cases simples, cachées.
        [hole] Perce des trous pour donner une forme à l’énigme.
        [mine] Pose et retire des mines. Les chiffres suivent.
        [given] Montre une case ou une mine dès le départ.
        [silent] Retire son chiffre à une case sûre.
        [line] Appuyez sur un point pour une ligne, puis à nouveau pour la tourner.
        [run] Fait dire à un chiffre ou une ligne de 2 ou plus si ses mines sont liées.
        [wide] Pose un chiffre étendu sur une mine.
       *[region] Peint une zone. Reprenez l’outil pour en peindre une autre.
    }
mirror-label =
    { $mirror ->
        [sides] Miroir : gauche et droite
        [ends] Miroir : haut et bas
        [both] Miroir : dans les deux sens
       *[none] Miroir : désactivé
    }
maker-prompt =
    { $deed ->
        [paint] Peindre
        [erase] Effacer
        [tool] Outil suivant
       *[undo] Annuler
    }
drawing-size = Taille de la grille : { $width }×{ $height }
draft-hole = trou, { $cell }
draft-cell =
    { $state ->
        [given] { $label }, fournie
        [stalled] { $label }, la logique bloque ici
       *[other] { $label }
    }
drawing-lacks =
    { $what ->
        [cells] Le dessin est vide. Peignez quelques cases.
        [mines] Le dessin n’a pas encore de mines. Peignez-en.
        [safe] Le dessin n’a que des mines. Il lui faut une case sûre.
       *[clues] Rien n’est visible au départ. Fournissez des cases, ou appuyez sur « Rendre logique ».
    }
draft-checking = Vérification…
draft-fair =
    { $grade ->
        [none] Sans hasard, entre deux niveaux. Étapes difficiles : { $cruxes }
       *[other] Sans hasard · { GRADE($grade) }
    }
draft-stalls = La logique bloque encore aux cases signalées. Cases restantes : { $count }
draft-undecided = Le solveur a atteint sa limite et ne peut pas dire s’il faut parier.
draft-not-shown-fair = Cette énigme peut demander un pari.
making-fair = Choix des indications…
another-try =
    { $busy ->
        [yes] Annuler
       *[no] Autre essai
    }
no-fair-puzzle = Rien au niveau { GRADE($grade) }. Changez de niveau ou d’indications.
picture-size-refused = Un dessin fait de 1 à { $most } cases de côté, et non { $width }×{ $height }.
line-needs-hole = Une ligne se place sur un point : dans un trou, ou à côté du dessin.
too-many-regions = Une énigme peut avoir au plus { $most } zones.
maker-shows-mines = L’éditeur montre toutes les mines : cette énigme comptera donc comme déjà vue.
show-mines = Montrer les mines

## Drafts and packs

untitled-draft = Sans titre
untitled-pack = Un recueil d’énigmes
puzzle-count = Énigmes : { $count }
pack-progress = Résolues : { $solved } sur { $count }
pack-picking =
    { $picking ->
        [yes] Annuler
       *[no] Créer un recueil
    }
pack-picking-help = Choisissez les brouillons dans l’ordre où ils seront joués.
damaged-puzzle = Abîmée
share-label = Partager : { $title }
save-label = Enregistrer dans un fichier : { $title }
delete-from-shelf = Supprimer « { $title } » de cet appareil ?
puzzle-invitation =
    { $title ->
        [none] Saurez-vous résoudre mon énigme Fairsweep ?
       *[other] Saurez-vous résoudre ceci dans Fairsweep ? { $title }
    }
restored-shelf =
    { $kind ->
        [draft] brouillons ({ $count })
       *[pack] recueils ({ $count })
    }
pack-damaged = Une partie du recueil a été tronquée ou modifiée en route. Le reste est ouvert. Énigmes abîmées : { $count }, à partir du numéro { $first }.
pack-garbled = Aucune énigme du recueil n’est lisible : il a été tronqué ou modifié en route. Demandez le lien complet.
pack-too-large = Un recueil peut avoir au plus { $most } énigmes, et son lien { NUMBER($characters) } caractères.
level-cannot-hold =
    { $what ->
        [squares] Un niveau Hexcells ne peut pas contenir de cases carrées.
        [regions] Un niveau Hexcells ne peut pas contenir de zones.
        [lines] Un niveau Hexcells ne peut pas contenir ces lignes : toutes doivent pointer vers le bas.
       *[size] Un niveau Hexcells ne peut pas contenir une si grande énigme : il a au plus { $most } colonnes de 17 cases.
    }

## Getting about

quick-play = Jouer : { $field }
dailies-cleared = Réussies aujourd’hui : { $cleared } sur { $fields }
safari-forgets = Ce navigateur efface vos parties et vos records après sept jours d’absence. Une sauvegarde les conserve et permet de les retrouver sur l’écran d’accueil.
home-screen-begins-empty = Déjà joué dans Safari ? Enregistrez-y une sauvegarde, puis restaurez-la ici.
way-back =
    { $to_menu ->
        [yes] Retour au menu
       *[no] Retour
    }
pause-title =
    { $over ->
        [yes] Partie terminée
       *[no] En pause
    }
preview-caption =
    { $whole ->
        [yes] { $width }×{ $height } · { MINES($mines) } · { $percent } %
       *[no] { $width }×{ $height } · { MINES($mines) } · { $percent } % · vue partielle
    }
custom-needs-number =
    { $figure ->
        [width] La largeur doit être un nombre entier
        [height] La hauteur doit être un nombre entier
       *[mines] Le nombre de mines doit être un entier
    }{ $text ->
        [none] .
       *[other] , et non { $text }.
    }

## The game screen

board-label = { $title }, grille en { GRID($grid) }
mines-left-label =
    { $flags ->
        [yes] Drapeaux
       *[no] Mines
    }
clock-label =
    { $countdown ->
        [yes] Restant
       *[no] Temps
    }
seconds-left =
    { $seconds ->
        [one] Il reste { $seconds } seconde.
       *[other] Il reste { $seconds } secondes.
    }
game-set-aside = Partie mise de côté.
game-given-up = Partie abandonnée.
undo = Annuler
notes-cleared = Notes gommées.
no-field-found =
    { $grade ->
        [none]
            { $strict ->
                [yes] Avec autant de mines, aucune grille sans hasard n’a été trouvée, or le mode Strict en exige une. Mettez moins de mines, ou tentez votre chance avec les erreurs comptées.
               *[no] Avec autant de mines, aucune grille sans hasard n’a été trouvée. Mettez moins de mines, ou tentez votre chance.
            }
       *[other] Aucune grille de niveau { GRADE($grade) } n’a été trouvée avec cette taille et ce nombre de mines. Changez de grille, ou acceptez n’importe quel niveau.
    }
take-easier =
    { $grade ->
        [none] Grille aléatoire
       *[other] Jouer tout niveau
    }
strict-needs-guess = Cette grille oblige à parier : elle ne se joue donc pas en mode Strict. Avec les erreurs comptées, un pari perdu ne met pas fin à la partie.
strict-undecided = Le solveur a atteint sa limite avant de savoir si cette grille oblige à parier : elle ne se joue donc pas en mode Strict. Avec les erreurs comptées, un pari perdu ne met pas fin à la partie.
field-already-begun = Vous avez déjà commencé cette grille.

## For screen readers

cell-number =
    { $number ->
        [0] vide
       *[other] { $number }
    }
cell-state =
    { $state ->
        [start] cachée, départ sûr
        [flag] drapeau
        [defused] mine désamorcée
        [miss] raté, à creuser sans risque
        [found] mine trouvée
        [silent] muette
        [mine] mine
        [exploded] mine explosée
        [wrong_flag] drapeau mal placé
       *[covered] cachée
    }
phrase-note =
    { $value ->
        [mine] notée minée
        [safe] notée sûre
       *[question] point d’interrogation
    }
noted-cell = { $content }, { NOTE($note) }
note-written =
    { $note ->
        [none] Note retirée.
       *[other] { CAPITAL(NOTE($note)) }.
    }
number-less-flags = { $number }, soit { $left } sans ses drapeaux
cell-label =
    { $content }{ $odds ->
        [none] ,
       *[other] , { $odds } % de risque,
    } { $mark ->
        [none] { $cell }
        [number] dans la preuve, { $cell }
        [broken] contredit par l’hypothèse, { $cell }
        [group] dans un groupe signalé, { $cell }
        [shared] commune à deux groupes, { $cell }
        [safe] prouvée sûre, { $cell }
        [mine] prouvée minée, { $cell }
        [if-safe] supposée sûre, { $cell }
        [if-mine] supposée minée, { $cell }
        [ask] à résoudre, { $cell }
        [doubt] un pari, { $cell }
        [doubted-flag] douteux, { $cell }
       *[look] signalée, { $cell }
    }
neighbours = Autour de la case en { $cell }. { CAPITAL(LIST($neighbours, style: "semicolons")) }.
neighbour =
    { $bearing ->
        [right] à droite : { $content }
        [down-right] en bas à droite : { $content }
        [down] en bas : { $content }
        [down-left] en bas à gauche : { $content }
        [left] à gauche : { $content }
        [up-left] en haut à gauche : { $content }
        [up] en haut : { $content }
       *[up-right] en haut à droite : { $content }
    }
cell-opened = Case ouverte : { $content }.
cells-opened =
    { $count ->
        [one] { $count } case ouverte.
       *[other] { $count } cases ouvertes.
    }
flag-changed =
    { $state ->
        [flag] Drapeau posé.
        [defused] Mine désamorcée.
       *[covered] Drapeau retiré.
    }
count-left =
    { $flags ->
        [yes]
            { $count ->
                [one] Il reste { $count } drapeau.
               *[other] Il reste { $count } drapeaux.
            }
       *[no] Il reste { MINES($count) }.
    }
flag-missed =
    { $timed ->
        [yes] Raté : cette case est sûre. Dix secondes perdues.
       *[no] Raté : cette case est sûre.
    }
mistake-made =
    { $found ->
        [yes] C’était une mine. Erreurs : { $count }.
       *[no] Refusé. Erreurs : { $count }.
    }
flag-refused = Il ne reste aucun drapeau. Retirez-en un d’abord.

## Lines, runs, wide clues and regions, for screen readers

phrase-region =
    { $value ->
        [striped] la zone rayée
        [dotted] la zone à pois
        [checked] la zone à carreaux
       *[wavy] la zone ondulée
    }
cell-in-region = { $content }, dans { REGION($pattern) }
region-clue =
    { $cells ->
        [one] { MINES($mines) } dans { REGION($pattern) } de { $cells } case
       *[other] { MINES($mines) } dans { REGION($pattern) } de { $cells } cases
    }
line-clue =
    { $cells ->
        [one] { MINES($mines) } sur la ligne de { $cells } case
       *[other] { MINES($mines) } sur la ligne de { $cells } cases
    } { $bearing ->
        [right] vers la droite
        [down-right] vers le bas à droite
        [down] vers le bas
        [down-left] vers le bas à gauche
        [left] vers la gauche
        [up-left] vers le haut à gauche
        [up] vers le haut
       *[up-right] vers le haut à droite
    }
wide-clue = mine trouvée, avec { MINES($mines) } à deux pas ou moins
clue-with-run =
    { $run ->
        [joined] { $content }, liées en une seule suite
       *[apart] { $content }, séparées en deux suites ou plus
    }
clue-standing =
    { $standing ->
        [met] { $content }, indication satisfaite
       *[broken] { $content }, indication contredite par vos drapeaux
    }
clue-on-trial =
    { $needed ->
        [0] { $content }, n’en demanderait plus aucune avec vos notes d’essai
       *[other] { $content }, en demanderait encore { $needed } avec vos notes d’essai
    }
clue-broken-by-trial = { $content }, indication que vos notes d’essai contrediraient
clue-shown = { CAPITAL($content) }.
counted-cells = L’indication compte ces cases. { LIST($cells, style: "semicolons") }.
counted-cell = { $cell } : { $content }
no-neighbours = Aucune case ne touche celle en { $cell }.

## The result

result-headline =
    { $won ->
        [yes]
            { $rules ->
                [extreme] Gagné !!
                [puzzle] Énigme résolue !
               *[other] Grille déminée !
            }
       *[no]
            { $rules ->
                [extreme] Perdu ! Fin de partie !
               *[other] Une mine a sauté
            }
    }
result-sentence =
    { $won ->
        [yes] { result-headline }
       *[no]
            { $rules ->
                [extreme] { result-headline }
               *[other] Une mine a sauté.
            }
    }
loss-cause =
    { $loss ->
        [moves] Vous avez épuisé vos coups.
        [time] Le temps est écoulé.
       *[mine] Vous avez creusé une mine.
    }
result-figures = { $time } · { MOVES($moves) }
result-moves = { MOVES($moves) }
result-took = { $time }, { MOVES($moves) }.
flawless = Sans faute
with-help = Avec aide
# The button that plays another of today’s fields. $game is as in rules-name.
next-daily = Suite : { $game }
guesses-made =
    { $guesses ->
        [one] { $guesses } pari
       *[other] { $guesses } paris
    }{ $mistakes ->
        [0] {""}
        [one] , { $mistakes } erreur
       *[other] , { $mistakes } erreurs
    }{ $unknown ->
        [0] {""}
        [one] , { $unknown } coup trop complexe à juger
       *[other] , { $unknown } coups trop complexes à juger
    }{ $assisted ->
        [yes] , avec aide
       *[no] {""}
    }
mistakes-made =
    { $mistakes ->
        [one] { $mistakes } erreur
       *[other] { $mistakes } erreurs
    }{ $assisted ->
        [yes] , avec aide
       *[no] {""}
    }
play-again =
    { $next_puzzle ->
        [yes] Énigme suivante
       *[no] Rejouer
    }
first-time-set = Vous avez maintenant un temps à battre !
new-best-time = Record battu de { $lead } !
new-no-flag-time = Votre meilleur temps sans drapeau !
challenge-outcome =
    { $outcome ->
        [beaten] Défi remporté avec { $lead } d’avance ! { challenge-time }
        [missed] { $lead } de trop. { challenge-time }
        [assisted] Une partie avec aide ne valide pas le défi. { challenge-time }
        [mistakes] Une victoire avec une erreur ne valide pas le défi. { challenge-time }
        [one-dig] Une victoire dès la première case creusée ne valide pas le défi. { challenge-time }
        [no-dig] Une victoire sans creuser ne valide pas le défi. { challenge-time }
       *[other] { challenge-time }
    }
challenge-time = Le temps à battre était de { $time }.
field-seen =
    { $daily ->
        [yes] Vous aviez déjà vu cette grille : elle ne compte que pour votre série quotidienne.
       *[no] Vous aviez déjà vu cette grille : cette victoire ne compte pas.
    }
win-after-take-back = Vous avez corrigé un coup : cette partie reste une défaite dans vos records.
figure-name =
    { $figure ->
        [time] Temps
        [bbbv] 3BV
        [rate] 3BV/s
        [zini] ZiNi
        [zini-efficiency] Efficacité ZiNi
        [efficiency] Efficacité
        [left] Gauche
        [right] Droit
        [chord] Chords
        [estimate] Temps estimé
        [best] Votre record
        [previous-best] Ancien record
       *[gap] Écart
    }
bbbv-solved =
    { $whole ->
        [yes] { $bbbv }
       *[no] { $solved } sur { $bbbv }
    }
time-gap =
    { $faster ->
        [yes] −{ $time }
       *[no] +{ $time }
    }
no-best-time =
    { $reason ->
        [assisted] Une partie avec aide n’établit pas de record.
        [mistakes] Seule une victoire sans erreur établit un record.
        [collection] Les temps de la campagne et des énigmes des jours passés ne sont pas conservés.
        [seen] Une grille déjà vue n’établit pas de record.
        [shared] Une grille issue d’un lien ou d’un fichier n’établit pas de record : ses mines pourraient être connues.
        [one-dig] Une grille déminée dès la première case creusée n’établit pas de record.
        [miss] Seule une victoire sans raté établit un record.
        [wrong-flags] Après un ensemble de drapeaux erroné, seule une victoire en ouvrant les cases établit un record.
        [no-dig] Une victoire sans creuser n’est que de la chance et n’établit pas de record.
       *[lost] Seule une victoire établit un record.
    }

## Relax, a calm way to play, and Clear the Obvious, an option that opens cells for the player

relax = Détente
clear-the-obvious = Ouvrir l’évident
obvious-introduction = Marquez les mines certaines, et les cases sûres voisines s’ouvrent toutes seules.
slip-introduction = C’était une mine. Elle est maintenant marquée, et la partie continue.
replay-next-clear = Ensuite, ces cases s’ouvrent toutes seules, car les drapeaux voisins sont prouvés.
next-field = Grille suivante

## Races

rival-name =
    { $named ->
        [yes] { $name }
       *[no] Adversaire
    }
race-own-best = Votre record
race-against = contre { $name }
race-verdict =
    { $winner ->
        [you] Vous battez { $name } de { $lead } !
        [rival] { $name } gagne avec { $lead } d’avance.
       *[nobody] Égalité parfaite avec { $name }.
    }
race-verdict-untimed =
    { $winner ->
        [you] Vous gagnez ! { $name } n’a pas établi de temps.
        [rival] { $name } gagne en { $time }.
       *[nobody] Match nul : personne n’a établi de temps.
    }
race-decided =
    { $by_lead ->
        [yes] La tête a été prise pour de bon à { $time }, à { $percent } %.
       *[no] Tout s’est joué à { $time }, à { $percent } %.
    }
race-win-without-time = Une victoire avec aide ou avec une erreur n’établit pas de temps.
race-second-try = Dans une course, seul votre premier essai sur une grille compte.
race-score = Vous { $own } – { $theirs } { $name }
race-count =
    { $count ->
        [one] { $count } course
       *[other] { $count } courses
    }
send-run =
    { $answers ->
        [yes] Répondre
       *[no] Envoyer le défi
    }
run-dropped = La partie du lien est abîmée ou ne gagne pas cette grille : il n’y a donc pas de course. Vous pouvez quand même jouer la grille.

## Controls

phrase-command =
    { $value ->
        [dig] Creuser
        [flag] Drapeau
        [chord] Chord
        [up] Haut
        [down] Bas
        [left] Gauche
        [right] Droite
        [row-start] Début de ligne
        [row-end] Fin de ligne
        [pause] Pause
        [back] Retour
        [new-field] Nouvelle grille
        [hint] Indice
        [previous-step] Étape précédente de la preuve
        [odds] Risque
        [flag-mode] Mode Drapeau
        [note] Note
        [clear-notes] Gommer les notes
        [note-mine] Noter minée
        [note-safe] Noter sûre
        [note-question] Interrogation
        [neighbours] Lire les cases voisines
        [mute] Couper le son
        [zoom] Zoom
        [zoom-in] Zoom avant
        [zoom-out] Zoom arrière
        [fit] Cadrer la grille
        [scroll] Défiler
       *[result] Résultat
    }
command-name = { COMMAND($command) }
gesture =
    { $gesture ->
        [left-click] Clic gauche
        [right-click] Clic droit
        [ctrl-click] Ctrl+clic
        [modifier-click] Maj / Alt / Cmd+clic
        [click-number] Clic sur un chiffre
        [middle-click] Clic molette
        [both-buttons] Gauche + droit
        [ctrl-wheel] Ctrl+molette
        [wheel] Molette
        [tap] Appui
        [hold] Appui long
        [tap-in-flag-mode] Appui en mode Drapeau
        [tap-number] Appui sur un chiffre
        [pinch] Pincer
       *[drag] Glisser
    }
key =
    { $shift ->
        [yes] Maj+{ KEY($key) }
       *[no] { KEY($key) }
    }
phrase-key =
    { $value ->
        [Enter] Entrée
        [Space] Espace
        [Escape] Échap
        [Home] Début
        [End] Fin
        [Backspace] Retour arrière
        [Delete] Suppr
        [Insert] Inser
        [PageUp] Page préc.
        [PageDown] Page suiv.
        [CapsLock] Verr. Maj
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
        [12] Croix ↑
        [13] Croix ↓
        [14] Croix ←
        [15] Croix →
        [16] Guide
       *[other] Bouton { $button }
    }
pad-print = { $printed }
about-pad = Le stick gauche déplace le curseur, et le droit la vue. Creusez sur un chiffre pour faire un chord. Dans les menus, { $pick } valide et { $back } revient en arrière. Sur une case ouverte, « Note » gomme toutes les notes ou les rétablit. Choisissez un bouton pour le modifier.
rebind-waiting = Appuyez…
rebind-label = { $control } : modifier pour « { COMMAND($command) } »
rebind-ask =
    { $device ->
        [gamepad] Appuyez sur le nouveau bouton pour « { COMMAND($command) } », ou sur { $old } pour ne rien changer.
       *[keyboard] Appuyez sur la nouvelle touche pour « { COMMAND($command) } », ou sur { $old } pour ne rien changer.
    }
rebind-done = { $control } correspond désormais à « { COMMAND($command) } ».
rebind-swapped = C’était « { COMMAND($command) } », qui reçoit { $control } en échange.
rebind-taken = C’était « { COMMAND($command) } », qui garde { $control }.
rebind-only-key = { $control } est la seule touche de « { COMMAND($command) } », et Échap ne peut pas la remplacer. Donnez d’abord une autre touche à « { COMMAND($command) } ».
rebind-cancelled = Rien n’a changé.
rebind-browsers-key = Cette touche est réservée au navigateur : rien n’a changé.
rebind-defaults =
    { $device ->
        [gamepad] Les boutons par défaut de la manette sont rétablis.
       *[keyboard] Les touches par défaut sont rétablies.
    }

## The coach

job-failed = Une erreur du jeu a empêché de terminer cette opération. Vous pouvez continuer à jouer.
thinking = Réflexion…
show-why = Pourquoi ?
next-step = Suivant
proof-done = Fini
try-again = Réessayer
dig-them = Creuser
defuse-them = Désamorcer
dig-not-proved = Les chiffres ne prouvent pas que cette case est sûre : la creuser compte pour une erreur.
chord-not-proved = Cela creuserait une case qui n’est pas prouvée sûre, et compte donc pour une erreur. Vérifiez les drapeaux du chiffre.
unflag-and-dig = Retirer et creuser
to-lesson = Leçon : { TECHNIQUE($technique) }
phrase-technique =
    { $value ->
        [numbers] Le sens des chiffres
        [flags] Les drapeaux
        [satisfied] Les chiffres satisfaits
        [chords] Les chords
        [one-one] Le motif 1-1
        [one-two] Le motif 1-2
        [one-two-one] Le motif 1-2-1
        [one-two-two-one] Le motif 1-2-2-1
        [reducing] La réduction
        [corners] Les coins et les trous
        [counting] Compter les mines
        [supposing] Les hypothèses
        [lines] Les lignes
        [runs] Liées ou séparées
        [wide] Les chiffres étendus
        [regions] Les zones
       *[hexagons] Les hexagones
    }
step-count = { $page } sur { $pages }
hint-first-dig = Aucune mine n’est encore posée : creusez { $cell }, et les mines seront réparties à l’écart.
hint-count = Comptez les mines restantes et les cases encore cachées.
hint-look =
    { $count_too ->
        [yes] Observez ce qui entoure { $number } et comptez les mines restantes.
       *[no] Observez ce qui entoure { $number }.
    }
hint-best-move =
    { $are_mines ->
        [yes] Commencez par désamorcer { $cells }.
       *[no] Pour économiser des coups, creusez seulement { $cells }.
    }
hint-wrong-flags =
    { $flags ->
        [1] { CAPITAL($flags) } est donc mal placé.
       *[other] { CAPITAL($flags) } sont donc mal placés.
    }
hint-long-proof = { CAPITAL(ARE-SAFE($cell)) }, c’est certain, mais la preuve est trop longue à exposer.
hint-too-tangled = Cette position est trop complexe pour être résolue en entier, et aucune case sûre n’est apparue dans le reste.
hint-best-odds = Aucune case n’est sûre avec certitude. { $guess }
odds-not-laid = Aucune mine n’est encore posée : la première case creusée est donc sûre. Le risque s’affichera ensuite.
odds-not-exact = Cette position est trop complexe pour calculer le risque exact : seules les cases certaines sont indiquées.
odds-need-count = Les chiffres n’en disent pas plus. Pour calculer le risque, il faut le nombre de mines, que la position ne donne pas.
odds-of-the-rest = Les autres cases ont { CHANCE($percent) } d’être minées.
verdict =
    { $finding ->
        [none] { CAPITAL(verdict-known) }
        [unknown] Cette position est trop complexe pour dire si { $cell } était un pari.
        [provable-mine] Une mine prouvable : les chiffres trahissaient { $cell }.
        [forced-guess] Un pari forcé : aucun coup n’était certain, et { verdict-known }
        [miss] Un raté : { verdict-known }
       *[wrong-flag] Un drapeau mal placé : { verdict-known }
    }
verdict-known =
    { $known ->
        [safe] { $cell } était sûre, sans aucun doute.
        [mine] { $cell } était minée, sans aucun doute.
        [odds] { $cell } avait { CHANCE($percent) } d’être minée.
       *[tangled] la position est trop complexe pour calculer le risque sur { $cell }.
    }
verdict-needless-guess =
    Un pari inutile : { $cell } avait { CHANCE($percent) } d’être minée, alors { $is_safe ->
        [yes] qu’une autre était sûre, sans aucun doute.
       *[no] qu’il restait une mine certaine à désamorcer.
    }
verdict-chord =
    { $flags ->
        [1] { CAPITAL($flags) } était mal placé.
       *[other] { CAPITAL($flags) } étaient mal placés.
    }

## The best guess

guess-best = Le meilleur pari est { $cell }, avec { CHANCE($percent) } d’être minée.
guess-reason =
    { $reason ->
        [fifty-fifty] C’est un vrai 50/50, alors tentez-le maintenant.
        [safe-or-fifty-fifty] Soit elle est sûre, soit elle fait partie d’un vrai 50/50, alors tentez-la maintenant.
        [wins-most] Aucune autre case ne fait gagner plus souvent.
        [as-safe-and-opens] Aucune n’est plus sûre, et elle a plus de chances de débloquer la suite.
        [riskier-but-opens] D’autres cases sont plus sûres, mais elle a plus de chances de débloquer la suite.
        [safer-can-wait] Les cases plus sûres vous apprendraient peu, elles peuvent donc attendre.
        [better-later] D’autres cases sont plus sûres, mais elle vous laisse de meilleures chances ensuite.
       *[safest] Aucune autre case n’est plus sûre.
    }
guess-win = En jouant au mieux, vous avez { $percent } % de chances de gagner.
verdict-best-guess = Il n’y avait pas de meilleur pari.
show-best-guess = Meilleur pari

## The analysis of a position

analysis-all-open = Toutes les cases sont ouvertes : il n’y a plus rien à prouver.
phrase-safe-cells =
    { $value ->
        [one] { $value } case sûre
       *[other] { $value } cases sûres
    }
analysis-certain =
    { $safe ->
        [0]
            { $mines ->
                [0] Aucune case n’est certaine.
               *[other] On peut prouver { MINES($mines) }.
            }
       *[other]
            { $mines ->
                [0] On peut prouver { SAFE-CELLS($safe) }.
               *[other] On peut prouver { SAFE-CELLS($safe) } et { MINES($mines) }.
            }
    }
analysis-wrong-flags =
    { $count ->
        [one] { $count } drapeau est sur une case sûre.
       *[other] { $count } drapeaux sont sur des cases sûres.
    }
analysis-safe-move = { CAPITAL(ARE-SAFE($cells)) }.
analysis-impossible = Aucune répartition des mines ne convient : on ne peut rien prouver. Vérifiez les cases et le nombre de mines.
analysis-safe = Cases sûres
analysis-mines = Mines
analysis-cells =
    { $more ->
        [0] { CAPITAL(LIST($cells, style: "semicolons")) }.
       *[other] { CAPITAL(LIST($cells, style: "semicolons")) } ; et { $more } de plus.
    }
show-the-proof = Voir la preuve
show-the-odds = Voir le risque

## Solve My Board

a-screenshot = Une capture d’écran
nothing-to-paste = Le navigateur n’a fourni aucune image à coller. Copiez d’abord une capture, ou choisissez son fichier.
picture-too-large = Cette image fait { $width }×{ $height } pixels, et la limite est de { $most } millions. Recadrez-la sur le plateau.
picture-cannot-be-decoded = Cette image est endommagée, ou son format est illisible ici. Enregistrez-la en PNG ou en JPEG.
picture-has-no-grid = Aucune grille de cases carrées n’a été trouvée dans cette image.
picture-is-tilted = Le plateau de cette image est penché, comme sur une photo. Faites plutôt une capture d’écran.
picture-has-hexagons = Ce plateau a des hexagones, et seuls les carrés se lisent sur une image. Vous pouvez le saisir case par case.
picture-is-unclear = Cette image contient une grille, mais ses cases sont illisibles. Essayez une capture plus grande ou plus nette.
board-is-cut-off = Le bord de l’image n’est peut-être pas celui de la grille : ses chiffres sont donc ignorés. Si la grille est entière, indiquez son nombre de mines.
doubtful-cells =
    { $rests ->
        [yes] Ce conseil repose sur une case douteuse : il peut être faux.
       *[no] La preuve n’utilise aucune case douteuse, mais le reste peut être faux.
    } { $count ->
        [one] Vérifiez la case bordée de tirets.
       *[other] Vérifiez les { $count } cases bordées de tirets.
    }
doubtful-cell = { $content }, case douteuse
brush =
    { $symbol ->
        [H] Cachée
        [F] Drapeau
        [0] Vide
       *[other] { $symbol }
    }

## A replay

replay-watching = Arrêtez-vous sur un coup pour voir ce qu’on pouvait alors prouver.
replay-ends = Le replay s’arrête ici.
replay-time-runs-out = Ensuite, le temps est écoulé.
replay-next =
    { $action ->
        [flag] Ensuite : un drapeau posé.
        [unflag] Ensuite : un drapeau retiré.
        [chord] Ensuite : un chord.
        [unproved] Ensuite : une tentative de creuser, refusée.
       *[dig] Ensuite : une case creusée.
    }
replay-pause =
    Une pause de { $time }, { $safe ->
        [0]
            { $mines ->
                [0] sans rien à prouver.
               *[other] avec { MINES($mines) } à prouver, mais aucune case sûre.
            }
       *[other]
            { $mines ->
                [0] avec { SAFE-CELLS($safe) } à prouver.
               *[other] avec { SAFE-CELLS($safe) } et { MINES($mines) } à prouver.
            }
    }
replay-longest-pause = C’était la plus longue pause de la partie.
no-mistakes-to-practise = Aucun exercice tiré de cette partie n’est en attente.
replay-taken-back = Un coup a été corrigé ici.
replay-not-laid = Les mines ne sont pas encore posées.
finding-count =
    { $count ->
        [one]
            { $finding ->
                [hesitation] { $count } longue pause
                [unknown] { $count } coup trop complexe à juger
                [forced-guess] { $count } pari forcé
                [needless-guess] { $count } pari inutile
                [wrong-flag] { $count } drapeau mal placé
                [miss] { $count } raté
               *[provable-mine] { $count } mine prouvable
            }
       *[other]
            { $finding ->
                [hesitation] { $count } longues pauses
                [unknown] { $count } coups trop complexes à juger
                [forced-guess] { $count } paris forcés
                [needless-guess] { $count } paris inutiles
                [wrong-flag] { $count } drapeaux mal placés
                [miss] { $count } ratés
               *[provable-mine] { $count } mines prouvables
            }
    }
longest-pause = Plus longue pause : { $time }, avant le coup { $move }
replay-reviewing = Bilan en cours… { $percent } %
replay-faultless =
    { $assisted ->
        [yes] Tous ces coups sont justes, mais la partie a été jouée avec aide.
       *[no] Ni pari ni erreur.
    }
replay-toggle =
    { $playing ->
        [yes] Pause
       *[no] Lecture
    }
replay-playing = Lecture en cours
replay-move = Coup { $move } sur { $moves }
replay-speed = ×{ $speed }
replay-speed-label = Vitesse : ×{ $speed }

## Proofs

few-numbers = { $numbers }
many-numbers = { FIRST($numbers) } et { $others } autres chiffres signalés
mines-needed =
    { $more ->
        [yes] { MINES($count) } de plus
       *[no] { MINES($count) }
    }
group-count =
    { $at_most ->
        [yes] au plus { $count }
       *[no] { MINES($count) }
    }{ $scattered ->
        [0] {""}
       *[other] {" "}dans { $scattered } cases
    }
phrase-are-mines =
    { $value ->
        [1] { $value } est minée
       *[other] { $value } sont minées
    }
phrase-are-safe =
    { $value ->
        [1] { $value } est sûre
       *[other] { $value } sont sûres
    }
proof-outcome =
    { $are_mines ->
        [yes] { ARE-MINES($cells) }
       *[no] { ARE-SAFE($cells) }
    }
proof-known = La partie a déjà montré que { proof-outcome }.
proof-satisfied =
    { CAPITAL($number) } { $found ->
        [0] ne touche aucune mine
        [1] touche déjà sa mine
        [2] touche déjà ses deux mines
       *[other] touche déjà ses { $found } mines
    }, donc { ARE-SAFE($cells) }.
proof-needs-all =
    { CAPITAL($number) } { $plain ->
        [yes]
            { $cells ->
                [1] ne touche qu’une case cachée
               *[other] ne touche que { COUNT($cells) } cases cachées
            }
       *[no]
            { $cells ->
                [1] demande { $need } et il ne lui reste qu’une case
               *[other] demande { $need } et il ne lui reste que { COUNT($cells) } cases
            }
    }, donc { ARE-MINES($cells) }.
proof-each-needs-all = { CAPITAL($numbers) } ont chacun tout juste assez de cases pour leurs mines, donc { ARE-MINES($cells) }.
pattern-name =
    { $reduced ->
        [yes] un motif { $name } réduit
       *[no] un motif { $name }
    }
proof-long-pattern = { CAPITAL($numbers) } forment { $pattern } : commencez par le 1-2 de l’un des bouts.
proof-needs =
    { $pattern ->
        [none] { CAPITAL($number) }
       *[other] { CAPITAL($pattern) } : { $number }
    } demande { $need } dans { $group }.
proof-team-needs = { CAPITAL($numbers) } demandent en tout { $need }, dans leurs cases colorées.
proof-also-touches =
    { $count ->
        [1] { CAPITAL($numbers) } touche aussi { ALL-OF($shared) } et demande seulement { $need }.
       *[other] Ensemble, { $numbers } touchent aussi { ALL-OF($shared) } et demandent seulement { $need }.
    }
proof-rest-are-safe = Cela satisfait { $numbers }, donc { ARE-SAFE($cells) }.
proof-shared-room =
    { $count ->
        [1] { CAPITAL($numbers) } demande { $need }, mais { $shared } qu’il partage
       *[other] { CAPITAL($numbers) } demandent { $need }, mais { $shared } qu’ils partagent
    } { $shared ->
        [1] ne peut
       *[other] ne peuvent
    } en contenir { ONLY($room) }.
proof-rest-are-mines =
    { CAPITAL($numbers) } { $count ->
        [1] a donc besoin de toutes ses autres cases
       *[other] ont donc besoin de toutes leurs autres cases
    } : { ARE-MINES($cells) }.
proof-shared-filled =
    { CAPITAL($shared) } { $shared ->
        [1] contient
       *[other] contiennent
    } alors forcément { MINES($room) }, ce qui satisfait { $numbers }, donc { ARE-SAFE($cells) }.
proof-suppose =
    { $is_mine ->
        [yes] Supposons que { $cell } soit minée.
       *[no] Supposons que { $cell } soit sûre.
    }
proof-then =
    { $are_mines ->
        [no]
            { $cells ->
                [1] Cela satisferait { $number }, donc { $cells } serait sûre.
               *[other] Cela satisferait { $number }, donc { $cells } seraient sûres.
            }
       *[yes]
            { $cells ->
                [1] { CAPITAL($number) } aurait alors besoin de sa dernière case, donc { $cells } serait minée.
               *[other] { CAPITAL($number) } aurait alors besoin de toutes ses autres cases, donc { $cells } seraient minées.
            }
    }
proof-case =
    { $first ->
        [yes] Deux cas se présentent : supposons d’abord que { $cell } soit minée.
       *[no] Dans l’autre cas, { $cell } serait au contraire sûre.
    }
proof-too-many = Mais { $number } toucherait alors { MINES($mines) }, ce qui est trop.
proof-too-few =
    Mais { $number } demanderait encore { MINES($need) }, et il ne lui resterait { $cells ->
        [0] aucune case
        [1] qu’une case
       *[other] que { $cells } cases
    }.
proof-no-room = Mais { $number } demanderait encore { MINES($need) }, et { $other } ne lui permet d’en placer { ONLY($room) }.
proof-count-exceeded = Mais il faudrait pour cela plus de mines qu’il n’en reste.
proof-too-few-cells =
    Mais il resterait alors { MINES($left) }, { $cells ->
        [0] sans aucune case où en placer.
       *[other] et seulement { $cells } pour en contenir autant.
    }
proof-count-short =
    Mais il ne resterait alors { $left ->
        [0] aucune mine
        [1] qu’une mine
       *[other] que { MINES($left) }
    }, et il en faudrait encore { $need } pour { $numbers }.
proof-count-over =
    Mais il resterait alors { MINES($left) }, et les cases qui entourent { $others ->
        [0] { $numbers }
       *[other] { $numbers }, avec { $others },
    } ne pourraient en contenir { ONLY($room) }.
proof-refuted =
    { $cases ->
        [yes] Tous les cas échouent
       *[no] C’est impossible
    }, donc { $is_mine ->
        [yes] { ARE-MINES($cell) }.
       *[no] { ARE-SAFE($cell) }.
    }
proof-alike = Il en va de même pour chaque case que ces chiffres ne touchent pas, donc { proof-outcome }.
proof-try-all =
    { $counts ->
        [yes] Essayez toutes les façons d’en placer exactement ce nombre pour satisfaire { $numbers }.
       *[no] Essayez toutes les façons de placer des mines pour satisfaire { $numbers }.
    }
proof-in-each = Dans tous les cas, { proof-outcome }.
proof-count =
    Comptez les mines : { $unflagged ->
        [0]
            { $unproved ->
                [0] {""}
               *[other] en ignorant { $unproved }, dont cette preuve ne dépend pas,{" "}
            }
       *[other]
            { $unproved ->
                [0] outre { $unflagged },{" "}
               *[other] outre { $unflagged }, et en ignorant { $unproved },{" "}
            }
    }il en reste { $left } à trouver.
proof-all-found =
    { $total ->
        [1] La seule mine de la grille est localisée, donc { ARE-SAFE($cells) }.
        [2] Les deux mines sont localisées, donc { ARE-SAFE($cells) }.
       *[other] Les { $total } mines sont toutes localisées, donc { ARE-SAFE($cells) }.
    }
proof-need-them-all =
    { $count ->
        [1] { CAPITAL($numbers) } demande { MINES($left) } dans ses cases colorées.
       *[other] { CAPITAL($numbers) } ne partagent aucune case, donc ils demandent en tout { MINES($left) }.
    }
proof-add-up =
    { CAPITAL($numbers) } { $count ->
        [1] en prend
       *[other] en prennent
    } { $first ->
        [yes] { $need } ici.
       *[no] { $need } de plus ici, ce qui fait { $total }.
    }
proof-none-elsewhere = Cela épuise toutes les mines, donc { ARE-SAFE($cells) }.
proof-only-cells =
    { $cells ->
        [1] Une seule case peut la contenir, donc { ARE-MINES($cells) }.
       *[other] Seules { COUNT($cells) } cases peuvent les contenir, donc { ARE-MINES($cells) }.
    }
proof-take-at-most =
    { $count ->
        [1] { CAPITAL($numbers) } ne peut en prendre { ONLY($most) }, dans ses cases colorées.
       *[other] Ensemble, { $numbers } ne peuvent en prendre { ONLY($most) }.
    }
proof-rest-elsewhere =
    { $cells ->
        [1] Il reste 1 mine pour la seule autre case, donc { ARE-MINES($cells) }.
       *[other] Il reste { COUNT($cells) } mines pour les { COUNT($cells) } autres cases, donc { ARE-MINES($cells) }.
    }
contradiction-with-count = La position est contradictoire : ses chiffres et ses cases cachées sont incompatibles avec un total de { MINES($mines) }.
contradiction-too-few-covered =
    { $covered ->
        [0] La position est contradictoire : le { $number } en { $cell } n’a aucune voisine cachée.
        [one] La position est contradictoire : le { $number } en { $cell } a { $covered } voisine cachée.
       *[other] La position est contradictoire : le { $number } en { $cell } a { $covered } voisines cachées.
    }
contradiction-with-numbers = La position est contradictoire : le { $number } en { $cell } ne peut pas être satisfait en même temps que les chiffres qui l’entourent.

## Proofs and hints with lines, wide clues, runs and regions

clue-spoken =
    { $kind ->
        [line] le { $number } de la ligne qui part de { $cells }
        [wide] le { $number } étendu en { $cells }
        [region] le { $number } de la zone en { $cells }
       *[near] le { $number } en { $cells }
    }
phrase-where =
    { $value ->
        [line] sur sa ligne
        [wide] à deux pas ou moins
       *[region] dans sa zone
    }
hint-look-at-clue =
    { $count_too ->
        [yes] Observez { $number } et comptez les mines restantes.
       *[no] Observez { $number }.
    }
hint-long-proof-of-mine = { CAPITAL(ARE-MINES($cell)) }, c’est certain, mais la preuve est trop longue à exposer.
flag-them = Marquer
flag-not-proved = Ici, un drapeau est un coup. Les indications ne prouvent pas que cette case est minée : la marquer compte pour une erreur.
replay-next-refused-flag = Ensuite : un drapeau refusé.
verdict-unproved =
    { $needless ->
        [yes] Un pari inutile : rien ne permettait de résoudre { $cell }, alors qu’un autre coup était certain.
       *[no] Un pari forcé : aucun coup n’était certain, et rien ne permettait de résoudre { $cell }.
    }
proof-clue-satisfied =
    { CAPITAL($number) } { $found ->
        [0] n’a aucune mine
        [1] a déjà sa mine
        [2] a déjà ses deux mines
       *[other] a déjà ses { $found } mines
    } { WHERE($kind) }, donc { ARE-SAFE($cells) }.
proof-clue-needs = { CAPITAL($number) } demande { $need } { WHERE($kind) }, dans { $group }.
proof-also-counts =
    { $count ->
        [1] { CAPITAL($numbers) } compte aussi { ALL-OF($shared) } et demande seulement { $need }.
       *[other] Ensemble, { $numbers } comptent aussi { ALL-OF($shared) } et demandent seulement { $need }.
    }
proof-run-joined = { CAPITAL($number) } demande { $need }, et toutes ses mines forment une seule suite continue.
proof-run-apart = { CAPITAL($number) } demande { $need }, et ses mines ne sont pas toutes dans une même suite.
proof-run-covers =
    Où que cette suite se place, elle occupe { $cells }, qui { $cells ->
        [1] est donc minée.
       *[other] sont donc minées.
    }
proof-run-misses =
    Où que cette suite se place, elle ne peut atteindre { $cells }, qui { $cells ->
        [1] est donc sûre.
       *[other] sont donc sûres.
    }
proof-run-would-join =
    { $are_mines ->
        [yes]
            { $cells ->
                [1] Si { $cells } était sûre, les mines seraient forcément liées, donc elle est minée.
               *[other] Si une seule parmi { $cells } était sûre, les mines seraient forcément liées, donc ces cases sont minées.
            }
       *[no]
            { $cells ->
                [1] Une mine sur { $cells } lierait toutes les mines, donc cette case est sûre.
               *[other] Une mine sur n’importe laquelle parmi { $cells } lierait toutes les mines, donc ces cases sont sûres.
            }
    }
proof-then-run =
    { $joined ->
        [yes] Alors, pour que { $number } ait ses mines liées,
       *[no] Alors, pour que { $number } ait ses mines séparées,
    } { $are_mines ->
        [no]
            { $cells ->
                [1] { $cells } serait sûre.
               *[other] { $cells } seraient sûres.
            }
       *[yes]
            { $cells ->
                [1] { $cells } serait minée.
               *[other] { $cells } seraient minées.
            }
    }
proof-run-broken =
    { $joined ->
        [yes] Mais les mines que compte { $number } ne pourraient alors pas former une seule suite continue.
       *[no] Mais les mines que compte { $number } ne pourraient alors former qu’une seule suite continue.
    }
proof-counts-too-many = Mais { $number } compterait alors { MINES($mines) }, ce qui est trop.

## Learn

technique = { TECHNIQUE($technique) }
activity =
    { $activity ->
        [lesson] Leçon
       *[drills] Exercices
    }
activity-label = { activity } : { technique }
activity-title =
    { $activity ->
        [lesson] { technique }
        [mistakes] Vos erreurs
       *[drills] { activity-label }
    }
whole-course-summary =
    { $done ->
        [0] { $lessons } courtes leçons vous mènent du sens des chiffres à tout ce qu’exige une grille Expert, puis aux indications des énigmes. Ici, rien ne peut exploser.
        [one] Vous avez terminé { $done } leçon sur { $lessons }. Pour chacune, les exercices offrent de nouvelles positions à l’infini.
       *[other] Vous avez terminé { $done } leçons sur { $lessons }. Pour chacune, les exercices offrent de nouvelles positions à l’infini.
    }
course-start =
    { $technique ->
        [none] Jouer une partie
       *[other]
            { $done ->
                [0] Commencer le cours
               *[other] Suite : { technique }
            }
    }
course-onward =
    { $way ->
        [stage] Continuer
        [lesson] Leçon suivante
        [drill] Suivant
       *[finish] Terminer
    }
technique-standing =
    { $mastered ->
        [yes] Maîtrise : { $run } exercices d’affilée
       *[no]
            { $finished ->
                [yes] Leçon terminée
               *[no] Leçon à faire
            }{ $run ->
                [0] {""}
               *[other] {" "}· record : { $run } sur { $mastery } exercices d’affilée
            }
    }
mistakes-waiting =
    { $count ->
        [0] Aucune en attente. Les erreurs de vos parties reviennent ici en exercices.
        [one] { $count } erreur en attente
       *[other] { $count } erreurs en attente
    }
lesson-status = Étape { $stage } sur { $stages }
drill-status =
    { $mastered ->
        [yes] { $run } d’affilée : maîtrisé
       *[no] { $run } sur { $mastery } d’affilée
    }
mines-left = Reste { MINES($count) }
hint = Indice
practice-invitation =
    { $mines ->
        [0] Toutes les mines sont marquées : creusez le reste.
       *[other] Essayez : { MINES($mines) } à trouver.
    }
task-solved = Exact !
task-done =
    { $aided ->
        [yes] Le prochain comptera si vous le réussissez du premier coup, sans indice.
       *[no] Vous l’avez prouvé du premier coup.
    }
drill-brief =
    { $technique ->
        [numbers] Trouvez un chiffre qui a tout juste assez de cases cachées et marquez l’une de ses mines.
        [flags] Trouvez un chiffre qui a besoin de toutes les cases cachées qui lui restent et marquez l’une d’elles.
        [satisfied] Trouvez un chiffre qui a tous ses drapeaux et creusez l’une de ses autres cases.
        [chords] Trouvez un chiffre qui a tous ses drapeaux et appuyez sur le chiffre lui-même.
        [counting] Ici, aucun chiffre ne résout de case tant que vous ne comptez pas les mines restantes. Creusez ou marquez une case certaine.
        [supposing] Ici, un ou deux chiffres ne suffisent à résoudre aucune case. Faites une hypothèse, suivez-la jusqu’au bout, puis creusez ou marquez une case certaine.
        [reducing] Soustrayez de chaque chiffre ses drapeaux, trouvez le motif qui reste, puis creusez ou marquez une case qu’il résout.
        [corners] Trouvez deux chiffres qui partagent des cases à un coin ou dans un trou, puis creusez ou marquez une case qu’ils résolvent.
        [hexagons] Trouvez deux chiffres qui partagent des cases, puis creusez ou marquez une case qu’ils résolvent.
        [lines] Trouvez une ligne qui résout une case, seule ou comparée à une autre indication. Creusez ou marquez cette case.
        [runs] Trouvez une indication dont les mines sont liées ou séparées, et voyez où elles peuvent être. Creusez ou marquez une case certaine.
        [wide] Trouvez un chiffre étendu qui résout une case, seul ou en lui soustrayant les chiffres qu’il englobe. Creusez ou marquez cette case.
        [regions] Trouvez une zone qui résout une case : seule, comparée à un chiffre ou avec les mines restantes. Creusez ou marquez cette case.
        [one-one] Trouvez un motif 1-1 et creusez la case dont il prouve qu’elle est sûre.
        [one-two] Trouvez un motif 1-2, puis creusez ou marquez une case qu’il résout.
        [one-two-one] Trouvez un motif 1-2-1, puis creusez ou marquez une case qu’il résout.
       *[one-two-two-one] Trouvez un motif 1-2-2-1, puis creusez ou marquez une case qu’il résout.
    }
mistake-brief = Cette position vient de l’une de vos parties, et ses éventuels drapeaux sont justes. Creusez { $ask } si elle est sûre, ou marquez-la si elle est minée.
mistake-stand-in = Votre position ne tiendrait pas ici : en voici une semblable. { drill-brief }
refused-certain =
    { $is_mine ->
        [yes] Attention : cette case est minée.
       *[no] Pas de drapeau ici : cette case est sûre.
    }
refused-guess = Ce serait un pari.
refused-flagged =
    { $digging ->
        [yes] Un drapeau empêche de creuser sa case.
       *[no] Ce drapeau est juste : il reste en place.
    }
refused-chord = Appuyer sur un chiffre ne fonctionne que s’il a exactement son compte de drapeaux. Ce { $number } en a { $flags }.
refused-nothing-left = Il ne reste rien à creuser autour de ce chiffre. Cherchez-en un qui touche encore une case cachée.
refused-not-a-chord = Cette case est sûre, mais essayez d’appuyer sur le chiffre lui-même.
guess-far-off = Aucun chiffre ne touche { $cell }, donc rien ne dit ce qu’elle cache.
hint-chord = { CAPITAL($number) } a tous ses drapeaux : appuyez sur ce chiffre pour creuser { $cells }.
how-to =
    { $move ->
        [flag] Pour marquer une case : { $control }
       *[dig] Pour creuser une case : { $control }
    }
guess-in-group = { CAPITAL($number) } demande { $need } dans { $group }, mais rien ne permet encore de résoudre { $cell }.

## The lessons

lesson-finished = La leçon est terminée. « Exercices » vous en propose d’autres à volonté.
lesson-numbers-1 = Certaines cases cachées sont minées. Un chiffre compte les mines des huit cases qui l’entourent. { CAPITAL($a) } ne touche qu’une case cachée : sa mine est donc là. Marquez { $ask } d’un drapeau.
lesson-numbers-1-moral = Un drapeau marque une mine, pour vous éviter de la creuser. On gagne une partie en creusant toutes les autres cases.
lesson-numbers-2 = { CAPITAL($a) } a deux mines autour de lui et ne touche que deux cases cachées. Les diagonales comptent aussi. Marquez { $ask }.
lesson-numbers-moral = Quand un chiffre ne touche pas plus de cases cachées qu’il n’indique de mines, elles sont toutes minées.
lesson-numbers-3 = À vous de trouver la raison. Quel chiffre prouve que { ARE-MINES($ask) } ? Dès que vous le voyez, à vos drapeaux.
lesson-flags-1 = Un drapeau compte pour chaque chiffre qui le touche. { CAPITAL($a) } a un drapeau : il demande donc une mine de plus, et il lui reste une case. Marquez { $ask }.
lesson-flags-1-moral = Chaque drapeau fait aussi baisser le nombre de mines restantes, affiché en dessous.
lesson-flags-2 = Un drapeau n’est que votre avis. { CAPITAL($a) } touche deux drapeaux, soit un de trop. Marquez de nouveau { $ask } pour retirer le mauvais.
lesson-flags-2-moral = Un chiffre qui a trop de drapeaux s’allume pour vous avertir. Ne marquez que ce que vous avez prouvé.
lesson-satisfied-1 = { CAPITAL($a) } touche déjà son unique mine : il est satisfait, et son autre voisine est forcément sûre. Creusez { $ask }.
lesson-satisfied-moral = Quand un chiffre a toutes ses mines, toutes les autres cases qu’il touche sont sûres. Les chiffres satisfaits s’estompent.
lesson-satisfied-2 = { CAPITAL($a) } touche déjà deux drapeaux. Qu’en déduisez-vous pour { $ask } ?
lesson-satisfied-3 = Alternez les deux règles : marquez les mines que demande un chiffre, puis creusez autour des chiffres satisfaits. Ouvrez toutes les cases sûres pour gagner.
lesson-satisfied-3-moral = Voilà toute une partie gagnée par la logique. Sur n’importe quelle grille, la plupart des coups découlent de ces deux règles.
lesson-chords-1 = { CAPITAL($a) } a son drapeau, donc toutes ses autres voisines sont sûres. Appuyez sur le chiffre lui-même, comme pour le creuser : elles s’ouvrent d’un coup.
lesson-chords-1-moral = C’est ce qu’on appelle un chord. Il économise des clics, mais se fie à vos drapeaux : si l’un est mal placé, il creuse une mine.
lesson-chords-2 = Un chord ne fonctionne que si le chiffre a tous ses drapeaux. Marquez { $ask }, dont un 1 prouve la mine, puis faites un chord sur { $a }.
lesson-chords-2-moral = Drapeau, puis chord : c’est ainsi qu’avancent les joueurs rapides.
lesson-one-one-1 = Ici, aucun chiffre ne suffit à lui seul. { CAPITAL($a) } n’a que deux cases possibles pour sa mine. { CAPITAL($b) } touche les deux, donc cette mine le satisfait aussi. Creusez { $ask }.
lesson-one-one-moral = C’est le motif 1-1 : quand deux 1 longent un mur depuis son extrémité, la troisième case du mur est sûre.
lesson-one-one-2 = Le motif vaut dans tous les sens. Partez du bord avec { $a } et { $b }. Résolvez ensuite { $ask } : creusez-la si elle est sûre, sinon marquez-la.
lesson-one-two-1 = { CAPITAL($b) } demande deux mines, mais les cases qu’il partage avec { $a } ne peuvent en contenir qu’une. Où est donc son autre mine ? Résolvez { $ask }.
lesson-one-two-moral = C’est le motif 1-2 : la case que seul le 2 touche est minée, et celle que seul le 1 touche est sûre.
lesson-one-two-2 = Trouvez le 1-2 le long de ce mur et résolvez { $ask }.
lesson-one-two-one-1 = { CAPITAL($a) }, { $b } et { $c } forment deux motifs 1-2 dos à dos. Utilisez-les tour à tour pour résoudre { $ask }.
lesson-one-two-one-moral = Dans un 1-2-1, les cases juste en face des 1 sont minées, et celle en face du 2 est sûre.
lesson-one-two-one-2 = Voici un 1-2-1 tourné d’un quart de tour. Résolvez { $ask }.
lesson-one-two-two-one-1 = { CAPITAL($a) } et { $b } forment un motif 1-2, tout comme { $d } et { $c }. Utilisez les deux pour résoudre { $ask }.
lesson-one-two-two-one-moral = Dans un 1-2-2-1, les cases juste en face des 2 sont minées, et celles en face des 1 sont sûres.
lesson-one-two-two-one-2 = Voici un 1-2-2-1 tourné d’un quart de tour. Résolvez { $ask }.
lesson-reducing-1 = { CAPITAL($a) } et { $b } touchent tous deux un drapeau, donc chacun ne demande plus qu’une mine. Lisez-les comme un 1-1 et résolvez { $ask }.
lesson-reducing-moral = Soustrayez de chaque chiffre les mines connues, et les motifs familiers réapparaissent.
lesson-reducing-2 = { CAPITAL($a) } et { $b } touchent tous deux le drapeau : de tête, soustrayez 1 à chacun. Quel motif reste-t-il ? Résolvez { $ask }.
lesson-corners-1 = Les motifs prennent aussi les virages. Au coin, { $b } touche les deux cases que touche { $a }, donc la même mine les satisfait tous deux. Résolvez { $ask }.
lesson-corners-1-moral = C’est encore le 1-1 : si un 1 touche toutes les cases d’un autre 1, les autres cases du premier sont sûres.
lesson-corners-2 = { CAPITAL($b) } est dans un trou et touche les deux cases que touche { $a }. Résolvez { $ask }.
lesson-corners-2-moral = Un trou ouvre souvent trois cases d’un coup : cherchez d’abord là quand vous bloquez.
lesson-counting-1 = Il ne reste qu’une mine sur toute la grille, et { $a } en a besoin. Que reste-t-il pour { $ask } ?
lesson-counting-1-moral = En fin de partie, comparez les mines restantes à ce que demandent les chiffres.
lesson-counting-2 = Il reste trois mines. { CAPITAL($a) } et { $b } ne peuvent en prendre qu’une chacun. Où est la troisième ? Résolvez { $ask }.
lesson-counting-2-moral = Le comptage marche dans les deux sens : il peut ne laisser aucune mine aux autres cases, ou les remplir toutes.
lesson-supposing-1 = Supposez que { $ask } soit minée, et suivez les conséquences sur { $a }, puis { $b }, puis { $c }. Si l’un d’eux avait alors trop de mines ou trop peu, c’est que la case est sûre.
lesson-supposing-moral = Quand aucun motif n’aide, faites une hypothèse et suivez-la jusqu’au bout. Si un chiffre ne peut plus être juste, c’est le contraire qui est vrai.
lesson-supposing-2 = Supposez que { $ask } soit minée, puis qu’elle soit sûre. L’une des deux hypothèses rend un chiffre faux. « Indice » déroule le raisonnement.
lesson-hexagons-1 = Un hexagone a six voisins, et les règles sont les mêmes. { CAPITAL($a) } ne touche qu’une case cachée. Résolvez { $ask }.
lesson-hexagons-1-moral = Les hexagones ne se touchent que par leurs côtés : aucune diagonale ne peut vous échapper.
lesson-hexagons-2 = { CAPITAL($b) } touche les deux cases que touche { $a }, et ne demande pas plus de mines qu’elles n’en contiennent. Résolvez { $ask }.
lesson-hexagons-2-moral = Deux hexagones partagent au plus deux cases : les paires sont donc plus rares ici, et les chiffres pris un à un font l’essentiel du travail.
lesson-hexagons-3 = Déminez cette grille avec tout ce que vous avez appris.
lesson-hexagons-last-moral = Aucune grille sans hasard, même Expert, ne résiste à ces techniques. Les leçons suivantes enseignent les indications qu’ajoutent les énigmes.

## The lessons on lines, runs, wide numbers and regions

guess-uncounted = Aucune indication ne compte { $cell }, donc rien ne dit ce qu’elle cache.
lesson-lines-1 = { CAPITAL($a) } compte les mines de toute sa rangée, même au-delà d’un trou, et { $b } celles de sa colonne. Les cases qui affichent ~ sont sûres. Résolvez { $ask }.
lesson-lines-1-moral = Une ligne marche comme tout chiffre : elle peut demander toutes ses cases cachées, ou être satisfaite. Pointez-en une pour voir ses cases.
lesson-lines-2 = { CAPITAL($b) } a sa mine parmi trois cases, toutes sur la ligne que compte { $a }. Que reste-t-il pour les autres cases de la ligne ? Résolvez { $ask }.
lesson-lines-2-moral = Quand toutes les cases d’un chiffre sont sur une ligne, soustrayez ce chiffre de la ligne.
lesson-lines-3 = Sur des hexagones, les lignes vont aussi en biais. { CAPITAL($a) } demande deux mines, mais les cases qu’il partage avec { $b } ne peuvent en contenir qu’une. Résolvez { $ask }.
lesson-lines-3-moral = C’est le motif 1-2, étiré le long d’une ligne. Cherchez partout où une ligne passe près d’un chiffre.
lesson-runs-1 = Le signe que porte { $a } veut dire « liées » : ses trois mines forment une seule suite continue. Faites-la glisser sur les cinq cases, puis résolvez { $ask }.
lesson-runs-1-moral = Où qu’elle soit, une longue suite occupe forcément le milieu. Sur une ligne, une suite continue par-dessus les trous.
lesson-runs-2 = { CAPITAL($a) } a deux mines liées, donc côte à côte autour de lui. L’une est marquée. Quelles cases la suite ne peut-elle pas atteindre ? Résolvez { $ask }.
lesson-runs-2-moral = Une suite s’étend depuis une mine connue, donc les cases éloignées sont sûres. Autour d’une case, un trou ou le bord coupe la suite.
lesson-runs-3 = Le signe que porte { $a } veut dire « séparées » : ses mines ne forment pas une seule suite continue. Comment séparer deux mines sur trois cases ? Résolvez { $ask }.
lesson-runs-3-moral = « Séparées » veut seulement dire qu’il y a au moins une coupure. Sur trois mines séparées, deux peuvent quand même se toucher.
lesson-wide-1 = { CAPITAL($a) } est un chiffre étendu. Il se trouve sur une mine et compte les autres mines à deux pas ou moins. L’une est déjà trouvée. Résolvez { $ask }.
lesson-wide-1-moral = Un chiffre étendu compte 18 hexagones ou 24 carrés, et jamais sa propre mine. Pointez-en un pour voir ses cases.
lesson-wide-2 = { CAPITAL($a) } a, à deux pas ou moins, toutes les cases cachées que touchent { $b } et { $c }. Soustrayez-lui leurs mines et résolvez { $ask }.
lesson-wide-2-moral = Soustrayez les chiffres qu’englobe un chiffre étendu, à condition qu’ils ne partagent entre eux aucune case cachée.
lesson-wide-3 = Un chiffre étendu n’apparaît qu’une fois sa mine marquée. Marquez la mine que demande { $a }, comparez ce qui apparaît avec { $b } et résolvez { $ask }.
lesson-wide-3-moral = Dans une énigme à chiffres étendus, un drapeau est un coup : prouvé, il reste pour de bon ; sinon, il compte pour une erreur.
lesson-regions-1 = Une zone réunit toutes les cases qui portent une même trame. { CAPITAL($a) } compte les mines de celle de gauche, et { $b } celles de la zone de droite. Résolvez { $ask }.
lesson-regions-1-moral = Une zone marche comme tout chiffre. Ses cases ne se touchent pas forcément : pointez son chiffre pour les voir toutes.
lesson-regions-2 = La zone que compte { $a } contient deux mines, mais { $b } touche deux de ses trois cases cachées. Résolvez { $ask }.
lesson-regions-2-moral = Quand toutes les cases d’un chiffre sont dans une zone, soustrayez ce chiffre de la zone.
lesson-regions-3 = Il reste trois mines sur toute la grille. Combien en demandent { $a } et { $b } ? Résolvez { $ask }, qu’aucun des deux ne compte.
lesson-regions-3-moral = Soustrayez les zones des mines restantes. C’était la dernière leçon : « Sans fin », dans Énigmes, propose toutes ces indications.

## Records

category-field =
    { $field }{ $limit ->
        [time] , contre la montre
        [moves] , coups limités
       *[free] { "" }
    }{ $doubled ->
        [yes] , limite doublée
       *[no] { "" }
    }
total-name =
    { $total ->
        [games] Parties
        [wins] Victoires
        [win-rate] Réussite
        [streak] Série
        [given-up] Abandons
       *[best-streak] Meilleure série
    }
win-rate-note = Le taux de réussite compte une partie abandonnée comme non gagnée.
no-best-yet =
    { $no_flag ->
        [yes] Aucun pour l’instant. Gagnez sur une nouvelle grille sans aide et sans poser un seul drapeau.
       *[no] Aucun pour l’instant. Pour un record, il faut gagner sans aide, sur une nouvelle grille ou au premier essai d’une grille du jour.
    }
best-time-efficiency = { $percent } % d’efficacité
best-time-bbbv = 3BV { $bbbv }
best-time-rate = { NUMBER($rate, minimumFractionDigits: 2) } par seconde
past-game =
    { $end ->
        [won] Gagnée en { $time }
        [given-up] Abandonnée après { $time }
       *[lost] Perdue après { $time }
    }{ $handicap ->
        [assisted] , avec aide
        [replayed] , déjà vue
       *[other] { "" }
    }
no-such-games = Il n’y a aucune partie de ce genre.
any-game = Tout
end-name =
    { $end ->
        [won] Gagnées
        [lost] Perdues
       *[given-up] Abandonnées
    }
watch = Revoir
watch-label = Revoir : { $game }
replay-gone = Le replay de cette partie n’est plus conservé.
chart-one-win =
    { $measure ->
        [rate] Une victoire pour l’instant, à { $figure } 3BV par seconde.
        [efficiency] Une victoire pour l’instant, avec { $figure } d’efficacité.
       *[time] Une victoire pour l’instant, en { $figure }.
    }
chart-spread =
    { $measure ->
        [rate] Les { $wins } dernières victoires vont de { $least } à { $most } 3BV par seconde, pour une moyenne de { $mean }.
        [efficiency] Les { $wins } dernières victoires vont de { $least } à { $most } d’efficacité, pour une moyenne de { $mean }.
       *[time] Les { $wins } dernières victoires ont pris de { $least } à { $most }, pour une moyenne de { $mean }.
    }
chart-trend =
    { $less ->
        [yes] Les { $wins } plus récentes font en moyenne { $figure } de moins que les autres.
       *[no] Les { $wins } plus récentes font en moyenne { $figure } de plus que les autres.
    }
chart-values = { LIST($values, style: "semicolons") }.
delete = Supprimer
delete-category = Supprimer les records et les replays de « { $category } » ? Seule une sauvegarde permettra de les récupérer.
delete-all = Supprimer tous les records, replays et résultats quotidiens ? Seule une sauvegarde permettra de les récupérer.
cannot-delete = La base de données du navigateur est bloquée : tout n’a pas pu être supprimé.
delete-game = Supprimer cette partie et son replay ? Vos totaux, temps et séries seront recalculés sans elle.
delete-label = Supprimer : { $game }

## Trends, what to practise, wasted clicks, and taking History elsewhere

trend-change = contre { $first } au début
weak-mistakes = Erreurs dans les parties récentes : { $count }.
weak-pause = Vous hésitez { $time } ici, contre { $usual } avant un coup simple.
wasted-count = Clics inutiles : { $count }
wasted-account = Clics sans effet : { $idle }. Clics sur des drapeaux qu’aucun chord n’a utilisés : { $flags }. Le plateau les compte au fil du replay.
history-under-way = Écriture de la feuille de calcul…
export-lacks-history = La base de données du navigateur n’a pas pu être lue : il manque des parties terminées dans le fichier.

## The daily field

daily-field =
    { $limit ->
        [moves] { $width }×{ $height }, { MINES($mines) }, coups limités
       *[other] { $width }×{ $height }, { MINES($mines) }
    }
daily-not-over =
    { $begun ->
        [yes] En cours
       *[no] Pas encore jouée
    }
daily-cleared =
    Déminée en { $time }{ $mistakes ->
        [0] {""}
        [one] , { $mistakes } erreur
       *[other] , { $mistakes } erreurs
    }{ $helped ->
        [yes] , avec aide
       *[no] {""}
    }
daily-lost =
    { $given_up ->
        [yes] Abandonnée
       *[no] Perdue
    } à { $percent } %{ $cleared_later ->
        [yes] , puis déminée
       *[no] {""}
    }
daily-action =
    { $state ->
        [begun] Reprendre
        [won] Rejouer
        [lost] Réessayer
       *[new] Jouer
    }
daily-action-label = { $action } : { RULES($rules) }
daily-next =
    { $hours ->
        [0] Nouvelles grilles dans { $minutes } min.
       *[other]
            { $minutes ->
                [0] Nouvelles grilles dans { $hours } h.
               *[other] Nouvelles grilles dans { $hours } h { $minutes } min.
            }
    }
link-is-daily = C’est la grille du { DATE($day) } : elle s’ouvre donc comme votre grille du jour.
daily-day =
    { $cleared ->
        [yes] déminée
       *[no] non déminée
    }
daily-share-title = Fairsweep, grille du jour, { RULES($rules) }, { DATE($day) }
daily-share-time = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 1) }
daily-share-streak = { $days } jours d’affilée

## Unfinished games and storage

resume = Reprendre
resume-label = Reprendre : { $game }
discard = Supprimer
discard-label = Supprimer : { $game }
discard-question = Supprimer cette partie en cours ? Elle sera irrécupérable, et comptera comme un abandon si vous l’aviez commencée.
discard-all-question =
    { $count ->
        [one] Supprimer { $count } partie en cours ? Elle sera irrécupérable, et comptera comme un abandon si vous l’aviez commencée.
       *[other] Supprimer les { $count } parties en cours ? Elles seront irrécupérables, et celles que vous aviez commencées compteront comme des abandons.
    }{ $daily ->
        [yes] { " " }Les grilles d’aujourd’hui seront conservées.
       *[no] { "" }
    }
percent-done = Faite à { $percent } %
game-gone = Cette partie ne figure plus parmi les parties en cours.
game-taken-over = Un autre onglet a repris cette partie. Si vous y retournez, elle reviendra ici.
cannot-save = Fairsweep ne peut pas enregistrer : le stockage du navigateur est plein ou bloqué. Vous pouvez continuer ; l’enregistrement se fera dès qu’il y aura de la place, si cet onglet est encore ouvert.
no-database = La base de données du navigateur est pleine ou bloquée : il n’y a de place que pour un nombre limité de parties terminées. Faites une sauvegarde pour les conserver.
newer-data-set-aside = Certaines données enregistrées viennent d’une version plus récente de Fairsweep. Elles ont été mises de côté et reviendront après une mise à jour.
damaged-data-set-aside = Certaines données enregistrées étaient endommagées et ont été mises de côté. { $cause }

## Sharing, files and backups

challenge =
    { $time ->
        [none] Saurez-vous déminer cette grille de Fairsweep ? { RULES($rules) }, { $field }
       *[other] Ferez-vous mieux que { $time } sur cette grille de Fairsweep ? { RULES($rules) }, { $field }
    }
backup-saved = Votre navigateur enregistre la sauvegarde sous le nom { $name }.
backup-parts-left-out = Éléments illisibles, qui ont été ignorés : { $count }.
backup-lacks-history = La base de données du navigateur n’a pas pu être lue : il manque des parties terminées dans la sauvegarde.
backup-under-way =
    { $restoring ->
        [yes] Restauration de la sauvegarde…
       *[no] Création de la sauvegarde…
    }
copied = Copié dans le presse-papiers.
copy-by-hand = Le navigateur a refusé la copie. Le texte est sélectionné : à vous de le copier.
link-refused = Impossible d’ouvrir ce lien.
text-refused = Impossible d’ouvrir ce texte.
text-empty = Il est vide.
file-refused =
    { $backup ->
        [yes] Impossible de restaurer { $name }.
       *[no] Impossible d’ouvrir { $name }.
    }
file-unreadable = Le navigateur n’a pas pu lire le fichier.
too-many-files = Cela fait { $count } fichiers. Ouvrez-en au plus { $most } à la fois.
files-read =
    { $unread ->
        [0]
            { $read ->
                [one] { $read } fichier prêt à ouvrir
               *[other] { $read } fichiers prêts à ouvrir
            }{ $refused ->
                [0] .
                [one] , { $refused } impossible à ouvrir.
               *[other] , { $refused } impossibles à ouvrir.
            }
       *[other] Lecture… Il en reste { $unread }.
    }
a-backup = Une sauvegarde de Fairsweep
a-long-replay = Un long replay { REPLAY-FORMAT($format) }
recording-result =
    { $won ->
        [yes] Gagnée en { $time }
       *[no] Non gagnée, { $time }
    }
open-action =
    { $kind ->
        [backup] Restaurer
        [position] Analyser
        [replay] Revoir
       *[field] Jouer
    }
open-listed-label = { $action } : { $name }
backup-ended-games =
    { $count ->
        [one] { $count } partie qui était en cours ici s’est terminée sur l’autre appareil.
       *[other] { $count } parties qui étaient en cours ici se sont terminées sur l’autre appareil.
    }
backup-has-no-room = Le stockage du navigateur est plein ou bloqué. Faites de la place, puis restaurez de nouveau la sauvegarde pour ajouter le reste.
backup-adds-nothing = Tout le contenu de cette sauvegarde est déjà ici.
backup-repeats =
    { $count ->
        [one] { $count } partie s’était terminée sur les deux appareils : seul son premier résultat compte.
       *[other] { $count } parties s’étaient terminées sur les deux appareils : seul le premier résultat de chacune compte.
    }
backup-restored =
    { $parts ->
        [0] Sauvegarde restaurée.
       *[other] Contenu restauré : { $parts }.
    }
restored-part =
    { $kind ->
        [finished]
            { $count ->
                [one] { total } partie terminée
               *[other] { total } parties terminées
            }
        [unfinished]
            { $count ->
                [one] { total } partie en cours
               *[other] { total } parties en cours
            }
        [learning] progression dans « Apprendre »
        [puzzles] énigmes résolues
        [races] parties d’adversaires
        [replays]
            { $count ->
                [one] { total } replay
               *[other] { total } replays
            }
        [dailies] résultats quotidiens
       *[settings] réglages
    }

## A field that cannot be

field-too-large = Une grille a de 1 à { $most } cases de côté, et non { $width }×{ $height }.
field-without-mines = La grille n’a aucune mine.
mine-outside-field = Une mine se trouve hors de la grille.
field-without-safe-cell = La grille n’a aucune case sûre.
start-outside-field = La case de départ doit être comprise entre 0 et { $last }, et non { $start }.
start-is-a-mine = La case de départ, { $start }, est minée.
puzzle-cell-outside-field =
    { $kind ->
        [given] Une case fournie se trouve hors de la grille.
       *[silent] Une case muette se trouve hors de la grille.
    }
puzzle-cell-is-a-mine =
    { $kind ->
        [given] La case fournie en { $cell } est minée.
       *[silent] La case muette en { $cell } est minée.
    }
puzzle-already-solved = Les cases fournies de l’énigme ne laissent aucune case sûre à ouvrir.
rules-always-fatal = Le jeu { RULES($rules) } a ses propres ratés et limites : les erreurs y sont donc toujours fatales.
moves-without-mines = La partie contient des coups, mais aucune mine.
impossible-move = Le coup { $number } de la partie est impossible.
impossible-mine-count = Une grille doit avoir au moins une mine et une case sûre : elle ne peut donc pas avoir { MINES($mines) }.
too-many-mines = Une grille de { $width }×{ $height } accepte de 1 à { $most } mines, et non { $mines }.
rules-without-limits = Seul le jeu Extrême limite le temps ou les coups ; le jeu { RULES($rules) } n’a pas de limite.
side-out-of-range =
    { $side ->
        [width] La largeur doit être de { $least } à { $most } cases, et non de { $cells }.
       *[height] La hauteur doit être de { $least } à { $most } cases, et non de { $cells }.
    }
clue-name =
    { $kind ->
        [line] indication de ligne
        [wide] indication à chiffre étendu
        [region] indication de zone
       *[near] indication de suite
    }
too-many-clues = Une énigme peut avoir au plus { $most } indications en plus de ses chiffres simples.
too-large-for-extras = Une énigme avec des lignes, des chiffres étendus, des suites ou des zones peut faire au plus { $most } cases de large et de haut.
hole-outside-field = Les trous ne correspondent pas à la grille.
hole-is-a-cell = Il y a un trou en { $cell }, donc rien d’autre ne peut s’y trouver.
found-cell-is-safe = Une case fournie comme mine trouvée ne contient pas de mine.
clues-share-a-place = Deux indications occupent la même place.
clue-outside-field = Une indication se trouve hors de la grille.
clue-misplaced =
    { $kind ->
        [near] L’indication de suite en { $cell } doit être sur une case sûre qui affiche un chiffre.
        [wide] Le chiffre étendu en { $cell } doit être sur une mine.
       *[other] L’{ clue-name } en { $cell } doit être dans un trou.
    }
clue-garbled = L’{ clue-name } en { $cell } a une direction, une suite ou des cases qu’elle ne peut pas avoir.
clue-without-cells = L’{ clue-name } en { $cell } ne compte aucune case.
regions-not-distinct = Une énigme peut avoir au plus { $most } zones, et elles ne peuvent pas se chevaucher.

## A bad link to a puzzle with holes or new kinds of clue

link-puzzle-garbled = L’énigme du lien a été tronquée ou modifiée. Demandez le lien complet.
link-too-new = Le lien vient d’une version plus récente de Fairsweep. Mettez le jeu à jour pour l’ouvrir.

## A bad link

link-needs-mines-or-layout = Le lien doit contenir soit « mines », soit « layout », mais pas les deux.
bad-size = La taille doit être une largeur et une hauteur, comme 30x16, et non { $text }.
layout-not-base64 = La disposition contient { $letter }, qui n’est pas du base64url.
link-puzzle-needs-layout = Un lien avec « open » ou « silent » doit contenir « layout » au lieu de « mines ».
link-bad-cells = Dans le lien, « { $key } » doit s’écrire comme la disposition. { $cause }
link-key-twice = Le lien donne deux fois « { $key } ».
link-key-missing = Il manque « { $key } » dans le lien.
link-needs-number = Dans le lien, « { $key } » doit être un entier d’au plus neuf chiffres, et non { $text }.
link-needs-choice = Dans le lien, « { $key } » doit valoir { LIST($choices, style: "or") }, et non { $text }.
layout-wrong-length =
    { $short ->
        [yes] Pour une disposition de { $width }×{ $height }, le nombre de caractères doit être { $needed }, et non { $found }. Le lien a peut-être été tronqué.
       *[no] Pour une disposition de { $width }×{ $height }, le nombre de caractères doit être { $needed }, et non { $found }.
    }

## A bad file

file-empty = Le fichier est vide.
file-holds-no-field = Le fichier ne contient ni plateau, ni lien, ni identifiant de partie. Un plateau est fait de lignes de même largeur, comme « 01HH » ou « ..*. ».
file-is-a-backup = Le fichier est une sauvegarde de Fairsweep, et non une grille. Restaurez-le comme sauvegarde.
field-file-too-large = Le fichier dépasse { $megabytes } Mo, ce qui n’est le cas d’aucune grille.
too-many-lines = Le fichier compte { NUMBER($lines, useGrouping: "true") } lignes, bien plus que n’importe quelle grille.
mbf-only-squares = Un fichier MBF ne contient que des grilles en carrés, et non en { GRID($grid) }.
evf-only-classic = Un fichier EVF ne contient qu’une partie Classique sur une grille en carrés, avec au moins une case creusée.
mbf-no-puzzles = Un fichier MBF ne peut pas contenir les cases fournies et muettes d’une énigme.
mbf-without-head = Le fichier MBF est tronqué : il s’arrête avant la taille et le nombre de mines.
file-of-unknown-kind = Le fichier n’est ni une disposition, ni une position, ni un replay, ni un fichier MBF.
mbf-mine-outside = Le fichier MBF a une mine en x { $x }, y { $y }, hors de sa grille de { $width }×{ $height }.
mbf-mine-twice = Le fichier MBF mentionne deux fois la mine en x { $x }, y { $y }.
line-not-hexadecimal = { $letter } n’est pas un chiffre hexadécimal de fichier MBF.
line-odd-digits = le fichier MBF est tronqué, ou il lui manque un chiffre : il en faut deux par octet.
mbf-wrong-length =
    { $short ->
        [yes] Le fichier MBF est tronqué : avec { MINES($mines) }, il doit faire { $needed } octets, et non { $found }.
       *[no] Le fichier MBF est trop long : avec { MINES($mines) }, il doit faire { $needed } octets, et non { $found }.
    }
fault-in-line = Ligne { $line } : { $cause }
line-wrong-mine-count = le nombre de mines annoncé est { $stated }, mais les lignes en contiennent { $found }.
line-rows-missing = le fichier est tronqué, après { $found } de ses { $height } lignes.
line-second-field = une seconde grille commence ici, mais un fichier n’en contient qu’une.
line-row-too-many = une ligne de trop, car la ligne { $line } indique une hauteur de { $height }.
line-field-too-large = une grille a au plus { $most } cases de côté, et non { $width }×{ $height }.
line-maybe-other-grid = il s’agit peut-être d’une grille de type { $grid }. Écrivez « { $size } { $grid } » ou « { $size } » sur une ligne au-dessus de la grille.
line-position-maybe-other-grid = il s’agit peut-être d’une grille de type { $grid }. Écrivez « { $size }xN { $grid } » ou « { $size }xN » sur une ligne au-dessus de la grille, en remplaçant N par le nombre de mines.
line-second-start = une seconde case de départ, alors qu’une disposition a au plus un S.
line-impossible-number =
    le { $number } de la colonne { $column } est impossible avec { $covered ->
        [one] { $covered } voisine cachée.
       *[other] { $covered } voisines cachées.
    }
line-wrong-number =
    { $dot ->
        [none] le chiffre en { $cell } est { $number }, mais sa case touche { MINES($mines) }.
       *[other] la case en { $cell } se lit { $number }, mais elle touche { MINES($mines) }. Si { $dot } désigne une case cachée et non une case vide, écrivez H à la place.
    }
line-needs-number = « { $key } » doit être un nombre entier, et non { $text }.
line-too-few-covered = le nombre de mines est { $stated }, mais celui des cases cachées est { $covered }.
line-wrong-width = la ligne a une largeur de { $found }, mais la grille de { $width }.
line-rule-or-row = il peut s’agir du filet d’un tableau ou d’une ligne de cases. Écrivez --- pour un filet, H pour une case cachée et 0 pour une case vide.
line-unknown-grid = le pavage doit être { LIST($grids, style: "or") }, et non { $text }.
line-not-a-cell = { $letter } n’est pas une case. { $legend }
layout-legend = Une disposition utilise * pour une mine, . pour une case sûre et S pour le départ. Une énigme y ajoute O, ~ et Q.
position-legend = Une position utilise des chiffres, H ou ? pour une case cachée et F pour un drapeau. Un plateau résolu utilise des chiffres, et * pour une mine.
symbol-blank-or-covered = Ici, { $symbol } peut désigner une case vide ouverte ou une case cachée. Écrivez 0 pour une case vide et H pour une case cachée.
symbol-mine-or-covered = Ici, { $symbol } peut désigner une mine ou une case cachée. Écrivez * pour une mine ou H pour une case cachée.
mine-count-does-not-fit = Le nombre de mines ne peut pas être { $stated }, car celui des cases cachées est { $covered }.
board-file-key-missing = Le plateau Metasweeper n’a pas de ligne « { $key } ».
board-file-without-board = Le plateau Metasweeper n’a pas de section [real] ni [view]. Il a peut-être été tronqué.
board-file-real-legend = La section [real] d’un plateau Metasweeper utilise des chiffres, et * pour une mine.
board-file-view-legend = La section [view] d’un plateau Metasweeper utilise des chiffres, U pour une case cachée et F pour un drapeau.
array-legend = Un tableau de nombres utilise 0 à 8, -1 pour une mine, 10 pour une case cachée et 11 pour un drapeau.
game-id-is-a-seed = Ceci est une graine aléatoire du jeu Mines de Tatham : elle ne contient pas de mines. Creusez une case dans ce jeu, puis copiez plutôt l’identifiant de partie.
game-id-not-laid = Cet identifiant de partie du jeu Mines de Tatham a été copié avant la pose des mines. Creusez une case dans ce jeu, puis copiez-le de nouveau.
game-id-not-hexadecimal = L’identifiant de partie du jeu Mines de Tatham contient { $letter }, qui n’est pas un chiffre hexadécimal.
game-id-wrong-length = En { $width }×{ $height }, un identifiant de partie du jeu Mines de Tatham doit avoir { $needed } chiffres pour ses mines, et non { $found }.
game-id-start-outside = L’identifiant de partie du jeu Mines de Tatham place le départ en x { $x }, y { $y }, hors de sa grille de { $width }×{ $height }.
pttacg-bad-size = Dans le lien PTTACG, « b » doit valoir 1, 2, 3, ou une largeur et une hauteur, et non { $text }.
pttacg-not-base32 = Dans le lien PTTACG, « m » contient { $letter }, mais ses chiffres vont de 0 à v.
pttacg-wrong-length = En { $width }×{ $height }, un lien PTTACG doit avoir { $needed } chiffres dans « m », et non { $found }.

## Hexcells levels

several-levels =
    { $count ->
        [one] { $count } niveau Hexcells
       *[other] { $count } niveaux Hexcells
    }
list-levels = Liste
level-number = Niveau { $number }
level-figures =
    { $cells ->
        [one] { $cells } case, { MINES($mines) }
       *[other] { $cells } cases, { MINES($mines) }
    }
too-many-levels = Un texte peut contenir au plus { $most } niveaux Hexcells.
level-unknown-version = Le niveau Hexcells est en version { $version }, et seule la version 1 peut être lue.
level-wrong-height = Un niveau Hexcells doit avoir { $needed } lignes, mais celui-ci en a { $found }. Il en manque peut-être une partie.
level-row-wrong-length = La ligne { $row } du niveau Hexcells doit avoir { $needed } caractères, mais en a { $found }.
level-unknown-pair = La ligne { $row } du niveau Hexcells contient { $pair }, qui n’est ni une case ni une indication.
level-without-cells = Le niveau Hexcells n’a aucune case.
level-off-lattice = Une partie du niveau Hexcells est décalée d’un demi-pas sur le pavage, et la déplacer changerait ce que comptent ses indications.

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
        [head] son en-tête
        [mines] sa liste de mines
        [summary] son résumé de la partie
        [settings] ses réglages
        [events] ses événements de souris
       *[ending] ses données finales
    }
phrase-replay-thing =
    { $value ->
        [flag] le drapeau
       *[mine] la mine
    }
recording-of-unknown-kind = Le fichier n’est pas un replay AVF, RMV ou EVF.
recording-not-supported = Les replays { REPLAY-FORMAT($format) } ne sont pas pris en charge, contrairement aux replays AVF, RMV et EVF.
recording-too-large = Le replay { REPLAY-FORMAT($format) } dépasse la limite de { $megabytes } Mo.
recording-too-long = Le replay { REPLAY-FORMAT($format) } dépasse la limite de { $hours } heures.
recording-cut-short = Le replay { REPLAY-FORMAT($format) } est tronqué : il s’arrête dans { REPLAY-PART($part) }.
recording-damaged = Le replay { REPLAY-FORMAT($format) } est endommagé : impossible de lire { REPLAY-PART($part) }.
recording-unknown-version = Le replay { REPLAY-FORMAT($format) } est en version { $version }, qui n’est pas prise en charge.
recording-unknown-level = Le replay { REPLAY-FORMAT($format) } est endommagé : son niveau, { $level }, est inconnu.
recording-unknown-event = Le replay { REPLAY-FORMAT($format) } est endommagé : il contient l’événement inconnu { $code } à l’octet { $offset }.
recording-impossible-size = Le replay { REPLAY-FORMAT($format) } a une grille de { $width }×{ $height }, alors qu’une grille a de 1 à { $most } cases de côté.
recording-impossible-mines = Le replay { REPLAY-FORMAT($format) } est endommagé : une grille de { $width }×{ $height } ne peut pas avoir { MINES($mines) }.
recording-wrong-mine-count = Le replay { REPLAY-FORMAT($format) } est endommagé : il annonce { MINES($stated) }, mais sa grille en contient { $found }.
recording-place-outside = Le replay { REPLAY-FORMAT($format) } est endommagé : { REPLAY-THING($thing) } en ligne { $row }, colonne { $column } est hors de la grille.
recording-place-twice = Le replay { REPLAY-FORMAT($format) } est endommagé : il mentionne deux fois { REPLAY-THING($thing) } en ligne { $row }, colonne { $column }.
recording-without-cell-size = Le replay { REPLAY-FORMAT($format) } est endommagé : ses cases n’ont pas de taille.
recording-other-rules =
    { $recursive ->
        [yes] Le replay { REPLAY-FORMAT($format) } a été joué en mode { $mode }, dont les chords ou drapeaux récursifs ne sont pas pris en charge.
       *[no] Le replay { REPLAY-FORMAT($format) } a été joué en mode { $mode }, dont les règles sont inconnues.
    }
recording-too-many-moves = Le replay { REPLAY-FORMAT($format) } dépasse la limite de { NUMBER($most, useGrouping: "true") } coups.
recording-disagrees =
    { $won ->
        [yes] Le replay { REPLAY-FORMAT($format) } contredit ses propres coups : il annonce une victoire, mais ses coups n’y mènent pas.
       *[no] Le replay { REPLAY-FORMAT($format) } contredit ses propres coups : il annonce une défaite, mais ses coups n’y mènent pas.
    }

## A bad backup

backup-too-new = La sauvegarde vient d’une version plus récente de Fairsweep. Mettez le jeu à jour, puis réessayez.
backup-damaged = La sauvegarde est endommagée. { $cause }
backup-cut-short = La sauvegarde est tronquée ou illisible.
not-a-backup = Le fichier n’est pas une sauvegarde de Fairsweep.

## Damaged data, on the device or in a backup

streak-backwards = Une série quotidienne finit avant de commencer.
exercise-garbled = Le plateau d’un exercice est illisible.
totals-contradictory = Les totaux se contredisent.
unknown-stored-key = Fairsweep n’enregistre rien sous le nom { $key }.
no-such-day = La date { $day } n’existe pas.
saved-mines-missing = La grille de la partie est générée, mais ses mines sont absentes.
saved-mine-count-wrong = La disposition a { MINES($found) }, et non { $stated }.
too-many-moves = La partie compte plus de { NUMBER($most, useGrouping: "true") } coups.
moves-garbled = Les coups de la partie sont illisibles.
move-outside-field = Un coup se trouve hors de la grille.
data-too-new = Les données viennent d’une version plus récente de Fairsweep.
data-too-large = Les données sont trop volumineuses.
data-too-deep = Les données sont imbriquées trop profondément.
data-garbled = Les données sont tronquées ou illisibles à la ligne { $line }, colonne { $column }.
data-number-out-of-range = Les données contiennent un nombre hors limites.
data-not-object = L’élément « { DATA-PART($part) } » doit être un objet.
data-member-missing = Il manque « { $member } » dans l’élément « { DATA-PART($part) } ».
data-member-unknown = L’élément « { DATA-PART($part) } » a un membre inconnu, { $member }.
data-not-boolean = « { $member } » doit valoir true ou false.
data-not-text = L’élément « { DATA-PART($part) } » doit être du texte.
data-bad-text = L’élément « { DATA-PART($part) } » ne peut pas valoir { $text }.
data-not-list =
    { $length ->
        [none] L’élément « { DATA-PART($part) } » doit être une liste.
       *[other] L’élément « { DATA-PART($part) } » doit être une liste de longueur { $length }.
    }
data-not-whole =
    { $most ->
        [none] L’élément « { DATA-PART($part) } » doit être un entier supérieur ou égal à { $least }.
       *[other] L’élément « { DATA-PART($part) } » doit être un entier de { $least } à { $most }.
    }
phrase-data-part =
    { $value ->
        [daily-history] historique quotidien
        [daily-result] résultat quotidien
        [daily-results] résultats quotidiens
        [daily-streak] série quotidienne
        [daily-streaks] séries quotidiennes
        [data-set-aside] données mises de côté
        [format-version] version du format
        [game-id] identifiant de la partie
        [last-fields] dernières grilles
        [number-of-mines] nombre de mines
        [result-figure] valeur du résultat
        [result-id] identifiant du résultat
        [saved-game] partie enregistrée
        [start-cell] case de départ
        [stored-value] valeur stockée
        [time-to-beat] temps à battre
        [way-with-mistakes] traitement des erreurs
       *[other] { $value }
    }
bindings-not-an-object = L’attribution des commandes doit être un objet.
binding-not-a-list = L’attribution de « { COMMAND($command) } » n’est pas une liste de touches ou de boutons.
setting-bad-value = Un réglage a une valeur qu’il ne peut pas prendre.

## The screens and the loader

## Screen: index

page-loading-the-game = Chargement du jeu
page-retry = Réessayer

## Screen: menu

page-minesweeper-that-never-needs-a = Le démineur où l’on n’a jamais à deviner
page-main = Menu principal
page-backup = Sauvegarde
page-no-thanks = Non merci
page-continue = Continuer
page-play = Jouer
page-unfinished-games = Parties en cours
page-today-daily-field = Aujourd’hui : grille du jour
page-today = Aujourd’hui
page-puzzles = Énigmes
page-learn = Apprendre
# div button
page-relax = Détente
page-start-game = Nouvelle partie
page-records = Records
page-solve-my-board = Résoudre ma grille
page-how-to-play = Comment jouer
page-controls = Commandes
page-credits = Crédits
page-ready-to-play-offline = Jouable hors ligne
page-not-available-offline = Indisponible hors ligne
page-a-new-version-is-ready = Une nouvelle version est prête.
page-update = Installer
page-settings = Réglages
page-mute = Couper le son

## Screen: analysis

page-back = Retour
page-stuck-paste-or-drop-a = Dans l’impasse ? Collez ou déposez une capture de n’importe quel démineur, et voyez un coup sûr avec sa preuve, ou le meilleur pari.
page-choose-a-screenshot = Choisir une capture
page-paste = Coller
page-the-picture-never-leaves-your = L’image ne quitte jamais votre appareil.
page-no-screenshot = Pas de capture ?
page-grid = Pavage
page-squares = Carrés
page-hexagons = Hexagones
page-width = Largeur
page-height = Hauteur
page-enter-a-board = Saisir un plateau
page-return-to-the-last-board = Revenir au dernier plateau
page-show-the-screenshot = Afficher la capture
page-undo = Annuler
page-fit-the-whole-field = Cadrer toute la grille
page-previous-step = Étape précédente
page-they-are-right = Elles sont justes
page-analysing = Analyse en cours
page-press-a-cell-to-change = Appuyez sur une case pour la changer
page-the-next-number = Le chiffre suivant
page-mines-in-all = Total des mines
page-flagged-ones-too = Mines marquées comprises
page-show-odds = Voir le risque
page-another-board = Autre plateau
page-a-figure-is-the-chance = Un nombre donne le risque de mine, en pourcentage. Un disque signale une case sûre avec certitude, et un losange une mine certaine. Les drapeaux ne prouvent rien.
page-the-certain-cells-in-words = Les cases certaines, en toutes lettres

## Screen: controls

page-back-to-main-menu = Retour au menu
page-device = Périphérique
page-mouse = Souris
page-touch = Tactile
page-keyboard = Clavier
page-controller = Manette
page-a-dig-acts-on-release = La case est creusée quand vous relâchez le bouton : glissez hors du plateau pour annuler.
page-sliding-off-a-cell-or = Glisser hors de la case ou poser un second doigt annule l’appui. Le mode Drapeau, sous le plateau, inverse l’appui simple et l’appui long. Un appui long qui creuse ou désamorce agit quand vous levez le doigt.
page-dig-on-a-number-to = Creusez sur un chiffre pour faire un chord. Les touches agissent sur la case sous la souris, dès que celle-ci bouge. W, A, S et D désignent des emplacements, quel que soit le clavier (Z, Q, S et D en AZERTY) ; avec Maj, ce sont les lettres imprimées qui comptent. Choisissez une touche pour la modifier.
page-restore-defaults = Réinitialiser

## Screen: credits

page-fairsweep-is-free-software-under = Fairsweep est un logiciel libre sous licence MIT. Ses images, ses sons et sa musique lui sont propres.
page-built-on = Réalisé avec
page-the-language-of-the-game = Le langage du jeu
page-python-for-the-browser = Python pour le navigateur
page-joins-python-to-the-page = Relie Python à la page
page-the-braille-institutes-typeface = La police du Braille Institute
page-translations = Traductions
page-the-translations-were-made-by = Les traductions ont été faites par un modèle de langage et n’ont pas été relues par des locuteurs natifs. Les corrections sont les bienvenues : chaque langue tient dans un fichier texte des sources du projet.
page-the-full-licences-of-all = Les licences complètes de tous les composants
page-no-account-no-adverts-and = Ni compte, ni publicité, ni pistage. Les parties et les records restent sur cet appareil.

## Screen: daily

page-the-last-seven-days = Les sept derniers jours
page-streak = Série
page-best-streak = Meilleure série
page-classic = Classique
page-share-the-classic-result = Partager le résultat Classique
page-hex = Hexa
page-share-the-hex-result = Partager le résultat Hexa
page-extreme = Extrême
page-share-the-extreme-result = Partager le résultat Extrême
page-puzzle = Énigme
page-share-the-puzzle-result = Partager le résultat de l’énigme
page-clear-any-one-of-the = Déminez l’une des quatre pour prolonger votre série. Le résultat à partager est celui du premier essai.
page-earlier-puzzles = Énigmes précédentes
page-earlier-weeks = Semaines précédentes
page-later-weeks = Semaines suivantes
page-the-same-puzzle-for-everyone = La même énigme pour tout le monde, du niveau Doux le lundi au niveau Diabolique le week-end. Celle du jour prolonge votre série quotidienne ; les précédentes sont juste pour le plaisir.

## Screen: files

page-files = Fichiers
page-your-files = Vos fichiers
page-open-a-screenshot-a-replay = Ouvrir une capture, un replay ou un lien
page-a-screenshot-is-solved-a = Une capture est résolue. Un replay d’Arbiter, de Viennasweeper ou de Metasweeper est commenté par le coach. Un lien, une grille enregistrée ou un niveau Hexcells se joue.
page-open-a-file = Ouvrir un fichier
page-you-can-also-drop-or = Vous pouvez aussi les déposer ou les coller sur n’importe quel écran.
page-or-paste-a-link-or = Ou collez un lien, ou un plateau en texte
page-open-the-text = Ouvrir le texte
page-play-a-field-as = Jouer une grille en
page-auto = Auto
page-one-file-holds-your-records = Un seul fichier contient vos records, vos replays, vos résultats quotidiens, votre progression, vos réglages et vos parties en cours. La restauration les ajoute à ce qui est déjà sur cet appareil.
page-save-a-backup = Sauvegarder
page-restore-a-backup = Restaurer un fichier
page-a-backup = Une sauvegarde

## Screen: game

page-defused = Déminées
page-moves = Coups
page-moves-left = Restants
page-mistakes = Erreurs
page-pause = Pause
# label span
page-you-racer = Vous
page-time = Temps
# div button
page-watch-race = Voir la course
# div button
page-rematch = Revanche
page-play-again = Rejouer
page-same-field = Même grille
page-take-back = Corriger
page-share = Partager
page-back-to-maker = Retour à l’éditeur
page-open-in-maker = Ouvrir dans l’éditeur
page-main-menu = Menu
page-review = Bilan
page-details = Détails
page-watch-replay = Voir le replay
page-save-field = Enregistrer
page-coach = Coach
page-close-the-coach = Fermer le coach
page-laying-the-field = Pose des mines…
page-cancel = Annuler
page-change-field = Changer de grille
page-hint = Indice
page-odds = Risque
page-what-a-press-does = Effet d’un appui
page-dig-mode = Mode Creuser
page-dig = Creuser
page-flag-mode = Mode Drapeau
page-flag = Drapeau
page-which-note-a-press-writes = Note écrite par un appui
page-trial-safe = Noter sûre
page-trial-mine = Noter minée
page-question-mark = Point d’interrogation
page-notes = Notes
page-clear-notes = Gommer les notes
page-clear = Gommer
# div button
page-more = Plus
page-fit = Cadrer
page-reset = Rejouer
page-start-timer = Top chrono

## Screen: help

page-return-to-game = Retour au jeu
page-a-number-counts-the-mines = Un chiffre compte les mines qui touchent sa case. Creusez les cases forcément sûres, et marquez d’un drapeau celles qui sont forcément minées. Une grille lancée depuis « Nouvelle partie » pose ses mines à l’écart de votre premier coup, s’il consiste à creuser. Si une case de départ est signalée, commencez par elle.
page-classic-practice-board = Plateau d’essai Classique
page-cover-the-classic-board-again = Recouvrir le plateau Classique
page-open-every-safe-cell-dig = Ouvrez toutes les cases sûres. Si vous creusez une mine, c’est perdu.
page-a-1-that-touches-just = Un 1 qui ne touche qu’une case cachée a trouvé sa mine. Marquez-la : tout autre 1 voisin de ce drapeau n’a plus que des cases sûres.
page-hex-practice-board = Plateau d’essai Hexa
page-cover-the-hex-board-again = Recouvrir le plateau Hexa
page-each-cell-has-six-neighbours = Chaque case a six voisines. Gagnez en ouvrant toutes les cases sûres, ou en marquant toutes les mines et elles seules.
page-you-have-only-as-many = Vous avez juste autant de drapeaux qu’il y a de mines.
page-extreme-practice-board = Plateau d’essai Extrême
page-cover-the-extreme-board-again = Recouvrir le plateau Extrême
page-a-flag-defuses-a-mine = Un drapeau désamorce une mine pour de bon. Désamorcez-les toutes pour gagner : les cases sûres peuvent rester cachées.
page-play-freely-or-against-moves = Jouez librement, en coups limités ou contre la montre. Un drapeau sur une case sûre est un raté, qui coûte un coup ou dix secondes.
page-learn-the-patterns = Apprendre les motifs
page-chord = Chord
page-dig-on-a-number-that = Creusez sur un chiffre qui a tous ses drapeaux : ses autres voisines s’ouvrent d’un coup.
page-stuck = Vous bloquez ?
page-a-no-guess-field-always = Une grille sans hasard offre toujours un coup sûr. « Indice » montre où chercher, puis la preuve, puis le coup.
page-slipped = Un faux pas ?
page-after-a-loss-the-coach = Après une défaite, le coach explique ce qui a mal tourné, et vous pouvez corriger le coup.

## Screen: history

page-history = Historique
page-game = Jeu
page-result = Résultat
page-show-more = Voir plus
page-export-as-csv = Exporter en CSV
page-delete-everything = Tout supprimer

## Screen: learn

page-practise-your-mistakes = S’exercer sur vos erreurs
page-practise = S’exercer

## Screen: lesson

page-practice-board = Plateau d’entraînement
page-drills = Exercices

## Screen: maker

page-maker = Éditeur
page-redo = Rétablir
page-your-drawing = Votre dessin
page-mirror = Miroir
page-make-it-fair = Rendre logique
page-field-size = Taille de la grille
page-all-holes = Tout trouer
page-done = Terminé
page-your-shape-and-mines-stay = Votre forme et vos mines restent. Les cases fournies et les indications sont choisies pour vous.
page-logic = Logique
page-clues-that-it-may-add = Indications permises
page-title = Titre
page-up-to-80-characters = 80 caractères au plus
page-author = Auteur
page-note = Remarque
page-up-to-400-characters = 400 caractères au plus
page-close = Fermer
page-as-a-file = Fichier
page-as-a-link = Lien

## Screen: overlays

page-dismiss = Fermer
page-keep = Garder
page-one-moment = Un instant…
page-hide = Masquer
page-play-counted = Erreurs comptées
page-something-went-wrong = Un problème est survenu
page-your-game-was-saved-before = Votre partie a été enregistrée avant l’incident. Rechargez la page, puis choisissez « Continuer ».
page-reload = Recharger

## Screen: pause

page-paused = En pause
# label span
page-clear-the-obvious = Ouvrir l’évident
page-reset-current-field = Recommencer cette grille
page-new-field = Nouvelle grille
page-quit-to-main-menu = Quitter vers le menu

## Screen: puzzles

page-which-puzzles = Type d’énigmes
page-campaign = Campagne
page-endless = Sans fin
page-numbered = Numérotées
page-make-a-puzzle = Créer une énigme
page-my-puzzles = Mes énigmes
page-clues = Indications
page-size = Taille
page-new-puzzle = Nouvelle énigme
page-solved = Résolue
page-flawless-no-mistake-and-no = Sans faute : ni erreur ni aide
page-unfinished = En cours
page-a-puzzle-begins-with-some = Une énigme commence avec des cases déjà ouvertes. Une case qui affiche ~ est sûre mais muette : elle ne montre aucun chiffre. On ne peut creuser une case que si les chiffres prouvent qu’elle est sûre ; toute autre tentative est une erreur.

## Screen: race

# header h1
page-race = Course
page-timeline = Chronologie
page-play-replay = Lecture
# div button
page-send-back = Répondre

## Screen: records

page-counting-your-games = Décompte de vos parties…
page-no-games-yet = Aucune partie pour l’instant
page-finish-a-game-and-your = Terminez une partie, et vous retrouverez ici vos temps, vos séries et vos replays.
page-play-a-game = Jouer une partie
page-field = Grille
page-kind = Type
page-what-to-chart = Mesure du graphique
page-3bv-a-second = 3BV par seconde
page-efficiency = Efficacité
page-trends = Tendances
page-best-games = Meilleures parties
page-which-best-times = Type de meilleurs temps
page-any-style = Tous styles
page-no-flags = Sans drapeau
page-recent-wins = Victoires récentes
page-each-win-oldest-first = Chaque victoire, depuis la plus ancienne
page-each-win-without-help-adds = Chaque victoire sans aide ajoute ici un point à un graphique.
# div h2
page-rivals = Adversaires
page-recent-games = Parties récentes
page-delete-these-records = Effacer ces résultats

## Screen: replay

page-replay = Replay
page-previous-move = Coup précédent
page-next-move = Coup suivant
page-next-mark = Repère suiv.
page-play-from-here = Jouer depuis ici
page-practise-mistakes = Travailler les erreurs
page-save = Enregistrer

## Screen: settings

page-look = Apparence
page-theme = Thème
page-system = Système
page-dark = Sombre
page-light = Clair
page-high-contrast = Contrasté
page-retro = Rétro
page-motion = Animations
page-full = Toutes
page-reduced = Réduites
page-larger-text = Texte agrandi
page-language = Langue
page-automatic = Automatique
page-sound = Son
page-effects = Effets
page-music = Musique
page-touch-and-mouse = Tactile et souris
page-holding-a-cell = Appui long sur une case
page-flags-it-or-digs-it = La marque, ou la creuse en mode Drapeau. Sans cette option, tout appui est un appui simple.
page-hold-to-flag = Durée de l’appui long
page-ms = ms
page-vibration = Vibrations
page-after-a-hold-and-a = Après un appui long, et dans la manette en cas de défaite
page-left-button-chords = Chord au clic gauche
page-off-only-the-middle-button = Sinon, le chord se fait au bouton du milieu ou avec les deux boutons
page-board-settings = Plateau
page-dim-satisfied-numbers = Estomper les chiffres satisfaits
page-a-number-fades-once-it = Un chiffre s’estompe dès qu’il a tous ses drapeaux
page-numbers-less-their-flags = Chiffres moins leurs drapeaux
page-a-3-beside-one-flag = Un 3 voisin d’un drapeau s’affiche comme un 2
page-outline-counted-cells = Entourer les cases comptées
page-pointing-at-a-number-outlines = Pointer un chiffre entoure les cases cachées qu’il compte
page-question-marks = Points d’interrogation
page-flagging-a-flag-turns-it = Marquer un drapeau le change en point d’interrogation
page-flag-chord = Chord de drapeaux
page-pressing-a-number-flags-its = Appuyer sur un chiffre marque ses voisines cachées quand elles sont forcément toutes minées
page-automatic-cell-size = Taille automatique des cases
page-as-large-as-fits-and = Aussi grandes que possible, et jamais trop petites pour être visées
page-cell-size = Taille des cases
page-px = px
page-clock-and-figures = Chrono et statistiques
page-hide-the-clock = Masquer le chrono
page-the-time-still-counts-and = Le temps compte toujours, et un compte à rebours reste affiché
page-clock-in-puzzles = Chrono dans les énigmes
page-figures-beside-the-board = Statistiques à côté du plateau
page-hundredths-and-clicks-at-the = Centièmes et clics ; à la fin, 3BV et efficacité
page-live-pace = Rythme en direct
page-the-figures-with-3bv-a = Les statistiques, avec les 3BV/s et un temps estimé pendant la partie
# label span
page-race-my-best-time = Courir contre mon record
# span small
page-on-a-new-field-a = Sur une nouvelle grille, une barre montre le rythme de votre meilleure partie
page-double-extremes-limits = Doubler les limites en Extrême
page-twice-the-time-or-moves = Deux fois plus de temps ou de coups, dès la prochaine grille

## Screen: sheets

page-what-to-share = Quoi partager
page-my-result = Mon résultat
page-the-field = La grille
page-time-to-beat = Temps à battre
# label span
page-your-name = Votre nom
# span small
page-up-to-20-characters = 20 caractères au plus
page-the-link-opens-these-same = Le lien ouvre la même grille, avec les mêmes mines, pour tout le monde.
page-what-is-shared = Ce qui est partagé
page-copy = Copier
page-send = Envoyer
page-save-the-field = Enregistrer la grille
page-layout = Disposition
page-the-mines-and-the-start = Les mines et la case de départ, sous forme de texte
page-its-link-which-holds-its = Son lien, qui contient sa forme et toutes ses indications, sous forme de texte
page-a-level-for-that-game = Un niveau pour ce jeu et son éditeur
page-the-mines-for-other-minesweeper = Les mines, pour d’autres logiciels de démineur
page-the-whole-replay-for-other = Tout le replay, pour d’autres logiciels de démineur
page-position = Position
page-only-what-shows-at-this = Seulement ce qui est visible à ce coup, pour l’analyser

## Screen: shelf

page-drafts = Brouillons

## Screen: start

page-open-every-safe-cell = Ouvrez toutes les cases sûres
page-open-all-or-flag-all = Ouvrez tout ou marquez tout
page-defuse-every-mine = Désamorcez chaque mine
page-beginner = Débutant
page-intermediate = Intermédiaire
page-expert = Expert
page-small = Petite
page-medium = Moyenne
page-large = Grande
page-extra-large = Géante
page-custom = Sur mesure
page-difficulty = Difficulté
page-easy = Facile
page-medium-difficulty = Normale
page-hard = Difficile
page-impossible = Impossible
page-4-to-100 = De 4 à 100
page-mines = Mines
page-all-but-9-cells-at = Au plus, toutes les cases sauf 9
page-way-to-play = Mode de jeu
page-free = Libre
page-against-the-clock = Contre la montre
page-against-moves = Coups limités
page-more-options = Plus d’options
page-shape-of-the-cells = Forme des cases
page-fatal = Fatales
page-counted = Comptées
page-strict = Strict
page-no-guess-field = Grille sans hasard
page-logic-alone-clears-it-off = La logique suffit à la déminer. Sans cette option, les mines sont posées au hasard.
# span small
page-when-your-flags-satisfy-a = Quand vos drapeaux satisfont un chiffre et sont prouvés, ses autres voisines s’ouvrent.
page-play-start = Jouer !

## Screen: trends

page-by-week = Par semaine
page-by-month = Par mois
page-show-as-a-table = Afficher en tableau
page-games = Parties
page-time-3bv-a-second-and = Le temps, les 3BV/s et l’efficacité sont les médianes de vos victoires sans aide. Une semaine ou un mois qui en compte moins de dix inclut des parties antérieures.
page-what-to-practise = À travailler

## Screen: unfinished

page-each-game-waits-here-until = Chaque partie attend ici que vous la terminiez ou la supprimiez.
page-no-game-is-waiting = Aucune partie n’attend.
page-discard-all = Tout supprimer

## Screen: loader

page-it-arrived-damaged = le fichier reçu est endommagé
page-the-game-could-not-load = Le jeu n’a pas pu charger { $file } ({ $cause }). Vérifiez votre connexion et réessayez.
page-it-did-not-arrive = le fichier n’est pas arrivé
page-this-site-is-set-up = Ce site est mal configuré : il envoie { $file } avec le type { $type }, et non comme du JavaScript.
page-no-answer-from-the-server = aucune réponse du serveur
page-the-server-answered-status = le serveur a répondu { $status }
page-the-download-broke-off = le téléchargement s’est interrompu
page-the-game-ran-into-an = Le jeu a rencontré une erreur au démarrage. Vos parties enregistrées sont toujours là. Veuillez réessayer.
page-fairsweep-cannot-run-from-a = Fairsweep ne peut pas fonctionner depuis un fichier. Placez ce dossier sur un serveur web, ou lancez « fairsweep play ».
page-fairsweep-needs-webassembly-which-this = Fairsweep a besoin de WebAssembly, qui est absent ou désactivé dans ce navigateur.
page-this-browser-is-too-old = Ce navigateur est trop ancien pour Fairsweep. Il faut au minimum Chrome 112, Firefox 121 ou Safari 16.4.
page-loading-has-stalled-check-your = Le chargement est bloqué. Vérifiez votre connexion, puis patientez ou réessayez.
