## In the terminal

serve-running = Kumalak мына мекенжайда жұмыс істеп тұр: { $url }
serve-shared = Желідегі басқа адамдарға арналған мекенжай: { $url }
serve-how-to-stop = Ойнап отырғанда бұл терезені жаппаңыз. Ctrl-C серверді тоқтатады.
serve-other-port = { $taken } порты бос емес (Kumalak басқа терезеде ашық тұрған шығар), сондықтан келесі бос порт алынды.
serve-no-browser = Браузер іске қосылмады. Мына мекенжайды өзіңіз ашыңыз: { $url }

## Opening a port

error-port-taken = { $port } порты бос емес (Kumalak басқа терезеде ашық тұрған шығар); сол бағдарламаны жабыңыз немесе --port арқылы басқа порт таңдаңыз
error-port-forbidden = бұл пайдаланушыға { $port } портын ашуға рұқсат жоқ; --port арқылы 1024-тен жоғары порт таңдаңыз
error-host-unknown = «{ $host }» — IP-мекенжай да, белгілі атау да емес
error-host-not-ours = { $host } — бұл компьютердің мекенжайы емес; --host 0.0.0.0 оның барлық мекенжайын ашады
error-cannot-listen = { $address } ашылмады: { $reason }
error-no-local-network = компьютер жергілікті желіге қосылмаған; сыныптың Wi-Fi желісіне қосылып, қайталап көріңіз
error-always-shared = сервер --host арқылы іске қосылған, сондықтан тоқтатылғанша ашық тұрады
error-link-too-long = бұл сілтеме QR-код үшін тым ұзын

## Refused requests

error-foreign-host = сервер бұл атауға жауап бермейді; ол көрсеткен мекенжайды ашыңыз
error-foreign-origin = басқа сайттардан келген сұраулар қабылданбайды
error-not-shared = бұл компьютерде Kumalak-пен бөлісу қазір өшірулі
error-owner-only = мұны тек Kumalak іске қосылған компьютерде жасауға болады
refusal-title = Бұл бетті көрсету мүмкін емес
refusal-review = Ойынға шолу жасау
refusal-home = Kumalak қолданбасын ашу
error-no-such-address = бұл мекенжайда ештеңе жоқ
error-wrong-method = бұл мекенжай мұндай HTTP әдісін қабылдамайды
error-body-too-slow = сұрау тым ұзақ келді
error-body-too-large = көлемі тым үлкен: шегі — { $limit }
error-server-busy = компьютер басқа есептеулермен айналысып жатыр; сәлден соң қайталап көріңіз
error-server-fault = Kumalak ішінде ақау болды
error-bad-request = сұрау оқылмады: { $detail }
error-parameter-out-of-range = { $name } мәні 1–{ $limit } аралығында болуы керек
error-start-too-long = позиция жазбасы тым ұзын: қолданбадағы шегі — { $limit } байт
error-game-too-long = партия тым ұзын: қолданбадағы шегі — { $limit } жүріс
error-too-many-effects = бір ретте ең көбі { $limit } жүріс туралы сұрауға болады
error-board-misshapen = бұл тақтаның бөліктері бір-біріне сәйкес келмейді
error-no-move-to-choose = партия аяқталды, таңдайтын жүріс жоқ
error-not-reviewed = бұл ойынға әлі шолу жасалмаған; алдымен оны қолданбада ашыңыз
