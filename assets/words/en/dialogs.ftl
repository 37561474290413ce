## New game

new-game = New game
new-game-start = Start
new-game-kind = Play
new-game-computer = Computer
new-game-friend = Two people
new-game-watch = Just watch
new-game-two-people = Two people take turns on this screen.
new-game-opponent = Opponent
new-game-first-player = First player
new-game-second-player = Second player
new-game-first-move = First move
new-game-you-start = You start
new-game-opponent-starts = { $opponent } starts
new-game-board = Board
new-game-clock = Clock, in minutes + seconds a move
new-game-no-clock = None
new-game-clock-preset = { $minutes }+{ $seconds }

## Record

record = Record
record-dialog-share = Share
record-dialog-copy = Copy
record-dialog-save = Save a file
record-dialog-picture = Save the picture
record-dialog-paste = Paste
record-dialog-open = Open a file
record-dialog-copy-key = Copy the record
record-dialog-paste-key = Paste a record
record-dialog-empty = Paste or open a record, a link or a file from Abstract Play.
record-dialog-pending = Your move on { $square } is left out until you confirm it.

## Opening a record, a link or a backup

opening-refused = That could not be read
opening-nothing-changed = Your games are as they were.
opening-online-copy = This is a copy of one of your online games, so it has no hints.
opening-choose = Choose one of { $count } games
opening-archived-game = { $number }. { $players }
opening-only-the-first = Only the first { $count } are listed.

## Settings

settings = Settings
settings-theme = Theme
settings-board = Board of the next game
settings-master-time = Master’s thinking time
settings-pace = Pace between two computers
settings-online = Online play
settings-flipped = { $on ->
        [yes] { $setting } is on.
       *[no] { $setting } is off.
    }

## Backup

backup = Backup
backup-save = Save a backup
backup-load = Load a backup
backup-loaded = The backup is loaded. Its games are on the home screen.
backup-too-large = This backup is over { $megabytes } MB, which is more than QBF reads.
backup-damaged = This backup is damaged or cut short.
backup-newer = This backup comes from a newer QBF.
backup-part-unknown = Part of this backup is damaged, or comes from a newer QBF.
backup-what = Save your games, progress and settings as one file, and load it on any device.
backup-only-adds = Loading adds to what is here, and removes nothing.
backup-is-private = Keep the file to yourself: anyone who has it can play your online games.
backup-forgets-on-closing = Save a backup before you go. This browser throws away what QBF saves when it closes.
backup-forgets-after-a-week = Save a backup now and then. This browser throws away what QBF saves after seven days without a visit.

## When saving fails

saving-stopped = Not saving.
saving-strip = Not saving. See why
saving-strip-forgets = This browser forgets your games
saving-strip-may-forget = This browser may forget your games
saving-title = Not saving
saving-title-again = Saving again
saving-all-saved = Everything is saved.
saving-set-aside = Set it aside
saving-advice-damage = Set the damaged data aside to start saving again. It is kept under another name, and whatever could be read stays in the game.
saving-advice-retry = You can play on. QBF keeps trying, and saves everything as soon as it can.
saving-advice-backup = You can play on. To keep your games and progress, save a backup before you leave.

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
