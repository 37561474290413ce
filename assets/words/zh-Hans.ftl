### QBF 的全部文字，简体中文版。译文由模型完成。
### This translation is model-made.
###
### 称玩家为“你”。汉字与坐标、数字、西文之间留一个空格；颜色和名字两侧不留。
###
### 术语表
### root = 树根
### checker = 棋子
### square = 格子
### move = 着法；计数用“手”
### bud = 芽点
### open = 可落子；open a bud = 开出芽点
### grow from = 从……长出
### branch = 分枝
### tip = 枝梢
### parent = 母棋
### child = 子棋
### claim = 夺下；claim back = 夺回
### the root is Blue’s = 树根归蓝方
### close = 封住
### settle, settled = 锁定
### dead end = 死角
### threat = 杀招
### force a win = 必胜
### staircase = 阶梯
### waiting move = 闲棋
### poisoned = 有毒
### long diagonal = 大对角线
### mirror = 镜像；mirror line = 对称轴；twin = 对称点；copy = 模仿
### solved root = 已破解的树根
### switch = 交换；switch to Red = 改执红棋；stay Blue = 仍执蓝棋
### lit = 高亮
### undo, move back = 悔棋
### rematch = 再战
### dealt opening = 指定开局
### rating = 等级分
### record = 棋谱
### grove = 树林
### review = 复盘
### analysis = 分析
### variation = 变化
### note = 批注
### idea = 技巧
### puzzle = 棋题
### run = 闯关
### relay = 中继
### challenge = 约战；take a challenge = 应战
### stranger = 陌生人
### slow game = 通讯棋
### live = 实时
### queued move = 预设着法；queue = 预设
### lobby = 大厅
### host = 邀请人

language-name = 简体中文

## Putting things together

verbatim = { $text }
sentences = { $first }{ $second }
list-middle = { $first }、{ $second }
list-end = { $first } 和 { $second }
option-of = { $caption }：{ $option }
facts = { $first } · { $second }

## The game's own words

-red = 红方
-blue = 蓝方
-seedling = 幼苗
-sprout = 青苗
-sapling = 小树
-birch = 白桦
-maple = 枫树
-oak = 橡树
-sequoia = 巨杉
-master = 大师
colour-red = { -red }
colour-blue = { -blue }
board-size = { $side }×{ $side }
game-length = { $count } 手
move-switch = 交换
move-resign = 认输

## Settings

theme-felt = 绒布
theme-night = 夜色
theme-paper = 纸张
toggle-show-owners = 显示归属
toggle-confirm-moves = 落子确认
toggle-sound = 声音
toggle-colour-blind = 色盲辅助图形
toggle-reduced-motion = 减少动画
toggle-coach = 教练：走出败着时提醒我
toggle-show-settled = 显示已锁定的分枝
toggle-mark-root-takers = 用星号标出夺下树根的着法
toggle-show-closing = 用叉号标出将被封住的芽点
pace-slow = 慢
pace-steady = 中
pace-fast = 快
seconds-short = { $seconds } 秒

## Buttons that many dialogs have

more = 更多
close = 关闭
cancel = 取消
save = 保存
back = 返回
home = 首页

## Keys

key-enter = Enter
key-escape = Esc
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-shortcut = { $apple ->
        [yes] Cmd+{ $letter }
       *[no] Ctrl+{ $letter }
    }

## Home

home-tab = 对弈
home-pitch = 落子成树，夺根者胜。由 Mark Steere 设计。
home-next-theme = 换成“{ $theme }”主题
home-play = 对战{ $opponent }
home-continue = 继续对战{ $opponent }
home-challenge = 挑战{ $opponent }
home-set-up = 选择棋盘、开局和先手
home-character = { $level ->
        [1] 初来乍到。喜欢跟着你的上一手走。
        [2] 性子急。爱夺树根，快下完才动脑筋。
        [3] 很随和。四处伸展，爱开新芽点。
        [4] 坐不住。总往边上跑，到中盘才认真。
        [5] 很敏锐。爱封芽点，早早就有打算。
        [6] 很稳健。爱在树根附近落子，少有失误。
        [7] 很警觉。步步斟酌，喜欢往高处长。
       *[8] 一旦看到胜机，就绝不放手。
    }
home-stars = { $won }/{ $all } 颗星
home-next-star = 目标：在 { $board } 上获胜
home-rating-on = { $board }：{ $points } 分
home-all-stars = 三颗星已集齐
home-lesson = 学习：{ $chapter }
home-lesson-why = 总输给{ $opponent }？这一课能帮到你。
home-convert = 拿下{ -master }
home-convert-detail = 从你能赢的局面下起
home-even-detail = 棋力随你的等级分变化
home-invite = 邀请好友
home-invite-detail = 无需账号
home-other-games = 其他对局
home-other-games-detail = 同屏对弈，或者观战
home-last-game = 打开上一局

## Unfinished games

home-game-numbered = { $players }（{ $number }）
home-your-move = 轮到你了
home-discard = { $solo ->
        [yes] 放弃与{ $game }的对局
       *[no] 放弃对局：{ $game }
    }
home-discard-title = 放弃这一局？
home-discard-warning =
    { $game } · { $details }

    { $loss ->
        [yes] 对局已经开始，放弃会判负，并扣等级分。
       *[no] 放弃后无法恢复。
    }

## New game

new-game = 新对局
new-game-start = 开始
new-game-kind = 对局方式
new-game-computer = 人机对弈
new-game-even = 同级对手
new-game-even-detail = 电脑按你的等级分下棋，胜负约各半。
new-game-friend = 双人对弈
new-game-watch = 观战
new-game-two-people = 两个人在这块屏幕上轮流落子。
new-game-opponent = 对手
new-game-first-player = 先手方
new-game-second-player = 后手方
new-game-first-move = 先手
new-game-you-start = 你先下
new-game-opponent-starts = { $opponent }先下
new-game-board = 棋盘
new-game-opening = 开局
new-game-empty = 空棋盘
new-game-dealt = 指定开局
new-game-dealt-detail = 开头几手已经摆好，双方难分高下。再战时开局不变，双方互换颜色。
new-game-convert = 必胜局面
new-game-convert-detail = 局面已证明你必胜，由{ -master }防守。一关比一关难，都不计等级分。{ $count ->
        [0] 你在这种棋盘上还没有过关。
       *[other] 你在这种棋盘上已过 { $count } 关。
    }
new-game-clock = 用时（分钟 + 每手加秒）
new-game-no-clock = 不限
new-game-clock-preset = { $minutes }+{ $seconds }

## The rating

rating-title = 你的等级分
rating-none = 不靠帮助和电脑下完一局，就能获得等级分。
rating-recent = 近 { $days } 天 { $change }
rating-graph = 你的等级分走势图，从 { $first } 到 { $now }
rating-provisional = 根据 { $count } 局初步估算。
rating-settled = 根据 { $count } 局算出。你的最高分是 { $best }。

## Record

record = 棋谱
record-dialog-share = 分享
record-dialog-copy = 复制
record-dialog-save = 存为文件
record-dialog-picture = 保存图片
record-dialog-paste = 粘贴
record-dialog-open = 打开文件
record-dialog-copy-key = 复制棋谱
record-dialog-paste-key = 粘贴棋谱
record-dialog-empty = 粘贴或打开棋谱、链接，或 Abstract Play 的文件。
record-dialog-pending = { $square } 这手棋确认后才会记入棋谱。

## Opening a record, a link or a backup

opening-refused = 无法读取
opening-nothing-changed = 你的对局没有任何改动。
opening-online-copy = 这是你某盘在线对局的副本，所以没有提示。
opening-choose = { $count ->
        [1] 文件里有一局棋
       *[other] 从 { $count } 局中选一局
    }
opening-archived-game = { $number }. { $players }
opening-archived-unreadable = { $number }. 这一局无法读取
opening-archive-empty = 这份棋谱集里没有对局。
opening-archive-too-large = 这份棋谱集超过 { $megabytes } MB，QBF 无法读取。
opening-page = 第 { $page }/{ $pages } 页
opening-page-back = 上一页
opening-page-on = 下一页
opening-page-far-back = 往前翻 { $count } 局
opening-page-far-on = 往后翻 { $count } 局

## Settings

settings = 设置
settings-theme = 主题
settings-master-time = { -master }的思考时间
settings-pace = 电脑对电脑的速度
settings-online = 在线对弈
settings-flipped = { $on ->
        [yes] 已开启“{ $setting }”。
       *[no] 已关闭“{ $setting }”。
    }

## Backup

backup = 备份
backup-save = 保存备份
backup-load = 导入备份
backup-loaded = 备份已导入，其中的对局在首页。
backup-too-large = 这份备份超过 { $megabytes } MB，QBF 无法读取。
backup-damaged = 这份备份已损坏或不完整。
backup-newer = 这份备份来自更新版本的 QBF。
backup-part-unknown = 这份备份有部分内容已损坏，或来自更新版本的 QBF。
backup-no-room-title = 放不下这份备份
backup-no-room = 它需要约 { $needed } kB，而浏览器只剩 { $free } kB。请删除一些对局或分析来腾出空间，或改用桌面版导入。
backup-deleted-title = 导入备份之前
backup-deleted = 有 { $count } 个对局或分析已在其中一台设备上删除。要在这里保留吗？
backup-keep-deleted = { $count ->
        [1] 保留
       *[other] 全部保留
    }
backup-leave-deleted = { $count ->
        [1] 删除
       *[other] 全部删除
    }
backup-what = 把对局、进度和设置存成一个文件，在任何设备上都能导入。
backup-adds = 导入的内容会与现有内容合并。在任一设备上删过的对局，由你决定是否恢复。
backup-is-private = 文件请勿外传：拿到它的人都能以你的身份在线对弈。
backup-forgets-on-closing = 离开前请保存备份。这个浏览器一关闭，就会清除 QBF 保存的数据。
backup-forgets-after-a-week = 请定期保存备份。七天不访问，这个浏览器就会清除 QBF 保存的数据。

## When saving fails

saving-stopped = 无法保存。
saving-strip = 无法保存，查看原因
saving-strip-forgets = 此浏览器会清除你的对局
saving-strip-may-forget = 此浏览器可能清除你的对局
saving-nearly-full = 存储空间快满了
saving-advice-nearly-full = 目前一切仍在正常保存，但浏览器的空间不多了。请先保存备份，再删除树林里的一些对局，或删除一些分析。战绩仍然有效。
saving-title = 无法保存
saving-title-again = 已恢复保存
saving-all-saved = 全部已保存。
saving-set-aside = 隔离数据
saving-advice-damage = 隔离损坏的数据，就能恢复保存。它会改名另存，能读出的部分仍留在游戏里。
saving-advice-retry = 你可以接着下。QBF 会不断重试，一恢复就全部保存。
saving-advice-backup = 你可以接着下。想留住对局和进度，请在离开前保存备份。

## Rules

rules = 规则
rules-title = 怎么玩
rules-goal-heading = 目标
rules-goal = 你和对手用棋子共同种一棵树。终局时树根归你，你就赢了。没有和棋。
rules-growing-heading = 落子成树
rules-growing =
    { -red }先下，把树根（叠在一起的两枚棋子）放在任意一格。之后双方轮流在芽点上放一枚己方颜色的棋子，不能停一手。

    一个空格的上下左右恰好只有一枚棋子（不分红蓝），它就是芽点。你的新棋子就从那枚棋子长出。
rules-claiming-heading = 夺子
rules-claiming =
    从对方的棋子长出一子，就能夺下它，还可能一路夺向树根。黑圈里的圆点表示这枚棋子现在归谁。

    归属要从枝梢往里推算。红子本来归{ -red }，但从它长出的棋子只要有一枚归{ -blue }，它就归{ -blue }。蓝子同理，只是颜色相反。所以，要夺回己方颜色的棋子，从它长出的棋子必须全都归你。
rules-switch-heading = 交换
rules-switch = { -blue }第一手可以不落子，而是交换颜色，改执红棋。放树根的人随即成为{ -blue }，并接着落子。所以树根别放在好位置，要放在难分优劣的位置。
rules-settled-heading = 锁定的棋子
rules-settled =
    锁定的棋子再也不会被夺走。一枚棋子旁边没有芽点，从它长出的棋子也都已锁定，它就锁定了。

    另外，从红子长出的棋子只要有一枚锁定归{ -blue }，这枚红子也立即锁定；从蓝子长出的棋子只要有一枚锁定归{ -red }，这枚蓝子也一样。
rules-end-heading = 终局
rules-end = 没有芽点时，对局结束；如果树根先锁定，就提前结束。
rules-credit = QBF 由 Mark Steere 设计。“关于”里有他的规则原文链接。

## Keys

keys = 快捷键
keys-row = { $keys }：{ $action }
keys-moving =
    用方向键在棋盘上移动，用 Tab 在按钮间切换。按 Enter 落子或按下按钮，按 Esc 取消。{ $apple ->
        [yes] 按 Ctrl+Cmd+F 全屏。
       *[no] 按 F11 全屏。
    }

## About

about = 关于
about-title = 关于 QBF
about-designer = QBF（Quantified Boolean Formula，量化布尔公式）由 Mark Steere 于 2026 年 11 月与 Anthropic 的 AI 模型 Claude 合作设计。只要保留名称、不改规则并为他署名，任何人都可以把它编成程序。
about-name = 把红子看作“与”，蓝子看作“或”，整棵树就是一个布尔公式：树根归{ -red }时，公式为真。
about-edition = 本程序（版本 { $version }）由 QBF 贡献者制作，采用 MIT 许可证。它的代码，以及代码生成的画面和声音，都借助生成式 AI 编写。程序基于 Bevy 和 egui。
about-fonts = 字体为 Inter、Fraunces 和 Literata（由各自的 Project Authors 制作），以及 Adobe 的 Noto Sans CJK，均采用 SIL Open Font License。图标为 Lucide Contributors 的 Lucide，采用 ISC 许可证。
about-site = Mark Steere 的游戏 marksteeregames.com
about-rule-sheet = 他写的 QBF 规则（PDF）

## The board

confirm-move = 确认 { $square }
board-branches = { $count ->
        [1] 树根的分枝
       *[other] 树根的各条分枝
    }
board-branch = { $settled ->
        [yes] { $square } 分枝归{ $owner }，已锁定
       *[no] { $square } 分枝归{ $owner }
    }

## Why a checker is whose it is

board-claimed-through = { $root ->
        [yes] 树根归{ $owner }，是{ $owner }通过它的子棋 { $child } 夺下的。
       *[no] { $square } 归{ $owner }，是{ $owner }通过它的子棋 { $child } 夺下的。
    }
board-children-agree = { $root ->
        [yes] { $count ->
            [1] 树根归{ $owner }，因为它唯一的子棋 { $children } 归{ $owner }。
           *[other] 树根归{ $owner }，因为它的子棋 { $children } 全都归{ $owner }。
        }
       *[no] { $count ->
            [1] { $square } 归{ $owner }，因为它唯一的子棋 { $children } 归{ $owner }。
           *[other] { $square } 归{ $owner }，因为它的子棋 { $children } 全都归{ $owner }。
        }
    }
board-childless = { $root ->
        [yes] 树根归{ $owner }，因为它没有长出棋子。
       *[no] { $square } 归{ $owner }，因为它没有长出棋子。
    }

## The board for a screen reader. Each square's label follows its name and a comma.

board = 棋盘
board-square-owned = { $colour }棋子，现归{ $owner }
board-square-checker = { $colour }棋子
board-square-open = 可落子
board-square-empty = 空格
board-square-lit = { $contents }，高亮

## The board from the keyboard

board-cursor-show = 进入棋盘
board-cursor-left = 棋盘光标左移
board-cursor-right = 棋盘光标右移
board-cursor-up = 棋盘光标上移
board-cursor-down = 棋盘光标下移
board-choose = 选择 { $square }
board-back-out = 离开棋盘

## The tree view

