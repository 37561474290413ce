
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
game-call-switch = Switch to Red, or stay Blue?
game-thinking = { $name } is thinking…
game-paused = Paused, with { $colour } to move
game-pending = Place on { $square }?
game-pending-root = Place the root on { $square }?
game-pending-claim = { $owner } would claim the root.
game-pending-no-claim = The root would still be { $owner }’s.

## A game: what has happened

game-aim = Claim the root and make it stay yours, and you win.
game-placed-root = { $you ->
        [yes] You placed the root on { $square }.
       *[no] { $name } placed the root on { $square }.
    }
game-switched = { $you ->
        [yes] You switched to Red.
       *[no] { $name } switched to Red.
    }
game-is-blue-now = { $you ->
        [yes] You are Blue now.
       *[no] { $name } is Blue now.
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
game-tip-closed = Nobody can play on { $square } now, because it touches two checkers. Try closing a square that your opponent needs.
game-tip-settled = A branch that can no longer be claimed is settled. Blue wins with one settled branch of the root. Red needs them all.
game-first-switch = { $name } wants your root
game-first-switch-why = Going first is an advantage, so the second player gets one chance to switch colours instead of moving.
game-first-switch-what = { $name } likes your root, and switches to Red. You are Blue now, and it is your move. Grow from the root to claim it.
game-first-switch-answer = Play on as Blue

## A game: tools

game-switch = Switch to Red
game-stay = Stay Blue
game-undo = Undo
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
game-stops-counting = You can play on afterwards, but this game will no longer count on the ladder.
game-resign-question = Resign this game?
game-resign-warning = { $name } will win.

## A game: hints and the coach

game-hint-coming = Master is looking for a hint…
game-hint-switch = Hint: switch to Red.
game-hint-stay = Hint: stay Blue.
game-hint-root = Hint: play { $square }. That allows for your opponent switching colours.
game-hint-play = Hint: play { $square }.
game-hint-wins = That is a proven win.
game-hint-loses = Perfect play beats you, but this resists best.
game-coach-threw-away = { $switch ->
        [yes] The switch threw away a win
       *[no] { $square } threw away a win
    }
game-coach-had-a-win = Now the computer can force one.
game-coach-loses = { $square } loses on the spot
game-coach-other-moves = You have a move that does not.
game-coach-cost = If you take it back, this game will not count on the ladder.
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
game-was-helped = You had help, so the ladder stays as it is.
game-play-next = Play { $name }
game-turning-point = See where it turned
game-rematch = Rematch
game-share = Share
game-share-title = Share this game
game-share-picture = A picture
game-share-picture-detail = The tree that this game grew
game-share-moves = The moves
game-share-moves-detail = A link or a record that opens the game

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
game-resigning = You resign after the next move.
game-friend-resigning = { $name } has resigned. Make any move to win.
game-resign-warning-later = { $name } will win after their next move.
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
game-greet = Greet
game-greet-title = Send a greeting
game-offer-rematch = Offer a rematch
game-rematch-offered = Rematch offered
game-accept-rematch = Accept the rematch
