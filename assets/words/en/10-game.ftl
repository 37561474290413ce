### Everything that QBF says, in English.
###
### One verb is used for winning a checker: claim. Who has it now is said with a possessive: "the root is Blue's".

## Putting things together

verbatim = { $text }
sentences = { $first } { $second }
list-middle = { $first }, { $second }
list-end = { $first } and { $second }
option-of = { $caption }: { $option }
facts = { $first } · { $second }

## The game's own words

-red = Red
-blue = Blue
# A message must not have a term’s name, or it hides the term.
colour-red = { -red }
colour-blue = { -blue }
board-size = { $side }×{ $side }
game-length = { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
move-switch = switch
move-resign = resign

## Settings

theme-felt = Felt
theme-night = Night
theme-paper = Paper
toggle-show-owners = Show owners
toggle-confirm-moves = Confirm moves
toggle-sound = Sound
toggle-colour-blind = Colour-blind shapes
toggle-reduced-motion = Reduced motion
toggle-coach = Coach: warn me about a losing move
toggle-show-settled = Show settled branches
toggle-mark-root-takers = Star moves that claim the root
toggle-show-closing = Cross out what a move closes
pace-slow = Slow
pace-steady = Steady
pace-fast = Fast
seconds-short = { $seconds } s

## Buttons that many dialogs have

more = More
close = Close
cancel = Cancel
save = Save
back = Back
home = Home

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

home-tab = Play
home-pitch = Grow the tree. Claim its root. A game by Mark Steere.
home-next-theme = Change the theme to { $theme }
home-play = Play { $opponent }
home-continue = Continue against { $opponent }
home-challenge = Challenge { $opponent }
home-set-up = Choose the board, the opening and who starts
home-character = { $level ->
        [1] New to all this. Likes to grow from your last checker.
        [2] Eager. Loves to claim the root, and thinks only at the end.
        [3] Easy-going. Spreads out, and likes to open new buds.
        [4] Restless. Heads for the edge, and wakes up halfway.
        [5] Sharp. Likes to close buds, and plans early.
        [6] Steady. Favours moves near the root, and seldom slips.
        [7] Watchful. Weighs every move, and likes to grow tall.
       *[8] Never lets go once it sees a win.
    }
home-stars = { $won } of { $all } stars
home-next-star = Next: win on { $board }
home-rating-on = { $points } on { $board }
home-all-stars = All three stars won
home-lesson = Learn: { $chapter }
home-lesson-why = { $opponent } keeps winning. This lesson will help.
home-convert = Finish off Master
home-convert-detail = Start from a position that you can win
home-even-detail = An opponent that follows your rating
home-invite = Invite a friend
home-invite-detail = Send one link
home-other-games = Other games
home-other-games-detail = Play here, or watch
home-last-game = Open the last game

## Unfinished games

home-game-numbered = { $players } ({ $number })
home-your-move = Your move
home-discard = { $solo ->
        [yes] Discard the game against { $game }
       *[no] Discard the game: { $game }
    }
home-discard-title = Discard this game?
home-discard-warning =
    { $game } · { $details }

    { $loss ->
        [yes] This game is under way, so it will count as a loss, and lower your rating.
       *[no] You will not be able to get it back.
    }

## New game

new-game = New game
new-game-start = Start
new-game-kind = Play
new-game-computer = Computer
new-game-even = Even Match
new-game-even-detail = The computer plays at your own rating, so you should win about half your games.
new-game-friend = Two people
new-game-watch = Just watch
new-game-two-people = Two people take turns on this screen.
new-game-opponent = Opponent
new-game-first-player = First player
new-game-second-player = Second player
new-game-first-move = First move
new-game-you-start = You start
new-game-opponent-starts = { $opponent } starts
new-game-board = Board
new-game-opening = Opening
new-game-empty = Empty board
new-game-dealt = Dealt
new-game-dealt-detail = The first few moves are made for you, and it is hard to tell who is ahead. The rematch has the same opening from the other side.
new-game-convert = Won position
new-game-convert-detail = You have a proven win, and Master defends. Each position is harder than the last, and none is rated. { $count ->
        [0] You have yet to finish one on this board.
       *[other] You have finished { $count } on this board.
    }
new-game-clock = Clock, in minutes + seconds a move
new-game-no-clock = None
new-game-clock-preset = { $minutes }+{ $seconds }

## The rating

rating-title = Your rating
rating-none = Finish a game against the computer, with no help, to get a rating.
rating-recent = { $change } in { $days } days
rating-graph = A graph of your rating, from { $first } to { $now }
rating-provisional = { $count ->
        [one] A first guess, from one game.
       *[other] A first guess, from { $count } games.
    }
rating-settled = From { $count } games. Your best is { $best }.

## Record

record = Record
record-dialog-share = Share
record-dialog-copy = Copy
record-dialog-save = Save a file
record-dialog-picture = Save the picture
record-dialog-paste = Paste
record-dialog-open = Open a file
record-dialog-copy-key = Copy the record
record-dialog-paste-key = Paste a record
record-dialog-empty = Paste or open a record, a link or a file from Abstract Play.
record-dialog-pending = Your move on { $square } is left out until you confirm it.

## Opening a record, a link or a backup

opening-refused = That could not be read
opening-nothing-changed = Your games are as they were.
opening-online-copy = This is a copy of one of your online games, so it has no hints.
opening-choose = { $count ->
        [one] This file has one game
       *[other] Choose one of { $count } games
    }
opening-archived-game = { $number }. { $players }
opening-archived-unreadable = { $number }. This game could not be read
opening-archive-empty = This archive has no games in it.
opening-archive-too-large = This archive is over { $megabytes } MB, which is more than QBF reads.
opening-page = Page { $page } of { $pages }
opening-page-back = Previous page
opening-page-on = Next page
opening-page-far-back = Go back { $count } games
opening-page-far-on = Go on { $count } games

## Settings

settings = Settings
settings-theme = Theme
settings-master-time = Master’s thinking time
settings-pace = Pace between two computers
settings-online = Online play
settings-flipped = { $on ->
        [yes] { $setting } is on.
       *[no] { $setting } is off.
    }

## Backup

backup = Backup
backup-save = Save a backup
backup-load = Load a backup
backup-loaded = The backup is loaded. Its games are on the home screen.
backup-too-large = This backup is over { $megabytes } MB, which is more than QBF reads.
backup-damaged = This backup is damaged or cut short.
backup-newer = This backup comes from a newer QBF.
backup-part-unknown = Part of this backup is damaged, or comes from a newer QBF.
backup-no-room-title = This backup won’t fit
backup-no-room = It needs about { $needed } kB, and this browser has { $free } kB left. Delete some games or analyses to make room, or load it in the desktop game.
backup-deleted-title = Before the backup loads
backup-deleted = { $count ->
        [one] One game or analysis was deleted on one of the two devices. Do you want it here?
       *[other] { $count } games or analyses were deleted on one of the two devices. Do you want them here?
    }
backup-keep-deleted = { $count ->
        [one] Keep it
       *[other] Keep them
    }
backup-leave-deleted = { $count ->
        [one] Delete it
       *[other] Delete them
    }
backup-what = Save your games, progress and settings as one file, and load it on any device.
backup-adds = Loading adds to what is here. If a game was deleted on either device, you choose whether it comes back.
backup-is-private = Keep the file to yourself: anyone who has it can play your online games.
backup-forgets-on-closing = Save a backup before you go. This browser throws away what QBF saves when it closes.
backup-forgets-after-a-week = Save a backup now and then. This browser throws away what QBF saves after seven days without a visit.

## When saving fails

saving-stopped = Not saving.
saving-strip = Not saving. See why
saving-strip-forgets = This browser forgets your games
saving-strip-may-forget = This browser may forget your games
saving-nearly-full = Storage is nearly full
saving-advice-nearly-full = Everything is still being saved, but this browser has little room left. Save a backup, and then delete some games from your grove, or some analyses. Your results will still count.
saving-title = Not saving
saving-title-again = Saving again
saving-all-saved = Everything is saved.
saving-set-aside = Set it aside
saving-advice-damage = Set the damaged data aside to start saving again. It is kept under another name, and whatever could be read stays in the game.
saving-advice-retry = You can play on. QBF keeps trying, and saves everything as soon as it can.
saving-advice-backup = You can play on. To keep your games and progress, save a backup before you leave.

## Rules

rules = Rules
rules-title = How to play
rules-goal-heading = The goal
rules-goal = You and your opponent grow one tree of checkers. Make its root yours by the end of the game, and you win. There are no draws.
rules-growing-heading = Growing the tree
rules-growing =
    { -red } starts by placing the root, a stack of two checkers, on any square. Then take turns to place one checker of your colour on a bud. Nobody may pass.

    A bud is an empty square with exactly one checker directly above, below or beside it, of either colour. Your new checker grows from that one.
rules-claiming-heading = Claiming
rules-claiming =
    Grow from an enemy checker to claim it. The claim can run on toward the root, and the disc in each black ring shows whose a checker is now.

    Work inward from the tips. A red checker is { -red }’s unless even one checker that grows from it is { -blue }’s: then it is { -blue }’s. The same goes for a blue checker, the other way round. So to claim back a checker of your own colour, you need all that grow from it.
rules-switch-heading = The switch
rules-switch = Instead of placing a first checker, { -blue } may switch colours and play on as { -red }. The player who placed the root becomes { -blue } and moves next. So choose a root that is hard to judge, not a strong one.
rules-settled-heading = Settled checkers
rules-settled =
    A settled checker can never be claimed again. A checker settles when no bud touches it and all the checkers that grow from it are settled.

    A red checker also settles as soon as one that grows from it is settled as { -blue }’s, and a blue checker as soon as one is settled as { -red }’s.
rules-end-heading = The end
rules-end = The game ends when no bud is left, or sooner, once the root is settled.
rules-credit = QBF is a game by Mark Steere. About has a link to his own rule sheet.

## Keys

keys = Keys
keys-row = { $keys }: { $action }
keys-moving =
    Use the arrows to move on the board, and Tab to go from button to button. Enter places a checker or presses a button, and Esc cancels. { $apple ->
        [yes] Ctrl+Cmd+F fills the screen.
       *[no] F11 fills the screen.
    }

## About

about = About
about-title = About QBF
about-designer = Mark Steere designed QBF (Quantified Boolean Formula) in November 2026, in collaboration with Claude, an AI model made by Anthropic. Anyone may program it who keeps its name, keeps its rules and credits him.
about-name = Read a red checker as AND and a blue one as OR, and the tree is a Boolean formula that is true when the root is { -red }’s.
about-edition = This edition, version { $version }, is by the QBF contributors, under the MIT licence. Its code, and the art and sounds that the code makes, were written with generative AI. It is built on Bevy and egui.
about-fonts = The typefaces are Inter, Fraunces and Literata, by their Project Authors, and Noto Sans CJK, by Adobe, all under the SIL Open Font License. The icons are Lucide, by the Lucide Contributors, under the ISC licence.
about-site = Mark Steere’s games: marksteeregames.com
about-rule-sheet = His rule sheet for QBF (PDF)

## The board

confirm-move = Confirm { $square }
board-branches = { $count ->
        [one] The root’s branch
       *[other] The root’s branches
    }
board-branch = { $settled ->
        [yes] The branch at { $square } is { $owner }’s, and settled
       *[no] The branch at { $square } is { $owner }’s
    }

## Why a checker is whose it is

board-claimed-through = { $root ->
        [yes] The root is { $owner }’s. { $owner } claimed it through its child { $child }.
       *[no] { $square } is { $owner }’s. { $owner } claimed it through its child { $child }.
    }
board-children-agree = { $root ->
        [yes] { $count ->
            [1] The root is { $owner }’s, because so is its only child, { $children }.
           *[other] The root is { $owner }’s, because so are all its children, { $children }.
        }
       *[no] { $count ->
            [1] { $square } is { $owner }’s, because so is its only child, { $children }.
           *[other] { $square } is { $owner }’s, because so are all its children, { $children }.
        }
    }
board-childless = { $root ->
        [yes] The root is { $owner }’s, because nothing grows from it.
       *[no] { $square } is { $owner }’s, because nothing grows from it.
    }

## The board for a screen reader. Each square's label follows its name and a comma.

board = Board
board-square-owned = { $colour } checker, now { $owner }’s
board-square-checker = { $colour } checker
board-square-open = open
board-square-empty = empty
board-square-lit = { $contents }, lit

## The board from the keyboard

board-cursor-show = Go to the board
board-cursor-left = Move left on the board
board-cursor-right = Move right on the board
board-cursor-up = Move up on the board
board-cursor-down = Move down on the board
board-choose = Choose { $square }
board-back-out = Leave the board

## The tree view

tree-view = Tree view
tree-view-close = Close the tree view
tree-view-legend = Red is AND, and blue is OR. T (true) is Red’s, and F (false) is Blue’s.
tree-view-no-root = Place the root to start the tree.
tree-view-no-owners = Turn on Show owners to see the tree.
tree-view-and = AND
tree-view-or = OR
tree-view-true = true
tree-view-false = false
tree-view-gate = { $square }: { $operator }, now { $owner }’s

## A game's tree

finale-show-position = Show the position
finale-show-tree = Show the game’s tree

## The grove

grove-tab = You
grove-title = Your grove
grove-motto = Each game that you finish, as the tree that it grew.
grove-empty = Your first tree goes here
grove-empty-detail = Finish a game to plant it. Every game that you finish is kept.
grove-play = Play { $opponent }
grove-count = { $count ->
        [one] One game, as the tree that it grew.
       *[other] { $count } games, each as the tree that it grew.
    }
grove-count-of = { $count } of { $all }
grove-newer = Newer games
grove-older = Older games
grove-won = Won
grove-lost = Lost
grove-day = { $days ->
        [0] today
        [1] yesterday
       *[other] { $days } days ago
    }
grove-counts = counts
grove-helped = helped
grove-earlier = earlier
grove-repeated = a copy, counted once
grove-online = online
grove-number = game{"\u00a0"}{ $number }
grove-record = Your record on the journey
grove-tally = { $won } won, { $lost } lost
grove-no-score = No score yet
grove-next = Up next
grove-what-counts = A game counts if you play it with no hint, no undo, no review before its end and no change of player.
grove-earlier-games = { $count ->
        [one] Your record also includes one earlier game.
       *[other] Your record also includes { $count } earlier games.
    }

grove-filter = Filter
grove-filter-title = Which games?
grove-filter-opponent = Opponent
grove-filter-board = Board
grove-filter-result = Result
grove-filter-any = Any
grove-filter-online = Online
grove-filter-here = A friend here
grove-filter-watched = Watched
grove-filter-show = Show them
grove-filter-clear = Show all games
grove-none-match = None of your games is like that.
grove-select = Select
grove-select-all = Select all
grove-select-none = Select none
grove-select-done = Done
grove-selected = { $count ->
        [0] Choose the games to save or delete.
        [one] One game is selected.
       *[other] { $count } games are selected.
    }
grove-save = Save a file
grove-too-many-to-save = These games come to over { $megabytes } MB, which is more than QBF reads. Save fewer at a time.
grove-delete = Delete
grove-delete-title = { $count ->
        [one] Delete this game?
       *[other] Delete these { $count } games?
    }
grove-delete-text = { $count ->
        [one] You’ll lose its moves and its tree. Its result still counts.
       *[other] You’ll lose their moves and their trees. Their results still count.
    }
grove-deleted = { $count ->
        [one] The game is deleted.
       *[other] { $count } games are deleted.
    }

# A gate's value in the tree view: true when it is Red's, and false when it is Blue's.
tree-truth = { $red ->
        [yes] T
       *[no] F
    }

## A game

# In many of these, $you is yes when the sentence is about the player who is reading it.

game-seat-to-move = { $colour }, to move
game-seat-won = { $colour }, won
game-clock = { $colour }’s clock: { $time }

## A game: what happens next

game-call = { $you ->
        [yes] Your move
       *[no] { $colour } to move
    }
game-call-newcomer = { $you ->
        [yes] Your move: pick a bud
       *[no] { $colour } to move: pick a bud
    }
game-call-root = { $you ->
        [yes] Place the root on any square
       *[no] { $colour }, place the root on any square
    }
game-call-switch = Switch to { -red }, or stay { -blue }?
game-thinking = { $name } is thinking…
game-paused = Paused, with { $colour } to move
game-pending = Place on { $square }?
game-pending-root = Place the root on { $square }?
game-pending-claim = { $owner } would claim the root.
game-pending-no-claim = The root would still be { $owner }’s.

## A game: what has happened

game-aim = You win if the root is yours at the end.
game-placed-root = { $you ->
        [yes] You placed the root on { $square }.
       *[no] { $name } placed the root on { $square }.
    }
game-switched = { $you ->
        [yes] You switched to { -red }.
       *[no] { $name } switched to { -red }.
    }
game-is-blue-now = { $you ->
        [yes] You are { -blue } now.
       *[no] { $name } is { -blue } now.
    }
game-played = { $you ->
        [yes] You played { $square }.
       *[no] { $name } played { $square }.
    }
game-claimed-root = { $you ->
        [yes] You played { $square } and claimed the root.
       *[no] { $name } played { $square } and claimed the root.
    }
game-root-through = The root is { $owner }’s through { $branches }.
game-claim-one = { $count ->
        [one] Claim that branch, and it is yours.
       *[other] Claim any one of them, and it is yours.
    }
game-claim-one-or-grow = { $count ->
        [one] Claim that branch, or start a new one.
       *[other] Claim any one of them, or start a new branch.
    }
game-claim-all = { $count ->
        [one] Claim that branch, and it is yours.
        [2] Claim both, and it is yours.
       *[other] Claim them all, and it is yours.
    }

## A game: tips for a newcomer

game-tip-root = A tree of checkers will grow from it. You win if the root is yours at the end.
game-tip-switch = Going first is an advantage, so you get one chance to make this red root your own, instead of moving.
game-tip-claim = { $name } grew { $child } from { $parent } and so claimed it: see its ring. You can do the same. Grow from an enemy checker to claim it.
game-tip-buds = A bud is a green square beside exactly one checker. A claim can run on from checker to checker, all the way to the root.
game-tip-bands = A branch’s band shows whose it is, and those with a bold edge decide the root. Grow from the tip of one to claim it.
game-tip-closed = Nobody can play on { $square } now, because it touches more than one checker. Try closing a square that your opponent needs.
game-tip-settled = A branch that can no longer be claimed is settled. { -blue } wins with one settled branch of the root. { -red } needs them all.
game-first-switch = { $name } wants your root
game-first-switch-why = Going first is an advantage, so the second player gets one chance to switch colours instead of moving.
game-first-switch-what = { $name } likes your root, and switches to { -red }. You are { -blue } now, and it is your move. Grow from the root to claim it.
game-first-switch-answer = Play on as { -blue }

## A game: tools

game-switch = Switch to { -red }
game-stay = Stay { -blue }
game-undo = Undo
# $why names the square, and says what a move there does.
game-hint-because = Hint: { $why }
game-redo = Redo
game-hint = Hint
game-resign = Resign
game-review = Review
game-pause = Pause
game-resume = Resume
game-step = Step
game-pace = Pace: { $pace }
game-players = Players
game-change-player = Change who plays { $colour }
game-who-plays = Who plays { $colour }
game-person = A person

game-undo-question = Take back your move?
game-hint-question = Ask for a hint?
game-review-question = Review before the end?
game-players-question = Change who plays?
game-stops-counting = You can play on afterwards, but this game will no longer count for stars or your rating.
game-resign-question = Resign this game?
game-resign-warning = { $name } will win.

## A game: hints and the coach

game-hint-coming = Master is looking for a hint…
game-hint-switch = Hint: switch to { -red }.
game-hint-stay = Hint: stay { -blue }.
game-hint-root = Hint: play { $square }. That allows for your opponent switching colours.
game-hint-play = Hint: play { $square }.
game-hint-wins = That is a proven win.
game-hint-loses = Perfect play beats you, but this resists best.
game-coach-threw-away = { $switch ->
        [yes] The switch threw away a win
       *[no] { $square } threw away a win
    }
game-coach-had-a-win = Now the computer can force a win.
game-coach-refutes = Now the computer can force a win, starting at { $reply }.
game-coach-loses = { $square } loses on the spot
game-coach-other-moves = You have a move that plays on.
game-coach-cost = If you take it back, this game will not count for stars or your rating.
game-take-back = Take it back
game-play-on = Play on

## A game: looking back

game-look-back = Look back
game-look-at = Look at { $played }
game-switched-root = { $square }*
game-first-move = Start of the game
game-previous-move = Previous move
game-next-move = Next move
game-latest-move = Back to the game
game-looking-back = { $number ->
        [0] Looking back at the start
       *[other] Looking back at move { $number } of { $total }
    }
game-return-to-move = It is your move. Go back to the game to make it.
game-nothing-changes = Looking changes nothing in the game.

## A game: the end

game-resigned = { $you ->
        [yes] You resigned.
       *[no] { $name } resigned.
    }
game-out-of-time = { $you ->
        [yes] You ran out of time.
       *[no] { $name } ran out of time.
    }
game-one-settled = { $you ->
        [yes] Your branch at { $square } is settled, so the root is yours for good.
       *[no] { $colour }’s branch at { $square } is settled, so the root is { $colour }’s for good.
    }
game-all-settled = { $you ->
        [yes] Every branch is settled and yours, so the root is too.
       *[no] Every branch is settled and { $colour }’s, so the root is too.
    }
game-no-buds = { $you ->
        [yes] No buds are left, and the root is yours.
       *[no] No buds are left, and the root is { $colour }’s.
    }
game-was-helped = Only a game that you play from its start, with no help, counts for stars and your rating.
game-new-star = A new star!
game-last-star = All three stars!
game-first-rating = Your first rating
game-first-rating-line = Your first rating is { $points }
game-tree-tap = Tap the tree to see the board.
game-rating-change = Rating { $change }
game-rating-line = Rating { $points } ({ $change })
game-play-next = Play { $name } on { $board }
game-play-even-again = Play another even match
game-next-position = Next position
game-same-position = Try it with no help
game-turning-point = See where it turned
game-rematch = Rematch
game-share = Share
game-share-title = Share this game
game-share-picture = A picture
game-share-picture-detail = The tree that this game grew
game-share-moves = The moves
game-share-moves-detail = As text that opens the game in QBF

## A game that begins a few moves in

game-dealt = The first moves were dealt for you both, to give a fair start. There is no switch.
game-convert-help = You can play on afterwards, but only a win with no help leads to the next position.
game-convert = You can win from here, whatever Master does. Find the way.

