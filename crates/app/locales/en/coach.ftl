## Bringing games

coach-import-title = Review your games
coach-import-text = Bring a game, and see where it was won and lost.
coach-drop = Drop files with games here
coach-drop-forms = From PlayOK, PlayStrategy or a phone app, or a bulletin or score sheet in Word, Excel or text
coach-choose-files = Choose files
coach-paste = Or paste the moves
coach-pasted = Pasted text
coach-read = Open
coach-key-in = Key in a score sheet on the board
coach-reading = Reading the games…
coach-unreadable = This cannot be read. If it is a folder, open it and drop the files inside.
coach-file-too-large = The app takes files of up to { $size } MiB. The command “kumalak library import” takes any.
coach-list-cut = Only the first games are listed here: { $count }. The library takes all of them.
coach-games = { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
coach-moves = { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
coach-import-offer = Choose a game to review, or keep them all for searching, openings and puzzles.
coach-import-all = Add all to the library
coach-importing = Adding to the library…
coach-open-library = Open the library

## Mending a typo

coach-mend = Mend
coach-mend-title = A typo in the record
coach-corrections = { $count ->
        [0] No one change makes the rest fit. Mend it on the board; the slip may be a few moves earlier.
        [1] Choose the correction, or mend it on the board
       *[other] Choose a correction, or mend it on the board
    }
coach-mend-by-hand = A move that you play on the board
coach-mend-replace = replaces the marked one
coach-mend-insert = goes in before it
coach-mend-delete = Delete the marked move
coach-mend-cut = End the game here
coach-cut-question = End the game here? Moves left out: { $count }
coach-mend-text = Mend the text
coach-undo-mending = Undo the mending
coach-line-changed = The moves differ from those in the library
coach-save-over = Replace them
coach-save-as-new = Save as a new game
coach-replace-notes-question = This game is in the library already. Replace its comments and variations with these?
coach-undo-edit = Undo
coach-mended = The record now fits the board.

## The library

coach-library = Library
coach-owner-only = The library is private to the computer that runs Kumalak. You can still review a game of your own.
coach-library-empty = Your games will be kept here, to search, review and turn into puzzles. Add files, or save a game after playing it.
coach-add-games = Add games
coach-export = Export
coach-export-count = Export { $count }
coach-none-fit = No game fits.
coach-reviewed = Reviewed
coach-select = Select { $game }
coach-select-all = Select all on this page
coach-previous-page = Previous page
coach-next-page = Next page
coach-remove = Remove
coach-remove-count = Remove { $count }
coach-remove-question = { $count ->
        [one] Remove this game for good?
       *[other] Remove these { $count } games for good?
    }
coach-filter-player = Player
coach-filter-side = Playing as
coach-filter-result = Result
coach-filter-game = Game
coach-filter-from = From
coach-filter-to = Until
coach-filter-text = Any text
coach-more-filters = More filters
coach-any = Any
coach-everyone = Everyone
coach-position-filter = Only games that reached
coach-any-position = Any position

## Names and tags

coach-save = Save
coach-saved = Saved to the library.
coach-already-saved = The library has this game already, and keeps it as it was. To save a second copy, change a name or the event.
coach-edit-tags = Edit the details
coach-event = Event
coach-date = Date
coach-date-form = YYYY.MM.DD
coach-unfinished = Unfinished
coach-add-tag = Add a tag
coach-tag-name = Tag
coach-tag-value = Value
coach-rename = Rename a player
coach-rename-text = The name changes in every game: from a nickname to a pupil’s name, for instance.
coach-rename-from = Name now
coach-rename-to = New name
coach-merge-question = Are they the same person?
coach-merge = Yes, merge
coach-renamed = Renamed: “{ $from }” → “{ $to }”.

## The opening explorer

coach-explorer = Openings
coach-column-move = Move
coach-column-games = Games
coach-column-score = Score
coach-column-results = Results
coach-tally = White won { $white }, drawn { $draws }, Black won { $black }
coach-games-here = { $count ->
        [one] Show the game with this position
       *[other] Show the { $count } games with this position
    }
coach-unexplored = No game of the library goes on from here.

## The review

coach-reviewing = Looking at every move…
coach-start = The start
coach-first-mistake = The first mistake
coach-next-mistake = Next mistake
coach-try-again = Try again
coach-show-better = Show the best move
coach-learn = Learn from the mistakes
coach-in-variation = These moves were not played in the game.
coach-back-to-game = Back to the game
coach-back-to-review = Back to the review
coach-report = Report to print
coach-annotated-pgn = PGN with the review
coach-export-annotated = With the reviews
coach-notes-unsaved = The library does not have these variations and comments yet.
coach-save-notes = Keep them
coach-notes-unprinted = These comments are too long for the report’s link. To print them, save the game to the library first.
coach-take-notes = Take their comments
coach-take-notes-question = Replace the comments, marks and variations of the games that were there already with those in these files?
coach-game-puzzles = Puzzles from this game
coach-save-for-puzzles = Save and make puzzles

## Finding a move

coach-to-move = { $side } to move
coach-find-better = The game went { $move } Find a better move.
coach-right = Right!
coach-also-good = That is good too!
coach-wrong = Not { $move }. Try another move.
coach-as-in-game = { $move } is the game’s mistake. Try another move.
coach-show-solution = Show the solution
coach-solution = The solution is { $move }
coach-go-on = Your move again.

## Puzzles

coach-puzzles = Puzzles
coach-all-puzzles = All puzzles
coach-puzzles-text = A puzzle is a position from your games where just one move won or held, and the player missed it.
coach-no-puzzles = No puzzles here yet. They come from positions where just one move won or held, and the player missed it.
coach-unsearched = { $count ->
        [one] One game has not been searched yet.
       *[other] { $count } games have not been searched yet.
    }
coach-find-puzzles = Look for puzzles
coach-stop = Stop
coach-next-puzzle = Next puzzle
coach-solved = solved
coach-worksheet = Worksheet to print
coach-worksheet-choice = Choose for the worksheet: { $count } of { $all }
coach-worksheet-puzzle = Puzzle { $number }
coach-review-outdated = Another version of the engine made this review. A new one replaces it, and its puzzles.
coach-review-again = Review again

## Backups

coach-backup = Backup
coach-backup-text = A backup is one file with every game, review, puzzle and tournament. Restoring it brings back what the library lacks; the games that are there now stay as they are.
coach-back-up = Save a backup
coach-restore = Restore a backup
coach-restoring = Restoring…
coach-backup-too-large = The app takes backups of up to { $size } MiB. The command “kumalak library restore” takes any.
