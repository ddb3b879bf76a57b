## Verdicts

verdict-best = Лучший ход
verdict-good = Хороший ход
verdict-inaccuracy = Неточность
verdict-mistake = Ошибка
verdict-blunder = Грубая ошибка
verdicts-inaccuracy = Неточности
verdicts-mistake = Ошибки
verdicts-blunder = Грубые ошибки
verdicts-counted-inaccuracy = { $count ->
        [one] Неточность
        [few] Неточности
       *[many] Неточностей
    }
verdicts-counted-mistake = { $count ->
        [one] Ошибка
        [few] Ошибки
       *[many] Ошибок
    }
verdicts-counted-blunder = { $count ->
        [one] Грубая ошибка
        [few] Грубые ошибки
       *[many] Грубых ошибок
    }

## A game's review

review-accuracy = Точность
review-proven = { $outcome ->
        [win] выигрыш
        [draw] ничья
       *[loss] проигрыш
    }
review-turning-point = Переломный момент
review-win-was-proven = Здесь был доказанный выигрыш
review-draw-was-proven = Здесь была доказанная ничья
review-turned-at = Партия переломилась на ходу { $at } ({ $player }: { $before } → { $after }).
review-won-from = После { $at } исход доказан; победитель — { $player }.
review-drawn-from = После { $at } ничья доказана.
review-no-moves = В записи нет ходов.
review-no-faults = Ошибок не найдено.
review-no-turning-point = Ни один отдельный ход не решил исход партии.
review-better = Лучше:
review-allows = Теперь возможно:
review-graph = Ожидаемый результат после каждого хода
review-key-moments = Ключевые моменты
review-all-moves = Все ходы
review-notes = Примечания
review-legend = Проценты — ожидаемый результат ходившего по оценке { $engine }, она может ошибаться; результат, названный словом, доказан. На диаграмме красный пунктир — сделанный ход, сплошная зелёная линия — лучший. ?! неточность, ? ошибка, ?? грубая ошибка, ✓ лучший ход.
review-index = Разобранные партии
review-game = Партия
review-result = Результат

## The review command

review-progress = Разбор
review-written = Записано: { $path }
review-no-games = В библиотеке нет подходящих партий.
error-review-too-many-games = за один запуск из файлов разбирается не больше { $limit } партий; импортируйте их и запустите `library review` — его можно прервать и продолжить

## Puzzles

puzzle-task = { $goal ->
        [win] Найдите единственный выигрыш.
       *[hold] Найдите единственную защиту.
    }
puzzle-proven = Доказано.
puzzle-estimated = Оценка — { $best }, у следующего по силе хода — { $next }.
puzzle-played = В партии было: { $played }
puzzle-source = Партия { $id }
puzzle-worksheet = Задачи из наших партий
puzzle-pupil = Имя
puzzle-your-move = Ваш ход
puzzle-answers = Ответы
puzzle-progress = Поиск задач
puzzle-none = В этих партиях задач не нашлось.
error-puzzle-gone = в партии { $id } больше нет выбранной задачи — возможно, её разобрали заново: выберите задачи ещё раз
error-puzzle-not-listed = задачи { $number } нет; найдено задач: { $count }
puzzle-limit-reached = Поиск остановлен на { $limit }; чтобы искать дальше, увеличьте --limit.
