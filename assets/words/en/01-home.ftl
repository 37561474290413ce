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
home-your-move = Your move
home-discard = Discard { $game }
home-discard-title = Discard this game?
home-discard-warning =
    { $game } · { $details }

    You will not be able to get it back.

## New game

new-game = New game
new-game-start = Start
new-game-kind = Play
new-game-computer = Computer
new-game-friend = Two people
new-game-watch = Just watch
new-game-two-people = Two people take turns on this screen.
new-game-opponent = Opponent
new-game-first-player = First player
new-game-second-player = Second player
new-game-first-move = First move
new-game-you-start = You start
new-game-opponent-starts = { $opponent } starts
new-game-board = Board
new-game-clock = Clock, in minutes + seconds a move
new-game-no-clock = None
new-game-clock-preset = { $minutes }+{ $seconds }

