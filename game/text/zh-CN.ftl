### Fairsweep in Chinese (Simplified). A language model made this translation, and native speakers have not
### reviewed it. Corrections are welcome.
### A second model translated the proofs and lessons back into English to check their logic.
###
### The player is 你. Punctuation is full-width. A Latin word has a space on each side; a figure or a sign has none.
### mines-needed holds its own verb (需要, or 还差 once some mines are known).
###
### mine 雷 (counted in 颗) · flag 旗, 插旗 · dig 挖开 · open 翻开 · covered 未翻开 · chord 双击 · flag-chord 快速插旗
### opening, blank 空白 · cell 格, 格子 · field 雷区 · board 盘面 · position 局面 · layout 布局 · move 步
### hint 提示 · odds 概率 · proof 证明 · coach 教练 · guess 猜, 猜雷 · no-guess 无猜 · suppose 假设
### pattern 定式, as in 1-2-1定式 · reducing 化简 · satisfied 满足 · silent 沉默格 · given 预开格
### defuse 拆除 · miss 误拆 · mistake 失误 · note 笔记 · puzzle 谜题 · lesson 课, 课程 · drill 练习
### replay 录像 · review 复盘 · assisted 有辅助 · flawless 完美 · best time 最佳成绩
### clue 线索 · line 直线 · run 连段, 一段 · joined 相连 · apart 分开 · wide number 广域数字
### region 区域 · hole, gap 空洞 · Hexcells level 关卡
### Classic 经典 · Hex 六角 · Extreme 极限
### Gentle 轻松 · Tricky 棘手 · Tough 艰难 · Evil 魔鬼
### Fatal 致命 · Counted 计次 · Strict 严格
language-name = 简体中文
language-not-here = 本设备上还没有这种语言，下载也未能成功。请联网后重新选择。

## Lists

list-places =
    { $joint ->
        [pair] { $before }和{ $item }
        [middle] { $before }、{ $item }
       *[end] { $before }和{ $item }
    }
list-commas = { $before }，{ $item }
list-semicolons = { $before }；{ $item }
list-facts = { $before } · { $item }
list-sentences = { $before }{ $item }
list-lines =
    { $before }
    { $item }
sentences = { LIST($parts, style: "sentences") }
facts = { LIST($facts, style: "facts") }
lines = { LIST($lines, style: "lines") }

## Cells, counts and times

cell = { $cell }
cell-address = 第{ $row }行第{ $column }列
mark-shown =
    { $kind ->
        [number] 数字{ $sign }
        [broken] 数字{ $sign }
        [doubted-flag] { $sign }旗
       *[other] { $sign }格
    }
sign-name = 标出的
mark-spoken =
    { $number ->
        [none]
            { $kind ->
                [doubted-flag] { PLACES($cells) }的旗
               *[other] { PLACES($cells) }的格子
            }
        [0] { $cells }的空白格
       *[other] { $cells }的数字{ $number }
    }
phrase-places =
    { $value ->
        [1] { $value }
        [2] { LIST($value, style: "places") }
        [3] { LIST($value, style: "places") }
        [4] { LIST($value, style: "places") }
        [5] { LIST($value, style: "places") }
       *[other] { FIRST($value) }等{ COUNT($value) }处
    }
phrase-mines = { $value }颗雷
phrase-moves = { $value }步
phrase-chance = 有雷的概率为{ $value }%
move-count = { MOVES($count) }
day-count = { $count }天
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
        [yes] “{ $text }……”
       *[no] “{ $text }”
    }

## The names of games and fields

phrase-rules =
    { $value ->
        [classic] 经典
        [hex] 六角
        [extreme] 极限
        [puzzle] 谜题
       *[other] { CAPITAL($value) }
    }
rules-name = { RULES($rules) }
phrase-grid =
    { $value ->
        [square] 方格
        [hex] 六角格
       *[other] { $value }
    }
grid-name =
    { $grid ->
        [square] 方格
        [hex] 六角格
       *[other] { CAPITAL($grid) }
    }
size-name =
    { $size ->
        [beginner] 初级
        [intermediate] 中级
        [expert] 高级
        [small] 小型
        [medium] 中型
        [large] 大型
        [extra-large] 特大
       *[custom] 自定义
    }
difficulty-name =
    { $difficulty ->
        [easy] 简单
        [medium] 普通
        [hard] 困难
       *[impossible] 极难
    }
preset-title =
    { $difficulty ->
        [none] { size-name }
       *[other] { size-name }，{ difficulty-name }
    }
field-figures =
    { $mines ->
        [none] { $width }×{ $height }{ GRID($grid) }
       *[other] { $width }×{ $height }{ GRID($grid) }，{ MINES($mines) }
    }
daily-title = 每日雷区，{ DATE($day) }
time-to-beat = 挑战{ $time }
listed-time-to-beat = 目标{ $time }
handicap =
    { $assisted ->
        [yes] 有辅助
       *[no] 曾见过
    }
field-kind =
    { $kind ->
        [fair] 无猜
        [promised] 将生成无猜雷区
        [unproved] 可能要猜
       *[random] 随机
    }
phrase-grade =
    { $value ->
        [gentle] 轻松
        [tricky] 棘手
        [tough] 艰难
        [evil] 魔鬼
       *[any] 不限
    }
grade-name = { GRADE($grade) }
about-grade =
    { $grade ->
        [gentle] 每一步只看一个数字就能推出。
        [tricky] 前期、中期和后期，都需要把两个数字结合起来看。
        [tough] 至少会卡住五次，其中至少一次要靠一串数字连锁推理。
       *[evil] 至少会卡住六次，前期、中期和后期都要靠连锁推理。
    }
mistakes-name =
    { $mistakes ->
        [counted] 计次
        [strict] 严格
       *[fatal] 致命
    }
about-mistakes =
    { $mistakes ->
        [counted] 挖到的雷会显示为已找到，并记一次失误，游戏继续。
        [strict] 数字不能证明安全的格子挖不开，尝试挖开会记一次失误。
       *[fatal] 挖到雷，游戏即结束。
    }

## Puzzles

campaign-puzzle = 第{ $number }题
play-campaign-puzzle = 开始第{ $number }题
play-picture = 开始：{ $name }
picture-name =
    { $picture ->
        [smile] 笑脸
        [heart] 爱心
        [house] 房子
        [fish] 小鱼
        [tulip] 郁金香
        [butterfly] 蝴蝶
        [arrow] 箭头
        [fir] 松树
        [mushroom] 蘑菇
        [moon] 月牙
        [key] 钥匙
        [cat] 猫咪
        [drop] 水滴
        [ghost] 幽灵
        [owl] 猫头鹰
        [note] 音符
        [skull] 骷髅
        [fox] 狐狸
        [die] 骰子
        [hourglass] 沙漏
        [domino] 多米诺
        [crown] 王冠
        [clock] 时钟
        [ladybird] 瓢虫
        [ladder] 梯子
        [lightning] 闪电
        [umbrella] 雨伞
        [boat] 帆船
        [lighthouse] 灯塔
        [castle] 城堡
        [horseshoe] 马蹄铁
        [snake] 小蛇
        [anchor] 船锚
        [kite] 风筝
        [snail] 蜗牛
        [train] 火车
        [eye] 眼睛
        [sun] 太阳
        [star] 星星
        [cherries] 樱桃
        [spider] 蜘蛛
        [snowflake] 雪花
        [flag] 旗子
        [ice-cream] 冰淇淋
        [apple] 苹果
        [balloon] 热气球
        [cup] 茶杯
        [turtle] 海龟
        [duck] 鸭子
        [gem] 钻石
        [cactus] 仙人掌
        [mountain] 雪山
        [whale] 鲸鱼
        [rocket] 火箭
        [robot] 机器人
        [crab] 螃蟹
        [elephant] 大象
        [strawberry] 草莓
        [trophy] 奖杯
        [mine] 最后一颗雷
       *[other] 谜题
    }
campaign-summary =
    { $solved ->
        [0] 共{ $puzzles }道谜题，从入门直到魔鬼级。从哪一章开始都可以。
       *[other]
            { $left ->
                [0] 你已解开全部{ $puzzles }题，其中{ $flawless }题完美过关。
               *[other] 共{ $puzzles }题，你已解开{ $solved }题，其中{ $flawless }题完美过关。
            }
    }
chapter-name =
    { $chapter ->
        [numbers] 数字
        [count] 剩余雷数
        [lines] 直线
        [runs] 连段
        [wide] 广域数字
        [regions] 区域
        [mixtures] 组合
        [finale] 终章
        [first-steps] 初试身手
        [silence] 沉默格
        [pairs] 两两对照
        [honeycomb] 蜂巢
        [wide-fields] 更大的雷区
        [chains] 连锁推理
        [hex-chains] 六角连锁
        [long-haul] 持久战
        [evil-hexagons] 魔鬼六角格
       *[evil-squares] 魔鬼方格
    }
chapter-facts = { $grades } · { $solved }/{ $puzzles }
grade-range = { GRADE($easiest) }–{ GRADE($hardest) }
puzzle-standing =
    { $standing ->
        [flawless] { $name }，完美
        [solved] { $name }，已解开
        [begun] { $name }，未完成
        [locked] { $name }，尚未开放
       *[open] { $name }
    }
puzzle-introduction =
    { $topic ->
        [count] 剩余雷数也是线索。数字推不下去时，想想还剩几颗雷。
        [silence] 有些安全格是沉默格：不显示数字，只显示“~”。
        [pairs] 单看一个数字没有头绪时，就找两个共有未翻开格子的数字来对照。
        [hexagons] 每个六角格有六个邻格，其他规则不变。
        [chains] 两个数字还不够时，就假设某格是雷，再顺着数字逐个推下去。
       *[puzzles] 挖开所有能由数字证明安全的格子。挖其他格子会被拦下，并记一次失误。旗不会被检查。
    }
first-game-rules = 先挖开任意一格。数字表示它周围有几颗雷。挖开所有不是雷的格子就赢了。
face-label =
    { $same_mines ->
        [yes] 重新开始
       *[no] 重新布雷，再来一局
    }
begin-at-start = 先挖开标出的格子。它是安全的，从那里开始无需猜测。
start-cell-first = 请先挖开标出的格子。它是安全的，其他格子都可能是雷。
chapter-finished = 章节完成：{ $chapter }！
about-puzzle = { $field }。{ $about }
no-puzzle-found = 这次没能生成这样的谜题，请再试一次。

## Choosing the kinds of clue, and meeting them for the first time

clue-choice =
    { $clues ->
        [line] 直线
        [run] 连段
        [wide] 广域
        [region] 区域
        [mixed] 混合
        [surprise] 惊喜
       *[plain] 普通
    }
about-clue-choice =
    { $clues ->
        [line] 边上的数字表示一整条直线上的雷数。
        [run] 有些数字还会说明它的雷是连成一段，还是分开的。
        [wide] 有些雷插旗后，会显示两步以内的雷数。
        [region] 每组带花纹的格子都标有其中的雷数。
        [mixed] 每道谜题都要同时用到直线、连段、广域数字和区域。
        [surprise] 每道谜题随机带有一两种线索。
       *[plain] 每个数字都表示与该格相邻的雷数。
    }
clue-kind =
    { $kind ->
        [line] 直线
        [run] 连段
        [wide] 广域数字
       *[region] 区域
    }
clue-kinds = { $kinds }
all-clue-kinds = 混合线索
authors-title = { $title }（作者：{ $author }）
authors-title-alone = { $title }
author-alone = { $author }创作的谜题
authors-text = “{ $text }”
strict-digs-introduction = 挖开所有能由线索证明安全的格子。挖其他格子会被拦下，并记一次失误。
flags-are-moves-introduction = 这里插旗也算一步。给已证明的雷插旗，可能会出现广域数字。未经证明就插旗，记一次失误。
clue-introduction =
    { $topic ->
        [line] { $clue }是直线线索，表示它所指方向上所有格子里的雷数，遇到空洞也继续数。
        [joined]
            { $along_line ->
                [yes] { $clue }上的符号表示“相连”：它的雷沿直线一颗接一颗，中间没有安全格。
               *[no] { $clue }上的符号表示“相连”：它的雷在它周围一颗挨一颗，连成不间断的一段。
            }
        [apart] { $clue }上的符号表示“分开”：它的雷不会全部连成一段，但其中几颗可以挨着。
        [wide] { $clue }是广域数字。它位于一颗雷上，表示两步以内其他雷的数量。
       *[region] { $clue }表示一个区域里的雷数。区域就是带有该花纹的所有格子，无论是否相邻。
    }

## The maker, in which a player draws a puzzle

tool-name =
    { $tool ->
        [cell] 格子
        [hole] 空洞
        [mine] 雷
        [given] 预开
        [silent] 沉默
        [line] 直线
        [run] 连段
        [wide] 广域
       *[region] 区域
    }
tool-help =
    { $tool ->
        [cell] 画出普通的未翻开格子。
        [hole] 挖出空洞，给谜题定形状。
        [mine] 放置或移除雷，数字会随之改变。
        [given] 让格子或雷从一开始就显示。
        [silent] 隐去安全格的数字。
        [line] 按一个圆点放置直线线索，再按可转向。
        [run] 让2或以上的数字或直线显示其雷是否相连。
        [wide] 在雷上放一个广域数字。
       *[region] 画一个区域。再次选择此工具可画下一个。
    }
mirror-label =
    { $mirror ->
        [sides] 对称：左右
        [ends] 对称：上下
        [both] 对称：上下左右
       *[none] 对称：关
    }
maker-prompt =
    { $deed ->
        [paint] 绘制
        [erase] 擦除
        [tool] 下一个工具
       *[undo] 撤销
    }
drawing-size = 雷区尺寸：{ $width }×{ $height }
draft-hole = 空洞，{ $cell }
draft-cell =
    { $state ->
        [given] { $label }，预开格
        [stalled] { $label }，推理在此卡住
       *[other] { $label }
    }
