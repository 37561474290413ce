### QBFに表示されるすべての文章の日本語訳です。AIモデルが翻訳しました。
### This translation is model-made.
###
### 文は「です・ます」調で、プレイヤーは「あなた」と呼びます。英数字の前後に空白は入れません。
### 駒を自分のものにすることは「取る」、いまの持ち主は「根は青のもの」のように表します。
###
### 用語集
### root = 根
### checker = 駒
### tree = 木
### bud, open square = 芽
### branch = 枝
### tip = 枝先
### parent = 親
### child = 子
### grow = 伸ばす、伸びる
### claim = 取る
### owner = 持ち主
### open = 芽を出す
### close = つぶす
### fill = 埋める
### settled = 確定
### dead end = 行き止まり
### threat = リーチ
### staircase = 階段
### waiting move = 手待ち
### poisoned = 毒入り
### switch = 色交換（赤に交換）
### force a win = 必勝
### solved root = 解明済みの根
### square = マス
### corner = 隅
### edge = 辺
### long diagonal = 対角線
### diagonal = 斜めのライン
### mirror = 鏡
### twin = 双子
### copy = まねる
### lit = 光っている
### game = 対局
### record = 棋譜
### undo, move back = 待った
### resign = 投了
### rating = レート
### dealt opening = おまかせ序盤
### grove = 森
### review = 振り返り
### analysis = 検討
### variation = 変化
### turning point = 勝負の分かれ目
### lesson = レッスン
### exercise = 練習問題
### idea = 手筋
### puzzle = パズル
### run = チャレンジ
### relay = リレー
### invitation = 招待状
### challenge = 募集
### stranger = 知らない人
### slow game = 通信対局
### live = リアルタイム
### queued move = 予約手（queue = 予約する）
### lobby = ロビー
### host = ホスト

language-name = 日本語

## Putting things together

verbatim = { $text }
sentences = { $first }{ $second }
list-middle = { $first }、{ $second }
list-end = { $first }、{ $second }
option-of = { $caption }：{ $option }
facts = { $first } · { $second }

## The game's own words

-red = 赤
-blue = 青
-seedling = フタバ
-sprout = ワカバ
-sapling = ナエギ
-birch = シラカバ
-maple = カエデ
-oak = オーク
-sequoia = セコイア
-master = 名人
colour-red = { -red }
colour-blue = { -blue }
board-size = { $side }×{ $side }
game-length = { $count }手
move-switch = 色交換
move-resign = 投了

## Settings

theme-felt = フェルト
theme-night = 夜
theme-paper = 紙
toggle-show-owners = 持ち主を表示
toggle-confirm-moves = 打つ前に確認
toggle-sound = 効果音
toggle-colour-blind = 色を形でも区別
toggle-reduced-motion = 動きを減らす
toggle-coach = コーチ：負ける手を警告
toggle-show-settled = 確定した枝を表示
toggle-mark-root-takers = 根を取る手に星印
toggle-show-closing = つぶれるマスに×印
pace-slow = 遅い
pace-steady = 普通
pace-fast = 速い
seconds-short = { $seconds }秒

## Buttons that many dialogs have

more = その他
close = 閉じる
cancel = キャンセル
save = 保存
back = 戻る
home = ホーム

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

home-tab = 対局
home-pitch = 木を育てて、根を取ろう。Mark Steere作のゲーム
home-next-theme = テーマを「{ $theme }」に変更
home-play = { $opponent }と対局
home-continue = { $opponent }との対局を再開
home-challenge = { $opponent }に挑戦
home-set-up = 盤、序盤、先手を選ぶ
home-character = { $level ->
        [1] 始めたばかり。あなたが置いた駒からすぐ伸ばしたがります。
        [2] 元気いっぱい。根を取るのが大好きで、考えるのは終盤だけ。
        [3] のんびり屋。枝を広げて、新しい芽を出すのが好き。
        [4] せっかち。辺へまっしぐら。中盤から本気を出します。
        [5] 切れ者。芽をつぶすのが得意で、早くから先を読みます。
        [6] 堅実派。根の近くを好み、めったに間違えません。
        [7] 慎重派。一手一手を吟味し、高く伸ばすのが好き。
       *[8] 勝ちを見つけたら、決して逃しません。
    }
home-stars = 星 { $won }/{ $all }
home-next-star = 次は{ $board }で1勝
home-rating-on = { $points }（{ $board }）
home-all-stars = 星を3つすべて獲得
home-lesson = 学ぶ：{ $chapter }
home-lesson-why = { $opponent }に苦戦中ですね。このレッスンが役立ちます。
home-convert = { -master }に勝ちきる
home-convert-detail = 勝てる局面からスタート
home-even-detail = レートに合わせてくれる相手
home-invite = 友だちを招待
home-invite-detail = アカウント不要
home-other-games = ほかの対局
home-other-games-detail = この端末で対局・観戦
home-last-game = 前回の対局を開く

## Unfinished games

home-game-numbered = { $players }（{ $number }）
home-your-move = あなたの番
home-discard = { $solo ->
        [yes] { $game }との対局を破棄
       *[no] 対局を破棄：{ $game }
    }
home-discard-title = この対局を破棄しますか？
home-discard-warning =
    { $game } · { $details }

    { $loss ->
        [yes] 対局の途中なので負けとして記録され、レートが下がります。
       *[no] 元には戻せません。
    }

## New game

new-game = 新規対局
new-game-start = 開始
new-game-kind = 対局の種類
new-game-computer = コンピュータ
new-game-even = 互角の相手
new-game-even-detail = コンピュータがあなたのレートに合わせて打ちます。勝率はおよそ5割になります。
new-game-friend = ふたりで
new-game-watch = 観戦
new-game-two-people = この画面で、ふたりが交互に打ちます。
new-game-opponent = 相手
new-game-first-player = 先手
new-game-second-player = 後手
new-game-first-move = 先手
new-game-you-start = あなたから
new-game-opponent-starts = { $opponent }から
new-game-board = 盤
new-game-opening = 序盤
new-game-empty = 初手から
new-game-dealt = おまかせ
new-game-dealt-detail = 最初の数手を自動で進め、形勢の判断が難しい局面から始めます。再戦では、同じ局面で立場を入れ替えます。
new-game-convert = 必勝局面
new-game-convert-detail = あなたの勝ちが証明された局面で、{ -master }が粘ります。局面はだんだん難しくなり、レートは変動しません。{ $count ->
        [0] この盤では、まだクリアした局面がありません。
       *[other] この盤では{ $count }局面をクリアしました。
    }
new-game-clock = 持ち時間（分＋1手ごとの秒）
new-game-no-clock = なし
new-game-clock-preset = { $minutes }+{ $seconds }

## The rating

rating-title = あなたのレート
rating-none = 手助けなしでコンピュータと最後まで対局すると、レートがつきます。
rating-recent = { $days }日間で{ $change }
rating-graph = レートのグラフ。{ $first }から{ $now }までの推移
rating-provisional = { $count }局の結果による暫定値です。
rating-settled = { $count }局の結果です。最高は{ $best }です。

## Record

record = 棋譜
record-dialog-share = 共有
record-dialog-copy = コピー
record-dialog-save = ファイルに保存
record-dialog-picture = 画像を保存
record-dialog-paste = 貼り付け
record-dialog-open = ファイルを開く
record-dialog-copy-key = 棋譜をコピー
record-dialog-paste-key = 棋譜を貼り付け
record-dialog-empty = 棋譜、リンク、Abstract Playのファイルを、貼り付けるか開いてください。
record-dialog-pending = { $square }の手は、決定するまで棋譜に入りません。

## Opening a record, a link or a backup

opening-refused = 読み込めませんでした
opening-nothing-changed = いまある対局はそのままです。
opening-online-copy = あなたのオンライン対局のコピーなので、ヒントは使えません。
opening-choose = { $count ->
        [1] このファイルには1局あります
       *[other] { $count }局から1つ選んでください
    }
opening-archived-game = { $number }. { $players }
opening-archived-unreadable = { $number }. この対局は読み込めません
opening-archive-empty = このアーカイブには対局がありません。
opening-archive-too-large = このアーカイブは{ $megabytes } MBを超えているため、QBFでは読み込めません。
opening-page = { $page }/{ $pages }ページ
opening-page-back = 前のページ
opening-page-on = 次のページ
opening-page-far-back = { $count }局前へ
opening-page-far-on = { $count }局先へ

## Settings

settings = 設定
settings-theme = テーマ
settings-master-time = { -master }の思考時間
settings-pace = コンピュータ同士の速さ
settings-online = オンライン対局
settings-flipped = { $on ->
        [yes] 「{ $setting }」をオンにしました。
       *[no] 「{ $setting }」をオフにしました。
    }

## Backup

backup = バックアップ
backup-save = バックアップを保存
backup-load = バックアップを読み込む
backup-loaded = バックアップを読み込みました。対局はホーム画面にあります。
backup-too-large = このバックアップは{ $megabytes } MBを超えているため、QBFでは読み込めません。
backup-damaged = このバックアップは壊れているか、途中で切れています。
backup-newer = このバックアップは、より新しいQBFで作られたものです。
backup-part-unknown = このバックアップの一部は壊れているか、より新しいQBFで作られたものです。
backup-no-room-title = 空き容量が足りません
backup-no-room = 約{ $needed } kB必要ですが、このブラウザの空きは{ $free } kBです。対局や検討をいくつか削除するか、デスクトップ版で読み込んでください。
backup-deleted-title = 読み込む前に
backup-deleted = どちらかの端末で削除された対局や検討が{ $count }件あります。この端末に残しますか？
backup-keep-deleted = { $count }件を残す
backup-leave-deleted = { $count }件を削除
backup-what = 対局、進み具合、設定を1つのファイルに保存します。どの端末でも読み込めます。
backup-adds = 読み込んだ内容は、いまのデータに追加されます。どちらかの端末で削除した対局は、戻すかどうかを選べます。
backup-is-private = ファイルは人に渡さないでください。持っている人は誰でも、あなたのオンライン対局を打ててしまいます。
backup-forgets-on-closing = 終える前にバックアップを保存してください。このブラウザを閉じると、QBFの保存データが消えます。
backup-forgets-after-a-week = ときどきバックアップを保存してください。このブラウザでは、7日間アクセスがないとQBFの保存データが消えます。

## When saving fails

saving-stopped = 保存できていません。
saving-strip = 保存できません。理由を見る
saving-strip-forgets = このブラウザには対局が残りません
saving-strip-may-forget = 対局が消えるおそれがあります
saving-nearly-full = 空き容量がわずかです
saving-advice-nearly-full = いまはすべて保存できていますが、このブラウザの空きはわずかです。バックアップを保存してから、森の対局や検討をいくつか削除してください。成績はそのまま残ります。
saving-title = 保存できていません
saving-title-again = 保存を再開しました
saving-all-saved = すべて保存しました。
saving-set-aside = 退避する
saving-advice-damage = 壊れたデータを退避すると、保存を再開できます。壊れたデータは別の名前で保管され、読み込めた分はゲームに残ります。
saving-advice-retry = このまま遊べます。QBFは再試行を続け、保存できるようになり次第すべて保存します。
saving-advice-backup = このまま遊べます。対局と進み具合を残すには、終える前にバックアップを保存してください。

## Rules

rules = ルール
rules-title = 遊び方
rules-goal-heading = 目的
rules-goal = ふたりで駒を置いて、1本の木を育てます。終局のときに根が自分のものなら勝ちです。引き分けはありません。
rules-growing-heading = 木を育てる
rules-growing =
    まず{ -red }が、駒を2枚重ねた「根」を好きなマスに置きます。あとは交互に、自分の色の駒を1つずつ「芽」に置いていきます。パスはできません。

    芽とは、上下左右に駒がちょうど1つだけある空きマスです。駒の色は問いません。新しく置いた駒は、その隣の駒から伸びたことになります。
rules-claiming-heading = 駒を取る
rules-claiming =
    相手の駒から伸ばすと、その駒を取れます。取っても駒は盤に残り、持ち主が変わります。この変化は根に向かって連鎖することがあります。いまの持ち主は、黒い輪の中の丸の色でわかります。

    枝先から根へ、順に見ていきましょう。赤い駒は{ -red }のものですが、そこから伸びた駒に1つでも{ -blue }のものがあれば、{ -blue }のものになります。青い駒はその逆です。つまり、自分の色の駒を取り返すには、そこから伸びた駒をすべて自分のものにする必要があります。
rules-switch-heading = 色交換
rules-switch = { -blue }は最初の駒を置く代わりに、色を交換して{ -red }になれます。その場合、根を置いた人が{ -blue }になって次の手を打ちます。ですから根は、有利な場所ではなく、判断の難しい場所に置きましょう。
rules-settled-heading = 駒の確定
rules-settled =
    確定した駒は、もう取られることがありません。隣に芽がなく、そこから伸びた駒がすべて確定していれば、その駒も確定します。

    また、赤い駒は、そこから伸びた駒が1つでも{ -blue }のものに確定すれば、その時点で確定します。青い駒も、1つでも{ -red }のものに確定すれば同じです。
rules-end-heading = 終局
rules-end = 芽がなくなったら終局です。その前に根が確定したら、そこで終局です。
rules-credit = QBFはMark Steere作のゲームです。作者によるルール説明へのリンクは「情報」にあります。

## Keys

keys = キー操作
keys-row = { $keys }：{ $action }
keys-moving =
    矢印キーで盤上を、Tabでボタンの間を移動します。Enterで駒を置いたりボタンを押したりでき、Escで取り消せます。{ $apple ->
        [yes] Ctrl+Cmd+Fで全画面になります。
       *[no] F11で全画面になります。
    }

## About

about = 情報
about-title = QBFについて
about-designer = QBF（Quantified Boolean Formula、量化ブール式）は、2026年11月にMark Steereが、AnthropicのAIモデルClaudeと共同で考案しました。名前とルールを変えず、作者名を明記すれば、誰でもプログラムにできます。
about-name = 赤い駒をAND、青い駒をORと読むと、木は1つの論理式になります。根が{ -red }のもののとき、その式は真です。
about-edition = この版（バージョン{ $version }）はQBFの貢献者たちが制作し、MITライセンスで公開しています。コードと、コードが作り出す絵や音は、生成AIを使って制作しました。Bevyとeguiを使用しています。
about-fonts = 書体はInter、Fraunces、Literata（それぞれのProject Authors作）とNoto Sans CJK（Adobe作）で、いずれもSIL Open Font Licenseです。アイコンはLucide（Lucide Contributors作）で、ISCライセンスです。
about-site = Mark Steereのゲーム（marksteeregames.com）
about-rule-sheet = 作者によるQBFのルール説明（PDF）

## The board

confirm-move = { $square }に決定
board-branches = 根の枝（{ $count }本）
board-branch = { $settled ->
        [yes] { $square }の枝は{ $owner }のものに確定
       *[no] { $square }の枝は{ $owner }のもの
    }

## Why a checker is whose it is

board-claimed-through = { $root ->
        [yes] 根は{ $owner }のものです。子の{ $child }を通じて{ $owner }が取りました。
       *[no] { $square }は{ $owner }のものです。子の{ $child }を通じて{ $owner }が取りました。
    }
board-children-agree = { $root ->
        [yes] { $count ->
            [1] ただ1つの子（{ $children }）が{ $owner }のものなので、根も{ $owner }のものです。
           *[other] 子（{ $children }）がすべて{ $owner }のものなので、根も{ $owner }のものです。
        }
       *[no] { $count ->
            [1] ただ1つの子（{ $children }）が{ $owner }のものなので、{ $square }も{ $owner }のものです。
           *[other] 子（{ $children }）がすべて{ $owner }のものなので、{ $square }も{ $owner }のものです。
        }
    }
board-childless = { $root ->
        [yes] 何も伸びていないので、根は{ $owner }のものです。
       *[no] 何も伸びていないので、{ $square }は{ $owner }のものです。
    }

## The board for a screen reader. Each square's label follows its name and a comma.

board = 盤
board-square-owned = { $colour }の駒、いまは{ $owner }のもの
board-square-checker = { $colour }の駒
board-square-open = 芽
board-square-empty = 空きマス
board-square-lit = { $contents }、光っています

## The board from the keyboard

board-cursor-show = 盤に移動
board-cursor-left = 盤上を左へ
board-cursor-right = 盤上を右へ
board-cursor-up = 盤上を上へ
board-cursor-down = 盤上を下へ
board-choose = { $square }を選ぶ
board-back-out = 盤から離れる

## The tree view

tree-view = 樹形図
tree-view-close = 樹形図を閉じる
tree-view-legend = 赤はAND、青はORです。T（真）は赤のもの、F（偽）は青のものです。
tree-view-no-root = 根を置くと、木が育ち始めます。
tree-view-no-owners = 木を見るには「持ち主を表示」をオンにしてください。
tree-view-and = AND
tree-view-or = OR
tree-view-true = 真
tree-view-false = 偽
tree-view-gate = { $square }：{ $operator }、いまは{ $owner }のもの

## A game's tree

finale-show-position = 局面を見る
finale-show-tree = この対局の木を見る

## The grove

