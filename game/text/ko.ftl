### Fairsweep in Korean. A language model made this translation, and native speakers have not reviewed it.
### Corrections are welcome.
### A second model translated the proofs and lessons back into English to check their logic.
###
### Statements end in -습니다 and requests in -세요, with no pronoun for the player. Buttons are nouns.
### Every mark ends in 칸, shown or spoken, and a cell's address in 열, so 은, 이, 을 and 과 always fit after them.
### Any other value is followed by a fixed noun, a counter or a particle that never changes, or ends its clause.
### mines-needed is a subject, and 필요하다 follows it.
###
### mine 지뢰 · flag 깃발, 깃발을 꽂다 · dig, open 열기 · covered 닫힌 · chord 주변 열기 · flag-chord 주변 깃발 꽂기
### opening, blank 빈칸 · cell 칸 · field 지뢰밭 · board 보드 · position 국면 · layout 배치 · move 조작
### hint 힌트 · odds 확률 · proof 증명 · coach 코치 · guess 찍기 · no-guess 찍기 없음 · suppose 가정
### pattern 패턴, as in 1-2-1 패턴 · reducing 숫자 줄이기 · satisfied 충족 · silent 침묵 칸 · given 주어진 칸
### defuse 해체 · miss 헛짚기 · mistake 실수 · note 메모 · puzzle 퍼즐 · lesson 레슨 · drill 연습
### replay 리플레이 · review 복기 · assisted 도움 받음 · flawless 완벽 · best time 최고 기록
### clue 단서 · line 줄 · run 연속 · joined 이어짐 · apart 떨어짐 · wide number 광역 숫자 · step 걸음
### region 구역 · hole 구멍 · gap 틈 · Hexcells level 레벨
### Classic 클래식 · Hex 헥스 · Extreme 익스트림
### Gentle 순함 · Tricky 까다로움 · Tough 험난함 · Evil 사악함
### Fatal 즉시 패배 · Counted 집계 · Strict 엄격
language-name = 한국어
language-not-here = 이 언어는 아직 기기에 없고, 다운로드하지도 못했습니다. 인터넷에 연결한 뒤 다시 선택하세요.

## Lists

list-places =
    { $joint ->
        [pair] { $before }과 { $item }
        [middle] { $before }, { $item }
       *[end] { $before }, { $item }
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
cell-address = { $row }행 { $column }열
mark-shown =
    { $kind ->
        [number] 숫자 { $sign } 칸
        [broken] 숫자 { $sign } 칸
        [doubted-flag] { $sign } 깃발 칸
       *[other] { $sign } 칸
    }
sign-name = 표시된
mark-spoken =
    { $number ->
        [none]
            { $kind ->
                [doubted-flag] { PLACES($cells) }의 깃발 칸
               *[other] { PLACES($cells) }의 칸
            }
        [0] { $cells }의 빈칸
       *[other] 숫자가 { $number }인 { $cells } 칸
    }
phrase-places =
    { $value ->
        [1] { $value }
        [2] { LIST($value, style: "places") }
        [3] { LIST($value, style: "places") }
        [4] { LIST($value, style: "places") }
        [5] { LIST($value, style: "places") }
       *[other] { FIRST($value) } 등 { COUNT($value) }곳
    }
phrase-mines = 지뢰 { $value }개
phrase-moves = 조작 { $value }회
phrase-chance = 지뢰일 확률이 { $value }%
move-count = { MOVES($count) }
day-count = { $count }일
total = { NUMBER($count, useGrouping: "true") }
percentage = { $percent }%
rate = { NUMBER($rate, minimumFractionDigits: 2) }
moment = { DATE($at) }
no-figure = –
seconds = { $seconds }초
duration =
    { $minutes ->
        [0] { NUMBER($seconds, minimumFractionDigits: 2) }초
       *[other] { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 2) }
    }
quoted =
    { $shortened ->
        [yes] ‘{ $text }…’
       *[no] ‘{ $text }’
    }

## The names of games and fields

phrase-rules =
    { $value ->
        [classic] 클래식
        [hex] 헥스
        [extreme] 익스트림
        [puzzle] 퍼즐
       *[other] { CAPITAL($value) }
    }
rules-name = { RULES($rules) }
phrase-grid =
    { $value ->
        [square] 사각형
        [hex] 육각형
       *[other] { $value }
    }
grid-name =
    { $grid ->
        [square] 사각형
        [hex] 육각형
       *[other] { CAPITAL($grid) }
    }
size-name =
    { $size ->
        [beginner] 초급
        [intermediate] 중급
        [expert] 고급
        [small] 소형
        [medium] 중형
        [large] 대형
        [extra-large] 특대형
       *[custom] 직접 설정
    }
