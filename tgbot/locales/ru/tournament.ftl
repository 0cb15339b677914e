button-settings-access = Доступ
option-organisers = Турниры создают: { $value }
organisers-anyone = Все
organisers-admins = Админы
about-organisers = Кто может создать турнир через /tournament. Записаться может любой в группе, а админы всегда могут им управлять.

tournament-sign-up = 🏆 <b>Турнир: регистрация открыта</b>
tournament-organiser = Организует { $name }
tournament-rounds = 🔁 Туров: { $count }, парами, без выбывания
tournament-rounds-auto = 🔁 Туров: пока { $count }, парами, без выбывания
tournament-limit = ⏳ Лимит времени: { $minutes } мин на тур
tournament-prizes = 🏆 Победителям — кубок, если людей в игре не меньше { $trophy }, и ещё монеты, если не меньше { $coins }
tournament-too-short = Без кубка и монет: для них нужно сыграть { $rounds ->
    [one] { $rounds } тур
    [few] { $rounds } тура
   *[many] { $rounds } туров
}.
tournament-count = <b>Записались: { $count } из { $limit }</b>
tournament-pair = 🤝 { $one } и { $other }
tournament-asking = 🙋 Ждут, пока напарник нажмёт на их имя: { $names }
tournament-drawn = 🎲 Получат напарника по жребию: { $names }
tournament-computer-pairs = 🤖 Пар компьютеров: { $count }
tournament-hint = <i>Организатор начнёт турнир, когда наберётся { $count ->
    [one] { $count } человек
    [few] { $count } человека
   *[many] { $count } человек
} или недостающих заменят компьютеры. Регистрация открыта неделю, а пока можно играть за другими столами.</i>
tournament-tap-join = { $name }, вы организуете турнир, но не записаны: я пока не могу вам писать. Чтобы играть, нажмите «Участвовать». Откроется личный чат со мной, куда придут карты.
tournament-expired = За неделю турнир так и не начали, и регистрация закрылась. Новый турнир — /tournament в группе.
tournament-deserted = В списке никого нет, и регистрация закрылась. Новый турнир — /tournament.
tournament-group-lost = Меня удалили из группы, поэтому регистрация закрылась.
tournament-sign-up-cancelled = Турнир отменён до начала по решению организатора или админа. Новый турнир — /tournament в группе.
button-tournament-as-a-pair = 🤝 Парой
button-tournament-withdraw = Сняться
button-tournament-computers = + 🤖 Компьютеры

tournament-set-up = ⚙️ <b>Что хотите изменить?</b>
tournament-choose = { $setting ->
    [rounds] 🔁 <b>Сколько туров?</b> Для кубка нужно хотя бы { $rounds }.
    [target] 🏁 <b>До скольких очков играть партию?</b>
    [minutes] ⏳ <b>Сколько минут максимум длится тур?</b>
   *[computers] 🤖 <b>Сколько пар компьютеров?</b>
}
tournament-manage = ⚙️ <b>Нажмите на пару, чтобы исключить её,</b> или отмените весь турнир.
tournament-ask-remove = ❓ <b>Исключить пару «{ $team }»?</b> Вернуться она не сможет. Её результаты сохранятся, а доигрывать за неё будут компьютеры, если она хоть раз явилась.
tournament-ask-cancel = ❓ <b>Отменить турнир?</b> XP и рейтинг за завершённые партии сохранятся. Текущие партии остановятся, кроме вашей.
button-tournament-rounds = 🔁 Туры
button-tournament-target = 🏁 { button-settings-target }
button-tournament-minutes = ⏳ Время
button-tournament-computer-pairs = 🤖 Компьютеры
button-tournament-auto = Авто
button-tournament-cancel = Отменить турнир
button-tournament-done = Готово
button-tournament-back = Нет, назад
button-tournament-yes-cancel = Да, отменить
button-tournament-yes-remove = Да, исключить
button-tournament-pause = ⏸ Пауза
button-tournament-go-on = ▶️ Дальше
button-tournament-manage = ⚙️ Меню

tournament-round = 🏆 <b>Турнир: тур { $round } из { $rounds }</b>
tournament-playing = Игра идёт в личных чатах, не дольше { $minutes } мин.
tournament-break = Сейчас сдам карты.
tournament-paused = ⏸ Пауза, пока организатор не продолжит, но не дольше двух часов.
tournament-will-pause = ⏸ После этого тура будет пауза.
tournament-bye = ☕ { $team }: свободный тур, это победа
tournament-stand-ins = 💤 Компьютер подменяет игроков: { $names }. Чтобы занять своё место, нажмите «Участвовать».
tournament-latecomers = 👋 В игре с тура { $round }: { $names }
tournament-open-place = 🙋 Опоздали? Пока не начался последний тур, нажмите «Участвовать» и займите место компьютера.
tournament-standings = <b>Турнирная таблица</b>
tournament-figures = <i>Победы–поражения · победы соперников · разница очков</i>
tournament-column-record =
    Победы–
    поражения
