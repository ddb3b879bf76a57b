## Places and corrections

record-standard-input = стандартный ввод
record-place-fen = тег FEN
record-turn = ход { $number } ({ $side })
record-place-move = { $turn }, «{ $text }»
record-fix = Вероятное исправление, { $turn }: { $change }. Тогда вся партия сходится.
record-fix-partly = Вероятное исправление, { $turn }: { $change }. Тогда следующие ходы сходятся.
record-fix-miswritten = { $new } вместо { $old }
record-fix-skipped = вставьте пропущенное: { $new }
record-fix-extra = уберите лишнее: { $old }
record-fix-swapped = поменяйте порядок: { $new } вместо { $old }
record-players = { $white } – { $black }
record-typo-players = Партия: { $white } – { $black }
record-try-partial = С --partial её первые ходы сохранятся.
record-keep-incomplete = Сохранить неполные партии до последнего надёжного хода

## Files that are not text

error-record-is-word = документ Word такого вида не читается: откройте его, выберите «Файл > Сохранить как > Документ Word (.docx)» или «Обычный текст (.txt)» с кодировкой Юникод (UTF-8) и возьмите этот файл
error-record-is-excel = книга Excel такого вида не читается: откройте её, выберите «Файл > Сохранить как > Книга Excel (.xlsx)» или «CSV UTF-8» и возьмите этот файл
error-record-is-office = это файл Word или Excel: откройте его, через «Файл > Сохранить как» сохраните как обычный текст (.txt) или CSV UTF-8 и возьмите этот файл
error-record-document-damaged = этот файл Word или Excel повреждён: откройте его, сохраните заново и возьмите новый файл
error-record-document-too-large = этот документ или архив слишком велик: сохраните партии как текст (.txt) и возьмите этот файл
error-record-is-pdf = это файл PDF: откройте его, скопируйте партии в Блокнот, сохраните как текст (.txt) и возьмите этот файл
error-record-is-web-page = это веб-страница или файл XML: откройте его, скопируйте партии в Блокнот, сохраните как текст (.txt) и возьмите этот файл
error-record-is-archive = это архив: распакуйте его и возьмите файлы из него
error-record-is-binary = это не текстовый файл, и записи партии в нём нет
error-record-is-utf32 = этот текст в кодировке UTF-32: сохраните его в UTF-8
error-record-empty-folder = в этой папке нет файлов с партиями (.pgn, .txt, .tgk, .csv)
error-record-unreadable = не удаётся прочитать: { $reason }
error-record-not-utf8 = текст не в кодировке UTF-8
error-record-output-kept = { $path } оставлен без изменений, потому что не все партии прочитаны

## Limits

error-record-line-too-long = строка длиннее { $limit } байт, поэтому остальное не прочитано
error-record-game-too-large = в партии больше { $limit } байт текста, поэтому остальное не прочитано
error-record-game-skipped = в партии больше { $limit } байт текста
error-record-written-too-large = в записанном виде партия заняла бы больше { $limit } байт и не прочиталась бы снова: сократите комментарии или варианты
error-record-too-many-moves = в партии больше { $limit } ходов
error-record-comment-too-long = комментарий длиннее { $limit } байт
error-record-tag-too-long = тег длиннее { $limit } байт
error-record-too-many-tags = в партии больше { $limit } тегов
error-record-nested-too-deep = вложенность вариантов больше { $limit }
error-record-board-too-large = партия слишком длинна для такой большой доски: её позиции занимают больше { $limit } байт

## Games that are refused

