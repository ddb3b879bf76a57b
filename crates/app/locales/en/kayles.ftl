## Names and rules

game-kayles = Kayles
page-about-kayles = Knock down one pin, or two that touch.
page-reading-kayles = Our reading: the encyclopedia’s figure of the start is missing, so we use Dudeney’s own layout, 1+11.
page-preset-ring = Ring of { $size }
page-how-kayles = Choose one pin, or two that touch.
play-how-kayles = Take one counter, or two that touch, by their numbers: 5 or 6-7.

## Errors

error-kayles-row-form = row { $place }: “{ $text }” is not a row; write 11, or 1[2]8 if two counters are taken
error-kayles-too-many-runs = a position may have at most { $limit } unbroken runs of counters
error-kayles-ring-too-small = a ring has at least three counters
error-kayles-ring-not-alone = a ring stands alone, with no other row or ring
error-kayles-move-form = “{ $text }” is not a move: write 5 for one counter, or 6-7 for two
error-kayles-no-such-counter = there is no counter { $text }: the counters are numbered 1 to { $last }
error-kayles-counter-taken = counter { $counter } is already taken
error-kayles-counters-apart = counters { $first } and { $second } do not touch: take one counter, or two that touch

## Explanations

lesson-row = row
explain-kayles-mirror = The rows pair up. Whatever you take from one row, the opponent takes from its twin, and so takes the last counter.
explain-kayles-to-mirror = Take the middle of the row that has no twin: { $move }. What is left pairs up, so copy each reply in the twin row and the last counter is yours.
explain-kayles-balanced = { lesson-kayles-values } In binary, every column holds an even number of ones: the nim-sum is 0. Any move upsets that, and the opponent has a winning reply.{ lesson-kayles-misere-note }
explain-kayles-unbalanced = { lesson-kayles-values } The nim-sum is { $sum }. The move { $move } turns a row of { $row }, worth { $value }, into { $left } and { $right }, together worth { $new_value }, and that makes the nim-sum 0.{ lesson-kayles-misere-note }
explain-kayles-exception-lost = The nim-sum is not 0, so normal play would win. But these rows fit { $pattern }, one of Sibert and Conway's misère exceptions, and lose. { lesson-kayles-patterns }
explain-kayles-exception-won = The nim-sum is 0, so normal play would lose. But these rows fit { $pattern }, one of Sibert and Conway's misère exceptions, and { $move } wins. { lesson-kayles-patterns }
explain-kayles-to-exception = The move { $move } leaves rows that fit { $pattern }. That is one of Sibert and Conway's misère exceptions: it is lost though its nim-sum is not 0. { lesson-kayles-patterns }
explain-kayles-ring-lost = Any move opens the ring into one row, of { $after_one } or of { $after_two }, and whoever moves in either row wins.
explain-kayles-ring-won = The move { $move } opens the ring into a row of { $row }, one of the few single rows that lose in misère play: 1, 4, 9, 12 and 20.
lesson-kayles-values = Each row plays like a Nim heap whose size is the row's nim-value.
lesson-kayles-misere-note = { $ending ->
        [misere] { " " }None of the misère exceptions applies here.
       *[normal] { "" }
    }
lesson-kayles-patterns = E(…) is an even number of rows with these lengths, D(…) an odd number, and a bare number one such row.

## The Learn page

learn-topic-ring = The ring
learn-kayles-move = Counters stand in rows like skittles. Take one counter, or two that touch. Gaps never close, so a row can fall into two.
learn-kayles-move-reading = The figure of the start is missing from the encyclopedia that we follow. We use Dudeney’s own: thirteen pins with the second down.
learn-kayles-notation = The counters are numbered through all the rows, and keep their numbers. Write the numbers of those taken: 5 takes the fifth counter, and 3-4 the third and the fourth.
learn-kayles-end = Whoever takes the last counter wins. You can also choose misère play, where the last counter loses.
learn-kayles-ring = The counters can also stand in a ring, where the last touches the first. The first move opens it into a row.
learn-kayles-secret = Leave rows that pair up, and copy each of the opponent’s moves in the twin row. When that cannot be done, each row counts as a Nim heap: rows of 1 to 8 are worth 1, 2, 3, 1, 4, 3, 2 and 1. This worth is the row’s nim-value. Split the values into fours, twos and ones: the parts left without a partner add up to the nim-sum, and a winning move makes it 0.
learn-kayles-history = Kayles, from the French “quilles”, was a game of skittles in the fourteenth century. Henry Dudeney made a table game of it in The Canterbury Puzzles. Its misère form was solved much later: Sibert and Conway published the answer in 1992.
learn-kayles-hint-1 = Make two equal rows.
learn-kayles-hint-2 = A row of 2 is worth 2. What else is worth 2?
learn-kayles-hint-3 = This is Dudeney’s own puzzle. Split the long row so that the three values balance, as in Nim.
