### Fairsweep in Russian. This translation was made by a language model, and has not been reviewed by native speakers.
### A second model translated the proofs and lessons back into English to check their logic.
### Corrections are welcome.
###
### Address: the polite «вы», in lower case. Proofs reason as «мы» («допустим», «сосчитаем»). The letter ё is written.
###
### Glossary
###   mine: мина; flag: флажок; dig: открыть; chord: аккорд; opening: открытая область; defuse: обезвредить
###   (on the counter: снято); miss: промах; cell: клетка; covered: закрытая; blank: пустая; number: цифра;
###   field, board: поле; grid: сетка (квадраты, соты); layout: расстановка; position: позиция; one game: партия
###   coach: тренер; hint: совет; odds: шансы; proof: доказательство; guess: ход наугад; no-guess: без угадывания;
###   note: метка; pattern: паттерн (1-1, 1-2, 1-2-1, 1-2-2-1); reducing: сокращение; supposing: предположение;
###   satisfied: насыщенная; silent: немая; given: исходная
###   puzzle: задача; lesson: урок; drill: упражнение (Drills: Практика); replay: повтор; review: разбор;
###   daily field: поле дня; streak: серия; backup: резервная копия
###   Classic, Hex, Extreme: Классика, Гекс, Экстрим; Beginner, Intermediate, Expert: Новичок, Любитель, Профи
###   Gentle, Tricky, Tough, Evil: Простая, Хитрая, Трудная, Адская (they agree with «логика» and «задача»)
###   Fatal, Counted, Strict: Фатально, Со счётом, Строго
###   clue: подсказка; line: линия; run: цепочка; joined: подряд; apart: с разрывом; wide number: широкая цифра;
###   region: зона; its pattern: узор; hole (a place with no cell), gap: пропуск; level: уровень
###
### Grammar
###   A mark is only its picture, or its place in brackets. The sentence declines the noun before it: «цифре { $number }»,
###   or CELLS-ACCUSATIVE and the like. A doubted flag brings its noun, in the nominative or the accusative.
###   few-numbers and many-numbers are in the genitive. mines-needed brings its predicate: «нужна 1 мина».

## This language's own phrases

phrase-cells-accusative =
    { $value ->
        [1] клетку { $value }
       *[other] клетки { $value }
    }
phrase-cells-instrumental =
    { $value ->
        [1] клеткой { $value }
       *[other] клетками { $value }
    }
phrase-cells-prepositional =
    { $value ->
        [1] клетке { $value }
       *[other] клетках { $value }
    }
phrase-mines-accusative =
    { $value ->
        [one] { $value } мину
        [few] { $value } мины
       *[many] { $value } мин
    }
phrase-mines-genitive =
    { $value ->
        [one] { $value } мины
        [few] { $value } мин
       *[many] { $value } мин
    }
phrase-mistakes =
    { $value ->
        [one] { $value } ошибка
        [few] { $value } ошибки
       *[many] { $value } ошибок
    }
language-name = Русский
language-not-here = Этого языка ещё нет на устройстве, и скачать его не удалось. Подключитесь к интернету и выберите его снова.

## Lists

list-places = { $before }; { $item }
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
cell-address = строка { $row }, столбец { $column }
mark-shown =
    { $kind ->
        [number] { $sign }
        [broken] { $sign }
        [doubted-flag]
            { $count ->
                [1] флажок { $sign }
               *[other] флажки { $sign }
            }
       *[other] { $sign }
    }
sign-name = с отметкой
mark-spoken =
    { $number ->
        [none]
            { $kind ->
                [doubted-flag]
                    { $cells ->
                        [1] флажок ({ $cells })
                       *[other] флажки ({ PLACES($cells) })
                    }
               *[other] ({ PLACES($cells) })
            }
        [0] 0 (пустая клетка: { $cells })
       *[other] { $number } ({ $cells })
    }
phrase-places =
    { $value ->
        [1] { $value }
        [2] { LIST($value, style: "places") }
        [3] { LIST($value, style: "places") }
        [4] { LIST($value, style: "places") }
        [5] { LIST($value, style: "places") }
       *[other] всего { COUNT($value) }, начало: { FIRST($value) }
    }
phrase-mines =
    { $value ->
        [one] { $value } мина
        [few] { $value } мины
       *[many] { $value } мин
    }
phrase-moves =
    { $value ->
        [one] { $value } ход
        [few] { $value } хода
       *[many] { $value } ходов
    }
phrase-chance = вероятность мины { $value }%
move-count = { MOVES($count) }
day-count =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    }
total = { NUMBER($count, useGrouping: "true") }
percentage = { $percent }%
rate = { NUMBER($rate, minimumFractionDigits: 2) }
moment = { DATE($at) }
no-figure = –
seconds = { $seconds } с
duration =
    { $minutes ->
        [0] { NUMBER($seconds, minimumFractionDigits: 2) } с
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
        [classic] Классика
        [hex] Гекс
        [extreme] Экстрим
        [puzzle] Задача
       *[other] { CAPITAL($value) }
    }
rules-name = { RULES($rules) }
phrase-grid =
    { $value ->
        [square] квадраты
        [hex] соты
       *[other] { $value }
    }
grid-name =
    { $grid ->
        [square] Квадраты
        [hex] Соты
       *[other] { CAPITAL($grid) }
    }
size-name =
    { $size ->
        [beginner] Новичок
        [intermediate] Любитель
        [expert] Профи
        [small] Малое
        [medium] Среднее
        [large] Большое
        [extra-large] Огромное
       *[custom] Особое
    }
