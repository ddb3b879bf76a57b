### The browser app: the analysis board and the position editor.

## Moves

page-moves = Moves
page-no-moves = No moves yet
page-step-first = To the start
page-step-previous = One move back
page-step-next = One move forward
page-step-last = To the end
page-promote = Make this the main line
page-comment = Comment
page-comment-on = Comment on { $move }
page-mark = Mark
page-no-mark = None
page-keep-comment = Done
page-delete-move = Delete from this move on
page-delete-question = Delete this move and all after it?
page-delete = Delete
page-key-in-pits = Type moves, or press 1–9
page-key-in-moves = Type moves
page-verdict-inaccuracy = Inaccuracy
page-verdict-mistake = Mistake
page-verdict-blunder = Blunder

## The engine

page-engine = Live analysis
page-engine-off = Live analysis is off
page-no-evaluation = No evaluation
page-game-over = The game is over
page-estimate = Estimate
page-proven = Proven
page-proven-result =
    { $side ->
        [white] White wins
        [black] Black wins
        [first] The first player wins
        [second] The second player wins
       *[none] A draw
    }
page-proven-within =
    Proven: it ends within { $count } { $count ->
        [one] move
       *[other] moves
    }
page-expected-for-white = White’s expected score
page-expected-for-first = First player’s expected score
page-depth = Depth { $depth } · { $speed } positions/s
page-winning-moves = Winning moves
page-some-winning-moves = Among the winning moves
page-more-winning-moves = { $count } more
page-no-winning-move = Every move loses against perfect play
page-others-unproven = Other moves may win too.
page-unproven = Nothing is proven here, and the moves below are only estimates.

## Positions

page-position-paste = Position (paste one here to open it)
page-copy-position = Copy the position
page-copied-without-mover = Copied. Where it is pasted, the player now to move will be called the first.
page-sides-swap = The second player is to move, which a position does not record. Wherever it is opened, edited or played on, the player to move is called the first. A link to this page keeps the sides.
page-editor-nothing-to-copy = Not copied: this is not a position yet.
page-edit-position = Edit the position
page-play-from-here = Play from here
page-diagram = Diagram
page-editor = Editor
page-editor-reset = The usual start
page-editor-plus = Add one more
page-editor-minus = Remove the last
page-editor-ring = One closed ring
page-editor-toggle = Press a place on the board to put a counter there or take it off.
page-editor-stacks = Press a stack to lower it. An empty one fills again.
page-editor-width = Width
page-editor-height = Height
page-editor-fill = Fill
page-editor-clear = Clear
page-editor-tally = Stones placed: { $placed } of { $all }
page-editor-not-a-number = { $field }: “{ $text }” is not a whole number. Write it in digits alone.
page-editor-out-of-range = { $field }: “{ $text }” is not from { $least } to { $most }.
page-editor-no-stones = The side to move ({ $side }) has no stones, so the other takes all that are left. The position is written with those in its kazan.
page-editor-over = The game is over in this position. { $result }.
page-editor-rest = Put the rest here
page-editor-tool = Pressing a pit
page-tool-add = +1
page-tool-remove = −1
page-tool-empty = Empty
page-tool-tuzdyk = Tuzdyk
page-to-move = To move
page-book = Opening book
page-final-count-legend = The count is White’s and Black’s kazan after best play to the last stone.
page-other-tabs = Waiting for the searches in your other tabs…

## The table that makes a game exact

page-table-offer = The computer can work out a table of exact answers. It takes { $size } MB and is built once. You can go on meanwhile, but do not close or reload this tab.
page-table-solves = With it, level 8 makes no mistake and analysis is proven.
page-table-reach = On this device the table has the boards with up to { $count } stones. With many more, a move rests on an estimate.
page-table-build = Build the table
page-table-built = The table is ready.
