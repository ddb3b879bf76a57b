## The course of a game

play-help-offer = Кеңеш, жүрүштү кайтаруу жана башкасы тууралуу билүү үчүн «жардам» деп жазыңыз.
play-level = Деңгээл: { $level }/8.
play-begins =
    { $who ->
        [you] Биринчи сиз жүрөсүз.
       *[computer] Биринчи компьютер жүрөт.
    }
play-begins-by-lot =
    { $who ->
        [you] Чүчүкулак боюнча биринчи сиз жүрөсүз.
       *[computer] Чүчүкулак боюнча биринчи компьютер жүрөт.
    }
play-your-side =
    { $side ->
        [white] Сиз ак менен ойнойсуз, төмөнкү катар — сиздики.
       *[black] Сиз кара менен ойнойсуз, төмөнкү катар — сиздики.
    }
play-you = Сиз
play-computer = Компьютер
play-prompt = Сиздин жүрүшүңүз:
play-prompt-over = «сактоо» же «кайтаруу» деп жазыңыз же чыгуу үчүн Enter басыңыз:
play-capture = { $pit }-үйдөн { $stones } коргоол алынды.
play-tuzdyk = { $pit }-үй туз болду.
play-atsyrau = Атаандашта жүрүш калган жок, калган { $stones } коргоол казынага түшөт.
play-hint = Кеңеш: { $mv }
play-undone = Кайтарылды: { $moves }
play-you-won = Сиз жеңдиңиз!
play-computer-won = Компьютер жеңди.
play-resigned = { $who } багынды.
play-resume = Бул оюнду кийин улантуу үчүн:
play-saved-to-file = { $path } файлына сакталды.
play-saved-to-library = Китепканаңызга сакталды.
error-play-file-exists = { $path } мурунтан бар; башка ат тандаңыз
error-play-game-over = оюн бүттү
error-play-nothing-to-undo = кайтара турган жүрүшүңүз жок
error-play-no-batch = «play» стандарттык кириштен жүрүштөрдү окуйт, ошондуктан позиция «-» боло албайт

## What can be typed instead of a move: one lowercase word each

play-word-hint = кеңеш
play-about-hint = компьютер жасай турган жүрүш
play-word-why = эмнеге
play-about-why = бул позицияда ким жана эмне үчүн жеңет
play-word-moves = жүрүштөр
play-about-moves = мүмкүн болгон жүрүштөр
play-word-undo = кайтаруу
play-about-undo = акыркы жүрүшүңүздү кайтаруу
play-word-flip = буруу
play-about-flip = үйлүү тактаны буруу
play-word-save = сактоо
play-about-save = оюнду китепканага же аты көрсөтүлгөн файлга сактоо
play-word-resign = багынуу
play-about-resign = жеңилгенди моюнга алуу
play-word-help = жардам
play-about-help = ушул тизме
play-word-quit = чыгуу
play-about-quit = чыгуу; кийин кантип улантуу керектиги айтылат

## An older file

play-replace-question = { $path } мурдатан бар. Аны ушул оюн менен алмаштыруу керекпи? (ооба/жок)
play-word-yes = ооба
play-nothing-saved = Бир да жүрүш жасалбагандыктан, { $path } өзгөртүлгөн жок.
error-play-file-kept = { $path } өзгөртүлгөн жок: -o үчүн башка ат көрсөтүңүз
