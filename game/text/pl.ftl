### Polish. This translation was made by a language model, and has not been reviewed by native speakers.
### A second model translated the proofs and lessons back into English to check their logic.
### Corrections are welcome.
###
### Address: the informal “ty”, with no past-tense or adjective form that would give the player a gender.
###
### Glossary
### mine: mina; flag: flaga, to flag: oflagować; dig, open: odkryć; covered: zakryte; safe: bezpieczne
### cell: pole; field, board: plansza; grid: siatka; a cell's number: cyfra; blank: puste pole; opening: otwarcie
### chord: akord; touch: dotykać, sąsiadować; satisfied: nasycona; decide: rozstrzygnąć; suppose: założyć
### hint: porada; odds: ryzyko; proof: dowód; coach: trener; a guess: strzał, guessing: zgadywanie
### pattern: wzór (wzór 1-2-1); reduced: zredukowany; wall: ściana; hole: wnęka; chain: łańcuch
### silent: nieme; given: dane; defuse: rozbroić; miss: pudło; mistake: błąd; note: notka
### puzzle: zagadka; drill: ćwiczenie; replay: powtórka; records: wyniki; best time: rekord; streak: seria
### layout: układ; position: pozycja; backup: kopia zapasowa; daily field: plansza dnia
### Classic, Hex, Extreme: Klasyka, Heks, Ekstrema
### Gentle, Tricky, Tough, Evil: Łagodna, Podstępna, Ciężka, Piekielna
### Fatal, Counted, Strict: Śmiertelne, Liczone, Rygor
### clue: wskazówka; line: linia; run: ciąg; joined: połączone; apart: rozdzielone; wide number: szeroka cyfra
### region: obszar; hole (a place with no cell), gap: luka; a region's pattern: deseń; level: poziom
###
### Grammar
### A mark on cells or on a number is only its picture, or its place in brackets. The sentence gives the noun and its
### case: CELLS is nominative or accusative, and the other phrases name their case. A mark on flags brings its own
### noun, in the nominative. $numbers is nominative or accusative, and brings a noun only when it names several.
### mines-needed is genitive, to follow “potrzebuje”.

## This language's own phrases

phrase-cells =
    { $value ->
        [1] pole { $value }
       *[other] pola { $value }
    }
phrase-cells-genitive =
    { $value ->
        [1] pola { $value }
       *[other] pól { $value }
    }
phrase-all-cells-genitive =
    { $value ->
        [1] pola { $value }
       *[other] wszystkich pól { $value }
    }
phrase-cells-locative =
    { $value ->
        [1] polu { $value }
       *[other] polach { $value }
    }
phrase-mines-genitive =
    { $value ->
        [1] { $value } miny
       *[other] { $value } min
    }
phrase-mines-accusative =
    { $value ->
        [one] { $value } minę
        [few] { $value } miny
       *[many] { $value } min
    }
phrase-remain =
    { $value ->
        [one] została
        [few] zostały
       *[many] zostało
    }
phrase-would-remain =
    { $value ->
        [one] zostałaby
        [few] zostałyby
       *[many] zostałoby
    }
phrase-cell-count =
    { $value ->
        [one] { $value } pole
        [few] { $value } pola
       *[many] { $value } pól
    }
phrase-covered-cells =
    { $value ->
        [one] { $value } zakryte pole
        [few] { $value } zakryte pola
       *[many] { $value } zakrytych pól
    }
phrase-mistakes =
    { $value ->
        [one] { $value } błąd
        [few] { $value } błędy
       *[many] { $value } błędów
    }
language-name = Polski
language-not-here = Tego języka nie ma jeszcze na urządzeniu i nie udało się go pobrać. Połącz się z internetem i wybierz go ponownie.

## Lists

list-places =
    { $joint ->
        [pair] { $before } oraz { $item }
        [middle] { $before }; { $item }
       *[end] { $before } oraz { $item }
    }
# A semicolon, as the items have decimal commas.
list-commas = { $before }; { $item }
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
cell-address = wiersz { $row }, kolumna { $column }
mark-shown =
    { $kind ->
        [number] { $sign }
        [broken] { $sign }
        [doubted-flag]
            { $count ->
                [1] flaga { $sign }
               *[other] flagi { $sign }
            }
       *[other] { $sign }
    }
sign-name = ze znacznikiem
mark-spoken =
    { $number ->
        [none]
            { $kind ->
                [doubted-flag]
                    { $cells ->
                        [1] flaga ({ $cells })
                       *[other] flagi ({ PLACES($cells) })
                    }
               *[other]
                    { $cells ->
                        [1] ({ $cells })
                       *[other] ({ PLACES($cells) })
                    }
            }
        [0] 0 (puste pole, { $cells })
       *[other] { $number } ({ $cells })
    }
phrase-places =
    { $value ->
        [2] { LIST($value, style: "places") }
        [3] { LIST($value, style: "places") }
        [4] { LIST($value, style: "places") }
        [5] { LIST($value, style: "places") }
       *[other] łącznie { COUNT($value) }, pierwsze miejsce to { FIRST($value) }
    }
phrase-mines =
    { $value ->
        [one] { $value } mina
        [few] { $value } miny
       *[many] { $value } min
    }
phrase-moves =
    { $value ->
        [one] { $value } ruch
        [few] { $value } ruchy
       *[many] { $value } ruchów
    }
phrase-chance = { $value }%
move-count = { MOVES($count) }
day-count =
    { $count ->
        [1] { $count } dzień
       *[other] { $count } dni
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
        [yes] „{ $text }…”
       *[no] „{ $text }”
    }

## The names of games and fields

phrase-rules =
    { $value ->
        [classic] Klasyka
        [hex] Heks
        [extreme] Ekstrema
        [puzzle] Zagadka
       *[other] { CAPITAL($value) }
    }
rules-name = { RULES($rules) }
phrase-grid =
    { $value ->
        [square] kwadraty
        [hex] sześciokąty
       *[other] { $value }
    }
grid-name =
    { $grid ->
        [square] Kwadraty
        [hex] Sześciokąty
       *[other] { CAPITAL($grid) }
    }
size-name =
    { $size ->
        [beginner] Nowicjusz
        [intermediate] Średni
        [expert] Ekspert
        [small] Mała
        [medium] Średnia
        [large] Duża
        [extra-large] Ogromna
       *[custom] Własna
    }
difficulty-name =
    { $difficulty ->
        [easy] Łatwa
        [medium] Normalna
        [hard] Trudna
       *[impossible] Niemożliwa
    }
preset-title =
    { $difficulty ->
        [none] { size-name }
       *[other] { size-name }, { difficulty-name }
    }
field-figures =
    { $mines ->
        [none] { $width }×{ $height }, { GRID($grid) }
       *[other] { $width }×{ $height }, { GRID($grid) }, { MINES($mines) }
    }
daily-title = Plansza dnia, { DATE($day) }
time-to-beat = Pobij { $time }
listed-time-to-beat = { $time } do pobicia
handicap =
    { $assisted ->
        [yes] Z pomocą
       *[no] Już znana
    }
field-kind =
    { $kind ->
        [fair] Bez zgadywania
        [promised] Będzie bez zgadywania
        [unproved] Możliwe zgadywanie
       *[random] Losowa
    }
phrase-grade =
    { $value ->
        [gentle] Łagodna
        [tricky] Podstępna
        [tough] Ciężka
        [evil] Piekielna
       *[any] Dowolna
    }
grade-name = { GRADE($grade) }
about-grade =
    { $grade ->
        [gentle] Każdy ruch wynika z jednej cyfry.
        [tricky] Na początku, w środku i pod koniec trzeba zestawić ze sobą dwie cyfry.
        [tough] Utkniesz co najmniej pięć razy, a przynajmniej raz potrzebny będzie łańcuch cyfr.
       *[evil] Utkniesz co najmniej sześć razy, a łańcuch cyfr będzie potrzebny na początku, w środku i pod koniec.
    }
mistakes-name =
    { $mistakes ->
        [counted] Liczone
        [strict] Rygor
       *[fatal] Śmiertelne
    }
about-mistakes =
    { $mistakes ->
        [counted] Odkryta mina zostaje oznaczona jako znaleziona i liczy się jako błąd. Grasz dalej.
        [strict] Jeśli cyfry nie dowodzą, że pole jest bezpieczne, gra go nie odkryje i policzy błąd.
       *[fatal] Odkrycie miny kończy grę.
    }

## Puzzles

campaign-puzzle = Zagadka { $number }
play-campaign-puzzle = Graj: zagadka { $number }
play-picture = Graj: { $name }
picture-name =
    { $picture ->
        [smile] Uśmiech
        [heart] Serce
        [house] Dom
        [fish] Ryba
        [tulip] Tulipan
        [butterfly] Motyl
        [arrow] Strzałka
        [fir] Choinka
        [mushroom] Grzyb
        [moon] Księżyc
        [key] Klucz
        [cat] Kot
        [drop] Kropla
        [ghost] Duch
        [owl] Sowa
        [note] Nuty
        [skull] Czaszka
        [fox] Lis
        [die] Kostka
        [hourglass] Klepsydra
        [domino] Domino
        [crown] Korona
        [clock] Zegar
        [ladybird] Biedronka
        [ladder] Drabina
        [lightning] Piorun
        [umbrella] Parasol
        [boat] Żaglówka
        [lighthouse] Latarnia
        [castle] Zamek
        [horseshoe] Podkowa
        [snake] Wąż
        [anchor] Kotwica
        [kite] Latawiec
        [snail] Ślimak
        [train] Parowóz
        [eye] Oko
        [sun] Słońce
        [star] Gwiazda
        [cherries] Wiśnie
        [spider] Pająk
        [snowflake] Śnieżynka
        [flag] Flaga
        [ice-cream] Lody
        [apple] Jabłko
        [balloon] Balon
        [cup] Filiżanka
        [turtle] Żółw
        [duck] Kaczka
        [gem] Diament
        [cactus] Kaktus
        [mountain] Góry
        [whale] Wieloryb
        [rocket] Rakieta
        [robot] Robot
        [crab] Krab
        [elephant] Słoń
        [strawberry] Truskawka
        [trophy] Puchar
        [mine] Ostatnia mina
       *[other] Zagadka
    }
campaign-summary =
    { $solved ->
        [0]
            { $puzzles ->
                [one] { $puzzles } zagadka
                [few] { $puzzles } zagadki
               *[many] { $puzzles } zagadek
            }, od pierwszych kroków po piekielne. Zacznij od dowolnego rozdziału.
       *[other]
            { $left ->
                [0] Rozwiązano wszystkie ({ $puzzles }), w tym { $flawless } bezbłędnie.
               *[other] Rozwiązano { $solved } z { $puzzles }, w tym { $flawless } bezbłędnie.
            }
    }
chapter-name =
    { $chapter ->
        [numbers] Cyfry
        [count] Liczba min
        [lines] Linie
        [runs] Ciągi
        [wide] Szerokie cyfry
        [regions] Obszary
        [mixtures] Mieszanki
        [finale] Finał
        [first-steps] Pierwsze kroki
        [silence] Nieme pola
        [pairs] Dwie naraz
        [honeycomb] Plaster miodu
        [wide-fields] Szersze plansze
        [chains] Łańcuchy
        [hex-chains] Łańcuchy sześciokątów
        [long-haul] Długi dystans
        [evil-hexagons] Piekielne sześciokąty
       *[evil-squares] Piekielne kwadraty
    }
chapter-facts = { $grades } · { $solved } z { $puzzles }
grade-range = { GRADE($easiest) }–{ GRADE($hardest) }
puzzle-standing =
    { $standing ->
        [flawless] { $name }, rozwiązana bezbłędnie
        [solved] { $name }, rozwiązana
        [begun] { $name }, niedokończona
        [locked] { $name }, jeszcze niedostępna
       *[open] { $name }
    }
puzzle-introduction =
    { $topic ->
        [count] Licznik min też jest wskazówką. Gdy cyfry nic więcej nie mówią, sprawdź, ile min zostało.
        [silence] Niektóre bezpieczne pola są nieme: zamiast cyfry pokazują ~.
        [pairs] Gdy żadna cyfra sama nie wystarcza, porównaj dwie, które mają wspólne zakryte pola.
        [hexagons] Sześciokąt ma sześciu sąsiadów. Cała reszta się nie zmienia.
        [chains] Gdy dwie cyfry to za mało, załóż, że gdzieś jest mina, i prześledź skutki od cyfry do cyfry.
       *[puzzles] Odkryj każde pole, które według cyfr jest bezpieczne. Próba odkrycia innego liczy się jako błąd. Flagi nie są sprawdzane.
    }
first-game-rules = Na początek odkryj dowolne pole. Cyfra mówi, ile min z nią sąsiaduje. Aby wygrać, odkryj wszystkie pola bez min.
face-label =
    { $same_mines ->
        [yes] Zacznij od nowa
       *[no] Zacznij od nowa z nowymi minami
    }
begin-at-start = Zacznij od odkrycia zaznaczonego pola. Jest bezpieczne, a dalej nie trzeba zgadywać.
start-cell-first = Najpierw odkryj zaznaczone pole. Jest bezpieczne, a każde inne może być miną.
chapter-finished = Rozdział ukończony: { $chapter }!
about-puzzle = { $field }. { $about }
no-puzzle-found = Tym razem nie udało się znaleźć takiej zagadki. Spróbuj ponownie.

## Choosing the kinds of clue, and meeting them for the first time

clue-choice =
    { $clues ->
        [line] Linie
        [run] Ciągi
        [wide] Szerokie
        [region] Obszary
        [mixed] Miks
        [surprise] Losowe
       *[plain] Zwykłe
    }
about-clue-choice =
    { $clues ->
        [line] Cyfry na brzegu liczą miny wzdłuż całej linii pól.
        [run] Niektóre cyfry mówią też, czy ich miny są połączone w jeden ciąg, czy rozdzielone.
        [wide] Niektóre miny po oflagowaniu liczą miny w zasięgu dwóch kroków.
        [region] Każdy oznaczony zbiór pól ma podaną liczbę swoich min.
        [mixed] Każda zagadka wymaga naraz linii, ciągów, szerokich cyfr i obszarów.
        [surprise] Każda zagadka ma jeden lub dwa losowo wybrane rodzaje wskazówek.
       *[plain] Każda cyfra liczy miny, które dotykają jej pola.
    }
clue-kind =
    { $kind ->
        [line] linie
        [run] ciągi
        [wide] szerokie cyfry
       *[region] obszary
    }
clue-kinds = { CAPITAL($kinds) }
all-clue-kinds = Miks wskazówek
authors-title = { $title }, autor: { $author }
authors-title-alone = { $title }
author-alone = Autor zagadki: { $author }
authors-text = „{ $text }”
strict-digs-introduction = Odkryj każde pole, które według wskazówek na pewno jest bezpieczne. Każda inna próba jest odrzucana i liczy się jako błąd.
flags-are-moves-introduction = Tu flagi też są ruchami. Oflaguj dowiedzioną minę, a może pokazać szeroką cyfrę. Flaga bez dowodu liczy się jako błąd.
clue-introduction =
    { $topic ->
        [line] Cyfra { $clue } to wskazówka linii. Liczy miny na wszystkich polach w kierunku, który wskazuje, także za lukami.
        [joined]
            { $along_line ->
                [yes] Znak przy cyfrze { $clue } mówi, że jej miny są połączone: leżą na jej linii jedna za drugą, bez bezpiecznego pola pomiędzy.
               *[no] Znak przy cyfrze { $clue } mówi, że jej miny są połączone: leżą wokół niej obok siebie, w jednym nieprzerwanym ciągu.
            }
        [apart] Znak przy cyfrze { $clue } mówi, że jej miny są rozdzielone: nie tworzą jednego nieprzerwanego ciągu, choć niektóre mogą się stykać.
        [wide] Cyfra { $clue } to szeroka cyfra. Stoi na minie i liczy pozostałe miny w zasięgu dwóch kroków.
       *[region] Cyfra { $clue } liczy miny w obszarze, czyli na wszystkich polach z jej deseniem, nawet jeśli się nie stykają.
    }

## The maker, in which a player draws a puzzle

tool-name =
    { $tool ->
        [cell] Pole
        [hole] Luka
        [mine] Mina
        [given] Dane
        [silent] Nieme
        [line] Linia
        [run] Ciąg
        [wide] Szeroka
       *[region] Obszar
    }
tool-help =
    { $tool ->
        [cell] Maluje zwykłe, zakryte pola.
        [hole] Wycina luki, które nadają zagadce kształt.
        [mine] Kładzie i zdejmuje miny. Cyfry zmieniają się same.
        [given] Pokazuje pole lub minę od początku.
        [silent] Odbiera cyfrę bezpiecznemu polu.
        [line] Naciśnij kropkę, by dodać linię, i ponownie, by ją obrócić.
        [run] Cyfra lub linia od 2 wzwyż pokaże, czy jej miny są połączone.
        [wide] Stawia szeroką cyfrę na minie.
       *[region] Maluje obszar. Wybierz narzędzie ponownie, by zacząć kolejny.
    }
mirror-label =
    { $mirror ->
        [sides] Lustro: lewo i prawo
        [ends] Lustro: góra i dół
        [both] Lustro: w obie strony
       *[none] Lustro: wyłączone
    }
maker-prompt =
    { $deed ->
        [paint] Maluj
        [erase] Wymaż
        [tool] Następne narzędzie
       *[undo] Cofnij
    }
