library-importing = Reading games
library-imported = Added: { $added }. Already there: { $duplicates }. Refused: { $refused }.
library-changed = Games changed: { $count }.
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

## Errors

error-library-newer = this library was made by a newer Kumalak (format { $found }; this one reads up to { $known }) and is left untouched: update the program
error-library-foreign = this file is not a Kumalak library, and is left untouched: move it away, or set KUMALAK_HOME to another folder
error-library-damaged = the library’s file is damaged: restore a copy, or move it away and import the games again
error-library-busy = another program has been writing to the library for too long: try again when it has finished
error-library-disk-full = the disk is full; the library is whole, so free some space and run the command again
error-library-disk-failed = the library could not be read or written: check that the disk is connected and not full, and run the command again
error-library-read-only = the library cannot be written, because its file or folder is read-only: allow writing, or set KUMALAK_HOME to another folder
error-library-failed = the library failed: { $reason }
error-library-no-game = the library has no game { $id }
error-library-no-player = the library has no player named “{ $name }”
error-library-empty-name = a player’s name cannot be empty
error-library-bad-date = “{ $text }” is not a date such as 2026, 2026-03 or 2026-03-14
error-library-findings-unreadable = what “{ $engine }” stored about game { $id } cannot be read ({ $reason }). It is kept as it is; to replace it, run: kumalak library review --again --id { $id }
