### QBF의 모든 문구를 한국어로 옮긴 파일입니다. AI 모델이 번역했습니다.
### This translation is model-made.
###
### 말투는 해요체로 하고, 읽는 사람은 ‘나/내’로 가리킵니다.
### 돌을 얻는 일은 ‘차지하다’로, 지금 누가 가졌는지는 ‘빨강 것’처럼 씁니다.
###
### 변수 뒤의 조사
### - 색(빨강, 파랑)은 둘 다 받침이 있으므로 이/은/을/과/으로를 바로 붙입니다.
### - 좌표와 숫자 뒤에는 모양이 변하지 않는 조사(에, 에서, 의, 도, 부터)만 붙이거나, 칸/돌/점 같은 말을 끼웁니다.
### - 이름은 FORM으로 받습니다: subject(이/가), with(와/과), polite(님). 직접 입력한 이름에는 ‘님’이 붙습니다.
###
### 용어
### root = 뿌리
### checker = 돌
### bud = 싹
### branch = 가지
### tip = 끝돌
### parent = 부모
### child = 자식
### grow from = ~에서 뻗다
### claim = 차지하다 (claim back = 되찾다)
### owner = 주인
### open = 열다, 열린
### close = 닫다, 닫힌
### settled = 확정
### dead end = 막다른 칸
### threat = 노림수 (threaten = 노리다, stop = 막다)
### staircase = 계단
### waiting move = 대기수
### poisoned = 독이 든
### mirror = 거울 (twin = 쌍둥이, copy = 따라 두다)
### switch = 색 바꾸기
### force a win = 반드시 이길 수 있다
### board = 판 (square = 칸, corner = 구석, edge = 가장자리, long diagonal = 긴 대각선)
### lit = 빛나는
### game = 대국 (rematch = 재대국, opening = 포석, line = 수순)
### undo, move back = 무르기
### resign = 기권
### record = 기보
### review = 복기
### analysis = 분석
### turning point = 승부처
### grove = 숲
### rating = 레이팅
### lesson = 강좌 (exercise = 문제, idea = 전술)
### puzzle = 퍼즐
### run = 도전
### relay = 중계 서버
### challenge = 대국 신청 (take = 받다, withdraw = 거두다)
### stranger = 모르는 사람
### slow game = 통신 대국 (live = 실시간)
### queued move = 예약한 수 (queue = 예약하다)
### lobby = 대기실
### host = 방장

language-name = 한국어

## Putting things together

verbatim = { $text }
    .subject = { $text }{"\u00a0"}님이
    .with = { $text }{"\u00a0"}님과
    .polite = { $text }{"\u00a0"}님
sentences = { $first } { $second }
list-middle = { $first }, { $second }
list-end = { $first }, { $second }
option-of = { $caption }: { $option }
facts = { $first } · { $second }

## The game's own words

-red = 빨강
-blue = 파랑
-seedling = 씨앗
-sprout = 떡잎
-sapling = 묘목
-birch = 자작나무
-maple = 단풍나무
-oak = 참나무
-sequoia = 세쿼이아
-master = 명인
colour-red = { -red }
colour-blue = { -blue }
board-size = { $side }×{ $side }
game-length = { $count }수
move-switch = 색 바꾸기
move-resign = 기권

## Settings

theme-felt = 펠트
theme-night = 밤
theme-paper = 종이
toggle-show-owners = 주인 표시
toggle-confirm-moves = 착수 확인
toggle-sound = 소리
toggle-colour-blind = 색각 보조 모양
toggle-reduced-motion = 동작 줄이기
toggle-coach = 코치: 지는 수 알려 주기
toggle-show-settled = 확정된 가지 표시
toggle-mark-root-takers = 뿌리를 차지하는 수에 별표
toggle-show-closing = 닫히는 칸에 × 표시
pace-slow = 느리게
pace-steady = 보통
pace-fast = 빠르게
seconds-short = { $seconds }초

## Buttons that many dialogs have

more = 더 보기
close = 닫기
cancel = 취소
save = 저장
back = 뒤로
home = 홈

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

home-tab = 대국
home-pitch = 나무를 키우고 뿌리를 차지하세요. Mark Steere의 게임.
home-next-theme = { $theme } 테마로 바꾸기
home-play = { FORM($opponent, "with") } 대국
home-continue = { FORM($opponent, "with") } 이어 두기
home-challenge = { $opponent }에게 도전
home-set-up = 판, 포석, 먼저 둘 사람 고르기
home-character = { $level ->
        [1] 이제 막 배웠어요. 방금 놓인 돌에서 뻗기를 좋아해요.
        [2] 의욕이 넘쳐요. 뿌리부터 탐내고, 막판에만 생각해요.
        [3] 느긋해요. 넓게 퍼지며 새 싹을 열기 좋아해요.
        [4] 가만있질 못해요. 가장자리로 달리다 중반에 정신을 차려요.
        [5] 날카로워요. 싹 닫기를 좋아하고, 일찍 작전을 세워요.
        [6] 침착해요. 뿌리 근처에 즐겨 두고, 실수가 드물어요.
        [7] 신중해요. 한 수 한 수 따지고, 높이 뻗기를 좋아해요.
       *[8] 이기는 길이 보이면 절대 놓치지 않아요.
    }
home-stars = 별 { $all }개 중 { $won }개
home-next-star = 다음: { $board } 승리
home-rating-on = { $board }에서 { $points }점
home-all-stars = 별 세 개 모두 획득
home-lesson = 배우기: { $chapter }
home-lesson-why = { $opponent }에게 자꾸 지나요? 이 강좌가 도움이 될 거예요.
home-convert = { -master } 꺾기
home-convert-detail = 이길 수 있는 국면에서 시작해요
home-even-detail = 내 레이팅에 맞춰 두는 상대
home-invite = 친구 초대
home-invite-detail = 계정 없이 바로
home-other-games = 다른 대국
home-other-games-detail = 여기서 두거나 관전하기
home-last-game = 지난 대국 열기

## Unfinished games

home-game-numbered = { $players } ({ $number })
home-your-move = 내 차례
home-discard = { $solo ->
        [yes] 대국 버리기: { $game }
       *[no] 대국 버리기: { $game }
    }
home-discard-title = 이 대국을 버릴까요?
home-discard-warning =
    { $game } · { $details }

    { $loss ->
        [yes] 진행 중인 대국이라 패배로 기록되고 레이팅이 내려가요.
       *[no] 버리면 되돌릴 수 없어요.
    }

## New game

new-game = 새 대국
new-game-start = 시작
new-game-kind = 대국 방식
new-game-computer = 컴퓨터
new-game-even = 맞수
new-game-even-detail = 컴퓨터가 내 레이팅에 맞춰 두므로 두 판에 한 판쯤 이기게 돼요.
new-game-friend = 둘이서
new-game-watch = 관전
new-game-two-people = 두 사람이 이 화면에서 번갈아 둬요.
new-game-opponent = 상대
new-game-first-player = 먼저 두는 쪽
new-game-second-player = 나중에 두는 쪽
new-game-first-move = 첫 수
new-game-you-start = 내가 먼저
new-game-opponent-starts = { FORM($opponent, "subject") } 먼저
new-game-board = 판
new-game-opening = 포석
new-game-empty = 빈 판
new-game-dealt = 자동 포석
new-game-dealt-detail = 처음 몇 수가 미리 놓여 있고, 누가 유리한지 알기 어려워요. 재대국에서는 같은 포석으로 편을 바꿔 둬요.
new-game-convert = 필승 국면
new-game-convert-detail = 내 승리가 증명된 국면에서 { -master }이 방어해요. 갈수록 어려워지고, 레이팅에는 반영되지 않아요. { $count ->
        [0] 이 크기의 판에서는 아직 끝낸 국면이 없어요.
       *[other] 이 크기의 판에서 { $count }개를 끝냈어요.
    }
new-game-clock = 제한 시간(분) + 한 수마다 추가 시간(초)
new-game-no-clock = 없음
new-game-clock-preset = { $minutes }+{ $seconds }

## The rating

rating-title = 내 레이팅
rating-none = 컴퓨터와 도움 없이 한 판을 끝내면 레이팅이 생겨요.
rating-recent = { $days }일간 { $change }
rating-graph = 내 레이팅 그래프: { $first }점에서 { $now }점까지
rating-provisional = { $count }판으로 어림한 임시 점수예요.
rating-settled = { $count }판으로 매긴 점수예요. 최고 기록은 { $best }점이에요.

## Record

record = 기보
record-dialog-share = 공유
record-dialog-copy = 복사
record-dialog-save = 파일로 저장
record-dialog-picture = 그림 저장
record-dialog-paste = 붙여넣기
record-dialog-open = 파일 열기
record-dialog-copy-key = 기보 복사
record-dialog-paste-key = 기보 붙여넣기
record-dialog-empty = 기보, 링크, Abstract Play 파일을 붙여 넣거나 여세요.
record-dialog-pending = { $square }에 둔 수는 확인하기 전까지 기보에 들어가지 않아요.

## Opening a record, a link or a backup

opening-refused = 읽을 수 없어요
opening-nothing-changed = 내 대국은 그대로 있어요.
opening-online-copy = 내 온라인 대국의 사본이라 힌트가 없어요.
opening-choose = { $count ->
        [1] 이 파일에는 대국이 하나 있어요
       *[other] 대국 { $count }개 중 하나를 고르세요
    }
opening-archived-game = { $number }. { $players }
opening-archived-unreadable = { $number }. 읽을 수 없는 대국
opening-archive-empty = 이 기보 모음에는 대국이 없어요.
opening-archive-too-large = 이 기보 모음은 { $megabytes }MB가 넘어서 QBF가 읽을 수 없어요.
opening-page = { $page }/{ $pages }쪽
opening-page-back = 이전 쪽
opening-page-on = 다음 쪽
opening-page-far-back = { $count }판 이전으로
opening-page-far-on = { $count }판 다음으로

## Settings

settings = 설정
settings-theme = 테마
settings-master-time = { -master }이 생각하는 시간
settings-pace = 컴퓨터끼리 두는 속도
settings-online = 온라인 대국
settings-flipped = { $on ->
        [yes] ‘{ $setting }’ 설정을 켰어요.
       *[no] ‘{ $setting }’ 설정을 껐어요.
    }

## Backup

backup = 백업
backup-save = 백업 저장
backup-load = 백업 불러오기
backup-loaded = 백업을 불러왔어요. 대국은 홈 화면에 있어요.
backup-too-large = 이 백업은 { $megabytes }MB가 넘어서 QBF가 읽을 수 없어요.
backup-damaged = 이 백업은 손상되었거나 중간에 잘렸어요.
backup-newer = 더 새로운 QBF에서 만든 백업이에요.
backup-part-unknown = 이 백업의 일부가 손상되었거나 더 새로운 QBF에서 만들어졌어요.
backup-no-room-title = 백업을 넣을 공간이 없어요
backup-no-room = 약 { $needed }kB가 필요한데 이 브라우저에는 { $free }kB만 남았어요. 대국이나 분석을 지워 공간을 만들거나 데스크톱 버전에서 불러오세요.
backup-deleted-title = 백업을 불러오기 전에
backup-deleted = 두 기기 중 한쪽에서 삭제된 대국이나 분석이 { $count }개 있어요. 여기에 남길까요?
backup-keep-deleted = { $count ->
        [1] 남기기
       *[other] 모두 남기기
    }
backup-leave-deleted = { $count ->
        [1] 삭제
       *[other] 모두 삭제
    }
backup-what = 대국, 진도, 설정을 파일 하나로 저장해 어느 기기에서든 불러올 수 있어요.
backup-adds = 불러온 내용은 지금 있는 것에 더해져요. 어느 한쪽 기기에서 삭제한 대국은 되살릴지 고를 수 있어요.
backup-is-private = 파일은 혼자만 보관하세요. 파일이 있으면 누구나 내 온라인 대국을 둘 수 있어요.
backup-forgets-on-closing = 나가기 전에 백업을 저장하세요. 이 브라우저는 닫을 때 QBF가 저장한 내용을 지워요.
backup-forgets-after-a-week = 가끔 백업을 저장하세요. 이 브라우저는 7일 동안 방문하지 않으면 QBF가 저장한 내용을 지워요.

## When saving fails

saving-stopped = 저장되지 않고 있어요.
saving-strip = 저장 안 됨. 이유 보기
saving-strip-forgets = 이 브라우저에는 대국이 남지 않아요
saving-strip-may-forget = 브라우저에서 대국이 지워질 수 있어요
saving-nearly-full = 저장 공간이 거의 찼어요
saving-advice-nearly-full = 아직은 모두 저장되지만 이 브라우저에 공간이 얼마 없어요. 백업을 저장한 뒤 숲의 대국이나 분석을 몇 개 삭제하세요. 전적은 그대로 남아요.
saving-title = 저장 안 됨
saving-title-again = 다시 저장돼요
saving-all-saved = 모두 저장했어요.
saving-set-aside = 따로 보관
saving-advice-damage = 손상된 데이터를 따로 보관하면 다시 저장할 수 있어요. 그 데이터는 다른 이름으로 남고, 읽어 낸 내용은 게임에 그대로 있어요.
saving-advice-retry = 계속 둬도 돼요. QBF가 계속 시도하다가 가능해지는 대로 모두 저장해요.
saving-advice-backup = 계속 둬도 돼요. 대국과 진도를 남기려면 나가기 전에 백업을 저장하세요.

## Rules

rules = 규칙
rules-title = 게임 방법
rules-goal-heading = 목표
rules-goal = 상대와 함께 돌을 놓아 나무 한 그루를 키워요. 대국이 끝날 때 뿌리가 내 것이면 이겨요. 무승부는 없어요.
rules-growing-heading = 나무 키우기
rules-growing =
    먼저 { -red }이 아무 칸에나 돌 두 개를 포개어 뿌리를 놓아요. 그다음부터 번갈아 자기 색 돌을 싹에 하나씩 놓아요. 차례를 건너뛸 수는 없어요.

    싹은 상하좌우에 돌이 딱 하나 맞닿은 빈칸이에요. 돌의 색은 상관없어요. 새로 놓는 돌은 맞닿은 그 돌에서 뻗어 나와요.
rules-claiming-heading = 차지하기
rules-claiming =
    상대 돌에서 뻗으면 그 돌을 차지해요. 그 효과는 뿌리 쪽으로 이어질 수 있고, 검은 고리 안의 원이 지금 그 돌의 주인을 보여 줘요.

    끝돌부터 안쪽으로 따져 보세요. 빨간 돌은 { -red } 것이지만, 거기서 뻗은 돌 중 하나라도 { -blue } 것이면 { -blue } 것이 돼요. 파란 돌도 색만 반대일 뿐 똑같아요. 그래서 내 색 돌을 되찾으려면 거기서 뻗은 돌이 모두 내 것이어야 해요.
rules-switch-heading = 색 바꾸기
rules-switch = { -blue }은 첫 돌을 놓는 대신 색을 바꿔 { -red }이 될 수 있어요. 그러면 뿌리를 놓은 사람이 { -blue }이 되어 다음 수를 둬요. 그러니 뿌리는 강한 자리보다 판단하기 어려운 자리에 놓으세요.
rules-settled-heading = 확정된 돌
rules-settled =
    확정된 돌은 다시는 주인이 바뀌지 않아요. 맞닿은 싹이 없고 거기서 뻗은 돌이 모두 확정되면 그 돌도 확정돼요.

    또 빨간 돌은 거기서 뻗은 돌 하나가 { -blue } 것으로 확정되는 순간, 파란 돌은 하나가 { -red } 것으로 확정되는 순간 확정돼요.
rules-end-heading = 대국의 끝
rules-end = 싹이 하나도 남지 않거나, 그 전에라도 뿌리가 확정되면 대국이 끝나요.
rules-credit = QBF는 Mark Steere가 만든 게임이에요. ‘정보’에 원작자의 규칙서 링크가 있어요.

## Keys

keys = 단축키
keys-row = { $keys }: { $action }
keys-moving =
    판에서는 방향키로, 버튼 사이는 Tab 키로 이동해요. Enter 키로 돌을 놓거나 버튼을 누르고, Esc 키로 취소해요. { $apple ->
        [yes] 전체 화면은 Ctrl+Cmd+F 키예요.
       *[no] 전체 화면은 F11 키예요.
    }

## About

about = 정보
about-title = QBF 정보
about-designer = QBF(Quantified Boolean Formula, 한정 불 논리식)는 Mark Steere가 2026년 11월에 Anthropic의 AI 모델 Claude와 함께 고안했어요. 이름과 규칙을 그대로 두고 원작자를 밝히면 누구나 프로그램으로 만들 수 있어요.
about-name = 빨간 돌을 AND로, 파란 돌을 OR로 읽으면 나무는 뿌리가 { -red } 것일 때 참이 되는 불 논리식이에요.
about-edition = 이 프로그램(버전 { $version })은 QBF 기여자들이 만들어 MIT 라이선스로 배포해요. 코드와 그 코드가 만드는 그림, 소리는 생성형 AI로 작성했어요. Bevy와 egui를 바탕으로 해요.
about-fonts = 글꼴은 각 Project Authors의 Inter, Fraunces, Literata와 Adobe의 Noto Sans CJK로, 모두 SIL Open Font License를 따라요. 아이콘은 Lucide Contributors의 Lucide로, ISC 라이선스를 따라요.
about-site = Mark Steere의 게임: marksteeregames.com
about-rule-sheet = 원작자의 QBF 규칙서(PDF)

## The board

confirm-move = { $square } 확인
board-branches = { $count ->
        [1] 뿌리의 가지
       *[other] 뿌리의 가지들
    }
board-branch = { $settled ->
        [yes] { $square } 가지는 { $owner } 것으로 확정됐어요
       *[no] { $square } 가지는 { $owner } 것이에요
    }

## Why a checker is whose it is

board-claimed-through = { $root ->
        [yes] 뿌리는 { $owner } 것이에요. 자식인 { $child } 돌을 통해 { $owner }이 차지했어요.
       *[no] { $square } 돌은 { $owner } 것이에요. 자식인 { $child } 돌을 통해 { $owner }이 차지했어요.
    }
board-children-agree = { $root ->
        [yes] { $count ->
            [1] 하나뿐인 자식 { $children } 돌이 { $owner } 것이라 뿌리도 { $owner } 것이에요.
           *[other] 자식인 { $children } 돌이 모두 { $owner } 것이라 뿌리도 { $owner } 것이에요.
        }
       *[no] { $count ->
            [1] 하나뿐인 자식 { $children } 돌이 { $owner } 것이라 { $square } 돌도 { $owner } 것이에요.
           *[other] 자식인 { $children } 돌이 모두 { $owner } 것이라 { $square } 돌도 { $owner } 것이에요.
        }
    }
board-childless = { $root ->
        [yes] 뿌리는 거기서 뻗은 돌이 없어서 { $owner } 것이에요.
       *[no] { $square } 돌은 거기서 뻗은 돌이 없어서 { $owner } 것이에요.
    }

## The board for a screen reader. Each square's label follows its name and a comma.

board = 판
board-square-owned = { $colour } 돌, 지금은 { $owner } 것
board-square-checker = { $colour } 돌
board-square-open = 열린 칸
board-square-empty = 빈칸
board-square-lit = { $contents }, 빛남

## The board from the keyboard

board-cursor-show = 판으로 이동
board-cursor-left = 판에서 왼쪽으로
board-cursor-right = 판에서 오른쪽으로
board-cursor-up = 판에서 위로
board-cursor-down = 판에서 아래로
board-choose = { $square } 선택
board-back-out = 판에서 나가기

## The tree view

tree-view = 나무 보기
tree-view-close = 나무 보기 닫기
tree-view-legend = 빨간 돌은 AND, 파란 돌은 OR예요. T(참)는 빨강 것, F(거짓)는 파랑 것이에요.
tree-view-no-root = 뿌리를 놓으면 나무가 자라기 시작해요.
tree-view-no-owners = 나무를 보려면 ‘주인 표시’를 켜세요.
tree-view-and = AND
tree-view-or = OR
tree-view-true = 참
tree-view-false = 거짓
tree-view-gate = { $square }: { $operator }, 지금은 { $owner } 것

## A game's tree

finale-show-position = 국면 보기
finale-show-tree = 이 대국의 나무 보기

