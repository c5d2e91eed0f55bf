### Japanese. This translation was made by a language model and has not been reviewed by native speakers.
### A second model translated the proofs and lessons back into English to check their logic.
### Corrections are welcome.
###
### Address: polite です・ます, with ～ましょう in lessons and ～てください for requests. There is no pronoun for the player.
### Buttons are nouns or plain verbs. Punctuation is full-width, digits are half-width, and no space sets off Latin text.
###
### Glossary
### mine 地雷 (counted with 個) · flag 旗 (本), to flag 旗を立てる · dig, open 開く · chord コーディング
### cell マス · covered 未開 · blank, opening 空白 · number 数字 · to touch 接する · hole くぼみ · wall 壁
### field, board 盤面 · position 局面 · layout 配置 · grid マスの形 · move 手 · note メモ · coach コーチ
### hint ヒント · odds 確率 · proof 証明 · certain 確定 · to decide 判定する · to suppose 仮定する · chain 連鎖
### guess 運任せ · no-guess 運ゲーなし · pattern 定石, as in 1-2-1の定石 · reducing 引き算
### satisfied 地雷がそろった · silent cell 沈黙マス · given cell 初期マス · defuse 解除 · miss 空振り · mistake ミス
### puzzle パズル · flawless パーフェクト · daily デイリー · assisted, with help 補助あり · unfinished 中断中
### Campaign ステージ · Learn 学習 · lesson レッスン · drill ドリル · replay リプレイ · records 記録 · to give up ギブアップ
### clue 手がかり · line ライン · run 連なり, in one run ひとつながり · joined 連続 · apart 分離 · wide number ワイド数字
### step 歩 · region エリア · hole (a place with no cell) 穴 · gap すき間 · Hexcells level レベル
### Classic クラシック · Hex ヘックス · Extreme エクストリーム
### Gentle 甘口 · Tricky 中辛 · Tough 辛口 · Evil 激辛 · grade, Logic 推理レベル
### Fatal 一発終了 · Counted カウント · Strict 厳格
###
### The browser joins a Japanese list with 、 alone, so marks in a sentence are joined by list-places, with と.
### mines-needed is only the amount (2個, あと2個), and each sentence supplies 地雷 and its particle.
language-name = 日本語
language-not-here = その言語はまだこの端末になく、ダウンロードもできませんでした。インターネットに接続して、もう一度選んでください。

## Lists

list-places = { $before }と{ $item }
list-commas = { $before }、{ $item }
list-semicolons = { $before }／{ $item }
list-facts = { $before }・{ $item }
list-sentences = { $before }{ $item }
list-lines =
    { $before }
    { $item }
sentences = { LIST($parts, style: "sentences") }
facts = { LIST($facts, style: "facts") }
lines = { LIST($lines, style: "lines") }

## Cells, counts and times

cell = { $cell }
cell-address = { $row }行{ $column }列
mark-shown =
    { $kind ->
        [number] { $sign }
        [broken] { $sign }
        [doubted-flag] { $sign }の旗
       *[other] { $sign }のマス
    }
sign-name = 印つき
mark-spoken =
    { $number ->
        [none]
            { $kind ->
                [doubted-flag] { PLACES($cells) }の旗
               *[other] { PLACES($cells) }のマス
            }
        [0] { $cells }の空白マス
       *[other] { $cells }の{ $number }
    }
phrase-places =
    { $value ->
        [1] { $value }
        [2] { LIST($value, style: "places") }
        [3] { LIST($value, style: "places") }
        [4] { LIST($value, style: "places") }
        [5] { LIST($value, style: "places") }
       *[other] { FIRST($value) }など{ COUNT($value) }か所
    }
phrase-mines = 地雷{ $value }個
phrase-moves = { $value }手
phrase-chance = 確率は{ $value }%
move-count = { MOVES($count) }
day-count = { $count }日
total = { NUMBER($count, useGrouping: "true") }
percentage = { $percent }%
rate = { NUMBER($rate, minimumFractionDigits: 2) }
moment = { DATE($at) }
no-figure = –
seconds = { $seconds }秒
duration =
    { $minutes ->
        [0] { NUMBER($seconds, minimumFractionDigits: 2) }秒
       *[other] { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 2) }
    }
quoted =
    { $shortened ->
        [yes] 「{ $text }…」
       *[no] 「{ $text }」
    }

## The names of games and fields

phrase-rules =
    { $value ->
        [classic] クラシック
        [hex] ヘックス
        [extreme] エクストリーム
        [puzzle] パズル
       *[other] { CAPITAL($value) }
    }
rules-name = { RULES($rules) }
phrase-grid =
    { $value ->
        [square] 四角形
        [hex] 六角形
       *[other] { $value }
    }
grid-name =
    { $grid ->
        [square] 四角形
        [hex] 六角形
       *[other] { CAPITAL($grid) }
    }
size-name =
    { $size ->
        [beginner] 初級
        [intermediate] 中級
        [expert] 上級
        [small] 小
        [medium] 中
        [large] 大
        [extra-large] 特大
       *[custom] カスタム
    }
difficulty-name =
    { $difficulty ->
        [easy] かんたん
        [medium] ふつう
        [hard] 難しい
       *[impossible] 超難関
    }
preset-title =
    { $difficulty ->
        [none] { size-name }
       *[other] { size-name }（{ difficulty-name }）
    }
field-figures =
    { $mines ->
        [none] { $width }×{ $height } { GRID($grid) }
       *[other] { $width }×{ $height } { GRID($grid) }、{ MINES($mines) }
    }
daily-title = デイリー { DATE($day) }
time-to-beat = 目標 { $time }
listed-time-to-beat = 目標タイム { $time }
handicap =
    { $assisted ->
        [yes] 補助あり
       *[no] 初見でない
    }
field-kind =
    { $kind ->
        [fair] 運ゲーなし
        [promised] 運ゲーなしで生成
        [unproved] 運ゲーの可能性あり
       *[random] ランダム
    }
phrase-grade =
    { $value ->
        [gentle] 甘口
        [tricky] 中辛
        [tough] 辛口
        [evil] 激辛
       *[any] おまかせ
    }
grade-name = { GRADE($grade) }
about-grade =
    { $grade ->
        [gentle] どの手も、1つの数字だけで決まります。
        [tricky] 序盤・中盤・終盤のそれぞれで、2つの数字を合わせて読む必要があります。
        [tough] 行き詰まる場面が5回以上あり、少なくとも1回は数字の連鎖が必要です。
       *[evil] 行き詰まる場面が6回以上あり、序盤・中盤・終盤のそれぞれで数字の連鎖が必要です。
    }
mistakes-name =
    { $mistakes ->
        [counted] カウント
        [strict] 厳格
       *[fatal] 一発終了
    }
about-mistakes =
    { $mistakes ->
        [counted] 地雷を開くと発見済みになり、ミス1回と数えます。ゲームは続きます。
        [strict] 数字から安全と証明できないマスは開けず、開こうとするとミス1回と数えます。
       *[fatal] 地雷を開くとゲーム終了です。
    }

## Puzzles

campaign-puzzle = パズル{ $number }
play-campaign-puzzle = パズル{ $number }を解く
play-picture = 「{ $name }」を解く
picture-name =
    { $picture ->
        [smile] 笑顔
        [heart] ハート
        [house] 家
        [fish] 魚
        [tulip] チューリップ
        [butterfly] チョウ
        [arrow] 矢印
        [fir] モミの木
        [mushroom] キノコ
        [moon] 三日月
        [key] 鍵
        [cat] ネコ
        [drop] しずく
        [ghost] おばけ
        [owl] フクロウ
        [note] 音符
        [skull] ドクロ
        [fox] キツネ
        [die] サイコロ
        [hourglass] 砂時計
        [domino] ドミノ
        [crown] 王冠
        [clock] 時計
        [ladybird] テントウムシ
        [ladder] はしご
        [lightning] 稲妻
        [umbrella] 傘
        [boat] ヨット
        [lighthouse] 灯台
        [castle] 城
        [horseshoe] 蹄鉄
        [snake] ヘビ
        [anchor] いかり
        [kite] 凧
        [snail] カタツムリ
        [train] 機関車
        [eye] 目
        [sun] 太陽
        [star] 星
        [cherries] サクランボ
        [spider] クモ
        [snowflake] 雪の結晶
        [flag] 旗
        [ice-cream] アイス
        [apple] リンゴ
        [balloon] 気球
        [cup] カップ
        [turtle] カメ
        [duck] アヒル
        [gem] ダイヤ
        [cactus] サボテン
        [mountain] 山
        [whale] クジラ
        [rocket] ロケット
        [robot] ロボット
        [crab] カニ
        [elephant] ゾウ
        [strawberry] イチゴ
        [trophy] トロフィー
        [mine] 最後の地雷
       *[other] パズル
    }
campaign-summary =
    { $solved ->
        [0] はじめの一歩から激辛まで、全{ $puzzles }問。どの章からでも始められます。
       *[other]
            { $left ->
                [0] 全{ $puzzles }問をクリアしました。そのうちパーフェクトは{ $flawless }問です。
               *[other] { $puzzles }問中{ $solved }問をクリアしました。そのうちパーフェクトは{ $flawless }問です。
            }
    }
chapter-name =
    { $chapter ->
        [numbers] 数字
        [count] 残りの地雷数
        [lines] ライン
        [runs] 連なり
        [wide] ワイド数字
        [regions] エリア
        [mixtures] 組み合わせ
        [finale] フィナーレ
        [first-steps] はじめの一歩
        [silence] 沈黙マス
        [pairs] 2つ合わせて
        [honeycomb] ハチの巣
        [wide-fields] 広い盤面
        [chains] 連鎖
        [hex-chains] 六角形の連鎖
        [long-haul] 長丁場
        [evil-hexagons] 激辛の六角形
       *[evil-squares] 激辛の四角形
    }
chapter-facts = { $grades }・{ $solved }/{ $puzzles }問
grade-range = { GRADE($easiest) }〜{ GRADE($hardest) }
puzzle-standing =
    { $standing ->
        [flawless] { $name }、パーフェクト
        [solved] { $name }、クリア済み
        [begun] { $name }、中断中
        [locked] { $name }、未開放
       *[open] { $name }
    }
puzzle-introduction =
    { $topic ->
        [count] 地雷のカウンターも手がかりです。数字だけで進めないときは、残りの地雷の数を考えましょう。
        [silence] 安全なマスの一部は沈黙マスで、数字の代わりに「~」を表示します。
        [pairs] 1つの数字で決まらないときは、未開のマスを共有する2つの数字を見比べましょう。
        [hexagons] 六角形のマスは6つのマスに接します。ほかはすべて同じです。
        [chains] 2つの数字でも足りないときは、地雷を仮定して、数字から数字へたどってみましょう。
       *[puzzles] 数字から安全と証明できるマスをすべて開きましょう。それ以外のマスは開けず、ミスになります。旗は判定されません。
    }
first-game-rules = まず好きなマスを開きましょう。数字は、接している地雷の数です。地雷でないマスをすべて開けば勝ちです。
face-label =
    { $same_mines ->
        [yes] 最初から
       *[no] 地雷を置き直して最初から
    }
begin-at-start = まず印のついたマスを開きましょう。安全で、そこからは推測なしで解けます。
start-cell-first = まず印のついたマスを開きましょう。そこは安全ですが、ほかのマスは地雷かもしれません。
chapter-finished = 「{ $chapter }」の章をクリア！
about-puzzle = { $field }。{ $about }
no-puzzle-found = 今回は条件に合うパズルが見つかりませんでした。もう一度お試しください。

## Choosing the kinds of clue, and meeting them for the first time

clue-choice =
    { $clues ->
        [line] ライン
        [run] 連なり
        [wide] ワイド
        [region] エリア
        [mixed] ミックス
        [surprise] ランダム
       *[plain] 通常
    }
about-clue-choice =
    { $clues ->
        [line] 端の数字が、一直線に並ぶマス全体の地雷を数えます。
        [run] 一部の数字は、地雷がひとつながりか、分かれているかも示します。
        [wide] 一部の地雷は、旗を立てると2歩以内の地雷の数を示します。
        [region] 模様のついたマスの集まりごとに、地雷の数が示されます。
        [mixed] どのパズルにも、ライン、連なり、ワイド数字、エリアのすべてが必要です。
        [surprise] パズルごとに、1～2種類の手がかりがランダムに選ばれます。
       *[plain] どの数字も、そのマスに接する地雷を数えます。
    }
clue-kind =
    { $kind ->
        [line] ライン
        [run] 連なり
        [wide] ワイド数字
       *[region] エリア
    }
clue-kinds = { $kinds }
all-clue-kinds = 手がかりミックス
authors-title = { $title }（作：{ $author }）
authors-title-alone = { $title }
author-alone = { $author }作のパズル
authors-text = 「{ $text }」
strict-digs-introduction = 手がかりから安全と証明できるマスをすべて開きましょう。それ以外のマスは開けず、ミスになります。
flags-are-moves-introduction = ここでは旗も1手です。証明できた地雷に旗を立てると、ワイド数字が現れることがあります。証明できない旗はミスになります。
clue-introduction =
    { $topic ->
        [line] { $clue }はラインの手がかりです。指す方向にあるすべてのマスの地雷を、すき間も越えて数えます。
        [joined]
            { $along_line ->
                [yes] { $clue }の記号は「連続」を表します。地雷は安全なマスをはさまず、ラインに沿って続きます。
               *[no] { $clue }の記号は「連続」を表します。地雷はそのまわりに、切れ目なくひとつながりに並びます。
            }
        [apart] { $clue }の記号は「分離」を表します。地雷の一部が隣り合うことはあっても、全部がひとつながりにはなりません。
        [wide] { $clue }はワイド数字です。地雷の上にあり、そこから2歩以内にあるほかの地雷を数えます。
       *[region] { $clue }はエリアの地雷を数えます。エリアとは同じ模様のマスすべてのことで、互いに接しているとは限りません。
    }

## The maker, in which a player draws a puzzle

tool-name =
    { $tool ->
        [cell] マス
        [hole] 穴
        [mine] 地雷
        [given] 初期
        [silent] 沈黙
        [line] ライン
        [run] 連なり
        [wide] ワイド
       *[region] エリア
    }
tool-help =
    { $tool ->
        [cell] ふつうの未開マスを塗ります。
        [hole] 穴をあけて、パズルの形を作ります。
        [mine] 地雷を置いたり外したりします。数字は自動で変わります。
        [given] マスや地雷を最初から見せます。
        [silent] 安全なマスの数字を隠します。
        [line] 点を押すとラインを置き、もう一度押すと向きを変えます。
        [run] 2以上の数字やラインに、地雷が連続かどうかを表示します。
        [wide] 地雷にワイド数字を付けます。
       *[region] エリアを塗ります。ツールを選び直すと別のエリアになります。
    }
mirror-label =
    { $mirror ->
        [sides] 対称：左右
        [ends] 対称：上下
        [both] 対称：上下左右
       *[none] 対称：オフ
    }
maker-prompt =
    { $deed ->
        [paint] 塗る
        [erase] 消す
        [tool] 次のツール
       *[undo] 元に戻す
    }
drawing-size = 盤面のサイズ：{ $width }×{ $height }
draft-hole = 穴、{ $cell }
draft-cell =
    { $state ->
        [given] { $label }、初期マス
        [stalled] { $label }、ここで推理が止まります
       *[other] { $label }
    }
