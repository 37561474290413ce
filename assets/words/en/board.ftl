
## The board

confirm-move = Confirm { $square }
board-branch = { $settled ->
        [yes] The branch at { $square } is { $owner }’s, and settled
       *[no] The branch at { $square } is { $owner }’s
    }

## Why a checker is whose it is

board-claimed-through = { $root ->
        [yes] The root is { $owner }’s. { $owner } claimed it through its child { $child }.
       *[no] { $square } is { $owner }’s. { $owner } claimed it through its child { $child }.
    }
board-children-agree = { $root ->
        [yes] { $count ->
            [1] The root is { $owner }’s, because so is its only child, { $children }.
           *[other] The root is { $owner }’s, because so are all its children, { $children }.
        }
       *[no] { $count ->
            [1] { $square } is { $owner }’s, because so is its only child, { $children }.
           *[other] { $square } is { $owner }’s, because so are all its children, { $children }.
        }
    }
board-childless = { $root ->
        [yes] The root is { $owner }’s, because nothing grows from it.
       *[no] { $square } is { $owner }’s, because nothing grows from it.
    }

## The board for a screen reader. Each square's label follows its name and a comma.

board = Board
board-square-owned = { $colour } checker, now { $owner }’s
board-square-checker = { $colour } checker
board-square-open = open
board-square-empty = empty
board-square-lit = { $contents }, lit

## The board from the keyboard

board-cursor-show = Go to the board
board-cursor-left = Move left on the board
board-cursor-right = Move right on the board
board-cursor-up = Move up on the board
board-cursor-down = Move down on the board
board-choose = Choose { $square }
board-back-out = Leave the board

## The tree view

tree-view = Tree view
tree-view-close = Close the tree view
tree-view-legend = Red is AND, and blue is OR. T (true) is Red’s, and F (false) is Blue’s.
tree-view-no-root = Place the root to start the tree.
tree-view-no-owners = Turn on Show owners to see the tree.
tree-view-and = AND
tree-view-or = OR
tree-view-true = true
tree-view-false = false
tree-view-gate = { $square }: { $operator }, now { $owner }’s

## A game's tree

finale-show-position = Show the position
finale-show-tree = Show the game’s tree

## The grove

grove-tab = You
grove-title = Your grove
grove-motto = Each game that you finish, as the tree that it grew.
grove-empty = Your first tree goes here
grove-empty-detail = Finish a game to plant it. The grove has room for your last { $kept } games.
grove-play = Play { $opponent }
grove-result = { $won ->
        [yes] Won · { $opponent }
       *[no] Lost · { $opponent }
    }
grove-day = { $days ->
        [0] today
        [1] yesterday
       *[other] { $days } days ago
    }
grove-moves = { $count ->
        [one] { $count }{"\u00a0"}move
       *[other] { $count }{"\u00a0"}moves
    }
grove-counts = counts
grove-helped = helped
grove-earlier = earlier
grove-online = online
grove-number = game{"\u00a0"}{ $number }
grove-record = Your record
grove-tally = { $won } won, { $lost } lost
grove-no-score = No score yet
grove-next = Up next
grove-what-counts = A game counts if you play it with no hint, no undo and no change of player.
grove-earlier-games = { $count ->
        [one] Your record also includes one earlier game.
       *[other] Your record also includes { $count } earlier games.
    }
