## Bringing games

coach-import-title = Ойындарға шолу
coach-import-text = Ойынды жүктеп, қай жерде ұтқаныңызды не ұтылғаныңызды біліңіз.
coach-drop = Ойын жазылған файлдарды осында сүйреп әкеліңіз
coach-drop-forms = PlayOK, PlayStrategy не телефон қолданбасының файлы, Word, Excel не мәтін түріндегі бюллетень немесе кесте
coach-choose-files = Файл таңдау
coach-paste = Немесе жүрістерді осында қойыңыз
coach-pasted = Қойылған мәтін
coach-read = Ашу
coach-key-in = Бланкті тақтада теру
coach-reading = Ойындар оқылуда…
coach-unreadable = Оқу мүмкін болмады. Бұл бума болса, оны ашып, ішіндегі файлдарды әкеліңіз.
coach-file-too-large = Қолданба көлемі { $size } МиБ-қа дейінгі файлдарды қабылдайды. «kumalak library import» пәрмені кез келгенін оқиды.
coach-list-cut = Мұнда тек алғашқы { $count } ойын көрсетілген. Кітапханаға бәрі қосылады.
coach-games = { $count } ойын
coach-moves = { $count } жүріс
coach-import-offer = Шолу үшін ойын таңдаңыз немесе іздеу, дебюттер мен есептер үшін бәрін сақтаңыз.
coach-import-all = Бәрін кітапханаға қосу
coach-importing = Кітапханаға қосылуда…
coach-open-library = Кітапхананы ашу

## Mending a typo

coach-mend = Түзету
coach-mend-title = Жазбадағы қате
coach-corrections = { $count ->
        [0] Бір өзгеріс жеткіліксіз. Тақтада түзетіңіз: қате бірнеше жүріс бұрын кеткен болуы мүмкін.
        [1] Түзетуді қабылдаңыз немесе тақтада түзетіңіз
       *[other] Түзетуді таңдаңыз немесе тақтада түзетіңіз
    }
coach-mend-by-hand = Тақтада жасаған жүрісіңіз
coach-mend-replace = белгіленгеннің орнына жазылады
coach-mend-insert = оның алдына қосылады
coach-mend-delete = Белгіленген жүрісті жою
coach-mend-cut = Ойынды осы жерден үзу
coach-cut-question = Ойынды осы жерде аяқтайсыз ба? Алынып тасталатын жүріс саны: { $count }
coach-mend-text = Мәтінді түзету
coach-undo-mending = Түзетуді болдырмау
coach-line-changed = Жүрістер кітапханадағыдан өзгеше
coach-save-over = Оларды ауыстыру
coach-save-as-new = Жаңа ойын ретінде сақтау
coach-replace-notes-question = Бұл ойын кітапханада бар. Оның түсініктемелері мен нұсқаларын осылармен ауыстырасыз ба?
coach-undo-edit = Болдырмау
coach-mended = Енді жазба тақтаға сәйкес келеді.

## The library

coach-library = Кітапхана
coach-owner-only = Кітапхана тек Kumalak іске қосылған компьютерде ашылады. Ал өз ойыныңызға осы жерде де шолу жасай аласыз.
coach-library-empty = Ойындарыңыз осында сақталады: іздеуге, шолу жасауға, есеп құрастыруға болады. Файл қосыңыз немесе ойналған ойынды сақтаңыз.
coach-add-games = Ойын қосу
coach-export = Экспорт
coach-export-count = Экспорт: { $count }
coach-none-fit = Сәйкес ойын жоқ.
coach-reviewed = Шолу жасалған
coach-select = Таңдау: { $game }
coach-select-all = Осы беттегінің бәрін таңдау
coach-previous-page = Алдыңғы бет
coach-next-page = Келесі бет
coach-remove = Жою
coach-remove-count = Жою: { $count }
coach-remove-question = { $count } ойын біржола жойылсын ба?
coach-filter-player = Ойыншы
coach-filter-side = Жағы
coach-filter-result = Нәтиже
coach-filter-game = Ойын түрі
coach-filter-from = Басталу күні
coach-filter-to = Аяқталу күні
coach-filter-text = Кез келген мәтін
coach-more-filters = Басқа сүзгілер
coach-any = Бәрі
coach-everyone = Барлық ойыншы
coach-position-filter = Тек мына позиция кездескен ойындар:
coach-any-position = Кез келген позиция

## Names and tags

