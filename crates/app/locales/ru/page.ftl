### The browser app: its frame, its home page and its boards.

## The frame

page-tagline = игры с фишками: играйте, изучайте, решайте
page-nav-play = Игра
page-nav-club = Клуб
page-nav-analysis = Анализ
page-nav-learn = Обучение
page-nav-review = Разбор
page-nav-library = Библиотека
page-nav-puzzles = Задачи
page-nav-train = Тренировка
page-menu = Меню
page-skip = Перейти к содержимому
page-language = Язык
page-settings = Настройки
page-theme = Тема
page-theme-auto = Как в системе
page-theme-light = Светлая
page-theme-dark = Тёмная
page-setting-animation = Анимация ходов
page-setting-second-tap = На сенсорном экране ходить вторым касанием лунки
page-setting-landing-hint = В игре показывать, куда упадёт последний камень
page-keys = Клавиши
page-key-pits = Ход из этой лунки
page-key-board = Перейти к доске и двигаться по ней
page-key-take = Выбрать фишки, затем взять
page-key-step = Листать партию
page-key-flip = Перевернуть доску
page-key-hint = Подсказка
page-key-undo = Вернуть ход
page-key-engine = Включить или выключить анализ
page-key-comment = Комментарий к ходу
page-close = Закрыть
page-cancel = Отмена
page-copied = Скопировано
page-copy-failed = Браузер не дал скопировать. Выделите текст и скопируйте его сами.
page-working = Идёт расчёт…
page-building-table = Строится таблица точных ответов ({ $size } МБ). Это делается один раз.

## Trouble

page-offline = Kumalak не отвечает. Проверьте, что он запущен и вы в одной с ним сети.
page-offline-retrying = Ничего не потеряно: страница продолжит сама, когда связь вернётся.
page-try-again = Повторить
page-go-home = Все игры
page-not-found = Такой страницы нет
page-not-found-text = Возможно, в адресе опечатка или он обрезан.
page-broken-link = Ссылка повреждена
page-bad-part = Не читается эта её часть: { $part }
page-open-before-error = Открыть ходы до ошибки
page-start-afresh = Начать заново
page-cannot-open = Страницу не удалось открыть
page-unexpected = Что-то пошло не так. Проверьте, что Kumalak запущен, и повторите.

## Sharing

page-share-class = Открыть для класса
page-share-title = Игра на других устройствах
page-share-text = Пока доступ открыт, любой в вашей сети может играть и анализировать. Библиотека видна только вам.
page-share-always = Kumalak запущен с --host, поэтому доступ всегда открыт. Чтобы закрыть его, нажмите Ctrl-C в окне программы и запустите её снова без --host.
page-qr = QR-код адреса
page-copy-link = Скопировать ссылку
page-send-move = Отправить ход
page-send-link = Отправить ссылку
page-link-title = Ссылка на эту партию
page-link-local = Пока эта ссылка открывается только на компьютере, где запущен Kumalak.

## Home

page-take-away-games = Кто возьмёт последнюю?
page-play-computer = Играть с компьютером
page-two-players = Вдвоём
page-set-up = Настроить
page-rules = Правила

## The sowing board

page-pit = Лунка { $pit }
page-pit-of =
    Лунка { $pit } { $side ->
        [white] белых
       *[black] чёрных
    }
page-kazan = Казан
page-kazan-of =
    Казан { $side ->
        [white] белых
       *[black] чёрных
    }
page-tuzdyk-of =
    туздык { $side ->
        [white] белых
       *[black] чёрных
    }
page-stones =
    { $count } { $count ->
        [one] камень
        [few] камня
       *[many] камней
    }
page-lands =
    Последний камень — в лунку { $pit } { $side ->
        [white] белых
       *[black] чёрных
    }.
page-prize-capture = Взятие: { $count }.
page-prize-tuzdyk = Взятие: { $count }, и лунка становится туздыком.
page-how-pits = Выберите лунку для хода.
page-tap-again = Коснитесь ещё раз, чтобы пойти.
page-said-sowing = { $side }: лунка { $pit }.
page-said-score = У белых { $white }, у чёрных { $black }.
page-pit-name-1 = арт
page-pit-name-2 = тектурмас
page-pit-name-3 = ат отпес
page-pit-name-4 = атсыратар
page-pit-name-5 = бел
page-pit-name-6 = белбасар
page-pit-name-7 = кандыкакпан
page-pit-name-8 = кокмойын
page-pit-name-9 = мандай

## The take-away boards

page-heap = Куча { $heap }
page-row = Ряд { $row }
page-heap-take = Куча { $heap }: взять { $count } из { $size }
page-heap-match = Куча { $heap }: спичка { $number } из { $size }
page-counter = Фишка { $name }
page-stack = Столбик { $name }, высота { $count }
page-take = Взять { $count }
page-from-both = Из обеих куч
page-clear-selection = Снять выбор
page-not-a-move = Одного этого для хода мало.
page-type-move = Введите ход
page-make-move = Пойти
page-too-large = Слишком велико для рисунка
page-scroll-sideways = Прокрутите вбок, чтобы увидеть остальное
page-ring-ends = Кольцо: { $last } рядом с 1
page-last-taking = { $side }: { $move }, взято: { $count }
page-said-left = Осталось: { $position }.
