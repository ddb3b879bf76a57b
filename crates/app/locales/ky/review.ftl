## Verdicts

verdict-best = Эң жакшы жүрүш
verdict-good = Жакшы жүрүш
verdict-inaccuracy = Так эместик
verdict-mistake = Ката
verdict-blunder = Одоно ката
verdicts-inaccuracy = Так эместик
verdicts-mistake = Ката
verdicts-blunder = Одоно ката
verdicts-counted-inaccuracy = { $count ->
       *[other] Так эместик
    }
verdicts-counted-mistake = { $count ->
       *[other] Ката
    }
verdicts-counted-blunder = { $count ->
       *[other] Одоно ката
    }

## A game's review

review-accuracy = Тактык
review-proven = { $outcome ->
        [win] утуш
        [draw] тең
       *[loss] утулуш
    }
review-turning-point = Бурулуш учур
review-win-was-proven = Бул жерде далилденген утуш бар эле
review-draw-was-proven = Бул жерде далилденген тең чыгуу бар эле
review-turned-at = Оюндун бурулушу — { $at } жүрүшү ({ $player }: { $before } → { $after }).
review-won-from = { $at } жүрүшүнөн кийин утуш далилденген: { $player } жеңет.
review-drawn-from = { $at } жүрүшүнөн кийин тең чыгуу далилденген.
review-no-moves = Жазууда жүрүш жок.
review-no-faults = Ката табылган жок.
review-no-turning-point = Оюндун тагдырын жалгыз бир жүрүш чечкен жок.
review-better = Жакшысы:
review-allows = Эми мүмкүн:
review-graph = Ар бир жүрүштөн кийинки күтүлгөн жыйынтык
review-key-moments = Чечүүчү учурлар
review-all-moves = Бардык жүрүштөр
review-notes = Комментарийлер
review-legend = Пайыздар — жүргөн оюнчунун { $engine } баалаган күтүлгөн жыйынтыгы, ал ката болушу мүмкүн; сөз менен жазылган жыйынтык далилденген. Диаграммада кызыл үзүк сызык — жасалган жүрүш, жашыл туташ сызык — эң жакшы жүрүш. ?! так эместик, ? ката, ?? одоно ката, ✓ жакшыраак жүрүш.
review-index = Талданган оюндар
review-game = Оюн
review-result = Жыйынтык

## The review command

review-progress = Талдоо
review-written = Жазылды: { $path }
review-no-games = Китепканада ылайыктуу оюн жок.
error-review-too-many-games = бир иштеткенде файлдардан эң көп { $limit } оюн талданат; аларды импорттоп, `library review` колдонуңуз: аны токтотуп, кийин улантса болот

## Puzzles

puzzle-task = { $goal ->
        [win] Утуучу жалгыз жүрүштү табыңыз.
       *[hold] Куткаруучу жалгыз жүрүштү табыңыз.
    }
puzzle-proven = Далилденген.
puzzle-estimated = Баасы — { $best }, кийинки жакшы жүрүштүкү — { $next }.
puzzle-played = Оюнда жүрүлгөнү: { $played }
puzzle-source = { $id }-оюн
puzzle-worksheet = Оюндарыбыздан алынган маселелер
puzzle-pupil = Аты-жөнү
puzzle-your-move = Жүрүшүңүз
puzzle-answers = Жооптор
puzzle-progress = Маселе издөө
puzzle-none = Бул оюндардан маселе табылган жок.
error-puzzle-gone = { $id }-оюнда тандалган маселе эми жок, ага кайра сереп жасалган болушу мүмкүн: маселелерди кайра тандаңыз
error-puzzle-not-listed = { $number }-маселе жок; табылган маселелердин саны: { $count }
puzzle-limit-reached = Издөө { $limit } маселеде токтоду; көбүрөөк керек болсо, --limit маанисин көбөйтүңүз.