drawing-lacks =
    { $what ->
        [cells] 絵が空です。マスを塗ってください。
        [mines] まだ地雷がありません。地雷を塗ってください。
        [safe] すべてのマスが地雷です。安全なマスが必要です。
       *[clues] 開始時に何も見えません。初期マスを置くか、「運ゲーなしにする」を押してください。
    }
draft-checking = 確認中…
draft-fair =
    { $grade ->
        [none] 運ゲーなし（推理レベルなし）。難所：{ $cruxes }
       *[other] 運ゲーなし・{ GRADE($grade) }
    }
draft-stalls = 印のマスで推理が止まります。残り{ $count }マス
draft-undecided = ソルバーが上限に達したため、運任せが必要かどうか判定できません。
draft-not-shown-fair = このパズルには運任せが必要かもしれません。
making-fair = 手がかりを選んでいます…
another-try =
    { $busy ->
        [yes] やめる
       *[no] もう一度
    }
no-fair-puzzle = { GRADE($grade) }では見つかりません。レベルか手がかりを変えてください。
picture-size-refused = 絵の一辺は1～{ $most }マスです。{ $width }×{ $height }にはできません。
line-needs-hole = ラインは点の上、つまり穴か絵の外側に置きます。
too-many-regions = エリアは1つのパズルに{ $most }個までです。
maker-shows-mines = エディターではすべての地雷が見えるため、このパズルは初見でない扱いになります。
show-mines = 地雷を見る

## Drafts and packs

untitled-draft = 無題
untitled-pack = パズル集
puzzle-count = パズル{ $count }問
pack-progress = { $count }問中{ $solved }問クリア
pack-picking =
    { $picking ->
        [yes] やめる
       *[no] パズル集を作る
    }
pack-picking-help = 遊ぶ順に下書きを選んでください。
damaged-puzzle = 破損
share-label = 共有：{ $title }
save-label = ファイルに保存：{ $title }
delete-from-shelf = 「{ $title }」をこの端末から削除しますか？
puzzle-invitation =
    { $title ->
        [none] Fairsweepで作ったパズル、解けますか？
       *[other] Fairsweepでこれが解けますか？{ $title }
    }
restored-shelf =
    { $kind ->
        [draft] 下書き{ $count }件
       *[pack] パズル集{ $count }件
    }
pack-damaged = パズル集の一部が途中で切れているか、書き換えられています。残りは開きました。破損したパズルは{ $count }問で、最初は{ $first }番です。
pack-garbled = パズル集が途中で切れているか書き換えられていて、1問も読めません。完全なリンクをもらってください。
pack-too-large = パズル集は{ $most }問まで、リンクは{ NUMBER($characters) }文字までです。
level-cannot-hold =
    { $what ->
        [squares] Hexcellsのレベルには四角いマスを保存できません。
        [regions] Hexcellsのレベルにはエリアを保存できません。
        [lines] Hexcellsのレベルにはこのラインを保存できません。ラインはすべて下向きである必要があります。
       *[size] Hexcellsのレベルにはこの大きさのパズルを保存できません。17マスの列が{ $most }列までです。
    }

## Getting about

quick-play = { $field }で遊ぶ
dailies-cleared = 今日のクリア：{ $cleared }/{ $fields }
safari-forgets = このブラウザーは、7日間使わないとゲームと記録を消去します。バックアップがあれば残せて、ホーム画面のアプリにも移せます。
home-screen-begins-empty = Safariで遊んだことがあれば、そちらでバックアップを保存し、ここで復元してください。
way-back =
    { $to_menu ->
        [yes] メニューに戻る
       *[no] 戻る
    }
pause-title =
    { $over ->
        [yes] ゲーム終了
       *[no] 一時停止中
    }
preview-caption =
    { $whole ->
        [yes] { $width }×{ $height }・{ MINES($mines) }・{ $percent }%
       *[no] { $width }×{ $height }・{ MINES($mines) }・{ $percent }%・一部のみ表示
    }
custom-needs-number =
    { $figure ->
        [width] 幅は整数で入力してください。
        [height] 高さは整数で入力してください。
       *[mines] 地雷の数は整数で入力してください。
    }{ $text ->
        [none] { "" }
       *[other] { $text }は使えません。
    }

## The game screen

board-label = { $title }、{ GRID($grid) }の盤面
mines-left-label =
    { $flags ->
        [yes] 残りの旗
       *[no] 残り地雷
    }
clock-label =
    { $countdown ->
        [yes] 残り時間
       *[no] タイム
    }
seconds-left = 残り{ $seconds }秒です。
game-set-aside = ゲームを中断しました。
game-given-up = ギブアップしました。
undo = 元に戻す
notes-cleared = メモを消去しました。
no-field-found =
    { $grade ->
        [none]
            { $strict ->
                [yes] この地雷の多さでは、「厳格」に必要な運ゲーなしの盤面が見つかりませんでした。地雷を減らすか、ミスを「カウント」にして運を試しましょう。
               *[no] この地雷の多さでは、運ゲーなしの盤面が見つかりませんでした。地雷を減らすか、運を試しましょう。
            }
       *[other] このサイズと地雷の数では、{ GRADE($grade) }の盤面が見つかりませんでした。盤面を変更するか、推理レベルを「おまかせ」にしてプレイしましょう。
    }
take-easier =
    { $grade ->
        [none] ランダムでプレイ
       *[other] おまかせでプレイ
    }
strict-needs-guess = この盤面は運任せの手が必要なため、「厳格」ではプレイできません。「カウント」なら、運任せの手が外れてもゲームは終わりません。
strict-undecided = 運任せの手が必要かどうかわかる前にソルバーが上限に達したため、この盤面は「厳格」ではプレイできません。「カウント」なら、運任せの手が外れてもゲームは終わりません。
field-already-begun = この盤面は、以前に途中までプレイしています。

## For screen readers

cell-number =
    { $number ->
        [0] 空白
       *[other] { $number }
    }
cell-state =
    { $state ->
        [start] 未開、安全なスタート地点
        [flag] 旗
        [defused] 解除済みの地雷
        [miss] 空振り、開いても安全
        [found] 発見済みの地雷
        [silent] 沈黙マス
        [mine] 地雷
        [exploded] 爆発した地雷
        [wrong_flag] 間違った旗
       *[covered] 未開
    }
phrase-note =
    { $value ->
        [mine] 仮の地雷
        [safe] 仮の安全
       *[question] はてなマーク
    }
noted-cell = { $content }、{ NOTE($note) }
note-written =
    { $note ->
        [none] メモを消しました。
       *[other] { NOTE($note) }。
    }
number-less-flags = { $number }、旗の数を引くと{ $left }
cell-label =
    { $content }、{ $odds ->
        [none] { "" }
       *[other] 地雷の確率{ $odds }%、
    }{ $mark ->
        [none] { $cell }
        [number] 証明に使う数字、{ $cell }
        [broken] 仮定と矛盾、{ $cell }
        [group] 印つきのグループ内、{ $cell }
        [shared] 2つのグループが共有、{ $cell }
        [safe] 安全と証明済み、{ $cell }
        [mine] 地雷と証明済み、{ $cell }
        [if-safe] 安全と仮定、{ $cell }
        [if-mine] 地雷と仮定、{ $cell }
        [ask] 判定するマス、{ $cell }
        [doubt] 運任せ、{ $cell }
        [doubted-flag] 疑わしい旗、{ $cell }
       *[look] 印つき、{ $cell }
    }
neighbours = { $cell }の周囲。{ LIST($neighbours, style: "semicolons") }。
neighbour =
    { $bearing ->
        [right] 右：{ $content }
        [down-right] 右下：{ $content }
        [down] 下：{ $content }
        [down-left] 左下：{ $content }
        [left] 左：{ $content }
        [up-left] 左上：{ $content }
        [up] 上：{ $content }
       *[up-right] 右上：{ $content }
    }
cell-opened = 開きました：{ $content }。
cells-opened = { $count }マス開きました。
flag-changed =
    { $state ->
        [flag] 旗を立てました。
        [defused] 解除しました。
       *[covered] 旗を外しました。
    }
count-left =
    { $flags ->
        [yes] 旗は残り{ $count }本です。
       *[no] 地雷は残り{ $count }個です。
    }
flag-missed =
    { $timed ->
        [yes] 空振り：そのマスは安全です。残り時間が10秒減りました。
       *[no] 空振り：そのマスは安全です。
    }
mistake-made =
    { $found ->
        [yes] 地雷でした。ミスは{ $count }回です。
       *[no] その手は打てません。ミスは{ $count }回です。
    }
flag-refused = 旗が残っていません。先に1本外してください。

## Lines, runs, wide clues and regions, for screen readers

phrase-region =
    { $value ->
        [striped] しま模様のエリア
        [dotted] 水玉模様のエリア
        [checked] 格子模様のエリア
       *[wavy] 波模様のエリア
    }
cell-in-region = { $content }、{ REGION($pattern) }内
region-clue = { REGION($pattern) }の{ $cells }マスに{ MINES($mines) }
line-clue =
    { $bearing ->
        [right] 右
        [down-right] 右下
        [down] 下
        [down-left] 左下
        [left] 左
        [up-left] 左上
        [up] 上
       *[up-right] 右上
    }向きのラインの{ $cells }マスに{ MINES($mines) }
wide-clue = 発見済みの地雷、2歩以内に{ MINES($mines) }
clue-with-run =
    { $run ->
        [joined] { $content }、ひとつながりに連続
       *[apart] { $content }、2つ以上に分離
    }
clue-standing =
    { $standing ->
        [met] { $content }、地雷がそろっています
       *[broken] { $content }、旗と矛盾
    }
clue-on-trial =
    { $needed ->
        [0] { $content }、仮のメモどおりなら地雷がそろいます
       *[other] { $content }、仮のメモどおりならあと{ $needed }個必要
    }
clue-broken-by-trial = { $content }、仮のメモどおりなら矛盾
clue-shown = { $content }。
counted-cells = 数えるのは次のマスです。{ LIST($cells, style: "semicolons") }。
counted-cell = { $cell }：{ $content }
no-neighbours = { $cell }に接するマスはありません。

## The result

result-headline =
    { $won ->
        [yes]
            { $rules ->
                [extreme] 勝利！！
                [puzzle] パズルクリア！
               *[other] クリア！
            }
       *[no]
            { $rules ->
                [extreme] 敗北！ゲームオーバー！
               *[other] 地雷を踏みました
            }
    }
result-sentence =
    { $won ->
        [yes] { result-headline }
       *[no]
            { $rules ->
                [extreme] { result-headline }
               *[other] 地雷を踏みました。
            }
    }
loss-cause =
    { $loss ->
        [moves] 手数を使い切りました。
        [time] 時間切れです。
       *[mine] 地雷を開いてしまいました。
    }
result-figures = { $time }・{ MOVES($moves) }
result-moves = { MOVES($moves) }
result-took = { $time }、{ MOVES($moves) }。
flawless = パーフェクト
with-help = 補助あり
# The button that plays another of today’s fields. $game is as in rules-name.
next-daily = 次：{ $game }
guesses-made =
    運任せ{ $guesses }回{ $mistakes ->
        [0] { "" }
       *[other] 、ミス{ $mistakes }回
    }{ $unknown ->
        [0] { "" }
       *[other] 、複雑で判定できない手{ $unknown }回
    }{ $assisted ->
        [yes] 、補助あり
       *[no] { "" }
    }
mistakes-made =
    ミス{ $mistakes }回{ $assisted ->
        [yes] 、補助あり
       *[no] { "" }
    }
play-again =
    { $next_puzzle ->
        [yes] 次のパズル
       *[no] もう一度
    }
first-time-set = 目標にするタイムができました！
new-best-time = ベストタイムを{ $lead }更新！
new-no-flag-time = 旗なしのベストタイム！
challenge-outcome =
    { $outcome ->
        [beaten] { $lead }の差でチャレンジ成功！{ challenge-time }
        [missed] { $lead }及びませんでした。{ challenge-time }
        [assisted] 補助ありのゲームでは、チャレンジ成功になりません。{ challenge-time }
        [mistakes] ミスのある勝利では、チャレンジ成功になりません。{ challenge-time }
        [one-dig] 最初に開いた1手で勝っても、チャレンジ成功になりません。{ challenge-time }
        [no-dig] 1マスも開かない勝利では、チャレンジ成功になりません。{ challenge-time }
       *[other] { challenge-time }
    }
challenge-time = 目標タイムは{ $time }でした。
field-seen =
    { $daily ->
        [yes] この盤面は初見ではないため、デイリーの連続日数にだけ数えます。
       *[no] この盤面は初見ではないため、この勝利は記録に数えません。
    }
win-after-take-back = 手を戻したため、このゲームは記録上は負けのままです。
figure-name =
    { $figure ->
        [time] タイム
        [bbbv] 3BV
        [rate] 3BV/秒
        [zini] ZiNi
        [zini-efficiency] ZiNi効率
        [efficiency] 効率
        [left] 左
        [right] 右
        [chord] コーディング
        [estimate] 推定タイム
        [best] 自己ベスト
        [previous-best] 前のベスト
       *[gap] ベスト比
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
        [assisted] 補助ありのゲームは、ベストタイムの対象外です。
        [mistakes] ベストタイムの対象は、ミスのない勝利だけです。
        [collection] ステージと過去のデイリーパズルでは、タイムを記録しません。
        [seen] 初見でない盤面は、ベストタイムの対象外です。
        [shared] リンクやファイルの盤面は、地雷の位置を知ることができるため、ベストタイムの対象外です。
        [one-dig] 最初に開いた1手でクリアになる盤面は、ベストタイムの対象外です。
        [miss] ベストタイムの対象は、空振りのない勝利だけです。
        [wrong-flags] 間違いを含んだまま旗を立てきった後は、マスを開ききっての勝利だけがベストタイムの対象です。
        [no-dig] 1マスも開かない勝利はまったくの運なので、ベストタイムの対象外です。
       *[lost] ベストタイムの対象は、勝利したゲームだけです。
    }

## Relax, a calm way to play, and Clear the Obvious, an option that opens cells for the player

relax = リラックス
clear-the-obvious = 自動オープン
obvious-introduction = 確実な地雷に旗を立てると、となりの安全なマスがひとりでに開きます。
slip-introduction = そこは地雷でした。印が付いたので、そのまま続けられます。
replay-next-clear = 次は、となりの旗が証明済みなので、これらのマスが自動で開きます。
next-field = 次の盤面

## Races

rival-name =
    { $named ->
        [yes] { $name }
       *[no] ライバル
    }
race-own-best = 自己ベスト
race-against = { $name }と対戦
race-verdict =
    { $winner ->
        [you] { $lead }の差で{ $name }に勝ちました！
        [rival] { $lead }の差で{ $name }の勝ちです。
       *[nobody] { $name }と同タイムです。
    }
race-verdict-untimed =
    { $winner ->
        [you] 勝ちました！{ $name }はタイムなしです。
        [rival] { $name }の勝ちです。タイムは{ $time }でした。
       *[nobody] 引き分けです。どちらもタイムなしです。
    }
race-decided =
    { $by_lead ->
        [yes] 勝者は{ $time }（進捗{ $percent }%）からリードを守りました。
       *[no] { $time }（進捗{ $percent }%）で勝負が決まりました。
    }
