## Records

# What is wrong with a move or a record is a clause, which the commands print as it is. It can stand after a colon,
# or alone as this sentence.
clause-as-sentence = { CAPITALISED($clause) }.

## What the rules refuse

illegal-off-board = the square is off the { $size } board
illegal-taken = the square is taken
illegal-touches-none = the square touches no checker
illegal-touches-several = the square touches more than one checker
illegal-switch = the switch is allowed only straight after the root
illegal-game-over = the game is already over

## Why a record cannot be read

unread-too-large = the input is over 1 MB, too large for a record
unread-not-text = this is not a text file, so it cannot be a record
unread-no-game = no game found: expected moves such as "e5 d5", a link, or Abstract Play JSON
unread-several-games = there is more than one game here: give one at a time
unread-other-game = this is a record of "{ $name }", not of QBF
unread-bad-size = size "{ $text }": the board size must be 7, 9, 11 or 13
unread-notation = the header "Notation: { $name }" is not understood: the only notation is "variations and notes"
unread-two-sizes = the record gives two board sizes, { $first } and { $second }
unread-other-size = the record's board size is { $own }, but size { $asked } was asked for
unread-json = the JSON cannot be read: { $detail }
unread-json-stack = the JSON cannot be read: its "stack" does not start with the empty board
unread-json-variant = the JSON cannot be read: the variant "{ $name }" is unknown
unread-json-switch = the JSON cannot be read: "{ $text }" does not say whether the players switched
unread-json-unknown = this JSON is not understood: it has no "moves", and is not a game's state from Abstract Play
unread-archive = there is more than one game here: the archive holds { $games } games of QBF, so give one at a time
unread-archive-too-large = the archive holds { $games } games of QBF, and at most { $limit } can be read
unread-archive-of-others = none of the { $games } games in this archive is a game of QBF
unread-unpaired = the variations and notes have a "{ $mark }" without its pair
unread-move = move { $number } in order of play, "{ $text }": { $cause }
unread-move-of-variation = move { $number } of a variation, "{ $text }": { $cause }

## What is wrong with one of its moves

bad-move-unreadable = not a move (a move is a square such as e5, or swap, or resign)
bad-move-interruption = not a move, though more moves follow it
bad-move-off-assumed-board = the square is off the 9×9 board (no size was given, so 9 was assumed)
bad-move-stray-number = neither a move nor the next move number
bad-move-misnumbered = it is numbered { $number }, so a move before it is missing or extra
bad-move-resigns-out-of-turn = only the side to move can resign, and that is { $colour }
bad-move-timeout-out-of-turn = only the side to move can lose on time, and that is { $colour }
bad-move-timeout-in-variation = only the game itself can be lost on time

## The limits of variations

variations-unknown-position = that position is not among the variations
variations-too-many-moves = variations can hold at most { $limit } moves
variations-note-too-long = a note can hold at most { $limit } characters, and all notes together { $total }

## What the reader assumed or left out

reading-size-assumed = no board size was given, so 9×9 is assumed
reading-size-guessed = the { $side } before the first move was taken for the board size
reading-skipped = { $lines ->
        [one] "{ $text }" was not read as moves
       *[other] { $lines } lines, such as "{ $text }", were not read as moves
    }
reading-labelled = what follows "{ $label }" was read as moves
reading-link-cut-short = the link ends in "…", so its last moves may be missing
reading-stopped = the game stopped early ({ $why }), so it is left as it stood
reading-resigned-out-of-turn = { $loser } resigned on { $mover }'s turn, so the game is left as it stood
reading-result-differs = the record says that { $winner } wins, but its moves do not
reading-exploration-left-out = only the main line was read, not the Playground's other lines
reading-games-left-out = { $games ->
        [one] one game of the archive was left out: { $cause }
       *[other] { $games } games of the archive were left out. In the first, { $cause }
    }

## The clipboard and files. A $cause is the system's own words.

clipboard-filled = It is on the clipboard.
clipboard-empty = Copy something first. There is no text on the clipboard.
file-saved = Saved as { $file }.
file-not-saved = The file could not be saved: { $cause }.
file-not-opened = { $file } could not be opened: { $cause }.
file-no-chooser = Paste the file’s text instead. This desktop has no file chooser.

## Why nothing can be saved

storage-denied = This browser denies storage here.
storage-full = Storage is full or locked.
store-no-folder = Start QBF with --data-dir. It found no home folder to save in.
store-in-use = QBF is already running. Close the other copy, and this one will save.
store-not-copied = { $file } could not be read, because copying it failed: { $cause }.
store-damaged = { $file } is damaged.
store-not-open = The saved data could not be opened.
store-not-written = The saved data could not be written. The disk may be full.
store-read-only = { $folder } cannot be written: { $cause }.
# $part is a key in the store. It only chooses the words.
store-part-newer = { $part ->
        [games] Your games were saved by a newer QBF, and are left as they are.
        [analyses] Your analyses were saved by a newer QBF, and are left as they are.
        [settings] Your settings were saved by a newer QBF, and are left as they are.
       *[other] Some of your progress was saved by a newer QBF, and is left as it is.
    }
store-part-damaged = { $part ->
        [games] The data of your games is damaged, and is left as it is.
        [analyses] The data of your analyses is damaged, and is left as it is.
        [settings] The data of your settings is damaged, and is left as it is.
       *[other] Some of your saved progress is damaged, and is left as it is.
    }
store-set-aside = The damaged data is kept as { $place }.
store-not-set-aside = The damaged data could not be set aside. { $reason }

## Closing a text box that has something new in it

draft-title = Save what you wrote?
draft-discard = Throw it away
draft-resume = Keep writing

## Why the desktop game cannot start. Each follows "qbf: " on the terminal.

start-no-display = there is no display to open a window on (qbf-engine needs none)
start-bad-display = the display could not be opened. Is it running, and are its libraries installed? [{ $cause }]
start-no-graphics = no usable graphics were found. QBF needs { $system ->
        [windows] DirectX 12 or Vulkan
        [macos] Metal
       *[other] Vulkan or OpenGL 3.3
    }. Update your graphics driver, or play in a browser.
start-failed = QBF cannot start: { $fault }

