## The report on a player

report-open = Отчёт об игроке
report-title = Отчёт: { $name }
report-intro = Выберите ученика, чтобы увидеть его привычки и что тренировать, или соперника, чтобы узнать, где он ошибается.
report-choose = Выберите игрока
report-both-sides = За обе стороны
report-print = Печать
report-summary = Разобрано партий: { $games }. Точность: { $accuracy }. Ошибок и неточностей: { $faults }.
report-unreviewed = Ещё не разобрано и потому не учтено партий: { $count }.
report-left-out = Не учтено более старых партий: { $count }.
report-review-them = Разобрать их
report-reviewing = Разбор партий игрока { $name }: { $done } из { $total }
report-history = Точность со временем
report-each-game = По партиям
report-latest = Точность в последних партиях
report-by-phase = Ошибки по стадиям
report-by-reason = Ошибки по причинам
phase-opening = Дебют
phase-middlegame = Середина игры
phase-ending = Окончание
report-repeated = Ошибки, повторённые в одной позиции
report-in-games = в { $count } { $count ->
        [one] партии
        [few] партиях
       *[other] партиях
    }
report-book = Где игрок сходит с дебютной книги
report-book-ends = Это ход самой книги, дальше она кончается.
report-book-prefers = Книга предпочитает { $best }: оценка { $better } против { $played }.
report-book-equal = Книга оценивает его наравне со своим ходом { $best }.
report-legend = Неточности, ошибки и грубые ошибки считаются вместе. Точность и оценки ходов — мнение движка, он может ошибаться.
error-report-needs-player = укажите игрока, о котором нужен отчёт
error-report-no-games = нет подходящих партий игрока «{ $name }»; проверьте фильтры и то, что имя указано полностью

## What to practise

report-practise = Что тренировать
practise-because = { $what } (ошибок: { $count } из { $total })
practise-stones = Задачи на взятие и защиту камней
practise-tuzdyk = Задачи на туздык
practise-spare-moves = Задачи на запасные ходы
practise-openings = Тренировка дебюта
practise-endings = Доказанные окончания
practise-winning = { $game }: найти выигрывающий ход
practise-own-puzzles = Задачи из партий самого игрока
