### Fairsweep in Brazilian Portuguese.
### A language model made this translation, and native speakers have not reviewed it. Corrections are welcome.
### A second model translated the proofs and lessons back into English to check their logic.
###
### The player is addressed as “você”.
### A mark carries its article (o, a, as), so “d{ $number }” gives “do …” and “n{ $cells }” gives “na …” or “nas …”.
### No sentence puts “a” before a mark, or a preposition that contracts before a list of numbers.
### [one] also holds 0, so a count that can be 0 has a [0] variant in the plural, as Brazilians say it.
###
### Glossary
### Minesweeper: Campo Minado. mine: mina. flag: bandeira; to flag: marcar. dig, open: abrir. covered: fechada.
### blank: vazia. chord: acorde. opening: abertura. cell: casa. field: campo. board: tabuleiro. grid: grade.
### layout: mapa. move: jogada. a game played: partida. to clear: limpar. hint: dica. odds: risco, chance.
### coach: treinador. marked by the coach: destacada. proof: prova. guess: chute, chutar.
### the 1-2-1 pattern: o padrão 1-2-1. satisfied: completo. silent: muda. given: dada. defuse: desarmar.
### miss: falha. mistake: erro. puzzle: enigma. lesson: lição. drill: treino. replay: replay. backup: backup.
### Classic, Hex, Extreme: Clássico, Hex, Extremo. grade: nível.
### Gentle, Tricky, Tough, Evil: Leve, Ardiloso, Puxado, Diabólico. Fatal, Counted, Strict: Fatais, Contados, Rigoroso.
### clue: pista. line: reta (linha is a row). run: bloco. joined: juntas. apart: separadas. wide number: número amplo.
### region: região; its pattern: estampa. hole (a place with no cell), gap: lacuna. a Hexcells level: fase.

## This language's own phrases

phrase-would-be-left =
    { $value ->
        [one] restaria { MINES($value) }
       *[other] restariam { MINES($value) }
    }
phrase-all-of =
    { $value ->
        [1] { $value }
       *[other] todas { $value }
    }
language-name = Português (Brasil)
language-not-here = Esse idioma ainda não está neste dispositivo e não pôde ser baixado. Conecte-se à internet e escolha-o de novo.

## Lists

