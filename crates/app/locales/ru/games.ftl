## Names

side-white = Белые
side-black = Чёрные
side-first = Первый игрок
side-second = Второй игрок

## Choosing a game

error-unknown-game = игры «{ $name }» нет; есть такие: { $known }
error-unknown-rule = { $game }: правила «{ $name }» нет; есть такие: { $known }
error-game-has-one-rule = { $game }: правило только одно, выбирать не из чего
error-game-has-no-ending = { $game }: в этой игре нет обычного окончания и мизера
error-start-finished = в этой позиции партия уже окончена; выберите начало, где есть ход

## What kept a proof from being finished

obstacle-time = Доказательство не укладывается в отведённое время.
obstacle-stopped = Поиск остановлен.
obstacle-memory = Для доказательства нужно { $needed } памяти, а разрешено { $limit }.
obstacle-vast = Для доказательства понадобилось бы больше терабайта памяти.

## The state of a game

status-to-move =
    { $side ->
        [white] Ход белых
        [black] Ход чёрных
        [first] Ход первого игрока
       *[second] Ход второго игрока
    }
status-won =
    { $side ->
        [white] Белые выиграли
        [black] Чёрные выиграли
        [first] Выиграл первый игрок
       *[second] Выиграл второй игрок
    }
status-draw = Ничья
status-repetition = Ничья из-за повторения
error-too-large-to-draw = доска, на которой куч или фишек больше { $limit }, слишком велика для рисунка
