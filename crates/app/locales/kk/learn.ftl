## The frame of the Learn pages

learn-title = Ойындарды үйреніңіз
learn-intro = Әр ойынның суретті ережесі, қысқаша тарихы және үш есеп.
learn-games = Ойындар
learn-rules = Ереже
learn-history = Тарихы
learn-problems = Өзіңіз шешіп көріңіз
learn-reading = Біздің түсіндірмеміз.
learn-show-move = Жүрісті көрсету
learn-show-before = Жүріске дейінгі позицияға оралу
learn-topic-board = Тақта
learn-topic-move = Жүріс
learn-topic-capture = Құмалақ ұту
learn-topic-end = Кім жеңеді
learn-topic-notation = Жүрісті жазу
learn-topic-secret = Құпиясы

## Positions to solve

learn-problem = { $number }-есеп
learn-problem-solved = { $number }-есеп, шешілді
learn-ending-normal = Соңғысын алған жеңеді.
learn-ending-misere = Соңғысын алған жеңіледі.
learn-task = Жүріс сізде. Жеңіске апаратын жүрісті табыңыз.
learn-right = Дұрыс: { $move } жеңіске апарады.
learn-wrong-loses = Жоқ: { $move } жүрісінен кейін қарсылас { $reply } жүріп, жеңеді.
learn-wrong-over = Жоқ: { $move } бірден жеңіліске әкеледі.
learn-wrong-draws = Жоқ: { $move } тек тең ойынға апарады.
learn-unchecked = Шешуші { $move } жүрісін тексеріп үлгермеді. Қайта көріңіз.
learn-answer = Жауабы: { $moves }
learn-hint = Кеңес
learn-show-answer = Жауабын көрсету
learn-show-reply = Қарсыластың жүрісін көрсету
learn-try-again = Қайта көру
learn-next = Келесі есеп
learn-play-on = Соңына дейін ойнау
