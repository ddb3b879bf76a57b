## The frame of the Learn pages

learn-title = Learn the games
learn-intro = Each game’s rules in pictures, a little of its history, and three positions to solve.
learn-games = Games
learn-rules = Rules
learn-history = History
learn-problems = Try it yourself
learn-reading = Our reading.
learn-show-move = Show the move
learn-show-before = Back to before the move
learn-topic-board = The board
learn-topic-move = A move
learn-topic-capture = Winning stones
learn-topic-end = Who wins
learn-topic-notation = Writing a move
learn-topic-secret = The secret

## Positions to solve

learn-problem = Position { $number }
learn-problem-solved = Position { $number }, solved
learn-ending-normal = Whoever takes the last one wins.
learn-ending-misere = Whoever takes the last one loses.
learn-task = It is your move. Find one that wins.
learn-right = Right: { $move } wins.
learn-wrong-loses = No: after { $move } the opponent wins with { $reply }.
learn-wrong-over = No: { $move } loses at once.
learn-wrong-draws = No: { $move } only draws.
learn-unchecked = The solver could not check { $move } in time. Try it again.
learn-answer = The answer: { $moves }
learn-hint = Hint
learn-show-answer = Show the answer
learn-show-reply = Play the reply
learn-try-again = Try again
learn-next = Next position
learn-play-on = Play it out
