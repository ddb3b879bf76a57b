### A club: live games, the wall and tournaments.

## The club's page

club-title = Клуб
club-intro = Эки телефондон бири-бириңиз менен ойноңуз, бардык тактаны байкаңыз, турнир өткөрүңүз. Интернет да, катталуу да керек эмес.
club-intro-site = Бул жерде жыгач такталарда турнир өткөрсө болот. Телефондор ортосундагы оюн үчүн бир ноутбукка орнотулган Kumalak программасы керек.
club-play-friend = Эки телефондон ойноо
club-other-device = Башка түзмөктө
club-your-name = Атыңыз
club-listed = Экинчи орунга клубдагы каалаган адам отура алат
club-code = Оюндун же турнирдин коду
club-go = Ачуу
club-bad-code = Оюндун кодунда алты цифра, ал эми турнирдин кодунда жети же андан көп цифра болот.
club-open-seats = Бош орундар
club-no-open-seats = Атаандаш күтүп отурган эч ким жок.
club-games = Жүрүп жаткан оюндар
club-no-games = Азыр эч ким ойноп жаткан жок.
club-yours = сиздин оюнуңуз
club-not-shared = Сиз уруксат ачмайынча, башка түзмөктөр бул компьютерге кошула албайт.

## A live game

club-waiting = Атаандашты күтүп жатабыз
club-waiting-for = Күтүп жатабыз: { $name }
club-free-seat = Бош орун
club-invitation = Атаандашыңыз QR-кодду сканерлесин же цифраларды «Клуб» барагында терсин.
club-invites-you = { $name } сизди оюнга чакырат
club-take-seat = Орунга отуруу
club-watching = Сиз көрүүчүсүз.
club-clocks-wait = Саат биринчи жүрүштөн кийин иштейт.
club-clocks-stand = Саат кийинки жүрүшкө чейин токтоп турат.
club-offer-draw = Тең чыгууну сунуштоо
club-draw-offered = Сиз тең чыгууну сунуштадыңыз.
club-offers-draw = { $name } тең чыгууну сунуштайт.
club-accept = Макул болуу
club-decline = Баш тартуу
club-rematch-offered = Сиз реванш сунуштадыңыз.
club-offers-rematch = { $name } реванш сунуштайт.
club-to-rematch = Реваншка өтүү
club-leave = Орунду бошотуу
club-end-agreement = Оюнчулардын макулдугу менен.
club-end-length = Оюн жүрүш санынын чегине жетти.
club-end-decision = Жыйынтыкты уюштуруучу койду.
club-closed = Оюн жабылды
club-closed-text = Жыйынтыгы жок.
club-manage = Орундар жана оюнду жабуу
club-give-back = Ордун кайтаруу: { $name }
club-seat-link = Оюнчунун орду: { $name }
club-seat-link-text = Ушул шилтемени ачкан адам орунга отурат. Мурунку түзмөк эми жүрө албайт.
club-close = Оюнду жабуу
club-close-question = Оюн жыйынтыксыз жабылсынбы? Жүрүштөрү китепканада сакталат.
club-still-playing = Оюнуңуз бүтө элек
club-still-playing-text = Ал бүткөнгө чейин бул түзмөктө талдоо жана кеңеш өчүк.

## The wall

club-wall = Бардык такта
club-wall-empty = Азыр эч ким ойноп жаткан жок. Оюндар башталганда такталар ушул жерде чыгат.
club-full-screen = Толук экран

## Tournaments

club-tournaments = Турнирлер
club-no-tournaments = Азырынча турнир жок.
club-new-tournament = Жаңы турнир
club-tournament-name = Аталышы
club-system = Система
club-system-swiss = Швейцария системасы
club-system-round-robin = Айлампа система
club-rounds = Турлардын саны
club-venue = Оюн кайда өтөт
club-venue-wood = Тактада
club-venue-phones = Телефондо
club-venue-both = Тандоо боюнча
club-players = Оюнчулар
club-players-text = Ар бир сапка бирден ат, күчтүүлөрү биринчи.
club-players-may-join = Оюнчулар кийин QR-код аркылуу да кошула алышат.
club-tie-breaks = Кошумча көрсөткүчтөр, ирети менен
club-tie-break-number = { $number }-көрсөткүч
club-tie-break-none = Жок
club-tie-break-buchholz = Бухгольц
club-tie-break-sonneborn-berger = Зоннеборн–Бергер
club-tie-break-mutual-game = Өз ара беттешүү
club-not-official = Бул — сиздин жөндөөлөрүңүз, эч бир федерациянын регламенти эмес.
club-create = Турнир түзүү
club-entries = Оюнчулардын саны: { $count }
club-not-begun = Баштала элек
club-round-of = { $round }-тур, бардыгы { $rounds }
club-finished = Аяктады
club-show = Көрсөтүү
club-my-board = Менин тактам
club-pairings = Жуптар
club-standings = Таблица
club-settings = Жөндөөлөр
club-to-tournament = Турнирге кайтуу

