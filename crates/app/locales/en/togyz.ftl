## Names and rules

game-togyz = Togyzkumalak
page-about-togyz = The game of nine stones, from the Kazakh and Kyrgyz steppe. Sow, make a pit even to capture it, and be first to 82.
page-rule-no-tuzdyk = No tuzdyk
page-meaning-togyz-standard = Tournament rules: ending on a third stone in the opponent’s pit makes it your tuzdyk.
page-meaning-togyz-no-tuzdyk = A form for beginners: only even pits are captured.
page-reading-repetition = Our reading: a position that stands for the third time is a draw. No source has a rule for this.
page-reading-magazine = Our reading: this beginners’ form is our own. It leaves out the tuzdyk and keeps the other tournament rules.
play-how-togyz =
    Type the number of one of your pits, from 1 to 9. Whoever gathers 82 stones wins.{ $rule ->
        [standard] {" "}X marks a tuzdyk.
       *[other] {""}
    }

## Errors

error-fen-fields = a position gives the pits, two kazans, the mover (S or N) and the move number
error-fen-rows = a position has two rows of pits divided by “/”, not { $found }
error-fen-pit = “{ $text }” in { $side ->
        [white] White’s
       *[black] Black’s
    } row is not stones (9S), empty pits (2) or a tuzdyk (t)
error-fen-row-length = the number of pits in { $side ->
        [white] White’s
       *[black] Black’s
    } row is { $found }, not { $expected }
error-fen-kazan = { $side ->
        [white] White’s
       *[black] Black’s
    } kazan, “{ $text }”, is not a number of stones
error-fen-mover = the mover is S (White) or N (Black), not “{ $text }”
error-fen-move-number = the move number, “{ $text }”, is not a whole number from 1
error-fen-stone-total = the stones in the pits and kazans add up to { $found }, not { $expected }
error-fen-tuzdyk-not-allowed = { $side ->
        [white] White’s
       *[black] Black’s
    } row has a tuzdyk, but these rules have none
error-fen-two-tuzdyks = { $side ->
        [white] White’s
       *[black] Black’s
    } row has more than one tuzdyk
error-fen-tuzdyk-in-last-pit = { $side ->
        [white] White’s
       *[black] Black’s
    } row has a tuzdyk in pit 9, which can never be one
error-fen-tuzdyks-same-number = both tuzdyks are in pit { $pit }, but their numbers must differ
error-togyz-move-unreadable = “{ $text }” is not a move: give the number of a pit, from 1 to { $pits }
error-togyz-no-such-pit = there is no pit { $pit }: the pits are numbered from 1 to { $pits }
error-togyz-wrong-row = “{ $text }” starts in the opponent’s row: it is { $side ->
        [white] White’s
       *[black] Black’s
    } move
error-togyz-empty-pit = pit { $pit } is empty
error-togyz-pit-is-tuzdyk = pit { $pit } is the opponent’s tuzdyk
error-togyz-wrong-landing = the last stone from pit { $pit } falls in { $side ->
        [white] White’s
       *[black] Black’s
    } pit { $landing }: the move is { $correct }
error-togyz-wrong-total = the kazan then holds { $actual }, not { $written }: the move is { $correct }
error-togyz-no-tuzdyk = this move makes no tuzdyk: it is { $correct }
error-togyz-game-over = the game is over

## Explanations

explain-togyz-over = No move is left to make.
explain-togyz-search =
    Stones in play: { $stones }. To win, White needs { $white_needs } more and Black { $black_needs }. The answer was found by search: { $outcome ->
        [win] whatever the opponent replies, the mover can force a win.
        [draw] each side can keep the other from winning.
       *[loss] after every move, the opponent can force a win.
    }
explain-togyz-unknown = Stones in play: { $stones }. To win, White needs { $white_needs } more and Black { $black_needs }. The search could not follow every line to its end, so nothing is proven; analysis gives an estimate.

## The Learn page

learn-topic-tuzdyk = The tuzdyk
learn-togyz-board = Each player has a row of nine pits, numbered from their own left, and a store, the kazan. Every pit starts with nine stones. White moves first.
learn-togyz-move = Pick up all the stones of one of your pits. Put the first back, and drop the others one by one into the pits that follow: to the right along your row, then along the opponent’s, and round again. A single stone just moves on to the next pit.
learn-togyz-capture = If your last stone falls in the opponent’s row and makes that pit’s number even, all its stones go to your kazan. Players lay the stones in pairs to see at a glance which pits are odd.
learn-togyz-tuzdyk = If your last stone makes exactly three in an opponent’s pit, you take them and the pit becomes your tuzdyk: every stone that falls there from now on is yours. You may have only one tuzdyk, never in pit 9, and never with the same number as the opponent’s. In those cases the three stones stay.
learn-togyz-tuzdyk-reading = The magazine page that we follow breaks off before the tuzdyk, so the rest comes from today’s tournament rules. For beginners we also offer a form of our own, without tuzdyks.
learn-togyz-end = Whoever gathers 82 stones wins. If the player to move has no stones, which is called atsyrau, the other takes all that are left. Then the fuller kazan wins, and 81–81 is a draw.
learn-togyz-end-reading = No source says what happens if play goes round in a circle. Here a position that stands for the third time is a draw.
learn-togyz-notation = Write the pit that you played, then the pit where the last stone fell: 19. After a capture add the new total of the kazan, as in 65(10), and after a tuzdyk an X, as in 56X.
learn-togyz-history = Togyzkumalak, in Kyrgyz toguz korgool, is a traditional game of the Kazakhs and the Kyrgyz. The magazine Yuny Tekhnik described it to its young readers in 1963. In December 2020, on a joint nomination by Kazakhstan, Kyrgyzstan and Turkey, UNESCO put it on the Representative List of the Intangible Cultural Heritage of Humanity.
learn-togyz-hint-1 = Count where each last stone would fall. Which odd pit would it make even?
learn-togyz-hint-2 = A pit of two can become a tuzdyk, and a tuzdyk goes on collecting.
learn-togyz-hint-3 = The ending is a fight for spare moves. Keep your stones at home until the opponent runs out.
