## Players and saving

player-computer = { $level ->
        [1] Seedling
        [2] Sprout
        [3] Sapling
        [4] Birch
        [5] Maple
        [6] Oak
        [7] Sequoia
       *[8] Master
    }
player-even = Even Match
# $object is yes within a sentence, as in "Ann beat you".
player-you = { $object ->
        [yes] you
       *[no] You
    }
player-friend = { $object ->
        [yes] your friend
       *[no] Your friend
    }
player-numbered = Player { $number }
players-in-turn = { $first }, then { $second }
players-versus = { $first } v { $second }
result-beat = { $you ->
        [yes] You beat { $loser }
       *[no] { $winner } beat { $loser }
    }
result-by-resignation = by resignation
result-on-time = on time

