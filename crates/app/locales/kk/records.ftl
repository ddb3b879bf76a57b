## Places and corrections

record-standard-input = стандартты кіріс
record-place-fen = FEN тегі
record-turn = { $number }-жүріс ({ $side })
record-place-move = { $turn }, «{ $text }»
record-fix = Ықтимал түзету, { $turn }: { $change }. Сонда ойынның қалғаны сәйкес келеді.
record-fix-partly = Ықтимал түзету, { $turn }: { $change }. Сонда келесі жүрістер сәйкес келеді.
record-fix-miswritten = { $old } орнына { $new } жазыңыз
record-fix-skipped = түсіп қалғанын қосыңыз: { $new }
record-fix-extra = артығын алып тастаңыз: { $old }
record-fix-swapped = ретін ауыстырыңыз: { $old } орнына { $new }
record-players = { $white } – { $black }
record-typo-players = Ойын: { $white } – { $black }
record-try-partial = --partial арқылы оның алғашқы жүрістері сақталады.
record-keep-incomplete = Толық емес ойындарды соңғы сенімді жүріске дейін сақтау

## Files that are not text

error-record-is-word = Word құжатының бұл түрі оқылмайды: оны ашып, «Файл > Басқаша сақтау > Word құжаты (.docx)» не «Қарапайым мәтін (.txt)» арқылы Юникод (UTF-8) кодтауымен сақтаңыз да, сол файлды қолданыңыз
error-record-is-excel = Excel кітабының бұл түрі оқылмайды: оны ашып, «Файл > Басқаша сақтау > Excel кітабы (.xlsx)» не «CSV UTF-8» арқылы сақтаңыз да, сол файлды қолданыңыз
error-record-is-office = бұл Word не Excel файлы: оны ашып, қарапайым мәтін (.txt) не CSV UTF-8 түрінде сақтаңыз да, сол файлды қолданыңыз
error-record-document-damaged = бұл Word не Excel файлы бүлінген: оны ашып, қайта сақтаңыз да, сол файлды қолданыңыз
error-record-document-too-large = бұл құжат не мұрағат тым үлкен: ойындарын мәтін (.txt) түрінде сақтаңыз да, сол файлды қолданыңыз
error-record-is-pdf = бұл PDF файлы: оны ашып, ойындарды Блокнотқа көшіріп, мәтін (.txt) түрінде сақтаңыз да, сол файлды қолданыңыз
error-record-is-web-page = бұл веб-бет не XML файлы: оны ашып, ойындарды Блокнотқа көшіріп, мәтін (.txt) түрінде сақтаңыз да, сол файлды қолданыңыз
error-record-is-archive = бұл мұрағат: оны ашып, ішіндегі файлдарды қолданыңыз
error-record-is-binary = бұл мәтіндік файл емес, онда ойын жазбасы жоқ
error-record-is-utf32 = бұл мәтін UTF-32 кодтауында: оны UTF-8 түрінде сақтаңыз
error-record-empty-folder = бұл қалтада ойын файлдары жоқ (.pgn, .txt, .tgk, .csv)
error-record-unreadable = оқу мүмкін емес: { $reason }
error-record-not-utf8 = мәтін UTF-8 кодтауында емес
error-record-output-kept = кейбір ойындар қабылданбағандықтан, { $path } өзгертілмеді

## Limits

error-record-line-too-long = жол { $limit } байттан ұзын, сондықтан қалғаны оқылмады
error-record-game-too-large = ойын мәтіні { $limit } байттан асады, сондықтан қалғаны оқылмады
error-record-game-skipped = ойын мәтіні { $limit } байттан асады
error-record-written-too-large = жазылғанда ойын { $limit } байттан асып, қайта оқылмас еді: түсініктемелерін не нұсқаларын қысқартыңыз
error-record-too-many-moves = ойында { $limit } жүрістен көп
error-record-comment-too-long = түсініктеме { $limit } байттан ұзын
error-record-tag-too-long = тег { $limit } байттан ұзын
error-record-too-many-tags = ойында { $limit } тегтен көп
error-record-nested-too-deep = нұсқалар бір-бірінің ішіне { $limit } реттен көп салынған
error-record-board-too-large = мұндай үлкен тақта үшін ойын тым ұзақ: оның позициялары { $limit } байттан асады

## Games that are refused

