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

## What came of a try at an exercise

exercise-wins-too = That wins too.
exercise-answered = { $forced ->
        [yes] Now { $opponent } can force a win.
       *[no] { $opponent } had an answer.
    }
exercise-other-parent = Your checker grew from { $parent } instead.
exercise-root-not-claimed = The root is still { $opponent }’s.
exercise-root-claimed-back = { $opponent } could still claim the root, and did so at { $reply }.
exercise-not-settled = The root isn’t settled yet, so the game goes on.
exercise-other-square = { $square } isn’t the square that we’re looking for. Try again, and you’ll get a hint.
exercise-root-solved = A root on { $root } is solved: { $winner } can force a win from there.
exercise-root-unsolved = A root on { $root } is still unsolved, so nobody can be sure who wins from there.
exercise-switched = You switched, so that root is now yours to guard.
exercise-stayed = You stayed Blue, so that root is still your opponent’s.

## The Learn tab, and its cards on home

learn = Learn
learn-rules = The rules
learn-course = How to win
learn-larger-boards = On larger boards
learn-start = Start
learn-continue = Continue
learn-up-next = Up next
learn-all-done = You’ve finished every lesson
learn-all-done-detail = Open any chapter to go through it again.
learn-done = Done
learn-count = { $done } of { $all }
learn-exercises-done = { $done } of { $all } exercises done
learn-offer = New to QBF?
learn-offer-detail = Learn the rules in five minutes
learn-no-thanks = No thanks
learn-continue-rules = Learn the rules
learn-continue-course = Learn to win
learn-next-is = Next: { $chapter }

## An exercise

quiz-you-are = You are { $colour }
quiz-try-again = Try again
quiz-skip = Skip
quiz-show-question = Show the answer?
quiz-answer-is = The answer is { $square }
learn-lessons = Lessons
learn-leave = Leave the lesson
learn-in-short = In short
learn-all-lessons = All lessons
learn-show-me = Show me
learn-show-warning = This exercise won’t count as done until you come back and solve it yourself.
learn-answer-switch = The answer is to switch
learn-answer-stay = The answer is to stay Blue
learn-answer-detail = Try it, and see why.
learn-switch = Switch to Red
learn-stay = Stay Blue
learn-right = That’s it!
learn-right-shown = That’s it. Come back and find it yourself.
learn-wrong = Not quite
learn-next = Next
learn-next-lesson = Next lesson
learn-next-chapter = Next chapter
learn-play = Play { $opponent }

## Lessons. The files in assets/teaching give the positions, and the squares that are lit with each text.
## An exercise has a task, "teach" (the idea), "praise" (why the answer is right) and "nudge" (after a wrong try).
##
## -fact marks words that the tests prove with the solver. Its id names the position, in the exercise's "facts", that
## the words are about. A translation keeps every id.

-fact = { $says }

lesson-ask-plant = Tap any square to place the root
lesson-ask-grow = Tap a green bud to grow there
lesson-ask-closed = Tap an empty square that touches two checkers
lesson-ask-parent = Tap the parent of the lit checker
lesson-ask-child = Grow from the lit checker
lesson-ask-claim-back = Claim the root back
lesson-ask-claim-child = Claim the child that is Blue’s
lesson-ask-claim-far = Claim the root from a distance
lesson-ask-stop-blue = Stop Blue from claiming the root
lesson-ask-settle = Claim the root for good
lesson-ask-switch = Switch to Red, or stay Blue?
lesson-ask-win-now = Win in one move
lesson-ask-win-in-two = Win in two moves
lesson-ask-find = Find the winning move
lesson-ask-find-any = Find a winning move
lesson-ask-threat = Tap the bud where Blue would win at once
lesson-ask-guard = Make the root safe for a turn
lesson-ask-claim-guard = Claim the root so that it stays yours
lesson-ask-waiting = Tap the bud that is a waiting move
lesson-ask-red-root = Place a root that is good for Red
lesson-ask-blue-root = Place a root that is good for Blue
lesson-ask-solved-root = Place a root that is solved for Red
lesson-ask-unsolved-root = Place a root that is still unsolved
lesson-ask-toward-edge = Grow toward the nearest edge
lesson-ask-staircase-end = Tap where your steps would reach the edge
lesson-ask-to-corner = Start the staircase that ends in a corner
lesson-ask-copy = Copy the last move in the mirror
lesson-ask-no-twin = Play on the one bud that has no twin

## The root and its buds

lesson-open-squares-title = The root and its buds
lesson-open-squares-summary = Place the root, and see where the tree can grow.
lesson-open-squares-1-teach = You and your opponent grow one tree together, a checker at a time. The first checker is the root, and the whole game is a fight over it.
lesson-open-squares-1-praise = That’s the root. The green buds around it show where the tree can grow next.
lesson-open-squares-1-nudge = Any square will do.
lesson-open-squares-2-teach = You take turns to add one checker. A bud is an empty square with exactly one checker beside it, red or blue. Diagonals don’t count.
lesson-open-squares-2-praise = Your checker opened new buds. Both players share the same buds, and nobody may skip a turn.
lesson-open-squares-2-nudge = Any green bud will do.
lesson-open-squares-3-teach = A square with two checkers beside it gets no bud. We call it closed. That’s why branches never join up.
lesson-open-squares-3-praise = Both lit squares are closed, so nobody can ever play on them.
lesson-open-squares-3-nudge = Look just to the left or right of the root.

## Parents and children

lesson-parents-title = Parents and children
lesson-parents-summary = Every checker grows from another one.
lesson-parents-1-teach = Every checker grows from the one that it touched when it was placed. That one is its parent, and a twig joins the two.
lesson-parents-1-praise = The lit checkers are parent and child. Follow the parents back from any checker and you reach the root.
lesson-parents-1-nudge = Follow the twig one step toward the root.
lesson-parents-2-teach = A checker with no children is a tip. You can grow from any tip, even your opponent’s. Watch the small disc inside this one as you do.
lesson-parents-2-praise = Its disc turned red. It’s still a blue checker, but now it’s yours. You claimed it!
lesson-parents-2-nudge = Choose a bud right beside the lit checker.

