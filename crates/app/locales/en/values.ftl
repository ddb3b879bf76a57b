## Tables of nim-values

values-title = Nim-values
values-intro = In normal play every heap acts like a Nim heap, whose size is its nim-value. The player to move loses exactly when the values of all the heaps have a nim-sum of 0.
values-upto = Heaps up to
values-show = Show
values-save = Save as CSV
values-period = Proven: from heap { $preperiod } on, the values repeat with period { $period }.
values-no-period = No period was proven in the time and memory allowed. There may still be one.
values-looking = Still looking for a period…
values-sizes = Each heap is worth its size, so the values never repeat.
values-plot = The nim-values of the heaps from 0 to { $upto }
values-plot-legend = Across is the heap, and up is its value. The red dots on the bottom line are the heaps that lose.
values-plot-period = The shaded band is the first period.
values-plot-beyond = The period begins past these heaps.
values-exceptions = The marked values differ from those of the period.
values-more = The table ends at heap { $upto }; the file has them all.
error-no-values = { $game } has no table of nim-values; these games have one: { $known }
error-values-out-of-reach = the values up to heap { $upto } do not fit in the time and memory allowed
