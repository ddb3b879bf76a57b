## Names and rules

game-octal = Octal games
page-about-octal = 21 sticks and its relatives: a rule says how many you may take.
page-how-octal = Choose the matches to take.
play-how-octal = Take from one heap as the rule allows: 1:2 takes two from heap 1. Where a heap may be split, 1:2/4 also leaves four there and makes a new heap of the others.
page-named-sticks = 21 sticks
page-named-bachet = Bachet’s game
page-named-dawson = Dawson’s Kayles
page-rule-take-1-3 = Take 1 to 3
page-rule-take-1-10 = Take 1 to 10
page-rule-0-07 = Take two neighbours
page-meaning-octal-take-1-3 = Take one, two or three from one heap.
page-meaning-octal-take-1-10 = Take from one to ten from one heap.
page-meaning-octal-0-07 = Take two that lie side by side. Taken from the middle, they split the heap. A lone one cannot be taken.
page-own-rule-octal = List what may be taken, as in take:1,3,4, or write an octal code, such as 0.137.

## Errors

error-octal-rule-form = “{ $text }” is not a rule: write a code such as 0.07, or take:1,3,4 or take:1-3
error-octal-whole-part = { $text } does not begin with 0: every move must take at least one counter
error-octal-digit = digit { $place } after the point is { $digit }: a digit is a sum of 1, 2 and 4, so 7 at most
error-octal-amount-form = “{ $text }” after take: is not a number or a rising range such as 1-3
error-octal-no-move = a code of zeros alone allows no move
error-octal-takes-too-many = a rule may let a move take at most { $limit } counters
error-octal-stuck-start = under { $rule } these heaps allow no move
error-octal-move-form = “{ $text }” is not a move: write 2:3 to take three from heap 2, or 2:3/4 to split it too
error-octal-amount = under { $rule } no move takes { $amount }
error-octal-no-split = under { $rule } a move that takes { $amount } may not split the heap
error-octal-empty-part = a split must share the { $rest } left between two heaps, neither empty
error-octal-must-leave = under { $rule } a move that takes { $amount } may not empty the heap
error-octal-must-empty = under { $rule } a move may take { $amount } only if that is the whole heap
error-octal-must-split = under { $rule } a move that takes { $amount } must split the rest in two, as 2:3/4 does

## Explanations

explain-octal-over = No move is left: the game is over.
explain-octal-multiple = { $ending ->
        [misere] The heap is one more than a multiple of { $step }. Whatever you take, the opponent makes it up to { $step }, until the last one is left for you.
       *[normal] The heap is a multiple of { $step }. Whatever you take, the opponent makes it up to { $step }, and so takes the last one.
    }
explain-octal-to-multiple = The move { $move } leaves { $leave }, which is { $ending ->
        [misere] one more than a multiple of { $step }
       *[normal] a multiple of { $step }
    }. Then make every move of the opponent’s up to { $step }.
lesson-octal-value = Each heap has a nim-value: the least number that is not the value of anything that one move can leave of it.
explain-octal-balanced = { lesson-octal-value } Here their nim-sum is 0. Any move changes that, and the opponent can always bring it back to 0.
explain-octal-unbalanced = { lesson-octal-value } Here their nim-sum is { $sum }, and the move { $move } makes it 0. Do the same after every reply.
explain-octal-single-heap = Work upwards from the empty heap: a size is won if it has no move, or a move to a lost size. The first lost sizes are { $lost }. { $outcome ->
        [win] The size of this heap is won.
       *[loss] The size of this heap is lost.
    }
explain-octal-search = Nim-values do not decide misère play, so the position was searched to the end. { $outcome ->
        [win] Some move wins against every reply.
       *[loss] Every move has a winning reply.
    }
explain-octal-unknown = { $ending ->
        [misere] Misère play has to be searched, and this position is beyond the search’s reach.
       *[normal] The nim-values did not reach the largest heap, and no period was proven for them.
    }
lesson-octal-period = From heap { $preperiod } on, the pattern repeats with period { $period }. That is proven, so it holds at any size.

## The Learn page

learn-topic-split = Splitting a heap
learn-topic-code = Any rule in a few digits
learn-topic-values = Several heaps
learn-octal-move = There are 21 sticks. In turn, each player takes one, two or three. Other games of the family allow other numbers: in Bachet’s game there are 100, and you take from one to ten.
learn-octal-end = Whoever has to take the last stick loses. This is misère play; with the normal ending the last stick wins. Under some rules a few sticks can never be taken, and then it is the last move that counts.
learn-octal-secret = Whatever the opponent takes, you can make it up to four. So leave 1, 5, 9, 13, 17 or 21 sticks, and keep doing so. That is why the second player wins from 21. In Bachet’s game, where the last one wins, leave a multiple of eleven.
learn-octal-split = In Dawson’s Kayles a move takes two sticks that lie side by side. If they are in the middle, the rest falls into two heaps. A lone stick cannot be taken.
learn-octal-notation = Write the heap’s number, a colon, and how many are taken: 2:3 takes three from heap 2. If the rest is split, add how many stay: after 2:3/4 four are left there, and the others make a new last heap.
learn-octal-code = In a code such as 0.137, the first digit after the point is about taking one stick, the second about taking two, and so on. A digit is a sum: 1 if the move may empty a heap, 2 if it may leave one heap, and 4 if it may leave two. So 21 sticks is 0.333, Dawson’s Kayles is 0.07, and Kayles is 0.77.
learn-octal-values = In normal play each heap acts like a heap of Nim, whose size is called its nim-value. When you take one to three, that is the remainder after dividing by four: 6 is worth 2, and 7 is worth 3. Now play as in Nim. With two heaps, make their values equal.
learn-octal-history = Claude-Gaspard Bachet printed the race to 100 in his book of puzzles of 1612. In 1956 Richard Guy and Cedric Smith wrote the rules of a whole family of such games as octal codes. The nim-values of many codes repeat in the end, but nobody knows whether those of every code do.
learn-octal-hint-1 = With five sticks in front of them, the opponent cannot escape.
learn-octal-hint-2 = Count up from one in fours.
learn-octal-hint-3 = Divide each heap by four, and make the remainders equal.
