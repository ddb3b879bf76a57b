## Boards and lists

cli-rule = правило { $rule }
cli-ending-normal = кто берёт последнюю фишку, выигрывает
cli-ending-misere = мизер: кто берёт последнюю фишку, проигрывает
cli-position = Позиция: { $position }
cli-played = Сыграно: { $moves }
cli-legal-moves = Возможные ходы: { $moves }
cli-moves-in-all = { $moves } … (всего { $count })
cli-moves-more-than = { $moves } … (больше { $count })
cli-heap = куча { $number }
cli-kazan = казан
cli-ring = Кольцо: места { $last } и 1 — соседние.
cli-board-too-large = (Доска слишком велика для рисунка.)
cli-proven =
    { $outcome ->
        [win] доказан выигрыш
        [draw] доказана ничья
       *[loss] доказан проигрыш
    }
cli-estimate = оценка { $percent }%

## Reading standard input

error-input-not-text = на входе не текст в UTF-8, поэтому остальное не читается
error-input-not-utf8 = строка не в кодировке UTF-8
error-input-line-too-long = строка длиннее { $limit } байт

## solve

solve-over = Партия окончена. { $status }.
solve-win =
    { $side ->
        [white] Белые начинают и выигрывают.
        [black] Чёрные начинают и выигрывают.
       *[mover] Тот, чей ход, выигрывает.
    }
solve-loss =
    { $side ->
        [white] Ход белых, и при точной игре соперника они проигрывают.
        [black] Ход чёрных, и при точной игре соперника они проигрывают.
       *[mover] Тот, чей ход, при точной игре соперника проигрывает.
    }
solve-draw =
    { $side ->
        [black] Ход чёрных; при точной игре — ничья.
       *[white] Ход белых; при точной игре — ничья.
    }
solve-unknown = Исход неизвестен.
solve-winning-moves = Выигрывающие ходы: { $moves }
solve-drawing-moves = Ходы, ведущие к ничьей: { $moves }
solve-nim-value = Ним-значение: { $value }
solve-some-moves-unsettled = Некоторые другие ходы не просчитаны и могут быть не хуже.

## analyse

analyse-depth = глубина { $depth }
analyse-within =
    за { $plies ->
        [one] { $plies } полуход
        [few] { $plies } полухода
       *[many] { $plies } полуходов
    }
analyse-legend = Оценка — ожидаемая доля очков того, чей ход; это не доказательство.
analyse-effort = Глубина { $depth }, позиций: { $nodes }, { $seconds } с
solve-final-count = Итоговый счёт при лучшей игре до последнего камня: белые { $white }, чёрные { $black }.
solve-count-unknown = Итоговый счёт не доказан.
book-outside = Этой позиции нет в дебютной книге.
error-no-stones-to-count = в игре «{ $game }» нет подсчёта камней, поэтому --score к ней не относится

## Files that are not replaced

error-output-is-input = эта команда читает { $path }, поэтому файл оставлен без изменений: запишите результат в другой файл
error-output-named-twice = { $path } указан для двух разных результатов: дайте каждому свой файл
error-output-is-library = { $path } — файл вашей библиотеки, и он оставлен без изменений: укажите другой файл
error-output-is-database = { $path } — библиотека или другая база данных, и файл оставлен без изменений: укажите другой файл
error-output-holds-games = в { $path } записаны партии, поэтому файл оставлен без изменений: укажите другой файл
error-output-is-other-page = { $path } — не отчёт Kumalak, и он оставлен без изменений: укажите другую папку
error-output-kept-for-input = { $path } оставлен без изменений, потому что один из входных файлов не прочитан
error-output-kept-for-nothing = { $path } оставлен без изменений, потому что записывать нечего
error-output-kept-for-notes = { $path } оставлен без изменений: в нём есть комментарии или другой текст, которые пропали бы в новом виде; запишите результат в другой файл
cli-written-beside = в { $older } может быть то, чего теперь не хватает, поэтому он оставлен без изменений. Всё, что удалось прочитать, записано в { $path }.
solve-nim-value-unknown = Ним-значение неизвестно.
error-nim-value-in-misere = ним-значения есть только в обычной игре: добавьте --normal
error-no-nim-values = «{ $game }» — не игра на взятие фишек, поэтому --nim-value к ней не относится
