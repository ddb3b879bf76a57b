## The course of a game

play-help-offer = Type “help” for hints, undo and more.
play-level = Level { $level } of 8.
play-begins =
    { $who ->
        [you] You move first.
       *[computer] The computer moves first.
    }
play-begins-by-lot =
    { $who ->
        [you] By lot, you move first.
       *[computer] By lot, the computer moves first.
    }
play-your-side =
    { $side ->
        [white] You play White, the lower row.
       *[black] You play Black, the lower row.
    }
play-you = You
play-computer = Computer
play-prompt = Your move:
play-prompt-over = Type “save” or “undo”, or press Enter to leave:
play-capture = Captures { $stones } stones from pit { $pit }.
play-tuzdyk = Pit { $pit } becomes a tuzdyk.
play-atsyrau = Atsyrau: the other side has no move, and the stones left ({ $stones }) go to the kazan.
play-hint = Hint: { $mv }
play-undone = Taken back: { $moves }
play-you-won = You win!
play-computer-won = The computer wins.
play-resigned = { $who } resigns.
play-resume = To go on with this game later:
play-saved-to-file = Saved to { $path }.
play-saved-to-library = Saved in your library.
error-play-file-exists = { $path } exists already; choose another name
error-play-game-over = the game is over
error-play-nothing-to-undo = you have no move to take back
error-play-no-batch = “play” reads moves from standard input, so its position cannot be “-”

## What can be typed instead of a move: one lowercase word each

play-word-hint = hint
play-about-hint = the move that the computer would play
play-word-why = why
play-about-why = who wins from here, and why
play-word-moves = moves
play-about-moves = the legal moves
play-word-undo = undo
play-about-undo = take back your last move
play-word-flip = flip
play-about-flip = turn a board of pits round
play-word-save = save
play-about-save = keep the game in your library, or in the file named next
play-word-resign = resign
play-about-resign = give up the game
play-word-help = help
play-about-help = this list
play-word-quit = quit
play-about-quit = leave; you are told how to go on later

## An older file

play-replace-question = { $path } exists already. Replace it with this game? (yes/no)
play-word-yes = yes
play-nothing-saved = No move was made, so { $path } is left as it was.
error-play-file-kept = { $path } is left as it was: give -o another name
