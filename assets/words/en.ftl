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
home-invite-detail = No account needed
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

## A game with a friend elsewhere

game-waiting-for = Waiting for { $name }
game-waiting-to-be-joined = Waiting for a friend to join
game-waiting-for-seat = Waiting for the host to seat you
game-watching = Watching, with { $colour } to move
game-nobody-joined = Nobody has joined yet.
game-move-waiting = Your move is waiting.
game-move-kept = It goes as soon as it can.
game-move-sent = Your move was sent.
game-move-seen = Your move was seen.
game-not-sent = That has not been sent yet.
game-friend-asks-back = { $name } asks for a move back
game-asked-back = You asked for a move back.
game-allowed-back = You allowed a move back.
game-refused-back = { $name } said no to a move back.
game-friend-resigning = { $name } has resigned. Make any move to win.
game-friend-here = { $name } is here.
game-friend-away = { $name } seems to be away.
game-friend-left = { $name } has left.
game-overdue = Your time has run out. The game ends once a relay confirms that you haven’t moved on another device.
game-late = Your time is up. { $name } can claim the win, so move now.
game-friend-late = { $name } is out of time.
game-friend-just-late = { $name } is out of time. In a few minutes you can claim the win, if a relay confirms it.
game-first-move-soon = Make your first move within a minute, or the game is called off.
game-may-leave = You can close QBF. The game begins when the host is next here.
game-end-not-sent = The other player will be told as soon as a relay can be reached.
game-called-off = The game was called off
game-called-off-by = { $name } called it off, so nobody wins.
game-called-off-by-you = You called it off, so nobody wins.
game-invitation-withdrawn = The host has withdrawn this invitation.
game-no-result = Nobody wins.
game-offered-rematch = You offered a rematch.
game-friend-offers-rematch = { $name } offers a rematch.
game-greeted = { $name }: “{ $greeting }”

game-move-back = Move back
game-allow = Allow it
game-refuse = Say no
game-try-again = Try again
game-send-by-hand = Send it by hand
game-win-on-time = Win on time
game-invitation = Invitation
game-show-invitation = Show the invitation
game-call-off = Call off
game-call-off-question = Call this game off?
game-call-off-warning = Nobody wins or loses, and the invitation stops working.
game-free-seat = Free the seat
game-free-seat-question = Give the seat to someone else?
game-free-seat-warning = Whoever has it now will only watch. The next to join your invitation plays.
game-invite-anew = Invite a friend
game-greet = Greet
game-greet-title = Send a greeting
game-offer-rematch = Offer a rematch
game-rematch-offered = Rematch offered
game-accept-rematch = Accept the rematch

## A queued move: one chosen while the other player thinks, which is played as soon as they have moved

game-queue-tip = Pick a bud now to queue your next move.
game-pending-queue = Queue { $square } as your next move?
game-pending-queue-detail = It will be played as soon as your turn comes.
game-queued = Your next move, { $square }, is queued while QBF stays open.
game-queued-played = { $name } played { $theirs }, and your queued { $square } followed.
game-queued-illegal = Your queued { $square } was dropped, since that square is no longer open.
game-queued-overtaken = Your queued { $square } was dropped, so choose again.
game-cancel-queued = Cancel { $square }
# What a screen reader says of the square.
board-square-queued = open, your queued move

## The running score between two players. $won is the reader’s wins, and $lost the other player’s.

game-score-ahead = You lead { $won }–{ $lost }.
game-score-level = You’re level at { $won }–{ $lost }.
game-score-behind = { $name } leads { $lost }–{ $won }.
# Beside a player’s name, so keep it short.
game-seat-wins = { $count ->
        [one] 1 win
       *[other] { $count } wins
    }

## Players and saving

player-computer = { $level ->
        [1] Seedling
        [2] Sprout
        [3] Sapling
        [4] Birch
        [5] Maple
        [6] Oak
        [7] Sequoia
       *[8] Master
    }
player-even = Even Match
# $object is yes within a sentence, as in "Ann beat you".
player-you = { $object ->
        [yes] you
       *[no] You
    }
player-friend = { $object ->
        [yes] your friend
       *[no] Your friend
    }
player-numbered = Player { $number }
players-in-turn = { $first }, then { $second }
players-versus = { $first } v { $second }
result-beat = { $you ->
        [yes] You beat { $loser }
       *[no] { $winner } beat { $loser }
    }
result-by-resignation = by resignation
result-on-time = on time

## Online play

## Why something has not been sent

unsent-sending = Sending…
unsent-not-seated = The host hasn’t seen you join yet.
unsent-device-clock = Check this device’s date and time: a relay says they are wrong.
unsent-connecting = Connecting…
unsent-refused = A relay refused, and gave no reason.
unsent-refused-because = A relay refused: “{ $words }”
unsent-unreachable = No relay can be reached.
unsent-needs-newer = Update QBF to go on. The other player has a newer version, which this one can’t follow.

## Why something cannot be done now

refusal-unknown-game = That game is no longer on this device.
refusal-watching = You’re only watching this game.
refusal-not-your-turn = It isn’t your turn.
refusal-not-over = The game isn’t over yet.
refusal-repeated = You’ve done that already.
refusal-no-move-back = There’s no move of yours to undo, or this game has had its { $limit } moves back.
refusal-not-asked = Nobody is asking for a move back.
refusal-time-left = The other player still has time.
refusal-time-gone = Your time has run out.
refusal-unconfirmed = Wait for a relay to confirm that the other player hasn’t moved.
refusal-late = Your time is up. You can still move, once a relay confirms that the win hasn’t been claimed.
refusal-begun = It’s too late for that: the game has begun.
refusal-left = There can be no rematch, since one of you has left.

## Greetings

greeting-hello = Hello!
greeting-good-luck = Good luck!
greeting-nice-move = Nice move!
greeting-back-later = Back later.
greeting-good-game = Good game!
greeting-thanks = Thanks!

## What is wrong with an invitation or a relay's address

invitation-missing = This isn’t an invitation.
invitation-damaged = Ask for the invitation again, and copy all of it. This one is cut short or damaged.
invitation-newer = Update QBF to join. This invitation is from a newer version.
invitation-bad-relay = This invitation names a relay that can’t be used. { $cause }
relay-malformed = “{ $text }” isn’t a relay’s address, which looks like wss://relay.example.org.
relay-unencrypted = “{ $text }” isn’t encrypted. Use wss:// for any relay that isn’t on this device.
relay-too-long = A relay’s address has at most { $limit } characters.
relay-count = A game needs from 1 to { $limit } relays.

## Play a friend

online-play-a-friend = Invite a friend
online-invite-or-paste = Invite a friend anywhere, or paste an invitation that you were sent.
online-board = Board
online-first-move = First move
online-you-start = You start
online-friend-starts = Your friend starts
online-add-name = Add your name
online-name = Name: { $name }
online-name-prompt = Your name, if you like
online-relays = Relays
online-privacy = Moves are encrypted. The relays that pass them on can see your IP address and when you play.
online-invite = Invite
online-paste = Paste
online-no-key = Please try again. This device couldn’t make a secret key for the game ({ $cause }).

## Choosing a clock of your own, or days for each move

pace-minutes = Minutes each, from { $least } to { $most }
pace-increment = Seconds added a move, from { $least } to { $most }
# A screen reader's names for the arrows that lower and raise one of those numbers.
pace-less = Fewer
pace-more = More
pace-or-days = Or a slow game, with a limit for each move
pace-days = { $days ->
        [one] 1 day
       *[other] { $days } days
    }

## Sending an invitation

online-invite-a-friend = Invite a friend
online-invite-to-watch = Invite someone to watch
online-share = Share
online-copy-link = Copy link
online-copy-text = Copy text
online-qr-code = The invitation as a QR code
online-send-the-link = Send the link, or let a phone scan the code.
online-send-the-text = Send the text, and your friend can paste it into QBF.
online-first-to-join-plays = The first to join plays, and anyone else can watch.
online-anyone-can-watch = Anyone who has it can watch.
online-keeps-trying = QBF keeps trying.
online-notify = Notify me when it’s my move
online-done = Done
# The invitation has to stay whole, with a space or a line's end on each side.
online-letter = Play QBF with me! Copy this message, then in the game choose Invite a friend and Paste. { $invitation }

## Accepting one

online-invited = A friend invites you to play
online-untimed = No clock
online-dealt = Dealt opening
online-clock-in-minutes = { $base } min + { $increment } s
online-clock-in-seconds = { $base } s + { $increment } s
online-days-a-move = { $days ->
        [one] 1 day a move
       *[other] { $days } days a move
    }
online-the-game-in-brief = Take turns to grow a tree of checkers, and claim its root to win.
online-its-relays = This game uses { $relays }.
online-join = Join
online-watch = Watch

## An online game's card

online-card-invitation = Your invitation
online-card-numbered = { $title } ({ $number })
online-card-online = online
online-card-remove = Remove “{ $title }”
online-badge-watching = Watching
online-badge-called-off = Called off
online-badge-unsent = Not sent
online-badge-rematch = Rematch?
online-badge-won = You won
online-badge-lost = You lost
online-badge-your-move = Your move
online-badge-move-back = Move back?
# The other player’s time is up, and the win can be claimed.
online-badge-claim = Claim the win
online-badge-waiting = Waiting
online-remove-question = Remove this online game?
online-remove-watched = You can open its invitation to watch again.
online-remove-invitation = The invitation will stop working, and anyone who opens it will be told.
online-remove-called-off = It was called off, so nothing is lost.
online-remove-unbegun = This calls the game off, and the other player will be told.
online-remove-unfinished = This resigns the game, so the other player wins.
online-remove-finished = It stays in your grove, but there can be no rematch.

## What is left of the days for a move. Keep these short: they stand where a clock would.

countdown-days = { $days ->
        [one] 1 day left
       *[other] { $days } days left
    }
countdown-hours = { $hours ->
        [one] 1 hour left
       *[other] { $hours } hours left
    }
countdown-minutes = { $minutes ->
        [one] 1 minute left
       *[other] { $minutes } minutes left
    }
countdown-over = Time is up

## While a clock runs

online-strip-your-move = Your move online: { $time }
online-strip-their-move = Your online game is on the clock
online-may-sleep = Don’t let your screen sleep.

## Going on with a game on another device

online-continue-elsewhere = Continue on another device
online-private = Keep this to yourself. Anyone who has it can play as you.
online-private-how = Open it on your other device or browser. You can then play from either.
# The invitation has to stay whole, with a space or a line's end on each side.
online-private-letter = My seat at a game of QBF. To take it, choose Invite a friend and Paste. { $invitation }
online-forget = Forget it on this device
online-forget-question = Forget this game here?
online-forget-warning = The game goes on. Open it on your other device first, or you’ll lose your seat.
online-continue-here = Continue your game here?
online-continue-explained = This link holds your seat at an online game. Its moves will arrive in a moment.
online-continue = Continue

## Relays

relays-title = Online play
relays-explained = Online games travel through relays: public servers that other people run. Your invitations use these:
relays-set-by = This list comes from { $option }, so it can’t be changed here.
relays-change = Change
relays-prompt = Relays, with spaces between them
relays-unchanged = The list hasn’t changed.
relays-use-usual = Use the usual
relays-use-usual-question = Go back to the usual relays?
relays-use-usual-warning = Your own list will be forgotten. Games that have begun keep their relays.

## News of the game on the screen

news-seat-taken = Someone else joined first, so you’re watching. Before play, your friend can choose More and Free the seat.
news-unseated = Your friend has freed the seat for someone else, so you’re watching.
news-taken-back = The game went back to an earlier move.
news-resumed = A move made in time has just arrived, so the game goes on.
news-rematch-began = The rematch has begun. Whoever went second last time starts.

## Notifications

call-your-move = Your move against { $friend }
call-ready = { $friend } is ready to play
call-move-back = { $friend } asks for a move back
call-called-off = Your game with { $friend } was called off
call-rematch = { $friend } offers a rematch

