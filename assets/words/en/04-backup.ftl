## Backup

backup = Backup
backup-save = Save a backup
backup-load = Load a backup
backup-loaded = The backup is loaded. Its games are on the home screen.
backup-too-large = This backup is over { $megabytes } MB, which is more than QBF reads.
backup-damaged = This backup is damaged or cut short.
backup-newer = This backup comes from a newer QBF.
backup-part-unknown = Part of this backup is damaged, or comes from a newer QBF.
backup-no-room-title = This backup won’t fit
backup-no-room = It needs about { $needed } kB, and this browser has { $free } kB left. Delete some games or analyses to make room, or load it in the desktop game.
backup-deleted-title = Before the backup loads
backup-deleted = { $count ->
        [one] One game or analysis was deleted on one of the two devices. Do you want it here?
       *[other] { $count } games or analyses were deleted on one of the two devices. Do you want them here?
    }
backup-keep-deleted = { $count ->
        [one] Keep it
       *[other] Keep them
    }
backup-leave-deleted = { $count ->
        [one] Delete it
       *[other] Delete them
    }
backup-what = Save your games, progress and settings as one file, and load it on any device.
backup-adds = Loading adds to what is here. If a game was deleted on either device, you choose whether it comes back.
backup-is-private = Keep the file to yourself: anyone who has it can play your online games.
backup-forgets-on-closing = Save a backup before you go. This browser throws away what QBF saves when it closes.
backup-forgets-after-a-week = Save a backup now and then. This browser throws away what QBF saves after seven days without a visit.

## When saving fails

saving-stopped = Not saving.
saving-strip = Not saving. See why
saving-strip-forgets = This browser forgets your games
saving-strip-may-forget = This browser may forget your games
saving-nearly-full = Storage is nearly full
saving-advice-nearly-full = Everything is still being saved, but this browser has little room left. Save a backup, and then delete some games from your grove, or some analyses. Your results will still count.
saving-title = Not saving
saving-title-again = Saving again
saving-all-saved = Everything is saved.
saving-set-aside = Set it aside
saving-advice-damage = Set the damaged data aside to start saving again. It is kept under another name, and whatever could be read stays in the game.
saving-advice-retry = You can play on. QBF keeps trying, and saves everything as soon as it can.
saving-advice-backup = You can play on. To keep your games and progress, save a backup before you leave.

