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