## Claiming

lesson-claiming-title = Claiming
lesson-claiming-summary = Grow from an enemy checker to claim it.
lesson-claiming-1-teach = Grow from an enemy checker to claim it. The lit checker did that to the root, so the root’s disc is blue. If the root is yours at the end, you win.
lesson-claiming-1-praise = You claimed Blue’s checker, and that undid its claim. The root is yours again.
lesson-claiming-1-nudge = Choose a bud right beside the lit checker.
lesson-claiming-2-teach = A checker of your colour is yours only while all its children are yours. Just one of the root’s three children is Blue’s, and that’s enough.
lesson-claiming-2-praise = Now all three lit children are yours, so the root is yours too.
lesson-claiming-2-nudge = Find the blue disc beside the root, and grow from that checker.

## Claims travel

lesson-chains-title = Claims travel
lesson-chains-summary = A claim runs from child to parent, all the way to the root.
lesson-chains-1-teach = A claim travels from child to parent. { -fact(id: 1, says: "The lit checker is Blue’s") }, which makes its parent Blue’s, which makes the root Blue’s.
lesson-chains-1-praise = Your claim ran through both lit checkers and into the root. A move far away can decide the game.
lesson-chains-1-nudge = Grow from the lit checker.

## Closing buds

lesson-closing-title = Closing buds
lesson-closing-summary = Play beside a bud, and nobody can use it.
lesson-closing-1-teach = { -fact(id: 1, says: "The root is yours") }, but Blue could claim it on the lit bud. Put a checker beside that bud to close it.
lesson-closing-1-praise = You { -fact(id: 2, says: "closed the lit square") }, and Blue has no other way in. Closing buds is how you defend.
lesson-closing-1-nudge = Play next to the lit bud, not on it.

## How a game ends

lesson-early-end-title = How a game ends
lesson-early-end-summary = Once nobody can claim the root again, the game is over.
lesson-early-end-1-teach = A tip with no bud beside it can never be claimed. We call it settled. Whatever a settled checker claims is settled too.
lesson-early-end-1-praise = Nothing can grow from your checker, so its claim on the root is for good. The root is settled, and { -fact(id: 1, says: "you won") }.
lesson-early-end-1-nudge = Find a bud on the root that leaves no room to grow.
lesson-early-end-2-teach = To settle your own checker, leave it no buds and settle all its children as yours. One has turned to wood already. The lit one is left.
lesson-early-end-2-praise = The root is settled, so the other buds don’t matter and { -fact(id: 1, says: "you won") }. A game also ends when no bud is left.
lesson-early-end-2-nudge = Claim the lit checker from a square where nothing can grow.

## The switch

lesson-switch-title = The switch
lesson-switch-summary = Blue may swap sides, so Red should place a fair root.
lesson-switch-1-teach = Once the root is placed, Blue may switch sides and become Red. A root in a corner has few sides to guard.
lesson-switch-1-praise = From a corner { -fact(id: 1, says: "Red can force a win") }, and Red is now you. Your opponent has to play Blue.
lesson-switch-1-nudge = A root in a corner is good for Red.
lesson-switch-2-teach = You don’t have to switch. This root is on neither line from corner to corner, which makes it hard to guard.
lesson-switch-2-praise = Here { -fact(id: 1, says: "Blue can force a win") }. So when you place a root, pick one that’s hard to judge. Now you know all the rules!
lesson-switch-2-nudge = This root is good for Blue.

## Dead ends

lesson-dead-ends-title = Dead ends
lesson-dead-ends-summary = A checker that opens no bud can never be claimed. Look for one on every turn.
lesson-dead-ends-1-teach = Look for a dead end: a bud where your checker would open no new bud. Nothing can grow from it, so it’s yours for good.
lesson-dead-ends-1-praise = Your checker { -fact(id: 1, says: "opened no new bud") }, so Red can never claim it. Blue needs just one such child of the root, so { -fact(id: 2, says: "you won") }.
lesson-dead-ends-1-nudge = Look beside the root.
lesson-dead-ends-2-teach = Use a dead end to guard your own checker, too. { -fact(id: 1, says: "The lit checker is yours") }, but Red could still claim it from one bud.
lesson-dead-ends-2-praise = You filled its last bud and { -fact(id: 2, says: "opened no new bud") }. Now { -fact(id: 3, says: "the lit checker is settled") } for you, and { -fact(id: 4, says: "you won") }.
lesson-dead-ends-2-nudge = Which bud would Red use? Get there first.
lesson-dead-ends-3-teach = As Red, you need every child of the root. { -fact(id: 1, says: "The lit checkers are settled") } for you already, so only one child is left.
lesson-dead-ends-3-praise = You { -fact(id: 2, says: "claimed the lit checker") } and { -fact(id: 3, says: "opened no new bud") }. That was the last branch, so { -fact(id: 4, says: "you won") }.
lesson-dead-ends-3-nudge = Give the last child a child that can have none of its own.
lesson-dead-ends-4-teach = Look for dead ends outside the corners too. A bud is one whenever every empty square beside it already touches a checker.
lesson-dead-ends-4-praise = You { -fact(id: 1, says: "closed the lit squares") } and { -fact(id: 2, says: "opened no new bud") }. That claim is for good, and the root has no free side left.
lesson-dead-ends-4-nudge = Find a bud whose empty neighbours are all buds already.
lesson-dead-ends-5-teach = Attack a row of one colour: claim the last checker and they all fall. One dead end beside any of them is enough.
lesson-dead-ends-5-praise = You { -fact(id: 1, says: "claimed the lit checkers") } in one go and { -fact(id: 2, says: "opened no new bud") }. The root is yours for good, whatever happens elsewhere.
lesson-dead-ends-5-nudge = Follow the red row down from the root.

