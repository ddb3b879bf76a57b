## The frame of the Learn pages

learn-title = Оюндарды үйрөнүңүз
learn-intro = Ар бир оюндун сүрөттүү эрежеси, кыскача тарыхы жана үч маселе.
learn-games = Оюндар
learn-rules = Эреже
learn-history = Тарыхы
learn-problems = Өзүңүз чечип көрүңүз
learn-reading = Биздин чечмелөө.
learn-show-move = Жүрүштү көрсөтүү
learn-show-before = Жүрүшкө чейинки позицияга кайтуу
learn-topic-board = Такта
learn-topic-move = Жүрүш
learn-topic-capture = Коргоол утуу
learn-topic-end = Ким жеңет
learn-topic-notation = Жүрүштү жазуу
learn-topic-secret = Сыры

## Positions to solve

learn-problem = { $number }-маселе
learn-problem-solved = { $number }-маселе, чечилди
learn-ending-normal = Акыркысын алган жеңет.
learn-ending-misere = Акыркысын алган жеңилет.
learn-task = Жүрүш сизде. Жеңишке алып барчу жүрүштү табыңыз.
learn-right = Туура: { $move } жеңишке алып барат.
learn-wrong-loses = Жок: { $move } жүрүшүнөн кийин атаандаш { $reply } жүрүп, жеңет.
learn-wrong-over = Жок: { $move } дароо жеңилүүгө алып келет.
learn-wrong-draws = Жок: { $move } тең чыгууга гана алып барат.
learn-unchecked = Чечкич { $move } жүрүшүн текшерип үлгүргөн жок. Кайра аракет кылыңыз.
learn-answer = Жообу: { $moves }
learn-hint = Кеңеш
learn-show-answer = Жообун көрсөтүү
learn-show-reply = Атаандаштын жүрүшүн көрсөтүү
learn-try-again = Кайра аракет кылуу
learn-next = Кийинки маселе
learn-play-on = Аягына чейин ойноо
