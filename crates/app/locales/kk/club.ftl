### A club: live games, the wall and tournaments.

## The club's page

club-title = Клуб
club-intro = Екі телефоннан бір-біріңізбен ойнаңыз, барлық тақтаны бақылаңыз, турнир өткізіңіз. Интернет те, тіркелу де қажет емес.
club-intro-site = Мұнда ағаш тақталарда турнир өткізуге болады. Телефондар арасындағы ойын үшін бір ноутбукке орнатылған Kumalak бағдарламасы қажет.
club-play-friend = Екі телефоннан ойнау
club-other-device = Басқа құрылғыда
club-your-name = Атыңыз
club-listed = Екінші орынға клубтағы кез келген адам отыра алады
club-code = Ойынның не турнирдің коды
club-go = Ашу
club-bad-code = Ойын кодында алты цифр, ал турнир кодында жеті не одан көп цифр болады.
club-open-seats = Бос орындар
club-no-open-seats = Қарсылас күтіп отырған ешкім жоқ.
club-games = Жүріп жатқан ойындар
club-no-games = Қазір ешкім ойнап жатқан жоқ.
club-yours = сіздің ойыныңыз
club-not-shared = Сіз рұқсат ашқанша, басқа құрылғылар бұл компьютерге қосыла алмайды.

## A live game

club-waiting = Қарсыласты күтудеміз
club-waiting-for = Күтудеміз: { $name }
club-free-seat = Бос орын
club-invitation = Қарсыласыңыз QR-кодты сканерлесін немесе цифрларды «Клуб» бетінде терсін.
club-invites-you = { $name } сізді ойынға шақырады
club-take-seat = Орынға отыру
club-watching = Сіз көрерменсіз.
club-clocks-wait = Сағат бірінші жүрістен кейін қосылады.
club-clocks-stand = Сағат келесі жүріске дейін тоқтап тұр.
club-offer-draw = Тең ойын ұсыну
club-draw-offered = Сіз тең ойын ұсындыңыз.
club-offers-draw = { $name } тең ойын ұсынады.
club-accept = Келісу
club-decline = Бас тарту
club-rematch-offered = Сіз қарымта ұсындыңыз.
club-offers-rematch = { $name } қарымта ұсынады.
club-to-rematch = Қарымтаға өту
club-leave = Орынды босату
club-end-agreement = Ойыншылардың келісімімен.
club-end-length = Ойын жүріс санының шегіне жетті.
club-end-decision = Нәтижені ұйымдастырушы қойды.
club-closed = Ойын жабылды
club-closed-text = Нәтижесі жоқ.
club-manage = Орындар және ойынды жабу
club-give-back = Орнын қайтару: { $name }
club-seat-link = Ойыншының орны: { $name }
club-seat-link-text = Осы сілтемені ашқан адам орынға отырады. Бұрынғы құрылғы енді жүре алмайды.
club-close = Ойынды жабу
club-close-question = Ойын нәтижесіз жабылсын ба? Жүрістері кітапханада сақталады.
club-still-playing = Ойыныңыз аяқталған жоқ
club-still-playing-text = Ол біткенше, бұл құрылғыда талдау мен кеңес өшірулі.

## The wall

club-wall = Барлық тақта
club-wall-empty = Қазір ешкім ойнап жатқан жоқ. Ойындар басталғанда тақталар осында шығады.
club-full-screen = Толық экран

## Tournaments

club-tournaments = Турнирлер
club-no-tournaments = Әзірге турнир жоқ.
club-new-tournament = Жаңа турнир
club-tournament-name = Атауы
club-system = Жүйе
club-system-swiss = Швейцария жүйесі
club-system-round-robin = Айналма жүйе
club-rounds = Тур саны
club-venue = Ойын қайда өтеді
club-venue-wood = Тақтада
club-venue-phones = Телефонда
club-venue-both = Таңдау бойынша
club-players = Ойыншылар
club-players-text = Әр жолға бір аттан, мықтылары бірінші.
club-players-may-join = Ойыншылар кейін QR-код арқылы да қосыла алады.
club-tie-breaks = Қосымша көрсеткіштер, ретімен
club-tie-break-number = { $number }-көрсеткіш
club-tie-break-none = Жоқ
club-tie-break-buchholz = Бухгольц
club-tie-break-sonneborn-berger = Зоннеборн–Бергер
club-tie-break-mutual-game = Өзара кездесу
club-not-official = Бұл — сіздің баптауларыңыз, ешбір федерацияның регламенті емес.
club-create = Турнир құру
club-entries = Ойыншы саны: { $count }
club-not-begun = Басталған жоқ
club-round-of = { $round }-тур, барлығы { $rounds }
club-finished = Аяқталды
club-show = Көрсету
club-my-board = Менің тақтам
club-pairings = Жұптар
club-standings = Кесте
club-settings = Баптаулар
club-to-tournament = Турнирге оралу

