### The browser app: the analysis board and the position editor.

## Moves

page-moves = Жүрүштөр
page-no-moves = Азырынча жүрүш жок
page-step-first = Башына
page-step-previous = Бир жүрүш артка
page-step-next = Бир жүрүш алга
page-step-last = Аягына
page-promote = Негизги вариант кылуу
page-comment = Комментарий
page-comment-on = { $move } жүрүшүнө комментарий
page-mark = Белги
page-no-mark = Жок
page-keep-comment = Даяр
page-delete-move = Ушул жүрүштөн баштап өчүрүү
page-delete-question = Ушул жүрүш жана андан кийинкилер өчүрүлсүнбү?
page-delete = Өчүрүү
page-key-in-pits = Жүрүштөрдү териңиз же 1–9 басыңыз
page-key-in-moves = Жүрүштөрдү териңиз
page-verdict-inaccuracy = Так эместик
page-verdict-mistake = Ката
page-verdict-blunder = Одоно ката

## The engine

page-engine = Түз талдоо
page-engine-off = Талдоо өчүк
page-no-evaluation = Баа жок
page-game-over = Оюн бүттү
page-estimate = Божомол
page-proven = Далилденген
page-proven-result =
    { $side ->
        [white] Ак жеңет
        [black] Кара жеңет
        [first] Биринчи оюнчу жеңет
        [second] Экинчи оюнчу жеңет
       *[none] Тең чыгуу
    }
page-proven-within = Далилденген: көп дегенде { $count } жүрүш калды
page-expected-for-white = Актын мүмкүнчүлүгү
page-expected-for-first = Биринчи оюнчунун мүмкүнчүлүгү
page-depth = Тереңдик { $depth } · { $speed } поз./с
page-winning-moves = Жеңүүчү жүрүштөр
page-some-winning-moves = Жеңүүчү жүрүштөрдүн айрымдары
page-more-winning-moves = дагы { $count }
page-no-winning-move = Катасыз оюнга каршы каалаган жүрүш утулат
page-others-unproven = Башка жүрүштөр да жеңиши мүмкүн.
page-unproven = Бул жерде эч нерсе далилденген жок, төмөнкү жүрүштөр — божомол гана.

## Positions

page-position-paste = Позиция (ачуу үчүн бул жерге коюңуз)
page-copy-position = Позицияны көчүрүү
page-copied-without-mover = Көчүрүлдү. Койгондон кийин азыр кезеги келген оюнчу биринчи деп аталат.
page-sides-swap = Азыр экинчи оюнчу жүрөт, бирок позициянын жазуусунда бул көрсөтүлбөйт. Аны ачканда, өзгөрткөндө же улантканда кезеги келген оюнчу биринчи деп аталат. Бул барактын шилтемесинде тараптар сакталат.
page-editor-nothing-to-copy = Көчүрүлгөн жок: бул азырынча позиция эмес.
page-edit-position = Позицияны өзгөртүү
page-play-from-here = Ушул жерден ойноо
page-diagram = Диаграмма
page-editor = Редактор
page-editor-reset = Адаттагы башталыш
page-editor-plus = Дагы кошуу
page-editor-minus = Акыркысын алып салуу
page-editor-ring = Туюк шакек
page-editor-toggle = Таш коюу же алуу үчүн тактадагы орунду басыңыз.
page-editor-stacks = Тыйын алуу үчүн мамыны басыңыз. Бош мамы кайра толот.
page-editor-width = Туурасы
page-editor-height = Бийиктиги
page-editor-fill = Толтуруу
page-editor-clear = Тазалоо
page-editor-tally = Салынган коргоол: { $placed } / { $all }
page-editor-not-a-number = { $field }: «{ $text }» — бүтүн сан эмес. Цифра менен гана жазыңыз.
page-editor-out-of-range = { $field }: «{ $text }» жарабайт, { $least }–{ $most } аралыгындагы сан керек.
page-editor-no-stones = Кезеги келген тарапта ({ $side }) коргоол жок, ошондуктан калганынын баарын атаандашы алат. Позициянын жазуусунда алар анын казынасында турат.
page-editor-over = Бул позицияда оюн бүткөн. { $result }.
page-editor-rest = Калганын бул жерге
page-editor-tool = Үйдү басканда
page-tool-add = +1
page-tool-remove = −1
page-tool-empty = Бошотуу
page-tool-tuzdyk = Туз
page-to-move = Ким жүрөт
page-book = Дебют китеби
page-final-count-legend = Эсеп — акыркы коргоолго чейин эң жакшы ойногондогу ак менен каранын казаны.
page-other-tabs = Башка өтмөктөрдөгү издөөнүн бүтүшүн күтүп жатабыз…

## The table that makes a game exact

page-table-offer = Компьютер так жооптордун таблицасын эсептей алат. Ал { $size } МБ орун ээлейт жана бир жолу түзүлөт. Ага чейин уланта берсе болот, бирок бул өтмөктү жаппаңыз жана жаңыртпаңыз.
page-table-solves = Аны менен 8-деңгээл жаңылбайт, ал эми талдоо далилденет.
page-table-reach = Бул түзмөктө таблицада тактадагы коргоол саны { $count } же андан аз позициялар бар. Коргоол кыйла көп болсо, жүрүш божомолго таянат.
page-table-build = Таблицаны түзүү
page-table-built = Таблица даяр.