## The grove

grove-tab = 나
grove-title = 내 숲
grove-motto = 끝낸 대국마다 나무 한 그루로 남아요.
grove-empty = 첫 나무가 자랄 자리예요
grove-empty-detail = 대국을 끝내면 나무가 심어져요. 끝낸 대국은 모두 보관돼요.
grove-play = { FORM($opponent, "with") } 대국
grove-count = 대국 { $count }판이 나무로 자랐어요.
grove-count-of = { $all }판 중 { $count }판
grove-newer = 최근 대국
grove-older = 예전 대국
grove-won = 승리
grove-lost = 패배
grove-day = { $days ->
        [0] 오늘
        [1] 어제
       *[other] { $days }일 전
    }
grove-counts = 전적 반영
grove-helped = 도움받음
grove-earlier = 이전 대국
grove-repeated = 사본, 한 번만 반영
grove-online = 온라인
grove-number = 제{ $number }국
grove-record = 지금까지의 전적
grove-tally = { $won }승 { $lost }패
grove-no-score = 아직 전적 없음
grove-next = 다음 상대
grove-what-counts = 힌트, 무르기, 대국 중 복기, 대국자 변경 없이 둔 대국만 전적에 반영돼요.
grove-earlier-games = 전적에는 이전 대국 { $count }판도 들어 있어요.

grove-filter = 필터
grove-filter-title = 어떤 대국을 볼까요?
grove-filter-opponent = 상대
grove-filter-board = 판
grove-filter-result = 결과
grove-filter-any = 전체
grove-filter-online = 온라인
grove-filter-here = 둘이서
grove-filter-watched = 관전
grove-filter-show = 보기
grove-filter-clear = 모든 대국 보기
grove-none-match = 조건에 맞는 대국이 없어요.
grove-select = 선택
grove-select-all = 모두 선택
grove-select-none = 선택 해제
grove-select-done = 완료
grove-selected = { $count ->
        [0] 저장하거나 삭제할 대국을 고르세요.
       *[other] { $count }판을 선택했어요.
    }
grove-save = 파일로 저장
grove-too-many-to-save = 모두 합치면 { $megabytes }MB가 넘어서 QBF가 읽을 수 없어요. 조금씩 나눠 저장하세요.
grove-delete = 삭제
grove-delete-title = { $count ->
        [1] 이 대국을 삭제할까요?
       *[other] 대국 { $count }판을 삭제할까요?
    }
grove-delete-text = { $count ->
        [1] 수순과 나무가 사라져요. 전적은 그대로 남아요.
       *[other] 수순과 나무가 모두 사라져요. 전적은 그대로 남아요.
    }
grove-deleted = { $count ->
        [1] 대국을 삭제했어요.
       *[other] 대국 { $count }판을 삭제했어요.
    }

tree-truth = { $red ->
        [yes] T
       *[no] F
    }

## A game

game-seat-to-move = { $colour }, 둘 차례
game-seat-won = { $colour }, 승리
game-clock = { $colour }의 남은 시간: { $time }

## A game: what happens next

game-call = { $you ->
        [yes] 내 차례
       *[no] { $colour } 차례
    }
game-call-newcomer = { $you ->
        [yes] 내 차례: 싹을 고르세요
       *[no] { $colour } 차례: 싹을 고르세요
    }
game-call-root = { $you ->
        [yes] 아무 칸에나 뿌리를 놓으세요
       *[no] { $colour }, 아무 칸에나 뿌리를 놓으세요
    }
game-call-switch = { -red }으로 바꿀까요, { -blue }으로 둘까요?
game-thinking = { $name } 생각 중…
game-paused = 일시 정지, { $colour } 차례
game-pending = { $square }에 둘까요?
game-pending-root = { $square }에 뿌리를 놓을까요?
game-pending-claim = { $owner }이 뿌리를 차지하게 돼요.
game-pending-no-claim = 뿌리는 그대로 { $owner } 것이에요.

## A game: what has happened

game-aim = 끝날 때 뿌리가 내 것이면 이겨요.
game-placed-root = { $you ->
        [yes] { $square }에 뿌리를 놓았어요.
       *[no] { FORM($name, "subject") } { $square }에 뿌리를 놓았어요.
    }
game-switched = { $you ->
        [yes] { -red }으로 바꿨어요.
       *[no] { FORM($name, "subject") } { -red }으로 바꿨어요.
    }
game-is-blue-now = { $you ->
        [yes] 이제 내가 { -blue }이에요.
       *[no] 이제 { FORM($name, "subject") } { -blue }이에요.
    }
game-played = { $you ->
        [yes] { $square }에 뒀어요.
       *[no] { FORM($name, "subject") } { $square }에 뒀어요.
    }
game-claimed-root = { $you ->
        [yes] { $square }에 두어 뿌리를 차지했어요.
       *[no] { FORM($name, "subject") } { $square }에 두어 뿌리를 차지했어요.
    }
game-root-through = { $branches } 가지 때문에 뿌리는 { $owner } 것이에요.
game-claim-one = { $count ->
        [1] 그 가지를 차지하면 뿌리는 내 것이 돼요.
       *[other] 그중 하나만 차지해도 뿌리는 내 것이 돼요.
    }
game-claim-one-or-grow = { $count ->
        [1] 그 가지를 차지하거나 새 가지를 내세요.
       *[other] 그중 하나를 차지하거나 새 가지를 내세요.
    }
game-claim-all = { $count ->
        [1] 그 가지를 차지하면 뿌리는 내 것이 돼요.
        [2] 둘 다 차지하면 뿌리는 내 것이 돼요.
       *[other] 모두 차지하면 뿌리는 내 것이 돼요.
    }

## A game: tips for a newcomer

game-tip-root = 뿌리에서 돌로 된 나무가 자라요. 끝날 때 뿌리가 내 것이면 이겨요.
game-tip-switch = 먼저 두는 쪽이 유리하므로, 돌을 놓는 대신 이 빨간 뿌리를 가져올 기회가 딱 한 번 있어요.
game-tip-claim = { FORM($name, "subject") } { $parent }에서 { $child } 칸으로 뻗어 그 돌을 차지했어요. 고리를 보세요. 나도 상대 돌에서 뻗으면 그 돌을 차지해요.
game-tip-buds = 싹은 돌이 딱 하나 맞닿은 초록 칸이에요. 차지한 효과는 돌에서 돌로, 뿌리까지 이어질 수 있어요.
game-tip-bands = 가지의 띠는 주인을 나타내고, 테두리가 굵은 가지가 뿌리를 좌우해요. 그 끝돌에서 뻗어 가지를 차지하세요.
game-tip-closed = { $square } 칸은 돌이 둘 이상 맞닿아 이제 아무도 둘 수 없어요. 상대에게 필요한 칸을 닫아 보세요.
game-tip-settled = 더는 주인이 바뀔 수 없는 가지는 확정돼요. { -blue }은 뿌리의 가지 하나만 확정해도 이기고, { -red }은 전부 필요해요.
game-first-switch = { FORM($name, "subject") } 내 뿌리를 탐내요
game-first-switch-why = 먼저 두는 쪽이 유리하므로, 나중에 두는 쪽은 돌을 놓는 대신 색을 바꿀 기회를 딱 한 번 얻어요.
game-first-switch-what = { FORM($name, "subject") } 이 뿌리가 마음에 든다며 { -red }으로 바꿨어요. 이제 내가 { -blue }이고, 내 차례예요. 뿌리에서 뻗어 뿌리를 차지하세요.
game-first-switch-answer = { -blue }으로 계속 두기

## A game: tools

game-switch = { -red }으로 바꾸기
game-stay = { -blue } 그대로
game-undo = 무르기
game-hint-because = 힌트: { $why }
game-redo = 다시 두기
game-hint = 힌트
game-resign = 기권
game-review = 복기
game-pause = 일시 정지
game-resume = 계속
game-step = 한 수씩
game-pace = 속도: { $pace }
game-players = 대국자
game-change-player = { $colour } 대국자 바꾸기
game-who-plays = { $colour } 대국자
game-person = 사람

game-undo-question = 한 수 무를까요?
game-hint-question = 힌트를 볼까요?
game-review-question = 끝나기 전에 복기할까요?
game-players-question = 대국자를 바꿀까요?
game-stops-counting = 계속 둘 수는 있지만, 이 대국은 별과 레이팅에 반영되지 않아요.
game-resign-question = 기권할까요?
game-resign-warning = { FORM($name, "subject") } 이기게 돼요.

## A game: hints and the coach

game-hint-coming = { -master }이 힌트를 찾고 있어요…
game-hint-switch = 힌트: { -red }으로 바꾸세요.
game-hint-stay = 힌트: { -blue } 그대로 두세요.
game-hint-root = 힌트: { $square }에 두세요. 상대가 색을 바꿀 경우까지 생각한 수예요.
game-hint-play = 힌트: { $square }에 두세요.
game-hint-wins = 승리가 증명된 수예요.
game-hint-loses = 상대가 완벽하게 두면 지지만, 이 수가 가장 잘 버텨요.
game-coach-threw-away = { $switch ->
        [yes] 색을 바꿔 승리를 놓쳤어요
       *[no] { $square }에 두어 승리를 놓쳤어요
    }
game-coach-had-a-win = 이제 컴퓨터가 반드시 이길 수 있어요.
game-coach-refutes = 이제 컴퓨터가 { $reply }부터 시작해 반드시 이길 수 있어요.
game-coach-loses = { $square }에 두면 바로 져요
game-coach-other-moves = 대국을 이어 갈 다른 수가 있어요.
game-coach-cost = 무르면 이 대국은 별과 레이팅에 반영되지 않아요.
game-take-back = 이 수 무르기
game-play-on = 계속 두기

## A game: looking back

game-look-back = 돌아보기
game-look-at = { $played } 보기
game-switched-root = { $square }*
game-first-move = 대국의 처음
game-previous-move = 이전 수
game-next-move = 다음 수
game-latest-move = 대국으로 돌아가기
game-looking-back = { $number ->
        [0] 처음을 돌아보는 중
       *[other] { $total }수 중 { $number }수째를 돌아보는 중
    }
game-return-to-move = 내 차례예요. 대국으로 돌아가서 두세요.
game-nothing-changes = 돌아봐도 대국은 바뀌지 않아요.

## A game: the end

game-resigned = { $you ->
        [yes] 기권했어요.
       *[no] { FORM($name, "subject") } 기권했어요.
    }
game-out-of-time = { $you ->
        [yes] 내 시간이 다 됐어요.
       *[no] { FORM($name, "polite") }의 시간이 다 됐어요.
    }
game-one-settled = { $you ->
        [yes] 내 { $square } 가지가 확정되어 뿌리는 완전히 내 것이에요.
       *[no] { $colour }의 { $square } 가지가 확정되어 뿌리는 완전히 { $colour } 것이에요.
    }
game-all-settled = { $you ->
        [yes] 모든 가지가 내 것으로 확정되어 뿌리도 내 것이에요.
       *[no] 모든 가지가 { $colour } 것으로 확정되어 뿌리도 { $colour } 것이에요.
    }
game-no-buds = { $you ->
        [yes] 남은 싹이 없고, 뿌리는 내 것이에요.
       *[no] 남은 싹이 없고, 뿌리는 { $colour } 것이에요.
    }
game-was-helped = 처음부터 도움 없이 둔 대국만 별과 레이팅에 반영돼요.
game-new-star = 새 별 획득!
game-last-star = 별 세 개 완성!
game-first-rating = 첫 레이팅
game-first-rating-line = 첫 레이팅은 { $points }점이에요
game-tree-tap = 나무를 누르면 판이 보여요.
game-rating-change = 레이팅 { $change }
game-rating-line = 레이팅 { $points } ({ $change })
game-play-next = { FORM($name, "with") } { $board } 대국
game-play-even-again = 맞수와 한 판 더
game-next-position = 다음 국면
game-same-position = 도움 없이 해 보기
game-turning-point = 승부처 보기
game-rematch = 재대국
game-share = 공유
game-share-title = 이 대국 공유
game-share-picture = 그림
game-share-picture-detail = 이 대국에서 자란 나무
game-share-moves = 수순
game-share-moves-detail = QBF에서 대국을 열 수 있는 텍스트

## A game that begins a few moves in

game-dealt = 공평하게 시작하도록 양쪽의 처음 몇 수를 미리 놓았어요. 색 바꾸기는 없어요.
game-convert-help = 계속 둘 수는 있지만, 도움 없이 이겨야 다음 국면으로 넘어가요.
game-convert = { -master }이 어떻게 두든 이길 수 있는 국면이에요. 그 길을 찾아보세요.

## A game with a friend elsewhere

game-waiting-for = { FORM($name, "subject") } 두기를 기다리는 중
game-waiting-to-be-joined = 친구가 들어오기를 기다리는 중
game-waiting-for-seat = 방장이 자리를 내주기를 기다리는 중
game-watching = 관전 중, { $colour } 차례
game-nobody-joined = 아직 아무도 들어오지 않았어요.
game-move-waiting = 내 수가 전송을 기다리고 있어요.
game-move-kept = 가능해지는 대로 보낼게요.
game-move-sent = 내 수를 보냈어요.
game-move-seen = 상대가 내 수를 봤어요.
game-not-sent = 아직 보내지 못했어요.
game-friend-asks-back = { FORM($name, "subject") } 무르기를 요청해요
game-asked-back = 무르기를 요청했어요.
game-allowed-back = 무르기를 수락했어요.
game-refused-back = { FORM($name, "subject") } 무르기를 거절했어요.
game-friend-resigning = { FORM($name, "subject") } 기권했어요. 아무 데나 두면 이겨요.
game-friend-here = { FORM($name, "subject") } 접속해 있어요.
game-friend-away = { FORM($name, "subject") } 자리를 비운 것 같아요.
game-friend-left = { FORM($name, "subject") } 나갔어요.
game-overdue = 내 시간이 다 됐어요. 다른 기기에서도 두지 않았음을 중계 서버가 확인하면 대국이 끝나요.
game-late = 내 시간이 다 됐어요. { FORM($name, "subject") } 시간승을 선언할 수 있으니 지금 두세요.
game-friend-late = { FORM($name, "subject") } 시간을 다 썼어요.
game-friend-just-late = { FORM($name, "subject") } 시간을 다 썼어요. 중계 서버가 확인하면 몇 분 뒤에 시간승을 선언할 수 있어요.
game-first-move-soon = 1분 안에 첫 수를 두지 않으면 대국이 취소돼요.
game-may-leave = QBF를 닫아도 돼요. 방장이 다음에 접속하면 대국이 시작돼요.
game-end-not-sent = 중계 서버에 연결되는 대로 상대에게 알릴게요.
game-called-off = 대국이 취소됐어요
game-called-off-by = { FORM($name, "subject") } 취소해서 승자는 없어요.
game-called-off-by-you = 내가 취소해서 승자는 없어요.
game-invitation-withdrawn = 방장이 이 초대를 취소했어요.
game-no-result = 승자는 없어요.
game-offered-rematch = 재대국을 신청했어요.
game-friend-offers-rematch = { FORM($name, "subject") } 재대국을 신청했어요.
game-greeted = { $name }: “{ $greeting }”

game-move-back = 무르기
game-allow = 수락
game-refuse = 거절
game-try-again = 다시 시도
game-send-by-hand = 직접 보내기
game-win-on-time = 시간승 선언
game-invitation = 초대장
game-show-invitation = 초대장 보기
game-call-off = 대국 취소
game-call-off-question = 이 대국을 취소할까요?
game-call-off-warning = 승패 없이 끝나고, 초대장은 쓸 수 없게 돼요.
game-free-seat = 자리 다시 열기
game-free-seat-question = 자리를 다른 사람에게 줄까요?
game-free-seat-warning = 지금 앉은 사람은 관전만 하게 돼요. 초대장으로 다음에 들어오는 사람이 둬요.
game-invite-anew = 친구 초대
game-greet = 인사
game-greet-title = 인사 보내기
game-offer-rematch = 재대국 신청
game-rematch-offered = 재대국 신청함
game-accept-rematch = 재대국 수락

## A queued move: one chosen while the other player thinks, which is played as soon as they have moved

game-queue-tip = 지금 싹을 고르면 다음 수를 예약할 수 있어요.
game-pending-queue = 다음 수를 { $square }에 예약할까요?
game-pending-queue-detail = 내 차례가 오면 바로 둬요.
game-queued = 다음 수를 { $square }에 예약했어요. QBF가 열려 있는 동안 유지돼요.
game-queued-played = { FORM($name, "subject") } { $theirs }에 두었고, 이어서 예약한 수를 { $square }에 뒀어요.
game-queued-illegal = { $square } 칸이 더는 열려 있지 않아 예약이 취소됐어요.
game-queued-overtaken = { $square } 예약이 취소됐으니 다시 고르세요.
game-cancel-queued = { $square } 취소
board-square-queued = 열린 칸, 내가 예약한 수

## The running score between two players. $won is the reader’s wins, and $lost the other player’s.

game-score-ahead = 내가 { $won }승 { $lost }패로 앞서고 있어요.
game-score-level = { $won }승 { $lost }패로 동률이에요.
game-score-behind = { FORM($name, "subject") } { $lost }승 { $won }패로 앞서고 있어요.
game-seat-wins = { $count }승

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
    .subject = { $level ->
        [1] { -seedling }이
        [2] { -sprout }이
        [3] { -sapling }이
        [4] { -birch }가
        [5] { -maple }가
        [6] { -oak }가
        [7] { -sequoia }가
       *[8] { -master }이
    }
    .with = { $level ->
        [1] { -seedling }과
        [2] { -sprout }과
        [3] { -sapling }과
        [4] { -birch }와
        [5] { -maple }와
        [6] { -oak }와
        [7] { -sequoia }와
       *[8] { -master }과
    }
player-even = 맞수
    .subject = 맞수가
    .with = 맞수와
player-you = { $object ->
        [yes] 나
       *[no] 나
    }
    .subject = 내가
    .with = 나와
    .person = first
player-friend = { $object ->
        [yes] 친구
       *[no] 친구
    }
    .subject = 친구가
    .with = 친구와
player-numbered = { $number }번 대국자
    .subject = { $number }번 대국자가
    .with = { $number }번 대국자와
players-in-turn = { $first }에 이어 { $second }
    .subject = { FORM($first, "polite") }에 이어 { FORM($second, "subject") }
    .with = { FORM($first, "polite") }에 이어 { FORM($second, "with") }
    .polite = { FORM($first, "polite") }에 이어 { FORM($second, "polite") }
players-versus = { $first } 대 { $second }
result-beat = { $you ->
        [yes] { FORM($loser, "polite") }에게 이겼어요
       *[no] { FORM($loser, "person") ->
            [first] { FORM($winner, "polite") }에게 졌어요
           *[other] { FORM($winner, "subject") } { FORM($loser, "polite") }에게 이겼어요
        }
    }
result-by-resignation = 기권
result-on-time = 시간 초과

## Online play

## Why something has not been sent

unsent-sending = 보내는 중…
unsent-not-seated = 내가 들어온 것을 방장이 아직 보지 못했어요.
unsent-device-clock = 이 기기의 날짜와 시간을 확인하세요. 중계 서버가 맞지 않다고 해요.
unsent-connecting = 연결 중…
unsent-refused = 중계 서버가 이유를 밝히지 않고 거부했어요.
unsent-refused-because = 중계 서버가 거부했어요: “{ $words }”
unsent-unreachable = 연결되는 중계 서버가 없어요.
unsent-needs-newer = 계속하려면 QBF를 업데이트하세요. 상대가 더 새로운 버전을 써서 이 버전으로는 둘 수 없어요.

## Why something cannot be done now

refusal-unknown-game = 그 대국은 이제 이 기기에 없어요.
refusal-watching = 이 대국은 관전만 할 수 있어요.
refusal-not-your-turn = 내 차례가 아니에요.
refusal-not-over = 대국이 아직 끝나지 않았어요.
refusal-repeated = 이미 했어요.
refusal-no-move-back = 무를 내 수가 없거나, 이 대국의 무르기 { $limit }번을 다 썼어요.
refusal-not-asked = 무르기를 요청한 사람이 없어요.
refusal-time-left = 상대의 시간이 아직 남았어요.
refusal-time-gone = 내 시간이 다 됐어요.
refusal-unconfirmed = 상대가 두지 않았음을 중계 서버가 확인할 때까지 기다리세요.
refusal-late = 내 시간이 다 됐어요. 상대가 시간승을 선언하지 않았음을 중계 서버가 확인하면 아직 둘 수 있어요.
refusal-begun = 대국이 이미 시작되어 할 수 없어요.
refusal-left = 한 사람이 나가서 재대국을 할 수 없어요.

