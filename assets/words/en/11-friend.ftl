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