## Find an opponent

lobby-find = Find an opponent
lobby-find-detail = Live, or over days
lobby-who-sees-what = You play a stranger, under a made-up name. Anyone can watch. The relays, public servers that carry the game, see your IP address. Your opponent doesn’t.
lobby-unrated = These games aren’t rated.
lobby-your-relays = Only your own relays are used: { $relays }.
# $terms is a board and a clock: “9×9 · 5 min + 5 s”.
lobby-replaces = This replaces your waiting challenge: { $terms }.
lobby-find-a-game = Find a game
# Opens the lists of open challenges and of games to watch.
lobby-browse = Browse

## While the player waits. A challenge is a public offer of a game, which anyone can take.

lobby-looking = Looking for an opponent…
lobby-asking = Joining { $name }…
lobby-listed = Your challenge is waiting
lobby-stuck = The lobby is out of reach
lobby-fell-through = The last game fell through.
lobby-your-alias = Others see you as { $name }.
lobby-waits-in-view = Keep QBF in view, and you’ll be told when someone comes.
lobby-waits-for-days = { $days ->
        [one] You can close QBF. Come back within a day to see who took it.
       *[other] You can close QBF. Come back within { $days } days to see who took it.
    }
lobby-play-meanwhile = Play the computer
# A slow game has days for each move.
lobby-slow-too = Look for a slow game too
lobby-withdraw = Withdraw
lobby-lapsed = Nobody came, so your challenge was withdrawn.
lobby-go-to-game = Go to the game
lobby-come-soon = They’ll wait a minute for your first move. A game against the computer keeps until you’re back.

## The lists

lobby-reading = Asking the relays…
lobby-challenges = Open challenges
lobby-no-challenges = Nobody else is waiting just now.
lobby-games = Games to watch
lobby-no-games = None are being played just now.
lobby-more = { $count ->
        [one] There is 1 more.
       *[other] There are { $count } more.
    }
# On a challenge: press to take it.
lobby-play = Play
lobby-leave-challenge = Leave a challenge
lobby-gone = That challenge has just gone.

## A waiting challenge's card

lobby-card = Your challenge
lobby-badge-looking = Looking
lobby-card-withdraw = Withdraw your challenge: { $terms }
lobby-withdraw-question = Withdraw this challenge?
lobby-withdraw-warning = Nobody will be able to take it. You can leave another at any time.

# A stranger's made-up name: an animal and a number. Sentences treat it like a person's name, so it never inflects.
lobby-alias = { $animal ->
        [badger] Badger
        [bear] Bear
        [beaver] Beaver
        [bee] Bee
        [crane] Crane
        [cricket] Cricket
        [deer] Deer
        [dove] Dove
        [falcon] Falcon
        [firefly] Firefly
        [fox] Fox
        [frog] Frog
        [hare] Hare
        [hedgehog] Hedgehog
        [heron] Heron
        [lark] Lark
        [lynx] Lynx
        [magpie] Magpie
        [otter] Otter
        [owl] Owl
        [raven] Raven
        [squirrel] Squirrel
        [swan] Swan
       *[wolf] Wolf
    } { $number }

## A review's verdicts. $you says whether the move was the player's own, and $switch whether a move is the switch.

review-inaccuracy = { $you ->
        [yes] You slipped a little here
       *[no] { $colour } slipped a little here
    }
review-mistake = { $you ->
        [yes] You made a mistake here
       *[no] { $colour } made a mistake here
    }
review-blunder = { $you ->
        [yes] You blundered here
       *[no] { $colour } blundered here
    }
review-could-have-won = { $you ->
        [yes] { $switch ->
            [yes] You could have won by switching.
           *[no] You could have won with { $better }.
        }
       *[no] { $switch ->
            [yes] { $colour } could have won by switching.
           *[no] { $colour } could have won with { $better }.
        }
    }
review-prefers = { $switch ->
        [yes] The computer would have switched.
       *[no] The computer would have played { $better }.
    }
review-proven-loss = { $switch ->
        [yes] The move played is a proven loss, while switching might have won.
       *[no] The move played is a proven loss, while { $better } might have won.
    }
review-chance-fell = { $you ->
        [yes] Your chance fell from { $before }% to { $after }%.
       *[no] { $colour }’s chance fell from { $before }% to { $after }%.
    }
review-forced-win = { $winner } can force a win.
review-chance = { $leader } has a { $percent }% chance.

## What a root is worth. The sentence before has named it.

review-root-wins = With this root, { $winner } can force a win.
review-root-favours = With this root, the computer gives { $leader } a { $percent }% chance.
review-root-is-picked = The other player can pick that colour.

## A move that changed no result, beside the others

review-only-switch = Staying { -blue } loses to perfect play.
review-only-win = { $others ->
        [one] The other bud loses to perfect play.
       *[other] Each of the { $others } other buds loses to perfect play.
    }
review-kept-the-win = { $lost ->
        [one] It kept the win, where one of the { $buds } buds is a proven loss.
       *[other] It kept the win, where { $lost } of the { $buds } buds are proven losses.
    }
review-far-tougher = { $opponent } could already force a win, but it is far harder after { $toughest }, the toughest defence.
review-toughest = { $opponent } could force a win, and this was the toughest defence.

## What decided a game

review-cause-root = The root decided this game
review-cause-root-favours = The root favours { $leader }
review-cause-switch = The game turned on the choice of colour
review-cause-move = This is where the game turned
review-cause-drift = No single move turned the game
# $second is the player who could switch colours.
review-story-chose = { $second ->
        [you] { $switched ->
            [yes] You switched to { -red }, and the review finds no slip by you.
           *[no] You stayed { -blue }, and the review finds no slip by you.
        }
        [opponent] { $switched ->
            [yes] Your opponent switched to { -red }, and the review finds no slip by them.
           *[no] Your opponent stayed { -blue }, and the review finds no slip by them.
        }
       *[other] { $switched ->
            [yes] The second player switched to { -red }, and the review finds no slip by them.
           *[no] The second player stayed { -blue }, and the review finds no slip by them.
        }
    }
review-story-every-root = On { $size }, every root loses to perfect play.
review-story-open-root = A better root is { $open }, where neither colour has a proven win.
review-story-drift = The review finds no costly move by { $behind }. { $leader } has been ahead since { $square } was played.
review-story-dealt = The opening that was dealt favoured { $leader }, and the review finds no costly move by { $behind }.
review-story-time = { $loser } then ran out of time.

## The screen of a review or an analysis

analysis = Analysis
analysis-review = Review
analysis-graph = { $complete ->
        [yes] Graph of who was winning. Press it to go to the turning point.
       *[no] Graph of who was winning, still being worked out.
    }
analysis-seeking = Looking for the turning point…
analysis-made-it-easy = { $you ->
        [yes] You made it easy with { $played }
       *[no] { $colour } made it easy with { $played }
    }
analysis-only-win = { $switch ->
        [yes] Switching was the only way to win!
       *[no] { $played } was the only winning move!
    }
analysis-was-best = { $you ->
        [yes] Your best move: { $played }
       *[no] { $colour }’s best move: { $played }
    }
analysis-toughest = The toughest defence is { $square }.
analysis-may-switch = The second player now picks a colour: stay { -blue } and move, or switch to { -red }.
analysis-now-you-are = You are now { $colour }.
analysis-now-placer-is-blue = Whoever placed the root is now { -blue }.
analysis-follow-the-numbers = Follow the numbers to see the better line.
analysis-waiting-move = A waiting move grows from a settled branch, so it can’t claim the root.
analysis-won = { $winner } won
analysis-place-the-root = Place the root on any square
analysis-root-values = Each value is { -red }’s chance with the root there. But the other player may then switch to { -red }, so the best root is an even one.
analysis-to-move = { $switch ->
        [yes] { $mover } to move or switch
       *[no] { $mover } to move
    }
analysis-note-shown = Note: { $note }
# On a bud, so each has room for about four letters.
analysis-value = { $percent }%
analysis-value-win = win
analysis-value-loss = loss
# A move in the list, for screen readers. $sign is ?!, ? or ?? on a move that the review marks.
analysis-move = Round { $round }: { $played }{ $sign }

analysis-key-ahead = { $colour } ahead
analysis-key-guess = Not proven
analysis-key-mistake = Mistake (?)
analysis-key-easy = Made it easy (↓)
analysis-key-only-win = Only winning move (!)

analysis-summary = Summary
analysis-summary-cause = The story of the game
analysis-accuracy = { $percent }% accuracy
analysis-no-choices = No moves to judge
analysis-working = Still reviewing…
analysis-best-move = Best move: { $played }
analysis-accuracy-meaning = Accuracy is the share of a player’s choices that were no mistake, and did not make a lost game easy.

analysis-first = First move
analysis-previous = Previous move
analysis-next = Next move
analysis-last = Last move
analysis-try = { $switch ->
        [yes] Try the switch
       *[no] Try { $better }
    }
analysis-as-played = Back to game
analysis-next-mistake = Next mistake
analysis-best-defence = Best defence
analysis-switch = Switch to { -red }
analysis-exit = Exit
analysis-values = Values
analysis-note = Note
analysis-play-on = Play on
analysis-moves = Moves
analysis-turning-point = Turning point
analysis-promote = Make main line

analysis-delete-line = Delete this line
analysis-delete-line-title = Delete this line?
analysis-delete-line-text = { $switch ->
        [yes] You’ll lose the switch, every move after it, and their notes.
       *[no] You’ll lose { $played }, every move after it, and their notes.
    }
analysis-delete-note = Delete the note
analysis-delete-note-title = Delete this note?
analysis-play-on-title = Play on from here
analysis-play-on-text = Choose an opponent. You’ll be { $colour } in a new game, and your other games stay as they are.
analysis-play-on-against = Play on against { $opponent }

## The list of analyses

analysis-invitation = Play both sides, and see how good every move is. To analyse one of your games, press Review in it.
analysis-start-empty = Start from an empty board
analysis-kept = Your analyses
analysis-from-empty-board = From an empty board
analysis-delete = Delete “{ $name }”
analysis-delete-title = Delete this analysis?
analysis-delete-text = You’ll lose the variations and notes of “{ $name }”.

## Retrying a review's mistakes

retry = Retry
retry-heading = { $count ->
        [0] Retry your mistakes
       *[other] Mistake { $number } of { $count }
    }
retry-finding = Finding your mistakes…
retry-none = The review found no mistakes to retry.
retry-ask = Find a better move for { $colour }
retry-played = { $kind ->
        [switch] In the game, { $colour } switched.
        [resign] In the game, { $colour } resigned.
       *[square] In the game, { $colour } played { $played }.
    }
retry-checking = Checking…
retry-mended = Well found!
retry-same = That’s the move from the game
retry-no-better = That’s no better
retry-look-again = Have another look, or ask for the answer.
retry-answer = { $switch ->
        [yes] The answer is to switch
       *[no] The answer is { $better }
    }
retry-reveal = Show the answer
retry-again = Try again
retry-skip = Skip
retry-next = { $last ->
        [yes] Finish
       *[no] Next mistake
    }
retry-finished = That was the last one. You put { $mended } of { $count } right.

## What the commands of qbf-engine print

command-check-key = R, B: a checker that is its own colour’s. r, b: one that the other colour has claimed. [ ]: the root. +: a bud.
command-check-switched = The players switched colours.
command-check-empty = { -red } to place the root.
command-check-to-move = { $mover } to move. The root is { $owner }’s.
command-check-resigned = { $winner } wins: { $loser } resigned.
command-check-timed-out = { $winner } wins: { $loser } ran out of time.
command-check-no-bud = { $winner } wins: no square is open.
command-check-settled = { $winner } wins: the root is settled.
command-review-fault = { $turned ->
        [yes] { $verdict }, and the turning point: { $reason }
       *[no] { $verdict }: { $reason }
    }
