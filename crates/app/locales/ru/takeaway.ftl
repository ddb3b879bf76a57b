## Heaps and rows

error-size-missing = в позиции пропущена куча или ряд № { $place }
error-size-not-a-number = куча или ряд № { $place }: «{ $text }» — не целое число
error-size-negative = куча или ряд № { $place }: { $text } — отрицательное число
error-size-leading-zero = куча или ряд № { $place }: { $text } начинается с нуля; пишите числа без разделителей
error-size-too-large = куча или ряд № { $place }: число слишком велико, предел — { $limit }
error-too-many-heaps = в позиции может быть не больше { $limit } куч или рядов
error-takes-nothing = за ход берут хотя бы одну фишку
error-no-such-heap = кучи { $text } нет: номера куч — от 1 до { $heaps }
error-heap-empty = куча { $heap } пуста
error-heap-too-small = в куче { $heap } всего { $size }

## Explanations

explain-game-over = Фишек не осталось: партия окончена.

## The titles of a nim-sum's table

lesson-counters = фишек
lesson-nim-value = ним-значение
lesson-binary = в двоичной записи
lesson-nim-sum = ним-сумма
