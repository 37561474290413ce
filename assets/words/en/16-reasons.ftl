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

## What a move does. The first sentence names its square, and the others call it "it".
## $voice is "now" for a move that could be made, "past" for one that was, and "instead" for a better one.

reason-wins = { $voice ->
        [past] { $square } settled the root and won.
        [instead] Instead, { $square } settles the root and wins.
       *[now] { $square } settles the root and wins.
    }
reason-loses = { $voice ->
        [past] { $square } settled the root for { $winner }.
        [instead] Instead, { $square } settles the root for { $winner }.
       *[now] { $square } settles the root for { $winner }.
    }
reason-waits = { $voice ->
        [past] { $square } was a waiting move.
        [instead] Instead, { $square } is a waiting move.
       *[now] { $square } is a waiting move.
    }
reason-claims-root = { $voice ->
        [past] { $square } claimed the root.
        [instead] Instead, { $square } claims the root.
       *[now] { $square } claims the root.
    }
reason-claims = { $voice ->
        [past] { $square } claimed { $claimed }.
        [instead] Instead, { $square } claims { $claimed }.
       *[now] { $square } claims { $claimed }.
    }
reason-grows-from-root = { $voice ->
        [past] { $square } grew from the root.
        [instead] Instead, { $square } grows from the root.
       *[now] { $square } grows from the root.
    }
reason-grows = { $voice ->
        [past] { $square } grew from { $parent }.
        [instead] Instead, { $square } grows from { $parent }.
       *[now] { $square } grows from { $parent }.
    }
reason-closes = { $voice ->
        [past] It closed { $squares }.
       *[now] It closes { $squares }.
    }
reason-threatens = { $voice ->
        [past] It threatened to win at { $squares }.
       *[now] It threatens to win at { $squares }.
    }
reason-stops = { $voice ->
        [past] It stopped { $opponent } from winning at { $win }.
       *[now] It stops { $opponent } from winning at { $win }.
    }
reason-settles = { $voice ->
        [past] It settled { $checker } for { $mover }.
       *[now] It settles { $checker } for { $mover }.
    }
reason-leaves-waiting = { $voice ->
        [past] { $count ->
            [0] It left { $opponent } no bud to wait on.
            [one] It left one bud to wait on.
           *[other] It left { $count } buds to wait on.
        }
       *[now] { $count ->
            [0] It leaves { $opponent } no bud to wait on.
            [one] It leaves one bud to wait on.
           *[other] It leaves { $count } buds to wait on.
        }
    }
reason-guards = { $voice ->
        [past] It left { $opponent } no way to claim the root next.
       *[now] It leaves { $opponent } no way to claim the root next.
    }
reason-opens-nothing = { $voice ->
        [past] It opened no new bud.
       *[now] It opens no new bud.
    }
reason-but-allows-win = { $voice ->
        [past] But it let { $opponent } win at { $win }.
       *[now] But it lets { $opponent } win at { $win }.
    }
reason-resign = { $voice ->
        [past] { $mover } resigned.
       *[now] { $mover } resigns.
    }
reason-illegal = { $played } can’t be played here.

## The root and the switch. $diagonal says whether the root is on a line from corner to corner.

reason-root = { $diagonal ->
        [yes] The root on { $root } is on a long diagonal.
       *[no] The root on { $root } is off the long diagonals.
    }
reason-switch = { $voice ->
        [past] The switch swapped the players’ colours.
       *[now] Switching swaps the players’ colours.
    } { reason-root }
reason-missed-switch = { $square } passed up the one chance to switch colours and play { -red }. { reason-root }
reason-wrong-switch = The switch handed { -blue } to the other player, with { $square } to play. { reason-root }

## What was wrong with a move

reason-allowed-win = { $square } let { $opponent } win at { $win }.
reason-missed-win = { $square } let the game go on.
reason-closed-better = { $square } closed { $better } for good.
reason-allowed-wait = { $square } left { $opponent } a waiting move at { $reply }.
reason-allowed-root = { $square } let { $opponent } claim the root at { $reply }.
reason-allowed-claim = { $square } let { $opponent } claim { $claimed } at { $reply }.
reason-allowed-settling = { $square } let { $opponent } settle { $settled } at { $reply }.
reason-allowed-threat = { $square } let { $opponent } play { $reply }, which leaves no defence.
reason-left-root = { $square } left the root to { $opponent }.
reason-is-better = { $square } is better.
reason-shows-later = The difference shows only some moves later.
reason-count = { $voice ->
        [past] { $count ->
            [0] { $square } left no waiting moves.
            [one] { $square } left one waiting move, an odd number.
           *[other] { $odd ->
                [yes] { $square } left { $count } waiting moves, an odd number.
               *[no] { $square } left { $count } waiting moves, an even number.
            }
        }
       *[instead] { $count ->
            [0] Instead, { $square } leaves no waiting moves.
            [one] Instead, { $square } leaves one waiting move, an odd number.
           *[other] { $odd ->
                [yes] Instead, { $square } leaves { $count } waiting moves, an odd number.
               *[no] Instead, { $square } leaves { $count } waiting moves, an even number.
            }
        }
    }
reason-last-wait = { $voice ->
        [past] { $square } left the last waiting move to { $last }.
       *[instead] Instead, { $square } leaves the last waiting move to { $last }.
    }
reason-left-open = { $square } left { $reply } open for { $opponent }.
reason-opened = { $square } opened { $reply } for { $opponent }.

## Headlines on the last move

reason-last-root = { $you ->
        [yes] You placed the root on { $square }
       *[no] { $name } placed the root on { $square }
    }
reason-last-claimed-root = { $you ->
        [yes] You claimed the root
       *[no] { $name } claimed the root
    }
reason-last-claimed = { $you ->
        [yes] You claimed { $claimed }
       *[no] { $name } claimed { $claimed }
    }
reason-last-played = { $you ->
        [yes] You played { $square }
       *[no] { $name } played { $square }
    }
reason-last-switched = { $you ->
        [yes] You switched to Red
       *[no] { $name } switched to Red
    }
reason-last-resigned = { $you ->
        [yes] You resigned
       *[no] { $name } resigned
    }

## What is on a square

reason-square-free = { $square } is free. The root can go on any square.
reason-square-root = { $square } is the root.
reason-square-checker = { $red ->
        [yes] { $square } is a red checker. It grew from { $parent }.
       *[no] { $square } is a blue checker. It grew from { $parent }.
    }
reason-square-bud = { $square } is a bud. It grows from { $parent }.
reason-square-closed = { $square } is closed, because it touches more than one checker.
reason-square-apart = { $square } touches no checker, so nothing can grow there yet.