drawing-size = Wielkość planszy: { $width }×{ $height }
draft-hole = luka, { $cell }
draft-cell =
    { $state ->
        [given] { $label }, dane
        [stalled] { $label }, tu logika utyka
       *[other] { $label }
    }
drawing-lacks =
    { $what ->
        [cells] Rysunek jest pusty. Namaluj kilka pól.
        [mines] Rysunek nie ma jeszcze min. Namaluj kilka.
        [safe] Rysunek to same miny. Potrzebuje bezpiecznego pola.
       *[clues] Na początku nic nie widać. Dodaj pola dane lub naciśnij „Usuń zgadywanie”.
    }
draft-checking = Sprawdzanie…
draft-fair =
    { $grade ->
        [none] Bez zgadywania, między stopniami. Trudne kroki: { $cruxes }
       *[other] Bez zgadywania · { GRADE($grade) }
    }
draft-stalls = Logika utyka na zaznaczonych polach. Pozostałe pola: { $count }
draft-undecided = Solver osiągnął limit i nie wie, czy trzeba zgadywać.
draft-not-shown-fair = Ta zagadka może wymagać zgadywania.
making-fair = Dobieranie wskazówek…
another-try =
    { $busy ->
        [yes] Anuluj
       *[no] Jeszcze raz
    }
no-fair-puzzle = Nie znaleziono ({ GRADE($grade) }). Zmień stopień lub wskazówki.
picture-size-refused = Bok rysunku ma od 1 do { $most } pól, a nie { $width }×{ $height }.
line-needs-hole = Linia stoi na kropce: w luce albo obok rysunku.
too-many-regions = Największa liczba obszarów w zagadce to { $most }.
maker-shows-mines = Edytor pokazuje wszystkie miny, więc ta zagadka będzie liczona jako już znana.
show-mines = Pokaż miny

## Drafts and packs

untitled-draft = Bez tytułu
untitled-pack = Zestaw zagadek
puzzle-count = Zagadki: { $count }
pack-progress = Rozwiązane: { $solved } z { $count }
pack-picking =
    { $picking ->
        [yes] Anuluj
       *[no] Utwórz zestaw
    }
pack-picking-help = Wybierz szkice w kolejności, w jakiej mają być rozwiązywane.
damaged-puzzle = Uszkodzona
share-label = Udostępnij: { $title }
save-label = Zapisz jako plik: { $title }
delete-from-shelf = Usunąć „{ $title }” z tego urządzenia?
puzzle-invitation =
    { $title ->
        [none] Rozwiążesz moją zagadkę w Fairsweep?
       *[other] Rozwiążesz to w Fairsweep? { $title }
    }
restored-shelf =
    { $kind ->
        [draft] szkice ({ $count })
       *[pack] zestawy ({ $count })
    }
pack-damaged = Część zestawu została po drodze ucięta lub zmieniona. Reszta jest otwarta. Uszkodzone zagadki: { $count }, od numeru { $first }.
pack-garbled = Nie można odczytać żadnej zagadki z zestawu: został po drodze ucięty lub zmieniony. Poproś o cały link.
pack-too-large = Zestaw może mieć najwyżej { $most } zagadek, a jego link { NUMBER($characters) } znaków.
level-cannot-hold =
    { $what ->
        [squares] Poziom Hexcells nie pomieści kwadratowych pól.
        [regions] Poziom Hexcells nie pomieści obszarów.
        [lines] Poziom Hexcells nie pomieści tych linii: wszystkie muszą wskazywać w dół.
       *[size] Poziom Hexcells nie pomieści tak dużej zagadki: ma najwyżej { $most } kolumny po 17 pól.
    }

## Getting about

quick-play = Graj: { $field }
dailies-cleared = Ukończone dziś: { $cleared } z { $fields }
safari-forgets = Ta przeglądarka usuwa gry i wyniki po siedmiu dniach nieobecności. Kopia zapasowa je zachowa i pozwoli przenieść na ekran początkowy.
home-screen-begins-empty = Masz już gry w Safari? Zapisz tam kopię zapasową i przywróć ją tutaj.
way-back =
    { $to_menu ->
        [yes] Do menu głównego
       *[no] Wróć
    }
pause-title =
    { $over ->
        [yes] Koniec gry
       *[no] Pauza
    }
preview-caption =
    { $whole ->
        [yes] { $width }×{ $height } · { MINES($mines) } · { $percent }%
       *[no] { $width }×{ $height } · { MINES($mines) } · { $percent }% · fragment
    }
custom-needs-number =
    { $figure ->
        [width] Szerokość musi być liczbą całkowitą
        [height] Wysokość musi być liczbą całkowitą
       *[mines] Liczba min musi być całkowita
    }{ $text ->
        [none] .
       *[other] , a wpisano { $text }.
    }

## The game screen

board-label = { $title }, siatka: { GRID($grid) }
mines-left-label =
    { $flags ->
        [yes] Flagi
       *[no] Miny
    }
clock-label =
    { $countdown ->
        [yes] Do końca
       *[no] Czas
    }
seconds-left =
    { $seconds ->
        [one] Została { $seconds } sekunda.
        [few] Zostały { $seconds } sekundy.
       *[many] Zostało { $seconds } sekund.
    }
game-set-aside = Gra odłożona.
game-given-up = Gra poddana.
undo = Cofnij
notes-cleared = Notki usunięte.
no-field-found =
    { $grade ->
        [none]
            { $strict ->
                [yes] Nie udało się znaleźć tak gęstej planszy bez zgadywania, a Rygor takiej wymaga. Zmniejsz liczbę min albo zaryzykuj z liczonymi błędami.
               *[no] Nie udało się znaleźć tak gęstej planszy bez zgadywania. Zmniejsz liczbę min albo zaryzykuj.
            }
       *[other] Przy tym rozmiarze i tej liczbie min nie udało się znaleźć planszy o logice „{ GRADE($grade) }”. Zmień planszę albo zagraj z dowolną logiką.
    }
take-easier =
    { $grade ->
        [none] Graj na losowej
       *[other] Dowolna logika
    }
strict-needs-guess = Ta plansza wymaga zgadywania, więc Rygor jest niedostępny. Gdy błędy są Liczone, chybiony strzał nie kończy gry.
strict-undecided = Solver osiągnął swój limit, zanim ustalił, czy ta plansza wymaga zgadywania, więc Rygor jest niedostępny. Gdy błędy są Liczone, chybiony strzał nie kończy gry.
field-already-begun = Masz już rozpoczętą grę na tej planszy.

## For screen readers

cell-number =
    { $number ->
        [0] puste
       *[other] { $number }
    }
cell-state =
    { $state ->
        [start] zakryte, bezpieczny start
        [flag] flaga
        [defused] rozbrojona mina
        [miss] pudło, można bezpiecznie odkryć
        [found] znaleziona mina
        [silent] nieme
        [mine] mina
        [exploded] zdetonowana mina
        [wrong_flag] błędna flaga
       *[covered] zakryte
    }
phrase-note =
    { $value ->
        [mine] próbnie mina
        [safe] próbnie bezpieczne
       *[question] znak zapytania
    }
noted-cell = { $content }, { NOTE($note) }
note-written =
    { $note ->
        [none] Notka usunięta.
       *[other] { CAPITAL(NOTE($note)) }.
    }
number-less-flags = { $number }, po odjęciu flag { $left }
cell-label =
    { $content }{ $odds ->
        [none] ,
       *[other] , ryzyko miny { $odds }%,
    } { $mark ->
        [none] { $cell }
        [number] część dowodu, { $cell }
        [broken] sprzeczność z założeniem, { $cell }
        [group] w zaznaczonej grupie, { $cell }
        [shared] wspólne dla dwóch grup, { $cell }
        [safe] na pewno bezpieczne, { $cell }
        [mine] na pewno mina, { $cell }
        [if-safe] według założenia bezpieczne, { $cell }
        [if-mine] według założenia mina, { $cell }
        [ask] do rozstrzygnięcia, { $cell }
        [doubt] strzał, { $cell }
        [doubted-flag] wątpliwa, { $cell }
       *[look] zaznaczone, { $cell }
    }
neighbours = Sąsiedzi pola ({ $cell }). { LIST($neighbours, style: "semicolons") }.
neighbour =
    { $bearing ->
        [right] z prawej: { $content }
        [down-right] u dołu z prawej: { $content }
        [down] u dołu: { $content }
        [down-left] u dołu z lewej: { $content }
        [left] z lewej: { $content }
        [up-left] u góry z lewej: { $content }
        [up] u góry: { $content }
       *[up-right] u góry z prawej: { $content }
    }
cell-opened = Odkryto: { $content }.
cells-opened = Odkryto { CELL-COUNT($count) }.
flag-changed =
    { $state ->
        [flag] Flaga postawiona.
        [defused] Mina rozbrojona.
       *[covered] Flaga zdjęta.
    }
count-left =
    { $flags ->
        [yes]
            { $count ->
                [one] Została { $count } flaga.
                [few] Zostały { $count } flagi.
               *[many] Zostało { $count } flag.
            }
       *[no] { CAPITAL(REMAIN($count)) } { MINES($count) }.
    }
flag-missed =
    { $timed ->
        [yes] Pudło: to pole jest bezpieczne. Tracisz dziesięć sekund.
       *[no] Pudło: to pole jest bezpieczne.
    }
mistake-made =
    { $found ->
        [yes] To była mina. Błędy: { $count }.
       *[no] Ruch odrzucony. Błędy: { $count }.
    }
flag-refused = Nie masz już flag. Najpierw którąś zdejmij.

## Lines, runs, wide clues and regions, for screen readers

phrase-region =
    { $value ->
        [striped] obszarze w paski
        [dotted] obszarze w kropki
        [checked] obszarze w kratkę
       *[wavy] obszarze w fale
    }
cell-in-region = { $content }, w { REGION($pattern) }
region-clue = { MINES($mines) } w { REGION($pattern) }, który ma { CELL-COUNT($cells) }
line-clue =
    { MINES($mines) } na linii, która ma { CELL-COUNT($cells) } i biegnie { $bearing ->
        [right] w prawo
        [down-right] w dół w prawo
        [down] w dół
        [down-left] w dół w lewo
        [left] w lewo
        [up-left] w górę w lewo
        [up] w górę
       *[up-right] w górę w prawo
    }
wide-clue = znaleziona mina, w zasięgu dwóch kroków { MINES($mines) }
clue-with-run =
    { $run ->
        [joined] { $content }, miny połączone w jeden ciąg
       *[apart] { $content }, miny rozdzielone na co najmniej dwa ciągi
    }
clue-standing =
    { $standing ->
        [met] { $content }, nasycona
       *[broken] { $content }, sprzeczność z twoimi flagami
    }
clue-on-trial =
    { $needed ->
        [0] { $content }, przy twoich próbnych notkach nie potrzebowałaby więcej min
       *[other] { $content }, przy twoich próbnych notkach potrzebowałaby jeszcze { MINES-GENITIVE($needed) }
    }
clue-broken-by-trial = { $content }, sprzeczność z twoimi próbnymi notkami
clue-shown = { CAPITAL($content) }.
counted-cells = Liczy te pola. { LIST($cells, style: "semicolons") }.
counted-cell = { $cell }: { $content }
no-neighbours = Żadne pole nie dotyka tego miejsca: { $cell }.

## The result

result-headline =
    { $won ->
        [yes]
            { $rules ->
                [extreme] Wygrywasz!!
                [puzzle] Zagadka rozwiązana!
               *[other] Plansza rozminowana!
            }
       *[no]
            { $rules ->
                [extreme] Przegrywasz! Koniec gry!
               *[other] Trafiasz na minę
            }
    }
result-sentence =
    { $won ->
        [yes] { result-headline }
       *[no]
            { $rules ->
                [extreme] { result-headline }
               *[other] Trafiasz na minę.
            }
    }
loss-cause =
    { $loss ->
        [moves] Skończyły się ruchy.
        [time] Skończył się czas.
       *[mine] Na odkrytym polu była mina.
    }
result-figures = { $time } · { MOVES($moves) }
result-moves = { MOVES($moves) }
result-took = { $time }, { MOVES($moves) }.
flawless = Bezbłędnie
with-help = Z pomocą
# The button that plays another of today’s fields. $game is as in rules-name.
next-daily = Dalej: { $game }
guesses-made =
    { $guesses ->
        [one] { $guesses } strzał
        [few] { $guesses } strzały
       *[many] { $guesses } strzałów
    }{ $mistakes ->
        [0] {""}
       *[other] , { MISTAKES($mistakes) }
    }{ $unknown ->
        [0] {""}
        [one] , { $unknown } ruch zbyt zawiły do oceny
        [few] , { $unknown } ruchy zbyt zawiłe do oceny
       *[many] , { $unknown } ruchów zbyt zawiłych do oceny
    }{ $assisted ->
        [yes] , z pomocą
       *[no] {""}
    }
mistakes-made =
    { MISTAKES($mistakes) }{ $assisted ->
        [yes] , z pomocą
       *[no] {""}
    }
play-again =
    { $next_puzzle ->
        [yes] Następna
       *[no] Jeszcze raz
    }
first-time-set = Masz już czas do pobicia!
new-best-time = Nowy rekord, lepszy o { $lead }!
new-no-flag-time = Twój rekord w grze bez flag!
challenge-outcome =
    { $outcome ->
        [beaten] Wygrywasz wyzwanie z przewagą { $lead }! { challenge-time }
        [missed] O { $lead } za wolno. { challenge-time }
        [assisted] Gra z pomocą nie zalicza wyzwania. { challenge-time }
        [mistakes] Wygrana z błędem nie zalicza wyzwania. { challenge-time }
        [one-dig] Wygrana pierwszym odkryciem nie zalicza wyzwania. { challenge-time }
        [no-dig] Wygrana bez odkrycia żadnego pola nie zalicza wyzwania. { challenge-time }
       *[other] { challenge-time }
    }
challenge-time = Czas do pobicia wynosił { $time }.
field-seen =
    { $daily ->
        [yes] Znasz już tę planszę, więc liczy się ona tylko do serii dni.
       *[no] Znasz już tę planszę, więc ta wygrana się nie liczy.
    }
win-after-take-back = Cofnięto ruch, więc w twoich wynikach ta gra pozostaje przegraną.
figure-name =
    { $figure ->
        [time] Czas
        [bbbv] 3BV
        [rate] 3BV/s
        [zini] ZiNi
        [zini-efficiency] Wydajność ZiNi
        [efficiency] Wydajność
        [left] Lewy
        [right] Prawy
        [chord] Akordy
        [estimate] Szac. czas
        [best] Twój rekord
        [previous-best] Poprzedni rekord
       *[gap] Różnica
    }
bbbv-solved =
    { $whole ->
        [yes] { $bbbv }
       *[no] { $solved } z { $bbbv }
    }
time-gap =
    { $faster ->
        [yes] −{ $time }
       *[no] +{ $time }
    }
no-best-time =
    { $reason ->
        [assisted] Gra z pomocą nie liczy się do rekordów.
        [mistakes] Do rekordów liczy się tylko wygrana bez błędu.
        [collection] W kampanii i w minionych zagadkach dnia czasy nie są zapisywane.
        [seen] Plansza, którą już znasz, nie liczy się do rekordów.
        [shared] Plansza z linku lub pliku nie liczy się do rekordów: jej miny mogły być znane.
        [one-dig] Plansza rozminowana pierwszym odkryciem nie liczy się do rekordów.
        [miss] Do rekordów liczy się tylko wygrana bez pudła.
        [wrong-flags] Po błędnym rozstawieniu kompletu flag do rekordów liczy się tylko wygrana przez odkrycie pól.
        [no-dig] Wygrana bez odkrycia żadnego pola to czysty traf, więc nie liczy się do rekordów.
       *[lost] Do rekordów liczy się tylko wygrana.
    }

## Relax, a calm way to play, and Clear the Obvious, an option that opens cells for the player

relax = Relaks
clear-the-obvious = Odkrywaj oczywiste
obvious-introduction = Oflaguj pewne miny, a bezpieczne pola obok odkryją się same.
slip-introduction = To była mina. Jest już oznaczona, a gra toczy się dalej.
replay-next-clear = Teraz te pola odkryją się same, bo flagi obok nich są udowodnione.
next-field = Następna

## Races

rival-name =
    { $named ->
        [yes] { $name }
       *[no] Rywal
    }
race-own-best = Twój rekord
race-against = wyścig: { $name }
race-verdict =
    { $winner ->
        [you] Wygrywasz o { $lead }! { $name } zostaje w tyle.
        [rival] { $name } wygrywa o { $lead }.
       *[nobody] Ty i { $name } macie ten sam czas.
    }
race-verdict-untimed =
    { $winner ->
        [you] Wygrywasz! { $name } kończy bez czasu.
        [rival] { $name } wygrywa z czasem { $time }.
       *[nobody] Remis: obie strony kończą bez czasu.
    }
race-decided =
    { $by_lead ->
        [yes] Prowadzenie nie zmieniło się od { $time }, przy { $percent }% planszy.
       *[no] Rozstrzygnięcie padło po { $time }, przy { $percent }% planszy.
    }
race-win-without-time = Wygrana z pomocą lub z błędem nie daje czasu.
race-second-try = W wyścigu liczy się tylko pierwsza próba na danej planszy.
race-score = Ty { $own } – { $theirs } { $name }
race-count =
    { $count ->
        [one] { $count } wyścig
        [few] { $count } wyścigi
       *[many] { $count } wyścigów
    }