drawing-lacks =
    { $what ->
        [cells] 图是空的，请画一些格子。
        [mines] 图里还没有雷，请画几颗。
        [safe] 图里全是雷，至少需要一个安全格。
       *[clues] 开局什么都看不到。请预开一些格子，或按“变为无猜”。
    }
draft-checking = 正在检查…
draft-fair =
    { $grade ->
        [none] 无猜，介于两级之间。难点：{ $cruxes }
       *[other] 无猜 · { GRADE($grade) }
    }
draft-stalls = 还不是无猜：推理卡在标出的格子。剩余{ $count }格
draft-undecided = 求解器已达上限，无法判断是否无猜。
draft-not-shown-fair = 这道谜题可能需要猜。
making-fair = 正在挑选线索…
another-try =
    { $busy ->
        [yes] 取消
       *[no] 再试一次
    }
no-fair-puzzle = 没找到“{ GRADE($grade) }”级的。请换个等级或多选几种线索。
picture-size-refused = 图的每边须为1到{ $most }格，不能是{ $width }×{ $height }。
line-needs-hole = 直线线索要放在圆点上：空洞里或图的旁边。
too-many-regions = 一道谜题最多有{ $most }个区域。
maker-shows-mines = 编辑器会显示所有的雷，因此这道谜题将算作曾见过。
show-mines = 显示雷

## Drafts and packs

untitled-draft = 未命名
untitled-pack = 谜题包
puzzle-count = { $count }道谜题
pack-progress = 已解开{ $solved }道，共{ $count }道
pack-picking =
    { $picking ->
        [yes] 取消
       *[no] 制作谜题包
    }
pack-picking-help = 请按游玩顺序选择草稿。
damaged-puzzle = 已损坏
share-label = 分享：{ $title }
save-label = 保存为文件：{ $title }
delete-from-shelf = 要从此设备删除“{ $title }”吗？
puzzle-invitation =
    { $title ->
        [none] 你能解开我的 Fairsweep 谜题吗？
       *[other] 你能在 Fairsweep 里解开这个吗？{ $title }
    }
restored-shelf =
    { $kind ->
        [draft] { $count }份草稿
       *[pack] { $count }个谜题包
    }
pack-damaged = 谜题包有一部分在途中被截断或改动，其余已打开。损坏的谜题有{ $count }道，从第{ $first }道起。
pack-garbled = 谜题包在途中被截断或改动，没有一道谜题能读取。请索取完整的链接。
pack-too-large = 谜题包最多有{ $most }道谜题，链接最多{ NUMBER($characters) }个字符。
level-cannot-hold =
    { $what ->
        [squares] Hexcells 关卡无法容纳方形格子。
        [regions] Hexcells 关卡无法容纳区域。
        [lines] Hexcells 关卡无法容纳这些直线：所有直线都必须朝下。
       *[size] Hexcells 关卡无法容纳这么大的谜题：最多{ $most }列，每列17格。
    }

## Getting about

quick-play = 开玩：{ $field }
dailies-cleared = 今日已完成：{ $cleared }/{ $fields }
safari-forgets = 七天不访问，此浏览器就会删除你的对局和战绩。备份可以保留它们，也能把它们带到主屏幕应用。
home-screen-begins-empty = 在 Safari 里玩过？请在那里保存备份，再到这里恢复。
way-back =
    { $to_menu ->
        [yes] 返回主菜单
       *[no] 返回
    }
pause-title =
    { $over ->
        [yes] 游戏结束
       *[no] 已暂停
    }
preview-caption =
    { $whole ->
        [yes] { $width }×{ $height } · { MINES($mines) } · { $percent }%
       *[no] { $width }×{ $height } · { MINES($mines) } · { $percent }% · 仅显示局部
    }
custom-needs-number =
    { $figure ->
        [width] 宽度必须是整数
        [height] 高度必须是整数
       *[mines] 雷数必须是整数
    }{ $text ->
        [none] 。
       *[other] ，不能是{ $text }。
    }

## The game screen

board-label = { $title }，{ GRID($grid) }盘面
mines-left-label =
    { $flags ->
        [yes] 剩余旗数
       *[no] 剩余雷数
    }
clock-label =
    { $countdown ->
        [yes] 剩余时间
       *[no] 用时
    }
seconds-left = 还剩{ $seconds }秒。
game-set-aside = 这一局已搁置。
game-given-up = 已放弃这一局。
undo = 撤销
notes-cleared = 笔记已清除。
no-field-found =
    { $grade ->
        [none]
            { $strict ->
                [yes] 雷太密，没能生成“严格”模式所需的无猜雷区。请减少雷数，或改用“计次”碰碰运气。
               *[no] 雷太密，没能生成无猜雷区。请减少雷数，或者碰碰运气。
            }
       *[other] 按这个尺寸和雷数，没能生成“{ GRADE($grade) }”级的雷区。请更改雷区，或不限等级来玩。
    }
take-easier =
    { $grade ->
        [none] 玩随机雷区
       *[other] 不限等级
    }
strict-needs-guess = 这片雷区必须要猜，不能用“严格”模式来玩。改用“计次”，猜错了游戏也不会结束。
strict-undecided = 求解器还没判断出这片雷区是否要猜就达到了上限，所以不能用“严格”模式来玩。改用“计次”，猜错了游戏也不会结束。
field-already-begun = 你之前已经开始玩这片雷区了。

## For screen readers

cell-number =
    { $number ->
        [0] 空白
       *[other] { $number }
    }
cell-state =
    { $state ->
        [start] 未翻开，安全起点
        [flag] 旗
        [defused] 已拆除的雷
        [miss] 误拆，可放心挖开
        [found] 已找到的雷
        [silent] 沉默格
        [mine] 雷
        [exploded] 爆炸的雷
        [wrong_flag] 插错的旗
       *[covered] 未翻开
    }
phrase-note =
    { $value ->
        [mine] 试标为雷
        [safe] 试标安全
       *[question] 问号
    }
noted-cell = { $content }，{ NOTE($note) }
note-written =
    { $note ->
        [none] 笔记已移除。
       *[other] { NOTE($note) }。
    }
number-less-flags = { $number }，减去旗数后为{ $left }
cell-label =
    { $content }{ $odds ->
        [none] ，
       *[other] ，有雷概率{ $odds }%，
    }{ $mark ->
        [none] { $cell }
        [number] 证明中用到，{ $cell }
        [broken] 与假设矛盾，{ $cell }
        [group] 属于标出的一组，{ $cell }
        [shared] 两组共有，{ $cell }
        [safe] 已证明安全，{ $cell }
        [mine] 已证明是雷，{ $cell }
        [if-safe] 假设安全，{ $cell }
        [if-mine] 假设是雷，{ $cell }
        [ask] 待判断，{ $cell }
        [doubt] 靠猜，{ $cell }
        [doubted-flag] 存疑，{ $cell }
       *[look] 已标出，{ $cell }
    }
neighbours = { $cell }的周围。{ LIST($neighbours, style: "semicolons") }。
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
cell-opened = 已翻开：{ $content }。
cells-opened = 翻开了{ $count }格。
flag-changed =
    { $state ->
        [flag] 已插旗。
        [defused] 已拆除。
       *[covered] 已拔旗。
    }
count-left =
    { $flags ->
        [yes] 还剩{ $count }面旗。
       *[no] 还剩{ MINES($count) }。
    }
flag-missed =
    { $timed ->
        [yes] 误拆：这一格是安全的。扣除10秒。
       *[no] 误拆：这一格是安全的。
    }
mistake-made =
    { $found ->
        [yes] 这一格是雷。已失误{ $count }次。
       *[no] 不能挖开。已失误{ $count }次。
    }
flag-refused = 旗用完了，请先收回一面。

## Lines, runs, wide clues and regions, for screen readers

phrase-region =
    { $value ->
        [striped] 条纹区域
        [dotted] 圆点区域
        [checked] 格纹区域
       *[wavy] 波纹区域
    }
cell-in-region = { $content }，位于{ REGION($pattern) }
region-clue = { REGION($pattern) }的{ $cells }格中有{ MINES($mines) }
line-clue =
    { $bearing ->
        [right] 向右
        [down-right] 向右下
        [down] 向下
        [down-left] 向左下
        [left] 向左
        [up-left] 向左上
        [up] 向上
       *[up-right] 向右上
    }直线上的{ $cells }格中有{ MINES($mines) }
wide-clue = 已找到的雷，两步以内有{ MINES($mines) }
clue-with-run =
    { $run ->
        [joined] { $content }，连成一段
       *[apart] { $content }，分成两段或更多
    }
clue-standing =
    { $standing ->
        [met] { $content }，已满足
       *[broken] { $content }，与你的旗矛盾
    }
clue-on-trial =
    { $needed ->
        [0] { $content }，按你的试标就不再差雷
       *[other] { $content }，按你的试标还差{ $needed }颗
    }
clue-broken-by-trial = { $content }，按你的试标会出现矛盾
clue-shown = { $content }。
counted-cells = 它统计以下格子。{ LIST($cells, style: "semicolons") }。
counted-cell = { $cell }：{ $content }
no-neighbours = 没有格子与{ $cell }相邻。

## The result

result-headline =
    { $won ->
        [yes]
            { $rules ->
                [extreme] 你赢了！！
                [puzzle] 解谜成功！
               *[other] 扫雷成功！
            }
       *[no]
            { $rules ->
                [extreme] 你输了！游戏结束！
               *[other] 你踩到雷了
            }
    }
result-sentence =
    { $won ->
        [yes] { result-headline }
       *[no]
            { $rules ->
                [extreme] { result-headline }
               *[other] 你踩到雷了。
            }
    }
loss-cause =
    { $loss ->
        [moves] 步数用完了。
        [time] 时间到了。
       *[mine] 你挖到雷了。
    }
result-figures = { $time } · { MOVES($moves) }
result-moves = { MOVES($moves) }
result-took = 用时{ $time }，共{ MOVES($moves) }。
flawless = 完美
with-help = 有辅助
# The button that plays another of today’s fields. $game is as in rules-name.
next-daily = 下一个：{ $game }
guesses-made =
    猜雷{ $guesses }次{ $mistakes ->
        [0] {""}
       *[other] ，失误{ $mistakes }次
    }{ $unknown ->
        [0] {""}
       *[other] ，{ $unknown }步过于复杂无法评判
    }{ $assisted ->
        [yes] ，有辅助
       *[no] {""}
    }
mistakes-made =
    失误{ $mistakes }次{ $assisted ->
        [yes] ，有辅助
       *[no] {""}
    }
play-again =
    { $next_puzzle ->
        [yes] 下一题
       *[no] 再来一局
    }
first-time-set = 现在你有一个可以挑战的成绩了！
new-best-time = 刷新最佳成绩，快了{ $lead }！
new-no-flag-time = 这是你不插旗的最佳成绩！
challenge-outcome =
    { $outcome ->
        [beaten] 挑战成功，快了{ $lead }！{ challenge-time }
        [missed] 慢了{ $lead }。{ challenge-time }
        [assisted] 有辅助的对局不算挑战成功。{ challenge-time }
        [mistakes] 有失误的胜局不算挑战成功。{ challenge-time }
        [one-dig] 第一下就挖完的胜局不算挑战成功。{ challenge-time }
        [no-dig] 一格未挖的胜局不算挑战成功。{ challenge-time }
       *[other] { challenge-time }
    }
challenge-time = 目标时间是{ $time }。
field-seen =
    { $daily ->
        [yes] 你见过这片雷区，所以这一局只计入连续天数。
       *[no] 你见过这片雷区，所以这次获胜不计入战绩。
    }
win-after-take-back = 你悔过一步，所以这一局在战绩中仍算失败。
figure-name =
    { $figure ->
        [time] 用时
        [bbbv] 3BV
        [rate] 3BV/秒
        [zini] ZiNi
        [zini-efficiency] ZiNi 效率
        [efficiency] 效率
        [left] 左键
        [right] 右键
        [chord] 双击
        [estimate] 预计用时
        [best] 个人最佳
        [previous-best] 此前最佳
       *[gap] 差距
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
        [assisted] 有辅助的对局不计最佳成绩。
        [mistakes] 只有零失误获胜才计最佳成绩。
        [collection] 闯关和往期的每日谜题不记录用时。
        [seen] 见过的雷区不计最佳成绩。
        [shared] 来自链接或文件的雷区不计最佳成绩，因为雷的位置可能已被知晓。
        [one-dig] 第一下就挖完的雷区不计最佳成绩。
        [miss] 只有零误拆获胜才计最佳成绩。
        [wrong-flags] 旗全部插完却有错之后，只有靠翻开格子获胜才计最佳成绩。
        [no-dig] 一格未挖就获胜纯属运气，不计最佳成绩。
       *[lost] 只有获胜才计最佳成绩。
    }

## Relax, a calm way to play, and Clear the Obvious, an option that opens cells for the player

relax = 休闲
clear-the-obvious = 自动挖开
obvious-introduction = 给确定的雷插旗，旁边的安全格就会自动翻开。
slip-introduction = 这是一颗雷。它已被标出，游戏继续。
replay-next-clear = 接下来这些格子会自动翻开，因为旁边的旗已得到证明。
next-field = 下一局

## Races

rival-name =
    { $named ->
        [yes] { $name }
       *[no] 对手
    }
race-own-best = 最佳成绩
race-against = 对战{ $name }
race-verdict =
    { $winner ->
        [you] 你以{ $lead }的优势战胜了{ $name }！
        [rival] { $name }以{ $lead }的优势获胜。
       *[nobody] 你和{ $name }用时相同。
    }
race-verdict-untimed =
    { $winner ->
        [you] 你赢了！{ $name }没有成绩。
        [rival] { $name }获胜，用时{ $time }。
       *[nobody] 平局：双方都没有成绩。
    }
race-decided =
    { $by_lead ->
        [yes] 胜者从{ $time }起一直领先，当时完成了{ $percent }%。
       *[no] 胜负在{ $time }决出，当时完成了{ $percent }%。
    }
