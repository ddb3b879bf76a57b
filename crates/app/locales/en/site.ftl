## What the site cannot do

error-needs-program = this needs a server, which only the installed Kumalak program has
error-file-too-large-for-site = on this device the site takes files of up to { $size } MiB; the installed Kumalak program takes larger ones
site-worker-failed = The browser could not finish this, most likely for lack of memory. The installed Kumalak program can use more.
site-program-goes-further = The installed Kumalak program is faster and can use more memory.

## Links

site-share-text = The link opens on any phone or computer. Everyone gets a Kumalak of their own, and your library stays yours alone.
site-play-by-link = Far apart? Play without a clock, and press “Send the move” after each move.

## Downloads and new versions

site-downloading = Downloading a part of the engine ({ $size } MB)
site-offline = A part of Kumalak has not been downloaded yet, and there is no connection.
site-preparing = Getting ready to work without the internet
site-ready = Kumalak now works on this device without the internet.
site-needs-internet = This browser cannot keep Kumalak, so it needs the internet at each visit.
site-install = Install the app
site-install-by-menu = To get its icon, choose “Add to Home Screen” in the browser’s menu.
site-new-version = There is a new version of Kumalak. Your games stay as they are.
site-update = Open it

## Where the games are kept

site-kept-here = Your games are kept only in this browser, on this device.
site-when-cleared = When can they be lost?
site-cleared-by-you = They are deleted when you clear the browser’s data for this site, and when a private window closes.
site-cleared-by-browser = The browser may also delete them by itself: when the device runs short of space, and in Safari after seven days without a visit. Installing the app makes that less likely.
site-kept-lastingly = The browser has agreed not to delete them by itself.
site-backup-moves = A backup brings them back, and carries them to another browser or to the installed program. On an iPhone, the app on the home screen has a library of its own.
site-backup-due = Your latest changes to the library are in no backup yet.
site-back-up-now = Back up now
site-storage-refused = Nothing is being saved: this browser gives the site no storage. You can still play.
site-storage-full = Nothing is being saved: the browser’s storage is full, or has failed. You can still play, and save a backup.
error-storage-refused = this browser gives the site no storage, so nothing can be saved; a private window or an address without https may be the cause. Download the game as PGN instead