send-run =
    { $answers ->
        [yes] Odeślij
       *[no] Wyślij wyzwanie
    }
run-dropped = Zapis gry w linku jest uszkodzony lub nie wygrywa tej planszy, więc nie ma wyścigu. Nadal możesz na niej zagrać.

## Controls

phrase-command =
    { $value ->
        [dig] Odkryj
        [flag] Flaga
        [chord] Akord
        [up] W górę
        [down] W dół
        [left] W lewo
        [right] W prawo
        [row-start] Początek wiersza
        [row-end] Koniec wiersza
        [pause] Pauza
        [back] Wróć
        [new-field] Nowa plansza
        [hint] Porada
        [previous-step] Poprzedni krok dowodu
        [odds] Ryzyko
        [flag-mode] Tryb flag
        [note] Notka
        [clear-notes] Usuń notki
        [note-mine] Próbnie mina
        [note-safe] Próbnie bezpieczne
        [note-question] Znak zapytania
        [neighbours] Odczytaj sąsiadów
        [mute] Wycisz
        [zoom] Powiększenie
        [zoom-in] Powiększ
        [zoom-out] Pomniejsz
        [fit] Cała plansza
        [scroll] Przewijanie
       *[result] Wynik
    }
command-name = { COMMAND($command) }
gesture =
    { $gesture ->
        [left-click] Lewy przycisk
        [right-click] Prawy przycisk
        [ctrl-click] Ctrl+kliknięcie
        [modifier-click] Shift / Alt / Cmd+kliknięcie
        [click-number] Kliknij cyfrę
        [middle-click] Środkowy przycisk
        [both-buttons] Lewy + prawy
        [ctrl-wheel] Ctrl+kółko
        [wheel] Kółko
        [tap] Stuknij
        [hold] Przytrzymaj
        [tap-in-flag-mode] Stuknij w trybie flag
        [tap-number] Stuknij cyfrę
        [pinch] Zsuń lub rozsuń palce
       *[drag] Przeciągnij
    }
key =
    { $shift ->
        [yes] Shift+{ KEY($key) }
       *[no] { KEY($key) }
    }
phrase-key =
    { $value ->
        [Enter] Enter
        [Space] Spacja
        [Escape] Esc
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
        [12] Krzyżak ↑
        [13] Krzyżak ↓
        [14] Krzyżak ←
        [15] Krzyżak →
        [16] Guide
       *[other] Przycisk { $button }
    }
pad-print = { $printed }
about-pad = Lewa gałka przesuwa kursor, a prawa widok. „Odkryj” na cyfrze robi akord. W menu { $pick } wybiera, a { $back } cofa. „Notka” na odkrytym polu usuwa wszystkie notki albo je przywraca. Wybierz przycisk, aby go zmienić.
rebind-waiting = Naciśnij…
rebind-label = { $control }: zmień dla polecenia „{ COMMAND($command) }”
rebind-ask =
    { $device ->
        [gamepad] Naciśnij nowy przycisk dla polecenia „{ COMMAND($command) }” albo obecny ({ $old }), aby go zachować.
       *[keyboard] Naciśnij nowy klawisz dla polecenia „{ COMMAND($command) }” albo obecny ({ $old }), aby go zachować.
    }
rebind-done = { $control } to teraz „{ COMMAND($command) }”.
rebind-swapped = Wcześniej było tam polecenie „{ COMMAND($command) }”, które w zamian dostaje: { $control }.
rebind-taken = Wcześniej było tam polecenie „{ COMMAND($command) }”, któremu zostaje: { $control }.
rebind-only-key = { $control } to jedyny klawisz polecenia „{ COMMAND($command) }”, a Esc nie może go zastąpić. Najpierw przypisz poleceniu „{ COMMAND($command) }” inny klawisz.
rebind-cancelled = Nic się nie zmieniło.
rebind-browsers-key = Ten klawisz należy do przeglądarki, więc nic się nie zmieniło.
rebind-defaults =
    { $device ->
        [gamepad] Przywrócono domyślne przyciski kontrolera.
       *[keyboard] Przywrócono domyślne klawisze.
    }

## The coach

job-failed = Nie udało się tego dokończyć z powodu błędu w grze. Możesz grać dalej.
thinking = Myślę…
show-why = Dlaczego?
next-step = Dalej
proof-done = Gotowe
try-again = Jeszcze raz
dig-them =
    { $count ->
        [1] Odkryj
       *[other] Odkryj je
    }
defuse-them =
    { $count ->
        [1] Rozbrój ją
       *[other] Rozbrój je
    }
dig-not-proved = Cyfry nie dowodzą, że to pole jest bezpieczne, więc ten ruch liczy się jako błąd.
chord-not-proved = Ten akord odkryłby pole, którego bezpieczeństwa nie dowiedziono, więc liczy się jako błąd. Sprawdź flagi.
unflag-and-dig = Zdejmij i odkryj
to-lesson = Nauka: { TECHNIQUE($technique) }
phrase-technique =
    { $value ->
        [numbers] Co oznacza cyfra
        [flags] Flagi
        [satisfied] Nasycone cyfry
        [chords] Akordy
        [one-one] Wzór 1-1
        [one-two] Wzór 1-2
        [one-two-one] Wzór 1-2-1
        [one-two-two-one] Wzór 1-2-2-1
        [reducing] Redukcja
        [corners] Rogi i wnęki
        [counting] Liczenie min
        [supposing] Założenia
        [lines] Linie
        [runs] Połączone i rozdzielone
        [wide] Szerokie cyfry
        [regions] Obszary
       *[hexagons] Sześciokąty
    }
step-count = { $page } z { $pages }
hint-first-dig = Min jeszcze nie ma, więc odkryj { CELLS($cell) }, a zostaną rozłożone tak, by je ominąć.
hint-count = Policz, ile zostało min i ile pól jest jeszcze zakrytych.
hint-look =
    { $count_too ->
        [yes] Rozejrzyj się wokół cyfry { $number } i policz, ile zostało min.
       *[no] Rozejrzyj się wokół cyfry { $number }.
    }
hint-best-move =
    { $are_mines ->
        [yes] Najpierw rozbrój { CELLS($cells) }.
       *[no] Aby oszczędzić ruchy, odkryj tylko { CELLS($cells) }.
    }
hint-wrong-flags =
    { $flags ->
        [1] Zatem { $flags } jest błędna.
       *[other] Zatem { $flags } są błędne.
    }
hint-long-proof = Pole { $cell } na pewno jest bezpieczne, ale dowód jest za długi, by go tu przedstawić.
hint-too-tangled = Ta pozycja jest zbyt zawiła, by przeliczyć ją w całości, a w zbadanej części nie znalazło się bezpieczne pole.
hint-best-odds = Żadne pole nie jest na pewno bezpieczne. { $guess }
odds-not-laid = Min jeszcze nie ma, więc pierwsze odkrycie jest wszędzie bezpieczne. Ryzyko pojawi się po nim.
odds-not-exact = Ta pozycja jest zbyt zawiła, by dokładnie obliczyć ryzyko, więc pokazano tylko pola, co do których jest pewność.
odds-need-count = Z cyfr nie wynika nic więcej. Do obliczenia ryzyka potrzebna jest liczba min, a pozycja jej nie podaje.
odds-of-the-rest = Na pozostałych polach ryzyko miny wynosi { CHANCE($percent) }.
verdict =
    { $finding ->
        [none] { CAPITAL(verdict-known) }
        [unknown] Ta pozycja jest zbyt zawiła, by ocenić, czy ruch na pole { $cell } był strzałem.
        [provable-mine] Mina do wykrycia: cyfry zdradzały, co kryje pole { $cell }.
        [forced-guess] Wymuszony strzał: żaden ruch nie był pewny, a { verdict-known }
        [miss] Pudło: { verdict-known }
       *[wrong-flag] Błędna flaga: { verdict-known }
    }
verdict-known =
    { $known ->
        [safe] pole { $cell } na pewno było bezpieczne.
        [mine] pole { $cell } na pewno kryło minę.
        [odds] ryzyko miny na polu { $cell } wynosiło { CHANCE($percent) }.
       *[tangled] pozycja jest zbyt zawiła, by obliczyć ryzyko dla pola { $cell }.
    }
verdict-needless-guess =
    Zbędny strzał: ryzyko miny na polu { $cell } wynosiło { CHANCE($percent) }, a { $is_safe ->
        [yes] inne pole na pewno było bezpieczne.
       *[no] można było jeszcze rozbroić minę, co do której była pewność.
    }
verdict-chord =
    { $flags ->
        [1] { CAPITAL($flags) } była błędna.
       *[other] { CAPITAL($flags) } były błędne.
    }

## The best guess

guess-best = Najlepszy strzał to pole { $cell }: ryzyko miny wynosi { CHANCE($percent) }.
guess-reason =
    { $reason ->
        [fifty-fifty] To prawdziwe 50/50, więc strzelaj od razu.
        [safe-or-fifty-fifty] Jest albo bezpieczne, albo częścią prawdziwego 50/50, więc strzelaj od razu.
        [wins-most] Żadne inne pole nie daje wygranej częściej.
        [as-safe-and-opens] Żadne nie jest bezpieczniejsze, a to częściej otwiera dalszą drogę.
        [riskier-but-opens] Są pola bezpieczniejsze, ale to częściej otwiera dalszą drogę.
        [safer-can-wait] Bezpieczniejsze pola niewiele powiedzą, więc mogą poczekać.
        [better-later] Są pola bezpieczniejsze, ale to daje potem lepsze szanse.
       *[safest] Żadne inne pole nie jest bezpieczniejsze.
    }
guess-win = Przy najlepszej grze szansa na wygraną wynosi { CHANCE($percent) }.
verdict-best-guess = Lepszego strzału nie było.
show-best-guess = Najlepszy strzał

## The analysis of a position

analysis-all-open = Wszystkie pola są odkryte, więc nie ma już czego dowodzić.
phrase-safe-cells =
    { $value ->
        [one] { $value } bezpieczne pole
        [few] { $value } bezpieczne pola
       *[many] { $value } bezpiecznych pól
    }
analysis-certain =
    { $safe ->
        [0]
            { $mines ->
                [0] Żadne pole nie jest pewne.
               *[other] Z pewnością można wskazać { MINES-ACCUSATIVE($mines) }.
            }
       *[other]
            { $mines ->
                [0] Z pewnością można wskazać { SAFE-CELLS($safe) }.
               *[other] Z pewnością można wskazać { SAFE-CELLS($safe) } i { MINES-ACCUSATIVE($mines) }.
            }
    }
analysis-wrong-flags =
    { $count ->
        [one] { $count } flaga stoi na bezpiecznym polu.
        [few] { $count } flagi stoją na bezpiecznych polach.
       *[many] { $count } flag stoi na bezpiecznych polach.
    }
analysis-safe-move = { CAPITAL(ARE-SAFE($cells)) }.
analysis-impossible = Nie pasuje żaden układ min, więc niczego nie da się dowieść. Sprawdź pola i liczbę min.
analysis-safe = Bezpieczne
analysis-mines = Miny
analysis-cells =
    { $more ->
        [0] { CAPITAL(LIST($cells, style: "semicolons")) }.
       *[other] { CAPITAL(LIST($cells, style: "semicolons")) }; i jeszcze { CELL-COUNT($more) }.
    }
show-the-proof = Pokaż dowód
show-the-odds = Pokaż ryzyko

## Solve My Board

a-screenshot = Zrzut ekranu
nothing-to-paste = Przeglądarka nie dała obrazu do wklejenia. Najpierw skopiuj zrzut ekranu albo wybierz jego plik.
picture-too-large = Ten obraz ma rozmiar { $width }×{ $height }, a limit to { $most } mln pikseli. Przytnij go do planszy.
picture-cannot-be-decoded = Ten obraz jest uszkodzony albo ma format, którego nie da się tu odczytać. Zapisz go jako PNG lub JPEG.
picture-has-no-grid = Na tym obrazie nie znaleziono siatki kwadratowych pól.
picture-is-tilted = Plansza na tym obrazie jest przekrzywiona, jak na zdjęciu. Zrób zrzut ekranu.
picture-has-hexagons = Ta plansza ma sześciokąty, a z obrazu da się odczytać tylko kwadraty. Możesz ją wpisać pole po polu.
picture-is-unclear = Na tym obrazie jest siatka, ale nie udało się odczytać jej pól. Może pomóc większy lub ostrzejszy zrzut.
board-is-cut-off = Brzeg obrazu może nie być brzegiem planszy, więc cyfry przy nim są pomijane. Jeśli plansza jest cała, podaj liczbę min.
doubtful-cells =
    { $rests ->
        [yes] Ta porada opiera się na wątpliwym polu, więc może być błędna.
       *[no] Dowód nie korzysta z wątpliwych pól, ale reszta może być błędna.
    } Sprawdź pola z przerywaną ramką ({ $count }).
doubtful-cell = { $content }, wątpliwe
brush =
    { $symbol ->
        [H] Zakryte
        [F] Flaga
        [0] Puste
       *[other] { $symbol }
    }

## A replay

replay-watching = Zatrzymaj na dowolnym ruchu, aby zobaczyć, czego dało się wtedy dowieść.
replay-ends = Tu kończy się powtórka.
replay-time-runs-out = Dalej: koniec czasu.
replay-next =
    { $action ->
        [flag] Dalej: flaga.
        [unflag] Dalej: zdjęcie flagi.
        [chord] Dalej: akord.
        [unproved] Dalej: odrzucona próba odkrycia pola.
       *[dig] Dalej: odkrycie pola.
    }
replay-pause =
    Przestój: { $time }. { $safe ->
        [0]
            { $mines ->
                [0] Niczego nie dało się dowieść.
               *[other] Dało się wskazać { MINES-ACCUSATIVE($mines) }, ale ani jednego bezpiecznego pola.
            }
       *[other]
            { $mines ->
                [0] Dało się wskazać { SAFE-CELLS($safe) }.
               *[other] Dało się wskazać { SAFE-CELLS($safe) } i { MINES-ACCUSATIVE($mines) }.
            }
    }
replay-longest-pause = To najdłuższy przestój w tej grze.
no-mistakes-to-practise = Nie czeka żadne ćwiczenie z tej gry.
replay-taken-back = Tutaj cofnięto ruch.
replay-not-laid = Miny nie są jeszcze rozłożone.
finding-count =
    { $count ->
        [one]
            { $finding ->
                [hesitation] { $count } długi przestój
                [unknown] { $count } ruch zbyt zawiły do oceny
                [forced-guess] { $count } wymuszony strzał
                [needless-guess] { $count } zbędny strzał
                [wrong-flag] { $count } błędna flaga
                [miss] { $count } pudło
               *[provable-mine] { $count } mina do wykrycia
            }
        [few]
            { $finding ->
                [hesitation] { $count } długie przestoje
                [unknown] { $count } ruchy zbyt zawiłe do oceny
                [forced-guess] { $count } wymuszone strzały
                [needless-guess] { $count } zbędne strzały
                [wrong-flag] { $count } błędne flagi
                [miss] { $count } pudła
               *[provable-mine] { $count } miny do wykrycia
            }
       *[many]
            { $finding ->
                [hesitation] { $count } długich przestojów
                [unknown] { $count } ruchów zbyt zawiłych do oceny
                [forced-guess] { $count } wymuszonych strzałów
                [needless-guess] { $count } zbędnych strzałów
                [wrong-flag] { $count } błędnych flag
                [miss] { $count } pudeł
               *[provable-mine] { $count } min do wykrycia
            }
    }
longest-pause = Najdłuższy przestój: { $time }, przed ruchem { $move }
replay-reviewing = Trwa ocena… { $percent }%
replay-faultless =
    { $assisted ->
        [yes] Wszystkie te ruchy są poprawne, ale była to gra z pomocą.
       *[no] Bez zgadywania i bez błędów.
    }
replay-toggle =
    { $playing ->
        [yes] Wstrzymaj
       *[no] Odtwórz
    }
replay-playing = Odtwarzanie
replay-move = Ruch { $move } z { $moves }
replay-speed = { $speed }×
replay-speed-label = Prędkość: { $speed }×

## Proofs

few-numbers =
    { $numbers ->
        [1] { $numbers }
       *[other] cyfry { $numbers }
    }
many-numbers =
    { FIRST($numbers) } i jeszcze { $others ->
        [one] { $others } zaznaczona cyfra
        [few] { $others } zaznaczone cyfry
       *[many] { $others } zaznaczonych cyfr
    }
mines-needed =
    { $more ->
        [yes] jeszcze { MINES-GENITIVE($count) }
       *[no] { MINES-GENITIVE($count) }
    }
group-count =
    { $at_most ->
        [yes] najwyżej { $count }
       *[no] { MINES($count) }
    }{ $scattered ->
        [0] {""}
       *[other] {" "}na { $scattered } polach
    }
phrase-are-mines =
    { $value ->
        [1] pole { $value } kryje minę
       *[other] pola { $value } kryją miny
    }
phrase-are-safe =
    { $value ->
        [1] pole { $value } jest bezpieczne
       *[other] pola { $value } są bezpieczne
    }
proof-outcome =
    { $are_mines ->
        [yes] { ARE-MINES($cells) }
       *[no] { ARE-SAFE($cells) }
    }
proof-known = Gra już pokazała, że { proof-outcome }.
proof-satisfied =
    Cyfra { $number } { $found ->
        [0] nie dotyka żadnej miny
        [1] dotyka już swojej miny
        [2] dotyka już obu swoich min
       *[other] dotyka już wszystkich swoich { $found } min
    }, więc { ARE-SAFE($cells) }.
