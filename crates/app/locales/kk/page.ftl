### The browser app: its frame, its home page and its boards.

## The frame

page-tagline = тас ойындары: ойнаңыз, зерттеңіз, шешіңіз
page-nav-play = Ойын
page-nav-club = Клуб
page-nav-analysis = Талдау
page-nav-learn = Үйрену
page-nav-review = Шолу
page-nav-library = Кітапхана
page-nav-puzzles = Есептер
page-nav-train = Жаттығу
page-menu = Мәзір
page-skip = Мазмұнға өту
page-language = Тіл
page-settings = Баптаулар
page-theme = Көрініс
page-theme-auto = Құрылғыдағыдай
page-theme-light = Ашық
page-theme-dark = Қараңғы
page-setting-animation = Жүріс анимациясы
page-setting-second-tap = Сенсорлық экранда отауды екінші рет түрткенде жүру
page-setting-landing-hint = Ойында соңғы құмалақтың қайда түсетінін көрсету
page-keys = Пернелер
page-key-pits = Сол отаудан жүру
page-key-board = Тақтаға өту және оның үстімен жылжу
page-key-take = Тастарды таңдау, сосын алу
page-key-step = Партияны парақтау
page-key-flip = Тақтаны аудару
page-key-hint = Кеңес
page-key-undo = Жүрісті қайтару
page-key-engine = Талдауды қосу не өшіру
page-key-comment = Жүріске түсініктеме жазу
page-close = Жабу
page-cancel = Бас тарту
page-copied = Көшірілді
page-copy-failed = Браузер көшіруге рұқсат бермеді. Мәтінді белгілеп, өзіңіз көшіріңіз.
page-working = Есептеп жатыр…
page-building-table = Дәл жауаптар кестесі құрылып жатыр ({ $size } МБ). Бұл бір-ақ рет жасалады.

## Trouble

page-offline = Kumalak жауап бермейді. Оның іске қосулы екенін және бір желіде екеніңізді тексеріңіз.
page-offline-retrying = Ештеңе жоғалған жоқ: байланыс оралғанда бет өзі жалғастырады.
page-try-again = Қайталау
page-go-home = Барлық ойын
page-not-found = Мұндай бет жоқ
page-not-found-text = Мекенжай қате терілген не толық емес болуы мүмкін.
page-broken-link = Сілтеме бүлінген
page-bad-part = Оның мына бөлігі оқылмайды: { $part }
page-open-before-error = Қатеге дейінгі жүрістерді ашу
page-start-afresh = Басынан бастау
page-cannot-open = Бет ашылмады
page-unexpected = Бірдеңе дұрыс болмады. Kumalak іске қосулы екенін тексеріп, қайталаңыз.

## Sharing

page-share-class = Сыныппен бөлісу
page-share-title = Басқа құрылғыларда ойнау
page-share-text = Бұл қосулы тұрғанда желіңіздегі кез келген адам ойнап, талдай алады. Кітапхананы тек өзіңіз көресіз.
page-share-always = Kumalak --host арқылы іске қосылған, сондықтан ол әрдайым ашық. Жабу үшін оның терезесінде Ctrl-C басып, --host жазбай қайта іске қосыңыз.
page-qr = Мекенжайдың QR коды
page-copy-link = Сілтемені көшіру
page-send-move = Жүрісті жіберу
page-send-link = Сілтемені жіберу
page-link-title = Осы партияның сілтемесі
page-link-local = Әзірге бұл сілтеме Kumalak іске қосылған компьютерде ғана ашылады.

## Home

page-take-away-games = Соңғысын кім алады?
page-play-computer = Компьютермен ойнау
page-two-players = Екі ойыншы
page-set-up = Баптау
page-rules = Ережелер

## The sowing board

page-pit = { $pit }-отау
page-pit-of =
    { $side ->
        [white] Бастаушының
       *[black] Қостаушының
    } { $pit }-отауы
page-kazan = Қазан
page-kazan-of =
    { $side ->
        [white] Бастаушының
       *[black] Қостаушының
    } қазаны
page-tuzdyk-of =
    { $side ->
        [white] бастаушының
       *[black] қостаушының
    } тұздығы
page-stones = { $count } құмалақ
page-lands =
    Соңғы құмалақ { $side ->
        [white] бастаушының
       *[black] қостаушының
    } { $pit }-отауына түседі.
page-prize-capture = { $count } құмалақ ұтады.
page-prize-tuzdyk = { $count } құмалақ ұтып, тұздық алады.
page-how-pits = Жүретін отауды таңдаңыз.
page-tap-again = Жүру үшін тағы түртіңіз.
page-said-sowing = { $side }: { $pit }-отау.
page-said-score = Бастаушыда { $white }, қостаушыда { $black }.
page-pit-name-1 = арт
page-pit-name-2 = тектұрмас
page-pit-name-3 = ат өтпес
page-pit-name-4 = атсыратар
page-pit-name-5 = бел
page-pit-name-6 = белбасар
page-pit-name-7 = қандықақпан
page-pit-name-8 = көкмойын
page-pit-name-9 = маңдай

## The take-away boards

page-heap = { $heap }-үйме
page-row = { $row }-қатар
page-heap-take = { $heap }-үйме: { $size } тастан { $count } тас алу
page-heap-match = { $heap }-үйме: { $size } сіріңкенің { $number }-сіріңкесі
page-counter = { $name } тасы
page-stack = { $name } бағаны, биіктігі { $count }
page-take = Алу: { $count }
page-from-both = Екі үймеден
page-clear-selection = Таңдауды алып тастау
page-not-a-move = Тек мұны алуға болмайды.
page-type-move = Жүрісті теріңіз
page-make-move = Жүру
page-too-large = Суретке сыймайды
page-scroll-sideways = Қалғанын көру үшін бүйірге сырғытыңыз
page-ring-ends = Сақина: { $last } мен 1 қатар
page-last-taking = { $side } { $count } тас алды: { $move }
page-said-left = Қалғаны: { $position }.
