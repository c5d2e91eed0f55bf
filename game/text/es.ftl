### Fairsweep in Spanish, neutral between Spain and Latin America.
### A language model made this translation, and native speakers have not reviewed it. Corrections are welcome.
### A second model translated the proofs and lessons back into English to check their logic.
###
### The player is addressed as “tú”.
### A mark carries its article: a number is “el …”, and cells and flags are “la …” or “las …”. So “d{ $number }” gives
### “del …”. No sentence puts “a” before a number's mark, or “de” before a list of them.
###
### Glossary
### mine: mina. flag: bandera; to flag: marcar. dig, open: abrir. covered: tapada. blank: vacía. chord: acorde.
### opening: apertura. cell: casilla. field: campo. board: tablero. grid: cuadrícula. layout: distribución.
### move: jugada. a game played: partida. to clear: despejar. hint: pista. odds: riesgo, probabilidad.
### coach: entrenador. marked by the coach: señalada. proof: demostración. to guess: adivinar; a guess: apuesta.
### the 1-2-1 pattern: el patrón 1-2-1. satisfied: completo. silent: muda. given: dada. defuse: desarmar.
### miss: fallo. mistake: error. puzzle: acertijo. drill: ejercicio. replay: repetición. backup: copia de seguridad.
### Classic, Hex, Extreme: Clásico, Hex, Extremo. grade: nivel.
### Gentle, Tricky, Tough, Evil: Suave, Exigente, Duro, Diabólico. Fatal, Counted, Strict: Fatales, Contados, Estricto.
### clue: indicio (as “pista” is a hint). line: línea. run: tramo. joined: unidas. apart: separadas.
### wide number: número amplio. region: zona; its pattern: trama. hole, gap: hueco.

## This language's own phrases

phrase-would-be-left =
    { $value ->
        [one] quedaría { MINES($value) }
       *[other] quedarían { MINES($value) }
    }
phrase-all-of =
    { $value ->
        [1] { $value }
       *[other] todas { $value }
    }
language-name = Español
language-not-here = Ese idioma aún no está en este dispositivo y no se pudo descargar. Conéctate a internet y vuelve a elegirlo.

## Lists

list-places =
    { $joint ->
        [pair] { $before } y de la { $item }
        [middle] { $before }; de la { $item }
       *[end] { $before }; y de la { $item }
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
cell-address = fila { $row }, columna { $column }
mark-shown =
    { $kind ->
        [number] el { $sign }
        [broken] el { $sign }
        [doubted-flag]
            { $count ->
                [1] la bandera { $sign }
               *[other] las banderas { $sign }
            }
       *[other]
            { $count ->
                [1] la casilla { $sign }
               *[other] las casillas { $sign }
            }
    }
sign-name = con señal
mark-spoken =
    { $number ->
        [none]
            { $kind ->
                [doubted-flag]
                    { $cells ->
                        [1] la bandera de la { $cells }
                       *[other] las banderas { PLACES($cells) }
                    }
               *[other]
                    { $cells ->
                        [1] la casilla de la { $cells }
                       *[other] las casillas { PLACES($cells) }
                    }
            }
        [0] el espacio vacío de la { $cells }
       *[other] el { $number } de la { $cells }
    }
phrase-places =
    { $value ->
        [2] de la { LIST($value, style: "places") }
        [3] de la { LIST($value, style: "places") }
        [4] de la { LIST($value, style: "places") }
        [5] de la { LIST($value, style: "places") }
       *[other] señaladas ({ COUNT($value) }, a partir de la { FIRST($value) })
    }
phrase-mines =
    { $value ->
        [one] { $value } mina
       *[other] { $value } minas
    }
phrase-moves =
    { $value ->
        [one] { $value } jugada
       *[other] { $value } jugadas
    }
phrase-chance = un { $value } % de probabilidad
move-count = { MOVES($count) }
day-count =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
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
        [yes] «{ $text }…»
       *[no] «{ $text }»
    }

## The names of games and fields

phrase-rules =
    { $value ->
        [classic] Clásico
        [hex] Hex
        [extreme] Extremo
        [puzzle] Acertijo
       *[other] { CAPITAL($value) }
    }
rules-name = { RULES($rules) }
phrase-grid =
    { $value ->
        [square] de cuadrados
        [hex] de hexágonos
       *[other] { $value }
    }
grid-name =
    { $grid ->
        [square] Cuadrados
        [hex] Hexágonos
       *[other] { CAPITAL($grid) }
    }
size-name =
    { $size ->
        [beginner] Principiante
        [intermediate] Intermedio
        [expert] Experto
        [small] Pequeño
        [medium] Mediano
        [large] Grande
        [extra-large] Enorme
       *[custom] A medida
    }
