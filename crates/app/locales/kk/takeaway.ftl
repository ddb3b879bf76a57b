## Heaps and rows

error-size-missing = позицияда { $place }-үйме не қатар жазылмаған
error-size-not-a-number = { $place }-үйме не қатар: «{ $text }» — бүтін сан емес
error-size-negative = { $place }-үйме не қатар: { $text } — теріс сан
error-size-leading-zero = { $place }-үйме не қатар: { $text } нөлден басталады; сандарды бөлгішсіз жазыңыз
error-size-too-large = { $place }-үйме не қатар тым үлкен: шегі — { $limit }
error-too-many-heaps = позициядағы үйме не қатар саны { $limit } шегінен аспауы керек
error-takes-nothing = бір жүрісте кемінде бір тас алынады
error-no-such-heap = { $text }-үйме жоқ: үймелердің нөмірлері — 1–{ $heaps }
error-heap-empty = { $heap }-үйме бос
error-heap-too-small = { $heap }-үймеде небәрі { $size } тас бар

## Explanations

explain-game-over = Тас қалмады: ойын аяқталды.

## The titles of a nim-sum's table

lesson-counters = тас
lesson-nim-value = ним-мәні
lesson-binary = екілік жазуда
lesson-nim-sum = ним-қосынды