command-review-turning-point = The game turned on move { $number }.
command-review-side = { $colour }: { $accuracy }% accuracy.
command-review-best = Best was move { $number }, { $played }. { $praise }
command-solve-over = { $winner } has won
command-solve-wins = { $winner } wins, with { $best }
command-solve-loses = { $winner } wins; { $best } resists longest
command-solve-unproven = not proven

## What a move does. The first sentence names its square, and the others call it "it".
## $voice is "now" for a move that could be made, "past" for one that was, and "instead" for a better one.

reason-wins = { $voice ->
        [past] { $square } settled the root and won.
        [instead] Instead, { $square } settles the root and wins.
       *[now] { $square } settles the root and wins.
    }
reason-loses = { $voice ->
        [past] { $square } settled the root for { $winner }.
        [instead] Instead, { $square } settles the root for { $winner }.
       *[now] { $square } settles the root for { $winner }.
    }
reason-waits = { $voice ->
        [past] { $square } was a waiting move.
        [instead] Instead, { $square } is a waiting move.
       *[now] { $square } is a waiting move.
    }
reason-claims-root = { $voice ->
        [past] { $square } claimed the root.
        [instead] Instead, { $square } claims the root.
       *[now] { $square } claims the root.
    }
reason-claims = { $voice ->
        [past] { $square } claimed { $claimed }.
        [instead] Instead, { $square } claims { $claimed }.
       *[now] { $square } claims { $claimed }.
    }
reason-grows-from-root = { $voice ->
        [past] { $square } grew from the root.
        [instead] Instead, { $square } grows from the root.
       *[now] { $square } grows from the root.
    }
reason-grows = { $voice ->
        [past] { $square } grew from { $parent }.
        [instead] Instead, { $square } grows from { $parent }.
       *[now] { $square } grows from { $parent }.
    }
reason-closes = { $voice ->
        [past] It closed { $squares }.
       *[now] It closes { $squares }.
    }
reason-threatens = { $voice ->
        [past] It threatened to win at { $squares }.
       *[now] It threatens to win at { $squares }.
    }
reason-stops = { $voice ->
        [past] It stopped { $opponent } from winning at { $win }.
       *[now] It stops { $opponent } from winning at { $win }.
    }
reason-settles = { $voice ->
        [past] It settled { $checker } for { $mover }.
       *[now] It settles { $checker } for { $mover }.
    }
reason-leaves-waiting = { $voice ->
        [past] { $count ->
            [0] It left { $opponent } no bud to wait on.
            [one] It left one bud to wait on.
           *[other] It left { $count } buds to wait on.
        }
       *[now] { $count ->
            [0] It leaves { $opponent } no bud to wait on.
            [one] It leaves one bud to wait on.
           *[other] It leaves { $count } buds to wait on.
        }
    }
reason-guards = { $voice ->
        [past] It left { $opponent } no way to claim the root next.
       *[now] It leaves { $opponent } no way to claim the root next.
    }
reason-opens-nothing = { $voice ->
        [past] It opened no new bud.
       *[now] It opens no new bud.
    }
reason-but-allows-win = { $voice ->
        [past] But it let { $opponent } win at { $win }.
       *[now] But it lets { $opponent } win at { $win }.
    }
reason-resign = { $voice ->
        [past] { $mover } resigned.
       *[now] { $mover } resigns.
    }
reason-illegal = { $played } can’t be played here.

## The root and the switch. $diagonal says whether the root is on a line from corner to corner.

reason-root = { $diagonal ->
        [yes] The root on { $root } is on a long diagonal.
       *[no] The root on { $root } is off the long diagonals.
    }
reason-switch = { $voice ->
        [past] The switch swapped the players’ colours.
       *[now] Switching swaps the players’ colours.
    } { reason-root }
reason-missed-switch = { $square } passed up the one chance to switch colours and play { -red }. { reason-root }
reason-wrong-switch = The switch handed { -blue } to the other player, with { $square } to play. { reason-root }

## What was wrong with a move

reason-allowed-win = { $square } let { $opponent } win at { $win }.
reason-missed-win = { $square } let the game go on.
reason-closed-better = { $square } closed { $better } for good.
reason-allowed-wait = { $square } left { $opponent } a waiting move at { $reply }.
reason-allowed-root = { $square } let { $opponent } claim the root at { $reply }.
reason-allowed-claim = { $square } let { $opponent } claim { $claimed } at { $reply }.
reason-allowed-settling = { $square } let { $opponent } settle { $settled } at { $reply }.
reason-allowed-threat = { $square } let { $opponent } play { $reply }, which leaves no defence.
reason-left-root = { $square } left the root to { $opponent }.
reason-is-better = { $square } is better.
reason-shows-later = The difference shows only some moves later.
reason-count = { $voice ->
        [past] { $count ->
            [0] { $square } left no waiting moves.
            [one] { $square } left one waiting move, an odd number.
           *[other] { $odd ->
                [yes] { $square } left { $count } waiting moves, an odd number.
               *[no] { $square } left { $count } waiting moves, an even number.
            }
        }
       *[instead] { $count ->
            [0] Instead, { $square } leaves no waiting moves.
            [one] Instead, { $square } leaves one waiting move, an odd number.
           *[other] { $odd ->
                [yes] Instead, { $square } leaves { $count } waiting moves, an odd number.
               *[no] Instead, { $square } leaves { $count } waiting moves, an even number.
            }
        }
    }
reason-last-wait = { $voice ->
        [past] { $square } left the last waiting move to { $last }.
       *[instead] Instead, { $square } leaves the last waiting move to { $last }.
    }
reason-left-open = { $square } left { $reply } open for { $opponent }.
reason-opened = { $square } opened { $reply } for { $opponent }.

## What is on a square

reason-square-free = { $square } is free. The root can go on any square.
reason-square-root = { $square } is the root.
reason-square-checker = { $red ->
        [yes] { $square } is a red checker. It grew from { $parent }.
       *[no] { $square } is a blue checker. It grew from { $parent }.
    }
reason-square-bud = { $square } is a bud. It grows from { $parent }.
reason-square-closed = { $square } is closed, because it touches more than one checker.
reason-square-apart = { $square } touches no checker, so nothing can grow there yet.

## What came of a try at an exercise

exercise-wins-too = That wins too.
exercise-answered = { $forced ->
        [yes] Now { $opponent } can force a win.
       *[no] { $opponent } had an answer.
    }
exercise-other-parent = Your checker grew from { $parent } instead.
exercise-root-not-claimed = The root is still { $opponent }’s.
exercise-root-claimed-back = { $opponent } could still claim the root, and did so at { $reply }.
exercise-not-settled = The root isn’t settled yet, so the game goes on.
exercise-other-square = { $square } isn’t the square that we’re looking for. Try again, and you’ll get a hint.
exercise-root-solved = A root on { $root } is solved: { $winner } can force a win from there.
exercise-root-unsolved = A root on { $root } is still unsolved, so nobody can be sure who wins from there.
exercise-switched = You switched, so that root is now yours to guard.
exercise-stayed = You stayed Blue, so that root is still your opponent’s.

## The Learn tab, and its cards on home

learn = Learn
learn-rules = The rules
learn-course = How to win
learn-larger-boards = On larger boards
learn-start = Start
learn-continue = Continue
learn-up-next = Up next
learn-all-done = You’ve finished every lesson
learn-all-done-detail = Open any chapter to go through it again.
learn-done = Done
learn-count = { $done } of { $all }
learn-exercises-done = { $done } of { $all } exercises done
learn-offer = New to QBF?
learn-offer-detail = Learn the rules in five minutes
learn-no-thanks = No thanks
learn-continue-rules = Learn the rules
learn-continue-course = Learn to win
learn-next-is = Next: { $chapter }

## An exercise

quiz-you-are = You are { $colour }
quiz-try-again = Try again
quiz-skip = Skip
quiz-show-question = Show the answer?
quiz-answer-is = The answer is { $square }
learn-lessons = Lessons
learn-leave = Leave the lesson
learn-in-short = In short
learn-all-lessons = All lessons
learn-show-me = Show me
learn-show-warning = This exercise won’t count as done until you come back and solve it yourself.
learn-answer-switch = The answer is to switch
learn-answer-stay = The answer is to stay Blue
learn-answer-detail = Try it, and see why.
learn-switch = Switch to Red
learn-stay = Stay Blue
learn-right = That’s it!
learn-right-shown = That’s it. Come back and find it yourself.
learn-wrong = Not quite
learn-next = Next
learn-next-lesson = Next lesson
learn-next-chapter = Next chapter
learn-play = Play { $opponent }

## Lessons. The files in assets/teaching give the positions, and the squares that are lit with each text.
## An exercise has a task, "teach" (the idea), "praise" (why the answer is right) and "nudge" (after a wrong try).
##
## -fact marks words that the tests prove with the solver. Its id names the position, in the exercise's "facts", that
## the words are about. A translation keeps every id.

-fact = { $says }

lesson-ask-plant = Tap any square to place the root
lesson-ask-grow = Tap a green bud to grow there
lesson-ask-closed = Tap an empty square that touches two checkers
lesson-ask-parent = Tap the parent of the lit checker
lesson-ask-child = Grow from the lit checker
lesson-ask-claim-back = Claim the root back
lesson-ask-claim-child = Claim the child that is Blue’s
lesson-ask-claim-far = Claim the root from a distance
lesson-ask-stop-blue = Stop Blue from claiming the root
lesson-ask-settle = Claim the root for good
lesson-ask-switch = Switch to Red, or stay Blue?
lesson-ask-win-now = Win in one move
lesson-ask-win-in-two = Win in two moves
lesson-ask-find = Find the winning move
lesson-ask-find-any = Find a winning move
lesson-ask-threat = Tap the bud where Blue would win at once
lesson-ask-guard = Make the root safe for a turn
lesson-ask-claim-guard = Claim the root so that it stays yours
lesson-ask-waiting = Tap the bud that is a waiting move
lesson-ask-red-root = Place a root that is good for Red
lesson-ask-blue-root = Place a root that is good for Blue
lesson-ask-solved-root = Place a root that is solved for Red
lesson-ask-unsolved-root = Place a root that is still unsolved
lesson-ask-toward-edge = Grow toward the nearest edge
lesson-ask-staircase-end = Tap where your steps would reach the edge
lesson-ask-to-corner = Start the staircase that ends in a corner
lesson-ask-copy = Copy the last move in the mirror
lesson-ask-no-twin = Play on the one bud that has no twin

## The root and its buds

lesson-open-squares-title = The root and its buds
lesson-open-squares-summary = Place the root, and see where the tree can grow.
lesson-open-squares-1-teach = You and your opponent grow one tree together, a checker at a time. The first checker is the root, and the whole game is a fight over it.
lesson-open-squares-1-praise = That’s the root. The green buds around it show where the tree can grow next.
lesson-open-squares-1-nudge = Any square will do.
lesson-open-squares-2-teach = You take turns to add one checker. A bud is an empty square with exactly one checker beside it, red or blue. Diagonals don’t count.
lesson-open-squares-2-praise = Your checker opened new buds. Both players share the same buds, and nobody may skip a turn.
lesson-open-squares-2-nudge = Any green bud will do.
lesson-open-squares-3-teach = A square with two checkers beside it gets no bud. We call it closed. That’s why branches never join up.
lesson-open-squares-3-praise = Both lit squares are closed, so nobody can ever play on them.
lesson-open-squares-3-nudge = Look just to the left or right of the root.

## Parents and children

lesson-parents-title = Parents and children
lesson-parents-summary = Every checker grows from another one.
lesson-parents-1-teach = Every checker grows from the one that it touched when it was placed. That one is its parent, and a twig joins the two.
lesson-parents-1-praise = The lit checkers are parent and child. Follow the parents back from any checker and you reach the root.
lesson-parents-1-nudge = Follow the twig one step toward the root.
lesson-parents-2-teach = A checker with no children is a tip. You can grow from any tip, even your opponent’s. Watch the small disc inside this one as you do.
lesson-parents-2-praise = Its disc turned red. It’s still a blue checker, but now it’s yours. You claimed it!
lesson-parents-2-nudge = Choose a bud right beside the lit checker.

