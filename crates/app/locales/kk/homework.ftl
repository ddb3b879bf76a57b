## The coach

homework-title = Үй тапсырмасы
homework-title-about = Жаттықтырушы сілтемемен жіберетін есептер.
homework-intro = Есептерді таңдап, оқушыларға сілтемені не оның QR-кодын беріңіз. Нәтижелері осында келеді.
homework-intro-pupil = Жаттықтырушы жіберген сілтемені ашыңыз немесе осында қойыңыз.
homework-new = Жаңа тапсырма
homework-all = Барлық тапсырма
homework-set-name = Атауы
homework-more = Тағы есептер
homework-make = Сілтеме жасау ({ $count })
homework-puzzles = { $count } есеп
homework-link = Оқушыларға сілтеме
homework-site = Үйде орындау үшін: сайттың мекенжайы
homework-site-text = Бұл компьютерге үйден қосылу мүмкін емес. Kumalak сайт болып жарияланған болса, мекенжайын жазыңыз: сілтеме сонда апарады.
homework-bad-site = Сайттың мекенжайы https:// деп басталады
homework-paste = Тапсырманың не нәтиженің сілтемесі
homework-open = Ашу
homework-not-a-link = Бұл тапсырманың не нәтиженің сілтемесі емес. Сілтемені толық көшіріп, қайта қойыңыз.

## Results

homework-results = Нәтижелер
homework-results-count = { $count } нәтиже
homework-no-results = Әзірге нәтиже жоқ. Оқушылар қайтарған сілтемелерді ашсаңыз, олар осында қосылады.
homework-trust = Тіркелгі жоқ, сондықтан аттар мен нәтижелер сеніммен қабылданады.
homework-score = шығарылды: { $solved } / { $total }
homework-solved = Бірден шығарылды
homework-solved-later = Қателесіп барып шығарылды
homework-unsolved = Шығарылмады
homework-wrong-tries = Қате жүрістер:
homework-added = Бұл нәтиже басқаларына қосылды.
homework-unknown = Бұл кітапханада мұндай тапсырма жоқ. Жаттықтырушы болсаңыз, оны осында сақтаңыз немесе сілтемені тапсырма жасалған жерге қойыңыз.
homework-keep = Осында сақтау
homework-remove-result = { $name } нәтижесін жою керек пе?
homework-remove-set = Бұл тапсырманы барлық нәтижесімен жою керек пе?

## The pupil

homework-welcome = Шығаратын есеп: { $count }. Жаттықтырушы қайсысын шығарғаныңызды және қате жүрістеріңізді көреді.
homework-your-name = Атыңыз
homework-start = Бастау
homework-ask = { $count ->
        [1] Ең жақсы жүрісті табыңыз.
       *[other] Ең жақсы жүрісті қатарынан { $count } рет табыңыз.
    }
homework-hand-in = Тапсыру
homework-early-question = Кейбір есеп аяқталмаған. Осы күйінде тапсырасыз ба?
homework-arrived = Нәтижеңіз жаттықтырушыға жетті. Ол мына сілтемеде де бар.
homework-send-back = Мына сілтемені жаттықтырушыға жіберіңіз: нәтижеңіз сонда.
homework-again = Қайта бастау
homework-again-question = Бұл құрылғыдағы нәтижені өшіріп, қайта бастайсыз ба?

## Refusals

homework-place = { $number }-есеп
error-homework-size = тапсырмада ең азы 1, ең көбі { $limit } есеп болады
error-homework-name = атауда не атта ең азы 1, ең көбі { $limit } әріп болады
error-homework-misshapen = бұл Kumalak жасайтын тапсырма емес: күннің, позицияның, шешімнің не әрекеттер тізімінің ұзындығы не пішіні дұрыс емес
error-homework-broken = тапсырма сілтемесі қиылған не өзгертілген; оны толық күйінде қайта жіберуді сұраңыз
error-homework-too-long = бұл тапсырма сілтемеге сыймайды: сілтемеде ең көбі { $limit } таңба болады
error-homework-newer = бұл сілтемені Kumalak-тың жаңарақ нұсқасы жасаған; ашу үшін бағдарламаны жаңартыңыз
error-homework-full = бұл тапсырмада { $limit } нәтиже бар, одан көп болмайды; жаттықтырушы кейбірін жоя алады
error-homework-not-kept = жаттықтырушының кітапханасы нәтижені қазір қабылдай алмады