difficulty-name =
    { $difficulty ->
        [easy] 쉬움
        [medium] 보통
        [hard] 어려움
       *[impossible] 불가능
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
daily-title = 일일 지뢰밭, { DATE($day) }
time-to-beat = 목표 { $time }
listed-time-to-beat = 목표 { $time }
handicap =
    { $assisted ->
        [yes] 도움 받음
       *[no] 본 적 있음
    }
field-kind =
    { $kind ->
        [fair] 찍기 없음
        [promised] 찍기 없이 생성 예정
        [unproved] 찍어야 할 수 있음
       *[random] 무작위
    }
phrase-grade =
    { $value ->
        [gentle] 순함
        [tricky] 까다로움
        [tough] 험난함
        [evil] 사악함
       *[any] 무관
    }
grade-name = { GRADE($grade) }
about-grade =
    { $grade ->
        [gentle] 언제나 숫자 하나만 보면 풀립니다.
        [tricky] 초반, 중반, 후반에 숫자 두 개를 함께 읽어야 합니다.
        [tough] 다섯 번 이상 막히고, 적어도 한 번은 여러 숫자를 잇는 연쇄 추론이 필요합니다.
       *[evil] 여섯 번 이상 막히고, 초반, 중반, 후반 모두 연쇄 추론이 필요합니다.
    }
mistakes-name =
    { $mistakes ->
        [counted] 집계
        [strict] 엄격
       *[fatal] 즉시 패배
    }
about-mistakes =
    { $mistakes ->
        [counted] 지뢰를 열면 찾은 지뢰로 표시되고 실수로 집계됩니다. 게임은 계속됩니다.
        [strict] 숫자로 안전이 증명되지 않은 칸은 열리지 않고, 실수로 집계됩니다.
       *[fatal] 지뢰를 열면 게임이 끝납니다.
    }

## Puzzles

campaign-puzzle = 퍼즐 { $number }
play-campaign-puzzle = { $number }번 퍼즐 풀기
play-picture = { $name } 풀기
picture-name =
    { $picture ->
        [smile] 미소
        [heart] 하트
        [house] 집
        [fish] 물고기
        [tulip] 튤립
        [butterfly] 나비
        [arrow] 화살표
        [fir] 전나무
        [mushroom] 버섯
        [moon] 초승달
        [key] 열쇠
        [cat] 고양이
        [drop] 물방울
        [ghost] 유령
        [owl] 부엉이
        [note] 음표
        [skull] 해골
        [fox] 여우
        [die] 주사위
        [hourglass] 모래시계
        [domino] 도미노
        [crown] 왕관
        [clock] 시계
        [ladybird] 무당벌레
        [ladder] 사다리
        [lightning] 번개
        [umbrella] 우산
        [boat] 돛단배
        [lighthouse] 등대
        [castle] 성
        [horseshoe] 편자
        [snake] 뱀
        [anchor] 닻
        [kite] 연
        [snail] 달팽이
        [train] 기관차
        [eye] 눈동자
        [sun] 태양
        [star] 별
        [cherries] 체리
        [spider] 거미
        [snowflake] 눈송이
        [flag] 깃발
        [ice-cream] 아이스크림
        [apple] 사과
        [balloon] 열기구
        [cup] 찻잔
        [turtle] 거북
        [duck] 오리
        [gem] 보석
        [cactus] 선인장
        [mountain] 산
        [whale] 고래
        [rocket] 로켓
        [robot] 로봇
        [crab] 게
        [elephant] 코끼리
        [strawberry] 딸기
        [trophy] 트로피
        [mine] 마지막 지뢰
       *[other] 퍼즐
    }
campaign-summary =
    { $solved ->
        [0] 첫걸음부터 ‘사악함’까지 퍼즐 { $puzzles }개가 있습니다. 어느 장에서 시작해도 됩니다.
       *[other]
            { $left ->
                [0] { $puzzles }개를 모두 풀었고, 그중 { $flawless }개는 완벽하게 풀었습니다.
               *[other] { $puzzles }개 중 { $solved }개를 풀었고, 그중 { $flawless }개는 완벽하게 풀었습니다.
            }
    }
chapter-name =
    { $chapter ->
        [numbers] 숫자
        [count] 남은 지뢰 수
        [lines] 줄
        [runs] 연속
        [wide] 광역 단서
        [regions] 구역
        [mixtures] 조합
        [finale] 피날레
        [first-steps] 첫걸음
        [silence] 침묵 칸
        [pairs] 한 번에 둘씩
        [honeycomb] 벌집
        [wide-fields] 더 넓은 지뢰밭
        [chains] 연쇄 추론
        [hex-chains] 육각형 연쇄 추론
        [long-haul] 장기전
        [evil-hexagons] 사악한 육각형
       *[evil-squares] 사악한 사각형
    }
chapter-facts = { $grades } · { $solved }/{ $puzzles }
grade-range = { GRADE($easiest) }~{ GRADE($hardest) }
puzzle-standing =
    { $standing ->
        [flawless] { $name }, 완벽
        [solved] { $name }, 해결
        [begun] { $name }, 진행 중
        [locked] { $name }, 아직 잠김
       *[open] { $name }
    }
puzzle-introduction =
    { $topic ->
        [count] 지뢰 카운터도 단서입니다. 숫자로 더 알 수 없을 때는 남은 지뢰 수를 세어 보세요.
        [silence] 안전한 칸 중에는 침묵 칸이 있습니다. 숫자 대신 ~ 표시가 나옵니다.
        [pairs] 숫자 하나로 풀리지 않으면, 닫힌 칸을 공유하는 두 숫자를 비교해 보세요.
        [hexagons] 육각형은 이웃 칸이 여섯 개입니다. 나머지는 모두 같습니다.
        [chains] 숫자 두 개로도 부족하면, 한 칸을 지뢰라고 가정하고 숫자에서 숫자로 따라가 보세요.
       *[puzzles] 숫자로 안전이 증명되는 칸을 모두 여세요. 다른 칸은 열리지 않고 실수로 집계됩니다. 깃발은 검사하지 않습니다.
    }
first-game-rules = 아무 칸이나 열어 시작하세요. 숫자는 맞닿은 지뢰의 수입니다. 지뢰가 아닌 칸을 모두 열면 이깁니다.
face-label =
    { $same_mines ->
        [yes] 다시 시작
       *[no] 지뢰를 새로 놓고 다시 시작
    }
begin-at-start = 먼저 표시된 칸을 여세요. 안전한 칸이며, 거기서부터는 찍을 필요가 없습니다.
start-cell-first = 먼저 표시된 칸을 여세요. 그 칸은 안전하지만 다른 칸은 지뢰일 수 있습니다.
chapter-finished = 챕터 완료: { $chapter }!
about-puzzle = { $field }. { $about }
no-puzzle-found = 이번에는 조건에 맞는 퍼즐을 만들지 못했습니다. 다시 시도해 주세요.

## Choosing the kinds of clue, and meeting them for the first time

clue-choice =
    { $clues ->
        [line] 줄
        [run] 연속
        [wide] 광역
        [region] 구역
        [mixed] 혼합
        [surprise] 무작위
       *[plain] 기본
    }
about-clue-choice =
    { $clues ->
        [line] 가장자리의 숫자가 한 줄 전체의 지뢰를 셉니다.
        [run] 일부 숫자는 지뢰가 하나로 이어져 있는지, 떨어져 있는지도 알려 줍니다.
        [wide] 일부 지뢰는 깃발을 꽂으면 두 걸음 이내의 지뢰 수를 보여 줍니다.
        [region] 무늬로 표시된 구역마다 지뢰 수가 주어집니다.
        [mixed] 모든 퍼즐에 줄, 연속, 광역 숫자, 구역이 다 필요합니다.
        [surprise] 퍼즐마다 한두 종류의 단서가 무작위로 나옵니다.
       *[plain] 모든 숫자는 그 칸에 닿은 지뢰를 셉니다.
    }
clue-kind =
    { $kind ->
        [line] 줄
        [run] 연속
        [wide] 광역 숫자
       *[region] 구역
    }
clue-kinds = { $kinds }
all-clue-kinds = 혼합 단서
authors-title = { $title } ({ $author } 제작)
authors-title-alone = { $title }
author-alone = { $author }의 퍼즐
authors-text = “{ $text }”
strict-digs-introduction = 단서로 안전이 증명되는 칸을 모두 여세요. 다른 칸은 열리지 않고 실수로 집계됩니다.
flags-are-moves-introduction = 여기서는 깃발도 검사합니다. 증명된 지뢰에 깃발을 꽂으면 광역 숫자가 나올 수 있습니다. 증명되지 않은 깃발은 실수로 집계됩니다.
clue-introduction =
    { $topic ->
        [line] { $clue }은 줄 단서입니다. 가리키는 방향에 있는 모든 칸의 지뢰를, 틈도 건너서 셉니다.
        [joined]
            { $along_line ->
                [yes] { $clue }의 기호는 ‘이어짐’을 뜻합니다. 지뢰가 사이에 안전한 칸 없이 줄을 따라 잇달아 놓입니다.
               *[no] { $clue }의 기호는 ‘이어짐’을 뜻합니다. 지뢰가 그 둘레에 끊김 없이 하나로 이어져 놓입니다.
            }
        [apart] { $clue }의 기호는 ‘떨어짐’을 뜻합니다. 지뢰 일부가 맞닿을 수는 있어도, 전부 하나로 이어지지는 않습니다.
        [wide] { $clue }은 광역 숫자입니다. 지뢰 위에 있으며, 두 걸음 이내의 다른 지뢰를 셉니다.
       *[region] { $clue }은 구역의 지뢰를 셉니다. 구역은 서로 닿아 있든 아니든 그 무늬가 있는 칸 전부입니다.
    }

## The maker, in which a player draws a puzzle

tool-name =
    { $tool ->
        [cell] 칸
        [hole] 구멍
        [mine] 지뢰
        [given] 공개
        [silent] 침묵
        [line] 줄
        [run] 연속
        [wide] 광역
       *[region] 구역
    }
tool-help =
    { $tool ->
        [cell] 평범한 닫힌 칸을 칠합니다.
        [hole] 구멍을 내어 퍼즐의 모양을 만듭니다.
        [mine] 지뢰를 놓거나 치웁니다. 숫자는 저절로 바뀝니다.
        [given] 칸이나 지뢰를 처음부터 보여 줍니다.
        [silent] 안전한 칸의 숫자를 숨깁니다.
        [line] 점을 누르면 줄 단서가 생기고, 다시 누르면 방향이 바뀝니다.
        [run] 2 이상인 숫자나 줄에 지뢰가 이어져 있는지 표시합니다.
        [wide] 지뢰에 광역 숫자를 붙입니다.
       *[region] 구역을 칠합니다. 도구를 다시 고르면 새 구역이 됩니다.
    }
mirror-label =
    { $mirror ->
        [sides] 대칭: 좌우
        [ends] 대칭: 상하
        [both] 대칭: 상하좌우
       *[none] 대칭: 끔
    }
maker-prompt =
    { $deed ->
        [paint] 칠하기
        [erase] 지우기
        [tool] 다음 도구
       *[undo] 되돌리기
    }
drawing-size = 지뢰밭 크기: { $width }×{ $height }
draft-hole = 구멍, { $cell }
draft-cell =
    { $state ->
        [given] { $label }, 주어진 칸
        [stalled] { $label }, 여기서 추리가 막힘
       *[other] { $label }
    }
drawing-lacks =
    { $what ->
        [cells] 그림이 비어 있습니다. 칸을 칠하세요.
        [mines] 아직 지뢰가 없습니다. 지뢰를 칠하세요.
        [safe] 그림이 모두 지뢰입니다. 안전한 칸이 필요합니다.
       *[clues] 시작할 때 보이는 것이 없습니다. 칸을 공개하거나 ‘찍기 없애기’를 누르세요.
    }
draft-checking = 확인 중…
draft-fair =
    { $grade ->
        [none] 찍기 없음, 등급 없음. 어려운 단계: { $cruxes }
       *[other] 찍기 없음 · { GRADE($grade) }
    }
draft-stalls = 표시된 칸에서 추리가 막힙니다. 남은 칸: { $count }
draft-undecided = 풀이기가 한계에 도달해 찍기가 필요한지 알 수 없습니다.
draft-not-shown-fair = 이 퍼즐은 찍기가 필요할 수 있습니다.
making-fair = 단서를 고르는 중…
another-try =
    { $busy ->
        [yes] 취소
       *[no] 다시 시도
    }
no-fair-puzzle = { GRADE($grade) } 등급을 찾지 못했습니다. 등급이나 단서를 바꿔 보세요.
picture-size-refused = 그림의 한 변은 1~{ $most }칸이어야 합니다. 현재 크기: { $width }×{ $height }.
line-needs-hole = 줄 단서는 점 위, 즉 구멍이나 그림 바깥에 놓습니다.
too-many-regions = 한 퍼즐의 구역은 { $most }개까지입니다.
maker-shows-mines = 편집기는 지뢰를 모두 보여 주므로 이 퍼즐은 본 적 있는 것으로 처리됩니다.
show-mines = 지뢰 보기

## Drafts and packs

untitled-draft = 제목 없음
untitled-pack = 퍼즐 모음
puzzle-count = 퍼즐 { $count }개
pack-progress = { $count }개 중 { $solved }개 해결
pack-picking =
    { $picking ->
        [yes] 취소
       *[no] 모음 만들기
    }
pack-picking-help = 플레이할 순서대로 초안을 고르세요.
damaged-puzzle = 손상됨
share-label = 공유: { $title }
save-label = 파일로 저장: { $title }
delete-from-shelf = ‘{ $title }’ 항목을 이 기기에서 삭제할까요?
puzzle-invitation =
    { $title ->
        [none] 제가 만든 Fairsweep 퍼즐을 풀 수 있나요?
       *[other] Fairsweep에서 이 퍼즐을 풀 수 있나요? { $title }
    }
restored-shelf =
    { $kind ->
        [draft] 초안 { $count }개
       *[pack] 모음 { $count }개
    }
pack-damaged = 모음의 일부가 전달 중에 잘렸거나 바뀌었습니다. 나머지는 열었습니다. 손상된 퍼즐: { $first }번부터 { $count }개.
pack-garbled = 모음이 전달 중에 잘렸거나 바뀌어 읽을 수 있는 퍼즐이 없습니다. 온전한 링크를 요청하세요.
pack-too-large = 모음의 퍼즐은 { $most }개까지, 링크는 { NUMBER($characters) }자까지입니다.
level-cannot-hold =
    { $what ->
        [squares] Hexcells 레벨에는 사각형 칸을 담을 수 없습니다.
        [regions] Hexcells 레벨에는 구역을 담을 수 없습니다.
        [lines] Hexcells 레벨에는 이 줄들을 담을 수 없습니다. 모든 줄이 아래를 향해야 합니다.
       *[size] Hexcells 레벨에는 이렇게 큰 퍼즐을 담을 수 없습니다. 17칸짜리 열이 { $most }개까지입니다.
    }

## Getting about

quick-play = { $field } 플레이
dailies-cleared = 오늘 클리어: { $cleared }/{ $fields }
safari-forgets = 이 브라우저는 7일 동안 방문하지 않으면 게임과 기록을 삭제합니다. 백업하면 보관할 수 있고 홈 화면 앱으로도 옮길 수 있습니다.
home-screen-begins-empty = Safari에서 플레이한 적이 있나요? 그곳에서 백업을 저장하고 여기서 복원하세요.
way-back =
    { $to_menu ->
        [yes] 메인 메뉴로
       *[no] 뒤로
    }
pause-title =
    { $over ->
        [yes] 게임 종료
       *[no] 일시 정지
    }
preview-caption =
    { $whole ->
        [yes] { $width }×{ $height } · { MINES($mines) } · { $percent }%
       *[no] { $width }×{ $height } · { MINES($mines) } · { $percent }% · 일부만 표시
    }
custom-needs-number =
    { $figure ->
        [width] 너비는 정수여야 합니다.
        [height] 높이는 정수여야 합니다.
       *[mines] 지뢰 수는 정수여야 합니다.
    }{ $text ->
        [none] {""}
       *[other] {" "}입력한 값은 { $text }입니다.
    }

## The game screen

board-label = { $title }, { GRID($grid) } 격자
mines-left-label =
    { $flags ->
        [yes] 남은 깃발
       *[no] 남은 지뢰
    }
clock-label =
    { $countdown ->
        [yes] 남은 시간
       *[no] 시간
    }
seconds-left = { $seconds }초 남았습니다.
game-set-aside = 하던 게임을 보관했습니다.
game-given-up = 게임을 포기했습니다.
undo = 되돌리기
notes-cleared = 메모를 지웠습니다.
no-field-found =
    { $grade ->
        [none]
            { $strict ->
                [yes] ‘엄격’에는 찍기 없는 지뢰밭이 필요한데, 이렇게 빽빽한 것은 만들지 못했습니다. 지뢰를 줄이거나, ‘집계’로 운을 시험해 보세요.
               *[no] 이렇게 빽빽하면서 찍기 없는 지뢰밭은 만들지 못했습니다. 지뢰를 줄이거나 운을 시험해 보세요.
            }
       *[other] 이 크기와 지뢰 수로는 ‘{ GRADE($grade) }’ 등급의 지뢰밭을 만들지 못했습니다. 지뢰밭을 바꾸거나 등급과 상관없이 플레이하세요.
    }
take-easier =
    { $grade ->
        [none] 무작위로 플레이
       *[other] 등급 없이 플레이
    }
strict-needs-guess = 이 지뢰밭은 찍어야 해서 ‘엄격’으로는 플레이할 수 없습니다. ‘집계’에서는 잘못 찍어도 게임이 끝나지 않습니다.
strict-undecided = 찍기가 필요한지 알아내기 전에 풀이기가 한계에 도달해, 이 지뢰밭은 ‘엄격’으로는 플레이할 수 없습니다. ‘집계’에서는 잘못 찍어도 게임이 끝나지 않습니다.
field-already-begun = 전에 시작한 지뢰밭입니다.

## For screen readers

cell-number =
    { $number ->
        [0] 빈칸
       *[other] { $number }
    }
cell-state =
    { $state ->
        [start] 닫힘, 안전한 시작 칸
        [flag] 깃발
        [defused] 해체한 지뢰
        [miss] 헛짚기, 열어도 안전
        [found] 찾은 지뢰
        [silent] 침묵 칸
        [mine] 지뢰
        [exploded] 터진 지뢰
        [wrong_flag] 잘못 꽂은 깃발
       *[covered] 닫힘
    }
phrase-note =
    { $value ->
        [mine] 임시 지뢰 표시
        [safe] 임시 안전 표시
       *[question] 물음표
    }
noted-cell = { $content }, { NOTE($note) }
note-written =
    { $note ->
        [none] 메모를 지웠습니다.
       *[other] { NOTE($note) }.
    }
number-less-flags = { $number }, 깃발을 빼면 { $left }
cell-label =
    { $content }{ $odds ->
        [none] ,
       *[other] , 지뢰 확률 { $odds }%,
    } { $mark ->
        [none] { $cell }
        [number] 증명에 쓰임, { $cell }
        [broken] 가정과 모순됨, { $cell }
        [group] 표시된 묶음에 속함, { $cell }
        [shared] 두 묶음이 공유함, { $cell }
        [safe] 안전으로 증명됨, { $cell }
        [mine] 지뢰로 증명됨, { $cell }
        [if-safe] 안전으로 가정함, { $cell }
        [if-mine] 지뢰로 가정함, { $cell }
        [ask] 판단할 칸, { $cell }
        [doubt] 찍기, { $cell }
        [doubted-flag] 의심됨, { $cell }
       *[look] 표시됨, { $cell }
    }
neighbours = { $cell } 주변. { LIST($neighbours, style: "semicolons") }.
neighbour =
    { $bearing ->
        [right] 오른쪽: { $content }
        [down-right] 오른쪽 아래: { $content }
        [down] 아래: { $content }
        [down-left] 왼쪽 아래: { $content }
        [left] 왼쪽: { $content }
        [up-left] 왼쪽 위: { $content }
        [up] 위: { $content }
       *[up-right] 오른쪽 위: { $content }
    }
cell-opened = 열림: { $content }.
cells-opened = { $count }칸을 열었습니다.
flag-changed =
    { $state ->
        [flag] 깃발을 꽂았습니다.
        [defused] 해체했습니다.
       *[covered] 깃발을 뽑았습니다.
    }
count-left =
    { $flags ->
        [yes] 깃발 { $count }개 남음.
       *[no] { MINES($count) } 남음.
    }
flag-missed =
    { $timed ->
        [yes] 헛짚었습니다. 안전한 칸입니다. 10초가 줄었습니다.
       *[no] 헛짚었습니다. 안전한 칸입니다.
    }
mistake-made =
    { $found ->
        [yes] 지뢰였습니다. 실수 { $count }회.
       *[no] 거부되었습니다. 실수 { $count }회.
    }
flag-refused = 남은 깃발이 없습니다. 먼저 하나를 뽑으세요.

## Lines, runs, wide clues and regions, for screen readers

phrase-region =
    { $value ->
        [striped] 줄무늬 구역
        [dotted] 점무늬 구역
        [checked] 체크무늬 구역
       *[wavy] 물결무늬 구역
    }
cell-in-region = { $content }, { REGION($pattern) }에 속함
region-clue = { REGION($pattern) } { $cells }칸에 { MINES($mines) }
line-clue =
    { $bearing ->
        [right] 오른쪽
        [down-right] 오른쪽 아래
        [down] 아래
        [down-left] 왼쪽 아래
        [left] 왼쪽
        [up-left] 왼쪽 위
        [up] 위
       *[up-right] 오른쪽 위
    } 방향 줄 { $cells }칸에 { MINES($mines) }
wide-clue = 찾은 지뢰, 두 걸음 이내에 { MINES($mines) }
clue-with-run =
    { $run ->
        [joined] { $content }, 하나로 이어짐
       *[apart] { $content }, 둘 이상으로 떨어짐
    }
clue-standing =
    { $standing ->
        [met] { $content }, 충족됨
       *[broken] { $content }, 깃발과 모순됨
    }
clue-on-trial =
    { $needed ->
        [0] { $content }, 임시 표시대로라면 더 필요 없음
       *[other] { $content }, 임시 표시대로라면 { $needed }개 더 필요
    }
clue-broken-by-trial = { $content }, 임시 표시대로라면 모순됨
clue-shown = { $content }.
counted-cells = 다음 칸을 셉니다. { LIST($cells, style: "semicolons") }.
counted-cell = { $cell }: { $content }
no-neighbours = { $cell }에 닿은 칸이 없습니다.

## The result

result-headline =
    { $won ->
        [yes]
            { $rules ->
                [extreme] 승리!!
                [puzzle] 퍼즐 해결!
               *[other] 지뢰밭 클리어!
            }
       *[no]
            { $rules ->
                [extreme] 패배! 게임 오버!
               *[other] 지뢰를 밟았습니다
            }
    }
result-sentence =
    { $won ->
        [yes] { result-headline }
       *[no]
            { $rules ->
                [extreme] { result-headline }
               *[other] 지뢰를 밟았습니다.
            }
    }
loss-cause =
    { $loss ->
        [moves] 조작 횟수를 다 썼습니다.
        [time] 시간이 다 되었습니다.
       *[mine] 지뢰를 열었습니다.
    }
result-figures = { $time } · { MOVES($moves) }
result-moves = { MOVES($moves) }
result-took = { $time }, { MOVES($moves) }.
flawless = 완벽
with-help = 도움 받음
# The button that plays another of today’s fields. $game is as in rules-name.
next-daily = 다음: { $game }
guesses-made =
    찍기 { $guesses }회{ $mistakes ->
        [0] {""}
       *[other] , 실수 { $mistakes }회
    }{ $unknown ->
        [0] {""}
       *[other] , 복잡해서 판정 불가 { $unknown }회
    }{ $assisted ->
        [yes] , 도움 받음
       *[no] {""}
    }
mistakes-made =
    실수 { $mistakes }회{ $assisted ->
        [yes] , 도움 받음
       *[no] {""}
    }
play-again =
    { $next_puzzle ->
        [yes] 다음 퍼즐
       *[no] 한 판 더
    }
first-time-set = 이제 깨야 할 기록이 생겼습니다!
new-best-time = 최고 기록을 { $lead } 단축했습니다!
new-no-flag-time = 깃발 없이 세운 최고 기록입니다!
challenge-outcome =
    { $outcome ->
        [beaten] { $lead } 차이로 도전에 성공했습니다! { challenge-time }
        [missed] { $lead } 늦었습니다. { challenge-time }
        [assisted] 도움을 받은 게임은 도전 성공으로 치지 않습니다. { challenge-time }
        [mistakes] 실수가 있는 승리는 도전 성공으로 치지 않습니다. { challenge-time }
        [one-dig] 첫 칸을 열자마자 이긴 게임은 도전 성공으로 치지 않습니다. { challenge-time }
        [no-dig] 한 칸도 열지 않고 이긴 게임은 도전 성공으로 치지 않습니다. { challenge-time }
       *[other] { challenge-time }
    }
challenge-time = 목표 기록은 { $time }입니다.
field-seen =
    { $daily ->
        [yes] 전에 본 지뢰밭이라 연속 일수에만 반영됩니다.
       *[no] 전에 본 지뢰밭이라 이번 승리는 기록에 반영되지 않습니다.
    }
win-after-take-back = 조작을 물렀으므로 이 게임은 기록에 패배로 남습니다.
figure-name =
    { $figure ->
        [time] 시간
        [bbbv] 3BV
        [rate] 초당 3BV
        [zini] ZiNi
        [zini-efficiency] ZiNi 효율
        [efficiency] 효율
        [left] 좌클릭
        [right] 우클릭
        [chord] 주변 열기
        [estimate] 예상 시간
        [best] 내 최고 기록
        [previous-best] 이전 최고 기록
       *[gap] 차이
    }
bbbv-solved =
    { $whole ->
        [yes] { $bbbv }
       *[no] { $solved }/{ $bbbv }
    }
time-gap =
    { $faster ->
        [yes] −{ $time }
       *[no] +{ $time }
    }
no-best-time =
    { $reason ->
        [assisted] 도움을 받은 게임은 최고 기록에 오르지 않습니다.
        [mistakes] 실수 없이 이겨야만 최고 기록에 오릅니다.
        [collection] 캠페인과 지난 일일 퍼즐은 시간을 기록하지 않습니다.
        [seen] 전에 본 지뢰밭은 최고 기록에 오르지 않습니다.
        [shared] 링크나 파일로 연 지뢰밭은 지뢰 위치를 미리 알 수도 있어 최고 기록에 오르지 않습니다.
        [one-dig] 첫 칸을 열자마자 클리어된 지뢰밭은 최고 기록에 오르지 않습니다.
        [miss] 헛짚기 없이 이겨야만 최고 기록에 오릅니다.
        [wrong-flags] 깃발을 다 꽂았는데 틀렸다면, 그 뒤로는 칸을 열어서 이겨야만 최고 기록에 오릅니다.
        [no-dig] 한 칸도 열지 않은 승리는 순전히 운이므로 최고 기록에 오르지 않습니다.
       *[lost] 이겨야만 최고 기록에 오릅니다.
    }

## Relax, a calm way to play, and Clear the Obvious, an option that opens cells for the player

relax = 휴식
clear-the-obvious = 뻔한 칸 자동 열기
obvious-introduction = 확실한 지뢰에 깃발을 꽂으면 옆의 안전한 칸이 저절로 열립니다.
slip-introduction = 지뢰였습니다. 표시해 두었으니 계속하세요.
replay-next-clear = 다음에는 옆의 깃발이 증명되었으므로 이 칸들이 저절로 열립니다.
next-field = 다음 지뢰밭

## Races

rival-name =
    { $named ->
        [yes] { $name }
       *[no] 라이벌
    }
race-own-best = 최고 기록
race-against = 상대: { $name }
race-verdict =
    { $winner ->
        [you] { $lead } 차이로 { $name } 님을 이겼습니다!
        [rival] { $name } 님이 { $lead } 차이로 이겼습니다.
       *[nobody] { $name } 님과 기록이 같습니다.
    }
race-verdict-untimed =
    { $winner ->
        [you] 이겼습니다! { $name } 님은 기록이 없습니다.
        [rival] { $name } 님이 { $time } 기록으로 이겼습니다.
       *[nobody] 무승부입니다. 둘 다 기록이 없습니다.
    }
race-decided =
    { $by_lead ->
        [yes] 승자는 { $time }, { $percent }% 지점부터 앞섰습니다.
       *[no] { $time }, { $percent }% 지점에서 승부가 갈렸습니다.
    }
race-win-without-time = 도움을 받거나 실수한 승리는 기록이 되지 않습니다.
race-second-try = 레이스에서는 지뢰밭마다 첫 시도만 인정됩니다.
race-score = 나 { $own } – { $theirs } { $name }
race-count = 레이스 { $count }회
send-run =
    { $answers ->
        [yes] 답장하기
       *[no] 도전장 보내기
    }
run-dropped = 링크의 플레이 기록이 손상되었거나 이 지뢰밭을 이기지 못해 레이스를 할 수 없습니다. 지뢰밭은 그대로 플레이할 수 있습니다.

## Controls

phrase-command =
    { $value ->
        [dig] 열기
        [flag] 깃발
        [chord] 주변 열기
        [up] 위
        [down] 아래
        [left] 왼쪽
        [right] 오른쪽
        [row-start] 행 처음
        [row-end] 행 끝
        [pause] 일시 정지
        [back] 뒤로
        [new-field] 새 지뢰밭
        [hint] 힌트
        [previous-step] 증명의 이전 단계
        [odds] 확률
        [flag-mode] 깃발 모드
        [note] 메모
        [clear-notes] 메모 지우기
        [note-mine] 임시 지뢰 표시
        [note-safe] 임시 안전 표시
        [note-question] 물음표
        [neighbours] 이웃 칸 읽기
        [mute] 음소거
        [zoom] 확대/축소
        [zoom-in] 확대
        [zoom-out] 축소
        [fit] 화면에 맞춤
        [scroll] 스크롤
       *[result] 결과
    }
command-name = { COMMAND($command) }
gesture =
    { $gesture ->
        [left-click] 좌클릭
        [right-click] 우클릭
        [ctrl-click] Ctrl+클릭
        [modifier-click] Shift / Alt / Cmd+클릭
        [click-number] 숫자 클릭
        [middle-click] 휠 클릭
        [both-buttons] 좌우 동시 클릭
        [ctrl-wheel] Ctrl+휠
        [wheel] 휠
        [tap] 탭
        [hold] 길게 누르기
        [tap-in-flag-mode] 깃발 모드에서 탭
        [tap-number] 숫자 탭
        [pinch] 핀치
       *[drag] 드래그
    }
key =
    { $shift ->
        [yes] Shift+{ KEY($key) }
       *[no] { KEY($key) }
    }
phrase-key =
    { $value ->
        [Enter] Enter
        [Space] Space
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
        [12] 십자키 ↑
        [13] 십자키 ↓
        [14] 십자키 ←
        [15] 십자키 →
        [16] 가이드
       *[other] 버튼 { $button }
    }
pad-print = { $printed }
about-pad = 왼쪽 스틱은 커서를, 오른쪽 스틱은 화면을 움직입니다. 숫자에서 ‘열기’를 하면 주변 열기가 됩니다. 메뉴에서 { $pick } 버튼은 선택, { $back } 버튼은 뒤로입니다. 열린 칸에서 ‘메모’를 누르면 모든 메모를 지우거나 되살립니다. 바꾸려는 버튼을 선택하세요.
rebind-waiting = 누르세요…
rebind-label = { $control }: ‘{ COMMAND($command) }’ 입력 변경
rebind-ask =
    { $device ->
        [gamepad] ‘{ COMMAND($command) }’에 쓸 새 버튼을 누르세요. 그대로 두려면 기존 버튼({ $old })을 누르세요.
       *[keyboard] ‘{ COMMAND($command) }’에 쓸 새 키를 누르세요. 그대로 두려면 { $old } 키를 누르세요.
    }
rebind-done = 이제 { $control }의 기능은 ‘{ COMMAND($command) }’입니다.
rebind-swapped = 원래 기능이던 ‘{ COMMAND($command) }’의 입력은 이제 { $control }입니다.
rebind-taken = 원래 기능이던 ‘{ COMMAND($command) }’에는 { $control } 키가 남아 있습니다.
rebind-only-key = { $control } 키는 ‘{ COMMAND($command) }’의 유일한 키이며, Esc로 대신할 수 없습니다. 먼저 ‘{ COMMAND($command) }’에 다른 키를 지정하세요.
rebind-cancelled = 바뀐 것이 없습니다.
rebind-browsers-key = 브라우저가 쓰는 키라서 바꾸지 않았습니다.
rebind-defaults =
    { $device ->
        [gamepad] 컨트롤러 버튼을 기본값으로 되돌렸습니다.
       *[keyboard] 키를 기본값으로 되돌렸습니다.
    }

## The coach

job-failed = 게임 오류로 작업을 끝내지 못했습니다. 게임은 계속할 수 있습니다.
thinking = 생각하는 중…
show-why = 이유 보기
next-step = 다음 단계
proof-done = 완료
try-again = 다시 시도
dig-them =
    { $count ->
        [1] 열기
       *[other] 모두 열기
    }
defuse-them =
    { $count ->
        [1] 해체
       *[other] 모두 해체
    }
dig-not-proved = 숫자로 안전이 증명되지 않은 칸이라 실수로 집계됩니다.
chord-not-proved = 안전이 증명되지 않은 칸까지 열게 되므로 실수로 집계됩니다. 숫자 주변의 깃발을 확인하세요.
unflag-and-dig = 깃발 뽑고 열기
to-lesson = 배우기: { TECHNIQUE($technique) }
phrase-technique =
    { $value ->
        [numbers] 숫자의 뜻
        [flags] 깃발
        [satisfied] 충족된 숫자
        [chords] 주변 열기
        [one-one] 1-1 패턴
        [one-two] 1-2 패턴
        [one-two-one] 1-2-1 패턴
        [one-two-two-one] 1-2-2-1 패턴
        [reducing] 숫자 줄이기
        [corners] 모퉁이와 구멍
        [counting] 지뢰 세기
        [supposing] 가정하기
        [lines] 줄
        [runs] 이어짐과 떨어짐
        [wide] 광역 숫자
        [regions] 구역
       *[hexagons] 육각형
    }
step-count = { $page }/{ $pages }
hint-first-dig = 아직 지뢰가 놓이지 않았습니다. { $cell }을 열면 그곳을 피해 놓입니다.
hint-count = 남은 지뢰와 아직 닫힌 칸을 세어 보세요.
hint-look =
    { $count_too ->
        [yes] { $number } 주변을 살펴보고, 남은 지뢰도 세어 보세요.
       *[no] { $number } 주변을 살펴보세요.
    }
hint-best-move =
    { $are_mines ->
        [yes] 먼저 { $cells }의 지뢰를 해체하세요.
       *[no] 조작 횟수를 아끼려면 { $cells }만 여세요.
    }
hint-wrong-flags = 따라서 { $flags }은 깃발을 잘못 꽂은 곳입니다.
hint-long-proof = { $cell }은 확실히 안전하지만, 증명이 너무 길어 보여 드릴 수 없습니다.
hint-too-tangled = 국면이 너무 복잡해 전부 계산할 수 없고, 계산한 부분에서도 안전한 칸을 찾지 못했습니다.
hint-best-odds = 확실히 안전한 칸이 없습니다. { $guess }
odds-not-laid = 아직 지뢰가 놓이지 않아 처음에는 어디를 열어도 안전합니다. 확률은 그다음에 표시됩니다.
odds-not-exact = 국면이 너무 복잡해 정확한 확률을 구할 수 없으므로, 확실한 칸만 표시합니다.
odds-need-count = 숫자로 알 수 있는 것은 여기까지입니다. 확률을 구하려면 지뢰 수가 필요한데, 이 국면에는 나와 있지 않습니다.
odds-of-the-rest = 나머지 칸은 { CHANCE($percent) }입니다.
verdict =
    { $finding ->
        [none] { verdict-known }
        [unknown] 국면이 너무 복잡해 { $cell }이 찍은 것인지 판정할 수 없습니다.
        [provable-mine] 알 수 있었던 지뢰: 숫자를 보면 { $cell }이 지뢰임을 알 수 있었습니다.
        [forced-guess] 불가피한 찍기: 확실한 수가 없었고, { verdict-known }
        [miss] 헛짚기: { verdict-known }
       *[wrong-flag] 잘못 꽂은 깃발: { verdict-known }
    }
verdict-known =
    { $known ->
        [safe] { $cell }은 확실히 안전했습니다.
        [mine] { $cell }은 확실히 지뢰였습니다.
        [odds] { $cell }은 { CHANCE($percent) }였습니다.
       *[tangled] 국면이 너무 복잡해 { $cell }의 확률은 구할 수 없습니다.
    }
verdict-needless-guess =
    불필요한 찍기: { $cell }은 { CHANCE($percent) }였는데, { $is_safe ->
        [yes] 확실히 안전한 칸이 따로 있었습니다.
       *[no] 해체할 확실한 지뢰가 남아 있었습니다.
    }
verdict-chord = { $flags }은 깃발을 잘못 꽂은 곳이었습니다.

## The best guess

guess-best = 찍는다면 { $cell }이 가장 낫고, { CHANCE($percent) }입니다.
guess-reason =
    { $reason ->
        [fifty-fifty] 피할 수 없는 반반이니 지금 찍으세요.
        [safe-or-fifty-fifty] 안전하거나 피할 수 없는 반반의 일부이니 지금 찍으세요.
        [wins-most] 이보다 더 자주 이기는 칸은 없습니다.
        [as-safe-and-opens] 어느 칸 못지않게 안전하고, 길이 열릴 가능성은 더 높습니다.
        [riskier-but-opens] 더 안전한 칸도 있지만, 길이 열릴 가능성은 이 칸이 더 높습니다.
        [safer-can-wait] 더 안전한 칸들은 알려 주는 것이 적으니 나중에 열어도 됩니다.
        [better-later] 더 안전한 칸도 있지만, 그다음의 확률은 이 칸이 더 좋습니다.
       *[safest] 이보다 안전한 칸은 없습니다.
    }
guess-win = 최선으로 플레이하면 이길 확률은 { $percent }%입니다.
verdict-best-guess = 이보다 나은 찍기는 없었습니다.
show-best-guess = 최선의 찍기 보기

## The analysis of a position

analysis-all-open = 모든 칸이 열려 있어 더 증명할 것이 없습니다.
phrase-safe-cells = 안전한 칸 { $value }개
analysis-certain =
    { $safe ->
        [0]
            { $mines ->
                [0] 확실한 칸이 없습니다.
               *[other] { MINES($mines) }가 확실합니다.
            }
       *[other]
            { $mines ->
                [0] { SAFE-CELLS($safe) }가 확실합니다.
               *[other] { SAFE-CELLS($safe) }와 { MINES($mines) }가 확실합니다.
            }
    }
analysis-wrong-flags = 깃발 { $count }개가 안전한 칸에 꽂혀 있습니다.
analysis-safe-move = { ARE-SAFE($cells) }.
analysis-impossible = 들어맞는 지뢰 배치가 없어 아무것도 증명할 수 없습니다. 칸과 지뢰 수를 확인하세요.
analysis-safe = 안전
analysis-mines = 지뢰
analysis-cells =
    { $more ->
        [0] { LIST($cells, style: "commas") }.
       *[other] { LIST($cells, style: "commas") } 외 { $more }칸.
    }
show-the-proof = 증명 보기
show-the-odds = 확률 보기

## Solve My Board

a-screenshot = 스크린샷
nothing-to-paste = 브라우저에서 붙여 넣을 그림을 받지 못했습니다. 먼저 스크린샷을 복사하거나 파일을 선택하세요.
picture-too-large = 이 그림은 { $width }×{ $height }픽셀이며, 한도는 { $most }메가픽셀입니다. 보드만 남기고 잘라 내세요.
picture-cannot-be-decoded = 이 그림은 손상되었거나 여기서 읽을 수 없는 형식입니다. PNG나 JPEG로 저장하세요.
picture-has-no-grid = 이 그림에서 사각형 칸으로 된 격자를 찾지 못했습니다.
picture-is-tilted = 이 그림의 보드는 사진처럼 기울어져 있습니다. 대신 스크린샷을 찍으세요.
picture-has-hexagons = 이 보드는 육각형인데, 그림에서는 사각형만 읽을 수 있습니다. 한 칸씩 입력할 수 있습니다.
picture-is-unclear = 이 그림에 격자는 있지만 칸을 읽지 못했습니다. 더 크거나 선명한 스크린샷을 써 보세요.
board-is-cut-off = 그림의 가장자리가 지뢰밭의 끝이 아닐 수 있어 그곳의 숫자는 쓰지 않습니다. 지뢰밭 전체가 맞다면 지뢰 수를 입력하세요.
doubtful-cells =
    { $rests ->
        [yes] 이 조언은 불확실한 칸에 근거하므로 틀릴 수 있습니다.
       *[no] 증명은 불확실한 칸을 쓰지 않지만, 나머지는 틀릴 수 있습니다.
    } 점선 테두리가 있는 { $count }칸을 확인하세요.
doubtful-cell = { $content }, 불확실
brush =
    { $symbol ->
        [H] 닫힌 칸
        [F] 깃발
        [0] 빈칸
       *[other] { $symbol }
    }

## A replay

replay-watching = 아무 때나 멈추면 그때 무엇을 증명할 수 있었는지 보여 줍니다.
replay-ends = 리플레이는 여기서 끝납니다.
replay-time-runs-out = 다음: 시간 초과.
replay-next =
    { $action ->
        [flag] 다음: 깃발 꽂기.
        [unflag] 다음: 깃발 뽑기.
        [chord] 다음: 주변 열기.
        [unproved] 다음: 거부된 열기.
       *[dig] 다음: 열기.
    }
replay-pause =
    { $time } 동안 멈췄는데, 그때 { $safe ->
        [0]
            { $mines ->
                [0] 증명할 수 있는 칸은 없었습니다.
               *[other] { MINES($mines) }는 증명할 수 있었지만 안전한 칸은 증명할 수 없었습니다.
            }
       *[other]
            { $mines ->
                [0] { SAFE-CELLS($safe) }를 증명할 수 있었습니다.
               *[other] { SAFE-CELLS($safe) }와 { MINES($mines) }를 증명할 수 있었습니다.
            }
    }
replay-longest-pause = 이 게임에서 가장 오래 멈춘 때입니다.
no-mistakes-to-practise = 이 게임에서 나온 연습 문제 중 남은 것이 없습니다.
replay-taken-back = 여기서 조작을 물렀습니다.
replay-not-laid = 아직 지뢰가 놓이지 않았습니다.
finding-count =
    { $finding ->
        [hesitation] 오래 멈춤 { $count }회
        [unknown] 복잡해서 판정 불가 { $count }회
        [forced-guess] 불가피한 찍기 { $count }회
        [needless-guess] 불필요한 찍기 { $count }회
        [wrong-flag] 잘못 꽂은 깃발 { $count }개
        [miss] 헛짚기 { $count }회
       *[provable-mine] 알 수 있었던 지뢰 { $count }개
    }
longest-pause = 가장 오래 멈춤: { $move }번째 조작 전 { $time }
replay-reviewing = 복기 중… { $percent }%
replay-faultless =
    { $assisted ->
        [yes] 모든 조작이 옳았지만, 도움을 받은 게임입니다.
       *[no] 찍기도 실수도 없습니다.
    }
replay-toggle =
    { $playing ->
        [yes] 일시 정지
       *[no] 재생
    }
replay-playing = 재생 중
replay-move = 조작 { $moves }회 중 { $move }번째
replay-speed = { $speed }×
replay-speed-label = 속도: { $speed }배

## Proofs

few-numbers = { $numbers }
many-numbers = { FIRST($numbers) }과 그 밖에 표시된 { $others }개의 숫자 칸
mines-needed =
    { $more ->
        [yes] { MINES($count) }가 더
       *[no] { MINES($count) }가
    }
group-count =
    { $scattered ->
        [0] {""}
       *[other] { $scattered }칸에{" "}
    }{ $at_most ->
        [yes] 최대 { $count }개
       *[no] { MINES($count) }
    }
phrase-are-mines =
    { $value ->
        [1] { $value }은 지뢰입니다
       *[other] { $value }은 모두 지뢰입니다
    }
phrase-are-safe =
    { $value ->
        [1] { $value }은 안전합니다
       *[other] { $value }은 모두 안전합니다
    }
proof-outcome =
    { $are_mines ->
        [yes] { ARE-MINES($cells) }
       *[no] { ARE-SAFE($cells) }
    }
proof-known = 게임에서 이미 드러났듯이 { proof-outcome }.
proof-satisfied =
    { $number }은 { $found ->
        [0] 주변에 지뢰가 없으므로
        [1] 하나뿐인 지뢰와 이미 닿아 있으므로
       *[other] 이미 지뢰 { $found }개 모두와 닿아 있으므로
    }, { ARE-SAFE($cells) }.
proof-needs-all =
    { $number }은 { $plain ->
        [yes] 주변에 닫힌 칸이 { COUNT($cells) }개뿐이므로
       *[no] { $need } 필요한데 남은 칸이 { COUNT($cells) }개뿐이므로
    }, { ARE-MINES($cells) }.
proof-each-needs-all = { $numbers }은 저마다 남은 칸 수가 필요한 지뢰 수와 딱 같으므로, { ARE-MINES($cells) }.
pattern-name =
    { $reduced ->
        [yes] 숫자를 줄인 { $name } 패턴
       *[no] { $name } 패턴
    }
proof-long-pattern = { $numbers }이 { $pattern }을 이루므로, 한쪽 끝의 1-2부터 봅니다.
proof-needs =
    { $pattern ->
        [none] { $number }
       *[other] { $pattern }: { $number }
    }은 { $group }에 { $need } 필요합니다.
proof-team-needs = { $numbers }은 색칠된 칸에 모두 합쳐 { $need } 필요합니다.
proof-also-touches =
    { $count ->
        [1] { $numbers }도 { $shared } 전부와 닿아 있고, 딱 { $need } 필요합니다.
       *[other] { $numbers }도 합쳐서 보면 { $shared } 전부와 닿아 있고, 통틀어 딱 { $need } 필요합니다.
    }
proof-rest-are-safe = 그것으로 { $numbers }이 충족되므로, { ARE-SAFE($cells) }.
proof-shared-room =
    { $count ->
        [1] { $numbers }은
       *[other] { $numbers }은 합쳐서
    } { $need } 필요하지만, 공유하는 { $shared }에는 { $room }개까지만 들어갑니다.
proof-rest-are-mines = 따라서 { $numbers }이 세는 나머지 칸에는 빠짐없이 지뢰가 있어야 하므로, { ARE-MINES($cells) }.
proof-shared-filled = 그러면 { $shared }에 { MINES($room) }가 있어야 하고, 그것으로 { $numbers }이 충족되므로 { ARE-SAFE($cells) }.
proof-suppose =
    { $is_mine ->
        [yes] { $cell }이 지뢰라고 가정해 봅시다.
       *[no] { $cell }이 안전하다고 가정해 봅시다.
    }
proof-then =
    { $are_mines ->
        [no] 그렇다면 { $number }이 충족되므로, { $cells }은 안전할 것입니다.
       *[yes]
            { $cells ->
                [1] 그렇다면 { $number }이 세는 마지막 칸에 지뢰가 있어야 하므로, { $cells }은 지뢰일 것입니다.
               *[other] 그렇다면 { $number }이 세는 나머지 칸마다 지뢰가 있어야 하므로, { $cells }은 모두 지뢰일 것입니다.
            }
    }
proof-case =
    { $first ->
        [yes] 이제 두 경우로 나뉘는데, 먼저 { $cell }이 지뢰라고 가정해 봅시다.
       *[no] 다른 경우에는 반대로 { $cell }이 안전할 것입니다.
    }
proof-too-many = 하지만 그러면 { $number } 주변의 지뢰가 { $mines }개가 되어 너무 많아집니다.
proof-too-few =
    하지만 그러면 { $number }은 아직 { MINES($need) }가 필요한데, 남는 칸이 { $cells ->
        [0] 없습니다
       *[other] { $cells }개뿐입니다
    }.
proof-no-room = 하지만 그러면 { $number }은 아직 { MINES($need) }가 필요한데, { $other } 때문에 { $room }개까지만 들어갈 수 있습니다.
proof-count-exceeded = 하지만 그러려면 남은 것보다 많은 지뢰가 필요합니다.
proof-too-few-cells =
    하지만 그러면 { MINES($left) }가 남는데, { $cells ->
        [0] 들어갈 칸이 없습니다
       *[other] { $cells }만으로는 다 담을 수 없습니다
    }.
proof-count-short =
    하지만 그러면 지뢰가 { $left ->
        [0] 하나도 남지 않는데
       *[other] { $left }개만 남는데
    }, { $numbers }에는 아직 총 { $need }개가 필요합니다.
proof-count-over =
    하지만 그러면 { MINES($left) }가 남는데, { $others ->
        [0] { $numbers }이 세는 칸에는
       *[other] { $numbers }이 세는 칸에 { $others }까지 더해도
    } { $room }개까지만 들어갈 수 있습니다.
proof-refuted =
    { $cases ->
        [yes] 어느 경우도 성립하지 않으므로
       *[no] 그럴 수는 없으므로
    }, { $is_mine ->
        [yes] { ARE-MINES($cell) }.
       *[no] { ARE-SAFE($cell) }.
    }
proof-alike = 그 숫자들과 닿지 않은 칸은 어느 것이나 마찬가지이므로, { proof-outcome }.
proof-try-all =
    { $counts ->
        [yes] 딱 그만큼의 지뢰로 { $numbers }을 충족하는 배치를 모두 따져 봅시다.
       *[no] { $numbers }을 충족하는 지뢰 배치를 모두 따져 봅시다.
    }
proof-in-each = 그중 어느 배치에서나 { proof-outcome }.
proof-count =
    지뢰를 세어 보면, { $unflagged ->
        [0]
            { $unproved ->
                [0] {""}
               *[other] 이 증명의 근거가 아닌 { $unproved }은 치지 않을 때{" "}
            }
       *[other]
            { $unproved ->
                [0] { $unflagged } 말고{" "}
               *[other] { $unproved }은 치지 않을 때 { $unflagged } 말고{" "}
            }
    }더 찾아야 할 지뢰는 { $left }개입니다.
proof-all-found =
    { $total ->
        [1] 하나뿐인 지뢰의 위치가 밝혀졌으므로, { ARE-SAFE($cells) }.
       *[other] 지뢰 { $total }개의 위치가 모두 밝혀졌으므로, { ARE-SAFE($cells) }.
    }
proof-need-them-all =
    { $count ->
        [1] { $numbers }은 색칠된 칸에 { MINES($left) }가 필요합니다.
       *[other] { $numbers }은 공유하는 칸이 없으므로, 합쳐서 { MINES($left) }가 필요합니다.
    }
proof-add-up =
    여기서 { $numbers }이 { $first ->
        [yes] 그중 { $need }개를 차지합니다.
       *[no] { $need }개를 더 차지하여, 모두 { $total }개가 됩니다.
    }
proof-none-elsewhere = 이것으로 지뢰를 다 썼으므로, { ARE-SAFE($cells) }.
proof-only-cells =
    { $cells ->
        [1] 그 지뢰가 들어갈 수 있는 칸은 하나뿐이므로, { ARE-MINES($cells) }.
       *[other] 그 지뢰들이 들어갈 수 있는 칸은 { COUNT($cells) }개뿐이므로, { ARE-MINES($cells) }.
    }
proof-take-at-most =
    { $count ->
        [1] { $numbers }은 색칠된 칸에서 { $most }개까지만 차지할 수 있습니다.
       *[other] { $numbers }은 합쳐서 { $most }개까지만 차지할 수 있습니다.
    }
proof-rest-elsewhere =
    { $cells ->
        [1] 그러면 하나뿐인 나머지 칸에 지뢰 1개가 남으므로, { ARE-MINES($cells) }.
       *[other] 그러면 나머지 { COUNT($cells) }칸에 지뢰 { COUNT($cells) }개가 남으므로, { ARE-MINES($cells) }.
    }
contradiction-with-count = 국면에 모순이 있습니다. 숫자와 닫힌 칸이 전체 { MINES($mines) }와 맞지 않습니다.
contradiction-too-few-covered =
    { $covered ->
        [0] 국면에 모순이 있습니다. { $cell }의 숫자 { $number } 주변에 닫힌 칸이 없습니다.
       *[other] 국면에 모순이 있습니다. { $cell }의 숫자 { $number } 주변에 닫힌 칸이 { $covered }개뿐입니다.
    }
contradiction-with-numbers = 국면에 모순이 있습니다. 숫자가 { $number }인 { $cell } 칸을 주변 숫자들과 동시에 충족할 수 없습니다.

## Proofs and hints with lines, wide clues, runs and regions

clue-spoken =
    { $kind ->
        [line] 줄 숫자가 { $number }인 { $cells } 칸
        [wide] 광역 숫자가 { $number }인 { $cells } 칸
        [region] 구역 숫자가 { $number }인 { $cells } 칸
       *[near] 숫자가 { $number }인 { $cells } 칸
    }
phrase-where =
    { $value ->
        [line] 줄
        [wide] 두 걸음 이내
       *[region] 구역
    }
hint-look-at-clue =
    { $count_too ->
        [yes] { $number }을 살펴보고, 남은 지뢰도 세어 보세요.
       *[no] { $number }을 살펴보세요.
    }
hint-long-proof-of-mine = { $cell }은 확실히 지뢰이지만, 증명이 너무 길어 보여 드릴 수 없습니다.
flag-them =
    { $count ->
        [1] 깃발 꽂기
       *[other] 모두 꽂기
    }
flag-not-proved = 여기서는 깃발도 검사합니다. 단서로는 그곳이 지뢰라고 증명되지 않으므로 실수로 집계됩니다.
replay-next-refused-flag = 다음: 거부된 깃발 꽂기.
verdict-unproved =
    { $needless ->
        [yes] 불필요한 찍기: { $cell }은 정해지지 않았는데, 확실한 수가 따로 있었습니다.
       *[no] 불가피한 찍기: 확실한 수가 없었고, { $cell }도 정해지지 않았습니다.
    }
proof-clue-satisfied =
    { $number }은 { WHERE($kind) }에 { $found ->
        [0] 지뢰가 없으므로
        [1] 하나뿐인 지뢰가 이미 있으므로
       *[other] 이미 지뢰 { $found }개가 모두 있으므로
    }, { ARE-SAFE($cells) }.
proof-clue-needs = { $number }은 { WHERE($kind) }에 있는 { $group }에 { $need } 필요합니다.
proof-also-counts =
    { $count ->
        [1] { $numbers }도 { $shared } 전부를 세고, 딱 { $need } 필요합니다.
       *[other] { $numbers }도 합쳐서 보면 { $shared } 전부를 세고, 통틀어 딱 { $need } 필요합니다.
    }
proof-run-joined = { $number }은 { $need } 필요하고, 그 지뢰는 전부 끊김 없이 하나로 이어집니다.
proof-run-apart = { $number }은 { $need } 필요하고, 그 지뢰 전부가 하나로 이어지지는 않습니다.
proof-run-covers =
    그 연속은 어디에 놓이든 { $cells }을 덮으므로, { $cells ->
        [1] 그 칸은 지뢰입니다
       *[other] 그 칸은 모두 지뢰입니다
    }.
proof-run-misses =
    그 연속은 어디에 놓이든 { $cells }에 미치지 못하므로, { $cells ->
        [1] 그 칸은 안전합니다
       *[other] 그 칸은 모두 안전합니다
    }.
proof-run-would-join =
    { $are_mines ->
        [yes]
            { $cells ->
                [1] { $cells }이 안전하다면 지뢰가 하나로 이어질 수밖에 없으므로, 그 칸은 지뢰입니다.
               *[other] { $cells } 중 하나라도 안전하다면 지뢰가 하나로 이어질 수밖에 없으므로, 모두 지뢰입니다.
            }
       *[no]
            { $cells ->
                [1] { $cells }이 지뢰라면 지뢰가 하나로 이어지게 되므로, 그 칸은 안전합니다.
               *[other] { $cells } 중 하나라도 지뢰라면 지뢰가 하나로 이어지게 되므로, 모두 안전합니다.
            }
    }
proof-then-run =
    그렇다면 { $number }의 지뢰가 { $joined ->
        [yes] 이어져
       *[no] 떨어져
    } 있으려면, { $cells }은 { $are_mines ->
        [no] 안전해야
       *[yes] 지뢰여야
    } 할 것입니다.
proof-run-broken =
    하지만 그러면 { $number }의 지뢰는 { $joined ->
        [yes] 하나로 이어질 수 없습니다
       *[no] 하나로 이어질 수밖에 없습니다
    }.
proof-counts-too-many = 하지만 그러면 { $number }이 세는 지뢰가 { $mines }개가 되어 너무 많아집니다.

## Learn

technique = { TECHNIQUE($technique) }
activity =
    { $activity ->
        [lesson] 레슨
       *[drills] 연습
    }
activity-label = { activity }: { technique }
activity-title =
    { $activity ->
        [lesson] { technique }
        [mistakes] 내 실수
       *[drills] { activity-label }
    }
whole-course-summary =
    { $done ->
        [0] 짧은 레슨 { $lessons }개로 숫자의 뜻부터 고급에 필요한 모든 것, 그리고 퍼즐의 단서까지 배웁니다. 여기서는 지뢰가 터지지 않습니다.
       *[other] 레슨 { $lessons }개 중 { $done }개를 마쳤습니다. ‘연습’에서는 레슨마다 새 문제가 끝없이 나옵니다.
    }
course-start =
    { $technique ->
        [none] 게임하기
       *[other]
            { $done ->
                [0] 레슨 시작
               *[other] 다음: { technique }
            }
    }
course-onward =
    { $way ->
        [stage] 계속
        [lesson] 다음 레슨
        [drill] 다음 문제
       *[finish] 마치기
    }
technique-standing =
    { $mastered ->
        [yes] 숙달: 연습 { $run }문제 연속 정답
       *[no]
            { $finished ->
                [yes] 레슨 완료
               *[no] 레슨 미완료
            }{ $run ->
                [0] {""}
               *[other] {" "}· 연습 최고 연속 정답 { $run }/{ $mastery }
            }
    }
mistakes-waiting =
    { $count ->
        [0] 지금은 없습니다. 게임에서 한 실수가 연습 문제로 여기에 모입니다.
       *[other] 연습할 실수 { $count }개
    }
lesson-status = { $stage }/{ $stages }단계
drill-status =
    { $mastered ->
        [yes] { $run }연속 정답: 숙달
       *[no] 연속 정답 { $run }/{ $mastery }
    }
mines-left = { MINES($count) } 남음
hint = 힌트
practice-invitation =
    { $mines ->
        [0] 모든 지뢰에 깃발을 꽂았으니 나머지를 여세요.
       *[other] { MINES($mines) }를 직접 찾아보세요.
    }
task-solved = 정답!
task-done =
    { $aided ->
        [yes] 다음 문제는 힌트 없이 한 번에 맞히면 인정됩니다.
       *[no] 한 번에 증명했습니다.
    }
drill-brief =
    { $technique ->
        [numbers] 닫힌 칸이 딱 제 수만큼만 있는 숫자를 찾아, 그 지뢰 하나에 깃발을 꽂으세요.
        [flags] 남은 닫힌 칸이 모두 지뢰여야 하는 숫자를 찾아, 그중 하나에 깃발을 꽂으세요.
        [satisfied] 깃발이 다 꽂힌 숫자를 찾아, 나머지 칸 중 하나를 여세요.
        [chords] 깃발이 다 꽂힌 숫자를 찾아, 그 숫자를 누르세요.
        [counting] 여기서는 남은 지뢰를 세기 전에는 어떤 숫자로도 칸이 정해지지 않습니다. 확실한 칸 하나를 열거나 깃발을 꽂으세요.
        [supposing] 여기서는 숫자 한두 개로 정해지는 칸이 없습니다. 가정을 세워 끝까지 따라간 뒤, 확실한 칸을 열거나 깃발을 꽂으세요.
        [reducing] 각 숫자에서 깃발 수를 빼고 남는 패턴을 찾아, 그것으로 정해지는 칸을 열거나 깃발을 꽂으세요.
        [corners] 모퉁이나 구멍에서 칸을 공유하는 두 숫자를 찾아, 그것으로 정해지는 칸을 열거나 깃발을 꽂으세요.
        [hexagons] 칸을 공유하는 두 숫자를 찾아, 그것으로 정해지는 칸을 열거나 깃발을 꽂으세요.
        [lines] 혼자서 또는 다른 단서와 함께 칸을 정하는 줄을 찾아, 그 칸을 열거나 깃발을 꽂으세요.
        [runs] 지뢰가 이어지거나 떨어진 단서를 찾아 어디에 놓일 수 있는지 따져 보고, 확실한 칸을 열거나 깃발을 꽂으세요.
        [wide] 혼자서 또는 범위 안의 숫자를 빼서 칸을 정하는 광역 숫자를 찾아, 그 칸을 열거나 깃발을 꽂으세요.
        [regions] 혼자서, 또는 숫자나 남은 지뢰 수와 함께 칸을 정하는 구역을 찾아, 그 칸을 열거나 깃발을 꽂으세요.
        [one-one] 1-1 패턴을 찾아, 안전이 증명되는 칸을 여세요.
        [one-two] 1-2 패턴을 찾아, 그것으로 정해지는 칸을 열거나 깃발을 꽂으세요.
        [one-two-one] 1-2-1 패턴을 찾아, 그것으로 정해지는 칸을 열거나 깃발을 꽂으세요.
       *[one-two-two-one] 1-2-2-1 패턴을 찾아, 그것으로 정해지는 칸을 열거나 깃발을 꽂으세요.
    }
mistake-brief = 직접 했던 게임의 한 장면이며, 꽂혀 있는 깃발은 모두 맞습니다. { $ask }이 안전하면 열고, 지뢰면 깃발을 꽂으세요.
mistake-stand-in = 원래 국면은 여기에 다 들어가지 않아 비슷한 것을 준비했습니다. { drill-brief }
refused-certain =
    { $is_mine ->
        [yes] 조심하세요. 그 칸은 지뢰입니다.
       *[no] 깃발을 꽂을 곳이 아닙니다. 그 칸은 안전합니다.
    }
refused-guess = 그러면 찍는 셈입니다.
refused-flagged =
    { $digging ->
        [yes] 깃발이 꽂힌 칸은 열리지 않습니다.
       *[no] 맞게 꽂은 깃발이니 그대로 둡니다.
    }
refused-chord = 숫자 누르기는 주변 깃발 수가 숫자와 같을 때만 됩니다. 이 숫자 { $number } 주변의 깃발은 { $flags }개입니다.
refused-nothing-left = 그 숫자 주변에는 더 열 칸이 없습니다. 아직 닫힌 칸과 맞닿은 숫자를 찾으세요.
refused-not-a-chord = 안전한 칸이 맞지만, 이번에는 숫자를 눌러 보세요.
guess-far-off = { $cell }에 닿은 숫자가 없어서, 무엇이 있는지 알 수 없습니다.
hint-chord = { $number } 주변에 깃발이 다 꽂혔으니, 그 숫자를 눌러 { $cells }을 여세요.
how-to =
    { $move ->
        [flag] 깃발 꽂는 법: { $control }
       *[dig] 칸 여는 법: { $control }
    }
guess-in-group = { $number }은 { $group }에 { $need } 필요하지만, { $cell }이 어느 쪽인지는 아직 알 수 없습니다.

## The lessons

lesson-finished = 레슨을 마쳤습니다. ‘연습’에서 이런 문제를 얼마든지 더 풀 수 있습니다.
lesson-numbers-1 = 닫힌 칸 중에는 지뢰가 숨은 곳이 있습니다. 숫자는 주변 여덟 칸의 지뢰 수입니다. { $a }에 닿은 닫힌 칸은 하나뿐이니 그곳이 지뢰입니다. { $ask }에 깃발을 꽂으세요.
lesson-numbers-1-moral = 깃발은 지뢰를 실수로 열지 않도록 남기는 표시입니다. 나머지 칸을 모두 열면 이깁니다.
lesson-numbers-2 = { $a } 주변에는 지뢰가 두 개 있는데, 닫힌 칸도 두 개뿐입니다. 대각선도 닿은 것으로 칩니다. { $ask }에 깃발을 꽂으세요.
lesson-numbers-moral = 숫자에 닿은 닫힌 칸이 딱 그 숫자만큼이면, 그 칸은 모두 지뢰입니다.
lesson-numbers-3 = 이제 이유를 직접 찾아보세요. { $ask }이 지뢰라는 것은 어느 숫자로 알 수 있을까요? 알아냈다면 깃발을 꽂으세요.
lesson-flags-1 = 깃발은 닿아 있는 모든 숫자에서 지뢰 하나로 칩니다. { $a } 주변에는 깃발이 하나 있어 지뢰가 하나 더 필요한데, 남은 칸도 하나입니다. { $ask }에 깃발을 꽂으세요.
lesson-flags-1-moral = 깃발을 꽂을 때마다 아래에 보이는 남은 지뢰 수도 줄어듭니다.
lesson-flags-2 = 깃발은 내 판단일 뿐입니다. { $a }에 닿은 깃발은 두 개로, 필요한 수보다 하나 많습니다. { $ask }에 깃발 꽂기를 한 번 더 해서 잘못된 깃발을 뽑으세요.
lesson-flags-2-moral = 깃발이 너무 많은 숫자에는 경고로 불이 들어옵니다. 증명한 곳에만 깃발을 꽂으세요.
lesson-satisfied-1 = { $a }은 하나뿐인 지뢰와 이미 닿아 있어 충족되었으므로, 남은 이웃 칸은 반드시 안전합니다. { $ask }을 여세요.
lesson-satisfied-moral = 숫자의 지뢰를 다 찾았다면, 그 숫자에 닿은 나머지 칸은 모두 안전합니다. 충족된 숫자는 흐려집니다.
lesson-satisfied-2 = { $a }은 이미 깃발 두 개와 닿아 있습니다. 그렇다면 { $ask }은 어떨까요?
lesson-satisfied-3 = 두 규칙을 번갈아 쓰세요. 숫자에 필요한 만큼 깃발을 꽂고, 충족된 숫자의 주변을 엽니다. 안전한 칸을 모두 열면 이깁니다.
lesson-satisfied-3-moral = 논리만으로 한 판을 이겼습니다. 어떤 지뢰밭에서든 대부분의 칸은 이 두 규칙으로 풀립니다.
lesson-chords-1 = { $a } 주변에 깃발이 다 꽂혔으니 나머지 이웃 칸은 모두 안전합니다. 칸을 열듯이 숫자를 누르면 한꺼번에 열립니다.
lesson-chords-1-moral = 이것이 흔히 양클릭이라고 하는 ‘주변 열기’입니다. 덜 눌러도 되지만 깃발을 그대로 믿기 때문에, 깃발이 틀리면 지뢰를 열게 됩니다.
lesson-chords-2 = 주변 열기는 숫자의 깃발이 다 꽂혀야만 됩니다. 숫자 1을 보면 지뢰임을 알 수 있는 { $ask }에 깃발을 꽂은 다음, { $a }에서 주변 열기를 하세요.
lesson-chords-2-moral = 깃발을 꽂고 주변 열기. 빠른 플레이어는 이렇게 움직입니다.
lesson-one-one-1 = 여기서는 숫자 하나로는 풀리지 않습니다. { $a }의 지뢰는 두 칸 중 하나에 있습니다. { $b }도 그 두 칸에 모두 닿아 있어 같은 지뢰로 충족됩니다. { $ask }을 여세요.
lesson-one-one-moral = 이것이 1-1 패턴입니다. 벽 끝에서부터 벽을 따라 1이 두 개 이어지면, 벽의 세 번째 칸은 안전합니다.
lesson-one-one-2 = 이 패턴은 어느 방향에서나 통합니다. 가장자리의 { $a }과 { $b }부터 보세요. 그런 다음 { $ask }이 안전하면 열고, 아니면 깃발을 꽂으세요.
lesson-one-two-1 = { $b }은 지뢰가 두 개 필요하지만, { $a }과 공유하는 칸에는 하나까지만 들어갑니다. 그럼 다른 하나는 어디 있을까요? { $ask }을 판단하세요.
lesson-one-two-moral = 이것이 1-2 패턴입니다. 2에만 닿은 칸은 지뢰이고, 1에만 닿은 칸은 안전합니다.
lesson-one-two-2 = 이 벽을 따라 1-2를 찾고, { $ask }을 판단하세요.
lesson-one-two-one-1 = { $a }, { $b }, { $c }은 등을 맞댄 1-2 패턴 두 개입니다. 하나씩 차례로 써서 { $ask }을 판단하세요.
lesson-one-two-one-moral = 1-2-1에서는 두 1의 바로 앞 칸이 지뢰이고, 2의 앞 칸은 안전합니다.
lesson-one-two-one-2 = 이번에는 방향을 돌린 1-2-1입니다. { $ask }을 판단하세요.
lesson-one-two-two-one-1 = { $a }과 { $b }이 1-2 패턴을 이루고, { $d }과 { $c }도 그렇습니다. 둘 다 써서 { $ask }을 판단하세요.
lesson-one-two-two-one-moral = 1-2-2-1에서는 두 2의 바로 앞 칸이 지뢰이고, 두 1의 앞 칸은 안전합니다.
lesson-one-two-two-one-2 = 이번에는 방향을 돌린 1-2-2-1입니다. { $ask }을 판단하세요.
lesson-reducing-1 = { $a }과 { $b }은 둘 다 깃발 하나와 닿아 있어, 각각 지뢰가 하나만 더 필요합니다. 1-1로 보고 { $ask }을 판단하세요.
lesson-reducing-moral = 각 숫자에서 이미 아는 지뢰를 빼면 익숙한 패턴이 다시 나타납니다.
lesson-reducing-2 = { $a }과 { $b }은 둘 다 깃발과 닿아 있으니, 머릿속으로 1씩 빼 보세요. 어떤 패턴이 남나요? { $ask }을 판단하세요.
lesson-corners-1 = 패턴은 꺾이기도 합니다. 모퉁이에 있는 { $b }은 { $a } 주변의 두 칸에 모두 닿아 있어, 같은 지뢰로 둘 다 충족됩니다. { $ask }을 판단하세요.
lesson-corners-1-moral = 이것도 1-1입니다. 어떤 1이 다른 1의 칸에 모두 닿아 있으면, 자신의 나머지 칸은 안전합니다.
lesson-corners-2 = { $b }은 구멍 안에 있고, { $a } 주변의 두 칸에 모두 닿아 있습니다. { $ask }을 판단하세요.
lesson-corners-2-moral = 구멍에서는 세 칸이 한꺼번에 열리는 일이 많으니, 막히면 먼저 살펴보세요.
lesson-counting-1 = 지뢰밭 전체에 지뢰가 하나만 남았는데, { $a }이 그 지뢰를 필요로 합니다. 그렇다면 { $ask }에는 무엇이 남을까요?
lesson-counting-1-moral = 게임 막바지에는 남은 지뢰 수를 숫자들에 필요한 수와 비교해 보세요.
lesson-counting-2 = 지뢰가 세 개 남았습니다. { $a }과 { $b }은 하나씩만 차지할 수 있습니다. 세 번째는 어디 있을까요? { $ask }을 판단하세요.
lesson-counting-2-moral = 지뢰 세기는 양쪽으로 통합니다. 나머지 칸에 지뢰가 하나도 없을 수도, 가득 찰 수도 있습니다.
lesson-supposing-1 = { $ask }이 지뢰라고 가정하고, { $a }, { $b }, { $c } 순서로 따라가 보세요. 지뢰가 넘치거나 모자라게 되는 숫자가 있다면, 처음 가정한 칸은 안전합니다.
lesson-supposing-moral = 어떤 패턴도 통하지 않으면 가정을 세워 끝까지 따라가 보세요. 맞을 수 없는 숫자가 생기면 가정의 반대가 참입니다.
lesson-supposing-2 = { $ask }이 지뢰라고 가정해 보고, 다음에는 안전하다고 가정해 보세요. 둘 중 하나에서는 숫자가 어긋납니다. ‘힌트’가 그 과정을 보여 줍니다.
lesson-hexagons-1 = 육각형은 이웃 칸이 여섯 개이고 규칙은 같습니다. { $a }에 닿은 닫힌 칸은 하나뿐입니다. { $ask }을 판단하세요.
lesson-hexagons-1-moral = 육각형은 변으로만 맞닿으므로, 대각선을 놓칠 일이 없습니다.
lesson-hexagons-2 = { $b }은 { $a } 주변의 두 칸에 모두 닿아 있고, 거기 든 지뢰보다 더 필요하지는 않습니다. { $ask }을 판단하세요.
lesson-hexagons-2-moral = 두 육각형이 공유하는 칸은 많아야 두 개입니다. 그래서 두 숫자를 함께 볼 일은 적고, 대부분 숫자 하나로 풀립니다.
lesson-hexagons-3 = 배운 것을 모두 써서 이 지뢰밭을 클리어하세요.
lesson-hexagons-last-moral = 찍기 없는 지뢰밭은 고급까지도 모두 이 기술들로 풀립니다. 남은 레슨에서는 퍼즐에 더해지는 단서를 배웁니다.

## The lessons on lines, runs, wide numbers and regions

guess-uncounted = { $cell }을 세는 단서가 없어서, 무엇이 있는지 알 수 없습니다.
lesson-lines-1 = { $a }은 틈도 건너서 행 전체의 지뢰를 세고, { $b }은 열 전체의 지뢰를 셉니다. ~ 표시가 있는 칸은 안전합니다. { $ask }을 판단하세요.
lesson-lines-1-moral = 줄도 여느 숫자와 같습니다. 닫힌 칸이 모두 지뢰여야 할 수도, 충족될 수도 있습니다. 줄을 가리키면 해당 칸이 보입니다.
lesson-lines-2 = { $b }의 지뢰는 세 칸 중 하나에 있고, 세 칸 모두 { $a }의 줄에 있습니다. 그럼 줄의 나머지에는 무엇이 남을까요? { $ask }을 판단하세요.
lesson-lines-2-moral = 어떤 숫자의 칸이 모두 한 줄에 있으면, 줄에서 그 숫자를 빼세요.
lesson-lines-3 = 육각형에서는 비스듬한 줄도 있습니다. { $a }은 지뢰가 두 개 필요하지만, { $b }과 공유하는 칸에는 하나까지만 들어갑니다. { $ask }을 판단하세요.
lesson-lines-3-moral = 1-2 패턴을 줄을 따라 늘인 것입니다. 줄이 숫자 곁을 지나는 곳마다 살펴보세요.
lesson-runs-1 = { $a }의 기호는 ‘이어짐’으로, 지뢰 세 개가 끊김 없이 하나로 이어집니다. 그 연속을 다섯 칸을 따라 밀어 본 뒤, { $ask }을 판단하세요.
lesson-runs-1-moral = 긴 연속은 어디에 놓이든 가운데를 덮습니다. 줄에서는 틈이 있어도 연속이 끊기지 않습니다.
lesson-runs-2 = { $a }의 지뢰 두 개는 이어져 있으므로 그 둘레에 나란히 놓입니다. 하나에는 깃발이 꽂혀 있습니다. 연속이 미치지 못하는 칸은 어디일까요? { $ask }을 판단하세요.
lesson-runs-2-moral = 연속은 이미 아는 지뢰에서 뻗어 나가므로 먼 칸은 안전합니다. 칸 둘레에서는 틈이나 가장자리에서 연속이 끊깁니다.
lesson-runs-3 = { $a }의 기호는 ‘떨어짐’으로, 지뢰가 하나로 이어지지 않습니다. 세 칸에서 지뢰 두 개가 떨어져 있으려면 어떻게 놓여야 할까요? { $ask }을 판단하세요.
lesson-runs-3-moral = 떨어짐은 적어도 한 군데가 끊겼다는 뜻일 뿐입니다. 떨어진 지뢰 세 개 중 둘은 맞닿을 수도 있습니다.
lesson-wide-1 = { $a }은 광역 숫자입니다. 지뢰 위에 있으며, 두 걸음 이내의 다른 지뢰를 셉니다. 하나는 이미 찾았습니다. { $ask }을 판단하세요.
lesson-wide-1-moral = 광역 숫자는 육각형 18칸이나 사각형 24칸을 세며, 자기 지뢰는 세지 않습니다. 가리키면 해당 칸이 보입니다.
lesson-wide-2 = { $b }과 { $c }의 닫힌 칸은 모두 { $a }에서 두 걸음 이내에 있습니다. 광역 숫자에서 그 지뢰 수를 빼고, { $ask }을 판단하세요.
lesson-wide-2-moral = 광역 숫자의 범위 안에 든 숫자들은, 서로 닫힌 칸을 공유하지 않는 한 함께 뺄 수 있습니다.
lesson-wide-3 = 광역 숫자는 그 지뢰에 깃발을 꽂아야 나타납니다. { $a }의 지뢰에 깃발을 꽂고, 나타난 숫자를 { $b }과 비교해 { $ask }을 판단하세요.
lesson-wide-3-moral = 광역 숫자가 있는 퍼즐에서는 깃발도 검사합니다. 증명된 깃발은 계속 남고, 그 밖의 깃발은 실수로 집계됩니다.
lesson-regions-1 = 구역은 같은 무늬가 있는 칸 전부입니다. { $a }은 왼쪽 구역의 지뢰를, { $b }은 오른쪽 구역의 지뢰를 셉니다. { $ask }을 판단하세요.
lesson-regions-1-moral = 구역도 여느 숫자와 같습니다. 칸이 서로 닿아 있지 않을 수도 있으니, 숫자를 가리켜 전부 확인하세요.
lesson-regions-2 = { $a }의 구역에는 지뢰가 두 개 있는데, 닫힌 세 칸 중 둘은 { $b }에도 속합니다. { $ask }을 판단하세요.
lesson-regions-2-moral = 어떤 숫자의 칸이 모두 한 구역에 있으면, 구역에서 그 숫자를 빼세요.
lesson-regions-3 = 지뢰밭 전체에 지뢰가 세 개 남았습니다. 그중 { $a }과 { $b }에 필요한 것은 몇 개일까요? 어느 쪽도 세지 않는 { $ask }을 판단하세요.
lesson-regions-3-moral = 남은 지뢰에서 구역의 몫을 빼세요. 마지막 레슨이었습니다. ‘퍼즐’의 ‘무한’에서 이 단서들을 모두 만날 수 있습니다.

## Records

category-field =
    { $field }{ $limit ->
        [time] , 시간 제한
        [moves] , 조작 제한
       *[free] { "" }
    }{ $doubled ->
        [yes] , 한도 2배
       *[no] { "" }
    }
total-name =
    { $total ->
        [games] 게임 수
        [wins] 승리
        [win-rate] 승률
        [streak] 연승
        [given-up] 포기
       *[best-streak] 최다 연승
    }
win-rate-note = 승률에서 포기한 게임은 이기지 못한 것으로 칩니다.
no-best-yet =
    { $no_flag ->
        [yes] 아직 없습니다. 새 지뢰밭에서 도움 없이, 깃발을 하나도 꽂지 않고 이겨 보세요.
       *[no] 아직 없습니다. 새 지뢰밭이나 일일 지뢰밭의 첫 시도에서 도움 없이 이겨야 최고 기록에 오릅니다.
    }
best-time-efficiency = 효율 { $percent }%
best-time-bbbv = 3BV { $bbbv }
best-time-rate = 초당 { NUMBER($rate, minimumFractionDigits: 2) }
past-game =
    { $end ->
        [won] { $time } 만에 승리
        [given-up] { $time } 만에 포기
       *[lost] { $time } 만에 패배
    }{ $handicap ->
        [assisted] , 도움 받음
        [replayed] , 본 적 있음
       *[other] { "" }
    }
no-such-games = 해당하는 게임이 없습니다.
any-game = 전체
end-name =
    { $end ->
        [won] 승리
        [lost] 패배
       *[given-up] 포기
    }
watch = 보기
watch-label = 보기: { $game }
replay-gone = 이 게임의 리플레이는 더 이상 남아 있지 않습니다.
chart-one-win =
    { $measure ->
        [rate] 지금까지 1승이며, 초당 3BV는 { $figure }입니다.
        [efficiency] 지금까지 1승이고, 효율은 { $figure }입니다.
       *[time] 지금까지 1승이며, 걸린 시간은 { $figure }입니다.
    }
chart-spread =
    { $measure ->
        [rate] 최근 { $wins }승의 초당 3BV는 { $least }에서 { $most } 사이이고, 평균은 { $mean }입니다.
        [efficiency] 최근 { $wins }승의 효율은 { $least }에서 { $most } 사이이고, 평균은 { $mean }입니다.
       *[time] 최근 { $wins }승에 걸린 시간은 { $least }에서 { $most } 사이이고, 평균은 { $mean }입니다.
    }
chart-trend =
    { $less ->
        [yes] 마지막 { $wins }승의 평균은 나머지보다 { $figure } 적습니다.
       *[no] 마지막 { $wins }승의 평균은 나머지보다 { $figure } 많습니다.
    }
chart-values = { LIST($values, style: "commas") }.
delete = 삭제
delete-category = ‘{ $category }’의 기록과 리플레이를 삭제할까요? 백업으로만 되살릴 수 있습니다.
delete-all = 모든 기록과 리플레이, 일일 결과를 삭제할까요? 백업으로만 되살릴 수 있습니다.
cannot-delete = 브라우저 데이터베이스가 차단되어 일부를 삭제하지 못했습니다.
delete-game = 이 게임과 리플레이를 삭제할까요? 합계와 기록, 연속 기록은 이 게임을 빼고 다시 계산합니다.
delete-label = 삭제: { $game }

## Trends, what to practise, wasted clicks, and taking History elsewhere

trend-change = 처음에는 { $first }
weak-mistakes = 최근 게임에서 실수가 { $count }번 있었습니다.
weak-pause = 여기서는 { $time } 동안, 쉬운 조작 전에는 { $usual } 동안 멈춥니다.
wasted-count = 낭비한 클릭: { $count }
wasted-account = 아무것도 바꾸지 않은 클릭은 { $idle }번, 주변 열기에 쓰이지 않은 깃발 클릭은 { $flags }번입니다. 리플레이가 진행되면서 보드에 횟수가 표시됩니다.
history-under-way = 스프레드시트를 만드는 중…
export-lacks-history = 브라우저 데이터베이스를 읽지 못해 끝난 게임 일부가 파일에서 빠졌습니다.

## The daily field

daily-field =
    { $limit ->
        [moves] { $width }×{ $height }, { MINES($mines) }, 조작 제한
       *[other] { $width }×{ $height }, { MINES($mines) }
    }
daily-not-over =
    { $begun ->
        [yes] 진행 중
       *[no] 아직 안 함
    }
daily-cleared =
    { $time } 만에 클리어{ $mistakes ->
        [0] {""}
       *[other] , 실수 { $mistakes }회
    }{ $helped ->
        [yes] , 도움 받음
       *[no] {""}
    }
daily-lost =
    { $percent }%에서 { $given_up ->
        [yes] 포기
       *[no] 패배
    }{ $cleared_later ->
        [yes] , 이후 클리어
       *[no] {""}
    }
daily-action =
    { $state ->
        [begun] 이어 하기
        [won] 한 판 더
        [lost] 다시 도전
       *[new] 시작
    }
daily-action-label = { $action }: { RULES($rules) }
daily-next =
    { $hours ->
        [0] { $minutes }분 뒤에 새 지뢰밭이 나옵니다.
       *[other]
            { $minutes ->
                [0] { $hours }시간 뒤에 새 지뢰밭이 나옵니다.
               *[other] { $hours }시간 { $minutes }분 뒤에 새 지뢰밭이 나옵니다.
            }
    }
link-is-daily = { DATE($day) }의 일일 지뢰밭이므로 일일 게임으로 엽니다.
daily-day =
    { $cleared ->
        [yes] 클리어
       *[no] 클리어하지 않음
    }
daily-share-title = Fairsweep 일일 지뢰밭, { RULES($rules) }, { DATE($day) }
daily-share-time = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 1) }
daily-share-streak = { $days }일 연속