race-win-without-time = 有辅助或有失误的胜局不计成绩。
race-second-try = 竞速中，每个雷区只有第一次尝试有效。
race-score = 你 { $own } – { $theirs } { $name }
race-count = { $count }场竞速
send-run =
    { $answers ->
        [yes] 发回
       *[no] 发送挑战
    }
run-dropped = 链接中的对局记录已损坏，或没有赢下这个雷区，因此无法竞速。你仍然可以玩这个雷区。

## Controls

phrase-command =
    { $value ->
        [dig] 挖开
        [flag] 插旗
        [chord] 双击
        [up] 上
        [down] 下
        [left] 左
        [right] 右
        [row-start] 行首
        [row-end] 行尾
        [pause] 暂停
        [back] 返回
        [new-field] 新雷区
        [hint] 提示
        [previous-step] 证明的上一步
        [odds] 概率
        [flag-mode] 插旗模式
        [note] 笔记
        [clear-notes] 清除笔记
        [note-mine] 试标为雷
        [note-safe] 试标安全
        [note-question] 问号
        [neighbours] 朗读邻格
        [mute] 静音
        [zoom] 缩放
        [zoom-in] 放大
        [zoom-out] 缩小
        [fit] 显示全图
        [scroll] 滚动
       *[result] 结果
    }
command-name = { COMMAND($command) }
gesture =
    { $gesture ->
        [left-click] 左键单击
        [right-click] 右键单击
        [ctrl-click] Ctrl+单击
        [modifier-click] Shift / Alt / Cmd+单击
        [click-number] 单击数字
        [middle-click] 中键单击
        [both-buttons] 左右键同按
        [ctrl-wheel] Ctrl+滚轮
        [wheel] 滚轮
        [tap] 轻点
        [hold] 长按
        [tap-in-flag-mode] 插旗模式下轻点
        [tap-number] 轻点数字
        [pinch] 双指捏合
       *[drag] 拖动
    }
key =
    { $shift ->
        [yes] Shift+{ KEY($key) }
       *[no] { KEY($key) }
    }
phrase-key =
    { $value ->
        [Enter] Enter
        [Space] 空格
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
        [12] 十字键↑
        [13] 十字键↓
        [14] 十字键←
        [15] 十字键→
        [16] 导航键
       *[other] 按钮{ $button }
    }
pad-print = { $printed }
about-pad = 左摇杆移动光标，右摇杆平移画面。对数字使用“挖开”即为双击。在菜单中，{ $pick } 确认，{ $back } 返回。对已翻开的格子使用“笔记”，会清除或恢复全部笔记。选中按钮即可更改。
rebind-waiting = 请按键…
rebind-label = { $control }：更改“{ COMMAND($command) }”的按键
rebind-ask =
    { $device ->
        [gamepad] 请按下用于“{ COMMAND($command) }”的新按钮，或按“{ $old }”保持不变。
       *[keyboard] 请按下用于“{ COMMAND($command) }”的新按键，或按“{ $old }”保持不变。
    }
rebind-done = “{ $control }”现在用于“{ COMMAND($command) }”。
rebind-swapped = 原先使用它的“{ COMMAND($command) }”已换成“{ $control }”。
rebind-taken = 原先使用它的“{ COMMAND($command) }”仍可使用“{ $control }”。
rebind-only-key = “{ $control }”是“{ COMMAND($command) }”唯一的按键，不能用 Esc 代替。请先为“{ COMMAND($command) }”换一个键。
rebind-cancelled = 未作更改。
rebind-browsers-key = 这个键由浏览器占用，因此未作更改。
rebind-defaults =
    { $device ->
        [gamepad] 手柄按钮已恢复默认。
       *[keyboard] 键盘按键已恢复默认。
    }

## The coach

job-failed = 游戏出错，这项操作没能完成。你可以继续玩。
thinking = 思考中…
show-why = 为什么
next-step = 下一步
proof-done = 完成
try-again = 再试一次
dig-them =
    { $count ->
        [1] 挖开它
       *[other] 全部挖开
    }
defuse-them =
    { $count ->
        [1] 拆除它
       *[other] 全部拆除
    }
dig-not-proved = 数字不能证明这一格安全，所以记一次失误。
chord-not-proved = 这次双击会挖开未被证明安全的格子，所以记一次失误。请检查数字周围的旗子。
unflag-and-dig = 拔旗并挖开
to-lesson = 学习：{ TECHNIQUE($technique) }
phrase-technique =
    { $value ->
        [numbers] 数字的含义
        [flags] 插旗
        [satisfied] 已满足的数字
        [chords] 双击
        [one-one] 1-1定式
        [one-two] 1-2定式
        [one-two-one] 1-2-1定式
        [one-two-two-one] 1-2-2-1定式
        [reducing] 化简
        [corners] 拐角与缺口
        [counting] 数雷
        [supposing] 假设法
        [lines] 直线
        [runs] 相连与分开
        [wide] 广域数字
        [regions] 区域
       *[hexagons] 六角格
    }
step-count = { $page }/{ $pages }
hint-first-dig = 现在还没布雷，挖开{ $cell }就行，雷会避开它来布。
hint-count = 数一数还剩几颗雷，还有几格没翻开。
hint-look =
    { $count_too ->
        [yes] 看看{ $number }的周围，再数数还剩几颗雷。
       *[no] 看看{ $number }的周围。
    }
hint-best-move =
    { $are_mines ->
        [yes] 先拆除{ $cells }里的雷。
       *[no] 为了节省步数，只挖开{ $cells }就好。
    }
hint-wrong-flags =
    { $flags ->
        [1] 所以{ $flags }插错了。
       *[other] 所以{ $flags }都插错了。
    }
hint-long-proof = { $cell }一定安全，但证明太长，无法逐步展示。
hint-too-tangled = 这个局面过于复杂，无法全部算清，能算清的部分里也没找到安全格。
hint-best-odds = 没有哪一格一定安全。{ $guess }
odds-not-laid = 现在还没布雷，第一下挖哪里都安全。挖开之后就会显示概率。
odds-not-exact = 这个局面过于复杂，算不出精确概率，所以只显示能确定的格子。
odds-need-count = 光凭数字只能推到这里。算概率需要总雷数，而这个局面没有给出。
odds-of-the-rest = 其他格子{ CHANCE($percent) }。
verdict =
    { $finding ->
        [none] { verdict-known }
        [unknown] 这个局面过于复杂，无法判断{ $cell }这一步是不是猜的。
        [provable-mine] 可推出的雷：从数字就能看出{ $cell }是雷。
        [forced-guess] 被迫猜雷：当时没有能确定的一步，{ verdict-known }
        [miss] 误拆：{ verdict-known }
       *[wrong-flag] 插错旗：{ verdict-known }
    }
verdict-known =
    { $known ->
        [safe] { $cell }当时就能确定是安全的。
        [mine] { $cell }当时就能确定是雷。
        [odds] { $cell }{ CHANCE($percent) }。
       *[tangled] 局面过于复杂，算不出{ $cell }有雷的概率。
    }
verdict-needless-guess =
    不必要的猜雷：{ $cell }{ CHANCE($percent) }，而当时{ $is_safe ->
        [yes] 另有一格一定安全。
       *[no] 还有一颗确定的雷可以拆除。
    }
verdict-chord =
    { $flags ->
        [1] { $flags }插错了。
       *[other] { $flags }都插错了。
    }

## The best guess

guess-best = 最好猜{ $cell }，它{ CHANCE($percent) }。
guess-reason =
    { $reason ->
        [fifty-fifty] 这是真正的二选一，不如现在就猜。
        [safe-or-fifty-fifty] 它要么安全，要么属于真正的二选一，不如现在就猜。
        [wins-most] 没有哪一格的胜率更高。
        [as-safe-and-opens] 它和别的格一样安全，而且更可能打开局面。
        [riskier-but-opens] 有的格更安全，但它更可能打开局面。
        [safer-can-wait] 更安全的格给不了多少信息，可以留到以后。
        [better-later] 有的格更安全，但猜它之后的机会更好。
       *[safest] 没有哪一格更安全。
    }
guess-win = 按最佳走法，获胜的概率为{ $percent }%。
verdict-best-guess = 当时没有更好的猜法。
show-best-guess = 查看最佳猜法

## The analysis of a position

analysis-all-open = 所有格子都已翻开，没有什么需要证明的了。
phrase-safe-cells = { $value }个安全格
analysis-certain =
    { $safe ->
        [0]
            { $mines ->
                [0] 没有能确定的格子。
               *[other] 能确定{ MINES($mines) }。
            }
       *[other]
            { $mines ->
                [0] 能确定{ SAFE-CELLS($safe) }。
               *[other] 能确定{ SAFE-CELLS($safe) }和{ MINES($mines) }。
            }
    }
analysis-wrong-flags = 有{ $count }面旗插在了安全格上。
analysis-safe-move = { ARE-SAFE($cells) }。
analysis-impossible = 雷怎么摆都不符合这个局面，所以什么也证明不了。请检查格子和雷数。
analysis-safe = 安全格
analysis-mines = 雷
analysis-cells =
    { $more ->
        [0] { LIST($cells, style: "semicolons") }。
       *[other] { LIST($cells, style: "semicolons") }；另有{ $more }格。
    }
show-the-proof = 查看证明
show-the-odds = 查看概率

## Solve My Board

a-screenshot = 一张截图
nothing-to-paste = 浏览器没有提供可粘贴的图片。请先复制截图，或选择它的文件。
picture-too-large = 这张图片有{ $width }×{ $height }像素，上限是{ $most }兆像素。请裁剪到只剩盘面。
picture-cannot-be-decoded = 这张图片已损坏，或其格式在这里无法读取。请另存为 PNG 或 JPEG。
picture-has-no-grid = 这张图片里没有找到方格盘面。
picture-is-tilted = 这张图片里的盘面是斜的，像是照片。请改用截图。
picture-has-hexagons = 这个盘面是六边形的，而图片里只能识别方格。你可以逐格输入。
picture-is-unclear = 这张图片里有网格，但无法识别格子。更大或更清晰的截图也许可以。
board-is-cut-off = 图片的边缘不一定是雷区的边缘，所以不使用边上的数字。如果雷区是完整的，请填写雷数。
doubtful-cells =
    { $rests ->
        [yes] 这条建议依赖存疑的格子，可能有误。
       *[no] 证明没有用到存疑的格子，但其余内容可能有误。
    }请核对带虚线框的{ $count }格。
doubtful-cell = { $content }，存疑
brush =
    { $symbol ->
        [H] 未翻开
        [F] 旗
        [0] 空白
       *[other] { $symbol }
    }

## A replay

replay-watching = 停在任意一步，就能看到当时能证明什么。
replay-ends = 录像到此结束。
replay-time-runs-out = 接下来：时间耗尽。
replay-next =
    { $action ->
        [flag] 接下来：插旗。
        [unflag] 接下来：拔旗。
        [chord] 接下来：双击。
        [unproved] 接下来：尝试挖开，但被拦下。
       *[dig] 接下来：挖开。
    }
replay-pause =
    停顿了{ $time }，当时{ $safe ->
        [0]
            { $mines ->
                [0] 没有能推出的格子。
               *[other] 能推出{ MINES($mines) }，但推不出安全格。
            }
       *[other]
            { $mines ->
                [0] 能推出{ SAFE-CELLS($safe) }。
               *[other] 能推出{ SAFE-CELLS($safe) }和{ MINES($mines) }。
            }
    }
replay-longest-pause = 这是本局最长的一次停顿。
no-mistakes-to-practise = 这一局没有待做的练习。
replay-taken-back = 这里悔了一步。
replay-not-laid = 还没有布雷。
finding-count =
    { $finding ->
        [hesitation] { $count }次长时间停顿
        [unknown] { $count }步过于复杂无法评判
        [forced-guess] { $count }次被迫猜雷
        [needless-guess] { $count }次不必要的猜雷
        [wrong-flag] { $count }次插错旗
        [miss] { $count }次误拆
       *[provable-mine] { $count }颗可推出的雷
    }
longest-pause = 最长停顿：第{ $move }步之前，{ $time }
replay-reviewing = 复盘中… { $percent }%
replay-faultless =
    { $assisted ->
        [yes] 每一步都没问题，但这一局用了辅助。
       *[no] 没有猜雷，也没有失误。
    }
replay-toggle =
    { $playing ->
        [yes] 暂停
       *[no] 播放
    }
replay-playing = 播放中
replay-move = 第{ $move }步，共{ $moves }步
replay-speed = { $speed }×
replay-speed-label = 速度：{ $speed }倍

## Proofs

few-numbers = { $numbers }
many-numbers = { FIRST($numbers) }和另外{ $others }个标出的数字
mines-needed =
    { $more ->
        [yes] 还差{ MINES($count) }
       *[no] 需要{ MINES($count) }
    }
group-count =
    { $scattered ->
        [0] {""}
       *[other] { $scattered }格中
    }{ $at_most ->
        [yes] 至多{ $count }颗
       *[no] { MINES($count) }
    }
phrase-are-mines =
    { $value ->
        [1] { $value }是雷
       *[other] { $value }都是雷
    }
phrase-are-safe =
    { $value ->
        [1] { $value }是安全的
       *[other] { $value }都是安全的
    }
proof-outcome =
    { $are_mines ->
        [yes] { ARE-MINES($cells) }
       *[no] { ARE-SAFE($cells) }
    }
proof-known = 游戏已经表明，{ proof-outcome }。
proof-satisfied =
    { $number }周围{ $found ->
        [0] 没有雷
        [1] 唯一的雷已经找到
       *[other] 的{ $found }颗雷已经找齐
    }，所以{ ARE-SAFE($cells) }。
proof-needs-all =
    { $number }{ $plain ->
        [yes] 周围只有{ COUNT($cells) }格未翻开
       *[no] { $need }，而只剩{ COUNT($cells) }格
    }，所以{ ARE-MINES($cells) }。
proof-each-needs-all = { $numbers }，各自剩下的格子都刚好只够放自己的雷，所以{ ARE-MINES($cells) }。
pattern-name =
    { $reduced ->
        [yes] 化简后的{ $name }定式
       *[no] { $name }定式
    }
