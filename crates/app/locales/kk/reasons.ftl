## Why a move is a fault. The first sentence says what happens, and the second compares the two lines.

reason-gives = Бұл жүрістен кейін қарсылас сіздің { $pit }-отауыңыздан { $when ->
        [now] бірден
       *[later] сәл кейінірек
    } { $count } құмалақ ұта алады.
reason-misses = { $best }-отаудан жүрсеңіз, қарсыластың { $pit }-отауынан { $when ->
        [now] бірден
       *[later] сәл кейінірек
    } { $count } құмалақ ұта алар едіңіз.
reason-costs-stones = Бұл жүрістен құмалақ жоғалтасыз.
reason-leads = { $tried }-отаудан жүрсеңіз, { $moves ->
        [1] жауап жүрістен
       *[other] екі жақ { $moves } рет жүргеннен
    } кейін { $played }, ал { $best }-отаудан жүрсеңіз — { $better }.
reason-standing = { $side ->
        [ahead] { $stones } алдасыз
        [behind] { $stones } арттасыз
       *[level] есеп тең
    }
reason-allows-tuzdyk = Бұл жүрістен кейін қарсылас сіздің { $pit }-отауыңыздан { $when ->
        [now] бірден
       *[later] сәл кейінірек
    } тұздық ала алады.
reason-none-for-them = { $best }-отаудан жүрсеңіз, қарсылас мұнша тез тұздық алмас еді.
reason-misses-tuzdyk = { $best }-отаудан жүрсеңіз, қарсыластың { $pit }-отауынан { $when ->
        [now] бірден
       *[later] сәл кейінірек
    } тұздық ала алар едіңіз.
reason-none-for-you = Ал { $tried }-отаудан жүрсеңіз, мұнша тез тұздық алмайсыз.
reason-spends-tuzdyk = Тұздық бір-ақ рет алынады, ал бұл жүріс оны { $pit }-отауға жұмсайды.
reason-other-tuzdyk = { $best }-отаудан жүрсеңіз, оны { $when ->
        [now] бірден
       *[later] сәл кейінірек
    } { $pit }-отаудан алар едіңіз.
reason-tuzdyk-kept = { $best }-отаудан жүрсеңіз, бұл мүмкіндік кейінге сақталар еді.
reason-runs-short = Бұл жүрістен кейін сізде артық жүріс, яғни қарсыласқа құмалақ бермейтін жүріс, одан аз қалады.
reason-costs-spare-moves = Бұл жүрістен артық жүрістеріңіз, яғни қарсыласқа құмалақ бермейтін жүрістер, азаяды.
reason-gives-spare-moves = Бұл жүрістен қарсыластың артық жүрістері, яғни сізге құмалақ бермейтін жүрістері, көбейеді.
reason-spare-moves = { $tried }-отаудан жүрсеңіз, { $moves ->
        [1] жауап жүрістен
       *[other] екі жақ { $moves } рет жүргеннен
    } кейін сізде { $own }, қарсыласта { $other }, ал { $best }-отаудан жүрсеңіз — { $best-own } және { $best-other }.
reason-row = Өз жағыңызда құмалақ азырақ қалады, ал жүре беру үшін олар керек.
reason-rows = { $tried }-отаудан жүрсеңіз, { $moves ->
        [1] жауап жүрістен
       *[other] екі жақ { $moves } рет жүргеннен
    } кейін сіздің қатарда { $own }, қарсыластікінде { $other }, ал { $best }-отаудан жүрсеңіз — { $best-own } және { $best-other }.
reason-runs-out = Жүрісіңіз таусылып, атсырайсыз: қалған құмалақтың бәрін қарсылас алады.
reason-loses = Бұл жүрістен кейін қарсылас жеңіске жететін құмалақ жинай алады.
reason-misses-win = { $best }-отаудан жүрсеңіз, тез жеңе алар едіңіз.
reason-final-score = Бұл жолда ойын { $moves } жүрісте бітеді: сізде { $own }, қарсыласта { $other }.
reason-was-won = Бұл позицияны ұтуға болады.
reason-deep = Қысқа себебі жоқ: бағдарлама зиянын тек тереңнен, көп жүріс бұрын көреді.

## On the board

reason-why-not = Неге { $move } емес?
reason-why-not-first = Неге { $move } жүрісінен бастамаймыз?
reason-show = Тақтадан көрсету
reason-line-played = Осы жүрістен кейін
reason-line-best = Жақсырақ жүрістен кейін
reason-more = Басқа себептер

## The reasons' names, in a report

cause-stones = Берілген не алынбаған құмалақ
cause-tuzdyk = Берілген не алынбаған тұздық
cause-poor-tuzdyk = Сәтсіз тұздық
cause-spare-moves = Артық жүрістер
cause-row = Қатарда сақталмаған құмалақ
cause-end = Ойын соңы байқалмаған
cause-solver = Ұтатын жүріс табылмаған
cause-deep = Тек тереңнен көрінеді
