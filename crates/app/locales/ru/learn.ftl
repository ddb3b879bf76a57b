## The frame of the Learn pages

learn-title = Изучите игры
learn-intro = Правила каждой игры в картинках, немного истории и по три задачи.
learn-games = Игры
learn-rules = Правила
learn-history = История
learn-problems = Попробуйте сами
learn-reading = Наше толкование.
learn-show-move = Показать ход
learn-show-before = Вернуться к позиции до хода
learn-topic-board = Доска
learn-topic-move = Ход
learn-topic-capture = Взятие камней
learn-topic-end = Кто побеждает
learn-topic-notation = Запись хода
learn-topic-secret = Секрет

## Positions to solve

learn-problem = Задача { $number }
learn-problem-solved = Задача { $number }, решена
learn-ending-normal = Кто берёт последним, тот выигрывает.
learn-ending-misere = Кто берёт последним, тот проигрывает.
learn-task = Ваш ход. Найдите выигрывающий.
learn-right = Верно: { $move } выигрывает.
learn-wrong-loses = Нет: после { $move } соперник выигрывает ходом { $reply }.
learn-wrong-over = Нет: { $move } сразу проигрывает.
learn-wrong-draws = Нет: { $move } даёт только ничью.
learn-unchecked = Решатель не успел проверить ход { $move }. Попробуйте ещё раз.
learn-answer = Ответ: { $moves }
learn-hint = Подсказка
learn-show-answer = Показать ответ
learn-show-reply = Показать ход соперника
learn-try-again = Ещё раз
learn-next = Следующая задача
learn-play-on = Доиграть
