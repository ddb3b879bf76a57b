## Verdicts

verdict-best = Ең жақсы жүріс
verdict-good = Жақсы жүріс
verdict-inaccuracy = Дәлсіздік
verdict-mistake = Қате
verdict-blunder = Өрескел қате
verdicts-inaccuracy = Дәлсіздік
verdicts-mistake = Қате
verdicts-blunder = Өрескел қате
verdicts-counted-inaccuracy = { $count ->
       *[other] Дәлсіздік
    }
verdicts-counted-mistake = { $count ->
       *[other] Қате
    }
verdicts-counted-blunder = { $count ->
       *[other] Өрескел қате
    }

## A game's review

review-accuracy = Дәлдік
review-proven = { $outcome ->
        [win] ұтыс
        [draw] тең
       *[loss] ұтылыс
    }
review-turning-point = Бетбұрыс сәті
review-win-was-proven = Мұнда дәлелденген ұтыс бар еді
review-draw-was-proven = Мұнда дәлелденген тең ойын бар еді
review-turned-at = Ойынның бетбұрысы — { $at } жүрісі ({ $player }: { $before } → { $after }).
review-won-from = { $at } жүрісінен кейін ұтыс дәлелденген: { $player } жеңеді.
review-drawn-from = { $at } жүрісінен кейін тең ойын дәлелденген.
review-no-moves = Жазбада жүріс жоқ.
review-no-faults = Қате табылмады.
review-no-turning-point = Ойынның тағдырын жеке бір жүріс шешкен жоқ.
review-better = Жақсысы:
review-allows = Енді мүмкін:
review-graph = Әр жүрістен кейінгі күтілетін нәтиже
review-key-moments = Шешуші сәттер
review-all-moves = Барлық жүрістер
review-notes = Түсініктемелер
review-legend = Пайыздар — жүрген ойыншының { $engine } бағалаған күтілетін нәтижесі, ол қате болуы мүмкін; сөзбен жазылған нәтиже дәлелденген. Диаграммада қызыл үзік сызық — жасалған жүріс, жасыл тұтас сызық — ең жақсы жүріс. ?! дәлсіздік, ? қате, ?? өрескел қате, ✓ жақсырақ жүріс.
review-index = Талданған ойындар
review-game = Ойын
review-result = Нәтиже

## The review command

review-progress = Талдау
review-written = Жазылды: { $path }
review-no-games = Кітапханада сәйкес ойын жоқ.
error-review-too-many-games = бір іске қосқанда файлдардан ең көбі { $limit } ойын талданады; оларды импорттап, `library review` қолданыңыз: оны тоқтатып, кейін жалғастыруға болады

## Puzzles

puzzle-task = { $goal ->
        [win] Ұтатын жалғыз жүрісті табыңыз.
       *[hold] Құтқаратын жалғыз жүрісті табыңыз.
    }
puzzle-proven = Дәлелденген.
puzzle-estimated = Бағасы — { $best }, келесі жақсы жүрістікі — { $next }.
puzzle-played = Ойында жүрілгені: { $played }
puzzle-source = { $id }-ойын
puzzle-worksheet = Ойындарымыздан алынған есептер
puzzle-pupil = Аты-жөні
puzzle-your-move = Жүрісіңіз
puzzle-answers = Жауаптар
puzzle-progress = Есеп іздеу
puzzle-none = Бұл ойындардан есеп табылмады.
error-puzzle-gone = { $id }-ойында таңдалған есеп енді жоқ, оған қайта шолу жасалған болуы мүмкін: есептерді қайта таңдаңыз
error-puzzle-not-listed = { $number }-есеп жоқ; табылған есеп саны: { $count }
puzzle-limit-reached = Іздеу { $limit } есепте тоқтады; көбірек керек болса, --limit мәнін арттырыңыз.