difficulty-name =
    { $difficulty ->
        [easy] Fácil
        [medium] Normal
        [hard] Difícil
       *[impossible] Imposible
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
daily-title = Diario, { DATE($day) }
time-to-beat = Baja de { $time }
listed-time-to-beat = tiempo a superar: { $time }
handicap =
    { $assisted ->
        [yes] Con ayuda
       *[no] Ya visto
    }
field-kind =
    { $kind ->
        [fair] Sin adivinar
        [promised] No habrá que adivinar
        [unproved] Quizá haya que adivinar
       *[random] Aleatorio
    }
phrase-grade =
    { $value ->
        [gentle] Suave
        [tricky] Exigente
        [tough] Duro
        [evil] Diabólico
       *[any] Cualquiera
    }
grade-name = { GRADE($grade) }
about-grade =
    { $grade ->
        [gentle] Cada jugada se deduce de un solo número.
        [tricky] Al principio, a la mitad y al final tendrás que leer dos números a la vez.
        [tough] Te atascarás cinco veces o más, y al menos una vez hará falta una cadena de números.
       *[evil] Te atascarás seis veces o más, con cadenas de números al principio, a la mitad y al final.
    }
mistakes-name =
    { $mistakes ->
        [counted] Contados
        [strict] Estricto
       *[fatal] Fatales
    }
about-mistakes =
    { $mistakes ->
        [counted] Si abres una mina, aparece como encontrada y cuenta como error. Sigues jugando.
        [strict] Si los números no demuestran que una casilla es segura, no se abre y cuenta como error.
       *[fatal] Abrir una mina termina la partida.
    }

## Puzzles

campaign-puzzle = Acertijo { $number }
play-campaign-puzzle = Jugar acertijo { $number }
play-picture = Jugar: { $name }
picture-name =
    { $picture ->
        [smile] Sonrisa
        [heart] Corazón
        [house] Casa
        [fish] Pez
        [tulip] Tulipán
        [butterfly] Mariposa
        [arrow] Flecha
        [fir] Abeto
        [mushroom] Seta
        [moon] Luna
        [key] Llave
        [cat] Gato
        [drop] Gota
        [ghost] Fantasma
        [owl] Búho
        [note] Melodía
        [skull] Calavera
        [fox] Zorro
        [die] Dado
        [hourglass] Reloj de arena
        [domino] Dominó
        [crown] Corona
        [clock] Reloj
        [ladybird] Mariquita
        [ladder] Escalera
        [lightning] Rayo
        [umbrella] Paraguas
        [boat] Velero
        [lighthouse] Faro
        [castle] Castillo
        [horseshoe] Herradura
        [snake] Serpiente
        [anchor] Ancla
        [kite] Cometa
        [snail] Caracol
        [train] Tren
        [eye] Ojo
        [sun] Sol
        [star] Estrella
        [cherries] Cerezas
        [spider] Araña
        [snowflake] Copo de nieve
        [flag] Bandera
        [ice-cream] Helado
        [apple] Manzana
        [balloon] Globo
        [cup] Taza
        [turtle] Tortuga
        [duck] Pato
        [gem] Diamante
        [cactus] Cactus
        [mountain] Montañas
        [whale] Ballena
        [rocket] Cohete
        [robot] Robot
        [crab] Cangrejo
        [elephant] Elefante
        [strawberry] Fresa
        [trophy] Trofeo
        [mine] La última mina
       *[other] Acertijo
    }
campaign-summary =
    { $solved ->
        [0] { $puzzles } acertijos, desde el primer paso hasta el nivel Diabólico. Empieza por el capítulo que quieras.
       *[other]
            { $left ->
                [0] Has resuelto los { $puzzles }, { $flawless } de forma impecable.
               *[other] Has resuelto { $solved } de { $puzzles }, { $flawless } de forma impecable.
            }
    }
chapter-name =
    { $chapter ->
        [numbers] Números
        [count] El total de minas
        [lines] Líneas
        [runs] Tramos
        [wide] Números amplios
        [regions] Zonas
        [mixtures] Mezclas
        [finale] La gran final
        [first-steps] Primeros pasos
        [silence] Casillas mudas
        [pairs] De dos en dos
        [honeycomb] El panal
        [wide-fields] Campos más amplios
        [chains] Cadenas
        [hex-chains] Cadenas de hexágonos
        [long-haul] Carrera de fondo
        [evil-hexagons] Hexágonos diabólicos
       *[evil-squares] Cuadrados diabólicos
    }
chapter-facts = { $grades } · { $solved } de { $puzzles }
grade-range = { GRADE($easiest) }–{ GRADE($hardest) }
puzzle-standing =
    { $standing ->
        [flawless] { $name }, impecable
        [solved] { $name }, resuelto
        [begun] { $name }, pendiente
        [locked] { $name }, aún no disponible
       *[open] { $name }
    }
puzzle-introduction =
    { $topic ->
        [count] El contador de minas también es un indicio. Cuando los números no digan más, mira cuántas minas quedan.
        [silence] Algunas casillas seguras son mudas: muestran ~ en lugar de un número.
        [pairs] Cuando ningún número baste por sí solo, compara dos que compartan casillas tapadas.
        [hexagons] Un hexágono tiene seis casillas vecinas. Todo lo demás sigue igual.
        [chains] Cuando dos números no basten, supón una mina y sigue las consecuencias de número en número.
       *[puzzles] Abre todas las casillas que los números demuestren seguras. Cualquier otra se rechaza y cuenta como error. Las banderas no se comprueban.
    }
first-game-rules = Empieza abriendo cualquier casilla. Un número cuenta las minas que lo tocan. Para ganar, abre todas las casillas sin mina.
face-label =
    { $same_mines ->
        [yes] Empezar de nuevo
       *[no] Empezar de nuevo con otras minas
    }
begin-at-start = Empieza abriendo la casilla marcada. Es segura, y desde ahí no hace falta adivinar.
start-cell-first = Abre primero la casilla marcada. Es segura, y cualquier otra podría ser una mina.
chapter-finished = ¡Capítulo completado: { $chapter }!
about-puzzle = { $field }. { $about }
no-puzzle-found = Esta vez no salió ningún acertijo así. Inténtalo de nuevo.

## Choosing the kinds of clue, and meeting them for the first time

clue-choice =
    { $clues ->
        [line] Líneas
        [run] Tramos
        [wide] Amplios
        [region] Zonas
        [mixed] Mezcla
        [surprise] Al azar
       *[plain] Normal
    }
about-clue-choice =
    { $clues ->
        [line] Los números del borde cuentan las minas de toda una línea de casillas.
        [run] Algunos números indican además si sus minas están unidas en un solo tramo o separadas.
        [wide] Algunas minas, una vez marcadas, cuentan las minas que hay a dos pasos o menos.
        [region] Hay conjuntos de casillas señalados, cada uno con su cantidad de minas.
        [mixed] Cada acertijo exige a la vez líneas, tramos, números amplios y zonas.
        [surprise] Cada acertijo trae uno o dos tipos de indicio, elegidos al azar.
       *[plain] Cada número cuenta las minas que tocan su casilla.
    }
clue-kind =
    { $kind ->
        [line] líneas
        [run] tramos
        [wide] números amplios
       *[region] zonas
    }
clue-kinds = { CAPITAL($kinds) }
all-clue-kinds = Mezcla de indicios
authors-title = { $title }, de { $author }
authors-title-alone = { $title }
author-alone = Un acertijo de { $author }
authors-text = «{ $text }»
strict-digs-introduction = Abre todas las casillas que los indicios demuestren seguras. Cualquier otra se rechaza y cuenta como error.
flags-are-moves-introduction = Aquí las banderas también son jugadas. Marca una mina demostrada y quizá muestre un número amplio. Una bandera sin demostrar cuenta como error.
clue-introduction =
    { $topic ->
        [line] { CAPITAL($clue) } es un indicio de línea. Cuenta las minas de todas las casillas hacia las que apunta, incluso más allá de los huecos.
        [joined]
            { $along_line ->
                [yes] El signo d{ $clue } indica que sus minas están unidas: van seguidas en su línea, sin ninguna casilla segura en medio.
               *[no] El signo d{ $clue } indica que sus minas están unidas: van una junto a otra, en un solo tramo continuo a su alrededor.
            }
        [apart] El signo d{ $clue } indica que sus minas están separadas: no forman todas un solo tramo continuo, aunque algunas pueden tocarse.
        [wide] { CAPITAL($clue) } es un número amplio. Está sobre una mina y cuenta las demás minas que hay a dos pasos o menos.
       *[region] { CAPITAL($clue) } cuenta las minas de una zona: todas las casillas que llevan su trama, se toquen o no.
    }

## The maker, in which a player draws a puzzle

tool-name =
    { $tool ->
        [cell] Casilla
        [hole] Hueco
        [mine] Mina
        [given] Dada
        [silent] Muda
        [line] Línea
        [run] Tramo
        [wide] Amplio
       *[region] Zona
    }
tool-help =
    { $tool ->
        [cell] Pinta casillas normales, tapadas.
        [hole] Abre huecos para dar forma al acertijo.
        [mine] Pone y quita minas. Los números se ajustan solos.
        [given] Muestra una casilla o una mina desde el principio.
        [silent] Le quita el número a una casilla segura.
        [line] Pulsa un punto para poner una línea, y otra vez para girarla.
        [run] Hace que un número o una línea de 2 o más diga si sus minas están unidas.
        [wide] Pone un número amplio en una mina.
       *[region] Pinta una zona. Elige de nuevo la herramienta para otra.
    }
mirror-label =
    { $mirror ->
        [sides] Espejo: izquierda y derecha
        [ends] Espejo: arriba y abajo
        [both] Espejo: en ambos sentidos
       *[none] Espejo: desactivado
    }
maker-prompt =
    { $deed ->
        [paint] Pintar
        [erase] Borrar
        [tool] Siguiente herramienta
       *[undo] Deshacer
    }
drawing-size = Tamaño del campo: { $width }×{ $height }
draft-hole = hueco, { $cell }
draft-cell =
    { $state ->
        [given] { $label }, dada
        [stalled] { $label }, aquí se atasca la lógica
       *[other] { $label }
    }
drawing-lacks =
    { $what ->
        [cells] El dibujo está vacío. Pinta algunas casillas.
        [mines] El dibujo aún no tiene minas. Pinta algunas.
        [safe] El dibujo es todo minas. Necesita una casilla segura.
       *[clues] Al principio no se ve nada. Da algunas casillas o pulsa «Hacerlo justo».
    }
draft-checking = Comprobando…
draft-fair =
    { $grade ->
        [none] Justo, entre dos niveles. Pasos difíciles: { $cruxes }
       *[other] Justo · { GRADE($grade) }
    }
draft-stalls = Aún no es justo: la lógica se atasca en las casillas señaladas. Casillas restantes: { $count }
draft-undecided = El solucionador llegó a su límite y no sabe si es justo.
draft-not-shown-fair = Puede que en este acertijo haya que adivinar.
making-fair = Eligiendo los indicios…
another-try =
    { $busy ->
        [yes] Cancelar
       *[no] Otro intento
    }
no-fair-puzzle = Nada en el nivel { GRADE($grade) }. Cambia el nivel o los indicios.
picture-size-refused = Un dibujo tiene de 1 a { $most } casillas por lado, no { $width }×{ $height }.
line-needs-hole = Una línea va en un punto: en un hueco o junto al dibujo.
too-many-regions = Un acertijo puede tener como máximo { $most } zonas.
maker-shows-mines = El editor muestra todas las minas, así que este acertijo contará como ya visto.
show-mines = Mostrar las minas

## Drafts and packs

untitled-draft = Sin título
untitled-pack = Un paquete de acertijos
puzzle-count = Acertijos: { $count }
pack-progress = Resueltos: { $solved } de { $count }
pack-picking =
    { $picking ->
        [yes] Cancelar
       *[no] Crear un paquete
    }
pack-picking-help = Elige los borradores en el orden en que se jugarán.
damaged-puzzle = Dañado
share-label = Compartir: { $title }
save-label = Guardar como archivo: { $title }
delete-from-shelf = ¿Borrar «{ $title }» de este dispositivo?
puzzle-invitation =
    { $title ->
        [none] ¿Puedes resolver mi acertijo de Fairsweep?
       *[other] ¿Puedes resolver esto en Fairsweep? { $title }
    }
restored-shelf =
    { $kind ->
        [draft] borradores ({ $count })
       *[pack] paquetes ({ $count })
    }
pack-damaged = Parte del paquete se cortó o se modificó por el camino. El resto se ha abierto. Acertijos dañados: { $count }, a partir del número { $first }.
pack-garbled = No se puede leer ningún acertijo del paquete: se cortó o se modificó por el camino. Pide el enlace completo.
pack-too-large = Un paquete puede tener como máximo { $most } acertijos, y { NUMBER($characters) } caracteres en su enlace.
level-cannot-hold =
    { $what ->
        [squares] Un nivel de Hexcells no admite casillas cuadradas.
        [regions] Un nivel de Hexcells no admite zonas.
        [lines] Un nivel de Hexcells no admite estas líneas: todas deben apuntar hacia abajo.
       *[size] Un nivel de Hexcells no admite un acertijo tan grande: tiene como máximo { $most } columnas de 17 casillas.
    }

## Getting about

quick-play = Jugar: { $field }
dailies-cleared = Superados hoy: { $cleared } de { $fields }
safari-forgets = Este navegador borra tus partidas y récords tras siete días sin entrar. Una copia de seguridad los conserva y permite llevarlos a la pantalla de inicio.
home-screen-begins-empty = ¿Ya jugaste en Safari? Guarda allí una copia de seguridad y restáurala aquí.
way-back =
    { $to_menu ->
        [yes] Volver al menú
       *[no] Volver
    }
pause-title =
    { $over ->
        [yes] Fin de la partida
       *[no] En pausa
    }
preview-caption =
    { $whole ->
        [yes] { $width }×{ $height } · { MINES($mines) } · { $percent } %
       *[no] { $width }×{ $height } · { MINES($mines) } · { $percent } % · vista parcial
    }
custom-needs-number =
    { $figure ->
        [width] El ancho debe ser un número entero
        [height] El alto debe ser un número entero
       *[mines] La cantidad de minas debe ser un número entero
    }{ $text ->
        [none] .
       *[other] , no { $text }.
    }

## The game screen

board-label = { $title }, cuadrícula { GRID($grid) }
mines-left-label =
    { $flags ->
        [yes] Banderas
       *[no] Minas
    }
clock-label =
    { $countdown ->
        [yes] Restante
       *[no] Tiempo
    }
seconds-left =
    { $seconds ->
        [one] Queda { $seconds } segundo.
       *[other] Quedan { $seconds } segundos.
    }
game-set-aside = La partida queda pendiente.
game-given-up = Partida abandonada.
undo = Deshacer
notes-cleared = Notas borradas.
no-field-found =
    { $grade ->
        [none]
            { $strict ->
                [yes] No salió ningún campo tan lleno que se resuelva sin adivinar, como exige el modo Estricto. Prueba con menos minas o arriésgate con errores contados.
               *[no] No salió ningún campo tan lleno que se resuelva sin adivinar. Prueba con menos minas o arriésgate.
            }
       *[other] No salió ningún campo de nivel { GRADE($grade) } con este tamaño y esta cantidad de minas. Cambia el campo o juega uno de cualquier nivel.
    }
take-easier =
    { $grade ->
        [none] Jugar uno aleatorio
       *[other] Cualquier nivel
    }
strict-needs-guess = En este campo hay que adivinar, así que no se puede jugar en modo Estricto. Con errores Contados, una mala apuesta no termina la partida.
strict-undecided = El solucionador llegó a su límite antes de saber si en este campo hay que adivinar, así que no se puede jugar en modo Estricto. Con errores Contados, una mala apuesta no termina la partida.
field-already-begun = Ya habías empezado este campo.

## For screen readers

cell-number =
    { $number ->
        [0] vacía
       *[other] { $number }
    }
cell-state =
    { $state ->
        [start] tapada, inicio seguro
        [flag] bandera
        [defused] mina desarmada
        [miss] fallo, se puede abrir sin riesgo
        [found] mina encontrada
        [silent] muda
        [mine] mina
        [exploded] mina detonada
        [wrong_flag] bandera incorrecta
       *[covered] tapada
    }
phrase-note =
    { $value ->
        [mine] mina provisional
        [safe] segura provisional
       *[question] interrogación
    }
noted-cell = { $content }, { NOTE($note) }
note-written =
    { $note ->
        [none] Nota borrada.
       *[other] { CAPITAL(NOTE($note)) }.
    }
number-less-flags = { $number }, o { $left } al restar sus banderas
cell-label =
    { $content }{ $odds ->
        [none] ,
       *[other] , { $odds } % de ser mina,
    } { $mark ->
        [none] { $cell }
        [number] en la demostración, { $cell }
        [broken] contradice la suposición, { $cell }
        [group] en un grupo señalado, { $cell }
        [shared] compartida por dos grupos, { $cell }
        [safe] segura demostrada, { $cell }
        [mine] mina demostrada, { $cell }
        [if-safe] se supone segura, { $cell }
        [if-mine] se supone mina, { $cell }
        [ask] por resolver, { $cell }
        [doubt] una apuesta, { $cell }
        [doubted-flag] en duda, { $cell }
       *[look] señalada, { $cell }
    }
neighbours = Alrededor de la { $cell }. { LIST($neighbours, style: "semicolons") }.
neighbour =
    { $bearing ->
        [right] derecha: { $content }
        [down-right] abajo a la derecha: { $content }
        [down] abajo: { $content }
        [down-left] abajo a la izquierda: { $content }
        [left] izquierda: { $content }
        [up-left] arriba a la izquierda: { $content }
        [up] arriba: { $content }
       *[up-right] arriba a la derecha: { $content }
    }
cell-opened = Abierta: { $content }.
cells-opened =
    { $count ->
        [one] Se abrió { $count } casilla.
       *[other] Se abrieron { $count } casillas.
    }
flag-changed =
    { $state ->
        [flag] Bandera puesta.
        [defused] Desarmada.
       *[covered] Bandera quitada.
    }
count-left =
    { $flags ->
        [yes]
            { $count ->
                [one] Queda { $count } bandera.
               *[other] Quedan { $count } banderas.
            }
       *[no] { mines-left }.
    }
flag-missed =
    { $timed ->
        [yes] Fallo: esa casilla es segura. Pierdes diez segundos.
       *[no] Fallo: esa casilla es segura.
    }
mistake-made =
    { $found ->
        [yes] Era una mina. Errores: { $count }.
       *[no] Jugada rechazada. Errores: { $count }.
    }
flag-refused = No quedan banderas. Quita una primero.

## Lines, runs, wide clues and regions, for screen readers

phrase-region =
    { $value ->
        [striped] la zona a rayas
        [dotted] la zona punteada
        [checked] la zona a cuadros
       *[wavy] la zona ondulada
    }
cell-in-region = { $content }, en { REGION($pattern) }
region-clue =
    { $cells ->
        [one] { MINES($mines) } en { REGION($pattern) } de { $cells } casilla
       *[other] { MINES($mines) } en { REGION($pattern) } de { $cells } casillas
    }
line-clue =
    { $cells ->
        [one] { MINES($mines) } en la línea de { $cells } casilla
       *[other] { MINES($mines) } en la línea de { $cells } casillas
    } { $bearing ->
        [right] hacia la derecha
        [down-right] hacia abajo a la derecha
        [down] hacia abajo
        [down-left] hacia abajo a la izquierda
        [left] hacia la izquierda
        [up-left] hacia arriba a la izquierda
        [up] hacia arriba
       *[up-right] hacia arriba a la derecha
    }
wide-clue = mina encontrada, con { MINES($mines) } a dos pasos o menos
clue-with-run =
    { $run ->
        [joined] { $content }, unidas en un solo tramo
       *[apart] { $content }, separadas en dos o más tramos
    }
clue-standing =
    { $standing ->
        [met] { $content }, indicio completo
       *[broken] { $content }, contradice tus banderas
    }
clue-on-trial =
    { $needed ->
        [0] { $content }, no necesitaría más con tus notas provisionales
       *[other] { $content }, necesitaría { $needed } más con tus notas provisionales
    }
clue-broken-by-trial = { $content }, contradiría tus notas provisionales
clue-shown = { CAPITAL($content) }.
counted-cells = Cuenta estas casillas. { LIST($cells, style: "semicolons") }.
counted-cell = { $cell }: { $content }
no-neighbours = Ninguna casilla toca la de la { $cell }.

## The result

result-headline =
    { $won ->
        [yes]
            { $rules ->
                [extreme] ¡¡Ganaste!!
                [puzzle] ¡Acertijo resuelto!
               *[other] ¡Campo despejado!
            }
       *[no]
            { $rules ->
                [extreme] ¡Perdiste! ¡Fin del juego!
               *[other] Pisaste una mina
            }
    }
result-sentence =
    { $won ->
        [yes] { result-headline }
       *[no]
            { $rules ->
                [extreme] { result-headline }
               *[other] Pisaste una mina.
            }
    }
loss-cause =
    { $loss ->
        [moves] Te quedaste sin jugadas.
        [time] Se acabó el tiempo.
       *[mine] Abriste una mina.
    }
result-figures = { $time } · { MOVES($moves) }
result-moves = { MOVES($moves) }
result-took = { $time }, { MOVES($moves) }.
flawless = Impecable
with-help = Con ayuda
# The button that plays another of today’s fields. $game is as in rules-name.
next-daily = Sigue: { $game }
guesses-made =
    { $guesses ->
        [one] { $guesses } apuesta
       *[other] { $guesses } apuestas
    }{ $mistakes ->
        [0] { "" }
        [one] , { $mistakes } error
       *[other] , { $mistakes } errores
    }{ $unknown ->
        [0] { "" }
        [one] , { $unknown } jugada demasiado compleja para evaluarla
       *[other] , { $unknown } jugadas demasiado complejas para evaluarlas
    }{ $assisted ->
        [yes] , con ayuda
       *[no] { "" }
    }
mistakes-made =
    { $mistakes ->
        [one] { $mistakes } error
       *[other] { $mistakes } errores
    }{ $assisted ->
        [yes] , con ayuda
       *[no] { "" }
    }
play-again =
    { $next_puzzle ->
        [yes] Siguiente
       *[no] Otra partida
    }
first-time-set = ¡Ya tienes un tiempo que batir!
new-best-time = ¡Nuevo récord, por { $lead }!
new-no-flag-time = ¡Tu mejor tiempo sin banderas!
challenge-outcome =
    { $outcome ->
        [beaten] ¡Superaste el reto por { $lead }! { challenge-time }
        [missed] Tardaste { $lead } de más. { challenge-time }
        [assisted] Una partida con ayuda no vale para el reto. { challenge-time }
        [mistakes] Una victoria con errores no vale para el reto. { challenge-time }
        [one-dig] Ganar con la primera apertura no vale para el reto. { challenge-time }
        [no-dig] Ganar sin abrir ninguna casilla no vale para el reto. { challenge-time }
       *[other] { challenge-time }
    }
challenge-time = El tiempo a superar era { $time }.
field-seen =
    { $daily ->
        [yes] Ya habías visto este campo, así que solo cuenta para tu racha diaria.
       *[no] Ya habías visto este campo, así que esta victoria no cuenta.
    }
win-after-take-back = Deshiciste una jugada, así que esta partida sigue como derrota en tus récords.
figure-name =
    { $figure ->
        [time] Tiempo
        [bbbv] 3BV
        [rate] 3BV/s
        [zini] ZiNi
        [zini-efficiency] Eficiencia ZiNi
        [efficiency] Eficiencia
        [left] Izquierdo
        [right] Derecho
        [chord] Acordes
        [estimate] Tiempo est.
        [best] Tu récord
        [previous-best] Récord anterior
       *[gap] Diferencia
    }
bbbv-solved =
    { $whole ->
        [yes] { $bbbv }
       *[no] { $solved } de { $bbbv }
    }
time-gap =
    { $faster ->
        [yes] −{ $time }
       *[no] +{ $time }
    }
no-best-time =
    { $reason ->
        [assisted] Una partida con ayuda no vale como récord.
        [mistakes] Solo una victoria sin errores vale como récord.
        [collection] La campaña y los acertijos diarios pasados no guardan tiempos.
        [seen] Un campo que ya habías visto no vale como récord.
        [shared] Un campo de un enlace o de un archivo no vale como récord: sus minas podrían conocerse.
        [one-dig] Un campo que se despeja con la primera apertura no vale como récord.
        [miss] Solo una victoria sin fallos vale como récord.
        [wrong-flags] Tras una combinación incorrecta de banderas, solo vale como récord ganar abriendo las casillas.
        [no-dig] Ganar sin abrir ninguna casilla es pura suerte y no vale como récord.
       *[lost] Solo una victoria vale como récord.
    }

## Relax, a calm way to play, and Clear the Obvious, an option that opens cells for the player

relax = Relax
clear-the-obvious = Abrir lo obvio
obvious-introduction = Marca las minas que tengas claras y las casillas seguras de al lado se abrirán solas.
slip-introduction = Era una mina. Ya está marcada y puedes seguir jugando.
replay-next-clear = A continuación, estas casillas se abren solas, porque las banderas de al lado están demostradas.
next-field = Otro campo

## Races

rival-name =
    { $named ->
        [yes] { $name }
       *[no] Rival
    }
race-own-best = Tu récord
race-against = contra { $name }
race-verdict =
    { $winner ->
        [you] ¡Ganaste a { $name } por { $lead }!
        [rival] { $name } ganó por { $lead }.
       *[nobody] Empate exacto con { $name }.
    }
race-verdict-untimed =
    { $winner ->
        [you] ¡Ganaste! { $name } no marcó tiempo.
        [rival] { $name } ganó en { $time }.
       *[nobody] Empate: nadie marcó tiempo.
    }
race-decided =
    { $by_lead ->
        [yes] Quien ganó fue en cabeza desde { $time }, con el { $percent } % hecho.
       *[no] Se decidió en { $time }, con el { $percent } % hecho.
    }
race-win-without-time = Una victoria con ayuda o con un error no marca tiempo.
race-second-try = En una carrera solo cuenta tu primer intento en cada campo.
race-score = Tú { $own } – { $theirs } { $name }
race-count =
    { $count ->
        [one] { $count } carrera
       *[other] { $count } carreras
    }
send-run =
    { $answers ->
        [yes] Responder
       *[no] Enviar reto
    }
run-dropped = La partida del enlace está dañada o no gana este campo, así que no hay carrera. Aun así puedes jugarlo.

## Controls

phrase-command =
    { $value ->
        [dig] Abrir
        [flag] Marcar
        [chord] Acorde
        [up] Arriba
        [down] Abajo
        [left] Izquierda
        [right] Derecha
        [row-start] Inicio de fila
        [row-end] Fin de fila
        [pause] Pausa
        [back] Volver
        [new-field] Nuevo campo
        [hint] Pista
        [previous-step] Paso anterior de la demostración
        [odds] Riesgo
        [flag-mode] Modo Marcar
        [note] Nota
        [clear-notes] Borrar notas
        [note-mine] Mina provisional
        [note-safe] Segura provisional
        [note-question] Interrogación
        [neighbours] Leer las vecinas
        [mute] Silenciar
        [zoom] Zoom
        [zoom-in] Acercar
        [zoom-out] Alejar
        [fit] Ajustar el campo
        [scroll] Desplazar
       *[result] Resultado
    }
command-name = { COMMAND($command) }
gesture =
    { $gesture ->
        [left-click] Clic izquierdo
        [right-click] Clic derecho
        [ctrl-click] Ctrl+clic
        [modifier-click] Mayús / Alt / Cmd+clic
        [click-number] Clic en un número
        [middle-click] Clic central
        [both-buttons] Izquierdo + derecho
        [ctrl-wheel] Ctrl+rueda
        [wheel] Rueda
        [tap] Tocar
        [hold] Mantener pulsado
        [tap-in-flag-mode] Tocar en modo Marcar
        [tap-number] Tocar un número
        [pinch] Pellizcar
       *[drag] Arrastrar
    }
key =
    { $shift ->
        [yes] Mayús+{ KEY($key) }
       *[no] { KEY($key) }
    }
phrase-key =
    { $value ->
        [Enter] Intro
        [Space] Espacio
        [Escape] Esc
        [Home] Inicio
        [End] Fin
        [Backspace] Retroceso
        [Delete] Supr
        [PageUp] Re Pág
        [PageDown] Av Pág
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
        [12] Cruceta ↑
        [13] Cruceta ↓
        [14] Cruceta ←
        [15] Cruceta →
        [16] Guía
       *[other] Botón { $button }
    }
pad-print = { $printed }
about-pad = La palanca izquierda mueve el cursor y la derecha desplaza la vista. Usa Abrir sobre un número para hacer un acorde. En los menús, { $pick } elige y { $back } vuelve. Nota, sobre una casilla abierta, borra todas las notas o las recupera. Elige un botón para cambiarlo.
rebind-waiting = Pulsa…
rebind-label = { $control }: cambiar para { COMMAND($command) }
rebind-ask =
    { $device ->
        [gamepad] Pulsa el nuevo botón para «{ COMMAND($command) }», o { $old } para conservarlo.
       *[keyboard] Pulsa la nueva tecla para «{ COMMAND($command) }», o { $old } para conservarla.
    }
rebind-done = { $control } es ahora «{ COMMAND($command) }».
rebind-swapped = Antes era «{ COMMAND($command) }», que a cambio pasa a usar { $control }.
rebind-taken = Antes era «{ COMMAND($command) }», que conserva { $control }.
rebind-only-key = { $control } es la única tecla de «{ COMMAND($command) }», y Esc no puede sustituirla. Asigna primero otra tecla a «{ COMMAND($command) }».
rebind-cancelled = No cambió nada.
rebind-browsers-key = Esa tecla la usa el navegador, así que no cambió nada.
rebind-defaults =
    { $device ->
        [gamepad] Se restablecieron los botones del mando.
       *[keyboard] Se restablecieron las teclas.
    }

## The coach

job-failed = No se pudo terminar por un error del juego. Puedes seguir jugando.
thinking = Pensando…
show-why = Ver por qué
next-step = Siguiente
proof-done = Listo
try-again = Reintentar
dig-them =
    { $count ->
        [1] Abrirla
       *[other] Abrirlas
    }
defuse-them =
    { $count ->
        [1] Desarmarla
       *[other] Desarmarlas
    }
dig-not-proved = Los números no demuestran que esa casilla sea segura, así que cuenta como error.
chord-not-proved = Eso abriría una casilla que no se ha demostrado segura, así que cuenta como error. Revisa las banderas del número.
unflag-and-dig = Desmarcar y abrir
to-lesson = Aprender: { TECHNIQUE($technique) }
phrase-technique =
    { $value ->
        [numbers] Qué indica un número
        [flags] Banderas
        [satisfied] Números completos
        [chords] Acordes
        [one-one] El patrón 1-1
        [one-two] El patrón 1-2
        [one-two-one] El patrón 1-2-1
        [one-two-two-one] El patrón 1-2-2-1
        [reducing] Reducción
        [corners] Esquinas y huecos
        [counting] Contar minas
        [supposing] Suposiciones
        [lines] Líneas
        [runs] Unidas y separadas
        [wide] Números amplios
        [regions] Zonas
       *[hexagons] Hexágonos
    }
step-count = { $page } de { $pages }
hint-first-dig = Aún no hay minas: abre { $cell } y se repartirán por el resto del campo.
hint-count = Cuenta las minas que quedan y las casillas que siguen tapadas.
hint-look =
    { $count_too ->
        [yes] Mira alrededor d{ $number } y cuenta las minas que quedan.
       *[no] Mira alrededor d{ $number }.
    }
hint-best-move =
    { $are_mines ->
        [yes] Empieza por desarmar { $cells }.
       *[no] Para ahorrar jugadas, abre solo { $cells }.
    }
hint-wrong-flags =
    { $flags ->
        [1] Por tanto, { $flags } está mal puesta.
       *[other] Por tanto, { $flags } están mal puestas.
    }
hint-long-proof = { CAPITAL($cell) } es segura sin duda, pero la demostración es demasiado larga para mostrarla.
hint-too-tangled = Esta posición es demasiado compleja para analizarla entera, y en el resto no apareció ninguna casilla segura.
hint-best-odds = Ninguna casilla es segura con certeza. { $guess }
odds-not-laid = Aún no hay minas, así que la primera casilla que abras es segura. El riesgo se mostrará después.
odds-not-exact = Esta posición es demasiado compleja para calcular el riesgo exacto, así que solo se muestran las casillas que se conocen con certeza.
odds-need-count = Los números no dan para más. Para calcular el riesgo hace falta la cantidad de minas, y la posición no la indica.
odds-of-the-rest = Las demás casillas tienen { CHANCE($percent) } de ser mina.
verdict =
    { $finding ->
        [none] { CAPITAL(verdict-known) }
        [unknown] Esta posición es demasiado compleja para saber si { $cell } fue una apuesta.
        [provable-mine] Mina deducible: los números delataban { $cell }.
        [forced-guess] Apuesta forzada: no había ninguna jugada segura, y { verdict-known }
        [miss] Fallo: { verdict-known }
       *[wrong-flag] Bandera incorrecta: { verdict-known }
    }
verdict-known =
    { $known ->
        [safe] { $cell } era segura sin duda.
        [mine] { $cell } era una mina sin duda.
        [odds] { $cell } tenía { CHANCE($percent) } de ser mina.
       *[tangled] la posición es demasiado compleja para calcular el riesgo de { $cell }.
    }
verdict-needless-guess =
    Apuesta innecesaria: { $cell } tenía { CHANCE($percent) } de ser mina, mientras que { $is_safe ->
        [yes] otra era segura sin duda.
       *[no] quedaba una mina deducible por desarmar.
    }
verdict-chord =
    { $flags ->
        [1] { CAPITAL($flags) } estaba mal puesta.
       *[other] { CAPITAL($flags) } estaban mal puestas.
    }

## The best guess

guess-best = La mejor apuesta es { $cell }, con { CHANCE($percent) } de ser mina.
guess-reason =
    { $reason ->
        [fifty-fifty] Es un auténtico 50/50, así que juégatela ya.
        [safe-or-fifty-fifty] O es segura o forma parte de un auténtico 50/50, así que juégatela ya.
        [wins-most] Ninguna otra casilla gana más a menudo.
        [as-safe-and-opens] Ninguna es más segura, y es más probable que esta abra camino.
        [riskier-but-opens] Hay casillas más seguras, pero es más probable que esta abra camino.
        [safer-can-wait] Las casillas más seguras te dirían poco, así que pueden esperar.
        [better-later] Hay casillas más seguras, pero esta te deja mejores probabilidades después.
       *[safest] Ninguna otra casilla es más segura.
    }
guess-win = Con el mejor juego, tienes { CHANCE($percent) } de ganar.
verdict-best-guess = No había una apuesta mejor.
show-best-guess = Mejor apuesta

## The analysis of a position

analysis-all-open = Todas las casillas están abiertas, así que no queda nada por demostrar.
phrase-safe-cells =
    { $value ->
        [one] { $value } casilla segura
       *[other] { $value } casillas seguras
    }
analysis-certain =
    { $safe ->
        [0]
            { $mines ->
                [0] No se conoce ninguna casilla con certeza.
                [one] Se conoce con certeza { MINES($mines) }.
               *[other] Se conocen con certeza { MINES($mines) }.
            }
       *[other]
            { $mines ->
                [0]
                    { $safe ->
                        [one] Se conoce con certeza { SAFE-CELLS($safe) }.
                       *[other] Se conocen con certeza { SAFE-CELLS($safe) }.
                    }
               *[other] Se conocen con certeza { SAFE-CELLS($safe) } y { MINES($mines) }.
            }
    }
analysis-wrong-flags =
    { $count ->
        [one] { $count } bandera está en terreno seguro.
       *[other] { $count } banderas están en terreno seguro.
    }
analysis-safe-move = { CAPITAL(ARE-SAFE($cells)) }.
analysis-impossible = Ninguna distribución de minas encaja, así que no se puede demostrar nada. Revisa las casillas y el número de minas.
analysis-safe = Seguras
analysis-mines = Minas
analysis-cells =
    { $more ->
        [0] { CAPITAL(LIST($cells, style: "semicolons")) }.
       *[other] { CAPITAL(LIST($cells, style: "semicolons")) }; y { $more } más.
    }
show-the-proof = Ver demostración
show-the-odds = Ver el riesgo

## Solve My Board

a-screenshot = Una captura de pantalla
nothing-to-paste = El navegador no dio ninguna imagen que pegar. Copia antes una captura, o elige su archivo.
picture-too-large = Esa imagen tiene { $width }×{ $height } píxeles, y el límite es de { $most } millones. Recórtala al tablero.
picture-cannot-be-decoded = Esa imagen está dañada, o su formato no se puede leer aquí. Guárdala como PNG o JPEG.
picture-has-no-grid = No se encontró ninguna cuadrícula de casillas cuadradas en esa imagen.
picture-is-tilted = El tablero de esa imagen está inclinado, como en una foto. Haz mejor una captura de pantalla.
picture-has-hexagons = Ese tablero tiene hexágonos, y de una imagen solo se pueden leer cuadrados. Puedes introducirlo casilla a casilla.
picture-is-unclear = Esa imagen tiene una cuadrícula, pero no se pudieron leer sus casillas. Prueba con una captura más grande o más nítida.
board-is-cut-off = Puede que el borde de la imagen no sea el del campo, así que no se usan sus números. Si el campo está entero, indica cuántas minas tiene.
doubtful-cells =
    { $rests ->
        [yes] Este consejo depende de una casilla dudosa, así que puede ser erróneo.
       *[no] La demostración no usa ninguna casilla dudosa, pero lo demás puede ser erróneo.
    } { $count ->
        [one] Revisa la casilla de borde discontinuo.
       *[other] Revisa las { $count } casillas de borde discontinuo.
    }
doubtful-cell = { $content }, dudosa
brush =
    { $symbol ->
        [H] Tapada
        [F] Bandera
        [0] Vacía
       *[other] { $symbol }
    }

## A replay

replay-watching = Detente en cualquier jugada para ver qué se podía demostrar en ese momento.
replay-ends = Aquí termina la repetición.
replay-time-runs-out = A continuación se acaba el tiempo.
replay-next =
    { $action ->
        [flag] A continuación: se pone una bandera.
        [unflag] A continuación: se quita una bandera.
        [chord] A continuación: un acorde.
        [unproved] A continuación: una apertura rechazada.
       *[dig] A continuación: se abre una casilla.
    }
replay-pause =
    Una pausa de { $time }, { $safe ->
        [0]
            { $mines ->
                [0] sin nada que deducir.
               *[other] con { MINES($mines) } por deducir, pero ninguna casilla segura.
            }
       *[other]
            { $mines ->
                [0] con { SAFE-CELLS($safe) } por deducir.
               *[other] con { SAFE-CELLS($safe) } y { MINES($mines) } por deducir.
            }
    }
replay-longest-pause = Fue la pausa más larga de la partida.
no-mistakes-to-practise = No hay ejercicios pendientes de esta partida.
replay-taken-back = Aquí se deshizo una jugada.
replay-not-laid = Las minas aún no están colocadas.
finding-count =
    { $count ->
        [one]
            { $finding ->
                [hesitation] { $count } pausa larga
                [unknown] { $count } jugada demasiado compleja para evaluarla
                [forced-guess] { $count } apuesta forzada
                [needless-guess] { $count } apuesta innecesaria
                [wrong-flag] { $count } bandera incorrecta
                [miss] { $count } fallo
               *[provable-mine] { $count } mina deducible
            }
       *[other]
            { $finding ->
                [hesitation] { $count } pausas largas
                [unknown] { $count } jugadas demasiado complejas para evaluarlas
                [forced-guess] { $count } apuestas forzadas
                [needless-guess] { $count } apuestas innecesarias
                [wrong-flag] { $count } banderas incorrectas
                [miss] { $count } fallos
               *[provable-mine] { $count } minas deducibles
            }
    }
longest-pause = Pausa más larga: { $time }, antes de la jugada { $move }
replay-reviewing = Revisando… { $percent } %
replay-faultless =
    { $assisted ->
        [yes] Todas las jugadas son correctas, pero la partida tuvo ayuda.
       *[no] Sin apuestas ni errores.
    }
replay-toggle =
    { $playing ->
        [yes] Pausa
       *[no] Reproducir
    }
replay-playing = Reproduciendo
replay-move = Jugada { $move } de { $moves }
replay-speed = { $speed }×
replay-speed-label = Velocidad: { $speed }×

## Proofs

few-numbers = { $numbers }
many-numbers = { FIRST($numbers) } y otros { $others } números señalados
mines-needed =
    { $more ->
        [yes] { MINES($count) } más
       *[no] { MINES($count) }
    }
group-count =
    { $at_most ->
        [yes] máximo { $count }
       *[no] { MINES($count) }
    }{ $scattered ->
        [0] { "" }
       *[other] { " " }en { $scattered } casillas
    }
phrase-are-mines =
    { $value ->
        [1] { $value } es una mina
       *[other] { $value } son minas
    }
phrase-are-safe =
    { $value ->
        [1] { $value } es segura
       *[other] { $value } son seguras
    }
proof-outcome =
    { $are_mines ->
        [yes] { ARE-MINES($cells) }
       *[no] { ARE-SAFE($cells) }
    }
proof-known = La partida ya ha mostrado que { proof-outcome }.
proof-satisfied =
    { CAPITAL($number) } { $found ->
        [0] no toca ninguna mina
        [1] ya toca su mina
        [2] ya toca sus dos minas
       *[other] ya toca sus { $found } minas
    }, así que { ARE-SAFE($cells) }.
proof-needs-all =
    { CAPITAL($number) } { $plain ->
        [yes]
            { $cells ->
                [one] solo toca { COUNT($cells) } casilla tapada
               *[other] solo toca { COUNT($cells) } casillas tapadas
            }
       *[no]
            { $cells ->
                [one] necesita { $need } y solo le queda { COUNT($cells) } casilla
               *[other] necesita { $need } y solo le quedan { COUNT($cells) } casillas
            }
    }, así que { ARE-MINES($cells) }.
proof-each-needs-all = { CAPITAL($numbers) } tienen, cada uno, las casillas justas para sus minas, así que { ARE-MINES($cells) }.
pattern-name =
    { $reduced ->
        [yes] un patrón { $name } reducido
       *[no] un patrón { $name }
    }
proof-long-pattern = { CAPITAL($numbers) } forman { $pattern }, así que empieza por el 1-2 de un extremo.
proof-needs =
    { $pattern ->
        [none] { CAPITAL($number) }
       *[other] { CAPITAL($pattern) }: { $number }
    } necesita { $need } en { $group }.
proof-team-needs = { CAPITAL($numbers) } necesitan en conjunto { $need } en sus casillas sombreadas.
proof-also-touches =
    { $count ->
        [1] { CAPITAL($numbers) } también toca { ALL-OF($shared) }, y solo necesita { $need }.
       *[other] En conjunto, { $numbers } también tocan { ALL-OF($shared) }, y solo necesitan { $need }.
    }
proof-rest-are-safe = Eso completa { $numbers }, así que { ARE-SAFE($cells) }.
proof-shared-room =
    { $count ->
        [1] { CAPITAL($numbers) } necesita { $need }, pero en { $shared } que comparte
       *[other] { CAPITAL($numbers) } necesitan { $need }, pero en { $shared } que comparten
    } solo { $room ->
        [one] cabe
       *[other] caben
    } { $room }.
proof-rest-are-mines =
    Por tanto, { $numbers } { $count ->
        [1] necesita
       *[other] necesitan
    } todas sus demás casillas: { ARE-MINES($cells) }.
proof-shared-filled = Entonces en { $shared } tiene que haber { MINES($room) }, lo que completa { $numbers }, así que { ARE-SAFE($cells) }.
proof-suppose =
    { $is_mine ->
        [yes] Supón que { $cell } fuera una mina.
       *[no] Supón que { $cell } fuera segura.
    }
proof-then =
    { $are_mines ->
        [no]
            Entonces { $number } estaría completo, así que { $cells } { $cells ->
                [1] sería segura.
               *[other] serían seguras.
            }
       *[yes]
            { $cells ->
                [1] Entonces { $number } necesitaría su última casilla, así que { $cells } sería una mina.
               *[other] Entonces { $number } necesitaría todas sus demás casillas, así que { $cells } serían minas.
            }
    }
proof-case =
    { $first ->
        [yes] Ahora hay dos casos: primero, supón que { $cell } fuera una mina.
       *[no] En el otro caso, { $cell } sería segura.
    }
proof-too-many = Pero entonces { $number } tocaría { MINES($mines) }, más de las que admite.
proof-too-few =
    Pero entonces { $number } aún necesitaría { MINES($need) }, y { $cells ->
        [0] no le quedaría ninguna casilla
        [one] solo le quedaría { $cells } casilla
       *[other] solo le quedarían { $cells } casillas
    }.
proof-no-room = Pero entonces { $number } aún necesitaría { MINES($need) }, y { $other } solo le deja espacio para { $room }.
proof-count-exceeded = Pero para eso harían falta más minas de las que quedan.
proof-too-few-cells =
    Pero entonces { WOULD-BE-LEFT($left) }, { $cells ->
        [0] sin ninguna casilla disponible
       *[other] y para tantas solo habría { $cells }
    }.
proof-count-short =
    Pero entonces { $left ->
        [0] no quedaría ninguna mina
       *[other] solo { WOULD-BE-LEFT($left) }
    }, y para completar { $numbers } aún { $need ->
        [one] haría
       *[other] harían
    } falta { $need }.
proof-count-over =
    Pero entonces { WOULD-BE-LEFT($left) }, y { $others ->
        [0] en
       *[other] entre { $others } y
    } las casillas que cuentan { $numbers } solo { $room ->
        [one] cabría
       *[other] cabrían
    } { $room }.
proof-refuted =
    { $cases ->
        [yes] Ningún caso es posible
       *[no] Eso es imposible
    }, así que { $is_mine ->
        [yes] { ARE-MINES($cell) }.
       *[no] { ARE-SAFE($cell) }.
    }
proof-alike = Lo mismo vale para cada casilla que esos números no tocan, así que { proof-outcome }.
proof-try-all =
    { $counts ->
        [yes] Prueba todas las formas de colocar justo esa cantidad para completar { $numbers }.
       *[no] Prueba todas las formas de colocar minas para completar { $numbers }.
    }
proof-in-each = En todas ellas, { proof-outcome }.
proof-count =
    Cuenta las minas: { $unflagged ->
        [0]
            { $unproved ->
                [0] { "" }
               *[other] sin contar { $unproved }, que esta demostración no usa,{ " " }
            }
       *[other]
            { $unproved ->
                [0] además de { $unflagged },{ " " }
               *[other] además de { $unflagged }, y sin contar { $unproved },{ " " }
            }
    }{ $left ->
        [one] queda { $left } por encontrar.
       *[other] quedan { $left } por encontrar.
    }
proof-all-found =
    { $total ->
        [1] La única mina del campo ya está localizada, así que { ARE-SAFE($cells) }.
        [2] Las dos minas ya están localizadas, así que { ARE-SAFE($cells) }.
       *[other] Las { $total } minas ya están localizadas, así que { ARE-SAFE($cells) }.
    }
proof-need-them-all =
    { $count ->
        [1] { CAPITAL($numbers) } necesita { MINES($left) } en sus casillas sombreadas.
       *[other] { CAPITAL($numbers) } no comparten ninguna casilla, así que en conjunto necesitan { MINES($left) }.
    }
proof-add-up =
    Aquí, { $numbers } { $count ->
        [1] se lleva
       *[other] se llevan
    } { $first ->
        [yes] { $need } de esas minas.
       *[no] { $need } más, y ya van { $total }.
    }
proof-none-elsewhere = Con eso se agotan las minas, así que { ARE-SAFE($cells) }.
proof-only-cells =
    { $cells ->
        [1] Solo hay una casilla donde puede estar, así que { ARE-MINES($cells) }.
       *[other] Solo hay { COUNT($cells) } casillas donde pueden estar, así que { ARE-MINES($cells) }.
    }
proof-take-at-most =
    { $count ->
        [1] { CAPITAL($numbers) } solo admite { $most } en sus casillas sombreadas.
       *[other] En conjunto, { $numbers } solo admiten { $most }.
    }
proof-rest-elsewhere =
    { $cells ->
        [1] Eso deja 1 mina para la única casilla restante, así que { ARE-MINES($cells) }.
       *[other] Eso deja { COUNT($cells) } minas para las { COUNT($cells) } casillas restantes, así que { ARE-MINES($cells) }.
    }
contradiction-with-count = La posición es contradictoria: sus números y sus casillas tapadas no cuadran con un total de { MINES($mines) }.
contradiction-too-few-covered =
    La posición es contradictoria: el { $number } de la { $cell } { $covered ->
        [0] no tiene vecinas tapadas.
        [one] tiene { $covered } vecina tapada.
       *[other] tiene { $covered } vecinas tapadas.
    }
contradiction-with-numbers = La posición es contradictoria: el { $number } de la { $cell } no se puede completar a la vez que los números que lo rodean.

## Proofs and hints with lines, wide clues, runs and regions

clue-spoken =
    { $kind ->
        [line] el { $number } de línea de la { $cells }
        [wide] el { $number } amplio de la { $cells }
        [region] el { $number } de zona de la { $cells }
       *[near] el { $number } de la { $cells }
    }
phrase-where =
    { $value ->
        [line] en su línea
        [wide] a dos pasos o menos
       *[region] en su zona
    }
hint-look-at-clue =
    { $count_too ->
        [yes] Mira { $number } y cuenta las minas que quedan.
       *[no] Mira { $number }.
    }
hint-long-proof-of-mine = { CAPITAL($cell) } es una mina sin duda, pero la demostración es demasiado larga para mostrarla.
flag-them =
    { $count ->
        [1] Marcarla
       *[other] Marcarlas
    }
flag-not-proved = Aquí una bandera es una jugada. Los indicios no demuestran que ahí haya una mina, así que cuenta como error.
replay-next-refused-flag = A continuación: una bandera rechazada.
verdict-unproved =
    { $needless ->
        [yes] Apuesta innecesaria: nada permitía resolver { $cell }, mientras que otra jugada no dejaba dudas.
       *[no] Apuesta forzada: ninguna jugada era deducible, y nada permitía resolver { $cell }.
    }
proof-clue-satisfied =
    { CAPITAL($number) } { $found ->
        [0] no tiene ninguna mina
        [1] ya tiene su mina
        [2] ya tiene sus dos minas
       *[other] ya tiene sus { $found } minas
    } { WHERE($kind) }, así que { ARE-SAFE($cells) }.
proof-clue-needs = { CAPITAL($number) } necesita { $need } { WHERE($kind) }, en { $group }.
proof-also-counts =
    { $count ->
        [1] { CAPITAL($numbers) } también cuenta { ALL-OF($shared) }, y solo necesita { $need }.
       *[other] En conjunto, { $numbers } también cuentan { ALL-OF($shared) }, y solo necesitan { $need }.
    }
proof-run-joined = { CAPITAL($number) } necesita { $need }, y todas sus minas forman un solo tramo continuo.
proof-run-apart = { CAPITAL($number) } necesita { $need }, y sus minas no están todas en un mismo tramo.
proof-run-covers =
    Dondequiera que quepa ese tramo, ocupa { $cells }, así que { $cells ->
        [1] es una mina.
       *[other] son minas.
    }
proof-run-misses =
    Dondequiera que quepa ese tramo, no puede alcanzar { $cells }, así que { $cells ->
        [1] es segura.
       *[other] son seguras.
    }
proof-run-would-join =
    { $are_mines ->
        [yes]
            { $cells ->
                [1] Si { $cells } fuera segura, las minas tendrían que quedar unidas, así que es una mina.
               *[other] Si alguna de { $cells } fuera segura, las minas tendrían que quedar unidas, así que todas son minas.
            }
       *[no]
            { $cells ->
                [1] Una mina en { $cells } dejaría unidas todas las minas, así que es segura.
               *[other] Una mina en cualquiera de { $cells } dejaría unidas todas las minas, así que son seguras.
            }
    }
proof-then-run =
    { $joined ->
        [yes] Entonces, para que las minas d{ $number } estén unidas,
       *[no] Entonces, para que las minas d{ $number } estén separadas,
    } { $are_mines ->
        [no]
            { $cells ->
                [1] { $cells } sería segura.
               *[other] { $cells } serían seguras.
            }
       *[yes]
            { $cells ->
                [1] { $cells } sería una mina.
               *[other] { $cells } serían minas.
            }
    }
proof-run-broken =
    { $joined ->
        [yes] Pero entonces las minas d{ $number } no podrían formar un único tramo continuo.
       *[no] Pero entonces las minas d{ $number } solo podrían formar un único tramo continuo.
    }
proof-counts-too-many = Pero entonces { $number } contaría { MINES($mines) }, más de las que admite.

## Learn

technique = { TECHNIQUE($technique) }
activity =
    { $activity ->
        [lesson] Lección
       *[drills] Ejercicios
    }
activity-label = { activity }: { technique }
activity-title =
    { $activity ->
        [lesson] { technique }
        [mistakes] Tus errores
       *[drills] { activity-label }
    }
whole-course-summary =
    { $done ->
        [0] { $lessons } lecciones breves te llevan desde qué indica un número hasta todo lo que exige Experto, y de ahí a los indicios de los acertijos. Aquí nada puede explotar.
       *[other] Has terminado { $done } de { $lessons } lecciones. Los ejercicios te dan posiciones nuevas sin fin para cada una.
    }
course-start =
    { $technique ->
        [none] A jugar
       *[other]
            { $done ->
                [0] Empezar el curso
               *[other] Siguiente: { technique }
            }
    }
course-onward =
    { $way ->
        [stage] Continuar
        [lesson] Próxima lección
        [drill] Otro ejercicio
       *[finish] Terminar
    }
technique-standing =
    { $mastered ->
        [yes] Técnica dominada: { $run } ejercicios seguidos
       *[no]
            { $finished ->
                [yes] Lección hecha
               *[no] Lección pendiente
            }{ $run ->
                [0] { "" }
               *[other] { " " }· récord: { $run } de { $mastery } ejercicios seguidos
            }
    }
mistakes-waiting =
    { $count ->
        [0] Ninguno pendiente. Los errores de tus partidas llegan aquí como ejercicios.
        [one] { $count } error pendiente
       *[other] { $count } errores pendientes
    }
lesson-status = Parte { $stage } de { $stages }
drill-status =
    { $mastered ->
        [yes] { $run } seguidos: técnica dominada
       *[no] { $run } de { $mastery } seguidos
    }
mines-left =
    { $count ->
        [one] Queda { MINES($count) }
       *[other] Quedan { MINES($count) }
    }
hint = Pista
practice-invitation =
    { $mines ->
        [0] Todas las minas están marcadas: abre el resto.
       *[other] Pruébalo: { MINES($mines) } por encontrar.
    }
task-solved = ¡Correcto!
task-done =
    { $aided ->
        [yes] El siguiente cuenta si lo resuelves al primer intento y sin pistas.
       *[no] Lo dedujiste al primer intento.
    }
drill-brief =
    { $technique ->
        [numbers] Busca un número con las casillas tapadas justas y marca una de sus minas.
        [flags] Busca un número que necesite todas las casillas tapadas que le quedan y marca una.
        [satisfied] Busca un número que tenga todas sus banderas y abre una de sus otras casillas.
        [chords] Busca un número que tenga todas sus banderas y pulsa el propio número.
        [counting] Aquí ningún número resuelve una casilla hasta que cuentes las minas que quedan. Abre o marca una casilla que no deje dudas.
        [supposing] Aquí ni un número ni dos bastan para resolver una casilla. Supón algo, sigue las consecuencias y abre o marca una casilla que no deje dudas.
        [reducing] Resta a cada número sus banderas, busca el patrón que queda y abre o marca una casilla que este resuelva.
        [corners] Busca dos números que compartan casillas en una esquina o un hueco, y abre o marca una casilla que resuelvan.
        [hexagons] Busca dos números que compartan casillas, y abre o marca una casilla que resuelvan.
        [lines] Busca una línea que resuelva una casilla, sola o comparada con otro indicio. Abre o marca esa casilla.
        [runs] Busca un indicio con las minas unidas o separadas y mira dónde pueden estar. Abre o marca una casilla que no deje dudas.
        [wide] Busca un número amplio que resuelva una casilla, solo o tras restarle los números que abarca. Abre o marca esa casilla.
        [regions] Busca una zona que resuelva una casilla: sola, comparada con un número o con las minas que quedan. Abre o marca esa casilla.
        [one-one] Busca un patrón 1-1 y abre la casilla que, según él, es segura.
        [one-two] Busca un patrón 1-2 y úsalo para abrir o marcar una casilla.
        [one-two-one] Busca un patrón 1-2-1 y úsalo para abrir o marcar una casilla.
       *[one-two-two-one] Busca un patrón 1-2-2-1 y úsalo para abrir o marcar una casilla.
    }
mistake-brief = Esto viene de una de tus partidas, y las banderas que haya son correctas. Abre { $ask } si es segura, o márcala si es una mina.
mistake-stand-in = Tu posición no cabía aquí, así que esta es una parecida. { drill-brief }
refused-certain =
    { $is_mine ->
        [yes] Cuidado: esa casilla es una mina.
       *[no] Ahí no va bandera: esa casilla es segura.
    }
refused-guess = Eso sería adivinar.
refused-flagged =
    { $digging ->
        [yes] Una bandera impide abrir su casilla.
       *[no] Esa bandera es correcta, así que se queda.
    }
refused-chord = Pulsar un número solo funciona cuando tiene justo esa cantidad de banderas. Este { $number } tiene { $flags }.
refused-nothing-left = No queda nada que abrir junto a ese número. Busca uno que aún toque una casilla tapada.
refused-not-a-chord = Es segura, pero intenta pulsar el propio número.
guess-far-off = Ningún número toca { $cell }, así que nada indica qué esconde.
hint-chord = { CAPITAL($number) } tiene todas sus banderas, así que pulsa ese número para abrir { $cells }.
how-to =
    { $move ->
        [flag] Para marcar una casilla: { $control }
       *[dig] Para abrir una casilla: { $control }
    }
guess-in-group = { CAPITAL($number) } necesita { $need } en { $group }, pero aún nada permite resolver { $cell }.

## The lessons

lesson-finished = Con esto termina la lección. En Ejercicios tienes todos los casos como estos que quieras.
lesson-numbers-1 = Algunas casillas tapadas esconden minas. Un número cuenta las que hay en las ocho casillas que lo rodean. { CAPITAL($a) } solo toca una casilla tapada, así que ahí está su mina. Marca { $ask }.
lesson-numbers-1-moral = Una bandera marca una mina para que no la abras. La partida se gana abriendo todas las demás casillas.
lesson-numbers-2 = { CAPITAL($a) } tiene dos minas alrededor y solo toca dos casillas tapadas. Las diagonales también cuentan. Marca { $ask }.
lesson-numbers-moral = Cuando un número solo toca tantas casillas tapadas como indica, todas son minas.
lesson-numbers-3 = Ahora busca tú la razón. ¿Qué número demuestra lo que hay en { $ask }? Cuando lo veas, ¡a marcar!
lesson-flags-1 = Una bandera cuenta para todos los números que la tocan. { CAPITAL($a) } tiene una bandera, así que necesita una mina más, y le queda una casilla. Marca { $ask }.
lesson-flags-1-moral = Cada bandera también reduce la cuenta de minas restantes, que aparece abajo.
lesson-flags-2 = Una bandera es solo tu opinión. { CAPITAL($a) } toca dos banderas: sobra una. Vuelve a marcar { $ask } para quitar la incorrecta.
lesson-flags-2-moral = Un número con demasiadas banderas se ilumina para avisarte. Marca solo lo que hayas demostrado.
lesson-satisfied-1 = { CAPITAL($a) } ya toca su única mina, así que está completo y su otra vecina tiene que ser segura. Abre { $ask }.
lesson-satisfied-moral = Cuando un número tiene todas sus minas, las demás casillas que toca son seguras. Los números completos se atenúan.
lesson-satisfied-2 = { CAPITAL($a) } ya toca dos banderas. ¿Qué te dice eso de { $ask }?
lesson-satisfied-3 = Alterna las dos reglas: marca lo que un número necesita y luego abre alrededor de los números completos. Abre todas las casillas seguras para ganar.
lesson-satisfied-3-moral = Una partida entera ganada con lógica. En cualquier campo, la mayoría de las jugadas salen de esas dos reglas.
lesson-chords-1 = { CAPITAL($a) } tiene su bandera, así que todas sus demás vecinas son seguras. Pulsa el propio número, como para abrirlo, y se abrirán a la vez.
lesson-chords-1-moral = Eso es un acorde. Ahorra pulsaciones, pero depende de tus banderas: si una es incorrecta, el acorde abre una mina.
lesson-chords-2 = Un acorde solo funciona cuando el número tiene todas sus banderas. Marca { $ask }, que es mina según un 1, y luego haz un acorde en { $a }.
lesson-chords-2-moral = Bandera y acorde: así avanzan los jugadores rápidos.
lesson-one-one-1 = Aquí ningún número basta por sí solo. { CAPITAL($a) } tiene su mina en una de dos casillas. { CAPITAL($b) } toca ambas, así que esa mina también lo completa. Abre { $ask }.
lesson-one-one-moral = Ese es el patrón 1-1: cuando hay dos 1 seguidos junto a una pared, desde su extremo, la tercera casilla de la pared es segura.
lesson-one-one-2 = El patrón funciona en cualquier dirección. Empieza desde el borde con { $a } y { $b }. Luego resuelve { $ask }: ábrela si es segura y, si no, márcala.
lesson-one-two-1 = { CAPITAL($b) } necesita dos minas, pero en las casillas que comparte con { $a } solo cabe una. ¿Dónde está entonces la otra? Resuelve { $ask }.
lesson-one-two-moral = Ese es el patrón 1-2: la casilla que es vecina solo del 2 es una mina, y la que es vecina solo del 1 es segura.
lesson-one-two-2 = Busca el 1-2 en esta pared y resuelve { $ask }.
lesson-one-two-one-1 = { CAPITAL($a) }, { $b } y { $c } forman dos patrones 1-2, espalda con espalda. Usa uno y luego el otro para resolver { $ask }.
lesson-one-two-one-moral = En un 1-2-1, las casillas justo enfrente de los 1 son minas, y la que está enfrente del 2 es segura.
lesson-one-two-one-2 = Aquí tienes un 1-2-1 de lado. Resuelve { $ask }.
lesson-one-two-two-one-1 = { CAPITAL($a) } y { $b } forman un patrón 1-2, igual que { $d } y { $c }. Usa ambos para resolver { $ask }.
lesson-one-two-two-one-moral = En un 1-2-2-1, las casillas justo enfrente de los 2 son minas, y las que están enfrente de los 1 son seguras.
lesson-one-two-two-one-2 = Aquí tienes un 1-2-2-1 de lado. Resuelve { $ask }.
lesson-reducing-1 = Tanto { $a } como { $b } tocan una bandera, así que cada uno solo necesita una mina más. Léelos como un 1-1 y resuelve { $ask }.
lesson-reducing-moral = Resta a cada número las minas conocidas y volverán a aparecer los patrones que ya sabes.
lesson-reducing-2 = Tanto { $a } como { $b } tocan la bandera, así que resta mentalmente uno a cada número. ¿Qué patrón queda? Resuelve { $ask }.
lesson-corners-1 = Los patrones también doblan esquinas. { CAPITAL($b) }, en la esquina, toca las dos casillas d{ $a }, así que la misma mina completa ambos números. Resuelve { $ask }.
lesson-corners-1-moral = Es otra vez el 1-1: si un 1 toca todas las casillas de otro 1, las demás casillas del primero son seguras.
lesson-corners-2 = { CAPITAL($b) } está en un hueco y toca las dos casillas d{ $a }. Resuelve { $ask }.
lesson-corners-2-moral = Un hueco a menudo abre tres casillas de golpe, así que mira ahí primero cuando te atasques.
lesson-counting-1 = Solo queda una mina en todo el campo, y { $a } la necesita. ¿Qué queda entonces para { $ask }?
lesson-counting-1-moral = Cerca del final de la partida, compara las minas que quedan con las que necesitan los números.
lesson-counting-2 = Quedan tres minas. { CAPITAL($a) } y { $b } solo admiten una cada uno. ¿Dónde está la tercera? Resuelve { $ask }.
lesson-counting-2-moral = Contar sirve en los dos sentidos: puede dejar sin minas las demás casillas, o llenarlas todas.
lesson-supposing-1 = Supón que { $ask } fuera una mina y sigue las consecuencias: primero { $a }, luego { $b } y después { $c }. Si a alguno le sobraran o le faltaran minas, la casilla es segura.
lesson-supposing-moral = Cuando ningún patrón sirva, supón algo y sigue las consecuencias. Si entonces un número no puede cumplirse, lo cierto es lo contrario.
lesson-supposing-2 = Supón que { $ask } fuera una mina, y luego que fuera segura. Uno de los dos casos contradice un número. Pista te lo muestra paso a paso.
lesson-hexagons-1 = Un hexágono tiene seis casillas vecinas, y las reglas son las mismas. { CAPITAL($a) } solo toca una casilla tapada. Resuelve { $ask }.
lesson-hexagons-1-moral = Los hexágonos solo se tocan por los lados, así que no hay diagonales que pasar por alto.
lesson-hexagons-2 = { CAPITAL($b) } toca las dos casillas d{ $a } y no necesita más minas que las que hay en ellas. Resuelve { $ask }.
lesson-hexagons-2-moral = Dos hexágonos comparten como máximo dos casillas, así que aquí hay menos parejas y los números sueltos hacen la mayor parte del trabajo.
lesson-hexagons-3 = Despeja este campo con todo lo que has aprendido.
lesson-hexagons-last-moral = Estas técnicas resuelven cualquier campo del tipo «Sin adivinar», incluso en Experto. Las lecciones restantes enseñan los indicios que añaden los acertijos.

## The lessons on lines, runs, wide numbers and regions

guess-uncounted = Ningún indicio cuenta { $cell }, así que nada indica qué esconde.
lesson-lines-1 = { CAPITAL($a) } cuenta las minas de toda su fila, incluso más allá de un hueco, y { $b }, las de su columna. Las casillas con ~ son seguras. Resuelve { $ask }.
lesson-lines-1-moral = Una línea funciona como cualquier número: puede necesitar todas sus casillas tapadas o estar completa. Señala una para ver sus casillas.
lesson-lines-2 = { CAPITAL($b) } tiene su mina en una de tres casillas, y las tres están en la línea d{ $a }. ¿Qué queda para el resto de la línea? Resuelve { $ask }.
lesson-lines-2-moral = Cuando todas las casillas de un número estén en una línea, resta el número a la línea.
lesson-lines-3 = Con hexágonos, las líneas también van en diagonal. { CAPITAL($a) } necesita dos minas, pero en las casillas que comparte con { $b } solo cabe una. Resuelve { $ask }.
lesson-lines-3-moral = Es el patrón 1-2, estirado a lo largo de una línea. Mira allí donde una línea pase junto a un número.
lesson-runs-1 = El signo d{ $a } significa «unidas»: sus tres minas forman un solo tramo continuo. Desliza ese tramo por las cinco casillas. Luego resuelve { $ask }.
lesson-runs-1-moral = Esté donde esté, un tramo largo tiene que ocupar el centro. En una línea, un tramo continúa más allá de cualquier hueco.
lesson-runs-2 = Las dos minas d{ $a } están unidas, así que van una junto a otra a su alrededor. Una está marcada. ¿Qué casillas no puede alcanzar el tramo? Resuelve { $ask }.
lesson-runs-2-moral = Un tramo crece desde una mina conocida, así que las casillas lejanas son seguras. Alrededor de una casilla, un hueco o el borde corta el tramo.
lesson-runs-3 = El signo d{ $a } significa «separadas»: sus minas no forman un solo tramo continuo. ¿Cómo pueden quedar separadas dos minas en tres casillas? Resuelve { $ask }.
lesson-runs-3-moral = «Separadas» solo significa que hay al menos un corte. De tres minas separadas, dos aún pueden tocarse.
lesson-wide-1 = { CAPITAL($a) } es un número amplio. Está sobre una mina y cuenta las demás minas que hay a dos pasos o menos. Ya se ha encontrado una. Resuelve { $ask }.
lesson-wide-1-moral = Un número amplio cuenta 18 hexágonos o 24 cuadrados, y nunca su propia mina. Señala uno para ver sus casillas.
lesson-wide-2 = Las casillas tapadas d{ $b } y d{ $c } están todas a dos pasos o menos d{ $a }. Réstale las minas de ambos y resuelve { $ask }.
lesson-wide-2-moral = Resta los números que abarca un número amplio, siempre que no compartan entre sí ninguna casilla tapada.
lesson-wide-3 = Un número amplio solo aparece al marcar su mina. Marca la mina d{ $a }, compara lo que aparece con { $b } y resuelve { $ask }.
lesson-wide-3-moral = En un acertijo con números amplios, una bandera es una jugada: si está demostrada, se queda para siempre; si no, cuenta como error.
lesson-regions-1 = Una zona reúne todas las casillas con una misma trama. { CAPITAL($a) } cuenta las minas de la zona izquierda, y { $b }, las de la derecha. Resuelve { $ask }.
lesson-regions-1-moral = Una zona funciona como cualquier número. Sus casillas no tienen por qué tocarse, así que señala su número para verlas todas.
lesson-regions-2 = La zona d{ $a } tiene dos minas, pero dos de sus tres casillas tapadas son d{ $b }. Resuelve { $ask }.
lesson-regions-2-moral = Cuando todas las casillas de un número estén en una zona, resta el número a la zona.
lesson-regions-3 = Quedan tres minas en todo el campo. ¿Cuántas de ellas necesitan { $a } y { $b }? Resuelve { $ask }, que ninguno de los dos cuenta.
lesson-regions-3-moral = Resta las zonas a las minas que quedan. Esta era la última lección: «Sin fin», en Acertijos, ofrece todos estos indicios.

## Records

category-field =
    { $field }{ $limit ->
        [time] , contrarreloj
        [moves] , por jugadas
       *[free] { "" }
    }{ $doubled ->
        [yes] , límite doble
       *[no] { "" }
    }
total-name =
    { $total ->
        [games] Partidas
        [wins] Victorias
        [win-rate] % de victorias
        [streak] Racha
        [given-up] Abandonos
       *[best-streak] Mejor racha
    }
win-rate-note = En el porcentaje de victorias, una partida abandonada cuenta como no ganada.
no-best-yet =
    { $no_flag ->
        [yes] Aún no hay ninguno. Gana un campo nuevo sin ayuda y sin poner ni una bandera.
       *[no] Aún no hay ninguno. Para lograr un récord hay que ganar sin ayuda, en un campo nuevo o en el primer intento de uno diario.
    }
best-time-efficiency = { $percent } % de eficiencia
best-time-bbbv = 3BV { $bbbv }
best-time-rate = { NUMBER($rate, minimumFractionDigits: 2) } por segundo
past-game =
    { $end ->
        [won] Ganada en { $time }
        [given-up] Abandonada tras { $time }
       *[lost] Perdida tras { $time }
    }{ $handicap ->
        [assisted] , con ayuda
        [replayed] , campo ya visto
       *[other] { "" }
    }
no-such-games = No hay partidas de ese tipo.
any-game = Todo
end-name =
    { $end ->
        [won] Ganadas
        [lost] Perdidas
       *[given-up] Abandonadas
    }
watch = Ver
watch-label = Ver: { $game }
replay-gone = La repetición de esa partida ya no está guardada.
chart-one-win =
    { $measure ->
        [rate] Una victoria hasta ahora, a { $figure } 3BV por segundo.
        [efficiency] Una victoria hasta ahora, con { $figure } de eficiencia.
       *[time] Una victoria hasta ahora, en { $figure }.
    }
chart-spread =
    { $measure ->
        [rate] Las últimas { $wins } victorias van de { $least } a { $most } 3BV por segundo, con un promedio de { $mean }.
        [efficiency] Las últimas { $wins } victorias van de { $least } a { $most } de eficiencia, con un promedio de { $mean }.
       *[time] Las últimas { $wins } victorias duraron de { $least } a { $most }, con un promedio de { $mean }.
    }
chart-trend =
    { $less ->
        [yes] Las { $wins } más recientes promedian { $figure } menos que el resto.
       *[no] Las { $wins } más recientes promedian { $figure } más que el resto.
    }
chart-values = { LIST($values, style: "semicolons") }.
delete = Borrar
delete-category = ¿Borrar los récords y las repeticiones de { $category }? Solo podrás recuperarlos con una copia de seguridad.
delete-all = ¿Borrar todos los récords, repeticiones y resultados diarios? Solo podrás recuperarlos con una copia de seguridad.
cannot-delete = La base de datos del navegador está bloqueada, así que no se pudo borrar todo.
delete-game = ¿Borrar esta partida y su repetición? Tus totales, tiempos y rachas se contarán sin ella.
delete-label = Borrar: { $game }

## Trends, what to practise, wasted clicks, and taking History elsewhere

trend-change = al principio, { $first }
weak-mistakes = Errores en partidas recientes: { $count }.
weak-pause = Aquí te detienes { $time }, y { $usual } antes de una jugada sencilla.
wasted-count = Clics desperdiciados: { $count }
wasted-account = Clics que no cambiaron nada: { $idle }. Clics en banderas que ningún acorde usó: { $flags }. El tablero los cuenta a medida que avanza la repetición.
history-under-way = Escribiendo la hoja de cálculo…
export-lacks-history = No se pudo leer la base de datos del navegador, así que al archivo le faltan algunas partidas terminadas.

## The daily field

daily-field =
    { $limit ->
        [moves] { $width }×{ $height }, { MINES($mines) }, por jugadas
       *[other] { $width }×{ $height }, { MINES($mines) }
    }
daily-not-over =
    { $begun ->
        [yes] Pendiente
       *[no] Aún sin jugar
    }
daily-cleared =
    Despejado en { $time }{ $mistakes ->
        [0] { "" }
        [one] , { $mistakes } error
       *[other] , { $mistakes } errores
    }{ $helped ->
        [yes] , con ayuda
       *[no] { "" }
    }
daily-lost =
    { $given_up ->
        [yes] Abandonado
       *[no] Perdido
    } al { $percent } %{ $cleared_later ->
        [yes] , despejado después
       *[no] { "" }
    }
daily-action =
    { $state ->
        [begun] Reanudar
        [won] Repetir
        [lost] Reintentar
       *[new] Jugar
    }
daily-action-label = { $action }: { RULES($rules) }
daily-next =
    { $hours ->
        [0] Campos nuevos en { $minutes } min.
       *[other]
            { $minutes ->
                [0] Campos nuevos en { $hours } h.
               *[other] Campos nuevos en { $hours } h { $minutes } min.
            }
    }
link-is-daily = Este es el campo diario del { DATE($day) }, así que se abre como tu partida diaria.
daily-day =
    { $cleared ->
        [yes] despejado
       *[no] sin despejar
    }
daily-share-title = Fairsweep diario, { RULES($rules) }, { DATE($day) }
daily-share-time = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 1) }
daily-share-streak = { $days } días seguidos

