## Stored tables

tables-heading-name = Таблица
tables-heading-size = Размер
tables-heading-state = Состояние
tables-shipped = входит в программу
tables-stored = сохранена
tables-missing = вычисляется при первом обращении
tables-damaged = повреждена; будет вычислена заново
tables-unreadable = не читается
tables-folder = Папка: { $path }
tables-building = Вычисляется { $name } ({ $size })
tables-built = { $name }: записана в { $path }
tables-built-same = { $name }: совпадает со встроенной; записана в { $path }
tables-verified = { $name }: верна
tables-skipped = { $name }: ещё не построена
tables-solving = Решаются начальные позиции
error-table-missing = таблица { $name } ещё не построена; выполните: kumalak tables build { $name }
error-table-damaged = таблица { $name } повреждена; выполните: kumalak tables build { $name }
error-table-wrong = таблица { $name } расходится с новым перебором
error-table-file = не удаётся воспользоваться файлом { $path }: { $reason }
error-table-memory = для работы нужно { $needed_mib } МиБ памяти, а доступно { $limit_mib } МиБ
error-table-stopped = работа остановлена
error-results-unsolved = позиция { $position } не решена, поэтому ничего не записано. { $reason }
error-results-no-marker = в { $path } нет строки { $marker }, под которой помещаются таблицы
tables-partial = начата; продолжится с последнего слоя
error-no-table = для игры «{ $game }» строить таблицу не нужно
