library-importing = Reading games
library-imported = Added: { $added }. Already there: { $duplicates }. Refused: { $refused }.
library-replaced = Games whose comments, marks or variations were replaced: { $count }.
library-changed = Games changed: { $count }.
library-merged = “{ $to }” was a player already, and now has games of “{ $from }” too. To take that back, run:
library-removed = Games removed: { $count }.
library-no-games = No games found. Add games with `kumalak library import`; `kumalak library players` lists the names.
library-place-game = game { $id }

## Tables

library-column-id = No.
library-column-date = Date
library-column-result = Result
library-column-moves = Moves
library-column-event = Event
library-column-player = Player
library-column-move = Move
library-column-games = Games
library-column-score =
    { $side ->
        [white] White’s score
       *[black] Black’s score
    }
library-total = All
library-moves-by = { $side ->
        [white] Moves by “{ $player }” as White
       *[black] Moves by “{ $player }” as Black
    }
library-moves-against = { $side ->
        [white] White’s moves against “{ $player }”
       *[black] Black’s moves against “{ $player }”
    }

## Errors

error-library-newer = this library was made by a newer Kumalak (format { $found }; this one reads up to { $known }) and is left untouched: update the program
error-library-foreign = this file is not a Kumalak library, and is left untouched: move it away, or set KUMALAK_HOME to another folder
error-library-damaged = the library’s file is damaged, so this cannot be done. To repair it, restore a backup; with none at hand, make one now and restore that
error-library-busy = another program has been writing to the library for too long: try again when it has finished
error-library-disk-full = the disk is full; the library is whole, so free some space and run the command again
error-library-disk-failed = the library could not be read or written: check that the disk is connected and not full, and run the command again
error-library-read-only = the library cannot be written, because its file or folder is read-only: allow writing, or set KUMALAK_HOME to another folder
error-library-failed = the library failed: { $reason }
error-library-no-game = the library has no game { $id }
error-library-no-player = the library has no player named “{ $name }”
error-library-empty-name = a player’s name cannot be empty
error-library-name-taken = “{ $to }” is a player already, so games of “{ $from }” would count as theirs
error-library-bad-date = “{ $text }” is not a date such as 2026, 2026-03 or 2026-03-14
error-library-findings-unreadable = what “{ $engine }” stored about game { $id } cannot be read ({ $reason }). It is kept as it is; to replace it, run: kumalak library review --again --id { $id }

## Games that are passed over

library-place-known-game = game { $id } ({ $details })
library-place-unreadable-game = game { $id } cannot be read
library-removed-meanwhile = game { $id } has been removed meanwhile, and is passed over
error-library-game-garbled = its stored text is damaged
error-library-game-lost = its record is in a damaged part of the file
error-library-cut-short = the file’s end is missing, and with it any games numbered { $first } to { $last }
error-library-rescued = the library’s file is damaged. Every game that can still be read is used, but stored reviews may be missing. To repair it, restore a backup; with none at hand, make one now and restore that

## Backups

library-backed-up = Games saved in { $path }: { $count }.
library-restored = Brought back: { $added }. Already there: { $duplicates }.
library-repaired = The library was damaged, and has been made anew. Its old file is kept as { $path }.
library-place-backup = in the backup
error-library-nothing-to-back-up = there is no library to back up in the data folder
error-backup-needs-file = a backup needs a file on a disk, which { $path } is not
error-backup-in-use = { $path } is a library that is open, or was not closed, and is left as it was: name another file
error-backup-foreign = this file is not a backup of a Kumalak library, so nothing is changed. Game records are added by importing them
error-backup-newer = this backup was made by a newer Kumalak, so nothing is changed: update the program
error-backup-damaged = this file is damaged and no game can be read in it, so nothing is changed
error-backup-rescued = the backup is damaged: every game that can still be read in it is used