## Unfinished games and storage

resume = Reanudar
resume-label = Reanudar { $game }
discard = Descartar
discard-label = Descartar { $game }
discard-question = ¿Descartar esta partida pendiente? No se podrá recuperar y, si la habías empezado, contará como abandonada.
discard-all-question =
    { $count ->
        [one] ¿Descartar 1 partida pendiente? No se podrá recuperar y, si la habías empezado, contará como abandonada.
       *[other] ¿Descartar las { $count } partidas pendientes? No se podrán recuperar, y las que habías empezado contarán como abandonadas.
    }{ $daily ->
        [yes] { " " }Los campos diarios de hoy se conservan.
       *[no] { "" }
    }
percent-done = { $percent } % completado
game-gone = Esa partida ya no está entre las pendientes.
game-taken-over = Otra pestaña ha tomado esta partida. Si vuelves al juego, seguirá aquí.
cannot-save = Fairsweep no puede guardar: el almacenamiento del navegador está lleno o bloqueado. Puedes seguir jugando, y se guardará cuando haya espacio si esta pestaña sigue abierta.
no-database = La base de datos del navegador está llena o bloqueada, así que solo cabe un número limitado de partidas terminadas. Guarda una copia de seguridad para no perderlas.
newer-data-set-aside = Algunos datos guardados son de una versión más reciente de Fairsweep. Se han apartado y volverán tras una actualización.
damaged-data-set-aside = Algunos datos guardados estaban dañados, así que se han apartado. { $cause }