proof-long-pattern = { $numbers }构成{ $pattern }，所以先看其中一端的1-2。
proof-needs =
    { $pattern ->
        [none] { $number }
       *[other] { $pattern }：{ $number }
    }{ $need }，就在{ $group }中。
proof-team-needs = { $numbers }合起来{ $need }，就在它们的着色格中。
proof-also-touches =
    { $count ->
        [1] { $shared }也全在{ $numbers }周围，而这个数字恰好{ $need }。
       *[other] { $numbers }合起来也覆盖了全部{ $shared }，而且总共恰好{ $need }。
    }
proof-rest-are-safe = 这样{ $numbers }就满足了，所以{ ARE-SAFE($cells) }。
proof-shared-room =
    { $count ->
        [1] { $numbers }{ $need }
       *[other] { $numbers }合起来{ $need }
    }，但共有的{ $shared }里至多只能有{ $room }颗。
proof-rest-are-mines = 所以{ $numbers }范围内其余的每一格都必须有雷：{ ARE-MINES($cells) }。
proof-shared-filled = 于是{ $shared }里必有{ MINES($room) }，正好满足{ $numbers }，所以{ ARE-SAFE($cells) }。
proof-suppose =
    { $is_mine ->
        [yes] 假设{ $cell }是雷。
       *[no] 假设{ $cell }是安全的。
    }
proof-then =
    { $are_mines ->
        [no] 那样的话，{ $number }就满足了，于是{ ARE-SAFE($cells) }。
       *[yes]
            { $cells ->
                [1] 那样的话，{ $number }范围内的最后一格就必须有雷，于是{ $cells }是雷。
               *[other] 那样的话，{ $number }范围内其余的每一格就必须有雷，于是{ $cells }都是雷。
            }
    }
proof-case =
    { $first ->
        [yes] 现在分两种情况：先假设{ $cell }是雷。
       *[no] 另一种情况，则假设{ $cell }是安全的。
    }
proof-too-many = 但这样一来，{ $number }周围就会有{ MINES($mines) }，太多了。
proof-too-few =
    但这样一来，{ $number }还差{ MINES($need) }，却{ $cells ->
        [0] 没有格子可放了
       *[other] 只剩{ $cells }格
    }。
proof-no-room = 但这样一来，{ $number }还差{ MINES($need) }，而受{ $other }限制，至多只放得下{ $room }颗。
proof-count-exceeded = 但这样一来，需要的雷就比剩下的还多。
proof-too-few-cells =
    但这样一来，还会剩下{ MINES($left) }，{ $cells ->
        [0] 却没有格子可放
       *[other] 只靠{ $cells }放不下这么多
    }。
proof-count-short =
    但这样一来，就{ $left ->
        [0] 一颗雷也不剩了
       *[other] 只剩{ MINES($left) }
    }，而{ $numbers }总共还差{ $need }颗。
proof-count-over =
    但这样一来，还会剩下{ MINES($left) }，而{ $others ->
        [0] { $numbers }的范围
       *[other] { $numbers }的范围加上{ $others }，
    }至多只放得下{ $room }颗。
proof-refuted =
    { $cases ->
        [yes] 每种情况都不成立
       *[no] 这不可能
    }，所以{ $is_mine ->
        [yes] { ARE-MINES($cell) }。
       *[no] { ARE-SAFE($cell) }。
    }
proof-alike = 不与这些数字相邻的每一格都同理，所以{ proof-outcome }。
proof-try-all =
    { $counts ->
        [yes] 恰好用这么多颗雷，把能满足{ $numbers }的摆法全部试一遍。
       *[no] 把能满足{ $numbers }的布雷方式全部试一遍。
    }
proof-in-each = 无论是其中哪一种，{ proof-outcome }。
proof-count =
    数一数雷：{ $unflagged ->
        [0]
            { $unproved ->
                [0] {""}
               *[other] 本证明不依赖{ $unproved }，不计在内的话，
            }
       *[other]
            { $unproved ->
                [0] 除了{ $unflagged }，
               *[other] 除了{ $unflagged }，且不把{ $unproved }当作雷，
            }
    }还有{ $left }颗没找到。
proof-all-found =
    { $total ->
        [1] 雷区里唯一的雷已经找到，所以{ ARE-SAFE($cells) }。
       *[other] 全部{ $total }颗雷都已找到，所以{ ARE-SAFE($cells) }。
    }
proof-need-them-all =
    { $count ->
        [1] { $numbers }的着色格中必须有{ MINES($left) }。
       *[other] { $numbers }没有共有的格子，所以合起来需要{ MINES($left) }。
    }
proof-add-up =
    { $numbers }在这里{ $first ->
        [yes] 占去其中{ $need }颗。
       *[no] 又占去{ $need }颗，累计{ $total }颗。
    }
proof-none-elsewhere = 这样雷就全部用完了，所以{ ARE-SAFE($cells) }。
proof-only-cells =
    { $cells ->
        [1] 只有一格能放这颗雷，所以{ ARE-MINES($cells) }。
       *[other] 只有{ COUNT($cells) }格能放这些雷，所以{ ARE-MINES($cells) }。
    }
proof-take-at-most =
    { $count ->
        [1] { $numbers }的着色格中至多只能有{ $most }颗。
       *[other] { $numbers }合起来至多只能占去{ $most }颗。
    }
proof-rest-elsewhere =
    { $cells ->
        [1] 剩下的1颗雷只能在其余唯一的一格里，所以{ ARE-MINES($cells) }。
       *[other] 剩下的{ COUNT($cells) }颗雷只能在其余{ COUNT($cells) }格里，所以{ ARE-MINES($cells) }。
    }
contradiction-with-count = 局面自相矛盾：数字和未翻开的格子，与总共{ MINES($mines) }对不上。
contradiction-too-few-covered =
    { $covered ->
        [0] 局面自相矛盾：{ $cell }的数字{ $number }周围没有未翻开的格子。
       *[other] 局面自相矛盾：{ $cell }的数字{ $number }周围只有{ $covered }格未翻开。
    }
contradiction-with-numbers = 局面自相矛盾：{ $cell }的数字{ $number }无法与附近的数字同时满足。

## Proofs and hints with lines, wide clues, runs and regions

clue-spoken =
    { $kind ->
        [line] { $cells }的直线数字{ $number }
        [wide] { $cells }的广域数字{ $number }
        [region] { $cells }的区域数字{ $number }
       *[near] { $cells }的数字{ $number }
    }
phrase-where =
    { $value ->
        [line] 直线上
        [wide] 两步以内
       *[region] 区域内
    }
hint-look-at-clue =
    { $count_too ->
        [yes] 看看{ $number }，再数数还剩几颗雷。
       *[no] 看看{ $number }。
    }
hint-long-proof-of-mine = { $cell }一定是雷，但证明太长，无法逐步展示。
flag-them =
    { $count ->
        [1] 给它插旗
       *[other] 全部插旗
    }
flag-not-proved = 这里插旗也算一步。线索不能证明那里是雷，所以记一次失误。
replay-next-refused-flag = 接下来：尝试插旗，但被拦下。
verdict-unproved =
    { $needless ->
        [yes] 不必要的猜雷：{ $cell }无法确定，而当时另有一步是确定的。
       *[no] 被迫猜雷：当时没有能确定的一步，{ $cell }也无法确定。
    }
proof-clue-satisfied =
    { $number }的{ WHERE($kind) }{ $found ->
        [0] 没有雷
        [1] 唯一的雷已经找到
       *[other] { $found }颗雷已经找齐
    }，所以{ ARE-SAFE($cells) }。
proof-clue-needs = { $number }的{ WHERE($kind) }{ $need }，就在{ $group }中。
proof-also-counts =
    { $count ->
        [1] { $shared }也全在{ $numbers }的范围内，而这个数字恰好{ $need }。
       *[other] { $numbers }合起来也覆盖了全部{ $shared }，而且总共恰好{ $need }。
    }
proof-run-joined = { $number }{ $need }，而且它所有的雷连成不间断的一段。
proof-run-apart = { $number }{ $need }，而且它的雷不会全部连成一段。
proof-run-covers =
    这一段无论放在哪个可行的位置，都会盖住{ $cells }，所以{ $cells ->
        [1] 它是雷
       *[other] 它们都是雷
    }。
proof-run-misses =
    这一段无论放在哪个可行的位置，都到不了{ $cells }，所以{ $cells ->
        [1] 它是安全的
       *[other] 它们都是安全的
    }。
proof-run-would-join =
    { $are_mines ->
        [yes]
            { $cells ->
                [1] 如果{ $cells }是安全的，这些雷就只能连成一段，所以它是雷。
               *[other] 如果{ $cells }中有任何一格安全，这些雷就只能连成一段，所以它们都是雷。
            }
       *[no]
            { $cells ->
                [1] 如果{ $cells }是雷，这些雷就会连成一段，所以它是安全的。
               *[other] 如果{ $cells }中有任何一格是雷，这些雷就会连成一段，所以它们都是安全的。
            }
    }
proof-then-run =
    那样的话，要让{ $number }的雷{ $joined ->
        [yes] 相连
       *[no] 分开
    }，{ $cells }就必须{ $are_mines ->
        [no] 是安全的
       *[yes] 是雷
    }。
proof-run-broken =
    但这样一来，{ $number }的雷就{ $joined ->
        [yes] 无法
       *[no] 只能
    }连成不间断的一段。
proof-counts-too-many = 但这样一来，{ $number }的范围内就会有{ MINES($mines) }，太多了。

## Learn

technique = { TECHNIQUE($technique) }
activity =
    { $activity ->
        [lesson] 课程
       *[drills] 练习
    }
activity-label = { activity }：{ technique }
activity-title =
    { $activity ->
        [lesson] { technique }
        [mistakes] 你的失误
       *[drills] { activity-label }
    }
whole-course-summary =
    { $done ->
        [0] { $lessons }节短课，从数字的含义讲到玩高级所需的全部技巧，再到谜题里的线索。这里的雷不会爆炸。
       *[other] 共{ $lessons }课，你已学完{ $done }课。每课的“练习”都有做不完的新局面。
    }
course-start =
    { $technique ->
        [none] 玩一局
       *[other]
            { $done ->
                [0] 开始学习
               *[other] 下一课：{ technique }
            }
    }
course-onward =
    { $way ->
        [stage] 继续
        [lesson] 下一课
        [drill] 下一题
       *[finish] 完成
    }
technique-standing =
    { $mastered ->
        [yes] 已掌握：练习连对{ $run }题
       *[no]
            { $finished ->
                [yes] 已学完
               *[no] 待学习
            }{ $run ->
                [0] {""}
               *[other] {" "}· 练习最多连对{ $run }/{ $mastery }题
            }
    }
mistakes-waiting =
    { $count ->
        [0] 暂时没有。对局中的失误会变成练习，出现在这里。
       *[other] { $count }处失误待练习
    }
lesson-status = 第{ $stage }/{ $stages }部分
drill-status =
    { $mastered ->
        [yes] 连对{ $run }题：已掌握
       *[no] 连对{ $run }/{ $mastery }题
    }
mines-left = 还剩{ MINES($count) }
hint = 提示
practice-invitation =
    { $mines ->
        [0] 所有的雷都插上旗了，挖开其余格子吧。
       *[other] 试试看：找出{ MINES($mines) }。
    }
task-solved = 答对了！
task-done =
    { $aided ->
        [yes] 下一题不用提示、一次做对，就能计入连对。
       *[no] 你一次就推出来了。
    }
drill-brief =
    { $technique ->
        [numbers] 找一个周围未翻开的格子刚好够数的数字，给它的一颗雷插旗。
        [flags] 找一个剩余未翻开的格子必须全是雷的数字，给其中一格插旗。
        [satisfied] 找一个旗已插齐的数字，在它周围其余的格子中挖开一格。
        [chords] 找一个旗已插齐的数字，点一下数字本身。
        [counting] 这里不数剩余的雷，哪个数字都确定不了任何一格。找到能确定的一格，挖开或插旗。
        [supposing] 这里只看一两个数字确定不了任何一格。先作假设并推下去，找到能确定的一格，挖开或插旗。
        [reducing] 把每个数字减去周围的旗数，看看剩下什么定式，再对它能确定的一格挖开或插旗。
        [corners] 在拐角或缺口处找两个有共有格子的数字，对它们能确定的一格挖开或插旗。
        [hexagons] 找两个有共有格子的数字，对它们能确定的一格挖开或插旗。
        [lines] 找一条单独或与其他线索对照就能确定一格的直线，对那一格挖开或插旗。
        [runs] 找一条雷相连或分开的线索，看看雷能放在哪里，再对能确定的一格挖开或插旗。
        [wide] 找一个单独或减去范围内的数字后就能确定一格的广域数字，对那一格挖开或插旗。
        [regions] 找一个能确定一格的区域：单独看、与数字对照，或结合剩余雷数。对那一格挖开或插旗。
        [one-one] 找出1-1定式，挖开它证明安全的那一格。
        [one-two] 找出1-2定式，对它能确定的一格挖开或插旗。
        [one-two-one] 找出1-2-1定式，对它能确定的一格挖开或插旗。
       *[one-two-two-one] 找出1-2-2-1定式，对它能确定的一格挖开或插旗。
    }
mistake-brief = 这个局面来自你的对局，上面若有旗，都是对的。判断{ $ask }：安全就挖开，是雷就插旗。
mistake-stand-in = 你原来的局面在这里放不下，所以换了一个类似的。{ drill-brief }
refused-certain =
    { $is_mine ->
        [yes] 小心：这一格是雷。
       *[no] 别在这里插旗：这一格是安全的。
    }
refused-guess = 这就是在猜了。
refused-flagged =
    { $digging ->
        [yes] 插了旗的格子受到保护，挖不开。
       *[no] 这面旗插对了，不用拔。
    }
