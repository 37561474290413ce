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

