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
grove-counts = counts
grove-helped = helped
grove-earlier = earlier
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

# A gate's value in the tree view: true when it is Red's, and false when it is Blue's.
tree-truth = { $red ->
        [yes] T
       *[no] F
    }