## Unfinished games and storage

resume = 이어 하기
resume-label = 이어 하기: { $game }
discard = 버리기
discard-label = 버리기: { $game }
discard-question = 진행 중인 이 게임을 버릴까요? 되살릴 수 없으며, 이미 시작했다면 포기로 처리됩니다.
discard-all-question =
    { $count ->
        [1] 진행 중인 게임 1판을 버릴까요? 되살릴 수 없으며, 이미 시작했다면 포기로 처리됩니다.
       *[other] 진행 중인 게임 { $count }판을 모두 버릴까요? 되살릴 수 없으며, 이미 시작한 게임은 포기로 처리됩니다.
    }{ $daily ->
        [yes] { " " }오늘의 일일 지뢰밭은 남겨 둡니다.
       *[no] { "" }
    }
percent-done = { $percent }% 진행
game-gone = 그 게임은 이제 진행 중인 게임 목록에 없습니다.
game-taken-over = 다른 탭이 이 게임을 가져갔습니다. 게임으로 돌아가면 여기서 이어집니다.
cannot-save = 브라우저 저장 공간이 가득 찼거나 차단되어 Fairsweep 데이터를 저장할 수 없습니다. 게임은 계속할 수 있고, 이 탭이 열려 있으면 공간이 생기는 대로 저장됩니다.
no-database = 브라우저 데이터베이스가 가득 찼거나 차단되어 끝난 게임을 일정 수까지만 보관할 수 있습니다. 백업을 저장해 두세요.
newer-data-set-aside = 저장된 데이터 일부가 더 새로운 Fairsweep 버전의 것입니다. 따로 보관해 두었으며, 업데이트하면 돌아옵니다.
damaged-data-set-aside = 저장된 데이터 일부가 손상되어 따로 보관했습니다. { $cause }

