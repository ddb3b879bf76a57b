## The drills

drill-intro = Жетишкениңиз ушул браузерде сакталат, чыкпаган маселе кайра берилет.
drill-counting = Саноо
drill-counting-about = Акыркы коргоол кайда түшөт жана эмне утат?
drill-puzzles = Маселелер
drill-puzzles-about = Катары менен бир нече күчтүү жүрүш табыңыз.
drill-endings = Оюндун аягы
drill-endings-about = Катасыз коргонгон атаандашты оюндун аягында утуңуз.
drill-openings = Дебют
drill-openings-about = Алгачкы жүрүштөрдү китеп боюнча жүрүңүз.
drill-winning = Уткан жүрүштү табыңыз
drill-winning-about = Алуу оюндары: такта барган сайын чоңоёт.
drill-own-puzzles = Оюндарыбыздан
drill-own-puzzles-about = Китепканадагы оюндарда табылбай калган утуштар жана кутулуулар.
drill-all = Көнүгүүлөр
drill-theme = Тема
drill-level = Деңгээл
drill-theme-landing = Акыркы коргоол
drill-theme-capture = Утуу
drill-theme-spare-moves = Кошумча жүрүш
drill-theme-stones = Коргоол
drill-theme-tuzdyk = Туз
drill-theme-white = Ак
drill-theme-black = Кара
drill-next = Кийинки
drill-again = Бул мурда чыккан эмес. Кайра байкап көрүңүз.
drill-place = № { $number } / { $total }
drill-solved = Чыгарылды: { $count }
drill-to-repeat = Кайталоо керек: { $count }
error-no-such-drill = мындай «{ $part }» мааниси бар көнүгүү жок
error-drill-unproven = бул позиция убагында далилденген жок, ошондуктан жүрүш бааланган жок

## Counting

drill-ask-landing = { $pit }-үйдөн жүрөбүз. Акыркы коргоол түшө турган үйдү тандаңыз.
drill-ask-capture = { $pit }-үйдөн жүрөбүз. Акыркы коргоол канча коргоол утат? Утпаса, 0 деп жазыңыз.
drill-ask-spare-moves = Белгиленген катар атаандаштын тарабына бир да коргоол өткөрбөй, катары менен эң көп канча жүрүш жасай алат?
drill-lands = Үйдө { $count } коргоол. Акыркысы { $row ->
        [own] өз тарабыңыздагы
       *[other] атаандаш тараптагы
    } { $pit }-үйгө түшөт.
drill-captures = { $lands } { $prize }
drill-captures-nothing = Эч нерсе утпайт.
drill-spare-moves = Кошумча жүрүш: { $count }. Үйлөрдөн мына тартипте жүрүңүз: { $pits }.
drill-your-answer = Жообуңуз
drill-check = Текшерүү
drill-count-again = Туура эмес. Кайра санаңыз.
drill-answer = Жообу

## Moves to find

drill-ask-puzzle = Эң жакшы жүрүштү катары менен { $count } жолу табыңыз. Артыкчылыкты ар жолу бир гана жүрүш сактайт.
drill-searched = Узак издөө менен текшерилген, бирок далилденген эмес.
drill-ask-ending = Утуш далилденген. Аягына чейин ойноңуз: компьютер катасыз коргонот.
drill-cost-stones = Бул жүрүштөн { $count } коргоол жоголду, бирок утуш дагы эле бар. Жакшысы { $best } эле.
drill-lost-the-win = Бул жүрүш утушту колдон чыгарды: акыркы коргоолго чейин ойносо, сизде { $own }, атаандашта { $other } болот.
drill-done-endings = Оюн утуш менен бүттү.
drill-ask-opening = Дебют китеби жактырган { $count } жүрүш жасаңыз.
drill-not-theory = Китеп бул жүрүштү { $score }, ал эми эң жакшысын { $better } деп баалайт.
drill-book-ends = Китеп ушул жерден бүтөт.
drill-done-openings = Дебютту ойноп чыктыңыз.
error-drill-out-of-book = бул позиция дебют китебинде жок
drill-ask-winning = Уткан жүрүштү табыңыз.
drill-opponent-wins = Андан кийин атаандаш ута алат.
drill-done-winning = Бул жүрүш утат, ал далилденген.
error-drill-not-won = бул позицияда уткан жүрүш жок
