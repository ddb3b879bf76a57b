## The course of a game

play-help-offer = Кеңес, жүрісті қайтару және басқасы туралы білу үшін «көмек» деп жазыңыз.
play-level = Деңгей: { $level }/8.
play-begins =
    { $who ->
        [you] Бірінші сіз жүресіз.
       *[computer] Бірінші компьютер жүреді.
    }
play-begins-by-lot =
    { $who ->
        [you] Жеребе бойынша бірінші сіз жүресіз.
       *[computer] Жеребе бойынша бірінші компьютер жүреді.
    }
play-your-side =
    { $side ->
        [white] Сіз бастаушысыз, төменгі қатар — сіздікі.
       *[black] Сіз қостаушысыз, төменгі қатар — сіздікі.
    }
play-you = Сіз
play-computer = Компьютер
play-prompt = Сіздің жүрісіңіз:
play-prompt-over = «сақтау» не «қайтару» деп жазыңыз немесе шығу үшін Enter басыңыз:
play-capture = { $pit }-отаудан { $stones } құмалақ алынды.
play-tuzdyk = { $pit }-отау тұздық болды.
play-atsyrau = Атсырау: қарсыласта жүріс жоқ, қалған { $stones } құмалақ қазанға түседі.
play-hint = Кеңес: { $mv }
play-undone = Қайтарылды: { $moves }
play-you-won = Сіз жеңдіңіз!
play-computer-won = Компьютер жеңді.
play-resigned = { $who } берілді.
play-resume = Бұл ойынды кейін жалғастыру үшін:
play-saved-to-file = { $path } файлына сақталды.
play-saved-to-library = Кітапханаңызға сақталды.
error-play-file-exists = { $path } бұрыннан бар; басқа атау таңдаңыз
error-play-game-over = ойын аяқталды
error-play-nothing-to-undo = қайтаратын жүрісіңіз жоқ
error-play-no-batch = «play» стандартты кірістен жүрістерді оқиды, сондықтан позиция «-» бола алмайды

## What can be typed instead of a move: one lowercase word each

play-word-hint = кеңес
play-about-hint = компьютер жасайтын жүріс
play-word-why = неге
play-about-why = бұл позицияда кім және неге жеңеді
play-word-moves = жүрістер
play-about-moves = мүмкін жүрістер
play-word-undo = қайтару
play-about-undo = соңғы жүрісіңізді қайтару
play-word-flip = бұру
play-about-flip = отаулы тақтаны бұру
play-word-save = сақтау
play-about-save = ойынды кітапханаға не атауы көрсетілген файлға сақтау
play-word-resign = берілу
play-about-resign = жеңілісті мойындау
play-word-help = көмек
play-about-help = осы тізім
play-word-quit = шығу
play-about-quit = шығу; кейін қалай жалғастыру керегі айтылады

## An older file

play-replace-question = { $path } бұрыннан бар. Оны осы ойынмен ауыстыру керек пе? (иә/жоқ)
play-word-yes = иә
play-nothing-saved = Бірде-бір жүріс жасалмағандықтан, { $path } өзгертілмеді.
error-play-file-kept = { $path } өзгертілмеді: -o үшін басқа атау көрсетіңіз