list-places =
    { $joint ->
        [pair] { $before } e da { $item }
        [middle] { $before }; da { $item }
       *[end] { $before }; e da { $item }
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
cell-address = linha { $row }, coluna { $column }
mark-shown =
    { $kind ->
        [number] o { $sign }
        [broken] o { $sign }
        [doubted-flag]
            { $count ->
                [1] a bandeira { $sign }
               *[other] as bandeiras { $sign }
            }
       *[other]
            { $count ->
                [1] a casa { $sign }
               *[other] as casas { $sign }
            }
    }
sign-name = em destaque
mark-spoken =
    { $number ->
        [none]
            { $kind ->
                [doubted-flag]
                    { $cells ->
                        [1] a bandeira da { $cells }
                       *[other] as bandeiras { PLACES($cells) }
                    }
               *[other]
                    { $cells ->
                        [1] a casa da { $cells }
                       *[other] as casas { PLACES($cells) }
                    }
            }
        [0] o espaço vazio da { $cells }
       *[other] o { $number } da { $cells }
    }
phrase-places =
    { $value ->
        [2] da { LIST($value, style: "places") }
        [3] da { LIST($value, style: "places") }
        [4] da { LIST($value, style: "places") }
        [5] da { LIST($value, style: "places") }
       *[other] destacadas ({ COUNT($value) }, a partir da { FIRST($value) })
    }
phrase-mines =
    { $value ->
        [0] { $value } minas
        [one] { $value } mina
       *[other] { $value } minas
    }
phrase-moves =
    { $value ->
        [0] { $value } jogadas
        [one] { $value } jogada
       *[other] { $value } jogadas
    }
phrase-chance = { $value }% de chance
move-count = { MOVES($count) }
day-count =
    { $count ->
        [0] { $count } dias
        [one] { $count } dia
       *[other] { $count } dias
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
        [classic] Clássico
        [hex] Hex
        [extreme] Extremo
        [puzzle] Enigma
       *[other] { CAPITAL($value) }
    }
rules-name = { RULES($rules) }
phrase-grid =
    { $value ->
        [square] de quadrados
        [hex] de hexágonos
       *[other] { $value }
    }
grid-name =
    { $grid ->
        [square] Quadrados
        [hex] Hexágonos
       *[other] { CAPITAL($grid) }
    }
size-name =
    { $size ->
        [beginner] Iniciante
        [intermediate] Intermediário
        [expert] Especialista
        [small] Pequeno
        [medium] Médio
        [large] Grande
        [extra-large] Enorme
       *[custom] Sob medida
    }
difficulty-name =
    { $difficulty ->
        [easy] Fácil
        [medium] Normal
        [hard] Difícil
       *[impossible] Impossível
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
daily-title = Diário, { DATE($day) }
time-to-beat = Supere { $time }
listed-time-to-beat = tempo a superar: { $time }
handicap =
    { $assisted ->
        [yes] Com ajuda
       *[no] Já visto
    }
field-kind =
    { $kind ->
        [fair] Sem chute
        [promised] Não exigirá chute
        [unproved] Pode exigir chute
       *[random] Aleatório
    }
phrase-grade =
    { $value ->
        [gentle] Leve
        [tricky] Ardiloso
        [tough] Puxado
        [evil] Diabólico
       *[any] Qualquer
    }
grade-name = { GRADE($grade) }
about-grade =
    { $grade ->
        [gentle] Toda jogada se deduz de um único número.
        [tricky] No começo, no meio e no fim, é preciso ler dois números juntos.
        [tough] Você empaca cinco vezes ou mais, e pelo menos uma delas exige uma cadeia de números.
       *[evil] Você empaca seis vezes ou mais, com cadeias de números no começo, no meio e no fim.
    }
mistakes-name =
    { $mistakes ->
        [counted] Contados
        [strict] Rigoroso
       *[fatal] Fatais
    }
about-mistakes =
    { $mistakes ->
        [counted] Se você abrir uma mina, ela aparece como encontrada e conta um erro. O jogo continua.
        [strict] Se os números não provam que uma casa é segura, ela não abre, e isso conta um erro.
       *[fatal] Abrir uma mina encerra a partida.
    }

## Puzzles

campaign-puzzle = Enigma { $number }
play-campaign-puzzle = Jogar enigma { $number }
play-picture = Jogar: { $name }
picture-name =
    { $picture ->
        [smile] Sorriso
        [heart] Coração
        [house] Casa
        [fish] Peixe
        [tulip] Tulipa
        [butterfly] Borboleta
        [arrow] Seta
        [fir] Pinheiro
        [mushroom] Cogumelo
        [moon] Lua
        [key] Chave
        [cat] Gato
        [drop] Gota
        [ghost] Fantasma
        [owl] Coruja
        [note] Melodia
        [skull] Caveira
        [fox] Raposa
        [die] Dado
        [hourglass] Ampulheta
        [domino] Dominó
        [crown] Coroa
        [clock] Relógio
        [ladybird] Joaninha
        [ladder] Escada
        [lightning] Raio
        [umbrella] Guarda-chuva
        [boat] Veleiro
        [lighthouse] Farol
        [castle] Castelo
        [horseshoe] Ferradura
        [snake] Cobra
        [anchor] Âncora
        [kite] Pipa
        [snail] Caracol
        [train] Trem
        [eye] Olho
        [sun] Sol
        [star] Estrela
        [cherries] Cerejas
        [spider] Aranha
        [snowflake] Floco de neve
        [flag] Bandeira
        [ice-cream] Sorvete
        [apple] Maçã
        [balloon] Balão
        [cup] Xícara
        [turtle] Tartaruga
        [duck] Pato
        [gem] Diamante
        [cactus] Cacto
        [mountain] Montanhas
        [whale] Baleia
        [rocket] Foguete
        [robot] Robô
        [crab] Siri
        [elephant] Elefante
        [strawberry] Morango
        [trophy] Troféu
        [mine] A última mina
       *[other] Enigma
    }
campaign-summary =
    { $solved ->
        [0] { $puzzles } enigmas, do primeiro passo ao nível Diabólico. Comece por qualquer capítulo.
       *[other]
            { $left ->
                [0] Você resolveu todos os { $puzzles }, sendo { $flawless } de forma impecável.
               *[other] Você resolveu { $solved } de { $puzzles }, sendo { $flawless } de forma impecável.
            }
    }
chapter-name =
    { $chapter ->
        [numbers] Números
        [count] O total de minas
        [lines] Retas
        [runs] Blocos
        [wide] Números amplos
        [regions] Regiões
        [mixtures] Misturas
        [finale] A grande final
        [first-steps] Primeiros passos
        [silence] Casas mudas
        [pairs] De dois em dois
        [honeycomb] Colmeia
        [wide-fields] Campos maiores
        [chains] Cadeias
        [hex-chains] Cadeias de hexágonos
        [long-haul] Maratona
        [evil-hexagons] Hexágonos diabólicos
       *[evil-squares] Quadrados diabólicos
    }
chapter-facts = { $grades } · { $solved } de { $puzzles }
grade-range = { GRADE($easiest) }–{ GRADE($hardest) }
puzzle-standing =
    { $standing ->
        [flawless] { $name }, impecável
        [solved] { $name }, resolvido
        [begun] { $name }, pendente
        [locked] { $name }, ainda não liberado
       *[open] { $name }
    }
puzzle-introduction =
    { $topic ->
        [count] O contador de minas também é uma pista. Quando os números não disserem mais nada, veja quantas minas restam.
        [silence] Algumas casas seguras são mudas: mostram ~ no lugar de um número.
        [pairs] Quando nenhum número ajudar sozinho, compare dois que tenham casas fechadas em comum.
        [hexagons] Um hexágono tem seis casas vizinhas. Todo o resto continua igual.
        [chains] Quando dois números não bastarem, suponha uma mina e siga as consequências de número em número.
       *[puzzles] Abra todas as casas que os números provam seguras. Qualquer outra é recusada e conta como erro. As bandeiras não são conferidas.
    }
first-game-rules = Comece abrindo qualquer casa. Um número conta as minas que o tocam. Para vencer, abra todas as casas sem mina.
face-label =
    { $same_mines ->
        [yes] Recomeçar
       *[no] Recomeçar com novas minas
    }
begin-at-start = Comece abrindo a casa marcada. Ela é segura, e a partir dela não é preciso chutar.
start-cell-first = Abra primeiro a casa marcada. Ela é segura, e qualquer outra pode ser uma mina.
chapter-finished = Capítulo concluído: { $chapter }!
about-puzzle = { $field }. { $about }
no-puzzle-found = Desta vez não saiu nenhum enigma assim. Tente de novo.

## Choosing the kinds of clue, and meeting them for the first time

clue-choice =
    { $clues ->
        [line] Retas
        [run] Blocos
        [wide] Amplos
        [region] Regiões
        [mixed] Mistas
        [surprise] Surpresa
       *[plain] Simples
    }
about-clue-choice =
    { $clues ->
        [line] Números na borda contam as minas ao longo de uma reta inteira de casas.
        [run] Alguns números também dizem se suas minas estão juntas em um só bloco ou separadas.
        [wide] Algumas minas, depois de marcadas, contam as minas a até dois passos.
        [region] Cada conjunto de casas com estampa vem com a contagem de suas minas.
        [mixed] Todo enigma exige retas, blocos, números amplos e regiões ao mesmo tempo.
        [surprise] Cada enigma traz um ou dois tipos de pista, sorteados.
       *[plain] Cada número conta as minas que tocam sua casa.
    }
clue-kind =
    { $kind ->
        [line] retas
        [run] blocos
        [wide] números amplos
       *[region] regiões
    }
clue-kinds = { CAPITAL($kinds) }
all-clue-kinds = Pistas mistas
authors-title = { $title }, de { $author }
authors-title-alone = { $title }
author-alone = Um enigma de { $author }
authors-text = “{ $text }”
strict-digs-introduction = Abra todas as casas que as pistas provam ser seguras. Qualquer outra tentativa é recusada e conta como erro.
flags-are-moves-introduction = Aqui as bandeiras também são jogadas. Marque uma mina comprovada e ela pode mostrar um número amplo. Uma bandeira sem prova conta como erro.
clue-introduction =
    { $topic ->
        [line] { CAPITAL($clue) } é uma pista de reta. Ele conta as minas de todas as casas na direção em que aponta, mesmo depois de lacunas.
        [joined]
            { $along_line ->
                [yes] O sinal n{ $clue } diz que suas minas estão juntas: vêm uma após a outra na reta, sem casa segura entre elas.
               *[no] O sinal n{ $clue } diz que suas minas estão juntas: ficam lado a lado, em um só bloco contínuo ao redor dele.
            }
        [apart] O sinal n{ $clue } diz que suas minas estão separadas: não formam um só bloco contínuo, embora algumas possam se tocar.
        [wide] { CAPITAL($clue) } é um número amplo. Ele fica sobre uma mina e conta as outras minas a até dois passos.
       *[region] { CAPITAL($clue) } conta as minas de uma região: todas as casas com a estampa dele, quer se toquem ou não.
    }

## The maker, in which a player draws a puzzle

tool-name =
    { $tool ->
        [cell] Casa
        [hole] Lacuna
        [mine] Mina
        [given] Dada
        [silent] Muda
        [line] Reta
        [run] Bloco
        [wide] Amplo
       *[region] Região
    }
tool-help =
    { $tool ->
        [cell] Pinta casas comuns, fechadas.
        [hole] Abre lacunas para dar forma ao enigma.
        [mine] Põe e tira minas. Os números acompanham.
        [given] Mostra uma casa ou uma mina desde o início.
        [silent] Tira o número de uma casa segura.
        [line] Aperte um ponto para pôr uma reta, e de novo para girá-la.
        [run] Faz um número ou uma reta de 2 ou mais dizer se as minas estão juntas.
        [wide] Põe um número amplo em uma mina.
       *[region] Pinta uma região. Escolha a ferramenta de novo para outra.
    }
mirror-label =
    { $mirror ->
        [sides] Espelho: esquerda e direita
        [ends] Espelho: em cima e embaixo
        [both] Espelho: nos dois sentidos
       *[none] Espelho: desligado
    }
maker-prompt =
    { $deed ->
        [paint] Pintar
        [erase] Apagar
        [tool] Próxima ferramenta
       *[undo] Desfazer
    }
drawing-size = Tamanho do campo: { $width }×{ $height }
draft-hole = lacuna, { $cell }
draft-cell =
    { $state ->
        [given] { $label }, dada
        [stalled] { $label }, a lógica trava aqui
       *[other] { $label }
    }
drawing-lacks =
    { $what ->
        [cells] O desenho está vazio. Pinte algumas casas.
        [mines] O desenho ainda não tem minas. Pinte algumas.
        [safe] O desenho só tem minas. Ele precisa de uma casa segura.
       *[clues] Nada aparece no início. Dê algumas casas ou aperte “Tornar justo”.
    }
draft-checking = Verificando…
draft-fair =
    { $grade ->
        [none] Justo, entre dois níveis. Passos difíceis: { $cruxes }
       *[other] Justo · { GRADE($grade) }
    }
draft-stalls = Ainda não é justo: a lógica trava nas casas destacadas. Casas restantes: { $count }
draft-undecided = O solucionador chegou ao limite e não sabe dizer se é justo.
draft-not-shown-fair = Este enigma pode exigir um chute.
making-fair = Escolhendo as pistas…
another-try =
    { $busy ->
        [yes] Cancelar
       *[no] Tentar outro
    }
no-fair-puzzle = Nada no nível { GRADE($grade) }. Mude o nível ou as pistas.
picture-size-refused = Um desenho tem de 1 a { $most } casas de lado, e não { $width }×{ $height }.
line-needs-hole = Uma reta fica em um ponto: em uma lacuna ou ao lado do desenho.
too-many-regions = Um enigma pode ter no máximo { $most } regiões.
maker-shows-mines = O editor mostra todas as minas, então este enigma contará como já visto.
show-mines = Mostrar as minas

## Drafts and packs

untitled-draft = Sem título
untitled-pack = Um pacote de enigmas
puzzle-count = Enigmas: { $count }
pack-progress = Resolvidos: { $solved } de { $count }
pack-picking =
    { $picking ->
        [yes] Cancelar
       *[no] Criar um pacote
    }
pack-picking-help = Escolha os rascunhos na ordem em que serão jogados.
damaged-puzzle = Danificado
share-label = Compartilhar: { $title }
save-label = Salvar como arquivo: { $title }
delete-from-shelf = Excluir “{ $title }” deste dispositivo?
puzzle-invitation =
    { $title ->
        [none] Você consegue resolver meu enigma do Fairsweep?
       *[other] Você consegue resolver isto no Fairsweep? { $title }
    }
restored-shelf =
    { $kind ->
        [draft] rascunhos ({ $count })
       *[pack] pacotes ({ $count })
    }
pack-damaged = Parte do pacote foi cortada ou alterada no caminho. O resto foi aberto. Enigmas danificados: { $count }, a partir do número { $first }.
pack-garbled = Nenhum enigma do pacote pode ser lido: ele foi cortado ou alterado no caminho. Peça o link inteiro.
pack-too-large = Um pacote pode ter no máximo { $most } enigmas, e { NUMBER($characters) } caracteres no link.
level-cannot-hold =
    { $what ->
        [squares] Uma fase de Hexcells não comporta casas quadradas.
        [regions] Uma fase de Hexcells não comporta regiões.
        [lines] Uma fase de Hexcells não comporta estas retas: todas precisam apontar para baixo.
       *[size] Uma fase de Hexcells não comporta um enigma tão grande: ela tem no máximo { $most } colunas de 17 casas.
    }

## Getting about

quick-play = Jogar: { $field }
dailies-cleared = Concluídos hoje: { $cleared } de { $fields }
safari-forgets = Este navegador apaga suas partidas e recordes após sete dias sem visita. Um backup os guarda e permite levá-los para a Tela de Início.
home-screen-begins-empty = Já jogou no Safari? Salve um backup lá e restaure-o aqui.
way-back =
    { $to_menu ->
        [yes] Voltar ao menu
       *[no] Voltar
    }
pause-title =
    { $over ->
        [yes] Fim de jogo
       *[no] Pausado
    }
preview-caption =
    { $whole ->
        [yes] { $width }×{ $height } · { MINES($mines) } · { $percent }%
       *[no] { $width }×{ $height } · { MINES($mines) } · { $percent }% · vista parcial
    }
custom-needs-number =
    { $figure ->
        [width] A largura deve ser um número inteiro
        [height] A altura deve ser um número inteiro
       *[mines] A quantidade de minas deve ser um número inteiro
    }{ $text ->
        [none] .
       *[other] , e não { $text }.
    }

## The game screen

board-label = { $title }, grade { GRID($grid) }
mines-left-label =
    { $flags ->
        [yes] Bandeiras
       *[no] Minas
    }
clock-label =
    { $countdown ->
        [yes] Restante
       *[no] Tempo
    }
seconds-left =
    { $seconds ->
        [0] Restam { $seconds } segundos.
        [one] Resta { $seconds } segundo.
       *[other] Restam { $seconds } segundos.
    }
game-set-aside = A partida ficou pendente.
game-given-up = Você desistiu da partida.
undo = Desfazer
notes-cleared = Notas apagadas.
no-field-found =
    { $grade ->
        [none]
            { $strict ->
                [yes] Não saiu nenhum campo tão cheio que dispense chutes, como o modo Rigoroso exige. Tente com menos minas ou arrisque com erros contados.
               *[no] Não saiu nenhum campo tão cheio que dispense chutes. Tente com menos minas ou arrisque.
            }
       *[other] Não saiu nenhum campo de nível { GRADE($grade) } com este tamanho e esta quantidade de minas. Mude o campo ou jogue um de qualquer nível.
    }
take-easier =
    { $grade ->
        [none] Jogar campo aleatório
       *[other] Qualquer nível
    }
strict-needs-guess = Este campo exige chute, então não dá para jogá-lo no modo Rigoroso. Com erros Contados, um chute errado não encerra a partida.
strict-undecided = O solucionador chegou ao limite antes de saber se este campo exige chute, então não dá para jogá-lo no modo Rigoroso. Com erros Contados, um chute errado não encerra a partida.
field-already-begun = Você já tinha começado este campo.

## For screen readers

cell-number =
    { $number ->
        [0] vazia
       *[other] { $number }
    }
cell-state =
    { $state ->
        [start] fechada, início seguro
        [flag] bandeira
        [defused] mina desarmada
        [miss] falha, segura para abrir
        [found] mina encontrada
        [silent] muda
        [mine] mina
        [exploded] mina detonada
        [wrong_flag] bandeira errada
       *[covered] fechada
    }
phrase-note =
    { $value ->
        [mine] mina provisória
        [safe] segura provisória
       *[question] interrogação
    }
noted-cell = { $content }, { NOTE($note) }
note-written =
    { $note ->
        [none] Nota apagada.
       *[other] { CAPITAL(NOTE($note)) }.
    }
number-less-flags = { $number }, ou { $left } descontando as bandeiras
cell-label =
    { $content }{ $odds ->
        [none] ,
       *[other] , { $odds }% de ser mina,
    } { $mark ->
        [none] { $cell }
        [number] na prova, { $cell }
        [broken] contradiz a suposição, { $cell }
        [group] em um grupo destacado, { $cell }
        [shared] comum a dois grupos, { $cell }
        [safe] comprovadamente segura, { $cell }
        [mine] mina comprovada, { $cell }
        [if-safe] supostamente segura, { $cell }
        [if-mine] suposta mina, { $cell }
        [ask] a resolver, { $cell }
        [doubt] um chute, { $cell }
        [doubted-flag] em dúvida, { $cell }
       *[look] destacada, { $cell }
    }
neighbours = Ao redor da { $cell }. { LIST($neighbours, style: "semicolons") }.
neighbour =
    { $bearing ->
        [right] à direita: { $content }
        [down-right] abaixo à direita: { $content }
        [down] abaixo: { $content }
        [down-left] abaixo à esquerda: { $content }
        [left] à esquerda: { $content }
        [up-left] acima à esquerda: { $content }
        [up] acima: { $content }
       *[up-right] acima à direita: { $content }
    }
cell-opened = Aberta: { $content }.
cells-opened =
    { $count ->
        [one] { $count } casa aberta.
       *[other] { $count } casas abertas.
    }
flag-changed =
    { $state ->
        [flag] Bandeira colocada.
        [defused] Desarmada.
       *[covered] Bandeira retirada.
    }
count-left =
    { $flags ->
        [yes]
            { $count ->
                [0] Não resta nenhuma bandeira.
                [one] Resta { $count } bandeira.
               *[other] Restam { $count } bandeiras.
            }
       *[no] { mines-left }.
    }
flag-missed =
    { $timed ->
        [yes] Falha: essa casa é segura. Dez segundos perdidos.
       *[no] Falha: essa casa é segura.
    }
mistake-made =
    { $found ->
        [yes] Era uma mina. Erros: { $count }.
       *[no] Jogada recusada. Erros: { $count }.
    }
flag-refused = Acabaram as bandeiras. Retire uma primeiro.

## Lines, runs, wide clues and regions, for screen readers

phrase-region =
    { $value ->
        [striped] região listrada
        [dotted] região pontilhada
        [checked] região xadrez
       *[wavy] região ondulada
    }
cell-in-region = { $content }, na { REGION($pattern) }
region-clue =
    { MINES($mines) } na { REGION($pattern) } de { $cells } { $cells ->
        [one] casa
       *[other] casas
    }
line-clue =
    { MINES($mines) } na reta de { $cells } { $cells ->
        [one] casa
       *[other] casas
    } que vai { $bearing ->
        [right] para a direita
        [down-right] para baixo e para a direita
        [down] para baixo
        [down-left] para baixo e para a esquerda
        [left] para a esquerda
        [up-left] para cima e para a esquerda
        [up] para cima
       *[up-right] para cima e para a direita
    }
wide-clue = mina encontrada, com { MINES($mines) } a até dois passos
clue-with-run =
    { $run ->
        [joined] { $content }, juntas em um só bloco
       *[apart] { $content }, separadas em dois ou mais blocos
    }
clue-standing =
    { $standing ->
        [met] { $content }, pista completa
       *[broken] { $content }, contradiz suas bandeiras
    }
clue-on-trial =
    { $needed ->
        [0] { $content }, não precisaria de mais nenhuma com suas notas provisórias
       *[other] { $content }, precisaria de mais { $needed } com suas notas provisórias
    }
clue-broken-by-trial = { $content }, entraria em contradição com suas notas provisórias
clue-shown = { CAPITAL($content) }.
counted-cells = A pista conta estas casas. { LIST($cells, style: "semicolons") }.
counted-cell = { $cell }: { $content }
no-neighbours = Nenhuma casa toca a posição da { $cell }.

## The result

result-headline =
    { $won ->
        [yes]
            { $rules ->
                [extreme] Você venceu!!
                [puzzle] Enigma resolvido!
               *[other] Campo limpo!
            }
       *[no]
            { $rules ->
                [extreme] Você perdeu! Fim de jogo!
               *[other] Você pisou numa mina
            }
    }
result-sentence =
    { $won ->
        [yes] { result-headline }
       *[no]
            { $rules ->
                [extreme] { result-headline }
               *[other] Você pisou numa mina.
            }
    }
loss-cause =
    { $loss ->
        [moves] Suas jogadas acabaram.
        [time] Seu tempo acabou.
       *[mine] Você abriu uma mina.
    }
result-figures = { $time } · { MOVES($moves) }
result-moves = { MOVES($moves) }
result-took = { $time }, { MOVES($moves) }.
flawless = Impecável
with-help = Com ajuda
# The button that plays another of today’s fields. $game is as in rules-name.
next-daily = A seguir: { $game }
guesses-made =
    { $guesses ->
        [0] { $guesses } chutes
        [one] { $guesses } chute
       *[other] { $guesses } chutes
    }{ $mistakes ->
        [0] { "" }
        [one] , { $mistakes } erro
       *[other] , { $mistakes } erros
    }{ $unknown ->
        [0] { "" }
        [one] , { $unknown } jogada complexa demais para avaliar
       *[other] , { $unknown } jogadas complexas demais para avaliar
    }{ $assisted ->
        [yes] , com ajuda
       *[no] { "" }
    }
mistakes-made =
    { $mistakes ->
        [0] { $mistakes } erros
        [one] { $mistakes } erro
       *[other] { $mistakes } erros
    }{ $assisted ->
        [yes] , com ajuda
       *[no] { "" }
    }
play-again =
    { $next_puzzle ->
        [yes] Próximo enigma
       *[no] Jogar de novo
    }
first-time-set = Agora você tem um tempo a bater!
new-best-time = Novo recorde, por { $lead }!
new-no-flag-time = Seu melhor tempo sem bandeiras!
challenge-outcome =
    { $outcome ->
        [beaten] Você superou o desafio por { $lead }! { challenge-time }
        [missed] Você levou { $lead } a mais. { challenge-time }
        [assisted] Uma partida com ajuda não vale para o desafio. { challenge-time }
        [mistakes] Uma vitória com erro não vale para o desafio. { challenge-time }
        [one-dig] Vencer na primeira abertura não vale para o desafio. { challenge-time }
        [no-dig] Vencer sem abrir nenhuma casa não vale para o desafio. { challenge-time }
       *[other] { challenge-time }
    }
challenge-time = O tempo a superar era { $time }.
field-seen =
    { $daily ->
        [yes] Você já tinha visto este campo, então ele só conta para a sua sequência diária.
       *[no] Você já tinha visto este campo, então esta vitória não conta.
    }
win-after-take-back = Você desfez uma jogada, então esta partida continua como derrota nos seus recordes.
figure-name =
    { $figure ->
        [time] Tempo
        [bbbv] 3BV
        [rate] 3BV/s
        [zini] ZiNi
        [zini-efficiency] Eficiência ZiNi
        [efficiency] Eficiência
        [left] Esquerdo
        [right] Direito
        [chord] Acordes
        [estimate] Tempo est.
        [best] Seu recorde
        [previous-best] Recorde anterior
       *[gap] Diferença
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
        [assisted] Uma partida com ajuda não vale recorde.
        [mistakes] Só uma vitória sem erros vale recorde.
        [collection] A campanha e os enigmas diários passados não guardam tempos.
        [seen] Um campo que você já tinha visto não vale recorde.
        [shared] Um campo vindo de link ou arquivo não vale recorde: as minas poderiam ser conhecidas.
        [one-dig] Um campo que fica limpo na primeira abertura não vale recorde.
        [miss] Só uma vitória sem falhas vale recorde.
        [wrong-flags] Depois de uma combinação errada de bandeiras, só vale recorde vencer abrindo as casas.
        [no-dig] Vencer sem abrir nenhuma casa é pura sorte e não vale recorde.
       *[lost] Só uma vitória vale recorde.
    }

## Relax, a calm way to play, and Clear the Obvious, an option that opens cells for the player

relax = Relaxar
clear-the-obvious = Abrir o óbvio
obvious-introduction = Marque as minas de que você tem certeza, e as casas seguras ao lado se abrem sozinhas.
slip-introduction = Era uma mina. Ela já está marcada, e o jogo continua.
replay-next-clear = Em seguida, estas casas se abrem sozinhas, pois as bandeiras ao lado estão provadas.
next-field = Próximo campo

## Races

rival-name =
    { $named ->
        [yes] { $name }
       *[no] Rival
    }
race-own-best = Seu recorde
race-against = contra { $name }
race-verdict =
    { $winner ->
        [you] Você venceu { $name } por { $lead }!
        [rival] { $name } venceu por { $lead }.
       *[nobody] Empate exato com { $name }.
    }
race-verdict-untimed =
    { $winner ->
        [you] Você venceu! { $name } não marcou tempo.
        [rival] { $name } venceu em { $time }.
       *[nobody] Empate: ninguém marcou tempo.
    }
race-decided =
    { $by_lead ->
        [yes] Quem venceu liderou a partir de { $time }, com { $percent }% do campo.
       *[no] A decisão veio em { $time }, com { $percent }% do campo.
    }
race-win-without-time = Uma vitória com ajuda ou com erro não marca tempo.
race-second-try = Numa corrida, só vale a sua primeira tentativa em cada campo.
race-score = Você { $own } – { $theirs } { $name }
race-count =
    { $count ->
        [one] { $count } corrida
       *[other] { $count } corridas
    }
send-run =
    { $answers ->
        [yes] Responder
       *[no] Enviar desafio
    }
run-dropped = A partida do link está danificada ou não vence este campo, então não há corrida. Você ainda pode jogar o campo.

## Controls

phrase-command =
    { $value ->
        [dig] Abrir
        [flag] Marcar
        [chord] Acorde
        [up] Cima
        [down] Baixo
        [left] Esquerda
        [right] Direita
        [row-start] Início da linha
        [row-end] Fim da linha
        [pause] Pausar
        [back] Voltar
        [new-field] Novo campo
        [hint] Dica
        [previous-step] Passo anterior da prova
        [odds] Risco
        [flag-mode] Modo Marcar
        [note] Nota
        [clear-notes] Apagar notas
        [note-mine] Mina provisória
        [note-safe] Segura provisória
        [note-question] Interrogação
        [neighbours] Ler as vizinhas
        [mute] Silenciar
        [zoom] Zoom
        [zoom-in] Aproximar
        [zoom-out] Afastar
        [fit] Ajustar o campo
        [scroll] Rolar
       *[result] Resultado
    }
command-name = { COMMAND($command) }
gesture =
    { $gesture ->
        [left-click] Clique esquerdo
        [right-click] Clique direito
        [ctrl-click] Ctrl+clique
        [modifier-click] Shift / Alt / Cmd+clique
        [click-number] Clique em um número
        [middle-click] Clique do meio
        [both-buttons] Esquerdo + direito
        [ctrl-wheel] Ctrl+roda
        [wheel] Roda
        [tap] Tocar
        [hold] Segurar
        [tap-in-flag-mode] Tocar no modo Marcar
        [tap-number] Tocar em um número
        [pinch] Pinça
       *[drag] Arrastar
    }
key =
    { $shift ->
        [yes] Shift+{ KEY($key) }
       *[no] { KEY($key) }
    }
phrase-key =
    { $value ->
        [Enter] Enter
        [Space] Espaço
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
        [12] Direcional ↑
        [13] Direcional ↓
        [14] Direcional ←
        [15] Direcional →
        [16] Guia
       *[other] Botão { $button }
    }
pad-print = { $printed }
about-pad = O analógico esquerdo move o cursor, e o direito desloca a vista. Use Abrir em um número para fazer um acorde. Nos menus, { $pick } escolhe e { $back } volta. Nota, em uma casa aberta, apaga todas as notas ou as traz de volta. Escolha um botão para alterá-lo.
rebind-waiting = Aperte…
rebind-label = { $control }: alterar o atalho de { COMMAND($command) }
rebind-ask =
    { $device ->
        [gamepad] Aperte o novo botão para “{ COMMAND($command) }”, ou { $old } para manter o atual.
       *[keyboard] Aperte a nova tecla para “{ COMMAND($command) }”, ou { $old } para manter a atual.
    }
rebind-done = { $control } agora é “{ COMMAND($command) }”.
rebind-swapped = Antes era “{ COMMAND($command) }”, que em troca fica com { $control }.
rebind-taken = Antes era “{ COMMAND($command) }”, que continua com { $control }.
rebind-only-key = { $control } é a única tecla de “{ COMMAND($command) }”, e Esc não pode substituí-la. Primeiro, escolha outra tecla para “{ COMMAND($command) }”.
rebind-cancelled = Nada mudou.
rebind-browsers-key = Essa tecla é do navegador, então nada mudou.
rebind-defaults =
    { $device ->
        [gamepad] Os botões do controle voltaram ao padrão.
       *[keyboard] As teclas voltaram ao padrão.
    }

## The coach

job-failed = Não foi possível concluir por causa de um erro no jogo. Você pode continuar jogando.
thinking = Pensando…
show-why = Ver por quê
next-step = Avançar
proof-done = Pronto
try-again = Tentar de novo
dig-them =
    { $count ->
        [1] Abrir
       *[other] Abrir todas
    }
defuse-them =
    { $count ->
        [1] Desarmar
       *[other] Desarmar todas
    }
dig-not-proved = Os números não provam que essa casa é segura, então isso conta como erro.
chord-not-proved = Isso abriria uma casa que não foi provada segura, então conta como erro. Confira as bandeiras do número.
unflag-and-dig = Desmarcar e abrir
to-lesson = Aprender: { TECHNIQUE($technique) }
phrase-technique =
    { $value ->
        [numbers] O que um número indica
        [flags] Bandeiras
        [satisfied] Números completos
        [chords] Acordes
        [one-one] O padrão 1-1
        [one-two] O padrão 1-2
        [one-two-one] O padrão 1-2-1
        [one-two-two-one] O padrão 1-2-2-1
        [reducing] Redução
        [corners] Cantos e buracos
        [counting] Contagem de minas
        [supposing] Suposições
        [lines] Retas
        [runs] Juntas e separadas
        [wide] Números amplos
        [regions] Regiões
       *[hexagons] Hexágonos
    }
step-count = { $page } de { $pages }
hint-first-dig = Ainda não há minas: abra { $cell } e elas serão espalhadas pelo resto do campo.
hint-count = Conte as minas que restam e as casas que ainda estão fechadas.
hint-look =
    { $count_too ->
        [yes] Olhe ao redor d{ $number } e conte as minas que restam.
       *[no] Olhe ao redor d{ $number }.
    }
hint-best-move =
    { $are_mines ->
        [yes] Comece desarmando { $cells }.
       *[no] Para poupar jogadas, abra só { $cells }.
    }
hint-wrong-flags =
    { $flags ->
        [1] Logo, { $flags } está errada.
       *[other] Logo, { $flags } estão erradas.
    }
hint-long-proof = { CAPITAL($cell) } com certeza é segura, mas a prova é longa demais para mostrar.
hint-too-tangled = Esta posição é complexa demais para analisar por inteiro, e no restante não apareceu nenhuma casa segura.
hint-best-odds = Nenhuma casa é garantidamente segura. { $guess }
odds-not-laid = Ainda não há minas, então a primeira casa que você abrir é segura. O risco aparece depois.
odds-not-exact = Esta posição é complexa demais para calcular o risco exato, então só aparecem as casas conhecidas com certeza.
odds-need-count = Os números só vão até aqui. Para calcular o risco é preciso saber a quantidade de minas, que a posição não informa.
odds-of-the-rest = As outras casas têm { CHANCE($percent) } de ter mina.
verdict =
    { $finding ->
        [none] { CAPITAL(verdict-known) }
        [unknown] Esta posição é complexa demais para dizer se { $cell } foi um chute.
        [provable-mine] Mina dedutível: os números entregavam { $cell }.
        [forced-guess] Chute forçado: nenhuma jogada era garantida, e { verdict-known }
        [miss] Falha: { verdict-known }
       *[wrong-flag] Bandeira errada: { verdict-known }
    }
verdict-known =
    { $known ->
        [safe] { $cell } com certeza era segura.
        [mine] { $cell } com certeza era uma mina.
        [odds] { $cell } tinha { CHANCE($percent) } de ser mina.
       *[tangled] a posição é complexa demais para calcular o risco d{ $cell }.
    }
verdict-needless-guess =
    Chute desnecessário: { $cell } tinha { CHANCE($percent) } de ser mina, enquanto { $is_safe ->
        [yes] outra com certeza era segura.
       *[no] restava uma mina garantida para desarmar.
    }
verdict-chord =
    { $flags ->
        [1] { CAPITAL($flags) } estava errada.
       *[other] { CAPITAL($flags) } estavam erradas.
    }

## The best guess

guess-best = O melhor chute é { $cell }, com { CHANCE($percent) } de ser mina.
guess-reason =
    { $reason ->
        [fifty-fifty] É um verdadeiro 50/50, então arrisque agora.
        [safe-or-fifty-fifty] Ou ela é segura ou faz parte de um verdadeiro 50/50, então arrisque agora.
        [wins-most] Nenhuma outra casa vence mais vezes.
        [as-safe-and-opens] Nenhuma é mais segura, e esta tem mais chance de abrir caminho.
        [riskier-but-opens] Há casas mais seguras, mas esta tem mais chance de abrir caminho.
        [safer-can-wait] As casas mais seguras diriam pouco, então podem esperar.
        [better-later] Há casas mais seguras, mas esta deixa chances melhores depois.
       *[safest] Nenhuma outra casa é mais segura.
    }
guess-win = Com as melhores jogadas, você tem { CHANCE($percent) } de vencer.
verdict-best-guess = Não havia chute melhor.
show-best-guess = Melhor chute

## The analysis of a position

analysis-all-open = Todas as casas estão abertas, então não há mais nada a provar.
phrase-safe-cells =
    { $value ->
        [one] { $value } casa segura
       *[other] { $value } casas seguras
    }
analysis-certain =
    { $safe ->
        [0]
            { $mines ->
                [0] Não há certeza sobre nenhuma casa.
               *[other] Há certeza sobre { MINES($mines) }.
            }
       *[other]
            { $mines ->
                [0] Há certeza sobre { SAFE-CELLS($safe) }.
               *[other] Há certeza sobre { SAFE-CELLS($safe) } e { MINES($mines) }.
            }
    }
analysis-wrong-flags =
    { $count ->
        [one] { $count } bandeira está em terreno seguro.
       *[other] { $count } bandeiras estão em terreno seguro.
    }
analysis-safe-move = { CAPITAL(ARE-SAFE($cells)) }.
analysis-impossible = Nenhuma disposição de minas se encaixa, então não dá para provar nada. Confira as casas e o número de minas.
analysis-safe = Seguras
analysis-mines = Minas
analysis-cells =
    { $more ->
        [0] { CAPITAL(LIST($cells, style: "semicolons")) }.
       *[other] { CAPITAL(LIST($cells, style: "semicolons")) }; e mais { $more }.
    }
show-the-proof = Ver a prova
show-the-odds = Ver o risco

## Solve My Board

a-screenshot = Uma captura de tela
nothing-to-paste = O navegador não entregou nenhuma imagem para colar. Copie uma captura primeiro, ou escolha o arquivo dela.
picture-too-large = Essa imagem tem { $width }×{ $height } pixels, e o limite é de { $most } milhões. Recorte só o tabuleiro.
picture-cannot-be-decoded = Essa imagem está danificada, ou em um formato que não pode ser lido aqui. Salve-a como PNG ou JPEG.
picture-has-no-grid = Nenhuma grade de casas quadradas foi encontrada nessa imagem.
picture-is-tilted = O tabuleiro dessa imagem está inclinado, como em uma foto. Faça uma captura de tela.
picture-has-hexagons = Esse tabuleiro tem hexágonos, e só quadrados podem ser lidos de uma imagem. Você pode inseri-lo casa por casa.
picture-is-unclear = Essa imagem tem uma grade, mas não deu para ler as casas. Uma captura maior ou mais nítida pode ajudar.
board-is-cut-off = A borda da imagem pode não ser a do campo, então os números junto a ela não são usados. Se o campo está inteiro, informe o número de minas.
doubtful-cells =
    { $rests ->
        [yes] Este conselho depende de uma casa duvidosa, então pode estar errado.
       *[no] A prova não usa nenhuma casa duvidosa, mas o resto pode estar errado.
    } { $count ->
        [one] Confira a casa de borda tracejada.
       *[other] Confira as { $count } casas de borda tracejada.
    }
doubtful-cell = { $content }, duvidosa
brush =
    { $symbol ->
        [H] Fechada
        [F] Bandeira
        [0] Vazia
       *[other] { $symbol }
    }

## A replay

replay-watching = Pare em qualquer jogada para ver o que dava para provar naquele momento.
replay-ends = O replay termina aqui.
replay-time-runs-out = A seguir, o tempo acaba.
replay-next =
    { $action ->
        [flag] A seguir: uma bandeira.
        [unflag] A seguir: uma bandeira é retirada.
        [chord] A seguir: um acorde.
        [unproved] A seguir: uma abertura recusada.
       *[dig] A seguir: uma casa é aberta.
    }
replay-pause =
    Uma pausa de { $time }, { $safe ->
        [0]
            { $mines ->
                [0] sem nada a deduzir.
               *[other] com { MINES($mines) } a deduzir, mas nenhuma casa segura.
            }
       *[other]
            { $mines ->
                [0] com { SAFE-CELLS($safe) } a deduzir.
               *[other] com { SAFE-CELLS($safe) } e { MINES($mines) } a deduzir.
            }
    }
replay-longest-pause = Foi a pausa mais longa da partida.
no-mistakes-to-practise = Não há treinos pendentes desta partida.
replay-taken-back = Uma jogada foi desfeita aqui.
replay-not-laid = As minas ainda não foram colocadas.
finding-count =
    { $count ->
        [one]
            { $finding ->
                [hesitation] { $count } pausa longa
                [unknown] { $count } jogada complexa demais para avaliar
                [forced-guess] { $count } chute forçado
                [needless-guess] { $count } chute desnecessário
                [wrong-flag] { $count } bandeira errada
                [miss] { $count } falha
               *[provable-mine] { $count } mina dedutível
            }
       *[other]
            { $finding ->
                [hesitation] { $count } pausas longas
                [unknown] { $count } jogadas complexas demais para avaliar
                [forced-guess] { $count } chutes forçados
                [needless-guess] { $count } chutes desnecessários
                [wrong-flag] { $count } bandeiras erradas
                [miss] { $count } falhas
               *[provable-mine] { $count } minas dedutíveis
            }
    }
longest-pause = Pausa mais longa: { $time }, antes da jogada { $move }
replay-reviewing = Revisando… { $percent }%
replay-faultless =
    { $assisted ->
        [yes] Todas as jogadas estão corretas, mas a partida teve ajuda.
       *[no] Nenhum chute e nenhum erro.
    }
replay-toggle =
    { $playing ->
        [yes] Pausar
       *[no] Reproduzir
    }
replay-playing = Reproduzindo
replay-move = Jogada { $move } de { $moves }
replay-speed = { $speed }×
replay-speed-label = Velocidade: { $speed }×

## Proofs

few-numbers = { $numbers }
many-numbers = { FIRST($numbers) } e outros { $others } números destacados
mines-needed =
    { $more ->
        [yes] mais { MINES($count) }
       *[no] { MINES($count) }
    }
group-count =
    { $at_most ->
        [yes] no máximo { $count }
       *[no] { MINES($count) }
    }{ $scattered ->
        [0] { "" }
       *[other] { " " }em { $scattered } casas
    }
phrase-are-mines =
    { $value ->
        [1] { $value } é uma mina
       *[other] { $value } são minas
    }
phrase-are-safe =
    { $value ->
        [1] { $value } é segura
       *[other] { $value } são seguras
    }
proof-outcome =
    { $are_mines ->
        [yes] { ARE-MINES($cells) }
       *[no] { ARE-SAFE($cells) }
    }
proof-known = A partida já mostrou que { proof-outcome }.
proof-satisfied =
    { CAPITAL($number) } { $found ->
        [0] não toca nenhuma mina
        [1] já toca sua mina
        [2] já toca suas duas minas
       *[other] já toca todas as suas { $found } minas
    }, então { ARE-SAFE($cells) }.
proof-needs-all =
    { CAPITAL($number) } { $plain ->
        [yes]
            { $cells ->
                [one] só toca { COUNT($cells) } casa fechada
               *[other] só toca { COUNT($cells) } casas fechadas
            }
       *[no]
            { $cells ->
                [one] precisa de { $need } e só tem { COUNT($cells) } casa restante
               *[other] precisa de { $need } e só tem { COUNT($cells) } casas restantes
            }
    }, então { ARE-MINES($cells) }.
proof-each-needs-all = { CAPITAL($numbers) } têm, cada um, a conta exata de casas para suas minas, então { ARE-MINES($cells) }.
pattern-name =
    { $reduced ->
        [yes] um padrão { $name } reduzido
       *[no] um padrão { $name }
    }
proof-long-pattern = { CAPITAL($numbers) } formam { $pattern }, então comece pelo 1-2 de uma das pontas.
proof-needs =
    { $pattern ->
        [none] { CAPITAL($number) }
       *[other] { CAPITAL($pattern) }: { $number }
    } precisa de { $need } n{ $group }.
proof-team-needs = Juntos, { $numbers } precisam de { $need } em suas casas sombreadas.
proof-also-touches =
    { $count ->
        [1] { CAPITAL($numbers) } também toca { ALL-OF($shared) }, e só precisa de { $need }.
       *[other] Juntos, { $numbers } também tocam { ALL-OF($shared) }, e só precisam de { $need }.
    }
proof-rest-are-safe = Isso completa { $numbers }, então { ARE-SAFE($cells) }.
proof-shared-room =
    { $count ->
        [1] { CAPITAL($numbers) } precisa de { $need }, mas n{ $shared } que ele compartilha
       *[other] { CAPITAL($numbers) } precisam de { $need }, mas n{ $shared } que eles compartilham
    } só { $room ->
        [one] cabe
       *[other] cabem
    } { $room }.
proof-rest-are-mines =
    Logo, { $numbers } { $count ->
        [1] precisa
       *[other] precisam
    } de todas as suas outras casas: { ARE-MINES($cells) }.
proof-shared-filled = Assim, n{ $shared } tem que haver { MINES($room) }, o que completa { $numbers }, então { ARE-SAFE($cells) }.
proof-suppose =
    { $is_mine ->
        [yes] Suponha que { $cell } fosse uma mina.
       *[no] Suponha que { $cell } fosse segura.
    }
proof-then =
    { $are_mines ->
        [no]
            Aí { $number } estaria completo, então { $cells } { $cells ->
                [1] seria segura.
               *[other] seriam seguras.
            }
       *[yes]
            { $cells ->
                [1] Aí { $number } precisaria da sua última casa, então { $cells } seria uma mina.
               *[other] Aí { $number } precisaria de todas as suas outras casas, então { $cells } seriam minas.
            }
    }
proof-case =
    { $first ->
        [yes] Agora há dois casos: primeiro, suponha que { $cell } fosse uma mina.
       *[no] No outro caso, { $cell } seria segura.
    }
proof-too-many = Mas aí { $number } tocaria { MINES($mines) }, mais do que ele comporta.
proof-too-few =
    Mas aí { $number } ainda precisaria de { MINES($need) }, { $cells ->
        [0] sem nenhuma casa restante
        [one] com só { $cells } casa restante
       *[other] com só { $cells } casas restantes
    }.
proof-no-room = Mas aí { $number } ainda precisaria de { MINES($need) }, e { $other } só lhe deixa espaço para { $room }.
proof-count-exceeded = Mas isso exigiria mais minas do que as que restam.
proof-too-few-cells =
    Mas aí { WOULD-BE-LEFT($left) }, { $cells ->
        [0] sem nenhuma casa disponível
       *[other] e só haveria { $cells } para abrigar tantas
    }.
proof-count-short =
    Mas aí { $left ->
        [0] não restaria nenhuma mina
       *[other] só { WOULD-BE-LEFT($left) }
    }, e para completar { $numbers } ainda { $need ->
        [one] seria necessária
       *[other] seriam necessárias
    } { $need }.
proof-count-over =
    Mas aí { WOULD-BE-LEFT($left) }, e { $others ->
        [0] nas casas que afetam { $numbers }
       *[other] n{ $others }, junto com as casas que afetam { $numbers },
    } só { $room ->
        [one] caberia
       *[other] caberiam
    } { $room }.
proof-refuted =
    { $cases ->
        [yes] Nenhum dos casos é possível
       *[no] Isso é impossível
    }, então { $is_mine ->
        [yes] { ARE-MINES($cell) }.
       *[no] { ARE-SAFE($cell) }.
    }
proof-alike = O mesmo vale para cada casa que esses números não tocam, então { proof-outcome }.
proof-try-all =
    { $counts ->
        [yes] Teste todas as formas de colocar exatamente essa quantidade para completar { $numbers }.
       *[no] Teste todas as formas de colocar minas para completar { $numbers }.
    }
proof-in-each = Em todas elas, { proof-outcome }.
proof-count =
    Conte as minas: { $unflagged ->
        [0]
            { $unproved ->
                [0] { "" }
               *[other] sem contar { $unproved }, que esta prova não usa,{ " " }
            }
       *[other]
            { $unproved ->
                [0] além d{ $unflagged },{ " " }
               *[other] além d{ $unflagged }, e sem contar { $unproved },{ " " }
            }
    }falta encontrar { $left }.
proof-all-found =
    { $total ->
        [1] A única mina do campo já foi localizada, então { ARE-SAFE($cells) }.
        [2] As duas minas já foram localizadas, então { ARE-SAFE($cells) }.
       *[other] Todas as { $total } minas já foram localizadas, então { ARE-SAFE($cells) }.
    }
proof-need-them-all =
    { $count ->
        [1] { CAPITAL($numbers) } precisa de { MINES($left) } em suas casas sombreadas.
       *[other] { CAPITAL($numbers) } não têm casas em comum, então juntos precisam de { MINES($left) }.
    }
proof-add-up =
    Aqui, { $numbers } { $count ->
        [1] fica
       *[other] ficam
    } com { $first ->
        [yes] { $need } dessas minas.
       *[no] mais { $need }, somando { $total }.
    }
proof-none-elsewhere = Isso esgota todas as minas, então { ARE-SAFE($cells) }.
proof-only-cells =
    { $cells ->
        [1] Só há uma casa onde ela pode estar, então { ARE-MINES($cells) }.
       *[other] Só há { COUNT($cells) } casas onde elas podem estar, então { ARE-MINES($cells) }.
    }
proof-take-at-most =
    { $count ->
        [1] { CAPITAL($numbers) } só comporta { $most } em suas casas sombreadas.
       *[other] Juntos, { $numbers } só comportam { $most }.
    }
proof-rest-elsewhere =
    { $cells ->
        [1] Sobra 1 mina para a única casa restante, então { ARE-MINES($cells) }.
       *[other] Sobram { COUNT($cells) } minas para as { COUNT($cells) } casas restantes, então { ARE-MINES($cells) }.
    }
contradiction-with-count = A posição é contraditória: seus números e casas fechadas não batem com um total de { MINES($mines) }.
contradiction-too-few-covered =
    A posição é contraditória: o { $number } da { $cell } { $covered ->
        [0] não tem vizinhas fechadas.
        [one] tem { $covered } vizinha fechada.
       *[other] tem { $covered } vizinhas fechadas.
    }
contradiction-with-numbers = A posição é contraditória: não dá para completar o { $number } da { $cell } junto com os números ao redor dele.

## Proofs and hints with lines, wide clues, runs and regions

clue-spoken =
    { $kind ->
        [line] o { $number } da reta na { $cells }
        [wide] o { $number } amplo da { $cells }
        [region] o { $number } da região na { $cells }
       *[near] o { $number } da { $cells }
    }
phrase-where =
    { $value ->
        [line] em sua reta
        [wide] a até dois passos
       *[region] em sua região
    }
hint-look-at-clue =
    { $count_too ->
        [yes] Olhe para { $number } e conte as minas que restam.
       *[no] Olhe para { $number }.
    }
hint-long-proof-of-mine = { CAPITAL($cell) } com certeza é uma mina, mas a prova é longa demais para mostrar.
flag-them =
    { $count ->
        [1] Marcar
       *[other] Marcar todas
    }
flag-not-proved = Aqui uma bandeira é uma jogada. As pistas não provam que há uma mina ali, então ela conta como erro.
replay-next-refused-flag = A seguir: uma bandeira recusada.
verdict-unproved =
    { $needless ->
        [yes] Chute desnecessário: nada resolvia { $cell }, enquanto outra jogada era garantida.
       *[no] Chute forçado: nenhuma jogada era garantida, e nada resolvia { $cell }.
    }
proof-clue-satisfied =
    { CAPITAL($number) } { $found ->
        [0] não tem nenhuma mina
        [1] já tem sua mina
        [2] já tem suas duas minas
       *[other] já tem todas as suas { $found } minas
    } { WHERE($kind) }, então { ARE-SAFE($cells) }.
proof-clue-needs = { CAPITAL($number) } precisa de { $need } { WHERE($kind) }, n{ $group }.
proof-also-counts =
    { $count ->
        [1] { CAPITAL($numbers) } também conta { ALL-OF($shared) }, e só precisa de { $need }.
       *[other] Juntos, { $numbers } também contam { ALL-OF($shared) }, e só precisam de { $need }.
    }
proof-run-joined = { CAPITAL($number) } precisa de { $need }, e todas as suas minas ficam em um só bloco contínuo.
proof-run-apart = { CAPITAL($number) } precisa de { $need }, e suas minas não ficam todas em um só bloco.
proof-run-covers =
    Onde quer que esse bloco caiba, ele cobre { $cells }, então { $cells ->
        [1] ela é uma mina.
       *[other] elas são minas.
    }
proof-run-misses =
    Onde quer que esse bloco caiba, ele não alcança { $cells }, então { $cells ->
        [1] ela é segura.
       *[other] elas são seguras.
    }
proof-run-would-join =
    { $are_mines ->
        [yes]
            { $cells ->
                [1] Se { $cells } fosse segura, as minas teriam que formar um só bloco, então ela é uma mina.
               *[other] Se qualquer uma d{ $cells } fosse segura, as minas teriam que formar um só bloco, então todas são minas.
            }
       *[no]
            { $cells ->
                [1] Uma mina n{ $cells } juntaria todas em um só bloco, então essa casa é segura.
               *[other] Uma mina em qualquer uma d{ $cells } juntaria as minas em um só bloco, então essas casas são seguras.
            }
    }
proof-then-run =
    Aí, para as minas d{ $number } ficarem { $joined ->
        [yes] juntas
       *[no] separadas
    }, { $cells } { $are_mines ->
        [no]
            { $cells ->
                [1] teria que ser segura.
               *[other] teriam que ser seguras.
            }
       *[yes]
            { $cells ->
                [1] teria que ser uma mina.
               *[other] teriam que ser minas.
            }
    }
proof-run-broken =
    { $joined ->
        [yes] Mas aí as minas d{ $number } não poderiam ficar em um só bloco contínuo.
       *[no] Mas aí as minas d{ $number } só poderiam ficar em um único bloco contínuo.
    }
proof-counts-too-many = Mas aí { $number } contaria { MINES($mines) }, mais do que ele comporta.

## Learn

technique = { TECHNIQUE($technique) }
activity =
    { $activity ->
        [lesson] Lição
       *[drills] Treinos
    }
activity-label = { activity }: { technique }
activity-title =
    { $activity ->
        [lesson] { technique }
        [mistakes] Seus erros
       *[drills] { activity-label }
    }
whole-course-summary =
    { $done ->
        [0] { $lessons } lições curtas vão do que um número indica até tudo o que o Especialista exige, e seguem até as pistas dos enigmas. Aqui nada pode explodir.
       *[other] Você concluiu { $done } de { $lessons } lições. Os treinos trazem infinitas posições novas para cada uma.
    }
course-start =
    { $technique ->
        [none] Jogar partida
       *[other]
            { $done ->
                [0] Começar o curso
               *[other] A seguir: { technique }
            }
    }
course-onward =
    { $way ->
        [stage] Continuar
        [lesson] Próxima lição
        [drill] Outro treino
       *[finish] Concluir
    }
technique-standing =
    { $mastered ->
        [yes] Técnica dominada: { $run } treinos seguidos
       *[no]
            { $finished ->
                [yes] Lição feita
               *[no] Lição a fazer
            }{ $run ->
                [0] { "" }
               *[other] { " " }· recorde: { $run } de { $mastery } treinos seguidos
            }
    }
mistakes-waiting =
    { $count ->
        [0] Nenhum pendente. Os deslizes das suas partidas viram treinos aqui.
        [one] { $count } erro pendente
       *[other] { $count } erros pendentes
    }
lesson-status = Parte { $stage } de { $stages }
drill-status =
    { $mastered ->
        [yes] { $run } seguidos: técnica dominada
       *[no] { $run } de { $mastery } seguidos
    }
mines-left =
    { $count ->
        [0] Restam { MINES($count) }
        [one] Resta { MINES($count) }
       *[other] Restam { MINES($count) }
    }
hint = Dica
practice-invitation =
    { $mines ->
        [0] Todas as minas estão marcadas: abra o resto.
       *[other] Experimente: { MINES($mines) } para encontrar.
    }
task-solved = Certo!
task-done =
    { $aided ->
        [yes] O próximo conta se você acertar de primeira, sem dica.
       *[no] Você deduziu de primeira.
    }
drill-brief =
    { $technique ->
        [numbers] Ache um número com a conta exata de casas fechadas e marque uma das minas dele.
        [flags] Ache um número que precise de todas as casas fechadas que lhe restam e marque uma delas.
        [satisfied] Ache um número que já tenha todas as bandeiras e abra uma das outras casas dele.
        [chords] Ache um número que já tenha todas as bandeiras e aperte o próprio número.
        [counting] Aqui nenhum número resolve uma casa até você contar as minas que restam. Abra ou marque uma casa que não deixe dúvida.
        [supposing] Aqui nem um número nem dois bastam para resolver uma casa. Suponha algo, siga as consequências e abra ou marque uma casa que não deixe dúvida.
        [reducing] Desconte de cada número as bandeiras dele, ache o padrão que sobra e abra ou marque uma casa que ele resolva.
        [corners] Ache dois números com casas em comum em um canto ou buraco, e abra ou marque uma casa que eles resolvam.
        [hexagons] Ache dois números com casas em comum e abra ou marque uma casa que eles resolvam.
        [one-one] Ache um padrão 1-1 e abra a casa que ele prova ser segura.
        [one-two] Ache um padrão 1-2 e abra ou marque uma casa que ele resolva.
        [one-two-one] Ache um padrão 1-2-1 e abra ou marque uma casa que ele resolva.
        [lines] Ache uma reta que resolva uma casa, sozinha ou com outra pista. Abra ou marque essa casa.
        [runs] Ache uma pista de minas juntas ou separadas e veja onde elas podem ficar. Abra ou marque uma casa que não deixe dúvida.
        [wide] Ache um número amplo que resolva uma casa, sozinho ou descontando os números dentro dele. Abra ou marque essa casa.
        [regions] Ache uma região que resolva uma casa: sozinha, com um número ou com as minas que restam. Abra ou marque essa casa.
       *[one-two-two-one] Ache um padrão 1-2-2-1 e abra ou marque uma casa que ele resolva.
    }
mistake-brief = Isto vem de uma das suas partidas, e as bandeiras que houver estão certas. Abra { $ask } se for segura, ou marque-a se for uma mina.
mistake-stand-in = Sua posição não caberia aqui, então esta é uma parecida. { drill-brief }
refused-certain =
    { $is_mine ->
        [yes] Cuidado: essa casa é uma mina.
       *[no] Nada de bandeira aí: essa casa é segura.
    }
refused-guess = Isso seria um chute.
refused-flagged =
    { $digging ->
        [yes] A bandeira impede que a casa seja aberta.
       *[no] Essa bandeira está certa, então ela fica.
    }
refused-chord = Apertar um número só funciona quando ele tem exatamente essa quantidade de bandeiras. Este { $number } tem { $flags }.
refused-nothing-left = Não resta nada para abrir em volta desse número. Procure um que ainda toque uma casa fechada.
refused-not-a-chord = Essa é segura, mas tente apertar o próprio número.
guess-far-off = Nenhum número toca { $cell }, então nada indica o que há nela.
hint-chord = { CAPITAL($number) } já tem todas as bandeiras, então aperte esse número para abrir { $cells }.
how-to =
    { $move ->
        [flag] Para marcar uma casa: { $control }
       *[dig] Para abrir uma casa: { $control }
    }
guess-in-group = { CAPITAL($number) } precisa de { $need } n{ $group }, mas por enquanto nada resolve { $cell }.

## The lessons

lesson-finished = A lição termina aqui. Em Treinos há quantos casos como estes você quiser.
lesson-numbers-1 = Algumas casas fechadas escondem minas. Um número conta as que estão nas oito casas ao redor dele. { CAPITAL($a) } só toca uma casa fechada, então a mina dele está ali. Marque { $ask }.
lesson-numbers-1-moral = A bandeira marca uma mina para você não abri-la. Você vence a partida abrindo todas as outras casas.
lesson-numbers-2 = { CAPITAL($a) } tem duas minas ao redor e só toca duas casas fechadas. As diagonais também contam. Marque { $ask }.
lesson-numbers-moral = Quando um número só toca tantas casas fechadas quanto ele indica, todas são minas.
lesson-numbers-3 = Agora descubra você o motivo. Qual número prova o que há n{ $ask }? Quando perceber, pode marcar.
lesson-flags-1 = Uma bandeira conta para todos os números que a tocam. { CAPITAL($a) } tem uma bandeira, então precisa de mais uma mina, e só lhe resta uma casa. Marque { $ask }.
lesson-flags-1-moral = Cada bandeira também diminui a contagem de minas restantes, que aparece abaixo.
lesson-flags-2 = Uma bandeira é só a sua opinião. { CAPITAL($a) } toca duas bandeiras: tem uma sobrando. Marque { $ask } de novo para tirar a errada.
lesson-flags-2-moral = Um número com bandeiras demais se acende para avisar. Marque só o que você provou.
lesson-satisfied-1 = { CAPITAL($a) } já toca sua única mina, então está completo, e a outra vizinha dele só pode ser segura. Abra { $ask }.
lesson-satisfied-moral = Quando um número já tem todas as suas minas, todas as outras casas que ele toca são seguras. Os números completos ficam esmaecidos.
lesson-satisfied-2 = { CAPITAL($a) } já toca duas bandeiras. O que isso diz sobre { $ask }?
lesson-satisfied-3 = Alterne as duas regras: marque as minas de que um número precisa e depois abra ao redor dos números completos. Abra todas as casas seguras para vencer.
lesson-satisfied-3-moral = Uma partida inteira vencida na lógica. Em qualquer campo, a maioria das jogadas vem dessas duas regras.
lesson-chords-1 = { CAPITAL($a) } já tem sua bandeira, então todas as outras vizinhas dele são seguras. Aperte o próprio número, como se fosse abri-lo, e elas se abrem juntas.
lesson-chords-1-moral = Isso é um acorde. Ele poupa cliques, mas confia nas suas bandeiras: com uma errada, abre uma mina.
lesson-chords-2 = O acorde só funciona quando o número tem todas as suas bandeiras. Marque { $ask }, que um 1 prova ser mina, e depois faça um acorde n{ $a }.
lesson-chords-2-moral = Bandeira e acorde: é assim que os jogadores rápidos avançam.
lesson-one-one-1 = Aqui nenhum número ajuda sozinho. A mina d{ $a } está em uma de duas casas. { CAPITAL($b) } toca as duas, então essa mina também o completa. Abra { $ask }.
lesson-one-one-moral = Esse é o padrão 1-1: quando dois números 1 se alinham junto a uma parede, a partir da ponta, a terceira casa da parede é segura.
lesson-one-one-2 = O padrão funciona em qualquer direção. Comece pela borda, com { $a } e { $b }. Depois resolva { $ask }: abra se for segura; se não, marque.
lesson-one-two-1 = { CAPITAL($b) } precisa de duas minas, mas nas casas que ele compartilha com { $a } só cabe uma. Onde está a outra, então? Resolva { $ask }.
lesson-one-two-moral = Esse é o padrão 1-2: a casa que só o 2 toca é uma mina, e a que só o 1 toca é segura.
lesson-one-two-2 = Ache o 1-2 nesta parede e resolva { $ask }.
lesson-one-two-one-1 = { CAPITAL($a) }, { $b } e { $c } formam dois padrões 1-2, um de costas para o outro. Use um de cada vez para resolver { $ask }.
lesson-one-two-one-moral = Em um 1-2-1, as casas bem em frente aos números 1 são minas, e a casa em frente ao 2 é segura.
lesson-one-two-one-2 = Aqui está um 1-2-1 de lado. Resolva { $ask }.
lesson-one-two-two-one-1 = { CAPITAL($a) } e { $b } formam um padrão 1-2, assim como { $d } e { $c }. Use os dois padrões para resolver { $ask }.
lesson-one-two-two-one-moral = Em um 1-2-2-1, as casas bem em frente aos números 2 são minas, e as que ficam em frente aos números 1 são seguras.
lesson-one-two-two-one-2 = Aqui está um 1-2-2-1 de lado. Resolva { $ask }.
lesson-reducing-1 = Tanto { $a } quanto { $b } tocam uma bandeira, então cada um só precisa de mais uma mina. Leia-os como um 1-1 e resolva { $ask }.
lesson-reducing-moral = Desconte de cada número as minas conhecidas, e os padrões que você já sabe reaparecem.
lesson-reducing-2 = Tanto { $a } quanto { $b } tocam a bandeira, então tire um de cada, de cabeça. Que padrão sobra? Resolva { $ask }.
lesson-corners-1 = Os padrões também fazem curva. { CAPITAL($b) }, no canto, toca as duas casas d{ $a }, então a mesma mina completa os dois. Resolva { $ask }.
lesson-corners-1-moral = É o 1-1 de novo: se um 1 toca todas as casas de outro 1, as outras casas do primeiro são seguras.
lesson-corners-2 = { CAPITAL($b) } está em um buraco e toca as duas casas d{ $a }. Resolva { $ask }.
lesson-corners-2-moral = Um buraco muitas vezes abre três casas de uma vez, então olhe ali primeiro quando empacar.
lesson-counting-1 = Só resta uma mina no campo inteiro, e { $a } precisa dela. O que sobra para { $ask }?
lesson-counting-1-moral = Perto do fim da partida, compare as minas que restam com as que os números exigem.
lesson-counting-2 = Restam três minas. { CAPITAL($a) } e { $b } só comportam uma cada. Onde está a terceira? Resolva { $ask }.
lesson-counting-2-moral = A contagem funciona nos dois sentidos: pode deixar as outras casas sem minas ou encher todas elas.
lesson-supposing-1 = Suponha que { $ask } fosse uma mina e siga as consequências d{ $a } para { $b } e depois para { $c }. Se algum deles ficasse com minas de mais ou de menos, a casa é segura.
lesson-supposing-moral = Quando nenhum padrão ajudar, suponha algo e siga as consequências. Se com isso um número não puder estar certo, vale o contrário.
lesson-supposing-2 = Suponha que { $ask } fosse uma mina, e depois que fosse segura. Um dos dois casos contradiz um número. A Dica mostra o passo a passo.
lesson-hexagons-1 = Um hexágono tem seis casas vizinhas, e as regras são as mesmas. { CAPITAL($a) } só toca uma casa fechada. Resolva { $ask }.
lesson-hexagons-1-moral = Os hexágonos só se tocam pelos lados, então não há diagonais para esquecer.
lesson-hexagons-2 = { CAPITAL($b) } toca as duas casas d{ $a } e não precisa de mais minas do que há nelas. Resolva { $ask }.
lesson-hexagons-2-moral = Dois hexágonos têm no máximo duas casas em comum, então aqui os pares são mais raros e os números sozinhos fazem a maior parte do trabalho.
lesson-hexagons-3 = Limpe este campo com tudo o que você aprendeu.
lesson-hexagons-last-moral = Estas técnicas resolvem qualquer campo do tipo “Sem chute”, até no Especialista. As próximas lições ensinam as pistas que os enigmas acrescentam.

## The lessons on lines, runs, wide numbers and regions

guess-uncounted = Nenhuma pista conta { $cell }, então nada indica o que há nela.
lesson-lines-1 = { CAPITAL($a) } conta as minas de toda a sua linha, mesmo depois de uma lacuna, e { $b }, as da sua coluna. As casas com ~ são seguras. Resolva { $ask }.
lesson-lines-1-moral = Uma reta funciona como qualquer número: pode precisar de todas as suas casas fechadas ou estar completa. Aponte para uma para ver suas casas.
lesson-lines-2 = A mina d{ $b } está em uma de três casas, e as três ficam na reta d{ $a }. O que sobra para o resto da reta? Resolva { $ask }.
lesson-lines-2-moral = Quando todas as casas de um número ficam em uma reta, desconte esse número da reta.
lesson-lines-3 = Nos hexágonos, também há retas inclinadas. { CAPITAL($a) } precisa de duas minas, mas nas casas que ele compartilha com { $b } só cabe uma. Resolva { $ask }.
lesson-lines-3-moral = É o padrão 1-2, esticado ao longo de uma reta. Procure onde quer que uma reta passe por um número.
lesson-runs-1 = O sinal n{ $a } significa “juntas”: suas três minas formam um só bloco contínuo. Deslize esse bloco pelas cinco casas. Depois resolva { $ask }.
lesson-runs-1-moral = Onde quer que fique, um bloco longo tem que cobrir o meio. Em uma reta, o bloco continua depois de qualquer lacuna.
lesson-runs-2 = As duas minas d{ $a } estão juntas, então ficam lado a lado ao redor dele. Uma está marcada. Que casas o bloco não alcança? Resolva { $ask }.
lesson-runs-2-moral = Um bloco cresce a partir de uma mina conhecida, então as casas distantes são seguras. Ao redor de uma casa, uma lacuna ou a borda interrompe o bloco.
lesson-runs-3 = O sinal n{ $a } significa “separadas”: suas minas não formam um só bloco contínuo. Como duas minas podem ficar separadas em três casas? Resolva { $ask }.
lesson-runs-3-moral = “Separadas” só quer dizer que há pelo menos uma interrupção. De três minas separadas, duas ainda podem se tocar.
lesson-wide-1 = { CAPITAL($a) } é um número amplo. Ele fica sobre uma mina e conta as outras minas a até dois passos. Uma já foi encontrada. Resolva { $ask }.
lesson-wide-1-moral = Um número amplo conta 18 hexágonos ou 24 quadrados, e nunca a própria mina. Aponte para um para ver suas casas.
lesson-wide-2 = Todas as casas fechadas d{ $b } e d{ $c } ficam a até dois passos d{ $a }. Desconte dele as minas dos dois e resolva { $ask }.
lesson-wide-2-moral = Desconte os números que ficam dentro de um número amplo, desde que não tenham casas fechadas em comum entre si.
lesson-wide-3 = Um número amplo só aparece quando sua mina é marcada. Marque a mina d{ $a }, compare o que surgir com { $b } e resolva { $ask }.
lesson-wide-3-moral = Em um enigma com números amplos, uma bandeira é uma jogada: a comprovada fica para sempre, e qualquer outra conta como erro.
lesson-regions-1 = Uma região reúne todas as casas com a mesma estampa. { CAPITAL($a) } conta as minas da região esquerda, e { $b }, as da direita. Resolva { $ask }.
lesson-regions-1-moral = Uma região funciona como qualquer número. Suas casas não precisam se tocar, então aponte para a contagem dela para ver todas.
lesson-regions-2 = A região d{ $a } tem duas minas, mas duas de suas três casas fechadas são d{ $b }. Resolva { $ask }.
lesson-regions-2-moral = Quando todas as casas de um número ficam em uma região, desconte esse número da região.
lesson-regions-3 = Restam três minas no campo inteiro. De quantas delas { $a } e { $b } precisam? Resolva { $ask }, que nenhum dos dois conta.
lesson-regions-3-moral = Desconte as regiões das minas que restam. Essa foi a última lição: o modo Sem fim, em Enigmas, oferece todas estas pistas.

## Records

category-field =
    { $field }{ $limit ->
        [time] , contra o relógio
        [moves] , por jogadas
       *[free] { "" }
    }{ $doubled ->
        [yes] , limite dobrado
       *[no] { "" }
    }
total-name =
    { $total ->
        [games] Partidas
        [wins] Vitórias
        [win-rate] % de vitórias
        [streak] Sequência
        [given-up] Desistências
       *[best-streak] Maior sequência
    }
win-rate-note = Na porcentagem de vitórias, uma desistência conta como partida não vencida.
no-best-yet =
    { $no_flag ->
        [yes] Nenhum ainda. Vença um campo novo sem ajuda e sem colocar nenhuma bandeira.
       *[no] Nenhum ainda. Para ter um recorde é preciso vencer sem ajuda, em um campo novo ou na primeira tentativa de um diário.
    }
best-time-efficiency = { $percent }% de eficiência
best-time-bbbv = 3BV { $bbbv }
best-time-rate = { NUMBER($rate, minimumFractionDigits: 2) } por segundo
past-game =
    { $end ->
        [won] Vitória em { $time }
        [given-up] Desistência após { $time }
       *[lost] Derrota após { $time }
    }{ $handicap ->
        [assisted] , com ajuda
        [replayed] , campo já visto
       *[other] { "" }
    }
no-such-games = Não há partidas desse tipo.
any-game = Tudo
end-name =
    { $end ->
        [won] Vitórias
        [lost] Derrotas
       *[given-up] Desistências
    }
watch = Ver
watch-label = Ver: { $game }
replay-gone = O replay dessa partida não está mais guardado.
chart-one-win =
    { $measure ->
        [rate] Uma vitória até agora, a { $figure } 3BV por segundo.
        [efficiency] Uma vitória até agora, com { $figure } de eficiência.
       *[time] Uma vitória até agora, em { $figure }.
    }
chart-spread =
    { $measure ->
        [rate] As últimas { $wins } vitórias variaram de { $least } a { $most } 3BV por segundo, com média de { $mean }.
        [efficiency] As últimas { $wins } vitórias variaram de { $least } a { $most } de eficiência, com média de { $mean }.
       *[time] As últimas { $wins } vitórias levaram de { $least } a { $most }, com média de { $mean }.
    }
chart-trend =
    { $less ->
        [yes] A média das { $wins } mais recentes fica { $figure } abaixo da média das outras.
       *[no] A média das { $wins } mais recentes fica { $figure } acima da média das outras.
    }
chart-values = { LIST($values, style: "semicolons") }.
delete = Excluir
delete-category = Excluir os recordes e replays de { $category }? Só um backup poderá trazê-los de volta.
delete-all = Excluir todos os recordes, replays e resultados diários? Só um backup poderá trazê-los de volta.
cannot-delete = O banco de dados do navegador está bloqueado, por isso nem tudo pôde ser excluído.
delete-game = Excluir esta partida e seu replay? Seus totais, tempos e sequências serão contados sem ela.
delete-label = Excluir: { $game }

## Trends, what to practise, wasted clicks, and taking History elsewhere

trend-change = no início, { $first }
weak-mistakes = Erros em partidas recentes: { $count }.
weak-pause = Aqui você para por { $time }, e por { $usual } antes de uma jogada simples.
wasted-count = Cliques desperdiçados: { $count }
wasted-account = Cliques que não mudaram nada: { $idle }. Cliques em bandeiras que nenhum acorde usou: { $flags }. O tabuleiro os conta conforme o replay avança.
history-under-way = Gravando a planilha…
export-lacks-history = Não foi possível ler o banco de dados do navegador, por isso faltam algumas partidas terminadas no arquivo.

## The daily field

daily-field =
    { $limit ->
        [moves] { $width }×{ $height }, { MINES($mines) }, por jogadas
       *[other] { $width }×{ $height }, { MINES($mines) }
    }
daily-not-over =
    { $begun ->
        [yes] Pendente
       *[no] Ainda não jogado
    }
daily-cleared =
    Limpo em { $time }{ $mistakes ->
        [0] { "" }
        [one] , { $mistakes } erro
       *[other] , { $mistakes } erros
    }{ $helped ->
        [yes] , com ajuda
       *[no] { "" }
    }
daily-lost =
    { $given_up ->
        [yes] Desistência
       *[no] Derrota
    } em { $percent }%{ $cleared_later ->
        [yes] , limpo depois
       *[no] { "" }
    }
daily-action =
    { $state ->
        [begun] Retomar
        [won] Jogar de novo
        [lost] Repetir
       *[new] Jogar
    }
daily-action-label = { $action }: { RULES($rules) }
daily-next =
    { $hours ->
        [0] Novos campos em { $minutes } min.
       *[other]
            { $minutes ->
                [0] Novos campos em { $hours } h.
               *[other] Novos campos em { $hours } h { $minutes } min.
            }
    }
link-is-daily = Este é o campo diário de { DATE($day) }, por isso abre como a sua partida diária.
daily-day =
    { $cleared ->
        [yes] concluído
       *[no] não concluído
    }
daily-share-title = Fairsweep diário, { RULES($rules) }, { DATE($day) }
daily-share-time = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 1) }
daily-share-streak = { $days } dias seguidos