## Greetings

greeting-hello = 안녕하세요!
greeting-good-luck = 잘 부탁해요!
greeting-nice-move = 좋은 수네요!
greeting-back-later = 이따 올게요.
greeting-good-game = 잘 뒀습니다!
greeting-thanks = 고마워요!

## What is wrong with an invitation or a relay's address

invitation-missing = 초대장이 아니에요.
invitation-damaged = 초대장을 다시 받아 전부 복사하세요. 이 초대장은 잘렸거나 손상됐어요.
invitation-newer = 참가하려면 QBF를 업데이트하세요. 더 새로운 버전에서 만든 초대장이에요.
invitation-bad-relay = 이 초대장에 쓸 수 없는 중계 서버가 있어요. { $cause }
relay-malformed = “{ $text }”: 중계 서버 주소가 아니에요. 주소는 wss://relay.example.org 같은 모양이에요.
relay-unencrypted = “{ $text }” 주소는 암호화되지 않아요. 이 기기 밖의 중계 서버에는 wss:// 주소를 쓰세요.
relay-too-long = 중계 서버 주소는 최대 { $limit }자예요.
relay-count = 대국에는 중계 서버가 1~{ $limit }개 필요해요.

## Play a friend

online-play-a-friend = 친구 초대
online-invite-or-paste = 어디에 있는 친구든 초대하거나, 받은 초대장을 붙여 넣으세요.
online-board = 판
online-first-move = 첫 수
online-you-start = 내가 먼저
online-friend-starts = 친구가 먼저
online-add-name = 이름 입력
online-name = 이름: { $name }
online-name-prompt = 내 이름(선택)
online-relays = 중계 서버
online-privacy = 수순은 암호화돼요. 이를 전달하는 중계 서버는 내 IP 주소와 내가 두는 시각을 알 수 있어요.
online-invite = 초대
online-paste = 붙여넣기
online-no-key = 다시 시도해 주세요. 이 기기에서 대국용 비밀 키를 만들지 못했어요({ $cause }).

## Choosing a clock of your own, or days for each move

pace-minutes = 각자 제한 시간({ $least }~{ $most }분)
pace-increment = 한 수마다 추가({ $least }~{ $most }초)
pace-less = 줄이기
pace-more = 늘리기
pace-or-days = 또는 한 수마다 기한이 있는 통신 대국
pace-days = { $days }일

## Sending an invitation

online-invite-a-friend = 친구 초대
online-invite-to-watch = 관전 초대
online-share = 공유
online-copy-link = 링크 복사
online-copy-text = 텍스트 복사
online-qr-code = 초대장 QR 코드
online-send-the-link = 링크를 보내거나 휴대폰으로 코드를 찍게 하세요.
online-send-the-text = 텍스트를 보내면 친구가 QBF에 붙여 넣을 수 있어요.
online-first-to-join-plays = 먼저 들어온 사람이 두고, 나머지는 관전할 수 있어요.
online-anyone-can-watch = 초대장이 있으면 누구나 관전할 수 있어요.
online-keeps-trying = QBF가 계속 시도하고 있어요.
online-notify = 내 차례가 되면 알림 받기
online-done = 완료
online-letter = QBF 한 판 둬요! 이 메시지를 복사한 뒤 게임에서 ‘친구 초대’, ‘붙여넣기’를 차례로 누르세요. { $invitation }

## Accepting one

online-invited = 친구가 대국에 초대했어요
online-untimed = 시간 제한 없음
online-dealt = 자동 포석
online-clock-in-minutes = { $base }분 + { $increment }초
online-clock-in-seconds = { $base }초 + { $increment }초
online-days-a-move = 한 수에 { $days }일
online-the-game-in-brief = 번갈아 돌을 놓아 나무를 키우고, 뿌리를 차지하면 이겨요.
online-its-relays = 이 대국은 { $relays } 서버를 사용해요.
online-join = 참가
online-watch = 관전

## An online game's card

online-card-invitation = 내 초대장
online-card-numbered = { $title } ({ $number })
online-card-online = 온라인
online-card-remove = “{ $title }” 지우기
online-badge-watching = 관전 중
online-badge-called-off = 취소됨
online-badge-unsent = 전송 안 됨
online-badge-rematch = 재대국?
online-badge-won = 승리
online-badge-lost = 패배
online-badge-your-move = 내 차례
online-badge-move-back = 무르기?
online-badge-claim = 시간승 선언
online-badge-waiting = 대기 중
online-remove-question = 이 온라인 대국을 지울까요?
online-remove-watched = 초대장을 열면 다시 관전할 수 있어요.
online-remove-invitation = 초대장은 쓸 수 없게 되고, 여는 사람에게 그렇게 안내돼요.
online-remove-called-off = 취소된 대국이라 잃을 것이 없어요.
online-remove-unbegun = 대국이 취소되고, 상대에게도 알려요.
online-remove-unfinished = 기권으로 처리되어 상대가 이겨요.
online-remove-finished = 내 숲에는 남지만 재대국은 할 수 없어요.

## What is left of the days for a move. Keep these short: they stand where a clock would.

countdown-days = { $days }일 남음
countdown-hours = { $hours }시간 남음
countdown-minutes = { $minutes }분 남음
countdown-over = 시간 초과

## While a clock runs

online-strip-your-move = 온라인 대국 내 차례: { $time }
online-strip-their-move = 온라인 대국의 시간이 흐르고 있어요
online-may-sleep = 화면이 꺼지지 않게 해 주세요.

## Going on with a game on another device

online-continue-elsewhere = 다른 기기에서 이어 두기
online-private = 혼자만 보관하세요. 이것이 있으면 누구나 나 대신 둘 수 있어요.
online-private-how = 다른 기기나 브라우저에서 여세요. 그러면 어느 쪽에서든 둘 수 있어요.
online-private-letter = QBF 대국의 내 자리예요. 앉으려면 ‘친구 초대’, ‘붙여넣기’를 차례로 누르세요. { $invitation }
online-forget = 이 기기에서 지우기
online-forget-question = 이 기기에서 대국을 지울까요?
online-forget-warning = 대국은 계속돼요. 다른 기기에서 먼저 열어 두지 않으면 자리를 잃어요.
online-continue-here = 여기서 이어 둘까요?
online-continue-explained = 이 링크에는 온라인 대국의 내 자리가 담겨 있어요. 곧 수순을 받아 와요.
online-continue = 이어 두기

## Relays

relays-title = 온라인 대국
relays-explained = 온라인 대국은 다른 사람들이 운영하는 공개 서버인 중계 서버를 거쳐요. 내 초대장은 다음 서버를 써요.
relays-set-by = 이 목록은 { $option }에서 정한 것이라 여기서 바꿀 수 없어요.
relays-change = 변경
relays-prompt = 중계 서버(공백으로 구분)
relays-unchanged = 목록이 바뀌지 않았어요.
relays-use-usual = 기본값 사용
relays-use-usual-question = 기본 중계 서버로 되돌릴까요?
relays-use-usual-warning = 직접 만든 목록은 지워져요. 이미 시작한 대국은 쓰던 중계 서버를 그대로 써요.

## News of the game on the screen

news-seat-taken = 다른 사람이 먼저 들어와서 관전하게 됐어요. 대국 전이라면 친구가 ‘더 보기’에서 ‘자리 다시 열기’를 누를 수 있어요.
news-unseated = 친구가 내 자리를 다른 사람에게 주기로 해서 관전하게 됐어요.
news-taken-back = 대국이 이전 수로 돌아갔어요.
news-resumed = 제시간에 둔 수가 방금 도착해서 대국을 계속해요.
news-rematch-began = 재대국이 시작됐어요. 지난번에 나중에 둔 사람이 먼저 둬요.

## Notifications

call-your-move = { FORM($friend, "with") }의 대국, 내 차례예요
call-ready = { FORM($friend, "subject") } 대국 준비를 마쳤어요
call-move-back = { FORM($friend, "subject") } 무르기를 요청해요
call-called-off = { FORM($friend, "with") }의 대국이 취소됐어요
call-rematch = { FORM($friend, "subject") } 재대국을 신청했어요

## Find an opponent

lobby-find = 상대 찾기
lobby-find-detail = 실시간 또는 며칠에 걸쳐
lobby-who-sees-what = 가명으로 모르는 사람과 둬요. 누구나 관전할 수 있어요. 대국을 전달하는 공개 서버인 중계 서버는 내 IP 주소를 알 수 있지만, 상대는 알 수 없어요.
lobby-unrated = 이 대국은 레이팅에 반영되지 않아요.
lobby-your-relays = 내 중계 서버만 사용해요: { $relays }.
lobby-replaces = 대기 중인 내 대국 신청({ $terms })은 이 신청으로 바뀌어요.
lobby-find-a-game = 대국 찾기
lobby-browse = 둘러보기

## While the player waits. A challenge is a public offer of a game, which anyone can take.

lobby-looking = 상대를 찾는 중…
lobby-asking = { FORM($name, "polite") }의 대국에 참가하는 중…
lobby-listed = 대국 신청을 올리고 기다리는 중
lobby-stuck = 대기실에 연결할 수 없어요
lobby-fell-through = 방금 대국은 성사되지 않았어요.
lobby-your-alias = 다른 사람에게는 ‘{ FORM($name, "polite") }’으로 보여요.
lobby-waits-in-view = QBF를 화면에 띄워 두면 누가 왔을 때 알려 드려요.
lobby-waits-for-days = QBF를 닫아도 돼요. { $days }일 안에 돌아와 누가 신청을 받았는지 확인하세요.
lobby-play-meanwhile = 컴퓨터와 두기
lobby-slow-too = 통신 대국도 찾기
lobby-withdraw = 거두기
lobby-lapsed = 아무도 오지 않아 대국 신청을 거뒀어요.
lobby-go-to-game = 대국으로 가기
lobby-come-soon = 상대는 내 첫 수를 1분 동안 기다려요. 컴퓨터와 두던 대국은 돌아와서 이어 둘 수 있어요.

## The lists

lobby-reading = 중계 서버에 확인하는 중…
lobby-challenges = 대기 중인 대국 신청
lobby-no-challenges = 지금은 기다리는 다른 사람이 없어요.
lobby-games = 관전할 대국
lobby-no-games = 지금은 진행 중인 대국이 없어요.
lobby-more = { $count }개 더 있어요.
lobby-play = 대국
lobby-leave-challenge = 대국 신청 올리기
lobby-gone = 그 대국 신청은 방금 사라졌어요.

## A waiting challenge's card

lobby-card = 내 대국 신청
lobby-badge-looking = 찾는 중
lobby-card-withdraw = 내 대국 신청 거두기: { $terms }
lobby-withdraw-question = 이 대국 신청을 거둘까요?
lobby-withdraw-warning = 아무도 이 신청을 받을 수 없게 돼요. 언제든 다시 올릴 수 있어요.
lobby-alias =
    { $animal ->
        [badger] 판다
        [bear] 반달곰
        [beaver] 비버
        [bee] 꿀벌
        [crane] 두루미
        [cricket] 귀뚜라미
        [deer] 사슴
        [dove] 원앙
        [falcon] 송골매
        [firefly] 반딧불이
        [fox] 돌고래
        [frog] 개구리
        [hare] 산토끼
        [hedgehog] 고슴도치
        [heron] 백로
        [lark] 종달새
        [lynx] 스라소니
        [magpie] 까치
        [otter] 수달
        [owl] 부엉이
        [raven] 꾀꼬리
        [squirrel] 다람쥐
        [swan] 고니
       *[wolf] 호랑이
    } { $number }
    .subject = { lobby-alias }{"\u00a0"}님이
    .with = { lobby-alias }{"\u00a0"}님과
    .polite = { lobby-alias }{"\u00a0"}님

## A review's verdicts. $you says whether the move was the player's own, and $switch whether a move is the switch.

review-inaccuracy = { $you ->
        [yes] 여기서 조금 느슨했어요
       *[no] { $colour }이 여기서 조금 느슨했어요
    }
review-mistake = { $you ->
        [yes] 여기서 실수했어요
       *[no] { $colour }이 여기서 실수했어요
    }
review-blunder = { $you ->
        [yes] 여기서 크게 실수했어요
       *[no] { $colour }이 여기서 크게 실수했어요
    }
review-could-have-won = { $you ->
        [yes] { $switch ->
            [yes] 색을 바꿨다면 이길 수 있었어요.
           *[no] { $better }에 뒀다면 이길 수 있었어요.
        }
       *[no] { $switch ->
            [yes] { $colour }은 색을 바꿨다면 이길 수 있었어요.
           *[no] { $colour }은 { $better }에 뒀다면 이길 수 있었어요.
        }
    }
review-prefers = { $switch ->
        [yes] 컴퓨터라면 색을 바꿨을 거예요.
       *[no] 컴퓨터라면 { $better }에 뒀을 거예요.
    }
review-proven-loss = { $switch ->
        [yes] 실전의 수는 패배가 증명됐지만, 색을 바꿨다면 이겼을지도 몰라요.
       *[no] 실전의 수는 패배가 증명됐지만, { $better }에 뒀다면 이겼을지도 몰라요.
    }
review-chance-fell = { $you ->
        [yes] 내 승률이 { $before }%에서 { $after }%로 떨어졌어요.
       *[no] { $colour }의 승률이 { $before }%에서 { $after }%로 떨어졌어요.
    }
review-forced-win = { $winner }이 반드시 이길 수 있어요.
review-chance = { $leader }의 승률은 { $percent }%예요.

## What a root is worth. "There" is the root, which the sentence before has named.

review-root-wins = 이 뿌리라면 { $winner }이 반드시 이길 수 있어요.
review-root-favours = 이 뿌리라면 컴퓨터는 { $leader }의 승률을 { $percent }%로 봐요.
review-root-is-picked = 상대가 그 색을 고를 수 있어요.

## A move that changed no result, beside the others

review-only-switch = { -blue } 그대로 두면 상대가 완벽하게 둘 때 져요.
review-only-win = { $others ->
        [1] 다른 싹에 두면 상대가 완벽하게 둘 때 져요.
       *[other] 나머지 싹 { $others }개는 모두 상대가 완벽하게 두면 지는 수예요.
    }
review-kept-the-win = 싹 { $buds }개 중 { $lost }개는 패배가 증명된 수인데, 승리를 지켜 냈어요.
review-far-tougher = 이미 { $opponent }이 반드시 이길 수 있었지만, 최강의 수비인 { $toughest }에 뒀다면 { $opponent }도 훨씬 애를 먹었을 거예요.
review-toughest = { $opponent }이 반드시 이길 수 있는 국면에서 최강의 수비였어요.

## What decided a game

review-cause-root = 뿌리에서 승부가 갈렸어요
review-cause-root-favours = { $leader }에게 유리한 뿌리예요
review-cause-switch = 색 선택에서 승부가 갈렸어요
review-cause-move = 여기서 승부가 갈렸어요
review-cause-drift = 한 수로 갈린 승부는 아니에요
review-story-chose = { $second ->
        [you] { $switched ->
            [yes] 나는 { -red }으로 바꿨고, 복기에서 내 실수는 보이지 않아요.
           *[no] 나는 { -blue } 그대로 뒀고, 복기에서 내 실수는 보이지 않아요.
        }
        [opponent] { $switched ->
            [yes] 상대는 { -red }으로 바꿨고, 복기에서 상대의 실수는 보이지 않아요.
           *[no] 상대는 { -blue } 그대로 뒀고, 복기에서 상대의 실수는 보이지 않아요.
        }
       *[other] { $switched ->
            [yes] 나중에 두는 쪽은 { -red }으로 바꿨고, 복기에서 그쪽의 실수는 보이지 않아요.
           *[no] 나중에 두는 쪽은 { -blue } 그대로 뒀고, 복기에서 그쪽의 실수는 보이지 않아요.
        }
    }
review-story-every-root = { $size }에서는 뿌리를 어디에 놓든 상대가 완벽하게 두면 져요.
review-story-open-root = 뿌리는 { $open }에 놓는 편이 나아요. 아직 어느 색의 승리도 증명되지 않았어요.
review-story-drift = 복기에서 { $behind }의 큰 실수는 보이지 않아요. { $square }에 돌이 놓인 뒤로 줄곧 { $leader }이 앞섰어요.
review-story-dealt = 자동 포석이 { $leader }에게 유리했고, 복기에서 { $behind }의 큰 실수는 보이지 않아요.
review-story-time = 그 뒤 { $loser }의 시간이 다 됐어요.

## The screen of a review or an analysis

analysis = 분석
analysis-review = 복기
analysis-graph = { $complete ->
        [yes] 형세 그래프. 누르면 승부처로 이동해요.
       *[no] 형세 그래프. 아직 계산 중이에요.
    }
analysis-seeking = 승부처를 찾는 중…
analysis-made-it-easy = { $you ->
        [yes] 쉽게 내준 수: { $played }
       *[no] { $colour }이 쉽게 내준 수: { $played }
    }
analysis-only-win = { $switch ->
        [yes] 색을 바꿔야만 이길 수 있었어요!
       *[no] { $played }에 둬야만 이길 수 있었어요!
    }
analysis-was-best = { $you ->
        [yes] 내 최고의 수: { $played }
       *[no] { $colour } 최고의 수: { $played }
    }
analysis-toughest = { $square }에 두는 것이 최강의 수비예요.
analysis-may-switch = 이제 나중에 두는 쪽이 색을 골라요. { -blue } 그대로 두거나 { -red }으로 바꿔요.
analysis-now-you-are = 이제 내가 { $colour }이에요.
analysis-now-placer-is-blue = 뿌리를 놓은 사람이 이제 { -blue }이에요.
analysis-follow-the-numbers = 번호를 따라가면 더 좋은 수순이 보여요.
analysis-waiting-move = 대기수는 확정된 가지에서 뻗는 수라서 뿌리를 차지하지 못해요.
analysis-won = { $winner } 승리
analysis-place-the-root = 아무 칸에나 뿌리를 놓으세요
analysis-root-values = 숫자는 그 칸에 뿌리를 놓았을 때 { -red }의 승률이에요. 하지만 상대가 { -red }으로 바꿀 수 있으니 팽팽한 자리가 가장 좋아요.
analysis-to-move = { $switch ->
        [yes] { $mover } 차례: 두거나 색 바꾸기
       *[no] { $mover } 차례
    }
analysis-note-shown = 메모: { $note }
analysis-value = { $percent }%
analysis-value-win = 승
analysis-value-loss = 패
analysis-move = { $round }라운드: { $played }{ $sign }

analysis-key-ahead = { $colour } 우세
analysis-key-guess = 증명 안 됨
analysis-key-mistake = 실수(?)
analysis-key-easy = 쉽게 내준 수(↓)
analysis-key-only-win = 이기는 유일한 수(!)

analysis-summary = 요약
analysis-summary-cause = 대국의 흐름
analysis-accuracy = 정확도 { $percent }%
analysis-no-choices = 평가할 착수 없음
analysis-working = 복기하는 중…
analysis-best-move = 최고의 수: { $played }
analysis-accuracy-meaning = 정확도는 대국자가 고른 수 중 실수가 아니고, 지는 국면을 쉽게 내주지도 않은 수의 비율이에요.

analysis-first = 첫 수
analysis-previous = 이전 수
analysis-next = 다음 수
analysis-last = 마지막 수
analysis-try = { $switch ->
        [yes] 색 바꿔 보기
       *[no] { $better }에 둬 보기
    }
analysis-as-played = 실전으로
analysis-next-mistake = 다음 실수
analysis-best-defence = 최강의 수비
analysis-switch = { -red }으로 바꾸기
analysis-exit = 나가기
analysis-values = 승률
analysis-note = 메모
analysis-play-on = 이어 두기
analysis-moves = 수순
analysis-turning-point = 승부처
analysis-promote = 주 수순으로