## Sharing, files and backups

challenge =
    { $time ->
        [none] 이 Fairsweep 지뢰밭을 클리어할 수 있나요? { RULES($rules) }, { $field }
       *[other] 이 Fairsweep 지뢰밭에서 { $time } 기록을 깰 수 있나요? { RULES($rules) }, { $field }
    }
backup-saved = 브라우저가 백업을 { $name } 파일로 저장하고 있습니다.
backup-parts-left-out = 읽을 수 없는 { $count }개 항목은 제외했습니다.
backup-lacks-history = 브라우저 데이터베이스를 읽지 못해 끝난 게임 일부가 백업에서 빠졌습니다.
backup-under-way =
    { $restoring ->
        [yes] 백업을 복원하는 중…
       *[no] 백업을 만드는 중…
    }
copied = 클립보드에 복사했습니다.
copy-by-hand = 브라우저가 복사를 허용하지 않았습니다. 내용을 선택해 두었으니 직접 복사하세요.
link-refused = 이 링크는 열 수 없습니다.
text-refused = 이 텍스트는 열 수 없습니다.
text-empty = 내용이 비어 있습니다.
file-refused =
    { $backup ->
        [yes] { $name } 파일을 복원할 수 없습니다.
       *[no] { $name } 파일을 열 수 없습니다.
    }