## Sharing, files and backups

challenge =
    { $time ->
        [none] ¿Puedes despejar este campo de Fairsweep? { RULES($rules) }, { $field }
       *[other] ¿Puedes bajar de { $time } en este campo de Fairsweep? { RULES($rules) }, { $field }
    }
backup-saved = Tu navegador está guardando la copia como { $name }.
backup-parts-left-out = Partes que no se pudieron leer y se han omitido: { $count }.
backup-lacks-history = No se pudo leer la base de datos del navegador, así que a la copia le faltan algunas partidas terminadas.
backup-under-way =
    { $restoring ->
        [yes] Restaurando la copia…
       *[no] Creando la copia…
    }
copied = Copiado al portapapeles.
copy-by-hand = El navegador no permitió copiarlo. Está seleccionado para que lo copies tú.
link-refused = No se puede abrir ese enlace.
text-refused = No se puede abrir ese texto.
text-empty = Está vacío.
file-refused =
    { $backup ->
        [yes] No se puede restaurar { $name }.
       *[no] No se puede abrir { $name }.
    }
file-unreadable = El navegador no pudo leerlo.
too-many-files = Son { $count } archivos. Abre como máximo { $most } a la vez.
files-read =
    { $unread ->
        [0]
            { $read ->
                [one] { $read } listo para abrir
               *[other] { $read } listos para abrir
            }{ $refused ->
                [0] .
                [one] ; { $refused } no se puede abrir.
               *[other] ; { $refused } no se pueden abrir.
            }
        [one] Leyendo… Falta { $unread }.
       *[other] Leyendo… Faltan { $unread }.
    }
