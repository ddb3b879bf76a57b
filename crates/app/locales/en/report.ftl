## The report on a player

report-open = Player’s report
report-title = Report: { $name }
report-intro = Choose a pupil to see their habits and what to practise, or a rival to see where they go wrong.
report-choose = Choose a player
report-both-sides = Both sides
report-print = Print
report-summary = Games reviewed: { $games }. Accuracy: { $accuracy }. Faults: { $faults }.
report-unreviewed = Games not reviewed yet, and so not counted: { $count }.
report-left-out = Older games left out: { $count }.
report-review-them = Review them
report-reviewing = Reviewing the games of { $name }: { $done } of { $total }
report-history = Accuracy over time
report-each-game = Game by game
report-latest = Accuracy in the latest games
report-by-phase = Faults by phase
report-by-reason = Faults by reason
phase-opening = Opening
phase-middlegame = Middle game
phase-ending = Ending
report-repeated = Faults repeated in one position
report-in-games = in { $count } { $count ->
        [one] game
       *[other] games
    }
report-book = Where they leave the book
report-book-ends = It is the book’s own move, and the book ends here.
report-book-prefers = The book prefers { $best }, at an estimated { $better } against { $played }.
report-book-equal = The book rates it as highly as its own { $best }.
report-legend = A fault is an inaccuracy, a mistake or a blunder. Accuracy and verdicts are the engine’s estimates, and may be wrong.
error-report-needs-player = name the player to report on
error-report-no-games = no game of “{ $name }” fits; check the filters, and that this is the player’s whole name

## What to practise

report-practise = What to practise
practise-because = { $what } (faults: { $count } of { $total })
practise-stones = Puzzles on winning and saving stones
practise-tuzdyk = Puzzles on the tuzdyk
practise-spare-moves = Puzzles on spare moves
practise-openings = The opening drill
practise-endings = Proven endings
practise-winning = { $game }: find the winning move
practise-own-puzzles = Puzzles from the player’s own games