file-unreadable = 브라우저가 파일을 읽지 못했습니다.
too-many-files = 파일이 { $count }개입니다. 한 번에 { $most }개까지 열 수 있습니다.
files-read =
    { $unread ->
        [0]
            { $refused ->
                [0] { $read }개를 열 수 있습니다.
               *[other] { $read }개는 열 수 있고, { $refused }개는 열 수 없습니다.
            }
       *[other] 읽는 중… { $unread }개 남음.
    }
a-backup = Fairsweep 백업
a-long-replay = 긴 { REPLAY-FORMAT($format) } 리플레이
recording-result =
    { $won ->
        [yes] { $time } 만에 승리
       *[no] 이기지 못함, { $time }
    }
open-action =
    { $kind ->
        [backup] 복원
        [position] 분석
        [replay] 보기
       *[field] 시작
    }
open-listed-label = { $action }: { $name }
backup-ended-games = 여기서 진행 중이던 게임 { $count }판이 다른 기기에서 이미 끝났습니다.
backup-has-no-room = 브라우저 저장 공간이 가득 찼거나 차단되었습니다. 공간을 확보한 뒤 다시 복원하면 나머지가 추가됩니다.
backup-adds-nothing = 이 백업의 내용은 이미 모두 여기에 있습니다.
backup-repeats = 게임 { $count }판이 두 기기 모두에서 끝나, 먼저 끝난 결과만 반영됩니다.
backup-restored =
    { $parts ->
        [0] 백업을 복원했습니다.
       *[other] 복원했습니다: { $parts }.
    }