grove-tab = あなた
grove-title = あなたの森
grove-motto = 終えた対局が、1本ずつ木になって並びます。
grove-empty = 最初の木はここに育ちます
grove-empty-detail = 1局終えると木が植わります。終えた対局はすべて残ります。
grove-play = { $opponent }と対局
grove-count = { $count }局で育った木が並んでいます。
grove-count-of = { $count }/{ $all }
grove-newer = 新しい対局
grove-older = 古い対局
grove-won = 勝ち
grove-lost = 負け
grove-day = { $days ->
        [0] 今日
        [1] 昨日
       *[other] { $days }日前
    }
grove-counts = 成績対象
grove-helped = 手助けあり
grove-earlier = 以前の対局
grove-repeated = 重複（集計は1回）
grove-online = オンライン
grove-number = 第{ $number }局
grove-record = これまでの成績
grove-tally = { $won }勝{ $lost }敗
grove-no-score = 成績なし
grove-next = 次の相手
grove-what-counts = 成績に入るのは、ヒント、待った、終局前の振り返り、対局者の変更をどれもしなかった対局です。
grove-earlier-games = 成績には、以前の{ $count }局も含まれています。

grove-filter = 絞り込み
grove-filter-title = どの対局を見ますか？
grove-filter-opponent = 相手
grove-filter-board = 盤
grove-filter-result = 結果
grove-filter-any = すべて
grove-filter-online = オンライン
grove-filter-here = ふたりで
grove-filter-watched = 観戦
grove-filter-show = 表示
grove-filter-clear = すべて表示
grove-none-match = 条件に合う対局はありません。
grove-select = 選択
grove-select-all = すべて選択
grove-select-none = 選択解除
grove-select-done = 完了
grove-selected = { $count ->
        [0] 保存または削除する対局を選んでください。
       *[other] { $count }局を選択中です。
    }
grove-save = ファイルに保存
grove-too-many-to-save = 合計が{ $megabytes } MBを超え、QBFで読み込めなくなります。何回かに分けて保存してください。
grove-delete = 削除
grove-delete-title = { $count ->
        [1] この対局を削除しますか？
       *[other] この{ $count }局を削除しますか？
    }
grove-delete-text = { $count }局分の棋譜と木が消えます。成績はそのまま残ります。
grove-deleted = { $count }局を削除しました。

tree-truth = { $red ->
        [yes] T
       *[no] F
    }

## A game

game-seat-to-move = { $colour }の番
game-seat-won = { $colour }の勝ち
game-clock = { $colour }の残り時間：{ $time }

## A game: what happens next

game-call = { $you ->
        [yes] あなたの番です
       *[no] { $colour }の番です
    }
game-call-newcomer = { $you ->
        [yes] あなたの番：芽を選びましょう
       *[no] { $colour }の番：芽を選びましょう
    }
game-call-root = { $you ->
        [yes] 好きなマスに根を置きましょう
       *[no] { $colour }の番：好きなマスに根を置きましょう
    }
game-call-switch = { -red }に交換？それとも{ -blue }のまま？
game-thinking = { $name }が考えています…
game-paused = 一時停止中（{ $colour }の番）
game-pending = { $square }に置きますか？
game-pending-root = 根を{ $square }に置きますか？
game-pending-claim = { $owner }が根を取ることになります。
game-pending-no-claim = 根の持ち主は{ $owner }のままです。

## A game: what has happened

game-aim = 最後に根が自分のものなら勝ちです。
game-placed-root = { $you ->
        [yes] あなたは根を{ $square }に置きました。
       *[no] { $name }は根を{ $square }に置きました。
    }
game-switched = { $you ->
        [yes] あなたは{ -red }に交換しました。
       *[no] { $name }は{ -red }に交換しました。
    }
game-is-blue-now = { $you ->
        [yes] あなたは{ -blue }になりました。
       *[no] { $name }は{ -blue }になりました。
    }
game-played = { $you ->
        [yes] あなたは{ $square }に打ちました。
       *[no] { $name }は{ $square }に打ちました。
    }
game-claimed-root = { $you ->
        [yes] あなたは{ $square }に打って根を取りました。
       *[no] { $name }は{ $square }に打って根を取りました。
    }
game-root-through = { $branches }の枝があるため、根は{ $owner }のものです。
game-claim-one = { $count ->
        [1] その枝を取れば、根はあなたのものです。
       *[other] どれか1本を取れば、根はあなたのものです。
    }
game-claim-one-or-grow = { $count ->
        [1] その枝を取るか、新しい枝を伸ばしましょう。
       *[other] どれか1本を取るか、新しい枝を伸ばしましょう。
    }
game-claim-all = { $count ->
        [1] その枝を取れば、根はあなたのものです。
        [2] 両方を取れば、根はあなたのものです。
       *[other] すべて取れば、根はあなたのものです。
    }

## A game: tips for a newcomer

game-tip-root = そこから駒の木が育ちます。最後に根が自分のものなら勝ちです。
game-tip-switch = 先手は有利なので、後手のあなたは一度だけ、打つ代わりにこの赤い根を自分のものにできます。
game-tip-claim = { $name }は{ $parent }から{ $child }へ伸ばして、{ $parent }を取りました。輪の中を見てください。あなたも相手の駒から伸ばせば、その駒を取れます。
game-tip-buds = 芽は、隣に駒が1つだけある緑のマスです。駒を取ると、駒から駒へ、根まで連鎖することがあります。
game-tip-bands = 枝の帯の色は持ち主を表します。太い縁の枝が根の持ち主を決めています。その枝先から伸ばして取りましょう。
game-tip-closed = { $square }は2つ以上の駒に接したので、もう誰も打てません。相手が打ちたいマスをつぶしてみましょう。
game-tip-settled = もう取られない枝を「確定した」といいます。{ -blue }は根の枝を1本確定させれば勝ち。{ -red }はすべての枝が必要です。
game-first-switch = { $name }が{ -red }を選びました
game-first-switch-why = 先手は有利なので、後手は一度だけ、打つ代わりに色を交換できます。
game-first-switch-what = { $name }はあなたの根が気に入り、{ -red }に交換しました。あなたは{ -blue }になり、次はあなたの番です。根から伸ばして、根を取りましょう。
game-first-switch-answer = { -blue }で続ける

## A game: tools

game-switch = { -red }に交換
game-stay = { -blue }のまま
game-undo = 待った
game-hint-because = ヒント：{ $why }
game-redo = やり直し
game-hint = ヒント
game-resign = 投了
game-review = 振り返り
game-pause = 一時停止
game-resume = 再開
game-step = 1手進む
game-pace = 速さ：{ $pace }
game-players = 対局者
game-change-player = { $colour }の対局者を変更
game-who-plays = { $colour }の対局者
game-person = 人間

game-undo-question = 待ったをしますか？
game-hint-question = ヒントを見ますか？
game-review-question = 終局前に振り返りますか？
game-players-question = 対局者を変更しますか？
game-stops-counting = そのあとも続けられますが、この対局は星とレートの対象外になります。
game-resign-question = 投了しますか？
game-resign-warning = { $name }の勝ちになります。

## A game: hints and the coach

game-hint-coming = { -master }がヒントを考えています…
game-hint-switch = ヒント：{ -red }に交換しましょう。
game-hint-stay = ヒント：{ -blue }のままにしましょう。
game-hint-root = ヒント：{ $square }に置きましょう。相手の色交換も見越した手です。
game-hint-play = ヒント：{ $square }に打ちましょう。
game-hint-wins = これで勝てることが証明されています。
game-hint-loses = 最善を尽くされると負けですが、これがいちばん粘れます。
game-coach-threw-away = { $switch ->
        [yes] 色交換で勝ちを逃しました
       *[no] { $square }で勝ちを逃しました
    }
game-coach-had-a-win = これでコンピュータの必勝です。
game-coach-refutes = { $reply }に打たれると、コンピュータの必勝です。
game-coach-loses = { $square }はその場で負けです
game-coach-other-moves = 対局を続けられる手がほかにあります。
game-coach-cost = 待ったをすると、この対局は星とレートの対象外になります。
game-take-back = 待ったをする
game-play-on = 続ける

## A game: looking back

game-look-back = 手順を見る
game-look-at = { $played }を見る
game-switched-root = { $square }*
game-first-move = 開始局面
game-previous-move = 前の手
game-next-move = 次の手
game-latest-move = 対局に戻る
game-looking-back = { $number ->
        [0] 開始局面を表示中
       *[other] { $total }手中{ $number }手目を表示中
    }
game-return-to-move = あなたの番です。対局に戻って打ちましょう。
game-nothing-changes = 見るだけなら、対局には影響しません。

## A game: the end

game-resigned = { $you ->
        [yes] あなたは投了しました。
       *[no] { $name }が投了しました。
    }
game-out-of-time = { $you ->
        [yes] あなたの時間切れです。
       *[no] { $name }の時間切れです。
    }
game-one-settled = { $you ->
        [yes] あなたの{ $square }の枝が確定し、根もあなたのものに確定しました。
       *[no] { $colour }の{ $square }の枝が確定し、根も{ $colour }のものに確定しました。
    }
game-all-settled = { $you ->
        [yes] すべての枝があなたのものに確定したので、根もあなたのものです。
       *[no] すべての枝が{ $colour }のものに確定したので、根も{ $colour }のものです。
    }
game-no-buds = { $you ->
        [yes] 芽がなくなりました。根はあなたのものです。
       *[no] 芽がなくなりました。根は{ $colour }のものです。
    }
game-was-helped = 星とレートの対象になるのは、最初から手助けなしで打った対局だけです。
game-new-star = 星を獲得！
game-last-star = 星が3つそろいました！
game-first-rating = 初めてのレート
game-first-rating-line = 初めてのレートは{ $points }
game-tree-tap = 木をタップすると盤が見られます。
game-rating-change = レート{ $change }
game-rating-line = レート{ $points }（{ $change }）
game-play-next = { $name }と{ $board }で対局
game-play-even-again = 互角の相手ともう1局
game-next-position = 次の局面
game-same-position = 手助けなしで挑戦
game-turning-point = 勝負の分かれ目へ
game-rematch = 再戦
game-share = 共有
game-share-title = この対局を共有
game-share-picture = 画像
game-share-picture-detail = この対局で育った木
game-share-moves = 棋譜
game-share-moves-detail = QBFで開けるテキスト

## A game that begins a few moves in

game-dealt = 公平に始められるよう、最初の数手は自動で進めてあります。色交換はありません。
game-convert-help = そのあとも続けられますが、次の局面へ進めるのは手助けなしで勝ったときだけです。
game-convert = { -master }がどう打っても、あなたが勝てる局面です。勝ち筋を見つけましょう。

## A game with a friend elsewhere

game-waiting-for = { $name }を待っています
game-waiting-to-be-joined = 友だちの参加を待っています
game-waiting-for-seat = ホストの受付を待っています
game-watching = 観戦中（{ $colour }の番）
game-nobody-joined = まだ誰も参加していません。
game-move-waiting = あなたの手は送信待ちです。
game-move-kept = 送れるようになり次第、送信します。
game-move-sent = あなたの手を送信しました。
game-move-seen = あなたの手は相手に届きました。
game-not-sent = まだ送信されていません。
game-friend-asks-back = { $name }から待ったのお願いです
game-asked-back = 待ったをお願いしました。
game-allowed-back = 待ったを認めました。
game-refused-back = { $name }は待ったを断りました。
game-friend-resigning = { $name }が投了しました。どこかに1手打てば勝ちです。
game-friend-here = { $name }は接続中です。
game-friend-away = { $name }は離席中のようです。
game-friend-left = { $name }は退出しました。
game-overdue = 時間切れです。ほかの端末でも打っていないことをリレーで確認でき次第、終局します。
game-late = 時間切れです。{ $name }が勝ちを宣言できるので、すぐに打ちましょう。
game-friend-late = { $name }は時間切れです。
game-friend-just-late = { $name }は時間切れです。リレーで確認できれば、数分後に勝ちを宣言できます。
game-first-move-soon = 1分以内に初手を打たないと、対局は中止されます。
game-may-leave = QBFを閉じてもかまいません。ホストが次に来たときに対局が始まります。
game-end-not-sent = リレーにつながり次第、相手に伝えます。
game-called-off = 対局は中止されました
game-called-off-by = { $name }が中止したので、勝敗はつきません。
game-called-off-by-you = あなたが中止したので、勝敗はつきません。
game-invitation-withdrawn = ホストがこの招待を取り消しました。
game-no-result = 勝敗はつきません。
game-offered-rematch = 再戦を申し込みました。
game-friend-offers-rematch = { $name }から再戦の申し込みです。
game-greeted = { $name }：「{ $greeting }」

game-move-back = 待った
game-allow = 認める
game-refuse = 断る
game-try-again = 再試行
game-send-by-hand = 手動で送る
game-win-on-time = 勝ちを宣言
game-invitation = 招待状
game-show-invitation = 招待状を表示
game-call-off = 中止
game-call-off-question = この対局を中止しますか？
game-call-off-warning = 勝敗はつかず、招待状は使えなくなります。
game-free-seat = 席を空ける
game-free-seat-question = 席をほかの人に譲りますか？
game-free-seat-warning = いま席にいる人は観戦に回り、次に招待状から参加した人が対局します。
game-invite-anew = 友だちを招待
game-greet = あいさつ
game-greet-title = あいさつを送る
game-offer-rematch = 再戦を申し込む
game-rematch-offered = 再戦の返事待ち
game-accept-rematch = 再戦を受ける

## A queued move: one chosen while the other player thinks, which is played as soon as they have moved

game-queue-tip = いま芽を選ぶと、次の手を予約できます。
game-pending-queue = 次の手に{ $square }を予約しますか？
game-pending-queue-detail = あなたの番になると、すぐに打たれます。
game-queued = 次の手に{ $square }を予約しました。QBFを開いている間だけ有効です。
game-queued-played = { $name }が{ $theirs }に打ち、続いてあなたの予約手{ $square }が打たれました。
game-queued-illegal = { $square }はもう芽ではないので、予約を取り消しました。
game-queued-overtaken = { $square }の予約は取り消されました。選び直してください。
game-cancel-queued = { $square }を取り消す
board-square-queued = 芽、あなたの予約手

## The running score between two players. $won is the reader’s wins, and $lost the other player’s.

game-score-ahead = あなたが{ $won }対{ $lost }でリード。
game-score-level = { $won }対{ $lost }の五分です。
game-score-behind = { $name }が{ $lost }対{ $won }でリード。
game-seat-wins = { $count }勝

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
player-even = 互角の相手
player-you = { $object ->
        [yes] あなた
       *[no] あなた
    }
player-friend = { $object ->
        [yes] 友だち
       *[no] 友だち
    }
player-numbered = プレイヤー{ $number }
players-in-turn = { $first }→{ $second }
players-versus = { $first } 対 { $second }
result-beat = { $you ->
        [yes] { $loser }に勝ちました
       *[no] { $winner }が{ $loser }に勝利
    }
result-by-resignation = 投了
result-on-time = 時間切れ

## Online play

## Why something has not been sent

unsent-sending = 送信中…
unsent-not-seated = あなたの参加は、まだホストに伝わっていません。
unsent-device-clock = この端末の日付と時刻を確認してください。リレーによると、ずれているようです。
unsent-connecting = 接続中…
unsent-refused = リレーに拒否されました。理由は不明です。
unsent-refused-because = リレーに拒否されました：「{ $words }」
unsent-unreachable = どのリレーにもつながりません。
unsent-needs-newer = 続けるにはQBFを更新してください。相手のバージョンが新しく、このバージョンでは対応できません。

## Why something cannot be done now

refusal-unknown-game = その対局は、もうこの端末にありません。
refusal-watching = この対局は観戦中です。
refusal-not-your-turn = あなたの番ではありません。
refusal-not-over = まだ終局していません。
refusal-repeated = その操作はもう済んでいます。
refusal-no-move-back = 戻せる手がないか、この対局の待った（{ $limit }回）を使い切っています。
refusal-not-asked = 待ったのお願いは来ていません。
refusal-time-left = 相手の持ち時間はまだ残っています。
refusal-time-gone = あなたの時間切れです。
refusal-unconfirmed = 相手が打っていないことをリレーで確認できるまで、お待ちください。
refusal-late = 時間切れです。相手が勝ちを宣言していないことをリレーで確認できれば、まだ打てます。
refusal-begun = 対局が始まったので、もうできません。
refusal-left = どちらかが退出したため、再戦できません。

## Greetings

greeting-hello = こんにちは！
greeting-good-luck = よろしくお願いします！
greeting-nice-move = いい手！
greeting-back-later = またあとで。
greeting-good-game = いい勝負でした！
greeting-thanks = ありがとう！

## What is wrong with an invitation or a relay's address

invitation-missing = これは招待状ではありません。
invitation-damaged = 招待状を送り直してもらい、全体をコピーしてください。これは途中で切れているか、壊れています。
invitation-newer = 参加するにはQBFを更新してください。この招待状は新しいバージョンのものです。
invitation-bad-relay = この招待状には、使えないリレーが指定されています。{ $cause }
relay-malformed = 「{ $text }」はリレーのアドレスではありません。アドレスは wss://relay.example.org のような形です。
relay-unencrypted = 「{ $text }」は暗号化されていません。この端末以外のリレーには wss:// を使ってください。
relay-too-long = リレーのアドレスは{ $limit }文字までです。
relay-count = 対局には1〜{ $limit }個のリレーが必要です。