race-win-without-time = 補助やミスのあるクリアはタイムになりません。
race-second-try = レースでは、その盤面の最初の挑戦だけが有効です。
race-score = 自分 { $own } – { $theirs } { $name }
race-count = { $count }レース
send-run =
    { $answers ->
        [yes] 送り返す
       *[no] 挑戦状を送る
    }
run-dropped = リンクのプレイ記録が壊れているか、この盤面をクリアしていないため、レースはできません。盤面はそのまま遊べます。

## Controls

phrase-command =
    { $value ->
        [dig] 開く
        [flag] 旗
        [chord] コーディング
        [up] 上
        [down] 下
        [left] 左
        [right] 右
        [row-start] 行の先頭
        [row-end] 行の末尾
        [pause] 一時停止
        [back] 戻る
        [new-field] 新しい盤面
        [hint] ヒント
        [previous-step] 証明の前のステップ
        [odds] 確率
        [flag-mode] 旗モード
        [note] メモ
        [clear-notes] メモを消去
        [note-mine] 仮の地雷
        [note-safe] 仮の安全
        [note-question] はてな
        [neighbours] 周囲を読み上げる
        [mute] ミュート
        [zoom] ズーム
        [zoom-in] 拡大
        [zoom-out] 縮小
        [fit] 盤面全体を表示
        [scroll] スクロール
       *[result] 結果
    }
command-name = { COMMAND($command) }
gesture =
    { $gesture ->
        [left-click] 左クリック
        [right-click] 右クリック
        [ctrl-click] Ctrl+クリック
        [modifier-click] Shift / Alt / Cmd+クリック
        [click-number] 数字をクリック
        [middle-click] 中クリック
        [both-buttons] 左右同時クリック
        [ctrl-wheel] Ctrl+ホイール
        [wheel] ホイール
        [tap] タップ
        [hold] 長押し
        [tap-in-flag-mode] 旗モードでタップ
        [tap-number] 数字をタップ
        [pinch] ピンチ
       *[drag] ドラッグ
    }
key =
    { $shift ->
        [yes] Shift+{ KEY($key) }
       *[no] { KEY($key) }
    }
phrase-key =
    { $value ->
        [Enter] Enter
        [Space] スペース
        [Escape] Esc
        [Home] Home
        [End] End
        [Convert] 変換
        [NonConvert] 無変換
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
        [8] セレクト
        [9] スタート
        [10] L3
        [11] R3
        [12] 十字キー↑
        [13] 十字キー↓
        [14] 十字キー←
        [15] 十字キー→
        [16] ガイド
       *[other] ボタン{ $button }
    }
pad-print = { $printed }
about-pad = 左スティックでカーソルを、右スティックで盤面を動かします。数字の上で「開く」を使うと、コーディングになります。メニューでは{ $pick }で決定、{ $back }で戻ります。開いたマスで「メモ」を使うと、すべてのメモを消したり戻したりできます。変更するボタンを選んでください。
rebind-waiting = 入力待ち…
rebind-label = { $control }：「{ COMMAND($command) }」の割り当てを変更
rebind-ask =
    { $device ->
        [gamepad] 「{ COMMAND($command) }」に割り当てるボタンを押してください。変えない場合は{ $old }を押します。
       *[keyboard] 「{ COMMAND($command) }」に割り当てるキーを押してください。変えない場合は{ $old }を押します。
    }
rebind-done = { $control }を「{ COMMAND($command) }」に割り当てました。
rebind-swapped = それまで使っていた「{ COMMAND($command) }」には、代わりに{ $control }を割り当てました。
rebind-taken = それまで使っていた「{ COMMAND($command) }」は、引き続き{ $control }で使えます。
rebind-only-key = { $control }は「{ COMMAND($command) }」の唯一のキーで、Escでは代用できません。先に「{ COMMAND($command) }」に別のキーを割り当ててください。
rebind-cancelled = 変更はありません。
rebind-browsers-key = そのキーはブラウザーが使うため、変更しませんでした。
rebind-defaults =
    { $device ->
        [gamepad] コントローラーのボタンを初期設定に戻しました。
       *[keyboard] キーを初期設定に戻しました。
    }

## The coach

job-failed = ゲームのエラーにより、処理を完了できませんでした。プレイは続けられます。
thinking = 考え中…
show-why = 理由を見る
next-step = 次へ
proof-done = 完了
try-again = もう一度
dig-them = 開く
defuse-them = 解除する
dig-not-proved = そのマスは数字から安全と証明できないので、ミスになります。
chord-not-proved = 安全と証明できないマスまで開くことになるので、ミスになります。数字の周りの旗を確かめてください。
unflag-and-dig = 旗を外して開く
to-lesson = 学習：{ TECHNIQUE($technique) }
phrase-technique =
    { $value ->
        [numbers] 数字の意味
        [flags] 旗
        [satisfied] 地雷がそろった数字
        [chords] コーディング
        [one-one] 1-1の定石
        [one-two] 1-2の定石
        [one-two-one] 1-2-1の定石
        [one-two-two-one] 1-2-2-1の定石
        [reducing] 引き算
        [corners] 角とくぼみ
        [counting] 地雷を数える
        [supposing] 仮定する
        [lines] ライン
        [runs] 連続と分離
        [wide] ワイド数字
        [regions] エリア
       *[hexagons] 六角形
    }
step-count = { $page }/{ $pages }
hint-first-dig = 地雷はまだ置かれていないので、{ $cell }を開けば、そこを避けて配置されます。
hint-count = 残りの地雷と、未開のマスを数えてみましょう。
hint-look =
    { $count_too ->
        [yes] { $number }のまわりを見て、残りの地雷も数えてみましょう。
       *[no] { $number }のまわりを見てみましょう。
    }
hint-best-move =
    { $are_mines ->
        [yes] まず{ $cells }の地雷を解除しましょう。
       *[no] 手数を節約するため、{ $cells }だけを開きましょう。
    }
hint-wrong-flags = つまり、{ $flags }は間違いです。
hint-long-proof = { $cell }は確実に安全ですが、証明が長すぎて示しきれません。
hint-too-tangled = この局面は複雑すぎて読み切れず、読めた範囲には安全なマスが見つかりませんでした。
hint-best-odds = 確実に安全なマスはありません。{ $guess }
odds-not-laid = 地雷はまだ置かれていないので、最初はどこを開いても安全です。確率はそのあとに表示されます。
odds-not-exact = この局面は複雑すぎて正確な確率を出せないため、確定したマスだけを表示します。
odds-need-count = 数字からわかるのはここまでです。確率を出すには地雷の総数が必要ですが、この局面には指定がありません。
odds-of-the-rest = ほかのマスが地雷である{ CHANCE($percent) }です。
verdict =
    { $finding ->
        [none] { verdict-known }
        [unknown] この局面は複雑すぎて、{ $cell }への手が運任せだったかどうか判定できません。
        [provable-mine] 見抜けたはずの地雷：{ $cell }は、数字から地雷と証明できました。
        [forced-guess] やむを得ない運任せ：確実な手はなく、{ verdict-known }
        [miss] 空振り：{ verdict-known }
       *[wrong-flag] 間違った旗：{ verdict-known }
    }
verdict-known =
    { $known ->
        [safe] { $cell }は確実に安全でした。
        [mine] { $cell }は確実に地雷でした。
        [odds] { $cell }が地雷である{ CHANCE($percent) }でした。
       *[tangled] 局面が複雑すぎるため、{ $cell }の確率は出せません。
    }
verdict-needless-guess =
    不要な運任せ：{ $cell }が地雷である{ CHANCE($percent) }でしたが、{ $is_safe ->
        [yes] 確実に安全なマスがほかにありました。
       *[no] 解除できる確実な地雷が残っていました。
    }
verdict-chord = { $flags }が間違いでした。

## The best guess

guess-best = 運に任せるなら{ $cell }が最善で、地雷の{ CHANCE($percent) }です。
guess-reason =
    { $reason ->
        [fifty-fifty] これは避けられない二択なので、今のうちに開きましょう。
        [safe-or-fifty-fifty] 安全か、避けられない二択の一部かのどちらかなので、今のうちに開きましょう。
        [wins-most] これより勝ちやすいマスはありません。
        [as-safe-and-opens] どのマスにも劣らず安全で、先へ進める見込みがより高いマスです。
        [riskier-but-opens] もっと安全なマスもありますが、先へ進める見込みはこちらが上です。
        [safer-can-wait] より安全なマスは得られる情報が少ないので、後回しにできます。
        [better-later] もっと安全なマスもありますが、その後の見込みはこちらが上です。
       *[safest] これより安全なマスはありません。
    }
guess-win = 最善を尽くした場合、勝てる{ CHANCE($percent) }です。
verdict-best-guess = これより良い選択はありませんでした。
show-best-guess = 最善の手を見る

## The analysis of a position

analysis-all-open = すべてのマスが開いているので、証明することは残っていません。
phrase-safe-cells = 安全なマス{ $value }個
analysis-certain =
    { $safe ->
        [0]
            { $mines ->
                [0] 確定しているマスはありません。
               *[other] { MINES($mines) }が確定しています。
            }
       *[other]
            { $mines ->
                [0] { SAFE-CELLS($safe) }が確定しています。
               *[other] { SAFE-CELLS($safe) }と{ MINES($mines) }が確定しています。
            }
    }
analysis-wrong-flags = { $count }本の旗が安全なマスに立っています。
analysis-safe-move = { ARE-SAFE($cells) }。
analysis-impossible = 条件に合う地雷の配置がないため、何も証明できません。マスと地雷の数を確認してください。
analysis-safe = 安全
analysis-mines = 地雷
analysis-cells =
    { $more ->
        [0] { LIST($cells, style: "commas") }。
       *[other] { LIST($cells, style: "commas") }、ほか{ $more }マス。
    }
show-the-proof = 証明を見る
show-the-odds = 確率を見る

## Solve My Board

a-screenshot = スクリーンショット
nothing-to-paste = 貼り付ける画像をブラウザーから受け取れませんでした。先にスクリーンショットをコピーするか、ファイルを選んでください。
picture-too-large = この画像は{ $width }×{ $height }ピクセルで、上限の{ $most }メガピクセルを超えています。盤面だけを切り抜いてください。
picture-cannot-be-decoded = この画像は壊れているか、ここでは読めない形式です。PNGかJPEGで保存してください。
picture-has-no-grid = この画像には、四角いマスの盤面が見つかりませんでした。
picture-is-tilted = この画像の盤面は、写真のように傾いています。スクリーンショットを撮ってください。
picture-has-hexagons = この盤面は六角形のマスですが、画像から読めるのは四角いマスだけです。1マスずつ入力できます。
picture-is-unclear = この画像に盤面はありますが、マスを読み取れませんでした。もっと大きいか鮮明なスクリーンショットを試してください。
board-is-cut-off = 画像の端が盤面の端とは限らないため、端の数字は使いません。盤面全体が写っている場合は、地雷の数を入力してください。
doubtful-cells =
    { $rests ->
        [yes] この助言は読み取りが不確かなマスに基づくため、誤りかもしれません。
       *[no] 証明は不確かなマスを使っていませんが、それ以外は誤りかもしれません。
    }破線で囲まれた{ $count }マスを確認してください。
doubtful-cell = { $content }、不確か
brush =
    { $symbol ->
        [H] 未開
        [F] 旗
        [0] 空白
       *[other] { $symbol }
    }

## A replay

replay-watching = 好きな手で止めると、その時点で何が証明できたかがわかります。
replay-ends = リプレイはここで終わりです。
replay-time-runs-out = この後、時間切れになります。
replay-next =
    { $action ->
        [flag] 次の手：旗を立てます。
        [unflag] 次の手：旗を外します。
        [chord] 次の手：コーディングします。
        [unproved] 次の手：開こうとして、止められます。
       *[dig] 次の手：マスを開きます。
    }
replay-pause =
    { $time }の間、手が止まりました。{ $safe ->
        [0]
            { $mines ->
                [0] 証明できるマスはありませんでした。
               *[other] { MINES($mines) }を証明できる局面でしたが、安全と証明できるマスはありませんでした。
            }
       *[other]
            { $mines ->
                [0] { SAFE-CELLS($safe) }を証明できる局面でした。
               *[other] { SAFE-CELLS($safe) }と{ MINES($mines) }を証明できる局面でした。
            }
    }
replay-longest-pause = このゲームで最も長い長考です。
no-mistakes-to-practise = このゲームから作られた未解答のドリルはありません。
replay-taken-back = ここで手を戻しています。
replay-not-laid = 地雷はまだ置かれていません。
finding-count =
    { $finding ->
        [hesitation] 長考{ $count }回
        [unknown] 複雑で判定できない手{ $count }回
        [forced-guess] やむを得ない運任せ{ $count }回
        [needless-guess] 不要な運任せ{ $count }回
        [wrong-flag] 間違った旗{ $count }本
        [miss] 空振り{ $count }回
       *[provable-mine] 見抜けたはずの地雷{ $count }個
    }
longest-pause = 最長の長考：{ $move }手目の前に{ $time }
replay-reviewing = 振り返り中… { $percent }%
replay-faultless =
    { $assisted ->
        [yes] どの手にも問題はありませんが、補助ありのゲームです。
       *[no] 運任せもミスもありません。
    }
replay-toggle =
    { $playing ->
        [yes] 一時停止
       *[no] 再生
    }
replay-playing = 再生中
replay-move = { $move }/{ $moves }手目
replay-speed = { $speed }×
replay-speed-label = 再生速度：{ $speed }×

## Proofs

few-numbers = { LIST($numbers, style: "places") }
many-numbers = { FIRST($numbers) }と、ほかに印のついた{ $others }個の数字
mines-needed =
    { $more ->
        [yes] あと{ $count }個
       *[no] { $count }個
    }
group-count =
    { $scattered ->
        [0] { "" }
       *[other] { $scattered }マスに
    }{ $at_most ->
        [yes] 最大{ $count }個
       *[no] { MINES($count) }
    }
phrase-are-mines = { $value }は地雷です
phrase-are-safe = { $value }は安全です
proof-outcome =
    { $are_mines ->
        [yes] { ARE-MINES($cells) }
       *[no] { ARE-SAFE($cells) }
    }
proof-known = このゲームですでに判明しているとおり、{ proof-outcome }。
proof-satisfied =
    { $number }{ $found ->
        [0] は地雷に接していない
        [1] のまわりにはすでに地雷が1個ある
       *[other] のまわりにはすでに地雷が{ $found }個そろっている
    }ので、{ ARE-SAFE($cells) }。
proof-needs-all =
    { $number }{ $plain ->
        [yes] に接する未開のマスは{ COUNT($cells) }個だけ
       *[no] には地雷が{ $need }必要で、残るマスも{ COUNT($cells) }個だけ
    }なので、{ ARE-MINES($cells) }。
proof-each-needs-all = { $numbers }は、どれも必要な地雷と同じ数しかマスが残っていないので、{ ARE-MINES($cells) }。
pattern-name =
    { $reduced ->
        [yes] 引き算すると{ $name }の定石
       *[no] { $name }の定石
    }