difficulty-name =
    { $difficulty ->
        [easy] Легко
        [medium] Средне
        [hard] Сложно
       *[impossible] Нереально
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
daily-title = Поле дня, { DATE($day) }
time-to-beat = Цель: { $time }
listed-time-to-beat = цель: { $time }
handicap =
    { $assisted ->
        [yes] С помощью
       *[no] Знакомое поле
    }
field-kind =
    { $kind ->
        [fair] Без угадывания
        [promised] Будет без угадывания
        [unproved] Возможно угадывание
       *[random] Случайное
    }
phrase-grade =
    { $value ->
        [gentle] Простая
        [tricky] Хитрая
        [tough] Трудная
        [evil] Адская
       *[any] Любая
    }
grade-name = { GRADE($grade) }
about-grade =
    { $grade ->
        [gentle] Каждый ход следует из одной цифры.
        [tricky] В начале, в середине и в конце придётся сопоставить две цифры.
        [tough] Вы застрянете не меньше пяти раз, и хотя бы раз понадобится цепочка цифр.
       *[evil] Вы застрянете не меньше шести раз, а цепочки цифр ждут в начале, в середине и в конце.
    }
mistakes-name =
    { $mistakes ->
        [counted] Со счётом
        [strict] Строго
       *[fatal] Фатально
    }
about-mistakes =
    { $mistakes ->
        [counted] Открытая мина отмечается как найденная и считается ошибкой. Партия продолжается.
        [strict] Если цифры не доказывают, что клетка безопасна, она не откроется, а ход считается ошибкой.
       *[fatal] Открытая мина заканчивает партию.
    }

## Puzzles

campaign-puzzle = Задача { $number }
play-campaign-puzzle = Решать задачу { $number }
play-picture = Решать: { $name }
picture-name =
    { $picture ->
        [smile] Улыбка
        [heart] Сердце
        [house] Дом
        [fish] Рыба
        [tulip] Тюльпан
        [butterfly] Бабочка
        [arrow] Стрелка
        [fir] Ёлка
        [mushroom] Гриб
        [moon] Месяц
        [key] Ключ
        [cat] Кот
        [drop] Капля
        [ghost] Призрак
        [owl] Сова
        [note] Ноты
        [skull] Череп
        [fox] Лиса
        [die] Кубик
        [hourglass] Песочные часы
        [domino] Домино
        [crown] Корона
        [clock] Часы
        [ladybird] Божья коровка
        [ladder] Лестница
        [lightning] Молния
        [umbrella] Зонт
        [boat] Парусник
        [lighthouse] Маяк
        [castle] Замок
        [horseshoe] Подкова
        [snake] Змея
        [anchor] Якорь
        [kite] Змей
        [snail] Улитка
        [train] Паровоз
        [eye] Глаз
        [sun] Солнце
        [star] Звезда
        [cherries] Вишни
        [spider] Паук
        [snowflake] Снежинка
        [flag] Флажок
        [ice-cream] Пломбир
        [apple] Яблоко
        [balloon] Аэростат
        [cup] Чашка
        [turtle] Черепаха
        [duck] Утка
        [gem] Алмаз
        [cactus] Кактус
        [mountain] Горы
        [whale] Кит
        [rocket] Ракета
        [robot] Робот
        [crab] Краб
        [elephant] Слон
        [strawberry] Клубника
        [trophy] Кубок
        [mine] Мина
       *[other] Задача
    }
campaign-summary =
    { $solved ->
        [0]
            { $puzzles ->
                [one] { $puzzles } задача
                [few] { $puzzles } задачи
               *[many] { $puzzles } задач
            }: от первых шагов до адских. Начните с любой главы.
       *[other]
            { $left ->
                [0] Вы решили все { $puzzles }, из них безупречно — { $flawless }.
               *[other] Вы решили { $solved } из { $puzzles }, из них безупречно — { $flawless }.
            }
    }
chapter-name =
    { $chapter ->
        [numbers] Цифры
        [count] Счётчик мин
        [lines] Линии
        [runs] Цепочки
        [wide] Широкие цифры
        [regions] Зоны
        [mixtures] Сочетания
        [finale] Финал
        [first-steps] Первые шаги
        [silence] Немые клетки
        [pairs] По две сразу
        [honeycomb] Соты
        [wide-fields] Поля пошире
        [chains] Цепочки
        [hex-chains] Цепочки в сотах
        [long-haul] Долгий путь
        [evil-hexagons] Адские соты
       *[evil-squares] Адские квадраты
    }
chapter-facts = { $grades } · { $solved } из { $puzzles }
grade-range = { GRADE($easiest) }–{ GRADE($hardest) }
puzzle-standing =
    { $standing ->
        [flawless] { $name }, решена безупречно
        [solved] { $name }, решена
        [begun] { $name }, не закончена
        [locked] { $name }, пока недоступна
       *[open] { $name }
    }
puzzle-introduction =
    { $topic ->
        [count] Счётчик мин — тоже подсказка. Когда цифры больше ничего не дают, посмотрите, сколько мин осталось.
        [silence] Некоторые безопасные клетки — немые: вместо цифры в них стоит ~.
        [pairs] Если ни одна цифра сама по себе не помогает, сравните две, у которых есть общие закрытые клетки.
        [hexagons] У шестиугольника шесть соседей. В остальном всё по-прежнему.
        [chains] Если двух цифр мало, предположите, что в клетке мина, и проследите за выводами от цифры к цифре.
       *[puzzles] Откройте все клетки, безопасность которых доказана цифрами. Любая другая не откроется, и это будет ошибкой. Флажки не проверяются.
    }
first-game-rules = Для начала откройте любую клетку. Цифра показывает, сколько мин рядом с ней. Чтобы победить, откройте все клетки без мин.
face-label =
    { $same_mines ->
        [yes] Начать заново
       *[no] Начать заново с новыми минами
    }
begin-at-start = Сначала откройте отмеченную клетку. Она безопасна, а дальше угадывать не придётся.
start-cell-first = Сначала откройте отмеченную клетку. Она безопасна, а в любой другой может быть мина.
chapter-finished = Глава пройдена: { $chapter }!
about-puzzle = { $field }. { $about }
no-puzzle-found = На этот раз такой задачи не нашлось. Попробуйте ещё раз.

## Choosing the kinds of clue, and meeting them for the first time

clue-choice =
    { $clues ->
        [line] Линии
        [run] Цепочки
        [wide] Широкие
        [region] Зоны
        [mixed] Все
        [surprise] Сюрприз
       *[plain] Обычные
    }
about-clue-choice =
    { $clues ->
        [line] Цифры на краю считают мины вдоль целой линии клеток.
        [run] Некоторые цифры ещё и сообщают, идут ли их мины подряд, одной цепочкой, или с разрывом.
        [wide] Некоторые мины, получив флажок, считают мины в пределах двух шагов.
        [region] Для каждого отмеченного набора клеток указано число мин в нём.
        [mixed] В каждой задаче нужны сразу линии, цепочки, широкие цифры и зоны.
        [surprise] В каждой задаче один или два вида подсказок, выбранных случайно.
       *[plain] Каждая цифра считает мины, которые касаются её клетки.
    }
clue-kind =
    { $kind ->
        [line] линии
        [run] цепочки
        [wide] широкие цифры
       *[region] зоны
    }
clue-kinds = { CAPITAL($kinds) }
all-clue-kinds = Все виды подсказок
authors-title = { $title }, автор: { $author }
authors-title-alone = { $title }
author-alone = Автор задачи: { $author }
authors-text = «{ $text }»
strict-digs-introduction = Откройте все клетки, безопасность которых доказывают подсказки. Попытка открыть любую другую отклоняется и считается ошибкой.
flags-are-moves-introduction = Здесь флажок — тоже ход. Поставьте его на доказанную мину, и она может показать широкую цифру. Недоказанный флажок считается ошибкой.
clue-introduction =
    { $topic ->
        [line] Цифра { $clue } — подсказка линии. Она считает мины во всех клетках в своём направлении, даже за пропусками.
        [joined]
            { $along_line ->
                [yes] Знак у цифры { $clue } говорит, что её мины идут подряд: одна за другой вдоль линии, без безопасных клеток между ними.
               *[no] Знак у цифры { $clue } говорит, что её мины идут подряд: бок о бок, одной непрерывной цепочкой вокруг неё.
            }
        [apart] Знак у цифры { $clue } говорит, что её мины идут с разрывом: они не образуют одной непрерывной цепочки, хотя некоторые могут соприкасаться.
        [wide] Цифра { $clue } — широкая. Она стоит на мине и считает другие мины в пределах двух шагов.
       *[region] Цифра { $clue } считает мины в зоне: во всех клетках с её узором, даже если они не соприкасаются.
    }

## The maker, in which a player draws a puzzle

tool-name =
    { $tool ->
        [cell] Клетка
        [hole] Пропуск
        [mine] Мина
        [given] Открыть
        [silent] Немая
        [line] Линия
        [run] Цепочка
        [wide] Широкая
       *[region] Зона
    }
tool-help =
    { $tool ->
        [cell] Рисует обычные закрытые клетки.
        [hole] Вырезает пропуски, придавая задаче форму.
        [mine] Ставит и убирает мины. Цифры меняются сами.
        [given] Показывает клетку или мину с самого начала.
        [silent] Убирает цифру из безопасной клетки.
        [line] Нажмите на точку, чтобы поставить линию, и ещё раз, чтобы повернуть.
        [run] Цифра или линия от 2 покажет, идут ли её мины подряд.
        [wide] Ставит на мину широкую цифру.
       *[region] Рисует зону. Для новой зоны выберите инструмент ещё раз.
    }
mirror-label =
    { $mirror ->
        [sides] Зеркало: слева и справа
        [ends] Зеркало: сверху и снизу
        [both] Зеркало: в обе стороны
       *[none] Зеркало: выключено
    }
maker-prompt =
    { $deed ->
        [paint] Рисовать
        [erase] Стереть
        [tool] Следующий инструмент
       *[undo] Отменить
    }
drawing-size = Размер поля: { $width }×{ $height }
draft-hole = пропуск, { $cell }
draft-cell =
    { $state ->
        [given] { $label }, исходная
        [stalled] { $label }, здесь логика заходит в тупик
       *[other] { $label }
    }
drawing-lacks =
    { $what ->
        [cells] Рисунок пуст. Нарисуйте несколько клеток.
        [mines] На рисунке пока нет мин. Нарисуйте несколько.
        [safe] На рисунке одни мины. Нужна безопасная клетка.
       *[clues] В начале ничего не видно. Откройте клетки или нажмите «Сделать честной».
    }
draft-checking = Проверка…
draft-fair =
    { $grade ->
        [none] Честная, между уровнями. Трудных шагов: { $cruxes }
       *[other] Честная · { GRADE($grade) }
    }
draft-stalls = На отмеченных клетках логика заходит в тупик. Осталось клеток: { $count }
draft-undecided = Решатель достиг предела и не может сказать, честная ли это задача.
draft-not-shown-fair = В этой задаче, возможно, придётся угадывать.
making-fair = Подбор подсказок…
another-try =
    { $busy ->
        [yes] Отмена
       *[no] Ещё раз
    }
no-fair-puzzle = { GRADE($grade) } не нашлась. Смените уровень или подсказки.
picture-size-refused = Сторона рисунка — от 1 до { $most } клеток, а не { $width }×{ $height }.
line-needs-hole = Линия ставится на точку: в пропуск или рядом с рисунком.
too-many-regions = Зон в задаче может быть не больше { $most }.
maker-shows-mines = Редактор показывает все мины, поэтому задача будет считаться знакомой.
show-mines = Показать мины

## Drafts and packs

untitled-draft = Эскиз
untitled-pack = Набор задач
puzzle-count = Задач: { $count }
pack-progress = Решено: { $solved } из { $count }
pack-picking =
    { $picking ->
        [yes] Отмена
       *[no] Собрать набор
    }
pack-picking-help = Выберите черновики в том порядке, в каком их нужно решать.
damaged-puzzle = Повреждена
share-label = Поделиться: { $title }
save-label = Сохранить в файл: { $title }
delete-from-shelf = Удалить «{ $title }» с этого устройства?
puzzle-invitation =
    { $title ->
        [none] Сможете решить мою задачу в Fairsweep?
       *[other] Сможете решить это в Fairsweep? { $title }
    }
restored-shelf =
    { $kind ->
        [draft] черновики ({ $count })
       *[pack] наборы ({ $count })
    }
pack-damaged = Часть набора по пути была обрезана или изменена. Остальное открыто. Повреждено задач: { $count }, начиная с номера { $first }.
pack-garbled = Ни одну задачу набора не удаётся прочитать: по пути он был обрезан или изменён. Попросите ссылку целиком.
pack-too-large = В наборе может быть не больше { $most } задач, а в его ссылке — не больше { NUMBER($characters) } знаков.
level-cannot-hold =
    { $what ->
        [squares] В уровне Hexcells не бывает квадратных клеток.
        [regions] В уровне Hexcells не бывает зон.
        [lines] В уровне Hexcells не бывает таких линий: все они должны смотреть вниз.
       *[size] В уровень Hexcells не поместится такая большая задача: в нём не больше { $most } столбцов по 17 клеток.
    }

## Getting about

quick-play = Играть: { $field }
dailies-cleared = Пройдено сегодня: { $cleared } из { $fields }
safari-forgets = Этот браузер удаляет партии и рекорды, если не заходить семь дней. Резервная копия сохранит их и поможет перенести на экран «Домой».
home-screen-begins-empty = Уже играли в Safari? Сохраните там резервную копию и восстановите её здесь.
way-back =
    { $to_menu ->
        [yes] В главное меню
       *[no] Назад
    }
pause-title =
    { $over ->
        [yes] Игра окончена
       *[no] Пауза
    }
preview-caption =
    { $whole ->
        [yes] { $width }×{ $height } · { MINES($mines) } · { $percent }%
       *[no] { $width }×{ $height } · { MINES($mines) } · { $percent }% · показана часть
    }
custom-needs-number =
    { $figure ->
        [width] Ширина должна быть целым числом
        [height] Высота должна быть целым числом
       *[mines] Количество мин должно быть целым числом
    }{ $text ->
        [none] .
       *[other] , а не { $text }.
    }

## The game screen

board-label = { $title }, сетка: { GRID($grid) }
mines-left-label =
    { $flags ->
        [yes] Флажки
       *[no] Мины
    }
clock-label =
    { $countdown ->
        [yes] Осталось
       *[no] Время
    }
seconds-left =
    { $seconds ->
        [one] Осталась { $seconds } секунда.
        [few] Осталось { $seconds } секунды.
       *[many] Осталось { $seconds } секунд.
    }
game-set-aside = Партия отложена.
game-given-up = Партия брошена.
undo = Вернуть
notes-cleared = Метки убраны.
no-field-found =
    { $grade ->
        [none]
            { $strict ->
                [yes] С таким числом мин не нашлось поля без угадывания, а режиму «Строго» нужно именно оно. Убавьте мин или рискните в режиме «Со счётом».
               *[no] С таким числом мин не нашлось поля без угадывания. Убавьте мин или рискните.
            }
       *[other] При таком размере и числе мин не нашлось поля с логикой «{ GRADE($grade) }». Измените поле или сыграйте с любой логикой.
    }
take-easier =
    { $grade ->
        [none] Случайное поле
       *[other] С любой логикой
    }
strict-needs-guess = На этом поле придётся угадывать, поэтому режим «Строго» недоступен. В режиме «Со счётом» неудачный ход наугад не заканчивает партию.
strict-undecided = Решатель достиг своего предела, не выяснив, придётся ли на этом поле угадывать, поэтому режим «Строго» недоступен. В режиме «Со счётом» неудачный ход наугад не заканчивает партию.
field-already-begun = Вы уже начинали это поле.

## For screen readers

cell-number =
    { $number ->
        [0] пусто
       *[other] { $number }
    }
cell-state =
    { $state ->
        [start] закрыта, безопасный старт
        [flag] флажок
        [defused] обезвреженная мина
        [miss] промах, можно открывать
        [found] найденная мина
        [silent] немая
        [mine] мина
        [exploded] взорванная мина
        [wrong_flag] неверный флажок
       *[covered] закрыта
    }
phrase-note =
    { $value ->
        [mine] метка «мина»
        [safe] метка «безопасно»
       *[question] знак вопроса
    }
noted-cell = { $content }, { NOTE($note) }
note-written =
    { $note ->
        [none] Метка убрана.
       *[other] { CAPITAL(NOTE($note)) }.
    }
number-less-flags = { $number }, за вычетом флажков { $left }
cell-label =
    { $content }{ $odds ->
        [none] ,
       *[other] , { CHANCE($odds) },
    } { $mark ->
        [none] { $cell }
        [number] участвует в доказательстве, { $cell }
        [broken] противоречит предположению, { $cell }
        [group] в отмеченной группе, { $cell }
        [shared] общая для двух групп, { $cell }
        [safe] доказано, что безопасна, { $cell }
        [mine] доказано, что мина, { $cell }
        [if-safe] по предположению безопасна, { $cell }
        [if-mine] по предположению мина, { $cell }
        [ask] нужно решить, { $cell }
        [doubt] ход наугад, { $cell }
        [doubted-flag] под сомнением, { $cell }
       *[look] отмечена, { $cell }
    }
neighbours = Вокруг клетки ({ $cell }). { CAPITAL(LIST($neighbours, style: "semicolons")) }.
neighbour =
    { $bearing ->
        [right] справа: { $content }
        [down-right] справа внизу: { $content }
        [down] внизу: { $content }
        [down-left] слева внизу: { $content }
        [left] слева: { $content }
        [up-left] слева вверху: { $content }
        [up] вверху: { $content }
       *[up-right] справа вверху: { $content }
    }
cell-opened = Открыто: { $content }.
cells-opened = Открыто клеток: { $count }.
flag-changed =
    { $state ->
        [flag] Флажок поставлен.
        [defused] Мина обезврежена.
       *[covered] Флажок снят.
    }
count-left =
    { $flags ->
        [yes] Осталось флажков: { $count }.
       *[no] Осталось мин: { $count }.
    }
flag-missed =
    { $timed ->
        [yes] Промах: эта клетка безопасна. Минус десять секунд.
       *[no] Промах: эта клетка безопасна.
    }
mistake-made =
    { $found ->
        [yes] Там была мина. Ошибок: { $count }.
       *[no] Ход не принят. Ошибок: { $count }.
    }
flag-refused = Флажки закончились. Сначала снимите один.

## Lines, runs, wide clues and regions, for screen readers

phrase-region =
    { $value ->
        [striped] зоне в полоску
        [dotted] зоне в горошек
        [checked] зоне в шашечку
       *[wavy] зоне с волнами
    }
cell-in-region = { $content }, в { REGION($pattern) }
region-clue =
    { MINES($mines) } в { REGION($pattern) } из { $cells } { $cells ->
        [one] клетки
        [few] клеток
       *[many] клеток
    }
line-clue =
    { MINES($mines) } на линии из { $cells } { $cells ->
        [one] клетки
        [few] клеток
       *[many] клеток
    }, идущей { $bearing ->
        [right] вправо
        [down-right] вниз и вправо
        [down] вниз
        [down-left] вниз и влево
        [left] влево
        [up-left] вверх и влево
        [up] вверх
       *[up-right] вверх и вправо
    }
wide-clue = найденная мина, в пределах двух шагов { MINES($mines) }
clue-with-run =
    { $run ->
        [joined] { $content }, подряд, одной цепочкой
       *[apart] { $content }, с разрывом, в двух или более цепочках
    }
clue-standing =
    { $standing ->
        [met] { $content }, насыщена
       *[broken] { $content }, противоречит вашим флажкам
    }
clue-on-trial =
    { $needed ->
        [0] { $content }, с вашими метками мин уже хватало бы
       *[other] { $content }, с вашими метками не хватало бы ещё { MINES-GENITIVE($needed) }
    }
clue-broken-by-trial = { $content }, противоречила бы вашим меткам
clue-shown = { CAPITAL($content) }.
counted-cells = Она учитывает эти клетки. { LIST($cells, style: "semicolons") }.
counted-cell = { $cell }: { $content }
no-neighbours = Этого места ({ $cell }) не касается ни одна клетка.

## The result

result-headline =
    { $won ->
        [yes]
            { $rules ->
                [extreme] Победа!!
                [puzzle] Задача решена!
               *[other] Поле пройдено!
            }
       *[no]
            { $rules ->
                [extreme] Поражение! Конец игры!
               *[other] Вы попали на мину
            }
    }
result-sentence =
    { $won ->
        [yes] { result-headline }
       *[no]
            { $rules ->
                [extreme] { result-headline }
               *[other] Вы попали на мину.
            }
    }
loss-cause =
    { $loss ->
        [moves] Ходы закончились.
        [time] Время вышло.
       *[mine] Вы открыли мину.
    }
result-figures = { $time } · { MOVES($moves) }
result-moves = { MOVES($moves) }
result-took = { $time }, { MOVES($moves) }.
flawless = Безупречно
with-help = С помощью
# The button that plays another of today’s fields. $game is as in rules-name.
next-daily = Далее: { $game }
guesses-made =
    { MOVES($guesses) } наугад{ $mistakes ->
        [0] {""}
       *[other] , { MISTAKES($mistakes) }
    }{ $unknown ->
        [0] {""}
       *[other] , { MOVES($unknown) } без оценки (слишком запутанно)
    }{ $assisted ->
        [yes] , с помощью
       *[no] {""}
    }
mistakes-made =
    { MISTAKES($mistakes) }{ $assisted ->
        [yes] , с помощью
       *[no] {""}
    }
play-again =
    { $next_puzzle ->
        [yes] Следующая
       *[no] Ещё раз
    }
first-time-set = Теперь у вас есть время, которое можно побить!
new-best-time = Новый рекорд: быстрее на { $lead }!
new-no-flag-time = Ваш рекорд без флажков!
challenge-outcome =
    { $outcome ->
        [beaten] Вы опередили соперника на { $lead }! { challenge-time }
        [missed] Вы отстали на { $lead }. { challenge-time }
        [assisted] Партия с помощью не засчитывается как ответ на вызов. { challenge-time }
        [mistakes] Победа с ошибкой не засчитывается как ответ на вызов. { challenge-time }
        [one-dig] Победа с первой открытой клетки не засчитывается как ответ на вызов. { challenge-time }
        [no-dig] Победа без единой открытой клетки не засчитывается как ответ на вызов. { challenge-time }
       *[other] { challenge-time }
    }
challenge-time = Нужно было побить время { $time }.
field-seen =
    { $daily ->
        [yes] Вы уже видели это поле, поэтому оно идёт только в ежедневную серию.
       *[no] Вы уже видели это поле, поэтому победа не засчитывается.
    }
win-after-take-back = Вы вернули ход, поэтому в статистике партия остаётся поражением.
figure-name =
    { $figure ->
        [time] Время
        [bbbv] 3BV
        [rate] 3BV/с
        [zini] ZiNi
        [zini-efficiency] Эффект. по ZiNi
        [efficiency] Эффективность
        [left] Левые
        [right] Правые
        [chord] Аккорды
        [estimate] Прогноз
        [best] Ваш рекорд
        [previous-best] Прежний рекорд
       *[gap] Разница
    }
bbbv-solved =
    { $whole ->
        [yes] { $bbbv }
       *[no] { $solved } из { $bbbv }
    }
time-gap =
    { $faster ->
        [yes] −{ $time }
       *[no] +{ $time }
    }
no-best-time =
    { $reason ->
        [assisted] Партия с помощью не идёт в рекорды.
        [mistakes] В рекорды идёт только победа без ошибок.
        [collection] В кампании и прошлых задачах дня время не сохраняется.
        [seen] Поле, которое вы уже видели, не идёт в рекорды.
        [shared] Поле из ссылки или файла не идёт в рекорды: его мины могли быть известны.
        [one-dig] Поле, пройденное с первой открытой клетки, не идёт в рекорды.
        [miss] В рекорды идёт только победа без промахов.
        [wrong-flags] После неверного набора флажков в рекорды идёт только победа открытием клеток.
        [no-dig] Победа без единой открытой клетки — чистое везение, и в рекорды она не идёт.
       *[lost] В рекорды идёт только победа.
    }

## Relax, a calm way to play, and Clear the Obvious, an option that opens cells for the player

relax = Отдых
clear-the-obvious = Открывать очевидное
obvious-introduction = Ставьте флажки на мины, в которых уверены, и безопасные клетки рядом откроются сами.
slip-introduction = Это была мина. Теперь она отмечена, и игра продолжается.
replay-next-clear = Далее эти клетки откроются сами, так как флажки рядом с ними доказаны.
next-field = Новое поле

## Races

rival-name =
    { $named ->
        [yes] { $name }
       *[no] Соперник
    }
race-own-best = Ваш рекорд
race-against = гонка: { $name }
race-verdict =
    { $winner ->
        [you] Вы быстрее на { $lead }! { $name } позади.
        [rival] { $name } побеждает с отрывом { $lead }.
       *[nobody] Вы и { $name } показали одно время.
    }
race-verdict-untimed =
    { $winner ->
        [you] Вы победили! { $name } — без времени.
        [rival] { $name } побеждает со временем { $time }.
       *[nobody] Ничья: никто не показал времени.
    }
race-decided =
    { $by_lead ->
        [yes] Лидер не менялся с отметки { $time } (пройдено { $percent }%).
       *[no] Всё решилось на отметке { $time } (пройдено { $percent }%).
    }
race-win-without-time = Победа с помощью или с ошибкой не даёт времени.
race-second-try = В гонке засчитывается только первая попытка на поле.
race-score = Вы { $own } – { $theirs } { $name }
race-count =
    { $count ->
        [one] { $count } гонка
        [few] { $count } гонки
       *[many] { $count } гонок
    }
send-run =
    { $answers ->
        [yes] Ответить
       *[no] Бросить вызов
    }
run-dropped = Запись партии в ссылке повреждена или не выигрывает это поле, поэтому гонки не будет. Сыграть на поле всё равно можно.

## Controls

phrase-command =
    { $value ->
        [dig] Открыть
        [flag] Флажок
        [chord] Аккорд
        [up] Вверх
        [down] Вниз
        [left] Влево
        [right] Вправо
        [row-start] В начало строки
        [row-end] В конец строки
        [pause] Пауза
        [back] Назад
        [new-field] Новое поле
        [hint] Совет
        [previous-step] Шаг назад в доказательстве
        [odds] Шансы
        [flag-mode] Режим флажков
        [note] Метка
        [clear-notes] Убрать метки
        [note-mine] Метка мины
        [note-safe] Метка безопасной
        [note-question] Вопрос
        [neighbours] Озвучить соседей
        [mute] Без звука
        [zoom] Масштаб
        [zoom-in] Крупнее
        [zoom-out] Мельче
        [fit] Всё поле
        [scroll] Прокрутка
       *[result] Результат
    }
command-name = { COMMAND($command) }
gesture =
    { $gesture ->
        [left-click] Левый клик
        [right-click] Правый клик
        [ctrl-click] Ctrl+клик
        [modifier-click] Shift / Alt / Cmd+клик
        [click-number] Клик по цифре
        [middle-click] Средний клик
        [both-buttons] Левая + правая
        [ctrl-wheel] Ctrl+колесо
        [wheel] Колесо
        [tap] Касание
        [hold] Удержание
        [tap-in-flag-mode] Касание в режиме флажков
        [tap-number] Касание цифры
        [pinch] Щипок
       *[drag] Сдвиг пальцем
    }
key =
    { $shift ->
        [yes] Shift+{ KEY($key) }
       *[no] { KEY($key) }
    }
phrase-key =
    { $value ->
        [Enter] Enter
        [Space] Пробел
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
        [12] Крестовина ↑
        [13] Крестовина ↓
        [14] Крестовина ←
        [15] Крестовина →
        [16] Guide
       *[other] Кнопка { $button }
    }
pad-print = { $printed }
about-pad = Левый стик двигает курсор, правый — поле. «Открыть» на цифре делает аккорд. В меню { $pick } — выбор, { $back } — назад. «Метка» на открытой клетке убирает все метки или возвращает их. Выберите кнопку, чтобы изменить её.
rebind-waiting = Нажмите…
rebind-label = { $control }: изменить для действия «{ COMMAND($command) }»
rebind-ask =
    { $device ->
        [gamepad] Нажмите новую кнопку для действия «{ COMMAND($command) }» или «{ $old }», чтобы оставить прежнюю.
       *[keyboard] Нажмите новую клавишу для действия «{ COMMAND($command) }» или «{ $old }», чтобы оставить прежнюю.
    }
rebind-done = Теперь { $control } — это «{ COMMAND($command) }».
rebind-swapped = Раньше там было действие «{ COMMAND($command) }», ему взамен достаётся { $control }.
rebind-taken = Раньше там было действие «{ COMMAND($command) }», у него остаётся { $control }.
rebind-only-key = { $control } — единственная клавиша действия «{ COMMAND($command) }», и Esc не может её заменить. Сначала назначьте действию «{ COMMAND($command) }» другую клавишу.
rebind-cancelled = Ничего не изменилось.
rebind-browsers-key = Эта клавиша занята браузером, поэтому ничего не изменилось.
rebind-defaults =
    { $device ->
        [gamepad] Восстановлены стандартные кнопки геймпада.
       *[keyboard] Восстановлены стандартные клавиши.
    }

## The coach

job-failed = Не удалось завершить действие из-за ошибки в игре. Можно играть дальше.
thinking = Думаю…
show-why = Почему?
next-step = Дальше
proof-done = Готово
try-again = Ещё раз
dig-them =
    { $count ->
        [1] Открыть
       *[other] Открыть их
    }
defuse-them = Обезвредить
dig-not-proved = Цифры не доказывают, что эта клетка безопасна, поэтому ход считается ошибкой.
chord-not-proved = Этот аккорд открыл бы клетку, безопасность которой не доказана, поэтому он считается ошибкой. Проверьте флажки.
unflag-and-dig = Снять и открыть
to-lesson = Урок: { TECHNIQUE($technique) }
phrase-technique =
    { $value ->
        [numbers] Что значит цифра
        [flags] Флажки
        [satisfied] Насыщенные цифры
        [chords] Аккорды
        [one-one] Паттерн 1-1
        [one-two] Паттерн 1-2
        [one-two-one] Паттерн 1-2-1
        [one-two-two-one] Паттерн 1-2-2-1
        [reducing] Сокращение
        [corners] Углы и дырки
        [counting] Подсчёт мин
        [supposing] Предположения
        [lines] Линии
        [runs] Подряд и с разрывом
        [wide] Широкие цифры
        [regions] Зоны
       *[hexagons] Соты
    }
step-count = { $page } из { $pages }
hint-first-dig = Мин на поле ещё нет: откройте клетку { $cell }, и они лягут в стороне от неё.
hint-count = Сосчитайте оставшиеся мины и клетки, которые ещё закрыты.
hint-look =
    { $count_too ->
        [yes] Посмотрите вокруг цифры { $number } и сосчитайте оставшиеся мины.
       *[no] Посмотрите вокруг цифры { $number }.
    }
hint-best-move =
    { $are_mines ->
        [yes] Для начала обезвредьте { CELLS-ACCUSATIVE($cells) }.
       *[no] Чтобы сберечь ходы, откройте только { CELLS-ACCUSATIVE($cells) }.
    }
hint-wrong-flags =
    { $flags ->
        [1] Значит, { $flags } стоит неверно.
       *[other] Значит, { $flags } стоят неверно.
    }
hint-long-proof = Клетка { $cell } точно безопасна, но доказательство слишком длинное, чтобы его приводить.
hint-too-tangled = Позиция слишком запутанна, чтобы просчитать её целиком, а в остальной её части безопасных клеток не нашлось.
hint-best-odds = Точно безопасных клеток нет. { $guess }
odds-not-laid = Мин на поле ещё нет, поэтому первую клетку можно открыть где угодно. Шансы появятся после этого.
odds-not-exact = Позиция слишком запутанна для точного расчёта шансов, поэтому показаны только клетки, известные наверняка.
odds-need-count = Больше из цифр ничего не следует. Для шансов нужно число мин, а в позиции оно не указано.
odds-of-the-rest = В остальных клетках { CHANCE($percent) }.
verdict =
    { $finding ->
        [none] { CAPITAL(verdict-known) }
        [unknown] Позиция слишком запутанна, чтобы сказать, был ли ход в клетку { $cell } сделан наугад.
        [provable-mine] Мину можно было вычислить: цифры указывали на клетку { $cell }.
        [forced-guess] Вынужденный ход наугад: верных ходов не было, а { verdict-known }
        [miss] Промах: { verdict-known }
       *[wrong-flag] Неверный флажок: { verdict-known }
    }
verdict-known =
    { $known ->
        [safe] клетка { $cell } точно была безопасна.
        [mine] в клетке { $cell } точно была мина.
        [odds] в клетке { $cell } вероятность мины составляла { $percent }%.
       *[tangled] шансы для клетки { $cell } не рассчитать, так как позиция слишком запутанна.
    }
verdict-needless-guess =
    Лишний ход наугад: в клетке { $cell } вероятность мины составляла { $percent }%, хотя { $is_safe ->
        [yes] другая клетка точно была безопасна.
       *[no] ещё можно было обезвредить мину, известную наверняка.
    }
verdict-chord =
    { $flags ->
        [1] { CAPITAL($flags) } стоял неверно.
       *[other] { CAPITAL($flags) } стояли неверно.
    }

## The best guess

guess-best = Лучший ход наугад — клетка { $cell }: { CHANCE($percent) }.
guess-reason =
    { $reason ->
        [fifty-fifty] Это настоящие 50 на 50, так что рискните сейчас.
        [safe-or-fifty-fifty] Она либо безопасна, либо входит в настоящие 50 на 50, так что рискните сейчас.
        [wins-most] Ни одна другая клетка не ведёт к победе чаще.
        [as-safe-and-opens] Безопаснее клеток нет, а эта чаще открывает путь дальше.
        [riskier-but-opens] Есть клетки безопаснее, но эта чаще открывает путь дальше.
        [safer-can-wait] Более безопасные клетки мало что скажут, поэтому могут подождать.
        [better-later] Есть клетки безопаснее, но после этой шансы будут лучше.
       *[safest] Безопаснее клеток нет.
    }
guess-win = При лучшей игре вероятность победы — { $percent }%.
verdict-best-guess = Лучшего хода наугад не было.
show-best-guess = Лучший ход наугад

## The analysis of a position

analysis-all-open = Все клетки открыты, доказывать больше нечего.
phrase-safe-cells =
    { $value ->
        [one] { $value } безопасную клетку
        [few] { $value } безопасные клетки
       *[many] { $value } безопасных клеток
    }
analysis-certain =
    { $safe ->
        [0]
            { $mines ->
                [0] Ни одна клетка не известна наверняка.
               *[other] Можно вычислить { MINES-ACCUSATIVE($mines) }.
            }
       *[other]
            { $mines ->
                [0] Можно вычислить { SAFE-CELLS($safe) }.
               *[other] Можно вычислить { SAFE-CELLS($safe) } и { MINES-ACCUSATIVE($mines) }.
            }
    }
analysis-wrong-flags =
    { $count ->
        [one] { $count } флажок стоит там, где мины нет.
        [few] { $count } флажка стоят там, где мин нет.
       *[many] { $count } флажков стоят там, где мин нет.
    }
analysis-safe-move = { CAPITAL(ARE-SAFE($cells)) }.
analysis-impossible = Не подходит ни одна расстановка мин, поэтому доказать ничего нельзя. Проверьте клетки и число мин.
analysis-safe = Безопасные
analysis-mines = Мины
analysis-cells =
    { $more ->
        [0] { CAPITAL(LIST($cells, style: "semicolons")) }.
       *[other] { CAPITAL(LIST($cells, style: "semicolons")) }; и ещё { $more }.
    }
show-the-proof = Доказательство
show-the-odds = Показать шансы

## Solve My Board

a-screenshot = Скриншот
nothing-to-paste = Браузер не передал картинку для вставки. Сначала скопируйте скриншот или выберите его файл.
picture-too-large = Размер этой картинки — { $width }×{ $height }, а предел — { $most } млн пикселей. Обрежьте её до поля.
picture-cannot-be-decoded = Эта картинка повреждена, или её формат здесь не читается. Сохраните её как PNG или JPEG.
picture-has-no-grid = На этой картинке не нашлось сетки из квадратных клеток.
picture-is-tilted = Поле на этой картинке наклонено, как на фотографии. Сделайте лучше скриншот.
picture-has-hexagons = Это поле из сот, а с картинки читаются только квадраты. Его можно ввести по клеткам.
picture-is-unclear = На этой картинке есть сетка, но клетки прочитать не удалось. Попробуйте скриншот крупнее или чётче.
board-is-cut-off = Край картинки может не быть краем поля, поэтому цифры вдоль него не учитываются. Если поле видно целиком, укажите число мин.
doubtful-cells =
    { $rests ->
        [yes] Этот совет опирается на сомнительную клетку и может быть неверен.
       *[no] В доказательстве нет сомнительных клеток, но остальное может быть неверно.
    } Проверьте клетки с пунктирной рамкой ({ $count }).
doubtful-cell = { $content }, под сомнением
brush =
    { $symbol ->
        [H] Закрытая
        [F] Флажок
        [0] Пустая
       *[other] { $symbol }
    }

## A replay

replay-watching = Остановитесь на любом ходу, чтобы увидеть, что тогда можно было доказать.
replay-ends = Здесь повтор заканчивается.
replay-time-runs-out = Далее: время истекает.
replay-next =
    { $action ->
        [flag] Далее: флажок.
        [unflag] Далее: снятие флажка.
        [chord] Далее: аккорд.
        [unproved] Далее: отклонённая попытка открыть клетку.
       *[dig] Далее: открытие клетки.
    }
replay-pause =
    Пауза на { $time }: { $safe ->
        [0]
            { $mines ->
                [0] вычислить ничего было нельзя.
               *[other] можно было вычислить { MINES-ACCUSATIVE($mines) }, но ни одной безопасной клетки.
            }
       *[other]
            { $mines ->
                [0] можно было вычислить { SAFE-CELLS($safe) }.
               *[other] можно было вычислить { SAFE-CELLS($safe) } и { MINES-ACCUSATIVE($mines) }.
            }
    }
replay-longest-pause = Это самая долгая пауза в партии.
no-mistakes-to-practise = Из этой партии нет нерешённых упражнений.
replay-taken-back = Здесь вернули ход.
replay-not-laid = Мины ещё не расставлены.
finding-count =
    { $count ->
        [one]
            { $finding ->
                [hesitation] { $count } долгая пауза
                [unknown] { $count } ход, слишком запутанный для оценки
                [forced-guess] { $count } вынужденный ход наугад
                [needless-guess] { $count } лишний ход наугад
                [wrong-flag] { $count } неверный флажок
                [miss] { $count } промах
               *[provable-mine] { $count } вычислимая мина
            }
        [few]
            { $finding ->
                [hesitation] { $count } долгие паузы
                [unknown] { $count } хода, слишком запутанных для оценки
                [forced-guess] { $count } вынужденных хода наугад
                [needless-guess] { $count } лишних хода наугад
                [wrong-flag] { $count } неверных флажка
                [miss] { $count } промаха
               *[provable-mine] { $count } вычислимые мины
            }
       *[many]
            { $finding ->
                [hesitation] { $count } долгих пауз
                [unknown] { $count } ходов, слишком запутанных для оценки
                [forced-guess] { $count } вынужденных ходов наугад
                [needless-guess] { $count } лишних ходов наугад
                [wrong-flag] { $count } неверных флажков
                [miss] { $count } промахов
               *[provable-mine] { $count } вычислимых мин
            }
    }
longest-pause = Самая долгая пауза: { $time }, перед ходом { $move }
replay-reviewing = Идёт разбор… { $percent }%
replay-faultless =
    { $assisted ->
        [yes] Все ходы обоснованы, но партия сыграна с помощью.
       *[no] Без угадывания и без ошибок.
    }
replay-toggle =
    { $playing ->
        [yes] Пауза
       *[no] Пуск
    }
replay-playing = Воспроизведение
replay-move = Ход { $move } из { $moves }
replay-speed = { $speed }×
replay-speed-label = Скорость: { $speed }×

## Proofs

few-numbers =
    { $numbers ->
        [1] цифры { $numbers }
       *[other] цифр { $numbers }
    }
many-numbers =
    цифры { FIRST($numbers) } и ещё { $others ->
        [one] { $others } отмеченной цифры
        [few] { $others } отмеченных цифр
       *[many] { $others } отмеченных цифр
    }
mines-needed =
    { $count ->
        [one] нужна
        [few] нужны
       *[many] нужно
    } { $more ->
        [yes] ещё { MINES($count) }
       *[no] { MINES($count) }
    }
group-count =
    { $at_most ->
        [yes] не больше { $count }
       *[no] { MINES($count) }
    }{ $scattered ->
        [0] {""}
        [one] {" "}в { $scattered } клетке
        [few] {" "}в { $scattered } клетках
       *[many] {" "}в { $scattered } клетках
    }
phrase-are-mines =
    { $value ->
        [1] в клетке { $value } стоит мина
       *[other] в клетках { $value } стоят мины
    }
phrase-are-safe =
    { $value ->
        [1] клетка { $value } безопасна
       *[other] клетки { $value } безопасны
    }
proof-outcome =
    { $are_mines ->
        [yes] { ARE-MINES($cells) }
       *[no] { ARE-SAFE($cells) }
    }
proof-known = Игра уже показала, что { proof-outcome }.
proof-satisfied =
    Цифра { $number } { $found ->
        [0] не касается ни одной мины
        [1] уже касается своей мины
        [2] уже касается обеих своих мин
       *[other] уже касается всех своих { $found } мин
    }, значит, { ARE-SAFE($cells) }.
proof-needs-all =
    { $plain ->
        [yes]
            Возле цифры { $number } всего { $cells ->
                [one] { COUNT($cells) } закрытая клетка
                [few] { COUNT($cells) } закрытые клетки
               *[many] { COUNT($cells) } закрытых клеток
            }
       *[no]
            Цифре { $number } { $need }, а у неё { $cells ->
                [one] осталась всего { COUNT($cells) } клетка
                [few] осталось всего { COUNT($cells) } клетки
               *[many] осталось всего { COUNT($cells) } клеток
            }
    }, значит, { ARE-MINES($cells) }.
proof-each-needs-all = У { $numbers } осталось ровно столько клеток, сколько каждой нужно мин, значит, { ARE-MINES($cells) }.
pattern-name =
    { $reduced ->
        [yes] сокращённый паттерн { $name }
       *[no] паттерн { $name }
    }
proof-long-pattern = Цифры { $numbers } образуют { $pattern }, поэтому начнём с пары 1-2 на одном из концов.
proof-needs =
    { $pattern ->
        [none] Цифре
       *[other] { CAPITAL($pattern) }: цифре
    } { $number } { $need } в { CELLS-PREPOSITIONAL($group) }.
proof-team-needs = Для { $numbers } в сумме { $need } в их закрашенных клетках.
proof-also-touches =
    { $shared ->
        [1] Клетка { $shared } входит
       *[other] Все клетки { $shared } входят
    } и в окружение { $numbers }, а { $count ->
        [1] ей
       *[other] им в сумме
    } как раз { $need }.
proof-rest-are-safe = Для { $numbers } этого достаточно, значит, { ARE-SAFE($cells) }.
proof-shared-room =
    Для { $numbers } { $need }, но в { $shared ->
        [1] общей клетке
       *[other] общих клетках
    } { $shared } может быть не больше { MINES-GENITIVE($room) }.
proof-rest-are-mines =
    Значит, для { $numbers } нужны все { $count ->
        [1] её
       *[other] их
    } остальные клетки: { ARE-MINES($cells) }.
proof-shared-filled = Тогда в { CELLS-PREPOSITIONAL($shared) } ровно { MINES($room) }, а для { $numbers } этого достаточно, значит, { ARE-SAFE($cells) }.
proof-suppose =
    { $is_mine ->
        [yes] Допустим, в клетке { $cell } мина.
       *[no] Допустим, клетка { $cell } безопасна.
    }
proof-then =
    { $are_mines ->
        [no]
            { $cells ->
                [1] Тогда цифре { $number } уже хватало бы мин, и клетка { $cells } была бы безопасна.
               *[other] Тогда цифре { $number } уже хватало бы мин, и клетки { $cells } были бы безопасны.
            }
       *[yes]
            { $cells ->
                [1] Тогда цифре { $number } понадобилась бы её последняя клетка, и в клетке { $cells } была бы мина.
               *[other] Тогда цифре { $number } понадобились бы все её остальные клетки, и в клетках { $cells } были бы мины.
            }
    }
proof-case =
    { $first ->
        [yes] Теперь возможны два случая: сначала допустим, что в клетке { $cell } мина.
       *[no] Во втором случае клетка { $cell }, наоборот, была бы безопасна.
    }
proof-too-many = Но тогда цифра { $number } касалась бы { MINES-GENITIVE($mines) }, а это слишком много.
proof-too-few =
    Но тогда цифре { $number } не хватало бы ещё { MINES-GENITIVE($need) }, а у неё { $cells ->
        [0] не осталось бы ни одной клетки
        [one] осталась бы всего { $cells } клетка
        [few] осталось бы всего { $cells } клетки
       *[many] осталось бы всего { $cells } клеток
    }.
proof-no-room = Но тогда цифре { $number } не хватало бы ещё { MINES-GENITIVE($need) }, а цифра { $other } оставляет ей место только для { $room }.
proof-count-exceeded = Но для этого понадобилось бы больше мин, чем осталось.
proof-too-few-cells =
    Но тогда оставалось бы найти { MINES-ACCUSATIVE($left) }, а { $cells ->
        [0] подходящих клеток не было бы вовсе
       *[other] место было бы только в { CELLS-PREPOSITIONAL($cells) }, и его не хватило бы
    }.
proof-count-short =
    Но тогда { $left ->
        [0] мин больше не осталось бы
       *[other] оставалось бы найти всего { MINES-ACCUSATIVE($left) }
    }, а для { $numbers } их всё ещё требовалось бы { $need }.
proof-count-over =
    Но тогда оставалось бы найти { MINES-ACCUSATIVE($left) }, а в клетках { $others ->
        [0] { $numbers }
       *[other] { $numbers } и в { CELLS-PREPOSITIONAL($others) } в сумме
    } поместилось бы не больше { $room } из них.
proof-refuted =
    { $cases ->
        [yes] Ни один случай не подходит
       *[no] Так быть не может
    }, значит, { $is_mine ->
        [yes] { ARE-MINES($cell) }.
       *[no] { ARE-SAFE($cell) }.
    }
proof-alike = То же верно для каждой клетки, которой эти цифры не касаются, значит, { proof-outcome }.
proof-try-all =
    { $counts ->
        [yes] Переберём все расстановки ровно такого числа мин, подходящие для { $numbers }.
       *[no] Переберём все расстановки мин, подходящие для { $numbers }.
    }
proof-in-each = В каждой из них { proof-outcome }.
proof-count =
    Сосчитаем мины: { $unflagged ->
        [0]
            { $unproved ->
                [0] {""}
                [1] если не учитывать { $unproved }, на который доказательство не опирается,{" "}
               *[other] если не учитывать { $unproved }, на которые доказательство не опирается,{" "}
            }
       *[other]
            { $unproved ->
                [0] помимо уже известных в { CELLS-PREPOSITIONAL($unflagged) },{" "}
               *[other] если не учитывать { $unproved }, то, помимо уже известных в { CELLS-PREPOSITIONAL($unflagged) },{" "}
            }
    }осталось найти { $left }.
proof-all-found =
    { $total ->
        [1] Единственная мина на поле уже найдена
        [2] Обе мины уже найдены
        [one] Найдена уже { $total } мина, и других нет
        [few] Все { $total } мины уже найдены
       *[many] Все { $total } мин уже найдены
    }, значит, { ARE-SAFE($cells) }.
proof-need-them-all =
    { $count ->
        [1] В закрашенных клетках { $numbers } ровно { MINES($left) }.
       *[other] У { $numbers } нет общих клеток, поэтому в сумме им требуется { MINES($left) }.
    }
proof-add-up =
    Здесь на долю { $numbers } приходится { $first ->
        [yes] { $need } из них.
       *[no] ещё { $need }, итого { $total }.
    }
proof-none-elsewhere = На это уходят все мины, значит, { ARE-SAFE($cells) }.
proof-only-cells =
    { $cells ->
        [1] Для неё есть только одна клетка
        [one] Для них есть только { COUNT($cells) } клетка
        [few] Для них есть только { COUNT($cells) } клетки
       *[many] Для них есть только { COUNT($cells) } клеток
    }, значит, { ARE-MINES($cells) }.
proof-take-at-most =
    { $count ->
        [1] В закрашенных клетках { $numbers } может быть не больше { MINES-GENITIVE($most) }.
       *[other] На долю { $numbers } в сумме может прийтись не больше { $most } из оставшихся мин.
    }
proof-rest-elsewhere =
    { $cells ->
        [1] На единственную другую клетку остаётся 1 мина
        [one] На { COUNT($cells) } другую клетку остаётся { COUNT($cells) } мина
        [few] На { COUNT($cells) } другие клетки остаётся { COUNT($cells) } мины
       *[many] На { COUNT($cells) } других клеток остаётся { COUNT($cells) } мин
    }, значит, { ARE-MINES($cells) }.
contradiction-with-count = Позиция противоречива: её цифры и закрытые клетки не сходятся с тем, что на поле всего { MINES($mines) }.
contradiction-too-few-covered =
    Позиция противоречива: возле цифры { $number } ({ $cell }) { $covered ->
        [0] нет закрытых клеток
        [one] всего { $covered } закрытая клетка
        [few] всего { $covered } закрытые клетки
       *[many] всего { $covered } закрытых клеток
    }.
contradiction-with-numbers = Позиция противоречива: цифру { $number } ({ $cell }) нельзя согласовать с цифрами вокруг неё.

## Proofs and hints with lines, wide clues, runs and regions

clue-spoken =
    { $kind ->
        [line] { $number } (линия: { $cells })
        [wide] { $number } (широкая: { $cells })
        [region] { $number } (зона: { $cells })
       *[near] { $number } ({ $cells })
    }
phrase-where =
    { $value ->
        [line] на её линии
        [wide] в пределах двух шагов
       *[region] в её зоне
    }
hint-look-at-clue =
    { $count_too ->
        [yes] Посмотрите на цифру { $number } и сосчитайте оставшиеся мины.
       *[no] Посмотрите на цифру { $number }.
    }
hint-long-proof-of-mine = В клетке { $cell } точно мина, но доказательство слишком длинное, чтобы его приводить.
flag-them =
    { $count ->
        [1] Флажок
       *[other] Флажки
    }
flag-not-proved = Здесь флажок — это ход. Подсказки не доказывают, что там мина, поэтому он считается ошибкой.
replay-next-refused-flag = Далее: отклонённый флажок.
verdict-unproved =
    { $needless ->
        [yes] Лишний ход наугад: вычислить клетку { $cell } было нельзя, хотя был другой, верный ход.
       *[no] Вынужденный ход наугад: верных ходов не было, и вычислить клетку { $cell } было нельзя.
    }
proof-clue-satisfied =
    У цифры { $number } { WHERE($kind) } { $found ->
        [0] нет мин
        [1] уже есть нужная мина
        [2] уже есть обе мины
        [one] уже есть { $found } мина, сколько и нужно
        [few] уже есть все { $found } мины
       *[many] уже есть все { $found } мин
    }, значит, { ARE-SAFE($cells) }.
proof-clue-needs = Цифре { $number } { $need } { WHERE($kind) }, в { CELLS-PREPOSITIONAL($group) }.
proof-also-counts =
    { $shared ->
        [1] Клетка { $shared } входит
       *[other] Все клетки { $shared } входят
    } и в число клеток { $numbers }, а { $count ->
        [1] ей
       *[other] им в сумме
    } как раз { $need }.
proof-run-joined = Цифре { $number } { $need }, и все её мины идут одной непрерывной цепочкой.
proof-run-apart = Цифре { $number } { $need }, и её мины не образуют единой цепочки.
proof-run-covers =
    В любом возможном положении эта цепочка накрывает { CELLS-ACCUSATIVE($cells) }, значит, там { $cells ->
        [1] мина.
       *[other] мины.
    }
proof-run-misses =
    Ни в одном возможном положении эта цепочка не достаёт до { $cells ->
        [1] клетки { $cells }, значит, она безопасна.
       *[other] клеток { $cells }, значит, они безопасны.
    }
proof-run-would-join =
    { $are_mines ->
        [yes]
            { $cells ->
                [1] Будь клетка { $cells } безопасна, минам пришлось бы слиться в одну цепочку, значит, в ней мина.
               *[other] Будь хоть одна из клеток { $cells } безопасна, минам пришлось бы слиться в одну цепочку, значит, в каждой из них мина.
            }
       *[no]
            { $cells ->
                [1] Мина в клетке { $cells } соединила бы их в одну цепочку, значит, эта клетка безопасна.
               *[other] Мина в любой из клеток { $cells } соединила бы их в одну цепочку, значит, эти клетки безопасны.
            }
    }
proof-then-run =
    Тогда, чтобы мины цифры { $number } шли { $joined ->
        [yes] подряд
       *[no] с разрывом
    }, { $are_mines ->
        [no]
            { $cells ->
                [1] клетка { $cells } должна была бы быть безопасна.
               *[other] клетки { $cells } должны были бы быть безопасны.
            }
       *[yes]
            { $cells ->
                [1] в клетке { $cells } должна была бы стоять мина.
               *[other] в клетках { $cells } должны были бы стоять мины.
            }
    }
proof-run-broken =
    { $joined ->
        [yes] Но тогда мины цифры { $number } не могли бы идти одной непрерывной цепочкой.
       *[no] Но тогда мины цифры { $number } могли бы идти только одной непрерывной цепочкой.
    }
proof-counts-too-many = Но тогда цифра { $number } насчитала бы { MINES-ACCUSATIVE($mines) }, а это слишком много.

## Learn

technique = { TECHNIQUE($technique) }
activity =
    { $activity ->
        [lesson] Урок
       *[drills] Практика
    }
activity-label = { activity }: { technique }
activity-title =
    { $activity ->
        [lesson] { technique }
        [mistakes] Ваши ошибки
       *[drills] { activity-label }
    }
whole-course-summary =
    { $done ->
        [0]
            { $lessons ->
                [one] { $lessons } короткий урок
                [few] { $lessons } коротких урока
               *[many] { $lessons } коротких уроков
            }: от смысла цифр до всего, что нужно на уровне «Профи», и дальше, к подсказкам в задачах. Взорваться здесь нельзя.
       *[other] Пройдено уроков: { $done } из { $lessons }. «Практика» даёт к каждому сколько угодно новых позиций.
    }
course-start =
    { $technique ->
        [none] Сыграть
       *[other]
            { $done ->
                [0] Начать курс
               *[other] Далее: { technique }
            }
    }
course-onward =
    { $way ->
        [stage] Дальше
        [lesson] Следующий урок
        [drill] Следующее
       *[finish] Готово
    }
technique-standing =
    { $mastered ->
        [yes]
            Освоено: { $run ->
                [one] { $run } упражнение
                [few] { $run } упражнения
               *[many] { $run } упражнений
            } подряд
       *[no]
            { $finished ->
                [yes] Урок пройден
               *[no] Урок не пройден
            }{ $run ->
                [0] {""}
               *[other] {" "}· рекорд упражнений подряд: { $run } из { $mastery }
            }
    }
mistakes-waiting =
    { $count ->
        [0] Пока пусто. Ошибки из ваших партий станут здесь упражнениями.
        [one] Вас ждёт { MISTAKES($count) }
        [few] Вас ждут { MISTAKES($count) }
       *[many] Вас ждут { MISTAKES($count) }
    }
lesson-status = Часть { $stage } из { $stages }
drill-status =
    { $mastered ->
        [yes] { $run } подряд: освоено
       *[no] { $run } из { $mastery } подряд
    }
mines-left = Осталось мин: { $count }
hint = Совет
practice-invitation =
    { $mines ->
        [0] На всех минах стоят флажки, откройте остальные клетки.
       *[other] Попробуйте найти { MINES-ACCUSATIVE($mines) }.
    }
task-solved = Верно!
task-done =
    { $aided ->
        [yes] Следующее упражнение пойдёт в зачёт, если решите его с первой попытки и без совета.
       *[no] Вы доказали это с первой попытки.
    }
drill-brief =
    { $technique ->
        [numbers] Найдите цифру, у которой закрытых клеток ровно столько, сколько мин, и поставьте флажок на одну из них.
        [flags] Найдите цифру, которой нужны все её оставшиеся закрытые клетки, и поставьте флажок на одну из них.
        [satisfied] Найдите цифру, у которой уже стоят все флажки, и откройте одну из её остальных клеток.
        [chords] Найдите цифру, у которой уже стоят все флажки, и нажмите на саму цифру.
        [counting] Здесь цифры ничего не решают, пока не сосчитаны оставшиеся мины. Вычислите клетку и откройте её или поставьте флажок.
        [supposing] Одной или двух цифр здесь недостаточно. Сделайте предположение, проверьте его, затем откройте вычисленную клетку или поставьте флажок.
        [reducing] Вычтите из каждой цифры её флажки и найдите паттерн. Вычислите по нему клетку и откройте её или поставьте флажок.
        [corners] Найдите на углу или в дырке две цифры с общими клетками. Вычислите по ним клетку и откройте её или поставьте флажок.
        [hexagons] Найдите две цифры с общими клетками. Вычислите по ним клетку и откройте её или поставьте флажок.
        [one-one] Найдите паттерн 1-1 и откройте клетку, безопасность которой он доказывает.
        [one-two] Найдите паттерн 1-2. Вычислите по нему клетку и откройте её или поставьте флажок.
        [one-two-one] Найдите паттерн 1-2-1. Вычислите по нему клетку и откройте её или поставьте флажок.
        [lines] Найдите линию, по которой можно вычислить клетку: по ней одной или с другой подсказкой. Откройте клетку или поставьте флажок.
        [runs] Найдите подсказку, чьи мины идут подряд или с разрывом, и посмотрите, где они могут стоять. Откройте вычисленную клетку или поставьте флажок.
        [wide] Вычислите клетку по широкой цифре: по ней одной или за вычетом цифр внутри неё. Откройте клетку или поставьте флажок.
        [regions] Вычислите клетку по зоне: по ней одной, вместе с цифрой или с числом оставшихся мин. Откройте клетку или поставьте флажок.
       *[one-two-two-one] Найдите паттерн 1-2-2-1. Вычислите по нему клетку и откройте её или поставьте флажок.
    }
mistake-brief = Это позиция из вашей партии, и все флажки в ней верны. Откройте клетку { $ask }, если она безопасна, или поставьте флажок, если там мина.
mistake-stand-in = Ваша позиция здесь не поместилась бы, поэтому вот похожая. { drill-brief }
refused-certain =
    { $is_mine ->
        [yes] Осторожно: в этой клетке мина.
       *[no] Флажок не нужен: эта клетка безопасна.
    }
refused-guess = Это был бы ход наугад.
refused-flagged =
    { $digging ->
        [yes] Флажок не даёт открыть клетку.
       *[no] Этот флажок стоит верно, поэтому он остаётся.
    }
refused-chord = Нажатие на цифру срабатывает, только когда флажков вокруг ровно столько, сколько она показывает. У этой цифры { $number } их { $flags }.
refused-nothing-left = Вокруг этой цифры больше нечего открывать. Найдите ту, рядом с которой ещё есть закрытая клетка.
refused-not-a-chord = Это безопасно, но попробуйте нажать на саму цифру.
guess-far-off = Клетки { $cell } не касается ни одна цифра, поэтому неизвестно, что в ней.
hint-chord = У цифры { $number } стоят все флажки: нажмите на неё, чтобы открыть { CELLS-ACCUSATIVE($cells) }.
how-to =
    { $move ->
        [flag] Поставить флажок: { $control }
       *[dig] Открыть клетку: { $control }
    }
guess-in-group = Цифре { $number } { $need } в { CELLS-PREPOSITIONAL($group) }, но вычислить клетку { $cell } пока нельзя.

## The lessons

lesson-finished = Урок окончен. В разделе «Практика» таких упражнений сколько угодно.
lesson-numbers-1 = Под некоторыми закрытыми клетками спрятаны мины. Цифра показывает, сколько их в восьми клетках вокруг. Цифра { $a } касается всего одной закрытой клетки — там и её мина. Поставьте флажок на { CELLS-ACCUSATIVE($ask) }.
lesson-numbers-1-moral = Флажок отмечает мину, чтобы вы её не открыли. Для победы нужно открыть все остальные клетки.
lesson-numbers-2 = Вокруг цифры { $a } две мины, а закрытых клеток она касается всего двух. Касание углом тоже считается. Поставьте флажки на { CELLS-ACCUSATIVE($ask) }.
lesson-numbers-moral = Если закрытых клеток возле цифры ровно столько, сколько она показывает, то во всех них мины.
lesson-numbers-3 = Теперь найдите причину сами. Какая цифра доказывает, что { ARE-MINES($ask) }? Когда увидите, ставьте флажки.
lesson-flags-1 = Флажок учитывается всеми цифрами, которые его касаются. У цифры { $a } один флажок, значит, ей нужна ещё одна мина, а клетка осталась одна. Поставьте флажок на { CELLS-ACCUSATIVE($ask) }.
lesson-flags-1-moral = Каждый флажок ещё и уменьшает счётчик оставшихся мин внизу.
lesson-flags-2 = Флажок — лишь ваше мнение. Цифра { $a } касается двух флажков, и один из них лишний. Ещё раз отметьте флажком { CELLS-ACCUSATIVE($ask) }, чтобы снять неверный.
lesson-flags-2-moral = Если флажков слишком много, цифра предупреждающе загорается. Отмечайте только то, что доказали.
lesson-satisfied-1 = Цифра { $a } уже касается своей единственной мины: она насыщена, и вторая соседняя клетка точно безопасна. Откройте { CELLS-ACCUSATIVE($ask) }.
lesson-satisfied-moral = Когда у цифры найдены все мины, все остальные клетки возле неё безопасны. Насыщенные цифры тускнеют.
lesson-satisfied-2 = Цифра { $a } уже касается двух флажков. Что это говорит о { CELLS-PREPOSITIONAL($ask) }?
lesson-satisfied-3 = Чередуйте оба правила: ставьте флажки, которые нужны цифре, и открывайте клетки вокруг насыщенных цифр. Для победы откройте все безопасные клетки.
lesson-satisfied-3-moral = Вы выиграли целую партию одной логикой. Большинство ходов на любом поле следует из этих двух правил.
lesson-chords-1 = У цифры { $a } флажок уже стоит, значит, все её остальные соседи безопасны. Нажмите на саму цифру, будто открываете её, и они откроются разом.
lesson-chords-1-moral = Это аккорд. Он экономит нажатия, но верит вашим флажкам: с неверным флажком он откроет мину.
lesson-chords-2 = Аккорд срабатывает, только когда у цифры стоят все флажки. Поставьте флажок на { CELLS-ACCUSATIVE($ask) } — мину там доказывает единица, — а затем сделайте аккорд на цифре { $a }.
lesson-chords-2-moral = Флажок, затем аккорд — так играют на скорость.
lesson-one-one-1 = Поодиночке цифры здесь не помогут. Мина цифры { $a } лежит в одной из двух клеток. Цифра { $b } касается обеих, значит, эта мина насыщает и её. Откройте { CELLS-ACCUSATIVE($ask) }.
lesson-one-one-moral = Это паттерн 1-1: если две единицы идут вдоль стены от её края, третья клетка стены безопасна.
lesson-one-one-2 = Паттерн работает в любом направлении. Начните от края, с цифр { $a } и { $b }. Затем разберитесь с { CELLS-INSTRUMENTAL($ask) }: если там безопасно, откройте, а если нет — поставьте флажок.
lesson-one-two-1 = Цифре { $b } нужны две мины, но в клетках, общих с цифрой { $a }, может быть только одна. Где же вторая? Разберитесь с { CELLS-INSTRUMENTAL($ask) }.
lesson-one-two-moral = Это паттерн 1-2: в клетке, которой касается только двойка, — мина, а клетка, которой касается только единица, безопасна.
lesson-one-two-2 = Найдите вдоль этой стены паттерн 1-2 и разберитесь с { CELLS-INSTRUMENTAL($ask) }.
lesson-one-two-one-1 = Цифры { $a }, { $b } и { $c } образуют два зеркальных паттерна 1-2. Примените их по очереди и разберитесь с { CELLS-INSTRUMENTAL($ask) }.
lesson-one-two-one-moral = В паттерне 1-2-1 прямо напротив единиц стоят мины, а клетка напротив двойки безопасна.
lesson-one-two-one-2 = Здесь паттерн 1-2-1 повёрнут набок. Разберитесь с { CELLS-INSTRUMENTAL($ask) }.
lesson-one-two-two-one-1 = Цифры { $a } и { $b } образуют паттерн 1-2, как и цифры { $d } и { $c }. Примените оба и разберитесь с { CELLS-INSTRUMENTAL($ask) }.
lesson-one-two-two-one-moral = В паттерне 1-2-2-1 прямо напротив двоек стоят мины, а клетки напротив единиц безопасны.
lesson-one-two-two-one-2 = Здесь паттерн 1-2-2-1 повёрнут набок. Разберитесь с { CELLS-INSTRUMENTAL($ask) }.
lesson-reducing-1 = Цифры { $a } и { $b } обе касаются флажка, значит, каждой нужна ещё ровно одна мина. Прочтите их как 1-1 и разберитесь с { CELLS-INSTRUMENTAL($ask) }.
lesson-reducing-moral = Вычтите из каждой цифры известные мины, и снова проступят знакомые паттерны.
lesson-reducing-2 = Цифры { $a } и { $b } обе касаются флажка, поэтому мысленно вычтите из каждой единицу. Какой паттерн остался? Разберитесь с { CELLS-INSTRUMENTAL($ask) }.
lesson-corners-1 = Паттерны умеют и поворачивать. Цифра { $b } на углу касается обеих клеток цифры { $a }, значит, одна и та же мина насыщает обе цифры. Разберитесь с { CELLS-INSTRUMENTAL($ask) }.
lesson-corners-1-moral = Это снова 1-1: если единица касается всех клеток другой единицы, то остальные клетки первой безопасны.
lesson-corners-2 = Цифра { $b } стоит в дырке и касается обеих клеток цифры { $a }. Разберитесь с { CELLS-INSTRUMENTAL($ask) }.
lesson-corners-2-moral = Дырка часто открывает сразу три клетки, так что если застряли, сначала ищите там.
lesson-counting-1 = На всём поле осталась только одна мина, и она нужна цифре { $a }. Что тогда остаётся на { CELLS-ACCUSATIVE($ask) }?
lesson-counting-1-moral = Ближе к концу партии сравнивайте, сколько мин осталось и сколько нужно цифрам.
lesson-counting-2 = Осталось три мины. На долю цифр { $a } и { $b } может прийтись только по одной. Где третья? Разберитесь с { CELLS-INSTRUMENTAL($ask) }.
lesson-counting-2-moral = Подсчёт работает в обе стороны: он может не оставить другим клеткам ни одной мины, а может заполнить минами их все.
lesson-supposing-1 = Предположите, что в клетке { $ask } мина, и проследите за выводами от цифры { $a } к { $b } и затем к { $c }. Если у какой-то из них выйдет слишком много или слишком мало мин, клетка безопасна.
lesson-supposing-moral = Когда паттерны не помогают, сделайте предположение и проследите за выводами. Если какая-то цифра не сходится, верно обратное.
lesson-supposing-2 = Предположите сначала, что в клетке { $ask } мина, а потом — что она безопасна. В одном из случаев какая-то цифра не сойдётся. «Совет» покажет это по шагам.
lesson-hexagons-1 = У шестиугольника шесть соседей, а правила те же. Цифра { $a } касается всего одной закрытой клетки. Разберитесь с { CELLS-INSTRUMENTAL($ask) }.
lesson-hexagons-1-moral = Шестиугольники соприкасаются только сторонами, так что упустить соседа по углу невозможно.
lesson-hexagons-2 = Цифра { $b } касается обеих клеток цифры { $a }, и мин ей нужно не больше, чем есть в этих клетках. Разберитесь с { CELLS-INSTRUMENTAL($ask) }.
lesson-hexagons-2-moral = У двух шестиугольников не больше двух общих клеток, поэтому пары здесь встречаются реже, а основную работу делают одиночные цифры.
lesson-hexagons-3 = Пройдите это поле, применив всё, чему научились.
lesson-hexagons-last-moral = Этих приёмов хватит для любого поля без угадывания, даже на уровне «Профи». Остальные уроки посвящены подсказкам, которые появляются в задачах.

## The lessons on lines, runs, wide numbers and regions

guess-uncounted = Клетку { $cell } не учитывает ни одна подсказка, поэтому неизвестно, что в ней.
lesson-lines-1 = Цифра { $a } считает мины во всей своей строке, даже за пропуском, а цифра { $b } — в своём столбце. Клетки со знаком ~ безопасны. Разберитесь с { CELLS-INSTRUMENTAL($ask) }.
lesson-lines-1-moral = Линия работает как любая цифра: ей могут быть нужны все её закрытые клетки, или она может быть насыщена. Укажите на неё, чтобы увидеть её клетки.
lesson-lines-2 = Мина цифры { $b } стоит в одной из трёх клеток, и все три лежат на линии цифры { $a }. Что остаётся на остальную линию? Разберитесь с { CELLS-INSTRUMENTAL($ask) }.
lesson-lines-2-moral = Если все клетки цифры лежат на линии, вычтите эту цифру из линии.
lesson-lines-3 = На сотах линии бывают и наклонными. Цифре { $a } нужны две мины, но в клетках, общих с цифрой { $b }, может быть только одна. Разберитесь с { CELLS-INSTRUMENTAL($ask) }.
lesson-lines-3-moral = Это паттерн 1-2, растянутый вдоль линии. Ищите его везде, где линия проходит мимо цифры.
lesson-runs-1 = Знак у цифры { $a } значит «подряд»: три её мины идут одной непрерывной цепочкой. Подвигайте эту цепочку по пяти клеткам. Затем разберитесь с { CELLS-INSTRUMENTAL($ask) }.
lesson-runs-1-moral = Где бы ни лежала длинная цепочка, она накрывает середину. На линии пропуск не разрывает цепочку.
lesson-runs-2 = Две мины цифры { $a } идут подряд, то есть стоят возле неё бок о бок. На одной уже флажок. Куда цепочка не достанет? Разберитесь с { CELLS-INSTRUMENTAL($ask) }.
lesson-runs-2-moral = Цепочка растёт от известной мины, поэтому дальние клетки безопасны. Вокруг клетки цепочку разрывает пропуск или край поля.
lesson-runs-3 = Знак у цифры { $a } значит «с разрывом»: её мины не образуют одной непрерывной цепочки. Как поставить две мины в три клетки с разрывом? Разберитесь с { CELLS-INSTRUMENTAL($ask) }.
lesson-runs-3-moral = «С разрывом» значит лишь, что есть хотя бы один разрыв. Из трёх таких мин две всё же могут соприкасаться.
lesson-wide-1 = Цифра { $a } — широкая. Она стоит на мине и считает другие мины в пределах двух шагов. Одна уже найдена. Разберитесь с { CELLS-INSTRUMENTAL($ask) }.
lesson-wide-1-moral = Широкая цифра охватывает 18 шестиугольников или 24 квадрата и никогда не считает свою мину. Укажите на неё, чтобы увидеть её клетки.
lesson-wide-2 = Все закрытые клетки цифр { $b } и { $c } лежат в пределах двух шагов от цифры { $a }. Вычтите из неё их мины и разберитесь с { CELLS-INSTRUMENTAL($ask) }.
lesson-wide-2-moral = Вычитайте из широкой цифры те цифры, что лежат внутри неё, если у них нет общих закрытых клеток друг с другом.
lesson-wide-3 = Широкая цифра видна, только когда на её мине стоит флажок. Поставьте флажок на мину цифры { $a }, сравните появившееся с цифрой { $b } и разберитесь с { CELLS-INSTRUMENTAL($ask) }.
lesson-wide-3-moral = В задаче с широкими цифрами флажок — это ход: доказанный остаётся навсегда, а любой другой считается ошибкой.
lesson-regions-1 = Зона — это все клетки с одним узором. Цифра { $a } считает мины в левой зоне, а цифра { $b } — в правой. Разберитесь с { CELLS-INSTRUMENTAL($ask) }.
lesson-regions-1-moral = Зона работает как любая цифра. Её клетки могут не соприкасаться, поэтому укажите на её цифру, чтобы увидеть их все.
lesson-regions-2 = В зоне цифры { $a } две мины, но две из трёх её закрытых клеток относятся к цифре { $b }. Разберитесь с { CELLS-INSTRUMENTAL($ask) }.
lesson-regions-2-moral = Если все клетки цифры лежат в зоне, вычтите эту цифру из зоны.
lesson-regions-3 = На всём поле осталось три мины. Сколько из них нужно цифрам { $a } и { $b }? Разберитесь с { CELLS-INSTRUMENTAL($ask) } вне охвата обеих.
lesson-regions-3-moral = Вычитайте зоны из числа оставшихся мин. Это был последний урок: все эти подсказки есть в разделе «Задачи», в режиме «Без конца».

## Records

category-field =
    { $field }{ $limit ->
        [time] , на время
        [moves] , на ходы
       *[free] { "" }
    }{ $doubled ->
        [yes] , двойной лимит
       *[no] { "" }
    }
total-name =
    { $total ->
        [games] Партии
        [wins] Победы
        [win-rate] Доля побед
        [streak] Серия
        [given-up] Брошено
       *[best-streak] Лучшая серия
    }
win-rate-note = В доле побед брошенные партии считаются невыигранными.
no-best-yet =
    { $no_flag ->
        [yes] Пока нет. Пройдите новое поле без помощи, не поставив ни одного флажка.
       *[no] Пока нет. Для рекорда нужна победа без помощи: на новом поле или с первой попытки на поле дня.
    }
best-time-efficiency = эффективность { $percent }%
best-time-bbbv = 3BV { $bbbv }
best-time-rate = { NUMBER($rate, minimumFractionDigits: 2) } в секунду
past-game =
    { $end ->
        [won] Победа за { $time }
        [given-up] Брошена через { $time }
       *[lost] Поражение через { $time }
    }{ $handicap ->
        [assisted] , с помощью
        [replayed] , знакомое поле
       *[other] { "" }
    }
no-such-games = Таких партий нет.
any-game = Все
end-name =
    { $end ->
        [won] Победы
        [lost] Поражения
       *[given-up] Брошенные
    }
watch = Повтор
watch-label = Повтор: { $game }
replay-gone = Повтор этой партии больше не хранится.
chart-one-win =
    { $measure ->
        [rate] Пока одна победа, со скоростью { $figure } 3BV/с.
        [efficiency] Пока одна победа, с эффективностью { $figure }.
       *[time] Пока одна победа, за { $figure }.
    }
chart-spread =
    { $measure ->
        [rate] Скорость в последних победах (их { $wins }): от { $least } до { $most } 3BV/с, в среднем { $mean }.
        [efficiency] Эффективность в последних победах (их { $wins }): от { $least } до { $most }, в среднем { $mean }.
       *[time] Время в последних победах (их { $wins }): от { $least } до { $most }, в среднем { $mean }.
    }
chart-trend =
    { $less ->
        [yes] В { $wins } самых недавних среднее на { $figure } меньше, чем в остальных.
       *[no] В { $wins } самых недавних среднее на { $figure } больше, чем в остальных.
    }
chart-values = { LIST($values, style: "semicolons") }.
delete = Удалить
delete-category = Удалить рекорды и повторы в категории «{ $category }»? Вернуть их можно будет только из резервной копии.
delete-all = Удалить все рекорды, повторы и результаты полей дня? Вернуть их можно будет только из резервной копии.
cannot-delete = База данных браузера заблокирована, поэтому удалить удалось не всё.
delete-game = Удалить эту партию и её повтор? Итоги, время и серии будут пересчитаны без неё.
delete-label = Удалить: { $game }

## Trends, what to practise, wasted clicks, and taking History elsewhere

trend-change = вначале { $first }
weak-mistakes = Ошибок в последних партиях: { $count }.
weak-pause = Здесь вы думаете { $time }, а перед простым ходом — { $usual }.
wasted-count = Лишние клики: { $count }
wasted-account = Кликов, которые ничего не изменили: { $idle }. Кликов по флажкам, не пригодившимся для аккорда: { $flags }. Поле считает их по ходу повтора.
history-under-way = Записываем таблицу…
export-lacks-history = Не удалось прочитать базу данных браузера, поэтому в файле нет части сыгранных партий.

## The daily field

daily-field =
    { $limit ->
        [moves] { $width }×{ $height }, { MINES($mines) }, на ходы
       *[other] { $width }×{ $height }, { MINES($mines) }
    }
daily-not-over =
    { $begun ->
        [yes] Не закончено
       *[no] Ещё не сыграно
    }
daily-cleared =
    Пройдено за { $time }{ $mistakes ->
        [0] {""}
       *[other] , { MISTAKES($mistakes) }
    }{ $helped ->
        [yes] , с помощью
       *[no] {""}
    }
daily-lost =
    { $given_up ->
        [yes] Брошено
       *[no] Поражение
    } на { $percent }%{ $cleared_later ->
        [yes] , затем пройдено
       *[no] {""}
    }
daily-action =
    { $state ->
        [begun] Доиграть
        [won] Ещё раз
        [lost] Повторить
       *[new] Играть
    }
daily-action-label = { $action }: { RULES($rules) }
daily-next =
    { $hours ->
        [0] Новые поля через { $minutes } мин.
       *[other]
            { $minutes ->
                [0] Новые поля через { $hours } ч.
               *[other] Новые поля через { $hours } ч { $minutes } мин.
            }
    }
link-is-daily = Это поле дня ({ DATE($day) }), поэтому оно открыто как ваша партия дня.
daily-day =
    { $cleared ->
        [yes] пройдено
       *[no] не пройдено
    }
daily-share-title = Поле дня в Fairsweep, { RULES($rules) }, { DATE($day) }
daily-share-time = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 1) }
daily-share-streak =
    { $days ->
        [one] { $days } день подряд
        [few] { $days } дня подряд
       *[many] { $days } дней подряд
    }