## Play a friend

online-play-a-friend = 友だちを招待
online-invite-or-paste = 離れた友だちを招待するか、届いた招待状を貼り付けてください。
online-board = 盤
online-first-move = 先手
online-you-start = あなたから
online-friend-starts = 友だちから
online-add-name = 名前を入力
online-name = 名前：{ $name }
online-name-prompt = あなたの名前（任意）
online-relays = リレー
online-privacy = 着手は暗号化されます。中継するリレーには、あなたのIPアドレスと対局の日時が伝わります。
online-invite = 招待
online-paste = 貼り付け
online-no-key = もう一度お試しください。この端末で対局用の秘密鍵を作れませんでした（{ $cause }）。

## Choosing a clock of your own, or days for each move

pace-minutes = 持ち時間（{ $least }〜{ $most }分）
pace-increment = 1手ごとの加算（{ $least }〜{ $most }秒）
pace-less = 減らす
pace-more = 増やす
pace-or-days = または、1手ごとに期限のある通信対局
pace-days = { $days }日

## Sending an invitation

online-invite-a-friend = 友だちを招待
online-invite-to-watch = 観戦に招待
online-share = 共有
online-copy-link = リンクをコピー
online-copy-text = 文面をコピー
online-qr-code = 招待状のQRコード
online-send-the-link = リンクを送るか、スマートフォンでコードを読み取ってもらいましょう。
online-send-the-text = 文面を送って、友だちにQBFへ貼り付けてもらいましょう。
online-first-to-join-plays = 最初に参加した人が対局し、ほかの人は観戦できます。
online-anyone-can-watch = 受け取った人は誰でも観戦できます。
online-keeps-trying = QBFは再試行を続けます。
online-notify = 自分の番になったら通知
online-done = 完了
online-letter = QBFで対局しませんか？このメッセージをコピーして、ゲームで「友だちを招待」、「貼り付け」の順に選んでください。 { $invitation }

## Accepting one

online-invited = 友だちから対局のお誘いです
online-untimed = 時間無制限
online-dealt = おまかせ序盤
online-clock-in-minutes = { $base }分＋{ $increment }秒
online-clock-in-seconds = { $base }秒＋{ $increment }秒
online-days-a-move = 1手{ $days }日
online-the-game-in-brief = 交互に駒を置いて木を育て、その根を取れば勝ちです。
online-its-relays = この対局では{ $relays }を使います。
online-join = 参加
online-watch = 観戦

## An online game's card

online-card-invitation = あなたの招待状
online-card-numbered = { $title }（{ $number }）
online-card-online = オンライン
online-card-remove = 「{ $title }」を削除
online-badge-watching = 観戦中
online-badge-called-off = 中止
online-badge-unsent = 未送信
online-badge-rematch = 再戦？
online-badge-won = 勝ち
online-badge-lost = 負け
online-badge-your-move = あなたの番
online-badge-move-back = 待った？
online-badge-claim = 勝ちを宣言
online-badge-waiting = 待機中
online-remove-question = このオンライン対局を削除しますか？
online-remove-watched = 招待状を開けば、また観戦できます。
online-remove-invitation = 招待状は使えなくなり、開いた人にはそのことが表示されます。
online-remove-called-off = 中止された対局なので、失うものはありません。
online-remove-unbegun = 対局は中止になり、相手に通知されます。
online-remove-unfinished = 投了扱いになり、相手の勝ちになります。
online-remove-finished = 対局は森に残りますが、再戦はできなくなります。

## What is left of the days for a move. Keep these short: they stand where a clock would.

countdown-days = 残り{ $days }日
countdown-hours = 残り{ $hours }時間
countdown-minutes = 残り{ $minutes }分
countdown-over = 時間切れ

## While a clock runs

online-strip-your-move = オンラインであなたの番：{ $time }
online-strip-their-move = オンライン対局の時計が動いています
online-may-sleep = 画面が消えないようにしてください。

## Going on with a game on another device

online-continue-elsewhere = 別の端末で続ける
online-private = 人には渡さないでください。持っている人は誰でも、あなたとして打ててしまいます。
online-private-how = 別の端末やブラウザで開いてください。どちらからでも打てるようになります。
online-private-letter = QBFの対局の、自分用の席です。続きを打つには「友だちを招待」、「貼り付け」の順に選びます。 { $invitation }
online-forget = この端末から消す
online-forget-question = この対局をこの端末から消しますか？
online-forget-warning = 対局は続きます。先に別の端末で開いておかないと、席に戻れなくなります。
online-continue-here = ここで対局を続けますか？
online-continue-explained = このリンクには、オンライン対局のあなたの席が入っています。これまでの手順はまもなく届きます。
online-continue = 続ける

## Relays

relays-title = オンライン対局
relays-explained = オンライン対局は、第三者が運営する公開サーバー「リレー」を経由します。あなたの招待状では次のリレーを使います。
relays-set-by = この一覧は{ $option }で指定されているため、ここでは変更できません。
relays-change = 変更
relays-prompt = リレー（半角スペースで区切る）
relays-unchanged = 一覧は変更されていません。
relays-use-usual = 標準に戻す
relays-use-usual-question = 標準のリレーに戻しますか？
relays-use-usual-warning = 自分で設定した一覧は消えます。開始済みの対局は、いまのリレーを使い続けます。

## News of the game on the screen

news-seat-taken = ほかの人が先に参加したため、観戦になります。対局開始前なら、友だちが「その他」から「席を空ける」を選べます。
news-unseated = 友だちがほかの人のために席を空けたので、観戦になります。
news-taken-back = 対局が前の局面に戻りました。
news-resumed = 時間内に打たれた手がいま届いたので、対局を続けます。
news-rematch-began = 再戦が始まりました。前回の後手が先手です。

## Notifications

call-your-move = { $friend }との対局：あなたの番です
call-ready = { $friend }の準備ができました
call-move-back = { $friend }から待ったのお願いです
call-called-off = { $friend }との対局は中止されました
call-rematch = { $friend }から再戦の申し込みです

## Find an opponent

lobby-find = 相手を探す
lobby-find-detail = 今すぐ・数日かけて
lobby-who-sees-what = 仮の名前で、知らない人と対局します。誰でも観戦できます。対局を中継する公開サーバー（リレー）には、あなたのIPアドレスが伝わります。相手には伝わりません。
lobby-unrated = この対局ではレートは変動しません。
lobby-your-relays = 使うのは、あなたのリレー（{ $relays }）だけです。
lobby-replaces = いまの募集（{ $terms }）と入れ替わります。
lobby-find-a-game = 対局を探す
lobby-browse = 一覧

## While the player waits. A challenge is a public offer of a game, which anyone can take.

lobby-looking = 相手を探しています…
lobby-asking = { $name }の対局に参加中…
lobby-listed = 相手を募集中です
lobby-stuck = ロビーにつながりません
lobby-fell-through = さきほどの対局は成立しませんでした。
lobby-your-alias = ほかの人には「{ $name }」と表示されます。
lobby-waits-in-view = QBFを表示したままにしておけば、相手が来たときにお知らせします。
lobby-waits-for-days = QBFを閉じてもかまいません。{ $days }日以内に戻って、誰が応じたか確かめましょう。
lobby-play-meanwhile = コンピュータと対局
lobby-slow-too = 通信対局も探す
lobby-withdraw = 取り下げる
lobby-lapsed = 誰も来なかったので、募集を取り下げました。
lobby-go-to-game = 対局へ
lobby-come-soon = 相手はあなたの初手を1分間待ちます。コンピュータとの対局は、あとで続きから打てます。

## The lists

lobby-reading = リレーに問い合わせ中…
lobby-challenges = 募集中の対局
lobby-no-challenges = いま、ほかに待っている人はいません。
lobby-games = 観戦できる対局
lobby-no-games = いま進行中の対局はありません。
lobby-more = ほかに{ $count }件あります。
lobby-play = 対局
lobby-leave-challenge = 募集を出す
lobby-gone = その募集は、たったいま終了しました。

## A waiting challenge's card

lobby-card = あなたの募集
lobby-badge-looking = 募集中
lobby-card-withdraw = 募集を取り下げる：{ $terms }
lobby-withdraw-question = この募集を取り下げますか？
lobby-withdraw-warning = 誰も応じられなくなります。募集はいつでも出し直せます。
lobby-alias =
    { $animal ->
        [badger] アナグマ
        [bear] クマ
        [beaver] ビーバー
        [bee] ミツバチ
        [crane] ツル
        [cricket] スズムシ
        [deer] シカ
        [dove] ハト
        [falcon] ハヤブサ
        [firefly] ホタル
        [fox] キツネ
        [frog] カエル
        [hare] ウサギ
        [hedgehog] ハリネズミ
        [heron] シラサギ
        [lark] ヒバリ
        [lynx] ヤマネコ
        [magpie] カササギ
        [otter] カワウソ
        [owl] フクロウ
        [raven] ツバメ
        [squirrel] リス
        [swan] ハクチョウ
       *[wolf] オオカミ
    }{ $number }

## A review's verdicts. $you says whether the move was the player's own, and $switch whether a move is the switch.

review-inaccuracy = { $you ->
        [yes] ここはあなたの疑問手でした
       *[no] ここは{ $colour }の疑問手でした
    }
review-mistake = { $you ->
        [yes] ここはあなたの悪手でした
       *[no] ここは{ $colour }の悪手でした
    }
review-blunder = { $you ->
        [yes] ここはあなたの大悪手でした
       *[no] ここは{ $colour }の大悪手でした
    }
review-could-have-won = { $you ->
        [yes] { $switch ->
            [yes] 色を交換していれば勝てました。
           *[no] { $better }なら勝てました。
        }
       *[no] { $switch ->
            [yes] 色を交換していれば{ $colour }は勝てました。
           *[no] { $better }なら{ $colour }は勝てました。
        }
    }
review-prefers = { $switch ->
        [yes] コンピュータなら色を交換していました。
       *[no] コンピュータなら{ $better }に打っていました。
    }
review-proven-loss = { $switch ->
        [yes] 実戦の手は負けと証明されています。色を交換していれば勝てたかもしれません。
       *[no] 実戦の手は負けと証明されています。{ $better }なら勝てたかもしれません。
    }
review-chance-fell = { $you ->
        [yes] あなたの勝率は{ $before }%から{ $after }%に下がりました。
       *[no] { $colour }の勝率は{ $before }%から{ $after }%に下がりました。
    }
review-forced-win = { $winner }の必勝です。
review-chance = { $leader }の勝率は{ $percent }%です。

## What a root is worth. "There" is the root, which the sentence before has named.

review-root-wins = この根なら{ $winner }の必勝です。
review-root-favours = この根では、コンピュータは{ $leader }の勝率を{ $percent }%と見ています。
review-root-is-picked = 相手はその色を選べます。

## A move that changed no result, beside the others

review-only-switch = { -blue }のままでは、最善を尽くされると負けです。
review-only-win = { $others ->
        [1] もう1つの芽では、最善を尽くされると負けです。
       *[other] ほかの{ $others }か所の芽では、どれも最善を尽くされると負けです。
    }
review-kept-the-win = { $buds }か所の芽のうち{ $lost }か所は負けと証明されている局面で、勝ちを守りました。
review-far-tougher = すでに{ $opponent }の必勝でしたが、最強の受けの{ $toughest }なら、勝つのはずっと難しくなります。
review-toughest = { $opponent }の必勝でしたが、これが最強の受けでした。

## What decided a game

review-cause-root = 根の位置で勝負が決まりました
review-cause-root-favours = この根は{ $leader }が有利です
review-cause-switch = 色の選択が勝負を分けました
review-cause-move = ここが勝負の分かれ目でした
review-cause-drift = 勝負を分けた一手はありません
review-story-chose = { $second ->
        [you] { $switched ->
            [yes] あなたは{ -red }に交換しました。振り返りでは、あなたのミスは見つかりません。
           *[no] あなたは{ -blue }のままにしました。振り返りでは、あなたのミスは見つかりません。
        }
        [opponent] { $switched ->
            [yes] 相手は{ -red }に交換しました。振り返りでは、相手のミスは見つかりません。
           *[no] 相手は{ -blue }のままにしました。振り返りでは、相手のミスは見つかりません。
        }
       *[other] { $switched ->
            [yes] 後手は{ -red }に交換しました。振り返りでは、後手のミスは見つかりません。
           *[no] 後手は{ -blue }のままにしました。振り返りでは、後手のミスは見つかりません。
        }
    }
review-story-every-root = { $size }では、根をどこに置いても、最善を尽くされると負けです。
review-story-open-root = 根は{ $open }のほうがよく、どちらの色の勝ちも証明されていません。
review-story-drift = 振り返りでは、{ $behind }に大きな失着は見つかりません。{ $square }が打たれてからは、ずっと{ $leader }が優勢です。
review-story-dealt = おまかせ序盤が{ $leader }に有利でした。振り返りでは、{ $behind }に大きな失着は見つかりません。
review-story-time = その後、{ $loser }は時間切れになりました。

## The screen of a review or an analysis

analysis = 検討
analysis-review = 振り返り
analysis-graph = { $complete ->
        [yes] 形勢グラフ。押すと勝負の分かれ目へ移動します。
       *[no] 形勢グラフ。まだ計算中です。
    }
analysis-seeking = 勝負の分かれ目を探しています…
analysis-made-it-easy = { $you ->
        [yes] あなたの{ $played }は粘りを欠きました
       *[no] { $colour }の{ $played }は粘りを欠きました
    }
analysis-only-win = { $switch ->
        [yes] 色交換が唯一の勝ち筋でした！
       *[no] { $played }が唯一の勝ち筋でした！
    }
analysis-was-best = { $you ->
        [yes] あなたの会心の一手：{ $played }
       *[no] { $colour }の会心の一手：{ $played }
    }
analysis-toughest = 最強の受けは{ $square }です。
analysis-may-switch = ここで後手が色を選びます。{ -blue }のまま打つか、{ -red }に交換するかです。
analysis-now-you-are = あなたは{ $colour }になりました。
analysis-now-placer-is-blue = 根を置いた側が{ -blue }になりました。
analysis-follow-the-numbers = 番号を順にたどると、より良い手順がわかります。
analysis-waiting-move = 手待ちは確定した枝から伸ばす手なので、根は取れません。
analysis-won = { $winner }の勝ち
analysis-place-the-root = 好きなマスに根を置きましょう
analysis-root-values = 数字は、そこに根を置いたときの{ -red }の勝率です。ただし相手は{ -red }に交換できるので、互角の根がいちばんです。
analysis-to-move = { $switch ->
        [yes] { $mover }の番（色交換も可）
       *[no] { $mover }の番
    }
analysis-note-shown = メモ：{ $note }
analysis-value = { $percent }%
analysis-value-win = 勝ち
analysis-value-loss = 負け
analysis-move = { $round }巡目：{ $played }{ $sign }

analysis-key-ahead = { $colour }優勢
analysis-key-guess = 未証明
analysis-key-mistake = 悪手（?）
analysis-key-easy = 粘りを欠く手（↓）
analysis-key-only-win = 唯一の勝ち筋（!）

analysis-summary = まとめ
analysis-summary-cause = 対局の流れ
analysis-accuracy = 正確度{ $percent }%
analysis-no-choices = 評価する手なし
analysis-working = 振り返り中…
analysis-best-move = 会心の一手：{ $played }
analysis-accuracy-meaning = 正確度は、選んだ手のうち、悪手でも、負けの局面で粘りを欠く手でもなかったものの割合です。

analysis-first = 最初の手
analysis-previous = 前の手
analysis-next = 次の手
analysis-last = 最後の手
analysis-try = { $switch ->
        [yes] 色交換を試す
       *[no] { $better }を試す
    }
analysis-as-played = 実戦に戻る
analysis-next-mistake = 次の悪手
analysis-best-defence = 最強の受け
analysis-switch = { -red }に交換
analysis-exit = 終了
analysis-values = 評価値
analysis-note = メモ
analysis-play-on = 続きを打つ
analysis-moves = 手順
analysis-turning-point = 勝負の分かれ目
analysis-promote = 本線にする

analysis-delete-line = この変化を削除
analysis-delete-line-title = この変化を削除しますか？
analysis-delete-line-text = { $switch ->
        [yes] 色交換とそれ以降のすべての手が、メモとともに消えます。
       *[no] { $played }とそれ以降のすべての手が、メモとともに消えます。
    }
analysis-delete-note = メモを削除
analysis-delete-note-title = このメモを削除しますか？
analysis-play-on-title = ここから続きを打つ
analysis-play-on-text = 相手を選んでください。あなたが{ $colour }を持って、新しい対局を始めます。ほかの対局はそのまま残ります。
analysis-play-on-against = { $opponent }と続きを打つ

## The list of analyses

