## The grove

grove-tab = You
grove-title = Your grove
grove-motto = Each game that you finish, as the tree that it grew.
grove-empty = Your first tree goes here
grove-empty-detail = Finish a game to plant it. Every game that you finish is kept.
grove-play = Play { $opponent }
grove-count = { $count ->
        [one] One game, as the tree that it grew.
       *[other] { $count } games, each as the tree that it grew.
    }
grove-count-of = { $count } of { $all }
grove-newer = Newer games
grove-older = Older games
grove-won = Won
grove-lost = Lost
grove-day = { $days ->
        [0] today
        [1] yesterday
       *[other] { $days } days ago
    }
grove-counts = counts
grove-helped = helped
grove-earlier = earlier
grove-repeated = a copy, counted once
grove-online = online
grove-number = game{"\u00a0"}{ $number }
grove-record = Your record
grove-tally = { $won } won, { $lost } lost
grove-no-score = No score yet
grove-next = Up next
grove-what-counts = A game counts if you play it with no hint, no undo, no review before its end and no change of player.
grove-earlier-games = { $count ->
        [one] Your record also includes one earlier game.
       *[other] Your record also includes { $count } earlier games.
    }

grove-filter = Filter
grove-filter-title = Which games?
grove-filter-opponent = Opponent
grove-filter-board = Board
grove-filter-result = Result
grove-filter-any = Any
grove-filter-online = Online
grove-filter-here = A friend here
grove-filter-watched = Watched
grove-filter-show = Show them
grove-filter-clear = Show all games
grove-none-match = None of your games is like that.
grove-select = Select
grove-select-all = Select all
grove-select-none = Select none
grove-select-done = Done
grove-selected = { $count ->
        [0] Choose the games to save or delete.
        [one] One game is selected.
       *[other] { $count } games are selected.
    }
grove-save = Save a file
grove-too-many-to-save = These games come to over { $megabytes } MB, which is more than QBF reads. Save fewer at a time.
grove-delete = Delete
grove-delete-title = { $count ->
        [one] Delete this game?
       *[other] Delete these { $count } games?
    }
grove-delete-text = { $count ->
        [one] You’ll lose its moves and its tree. Its result still counts.
       *[other] You’ll lose their moves and their trees. Their results still count.
    }
grove-deleted = { $count ->
        [one] The game is deleted.
       *[other] { $count } games are deleted.
    }

# A gate's value in the tree view: true when it is Red's, and false when it is Blue's.
tree-truth = { $red ->
        [yes] T
       *[no] F
    }