## Claiming

lesson-claiming-title = Claiming
lesson-claiming-summary = Grow from an enemy checker to claim it.
lesson-claiming-1-teach = Grow from an enemy checker to claim it. The lit checker did that to the root, so the root’s disc is blue. If the root is yours at the end, you win.
lesson-claiming-1-praise = You claimed Blue’s checker, and that undid its claim. The root is yours again.
lesson-claiming-1-nudge = Choose a bud right beside the lit checker.
lesson-claiming-2-teach = A checker of your colour is yours only while all its children are yours. Just one of the root’s three children is Blue’s, and that’s enough.
lesson-claiming-2-praise = Now all three lit children are yours, so the root is yours too.
lesson-claiming-2-nudge = Find the blue disc beside the root, and grow from that checker.

## Claims travel

lesson-chains-title = Claims travel
lesson-chains-summary = A claim runs from child to parent, all the way to the root.
lesson-chains-1-teach = A claim travels from child to parent. { -fact(id: 1, says: "The lit checker is Blue’s") }, which makes its parent Blue’s, which makes the root Blue’s.
lesson-chains-1-praise = Your claim ran through both lit checkers and into the root. A move far away can decide the game.
lesson-chains-1-nudge = Grow from the lit checker.

## Closing buds

lesson-closing-title = Closing buds
lesson-closing-summary = Play beside a bud, and nobody can use it.
lesson-closing-1-teach = { -fact(id: 1, says: "The root is yours") }, but Blue could claim it on the lit bud. Put a checker beside that bud to close it.
lesson-closing-1-praise = You { -fact(id: 2, says: "closed the lit square") }, and Blue has no other way in. Closing buds is how you defend.
lesson-closing-1-nudge = Play next to the lit bud, not on it.

## How a game ends

lesson-early-end-title = How a game ends
lesson-early-end-summary = Once nobody can claim the root again, the game is over.
lesson-early-end-1-teach = A tip with no bud beside it can never be claimed. We call it settled. Whatever a settled checker claims is settled too.
lesson-early-end-1-praise = Nothing can grow from your checker, so its claim on the root is for good. The root is settled, and { -fact(id: 1, says: "you won") }.
lesson-early-end-1-nudge = Find a bud on the root that leaves no room to grow.
lesson-early-end-2-teach = To settle your own checker, leave it no buds and settle all its children as yours. One has turned to wood already. The lit one is left.
lesson-early-end-2-praise = The root is settled, so the other buds don’t matter and { -fact(id: 1, says: "you won") }. A game also ends when no bud is left.
lesson-early-end-2-nudge = Claim the lit checker from a square where nothing can grow.

## The switch

lesson-switch-title = The switch
lesson-switch-summary = Blue may swap sides, so Red should place a fair root.
lesson-switch-1-teach = Once the root is placed, Blue may switch sides and become Red. A root in a corner has few sides to guard.
lesson-switch-1-praise = From a corner { -fact(id: 1, says: "Red can force a win") }, and Red is now you. Your opponent has to play Blue.
lesson-switch-1-nudge = A root in a corner is good for Red.
lesson-switch-2-teach = You don’t have to switch. This root is on neither line from corner to corner, which makes it hard to guard.
lesson-switch-2-praise = Here { -fact(id: 1, says: "Blue can force a win") }. So when you place a root, pick one that’s hard to judge. Now you know all the rules!
lesson-switch-2-nudge = This root is good for Blue.

## Dead ends

lesson-dead-ends-title = Dead ends
lesson-dead-ends-summary = A checker that opens no bud can never be claimed. Look for one on every turn.
lesson-dead-ends-1-teach = Look for a dead end: a bud where your checker would open no new bud. Nothing can grow from it, so it’s yours for good.
lesson-dead-ends-1-praise = Your checker { -fact(id: 1, says: "opened no new bud") }, so Red can never claim it. Blue needs just one such child of the root, so { -fact(id: 2, says: "you won") }.
lesson-dead-ends-1-nudge = Look beside the root.
lesson-dead-ends-2-teach = Use a dead end to guard your own checker, too. { -fact(id: 1, says: "The lit checker is yours") }, but Red could still claim it from one bud.
lesson-dead-ends-2-praise = You filled its last bud and { -fact(id: 2, says: "opened no new bud") }. Now { -fact(id: 3, says: "the lit checker is settled") } for you, and { -fact(id: 4, says: "you won") }.
lesson-dead-ends-2-nudge = Which bud would Red use? Get there first.
lesson-dead-ends-3-teach = As Red, you need every child of the root. { -fact(id: 1, says: "The lit checkers are settled") } for you already, so only one child is left.
lesson-dead-ends-3-praise = You { -fact(id: 2, says: "claimed the lit checker") } and { -fact(id: 3, says: "opened no new bud") }. That was the last branch, so { -fact(id: 4, says: "you won") }.
lesson-dead-ends-3-nudge = Give the last child a child that can have none of its own.
lesson-dead-ends-4-teach = Look for dead ends outside the corners too. A bud is one whenever every empty square beside it already touches a checker.
lesson-dead-ends-4-praise = You { -fact(id: 1, says: "closed the lit squares") } and { -fact(id: 2, says: "opened no new bud") }. That claim is for good, and the root has no free side left.
lesson-dead-ends-4-nudge = Find a bud whose empty neighbours are all buds already.
lesson-dead-ends-5-teach = Attack a row of one colour: claim the last checker and they all fall. One dead end beside any of them is enough.
lesson-dead-ends-5-praise = You { -fact(id: 1, says: "claimed the lit checkers") } in one go and { -fact(id: 2, says: "opened no new bud") }. The root is yours for good, whatever happens elsewhere.
lesson-dead-ends-5-nudge = Follow the red row down from the root.

## Settling by closing

lesson-settling-title = Settling by closing
lesson-settling-summary = Make a checker safe by closing its last bud from next door.
lesson-settling-1-teach = Protect your lit checker, because the root depends on it. Blue could claim it from the lit bud. You don’t have to fill that bud: closing it is enough.
lesson-settling-1-praise = You { -fact(id: 1, says: "closed the lit square") }, so nothing can grow there. Now { -fact(id: 2, says: "the lit checkers are settled") }, and { -fact(id: 3, says: "you won") }.
lesson-settling-1-nudge = Play beside the lit bud, not on it.
lesson-settling-2-teach = Close a bud when you want the fight to end. Filling it often opens new buds, and the fight goes on.
lesson-settling-2-praise = You { -fact(id: 1, says: "closed the lit square") }, the last way to reach your tip beside the root. That tip is safe for good, so { -fact(id: 2, says: "you won") }.
lesson-settling-2-nudge = Your tip on e7 has one bud. Close it.
lesson-settling-3-teach = Deal with the root’s last bud, which is Blue’s only hope. { -fact(id: 1, says: "The lit checker is settled") } for you. A checker on any branch can close a bud.
lesson-settling-3-praise = You { -fact(id: 2, says: "closed the lit square") }. The root can have no more children, and its only child is yours, so { -fact(id: 3, says: "you won") }.
lesson-settling-3-nudge = Which bud touches a5?
lesson-settling-4-teach = Follow your claim from the root out to the tip where it starts. That tip is the one to protect.
lesson-settling-4-praise = You { -fact(id: 1, says: "closed the lit square") } beside your tip. Now { -fact(id: 2, says: "the lit checkers are settled") }, and the root with them.
lesson-settling-4-nudge = The tip that matters is c1.
lesson-settling-5-teach = Forget the long branch, which is Red’s for good. Your lit checker has two buds, and one move can close both.
lesson-settling-5-praise = You { -fact(id: 1, says: "closed the lit squares") } together. Your checker grew on a branch that no longer counts, and still { -fact(id: 2, says: "you won") }.
lesson-settling-5-nudge = Find the bud that touches both d7 and e6.

## Stopping threats

lesson-threats-title = Stopping threats
lesson-threats-summary = Ask what your opponent would do with a free turn. Then fill that bud, or close it.
lesson-threats-1-teach = Before you move, imagine that it’s Blue’s turn. Your opponent is looking for dead ends too.
lesson-threats-1-praise = { -fact(id: 1, says: "Blue threatens to win on the lit bud") }. It’s right beside the root, and { -fact(id: 2, says: "the lit bud is a dead end") }. Check for this on every turn.
lesson-threats-1-nudge = Look at the root’s free side.
lesson-threats-2-teach = Check the root’s other branches before you fight for the lit one. The simplest way to stop a threat is to play there yourself.
lesson-threats-2-praise = { -fact(id: 1, says: "Blue was threatening to win at a1") }, a dead end. You got there first, and now { -fact(id: 2, says: "you threaten to win at a4 and c4") }.
lesson-threats-2-nudge = Where would Blue play with a free turn?
lesson-threats-3-teach = Check every dead end beside a red checker that the root depends on. A threat can be far from the last move.
lesson-threats-3-praise = { -fact(id: 1, says: "Blue was threatening to win at f7") }. Now { -fact(id: 2, says: "g7 is settled") } for you, and { -fact(id: 3, says: "you threaten to win at e3") }.
lesson-threats-3-nudge = Look at the top right corner.
lesson-threats-4-teach = Choose with care: { -fact(id: 1, says: "Blue threatens to win on either lit bud") }. Filling a bud also closes the buds beside it, and that can help Blue.
lesson-threats-4-praise = You { -fact(id: 2, says: "closed a5") } and { -fact(id: 3, says: "claimed the root") }. Playing on a5 would have settled a7, and { -fact(id: 4, says: "Blue would have won") }.
lesson-threats-4-nudge = Close a5 instead of filling it.
lesson-threats-5-teach = Watch for a move that closes a bud you need. The root is Red’s because of the lit checker, and only one bud can still claim it.
lesson-threats-5-praise = { -fact(id: 1, says: "Red was threatening to win on either lit square") } by closing your bud. You { -fact(id: 2, says: "claimed the root") } in time, and { -fact(id: 3, says: "closed the lit squares") }.
lesson-threats-5-nudge = Use your bud before Red closes it.

## Claim and close

lesson-claim-and-close-title = Claim and close
lesson-claim-and-close-summary = Claim the root with a move that also closes a bud your opponent needs.
lesson-claim-and-close-1-teach = Two buds would claim the lit checker, and the root with it. Choose the one that does a second job as well.
lesson-claim-and-close-1-praise = You { -fact(id: 1, says: "claimed the root") } and { -fact(id: 2, says: "closed b1") }, its only other side, so { -fact(id: 3, says: "you can force a win") }. After a3, { -fact(id: 4, says: "Blue could force a win") }.
lesson-claim-and-close-1-nudge = Which claim also guards the root’s free side?
lesson-claim-and-close-2-teach = Claim back, and close one of Red’s buds as you do. Red’s last move closed nothing, which gives you the chance.
lesson-claim-and-close-2-praise = You { -fact(id: 1, says: "claimed the root") } and { -fact(id: 2, says: "closed the lit square") }, where Red wanted to attack next. Now { -fact(id: 3, says: "you can force a win") }.
lesson-claim-and-close-2-nudge = Red would like c3. Claim the root and close that bud.
lesson-claim-and-close-3-teach = Choose the claim that leaves Red the fewest answers. Every red checker that the root depends on is a target.
lesson-claim-and-close-3-praise = You { -fact(id: 1, says: "claimed the root") } and { -fact(id: 2, says: "closed the lit square") }. Red has to claim your new checker now, and { -fact(id: 3, says: "you can force a win") }.
lesson-claim-and-close-3-nudge = You can claim a4 directly.
lesson-claim-and-close-4-teach = Claim and close to defend, too. { -fact(id: 1, says: "Blue threatens to win on either lit bud") }, by shutting your only way in.
lesson-claim-and-close-4-praise = You { -fact(id: 2, says: "claimed the root") }, { -fact(id: 3, says: "closed the lit square") } and { -fact(id: 4, says: "opened no new bud") }, all in one move. Now { -fact(id: 5, says: "you can force a win") }.
lesson-claim-and-close-4-nudge = Claim a7 while you still can.
lesson-claim-and-close-5-teach = Look at the three buds in the bottom left corner. Whoever plays there first decides which of them stay open.
lesson-claim-and-close-5-praise = You { -fact(id: 1, says: "claimed the root") } and { -fact(id: 2, says: "closed b1") }, where { -fact(id: 3, says: "Blue was threatening to win at b1") }. Now { -fact(id: 4, says: "you threaten to win at c1 and c5") }.
lesson-claim-and-close-5-nudge = The root is Blue’s because of a2. Claim it, and close a bud.