tournament-column-absences =
    Пропущено
    туров
tournament-column-opponents =
    Победы
    соперников
tournament-column-points =
    Разница
    очков
tournament-absences = 🏳 Неявки и пропущенные туры: в зачёте они хуже поражений. Пара, которая ни разу не явилась, идёт последней.
tournament-after-round = Таблица после { $round }-го тура

tournament-podium = Пьедестал
tournament-too-few-left = Турнир завершается после { $round }-го тура из { $rounds }: осталась только одна пара.
tournament-nobody-left = Турнир завершается после { $round }-го тура из { $rounds }: все снялись или исключены.
tournament-champions = 🏆 <b>Чемпионы: { $team }</b>
tournament-no-champions = <b>На этот раз без чемпионов:</b> пара на первом месте не выиграла ни одной партии. Новый турнир — /tournament.
tournament-trophies = { $coins ->
    [0] Кубок в /stats получают: { $names }.
   *[many] Кубок в /stats и по { $coins } 🪙 получают: { $names }.
}
tournament-no-trophy = Без кубка: людей в игре было меньше { $count }.
tournament-trophy-unearned = Кубок получают только те, кто доиграл хотя бы половину партий своей пары.
tournament-last-round = Последний тур
tournament-cancelled = Турнир отменён. XP и рейтинг за завершённые партии сохраняются. Новый турнир — /tournament.

tournament-partner-gone = Вашего напарника больше нет в списке. Вы остаётесь, и пару вам определит жребий, если только вы не выберете кого-то в группе.
tournament-you-won = ✅ Тур { $round }: <b>вы обыграли пару «{ $team }»</b>, { $us }:{ $them }.
tournament-you-lost = Тур { $round }: <b>вы проиграли паре «{ $team }»</b>, { $us }:{ $them }.
tournament-level = Всё решили очки, оставшиеся на руках.
tournament-you-won-by-forfeit = ✅ Тур { $round }: вы выиграли, потому что к концу партии соперников не было.
tournament-you-forfeited = 🏳 Тур { $round }: вы проиграли, потому что к концу партии не было никого из вашей пары.
tournament-no-result = Тур { $round }: вашу партию остановили, это не победа и не поражение.
tournament-replayed = Вашу партию остановили, и за обе пары её сыграли компьютеры.
tournament-you-had-the-bye = ☕ Тур { $round }: у вас был свободный тур, это победа.
tournament-your-place = Ваше место: <b>{ $place } из { $count }</b> (побед: { $wins }, поражений: { $losses })
tournament-changed = 🔀 <b>Тур { $round }: у вас изменения.</b>
tournament-who-withdrew = Выход из турнира: { $names }.
tournament-who-was-removed = Организатор или админ исключает из турнира: { $names }.
tournament-new-pair = 👋 Начиная с тура { $round } ваша пара — <b>{ $team }</b>.
tournament-you-meet = Тур { $round }: ваши соперники — <b>{ $team }</b>. Карты придут в этот чат.
tournament-computers-replace = За выбывших играет компьютер.
tournament-walkover = Они выбыли, так что вы сыграете с их компьютерами и победите из-за неявки, если останетесь до конца.
tournament-your-bye = ☕ Тур { $round } у вас свободный, это победа. Я напишу, когда он закончится.
tournament-stand-in = 💤 <b>Ваша партия началась, и вас подменяет компьютер.</b> Вы займёте своё место, как только доиграете за другим столом или покинете его: /leave.
tournament-you-are-first = 🏆 <b>Вы выиграли турнир!</b>
tournament-pair-is-first = Ваша пара выиграла турнир.
tournament-your-trophy = { $coins ->
    [0] Ваш кубок — в /stats.
   *[many] Ваш кубок — в /stats, а к нему { $coins } 🪙 на покупки в /shop.
}
tournament-they-won = Турнир окончен, его выиграли <b>{ $team }</b>. Спасибо за игру!
tournament-nobody-won = Турнир окончен без победителя.
tournament-was-cancelled = Турнир отменён по решению организатора или админа. XP и рейтинг за ваши завершённые партии сохраняются.
tournament-called-off = Администрация бота отменила турнир. XP и рейтинг за завершённые партии сохраняются.
tournament-match-goes-on = Ваша партия доигрывается и идёт в зачёт: в ней участвует тот, кто отменил турнир.
tournament-you-were-removed = Вас исключили из турнира по решению организатора или админа. Ваши результаты сохраняются.
tournament-you-withdrew = Вы снялись с турнира. Если напарник останется, в пару к нему сядет компьютер.
tournament-ask-withdraw = ❓ <b>Сняться насовсем?</b> Вы выйдете из текущей партии, если она идёт, а в пару к напарнику сядет компьютер.
button-tournament-yes-withdraw = Да, сняться
button-tournament-stay = Нет, остаться

