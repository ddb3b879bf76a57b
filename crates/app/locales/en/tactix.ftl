## Names and rules

game-tactix = TacTix
page-about-tactix = Take an unbroken run from a row or a column.
page-rule-outer = Outer counters
page-meaning-tactix-standard = Any unbroken run may be taken.
page-meaning-tactix-outer = The run must hold a counter that lies beside a gap or the edge.
page-reading-triangle = Our reading: the rows of a triangle are aligned on the left.
page-reading-outer = Our reading: the encyclopedia speaks of taking “outer” counters, and does not say which those are.
page-preset-triangle = Triangle of { $size }
page-how-tactix = Choose both ends of a run, or drag along it.
play-how-tactix =
    Take an unbroken run of counters in one row or column: b2 or a1-a4.{ $rule ->
        [outer] {" "}One of them must have a gap or the edge beside it.
       *[other] {""}
    }

## Errors

error-tactix-not-a-position = “{ $text }” is not a position: write 4x4, triangle:5 or a picture such as .o./ooo
error-tactix-bad-symbol = row { $row } has “{ $symbol }” at place { $column }: write o for a counter, a dot for a gap and / between rows
error-tactix-board-too-large = the board is too large: the limit is { $limit }×{ $limit }
error-tactix-no-cells = a board needs at least one column and one row
error-tactix-not-a-move = “{ $text }” is not a move: write a cell such as b2, or the ends of a run such as a1-a4
error-tactix-off-the-board = { $cell } is off the board, which runs from a1 to { $last }
error-tactix-not-in-line = { $first } and { $last } are not in one row or column
error-tactix-no-counter = there is no counter on { $cell }
error-tactix-not-outer = { $run } holds no outer counter: one must have a gap or the board’s edge beside it

## Explanations

lesson-piece = group at
lesson-mirror =
    { $mirror ->
        [left-right] its mirror image, with left and right exchanged
        [top-bottom] its mirror image, with top and bottom exchanged
       *[centre] the same move on the opposite side of the centre
    }
lesson-mirror-won = The move { $mv } makes the board symmetric. From then on, answer every move with { $copying }. That answer is always there, so the last counter is yours.
lesson-mirror-lost = The board is symmetric. The opponent answers every move with { $copying }. That answer is always there, so the opponent takes the last counter.
explain-tactix-pieces =
    Groups of counters that do not touch are separate games. Each plays like a Nim heap whose size is the group’s nim-value, found by search. { $nim_sum ->
        [0] In binary every column is even: the nim-sum is 0, and any move upsets that.
       *[other] Their nim-sum is { $nim_sum }, and a winning move makes it 0.
    }
explain-tactix-forms = Found by search. In misère play nim-values do not add up, so each group of touching counters was reduced to the simplest game that plays like it, and these were searched together.
explain-tactix-six-table = Found by search: the answer stands in a table of the 6×6 board, which was computed in advance. We know no short rule for it.
explain-tactix-halves-table = Found by search: without its middle line the board falls into two halves of 7×3, and every pair of such halves has been solved. We know no short rule for it.
explain-tactix-search = We know no short rule for this position. The answer was found by search, through every position that can follow.
explain-tactix-unknown = Nothing is proven, so there is no reason to give. Each further counter doubles the search.
job-tactix-search = Searching every position
job-tactix-halves = Building the table for 7×7, once
job-tactix-halves-repair = The table for 7×7 is damaged, and is being built again
explain-tactix-cancelling = Some groups of counters cannot change the outcome: in normal play, twin or symmetric groups, where every move has a mirror answer; in misère play, pairs of lone counters. The rest was solved without them.

## The Learn page

learn-topic-shapes = Other boards
learn-tactix-move = Counters fill a square. Take one or more that stand side by side in one row or one column, with no gap between them.
learn-tactix-move-reading = The encyclopedia that we follow also speaks of taking “outer” counters. We offer this as a separate rule: at least one of the counters taken must have a gap or the edge beside it.
learn-tactix-notation = A letter names the column and a number the row, so a1 is at the top left. Write one counter as b2, and a run by its two ends: c1-c3 takes c1, c2 and c3.
learn-tactix-end = Whoever has to take the last counter loses. You can also choose the normal ending, where the last counter wins.
learn-tactix-shapes = The game is also played on larger squares, on rectangles and on triangles.
learn-tactix-shapes-reading = A triangle’s rows hold 1, 2, 3, … counters, and we align them on the left.
learn-tactix-secret = Under the normal ending a mirror wins: make the board symmetric about its centre, and copy every move on the other side. That is why the game is played as misère, for which we know no short rule.
learn-tactix-history = TacTix, also called Bulo, is Nim in two dimensions. The Dane Piet Hein, who also invented Hex and the Soma cube, devised it in the late 1940s, and Martin Gardner wrote about it. On the 4×4 board the second player can always win.
learn-tactix-hint-1 = Make the board symmetric about its centre.
learn-tactix-hint-2 = Leave an odd number of counters that do not touch.
learn-tactix-hint-3 = One long move leaves a smaller triangle.