## Settling by closing

lesson-settling-title = Settling by closing
lesson-settling-summary = Make a checker safe by closing its last bud from next door.
lesson-settling-1-teach = Protect your lit checker, because the root depends on it. Blue could claim it from the lit bud. You don’t have to fill that bud: closing it is enough.
lesson-settling-1-praise = You { -fact(id: 1, says: "closed the lit square") }, so nothing can grow there. Now { -fact(id: 2, says: "the lit checkers are settled") }, and { -fact(id: 3, says: "you won") }.
lesson-settling-1-nudge = Play beside the lit bud, not on it.
lesson-settling-2-teach = Close a bud when you want the fight to end. Filling it often opens new buds, and the fight goes on.
lesson-settling-2-praise = You { -fact(id: 1, says: "closed the lit square") }, the last way to reach your tip beside the root. That tip is safe for good, so { -fact(id: 2, says: "you won") }.
lesson-settling-2-nudge = Your tip on e7 has one bud. Close it.
lesson-settling-3-teach = Deal with the root’s last bud, which is Blue’s only hope. { -fact(id: 1, says: "The lit checker is settled") } for you. A checker on any branch can close a bud.
lesson-settling-3-praise = You { -fact(id: 2, says: "closed the lit square") }. The root can have no more children, and its only child is yours, so { -fact(id: 3, says: "you won") }.
lesson-settling-3-nudge = Which bud touches a5?
lesson-settling-4-teach = Follow your claim from the root out to the tip where it starts. That tip is the one to protect.
lesson-settling-4-praise = You { -fact(id: 1, says: "closed the lit square") } beside your tip. Now { -fact(id: 2, says: "the lit checkers are settled") }, and the root with them.
lesson-settling-4-nudge = The tip that matters is c1.
lesson-settling-5-teach = Forget the long branch, which is Red’s for good. Your lit checker has two buds, and one move can close both.
lesson-settling-5-praise = You { -fact(id: 1, says: "closed the lit squares") } together. Your checker grew on a branch that no longer counts, and still { -fact(id: 2, says: "you won") }.
lesson-settling-5-nudge = Find the bud that touches both d7 and e6.

## Stopping threats

lesson-threats-title = Stopping threats
lesson-threats-summary = Ask what your opponent would do with a free turn. Then fill that bud, or close it.
lesson-threats-1-teach = Before you move, imagine that it’s Blue’s turn. Your opponent is looking for dead ends too.
lesson-threats-1-praise = { -fact(id: 1, says: "Blue threatens to win on the lit bud") }. It’s right beside the root, and { -fact(id: 2, says: "the lit bud is a dead end") }. Check for this on every turn.
lesson-threats-1-nudge = Look at the root’s free side.
lesson-threats-2-teach = Check the root’s other branches before you fight for the lit one. The simplest way to stop a threat is to play there yourself.
lesson-threats-2-praise = { -fact(id: 1, says: "Blue was threatening to win at a1") }, a dead end. You got there first, and now { -fact(id: 2, says: "you threaten to win at a4 and c4") }.
lesson-threats-2-nudge = Where would Blue play with a free turn?
lesson-threats-3-teach = Check every dead end beside a red checker that the root depends on. A threat can be far from the last move.
lesson-threats-3-praise = { -fact(id: 1, says: "Blue was threatening to win at f7") }. Now { -fact(id: 2, says: "g7 is settled") } for you, and { -fact(id: 3, says: "you threaten to win at e3") }.
lesson-threats-3-nudge = Look at the top right corner.
lesson-threats-4-teach = Choose with care: { -fact(id: 1, says: "Blue threatens to win on either lit bud") }. Filling a bud also closes the buds beside it, and that can help Blue.
lesson-threats-4-praise = You { -fact(id: 2, says: "closed a5") } and { -fact(id: 3, says: "claimed the root") }. Playing on a5 would have settled a7, and { -fact(id: 4, says: "Blue would have won") }.
lesson-threats-4-nudge = Close a5 instead of filling it.
lesson-threats-5-teach = Watch for a move that closes a bud you need. The root is Red’s because of the lit checker, and only one bud can still claim it.
lesson-threats-5-praise = { -fact(id: 1, says: "Red was threatening to win on either lit square") } by closing your bud. You { -fact(id: 2, says: "claimed the root") } in time, and { -fact(id: 3, says: "closed the lit squares") }.
lesson-threats-5-nudge = Use your bud before Red closes it.

## Claim and close

lesson-claim-and-close-title = Claim and close
lesson-claim-and-close-summary = Claim the root with a move that also closes a bud your opponent needs.
lesson-claim-and-close-1-teach = Two buds would claim the lit checker, and the root with it. Choose the one that does a second job as well.
lesson-claim-and-close-1-praise = You { -fact(id: 1, says: "claimed the root") } and { -fact(id: 2, says: "closed b1") }, its only other side, so { -fact(id: 3, says: "you can force a win") }. After a3, { -fact(id: 4, says: "Blue could force a win") }.
lesson-claim-and-close-1-nudge = Which claim also guards the root’s free side?
lesson-claim-and-close-2-teach = Claim back, and close one of Red’s buds as you do. Red’s last move closed nothing, which gives you the chance.
lesson-claim-and-close-2-praise = You { -fact(id: 1, says: "claimed the root") } and { -fact(id: 2, says: "closed the lit square") }, where Red wanted to attack next. Now { -fact(id: 3, says: "you can force a win") }.
lesson-claim-and-close-2-nudge = Red would like c3. Claim the root and close that bud.
lesson-claim-and-close-3-teach = Choose the claim that leaves Red the fewest answers. Every red checker that the root depends on is a target.
lesson-claim-and-close-3-praise = You { -fact(id: 1, says: "claimed the root") } and { -fact(id: 2, says: "closed the lit square") }. Red has to claim your new checker now, and { -fact(id: 3, says: "you can force a win") }.
lesson-claim-and-close-3-nudge = You can claim a4 directly.
lesson-claim-and-close-4-teach = Claim and close to defend, too. { -fact(id: 1, says: "Blue threatens to win on either lit bud") }, by shutting your only way in.
lesson-claim-and-close-4-praise = You { -fact(id: 2, says: "claimed the root") }, { -fact(id: 3, says: "closed the lit square") } and { -fact(id: 4, says: "opened no new bud") }, all in one move. Now { -fact(id: 5, says: "you can force a win") }.
lesson-claim-and-close-4-nudge = Claim a7 while you still can.
lesson-claim-and-close-5-teach = Look at the three buds in the bottom left corner. Whoever plays there first decides which of them stay open.
lesson-claim-and-close-5-praise = You { -fact(id: 1, says: "claimed the root") } and { -fact(id: 2, says: "closed b1") }, where { -fact(id: 3, says: "Blue was threatening to win at b1") }. Now { -fact(id: 4, says: "you threaten to win at c1 and c5") }.
lesson-claim-and-close-5-nudge = The root is Blue’s because of a2. Claim it, and close a bud.

