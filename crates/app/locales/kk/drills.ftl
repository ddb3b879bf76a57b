## The drills

drill-intro = Жетістігіңіз осы браузерде сақталады, ал шықпаған есеп қайта беріледі.
drill-counting = Санау
drill-counting-about = Соңғы құмалақ қайда түседі және не ұтады?
drill-puzzles = Есептер
drill-puzzles-about = Қатарынан бірнеше күшті жүріс табыңыз.
drill-endings = Ойын соңы
drill-endings-about = Қатесіз қорғанатын қарсыласты ойын соңында ұтыңыз.
drill-openings = Дебют
drill-openings-about = Алғашқы жүрістерді кітап бойынша жүріңіз.
drill-winning = Ұтатын жүрісті табыңыз
drill-winning-about = Алу ойындары: тақта барған сайын үлкейеді.
drill-own-puzzles = Ойындарымыздан
drill-own-puzzles-about = Кітапханадағы ойындарда табылмай қалған ұтыстар мен құтылулар.
drill-all = Жаттығулар
drill-theme = Тақырып
drill-level = Деңгей
drill-theme-landing = Соңғы құмалақ
drill-theme-capture = Ұту
drill-theme-spare-moves = Артық жүріс
drill-theme-stones = Құмалақ
drill-theme-tuzdyk = Тұздық
drill-theme-white = Бастаушы
drill-theme-black = Қостаушы
drill-next = Келесі
drill-again = Бұл бұрын шықпаған еді. Қайта байқап көріңіз.
drill-place = № { $number } / { $total }
drill-solved = Шығарылды: { $count }
drill-to-repeat = Қайталау керек: { $count }
error-no-such-drill = мұндай «{ $part }» мәні бар жаттығу жоқ
error-drill-unproven = бұл позиция уақытында дәлелденбеді, сондықтан жүріс бағаланбады

## Counting

drill-ask-landing = { $pit }-отаудан жүреміз. Соңғы құмалақ түсетін отауды таңдаңыз.
drill-ask-capture = { $pit }-отаудан жүреміз. Соңғы құмалақ неше құмалақ ұтады? Ұтпаса, 0 деп жазыңыз.
drill-ask-spare-moves = Белгіленген қатар қарсылас жағына бір де құмалақ өткізбей, қатарынан ең көбі неше жүріс жасай алады?
drill-lands = Отауда { $count } құмалақ. Соңғысы { $row ->
        [own] өз жағыңыздағы
       *[other] қарсылас жағындағы
    } { $pit }-отауға түседі.
drill-captures = { $lands } { $prize }
drill-captures-nothing = Ештеңе ұтпайды.
drill-spare-moves = Артық жүріс: { $count }. Отаулардан мына ретпен жүріңіз: { $pits }.
drill-your-answer = Жауабыңыз
drill-check = Тексеру
drill-count-again = Дұрыс емес. Қайта санаңыз.
drill-answer = Жауабы

## Moves to find

drill-ask-puzzle = Ең жақсы жүрісті қатарынан { $count } рет табыңыз. Басымдықты әр жолы бір ғана жүріс сақтайды.
drill-searched = Ұзақ іздеумен тексерілген, бірақ дәлелденбеген.
drill-ask-ending = Ұтыс дәлелденген. Соңына дейін ойнаңыз: компьютер қатесіз қорғанады.
drill-cost-stones = Бұл жүрістен { $count } құмалақ жоғалды, бірақ ұтыс әлі бар. Жақсысы { $best } еді.
drill-lost-the-win = Бұл жүріс ұтысты жіберіп алды: соңғы құмалаққа дейін ойнаса, сізде { $own }, қарсыласта { $other } болады.
drill-done-endings = Ойын ұтыспен бітті.
drill-ask-opening = Дебют кітабы құптайтын { $count } жүріс жасаңыз.
drill-not-theory = Кітап бұл жүрісті { $score }, ал ең жақсысын { $better } деп бағалайды.
drill-book-ends = Кітап осы жерде бітеді.
drill-done-openings = Дебютті ойнап шықтыңыз.
error-drill-out-of-book = бұл позиция дебют кітабында жоқ
drill-ask-winning = Ұтатын жүрісті табыңыз.
drill-opponent-wins = Одан кейін қарсылас ұта алады.
drill-done-winning = Бұл жүріс ұтады, ол дәлелденген.
error-drill-not-won = бұл позицияда ұтатын жүріс жоқ
