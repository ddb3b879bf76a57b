## The course of a game

play-help-offer = Введите «помощь», чтобы узнать о подсказках, отмене хода и прочем.
play-level = Уровень { $level } из 8.
play-begins =
    { $who ->
        [you] Первый ход ваш.
       *[computer] Первым ходит компьютер.
    }
play-begins-by-lot =
    { $who ->
        [you] По жребию первый ход ваш.
       *[computer] По жребию первым ходит компьютер.
    }
play-your-side =
    { $side ->
        [white] Вы играете белыми, ваш ряд — нижний.
       *[black] Вы играете чёрными, ваш ряд — нижний.
    }
play-you = Вы
play-computer = Компьютер
play-prompt = Ваш ход:
play-prompt-over = Введите «сохранить» или «назад» либо нажмите Enter, чтобы выйти:
play-capture = Из лунки { $pit } взято камней: { $stones }.
play-tuzdyk = Лунка { $pit } становится туздыком.
play-atsyrau = Атсырау: сопернику нечем ходить, и оставшиеся камни ({ $stones }) идут в казан.
play-hint = Подсказка: { $mv }
play-undone = Взято назад: { $moves }
play-you-won = Вы выиграли!
play-computer-won = Выиграл компьютер.
play-resigned = { $who }: сдача партии.
play-resume = Чтобы продолжить эту партию позже:
play-saved-to-file = Сохранено в { $path }.
play-saved-to-library = Сохранено в вашей библиотеке.
error-play-file-exists = файл { $path } уже есть; выберите другое имя
error-play-game-over = партия окончена
error-play-nothing-to-undo = нет хода, который можно взять назад
error-play-no-batch = «play» читает со стандартного ввода ходы, поэтому позицией не может быть «-»

## What can be typed instead of a move: one lowercase word each

play-word-hint = подсказка
play-about-hint = ход, который сделал бы компьютер
play-word-why = почему
play-about-why = кто здесь выигрывает и почему
play-word-moves = ходы
play-about-moves = возможные ходы
play-word-undo = назад
play-about-undo = взять назад свой последний ход
play-word-flip = повернуть
play-about-flip = повернуть доску с лунками
play-word-save = сохранить
play-about-save = сохранить партию в библиотеке или в файле, имя которого идёт следом
play-word-resign = сдаться
play-about-resign = признать поражение
play-word-help = помощь
play-about-help = этот список
play-word-quit = выход
play-about-quit = выйти; будет сказано, как продолжить позже

## An older file

play-replace-question = { $path } уже существует. Заменить его этой партией? (да/нет)
play-word-yes = да
play-nothing-saved = Не сделано ни одного хода, поэтому { $path } оставлен без изменений.
error-play-file-kept = { $path } оставлен без изменений: укажите после -o другое имя