refused-chord = 周围的旗数与数字正好相等时，点数字才有效。这个{ $number }周围有{ $flags }面旗。
refused-nothing-left = 这个数字周围已经没有可挖的格子了。找一个还挨着未翻开格子的数字。
refused-not-a-chord = 这一格确实安全，不过请试试点数字本身。
guess-far-off = 没有数字与{ $cell }相邻，所以无从知道里面是什么。
hint-chord = { $number }的旗已经插齐，点一下这个数字就能挖开{ $cells }。
how-to =
    { $move ->
        [flag] 插旗方法：{ $control }
       *[dig] 挖开方法：{ $control }
    }
guess-in-group = { $number }{ $need }，就在{ $group }中，但目前还确定不了{ $cell }。

## The lessons

lesson-finished = 这一课学完了。“练习”里还有同类题目，想做多少都行。
lesson-numbers-1 = 有些未翻开的格子下藏着雷。数字表示它周围八格中有几颗雷。{ $a }周围只有一格未翻开，所以雷就在那里。给{ $ask }插旗。
lesson-numbers-1-moral = 旗用来标出雷，免得你误挖。把其余格子全部挖开，你就赢了。
lesson-numbers-2 = { $a }周围有两颗雷，而未翻开的也只有两格。斜对角也算相邻。给{ $ask }插旗。
lesson-numbers-moral = 如果数字周围未翻开的格数正好等于这个数字，这些格子就都是雷。
lesson-numbers-3 = 现在自己找找理由。哪个数字能证明{ $ask }是雷？看出来了就插旗吧。
lesson-flags-1 = 一面旗对与它相邻的每个数字都算数。{ $a }周围已有一面旗，所以还差一颗雷，而格子也只剩一个。给{ $ask }插旗。
lesson-flags-1-moral = 每插一面旗，下方显示的剩余雷数也会减一。
lesson-flags-2 = 旗只代表你的判断。{ $a }周围有两面旗，多了一面。对{ $ask }再做一次插旗操作，拔掉插错的那面。
lesson-flags-2-moral = 周围的旗太多时，数字会亮起来提醒你。证明了是雷，再插旗。
lesson-satisfied-1 = { $a }周围唯一的雷已经找到，它就“满足”了，另一个邻格一定安全。挖开{ $ask }。
lesson-satisfied-moral = 一个数字的雷找齐后，它周围其余的格子就都安全。已满足的数字会变暗。
lesson-satisfied-2 = { $a }周围已经有两面旗了。由此看来，{ $ask }会是什么？
lesson-satisfied-3 = 交替使用这两条规则：先给数字需要的雷插旗，再挖开已满足的数字周围的格子。翻开所有安全格即可获胜。
lesson-satisfied-3-moral = 你全凭推理赢下了一整局。不管什么雷区，大多数步骤靠的都是这两条规则。
lesson-chords-1 = { $a }的旗已经插齐，所以其余邻格都安全。像挖格子那样点一下数字本身，它们就会一起翻开。
lesson-chords-1-moral = 这招叫“双击”，不过在这里点一下就行。它能让你少点几下，但完全以你的旗为准，旗插错了就会挖到雷。
lesson-chords-2 = 数字的旗插齐后，双击才有效。有个1能证明{ $ask }是雷，先给它插旗，再点{ $a }完成双击。
lesson-chords-2-moral = 先插旗，再双击：高手就是这样提速的。
lesson-one-one-1 = 这里单看哪个数字都不够。{ $a }的雷在两格之中。这两格也都与{ $b }相邻，所以那颗雷同样能满足它。挖开{ $ask }。
lesson-one-one-moral = 这就是1-1定式：沿着一排未翻开的格子，如果从一端起连着两个1，这排的第三格就是安全的。
lesson-one-one-2 = 这个定式在任何方向都成立。从边上的{ $a }和{ $b }看起，再判断{ $ask }：安全就挖开，否则插旗。
lesson-one-two-1 = { $b }需要两颗雷，但它与{ $a }共有的格子里至多只能有一颗。那另一颗在哪里？判断{ $ask }。
lesson-one-two-moral = 这就是1-2定式：只与2相邻的那格是雷，只与1相邻的那格安全。
lesson-one-two-2 = 沿着这排格子找出1-2，再判断{ $ask }。
lesson-one-two-one-1 = { $a }、{ $b }和{ $c }构成两个背靠背的1-2定式。依次运用，判断{ $ask }。
lesson-one-two-one-moral = 在1-2-1中，两个1正对的格子是雷，2正对的格子安全。
lesson-one-two-one-2 = 这是转了个方向的1-2-1。判断{ $ask }。
lesson-one-two-two-one-1 = { $a }和{ $b }构成1-2定式，{ $d }和{ $c }也是。把两个都用上，判断{ $ask }。
lesson-one-two-two-one-moral = 在1-2-2-1中，两个2正对的格子是雷，两个1正对的格子安全。
lesson-one-two-two-one-2 = 这是转了个方向的1-2-2-1。判断{ $ask }。
lesson-reducing-1 = { $a }和{ $b }周围都有一面旗，所以各自只差一颗雷。把它们看成1-1，判断{ $ask }。
lesson-reducing-moral = 把每个数字减去已知的雷数，熟悉的定式就又出现了。
lesson-reducing-2 = { $a }和{ $b }都与这面旗相邻，在心里给它们各减一。剩下的是哪个定式？判断{ $ask }。
lesson-corners-1 = 定式也会拐弯。{ $a }的两格都与拐角处的{ $b }相邻，所以同一颗雷能满足两者。判断{ $ask }。
lesson-corners-1-moral = 这还是1-1：如果一个1的格子全都在另一个1周围，后者其余的格子就都安全。
lesson-corners-2 = { $b }位于缺口里，{ $a }的两格都与它相邻。判断{ $ask }。
lesson-corners-2-moral = 缺口处往往能一次翻开三格，卡住时不妨先看那里。
lesson-counting-1 = 整片雷区只剩一颗雷，而{ $a }正需要它。那么{ $ask }里还会有雷吗？
lesson-counting-1-moral = 快到终局时，把剩余雷数和各数字需要的雷数比一比。
lesson-counting-2 = 还剩三颗雷。{ $a }和{ $b }各自只能占一颗。第三颗在哪里？判断{ $ask }。
lesson-counting-2-moral = 数雷有两种用法：既可能推出其余格子全无雷，也可能推出它们全是雷。
lesson-supposing-1 = 假设{ $ask }是雷，从{ $a }推到{ $b }，再推到{ $c }。如果哪个数字的雷会过多或过少，最初假设的那一格就是安全的。
lesson-supposing-moral = 定式都用不上时，就作个假设推下去。如果有数字因此无法成立，事实就与假设相反。
lesson-supposing-2 = 先假设{ $ask }是雷，再假设它安全。其中一种会让某个数字不成立。“提示”可以为你推演一遍。
lesson-hexagons-1 = 每个六角格有六个邻格，规则不变。{ $a }周围只有一格未翻开。判断{ $ask }。
lesson-hexagons-1-moral = 六角格只以边相邻，不用担心漏看斜对角。
lesson-hexagons-2 = { $a }的两格都与{ $b }相邻，而后者需要的雷不比这两格里的多。判断{ $ask }。
lesson-hexagons-2-moral = 两个六角格至多共有两个邻格，所以两两对照的机会较少，多半要靠单个数字。
lesson-hexagons-3 = 用上学过的所有技巧，扫清这片雷区。
lesson-hexagons-last-moral = 任何无猜雷区，哪怕是高级，都能用这些技巧解开。剩下的课讲谜题中新增的线索。

## The lessons on lines, runs, wide numbers and regions

guess-uncounted = 没有线索统计到{ $cell }，所以无从知道里面是什么。
lesson-lines-1 = { $a }表示整行的雷数，隔着空洞也算；{ $b }表示整列的雷数。标有“~”的格子是安全的。判断{ $ask }。
lesson-lines-1-moral = 直线和其他数字一样：可能未翻开的格子全是雷，也可能已经满足。指向它就能看到它的格子。
lesson-lines-2 = { $b }的雷在三格之中，而这三格都在{ $a }的直线上。那么直线上其余的格子还剩几颗雷？判断{ $ask }。
lesson-lines-2-moral = 一个数字的格子全在某条直线上时，就从直线的雷数中减去这个数字。
lesson-lines-3 = 在六角格上，直线也可以是斜的。{ $a }需要两颗雷，但它与{ $b }共有的格子里至多只能有一颗。判断{ $ask }。
lesson-lines-3-moral = 这就是沿直线拉长的1-2定式。凡是直线经过数字旁边的地方，都值得看看。
lesson-runs-1 = { $a }上的符号表示“相连”：它的三颗雷连成不间断的一段。把这一段沿着五个格子挪一挪，再判断{ $ask }。
lesson-runs-1-moral = 长的连段无论在哪里，都必定盖住中间。在直线上，连段遇到空洞也不会断。
lesson-runs-2 = { $a }的两颗雷相连，所以在它周围紧挨着。其中一颗已插旗。这一段到不了哪些格子？判断{ $ask }。
lesson-runs-2-moral = 连段从已知的雷延伸出去，所以远处的格子是安全的。在格子周围，空洞或边界会使连段断开。
lesson-runs-3 = { $a }上的符号表示“分开”：它的雷不连成一段。两颗雷在三格里怎样才能分开？判断{ $ask }。
lesson-runs-3-moral = 分开只表示至少有一处断开。三颗分开的雷中，仍可能有两颗挨着。
lesson-wide-1 = { $a }是广域数字。它位于一颗雷上，表示两步以内其他雷的数量。其中一颗已经找到。判断{ $ask }。
lesson-wide-1-moral = 广域数字统计18个六角格或24个方格，从不包括自己这颗雷。指向它就能看到它的格子。
lesson-wide-2 = { $b }和{ $c }周围未翻开的格子，全在{ $a }的两步以内。从中减去它们的雷数，再判断{ $ask }。
lesson-wide-2-moral = 落在广域数字范围内的数字都可以减去，前提是它们彼此没有共有的未翻开格子。
lesson-wide-3 = 广域数字要等它的雷插上旗才会显示。给{ $a }的雷插旗，把出现的数字与{ $b }对照，再判断{ $ask }。
lesson-wide-3-moral = 在有广域数字的谜题里，插旗也算一步：已证明的旗会一直保留，其他的旗都记一次失误。
lesson-regions-1 = 区域就是带有同一种花纹的所有格子。{ $a }表示左边区域的雷数，{ $b }表示右边的。判断{ $ask }。
lesson-regions-1-moral = 区域的用法和其他数字一样。它的格子不一定相邻，指向它的数字就能看到全部。
lesson-regions-2 = { $a }的区域里有两颗雷，但它三个未翻开的格子中有两个也属于{ $b }。判断{ $ask }。
lesson-regions-2-moral = 一个数字的格子全在某个区域内时，就从区域的雷数中减去这个数字。
lesson-regions-3 = 整片雷区还剩三颗雷。{ $a }和{ $b }需要其中几颗？判断两者都没统计到的{ $ask }。
lesson-regions-3-moral = 从剩余雷数中减去各区域的雷数。这是最后一课：“谜题”里的“无尽”提供所有这些线索。

## Records

category-field =
    { $field }{ $limit ->
        [time] ，限时
        [moves] ，限步
       *[free] { "" }
    }{ $doubled ->
        [yes] ，限额加倍
       *[no] { "" }
    }
total-name =
    { $total ->
        [games] 局数
        [wins] 胜局
        [win-rate] 胜率
        [streak] 连胜
        [given-up] 放弃
       *[best-streak] 最长连胜
    }
win-rate-note = 计算胜率时，放弃的对局算作未获胜。
no-best-yet =
    { $no_flag ->
        [yes] 暂无成绩。请不用辅助、不插一面旗，赢下一片新雷区。
       *[no] 暂无成绩。不用辅助获胜才计最佳成绩，而且必须是新雷区，或每日雷区的首次尝试。
    }
best-time-efficiency = 效率{ $percent }%
best-time-bbbv = 3BV { $bbbv }
best-time-rate = 每秒{ NUMBER($rate, minimumFractionDigits: 2) }
past-game =
    { $end ->
        [won] 获胜，用时{ $time }
        [given-up] 放弃，用时{ $time }
       *[lost] 失败，用时{ $time }
    }{ $handicap ->
        [assisted] ，有辅助
        [replayed] ，曾见过
       *[other] { "" }
    }
no-such-games = 没有符合条件的对局。
any-game = 全部
end-name =
    { $end ->
        [won] 获胜
        [lost] 失败
       *[given-up] 放弃
    }
watch = 观看
watch-label = 观看：{ $game }
replay-gone = 这一局的录像已不再保留。
chart-one-win =
    { $measure ->
        [rate] 目前获胜1局，速度为{ $figure } 3BV/秒。
        [efficiency] 目前赢了一局，效率为{ $figure }。
       *[time] 目前获胜1局，用时{ $figure }。
    }
chart-spread =
    { $measure ->
        [rate] 最近{ $wins }场胜局的 3BV/秒在{ $least }到{ $most }之间，平均{ $mean }。
        [efficiency] 最近{ $wins }场胜局的效率在{ $least }到{ $most }之间，平均{ $mean }。
       *[time] 最近{ $wins }场胜局的用时在{ $least }到{ $most }之间，平均{ $mean }。
    }
chart-trend =
    { $less ->
        [yes] 最新{ $wins }场的平均值比其余场次少{ $figure }。
       *[no] 最新{ $wins }场的平均值比其余场次多{ $figure }。
    }
chart-values = { LIST($values, style: "commas") }。
delete = 删除
delete-category = 要删除“{ $category }”的战绩和录像吗？删除后只能靠备份找回。
delete-all = 要删除全部战绩、录像和每日成绩吗？删除后只能靠备份找回。
cannot-delete = 浏览器的数据库被禁用，未能全部删除。
delete-game = 要删除这一局及其录像吗？总计、用时和连续纪录将不再计入这一局。
delete-label = 删除：{ $game }

