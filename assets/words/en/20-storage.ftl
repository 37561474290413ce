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