## Rounds

club-round = Тур
club-round-number = { $round }-тур
club-round-and-board = { $round }-тур, { $board }-такта
club-board = Такта
club-result = Жыйынтык
club-no-rounds = Жуптар түзүлө элек.
club-pair = { $round }-турдун жуптарын түзүү
club-postpone-question = Айрым оюндардын жыйынтыгы жок. Аларды кийинкиге калтырып, кийинки турдун жуптары түзүлсүнбү?
club-unpair = Ушул турду кайтаруу
club-unpair-question = { $round }-турдун жуптары жокко чыгарылсынбы? Анын телефондогу оюндары жабылат.
club-bye = Жупсуз
club-forfeit = Келген жок
club-live = Көрүү
club-more = { $board }-такта тууралуу дагы
club-absent = { $name } келген жок
club-both-absent = Экөө тең келген жок
club-clear-result = Жыйынтыкты өчүрүү
club-enter-moves = Жүрүштөрдү киргизүү
club-decide-question = Бул оюн телефондо жүрүп жатат. Ушул жыйынтык менен бүтсүнбү?
club-decide = Оюнду бүтүрүү
club-score-sheets = Оюн бланктары
club-signature = Колу ({ $side })

## Standings

club-place = Орун
club-player = Оюнчу
club-points = Упай
club-note = Эскертүү
club-withdrawn = мелдештен чыкты
club-cross-table = Турнир таблицасы
club-standings-csv = Таблица (CSV)
club-results-csv = Жыйынтыктар (CSV)
club-games-pgn = Оюндар (PGN)
club-legend-rounds = Ар бир турда атаандаштын №, тарабы (○ { $white }, ● { $black }) жана жыйынтык көрсөтүлгөн. Жалгыз + белгиси — жупсуз тур.
club-legend-forfeits = + жана − — келбегендиги үчүн берилген жеңиш менен жеңилүү.

## Players

club-join-title = Телефондон кошулуу
club-join-text = Оюнчулар QR-кодду сканерлешет же цифраларды «Клуб» барагында теришет. Андан кийин ар бир телефон өз оюнчусунун тактасын көрсөтөт.
club-open-entry = Жаңы оюнчулар өздөрү каттала алышат
club-add-players = Оюнчу кошуу
club-late-swiss = Кечигип кошулган оюнчу упайсыз баштайт.
club-late-round-robin = Кечигип кошулган оюнчу үчүн турлар кошулат, айрымдарында бир нече оюнчу жупсуз калат.
club-has-phone = телефону кошулган
club-edit-player = Өзгөртүү: { $name }
club-rename = Атын өзгөртүү
club-withdraw = Турнирден чыгаруу
club-bring-back = Турнирге кайтаруу
club-release = Атты башка телефон үчүн бошотуу
club-save = Сактоо
club-saved = Сакталды
club-stop = Турнирди азыр бүтүрүү
club-stop-question = Турнир буга чейинки турлар менен бүтсүнбү?
club-go-on = Турнирди улантуу
club-remove-question = Бул турнир өчүрүлсүнбү? Оюндары китепканада калат.

## A player's phone

club-join = Катышуу
club-pick-name = Атыңызды тандаңыз же териңиз.
club-you-play = Сиздин тарабыңыз: { $side }. Атаандаш: { $name }.
club-play-here = Телефондо ойноо
club-wait-for-round = Жуптар түзүлгөндө тактаңыз ушул жерде чыгат.
club-you-rest = Бул турда сизде оюн жок.
club-you-withdrew = Сиз турнирден чыгарылдыңыз, жаңы оюн берилбейт.
club-your-standing = Упай: { $points }. Орун: { $place }, бардыгы { $entries }.

## Refusals