## Trends, what to practise, wasted clicks, and taking History elsewhere

trend-change = 最初为{ $first }
weak-mistakes = 最近的对局中失误{ $count }次。
weak-pause = 你在这里停顿{ $time }，而在简单的一步前停顿{ $usual }。
wasted-count = 多余的点击：{ $count }
wasted-account = 没有任何效果的点击{ $idle }次，未被双击用到的旗上的点击{ $flags }次。盘面会随录像的播放显示次数。
history-under-way = 正在生成表格…
export-lacks-history = 无法读取浏览器的数据库，文件中缺少部分已结束的对局。

## The daily field

daily-field =
    { $limit ->
        [moves] { $width }×{ $height }，{ MINES($mines) }，限步
       *[other] { $width }×{ $height }，{ MINES($mines) }
    }
daily-not-over =
    { $begun ->
        [yes] 未完成
       *[no] 还没玩过
    }
daily-cleared =
    已通关，用时{ $time }{ $mistakes ->
        [0] {""}
       *[other] ，失误{ $mistakes }次
    }{ $helped ->
        [yes] ，有辅助
       *[no] {""}
    }
daily-lost =
    进度{ $percent }%时{ $given_up ->
        [yes] 放弃
       *[no] 失败
    }{ $cleared_later ->
        [yes] ，后来通关
       *[no] {""}
    }
daily-action =
    { $state ->
        [begun] 继续
        [won] 再来一局
        [lost] 再试一次
       *[new] 开始
    }
daily-action-label = { $action }：{ RULES($rules) }
daily-next =
    { $hours ->
        [0] { $minutes }分钟后更新雷区。
       *[other]
            { $minutes ->
                [0] { $hours }小时后更新雷区。
               *[other] { $hours }小时{ $minutes }分钟后更新雷区。
            }
    }
link-is-daily = 这是{ DATE($day) }的每日雷区，因此将作为你的每日对局打开。
daily-day =
    { $cleared ->
        [yes] 已通关
       *[no] 未通关
    }
daily-share-title = Fairsweep 每日雷区，{ RULES($rules) }，{ DATE($day) }
daily-share-time = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 1) }
daily-share-streak = 已连续{ $days }天

## Unfinished games and storage

resume = 继续
resume-label = 继续：{ $game }
discard = 丢弃
discard-label = 丢弃：{ $game }
discard-question = 要丢弃这个未完成的对局吗？丢弃后无法找回；如果已经开局，会记为放弃。
discard-all-question =
    { $count ->
        [1] 要丢弃这个未完成的对局吗？丢弃后无法找回；如果已经开局，会记为放弃。
       *[other] 要丢弃全部{ $count }个未完成的对局吗？丢弃后无法找回，已经开局的会记为放弃。
    }{ $daily ->
        [yes] 今天的每日雷区会保留。
       *[no] { "" }
    }
percent-done = 已完成{ $percent }%
game-gone = 这一局已不在未完成的对局之中。
game-taken-over = 这一局已由另一个标签页接管。返回游戏即可在这里继续。
cannot-save = Fairsweep 无法保存：浏览器的存储空间已满或被禁用。你可以接着玩，只要这个标签页还开着，一有空间就会保存。
no-database = 浏览器的数据库已满或被禁用，只能保存有限数量的已结束对局。请保存备份，以免丢失。
newer-data-set-aside = 部分存档来自更新版本的 Fairsweep，已另行存放，更新后即可恢复。
damaged-data-set-aside = 部分存档已损坏，已另行存放。{ $cause }

## Sharing, files and backups

challenge =
    { $time ->
        [none] 你能扫清这片 Fairsweep 雷区吗？{ RULES($rules) }，{ $field }
       *[other] 这片 Fairsweep 雷区，你能快过{ $time }吗？{ RULES($rules) }，{ $field }
    }
backup-saved = 浏览器正在把备份保存为 { $name }。
backup-parts-left-out = 有{ $count }项无法读取，已略过。
backup-lacks-history = 无法读取浏览器的数据库，备份中缺少部分已结束的对局。
backup-under-way =
    { $restoring ->
        [yes] 正在恢复备份…
       *[no] 正在生成备份…
    }
copied = 已复制到剪贴板。
copy-by-hand = 浏览器不允许自动复制。内容已选中，请手动复制。
link-refused = 无法打开这个链接。
text-refused = 无法打开这段文本。
text-empty = 内容为空。
file-refused =
    { $backup ->
        [yes] 无法恢复{ $name }。
       *[no] 无法打开{ $name }。
    }
file-unreadable = 浏览器无法读取这个文件。
too-many-files = 共有{ $count }个文件，但一次最多只能打开{ $most }个。
files-read =
    { $unread ->
        [0]
            { $refused ->
                [0] { $read }个文件可以打开。
               *[other] { $read }个文件可以打开，{ $refused }个无法打开。
            }
       *[other] 读取中…还剩{ $unread }个。
    }
a-backup = Fairsweep 备份
a-long-replay = 较长的 { REPLAY-FORMAT($format) } 录像
recording-result =
    { $won ->
        [yes] 获胜，用时{ $time }
       *[no] 未获胜，用时{ $time }
    }
open-action =
    { $kind ->
        [backup] 恢复
        [position] 分析
        [replay] 观看
       *[field] 开始
    }
open-listed-label = { $action }：{ $name }
backup-ended-games = 本设备上有{ $count }个未完成的对局，已在另一台设备上结束。
backup-has-no-room = 浏览器的存储空间已满或被禁用。请腾出空间后再次恢复备份，以补上其余内容。
backup-adds-nothing = 这份备份里的内容，本设备上都已经有了。
backup-repeats = 有{ $count }局在两台设备上都已结束，只计最先结束的那次结果。
backup-restored =
    { $parts ->
        [0] 备份已恢复。
       *[other] 已恢复{ $parts }。
    }
restored-part =
    { $kind ->
        [finished] { total }个已结束的对局
        [unfinished] { total }个未完成的对局
        [learning] 学习进度
        [puzzles] 已解开的谜题
        [races] 对手的对局记录
        [replays] { total }段录像
        [dailies] 每日成绩
       *[settings] 设置
    }

## A field that cannot be

field-too-large = 雷区每边应为1到{ $most }格，不能是{ $width }×{ $height }。
field-without-mines = 雷区里没有雷。
mine-outside-field = 有一颗雷在雷区之外。
field-without-safe-cell = 雷区里没有安全格。
start-outside-field = 起点格必须在0到{ $last }之间，不能是{ $start }。
start-is-a-mine = 起点格（{ $start }）是雷。
puzzle-cell-outside-field =
    { $kind ->
        [given] 有一个预开格在雷区之外。
       *[silent] 有一个沉默格在雷区之外。
    }
puzzle-cell-is-a-mine =
    { $kind ->
        [given] { $cell }的预开格是雷。
       *[silent] { $cell }的沉默格是雷。
    }
puzzle-already-solved = 除了预开格，这道谜题已没有可翻开的安全格。
rules-always-fatal = “{ RULES($rules) }”有自己的误拆规则和限额，所以失误总是致命的。
moves-without-mines = 这一局有操作记录，却没有雷。
impossible-move = 这一局的第{ $number }步不可能发生。
impossible-mine-count = 雷区至少要有一颗雷和一个安全格，所以不能有{ $mines }颗雷。
too-many-mines = { $width }×{ $height }的雷区可放1到{ $most }颗雷，不能是{ $mines }颗。
rules-without-limits = 只有“极限”能限时或限步，“{ RULES($rules) }”没有这些限制。
side-out-of-range =
    { $side ->
        [width] 宽度必须在{ $least }到{ $most }格之间，不能是{ $cells }。
       *[height] 高度必须在{ $least }到{ $most }格之间，不能是{ $cells }。
    }
clue-name =
    { $kind ->
        [line] 直线线索
        [wide] 广域线索
        [region] 区域
       *[near] 连段线索
    }
too-many-clues = 除普通数字外，一道谜题至多只能有{ $most }条线索。
too-large-for-extras = 带有直线、广域线索、连段或区域的谜题，宽和高都不能超过{ $most }格。
hole-outside-field = 空洞与雷区不匹配。
hole-is-a-cell = { $cell }是空洞，不能再有别的东西。
found-cell-is-safe = 有一格被预设为已找到的雷，却没有雷。
clues-share-a-place = 两条线索位于同一处。
clue-outside-field = 有一条线索位于雷区之外。
clue-misplaced =
    { $kind ->
        [near] { $cell }的连段线索必须位于显示数字的安全格上。
        [wide] { $cell }的广域线索必须位于雷上。
       *[other] { $cell }的{ clue-name }必须位于空洞中。
    }
clue-garbled = { $cell }的{ clue-name }带有它不能有的方向、连段或格子。
clue-without-cells = { $cell }的{ clue-name }没有统计任何格子。
regions-not-distinct = 一道谜题至多只能有{ $most }个区域，且不能重叠。

## A bad link to a puzzle with holes or new kinds of clue

link-puzzle-garbled = 链接中的谜题被截断或改动过。请索取完整的链接。
link-too-new = 这个链接来自更新版本的 Fairsweep。请更新游戏后再打开。

## A bad link

link-needs-mines-or-layout = 链接必须含有“mines”或“layout”之一，且不能两者都有。
bad-size = 尺寸必须由宽和高组成，例如“30x16”，不能是{ $text }。
layout-not-base64 = 布局中含有{ $letter }，它不是 base64url 字符。
link-puzzle-needs-layout = 含有“open”或“silent”的链接必须用“layout”，不能用“mines”。
link-bad-cells = 链接中“{ $key }”的写法必须与布局相同。{ $cause }
link-key-twice = 链接中“{ $key }”出现了两次。
link-key-missing = 链接中缺少“{ $key }”。
link-needs-number = 链接中的“{ $key }”必须是不超过九位的整数，不能是{ $text }。
link-needs-choice = 链接中的“{ $key }”必须是{ LIST($choices, style: "or") }，不能是{ $text }。
layout-wrong-length =
    { $short ->
        [yes] { $width }×{ $height }的布局应有{ $needed }个字符，实际有{ $found }个。链接可能被截断了。
       *[no] { $width }×{ $height }的布局应有{ $needed }个字符，实际有{ $found }个。
    }

## A bad file

file-empty = 文件是空的。
file-holds-no-field = 文件中没有盘面、链接或游戏 ID。盘面由等宽的若干行组成，例如“01HH”或“..*.”。
file-is-a-backup = 这个文件是 Fairsweep 备份，不是雷区。请将它作为备份来恢复。
field-file-too-large = 文件超过了{ $megabytes } MB，雷区不会有这么大。
too-many-lines = 文件有{ NUMBER($lines, useGrouping: "true") }行，远多于任何雷区。
mbf-only-squares = MBF 文件只能保存方格雷区，不能保存{ GRID($grid) }雷区。
evf-only-classic = EVF 文件只能保存方格雷区上至少挖开过一格的经典对局。
mbf-no-puzzles = MBF 文件无法保存谜题的预开格和沉默格。
mbf-without-head = MBF 文件不完整：还没给出尺寸和雷数就结束了。
file-of-unknown-kind = 这个文件不是布局、局面、录像或 MBF 文件。
mbf-mine-outside = MBF 文件中位于 x={ $x }、y={ $y } 的雷，超出了{ $width }×{ $height }的雷区。
mbf-mine-twice = MBF 文件把位于 x={ $x }、y={ $y } 的雷列了两次。
line-not-hexadecimal = { $letter }不是 MBF 文件所用的十六进制数字。
line-odd-digits = MBF 文件不完整，或少了一位数字：每个字节应占两位。
mbf-wrong-length =
    { $short ->
        [yes] MBF 文件不完整：雷数为{ $mines }时应有{ $needed }字节，实际有{ $found }字节。
       *[no] MBF 文件过长：雷数为{ $mines }时应有{ $needed }字节，实际有{ $found }字节。
    }
fault-in-line = 文件第{ $line }行：{ $cause }
line-wrong-mine-count = 标明的雷数是{ $stated }，但各行中共有{ $found }颗。
line-rows-missing = 文件不完整：应有{ $height }行盘面，实际只有{ $found }行。
line-second-field = 这里出现了第二片雷区，但一个文件只能有一片。
line-row-too-many = 多出了一行，因为第{ $line }行标明的高度是{ $height }。
line-field-too-large = 雷区每边最多{ $most }格，不能是{ $width }×{ $height }。
line-maybe-other-grid = 这可能是 { $grid } 雷区。请在盘面上方另起一行，写上“{ $size } { $grid }”或“{ $size }”。
line-position-maybe-other-grid = 这可能是 { $grid } 雷区。请在盘面上方另起一行，写上“{ $size }xN { $grid }”或“{ $size }xN”，并把 N 换成雷数。
line-second-start = 出现了第二个起点格，但布局中最多只能有一个 S。
line-impossible-number = 第{ $column }列的数字{ $number }不可能成立，它周围有{ $covered }格未翻开。
line-wrong-number =
    { $dot ->
        [none] { $cell }的数字是{ $number }，但它周围有{ $mines }颗雷。
       *[other] { $cell }的格子被读作{ $number }，但它周围有{ $mines }颗雷。如果{ $dot }表示未翻开的格子而不是空白，请改写成 H。
    }