a-backup = Una copia de seguridad de Fairsweep
a-long-replay = Una repetición { REPLAY-FORMAT($format) } larga
recording-result =
    { $won ->
        [yes] Ganada en { $time }
       *[no] No ganada, { $time }
    }
open-action =
    { $kind ->
        [backup] Restaurar
        [position] Analizar
        [replay] Ver
       *[field] Jugar
    }
open-listed-label = { $action }: { $name }
backup-ended-games =
    { $count ->
        [one] 1 partida que estaba pendiente aquí terminó en el otro dispositivo.
       *[other] { $count } partidas que estaban pendientes aquí terminaron en el otro dispositivo.
    }
backup-has-no-room = El almacenamiento del navegador está lleno o bloqueado. Libera espacio y vuelve a restaurar la copia para añadir el resto.
backup-adds-nothing = Todo lo que hay en esta copia de seguridad ya está aquí.
backup-repeats =
    { $count ->
        [one] 1 partida había terminado en ambos dispositivos, así que solo cuenta su primer final.
       *[other] { $count } partidas habían terminado en ambos dispositivos, así que solo cuenta el primer final de cada una.
    }
backup-restored =
    { $parts ->
        [0] Copia de seguridad restaurada.
       *[other] Datos restaurados: { $parts }.
    }
