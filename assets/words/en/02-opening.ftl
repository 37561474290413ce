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
opening-choose = { $count ->
        [one] This file has one game
       *[other] Choose one of { $count } games
    }
opening-archived-game = { $number }. { $players }
opening-archived-unreadable = { $number }. This game could not be read
opening-archive-empty = This archive has no games in it.
opening-archive-too-large = This archive is over { $megabytes } MB, which is more than QBF reads.
opening-page = Page { $page } of { $pages }
opening-page-back = Previous page
opening-page-on = Next page
opening-page-far-back = Go back { $count } games
opening-page-far-on = Go on { $count } games