tree-view = 树形图
tree-view-close = 关闭树形图
tree-view-legend = 红子是“与”，蓝子是“或”。“真”归红方，“假”归蓝方。
tree-view-no-root = 放下树根，树就开始长了。
tree-view-no-owners = 开启“显示归属”才能看到树形图。
tree-view-and = 与
tree-view-or = 或
tree-view-true = 真
tree-view-false = 假
tree-view-gate = { $square }：{ $operator }，现归{ $owner }

## A game's tree

finale-show-position = 查看局面
finale-show-tree = 查看本局的树

## The grove

grove-tab = 我的
grove-title = 你的树林
grove-motto = 你下完的每一局，都长成一棵树。
grove-empty = 你的第一棵树会种在这里
grove-empty-detail = 下完一局就能种下。下完的对局都会保留。
grove-play = 对战{ $opponent }
grove-count = { $count } 局棋，长成了 { $count } 棵树。
grove-count-of = { $count }/{ $all } 局
grove-newer = 较新的对局
grove-older = 较早的对局
grove-won = 胜
grove-lost = 负
grove-day = { $days ->
        [0] 今天
        [1] 昨天
       *[other] { $days } 天前
    }
grove-counts = 计入战绩
grove-helped = 用过帮助
grove-earlier = 早期对局
grove-repeated = 副本，只计一次
grove-online = 在线
grove-number = 第{"\u00a0"}{ $number }{"\u00a0"}局
grove-record = 你的挑战战绩
grove-tally = { $won } 胜 { $lost } 负
grove-no-score = 暂无战绩
grove-next = 下一位
grove-what-counts = 不用提示、不悔棋、不中途复盘、不换棋手的对局，才计入战绩。
grove-earlier-games = 战绩中还包括 { $count } 盘早期对局。

grove-filter = 筛选
grove-filter-title = 看哪些对局？
grove-filter-opponent = 对手
grove-filter-board = 棋盘
grove-filter-result = 结果
grove-filter-any = 不限
grove-filter-online = 在线
grove-filter-here = 同屏好友
grove-filter-watched = 观战
grove-filter-show = 查看
grove-filter-clear = 显示全部对局
grove-none-match = 没有符合条件的对局。
grove-select = 选择
grove-select-all = 全选
grove-select-none = 全不选
grove-select-done = 完成
grove-selected = { $count ->
        [0] 请选择要保存或删除的对局。
       *[other] 已选 { $count } 局。
    }
grove-save = 存为文件
grove-too-many-to-save = 这些对局合计超过 { $megabytes } MB，QBF 无法读取。请分批保存。
grove-delete = 删除
grove-delete-title = { $count ->
        [1] 删除这一局？
       *[other] 删除这 { $count } 局？
    }
grove-delete-text = { $count ->
        [1] 这一局的棋谱和树都会删除，战绩仍然有效。
       *[other] 这些对局的棋谱和树都会删除，战绩仍然有效。
    }
grove-deleted = 已删除 { $count } 局。

tree-truth = { $red ->
        [yes] 真
       *[no] 假
    }

## A game

game-seat-to-move = { $colour }行棋
game-seat-won = { $colour }获胜
game-clock = { $colour }剩余时间：{ $time }

## A game: what happens next

game-call = { $you ->
        [yes] 轮到你了
       *[no] 轮到{ $colour }
    }
game-call-newcomer = { $you ->
        [yes] 轮到你了：选一个芽点
       *[no] 轮到{ $colour }：选一个芽点
    }
game-call-root = { $you ->
        [yes] 把树根放在任意一格
       *[no] 请{ $colour }把树根放在任意一格
    }
game-call-switch = 改执红棋，还是仍执蓝棋？
game-thinking = { $name }正在思考……
game-paused = 已暂停，轮到{ $colour }
game-pending = 下在 { $square }？
game-pending-root = 把树根放在 { $square }？
game-pending-claim = { $owner }将夺下树根。
game-pending-no-claim = 树根仍将归{ $owner }。

## A game: what has happened

game-aim = 终局时树根归你，你就赢了。
game-placed-root = { $you ->
        [yes] 你把树根放在了 { $square }。
       *[no] { $name }把树根放在了 { $square }。
    }
game-switched = { $you ->
        [yes] 你改执红棋了。
       *[no] { $name }改执红棋了。
    }
game-is-blue-now = { $you ->
        [yes] 你现在是{ -blue }。
       *[no] { $name }现在是{ -blue }。
    }
game-played = { $you ->
        [yes] 你下了 { $square }。
       *[no] { $name }下了 { $square }。
    }
game-claimed-root = { $you ->
        [yes] 你下了 { $square }，夺下了树根。
       *[no] { $name }下了 { $square }，夺下了树根。
    }
game-root-through = { $owner }靠 { $branches } 占着树根。
game-claim-one = { $count ->
        [1] 夺下这条分枝，树根就归你。
       *[other] 夺下其中任意一条分枝，树根就归你。
    }
game-claim-one-or-grow = { $count ->
        [1] 夺下这条分枝，或者另起一枝。
       *[other] 夺下其中任意一条分枝，或者另起一枝。
    }
game-claim-all = { $count ->
        [1] 夺下这条分枝，树根就归你。
        [2] 两条分枝都夺下，树根就归你。
       *[other] 这些分枝全夺下，树根就归你。
    }

## A game: tips for a newcomer

game-tip-root = 整棵树都会从树根长出来。终局时树根归你，你就赢了。
game-tip-switch = 先手占优，所以你有一次机会：不落子，把这个红色树根换成自己的。
game-tip-claim = { $name }从 { $parent } 长出 { $child }，就夺下了它：看它的圆圈。你也可以这样，从对方的棋子长出一子，夺下它。
game-tip-buds = 绿色格子是芽点，旁边恰好只有一枚棋子。夺子可以一枚连着一枚，一直夺到树根。
game-tip-bands = 色带表示分枝归谁。带粗边的分枝决定树根的归属，从它的枝梢长出一子，就能夺下它。
game-tip-closed = { $square } 挨着不止一枚棋子，现在谁也不能下了。试试封住对手需要的格子吧。
game-tip-settled = 再也夺不走的分枝就锁定了。{ -blue }锁定树根的一条分枝就赢，{ -red }则要全部锁定。
game-first-switch = { $name }看上了你的树根
game-first-switch-why = 先手占优，所以后手方有一次机会：不落子，交换颜色。
game-first-switch-what = { $name }觉得你的树根不错，改执红棋了。你现在是{ -blue }，轮到你下。从树根长出一子，夺下它吧。
game-first-switch-answer = 执蓝棋继续

## A game: tools

game-switch = 改执红棋
game-stay = 仍执蓝棋
game-undo = 悔棋
game-hint-because = 提示：{ $why }
game-redo = 恢复
game-hint = 提示
game-resign = 认输
game-review = 复盘
game-pause = 暂停
game-resume = 继续
game-step = 单步
game-pace = 速度：{ $pace }
game-players = 棋手
game-change-player = 更换{ $colour }棋手
game-who-plays = { $colour }由谁来下
game-person = 真人

game-undo-question = 要悔棋吗？
game-hint-question = 要看提示吗？
game-review-question = 没下完就复盘？
game-players-question = 要更换棋手吗？
game-stops-counting = 之后还能接着下，但这一局不再计星，也不计等级分。
game-resign-question = 要认输吗？
game-resign-warning = { $name }将获胜。

## A game: hints and the coach

game-hint-coming = { -master }正在帮你想……
game-hint-switch = 提示：改执红棋。
game-hint-stay = 提示：仍执蓝棋。
game-hint-root = 提示：下 { $square }。这已考虑到对手可能交换。
game-hint-play = 提示：下 { $square }。
game-hint-wins = 已证明这样必胜。
game-hint-loses = 对手不出错你就赢不了，但这样最顽强。
game-coach-threw-away = { $switch ->
        [yes] 交换断送了胜局
       *[no] { $square } 断送了胜局
    }
game-coach-had-a-win = 现在电脑必胜。
game-coach-refutes = 现在电脑下 { $reply } 就必胜。
game-coach-loses = 下 { $square } 马上就输
game-coach-other-moves = 你还有别的着法可以撑下去。
game-coach-cost = 悔棋后，这一局不再计星，也不计等级分。
game-take-back = 悔棋重下
game-play-on = 接着下

## A game: looking back

game-look-back = 回看
game-look-at = 查看 { $played }
game-switched-root = { $square }*
game-first-move = 对局开头
game-previous-move = 上一手
game-next-move = 下一手
game-latest-move = 回到对局
game-looking-back = { $number ->
        [0] 正在回看对局开头
       *[other] 正在回看第 { $number }/{ $total } 手
    }
game-return-to-move = 轮到你了。请回到对局落子。
game-nothing-changes = 回看不会影响对局。

## A game: the end

game-resigned = { $you ->
        [yes] 你认输了。
       *[no] { $name }认输了。
    }
game-out-of-time = { $you ->
        [yes] 你超时了。
       *[no] { $name }超时了。
    }
game-one-settled = { $you ->
        [yes] 你的 { $square } 分枝已锁定，树根永远归你了。
       *[no] { $colour }的 { $square } 分枝已锁定，树根永远归{ $colour }了。
    }
game-all-settled = { $you ->
        [yes] 每条分枝都锁定归你，树根也就归你了。
       *[no] 每条分枝都锁定归{ $colour }，树根也就归{ $colour }了。
    }
game-no-buds = { $you ->
        [yes] 没有芽点了，树根归你。
       *[no] 没有芽点了，树根归{ $colour }。
    }
game-was-helped = 只有从头下起、不靠帮助的对局，才计星和等级分。
game-new-star = 获得一颗星！
game-last-star = 集齐三颗星！
game-first-rating = 你的初始等级分
game-first-rating-line = 你的初始等级分是 { $points }
game-tree-tap = 点一下树，查看棋盘。
game-rating-change = 等级分 { $change }
game-rating-line = 等级分 { $points }（{ $change }）
game-play-next = 在 { $board } 上对战{ $name }
game-play-even-again = 再战同级对手
game-next-position = 下一关
game-same-position = 独立再下一次
game-turning-point = 看看转折点
game-rematch = 再战
game-share = 分享
game-share-title = 分享这一局
game-share-picture = 图片
game-share-picture-detail = 这一局长成的树
game-share-moves = 棋谱
game-share-moves-detail = 可在 QBF 中打开的文本

## A game that begins a few moves in

game-dealt = 为了开局公平，开头几手已替双方摆好。本局不能交换。
game-convert-help = 之后还能接着下，但只有不靠帮助获胜，才能进入下一关。
game-convert = 无论{ -master }怎么应，你都能赢。找出赢法吧。

## A game with a friend elsewhere

game-waiting-for = 等待{ $name }
game-waiting-to-be-joined = 等待好友加入
game-waiting-for-seat = 等待邀请人安排入座
game-watching = 观战中，轮到{ $colour }
game-nobody-joined = 还没有人加入。
game-move-waiting = 你这手棋正等待发送。
game-move-kept = 一有机会就会发出。
game-move-sent = 你这手棋已发出。
game-move-seen = 对方已看到你这手棋。
game-not-sent = 还没有发出。
game-friend-asks-back = { $name }请求悔棋
game-asked-back = 你已请求悔棋。
game-allowed-back = 你已同意悔棋。
game-refused-back = { $name }不同意悔棋。
game-friend-resigning = { $name }已认输。随便下一手即可获胜。
game-friend-here = { $name }在线。
game-friend-away = { $name }似乎暂时不在。
game-friend-left = { $name }已离开。
game-overdue = 你已超时。等中继确认你没有在别的设备上落子，对局就会结束。
game-late = 你已超时。{ $name }可以判你负，快落子吧。
game-friend-late = { $name }已超时。
game-friend-just-late = { $name }已超时。再过几分钟，经中继确认，你就可以判对方负。
game-first-move-soon = 请在一分钟内下第一手，否则对局将被取消。
game-may-leave = 你可以关闭 QBF。邀请人下次上线时，对局就会开始。
game-end-not-sent = 一连上中继，就会通知对方。
game-called-off = 对局已取消
game-called-off-by = { $name }取消了对局，不计胜负。
game-called-off-by-you = 你取消了对局，不计胜负。
game-invitation-withdrawn = 邀请人已撤回这份邀请。
game-no-result = 不计胜负。
game-offered-rematch = 你已邀请对方再战。
game-friend-offers-rematch = { $name }邀你再战。
game-greeted = { $name }：“{ $greeting }”

game-move-back = 悔棋
game-allow = 同意
game-refuse = 拒绝
game-try-again = 重试
game-send-by-hand = 手动发送
game-win-on-time = 判对方超时
game-invitation = 邀请
game-show-invitation = 查看邀请
game-call-off = 取消对局
game-call-off-question = 取消这一局？
game-call-off-warning = 不计胜负，邀请也会失效。
game-free-seat = 腾出座位
game-free-seat-question = 把座位让给别人？
game-free-seat-warning = 现在入座的人将只能观战，由下一个接受邀请的人来下。
game-invite-anew = 邀请好友
game-greet = 打招呼
game-greet-title = 打个招呼
game-offer-rematch = 邀请再战
game-rematch-offered = 已邀请再战
game-accept-rematch = 接受再战

## A queued move: one chosen while the other player thinks, which is played as soon as they have moved

game-queue-tip = 现在选一个芽点，就能预设下一手。
game-pending-queue = 把 { $square } 预设为下一手？
game-pending-queue-detail = 一轮到你，就会自动落子。
game-queued = 已预设下一手 { $square }，QBF 开着时有效。
game-queued-played = { $name }下在 { $theirs }，你预设的 { $square } 随即落下。
game-queued-illegal = { $square } 已不能落子，预设已取消。
game-queued-overtaken = 你预设的 { $square } 已取消，请重新选择。
game-cancel-queued = 取消 { $square }
board-square-queued = 可落子，你的预设着法

## The running score between two players. $won is the reader’s wins, and $lost the other player’s.

game-score-ahead = 你以 { $won } 比 { $lost } 领先。
game-score-level = 双方 { $won } 比 { $lost } 战平。
game-score-behind = { $name }以 { $lost } 比 { $won } 领先。
game-seat-wins = { $count } 胜

## Players and saving

player-computer = { $level ->
        [1] { -seedling }
        [2] { -sprout }
        [3] { -sapling }
        [4] { -birch }
        [5] { -maple }
        [6] { -oak }
        [7] { -sequoia }
       *[8] { -master }
    }
player-even = 同级对手
player-you = { $object ->
        [yes] 你
       *[no] 你
    }
player-friend = { $object ->
        [yes] 好友
       *[no] 好友
    }
player-numbered = { $number } 号棋手
players-in-turn = { $first }（后换{ $second }）
players-versus = { $first } 对 { $second }
result-beat = { $you ->
        [yes] 你战胜了{ $loser }
       *[no] { $winner }战胜了{ $loser }
    }
result-by-resignation = 一方认输
result-on-time = 一方超时

## Online play

## Why something has not been sent

unsent-sending = 正在发送……
unsent-not-seated = 邀请人还没看到你加入。
unsent-device-clock = 请检查本机的日期和时间：有中继提示它们不对。
unsent-connecting = 正在连接……
unsent-refused = 有中继拒收，没有说明原因。
unsent-refused-because = 有中继拒收：“{ $words }”
unsent-unreachable = 连不上任何中继。
unsent-needs-newer = 请更新 QBF 后继续。对方用的版本较新，你的版本无法兼容。

## Why something cannot be done now

refusal-unknown-game = 这台设备上已经没有这一局了。
refusal-watching = 这一局你只是观战。
refusal-not-your-turn = 还没轮到你。
refusal-not-over = 对局还没结束。
refusal-repeated = 你已经这样做过了。
refusal-no-move-back = 你没有可悔的棋，或者本局的 { $limit } 次悔棋已用完。
refusal-not-asked = 没有人请求悔棋。
refusal-time-left = 对方还有时间。
refusal-time-gone = 你已超时。
refusal-unconfirmed = 请等中继确认对方没有落子。
refusal-late = 你已超时。只要中继确认对方还没判你负，你仍可落子。
refusal-begun = 来不及了，对局已经开始。
refusal-left = 有一方已离开，无法再战。