## Unfinished games and storage

resume = Доиграть
resume-label = Доиграть: { $game }
discard = Удалить
discard-label = Удалить: { $game }
discard-question = Удалить эту отложенную партию? Вернуть её будет нельзя, а если она начата, то будет считаться брошенной.
discard-all-question =
    { $count ->
        [1] Удалить отложенную партию? Вернуть её будет нельзя, а если она начата, то будет считаться брошенной.
       *[other] Удалить все отложенные партии ({ $count })? Вернуть их будет нельзя, а начатые будут считаться брошенными.
    }{ $daily ->
        [yes] { " " }Сегодняшние поля дня останутся.
       *[no] { "" }
    }
percent-done = пройдено { $percent }%
game-gone = Этой партии больше нет среди отложенных.
game-taken-over = Эта партия перешла в другую вкладку. Если вернуться к игре, она продолжится здесь.
cannot-save = Fairsweep не может сохранить данные: хранилище браузера заполнено или заблокировано. Можно играть дальше: всё сохранится, когда появится место, если вкладка ещё будет открыта.
no-database = База данных браузера заполнена или заблокирована, поэтому места хватит лишь на ограниченное число сыгранных партий. Сохраните резервную копию, чтобы не потерять их.
newer-data-set-aside = Часть сохранённых данных создана более новой версией Fairsweep. Они отложены и вернутся после обновления.
damaged-data-set-aside = Часть сохранённых данных повреждена, поэтому они отложены. { $cause }

