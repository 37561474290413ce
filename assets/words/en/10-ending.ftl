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

game-dealt = The first moves were dealt, so there is no switch.
game-convert-help = You can play on afterwards, but only a win with no help leads to the next position.
game-convert = You can win from here, whatever Master does. Find the way.