## Rounds

club-round = Тур
club-round-number = { $round }-тур
club-round-and-board = { $round }-тур, { $board }-тақта
club-board = Тақта
club-result = Нәтиже
club-no-rounds = Жұптар әлі құрылған жоқ.
club-pair = { $round }-турдың жұптарын құру
club-postpone-question = Кейбір ойындардың нәтижесі жоқ. Оларды кейінге қалдырып, келесі турдың жұптары құрылсын ба?
club-unpair = Осы турды қайтару
club-unpair-question = { $round }-турдың жұптары жойылсын ба? Оның телефондағы ойындары жабылады.
club-bye = Жұпсыз
club-forfeit = Келмеді
club-live = Көру
club-more = { $board }-тақта туралы тағы
club-absent = { $name } келмеді
club-both-absent = Екеуі де келмеді
club-clear-result = Нәтижені өшіру
club-enter-moves = Жүрістерді енгізу
club-decide-question = Бұл ойын телефонда жүріп жатыр. Осы нәтижемен аяқталсын ба?
club-decide = Ойынды аяқтау
club-score-sheets = Ойын бланкілері
club-signature = Қолы ({ $side })

## Standings

club-place = Орын
club-player = Ойыншы
club-points = Ұпай
club-note = Ескертпе
club-withdrawn = жарыстан шықты
club-cross-table = Турнир кестесі
club-standings-csv = Кесте (CSV)
club-results-csv = Нәтижелер (CSV)
club-games-pgn = Ойындар (PGN)
club-legend-rounds = Әр турда қарсыластың №, жағы (○ { $white }, ● { $black }) және нәтиже көрсетілген. Жалғыз + белгісі — жұпсыз тур.
club-legend-forfeits = + және − — келмегені үшін берілген жеңіс пен жеңіліс.

## Players

club-join-title = Телефоннан қосылу
club-join-text = Ойыншылар QR-кодты сканерлейді немесе цифрларды «Клуб» бетінде тереді. Содан кейін әр телефон өз ойыншысының тақтасын көрсетеді.
club-open-entry = Жаңа ойыншылар өздері тіркеле алады
club-add-players = Ойыншы қосу
club-late-swiss = Кешігіп қосылған ойыншы ұпайсыз бастайды.
club-late-round-robin = Кешігіп қосылған ойыншы үшін турлар қосылады, кейбірінде бірнеше ойыншы жұпсыз қалады.
club-has-phone = телефоны қосылған
club-edit-player = Өзгерту: { $name }
club-rename = Атын өзгерту
club-withdraw = Турнирден шығару
club-bring-back = Турнирге қайтару
club-release = Атты басқа телефон үшін босату
club-save = Сақтау
club-saved = Сақталды
club-stop = Турнирді қазір аяқтау
club-stop-question = Турнир осыған дейінгі турлармен аяқталсын ба?
club-go-on = Турнирді жалғастыру
club-remove-question = Бұл турнир жойылсын ба? Ойындары кітапханада қалады.

## A player's phone

club-join = Қатысу
club-pick-name = Атыңызды таңдаңыз немесе теріңіз.
club-you-play = Сіздің жағыңыз: { $side }. Қарсылас: { $name }.
club-play-here = Телефонда ойнау
club-wait-for-round = Жұптар құрылғанда тақтаңыз осында шығады.
club-you-rest = Бұл турда сізде ойын жоқ.
club-you-withdrew = Сіз турнирден шығарылдыңыз, жаңа ойын берілмейді.
club-your-standing = Ұпай: { $points }. Орын: { $place }, барлығы { $entries }.

## Refusals