## Sharing, files and backups

challenge =
    { $time ->
        [none] Сможете пройти это поле в Fairsweep? { RULES($rules) }, { $field }
       *[other] Сможете пройти это поле в Fairsweep быстрее, чем за { $time }? { RULES($rules) }, { $field }
    }
backup-saved = Браузер сохраняет резервную копию в файл { $name }.
backup-parts-left-out = Частей, которые не удалось прочитать и пришлось пропустить: { $count }.
backup-lacks-history = Не удалось прочитать базу данных браузера, поэтому в копии нет части сыгранных партий.
backup-under-way =
    { $restoring ->
        [yes] Восстановление из копии…
       *[no] Создание копии…
    }
copied = Скопировано в буфер обмена.
copy-by-hand = Браузер не дал скопировать текст. Он выделен — скопируйте его сами.
link-refused = Не удаётся открыть эту ссылку.
text-refused = Не удаётся открыть этот текст.
text-empty = Он пуст.
file-refused =
    { $backup ->
        [yes] Не удаётся восстановить данные из файла { $name }.
       *[no] Не удаётся открыть файл { $name }.
    }
file-unreadable = Браузер не смог его прочитать.
too-many-files = Слишком много файлов: { $count }. За раз можно открыть не больше { $most }.
files-read =
    { $unread ->
        [0]
            { $refused ->
                [0] Можно открыть: { $read }.
               *[other] Можно открыть: { $read }; не удаётся открыть: { $refused }.
            }
       *[other] Чтение… Осталось: { $unread }.
    }
