### A club: live games, the wall and tournaments.

## The club's page

club-title = Клуб
club-intro = Играйте друг с другом с двух телефонов, следите за всеми досками и проводите турниры. Не нужны ни интернет, ни учётные записи.
club-intro-site = Здесь можно провести турнир на деревянных досках. Для игры между телефонами нужна программа Kumalak, установленная на одном ноутбуке.
club-play-friend = Играть с двух телефонов
club-other-device = На другом устройстве
club-your-name = Ваше имя
club-listed = Второе место может занять любой в клубе
club-code = Код партии или турнира
club-go = Открыть
club-bad-code = В коде партии шесть цифр, а в коде турнира — семь или больше.
club-open-seats = Свободные места
club-no-open-seats = Никто не ждёт соперника.
club-games = Идущие партии
club-no-games = Сейчас никто не играет.
club-yours = ваша партия
club-not-shared = Другие устройства не увидят этот компьютер, пока вы не откроете доступ.

## A live game

club-waiting = Ждём соперника
club-waiting-for = Ждём: { $name }
club-free-seat = Свободное место
club-invitation = Пусть соперник отсканирует QR-код или введёт цифры на странице «Клуб».
club-invites-you = { $name } приглашает вас сыграть
club-take-seat = Занять место
club-watching = Вы зритель.
club-clocks-wait = Часы пойдут после первого хода.
club-clocks-stand = Часы стоят до следующего хода.
club-offer-draw = Предложить ничью
club-draw-offered = Вы предложили ничью.
club-offers-draw = { $name } предлагает ничью.
club-accept = Принять
club-decline = Отклонить
club-rematch-offered = Вы предложили реванш.
club-offers-rematch = { $name } предлагает реванш.
club-to-rematch = К реваншу
club-leave = Освободить место
club-end-agreement = По согласию игроков.
club-end-length = Партия достигла наибольшего числа ходов.
club-end-decision = Результат поставил организатор.
club-closed = Партия закрыта
club-closed-text = Результата нет.
club-manage = Места и закрытие партии
club-give-back = Вернуть место: { $name }
club-seat-link = Место игрока: { $name }
club-seat-link-text = Место займёт тот, кто откроет эту ссылку. Прежнее устройство ходить больше не может.
club-close = Закрыть партию
club-close-question = Закрыть партию без результата? Её ходы сохранятся в библиотеке.
club-still-playing = Ваша партия не окончена
club-still-playing-text = Пока она идёт, анализ и подсказки на этом устройстве отключены.

## The wall

club-wall = Все доски
club-wall-empty = Сейчас никто не играет. Доски появятся здесь, когда начнутся партии.
club-full-screen = Во весь экран

## Tournaments

club-tournaments = Турниры
club-no-tournaments = Турниров пока нет.
club-new-tournament = Новый турнир
club-tournament-name = Название
club-system = Система
club-system-swiss = Швейцарская
club-system-round-robin = Круговая
club-rounds = Число туров
club-venue = На чём играют
club-venue-wood = На досках
club-venue-phones = На телефонах
club-venue-both = На выбор
club-players = Игроки
club-players-text = По одному имени в строке, сильнейшие первыми.
club-players-may-join = Игроки могут записаться и позже, по QR-коду.
club-tie-breaks = Дополнительные показатели, по порядку
club-tie-break-number = Показатель { $number }
club-tie-break-none = Нет
club-tie-break-buchholz = Бухгольц
club-tie-break-sonneborn-berger = Зоннеборн–Бергер
club-tie-break-mutual-game = Личная встреча
club-not-official = Это ваши настройки, а не регламент какой-либо федерации.
club-create = Создать турнир
club-entries = Игроков: { $count }
club-not-begun = Не начат
club-round-of = Тур { $round } из { $rounds }
club-finished = Завершён
club-show = Показать
club-my-board = Моя доска
club-pairings = Пары
club-standings = Таблица
club-settings = Настройки
club-to-tournament = К турниру

## Rounds

club-round = Тур
club-round-number = Тур { $round }
club-round-and-board = Тур { $round }, доска { $board }
club-board = Доска
club-result = Результат
club-no-rounds = Пары ещё не составлены.
club-pair = Составить пары тура { $round }
club-postpone-question = У некоторых партий нет результата. Составить пары следующего тура, а их доиграть позже?
club-unpair = Отменить этот тур
club-unpair-question = Отменить пары тура { $round }? Его партии на телефонах закроются.
club-bye = Без пары
club-forfeit = Неявка
club-live = Смотреть
club-more = Ещё о доске { $board }
club-absent = Неявка: { $name }
club-both-absent = Неявка обоих
club-clear-result = Стереть результат
club-enter-moves = Ввести ходы
club-decide-question = Эта партия идёт на телефонах. Завершить её с таким результатом?
club-decide = Завершить партию
club-score-sheets = Бланки партий
club-signature = Подпись ({ $side })

## Standings

club-place = Место
club-player = Игрок
club-points = Очки
club-note = Примечание
club-withdrawn = участие прекращено
club-cross-table = Турнирная таблица
club-standings-csv = Таблица (CSV)
club-results-csv = Результаты (CSV)
club-games-pgn = Партии (PGN)
club-legend-rounds = В каждом туре указаны № соперника, сторона (○ { $white }, ● { $black }) и результат. Один знак + означает тур без пары.
club-legend-forfeits = + и − означают победу и поражение из-за неявки.