proof-long-pattern = { LIST($numbers, style: "places") }の並びは{ $pattern }なので、まず片方の端の1-2から考えます。
proof-needs =
    { $pattern ->
        [none] { $number }
       *[other] { $pattern }：{ $number }
    }には、{ $group }の中に地雷が{ $need }必要です。
proof-team-needs = { $numbers }には、色のついたマスの中に、合わせて地雷が{ $need }必要です。
proof-also-touches =
    { $count ->
        [1] { $numbers }も{ $shared }すべてに接していて、必要な地雷は{ $need }だけです。
       *[other] { $numbers }も、合わせれば{ $shared }すべてに接していて、必要な地雷は全部で{ $need }だけです。
    }
proof-rest-are-safe = それで{ $numbers }の地雷がそろうので、{ ARE-SAFE($cells) }。
proof-shared-room =
    { $numbers }には{ $count ->
        [1] { "" }
       *[other] 合わせて
    }地雷が{ $need }必要ですが、共有している{ $shared }には{ $room }個までしか入りません。
proof-rest-are-mines = すると{ $numbers }は、共有していない残りのマスすべてに地雷が必要なので、{ ARE-MINES($cells) }。
proof-shared-filled = すると{ $shared }には地雷が必ず{ $room }個あり、それで{ $numbers }の地雷がそろうので、{ ARE-SAFE($cells) }。
proof-suppose =
    { $is_mine ->
        [yes] { $cell }が地雷だと仮定します。
       *[no] { $cell }が安全だと仮定します。
    }
proof-then =
    { $are_mines ->
        [no] その場合、{ $number }の地雷がそろうので、{ $cells }は安全ということになります。
       *[yes]
            { $cells ->
                [1] その場合、{ $number }は最後の1マスに地雷が必要なので、{ $cells }は地雷ということになります。
               *[other] その場合、{ $number }は残るマスすべてに地雷が必要なので、{ $cells }は地雷ということになります。
            }
    }
proof-case =
    { $first ->
        [yes] ここで2通りに場合分けし、まず{ $cell }が地雷だと仮定します。
       *[no] もう一方の場合は、{ $cell }が安全ということになります。
    }
proof-too-many = しかしそれでは、{ $number }に接する地雷が{ $mines }個になり、多すぎます。
proof-too-few =
    しかしそれでは、{ $number }にはあと{ $need }個の地雷が必要なのに、{ $cells ->
        [0] マスが1つも残りません
       *[other] マスが{ $cells }個しか残りません
    }。
proof-no-room = しかしそれでは、{ $number }にはあと{ $need }個の地雷が必要なのに、{ $other }があるため{ $room }個までしか置けません。
proof-count-exceeded = しかしそれでは、残っている数より多くの地雷が必要になります。
proof-too-few-cells =
    しかしそれでは、地雷が{ $left }個残るのに、{ $cells ->
        [0] 置けるマスがありません
       *[other] 置けるのは{ $cells }だけで、入りきりません
    }。
proof-count-short =
    しかしそれでは、{ $left ->
        [0] 地雷が1個も残らない
       *[other] 地雷が{ $left }個しか残らない
    }のに、{ $numbers }にはあと{ $need }個必要になります。
proof-count-over =
    しかしそれでは、地雷が{ $left }個残るのに、{ $others ->
        [0] { $numbers }の範囲には
       *[other] { $numbers }の範囲と{ $others }を合わせても、
    }{ $room }個までしか入りません。
proof-refuted =
    { $cases ->
        [yes] どの場合も矛盾する
       *[no] これは矛盾する
    }ので、{ $is_mine ->
        [yes] { ARE-MINES($cell) }。
       *[no] { ARE-SAFE($cell) }。
    }
proof-alike = これらの数字に接していないどのマスにも同じことが言えるので、{ proof-outcome }。
proof-try-all =
    { $counts ->
        [yes] ちょうどその数の地雷で、{ $numbers }に合う置き方をすべて試します。
       *[no] { $numbers }に合う地雷の置き方をすべて試します。
    }
proof-in-each = どの置き方でも、{ proof-outcome }。
proof-count =
    ここで数えると、{ $unflagged ->
        [0]
            { $unproved ->
                [0] { "" }
               *[other] この証明では当てにしない{ $unproved }は数に入れず、
            }
       *[other]
            { $unproved ->
                [0] { $unflagged }のほかに、
               *[other] { $unproved }は数に入れず、{ $unflagged }のほかに、
            }
    }まだ見つかっていない地雷が{ $left }個あります。
proof-all-found =
    { $total ->
        [1] 盤面に1個だけの地雷はもう見つかっているので、{ ARE-SAFE($cells) }。
       *[other] { $total }個の地雷はすべて見つかっているので、{ ARE-SAFE($cells) }。
    }
proof-need-them-all =
    { $count ->
        [1] { $numbers }には、色のついたマスの中に地雷が{ $left }個必要です。
       *[other] { $numbers }は互いにマスを共有していないので、合わせて地雷が{ $left }個必要です。
    }
proof-add-up =
    { $first ->
        [yes] そのうち{ $need }個は、ここにある{ $numbers }の分です。
       *[no] さらに{ $need }個がここにある{ $numbers }の分で、合計{ $total }個になります。
    }
proof-none-elsewhere = これで地雷をすべて使い切るので、{ ARE-SAFE($cells) }。
proof-only-cells = それが入りうるマスは{ COUNT($cells) }個だけなので、{ ARE-MINES($cells) }。
proof-take-at-most =
    { $count ->
        [1] { $numbers }の範囲の色のついたマスには、{ $most }個までしか入りません。
       *[other] { $numbers }の範囲には、合わせて{ $most }個までしか入りません。
    }
proof-rest-elsewhere =
    { $cells ->
        [1] すると地雷が1個余り、ほかのマスは1個だけなので、{ ARE-MINES($cells) }。
       *[other] すると地雷が{ COUNT($cells) }個余り、ほかのマスも{ COUNT($cells) }個なので、{ ARE-MINES($cells) }。
    }
contradiction-with-count = この局面は矛盾しています。地雷が全部で{ $mines }個では、数字や未開のマスとつじつまが合いません。
contradiction-too-few-covered =
    { $covered ->
        [0] この局面は矛盾しています。{ $cell }の{ $number }に接する未開のマスがありません。
       *[other] この局面は矛盾しています。{ $cell }の{ $number }に接する未開のマスが{ $covered }個しかありません。
    }
contradiction-with-numbers = この局面は矛盾しています。{ $cell }の{ $number }は、まわりの数字と同時には成り立ちません。

## Proofs and hints with lines, wide clues, runs and regions

clue-spoken =
    { $kind ->
        [line] { $cells }のラインの{ $number }
        [wide] { $cells }のワイド数字の{ $number }
        [region] { $cells }のエリアの{ $number }
       *[near] { $cells }の{ $number }
    }
phrase-where =
    { $value ->
        [line] ライン上
        [wide] 2歩以内
       *[region] エリア内
    }
hint-look-at-clue =
    { $count_too ->
        [yes] { $number }を見て、残りの地雷も数えてみましょう。
       *[no] { $number }を見てみましょう。
    }
hint-long-proof-of-mine = { $cell }は確実に地雷ですが、証明が長すぎて示しきれません。
flag-them = 旗を立てる
flag-not-proved = ここでは旗も1手です。手がかりからはそこが地雷だと証明できないので、ミスになります。
replay-next-refused-flag = 次の手：旗を立てようとして、止められます。
verdict-unproved =
    { $needless ->
        [yes] 不要な運任せ：{ $cell }は確定しておらず、確実な手がほかにありました。
       *[no] やむを得ない運任せ：確実な手はなく、{ $cell }も確定していませんでした。
    }
proof-clue-satisfied =
    { $number }の{ WHERE($kind) }には{ $found ->
        [0] 地雷がない
        [1] すでに地雷が1個ある
       *[other] すでに地雷が{ $found }個そろっている
    }ので、{ ARE-SAFE($cells) }。
proof-clue-needs = { $number }には、{ WHERE($kind) }の{ $group }の中に地雷が{ $need }必要です。
proof-also-counts =
    { $count ->
        [1] { $numbers }も{ $shared }すべてを数えていて、必要な地雷は{ $need }だけです。
       *[other] { $numbers }も、合わせれば{ $shared }すべてを数えていて、必要な地雷は全部で{ $need }だけです。
    }
proof-run-joined = { $number }には地雷が{ $need }必要で、その地雷は全部がひとつながりに並びます。
proof-run-apart = { $number }には地雷が{ $need }必要で、その地雷全部がひとつながりになることはありません。
proof-run-covers = その連なりは、どこに収まっても{ $cells }を通るので、そこは地雷です。
proof-run-misses = その連なりは、どこに収まっても{ $cells }には届かないので、そこは安全です。
proof-run-would-join =
    { $are_mines ->
        [yes]
            { $cells ->
                [1] { $cells }が安全だとすると地雷がひとつながりになるしかないので、そこは地雷です。
               *[other] { $cells }のどれか1つでも安全だとすると地雷がひとつながりになるしかないので、すべて地雷です。
            }
       *[no]
            { $cells ->
                [1] { $cells }が地雷だとすると地雷がひとつながりになってしまうので、そこは安全です。
               *[other] { $cells }のどれか1つでも地雷だとすると地雷がひとつながりになってしまうので、すべて安全です。
            }
    }
proof-then-run =
    その場合、{ $number }の地雷が{ $joined ->
        [yes] 連続する
       *[no] 分離する
    }ためには、{ $cells }は{ $are_mines ->
        [no] 安全
       *[yes] 地雷
    }ということになります。
proof-run-broken =
    しかしそれでは、{ $number }の地雷は{ $joined ->
        [yes] ひとつながりになれません
       *[no] ひとつながりになるしかありません
    }。
proof-counts-too-many = しかしそれでは、{ $number }が数える地雷が{ $mines }個になり、多すぎます。

## Learn

technique = { TECHNIQUE($technique) }
activity =
    { $activity ->
        [lesson] レッスン
       *[drills] ドリル
    }
activity-label = { activity }：{ technique }
activity-title =
    { $activity ->
        [lesson] { technique }
        [mistakes] 自分のミス
       *[drills] { activity-label }
    }
whole-course-summary =
    { $done ->
        [0] 数字の意味から上級に必要な技、さらにパズルの手がかりまで、全{ $lessons }回の短いレッスンで学べます。ここでは何も爆発しません。
       *[other] 全{ $lessons }回のレッスンのうち、{ $done }回を終えました。ドリルでは、各レッスンの新しい局面をいくらでも解けます。
    }
course-start =
    { $technique ->
        [none] ゲームで遊ぶ
       *[other]
            { $done ->
                [0] コースを始める
               *[other] 次：{ technique }
            }
    }
course-onward =
    { $way ->
        [stage] 続ける
        [lesson] 次のレッスン
        [drill] 次のドリル
       *[finish] 終了
    }
technique-standing =
    { $mastered ->
        [yes] 習得済み：ドリル{ $run }問連続正解
       *[no]
            { $finished ->
                [yes] レッスン完了
               *[no] レッスン未完了
            }{ $run ->
                [0] { "" }
               *[other] ・ドリル連続正解の最高 { $run }/{ $mastery }
            }
    }
mistakes-waiting =
    { $count ->
        [0] 今はありません。ゲームでのミスが、ドリルになってここに届きます。
       *[other] 練習待ちのミスが{ $count }件
    }
lesson-status = パート{ $stage }/{ $stages }
drill-status =
    { $mastered ->
        [yes] { $run }問連続正解：習得済み
       *[no] 連続正解 { $run }/{ $mastery }
    }
mines-left = 残り{ MINES($count) }
hint = ヒント
practice-invitation =
    { $mines ->
        [0] すべての地雷に旗が立ちました。残りのマスを開きましょう。
       *[other] やってみましょう。見つける地雷は{ $mines }個です。
    }
task-solved = 正解！
task-done =
    { $aided ->
        [yes] 次の問題をヒントなしで一発正解すれば、連続正解に数えます。
       *[no] 一発で証明できました。
    }
drill-brief =
    { $technique ->
        [numbers] 未開のマスがちょうど地雷の数しかない数字を探し、その地雷の1つに旗を立てましょう。
        [flags] 残る未開のマスすべてに地雷が必要な数字を探し、そのマスの1つに旗を立てましょう。
        [satisfied] 旗がそろっている数字を探し、接しているほかのマスを1つ開きましょう。
        [chords] 旗がそろっている数字を探し、その数字そのものを押しましょう。
        [counting] ここでは、残りの地雷を数えないとどのマスも確定しません。確定するマスを1つ開くか、そこに旗を立てましょう。
        [supposing] ここでは、数字1つや2つではどのマスも確定しません。仮定して先をたどり、確定したマスを開くか、そこに旗を立てましょう。
        [reducing] それぞれの数字から旗の数を引き、現れた定石で確定するマスを開くか、そこに旗を立てましょう。
        [corners] 角やくぼみでマスを共有する2つの数字を探し、それで確定するマスを開くか、そこに旗を立てましょう。
        [hexagons] マスを共有する2つの数字を探し、それで確定するマスを開くか、そこに旗を立てましょう。
        [lines] 単独で、またはほかの手がかりと合わせてマスを確定するラインを探し、そのマスを開くか、そこに旗を立てましょう。
        [runs] 地雷が連続または分離している手がかりを探して置き方を考え、確定するマスを開くか、そこに旗を立てましょう。
        [wide] 単独で、または範囲内の数字を引くことでマスを確定するワイド数字を探し、そのマスを開くか、そこに旗を立てましょう。
        [regions] 単独で、あるいは数字や残りの地雷の数と合わせてマスを確定するエリアを探し、そのマスを開くか、そこに旗を立てましょう。
        [one-one] 1-1の定石を探し、それで安全と証明できるマスを開きましょう。
        [one-two] 1-2の定石を探し、それで確定するマスを開くか、そこに旗を立てましょう。
        [one-two-one] 1-2-1の定石を探し、それで確定するマスを開くか、そこに旗を立てましょう。
       *[one-two-two-one] 1-2-2-1の定石を探し、それで確定するマスを開くか、そこに旗を立てましょう。
    }
mistake-brief = 以前プレイしたゲームの局面です。立っている旗はすべて正しいものです。{ $ask }が安全なら開き、地雷なら旗を立てましょう。
mistake-stand-in = 実際の局面はここに収まらないため、似た局面を用意しました。{ drill-brief }
refused-certain =
    { $is_mine ->
        [yes] 危ない！そのマスは地雷です。
       *[no] そのマスは安全なので、旗は要りません。
    }
refused-guess = その手は運任せになります。
refused-flagged =
    { $digging ->
        [yes] 旗の立っているマスは開けません。
       *[no] その旗は正しいので、そのままにします。
    }
refused-chord = 数字を押して開けるのは、まわりの旗がその数ちょうどのときだけです。この{ $number }のまわりの旗は{ $flags }本です。
refused-nothing-left = その数字の周りには、もう開くマスがありません。まだ未開のマスに接している数字を探しましょう。
refused-not-a-chord = そこは安全ですが、数字そのものを押してみましょう。
guess-far-off = { $cell }はどの数字にも接していないので、中身の手がかりがありません。
hint-chord = { $number }の旗はそろっているので、その数字を押して{ $cells }を開きましょう。
how-to =
    { $move ->
        [flag] 旗を立てるには：{ $control }
       *[dig] マスを開くには：{ $control }
    }