## The staircase

lesson-staircase-title = The staircase
lesson-staircase-summary = When both sides claim and close, the branch climbs like stairs. See who gets the last step.
lesson-staircase-1-teach = Blue just claimed your lit checker. Answer by turning the corner: claim Blue’s tip, and close the bud beside your checker.
lesson-staircase-1-praise = You { -fact(id: 1, says: "claimed the root") } and { -fact(id: 2, says: "closed the lit square") }. Had you gone straight on, it would be open and { -fact(id: 3, says: "Blue could force a win") }.
lesson-staircase-1-nudge = Claim Blue’s tip from the side.
lesson-staircase-2-teach = Turn the corner again. Each step forces the next, so the branch grows like a staircase, with your checkers on one diagonal.
lesson-staircase-2-praise = You { -fact(id: 1, says: "claimed the root") } and { -fact(id: 2, says: "closed e4") }. Follow your diagonal with your eye: it ends in the corner, on g7.
lesson-staircase-2-nudge = Stay on the diagonal.
lesson-staircase-3-teach = Read the staircase to its end before you play. The edge is near, so see who gets the last step.
lesson-staircase-3-praise = You { -fact(id: 1, says: "claimed the root") } and { -fact(id: 2, says: "closed f5") }. If Blue steps to f7, { -fact(id: 3, says: "you win at g7") }. If Blue steps to g6, { -fact(id: 4, says: "you win at g7") } too.
lesson-staircase-3-nudge = Go one more step along the diagonal.
lesson-staircase-4-teach = Finish the staircase. Two buds are left, and each closes the other. The last step is a dead end.
lesson-staircase-4-praise = You { -fact(id: 1, says: "opened no new bud") }, so the whole staircase settled. That’s why a root on a line from corner to corner is so strong.
lesson-staircase-4-nudge = Claim Blue’s tip.
lesson-staircase-5-teach = Red went straight on instead of turning. When your opponent misses a step, claim and close in their place.
lesson-staircase-5-praise = You { -fact(id: 1, says: "claimed the root") } and { -fact(id: 2, says: "closed the lit square") }, the step that Red missed. Now { -fact(id: 3, says: "you can force a win") }.
lesson-staircase-5-nudge = Claim Red’s tip, and close f6 as you do.

## Guarding the root

lesson-holding-title = Guarding the root
lesson-holding-summary = Prefer a move after which the root is yours, and no single move can claim it back.
lesson-holding-1-teach = Look for a move that leaves Blue no way to claim the root next. Claiming it is easy. Making the claim last a turn is much harder.
lesson-holding-1-praise = You { -fact(id: 1, says: "closed f7") }, and now two of your checkers claim g6. Blue can’t undo both in one move, so { -fact(id: 2, says: "you can force a win") }.
lesson-holding-1-nudge = Close the root’s last bud.
lesson-holding-2-teach = Make a second claim on another branch. { -fact(id: 1, says: "The root is yours") } because of the lit checker, but Red could claim that next.
lesson-holding-2-praise = You { -fact(id: 2, says: "claimed the lit checker") }, so the root is yours twice over. Red can answer only one branch, and { -fact(id: 3, says: "you can force a win") }.
lesson-holding-2-nudge = Claim a second child of the root.
lesson-holding-3-teach = Back up the claim that the root depends on. Give the lit checker a second red child, and Blue has two claims to undo.
lesson-holding-3-praise = You backed up your claim and { -fact(id: 1, says: "closed the lit square") }, the root’s free side. Blue has no way in, and { -fact(id: 2, says: "you can force a win") }.
lesson-holding-3-nudge = One move backs up the claim and closes a bud too.
lesson-holding-4-teach = Open as few buds as you can, because each is a way to claim you back. Five moves here claim the root.
lesson-holding-4-praise = You { -fact(id: 1, says: "claimed the root") } and { -fact(id: 2, says: "opened no new bud") }, so Blue has no way in. Now { -fact(id: 3, says: "you can force a win") }.
lesson-holding-4-nudge = Which of the five opens the fewest buds?
lesson-holding-5-teach = When in doubt, play toward an edge or a corner, where a checker opens few buds. In the middle it can open three.
lesson-holding-5-praise = You { -fact(id: 1, says: "claimed the root") }, { -fact(id: 2, says: "closed a2") } and { -fact(id: 3, says: "opened no new bud") }. After b3, Blue would have had three ways to claim it back.
lesson-holding-5-nudge = The root is Blue’s because of b1.

## Two threats at once

lesson-two-threats-title = Two threats at once
lesson-two-threats-summary = Make two threats that no single move can stop, then use whichever is left.
lesson-two-threats-1-teach = Look for a move that turns buds into dead ends. One threat can be stopped, but two at once often can’t.
lesson-two-threats-1-praise = Now { -fact(id: 1, says: "you threaten to win at a6 and a7") }. If Red fills a7, that closes a6 and settles your a5, so { -fact(id: 2, says: "you win at once") }.
lesson-two-threats-1-nudge = Make the corner a dead end.
lesson-two-threats-2-teach = Attack Blue’s row of three: any safe red child claims them all. The lit checker at its end has three buds.
lesson-two-threats-2-praise = You { -fact(id: 1, says: "claimed the root") }, and now { -fact(id: 2, says: "you threaten to win on either lit bud") }. Blue can stop only one.
lesson-two-threats-2-nudge = Play on the middle bud of the three.
lesson-two-threats-3-teach = Claim a tip head-on, and the buds on both its sides become threats. You’ll meet this shape again and again.
lesson-two-threats-3-praise = You { -fact(id: 1, says: "claimed the root") }, and { -fact(id: 2, says: "you threaten to win at a3 and c3") }. If Blue fills a3, { -fact(id: 3, says: "you win at c3") }.
lesson-two-threats-3-nudge = Claim b3 head-on.
lesson-two-threats-4-teach = Threaten to close a bud, as well as to fill it. Your lit checker would be safe for good if its last bud were gone.
lesson-two-threats-4-praise = Now { -fact(id: 1, says: "you threaten to win on either lit bud") }: one move fills your last bud, and the other closes it. Red can’t stop both.
lesson-two-threats-4-nudge = Play so that f1 becomes a bud.
lesson-two-threats-5-teach = Make your threats far apart, where they are hardest to meet. You have a chance on each of two branches.
lesson-two-threats-5-praise = You { -fact(id: 1, says: "claimed b1") } and { -fact(id: 2, says: "closed d3") }. Now { -fact(id: 3, says: "you threaten to win at b4 and e1") }, on opposite sides of the tree.
lesson-two-threats-5-nudge = Find a move that helps both c3 and the bottom row.
lesson-two-threats-6-teach = Defend with a move that makes threats of its own. You’ve seen this position before: { -fact(id: 1, says: "Blue threatens to win on the lit bud") }.
lesson-two-threats-6-praise = You { -fact(id: 2, says: "closed a7") }, and now { -fact(id: 3, says: "you threaten to win at b5 and d7") }. Blue can stop only one.
lesson-two-threats-6-nudge = Close the lit bud instead of filling it.

## A second front

lesson-second-front-title = A second front
lesson-second-front-summary = Blue needs one branch of the root, and Red needs them all. So Blue starts new fights.
lesson-second-front-1-teach = Look away from the last move. As Blue you need only one branch of the root, and it can be a new one.
lesson-second-front-1-praise = That corner was free all along, and { -fact(id: 1, says: "you won") }. Had you stepped up to f6 instead, { -fact(id: 2, says: "Red could force a win") }.
lesson-second-front-1-nudge = Forget the staircase. Look at the root.
lesson-second-front-2-teach = Don’t fight where Red is strong. Red has claimed the lit checker, and is close to settling it.
lesson-second-front-2-praise = Your new branch { -fact(id: 1, says: "claimed the root") } and { -fact(id: 2, says: "closed the lit square") }. Red has two fights now, and { -fact(id: 3, says: "you can force a win") }.
lesson-second-front-2-nudge = The root has a free side.
lesson-second-front-3-teach = Start afresh. This staircase has bent round the corner and is going Red’s way, but a root in the middle has four sides.
lesson-second-front-3-praise = You { -fact(id: 1, says: "claimed the root") } and { -fact(id: 2, says: "closed the lit square") }. Even if the old branch stays Red’s, { -fact(id: 3, says: "you can force a win") } with this one.
lesson-second-front-3-nudge = Leave the old branch alone.
lesson-second-front-4-teach = As Red, guard every branch, even the quiet ones. Your lit checker is a child of the root, so Blue can start a fight there.
lesson-second-front-4-praise = { -fact(id: 1, says: "Blue was threatening to win at a5") }. You got there first and { -fact(id: 2, says: "closed a6") }. Now { -fact(id: 3, says: "a4 is settled") }, and { -fact(id: 4, says: "you can force a win") }.
lesson-second-front-4-nudge = Make the lit checker safe.
lesson-second-front-5-teach = Deal with a free side of the root first. { -fact(id: 1, says: "The root is Blue’s") } because of the lit checker, but that fight can wait.
lesson-second-front-5-praise = You filled the root’s last side and { -fact(id: 2, says: "closed d7 and f7") }. Only one fight is left, and { -fact(id: 3, says: "you threaten to win at g7") }.
lesson-second-front-5-nudge = Count the root’s sides. Which is still free?

## The last word

lesson-last-word-title = The last word
lesson-last-word-summary = Only the last claim counts. Before you play, see which buds your checker would open.
lesson-last-word-1-teach = Check what each move would open. Several claim the root here, but some are poisoned: they open a dead end for your opponent.
lesson-last-word-1-praise = You { -fact(id: 1, says: "opened no new bud") }, and { -fact(id: 2, says: "you can force a win") }. Playing a6 or b7 opens the corner, and then { -fact(id: 3, says: "Blue wins at a7") }.
lesson-last-word-1-nudge = Don’t open the corner for Blue.
lesson-last-word-2-teach = Go through the buds one by one. Ask what each would open, and what Red could do there.
lesson-last-word-2-praise = You { -fact(id: 1, says: "closed d6") }, which leaves Red only poor moves. Playing on d6 looks as good, but then { -fact(id: 2, says: "Red wins at c6") }.
lesson-last-word-2-nudge = Close d6.
lesson-last-word-3-teach = Leave your opponent nothing but a poisoned bud. Nobody may skip a turn, so they will have to play it.
lesson-last-word-3-praise = You { -fact(id: 1, says: "closed f1") }, so { -fact(id: 2, says: "d1 is the only bud") }. Red has to play it, and then { -fact(id: 3, says: "you win at e1") }.
lesson-last-word-3-nudge = Leave Red nothing but d1.
lesson-last-word-4-teach = Look for the quiet move, even if the root stays Red’s for now. Three of these four buds open a dead end for Red.
lesson-last-word-4-praise = You { -fact(id: 1, says: "opened no new bud") }, so the poison is Red’s. Answer a7 with b7 and { -fact(id: 2, says: "you win") }. Answer g7 with f7 and { -fact(id: 3, says: "you win") }.
lesson-last-word-4-nudge = Find the move that opens no new bud.
lesson-last-word-5-teach = Count out a narrow corridor, where every move is forced: mine, yours, mine. Who has the last word there?
lesson-last-word-5-praise = The corridor ends with you: a2, a1, b1. Then Blue has to play g7, and { -fact(id: 1, says: "you win at g6") }. Play g7 first, and { -fact(id: 2, says: "Blue wins at g6") }.
lesson-last-word-5-nudge = g7 claims the root, but what does it open?

