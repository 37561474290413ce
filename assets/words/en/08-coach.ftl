## A game: hints and the coach

game-hint-coming = Master is looking for a hint…
game-hint-switch = Hint: switch to { -red }.
game-hint-stay = Hint: stay { -blue }.
game-hint-root = Hint: play { $square }. That allows for your opponent switching colours.
game-hint-play = Hint: play { $square }.
game-hint-wins = That is a proven win.
game-hint-loses = Perfect play beats you, but this resists best.
game-coach-threw-away = { $switch ->
        [yes] The switch threw away a win
       *[no] { $square } threw away a win
    }
game-coach-had-a-win = Now the computer can force a win.
game-coach-refutes = Now the computer can force a win, starting at { $reply }.
game-coach-loses = { $square } loses on the spot
game-coach-other-moves = You have a move that plays on.
game-coach-cost = If you take it back, this game will not count for stars or your rating.
game-take-back = Take it back
game-play-on = Play on