a-backup = Резервная копия Fairsweep
a-long-replay = Длинный повтор { REPLAY-FORMAT($format) }
recording-result =
    { $won ->
        [yes] Победа за { $time }
       *[no] Без победы, { $time }
    }
open-action =
    { $kind ->
        [backup] Загрузить
        [position] Анализ
        [replay] Повтор
       *[field] Играть
    }
open-listed-label = { $action }: { $name }
backup-ended-games =
    { $count ->
        [one] { $count } партия, отложенная здесь, уже закончилась на другом устройстве.
        [few] { $count } партии, отложенные здесь, уже закончились на другом устройстве.
       *[many] { $count } партий, отложенных здесь, уже закончились на другом устройстве.
    }
backup-has-no-room = Хранилище браузера заполнено или заблокировано. Освободите место и восстановите копию ещё раз, чтобы добавить остальное.
backup-adds-nothing = Всё, что есть в этой резервной копии, уже здесь.
backup-repeats =
    { $count ->
        [one] { $count } партия закончилась на обоих устройствах, поэтому засчитан только первый исход.
        [few] { $count } партии закончились на обоих устройствах, поэтому засчитаны только первые исходы.
       *[many] { $count } партий закончились на обоих устройствах, поэтому засчитаны только первые исходы.
    }
