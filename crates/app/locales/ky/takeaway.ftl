## Heaps and rows

error-size-missing = позицияда { $place }-үймөк же катар жазылган эмес
error-size-not-a-number = { $place }-үймөк же катар: «{ $text }» — бүтүн сан эмес
error-size-negative = { $place }-үймөк же катар: { $text } — терс сан
error-size-leading-zero = { $place }-үймөк же катар: { $text } нөлдөн башталат; сандарды бөлгүчсүз жазыңыз
error-size-too-large = { $place }-үймөк же катар өтө чоң: чеги — { $limit }
error-too-many-heaps = позициядагы үймөк же катар саны { $limit } чегинен ашпашы керек
error-takes-nothing = бир жүрүштө кеминде бир таш алынат
error-no-such-heap = { $text }-үймөк жок: үймөктөрдүн номерлери — 1–{ $heaps }
error-heap-empty = { $heap }-үймөк бош
error-heap-too-small = { $heap }-үймөктө болгону { $size } таш бар

## Explanations

explain-game-over = Таш калган жок: оюн бүттү.

## The titles of a nim-sum's table

lesson-counters = таш
lesson-nim-value = ним-мааниси
lesson-binary = экилик жазууда
lesson-nim-sum = ним-сумма