proof-needs-all =
    Cyfra { $number } { $plain ->
        [yes] ma wokół siebie tylko { COVERED-CELLS(COUNT($cells)) }
       *[no] potrzebuje { $need }, a ma już tylko { CELL-COUNT(COUNT($cells)) }
    }, więc { ARE-MINES($cells) }.
proof-each-needs-all = { CAPITAL($numbers) } mają tylko po tyle pól, ile każda potrzebuje min, więc { ARE-MINES($cells) }.
pattern-name =
    { $reduced ->
        [yes] zredukowany wzór { $name }
       *[no] wzór { $name }
    }
proof-long-pattern = Cyfry { $numbers } tworzą { $pattern }, więc zacznij od 1-2 na jednym z końców.
proof-needs =
    { $pattern ->
        [none] Cyfra { $number }
       *[other] { CAPITAL($pattern) }: cyfra { $number }
    } potrzebuje { $need } na { CELLS-LOCATIVE($group) }.
proof-team-needs = { CAPITAL($numbers) } potrzebują łącznie { $need } na swoich zacieniowanych polach.
proof-also-touches =
    { $count ->
        [1] Cyfra { $numbers } też dotyka { ALL-CELLS-GENITIVE($shared) }, a potrzebuje { $need } i ani jednej więcej.
       *[other] { CAPITAL($numbers) } wzięte razem też dotykają { ALL-CELLS-GENITIVE($shared) }, a potrzebują { $need } i ani jednej więcej.
    }
proof-rest-are-safe = To nasyca { $numbers }, więc { ARE-SAFE($cells) }.
proof-shared-room =
    { $count ->
        [1] Cyfra { $numbers } potrzebuje
       *[other] { CAPITAL($numbers) } potrzebują
    } { $need }, ale wspólne { $shared ->
        [1] pole { $shared } pomieści
       *[other] pola { $shared } pomieszczą
    } najwyżej { $room }.
proof-rest-are-mines =
    Zatem { $count ->
        [1] cyfra { $numbers } potrzebuje
       *[other] { $numbers } potrzebują
    } wszystkich swoich pozostałych pól: { ARE-MINES($cells) }.
proof-shared-filled =
    { $shared ->
        [1] Pole { $shared } musi
       *[other] Pola { $shared } muszą
    } wtedy kryć { MINES-ACCUSATIVE($room) }, co nasyca { $numbers }, więc { ARE-SAFE($cells) }.
proof-suppose =
    { $is_mine ->
        [yes] Załóżmy, że pole { $cell } kryje minę.
       *[no] Załóżmy, że pole { $cell } jest bezpieczne.
    }
proof-then =
    { $are_mines ->
        [no]
            { $cells ->
                [1] Wtedy cyfra { $number } byłaby nasycona, więc pole { $cells } byłoby bezpieczne.
               *[other] Wtedy cyfra { $number } byłaby nasycona, więc pola { $cells } byłyby bezpieczne.
            }
       *[yes]
            { $cells ->
                [1] Wtedy cyfra { $number } potrzebowałaby swojego ostatniego pola, więc pole { $cells } kryłoby minę.
               *[other] Wtedy cyfra { $number } potrzebowałaby wszystkich swoich pozostałych pól, więc pola { $cells } kryłyby miny.
            }
    }
proof-case =
    { $first ->
        [yes] Teraz są dwa przypadki: najpierw załóżmy, że pole { $cell } kryje minę.
       *[no] W drugim przypadku pole { $cell } byłoby bezpieczne.
    }
proof-too-many = Ale wtedy cyfra { $number } dotykałaby { MINES-GENITIVE($mines) }, a to za dużo.
proof-too-few =
    Ale wtedy cyfra { $number } potrzebowałaby jeszcze { MINES-GENITIVE($need) }, a { $cells ->
        [0] nie miałaby już żadnego pola
       *[other] miałaby już tylko { CELL-COUNT($cells) }
    }.
proof-no-room = Ale wtedy cyfra { $number } potrzebowałaby jeszcze { MINES-GENITIVE($need) }, a cyfra { $other } zostawia jej miejsce tylko na { $room }.
proof-count-exceeded = Ale to wymagałoby więcej min, niż zostało.
proof-too-few-cells =
    Ale wtedy { WOULD-REMAIN($left) } { MINES($left) }, a { $cells ->
        [0] żadne pole nie byłoby już wolne
        [1] samo pole { $cells } tylu nie pomieści
       *[other] same pola { $cells } tylu nie pomieszczą
    }.
proof-count-short =
    Ale wtedy { $left ->
        [0] nie zostałaby żadna mina
       *[other] { WOULD-REMAIN($left) } tylko { MINES($left) }
    }, a żeby nasycić { $numbers }, trzeba by jeszcze { MINES-GENITIVE($need) }.
proof-count-over =
    Ale wtedy { WOULD-REMAIN($left) } { MINES($left) }, a na { $others ->
        [0] { $numbers }
       *[other] { $numbers } oraz { CELLS($others) } łącznie
    } dałoby się przeznaczyć najwyżej { $room }.
proof-refuted =
    { $cases ->
        [yes] Każdy przypadek prowadzi do sprzeczności
       *[no] To niemożliwe
    }, więc { $is_mine ->
        [yes] { ARE-MINES($cell) }.
       *[no] { ARE-SAFE($cell) }.
    }
proof-alike = To samo dotyczy każdego pola, którego te cyfry nie dotykają, więc { proof-outcome }.
proof-try-all =
    { $counts ->
        [yes] Sprawdź wszystkie układy dokładnie tylu min, które nasycają { $numbers }.
       *[no] Sprawdź wszystkie układy min, które nasycają { $numbers }.
    }
proof-in-each = W każdym z nich { proof-outcome }.
proof-count =
    Policz miny: { $unflagged ->
        [0] {""}
       *[other] nie licząc { CELLS-GENITIVE($unflagged) },{" "}
    }do znalezienia { REMAIN($left) } { $left }{ $unproved ->
        [0] .
        [1] {" "}({ $unproved } zostaje pominięta, bo dowód z niej nie korzysta).
       *[other] {" "}({ $unproved } zostają pominięte, bo dowód z nich nie korzysta).
    }
proof-all-found =
    { $total ->
        [1] Jedyna mina na planszy jest już znana, więc { ARE-SAFE($cells) }.
        [2] Obie miny są już znane, więc { ARE-SAFE($cells) }.
       *[other] Wszystkie miny ({ $total }) są już znane, więc { ARE-SAFE($cells) }.
    }
proof-need-them-all =
    { $count ->
        [1] Cyfra { $numbers } potrzebuje { MINES-GENITIVE($left) } na swoich zacieniowanych polach.
       *[other] { CAPITAL($numbers) } nie mają wspólnych pól, więc łącznie potrzebują { MINES-GENITIVE($left) }.
    }
proof-add-up =
    { $count ->
        [1] Cyfra { $numbers } bierze
       *[other] { CAPITAL($numbers) } biorą
    } tutaj { $first ->
        [yes] { $need } z nich.
       *[no] jeszcze { $need }, co daje razem { $total }.
    }
proof-none-elsewhere = To wyczerpuje wszystkie miny, więc { ARE-SAFE($cells) }.
proof-only-cells =
    { $cells ->
        [1] Jest na nią tylko jedno miejsce, więc { ARE-MINES($cells) }.
       *[other] Mamy na nie tylko { CELL-COUNT(COUNT($cells)) }, więc { ARE-MINES($cells) }.
    }
proof-take-at-most =
    { $count ->
        [1] Cyfra { $numbers } pomieści na swoich zacieniowanych polach tylko { MINES-ACCUSATIVE($most) }.
       *[other] { CAPITAL($numbers) } pomieszczą łącznie najwyżej { MINES-ACCUSATIVE($most) }.
    }
proof-rest-elsewhere =
    { $cells ->
        [1] Została 1 mina i tylko jedno inne miejsce, więc { ARE-MINES($cells) }.
       *[other] { CAPITAL(REMAIN(COUNT($cells))) } { MINES(COUNT($cells)) } i dokładnie tyle innych pól, więc { ARE-MINES($cells) }.
    }
contradiction-with-count = Pozycja jest sprzeczna: jej cyfr i zakrytych pól nie da się pogodzić z łączną liczbą min ({ $mines }).
contradiction-too-few-covered =
    { $covered ->
        [0] Pozycja jest sprzeczna: cyfra { $number } ({ $cell }) nie ma wokół siebie zakrytych pól.
       *[other] Pozycja jest sprzeczna: cyfra { $number } ({ $cell }) ma wokół siebie tylko { COVERED-CELLS($covered) }.
    }
contradiction-with-numbers = Pozycja jest sprzeczna: cyfry { $number } ({ $cell }) nie da się pogodzić z cyframi wokół niej.

## Proofs and hints with lines, wide clues, runs and regions

clue-spoken =
    { $kind ->
        [line] { $number } (linia, { $cells })
        [wide] { $number } (szeroka, { $cells })
        [region] { $number } (obszar, { $cells })
       *[near] { $number } ({ $cells })
    }
phrase-where =
    { $value ->
        [line] na swojej linii
        [wide] w zasięgu dwóch kroków
       *[region] w swoim obszarze
    }
hint-look-at-clue =
    { $count_too ->
        [yes] Spójrz na cyfrę { $number } i policz, ile zostało min.
       *[no] Spójrz na cyfrę { $number }.
    }
hint-long-proof-of-mine = Pole { $cell } na pewno kryje minę, ale dowód jest za długi, by go tu przedstawić.
flag-them =
    { $count ->
        [1] Oflaguj
       *[other] Oflaguj je
    }
flag-not-proved = Tu flaga jest ruchem. Wskazówki nie dowodzą, że jest tam mina, więc liczy się to jako błąd.
replay-next-refused-flag = Dalej: odrzucona flaga.
verdict-unproved =
    { $needless ->
        [yes] Zbędny strzał: nic nie rozstrzygało pola { $cell }, a inny ruch był pewny.
       *[no] Wymuszony strzał: żaden ruch nie był pewny i nic nie rozstrzygało pola { $cell }.
    }
proof-clue-satisfied =
    Cyfra { $number } { $found ->
        [0] nie ma żadnej miny
        [1] ma już swoją minę
        [2] ma już obie swoje miny
       *[other] ma już komplet { $found } min
    } { WHERE($kind) }, więc { ARE-SAFE($cells) }.
proof-clue-needs = Cyfra { $number } potrzebuje { $need } { WHERE($kind) }, na { CELLS-LOCATIVE($group) }.
proof-also-counts =
    { $count ->
        [1] Cyfra { $numbers } też obejmuje
       *[other] { CAPITAL($numbers) } wzięte razem też obejmują
    } { $shared ->
        [1] pole
       *[other] wszystkie pola
    } { $shared }, a { $count ->
        [1] potrzebuje
       *[other] potrzebują
    } { $need } i ani jednej więcej.
proof-run-joined = Cyfra { $number } potrzebuje { $need }, a wszystkie jej miny leżą w jednym nieprzerwanym ciągu.
proof-run-apart = Cyfra { $number } potrzebuje { $need }, a jej miny nie leżą wszystkie w jednym ciągu.
proof-run-covers =
    W każdym możliwym położeniu ten ciąg obejmuje { CELLS($cells) }, więc { $cells ->
        [1] jest tam mina.
       *[other] są tam miny.
    }
proof-run-misses =
    W żadnym możliwym położeniu ten ciąg nie sięga { CELLS-GENITIVE($cells) }, więc { $cells ->
        [1] jest ono bezpieczne.
       *[other] są one bezpieczne.
    }
proof-run-would-join =
    { $are_mines ->
        [yes]
            { $cells ->
                [1] Gdyby pole { $cells } było bezpieczne, miny musiałyby utworzyć jeden ciąg, więc kryje ono minę.
               *[other] Gdyby którekolwiek z pól { $cells } było bezpieczne, miny musiałyby utworzyć jeden ciąg, więc wszystkie te pola kryją miny.
            }
       *[no]
            { $cells ->
                [1] Mina na polu { $cells } połączyłaby je w jeden ciąg, więc jest ono bezpieczne.
               *[other] Mina na którymkolwiek z pól { $cells } połączyłaby je w jeden ciąg, więc te pola są bezpieczne.
            }
    }
proof-then-run =
    Wtedy, aby miny cyfry { $number } były { $joined ->
        [yes] połączone
       *[no] rozdzielone
    }, { CELLS($cells) } { $are_mines ->
        [no]
            { $cells ->
                [1] musiałoby być bezpieczne.
               *[other] musiałyby być bezpieczne.
            }
       *[yes]
            { $cells ->
                [1] musiałoby kryć minę.
               *[other] musiałyby kryć miny.
            }
    }
proof-run-broken =
    { $joined ->
        [yes] Ale wtedy miny cyfry { $number } nie mogłyby leżeć w jednym nieprzerwanym ciągu.
       *[no] Ale wtedy miny cyfry { $number } mogłyby leżeć tylko w jednym nieprzerwanym ciągu.
    }
proof-counts-too-many = Ale wtedy cyfra { $number } obejmowałaby { MINES-ACCUSATIVE($mines) }, a to za dużo.

## Learn

technique = { TECHNIQUE($technique) }
activity =
    { $activity ->
        [lesson] Lekcja
       *[drills] Ćwiczenia
    }
activity-label = { activity }: { technique }
activity-title =
    { $activity ->
        [lesson] { technique }
        [mistakes] Twoje błędy
       *[drills] { activity-label }
    }
whole-course-summary =
    { $done ->
        [0]
            { $lessons ->
                [one] { $lessons } krótka lekcja prowadzi
                [few] { $lessons } krótkie lekcje prowadzą
               *[many] { $lessons } krótkich lekcji prowadzi
            } od znaczenia cyfr po wszystko, czego wymaga poziom Ekspert, i dalej, do wskazówek z zagadek. Tutaj nic nie wybuchnie.
       *[other] Masz za sobą { $done } z { $lessons } lekcji. Do każdej są Ćwiczenia z coraz to nowymi pozycjami.
    }
course-start =
    { $technique ->
        [none] Zagraj
       *[other]
            { $done ->
                [0] Zacznij kurs
               *[other] Dalej: { technique }
            }
    }
course-onward =
    { $way ->
        [stage] Dalej
        [lesson] Następna lekcja
        [drill] Następne
       *[finish] Zakończ
    }
technique-standing =
    { $mastered ->
        [yes]
            Opanowane: { $run ->
                [one] { $run } ćwiczenie
                [few] { $run } ćwiczenia
               *[many] { $run } ćwiczeń
            } z rzędu
       *[no]
            { $finished ->
                [yes] Lekcja ukończona
               *[no] Lekcja przed tobą
            }{ $run ->
                [0] {""}
               *[other] {" "}· rekord: { $run } z { $mastery } ćwiczeń z rzędu
            }
    }
mistakes-waiting =
    { $count ->
        [0] Nic nie czeka. Potknięcia z twoich gier trafiają tu jako ćwiczenia.
       *[other] { MISTAKES($count) } do przećwiczenia
    }
lesson-status = Część { $stage } z { $stages }
drill-status =
    { $mastered ->
        [yes] { $run } z rzędu: opanowane
       *[no] Seria: { $run } z { $mastery }
    }
mines-left = { CAPITAL(REMAIN($count)) } { MINES($count) }
hint = Porada
practice-invitation =
    { $mines ->
        [0] Wszystkie miny są oflagowane, więc odkryj resztę.
       *[other] Spróbuj: { MINES($mines) } do znalezienia.
    }
task-solved = Dobrze!
task-done =
    { $aided ->
        [yes] Następne się zaliczy, jeśli rozwiążesz je za pierwszym razem i bez porady.
       *[no] Udowodnione za pierwszym razem.
    }
drill-brief =
    { $technique ->
        [numbers] Znajdź cyfrę, która ma tylko tyle zakrytych pól, ile min, i oflaguj jedną z tych min.
        [flags] Znajdź cyfrę, która potrzebuje wszystkich swoich pozostałych zakrytych pól, i oflaguj jedno z nich.
        [satisfied] Znajdź cyfrę z kompletem flag i odkryj jedno z jej pozostałych pól.
        [chords] Znajdź cyfrę z kompletem flag i naciśnij samą cyfrę.
        [counting] Żadna cyfra nie rozstrzygnie tu pola, dopóki nie policzysz pozostałych min. Odkryj lub oflaguj pole, które jest pewne.
        [supposing] Ani jedna, ani dwie cyfry niczego tu nie rozstrzygają. Załóż coś, prześledź skutki, a potem odkryj lub oflaguj pole, które jest pewne.
        [reducing] Od każdej cyfry odejmij jej flagi, znajdź powstały wzór i odkryj lub oflaguj pole, które on rozstrzyga.
        [corners] Znajdź dwie cyfry, które mają wspólne pola przy rogu lub wnęce, i odkryj lub oflaguj pole, które rozstrzygają.
        [hexagons] Znajdź dwie cyfry, które mają wspólne pola, i odkryj lub oflaguj pole, które rozstrzygają.
        [one-one] Znajdź wzór 1-1 i odkryj pole, które według niego jest bezpieczne.
        [one-two] Znajdź wzór 1-2 i odkryj lub oflaguj pole, które on rozstrzyga.
        [one-two-one] Znajdź wzór 1-2-1 i odkryj lub oflaguj pole, które on rozstrzyga.
        [lines] Znajdź linię, która rozstrzyga pole, sama lub z inną wskazówką. Odkryj lub oflaguj to pole.
        [runs] Znajdź wskazówkę, której miny są połączone lub rozdzielone, i sprawdź, gdzie mogą leżeć. Odkryj lub oflaguj pole, które jest pewne.
        [wide] Znajdź szeroką cyfrę, która rozstrzyga pole, sama lub po odjęciu cyfr z jej zasięgu. Odkryj lub oflaguj to pole.
        [regions] Znajdź obszar, który rozstrzyga pole: sam, z cyfrą lub z liczbą pozostałych min. Odkryj lub oflaguj to pole.
       *[one-two-two-one] Znajdź wzór 1-2-2-1 i odkryj lub oflaguj pole, które on rozstrzyga.
    }
