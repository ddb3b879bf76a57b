## Stored tables

tables-heading-name = Кесте
tables-heading-size = Көлемі
tables-heading-state = Күйі
tables-shipped = бағдарламаның құрамында
tables-stored = сақталған
tables-missing = алғаш қажет болғанда есептеледі
tables-damaged = бүлінген; қайта есептеледі
tables-unreadable = оқылмайды
tables-folder = Қалта: { $path }
tables-building = { $name } есептелуде ({ $size })
tables-built = { $name }: { $path } файлына жазылды
tables-built-same = { $name }: бағдарламадағы кестемен бірдей; { $path } файлына жазылды
tables-verified = { $name }: дұрыс
tables-skipped = { $name }: әлі құрылмаған
tables-solving = Бастапқы позициялар шешілуде
error-table-missing = { $name } кестесі әлі құрылмаған; мына пәрменді орындаңыз: kumalak tables build { $name }
error-table-damaged = { $name } кестесі бүлінген; мына пәрменді орындаңыз: kumalak tables build { $name }
error-table-wrong = { $name } кестесі жаңа іздеудің нәтижесіне сәйкес келмейді
error-table-file = { $path } файлын пайдалану мүмкін емес: { $reason }
error-table-memory = жұмысқа { $needed_mib } МиБ жад керек, ал қолжетімдісі — { $limit_mib } МиБ
error-table-stopped = жұмыс тоқтатылды
error-results-unsolved = { $position } позициясы шешілмеді, сондықтан ештеңе жазылмады. { $reason }
error-results-no-marker = { $path } файлында астына кестелер жазылатын { $marker } жолы жоқ
tables-partial = басталған; соңғы қабатынан жалғасады
error-no-table = «{ $game }» ойынында құрылатын кесте жоқ