analysis-delete-line = 이 수순 삭제
analysis-delete-line-title = 이 수순을 삭제할까요?
analysis-delete-line-text = { $switch ->
        [yes] 색 바꾸기부터 그 뒤의 모든 수와 메모가 사라져요.
       *[no] { $played }부터 그 뒤의 모든 수와 메모가 사라져요.
    }
analysis-delete-note = 메모 삭제
analysis-delete-note-title = 이 메모를 삭제할까요?
analysis-play-on-title = 여기서부터 이어 두기
analysis-play-on-text = 상대를 고르세요. 새 대국에서 내가 { $colour }을 잡고, 다른 대국은 그대로 남아요.
analysis-play-on-against = { FORM($opponent, "with") } 이어 두기

## The list of analyses

analysis-invitation = 양쪽을 모두 두어 보며 각 수가 얼마나 좋은지 살펴보세요. 내 대국을 분석하려면 그 대국에서 ‘복기’를 누르세요.
analysis-start-empty = 빈 판에서 시작
analysis-kept = 내 분석
analysis-from-empty-board = 빈 판에서
analysis-delete = “{ $name }” 삭제
analysis-delete-title = 이 분석을 삭제할까요?
analysis-delete-text = “{ $name }”의 변화도와 메모가 사라져요.

## Retrying a review's mistakes

retry = 다시 풀기
retry-heading = { $count ->
        [0] 실수 다시 풀기
       *[other] 실수 { $number }/{ $count }
    }
retry-finding = 실수를 찾는 중…
retry-none = 복기에서 다시 풀 실수를 찾지 못했어요.
retry-ask = { $colour }의 더 좋은 수를 찾으세요
retry-played = { $kind ->
        [switch] 실전에서는 { $colour }이 색을 바꿨어요.
        [resign] 실전에서는 { $colour }이 기권했어요.
       *[square] 실전에서는 { $colour }이 { $played }에 뒀어요.
    }
retry-checking = 확인 중…
retry-mended = 잘 찾았어요!
retry-same = 실전에서 둔 수예요
retry-no-better = 그 수도 낫지 않아요
retry-look-again = 다시 살펴보거나 정답을 확인하세요.
retry-answer = { $switch ->
        [yes] 정답: 색 바꾸기
       *[no] 정답: { $better }
    }
retry-reveal = 정답 보기
retry-again = 다시 하기
retry-skip = 건너뛰기
retry-next = { $last ->
        [yes] 마치기
       *[no] 다음 실수
    }
retry-finished = 이게 마지막이었어요. { $count }개 중 { $mended }개를 바로잡았어요.

## What the commands of qbf-engine print

command-check-key = R, B: 제 색이 주인인 돌. r, b: 상대 색이 차지한 돌. [ ]: 뿌리. +: 싹.
command-check-switched = 두 대국자가 색을 바꿨어요.
command-check-empty = { -red }이 뿌리를 놓을 차례예요.
command-check-to-move = { $mover } 차례예요. 뿌리는 { $owner } 것이에요.
command-check-resigned = { $winner } 승리: { $loser }이 기권했어요.
command-check-timed-out = { $winner } 승리: { $loser }의 시간이 다 됐어요.
command-check-no-bud = { $winner } 승리: 열린 칸이 없어요.
command-check-settled = { $winner } 승리: 뿌리가 확정됐어요.
command-review-fault = { $turned ->
        [yes] { $verdict }, 승부처: { $reason }
       *[no] { $verdict }: { $reason }
    }
command-review-turning-point = { $number }수째에 승부가 갈렸어요.
command-review-side = { $colour }: 정확도 { $accuracy }%.
command-review-best = 최고의 수는 { $number }수째({ $played })였어요. { $praise }
command-solve-over = { $winner }이 이겼어요
command-solve-wins = { $winner } 승리, 이기는 수: { $best }
command-solve-loses = { $winner } 승리, 가장 오래 버티는 수: { $best }
command-solve-unproven = 증명 안 됨

## What a move does. The first sentence names its square, and the others call it "it".
## $voice is "now" for a move that could be made, "past" for one that was, and "instead" for a better one.

reason-wins = { $voice ->
        [past] { $square }에 두어 뿌리를 확정하고 이겼어요.
        [instead] 대신 { $square }에 두면 뿌리를 확정하고 이겨요.
       *[now] { $square }에 두면 뿌리를 확정하고 이겨요.
    }
reason-loses = { $voice ->
        [past] { $square }에 두어 뿌리가 { $winner } 것으로 확정됐어요.
        [instead] 대신 { $square }에 두면 뿌리가 { $winner } 것으로 확정돼요.
       *[now] { $square }에 두면 뿌리가 { $winner } 것으로 확정돼요.
    }
reason-waits = { $voice ->
        [past] { $square }에 둔 수는 대기수였어요.
        [instead] 대신 { $square }에 두면 대기수가 돼요.
       *[now] { $square }에 두는 수는 대기수예요.
    }
reason-claims-root = { $voice ->
        [past] { $square }에 두어 뿌리를 차지했어요.
        [instead] 대신 { $square }에 두면 뿌리를 차지해요.
       *[now] { $square }에 두면 뿌리를 차지해요.
    }
reason-claims = { $voice ->
        [past] { $square }에 두어 { $claimed } 돌을 차지했어요.
        [instead] 대신 { $square }에 두면 { $claimed } 돌을 차지해요.
       *[now] { $square }에 두면 { $claimed } 돌을 차지해요.
    }
reason-grows-from-root = { $voice ->
        [past] { $square }에 두어 뿌리에서 뻗었어요.
        [instead] 대신 { $square }에 두면 뿌리에서 뻗어요.
       *[now] { $square }에 두면 뿌리에서 뻗어요.
    }
reason-grows = { $voice ->
        [past] { $square }에 두어 { $parent }에서 뻗었어요.
        [instead] 대신 { $square }에 두면 { $parent }에서 뻗어요.
       *[now] { $square }에 두면 { $parent }에서 뻗어요.
    }
reason-closes = { $voice ->
        [past] { $squares } 칸을 닫았어요.
       *[now] { $squares } 칸을 닫아요.
    }
reason-threatens = { $voice ->
        [past] 다음 수로 { $squares }에서 승리를 노렸어요.
       *[now] 다음 수로 { $squares }에서 승리를 노려요.
    }
reason-stops = { $voice ->
        [past] { $opponent }이 { $win }에 두어 이기는 것을 막았어요.
       *[now] { $opponent }이 { $win }에 두어 이기는 것을 막아요.
    }
reason-settles = { $voice ->
        [past] { $checker } 돌을 { $mover } 것으로 확정했어요.
       *[now] { $checker } 돌을 { $mover } 것으로 확정해요.
    }
reason-leaves-waiting = { $voice ->
        [past] { $count ->
            [0] { $opponent }에게 대기수를 둘 싹을 남기지 않았어요.
           *[other] 대기수를 둘 싹을 { $count }개 남겼어요.
        }
       *[now] { $count ->
            [0] { $opponent }에게 대기수를 둘 싹을 남기지 않아요.
           *[other] 대기수를 둘 싹을 { $count }개 남겨요.
        }
    }
reason-guards = { $voice ->
        [past] { $opponent }이 다음 수로 뿌리를 차지할 길을 없앴어요.
       *[now] { $opponent }이 다음 수로 뿌리를 차지할 길을 없애요.
    }
reason-opens-nothing = { $voice ->
        [past] 새 싹을 열지 않았어요.
       *[now] 새 싹을 열지 않아요.
    }
reason-but-allows-win = { $voice ->
        [past] 하지만 { $opponent }이 { $win }에 두어 이길 수 있게 됐어요.
       *[now] 하지만 { $opponent }이 { $win }에 두어 이길 수 있게 돼요.
    }
reason-resign = { $voice ->
        [past] { $mover }이 기권했어요.
       *[now] { $mover }이 기권해요.
    }
reason-illegal = { $played }: 지금은 둘 수 없는 수예요.

## The root and the switch. $diagonal says whether the root is on a line from corner to corner.

reason-root = { $diagonal ->
        [yes] { $root }의 뿌리는 긴 대각선 위에 있어요.
       *[no] { $root }의 뿌리는 긴 대각선에서 벗어나 있어요.
    }
reason-switch = { $voice ->
        [past] 두 사람의 색이 서로 바뀌었어요.
       *[now] 색을 바꾸면 두 사람의 색이 서로 바뀌어요.
    } { reason-root }
reason-missed-switch = { $square }에 두는 바람에 { -red }으로 바꿀 단 한 번의 기회를 놓쳤어요. { reason-root }
reason-wrong-switch = 색을 바꾸는 바람에 상대가 { -blue }을 잡고 { $square }에 둘 수 있게 됐어요. { reason-root }

## What was wrong with a move

reason-allowed-win = { $square }에 둔 탓에 { $opponent }이 { $win }에 두어 이길 수 있게 됐어요.
reason-missed-win = { $square }에 둔 탓에 대국을 끝내지 못했어요.
reason-closed-better = { $square }에 두어 { $better } 칸을 영영 닫아 버렸어요.
reason-allowed-wait = { $square }에 두어 { $opponent }에게 { $reply }의 대기수를 남겼어요.
reason-allowed-root = { $square }에 둔 탓에 { $opponent }이 { $reply }에서 뿌리를 차지할 수 있게 됐어요.
reason-allowed-claim = { $square }에 둔 탓에 { $opponent }이 { $reply }에서 { $claimed } 돌을 차지할 수 있게 됐어요.
reason-allowed-settling = { $square }에 둔 탓에 { $opponent }이 { $reply }에서 { $settled } 돌을 확정할 수 있게 됐어요.
reason-allowed-threat = { $square }에 둔 탓에 { $opponent }이 { $reply }에 두면 막을 길이 없어요.
reason-left-root = { $square }에 두어 뿌리를 { $opponent } 것으로 내버려 뒀어요.
reason-is-better = { $square }에 두는 편이 나아요.
reason-shows-later = 차이는 몇 수 뒤에야 드러나요.
reason-count = { $voice ->
        [past] { $count ->
            [0] { $square }에 두어 대기수가 남지 않았어요.
           *[other] { $odd ->
                [yes] { $square }에 두어 대기수가 { $count }개, 홀수로 남았어요.
               *[no] { $square }에 두어 대기수가 { $count }개, 짝수로 남았어요.
            }
        }
       *[instead] { $count ->
            [0] 대신 { $square }에 두면 대기수가 남지 않아요.
           *[other] { $odd ->
                [yes] 대신 { $square }에 두면 대기수가 { $count }개, 홀수로 남아요.
               *[no] 대신 { $square }에 두면 대기수가 { $count }개, 짝수로 남아요.
            }
        }
    }
reason-last-wait = { $voice ->
        [past] { $square }에 두어 마지막 대기수가 { $last }에게 돌아갔어요.
       *[instead] 대신 { $square }에 두면 마지막 대기수가 { $last }에게 돌아가요.
    }
reason-left-open = { $square }에 두어 { $opponent }에게 { $reply } 칸을 열린 채로 남겼어요.
reason-opened = { $square }에 두어 { $opponent }에게 { $reply } 칸을 열어 줬어요.

## What is on a square

reason-square-free = { $square } 칸은 비어 있어요. 뿌리는 어느 칸에나 놓을 수 있어요.
reason-square-root = { $square } 돌은 뿌리예요.
reason-square-checker = { $red ->
        [yes] { $square }에는 빨간 돌이 있어요. { $parent }에서 뻗었어요.
       *[no] { $square }에는 파란 돌이 있어요. { $parent }에서 뻗었어요.
    }
reason-square-bud = { $square } 칸은 싹이에요. { $parent }에서 뻗어요.
reason-square-closed = { $square } 칸은 돌이 둘 이상 맞닿아 닫혀 있어요.
reason-square-apart = { $square } 칸은 맞닿은 돌이 없어서 아직 뻗을 수 없어요.

## What came of a try at an exercise

exercise-wins-too = 그 수도 이겨요.
exercise-answered = { $forced ->
        [yes] 이제 { $opponent }이 반드시 이길 수 있어요.
       *[no] { $opponent }에게 응수가 있었어요.
    }
exercise-other-parent = 내 돌은 { $parent }에서 뻗고 말았어요.
exercise-root-not-claimed = 뿌리는 아직 { $opponent } 것이에요.
exercise-root-claimed-back = { $opponent }에게 아직 뿌리를 차지할 수가 있었고, { $reply }에 두어 가져갔어요.
exercise-not-settled = 뿌리가 아직 확정되지 않아 대국이 계속돼요.
exercise-other-square = 찾는 곳은 { $square } 칸이 아니에요. 다시 해 보면 힌트가 나와요.
exercise-root-solved = { $root }의 뿌리는 풀렸어요. 그 자리라면 { $winner }이 반드시 이길 수 있어요.
exercise-root-unsolved = { $root }의 뿌리는 아직 풀리지 않아서 누가 이길지 아무도 장담할 수 없어요.
exercise-switched = 색을 바꿨으니 이제 그 뿌리는 내가 지켜야 해요.
exercise-stayed = 파랑 그대로이니 그 뿌리는 여전히 상대 것이에요.

## The Learn tab, and its cards on home

learn = 배우기
learn-rules = 규칙
learn-course = 이기는 법
learn-larger-boards = 더 큰 판에서
learn-start = 시작
learn-continue = 계속
learn-up-next = 다음 순서
learn-all-done = 모든 강좌를 마쳤어요
learn-all-done-detail = 어느 단원이든 열어서 다시 볼 수 있어요.
learn-done = 완료
learn-count = { $done }/{ $all }
learn-exercises-done = { $all }문제 중 { $done }문제 완료
learn-offer = QBF가 처음인가요?
learn-offer-detail = 5분이면 규칙을 배워요
learn-no-thanks = 괜찮아요
learn-continue-rules = 규칙 배우기
learn-continue-course = 이기는 법 배우기
learn-next-is = 다음: { $chapter }

## An exercise

quiz-you-are = 내가 { $colour }이에요
quiz-try-again = 다시 하기
quiz-skip = 건너뛰기
quiz-show-question = 정답을 볼까요?
quiz-answer-is = 정답: { $square }
learn-lessons = 강좌
learn-leave = 강좌 나가기
learn-in-short = 요점
learn-all-lessons = 모든 강좌
learn-show-me = 정답 보기
learn-show-warning = 이 문제는 나중에 돌아와 직접 풀어야 완료돼요.
learn-answer-switch = 정답: 색 바꾸기
learn-answer-stay = 정답: 파랑 그대로
learn-answer-detail = 직접 해 보고 이유를 알아보세요.
learn-switch = 빨강으로 바꾸기
learn-stay = 파랑 그대로
learn-right = 맞았어요!
learn-right-shown = 맞아요. 다음에는 직접 찾아보세요.
learn-wrong = 아쉬워요
learn-next = 다음
learn-next-lesson = 다음 강좌
learn-next-chapter = 다음 단원
learn-play = { FORM($opponent, "with") } 대국

## Lessons. The files in assets/teaching give the positions, and the squares that are lit with each text.
## An exercise has a task, "teach" (the idea), "praise" (why the answer is right) and "nudge" (after a wrong try).
##
## -fact marks words that the tests prove with the solver. Its id names the position, in the exercise's "facts", that
## the words are about. A translation keeps every id.

-fact = { $says }

lesson-ask-plant = 아무 칸이나 눌러 뿌리를 놓으세요
lesson-ask-grow = 초록 싹을 눌러 뻗으세요
lesson-ask-closed = 돌 두 개와 맞닿은 빈칸을 누르세요
lesson-ask-parent = 빛나는 돌의 부모를 누르세요
lesson-ask-child = 빛나는 돌에서 뻗으세요
lesson-ask-claim-back = 뿌리를 되찾으세요
lesson-ask-claim-child = 파랑 것인 자식을 차지하세요
lesson-ask-claim-far = 멀리서 뿌리를 차지하세요
lesson-ask-stop-blue = 파랑이 뿌리를 차지하지 못하게 하세요
lesson-ask-settle = 뿌리를 완전히 차지하세요
lesson-ask-switch = 빨강으로 바꿀까요, 파랑으로 둘까요?
lesson-ask-win-now = 한 수로 이기세요
lesson-ask-win-in-two = 두 수 만에 이기세요
lesson-ask-find = 이기는 수를 찾으세요
lesson-ask-find-any = 이기는 수를 하나 찾으세요
lesson-ask-threat = 파랑이 두면 바로 이기는 싹을 누르세요
lesson-ask-guard = 다음 차례까지 뿌리를 지키세요
lesson-ask-claim-guard = 뺏기지 않게 뿌리를 차지하세요
lesson-ask-waiting = 대기수인 싹을 누르세요
lesson-ask-red-root = 빨강에게 좋은 뿌리를 놓으세요
lesson-ask-blue-root = 파랑에게 좋은 뿌리를 놓으세요
lesson-ask-solved-root = 빨강 승리로 풀린 뿌리를 놓으세요
lesson-ask-unsolved-root = 아직 풀리지 않은 뿌리를 놓으세요
lesson-ask-toward-edge = 가장 가까운 가장자리로 뻗으세요
lesson-ask-staircase-end = 내 계단이 가장자리에 닿는 칸을 누르세요
lesson-ask-to-corner = 구석에서 끝나는 계단을 시작하세요
lesson-ask-copy = 방금 수를 거울처럼 따라 두세요
lesson-ask-no-twin = 쌍둥이가 없는 단 하나의 싹에 두세요

## The root and its buds

lesson-open-squares-title = 뿌리와 싹
lesson-open-squares-summary = 뿌리를 놓고, 나무가 어디로 자랄 수 있는지 살펴봐요.
lesson-open-squares-1-teach = 상대와 함께 돌을 하나씩 놓아 나무 한 그루를 키워요. 첫 돌이 뿌리이고, 대국 내내 이 뿌리를 두고 다퉈요.
lesson-open-squares-1-praise = 이게 뿌리예요. 둘레의 초록 싹은 나무가 다음에 자랄 수 있는 곳이에요.
lesson-open-squares-1-nudge = 어느 칸이든 좋아요.
lesson-open-squares-2-teach = 번갈아 돌을 하나씩 놓아요. 싹은 빨강이든 파랑이든 돌이 딱 하나 맞닿은 빈칸이에요. 대각선은 치지 않아요.
lesson-open-squares-2-praise = 내 돌이 새 싹을 열었어요. 싹은 두 사람이 함께 쓰고, 아무도 차례를 건너뛸 수 없어요.
lesson-open-squares-2-nudge = 초록 싹이면 어디든 좋아요.
lesson-open-squares-3-teach = 돌 두 개와 맞닿은 칸에는 싹이 나지 않아요. 이런 칸을 닫혔다고 해요. 그래서 가지끼리는 절대 이어지지 않아요.
lesson-open-squares-3-praise = 빛나는 두 칸은 모두 닫혀서 앞으로 아무도 둘 수 없어요.
lesson-open-squares-3-nudge = 뿌리의 바로 왼쪽이나 오른쪽을 보세요.

## Parents and children

lesson-parents-title = 부모와 자식
lesson-parents-summary = 모든 돌은 다른 돌에서 뻗어 나와요.
lesson-parents-1-teach = 돌은 놓일 때 맞닿은 돌에서 뻗어 나와요. 그 돌이 부모이고, 둘은 잔가지로 이어져요.
lesson-parents-1-praise = 빛나는 두 돌은 부모와 자식이에요. 어느 돌에서든 부모를 따라가면 뿌리에 닿아요.
lesson-parents-1-nudge = 잔가지를 따라 뿌리 쪽으로 한 칸 가 보세요.
lesson-parents-2-teach = 자식이 없는 돌을 끝돌이라고 해요. 내 끝돌이든 상대 끝돌이든 거기서 뻗을 수 있어요. 두면서 이 돌 안의 작은 원을 지켜보세요.
lesson-parents-2-praise = 원이 빨갛게 바뀌었어요. 여전히 파란 돌이지만 이제 내 것이에요. 이 돌을 차지한 거예요!
lesson-parents-2-nudge = 빛나는 돌 바로 옆의 싹을 고르세요.

## Claiming