mistake-brief = To pozycja z twojej gry; jeśli są na niej flagi, stoją poprawnie. Odkryj { CELLS($ask) }, jeśli nie ma tam miny, albo oflaguj, jeśli jest.
mistake-stand-in = Twoja pozycja by się tu nie zmieściła, więc oto podobna. { drill-brief }
refused-certain =
    { $is_mine ->
        [yes] Uwaga: to pole kryje minę.
       *[no] Tu nie stawiaj flagi: to pole jest bezpieczne.
    }
refused-guess = To byłoby zgadywanie.
refused-flagged =
    { $digging ->
        [yes] Flaga chroni swoje pole przed odkryciem.
       *[no] Ta flaga jest poprawna, więc zostaje.
    }
refused-chord = Naciśnięcie cyfry działa dopiero wtedy, gdy ma ona dokładnie tyle flag, ile wskazuje. Ta cyfra { $number } ma ich { $flags }.
refused-nothing-left = Wokół tej cyfry nie ma już nic do odkrycia. Znajdź taką, która wciąż dotyka zakrytego pola.
refused-not-a-chord = To pole jest bezpieczne, ale spróbuj nacisnąć samą cyfrę.
guess-far-off = Żadna cyfra nie dotyka pola { $cell }, więc nie wiadomo, co ono kryje.
hint-chord = Cyfra { $number } ma komplet flag, więc naciśnij ją, aby odkryć { CELLS($cells) }.
how-to =
    { $move ->
        [flag] Aby oflagować pole: { $control }
       *[dig] Aby odkryć pole: { $control }
    }
guess-in-group = Cyfra { $number } potrzebuje { $need } na { CELLS-LOCATIVE($group) }, ale pola { $cell } nic jeszcze nie rozstrzyga.

## The lessons

lesson-finished = To koniec lekcji. Wybierz Ćwiczenia, a dostaniesz tyle podobnych zadań, ile zechcesz.
lesson-numbers-1 = Pod niektórymi zakrytymi polami są miny. Cyfra mówi, ile ich jest na ośmiu polach wokół niej. Cyfra { $a } dotyka tylko jednego zakrytego pola, więc tam jest jej mina. Oflaguj { CELLS($ask) }.
lesson-numbers-1-moral = Flaga oznacza minę i chroni cię przed jej odkryciem. Wygrywasz, gdy odkryjesz wszystkie pozostałe pola.
lesson-numbers-2 = Cyfra { $a } ma wokół siebie dwie miny, a dotyka tylko dwóch zakrytych pól. Stykanie się rogami też się liczy. Oflaguj { CELLS($ask) }.
lesson-numbers-moral = Gdy cyfra dotyka tylko tylu zakrytych pól, ile wskazuje, wszystkie kryją miny.
lesson-numbers-3 = Teraz znajdź powód samodzielnie. Która cyfra rozstrzyga { CELLS($ask) }? Gdy już wiesz, flaguj śmiało.
lesson-flags-1 = Flaga liczy się dla każdej cyfry, która jej dotyka. Cyfra { $a } ma jedną flagę, więc potrzebuje jeszcze jednej miny, a zostało jej jedno pole. Oflaguj { CELLS($ask) }.
lesson-flags-1-moral = Każda flaga zmniejsza też widoczny poniżej licznik pozostałych min.
lesson-flags-2 = Flaga to tylko twoja opinia. Cyfra { $a } dotyka dwóch flag, a to o jedną za dużo. Oflaguj { CELLS($ask) } ponownie, aby zdjąć błędną flagę.
lesson-flags-2-moral = Cyfra, która ma za dużo flag, podświetla się ostrzegawczo. Flaguj tylko to, na co masz dowód.
lesson-satisfied-1 = Cyfra { $a } dotyka już swojej jedynej miny, więc jest nasycona, a jej drugie pole musi być bezpieczne. Odkryj { CELLS($ask) }.
lesson-satisfied-moral = Gdy cyfra ma już wszystkie swoje miny, każde inne pole, którego dotyka, jest bezpieczne. Nasycone cyfry przygasają.
lesson-satisfied-2 = Cyfra { $a } dotyka już dwóch flag. Co to mówi o { CELLS-LOCATIVE($ask) }?
lesson-satisfied-3 = Stosuj obie reguły na zmianę: flaguj to, czego potrzebuje cyfra, a potem odkrywaj pola wokół nasyconych cyfr. Aby wygrać, odkryj wszystkie bezpieczne pola.
lesson-satisfied-3-moral = Oto cała gra wygrana samą logiką. Na każdej planszy większość ruchów wynika z tych dwóch reguł.
lesson-chords-1 = Cyfra { $a } ma już swoją flagę, więc wszystkie inne pola wokół niej są bezpieczne. Naciśnij samą cyfrę tak, jak przy odkrywaniu pola, a odkryją się naraz.
lesson-chords-1-moral = To właśnie akord. Oszczędza naciśnięcia, ale ufa twoim flagom, więc przy błędnej fladze odkryje minę.
lesson-chords-2 = Akord działa dopiero wtedy, gdy cyfra ma komplet flag. Oflaguj { CELLS($ask) } (dowodem jest jedna z jedynek), a potem zrób akord na cyfrze { $a }.
lesson-chords-2-moral = Flaga, potem akord: tak grają najszybsi.
lesson-one-one-1 = Żadna cyfra sama tu nie wystarczy. Cyfra { $a } ma minę na jednym z dwóch pól. Cyfra { $b } dotyka obu, więc ta mina nasyca także ją. Odkryj { CELLS($ask) }.
lesson-one-one-moral = To wzór 1-1: gdy dwie jedynki stoją wzdłuż ściany, licząc od jej końca, trzecie pole ściany jest bezpieczne.
lesson-one-one-2 = Ten wzór działa w każdym kierunku. Zacznij od krawędzi, od cyfr { $a } i { $b }. Potem rozstrzygnij { CELLS($ask) }: odkryj, jeśli nie ma tam miny, albo oflaguj.
lesson-one-two-1 = Cyfra { $b } potrzebuje dwóch min, ale pola, które dzieli z cyfrą { $a }, pomieszczą tylko jedną. Gdzie więc jest druga? Rozstrzygnij { CELLS($ask) }.
lesson-one-two-moral = To wzór 1-2: pole, którego dotyka tylko dwójka, kryje minę, a pole, którego dotyka tylko jedynka, jest bezpieczne.
lesson-one-two-2 = Znajdź wzór 1-2 przy tej ścianie i rozstrzygnij { CELLS($ask) }.
lesson-one-two-one-1 = Cyfry { $a }, { $b } i { $c } tworzą dwa wzory 1-2 w lustrzanym odbiciu. Użyj ich po kolei, aby rozstrzygnąć { CELLS($ask) }.
lesson-one-two-one-moral = We wzorze 1-2-1 pola na wprost jedynek kryją miny, a pole na wprost dwójki jest bezpieczne.
lesson-one-two-one-2 = Oto obrócony wzór 1-2-1. Rozstrzygnij { CELLS($ask) }.
lesson-one-two-two-one-1 = Cyfry { $a } i { $b } tworzą wzór 1-2, podobnie jak cyfry { $d } i { $c }. Użyj obu wzorów, aby rozstrzygnąć { CELLS($ask) }.
lesson-one-two-two-one-moral = We wzorze 1-2-2-1 pola na wprost dwójek kryją miny, a pola na wprost jedynek są bezpieczne.
lesson-one-two-two-one-2 = Oto obrócony wzór 1-2-2-1. Rozstrzygnij { CELLS($ask) }.
lesson-reducing-1 = Cyfry { $a } i { $b } dotykają flagi, więc każda potrzebuje jeszcze tylko jednej miny. Potraktuj je jak wzór 1-1 i rozstrzygnij { CELLS($ask) }.
lesson-reducing-moral = Odejmij od każdej cyfry znane miny, a znów zobaczysz znajome wzory.
lesson-reducing-2 = Cyfry { $a } i { $b } dotykają tej samej flagi, więc w myślach odejmij od każdej jeden. Jaki wzór zostaje? Rozstrzygnij { CELLS($ask) }.
lesson-corners-1 = Wzory mogą też zakręcać. Cyfra { $b } na rogu dotyka obu pól cyfry { $a }, więc ta sama mina nasyca obie. Rozstrzygnij { CELLS($ask) }.
lesson-corners-1-moral = To znów wzór 1-1: jeśli jedynka dotyka wszystkich pól innej jedynki, reszta jej własnych pól jest bezpieczna.
lesson-corners-2 = Cyfra { $b } stoi we wnęce i dotyka obu pól cyfry { $a }. Rozstrzygnij { CELLS($ask) }.
lesson-corners-2-moral = Wnęka często pozwala odkryć trzy pola naraz, więc gdy utkniesz, zajrzyj najpierw tam.
lesson-counting-1 = Na całej planszy została tylko jedna mina i potrzebuje jej cyfra { $a }. Co zatem zostaje dla { CELLS-GENITIVE($ask) }?
lesson-counting-1-moral = Pod koniec gry porównuj liczbę pozostałych min z tym, czego potrzebują cyfry.
lesson-counting-2 = Zostały trzy miny. Cyfry { $a } i { $b } pomieszczą tylko po jednej. Gdzie jest trzecia? Rozstrzygnij { CELLS($ask) }.
lesson-counting-2-moral = Liczenie działa w obie strony: może wykazać, że na pozostałych polach nie ma min albo że są na wszystkich.
lesson-supposing-1 = Załóż, że { ARE-MINES($ask) }, i prześledź skutki od cyfry { $a } przez { $b } do { $c }. Jeśli któraś miałaby za dużo lub za mało min, pole jest bezpieczne.
lesson-supposing-moral = Gdy żaden wzór nie pomaga, załóż coś i prześledź skutki. Jeśli któraś cyfra nie może się wtedy zgadzać, jest odwrotnie, niż zakładasz.
lesson-supposing-2 = Załóż najpierw, że { ARE-MINES($ask) }, a potem, że miny tam nie ma. Przy jednym z tych założeń któraś cyfra się nie zgadza. Porada pokaże to krok po kroku.
lesson-hexagons-1 = Sześciokąt ma sześciu sąsiadów, a reguły są te same. Cyfra { $a } dotyka tylko jednego zakrytego pola. Rozstrzygnij { CELLS($ask) }.
lesson-hexagons-1-moral = Sześciokąty stykają się tylko bokami, więc nie ma rogów, które można przeoczyć.
lesson-hexagons-2 = Cyfra { $b } dotyka obu pól cyfry { $a } i nie potrzebuje więcej min, niż na nich jest. Rozstrzygnij { CELLS($ask) }.
lesson-hexagons-2-moral = Dwa sześciokąty mają najwyżej dwa wspólne pola, więc pary są tu rzadsze, a większość pracy wykonują pojedyncze cyfry.
lesson-hexagons-3 = Rozminuj tę planszę, korzystając ze wszystkiego, co już umiesz.
lesson-hexagons-last-moral = Tymi technikami rozwiążesz każdą planszę bez zgadywania, także na poziomie Ekspert. Pozostałe lekcje uczą wskazówek, które dochodzą w zagadkach.

## The lessons on lines, runs, wide numbers and regions

guess-uncounted = Żadna wskazówka nie obejmuje pola { $cell }, więc nie wiadomo, co ono kryje.
lesson-lines-1 = Cyfra { $a } liczy miny w całym swoim wierszu, nawet za luką, a cyfra { $b } w swojej kolumnie. Pola ze znakiem ~ są bezpieczne. Rozstrzygnij { CELLS($ask) }.
lesson-lines-1-moral = Linia działa jak każda cyfra: może potrzebować wszystkich swoich zakrytych pól albo być nasycona. Wskaż ją, aby zobaczyć jej pola.
lesson-lines-2 = Cyfra { $b } ma minę na jednym z trzech pól, a wszystkie trzy leżą na linii cyfry { $a }. Co zostaje dla reszty linii? Rozstrzygnij { CELLS($ask) }.
lesson-lines-2-moral = Gdy wszystkie pola cyfry leżą na linii, odejmij tę cyfrę od linii.
lesson-lines-3 = Na sześciokątach linie biegną też ukośnie. Cyfra { $a } potrzebuje dwóch min, ale pola wspólne z cyfrą { $b } pomieszczą tylko jedną. Rozstrzygnij { CELLS($ask) }.
lesson-lines-3-moral = To wzór 1-2 rozciągnięty wzdłuż linii. Szukaj go wszędzie, gdzie linia mija cyfrę.
lesson-runs-1 = Znak przy cyfrze { $a } znaczy „połączone”: jej trzy miny leżą w jednym nieprzerwanym ciągu. Przesuwaj ten ciąg po pięciu polach. Potem rozstrzygnij { CELLS($ask) }.
lesson-runs-1-moral = Gdziekolwiek leży długi ciąg, musi objąć środek. Na linii luka nie przerywa ciągu.
lesson-runs-2 = Dwie miny cyfry { $a } są połączone, więc leżą przy niej obok siebie. Jedna ma flagę. Których pól ciąg nie sięgnie? Rozstrzygnij { CELLS($ask) }.
lesson-runs-2-moral = Ciąg rośnie od znanej miny, więc dalekie pola są bezpieczne. Wokół pola ciąg urywa się na luce lub brzegu planszy.
lesson-runs-3 = Znak przy cyfrze { $a } znaczy „rozdzielone”: jej miny nie tworzą jednego nieprzerwanego ciągu. Jak rozdzielić dwie miny na trzech polach? Rozstrzygnij { CELLS($ask) }.
lesson-runs-3-moral = „Rozdzielone” oznacza tylko co najmniej jedną przerwę. Z trzech rozdzielonych min dwie nadal mogą się stykać.
lesson-wide-1 = Cyfra { $a } to szeroka cyfra. Stoi na minie i liczy pozostałe miny w zasięgu dwóch kroków. Jedna jest już znaleziona. Rozstrzygnij { CELLS($ask) }.
lesson-wide-1-moral = Szeroka cyfra obejmuje 18 sześciokątów lub 24 kwadraty i nigdy nie liczy własnej miny. Wskaż ją, aby zobaczyć jej pola.
lesson-wide-2 = Wszystkie zakryte pola cyfr { $b } i { $c } leżą najwyżej dwa kroki od cyfry { $a }. Odejmij od niej ich miny i rozstrzygnij { CELLS($ask) }.
lesson-wide-2-moral = Odejmuj cyfry, które mieszczą się w zasięgu szerokiej cyfry, o ile nie mają ze sobą wspólnych zakrytych pól.
lesson-wide-3 = Szeroka cyfra pojawia się dopiero po oflagowaniu jej miny. Oflaguj minę cyfry { $a }, porównaj to, co się pokaże, z cyfrą { $b } i rozstrzygnij { CELLS($ask) }.
lesson-wide-3-moral = W zagadce z szerokimi cyframi flaga jest ruchem: dowiedziona zostaje na stałe, a każda inna liczy się jako błąd.
lesson-regions-1 = Obszar to wszystkie pola o jednym deseniu. Cyfra { $a } liczy miny w lewym obszarze, a cyfra { $b } w prawym. Rozstrzygnij { CELLS($ask) }.
lesson-regions-1-moral = Obszar działa jak każda cyfra. Jego pola nie muszą się stykać, więc wskaż jego cyfrę, aby zobaczyć je wszystkie.
lesson-regions-2 = Obszar cyfry { $a } kryje dwie miny, ale dwa z jego trzech zakrytych pól należą do cyfry { $b }. Rozstrzygnij { CELLS($ask) }.
lesson-regions-2-moral = Gdy wszystkie pola cyfry leżą w obszarze, odejmij tę cyfrę od obszaru.
lesson-regions-3 = Na całej planszy zostały trzy miny. Ilu z nich potrzebują cyfry { $a } i { $b }? Rozstrzygnij { CELLS($ask) } poza zasięgiem ich obu.
lesson-regions-3-moral = Odejmuj obszary od liczby pozostałych min. To była ostatnia lekcja: wszystkie te wskazówki znajdziesz w Zagadkach, w trybie Bez końca.

## Records

category-field =
    { $field }{ $limit ->
        [time] , na czas
        [moves] , na ruchy
       *[free] { "" }
    }{ $doubled ->
        [yes] , podwójny limit
       *[no] { "" }
    }
total-name =
    { $total ->
        [games] Gry
        [wins] Wygrane
        [win-rate] % wygranych
        [streak] Seria
        [given-up] Poddane
       *[best-streak] Rekord serii
    }
win-rate-note = W odsetku wygranych gra poddana liczy się jako niewygrana.
no-best-yet =
    { $no_flag ->
        [yes] Na razie brak. Wygraj na nowej planszy bez pomocy i bez stawiania choćby jednej flagi.
       *[no] Na razie brak. Rekord wymaga wygranej bez pomocy: na nowej planszy albo w pierwszej próbie na planszy dnia.
    }