restored-part =
    { $kind ->
        [finished] 끝난 게임 { total }판
        [unfinished] 진행 중인 게임 { total }판
        [learning] 배우기 진도
        [puzzles] 해결한 퍼즐
        [races] 라이벌의 플레이 기록
        [replays] 리플레이 { total }개
        [dailies] 일일 결과
       *[settings] 설정
    }

## A field that cannot be

field-too-large = 지뢰밭의 한 변은 1~{ $most }칸이어야 하는데, 크기가 { $width }×{ $height }입니다.
field-without-mines = 지뢰밭에 지뢰가 없습니다.
mine-outside-field = 지뢰밭 밖에 놓인 지뢰가 있습니다.
field-without-safe-cell = 지뢰밭에 안전한 칸이 없습니다.
start-outside-field = 시작 칸은 0~{ $last } 범위여야 하는데 { $start }입니다.
start-is-a-mine = 시작 칸({ $start })이 지뢰입니다.
puzzle-cell-outside-field =
    { $kind ->
        [given] 주어진 칸이 지뢰밭 밖에 있습니다.
       *[silent] 침묵 칸이 지뢰밭 밖에 있습니다.
    }
puzzle-cell-is-a-mine =
    { $kind ->
        [given] { $cell }의 주어진 칸이 지뢰입니다.
       *[silent] { $cell }의 침묵 칸이 지뢰입니다.
    }
puzzle-already-solved = 퍼즐의 주어진 칸 말고는 열 수 있는 안전한 칸이 없습니다.
rules-always-fatal = { RULES($rules) }에는 헛짚기와 한도 규칙이 따로 있어, 실수는 항상 ‘즉시 패배’입니다.
moves-without-mines = 게임에 조작 기록은 있는데 지뢰가 없습니다.
impossible-move = 게임의 { $number }번째 조작은 불가능합니다.
impossible-mine-count = 지뢰밭에는 지뢰와 안전한 칸이 하나 이상씩 있어야 하므로, 지뢰가 { $mines }개일 수 없습니다.
too-many-mines = { $width }×{ $height } 지뢰밭의 지뢰는 1~{ $most }개여야 하는데 { $mines }개입니다.
rules-without-limits = 시간 제한이나 조작 제한은 익스트림에만 있고, { RULES($rules) }에는 없습니다.
side-out-of-range =
    { $side ->
        [width] 너비는 { $least }~{ $most }칸이어야 하는데 { $cells }칸입니다.
       *[height] 높이는 { $least }~{ $most }칸이어야 하는데 { $cells }칸입니다.
    }
clue-name =
    { $kind ->
        [line] 줄 단서
        [wide] 광역 단서
        [region] 구역 단서
       *[near] 연속 단서
    }
too-many-clues = 퍼즐에는 기본 숫자 외에 단서를 { $most }개까지만 넣을 수 있습니다.
too-large-for-extras = 줄, 광역 단서, 연속, 구역이 있는 퍼즐은 가로와 세로가 각각 { $most }칸 이하여야 합니다.
hole-outside-field = 구멍이 지뢰밭에 맞지 않습니다.
hole-is-a-cell = { $cell }은 구멍이므로 다른 것이 있을 수 없습니다.
found-cell-is-safe = 찾은 지뢰로 주어진 칸에 지뢰가 없습니다.
clues-share-a-place = 단서 두 개가 한자리에 있습니다.
clue-outside-field = 단서가 지뢰밭 밖에 있습니다.
clue-misplaced =
    { $kind ->
        [near] { $cell }의 연속 단서는 숫자가 나오는 안전한 칸에 있어야 합니다.
        [wide] { $cell }의 광역 단서는 지뢰 위에 있어야 합니다.
       *[other] { $cell }의 { clue-name }는 구멍에 있어야 합니다.
    }
clue-garbled = { $cell }의 { clue-name }에 허용되지 않는 방향, 연속 또는 칸이 있습니다.
clue-without-cells = { $cell }의 { clue-name }는 세는 칸이 없습니다.
regions-not-distinct = 퍼즐의 구역은 { $most }개까지이며, 서로 겹칠 수 없습니다.

## A bad link to a puzzle with holes or new kinds of clue

link-puzzle-garbled = 링크의 퍼즐이 잘렸거나 바뀌었습니다. 온전한 링크를 요청하세요.
link-too-new = 더 새로운 버전의 Fairsweep에서 만든 링크입니다. 열려면 게임을 업데이트하세요.

## A bad link

link-needs-mines-or-layout = 링크에는 ‘mines’와 ‘layout’ 중 하나만 꼭 있어야 합니다.
bad-size = 크기는 30x16처럼 너비와 높이여야 하는데 { $text }입니다.
layout-not-base64 = 배치에 든 { $letter } 문자는 base64url 문자가 아닙니다.
link-puzzle-needs-layout = ‘open’이나 ‘silent’ 항목이 있는 링크에는 ‘mines’ 대신 ‘layout’ 항목이 필요합니다.
link-bad-cells = 링크의 ‘{ $key }’ 값은 배치와 같은 방식으로 적어야 합니다. { $cause }
link-key-twice = 링크에 ‘{ $key }’ 항목이 두 번 나옵니다.
link-key-missing = 링크에 ‘{ $key }’ 항목이 없습니다.
link-needs-number = 링크의 ‘{ $key }’ 값은 아홉 자리 이하의 정수여야 하는데 { $text }입니다.
link-needs-choice = 링크의 ‘{ $key }’ 값은 { LIST($choices, style: "or") } 중 하나여야 하는데 { $text }입니다.
layout-wrong-length =
    { $short ->
        [yes] { $width }×{ $height } 배치는 { $needed }자여야 하는데 { $found }자입니다. 링크가 잘렸을 수 있습니다.
       *[no] { $width }×{ $height } 배치는 { $needed }자여야 하는데 { $found }자입니다.
    }

## A bad file

file-empty = 파일이 비어 있습니다.
file-holds-no-field = 파일에 보드도, 링크도, 게임 ID도 없습니다. 보드는 ‘01HH’나 ‘..*.’처럼 너비가 같은 행들로 이루어집니다.
file-is-a-backup = 이 파일은 지뢰밭이 아니라 Fairsweep 백업입니다. 백업으로 복원하세요.
field-file-too-large = 파일이 { $megabytes }MB보다 큽니다. 그렇게 큰 지뢰밭은 없습니다.
too-many-lines = 파일이 { NUMBER($lines, useGrouping: "true") }줄로, 어떤 지뢰밭보다도 훨씬 깁니다.
mbf-only-squares = MBF 파일에는 사각형 지뢰밭만 담을 수 있고, { GRID($grid) } 지뢰밭은 담을 수 없습니다.
evf-only-classic = EVF 파일에는 사각형 지뢰밭에서 한 칸 이상 연 클래식 게임만 담을 수 있습니다.
mbf-no-puzzles = MBF 파일에는 퍼즐의 주어진 칸과 침묵 칸을 담을 수 없습니다.
mbf-without-head = MBF 파일이 잘렸습니다. 크기와 지뢰 수가 나오기 전에 끝납니다.
file-of-unknown-kind = 이 파일은 배치, 국면, 리플레이, MBF 파일 중 어느 것도 아닙니다.
mbf-mine-outside = MBF 파일의 x { $x }, y { $y } 위치에 있는 지뢰가 { $width }×{ $height } 지뢰밭을 벗어납니다.
mbf-mine-twice = MBF 파일에 x { $x }, y { $y } 위치의 지뢰가 두 번 나옵니다.
line-not-hexadecimal = { $letter } 문자는 MBF 파일의 16진수 숫자가 아닙니다.
line-odd-digits = MBF 파일이 잘렸거나 숫자 하나가 빠졌습니다. 한 바이트는 두 자리입니다.
mbf-wrong-length =
    { $short ->
        [yes] MBF 파일이 잘렸습니다. 지뢰가 { $mines }개면 { $needed }바이트여야 하는데 { $found }바이트입니다.
       *[no] MBF 파일이 너무 깁니다. 지뢰가 { $mines }개면 { $needed }바이트여야 하는데 { $found }바이트입니다.
    }
fault-in-line = { $line }번째 줄: { $cause }
line-wrong-mine-count = 지뢰 수는 { $stated }개로 적혀 있는데, 행에 든 지뢰는 { $found }개입니다.
line-rows-missing = 파일이 잘렸습니다. { $height }개 행 중 { $found }개만 있습니다.
line-second-field = 여기서 두 번째 지뢰밭이 시작되는데, 파일에는 하나만 담을 수 있습니다.
line-row-too-many = 행이 하나 더 많습니다. { $line }번째 줄에 적힌 높이는 { $height }입니다.
line-field-too-large = 지뢰밭의 한 변은 최대 { $most }칸인데, 크기가 { $width }×{ $height }입니다.
line-maybe-other-grid = { $grid } 지뢰밭일 수도 있습니다. 첫 행 위에 ‘{ $size } { $grid }’ 또는 ‘{ $size }’ 줄을 넣으세요.
line-position-maybe-other-grid = { $grid } 지뢰밭일 수도 있습니다. 첫 행 위에 ‘{ $size }xN { $grid }’ 또는 ‘{ $size }xN’ 줄을 넣고, N 자리에 지뢰 수를 적으세요.
line-second-start = 두 번째 시작 칸이 있습니다. 배치에 S는 하나까지만 쓸 수 있습니다.
line-impossible-number = { $column }열은 주변의 닫힌 칸이 { $covered }개라서 숫자가 { $number }일 수 없습니다.
line-wrong-number =
    { $dot ->
        [none] { $cell }의 숫자는 { $number }인데, 주변 지뢰는 { $mines }개입니다.
       *[other] { $cell }에서 읽은 숫자는 { $number }인데, 주변 지뢰는 { $mines }개입니다. { $dot } 기호가 빈칸이 아니라 닫힌 칸을 뜻한다면 H로 적으세요.
    }