## The staircase

lesson-staircase-title = The staircase
lesson-staircase-summary = When both sides claim and close, the branch climbs like stairs. See who gets the last step.
lesson-staircase-1-teach = Blue just claimed your lit checker. Answer by turning the corner: claim Blue’s tip, and close the bud beside your checker.
lesson-staircase-1-praise = You { -fact(id: 1, says: "claimed the root") } and { -fact(id: 2, says: "closed the lit square") }. Had you gone straight on, it would be open and { -fact(id: 3, says: "Blue could force a win") }.
lesson-staircase-1-nudge = Claim Blue’s tip from the side.
lesson-staircase-2-teach = Turn the corner again. Each step forces the next, so the branch grows like a staircase, with your checkers on one diagonal.
lesson-staircase-2-praise = You { -fact(id: 1, says: "claimed the root") } and { -fact(id: 2, says: "closed e4") }. Follow your diagonal with your eye: it ends in the corner, on g7.
lesson-staircase-2-nudge = Stay on the diagonal.
lesson-staircase-3-teach = Read the staircase to its end before you play. The edge is near, so see who gets the last step.
lesson-staircase-3-praise = You { -fact(id: 1, says: "claimed the root") } and { -fact(id: 2, says: "closed f5") }. If Blue steps to f7, { -fact(id: 3, says: "you win at g7") }. If Blue steps to g6, { -fact(id: 4, says: "you win at g7") } too.
lesson-staircase-3-nudge = Go one more step along the diagonal.
lesson-staircase-4-teach = Finish the staircase. Two buds are left, and each closes the other. The last step is a dead end.
lesson-staircase-4-praise = You { -fact(id: 1, says: "opened no new bud") }, so the whole staircase settled. That’s why a root on a line from corner to corner is so strong.
lesson-staircase-4-nudge = Claim Blue’s tip.
lesson-staircase-5-teach = Red went straight on instead of turning. When your opponent misses a step, claim and close in their place.
lesson-staircase-5-praise = You { -fact(id: 1, says: "claimed the root") } and { -fact(id: 2, says: "closed the lit square") }, the step that Red missed. Now { -fact(id: 3, says: "you can force a win") }.
lesson-staircase-5-nudge = Claim Red’s tip, and close f6 as you do.

## Guarding the root

lesson-holding-title = Guarding the root
lesson-holding-summary = Prefer a move after which the root is yours, and no single move can claim it back.
lesson-holding-1-teach = Look for a move that leaves Blue no way to claim the root next. Claiming it is easy. Making the claim last a turn is much harder.
lesson-holding-1-praise = You { -fact(id: 1, says: "closed f7") }, and now two of your checkers claim g6. Blue can’t undo both in one move, so { -fact(id: 2, says: "you can force a win") }.
lesson-holding-1-nudge = Close the root’s last bud.
lesson-holding-2-teach = Make a second claim on another branch. { -fact(id: 1, says: "The root is yours") } because of the lit checker, but Red could claim that next.
lesson-holding-2-praise = You { -fact(id: 2, says: "claimed the lit checker") }, so the root is yours twice over. Red can answer only one branch, and { -fact(id: 3, says: "you can force a win") }.
lesson-holding-2-nudge = Claim a second child of the root.
lesson-holding-3-teach = Back up the claim that the root depends on. Give the lit checker a second red child, and Blue has two claims to undo.
lesson-holding-3-praise = You backed up your claim and { -fact(id: 1, says: "closed the lit square") }, the root’s free side. Blue has no way in, and { -fact(id: 2, says: "you can force a win") }.
lesson-holding-3-nudge = One move backs up the claim and closes a bud too.
lesson-holding-4-teach = Open as few buds as you can, because each is a way to claim you back. Five moves here claim the root.
lesson-holding-4-praise = You { -fact(id: 1, says: "claimed the root") } and { -fact(id: 2, says: "opened no new bud") }, so Blue has no way in. Now { -fact(id: 3, says: "you can force a win") }.
lesson-holding-4-nudge = Which of the five opens the fewest buds?
lesson-holding-5-teach = When in doubt, play toward an edge or a corner, where a checker opens few buds. In the middle it can open three.
lesson-holding-5-praise = You { -fact(id: 1, says: "claimed the root") }, { -fact(id: 2, says: "closed a2") } and { -fact(id: 3, says: "opened no new bud") }. After b3, Blue would have had three ways to claim it back.
lesson-holding-5-nudge = The root is Blue’s because of b1.

## Two threats at once

