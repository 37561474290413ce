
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