restored-part =
    { $kind ->
        [finished]
            { $count ->
                [one] { total } partida terminada
               *[other] { total } partidas terminadas
            }
        [unfinished]
            { $count ->
                [one] { total } partida pendiente
               *[other] { total } partidas pendientes
            }
        [learning] progreso en Aprender
        [puzzles] acertijos resueltos
        [races] partidas de rivales
        [replays]
            { $count ->
                [one] { total } repetición
               *[other] { total } repeticiones
            }
        [dailies] resultados diarios
       *[settings] opciones
    }

## A field that cannot be

field-too-large = Un campo tiene de 1 a { $most } casillas por lado, no { $width }×{ $height }.
field-without-mines = El campo no tiene minas.
mine-outside-field = Hay una mina fuera del campo.
field-without-safe-cell = El campo no tiene ninguna casilla segura.
start-outside-field = La casilla de inicio debe ser un valor de 0 a { $last }, no { $start }.
start-is-a-mine = La casilla de inicio, { $start }, es una mina.
puzzle-cell-outside-field =
    { $kind ->
        [given] Hay una casilla dada fuera del campo.
       *[silent] Hay una casilla muda fuera del campo.
    }
puzzle-cell-is-a-mine =
    { $kind ->
        [given] La casilla dada de la { $cell } es una mina.
       *[silent] La casilla muda de la { $cell } es una mina.
    }
puzzle-already-solved = Las casillas dadas del acertijo no dejan ninguna casilla segura por abrir.
rules-always-fatal = { RULES($rules) } tiene sus propios fallos y límites, así que sus errores siempre son fatales.
moves-without-mines = La partida tiene jugadas, pero no minas.
impossible-move = La jugada { $number } de la partida no es posible.
impossible-mine-count = Un campo necesita al menos una mina y una casilla segura, así que no puede tener { MINES($mines) }.
too-many-mines = Un campo de { $width }×{ $height } admite de 1 a { $most } minas, no { $mines }.
rules-without-limits = Solo Extremo tiene límite de tiempo o de jugadas; { RULES($rules) } no lo tiene.
side-out-of-range =
    { $side ->
        [width] El ancho debe ser de { $least } a { $most } casillas, no { $cells }.
       *[height] El alto debe ser de { $least } a { $most } casillas, no { $cells }.
    }
clue-name =
    { $kind ->
        [line] indicio de línea
        [wide] número amplio
        [region] indicio de zona
       *[near] indicio de tramo
    }
too-many-clues = Un acertijo puede tener como máximo { $most } indicios además de sus números normales.
too-large-for-extras = Un acertijo con líneas, números amplios, tramos o zonas puede tener como máximo { $most } casillas de ancho y de alto.
hole-outside-field = Los huecos no encajan en el campo.
hole-is-a-cell = Hay un hueco en la { $cell }, así que ahí no puede haber nada más.
found-cell-is-safe = Una casilla dada como mina encontrada no tiene mina.
clues-share-a-place = Dos indicios ocupan el mismo lugar.
clue-outside-field = Un indicio queda fuera del campo.
clue-misplaced =
    { $kind ->
        [near] El indicio de tramo de la { $cell } debe estar en una casilla segura que muestre un número.
        [wide] El número amplio de la { $cell } debe estar sobre una mina.
       *[other] El { clue-name } de la { $cell } debe estar en un hueco.
    }
clue-garbled = El { clue-name } de la { $cell } tiene una dirección, un tramo o casillas que no puede tener.
clue-without-cells = El { clue-name } de la { $cell } no cuenta ninguna casilla.
regions-not-distinct = Un acertijo puede tener como máximo { $most } zonas, y no pueden superponerse.

## A bad link to a puzzle with holes or new kinds of clue

link-puzzle-garbled = El acertijo del enlace está cortado o modificado. Pide el enlace completo.
link-too-new = El enlace es de una versión más reciente de Fairsweep. Actualiza el juego para abrirlo.

## A bad link

link-needs-mines-or-layout = El enlace necesita «mines» o «layout», pero no ambos.
bad-size = El tamaño debe ser un ancho y un alto, como 30x16, no { $text }.
layout-not-base64 = La distribución contiene { $letter }, que no es base64url.
link-puzzle-needs-layout = Un enlace con «open» o «silent» necesita «layout» en lugar de «mines».
link-bad-cells = El valor «{ $key }» del enlace debe escribirse igual que su distribución. { $cause }
link-key-twice = El enlace incluye «{ $key }» dos veces.
link-key-missing = Falta «{ $key }» en el enlace.
link-needs-number = El valor «{ $key }» del enlace debe ser un número entero de hasta nueve cifras, no { $text }.
link-needs-choice = El valor «{ $key }» del enlace debe ser { LIST($choices, style: "or") }, no { $text }.
layout-wrong-length =
    { $short ->
        [yes] Una distribución de { $width }×{ $height } ocupa { $needed } caracteres, no { $found }. Puede que el enlace esté incompleto.
       *[no] Una distribución de { $width }×{ $height } ocupa { $needed } caracteres, no { $found }.
    }

## A bad file

file-empty = El archivo está vacío.
file-holds-no-field = El archivo no contiene ningún tablero, enlace ni ID de partida. Un tablero son filas del mismo ancho, como «01HH» o «..*.».
file-is-a-backup = El archivo es una copia de seguridad de Fairsweep, no un campo. Restáuralo como copia de seguridad.
field-file-too-large = El archivo supera los { $megabytes } MB, y ningún campo ocupa tanto.
too-many-lines = El archivo tiene { NUMBER($lines, useGrouping: "true") } líneas, muchas más que cualquier campo.
mbf-only-squares = Un archivo MBF solo admite campos de cuadrados, no { GRID($grid) }.
evf-only-classic = Un archivo EVF solo admite una partida de Clásico en un campo de cuadrados, con al menos una casilla abierta.
mbf-no-puzzles = Un archivo MBF no puede guardar las casillas dadas y mudas de un acertijo.
mbf-without-head = El archivo MBF está incompleto: termina antes del tamaño y la cantidad de minas.
file-of-unknown-kind = El archivo no es una distribución, una posición, una repetición ni un archivo MBF.
mbf-mine-outside = El archivo MBF tiene una mina en x { $x }, y { $y }, fuera de su campo de { $width }×{ $height }.
mbf-mine-twice = El archivo MBF incluye dos veces la mina de x { $x }, y { $y }.
line-not-hexadecimal = { $letter } no es un dígito hexadecimal de un archivo MBF.
line-odd-digits = el archivo MBF está incompleto o le falta un dígito: cada byte lleva dos.
mbf-wrong-length =
    { $short ->
        [yes] El archivo MBF está incompleto: con { MINES($mines) } debe ocupar { $needed } bytes, no { $found }.
       *[no] El archivo MBF es demasiado largo: con { MINES($mines) } debe ocupar { $needed } bytes, no { $found }.
    }
fault-in-line = Línea { $line }: { $cause }
line-wrong-mine-count = la cantidad de minas es { $stated }, pero las filas contienen { $found }.
line-rows-missing = el archivo se corta tras { $found } de sus { $height } filas.
line-second-field = aquí empieza un segundo campo, pero un archivo solo puede contener uno.
line-row-too-many = sobra una fila, ya que la línea { $line } indica un alto de { $height }.
line-field-too-large = un campo tiene como máximo { $most } casillas por lado, no { $width }×{ $height }.
line-maybe-other-grid = puede que sea un campo { GRID($grid) }. Escribe «{ $size } { $grid }» o «{ $size }» en una línea encima de las filas.
line-position-maybe-other-grid = puede que sea un campo { GRID($grid) }. Escribe «{ $size }xN { $grid }» o «{ $size }xN» en una línea encima de las filas, con la cantidad de minas en lugar de N.
line-second-start = hay una segunda casilla de inicio, pero una distribución tiene como máximo una S.
line-impossible-number =
    el { $number } de la columna { $column } es imposible con { $covered ->
        [one] { $covered } casilla tapada
       *[other] { $covered } casillas tapadas
    } alrededor.
line-wrong-number =
    { $dot ->
        [none] el número de la { $cell } es { $number }, pero las minas que lo rodean suman { $mines }.
       *[other] la casilla de la { $cell } se lee como { $number }, pero las minas que la rodean suman { $mines }. Si { $dot } indica una casilla tapada y no una vacía, escribe H en su lugar.
    }