## Greetings

greeting-hello = 你好！
greeting-good-luck = 祝你好运！
greeting-nice-move = 好棋！
greeting-back-later = 稍后回来。
greeting-good-game = 这局真精彩！
greeting-thanks = 谢谢！

## What is wrong with an invitation or a relay's address

invitation-missing = 这不是邀请。
invitation-damaged = 请让对方重发邀请，并完整复制。这份邀请不完整或已损坏。
invitation-newer = 请更新 QBF 后加入。这份邀请来自更新的版本。
invitation-bad-relay = 这份邀请指定的中继无法使用。{ $cause }
relay-malformed = “{ $text }”不是中继地址。地址应形如 wss://relay.example.org。
relay-unencrypted = “{ $text }”没有加密。不在本机上的中继，请使用 wss://。
relay-too-long = 中继地址最多 { $limit } 个字符。
relay-count = 一局棋需要 1 到 { $limit } 个中继。

## Play a friend

online-play-a-friend = 邀请好友
online-invite-or-paste = 邀请远方的好友，或粘贴你收到的邀请。
online-board = 棋盘
online-first-move = 先手
online-you-start = 你先下
online-friend-starts = 好友先下
online-add-name = 填写名字
online-name = 名字：{ $name }
online-name-prompt = 你的名字（选填）
online-relays = 中继
online-privacy = 着法经过加密。负责转发的中继能看到你的 IP 地址和下棋时间。
online-invite = 邀请
online-paste = 粘贴
online-no-key = 请重试。这台设备未能为对局生成密钥（{ $cause }）。

## Choosing a clock of your own, or days for each move

pace-minutes = 每方分钟数（{ $least } 至 { $most }）
pace-increment = 每手加秒（{ $least } 至 { $most }）
pace-less = 减少
pace-more = 增加
pace-or-days = 或者下通讯棋，每手单独限时
pace-days = { $days } 天

## Sending an invitation

online-invite-a-friend = 邀请好友
online-invite-to-watch = 邀人观战
online-share = 分享
online-copy-link = 复制链接
online-copy-text = 复制文本
online-qr-code = 邀请二维码
online-send-the-link = 发送链接，或用手机扫码。
online-send-the-text = 把文本发给好友，让好友粘贴到 QBF 里。
online-first-to-join-plays = 最先加入的人对弈，其他人可以观战。
online-anyone-can-watch = 拿到它的人都能观战。
online-keeps-trying = QBF 会不断重试。
online-notify = 轮到我时通知我
online-done = 完成
online-letter = 来和我下一局 QBF 吧！复制这条消息，在游戏里点“邀请好友”，再点“粘贴”。 { $invitation }

## Accepting one

online-invited = 好友邀你下棋
online-untimed = 不限时
online-dealt = 指定开局
online-clock-in-minutes = { $base } 分钟 + { $increment } 秒
online-clock-in-seconds = { $base } 秒 + { $increment } 秒
online-days-a-move = 每手 { $days } 天
online-the-game-in-brief = 轮流落子，让棋子长成一棵树，夺下树根就获胜。
online-its-relays = 本局使用 { $relays }。
online-join = 加入
online-watch = 观战

## An online game's card

online-card-invitation = 你的邀请
online-card-numbered = { $title }（{ $number }）
online-card-online = 在线
online-card-remove = 移除“{ $title }”
online-badge-watching = 观战中
online-badge-called-off = 已取消
online-badge-unsent = 未发出
online-badge-rematch = 再战？
online-badge-won = 你赢了
online-badge-lost = 你输了
online-badge-your-move = 轮到你了
online-badge-move-back = 悔棋？
online-badge-claim = 判对方超时
online-badge-waiting = 等待中
online-remove-question = 移除这盘在线对局？
online-remove-watched = 打开它的邀请，就能再次观战。
online-remove-invitation = 邀请将失效，打开它的人会看到说明。
online-remove-called-off = 对局已取消，移除不会有任何损失。
online-remove-unbegun = 这会取消对局，并通知对方。
online-remove-unfinished = 这等于认输，对方将获胜。
online-remove-finished = 它仍会留在你的树林里，但无法再战。

## What is left of the days for a move. Keep these short: they stand where a clock would.

countdown-days = 剩 { $days } 天
countdown-hours = 剩 { $hours } 小时
countdown-minutes = 剩 { $minutes } 分钟
countdown-over = 已超时

## While a clock runs

online-strip-your-move = 在线对局轮到你了：{ $time }
online-strip-their-move = 你的在线对局正在计时
online-may-sleep = 请保持屏幕常亮。

## Going on with a game on another device

online-continue-elsewhere = 换一台设备继续
online-private = 请勿外传。拿到它的人都能以你的身份下棋。
online-private-how = 在另一台设备或另一个浏览器上打开它，之后两边都能下。
online-private-letter = 这是我在一局 QBF 中的座位。点“邀请好友”，再点“粘贴”，即可入座。 { $invitation }
online-forget = 从本机清除
online-forget-question = 从本机清除这一局？
online-forget-warning = 对局仍会继续。请先在另一台设备上打开它，否则会失去座位。
online-continue-here = 在这里继续对局？
online-continue-explained = 这个链接保存着你在一盘在线对局中的座位。着法马上就会同步过来。
online-continue = 继续

## Relays

relays-title = 在线对弈
relays-explained = 在线对局通过中继传送，也就是他人运营的公共服务器。你的邀请使用这些中继：
relays-set-by = 这份列表由 { $option } 指定，不能在这里修改。
relays-change = 修改
relays-prompt = 中继地址，用空格隔开
relays-unchanged = 列表没有改动。
relays-use-usual = 恢复默认
relays-use-usual-question = 恢复默认中继？
relays-use-usual-warning = 你自定的列表将被清除。已开始的对局仍用原来的中继。

## News of the game on the screen

news-seat-taken = 有人先加入了，所以你在观战。开局前，好友可以点“更多”，再点“腾出座位”。
news-unseated = 好友把座位腾给了别人，所以你在观战。
news-taken-back = 对局退回到了之前的一手。
news-resumed = 刚收到一手在时限内下出的棋，对局继续。
news-rematch-began = 再战开始，由上一局的后手方先下。

## Notifications

call-your-move = 与{ $friend }的对局轮到你了
call-ready = { $friend }准备好了
call-move-back = { $friend }请求悔棋
call-called-off = 与{ $friend }的对局已取消
call-rematch = { $friend }邀你再战

## Find an opponent

lobby-find = 寻找对手
lobby-find-detail = 实时，或分几天下完
lobby-who-sees-what = 你将用化名与陌生人对弈，任何人都能观战。中继是转发对局的公共服务器，能看到你的 IP 地址；对手看不到。
lobby-unrated = 这些对局不计等级分。
lobby-your-relays = 只使用你自己的中继：{ $relays }。
lobby-replaces = 这会替换你正在等待的约战：{ $terms }。
lobby-find-a-game = 开始匹配
lobby-browse = 浏览

## While the player waits. A challenge is a public offer of a game, which anyone can take.

lobby-looking = 正在寻找对手……
lobby-asking = 正在加入{ $name }的对局……
lobby-listed = 你的约战正等人应战
lobby-stuck = 连不上大厅
lobby-fell-through = 上一局没能下成。
lobby-your-alias = 别人看到你的名字是“{ $name }”。
lobby-waits-in-view = 让 QBF 留在屏幕上，有人来时会通知你。
lobby-waits-for-days = 你可以关闭 QBF。请在 { $days } 天内回来，看看是谁应战。
lobby-play-meanwhile = 先和电脑下
lobby-slow-too = 同时找一局通讯棋
lobby-withdraw = 撤回
lobby-lapsed = 没有人来，你的约战已撤回。
lobby-go-to-game = 进入对局
lobby-come-soon = 请在一分钟内下第一手，对方正等着你。和电脑的对局会保留，回来可以接着下。

## The lists

lobby-reading = 正在查询中继……
lobby-challenges = 公开约战
lobby-no-challenges = 现在没有其他人在等。
lobby-games = 可观战的对局
lobby-no-games = 现在没有进行中的对局。
lobby-more = 还有 { $count } 个。
lobby-play = 应战
lobby-leave-challenge = 发起约战
lobby-gone = 这个约战刚刚失效了。

## A waiting challenge's card

lobby-card = 你的约战
lobby-badge-looking = 寻找中
lobby-card-withdraw = 撤回你的约战：{ $terms }
lobby-withdraw-question = 撤回这个约战？
lobby-withdraw-warning = 撤回后别人就无法应战。你随时可以再发起。
lobby-alias =
    { $animal ->
        [badger] 蜜獾
        [bear] 棕熊
        [beaver] 河狸
        [bee] 蜜蜂
        [crane] 仙鹤
        [cricket] 蟋蟀
        [deer] 梅花鹿
        [dove] 白鸽
        [falcon] 游隼
        [firefly] 萤火虫
        [fox] 赤狐
        [frog] 树蛙
        [hare] 雪兔
        [hedgehog] 刺猬
        [heron] 白鹭
        [lark] 云雀
        [lynx] 猞猁
        [magpie] 喜鹊
        [otter] 水獭
        [owl] 猫头鹰
        [raven] 渡鸦
        [squirrel] 松鼠
        [swan] 天鹅
       *[wolf] 灰狼
    } { $number } 号

## A review's verdicts. $you says whether the move was the player's own, and $switch whether a move is the switch.

review-inaccuracy = { $you ->
        [yes] 你这手棋不够精确
       *[no] { $colour }这手棋不够精确
    }
review-mistake = { $you ->
        [yes] 你在这里失误了
       *[no] { $colour }在这里失误了
    }
review-blunder = { $you ->
        [yes] 你在这里严重失误
       *[no] { $colour }在这里严重失误
    }
review-could-have-won = { $you ->
        [yes] { $switch ->
            [yes] 你如果交换，本可以赢。
           *[no] 你如果下 { $better }，本可以赢。
        }
       *[no] { $switch ->
            [yes] { $colour }如果交换，本可以赢。
           *[no] { $colour }如果下 { $better }，本可以赢。
        }
    }
review-prefers = { $switch ->
        [yes] 电脑会选择交换。
       *[no] 电脑会下 { $better }。
    }
review-proven-loss = { $switch ->
        [yes] 实战这手已证明必败，而交换还有赢的可能。
       *[no] 实战这手已证明必败，而下 { $better } 还有赢的可能。
    }
review-chance-fell = { $you ->
        [yes] 你的胜率从 { $before }% 降到了 { $after }%。
       *[no] { $colour }的胜率从 { $before }% 降到了 { $after }%。
    }
review-forced-win = { $winner }必胜。
review-chance = { $leader }胜率 { $percent }%。

## What a root is worth. "There" is the root, which the sentence before has named.

review-root-wins = 树根在这里，{ $winner }必胜。
review-root-favours = 树根在这里，电脑认为{ $leader }胜率 { $percent }%。
review-root-is-picked = 而对手可以选这一方。

## A move that changed no result, beside the others

review-only-switch = 如果仍执蓝棋，遇上正确应对就会输。
review-only-win = { $others ->
        [1] 下另一个芽点，遇上正确应对就会输。
       *[other] 其余 { $others } 个芽点，只要对手应对正确，下哪个都会输。
    }
review-kept-the-win = 这手棋保住了胜势，而 { $buds } 个芽点中有 { $lost } 个已证明必败。
review-far-tougher = { $opponent }本已必胜，但若遇上最顽强的防守 { $toughest }，赢起来要难得多。
review-toughest = { $opponent }本已必胜，这是最顽强的防守。

## What decided a game

review-cause-root = 树根的位置决定了胜负
review-cause-root-favours = 树根的位置对{ $leader }有利
review-cause-switch = 选哪一方成了胜负关键
review-cause-move = 这里是本局的转折点
review-cause-drift = 胜负并非一手棋决定
review-story-chose = { $second ->
        [you] { $switched ->
            [yes] 你改执红棋，复盘没发现你有失误。
           *[no] 你仍执蓝棋，复盘没发现你有失误。
        }
        [opponent] { $switched ->
            [yes] 对手改执红棋，复盘没发现对手有失误。
           *[no] 对手仍执蓝棋，复盘没发现对手有失误。
        }
       *[other] { $switched ->
            [yes] 后手方改执红棋，复盘没发现这一方有失误。
           *[no] 后手方仍执蓝棋，复盘没发现这一方有失误。
        }
    }
review-story-every-root = 在 { $size } 上，只要对手不出错，树根放哪里都会输。
review-story-open-root = 树根放在 { $open } 更好，那里双方都未被证明必胜。
review-story-drift = 复盘没发现{ $behind }下过明显吃亏的棋。从 { $square } 这手起，{ $leader }一直领先。
review-story-dealt = 指定开局对{ $leader }有利，复盘没发现{ $behind }下过明显吃亏的棋。
review-story-time = 后来{ $loser }超时了。

## The screen of a review or an analysis

analysis = 分析
analysis-review = 复盘
analysis-graph = { $complete ->
        [yes] 胜率走势图。点一下可跳到转折点。
       *[no] 胜率走势图，仍在计算中。
    }
analysis-seeking = 正在寻找转折点……
analysis-made-it-easy = { $you ->
        [yes] 你这手 { $played } 不够顽强
       *[no] { $colour }这手 { $played } 不够顽强
    }
analysis-only-win = { $switch ->
        [yes] 交换是唯一的赢法！
       *[no] { $played } 是唯一的胜着！
    }
analysis-was-best = { $you ->
        [yes] 你的最佳一手：{ $played }
       *[no] { $colour }的最佳一手：{ $played }
    }
analysis-toughest = 最顽强的防守是 { $square }。
analysis-may-switch = 现在由后手方选颜色：仍执蓝棋并落子，或改执红棋。
analysis-now-you-are = 你现在是{ $colour }。
analysis-now-placer-is-blue = 放树根的人现在是{ -blue }。
analysis-follow-the-numbers = 按数字顺序看更好的变化。
analysis-waiting-move = 闲棋长在已锁定的分枝上，所以夺不下树根。
analysis-won = { $winner }获胜
analysis-place-the-root = 把树根放在任意一格
analysis-root-values = 数值是树根放在该处时{ -red }的胜率。但对手可以改执红棋，所以均势的树根才最好。
analysis-to-move = { $switch ->
        [yes] 轮到{ $mover }落子或交换
       *[no] 轮到{ $mover }
    }
analysis-note-shown = 批注：{ $note }
analysis-value = { $percent }%
analysis-value-win = 胜
analysis-value-loss = 负
analysis-move = 第 { $round } 回合：{ $played }{ $sign }

analysis-key-ahead = { $colour }领先
analysis-key-guess = 未证明
analysis-key-mistake = 失误（?）
analysis-key-easy = 不够顽强（↓）
analysis-key-only-win = 唯一胜着（!）

analysis-summary = 总结
analysis-summary-cause = 本局经过
analysis-accuracy = 准确率 { $percent }%
analysis-no-choices = 没有可评的着法
analysis-working = 仍在复盘……
analysis-best-move = 最佳一手：{ $played }
analysis-accuracy-meaning = 准确率是指棋手的各次选择中，既没有失误、也没有在败势下让对手轻松获胜的比例。

analysis-first = 第一手
analysis-previous = 上一手
analysis-next = 下一手
analysis-last = 最后一手
analysis-try = { $switch ->
        [yes] 试试交换
       *[no] 试下 { $better }
    }
analysis-as-played = 回到实战
analysis-next-mistake = 下个失误
analysis-best-defence = 最佳防守
analysis-switch = 改执红棋
analysis-exit = 退出
analysis-values = 胜率
analysis-note = 批注
analysis-play-on = 接着下
analysis-moves = 着法
analysis-turning-point = 转折点
analysis-promote = 设为主变

