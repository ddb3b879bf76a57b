## Names and rules

game-bestemshe = Bestemshe
page-about-bestemshe = The children’s form: five pits of five stones, and 26 win.
play-how-bestemshe = Type the number of one of your pits, from 1 to 5. Whoever gathers 26 stones wins.

## Errors

error-library-no-positions = positions can be searched only in Togyzkumalak and Bestemshe
error-record-bestemshe = these moves fit Bestemshe, but the record does not say so: add the line [Variant "Bestemshe"] above them, or use --game bestemshe

## The Learn page

learn-bestemshe-board = Each player has five pits of five stones, and a kazan. White moves first.
learn-bestemshe-move = Pick up the stones of one of your pits. Put the first back, and drop the others one by one to the right, on into the opponent’s row. A single stone just moves on to the next pit.
learn-bestemshe-capture = If your last stone makes an opponent’s pit even, its stones go to your kazan. There is no tuzdyk.
learn-bestemshe-end = Whoever gathers 26 stones wins. If the player to move has no stones, the other takes all that are left, and 25–25 is a draw.
learn-bestemshe-end-reading = As in Togyzkumalak, a position that stands for the third time is a draw.
learn-bestemshe-notation = Write the pit that you played, then the pit where the last stone fell: 15. After a capture add the new total of the kazan, as in 43(6).
learn-bestemshe-history = Bestemshe is the children’s form of Togyzkumalak. It has the same sowing and the same captures on a smaller board, so all that you learn here carries over.
learn-bestemshe-hint-1 = Look for an odd pit that your last stone can reach.
learn-bestemshe-hint-2 = A single stone can capture too.
learn-bestemshe-hint-3 = Give the opponent nothing, and count who runs out of moves first.

## The table

job-bestemshe-table = Building the table that solves Bestemshe, once
job-bestemshe-table-repair = Bestemshe’s table is damaged, and is being built again
job-bestemshe-table-check = Computing Bestemshe’s table again, to compare
