## Bringing games

coach-import-title = Оюндарга сереп
coach-import-text = Оюнду жүктөп, кайсы жерде утканыңызды же утулганыңызды билиңиз.
coach-drop = Оюн жазылган файлдарды бул жерге сүйрөп келиңиз
coach-drop-forms = PlayOK, PlayStrategy же телефон колдонмосунун файлы, Word, Excel же текст түрүндөгү бюллетень же таблица
coach-choose-files = Файл тандоо
coach-paste = Же жүрүштөрдү бул жерге коюңуз
coach-pasted = Коюлган текст
coach-read = Ачуу
coach-key-in = Бланкты тактада терүү
coach-reading = Оюндар окулууда…
coach-unreadable = Окуу мүмкүн болбоду. Бул папка болсо, аны ачып, ичиндеги файлдарды алып келиңиз.
coach-file-too-large = Колдонмо көлөмү { $size } МиБге чейинки файлдарды кабыл алат. «kumalak library import» буйругу каалаганын окуйт.
coach-list-cut = Бул жерде алгачкы { $count } оюн гана көрсөтүлдү. Китепканага баары кошулат.
coach-games = { $count } оюн
coach-moves = { $count } жүрүш
coach-import-offer = Сереп үчүн оюн тандаңыз же издөө, дебюттар жана маселелер үчүн баарын сактаңыз.
coach-import-all = Баарын китепканага кошуу
coach-importing = Китепканага кошулууда…
coach-open-library = Китепкананы ачуу

## Mending a typo

coach-mend = Оңдоо
coach-mend-title = Жазуудагы ката
coach-corrections = { $count ->
        [0] Бир өзгөртүү жетишсиз. Тактада оңдоңуз: ката бир нече жүрүш мурун кеткен болушу мүмкүн.
        [1] Оңдоону кабыл алыңыз же тактада оңдоңуз
       *[other] Оңдоону тандаңыз же тактада оңдоңуз
    }
coach-mend-by-hand = Тактада жасаган жүрүшүңүз
coach-mend-replace = белгиленгендин ордуна жазылат
coach-mend-insert = анын алдына кошулат
coach-mend-delete = Белгиленген жүрүштү өчүрүү
coach-mend-cut = Оюнду ушул жерден үзүү
coach-cut-question = Оюнду ушул жерден бүтүрөсүзбү? Алынып салына турган жүрүш саны: { $count }
coach-mend-text = Текстти оңдоо
coach-undo-mending = Оңдоону жокко чыгаруу
coach-line-changed = Жүрүштөр китепканадагыдан айырмаланат
coach-save-over = Аларды алмаштыруу
coach-save-as-new = Жаңы оюн катары сактоо
coach-replace-notes-question = Бул оюн китепканада бар. Анын түшүндүрмөлөрүн жана варианттарын ушулар менен алмаштырасызбы?
coach-undo-edit = Артка кайтаруу
coach-mended = Эми жазуу тактага дал келет.

## The library

coach-library = Китепкана
coach-owner-only = Китепкана Kumalak иштеп жаткан компьютерде гана ачылат. Ал эми өз оюнуңузга бул жерде да сереп жасай аласыз.
coach-library-empty = Оюндарыңыз ушул жерде сакталат: издөөгө, сереп жасоого, маселе түзүүгө болот. Файл кошуңуз же ойнолгон оюнду сактаңыз.
coach-add-games = Оюн кошуу
coach-export = Экспорт
coach-export-count = Экспорт: { $count }
coach-none-fit = Дал келген оюн жок.
coach-reviewed = Сереп жасалган
coach-select = Тандоо: { $game }
coach-select-all = Бул барактагынын баарын тандоо
coach-previous-page = Мурунку барак
coach-next-page = Кийинки барак
coach-remove = Өчүрүү
coach-remove-count = Өчүрүү: { $count }
coach-remove-question = { $count } оюн биротоло өчүрүлсүнбү?
coach-filter-player = Оюнчу
coach-filter-side = Тарабы
coach-filter-result = Жыйынтык
coach-filter-game = Оюндун түрү
coach-filter-from = Башталган күнү
coach-filter-to = Аяктаган күнү
coach-filter-text = Каалаган текст
coach-more-filters = Башка чыпкалар
coach-any = Баары
coach-everyone = Бардык оюнчулар
coach-position-filter = Бул позиция кездешкен оюндар гана:
coach-any-position = Каалаган позиция

## Names and tags