backup-restored =
    { $parts ->
        [0] Резервная копия загружена.
       *[other] Восстановлено: { $parts }.
    }
restored-part =
    { $kind ->
        [finished]
            { $count ->
                [one] { total } законченная партия
                [few] { total } законченные партии
               *[many] { total } законченных партий
            }
        [unfinished]
            { $count ->
                [one] { total } отложенная партия
                [few] { total } отложенные партии
               *[many] { total } отложенных партий
            }
        [learning] прогресс в разделе «Обучение»
        [puzzles] решённые задачи
        [races] партии соперников
        [replays]
            { $count ->
                [one] { total } повтор
                [few] { total } повтора
               *[many] { total } повторов
            }
        [dailies] результаты полей дня
       *[settings] настройки
    }

## A field that cannot be

field-too-large = Сторона поля — от 1 до { $most } клеток, а здесь { $width }×{ $height }.
field-without-mines = На поле нет мин.
mine-outside-field = Мина лежит за пределами поля.
field-without-safe-cell = На поле нет ни одной безопасной клетки.
start-outside-field = Номер стартовой клетки должен быть от 0 до { $last }, а не { $start }.
start-is-a-mine = В стартовой клетке ({ $start }) мина.
puzzle-cell-outside-field =
    { $kind ->
        [given] Исходная клетка лежит за пределами поля.
       *[silent] Немая клетка лежит за пределами поля.
    }
puzzle-cell-is-a-mine =
    { $kind ->
        [given] В исходной клетке ({ $cell }) мина.
       *[silent] В немой клетке ({ $cell }) мина.
    }
puzzle-already-solved = Исходные клетки задачи не оставляют ни одной закрытой безопасной клетки.
rules-always-fatal = В игре «{ RULES($rules) }» свои промахи и лимиты, поэтому ошибки в ней всегда фатальны.
moves-without-mines = В партии есть ходы, но нет мин.
impossible-move = Ход { $number } в этой партии невозможен.
impossible-mine-count = На поле нужны хотя бы одна мина и одна безопасная клетка, поэтому мин не может быть { $mines }.
too-many-mines = На поле { $width }×{ $height } может быть от 1 до { MINES-GENITIVE($most) }, а не { $mines }.
rules-without-limits = Лимит времени или ходов есть только в игре «Экстрим», а в игре «{ RULES($rules) }» его нет.
side-out-of-range =
    { $side ->
        [width] Ширина должна быть от { $least } до { $most } клеток, а не { $cells }.
       *[height] Высота должна быть от { $least } до { $most } клеток, а не { $cells }.
    }
clue-name =
    { $kind ->
        [line] подсказка линии
        [wide] широкая цифра
        [region] подсказка зоны
       *[near] подсказка цепочки
    }
too-many-clues = Подсказок в задаче, не считая обычных цифр, может быть не больше { $most }.
too-large-for-extras = Ширина и высота задачи с линиями, широкими цифрами, цепочками или зонами не могут превышать { $most }.
hole-outside-field = Пропуски не умещаются на поле.
hole-is-a-cell = В этом месте ({ $cell }) пропуск, поэтому ничего другого там быть не может.
found-cell-is-safe = В клетке, заданной как найденная мина, нет мины.
clues-share-a-place = Две подсказки стоят в одном месте.
clue-outside-field = Подсказка стоит за пределами поля.
clue-misplaced =
    { $kind ->
        [near] Подсказка цепочки ({ $cell }) должна стоять на безопасной клетке с цифрой.
        [wide] Широкая цифра ({ $cell }) должна стоять на мине.
       *[other] Эта { clue-name } ({ $cell }) должна стоять в пропуске.
    }
clue-garbled = Эта { clue-name } ({ $cell }) имеет недопустимое направление, цепочку или клетки.
clue-without-cells = Эта { clue-name } ({ $cell }) не учитывает ни одной клетки.
regions-not-distinct = Зон в задаче может быть не больше { $most }, и они не должны пересекаться.

## A bad link to a puzzle with holes or new kinds of clue

link-puzzle-garbled = Задача в ссылке обрезана или изменена. Попросите ссылку целиком.
link-too-new = Ссылка создана в более новой версии Fairsweep. Обновите игру, чтобы открыть её.

## A bad link

link-needs-mines-or-layout = В ссылке нужен либо параметр «mines», либо «layout», но не оба сразу.
bad-size = Размер задаётся шириной и высотой, например 30x16, а не { $text }.
layout-not-base64 = В расстановке есть символ { $letter }, которого нет в base64url.
link-puzzle-needs-layout = В ссылке с «open» или «silent» вместо «mines» нужен параметр «layout».
link-bad-cells = Параметр ссылки «{ $key }» должен быть записан так же, как расстановка. { $cause }
link-key-twice = Параметр «{ $key }» указан в ссылке дважды.
link-key-missing = В ссылке нет параметра «{ $key }».
link-needs-number = Параметр ссылки «{ $key }» должен быть целым числом не длиннее девяти цифр, а не { $text }.
link-needs-choice = Параметр ссылки «{ $key }» должен иметь значение { LIST($choices, style: "or") }, а не { $text }.
layout-wrong-length =
    { $short ->
        [yes] Число символов в расстановке { $width }×{ $height } должно быть { $needed }, а не { $found }. Возможно, ссылка обрезана.
       *[no] Число символов в расстановке { $width }×{ $height } должно быть { $needed }, а не { $found }.
    }

## A bad file

file-empty = Файл пуст.
file-holds-no-field = В файле нет ни поля, ни ссылки, ни ID игры. Поле — это строки одинаковой длины, например «01HH» или «..*.».
file-is-a-backup = Это резервная копия Fairsweep, а не поле. Загрузите её как резервную копию.
field-file-too-large = Файл больше { $megabytes } МБ, а таких полей не бывает.
too-many-lines = Строк в файле — { NUMBER($lines, useGrouping: "true") }, это намного больше, чем в любом поле.
mbf-only-squares = В файле MBF бывают только поля из квадратов, а здесь { GRID($grid) }.
evf-only-classic = В файле EVF бывает только партия в Классику на поле из квадратов, в которой открыта хотя бы одна клетка.
mbf-no-puzzles = В файл MBF нельзя записать исходные и немые клетки задачи.
mbf-without-head = Файл MBF обрезан: он кончается раньше, чем указаны размер и число мин.
file-of-unknown-kind = Это не расстановка, не позиция, не повтор и не файл MBF.
mbf-mine-outside = В файле MBF мина с координатами x { $x }, y { $y } лежит за пределами поля { $width }×{ $height }.
mbf-mine-twice = В файле MBF мина с координатами x { $x }, y { $y } указана дважды.
line-not-hexadecimal = { $letter } — не шестнадцатеричная цифра файла MBF.
line-odd-digits = файл MBF обрезан, или в нём пропущена цифра: на каждый байт их нужно две.
mbf-wrong-length =
    { $short ->
        [yes] Файл MBF обрезан: при числе мин { $mines } его размер в байтах должен быть { $needed }, а не { $found }.
       *[no] Файл MBF слишком длинный: при числе мин { $mines } его размер в байтах должен быть { $needed }, а не { $found }.
    }
