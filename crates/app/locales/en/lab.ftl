job-selfplay = Playing itself
job-train = Training
lab-bench = { $nodes } { $nodes ->
        [one] node
       *[other] nodes
    }, { $speed } a second; vector instructions: { $instructions }
lab-score = { $games } { $games ->
        [one] game
       *[other] games
    }: { $wins } won, { $draws } drawn, { $losses } lost; score { $score }%
lab-elo = Elo { $difference } (95%: { $low } to { $high })
lab-sprt-accepted = the higher difference is accepted
lab-sprt-rejected = the higher difference is rejected
lab-sprt-undecided = more games are needed
lab-forfeits = Lost on time: { $time }; by an illegal or missing move: { $illegal }
lab-pace = Milliseconds a move: { $times }
lab-played = { $file }: { $positions } { $positions ->
        [one] position
       *[other] positions
    }
lab-trained = { $file }: { $positions } { $positions ->
        [one] position
       *[other] positions
    }, score error { $error }, likelihood of the best move { $likelihood }
error-lab-player = "{ $text }" is not a player: give level:1 to level:8, a .net file or a command
error-lab-needs-output = name the file to write with -o
error-lab-network-for-other-rules = a network was trained for other rules than those played
error-lab-too-many-moves = a position has more than { $limit } moves, too many to count through
error-lab-file = { $path }: { $cause }
error-lab-format = { $path }: { $cause }
error-lab-other-rules = { $path } was made for other rules
error-lab-other-settings = { $path } was begun with other settings: repeat them, or name another file
error-lab-no-samples = there are no positions to train on
error-lab-engine = the engine "{ $command }" did not start: { $cause }
error-lab-stopped = stopped; the same call goes on from here
error-format-foreign = it is another kind of file
error-format-too-new = it is in format { $version }, which needs a later release
error-format-damaged = it is cut short or damaged
job-tune = Tuning
job-book = Building the book
lab-openings-repeat = The file’s openings ({ $count }) will be played more than once. With a limit on nodes the same games may recur, and the interval is then too narrow.
error-lab-tuning-line = { $path }, line { $line }: expected the name of a number of the search, and a value in its range
error-lab-opening-form = write an opening as the pits played, such as 7968 or 7 9 6 8
error-lab-opening-over = the game is over after this opening
error-lab-no-openings = there are no openings
error-lab-openings-too-large = a file of openings may have at most { $limit } bytes