analysis-invitation = { -red }と{ -blue }の両方を自分で打ちながら、すべての手の評価を見られます。自分の対局を検討するには、その対局で「振り返り」を押してください。
analysis-start-empty = 初手から検討する
analysis-kept = あなたの検討
analysis-from-empty-board = 初手からの検討
analysis-delete = 「{ $name }」を削除
analysis-delete-title = この検討を削除しますか？
analysis-delete-text = 「{ $name }」の変化とメモが消えます。

## Retrying a review's mistakes

retry = 打ち直し
retry-heading = { $count ->
        [0] 悪手を打ち直す
       *[other] 悪手 { $number }/{ $count }
    }
retry-finding = 悪手を探しています…
retry-none = 振り返りでは、打ち直す悪手は見つかりませんでした。
retry-ask = { $colour }のもっと良い手を探しましょう
retry-played = { $kind ->
        [switch] 実戦では、{ $colour }は色を交換しました。
        [resign] 実戦では、{ $colour }は投了しました。
       *[square] 実戦では、{ $colour }は{ $played }に打ちました。
    }
retry-checking = 確認中…
retry-mended = お見事！
retry-same = それは実戦と同じ手です
retry-no-better = それでは良くなりません
retry-look-again = もう一度考えるか、答えを見てみましょう。
retry-answer = { $switch ->
        [yes] 正解は色交換です
       *[no] 正解は{ $better }です
    }
retry-reveal = 答えを見る
retry-again = もう一度
retry-skip = 飛ばす
retry-next = { $last ->
        [yes] 完了
       *[no] 次の悪手
    }
retry-finished = これで最後です。{ $count }手のうち{ $mended }手を直せました。

## What the commands of qbf-engine print

command-check-key = R、B：その色の側が持っている駒。r、b：相手の色に取られた駒。[ ]：根。+：芽。
command-check-switched = 色が交換されました。
command-check-empty = { -red }が根を置く番です。
command-check-to-move = { $mover }の番です。根は{ $owner }のものです。
command-check-resigned = { $winner }の勝ち：{ $loser }が投了しました。
command-check-timed-out = { $winner }の勝ち：{ $loser }の時間切れです。
command-check-no-bud = { $winner }の勝ち：芽がなくなりました。
command-check-settled = { $winner }の勝ち：根が確定しました。
command-review-fault = { $turned ->
        [yes] { $verdict }、勝負の分かれ目：{ $reason }
       *[no] { $verdict }：{ $reason }
    }
command-review-turning-point = 勝負の分かれ目は{ $number }手目でした。
command-review-side = { $colour }：正確度{ $accuracy }%。
command-review-best = 会心の一手は{ $number }手目の{ $played }でした。{ $praise }
command-solve-over = { $winner }の勝ちで終局済み
command-solve-wins = { $best }で{ $winner }の勝ち
command-solve-loses = { $winner }の勝ち。最も長く粘れるのは{ $best }
command-solve-unproven = 未証明

## What a move does. The first sentence names its square, and the others call it "it".
## $voice is "now" for a move that could be made, "past" for one that was, and "instead" for a better one.

reason-wins = { $voice ->
        [past] { $square }で根を確定させて勝ちました。
        [instead] 代わりに{ $square }なら、根が確定して勝ちです。
       *[now] { $square }で根が確定して勝ちです。
    }
reason-loses = { $voice ->
        [past] { $square }で根が{ $winner }のものに確定しました。
        [instead] 代わりに{ $square }なら、根が{ $winner }のものに確定します。
       *[now] { $square }で根が{ $winner }のものに確定します。
    }
reason-waits = { $voice ->
        [past] { $square }は手待ちでした。
        [instead] 代わりに{ $square }なら、手待ちになります。
       *[now] { $square }は手待ちです。
    }
reason-claims-root = { $voice ->
        [past] { $square }で根を取りました。
        [instead] 代わりに{ $square }なら、根を取れます。
       *[now] { $square }で根を取れます。
    }
reason-claims = { $voice ->
        [past] { $square }で{ $claimed }を取りました。
        [instead] 代わりに{ $square }なら、{ $claimed }を取れます。
       *[now] { $square }で{ $claimed }を取れます。
    }
reason-grows-from-root = { $voice ->
        [past] { $square }は根から伸ばす手でした。
        [instead] 代わりに{ $square }なら、根から伸ばせます。
       *[now] { $square }は根から伸ばす手です。
    }
reason-grows = { $voice ->
        [past] { $square }は{ $parent }から伸ばす手でした。
        [instead] 代わりに{ $square }なら、{ $parent }から伸ばせます。
       *[now] { $square }は{ $parent }から伸ばす手です。
    }
reason-closes = { $voice ->
        [past] 同時に{ $squares }をつぶしました。
       *[now] 同時に{ $squares }をつぶします。
    }
reason-threatens = { $voice ->
        [past] 次に{ $squares }で勝つリーチをかけました。
       *[now] 次に{ $squares }で勝つリーチがかかります。
    }
reason-stops = { $voice ->
        [past] { $opponent }が{ $win }で勝つのを防ぎました。
       *[now] { $opponent }が{ $win }で勝つのを防ぎます。
    }
reason-settles = { $voice ->
        [past] { $checker }を{ $mover }のものに確定させました。
       *[now] { $checker }が{ $mover }のものに確定します。
    }
reason-leaves-waiting = { $voice ->
        [past] { $count ->
            [0] { $opponent }が手待ちできる芽はなくなりました。
           *[other] 手待ちできる芽が{ $count }か所残りました。
        }
       *[now] { $count ->
            [0] { $opponent }が手待ちできる芽はなくなります。
           *[other] 手待ちできる芽が{ $count }か所残ります。
        }
    }
reason-guards = { $voice ->
        [past] { $opponent }が次に根を取る手はなくなりました。
       *[now] { $opponent }が次に根を取る手はなくなります。
    }
reason-opens-nothing = { $voice ->
        [past] 新しい芽は出ませんでした。
       *[now] 新しい芽は出ません。
    }
reason-but-allows-win = { $voice ->
        [past] しかし、{ $opponent }に{ $win }で勝つ手を与えました。
       *[now] ただし、{ $opponent }に{ $win }で勝つ手を与えます。
    }
reason-resign = { $voice ->
        [past] { $mover }は投了しました。
       *[now] { $mover }は投了します。
    }
reason-illegal = この局面で{ $played }はできません。

## The root and the switch. $diagonal says whether the root is on a line from corner to corner.

reason-root = { $diagonal ->
        [yes] { $root }の根は対角線上にあります。
       *[no] { $root }の根は対角線から外れています。
    }
reason-switch = { $voice ->
        [past] 色交換で、ふたりの色が入れ替わりました。
       *[now] 色交換をすると、ふたりの色が入れ替わります。
    }{ reason-root }
reason-missed-switch = { $square }に打って、{ -red }に交換する一度きりの機会を見送りました。{ reason-root }
reason-wrong-switch = 色交換で相手に{ -blue }を渡し、{ $square }に打つ手を与えました。{ reason-root }

## What was wrong with a move

reason-allowed-win = { $square }は、{ $opponent }に{ $win }で勝つ手を与えました。
reason-missed-win = { $square }では勝負が決まりませんでした。
reason-closed-better = { $square }で{ $better }をつぶしてしまいました。
reason-allowed-wait = { $square }は、{ $opponent }に{ $reply }の手待ちを残しました。
reason-allowed-root = { $square }は、{ $opponent }に{ $reply }で根を取る手を与えました。
reason-allowed-claim = { $square }は、{ $opponent }に{ $reply }で{ $claimed }を取る手を与えました。
reason-allowed-settling = { $square }は、{ $opponent }に{ $reply }で{ $settled }を確定させる手を与えました。
reason-allowed-threat = { $square }では、{ $opponent }に{ $reply }と打たれて受けがありません。
reason-left-root = { $square }では、根が{ $opponent }のもののままでした。
reason-is-better = { $square }のほうが良い手です。
reason-shows-later = 違いが現れるのは数手先です。
reason-count = { $voice ->
        [past] { $count ->
            [0] { $square }で手待ちがなくなりました。
           *[other] { $odd ->
                [yes] { $square }で手待ちが{ $count }手（奇数）残りました。
               *[no] { $square }で手待ちが{ $count }手（偶数）残りました。
            }
        }
       *[instead] { $count ->
            [0] 代わりに{ $square }なら、手待ちは残りません。
           *[other] { $odd ->
                [yes] 代わりに{ $square }なら、手待ちが{ $count }手（奇数）残ります。
               *[no] 代わりに{ $square }なら、手待ちが{ $count }手（偶数）残ります。
            }
        }
    }
reason-last-wait = { $voice ->
        [past] { $square }で、最後の手待ちが{ $last }に回ることになりました。
       *[instead] 代わりに{ $square }なら、最後の手待ちは{ $last }に回ります。
    }
reason-left-open = { $square }は、{ $opponent }に{ $reply }の芽を残しました。
reason-opened = { $square }で、{ $opponent }が使える芽を{ $reply }に出してしまいました。

## What is on a square

reason-square-free = { $square }は空いています。根はどのマスにも置けます。
reason-square-root = { $square }は根です。
reason-square-checker = { $red ->
        [yes] { $square }は赤い駒です。{ $parent }から伸びました。
       *[no] { $square }は青い駒です。{ $parent }から伸びました。
    }
reason-square-bud = { $square }は芽です。{ $parent }から伸びます。
reason-square-closed = { $square }は2つ以上の駒に接しているので、つぶれています。
reason-square-apart = { $square }はどの駒にも接していないので、まだ伸ばせません。

## What came of a try at an exercise

exercise-wins-too = その手でも勝ちです。
exercise-answered = { $forced ->
        [yes] これで{ $opponent }の必勝になってしまいます。
       *[no] { $opponent }には応手がありました。
    }
exercise-other-parent = その駒は{ $parent }から伸びてしまいました。
exercise-root-not-claimed = 根はまだ{ $opponent }のものです。
exercise-root-claimed-back = { $opponent }には根を取る手が残っていて、{ $reply }で取られました。
exercise-not-settled = 根がまだ確定していないので、対局は続きます。
exercise-other-square = 探しているマスは{ $square }ではありません。もう一度挑戦すると、ヒントが出ます。
exercise-root-solved = { $root }の根は解明済みで、{ $winner }の必勝です。
exercise-root-unsolved = { $root }の根はまだ未解明で、どちらが勝つかは誰にもわかりません。
exercise-switched = 色を交換したので、今度はあなたがその根を守ります。
exercise-stayed = 青のままにしたので、その根は相手のもののままです。

## The Learn tab, and its cards on home

learn = 学ぶ
learn-rules = ルール
learn-course = 勝ち方
learn-larger-boards = 大きな盤では
learn-start = 始める
learn-continue = 続ける
learn-up-next = 次はこれ
learn-all-done = すべてのレッスンを終えました
learn-all-done-detail = 好きな章を開いて復習できます。
learn-done = 完了
learn-count = { $done }/{ $all }
learn-exercises-done = { $all }問中{ $done }問クリア
learn-offer = QBFは初めてですか？
learn-offer-detail = 5分でルールを覚えましょう
learn-no-thanks = けっこうです
learn-continue-rules = ルールを学ぶ
learn-continue-course = 勝ち方を学ぶ
learn-next-is = 次：{ $chapter }

## An exercise

quiz-you-are = あなたは{ $colour }
quiz-try-again = もう一度
quiz-skip = 飛ばす
quiz-show-question = 答えを見ますか？
quiz-answer-is = 正解は{ $square }です
learn-lessons = レッスン
learn-leave = レッスンをやめる
learn-in-short = まとめ
learn-all-lessons = レッスン一覧
learn-show-me = 答えを見る
learn-show-warning = あとで自力で解くまで、この練習問題はクリアになりません。
learn-answer-switch = 正解は「赤に交換」です
learn-answer-stay = 正解は「青のまま」です
learn-answer-detail = 試して、理由を確かめましょう。
learn-switch = 赤に交換
learn-stay = 青のまま
learn-right = 正解です！
learn-right-shown = 正解です。次は自力で見つけましょう。
learn-wrong = 惜しい
learn-next = 次へ
learn-next-lesson = 次のレッスン
learn-next-chapter = 次の章
learn-play = { $opponent }と対局

## Lessons. The files in assets/teaching give the positions, and the squares that are lit with each text.
## An exercise has a task, "teach" (the idea), "praise" (why the answer is right) and "nudge" (after a wrong try).
##
## -fact marks words that the tests prove with the solver. Its id names the position, in the exercise's "facts", that
## the words are about. A translation keeps every id.

-fact = { $says }

lesson-ask-plant = 好きなマスをタップして根を置こう
lesson-ask-grow = 緑の芽をタップして伸ばそう
lesson-ask-closed = 2つの駒に接する空きマスをタップ
lesson-ask-parent = 光っている駒の親をタップ
lesson-ask-child = 光っている駒から伸ばそう
lesson-ask-claim-back = 根を取り返そう
lesson-ask-claim-child = 青のものになっている子を取ろう
lesson-ask-claim-far = 離れたところから根を取ろう
lesson-ask-stop-blue = 青が根を取るのを防ごう
lesson-ask-settle = 取り返されないように根を取ろう
lesson-ask-switch = 赤に交換？それとも青のまま？
lesson-ask-win-now = 1手で勝とう
lesson-ask-win-in-two = 自分の2手目で勝とう
lesson-ask-find = 勝ちの一手を見つけよう
lesson-ask-find-any = 勝てる手を1つ見つけよう
lesson-ask-threat = 青がすぐに勝てる芽をタップ
lesson-ask-guard = 次の1手で根を取られないようにしよう
lesson-ask-claim-guard = 根を取って、そのまま守ろう
lesson-ask-waiting = 手待ちになる芽をタップ
lesson-ask-red-root = 赤に有利な根を置こう
lesson-ask-blue-root = 青に有利な根を置こう
lesson-ask-solved-root = 赤の勝ちが解明された根を置こう
lesson-ask-unsolved-root = 未解明の根を置こう
lesson-ask-toward-edge = いちばん近い辺へ伸ばそう
lesson-ask-staircase-end = 自分の段が辺に届くマスをタップ
lesson-ask-to-corner = 隅で終わる階段を始めよう
lesson-ask-copy = 直前の手を鏡写しにまねよう
lesson-ask-no-twin = 双子のいないただ1つの芽に打とう

## The root and its buds

lesson-open-squares-title = 根と芽
lesson-open-squares-summary = 根を置いて、木がどこへ伸びるか見てみましょう。
lesson-open-squares-1-teach = ふたりで駒を1つずつ置いて、1本の木を育てます。最初の駒が「根」です。このゲームは、最後まで根の取り合いです。
lesson-open-squares-1-praise = これが根です。まわりの緑の「芽」は、次に木が伸びられる場所です。
lesson-open-squares-1-nudge = どのマスでもかまいません。
lesson-open-squares-2-teach = 交互に駒を1つずつ置きます。芽とは、隣に駒がちょうど1つある空きマスです。駒は赤でも青でもかまいません。斜めは数えません。
lesson-open-squares-2-praise = あなたの駒から新しい芽が出ました。芽はふたりの共有で、パスはできません。
lesson-open-squares-2-nudge = 緑の芽ならどれでもかまいません。
lesson-open-squares-3-teach = 隣に駒が2つあるマスには、芽が出ません。これを「つぶれた」マスといいます。だから枝同士がつながることはありません。
lesson-open-squares-3-praise = 光っているマスはどちらもつぶれていて、もう誰も打てません。
lesson-open-squares-3-nudge = 根のすぐ左か右を見てください。

## Parents and children

lesson-parents-title = 親と子
lesson-parents-summary = どの駒も、別の駒から伸びています。
lesson-parents-1-teach = どの駒も、置かれたときに接していた駒から伸びています。その駒が「親」で、2つは小枝で結ばれます。
lesson-parents-1-praise = 光っている駒は親と子です。どの駒からでも、親をたどっていけば根に着きます。
lesson-parents-1-nudge = 小枝を根のほうへ1つたどりましょう。
lesson-parents-2-teach = 子のない駒を「枝先」といいます。どの枝先からでも、相手の枝先からでも伸ばせます。伸ばすとき、この駒の中の小さな丸に注目してください。
lesson-parents-2-praise = 丸が赤くなりました。駒は青いままですが、いまはあなたのものです。これが「取る」です！
lesson-parents-2-nudge = 光っている駒のすぐ隣の芽を選びましょう。

## Claiming

lesson-claiming-title = 駒を取る
lesson-claiming-summary = 相手の駒から伸ばすと、その駒を取れます。
lesson-claiming-1-teach = 相手の駒から伸ばすと、その駒を取れます。光っている駒がそうやって根を取ったので、根の丸は青です。最後に根が自分のものなら勝ちです。
lesson-claiming-1-praise = 青の駒を取ったので、その駒は根を取る力を失いました。根はまたあなたのものです。
lesson-claiming-1-nudge = 光っている駒のすぐ隣の芽を選びましょう。
lesson-claiming-2-teach = 自分の色の駒は、子を1つでも相手に持たれると、相手のものになります。根の3つの子のうち青のものは1つだけですが、それで根は取られてしまいます。
lesson-claiming-2-praise = 光っている3つの子がすべてあなたのものになったので、根もあなたのものです。
lesson-claiming-2-nudge = 根の隣の青い丸を探して、その駒から伸ばしましょう。

