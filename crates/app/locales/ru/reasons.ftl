## Why a move is a fault. The first sentence says what happens, and the second compares the two lines.

reason-gives = После этого хода соперник может { $when ->
        [now] сразу
       *[later] чуть позже
    } взять { $count } { $count ->
        [one] камень
        [few] камня
       *[other] камней
    } из вашей лунки { $pit }.
reason-misses = Пойдя из лунки { $best }, вы могли бы { $when ->
        [now] сразу
       *[later] чуть позже
    } взять { $count } { $count ->
        [one] камень
        [few] камня
       *[other] камней
    } из лунки { $pit } соперника.
reason-costs-stones = Этот ход теряет камни.
reason-leads = После хода из лунки { $tried } через { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    } у вас { $played }; после хода из лунки { $best } было бы { $better }.
reason-standing = { $side ->
        [ahead] на { $stones } больше, чем у соперника
        [behind] на { $stones } меньше, чем у соперника
       *[level] камней поровну с соперником
    }
reason-allows-tuzdyk = После этого хода соперник может { $when ->
        [now] сразу
       *[later] чуть позже
    } взять туздык в вашей лунке { $pit }.
reason-none-for-them = После хода из лунки { $best } он не получил бы туздык так скоро.
reason-misses-tuzdyk = Пойдя из лунки { $best }, вы могли бы { $when ->
        [now] сразу
       *[later] чуть позже
    } взять туздык в лунке { $pit } соперника.
reason-none-for-you = После хода из лунки { $tried } вы не получаете его так скоро.
reason-spends-tuzdyk = Туздык можно взять только один раз, а этот ход тратит его на лунку { $pit }.
reason-other-tuzdyk = После хода из лунки { $best } вы { $when ->
        [now] сразу
       *[later] чуть позже
    } взяли бы его в лунке { $pit }.
reason-tuzdyk-kept = Ход из лунки { $best } сохранил бы эту возможность на потом.
reason-runs-short = После этого хода у вас меньше, чем у соперника, запасных ходов — тех, что не отдают камней.
reason-costs-spare-moves = Этот ход тратит запасные ходы — те, что не отдают камней.
reason-gives-spare-moves = Этот ход даёт сопернику больше запасных ходов — тех, что не отдают камней.
reason-spare-moves = После хода из лунки { $tried } через { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    } у вас их { $own }, а у соперника { $other }; после хода из лунки { $best } было бы { $best-own } и { $best-other }.
reason-row = На вашей стороне остаётся меньше камней, а они нужны, чтобы было чем ходить.
reason-rows = После хода из лунки { $tried } через { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    } в вашем ряду { $own }, а у соперника { $other }; после хода из лунки { $best } было бы { $best-own } и { $best-other }.
reason-runs-out = У вас кончаются ходы, и соперник забирает все оставшиеся камни.
reason-loses = После этого хода соперник может набрать достаточно камней для победы.
reason-misses-win = Пойдя из лунки { $best }, вы могли бы скоро выиграть.
reason-final-score = В этом варианте партия кончается за { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }: у вас { $own }, у соперника { $other }.
reason-was-won = Эту позицию можно выиграть.
reason-deep = Короткой причины нет: движок видит вред только в глубине, на много ходов вперёд.

## On the board

reason-why-not = Почему не { $move }?
reason-why-not-first = Почему не начать с { $move }?
reason-show = Показать на доске
reason-line-played = После этого хода
reason-line-best = После лучшего хода
reason-more = Другие причины

## The reasons' names, in a report

cause-stones = Отданные или не взятые камни
cause-tuzdyk = Допущенный или упущенный туздык
cause-poor-tuzdyk = Неудачный туздык
cause-spare-moves = Запасные ходы
cause-row = Камни, не удержанные в своём ряду
cause-end = Незамеченный конец партии
cause-solver = Упущенный выигрывающий ход
cause-deep = Видно только в глубине