best-time-efficiency = wydajność { $percent }%
best-time-bbbv = 3BV { $bbbv }
best-time-rate = { NUMBER($rate, minimumFractionDigits: 2) } na sekundę
past-game =
    { $end ->
        [won] Wygrana w { $time }
        [given-up] Poddana po { $time }
       *[lost] Przegrana po { $time }
    }{ $handicap ->
        [assisted] , z pomocą
        [replayed] , znana plansza
       *[other] { "" }
    }
no-such-games = Nie ma takich gier.
any-game = Wszystkie
end-name =
    { $end ->
        [won] Wygrane
        [lost] Przegrane
       *[given-up] Poddane
    }
watch = Oglądaj
watch-label = Oglądaj: { $game }
replay-gone = Powtórka tej gry nie jest już przechowywana.
chart-one-win =
    { $measure ->
        [rate] Na razie jedna wygrana, w tempie { $figure } 3BV na sekundę.
        [efficiency] Na razie jedna wygrana, z wydajnością { $figure }.
       *[time] Na razie jedna wygrana, w czasie { $figure }.
    }
chart-spread =
    { $measure ->
        [rate] Tempo { $wins } ostatnich wygranych wynosiło od { $least } do { $most } 3BV na sekundę, średnio { $mean }.
        [efficiency] Wydajność { $wins } ostatnich wygranych wynosiła od { $least } do { $most }, średnio { $mean }.
       *[time] Czas { $wins } ostatnich wygranych wynosił od { $least } do { $most }, średnio { $mean }.
    }
chart-trend =
    { $less ->
        [yes] Średnia z { $wins } najnowszych jest o { $figure } niższa niż z pozostałych.
       *[no] Średnia z { $wins } najnowszych jest o { $figure } wyższa niż z pozostałych.
    }
chart-values = { LIST($values, style: "commas") }.
delete = Usuń
delete-category = Usunąć wyniki i powtórki z kategorii „{ $category }”? Da się je odzyskać tylko z kopii zapasowej.
delete-all = Usunąć wszystkie wyniki, powtórki i rezultaty plansz dnia? Da się je odzyskać tylko z kopii zapasowej.
cannot-delete = Baza danych przeglądarki jest zablokowana, więc nie wszystko udało się usunąć.
delete-game = Usunąć tę grę i jej powtórkę? Sumy, czasy i serie zostaną przeliczone bez niej.
delete-label = Usuń: { $game }

## Trends, what to practise, wasted clicks, and taking History elsewhere

trend-change = na początku { $first }
weak-mistakes = Błędy w ostatnich grach: { $count }.
weak-pause = Tutaj zastanawiasz się { $time }, a przed prostym ruchem { $usual }.
wasted-count = Zbędne kliknięcia: { $count }
wasted-account = Kliknięcia bez skutku: { $idle }. Kliknięcia flag, których nie użył żaden akord: { $flags }. Plansza zlicza je w trakcie powtórki.
history-under-way = Zapisywanie arkusza…
export-lacks-history = Nie udało się odczytać bazy danych przeglądarki, więc w pliku brakuje części ukończonych gier.

## The daily field

daily-field =
    { $limit ->
        [moves] { $width }×{ $height }, { MINES($mines) }, na ruchy
       *[other] { $width }×{ $height }, { MINES($mines) }
    }
daily-not-over =
    { $begun ->
        [yes] Niedokończona
       *[no] Jeszcze nierozegrana
    }
daily-cleared =
    Rozminowana w { $time }{ $mistakes ->
        [0] {""}
       *[other] , { MISTAKES($mistakes) }
    }{ $helped ->
        [yes] , z pomocą
       *[no] {""}
    }
daily-lost =
    { $given_up ->
        [yes] Poddana
       *[no] Przegrana
    } przy { $percent }%{ $cleared_later ->
        [yes] , potem rozminowana
       *[no] {""}
    }
daily-action =
    { $state ->
        [begun] Wznów
        [won] Jeszcze raz
        [lost] Ponów próbę
       *[new] Graj
    }
daily-action-label = { $action }: { RULES($rules) }
daily-next =
    { $hours ->
        [0] Nowe plansze za { $minutes } min.
       *[other]
            { $minutes ->
                [0] Nowe plansze za { $hours } godz.
               *[other] Nowe plansze za { $hours } godz. { $minutes } min.
            }
    }
link-is-daily = To plansza dnia ({ DATE($day) }), więc otwiera się jako twoja gra dnia.
daily-day =
    { $cleared ->
        [yes] zaliczono
       *[no] nie zaliczono
    }
daily-share-title = Fairsweep, plansza dnia: { RULES($rules) }, { DATE($day) }
daily-share-time = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 1) }
daily-share-streak = { $days } dni z rzędu

## Unfinished games and storage

resume = Wznów
resume-label = Wznów: { $game }
discard = Porzuć
discard-label = Porzuć: { $game }
discard-question = Porzucić tę niedokończoną grę? Nie da się jej odzyskać, a jeśli była rozpoczęta, policzy się jako poddana.
discard-all-question =
    { $count ->
        [1] Porzucić 1 niedokończoną grę? Nie da się jej odzyskać, a jeśli była rozpoczęta, policzy się jako poddana.
       *[other] Porzucić wszystkie niedokończone gry ({ $count })? Nie da się ich odzyskać, a rozpoczęte policzą się jako poddane.
    }{ $daily ->
        [yes] { " " }Dzisiejsze plansze dnia zostaną zachowane.
       *[no] { "" }
    }
percent-done = ukończono { $percent }%
game-gone = Tej gry nie ma już wśród niedokończonych.
game-taken-over = Tę grę przejęła inna karta. Jeśli do niej wrócisz, będzie się toczyć tutaj.
cannot-save = Fairsweep nie może zapisać gry: pamięć przeglądarki jest pełna lub zablokowana. Możesz grać dalej. Zapis nastąpi, gdy znajdzie się miejsce, o ile ta karta będzie nadal otwarta.
no-database = Baza danych przeglądarki jest pełna lub zablokowana, więc zmieści się tylko ograniczona liczba ukończonych gier. Zapisz kopię zapasową, aby ich nie stracić.
newer-data-set-aside = Część zapisanych danych pochodzi z nowszej wersji Fairsweep. Zostały odłożone i wrócą po aktualizacji.
damaged-data-set-aside = Część zapisanych danych była uszkodzona, więc została odłożona. { $cause }

## Sharing, files and backups

challenge =
    { $time ->
        [none] Rozminujesz tę planszę w Fairsweep? { RULES($rules) }, { $field }
       *[other] Pobijesz czas { $time } na tej planszy w Fairsweep? { RULES($rules) }, { $field }
    }
backup-saved = Przeglądarka zapisuje kopię jako { $name }.
backup-parts-left-out = Części, których nie udało się odczytać i które pominięto: { $count }.
backup-lacks-history = Nie udało się odczytać bazy danych przeglądarki, więc w kopii brakuje części ukończonych gier.
backup-under-way =
    { $restoring ->
        [yes] Przywracanie kopii…
       *[no] Tworzenie kopii…
    }
copied = Skopiowano do schowka.
copy-by-hand = Przeglądarka nie pozwoliła skopiować tekstu. Jest zaznaczony, więc skopiuj go ręcznie.
link-refused = Nie można otworzyć tego linku.
text-refused = Nie można otworzyć tego tekstu.
text-empty = Jest pusty.
file-refused =
    { $backup ->
        [yes] Nie można przywrócić danych z pliku { $name }.
       *[no] Nie można otworzyć pliku { $name }.
    }
file-unreadable = Przeglądarka nie zdołała go odczytać.
too-many-files = Za dużo plików: { $count }. Naraz można otworzyć najwyżej { $most }.
files-read =
    { $unread ->
        [0]
            { $refused ->
                [0] Gotowe do otwarcia: { $read }.
               *[other] Gotowe do otwarcia: { $read }. Nie można otworzyć: { $refused }.
            }
       *[other] Wczytywanie… Jeszcze { $unread }.
    }
a-backup = Kopia zapasowa Fairsweep
a-long-replay = Długa powtórka { REPLAY-FORMAT($format) }
recording-result =
    { $won ->
        [yes] Wygrana w { $time }
       *[no] Bez wygranej, { $time }
    }
open-action =
    { $kind ->
        [backup] Przywróć
        [position] Analizuj
        [replay] Oglądaj
       *[field] Graj
    }
open-listed-label = { $action }: { $name }
backup-ended-games =
    { $count ->
        [one] 1 niedokończona tutaj gra zakończyła się na drugim urządzeniu.
        [few] { $count } niedokończone tutaj gry zakończyły się na drugim urządzeniu.
       *[many] { $count } niedokończonych tutaj gier zakończyło się na drugim urządzeniu.
    }
backup-has-no-room = Pamięć przeglądarki jest pełna lub zablokowana. Zwolnij miejsce i przywróć kopię ponownie, aby dodać resztę.
backup-adds-nothing = Wszystko z tej kopii zapasowej już tu jest.
backup-repeats =
    { $count ->
        [one] 1 gra zakończyła się na obu urządzeniach, więc liczy się tylko jej pierwsze zakończenie.
        [few] { $count } gry zakończyły się na obu urządzeniach, więc liczą się tylko ich pierwsze zakończenia.
       *[many] { $count } gier zakończyło się na obu urządzeniach, więc liczą się tylko ich pierwsze zakończenia.
    }
backup-restored =
    { $parts ->
        [0] Przywrócono kopię zapasową.
       *[other] Przywrócono { $parts }.
    }
restored-part =
    { $kind ->
        [finished]
            { $count ->
                [one] { total } zakończoną grę
                [few] { total } zakończone gry
               *[many] { total } zakończonych gier
            }
        [unfinished]
            { $count ->
                [one] { total } niedokończoną grę
                [few] { total } niedokończone gry
               *[many] { total } niedokończonych gier
            }
        [learning] postępy w dziale Nauka
        [puzzles] rozwiązane zagadki
        [races] gry rywali
        [replays]
            { $count ->
                [one] { total } powtórkę
                [few] { total } powtórki
               *[many] { total } powtórek
            }
        [dailies] wyniki plansz dnia
       *[settings] ustawienia
    }

## A field that cannot be

field-too-large = Bok planszy ma od 1 do { $most } pól, więc rozmiar { $width }×{ $height } jest niedozwolony.
field-without-mines = Na planszy nie ma min.
mine-outside-field = Jedna z min leży poza planszą.
field-without-safe-cell = Na planszy nie ma żadnego bezpiecznego pola.
start-outside-field = Pole startowe musi mieć numer od 0 do { $last }, a nie { $start }.
start-is-a-mine = Pole startowe ({ $start }) kryje minę.
puzzle-cell-outside-field =
    { $kind ->
        [given] Jedno z pól danych na starcie leży poza planszą.
       *[silent] Jedno z niemych pól leży poza planszą.
    }
puzzle-cell-is-a-mine =
    { $kind ->
        [given] Pole dane na starcie ({ $cell }) kryje minę.
       *[silent] Nieme pole ({ $cell }) kryje minę.
    }
puzzle-already-solved = Poza polami danymi na starcie zagadka nie ma żadnego bezpiecznego pola do odkrycia.
rules-always-fatal = Gra { RULES($rules) } ma własne pudła i limity, więc błędy są w niej zawsze śmiertelne.
moves-without-mines = Gra zawiera ruchy, ale nie ma min.
impossible-move = Ruch nr { $number } w tej grze jest niemożliwy.
impossible-mine-count = Plansza potrzebuje co najmniej jednej miny i jednego bezpiecznego pola, więc nie może mieć { MINES-GENITIVE($mines) }.
too-many-mines = Na planszy { $width }×{ $height } liczba min może wynosić od 1 do { $most }, a nie { $mines }.
rules-without-limits = Limit czasu lub ruchów ma tylko Ekstrema; { RULES($rules) } go nie ma.
side-out-of-range =
    { $side ->
        [width] Szerokość musi wynosić od { $least } do { $most } pól, a nie { $cells }.
       *[height] Wysokość musi wynosić od { $least } do { $most } pól, a nie { $cells }.
    }
clue-name =
    { $kind ->
        [line] wskazówka linii
        [wide] szeroka cyfra
        [region] wskazówka obszaru
       *[near] wskazówka ciągu
    }
too-many-clues = Liczba wskazówek w zagadce, poza zwykłymi cyframi, może wynosić najwyżej { $most }.
too-large-for-extras = Zagadka z liniami, szerokimi cyframi, ciągami lub obszarami może mieć najwyżej { CELL-COUNT($most) } wszerz i wzdłuż.
hole-outside-field = Luki nie pasują do planszy.
hole-is-a-cell = W tym miejscu ({ $cell }) jest luka, więc nie może tam być nic innego.
found-cell-is-safe = Pole podane jako znaleziona mina nie kryje miny.
clues-share-a-place = Dwie wskazówki stoją w jednym miejscu.
clue-outside-field = Wskazówka stoi poza planszą.
clue-misplaced =
    { $kind ->
        [near] Wskazówka ciągu ({ $cell }) musi stać na bezpiecznym polu, które pokazuje cyfrę.
        [wide] Szeroka cyfra ({ $cell }) musi stać na minie.
       *[other] Ta { clue-name } ({ $cell }) musi stać w luce.
    }
clue-garbled = Ta { clue-name } ({ $cell }) ma kierunek, ciąg lub pola, których mieć nie może.
clue-without-cells = Ta { clue-name } ({ $cell }) nie obejmuje żadnego pola.
regions-not-distinct = Liczba obszarów w zagadce może wynosić najwyżej { $most } i nie mogą one na siebie nachodzić.

## A bad link to a puzzle with holes or new kinds of clue

link-puzzle-garbled = Zagadka w linku została ucięta lub zmieniona. Poproś o cały link.
link-too-new = Link pochodzi z nowszej wersji Fairsweep. Zaktualizuj grę, aby go otworzyć.

## A bad link

link-needs-mines-or-layout = Link musi zawierać albo „mines”, albo „layout”, ale nie oba naraz.
bad-size = Rozmiar musi składać się z szerokości i wysokości, np. 30x16, a podano { $text }.
layout-not-base64 = Układ zawiera znak { $letter }, którego nie ma w base64url.
link-puzzle-needs-layout = Link z „open” lub „silent” wymaga „layout” zamiast „mines”.
link-bad-cells = Parametr „{ $key }” w linku musi być zapisany tak jak układ. { $cause }
link-key-twice = Parametr „{ $key }” występuje w linku dwa razy.
link-key-missing = W linku brakuje parametru „{ $key }”.
link-needs-number = Parametr „{ $key }” w linku musi być liczbą całkowitą, najwyżej dziewięciocyfrową, a podano { $text }.
link-needs-choice = Parametr „{ $key }” w linku musi mieć wartość { LIST($choices, style: "or") }, a nie { $text }.
layout-wrong-length =
    { $short ->
        [yes] Liczba znaków układu { $width }×{ $height } musi wynosić { $needed }, a nie { $found }. Link mógł zostać ucięty.
       *[no] Liczba znaków układu { $width }×{ $height } musi wynosić { $needed }, a nie { $found }.
    }

## A bad file

file-empty = Plik jest pusty.
file-holds-no-field = Plik nie zawiera planszy, linku ani identyfikatora gry. Plansza to wiersze równej długości, np. „01HH” lub „..*.”.
file-is-a-backup = Ten plik to kopia zapasowa Fairsweep, a nie plansza. Przywróć go jako kopię zapasową.
field-file-too-large = Plik ma ponad { $megabytes } MB, a żadna plansza tyle nie zajmuje.
too-many-lines = Liczba linii w pliku to { NUMBER($lines, useGrouping: "true") }, o wiele więcej niż w jakiejkolwiek planszy.
mbf-only-squares = Plik MBF obsługuje tylko kwadraty, a nie { GRID($grid) }.
evf-only-classic = Plik EVF obsługuje tylko grę Klasyka na kwadratach, z co najmniej jednym odkrytym polem.
mbf-no-puzzles = W pliku MBF nie da się zapisać niemych pól zagadki ani pól danych na starcie.
mbf-without-head = Plik MBF jest ucięty: kończy się przed rozmiarem i liczbą min.
file-of-unknown-kind = Ten plik nie jest układem, pozycją, powtórką ani plikiem MBF.
mbf-mine-outside = Plik MBF ma minę w punkcie x { $x }, y { $y }, poza planszą { $width }×{ $height }.
mbf-mine-twice = Plik MBF dwa razy wymienia minę w punkcie x { $x }, y { $y }.
line-not-hexadecimal = { $letter } nie jest cyfrą szesnastkową pliku MBF.
line-odd-digits = plik MBF jest ucięty albo brakuje w nim cyfry: każdy bajt zajmuje dwie.
mbf-wrong-length =
    { $short ->
        [yes] Plik MBF jest ucięty: przy liczbie min { $mines } powinien mieć { $needed } B, a ma { $found } B.
       *[no] Plik MBF jest za długi: przy liczbie min { $mines } powinien mieć { $needed } B, a ma { $found } B.
    }
