library-importing = Чтение партий
library-imported = Добавлено: { $added }. Уже были: { $duplicates }. Отклонено: { $refused }.
library-changed = Изменено партий: { $count }.
library-removed = Удалено партий: { $count }.
library-no-games = Партии не найдены. Добавить их можно командой `kumalak library import`, а имена игроков покажет `kumalak library players`.
library-place-game = партия { $id }

## Tables

library-column-id = №
library-column-date = Дата
library-column-result = Результат
library-column-moves = Ходов
library-column-event = Турнир
library-column-player = Игрок
library-column-move = Ход
library-column-games = Партий
library-column-score =
    { $side ->
        [white] Очки белых
       *[black] Очки чёрных
    }
library-total = Всего

## Errors

error-library-newer = эта библиотека создана более новой версией Kumalak (формат { $found }, а эта читает до { $known }) и не изменена: обновите программу
error-library-foreign = этот файл — не библиотека Kumalak, и он не изменён: уберите его или укажите другую папку в KUMALAK_HOME
error-library-damaged = файл библиотеки повреждён: восстановите копию или уберите его и импортируйте партии заново
error-library-busy = другая программа слишком долго пишет в библиотеку: повторите, когда она закончит
error-library-disk-full = на диске нет места; библиотека цела: освободите место и повторите команду
error-library-disk-failed = не удалось прочитать или записать библиотеку: проверьте, что диск подключён и на нём есть место, и повторите команду
error-library-read-only = в библиотеку нельзя писать: её файл или папка доступны только для чтения; разрешите запись или укажите другую папку в KUMALAK_HOME
error-library-failed = сбой библиотеки: { $reason }
error-library-no-game = в библиотеке нет партии { $id }
error-library-no-player = в библиотеке нет игрока с именем «{ $name }»
error-library-empty-name = имя игрока не может быть пустым
error-library-bad-date = «{ $text }» — не дата вида 2026, 2026-03 или 2026-03-14
error-library-findings-unreadable = не удаётся прочитать то, что «{ $engine }» сохранил о партии { $id } ({ $reason }). Запись оставлена как есть; чтобы заменить её, выполните: kumalak library review --again --id { $id }
