## The coach

homework-title = Үй тапшырма
homework-title-about = Машыктыруучу шилтеме менен жөнөткөн маселелер.
homework-intro = Маселелерди тандап, окуучуларга шилтемени же анын QR-кодун бериңиз. Жыйынтыктары ушул жерге келет.
homework-intro-pupil = Машыктыруучу жөнөткөн шилтемени ачыңыз же бул жерге коюңуз.
homework-new = Жаңы тапшырма
homework-all = Бардык тапшырма
homework-set-name = Аталышы
homework-more = Дагы маселелер
homework-make = Шилтеме жасоо ({ $count })
homework-puzzles = { $count } маселе
homework-link = Окуучуларга шилтеме
homework-site = Үйдө аткаруу үчүн: сайттын дареги
homework-site-text = Бул компьютерге үйдөн туташууга болбойт. Kumalak сайт болуп жарыяланса, дарегин жазыңыз: шилтеме ошол жакка алып барат.
homework-bad-site = Сайттын дареги https:// деп башталат
homework-paste = Тапшырманын же жыйынтыктын шилтемеси
homework-open = Ачуу
homework-not-a-link = Бул тапшырманын же жыйынтыктын шилтемеси эмес. Шилтемени толук көчүрүп, кайра коюңуз.

## Results

homework-results = Жыйынтыктар
homework-results-count = { $count } жыйынтык
homework-no-results = Азырынча жыйынтык жок. Окуучулар кайтарган шилтемелерди ачсаңыз, алар ушул жерге кошулат.
homework-trust = Каттоо эсеби жок, ошондуктан аттар менен жыйынтыктар ишеним менен кабыл алынат.
homework-score = чыгарылды: { $solved } / { $total }
homework-solved = Дароо чыгарылды
homework-solved-later = Жаңылып барып чыгарылды
homework-unsolved = Чыгарылган жок
homework-wrong-tries = Ката жүрүштөр:
homework-added = Бул жыйынтык башкаларына кошулду.
homework-unknown = Бул китепканада мындай тапшырма жок. Машыктыруучу болсоңуз, аны ушул жерге сактаңыз же шилтемени тапшырма жасалган жерге коюңуз.
homework-keep = Ушул жерге сактоо
homework-remove-result = { $name } жыйынтыгы өчүрүлсүнбү?
homework-remove-set = Бул тапшырма бардык жыйынтыгы менен өчүрүлсүнбү?

## The pupil

homework-welcome = Чыгара турган маселе: { $count }. Машыктыруучу кайсынысын чыгарганыңызды жана ката жүрүштөрүңүздү көрөт.
homework-your-name = Атыңыз
homework-start = Баштоо
homework-ask = { $count ->
        [1] Эң жакшы жүрүштү табыңыз.
       *[other] Эң жакшы жүрүштү катары менен { $count } жолу табыңыз.
    }
homework-hand-in = Тапшыруу
homework-early-question = Айрым маселелер бүтө элек. Ушул бойдон тапшырасызбы?
homework-arrived = Жыйынтыгыңыз машыктыруучуга жетти. Ал мына шилтемеде да бар.
homework-send-back = Мына шилтемени машыктыруучуга жөнөтүңүз: жыйынтыгыңыз ошондо.
homework-again = Кайра баштоо
homework-again-question = Бул түзмөктөгү жыйынтыкты өчүрүп, кайра баштайсызбы?

## Refusals

homework-place = { $number }-маселе
error-homework-size = тапшырмада эң аз 1, эң көп { $limit } маселе болот
error-homework-name = аталышта же атта эң аз 1, эң көп { $limit } тамга болот
error-homework-misshapen = бул Kumalak жасаган тапшырма эмес: күндүн, позициянын, чечимдин же аракеттер тизмесинин узундугу же формасы туура эмес
error-homework-broken = тапшырманын шилтемеси кыркылган же өзгөртүлгөн; аны толук бойдон кайра жөнөтүүнү сураныңыз
error-homework-too-long = бул тапшырма шилтемеге батпайт: шилтемеде эң көп { $limit } белги болот
error-homework-newer = бул шилтемени Kumalak'тын жаңыраак версиясы жасаган; ачуу үчүн программаны жаңыртыңыз
error-homework-full = бул тапшырмада { $limit } жыйынтык бар, андан көп болбойт; машыктыруучу айрымдарын өчүрө алат
error-homework-not-kept = машыктыруучунун китепканасы жыйынтыкты азыр кабыл ала алган жок
