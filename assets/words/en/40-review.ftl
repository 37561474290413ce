## A review's verdicts. $you says whether the move was the player's own, and $switch whether a move is the switch.

review-inaccuracy = { $you ->
        [yes] You slipped a little here
       *[no] { $colour } slipped a little here
    }
review-mistake = { $you ->
        [yes] You made a mistake here
       *[no] { $colour } made a mistake here
    }
review-blunder = { $you ->
        [yes] You blundered here
       *[no] { $colour } blundered here
    }
review-could-have-won = { $you ->
        [yes] { $switch ->
            [yes] You could have won by switching.
           *[no] You could have won with { $better }.
        }
       *[no] { $switch ->
            [yes] { $colour } could have won by switching.
           *[no] { $colour } could have won with { $better }.
        }
    }
review-prefers = { $switch ->
        [yes] The computer would have switched.
       *[no] The computer would have played { $better }.
    }
review-proven-loss = { $switch ->
        [yes] The move played is a proven loss, while switching might have won.
       *[no] The move played is a proven loss, while { $better } might have won.
    }
review-chance-fell = { $you ->
        [yes] Your chance fell from { $before }% to { $after }%.
       *[no] { $colour }’s chance fell from { $before }% to { $after }%.
    }
review-forced-win = { $winner } can force a win.
review-chance = { $leader } has a { $percent }% chance.

## What a root is worth. "There" is the root, which the sentence before has named.

review-root-wins = From there, { $winner } can force a win.
review-root-favours = From there, the computer gives { $leader } a { $percent }% chance.
review-root-is-picked = The other player can pick that colour.

## A move that changed no result, beside the others

review-only-switch = Staying { -blue } loses to perfect play.
review-only-win = { $others ->
        [one] The other bud loses to perfect play.
       *[other] Each of the { $others } other buds loses to perfect play.
    }
review-kept-the-win = { $lost ->
        [one] It kept the win, where one of the { $buds } buds is a proven loss.
       *[other] It kept the win, where { $lost } of the { $buds } buds are proven losses.
    }
review-far-tougher = { $opponent } could already force a win, but it is far harder after { $toughest }, the toughest defence.
review-toughest = { $opponent } could force a win, and this was the toughest defence.

## What decided a game

review-cause-root = The root decided this game
review-cause-root-favours = The root favours { $leader }
review-cause-switch = The game turned on the choice of colour
review-cause-move = This is where the game turned
review-cause-drift = No single move turned the game
# $second is the player who could switch colours.
review-story-chose = { $second ->
        [you] { $switched ->
            [yes] You switched to { -red }, and the review finds no slip by you.
           *[no] You stayed { -blue }, and the review finds no slip by you.
        }
        [opponent] { $switched ->
            [yes] Your opponent switched to { -red }, and the review finds no slip by them.
           *[no] Your opponent stayed { -blue }, and the review finds no slip by them.
        }
       *[other] { $switched ->
            [yes] The second player switched to { -red }, and the review finds no slip by them.
           *[no] The second player stayed { -blue }, and the review finds no slip by them.
        }
    }
review-story-every-root = On { $size }, every root loses to perfect play.
review-story-open-root = A root on { $open } gives neither colour a proven win.
review-story-drift = The review finds no costly move by { $behind }. { $leader } has been ahead since { $square } was played.
review-story-dealt = The opening that was dealt favoured { $leader }, and the review finds no costly move by { $behind }.
review-story-time = { $loser } then ran out of time.

## The screen of a review or an analysis

analysis = Analysis
analysis-review = Review
analysis-graph = { $complete ->
        [yes] Graph of who was winning. Press it to go to the turning point.
       *[no] Graph of who was winning, still being worked out.
    }
analysis-seeking = Looking for the turning point…
analysis-made-it-easy = { $you ->
        [yes] You made it easy with { $played }
       *[no] { $colour } made it easy with { $played }
    }
analysis-only-win = { $switch ->
        [yes] Switching was the only way to win!
       *[no] { $played } was the only winning move!
    }
analysis-was-best = { $you ->
        [yes] Your best move: { $played }
       *[no] { $colour }’s best move: { $played }
    }
analysis-toughest = The toughest defence is { $square }.
analysis-may-switch = The second player now picks a colour: stay { -blue } and move, or switch to { -red }.
analysis-now-you-are = You are now { $colour }.
analysis-now-placer-is-blue = Whoever placed the root is now { -blue }.
analysis-follow-the-numbers = Follow the numbers to see the better line.
analysis-waiting-move = A waiting move grows from a settled branch, so it only passes the turn.
analysis-won = { $winner } won
analysis-place-the-root = Place the root on any square
analysis-root-values = Each value is { -red }’s chance with the root there. But the other player may then switch to { -red }, so the best root is an even one.
analysis-to-move = { $switch ->
        [yes] { $mover } to move or switch
       *[no] { $mover } to move
    }