## Claims travel

lesson-chains-title = 取ると連鎖する
lesson-chains-summary = 駒を取ると、子から親へ、根まで連鎖します。
lesson-chains-1-teach = 駒を取ると、子から親へ連鎖します。{ -fact(id: 1, says: "光っている駒は青のもの") }なので、その親も青のものになり、根も青のものになっています。
lesson-chains-1-praise = 光っている2つの駒を通って、根まで連鎖しました。遠くの1手で勝負が決まることもあります。
lesson-chains-1-nudge = 光っている駒から伸ばしましょう。

## Closing buds

lesson-closing-title = 芽をつぶす
lesson-closing-summary = 芽の隣に打つと、その芽は誰も使えなくなります。
lesson-closing-1-teach = { -fact(id: 1, says: "根はあなたのもの") }ですが、光っている芽に青が打つと取られます。その芽の隣に駒を置いて、つぶしましょう。
lesson-closing-1-praise = { -fact(id: 2, says: "光っているマスをつぶした") }ので、青にはもう攻め口がありません。芽をつぶすのが守りの基本です。
lesson-closing-1-nudge = 光っている芽の上ではなく、隣に打ちましょう。

## How a game ends

lesson-early-end-title = 対局の終わり方
lesson-early-end-summary = もう誰も根を取れなくなったら、終局です。
lesson-early-end-1-teach = 隣に芽のない枝先は、決して取られません。これを「確定」といいます。確定した駒に取られた駒も、確定します。
lesson-early-end-1-praise = あなたの駒からは何も伸ばせないので、根はもう取り返されません。根が確定して、{ -fact(id: 1, says: "あなたの勝ち") }です。
lesson-early-end-1-nudge = 根の芽のうち、その先に伸びる余地がないものを探しましょう。
lesson-early-end-2-teach = 自分の色の駒を確定させるには、隣の芽をなくし、子をすべて自分のものに確定させます。1つはもう確定して、木肌の色になっています。残るは光っている駒です。
lesson-early-end-2-praise = 根が確定したので、ほかの芽に関係なく{ -fact(id: 1, says: "あなたの勝ち") }です。芽がなくなったときも終局になります。
lesson-early-end-2-nudge = その先に何も伸ばせないマスから、光っている駒を取りましょう。

## The switch

lesson-switch-title = 色交換
lesson-switch-summary = 青は色を交換できるので、赤は公平な根を置きましょう。
lesson-switch-1-teach = 根が置かれた直後、青は色を交換して赤になれます。隅の根は、守る方向が少なくて済みます。
lesson-switch-1-praise = 根が隅なら{ -fact(id: 1, says: "赤の必勝") }です。そして、いまはあなたが赤。相手は青を持つしかありません。
lesson-switch-1-nudge = 隅の根は赤に有利です。
lesson-switch-2-teach = 交換しなくてもかまいません。この根は、隅と隅を結ぶ2本の線のどちらからも外れていて、守りにくい根です。
lesson-switch-2-praise = ここでは{ -fact(id: 1, says: "青の必勝") }です。自分が根を置くときは、判断の難しい場所を選びましょう。これでルールはすべてです！
lesson-switch-2-nudge = この根は青に有利です。

## Dead ends

lesson-dead-ends-title = 行き止まり
lesson-dead-ends-summary = 芽を出さない駒は、決して取られません。毎回探しましょう。
lesson-dead-ends-1-teach = 「行き止まり」を探しましょう。打っても新しい芽が出ない芽のことです。その駒からは何も伸ばせないので、ずっとあなたのものです。
lesson-dead-ends-1-praise = あなたの駒は{ -fact(id: 1, says: "新しい芽を出さなかった") }ので、赤には決して取れません。青はそういう子が根に1つあれば十分なので、{ -fact(id: 2, says: "あなたの勝ち") }です。
lesson-dead-ends-1-nudge = 根の隣を見てください。
lesson-dead-ends-2-teach = 行き止まりは、自分の駒を守るのにも使えます。{ -fact(id: 1, says: "光っている駒はあなたのもの") }ですが、赤がこの駒を取れる芽がまだ1つあります。
lesson-dead-ends-2-praise = 最後の芽を埋め、{ -fact(id: 2, says: "新しい芽も出しませんでした") }。これで{ -fact(id: 3, says: "光っている駒は確定") }してあなたのものになり、{ -fact(id: 4, says: "あなたの勝ち") }です。
lesson-dead-ends-2-nudge = 赤ならどの芽に打つでしょう？先に打ちましょう。
lesson-dead-ends-3-teach = 赤のあなたには、根の子がすべて必要です。{ -fact(id: 1, says: "光っている駒は確定済み") }であなたのものなので、残る子は1つだけです。
lesson-dead-ends-3-praise = { -fact(id: 2, says: "光っている駒を取り") }、{ -fact(id: 3, says: "新しい芽も出しませんでした") }。これが最後の枝だったので、{ -fact(id: 4, says: "あなたの勝ち") }です。
lesson-dead-ends-3-nudge = 最後の子から、それ以上は伸びない子を伸ばしましょう。
lesson-dead-ends-4-teach = 行き止まりは隅以外にもあります。隣の空きマスがすべて、すでにどれかの駒に接していれば、その芽は行き止まりです。
lesson-dead-ends-4-praise = { -fact(id: 1, says: "光っているマスをどれもつぶし") }、{ -fact(id: 2, says: "新しい芽も出しませんでした") }。取った駒はもう取り返されず、根の隣にも空きはありません。
lesson-dead-ends-4-nudge = 隣の空きマスがすべて芽になっている芽を探しましょう。
lesson-dead-ends-5-teach = 同じ色の駒の列を狙いましょう。先端の駒を取れば、まとめて取れます。どれか1つの隣に行き止まりがあれば十分です。
lesson-dead-ends-5-praise = 一度に{ -fact(id: 1, says: "光っている駒をすべて取り") }、{ -fact(id: 2, says: "新しい芽も出しませんでした") }。ほかで何が起きても、根はずっとあなたのものです。
lesson-dead-ends-5-nudge = 赤い列を、根から下へたどりましょう。

## Settling by closing

lesson-settling-title = つぶして確定
lesson-settling-summary = 最後の芽を隣からつぶして、駒を安全にしましょう。
lesson-settling-1-teach = 光っているあなたの駒を守りましょう。根の行方はこの駒次第です。光っている芽に青が打つと取られます。その芽は埋めなくても、つぶせば十分です。
lesson-settling-1-praise = { -fact(id: 1, says: "光っているマスをつぶした") }ので、そこにはもう伸ばせません。これで{ -fact(id: 2, says: "光っている駒はどれも確定") }し、{ -fact(id: 3, says: "あなたの勝ち") }です。
lesson-settling-1-nudge = 光っている芽の上ではなく、隣に打ちましょう。
lesson-settling-2-teach = 戦いを終わらせたいときは、芽をつぶしましょう。埋めると新しい芽が出て、戦いが続きがちです。
lesson-settling-2-praise = { -fact(id: 1, says: "光っているマスをつぶしました") }。根の隣にあるあなたの枝先への、最後の攻め口でした。この枝先はもう安全なので、{ -fact(id: 2, says: "あなたの勝ち") }です。
lesson-settling-2-nudge = e7のあなたの枝先には、芽が1つあります。つぶしましょう。
lesson-settling-3-teach = 青の唯一の望み、根の最後の芽を片づけましょう。{ -fact(id: 1, says: "光っている駒は確定済み") }で、あなたのものです。芽は、どの枝の駒でもつぶせます。
lesson-settling-3-praise = { -fact(id: 2, says: "光っているマスをつぶしました") }。根の子はもう増えず、ただ1つの子はあなたのものなので、{ -fact(id: 3, says: "あなたの勝ち") }です。
lesson-settling-3-nudge = a5に接している芽はどれでしょう？
lesson-settling-4-teach = あなたの連鎖を、根から出発点の枝先までたどりましょう。守るべきはその枝先です。
lesson-settling-4-praise = 枝先の隣の{ -fact(id: 1, says: "光っているマスをつぶしました") }。これで{ -fact(id: 2, says: "光っている駒はどれも確定") }し、根も確定しました。
lesson-settling-4-nudge = 大事な枝先はc1です。
lesson-settling-5-teach = 長い枝は赤のものに確定しているので、忘れましょう。光っているあなたの駒には芽が2つあり、1手で両方つぶせます。
lesson-settling-5-praise = 一度に{ -fact(id: 1, says: "光っているマスを両方つぶしました") }。もう勝敗に関係のない枝から伸ばしたのに、{ -fact(id: 2, says: "あなたの勝ち") }です。
lesson-settling-5-nudge = d7とe6の両方に接している芽を探しましょう。

## Stopping threats

lesson-threats-title = リーチを止める
lesson-threats-summary = 相手の番ならどこに打つかを考え、その芽を埋めるか、つぶしましょう。
lesson-threats-1-teach = 打つ前に、いまが青の番だと想像してみましょう。相手も行き止まりを探しています。
lesson-threats-1-praise = { -fact(id: 1, says: "青は光っている芽に打てば勝ちです") }。これが「リーチ」です。根のすぐ隣で、しかも{ -fact(id: 2, says: "光っている芽は行き止まり") }です。毎回確かめましょう。
lesson-threats-1-nudge = 根の隣の空いているマスを見てください。
lesson-threats-2-teach = 光っている枝で戦う前に、根のほかの枝も確かめましょう。リーチを止めるいちばん簡単な方法は、そこに自分で打つことです。
lesson-threats-2-praise = 行き止まりの{ -fact(id: 1, says: "a1に青のリーチがかかっていました") }。先に打ったので、今度は{ -fact(id: 2, says: "a4とc4にあなたのリーチ") }です。
lesson-threats-2-nudge = いまが青の番なら、どこに打つでしょう？
lesson-threats-3-teach = 根を支えている赤い駒の隣の行き止まりは、すべて確かめましょう。リーチは、直前の手から遠い場所にあることもあります。
lesson-threats-3-praise = { -fact(id: 1, says: "f7に青のリーチがかかっていました") }。これで{ -fact(id: 2, says: "g7は確定") }してあなたのものになり、{ -fact(id: 3, says: "e3にあなたのリーチ") }です。
lesson-threats-3-nudge = 右上の隅を見てください。
lesson-threats-4-teach = 慎重に選びましょう。{ -fact(id: 1, says: "光っている芽のどちらにも青のリーチ") }がかかっています。芽を埋めると隣の芽もつぶれ、それが青を助けることもあります。
lesson-threats-4-praise = { -fact(id: 2, says: "a5をつぶし") }、{ -fact(id: 3, says: "根を取りました") }。a5に打っていたらa7が確定して、{ -fact(id: 4, says: "青の勝ち") }でした。
lesson-threats-4-nudge = a5は埋めずに、つぶしましょう。
lesson-threats-5-teach = 必要な芽をつぶしにくる手に注意しましょう。根が赤のものなのは光っている駒のせいで、それを取れる芽はあと1つだけです。
lesson-threats-5-praise = あなたの芽をつぶす狙いで、{ -fact(id: 1, says: "光っているマスのどちらにも赤のリーチがかかっていました") }。その前に{ -fact(id: 2, says: "根を取り") }、{ -fact(id: 3, says: "光っているマスを両方つぶしました") }。
lesson-threats-5-nudge = 赤につぶされる前に、その芽を使いましょう。

## Claim and close

lesson-claim-and-close-title = 取ってつぶす
lesson-claim-and-close-summary = 根を取りながら、相手に必要な芽もつぶしましょう。
lesson-claim-and-close-1-teach = 光っている駒を根ごと取れる芽は2つあります。一石二鳥になるほうを選びましょう。
lesson-claim-and-close-1-praise = { -fact(id: 1, says: "根を取り") }、根の隣に1つだけ残っていた{ -fact(id: 2, says: "b1をつぶした") }ので、{ -fact(id: 3, says: "あなたの必勝") }です。a3だと{ -fact(id: 4, says: "青の必勝") }でした。
lesson-claim-and-close-1-nudge = 根の隣の空きも守れるのは、どちらの取り方でしょう？
lesson-claim-and-close-2-teach = 取り返しながら、赤の芽を1つつぶしましょう。赤の直前の手は何もつぶしていないので、チャンスです。
lesson-claim-and-close-2-praise = { -fact(id: 1, says: "根を取り") }、{ -fact(id: 2, says: "光っているマスをつぶしました") }。赤が次に狙っていた場所です。これで{ -fact(id: 3, says: "あなたの必勝") }です。
lesson-claim-and-close-2-nudge = 赤はc3に打ちたいところです。根を取りながら、その芽をつぶしましょう。
lesson-claim-and-close-3-teach = 赤の応手がいちばん少なくなる取り方を選びましょう。根を支えている赤い駒は、どれも標的になります。
lesson-claim-and-close-3-praise = { -fact(id: 1, says: "根を取り") }、{ -fact(id: 2, says: "光っているマスをつぶしました") }。赤はあなたの新しい駒を取るしかなく、{ -fact(id: 3, says: "あなたの必勝") }です。
lesson-claim-and-close-3-nudge = a4は直接取れます。
lesson-claim-and-close-4-teach = 「取ってつぶす」は守りにも使えます。あなたの唯一の攻め口をつぶす狙いで、{ -fact(id: 1, says: "光っている芽のどちらにも青のリーチ") }がかかっています。
lesson-claim-and-close-4-praise = たった1手で{ -fact(id: 2, says: "根を取り") }、{ -fact(id: 3, says: "光っているマスをつぶし") }、{ -fact(id: 4, says: "新しい芽も出しませんでした") }。これで{ -fact(id: 5, says: "あなたの必勝") }です。
lesson-claim-and-close-4-nudge = いまのうちにa7を取りましょう。
lesson-claim-and-close-5-teach = 左下の隅にある3つの芽に注目しましょう。どの芽が残るかは、先に打った側が決められます。
lesson-claim-and-close-5-praise = { -fact(id: 1, says: "根を取り") }、{ -fact(id: 2, says: "b1をつぶしました") }。{ -fact(id: 3, says: "b1には青のリーチがかかっていました") }。今度は{ -fact(id: 4, says: "c1とc5にあなたのリーチ") }です。
lesson-claim-and-close-5-nudge = 根が青のものなのはa2のせいです。a2を取りながら、芽をつぶしましょう。

## The staircase

lesson-staircase-title = 階段
lesson-staircase-summary = お互いに取ってつぶすと、枝は階段のように伸びます。最後の段がどちらに回るか読みましょう。
lesson-staircase-1-teach = 光っているあなたの駒を青に取られました。曲がって応じましょう。青の枝先を取りながら、自分の駒の隣の芽をつぶします。
lesson-staircase-1-praise = { -fact(id: 1, says: "根を取り") }、{ -fact(id: 2, says: "光っているマスをつぶしました") }。まっすぐ伸ばしていたらそこに芽が残り、{ -fact(id: 3, says: "青の必勝") }でした。
lesson-staircase-1-nudge = 青の枝先を横から取りましょう。
lesson-staircase-2-teach = もう一度曲がりましょう。一段ごとに次の手が決まるので、枝は階段のように伸び、あなたの駒は斜めのラインに並びます。
lesson-staircase-2-praise = { -fact(id: 1, says: "根を取り") }、{ -fact(id: 2, says: "e4をつぶしました") }。自分の斜めのラインを目で追ってみましょう。終点は隅のg7です。
lesson-staircase-2-nudge = 斜めのラインから外れないようにしましょう。
lesson-staircase-3-teach = 打つ前に、階段を最後まで読みましょう。辺はもうすぐです。最後の段はどちらに回るでしょう？
lesson-staircase-3-praise = { -fact(id: 1, says: "根を取り") }、{ -fact(id: 2, says: "f5をつぶしました") }。青がf7なら{ -fact(id: 3, says: "g7であなたの勝ち") }。青がg6でも、やはり{ -fact(id: 4, says: "g7であなたの勝ち") }です。
lesson-staircase-3-nudge = 斜めのラインをもう一段進みましょう。
lesson-staircase-4-teach = 階段を仕上げましょう。残る芽は2つで、片方に打てばもう片方はつぶれます。最後の段は行き止まりです。
lesson-staircase-4-praise = { -fact(id: 1, says: "新しい芽を出さなかった") }ので、階段全体が確定しました。隅と隅を結ぶ線の上の根が強いのは、このためです。
lesson-staircase-4-nudge = 青の枝先を取りましょう。
lesson-staircase-5-teach = 赤は曲がらず、まっすぐ伸ばしました。相手が段を踏み外したら、代わりに自分が取ってつぶしましょう。
lesson-staircase-5-praise = { -fact(id: 1, says: "根を取り") }、{ -fact(id: 2, says: "光っているマスをつぶしました") }。赤が踏み外した段です。これで{ -fact(id: 3, says: "あなたの必勝") }です。
lesson-staircase-5-nudge = 赤の枝先を取りながら、f6をつぶしましょう。

