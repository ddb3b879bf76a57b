library-importing = Оюндар окулууда
library-imported = Кошулду: { $added }. Мурдатан бар: { $duplicates }. Кабыл алынган жок: { $refused }.
library-replaced = Комментарийи, белгиси же варианты алмаштырылган оюн: { $count }.
library-changed = Өзгөртүлгөн оюндардын саны: { $count }.
library-merged = «{ $to }» деген оюнчу мурдатан бар эле, эми «{ $from }» оюндары да аныкы болуп эсептелет. Артка кайтаруу үчүн муну аткарыңыз:
library-removed = Өчүрүлгөн оюндардын саны: { $count }.
library-no-games = Оюн табылган жок. Оюндарды `kumalak library import` кошот, ал эми оюнчулардын ысымдарын `kumalak library players` көрсөтөт.
library-place-game = { $id }-оюн

## Tables

library-column-id = №
library-column-date = Күнү
library-column-result = Жыйынтык
library-column-moves = Жүрүш саны
library-column-event = Мелдеш
library-column-player = Оюнчу
library-column-move = Жүрүш
library-column-games = Оюн саны
library-column-score =
    { $side ->
        [white] Актын упайы
       *[black] Каранын упайы
    }
library-total = Бардыгы
library-moves-by = { $side ->
        [white] «{ $player }» ак менен ойногондогу жүрүштөрү
       *[black] «{ $player }» кара менен ойногондогу жүрүштөрү
    }
library-moves-against = { $side ->
        [white] Актын «{ $player }» оюнчусуна каршы жүрүштөрү
       *[black] Каранын «{ $player }» оюнчусуна каршы жүрүштөрү
    }

## Errors

error-library-newer = бул китепкананы Kumalak программасынын жаңыраак версиясы түзгөн (форматы { $found }, бул версия окуй алган эң жогоркусу — { $known }), ал өзгөртүлгөн жок: программаны жаңыртыңыз
error-library-foreign = бул файл Kumalak китепканасы эмес, ал өзгөртүлгөн жок: аны башка жерге көчүрүңүз же KUMALAK_HOME ичинде башка папканы көрсөтүңүз
error-library-damaged = китепкананын файлы бузулгандыктан, муну аткарууга болбойт. Аны оңдоо үчүн камдык көчүрмөдөн калыбына келтириңиз; көчүрмө жок болсо, азыр жасап, ошондон калыбына келтириңиз
error-library-busy = китепканага башка программа өтө узак жазып жатат: ал бүткөндөн кийин кайталаңыз
error-library-disk-full = дискте орун жок; китепкана бүтүн: орун бошотуп, буйрукту кайталаңыз
error-library-disk-failed = китепкананы окуу же жазуу мүмкүн болбоду: диск туташып турганын жана анда орун барын текшерип, буйрукту кайталаңыз
error-library-read-only = китепканага жазууга болбойт: анын файлы же папкасы окуу үчүн гана; жазууга уруксат бериңиз же KUMALAK_HOME ичинде башка папканы көрсөтүңүз
error-library-failed = китепканада ката кетти: { $reason }
error-library-no-game = китепканада { $id }-оюн жок
error-library-no-player = китепканада «{ $name }» аттуу оюнчу жок
error-library-empty-name = оюнчунун ысымы бош болбошу керек
error-library-name-taken = «{ $to }» деген оюнчу бар, ошондуктан «{ $from }» оюндары аныкы болуп эсептелет
error-library-bad-date = «{ $text }» — 2026, 2026-03 же 2026-03-14 түрүндөгү күн эмес
error-library-findings-unreadable = { $id }-оюн тууралуу «{ $engine }» сактаган маалымат окулбайт ({ $reason }). Ал өзгөртүлгөн жок; алмаштыруу үчүн муну аткарыңыз: kumalak library review --again --id { $id }

## Games that are passed over

library-place-known-game = { $id }-оюн ({ $details })
library-place-unreadable-game = { $id }-оюн окулбайт
library-removed-meanwhile = { $id }-оюн ушул аралыкта өчүрүлгөндүктөн, өткөрүлүп жиберилди
error-library-game-garbled = анын сакталган тексти бузулган
error-library-game-lost = анын жазуусу файлдын бузулган бөлүгүндө
error-library-cut-short = файлдын аягы жок, аны менен кошо номери { $first }–{ $last } оюндар да жок
error-library-rescued = китепкананын файлы бузулган. Дагы эле окулган оюндардын баары алынды, бирок сакталган серептер жетишпеши мүмкүн. Аны оңдоо үчүн камдык көчүрмөдөн калыбына келтириңиз; көчүрмө жок болсо, азыр жасап, ошондон калыбына келтириңиз

## Backups

library-backed-up = { $path } файлына сакталган оюндардын саны: { $count }.
library-restored = Калыбына келтирилди: { $added }. Мурдатан бар: { $duplicates }.
library-repaired = Китепкана бузулган эле, ал кайра түзүлдү. Мурунку файлы { $path } болуп сакталды.
library-place-backup = камдык көчүрмөдө
error-library-nothing-to-back-up = маалымат папкасында көчүрө турган китепкана жок
error-backup-needs-file = камдык көчүрмөгө дисктеги файл керек, ал эми { $path } файл эмес
error-backup-in-use = { $path } — ачык турган же жабылбай калган китепкана, ал өзгөртүлгөн жок: башка файлды көрсөтүңүз
error-backup-foreign = бул файл Kumalak китепканасынын камдык көчүрмөсү эмес, ошондуктан эч нерсе өзгөртүлгөн жок. Оюн жазуулары импорттоо аркылуу кошулат
error-backup-newer = бул көчүрмөнү Kumalak программасынын жаңыраак версиясы түзгөн, ошондуктан эч нерсе өзгөртүлгөн жок: программаны жаңыртыңыз
error-backup-damaged = бул файл бузулган, анда бир да оюн окулбайт, ошондуктан эч нерсе өзгөртүлгөн жок
error-backup-rescued = камдык көчүрмө бузулган: анда дагы эле окулган оюндардын баары алынды