## Unfinished games and storage

resume = Retomar
resume-label = Retomar { $game }
discard = Descartar
discard-label = Descartar { $game }
discard-question = Descartar esta partida pendente? Ela não poderá ser recuperada e, se você já tinha começado, contará como desistência.
discard-all-question =
    { $count ->
        [one] Descartar { $count } partida pendente? Ela não poderá ser recuperada e, se você já tinha começado, contará como desistência.
       *[other] Descartar as { $count } partidas pendentes? Elas não poderão ser recuperadas, e as que você já tinha começado contarão como desistências.
    }{ $daily ->
        [yes] { " " }Os campos diários de hoje serão mantidos.
       *[no] { "" }
    }
percent-done = { $percent }% concluído
game-gone = Essa partida não está mais entre as pendentes.
game-taken-over = Outra aba assumiu esta partida. Se você voltar ao jogo, ela continua aqui.
cannot-save = O Fairsweep não consegue salvar: o armazenamento do navegador está cheio ou bloqueado. Você pode continuar jogando, e ele salvará quando houver espaço, se esta aba ainda estiver aberta.
no-database = O banco de dados do navegador está cheio ou bloqueado, por isso só cabe um número limitado de partidas terminadas. Salve um backup para não perdê-las.
newer-data-set-aside = Alguns dados salvos são de uma versão mais nova do Fairsweep. Eles foram guardados à parte e voltarão após uma atualização.
damaged-data-set-aside = Alguns dados salvos estavam corrompidos e foram guardados à parte. { $cause }