guess-in-group = { $number }には、{ $group }の中に地雷が{ $need }必要ですが、{ $cell }がどちらかはまだ確定しません。

## The lessons

lesson-finished = これでレッスンは終わりです。「ドリル」では、同じような問題を好きなだけ解けます。
lesson-numbers-1 = 未開のマスのいくつかには、地雷が隠れています。数字は、まわりの8マスにある地雷の数です。{ $a }に接する未開のマスは1つだけなので、そこが地雷です。{ $ask }に旗を立てましょう。
lesson-numbers-1-moral = 旗は、地雷をうっかり開かないための目印です。地雷以外のマスをすべて開けば勝ちです。
lesson-numbers-2 = { $a }のまわりには地雷が2個あり、接する未開のマスも2つだけです。斜めのマスも「接する」に含みます。{ $ask }に旗を立てましょう。
lesson-numbers-moral = 接する未開のマスが数字と同じ数しかなければ、それらはすべて地雷です。
lesson-numbers-3 = 今度は自分で理由を探しましょう。{ $ask }を地雷と証明できるのは、どの数字でしょうか？わかったら旗を立てましょう。
lesson-flags-1 = 旗は、接しているどの数字にも数えられます。{ $a }のまわりには旗が1本あるので、必要な地雷はあと1個、残るマスも1つです。{ $ask }に旗を立てましょう。
lesson-flags-1-moral = 旗を立てるたびに、下に表示されている残り地雷の数も減ります。
lesson-flags-2 = 旗は、あくまで自分の予想です。{ $a }は2本の旗に接していて、1本多すぎます。{ $ask }でもう一度旗の操作をして、間違った旗を外しましょう。
lesson-flags-2-moral = 旗が多すぎる数字は、光って警告します。旗は、証明できたマスにだけ立てましょう。
lesson-satisfied-1 = { $a }はすでに1個の地雷に接しています。これで地雷がそろったので、接するもう1つのマスは必ず安全です。{ $ask }を開きましょう。
lesson-satisfied-moral = 数字の地雷がすべてそろえば、接しているほかのマスはすべて安全です。地雷がそろった数字は薄く表示されます。
lesson-satisfied-2 = { $a }は、すでに2本の旗に接しています。では、{ $ask }はどうなるでしょうか？
lesson-satisfied-3 = 2つのルールを交互に使いましょう。数字に必要な地雷に旗を立て、地雷がそろった数字のまわりを開きます。安全なマスをすべて開けば勝ちです。
lesson-satisfied-3-moral = 論理だけで1ゲーム勝ちきりました。どんな盤面でも、ほとんどの手はこの2つのルールで決まります。
lesson-chords-1 = { $a }の旗はそろっているので、接するほかのマスはすべて安全です。マスを開くときと同じように数字そのものを押すと、まとめて開きます。
lesson-chords-1-moral = これがコーディングです。押す回数を減らせますが、旗を信じて開くので、旗が間違っていると地雷を開いてしまいます。
lesson-chords-2 = コーディングができるのは、数字の旗がそろってからです。数字の1で地雷と証明できる{ $ask }に旗を立てて、{ $a }でコーディングしましょう。
lesson-chords-2-moral = 旗を立てたら、コーディング。速いプレイヤーはこうして進めます。
lesson-one-one-1 = ここは、1つの数字だけでは決まりません。{ $a }の地雷は、2つのマスのどちらかにあります。{ $b }はその両方に接しているので、同じ地雷でこちらもそろいます。{ $ask }を開きましょう。
lesson-one-one-moral = これが1-1の定石です。壁の端から1が2つ並んでいたら、壁の3つ目のマスは安全です。
lesson-one-one-2 = この定石は、どの向きでも使えます。端にある{ $a }と{ $b }から考えて、{ $ask }を判定しましょう。安全なら開き、地雷なら旗を立てます。
lesson-one-two-1 = { $b }には地雷が2個必要ですが、{ $a }と共有するマスには1個までしか入りません。では、もう1個はどこでしょうか？{ $ask }を判定しましょう。
lesson-one-two-moral = これが1-2の定石です。2だけが接するマスは地雷で、1だけが接するマスは安全です。
lesson-one-two-2 = この壁に沿った1-2を見つけて、{ $ask }を判定しましょう。
lesson-one-two-one-1 = { $a }と{ $b }と{ $c }は、1-2の定石が背中合わせに2つ並んだ形です。1つずつ使って、{ $ask }を判定しましょう。
lesson-one-two-one-moral = 1-2-1では、それぞれの1の正面のマスが地雷で、2の正面のマスは安全です。
lesson-one-two-one-2 = 今度は、向きを変えた1-2-1です。{ $ask }を判定しましょう。
lesson-one-two-two-one-1 = { $a }と{ $b }は1-2の定石で、{ $d }と{ $c }も同じです。両方を使って、{ $ask }を判定しましょう。
lesson-one-two-two-one-moral = 1-2-2-1では、それぞれの2の正面のマスが地雷で、それぞれの1の正面のマスは安全です。
lesson-one-two-two-one-2 = 今度は、向きを変えた1-2-2-1です。{ $ask }を判定しましょう。
lesson-reducing-1 = { $a }と{ $b }はどちらも旗に接しているので、必要な地雷はそれぞれあと1個だけです。1-1と読み替えて、{ $ask }を判定しましょう。
lesson-reducing-moral = それぞれの数字から、わかっている地雷の数を引くと、おなじみの定石が現れます。
lesson-reducing-2 = { $a }と{ $b }はどちらも旗に接しているので、頭の中で1ずつ引きます。どの定石になるでしょうか？{ $ask }を判定しましょう。
lesson-corners-1 = 定石は、曲がり角でも使えます。角の{ $b }は、{ $a }に接する2つのマスの両方に接しているので、同じ地雷でどちらもそろいます。{ $ask }を判定しましょう。
lesson-corners-1-moral = これも1-1です。一方の1のまわりの未開のマスすべてに、もう一方の1も接していれば、後者だけが接する残りのマスは安全です。
lesson-corners-2 = { $b }はくぼみの中にあり、{ $a }に接する2つのマスの両方に接しています。{ $ask }を判定しましょう。
lesson-corners-2-moral = くぼみでは、一度に3マス開けることがよくあります。行き詰まったら、まずくぼみを見ましょう。
lesson-counting-1 = 盤面全体で残る地雷は1個だけで、それは{ $a }に必要です。では、{ $ask }はどうなるでしょうか？
lesson-counting-1-moral = 終盤では、残りの地雷の数と、数字に必要な地雷の数を比べましょう。
lesson-counting-2 = 残る地雷は3個です。{ $a }と{ $b }のまわりには、1個ずつしか入りません。3個目はどこでしょうか？{ $ask }を判定しましょう。
lesson-counting-2-moral = 地雷を数えると、ほかのマスがすべて安全だとわかることも、逆にすべて地雷だとわかることもあります。
lesson-supposing-1 = { $ask }が地雷だと仮定して、{ $a }、{ $b }、{ $c }の順にたどってみましょう。どれかの数字で地雷が多すぎたり足りなかったりするなら、最初に仮定したマスは安全です。
lesson-supposing-moral = 定石が使えないときは、何かを仮定して先をたどりましょう。どこかの数字が成り立たなくなれば、仮定の逆が正解です。
lesson-supposing-2 = { $ask }をまず地雷と仮定し、次に安全と仮定してみましょう。どちらか一方で、数字が合わなくなります。「ヒント」で流れを見られます。
lesson-hexagons-1 = 六角形のマスは6つのマスに接しますが、ルールは同じです。{ $a }に接する未開のマスは1つだけです。{ $ask }を判定しましょう。
lesson-hexagons-1-moral = 六角形は辺でしか接しないので、斜めのマスを見落とす心配はありません。
lesson-hexagons-2 = { $b }は、{ $a }に接する2つのマスの両方に接していて、必要な地雷はその2マスにある分だけです。{ $ask }を判定しましょう。
lesson-hexagons-2-moral = 2つの六角形が共有するマスは最大2つです。そのため数字を組み合わせる場面は少なく、たいていは1つの数字で決まります。
lesson-hexagons-3 = これまでに学んだことを使って、この盤面をクリアしましょう。
lesson-hexagons-last-moral = 運ゲーなしの盤面は、上級も含めてすべて、これらの技で解けます。残りのレッスンでは、パズルで加わる手がかりを学びます。

## The lessons on lines, runs, wide numbers and regions

guess-uncounted = { $cell }を数える手がかりはないので、中身はわかりません。
lesson-lines-1 = { $a }はすき間も越えて行全体の地雷を数え、{ $b }は列全体の地雷を数えます。「~」のマスは安全です。{ $ask }を判定しましょう。
lesson-lines-1-moral = ラインもほかの数字と同じで、未開のマスすべてに地雷が必要なことも、地雷がそろうこともあります。ラインを指すと、そのマスがわかります。
lesson-lines-2 = { $b }の地雷は3つのマスのどれかにあり、3つとも{ $a }のライン上です。では、ラインの残りはどうなるでしょうか？{ $ask }を判定しましょう。
lesson-lines-2-moral = 数字のマスがすべてライン上にあるときは、ラインからその数字を引きましょう。
lesson-lines-3 = 六角形では、斜めのラインもあります。{ $a }には地雷が2個必要ですが、{ $b }と共有するマスには1個までしか入りません。{ $ask }を判定しましょう。
lesson-lines-3-moral = これは1-2の定石をラインに沿って伸ばしたものです。ラインが数字のそばを通るところに注目しましょう。
lesson-runs-1 = { $a }の記号は「連続」で、3個の地雷がひとつながりに並びます。その連なりを5つのマスに沿ってずらしてみて、{ $ask }を判定しましょう。
lesson-runs-1-moral = 長い連なりは、どこにあっても必ず中央を通ります。ライン上では、連なりはすき間を越えて続きます。
lesson-runs-2 = { $a }の2個の地雷は連続なので、そのまわりで隣り合っています。1個には旗が立っています。連なりが届かないのはどのマスでしょうか？{ $ask }を判定しましょう。
lesson-runs-2-moral = 連なりはわかっている地雷から伸びるので、遠いマスは安全です。マスのまわりでは、すき間や盤面の端で連なりが切れます。
lesson-runs-3 = { $a }の記号は「分離」で、地雷はひとつながりになりません。3つのマスで2個の地雷が分かれるには、どう置けばよいでしょうか？{ $ask }を判定しましょう。
lesson-runs-3-moral = 分離とは、切れ目が少なくとも1つあるというだけの意味です。分離した3個の地雷でも、2個は隣り合うことがあります。
lesson-wide-1 = { $a }はワイド数字です。地雷の上にあり、2歩以内にあるほかの地雷を数えます。1個はもう見つかっています。{ $ask }を判定しましょう。
lesson-wide-1-moral = ワイド数字が数えるのは、六角形なら18マス、四角形なら24マスで、自分の地雷は含みません。指すと、そのマスがわかります。
lesson-wide-2 = { $b }と{ $c }の未開のマスは、すべて{ $a }から2歩以内にあります。その地雷の数を引いて、{ $ask }を判定しましょう。
lesson-wide-2-moral = ワイド数字の範囲に収まる数字は、互いに未開のマスを共有していなければ、まとめて引けます。
lesson-wide-3 = ワイド数字は、その地雷に旗を立てて初めて現れます。{ $a }の地雷に旗を立て、現れた数字を{ $b }と見比べて、{ $ask }を判定しましょう。
lesson-wide-3-moral = ワイド数字のあるパズルでは旗も1手です。証明できた旗はずっと残り、それ以外はミスになります。
lesson-regions-1 = エリアとは、同じ模様のマスすべてのことです。{ $a }は左のエリアの地雷を、{ $b }は右のエリアの地雷を数えます。{ $ask }を判定しましょう。
lesson-regions-1-moral = エリアもほかの数字と同じように使えます。マスどうしが接しているとは限らないので、数字を指して全体を確かめましょう。
lesson-regions-2 = { $a }のエリアには地雷が2個ありますが、3つの未開のマスのうち2つは{ $b }のマスでもあります。{ $ask }を判定しましょう。
lesson-regions-2-moral = 数字のマスがすべてエリア内にあるときは、エリアからその数字を引きましょう。
lesson-regions-3 = 盤面全体で残る地雷は3個です。そのうち{ $a }と{ $b }に必要なのは何個でしょうか？どちらも数えていない{ $ask }を判定しましょう。
lesson-regions-3-moral = 残りの地雷からエリアの分を引きましょう。これで最後のレッスンも終わりです。「パズル」の「エンドレス」では、これらの手がかりをすべて遊べます。

## Records

category-field =
    { $field }{ $limit ->
        [time] 、時間制限
        [moves] 、手数制限
       *[free] { "" }
    }{ $doubled ->
        [yes] （2倍）
       *[no] { "" }
    }
total-name =
    { $total ->
        [games] プレイ数
        [wins] 勝利数
        [win-rate] 勝率
        [streak] 連勝
        [given-up] ギブアップ
       *[best-streak] 最多連勝
    }
win-rate-note = 勝率の計算では、ギブアップしたゲームを勝てなかったものとして数えます。
no-best-yet =
    { $no_flag ->
        [yes] まだありません。補助を使わず、旗を1本も立てずに、新しい盤面で勝ちましょう。
       *[no] まだありません。新しい盤面か、デイリーの1回目の挑戦で、補助なしで勝つと記録されます。
    }
best-time-efficiency = 効率{ $percent }%
best-time-bbbv = 3BV { $bbbv }
best-time-rate = { NUMBER($rate, minimumFractionDigits: 2) }/秒
past-game =
    { $end ->
        [won] { $time }で勝利
        [given-up] { $time }でギブアップ
       *[lost] { $time }で敗北
    }{ $handicap ->
        [assisted] 、補助あり
        [replayed] 、初見でない
       *[other] { "" }
    }
no-such-games = 該当するゲームはありません。
any-game = すべて
end-name =
    { $end ->
        [won] 勝利
        [lost] 敗北
       *[given-up] ギブアップ
    }
watch = 見る
watch-label = 見る：{ $game }
replay-gone = そのゲームのリプレイは、もう残っていません。
chart-one-win =
    { $measure ->
        [rate] これまでの勝利は1回で、3BV/秒は{ $figure }です。
        [efficiency] これまでの勝利は1回で、効率は{ $figure }です。
       *[time] これまでの勝利は1回で、タイムは{ $figure }です。
    }
chart-spread =
    { $measure ->
        [rate] 最近{ $wins }勝の3BV/秒は{ $least }～{ $most }で、平均は{ $mean }です。
        [efficiency] 最近{ $wins }勝の効率は{ $least }～{ $most }で、平均は{ $mean }です。
       *[time] 最近{ $wins }勝のタイムは{ $least }～{ $most }で、平均は{ $mean }です。
    }
chart-trend =
    { $less ->
        [yes] 直近{ $wins }勝の平均は、それ以前より{ $figure }減っています。
       *[no] 直近{ $wins }勝の平均は、それ以前より{ $figure }増えています。
    }