club-restored-tournaments = Қосылған турнир саны: { $count }.
error-club-name-empty = ат немесе атау қажет
error-club-name-too-long = «{ $name }» тым ұзын: әріп санының шегі — { $limit }
error-club-bad-secret = орын кілті { $digits } он алтылық цифрдан тұрады
error-club-bad-clock = сағаттағы уақыт нөлден көп, { $hours } сағаттан аспауы керек, ал бір жүріс ең көбі { $minutes } мин қосады
error-club-board-too-large = бұл тақта сызуға да, екеулеп ойнауға да тым үлкен: үйме не орын санының шегі — { $limit }
error-club-nothing-to-play = бұл жүрістерден кейін ойнайтын ештеңе қалмайды
error-club-no-room = коды { $code } ойын жоқ; мерзімі өткен болуы мүмкін
error-club-room-full = екі орын да бос емес, бірақ көруге болады
error-club-seats-reserved = бұл — турнир тақтасы, оған тек өз ойыншылары отыра алады
error-club-seat-free = бұл орынға ешкім отырмаған
error-club-not-your-seat = бұл сіздің орныңыз емес; сіздікі болса, ұйымдастырушыдан қайтаруды сұраңыз
error-club-no-opponent = қарсылас әлі келген жоқ
error-club-not-your-turn = қазір қарсыластың жүрісі
error-club-wrong-ply = бұл { $ply }-жүріс ретінде жіберілді, ал келесісі — { $expected }-жүріс
error-club-game-over = бұл ойын аяқталды
error-club-no-rematch = қарымта тек турнирден тыс аяқталған ойыннан кейін болады
error-club-too-many-rooms = ашық ойын тым көп: шегі — { $limit }; ұйымдастырушы кейбірін жаба алады
error-club-too-many-own-rooms = бұл құрылғыдан тым көп ойын басталған: шегі — { $limit }; алдымен кейбірін аяқтаңыз
error-club-too-many-open-seats = бұл құрылғыдан тым көп шақыру жауап күтіп тұр: шегі — { $limit }; кейбір орындарды босатыңыз
error-club-room-crowded = бұл ойынның көрермені тым көп: шегі — { $limit }
error-club-too-many-watchers = көрермен тым көп: шегі — { $limit }
error-club-elsewhere = клуб ойындарын іске қосылған басқа Kumalak жүргізіп жатыр; соның терезесін пайдаланыңыз немесе оны тоқтатыңыз
error-club-library-failed = ұйымдастырушының компьютері қазір кітапхананы пайдалана алмай тұр; қайталап көріңіз немесе ұйымдастырушыға айтыңыз
error-club-no-tournament = нөмірі { $id } турнир жоқ
error-club-tournament-garbled = { $id }-турнир бүлінген; оны сақтық көшірмеден қалпына келтіріңіз
error-club-bad-rounds = тур саны { $least } мен { $limit } аралығында болуы керек
error-club-too-many-players = ойыншы тым көп: бұл жүйедегі шегі — { $limit }
error-club-too-few-players = турға кемінде екі ойыншы керек
error-club-name-twice = { $name } тізімде екі рет тұр; ажырату үшін тегінің әрпін не сыныбын қосыңыз
error-club-no-player = { $name } тізімде жоқ
error-club-not-invited = бұл турнирдің коды емес; ұйымдастырушының QR-кодын қайта сканерлеңіз
error-club-name-claimed = { $name } атымен басқа телефон қосылған; бұл сіз болсаңыз, ұйымдастырушыдан атты босатуды сұраңыз
error-club-entry-closed = { $name } тізімде жоқ, ал тіркеу жабық; ұйымдастырушыдан өзіңізді қосуды сұраңыз
error-club-withdraw-instead = жұптар құрылғаннан кейін ойыншыны турнирден шығаруға болады, бірақ жоюға болмайды
error-club-too-late-to-enter = кешіккен ойыншыны қосып, жақ алмасу ережесін сақтайтын кесте табылмады
error-club-no-round = { $round }-турдың жұптары құрылмаған
error-club-no-board = { $round }-турда { $board }-тақта жоқ
error-club-results-missing = { $round }-турдың { $board }-тақтасында әлі нәтиже жоқ
error-club-no-more-rounds = барлық турдың жұптары құрылып қойған
error-club-no-legal-pairing = { $round }-турға ережеге сай жұптар қалмады: ойын не жұпсыз тур қайталанар еді немесе жақ алмасу бұзылар еді; ойыншы қосыңыз немесе турнирді аяқтаңыз
error-club-round-has-results = тек соңғы турды және онда бірде-бір ойын ойналмаған кезде ғана қайтаруға болады
error-club-no-game-due = қазір сізде телефонда ойналатын ойын жоқ