## Sharing, files and backups

challenge =
    { $time ->
        [none] Você consegue limpar este campo do Fairsweep? { RULES($rules) }, { $field }
       *[other] Você consegue fazer este campo do Fairsweep em menos de { $time }? { RULES($rules) }, { $field }
    }
backup-saved = Seu navegador está salvando o backup como { $name }.
backup-parts-left-out = Partes que não puderam ser lidas e ficaram de fora: { $count }.
backup-lacks-history = Não foi possível ler o banco de dados do navegador, por isso faltam algumas partidas terminadas no backup.
backup-under-way =
    { $restoring ->
        [yes] Restaurando o backup…
       *[no] Criando o backup…
    }
copied = Copiado para a área de transferência.
copy-by-hand = O navegador não permitiu copiar. O texto está selecionado para você copiar.
link-refused = Não é possível abrir esse link.
text-refused = Não é possível abrir esse texto.
text-empty = Ele está vazio.
file-refused =
    { $backup ->
        [yes] Não é possível restaurar { $name }.
       *[no] Não é possível abrir { $name }.
    }
file-unreadable = O navegador não conseguiu lê-lo.
too-many-files = São { $count } arquivos. Abra até { $most } por vez.
files-read =
    { $unread ->
        [0]
            { $read ->
                [0] Nenhum pronto para abrir
                [one] { $read } pronto para abrir
               *[other] { $read } prontos para abrir
            }{ $refused ->
                [0] .
                [one] ; { $refused } não pode ser aberto.
               *[other] ; { $refused } não podem ser abertos.
            }
        [one] Lendo… Falta { $unread }.
       *[other] Lendo… Faltam { $unread }.
    }