chart-values = { LIST($values, style: "commas") }。
delete = 削除
delete-category = 「{ $category }」の記録とリプレイを削除しますか？バックアップがなければ元に戻せません。
delete-all = すべての記録、リプレイ、デイリーの結果を削除しますか？バックアップがなければ元に戻せません。
cannot-delete = ブラウザーのデータベースがブロックされているため、一部を削除できませんでした。
delete-game = このゲームとリプレイを削除しますか？合計、タイム、連続記録はこのゲームを除いて数え直します。
delete-label = 削除：{ $game }

## Trends, what to practise, wasted clicks, and taking History elsewhere

trend-change = 最初は{ $first }
weak-mistakes = 最近のゲームでのミスは{ $count }回です。
weak-pause = ここでは{ $time }止まります。簡単な手の前は{ $usual }です。
wasted-count = 無駄なクリック：{ $count }
wasted-account = 何も変えなかったクリックは{ $idle }回、コーディングに使われなかった旗のクリックは{ $flags }回です。リプレイの進行に合わせて盤面に回数を表示します。
history-under-way = 表を書き出しています…
export-lacks-history = ブラウザーのデータベースを読めなかったため、終了したゲームの一部がファイルに含まれていません。

## The daily field

daily-field =
    { $limit ->
        [moves] { $width }×{ $height }、{ MINES($mines) }、手数制限
       *[other] { $width }×{ $height }、{ MINES($mines) }
    }
daily-not-over =
    { $begun ->
        [yes] 中断中
       *[no] 未プレイ
    }
daily-cleared =
    { $time }でクリア{ $mistakes ->
        [0] { "" }
       *[other] 、ミス{ $mistakes }回
    }{ $helped ->
        [yes] 、補助あり
       *[no] { "" }
    }
daily-lost =
    { $percent }%で{ $given_up ->
        [yes] ギブアップ
       *[no] 敗北
    }{ $cleared_later ->
        [yes] 、その後クリア
       *[no] { "" }
    }
daily-action =
    { $state ->
        [begun] 再開
        [won] もう一度
        [lost] 再挑戦
       *[new] プレイ
    }
daily-action-label = { $action }：{ RULES($rules) }
daily-next =
    { $hours ->
        [0] 次の盤面まで、あと{ $minutes }分。
       *[other]
            { $minutes ->
                [0] 次の盤面まで、あと{ $hours }時間。
               *[other] 次の盤面まで、あと{ $hours }時間{ $minutes }分。
            }
    }
link-is-daily = これは{ DATE($day) }のデイリーなので、あなたのデイリーとして開きます。
daily-day =
    { $cleared ->
        [yes] クリア済み
       *[no] 未クリア
    }
daily-share-title = Fairsweepデイリー・{ RULES($rules) }・{ DATE($day) }
daily-share-time = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 1) }
daily-share-streak = { $days }日連続

## Unfinished games and storage

resume = 再開
resume-label = 再開：{ $game }
discard = 破棄
discard-label = 破棄：{ $game }
discard-question = この中断中のゲームを破棄しますか？元には戻せず、すでに始めていた場合はギブアップ扱いになります。
discard-all-question =
    { $count ->
        [1] 中断中のゲーム1件を破棄しますか？元には戻せず、すでに始めていた場合はギブアップ扱いになります。
       *[other] 中断中のゲーム{ $count }件をすべて破棄しますか？元には戻せず、すでに始めていたものはギブアップ扱いになります。
    }{ $daily ->
        [yes] 今日のデイリー盤面は残ります。
       *[no] { "" }
    }
percent-done = { $percent }%完了
game-gone = そのゲームは、もう「中断中のゲーム」にありません。
game-taken-over = このゲームは別のタブに引き継がれました。ゲームに戻ると、このタブで続けられます。
cannot-save = ブラウザーの保存領域がいっぱいか、ブロックされているため、Fairsweepは保存ができません。プレイは続けられます。このタブを開いたままにしておけば、空きができしだい保存します。
no-database = ブラウザーのデータベースがいっぱいか、ブロックされているため、終了したゲームは限られた数しか残せません。バックアップを保存してください。
newer-data-set-aside = 保存データの一部は、より新しいバージョンのFairsweepのものです。いったん退避しました。更新すると元に戻ります。
damaged-data-set-aside = 保存データの一部が壊れていたため、退避しました。{ $cause }

## Sharing, files and backups

challenge =
    { $time ->
        [none] Fairsweepのこの盤面、クリアできますか？{ RULES($rules) }、{ $field }
       *[other] Fairsweepのこの盤面、{ $time }を切れますか？{ RULES($rules) }、{ $field }
    }
backup-saved = ブラウザがバックアップを{ $name }として保存しています。
backup-parts-left-out = 読み込めなかった{ $count }件は取り込んでいません。
backup-lacks-history = ブラウザーのデータベースを読めなかったため、終了したゲームの一部がバックアップに含まれていません。
backup-under-way =
    { $restoring ->
        [yes] バックアップを復元しています…
       *[no] バックアップを作成しています…
    }
copied = クリップボードにコピーしました。
copy-by-hand = ブラウザーがコピーを許可しませんでした。選択してあるので、手動でコピーしてください。
link-refused = そのリンクは開けません。
text-refused = そのテキストは開けません。
text-empty = 中身が空です。
file-refused =
    { $backup ->
        [yes] { $name }は復元できません。
       *[no] { $name }は開けません。
    }
file-unreadable = ブラウザーが読み込めませんでした。
too-many-files = ファイルが{ $count }個あります。一度に開けるのは{ $most }個までです。
files-read =
    { $unread ->
        [0]
            { $refused ->
                [0] { $read }個のファイルを開けます。
               *[other] { $read }個のファイルを開けます。{ $refused }個は開けません。
            }
       *[other] 読み込み中… 残り{ $unread }個。
    }
a-backup = Fairsweepのバックアップ
a-long-replay = { REPLAY-FORMAT($format) }の長いリプレイ
recording-result =
    { $won ->
        [yes] { $time }で勝利
       *[no] 未クリア、{ $time }
    }
open-action =
    { $kind ->
        [backup] 復元
        [position] 解析
        [replay] 見る
       *[field] プレイ
    }
open-listed-label = { $action }：{ $name }
backup-ended-games = この端末で中断中だったゲーム{ $count }件は、もう一方の端末で終了しています。
backup-has-no-room = ブラウザーの保存領域がいっぱいか、ブロックされています。空きを作ってからもう一度復元すると、残りが追加されます。
backup-adds-nothing = このバックアップの内容は、すべてこの端末にあります。
backup-repeats = { $count }件のゲームは両方の端末で終了していたため、先に終了したほうの結果だけを数えます。
backup-restored =
    { $parts ->
        [0] バックアップを復元しました。
       *[other] { $parts }を復元しました。
    }
restored-part =
    { $kind ->
        [finished] 終了したゲーム{ total }件
        [unfinished] 中断中のゲーム{ total }件
        [learning] 「学習」の進み具合
        [puzzles] クリア済みのパズル
        [races] ライバルのプレイ記録
        [replays] リプレイ{ total }件
        [dailies] デイリーの結果
       *[settings] 設定
    }

## A field that cannot be

field-too-large = 盤面の1辺は1～{ $most }マスです。{ $width }×{ $height }にはできません。
field-without-mines = 盤面に地雷がありません。
mine-outside-field = 盤面の外に地雷があります。
field-without-safe-cell = 盤面に安全なマスがありません。
start-outside-field = スタートのマスは0～{ $last }で指定します。{ $start }は使えません。
start-is-a-mine = スタートのマス（{ $start }）が地雷です。
puzzle-cell-outside-field =
    { $kind ->
        [given] 盤面の外に初期マスがあります。
       *[silent] 盤面の外に沈黙マスがあります。
    }
puzzle-cell-is-a-mine =
    { $kind ->
        [given] { $cell }の初期マスが地雷です。
       *[silent] { $cell }の沈黙マスが地雷です。
    }
puzzle-already-solved = このパズルには、初期マスのほかに開ける安全なマスがありません。
rules-always-fatal = { RULES($rules) }には独自の空振りと制限があるため、ミスは常に「一発終了」です。
moves-without-mines = このゲームには手の記録があるのに、地雷がありません。
impossible-move = このゲームの{ $number }手目は、ありえない手です。
impossible-mine-count = 盤面には地雷と安全なマスが1つ以上ずつ必要なので、地雷を{ $mines }個にはできません。
too-many-mines = { $width }×{ $height }の盤面に置ける地雷は1～{ $most }個です。{ $mines }個にはできません。
rules-without-limits = 時間や手数の制限があるのはエクストリームだけで、{ RULES($rules) }にはありません。
side-out-of-range =
    { $side ->
        [width] 幅は{ $least }～{ $most }マスです。{ $cells }にはできません。
       *[height] 高さは{ $least }～{ $most }マスです。{ $cells }にはできません。
    }
clue-name =
    { $kind ->
        [line] ラインの手がかり
        [wide] ワイド数字
        [region] エリア
       *[near] 連なりの手がかり
    }
too-many-clues = パズルに置ける手がかりは、通常の数字のほかに{ $most }個までです。
too-large-for-extras = ライン、ワイド数字、連なり、エリアのあるパズルは、幅も高さも{ $most }マスまでです。
hole-outside-field = 穴が盤面に収まりません。
hole-is-a-cell = { $cell }は穴なので、ほかのものは置けません。
found-cell-is-safe = 発見済みの地雷とされたマスに、地雷がありません。
clues-share-a-place = 2つの手がかりが同じ場所にあります。
clue-outside-field = 手がかりが盤面の外にあります。
clue-misplaced =
    { $kind ->
        [near] { $cell }の連なりの手がかりは、数字を表示する安全なマスに置く必要があります。
        [wide] { $cell }のワイド数字は、地雷の上に置く必要があります。
       *[other] { $cell }の{ clue-name }は、穴に置く必要があります。
    }
clue-garbled = { $cell }の{ clue-name }に、指定できない方向、連なり、またはマスがあります。
clue-without-cells = { $cell }の{ clue-name }には、数えるマスがありません。
regions-not-distinct = パズルのエリアは{ $most }個までで、重ねることはできません。

## A bad link to a puzzle with holes or new kinds of clue

link-puzzle-garbled = リンク内のパズルが途中で切れているか、書き換えられています。完全なリンクをもらってください。
link-too-new = このリンクは新しいバージョンのFairsweepのものです。開くにはゲームを更新してください。

## A bad link

link-needs-mines-or-layout = リンクには「mines」と「layout」のどちらか一方だけが必要です。
bad-size = サイズは、30x16のように幅と高さで指定します。{ $text }は使えません。
layout-not-base64 = 配置に、base64urlでは使えない文字{ $letter }が含まれています。
link-puzzle-needs-layout = 「open」や「silent」を含むリンクには、「mines」ではなく「layout」が必要です。
link-bad-cells = リンクの「{ $key }」は、「layout」と同じ形式で書く必要があります。{ $cause }
link-key-twice = リンクに「{ $key }」が2回あります。
link-key-missing = リンクに「{ $key }」がありません。
link-needs-number = リンクの「{ $key }」は、9桁までの整数で指定します。{ $text }は使えません。
link-needs-choice = リンクの「{ $key }」は、{ LIST($choices, style: "or") }で指定します。{ $text }は使えません。
layout-wrong-length =
    { $short ->
        [yes] { $width }×{ $height }の配置は{ $needed }文字のはずですが、{ $found }文字です。リンクが途中で切れているかもしれません。
       *[no] { $width }×{ $height }の配置は{ $needed }文字のはずですが、{ $found }文字です。
    }

## A bad file

file-empty = ファイルが空です。
file-holds-no-field = ファイルに盤面、リンク、ゲームIDのいずれもありません。盤面は、「01HH」や「..*.」のような同じ幅の行を並べて書きます。
file-is-a-backup = このファイルは盤面ではなく、Fairsweepのバックアップです。バックアップとして復元してください。
field-file-too-large = ファイルが{ $megabytes }MBを超えています。盤面がこの大きさになることはありません。
too-many-lines = ファイルが{ NUMBER($lines, useGrouping: "true") }行あり、盤面としては多すぎます。
mbf-only-squares = MBFファイルに保存できるのは四角形の盤面だけで、{ GRID($grid) }の盤面は保存できません。
evf-only-classic = EVFファイルに保存できるのは、四角形の盤面で1マス以上開いたクラシックのゲームだけです。
mbf-no-puzzles = MBFファイルには、パズルの初期マスや沈黙マスを保存できません。
mbf-without-head = MBFファイルが、サイズと地雷の数より手前で切れています。
file-of-unknown-kind = このファイルは、配置、局面、リプレイ、MBFファイルのいずれでもありません。
mbf-mine-outside = MBFファイルのx { $x }、y { $y }の地雷が、{ $width }×{ $height }の盤面の外にあります。
mbf-mine-twice = MBFファイルで、x { $x }、y { $y }の地雷が重複しています。
line-not-hexadecimal = { $letter }は、MBFファイルの16進数に使えない文字です。
line-odd-digits = MBFファイルが途中で切れているか、1桁足りません。1バイトは2桁で書きます。
mbf-wrong-length =
    { $short ->
        [yes] MBFファイルが途中で切れています。地雷が{ $mines }個なら{ $needed }バイトのはずですが、{ $found }バイトです。
       *[no] MBFファイルが長すぎます。地雷が{ $mines }個なら{ $needed }バイトのはずですが、{ $found }バイトです。
    }
fault-in-line = { $line }行目：{ $cause }
line-wrong-mine-count = 地雷の数は{ $stated }個とありますが、盤面には{ $found }個あります。
line-rows-missing = 盤面の{ $height }行のうち{ $found }行までで、ファイルが切れています。
line-second-field = ここから2つ目の盤面が始まっていますが、1つのファイルに書ける盤面は1つだけです。
line-row-too-many = 行が多すぎます。{ $line }行目では、高さが{ $height }と指定されています。
line-field-too-large = 盤面の1辺は最大{ $most }マスです。{ $width }×{ $height }にはできません。
line-maybe-other-grid = これは「{ $grid }」の盤面かもしれません。盤面の上の行に「{ $size } { $grid }」か「{ $size }」と書いてください。
line-position-maybe-other-grid = これは「{ $grid }」の盤面かもしれません。盤面の上の行に「{ $size }xN { $grid }」か「{ $size }xN」と書いてください。Nには地雷の数を入れます。
line-second-start = 2つ目のスタートのマスがありますが、配置に書けるSは1つまでです。
line-impossible-number = { $column }列目の{ $number }は、接する未開のマスが{ $covered }個では成り立ちません。
line-wrong-number =
    { $dot ->
        [none] { $cell }の数字は{ $number }ですが、接する地雷は{ $mines }個です。
       *[other] { $cell }のマスは{ $number }と読めますが、接する地雷は{ $mines }個です。{ $dot }が空白ではなく未開のマスの意味なら、Hと書いてください。
    }
