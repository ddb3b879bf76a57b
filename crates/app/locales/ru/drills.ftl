## The drills

drill-intro = Успехи хранятся в этом браузере, а нерешённое возвращается.
drill-counting = Счёт
drill-counting-about = Куда упадёт последний камень и что он возьмёт?
drill-puzzles = Задачи
drill-puzzles-about = Найдите несколько сильных ходов подряд.
drill-endings = Окончания
drill-endings-about = Доведите до победы окончание против безупречной защиты.
drill-openings = Дебюты
drill-openings-about = Сыграйте первые ходы по книге.
drill-winning = Найдите выигрывающий ход
drill-winning-about = Игры на взятие, на всё больших досках.
drill-own-puzzles = Из наших партий
drill-own-puzzles-about = Выигрыши и спасения, упущенные в партиях библиотеки.
drill-all = Все тренировки
drill-theme = Тема
drill-level = Уровень
drill-theme-landing = Последний камень
drill-theme-capture = Взятие
drill-theme-spare-moves = Запасные ходы
drill-theme-stones = Камни
drill-theme-tuzdyk = Туздык
drill-theme-white = Белые
drill-theme-black = Чёрные
drill-next = Дальше
drill-again = Раньше это не получилось. Попробуйте снова.
drill-place = № { $number } из { $total }
drill-solved = Решено: { $count }
drill-to-repeat = Повторить: { $count }
error-no-such-drill = нет тренировки с таким значением «{ $part }»
error-drill-unproven = эту позицию не удалось вовремя доказать, поэтому ход не оценён

## Counting

drill-ask-landing = Ход из лунки { $pit }. Выберите лунку, куда упадёт последний камень.
drill-ask-capture = Ход из лунки { $pit }. Сколько камней возьмёт последний камень? Если ни одного, ответьте 0.
drill-ask-spare-moves = Сколько самое большее ходов подряд можно сделать в отмеченном ряду, не перенеся ни камня к сопернику?
drill-lands = Камней в лунке: { $count }. Последний падает в { $row ->
        [own] вашу лунку { $pit }
       *[other] лунку { $pit } соперника
    }.
drill-captures = { $lands } { $prize }
drill-captures-nothing = Взятия нет.
drill-spare-moves = Запасных ходов: { $count }. Порядок лунок: { $pits }.
drill-your-answer = Ваш ответ
drill-check = Проверить
drill-count-again = Неверно. Посчитайте ещё раз.
drill-answer = Ответ

## Moves to find

drill-ask-puzzle = Найдите лучший ход { $count } { $count ->
        [one] раз
        [few] раза
       *[other] раз
    } подряд. Каждый раз перевес сохраняет только один.
drill-searched = Проверено долгим перебором, но не доказано.
drill-ask-ending = Выигрыш доказан. Доиграйте до конца: компьютер защищается безупречно.
drill-cost-stones = Этот ход теряет { $count } { $count ->
        [one] камень
        [few] камня
       *[other] камней
    }, но выигрыш остался. Лучше было { $best }.
drill-lost-the-win = Этот ход упускает выигрыш: при игре до последнего камня у вас будет { $own }, у соперника { $other }.
drill-done-endings = Окончание выиграно.
drill-ask-opening = Сделайте { $count } { $count ->
        [one] ход
        [few] хода
       *[other] ходов
    } по дебютной книге.
drill-not-theory = Книга оценивает этот ход в { $score }, а лучший — в { $better }.
drill-book-ends = Дальше книга здесь не идёт.
drill-done-openings = Дебют пройден.
error-drill-out-of-book = этой позиции нет в дебютной книге
drill-ask-winning = Найдите выигрывающий ход.
drill-opponent-wins = После него может выиграть соперник.
drill-done-winning = Этот ход выигрывает, и это доказано.
error-drill-not-won = в этой позиции нет выигрывающего хода
