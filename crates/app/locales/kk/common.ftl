verbatim = { $text }
cli-error = қате:
cli-warning = ескерту:
cli-enter-to-close = Бұл терезені жабу үшін Enter пернесін басыңыз.
cli-call-missing = Пәрменде мынау жетіспейді: { $what }
cli-call-unknown = Мұндай пәрмен не жалауша жоқ: { $what }.
cli-call-unsuitable = { $value } мәні { $what } үшін жарамайды.
cli-call-wrong = Пәрмен қате терілген.
cli-call-suggestion = Мүмкін, { $what }?
cli-call-try-app = Браузерде жұмыс істеу үшін kumalak бағдарламасын аргументсіз іске қосыңыз.

## Where an error happened

place-line = { $line }-жол
place-move = { $number }-жүріс, «{ $text }»

## Files

error-cannot-read = { $path } оқылмады: { $reason }
error-cannot-write = { $path } жазылмады: { $reason }
io-not-found = мұндай файл не қалта жоқ
io-no-permission = рұқсат жоқ
io-read-only = диск тек оқуға арналған
io-disk-full = дискіде орын жоқ
io-is-folder = бұл — қалта
io-not-folder = жолдың бір бөлігі қалта емес
error-no-data-folder = деректеріңізге арналған қалта жоқ; оны KUMALAK_HOME арқылы көрсетіңіз
error-interrupted = үзілді
error-no-threads = ағындарды іске қосу мүмкін болмады: { $reason }
