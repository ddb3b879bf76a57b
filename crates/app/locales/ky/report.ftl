## The report on a player

report-open = Оюнчунун талдоосу
report-title = Оюнчунун талдоосу: { $name }
report-intro = Окуучуну тандап, адаттарын жана эмнени машыктыруу керектигин көрүңүз же атаандашты тандап, кайсы жерден жаңыларын билиңиз.
report-choose = Оюнчуну тандаңыз
report-both-sides = Эки тарап тең
report-print = Басып чыгаруу
report-summary = Талданган оюн: { $games }. Тактык: { $accuracy }. Ката жана так эместик: { $faults }.
report-unreviewed = Али талданбаган, ошондуктан эсепке кирбеген оюн: { $count }.
report-left-out = Эсепке кирбеген эски оюн: { $count }.
report-review-them = Аларды талдоо
report-reviewing = { $name } оюндары талданып жатат: { $done } / { $total }
report-history = Тактыктын өзгөрүшү
report-each-game = Ар бир оюн боюнча
report-latest = Акыркы оюндардагы тактык
report-by-phase = Оюндун этабы боюнча каталар
report-by-reason = Себеби боюнча каталар
phase-opening = Оюндун башы
phase-middlegame = Оюндун ортосу
phase-ending = Оюндун аягы
report-repeated = Бир позицияда кайталанган каталар
report-in-games = { $count } оюнда
report-book = Дебют китебинен чыккан жери
report-book-ends = Бул — китептин өз жүрүшү, китеп ушуну менен бүтөт.
report-book-prefers = Китеп { $best } жүрүшүн артык көрөт: баасы { $better }, ал эми бул жүрүштүкү { $played }.
report-book-equal = Китеп аны өзүнүн { $best } жүрүшү менен тең баалайт.
report-legend = Мында так эместик, ката жана одоно ката чогуу саналат. Тактык менен баалар — программанын божомолу, ал жаңылышы мүмкүн.
error-report-needs-player = талдана турган оюнчуну атаңыз
error-report-no-games = «{ $name }» оюнчусунун ылайыктуу оюну жок; чыпкаларды жана атынын толук жазылганын текшериңиз

## What to practise

report-practise = Эмнени машыктыруу керек
practise-because = { $what } (ката: { $count } / { $total })
practise-stones = Коргоол утууга жана сактоого маселелер
practise-tuzdyk = Тузга маселелер
practise-spare-moves = Кошумча жүрүштөргө маселелер
practise-openings = Дебют көнүгүүсү
practise-endings = Далилденген оюн аяктары
practise-winning = { $game }: уткан жүрүштү табуу
practise-own-puzzles = Оюнчунун өз оюндарынан алынган маселелер
