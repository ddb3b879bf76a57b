## The coach

homework-title = Домашнее задание
homework-title-about = Задачи, которые тренер присылает ссылкой.
homework-intro = Выберите задачи и дайте ученикам ссылку или её QR-код. Результаты вернутся сюда.
homework-intro-pupil = Откройте ссылку от тренера или вставьте её сюда.
homework-new = Новое задание
homework-all = Все задания
homework-set-name = Название
homework-more = Ещё задачи
homework-make = Создать ссылку ({ $count })
homework-puzzles = { $count } { $count ->
        [one] задача
        [few] задачи
       *[other] задач
    }
homework-link = Ссылка для учеников
homework-site = Для работы дома: адрес сайта
homework-site-text = Из дома этот компьютер недоступен. Если Kumalak опубликован как сайт, укажите его адрес, и ссылка будет вести туда.
homework-bad-site = Адрес сайта начинается с https://
homework-paste = Ссылка на задание или на результат
homework-open = Открыть
homework-not-a-link = Это не ссылка на задание или результат. Скопируйте ссылку целиком и вставьте снова.

## Results

homework-results = Результаты
homework-results-count = { $count } { $count ->
        [one] результат
        [few] результата
       *[other] результатов
    }
homework-no-results = Результатов пока нет. Откройте ссылки, которые пришлют ученики, и они появятся здесь.
homework-trust = Учётных записей нет, поэтому имена и результаты принимаются на веру.
homework-score = решено { $solved } из { $total }
homework-solved = Решена с первой попытки
homework-solved-later = Решена после неверных попыток
homework-unsolved = Не решена
homework-wrong-tries = Неверные попытки:
homework-added = Этот результат добавлен к остальным.
homework-unknown = В этой библиотеке нет такого задания. Если вы тренер, сохраните его здесь или вставьте ссылку там, где его создали.
homework-keep = Сохранить здесь
homework-remove-result = Удалить результат ученика { $name }?
homework-remove-set = Удалить это задание со всеми результатами?

## The pupil

homework-welcome = Задач: { $count }. Тренер увидит, какие вы решили, и ваши неверные попытки.
homework-your-name = Ваше имя
homework-start = Начать
homework-ask = { $count ->
        [1] Найдите лучший ход.
        [5] Найдите лучший ход пять раз подряд.
       *[other] Найдите лучший ход { $count } раза подряд.
    }
homework-hand-in = Сдать
homework-early-question = Не все задачи закончены. Сдать как есть?
homework-arrived = Тренер получил ваш результат. Он есть и в этой ссылке.
homework-send-back = Отправьте эту ссылку тренеру: в ней ваш результат.
homework-again = Начать заново
homework-again-question = Забыть этот результат на устройстве и начать заново?

## Refusals

homework-place = задача { $number }
error-homework-size = в задании может быть от 1 до { $limit } задач
error-homework-name = в названии или имени может быть от 1 до { $limit } букв
error-homework-misshapen = такое задание Kumalak не создаёт: у даты, позиции, решения или списка попыток неверная длина или форма
error-homework-broken = ссылка на задание обрезана или изменена; попросите прислать её ещё раз целиком
error-homework-too-long = это задание не помещается в ссылку: в ней может быть не больше { $limit } знаков
error-homework-newer = эта ссылка создана более новой версией Kumalak; обновите программу, чтобы её открыть
error-homework-full = у этого задания уже предельное число результатов: { $limit }; тренер может удалить лишние
error-homework-not-kept = библиотека тренера сейчас не смогла принять результат
