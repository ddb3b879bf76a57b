## Names and rules

game-nim = Nim
page-about-nim = Take as many as you like, but from one heap.
page-how-nim = Choose a match: it goes with all to its right.
play-how-nim = Take one or more counters from one heap: 3:2 takes two from heap 3.

## Errors

error-nim-move-form = “{ $text }” is not a move: write 3:2 to take two counters from heap 3

## Explanations

lesson-heap = heap
explain-nim-mirror = The heaps pair up. Whatever you take from one heap, the opponent takes from its twin, and so always has an answer.{ lesson-nim-misere-note }
explain-nim-balanced = { lesson-nim-binary } Every column is even: the nim-sum is 0. Any move makes some column odd, and the opponent can always even them again.{ lesson-nim-misere-note }
explain-nim-unbalanced = { lesson-nim-binary } Not every column is even: the nim-sum is { $sum }. The move { $move } cuts heap { $heap } from { $size } to { $leave } and makes them all even. Do the same after every reply.{ lesson-nim-misere-note }
explain-nim-last-large-heap = Only heap { $heap } is above one, and here misère play parts from the nim-sum. The move { $move } leaves { $leave } in it, and so an odd number of single counters: { $singles }. They go one by one, and the opponent takes the last.
explain-nim-singles = Only single counters are left, { $singles } in all, and they go one by one. { $outcome ->
        [win] The number is even, so the opponent takes the last.
       *[loss] The number is odd, so you take the last.
    }
lesson-nim-binary = Write the heaps in binary and count the ones in each column.
lesson-nim-misere-note = { $ending ->
        [misere] { " " }Misère play differs only at the end: when just one heap is above one, leave an odd number of single counters.
       *[normal] { "" }
    }

## The Learn page

learn-nim-move = Counters lie in several heaps. In turn, each player takes as many as they like from one heap: at least one, and perhaps all of it.
learn-nim-notation = Write the heap’s number, a colon, and how many are taken: 3:2 takes two from heap 3.
learn-nim-end = Whoever has to take the last counter loses. This is called misère play. You can also choose the normal ending, where the last counter wins.
learn-nim-secret = Split each heap into fours, twos and ones, the largest first: 5 is 4 + 1, and 3 is 2 + 1. Move so that every such part has a partner in another heap, and keep doing so. In misère play, change the plan when only one heap is above one: leave an odd number of single counters. Such a split is the heap written in binary, and the parts left without a partner add up to the nim-sum.
learn-nim-history = Charles Bouton of Harvard gave the game its name, and in 1901 published its complete theory, which rests on binary numbers. In 1940 a machine, the Nimatron, played Nim against visitors to the New York World’s Fair and won most of its games.
learn-nim-hint-1 = If two heaps are equal, you can copy whatever the opponent does.
learn-nim-hint-2 = When only single counters are left, how many should the opponent face?
learn-nim-hint-3 = Split the heaps into fours, twos and ones. Which part has no partner?