analysis-delete-line = 删除此变化
analysis-delete-line-title = 删除这个变化？
analysis-delete-line-text = { $switch ->
        [yes] 这次交换及之后的所有着法都会删除，批注也一并删除。
       *[no] { $played } 及之后的所有着法都会删除，批注也一并删除。
    }
analysis-delete-note = 删除批注
analysis-delete-note-title = 删除这条批注？
analysis-play-on-title = 从这里接着下
analysis-play-on-text = 选一位对手。你在新对局中是{ $colour }，其他对局不受影响。
analysis-play-on-against = 和{ $opponent }接着下

## The list of analyses

analysis-invitation = 自己摆双方的棋，看看每一手的好坏。想分析下过的棋，就在那一局里点“复盘”。
analysis-start-empty = 从空棋盘开始
analysis-kept = 你的分析
analysis-from-empty-board = 从空棋盘摆起
analysis-delete = 删除“{ $name }”
analysis-delete-title = 删除这份分析？
analysis-delete-text = “{ $name }”的变化和批注都会删除。

## Retrying a review's mistakes

retry = 重下
retry-heading = { $count ->
        [0] 重下失误之处
       *[other] 第 { $number } 处失误，共 { $count } 处
    }
retry-finding = 正在找你的失误……
retry-none = 复盘没发现需要重下的失误。
retry-ask = 替{ $colour }找一手更好的棋
retry-played = { $kind ->
        [switch] 实战中，{ $colour }交换了。
        [resign] 实战中，{ $colour }认输了。
       *[square] 实战中，{ $colour }下了 { $played }。
    }
retry-checking = 正在验算……
retry-mended = 找得好！
retry-same = 这就是实战那一手
retry-no-better = 这手也不见得好
retry-look-again = 再想想，或者看答案。
retry-answer = { $switch ->
        [yes] 正解是交换
       *[no] 正解是 { $better }
    }
retry-reveal = 看答案
retry-again = 再试一次
retry-skip = 跳过
retry-next = { $last ->
        [yes] 完成
       *[no] 下个失误
    }
retry-finished = 这是最后一处了。{ $count } 处失误，你改对了 { $mended } 处。

## What the commands of qbf-engine print

command-check-key = R、B：归本色一方的棋子。r、b：被另一方夺下的棋子。[ ]：树根。+：芽点。
command-check-switched = 双方交换了颜色。
command-check-empty = 轮到{ -red }放树根。
command-check-to-move = 轮到{ $mover }。树根归{ $owner }。
command-check-resigned = { $winner }胜：{ $loser }认输。
command-check-timed-out = { $winner }胜：{ $loser }超时。
command-check-no-bud = { $winner }胜：已无处可落子。
command-check-settled = { $winner }胜：树根已锁定。
command-review-fault = { $turned ->
        [yes] { $verdict }，也是转折点：{ $reason }
       *[no] { $verdict }：{ $reason }
    }
command-review-turning-point = 转折点在第 { $number } 手。
command-review-side = { $colour }：准确率 { $accuracy }%。
command-review-best = 最佳一手是第 { $number } 手 { $played }。{ $praise }
command-solve-over = { $winner }已获胜
command-solve-wins = { $winner }胜，胜着是 { $best }
command-solve-loses = { $winner }胜；{ $best } 抵抗最久
command-solve-unproven = 未证明

## What a move does. The first sentence names its square, and the others call it "it".
## $voice is "now" for a move that could be made, "past" for one that was, and "instead" for a better one.

reason-wins = { $voice ->
        [past] { $square } 锁定了树根，赢下对局。
        [instead] 改下 { $square }，就能锁定树根获胜。
       *[now] { $square } 能锁定树根获胜。
    }
reason-loses = { $voice ->
        [past] { $square } 让树根锁定归了{ $winner }。
        [instead] 改下 { $square }，会让树根锁定归{ $winner }。
       *[now] { $square } 会让树根锁定归{ $winner }。
    }
reason-waits = { $voice ->
        [past] { $square } 是一手闲棋。
        [instead] 改下 { $square }，则是一手闲棋。
       *[now] { $square } 是一手闲棋。
    }
reason-claims-root = { $voice ->
        [past] { $square } 夺下了树根。
        [instead] 改下 { $square }，就能夺下树根。
       *[now] { $square } 能夺下树根。
    }
reason-claims = { $voice ->
        [past] { $square } 夺下了 { $claimed }。
        [instead] 改下 { $square }，就能夺下 { $claimed }。
       *[now] { $square } 能夺下 { $claimed }。
    }
reason-grows-from-root = { $voice ->
        [past] { $square } 是从树根长出的。
        [instead] 改下 { $square }，则从树根长出。
       *[now] { $square } 从树根长出。
    }
reason-grows = { $voice ->
        [past] { $square } 是从 { $parent } 长出的。
        [instead] 改下 { $square }，则从 { $parent } 长出。
       *[now] { $square } 从 { $parent } 长出。
    }
reason-closes = { $voice ->
        [past] 这手棋封住了 { $squares }。
       *[now] 这手棋会封住 { $squares }。
    }
reason-threatens = { $voice ->
        [past] 它在 { $squares } 留下了杀招。
       *[now] 它会在 { $squares } 留下杀招。
    }
reason-stops = { $voice ->
        [past] 它化解了{ $opponent }在 { $win } 的杀招。
       *[now] 它能化解{ $opponent }在 { $win } 的杀招。
    }
reason-settles = { $voice ->
        [past] 它为{ $mover }锁定了 { $checker }。
       *[now] 它能为{ $mover }锁定 { $checker }。
    }
reason-leaves-waiting = { $voice ->
        [past] { $count ->
            [0] 这样{ $opponent }就没有闲棋可走了。
           *[other] 这样就剩 { $count } 个芽点可走闲棋了。
        }
       *[now] { $count ->
            [0] 这样{ $opponent }就没有闲棋可走。
           *[other] 这样还剩 { $count } 个芽点可走闲棋。
        }
    }
reason-guards = { $voice ->
        [past] { $opponent }下一手就夺不到树根了。
       *[now] { $opponent }下一手将夺不到树根。
    }
reason-opens-nothing = { $voice ->
        [past] 它没有开出新芽点。
       *[now] 它不会开出新芽点。
    }
reason-but-allows-win = { $voice ->
        [past] 但它给了{ $opponent }下 { $win } 获胜的机会。
       *[now] 但它会让{ $opponent }下 { $win } 获胜。
    }
reason-resign = { $voice ->
        [past] { $mover }认输了。
       *[now] { $mover }认输。
    }
reason-illegal = 现在不能走 { $played }。

## The root and the switch. $diagonal says whether the root is on a line from corner to corner.

reason-root = { $diagonal ->
        [yes] 树根 { $root } 在大对角线上。
       *[no] 树根 { $root } 不在大对角线上。
    }
reason-switch = { $voice ->
        [past] 双方交换了颜色。
       *[now] 交换后，双方颜色对调。
    }{ reason-root }
reason-missed-switch = 下 { $square }，就错过了改执红棋的唯一机会。{ reason-root }
reason-wrong-switch = 交换后，对手成了{ -blue }，正好可以下 { $square }。{ reason-root }

## What was wrong with a move

reason-allowed-win = { $square } 给了{ $opponent }下 { $win } 获胜的机会。
reason-missed-win = { $square } 没能就此结束对局。
reason-closed-better = { $square } 把 { $better } 永远封住了。
reason-allowed-wait = { $square } 给{ $opponent }留下了 { $reply } 这手闲棋。
reason-allowed-root = { $square } 让{ $opponent }可以下 { $reply } 夺下树根。
reason-allowed-claim = { $square } 让{ $opponent }可以下 { $reply } 夺下 { $claimed }。
reason-allowed-settling = { $square } 让{ $opponent }可以下 { $reply } 锁定 { $settled }。
reason-allowed-threat = { $square } 让{ $opponent }可以下 { $reply }，之后就防不住了。
reason-left-root = { $square } 把树根留给了{ $opponent }。
reason-is-better = { $square } 更好。
reason-shows-later = 差别要过几手才看得出来。
reason-count = { $voice ->
        [past] { $count ->
            [0] { $square } 没有留下闲棋。
           *[other] { $odd ->
                [yes] { $square } 留下了 { $count } 手闲棋，是奇数。
               *[no] { $square } 留下了 { $count } 手闲棋，是偶数。
            }
        }
       *[instead] { $count ->
            [0] 改下 { $square }，就不会留下闲棋。
           *[other] { $odd ->
                [yes] 改下 { $square }，会留下 { $count } 手闲棋，是奇数。
               *[no] 改下 { $square }，会留下 { $count } 手闲棋，是偶数。
            }
        }
    }
reason-last-wait = { $voice ->
        [past] { $square } 把最后一手闲棋留给了{ $last }。
       *[instead] 改下 { $square }，最后一手闲棋就归{ $last }。
    }
reason-left-open = { $square } 把 { $reply } 留给了{ $opponent }。
reason-opened = { $square } 替{ $opponent }开出了 { $reply }。

## What is on a square

reason-square-free = { $square } 是空格。树根可以放在任意一格。
reason-square-root = { $square } 是树根。
reason-square-checker = { $red ->
        [yes] { $square } 是红子，从 { $parent } 长出。
       *[no] { $square } 是蓝子，从 { $parent } 长出。
    }
reason-square-bud = { $square } 是芽点，从 { $parent } 长出。
reason-square-closed = { $square } 挨着不止一枚棋子，已被封住。
reason-square-apart = { $square } 不挨着任何棋子，暂时还长不到那里。

## What came of a try at an exercise

exercise-wins-too = 这样也能赢。
exercise-answered = { $forced ->
        [yes] 现在{ $opponent }必胜。
       *[no] { $opponent }有应对的办法。
    }
exercise-other-parent = 你的棋子却是从 { $parent } 长出的。
exercise-root-not-claimed = 树根仍归{ $opponent }。
exercise-root-claimed-back = { $opponent }还是能夺到树根，下 { $reply } 就做到了。
exercise-not-settled = 树根还没锁定，对局仍要继续。
exercise-other-square = 要找的不是 { $square }。再试一次，会有提示。
exercise-root-solved = 树根在 { $root } 的局面已破解：{ $winner }必胜。
exercise-root-unsolved = 树根在 { $root } 的局面尚未破解，谁胜谁负还说不准。
exercise-switched = 你交换了，这个树根现在要由你来守。
exercise-stayed = 你仍执蓝棋，这个树根还是对手的。

## The Learn tab, and its cards on home

learn = 学习
learn-rules = 规则
learn-course = 取胜之道
learn-larger-boards = 大棋盘
learn-start = 开始
learn-continue = 继续
learn-up-next = 接下来
learn-all-done = 你已学完所有课程
learn-all-done-detail = 打开任意一章，即可温习。
learn-done = 完成
learn-count = { $done }/{ $all }
learn-exercises-done = 已完成 { $done }/{ $all } 道练习
learn-offer = 第一次玩 QBF？
learn-offer-detail = 五分钟学会规则
learn-no-thanks = 不用了
learn-continue-rules = 学习规则
learn-continue-course = 学习取胜之道
learn-next-is = 接下来：{ $chapter }

## An exercise

quiz-you-are = 你是{ $colour }
quiz-try-again = 再试一次
quiz-skip = 跳过
quiz-show-question = 要看答案吗？
quiz-answer-is = 正解是 { $square }
learn-lessons = 课程
learn-leave = 退出课程
learn-in-short = 小结
learn-all-lessons = 全部课程
learn-show-me = 看答案
learn-show-warning = 这道练习要等你回来自己解出，才算完成。
learn-answer-switch = 正解是交换
learn-answer-stay = 正解是仍执蓝棋
learn-answer-detail = 试一试，看看为什么。
learn-switch = 改执红棋
learn-stay = 仍执蓝棋
learn-right = 对了！
learn-right-shown = 就是这样。下次回来自己找找看。
learn-wrong = 不太对
learn-next = 下一题
learn-next-lesson = 下一课
learn-next-chapter = 下一章
learn-play = 对战{ $opponent }

## Lessons. The files in assets/teaching give the positions, and the squares that are lit with each text.
## An exercise has a task, "teach" (the idea), "praise" (why the answer is right) and "nudge" (after a wrong try).
##
## -fact marks words that the tests prove with the solver. Its id names the position, in the exercise's "facts", that
## the words are about. A translation keeps every id.

-fact = { $says }

lesson-ask-plant = 点任意一格，放下树根
lesson-ask-grow = 点一个绿色芽点，长出棋子
lesson-ask-closed = 点一个挨着两枚棋子的空格
lesson-ask-parent = 点出高亮棋子的母棋
lesson-ask-child = 从高亮棋子长出一子
lesson-ask-claim-back = 夺回树根
lesson-ask-claim-child = 夺下归蓝方的那枚子棋
lesson-ask-claim-far = 从远处夺下树根
lesson-ask-stop-blue = 别让蓝方夺下树根
lesson-ask-settle = 夺下树根，让它永远归你
lesson-ask-switch = 改执红棋，还是仍执蓝棋？
lesson-ask-win-now = 一手取胜
lesson-ask-win-in-two = 两手取胜
lesson-ask-find = 找出胜着
lesson-ask-find-any = 找出一手能赢的棋
lesson-ask-threat = 点出蓝方下了就赢的芽点
lesson-ask-guard = 守住树根一回合
lesson-ask-claim-guard = 夺下树根，还要守得住
lesson-ask-waiting = 点出能走闲棋的芽点
lesson-ask-red-root = 把树根放在对红方有利的位置
lesson-ask-blue-root = 把树根放在对蓝方有利的位置
lesson-ask-solved-root = 把树根放在已证明红胜的位置
lesson-ask-unsolved-root = 把树根放在尚未破解的位置
lesson-ask-toward-edge = 朝最近的边长出一子
lesson-ask-staircase-end = 点出你的阶梯到边的位置
lesson-ask-to-corner = 走出通向角的阶梯
lesson-ask-copy = 下在对称点，模仿上一手
lesson-ask-no-twin = 下在唯一没有对称点的芽点

## The root and its buds

lesson-open-squares-title = 树根与芽点
lesson-open-squares-summary = 放下树根，看看树能往哪里长。
lesson-open-squares-1-teach = 你和对手一人一子，共同种一棵树。第一枚棋子就是树根，整盘棋争的就是它。
lesson-open-squares-1-praise = 这就是树根。周围的绿色芽点，就是树接下来能长的地方。
lesson-open-squares-1-nudge = 哪一格都行。
lesson-open-squares-2-teach = 双方轮流添一枚棋子。旁边恰好只有一枚棋子的空格叫芽点，红子蓝子都算，斜着的不算。
lesson-open-squares-2-praise = 你的棋子开出了新芽点。芽点是双方共用的，谁也不能停一手。
lesson-open-squares-2-nudge = 哪个绿色芽点都行。
lesson-open-squares-3-teach = 旁边有两枚棋子的格子不会发芽，我们说它被封住了。所以分枝永远不会连到一起。
lesson-open-squares-3-praise = 两个高亮格都被封住了，谁也不能再下在那里。
lesson-open-squares-3-nudge = 看看紧挨着树根的左右两边。

## Parents and children

lesson-parents-title = 母棋与子棋
lesson-parents-summary = 每枚棋子都是从另一枚长出来的。
lesson-parents-1-teach = 棋子落下时挨着哪一枚，就是从哪一枚长出的。那一枚叫它的母棋，两者之间有细枝相连。
lesson-parents-1-praise = 两枚高亮棋子就是母棋和子棋。从任何棋子顺着母棋往回找，都能找到树根。
lesson-parents-1-nudge = 顺着细枝，朝树根走一步。
lesson-parents-2-teach = 没有子棋的棋子叫枝梢。从哪个枝梢长都可以，对手的也行。落子时，留意这枚棋子里的小圆点。
lesson-parents-2-praise = 圆点变红了。它还是蓝子，但现在归你。你夺下它了！
lesson-parents-2-nudge = 选一个紧挨着高亮棋子的芽点。

## Claiming

