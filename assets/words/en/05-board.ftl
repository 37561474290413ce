## Rules

rules = Rules
rules-title = How to play
rules-goal-heading = The goal
rules-goal = You and your opponent grow one tree of checkers. Make its root yours by the end of the game, and you win. There are no draws.
rules-growing-heading = Growing the tree
rules-growing =
    { -red } starts by placing the root, a stack of two checkers, on any square. Then take turns to place one checker of your colour on a bud. Nobody may pass.

    A bud is an empty square with exactly one checker directly above, below or beside it, of either colour. Your new checker grows from that one.
rules-claiming-heading = Claiming
rules-claiming =
    Grow from an enemy checker to claim it. The claim can run on toward the root, and the disc in each black ring shows whose a checker is now.

    Work inward from the tips. A red checker is { -red }’s unless even one checker that grows from it is { -blue }’s: then it is { -blue }’s. The same goes for a blue checker, the other way round. So to claim back a checker of your own colour, you need all that grow from it.
rules-switch-heading = The switch
rules-switch = Instead of placing a first checker, { -blue } may switch colours and play on as { -red }. The player who placed the root becomes { -blue } and moves next. So choose a root that is hard to judge, not a strong one.
rules-settled-heading = Settled checkers
rules-settled =
    A settled checker can never be claimed again. A checker settles when no bud touches it and all the checkers that grow from it are settled.

    A red checker also settles as soon as one that grows from it is settled as { -blue }’s, and a blue checker as soon as one is settled as { -red }’s.
rules-end-heading = The end
rules-end = The game ends when no bud is left, or sooner, once the root is settled.
rules-credit = QBF is a game by Mark Steere. About has a link to his own rule sheet.

## Keys

keys = Keys
keys-row = { $keys }: { $action }
keys-moving =
    Use the arrows to move on the board, and Tab to go from button to button. Enter places a checker or presses a button, and Esc cancels. { $apple ->
        [yes] Ctrl+Cmd+F fills the screen.
       *[no] F11 fills the screen.
    }

## About

about = About
about-title = About QBF
about-designer = Mark Steere designed QBF (Quantified Boolean Formula) in November 2026, in collaboration with Claude, an AI model made by Anthropic. Anyone may program it who keeps its name, keeps its rules and credits him.
about-name = Read a red checker as AND and a blue one as OR, and the tree is a Boolean formula that is true when the root is { -red }’s.
about-edition = This edition, version { $version }, is by the QBF contributors, under the MIT licence. Its code, and the art and sounds that the code makes, were written with generative AI. It is built on Bevy and egui.
about-fonts = The typefaces are Inter, by the Inter Project Authors, and Fraunces, by the Fraunces Project Authors, both under the SIL Open Font License. The icons are Lucide, by the Lucide Contributors, under the ISC licence.
about-site = Mark Steere’s games: marksteeregames.com
about-rule-sheet = His rule sheet for QBF (PDF)

## The board

confirm-move = Confirm { $square }
board-branches = { $count ->
        [one] The root’s branch
       *[other] The root’s branches
    }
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