line-needs-number = ‘{ $key }’ 값은 정수여야 하는데 { $text }입니다.
line-too-few-covered = 지뢰 수는 { $stated }개인데, 닫힌 칸은 { $covered }개입니다.
line-wrong-width = 이 행의 너비는 { $found }칸인데, 지뢰밭의 너비는 { $width }칸입니다.
line-rule-or-row = 이 줄은 표의 구분선일 수도, 칸으로 된 행일 수도 있습니다. 구분선은 ---, 닫힌 칸은 H, 빈칸은 0으로 적으세요.
line-unknown-grid = 격자는 { LIST($grids, style: "or") } 중 하나여야 하는데 { $text }입니다.
line-not-a-cell = { $letter } 문자는 칸을 나타내지 않습니다. { $legend }
layout-legend = 배치에서 지뢰는 ‘*’, 안전한 칸은 ‘.’, 시작 칸은 ‘S’입니다. 퍼즐에는 ‘O’, ‘~’, ‘Q’도 씁니다.
position-legend = 국면은 숫자로 적고, 닫힌 칸은 ‘H’ 또는 ‘?’, 깃발은 ‘F’입니다. 다 푼 보드는 숫자로 적고, 지뢰는 ‘*’입니다.
symbol-blank-or-covered = 여기서 { $symbol } 기호는 열린 빈칸일 수도, 닫힌 칸일 수도 있습니다. 빈칸은 0, 닫힌 칸은 H로 적으세요.
symbol-mine-or-covered = 여기서 { $symbol } 기호는 지뢰일 수도, 닫힌 칸일 수도 있습니다. 지뢰는 *, 닫힌 칸은 H로 적으세요.
mine-count-does-not-fit = 닫힌 칸이 { $covered }개이므로 지뢰가 { $stated }개일 수 없습니다.
board-file-key-missing = Metasweeper 보드에 ‘{ $key }’ 줄이 없습니다.
board-file-without-board = Metasweeper 보드에 [real] 또는 [view] 부분이 없습니다. 파일이 잘렸을 수 있습니다.
board-file-real-legend = Metasweeper 보드의 [real] 부분은 숫자로 적고, 지뢰는 ‘*’입니다.
board-file-view-legend = Metasweeper 보드의 [view] 부분은 숫자로 적고, 닫힌 칸은 ‘U’, 깃발은 ‘F’입니다.
array-legend = 배열은 0부터 8까지의 숫자로 적고, 지뢰는 ‘-1’, 닫힌 칸은 ‘10’, 깃발은 ‘11’입니다.
game-id-is-a-seed = 이것은 Tatham’s Mines의 난수 시드라서 지뢰 정보가 없습니다. 그 게임에서 칸을 하나 연 뒤, 시드 대신 게임 ID를 복사하세요.
game-id-not-laid = 이 Tatham’s Mines 게임 ID는 지뢰가 놓이기 전에 복사한 것입니다. 그 게임에서 칸을 하나 연 뒤 다시 복사하세요.
game-id-not-hexadecimal = Tatham’s Mines 게임 ID에 든 { $letter } 문자는 16진수 숫자가 아닙니다.
game-id-wrong-length = { $width }×{ $height } Tatham’s Mines 게임 ID의 지뢰 부분은 { $needed }자리여야 하는데 { $found }자리입니다.
game-id-start-outside = Tatham’s Mines 게임 ID의 시작 위치(x { $x }, y { $y })가 { $width }×{ $height } 지뢰밭을 벗어납니다.
pttacg-bad-size = PTTACG 링크의 ‘b’ 값은 1, 2, 3 중 하나이거나 너비와 높이여야 하는데 { $text }입니다.
pttacg-not-base32 = PTTACG 링크의 ‘m’ 값에 { $letter } 문자가 있는데, 0부터 v까지만 쓸 수 있습니다.
pttacg-wrong-length = { $width }×{ $height } PTTACG 링크의 ‘m’ 값은 { $needed }자리여야 하는데 { $found }자리입니다.

## Hexcells levels

several-levels = Hexcells 레벨 { $count }개
list-levels = 목록
level-number = 레벨 { $number }
level-figures = { $cells }칸, { MINES($mines) }
too-many-levels = 텍스트 하나에는 Hexcells 레벨을 { $most }개까지만 넣을 수 있습니다.
level-unknown-version = 이 Hexcells 레벨의 버전은 { $version }인데, 버전 1만 읽을 수 있습니다.
level-wrong-height = Hexcells 레벨에는 행이 { $needed }개 필요한데, 이 레벨에는 { $found }개가 있습니다. 일부가 빠졌을 수 있습니다.
level-row-wrong-length = Hexcells 레벨의 { $row }행에는 문자가 { $needed }개 필요한데, { $found }개가 있습니다.
level-unknown-pair = Hexcells 레벨의 { $row }행에 있는 { $pair } 문자는 칸도 단서도 아닙니다.
level-without-cells = 이 Hexcells 레벨에는 칸이 없습니다.
level-off-lattice = Hexcells 레벨의 일부가 격자에서 반 칸 어긋나 있는데, 옮기면 단서가 세는 대상이 달라집니다.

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
        [head] 헤더
        [mines] 지뢰 목록
        [summary] 게임 요약
        [settings] 설정
        [events] 마우스 이벤트
       *[ending] 마무리 데이터
    }
phrase-replay-thing =
    { $value ->
        [flag] 깃발
       *[mine] 지뢰
    }
recording-of-unknown-kind = 이 파일은 AVF, RMV, EVF 리플레이가 아닙니다.
recording-not-supported = { REPLAY-FORMAT($format) } 리플레이는 지원하지 않습니다. AVF, RMV, EVF 리플레이를 지원합니다.
recording-too-large = { REPLAY-FORMAT($format) } 리플레이가 크기 한도인 { $megabytes }MB를 넘습니다.
recording-too-long = { REPLAY-FORMAT($format) } 리플레이가 길이 한도인 { $hours }시간을 넘습니다.
recording-cut-short = { REPLAY-FORMAT($format) } 리플레이가 잘렸습니다. { REPLAY-PART($part) } 부분에서 끝납니다.
recording-damaged = { REPLAY-FORMAT($format) } 리플레이가 손상되었습니다. { REPLAY-PART($part) } 부분을 읽을 수 없습니다.
recording-unknown-version = { REPLAY-FORMAT($format) } 리플레이의 버전({ $version })을 지원하지 않습니다.
recording-unknown-level = { REPLAY-FORMAT($format) } 리플레이가 손상되었습니다. 알 수 없는 난이도({ $level })가 들어 있습니다.
recording-unknown-event = { REPLAY-FORMAT($format) } 리플레이가 손상되었습니다. { $offset }바이트 위치에 알 수 없는 이벤트({ $code })가 있습니다.
recording-impossible-size = { REPLAY-FORMAT($format) } 리플레이의 지뢰밭은 { $width }×{ $height }인데, 한 변은 1~{ $most }칸이어야 합니다.
recording-impossible-mines = { REPLAY-FORMAT($format) } 리플레이가 손상되었습니다. { $width }×{ $height } 지뢰밭의 지뢰가 { $mines }개일 수 없습니다.
recording-wrong-mine-count = { REPLAY-FORMAT($format) } 리플레이가 손상되었습니다. 지뢰 수는 { $stated }개로 적혀 있는데, 지뢰밭에는 { $found }개가 있습니다.
recording-place-outside = { REPLAY-FORMAT($format) } 리플레이가 손상되었습니다. { $row }행 { $column }열의 { REPLAY-THING($thing) } 위치가 지뢰밭을 벗어납니다.
recording-place-twice = { REPLAY-FORMAT($format) } 리플레이가 손상되었습니다. { $row }행 { $column }열의 { REPLAY-THING($thing) } 항목이 두 번 나옵니다.
recording-without-cell-size = { REPLAY-FORMAT($format) } 리플레이가 손상되었습니다. 칸의 크기가 없습니다.
recording-other-rules =
    { $recursive ->
        [yes] { REPLAY-FORMAT($format) } 리플레이는 { $mode }번 모드로 플레이한 것인데, 이 모드의 연쇄 주변 열기나 연쇄 깃발은 지원하지 않습니다.
       *[no] { REPLAY-FORMAT($format) } 리플레이는 { $mode }번 모드로 플레이한 것인데, 이 모드의 규칙을 알 수 없습니다.
    }
recording-too-many-moves = { REPLAY-FORMAT($format) } 리플레이의 조작이 한도인 { NUMBER($most, useGrouping: "true") }회를 넘습니다.
recording-disagrees =
    { $won ->
        [yes] { REPLAY-FORMAT($format) } 리플레이의 결과와 조작이 서로 맞지 않습니다. 승리로 적혀 있는데, 조작을 재생하면 그렇게 끝나지 않습니다.
       *[no] { REPLAY-FORMAT($format) } 리플레이의 결과와 조작이 서로 맞지 않습니다. 패배로 적혀 있는데, 조작을 재생하면 그렇게 끝나지 않습니다.
    }

## A bad backup

backup-too-new = 더 새로운 Fairsweep 버전에서 만든 백업입니다. 게임을 업데이트한 뒤 다시 시도하세요.
backup-damaged = 백업이 손상되었습니다. { $cause }
backup-cut-short = 백업이 잘렸거나 깨졌습니다.
not-a-backup = 이 파일은 Fairsweep 백업이 아닙니다.

## Damaged data, on the device or in a backup

streak-backwards = 연속 일수의 끝이 시작보다 앞섭니다.
exercise-garbled = 연습 문제의 보드가 깨졌습니다.
totals-contradictory = 합계가 서로 맞지 않습니다.
unknown-stored-key = { $key } 항목은 Fairsweep에서 저장하는 데이터가 아닙니다.
no-such-day = { $day } 날짜는 존재하지 않습니다.
saved-mines-missing = 지뢰가 놓인 게임인데 지뢰 정보가 없습니다.
saved-mine-count-wrong = 배치의 지뢰가 { $stated }개가 아니라 { $found }개입니다.
too-many-moves = 게임의 조작이 { NUMBER($most, useGrouping: "true") }회를 넘습니다.
moves-garbled = 게임의 조작 기록이 깨졌습니다.
move-outside-field = 지뢰밭을 벗어난 조작이 있습니다.
data-too-new = 더 새로운 Fairsweep 버전의 데이터입니다.
data-too-large = 데이터가 너무 큽니다.
data-too-deep = 데이터가 너무 깊이 중첩되어 있습니다.
data-garbled = 데이터가 { $line }번째 줄 { $column }번째 글자에서 잘렸거나 깨졌습니다.
data-number-out-of-range = 데이터에 범위를 벗어난 수가 있습니다.
data-not-object = { DATA-PART($part) } 항목은 객체여야 합니다.
data-member-missing = { DATA-PART($part) } 항목에 ‘{ $member }’ 속성이 없습니다.
data-member-unknown = { DATA-PART($part) } 항목에 알 수 없는 { $member } 속성이 있습니다.
data-not-boolean = ‘{ $member }’ 값은 true 또는 false여야 합니다.
data-not-text = { DATA-PART($part) } 항목은 텍스트여야 합니다.
data-bad-text = { DATA-PART($part) } 항목은 { $text }일 수 없습니다.
data-not-list =
    { $length ->
        [none] { DATA-PART($part) } 항목은 목록이어야 합니다.
       *[other] { DATA-PART($part) } 항목은 { $length }개짜리 목록이어야 합니다.
    }
data-not-whole =
    { $most ->
        [none] { DATA-PART($part) } 항목은 { $least } 이상의 정수여야 합니다.
       *[other] { DATA-PART($part) } 항목은 { $least } 이상 { $most } 이하의 정수여야 합니다.
    }
phrase-data-part =
    { $value ->
        [daily-history] 일일 지뢰밭 내역
        [daily-result] 일일 결과
        [daily-results] 일일 결과 모음
        [daily-streak] 연속 일수
        [daily-streaks] 연속 일수 모음
        [data-set-aside] 따로 보관한 데이터
        [format-version] 형식 버전
        [game-id] 게임 ID
        [last-fields] 마지막으로 고른 지뢰밭
        [number-of-mines] 지뢰 수
        [result-figure] 결과 수치
        [result-id] 결과 ID
        [saved-game] 저장된 게임
        [start-cell] 시작 칸
        [stored-value] 저장된 값
        [time-to-beat] 목표 기록
        [way-with-mistakes] 실수 처리 방식
       *[other] ‘{ $value }’
    }
bindings-not-an-object = 입력 설정은 객체여야 합니다.
binding-not-a-list = ‘{ COMMAND($command) }’의 입력 설정이 키나 버튼의 목록이 아닙니다.
setting-bad-value = 설정에 쓸 수 없는 값이 들어 있습니다.

## The screens and the loader

## Screen: index

page-loading-the-game = 게임을 불러오는 중
page-retry = 다시 시도

## Screen: menu

page-minesweeper-that-never-needs-a = 찍을 필요가 없는 지뢰 찾기
page-main = 메인
page-backup = 백업
page-no-thanks = 괜찮아요
page-continue = 계속하기
page-play = 시작
page-unfinished-games = 진행 중인 게임
page-today-daily-field = 오늘: 일일 지뢰밭
page-today = 오늘
page-puzzles = 퍼즐
page-learn = 배우기
# div button
page-relax = 휴식
page-start-game = 게임 시작
page-records = 기록
page-solve-my-board = 내 보드 풀기
page-how-to-play = 게임 방법
page-controls = 조작법
page-credits = 크레딧
page-ready-to-play-offline = 오프라인 플레이 가능
page-not-available-offline = 오프라인 플레이 불가
page-a-new-version-is-ready = 새 버전이 준비되었습니다.
page-update = 업데이트
page-settings = 설정
page-mute = 음소거

## Screen: analysis

page-back = 뒤로
page-stuck-paste-or-drop-a = 막혔나요? 어떤 지뢰찾기든 스크린샷을 붙여 넣거나 끌어다 놓으면, 안전한 칸과 그 증명 또는 최선의 찍기를 보여 줍니다.
page-choose-a-screenshot = 스크린샷 선택
page-paste = 붙여넣기
page-the-picture-never-leaves-your = 그림은 기기 밖으로 나가지 않습니다.
page-no-screenshot = 스크린샷이 없나요?
page-grid = 격자
page-squares = 사각형
page-hexagons = 육각형
page-width = 너비
page-height = 높이
page-enter-a-board = 보드 입력
page-return-to-the-last-board = 이전 보드로 돌아가기
page-show-the-screenshot = 스크린샷 보기
page-undo = 되돌리기
page-fit-the-whole-field = 지뢰밭 전체를 화면에 맞춤
page-previous-step = 이전 단계
page-they-are-right = 모두 맞음
page-analysing = 분석 중
page-press-a-cell-to-change = 칸을 눌러 바꾸세요
page-the-next-number = 다음 숫자
page-mines-in-all = 전체 지뢰 수
page-flagged-ones-too = 깃발을 꽂은 것 포함
page-show-odds = 확률 보기
page-another-board = 다른 보드
page-a-figure-is-the-chance = 수치는 지뢰일 확률(%)입니다. 원은 확실히 안전한 칸, 마름모는 확실한 지뢰입니다. 깃발은 근거가 되지 않습니다.
page-the-certain-cells-in-words = 확실한 칸을 글로 보기

## Screen: controls

page-back-to-main-menu = 메인 메뉴로
page-device = 입력 장치
page-mouse = 마우스
page-touch = 터치
page-keyboard = 키보드
page-controller = 컨트롤러
page-a-dig-acts-on-release = 칸은 버튼을 뗄 때 열립니다. 취소하려면 보드 밖으로 끌어내세요.
page-sliding-off-a-cell-or = 손가락을 칸 밖으로 밀거나 다른 손가락을 더 대면 취소됩니다. 보드 아래의 ‘깃발 모드’는 탭과 길게 누르기를 맞바꿉니다. 길게 눌러 열거나 해체할 때는 손가락을 떼는 순간 실행됩니다.
page-dig-on-a-number-to = 숫자에서 ‘열기’를 하면 주변 열기가 됩니다. 마우스를 움직이면 키는 마우스 아래 칸에 적용됩니다. W, A, S, D는 자판 배열과 상관없이 그 자리의 키를 뜻하며, Shift와 함께 누르면 키에 적힌 글자가 됩니다. 바꾸려는 키를 선택하세요.
page-restore-defaults = 기본값 복원

## Screen: credits

page-fairsweep-is-free-software-under = Fairsweep은 MIT 라이선스를 따르는 자유 소프트웨어입니다. 그림과 효과음, 음악은 모두 자체 제작했습니다.
page-built-on = 기반 기술
page-the-language-of-the-game = 게임을 만든 언어
page-python-for-the-browser = 브라우저용 Python
page-joins-python-to-the-page = Python과 웹 페이지를 연결
page-the-braille-institutes-typeface = Braille Institute의 글꼴
page-translations = 번역
page-the-translations-were-made-by = 번역은 언어 모델이 했으며 원어민의 검토를 거치지 않았습니다. 수정 제안은 언제나 환영합니다. 각 언어는 프로젝트 소스의 텍스트 파일 하나로 되어 있습니다.
page-the-full-licences-of-all = 포함된 모든 구성 요소의 라이선스 전문
page-no-account-no-adverts-and = 계정도, 광고도, 추적도 없습니다. 게임과 기록은 이 기기에만 남습니다.

## Screen: daily

page-the-last-seven-days = 최근 7일
page-streak = 연속 일수
page-best-streak = 최장 연속
page-classic = 클래식
page-share-the-classic-result = 클래식 결과 공유
page-hex = 헥스
page-share-the-hex-result = 헥스 결과 공유
page-extreme = 익스트림
page-share-the-extreme-result = 익스트림 결과 공유
page-puzzle = 퍼즐
page-share-the-puzzle-result = 퍼즐 결과 공유
page-clear-any-one-of-the = 넷 중 하나만 클리어하면 연속 일수가 이어집니다. 공유되는 결과는 첫 시도입니다.
page-earlier-puzzles = 지난 퍼즐
page-earlier-weeks = 이전 주
page-later-weeks = 다음 주
page-the-same-puzzle-for-everyone = 모두가 같은 퍼즐을 풉니다. 월요일에는 ‘순함’, 주말이면 ‘사악함’이 됩니다. 오늘의 퍼즐은 연속 일수를 이어 주고, 지난 퍼즐은 재미로만 풉니다.

