### The browser app: setting up a game and playing it.

## Rules

page-ending = Аякташы
page-ending-normal = Кадимки оюн
page-ending-misere = Мизер
page-meaning-normal = Акыркысын алган жеңет.
page-meaning-misere = Акыркысын алган утулат.
page-rule = Эреже
page-rule-standard = Стандарттуу
page-full-rules = Толук эрежелер

## A new game

page-new-game = Жаңы оюн
page-game = Оюн
page-opponent = Атаандаш
page-computer = Компьютер
page-level = Деңгээл
page-levels-text = 1-деңгээлди бала да утат. 8-деңгээл — толук күч.
page-who-starts = Ким биринчи жүрөт
page-who-is-white = Ак менен ким ойнойт
page-me = Мен
page-by-lot = Чүчүкулак менен
page-lot-drawn = Чүчүкулак кармалды. Биринчи жүрүш: { $name }.
page-player-a = А оюнчу
page-player-b = Б оюнчу
page-start = Баштапкы позиция
page-own-start = Өз позициямдан баштоо
page-position = Позиция
page-clock = Саат
page-no-clock = Саатсыз
page-clock-control =
    { $minutes } мүн{ $seconds ->
        [0] { "" }
       *[other] { " " }+ ар жүрүшкө { $seconds } с
    }
page-start-game = Оюнду баштоо

## The game

page-you = Сиз
page-computer-level = Компьютер, { $level }-деңгээл
page-your-turn = Сиздин жүрүшүңүз
page-turn-of = { $name } жүрөт
page-thinking = Компьютер ойлонуп жатат…
page-looking-back = Мурунку позиция
page-looking-back-text = Бул жерде жүрүүгө болбойт.
page-back-to-game = Оюнга кайтуу
page-goal-stones = { $count } коргоолду биринчи чогулткан жеңет.
page-you-won = Сиз жеңдиңиз!
page-computer-won = Компьютер жеңди
page-winner = { $name } жеңди
page-end-resigned = { $side } багынды.
page-end-time = { $side }: убакыт бүттү.
page-end-repetition = Позиция үчүнчү жолу кайталанды.
page-end-atsyrau = Атсыроо: жүрө турган коргоол калган жок.
page-undo = Кайтаруу
page-hint = Кеңеш
page-resign = Багынуу
page-resign-question = { $side }: багынасызбы?
page-resign-who = Ким багынат?
page-flip = Тактаны айлантуу
page-rematch = Реванш
page-analyse = Талдоо
page-review = Каталарды табуу
page-save = Китепканага сактоо
page-hint-thinking = Жакшы жүрүш издеп жатабыз…
page-hint-guess = { $move }: эң жакшы жүрүш ушул окшойт.
page-hint-win = { $move }: бул жүрүш жеңет, ал далилденген.
page-hint-draw = { $move }: бул жүрүш тең чыгууну сактайт, ал далилденген.
page-hint-loss = Атаандаш катасыз ойносо, каалаган жүрүш утулат. Муну байкап көрүңүз: { $move }.
page-why = Эмне үчүн?
page-unproven-move = Далил табылган жок, ошондуктан компьютердин акыркы жүрүшү — анын божомолу гана.
page-own-rule = Же каалаган башка эреже
