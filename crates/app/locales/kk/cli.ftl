## Boards and lists

cli-rule = { $rule } ережесі
cli-ending-normal = соңғы тасты алған жеңеді
cli-ending-misere = мизер: соңғы тасты алған жеңіледі
cli-position = Позиция: { $position }
cli-played = Жасалған жүрістер: { $moves }
cli-legal-moves = Мүмкін жүрістер: { $moves }
cli-moves-in-all = { $moves } … (барлығы { $count })
cli-moves-more-than = { $moves } … ({ $count } жүрістен көп)
cli-heap = { $number }-үйме
cli-kazan = қазан
cli-ring = Сақина: { $last } және 1 орындары көршілес.
cli-board-too-large = (Тақта суретке сыймайды.)
cli-proven =
    { $outcome ->
        [win] жеңіс дәлелденді
        [draw] тең ойын дәлелденді
       *[loss] жеңіліс дәлелденді
    }
cli-estimate = болжам { $percent }%

## Reading standard input

error-input-not-text = кіріс UTF-8 мәтіні емес, сондықтан қалғаны оқылмайды
error-input-not-utf8 = жол UTF-8 кодтауында емес
error-input-line-too-long = жол { $limit } байттан ұзын

## solve

solve-over = Ойын аяқталды. { $status }.
solve-win =
    { $side ->
        [white] Бастаушы жүреді және жеңеді.
        [black] Қостаушы жүреді және жеңеді.
       *[mover] Жүріс кезегіндегі ойыншы жеңеді.
    }
solve-loss =
    { $side ->
        [white] Бастаушы жүреді, бірақ қарсыласы дәл ойнаса, жеңіледі.
        [black] Қостаушы жүреді, бірақ қарсыласы дәл ойнаса, жеңіледі.
       *[mover] Қарсыласы дәл ойнаса, жүріс кезегіндегі ойыншы жеңіледі.
    }
solve-draw =
    { $side ->
        [black] Қостаушы жүреді; дәл ойнаса, ойын тең аяқталады.
       *[white] Бастаушы жүреді; дәл ойнаса, ойын тең аяқталады.
    }
solve-unknown = Нәтиже белгісіз.
solve-winning-moves = Жеңіске апаратын жүрістер: { $moves }
solve-drawing-moves = Тең ойынға апаратын жүрістер: { $moves }
solve-nim-value = Ним-мәні: { $value }
solve-some-moves-unsettled = Кейбір өзге жүрістер соңына дейін есептелмеді, олар да жарауы мүмкін.

## analyse

analyse-depth = тереңдік { $depth }
analyse-within = ({ $plies } жарты жүріс ішінде)
analyse-legend = Болжам — жүретін ойыншының күтілетін ұпай үлесі; бұл дәлел емес.
analyse-effort = Тереңдік { $depth }, { $nodes } позиция, { $seconds } с
solve-final-count = Соңғы құмалаққа дейін ең жақсы ойнағандағы есеп: бастаушы { $white }, қостаушы { $black }.
solve-count-unknown = Соңғы есеп дәлелденбеді.
book-outside = Бұл позиция дебют кітабында жоқ.
error-no-stones-to-count = «{ $game }» ойынында құмалақ саналмайды, сондықтан --score оған қолданылмайды

## Files that are not replaced

error-output-is-input = бұл пәрмен { $path } файлын оқиды, сондықтан ол өзгертілмеді: нәтижені басқа файлға жазыңыз
error-output-named-twice = { $path } екі түрлі нәтижеге көрсетілген: әрқайсысына жеке файл беріңіз
error-output-is-library = { $path } — кітапханаңыздың файлы, ол өзгертілмеді: басқа файлды көрсетіңіз
error-output-is-database = { $path } — кітапхана не басқа дерекқор, ол өзгертілмеді: басқа файлды көрсетіңіз
error-output-holds-games = { $path } ішінде ойын жазбалары бар, ол өзгертілмеді: басқа файлды көрсетіңіз
error-output-is-other-page = { $path } — Kumalak есебі емес, ол өзгертілмеді: басқа қалтаны көрсетіңіз
error-output-kept-for-input = кіріс файлдарының бірі оқылмағандықтан, { $path } өзгертілмеді
error-output-kept-for-nothing = жазатын ештеңе болмағандықтан, { $path } өзгертілмеді
error-output-kept-for-notes = { $path } өзгертілмеді: ондағы түсініктемелер не басқа мәтін жаңа пішімде жоғалар еді; нәтижені басқа файлға жазыңыз
cli-written-beside = қазір жетіспейтін дерек { $older } ішінде болуы мүмкін, сондықтан ол өзгертілмеді. Оқылғанның бәрі { $path } файлына жазылды.
solve-nim-value-unknown = Ним-мәні белгісіз.
error-nim-value-in-misere = ним-мәндер тек қалыпты ойында болады: --normal қосыңыз
error-no-nim-values = «{ $game }» — тас алу ойыны емес, сондықтан --nim-value оған қолданылмайды
