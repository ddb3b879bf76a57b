### The browser app: its frame, its home page and its boards.

## The frame

page-tagline = таш оюндары: ойноңуз, изилдеңиз, чечиңиз
page-nav-play = Оюн
page-nav-club = Клуб
page-nav-analysis = Талдоо
page-nav-learn = Үйрөнүү
page-nav-review = Сереп
page-nav-library = Китепкана
page-nav-puzzles = Маселелер
page-nav-train = Машыгуу
page-menu = Меню
page-skip = Мазмунга өтүү
page-language = Тил
page-settings = Жөндөөлөр
page-theme = Тема
page-theme-auto = Түзмөктөгүдөй
page-theme-light = Ачык
page-theme-dark = Караңгы
page-setting-animation = Жүрүш анимациясы
page-setting-second-tap = Сенсордук экранда үйдү экинчи жолу басканда жүрүү
page-setting-landing-hint = Оюнда акыркы коргоол кайда түшөрүн көрсөтүү
page-keys = Баскычтар
page-key-pits = Ошол үйдөн жүрүү
page-key-board = Тактага өтүү жана анын үстүндө жылуу
page-key-take = Таштарды тандоо, анан алуу
page-key-step = Партияны барактоо
page-key-flip = Тактаны айлантуу
page-key-hint = Кеңеш
page-key-undo = Жүрүштү кайтаруу
page-key-engine = Талдоону күйгүзүү же өчүрүү
page-key-comment = Жүрүшкө комментарий жазуу
page-close = Жабуу
page-cancel = Жокко чыгаруу
page-copied = Көчүрүлдү
page-copy-failed = Браузер көчүрүүгө уруксат берген жок. Текстти белгилеп, өзүңүз көчүрүңүз.
page-working = Эсептеп жатат…
page-building-table = Так жооптордун таблицасы түзүлүп жатат ({ $size } МБ). Бул бир гана жолу жасалат.

## Trouble

page-offline = Kumalak жооп бербей жатат. Анын иштеп жатканын жана бир тармакта экениңизди текшериңиз.
page-offline-retrying = Эч нерсе жоголгон жок: байланыш калыбына келгенде барак өзү улантат.
page-try-again = Кайталоо
page-go-home = Бардык оюндар
page-not-found = Мындай барак жок
page-not-found-text = Дарек ката терилген же толук эмес болушу мүмкүн.
page-broken-link = Шилтеме бузулган
page-bad-part = Анын бул бөлүгү окулбайт: { $part }
page-open-before-error = Катага чейинки жүрүштөрдү ачуу
page-start-afresh = Башынан баштоо
page-cannot-open = Барак ачылган жок
page-unexpected = Бир нерсе туура эмес болду. Kumalak иштеп жатканын текшерип, кайталаңыз.

## Sharing

page-share-class = Класс менен бөлүшүү
page-share-title = Башка түзмөктөрдө ойноо
page-share-text = Бул күйүп турганда тармагыңыздагы ар ким ойноп, талдай алат. Китепкананы өзүңүз гана көрөсүз.
page-share-always = Kumalak --host менен иштетилген, ошондуктан ал дайыма ачык. Жабуу үчүн анын терезесинде Ctrl-C басып, --host жазбай кайра иштетиңиз.
page-qr = Даректин QR коду
page-copy-link = Шилтемени көчүрүү
page-send-move = Жүрүштү жөнөтүү
page-send-link = Шилтемени жөнөтүү
page-link-title = Бул партиянын шилтемеси
page-link-local = Азырынча бул шилтеме Kumalak иштеп жаткан компьютерде гана ачылат.

## Home

page-take-away-games = Акыркысын ким алат?
page-play-computer = Компьютер менен ойноо
page-two-players = Эки оюнчу
page-set-up = Жөндөө
page-rules = Эрежелер

## The sowing board

page-pit = { $pit }-үй
page-pit-of =
    { $side ->
        [white] Актын
       *[black] Каранын
    } { $pit }-үйү
page-kazan = Казына
page-kazan-of =
    { $side ->
        [white] Актын
       *[black] Каранын
    } казынасы
page-tuzdyk-of =
    { $side ->
        [white] актын
       *[black] каранын
    } тузу
page-stones = { $count } коргоол
page-lands =
    Акыркы коргоол { $side ->
        [white] актын
       *[black] каранын
    } { $pit }-үйүнө түшөт.
page-prize-capture = { $count } коргоол утат.
page-prize-tuzdyk = { $count } коргоол утуп, туз алат.
page-how-pits = Жүрө турган үйдү тандаңыз.
page-tap-again = Жүрүү үчүн дагы басыңыз.
page-said-sowing = { $side }: { $pit }-үй.
page-said-score = Акта { $white }, карада { $black }.
page-pit-name-1 = арт
page-pit-name-2 = тектурмас
page-pit-name-3 = ат өтпес
page-pit-name-4 = атсыратар
page-pit-name-5 = бел
page-pit-name-6 = белбасар
page-pit-name-7 = кандыкакпан
page-pit-name-8 = көкмойын
page-pit-name-9 = маңдай

## The take-away boards

page-heap = { $heap }-үймөк
page-row = { $row }-катар
page-heap-take = { $heap }-үймөк: { $size } таштан { $count } таш алуу
page-heap-match = { $heap }-үймөк: { $size } ширеңкенин { $number }-ширеңкеси
page-counter = { $name } ташы
page-stack = { $name } мамысы, бийиктиги { $count }
page-take = Алуу: { $count }
page-from-both = Эки үймөктөн
page-clear-selection = Тандоону алып салуу
page-not-a-move = Муну гана алууга болбойт.
page-type-move = Жүрүштү териңиз
page-make-move = Жүрүү
page-too-large = Сүрөткө батпайт
page-scroll-sideways = Калганын көрүү үчүн капталга сүрүңүз
page-ring-ends = Шакек: { $last } менен 1 жанаша
page-last-taking = { $side } { $count } таш алды: { $move }
page-said-left = Калганы: { $position }.