lesson-two-threats-title = Two threats at once
lesson-two-threats-summary = Make two threats that no single move can stop, then use whichever is left.
lesson-two-threats-1-teach = Look for a move that turns buds into dead ends. One threat can be stopped, but two at once often can’t.
lesson-two-threats-1-praise = Now { -fact(id: 1, says: "you threaten to win at a6 and a7") }. If Red fills a7, that closes a6 and settles your a5, so { -fact(id: 2, says: "you win at once") }.
lesson-two-threats-1-nudge = Make the corner a dead end.
lesson-two-threats-2-teach = Attack Blue’s row of three: any safe red child claims them all. The lit checker at its end has three buds.
lesson-two-threats-2-praise = You { -fact(id: 1, says: "claimed the root") }, and now { -fact(id: 2, says: "you threaten to win on either lit bud") }. Blue can stop only one.
lesson-two-threats-2-nudge = Play on the middle bud of the three.
lesson-two-threats-3-teach = Claim a tip head-on, and the buds on both its sides become threats. You’ll meet this shape again and again.
lesson-two-threats-3-praise = You { -fact(id: 1, says: "claimed the root") }, and { -fact(id: 2, says: "you threaten to win at a3 and c3") }. If Blue fills a3, { -fact(id: 3, says: "you win at c3") }.
lesson-two-threats-3-nudge = Claim b3 head-on.
lesson-two-threats-4-teach = Threaten to close a bud, as well as to fill it. Your lit checker would be safe for good if its last bud were gone.
lesson-two-threats-4-praise = Now { -fact(id: 1, says: "you threaten to win on either lit bud") }: one move fills your last bud, and the other closes it. Red can’t stop both.
lesson-two-threats-4-nudge = Play so that f1 becomes a bud.
lesson-two-threats-5-teach = Make your threats far apart, where they are hardest to meet. You have a chance on each of two branches.
lesson-two-threats-5-praise = You { -fact(id: 1, says: "claimed b1") } and { -fact(id: 2, says: "closed d3") }. Now { -fact(id: 3, says: "you threaten to win at b4 and e1") }, on opposite sides of the tree.
lesson-two-threats-5-nudge = Find a move that helps both c3 and the bottom row.
lesson-two-threats-6-teach = Defend with a move that makes threats of its own. You’ve seen this position before: { -fact(id: 1, says: "Blue threatens to win on the lit bud") }.
lesson-two-threats-6-praise = You { -fact(id: 2, says: "closed a7") }, and now { -fact(id: 3, says: "you threaten to win at b5 and d7") }. Blue can stop only one.
lesson-two-threats-6-nudge = Close the lit bud instead of filling it.

## A second front

lesson-second-front-title = A second front
lesson-second-front-summary = Blue needs one branch of the root, and Red needs them all. So Blue starts new fights.
lesson-second-front-1-teach = Look away from the last move. As Blue you need only one branch of the root, and it can be a new one.
lesson-second-front-1-praise = That corner was free all along, and { -fact(id: 1, says: "you won") }. Had you stepped up to f6 instead, { -fact(id: 2, says: "Red could force a win") }.
lesson-second-front-1-nudge = Forget the staircase. Look at the root.
lesson-second-front-2-teach = Don’t fight where Red is strong. Red has claimed the lit checker, and is close to settling it.
lesson-second-front-2-praise = Your new branch { -fact(id: 1, says: "claimed the root") } and { -fact(id: 2, says: "closed the lit square") }. Red has two fights now, and { -fact(id: 3, says: "you can force a win") }.
lesson-second-front-2-nudge = The root has a free side.
lesson-second-front-3-teach = Start afresh. This staircase has bent round the corner and is going Red’s way, but a root in the middle has four sides.
lesson-second-front-3-praise = You { -fact(id: 1, says: "claimed the root") } and { -fact(id: 2, says: "closed the lit square") }. Even if the old branch stays Red’s, { -fact(id: 3, says: "you can force a win") } with this one.
lesson-second-front-3-nudge = Leave the old branch alone.
lesson-second-front-4-teach = As Red, guard every branch, even the quiet ones. Your lit checker is a child of the root, so Blue can start a fight there.
lesson-second-front-4-praise = { -fact(id: 1, says: "Blue was threatening to win at a5") }. You got there first and { -fact(id: 2, says: "closed a6") }. Now { -fact(id: 3, says: "a4 is settled") }, and { -fact(id: 4, says: "you can force a win") }.
lesson-second-front-4-nudge = Make the lit checker safe.
lesson-second-front-5-teach = Deal with a free side of the root first. { -fact(id: 1, says: "The root is Blue’s") } because of the lit checker, but that fight can wait.
lesson-second-front-5-praise = You filled the root’s last side and { -fact(id: 2, says: "closed d7 and f7") }. Only one fight is left, and { -fact(id: 3, says: "you threaten to win at g7") }.
lesson-second-front-5-nudge = Count the root’s sides. Which is still free?

## The last word

lesson-last-word-title = The last word
lesson-last-word-summary = Only the last claim counts. Before you play, see which buds your checker would open.
lesson-last-word-1-teach = Check what each move would open. Several claim the root here, but some are poisoned: they open a dead end for your opponent.
lesson-last-word-1-praise = You { -fact(id: 1, says: "opened no new bud") }, and { -fact(id: 2, says: "you can force a win") }. Playing a6 or b7 opens the corner, and then { -fact(id: 3, says: "Blue wins at a7") }.
lesson-last-word-1-nudge = Don’t open the corner for Blue.
lesson-last-word-2-teach = Go through the buds one by one. Ask what each would open, and what Red could do there.
lesson-last-word-2-praise = You { -fact(id: 1, says: "closed d6") }, which leaves Red only poor moves. Playing on d6 looks as good, but then { -fact(id: 2, says: "Red wins at c6") }.
lesson-last-word-2-nudge = Close d6.
lesson-last-word-3-teach = Leave your opponent nothing but a poisoned bud. Nobody may skip a turn, so they will have to play it.
lesson-last-word-3-praise = You { -fact(id: 1, says: "closed f1") }, so { -fact(id: 2, says: "d1 is the only bud") }. Red has to play it, and then { -fact(id: 3, says: "you win at e1") }.
lesson-last-word-3-nudge = Leave Red nothing but d1.
lesson-last-word-4-teach = Look for the quiet move, even if the root stays Red’s for now. Three of these four buds open a dead end for Red.
lesson-last-word-4-praise = You { -fact(id: 1, says: "opened no new bud") }, so the poison is Red’s. Answer a7 with b7 and { -fact(id: 2, says: "you win") }. Answer g7 with f7 and { -fact(id: 3, says: "you win") }.
lesson-last-word-4-nudge = Find the move that opens no new bud.
lesson-last-word-5-teach = Count out a narrow corridor, where every move is forced: mine, yours, mine. Who has the last word there?
lesson-last-word-5-praise = The corridor ends with you: a2, a1, b1. Then Blue has to play g7, and { -fact(id: 1, says: "you win at g6") }. Play g7 first, and { -fact(id: 2, says: "Blue wins at g6") }.
lesson-last-word-5-nudge = g7 claims the root, but what does it open?