a-backup = Um backup do Fairsweep
a-long-replay = Um replay { REPLAY-FORMAT($format) } longo
recording-result =
    { $won ->
        [yes] Vitória em { $time }
       *[no] Sem vitória, { $time }
    }
open-action =
    { $kind ->
        [backup] Restaurar
        [position] Analisar
        [replay] Ver
       *[field] Jogar
    }
open-listed-label = { $action }: { $name }
backup-ended-games =
    { $count ->
        [one] { $count } partida que estava pendente aqui terminou no outro dispositivo.
       *[other] { $count } partidas que estavam pendentes aqui terminaram no outro dispositivo.
    }
backup-has-no-room = O armazenamento do navegador está cheio ou bloqueado. Libere espaço e restaure o backup de novo para acrescentar o resto.
backup-adds-nothing = Tudo o que há neste backup já está aqui.
backup-repeats =
    { $count ->
        [one] { $count } partida tinha terminado nos dois dispositivos, então só conta o primeiro desfecho.
       *[other] { $count } partidas tinham terminado nos dois dispositivos, então só conta o primeiro desfecho de cada uma.
    }
backup-restored =
    { $parts ->
        [0] Backup restaurado.
       *[other] Dados restaurados: { $parts }.
    }
restored-part =
    { $kind ->
        [finished]
            { $count ->
                [one] { total } partida concluída
               *[other] { total } partidas concluídas
            }
        [unfinished]
            { $count ->
                [one] { total } partida pendente
               *[other] { total } partidas pendentes
            }
        [learning] progresso em Aprender
        [puzzles] enigmas resolvidos
        [races] partidas de rivais
        [replays]
            { $count ->
                [one] { total } replay
               *[other] { total } replays
            }
        [dailies] resultados diários
       *[settings] opções
    }

