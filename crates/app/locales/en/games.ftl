## Names

side-white = White
side-black = Black
side-first = First player
side-second = Second player

## Choosing a game

error-unknown-game = there is no game “{ $name }”; the games are { $known }
error-unknown-rule = { $game } has no rule “{ $name }”; its rules are { $known }
error-game-has-one-rule = { $game } has only one rule, so there is none to choose
error-game-has-no-ending = { $game } has no normal or misère ending
error-start-finished = the game is already over in this position; choose a start with a move to make

## What kept a proof from being finished

obstacle-time = The proof does not fit in the time allowed.
obstacle-stopped = The search was stopped.
obstacle-memory = The proof needs { $needed } of memory, and may use { $limit }.
obstacle-vast = The proof would need more than a terabyte of memory.

## The state of a game

status-to-move =
    { $side ->
        [white] White to move
        [black] Black to move
        [first] First player to move
       *[second] Second player to move
    }
status-won =
    { $side ->
        [white] White has won
        [black] Black has won
        [first] The first player has won
       *[second] The second player has won
    }
status-draw = A draw
status-repetition = A draw by repetition
error-too-large-to-draw = a board of more than { $limit } heaps or counters is too large to draw
