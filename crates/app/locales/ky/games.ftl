## Names

side-white = Ак
side-black = Кара
side-first = Биринчи оюнчу
side-second = Экинчи оюнчу

## Choosing a game

error-unknown-game = «{ $name }» деген оюн жок; бар оюндар: { $known }
error-unknown-rule = { $game }: «{ $name }» деген эреже жок; бар эрежелер: { $known }
error-game-has-one-rule = { $game }: эреже бирөө гана, тандоо жок
error-game-has-no-ending = { $game }: бул оюнда кадимки аяктоо жана мизер болбойт
error-start-finished = бул позицияда оюн бүтүп калган; жүрүшү бар баштапкы позицияны тандаңыз

## What kept a proof from being finished

obstacle-time = Далилдөө берилген убакытка батпайт.
obstacle-stopped = Издөө токтотулду.
obstacle-memory = Далилдөөгө { $needed } эс тутум керек, ал эми уруксат берилгени — { $limit }.
obstacle-vast = Далилдөөгө бир терабайттан ашык эс тутум керек болмок.

## The state of a game

status-to-move =
    { $side ->
        [white] Ак жүрөт
        [black] Кара жүрөт
        [first] Биринчи оюнчу жүрөт
       *[second] Экинчи оюнчу жүрөт
    }
status-won =
    { $side ->
        [white] Ак жеңди
        [black] Кара жеңди
        [first] Биринчи оюнчу жеңди
       *[second] Экинчи оюнчу жеңди
    }
status-draw = Тең чыгуу
status-repetition = Кайталануудан улам тең чыгуу
error-too-large-to-draw = үймөк же таш саны { $limit } чегинен ашкан такта сүрөткө батпайт
