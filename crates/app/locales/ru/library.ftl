library-importing = Чтение партий
library-imported = Добавлено: { $added }. Уже были: { $duplicates }. Отклонено: { $refused }.
library-replaced = Партий, в которых заменены комментарии, знаки или варианты: { $count }.
library-changed = Изменено партий: { $count }.
library-merged = игрок «{ $to }» уже был в библиотеке, и теперь за ним числятся и партии игрока «{ $from }». Чтобы отменить это, выполните:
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
library-moves-by = { $side ->
        [white] Ходы игрока «{ $player }» за белых
       *[black] Ходы игрока «{ $player }» за чёрных
    }
library-moves-against = { $side ->
        [white] Ходы белых против игрока «{ $player }»
       *[black] Ходы чёрных против игрока «{ $player }»
    }

## Errors

error-library-newer = эта библиотека создана более новой версией Kumalak (формат { $found }, а эта читает до { $known }) и не изменена: обновите программу
error-library-foreign = этот файл — не библиотека Kumalak, и он не изменён: уберите его или укажите другую папку в KUMALAK_HOME
error-library-damaged = файл библиотеки повреждён, поэтому сделать это нельзя. Чтобы исправить его, восстановите резервную копию; если её нет, создайте её сейчас и восстановите
error-library-busy = другая программа слишком долго пишет в библиотеку: повторите, когда она закончит
error-library-disk-full = на диске нет места; библиотека цела: освободите место и повторите команду
error-library-disk-failed = не удалось прочитать или записать библиотеку: проверьте, что диск подключён и на нём есть место, и повторите команду
error-library-read-only = в библиотеку нельзя писать: её файл или папка доступны только для чтения; разрешите запись или укажите другую папку в KUMALAK_HOME
error-library-failed = сбой библиотеки: { $reason }
error-library-no-game = в библиотеке нет партии { $id }
error-library-no-player = в библиотеке нет игрока с именем «{ $name }»
error-library-empty-name = имя игрока не может быть пустым
error-library-name-taken = игрок «{ $to }» уже есть, и партии игрока «{ $from }» будут числиться за ним
error-library-bad-date = «{ $text }» — не дата вида 2026, 2026-03 или 2026-03-14
error-library-findings-unreadable = не удаётся прочитать то, что «{ $engine }» сохранил о партии { $id } ({ $reason }). Запись оставлена как есть; чтобы заменить её, выполните: kumalak library review --again --id { $id }

## Games that are passed over

library-place-known-game = партия { $id } ({ $details })
library-place-unreadable-game = не удаётся прочитать партию { $id }
library-removed-meanwhile = партия { $id } тем временем удалена и пропущена
error-library-game-garbled = её сохранённый текст повреждён
error-library-game-lost = её запись находится в повреждённой части файла
error-library-cut-short = у файла нет конца, а с ним и партий с номерами от { $first } до { $last }
error-library-rescued = файл библиотеки повреждён. Взяты все партии, которые ещё читаются, но сохранённых разборов может не хватать. Чтобы исправить его, восстановите резервную копию; если её нет, создайте её сейчас и восстановите

## Backups

library-backed-up = Партий сохранено в { $path }: { $count }.
library-restored = Восстановлено: { $added }. Уже были: { $duplicates }.
library-repaired = Библиотека была повреждена и создана заново. Её прежний файл сохранён как { $path }.
library-place-backup = в резервной копии
error-library-nothing-to-back-up = в папке данных нет библиотеки, копировать нечего
error-backup-needs-file = для резервной копии нужен файл на диске, а { $path } — не файл
error-backup-in-use = { $path } — библиотека, которая открыта или не была закрыта, и она оставлена без изменений: укажите другой файл
error-backup-foreign = этот файл — не резервная копия библиотеки Kumalak, поэтому ничего не изменено. Записи партий добавляются импортом
error-backup-newer = эта копия создана более новой версией Kumalak, поэтому ничего не изменено: обновите программу
error-backup-damaged = этот файл повреждён, и в нём не читается ни одна партия, поэтому ничего не изменено
error-backup-rescued = резервная копия повреждена: взяты все партии, которые в ней ещё читаются
