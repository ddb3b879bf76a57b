## The drills

drill-intro = Your progress is kept in this browser, and what you miss comes back.
drill-counting = Counting
drill-counting-about = Where does the last stone land, and what does it take?
drill-puzzles = Puzzles
drill-puzzles-about = Find several strong moves in a row.
drill-endings = Endings
drill-endings-about = Win a won ending against perfect defence.
drill-openings = Openings
drill-openings-about = Play the first moves by the book.
drill-winning = Find the winning move
drill-winning-about = The take-away games, on ever larger boards.
drill-own-puzzles = From our games
drill-own-puzzles-about = The wins and saves that were missed in the library’s games.
drill-all = All drills
drill-theme = Theme
drill-level = Level
drill-theme-landing = Last stone
drill-theme-capture = Capture
drill-theme-spare-moves = Spare moves
drill-theme-stones = Stones
drill-theme-tuzdyk = Tuzdyk
drill-theme-white = White
drill-theme-black = Black
drill-next = Next
drill-again = You missed this one before. Try it again.
drill-place = No. { $number } of { $total }
drill-solved = Solved: { $count }
drill-to-repeat = To repeat: { $count }
error-no-such-drill = there is no drill with this “{ $part }”
error-drill-unproven = this position could not be proven in time, so the move is not judged

## Counting

drill-ask-landing = Pit { $pit } is played. Choose the pit where its last stone lands.
drill-ask-capture = Pit { $pit } is played. How many stones does its last stone capture? If none, answer 0.
drill-ask-spare-moves = At most how many moves in a row can the marked row make with no stone reaching the opponent’s side?
drill-lands = Stones lifted: { $count }. The last lands in { $row ->
        [own] your own
       *[other] the opponent’s
    } pit { $pit }.
drill-captures = { $lands } { $prize }
drill-captures-nothing = It captures nothing.
drill-spare-moves = Spare moves: { $count }. Play the pits in this order: { $pits }.
drill-your-answer = Your answer
drill-check = Check
drill-count-again = Not quite. Count again.
drill-answer = The answer

## Moves to find

drill-ask-puzzle = Find the best move { $count } { $count ->
        [one] time
       *[other] times
    } in a row. Each time only one keeps the advantage.
drill-searched = Checked by a long search, but not proven.
drill-ask-ending = The win is proven. Play it out: the computer defends perfectly.
drill-cost-stones = That cost { $count } { $count ->
        [one] stone
       *[other] stones
    }, though you still win. Better was { $best }.
drill-lost-the-win = That lost the win: played to the last stone, it would end with { $own } for you and { $other } for the opponent.
drill-done-endings = The ending is won.
drill-ask-opening = Play { $count } { $count ->
        [one] move
       *[other] moves
    } that the opening book approves of.
drill-not-theory = The book estimates that move at { $score }, and its best at { $better }.
drill-book-ends = The book goes no further here.
drill-done-openings = You have come through the opening.
error-drill-out-of-book = this position is not in the opening book
drill-ask-winning = Find a move that wins.
drill-opponent-wins = After it the opponent can win.
drill-done-winning = That move wins, and it is proven.
error-drill-not-won = this position has no winning move
