library-importing = Оюндар окулууда
library-imported = Кошулду: { $added }. Мурдатан бар: { $duplicates }. Кабыл алынган жок: { $refused }.
library-changed = Өзгөртүлгөн оюндардын саны: { $count }.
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

## Errors

error-library-newer = бул китепкананы Kumalak программасынын жаңыраак версиясы түзгөн (форматы { $found }, бул версия окуй алган эң жогоркусу — { $known }), ал өзгөртүлгөн жок: программаны жаңыртыңыз
error-library-foreign = бул файл Kumalak китепканасы эмес, ал өзгөртүлгөн жок: аны башка жерге көчүрүңүз же KUMALAK_HOME ичинде башка папканы көрсөтүңүз
error-library-damaged = китепкананын файлы бузулган: көчүрмөсүн калыбына келтириңиз же аны башка жерге көчүрүп, оюндарды кайра импорттоңуз
error-library-busy = китепканага башка программа өтө узак жазып жатат: ал бүткөндөн кийин кайталаңыз
error-library-disk-full = дискте орун жок; китепкана бүтүн: орун бошотуп, буйрукту кайталаңыз
error-library-disk-failed = китепкананы окуу же жазуу мүмкүн болбоду: диск туташып турганын жана анда орун барын текшерип, буйрукту кайталаңыз
error-library-read-only = китепканага жазууга болбойт: анын файлы же папкасы окуу үчүн гана; жазууга уруксат бериңиз же KUMALAK_HOME ичинде башка папканы көрсөтүңүз
error-library-failed = китепканада ката кетти: { $reason }
error-library-no-game = китепканада { $id }-оюн жок
error-library-no-player = китепканада «{ $name }» аттуу оюнчу жок
error-library-empty-name = оюнчунун ысымы бош болбошу керек
error-library-bad-date = «{ $text }» — 2026, 2026-03 же 2026-03-14 түрүндөгү күн эмес
error-library-findings-unreadable = { $id }-оюн тууралуу «{ $engine }» сактаган маалымат окулбайт ({ $reason }). Ал өзгөртүлгөн жок; алмаштыруу үчүн муну аткарыңыз: kumalak library review --again --id { $id }
