## Names and rules

game-brooke = Brooke’s cube
page-about-brooke = Take apart a cube of 27 coins in nine stacks.
page-rule-stack = One stack
page-rule-layer = Layer
page-rule-tops = Tops
page-meaning-brooke-stack = Take one or more coins off one stack.
page-meaning-brooke-layer = Take coins off one stack, or the top coins of two or three equally high stacks side by side in a line.
page-meaning-brooke-tops = Take coins off one stack, or the top coins of two or three stacks of any height side by side in a line.
page-reading-brooke = Our reading: the source breaks off in mid-sentence, so the move rules and the ending are ours.
page-how-brooke = Choose a stack. Choose it again to take more.
play-how-brooke =
    Take coins off one stack: b2:2 takes two.{ $rule ->
        [layer] {" "}Or take the top coins of adjacent, equally high stacks in a line: a1-c1.
        [tops] {" "}Or take the top coins of adjacent stacks in a line: a1-c1.
       *[other] {""}
    }

## Errors

error-brooke-position-form = “{ $text }” is not three rows of three heights, such as 333/333/333
error-brooke-height = stack { $stack }: “{ $text }” is not a height from 0 to 3
error-brooke-move-form = “{ $text }” is not a move: write b2:2 for two coins off b2, or a1-c1 for top coins
error-brooke-no-such-stack = there is no stack { $text }: the stacks are a1 to c3
error-brooke-stack-empty = stack { $stack } is empty
error-brooke-stack-too-low = stack { $stack } holds only { $height }
error-brooke-not-in-line = { $first } and { $last } are not two stacks of one row or column
error-brooke-unequal-stacks = stacks { $first } and { $other } are not equally high
error-brooke-one-stack-only = under the stack rule a move takes from one stack only

## Explanations

lesson-stack = stack
explain-brooke-mirror = The centre is empty and opposite stacks are equally high. The opponent copies each of your moves across the centre, and so takes the last coin.
explain-brooke-to-mirror = After { $move } the centre is empty and opposite stacks are equally high. Copy each reply across the centre, and the last coin is yours.
explain-brooke-search = We know no short rule for this position. The answer was found by search, through all { $positions } positions of the game.

## The Learn page

learn-brooke-board = Twenty-seven coins stand in nine stacks of three, and so make a cube.
learn-brooke-move = Take one or more coins off one stack. Or take the top coin of each of two or three neighbouring stacks in a row or column, if they are equally high.
learn-brooke-move-reading = Our source breaks off at “a move takes at least one coin”, so the move rule is ours. You can choose two others: coins from one stack only, or top coins from stacks of any height.
learn-brooke-notation = A letter and a number name a stack, from a1 at the top left to c3. The move b2:2 takes two coins off b2, and a1-c1 takes the top coin of each stack from a1 to c1.
learn-brooke-end = Whoever has to take the last coin loses.
learn-brooke-end-reading = The ending is our choice too. You can also play that the last coin wins.
learn-brooke-history = Maxey Brooke described the game in 1963. We know it from Vladimir Mendelev’s Encyclopedia of Games, like the other take-away games here. It is small enough for the computer to go through every position.
learn-brooke-hint-1 = Leave the opponent a single coin.
learn-brooke-hint-2 = These stacks do not touch, so this is Nim.
learn-brooke-hint-3 = One move can lower two stacks at once.