lesson-claiming-title = 夺子
lesson-claiming-summary = 从对方的棋子长出一子，就能夺下它。
lesson-claiming-1-teach = 从对方的棋子长出一子，就能夺下它。高亮棋子就这样夺下了树根，所以树根的圆点是蓝的。终局时树根归你，你就赢了。
lesson-claiming-1-praise = 你夺下了蓝方的棋子，它就占不住树根了。树根又归你了。
lesson-claiming-1-nudge = 选一个紧挨着高亮棋子的芽点。
lesson-claiming-2-teach = 己方颜色的棋子，只有子棋全都归你，它才归你。树根的三枚子棋只有一枚归蓝方，但这就足以让你丢掉树根。
lesson-claiming-2-praise = 现在三枚高亮的子棋都归你，树根也就归你了。
lesson-claiming-2-nudge = 找到树根旁带蓝色圆点的棋子，从它长出一子。

## Claims travel

lesson-chains-title = 连环夺子
lesson-chains-summary = 夺子会从子棋传到母棋，一直传到树根。
lesson-chains-1-teach = 夺子会从子棋传到母棋。{ -fact(id: 1, says: "高亮棋子归蓝方") }，于是它的母棋归蓝方，树根也就归了蓝方。
lesson-chains-1-praise = 你接连夺下两枚高亮棋子，一直夺到了树根。远处的一手棋也能决定胜负。
lesson-chains-1-nudge = 从高亮棋子长出一子。

## Closing buds

lesson-closing-title = 封住芽点
lesson-closing-summary = 在芽点旁边落子，这个芽点就谁也不能下了。
lesson-closing-1-teach = { -fact(id: 1, says: "树根归你") }，但蓝方下在高亮芽点就能夺走它。在这个芽点旁边落一子，封住它。
lesson-closing-1-praise = 你{ -fact(id: 2, says: "封住了高亮格") }，蓝方再没有别的路可攻。封住芽点就是防守之道。
lesson-closing-1-nudge = 下在高亮芽点旁边，别下在它上面。

## How a game ends

lesson-early-end-title = 怎样终局
lesson-early-end-summary = 树根再也夺不走时，对局就结束了。
lesson-early-end-1-teach = 旁边没有芽点的枝梢永远不会被夺走，我们说它锁定了。锁定的棋子夺下哪枚，哪枚也跟着锁定。
lesson-early-end-1-praise = 你的棋子再也长不出东西，它夺下的树根就永远归你。树根锁定，{ -fact(id: 1, says: "你赢了") }。
lesson-early-end-1-nudge = 在树根旁找一个下了就无处可长的芽点。
lesson-early-end-2-teach = 要锁定己方棋子，得让它没有芽点，子棋也全都锁定归你。有一枚已经变成木头了，还差高亮的那枚。
lesson-early-end-2-praise = 树根锁定了，其他芽点都无关紧要，{ -fact(id: 1, says: "你赢了") }。另外，没有芽点时对局也会结束。
lesson-early-end-2-nudge = 找个下了就无处可长的格子，夺下高亮棋子。

## The switch

lesson-switch-title = 交换
lesson-switch-summary = 蓝方可以交换，所以红方要把树根放得公平。
lesson-switch-1-teach = 树根放好后，蓝方可以交换，改执红棋。树根在角上，要守的方向就少。
lesson-switch-1-praise = 树根在角上，{ -fact(id: 1, says: "红方必胜") }，而红方现在是你。对手只好执蓝棋了。
lesson-switch-1-nudge = 树根在角上对红方有利。
lesson-switch-2-teach = 不是非交换不可。这个树根不在任何一条角对角的连线上，很难守。
lesson-switch-2-praise = 这里{ -fact(id: 1, says: "蓝方必胜") }。所以轮到你放树根时，要挑难分优劣的位置。规则你已经全学会了！
lesson-switch-2-nudge = 这个树根对蓝方有利。

## Dead ends

lesson-dead-ends-title = 死角
lesson-dead-ends-summary = 不开出芽点的棋子永远不会被夺走。每一手都先找找死角。
lesson-dead-ends-1-teach = 找一个死角，也就是下了不会开出新芽点的芽点。那里的棋子长不出东西，所以永远归你。
lesson-dead-ends-1-praise = 你的棋子{ -fact(id: 1, says: "没有开出新芽点") }，红方永远夺不走它。蓝方只需要树根有一枚这样的子棋，所以{ -fact(id: 2, says: "你赢了") }。
lesson-dead-ends-1-nudge = 看看树根旁边。
lesson-dead-ends-2-teach = 死角也能用来保护自己的棋子。{ -fact(id: 1, says: "高亮棋子归你") }，但红方还能从一个芽点夺走它。
lesson-dead-ends-2-praise = 你占了它最后一个芽点，又{ -fact(id: 2, says: "没有开出新芽点") }。现在{ -fact(id: 3, says: "高亮棋子已锁定") }归你，{ -fact(id: 4, says: "你赢了") }。
lesson-dead-ends-2-nudge = 红方想下哪个芽点？抢先占住它。
lesson-dead-ends-3-teach = 执红棋时，树根的每枚子棋都得归你。{ -fact(id: 1, says: "这些高亮棋子已锁定") }归你，只差一枚子棋了。
lesson-dead-ends-3-praise = 你{ -fact(id: 2, says: "夺下了高亮棋子") }，又{ -fact(id: 3, says: "没有开出新芽点") }。这是最后一条分枝，所以{ -fact(id: 4, says: "你赢了") }。
lesson-dead-ends-3-nudge = 从最后那枚子棋长出一子，让它再也无处可长。
lesson-dead-ends-4-teach = 死角不只在角上。只要芽点旁的每个空格都已挨着棋子，它就是死角。
lesson-dead-ends-4-praise = 你{ -fact(id: 1, says: "封住了这些高亮格") }，又{ -fact(id: 2, says: "没有开出新芽点") }。夺下的棋子再也丢不了，树根周围也没有空当了。
lesson-dead-ends-4-nudge = 找一个芽点，它旁边的空格都已经是芽点。
lesson-dead-ends-5-teach = 攻击一串同色的棋子：夺下最后一枚，整串都归你。其中任何一枚旁边有死角就够了。
lesson-dead-ends-5-praise = 你一举{ -fact(id: 1, says: "夺下了这些高亮棋子") }，又{ -fact(id: 2, says: "没有开出新芽点") }。不管别处怎么下，树根都永远归你。
lesson-dead-ends-5-nudge = 从树根顺着那串红子往下看。

## Settling by closing

lesson-settling-title = 封芽锁定
lesson-settling-summary = 从旁边封住最后一个芽点，棋子就安全了。
lesson-settling-1-teach = 保护你的高亮棋子，树根全靠它。蓝方下在高亮芽点就能夺走它。你不必占住那个芽点，封住就够了。
lesson-settling-1-praise = 你{ -fact(id: 1, says: "封住了高亮格") }，那里再也长不出棋子。现在{ -fact(id: 2, says: "这些高亮棋子已锁定") }，{ -fact(id: 3, says: "你赢了") }。
lesson-settling-1-nudge = 下在高亮芽点旁边，别下在它上面。
lesson-settling-2-teach = 想结束战斗，就封住芽点。直接占住它往往会开出新芽点，战斗还得继续。
lesson-settling-2-praise = 你{ -fact(id: 1, says: "封住了高亮格") }，那是攻向你树根旁枝梢的最后一条路。这个枝梢永远安全了，所以{ -fact(id: 2, says: "你赢了") }。
lesson-settling-2-nudge = 你在 e7 的枝梢只有一个芽点。封住它。
lesson-settling-3-teach = 解决树根的最后一个芽点，那是蓝方唯一的希望。{ -fact(id: 1, says: "高亮棋子已锁定") }归你。哪条分枝上的棋子都能封住芽点。
lesson-settling-3-praise = 你{ -fact(id: 2, says: "封住了高亮格") }。树根不会再有新的子棋，而它唯一的子棋归你，所以{ -fact(id: 3, says: "你赢了") }。
lesson-settling-3-nudge = 哪个芽点挨着 a5？
lesson-settling-4-teach = 从树根往外找，看你是从哪个枝梢一路夺过来的。要保护的就是那个枝梢。
lesson-settling-4-praise = 你在枝梢旁{ -fact(id: 1, says: "封住了高亮格") }。现在{ -fact(id: 2, says: "这些高亮棋子已锁定") }，树根也跟着锁定了。
lesson-settling-4-nudge = 关键的枝梢是 c1。
lesson-settling-5-teach = 别管那条长分枝，它已永远归红方。你的高亮棋子有两个芽点，一手棋就能全封住。
lesson-settling-5-praise = 你同时{ -fact(id: 1, says: "封住了这些高亮格") }。棋子虽然长在无关紧要的分枝上，但{ -fact(id: 2, says: "你赢了") }。
lesson-settling-5-nudge = 找出同时挨着 d7 和 e6 的芽点。

## Stopping threats

lesson-threats-title = 化解杀招
lesson-threats-summary = 想想让对手再走一手会下哪里，然后占住或封住那个芽点。
lesson-threats-1-teach = 落子前，先假设现在轮到蓝方。对手也在找死角，找下一手就能赢的杀招。
lesson-threats-1-praise = { -fact(id: 1, says: "蓝方在高亮芽点有杀招") }。它紧挨着树根，而且{ -fact(id: 2, says: "高亮芽点是死角") }。每一手都要这样检查一遍。
lesson-threats-1-nudge = 看看树根空着的那一侧。
lesson-threats-2-teach = 争夺高亮的分枝之前，先看看树根的其他分枝。化解杀招最简单的办法，就是自己先下在那里。
lesson-threats-2-praise = { -fact(id: 1, says: "蓝方原本在 a1 有杀招") }，那是个死角。你抢先占住，现在{ -fact(id: 2, says: "你在 a4 和 c4 都有杀招") }。
lesson-threats-2-nudge = 让蓝方再走一手，会下哪里？
lesson-threats-3-teach = 凡是关系到树根的红子，旁边的死角都要查一遍。杀招可能离上一手很远。
lesson-threats-3-praise = { -fact(id: 1, says: "蓝方原本在 f7 有杀招") }。现在 { -fact(id: 2, says: "g7 已锁定") }归你，而且{ -fact(id: 3, says: "你在 e3 有杀招") }。
lesson-threats-3-nudge = 看看右上角。
lesson-threats-4-teach = 小心选择：{ -fact(id: 1, says: "蓝方在两个高亮芽点都有杀招") }。占住一个芽点也会封住它旁边的芽点，这可能反倒帮了蓝方。
lesson-threats-4-praise = 你{ -fact(id: 2, says: "封住了 a5") }，还{ -fact(id: 3, says: "夺下了树根") }。要是直接下 a5，就会锁定 a7，{ -fact(id: 4, says: "蓝方就赢了") }。
lesson-threats-4-nudge = 封住 a5，别直接占它。
lesson-threats-5-teach = 当心对手封住你需要的芽点。红方靠高亮棋子占着树根，而能夺下它的芽点只剩一个。
lesson-threats-5-praise = { -fact(id: 1, says: "红方原本在两个高亮格都有杀招") }，就是封住你的芽点。你及时{ -fact(id: 2, says: "夺下了树根") }，还{ -fact(id: 3, says: "封住了这些高亮格") }。
lesson-threats-5-nudge = 趁红方还没封住，先用掉你的芽点。

## Claim and close

lesson-claim-and-close-title = 连夺带封
lesson-claim-and-close-summary = 夺下树根的同时，封住对手需要的芽点。
lesson-claim-and-close-1-teach = 有两个芽点都能夺下高亮棋子，连带夺下树根。选那个一举两得的。
lesson-claim-and-close-1-praise = 你{ -fact(id: 1, says: "夺下了树根") }，还{ -fact(id: 2, says: "封住了 b1") }，那是树根仅剩的一侧，所以{ -fact(id: 3, says: "你必胜") }。要是下 a3，{ -fact(id: 4, says: "蓝方就必胜") }。
lesson-claim-and-close-1-nudge = 怎样夺，能顺便守住树根空着的那一侧？
lesson-claim-and-close-2-teach = 夺回来，顺手封住红方的一个芽点。红方上一手什么也没封住，你的机会来了。
lesson-claim-and-close-2-praise = 你{ -fact(id: 1, says: "夺下了树根") }，还{ -fact(id: 2, says: "封住了高亮格") }，红方正想从那里进攻。现在{ -fact(id: 3, says: "你必胜") }。
lesson-claim-and-close-2-nudge = 红方想下 c3。夺下树根，同时封住这个芽点。
lesson-claim-and-close-3-teach = 选一种让红方应手最少的夺法。关系到树根的红子，每一枚都是目标。
lesson-claim-and-close-3-praise = 你{ -fact(id: 1, says: "夺下了树根") }，还{ -fact(id: 2, says: "封住了高亮格") }。红方现在只能来夺你刚下的棋子，而{ -fact(id: 3, says: "你必胜") }。
lesson-claim-and-close-3-nudge = 你可以直接夺 a4。
lesson-claim-and-close-4-teach = 连夺带封也能用来防守。{ -fact(id: 1, says: "蓝方在两个高亮芽点都有杀招") }，就是封住你唯一的进攻路线。
lesson-claim-and-close-4-praise = 只用一手，你就{ -fact(id: 2, says: "夺下了树根") }，{ -fact(id: 3, says: "封住了高亮格") }，还{ -fact(id: 4, says: "没有开出新芽点") }。现在{ -fact(id: 5, says: "你必胜") }。
lesson-claim-and-close-4-nudge = 趁还来得及，夺下 a7。
lesson-claim-and-close-5-teach = 看看左下角的三个芽点。谁先在那里落子，谁就能决定留下哪些。
lesson-claim-and-close-5-praise = 你{ -fact(id: 1, says: "夺下了树根") }，还{ -fact(id: 2, says: "封住了 b1") }，而{ -fact(id: 3, says: "蓝方原本在 b1 有杀招") }。现在{ -fact(id: 4, says: "你在 c1 和 c5 都有杀招") }。
lesson-claim-and-close-5-nudge = 蓝方靠 a2 占着树根。夺下它，同时封住一个芽点。

## The staircase

lesson-staircase-title = 阶梯
lesson-staircase-summary = 双方都连夺带封，分枝就会像阶梯一样延伸。看看最后一级归谁。
lesson-staircase-1-teach = 蓝方刚夺走你的高亮棋子。拐个弯来应：夺下蓝方的枝梢，同时封住你棋子旁的芽点。
lesson-staircase-1-praise = 你{ -fact(id: 1, says: "夺下了树根") }，还{ -fact(id: 2, says: "封住了高亮格") }。要是直着长，那一格还能落子，{ -fact(id: 3, says: "蓝方就必胜") }。
lesson-staircase-1-nudge = 从侧面夺下蓝方的枝梢。
lesson-staircase-2-teach = 再拐一个弯。每一级都逼出下一级，分枝就长成了阶梯，你的棋子都落在同一条斜线上。
lesson-staircase-2-praise = 你{ -fact(id: 1, says: "夺下了树根") }，还{ -fact(id: 2, says: "封住了 e4") }。顺着你的斜线看过去：终点是角上的 g7。
lesson-staircase-2-nudge = 别离开这条斜线。
lesson-staircase-3-teach = 落子前，先把阶梯算到头。快到边了，看看最后一级归谁。
lesson-staircase-3-praise = 你{ -fact(id: 1, says: "夺下了树根") }，还{ -fact(id: 2, says: "封住了 f5") }。蓝方若走 f7，{ -fact(id: 3, says: "你下 g7 获胜") }；若走 g6，还是{ -fact(id: 4, says: "你下 g7 获胜") }。
lesson-staircase-3-nudge = 沿着斜线再走一级。
lesson-staircase-4-teach = 把阶梯走完。还剩两个芽点，占了一个就会封住另一个。最后一级是死角。
lesson-staircase-4-praise = 你{ -fact(id: 1, says: "没有开出新芽点") }，整条阶梯都锁定了。树根在角对角的连线上之所以厉害，就是这个道理。
lesson-staircase-4-nudge = 夺下蓝方的枝梢。
lesson-staircase-5-teach = 红方没拐弯，直着长了。对手一旦漏走一级，就换你来连夺带封。
lesson-staircase-5-praise = 你{ -fact(id: 1, says: "夺下了树根") }，还{ -fact(id: 2, says: "封住了高亮格") }，那正是红方漏走的一级。现在{ -fact(id: 3, says: "你必胜") }。
lesson-staircase-5-nudge = 夺下红方的枝梢，同时封住 f6。

