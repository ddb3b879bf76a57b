## Names and rules

game-wythoff = Wythoff’s game
page-about-wythoff = Take from one heap, or the same from both.
page-wythoff-map = Heap 1 runs across, heap 2 up. A move slides the dot along a dashed line. Whoever must move from a shaded square loses.
page-how-wythoff = Choose a counter: it goes with all after it.
play-how-wythoff = Take from one heap, or the same number from both: 1:4, 2:4 or both:4.

## Errors

error-wythoff-heap-count = Wythoff's game has two heaps, not { $heaps }
error-wythoff-equal-start = a new game must start from two unequal heaps
error-wythoff-move-form = “{ $text }” is not a move: write 1:4 or 2:4 to take four from one heap, or both:4

## Explanations

explain-wythoff-pair = { lesson-wythoff-pairs } This is the pair ({ $lower }, { $upper }), for k = { $k }. No move reaches another pair, and the opponent can always return to one.{ lesson-wythoff-misere-note }
explain-wythoff-to-pair = { lesson-wythoff-pairs } The nearest within reach is ({ $lower }, { $upper }), for k = { $k }: play { $move }.{ lesson-wythoff-misere-note }
explain-wythoff-take-all = The move { $move } takes all that is left.
explain-wythoff-exception = In misère play ({ $lower }, { $upper }) is lost: whatever you do, the last counter falls to you.
explain-wythoff-to-exception = The move { $move } leaves ({ $lower }, { $upper }). In misère play that is lost: whatever the opponent does, the last counter falls to them.
lesson-wythoff-pairs = The lost positions are the pairs (⌊kφ⌋, ⌊kφ⌋ + k), where φ = 1.618… is the golden ratio: (1, 2), (3, 5), (4, 7), (6, 10) and so on.
lesson-wythoff-misere-note = { $ending ->
        [misere] { " " }In misère play (0, 1) and (2, 2) stand in for (0, 0) and (1, 2).
       *[normal] { "" }
    }

## The Learn page

learn-wythoff-move = There are two heaps, unequal at the start. Take as many counters as you like from one heap, or the same number from both.
learn-wythoff-notation = Write the heap’s number, a colon, and how many are taken: 2:4 takes four from heap 2, and both:3 takes three from each heap. A pair such as (7, 9) gives the sizes of the two heaps.
learn-wythoff-end = Whoever takes the last counter wins. You can also choose misère play, where the last counter loses.
learn-wythoff-secret = Leave one of the pairs (1, 2), (3, 5), (4, 7), (6, 10), (8, 13), (9, 15) and so on. Each begins with the smallest number not yet used, and the gap grows by one each time. The opponent cannot reach another such pair, and you always can. Pair number k begins with ⌊kφ⌋, which means k times 1.618…, rounded down.
learn-wythoff-history = The Dutch mathematician Willem Wythoff published the game’s analysis in 1907; its winning pairs follow the golden ratio. It is said to have been played earlier in China, as “picking stones”. About 1960 Rufus Isaacs came upon the same game in another dress: a chess queen that must be led into a corner.
learn-wythoff-hint-1 = From (1, 2) every move lets the other player take all that is left.
learn-wythoff-hint-2 = Taking from both heaps keeps the gap between them.
learn-wythoff-hint-3 = Sometimes the larger heap must become the smaller.