fault-in-line = Строка { $line }: { $cause }
line-wrong-mine-count = указано число мин { $stated }, а в строках их { $found }.
line-rows-missing = файл обрезан, строк поля в нём { $found } из { $height }.
line-second-field = здесь начинается второе поле, а в файле может быть только одно.
line-row-too-many = лишняя строка поля, ведь в строке { $line } указана высота { $height }.
line-field-too-large = сторона поля — не больше { $most } клеток, а здесь { $width }×{ $height }.
line-maybe-other-grid = возможно, у этого поля сетка { $grid }. Добавьте над полем строку «{ $size } { $grid }» или «{ $size }».
line-position-maybe-other-grid = возможно, у этого поля сетка { $grid }. Добавьте над полем строку «{ $size }xN { $grid }» или «{ $size }xN», где N — число мин.
line-second-start = вторая стартовая клетка, а в расстановке может быть не больше одной S.
line-impossible-number = цифра { $number } в столбце { $column } невозможна: закрытых клеток возле неё { $covered }.
line-wrong-number =
    { $dot ->
        [none] в клетке ({ $cell }) стоит цифра { $number }, а мин возле неё { $mines }.
       *[other] клетка ({ $cell }) читается как { $number }, а мин возле неё { $mines }. Если { $dot } означает закрытую клетку, а не пустую, пишите вместо этого H.
    }
line-needs-number = значение «{ $key }» должно быть целым числом, а не { $text }.
line-too-few-covered = указано число мин { $stated }, а закрытых клеток { $covered }.
line-wrong-width = длина строки — { $found }, а ширина поля — { $width }.
line-rule-or-row = это может быть и разделитель таблицы, и ряд клеток. Пишите --- для разделителя, H для закрытой клетки и 0 для пустой.
line-unknown-grid = сетка должна быть { LIST($grids, style: "or") }, а не { $text }.
line-not-a-cell = { $letter } не обозначает клетку. { $legend }
layout-legend = В расстановке «*» — мина, «.» — безопасная клетка, S — старт. В задаче к ним добавляются O, ~ и Q.
position-legend = В позиции бывают цифры, H или «?» для закрытой клетки и F для флажка. В решённом поле — цифры и «*» для мины.
symbol-blank-or-covered = Здесь { $symbol } может означать и открытую пустую клетку, и закрытую. Пишите 0 для пустой и H для закрытой.
symbol-mine-or-covered = Здесь { $symbol } может означать и мину, и закрытую клетку. Пишите «*» для мины или H для закрытой клетки.
mine-count-does-not-fit = Мин не может быть { $stated }, так как закрытых клеток { $covered }.
board-file-key-missing = В поле Metasweeper нет строки «{ $key }».
board-file-without-board = В поле Metasweeper нет раздела [real] или [view]. Возможно, файл обрезан.
board-file-real-legend = В разделе [real] поля Metasweeper бывают цифры и «*» для мины.
board-file-view-legend = В разделе [view] поля Metasweeper бывают цифры, U для закрытой клетки и F для флажка.
array-legend = В массиве бывают числа от 0 до 8, -1 для мины, 10 для закрытой клетки и 11 для флажка.
game-id-is-a-seed = Это случайное зерно (seed) игры Tatham’s Mines, и мин в нём нет. Откройте там клетку и скопируйте вместо него ID игры.
game-id-not-laid = Этот ID игры Tatham’s Mines скопирован до расстановки мин. Откройте там клетку и скопируйте его снова.
game-id-not-hexadecimal = В ID игры Tatham’s Mines есть символ { $letter }, а это не шестнадцатеричная цифра.
game-id-wrong-length = В ID игры Tatham’s Mines для поля { $width }×{ $height } цифр, задающих мины, должно быть { $needed }, а не { $found }.
game-id-start-outside = В ID игры Tatham’s Mines старт с координатами x { $x }, y { $y } лежит за пределами поля { $width }×{ $height }.
pttacg-bad-size = Параметр «b» в ссылке PTTACG — это 1, 2, 3 или ширина с высотой, а не { $text }.
pttacg-not-base32 = В параметре «m» ссылки PTTACG есть символ { $letter }, а допустимы только цифры от 0 до v.
pttacg-wrong-length = В ссылке PTTACG для поля { $width }×{ $height } цифр в параметре «m» должно быть { $needed }, а не { $found }.

## Hexcells levels

several-levels =
    { $count ->
        [one] { $count } уровень Hexcells
        [few] { $count } уровня Hexcells
       *[many] { $count } уровней Hexcells
    }
list-levels = Список
level-number = Уровень { $number }
level-figures =
    { $cells ->
        [one] { $cells } клетка
        [few] { $cells } клетки
       *[many] { $cells } клеток
    }, { MINES($mines) }
too-many-levels = Уровней Hexcells в одном тексте может быть не больше { $most }.
level-unknown-version = У этого уровня Hexcells версия { $version }, а прочитать можно только версию 1.
level-wrong-height = Строк в уровне Hexcells должно быть { $needed }, а здесь их { $found }. Возможно, часть уровня потеряна.
level-row-wrong-length = Символов в строке { $row } уровня Hexcells должно быть { $needed }, а их { $found }.
level-unknown-pair = В строке { $row } уровня Hexcells стоит { $pair }, а это не клетка и не подсказка.
level-without-cells = В уровне Hexcells нет клеток.
level-off-lattice = Часть уровня Hexcells смещена с сетки на полшага, а если её сдвинуть, изменится то, что считают подсказки.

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
        [head] заголовок
        [mines] список мин
        [summary] итоги партии
        [settings] настройки
        [events] события мыши
       *[ending] завершающие данные
    }
phrase-replay-thing =
    { $value ->
        [flag] флажок
       *[mine] мина
    }
recording-of-unknown-kind = Этот файл — не повтор AVF, RMV или EVF.
recording-not-supported = Повторы { REPLAY-FORMAT($format) } не поддерживаются. Подойдут AVF, RMV и EVF.
recording-too-large = Размер повтора { REPLAY-FORMAT($format) } превышает предел в { $megabytes } МБ.
recording-too-long = Длительность повтора { REPLAY-FORMAT($format) } превышает предел в { $hours } ч.
recording-cut-short = Повтор { REPLAY-FORMAT($format) } обрезан: он обрывается в разделе «{ REPLAY-PART($part) }».
recording-damaged = Повтор { REPLAY-FORMAT($format) } повреждён: не удаётся прочитать { REPLAY-PART($part) }.
recording-unknown-version = У повтора { REPLAY-FORMAT($format) } версия { $version }, а она не поддерживается.
recording-unknown-level = Повтор { REPLAY-FORMAT($format) } повреждён: в нём неизвестный уровень { $level }.
recording-unknown-event = Повтор { REPLAY-FORMAT($format) } повреждён: в байте { $offset } неизвестное событие { $code }.
recording-impossible-size = В повторе { REPLAY-FORMAT($format) } поле { $width }×{ $height }, а сторона поля может быть от 1 до { $most } клеток.
recording-impossible-mines = Повтор { REPLAY-FORMAT($format) } повреждён: на поле { $width }×{ $height } мин не может быть { $mines }.
recording-wrong-mine-count = Повтор { REPLAY-FORMAT($format) } повреждён: указано число мин { $stated }, а на поле их { $found }.
recording-place-outside = Повтор { REPLAY-FORMAT($format) } повреждён: { REPLAY-THING($thing) } (строка { $row }, столбец { $column }) находится за пределами поля.
recording-place-twice = Повтор { REPLAY-FORMAT($format) } повреждён: { REPLAY-THING($thing) } (строка { $row }, столбец { $column }) встречается в нём дважды.
recording-without-cell-size = Повтор { REPLAY-FORMAT($format) } повреждён: у его клеток нет размера.
recording-other-rules =
    { $recursive ->
        [yes] Повтор { REPLAY-FORMAT($format) } записан в режиме { $mode }, рекурсивные аккорды или флажки которого не поддерживаются.
       *[no] Повтор { REPLAY-FORMAT($format) } записан в режиме { $mode }, правила которого неизвестны.
    }
recording-too-many-moves = Число ходов в повторе { REPLAY-FORMAT($format) } превышает предел в { NUMBER($most, useGrouping: "true") }.
recording-disagrees =
    { $won ->
        [yes] Повтор { REPLAY-FORMAT($format) } расходится с собственными ходами: в нём указана победа, но ходы к ней не приводят.
       *[no] Повтор { REPLAY-FORMAT($format) } расходится с собственными ходами: в нём указано поражение, но ходы к нему не приводят.
    }

## A bad backup

backup-too-new = Резервная копия создана более новой версией Fairsweep. Обновите игру и попробуйте снова.
backup-damaged = Резервная копия повреждена. { $cause }
backup-cut-short = Резервная копия обрезана или испорчена.
not-a-backup = Этот файл — не резервная копия Fairsweep.

## Damaged data, on the device or in a backup

streak-backwards = Ежедневная серия кончается раньше, чем начинается.
exercise-garbled = Поле упражнения испорчено.
totals-contradictory = Итоги противоречат друг другу.
unknown-stored-key = Fairsweep не хранит ничего под именем { $key }.
no-such-day = Даты { $day } не существует.
saved-mines-missing = Поле партии создано, но его мины отсутствуют.
saved-mine-count-wrong = В расстановке { MINES($found) }, а не { $stated }.
too-many-moves = Число ходов в партии больше { NUMBER($most, useGrouping: "true") }.
moves-garbled = Запись ходов партии испорчена.
move-outside-field = Ход сделан за пределами поля.
data-too-new = Данные созданы более новой версией Fairsweep.
data-too-large = Данных слишком много.
data-too-deep = У данных слишком глубокая вложенность.
data-garbled = Данные обрезаны или испорчены: строка { $line }, столбец { $column }.
data-number-out-of-range = В данных есть число вне допустимого диапазона.
data-not-object = Элемент «{ DATA-PART($part) }» должен быть объектом.
data-member-missing = В элементе «{ DATA-PART($part) }» нет ключа «{ $member }».
data-member-unknown = В элементе «{ DATA-PART($part) }» есть неизвестный ключ { $member }.
data-not-boolean = Значение «{ $member }» должно быть true или false.
data-not-text = Элемент «{ DATA-PART($part) }» должен быть текстом.
data-bad-text = Элемент «{ DATA-PART($part) }» не может иметь значение { $text }.
data-not-list =
    { $length ->
        [none] Элемент «{ DATA-PART($part) }» должен быть списком.
       *[other] Элемент «{ DATA-PART($part) }» должен быть списком длиной { $length }.
    }
data-not-whole =
    { $most ->
        [none] Элемент «{ DATA-PART($part) }» должен быть целым числом не меньше { $least }.
       *[other] Элемент «{ DATA-PART($part) }» должен быть целым числом от { $least } до { $most }.
    }
phrase-data-part =
    { $value ->
        [daily-history] история полей дня
        [daily-result] результат поля дня
        [daily-results] результаты полей дня
        [daily-streak] ежедневная серия
        [daily-streaks] ежедневные серии
        [data-set-aside] отложенные данные
        [format-version] версия формата
        [game-id] ID партии
        [last-fields] последние поля
        [number-of-mines] число мин
        [result-figure] показатель результата
        [result-id] ID результата
        [saved-game] сохранённая партия
        [start-cell] стартовая клетка
        [stored-value] сохранённое значение
        [time-to-beat] время соперника
        [way-with-mistakes] режим ошибок
       *[other] { $value }
    }
bindings-not-an-object = Назначения клавиш и кнопок должны быть объектом.
binding-not-a-list = Назначение для действия «{ COMMAND($command) }» — не список клавиш или кнопок.
setting-bad-value = У одной из настроек недопустимое значение.

## The screens and the loader

## Screen: index

page-loading-the-game = Загрузка игры
page-retry = Повторить

## Screen: menu

page-minesweeper-that-never-needs-a = «Сапёр», в котором не нужно угадывать
page-main = Главное меню
page-backup = Резервная копия
page-no-thanks = Нет, спасибо
page-continue = Продолжить
page-play = Играть
page-unfinished-games = Отложенные партии
page-today-daily-field = Сегодня: поле дня
page-today = Сегодня
page-puzzles = Задачи
page-learn = Обучение
# div button
page-relax = Отдых
page-start-game = Новая игра
page-records = Рекорды
page-solve-my-board = Решить моё поле
page-how-to-play = Как играть
page-controls = Управление
page-credits = Об игре
page-ready-to-play-offline = Можно играть без сети
page-not-available-offline = Без сети недоступно
page-a-new-version-is-ready = Готова новая версия.
page-update = Обновить
page-settings = Настройки
page-mute = Без звука

## Screen: analysis

page-back = Назад
page-stuck-paste-or-drop-a = Застряли? Вставьте или перетащите скриншот из любого «Сапёра» и получите безопасный ход с доказательством или лучший ход наугад.
page-choose-a-screenshot = Выбрать скриншот
page-paste = Вставить
page-the-picture-never-leaves-your = Картинка не покидает ваше устройство.
page-no-screenshot = Нет скриншота?
page-grid = Сетка
page-squares = Квадраты
page-hexagons = Соты
page-width = Ширина
page-height = Высота
page-enter-a-board = Ввести поле
page-return-to-the-last-board = Вернуться к прошлому полю
page-show-the-screenshot = Показать скриншот
page-undo = Вернуть
page-fit-the-whole-field = Обзор всего поля
page-previous-step = Предыдущий шаг
page-they-are-right = Всё верно
page-analysing = Идёт анализ
page-press-a-cell-to-change = Нажмите на клетку, чтобы изменить её
page-the-next-number = Следующая цифра
page-mines-in-all = Всего мин
page-flagged-ones-too = Включая отмеченные флажками
page-show-odds = Шансы
page-another-board = Другое поле
page-a-figure-is-the-chance = Число — вероятность мины в процентах. Кружок — точно безопасно, ромб — точно мина. Флажки ничего не доказывают.
page-the-certain-cells-in-words = Вычисленные клетки списком

## Screen: controls

page-back-to-main-menu = В главное меню
page-device = Устройство
page-mouse = Мышь
page-touch = Сенсор
page-keyboard = Клавиатура
page-controller = Геймпад
page-a-dig-acts-on-release = Клетка открывается, когда вы отпускаете кнопку. Чтобы отменить ход, уведите указатель с поля.
page-sliding-off-a-cell-or = Чтобы отменить нажатие, уведите палец с клетки или коснитесь экрана вторым. Режим флажков (кнопка под полем) меняет местами касание и удержание. Если удержание открывает клетку или обезвреживает мину, оно срабатывает, когда вы убираете палец.
page-dig-on-a-number-to = «Открыть» на цифре делает аккорд. Стоит сдвинуть мышь, и клавиши действуют на клетку под ней. W, A, S и D — это места клавиш в любой раскладке, а с Shift — напечатанные на них буквы. Выберите клавишу, чтобы изменить её.
page-restore-defaults = По умолчанию

## Screen: credits

page-fairsweep-is-free-software-under = Fairsweep — свободная программа под лицензией MIT. Графика, звуки и музыка у неё свои.
page-built-on = В основе игры
page-the-language-of-the-game = Язык, на котором написана игра
page-python-for-the-browser = Python для браузера
page-joins-python-to-the-page = Связывает Python со страницей
page-the-braille-institutes-typeface = Шрифт Института Брайля
page-translations = Переводы
page-the-translations-were-made-by = Переводы сделаны языковой моделью, и носители языков их не проверяли. Будем рады исправлениям: каждый язык — это один текстовый файл в исходном коде проекта.
page-the-full-licences-of-all = Полные лицензии всех компонентов
page-no-account-no-adverts-and = Без аккаунта, рекламы и слежки. Партии и рекорды остаются на этом устройстве.

## Screen: daily

