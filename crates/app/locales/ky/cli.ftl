## Boards and lists

cli-rule = { $rule } эрежеси
cli-ending-normal = акыркы ташты алган жеңет
cli-ending-misere = мизер: акыркы ташты алган жеңилет
cli-position = Позиция: { $position }
cli-played = Жасалган жүрүштөр: { $moves }
cli-legal-moves = Мүмкүн болгон жүрүштөр: { $moves }
cli-moves-in-all = { $moves } … (баары { $count })
cli-moves-more-than = { $moves } … ({ $count } жүрүштөн көп)
cli-heap = { $number }-үймөк
cli-kazan = казына
cli-ring = Шакек: { $last } жана 1 орундары коңшу.
cli-board-too-large = (Такта сүрөткө батпайт.)
cli-proven =
    { $outcome ->
        [win] жеңиш далилденди
        [draw] тең чыгуу далилденди
       *[loss] жеңилүү далилденди
    }
cli-estimate = божомол { $percent }%

## Reading standard input

error-input-not-text = кириш UTF-8 тексти эмес, ошондуктан калганы окулбайт
error-input-not-utf8 = сап UTF-8 коддоосунда эмес
error-input-line-too-long = сап { $limit } байттан узун

## solve

solve-over = Оюн бүттү. { $status }.
solve-win =
    { $side ->
        [white] Ак жүрөт жана жеңет.
        [black] Кара жүрөт жана жеңет.
       *[mover] Жүрүш кезегиндеги оюнчу жеңет.
    }
solve-loss =
    { $side ->
        [white] Ак жүрөт, бирок атаандашы так ойносо, жеңилет.
        [black] Кара жүрөт, бирок атаандашы так ойносо, жеңилет.
       *[mover] Атаандашы так ойносо, жүрүш кезегиндеги оюнчу жеңилет.
    }
solve-draw =
    { $side ->
        [black] Кара жүрөт; так ойнолсо, оюн тең бүтөт.
       *[white] Ак жүрөт; так ойнолсо, оюн тең бүтөт.
    }
solve-unknown = Жыйынтык белгисиз.
solve-winning-moves = Жеңишке алып барчу жүрүштөр: { $moves }
solve-drawing-moves = Тең чыгууга алып барчу жүрүштөр: { $moves }
solve-nim-value = Ним-мааниси: { $value }
solve-some-moves-unsettled = Айрым башка жүрүштөр аягына чейин эсептелген жок, алар да жарашы мүмкүн.

## analyse

analyse-depth = тереңдик { $depth }
analyse-within = ({ $plies } жарым жүрүштүн ичинде)
analyse-legend = Божомол — жүрө турган оюнчунун күтүлгөн упай үлүшү; бул далил эмес.
analyse-effort = Тереңдик { $depth }, { $nodes } позиция, { $seconds } с
solve-final-count = Акыркы коргоолго чейин эң жакшы ойногондогу эсеп: ак { $white }, кара { $black }.
solve-count-unknown = Акыркы эсеп далилденген жок.
book-outside = Бул позиция дебют китебинде жок.
error-no-stones-to-count = «{ $game }» оюнунда коргоол саналбайт, ошондуктан --score ага колдонулбайт

## Files that are not replaced

error-output-is-input = бул буйрук { $path } файлын окуйт, ошондуктан ал өзгөртүлгөн жок: натыйжаны башка файлга жазыңыз
error-output-named-twice = { $path } эки башка натыйжага көрсөтүлгөн: ар бирине өзүнчө файл бериңиз
error-output-is-library = { $path } — китепканаңыздын файлы, ал өзгөртүлгөн жок: башка файлды көрсөтүңүз
error-output-is-database = { $path } — китепкана же башка маалымат базасы, ал өзгөртүлгөн жок: башка файлды көрсөтүңүз
error-output-holds-games = { $path } ичинде оюн жазуулары бар, ал өзгөртүлгөн жок: башка файлды көрсөтүңүз
error-output-is-other-page = { $path } — Kumalak отчёту эмес, ал өзгөртүлгөн жок: башка папканы көрсөтүңүз
error-output-kept-for-input = кириш файлдарынын бири окулбагандыктан, { $path } өзгөртүлгөн жок
error-output-kept-for-nothing = жаза турган эч нерсе жок болгондуктан, { $path } өзгөртүлгөн жок
error-output-kept-for-notes = { $path } өзгөртүлгөн жок: андагы түшүндүрмөлөр же башка текст жаңы форматта жоголмок; натыйжаны башка файлга жазыңыз
cli-written-beside = азыр жетишпеген маалымат { $older } ичинде болушу мүмкүн, ошондуктан ал өзгөртүлгөн жок. Окулгандын баары { $path } файлына жазылды.
solve-nim-value-unknown = Ним-мааниси белгисиз.
error-nim-value-in-misere = ним-маанилер кадимки оюнда гана болот: --normal кошуңуз
error-no-nim-values = «{ $game }» — таш алуу оюну эмес, ошондуктан --nim-value ага колдонулбайт
