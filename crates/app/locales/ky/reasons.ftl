## Why a move is a fault. The first sentence says what happens, and the second compares the two lines.

reason-gives = Бул жүрүштөн кийин атаандаш сиздин { $pit }-үйүңүздөн { $when ->
        [now] дароо
       *[later] бир аздан кийин
    } { $count } коргоол ута алат.
reason-misses = { $best }-үйдөн жүрсөңүз, атаандаштын { $pit }-үйүнөн { $when ->
        [now] дароо
       *[later] бир аздан кийин
    } { $count } коргоол ута алмаксыз.
reason-costs-stones = Бул жүрүштөн коргоол жоготосуз.
reason-leads = { $tried }-үйдөн жүрсөңүз, { $moves ->
        [1] жооп жүрүштөн
       *[other] эки тарап { $moves } жолу жүргөндөн
    } кийин { $played }, ал эми { $best }-үйдөн жүрсөңүз — { $better }.
reason-standing = { $side ->
        [ahead] { $stones } алдыдасыз
        [behind] { $stones } арттасыз
       *[level] эсеп тең
    }
reason-allows-tuzdyk = Бул жүрүштөн кийин атаандаш сиздин { $pit }-үйүңүздөн { $when ->
        [now] дароо
       *[later] бир аздан кийин
    } туз ала алат.
reason-none-for-them = { $best }-үйдөн жүрсөңүз, атаандаш мынча тез туз алмак эмес.
reason-misses-tuzdyk = { $best }-үйдөн жүрсөңүз, атаандаштын { $pit }-үйүнөн { $when ->
        [now] дароо
       *[later] бир аздан кийин
    } туз ала алмаксыз.
reason-none-for-you = Ал эми { $tried }-үйдөн жүрсөңүз, мынча тез туз албайсыз.
reason-spends-tuzdyk = Туз бир гана жолу алынат, ал эми бул жүрүш аны { $pit }-үйгө коротот.
reason-other-tuzdyk = { $best }-үйдөн жүрсөңүз, аны { $when ->
        [now] дароо
       *[later] бир аздан кийин
    } { $pit }-үйдөн алмаксыз.
reason-tuzdyk-kept = { $best }-үйдөн жүрсөңүз, бул мүмкүнчүлүк кийинкиге сакталмак.
reason-runs-short = Бул жүрүштөн кийин сизде кошумча жүрүш, башкача айтканда атаандашка коргоол бербеген жүрүш, андан аз калат.
reason-costs-spare-moves = Бул жүрүштөн кошумча жүрүштөрүңүз, башкача айтканда атаандашка коргоол бербеген жүрүштөр, азаят.
reason-gives-spare-moves = Бул жүрүштөн атаандаштын кошумча жүрүштөрү, башкача айтканда сизге коргоол бербеген жүрүштөрү, көбөйөт.
reason-spare-moves = { $tried }-үйдөн жүрсөңүз, { $moves ->
        [1] жооп жүрүштөн
       *[other] эки тарап { $moves } жолу жүргөндөн
    } кийин сизде { $own }, атаандашта { $other }, ал эми { $best }-үйдөн жүрсөңүз — { $best-own } жана { $best-other }.
reason-row = Өз тарабыңызда коргоол азыраак калат, ал эми жүрө берүү үчүн алар керек.
reason-rows = { $tried }-үйдөн жүрсөңүз, { $moves ->
        [1] жооп жүрүштөн
       *[other] эки тарап { $moves } жолу жүргөндөн
    } кийин сиздин катарда { $own }, атаандаштыкында { $other }, ал эми { $best }-үйдөн жүрсөңүз — { $best-own } жана { $best-other }.
reason-runs-out = Жүрүшүңүз түгөнүп, атсырайсыз: калган коргоолдун баарын атаандаш алат.
reason-loses = Бул жүрүштөн кийин атаандаш жеңишке жетерлик коргоол чогулта алат.
reason-misses-win = { $best }-үйдөн жүрсөңүз, тез жеңе алмаксыз.
reason-final-score = Бул жолдо оюн { $moves } жүрүштө бүтөт: сизде { $own }, атаандашта { $other }.
reason-was-won = Бул позицияны утууга болот.
reason-deep = Кыска себеби жок: программа зыянын тереңден гана, көп жүрүш алдын ала көрөт.

## On the board

reason-why-not = Эмне үчүн { $move } эмес?
reason-why-not-first = Эмне үчүн { $move } жүрүшүнөн баштабайбыз?
reason-show = Тактадан көрсөтүү
reason-line-played = Ушул жүрүштөн кийин
reason-line-best = Жакшыраак жүрүштөн кийин
reason-more = Башка себептер

## The reasons' names, in a report

cause-stones = Берилген же алынбаган коргоол
cause-tuzdyk = Берилген же алынбаган туз
cause-poor-tuzdyk = Ийгиликсиз туз
cause-spare-moves = Кошумча жүрүштөр
cause-row = Катарда сакталбаган коргоол
cause-end = Оюндун аягы байкалбаган
cause-solver = Уткан жүрүш табылбаган
cause-deep = Тереңден гана көрүнөт
