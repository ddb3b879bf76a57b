### The browser app: setting up a game and playing it.

## Rules

page-ending = Ending
page-ending-normal = Normal play
page-ending-misere = Misère
page-meaning-normal = Whoever takes the last one wins.
page-meaning-misere = Whoever takes the last one loses.
page-rule = Rule
page-rule-standard = Standard
page-full-rules = The full rules

## A new game

page-new-game = New game
page-game = Game
page-opponent = Opponent
page-computer = Computer
page-level = Level
page-levels-text = A child can beat level 1. Level 8 is full strength.
page-who-starts = Who moves first
page-who-is-white = Who plays White
page-me = Me
page-by-lot = By lot
page-lot-drawn = The lot is drawn. First move: { $name }.
page-player-a = Player A
page-player-b = Player B
page-start = Start
page-own-start = Start from my own position
page-position = Position
page-clock = Clock
page-no-clock = No clock
page-clock-control =
    { $minutes } min{ $seconds ->
        [0] { "" }
       *[other] { " " }+ { $seconds } s a move
    }
page-start-game = Start the game

## The game

page-you = You
page-computer-level = Computer, level { $level }
page-your-turn = Your move
page-turn-of = { $name } to move
page-thinking = The computer is thinking…
page-looking-back = An earlier position
page-looking-back-text = No move can be made here.
page-back-to-game = Back to the game
page-goal-stones = The first to gather { $count } stones wins.
page-you-won = You won!
page-computer-won = The computer won
page-winner = { $name } won
page-end-resigned = { $side } resigned.
page-end-time = { $side } ran out of time.
page-end-repetition = The position stood for the third time.
page-end-atsyrau = Atsyrau: no stones to move.
page-undo = Undo
page-hint = Hint
page-resign = Resign
page-resign-question = { $side }: resign this game?
page-resign-who = Who resigns?
page-flip = Flip the board
page-rematch = Rematch
page-analyse = Analyse
page-review = Find mistakes
page-save = Save to library
page-hint-thinking = Looking for a good move…
page-hint-guess = { $move } looks best.
page-hint-win = { $move } wins: that is proven.
page-hint-draw = { $move } holds the draw: that is proven.
page-hint-loss = Against perfect play every move loses. { $move } is worth a try.
page-why = Why?
page-unproven-move = No proof was in reach, so the computer’s last move is its best guess.
page-own-rule = Or any other rule
