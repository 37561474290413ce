## The Puzzles tab

puzzles = Puzzles
puzzle-fetching = Fetching the puzzles…
puzzle-not-fetched = The puzzles haven’t arrived
puzzle-file-missing = They could not be downloaded. Check your connection. Once they’re here, they work offline too.
puzzle-file-damaged = The file that this site sent is damaged at line { $line }.
puzzle-your-rating = Your puzzle rating
puzzle-total = { $solved ->
        [0] { $all } puzzles to solve
       *[other] { $solved } of { $all } solved
    }
puzzle-next = Next puzzle
puzzle-by-grade = By difficulty
puzzle-by-idea = By idea: pick one to practise
puzzle-count = { $solved } of { $all }
puzzle-grade = { $grade ->
        [1] Gentle
        [2] Easy
        [3] Tricky
        [4] Hard
       *[5] Fiendish
    }

## Strength by idea, and mistakes that come back

puzzle-your-ideas = Your ideas, from puzzles and games
puzzle-practise = Practise “{ $idea }”
puzzle-mistakes = Your mistakes
puzzle-mistakes-none = None to try again
puzzle-mistakes-due = { $count } to try again
puzzle-mistakes-next = { $days ->
        [1] More tomorrow
       *[other] More in { $days } days
    }
puzzle-mistakes-left = { $count ->
        [0] All done for today
       *[other] { $count } to go
    }
puzzle-mistakes-done = That’s all for today. Each comes back later, to see if it has stuck.
puzzle-mistakes-empty = Wins that you miss in your games, and puzzles that you fail, will come back here.
puzzle-comes-back = { $days ->
        [1] This one comes back tomorrow.
       *[other] This one comes back in { $days } days.
    }
puzzle-learned = You’ve learned this one, so it won’t come back.

## The three-minute run

puzzle-run = Three-minute run
puzzle-run-best = { $best ->
        [0] Beat the clock
       *[other] Best: { $best }
    }
puzzle-run-rules = Find just the winning move in each puzzle. Three wrong moves end the run. The clock starts when you move.
puzzle-run-score = Score: { $score }
puzzle-run-strikes = Strikes: { $strikes } of { $most }
puzzle-run-right = Right!
puzzle-run-answer = The winning move here was { $square }.
puzzle-run-over = { $time ->
        [yes] Time’s up. You scored { $score }
       *[no] Three strikes. You scored { $score }
    }
puzzle-run-record = That’s your best yet!
puzzle-run-to-beat = { $best ->
        [0] The first few are the easiest, so give them a good look.
       *[other] Your best is { $best }.
    }
puzzle-run-again = Run again
puzzle-run-leave-question = End this run?
puzzle-run-leave-warning = Your score so far still counts.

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
puzzle-calendar = Calendar
puzzle-streak-now = { $days ->
        [0] Solve each on its day for a streak.
        [one] Your streak is 1 day.
       *[other] Your streak is { $days } days.
    }
puzzle-month-earlier = Earlier month
puzzle-month-later = Later month
puzzle-month-solved = Solved on the day: { $solved }. Solved later: { $late }.
puzzle-play-day = Play { $date }
puzzle-day-solved = Solved
puzzle-day-late = Solved later
puzzle-day-shown = Answer shown
puzzle-date = { $month ->
        [1] { $day } January
        [2] { $day } February
        [3] { $day } March
        [4] { $day } April
        [5] { $day } May
        [6] { $day } June
        [7] { $day } July
        [8] { $day } August
        [9] { $day } September
        [10] { $day } October
        [11] { $day } November
       *[other] { $day } December
    }
puzzle-month = { $month ->
        [1] January { $year }
        [2] February { $year }
        [3] March { $year }
        [4] April { $year }
        [5] May { $year }
        [6] June { $year }
        [7] July { $year }
        [8] August { $year }
        [9] September { $year }
        [10] October { $year }
        [11] November { $year }
       *[other] December { $year }
    }
# The heads of the calendar's columns, from Monday. There is room for two letters.
puzzle-weekday = { $day ->
        [0] Mo
        [1] Tu
        [2] We
        [3] Th
        [4] Fr
        [5] Sa
       *[other] Su
    }

## A puzzle

puzzle = Puzzle
puzzle-task = { $colour } to move and win
puzzle-task-detail = Find the only move that wins.
puzzle-task-again = You went wrong here before. Find a move that wins.
puzzle-task-late = This was the puzzle for { $date }, so it won’t count toward your streak.
puzzle-task-hold = { $colour } to move and hold out
puzzle-task-hold-detail = { $opponent } should win, but make it hard. Find the one defence that lasts longest.
puzzle-task-choose = Switch, or stay Blue?
puzzle-task-choose-detail = Red has placed the root. Choose the side that wins with best play.
puzzle-switch = Switch to Red
puzzle-stay = Stay Blue
puzzle-keep-going = Good. Keep going
puzzle-answered = { $opponent } answered at { $reply }. You can still force a win.
puzzle-still-there = You can still force a win.
puzzle-looking = Looking for the answer…
puzzle-thinking = { $opponent } is thinking…
puzzle-loses = That move loses
puzzle-loses-sooner = That move loses sooner
puzzle-wins-next-turn = Now { $opponent } wins by next turn, whatever you do.
puzzle-wrong-side = That side loses
puzzle-ended = It ended the game, and the root is { $opponent }’s.
puzzle-solved = Solved!
puzzle-solved-daily = { $days ->
        [one] Solved! You’ve started a streak
       *[other] Solved! That’s { $days } days running
    }
puzzle-solved-late = Solved! That was the puzzle for { $date }
puzzle-solved-shown = Solved, with the answer shown
puzzle-held = Every other move loses within two turns.
puzzle-root-wins = With best play, Red wins from this root.
puzzle-root-loses = With best play, Blue wins against this root.
puzzle-rating-now = { $rose ->
        [yes] Your rating is up { $by }, to { $rating }.
       *[no] Your rating is down { $by }, to { $rating }.
    }
puzzle-play-it-out = Play it out
puzzle-hint = Hint
puzzle-hint-question = Take a hint?
puzzle-hint-warning = For your rating, solving this puzzle will then count only half, and leaving it will count as a miss.
puzzle-shortlist = Compare { $squares }. One of them is right.
puzzle-answer = Answer
puzzle-show-warning = This puzzle will never count as solved.
puzzle-show-warning-daily = Today’s puzzle won’t count as solved, and that ends a streak.
puzzle-show-warning-mistake = This position will come back tomorrow.
puzzle-learn-idea = Learn the idea
puzzle-review = Review

