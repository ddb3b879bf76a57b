## In the terminal

serve-running = Kumalak бул даректе иштеп жатат: { $url }
serve-shared = Тармактагы башка адамдар үчүн дарек: { $url }
serve-how-to-stop = Ойноп жатканда бул терезени жаппаңыз. Ctrl-C серверди токтотот.
serve-other-port = { $taken } порту бош эмес (Kumalak башка терезеде ачык болушу мүмкүн), ошондуктан кийинки бош порт алынды.
serve-no-browser = Браузер ачылган жок. Бул даректи өзүңүз ачыңыз: { $url }

## Opening a port

error-port-taken = { $port } порту бош эмес (Kumalak башка терезеде ачык болушу мүмкүн); ошол программаны жабыңыз же --port аркылуу башка порт тандаңыз
error-port-forbidden = бул колдонуучуга { $port } портун ачууга уруксат жок; --port аркылуу 1024төн жогору порт тандаңыз
error-host-unknown = «{ $host }» — IP-дарек да, белгилүү аталыш да эмес
error-host-not-ours = { $host } — бул компьютердин дареги эмес; --host 0.0.0.0 анын бардык даректерин ачат
error-cannot-listen = { $address } ачылган жок: { $reason }
error-no-local-network = компьютер жергиликтүү тармакка туташкан эмес; класстын Wi-Fi тармагына туташып, кайра аракет кылыңыз
error-always-shared = сервер --host менен иштетилген, ошондуктан токтотулганга чейин ачык турат
error-link-too-long = бул шилтеме QR-код үчүн өтө узун

## Refused requests

error-foreign-host = сервер бул аталышка жооп бербейт; ал көрсөткөн даректи ачыңыз
error-foreign-origin = башка сайттардан келген суроо-талаптар кабыл алынбайт
error-not-shared = бул компьютерде Kumalak менен бөлүшүү азыр өчүк
error-owner-only = муну Kumalak иштеп жаткан компьютерде гана жасоого болот
refusal-title = Бул баракты көрсөтүү мүмкүн эмес
refusal-review = Оюнга сереп жасоо
refusal-home = Kumalak колдонмосун ачуу
error-no-such-address = бул даректе эч нерсе жок
error-wrong-method = бул дарек мындай HTTP ыкмасын кабыл албайт
error-body-too-slow = суроо-талап өтө узак келди
error-body-too-large = көлөмү өтө чоң: чеги — { $limit }
error-server-busy = компьютер башка эсептөөлөр менен алек; бир аздан кийин кайра аракет кылыңыз
error-server-fault = Kumalak ичинде ката кетти
error-bad-request = суроо-талап окулган жок: { $detail }
error-parameter-out-of-range = { $name } мааниси 1–{ $limit } аралыгында болушу керек
error-start-too-long = позициянын жазуусу өтө узун: колдонмодогу чеги — { $limit } байт
error-game-too-long = партия өтө узун: колдонмодогу чеги — { $limit } жүрүш
error-too-many-effects = бир жолу эң көп { $limit } жүрүш тууралуу суроого болот
error-board-misshapen = бул тактанын бөлүктөрү бири-бирине дал келбейт
error-no-move-to-choose = партия бүттү, тандай турган жүрүш жок
error-not-reviewed = бул оюнга али сереп жасала элек; адегенде аны колдонмодо ачыңыз
