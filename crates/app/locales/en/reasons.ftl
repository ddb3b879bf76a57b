## Why a move is a fault. The first sentence says what happens, and the second compares the two lines.

reason-gives = This lets the opponent take { $count } { $count ->
        [one] stone
       *[other] stones
    } from your pit { $pit } { $when ->
        [now] at once
       *[later] a little later
    }.
reason-misses = By playing pit { $best } you could take { $count } { $count ->
        [one] stone
       *[other] stones
    } from the opponent’s pit { $pit } { $when ->
        [now] at once
       *[later] a little later
    }.
reason-costs-stones = This move costs stones.
reason-leads = After { $moves ->
        [1] the reply
       *[other] { $moves } moves each
    }, playing pit { $tried } leaves you { $played }; playing pit { $best }, { $better }.
reason-standing = { $side ->
        [ahead] { $stones } ahead
        [behind] { $stones } behind
       *[level] level
    }
reason-allows-tuzdyk = This lets the opponent make a tuzdyk in your pit { $pit } { $when ->
        [now] at once
       *[later] a little later
    }.
reason-none-for-them = If you played pit { $best }, the opponent would get none so soon.
reason-misses-tuzdyk = By playing pit { $best } you could make a tuzdyk in the opponent’s pit { $pit } { $when ->
        [now] at once
       *[later] a little later
    }.
reason-none-for-you = Playing pit { $tried }, you get none so soon.
reason-spends-tuzdyk = You get only one tuzdyk, and this move spends it on pit { $pit }.
reason-other-tuzdyk = By playing pit { $best } you could make it in pit { $pit } { $when ->
        [now] at once
       *[later] a little later
    }.
reason-tuzdyk-kept = By playing pit { $best } you would keep that chance for later.
reason-runs-short = This leaves you fewer spare moves (those that give no stones away) than the opponent.
reason-costs-spare-moves = This wastes spare moves (those that give no stones away).
reason-gives-spare-moves = This gives the opponent more spare moves (those that give no stones away).
reason-spare-moves = After { $moves ->
        [1] the reply
       *[other] { $moves } moves each
    }, playing pit { $tried } leaves you { $own } and the opponent { $other }; playing pit { $best }, { $best-own } and { $best-other }.
reason-row = Fewer stones stay on your side of the board, and you need them to keep moving.
reason-rows = After { $moves ->
        [1] the reply
       *[other] { $moves } moves each
    }, playing pit { $tried } leaves { $own } in your row and { $other } in the opponent’s; playing pit { $best }, { $best-own } and { $best-other }.
reason-runs-out = You run out of moves, and the opponent takes all the stones that are left.
reason-loses = This lets the opponent collect enough stones to win.
reason-misses-win = By playing pit { $best } you could win soon.
reason-final-score = In that line the game ends within { $moves } { $moves ->
        [one] move
       *[other] moves
    }, with { $own } for you and { $other } for the opponent.
reason-was-won = This position can be won.
reason-deep = There is no short reason: the engine sees the harm only deep down, many moves ahead.

## On the board

reason-why-not = Why not { $move }?
reason-why-not-first = Why not begin with { $move }?
reason-show = Show on the board
reason-line-played = After this move
reason-line-best = After the better move
reason-more = Other reasons

## The reasons' names, in a report

cause-stones = Stones given away or missed
cause-tuzdyk = A tuzdyk allowed or missed
cause-poor-tuzdyk = A poor tuzdyk
cause-spare-moves = Spare moves
cause-row = Stones not kept in the row
cause-end = The end of the game overlooked
cause-solver = A winning move missed
cause-deep = Seen only deep down
