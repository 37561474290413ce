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