line-needs-number = «{ $key }» debe ser un número entero, no { $text }.
line-too-few-covered = la cantidad de minas es { $stated }, pero la de casillas tapadas es { $covered }.
line-wrong-width = el ancho de la fila es { $found }, pero el del campo es { $width }.
line-rule-or-row = puede ser la línea divisoria de una tabla o una fila de casillas. Escribe --- para la línea divisoria, H para las casillas tapadas y 0 para las vacías.
line-unknown-grid = la cuadrícula debe ser { LIST($grids, style: "or") }, no { $text }.
line-not-a-cell = { $letter } no es una casilla. { $legend }
layout-legend = Una distribución usa * para las minas, . para las casillas seguras y S para el inicio. Un acertijo añade O, ~ y Q.
position-legend = Una posición usa dígitos, H o ? para las casillas tapadas y F para las banderas. Un tablero resuelto usa dígitos, y * para las minas.
symbol-blank-or-covered = Aquí { $symbol } puede indicar una casilla abierta vacía o una tapada. Escribe 0 para las vacías y H para las tapadas.
symbol-mine-or-covered = Aquí { $symbol } puede indicar una mina o una casilla tapada. Escribe * para las minas o H para las casillas tapadas.
mine-count-does-not-fit = La cantidad de minas no puede ser { $stated }, ya que la de casillas tapadas es { $covered }.
board-file-key-missing = Al tablero de Metasweeper le falta la línea «{ $key }».
board-file-without-board = El tablero de Metasweeper no tiene sección [real] ni [view]. Puede que esté incompleto.
board-file-real-legend = La sección [real] de un tablero de Metasweeper usa dígitos, y * para las minas.
board-file-view-legend = La sección [view] de un tablero de Metasweeper usa dígitos, U para las casillas tapadas y F para las banderas.
array-legend = Una matriz usa los números del 0 al 8, -1 para las minas, 10 para las casillas tapadas y 11 para las banderas.
game-id-is-a-seed = Esto es una semilla aleatoria de Mines de Tatham, que no contiene las minas. Abre allí una casilla y copia el ID de partida en su lugar.
game-id-not-laid = Este ID de partida de Mines de Tatham se copió antes de que se colocaran las minas. Abre allí una casilla y vuelve a copiarlo.
game-id-not-hexadecimal = El ID de partida de Mines de Tatham contiene { $letter }, que no es un dígito hexadecimal.
game-id-wrong-length = Un ID de partida de { $width }×{ $height } de Mines de Tatham lleva { $needed } dígitos para las minas, no { $found }.
game-id-start-outside = El ID de partida de Mines de Tatham empieza en x { $x }, y { $y }, fuera de su campo de { $width }×{ $height }.
pttacg-bad-size = El valor «b» del enlace PTTACG debe ser 1, 2, 3 o un ancho y un alto, no { $text }.
pttacg-not-base32 = El valor «m» del enlace PTTACG contiene { $letter }, pero sus dígitos van de 0 a v.
pttacg-wrong-length = Un enlace PTTACG de { $width }×{ $height } lleva { $needed } dígitos en «m», no { $found }.

## Hexcells levels

several-levels =
    { $count ->
        [one] { $count } nivel de Hexcells
       *[other] { $count } niveles de Hexcells
    }
list-levels = Lista
level-number = Nivel { $number }
level-figures =
    { $cells ->
        [one] { $cells } casilla, { MINES($mines) }
       *[other] { $cells } casillas, { MINES($mines) }
    }
too-many-levels = Un texto puede tener como máximo { $most } niveles de Hexcells.
level-unknown-version = El nivel de Hexcells es de la versión { $version }, y solo se puede leer la versión 1.
level-wrong-height = Un nivel de Hexcells necesita { $needed } filas, pero este tiene { $found }. Puede que falte una parte.
level-row-wrong-length = La fila { $row } del nivel de Hexcells necesita { $needed } caracteres, pero tiene { $found }.
level-unknown-pair = La fila { $row } del nivel de Hexcells contiene { $pair }, que no es ni una casilla ni un indicio.
level-without-cells = El nivel de Hexcells no tiene casillas.
level-off-lattice = Una parte del nivel de Hexcells está medio paso fuera de la cuadrícula, y moverla cambiaría lo que cuentan sus indicios.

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
        [head] el encabezado
        [mines] la lista de minas
        [summary] el resumen de la partida
        [settings] las opciones
        [events] los eventos del ratón
       *[ending] los datos finales
    }
phrase-replay-thing =
    { $value ->
        [flag] bandera
       *[mine] mina
    }
recording-of-unknown-kind = El archivo no es una repetición AVF, RMV ni EVF.
recording-not-supported = No se admiten repeticiones { REPLAY-FORMAT($format) }, pero sí AVF, RMV y EVF.
recording-too-large = La repetición { REPLAY-FORMAT($format) } supera el límite de { $megabytes } MB.
recording-too-long = La repetición { REPLAY-FORMAT($format) } supera el límite de { $hours } horas.
recording-cut-short = La repetición { REPLAY-FORMAT($format) } está incompleta: se corta en { REPLAY-PART($part) }.
recording-damaged = La repetición { REPLAY-FORMAT($format) } está dañada: es imposible leer { REPLAY-PART($part) }.
recording-unknown-version = La repetición { REPLAY-FORMAT($format) } es de la versión { $version }, que no se admite.
recording-unknown-level = La repetición { REPLAY-FORMAT($format) } está dañada: tiene el nivel desconocido { $level }.
recording-unknown-event = La repetición { REPLAY-FORMAT($format) } está dañada: tiene el evento desconocido { $code } en el byte { $offset }.
recording-impossible-size = La repetición { REPLAY-FORMAT($format) } tiene un campo de { $width }×{ $height }, pero un campo tiene de 1 a { $most } casillas por lado.
recording-impossible-mines = La repetición { REPLAY-FORMAT($format) } está dañada: un campo de { $width }×{ $height } no puede tener { MINES($mines) }.
recording-wrong-mine-count = La repetición { REPLAY-FORMAT($format) } está dañada: su cantidad de minas es { $stated }, pero su campo contiene { $found }.
recording-place-outside = La repetición { REPLAY-FORMAT($format) } está dañada: la { REPLAY-THING($thing) } de la fila { $row }, columna { $column } está fuera del campo.
recording-place-twice = La repetición { REPLAY-FORMAT($format) } está dañada: incluye dos veces la { REPLAY-THING($thing) } de la fila { $row }, columna { $column }.
recording-without-cell-size = La repetición { REPLAY-FORMAT($format) } está dañada: sus casillas no tienen tamaño.
recording-other-rules =
    { $recursive ->
        [yes] La repetición { REPLAY-FORMAT($format) } se jugó en el modo { $mode }, cuyos acordes o banderas recursivos no se admiten.
       *[no] La repetición { REPLAY-FORMAT($format) } se jugó en el modo { $mode }, cuyas reglas se desconocen.
    }
recording-too-many-moves = La repetición { REPLAY-FORMAT($format) } supera el límite de { NUMBER($most, useGrouping: "true") } jugadas.
recording-disagrees =
    { $won ->
        [yes] La repetición { REPLAY-FORMAT($format) } no concuerda con sus propias jugadas: indica una victoria, pero las jugadas no llevan a ella.
       *[no] La repetición { REPLAY-FORMAT($format) } no concuerda con sus propias jugadas: indica una derrota, pero las jugadas no llevan a ella.
    }

## A bad backup

backup-too-new = La copia de seguridad es de una versión más reciente de Fairsweep. Actualiza el juego e inténtalo de nuevo.
backup-damaged = La copia de seguridad está dañada. { $cause }
backup-cut-short = La copia de seguridad está incompleta o es ilegible.
not-a-backup = El archivo no es una copia de seguridad de Fairsweep.

## Damaged data, on the device or in a backup

streak-backwards = Una racha diaria termina antes de empezar.
exercise-garbled = El tablero de un ejercicio es ilegible.
totals-contradictory = Los totales se contradicen.
unknown-stored-key = Fairsweep no guarda nada llamado { $key }.
no-such-day = El día { $day } no existe.
saved-mines-missing = El campo de la partida ya está creado, pero faltan sus minas.
saved-mine-count-wrong = La distribución tiene { MINES($found) }, no { $stated }.
too-many-moves = La partida tiene más de { NUMBER($most, useGrouping: "true") } jugadas.
moves-garbled = Las jugadas de la partida son ilegibles.
move-outside-field = Hay una jugada fuera del campo.
data-too-new = Los datos son de una versión más reciente de Fairsweep.
data-too-large = Los datos ocupan demasiado.
data-too-deep = Los datos tienen demasiados niveles de anidamiento.
data-garbled = Los datos están incompletos o son ilegibles en la línea { $line }, columna { $column }.
data-number-out-of-range = Los datos contienen un número fuera de rango.
data-not-object = Se esperaba un objeto para { DATA-PART($part) }.
data-member-missing = Falta «{ $member }» en { DATA-PART($part) }.
data-member-unknown = Hay un elemento desconocido en { DATA-PART($part) }: { $member }.
data-not-boolean = «{ $member }» debe ser true o false.
data-not-text = Se esperaba un texto para { DATA-PART($part) }.
data-bad-text = { $text } no es un valor válido para { DATA-PART($part) }.
data-not-list =
    { $length ->
        [none] Se esperaba una lista para { DATA-PART($part) }.
       *[other] Se esperaba una lista de longitud { $length } para { DATA-PART($part) }.
    }
data-not-whole =
    { $most ->
        [none] Se esperaba un número entero mayor o igual que { $least } para { DATA-PART($part) }.
       *[other] Se esperaba un número entero entre { $least } y { $most } para { DATA-PART($part) }.
    }
phrase-data-part =
    { $value ->
        [daily-history] el historial diario
        [daily-result] el resultado diario
        [daily-results] los resultados diarios
        [daily-streak] la racha diaria
        [daily-streaks] las rachas diarias
        [data-set-aside] los datos apartados
        [format-version] la versión del formato
        [game-id] el ID de la partida
        [last-fields] los últimos campos
        [number-of-mines] la cantidad de minas
        [result-figure] la cifra del resultado
        [result-id] el ID del resultado
        [saved-game] la partida guardada
        [start-cell] la casilla de inicio
        [stored-value] el valor guardado
        [time-to-beat] el tiempo a superar
        [way-with-mistakes] el modo de errores
       *[other] «{ $value }»
    }
bindings-not-an-object = Las asignaciones de controles deben ser un objeto.
binding-not-a-list = La asignación de «{ COMMAND($command) }» no es una lista de controles.
setting-bad-value = Una opción tiene un valor que no admite.

## The screens and the loader

## Screen: index

page-loading-the-game = Cargando el juego
page-retry = Reintentar

## Screen: menu

page-minesweeper-that-never-needs-a = El buscaminas en el que nunca hay que adivinar
page-main = Principal
page-backup = Copia de seguridad
page-no-thanks = No, gracias
page-continue = Continuar
page-play = Jugar
page-unfinished-games = Partidas pendientes
page-today-daily-field = Hoy: campo diario
page-today = Hoy
page-puzzles = Acertijos
page-learn = Aprender
# div button
page-relax = Relax
page-start-game = Nueva partida
page-records = Récords
page-solve-my-board = Resolver mi tablero
page-how-to-play = Cómo jugar
page-controls = Controles
page-credits = Créditos
page-ready-to-play-offline = Listo para jugar sin conexión
page-not-available-offline = No disponible sin conexión
page-a-new-version-is-ready = Hay una versión nueva.
page-update = Actualizar
page-settings = Opciones
page-mute = Silenciar

## Screen: analysis

page-back = Volver
page-stuck-paste-or-drop-a = ¿Sin salida? Pega o suelta una captura de cualquier Buscaminas y verás una jugada segura con su demostración, o la mejor apuesta.
page-choose-a-screenshot = Elegir una captura
page-paste = Pegar
page-the-picture-never-leaves-your = La imagen nunca sale de tu dispositivo.
page-no-screenshot = ¿No tienes captura?
page-grid = Cuadrícula
page-squares = Cuadrados
page-hexagons = Hexágonos
page-width = Ancho
page-height = Alto
page-enter-a-board = Introducir un tablero
page-return-to-the-last-board = Volver al último tablero
page-show-the-screenshot = Mostrar la captura
page-undo = Deshacer
page-fit-the-whole-field = Ajustar para ver todo el campo
page-previous-step = Paso anterior
page-they-are-right = Están bien
page-analysing = Analizando
page-press-a-cell-to-change = Pulsa una casilla para cambiarla
page-the-next-number = El número siguiente
page-mines-in-all = Total de minas
page-flagged-ones-too = Incluidas las marcadas
page-show-odds = Ver riesgo
page-another-board = Otro tablero
page-a-figure-is-the-chance = Cada cifra es la probabilidad de mina, en porcentaje. Un círculo es sin duda una casilla segura, y un rombo, sin duda una mina. Las banderas no demuestran nada.
page-the-certain-cells-in-words = Las casillas deducidas, por escrito

## Screen: controls

page-back-to-main-menu = Volver al menú
page-device = Dispositivo
page-mouse = Ratón
page-touch = Táctil
page-keyboard = Teclado
page-controller = Mando
page-a-dig-acts-on-release = La casilla se abre al soltar el botón: sal del tablero para cancelar.
page-sliding-off-a-cell-or = Deslizar el dedo fuera de la casilla o apoyar un segundo dedo cancela la pulsación. El modo Marcar, bajo el tablero, intercambia tocar y mantener pulsado. Una pulsación larga que abre o desarma actúa al levantar el dedo.
page-dig-on-a-number-to = Usa Abrir sobre un número para hacer un acorde. Si mueves el ratón, las teclas actúan sobre la casilla a la que apunta. W, A, S y D son esas posiciones en cualquier teclado; con Mayús, son las letras impresas en ellas. Elige una tecla para cambiarla.
page-restore-defaults = Restablecer

## Screen: credits

page-fairsweep-is-free-software-under = Fairsweep es software libre con licencia MIT. Sus imágenes, sonidos y música son propios.
page-built-on = Hecho con
page-the-language-of-the-game = El lenguaje del juego
page-python-for-the-browser = Python para el navegador
page-joins-python-to-the-page = Conecta Python con la página
page-the-braille-institutes-typeface = La tipografía del Braille Institute
page-translations = Traducciones
page-the-translations-were-made-by = Las traducciones las hizo un modelo de lenguaje y no las han revisado hablantes nativos. Se agradece cualquier corrección: cada idioma es un archivo de texto en el código fuente del proyecto.
page-the-full-licences-of-all = Licencias completas de todo lo incluido
page-no-account-no-adverts-and = Sin cuenta, sin anuncios y sin rastreo. Las partidas y los récords se quedan en este dispositivo.

## Screen: daily

page-the-last-seven-days = Los últimos siete días
page-streak = Racha
page-best-streak = Mejor racha
page-classic = Clásico
page-share-the-classic-result = Compartir el resultado de Clásico
page-hex = Hex
page-share-the-hex-result = Compartir el resultado de Hex
page-extreme = Extremo
page-share-the-extreme-result = Compartir el resultado de Extremo
page-puzzle = Acertijo
page-share-the-puzzle-result = Compartir el resultado del Acertijo
page-clear-any-one-of-the = Despeja cualquiera de los cuatro para mantener tu racha. El resultado que compartes es el del primer intento.
page-earlier-puzzles = Acertijos anteriores
page-earlier-weeks = Semanas anteriores
page-later-weeks = Semanas siguientes
page-the-same-puzzle-for-everyone = El mismo acertijo para todos: Suave el lunes y Diabólico al llegar el fin de semana. El de hoy mantiene tu racha diaria; los anteriores son solo por diversión.