page-the-last-seven-days = Последние семь дней
page-streak = Серия
page-best-streak = Лучшая серия
page-classic = Классика
page-share-the-classic-result = Поделиться результатом: Классика
page-hex = Гекс
page-share-the-hex-result = Поделиться результатом: Гекс
page-extreme = Экстрим
page-share-the-extreme-result = Поделиться результатом: Экстрим
page-puzzle = Задача
page-share-the-puzzle-result = Поделиться результатом: Задача
page-clear-any-one-of-the = Чтобы продлить серию, пройдите любое из четырёх полей. Поделиться можно результатом первой попытки.
page-earlier-puzzles = Прошлые задачи
page-earlier-weeks = Предыдущие недели
page-later-weeks = Следующие недели
page-the-same-puzzle-for-everyone = Одна задача для всех: простая в понедельник и адская к выходным. Сегодняшняя продлевает ежедневную серию, а прошлые — просто для удовольствия.

## Screen: files

page-files = Файлы
page-your-files = Ваши файлы
page-open-a-screenshot-a-replay = Открыть скриншот, повтор или ссылку
page-a-screenshot-is-solved-a = Скриншот будет решён. Повтор из Arbiter, Viennasweeper или Metasweeper разберёт тренер. Ссылка, сохранённое поле или уровень Hexcells откроются для игры.
page-open-a-file = Открыть файл
page-you-can-also-drop-or = Всё это можно также перетащить или вставить на любом экране.
page-or-paste-a-link-or = Или вставьте ссылку либо поле в виде текста
page-open-the-text = Открыть текст
page-play-a-field-as = Игра для поля
page-auto = Авто
page-one-file-holds-your-records = В одном файле — ваши рекорды, повторы, результаты полей дня, прогресс, настройки и отложенные партии. При загрузке они добавляются к тому, что уже есть на устройстве.
page-save-a-backup = Сохранить копию
page-restore-a-backup = Загрузить копию
page-a-backup = Резервная копия

## Screen: game

page-defused = Снято
page-moves = Ходы
page-moves-left = В запасе
page-mistakes = Ошибки
page-pause = Пауза
# label span
page-you-racer = Вы
page-time = Время
# div button
page-watch-race = Повтор гонки
# div button
page-rematch = Реванш
page-play-again = Ещё раз
page-same-field = То же поле
page-take-back = Вернуть ход
page-share = Поделиться
page-back-to-maker = Назад в редактор
page-open-in-maker = Открыть в редакторе
page-main-menu = Главное меню
page-review = Разбор
page-details = Подробнее
page-watch-replay = Повтор
page-save-field = Сохранить поле
page-coach = Тренер
page-close-the-coach = Закрыть панель тренера
page-laying-the-field = Расставляем мины…
page-cancel = Отмена
page-change-field = Изменить поле
page-hint = Совет
page-odds = Шансы
page-what-a-press-does = Что делает нажатие
page-dig-mode = Режим «Открыть»
page-dig = Открыть
page-flag-mode = Режим флажков
page-flag = Флажок
page-which-note-a-press-writes = Какую метку ставит нажатие
page-trial-safe = Метка «безопасно»
page-trial-mine = Метка «мина»
page-question-mark = Знак вопроса
page-notes = Метки
page-clear-notes = Убрать метки
page-clear = Убрать
# div button
page-more = Ещё
page-fit = Обзор
page-reset = Заново
page-start-timer = Начать отсчёт

## Screen: help

page-return-to-game = Вернуться к игре
page-a-number-counts-the-mines = Цифра показывает, сколько мин касается её клетки. Открывайте клетки, которые точно безопасны, и ставьте флажки там, где точно мины. На поле из раздела «Новая игра» мины ложатся в стороне от вашего первого хода, если им вы открываете клетку. Если на поле отмечена стартовая клетка, начните с неё.
page-classic-practice-board = Учебное поле: Классика
page-cover-the-classic-board-again = Снова закрыть клетки поля: Классика
page-open-every-safe-cell-dig = Откройте все безопасные клетки. Откроете мину — проиграете.
page-a-1-that-touches-just = Если единица касается всего одной закрытой клетки, там её мина. Поставьте флажок, и у любой другой единицы возле него останутся только безопасные клетки.
page-hex-practice-board = Учебное поле: Гекс
page-cover-the-hex-board-again = Снова закрыть клетки поля: Гекс
page-each-cell-has-six-neighbours = У каждой клетки шесть соседей. Для победы откройте все безопасные клетки или отметьте флажками все мины, и только их.
page-you-have-only-as-many = Флажков у вас ровно столько, сколько мин.
page-extreme-practice-board = Учебное поле: Экстрим
page-cover-the-extreme-board-again = Снова закрыть клетки поля: Экстрим
page-a-flag-defuses-a-mine = Флажок обезвреживает мину навсегда. Для победы обезвредьте все: безопасные клетки можно не открывать.
page-play-freely-or-against-moves = Играйте свободно, на ходы или на время. Флажок на безопасной клетке — промах: он стоит хода или десяти секунд.
page-learn-the-patterns = Изучить паттерны
page-chord = Аккорд
page-dig-on-a-number-that = Нажмите на цифру, у которой стоят все флажки, и её остальные соседи откроются разом.
page-stuck = Застряли?
page-a-no-guess-field-always = На поле без угадывания всегда есть безопасный ход. «Совет» покажет, куда смотреть, затем доказательство, а затем и сам ход.
page-slipped = Ошиблись?
page-after-a-loss-the-coach = После поражения тренер объяснит, что пошло не так, а ход можно будет вернуть.

## Screen: history

page-history = История
page-game = Игра
page-result = Исход
page-show-more = Показать ещё
page-export-as-csv = Экспорт в CSV
page-delete-everything = Удалить всё

## Screen: learn

page-practise-your-mistakes = Отработать свои ошибки
page-practise = Отработать

## Screen: lesson

page-practice-board = Учебное поле
page-drills = Практика

## Screen: maker

page-maker = Редактор
page-redo = Повторить
page-your-drawing = Ваш рисунок
page-mirror = Зеркало
page-make-it-fair = Сделать честной
page-field-size = Размер поля
page-all-holes = Всё вырезать
page-done = Готово
page-your-shape-and-mines-stay = Форма и мины останутся. Исходные клетки и подсказки подберутся сами.
page-logic = Логика
page-clues-that-it-may-add = Какие подсказки можно добавить
page-title = Название
page-up-to-80-characters = До 80 знаков
page-author = Автор
page-note = Примечание
page-up-to-400-characters = До 400 знаков
page-close = Закрыть
page-as-a-file = Файлом
page-as-a-link = Ссылкой

## Screen: overlays

page-dismiss = Скрыть
page-keep = Оставить
page-one-moment = Минутку…
page-hide = Скрыть
page-play-counted = Играть со счётом
page-something-went-wrong = Что-то пошло не так
page-your-game-was-saved-before = Партия была сохранена до сбоя. Обновите страницу и выберите «Продолжить».
page-reload = Обновить

## Screen: pause

page-paused = Пауза
# label span
page-clear-the-obvious = Открывать очевидное
page-reset-current-field = Начать это поле заново
page-new-field = Новое поле
page-quit-to-main-menu = Выйти в главное меню

## Screen: puzzles

page-which-puzzles = Какие задачи
page-campaign = Кампания
page-endless = Без конца
page-numbered = По номерам
page-make-a-puzzle = Создать задачу
page-my-puzzles = Мои задачи
page-clues = Подсказки
page-size = Размер поля
page-new-puzzle = Новая задача
page-solved = Решена
page-flawless-no-mistake-and-no = Безупречно: без ошибок и помощи
page-unfinished = Не закончена
page-a-puzzle-begins-with-some = В задаче часть клеток открыта с самого начала. Клетка со знаком ~ безопасна, но немая: цифры в ней нет. Открыть можно только клетку, безопасность которой доказана цифрами, а любая другая попытка — ошибка.

## Screen: race

# header h1
page-race = Гонка
page-timeline = Шкала времени
page-play-replay = Пуск
# div button
page-send-back = Ответить

## Screen: records

page-counting-your-games = Идёт подсчёт партий…
page-no-games-yet = Партий пока нет
page-finish-a-game-and-your = Доиграйте партию, и здесь начнут копиться ваши рекорды, серии и повторы.
page-play-a-game = Сыграть
page-field = Поле
page-kind = Вид
page-what-to-chart = Что показать на графике
page-3bv-a-second = 3BV/с
page-efficiency = Эффективность
page-trends = Динамика
page-best-games = Лучшие партии
page-which-best-times = Какие рекорды
page-any-style = Любой стиль
page-no-flags = Без флажков
page-recent-wins = Недавние победы
page-each-win-oldest-first = Все победы, от старых к новым
page-each-win-without-help-adds = Каждая победа без помощи добавляет здесь точку на график.
# div h2
page-rivals = Соперники
page-recent-games = Недавние партии
page-delete-these-records = Удалить эти результаты

## Screen: replay

page-replay = Повтор
page-previous-move = Предыдущий ход
page-next-move = Следующий ход
page-next-mark = К отметке
page-play-from-here = Играть отсюда
page-practise-mistakes = Отработать ошибки
page-save = Сохранить

## Screen: settings

page-look = Оформление
page-theme = Тема
page-system = Системная
page-dark = Тёмная
page-light = Светлая
page-high-contrast = Контрастная
page-retro = Ретро
page-motion = Анимация
page-full = Полная
page-reduced = Умеренная
page-larger-text = Крупный текст
page-language = Язык
page-automatic = Авто
page-sound = Звук
page-effects = Эффекты
page-music = Музыка
page-touch-and-mouse = Сенсор и мышь
page-holding-a-cell = Удержание клетки
page-flags-it-or-digs-it = Ставит флажок, а в режиме флажков открывает клетку. Если выключено, любое нажатие считается касанием.
page-hold-to-flag = Время удержания
page-ms = мс
page-vibration = Вибрация
page-after-a-hold-and-a = После удержания, а у геймпада — при поражении
page-left-button-chords = Аккорд левой кнопкой
page-off-only-the-middle-button = Если выключить, аккорд делают только средняя кнопка или обе сразу
page-board-settings = Поле
page-dim-satisfied-numbers = Приглушать насыщенные цифры
page-a-number-fades-once-it = Цифра бледнеет, когда рядом стоят все её флажки
page-numbers-less-their-flags = Цифры за вычетом флажков
page-a-3-beside-one-flag = Тройка возле одного флажка показана как 2
page-outline-counted-cells = Обводить клетки цифры
page-pointing-at-a-number-outlines = При наведении на цифру обводятся закрытые клетки, которые она учитывает
page-question-marks = Знаки вопроса
page-flagging-a-flag-turns-it = Если отметить флажок ещё раз, он станет знаком вопроса
page-flag-chord = Аккорд флажками
page-pressing-a-number-flags-its = Нажатие на цифру ставит флажки на закрытые клетки вокруг, если во всех них точно мины
page-automatic-cell-size = Автоподбор размера клеток
page-as-large-as-fits-and = Как можно крупнее и всегда так, чтобы по ним можно было попасть
page-cell-size = Размер клеток
page-px = пикс.
page-clock-and-figures = Часы и показатели
page-hide-the-clock = Скрыть часы
page-the-time-still-counts-and = Время всё равно идёт, а обратный отсчёт остаётся виден
page-clock-in-puzzles = Часы в задачах
page-figures-beside-the-board = Показатели рядом с полем
page-hundredths-and-clicks-at-the = Сотые доли секунды и клики; в конце — 3BV и эффективность
page-live-pace = Текущий темп
page-the-figures-with-3bv-a = Показатели, а также 3BV/с и прогноз времени по ходу игры
# label span
page-race-my-best-time = Гонка с моим рекордом
# span small
page-on-a-new-field-a = На новом поле полоса показывает темп вашей лучшей партии
page-double-extremes-limits = Двойные лимиты в «Экстриме»
page-twice-the-time-or-moves = Вдвое больше времени или ходов, начиная со следующего поля

## Screen: sheets

page-what-to-share = Чем поделиться
page-my-result = Мой результат
page-the-field = Поле
page-time-to-beat = Предложить побить время
# label span
page-your-name = Ваше имя
# span small
page-up-to-20-characters = До 20 символов
page-the-link-opens-these-same = По ссылке у любого откроется поле с теми же минами.
page-what-is-shared = Чем вы делитесь
page-copy = Копировать
page-send = Отправить
page-save-the-field = Сохранить поле
page-layout = Расстановка
page-the-mines-and-the-start = Мины и стартовая клетка в виде текста
page-its-link-which-holds-its = Ссылка с формой поля и всеми подсказками в виде текста
page-a-level-for-that-game = Уровень для этой игры и её редактора
page-the-mines-for-other-minesweeper = Мины для других версий «Сапёра»
page-the-whole-replay-for-other = Весь повтор для других версий «Сапёра»
page-position = Позиция
page-only-what-shows-at-this = Только то, что видно на этом ходу, для анализа

## Screen: shelf

page-drafts = Черновики

## Screen: start

page-open-every-safe-cell = Откройте все клетки без мин
page-open-all-or-flag-all = Откройте всё или отметьте всё
page-defuse-every-mine = Обезвредьте все мины
page-beginner = Новичок
page-intermediate = Любитель
page-expert = Профи
page-small = Малое
page-medium = Среднее
page-large = Большое
page-extra-large = Огромное
page-custom = Особое
page-difficulty = Сложность
page-easy = Легко
page-medium-difficulty = Средне
page-hard = Сложно
page-impossible = Нереально
page-4-to-100 = от 4 до 100
page-mines = Мины
page-all-but-9-cells-at = Максимум — все клетки, кроме 9
page-way-to-play = Режим игры
page-free = Свободно
page-against-the-clock = На время
page-against-moves = На ходы
page-more-options = Ещё параметры
page-shape-of-the-cells = Форма клеток
page-fatal = Фатально
page-counted = Со счётом
page-strict = Строго
page-no-guess-field = Поле без угадывания
page-logic-alone-clears-it-off = Проходится одной логикой. Если выключено, мины ложатся случайно.
# span small
page-when-your-flags-satisfy-a = Когда ваши флажки насыщают цифру и доказаны, остальные клетки вокруг неё открываются.
page-play-start = Играть!

## Screen: trends

page-by-week = По неделям
page-by-month = По месяцам
page-show-as-a-table = Показать таблицей
page-games = Партии
page-time-3bv-a-second-and = Время, 3BV/с и эффективность — медианы ваших побед без помощи. Если за неделю или месяц их меньше десяти, учитываются и более ранние партии.
page-what-to-practise = Что потренировать

## Screen: unfinished

page-each-game-waits-here-until = Каждая партия ждёт здесь, пока вы её не доиграете или не удалите.
page-no-game-is-waiting = Отложенных партий нет.
page-discard-all = Удалить все

## Screen: loader

page-it-arrived-damaged = файл пришёл повреждённым
page-the-game-could-not-load = Не удалось загрузить { $file } ({ $cause }). Проверьте подключение и попробуйте снова.
page-it-did-not-arrive = файл не получен
page-this-site-is-set-up = Сайт настроен неверно: он отдаёт { $file } как { $type }, а не как JavaScript.
page-no-answer-from-the-server = сервер не отвечает
page-the-server-answered-status = ответ сервера: { $status }
page-the-download-broke-off = загрузка оборвалась
page-the-game-ran-into-an = При запуске игры произошла ошибка. Сохранённые партии на месте. Попробуйте ещё раз.
page-fairsweep-cannot-run-from-a = Fairsweep нельзя запустить из файла. Разместите эту папку на веб-сервере или выполните «fairsweep play».
page-fairsweep-needs-webassembly-which-this = Для Fairsweep нужен WebAssembly, а в этом браузере его нет или он отключён.
page-this-browser-is-too-old = Этот браузер слишком стар для Fairsweep. Нужен Chrome 112, Firefox 121, Safari 16.4 или новее.
page-loading-has-stalled-check-your = Загрузка остановилась. Проверьте подключение, затем подождите ещё или попробуйте снова.