fault-in-line = Linia { $line }: { $cause }
line-wrong-mine-count = podana liczba min to { $stated }, ale wiersze zawierają ich { $found }.
line-rows-missing = plik urywa się po { $found } z { $height } wierszy.
line-second-field = tu zaczyna się druga plansza, a plik może zawierać tylko jedną.
line-row-too-many = o jeden wiersz za dużo, bo linia { $line } podaje wysokość { $height }.
line-field-too-large = bok planszy może mieć do { $most } pól, więc rozmiar { $width }×{ $height } jest niedozwolony.
line-maybe-other-grid = to może być plansza typu { $grid }. W linii nad wierszami wpisz „{ $size } { $grid }” lub „{ $size }”.
line-position-maybe-other-grid = to może być plansza typu { $grid }. W linii nad wierszami wpisz „{ $size }xN { $grid }” lub „{ $size }xN”, z liczbą min zamiast N.
line-second-start = drugie pole startowe, a układ może mieć najwyżej jedno S.
line-impossible-number = cyfra { $number } w kolumnie { $column } jest niemożliwa, bo ma wokół siebie { COVERED-CELLS($covered) }.
line-wrong-number =
    { $dot ->
        [none] cyfra na polu ({ $cell }) to { $number }, ale liczba min wokół niej to { $mines }.
       *[other] pole ({ $cell }) odczytano jako { $number }, ale liczba min wokół niego to { $mines }. Jeśli { $dot } oznacza pole zakryte, a nie puste, wpisz zamiast tego H.
    }
line-needs-number = „{ $key }” musi być liczbą całkowitą, a podano { $text }.
line-too-few-covered = podana liczba min to { $stated }, ale liczba zakrytych pól to { $covered }.
line-wrong-width = wiersz ma szerokość { $found }, a plansza { $width }.
line-rule-or-row = to może być linia tabeli albo wiersz pól. Wpisz --- dla linii, H dla pola zakrytego, a 0 dla pustego.
line-unknown-grid = siatka musi być typu { LIST($grids, style: "or") }, a nie { $text }.
line-not-a-cell = { $letter } nie oznacza pola. { $legend }
layout-legend = W układzie * to mina, . to bezpieczne pole, a S to start. W zagadce dochodzą O, ~ i Q.
position-legend = Pozycja zawiera cyfry, H lub ? dla zakrytego pola oraz F dla flagi. Rozwiązana plansza zawiera cyfry oraz * dla miny.
symbol-blank-or-covered = { $symbol } może tu oznaczać odkryte puste pole albo pole zakryte. Wpisz 0 dla pustego, a H dla zakrytego.
symbol-mine-or-covered = { $symbol } może tu oznaczać minę albo zakryte pole. Wpisz * dla miny albo H dla zakrytego pola.
mine-count-does-not-fit = Liczba min nie może wynosić { $stated }, bo liczba zakrytych pól to { $covered }.
board-file-key-missing = W planszy z programu Metasweeper brakuje linii „{ $key }”.
board-file-without-board = W planszy z programu Metasweeper nie ma części [real] ani [view]. Mogła zostać ucięta.
board-file-real-legend = Część [real] planszy z programu Metasweeper zawiera cyfry oraz * dla miny.
board-file-view-legend = Część [view] planszy z programu Metasweeper zawiera cyfry, U dla zakrytego pola oraz F dla flagi.
array-legend = Tablica zawiera liczby od 0 do 8, -1 dla miny, 10 dla zakrytego pola oraz 11 dla flagi.
game-id-is-a-seed = To ziarno losowe z gry Mines Tathama, które nie zawiera min. Odkryj tam jakieś pole, a potem skopiuj identyfikator gry.
game-id-not-laid = Ten identyfikator gry Mines Tathama skopiowano przed rozłożeniem min. Odkryj tam jakieś pole i skopiuj go ponownie.
game-id-not-hexadecimal = Identyfikator gry Mines Tathama zawiera znak { $letter }, który nie jest cyfrą szesnastkową.
game-id-wrong-length = W identyfikatorze gry Mines Tathama dla planszy { $width }×{ $height } liczba cyfr opisujących miny musi wynosić { $needed }, a nie { $found }.
game-id-start-outside = Identyfikator gry Mines Tathama wskazuje start w punkcie x { $x }, y { $y }, poza planszą { $width }×{ $height }.
pttacg-bad-size = Parametr „b” w linku PTTACG musi mieć wartość 1, 2 lub 3 albo podawać szerokość i wysokość, a podano { $text }.
pttacg-not-base32 = Parametr „m” w linku PTTACG zawiera znak { $letter }, a dozwolone są cyfry od 0 do v.
pttacg-wrong-length = W linku PTTACG dla planszy { $width }×{ $height } liczba cyfr parametru „m” musi wynosić { $needed }, a nie { $found }.

## Hexcells levels

several-levels =
    { $count ->
        [one] { $count } poziom Hexcells
        [few] { $count } poziomy Hexcells
       *[many] { $count } poziomów Hexcells
    }
list-levels = Lista
level-number = Poziom { $number }
level-figures = { CELL-COUNT($cells) }, { MINES($mines) }
too-many-levels = Liczba poziomów Hexcells w jednym tekście może wynosić najwyżej { $most }.
level-unknown-version = Poziom Hexcells jest w wersji { $version }, a odczytać można tylko wersję 1.
level-wrong-height = Liczba wierszy poziomu Hexcells musi wynosić { $needed }, a wynosi { $found }. Może brakować jego części.
level-row-wrong-length = Liczba znaków w wierszu { $row } poziomu Hexcells musi wynosić { $needed }, a wynosi { $found }.
level-unknown-pair = Wiersz { $row } poziomu Hexcells zawiera { $pair }, co nie jest ani polem, ani wskazówką.
level-without-cells = Poziom Hexcells nie ma żadnych pól.
level-off-lattice = Część poziomu Hexcells leży o pół kroku obok siatki, a jej przesunięcie zmieniłoby to, co liczą wskazówki.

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
# In the genitive.
phrase-replay-part =
    { $value ->
        [head] nagłówka
        [mines] listy min
        [summary] podsumowania gry
        [settings] ustawień
        [events] zdarzeń myszy
       *[ending] danych końcowych
    }
phrase-replay-thing =
    { $value ->
        [flag] flaga
       *[mine] mina
    }
recording-of-unknown-kind = Ten plik nie jest powtórką AVF, RMV ani EVF.
recording-not-supported = Powtórki { REPLAY-FORMAT($format) } nie są obsługiwane. Obsługiwane formaty to AVF, RMV i EVF.
recording-too-large = Powtórka { REPLAY-FORMAT($format) } przekracza limit { $megabytes } MB.
recording-too-long = Powtórka { REPLAY-FORMAT($format) } przekracza limit { $hours } godz.
recording-cut-short = Powtórka { REPLAY-FORMAT($format) } jest ucięta: kończy się w środku { REPLAY-PART($part) }.
recording-damaged = Powtórka { REPLAY-FORMAT($format) } jest uszkodzona: nie można odczytać { REPLAY-PART($part) }.
recording-unknown-version = Powtórka { REPLAY-FORMAT($format) } jest w wersji { $version }, która nie jest obsługiwana.
recording-unknown-level = Powtórka { REPLAY-FORMAT($format) } jest uszkodzona: ma nieznany poziom { $level }.
recording-unknown-event = Powtórka { REPLAY-FORMAT($format) } jest uszkodzona: ma nieznane zdarzenie { $code } w bajcie { $offset }.
recording-impossible-size = Powtórka { REPLAY-FORMAT($format) } ma planszę { $width }×{ $height }, a bok planszy może mieć od 1 do { $most } pól.
recording-impossible-mines = Powtórka { REPLAY-FORMAT($format) } jest uszkodzona: plansza { $width }×{ $height } nie może mieć { MINES-GENITIVE($mines) }.
recording-wrong-mine-count = Powtórka { REPLAY-FORMAT($format) } jest uszkodzona: podana liczba min to { $stated }, ale plansza zawiera ich { $found }.
recording-place-outside = Powtórka { REPLAY-FORMAT($format) } jest uszkodzona: { REPLAY-THING($thing) } w wierszu { $row }, kolumnie { $column } znajduje się poza planszą.
recording-place-twice = Powtórka { REPLAY-FORMAT($format) } jest uszkodzona: { REPLAY-THING($thing) } w wierszu { $row }, kolumnie { $column } występuje dwa razy.
recording-without-cell-size = Powtórka { REPLAY-FORMAT($format) } jest uszkodzona: jej pola nie mają rozmiaru.
recording-other-rules =
    { $recursive ->
        [yes] Powtórkę { REPLAY-FORMAT($format) } nagrano w trybie { $mode }, którego rekurencyjne akordy lub flagi nie są obsługiwane.
       *[no] Powtórkę { REPLAY-FORMAT($format) } nagrano w trybie { $mode }, którego zasady są nieznane.
    }
recording-too-many-moves = Powtórka { REPLAY-FORMAT($format) } przekracza limit { NUMBER($most, useGrouping: "true") } ruchów.
recording-disagrees =
    { $won ->
        [yes] Powtórka { REPLAY-FORMAT($format) } nie zgadza się z własnymi ruchami: podaje wygraną, ale ruchy do niej nie prowadzą.
       *[no] Powtórka { REPLAY-FORMAT($format) } nie zgadza się z własnymi ruchami: podaje przegraną, ale ruchy do niej nie prowadzą.
    }

## A bad backup

backup-too-new = Kopia zapasowa pochodzi z nowszej wersji Fairsweep. Zaktualizuj grę i spróbuj ponownie.
backup-damaged = Kopia zapasowa jest uszkodzona. { $cause }
backup-cut-short = Kopia zapasowa jest ucięta lub nieczytelna.
not-a-backup = Ten plik nie jest kopią zapasową Fairsweep.

## Damaged data, on the device or in a backup

streak-backwards = Seria dni kończy się przed swoim początkiem.
exercise-garbled = Plansza jednego z ćwiczeń jest nieczytelna.
totals-contradictory = Sumy są ze sobą sprzeczne.
unknown-stored-key = Fairsweep nie przechowuje niczego o nazwie { $key }.
no-such-day = Nie ma takiego dnia jak { $day }.
saved-mines-missing = Plansza tej gry jest rozłożona, ale brakuje jej min.
saved-mine-count-wrong = Układ zawiera { MINES-ACCUSATIVE($found) }, a nie { $stated }.
too-many-moves = Gra przekracza limit { NUMBER($most, useGrouping: "true") } ruchów.
moves-garbled = Zapis ruchów gry jest nieczytelny.
move-outside-field = Jeden z ruchów wypada poza planszą.
data-too-new = Dane pochodzą z nowszej wersji Fairsweep.
data-too-large = Dane są za duże.
data-too-deep = Dane są zbyt głęboko zagnieżdżone.
data-garbled = Dane są ucięte lub nieczytelne w linii { $line }, kolumnie { $column }.
data-number-out-of-range = Dane zawierają liczbę spoza zakresu.
data-not-object = Element „{ DATA-PART($part) }” musi być obiektem.
data-member-missing = W elemencie „{ DATA-PART($part) }” brakuje klucza „{ $member }”.
data-member-unknown = Element „{ DATA-PART($part) }” ma nieznany klucz { $member }.
data-not-boolean = „{ $member }” musi mieć wartość true lub false.
data-not-text = Element „{ DATA-PART($part) }” musi być tekstem.
data-bad-text = Element „{ DATA-PART($part) }” nie może mieć wartości { $text }.
data-not-list =
    { $length ->
        [none] Element „{ DATA-PART($part) }” musi być listą.
       *[other] Element „{ DATA-PART($part) }” musi być listą o długości { $length }.
    }
data-not-whole =
    { $most ->
        [none] Element „{ DATA-PART($part) }” musi być liczbą całkowitą nie mniejszą niż { $least }.
       *[other] Element „{ DATA-PART($part) }” musi być liczbą całkowitą od { $least } do { $most }.
    }
phrase-data-part =
    { $value ->
        [daily-history] historia plansz dnia
        [daily-result] wynik planszy dnia
        [daily-results] wyniki plansz dnia
        [daily-streak] seria dni
        [daily-streaks] serie dni
        [data-set-aside] odłożone dane
        [format-version] wersja formatu
        [game-id] identyfikator gry
        [last-fields] ostatnie plansze
        [number-of-mines] liczba min
        [result-figure] wartość wyniku
        [result-id] identyfikator wyniku
        [saved-game] zapisana gra
        [start-cell] pole startowe
        [stored-value] zapisana wartość
        [time-to-beat] czas do pobicia
        [way-with-mistakes] traktowanie błędów
       *[other] { $value }
    }
bindings-not-an-object = Przypisania sterowania muszą być obiektem.
binding-not-a-list = Przypisanie polecenia „{ COMMAND($command) }” nie jest listą klawiszy lub przycisków.
setting-bad-value = Jedno z ustawień ma niedozwoloną wartość.

## The screens and the loader

## Screen: index

page-loading-the-game = Wczytywanie gry
page-retry = Ponów

## Screen: menu

page-minesweeper-that-never-needs-a = Saper, w którym nigdy nie trzeba zgadywać
page-main = Menu główne
page-backup = Kopia zapasowa
page-no-thanks = Nie, dzięki
page-continue = Kontynuuj
page-play = Graj
page-unfinished-games = Niedokończone gry
page-today-daily-field = Dzisiaj: plansza dnia
page-today = Dzisiaj
page-puzzles = Zagadki
page-learn = Nauka
# div button
page-relax = Relaks
page-start-game = Nowa gra
page-records = Wyniki
page-solve-my-board = Rozwiąż moją planszę
page-how-to-play = Jak grać
page-controls = Sterowanie
page-credits = O grze
page-ready-to-play-offline = Można grać offline
page-not-available-offline = Gra niedostępna offline
page-a-new-version-is-ready = Nowa wersja jest gotowa.
page-update = Aktualizuj
page-settings = Ustawienia
page-mute = Wycisz

## Screen: analysis

page-back = Wróć
page-stuck-paste-or-drop-a = Nie wiesz, co dalej? Wklej lub upuść zrzut z dowolnego Sapera, a zobaczysz bezpieczny ruch z dowodem albo najlepszy strzał.
page-choose-a-screenshot = Wybierz zrzut ekranu
page-paste = Wklej
page-the-picture-never-leaves-your = Obraz nie opuszcza twojego urządzenia.
page-no-screenshot = Nie masz zrzutu?
page-grid = Siatka
page-squares = Kwadraty
page-hexagons = Sześciokąty
page-width = Szerokość
page-height = Wysokość
page-enter-a-board = Wpisz planszę
page-return-to-the-last-board = Wróć do ostatniej planszy
page-show-the-screenshot = Pokaż zrzut ekranu
page-undo = Cofnij
page-fit-the-whole-field = Pokaż całą planszę
page-previous-step = Poprzedni krok
page-they-are-right = Zgadzają się
page-analysing = Trwa analiza
page-press-a-cell-to-change = Naciśnij pole, aby je zmienić
page-the-next-number = Następna cyfra
page-mines-in-all = Łącznie min
page-flagged-ones-too = Razem z oflagowanymi
page-show-odds = Pokaż ryzyko
page-another-board = Inna plansza
page-a-figure-is-the-chance = Liczba to ryzyko miny w procentach. Kółko oznacza pole na pewno bezpieczne, a romb – na pewno minę. Flagi niczego nie dowodzą.
page-the-certain-cells-in-words = Pola pewne, słownie

## Screen: controls

page-back-to-main-menu = Do menu głównego
page-device = Urządzenie
page-mouse = Mysz
page-touch = Dotyk
page-keyboard = Klawiatura
page-controller = Kontroler
page-a-dig-acts-on-release = Pole odkrywa się po puszczeniu przycisku. Aby zrezygnować, zjedź kursorem z planszy.
page-sliding-off-a-cell-or = Zsunięcie palca z pola lub przyłożenie drugiego anuluje naciśnięcie. Tryb flag, włączany pod planszą, zamienia stuknięcie z przytrzymaniem. Przytrzymanie, które odkrywa lub rozbraja, działa po uniesieniu palca.
page-dig-on-a-number-to = „Odkryj” na cyfrze robi akord. Gdy poruszysz myszą, klawisze działają na pole pod nią. W, A, S i D oznaczają te same miejsca w każdym układzie klawiatury, a z klawiszem Shift – litery tam nadrukowane. Wybierz klawisz, aby go zmienić.
page-restore-defaults = Przywróć domyślne

## Screen: credits

page-fairsweep-is-free-software-under = Fairsweep to wolne oprogramowanie na licencji MIT. Ma własną grafikę, dźwięki i muzykę.
page-built-on = Gra korzysta z
page-the-language-of-the-game = Język, w którym napisano grę
page-python-for-the-browser = Python dla przeglądarki
page-joins-python-to-the-page = Łączy Pythona ze stroną
page-the-braille-institutes-typeface = Krój pisma od Braille Institute
page-translations = Tłumaczenia
page-the-translations-were-made-by = Tłumaczenia wykonał model językowy i nie sprawdzili ich rodzimi użytkownicy tych języków. Poprawki są bardzo mile widziane: każdy język to jeden plik tekstowy w kodzie źródłowym projektu.
page-the-full-licences-of-all = Pełne licencje wszystkich składników gry
page-no-account-no-adverts-and = Bez konta, bez reklam i bez śledzenia. Gry i wyniki zostają na tym urządzeniu.

## Screen: daily

