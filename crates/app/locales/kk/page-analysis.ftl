### The browser app: the analysis board and the position editor.

## Moves

page-moves = Жүрістер
page-no-moves = Әзірге жүріс жоқ
page-step-first = Басына
page-step-previous = Бір жүріс артқа
page-step-next = Бір жүріс алға
page-step-last = Соңына
page-promote = Негізгі нұсқа ету
page-comment = Түсініктеме
page-comment-on = { $move } жүрісіне түсініктеме
page-mark = Белгі
page-no-mark = Жоқ
page-keep-comment = Дайын
page-delete-move = Осы жүрістен бастап жою
page-delete-question = Осы жүріс пен одан кейінгілер жойылсын ба?
page-delete = Жою
page-key-in-pits = Жүрістерді теріңіз не 1–9 басыңыз
page-key-in-moves = Жүрістерді теріңіз
page-verdict-inaccuracy = Дәлсіздік
page-verdict-mistake = Қате
page-verdict-blunder = Өрескел қате

## The engine

page-engine = Тікелей талдау
page-engine-off = Талдау өшірулі
page-no-evaluation = Баға жоқ
page-game-over = Ойын аяқталды
page-estimate = Болжам
page-proven = Дәлелденген
page-proven-result =
    { $side ->
        [white] Бастаушы жеңеді
        [black] Қостаушы жеңеді
        [first] Бірінші ойыншы жеңеді
        [second] Екінші ойыншы жеңеді
       *[none] Тең ойын
    }
page-proven-within = Дәлелденген: көп дегенде { $count } жүріс қалды
page-expected-for-white = Бастаушының мүмкіндігі
page-expected-for-first = Бірінші ойыншының мүмкіндігі
page-depth = Тереңдік { $depth } · { $speed } поз./с
page-winning-moves = Жеңетін жүрістер
page-some-winning-moves = Жеңетін жүрістердің кейбірі
page-more-winning-moves = тағы { $count }
page-no-winning-move = Қатесіз ойынға қарсы кез келген жүріс ұтылады
page-others-unproven = Басқа жүрістер де жеңуі мүмкін.
page-unproven = Мұнда ештеңе дәлелденген жоқ, төмендегі жүрістер — тек болжам.

## Positions

page-position-paste = Позиция (ашу үшін осында қойыңыз)
page-copy-position = Позицияны көшіру
page-copied-without-mover = Көшірілді. Қойғаннан кейін қазір кезегі келген ойыншы бірінші деп аталады.
page-sides-swap = Қазір екінші ойыншы жүреді, бірақ позиция жазбасында бұл көрсетілмейді. Оны ашқанда, өңдегенде не жалғастырғанда кезегі келген ойыншы бірінші деп аталады. Осы беттің сілтемесінде жақтар сақталады.
page-editor-nothing-to-copy = Көшірілмеді: бұл әлі позиция емес.
page-edit-position = Позицияны өзгерту
page-play-from-here = Осы жерден ойнау
page-diagram = Диаграмма
page-editor = Редактор
page-editor-reset = Әдеттегі бастау
page-editor-plus = Тағы қосу
page-editor-minus = Соңғысын алып тастау
page-editor-ring = Тұйық сақина
page-editor-toggle = Тас қою не алу үшін тақтадағы орынды басыңыз.
page-editor-stacks = Тиын алу үшін бағанды басыңыз. Бос баған қайта толады.
page-editor-width = Ені
page-editor-height = Биіктігі
page-editor-fill = Толтыру
page-editor-clear = Тазалау
page-editor-tally = Салынған құмалақ: { $placed } / { $all }
page-editor-not-a-number = { $field }: «{ $text }» — бүтін сан емес. Тек цифрмен жазыңыз.
page-editor-out-of-range = { $field }: «{ $text }» жарамайды, { $least }–{ $most } аралығындағы сан керек.
page-editor-no-stones = Кезегі келген жақта ({ $side }) құмалақ жоқ, сондықтан қалғанының бәрін қарсыласы алады. Позиция жазбасында олар соның қазанында тұр.
page-editor-over = Бұл позицияда ойын аяқталған. { $result }.
page-editor-rest = Қалғанын осында
page-editor-tool = Отауды басқанда
page-tool-add = +1
page-tool-remove = −1
page-tool-empty = Босату
page-tool-tuzdyk = Тұздық
page-to-move = Кім жүреді
page-book = Дебют кітабы
page-final-count-legend = Есеп — соңғы құмалаққа дейін ең жақсы ойнағандағы бастаушы мен қостаушының қазаны.
page-other-tabs = Басқа қойындылардағы іздеудің аяқталуын күтудеміз…

## The table that makes a game exact

page-table-offer = Компьютер дәл жауаптар кестесін есептей алады. Ол { $size } МБ орын алады және бір рет құрылады. Оған дейін жалғастыра беруге болады, бірақ бұл қойындыны жаппаңыз және жаңартпаңыз.
page-table-solves = Онымен 8-деңгей қателеспейді, ал талдау дәлелденеді.
page-table-reach = Бұл құрылғыда кестеде тақтадағы құмалақ саны { $count } не одан аз позициялар бар. Құмалақ әлдеқайда көп болса, жүріс болжамға сүйенеді.
page-table-build = Кестені құру
page-table-built = Кесте дайын.
