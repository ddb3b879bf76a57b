## Places and corrections

record-standard-input = стандарттык киргизүү
record-place-fen = FEN теги
record-turn = { $number }-жүрүш ({ $side })
record-place-move = { $turn }, «{ $text }»
record-fix = Ыктымал оңдоо, { $turn }: { $change }. Ошондо оюндун калганы дал келет.
record-fix-partly = Ыктымал оңдоо, { $turn }: { $change }. Ошондо кийинки жүрүштөр дал келет.
record-fix-miswritten = { $old } ордуна { $new } жазыңыз
record-fix-skipped = калып калганын кошуңуз: { $new }
record-fix-extra = ашыгын алып салыңыз: { $old }
record-fix-swapped = иретин алмаштырыңыз: { $old } ордуна { $new }
record-players = { $white } – { $black }
record-typo-players = Оюн: { $white } – { $black }
record-try-partial = --partial менен анын алгачкы жүрүштөрү сакталат.
record-keep-incomplete = Толук эмес оюндарды акыркы ишенимдүү жүрүшкө чейин сактоо

## Files that are not text

error-record-is-word = Word документинин бул түрү окулбайт: аны ачып, «Файл > Сохранить как > Документ Word (.docx)» же «Обычный текст (.txt)» аркылуу Юникод (UTF-8) коддоосунда сактап, ошол файлды колдонуңуз
error-record-is-excel = Excel китебинин бул түрү окулбайт: аны ачып, «Файл > Сохранить как > Книга Excel (.xlsx)» же «CSV UTF-8» аркылуу сактап, ошол файлды колдонуңуз
error-record-is-office = бул Word же Excel файлы: аны ачып, жөнөкөй текст (.txt) же CSV UTF-8 түрүндө сактап, ошол файлды колдонуңуз
error-record-document-damaged = бул Word же Excel файлы бузулган: аны ачып, кайра сактап, ошол файлды колдонуңуз
error-record-document-too-large = бул документ же архив өтө чоң: оюндарын текст (.txt) түрүндө сактап, ошол файлды колдонуңуз
error-record-is-pdf = бул PDF файлы: аны ачып, оюндарды Блокнотко көчүрүп, текст (.txt) түрүндө сактап, ошол файлды колдонуңуз
error-record-is-web-page = бул веб-баракча же XML файлы: аны ачып, оюндарды Блокнотко көчүрүп, текст (.txt) түрүндө сактап, ошол файлды колдонуңуз
error-record-is-archive = бул архив: аны ачып, ичиндеги файлдарды колдонуңуз
error-record-is-binary = бул тексттик файл эмес, анда оюндун жазуусу жок
error-record-is-utf32 = бул текст UTF-32 коддоосунда: аны UTF-8 түрүндө сактаңыз
error-record-empty-folder = бул папкада оюн файлдары жок (.pgn, .txt, .tgk, .csv)
error-record-unreadable = окууга болбой жатат: { $reason }
error-record-not-utf8 = текст UTF-8 коддоосунда эмес
error-record-output-kept = айрым оюндар кабыл алынбагандыктан, { $path } өзгөртүлгөн жок

## Limits

error-record-line-too-long = сап { $limit } байттан узун, ошондуктан калганы окулган жок
error-record-game-too-large = оюндун тексти { $limit } байттан ашат, ошондуктан калганы окулган жок
error-record-game-skipped = оюндун тексти { $limit } байттан ашат
error-record-written-too-large = жазылганда оюн { $limit } байттан ашып, кайра окулбай калмак: түшүндүрмөлөрүн же варианттарын кыскартыңыз
error-record-too-many-moves = оюнда { $limit } жүрүштөн көп
error-record-comment-too-long = түшүндүрмө { $limit } байттан узун
error-record-tag-too-long = тег { $limit } байттан узун
error-record-too-many-tags = оюнда { $limit } тегден көп
error-record-nested-too-deep = варианттар бири-биринин ичине { $limit } жолудан көп салынган
error-record-board-too-large = мындай чоң такта үчүн оюн өтө узун: анын позициялары { $limit } байттан ашат

## Games that are refused