lesson-claiming-title = 차지하기
lesson-claiming-summary = 상대 돌에서 뻗으면 그 돌을 차지해요.
lesson-claiming-1-teach = 상대 돌에서 뻗으면 그 돌을 차지해요. 빛나는 돌이 그렇게 뿌리를 차지해서 뿌리의 원이 파래요. 끝날 때 뿌리가 내 것이면 이겨요.
lesson-claiming-1-praise = 파랑의 돌을 차지하자 그 돌이 차지했던 뿌리도 돌아왔어요. 뿌리는 다시 내 것이에요.
lesson-claiming-1-nudge = 빛나는 돌 바로 옆의 싹을 고르세요.
lesson-claiming-2-teach = 내 색 돌은 자식이 모두 내 것일 때만 내 것이에요. 뿌리의 세 자식 중 하나만 파랑 것인데도 뿌리가 넘어갔어요.
lesson-claiming-2-praise = 이제 빛나는 세 자식이 모두 내 것이라 뿌리도 내 것이에요.
lesson-claiming-2-nudge = 뿌리 옆에서 파란 원을 찾아 그 돌에서 뻗으세요.

## Claims travel

lesson-chains-title = 줄줄이 차지하기
lesson-chains-summary = 차지한 효과는 자식에서 부모로, 뿌리까지 이어져요.
lesson-chains-1-teach = 차지한 효과는 자식에서 부모로 이어져요. { -fact(id: 1, says: "빛나는 돌이 파랑 것") }이라 그 부모도 파랑 것이고, 그래서 뿌리도 파랑 것이에요.
lesson-chains-1-praise = 빛나는 두 돌을 거쳐 뿌리까지 차지했어요. 멀리 둔 한 수가 승부를 가를 수 있어요.
lesson-chains-1-nudge = 빛나는 돌에서 뻗으세요.

## Closing buds

lesson-closing-title = 싹 닫기
lesson-closing-summary = 싹 옆에 두면 아무도 그 싹을 쓸 수 없어요.
lesson-closing-1-teach = { -fact(id: 1, says: "뿌리는 내 것") }이지만, 파랑이 빛나는 싹에 두면 뺏겨요. 그 싹 옆에 돌을 놓아 닫으세요.
lesson-closing-1-praise = { -fact(id: 2, says: "빛나는 칸을 닫아서") } 파랑이 들어올 길이 없어요. 이렇게 싹을 닫는 것이 수비예요.
lesson-closing-1-nudge = 빛나는 싹이 아니라 그 옆에 두세요.

## How a game ends

lesson-early-end-title = 대국의 끝
lesson-early-end-summary = 아무도 뿌리를 다시 차지할 수 없으면 대국이 끝나요.
lesson-early-end-1-teach = 옆에 싹이 없는 끝돌은 절대 뺏기지 않아요. 이런 돌을 확정됐다고 해요. 확정된 돌이 차지한 돌도 확정돼요.
lesson-early-end-1-praise = 내 돌에서는 아무것도 뻗을 수 없으니 뿌리를 완전히 차지했어요. 뿌리가 확정되어 { -fact(id: 1, says: "내가 이겼어요") }.
lesson-early-end-1-nudge = 뿌리의 싹 중에서 더 뻗을 자리가 없는 곳을 찾으세요.
lesson-early-end-2-teach = 내 색 돌을 확정하려면 싹을 남기지 않고 자식을 모두 내 것으로 확정해야 해요. 하나는 벌써 나무로 굳었고, 빛나는 돌만 남았어요.
lesson-early-end-2-praise = 뿌리가 확정됐으니 다른 싹과 상관없이 { -fact(id: 1, says: "내가 이겼어요") }. 싹이 하나도 남지 않아도 대국이 끝나요.
lesson-early-end-2-nudge = 더 뻗을 수 없는 칸에 두어 빛나는 돌을 차지하세요.

## The switch

lesson-switch-title = 색 바꾸기
lesson-switch-summary = 파랑이 색을 바꿀 수 있으니 빨강은 뿌리를 공평한 곳에 놓아야 해요.
lesson-switch-1-teach = 뿌리가 놓이면 파랑은 색을 바꿔 빨강이 될 수 있어요. 구석의 뿌리는 지킬 면이 적어요.
lesson-switch-1-praise = 구석에서는 { -fact(id: 1, says: "빨강이 반드시 이길 수 있고") }, 이제 내가 빨강이에요. 상대는 파랑으로 둬야 해요.
lesson-switch-1-nudge = 구석의 뿌리는 빨강에게 좋아요.
lesson-switch-2-teach = 꼭 바꿔야 하는 건 아니에요. 이 뿌리는 구석과 구석을 잇는 두 대각선에서 모두 벗어나 있어 지키기 어려워요.
lesson-switch-2-praise = 여기서는 { -fact(id: 1, says: "파랑이 반드시 이길 수 있어요") }. 그러니 뿌리는 판단하기 어려운 곳에 놓으세요. 이제 규칙을 모두 배웠어요!
lesson-switch-2-nudge = 이 뿌리는 파랑에게 좋아요.

## Dead ends

lesson-dead-ends-title = 막다른 칸
lesson-dead-ends-summary = 싹을 열지 않는 돌은 절대 뺏기지 않아요. 차례마다 그런 자리를 찾아보세요.
lesson-dead-ends-1-teach = 막다른 칸, 즉 돌을 놓아도 새 싹이 열리지 않는 싹을 찾으세요. 거기서는 아무것도 뻗을 수 없으니 그 돌은 끝까지 내 것이에요.
lesson-dead-ends-1-praise = 내 돌이 { -fact(id: 1, says: "새 싹을 열지 않아서") } 빨강은 절대 차지할 수 없어요. 파랑은 뿌리에 이런 자식이 하나만 있으면 되니 { -fact(id: 2, says: "내가 이겼어요") }.
lesson-dead-ends-1-nudge = 뿌리 옆을 보세요.
lesson-dead-ends-2-teach = 막다른 칸으로 내 돌을 지킬 수도 있어요. { -fact(id: 1, says: "빛나는 돌은 내 것") }이지만, 빨강이 차지할 수 있는 싹이 아직 하나 있어요.
lesson-dead-ends-2-praise = 마지막 싹을 메우면서 { -fact(id: 2, says: "새 싹을 열지 않았어요") }. 이제 { -fact(id: 3, says: "빛나는 돌이 내 것으로 확정되어") } { -fact(id: 4, says: "내가 이겼어요") }.
lesson-dead-ends-2-nudge = 빨강이라면 어느 싹에 둘까요? 먼저 가세요.
lesson-dead-ends-3-teach = 빨강은 뿌리의 자식이 모두 필요해요. { -fact(id: 1, says: "빛나는 돌들은 확정되어") } 이미 내 것이니 자식 하나만 남았어요.
lesson-dead-ends-3-praise = { -fact(id: 2, says: "빛나는 돌을 차지하면서") } { -fact(id: 3, says: "새 싹을 열지 않았어요") }. 그게 마지막 가지였으니 { -fact(id: 4, says: "내가 이겼어요") }.
lesson-dead-ends-3-nudge = 마지막 자식에서, 더는 자식이 생길 수 없는 칸으로 뻗으세요.
lesson-dead-ends-4-teach = 막다른 칸은 구석에만 있는 게 아니에요. 싹 옆의 빈칸이 모두 이미 돌과 맞닿아 있으면 그 싹은 막다른 칸이에요.
lesson-dead-ends-4-praise = { -fact(id: 1, says: "빛나는 칸들을 닫으면서") } { -fact(id: 2, says: "새 싹을 열지 않았어요") }. 이제 뺏길 일이 없고, 뿌리에는 빈 면도 없어요.
lesson-dead-ends-4-nudge = 이웃한 빈칸이 모두 이미 싹인 곳을 찾으세요.
lesson-dead-ends-5-teach = 한 색으로 늘어선 줄을 공격하세요. 맨 끝의 돌을 차지하면 줄줄이 넘어와요. 그중 어느 돌 옆이든 막다른 칸 하나면 충분해요.
lesson-dead-ends-5-praise = 단번에 { -fact(id: 1, says: "빛나는 돌들을 차지하면서") } { -fact(id: 2, says: "새 싹을 열지 않았어요") }. 다른 곳이 어떻게 되든 뿌리는 끝까지 내 것이에요.
lesson-dead-ends-5-nudge = 뿌리에서 빨간 줄을 따라 내려가 보세요.

## Settling by closing

lesson-settling-title = 닫아서 확정하기
lesson-settling-summary = 마지막 싹을 옆에서 닫아 돌을 안전하게 만들어요.
lesson-settling-1-teach = 빛나는 내 돌에 뿌리가 걸려 있으니 지키세요. 파랑이 빛나는 싹에 두면 뺏겨요. 그 싹을 꼭 메울 필요는 없어요. 닫기만 하면 돼요.
lesson-settling-1-praise = { -fact(id: 1, says: "빛나는 칸을 닫아서") } 그리로는 뻗을 수 없어요. 이제 { -fact(id: 2, says: "빛나는 돌들이 확정되어") } { -fact(id: 3, says: "내가 이겼어요") }.
lesson-settling-1-nudge = 빛나는 싹이 아니라 그 옆에 두세요.
lesson-settling-2-teach = 싸움을 끝내고 싶으면 싹을 닫으세요. 메우면 새 싹이 열려 싸움이 이어지기 쉬워요.
lesson-settling-2-praise = 뿌리 옆의 내 끝돌로 가는 마지막 길인 { -fact(id: 1, says: "빛나는 칸을 닫았어요") }. 그 끝돌은 끝까지 안전하니 { -fact(id: 2, says: "내가 이겼어요") }.
lesson-settling-2-nudge = e7의 내 끝돌에 싹이 하나 있어요. 닫으세요.
lesson-settling-3-teach = 파랑의 유일한 희망인 뿌리의 마지막 싹을 처리하세요. { -fact(id: 1, says: "빛나는 돌은 확정되어") } 내 것이에요. 싹은 어느 가지의 돌로도 닫을 수 있어요.
lesson-settling-3-praise = { -fact(id: 2, says: "빛나는 칸을 닫았어요") }. 뿌리에는 자식이 더 생길 수 없고 하나뿐인 자식은 내 것이니 { -fact(id: 3, says: "내가 이겼어요") }.
lesson-settling-3-nudge = a5와 맞닿은 싹은 어디일까요?
lesson-settling-4-teach = 뿌리가 어느 끝돌 덕분에 내 것인지 가지를 따라가 보세요. 지켜야 할 돌은 바로 그 끝돌이에요.
lesson-settling-4-praise = 내 끝돌 옆의 { -fact(id: 1, says: "빛나는 칸을 닫았어요") }. 이제 { -fact(id: 2, says: "빛나는 돌들이 확정됐고") }, 뿌리도 함께 확정됐어요.
lesson-settling-4-nudge = 중요한 끝돌은 c1이에요.
lesson-settling-5-teach = 긴 가지는 완전히 빨강 것이니 잊으세요. 빛나는 내 돌에는 싹이 둘 있는데, 한 수로 둘 다 닫을 수 있어요.
lesson-settling-5-praise = 한꺼번에 { -fact(id: 1, says: "빛나는 칸들을 닫았어요") }. 승부와 상관없어진 가지에서 뻗었는데도 { -fact(id: 2, says: "내가 이겼어요") }.
lesson-settling-5-nudge = d7과 e6에 모두 맞닿은 싹을 찾으세요.

## Stopping threats

lesson-threats-title = 노림수 막기
lesson-threats-summary = 상대가 한 번 더 둔다면 어디일지 생각하고, 그 싹을 메우거나 닫으세요.
lesson-threats-1-teach = 두기 전에 파랑 차례라고 상상해 보세요. 상대도 막다른 칸을 찾고 있어요.
lesson-threats-1-praise = { -fact(id: 1, says: "파랑은 빛나는 싹에서 승리를 노려요") }. 뿌리 바로 옆인 데다 { -fact(id: 2, says: "빛나는 싹은 막다른 칸이에요") }. 차례마다 확인하세요.
lesson-threats-1-nudge = 뿌리의 빈 면을 보세요.
lesson-threats-2-teach = 빛나는 가지에서 싸우기 전에 뿌리의 다른 가지부터 살피세요. 노림수를 막는 가장 쉬운 방법은 그 자리에 내가 두는 거예요.
lesson-threats-2-praise = { -fact(id: 1, says: "파랑은 a1에서 승리를 노렸어요") }. 막다른 칸이죠. 내가 먼저 뒀고, 이제 { -fact(id: 2, says: "내가 a4와 c4에서 승리를 노려요") }.
lesson-threats-2-nudge = 파랑이 한 번 더 둔다면 어디일까요?
lesson-threats-3-teach = 뿌리가 걸린 빨간 돌 옆의 막다른 칸을 모두 살피세요. 노림수는 방금 둔 수에서 먼 곳에 있을 수도 있어요.
lesson-threats-3-praise = { -fact(id: 1, says: "파랑은 f7에서 승리를 노렸어요") }. 이제 { -fact(id: 2, says: "g7이 확정되어") } 내 것이고, { -fact(id: 3, says: "내가 e3에서 승리를 노려요") }.
lesson-threats-3-nudge = 오른쪽 위 구석을 보세요.
lesson-threats-4-teach = 신중히 고르세요. { -fact(id: 1, says: "파랑은 빛나는 두 싹 어느 쪽에서든 승리를 노려요") }. 싹을 메우면 그 옆의 싹도 닫히는데, 그게 파랑을 도울 수 있어요.
lesson-threats-4-praise = { -fact(id: 2, says: "a5를 닫으면서") } { -fact(id: 3, says: "뿌리를 차지했어요") }. a5에 뒀다면 a7이 확정되어 { -fact(id: 4, says: "파랑이 이겼을 거예요") }.
lesson-threats-4-nudge = a5를 메우지 말고 닫으세요.
lesson-threats-5-teach = 내게 필요한 싹을 닫는 수를 조심하세요. 빛나는 돌 때문에 뿌리가 빨강 것인데, 그 돌을 차지할 싹은 하나뿐이에요.
lesson-threats-5-praise = 내 싹을 닫는 수로 { -fact(id: 1, says: "빨강은 빛나는 두 칸 어느 쪽에서든 승리를 노렸어요") }. 늦기 전에 { -fact(id: 2, says: "뿌리를 차지하고") } { -fact(id: 3, says: "빛나는 칸들을 닫았어요") }.
lesson-threats-5-nudge = 빨강이 닫기 전에 그 싹을 쓰세요.

## Claim and close

lesson-claim-and-close-title = 차지하며 닫기
lesson-claim-and-close-summary = 뿌리를 차지하면서 상대에게 필요한 싹도 닫는 수를 두세요.
lesson-claim-and-close-1-teach = 빛나는 돌과 함께 뿌리까지 차지하는 싹이 둘 있어요. 일석이조인 쪽을 고르세요.
lesson-claim-and-close-1-praise = { -fact(id: 1, says: "뿌리를 차지하고") } 뿌리의 하나 남은 면인 { -fact(id: 2, says: "b1을 닫았으니") } { -fact(id: 3, says: "내가 반드시 이길 수 있어요") }. a3에 뒀다면 { -fact(id: 4, says: "파랑이 반드시 이길 수 있었어요") }.
lesson-claim-and-close-1-nudge = 어느 쪽이 뿌리의 빈 면까지 지켜 줄까요?
lesson-claim-and-close-2-teach = 되찾으면서 빨강의 싹도 하나 닫으세요. 빨강이 방금 아무것도 닫지 않았으니 기회예요.
lesson-claim-and-close-2-praise = { -fact(id: 1, says: "뿌리를 차지하고") } 빨강이 다음에 공격하려던 { -fact(id: 2, says: "빛나는 칸을 닫았어요") }. 이제 { -fact(id: 3, says: "내가 반드시 이길 수 있어요") }.
lesson-claim-and-close-2-nudge = 빨강은 c3을 원해요. 뿌리를 차지하면서 그 싹을 닫으세요.
lesson-claim-and-close-3-teach = 빨강의 응수가 가장 적게 남도록 차지하세요. 뿌리가 걸린 빨간 돌은 모두 표적이에요.
lesson-claim-and-close-3-praise = { -fact(id: 1, says: "뿌리를 차지하고") } { -fact(id: 2, says: "빛나는 칸을 닫았어요") }. 이제 빨강은 방금 놓은 내 돌을 차지해야 하고, { -fact(id: 3, says: "내가 반드시 이길 수 있어요") }.
lesson-claim-and-close-3-nudge = a4를 직접 차지할 수 있어요.
lesson-claim-and-close-4-teach = 차지하며 닫기는 수비에도 써요. 내가 들어갈 유일한 길을 닫는 수로 { -fact(id: 1, says: "파랑은 빛나는 두 싹 어느 쪽에서든 승리를 노려요") }.
lesson-claim-and-close-4-praise = 단 한 수로 { -fact(id: 2, says: "뿌리를 차지하고") } { -fact(id: 3, says: "빛나는 칸을 닫으면서") } { -fact(id: 4, says: "새 싹을 열지 않았어요") }. 이제 { -fact(id: 5, says: "내가 반드시 이길 수 있어요") }.
lesson-claim-and-close-4-nudge = 늦기 전에 a7을 차지하세요.
lesson-claim-and-close-5-teach = 왼쪽 아래 구석의 세 싹을 보세요. 먼저 두는 쪽이 어느 싹을 열어 둘지 정해요.
lesson-claim-and-close-5-praise = { -fact(id: 1, says: "뿌리를 차지하고") } { -fact(id: 2, says: "b1을 닫았어요") }. { -fact(id: 3, says: "파랑은 b1에서 승리를 노리던") } 참이었죠. 이제 { -fact(id: 4, says: "내가 c1과 c5에서 승리를 노려요") }.
lesson-claim-and-close-5-nudge = a2 때문에 뿌리가 파랑 것이에요. 그 돌을 차지하면서 싹을 닫으세요.

## The staircase

lesson-staircase-title = 계단
lesson-staircase-summary = 서로 차지하며 닫으면 가지가 계단처럼 올라가요. 마지막 단을 누가 밟는지 보세요.
lesson-staircase-1-teach = 파랑이 방금 빛나는 내 돌을 차지했어요. 방향을 꺾어 응수하세요. 파랑의 끝돌을 차지하면서 내 돌 옆의 싹을 닫는 거예요.
lesson-staircase-1-praise = { -fact(id: 1, says: "뿌리를 차지하고") } { -fact(id: 2, says: "빛나는 칸을 닫았어요") }. 곧장 나아갔다면 그 칸이 열려 있어 { -fact(id: 3, says: "파랑이 반드시 이길 수 있었어요") }.
lesson-staircase-1-nudge = 파랑의 끝돌을 옆에서 차지하세요.
lesson-staircase-2-teach = 다시 방향을 꺾으세요. 한 단이 다음 단을 강요하므로 가지는 계단처럼 자라고, 내 돌은 한 대각선 위에 놓여요.
lesson-staircase-2-praise = { -fact(id: 1, says: "뿌리를 차지하고") } { -fact(id: 2, says: "e4를 닫았어요") }. 내 대각선을 눈으로 따라가 보세요. 구석인 g7에서 끝나요.
lesson-staircase-2-nudge = 대각선을 벗어나지 마세요.
lesson-staircase-3-teach = 두기 전에 계단을 끝까지 읽으세요. 가장자리가 가까우니 마지막 단을 누가 밟는지 보세요.
lesson-staircase-3-praise = { -fact(id: 1, says: "뿌리를 차지하고") } { -fact(id: 2, says: "f5를 닫았어요") }. 파랑이 f7에 두면 { -fact(id: 3, says: "내가 g7에 두어 이겨요") }. 파랑이 g6에 둬도 { -fact(id: 4, says: "내가 g7에 두어 이겨요") }.
lesson-staircase-3-nudge = 대각선을 따라 한 단 더 가세요.
lesson-staircase-4-teach = 계단을 마무리하세요. 싹이 둘 남았고, 한쪽에 두면 다른 쪽이 닫혀요. 마지막 단은 막다른 칸이에요.
lesson-staircase-4-praise = { -fact(id: 1, says: "새 싹을 열지 않아서") } 계단 전체가 확정됐어요. 구석과 구석을 잇는 대각선 위의 뿌리가 강한 이유예요.
lesson-staircase-4-nudge = 파랑의 끝돌을 차지하세요.
lesson-staircase-5-teach = 빨강이 꺾지 않고 곧장 나아갔어요. 상대가 한 단을 놓치면 내가 대신 차지하며 닫으세요.
lesson-staircase-5-praise = { -fact(id: 1, says: "뿌리를 차지하고") } 빨강이 놓친 단인 { -fact(id: 2, says: "빛나는 칸을 닫았어요") }. 이제 { -fact(id: 3, says: "내가 반드시 이길 수 있어요") }.
lesson-staircase-5-nudge = 빨강의 끝돌을 차지하면서 f6을 닫으세요.

