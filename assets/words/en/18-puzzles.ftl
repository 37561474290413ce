## The Puzzles tab

puzzles = Puzzles
puzzle-total = { $solved ->
        [0] { $all } puzzles to solve
       *[other] { $solved } of { $all } solved
    }
puzzle-pitch = Find the one winning move, then beat the best defence.
puzzle-next = Next puzzle
puzzle-by-grade = By difficulty
puzzle-by-idea = By idea
puzzle-count = { $solved } of { $all }
puzzle-grade = { $grade ->
        [1] Gentle
        [2] Easy
        [3] Tricky
        [4] Hard
       *[5] Fiendish
    }

## The daily puzzle

puzzle-daily = Daily puzzle
puzzle-daily-solved = Solved today
puzzle-daily-shown = There’s a new one tomorrow
puzzle-streak = { $days }-day streak
puzzle-share = Share
puzzle-shared = { $slips ->
        [0] QBF daily puzzle, { $date }: solved without a slip.
        [one] QBF daily puzzle, { $date }: solved after 1 slip.
       *[other] QBF daily puzzle, { $date }: solved after { $slips } slips.
    } Days running: { $days }.

## A puzzle

puzzle = Puzzle
puzzle-task = { $colour } to move and win
puzzle-task-detail = Find the only move that wins.
puzzle-keep-going = Good. Keep going
puzzle-answered = { $opponent } answered at { $reply }. You can still force a win.
puzzle-still-there = You can still force a win.
puzzle-looking = Looking for the answer…
puzzle-thinking = { $opponent } is thinking…
puzzle-loses = That move loses
puzzle-ended = It ended the game, and the root is { $opponent }’s.
puzzle-solved = Solved!
puzzle-solved-daily = { $days ->
        [one] Solved! You’ve started a streak
       *[other] Solved! That’s { $days } days running
    }
puzzle-solved-shown = Solved, with the answer shown
puzzle-play-it-out = Play it out
puzzle-answer = Answer
puzzle-show-warning = { $daily ->
        [yes] Today’s puzzle won’t count as solved, and that ends a streak.
       *[no] This puzzle will never count as solved.
    }
puzzle-learn-idea = Learn the idea
puzzle-review = Review