page-the-last-seven-days = Ostatnie siedem dni
page-streak = Seria
page-best-streak = Rekord serii
page-classic = Klasyka
page-share-the-classic-result = Udostępnij wynik: Klasyka
page-hex = Heks
page-share-the-hex-result = Udostępnij wynik: Heks
page-extreme = Ekstrema
page-share-the-extreme-result = Udostępnij wynik: Ekstrema
page-puzzle = Zagadka
page-share-the-puzzle-result = Udostępnij wynik: Zagadka
page-clear-any-one-of-the = Rozminuj dowolną z czterech, aby utrzymać serię. Udostępniasz wynik pierwszej próby.
page-earlier-puzzles = Wcześniejsze zagadki
page-earlier-weeks = Wcześniejsze tygodnie
page-later-weeks = Późniejsze tygodnie
page-the-same-puzzle-for-everyone = Ta sama zagadka dla wszystkich: w poniedziałek Łagodna, w weekend już Piekielna. Dzisiejsza podtrzymuje twoją serię dni, a wcześniejsze są tylko dla zabawy.

## Screen: files

page-files = Pliki
page-your-files = Twoje pliki
page-open-a-screenshot-a-replay = Otwórz zrzut ekranu, powtórkę lub link
page-a-screenshot-is-solved-a = Zrzut ekranu zostanie rozwiązany. Powtórkę z Arbitera, Viennasweepera lub Metasweepera omówi trener. Link, zapisaną planszę lub poziom Hexcells można rozegrać.
page-open-a-file = Otwórz plik
page-you-can-also-drop-or = Każde z nich możesz też upuścić lub wkleić na dowolnym ekranie.
page-or-paste-a-link-or = Albo wklej link lub planszę jako tekst
page-open-the-text = Otwórz tekst
page-play-a-field-as = Rozegraj planszę jako
page-auto = Auto
page-one-file-holds-your-records = Jeden plik mieści twoje wyniki, powtórki, rezultaty plansz dnia, postępy, ustawienia i niedokończone gry. Przywrócenie dodaje je do tego, co już jest na urządzeniu.
page-save-a-backup = Zapisz kopię
page-restore-a-backup = Przywróć kopię
page-a-backup = Kopia zapasowa

## Screen: game

page-defused = Rozbrojone
page-moves = Ruchy
page-moves-left = W zapasie
page-mistakes = Błędy
page-pause = Pauza
# label span
page-you-racer = Ty
page-time = Czas
# div button
page-watch-race = Zobacz wyścig
# div button
page-rematch = Rewanż
page-play-again = Jeszcze raz
page-same-field = Ta sama
page-take-back = Cofnij ruch
page-share = Udostępnij
page-back-to-maker = Wróć do edytora
page-open-in-maker = Otwórz w edytorze
page-main-menu = Menu główne
page-review = Ocena
page-details = Szczegóły
page-watch-replay = Zobacz powtórkę
page-save-field = Zapisz planszę
page-coach = Trener
page-close-the-coach = Zamknij trenera
page-laying-the-field = Rozkładanie min…
page-cancel = Anuluj
page-change-field = Zmień planszę
page-hint = Porada
page-odds = Ryzyko
page-what-a-press-does = Co robi naciśnięcie
page-dig-mode = Tryb odkrywania
page-dig = Odkryj
page-flag-mode = Tryb flag
page-flag = Flaga
page-which-note-a-press-writes = Jaką notkę wstawia naciśnięcie
page-trial-safe = Próbnie bezpieczne
page-trial-mine = Próbnie mina
page-question-mark = Znak zapytania
page-notes = Notki
page-clear-notes = Usuń notki
page-clear = Usuń
# div button
page-more = Więcej
page-fit = Całość
page-reset = Reset
page-start-timer = Włącz zegar

## Screen: help

page-return-to-game = Wróć do gry
page-a-number-counts-the-mines = Cyfra mówi, ile min dotyka jej pola. Odkrywaj pola, które muszą być bezpieczne, i flaguj te, które muszą kryć miny. Na planszy z ekranu „Nowa gra” miny omijają twój pierwszy ruch, o ile jest to odkrycie pola. Jeśli jakieś pole oznaczono jako startowe, zacznij od niego.
page-classic-practice-board = Plansza ćwiczebna: Klasyka
page-cover-the-classic-board-again = Zakryj planszę ponownie: Klasyka
page-open-every-safe-cell-dig = Odkryj wszystkie bezpieczne pola. Jeśli odkryjesz minę, przegrywasz.
page-a-1-that-touches-just = Jedynka, która dotyka tylko jednego zakrytego pola, ma tam swoją minę. Oflaguj tę minę, a każdej innej jedynce obok tej flagi zostaną już tylko bezpieczne pola.
page-hex-practice-board = Plansza ćwiczebna: Heks
page-cover-the-hex-board-again = Zakryj planszę ponownie: Heks
page-each-cell-has-six-neighbours = Każde pole ma sześciu sąsiadów. Wygrywasz, gdy odkryjesz wszystkie bezpieczne pola albo oflagujesz wszystkie miny i nic więcej.
page-you-have-only-as-many = Masz tylko tyle flag, ile jest min.
page-extreme-practice-board = Plansza ćwiczebna: Ekstrema
page-cover-the-extreme-board-again = Zakryj planszę ponownie: Ekstrema
page-a-flag-defuses-a-mine = Flaga rozbraja minę na dobre. Aby wygrać, rozbrój wszystkie: bezpieczne pola mogą zostać zakryte.
page-play-freely-or-against-moves = Graj bez limitu, na ruchy albo na czas. Flaga na bezpiecznym polu to pudło, które kosztuje ruch lub dziesięć sekund.
page-learn-the-patterns = Poznaj wzory
page-chord = Akord
page-dig-on-a-number-that = Użyj „Odkryj” na cyfrze z kompletem flag, a pozostałe pola wokół niej odkryją się naraz.
page-stuck = Nie wiesz, co dalej?
page-a-no-guess-field-always = Na planszy bez zgadywania zawsze jest bezpieczny ruch. Porada pokazuje, gdzie patrzeć, potem dowód, a na końcu ruch.
page-slipped = Wpadka?
page-after-a-loss-the-coach = Po przegranej trener mówi, co poszło nie tak, a ty możesz cofnąć ruch.

## Screen: history

page-history = Historia
page-game = Gra
page-result = Wynik
page-show-more = Pokaż więcej
page-export-as-csv = Eksportuj do CSV
page-delete-everything = Usuń wszystko

## Screen: learn

page-practise-your-mistakes = Ćwicz na swoich błędach
page-practise = Ćwicz

## Screen: lesson

page-practice-board = Plansza ćwiczebna
page-drills = Ćwiczenia

## Screen: maker

page-maker = Edytor
page-redo = Ponów
page-your-drawing = Twój rysunek
page-mirror = Lustro
page-make-it-fair = Usuń zgadywanie
page-field-size = Wielkość planszy
page-all-holes = Same luki
page-done = Gotowe
page-your-shape-and-mines-stay = Kształt i miny zostają. Pola dane i wskazówki zostaną dobrane za ciebie.
page-logic = Logika
page-clues-that-it-may-add = Dozwolone wskazówki
page-title = Tytuł
page-up-to-80-characters = Do 80 znaków
page-author = Autor
page-note = Dopisek
page-up-to-400-characters = Do 400 znaków
page-close = Zamknij
page-as-a-file = Jako plik
page-as-a-link = Jako link

## Screen: overlays

page-dismiss = Zamknij
page-keep = Zostaw
page-one-moment = Chwileczkę…
page-hide = Ukryj
page-play-counted = Graj: Liczone
page-something-went-wrong = Coś poszło nie tak
page-your-game-was-saved-before = Twoja gra została wcześniej zapisana. Odśwież stronę i wybierz „Kontynuuj”.
page-reload = Odśwież

## Screen: pause

page-paused = Pauza
# label span
page-clear-the-obvious = Odkrywaj oczywiste
page-reset-current-field = Ta plansza od nowa
page-new-field = Nowa plansza
page-quit-to-main-menu = Wyjdź do menu głównego

## Screen: puzzles

page-which-puzzles = Które zagadki
page-campaign = Kampania
page-endless = Bez końca
page-numbered = Z numerami
page-make-a-puzzle = Utwórz zagadkę
page-my-puzzles = Moje zagadki
page-clues = Wskazówki
page-size = Wielkość
page-new-puzzle = Nowa zagadka
page-solved = Rozwiązana
page-flawless-no-mistake-and-no = Bezbłędnie: bez pomyłek i bez pomocy
page-unfinished = Niedokończona
page-a-puzzle-begins-with-some = W zagadce część pól jest odkryta od początku. Pole ze znakiem ~ jest bezpieczne, ale nieme: nie pokazuje cyfry. Pole odkryje się tylko wtedy, gdy cyfry dowodzą, że jest bezpieczne; każda inna próba to błąd.

## Screen: race

# header h1
page-race = Wyścig
page-timeline = Oś czasu
page-play-replay = Odtwórz
# div button
page-send-back = Odeślij

## Screen: records

page-counting-your-games = Liczenie twoich gier…
page-no-games-yet = Nie ma jeszcze gier
page-finish-a-game-and-your = Ukończ grę, a zaczną się tu zbierać twoje czasy, serie i powtórki.
page-play-a-game = Zagraj
page-field = Plansza
page-kind = Rodzaj
page-what-to-chart = Co pokazać na wykresie
page-3bv-a-second = 3BV/s
page-efficiency = Wydajność
page-trends = Trendy
page-best-games = Najlepsze gry
page-which-best-times = Które rekordy
page-any-style = Każdy styl
page-no-flags = Bez flag
page-recent-wins = Ostatnie wygrane
page-each-win-oldest-first = Każda wygrana, od najstarszej
page-each-win-without-help-adds = Każda wygrana bez pomocy dodaje tu punkt na wykresie.
# div h2
page-rivals = Rywale
page-recent-games = Ostatnie gry
page-delete-these-records = Usuń te wyniki

## Screen: replay

page-replay = Powtórka
page-previous-move = Poprzedni ruch
page-next-move = Następny ruch
page-next-mark = Do znacznika
page-play-from-here = Graj stąd
page-practise-mistakes = Ćwicz na błędach
page-save = Zapisz

## Screen: settings

page-look = Wygląd
page-theme = Motyw
page-system = Systemowy
page-dark = Ciemny
page-light = Jasny
page-high-contrast = Wysoki kontrast
page-retro = Retro
page-motion = Ruch na ekranie
page-full = Pełny
page-reduced = Mniejszy
page-larger-text = Większy tekst
page-language = Język
page-automatic = Automatycznie
page-sound = Dźwięk
page-effects = Efekty
page-music = Muzyka
page-touch-and-mouse = Dotyk i mysz
page-holding-a-cell = Przytrzymanie pola
page-flags-it-or-digs-it = Stawia flagę, a w trybie flag odkrywa pole. Po wyłączeniu każde naciśnięcie to stuknięcie.
page-hold-to-flag = Czas przytrzymania
page-ms = ms
page-vibration = Wibracje
page-after-a-hold-and-a = Po przytrzymaniu, a w kontrolerze po przegranej
page-left-button-chords = Akord lewym przyciskiem
page-off-only-the-middle-button = Po wyłączeniu akord działa tylko środkowym przyciskiem lub oboma naraz
page-board-settings = Plansza
page-dim-satisfied-numbers = Przygaszaj nasycone cyfry
page-a-number-fades-once-it = Cyfra blednie, gdy ma już wszystkie flagi
page-numbers-less-their-flags = Cyfry po odjęciu flag
page-a-3-beside-one-flag = 3 obok jednej flagi wyświetla się jako 2
page-outline-counted-cells = Obrys liczonych pól
page-pointing-at-a-number-outlines = Wskazanie cyfry obrysowuje zakryte pola, których ona dotyczy
page-question-marks = Znaki zapytania
page-flagging-a-flag-turns-it = Ponowne oflagowanie zmienia flagę w znak zapytania
page-flag-chord = Akord flagujący
page-pressing-a-number-flags-its = Naciśnięcie cyfry flaguje zakryte pola wokół niej, jeśli wszystkie muszą kryć miny
page-automatic-cell-size = Automatyczny rozmiar pól
page-as-large-as-fits-and = Największe, jakie się mieszczą, i nigdy za małe, by w nie trafić
page-cell-size = Rozmiar pól
page-px = px
page-clock-and-figures = Zegar i statystyki
page-hide-the-clock = Ukryj zegar
page-the-time-still-counts-and = Czas nadal się liczy, a odliczanie pozostaje widoczne
page-clock-in-puzzles = Zegar w zagadkach
page-figures-beside-the-board = Statystyki obok planszy
page-hundredths-and-clicks-at-the = Setne sekundy i kliknięcia, a na koniec 3BV i wydajność
page-live-pace = Tempo na żywo
page-the-figures-with-3bv-a = Statystyki, a do tego 3BV/s i szacowany czas w trakcie gry
# label span
page-race-my-best-time = Wyścig z moim rekordem
# span small
page-on-a-new-field-a = Na nowej planszy pasek pokazuje tempo twojej najlepszej gry
page-double-extremes-limits = Podwójne limity w grze Ekstrema
page-twice-the-time-or-moves = Dwa razy więcej czasu lub ruchów, od następnej planszy

## Screen: sheets

page-what-to-share = Co udostępnić
page-my-result = Mój wynik
page-the-field = Plansza
page-time-to-beat = Czas do pobicia
# label span
page-your-name = Twoje imię
# span small
page-up-to-20-characters = Do 20 znaków
page-the-link-opens-these-same = Link otworzy każdemu planszę z tymi samymi minami.
page-what-is-shared = Udostępniana treść
page-copy = Kopiuj
page-send = Wyślij
page-save-the-field = Zapisz planszę
page-layout = Układ
page-the-mines-and-the-start = Miny i pole startowe, jako tekst
page-its-link-which-holds-its = Link z jej kształtem i wszystkimi wskazówkami, jako tekst
page-a-level-for-that-game = Poziom do tej gry i jej edytora
page-the-mines-for-other-minesweeper = Miny, dla innych programów do Sapera
page-the-whole-replay-for-other = Cała powtórka, dla innych programów do Sapera
page-position = Pozycja
page-only-what-shows-at-this = Tylko to, co widać przy tym ruchu, do analizy

## Screen: shelf

page-drafts = Szkice

## Screen: start

page-open-every-safe-cell = Odkryj każde bezpieczne pole
page-open-all-or-flag-all = Odkryj lub oflaguj wszystko
page-defuse-every-mine = Rozbrój każdą minę
page-beginner = Nowicjusz
page-intermediate = Średni
page-expert = Ekspert
page-small = Mała
page-medium = Średnia
page-large = Duża
page-extra-large = Ogromna
page-custom = Własna
page-difficulty = Trudność
page-easy = Łatwa
page-medium-difficulty = Normalna
page-hard = Trudna
page-impossible = Niemożliwa
page-4-to-100 = od 4 do 100
page-mines = Miny
page-all-but-9-cells-at = Najwyżej liczba pól minus 9
page-way-to-play = Sposób gry
page-free = Bez limitu
page-against-the-clock = Na czas
page-against-moves = Na ruchy
page-more-options = Więcej opcji
page-shape-of-the-cells = Kształt pól
page-fatal = Śmiertelne
page-counted = Liczone
page-strict = Rygor
page-no-guess-field = Plansza bez zgadywania
page-logic-alone-clears-it-off = Wystarczy sama logika. Po wyłączeniu miny są rozkładane losowo.
# span small
page-when-your-flags-satisfy-a = Gdy twoje flagi nasycają cyfrę i są udowodnione, reszta pól wokół niej się odkrywa.
page-play-start = Graj!

## Screen: trends

page-by-week = Tygodniami
page-by-month = Miesiącami
page-show-as-a-table = Pokaż jako tabelę
page-games = Gry
page-time-3bv-a-second-and = Czas, 3BV/s i wydajność to mediany twoich wygranych bez pomocy. Jeśli w tygodniu lub miesiącu jest ich mniej niż dziesięć, liczą się też wcześniejsze gry.
page-what-to-practise = Co warto ćwiczyć

## Screen: unfinished

page-each-game-waits-here-until = Każda gra czeka tu, aż ją ukończysz lub porzucisz.
page-no-game-is-waiting = Żadna gra nie czeka.
page-discard-all = Porzuć wszystkie

## Screen: loader

page-it-arrived-damaged = plik dotarł uszkodzony
page-the-game-could-not-load = Gra nie zdołała wczytać pliku { $file } ({ $cause }). Sprawdź połączenie i spróbuj ponownie.
page-it-did-not-arrive = plik nie dotarł
page-this-site-is-set-up = Ta witryna jest źle skonfigurowana: wysyła { $file } jako { $type }, a nie jako JavaScript.
page-no-answer-from-the-server = brak odpowiedzi serwera
page-the-server-answered-status = serwer odpowiedział kodem { $status }
page-the-download-broke-off = pobieranie zostało przerwane
page-the-game-ran-into-an = Podczas uruchamiania gry wystąpił błąd. Twoje zapisane gry nadal tu są. Spróbuj ponownie.
page-fairsweep-cannot-run-from-a = Fairsweep nie uruchomi się z pliku. Umieść ten folder na serwerze WWW albo wykonaj polecenie „fairsweep play”.
page-fairsweep-needs-webassembly-which-this = Fairsweep wymaga obsługi WebAssembly, której w tej przeglądarce brakuje lub która jest wyłączona.
page-this-browser-is-too-old = Ta przeglądarka jest za stara dla Fairsweep. Potrzebny jest Chrome 112, Firefox 121, Safari 16.4 lub nowsza wersja.
page-loading-has-stalled-check-your = Wczytywanie utknęło. Sprawdź połączenie, a potem poczekaj albo spróbuj ponownie.