## Guarding the root

lesson-holding-title = 뿌리 지키기
lesson-holding-summary = 뿌리가 내 것이 되고, 상대가 한 수로는 되찾을 수 없는 수를 고르세요.
lesson-holding-1-teach = 파랑이 다음 수로 뿌리를 차지할 길이 없는 수를 찾으세요. 차지하기는 쉬워도 한 차례 버티기는 훨씬 어려워요.
lesson-holding-1-praise = { -fact(id: 1, says: "f7을 닫았고") }, 이제 내 돌 둘이 g6을 차지하고 있어요. 파랑이 한 수로 둘 다 뒤집을 수는 없으니 { -fact(id: 2, says: "내가 반드시 이길 수 있어요") }.
lesson-holding-1-nudge = 뿌리의 마지막 싹을 닫으세요.
lesson-holding-2-teach = 다른 가지도 하나 더 차지하세요. 빛나는 돌 덕분에 { -fact(id: 1, says: "뿌리는 내 것") }이지만, 빨강이 다음 수로 그 돌을 차지할 수 있어요.
lesson-holding-2-praise = { -fact(id: 2, says: "빛나는 돌을 차지해서") } 뿌리는 이중으로 내 것이에요. 빨강은 가지 하나에만 응수할 수 있으니 { -fact(id: 3, says: "내가 반드시 이길 수 있어요") }.
lesson-holding-2-nudge = 뿌리의 자식을 하나 더 차지하세요.
lesson-holding-3-teach = 뿌리가 걸린 곳을 보강하세요. 빛나는 돌에 빨간 자식을 하나 더 붙이면 파랑은 두 군데를 뒤집어야 해요.
lesson-holding-3-praise = 보강하면서 뿌리의 빈 면인 { -fact(id: 1, says: "빛나는 칸을 닫았어요") }. 파랑은 들어올 길이 없고, { -fact(id: 2, says: "내가 반드시 이길 수 있어요") }.
lesson-holding-3-nudge = 보강하면서 싹도 닫는 수가 하나 있어요.
lesson-holding-4-teach = 싹은 되도록 적게 여세요. 하나하나가 상대에게 되찾을 길이 되니까요. 여기서 뿌리를 차지하는 수는 다섯이에요.
lesson-holding-4-praise = { -fact(id: 1, says: "뿌리를 차지하면서") } { -fact(id: 2, says: "새 싹을 열지 않아") } 파랑은 들어올 길이 없어요. 이제 { -fact(id: 3, says: "내가 반드시 이길 수 있어요") }.
lesson-holding-4-nudge = 다섯 수 중 싹을 가장 적게 여는 수는 어느 것일까요?
lesson-holding-5-teach = 망설여지면 싹이 적게 열리는 가장자리나 구석 쪽으로 두세요. 가운데서는 셋까지 열려요.
lesson-holding-5-praise = { -fact(id: 1, says: "뿌리를 차지하고") } { -fact(id: 2, says: "a2를 닫으면서") } { -fact(id: 3, says: "새 싹을 열지 않았어요") }. b3에 뒀다면 파랑이 되찾을 길이 셋이나 있었어요.
lesson-holding-5-nudge = b1 때문에 뿌리가 파랑 것이에요.

## Two threats at once

lesson-two-threats-title = 양쪽 노리기
lesson-two-threats-summary = 한 수로는 막을 수 없는 노림수 둘을 만들고, 남은 쪽을 쓰세요.
lesson-two-threats-1-teach = 싹을 막다른 칸으로 만드는 수를 찾으세요. 노림수 하나는 막을 수 있어도 둘을 한꺼번에 막기는 어려워요.
lesson-two-threats-1-praise = 이제 { -fact(id: 1, says: "내가 a6과 a7에서 승리를 노려요") }. 빨강이 a7을 메우면 a6이 닫히면서 내 a5가 확정되니 { -fact(id: 2, says: "내가 바로 이겨요") }.
lesson-two-threats-1-nudge = 구석을 막다른 칸으로 만드세요.
lesson-two-threats-2-teach = 나란한 파란 돌 셋을 공격하세요. 안전한 빨간 자식 하나면 모두 차지해요. 끝에 있는 빛나는 돌에는 싹이 셋 있어요.
lesson-two-threats-2-praise = { -fact(id: 1, says: "뿌리를 차지했고") }, 이제 { -fact(id: 2, says: "내가 빛나는 두 싹 어느 쪽에서든 승리를 노려요") }. 파랑은 하나밖에 못 막아요.
lesson-two-threats-2-nudge = 세 싹 중 가운데에 두세요.
lesson-two-threats-3-teach = 끝돌을 정면에서 차지하면 그 양옆의 싹이 노림수가 돼요. 앞으로 자주 만날 모양이에요.
lesson-two-threats-3-praise = { -fact(id: 1, says: "뿌리를 차지했고") }, { -fact(id: 2, says: "내가 a3과 c3에서 승리를 노려요") }. 파랑이 a3을 메우면 { -fact(id: 3, says: "내가 c3에 두어 이겨요") }.
lesson-two-threats-3-nudge = b3을 정면에서 차지하세요.
lesson-two-threats-4-teach = 싹을 메우는 수뿐 아니라 닫는 수도 노리세요. 빛나는 내 돌은 마지막 싹만 없어지면 끝까지 안전해요.
lesson-two-threats-4-praise = 이제 { -fact(id: 1, says: "내가 빛나는 두 싹 어느 쪽에서든 승리를 노려요") }. 하나는 마지막 싹을 메우고, 다른 하나는 닫아요. 빨강이 둘 다 막을 수는 없어요.
lesson-two-threats-4-nudge = f1이 싹이 되도록 두세요.
lesson-two-threats-5-teach = 노림수는 서로 멀리 떨어져 있을 때 가장 막기 어려워요. 가지 두 곳에 기회가 하나씩 있어요.
lesson-two-threats-5-praise = { -fact(id: 1, says: "b1을 차지하고") } { -fact(id: 2, says: "d3을 닫았어요") }. 이제 나무의 양 끝, { -fact(id: 3, says: "b4와 e1에서 내가 승리를 노려요") }.
lesson-two-threats-5-nudge = c3과 맨 아랫줄에 모두 도움이 되는 수를 찾으세요.
lesson-two-threats-6-teach = 노림수를 만들면서 수비하세요. 앞에서 본 국면이에요. { -fact(id: 1, says: "파랑은 빛나는 싹에서 승리를 노려요") }.
lesson-two-threats-6-praise = { -fact(id: 2, says: "a7을 닫았고") }, 이제 { -fact(id: 3, says: "내가 b5와 d7에서 승리를 노려요") }. 파랑은 하나밖에 못 막아요.
lesson-two-threats-6-nudge = 빛나는 싹을 메우지 말고 닫으세요.

## A second front

lesson-second-front-title = 새 싸움 걸기
lesson-second-front-summary = 파랑은 뿌리의 가지가 하나만, 빨강은 전부 필요해요. 그래서 파랑은 새 싸움을 걸어요.
lesson-second-front-1-teach = 방금 둔 수에서 눈을 돌려 보세요. 파랑은 뿌리의 가지 하나만 있으면 되고, 새 가지여도 돼요.
lesson-second-front-1-praise = 그 구석은 줄곧 비어 있었고, { -fact(id: 1, says: "내가 이겼어요") }. 대신 f6으로 한 단 올랐다면 { -fact(id: 2, says: "빨강이 반드시 이길 수 있었어요") }.
lesson-second-front-1-nudge = 계단은 잊고 뿌리를 보세요.
lesson-second-front-2-teach = 빨강이 강한 곳에서는 싸우지 마세요. 빨강은 빛나는 돌을 차지했고, 곧 확정할 참이에요.
lesson-second-front-2-praise = 새 가지로 { -fact(id: 1, says: "뿌리를 차지하고") } { -fact(id: 2, says: "빛나는 칸을 닫았어요") }. 이제 빨강은 두 곳에서 싸워야 하고, { -fact(id: 3, says: "내가 반드시 이길 수 있어요") }.
lesson-second-front-2-nudge = 뿌리에 빈 면이 있어요.
lesson-second-front-3-teach = 새로 시작하세요. 이 계단은 구석을 돌아 빨강 뜻대로 가고 있지만, 가운데의 뿌리에는 면이 넷이나 있어요.
lesson-second-front-3-praise = { -fact(id: 1, says: "뿌리를 차지하고") } { -fact(id: 2, says: "빛나는 칸을 닫았어요") }. 원래 가지가 빨강 것으로 남더라도 이 가지로 { -fact(id: 3, says: "내가 반드시 이길 수 있어요") }.
lesson-second-front-3-nudge = 원래 가지는 내버려 두세요.
lesson-second-front-4-teach = 빨강은 조용한 가지까지 모두 지켜야 해요. 빛나는 내 돌은 뿌리의 자식이라 파랑이 거기서 싸움을 걸 수 있어요.
lesson-second-front-4-praise = { -fact(id: 1, says: "파랑은 a5에서 승리를 노렸어요") }. 내가 먼저 두면서 { -fact(id: 2, says: "a6을 닫았어요") }. 이제 { -fact(id: 3, says: "a4가 확정됐고") }, { -fact(id: 4, says: "내가 반드시 이길 수 있어요") }.
lesson-second-front-4-nudge = 빛나는 돌을 안전하게 만드세요.
lesson-second-front-5-teach = 뿌리의 빈 면부터 처리하세요. 빛나는 돌 때문에 { -fact(id: 1, says: "뿌리는 파랑 것") }이지만, 그 싸움은 급하지 않아요.
lesson-second-front-5-praise = 뿌리의 마지막 면을 메우면서 { -fact(id: 2, says: "d7과 f7을 닫았어요") }. 싸움은 하나만 남았고, { -fact(id: 3, says: "내가 g7에서 승리를 노려요") }.
lesson-second-front-5-nudge = 뿌리의 면을 세어 보세요. 아직 빈 곳은 어디일까요?

## The last word

lesson-last-word-title = 마지막 한 수
lesson-last-word-summary = 마지막에 차지하는 쪽이 임자예요. 두기 전에 내 돌이 어느 싹을 여는지 보세요.
lesson-last-word-1-teach = 수마다 무엇을 여는지 살피세요. 뿌리를 차지하는 수는 여럿이지만, 몇몇은 상대에게 막다른 칸을 열어 주는 독이 든 수예요.
lesson-last-word-1-praise = { -fact(id: 1, says: "새 싹을 열지 않았고") }, { -fact(id: 2, says: "내가 반드시 이길 수 있어요") }. a6이나 b7에 두면 구석이 열려서 { -fact(id: 3, says: "파랑이 a7에 두어 이겨요") }.
lesson-last-word-1-nudge = 파랑에게 구석을 열어 주지 마세요.
lesson-last-word-2-teach = 싹을 하나씩 따져 보세요. 무엇이 열리는지, 거기서 빨강이 무엇을 할 수 있는지 생각해 보세요.
lesson-last-word-2-praise = { -fact(id: 1, says: "d6을 닫아서") } 빨강에게는 나쁜 수만 남았어요. d6에 두는 수도 좋아 보이지만, 그러면 { -fact(id: 2, says: "빨강이 c6에 두어 이겨요") }.
lesson-last-word-2-nudge = d6을 닫으세요.
lesson-last-word-3-teach = 상대에게 독이 든 싹만 남기세요. 차례를 건너뛸 수 없으니 거기에 둘 수밖에 없어요.
lesson-last-word-3-praise = { -fact(id: 1, says: "f1을 닫아서") } { -fact(id: 2, says: "싹은 d1뿐이에요") }. 빨강은 거기에 둘 수밖에 없고, 그러면 { -fact(id: 3, says: "내가 e1에 두어 이겨요") }.
lesson-last-word-3-nudge = 빨강에게 d1만 남기세요.
lesson-last-word-4-teach = 뿌리가 당장은 빨강 것으로 남더라도 조용한 수를 찾으세요. 네 싹 중 셋은 빨강에게 막다른 칸을 열어 줘요.
lesson-last-word-4-praise = { -fact(id: 1, says: "새 싹을 열지 않아서") } 독은 빨강 몫이에요. a7에는 b7로 받으면 { -fact(id: 2, says: "내가 이겨요") }. g7에는 f7로 받으면 { -fact(id: 3, says: "내가 이겨요") }.
lesson-last-word-4-nudge = 새 싹을 열지 않는 수를 찾으세요.
lesson-last-word-5-teach = 외길 수순인 좁은 통로는 나 한 수, 상대 한 수, 나 한 수 하고 세어 보세요. 마지막 한 수는 누가 둘까요?
lesson-last-word-5-praise = 통로는 a2, a1, b1 순서라 내 수로 끝나요. 그러면 파랑은 g7에 둘 수밖에 없고, { -fact(id: 1, says: "내가 g6에 두어 이겨요") }. g7에 먼저 두면 { -fact(id: 2, says: "파랑이 g6에 두어 이겨요") }.
lesson-last-word-5-nudge = g7은 뿌리를 차지하지만, 무엇을 열까요?

## Waiting moves

lesson-waiting-moves-title = 대기수
lesson-waiting-moves-summary = 확정된 가지에 두는 수는 뿌리를 차지하지 못하지만 옆의 싹은 닫아요. 다른 수에 모두 독이 들었을 때 쓰세요.
lesson-waiting-moves-1-teach = { -fact(id: 1, says: "빛나는 돌은 확정되어") } 그 가지에 두어도 뿌리를 차지하지 못해요. 차례를 넘기고, 옆에 싹이 있으면 닫아요. 이런 수를 대기수라고 해요.
lesson-waiting-moves-1-praise = { -fact(id: 2, says: "빛나는 싹이 유일한 대기수예요") }. 이런 싹은 판에 속이 빈 모양으로 나와요. 차례를 건너뛰는 것이나 다름없어요.
lesson-waiting-moves-1-nudge = 빛나는 돌에서 시작하는 가지를 따라가 보세요.
lesson-waiting-moves-2-teach = 빛나는 싹에는 독이 들었으니 피하세요. 거기 두면 막다른 칸이 열리고, 그 칸을 얻는 쪽이 승부를 결정해요.
lesson-waiting-moves-2-praise = 기다렸더니 이제 { -fact(id: 1, says: "싹은 a7뿐이에요") }. 파랑은 거기에 둘 수밖에 없고, 그러면 { -fact(id: 2, says: "내가 a6에 두어 이겨요") }.
lesson-waiting-moves-2-nudge = 빛나는 싹에는 파랑이 두게 하세요.
lesson-waiting-moves-3-teach = { -fact(id: 1, says: "뿌리는 내 것") }이니 망치지만 않으면 돼요. 두 싹 중 하나는 망치는 수예요.
lesson-waiting-moves-3-praise = 그 수는 { -fact(id: 2, says: "대기수였어요") }. 빨강은 f1에 둘 수밖에 없고, 그러면 { -fact(id: 3, says: "내가 g1에 두어 이겨요") }.
lesson-waiting-moves-3-nudge = 어느 싹이 빨강에게 막다른 칸을 열어 줄까요?
lesson-waiting-moves-4-teach = 서두르지 마세요. { -fact(id: 1, says: "뿌리는 파랑 것") }이고 당장 차지할 수도 있어요. 참고 기다리기가 더 어렵죠.
lesson-waiting-moves-4-praise = 이제 파랑은 g7에 둘 수밖에 없고, { -fact(id: 2, says: "내가 f7에 두어 이겨요") }. 내가 g7에 두어 뿌리를 차지하면 { -fact(id: 3, says: "파랑이 f7에 두어 이겨요") }.
lesson-waiting-moves-4-nudge = 뿌리를 차지하면 f7이 열려요. 그 칸은 누가 가져갈까요?
lesson-waiting-moves-5-teach = { -fact(id: 1, says: "대기수는 빛나는 싹들뿐") }이라 하나씩 나눠 갖는 것처럼 보여요. 하지만 한쪽에 두면 다른 쪽이 어떻게 되는지 보세요.
lesson-waiting-moves-5-praise = { -fact(id: 2, says: "g2를 닫았으니") } 두 싹은 한 수였던 셈이에요. 파랑은 a2나 b1에 둘 수밖에 없고, 그러면 { -fact(id: 3, says: "내가 a1에 두어 이겨요") }.
lesson-waiting-moves-5-nudge = 나란한 싹 둘은 대기수 하나일 뿐이에요.

## Counting waiting moves

lesson-counting-title = 대기수 세기
lesson-counting-summary = 다른 수에 모두 독이 들었다면 대기수를 세어 짝수로 남기세요.
lesson-counting-1-teach = 마지막 대기수를 내가 두세요. 대기수가 떨어진 쪽은 독이 든 빛나는 싹에 둬야 해요. 나란한 싹 셋은 한 수도, 두 수도 될 수 있어요.
lesson-counting-1-praise = { -fact(id: 1, says: "a5와 a7을 닫아서") } { -fact(id: 2, says: "대기수가 남지 않았어요") }. 빨강은 g2에 둘 수밖에 없고, 그러면 { -fact(id: 3, says: "내가 g1에 두어 이겨요") }.
lesson-counting-1-nudge = 돌 하나로 셋을 모두 없애세요.
lesson-counting-2-teach = 대기수가 새로 여는 싹도 세어야 해요. 여기서는 빛나는 싹에 독이 들었어요.
lesson-counting-2-praise = { -fact(id: 1, says: "f7을 닫아서") } g7은 영영 열리지 않고 { -fact(id: 2, says: "대기수가 남지 않았어요") }. 대신 f7에 뒀다면 { -fact(id: 3, says: "파랑이 반드시 이길 수 있었어요") }.
lesson-counting-2-nudge = 둘 중 하나는 파랑에게 대기수를 줘요.
lesson-counting-3-teach = 대기수를 다 없앨 수 없다면 둘을 남기세요. 하나는 상대 몫, 마지막 하나는 내 몫이에요.
lesson-counting-3-praise = 이제 { -fact(id: 1, says: "대기수가 둘 남았어요") }. 파랑이 a6, 내가 a7에 둬요. 파랑은 a1에 둘 수밖에 없고, { -fact(id: 2, says: "내가 a2에 두어 이겨요") }.
lesson-counting-3-nudge = 대기수마다 두고 나면 몇 개가 남는지 세어 보세요.
lesson-counting-4-teach = 대기수를 짝수로 남기세요. 독이 든 싹부터 찾고, 대기수를 하나씩 머릿속으로 둬 보세요.
lesson-counting-4-praise = 이제 b7, a7 순으로 { -fact(id: 1, says: "대기수가 둘 남았어요") }. a6에 뒀다면 { -fact(id: 2, says: "대기수가 하나만 남아") } { -fact(id: 3, says: "빨강이 반드시 이길 수 있었어요") }.
lesson-counting-4-nudge = g7에는 독이 들었어요. 딱 둘만 남기세요.
lesson-counting-5-teach = 싹이 아니라 수를 세세요. 홀로 있는 싹도 한 수, 나란한 싹 둘도 한 수예요.
lesson-counting-5-praise = 빛나는 싹들은 서로를 닫으므로 셋이 아니라 { -fact(id: 1, says: "대기수가 둘 남았어요") }. 마지막은 내 몫이니 { -fact(id: 2, says: "내가 반드시 이길 수 있어요") }.
lesson-counting-5-nudge = c6에는 독이 들었어요. a2는 무엇을 열까요?
lesson-counting-6-teach = 대기수를 구역별로 센 다음 더하세요. 빛나는 싹에서 시작하는 통로는 세 수짜리예요.
lesson-counting-6-praise = { -fact(id: 1, says: "g5를 닫고") } { -fact(id: 2, says: "g7을 열었어요") }. 통로의 셋과 합쳐 { -fact(id: 3, says: "대기수가 넷 남았고") }, { -fact(id: 4, says: "내가 반드시 이길 수 있어요") }.
lesson-counting-6-nudge = 통로의 셋과 짝이 맞도록 위쪽에 홀수를 남기세요.