coach-save = Сақтау
coach-saved = Кітапханаға сақталды.
coach-already-saved = Бұл ойын кітапханада бар және өзгеріссіз қалды. Екінші көшірмесін сақтау үшін есімді не жарысты өзгертіңіз.
coach-edit-tags = Ойын деректерін өзгерту
coach-event = Жарыс
coach-date = Күні
coach-date-form = ЖЖЖЖ.АА.КК
coach-unfinished = Аяқталмаған
coach-add-tag = Тег қосу
coach-tag-name = Тег
coach-tag-value = Мәні
coach-rename = Ойыншы есімін өзгерту
coach-rename-text = Есім барлық ойында өзгереді: мысалы, лақап ат оқушының есіміне ауысады.
coach-rename-from = Қазіргі есімі
coach-rename-to = Жаңа есімі
coach-merge-question = Бұл бір адам ба?
coach-merge = Иә, біріктіру
coach-renamed = Есім өзгертілді: «{ $from }» → «{ $to }».

## The opening explorer

coach-explorer = Дебюттер
coach-column-move = Жүріс
coach-column-games = Ойын
coach-column-score = Ұпай
coach-column-results = Нәтижелер
coach-tally = Бастаушы жеңді: { $white }, тең: { $draws }, қостаушы жеңді: { $black }
coach-games-here = Осы позиция кездескен { $count } ойынды көрсету
coach-unexplored = Кітапханада осы жерден жалғасатын ойын жоқ.

## The review

coach-reviewing = Әр жүріс тексерілуде…
coach-start = Басы
coach-first-mistake = Алғашқы қате
coach-next-mistake = Келесі қате
coach-try-again = Қайта ойнау
coach-show-better = Ең жақсы жүріс
coach-learn = Қатемен жұмыс
coach-in-variation = Бұл жүрістер ойында жасалған жоқ.
coach-back-to-game = Ойынға оралу
coach-back-to-review = Шолуға оралу
coach-report = Шолуды басып шығару
coach-annotated-pgn = Шолуы бар PGN
coach-export-annotated = Шолуларымен
coach-notes-unsaved = Бұл нұсқалар мен түсініктемелер кітапханада әлі жоқ.
coach-save-notes = Оларды сақтау
coach-notes-unprinted = Бұл түсініктемелер шолудың сілтемесіне сыймайды. Басып шығару үшін алдымен ойынды кітапханаға сақтаңыз.
coach-take-notes = Түсініктемелерін алу
coach-take-notes-question = Бұрыннан бар ойындардың түсініктемесін, белгісін және нұсқасын осы файлдардағымен ауыстыру керек пе?
coach-game-puzzles = Осы ойыннан есептер
coach-save-for-puzzles = Сақтап, есеп табу

## Finding a move

coach-to-move = Жүру кезегі: { $side }
coach-find-better = Ойында жасалғаны: { $move } Бұдан жақсы жүріс табыңыз.
coach-right = Дұрыс!
coach-also-good = Бұл да жақсы жүріс!
coach-wrong = { $move } емес. Басқа жүріс жасап көріңіз.
coach-as-in-game = { $move } — ойында кеткен қатенің өзі. Басқа жүріс жасап көріңіз.
coach-show-solution = Шешімін көрсету
coach-solution = Шешімі: { $move }
coach-go-on = Тағы сіздің жүрісіңіз.

## Puzzles

coach-puzzles = Есептер
coach-all-puzzles = Барлық есеп
coach-puzzles-text = Есеп — ойындарыңыздағы бір ғана жүріс ұтатын не құтқаратын, бірақ ойыншы оны таппаған позиция.
coach-no-puzzles = Әзірге есеп жоқ. Есептер бір ғана жүріс ұтатын не құтқаратын, бірақ ойыншы оны таппаған позициялардан алынады.
coach-unsearched = { $count } ойын әлі қаралған жоқ.
coach-find-puzzles = Есеп іздеу
coach-stop = Тоқтату
coach-next-puzzle = Келесі есеп
coach-solved = шешілді
coach-worksheet = Басып шығаруға арналған парақ
coach-worksheet-choice = Параққа таңдау: { $count } / { $all }
coach-worksheet-puzzle = { $number }-есеп
coach-review-outdated = Бұл шолуды қозғалтқыштың басқа нұсқасы жасаған. Жаңа шолу оны және оның есептерін ауыстырады.
coach-review-again = Қайта шолу жасау

## Backups

coach-backup = Сақтық көшірме
coach-backup-text = Сақтық көшірме — барлық ойын, шолу, есеп және турнир сақталған бір файл. Қалпына келтіру кітапханада жоқ нәрсені қайтарады; қазір бар ойындар сол күйінде қалады.
coach-back-up = Көшірмені сақтау
coach-restore = Көшірмеден қалпына келтіру
coach-restoring = Қалпына келтірілуде…
coach-backup-too-large = Қолданба { $size } МиБ-қа дейінгі көшірмелерді қабылдайды. «kumalak library restore» пәрмені кез келгенін қабылдайды.