## Waiting moves

lesson-waiting-moves-title = Waiting moves
lesson-waiting-moves-summary = A move on a settled branch only passes the turn. Use one when every other move is poisoned.
lesson-waiting-moves-1-teach = { -fact(id: 1, says: "The lit checker is settled") }, so nothing on its branch can change the root. A move there only passes the turn. We call it a waiting move.
lesson-waiting-moves-1-praise = { -fact(id: 2, says: "The lit bud is the only waiting move") }. The board draws such buds hollow. They’re the nearest thing to skipping a turn.
lesson-waiting-moves-1-nudge = Follow the branch that starts at the lit checker.
lesson-waiting-moves-2-teach = Stay off the lit bud, which is poisoned. It opens a dead end, and whoever gets that decides the game.
lesson-waiting-moves-2-praise = You waited, and now { -fact(id: 1, says: "a7 is the only bud") }. Blue has to play it, and then { -fact(id: 2, says: "you win at a6") }.
lesson-waiting-moves-2-nudge = Let Blue be the one to play on the lit bud.
lesson-waiting-moves-3-teach = { -fact(id: 1, says: "The root is yours") }, so just don’t spoil it. One of the two buds would.
lesson-waiting-moves-3-praise = That { -fact(id: 2, says: "was a waiting move") }. Red has to play f1, and then { -fact(id: 3, says: "you win at g1") }.
lesson-waiting-moves-3-nudge = Which bud would open a dead end for Red?
lesson-waiting-moves-4-teach = Be patient. { -fact(id: 1, says: "The root is Blue’s") }, and you could claim it right now. It’s harder to wait instead.
lesson-waiting-moves-4-praise = Now Blue has to play g7, and { -fact(id: 2, says: "you win at f7") }. Claim the root with g7 yourself, and { -fact(id: 3, says: "Blue wins at f7") }.
lesson-waiting-moves-4-nudge = Claiming the root opens f7. Who would get it?
lesson-waiting-moves-5-teach = { -fact(id: 1, says: "The lit buds are the only waiting moves") }, which looks like one for each of you. But see what each does to the other.
lesson-waiting-moves-5-praise = You { -fact(id: 2, says: "closed g2") }, so the two buds were just one move. Blue has to play a2 or b1, and then { -fact(id: 3, says: "you win at a1") }.
lesson-waiting-moves-5-nudge = Two buds side by side are only one waiting move.

## Counting waiting moves

lesson-counting-title = Counting waiting moves
lesson-counting-summary = When every other move is poisoned, count the waiting moves and leave an even number.
lesson-counting-1-teach = Make the last waiting move yours. Whoever runs out has to play the lit bud, which is poisoned. Three buds in a row can be one move or two.
lesson-counting-1-praise = You { -fact(id: 1, says: "closed a5 and a7") }, so { -fact(id: 2, says: "no waiting move is left") }. Red has to play g2, and then { -fact(id: 3, says: "you win at g1") }.
lesson-counting-1-nudge = Use up all three with one checker.
lesson-counting-2-teach = Count the buds that a waiting move would open, too. The lit bud is the poisoned one here.
lesson-counting-2-praise = You { -fact(id: 1, says: "closed f7") }, so g7 never opens and { -fact(id: 2, says: "no waiting move is left") }. After f7 instead, { -fact(id: 3, says: "Blue could force a win") }.
lesson-counting-2-nudge = One of the two would give Blue a waiting move.
lesson-counting-3-teach = If you can’t use up the waiting moves, leave two: one for your opponent, and the last for you.
lesson-counting-3-praise = Now { -fact(id: 1, says: "two waiting moves are left") }: a6 for Blue, then a7 for you. Blue has to play a1, and { -fact(id: 2, says: "you win at a2") }.
lesson-counting-3-nudge = For each waiting move, count how many would be left.
lesson-counting-4-teach = Leave an even number of waiting moves. Find the poisoned bud first, then try each waiting move in your head.
lesson-counting-4-praise = Now { -fact(id: 1, says: "two waiting moves are left") }: b7, then a7. After a6 just { -fact(id: 2, says: "one waiting move is left") }, and { -fact(id: 3, says: "Red could force a win") }.
lesson-counting-4-nudge = g7 is poisoned. Leave exactly two.
lesson-counting-5-teach = Count moves, not buds. A bud on its own is one move, and so are two side by side.
lesson-counting-5-praise = The lit buds close each other, so { -fact(id: 1, says: "two waiting moves are left") }, not three. The last is yours, and { -fact(id: 2, says: "you can force a win") }.
lesson-counting-5-nudge = c6 is poisoned. What would a2 open?
lesson-counting-6-teach = Count the waiting moves in each place, then add them up. The corridor that starts at the lit bud is three moves long.
lesson-counting-6-praise = You { -fact(id: 1, says: "closed g5") } and { -fact(id: 2, says: "opened g7") }. With three in the corridor, { -fact(id: 3, says: "four waiting moves are left") }, and { -fact(id: 4, says: "you can force a win") }.
lesson-counting-6-nudge = Leave an odd number at the top, to go with the three.