## Waiting moves

lesson-waiting-moves-title = Waiting moves
lesson-waiting-moves-summary = A move on a settled branch can’t claim the root, but it still closes the buds next to it. Use one when every other move is poisoned.
lesson-waiting-moves-1-teach = { -fact(id: 1, says: "The lit checker is settled") }, so a move on its branch can’t claim the root. It uses up a turn, and closes any buds next to it. We call it a waiting move.
lesson-waiting-moves-1-praise = { -fact(id: 2, says: "The lit bud is the only waiting move") }. The board draws such buds hollow. They’re the nearest thing to skipping a turn.
lesson-waiting-moves-1-nudge = Follow the branch that starts at the lit checker.
lesson-waiting-moves-2-teach = Stay off the lit bud, which is poisoned. It opens a dead end, and whoever gets that decides the game.
lesson-waiting-moves-2-praise = You waited, and now { -fact(id: 1, says: "a7 is the only bud") }. Blue has to play it, and then { -fact(id: 2, says: "you win at a6") }.
lesson-waiting-moves-2-nudge = Let Blue be the one to play on the lit bud.
lesson-waiting-moves-3-teach = { -fact(id: 1, says: "The root is yours") }, so just don’t spoil it. One of the two buds would.
lesson-waiting-moves-3-praise = That { -fact(id: 2, says: "was a waiting move") }. Red has to play f1, and then { -fact(id: 3, says: "you win at g1") }.
lesson-waiting-moves-3-nudge = Which bud would open a dead end for Red?
lesson-waiting-moves-4-teach = Be patient. { -fact(id: 1, says: "The root is Blue’s") }, and you could claim it right now. It’s harder to wait instead.
lesson-waiting-moves-4-praise = Now Blue has to play g7, and { -fact(id: 2, says: "you win at f7") }. Claim the root with g7 yourself, and { -fact(id: 3, says: "Blue wins at f7") }.
lesson-waiting-moves-4-nudge = Claiming the root opens f7. Who would get it?
lesson-waiting-moves-5-teach = { -fact(id: 1, says: "The lit buds are the only waiting moves") }, which looks like one for each of you. But see what each does to the other.
lesson-waiting-moves-5-praise = You { -fact(id: 2, says: "closed g2") }, so the two buds were just one move. Blue has to play a2 or b1, and then { -fact(id: 3, says: "you win at a1") }.
lesson-waiting-moves-5-nudge = Two buds side by side are only one waiting move.

## Counting waiting moves

lesson-counting-title = Counting waiting moves
lesson-counting-summary = When every other move is poisoned, count the waiting moves and leave an even number.
lesson-counting-1-teach = Make the last waiting move yours. Whoever runs out has to play the lit bud, which is poisoned. Three buds in a row can be one move or two.
lesson-counting-1-praise = You { -fact(id: 1, says: "closed a5 and a7") }, so { -fact(id: 2, says: "no waiting move is left") }. Red has to play g2, and then { -fact(id: 3, says: "you win at g1") }.
lesson-counting-1-nudge = Use up all three with one checker.
lesson-counting-2-teach = Count the buds that a waiting move would open, too. The lit bud is the poisoned one here.
lesson-counting-2-praise = You { -fact(id: 1, says: "closed f7") }, so g7 never opens and { -fact(id: 2, says: "no waiting move is left") }. After f7 instead, { -fact(id: 3, says: "Blue could force a win") }.
lesson-counting-2-nudge = One of the two would give Blue a waiting move.
lesson-counting-3-teach = If you can’t use up the waiting moves, leave two: one for your opponent, and the last for you.
lesson-counting-3-praise = Now { -fact(id: 1, says: "two waiting moves are left") }: a6 for Blue, then a7 for you. Blue has to play a1, and { -fact(id: 2, says: "you win at a2") }.
lesson-counting-3-nudge = For each waiting move, count how many would be left.
lesson-counting-4-teach = Leave an even number of waiting moves. Find the poisoned bud first, then try each waiting move in your head.
lesson-counting-4-praise = Now { -fact(id: 1, says: "two waiting moves are left") }: b7, then a7. After a6 just { -fact(id: 2, says: "one waiting move is left") }, and { -fact(id: 3, says: "Red could force a win") }.
lesson-counting-4-nudge = g7 is poisoned. Leave exactly two.
lesson-counting-5-teach = Count moves, not buds. A bud on its own is one move, and so are two side by side.
lesson-counting-5-praise = The lit buds close each other, so { -fact(id: 1, says: "two waiting moves are left") }, not three. The last is yours, and { -fact(id: 2, says: "you can force a win") }.
lesson-counting-5-nudge = c6 is poisoned. What would a2 open?
lesson-counting-6-teach = Count the waiting moves in each place, then add them up. The corridor that starts at the lit bud is three moves long.
lesson-counting-6-praise = You { -fact(id: 1, says: "closed g5") } and { -fact(id: 2, says: "opened g7") }. With three in the corridor, { -fact(id: 3, says: "four waiting moves are left") }, and { -fact(id: 4, says: "you can force a win") }.
lesson-counting-6-nudge = Leave an odd number at the top, to go with the three.

## The root and the switch

lesson-root-and-switch-title = The root and the switch
lesson-root-and-switch-summary = On 7×7, be Red if the root is on a line from corner to corner, and Blue if it isn’t.
lesson-root-and-switch-1-teach = Think where a staircase from the root would end. Red needs it to end in a corner. The two lines from corner to corner are the long diagonals.
lesson-root-and-switch-1-praise = On this board { -fact(id: 1, says: "Red can force a win from the long diagonals") }, and { -fact(id: 2, says: "Blue can force a win from every other root") }.
lesson-root-and-switch-1-nudge = Picture an X from corner to corner.
lesson-root-and-switch-2-teach = As Blue, first see where the root stands. The centre looks exposed, with a bud on all four sides.
lesson-root-and-switch-2-praise = The centre is on both long diagonals, so { -fact(id: 1, says: "Red can force a win") }. It’s hard to do, but Red is the side to be.
lesson-root-and-switch-2-nudge = Is the root on a line from corner to corner?
lesson-root-and-switch-3-teach = Decide whether the edge is safe enough for Red. A root there has only three sides to guard.
lesson-root-and-switch-3-praise = This root is off the long diagonals, so { -fact(id: 1, says: "Blue can force a win") }. Start on the lit bud, and look for dead ends along the edge.
lesson-root-and-switch-3-nudge = Is the root on a line from corner to corner?
lesson-root-and-switch-4-teach = Check both long diagonals. It’s easy to forget the one from top left to bottom right.
lesson-root-and-switch-4-praise = The root is on the lit line, so { -fact(id: 1, says: "Red can force a win") }. You chose the better side before the first fight.
lesson-root-and-switch-4-nudge = Follow the line from a7 to g1.
lesson-root-and-switch-5-teach = Look closely, because a near miss is a miss. One step off the diagonal, a staircase ends on the edge and not in the corner.
lesson-root-and-switch-5-praise = The root is beside the diagonal, not on it, so { -fact(id: 1, says: "Blue can force a win") }. The lit bud is one way to start.
lesson-root-and-switch-5-nudge = The diagonal runs through b2 and c3.
lesson-root-and-switch-6-teach = When you place the root, your opponent picks the colour. If they always switch, you can choose to be Blue.
lesson-root-and-switch-6-praise = If they switch, the good side is yours: { -fact(id: 1, says: "Blue can force a win from off the long diagonals") }. On 9×9, b2 looks the most even root.
lesson-root-and-switch-6-nudge = Stay off both long diagonals.


## Roots on larger boards

lesson-big-roots-title = Roots on larger boards
lesson-big-roots-summary = The long diagonals still look best for Red. Know which roots are proven, and which are just a good bet.
lesson-big-roots-1-teach = A root is solved once a computer has checked every defence. On 9×9 most roots are, but only eight in Red’s favour. The simplest have the fewest sides to guard.
lesson-big-roots-1-praise = On 9×9, { -fact(id: 1, says: "Red can force a win from the corners") }. By a far longer proof, { -fact(id: 2, says: "Red can force a win from c3, c7, g3 and g7") } too.
lesson-big-roots-1-nudge = Go to the very end of a long diagonal.
lesson-big-roots-2-teach = This root looks strong, so close to the centre. But check the long diagonals before you choose, just as you would on 7×7.
lesson-big-roots-2-praise = It misses both lit lines by one square. On 9×9 too, { -fact(id: 1, says: "Blue can force a win from off the long diagonals") }.
lesson-big-roots-2-nudge = Is the root on a line from corner to corner?
lesson-big-roots-3-teach = You stayed Blue, and the root has four buds to choose from. A good start is to take the fight to the edge, where there is less room.
lesson-big-roots-3-praise = You { -fact(id: 1, says: "claimed the root") }, and { -fact(id: 2, says: "you can force a win") }. The road is long, but this is how the computer’s proof begins.
lesson-big-roots-3-nudge = The left edge is only two squares away.
lesson-big-roots-4-teach = A root in the corner looks cramped, with only two buds. But those are also the only two sides that Red has to guard.
lesson-big-roots-4-praise = A corner is on a long diagonal, and this one needs no guessing: { -fact(id: 1, says: "Red can force a win") }.
lesson-big-roots-4-nudge = Who did the long diagonals favour on 7×7?
lesson-big-roots-5-teach = When you place the root, your opponent picks the colour. If the root is solved, they can simply take the better side. Give them a real puzzle instead.
lesson-big-roots-5-praise = On 9×9, { -fact(id: 1, says: "the lit squares are the only unsolved roots") }. To the computer, { -fact(id: 2, says: "b2 looks the most even") }, along with b8, h2 and h8.
lesson-big-roots-5-nudge = Stay on a long diagonal, next to a corner or near the centre.
lesson-big-roots-6-teach = On a big board your eye can slip, so count. A root is on a long diagonal when it is equally far from its two nearest edges.
lesson-big-roots-6-praise = Two squares one way and three the other is a miss, so { -fact(id: 1, says: "Blue can force a win") }.
lesson-big-roots-6-nudge = Count the lit squares to the right, then those below.

## Reading a staircase