error-record-no-game = оюн табылган жок
error-record-several-games = бул текстте бир нече оюн бар: аны сереп барагында ачыңыз
error-record-of-other-board = бул жазуунун эрежеси же баштапкы позициясы тактадагыдан башка: аны сереп барагында ачыңыз
error-record-bad-tag = «{ $text }» — [White "Аты"] түрүндөгү тег эмес
error-record-bad-tag-name = «{ $name }» тегдин аты боло албайт: тамгадан баштап, тамгаларды, цифраларды жана _ белгисин колдонуңуз
error-record-tag-twice = { $name } теги эки жолу, ар башка маани менен берилген
error-record-open-comment = ушул жерде башталган түшүндүрмөнүн жабуучу фигуралык кашаасы жок
error-record-open-variation = ушул жерде башталган варианттын жабуучу кашаасы жок
error-record-stray-bracket = бул саптагы кашаанын алдында жүрүш да, ачуучу кашаа да жок
error-record-numbers-or-pits = ар бир үчүнчү цифра жүрүштүн номери да, үй да болушу мүмкүн: жүрүштүн номерлерин чекит менен жазыңыз, мисалы 1. 8 6 2. 8 1
error-record-table-columns = таблицада актын жүрүштөрүнө бир мамыча, каранын жүрүштөрүнө бир мамыча болушу керек
error-record-bad-json = бул «moves» тизмеси бар, бир сапка жазылган JSON объектиси түрүндөгү оюн эмес ({ $column }-мамыча)
error-record-out-of-turn = номерлөө боюнча бул экинчи тараптын жүрүшү: анын алдында бир жүрүш калып калган же ашык жазылган
error-record-moves-missing = { $first }-жүрүш жок: жазуу { $next }-жүрүштөн уланат
error-record-no-moves = бул оюндун жүрүштөрү жазууда жок
error-record-breaks-off = жазуу { $last }-жүрүштөн кийин үзүлөт: кийинки жүрүштөр жана жыйынтык жок
error-record-diagram-ahead = { $last }-жүрүштөн кийинки жүрүштөр жок: бул диаграммада кийинки позиция турат
error-record-moves-of-no-game = { $first }–{ $last } жүрүштөр эч бир оюнга тиешелүү эмес: анын аталышы жана алгачкы жүрүштөрү жок
error-record-moves-fit-no-game = { $first }-жүрүштөн баштап жүрүштөрдү жайгаштыруу мүмкүн эмес: алар кошуна оюндардын эч бирине дал келбейт
error-record-moves-fit-two-games = { $first }-жүрүштөн баштап жүрүштөрдү жайгаштыруу мүмкүн эмес: алар эки оюнга бирдей дал келет
error-record-unknown-layout = «{ $text }» жүрүштөргө окшош, бирок жазылыш түрү түшүнүксүз: мындай жазыңыз: 1. 87 66 2. 89 11
error-record-unknown-ending = Ending тегинде «{ $text }» эмес, «normal» же «misere» болушу керек

## Changes that are refused

error-record-bad-edit = оюнда мындай жүрүш жок
error-record-fixed-tag = { $name } тегин өзгөртүүгө болбойт: жүрүштөр ага байланыштуу
error-record-bad-result = жыйынтык «{ $text }» эмес, 1-0, 0-1, 1/2-1/2 же * болот
error-record-result-on-board = оюн тактада { $result } эсеби менен бүткөн, ошондуктан жыйынтыгын өзгөртүүгө болбойт

## Warnings

error-record-moves-after-end = оюн бүтүп калган, ошондуктан «{ $text }» түшүндүрмө катары сакталды
error-record-wrong-result = жазууда { $written } турат, бирок тактада оюн { $actual } болуп бүтөт; тактадагы жыйынтык алынды
error-record-two-results = жазууда { $above } да, { $below } да турат; акыркысы алынды
error-record-unknown-result = «{ $text }» — 1-0 түрүндөгү жыйынтык эмес, ошондуктан эске алынбайт
error-record-wrong-number = { $expected }-жүрүш { $written } номери менен жазылган: калып калган же кайталанган жүрүш жоктугун текшериңиз
error-record-numbered-singly = ар бир номерде бир гана жүрүш бар, ошондуктан алар ак менен каранын кезектешкен жүрүшү катары окулду
error-record-game-cut-short = мурунку оюндун жыйынтыгы жок болсо да, ушул жерден жаңы оюн башталат деп алынды
error-record-moves-in-text = «{ $text }» жүрүш эмес, текст катары окулду
error-record-players-guessed = баш саптар түшүнүксүз; оюнчулар деп { $white } жана { $black } алынды
error-record-kept-in-part = жазуу толук эмес, { $last }-жүрүшкө чейин сакталды
error-record-pieced-together = мамычалар аралашып кеткен, ошондуктан оюн номерлери жана жүрүштөрү боюнча чогултулду
error-record-heading-unplaced = эки оюн катар турат, ошондуктан аталыш менен жыйынтык кайсынысыныкы экени белгисиз
error-record-result-unplaced = бул оюндун жанындагы жыйынтык кайсы оюндуку экени белгисиз, ошондуктан ал алынган жок
error-record-ends-on-diagram = { $last }-жүрүштөн кийин диаграмма гана турат: кийинки жүрүштөр калып калбаганын текшериңиз
error-record-null-move = жүрүштү өткөрүп жиберүүгө болбойт, ошондуктан «{ $text }» түшүндүрмө катары сакталды
error-record-encoding-guessed = коддоо { $encoding } деп аныкталды; ысымдар бузулуп көрүнсө, файлды UTF-8 түрүндө сактаңыз же коддоону --encoding аркылуу көрсөтүңүз
error-record-letters-lost = файлды сактаганда «{ $text }» ичиндеги тамгалар жоголгон окшойт; түп нусканы UTF-8 түрүндө сактаңыз