## Guarding the root

lesson-holding-title = 守住树根
lesson-holding-summary = 优先选这样的着法：下完树根归你，而且对手一手夺不回去。
lesson-holding-1-teach = 找一手棋，让蓝方下一手夺不到树根。夺下容易，守住一回合就难多了。
lesson-holding-1-praise = 你{ -fact(id: 1, says: "封住了 f7") }，现在有两枚棋子同时占着 g6。蓝方一手解不了两处，所以{ -fact(id: 2, says: "你必胜") }。
lesson-holding-1-nudge = 封住树根的最后一个芽点。
lesson-holding-2-teach = 在另一条分枝上再夺一次。靠着高亮棋子，{ -fact(id: 1, says: "树根归你") }，但红方下一手就能夺走这枚棋子。
lesson-holding-2-praise = 你{ -fact(id: 2, says: "夺下了高亮棋子") }，树根有了双保险。红方只能应一条分枝，{ -fact(id: 3, says: "你必胜") }。
lesson-holding-2-nudge = 再夺下树根的一枚子棋。
lesson-holding-3-teach = 给关系到树根的那一处补一手。让高亮棋子再长出一枚红色子棋，蓝方就得解两处了。
lesson-holding-3-praise = 你补了一手，还{ -fact(id: 1, says: "封住了高亮格") }，也就是树根空着的那一侧。蓝方无路可攻，{ -fact(id: 2, says: "你必胜") }。
lesson-holding-3-nudge = 有一手棋既能补强，又能封住芽点。
lesson-holding-4-teach = 芽点开得越少越好，因为每一个都是对手反夺的路。这里有五种着法能夺下树根。
lesson-holding-4-praise = 你{ -fact(id: 1, says: "夺下了树根") }，又{ -fact(id: 2, says: "没有开出新芽点") }，蓝方无路可攻。现在{ -fact(id: 3, says: "你必胜") }。
lesson-holding-4-nudge = 五种着法里，哪种开出的芽点最少？
lesson-holding-5-teach = 拿不准时就往边角下，那里开出的芽点少。在中腹，一枚棋子能开出三个。
lesson-holding-5-praise = 你{ -fact(id: 1, says: "夺下了树根") }，{ -fact(id: 2, says: "封住了 a2") }，还{ -fact(id: 3, says: "没有开出新芽点") }。要是下 b3，蓝方就有三种办法夺回去。
lesson-holding-5-nudge = 蓝方靠 b1 占着树根。

## Two threats at once

lesson-two-threats-title = 双杀
lesson-two-threats-summary = 做出一手棋防不住的两个杀招，剩下哪个就用哪个。
lesson-two-threats-1-teach = 找一手能把芽点变成死角的棋。一个杀招防得住，两个一起来往往就防不住了。
lesson-two-threats-1-praise = 现在{ -fact(id: 1, says: "你在 a6 和 a7 都有杀招") }。红方若占 a7，就会封住 a6，锁定你的 a5，{ -fact(id: 2, says: "你立即获胜") }。
lesson-two-threats-1-nudge = 把角上那一格变成死角。
lesson-two-threats-2-teach = 攻击蓝方连成一串的三子：只要有一枚安全的红色子棋，就能全部夺下。末端的高亮棋子有三个芽点。
lesson-two-threats-2-praise = 你{ -fact(id: 1, says: "夺下了树根") }，现在{ -fact(id: 2, says: "你在两个高亮芽点都有杀招") }。蓝方只能防一个。
lesson-two-threats-2-nudge = 下在三个芽点的中间那个。
lesson-two-threats-3-teach = 迎头夺下枝梢，它两侧的芽点就都成了杀招。这个棋形你以后会经常遇到。
lesson-two-threats-3-praise = 你{ -fact(id: 1, says: "夺下了树根") }，而且{ -fact(id: 2, says: "你在 a3 和 c3 都有杀招") }。蓝方若占 a3，{ -fact(id: 3, says: "你下 c3 获胜") }。
lesson-two-threats-3-nudge = 迎头夺下 b3。
lesson-two-threats-4-teach = 占住芽点可以是杀招，封住它也可以。只要去掉最后一个芽点，你的高亮棋子就永远安全了。
lesson-two-threats-4-praise = 现在{ -fact(id: 1, says: "你在两个高亮芽点都有杀招") }：一个是占住你最后的芽点，另一个是封住它。红方顾不了两头。
lesson-two-threats-4-nudge = 想办法让 f1 成为芽点。
lesson-two-threats-5-teach = 两个杀招离得越远，越难应付。你在两条分枝上各有一个机会。
lesson-two-threats-5-praise = 你{ -fact(id: 1, says: "夺下了 b1") }，还{ -fact(id: 2, says: "封住了 d3") }。现在{ -fact(id: 3, says: "你在 b4 和 e1 都有杀招") }，分别在树的两头。
lesson-two-threats-5-nudge = 找一手同时照应 c3 和底边的棋。
lesson-two-threats-6-teach = 防守的同时做出自己的杀招。这个局面你见过：{ -fact(id: 1, says: "蓝方在高亮芽点有杀招") }。
lesson-two-threats-6-praise = 你{ -fact(id: 2, says: "封住了 a7") }，现在{ -fact(id: 3, says: "你在 b5 和 d7 都有杀招") }。蓝方只能防一个。
lesson-two-threats-6-nudge = 封住高亮芽点，别直接占它。

## A second front

lesson-second-front-title = 另辟战场
lesson-second-front-summary = 蓝方只要树根的一条分枝，红方却要全部。所以蓝方要另辟战场。
lesson-second-front-1-teach = 别只盯着上一手。执蓝棋时，你只需要树根的一条分枝，新长一条也行。
lesson-second-front-1-praise = 那个角一直空着，{ -fact(id: 1, says: "你赢了") }。要是接着走 f6，{ -fact(id: 2, says: "红方就必胜") }。
lesson-second-front-1-nudge = 别管阶梯了，看看树根。
lesson-second-front-2-teach = 别在红方强的地方硬拼。红方已夺下高亮棋子，眼看就要锁定它了。
lesson-second-front-2-praise = 你的新分枝{ -fact(id: 1, says: "夺下了树根") }，还{ -fact(id: 2, says: "封住了高亮格") }。红方现在要两线作战，{ -fact(id: 3, says: "你必胜") }。
lesson-second-front-2-nudge = 树根还有一侧空着。
lesson-second-front-3-teach = 另起炉灶。这条阶梯已经绕过角，对红方有利，但中腹的树根有四个方向。
lesson-second-front-3-praise = 你{ -fact(id: 1, says: "夺下了树根") }，还{ -fact(id: 2, says: "封住了高亮格") }。就算原来的分枝一直归红方，靠这一条，{ -fact(id: 3, says: "你也必胜") }。
lesson-second-front-3-nudge = 别去碰原来的分枝。
lesson-second-front-4-teach = 执红棋时，每条分枝都要守，没动静的也一样。你的高亮棋子是树根的子棋，蓝方可以在那里开战。
lesson-second-front-4-praise = { -fact(id: 1, says: "蓝方原本在 a5 有杀招") }。你抢先占住，还{ -fact(id: 2, says: "封住了 a6") }。现在 { -fact(id: 3, says: "a4 已锁定") }，{ -fact(id: 4, says: "你必胜") }。
lesson-second-front-4-nudge = 先保住高亮棋子。
lesson-second-front-5-teach = 先处理树根空着的那一侧。因为高亮棋子，{ -fact(id: 1, says: "树根归蓝方") }，但那边不急。
lesson-second-front-5-praise = 你占住了树根的最后一侧，还{ -fact(id: 2, says: "封住了 d7 和 f7") }。现在只剩一处战斗，而且{ -fact(id: 3, says: "你在 g7 有杀招") }。
lesson-second-front-5-nudge = 看一遍树根的四周，哪一侧还空着？

## The last word

lesson-last-word-title = 笑到最后
lesson-last-word-summary = 最后夺到才算数。落子前，先看看会开出哪些芽点。
lesson-last-word-1-teach = 看看每一手会开出什么。这里好几手都能夺下树根，但有的有毒：会替对手开出死角。
lesson-last-word-1-praise = 你{ -fact(id: 1, says: "没有开出新芽点") }，现在{ -fact(id: 2, says: "你必胜") }。下 a6 或 b7 会开出角上的芽点，接着{ -fact(id: 3, says: "蓝方下 a7 获胜") }。
lesson-last-word-1-nudge = 别替蓝方开出角上的芽点。
lesson-last-word-2-teach = 把芽点逐个看一遍：下了会开出什么？红方在那里又能怎么走？
lesson-last-word-2-praise = 你{ -fact(id: 1, says: "封住了 d6") }，红方只剩坏棋可走。直接下 d6 看似一样好，但接着{ -fact(id: 2, says: "红方下 c6 获胜") }。
lesson-last-word-2-nudge = 封住 d6。
lesson-last-word-3-teach = 只给对手留一个有毒的芽点。谁也不能停一手，对手非下不可。
lesson-last-word-3-praise = 你{ -fact(id: 1, says: "封住了 f1") }，于是 { -fact(id: 2, says: "d1 成了唯一的芽点") }。红方只能下在那里，接着{ -fact(id: 3, says: "你下 e1 获胜") }。
lesson-last-word-3-nudge = 只给红方留下 d1。
lesson-last-word-4-teach = 找一手不起眼的棋，哪怕树根暂时还归红方。四个芽点里，有三个会替红方开出死角。
lesson-last-word-4-praise = 你{ -fact(id: 1, says: "没有开出新芽点") }，有毒的都留给了红方。红方下 a7，你应 b7，{ -fact(id: 2, says: "你获胜") }；红方下 g7，你应 f7，也是{ -fact(id: 3, says: "你获胜") }。
lesson-last-word-4-nudge = 找出不会开出新芽点的那一手。
lesson-last-word-5-teach = 狭窄的通道里每一手都是必然的，数一数：我一手，你一手，我一手。最后一手归谁？
lesson-last-word-5-praise = 通道的最后一手归你：a2、a1、b1。接着蓝方只能下 g7，{ -fact(id: 1, says: "你下 g6 获胜") }。要是你先下 g7，就是{ -fact(id: 2, says: "蓝方下 g6 获胜") }。
lesson-last-word-5-nudge = g7 能夺下树根，可它会开出什么？

## Waiting moves

lesson-waiting-moves-title = 闲棋
lesson-waiting-moves-summary = 下在已锁定的分枝上夺不下树根，但仍会封住旁边的芽点。别的着法都有毒时，就走闲棋。
lesson-waiting-moves-1-teach = { -fact(id: 1, says: "高亮棋子已锁定") }，下在它的分枝上夺不下树根。这样下会把落子权交给对方，并封住旁边的芽点，这叫闲棋。
lesson-waiting-moves-1-praise = { -fact(id: 2, says: "高亮芽点是唯一的闲棋") }。这种芽点在棋盘上画成空心的。走闲棋，差不多就等于停一手。
lesson-waiting-moves-1-nudge = 顺着从高亮棋子长出的分枝找。
lesson-waiting-moves-2-teach = 别碰高亮芽点，它有毒。它会开出一个死角，谁占到，谁就定胜负。
lesson-waiting-moves-2-praise = 你走了一手闲棋，现在 { -fact(id: 1, says: "a7 是唯一的芽点") }。蓝方只能下在那里，接着{ -fact(id: 2, says: "你下 a6 获胜") }。
lesson-waiting-moves-2-nudge = 把高亮芽点留给蓝方去下。
lesson-waiting-moves-3-teach = { -fact(id: 1, says: "树根归你") }，只要别自己走坏就行。两个芽点里，有一个会坏事。
lesson-waiting-moves-3-praise = 这{ -fact(id: 2, says: "是一手闲棋") }。红方只能下 f1，接着{ -fact(id: 3, says: "你下 g1 获胜") }。
lesson-waiting-moves-3-nudge = 哪个芽点会替红方开出死角？
lesson-waiting-moves-4-teach = 沉住气。{ -fact(id: 1, says: "树根归蓝方") }，你马上就能夺下它。难的是忍住，先等一手。
lesson-waiting-moves-4-praise = 现在蓝方只能下 g7，{ -fact(id: 2, says: "你下 f7 获胜") }。要是你自己下 g7 去夺树根，就是{ -fact(id: 3, says: "蓝方下 f7 获胜") }。
lesson-waiting-moves-4-nudge = 夺下树根会开出 f7。它会被谁占到？
lesson-waiting-moves-5-teach = { -fact(id: 1, says: "只有这些高亮芽点是闲棋") }，看起来正好一人一手。不过，看看下了一个，另一个会怎样。
lesson-waiting-moves-5-praise = 你{ -fact(id: 2, says: "封住了 g2") }，两个芽点其实只算一手。蓝方只能下 a2 或 b1，接着{ -fact(id: 3, says: "你下 a1 获胜") }。
lesson-waiting-moves-5-nudge = 相邻的两个芽点只算一手闲棋。

## Counting waiting moves

lesson-counting-title = 数闲棋
lesson-counting-summary = 别的着法都有毒时，数一数闲棋，给对手留下偶数手。
lesson-counting-1-teach = 争取走到最后一手闲棋。谁没了闲棋，谁就得下有毒的高亮芽点。连成一排的三个芽点，可以是一手，也可以是两手。
lesson-counting-1-praise = 你{ -fact(id: 1, says: "封住了 a5 和 a7") }，{ -fact(id: 2, says: "闲棋一手也不剩") }。红方只能下 g2，接着{ -fact(id: 3, says: "你下 g1 获胜") }。
lesson-counting-1-nudge = 用一枚棋子把三个都用掉。
lesson-counting-2-teach = 闲棋会开出的芽点也要数进去。这里有毒的是高亮芽点。
lesson-counting-2-praise = 你{ -fact(id: 1, says: "封住了 f7") }，g7 就永远开不出来，{ -fact(id: 2, says: "闲棋一手也不剩") }。要是下 f7，{ -fact(id: 3, says: "蓝方就必胜") }。
lesson-counting-2-nudge = 两种下法里，有一种会送给蓝方一手闲棋。
lesson-counting-3-teach = 如果没法一次用光闲棋，就留下两手：一手给对手，最后一手给自己。
lesson-counting-3-praise = 现在{ -fact(id: 1, says: "还剩两手闲棋") }：蓝方下 a6，你再下 a7。接着蓝方只能下 a1，{ -fact(id: 2, says: "你下 a2 获胜") }。
lesson-counting-3-nudge = 每手闲棋都算一算：走完还剩几手？
lesson-counting-4-teach = 留下偶数手闲棋。先找出有毒的芽点，再在心里把每手闲棋试一遍。
lesson-counting-4-praise = 现在{ -fact(id: 1, says: "还剩两手闲棋") }：先 b7，后 a7。要是下 a6，就{ -fact(id: 2, says: "只剩一手闲棋") }，{ -fact(id: 3, says: "红方必胜") }。
lesson-counting-4-nudge = g7 有毒。正好留下两手。
lesson-counting-5-teach = 要数的是手数，不是芽点。单独一个芽点算一手，相邻的两个也只算一手。
lesson-counting-5-praise = 高亮芽点会互相封住，所以{ -fact(id: 1, says: "还剩两手闲棋") }，而不是三手。最后一手归你，{ -fact(id: 2, says: "你必胜") }。
lesson-counting-5-nudge = c6 有毒。a2 会开出什么？
lesson-counting-6-teach = 各处的闲棋分开数，再加起来。从高亮芽点开始的通道有三手长。
lesson-counting-6-praise = 你{ -fact(id: 1, says: "封住了 g5") }，{ -fact(id: 2, says: "开出了 g7") }。加上通道里的三手，{ -fact(id: 3, says: "还剩四手闲棋") }，{ -fact(id: 4, says: "你必胜") }。
lesson-counting-6-nudge = 在上方留下奇数手，和那三手凑成偶数。