lesson-long-staircase-title = Reading a staircase
lesson-long-staircase-summary = Don’t count the steps. Follow your diagonal with your eye, and see where it meets the edge.
lesson-long-staircase-1-teach = You don’t have to read a staircase move by move. Your steps all land on one diagonal. The next two are lit, so just carry on that line.
lesson-long-staircase-1-praise = If Blue keeps climbing, it ends like this. Your step in the corner { -fact(id: 1, says: "opened no new bud") }, so { -fact(id: 2, says: "you won") }.
lesson-long-staircase-1-nudge = After those come g7 and h6. Keep going that way.
lesson-long-staircase-2-teach = Read the staircase, then trust what you’ve read. The end is still far off, but see where your diagonal leads.
lesson-long-staircase-2-praise = You { -fact(id: 1, says: "claimed the root") } and { -fact(id: 2, says: "closed e4") }, on your way to i1. Blue may leave the stairs, but { -fact(id: 3, says: "you can force a win") } all the same.
lesson-long-staircase-2-nudge = Your diagonal ends in a corner, so stay on it.
lesson-long-staircase-3-teach = The first step sets the direction. Both lit buds claim and close, but they start different staircases. Read each one to the edge.
lesson-long-staircase-3-praise = If Blue keeps climbing, you get the corner. Then { -fact(id: 1, says: "g4 is settled") }, and { -fact(id: 2, says: "g4 is yours") } for good. The other way ends at e1.
lesson-long-staircase-3-nudge = Draw a line from the root through each lit bud.
lesson-long-staircase-4-teach = Not every staircase ends in a corner. Follow the diagonal of your red checkers again, and see where this one goes.
lesson-long-staircase-4-praise = That’s no corner, so your step there { -fact(id: 1, says: "opened i8") }, and { -fact(id: 2, says: "the game goes on") }. This staircase settles nothing by itself.
lesson-long-staircase-4-nudge = Your next steps are f4 and g5. Keep going that way.
lesson-long-staircase-5-teach = The stairs have hit the edge, and Blue has claimed your last step. There is no bud left to close up there, so look at the whole tree again.
lesson-long-staircase-5-praise = You { -fact(id: 1, says: "claimed the root") } and { -fact(id: 2, says: "closed b1") }, and { -fact(id: 3, says: "you can force a win") }. Had you pushed on to i9, { -fact(id: 4, says: "Blue could force a win") }.
lesson-long-staircase-5-nudge = Claim and close at the foot of the stairs.
lesson-long-staircase-6-teach = Other checkers can do a corner’s job. Your new staircase meets the edge near the lit checker. Would your step there open any bud?
lesson-long-staircase-6-praise = Now { -fact(id: 1, says: "you can force a win") }. If Blue keeps climbing, it ends like this: your step on d9 { -fact(id: 2, says: "opened no new bud") }, so { -fact(id: 3, says: "you won") }.
lesson-long-staircase-6-nudge = Take the next step on the diagonal from h5 to d9.

## The mirror

lesson-mirror-title = The mirror
lesson-mirror-summary = With the root on a long diagonal, twin branches have opposite owners. So copying suits Blue.
lesson-mirror-1-teach = Picture a mirror along the lit diagonal. Each square on one side has a twin on the other. So far, you have answered every move on its twin.
lesson-mirror-1-praise = Easy, but look: { -fact(id: 1, says: "the root is Blue’s") }. Twin branches have opposite owners, and Red needs both, so { -fact(id: 2, says: "copying to the end loses") }.
lesson-mirror-1-nudge = Go from d7 straight to the mirror, then as far again.
lesson-mirror-2-teach = As Red, you have to stop copying in time. Look for a move that Blue can’t match. A bud on the mirror line has no twin.
lesson-mirror-2-praise = You { -fact(id: 1, says: "opened no new bud") }, and { -fact(id: 2, says: "you won") }. Had you copied Blue once more, at i8, { -fact(id: 3, says: "Blue could force a win") }.
lesson-mirror-2-nudge = Two buds are on the mirror line. One is a dead end.
lesson-mirror-3-teach = Now you are Blue, and Red has just stopped copying you. Turn the tables: make all the buds match again, with Red to move.
lesson-mirror-3-praise = That { -fact(id: 1, says: "was a waiting move") }. Now Red has to go first. You need just one of two twin branches, so { -fact(id: 2, says: "you can force a win by copying") }.
lesson-mirror-3-nudge = Only one bud lies on the mirror line.
lesson-mirror-4-teach = Whoever goes first in a mirror gets copied. Find the spare move that hands Red the turn. It may open new buds, as long as they are twins.
lesson-mirror-4-praise = You { -fact(id: 1, says: "opened e6 and f5") }, which are twins, like a8 and h1. Whichever Red takes, { -fact(id: 2, says: "you can force a win by copying") }.
lesson-mirror-4-nudge = Leave the twins alone, and play on the mirror line.
lesson-mirror-5-teach = The buds all matched until Red played a7. Don’t start a fight of your own. Just put the mirror right again.
lesson-mirror-5-praise = You answered a7 with its twin, and { -fact(id: 1, says: "you can force a win by copying") }. Twins never touch, so Red’s move can never close yours.
lesson-mirror-5-nudge = Go from a7 straight to the mirror, then as far again.
lesson-mirror-6-teach = The mirror works on every board, however much room is left. The buds matched before Red’s move, so you needn’t read ahead at all.
lesson-mirror-6-praise = Now { -fact(id: 1, says: "you can force a win by copying") }. Here is one way it ends: Red chose every move, you took its twin, and { -fact(id: 2, says: "you won") }.
lesson-mirror-6-nudge = Go from i3 straight to the mirror, then as far again.

## The Puzzles tab

puzzles = Puzzles
puzzle-fetching = Fetching the puzzles…
puzzle-not-fetched = The puzzles haven’t arrived
puzzle-file-missing = They could not be downloaded. Check your connection. Once they’re here, they work offline too.
puzzle-file-damaged = The file that this site sent is damaged at line { $line }.
puzzle-your-rating = Your puzzle rating
puzzle-total = { $solved ->
        [0] { $all } puzzles to solve
       *[other] { $solved } of { $all } solved
    }
puzzle-next = Next puzzle
puzzle-by-grade = By difficulty
puzzle-by-idea = By idea: pick one to practise
puzzle-count = { $solved } of { $all }
puzzle-grade = { $grade ->
        [1] Gentle
        [2] Easy
        [3] Tricky
        [4] Hard
       *[5] Fiendish
    }

## Strength by idea, and mistakes that come back

puzzle-your-ideas = Your strongest and weakest ideas
puzzle-idea-rating = Rating { $rating }
puzzle-idea-scale = A dot is your rating in that idea. The notch is your overall puzzle rating, { $rating }.
puzzle-practise = Practise “{ $idea }”
puzzle-mistakes = Your mistakes
puzzle-mistakes-none = None to try again
puzzle-mistakes-due = { $count } to try again
puzzle-mistakes-next = { $days ->
        [1] More tomorrow
       *[other] More in { $days } days
    }
puzzle-mistakes-left = { $count ->
        [0] All done for today
       *[other] { $count } to go
    }
puzzle-mistakes-done = None is due today. A mistake comes back after a day or more, to see if the lesson has stuck.
puzzle-mistakes-empty = Wins that you miss in your games, and puzzles that you fail, will come back here.
puzzle-comes-back = { $days ->
        [1] This one comes back tomorrow.
       *[other] This one comes back in { $days } days.
    }
puzzle-learned = You’ve learned this one, so it won’t come back.

## The three-minute run

puzzle-run = Three-minute run
puzzle-run-best = { $best ->
        [0] Beat the clock
       *[other] Best: { $best }
    }
puzzle-run-rules = Find just the winning move in each puzzle. Three wrong moves end the run. The clock starts when you move.
puzzle-run-score = Score: { $score }
puzzle-run-strikes = Strikes: { $strikes } of { $most }
puzzle-run-right = Right!
puzzle-run-answer = The winning move here was { $square }.
puzzle-run-over = { $time ->
        [yes] Time’s up. You scored { $score }
       *[no] Three strikes. You scored { $score }
    }
puzzle-run-record = That’s your best yet!
puzzle-run-to-beat = { $best ->
        [0] The first few are the easiest, so give them a good look.
       *[other] Your best is { $best }.
    }
puzzle-run-again = Run again
puzzle-run-ended = Run ended. You scored { $score }
puzzle-run-end = End run
puzzle-run-leave-question = End this run?
puzzle-run-leave-warning = Your score so far still counts.

## The daily puzzle

puzzle-daily = Daily puzzle
puzzle-daily-solved = Solved today
puzzle-daily-shown = There’s a new one tomorrow
puzzle-streak = { $days }-day streak
puzzle-share = Share
puzzle-shared = { $slips ->
        [0] QBF daily puzzle, { $date }: solved without a slip.
        [one] QBF daily puzzle, { $date }: solved after 1 slip.
       *[other] QBF daily puzzle, { $date }: solved after { $slips } slips.
    } Days running: { $days }.
puzzle-calendar = Calendar
puzzle-streak-now = { $days ->
        [0] Solve each on its day for a streak.
        [one] Your streak is 1 day.
       *[other] Your streak is { $days } days.
    }
puzzle-month-earlier = Earlier month
puzzle-month-later = Later month
puzzle-month-solved = Solved on the day: { $solved }. Solved later: { $late }.
puzzle-play-day = Play { $date }
puzzle-day-solved = Solved
puzzle-day-late = Solved later
puzzle-day-shown = Answer shown
puzzle-date = { $month ->
        [1] { $day } January
        [2] { $day } February
        [3] { $day } March
        [4] { $day } April
        [5] { $day } May
        [6] { $day } June
        [7] { $day } July
        [8] { $day } August
        [9] { $day } September
        [10] { $day } October
        [11] { $day } November
       *[other] { $day } December
    }
puzzle-month = { $month ->
        [1] January { $year }
        [2] February { $year }
        [3] March { $year }
        [4] April { $year }
        [5] May { $year }
        [6] June { $year }
        [7] July { $year }
        [8] August { $year }
        [9] September { $year }
        [10] October { $year }
        [11] November { $year }
       *[other] December { $year }
    }
# The heads of the calendar's columns, from Monday. There is room for two letters.
puzzle-weekday = { $day ->
        [0] Mo
        [1] Tu
        [2] We
        [3] Th
        [4] Fr
        [5] Sa
       *[other] Su
    }

## A puzzle

puzzle = Puzzle
puzzle-task = { $colour } to move and win
puzzle-task-detail = Find the only move that wins.
puzzle-task-again = You went wrong here before. Find a move that wins.
puzzle-task-late = This was the puzzle for { $date }, so it won’t count toward your streak.
puzzle-task-hold = { $colour } to move and hold out
puzzle-task-hold-detail = { $opponent } should win, but make it hard. Find the one defence that lasts longest.
puzzle-task-choose = Switch, or stay Blue?
puzzle-task-choose-detail = Red has placed the root. Choose the side that wins with best play.
puzzle-task-judge = { $colour } to move. Who wins?
puzzle-task-judge-detail = Where the root stands tells who was winning. Did the last move throw that away?
puzzle-task-count = Red’s staircase has to end in a corner, so Red needs the root on a long diagonal: equally far from its two nearest edges.
# A button: the player’s answer to “Who wins?”. $side is a colour.
puzzle-side-wins = { $side } wins
puzzle-switch = Switch to Red
puzzle-stay = Stay Blue
puzzle-no-move = There’s no move to find here. Choose a side with the buttons.
puzzle-hollow-buds = You can play on a hollow bud too. It can’t claim the root, but it still closes the buds next to it.
puzzle-crosses = A cross marks a bud that gets closed.
puzzle-keep-going = Good. Keep going
puzzle-answered = { $opponent } answered at { $reply }. You can still force a win.
puzzle-replied = { $opponent } answered at { $reply }.
puzzle-copy = Each bud had a twin across the dashed line, so copying wins.
puzzle-still-there = You can still force a win.
puzzle-looking = Looking for the answer…
puzzle-thinking = { $opponent } is thinking…
puzzle-loses = That move loses
puzzle-loses-sooner = That move loses sooner
puzzle-wins-next-turn = Now { $opponent } wins by next turn, whatever you do.
puzzle-wrong-side = That side loses
puzzle-ended = It ended the game, and the root is { $opponent }’s.
puzzle-solved = Solved!
puzzle-solved-daily = { $days ->
        [one] Solved! You’ve started a streak
       *[other] Solved! That’s { $days } days running
    }
