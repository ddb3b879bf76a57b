## Bringing games

coach-import-title = Разбор партий
coach-import-text = Загрузите партию и узнайте, где она была выиграна или проиграна.
coach-drop = Перетащите сюда файлы с партиями
coach-drop-forms = Из PlayOK, PlayStrategy или приложения, бюллетень или бланк в Word, Excel или в виде текста
coach-choose-files = Выбрать файлы
coach-paste = Или вставьте ходы
coach-pasted = Вставленный текст
coach-read = Открыть
coach-key-in = Набрать партию на доске
coach-reading = Читаем партии…
coach-unreadable = Не удалось прочитать. Если это папка, откройте её и перетащите сами файлы.
coach-file-too-large = Приложение принимает файлы до { $size } МиБ. Команда «kumalak library import» примет любой.
coach-list-cut = Здесь показаны только первые партии: { $count }. В библиотеку добавятся все.
coach-games = { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[many] { $count } партий
    }
coach-moves = { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
coach-import-offer = Выберите партию для разбора или сохраните все — для поиска, дебютов и задач.
coach-import-all = Добавить все в библиотеку
coach-importing = Добавляем в библиотеку…
coach-open-library = Открыть библиотеку

## Mending a typo

coach-mend = Исправить
coach-mend-title = Опечатка в записи
coach-corrections = { $count ->
        [0] Одной правкой запись не исправить. Исправьте её на доске: ошибка может быть на несколько ходов раньше.
        [1] Примите исправление или исправьте на доске
       *[other] Выберите исправление или исправьте на доске
    }
coach-mend-by-hand = Ход, сделанный на доске
coach-mend-replace = заменит отмеченный
coach-mend-insert = встанет перед ним
coach-mend-delete = Удалить отмеченный ход
coach-mend-cut = Оборвать партию здесь
coach-cut-question = Закончить партию здесь? Будет отброшено ходов: { $count }
coach-mend-text = Исправить текст
coach-undo-mending = Отменить исправление
coach-line-changed = Ходы отличаются от сохранённых в библиотеке
coach-save-over = Заменить их
coach-save-as-new = Сохранить как новую партию
coach-replace-notes-question = Эта партия уже есть в библиотеке. Заменить её комментарии и варианты этими?
coach-undo-edit = Отменить
coach-mended = Теперь запись сходится с доской.

## The library

coach-library = Библиотека
coach-owner-only = Библиотека доступна только на компьютере, где запущен Kumalak. Но свою партию разобрать можно и здесь.
coach-library-empty = Здесь будут храниться ваши партии: для поиска, разбора и задач. Добавьте файлы или сохраните сыгранную партию.
coach-add-games = Добавить партии
coach-export = Экспорт
coach-export-count = Экспорт: { $count }
coach-none-fit = Подходящих партий нет.
coach-reviewed = Разобрана
coach-select = Выбрать: { $game }
coach-select-all = Выбрать все на этой странице
coach-previous-page = Предыдущая страница
coach-next-page = Следующая страница
coach-remove = Удалить
coach-remove-count = Удалить: { $count }
coach-remove-question = { $count ->
        [one] Удалить { $count } партию навсегда?
        [few] Удалить { $count } партии навсегда?
       *[many] Удалить { $count } партий навсегда?
    }
coach-filter-player = Игрок
coach-filter-side = Цвет
coach-filter-result = Результат
coach-filter-game = Игра
coach-filter-from = С даты
coach-filter-to = По дату
coach-filter-text = Любой текст
coach-more-filters = Ещё условия
coach-any = Неважно
coach-everyone = Все игроки
coach-position-filter = Только партии с позицией
coach-any-position = Любая позиция

## Names and tags

coach-save = Сохранить
coach-saved = Партия сохранена в библиотеке.
coach-already-saved = Эта партия уже есть в библиотеке и осталась как была. Чтобы сохранить вторую копию, измените имя или турнир.
coach-edit-tags = Изменить данные партии
coach-event = Турнир
coach-date = Дата
coach-date-form = ГГГГ.ММ.ДД
coach-unfinished = Не окончена
coach-add-tag = Добавить тег
coach-tag-name = Тег
coach-tag-value = Значение
coach-rename = Переименовать игрока
coach-rename-text = Имя изменится во всех партиях: например, ник заменится именем ученика.
coach-rename-from = Сейчас
coach-rename-to = Новое имя
coach-merge-question = Это один и тот же человек?
coach-merge = Да, объединить
coach-renamed = Имя изменено: «{ $from }» → «{ $to }».

## The opening explorer

coach-explorer = Дебюты
coach-column-move = Ход
coach-column-games = Партий
coach-column-score = Очки
coach-column-results = Итоги
coach-tally = Побед белых: { $white }, ничьих: { $draws }, побед чёрных: { $black }
coach-games-here = Показать партии с этой позицией: { $count }
coach-unexplored = В библиотеке нет партий, которые продолжались бы отсюда.

## The review

coach-reviewing = Проверяем каждый ход…
coach-start = Начало
coach-first-mistake = Первая ошибка
coach-next-mistake = Следующая ошибка
coach-try-again = Сыграть заново
coach-show-better = Показать лучший ход
coach-learn = Работа над ошибками
coach-in-variation = В партии эти ходы сделаны не были.
coach-back-to-game = Вернуться к партии
coach-back-to-review = Вернуться к разбору
coach-report = Отчёт для печати
coach-annotated-pgn = PGN с разбором
coach-export-annotated = С разборами
coach-notes-unsaved = Этих вариантов и комментариев ещё нет в библиотеке.
coach-save-notes = Сохранить их
coach-notes-unprinted = Эти комментарии не помещаются в ссылку на отчёт. Чтобы их напечатать, сначала сохраните партию в библиотеку.
coach-take-notes = Взять их комментарии
coach-take-notes-question = Заменить комментарии, знаки и варианты в уже имевшихся партиях теми, что в этих файлах?
coach-game-puzzles = Задачи из этой партии
coach-save-for-puzzles = Сохранить и найти задачи

## Finding a move

coach-to-move = Ход: { $side }
coach-find-better = В партии было { $move } Найдите ход сильнее.
coach-right = Верно!
coach-also-good = Так тоже хорошо!
coach-wrong = { $move } не подходит. Попробуйте другой ход.
coach-as-in-game = { $move } — это и есть ошибка из партии. Попробуйте другой ход.
coach-show-solution = Показать решение
coach-solution = Решение: { $move }
coach-go-on = Снова ваш ход.

## Puzzles

coach-puzzles = Задачи
coach-all-puzzles = Все задачи
coach-puzzles-text = Задача — это позиция из ваших партий, где выигрывал или спасал только один ход, а игрок его не нашёл.
coach-no-puzzles = Задач пока нет. Они берутся из позиций, где выигрывал или спасал только один ход, а игрок его не нашёл.
coach-unsearched = Ещё не просмотрено партий: { $count }.
coach-find-puzzles = Найти задачи
coach-stop = Остановить
coach-next-puzzle = Следующая задача
coach-solved = решена
coach-worksheet = Лист для печати
coach-worksheet-choice = Выбрать для листа: { $count } из { $all }
coach-worksheet-puzzle = Задача { $number }
coach-review-outdated = Этот разбор сделала другая версия движка. Новый разбор заменит его и задачи из него.
coach-review-again = Разобрать заново

## Backups

coach-backup = Резервная копия
coach-backup-text = Резервная копия — один файл со всеми партиями, разборами, задачами и турнирами. Восстановление возвращает то, чего в библиотеке нет; партии, которые в ней есть, остаются как были.
coach-back-up = Сохранить копию
coach-restore = Восстановить из копии
coach-restoring = Восстановление…
coach-backup-too-large = Приложение принимает копии до { $size } МиБ. Команда «kumalak library restore» принимает любые.
