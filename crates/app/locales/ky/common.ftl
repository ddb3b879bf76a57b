verbatim = { $text }
cli-error = ката:
cli-warning = эскертүү:
cli-enter-to-close = Бул терезени жабуу үчүн Enter баскычын басыңыз.
cli-call-missing = Буйрукта бул жетишпейт: { $what }
cli-call-unknown = Мындай буйрук же желекче жок: { $what }.
cli-call-unsuitable = { $value } мааниси { $what } үчүн жарабайт.
cli-call-wrong = Буйрук туура эмес терилген.
cli-call-suggestion = Балким, { $what }?
cli-call-try-app = Браузерде иштөө үчүн kumalak программасын аргументсиз иштетиңиз.

## Where an error happened

place-line = { $line }-сап
place-move = { $number }-жүрүш, «{ $text }»

## Files

error-cannot-read = { $path } окулган жок: { $reason }
error-cannot-write = { $path } жазылган жок: { $reason }
io-not-found = мындай файл же папка жок
io-no-permission = уруксат жок
io-read-only = диск окуу үчүн гана
io-disk-full = дискте орун жок
io-is-folder = бул — папка
io-not-folder = жолдун бир бөлүгү папка эмес
error-no-data-folder = маалыматтарыңыз үчүн папка жок; аны KUMALAK_HOME аркылуу көрсөтүңүз
error-interrupted = үзгүлтүккө учурады
error-no-threads = агымдарды ишке киргизүү мүмкүн болгон жок: { $reason }