## Players

club-join-title = Вход с телефона
club-join-text = Игроки сканируют QR-код или вводят цифры на странице «Клуб». После этого каждый телефон показывает доску своего игрока.
club-open-entry = Новые игроки могут записываться сами
club-add-players = Добавить игроков
club-late-swiss = Опоздавший начинает без очков.
club-late-round-robin = Из-за опоздавшего добавятся туры, и в некоторых из них несколько игроков останутся без пары.
club-has-phone = телефон подключён
club-edit-player = Изменить: { $name }
club-rename = Переименовать
club-withdraw = Снять с турнира
club-bring-back = Вернуть в турнир
club-release = Освободить имя для другого телефона
club-save = Сохранить
club-saved = Сохранено
club-stop = Завершить турнир сейчас
club-stop-question = Завершить турнир на уже составленных турах?
club-go-on = Продолжить турнир
club-remove-question = Удалить этот турнир? Его партии останутся в библиотеке.

## A player's phone

club-join = Участвовать
club-pick-name = Выберите своё имя или введите его.
club-you-play = Ваша сторона: { $side }. Соперник: { $name }.
club-play-here = Играть на телефонах
club-wait-for-round = Ваша доска появится здесь, когда составят пары.
club-you-rest = В этом туре у вас нет партии.
club-you-withdrew = Вас сняли с турнира, и новых партий у вас не будет.
club-your-standing = Очки: { $points }. Место: { $place } из { $entries }.

## Refusals

club-restored-tournaments = Добавлено турниров: { $count }.
error-club-name-empty = нужно имя или название
error-club-name-too-long = «{ $name }» слишком длинно: предел в буквах — { $limit }
error-club-bad-secret = ключ места состоит из шестнадцатеричных цифр, их должно быть { $digits }
error-club-bad-clock = на часах должно быть больше нуля и не больше { $hours } ч, а ход добавляет не больше { $minutes } мин
error-club-board-too-large = эта доска слишком велика, чтобы её нарисовать и играть на ней вдвоём: предел в кучках или местах — { $limit }
error-club-nothing-to-play = после этих ходов играть уже нечего
error-club-no-room = партии с кодом { $code } нет; возможно, её срок истёк
error-club-room-full = оба места заняты, но можно смотреть
error-club-seats-reserved = это турнирная доска, и сесть за неё могут только её игроки
error-club-seat-free = это место никто не занимал
error-club-not-your-seat = это не ваше место; если оно было вашим, попросите организатора вернуть его
error-club-no-opponent = соперник ещё не пришёл
error-club-not-your-turn = сейчас ход соперника
error-club-wrong-ply = этот ход послан под номером { $ply }, а следующий в партии — номер { $expected }
error-club-game-over = эта партия окончена
error-club-no-rematch = реванш возможен только после оконченной партии вне турнира
error-club-too-many-rooms = открыто слишком много партий: предел — { $limit }; организатор может закрыть часть
error-club-too-many-own-rooms = с этого устройства начато слишком много партий: предел — { $limit }; сначала закончите часть
error-club-too-many-open-seats = слишком много приглашений с этого устройства ждут ответа: предел — { $limit }; освободите часть мест
error-club-room-crowded = у этой партии слишком много зрителей: предел — { $limit }
error-club-too-many-watchers = слишком много зрителей: предел — { $limit }
error-club-elsewhere = партии клуба ведёт другой запущенный Kumalak; перейдите в его окно или остановите его
error-club-library-failed = компьютер организатора сейчас не может работать с библиотекой; попробуйте ещё раз или скажите организатору
error-club-no-tournament = турнира { $id } нет
error-club-tournament-garbled = турнир { $id } повреждён; восстановите его из резервной копии
error-club-bad-rounds = число туров должно быть от { $least } до { $limit }
error-club-too-many-players = слишком много игроков: предел в этой системе — { $limit }
error-club-too-few-players = для тура нужны хотя бы два игрока
error-club-name-twice = имя { $name } есть в списке дважды; добавьте инициал или класс, чтобы их различать
error-club-no-player = имени { $name } нет в списке
error-club-not-invited = это не код турнира; отсканируйте QR-код организатора ещё раз
error-club-name-claimed = под именем { $name } уже вошёл другой телефон; если это вы, попросите организатора освободить имя
error-club-entry-closed = имени { $name } нет в списке, а запись закрыта; попросите организатора добавить вас
error-club-withdraw-instead = когда пары составлены, игрока можно снять с турнира, но не удалить
error-club-too-late-to-enter = не найдено расписание, которое включает опоздавшего и соблюдает правила чередования цвета
error-club-no-round = пары тура { $round } не составлены
error-club-no-board = в туре { $round } нет доски { $board }
error-club-results-missing = на доске { $board } в туре { $round } ещё нет результата
error-club-no-more-rounds = пары всех туров уже составлены
error-club-no-legal-pairing = для тура { $round } не осталось допустимых пар: повторилась бы партия или тур без пары либо нарушилось бы чередование цвета; добавьте игрока или завершите турнир
error-club-round-has-results = отменить можно только последний тур, и только пока в нём не сыграно ни одной партии
error-club-no-game-due = сейчас у вас нет партии на телефоне