line-needs-number = 「{ $key }」は整数で指定します。{ $text }は使えません。
line-too-few-covered = 地雷の数は{ $stated }個とありますが、未開のマスは{ $covered }個しかありません。
line-wrong-width = この行の幅は{ $found }ですが、盤面の幅は{ $width }です。
line-rule-or-row = この行は、表の罫線ともマスの並びとも読めます。罫線は「---」、未開のマスは「H」、空白は「0」と書いてください。
line-unknown-grid = マスの形は、{ LIST($grids, style: "or") }で指定します。{ $text }は使えません。
line-not-a-cell = { $letter }はマスを表す文字ではありません。{ $legend }
layout-legend = 配置では、地雷を「*」、安全なマスを「.」、スタートを「S」で表します。パズルでは「O」「~」「Q」も使います。
position-legend = 局面では、数字のほか、未開のマスを「H」か「?」、旗を「F」で表します。解答済みの盤面では、数字のほか、地雷を「*」で表します。
symbol-blank-or-covered = ここの{ $symbol }は、開いた空白とも未開のマスとも読めます。空白は「0」、未開のマスは「H」と書いてください。
symbol-mine-or-covered = ここの{ $symbol }は、地雷とも未開のマスとも読めます。地雷は「*」、未開のマスは「H」と書いてください。
mine-count-does-not-fit = 未開のマスが{ $covered }個なので、地雷の数を{ $stated }個にはできません。
board-file-key-missing = Metasweeperの盤面に「{ $key }」の行がありません。
board-file-without-board = Metasweeperの盤面に、[real]の部分も[view]の部分もありません。途中で切れているかもしれません。
board-file-real-legend = Metasweeperの盤面の[real]の部分では、数字のほか、地雷を「*」で表します。
board-file-view-legend = Metasweeperの盤面の[view]の部分では、数字のほか、未開のマスを「U」、旗を「F」で表します。
array-legend = 配列では、0から8の数字のほか、地雷を「-1」、未開のマスを「10」、旗を「11」で表します。
game-id-is-a-seed = これはTatham版Minesの乱数シードで、地雷の配置を含みません。そちらでマスを1つ開いてから、代わりにゲームIDをコピーしてください。
game-id-not-laid = このTatham版MinesのゲームIDは、地雷が置かれる前にコピーされたものです。そちらでマスを1つ開いてから、コピーし直してください。
game-id-not-hexadecimal = Tatham版MinesのゲームIDに、16進数では使えない文字{ $letter }が含まれています。
game-id-wrong-length = Tatham版Minesの{ $width }×{ $height }のゲームIDでは、地雷の部分は{ $needed }桁のはずですが、{ $found }桁です。
game-id-start-outside = Tatham版MinesのゲームIDの開始位置x { $x }、y { $y }が、{ $width }×{ $height }の盤面の外にあります。
pttacg-bad-size = PTTACGリンクの「b」は、1、2、3のいずれか、または幅と高さで指定します。{ $text }は使えません。
pttacg-not-base32 = PTTACGリンクの「m」に{ $letter }が含まれていますが、使える文字は0からvまでです。
pttacg-wrong-length = { $width }×{ $height }のPTTACGリンクでは、「m」は{ $needed }桁のはずですが、{ $found }桁です。

## Hexcells levels

several-levels = Hexcellsのレベル{ $count }個
list-levels = 一覧
level-number = レベル{ $number }
level-figures = { $cells }マス、{ MINES($mines) }
too-many-levels = 1つのテキストに入れられるHexcellsのレベルは{ $most }個までです。
level-unknown-version = このHexcellsのレベルはバージョン{ $version }ですが、読み込めるのはバージョン1だけです。
level-wrong-height = Hexcellsのレベルには{ $needed }行必要ですが、{ $found }行になっています。一部が欠けているかもしれません。
level-row-wrong-length = Hexcellsのレベルの{ $row }行目には{ $needed }文字必要ですが、{ $found }文字になっています。
level-unknown-pair = Hexcellsのレベルの{ $row }行目にある{ $pair }は、マスでも手がかりでもありません。
level-without-cells = このHexcellsのレベルにはマスがありません。
level-off-lattice = Hexcellsのレベルの一部が格子から半マスずれていて、動かすと手がかりの数える対象が変わってしまいます。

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
        [head] ヘッダー
        [mines] 地雷の一覧
        [summary] ゲームの概要
        [settings] 設定
        [events] マウスイベント
       *[ending] 末尾のデータ
    }
phrase-replay-thing =
    { $value ->
        [flag] 旗
       *[mine] 地雷
    }
recording-of-unknown-kind = このファイルは、AVF、RMV、EVFのいずれのリプレイでもありません。
recording-not-supported = { REPLAY-FORMAT($format) }のリプレイには対応していません。対応しているのはAVF、RMV、EVFです。
recording-too-large = { REPLAY-FORMAT($format) }のリプレイが、上限の{ $megabytes }MBを超えています。
recording-too-long = { REPLAY-FORMAT($format) }のリプレイが、上限の{ $hours }時間を超えています。
recording-cut-short = { REPLAY-FORMAT($format) }のリプレイが、{ REPLAY-PART($part) }の途中で切れています。
recording-damaged = { REPLAY-FORMAT($format) }のリプレイが壊れています。{ REPLAY-PART($part) }を読み取れません。
recording-unknown-version = この{ REPLAY-FORMAT($format) }のリプレイはバージョン{ $version }で、対応していません。
recording-unknown-level = { REPLAY-FORMAT($format) }のリプレイが壊れています。不明なレベル（{ $level }）が指定されています。
recording-unknown-event = { REPLAY-FORMAT($format) }のリプレイが壊れています。バイト位置{ $offset }に不明なイベント（{ $code }）があります。
recording-impossible-size = { REPLAY-FORMAT($format) }のリプレイの盤面は{ $width }×{ $height }ですが、盤面の1辺は1～{ $most }マスです。
recording-impossible-mines = { REPLAY-FORMAT($format) }のリプレイが壊れています。{ $width }×{ $height }の盤面で、地雷が{ $mines }個ということはありえません。
recording-wrong-mine-count = { REPLAY-FORMAT($format) }のリプレイが壊れています。地雷の数は{ $stated }個とありますが、盤面には{ $found }個あります。
recording-place-outside = { REPLAY-FORMAT($format) }のリプレイが壊れています。{ $row }行{ $column }列の{ REPLAY-THING($thing) }が盤面の外にあります。
recording-place-twice = { REPLAY-FORMAT($format) }のリプレイが壊れています。{ $row }行{ $column }列の{ REPLAY-THING($thing) }が重複しています。
recording-without-cell-size = { REPLAY-FORMAT($format) }のリプレイが壊れています。マスの大きさがありません。
recording-other-rules =
    { $recursive ->
        [yes] この{ REPLAY-FORMAT($format) }のリプレイはモード{ $mode }のもので、その再帰的なコーディングや旗には対応していません。
       *[no] この{ REPLAY-FORMAT($format) }のリプレイはモード{ $mode }のもので、そのルールは不明です。
    }
recording-too-many-moves = { REPLAY-FORMAT($format) }のリプレイが、上限の{ NUMBER($most, useGrouping: "true") }手を超えています。
recording-disagrees =
    { $won ->
        [yes] { REPLAY-FORMAT($format) }のリプレイの結果と手順が一致しません。勝ちと記録されていますが、手順を再生してもその結果になりません。
       *[no] { REPLAY-FORMAT($format) }のリプレイの結果と手順が一致しません。負けと記録されていますが、手順を再生してもその結果になりません。
    }

## A bad backup

backup-too-new = このバックアップは、より新しいバージョンのFairsweepのものです。ゲームを更新してから、もう一度お試しください。
backup-damaged = バックアップが壊れています。{ $cause }
backup-cut-short = バックアップが途中で切れているか、壊れています。
not-a-backup = このファイルはFairsweepのバックアップではありません。

## Damaged data, on the device or in a backup

streak-backwards = デイリーの連続記録が、始まる前に終わっています。
exercise-garbled = ドリルの盤面が壊れています。
totals-contradictory = 集計が互いに矛盾しています。
unknown-stored-key = Fairsweepには{ $key }という保存項目はありません。
no-such-day = { $day }という日付は存在しません。
saved-mines-missing = ゲームの盤面は配置済みなのに、地雷のデータがありません。
saved-mine-count-wrong = 配置の地雷は{ $stated }個のはずですが、{ $found }個あります。
too-many-moves = ゲームの手数が{ NUMBER($most, useGrouping: "true") }手を超えています。
moves-garbled = ゲームの手の記録が壊れています。
move-outside-field = 盤面の外を指す手があります。
data-too-new = このデータは、より新しいバージョンのFairsweepのものです。
data-too-large = データが大きすぎます。
data-too-deep = データの入れ子が深すぎます。
data-garbled = データが、{ $line }行目の{ $column }文字目で切れているか、壊れています。
data-number-out-of-range = データに範囲外の数値があります。
data-not-object = { DATA-PART($part) }はオブジェクトでなければなりません。
data-member-missing = { DATA-PART($part) }に「{ $member }」がありません。
data-member-unknown = { DATA-PART($part) }に不明な項目{ $member }があります。
data-not-boolean = 「{ $member }」はtrueかfalseでなければなりません。
data-not-text = { DATA-PART($part) }は文字列でなければなりません。
data-bad-text = { DATA-PART($part) }に{ $text }は使えません。
data-not-list =
    { $length ->
        [none] { DATA-PART($part) }はリストでなければなりません。
       *[other] { DATA-PART($part) }は要素が{ $length }個のリストでなければなりません。
    }
data-not-whole =
    { $most ->
        [none] { DATA-PART($part) }は{ $least }以上の整数でなければなりません。
       *[other] { DATA-PART($part) }は{ $least }～{ $most }の整数でなければなりません。
    }
phrase-data-part =
    { $value ->
        [daily-history] デイリーの履歴
        [daily-result] デイリーの結果
        [daily-results] デイリーの結果の一覧
        [daily-streak] デイリーの連続記録
        [daily-streaks] デイリーの連続記録の一覧
        [data-set-aside] 退避したデータ
        [format-version] 形式のバージョン
        [game-id] ゲームのID
        [last-fields] 前回の盤面
        [number-of-mines] 地雷の数
        [result-figure] 結果の数値
        [result-id] 結果のID
        [saved-game] 保存されたゲーム
        [start-cell] スタートのマス
        [stored-value] 保存された値
        [time-to-beat] 目標タイム
        [way-with-mistakes] ミスの扱い
       *[other] 「{ $value }」
    }
bindings-not-an-object = 操作の割り当てはオブジェクトでなければなりません。
binding-not-a-list = 「{ COMMAND($command) }」の割り当てが、キーやボタンのリストになっていません。
setting-bad-value = 設定に、使えない値が入っています。

## The screens and the loader

## Screen: index

page-loading-the-game = ゲームを読み込み中
page-retry = 再試行

## Screen: menu

page-minesweeper-that-never-needs-a = 運に頼らず解けるマインスイーパー
page-main = メイン
page-backup = バックアップ
page-no-thanks = 今はしない
page-continue = 続きから
page-play = プレイ
page-unfinished-games = 中断中のゲーム
page-today-daily-field = 今日：デイリー盤面
page-today = 今日
page-puzzles = パズル
page-learn = 学習
# div button
page-relax = リラックス
page-start-game = ゲーム開始
page-records = 記録
page-solve-my-board = 盤面を解く
page-how-to-play = 遊び方
page-controls = 操作方法
page-credits = クレジット
page-ready-to-play-offline = オフラインでも遊べます
page-not-available-offline = オフラインでは遊べません
page-a-new-version-is-ready = 新しいバージョンがあります。
page-update = 更新
page-settings = 設定
page-mute = ミュート

## Screen: analysis

page-back = 戻る
page-stuck-paste-or-drop-a = 行き詰まりましたか？どのマインスイーパーでも、スクリーンショットを貼り付けるかドロップすると、安全な手とその証明、または最善の運任せがわかります。
page-choose-a-screenshot = 画像を選ぶ
page-paste = 貼り付け
page-the-picture-never-leaves-your = 画像が端末の外に送られることはありません。
page-no-screenshot = 画像がない場合
page-grid = マスの形
page-squares = 四角形
page-hexagons = 六角形
page-width = 幅
page-height = 高さ
page-enter-a-board = 盤面を入力
page-return-to-the-last-board = 前の盤面に戻る
page-show-the-screenshot = スクリーンショットを表示
page-undo = 元に戻す
page-fit-the-whole-field = 盤面全体を表示
page-previous-step = 前のステップ
page-they-are-right = 合っている
page-analysing = 解析中
page-press-a-cell-to-change = マスを押すと変更できます
page-the-next-number = 次の数字
page-mines-in-all = 地雷の総数
page-flagged-ones-too = 旗を立てた分も含む
page-show-odds = 確率を表示
page-another-board = 別の盤面
page-a-figure-is-the-chance = 数値は地雷の確率（%）です。丸は確実に安全、ひし形は確実に地雷です。旗は証明の根拠になりません。
page-the-certain-cells-in-words = 確定したマスを文字で見る

## Screen: controls

page-back-to-main-menu = メニューに戻る
page-device = 入力機器
page-mouse = マウス
page-touch = タッチ
page-keyboard = キーボード
page-controller = パッド
page-a-dig-acts-on-release = マスは、ボタンを離したときに開きます。取り消すには、押したまま盤面の外へ動かします。
page-sliding-off-a-cell-or = 指をマスの外へずらすか、2本目の指で触れると、操作を取り消せます。盤面の下の「旗モード」では、タップと長押しが入れ替わります。長押しで開くときや解除するときは、指を離すと実行されます。
page-dig-on-a-number-to = 数字の上で「開く」を使うと、コーディングになります。マウスを動かすと、キー操作の対象はポインターが指すマスになります。W、A、S、Dはキー配列にかかわらずその位置のキーを指し、Shiftと一緒に押すと刻印どおりの文字になります。変更するキーを選んでください。
page-restore-defaults = 初期設定に戻す

## Screen: credits

page-fairsweep-is-free-software-under = Fairsweepは、MITライセンスのフリーソフトウェアです。画像、効果音、音楽はすべてオリジナルです。
page-built-on = 使用しているもの
page-the-language-of-the-game = ゲームの開発言語
page-python-for-the-browser = ブラウザーで動くPython
page-joins-python-to-the-page = Pythonとページの橋渡し
page-the-braille-institutes-typeface = Braille Instituteの書体
page-translations = 翻訳
page-the-translations-were-made-by = 翻訳は言語モデルによるもので、ネイティブスピーカーの確認を受けていません。修正は大歓迎です。各言語は、プロジェクトのソースにある1つのテキストファイルにまとまっています。
page-the-full-licences-of-all = 同梱物すべてのライセンス全文
page-no-account-no-adverts-and = アカウントも広告も追跡もありません。ゲームと記録は、この端末の中だけに保存されます。

## Screen: daily

page-the-last-seven-days = 最近の7日間
page-streak = 連続日数
page-best-streak = 最長記録
page-classic = クラシック
page-share-the-classic-result = クラシックの結果を共有
page-hex = ヘックス
page-share-the-hex-result = ヘックスの結果を共有
page-extreme = エクストリーム
page-share-the-extreme-result = エクストリームの結果を共有
page-puzzle = パズル
page-share-the-puzzle-result = パズルの結果を共有
page-clear-any-one-of-the = 4つのうちどれか1つをクリアすれば、連続日数が続きます。共有されるのは、1回目の挑戦の結果です。
page-earlier-puzzles = 過去のパズル
page-earlier-weeks = 前の週へ
page-later-weeks = 後の週へ
page-the-same-puzzle-for-everyone = 全員が同じパズルに挑戦します。月曜日は甘口で、週末には激辛になります。連続日数に数えるのは今日のパズルで、過去の分はお楽しみ用です。

## Screen: files