## A field that cannot be

field-too-large = Um campo tem de 1 a { $most } casas de lado, e não { $width }×{ $height }.
field-without-mines = O campo não tem minas.
mine-outside-field = Há uma mina fora do campo.
field-without-safe-cell = O campo não tem nenhuma casa segura.
start-outside-field = A casa inicial deve ser um valor de 0 a { $last }, e não { $start }.
start-is-a-mine = A casa inicial, { $start }, é uma mina.
puzzle-cell-outside-field =
    { $kind ->
        [given] Há uma casa dada fora do campo.
       *[silent] Há uma casa muda fora do campo.
    }
puzzle-cell-is-a-mine =
    { $kind ->
        [given] A casa dada na { $cell } é uma mina.
       *[silent] A casa muda na { $cell } é uma mina.
    }
puzzle-already-solved = As casas dadas do enigma não deixam nenhuma casa segura para abrir.
rules-always-fatal = O modo { RULES($rules) } tem falhas e limites próprios, então seus erros são sempre fatais.
moves-without-mines = A partida tem jogadas, mas não tem minas.
impossible-move = A jogada { $number } da partida não é possível.
impossible-mine-count = Um campo precisa de pelo menos uma mina e uma casa segura, então não pode ter { MINES($mines) }.
too-many-mines = Um campo de { $width }×{ $height } comporta de 1 a { $most } minas, e não { $mines }.
rules-without-limits = Só o modo Extremo tem limite de tempo ou de jogadas; o modo { RULES($rules) } não tem.
side-out-of-range =
    { $side ->
        [width] A largura deve ser de { $least } a { $most } casas, e não { $cells }.
       *[height] A altura deve ser de { $least } a { $most } casas, e não { $cells }.
    }
clue-name =
    { $kind ->
        [line] pista de reta
        [wide] pista ampla
        [region] região
       *[near] pista de bloco
    }
too-many-clues = Um enigma pode ter no máximo { $most } pistas além dos números simples.
too-large-for-extras = Um enigma com retas, números amplos, blocos ou regiões pode ter no máximo { $most } casas de largura e de altura.
hole-outside-field = As lacunas não cabem no campo.
hole-is-a-cell = Há uma lacuna na { $cell }, então não pode haver mais nada ali.
found-cell-is-safe = Uma casa dada como mina encontrada não tem mina.
clues-share-a-place = Duas pistas estão no mesmo lugar.
clue-outside-field = Uma pista está fora do campo.
clue-misplaced =
    { $kind ->
        [near] A pista de bloco da { $cell } deve ficar em uma casa segura que mostre um número.
        [wide] A pista ampla da { $cell } deve ficar sobre uma mina.
       *[other] A { clue-name } da { $cell } deve ficar em uma lacuna.
    }
clue-garbled = A { clue-name } da { $cell } tem uma direção, um bloco ou casas que não pode ter.
clue-without-cells = A { clue-name } da { $cell } não conta nenhuma casa.
regions-not-distinct = Um enigma pode ter no máximo { $most } regiões, e elas não podem se sobrepor.

## A bad link to a puzzle with holes or new kinds of clue

link-puzzle-garbled = O enigma do link foi cortado ou alterado. Peça o link inteiro.
link-too-new = O link é de uma versão mais nova do Fairsweep. Atualize o jogo para abri-lo.

## A bad link

link-needs-mines-or-layout = O link precisa de “mines” ou de “layout”, mas não dos dois.
bad-size = O tamanho deve ser uma largura e uma altura, como 30x16, e não { $text }.
layout-not-base64 = O mapa contém { $letter }, que não é base64url.
link-puzzle-needs-layout = Um link com “open” ou “silent” precisa de “layout” no lugar de “mines”.
link-bad-cells = O valor “{ $key }” do link deve ser escrito da mesma forma que o mapa. { $cause }
link-key-twice = O link traz “{ $key }” duas vezes.
link-key-missing = Falta “{ $key }” no link.
link-needs-number = O valor “{ $key }” do link deve ser um número inteiro de até nove dígitos, e não { $text }.
link-needs-choice = O valor “{ $key }” do link deve ser { LIST($choices, style: "or") }, e não { $text }.
layout-wrong-length =
    { $short ->
        [yes] Um mapa de { $width }×{ $height } ocupa { $needed } caracteres, e não { $found }. O link pode estar incompleto.
       *[no] Um mapa de { $width }×{ $height } ocupa { $needed } caracteres, e não { $found }.
    }

## A bad file

file-empty = O arquivo está vazio.
file-holds-no-field = O arquivo não contém tabuleiro, link nem ID de partida. Um tabuleiro é feito de linhas de mesma largura, como “01HH” ou “..*.”.
file-is-a-backup = O arquivo é um backup do Fairsweep, e não um campo. Restaure-o como backup.
field-file-too-large = O arquivo passa de { $megabytes } MB, e nenhum campo é tão grande.
too-many-lines = O arquivo tem { NUMBER($lines, useGrouping: "true") } linhas, muito mais do que qualquer campo.
mbf-only-squares = Um arquivo MBF só aceita campos de quadrados, e não { GRID($grid) }.
evf-only-classic = Um arquivo EVF só aceita uma partida do Clássico em um campo de quadrados, com pelo menos uma casa aberta.
mbf-no-puzzles = Um arquivo MBF não pode guardar as casas dadas e mudas de um enigma.
mbf-without-head = O arquivo MBF está incompleto: termina antes do tamanho e da quantidade de minas.
file-of-unknown-kind = O arquivo não é um mapa, uma posição, um replay nem um arquivo MBF.
mbf-mine-outside = O arquivo MBF tem uma mina em x { $x }, y { $y }, fora do seu campo de { $width }×{ $height }.
mbf-mine-twice = O arquivo MBF lista duas vezes a mina em x { $x }, y { $y }.
line-not-hexadecimal = { $letter } não é um dígito hexadecimal de um arquivo MBF.
line-odd-digits = o arquivo MBF está incompleto ou falta um dígito: cada byte usa dois.
mbf-wrong-length =
    { $short ->
        [yes] O arquivo MBF está incompleto: com { MINES($mines) }, deve ter { $needed } bytes, e não { $found }.
       *[no] O arquivo MBF é longo demais: com { MINES($mines) }, deve ter { $needed } bytes, e não { $found }.
    }
fault-in-line = Linha { $line }: { $cause }
line-wrong-mine-count = a quantidade de minas é { $stated }, mas as linhas contêm { $found }.
line-rows-missing = o arquivo termina depois de { $found } das suas { $height } linhas.
line-second-field = um segundo campo começa aqui, mas um arquivo só pode conter um.
line-row-too-many = há uma linha a mais, pois a linha { $line } indica altura { $height }.
line-field-too-large = um campo tem no máximo { $most } casas de lado, e não { $width }×{ $height }.
line-maybe-other-grid = talvez este seja um campo { GRID($grid) }. Escreva “{ $size } { $grid }” ou “{ $size }” em uma linha acima do tabuleiro.
line-position-maybe-other-grid = talvez este seja um campo { GRID($grid) }. Escreva “{ $size }xN { $grid }” ou “{ $size }xN” em uma linha acima do tabuleiro, com a quantidade de minas no lugar de N.
line-second-start = há uma segunda casa inicial, mas um mapa tem no máximo um S.
line-impossible-number =
    o { $number } da coluna { $column } é impossível { $covered ->
        [0] sem nenhuma casa fechada
        [one] com { $covered } casa fechada
       *[other] com { $covered } casas fechadas
    } ao redor.
line-wrong-number =
    { $dot ->
        [none] o número da { $cell } é { $number }, mas as minas ao redor somam { $mines }.
       *[other] a casa da { $cell } é lida como { $number }, mas as minas ao redor somam { $mines }. Se { $dot } indica uma casa fechada, e não uma vazia, escreva H no lugar.
    }