## Guarding the root

lesson-holding-title = 根を守る
lesson-holding-summary = 根が自分のものになり、1手では取り返されない手を選びましょう。
lesson-holding-1-teach = 青が次に根を取れなくなる手を探しましょう。根を取るのは簡単です。次の自分の番まで守りきるのは、ずっと難しいのです。
lesson-holding-1-praise = { -fact(id: 1, says: "f7をつぶし") }、2つの駒でg6を取っている形になりました。青は1手で両方は崩せないので、{ -fact(id: 2, says: "あなたの必勝") }です。
lesson-holding-1-nudge = 根の最後の芽をつぶしましょう。
lesson-holding-2-teach = 別の枝でも根を取りましょう。光っている駒のおかげで{ -fact(id: 1, says: "根はあなたのもの") }ですが、その駒は次に赤に取られるかもしれません。
lesson-holding-2-praise = { -fact(id: 2, says: "光っている駒を取った") }ので、根を二重に取っています。赤は片方の枝にしか応じられず、{ -fact(id: 3, says: "あなたの必勝") }です。
lesson-holding-2-nudge = 根の子をもう1つ取りましょう。
lesson-holding-3-teach = 根を支えている駒を補強しましょう。光っている駒に赤い子をもう1つ付ければ、青は2か所を崩さなければなりません。
lesson-holding-3-praise = 補強しながら、根の隣で空いていた{ -fact(id: 1, says: "光っているマスをつぶしました") }。青には攻め口がなく、{ -fact(id: 2, says: "あなたの必勝") }です。
lesson-holding-3-nudge = 補強しながら芽もつぶせる手があります。
lesson-holding-4-teach = 出す芽はできるだけ少なくしましょう。どの芽も、取り返される糸口になります。ここで根を取れる手は5つあります。
lesson-holding-4-praise = { -fact(id: 1, says: "根を取り") }、{ -fact(id: 2, says: "新しい芽も出さなかった") }ので、青には攻め口がありません。これで{ -fact(id: 3, says: "あなたの必勝") }です。
lesson-holding-4-nudge = 5つのうち、出る芽がいちばん少ないのはどれでしょう？
lesson-holding-5-teach = 迷ったら、辺や隅へ向かいましょう。出る芽が少なくて済みます。中央では3つも出ることがあります。
lesson-holding-5-praise = { -fact(id: 1, says: "根を取り") }、{ -fact(id: 2, says: "a2をつぶし") }、{ -fact(id: 3, says: "新しい芽も出しませんでした") }。b3だと、青に取り返す手が3つもありました。
lesson-holding-5-nudge = 根が青のものなのはb1のせいです。

## Two threats at once

lesson-two-threats-title = ダブルリーチ
lesson-two-threats-summary = 1手では止められない2つのリーチをかけ、残ったほうで勝ちましょう。
lesson-two-threats-1-teach = 芽を行き止まりに変える手を探しましょう。リーチは1つなら止められても、2つ同時だと止められないことが多いのです。
lesson-two-threats-1-praise = これで{ -fact(id: 1, says: "a6とa7にあなたのリーチ") }です。赤がa7を埋めるとa6がつぶれてあなたのa5が確定し、{ -fact(id: 2, says: "その場であなたの勝ち") }です。
lesson-two-threats-1-nudge = 隅を行き止まりにしましょう。
lesson-two-threats-2-teach = 青の3つ並んだ列を狙いましょう。安全な赤い子がどこかに1つ付けば、まとめて取れます。先端の光っている駒には、芽が3つあります。
lesson-two-threats-2-praise = { -fact(id: 1, says: "根を取り") }、{ -fact(id: 2, says: "光っている芽のどちらにもあなたのリーチ") }がかかりました。青は片方しか止められません。
lesson-two-threats-2-nudge = 3つの芽の真ん中に打ちましょう。
lesson-two-threats-3-teach = 枝先を正面から取ると、その両脇の芽がリーチになります。何度も出てくる形です。
lesson-two-threats-3-praise = { -fact(id: 1, says: "根を取り") }、{ -fact(id: 2, says: "a3とc3にあなたのリーチ") }です。青がa3を埋めれば、{ -fact(id: 3, says: "c3であなたの勝ち") }です。
lesson-two-threats-3-nudge = b3を正面から取りましょう。
lesson-two-threats-4-teach = 芽を埋めるリーチだけでなく、つぶすリーチもかけましょう。光っているあなたの駒は、最後の芽さえなくなれば、ずっと安全です。
lesson-two-threats-4-praise = これで{ -fact(id: 1, says: "光っている芽のどちらにもあなたのリーチ") }です。一方は最後の芽を埋める手、もう一方はつぶす手。赤は両方を止められません。
lesson-two-threats-4-nudge = f1に芽が出るように打ちましょう。
lesson-two-threats-5-teach = リーチは離れた場所にかけるほど、止めにくくなります。2本の枝それぞれにチャンスがあります。
lesson-two-threats-5-praise = { -fact(id: 1, says: "b1を取り") }、{ -fact(id: 2, says: "d3をつぶしました") }。これで木の両側、{ -fact(id: 3, says: "b4とe1にあなたのリーチ") }です。
lesson-two-threats-5-nudge = c3といちばん下の列の両方に働く手を探しましょう。
lesson-two-threats-6-teach = 守りながら、こちらもリーチをかけましょう。前にも見た局面です。{ -fact(id: 1, says: "光っている芽に青のリーチ") }がかかっています。
lesson-two-threats-6-praise = { -fact(id: 2, says: "a7をつぶし") }、今度は{ -fact(id: 3, says: "b5とd7にあなたのリーチ") }です。青は片方しか止められません。
lesson-two-threats-6-nudge = 光っている芽は埋めずに、つぶしましょう。

## A second front

lesson-second-front-title = 第二の戦場
lesson-second-front-summary = 青は根の枝が1本あれば十分で、赤はすべて必要です。だから青は、新しい戦いを仕掛けます。
lesson-second-front-1-teach = 直前の手から目を離してみましょう。青に必要な根の枝は1本だけで、それは新しい枝でもいいのです。
lesson-second-front-1-praise = その隅はずっと空いていました。{ -fact(id: 1, says: "あなたの勝ち") }です。f6へ階段を上っていたら、{ -fact(id: 2, says: "赤の必勝") }でした。
lesson-second-front-1-nudge = 階段のことは忘れて、根を見てください。
lesson-second-front-2-teach = 赤が強い場所で戦うのはやめましょう。光っている駒は赤に取られていて、確定も目前です。
lesson-second-front-2-praise = 新しい枝で{ -fact(id: 1, says: "根を取り") }、{ -fact(id: 2, says: "光っているマスをつぶしました") }。赤は2か所で戦うことになり、{ -fact(id: 3, says: "あなたの必勝") }です。
lesson-second-front-2-nudge = 根の隣に空きがあります。
lesson-second-front-3-teach = 仕切り直しましょう。この階段は隅で折れ曲がり、赤のペースです。でも、中央の根は四方に伸ばせます。
lesson-second-front-3-praise = { -fact(id: 1, says: "根を取り") }、{ -fact(id: 2, says: "光っているマスをつぶしました") }。古い枝が赤のもののままでも、この枝で{ -fact(id: 3, says: "あなたの必勝") }です。
lesson-second-front-3-nudge = 古い枝は放っておきましょう。
lesson-second-front-4-teach = 赤を持ったら、動きのない枝も含めてすべて守りましょう。光っているあなたの駒は根の子なので、青はそこから仕掛けられます。
lesson-second-front-4-praise = { -fact(id: 1, says: "a5に青のリーチがかかっていました") }。先に打って、{ -fact(id: 2, says: "a6をつぶしました") }。これで{ -fact(id: 3, says: "a4は確定") }し、{ -fact(id: 4, says: "あなたの必勝") }です。
lesson-second-front-4-nudge = 光っている駒を安全にしましょう。
lesson-second-front-5-teach = まず根の隣の空きを片づけましょう。光っている駒のせいで{ -fact(id: 1, says: "根は青のもの") }ですが、その戦いはあとでも間に合います。
lesson-second-front-5-praise = 根の隣の最後の空きを埋め、{ -fact(id: 2, says: "d7とf7をつぶしました") }。残る戦いは1つだけで、{ -fact(id: 3, says: "g7にあなたのリーチ") }です。
lesson-second-front-5-nudge = 根の隣を1つずつ見ましょう。まだ空いているのはどこでしょう？

## The last word

lesson-last-word-title = 最後の一手
lesson-last-word-summary = ものを言うのは、最後に取る手だけです。打つ前に、どこに芽が出るか確かめましょう。
lesson-last-word-1-teach = それぞれの手で、どこに芽が出るか確かめましょう。根を取れる手はいくつかありますが、相手に行き止まりを与える「毒入り」も混じっています。
lesson-last-word-1-praise = { -fact(id: 1, says: "新しい芽を出さなかった") }ので、{ -fact(id: 2, says: "あなたの必勝") }です。a6やb7だと隅に芽が出て、{ -fact(id: 3, says: "a7で青の勝ち") }です。
lesson-last-word-1-nudge = 青に隅の芽を与えないようにしましょう。
lesson-last-word-2-teach = 芽を1つずつ調べましょう。打つとどこに芽が出て、赤はそこで何ができるでしょう？
lesson-last-word-2-praise = { -fact(id: 1, says: "d6をつぶした") }ので、赤には悪い手しか残っていません。d6に打つのも良さそうですが、それは{ -fact(id: 2, says: "c6で赤の勝ち") }です。
lesson-last-word-2-nudge = d6をつぶしましょう。
lesson-last-word-3-teach = 相手に毒入りの芽だけを残しましょう。パスはできないので、相手はそこに打つしかありません。
lesson-last-word-3-praise = { -fact(id: 1, says: "f1をつぶした") }ので、{ -fact(id: 2, says: "芽はd1だけ") }です。赤はそこに打つしかなく、{ -fact(id: 3, says: "e1であなたの勝ち") }です。
lesson-last-word-3-nudge = 赤にd1だけを残しましょう。
lesson-last-word-4-teach = いまは根が赤のもののままでもかまいません。静かな手を探しましょう。4つの芽のうち3つは、赤に行き止まりを与えます。
lesson-last-word-4-praise = { -fact(id: 1, says: "新しい芽を出さなかった") }ので、毒入りは赤に回ります。a7にはb7で{ -fact(id: 2, says: "あなたの勝ち") }。g7にはf7で{ -fact(id: 3, says: "あなたの勝ち") }です。
lesson-last-word-4-nudge = 新しい芽を出さない手を探しましょう。
lesson-last-word-5-teach = 打つ手が決まっている細い一本道は、「自分、相手、自分」と数えましょう。最後の一手はどちらに回るでしょう？
lesson-last-word-5-praise = 一本道はa2、a1、b1と進み、あなたの手で終わります。青はg7に打つしかなく、{ -fact(id: 1, says: "g6であなたの勝ち") }です。先にg7に打つと、{ -fact(id: 2, says: "g6で青の勝ち") }です。
lesson-last-word-5-nudge = g7で根は取れますが、どこに芽が出るでしょう？

## Waiting moves

lesson-waiting-moves-title = 手待ち
lesson-waiting-moves-summary = 確定した枝に打っても根は取れませんが、隣の芽はつぶせます。ほかの手がすべて毒入りのときに使いましょう。
lesson-waiting-moves-1-teach = { -fact(id: 1, says: "光っている駒は確定済み") }なので、その枝に打っても根は取れません。手番を渡し、隣に芽があればつぶします。この手を「手待ち」といいます。
lesson-waiting-moves-1-praise = { -fact(id: 2, says: "手待ちは光っている芽だけ") }です。盤上では、こういう芽は中抜きで表示されます。パスにいちばん近い手です。
lesson-waiting-moves-1-nudge = 光っている駒から始まる枝をたどりましょう。
lesson-waiting-moves-2-teach = 光っている芽は毒入りなので、避けましょう。打つと行き止まりができ、そこに打った側が勝負を決めます。
lesson-waiting-moves-2-praise = 手待ちをしたので、{ -fact(id: 1, says: "芽はa7だけ") }です。青はそこに打つしかなく、{ -fact(id: 2, says: "a6であなたの勝ち") }です。
lesson-waiting-moves-2-nudge = 光っている芽には、青に打ってもらいましょう。
lesson-waiting-moves-3-teach = { -fact(id: 1, says: "根はあなたのもの") }なので、あとは台無しにしないことです。2つの芽のうち、片方は打つと台無しです。
lesson-waiting-moves-3-praise = { -fact(id: 2, says: "いまの手は手待ち") }でした。赤はf1に打つしかなく、{ -fact(id: 3, says: "g1であなたの勝ち") }です。
lesson-waiting-moves-3-nudge = 赤に行き止まりを与えてしまうのは、どちらの芽でしょう？
lesson-waiting-moves-4-teach = ここは我慢です。{ -fact(id: 1, says: "根は青のもの") }で、いますぐ取ることもできます。それでも待つのが、難しいところです。
lesson-waiting-moves-4-praise = これで青はg7に打つしかなく、{ -fact(id: 2, says: "f7であなたの勝ち") }です。自分からg7で根を取ると、{ -fact(id: 3, says: "f7で青の勝ち") }です。
lesson-waiting-moves-4-nudge = 根を取るとf7に芽が出ます。そこに打つのはどちらでしょう？
lesson-waiting-moves-5-teach = { -fact(id: 1, says: "手待ちは光っている芽だけ") }で、ふたりに1手ずつあるように見えます。でも、片方に打つともう片方はどうなるでしょう？
lesson-waiting-moves-5-praise = { -fact(id: 2, says: "g2をつぶした") }ので、2つの芽は1手分でした。青はa2かb1に打つしかなく、{ -fact(id: 3, says: "a1であなたの勝ち") }です。
lesson-waiting-moves-5-nudge = 隣り合う2つの芽は、手待ち1手分にしかなりません。

## Counting waiting moves

lesson-counting-title = 手待ちを数える
lesson-counting-summary = ほかの手がすべて毒入りなら、手待ちを数えて偶数を残しましょう。
lesson-counting-1-teach = 最後の手待ちを自分が打てるようにしましょう。手待ちが尽きた側は、光っている毒入りの芽に打つしかありません。3つ並んだ芽は、1手分にも2手分にもなります。
lesson-counting-1-praise = { -fact(id: 1, says: "a5とa7をつぶした") }ので、{ -fact(id: 2, says: "手待ちは残っていません") }。赤はg2に打つしかなく、{ -fact(id: 3, says: "g1であなたの勝ち") }です。
lesson-counting-1-nudge = 1手で3つとも使い切りましょう。
lesson-counting-2-teach = 手待ちで新しく出る芽も数えましょう。ここでは、光っている芽が毒入りです。
lesson-counting-2-praise = { -fact(id: 1, says: "f7をつぶした") }のでg7には芽が出ず、{ -fact(id: 2, says: "手待ちは残っていません") }。f7に打つと{ -fact(id: 3, says: "青の必勝") }でした。
lesson-counting-2-nudge = 2つのうち片方は、青に手待ちを与えてしまいます。
lesson-counting-3-teach = 手待ちを使い切れないときは、2手残しましょう。1手は相手の分、最後の1手は自分の分です。
lesson-counting-3-praise = これで{ -fact(id: 1, says: "手待ちは残り2手") }。青がa6、あなたがa7です。青はa1に打つしかなく、{ -fact(id: 2, says: "a2であなたの勝ち") }です。
lesson-counting-3-nudge = それぞれの手待ちについて、打ったあとに何手残るか数えましょう。
lesson-counting-4-teach = 手待ちを偶数残しましょう。まず毒入りの芽を見つけ、それから手待ちを1つずつ頭の中で試します。
lesson-counting-4-praise = これで{ -fact(id: 1, says: "手待ちは残り2手") }、b7とa7です。a6だと{ -fact(id: 2, says: "手待ちは残り1手") }だけになり、{ -fact(id: 3, says: "赤の必勝") }でした。
lesson-counting-4-nudge = g7は毒入りです。ちょうど2手残しましょう。
lesson-counting-5-teach = 数えるのは芽の数ではなく、手数です。単独の芽は1手、隣り合う2つの芽も1手です。
lesson-counting-5-praise = 光っている芽は互いにつぶし合うので、3手ではなく{ -fact(id: 1, says: "手待ちは残り2手") }です。最後の1手はあなたに回り、{ -fact(id: 2, says: "あなたの必勝") }です。
lesson-counting-5-nudge = c6は毒入りです。a2に打つと、どこに芽が出るでしょう？
lesson-counting-6-teach = 場所ごとに手待ちを数えて、合計しましょう。光っている芽から始まる一本道は、3手分あります。
lesson-counting-6-praise = { -fact(id: 1, says: "g5をつぶし") }、{ -fact(id: 2, says: "g7に芽を出しました") }。一本道の3手と合わせて{ -fact(id: 3, says: "手待ちは残り4手") }で、{ -fact(id: 4, says: "あなたの必勝") }です。
lesson-counting-6-nudge = 一本道の3手に合わせて、上には奇数を残しましょう。

