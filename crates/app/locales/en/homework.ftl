## The coach

homework-title = Homework
homework-title-about = Puzzles that a coach sends as a link.
homework-intro = Pick puzzles, and give your pupils the link or its QR code. Their results come back here.
homework-intro-pupil = Open the link that your coach has sent, or paste it here.
homework-new = New homework
homework-all = All homework
homework-set-name = Title
homework-more = More puzzles
homework-make = Make the link ({ $count })
homework-puzzles = { $count } { $count ->
        [one] puzzle
       *[other] puzzles
    }
homework-link = The pupils’ link
homework-site = For work at home: the site’s address
homework-site-text = This computer cannot be reached from home. If Kumalak is published as a site, give its address, and the link will lead there.
homework-bad-site = A site’s address begins with https://
homework-paste = A link to homework or to a result
homework-open = Open
homework-not-a-link = That is no link to homework or to a result. Copy the whole link, and paste it again.

## Results

homework-results = Results
homework-results-count = { $count } { $count ->
        [one] result
       *[other] results
    }
homework-no-results = No results yet. Open the links that your pupils send back, and they are added here.
homework-trust = There are no accounts, so names and results are taken on trust.
homework-score = solved { $solved } of { $total }
homework-solved = Solved at the first try
homework-solved-later = Solved after wrong tries
homework-unsolved = Not solved
homework-wrong-tries = Wrong tries:
homework-added = This result is now with the others.
homework-unknown = This library does not have this homework. If you are the coach, keep it here, or paste the link where you made it.
homework-keep = Keep it here
homework-remove-result = Remove the result of { $name }?
homework-remove-set = Remove this homework with all its results?

## The pupil

homework-welcome = Puzzles to solve: { $count }. Your coach will see which you solve, and your wrong tries.
homework-your-name = Your name
homework-start = Start
homework-ask = { $count ->
        [1] Find the best move.
       *[other] Find the best move { $count } times in a row.
    }
homework-hand-in = Hand it in
homework-early-question = Some puzzles are not finished. Hand it in as it is?
homework-arrived = Your result has reached your coach. This link holds it too.
homework-send-back = Send this link to your coach: it holds your result.
homework-again = Start again
homework-again-question = Forget this result on this device, and start again?

## Refusals

homework-place = puzzle { $number }
error-homework-size = homework has from 1 to { $limit } puzzles
error-homework-name = a title or a name has from 1 to { $limit } letters
error-homework-misshapen = this is not homework as Kumalak makes it: a date, a position, a solution or a list of tries has the wrong length or form
error-homework-broken = this homework link has been cut short or changed; ask for it to be sent again, whole
error-homework-too-long = this homework is too long for a link, which holds at most { $limit } characters
error-homework-newer = this link was made by a newer Kumalak; update this one to open it
error-homework-full = this homework has { $limit } results already, which is the most; the coach can remove some
error-homework-not-kept = the coach’s library could not take the result just now