error-record-no-game = партия не найдена
error-record-several-games = в этом тексте несколько партий: откройте его на странице разбора
error-record-of-other-board = у этой записи другие правила или другая начальная позиция: откройте её на странице разбора
error-record-bad-tag = «{ $text }» — не тег вида [White "Имя"]
error-record-bad-tag-name = «{ $name }» не годится как имя тега: начните с буквы и используйте буквы, цифры и _
error-record-tag-twice = тег { $name } указан дважды с разными значениями
error-record-open-comment = у комментария, который начинается здесь, нет закрывающей фигурной скобки
error-record-open-variation = у варианта, который начинается здесь, нет закрывающей скобки
error-record-stray-bracket = перед скобкой в этой строке нет хода или открывающей скобки
error-record-numbers-or-pits = каждая третья цифра может быть и номером хода, и лункой: пишите номера ходов с точкой, например 1. 8 6 2. 8 1
error-record-table-columns = в таблице нужен ровно один столбец для ходов белых и один для ходов чёрных
error-record-bad-json = это не партия в виде объекта JSON в одну строку со списком «moves» (столбец { $column })
error-record-out-of-turn = по нумерации это ход другой стороны: перед ним пропущен ход или стоит лишний
error-record-moves-missing = нет хода { $first }: запись продолжается с хода { $next }
error-record-no-moves = ходов этой партии нет в записи
error-record-breaks-off = запись обрывается после хода { $last }: нет дальнейших ходов и результата
error-record-diagram-ahead = нет ходов после хода { $last }: на этой диаграмме более поздняя позиция
error-record-moves-of-no-game = ходы с { $first } по { $last } не относятся ни к одной партии: нет её заголовка и первых ходов
error-record-moves-fit-no-game = ходы начиная с { $first } некуда отнести: они не подходят ни к одной соседней партии
error-record-moves-fit-two-games = ходы начиная с { $first } некуда отнести: они одинаково подходят к двум партиям
error-record-unknown-layout = «{ $text }» похоже на ходы, но форма записи непонятна: пишите так: 1. 87 66 2. 89 11
error-record-unknown-ending = в теге Ending должно быть «normal» или «misere», а не «{ $text }»

## Changes that are refused

error-record-bad-edit = в партии нет такого хода
error-record-fixed-tag = тег { $name } изменить нельзя: от него зависят ходы
error-record-bad-result = результат — это 1-0, 0-1, 1/2-1/2 или *, а не «{ $text }»
error-record-result-on-board = партия закончилась на доске со счётом { $result }, поэтому результат изменить нельзя

## Warnings

error-record-moves-after-end = партия уже окончена, поэтому «{ $text }» сохранено как комментарий
error-record-wrong-result = в записи стоит { $written }, но на доске партия кончается { $actual }; взят результат на доске
error-record-two-results = в записи стоят и { $above }, и { $below }; взят последний результат
error-record-unknown-result = «{ $text }» — не результат вида 1-0 и не учитывается
error-record-wrong-number = ход { $expected } записан под номером { $written }: проверьте, нет ли пропущенных или повторённых ходов
error-record-numbered-singly = под каждым номером один ход, поэтому они прочитаны как ходы белых и чёрных по очереди
error-record-game-cut-short = здесь, судя по всему, начинается новая партия, хотя у предыдущей нет результата
error-record-moves-in-text = «{ $text }» прочитано как текст, а не как ходы
error-record-players-guessed = заголовок неясен; игроками считаются { $white } и { $black }
error-record-kept-in-part = запись неполная и сохранена до хода { $last }
error-record-pieced-together = колонки перемешаны, поэтому партия собрана по номерам и ходам
error-record-heading-unplaced = две партии стоят рядом, поэтому неясно, к какой относятся заголовок и результат
error-record-result-unplaced = неясно, к какой партии относится результат рядом с этой, поэтому он пропущен
error-record-ends-on-diagram = после хода { $last } идёт только диаграмма: проверьте, не пропали ли дальнейшие ходы
error-record-null-move = пропускать ход нельзя, поэтому «{ $text }» сохранено как комментарий
error-record-encoding-guessed = кодировка определена как { $encoding }; если имена искажены, сохраните файл в UTF-8 или укажите кодировку через --encoding
error-record-letters-lost = похоже, при сохранении файла в «{ $text }» потерялись буквы; сохраните оригинал в UTF-8