## The root and the switch

lesson-root-and-switch-title = 根と色交換
lesson-root-and-switch-summary = 7×7では、根が隅と隅を結ぶ線の上なら赤を、そうでなければ青を選びましょう。
lesson-root-and-switch-1-teach = 根から伸びる階段がどこで終わるか考えましょう。赤には、隅で終わる階段が必要です。隅と隅を結ぶ2本の線を「対角線」といいます。
lesson-root-and-switch-1-praise = この盤では、{ -fact(id: 1, says: "根が対角線上なら赤の必勝") }、{ -fact(id: 2, says: "それ以外の根はすべて青の必勝") }です。
lesson-root-and-switch-1-nudge = 隅から隅へ、大きなXを思い描きましょう。
lesson-root-and-switch-2-teach = 青を持ったら、まず根の位置を見ましょう。中央の根は四方に芽があり、無防備に見えます。
lesson-root-and-switch-2-praise = 中央は両方の対角線上にあるので、{ -fact(id: 1, says: "赤の必勝") }です。勝ちきるのは大変ですが、選ぶなら赤です。
lesson-root-and-switch-2-nudge = 根は、隅と隅を結ぶ線の上にありますか？
lesson-root-and-switch-3-teach = 辺の根は、赤にとって十分に安全でしょうか。守るのは三方だけです。
lesson-root-and-switch-3-praise = この根は対角線から外れているので、{ -fact(id: 1, says: "青の必勝") }です。光っている芽から始めて、辺沿いに行き止まりを探しましょう。
lesson-root-and-switch-3-nudge = 根は、隅と隅を結ぶ線の上にありますか？
lesson-root-and-switch-4-teach = 対角線は2本とも確かめましょう。左上から右下への線は見落としがちです。
lesson-root-and-switch-4-praise = 根は光っている線の上にあるので、{ -fact(id: 1, says: "赤の必勝") }です。戦いが始まる前に、有利な側を選べました。
lesson-root-and-switch-4-nudge = a7からg1への線をたどりましょう。
lesson-root-and-switch-5-teach = よく見てください。惜しくても外れは外れです。対角線から1マスずれると、階段は隅ではなく辺で終わります。
lesson-root-and-switch-5-praise = 根は対角線の上ではなく隣にあるので、{ -fact(id: 1, says: "青の必勝") }です。たとえば、光っている芽から始められます。
lesson-root-and-switch-5-nudge = 対角線はb2とc3を通ります。
lesson-root-and-switch-6-teach = あなたが根を置くとき、色を選ぶのは相手です。いつも交換してくる相手なら、狙って青になれます。
lesson-root-and-switch-6-praise = 相手が交換すれば、有利な側はあなたです。{ -fact(id: 1, says: "根が対角線から外れていれば青の必勝") }だからです。9×9では、b2がいちばん互角に近い根のようです。
lesson-root-and-switch-6-nudge = どちらの対角線も避けましょう。

## Roots on larger boards

lesson-big-roots-title = 大きな盤の根
lesson-big-roots-summary = 大きな盤でも、赤には対角線がいちばん良さそうです。証明済みの根と、有望なだけの根を知っておきましょう。
lesson-big-roots-1-teach = コンピュータがすべての受けを調べ終えた根を「解明済み」といいます。9×9ではほとんどが解明済みですが、赤の勝ちは8つだけ。わかりやすいのは、守る方向がいちばん少ない根です。
lesson-big-roots-1-praise = 9×9では、{ -fact(id: 1, says: "根が隅なら赤の必勝") }です。証明はずっと長くなりますが、{ -fact(id: 2, says: "c3、c7、g3、g7でも赤の必勝") }です。
lesson-big-roots-1-nudge = 対角線のいちばん端まで行きましょう。
lesson-big-roots-2-teach = 中央のすぐそばで、強そうに見える根です。でも7×7と同じように、選ぶ前に対角線を確かめましょう。
lesson-big-roots-2-praise = 光っている2本の線のどちらからも、1マス外れています。9×9でも、{ -fact(id: 1, says: "根が対角線から外れていれば青の必勝") }です。
lesson-big-roots-2-nudge = 根は、隅と隅を結ぶ線の上にありますか？
lesson-big-roots-3-teach = 青のままにしました。根には芽が4つあります。まずは、余地の少ない辺へ戦いを持ち込むのが良い作戦です。
lesson-big-roots-3-praise = { -fact(id: 1, says: "根を取り") }、{ -fact(id: 2, says: "あなたの必勝") }です。先は長いですが、コンピュータの証明もこの手から始まります。
lesson-big-roots-3-nudge = 左の辺までは、たった2マスです。
lesson-big-roots-4-teach = 隅の根は芽が2つしかなく、窮屈に見えます。でも、赤が守る方向もその2つだけです。
lesson-big-roots-4-praise = 隅は対角線上にあり、この根なら推測は要りません。{ -fact(id: 1, says: "赤の必勝") }です。
lesson-big-roots-4-nudge = 7×7では、対角線はどちらに有利でしたか？
lesson-big-roots-5-teach = あなたが根を置くとき、色を選ぶのは相手です。解明済みの根では、有利な側を選ばれるだけ。本当に悩む根を置きましょう。
lesson-big-roots-5-praise = 9×9では、{ -fact(id: 1, says: "未解明の根は光っているマスだけ") }です。コンピュータの評価では、b8、h2、h8と並んで{ -fact(id: 2, says: "b2がいちばん互角に近い") }ようです。
lesson-big-roots-5-nudge = 対角線上で、隅のすぐ隣か中央の近くを選びましょう。
lesson-big-roots-6-teach = 大きな盤では見間違えやすいので、数えましょう。近いほうの2つの辺から同じ距離にあれば、根は対角線上です。
lesson-big-roots-6-praise = 一方は2マス、もう一方は3マスで外れているので、{ -fact(id: 1, says: "青の必勝") }です。
lesson-big-roots-6-nudge = 光っているマスを、右方向、下方向の順に数えましょう。

## Reading a staircase

lesson-long-staircase-title = 階段を読む
lesson-long-staircase-summary = 段を数える必要はありません。自分の斜めのラインを目で追い、どこで辺に届くか見ましょう。
lesson-long-staircase-1-teach = 階段は1手ずつ読まなくても大丈夫です。あなたの段は、すべて1本の斜めのラインに並びます。次の2段が光っているので、その線を延ばしてみましょう。
lesson-long-staircase-1-praise = 青が上り続けると、こう終わります。隅に打ったあなたの段は{ -fact(id: 1, says: "新しい芽を出さなかった") }ので、{ -fact(id: 2, says: "あなたの勝ち") }です。
lesson-long-staircase-1-nudge = その次はg7、h6です。そのまま進みましょう。
lesson-long-staircase-2-teach = 階段を読んだら、自分の読みを信じましょう。終点はまだ先ですが、斜めのラインの行き先を見てください。
lesson-long-staircase-2-praise = i1を目指して{ -fact(id: 1, says: "根を取り") }、{ -fact(id: 2, says: "e4をつぶしました") }。青が階段を離れても、{ -fact(id: 3, says: "あなたの必勝") }は変わりません。
lesson-long-staircase-2-nudge = あなたの斜めのラインは隅で終わります。そのまま進みましょう。
lesson-long-staircase-3-teach = 向きは一段目で決まります。光っている芽はどちらも取ってつぶす手ですが、始まる階段が違います。それぞれ辺まで読みましょう。
lesson-long-staircase-3-praise = 青が上り続ければ、隅はあなたに回ります。すると{ -fact(id: 1, says: "g4は確定") }し、{ -fact(id: 2, says: "g4はずっとあなたのもの") }です。もう一方の階段はe1で終わります。
lesson-long-staircase-3-nudge = 根から、光っている芽のそれぞれを通る線を引いてみましょう。
lesson-long-staircase-4-teach = どの階段も隅で終わるとは限りません。もう一度、赤い駒の斜めのラインをたどって、行き先を見ましょう。
lesson-long-staircase-4-praise = そこは隅ではないので、あなたの段で{ -fact(id: 1, says: "i8に芽が出て") }、{ -fact(id: 2, says: "対局は続きます") }。この階段だけでは、何も確定しません。
lesson-long-staircase-4-nudge = 次の段はf4、g5です。そのまま進みましょう。
lesson-long-staircase-5-teach = 階段は辺にぶつかり、あなたの最後の段は青に取られました。上にはもうつぶせる芽がないので、木全体を見直しましょう。
lesson-long-staircase-5-praise = { -fact(id: 1, says: "根を取り") }、{ -fact(id: 2, says: "b1をつぶして") }、{ -fact(id: 3, says: "あなたの必勝") }です。i9へ進んでいたら、{ -fact(id: 4, says: "青の必勝") }でした。
lesson-long-staircase-5-nudge = 階段の上り口で、取ってつぶしましょう。
lesson-long-staircase-6-teach = ほかの駒が隅の代わりになることもあります。新しい階段は、光っている駒の近くで辺に届きます。そこに打ったとき、芽は出るでしょうか？
lesson-long-staircase-6-praise = これで{ -fact(id: 1, says: "あなたの必勝") }です。青が上り続けると、こう終わります。d9のあなたの段は{ -fact(id: 2, says: "新しい芽を出さなかった") }ので、{ -fact(id: 3, says: "あなたの勝ち") }です。
lesson-long-staircase-6-nudge = h5からd9への斜めのラインで、次の段に打ちましょう。

## The mirror

lesson-mirror-title = 鏡
lesson-mirror-summary = 根が対角線上にあると、双子の枝は持ち主が逆になります。だから、まねは青に有利です。
lesson-mirror-1-teach = 光っている対角線に鏡を立てたと考えましょう。どのマスにも、反対側に「双子」のマスがあります。ここまであなたは、毎回双子のマスで応じてきました。
lesson-mirror-1-praise = 簡単ですね。でも、{ -fact(id: 1, says: "根は青のもの") }です。双子の枝は持ち主が逆で、赤には両方が必要なので、{ -fact(id: 2, says: "最後までまねると負け") }ます。
lesson-mirror-1-nudge = d7から鏡へまっすぐ進み、同じ距離だけ先へ進みましょう。
lesson-mirror-2-teach = 赤は、手遅れになる前にまねをやめなければなりません。青がまねできない手を探しましょう。鏡の線の上の芽には、双子がいません。
lesson-mirror-2-praise = { -fact(id: 1, says: "新しい芽を出さなかった") }ので、{ -fact(id: 2, says: "あなたの勝ち") }です。i8に打ってもう一度青をまねていたら、{ -fact(id: 3, says: "青の必勝") }でした。
lesson-mirror-2-nudge = 鏡の線の上に芽が2つあります。片方は行き止まりです。
lesson-mirror-3-teach = 今度はあなたが青で、赤がまねをやめたところです。立場を逆転させましょう。すべての芽をもう一度対称にして、赤に手番を渡します。
lesson-mirror-3-praise = { -fact(id: 1, says: "いまの手は手待ち") }でした。今度は赤が先に打つ番です。あなたは双子の枝の片方があれば十分なので、{ -fact(id: 2, says: "まねを続ければあなたの必勝") }です。
lesson-mirror-3-nudge = 鏡の線の上の芽は1つだけです。
lesson-mirror-4-teach = 対称の局面では、先に打った側がまねされます。赤に手番を渡せる、余った手を探しましょう。新しい芽が出ても、双子同士なら大丈夫です。
lesson-mirror-4-praise = { -fact(id: 1, says: "e6とf5に芽を出しました") }。a8とh1と同じく、この2つは双子です。赤がどれに打っても、{ -fact(id: 2, says: "まねを続ければあなたの必勝") }です。
lesson-mirror-4-nudge = 双子の芽には触れず、鏡の線の上に打ちましょう。
lesson-mirror-5-teach = 赤がa7に打つまで、芽はすべて対称でした。自分から仕掛けず、対称に戻すだけにしましょう。
lesson-mirror-5-praise = a7に双子のマスで応じました。{ -fact(id: 1, says: "まねを続ければあなたの必勝") }です。双子は決して隣り合わないので、赤の手であなたの打つマスがつぶれることはありません。
lesson-mirror-5-nudge = a7から鏡へまっすぐ進み、同じ距離だけ先へ進みましょう。
lesson-mirror-6-teach = 鏡はどの盤でも、どれだけ空きが残っていても使えます。赤が打つ前は芽が対称だったので、先を読む必要はまったくありません。
lesson-mirror-6-praise = これで{ -fact(id: 1, says: "まねを続ければあなたの必勝") }です。終局の一例を見てみましょう。赤が好きに打ち、あなたは双子のマスに打ち続けて、{ -fact(id: 2, says: "あなたの勝ち") }です。
lesson-mirror-6-nudge = i3から鏡へまっすぐ進み、同じ距離だけ先へ進みましょう。

## The Puzzles tab

puzzles = パズル
puzzle-fetching = パズルを取得しています…
puzzle-not-fetched = パズルを取得できません
puzzle-file-missing = ダウンロードできませんでした。接続を確認してください。一度取得すれば、オフラインでも遊べます。
puzzle-file-damaged = このサイトから届いたファイルは、{ $line }行目が壊れています。
puzzle-your-rating = パズルのレート
puzzle-total = { $solved ->
        [0] 全{ $all }問
       *[other] { $all }問中{ $solved }問正解
    }
puzzle-next = 次のパズル
puzzle-by-grade = 難易度別
puzzle-by-idea = 手筋別：選んで練習
puzzle-count = { $solved }/{ $all }
puzzle-grade = { $grade ->
        [1] 入門
        [2] 初級
        [3] 中級
        [4] 上級
       *[5] 超難問
    }

## Strength by idea, and mistakes that come back

puzzle-your-ideas = 得意な手筋と苦手な手筋
puzzle-idea-rating = レート{ $rating }
puzzle-idea-scale = 丸はその手筋のレート、縦線はパズル全体のレート（{ $rating }）です。
puzzle-practise = 「{ $idea }」を練習
puzzle-mistakes = ミスの復習
puzzle-mistakes-none = 復習はありません
puzzle-mistakes-due = 復習が{ $count }問
puzzle-mistakes-next = { $days ->
        [1] 次は明日
       *[other] 次は{ $days }日後
    }
puzzle-mistakes-left = { $count ->
        [0] 今日の分は完了
       *[other] あと{ $count }問
    }
puzzle-mistakes-done = 今日の復習はありません。間違えた局面は、身についたかを確かめるため、1日以上あけてまた出題されます。
puzzle-mistakes-empty = 対局で逃した勝ちや、間違えたパズルが、ここでまた出題されます。
puzzle-comes-back = { $days ->
        [1] この問題は明日また出題されます。
       *[other] この問題は{ $days }日後にまた出題されます。
    }
puzzle-learned = この問題は身についたので、もう出題されません。

## The three-minute run

puzzle-run = 3分チャレンジ
puzzle-run-best = { $best ->
        [0] 時間との勝負
       *[other] ベスト：{ $best }
    }
puzzle-run-rules = 各パズルで、勝ちの一手だけを答えます。3回間違えると終了です。最初の手を打つと時計が動きます。
puzzle-run-score = 得点：{ $score }
puzzle-run-strikes = ミス：{ $strikes }/{ $most }
puzzle-run-right = 正解！
puzzle-run-answer = 勝ちの一手は{ $square }でした。
puzzle-run-over = { $time ->
        [yes] 時間切れ。{ $score }点でした
       *[no] ミス3回。{ $score }点でした
    }
puzzle-run-record = 自己ベストです！
puzzle-run-to-beat = { $best ->
        [0] 最初の数問がいちばん簡単です。よく見て解きましょう。
       *[other] 自己ベストは{ $best }点です。
    }
puzzle-run-again = もう一度
puzzle-run-ended = チャレンジ終了。{ $score }点でした
puzzle-run-end = 終了
puzzle-run-leave-question = チャレンジを終了しますか？
puzzle-run-leave-warning = ここまでの得点は記録されます。

## The daily puzzle

puzzle-daily = 今日のパズル
puzzle-daily-solved = 今日は正解済み
puzzle-daily-shown = 明日また新しい問題が出ます
puzzle-streak = { $days }日連続
puzzle-share = 共有
puzzle-shared = { $slips ->
        [0] QBF 今日のパズル（{ $date }）：ノーミスで正解。
       *[other] QBF 今日のパズル（{ $date }）：ミス{ $slips }回で正解。
    }連続記録：{ $days }日。
puzzle-calendar = カレンダー
puzzle-streak-now = { $days ->
        [0] その日のうちに解くと、連続記録になります。
       *[other] 連続記録は{ $days }日です。
    }
puzzle-month-earlier = 前の月
puzzle-month-later = 次の月
puzzle-month-solved = 当日に正解：{ $solved }問。後日に正解：{ $late }問。
puzzle-play-day = { $date }の問題
puzzle-day-solved = 正解
puzzle-day-late = 後日に正解
puzzle-day-shown = 答えを見た
puzzle-date = { $month }月{ $day }日
puzzle-month = { $year }年{ $month }月
puzzle-weekday = { $day ->
        [0] 月
        [1] 火
        [2] 水
        [3] 木
        [4] 金
        [5] 土
       *[other] 日
    }