line-needs-number = “{ $key }”必须是整数，不能是{ $text }。
line-too-few-covered = 标明的雷数是{ $stated }，但未翻开的格子只有{ $covered }个。
line-wrong-width = 这一行宽{ $found }格，但雷区宽{ $width }格。
line-rule-or-row = 这一行既可能是表格的分隔线，也可能是一行格子。分隔线请写“---”，未翻开的格子请写“H”，空白请写“0”。
line-unknown-grid = 网格必须是{ LIST($grids, style: "or") }，不能是{ $text }。
line-not-a-cell = { $letter }不是表示格子的符号。{ $legend }
layout-legend = 布局用“*”表示雷，“.”表示安全格，“S”表示起点。谜题还会用到“O”“~”和“Q”。
position-legend = 局面由数字组成，用“H”或“?”表示未翻开的格子，“F”表示旗。已解开的盘面由数字组成，用“*”表示雷。
symbol-blank-or-covered = 这里的{ $symbol }既可能指已翻开的空白，也可能指未翻开的格子。空白请写“0”，未翻开的格子请写“H”。
symbol-mine-or-covered = 这里的{ $symbol }既可能指雷，也可能指未翻开的格子。雷请写“*”，未翻开的格子请写“H”。
mine-count-does-not-fit = 雷数不能是{ $stated }，因为未翻开的格子有{ $covered }个。
board-file-key-missing = Metasweeper 盘面缺少“{ $key }”这一行。
board-file-without-board = Metasweeper 盘面没有 [real] 或 [view] 部分，可能被截断了。
board-file-real-legend = Metasweeper 盘面的 [real] 部分由数字组成，用“*”表示雷。
board-file-view-legend = Metasweeper 盘面的 [view] 部分由数字组成，用“U”表示未翻开的格子，“F”表示旗。
array-legend = 数组由0到8的数字组成，用“-1”表示雷，“10”表示未翻开的格子，“11”表示旗。
game-id-is-a-seed = 这是 Tatham’s Mines 的随机种子，不含雷的位置。请先在那边挖开一格，再改为复制游戏 ID。
game-id-not-laid = 这个 Tatham’s Mines 游戏 ID 是在布雷之前复制的。请先在那边挖开一格，再重新复制。
game-id-not-hexadecimal = Tatham’s Mines 游戏 ID 中含有{ $letter }，它不是十六进制数字。
game-id-wrong-length = { $width }×{ $height }的 Tatham’s Mines 游戏 ID 应有{ $needed }位数字表示雷，实际有{ $found }位。
game-id-start-outside = Tatham’s Mines 游戏 ID 的起点位于 x={ $x }、y={ $y }，超出了{ $width }×{ $height }的雷区。
pttacg-bad-size = PTTACG 链接中的“b”必须是1、2、3，或者宽和高，不能是{ $text }。
pttacg-not-base32 = PTTACG 链接的“m”中含有{ $letter }，但它的每一位只能是“0”到“v”。
pttacg-wrong-length = { $width }×{ $height }的 PTTACG 链接中，“m”应有{ $needed }位，实际有{ $found }位。

## Hexcells levels

several-levels = { $count }个 Hexcells 关卡
list-levels = 列表
level-number = 第{ $number }关
level-figures = { $cells }格，{ MINES($mines) }
too-many-levels = 一段文本至多只能包含{ $most }个 Hexcells 关卡。
level-unknown-version = 这个 Hexcells 关卡的版本是{ $version }，但只能读取版本1。
level-wrong-height = Hexcells 关卡需要{ $needed }行，但这个关卡有{ $found }行，可能缺了一部分。
level-row-wrong-length = Hexcells 关卡的第{ $row }行需要{ $needed }个字符，但有{ $found }个。
level-unknown-pair = Hexcells 关卡的第{ $row }行含有{ $pair }，它既不是格子也不是线索。
level-without-cells = 这个 Hexcells 关卡没有格子。
level-off-lattice = 这个 Hexcells 关卡有一部分偏离网格半格，移动它会改变线索统计的内容。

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
        [head] 文件头
        [mines] 雷的列表
        [summary] 对局摘要
        [settings] 设置
        [events] 鼠标事件
       *[ending] 结尾数据
    }
phrase-replay-thing =
    { $value ->
        [flag] 旗
       *[mine] 雷
    }
recording-of-unknown-kind = 这个文件不是 AVF、RMV 或 EVF 录像。
recording-not-supported = 不支持 { REPLAY-FORMAT($format) } 录像。支持的格式有 AVF、RMV 和 EVF。
recording-too-large = { REPLAY-FORMAT($format) } 录像超过了{ $megabytes } MB 的大小上限。
recording-too-long = { REPLAY-FORMAT($format) } 录像超过了{ $hours }小时的时长上限。
recording-cut-short = { REPLAY-FORMAT($format) } 录像不完整：在{ REPLAY-PART($part) }处中断。
recording-damaged = { REPLAY-FORMAT($format) } 录像已损坏：无法读取{ REPLAY-PART($part) }。
recording-unknown-version = { REPLAY-FORMAT($format) } 录像的版本是{ $version }，不受支持。
recording-unknown-level = { REPLAY-FORMAT($format) } 录像已损坏：含有未知级别{ $level }。
recording-unknown-event = { REPLAY-FORMAT($format) } 录像已损坏：在字节{ $offset }处含有未知事件{ $code }。
recording-impossible-size = { REPLAY-FORMAT($format) } 录像的雷区为{ $width }×{ $height }，但雷区每边应为1到{ $most }格。
recording-impossible-mines = { REPLAY-FORMAT($format) } 录像已损坏：{ $width }×{ $height }的雷区不可能有{ $mines }颗雷。
recording-wrong-mine-count = { REPLAY-FORMAT($format) } 录像已损坏：标明的雷数是{ $stated }，但雷区中有{ $found }颗。
recording-place-outside = { REPLAY-FORMAT($format) } 录像已损坏：第{ $row }行第{ $column }列的{ REPLAY-THING($thing) }在雷区之外。
recording-place-twice = { REPLAY-FORMAT($format) } 录像已损坏：第{ $row }行第{ $column }列的{ REPLAY-THING($thing) }列了两次。
recording-without-cell-size = { REPLAY-FORMAT($format) } 录像已损坏：格子没有尺寸。
recording-other-rules =
    { $recursive ->
        [yes] { REPLAY-FORMAT($format) } 录像使用了模式{ $mode }，其中的递归双击或递归插旗不受支持。
       *[no] { REPLAY-FORMAT($format) } 录像使用了模式{ $mode }，其规则未知。
    }
recording-too-many-moves = { REPLAY-FORMAT($format) } 录像超过了{ NUMBER($most, useGrouping: "true") }步的上限。
recording-disagrees =
    { $won ->
        [yes] { REPLAY-FORMAT($format) } 录像的结果与操作不符：标明的结果是胜利，但按其操作得不到这个结果。
       *[no] { REPLAY-FORMAT($format) } 录像的结果与操作不符：标明的结果是失败，但按其操作得不到这个结果。
    }

## A bad backup

backup-too-new = 这份备份来自更新版本的 Fairsweep。请更新游戏后再试。
backup-damaged = 备份已损坏。{ $cause }
backup-cut-short = 备份不完整或已错乱。
not-a-backup = 这个文件不是 Fairsweep 备份。

## Damaged data, on the device or in a backup

streak-backwards = 有一段连续天数的结束日期早于开始日期。
exercise-garbled = 有一道练习的盘面数据错乱。
totals-contradictory = 各项总计互相矛盾。
unknown-stored-key = Fairsweep 不会存储名为{ $key }的数据。
no-such-day = 不存在{ $day }这个日期。
saved-mines-missing = 这一局已经布雷，却缺少雷的数据。
saved-mine-count-wrong = 布局中有{ $found }颗雷，而不是{ $stated }颗。
too-many-moves = 这一局超过了{ NUMBER($most, useGrouping: "true") }步。
moves-garbled = 这一局的操作记录错乱。
move-outside-field = 有一步落在雷区之外。
data-too-new = 数据来自更新版本的 Fairsweep。
data-too-large = 数据太大。
data-too-deep = 数据嵌套层数太多。
data-garbled = 数据在第{ $line }行第{ $column }列处中断或错乱。
data-number-out-of-range = 数据中有超出范围的数值。
data-not-object = { DATA-PART($part) }必须是对象。
data-member-missing = { DATA-PART($part) }缺少“{ $member }”。
data-member-unknown = { DATA-PART($part) }含有未知成员{ $member }。
data-not-boolean = “{ $member }”必须是 true 或 false。
data-not-text = { DATA-PART($part) }必须是文本。
data-bad-text = { DATA-PART($part) }不能是{ $text }。
data-not-list =
    { $length ->
        [none] { DATA-PART($part) }必须是列表。
       *[other] { DATA-PART($part) }必须是含{ $length }项的列表。
    }
data-not-whole =
    { $most ->
        [none] { DATA-PART($part) }必须是不小于{ $least }的整数。
       *[other] { DATA-PART($part) }必须是{ $least }到{ $most }之间的整数。
    }
phrase-data-part =
    { $value ->
        [daily-history] 每日雷区历史
        [daily-result] 每日成绩
        [daily-results] 每日成绩汇总
        [daily-streak] 连续天数
        [daily-streaks] 连续天数汇总
        [data-set-aside] 另行存放的数据
        [format-version] 格式版本
        [game-id] 对局编号
        [last-fields] 上次选择的雷区
        [number-of-mines] 雷数
        [result-figure] 成绩数值
        [result-id] 成绩编号
        [saved-game] 对局存档
        [start-cell] 起点格
        [stored-value] 存储的值
        [time-to-beat] 目标时间
        [way-with-mistakes] 失误处理方式
       *[other] “{ $value }”
    }
bindings-not-an-object = 按键绑定必须是对象。
binding-not-a-list = “{ COMMAND($command) }”的绑定不是按键列表。
setting-bad-value = 有一项设置的值无效。

## The screens and the loader

## Screen: index

page-loading-the-game = 正在加载游戏
page-retry = 重试

## Screen: menu

page-minesweeper-that-never-needs-a = 永远不用猜的扫雷
page-main = 主菜单
page-backup = 备份
page-no-thanks = 不用了
page-continue = 继续
page-play = 开始
page-unfinished-games = 未完成的对局
page-today-daily-field = 今日：每日雷区
page-today = 今日
page-puzzles = 谜题
page-learn = 学习
# div button
page-relax = 休闲
page-start-game = 开始游戏
page-records = 战绩
page-solve-my-board = 帮我解盘
page-how-to-play = 玩法说明
page-controls = 操作
page-credits = 致谢
page-ready-to-play-offline = 可离线游玩
page-not-available-offline = 无法离线游玩
page-a-new-version-is-ready = 新版本已就绪。
page-update = 更新
page-settings = 设置
page-mute = 静音

## Screen: analysis

page-back = 返回
page-stuck-paste-or-drop-a = 卡住了？粘贴或拖入任意扫雷的截图，就能看到安全的一步及其证明，或最佳猜法。
page-choose-a-screenshot = 选择截图
page-paste = 粘贴
page-the-picture-never-leaves-your = 图片不会离开你的设备。
page-no-screenshot = 没有截图？
page-grid = 网格
page-squares = 方格
page-hexagons = 六角格
page-width = 宽度
page-height = 高度
page-enter-a-board = 输入盘面
page-return-to-the-last-board = 返回上一个盘面
page-show-the-screenshot = 显示截图
page-undo = 撤销
page-fit-the-whole-field = 显示整片雷区
page-previous-step = 上一步
page-they-are-right = 都没错
page-analysing = 分析中
page-press-a-cell-to-change = 点一下格子即可修改
page-the-next-number = 下一个数字
page-mines-in-all = 总雷数
page-flagged-ones-too = 包括已插旗的
page-show-odds = 显示概率
page-another-board = 换个盘面
page-a-figure-is-the-chance = 数值是有雷的概率（百分比）。圆点表示一定安全，菱形表示一定是雷。旗不能作为证据。
page-the-certain-cells-in-words = 用文字列出能确定的格子

## Screen: controls

page-back-to-main-menu = 返回主菜单
page-device = 设备
page-mouse = 鼠标
page-touch = 触屏
page-keyboard = 键盘
page-controller = 手柄
page-a-dig-acts-on-release = 松开按键时才会挖开；滑出盘面即可取消。
page-sliding-off-a-cell-or = 手指滑出格子，或再按下一根手指，即可取消这次操作。盘面下方的“插旗模式”会对调轻点和长按。长按挖开或拆除，要抬起手指才生效。
page-dig-on-a-number-to = 对数字使用“挖开”即为双击。鼠标移动后，按键作用于指针所在的格子。无论什么键盘布局，W、A、S、D 都指这四个键位；按住 Shift 时，则以键帽上印的字母为准。选中按键即可更改。
page-restore-defaults = 恢复默认

## Screen: credits

page-fairsweep-is-free-software-under = Fairsweep 是采用 MIT 许可证的自由软件，图像、音效和音乐均为原创。
page-built-on = 基于以下项目
page-the-language-of-the-game = 编写本游戏的语言
page-python-for-the-browser = 浏览器里的 Python
page-joins-python-to-the-page = 连接 Python 与网页
page-the-braille-institutes-typeface = Braille Institute 的字体
page-translations = 翻译
page-the-translations-were-made-by = 译文由语言模型生成，未经母语者审校。非常欢迎指正：每种语言都是项目源代码中的一个文本文件。
page-the-full-licences-of-all = 所有随附内容的许可证全文
page-no-account-no-adverts-and = 无需账号，没有广告，也不追踪。对局和战绩只保存在本设备上。

## Screen: daily

page-the-last-seven-days = 最近七天
page-streak = 连续天数
page-best-streak = 最长连续
page-classic = 经典
page-share-the-classic-result = 分享“经典”的成绩
page-hex = 六角
page-share-the-hex-result = 分享“六角”的成绩
page-extreme = 极限
page-share-the-extreme-result = 分享“极限”的成绩
page-puzzle = 谜题
page-share-the-puzzle-result = 分享“谜题”的成绩
page-clear-any-one-of-the = 四项中任意通关一项，连续天数就不会中断。分享的是首次尝试的成绩。
page-earlier-puzzles = 往期谜题
page-earlier-weeks = 前几周
page-later-weeks = 后几周
page-the-same-puzzle-for-everyone = 所有人解同一道题，周一是“轻松”，到周末变成“魔鬼”。今天的题计入连续天数，往期的仅供消遣。

## Screen: files