coach-save = Сактоо
coach-saved = Китепканага сакталды.
coach-already-saved = Бул оюн китепканада бар жана өзгөрүүсүз калды. Экинчи көчүрмөсүн сактоо үчүн ысымды же мелдешти өзгөртүңүз.
coach-edit-tags = Оюндун маалыматын өзгөртүү
coach-event = Мелдеш
coach-date = Күнү
coach-date-form = ЖЖЖЖ.АА.КК
coach-unfinished = Бүтө элек
coach-add-tag = Тег кошуу
coach-tag-name = Тег
coach-tag-value = Мааниси
coach-rename = Оюнчунун ысмын өзгөртүү
coach-rename-text = Ысым бардык оюндарда өзгөрөт: мисалы, каймана ат окуучунун ысмына алмашат.
coach-rename-from = Азыркы ысмы
coach-rename-to = Жаңы ысмы
coach-merge-question = Бул бир эле адамбы?
coach-merge = Ооба, бириктирүү
coach-renamed = Ысым өзгөртүлдү: «{ $from }» → «{ $to }».

## The opening explorer

coach-explorer = Дебюттар
coach-column-move = Жүрүш
coach-column-games = Оюн
coach-column-score = Упай
coach-column-results = Жыйынтыктар
coach-tally = Ак утту: { $white }, тең: { $draws }, кара утту: { $black }
coach-games-here = Ушул позиция кездешкен { $count } оюнду көрсөтүү
coach-unexplored = Китепканада ушул жерден уланган оюн жок.

## The review

coach-reviewing = Ар бир жүрүш текшерилүүдө…
coach-start = Башы
coach-first-mistake = Биринчи ката
coach-next-mistake = Кийинки ката
coach-try-again = Кайра ойноо
coach-show-better = Эң жакшы жүрүш
coach-learn = Каталар менен иштөө
coach-in-variation = Бул жүрүштөр оюнда жасалган эмес.
coach-back-to-game = Оюнга кайтуу
coach-back-to-review = Серепке кайтуу
coach-report = Серепти басып чыгаруу
coach-annotated-pgn = Сереби бар PGN
coach-export-annotated = Серептери менен
coach-notes-unsaved = Бул варианттар менен комментарийлер китепканада али жок.
coach-save-notes = Аларды сактоо
coach-notes-unprinted = Бул комментарийлер серептин шилтемесине батпайт. Басып чыгаруу үчүн адегенде оюнду китепканага сактаңыз.
coach-take-notes = Комментарийлерин алуу
coach-take-notes-question = Мурдатан бар оюндардын комментарийи, белгиси жана варианты ушул файлдардагы менен алмаштырылсынбы?
coach-game-puzzles = Ушул оюндан маселелер
coach-save-for-puzzles = Сактап, маселе табуу

## Finding a move

coach-to-move = Жүрүү кезеги: { $side }
coach-find-better = Оюнда жасалганы: { $move } Мындан жакшы жүрүш табыңыз.
coach-right = Туура!
coach-also-good = Бул да жакшы жүрүш!
coach-wrong = { $move } эмес. Башка жүрүш жасап көрүңүз.
coach-as-in-game = { $move } — оюнда кеткен катанын өзү. Башка жүрүш жасап көрүңүз.
coach-show-solution = Чечимин көрсөтүү
coach-solution = Чечими: { $move }
coach-go-on = Дагы сиздин жүрүшүңүз.

## Puzzles

coach-puzzles = Маселелер
coach-all-puzzles = Бардык маселелер
coach-puzzles-text = Маселе — оюндарыңыздагы бир гана жүрүш утуп же куткарып кала турган, бирок оюнчу аны таппаган позиция.
coach-no-puzzles = Азырынча маселе жок. Маселелер бир гана жүрүш утуп же куткарып кала турган, бирок оюнчу аны таппаган позициялардан алынат.
coach-unsearched = { $count } оюн али карала элек.
coach-find-puzzles = Маселе издөө
coach-stop = Токтотуу
coach-next-puzzle = Кийинки маселе
coach-solved = чечилди
coach-worksheet = Басып чыгаруу үчүн барак
coach-worksheet-choice = Баракка тандоо: { $count } / { $all }
coach-worksheet-puzzle = { $number }-маселе
coach-review-outdated = Бул серепти кыймылдаткычтын башка версиясы жасаган. Жаңы сереп аны жана анын маселелерин алмаштырат.
coach-review-again = Кайра сереп жасоо

## Backups

coach-backup = Камдык көчүрмө
coach-backup-text = Камдык көчүрмө — бардык оюн, сереп, маселе жана турнир сакталган бир файл. Калыбына келтирүү китепканада жок нерсени кайтарат; азыр бар оюндар ошол бойдон калат.
coach-back-up = Көчүрмөнү сактоо
coach-restore = Көчүрмөдөн калыбына келтирүү
coach-restoring = Калыбына келтирилүүдө…
coach-backup-too-large = Колдонмо { $size } МиБге чейинки көчүрмөлөрдү кабыл алат. «kumalak library restore» буйругу каалаганын кабыл алат.
