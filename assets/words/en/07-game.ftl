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