tournament-time-up = ⏳ Время вышло. Побеждает пара, которая ведёт в счёте, а при равном счёте — та, у которой меньше очков на руках.
tournament-ask-leave = { $name }, выйти из турнирной партии? { leave-costs }
tournament-ask-leave-free = { $name }, выйти из турнирной партии? Вы ещё не ходили, так что в вашу статистику она не попадёт, если только вашей паре не засчитают неявку.
tournament-may-forfeit = Если к концу партии не будет никого из вашей пары, ей засчитают неявку.
tournament-you-left-free = Вы вышли до своего первого хода, так что в вашу статистику партия не попадёт, если только вашей паре не засчитают неявку.
tournament-still-in = Если вы ещё в турнире, в следующем туре вам сдадут карты. Кнопка «Сняться» — в /tournament.
tournament-match-paused = ⏸ <b>Все отошли, игра на паузе.</b> Если за { $time } никто не вернётся, пара, в которой никого нет на месте, проиграет.
tournament-match-empty = Никто не играл, и партия закрылась.
tournament-match-stopped = Эту турнирную партию остановили, в вашу статистику она не идёт.
tournament-news-follows = 🏆 Я расскажу о положении в турнире, когда доиграют все столы.
tournament-no-more-rounds = Турнир отменён, так что это была ваша последняя партия в нём.

tournament-next-match = Идёт тур { $round } из { $rounds }.
tournament-next-other-tables = ⏳ Тур { $following } из { $rounds } начнётся, когда доиграют все столы, не позже чем через { $minutes } мин.
tournament-next-last-tables = ⏳ Своё итоговое место вы узнаете, когда доиграют все столы, не позже чем через { $minutes } мин.
tournament-next-deal = Сейчас начнётся тур { $round } из { $rounds }.
tournament-next-place = 🏆 Турнир окончен. Ваше итоговое место: { $place }
tournament-next-nothing = В этом турнире у вас больше нет партий.

tournament-joined = Вы записаны, напарника определит жребий. Карты придут в личный чат.
tournament-joined-asking = Вы записаны. Теперь пусть напарник нажмёт кнопку с вашим именем. Если никто не нажмёт, пару определит жребий.
tournament-joined-paired = Вы записаны парой. Карты придут в личный чат.
tournament-joined-late = Со следующего тура вы займёте место компьютера. Карты придут в личный чат. Для кубка нужно сыграть половину партий вашей пары.
refused-joined-already = Вы уже записаны. Карты придут, когда организатор начнёт турнир.
refused-paired-already = У вас уже есть пара. Чтобы сменить её, снимитесь и запишитесь заново.
refused-partner-taken = Этот игрок больше не ищет пару.
refused-tournament-full = Мест нет: турнир вмещает только { $limit ->
    [one] { $limit } игрока
    [few] { $limit } игроков
   *[many] { $limit } игроков
}.
refused-too-few-to-start = Нужно собрать хотя бы { $count ->
    [one] { $count } человека
    [few] { $count } человека
   *[many] { $count } человек
} или заменить недостающих компьютерами.
refused-tournament-started = Турнир уже начался.
refused-no-place-left = Турнир уже начался, и мест для опоздавших не осталось.
refused-out-for-good = Вы снялись с этого турнира или вас исключили, поэтому вернуться нельзя.
tournament-has-started = Первый тур начался, карты — в личных чатах.
tournament-cards-come = Вы в турнире. Карты приходят в личный чат.
tournament-over = Этот турнир окончен. Новый турнир — /tournament в группе.
refused-not-in-tournament = Вы не участвуете в этом турнире.
tournament-withdrawn = Вы снялись с турнира.
tournament-confirm-in-private = Пожалуйста, подтвердите в личном чате со мной.
tournament-exists = В этой группе уже есть турнир, а два сразу проводить нельзя.
too-many-tournaments = Как игрок или организатор вы уже заняты в { $limit ->
    [one] { $limit } турнире
    [few] { $limit } турнирах
   *[many] { $limit } турнирах
}. Отмените один из них, снимитесь с него или дождитесь его конца.
tournament-in-groups = Турниры проходят в группах. Добавьте меня в группу и отправьте там /tournament.
tournament-admins-only = В этой группе турниры создают только админы.
tournament-organiser-only = Это может только организатор или админ.
refused-own-pair = Свою пару исключить нельзя. Можно сняться с турнира.
refused-pair-is-out = В этой паре больше некого исключать.
refused-last-round = Идёт последний тур. Теперь отменить турнир может только админ, который в нём не участвовал.
tournament-pair-removed = Пара исключена. Её результаты сохраняются.
tournament-pausing = Следующий тур подождёт вас, но не дольше двух часов.
tournament-pause-spent = Два часа паузы истекли, начинается следующий тур. После него можно снова взять паузу.
tournament-going-on = Турнир продолжается.
tournament-no-votes = В турнире нельзя голосованием ни закончить партию, ни исключить игрока. Организатор может исключить пару, а вы — выйти: /leave.
tournament-not-a-table = В турнире нет голосований. Организатор или админ может исключить пару или отменить турнир кнопкой ⚙️ под /tournament. Если речь о столе, ответьте на его сообщение.