## The root and the switch

lesson-root-and-switch-title = 뿌리와 색 바꾸기
lesson-root-and-switch-summary = 7×7에서는 뿌리가 구석과 구석을 잇는 대각선 위에 있으면 빨강을, 아니면 파랑을 잡으세요.
lesson-root-and-switch-1-teach = 뿌리에서 시작한 계단이 어디서 끝날지 생각해 보세요. 빨강에게는 구석에서 끝나는 계단이 필요해요. 구석과 구석을 잇는 두 줄을 긴 대각선이라고 해요.
lesson-root-and-switch-1-praise = 이 크기의 판에서는 { -fact(id: 1, says: "뿌리가 긴 대각선 위에 있으면 빨강이 반드시 이길 수 있고") }, { -fact(id: 2, says: "그 밖의 모든 뿌리에서는 파랑이 반드시 이길 수 있어요") }.
lesson-root-and-switch-1-nudge = 구석과 구석을 잇는 X자를 그려 보세요.
lesson-root-and-switch-2-teach = 파랑이라면 먼저 뿌리의 위치를 보세요. 한가운데는 네 면에 모두 싹이 있어 허술해 보여요.
lesson-root-and-switch-2-praise = 한가운데는 두 긴 대각선이 만나는 곳이라 { -fact(id: 1, says: "빨강이 반드시 이길 수 있어요") }. 쉽지는 않아도 빨강을 잡아야 해요.
lesson-root-and-switch-2-nudge = 뿌리가 구석과 구석을 잇는 대각선 위에 있나요?
lesson-root-and-switch-3-teach = 가장자리가 빨강에게 충분히 안전한지 판단해 보세요. 그곳의 뿌리는 세 면만 지키면 돼요.
lesson-root-and-switch-3-praise = 이 뿌리는 긴 대각선에서 벗어나 있어 { -fact(id: 1, says: "파랑이 반드시 이길 수 있어요") }. 빛나는 싹에서 시작해 가장자리를 따라 막다른 칸을 찾으세요.
lesson-root-and-switch-3-nudge = 뿌리가 구석과 구석을 잇는 대각선 위에 있나요?
lesson-root-and-switch-4-teach = 긴 대각선을 둘 다 확인하세요. 왼쪽 위에서 오른쪽 아래로 가는 줄은 잊기 쉬워요.
lesson-root-and-switch-4-praise = 뿌리가 빛나는 줄 위에 있어 { -fact(id: 1, says: "빨강이 반드시 이길 수 있어요") }. 싸움이 시작되기도 전에 유리한 쪽을 골랐어요.
lesson-root-and-switch-4-nudge = a7에서 g1까지 줄을 따라가 보세요.
lesson-root-and-switch-5-teach = 자세히 보세요. 한 칸 차이도 벗어난 거예요. 대각선에서 한 칸 비키면 계단은 구석이 아니라 가장자리에서 끝나요.
lesson-root-and-switch-5-praise = 뿌리가 대각선 위가 아니라 옆에 있어 { -fact(id: 1, says: "파랑이 반드시 이길 수 있어요") }. 빛나는 싹에서 시작하는 것도 한 방법이에요.
lesson-root-and-switch-5-nudge = 대각선은 b2와 c3을 지나요.
lesson-root-and-switch-6-teach = 내가 뿌리를 놓으면 색은 상대가 골라요. 늘 색을 바꾸는 상대라면 내가 일부러 파랑을 잡을 수 있어요.
lesson-root-and-switch-6-praise = 상대가 바꾸면 유리한 쪽이 내 몫이에요. { -fact(id: 1, says: "뿌리가 긴 대각선 밖에 있으면 파랑이 반드시 이길 수 있어요") }. 9×9에서는 b2가 가장 팽팽해 보여요.
lesson-root-and-switch-6-nudge = 긴 대각선을 둘 다 피하세요.

## Roots on larger boards

lesson-big-roots-title = 더 큰 판의 뿌리
lesson-big-roots-summary = 여전히 긴 대각선이 빨강에게 가장 좋아 보여요. 증명된 뿌리와 유망할 뿐인 뿌리를 알아 두세요.
lesson-big-roots-1-teach = 컴퓨터가 모든 수비를 확인하면 그 뿌리가 ‘풀렸다’고 해요. 9×9의 뿌리는 대부분 풀렸지만 그중 빨강이 이기는 뿌리는 여덟 개뿐이에요. 지킬 면이 가장 적은 곳이 가장 쉬워요.
lesson-big-roots-1-praise = 9×9에서 { -fact(id: 1, says: "뿌리가 구석에 있으면 빨강이 반드시 이길 수 있어요") }. 증명은 훨씬 길지만 { -fact(id: 2, says: "c3, c7, g3, g7에서도 빨강이 반드시 이길 수 있어요") }.
lesson-big-roots-1-nudge = 긴 대각선의 맨 끝으로 가세요.
lesson-big-roots-2-teach = 한가운데에 가까워 강해 보이는 뿌리예요. 하지만 고르기 전에 7×7에서처럼 긴 대각선을 확인하세요.
lesson-big-roots-2-praise = 빛나는 두 줄에서 모두 한 칸씩 벗어났어요. 9×9에서도 { -fact(id: 1, says: "뿌리가 긴 대각선 밖에 있으면 파랑이 반드시 이길 수 있어요") }.
lesson-big-roots-2-nudge = 뿌리가 구석과 구석을 잇는 대각선 위에 있나요?
lesson-big-roots-3-teach = 파랑 그대로 두기로 했고, 뿌리에는 싹이 넷 있어요. 자리가 좁은 가장자리로 싸움을 끌고 가는 것이 좋은 출발이에요.
lesson-big-roots-3-praise = { -fact(id: 1, says: "뿌리를 차지했고") }, { -fact(id: 2, says: "내가 반드시 이길 수 있어요") }. 갈 길은 멀지만 컴퓨터의 증명도 이렇게 시작해요.
lesson-big-roots-3-nudge = 왼쪽 가장자리까지는 두 칸뿐이에요.
lesson-big-roots-4-teach = 구석의 뿌리는 싹이 둘뿐이라 답답해 보여요. 하지만 빨강이 지킬 면도 그 둘뿐이에요.
lesson-big-roots-4-praise = 구석은 긴 대각선 위에 있고, 이 뿌리는 짐작할 필요도 없어요. { -fact(id: 1, says: "빨강이 반드시 이길 수 있어요") }.
lesson-big-roots-4-nudge = 7×7에서 긴 대각선은 누구에게 유리했나요?
lesson-big-roots-5-teach = 내가 뿌리를 놓으면 색은 상대가 골라요. 풀린 뿌리라면 상대는 유리한 쪽을 잡으면 그만이에요. 진짜 고민거리를 안겨 주세요.
lesson-big-roots-5-praise = 9×9에서 { -fact(id: 1, says: "풀리지 않은 뿌리는 빛나는 칸들뿐이에요") }. 컴퓨터가 보기에는 b8, h2, h8과 함께 { -fact(id: 2, says: "b2가 가장 팽팽해요") }.
lesson-big-roots-5-nudge = 긴 대각선 위에서 구석 바로 옆이나 중앙 근처에 놓으세요.
lesson-big-roots-6-teach = 큰 판에서는 잘못 보기 쉬우니 세어 보세요. 가장 가까운 두 가장자리까지의 거리가 같으면 뿌리는 긴 대각선 위에 있어요.
lesson-big-roots-6-praise = 한쪽은 두 칸, 다른 쪽은 세 칸이니 벗어났어요. 그래서 { -fact(id: 1, says: "파랑이 반드시 이길 수 있어요") }.
lesson-big-roots-6-nudge = 오른쪽의 빛나는 칸을 세고, 아래쪽도 세어 보세요.

## Reading a staircase

lesson-long-staircase-title = 계단 읽기
lesson-long-staircase-summary = 단을 세지 마세요. 내 대각선을 눈으로 따라가 가장자리와 만나는 곳을 보세요.
lesson-long-staircase-1-teach = 계단을 한 수씩 읽을 필요는 없어요. 내 단은 모두 한 대각선 위에 놓여요. 다음 두 단이 빛나고 있으니 그 줄을 이어 가세요.
lesson-long-staircase-1-praise = 파랑이 계속 올라가면 이렇게 끝나요. 구석에 놓인 내 단이 { -fact(id: 1, says: "새 싹을 열지 않아서") } { -fact(id: 2, says: "내가 이겼어요") }.
lesson-long-staircase-1-nudge = 그다음은 g7과 h6이에요. 그 방향으로 계속 가세요.
lesson-long-staircase-2-teach = 계단을 읽었으면 그 수읽기를 믿으세요. 끝은 아직 멀지만 내 대각선이 어디로 가는지 보세요.
lesson-long-staircase-2-praise = i1로 가는 길에 { -fact(id: 1, says: "뿌리를 차지하고") } { -fact(id: 2, says: "e4를 닫았어요") }. 파랑이 계단을 벗어나더라도 { -fact(id: 3, says: "내가 반드시 이길 수 있어요") }.
lesson-long-staircase-2-nudge = 내 대각선은 구석에서 끝나니 벗어나지 마세요.
lesson-long-staircase-3-teach = 첫 단이 방향을 정해요. 빛나는 두 싹 모두 차지하며 닫는 수지만 서로 다른 계단이 시작돼요. 각각 가장자리까지 읽어 보세요.
lesson-long-staircase-3-praise = 파랑이 계속 올라가면 구석은 내 몫이에요. 그러면 { -fact(id: 1, says: "g4가 확정되고") }, 끝까지 { -fact(id: 2, says: "g4는 내 것이에요") }. 다른 쪽은 e1에서 끝나요.
lesson-long-staircase-3-nudge = 뿌리에서 빛나는 싹 쪽으로 하나씩 줄을 그어 보세요.
lesson-long-staircase-4-teach = 모든 계단이 구석에서 끝나지는 않아요. 내 빨간 돌의 대각선을 다시 따라가 이번에는 어디로 가는지 보세요.
lesson-long-staircase-4-praise = 그곳은 구석이 아니라서 내 단이 { -fact(id: 1, says: "i8을 열었고") }, { -fact(id: 2, says: "대국은 계속돼요") }. 이 계단만으로는 아무것도 확정되지 않아요.
lesson-long-staircase-4-nudge = 내 다음 단은 f4와 g5예요. 그 방향으로 계속 가세요.
lesson-long-staircase-5-teach = 계단이 가장자리에 닿았고, 파랑이 내 마지막 단을 차지했어요. 위쪽에는 더 닫을 싹이 없으니 나무 전체를 다시 보세요.
lesson-long-staircase-5-praise = { -fact(id: 1, says: "뿌리를 차지하고") } { -fact(id: 2, says: "b1을 닫았으니") } { -fact(id: 3, says: "내가 반드시 이길 수 있어요") }. i9로 밀고 나갔다면 { -fact(id: 4, says: "파랑이 반드시 이길 수 있었어요") }.
lesson-long-staircase-5-nudge = 계단 맨 아래에서 차지하며 닫으세요.
lesson-long-staircase-6-teach = 다른 돌이 구석 노릇을 하기도 해요. 새 계단은 빛나는 돌 근처에서 가장자리와 만나요. 거기 놓일 내 단이 싹을 열까요?
lesson-long-staircase-6-praise = 이제 { -fact(id: 1, says: "내가 반드시 이길 수 있어요") }. 파랑이 계속 올라가면 이렇게 끝나요. d9의 내 단이 { -fact(id: 2, says: "새 싹을 열지 않아서") } { -fact(id: 3, says: "내가 이겼어요") }.
lesson-long-staircase-6-nudge = h5에서 d9로 가는 대각선에서 다음 단을 밟으세요.

## The mirror

lesson-mirror-title = 거울
lesson-mirror-summary = 뿌리가 긴 대각선 위에 있으면 쌍둥이 가지는 주인이 서로 반대예요. 그래서 따라 두기는 파랑에게 유리해요.
lesson-mirror-1-teach = 빛나는 대각선에 거울이 있다고 상상해 보세요. 한쪽의 칸마다 건너편에 쌍둥이가 있어요. 지금까지 나는 모든 수를 쌍둥이 칸으로 받았어요.
lesson-mirror-1-praise = 쉽죠? 그런데 { -fact(id: 1, says: "뿌리는 파랑 것이에요") }. 쌍둥이 가지는 주인이 서로 반대인데 빨강은 둘 다 필요하니 { -fact(id: 2, says: "끝까지 따라 두면 져요") }.
lesson-mirror-1-nudge = d7에서 거울까지 곧장 간 뒤 그만큼 더 가세요.
lesson-mirror-2-teach = 빨강은 늦기 전에 따라 두기를 멈춰야 해요. 파랑이 따라 할 수 없는 수를 찾으세요. 거울선 위의 싹에는 쌍둥이가 없어요.
lesson-mirror-2-praise = { -fact(id: 1, says: "새 싹을 열지 않았고") }, { -fact(id: 2, says: "내가 이겼어요") }. i8에 두어 파랑을 한 번 더 따라 했다면 { -fact(id: 3, says: "파랑이 반드시 이길 수 있었어요") }.
lesson-mirror-2-nudge = 거울선 위에 싹이 둘 있어요. 하나는 막다른 칸이에요.
lesson-mirror-3-teach = 이번에는 내가 파랑이고, 빨강이 방금 따라 두기를 멈췄어요. 역으로 갚아 주세요. 모든 싹을 다시 대칭으로 만들고 빨강에게 차례를 넘기세요.
lesson-mirror-3-praise = 그 수는 { -fact(id: 1, says: "대기수였어요") }. 이제 빨강이 먼저 둬야 해요. 나는 쌍둥이 가지 중 하나만 있으면 되니 { -fact(id: 2, says: "따라 두면 반드시 이길 수 있어요") }.
lesson-mirror-3-nudge = 거울선 위의 싹은 하나뿐이에요.
lesson-mirror-4-teach = 대칭인 국면에서는 먼저 두면 상대가 따라 둘 수 있어요. 빨강에게 차례를 넘길 여분의 수를 찾으세요. 서로 쌍둥이라면 새 싹이 열려도 괜찮아요.
lesson-mirror-4-praise = { -fact(id: 1, says: "e6과 f5를 열었어요") }. a8과 h1처럼 서로 쌍둥이죠. 빨강이 어디에 두든 { -fact(id: 2, says: "따라 두면 내가 반드시 이길 수 있어요") }.
lesson-mirror-4-nudge = 쌍둥이는 그대로 두고 거울선 위에 두세요.
lesson-mirror-5-teach = 빨강이 a7에 두기 전까지는 싹이 모두 대칭이었어요. 따로 싸움을 걸지 말고 거울만 다시 맞추세요.
lesson-mirror-5-praise = a7을 쌍둥이 칸으로 받았으니 { -fact(id: 1, says: "따라 두면 내가 반드시 이길 수 있어요") }. 쌍둥이는 맞닿는 법이 없어서 빨강의 수가 내 자리를 닫을 수 없어요.
lesson-mirror-5-nudge = a7에서 거울까지 곧장 간 뒤 그만큼 더 가세요.
lesson-mirror-6-teach = 거울은 빈자리가 얼마나 남았든 모든 판에서 통해요. 빨강이 두기 전에 싹이 대칭이었으니 수읽기는 전혀 필요 없어요.
lesson-mirror-6-praise = 이제 { -fact(id: 1, says: "따라 두면 내가 반드시 이길 수 있어요") }. 예를 들면 이렇게 끝나요. 수는 모두 빨강이 골랐고, 나는 쌍둥이 칸에만 뒀는데 { -fact(id: 2, says: "내가 이겼어요") }.
lesson-mirror-6-nudge = i3에서 거울까지 곧장 간 뒤 그만큼 더 가세요.

## The Puzzles tab

puzzles = 퍼즐
puzzle-fetching = 퍼즐을 받는 중…
puzzle-not-fetched = 퍼즐을 받지 못했어요
puzzle-file-missing = 다운로드하지 못했어요. 연결을 확인하세요. 한 번 받아 두면 오프라인에서도 풀 수 있어요.
puzzle-file-damaged = 이 사이트가 보낸 파일의 { $line }번째 줄이 손상됐어요.
puzzle-your-rating = 내 퍼즐 레이팅
puzzle-total = { $solved ->
        [0] 퍼즐 총 { $all }개
       *[other] { $all }개 중 { $solved }개 해결
    }
puzzle-next = 다음 퍼즐
puzzle-by-grade = 난이도별
puzzle-by-idea = 전술별: 연습할 전술을 고르세요
puzzle-count = { $solved }/{ $all }
puzzle-grade = { $grade ->
        [1] 입문
        [2] 쉬움
        [3] 까다로움
        [4] 어려움
       *[5] 최고난도
    }

## Strength by idea, and mistakes that come back

puzzle-your-ideas = 가장 강한 전술과 가장 약한 전술
puzzle-idea-rating = 레이팅 { $rating }
puzzle-idea-scale = 점은 그 전술의 내 레이팅이고, 눈금은 전체 퍼즐 레이팅인 { $rating }점이에요.
puzzle-practise = “{ $idea }” 연습
puzzle-mistakes = 내 실수
puzzle-mistakes-none = 다시 풀 것 없음
puzzle-mistakes-due = 다시 풀 것 { $count }개
puzzle-mistakes-next = { $days ->
        [1] 내일 또 나와요
       *[other] { $days }일 뒤에 또 나와요
    }
puzzle-mistakes-left = { $count ->
        [0] 오늘은 다 풀었어요
       *[other] { $count }개 남음
    }
puzzle-mistakes-done = 오늘은 풀 것이 없어요. 실수한 국면은 잘 익혔는지 보려고 하루 이상 지나 다시 나와요.
puzzle-mistakes-empty = 대국에서 놓친 승리와 틀린 퍼즐이 여기에 다시 나와요.
puzzle-comes-back = { $days ->
        [1] 이 퍼즐은 내일 다시 나와요.
       *[other] 이 퍼즐은 { $days }일 뒤에 다시 나와요.
    }
puzzle-learned = 이 퍼즐은 다 익혔으니 다시 나오지 않아요.

## The three-minute run

puzzle-run = 3분 도전
puzzle-run-best = { $best ->
        [0] 시간과의 싸움
       *[other] 최고: { $best }점
    }
puzzle-run-rules = 퍼즐마다 이기는 한 수만 찾으세요. 세 번 틀리면 도전이 끝나요. 첫 수를 두면 시간이 흘러요.
puzzle-run-score = 점수: { $score }
puzzle-run-strikes = 오답: { $strikes }/{ $most }
puzzle-run-right = 정답!
puzzle-run-answer = 여기서는 { $square }에 둬야 이겼어요.
puzzle-run-over = { $time ->
        [yes] 시간 종료. { $score }점이에요
       *[no] 세 번 틀렸어요. { $score }점이에요
    }
puzzle-run-record = 최고 기록이에요!
puzzle-run-to-beat = { $best ->
        [0] 처음 몇 개가 가장 쉬우니 찬찬히 살펴보세요.
       *[other] 최고 기록은 { $best }점이에요.
    }
puzzle-run-again = 다시 도전
puzzle-run-ended = 도전을 끝냈어요. { $score }점이에요
puzzle-run-end = 끝내기
puzzle-run-leave-question = 도전을 끝낼까요?
puzzle-run-leave-warning = 지금까지의 점수는 기록돼요.

## The daily puzzle

puzzle-daily = 오늘의 퍼즐
puzzle-daily-solved = 오늘 해결
puzzle-daily-shown = 내일 새 퍼즐이 나와요
puzzle-streak = { $days }일 연속
puzzle-share = 공유
puzzle-shared = { $slips ->
        [0] QBF 오늘의 퍼즐({ $date }): 한 번도 안 틀리고 풀었어요.
       *[other] QBF 오늘의 퍼즐({ $date }): { $slips }번 틀리고 풀었어요.
    } 연속 기록: { $days }일.
puzzle-calendar = 달력
puzzle-streak-now = { $days ->
        [0] 그날그날 풀면 연속 기록이 쌓여요.
       *[other] { $days }일 연속으로 풀었어요.
    }