## Screen: files

page-files = 파일
page-your-files = 내 파일
page-open-a-screenshot-a-replay = 스크린샷, 리플레이, 링크 열기
page-a-screenshot-is-solved-a = 스크린샷은 풀어 줍니다. Arbiter, Viennasweeper, Metasweeper의 리플레이는 코치가 검토합니다. 링크, 저장한 지뢰밭, Hexcells 레벨은 플레이합니다.
page-open-a-file = 파일 열기
page-you-can-also-drop-or = 모두 어느 화면에서나 끌어다 놓거나 붙여 넣어도 됩니다.
page-or-paste-a-link-or = 또는 링크나 보드 텍스트 붙여넣기
page-open-the-text = 텍스트 열기
page-play-a-field-as = 지뢰밭을 플레이할 게임
page-auto = 자동
page-one-file-holds-your-records = 기록, 리플레이, 일일 결과, 진도, 설정, 진행 중인 게임이 파일 하나에 담깁니다. 복원하면 이 기기에 있는 데이터에 더해집니다.
page-save-a-backup = 백업 저장
page-restore-a-backup = 백업 복원
page-a-backup = 백업 파일

## Screen: game

page-defused = 해체
page-moves = 조작 수
page-moves-left = 남은 조작
page-mistakes = 실수
page-pause = 일시 정지
# label span
page-you-racer = 나
page-time = 시간
# div button
page-watch-race = 레이스 보기
# div button
page-rematch = 재대결
page-play-again = 한 판 더
page-same-field = 같은 지뢰밭
page-take-back = 무르기
page-share = 공유
page-back-to-maker = 편집기로 돌아가기
page-open-in-maker = 편집기에서 열기
page-main-menu = 메인 메뉴
page-review = 복기
page-details = 자세히
page-watch-replay = 리플레이 보기
page-save-field = 지뢰밭 저장
page-coach = 코치
page-close-the-coach = 코치 닫기
page-laying-the-field = 지뢰를 놓는 중…
page-cancel = 취소
page-change-field = 지뢰밭 변경
page-hint = 힌트
page-odds = 확률
page-what-a-press-does = 눌렀을 때의 동작
page-dig-mode = 열기 모드
page-dig = 열기
page-flag-mode = 깃발 모드
page-flag = 깃발
page-which-note-a-press-writes = 눌렀을 때 남길 메모
page-trial-safe = 임시 안전 표시
page-trial-mine = 임시 지뢰 표시
page-question-mark = 물음표
page-notes = 메모
page-clear-notes = 메모 지우기
page-clear = 지우기
# div button
page-more = 더 보기
page-fit = 맞춤
page-reset = 초기화
page-start-timer = 타이머 시작

## Screen: help

page-return-to-game = 게임으로 돌아가기
page-a-number-counts-the-mines = 숫자는 그 칸에 닿은 지뢰의 수입니다. 확실히 안전한 칸은 열고, 확실한 지뢰에는 깃발을 꽂으세요. ‘게임 시작’으로 만든 지뢰밭은 첫 조작이 열기라면 그곳을 피해 지뢰를 놓습니다. 시작 칸이 표시되어 있으면 거기서 시작하세요.
page-classic-practice-board = 클래식 연습 보드
page-cover-the-classic-board-again = 클래식 보드 다시 덮기
page-open-every-safe-cell-dig = 안전한 칸을 모두 여세요. 지뢰를 열면 집니다.
page-a-1-that-touches-just = 1에 닿은 닫힌 칸이 하나뿐이면 그곳이 지뢰입니다. 깃발을 꽂으면, 그 깃발 옆의 다른 1에는 안전한 칸만 남습니다.
page-hex-practice-board = 헥스 연습 보드
page-cover-the-hex-board-again = 헥스 보드 다시 덮기
page-each-cell-has-six-neighbours = 칸마다 이웃이 여섯 개입니다. 안전한 칸을 모두 열거나, 지뢰에만 빠짐없이 깃발을 꽂으면 이깁니다.
page-you-have-only-as-many = 깃발은 지뢰 수만큼만 있습니다.
page-extreme-practice-board = 익스트림 연습 보드
page-cover-the-extreme-board-again = 익스트림 보드 다시 덮기
page-a-flag-defuses-a-mine = 깃발을 꽂은 지뢰는 영구히 해체됩니다. 모두 해체하면 이기며, 안전한 칸은 열지 않아도 됩니다.
page-play-freely-or-against-moves = 자유롭게 하거나, 조작 제한이나 시간 제한을 두고 할 수 있습니다. 안전한 칸에 깃발을 꽂으면 헛짚기가 되어 조작 1회나 10초를 잃습니다.
page-learn-the-patterns = 패턴 배우기
page-chord = 주변 열기
page-dig-on-a-number-that = 깃발이 다 꽂힌 숫자에서 ‘열기’를 하면 나머지 이웃 칸이 한꺼번에 열립니다.
page-stuck = 막혔나요?
page-a-no-guess-field-always = 찍기 없는 지뢰밭에는 언제나 안전한 수가 있습니다. ‘힌트’는 살펴볼 곳, 증명, 둘 수를 차례로 보여 줍니다.
page-slipped = 실수했나요?
page-after-a-loss-the-coach = 지고 나면 코치가 무엇이 잘못되었는지 알려 주고, 그 조작을 무를 수도 있습니다.

## Screen: history

page-history = 게임 내역
page-game = 게임
page-result = 결과
page-show-more = 더 보기
page-export-as-csv = CSV로 내보내기
page-delete-everything = 모두 삭제

## Screen: learn

page-practise-your-mistakes = 내 실수 연습하기
page-practise = 연습하기

## Screen: lesson

page-practice-board = 연습 보드
page-drills = 연습

## Screen: maker

page-maker = 편집기
page-redo = 다시 실행
page-your-drawing = 내 그림
page-mirror = 대칭
page-make-it-fair = 찍기 없애기
page-field-size = 지뢰밭 크기
page-all-holes = 모두 구멍
page-done = 완료
page-your-shape-and-mines-stay = 모양과 지뢰는 그대로 두고, 주어진 칸과 단서를 자동으로 고릅니다.
page-logic = 논리 등급
page-clues-that-it-may-add = 추가해도 되는 단서
page-title = 제목
page-up-to-80-characters = 80자까지
page-author = 만든 이
page-note = 한마디
page-up-to-400-characters = 400자까지
page-close = 닫기
page-as-a-file = 파일
page-as-a-link = 링크

## Screen: overlays

page-dismiss = 알림 닫기
page-keep = 유지
page-one-moment = 잠시만요…
page-hide = 숨기기
page-play-counted = 집계로 플레이
page-something-went-wrong = 문제가 생겼습니다
page-your-game-was-saved-before = 게임은 문제가 생기기 전에 저장되었습니다. 새로 고침한 뒤 ‘계속하기’를 선택하세요.
page-reload = 새로 고침

## Screen: pause

page-paused = 일시 정지
# label span
page-clear-the-obvious = 뻔한 칸 자동 열기
page-reset-current-field = 현재 지뢰밭 초기화
page-new-field = 새 지뢰밭
page-quit-to-main-menu = 메인 메뉴로 나가기

## Screen: puzzles

page-which-puzzles = 퍼즐 종류
page-campaign = 캠페인
page-endless = 무한
page-numbered = 번호순
page-make-a-puzzle = 퍼즐 만들기
page-my-puzzles = 내 퍼즐
page-clues = 단서
page-size = 크기
page-new-puzzle = 새 퍼즐
page-solved = 해결
page-flawless-no-mistake-and-no = 완벽: 실수도 도움도 없음
page-unfinished = 진행 중
page-a-puzzle-begins-with-some = 퍼즐은 일부 칸이 열린 채 시작합니다. ~ 표시가 있는 칸은 안전하지만 숫자를 보여 주지 않는 침묵 칸입니다. 숫자로 안전이 증명된 칸만 열리며, 다른 칸을 열려고 하면 실수가 됩니다.

## Screen: race

# header h1
page-race = 레이스
page-timeline = 타임라인
page-play-replay = 재생
# div button
page-send-back = 답장하기

## Screen: records

page-counting-your-games = 게임을 집계하는 중…
page-no-games-yet = 아직 게임이 없습니다
page-finish-a-game-and-your = 게임을 끝내면 걸린 시간과 연승, 리플레이가 여기에 모입니다.
page-play-a-game = 게임하기
page-field = 지뢰밭
page-kind = 종류
page-what-to-chart = 그래프 항목
page-3bv-a-second = 초당 3BV
page-efficiency = 효율
page-trends = 추이
page-best-games = 최고의 게임
page-which-best-times = 최고 기록 종류
page-any-style = 전체
page-no-flags = 깃발 없이
page-recent-wins = 최근 승리
page-each-win-oldest-first = 승리 목록(오래된 순)
page-each-win-without-help-adds = 도움 없이 이길 때마다 이곳 그래프에 점이 하나씩 찍힙니다.
# div h2
page-rivals = 라이벌
page-recent-games = 최근 게임
page-delete-these-records = 이 지뢰밭 기록 삭제

## Screen: replay

page-replay = 리플레이
page-previous-move = 이전 조작
page-next-move = 다음 조작
page-next-mark = 다음 표시
page-play-from-here = 여기부터 플레이
page-practise-mistakes = 실수 연습
page-save = 저장

## Screen: settings

page-look = 화면
page-theme = 테마
page-system = 시스템
page-dark = 어둡게
page-light = 밝게
page-high-contrast = 고대비
page-retro = 레트로
page-motion = 애니메이션
page-full = 모두
page-reduced = 줄이기
page-larger-text = 큰 글씨
page-language = 언어
page-automatic = 자동
page-sound = 소리
page-effects = 효과음
page-music = 음악
page-touch-and-mouse = 터치와 마우스
page-holding-a-cell = 칸 길게 누르기
page-flags-it-or-digs-it = 깃발을 꽂고, 깃발 모드에서는 칸을 엽니다. 끄면 어떻게 눌러도 탭이 됩니다.
page-hold-to-flag = 길게 누르는 시간
page-ms = ms
page-vibration = 진동
page-after-a-hold-and-a = 길게 누른 뒤 진동하고, 지면 컨트롤러가 진동합니다
page-left-button-chords = 왼쪽 버튼으로 주변 열기
page-off-only-the-middle-button = 끄면 가운데 버튼이나 양쪽 버튼으로만 주변을 엽니다
page-board-settings = 보드
page-dim-satisfied-numbers = 충족된 숫자 흐리게
page-a-number-fades-once-it = 깃발이 모두 꽂힌 숫자가 흐려집니다
page-numbers-less-their-flags = 숫자에서 깃발 수 빼기
page-a-3-beside-one-flag = 깃발 하나 옆의 3은 2로 보입니다
page-outline-counted-cells = 숫자가 세는 칸 강조
page-pointing-at-a-number-outlines = 숫자를 가리키면 그 숫자가 세는 닫힌 칸에 테두리가 생깁니다
page-question-marks = 물음표
page-flagging-a-flag-turns-it = 깃발에 다시 깃발을 꽂으면 물음표가 됩니다
page-flag-chord = 주변 깃발 꽂기
page-pressing-a-number-flags-its = 숫자 주변의 닫힌 칸이 모두 지뢰일 수밖에 없을 때, 숫자를 누르면 깃발을 꽂습니다
page-automatic-cell-size = 칸 크기 자동 조절
page-as-large-as-fits-and = 화면에 맞는 한 크게, 누르기 힘들 만큼 작지는 않게
page-cell-size = 칸 크기
page-px = px
page-clock-and-figures = 시계와 수치
page-hide-the-clock = 시계 숨기기
page-the-time-still-counts-and = 시간은 계속 재며, 카운트다운은 그대로 보입니다
page-clock-in-puzzles = 퍼즐에서 시계 표시
page-figures-beside-the-board = 보드 옆에 수치 표시
page-hundredths-and-clicks-at-the = 100분의 1초 단위 시간과 클릭 수, 끝나면 3BV와 효율
page-live-pace = 실시간 페이스
page-the-figures-with-3bv-a = 플레이 중 수치에 초당 3BV와 예상 시간을 더합니다
# label span
page-race-my-best-time = 최고 기록과 겨루기
# span small
page-on-a-new-field-a = 새 지뢰밭에서 최고 기록의 페이스를 막대로 보여 줍니다
page-double-extremes-limits = 익스트림 한도 2배
page-twice-the-time-or-moves = 다음 지뢰밭부터 시간이나 조작 횟수가 두 배가 됩니다

## Screen: sheets

page-what-to-share = 공유할 내용
page-my-result = 내 결과
page-the-field = 지뢰밭
page-time-to-beat = 목표 기록
# label span
page-your-name = 이름
# span small
page-up-to-20-characters = 최대 20자
page-the-link-opens-these-same = 누가 링크를 열어도 지뢰 위치가 똑같습니다.
page-what-is-shared = 공유할 내용
page-copy = 복사
page-send = 보내기
page-save-the-field = 지뢰밭 저장
page-layout = 배치
page-the-mines-and-the-start = 지뢰와 시작 칸을 텍스트로
page-its-link-which-holds-its = 모양과 모든 단서가 담긴 링크를 텍스트로
page-a-level-for-that-game = 해당 게임과 편집기용 레벨
page-the-mines-for-other-minesweeper = 다른 지뢰 찾기 프로그램용 지뢰 위치
page-the-whole-replay-for-other = 다른 지뢰 찾기 프로그램용 전체 리플레이
page-position = 국면
page-only-what-shows-at-this = 이 시점에 보이는 것만, 분석용

## Screen: shelf

page-drafts = 초안

## Screen: start

page-open-every-safe-cell = 안전한 칸 모두 열기
page-open-all-or-flag-all = 다 열거나 다 꽂기
page-defuse-every-mine = 모든 지뢰 해체
page-beginner = 초급
page-intermediate = 중급
page-expert = 고급
page-small = 소형
page-medium = 중형
page-large = 대형
page-extra-large = 특대형
page-custom = 직접 설정
page-difficulty = 난이도
page-easy = 쉬움
page-medium-difficulty = 보통
page-hard = 어려움
page-impossible = 불가능
page-4-to-100 = 4~100
page-mines = 지뢰 수
page-all-but-9-cells-at = 9칸을 뺀 나머지까지
page-way-to-play = 플레이 방식
page-free = 자유
page-against-the-clock = 시간 제한
page-against-moves = 조작 제한
page-more-options = 추가 옵션
page-shape-of-the-cells = 칸 모양
page-fatal = 즉시 패배
page-counted = 집계
page-strict = 엄격
page-no-guess-field = 찍기 없는 지뢰밭
page-logic-alone-clears-it-off = 논리만으로 풀립니다. 끄면 지뢰를 무작위로 놓습니다.
# span small
page-when-your-flags-satisfy-a = 깃발이 숫자를 충족하고 증명되면 주변의 나머지 칸이 열립니다.
page-play-start = 시작!

## Screen: trends

page-by-week = 주별
page-by-month = 월별
page-show-as-a-table = 표로 보기
page-games = 게임 수
page-time-3bv-a-second-and = 시간, 초당 3BV, 효율은 도움 없이 이긴 게임의 중앙값입니다. 10판이 안 되는 주나 달에는 이전 게임도 포함합니다.
page-what-to-practise = 연습할 부분

## Screen: unfinished

page-each-game-waits-here-until = 게임은 끝내거나 버릴 때까지 여기에 남아 있습니다.
page-no-game-is-waiting = 진행 중인 게임이 없습니다.
page-discard-all = 모두 버리기

## Screen: loader

page-it-arrived-damaged = 손상된 채 도착함
page-the-game-could-not-load = { $file } 파일을 불러오지 못했습니다({ $cause }). 연결을 확인하고 다시 시도하세요.
page-it-did-not-arrive = 도착하지 않음
page-this-site-is-set-up = 사이트 설정이 잘못되었습니다. { $file } 파일을 JavaScript가 아닌 { $type } 형식으로 보내고 있습니다.
page-no-answer-from-the-server = 서버 응답 없음
page-the-server-answered-status = 서버 응답 { $status }
page-the-download-broke-off = 다운로드가 끊김
page-the-game-ran-into-an = 게임을 시작하다가 오류가 생겼습니다. 저장된 게임은 그대로 있습니다. 다시 시도해 주세요.
page-fairsweep-cannot-run-from-a = Fairsweep은 파일에서 바로 실행할 수 없습니다. 이 폴더를 웹 서버에 올리거나 ‘fairsweep play’ 명령을 실행하세요.
page-fairsweep-needs-webassembly-which-this = Fairsweep에는 WebAssembly가 필요한데, 이 브라우저에는 없거나 꺼져 있습니다.
page-this-browser-is-too-old = 브라우저가 너무 오래되어 Fairsweep을 실행할 수 없습니다. Chrome 112, Firefox 121, Safari 16.4 이상이 필요합니다.
page-loading-has-stalled-check-your = 불러오기가 멈췄습니다. 연결을 확인한 뒤 더 기다리거나 다시 시도하세요.
