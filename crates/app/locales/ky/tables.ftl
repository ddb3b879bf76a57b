## Stored tables

tables-heading-name = Таблица
tables-heading-size = Көлөмү
tables-heading-state = Абалы
tables-shipped = программанын курамында
tables-stored = сакталган
tables-missing = биринчи керек болгондо эсептелет
tables-damaged = бузулган; кайра эсептелет
tables-unreadable = окулбайт
tables-folder = Папка: { $path }
tables-building = { $name } эсептелүүдө ({ $size })
tables-built = { $name }: { $path } файлына жазылды
tables-built-same = { $name }: программадагы таблица менен бирдей; { $path } файлына жазылды
tables-verified = { $name }: туура
tables-skipped = { $name }: азырынча түзүлө элек
tables-solving = Баштапкы позициялар чечилүүдө
error-table-missing = { $name } таблицасы түзүлө элек; бул буйрукту аткарыңыз: kumalak tables build { $name }
error-table-damaged = { $name } таблицасы бузулган; бул буйрукту аткарыңыз: kumalak tables build { $name }
error-table-wrong = { $name } таблицасы жаңы издөөнүн жыйынтыгына дал келбейт
error-table-file = { $path } файлын колдонуу мүмкүн эмес: { $reason }
error-table-memory = ишке { $needed_mib } МиБ эс тутум керек, ал эми жеткиликтүүсү — { $limit_mib } МиБ
error-table-stopped = иш токтотулду
error-results-unsolved = { $position } позициясы чечилген жок, ошондуктан эч нерсе жазылган жок. { $reason }
error-results-no-marker = { $path } файлында астына таблицалар жазыла турган { $marker } сабы жок
tables-partial = башталган; акыркы катмарынан уланат
error-no-table = «{ $game }» оюнунда түзүлө турган таблица жок