line-needs-number = “{ $key }” deve ser um número inteiro, e não { $text }.
line-too-few-covered = a quantidade de minas é { $stated }, mas a de casas fechadas é { $covered }.
line-wrong-width = a largura da linha é { $found }, mas a do campo é { $width }.
line-rule-or-row = pode ser a divisória de uma tabela ou uma linha de casas. Escreva --- para a divisória, H para casa fechada e 0 para casa vazia.
line-unknown-grid = a grade deve ser { LIST($grids, style: "or") }, e não { $text }.
line-not-a-cell = { $letter } não é uma casa. { $legend }
layout-legend = Um mapa usa * para mina, . para casa segura e S para o início. Um enigma acrescenta O, ~ e Q.
position-legend = Uma posição usa dígitos, H ou ? para casa fechada e F para bandeira. Um tabuleiro resolvido usa dígitos, e * para mina.
symbol-blank-or-covered = Aqui, { $symbol } pode indicar uma casa aberta vazia ou uma fechada. Escreva 0 para casa vazia e H para casa fechada.
symbol-mine-or-covered = Aqui, { $symbol } pode indicar uma mina ou uma casa fechada. Escreva * para mina ou H para casa fechada.
mine-count-does-not-fit = A quantidade de minas não pode ser { $stated }, pois a de casas fechadas é { $covered }.
board-file-key-missing = O tabuleiro do Metasweeper não tem a linha “{ $key }”.
board-file-without-board = O tabuleiro do Metasweeper não tem a seção [real] nem a [view]. Ele pode estar incompleto.
board-file-real-legend = A seção [real] de um tabuleiro do Metasweeper usa dígitos, e * para mina.
board-file-view-legend = A seção [view] de um tabuleiro do Metasweeper usa dígitos, U para casa fechada e F para bandeira.
array-legend = Uma matriz usa os números de 0 a 8, -1 para mina, 10 para casa fechada e 11 para bandeira.
game-id-is-a-seed = Isto é uma semente aleatória do Mines de Tatham, que não contém as minas. Abra uma casa lá e copie o ID da partida em vez dela.
game-id-not-laid = Este ID de partida do Mines de Tatham foi copiado antes de as minas serem colocadas. Abra uma casa lá e copie-o de novo.
game-id-not-hexadecimal = O ID de partida do Mines de Tatham contém { $letter }, que não é um dígito hexadecimal.
game-id-wrong-length = Um ID de partida de { $width }×{ $height } do Mines de Tatham usa { $needed } dígitos para as minas, e não { $found }.
game-id-start-outside = O ID de partida do Mines de Tatham começa em x { $x }, y { $y }, fora do seu campo de { $width }×{ $height }.
pttacg-bad-size = O valor “b” do link PTTACG deve ser 1, 2, 3 ou uma largura e uma altura, e não { $text }.
pttacg-not-base32 = O valor “m” do link PTTACG contém { $letter }, mas seus dígitos vão de 0 a v.
pttacg-wrong-length = Um link PTTACG de { $width }×{ $height } usa { $needed } dígitos em “m”, e não { $found }.

## Hexcells levels

several-levels =
    { $count ->
        [one] { $count } fase de Hexcells
       *[other] { $count } fases de Hexcells
    }
list-levels = Lista
level-number = Fase { $number }
level-figures =
    { $cells ->
        [one] { $cells } casa
       *[other] { $cells } casas
    }, { MINES($mines) }
too-many-levels = Um texto pode ter no máximo { $most } fases de Hexcells.
level-unknown-version = A fase de Hexcells é da versão { $version }, e só a versão 1 pode ser lida.
level-wrong-height = Uma fase de Hexcells precisa de { $needed } linhas, mas esta tem { $found }. Pode estar faltando uma parte.
level-row-wrong-length = A linha { $row } da fase de Hexcells precisa de { $needed } caracteres, mas tem { $found }.
level-unknown-pair = A linha { $row } da fase de Hexcells contém { $pair }, que não é casa nem pista.
level-without-cells = A fase de Hexcells não tem casas.
level-off-lattice = Parte da fase de Hexcells está meio passo fora da grade, e movê-la mudaria o que suas pistas contam.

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
        [head] o cabeçalho
        [mines] a lista de minas
        [summary] o resumo da partida
        [settings] as configurações
        [events] os eventos do mouse
       *[ending] os dados finais
    }
phrase-replay-thing =
    { $value ->
        [flag] bandeira
       *[mine] mina
    }
recording-of-unknown-kind = O arquivo não é um replay AVF, RMV nem EVF.
recording-not-supported = Replays { REPLAY-FORMAT($format) } não são aceitos, mas AVF, RMV e EVF são.
recording-too-large = O replay { REPLAY-FORMAT($format) } passa do limite de { $megabytes } MB.
recording-too-long = O replay { REPLAY-FORMAT($format) } passa do limite de { $hours } horas.
recording-cut-short = O replay { REPLAY-FORMAT($format) } está incompleto: foi cortado n{ REPLAY-PART($part) }.
recording-damaged = O replay { REPLAY-FORMAT($format) } está corrompido: não é possível ler { REPLAY-PART($part) }.
recording-unknown-version = O replay { REPLAY-FORMAT($format) } é da versão { $version }, que não é aceita.
recording-unknown-level = O replay { REPLAY-FORMAT($format) } está corrompido: tem o nível desconhecido { $level }.
recording-unknown-event = O replay { REPLAY-FORMAT($format) } está corrompido: tem o evento desconhecido { $code } no byte { $offset }.
recording-impossible-size = O replay { REPLAY-FORMAT($format) } tem um campo de { $width }×{ $height }, mas um campo tem de 1 a { $most } casas de lado.
recording-impossible-mines = O replay { REPLAY-FORMAT($format) } está corrompido: um campo de { $width }×{ $height } não pode ter { MINES($mines) }.
recording-wrong-mine-count = O replay { REPLAY-FORMAT($format) } está corrompido: a quantidade de minas é { $stated }, mas o campo contém { $found }.
recording-place-outside = O replay { REPLAY-FORMAT($format) } está corrompido: a { REPLAY-THING($thing) } da linha { $row }, coluna { $column } fica fora do campo.
recording-place-twice = O replay { REPLAY-FORMAT($format) } está corrompido: lista duas vezes a { REPLAY-THING($thing) } da linha { $row }, coluna { $column }.
recording-without-cell-size = O replay { REPLAY-FORMAT($format) } está corrompido: suas casas não têm tamanho.
recording-other-rules =
    { $recursive ->
        [yes] O replay { REPLAY-FORMAT($format) } foi jogado no modo { $mode }, cujos acordes ou bandeiras recursivos não são aceitos.
       *[no] O replay { REPLAY-FORMAT($format) } foi jogado no modo { $mode }, cujas regras são desconhecidas.
    }
recording-too-many-moves = O replay { REPLAY-FORMAT($format) } passa do limite de { NUMBER($most, useGrouping: "true") } jogadas.
recording-disagrees =
    { $won ->
        [yes] O replay { REPLAY-FORMAT($format) } não condiz com as próprias jogadas: ele indica uma vitória, mas as jogadas não levam a ela.
       *[no] O replay { REPLAY-FORMAT($format) } não condiz com as próprias jogadas: ele indica uma derrota, mas as jogadas não levam a ela.
    }

## A bad backup

backup-too-new = O backup é de uma versão mais nova do Fairsweep. Atualize o jogo e tente de novo.
backup-damaged = O backup está corrompido. { $cause }
backup-cut-short = O backup está incompleto ou ilegível.
not-a-backup = O arquivo não é um backup do Fairsweep.

## Damaged data, on the device or in a backup

streak-backwards = Uma sequência diária termina antes de começar.
exercise-garbled = O tabuleiro de um treino está ilegível.
totals-contradictory = Os totais se contradizem.
unknown-stored-key = O Fairsweep não guarda nada chamado { $key }.
no-such-day = O dia { $day } não existe.
saved-mines-missing = O campo da partida já foi montado, mas faltam as minas.
saved-mine-count-wrong = O mapa tem { MINES($found) }, e não { $stated }.
too-many-moves = A partida tem mais de { NUMBER($most, useGrouping: "true") } jogadas.
moves-garbled = As jogadas da partida estão ilegíveis.
move-outside-field = Há uma jogada fora do campo.
data-too-new = Os dados são de uma versão mais nova do Fairsweep.
data-too-large = Os dados são grandes demais.
data-too-deep = Os dados têm níveis demais de aninhamento.
data-garbled = Os dados estão incompletos ou ilegíveis na linha { $line }, coluna { $column }.
data-number-out-of-range = Os dados contêm um número fora do intervalo.
data-not-object = Era esperado um objeto para { DATA-PART($part) }.
data-member-missing = Falta “{ $member }” n{ DATA-PART($part) }.
data-member-unknown = Há um elemento desconhecido n{ DATA-PART($part) }: { $member }.
data-not-boolean = “{ $member }” deve ser true ou false.
data-not-text = Era esperado um texto para { DATA-PART($part) }.
data-bad-text = { $text } não é um valor válido para { DATA-PART($part) }.
data-not-list =
    { $length ->
        [none] Era esperada uma lista para { DATA-PART($part) }.
       *[other] Era esperada uma lista de tamanho { $length } para { DATA-PART($part) }.
    }
data-not-whole =
    { $most ->
        [none] Era esperado um número inteiro maior ou igual a { $least } para { DATA-PART($part) }.
       *[other] Era esperado um número inteiro de { $least } a { $most } para { DATA-PART($part) }.
    }
phrase-data-part =
    { $value ->
        [daily-history] o histórico diário
        [daily-result] o resultado diário
        [daily-results] os resultados diários
        [daily-streak] a sequência diária
        [daily-streaks] as sequências diárias
        [data-set-aside] os dados guardados à parte
        [format-version] a versão do formato
        [game-id] o ID da partida
        [last-fields] os últimos campos
        [number-of-mines] a quantidade de minas
        [result-figure] o valor do resultado
        [result-id] o ID do resultado
        [saved-game] a partida salva
        [start-cell] a casa inicial
        [stored-value] o valor armazenado
        [time-to-beat] o tempo a superar
        [way-with-mistakes] o modo de erros
       *[other] o item “{ $value }”
    }
bindings-not-an-object = Os atalhos devem ser um objeto.
binding-not-a-list = O atalho de “{ COMMAND($command) }” não é uma lista de controles.
setting-bad-value = Uma opção tem um valor que ela não aceita.

## The screens and the loader

## Screen: index

page-loading-the-game = Carregando o jogo
page-retry = Repetir

## Screen: menu

page-minesweeper-that-never-needs-a = O Campo Minado que nunca exige chute
page-main = Principal
page-backup = Backup
page-no-thanks = Dispensar
page-continue = Continuar
page-play = Jogar
page-unfinished-games = Partidas pendentes
page-today-daily-field = Hoje: campo diário
page-today = Hoje
page-puzzles = Enigmas
page-learn = Aprender
# div button
page-relax = Relaxar
page-start-game = Novo jogo
page-records = Recordes
page-solve-my-board = Resolver meu tabuleiro
page-how-to-play = Como jogar
page-controls = Controles
page-credits = Créditos
page-ready-to-play-offline = Pronto para jogar offline
page-not-available-offline = Indisponível offline
page-a-new-version-is-ready = Há uma nova versão.
page-update = Atualizar
page-settings = Opções
page-mute = Silenciar

## Screen: analysis

page-back = Voltar
page-stuck-paste-or-drop-a = Travou? Cole ou solte uma captura de qualquer Campo Minado e veja uma jogada segura com a prova, ou o melhor chute.
page-choose-a-screenshot = Escolher uma captura
page-paste = Colar
page-the-picture-never-leaves-your = A imagem nunca sai do seu aparelho.
page-no-screenshot = Sem captura?
page-grid = Grade
page-squares = Quadrados
page-hexagons = Hexágonos
page-width = Largura
page-height = Altura
page-enter-a-board = Inserir um tabuleiro
page-return-to-the-last-board = Voltar ao último tabuleiro
page-show-the-screenshot = Mostrar a captura
page-undo = Desfazer
page-fit-the-whole-field = Ajustar para ver o campo todo
page-previous-step = Passo anterior
page-they-are-right = Estão certas
page-analysing = Analisando
page-press-a-cell-to-change = Pressione uma casa para mudá-la
page-the-next-number = O próximo número
page-mines-in-all = Total de minas
page-flagged-ones-too = Incluindo as marcadas
page-show-odds = Ver risco
page-another-board = Outro tabuleiro
page-a-figure-is-the-chance = Cada valor é a chance de mina, em porcentagem. Um círculo é com certeza uma casa segura, e um losango é com certeza uma mina. Bandeiras não provam nada.
page-the-certain-cells-in-words = As casas deduzidas, por escrito

## Screen: controls

page-back-to-main-menu = Voltar ao menu
page-device = Dispositivo
page-mouse = Mouse
page-touch = Toque
page-keyboard = Teclado
page-controller = Controle
page-a-dig-acts-on-release = A casa abre quando você solta o botão: arraste para fora do tabuleiro para cancelar.
page-sliding-off-a-cell-or = Deslizar para fora da casa ou encostar um segundo dedo cancela o toque. O modo Marcar, abaixo do tabuleiro, inverte tocar e segurar. Ao segurar para abrir ou desarmar, a ação acontece quando você levanta o dedo.
page-dig-on-a-number-to = Use Abrir em um número para fazer um acorde. Se você mover o mouse, as teclas agem na casa sob ele. W, A, S e D são essas posições em qualquer teclado; com Shift, valem as letras impressas nelas. Escolha uma tecla para alterá-la.
page-restore-defaults = Restaurar padrões

## Screen: credits

page-fairsweep-is-free-software-under = O Fairsweep é software livre sob a licença MIT. As imagens, os sons e a música são próprios.
page-built-on = Feito com
page-the-language-of-the-game = A linguagem do jogo
page-python-for-the-browser = Python para o navegador
page-joins-python-to-the-page = Liga o Python à página
page-the-braille-institutes-typeface = A fonte do Braille Institute
page-translations = Traduções
page-the-translations-were-made-by = As traduções foram feitas por um modelo de linguagem e não foram revisadas por falantes nativos. Correções são muito bem-vindas: cada idioma é um arquivo de texto no código-fonte do projeto.
page-the-full-licences-of-all = Licenças completas de tudo o que está incluído
page-no-account-no-adverts-and = Sem conta, sem anúncios e sem rastreamento. Partidas e recordes ficam neste dispositivo.

## Screen: daily

page-the-last-seven-days = Os últimos sete dias
page-streak = Sequência
page-best-streak = Maior sequência
page-classic = Clássico
page-share-the-classic-result = Compartilhar o resultado do Clássico
page-hex = Hex
page-share-the-hex-result = Compartilhar o resultado do Hex
page-extreme = Extremo
page-share-the-extreme-result = Compartilhar o resultado do Extremo
page-puzzle = Enigma
page-share-the-puzzle-result = Compartilhar o resultado do Enigma
page-clear-any-one-of-the = Limpe qualquer um dos quatro para manter sua sequência. O resultado que você compartilha é o da primeira tentativa.
page-earlier-puzzles = Enigmas anteriores
page-earlier-weeks = Semanas anteriores
page-later-weeks = Semanas seguintes
page-the-same-puzzle-for-everyone = O mesmo enigma para todo mundo: Leve na segunda e Diabólico no fim de semana. O de hoje mantém sua sequência diária; os anteriores são só por diversão.