page-files = ファイル
page-your-files = 選んだファイル
page-open-a-screenshot-a-replay = スクリーンショット、リプレイ、リンクを開く
page-a-screenshot-is-solved-a = スクリーンショットは解きます。Arbiter、Viennasweeper、Metasweeperのリプレイはコーチが振り返ります。リンク、保存した盤面、Hexcellsのレベルはプレイできます。
page-open-a-file = ファイルを開く
page-you-can-also-drop-or = どれも、どの画面でもドロップや貼り付けができます。
page-or-paste-a-link-or = またはリンクや盤面のテキストを貼り付け
page-open-the-text = テキストを開く
page-play-a-field-as = 盤面をプレイするルール
page-auto = 自動
page-one-file-holds-your-records = 記録、リプレイ、デイリーの結果、進み具合、設定、中断中のゲームを1つのファイルにまとめます。復元すると、この端末のデータに追加されます。
page-save-a-backup = バックアップ保存
page-restore-a-backup = バックアップ復元
page-a-backup = バックアップ

## Screen: game

page-defused = 解除済み
page-moves = 手数
page-moves-left = 残り手数
page-mistakes = ミス
page-pause = 一時停止
# label span
page-you-racer = 自分
page-time = タイム
# div button
page-watch-race = レースを見る
# div button
page-rematch = 再戦
page-play-again = もう一度
page-same-field = 同じ盤面
page-take-back = 一手戻す
page-share = 共有
page-back-to-maker = エディターに戻る
page-open-in-maker = エディターで開く
page-main-menu = メニュー
page-review = 振り返る
page-details = 詳細
page-watch-replay = リプレイを見る
page-save-field = 盤面を保存
page-coach = コーチ
page-close-the-coach = コーチを閉じる
page-laying-the-field = 盤面を作成中…
page-cancel = やめる
page-change-field = 盤面を変更
page-hint = ヒント
page-odds = 確率
page-what-a-press-does = 押したときの動作
page-dig-mode = 開くモード
page-dig = 開く
page-flag-mode = 旗モード
page-flag = 旗
page-which-note-a-press-writes = 押したときに書くメモ
page-trial-safe = 仮の安全
page-trial-mine = 仮の地雷
page-question-mark = はてなマーク
page-notes = メモ
page-clear-notes = メモを消去
page-clear = 消去
# div button
page-more = その他
page-fit = 全体
page-reset = リセット
page-start-timer = タイマー開始

## Screen: help

page-return-to-game = ゲームに戻る
page-a-number-counts-the-mines = 数字は、そのマスに接している地雷の数です。安全と確定したマスを開き、地雷と確定したマスに旗を立てましょう。「ゲーム開始」から始めた盤面では、最初の手でマスを開くと、そこを避けて地雷が置かれます。スタートの印がついたマスがあれば、そこから始めましょう。
page-classic-practice-board = クラシックの練習用盤面
page-cover-the-classic-board-again = クラシックの盤面を元に戻す
page-open-every-safe-cell-dig = 安全なマスをすべて開きましょう。地雷を開くと負けです。
page-a-1-that-touches-just = 1に接する未開のマスが1つだけなら、そこが地雷です。旗を立てれば、その旗に接するほかの1のまわりは、残りがすべて安全です。
page-hex-practice-board = ヘックスの練習用盤面
page-cover-the-hex-board-again = ヘックスの盤面を元に戻す
page-each-cell-has-six-neighbours = 各マスは6つのマスに接します。安全なマスをすべて開くか、すべての地雷に過不足なく旗を立てれば勝ちです。
page-you-have-only-as-many = 旗は、地雷と同じ数しかありません。
page-extreme-practice-board = エクストリームの練習用盤面
page-cover-the-extreme-board-again = エクストリームの盤面を元に戻す
page-a-flag-defuses-a-mine = 旗を立てた地雷は、完全に解除されます。すべて解除すれば勝ちで、安全なマスは開かなくてもかまいません。
page-play-freely-or-against-moves = フリー、手数制限、時間制限から選べます。安全なマスに旗を立てると空振りになり、1手または10秒を失います。
page-learn-the-patterns = 定石を学ぶ
page-chord = コーディング
page-dig-on-a-number-that = 旗がそろった数字の上で「開く」を使うと、接しているほかのマスがまとめて開きます。
page-stuck = 行き詰まったら
page-a-no-guess-field-always = 運ゲーなしの盤面には、必ず安全な手があります。「ヒント」が、見るべき場所、証明、打つ手の順に教えます。
page-slipped = ミスしたら
page-after-a-loss-the-coach = 負けたときは、何がいけなかったかをコーチが説明します。その手を戻すこともできます。

## Screen: history

page-history = 履歴
page-game = ゲーム
page-result = 結果
page-show-more = さらに表示
page-export-as-csv = CSVで書き出す
page-delete-everything = すべて削除

## Screen: learn

page-practise-your-mistakes = 自分のミスを練習
page-practise = 練習

## Screen: lesson

page-practice-board = 練習用盤面
page-drills = ドリル

## Screen: maker

page-maker = エディター
page-redo = やり直す
page-your-drawing = 作成中の絵
page-mirror = 対称
page-make-it-fair = 運ゲーなしにする
page-field-size = 盤面のサイズ
page-all-holes = すべて穴
page-done = 完了
page-your-shape-and-mines-stay = 形と地雷はそのままで、初期マスと手がかりを自動で選びます。
page-logic = 推理レベル
page-clues-that-it-may-add = 使ってよい手がかり
page-title = タイトル
page-up-to-80-characters = 80文字まで
page-author = 作者
page-note = ひとこと
page-up-to-400-characters = 400文字まで
page-close = 閉じる
page-as-a-file = ファイル
page-as-a-link = リンク

## Screen: overlays

page-dismiss = 閉じる
page-keep = 残す
page-one-moment = 少々お待ちください…
page-hide = 隠す
page-play-counted = カウントでプレイ
page-something-went-wrong = 問題が発生しました
page-your-game-was-saved-before = ゲームは、問題が起きる前に保存されています。「再読み込み」の後、「続きから」を選んでください。
page-reload = 再読み込み

## Screen: pause

page-paused = 一時停止中
# label span
page-clear-the-obvious = 自動オープン
page-reset-current-field = この盤面をリセット
page-new-field = 新しい盤面
page-quit-to-main-menu = やめてメニューへ

## Screen: puzzles

page-which-puzzles = パズルの種類
page-campaign = ステージ
page-endless = エンドレス
page-numbered = 番号順
page-make-a-puzzle = パズルを作る
page-my-puzzles = マイパズル
page-clues = 手がかり
page-size = サイズ
page-new-puzzle = 新しいパズル
page-solved = クリア済み
page-flawless-no-mistake-and-no = パーフェクト：ミスも補助もなし
page-unfinished = 中断中
page-a-puzzle-begins-with-some = パズルは、いくつかのマスが開いた状態で始まります。「~」は沈黙マスで、安全ですが数字を表示しません。開けるのは数字から安全と証明できるマスだけで、それ以外を開こうとするとミスになります。

## Screen: race

# header h1
page-race = レース
page-timeline = タイムライン
page-play-replay = 再生
# div button
page-send-back = 送り返す

## Screen: records

page-counting-your-games = ゲームを集計しています…
page-no-games-yet = まだ記録がありません
page-finish-a-game-and-your = ゲームを終えると、タイムや連勝記録、リプレイがここにたまっていきます。
page-play-a-game = ゲームで遊ぶ
page-field = 盤面
page-kind = 種類
page-what-to-chart = グラフにする項目
page-3bv-a-second = 3BV/秒
page-efficiency = 効率
page-trends = 推移
page-best-games = ベストゲーム
page-which-best-times = ベストタイムの種類
page-any-style = すべて
page-no-flags = 旗なし
page-recent-wins = 最近の勝利
page-each-win-oldest-first = 勝利の一覧（古い順）
page-each-win-without-help-adds = 補助なしで勝つたびに、ここのグラフに点が増えます。
# div h2
page-rivals = ライバル
page-recent-games = 最近のゲーム
page-delete-these-records = この盤面の記録を削除

## Screen: replay

page-replay = リプレイ
page-previous-move = 前の手
page-next-move = 次の手
page-next-mark = 次の印へ
page-play-from-here = ここからプレイ
page-practise-mistakes = ミスを練習
page-save = 保存

## Screen: settings

page-look = 表示
page-theme = テーマ
page-system = システム
page-dark = ダーク
page-light = ライト
page-high-contrast = 高コントラスト
page-retro = レトロ
page-motion = アニメーション
page-full = 通常
page-reduced = 控えめ
page-larger-text = 文字を大きくする
page-language = 言語
page-automatic = 自動
page-sound = サウンド
page-effects = 効果音
page-music = 音楽
page-touch-and-mouse = タッチとマウス
page-holding-a-cell = マスの長押し
page-flags-it-or-digs-it = 旗を立てます。「旗モード」ではマスを開きます。オフにすると、すべてタップとして扱います。
page-hold-to-flag = 長押しの長さ
page-ms = ミリ秒
page-vibration = 振動
page-after-a-hold-and-a = 長押しの後に振動します。負けたときはコントローラーが振動します
page-left-button-chords = 左クリックでコーディング
page-off-only-the-middle-button = オフにすると、中ボタンか左右同時押しでのみコーディングします
page-board-settings = 盤面
page-dim-satisfied-numbers = 地雷がそろった数字を薄くする
page-a-number-fades-once-it = 旗がすべて立った数字を薄く表示します
page-numbers-less-their-flags = 数字から旗の数を引く
page-a-3-beside-one-flag = 旗1本に接する3は、2と表示されます
page-outline-counted-cells = 数字の範囲を枠で表示
page-pointing-at-a-number-outlines = 数字を指すと、その数字が数える未開のマスを枠で囲みます
page-question-marks = はてなマーク
page-flagging-a-flag-turns-it = 旗にもう一度旗の操作をすると、はてなマークになります
page-flag-chord = 旗のコーディング
page-pressing-a-number-flags-its = 接する未開のマスがすべて地雷と確定している数字を押すと、まとめて旗を立てます
page-automatic-cell-size = マスの大きさを自動調整
page-as-large-as-fits-and = 画面に収まる最大の大きさに。押しにくいほど小さくはしません
page-cell-size = マスの大きさ
page-px = px
page-clock-and-figures = タイムと数値
page-hide-the-clock = タイムを隠す
page-the-time-still-counts-and = 計測は続き、カウントダウンは表示されます
page-clock-in-puzzles = パズルでタイムを表示
page-figures-beside-the-board = 盤面の横に数値を表示
page-hundredths-and-clicks-at-the = 100分の1秒単位のタイムとクリック数。終了時には3BVと効率も
page-live-pace = 現在のペース
page-the-figures-with-3bv-a = プレイ中の数値に、3BV/秒と推定タイムを加えます
# label span
page-race-my-best-time = 自己ベストと競う
# span small
page-on-a-new-field-a = 新しい盤面で、自己ベストのペースをバーに表示します
page-double-extremes-limits = エクストリームの時間・手数を2倍に
page-twice-the-time-or-moves = 次の盤面から、使える時間や手数が2倍になります

## Screen: sheets

page-what-to-share = 共有する内容
page-my-result = 自分の結果
page-the-field = 盤面
page-time-to-beat = 目標タイム
# label span
page-your-name = 名前
# span small
page-up-to-20-characters = 20文字まで
page-the-link-opens-these-same = このリンクを開けば、誰でも同じ地雷の配置で遊べます。
page-what-is-shared = 共有する内容
page-copy = コピー
page-send = 送る
page-save-the-field = 盤面を保存
page-layout = 配置
page-the-mines-and-the-start = 地雷とスタートのマスをテキストで保存
page-its-link-which-holds-its = 形とすべての手がかりを含むリンクをテキストで保存
page-a-level-for-that-game = 同ゲームとそのエディター用のレベル
page-the-mines-for-other-minesweeper = ほかのマインスイーパー用に地雷の位置を保存
page-the-whole-replay-for-other = ほかのマインスイーパー用にリプレイ全体を保存
page-position = 局面
page-only-what-shows-at-this = この手の時点で見えている情報だけを解析用に保存

## Screen: shelf

page-drafts = 下書き

## Screen: start

page-open-every-safe-cell = 安全なマスをすべて開く
page-open-all-or-flag-all = すべて開くか、全地雷に旗
page-defuse-every-mine = 地雷をすべて解除する
page-beginner = 初級
page-intermediate = 中級
page-expert = 上級
page-small = 小
page-medium = 中
page-large = 大
page-extra-large = 特大
page-custom = カスタム
page-difficulty = 難易度
page-easy = かんたん
page-medium-difficulty = ふつう
page-hard = 難しい
page-impossible = 超難関
page-4-to-100 = 4～100
page-mines = 地雷
page-all-but-9-cells-at = 最大でマス数−9個
page-way-to-play = プレイ方式
page-free = フリー
page-against-the-clock = 時間制限
page-against-moves = 手数制限
page-more-options = その他の設定
page-shape-of-the-cells = マスの形
page-fatal = 一発終了
page-counted = カウント
page-strict = 厳格
page-no-guess-field = 運ゲーなしの盤面
page-logic-alone-clears-it-off = 論理だけでクリアできます。オフにすると、地雷をランダムに置きます。
# span small
page-when-your-flags-satisfy-a = 数字の地雷が旗でそろい、その旗が確定していれば、周りの残りのマスが開きます。
page-play-start = プレイ！

## Screen: trends

page-by-week = 週ごと
page-by-month = 月ごと
page-show-as-a-table = 表で見る
page-games = プレイ数
page-time-3bv-a-second-and = タイム、3BV/秒、効率は、補助なしの勝利の中央値です。10回に満たない週や月には、それ以前のゲームも含めます。
page-what-to-practise = おすすめの練習

## Screen: unfinished

page-each-game-waits-here-until = ゲームは、終えるか破棄するまでここに残ります。
page-no-game-is-waiting = 中断中のゲームはありません。
page-discard-all = すべて破棄

## Screen: loader

page-it-arrived-damaged = 受信したデータが壊れています
page-the-game-could-not-load = { $file }を読み込めませんでした（{ $cause }）。接続を確認して、もう一度お試しください。
page-it-did-not-arrive = 受信できませんでした
page-this-site-is-set-up = このサイトの設定に誤りがあります。{ $file }が、JavaScriptではなく{ $type }として送信されています。
page-no-answer-from-the-server = サーバーから応答がありません
page-the-server-answered-status = サーバーの応答：{ $status }
page-the-download-broke-off = ダウンロードが途切れました
page-the-game-ran-into-an = 起動中にエラーが発生しました。保存したゲームは残っています。もう一度お試しください。
page-fairsweep-cannot-run-from-a = Fairsweepは、ファイルから直接は起動できません。このフォルダーをウェブサーバーに置くか、「fairsweep play」を実行してください。
page-fairsweep-needs-webassembly-which-this = FairsweepにはWebAssemblyが必要ですが、このブラウザーでは対応していないか、無効になっています。
page-this-browser-is-too-old = このブラウザーは古すぎるため、Fairsweepを実行できません。Chrome 112、Firefox 121、Safari 16.4、またはそれ以降が必要です。
page-loading-has-stalled-check-your = 読み込みが止まっています。接続を確認してから、このまま待つか、もう一度お試しください。
