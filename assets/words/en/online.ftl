
## Online play

## Why something has not been sent

unsent-sending = Sending…
unsent-not-seated = Your friend hasn’t seen you join yet.
unsent-device-clock = Check this device’s date and time: a relay says they are wrong.
unsent-connecting = Connecting…
unsent-refused = A relay refused, and gave no reason.
unsent-refused-because = A relay refused: “{ $words }”
unsent-unreachable = No relay can be reached.

## Why something cannot be done now

refusal-unknown-game = That game is no longer on this device.
refusal-watching = You’re only watching this game.
refusal-not-your-turn = It’s your friend’s turn.
refusal-not-over = The game isn’t over yet.
refusal-repeated = You’ve done that already.
refusal-no-move-back = There’s no move of yours to undo, or this game has had its { $limit } moves back.
refusal-not-asked = Your friend isn’t asking for a move back.
refusal-time-left = Your friend still has time.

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
