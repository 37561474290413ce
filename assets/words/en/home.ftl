
## Home

home-tab = Play
home-pitch = Grow the tree. Claim its root. A game by Mark Steere.
home-next-theme = Change the theme to { $theme }
home-play = Play { $opponent }
home-continue = Continue against { $opponent }
home-challenge = Challenge { $opponent }
home-set-up = Choose the board and who starts
home-score = You have won { $won } and lost { $lost }.
home-character = { $level ->
        [1] New to all this. Grabs whatever looks good.
        [2] Eager. Only stops to think at the very end.
        [3] Easy-going, until the board gets crowded.
        [4] Patient. Wakes up halfway through the game.
        [5] Sharp. Starts to plan before you expect it.
        [6] Steady. Thinks early, and seldom slips.
        [7] Old and watchful. Weighs every single move.
       *[8] Sees to the end, and sets traps on the way.
    }
home-invite = Invite a friend
home-invite-detail = Send one link
home-other-games = Other games
home-other-games-detail = Play here, or watch
home-last-game = Open the last game

## Unfinished games

home-game-numbered = { $players } ({ $number })
home-game-moves = { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
home-your-move = Your move
home-discard = Discard { $game }
home-discard-title = Discard this game?
home-discard-warning =
    { $game } · { $details }

    You will not be able to get it back.

