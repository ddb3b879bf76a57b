## Verdicts

verdict-best = Best move
verdict-good = Good move
verdict-inaccuracy = Inaccuracy
verdict-mistake = Mistake
verdict-blunder = Blunder
verdicts-inaccuracy = Inaccuracies
verdicts-mistake = Mistakes
verdicts-blunder = Blunders
verdicts-counted-inaccuracy = { $count ->
        [one] Inaccuracy
       *[other] Inaccuracies
    }
verdicts-counted-mistake = { $count ->
        [one] Mistake
       *[other] Mistakes
    }
verdicts-counted-blunder = { $count ->
        [one] Blunder
       *[other] Blunders
    }

## A game's review

review-accuracy = Accuracy
review-proven = { $outcome ->
        [win] win
        [draw] draw
       *[loss] loss
    }
review-turning-point = Turning point
review-win-was-proven = A win was proven here
review-draw-was-proven = A draw was proven here
review-turned-at = The game turned at { $at } ({ $player }: { $before } → { $after }).
review-won-from = After { $at } the win is proven for { $player }.
review-drawn-from = After { $at } the draw is proven.
review-no-moves = The record has no moves.
review-no-faults = No mistake was found.
review-no-turning-point = No single move decided the game.
review-better = Better:
review-allows = It allows:
review-graph = The expected score after each move
review-key-moments = Key moments
review-all-moves = All moves
review-notes = Notes
review-legend = Percentages are the mover's expected score as { $engine } estimates it, and may be wrong; a result in words is proven. In a diagram a dashed red line marks the move played, and a solid green one the best move. ?! inaccuracy, ? mistake, ?? blunder, ✓ the better move.
review-index = Reviewed games
review-game = Game
review-result = Result

## The review command

review-progress = Reviewing
review-written = Written: { $path }
review-no-games = No game of the library fits.
error-review-too-many-games = one run reviews at most { $limit } games from files; import them and use `library review`, which can stop and go on later

## Puzzles

puzzle-task = { $goal ->
        [win] Find the only move that wins.
       *[hold] Find the only move that holds.
    }
puzzle-proven = Proven.
puzzle-estimated = Estimated at { $best }, against { $next } for the next best move.
puzzle-played = Played in the game: { $played }
puzzle-source = Game { $id }
puzzle-worksheet = Puzzles from our games
puzzle-pupil = Name
puzzle-your-move = Your move
puzzle-answers = Answers
puzzle-progress = Looking for puzzles
puzzle-none = No puzzle was found in these games.
error-puzzle-gone = game { $id } no longer has a puzzle that was chosen, perhaps because it was reviewed again: choose the puzzles anew
error-puzzle-not-listed = there is no puzzle { $number }; puzzles found: { $count }
puzzle-limit-reached = Stopped at { $limit }; raise --limit to look for more.