analysis-note-shown = Note: { $note }
# On a bud, so each has room for about four letters.
analysis-value = { $percent }%
analysis-value-win = win
analysis-value-loss = loss
# A move in the list, for screen readers. $sign is ?!, ? or ?? on a move that the review marks.
analysis-move = Round { $round }: { $played }{ $sign }

analysis-key-ahead = { $colour } ahead
analysis-key-guess = Not proven
analysis-key-mistake = Mistake (?)
analysis-key-easy = Made it easy (↓)
analysis-key-only-win = Only winning move (!)

analysis-summary = Summary
analysis-summary-cause = The story of the game
analysis-accuracy = { $percent }% accuracy
analysis-no-choices = No moves to judge
analysis-working = Still reviewing…
analysis-best-move = Best move: { $played }
analysis-accuracy-meaning = Accuracy is the share of a player’s choices that were no mistake, and did not make a lost game easy.

analysis-first = First move
analysis-previous = Previous move
analysis-next = Next move
analysis-last = Last move
analysis-try = { $switch ->
        [yes] Try the switch
       *[no] Try { $better }
    }
analysis-as-played = Back to game
analysis-next-mistake = Next mistake
analysis-best-defence = Best defence
analysis-switch = Switch to { -red }
analysis-exit = Exit
analysis-values = Values
analysis-note = Note
analysis-play-on = Play on
analysis-moves = Moves
analysis-turning-point = Turning point
analysis-promote = Make main line

analysis-delete-line = Delete this line
analysis-delete-line-title = Delete this line?
analysis-delete-line-text = { $switch ->
        [yes] You’ll lose the switch, every move after it, and their notes.
       *[no] You’ll lose { $played }, every move after it, and their notes.
    }
analysis-delete-note = Delete the note
analysis-delete-note-title = Delete this note?
analysis-play-on-title = Play on from here
analysis-play-on-text = Choose an opponent. You’ll be { $colour } in a new game, and your other games stay as they are.
analysis-play-on-against = Play on against { $opponent }

## The list of analyses

analysis-invitation = Play both sides, and see how good every move is. To analyse one of your games, press Review in it.
analysis-start-empty = Start from an empty board
analysis-kept = Your analyses
analysis-from-empty-board = From an empty board
analysis-delete = Delete “{ $name }”
analysis-delete-title = Delete this analysis?
analysis-delete-text = You’ll lose the variations and notes of “{ $name }”.

## Retrying a review's mistakes

retry = Retry
retry-heading = { $count ->
        [0] Retry your mistakes
       *[other] Mistake { $number } of { $count }
    }
retry-finding = Finding your mistakes…
retry-none = The review found no mistakes to retry.
retry-ask = Find a better move for { $colour }
retry-played = { $kind ->
        [switch] In the game, { $colour } switched.
        [resign] In the game, { $colour } resigned.
       *[square] In the game, { $colour } played { $played }.
    }
retry-checking = Checking…
retry-mended = Well found!
retry-same = That’s the move from the game
retry-no-better = That’s no better
retry-look-again = Have another look, or ask for the answer.
retry-answer = { $switch ->
        [yes] The answer is to switch
       *[no] The answer is { $better }
    }
retry-reveal = Show the answer
retry-again = Try again
retry-skip = Skip
retry-next = { $last ->
        [yes] Finish
       *[no] Next mistake
    }
retry-finished = That was the last one. You put { $mended } of { $count } right.

## What the commands of qbf-engine print

command-check-key = R, B: a checker that is its own colour’s. r, b: one that the other colour has claimed. [ ]: the root. +: a bud.
command-check-switched = The players switched colours.
command-check-empty = { -red } to place the root.
command-check-to-move = { $mover } to move. The root is { $owner }’s.
command-check-resigned = { $winner } wins: { $loser } resigned.
command-check-timed-out = { $winner } wins: { $loser } ran out of time.
command-check-no-bud = { $winner } wins: no square is open.
command-check-settled = { $winner } wins: the root is settled.
command-review-fault = { $turned ->
        [yes] { $verdict }, and the turning point: { $reason }
       *[no] { $verdict }: { $reason }
    }
command-review-turning-point = The game turned on move { $number }.
command-review-side = { $colour }: { $accuracy }% accuracy.
command-review-best = Best was move { $number }, { $played }. { $praise }
command-solve-over = { $winner } has won
command-solve-wins = { $winner } wins, with { $best }
command-solve-loses = { $winner } wins; { $best } resists longest
command-solve-unproven = not proven