club-restored-tournaments = Кошулган турнирлердин саны: { $count }.
error-club-name-empty = ат же аталыш керек
error-club-name-too-long = «{ $name }» өтө узун: тамга санынын чеги — { $limit }
error-club-bad-secret = орундун ачкычы { $digits } он алтылык цифрадан турат
error-club-bad-clock = сааттагы убакыт нөлдөн көп, { $hours } сааттан ашпашы керек, ал эми бир жүрүш эң көбү { $minutes } мүн кошот
error-club-board-too-large = бул такта чийүүгө да, экөөлөп ойноого да өтө чоң: үймөк же орун санынын чеги — { $limit }
error-club-nothing-to-play = бул жүрүштөрдөн кийин ойной турган эч нерсе калбайт
error-club-no-room = коду { $code } болгон оюн жок; мөөнөтү өтүп кеткен болушу мүмкүн
error-club-room-full = эки орун тең бош эмес, бирок көрсө болот
error-club-seats-reserved = бул — турнирдин тактасы, ага өз оюнчулары гана отура алат
error-club-seat-free = бул орунга эч ким отурган эмес
error-club-not-your-seat = бул сиздин ордуңуз эмес; сиздики болсо, уюштуруучудан кайтарып берүүнү сураныңыз
error-club-no-opponent = атаандаш келе элек
error-club-not-your-turn = азыр атаандаштын жүрүшү
error-club-wrong-ply = бул { $ply }-жүрүш катары жөнөтүлдү, ал эми кийинкиси — { $expected }-жүрүш
error-club-game-over = бул оюн бүттү
error-club-no-rematch = реванш турнирден тышкары бүткөн оюндан кийин гана болот
error-club-too-many-rooms = ачык оюн өтө көп: чеги — { $limit }; уюштуруучу айрымдарын жаба алат
error-club-too-many-own-rooms = бул түзмөктөн өтө көп оюн башталган: чеги — { $limit }; адегенде айрымдарын бүтүрүңүз
error-club-too-many-open-seats = бул түзмөктөн өтө көп чакыруу жооп күтүп турат: чеги — { $limit }; айрым орундарды бошотуңуз
error-club-room-crowded = бул оюндун көрүүчүлөрү өтө көп: чеги — { $limit }
error-club-too-many-watchers = көрүүчүлөр өтө көп: чеги — { $limit }
error-club-elsewhere = клубдун оюндарын иштеп жаткан башка Kumalak жүргүзүп жатат; анын терезесин колдонуңуз же аны токтотуңуз
error-club-library-failed = уюштуруучунун компьютери азыр китепкананы колдоно албай жатат; кайталап көрүңүз же уюштуруучуга айтыңыз
error-club-no-tournament = номери { $id } болгон турнир жок
error-club-tournament-garbled = { $id }-турнир бузулган; аны камдык көчүрмөдөн калыбына келтириңиз
error-club-bad-rounds = турлардын саны { $least } менен { $limit } ортосунда болушу керек
error-club-too-many-players = оюнчулар өтө көп: бул системадагы чеги — { $limit }
error-club-too-few-players = турга кеминде эки оюнчу керек
error-club-name-twice = { $name } тизмеде эки жолу турат; айырмалоо үчүн фамилиясынын тамгасын же классын кошуңуз
error-club-no-player = { $name } тизмеде жок
error-club-not-invited = бул турнирдин коду эмес; уюштуруучунун QR-кодун кайра сканерлеңиз
error-club-name-claimed = { $name } аты менен башка телефон кошулган; бул сиз болсоңуз, уюштуруучудан атты бошотууну сураныңыз
error-club-entry-closed = { $name } тизмеде жок, ал эми каттоо жабык; уюштуруучудан сизди кошууну сураныңыз
error-club-withdraw-instead = жуптар түзүлгөндөн кийин оюнчуну турнирден чыгарса болот, бирок өчүрүүгө болбойт
error-club-too-late-to-enter = кечиккен оюнчуну кошуп, түс алмашуу эрежесин сактаган график табылган жок
error-club-no-round = { $round }-турдун жуптары түзүлгөн эмес
error-club-no-board = { $round }-турда { $board }-такта жок
error-club-results-missing = { $round }-турдун { $board }-тактасында азырынча жыйынтык жок
error-club-no-more-rounds = бардык турдун жуптары түзүлүп бүткөн
error-club-no-legal-pairing = { $round }-турга эрежеге ылайык жуптар калган жок: оюн же жупсуз тур кайталанмак же түс алмашуу бузулмак; оюнчу кошуңуз же турнирди бүтүрүңүз
error-club-round-has-results = акыркы турду гана жана анда бир да оюн ойноло элек кезде гана кайтарса болот
error-club-no-game-due = азыр сизде телефондо ойноло турган оюн жок