## The root and the switch

lesson-root-and-switch-title = 树根与交换
lesson-root-and-switch-summary = 在 7×7 上，树根在角对角的连线上就执红棋，不在就执蓝棋。
lesson-root-and-switch-1-teach = 想想从树根出发的阶梯会通到哪里。红方需要它通到角上。角对角的两条连线叫大对角线。
lesson-root-and-switch-1-praise = 在这种棋盘上，{ -fact(id: 1, says: "树根在大对角线上，红方必胜") }；{ -fact(id: 2, says: "在其他任何位置，蓝方必胜") }。
lesson-root-and-switch-1-nudge = 想象一个连接四角的 X。
lesson-root-and-switch-2-teach = 执蓝棋时，先看树根在哪里。正中央四面都有芽点，看起来无遮无拦。
lesson-root-and-switch-2-praise = 正中央同时在两条大对角线上，所以{ -fact(id: 1, says: "红方必胜") }。赢起来不容易，但该选的是红方。
lesson-root-and-switch-2-nudge = 树根在角对角的连线上吗？
lesson-root-and-switch-3-teach = 判断一下：边上对红方够不够安全？那里的树根只有三面要守。
lesson-root-and-switch-3-praise = 这个树根不在大对角线上，所以{ -fact(id: 1, says: "蓝方必胜") }。从高亮芽点下起，再沿着边找死角。
lesson-root-and-switch-3-nudge = 树根在角对角的连线上吗？
lesson-root-and-switch-4-teach = 两条大对角线都要看。从左上到右下的那条很容易漏掉。
lesson-root-and-switch-4-praise = 树根在高亮的线上，所以{ -fact(id: 1, says: "红方必胜") }。还没开战，你就选对了一方。
lesson-root-and-switch-4-nudge = 顺着 a7 到 g1 的连线看。
lesson-root-and-switch-5-teach = 看仔细了，差一格也不行。偏离对角线一格，阶梯就会通到边上，而不是角上。
lesson-root-and-switch-5-praise = 树根在对角线旁边，不在线上，所以{ -fact(id: 1, says: "蓝方必胜") }。高亮芽点是其中一种起手。
lesson-root-and-switch-5-nudge = 对角线经过 b2 和 c3。
lesson-root-and-switch-6-teach = 你放树根，对手选颜色。如果对手总是交换，你就可以有意让自己执蓝棋。
lesson-root-and-switch-6-praise = 对手一交换，有利的一方就是你的：{ -fact(id: 1, says: "树根不在大对角线上，蓝方必胜") }。在 9×9 上，b2 看起来最接近均势。
lesson-root-and-switch-6-nudge = 避开两条大对角线。

## Roots on larger boards

lesson-big-roots-title = 大棋盘上的树根
lesson-big-roots-summary = 大对角线看来仍对红方最有利。要分清哪些树根已有证明，哪些只是胜算大。
lesson-big-roots-1-teach = 电脑验算过所有防守，一个树根才算破解。9×9 上的树根大多已破解，但红胜的只有八个。其中最简单的，要守的方向最少。
lesson-big-roots-1-praise = 在 9×9 上，{ -fact(id: 1, says: "树根在角上，红方必胜") }。{ -fact(id: 2, says: "树根在 c3、c7、g3 或 g7，红方也必胜") }，只是证明长得多。
lesson-big-roots-1-nudge = 到大对角线的尽头去。
lesson-big-roots-2-teach = 这个树根离正中央这么近，看起来很强。不过和 7×7 一样，先看看大对角线再选。
lesson-big-roots-2-praise = 它离两条高亮的线都差一格。9×9 上也一样，{ -fact(id: 1, says: "树根不在大对角线上，蓝方必胜") }。
lesson-big-roots-2-nudge = 树根在角对角的连线上吗？
lesson-big-roots-3-teach = 你仍执蓝棋，树根有四个芽点可选。把战斗引向空间狭小的边上，是个好开头。
lesson-big-roots-3-praise = 你{ -fact(id: 1, says: "夺下了树根") }，现在{ -fact(id: 2, says: "你必胜") }。路还很长，但电脑的证明正是从这一手开始的。
lesson-big-roots-3-nudge = 离左侧边线只有两格。
lesson-big-roots-4-teach = 角上的树根只有两个芽点，看着局促。可红方要守的，也只有这两个方向。
lesson-big-roots-4-praise = 角在大对角线上，而且这个树根不用猜：{ -fact(id: 1, says: "红方必胜") }。
lesson-big-roots-4-nudge = 在 7×7 上，大对角线对谁有利？
lesson-big-roots-5-teach = 你放树根，对手选颜色。树根若已破解，对手直接挑有利的一方就行了。给对手出道真正的难题吧。
lesson-big-roots-5-praise = 在 9×9 上，{ -fact(id: 1, says: "只有高亮格上的树根尚未破解") }。在电脑看来，{ -fact(id: 2, says: "b2 最接近均势") }，b8、h2 和 h8 也一样。
lesson-big-roots-5-nudge = 留在大对角线上，紧挨着角或靠近中心。
lesson-big-roots-6-teach = 棋盘大了容易看走眼，所以要数。树根到最近两条边的距离相等，它就在大对角线上。
lesson-big-roots-6-praise = 一边两格，一边三格，不在线上，所以{ -fact(id: 1, says: "蓝方必胜") }。
lesson-big-roots-6-nudge = 先数右边的高亮格，再数下面的。

## Reading a staircase

lesson-long-staircase-title = 算清阶梯
lesson-long-staircase-summary = 不用一级一级地数。顺着你的斜线看过去，看它在哪里到边。
lesson-long-staircase-1-teach = 阶梯不必一手一手地算。你的每一级都落在同一条斜线上。接下来的两级已高亮，顺着这条线延长就行。
lesson-long-staircase-1-praise = 蓝方若一直跟着走，结局就是这样。你在角上的那一级{ -fact(id: 1, says: "没有开出新芽点") }，所以{ -fact(id: 2, says: "你赢了") }。
lesson-long-staircase-1-nudge = 再往后是 g7 和 h6。顺着这个方向继续。
lesson-long-staircase-2-teach = 算清阶梯，然后相信自己的计算。终点还很远，但先看看你的斜线通向哪里。
lesson-long-staircase-2-praise = 你{ -fact(id: 1, says: "夺下了树根") }，{ -fact(id: 2, says: "封住了 e4") }，一路朝 i1 去。蓝方可以不跟着走阶梯，但{ -fact(id: 3, says: "你照样必胜") }。
lesson-long-staircase-2-nudge = 你的斜线通到角上，别离开它。
lesson-long-staircase-3-teach = 第一级决定方向。两个高亮芽点都能连夺带封，但走出的阶梯不同。把两条都算到边上。
lesson-long-staircase-3-praise = 蓝方若一直跟着走，角就是你的。那时 { -fact(id: 1, says: "g4 锁定") }，{ -fact(id: 2, says: "g4 归你") }，再也夺不走。另一条则通到 e1。
lesson-long-staircase-3-nudge = 从树根出发，穿过每个高亮芽点各画一条线。
lesson-long-staircase-4-teach = 不是每条阶梯都通到角上。再顺着你红子的斜线看看，这一条通向哪里。
lesson-long-staircase-4-praise = 那里不是角，所以你那一级{ -fact(id: 1, says: "开出了 i8") }，{ -fact(id: 2, says: "对局还要继续") }。光靠这条阶梯，什么也锁定不了。
lesson-long-staircase-4-nudge = 你接下来的两级是 f4 和 g5。顺着这个方向继续。
lesson-long-staircase-5-teach = 阶梯到边了，蓝方夺下了你的最后一级。那上面已没有芽点可封，重新看看整棵树吧。
lesson-long-staircase-5-praise = 你{ -fact(id: 1, says: "夺下了树根") }，还{ -fact(id: 2, says: "封住了 b1") }，现在{ -fact(id: 3, says: "你必胜") }。要是继续走 i9，{ -fact(id: 4, says: "蓝方就必胜") }。
lesson-long-staircase-5-nudge = 在阶梯脚下连夺带封。
lesson-long-staircase-6-teach = 别的棋子也能起到角的作用。你的新阶梯会在高亮棋子附近到边。你在那里的一级会开出芽点吗？
lesson-long-staircase-6-praise = 现在{ -fact(id: 1, says: "你必胜") }。蓝方若一直跟着走，结局就是这样：你在 d9 的那一级{ -fact(id: 2, says: "没有开出新芽点") }，所以{ -fact(id: 3, says: "你赢了") }。
lesson-long-staircase-6-nudge = 沿 h5 到 d9 的斜线再走一级。

## The mirror

lesson-mirror-title = 镜像
lesson-mirror-summary = 树根在大对角线上时，对称的两条分枝归属相反，所以模仿棋对蓝方有利。
lesson-mirror-1-teach = 把高亮的对角线想成一面镜子，它就是对称轴。一侧的每一格，在另一侧都有对称点。到现在为止，你每一手都应在对称点上。
lesson-mirror-1-praise = 很简单，可是你看：{ -fact(id: 1, says: "树根归蓝方") }。对称的分枝归属相反，而红方两条都需要，所以{ -fact(id: 2, says: "模仿到底就会输") }。
lesson-mirror-1-nudge = 从 d7 向对称轴作垂线，再延长一倍。
lesson-mirror-2-teach = 执红棋时，得及时停止模仿。找一手蓝方学不了的棋：对称轴上的芽点没有对称点。
lesson-mirror-2-praise = 你{ -fact(id: 1, says: "没有开出新芽点") }，所以{ -fact(id: 2, says: "你赢了") }。要是再模仿一手，下在 i8，{ -fact(id: 3, says: "蓝方就必胜") }。
lesson-mirror-2-nudge = 对称轴上有两个芽点，其中一个是死角。
lesson-mirror-3-teach = 现在你是蓝方，红方刚刚停止模仿你。反客为主吧：让所有芽点重新对称，把落子权交给红方。
lesson-mirror-3-praise = 这{ -fact(id: 1, says: "是一手闲棋") }。现在红方只能先走。对称的两条分枝你只要一条，所以{ -fact(id: 2, says: "你靠模仿就必胜") }。
lesson-mirror-3-nudge = 对称轴上只有一个芽点。
lesson-mirror-4-teach = 镜像局面里，谁先走谁就被模仿。找出单出来的那一手，把落子权交给红方。开出新芽点也没关系，对称就行。
lesson-mirror-4-praise = 你{ -fact(id: 1, says: "开出了 e6 和 f5") }，它们和 a8、h1 一样互为对称点。无论红方下哪个，{ -fact(id: 2, says: "你靠模仿就必胜") }。
lesson-mirror-4-nudge = 别碰成对的芽点，下在对称轴上。
lesson-mirror-5-teach = 红方下 a7 之前，芽点全都对称。别自己挑起战斗，恢复镜像就行。
lesson-mirror-5-praise = 你应在了 a7 的对称点上，{ -fact(id: 1, says: "你靠模仿就必胜") }。一对对称点从不相邻，所以红方永远封不住你要应的那一手。
lesson-mirror-5-nudge = 从 a7 向对称轴作垂线，再延长一倍。
lesson-mirror-6-teach = 不管棋盘多大、空处多少，镜像都管用。红方落子前芽点是对称的，所以你根本不用往后算。
lesson-mirror-6-praise = 现在{ -fact(id: 1, says: "你靠模仿就必胜") }。这是其中一种结局：每一手都由红方选，你只管下对称点，最后{ -fact(id: 2, says: "你赢了") }。
lesson-mirror-6-nudge = 从 i3 向对称轴作垂线，再延长一倍。

## The Puzzles tab

puzzles = 棋题
puzzle-fetching = 正在获取棋题……
puzzle-not-fetched = 没能获取棋题
puzzle-file-missing = 棋题下载失败，请检查网络。下载之后，离线也能做。
puzzle-file-damaged = 网站发来的文件在第 { $line } 行有损坏。
puzzle-your-rating = 你的棋题等级分
puzzle-total = { $solved ->
        [0] { $all } 道题等你来解
       *[other] 已解出 { $solved }/{ $all } 题
    }
puzzle-next = 下一题
puzzle-by-grade = 按难度
puzzle-by-idea = 按技巧：选一项来练
puzzle-count = { $solved }/{ $all }
puzzle-grade = { $grade ->
        [1] 入门
        [2] 简单
        [3] 进阶
        [4] 困难
       *[5] 极难
    }

## Strength by idea, and mistakes that come back

puzzle-your-ideas = 你最强和最弱的技巧
puzzle-idea-rating = 等级分 { $rating }
puzzle-idea-scale = 圆点是你这项技巧的等级分，竖线是你的棋题总等级分 { $rating }。
puzzle-practise = 练习“{ $idea }”
puzzle-mistakes = 错题本
puzzle-mistakes-none = 没有要重做的题
puzzle-mistakes-due = { $count } 题待重做
puzzle-mistakes-next = { $days ->
        [1] 明天还有
       *[other] { $days } 天后还有
    }
puzzle-mistakes-left = { $count ->
        [0] 今天的都做完了
       *[other] 还剩 { $count } 题
    }
puzzle-mistakes-done = 今天没有要重做的题。错题会隔一天或更久再出现，看看你是否真的记住了。
puzzle-mistakes-empty = 对局中错过的胜机，还有做错的棋题，都会收到这里。
puzzle-comes-back = { $days ->
        [1] 这道题明天会再出现。
       *[other] 这道题 { $days } 天后会再出现。
    }
puzzle-learned = 这道题你已掌握，不会再出现了。

## The three-minute run

puzzle-run = 三分钟闯关
puzzle-run-best = { $best ->
        [0] 和时间赛跑
       *[other] 最高分：{ $best }
    }
puzzle-run-rules = 每题只需找出那一手胜着。错三次，闯关结束。你一落子就开始计时。
puzzle-run-score = 得分：{ $score }
puzzle-run-strikes = 答错：{ $strikes }/{ $most }
puzzle-run-right = 正确！
puzzle-run-answer = 这题的胜着是 { $square }。
puzzle-run-over = { $time ->
        [yes] 时间到，你得了 { $score } 分
       *[no] 错了三次，你得了 { $score } 分
    }
puzzle-run-record = 刷新了你的纪录！
puzzle-run-to-beat = { $best ->
        [0] 开头几题最简单，看仔细再下。
       *[other] 你的最高分是 { $best }。
    }
puzzle-run-again = 再闯一次
puzzle-run-ended = 闯关结束，你得了 { $score } 分
puzzle-run-end = 结束闯关
puzzle-run-leave-question = 结束这次闯关？
puzzle-run-leave-warning = 目前的得分仍然有效。

## The daily puzzle

puzzle-daily = 每日一题
puzzle-daily-solved = 今日已解出
puzzle-daily-shown = 明天有新题
puzzle-streak = 连续 { $days } 天
puzzle-share = 分享
puzzle-shared = { $slips ->
        [0] QBF 每日一题（{ $date }）：一次解出。
       *[other] QBF 每日一题（{ $date }）：错了 { $slips } 次后解出。
    }已连续 { $days } 天。
puzzle-calendar = 日历
puzzle-streak-now = { $days ->
        [0] 每天解出当天的题，累积连续天数。
       *[other] 你已连续解出 { $days } 天。
    }
