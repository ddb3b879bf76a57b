## Heaps and rows

error-size-missing = heap or row { $place } is missing from the position
error-size-not-a-number = heap or row { $place }: “{ $text }” is not a whole number
error-size-negative = heap or row { $place }: { $text } is negative
error-size-leading-zero = heap or row { $place }: { $text } begins with 0; write numbers without separators
error-size-too-large = heap or row { $place } is too large: the limit is { $limit }
error-too-many-heaps = a position may have at most { $limit } heaps or rows
error-takes-nothing = a move takes at least one counter
error-no-such-heap = there is no heap { $text }: the heaps are numbered 1 to { $heaps }
error-heap-empty = heap { $heap } is empty
error-heap-too-small = heap { $heap } holds only { $size }

## Explanations

explain-game-over = No counter is left: the game is over.

## The titles of a nim-sum's table

lesson-counters = counters
lesson-nim-value = nim-value
lesson-binary = in binary
lesson-nim-sum = nim-sum