## A puzzle

puzzle = パズル
puzzle-task = { $colour }の番：勝ちの一手は？
puzzle-task-detail = 勝てる手は1つだけです。
puzzle-task-again = 前に間違えた局面です。勝てる手を見つけましょう。
puzzle-task-late = { $date }のパズルなので、連続記録には入りません。
puzzle-task-hold = { $colour }の番：粘る一手は？
puzzle-task-hold-detail = { $opponent }が勝つはずの局面ですが、簡単には勝たせないようにしましょう。いちばん長く粘れる受けは1つだけです。
puzzle-task-choose = 交換？それとも青のまま？
puzzle-task-choose-detail = 赤が根を置きました。最善を尽くせば勝てる側を選びましょう。
puzzle-task-judge = { $colour }の番：勝つのはどっち？
puzzle-task-judge-detail = 根の位置で、どちらが勝っていたかがわかります。直前の手でそれを逃していませんか？
puzzle-task-count = 赤の階段は隅で終わる必要があるので、赤には対角線上の根が必要です。近いほうの2つの辺から同じ距離なら対角線上です。
puzzle-side-wins = { $side }の勝ち
puzzle-switch = 赤に交換
puzzle-stay = 青のまま
puzzle-no-move = この問題では駒を打ちません。ボタンでどちらかを選びましょう。
puzzle-hollow-buds = 中抜きの芽にも打てます。根は取れませんが、隣の芽はつぶせます。
puzzle-crosses = ×印は、つぶれる芽です。
puzzle-keep-going = いいですね。その調子
puzzle-answered = { $opponent }は{ $reply }と応じました。まだあなたの必勝です。
puzzle-replied = { $opponent }は{ $reply }と応じました。
puzzle-copy = どの芽にも点線の反対側に双子があったので、まねれば勝てます。
puzzle-still-there = まだあなたの必勝です。
puzzle-looking = 答えを探しています…
puzzle-thinking = { $opponent }が考えています…
puzzle-loses = その手は負けです
puzzle-loses-sooner = その手は負けを早めます
puzzle-wins-next-turn = こうなると、どう打っても次の手番までに{ $opponent }が勝ちます。
puzzle-wrong-side = その側は負けです
puzzle-ended = その手で終局し、根は{ $opponent }のものです。
puzzle-solved = 正解！
puzzle-solved-daily = { $days ->
        [1] 正解！連続記録のスタートです
       *[other] 正解！これで{ $days }日連続です
    }
puzzle-solved-late = 正解！{ $date }のパズルでした
puzzle-solved-shown = 答えを見て解きました
puzzle-held = ほかの手はどれも、2巡以内に負けます。
puzzle-mirrored = その手のあとはどの芽にも双子があり、青はまねるだけで勝てる形でした。
puzzle-climbed = 階段の1段になる手でした。
puzzle-show-why = 理由を見る
puzzle-twins = すると、どの芽にも同じ文字の双子ができます。青はまねるだけで勝てます。
puzzle-stairs-top = 光っている階段の最後の段です。
puzzle-stairs-won = 双方が階段を上り続けると、{ $top }であなたの勝ちです。
puzzle-stairs-lost = { $top }まで上り続けると負けるので、途中で階段を離れましょう。
puzzle-stairs-open = 階段は根が確定しないまま{ $top }で終わりますが、この一段であなたの勝ちは保てます。
puzzle-stairs-lit = ここまでの階段が光っています。
puzzle-can-wait = 根はもう自分のものなので、手待ちができます。
puzzle-root-on = { $size }では、{ $root }のように対角線上にある根はすべて赤の必勝です。
puzzle-root-corner = { $size }では、{ $root }のように対角線の端の隅にある根は赤の必勝です。
puzzle-root-off = { $size }では、{ $root }のように対角線から外れた根はすべて青の必勝です。
puzzle-first-move = たとえば{ $square }から始めます。
puzzle-last-move-kept = { $winner }は直前の手でその勝ちを保ちました。
puzzle-has-winning-move = { $winner }にはいまも勝てる手があります。
puzzle-root-thrown = つまり{ $loser }の勝ちでしたが、{ $square }でそれを逃しました。
puzzle-missed-move = { $square }なら勝ちを保てました
puzzle-rating-brief = あなたのレート：{ $rating }（{ $change }）
puzzle-rating-same = レートは{ $rating }のままです。
puzzle-left = いまのパズルは不正解の扱いで、レートは{ $rating }になりました。
puzzle-rating-now = { $rose ->
        [yes] レートが{ $by }上がって{ $rating }になりました。
       *[no] レートが{ $by }下がって{ $rating }になりました。
    }
puzzle-play-it-out = 最後まで打つ
puzzle-best-play = 最善を尽くせば{ $winner }の勝ち
puzzle-playing-out = コンピューターが両方を打っています。
puzzle-played-out = コンピューターが両方を打ち、{ $winner }が勝ちました。
puzzle-hint = ヒント
puzzle-hint-question = ヒントを見ますか？
puzzle-hint-warning = ヒントを見ると、正解したときのレートは{ $clean }ではなく{ $hinted }になります。解かずにやめると不正解の扱いです。
puzzle-hint-cost = ヒントなしなら{ $clean }でした。
puzzle-hint-root = 根が点線の上なら赤が有利、それ以外なら青が有利です。
puzzle-hint-last-move = これでどちらが勝っていたかがわかります。次に直前の手を確かめましょう。
puzzle-hint-stairs = 光っている階段をたどりましょう。次の段はどの芽で、どこで終わるでしょうか？
puzzle-hint-mirror = 点線は鏡です。どの芽にも反対側に双子ができるように打ちましょう。
puzzle-shortlist = { $squares }を比べてみましょう。この中に正解があります。
puzzle-answer = 答え
puzzle-play-answer = その手を打って続けましょう。
puzzle-show-warning = 正解済みにはなりませんが、「ミスの復習」でもう一度挑戦できます。
puzzle-show-cost = レートは{ $before }から{ $after }になります。
puzzle-show-warning-daily = 今日のパズルは正解済みにならず、連続記録も途切れます。
puzzle-show-warning-mistake = この局面は明日また出題されます。
puzzle-learn-idea = 手筋を学ぶ
puzzle-lesson = レッスン
puzzle-review = 振り返り

## Records

clause-as-sentence = { $clause }。

## What the rules refuse

illegal-off-board = そのマスは{ $size }の盤の外です
illegal-taken = そのマスにはすでに駒があります
illegal-touches-none = そのマスはどの駒にも接していません
illegal-touches-several = そのマスは2つ以上の駒に接しています
illegal-switch = 色交換ができるのは、根が置かれた直後だけです
illegal-game-over = すでに終局しています

## Why a record cannot be read

unread-too-large = 入力が1 MBを超えていて、棋譜としては大きすぎます
unread-not-text = テキストファイルではないため、棋譜として読めません
unread-no-game = 対局が見つかりません。「e5 d5」のような手順、リンク、Abstract PlayのJSONのいずれかが必要です
unread-several-games = 複数の対局が含まれています。1局ずつ指定してください
unread-other-game = これはQBFではなく「{ $name }」の棋譜です
unread-bad-size = サイズ「{ $text }」：盤のサイズは7、9、11、13のいずれかにしてください
unread-notation = ヘッダー「Notation: { $name }」を解釈できません。使える記法は「variations and notes」だけです
unread-two-sizes = 棋譜に盤のサイズが2つ（{ $first }と{ $second }）書かれています
unread-other-size = 棋譜の盤のサイズは{ $own }ですが、サイズ{ $asked }が指定されました
unread-json = JSONを読み込めません：{ $detail }
unread-json-stack = JSONを読み込めません：「stack」が空の盤から始まっていません
unread-json-variant = JSONを読み込めません：「{ $name }」は不明なバリアントです
unread-json-switch = JSONを読み込めません：「{ $text }」からは、色を交換したかどうかがわかりません
unread-json-unknown = このJSONは解釈できません。「moves」がなく、Abstract Playの対局データでもありません
unread-archive = 複数の対局が含まれています。アーカイブにQBFの対局が{ $games }局あるので、1局ずつ指定してください
unread-archive-too-large = アーカイブにQBFの対局が{ $games }局ありますが、読み込めるのは{ $limit }局までです
unread-archive-of-others = このアーカイブの{ $games }局の中に、QBFの対局はありません
unread-unpaired = 変化やメモの中に、対になっていない「{ $mark }」があります
unread-move = { $number }手目の「{ $text }」：{ $cause }
unread-move-of-variation = 変化の{ $number }手目の「{ $text }」：{ $cause }

## What is wrong with one of its moves

bad-move-unreadable = 着手ではありません（着手はe5のようなマス、swap、resignのいずれかです）
bad-move-interruption = 着手ではありませんが、そのあとにも手が続いています
bad-move-off-assumed-board = そのマスは9×9の盤の外です（サイズの指定がないため、9とみなしました）
bad-move-stray-number = 着手でも、次の手の番号でもありません
bad-move-misnumbered = 番号が{ $number }なので、それより前に抜けた手か余分な手があります
bad-move-resigns-out-of-turn = 投了できるのは手番の側だけで、いまは{ $colour }の番です
bad-move-timeout-out-of-turn = 時間切れで負けるのは手番の側だけで、いまは{ $colour }の番です
bad-move-timeout-in-variation = 時間切れの負けは実戦の手順にしか書けません

## The limits of variations

variations-unknown-position = その局面は変化の中にありません
variations-too-many-moves = 変化に入れられるのは{ $limit }手までです
variations-note-too-long = メモは1件{ $limit }文字まで、全体で{ $total }文字までです

## What the reader assumed or left out

reading-size-assumed = 盤のサイズの指定がないため、9×9とみなしました
reading-size-guessed = 初手の前の{ $side }を、盤のサイズとみなしました
reading-skipped = { $lines ->
        [1] 「{ $text }」は手順として読み込みませんでした
       *[other] 「{ $text }」など{ $lines }行は、手順として読み込みませんでした
    }
reading-labelled = 「{ $label }」に続く部分を手順として読み込みました
reading-link-cut-short = リンクが「…」で終わっているため、最後の数手が欠けているかもしれません
reading-stopped = 対局が途中で終わっている（{ $why }）ため、その時点の局面のままにしました
reading-resigned-out-of-turn = { $mover }の番で{ $loser }が投了しているため、その時点の局面のままにしました
reading-result-differs = 棋譜には{ $winner }の勝ちとありますが、手順と一致しません
reading-exploration-left-out = 本線だけを読み込み、Playgroundのほかの変化は省きました
reading-games-left-out = { $games ->
        [1] アーカイブの1局を省きました：{ $cause }
       *[other] アーカイブの{ $games }局を省きました。1局目の理由：{ $cause }
    }

## The clipboard and files. A $cause is the system's own words.

clipboard-filled = クリップボードにコピーしました。
clipboard-empty = 先にコピーしてください。クリップボードにテキストがありません。
file-saved = { $file }として保存しました。
file-not-saved = ファイルを保存できませんでした：{ $cause }。
file-nothing-saved = 何も保存されませんでした。
file-not-opened = { $file }を開けませんでした：{ $cause }。
file-no-chooser = 代わりにファイルの中身を貼り付けてください。このデスクトップ環境にはファイル選択画面がありません。

## Why nothing can be saved

storage-denied = このブラウザでは、ここでのデータ保存が許可されていません。
storage-full = 保存領域がいっぱいか、ロックされています。
store-no-folder = --data-dir を付けてQBFを起動してください。保存先のホームフォルダが見つかりません。
store-in-use = QBFはすでに起動しています。もう一方を閉じると、こちらで保存できます。
store-not-copied = コピーに失敗したため、{ $file }を読み込めませんでした：{ $cause }。
store-damaged = { $file }は壊れています。
store-not-open = 保存データを開けませんでした。
store-not-written = 保存データを書き込めませんでした。ディスクがいっぱいかもしれません。
store-read-only = { $folder }に書き込めません：{ $cause }。
store-part-newer = { $part ->
        [games] 対局のデータは、より新しいQBFで保存されたものなので、そのままにしてあります。
        [analyses] 検討のデータは、より新しいQBFで保存されたものなので、そのままにしてあります。
        [settings] 設定のデータは、より新しいQBFで保存されたものなので、そのままにしてあります。
       *[other] 進み具合のデータの一部は、より新しいQBFで保存されたものなので、そのままにしてあります。
    }
store-part-damaged = { $part ->
        [games] 対局のデータが壊れています。手を加えず、そのままにしてあります。
        [analyses] 検討のデータが壊れています。手を加えず、そのままにしてあります。
        [settings] 設定のデータが壊れています。手を加えず、そのままにしてあります。
       *[other] 進み具合のデータの一部が壊れています。手を加えず、そのままにしてあります。
    }
store-set-aside = 壊れたデータは{ $place }として保管しました。
store-not-set-aside = 壊れたデータを退避できませんでした。{ $reason }

## Closing a text box that has something new in it

draft-title = 書いた内容を保存しますか？
draft-discard = 破棄する
draft-resume = 書き続ける

## Why the desktop game cannot start. Each follows "qbf: " on the terminal.

start-no-display = ウィンドウを開くディスプレイがありません（qbf-engineはディスプレイなしで使えます）
start-bad-display = ディスプレイを開けませんでした。ディスプレイが動作していて、ライブラリがインストールされているか確認してください。[{ $cause }]
start-no-graphics = 使用できるグラフィックス機能が見つかりません。QBFには{ $system ->
        [windows] DirectX 12またはVulkan
        [macos] Metal
       *[other] VulkanまたはOpenGL 3.3
    }が必要です。グラフィックスドライバを更新するか、ブラウザで遊んでください。
start-failed = QBFを起動できません：{ $fault }

## Languages

language = 言語
language-model-made = 翻訳はAIモデルが英語から行ったもので、誤りがあるかもしれません。
language-coming = { $language }をダウンロード中…
language-not-fetched = { $language }をダウンロードできませんでした。接続を確認して、もう一度選んでください。
language-unknown = このリンクで指定された言語は、QBFにはありません。

## The web page. `scripts/web` puts these into it. They can take arguments, but cannot choose between variants.

page-title = QBF：Mark Steere作のゲーム
page-description = 木を育てて、根を取ろう。運も引き分けもないボードゲーム。コンピュータや友だちと対局できます。
page-preview = 花咲く木に育ったQBFの対局
page-picture = 盤の上で、赤と青の駒の木が育っていきます
page-pitch = 木を育てて、根を取ろう。
page-credit = Mark Steere作のゲーム
page-loading = ゲームを読み込み中
page-rule = 相手の駒から伸ばすと、その駒を取れます。取ると根に向かって連鎖し、最後に根が自分のものなら勝ちです。
page-canvas = QBFの盤。矢印キーで移動、Enterで駒を置き、Tabでボタンへ移ります。疑問符のキーでキー操作の一覧を表示します。
page-moves = 手順
page-invitation = 招待状
page-away = キー入力がゲームから外れています。Tabで戻るか、ゲームをクリックしてください。
page-no-script = JavaScriptを有効にして、ページを再読み込みしてください。QBFの動作に必要です。
page-open-title = 対局やバックアップを開く
page-record = 棋譜
page-paste-here = 招待状、棋譜、リンク、Abstract PlayのJSONをここに貼り付けてください。
page-text-to-share = 共有するテキスト
page-reload = 再読み込み
page-open = 開く
page-choose-file = ファイルを選ぶ
page-share = 共有
page-copy = コピー
page-send = 送信…
page-done = 完了
page-save = 保存
page-cancel = キャンセル
page-too-old = ブラウザを更新し、WebGL2とWebAssemblyが有効か確認してください。Safariは16.4以降が必要です。
page-no-graphics = グラフィックアクセラレーションを有効にするか、別のブラウザをお試しください。QBFにはWebGL2が必要です。
page-not-downloaded = ゲームをダウンロードできませんでした。接続を確認して、再読み込みしてください。
page-not-started = ゲームをダウンロードまたは起動できませんでした（{ $cause }）。接続を確認して、再読み込みしてください。
page-crashed = ゲーム内で問題が発生しました。続けるには再読み込みしてください。
page-graphics-lost-again = ほかのタブをいくつか閉じてから、再読み込みしてください。ブラウザが描画を何度も停止しています。
page-graphics-lost-offline = ブラウザが描画を停止しました。オンラインに戻ると、ゲームを再開します。
page-copied = クリップボードにコピーしました。
page-copy-by-hand = テキストを選択して、手動でコピーしてください。
page-press-copy = 「コピー」を押すか、テキストを選択して手動でコピーしてください。
page-share-text = これをコピーして送ってください。
page-share-record = この棋譜を友だちに送りましょう。「棋譜」、「貼り付け」の順に選ぶと開けます。
page-share-link = このリンクを送り合うと、友だちと対局できます。対局のすべてがリンクに入っています。
page-downloaded = ダウンロードフォルダの{ $file }をご確認ください。
page-file-not-opened = そのファイルは開けませんでした。
page-call = ● { $news } – QBF
page-no-notifications = 代わりに音でお知らせします。このブラウザでは、ここでの通知が許可されていません。