puzzle-month-earlier = 上个月
puzzle-month-later = 下个月
puzzle-month-solved = 当天解出 { $solved } 题，补做 { $late } 题。
puzzle-play-day = 做 { $date }的题
puzzle-day-solved = 已解出
puzzle-day-late = 已补做
puzzle-day-shown = 看过答案
puzzle-date = { $month } 月 { $day } 日
puzzle-month = { $year } 年 { $month } 月
puzzle-weekday = { $day ->
        [0] 一
        [1] 二
        [2] 三
        [3] 四
        [4] 五
        [5] 六
       *[other] 日
    }

## A puzzle

puzzle = 棋题
puzzle-task = { $colour }先行取胜
puzzle-task-detail = 找出唯一的胜着。
puzzle-task-again = 你曾在这里下错。找出一手能赢的棋。
puzzle-task-late = 这是 { $date }的题，不计入连续天数。
puzzle-task-hold = { $colour }先行，顽强防守
puzzle-task-hold-detail = { $opponent }已是胜势，但别让对方轻松获胜。找出唯一撑得最久的防守。
puzzle-task-choose = 交换，还是仍执蓝棋？
puzzle-task-choose-detail = 红方已放好树根。双方都不出错时谁会赢？就选那一方。
puzzle-task-judge = { $colour }先行，谁会赢？
puzzle-task-judge-detail = 看树根的位置，就知道本来谁必胜。上一手有没有断送胜局？
puzzle-task-count = 红方的阶梯必须通到角上，所以红方需要树根在大对角线上，也就是到最近两条边的距离相等。
puzzle-side-wins = { $side }胜
puzzle-switch = 改执红棋
puzzle-stay = 仍执蓝棋
puzzle-no-move = 这道题不用落子，请用按钮选一方。
puzzle-hollow-buds = 空心的芽点也能落子。它夺不下树根，但仍会封住旁边的芽点。
puzzle-crosses = 叉号表示被封住的芽点。
puzzle-keep-going = 好棋，继续
puzzle-answered = { $opponent }应在 { $reply }。你仍然必胜。
puzzle-replied = { $opponent }应在 { $reply }。
puzzle-copy = 刚才每个芽点在虚线另一侧都有对称点，所以模仿就能赢。
puzzle-still-there = 你仍然必胜。
puzzle-looking = 正在寻找答案……
puzzle-thinking = { $opponent }正在思考……
puzzle-loses = 这样下会输
puzzle-loses-sooner = 这样下输得更快
puzzle-wins-next-turn = 现在无论你怎么下，{ $opponent }最迟下一回合就能赢。
puzzle-wrong-side = 选这一方会输
puzzle-ended = 这手棋结束了对局，而树根归{ $opponent }。
puzzle-solved = 解出来了！
puzzle-solved-daily = { $days ->
        [1] 解出来了！这是第 1 天
       *[other] 解出来了！已连续 { $days } 天
    }
puzzle-solved-late = 解出来了！这是 { $date }的题
puzzle-solved-shown = 看答案后解出
puzzle-held = 其他着法都会在两回合内输棋。
puzzle-mirrored = 这手之后，每个芽点都有对称点，蓝方只要模仿就能赢。
puzzle-climbed = 这是阶梯的一级。
puzzle-show-why = 看原因
puzzle-twins = 这样每个芽点都有字母相同的对称点，蓝方靠模仿就能赢。
puzzle-stairs-top = 这是高亮阶梯的最后一级。
puzzle-stairs-won = 如果双方继续爬阶梯，你会在 { $top } 获胜。
puzzle-stairs-lost = 要及时离开阶梯，一直爬到 { $top } 会输。
puzzle-stairs-open = 阶梯到 { $top } 为止，那时树根还没锁定，但这一步保住了你的胜局。
puzzle-stairs-lit = 高亮的是已经爬过的阶梯。
puzzle-can-wait = 树根已经是你的，所以可以等。
puzzle-root-on = 在 { $size } 棋盘上，树根只要像 { $root } 这样在大对角线上，红方就必胜。
puzzle-root-corner = 在 { $size } 棋盘上，树根像 { $root } 这样在大对角线尽头的角上，红方就必胜。
puzzle-root-off = 在 { $size } 棋盘上，树根只要像 { $root } 这样不在大对角线上，蓝方就必胜。
puzzle-first-move = 一种赢法是先下 { $square }。
puzzle-last-move-kept = { $winner }的上一手保住了这个胜局。
puzzle-has-winning-move = { $winner }仍有制胜的一手。
puzzle-root-thrown = 所以本来是{ $loser }必胜，但 { $square } 断送了胜局。
puzzle-missed-move = 下 { $square } 本可以保住胜局
puzzle-rating-brief = 你的等级分：{ $rating }（{ $change }）
puzzle-rating-same = 你的等级分仍是 { $rating }。
puzzle-left = 刚才那题算做错，你的等级分现为 { $rating }。
puzzle-rating-now = { $rose ->
        [yes] 你的等级分涨了 { $by }，现为 { $rating }。
       *[no] 你的等级分降了 { $by }，现为 { $rating }。
    }
puzzle-play-it-out = 下到终局
puzzle-best-play = 双方都不出错时{ $winner }胜
puzzle-playing-out = 电脑正在替双方下。
puzzle-played-out = 电脑替双方下完，{ $winner }获胜。
puzzle-hint = 提示
puzzle-hint-question = 要看提示吗？
puzzle-hint-warning = 看了提示再解出，等级分会是 { $hinted } 而不是 { $clean }。中途离开则算做错。
puzzle-hint-cost = 不看提示的话会是 { $clean }。
puzzle-hint-root = 树根在虚线上对红方有利，否则对蓝方有利。
puzzle-hint-last-move = 由此可知本来谁必胜。再看看上一手。
puzzle-hint-stairs = 顺着高亮的阶梯看。哪个芽点是下一级？它会通到哪里？
puzzle-hint-mirror = 虚线是对称轴。落子后，要让每个芽点在另一侧都有对称点。
puzzle-shortlist = 比较一下 { $squares }，其中一个是正解。
puzzle-answer = 答案
puzzle-play-answer = 下出这一手，继续解题。
puzzle-show-warning = 这道题不算解出，但你可以在“错题本”里再试一次。
puzzle-show-cost = 你的等级分会从 { $before } 变为 { $after }。
puzzle-show-warning-daily = 今天的题将不算解出，连续天数也会中断。
puzzle-show-warning-mistake = 这个局面明天会再出现。
puzzle-learn-idea = 学习技巧
puzzle-lesson = 课程
puzzle-review = 复盘

## Records

clause-as-sentence = { $clause }。

## What the rules refuse

illegal-off-board = 这一格在 { $size } 棋盘之外
illegal-taken = 这一格已有棋子
illegal-touches-none = 这一格不挨着任何棋子
illegal-touches-several = 这一格挨着不止一枚棋子
illegal-switch = 只有刚放好树根时才能交换
illegal-game-over = 对局已经结束

## Why a record cannot be read

unread-too-large = 输入超过 1 MB，作为棋谱太大了
unread-not-text = 这不是文本文件，不可能是棋谱
unread-no-game = 没找到对局：应为“e5 d5”这样的着法、链接或 Abstract Play 的 JSON
unread-several-games = 这里不止一局棋，请一次提供一局
unread-other-game = 这是“{ $name }”的棋谱，不是 QBF 的
unread-bad-size = 大小“{ $text }”：棋盘大小必须是 7、9、11 或 13
unread-notation = 无法识别谱头“Notation: { $name }”：记谱法只能是“variations and notes”
unread-two-sizes = 棋谱给出了两种棋盘大小：{ $first } 和 { $second }
unread-other-size = 棋谱的棋盘大小是 { $own }，但要求的是 { $asked }
unread-json = 无法读取 JSON：{ $detail }
unread-json-stack = 无法读取 JSON：它的“stack”不是从空棋盘开始的
unread-json-variant = 无法读取 JSON：不认识变体“{ $name }”
unread-json-switch = 无法读取 JSON：“{ $text }”没有说明双方是否交换
unread-json-unknown = 无法识别这份 JSON：它没有“moves”，也不是 Abstract Play 的对局状态
unread-archive = 这里不止一局棋：棋谱集里有 { $games } 局 QBF，请一次提供一局
unread-archive-too-large = 棋谱集里有 { $games } 局 QBF，最多只能读取 { $limit } 局
unread-archive-of-others = 棋谱集里的 { $games } 局都不是 QBF
unread-unpaired = 变化和批注中有一个“{ $mark }”没有配对
unread-move = 按行棋顺序的第 { $number } 手“{ $text }”：{ $cause }
unread-move-of-variation = 某个变化的第 { $number } 手“{ $text }”：{ $cause }

## What is wrong with one of its moves

bad-move-unreadable = 不是着法（着法应为 e5 这样的坐标，或 swap、resign）
bad-move-interruption = 不是着法，但后面还有着法
bad-move-off-assumed-board = 这一格在 9×9 棋盘之外（未给出棋盘大小，按 9 处理）
bad-move-stray-number = 既不是着法，也不是下一个序号
bad-move-misnumbered = 它的序号是 { $number }，说明前面少了或多了一手
bad-move-resigns-out-of-turn = 只有轮到落子的一方才能认输，而现在轮到{ $colour }
bad-move-timeout-out-of-turn = 只有轮到落子的一方才会超时，而现在轮到{ $colour }
bad-move-timeout-in-variation = 只有实战才会超时判负

## The limits of variations

variations-unknown-position = 变化中没有这个局面
variations-too-many-moves = 变化最多只能有 { $limit } 手
variations-note-too-long = 每条批注最多 { $limit } 个字符，全部批注合计最多 { $total } 个

## What the reader assumed or left out

reading-size-assumed = 未给出棋盘大小，按 9×9 处理
reading-size-guessed = 第一手之前的 { $side } 已当作棋盘大小
reading-skipped = { $lines ->
        [1] “{ $text }”没有当作着法读取
       *[other] “{ $text }”等 { $lines } 行没有当作着法读取
    }
reading-labelled = “{ $label }”之后的内容已当作着法读取
reading-link-cut-short = 链接以“…”结尾，最后几手可能缺失
reading-stopped = 对局提前中止（{ $why }），保留当时的局面
reading-resigned-out-of-turn = { $loser }在轮到{ $mover }时认输，保留当时的局面
reading-result-differs = 棋谱写着{ $winner }胜，但着法与此不符
reading-exploration-left-out = 只读取了主变，没有读取 Playground 中的其他变化
reading-games-left-out = { $games ->
        [1] 棋谱集中有一局被略过：{ $cause }
       *[other] 棋谱集中有 { $games } 局被略过。其中第一局的问题是：{ $cause }
    }

## The clipboard and files. A $cause is the system's own words.

clipboard-filled = 已复制到剪贴板。
clipboard-empty = 请先复制内容，剪贴板里没有文本。
file-saved = 已保存为 { $file }。
file-not-saved = 无法保存文件：{ $cause }。
file-nothing-saved = 没有保存任何内容。
file-not-opened = 无法打开 { $file }：{ $cause }。
file-no-chooser = 请改为粘贴文件里的文本。当前桌面环境没有文件选择器。

## Why nothing can be saved

storage-denied = 浏览器不允许在这里存储数据。
storage-full = 存储空间已满或被锁住。
store-no-folder = 请用 --data-dir 启动 QBF。它找不到可用来保存的主文件夹。
store-in-use = 已有另一个 QBF 在运行。关掉它，这里就能保存了。
store-not-copied = 无法读取 { $file }，因为复制失败：{ $cause }。
store-damaged = { $file } 已损坏。
store-not-open = 无法打开存档。
store-not-written = 无法写入存档，磁盘可能已满。
store-read-only = 无法写入 { $folder }：{ $cause }。
store-part-newer = { $part ->
        [games] 你的对局由更新版本的 QBF 保存，已原样保留。
        [analyses] 你的分析由更新版本的 QBF 保存，已原样保留。
        [settings] 你的设置由更新版本的 QBF 保存，已原样保留。
       *[other] 你的部分进度由更新版本的 QBF 保存，已原样保留。
    }
store-part-damaged = { $part ->
        [games] 你的对局数据有损坏，已原样保留。
        [analyses] 你的分析数据有损坏，已原样保留。
        [settings] 你的设置数据有损坏，已原样保留。
       *[other] 你保存的部分进度有损坏，已原样保留。
    }
store-set-aside = 损坏的数据已另存为 { $place }。
store-not-set-aside = 无法隔离损坏的数据。{ $reason }

## Closing a text box that has something new in it

draft-title = 保存刚写的内容？
draft-discard = 不保存
draft-resume = 接着写

## Why the desktop game cannot start. Each follows "qbf: " on the terminal.

start-no-display = 没有可用来打开窗口的显示服务（qbf-engine 不需要）
start-bad-display = 无法连接显示服务。它在运行吗？所需的库装好了吗？[{ $cause }]
start-no-graphics = 没找到可用的图形设备。QBF 需要 { $system ->
        [windows] DirectX 12 或 Vulkan
        [macos] Metal
       *[other] Vulkan 或 OpenGL 3.3
    }。请更新显卡驱动，或在浏览器里玩。
start-failed = QBF 无法启动：{ $fault }

## Languages

language = 语言
language-model-made = 译文由 AI 模型从英文译出，可能有错。
language-coming = 正在下载“{ $language }”……
language-not-fetched = “{ $language }”下载失败。请检查网络，再选一次。
language-unknown = QBF 没有这个链接指定的语言。

## The web page. `scripts/web` puts these into it. They can take arguments, but cannot choose between variants.

page-title = QBF：Mark Steere 设计的棋类游戏
page-description = 落子成树，夺根者胜。一种不靠运气、没有和棋的棋类游戏，可与电脑或好友对弈。
page-preview = 一局 QBF，长成了一棵开花的树
page-picture = 红蓝棋子在棋盘上长成一棵树
page-pitch = 落子成树，夺根者胜。
page-credit = 由 Mark Steere 设计
page-loading = 正在加载游戏
page-rule = 从对方的棋子长出一子，就能夺下它，还能一路往里夺。终局时树根归你，你就赢了。
page-canvas = QBF 棋盘。用方向键移动，按 Enter 落子，按 Tab 切换到按钮。按问号键查看快捷键。
page-moves = 着法
page-invitation = 邀请
page-away = 键盘焦点已离开游戏。按 Tab 或点击游戏即可返回。
page-no-script = 请启用 JavaScript，再刷新页面。QBF 需要它才能运行。
page-open-title = 打开对局或备份
page-record = 棋谱
page-paste-here = 在这里粘贴邀请、棋谱、链接或 Abstract Play 的 JSON。
page-text-to-share = 要分享的文本
page-reload = 刷新
page-open = 打开
page-choose-file = 选择文件
page-share = 分享
page-copy = 复制
page-send = 发送…
page-done = 完成
page-save = 保存
page-cancel = 取消
page-too-old = 请更新浏览器，并确认已启用 WebGL2 和 WebAssembly。Safari 需要 16.4 或更高版本。
page-no-graphics = 请开启图形加速，或换一个浏览器。QBF 需要 WebGL2。
page-not-downloaded = 游戏下载失败。请检查网络，再刷新页面。
page-not-started = 游戏无法下载或启动（{ $cause }）。请检查网络，再刷新页面。
page-crashed = 游戏内部出了错。刷新即可继续。
page-graphics-lost-again = 请关闭一些其他标签页，再刷新继续。浏览器一直在收回图形资源。
page-graphics-lost-offline = 浏览器收回了图形资源。恢复联网后，游戏就会继续。
page-copied = 已复制到剪贴板。
page-copy-by-hand = 请选中文本，手动复制。
page-press-copy = 请点“复制”，或选中文本手动复制。
page-share-text = 复制这段内容，再发出去。
page-share-record = 把这份棋谱发给好友。对方点“棋谱”，再点“粘贴”，就能打开。
page-share-link = 和好友来回发送这个链接就能对弈，整局棋都在里面。
page-downloaded = 请在下载内容中查找 { $file }。
page-file-not-opened = 无法打开这个文件。
page-call = ● { $news } – QBF
page-no-notifications = 将改用声音提醒。浏览器不允许在这里发通知。
