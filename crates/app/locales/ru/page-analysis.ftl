### The browser app: the analysis board and the position editor.

## Moves

page-moves = Ходы
page-no-moves = Ходов пока нет
page-step-first = В начало
page-step-previous = Ход назад
page-step-next = Ход вперёд
page-step-last = В конец
page-promote = Сделать главным вариантом
page-comment = Комментарий
page-comment-on = Комментарий к ходу { $move }
page-mark = Знак
page-no-mark = Нет
page-keep-comment = Готово
page-delete-move = Удалить с этого хода
page-delete-question = Удалить этот ход и все следующие?
page-delete = Удалить
page-key-in-pits = Введите ходы или жмите 1–9
page-key-in-moves = Введите ходы
page-verdict-inaccuracy = Неточность
page-verdict-mistake = Ошибка
page-verdict-blunder = Грубая ошибка

## The engine

page-engine = Анализ движком
page-engine-off = Анализ выключен
page-no-evaluation = Оценки нет
page-game-over = Партия окончена
page-estimate = Оценка
page-proven = Доказано
page-proven-result =
    { $side ->
        [white] Белые выигрывают
        [black] Чёрные выигрывают
        [first] Выигрывает первый игрок
        [second] Выигрывает второй игрок
       *[none] Ничья
    }
page-proven-within =
    Доказано: до конца не больше { $count } { $count ->
        [one] хода
       *[other] ходов
    }
page-expected-for-white = Шансы белых
page-expected-for-first = Шансы первого игрока
page-depth = Глубина { $depth } · { $speed } поз./с
page-winning-moves = Выигрывают
page-some-winning-moves = Среди выигрывающих ходов
page-more-winning-moves = ещё { $count }
page-no-winning-move = При точной игре проигрывает любой ход
page-others-unproven = Другие ходы тоже могут выигрывать.
page-unproven = Здесь ничего не доказано, и ходы ниже — только оценка.

## Positions

page-position-paste = Позиция (вставьте сюда свою, чтобы открыть)
page-copy-position = Скопировать позицию
page-copied-without-mover = Скопировано. После вставки первым игроком будет назван тот, чей сейчас ход.
page-sides-swap = Сейчас ход второго игрока, но в записи позиции этого нет. Где бы её ни открыли, изменили или продолжили, первым будет назван тот, чей ход. Ссылка на эту страницу сохраняет стороны.
page-editor-nothing-to-copy = Не скопировано: это пока не позиция.
page-edit-position = Изменить позицию
page-play-from-here = Играть отсюда
page-diagram = Диаграмма
page-editor = Редактор
page-editor-reset = Обычное начало
page-editor-plus = Добавить ещё
page-editor-minus = Убрать последнее
page-editor-ring = Замкнутое кольцо
page-editor-toggle = Нажмите на место на доске, чтобы поставить или убрать фишку.
page-editor-stacks = Нажмите на столбик, чтобы снять монету. Пустой снова заполнится.
page-editor-width = Ширина
page-editor-height = Высота
page-editor-fill = Заполнить
page-editor-clear = Очистить
page-editor-tally = Разложено камней: { $placed } из { $all }
page-editor-not-a-number = { $field }: «{ $text }» — не целое число. Пишите только цифрами.
page-editor-out-of-range = { $field }: «{ $text }» — нужно от { $least } до { $most }.
page-editor-no-stones = У стороны, чей ход ({ $side }), нет камней, поэтому соперник забирает все оставшиеся. В записи позиции они уже в его казане.
page-editor-over = В этой позиции игра окончена. { $result }.
page-editor-rest = Остаток сюда
page-editor-tool = Нажатие на лунку
page-tool-add = +1
page-tool-remove = −1
page-tool-empty = Очистить
page-tool-tuzdyk = Туздык
page-to-move = Чей ход
page-book = Дебютная книга
page-final-count-legend = Счёт — казаны белых и чёрных при лучшей игре до последнего камня.
page-other-tabs = Ждём, пока закончится поиск в других вкладках…

## The table that makes a game exact

page-table-offer = Компьютер может вычислить таблицу точных ответов. Она займёт { $size } МБ и строится один раз. Тем временем можно продолжать, но не закрывайте и не обновляйте эту вкладку.
page-table-solves = С ней уровень 8 не ошибается, а анализ доказан.
page-table-reach = На этом устройстве в таблице есть позиции, где камней на доске не больше { $count }. Если их намного больше, ход основан на оценке.
page-table-build = Построить таблицу
page-table-built = Таблица готова.