## Screen: files

page-files = Arquivos
page-your-files = Seus arquivos
page-open-a-screenshot-a-replay = Abrir uma captura, um replay ou um link
page-a-screenshot-is-solved-a = Uma captura é resolvida. Um replay do Arbiter, do Viennasweeper ou do Metasweeper é revisado pelo treinador. Um link, um campo salvo ou uma fase do Hexcells abre para jogar.
page-open-a-file = Abrir arquivo
page-you-can-also-drop-or = Você também pode soltar ou colar qualquer um deles, em qualquer tela.
page-or-paste-a-link-or = Ou cole um link, ou um tabuleiro em texto
page-open-the-text = Abrir o texto
page-play-a-field-as = Jogar um campo como
page-auto = Auto
page-one-file-holds-your-records = Um único arquivo guarda seus recordes, replays, resultados diários, progresso, opções e partidas pendentes. Ao restaurar, eles se somam ao que já está neste dispositivo.
page-save-a-backup = Salvar backup
page-restore-a-backup = Restaurar backup
page-a-backup = Um backup

## Screen: game

page-defused = Desarmadas
page-moves = Jogadas
page-moves-left = Restantes
page-mistakes = Erros
page-pause = Pausar
# label span
page-you-racer = Você
page-time = Tempo
# div button
page-watch-race = Ver corrida
# div button
page-rematch = Revanche
page-play-again = Jogar de novo
page-same-field = Mesmo campo
page-take-back = Desfazer
page-share = Compartilhar
page-back-to-maker = Voltar ao editor
page-open-in-maker = Abrir no editor
page-main-menu = Menu
page-review = Revisar
page-details = Detalhes
page-watch-replay = Ver replay
page-save-field = Salvar campo
page-coach = Treinador
page-close-the-coach = Fechar o treinador
page-laying-the-field = Montando o campo…
page-cancel = Cancelar
page-change-field = Mudar campo
page-hint = Dica
page-odds = Risco
page-what-a-press-does = O que um toque faz
page-dig-mode = Modo Abrir
page-dig = Abrir
page-flag-mode = Modo Marcar
page-flag = Marcar
page-which-note-a-press-writes = Que nota um toque escreve
page-trial-safe = Segura provisória
page-trial-mine = Mina provisória
page-question-mark = Interrogação
page-notes = Notas
page-clear-notes = Apagar notas
page-clear = Apagar
# div button
page-more = Mais
page-fit = Ajustar
page-reset = Reiniciar
page-start-timer = Iniciar tempo

## Screen: help

page-return-to-game = Voltar ao jogo
page-a-number-counts-the-mines = Um número conta as minas que tocam a casa dele. Abra as casas que só podem ser seguras e marque as que só podem ser minas. Um campo de Novo jogo coloca as minas deixando livre sua primeira jogada, se ela for abrir uma casa. Se houver uma casa indicada como início, comece por ela.
page-classic-practice-board = Tabuleiro de treino do Clássico
page-cover-the-classic-board-again = Cobrir de novo o tabuleiro do Clássico
page-open-every-safe-cell-dig = Abra todas as casas seguras. Se abrir uma mina, você perde.
page-a-1-that-touches-just = Um 1 que só toca uma casa fechada já achou sua mina. Marque-a, e qualquer outro 1 ao lado dessa bandeira fica só com casas seguras.
page-hex-practice-board = Tabuleiro de treino do Hex
page-cover-the-hex-board-again = Cobrir de novo o tabuleiro do Hex
page-each-cell-has-six-neighbours = Cada casa tem seis vizinhas. Vença abrindo todas as casas seguras ou marcando exatamente as minas.
page-you-have-only-as-many = Você só tem uma bandeira para cada mina.
page-extreme-practice-board = Tabuleiro de treino do Extremo
page-cover-the-extreme-board-again = Cobrir de novo o tabuleiro do Extremo
page-a-flag-defuses-a-mine = A bandeira desarma a mina de vez. Desarme todas para vencer: as casas seguras podem ficar fechadas.
page-play-freely-or-against-moves = Jogue sem limite, por jogadas ou contra o relógio. Uma bandeira em casa segura é uma falha e custa uma jogada ou dez segundos.
page-learn-the-patterns = Aprender os padrões
page-chord = Acorde
page-dig-on-a-number-that = Use Abrir em um número que já tem todas as bandeiras, e as outras vizinhas dele se abrem de uma vez.
page-stuck = Empacou?
page-a-no-guess-field-always = Um campo sem chute sempre tem uma jogada segura. A Dica mostra onde olhar, depois a prova e, por fim, a jogada.
page-slipped = Vacilou?
page-after-a-loss-the-coach = Após uma derrota, o treinador diz o que deu errado, e você pode desfazer a jogada.

## Screen: history

page-history = Histórico
page-game = Jogo
page-result = Resultado
page-show-more = Ver mais
page-export-as-csv = Exportar como CSV
page-delete-everything = Excluir tudo

## Screen: learn

page-practise-your-mistakes = Treinar com seus erros
page-practise = Treinar

## Screen: lesson

page-practice-board = Tabuleiro de treino
page-drills = Treinos

## Screen: maker

page-maker = Editor
page-redo = Refazer
page-your-drawing = Seu desenho
page-mirror = Espelho
page-make-it-fair = Tornar justo
page-field-size = Tamanho do campo
page-all-holes = Só lacunas
page-done = Pronto
page-your-shape-and-mines-stay = A forma e as minas ficam. As casas dadas e as pistas são escolhidas para você.
page-logic = Lógica
page-clues-that-it-may-add = Pistas permitidas
page-title = Título
page-up-to-80-characters = Até 80 caracteres
page-author = Autor
page-note = Recado
page-up-to-400-characters = Até 400 caracteres
page-close = Fechar
page-as-a-file = Arquivo
page-as-a-link = Link

## Screen: overlays

page-dismiss = Fechar aviso
page-keep = Manter
page-one-moment = Um momento…
page-hide = Ocultar
page-play-counted = Usar Contados
page-something-went-wrong = Algo deu errado
page-your-game-was-saved-before = Sua partida foi salva antes disso. Recarregue e escolha Continuar.
page-reload = Recarregar

## Screen: pause

page-paused = Pausado
# label span
page-clear-the-obvious = Abrir o óbvio
page-reset-current-field = Reiniciar este campo
page-new-field = Novo campo
page-quit-to-main-menu = Sair para o menu

## Screen: puzzles

page-which-puzzles = Quais enigmas
page-campaign = Campanha
page-endless = Sem fim
page-numbered = Numerados
page-make-a-puzzle = Criar um enigma
page-my-puzzles = Meus enigmas
page-clues = Pistas
page-size = Tamanho
page-new-puzzle = Novo enigma
page-solved = Resolvido
page-flawless-no-mistake-and-no = Impecável: sem erro e sem ajuda
page-unfinished = Pendente
page-a-puzzle-begins-with-some = Um enigma começa com algumas casas abertas. Uma casa com ~ é segura, mas é uma casa muda: não mostra número. Só abre a casa que os números provam ser segura; qualquer outra tentativa é um erro.

## Screen: race

# header h1
page-race = Corrida
page-timeline = Linha do tempo
page-play-replay = Reproduzir
# div button
page-send-back = Responder

## Screen: records

page-counting-your-games = Contando suas partidas…
page-no-games-yet = Nenhuma partida ainda
page-finish-a-game-and-your = Termine uma partida, e seus tempos, sequências e replays vão aparecer aqui.
page-play-a-game = Jogar partida
page-field = Campo
page-kind = Tipo
page-what-to-chart = O que mostrar no gráfico
page-3bv-a-second = 3BV por segundo
page-efficiency = Eficiência
page-trends = Tendências
page-best-games = Melhores partidas
page-which-best-times = Quais melhores tempos
page-any-style = Todo estilo
page-no-flags = Sem bandeiras
page-recent-wins = Vitórias recentes
page-each-win-oldest-first = Cada vitória, a partir da mais antiga
page-each-win-without-help-adds = Cada vitória sem ajuda acrescenta um ponto a um gráfico aqui.
# div h2
page-rivals = Rivais
page-recent-games = Partidas recentes
page-delete-these-records = Excluir estes registros

## Screen: replay

page-replay = Replay
page-previous-move = Jogada anterior
page-next-move = Próxima jogada
page-next-mark = Próxima marca
page-play-from-here = Jogar daqui
page-practise-mistakes = Treinar com os erros
page-save = Salvar

## Screen: settings

page-look = Aparência
page-theme = Tema
page-system = Sistema
page-dark = Escuro
page-light = Claro
page-high-contrast = Alto contraste
page-retro = Retrô
page-motion = Movimento
page-full = Completo
page-reduced = Reduzido
page-larger-text = Texto maior
page-language = Idioma
page-automatic = Automático
page-sound = Som
page-effects = Efeitos
page-music = Música
page-touch-and-mouse = Toque e mouse
page-holding-a-cell = Segurar uma casa
page-flags-it-or-digs-it = Marca a casa, ou abre no modo Marcar. Se desligado, segurar vale como tocar.
page-hold-to-flag = Segurar para marcar
page-ms = ms
page-vibration = Vibração
page-after-a-hold-and-a = Depois de segurar, e no controle ao perder
page-left-button-chords = Acorde com o botão esquerdo
page-off-only-the-middle-button = Desligado, só o botão do meio ou os dois botões fazem o acorde
page-board-settings = Tabuleiro
page-dim-satisfied-numbers = Esmaecer números completos
page-a-number-fades-once-it = Um número esmaece quando tem todas as suas bandeiras
page-numbers-less-their-flags = Descontar bandeiras dos números
page-a-3-beside-one-flag = Um 3 ao lado de uma bandeira aparece como 2
page-outline-counted-cells = Contornar casas contadas
page-pointing-at-a-number-outlines = Apontar para um número contorna as casas fechadas que ele conta
page-question-marks = Interrogações
page-flagging-a-flag-turns-it = Marcar uma bandeira a transforma em ponto de interrogação
page-flag-chord = Acorde de bandeiras
page-pressing-a-number-flags-its = Apertar um número marca as vizinhas fechadas quando todas só podem ser minas
page-automatic-cell-size = Tamanho automático das casas
page-as-large-as-fits-and = O maior que couber, e nunca pequeno demais para acertar
page-cell-size = Tamanho das casas
page-px = px
page-clock-and-figures = Relógio e dados
page-hide-the-clock = Ocultar o relógio
page-the-time-still-counts-and = O tempo continua contando, e a contagem regressiva continua visível
page-clock-in-puzzles = Relógio nos enigmas
page-figures-beside-the-board = Dados ao lado do tabuleiro
page-hundredths-and-clicks-at-the = Centésimos e cliques; no fim, 3BV e eficiência
page-live-pace = Ritmo ao vivo
page-the-figures-with-3bv-a = As estatísticas, com 3BV/s e um tempo estimado enquanto você joga
# label span
page-race-my-best-time = Correr contra meu recorde
# span small
page-on-a-new-field-a = Num campo novo, uma barra mostra o ritmo da sua melhor partida
page-double-extremes-limits = Dobrar os limites do Extremo
page-twice-the-time-or-moves = O dobro de tempo ou de jogadas, a partir do próximo campo

## Screen: sheets

page-what-to-share = O que compartilhar
page-my-result = Meu resultado
page-the-field = O campo
page-time-to-beat = Tempo a superar
# label span
page-your-name = Seu nome
# span small
page-up-to-20-characters = Até 20 caracteres
page-the-link-opens-these-same = Quem abrir o link joga com estas mesmas minas.
page-what-is-shared = O que será compartilhado
page-copy = Copiar
page-send = Enviar
page-save-the-field = Salvar o campo
page-layout = Mapa
page-the-mines-and-the-start = As minas e a casa inicial, em texto
page-its-link-which-holds-its = O link, com o formato e todas as pistas, em texto
page-a-level-for-that-game = Uma fase para esse jogo e o editor dele
page-the-mines-for-other-minesweeper = As minas, para outros programas de Campo Minado
page-the-whole-replay-for-other = O replay inteiro, para outros programas de Campo Minado
page-position = Posição
page-only-what-shows-at-this = Só o que aparece nesta jogada, para analisar

## Screen: shelf

page-drafts = Rascunhos

## Screen: start

page-open-every-safe-cell = Abra cada casa segura
page-open-all-or-flag-all = Abra tudo ou marque tudo
page-defuse-every-mine = Desarme cada mina
page-beginner = Iniciante
page-intermediate = Intermediário
page-expert = Especialista
page-small = Pequeno
page-medium = Médio
page-large = Grande
page-extra-large = Enorme
page-custom = Sob medida
page-difficulty = Dificuldade
page-easy = Fácil
page-medium-difficulty = Normal
page-hard = Difícil
page-impossible = Impossível
page-4-to-100 = De 4 a 100
page-mines = Minas
page-all-but-9-cells-at = No máximo, todas as casas menos 9
page-way-to-play = Modo de jogo
page-free = Livre
page-against-the-clock = Contra o relógio
page-against-moves = Por jogadas
page-more-options = Mais opções
page-shape-of-the-cells = Formato das casas
page-fatal = Fatais
page-counted = Contados
page-strict = Rigoroso
page-no-guess-field = Campo sem chute
page-logic-alone-clears-it-off = Basta a lógica para limpá-lo. Se desligado, as minas são sorteadas.
# span small
page-when-your-flags-satisfy-a = Quando suas bandeiras completam um número e estão provadas, o resto ao redor se abre.
page-play-start = Jogar!

## Screen: trends

page-by-week = Por semana
page-by-month = Por mês
page-show-as-a-table = Ver como tabela
page-games = Partidas
page-time-3bv-a-second-and = Tempo, 3BV/s e eficiência são medianas das suas vitórias sem ajuda. Uma semana ou um mês com menos de dez inclui partidas anteriores.
page-what-to-practise = O que treinar

## Screen: unfinished

page-each-game-waits-here-until = Cada partida espera aqui até você terminá-la ou descartá-la.
page-no-game-is-waiting = Nenhuma partida está pendente.
page-discard-all = Descartar todas

## Screen: loader

page-it-arrived-damaged = chegou corrompido
page-the-game-could-not-load = O jogo não conseguiu carregar { $file } ({ $cause }). Verifique sua conexão e tente de novo.
page-it-did-not-arrive = não chegou
page-this-site-is-set-up = Este site está mal configurado: envia { $file } como { $type }, e não como JavaScript.
page-no-answer-from-the-server = sem resposta do servidor
page-the-server-answered-status = o servidor respondeu { $status }
page-the-download-broke-off = o download foi interrompido
page-the-game-ran-into-an = Houve um erro ao iniciar o jogo. Suas partidas salvas continuam aqui. Tente de novo.
page-fairsweep-cannot-run-from-a = O Fairsweep não funciona a partir de um arquivo. Coloque esta pasta em um servidor web ou execute “fairsweep play”.
page-fairsweep-needs-webassembly-which-this = O Fairsweep precisa de WebAssembly, que este navegador não tem ou desativou.
page-this-browser-is-too-old = Este navegador é antigo demais para o Fairsweep. É preciso ter Chrome 112, Firefox 121, Safari 16.4 ou mais recente.
page-loading-has-stalled-check-your = O carregamento travou. Verifique sua conexão e continue esperando ou tente de novo.