error-record-no-game = ойын табылмады
error-record-several-games = бұл мәтінде бірнеше ойын бар: оны шолу бетінде ашыңыз
error-record-of-other-board = бұл жазбаның ережесі не бастапқы позициясы тақтадағыдан өзге: оны шолу бетінде ашыңыз
error-record-bad-tag = «{ $text }» — [White "Аты"] түріндегі тег емес
error-record-bad-tag-name = «{ $name }» тег атауы бола алмайды: әріптен бастап, әріптерді, цифрларды және _ таңбасын қолданыңыз
error-record-tag-twice = { $name } тегі екі рет, әртүрлі мәнмен берілген
error-record-open-comment = осы жерде басталған түсініктеменің жабатын фигуралы жақшасы жоқ
error-record-open-variation = осы жерде басталған нұсқаның жабатын жақшасы жоқ
error-record-stray-bracket = осы жолдағы жақшаның алдында жүріс те, ашатын жақша да жоқ
error-record-numbers-or-pits = әр үшінші цифр жүріс нөмірі де, отау да болуы мүмкін: жүріс нөмірлерін нүктемен жазыңыз, мысалы 1. 8 6 2. 8 1
error-record-table-columns = кестеде бастаушының жүрістеріне бір баған, қостаушының жүрістеріне бір баған болуы керек
error-record-bad-json = бұл «moves» тізімі бар, бір жолға жазылған JSON нысаны түріндегі ойын емес ({ $column }-баған)
error-record-out-of-turn = нөмірлеу бойынша бұл екінші жақтың жүрісі: оның алдында бір жүріс түсіп қалған не артық жазылған
error-record-moves-missing = { $first }-жүріс жоқ: жазба { $next }-жүрістен жалғасады
error-record-no-moves = бұл ойынның жүрістері жазбада жоқ
error-record-breaks-off = жазба { $last }-жүрістен кейін үзіледі: кейінгі жүрістер мен нәтиже жоқ
error-record-diagram-ahead = { $last }-жүрістен кейінгі жүрістер жоқ: бұл диаграммада кейінгі позиция тұр
error-record-moves-of-no-game = { $first }–{ $last } жүрістер ешбір ойынға жатпайды: оның тақырыбы мен алғашқы жүрістері жоқ
error-record-moves-fit-no-game = { $first }-жүрістен бастап жүрістерді орналастыру мүмкін емес: олар көрші ойындардың ешқайсысына сәйкес келмейді
error-record-moves-fit-two-games = { $first }-жүрістен бастап жүрістерді орналастыру мүмкін емес: олар екі ойынға бірдей сәйкес келеді
error-record-unknown-layout = «{ $text }» жүрістерге ұқсайды, бірақ жазылу түрі түсініксіз: былай жазыңыз: 1. 87 66 2. 89 11
error-record-unknown-ending = Ending тегінде «{ $text }» емес, «normal» не «misere» болуы керек

## Changes that are refused

error-record-bad-edit = ойында мұндай жүріс жоқ
error-record-fixed-tag = { $name } тегін өзгертуге болмайды: жүрістер соған байланысты
error-record-bad-result = нәтиже «{ $text }» емес, 1-0, 0-1, 1/2-1/2 не * болады
error-record-result-on-board = ойын тақтада { $result } есебімен аяқталған, сондықтан нәтижесін өзгертуге болмайды

## Warnings

error-record-moves-after-end = ойын аяқталып қойған, сондықтан «{ $text }» түсініктеме ретінде сақталды
error-record-wrong-result = жазбада { $written } тұр, бірақ тақтада ойын { $actual } болып аяқталады; тақтадағы нәтиже алынды
error-record-two-results = жазбада әрі { $above }, әрі { $below } тұр; соңғысы алынды
error-record-unknown-result = «{ $text }» — 1-0 түріндегі нәтиже емес, сондықтан ескерілмейді
error-record-wrong-number = { $expected }-жүріс { $written } нөмірімен жазылған: түсіп қалған не қайталанған жүріс жоғын тексеріңіз
error-record-numbered-singly = әр нөмірде бір ғана жүріс бар, сондықтан олар бастаушы мен қостаушының кезекпен жүрісі деп оқылды
error-record-game-cut-short = алдыңғы ойынның нәтижесі жоқ болса да, осы жерден жаңа ойын басталады деп алынды
error-record-moves-in-text = «{ $text }» жүріс емес, мәтін ретінде оқылды
error-record-players-guessed = тақырып түсініксіз; ойыншылар деп { $white } және { $black } алынды
error-record-kept-in-part = жазба толық емес, { $last }-жүріске дейін сақталды
error-record-pieced-together = бағандар араласып кеткен, сондықтан ойын нөмірлері мен жүрістері бойынша құрастырылды
error-record-heading-unplaced = екі ойын қатар тұр, сондықтан тақырып пен нәтиже қайсысыныкі екені белгісіз
error-record-result-unplaced = осы ойынның жанындағы нәтиже қай ойындікі екені белгісіз, сондықтан ол алынбады
error-record-ends-on-diagram = { $last }-жүрістен кейін тек диаграмма тұр: кейінгі жүрістер түсіп қалмағанын тексеріңіз
error-record-null-move = жүрісті өткізіп жіберуге болмайды, сондықтан «{ $text }» түсініктеме ретінде сақталды
error-record-encoding-guessed = кодтау { $encoding } деп анықталды; есімдер бұрмаланса, файлды UTF-8 түрінде сақтаңыз не кодтауды --encoding арқылы көрсетіңіз
error-record-letters-lost = файлды сақтағанда «{ $text }» ішіндегі әріптер жоғалған сияқты; түпнұсқаны UTF-8 түрінде сақтаңыз