## The root and the switch

lesson-root-and-switch-title = The root and the switch
lesson-root-and-switch-summary = On 7×7, be Red if the root is on a line from corner to corner, and Blue if it isn’t.
lesson-root-and-switch-1-teach = Think where a staircase from the root would end. Red needs it to end in a corner. The two lines from corner to corner are the long diagonals.
lesson-root-and-switch-1-praise = On this board { -fact(id: 1, says: "Red can force a win from the long diagonals") }, and { -fact(id: 2, says: "Blue can force a win from every other root") }.
lesson-root-and-switch-1-nudge = Picture an X from corner to corner.
lesson-root-and-switch-2-teach = As Blue, first see where the root stands. The centre looks exposed, with a bud on all four sides.
lesson-root-and-switch-2-praise = The centre is on both long diagonals, so { -fact(id: 1, says: "Red can force a win") }. It’s hard to do, but Red is the side to be.
lesson-root-and-switch-2-nudge = Is the root on a line from corner to corner?
lesson-root-and-switch-3-teach = Decide whether the edge is safe enough for Red. A root there has only three sides to guard.
lesson-root-and-switch-3-praise = This root is off the long diagonals, so { -fact(id: 1, says: "Blue can force a win") }. Start on the lit bud, and look for dead ends along the edge.
lesson-root-and-switch-3-nudge = Is the root on a line from corner to corner?
lesson-root-and-switch-4-teach = Check both long diagonals. It’s easy to forget the one from top left to bottom right.
lesson-root-and-switch-4-praise = The root is on the lit line, so { -fact(id: 1, says: "Red can force a win") }. You chose the better side before the first fight.
lesson-root-and-switch-4-nudge = Follow the line from a7 to g1.
lesson-root-and-switch-5-teach = Look closely, because a near miss is a miss. One step off the diagonal, a staircase ends on the edge and not in the corner.
lesson-root-and-switch-5-praise = The root is beside the diagonal, not on it, so { -fact(id: 1, says: "Blue can force a win") }. The lit bud is one way to start.
lesson-root-and-switch-5-nudge = The diagonal runs through b2 and c3.
lesson-root-and-switch-6-teach = When you place the root, your opponent picks the colour. If they always switch, you can choose to be Blue.
lesson-root-and-switch-6-praise = If they switch, the good side is yours: { -fact(id: 1, says: "Blue can force a win from off the long diagonals") }. On 9×9, b2 looks the most even root.
lesson-root-and-switch-6-nudge = Stay off both long diagonals.


## Roots on larger boards

lesson-big-roots-title = Roots on larger boards
lesson-big-roots-summary = The long diagonals still look best for Red. Know which roots are proven, and which are just a good bet.
lesson-big-roots-1-teach = A root is solved once a computer has checked every defence. On 9×9 most roots are, but only four in Red’s favour. They have the fewest sides to guard.
lesson-big-roots-1-praise = On 9×9, { -fact(id: 1, says: "Red can force a win from the corners") }. Your first step up the staircase closes the root’s only other side.
lesson-big-roots-1-nudge = Go to the very end of a long diagonal.
lesson-big-roots-2-teach = This root looks strong, so close to the centre. But check the long diagonals before you choose, just as you would on 7×7.
lesson-big-roots-2-praise = It misses both lit lines by one square. On 9×9 too, { -fact(id: 1, says: "Blue can force a win from off the long diagonals") }.
lesson-big-roots-2-nudge = Is the root on a line from corner to corner?
lesson-big-roots-3-teach = You stayed Blue, and the root has four buds to choose from. A good start is to take the fight to the edge, where there is less room.
lesson-big-roots-3-praise = You { -fact(id: 1, says: "claimed the root") }, and { -fact(id: 2, says: "you can force a win") }. The road is long, but this is how the computer’s proof begins.
lesson-big-roots-3-nudge = The left edge is only two squares away.
lesson-big-roots-4-teach = A root in the corner looks cramped, with only two buds. But those are also the only two sides that Red has to guard.
lesson-big-roots-4-praise = A corner is on a long diagonal, and this one needs no guessing: { -fact(id: 1, says: "Red can force a win") }.
lesson-big-roots-4-nudge = Who did the long diagonals favour on 7×7?
lesson-big-roots-5-teach = When you place the root, your opponent picks the colour. If the root is solved, they can simply take the better side. Give them a real puzzle instead.
lesson-big-roots-5-praise = On 9×9, { -fact(id: 1, says: "the lit squares are the only unsolved roots") }. To the computer, { -fact(id: 2, says: "b2 looks the most even") }, along with b8, h2 and h8.
lesson-big-roots-5-nudge = Stay on a long diagonal, but out of the corners.
lesson-big-roots-6-teach = On a big board your eye can slip, so count. A root is on a long diagonal when it is equally far from its two nearest edges.
lesson-big-roots-6-praise = Two squares one way and three the other is a miss, so { -fact(id: 1, says: "Blue can force a win") }.
lesson-big-roots-6-nudge = Count the lit squares to the right, then those below.

## Reading a staircase

