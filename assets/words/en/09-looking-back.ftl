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