puzzle-month-earlier = 이전 달
puzzle-month-later = 다음 달
puzzle-month-solved = 당일 해결: { $solved }개. 나중에 해결: { $late }개.
puzzle-play-day = { $date } 퍼즐 풀기
puzzle-day-solved = 해결
puzzle-day-late = 나중에 해결
puzzle-day-shown = 정답 봄
puzzle-date = { $month }월 { $day }일
puzzle-month = { $year }년 { $month }월
puzzle-weekday = { $day ->
        [0] 월
        [1] 화
        [2] 수
        [3] 목
        [4] 금
        [5] 토
       *[other] 일
    }

## A puzzle

puzzle = 퍼즐
puzzle-task = { $colour } 차례, 이기는 수는?
puzzle-task-detail = 이기는 단 한 수를 찾으세요.
puzzle-task-again = 전에 틀렸던 국면이에요. 이기는 수를 찾으세요.
puzzle-task-late = { $date }의 퍼즐이라 연속 기록에는 들어가지 않아요.
puzzle-task-hold = { $colour } 차례, 버티는 수는?
puzzle-task-hold-detail = { $opponent }이 이길 국면이지만 쉽게 내주지 마세요. 가장 오래 버티는 단 하나의 수비를 찾으세요.
puzzle-task-choose = 바꿀까요, 파랑으로 둘까요?
puzzle-task-choose-detail = 빨강이 뿌리를 놓았어요. 서로 최선으로 둘 때 이기는 쪽을 고르세요.
puzzle-task-judge = { $colour } 차례, 누가 이길까요?
puzzle-task-judge-detail = 뿌리의 위치를 보면 누가 이기고 있었는지 알 수 있어요. 마지막 수가 그 승리를 놓쳤을까요?
puzzle-task-count = 빨강의 계단은 구석에서 끝나야 하므로 뿌리가 긴 대각선 위에 있어야 해요. 가장 가까운 두 가장자리까지의 거리가 같은 자리예요.
puzzle-side-wins = { $side } 승리
puzzle-switch = 빨강으로 바꾸기
puzzle-stay = 파랑 그대로
puzzle-no-move = 여기서는 수를 두지 않아요. 버튼으로 한쪽을 고르세요.
puzzle-hollow-buds = 속이 빈 싹에도 둘 수 있어요. 뿌리를 차지하지는 못하지만 옆의 싹은 닫아요.
puzzle-crosses = × 표시는 닫히는 싹이에요.
puzzle-keep-going = 좋아요. 계속하세요
puzzle-answered = { $opponent }이 { $reply }에 응수했어요. 여전히 내가 반드시 이길 수 있어요.
puzzle-replied = { $opponent }이 { $reply }에 응수했어요.
puzzle-copy = 모든 싹의 쌍둥이가 점선 건너편에 있었으니 따라 두면 이겨요.
puzzle-still-there = 여전히 내가 반드시 이길 수 있어요.
puzzle-looking = 정답을 찾는 중…
puzzle-thinking = { $opponent } 생각 중…
puzzle-loses = 그 수는 져요
puzzle-loses-sooner = 그 수는 더 빨리 져요
puzzle-wins-next-turn = 이제 어떻게 두든 늦어도 다음 차례에는 { $opponent }이 이겨요.
puzzle-wrong-side = 그쪽은 져요
puzzle-ended = 그 수로 대국이 끝났고, 뿌리는 { $opponent } 것이에요.
puzzle-solved = 풀었어요!
puzzle-solved-daily = { $days ->
        [1] 풀었어요! 연속 기록 시작
       *[other] 풀었어요! { $days }일 연속이에요
    }
puzzle-solved-late = 풀었어요! { $date }의 퍼즐이었어요
puzzle-solved-shown = 정답을 보고 풀었어요
puzzle-held = 다른 수는 모두 두 차례 안에 져요.
puzzle-mirrored = 그 수 뒤에는 모든 싹에 쌍둥이가 있어서, 파랑은 따라 두기만 해도 이길 수 있었어요.
puzzle-climbed = 계단의 한 단이 되는 수였어요.
puzzle-show-why = 이유 보기
puzzle-twins = 그러면 모든 싹에 같은 글자의 쌍둥이가 있어요. 파랑은 따라 두면 이겨요.
puzzle-stairs-top = 빛나는 계단의 마지막 단이에요.
puzzle-stairs-won = 서로 계단을 계속 오르면 { $top }에서 내가 이겨요.
puzzle-stairs-lost = { $top }까지 계속 오르면 지니까 제때 계단을 벗어나세요.
puzzle-stairs-open = 계단은 뿌리가 확정되기 전에 { $top }에서 끝나지만, 이 수로 승리를 지킬 수 있어요.
puzzle-stairs-lit = 지금까지의 계단이 빛나고 있어요.
puzzle-can-wait = 뿌리가 이미 내 것이니 기다려도 돼요.
puzzle-root-on = { $size }에서는 { $root }처럼 긴 대각선 위의 뿌리라면 빨강이 반드시 이길 수 있어요.
puzzle-root-corner = { $size }에서는 { $root }처럼 긴 대각선 끝의 구석에 있는 뿌리라면 빨강이 반드시 이길 수 있어요.
puzzle-root-off = { $size }에서는 { $root }처럼 긴 대각선을 벗어난 뿌리라면 파랑이 반드시 이길 수 있어요.
puzzle-first-move = 예를 들면 { $square }부터 두면 돼요.
puzzle-last-move-kept = { $winner }이 마지막 수로 그 승리를 지켰어요.
puzzle-has-winning-move = { $winner }에게는 여전히 이기는 수가 있어요.
puzzle-root-thrown = 그래서 { $loser }이 이기고 있었지만 { $square }에 두어 승리를 놓쳤어요.
puzzle-missed-move = { $square }에 두었다면 이길 수 있었어요
puzzle-rating-brief = 내 레이팅: { $rating } ({ $change })
puzzle-rating-same = 레이팅은 { $rating }점 그대로예요.
puzzle-left = 그 퍼즐은 틀린 것으로 쳐서 레이팅이 { $rating }점이 됐어요.
puzzle-rating-now = { $rose ->
        [yes] 레이팅이 { $by }점 올라 { $rating }점이 됐어요.
       *[no] 레이팅이 { $by }점 내려 { $rating }점이 됐어요.
    }
puzzle-play-it-out = 끝까지 두기
puzzle-best-play = 최선으로 두면 { $winner }이 이겨요
puzzle-playing-out = 컴퓨터가 양쪽을 모두 두고 있어요.
puzzle-played-out = 컴퓨터가 양쪽을 모두 두었고, { $winner }이 이겼어요.
puzzle-hint = 힌트
puzzle-hint-question = 힌트를 볼까요?
puzzle-hint-warning = 힌트를 보고 풀면 레이팅이 { $clean }점이 아니라 { $hinted }점이 돼요. 풀지 않고 나가면 틀린 것으로 쳐요.
puzzle-hint-cost = 힌트가 없었다면 { $clean }점이에요.
puzzle-hint-root = 뿌리가 점선 위에 있으면 빨강이, 아니면 파랑이 유리해요.
puzzle-hint-last-move = 그러면 누가 이기고 있었는지 알 수 있어요. 이제 마지막 수를 살펴보세요.
puzzle-hint-stairs = 빛나는 계단을 따라가 보세요. 다음 단은 어느 싹이고, 어디에서 끝날까요?
puzzle-hint-mirror = 점선은 거울이에요. 모든 싹이 건너편에 쌍둥이를 갖도록 두세요.
puzzle-shortlist = { $squares } 칸을 비교해 보세요. 그중 하나가 정답이에요.
puzzle-answer = 정답
puzzle-play-answer = 그 수를 두고 이어 가세요.
puzzle-show-warning = 푼 것으로 치지는 않지만, ‘내 실수’에서 다시 풀어 볼 수 있어요.
puzzle-show-cost = 레이팅이 { $before }점에서 { $after }점이 돼요.
puzzle-show-warning-daily = 오늘의 퍼즐을 푼 것으로 치지 않아 연속 기록이 끊겨요.
puzzle-show-warning-mistake = 이 국면은 내일 다시 나와요.
puzzle-learn-idea = 전술 배우기
puzzle-lesson = 강좌
puzzle-review = 복기

## Records

clause-as-sentence = { $clause }.

## What the rules refuse

illegal-off-board = { $size } 판을 벗어난 칸이에요
illegal-taken = 이미 돌이 놓인 칸이에요
illegal-touches-none = 맞닿은 돌이 없는 칸이에요
illegal-touches-several = 돌이 둘 이상 맞닿은 칸이에요
illegal-switch = 색 바꾸기는 뿌리를 놓은 직후에만 할 수 있어요
illegal-game-over = 이미 끝난 대국이에요

## Why a record cannot be read

unread-too-large = 입력이 1MB를 넘어 기보로 읽기에는 너무 커요
unread-not-text = 텍스트 파일이 아니어서 기보로 읽을 수 없어요
unread-no-game = 대국을 찾지 못했어요: “e5 d5” 같은 수순, 링크, Abstract Play JSON 중 하나가 필요해요
unread-several-games = 대국이 둘 이상 들어 있어요: 한 번에 하나씩 넣어 주세요
unread-other-game = QBF가 아니라 “{ $name }”의 기보예요
unread-bad-size = 크기 “{ $text }”: 판 크기는 7, 9, 11, 13 중 하나여야 해요
unread-notation = “Notation: { $name }” 헤더를 이해할 수 없어요: 표기법은 “variations and notes”뿐이에요
unread-two-sizes = 기보에 판 크기가 두 가지({ $first }, { $second }) 적혀 있어요
unread-other-size = 기보의 판 크기({ $own })가 요청한 크기({ $asked })와 달라요
unread-json = JSON을 읽을 수 없어요: { $detail }
unread-json-stack = JSON을 읽을 수 없어요: “stack” 항목이 빈 판으로 시작하지 않아요
unread-json-variant = JSON을 읽을 수 없어요: “{ $name }” 변형은 알 수 없어요
unread-json-switch = JSON을 읽을 수 없어요: “{ $text }”만으로는 색을 바꿨는지 알 수 없어요
unread-json-unknown = 이 JSON은 이해할 수 없어요: “moves” 항목이 없고, Abstract Play의 대국 상태도 아니에요
unread-archive = 대국이 둘 이상 들어 있어요: 기보 모음에 QBF 대국이 { $games }판 있으니 한 번에 하나씩 넣어 주세요
unread-archive-too-large = 기보 모음에 QBF 대국이 { $games }판 있는데, 최대 { $limit }판까지 읽을 수 있어요
unread-archive-of-others = 이 기보 모음의 대국 { $games }판 중에 QBF 대국은 없어요
unread-unpaired = 변화도와 메모에 짝이 없는 “{ $mark }” 기호가 있어요
unread-move = 둔 순서로 { $number }수째 “{ $text }”: { $cause }
unread-move-of-variation = 변화도의 { $number }수째 “{ $text }”: { $cause }

## What is wrong with one of its moves

bad-move-unreadable = 수가 아니에요(수는 e5 같은 좌표나 swap, resign으로 적어요)
bad-move-interruption = 수가 아닌데 그 뒤로 수가 더 이어져요
bad-move-off-assumed-board = 9×9 판을 벗어난 칸이에요(크기가 없어 9로 봤어요)
bad-move-stray-number = 수도 아니고 다음 수의 번호도 아니에요
bad-move-misnumbered = { $number }번으로 적혀 있으니 그 앞에 수가 빠졌거나 더 들어갔어요
bad-move-resigns-out-of-turn = 기권은 둘 차례인 쪽만 할 수 있는데, 지금은 { $colour } 차례예요
bad-move-timeout-out-of-turn = 시간패는 둘 차례인 쪽만 당할 수 있는데, 지금은 { $colour } 차례예요
bad-move-timeout-in-variation = 시간패는 실전에서만 있을 수 있어요

## The limits of variations

variations-unknown-position = 변화도에 없는 국면이에요
variations-too-many-moves = 변화도에는 최대 { $limit }수까지 담을 수 있어요
variations-note-too-long = 메모는 하나에 { $limit }자, 모두 합쳐 { $total }자까지 쓸 수 있어요

## What the reader assumed or left out

reading-size-assumed = 판 크기가 없어 9×9로 봤어요
reading-size-guessed = 첫 수 앞의 숫자({ $side })를 판 크기로 봤어요
reading-skipped = { $lines ->
        [1] “{ $text }” 부분은 수순으로 읽지 않았어요
       *[other] “{ $text }” 등 { $lines }줄은 수순으로 읽지 않았어요
    }
reading-labelled = “{ $label }” 뒤의 내용을 수순으로 읽었어요
reading-link-cut-short = 링크가 “…” 기호로 끝나서 마지막 몇 수가 빠졌을 수 있어요
reading-stopped = 대국이 도중에 멈춰서({ $why }) 그 상태로 뒀어요
reading-resigned-out-of-turn = { $mover } 차례에 { $loser }이 기권해서 대국을 그 상태로 뒀어요
reading-result-differs = 기보에는 { $winner } 승리라고 적혀 있지만 수순은 그렇지 않아요
reading-exploration-left-out = 주 수순만 읽었고, Playground의 다른 수순은 읽지 않았어요
reading-games-left-out = { $games ->
        [1] 기보 모음에서 대국 하나를 뺐어요: { $cause }
       *[other] 기보 모음에서 대국 { $games }판을 뺐어요. 그중 첫 대국: { $cause }
    }

## The clipboard and files. A $cause is the system's own words.

clipboard-filled = 클립보드에 복사했어요.
clipboard-empty = 먼저 복사하세요. 클립보드에 텍스트가 없어요.
file-saved = { $file } 파일로 저장했어요.
file-not-saved = 파일을 저장하지 못했어요: { $cause }.
file-nothing-saved = 아무것도 저장하지 않았어요.
file-not-opened = { $file } 파일을 열지 못했어요: { $cause }.
file-no-chooser = 대신 파일 내용을 붙여 넣으세요. 이 데스크톱에는 파일 선택 창이 없어요.

## Why nothing can be saved

storage-denied = 이 브라우저가 여기서는 저장을 허용하지 않아요.
storage-full = 저장 공간이 가득 찼거나 잠겨 있어요.
store-no-folder = --data-dir 옵션을 붙여 QBF를 실행하세요. 저장할 홈 폴더를 찾지 못했어요.
store-in-use = QBF가 이미 실행 중이에요. 다른 쪽을 닫으면 여기서 저장돼요.
store-not-copied = { $file } 파일을 복사하지 못해 읽을 수 없었어요: { $cause }.
store-damaged = { $file } 파일이 손상됐어요.
store-not-open = 저장된 데이터를 열지 못했어요.
store-not-written = 데이터를 저장하지 못했어요. 디스크가 가득 찼을 수 있어요.
store-read-only = { $folder }에 쓸 수 없어요: { $cause }.
store-part-newer = { $part ->
        [games] 대국은 더 새로운 QBF에서 저장한 것이라 그대로 뒀어요.
        [analyses] 분석은 더 새로운 QBF에서 저장한 것이라 그대로 뒀어요.
        [settings] 설정은 더 새로운 QBF에서 저장한 것이라 그대로 뒀어요.
       *[other] 진도 일부는 더 새로운 QBF에서 저장한 것이라 그대로 뒀어요.
    }
store-part-damaged = { $part ->
        [games] 대국 데이터가 손상되어 그대로 뒀어요.
        [analyses] 분석 데이터가 손상되어 그대로 뒀어요.
        [settings] 설정 데이터가 손상되어 그대로 뒀어요.
       *[other] 저장된 진도 일부가 손상되어 그대로 뒀어요.
    }
store-set-aside = 손상된 데이터는 { $place }에 보관했어요.
store-not-set-aside = 손상된 데이터를 따로 보관하지 못했어요. { $reason }

## Closing a text box that has something new in it

draft-title = 쓴 내용을 저장할까요?
draft-discard = 버리기
draft-resume = 계속 쓰기

## Why the desktop game cannot start. Each follows "qbf: " on the terminal.

start-no-display = 창을 열 디스플레이가 없어요(qbf-engine은 없어도 돼요)
start-bad-display = 디스플레이를 열지 못했어요. 실행 중인지, 라이브러리가 설치되어 있는지 확인하세요. [{ $cause }]
start-no-graphics = 쓸 수 있는 그래픽 장치를 찾지 못했어요. QBF에는 { $system ->
        [windows] DirectX 12 또는 Vulkan
        [macos] Metal
       *[other] Vulkan 또는 OpenGL 3.3
    } 지원이 필요해요. 그래픽 드라이버를 업데이트하거나 브라우저에서 실행하세요.
start-failed = QBF를 시작할 수 없어요: { $fault }

## Languages

language = 언어
language-model-made = 번역은 AI 모델이 영어에서 옮긴 것이라 틀린 곳이 있을 수 있어요.
language-coming = { $language } 다운로드 중…
language-not-fetched = { $language } 다운로드에 실패했어요. 연결을 확인하고 다시 고르세요.
language-unknown = 이 링크에 지정된 언어는 QBF에 없어요.

## The web page. `scripts/web` puts these into it. They can take arguments, but cannot choose between variants.

page-title = QBF, Mark Steere의 게임
page-description = 나무를 키우고 뿌리를 차지하세요. 운도 무승부도 없는 보드게임을 컴퓨터나 친구와 즐겨 보세요.
page-preview = 꽃 핀 나무로 자란 QBF 대국
page-picture = 판 위에서 빨간 돌과 파란 돌의 나무가 자라요
page-pitch = 나무를 키우고 뿌리를 차지하세요.
page-credit = Mark Steere의 게임
page-loading = 게임을 불러오는 중
page-rule = 상대 돌에서 뻗으면 그 돌을 차지해요. 그 효과는 안쪽으로 이어지고, 끝날 때 뿌리가 내 것이면 이겨요.
page-canvas = QBF 판. 방향키로 이동하고, Enter 키로 돌을 놓고, Tab 키로 버튼에 가요. 물음표 키를 누르면 단축키가 나와요.
page-moves = 수순
page-invitation = 초대장
page-away = 키보드 초점이 게임을 벗어났어요. Tab 키로 돌아오거나 게임을 클릭하세요.
page-no-script = JavaScript를 켜고 페이지를 새로고침하세요. QBF에 꼭 필요해요.
page-open-title = 대국이나 백업 열기
page-record = 기보
page-paste-here = 초대장, 기보, 링크, Abstract Play JSON을 여기에 붙여 넣으세요.
page-text-to-share = 공유할 텍스트
page-reload = 새로고침
page-open = 열기
page-choose-file = 파일 선택
page-share = 공유
page-copy = 복사
page-send = 보내기…
page-done = 완료
page-save = 저장
page-cancel = 취소
page-too-old = 브라우저를 업데이트하고 WebGL2와 WebAssembly가 켜져 있는지 확인하세요. Safari는 16.4 이상이어야 해요.
page-no-graphics = 그래픽 가속을 켜거나 다른 브라우저를 써 보세요. QBF에는 WebGL2가 필요해요.
page-not-downloaded = 게임을 다운로드하지 못했어요. 연결을 확인하고 새로고침하세요.
page-not-started = 게임을 다운로드하거나 시작하지 못했어요({ $cause }). 연결을 확인하고 새로고침하세요.
page-crashed = 게임에 문제가 생겼어요. 계속하려면 새로고침하세요.
page-graphics-lost-again = 다른 탭을 몇 개 닫고 새로고침하세요. 브라우저가 자꾸 그래픽을 중단해요.
page-graphics-lost-offline = 브라우저가 그래픽을 중단했어요. 다시 온라인이 되면 게임이 이어져요.
page-copied = 클립보드에 복사했어요.
page-copy-by-hand = 텍스트를 선택해 직접 복사하세요.
page-press-copy = ‘복사’를 누르거나 텍스트를 선택해 직접 복사하세요.
page-share-text = 복사해서 보내세요.
page-share-record = 이 기보를 친구에게 보내세요. ‘기보’, ‘붙여넣기’를 차례로 누르면 열 수 있어요.
page-share-link = 이 링크를 주고받으며 친구와 두세요. 대국 전체가 링크에 담겨 있어요.
page-downloaded = 다운로드 폴더에서 { $file } 파일을 찾으세요.
page-file-not-opened = 그 파일을 열지 못했어요.
page-call = ● { $news } – QBF
page-no-notifications = 대신 소리로 알려 드려요. 이 브라우저가 여기서는 알림을 허용하지 않아요.
