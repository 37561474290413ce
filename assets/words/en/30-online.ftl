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
online-may-sleep = Don’t let your screen sleep while the clocks run. QBF can’t stop it here.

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