## Screen: files

page-files = Archivos
page-your-files = Tus archivos
page-open-a-screenshot-a-replay = Abrir una captura, una repetición o un enlace
page-a-screenshot-is-solved-a = Una captura se resuelve. El entrenador revisa las repeticiones de Arbiter, Viennasweeper o Metasweeper. Un enlace, un campo guardado o un nivel de Hexcells se juega.
page-open-a-file = Abrir archivo
page-you-can-also-drop-or = También puedes soltar o pegar cualquiera de ellos en cualquier pantalla.
page-or-paste-a-link-or = O pega un enlace, o un tablero como texto
page-open-the-text = Abrir el texto
page-play-a-field-as = Jugar un campo como
page-auto = Auto
page-one-file-holds-your-records = Un solo archivo guarda tus récords, repeticiones, resultados diarios, progreso, opciones y partidas pendientes. Al restaurarlo, se añaden a lo que ya hay en este dispositivo.
page-save-a-backup = Guardar copia
page-restore-a-backup = Restaurar copia
page-a-backup = Una copia de seguridad

## Screen: game

page-defused = Desarmadas
page-moves = Jugadas
page-moves-left = Restantes
page-mistakes = Errores
page-pause = Pausa
# label span
page-you-racer = Tú
page-time = Tiempo
# div button
page-watch-race = Ver carrera
# div button
page-rematch = Revancha
page-play-again = Otra partida
page-same-field = Mismo campo
page-take-back = Deshacer
page-share = Compartir
page-back-to-maker = Volver al editor
page-open-in-maker = Abrir en el editor
page-main-menu = Menú
page-review = Revisar
page-details = Detalles
page-watch-replay = Ver repetición
page-save-field = Guardar campo
page-coach = Entrenador
page-close-the-coach = Cerrar el entrenador
page-laying-the-field = Colocando las minas…
page-cancel = Cancelar
page-change-field = Cambiar campo
page-hint = Pista
page-odds = Riesgo
page-what-a-press-does = Qué hace una pulsación
page-dig-mode = Modo Abrir
page-dig = Abrir
page-flag-mode = Modo Marcar
page-flag = Marcar
page-which-note-a-press-writes = Qué nota escribe una pulsación
page-trial-safe = Segura provisional
page-trial-mine = Mina provisional
page-question-mark = Interrogación
page-notes = Notas
page-clear-notes = Borrar notas
page-clear = Borrar
# div button
page-more = Más
page-fit = Ajustar
page-reset = Reiniciar
page-start-timer = Iniciar reloj

## Screen: help

page-return-to-game = Volver al juego
page-a-number-counts-the-mines = Un número cuenta las minas que tocan su casilla. Abre las casillas que tienen que ser seguras y marca las que tienen que ser minas. Un campo de Nueva partida coloca sus minas dejando libre tu primera jugada, si esta es abrir una casilla. Si hay una casilla señalada como inicio, empieza por ahí.
page-classic-practice-board = Tablero de práctica de Clásico
page-cover-the-classic-board-again = Volver a tapar el tablero de Clásico
page-open-every-safe-cell-dig = Abre todas las casillas seguras. Si abres una mina, pierdes.
page-a-1-that-touches-just = Un 1 que solo toca una casilla tapada ya encontró su mina. Márcala, y a cualquier otro 1 junto a esa bandera solo le quedarán casillas seguras.
page-hex-practice-board = Tablero de práctica de Hex
page-cover-the-hex-board-again = Volver a tapar el tablero de Hex
page-each-cell-has-six-neighbours = Cada casilla tiene seis vecinas. Ganas si abres todas las casillas seguras o si marcas exactamente las minas.
page-you-have-only-as-many = Solo tienes tantas banderas como minas hay.
page-extreme-practice-board = Tablero de práctica de Extremo
page-cover-the-extreme-board-again = Volver a tapar el tablero de Extremo
page-a-flag-defuses-a-mine = Una bandera desarma una mina para siempre. Desármalas todas para ganar: las casillas seguras pueden quedar tapadas.
page-play-freely-or-against-moves = Juega sin límite, por jugadas o contrarreloj. Una bandera en una casilla segura es un fallo y cuesta una jugada o diez segundos.
page-learn-the-patterns = Aprender los patrones
page-chord = Acorde
page-dig-on-a-number-that = Usa Abrir sobre un número que tenga todas sus banderas y sus demás vecinas se abrirán a la vez.
page-stuck = ¿Te atascaste?
page-a-no-guess-field-always = En un campo sin adivinar siempre hay una jugada segura. Pista muestra dónde mirar, luego la demostración y después la jugada.
page-slipped = ¿Un descuido?
page-after-a-loss-the-coach = Tras una derrota, el entrenador te dice qué salió mal y puedes deshacer la jugada.

## Screen: history

page-history = Historial
page-game = Juego
page-result = Resultado
page-show-more = Ver más
page-export-as-csv = Exportar como CSV
page-delete-everything = Borrar todo

## Screen: learn

page-practise-your-mistakes = Repasar tus errores
page-practise = Repasar

## Screen: lesson

page-practice-board = Tablero de práctica
page-drills = Ejercicios

## Screen: maker

page-maker = Editor
page-redo = Rehacer
page-your-drawing = Tu dibujo
page-mirror = Espejo
page-make-it-fair = Hacerlo justo
page-field-size = Tamaño del campo
page-all-holes = Todo huecos
page-done = Listo
page-your-shape-and-mines-stay = La forma y las minas se conservan. Las casillas dadas y los indicios se eligen por ti.
page-logic = Lógica
page-clues-that-it-may-add = Indicios que puede añadir
page-title = Título
page-up-to-80-characters = Hasta 80 caracteres
page-author = Autor
page-note = Nota
page-up-to-400-characters = Hasta 400 caracteres
page-close = Cerrar
page-as-a-file = Archivo
page-as-a-link = Enlace

## Screen: overlays

page-dismiss = Cerrar aviso
page-keep = Conservar
page-one-moment = Un momento…
page-hide = Ocultar
page-play-counted = Usar Contados
page-something-went-wrong = Algo salió mal
page-your-game-was-saved-before = Tu partida se guardó antes de que esto pasara. Recarga y elige Continuar.
page-reload = Recargar

## Screen: pause

page-paused = En pausa
# label span
page-clear-the-obvious = Abrir lo obvio
page-reset-current-field = Reiniciar este campo
page-new-field = Nuevo campo
page-quit-to-main-menu = Salir al menú

## Screen: puzzles

page-which-puzzles = Qué acertijos
page-campaign = Campaña
page-endless = Sin fin
page-numbered = Numerados
page-make-a-puzzle = Crear un acertijo
page-my-puzzles = Mis acertijos
page-clues = Indicios
page-size = Tamaño
page-new-puzzle = Nuevo acertijo
page-solved = Resuelto
page-flawless-no-mistake-and-no = Impecable: sin errores ni ayuda
page-unfinished = Pendiente
page-a-puzzle-begins-with-some = Un acertijo empieza con algunas casillas abiertas. Una casilla con ~ es segura pero muda: no muestra ningún número. Solo se abre lo que los números demuestran que es seguro; cualquier otro intento es un error.

## Screen: race

# header h1
page-race = Carrera
page-timeline = Línea de tiempo
page-play-replay = Reproducir
# div button
page-send-back = Responder

## Screen: records

page-counting-your-games = Contando tus partidas…
page-no-games-yet = Aún no hay partidas
page-finish-a-game-and-your = Termina una partida y aquí irán apareciendo tus tiempos, rachas y repeticiones.
page-play-a-game = A jugar
page-field = Campo
page-kind = Tipo
page-what-to-chart = Qué mostrar en el gráfico
page-3bv-a-second = 3BV por segundo
page-efficiency = Eficiencia
page-trends = Tendencias
page-best-games = Mejores partidas
page-which-best-times = Qué mejores tiempos
page-any-style = Todo estilo
page-no-flags = Sin banderas
page-recent-wins = Victorias recientes
page-each-win-oldest-first = Cada victoria, desde la más antigua
page-each-win-without-help-adds = Cada victoria sin ayuda añade aquí un punto a un gráfico.
# div h2
page-rivals = Rivales
page-recent-games = Partidas recientes
page-delete-these-records = Borrar estos registros

## Screen: replay

page-replay = Repetición
page-previous-move = Jugada anterior
page-next-move = Jugada siguiente
page-next-mark = Próxima señal
page-play-from-here = Jugar desde aquí
page-practise-mistakes = Repasar errores
page-save = Guardar

## Screen: settings

page-look = Aspecto
page-theme = Tema
page-system = Sistema
page-dark = Oscuro
page-light = Claro
page-high-contrast = Alto contraste
page-retro = Retro
page-motion = Movimiento
page-full = Completo
page-reduced = Reducido
page-larger-text = Texto más grande
page-language = Idioma
page-automatic = Automático
page-sound = Sonido
page-effects = Efectos
page-music = Música
page-touch-and-mouse = Pantalla táctil y ratón
page-holding-a-cell = Mantener pulsada una casilla
page-flags-it-or-digs-it = Le pone una bandera, o la abre en modo Marcar. Si lo desactivas, toda pulsación es un toque.
page-hold-to-flag = Pulsación para marcar
page-ms = ms
page-vibration = Vibración
page-after-a-hold-and-a = Tras una pulsación larga, y en el mando al perder
page-left-button-chords = Acorde con el botón izquierdo
page-off-only-the-middle-button = Si se desactiva, el acorde se hace solo con el botón central o con ambos botones
page-board-settings = Tablero
page-dim-satisfied-numbers = Atenuar los números completos
page-a-number-fades-once-it = Un número se atenúa cuando tiene todas sus banderas
page-numbers-less-their-flags = Restar banderas a los números
page-a-3-beside-one-flag = Un 3 junto a una bandera se muestra como 2
page-outline-counted-cells = Resaltar casillas contadas
page-pointing-at-a-number-outlines = Apuntar a un número resalta las casillas tapadas que cuenta
page-question-marks = Interrogaciones
page-flagging-a-flag-turns-it = Marcar una bandera la convierte en un signo de interrogación
page-flag-chord = Acorde de banderas
page-pressing-a-number-flags-its = Pulsar un número marca sus vecinas tapadas cuando todas tienen que ser minas
page-automatic-cell-size = Tamaño de casilla automático
page-as-large-as-fits-and = Tan grandes como quepan, y nunca demasiado pequeñas para pulsarlas
page-cell-size = Tamaño de casilla
page-px = px
page-clock-and-figures = Reloj y cifras
page-hide-the-clock = Ocultar el reloj
page-the-time-still-counts-and = El tiempo sigue contando, y la cuenta regresiva sigue a la vista
page-clock-in-puzzles = Reloj en los acertijos
page-figures-beside-the-board = Cifras junto al tablero
page-hundredths-and-clicks-at-the = Centésimas y clics; al final, 3BV y eficiencia
page-live-pace = Ritmo en directo
page-the-figures-with-3bv-a = Las cifras, con 3BV/s y un tiempo estimado mientras juegas
# label span
page-race-my-best-time = Competir con mi récord
# span small
page-on-a-new-field-a = En un campo nuevo, una barra muestra el ritmo de tu mejor partida
page-double-extremes-limits = Duplicar los límites de Extremo
page-twice-the-time-or-moves = El doble de tiempo o de jugadas, a partir del próximo campo

## Screen: sheets

page-what-to-share = Qué compartir
page-my-result = Mi resultado
page-the-field = El campo
page-time-to-beat = Tiempo a superar
# label span
page-your-name = Tu nombre
# span small
page-up-to-20-characters = Hasta 20 caracteres
page-the-link-opens-these-same = Quien abra el enlace jugará con estas mismas minas.
page-what-is-shared = Lo que se comparte
page-copy = Copiar
page-send = Enviar
page-save-the-field = Guardar el campo
page-layout = Distribución
page-the-mines-and-the-start = Las minas y la casilla de inicio, como texto
page-its-link-which-holds-its = Su enlace, que contiene su forma y todos sus indicios, como texto
page-a-level-for-that-game = Un nivel para ese juego y su editor
page-the-mines-for-other-minesweeper = Las minas, para otros programas de buscaminas
page-the-whole-replay-for-other = Toda la repetición, para otros programas de buscaminas
page-position = Posición
page-only-what-shows-at-this = Solo lo que se ve en esta jugada, para analizarlo

## Screen: shelf

page-drafts = Borradores

## Screen: start

page-open-every-safe-cell = Abre cada casilla segura
page-open-all-or-flag-all = Abre todo o marca todo
page-defuse-every-mine = Desarma cada mina
page-beginner = Principiante
page-intermediate = Intermedio
page-expert = Experto
page-small = Pequeño
page-medium = Mediano
page-large = Grande
page-extra-large = Enorme
page-custom = A medida
page-difficulty = Dificultad
page-easy = Fácil
page-medium-difficulty = Normal
page-hard = Difícil
page-impossible = Imposible
page-4-to-100 = De 4 a 100
page-mines = Minas
page-all-but-9-cells-at = Máximo: todas las casillas menos 9
page-way-to-play = Modo de juego
page-free = Libre
page-against-the-clock = Contrarreloj
page-against-moves = Por jugadas
page-more-options = Más opciones
page-shape-of-the-cells = Forma de las casillas
page-fatal = Fatales
page-counted = Contados
page-strict = Estricto
page-no-guess-field = Campo sin adivinar
page-logic-alone-clears-it-off = Se despeja solo con lógica. Si lo desactivas, las minas van al azar.
# span small
page-when-your-flags-satisfy-a = Si tus banderas completan un número y están demostradas, se abre el resto a su alrededor.
page-play-start = ¡Jugar!

## Screen: trends

page-by-week = Por semana
page-by-month = Por mes
page-show-as-a-table = Ver como tabla
page-games = Partidas
page-time-3bv-a-second-and = El tiempo, los 3BV/s y la eficiencia son medianas de tus victorias sin ayuda. Una semana o un mes con menos de diez incluye partidas anteriores.
page-what-to-practise = Qué practicar

## Screen: unfinished

page-each-game-waits-here-until = Cada partida espera aquí hasta que la termines o la descartes.
page-no-game-is-waiting = No hay partidas pendientes.
page-discard-all = Descartar todas

## Screen: loader

page-it-arrived-damaged = llegó dañado
page-the-game-could-not-load = El juego no pudo cargar { $file } ({ $cause }). Revisa tu conexión e inténtalo de nuevo.
page-it-did-not-arrive = no llegó
page-this-site-is-set-up = Este sitio está mal configurado: envía { $file } como { $type } y no como JavaScript.
page-no-answer-from-the-server = el servidor no responde
page-the-server-answered-status = el servidor respondió { $status }
page-the-download-broke-off = la descarga se interrumpió
page-the-game-ran-into-an = Hubo un error al iniciar el juego. Tus partidas guardadas siguen aquí. Inténtalo de nuevo.
page-fairsweep-cannot-run-from-a = Fairsweep no puede ejecutarse desde un archivo. Pon esta carpeta en un servidor web o ejecuta «fairsweep play».
page-fairsweep-needs-webassembly-which-this = Fairsweep necesita WebAssembly, y este navegador no lo tiene o lo tiene desactivado.
page-this-browser-is-too-old = Este navegador es demasiado antiguo para Fairsweep. Hace falta Chrome 112, Firefox 121, Safari 16.4 o una versión posterior.
page-loading-has-stalled-check-your = La carga se ha detenido. Revisa tu conexión y sigue esperando o inténtalo de nuevo.
