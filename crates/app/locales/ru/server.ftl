## In the terminal

serve-running = Kumalak работает по адресу { $url }
serve-shared = Другие в вашей сети могут открыть { $url }
serve-how-to-stop = Не закрывайте это окно, пока играете. Ctrl-C останавливает сервер.
serve-other-port = Порт { $taken } занят (возможно, Kumalak уже запущен в другом окне), поэтому взят следующий свободный.
serve-no-browser = Не удалось запустить браузер. Откройте в нём { $url } сами.

## Opening a port

error-port-taken = порт { $port } занят (возможно, Kumalak уже запущен в другом окне); закройте ту программу или выберите другой порт через --port
error-port-forbidden = этому пользователю нельзя открывать порт { $port }; выберите через --port порт выше 1024
error-host-unknown = «{ $host }» — не IP-адрес и не известное имя
error-host-not-ours = { $host } — не адрес этого компьютера; --host 0.0.0.0 открывает все его адреса
error-cannot-listen = не удалось открыть { $address }: { $reason }
error-no-local-network = компьютер не подключён к локальной сети; подключитесь к Wi-Fi класса и попробуйте снова
error-always-shared = сервер запущен с --host, поэтому он открыт, пока его не остановят
error-link-too-long = эта ссылка слишком длинна для QR-кода

## Refused requests

error-foreign-host = сервер не отвечает на это имя; откройте адрес, который он напечатал
error-foreign-origin = запросы с других сайтов не принимаются
error-not-shared = общий доступ к Kumalak на этом компьютере сейчас выключен
error-owner-only = это доступно только на том компьютере, где запущен Kumalak
refusal-title = Эту страницу нельзя показать
refusal-review = Разобрать партию
refusal-home = Открыть Kumalak
error-no-such-address = по этому адресу ничего нет
error-wrong-method = этот адрес не принимает такой метод HTTP
error-body-too-slow = запрос шёл слишком долго
error-body-too-large = слишком большой объём: предел — { $limit }
error-server-busy = компьютер занят другими расчётами; попробуйте чуть позже
error-server-fault = внутри Kumalak что-то пошло не так
error-bad-request = не удалось прочитать запрос: { $detail }
error-parameter-out-of-range = значение { $name } должно быть от 1 до { $limit }
error-start-too-long = запись позиции слишком длинна: предел приложения в байтах — { $limit }
error-game-too-long = партия слишком длинна: предел приложения в ходах — { $limit }
error-too-many-effects = за один раз можно спросить не больше чем о { $limit } ходах
error-board-misshapen = части этой доски не согласуются друг с другом
error-no-move-to-choose = партия окончена, выбирать ход не из чего
error-not-reviewed = у этой партии ещё нет разбора; сначала откройте её в приложении
