## Boards and lists

cli-rule = rule { $rule }
cli-ending-normal = whoever takes the last counter wins
cli-ending-misere = misère: whoever takes the last counter loses
cli-position = Position: { $position }
cli-played = Played: { $moves }
cli-legal-moves = Legal moves: { $moves }
cli-moves-in-all = { $moves } … ({ $count } in all)
cli-moves-more-than = { $moves } … (more than { $count })
cli-heap = heap { $number }
cli-kazan = kazan
cli-ring = A ring: places { $last } and 1 touch.
cli-board-too-large = (The board is too large to draw.)
cli-proven =
    { $outcome ->
        [win] proven win
        [draw] proven draw
       *[loss] proven loss
    }
cli-estimate = estimate { $percent }%

## Reading standard input

error-input-not-text = the input is not UTF-8 text, so the rest is not read
error-input-not-utf8 = the line is not in UTF-8
error-input-line-too-long = the line is longer than { $limit } bytes

## solve

solve-over = The game is over. { $status }.
solve-win =
    { $side ->
        [white] White moves and wins.
        [black] Black moves and wins.
       *[mover] The player to move wins.
    }
solve-loss =
    { $side ->
        [white] White, to move, loses against best play.
        [black] Black, to move, loses against best play.
       *[mover] The player to move loses against best play.
    }
solve-draw =
    { $side ->
        [black] Black moves, and with best play the game is drawn.
       *[white] White moves, and with best play the game is drawn.
    }
solve-unknown = The outcome is unknown.
solve-winning-moves = Winning moves: { $moves }
solve-drawing-moves = Drawing moves: { $moves }
solve-nim-value = Nim-value: { $value }
solve-some-moves-unsettled = Some other moves are not settled, and may do as well.

## analyse

analyse-depth = depth { $depth }
analyse-within =
    within { $plies ->
        [one] { $plies } ply
       *[other] { $plies } plies
    }
analyse-legend = An estimate is the mover’s expected share of the points; it is no proof.
analyse-effort = Depth { $depth }, { $nodes } { $nodes ->
        [one] position
       *[other] positions
    }, { $seconds } s
solve-final-count = Final count, with best play to the last stone: White { $white }, Black { $black }.
solve-count-unknown = The final count is not proven.
book-outside = This position is not in the opening book.
error-no-stones-to-count = { $game } does not end in a count of stones, so --score does not apply

## Files that are not replaced

error-output-is-input = { $path } is read by this command, and is left as it was: write the results to another file
error-output-named-twice = { $path } is named for two different results: give each its own file
error-output-is-library = { $path } is a file of your library, and is left as it was: name another file
error-output-is-database = { $path } is a library or another database, and is left as it was: name another file
error-output-holds-games = { $path } holds game records, and is left as it was: name another file
error-output-is-other-page = { $path } is not a report by Kumalak, and is left as it was: name another folder
error-output-kept-for-input = { $path } is left as it was, because an input could not be read
error-output-kept-for-nothing = { $path } is left as it was, because there is nothing to write
error-output-kept-for-notes = { $path } is left as it was, because it holds comments or other text that the new form would lose: write to another file
cli-written-beside = { $older } may have what is missing now, so it is left as it was. All that could be read is in { $path }.
solve-nim-value-unknown = The nim-value is not known.
error-nim-value-in-misere = positions have nim-values only in normal play: add --normal
error-no-nim-values = { $game } is not a take-away game, so --nim-value does not apply
