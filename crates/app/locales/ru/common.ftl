verbatim = { $text }
cli-error = ошибка:
cli-warning = предупреждение:
cli-enter-to-close = Нажмите Enter, чтобы закрыть это окно.
cli-call-missing = В команде не хватает: { $what }
cli-call-unknown = Нет такой команды или флага: { $what }.
cli-call-unsuitable = Значение { $value } не подходит для { $what }.
cli-call-wrong = Команда набрана неверно.
cli-call-suggestion = Может быть, { $what }?
cli-call-try-app = Чтобы работать в браузере, запустите kumalak без аргументов.

## Where an error happened

place-line = строка { $line }
place-move = ход { $number }, «{ $text }»

## Files

error-cannot-read = не удаётся прочитать { $path }: { $reason }
error-cannot-write = не удаётся записать { $path }: { $reason }
io-not-found = нет такого файла или папки
io-no-permission = нет прав доступа
io-read-only = диск доступен только для чтения
io-disk-full = на диске нет места
io-is-folder = это папка
io-not-folder = часть пути не является папкой
error-no-data-folder = нет папки для ваших данных; укажите её в KUMALAK_HOME
error-interrupted = прервано
error-no-threads = не удалось запустить потоки: { $reason }
