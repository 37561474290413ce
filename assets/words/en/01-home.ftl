## Home

home-tab = Play
home-pitch = Grow the tree. Claim its root. A game by Mark Steere.
home-next-theme = Change the theme to { $theme }
home-play = Play { $opponent }
home-continue = Continue against { $opponent }
home-challenge = Challenge { $opponent }
home-set-up = Choose the board, the opening and who starts
home-character = { $level ->
        [1] New to all this. Likes to grow from your last checker.
        [2] Eager. Loves to claim the root, and thinks only at the end.
        [3] Easy-going. Spreads out, and likes to open new buds.
        [4] Restless. Heads for the edge, and wakes up halfway.
        [5] Sharp. Likes to close buds, and plans early.
        [6] Steady. Favours moves near the root, and seldom slips.
        [7] Watchful. Weighs every move, and likes to grow tall.
       *[8] Never lets go once it sees a win.
    }
home-stars = { $won } of { $all } stars
home-next-star = Next: win on { $board }
home-all-stars = All three stars won
home-lesson = Learn: { $chapter }
home-lesson-why = { $opponent } keeps winning. This lesson will help.
home-convert = Finish off Master
home-convert-detail = Start from a position that you can win
home-even-detail = An opponent that follows your rating
home-invite = Invite a friend
home-invite-detail = Send one link
home-other-games = Other games
home-other-games-detail = Play here, or watch
home-last-game = Open the last game

## Unfinished games

home-game-numbered = { $players } ({ $number })
home-your-move = Your move
home-discard = { $solo ->
        [yes] Discard the game against { $game }
       *[no] Discard the game: { $game }
    }
home-discard-title = Discard this game?
home-discard-warning =
    { $game } · { $details }

    { $loss ->
        [yes] This game is under way, so it will count as a loss, and lower your rating.
       *[no] You will not be able to get it back.
    }

## New game

new-game = New game
new-game-start = Start
new-game-kind = Play
new-game-computer = Computer
new-game-even = Even match
new-game-even-detail = The computer plays at your own rating, so you should win about half your games.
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
new-game-opening = Opening
new-game-empty = Empty board
new-game-dealt = Dealt
new-game-dealt-detail = The first few moves are made for you, and it is hard to tell who is ahead. The rematch has the same opening from the other side.
new-game-convert = Won position
new-game-convert-detail = You have a proven win, and Master defends. Each position is harder than the last, and none is rated. { $count ->
        [0] You have yet to finish one on this board.
       *[other] You have finished { $count } on this board.
    }
new-game-clock = Clock, in minutes + seconds a move
new-game-no-clock = None
new-game-clock-preset = { $minutes }+{ $seconds }

## The rating

rating-title = Your rating
rating-none = Finish a game against the computer, with no help, to get a rating.
rating-recent = { $change } in { $days } days
rating-graph = A graph of your rating, from { $first } to { $now }
rating-provisional = { $count ->
        [one] A first guess, from one game.
       *[other] A first guess, from { $count } games.
    }
rating-settled = From { $count } games. Your best is { $best }.

