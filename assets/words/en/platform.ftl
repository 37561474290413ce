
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
store-part-newer = Some saved data ({ $part }) comes from a newer QBF, and is left as it is.
store-part-damaged = Some saved data ({ $part }) is damaged, and is left as it is.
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

## The web page. `scripts/web` puts these into it. They can take arguments, but cannot choose between variants.

page-title = QBF, a game by Mark Steere
page-description = Grow the tree. Claim its root. A board game with no luck and no draws, against the computer or a friend.
page-preview = A game of QBF, grown into a blossoming tree
page-picture = A tree of red and blue checkers grows on the board
page-pitch = Grow the tree. Claim its root.
page-credit = A game by Mark Steere
page-loading = Loading the game
page-rule = Grow from an enemy checker to claim it. Claims run inward, and you win if the root is yours at the end.
page-canvas = QBF board. Use the arrows to move, Enter to place a checker and Tab to reach the buttons. The question mark lists the keys.
page-moves = Moves
page-invitation = Invitation
page-away = The keyboard has left the game. Tab back, or click it.
page-no-script = Turn on JavaScript, then reload the page. QBF needs it.
page-open-title = Open a game or a backup
page-record = Record
page-paste-here = Paste an invitation, a record, a link or Abstract Play’s JSON here.
page-text-to-share = Text to share
page-reload = Reload
page-open = Open
page-choose-file = Choose a file
page-share = Share
page-copy = Copy
page-send = Send…
page-done = Done
page-save = Save
page-cancel = Cancel
page-too-old = Update your browser, and check that WebGL2 and WebAssembly are turned on. Safari must be 16.4 or later.
page-no-graphics = Turn on graphics acceleration, or try another browser. QBF needs WebGL2.
page-not-downloaded = The game could not be downloaded. Check your connection, then reload.
page-not-started = The game could not be downloaded or started ({ $cause }). Check your connection, then reload.
page-crashed = Something went wrong inside the game. Reload to carry on.
page-graphics-lost-again = Close some other tabs, then reload to carry on. The browser keeps taking the graphics away.
page-graphics-lost-offline = The browser took the graphics away. The game will carry on when you are online again.
page-copied = It is on the clipboard.
page-copy-by-hand = Select the text and copy it yourself.
page-press-copy = Press Copy, or select the text and copy it yourself.
page-share-text = Copy this, and send it on.
page-share-record = Send this record to a friend. They can open it with Record, then Paste.
page-share-link = Send this link back and forth to play a friend. The whole game is in it.
page-downloaded = Look for { $file } in your downloads.
page-file-not-opened = That file could not be opened.
page-call = ● { $news } – QBF
page-no-notifications = You will hear a sound instead. This browser allows no notifications here.