page-files = 文件
page-your-files = 你的文件
page-open-a-screenshot-a-replay = 打开截图、录像或链接
page-a-screenshot-is-solved-a = 截图会得到解答。Arbiter、Viennasweeper 或 Metasweeper 的录像由教练复盘。链接、保存的雷区或 Hexcells 关卡可以直接玩。
page-open-a-file = 打开文件
page-you-can-also-drop-or = 这些也都可以在任何界面拖入或粘贴。
page-or-paste-a-link-or = 或粘贴链接、文本盘面
page-open-the-text = 打开文本
page-play-a-field-as = 雷区的玩法
page-auto = 自动
page-one-file-holds-your-records = 一个文件即可保存你的战绩、录像、每日成绩、进度、设置和未完成的对局。恢复时，它们会并入本设备上已有的数据。
page-save-a-backup = 保存备份
page-restore-a-backup = 恢复备份
page-a-backup = 备份文件

## Screen: game

page-defused = 已拆除
page-moves = 步数
page-moves-left = 剩余步数
page-mistakes = 失误
page-pause = 暂停
# label span
page-you-racer = 你
page-time = 用时
# div button
page-watch-race = 观看竞速
# div button
page-rematch = 再战
page-play-again = 再来一局
page-same-field = 重玩本局
page-take-back = 悔一步
page-share = 分享
page-back-to-maker = 返回编辑器
page-open-in-maker = 在编辑器中打开
page-main-menu = 主菜单
page-review = 复盘
page-details = 详情
page-watch-replay = 观看录像
page-save-field = 保存雷区
page-coach = 教练
page-close-the-coach = 关闭教练
page-laying-the-field = 正在布雷…
page-cancel = 取消
page-change-field = 更改雷区
page-hint = 提示
page-odds = 概率
page-what-a-press-does = 点按的作用
page-dig-mode = 挖开模式
page-dig = 挖开
page-flag-mode = 插旗模式
page-flag = 插旗
page-which-note-a-press-writes = 点按时记下哪种笔记
page-trial-safe = 试标安全
page-trial-mine = 试标为雷
page-question-mark = 问号
page-notes = 笔记
page-clear-notes = 清除笔记
page-clear = 清除
# div button
page-more = 更多
page-fit = 全图
page-reset = 重置
page-start-timer = 开始计时

## Screen: help

page-return-to-game = 返回游戏
page-a-number-counts-the-mines = 数字表示与这一格相邻的雷数。挖开一定安全的格子，给一定是雷的格子插旗。从“开始游戏”进入的雷区，如果你的第一步是挖开，布雷时就会避开那里。如果有格子标为起点，就从那里开始。
page-classic-practice-board = “经典”练习盘面
page-cover-the-classic-board-again = 重新盖上“经典”盘面
page-open-every-safe-cell-dig = 翻开所有安全格。挖到雷就输了。
page-a-1-that-touches-just = 如果一个1周围只有一格未翻开，那一格就是雷。插上旗后，与这面旗相邻的其他1，周围剩下的就都是安全格。
page-hex-practice-board = “六角”练习盘面
page-cover-the-hex-board-again = 重新盖上“六角”盘面
page-each-cell-has-six-neighbours = 每格有六个邻格。翻开所有安全格，或不多不少地给所有雷插上旗，即可获胜。
page-you-have-only-as-many = 有多少颗雷，就只有多少面旗。
page-extreme-practice-board = “极限”练习盘面
page-cover-the-extreme-board-again = 重新盖上“极限”盘面
page-a-flag-defuses-a-mine = 给雷插旗，就能永久拆除它。全部拆除即可获胜，安全格不必翻开。
page-play-freely-or-against-moves = 可以自由玩，也可以限步或限时。把旗插在安全格上算误拆，会损失一步或10秒。
page-learn-the-patterns = 学习定式
page-chord = 双击
page-dig-on-a-number-that = 对旗已插齐的数字使用“挖开”，它其余的邻格就会一起翻开。
page-stuck = 卡住了？
page-a-no-guess-field-always = 无猜雷区总有安全的一步。“提示”会先指出该看哪里，再给出证明，最后告诉你怎么走。
page-slipped = 失手了？
page-after-a-loss-the-coach = 输了之后，教练会讲解错在哪里，你还可以悔一步。

## Screen: history

page-history = 历史
page-game = 游戏
page-result = 结果
page-show-more = 显示更多
page-export-as-csv = 导出为 CSV
page-delete-everything = 全部删除

## Screen: learn

page-practise-your-mistakes = 针对你的失误练习
page-practise = 去练习

## Screen: lesson

page-practice-board = 练习盘面
page-drills = 练习

## Screen: maker

page-maker = 编辑器
page-redo = 重做
page-your-drawing = 你的图
page-mirror = 对称
page-make-it-fair = 变为无猜
page-field-size = 雷区尺寸
page-all-holes = 全部挖空
page-done = 完成
page-your-shape-and-mines-stay = 形状和雷保持不变，预开格和线索会自动选好。
page-logic = 推理等级
page-clues-that-it-may-add = 可添加的线索
page-title = 标题
page-up-to-80-characters = 最多80个字符
page-author = 作者
page-note = 留言
page-up-to-400-characters = 最多400个字符
page-close = 关闭
page-as-a-file = 文件
page-as-a-link = 链接

## Screen: overlays

page-dismiss = 关闭通知
page-keep = 保留
page-one-moment = 请稍候…
page-hide = 隐藏
page-play-counted = 改用计次
page-something-went-wrong = 出错了
page-your-game-was-saved-before = 出错前对局已经保存。请重新加载，然后选择“继续”。
page-reload = 重新加载

## Screen: pause

page-paused = 已暂停
# label span
page-clear-the-obvious = 自动挖开
page-reset-current-field = 重置当前雷区
page-new-field = 新雷区
page-quit-to-main-menu = 退出到主菜单

## Screen: puzzles

page-which-puzzles = 谜题类别
page-campaign = 闯关
page-endless = 无尽
page-numbered = 编号题
page-make-a-puzzle = 制作谜题
page-my-puzzles = 我的谜题
page-clues = 线索
page-size = 尺寸
page-new-puzzle = 新谜题
page-solved = 已解开
page-flawless-no-mistake-and-no = 完美：无失误、无辅助
page-unfinished = 未完成
page-a-puzzle-begins-with-some = 谜题开始时已有一些格子翻开。标有“~”的是沉默格：安全，但不显示数字。只有数字能证明安全的格子才挖得开，挖其他格子都算失误。

## Screen: race

# header h1
page-race = 竞速
page-timeline = 时间轴
page-play-replay = 播放
# div button
page-send-back = 发回

## Screen: records

page-counting-your-games = 正在统计对局…
page-no-games-yet = 还没有对局
page-finish-a-game-and-your = 玩完一局后，你的用时、连胜和录像就会汇集在这里。
page-play-a-game = 玩一局
page-field = 雷区
page-kind = 类型
page-what-to-chart = 图表内容
page-3bv-a-second = 3BV/秒
page-efficiency = 效率
page-trends = 趋势
page-best-games = 最佳对局
page-which-best-times = 最佳成绩类别
page-any-style = 不限打法
page-no-flags = 不插旗
page-recent-wins = 近期胜局
page-each-win-oldest-first = 每场胜局，从早到晚排列
page-each-win-without-help-adds = 每次不用辅助获胜，这里的图表就会多一个点。
# div h2
page-rivals = 对手
page-recent-games = 近期对局
page-delete-these-records = 删除此雷区战绩

## Screen: replay

page-replay = 录像
page-previous-move = 上一步操作
page-next-move = 下一步操作
page-next-mark = 下一处标记
page-play-from-here = 从这里接着玩
page-practise-mistakes = 失误专练
page-save = 保存

## Screen: settings

page-look = 外观
page-theme = 主题
page-system = 跟随系统
page-dark = 深色
page-light = 浅色
page-high-contrast = 高对比度
page-retro = 复古
page-motion = 动画
page-full = 完整
page-reduced = 减弱
page-larger-text = 放大文字
page-language = 语言
page-automatic = 自动
page-sound = 声音
page-effects = 音效
page-music = 音乐
page-touch-and-mouse = 触屏与鼠标
page-holding-a-cell = 长按格子
page-flags-it-or-digs-it = 长按插旗，插旗模式下则是挖开。关闭后，所有点按都算轻点。
page-hold-to-flag = 长按插旗时长
page-ms = 毫秒
page-vibration = 振动
page-after-a-hold-and-a = 长按后振动；失败时手柄也会振动
page-left-button-chords = 左键触发双击
page-off-only-the-middle-button = 关闭后，只有中键或左右键同按才会双击
page-board-settings = 盘面
page-dim-satisfied-numbers = 淡化已满足的数字
page-a-number-fades-once-it = 数字周围的旗插满后，数字会变淡
page-numbers-less-their-flags = 数字减去旗数
page-a-3-beside-one-flag = 3旁边有一面旗时显示为2
page-outline-counted-cells = 框出数字所指的格子
page-pointing-at-a-number-outlines = 指向数字时，框出它统计的未翻开格子
page-question-marks = 问号
page-flagging-a-flag-turns-it = 对旗再做一次插旗操作，它会变成问号
page-flag-chord = 快速插旗
page-pressing-a-number-flags-its = 数字周围未翻开的格子必定全是雷时，点这个数字即可全部插旗
page-automatic-cell-size = 自动调整格子大小
page-as-large-as-fits-and = 在放得下的前提下尽量大，也不会小到点不中
page-cell-size = 格子大小
page-px = 像素
page-clock-and-figures = 计时与数据
page-hide-the-clock = 隐藏计时器
page-the-time-still-counts-and = 仍会计时，倒计时也照常显示
page-clock-in-puzzles = 谜题中显示计时器
page-figures-beside-the-board = 在盘面旁显示数据
page-hundredths-and-clicks-at-the = 精确到百分之一秒的用时和点击数；结束时显示 3BV 和效率
page-live-pace = 实时速度
page-the-figures-with-3bv-a = 在对局数据中加上 3BV/秒和预计用时
# label span
page-race-my-best-time = 与最佳成绩竞速
# span small
page-on-a-new-field-a = 在新雷区上，用进度条显示你最佳对局的节奏
page-double-extremes-limits = “极限”限额加倍
page-twice-the-time-or-moves = 时间或步数加倍，从下一片雷区起生效

## Screen: sheets

page-what-to-share = 分享内容
page-my-result = 我的成绩
page-the-field = 这片雷区
page-time-to-beat = 目标时间
# label span
page-your-name = 你的名字
# span small
page-up-to-20-characters = 最多20个字符
page-the-link-opens-these-same = 任何人打开这个链接，雷的位置都一样。
page-what-is-shared = 分享的内容
page-copy = 复制
page-send = 发送
page-save-the-field = 保存雷区
page-layout = 布局
page-the-mines-and-the-start = 以文本保存雷的位置和起点格
page-its-link-which-holds-its = 以文本保存链接，其中包含形状和所有线索
page-a-level-for-that-game = 供该游戏及其编辑器使用的关卡
page-the-mines-for-other-minesweeper = 雷的位置，供其他扫雷软件使用
page-the-whole-replay-for-other = 完整录像，供其他扫雷软件使用
page-position = 局面
page-only-what-shows-at-this = 只保存这一步看得到的内容，供分析用

## Screen: shelf

page-drafts = 草稿

## Screen: start

page-open-every-safe-cell = 翻开所有安全格
page-open-all-or-flag-all = 全部翻开或全部插旗
page-defuse-every-mine = 拆除所有的雷
page-beginner = 初级
page-intermediate = 中级
page-expert = 高级
page-small = 小型
page-medium = 中型
page-large = 大型
page-extra-large = 特大
page-custom = 自定义
page-difficulty = 难度
page-easy = 简单
page-medium-difficulty = 普通
page-hard = 困难
page-impossible = 极难
page-4-to-100 = 4到100
page-mines = 雷数
page-all-but-9-cells-at = 最多为总格数减9
page-way-to-play = 玩法
page-free = 自由
page-against-the-clock = 限时
page-against-moves = 限步
page-more-options = 更多选项
page-shape-of-the-cells = 格子形状
page-fatal = 致命
page-counted = 计次
page-strict = 严格
page-no-guess-field = 无猜雷区
page-logic-alone-clears-it-off = 全凭推理就能扫清。关闭后随机布雷。
# span small
page-when-your-flags-satisfy-a = 当你的旗满足某个数字且已得到证明时，它周围的其余格子会自动翻开。
page-play-start = 开始！

## Screen: trends

page-by-week = 按周
page-by-month = 按月
page-show-as-a-table = 以表格显示
page-games = 局数
page-time-3bv-a-second-and = 用时、3BV/秒和效率是你不用辅助的胜局的中位数。不足十局的周或月会计入更早的对局。
page-what-to-practise = 建议练习

## Screen: unfinished

page-each-game-waits-here-until = 每一局都会留在这里，直到你完成或丢弃它。
page-no-game-is-waiting = 没有未完成的对局。
page-discard-all = 全部丢弃

## Screen: loader

page-it-arrived-damaged = 收到的文件已损坏
page-the-game-could-not-load = 游戏无法加载 { $file }（{ $cause }）。请检查网络连接后重试。
page-it-did-not-arrive = 未收到文件
page-this-site-is-set-up = 网站配置有误：它把 { $file } 作为 { $type } 发送，而不是 JavaScript。
page-no-answer-from-the-server = 服务器没有响应
page-the-server-answered-status = 服务器返回了{ $status }
page-the-download-broke-off = 下载中断
page-the-game-ran-into-an = 游戏启动时出错。你保存的对局都还在，请重试。
page-fairsweep-cannot-run-from-a = Fairsweep 不能直接从文件运行。请把这个文件夹放到网页服务器上，或运行“fairsweep play”。
page-fairsweep-needs-webassembly-which-this = Fairsweep 需要 WebAssembly，但此浏览器不支持或已将其关闭。
page-this-browser-is-too-old = 此浏览器版本太旧，无法运行 Fairsweep。需要 Chrome 112、Firefox 121、Safari 16.4 或更新版本。
page-loading-has-stalled-check-your = 加载停住了。请检查网络连接，然后继续等待或重试。
