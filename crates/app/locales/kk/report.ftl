## The report on a player

report-open = Ойыншы талдауы
report-title = Ойыншы талдауы: { $name }
report-intro = Оқушыны таңдап, әдеттерін және нені жаттықтыру керегін көріңіз немесе қарсыласты таңдап, қай жерде қателесетінін біліңіз.
report-choose = Ойыншыны таңдаңыз
report-both-sides = Екі жақ та
report-print = Басып шығару
report-summary = Талданған ойын: { $games }. Дәлдік: { $accuracy }. Қате мен дәлсіздік: { $faults }.
report-unreviewed = Әлі талданбаған, сондықтан есепке кірмеген ойын: { $count }.
report-left-out = Есепке кірмеген ескі ойын: { $count }.
report-review-them = Оларды талдау
report-reviewing = { $name } ойындары талданып жатыр: { $done } / { $total }
report-history = Дәлдіктің өзгеруі
report-each-game = Әр ойын бойынша
report-latest = Соңғы ойындардағы дәлдік
report-by-phase = Ойын кезеңі бойынша қателер
report-by-reason = Себебі бойынша қателер
phase-opening = Ойын басы
phase-middlegame = Ойын ортасы
phase-ending = Ойын соңы
report-repeated = Бір позицияда қайталанған қателер
report-in-games = { $count } ойында
report-book = Дебют кітабынан шығатын жері
report-book-ends = Бұл — кітаптың өз жүрісі, кітап осымен бітеді.
report-book-prefers = Кітап { $best } жүрісін артық көреді: бағасы { $better }, ал бұл жүрістікі { $played }.
report-book-equal = Кітап оны өзінің { $best } жүрісімен тең бағалайды.
report-legend = Мұнда дәлсіздік, қате және өрескел қате бірге саналады. Дәлдік пен бағалар — бағдарламаның болжамы, ол жаңылуы мүмкін.
error-report-needs-player = талданатын ойыншыны атаңыз
error-report-no-games = «{ $name }» ойыншысының сәйкес ойыны жоқ; сүзгілерді және атының толық жазылғанын тексеріңіз

## What to practise

report-practise = Нені жаттықтыру керек
practise-because = { $what } (қате: { $count } / { $total })
practise-stones = Құмалақ ұтуға және сақтауға есептер
practise-tuzdyk = Тұздыққа есептер
practise-spare-moves = Артық жүрістерге есептер
practise-openings = Дебют жаттығуы
practise-endings = Дәлелденген ойын соңдары
practise-winning = { $game }: ұтатын жүрісті табу
practise-own-puzzles = Ойыншының өз ойындарынан алынған есептер
