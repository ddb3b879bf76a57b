library-importing = Ойындар оқылуда
library-imported = Қосылды: { $added }. Бұрыннан бар: { $duplicates }. Қабылданбады: { $refused }.
library-replaced = Түсініктемесі, белгісі не нұсқасы ауыстырылған ойын: { $count }.
library-changed = Өзгертілген ойын саны: { $count }.
library-merged = «{ $to }» деген ойыншы бұрыннан бар еді, енді «{ $from }» ойындары да соныкі болып саналады. Болдырмау үшін мынаны орындаңыз:
library-removed = Жойылған ойын саны: { $count }.
library-no-games = Ойын табылмады. Ойындарды `kumalak library import` қосады, ал ойыншылардың есімдерін `kumalak library players` көрсетеді.
library-place-game = { $id }-ойын

## Tables

library-column-id = №
library-column-date = Күні
library-column-result = Нәтиже
library-column-moves = Жүріс саны
library-column-event = Жарыс
library-column-player = Ойыншы
library-column-move = Жүріс
library-column-games = Ойын саны
library-column-score =
    { $side ->
        [white] Бастаушы ұпайы
       *[black] Қостаушы ұпайы
    }
library-total = Барлығы
library-moves-by = { $side ->
        [white] «{ $player }» бастаушы болғандағы жүрістері
       *[black] «{ $player }» қостаушы болғандағы жүрістері
    }
library-moves-against = { $side ->
        [white] Бастаушының «{ $player }» ойыншысына қарсы жүрістері
       *[black] Қостаушының «{ $player }» ойыншысына қарсы жүрістері
    }

## Errors

error-library-newer = бұл кітапхананы Kumalak бағдарламасының жаңарақ нұсқасы жасаған (пішімі { $found }, ал бұл нұсқа оқитын ең жоғарысы — { $known }), ол өзгертілмеді: бағдарламаны жаңартыңыз
error-library-foreign = бұл файл Kumalak кітапханасы емес, ол өзгертілмеді: оны басқа жерге көшіріңіз не KUMALAK_HOME ішінде басқа қалтаны көрсетіңіз
error-library-damaged = кітапхана файлы бүлінгендіктен, мұны орындау мүмкін емес. Оны жөндеу үшін сақтық көшірмеден қалпына келтіріңіз; көшірме жоқ болса, қазір жасап, содан қалпына келтіріңіз
error-library-busy = кітапханаға басқа бағдарлама тым ұзақ жазып жатыр: ол аяқтаған соң қайталаңыз
error-library-disk-full = дискіде орын жоқ; кітапхана бүтін: орын босатып, пәрменді қайталаңыз
error-library-disk-failed = кітапхананы оқу не жазу мүмкін болмады: дискінің қосулы екенін және онда орын барын тексеріп, пәрменді қайталаңыз
error-library-read-only = кітапханаға жазу мүмкін емес: оның файлы не қалтасы тек оқуға арналған; жазуға рұқсат беріңіз не KUMALAK_HOME ішінде басқа қалтаны көрсетіңіз
error-library-failed = кітапхана ақауы: { $reason }
error-library-no-game = кітапханада { $id }-ойын жоқ
error-library-no-player = кітапханада «{ $name }» есімді ойыншы жоқ
error-library-empty-name = ойыншының есімі бос болмауы керек
error-library-name-taken = «{ $to }» деген ойыншы бар, сондықтан «{ $from }» ойындары соныкі болып саналады
error-library-bad-date = «{ $text }» — 2026, 2026-03 не 2026-03-14 түріндегі күн емес
error-library-findings-unreadable = { $id }-ойын туралы «{ $engine }» сақтаған дерек оқылмайды ({ $reason }). Ол өзгертілмеді; ауыстыру үшін мынаны орындаңыз: kumalak library review --again --id { $id }

## Games that are passed over

library-place-known-game = { $id }-ойын ({ $details })
library-place-unreadable-game = { $id }-ойын оқылмайды
library-removed-meanwhile = { $id }-ойын осы аралықта жойылғандықтан, өткізіліп жіберілді
error-library-game-garbled = оның сақталған мәтіні бүлінген
error-library-game-lost = оның жазбасы файлдың бүлінген бөлігінде
error-library-cut-short = файлдың соңы жоқ, онымен бірге нөмірі { $first }–{ $last } ойындар да жоқ
error-library-rescued = кітапхана файлы бүлінген. Әлі оқылатын ойындардың бәрі алынды, бірақ сақталған шолулар жетіспеуі мүмкін. Оны жөндеу үшін сақтық көшірмеден қалпына келтіріңіз; көшірме жоқ болса, қазір жасап, содан қалпына келтіріңіз

## Backups

library-backed-up = { $path } файлына сақталған ойын саны: { $count }.
library-restored = Қалпына келтірілді: { $added }. Бұрыннан бар: { $duplicates }.
library-repaired = Кітапхана бүлінген еді, ол қайта жасалды. Бұрынғы файлы { $path } болып сақталды.
library-place-backup = сақтық көшірмеде
error-library-nothing-to-back-up = деректер қалтасында көшіретін кітапхана жоқ
error-backup-needs-file = сақтық көшірмеге дискідегі файл керек, ал { $path } файл емес
error-backup-in-use = { $path } — ашық тұрған не жабылмай қалған кітапхана, ол өзгертілмеді: басқа файлды көрсетіңіз
error-backup-foreign = бұл файл Kumalak кітапханасының сақтық көшірмесі емес, сондықтан ештеңе өзгертілмеді. Ойын жазбалары импорттау арқылы қосылады
error-backup-newer = бұл көшірмені Kumalak бағдарламасының жаңарақ нұсқасы жасаған, сондықтан ештеңе өзгертілмеді: бағдарламаны жаңартыңыз
error-backup-damaged = бұл файл бүлінген, онда бірде-бір ойын оқылмайды, сондықтан ештеңе өзгертілмеді
error-backup-rescued = сақтық көшірме бүлінген: онда әлі оқылатын ойындардың бәрі алынды
