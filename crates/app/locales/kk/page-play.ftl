### The browser app: setting up a game and playing it.

## Rules

page-ending = Аяқталуы
page-ending-normal = Қалыпты ойын
page-ending-misere = Мизер
page-meaning-normal = Соңғысын алған жеңеді.
page-meaning-misere = Соңғысын алған ұтылады.
page-rule = Ереже
page-rule-standard = Стандартты
page-full-rules = Толық ережелер

## A new game

page-new-game = Жаңа ойын
page-game = Ойын
page-opponent = Қарсылас
page-computer = Компьютер
page-level = Деңгей
page-levels-text = 1-деңгейді бала да ұтады. 8-деңгей — толық күш.
page-who-starts = Кім бірінші жүреді
page-who-is-white = Бастаушы кім
page-me = Мен
page-by-lot = Жеребемен
page-lot-drawn = Жеребе тасталды. Бірінші жүріс: { $name }.
page-player-a = А ойыншы
page-player-b = Б ойыншы
page-start = Бастапқы позиция
page-own-start = Өз позициямнан бастау
page-position = Позиция
page-clock = Сағат
page-no-clock = Сағатсыз
page-clock-control =
    { $minutes } мин{ $seconds ->
        [0] { "" }
       *[other] { " " }+ әр жүріске { $seconds } с
    }
page-start-game = Ойынды бастау

## The game

page-you = Сіз
page-computer-level = Компьютер, { $level }-деңгей
page-your-turn = Сіздің жүрісіңіз
page-turn-of = { $name } жүреді
page-thinking = Компьютер ойланып жатыр…
page-looking-back = Бұрынғы позиция
page-looking-back-text = Мұнда жүруге болмайды.
page-back-to-game = Ойынға оралу
page-goal-stones = { $count } құмалақты бірінші жинаған жеңеді.
page-you-won = Сіз жеңдіңіз!
page-computer-won = Компьютер жеңді
page-winner = { $name } жеңді
page-end-resigned = { $side } берілді.
page-end-time = { $side }: уақыт бітті.
page-end-repetition = Позиция үшінші рет қайталанды.
page-end-atsyrau = Атсырау: жүретін құмалақ қалмады.
page-undo = Қайтару
page-hint = Кеңес
page-resign = Берілу
page-resign-question = { $side }: берілесіз бе?
page-resign-who = Кім беріледі?
page-flip = Тақтаны аудару
page-rematch = Қарымта
page-analyse = Талдау
page-review = Қателерді табу
page-save = Кітапханаға сақтау
page-hint-thinking = Жақсы жүріс іздеп жатырмыз…
page-hint-guess = { $move }: ең жақсы жүріс осы сияқты.
page-hint-win = { $move }: бұл жүріс жеңеді, ол дәлелденген.
page-hint-draw = { $move }: бұл жүріс тең ойынды сақтайды, ол дәлелденген.
page-hint-loss = Қарсылас қатесіз ойнаса, кез келген жүріс ұтылады. Мынаны байқап көріңіз: { $move }.
page-why = Неге?
page-unproven-move = Дәлел табылмады, сондықтан компьютердің соңғы жүрісі — тек оның болжамы.
page-own-rule = Немесе кез келген басқа ереже
