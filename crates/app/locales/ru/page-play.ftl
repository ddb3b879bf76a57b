### The browser app: setting up a game and playing it.

## Rules

page-ending = Окончание
page-ending-normal = Обычная игра
page-ending-misere = Мизер
page-meaning-normal = Кто берёт последним, выигрывает.
page-meaning-misere = Кто берёт последним, проигрывает.
page-rule = Правило
page-rule-standard = Стандартное
page-full-rules = Полные правила

## A new game

page-new-game = Новая партия
page-game = Игра
page-opponent = Соперник
page-computer = Компьютер
page-level = Уровень
page-levels-text = Уровень 1 обыграет и ребёнок. Уровень 8 — полная сила.
page-who-starts = Кто ходит первым
page-who-is-white = Кто играет белыми
page-me = Я
page-by-lot = По жребию
page-lot-drawn = Жребий брошен. Первый ход: { $name }.
page-player-a = Игрок А
page-player-b = Игрок Б
page-start = Начальная позиция
page-own-start = Начать со своей позиции
page-position = Позиция
page-clock = Часы
page-no-clock = Без часов
page-clock-control =
    { $minutes } мин{ $seconds ->
        [0] { "" }
       *[other] { " " }+ { $seconds } с на ход
    }
page-start-game = Начать партию

## The game

page-you = Вы
page-computer-level = Компьютер, уровень { $level }
page-your-turn = Ваш ход
page-turn-of = Ходит { $name }
page-thinking = Компьютер думает…
page-looking-back = Прежняя позиция
page-looking-back-text = Здесь ходить нельзя.
page-back-to-game = К партии
page-goal-stones = Побеждает тот, кто первым наберёт { $count }.
page-you-won = Вы победили!
page-computer-won = Победил компьютер
page-winner = Побеждает { $name }
page-end-resigned = { $side }: партия сдана.
page-end-time = { $side }: время истекло.
page-end-repetition = Позиция повторилась в третий раз.
page-end-atsyrau = Атсырау: ходить нечем.
page-undo = Вернуть
page-hint = Подсказка
page-resign = Сдаться
page-resign-question = { $side }: сдать партию?
page-resign-who = Кто сдаётся?
page-flip = Перевернуть доску
page-rematch = Реванш
page-analyse = Анализ
page-review = Найти ошибки
page-save = В библиотеку
page-hint-thinking = Ищем хороший ход…
page-hint-guess = { $move }: похоже, это лучший ход.
page-hint-win = { $move }: этот ход выигрывает, и это доказано.
page-hint-draw = { $move }: этот ход держит ничью, и это доказано.
page-hint-loss = При точной игре соперника проигрывает любой ход. Можно попробовать: { $move }.
page-why = Почему?
page-unproven-move = Доказательство недостижимо, поэтому последний ход компьютера — лишь его лучшая догадка.
page-own-rule = Или любое другое правило