lesson-long-staircase-title = Reading a staircase
lesson-long-staircase-summary = Don’t count the steps. Follow your diagonal with your eye, and see where it meets the edge.
lesson-long-staircase-1-teach = You don’t have to read a staircase move by move. Your steps all land on one diagonal. The next two are lit, so just carry on that line.
lesson-long-staircase-1-praise = If Blue keeps climbing, it ends like this. Your step in the corner { -fact(id: 1, says: "opened no new bud") }, so { -fact(id: 2, says: "you won") }.
lesson-long-staircase-1-nudge = After those come g7 and h6. Keep going that way.
lesson-long-staircase-2-teach = Read the staircase, then trust what you’ve read. The end is still far off, but see where your diagonal leads.
lesson-long-staircase-2-praise = You { -fact(id: 1, says: "claimed the root") } and { -fact(id: 2, says: "closed e4") }, on your way to i1. Blue may leave the stairs, but { -fact(id: 3, says: "you can force a win") } all the same.
lesson-long-staircase-2-nudge = Your diagonal ends in a corner, so stay on it.
lesson-long-staircase-3-teach = The first step sets the direction. Both lit buds claim and close, but they start different staircases. Read each one to the edge.
lesson-long-staircase-3-praise = If Blue keeps climbing, you get the corner. Then { -fact(id: 1, says: "g4 is settled") }, and { -fact(id: 2, says: "g4 is yours") } for good. The other way ends at e1.
lesson-long-staircase-3-nudge = Draw a line from the root through each lit bud.
lesson-long-staircase-4-teach = Not every staircase ends in a corner. Follow the diagonal of your red checkers again, and see where this one goes.
lesson-long-staircase-4-praise = That’s no corner, so your step there { -fact(id: 1, says: "opened i8") }, and { -fact(id: 2, says: "the game goes on") }. This staircase settles nothing by itself.
lesson-long-staircase-4-nudge = Your next steps are f4 and g5. Keep going that way.
lesson-long-staircase-5-teach = The stairs have hit the edge, and Blue has claimed your last step. There is no bud left to close up there, so look at the whole tree again.
lesson-long-staircase-5-praise = You { -fact(id: 1, says: "claimed the root") } and { -fact(id: 2, says: "closed b1") }, and { -fact(id: 3, says: "you can force a win") }. Had you pushed on to i9, { -fact(id: 4, says: "Blue could force a win") }.
lesson-long-staircase-5-nudge = Claim and close at the foot of the stairs.
lesson-long-staircase-6-teach = Other checkers can do a corner’s job. Your new staircase meets the edge near the lit checker. Would your step there open any bud?
lesson-long-staircase-6-praise = Now { -fact(id: 1, says: "you can force a win") }. If Blue keeps climbing, it ends like this: your step on d9 { -fact(id: 2, says: "opened no new bud") }, so { -fact(id: 3, says: "you won") }.
lesson-long-staircase-6-nudge = Take the next step on the diagonal from h5 to d9.

## The mirror

lesson-mirror-title = The mirror
lesson-mirror-summary = With the root on a long diagonal, twin branches have opposite owners. So copying suits Blue.
lesson-mirror-1-teach = Picture a mirror along the lit diagonal. Each square on one side has a twin on the other. So far, you have answered every move on its twin.
lesson-mirror-1-praise = Easy, but look: { -fact(id: 1, says: "the root is Blue’s") }. Twin branches have opposite owners, and Red needs both, so { -fact(id: 2, says: "copying to the end loses") }.
lesson-mirror-1-nudge = Go from d7 straight to the mirror, then as far again.
lesson-mirror-2-teach = As Red, you have to stop copying in time. Look for a move that Blue can’t match. A bud on the mirror line has no twin.
lesson-mirror-2-praise = You { -fact(id: 1, says: "opened no new bud") }, and { -fact(id: 2, says: "you won") }. Had you copied Blue once more, at i8, { -fact(id: 3, says: "Blue could force a win") }.
lesson-mirror-2-nudge = Two buds are on the mirror line. One is a dead end.
lesson-mirror-3-teach = Now you are Blue, and Red has just stopped copying you. Turn the tables: make all the buds match again, with Red to move.
lesson-mirror-3-praise = That { -fact(id: 1, says: "was a waiting move") }. Now Red has to go first. You need just one of two twin branches, so { -fact(id: 2, says: "you can force a win by copying") }.
lesson-mirror-3-nudge = Only one bud lies on the mirror line.
lesson-mirror-4-teach = Whoever goes first in a mirror gets copied. Find the spare move that hands Red the turn. It may open new buds, as long as they are twins.
lesson-mirror-4-praise = You { -fact(id: 1, says: "opened e6 and f5") }, which are twins, like a8 and h1. Whichever Red takes, { -fact(id: 2, says: "you can force a win by copying") }.
lesson-mirror-4-nudge = Leave the twins alone, and play on the mirror line.
lesson-mirror-5-teach = The buds all matched until Red played a7. Don’t start a fight of your own. Just put the mirror right again.
lesson-mirror-5-praise = You answered a7 with its twin, and { -fact(id: 1, says: "you can force a win by copying") }. Twins never touch, so Red’s move can never close yours.
lesson-mirror-5-nudge = Go from a7 straight to the mirror, then as far again.
lesson-mirror-6-teach = The mirror works on every board, however much room is left. The buds matched before Red’s move, so you needn’t read ahead at all.
lesson-mirror-6-praise = Now { -fact(id: 1, says: "you can force a win by copying") }. Here is one way it ends: Red chose every move, you took its twin, and { -fact(id: 2, says: "you won") }.
lesson-mirror-6-nudge = Go from i3 straight to the mirror, then as far again.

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
puzzle-mistakes-done = None is due today. A mistake comes back after a day or more, to see if the lesson has stuck.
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
puzzle-task-judge = { $colour } to move. Who wins?
puzzle-task-judge-detail = See which side the root favours, and whether the last move threw that away.
# A button: the player’s answer to “Who wins?”. $side is a colour.
puzzle-side-wins = { $side } wins
puzzle-switch = Switch to Red
puzzle-stay = Stay Blue
puzzle-hollow-buds = You can play on a hollow bud too. It grows from a settled branch, so it only passes the turn.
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
puzzle-mirrored = After that, every bud had a twin, so Blue could win just by copying.
puzzle-root-wins = With best play, Red wins from this root.
puzzle-root-loses = With best play, Blue wins against this root.
puzzle-root-kept = This root favours { $winner }, and { $winner } can still force a win.
# $loser and $winner are the two colours, and $square is the last move.
puzzle-root-thrown = This root favoured { $loser }, but { $square } threw the win away. Now { $winner } can force a win.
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