puzzle-solved-late = Solved! That was the puzzle for { $date }
puzzle-solved-shown = Solved, with the answer shown
puzzle-held = Every other move loses within two turns.
puzzle-mirrored = After that, every bud had a twin, so Blue could win just by copying.
puzzle-climbed = It was a step of a staircase.
puzzle-show-why = Show why
# These follow what the answer does. $top is the last step of a staircase.
puzzle-twins = Then each bud has a twin, with the same letter. Blue wins by copying.
puzzle-stairs-top = It is the last step of the lit staircase.
puzzle-stairs-won = If both sides keep climbing the staircase, you win at { $top }.
puzzle-stairs-lost = Leave the staircase in time, because climbing on to { $top } loses.
puzzle-stairs-open = This step keeps your win, though the staircase ends at { $top } before the root is settled.
puzzle-stairs-lit = The staircase so far is lit.
puzzle-can-wait = The root is already yours, so you can wait.
# $size is a board, such as 7×7.
puzzle-root-on = On { $size }, Red can force a win from any root on a long diagonal, like { $root }.
puzzle-root-corner = On { $size }, Red can force a win from a corner like { $root }, where a long diagonal ends.
puzzle-root-off = On { $size }, Blue can force a win from any root off the long diagonals, like { $root }.
# These three follow one of those. After the last two comes what that move does.
puzzle-first-move = One way starts at { $square }.
puzzle-last-move-kept = { $winner }’s last move kept that win.
puzzle-has-winning-move = { $winner } still has a winning move.
# This follows reason-root. $square is the last move.
puzzle-root-thrown = So { $loser } was winning, until { $square } threw that away.
# A headline, over the position before the last move.
puzzle-missed-move = { $square } would have kept the win
# One line of a small phone’s heading. $change is a number with its sign.
puzzle-rating-brief = Your rating: { $rating } ({ $change })
puzzle-rating-same = Your rating stays at { $rating }.
puzzle-left = That puzzle counts as a miss, so your rating is now { $rating }.
puzzle-rating-now = { $rose ->
        [yes] Your rating is up { $by }, to { $rating }.
       *[no] Your rating is down { $by }, to { $rating }.
    }
puzzle-play-it-out = Play it out
# A headline, while the computer plays both sides.
puzzle-best-play = { $winner } wins with best play
puzzle-playing-out = The computer is playing both sides.
puzzle-played-out = The computer played both sides, and { $winner } won.
puzzle-hint = Hint
puzzle-hint-question = Take a hint?
puzzle-hint-warning = If you then solve it, your rating will be { $hinted } instead of { $clean }. Leaving it will count as a miss.
puzzle-hint-cost = Without the hint it would be { $clean }.
puzzle-hint-root = A root on a dashed line favours Red. Any other favours Blue.
puzzle-hint-last-move = That tells who was winning. Now check the last move.
puzzle-hint-stairs = Follow the lit staircase. Which bud is its next step, and where would it end?
puzzle-hint-mirror = The dashed line is a mirror. Move so that every bud has a twin across it.
puzzle-shortlist = Compare { $squares }. One of them is right.
puzzle-answer = Answer
puzzle-play-answer = Play it to go on.
puzzle-show-warning = It won’t count as solved, but you’ll get another try in Your mistakes.
puzzle-show-cost = Your rating will go from { $before } to { $after }.
puzzle-show-warning-daily = Today’s puzzle won’t count as solved, and that ends a streak.
puzzle-show-warning-mistake = This position will come back tomorrow.
puzzle-learn-idea = Learn the idea
# The same, under an icon. There is room for about seven letters.
puzzle-lesson = Lesson
puzzle-review = Review

## Records

# What is wrong with a move or a record is a clause, which the commands print as it is. It can stand after a colon,
# or alone as this sentence.
clause-as-sentence = { CAPITALISED($clause) }.

## What the rules refuse

illegal-off-board = the square is off the { $size } board
illegal-taken = the square is taken
illegal-touches-none = the square touches no checker
illegal-touches-several = the square touches more than one checker
illegal-switch = the switch is allowed only straight after the root
illegal-game-over = the game is already over

## Why a record cannot be read

unread-too-large = the input is over 1 MB, too large for a record
unread-not-text = this is not a text file, so it cannot be a record
unread-no-game = no game found: expected moves such as "e5 d5", a link, or Abstract Play JSON
unread-several-games = there is more than one game here: give one at a time
unread-other-game = this is a record of "{ $name }", not of QBF
unread-bad-size = size "{ $text }": the board size must be 7, 9, 11 or 13
unread-notation = the header "Notation: { $name }" is not understood: the only notation is "variations and notes"
unread-two-sizes = the record gives two board sizes, { $first } and { $second }
unread-other-size = the record's board size is { $own }, but size { $asked } was asked for
unread-json = the JSON cannot be read: { $detail }
unread-json-stack = the JSON cannot be read: its "stack" does not start with the empty board
unread-json-variant = the JSON cannot be read: the variant "{ $name }" is unknown
unread-json-switch = the JSON cannot be read: "{ $text }" does not say whether the players switched
unread-json-unknown = this JSON is not understood: it has no "moves", and is not a game's state from Abstract Play
unread-archive = there is more than one game here: the archive holds { $games } games of QBF, so give one at a time
unread-archive-too-large = the archive holds { $games } games of QBF, and at most { $limit } can be read
unread-archive-of-others = none of the { $games } games in this archive is a game of QBF
unread-unpaired = the variations and notes have a "{ $mark }" without its pair
unread-move = move { $number } in order of play, "{ $text }": { $cause }
unread-move-of-variation = move { $number } of a variation, "{ $text }": { $cause }

## What is wrong with one of its moves

bad-move-unreadable = not a move (a move is a square such as e5, or swap, or resign)
bad-move-interruption = not a move, though more moves follow it
bad-move-off-assumed-board = the square is off the 9×9 board (no size was given, so 9 was assumed)
bad-move-stray-number = neither a move nor the next move number
bad-move-misnumbered = it is numbered { $number }, so a move before it is missing or extra
bad-move-resigns-out-of-turn = only the side to move can resign, and that is { $colour }
bad-move-timeout-out-of-turn = only the side to move can lose on time, and that is { $colour }
bad-move-timeout-in-variation = only the game itself can be lost on time

## The limits of variations

variations-unknown-position = that position is not among the variations
variations-too-many-moves = variations can hold at most { $limit } moves
variations-note-too-long = a note can hold at most { $limit } characters, and all notes together { $total }

## What the reader assumed or left out

reading-size-assumed = no board size was given, so 9×9 is assumed
reading-size-guessed = the { $side } before the first move was taken for the board size
reading-skipped = { $lines ->
        [one] "{ $text }" was not read as moves
       *[other] { $lines } lines, such as "{ $text }", were not read as moves
    }
reading-labelled = what follows "{ $label }" was read as moves
reading-link-cut-short = the link ends in "…", so its last moves may be missing
reading-stopped = the game stopped early ({ $why }), so it is left as it stood
reading-resigned-out-of-turn = { $loser } resigned on { $mover }'s turn, so the game is left as it stood
reading-result-differs = the record says that { $winner } wins, but its moves do not
reading-exploration-left-out = only the main line was read, not the Playground's other lines
reading-games-left-out = { $games ->
        [one] one game of the archive was left out: { $cause }
       *[other] { $games } games of the archive were left out. In the first, { $cause }
    }

## The clipboard and files. A $cause is the system's own words.

clipboard-filled = It is on the clipboard.
clipboard-empty = Copy something first. There is no text on the clipboard.
file-saved = Saved as { $file }.
file-not-saved = The file could not be saved: { $cause }.
file-nothing-saved = Nothing was saved.
file-not-opened = { $file } could not be opened: { $cause }.
file-no-chooser = Paste the file’s text instead. This desktop has no file chooser.

## Why nothing can be saved

storage-denied = This browser denies storage here.
storage-full = Storage is full or locked.
store-no-folder = Start QBF with --data-dir. It found no home folder to save in.
store-in-use = QBF is already running. Close the other copy, and this one will save.
store-not-copied = { $file } could not be read, because copying it failed: { $cause }.
store-damaged = { $file } is damaged.
store-not-open = The saved data could not be opened.
store-not-written = The saved data could not be written. The disk may be full.
store-read-only = { $folder } cannot be written: { $cause }.
# $part is a key in the store. It only chooses the words.
store-part-newer = { $part ->
        [games] Your games were saved by a newer QBF, and are left as they are.
        [analyses] Your analyses were saved by a newer QBF, and are left as they are.
        [settings] Your settings were saved by a newer QBF, and are left as they are.
       *[other] Some of your progress was saved by a newer QBF, and is left as it is.
    }
store-part-damaged = { $part ->
        [games] The data of your games is damaged, and is left as it is.
        [analyses] The data of your analyses is damaged, and is left as it is.
        [settings] The data of your settings is damaged, and is left as it is.
       *[other] Some of your saved progress is damaged, and is left as it is.
    }
store-set-aside = The damaged data is kept as { $place }.
store-not-set-aside = The damaged data could not be set aside. { $reason }

## Closing a text box that has something new in it

draft-title = Save what you wrote?
draft-discard = Throw it away
draft-resume = Keep writing

## Why the desktop game cannot start. Each follows "qbf: " on the terminal.

start-no-display = there is no display to open a window on (qbf-engine needs none)
start-bad-display = the display could not be opened. Is it running, and are its libraries installed? [{ $cause }]
start-no-graphics = no usable graphics were found. QBF needs { $system ->
        [windows] DirectX 12 or Vulkan
        [macos] Metal
       *[other] Vulkan or OpenGL 3.3
    }. Update your graphics driver, or play in a browser.
start-failed = QBF cannot start: { $fault }

## Languages

# What this language calls itself.
language-name = English
language = Language
language-model-made = The translations are model-made: an AI model wrote them from the English, and they may have mistakes.
# $language is a language's own name for itself, such as Deutsch.
language-coming = Downloading { $language }…
language-not-fetched = { $language } could not be downloaded. Check your connection, and choose it again.
language-unknown = QBF does not have the language that this link asks for.

## The web page. `scripts/web` puts these into it. They can take arguments, but cannot choose between variants.

page-title = QBF, a game by Mark Steere
page-description = Grow the tree. Claim its root. A board game with no luck and no draws, against the computer or a friend.
page-preview = A game of QBF, grown into a blossoming tree
page-picture = A tree of red and blue checkers grows on the board
page-pitch = Grow the tree. Claim its root.
page-credit = A game by Mark Steere
page-loading = Loading the game
page-rule = Grow from an enemy checker to claim it. Claims run inward, and you win if the root is yours at the end.
page-canvas = QBF board. Use the arrows to move, Enter to place a checker and Tab to reach the buttons. The question mark lists the keys.
page-moves = Moves
page-invitation = Invitation
page-away = The keyboard has left the game. Tab back, or click it.
page-no-script = Turn on JavaScript, then reload the page. QBF needs it.
page-open-title = Open a game or a backup
page-record = Record
page-paste-here = Paste an invitation, a record, a link or Abstract Play’s JSON here.
page-text-to-share = Text to share
page-reload = Reload
page-open = Open
page-choose-file = Choose a file
page-share = Share
page-copy = Copy
page-send = Send…
page-done = Done
page-save = Save
page-cancel = Cancel
page-too-old = Update your browser, and check that WebGL2 and WebAssembly are turned on. Safari must be 16.4 or later.
page-no-graphics = Turn on graphics acceleration, or try another browser. QBF needs WebGL2.
page-not-downloaded = The game could not be downloaded. Check your connection, then reload.
page-not-started = The game could not be downloaded or started ({ $cause }). Check your connection, then reload.
page-crashed = Something went wrong inside the game. Reload to carry on.
page-graphics-lost-again = Close some other tabs, then reload to carry on. The browser keeps taking the graphics away.
page-graphics-lost-offline = The browser took the graphics away. The game will carry on when you are online again.
page-copied = It is on the clipboard.
page-copy-by-hand = Select the text and copy it yourself.
page-press-copy = Press Copy, or select the text and copy it yourself.
page-share-text = Copy this, and send it on.
page-share-record = Send this record to a friend. They can open it with Record, then Paste.
page-share-link = Send this link back and forth to play a friend. The whole game is in it.
page-downloaded = Look for { $file } in your downloads.
page-file-not-opened = That file could not be opened.
page-call = ● { $news } – QBF
page-no-notifications = You will hear a sound instead. This browser allows no notifications here.
