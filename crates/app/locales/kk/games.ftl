## Names

side-white = Бастаушы
side-black = Қостаушы
side-first = Бірінші ойыншы
side-second = Екінші ойыншы

## Choosing a game

error-unknown-game = «{ $name }» деген ойын жоқ; бар ойындар: { $known }
error-unknown-rule = { $game }: «{ $name }» деген ереже жоқ; бар ережелер: { $known }
error-game-has-one-rule = { $game }: ереже біреу ғана, таңдау жоқ
error-game-has-no-ending = { $game }: бұл ойында қалыпты аяқталу мен мизер болмайды
error-start-finished = бұл позицияда ойын аяқталып қойған; жүрісі бар бастапқы позицияны таңдаңыз

## What kept a proof from being finished

obstacle-time = Дәлелдеу берілген уақытқа сыймайды.
obstacle-stopped = Іздеу тоқтатылды.
obstacle-memory = Дәлелдеуге { $needed } жад керек, ал рұқсат етілгені — { $limit }.
obstacle-vast = Дәлелдеуге бір терабайттан астам жад керек болар еді.

## The state of a game

status-to-move =
    { $side ->
        [white] Бастаушы жүреді
        [black] Қостаушы жүреді
        [first] Бірінші ойыншы жүреді
       *[second] Екінші ойыншы жүреді
    }
status-won =
    { $side ->
        [white] Бастаушы жеңді
        [black] Қостаушы жеңді
        [first] Бірінші ойыншы жеңді
       *[second] Екінші ойыншы жеңді
    }
status-draw = Тең ойын
status-repetition = Қайталану себепті тең ойын
error-too-large-to-draw = үйме не тас саны { $limit } шегінен асатын тақта суретке сыймайды
