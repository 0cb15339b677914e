report-whom = 🚩 На кого хотите пожаловаться? Вот игроки с ваших столов и из таблицы лидеров.
report-nobody = Ни за вашими столами, ни в таблице лидеров жаловаться не на кого.
report-by-name = Чтобы найти человека, отправьте /report и часть имени.
report-hidden = Имя скрыто
report-why = 🚩 <b>{ $name }</b>: на что жалуетесь? Автора жалобы видит только администрация бота.
button-report-name = На имя
button-report-conduct = На поведение
report-sent = Спасибо. Жалоба у администрации бота, а этот человек больше не встретится вам в быстрых партиях.
report-noted = Этот человек больше не встретится вам в быстрых партиях.
report-no-owners = Администрация этого бота не читает жалобы. Ваша лишь избавит вас от встреч с этим человеком в быстрых партиях.
report-too-many-open = Администрация ещё не рассмотрела { $limit ->
    [one] { $limit } вашу последнюю жалобу
    [few] { $limit } ваши последние жалобы
   *[many] { $limit } ваших последних жалоб
}. Когда рассмотрит, можно будет отправить новые.
report-too-many = Вы только что отправили несколько жалоб. Попробуйте через час.
report-repeated = На этого игрока вы уже жаловались.
report-too-old = Этот список устарел. Отправьте /report ещё раз.
reported-name = 🚩 { $when } UTC · { $name } жалуется на это имя:
reported-conduct = 🚩 { $when } UTC · { $name } жалуется на поведение этого игрока:

banned = Администрация бота забанила вас: столы и таблицы лидеров для вас закрыты. { whom-to-ask }
banned-because = Администрация бота забанила вас: «{ $reason }». { whom-to-ask }
banned-until = Администрация бота забанила вас до { $until } UTC: столы и таблицы лидеров для вас закрыты. { whom-to-ask }
banned-until-because = Администрация бота забанила вас до { $until } UTC: «{ $reason }». { whom-to-ask }
whom-to-ask = К кому обратиться — в /privacy.
maintenance = 🔧 Идут техработы, поэтому новую партию начать нельзя. Начатые можно доиграть. Пожалуйста, попробуйте позже.

alert-database-failing = ⚠️ <b>База данных сбоит уже { $time }.</b> Ходы не сохраняются, поэтому таймеры стоят. Причина — в логе бота. Напишу, когда она заработает.
alert-database-back = ✅ <b>База данных снова работает.</b> Сбой длился { $time }.
alert-telegram-failing = ⚠️ <b>Связь с Telegram сбоит уже { $time }.</b> Подробности — в логе бота. Напишу, когда она восстановится.
alert-telegram-back = ✅ <b>Связь с Telegram восстановлена.</b> Сбой длился { $time }.

admin-in-maintenance = 🔧 <b>Идут техработы</b>
admin-open-reports = 🚩 <b>Открытых жалоб: { $count }</b>
admin-played = <b>{ $span }</b> · людей: { $people } · партий: { $matches }
admin-this-day = Сегодня
admin-this-week = На этой неделе
admin-this-month = В этом месяце
admin-load =
    Людей: { $people } · за столами: { $seated } · столов: { $tables }
    Запросов в секунду: { $calls_a_second } · очередь: { $queue_seconds } с
admin-errors =
    Время работы: { $time }
    Ошибок: { $errors } · предупреждений: { $warnings } · ответов 429: { $flood_waits }
picture-people = Игравшие люди
picture-matches = Партии
button-span-day = Дни
button-span-week = Недели
button-span-month = Месяцы
button-admin-people = Люди
button-admin-tables = Столы
button-admin-tournaments = Турниры
button-admin-reports = Жалобы
button-admin-replay = Запись партии
button-admin-record = Журнал
button-refresh = Обновить
button-yes = Да
admin-leaders = <b>Верх таблицы лидеров</b>
admin-found = <b>Самые похожие имена</b>
admin-none-found = Ни в одном имени такого нет.
admin-how-to-find = Чтобы найти человека, добавьте id или часть имени: <code>/admin Аня</code>
admin-needs-id = Нужен числовой id человека, например /ban 123456789. Найти его поможет /admin с именем.
admin-who = <b>{ $name }</b> · <code>{ $id }</code>
admin-not-stored = Для этого id не хранится ни имя, ни прогресс.
admin-is-banned = 🚫 Бан за всеми столами и в таблицах лидеров.
admin-ban-until = До { $until } UTC
admin-ban-reason = Причина: { $reason }
admin-has-given-name = ✏️ Собственное имя заменено.
admin-is-seated = За столом <code>{ $table }</code>.
admin-tables = <b>Открытые столы.</b> Нажмите на стол, чтобы закрыть его.
admin-no-tables = Открытых столов нет.
admin-table =
    <b>{ $group }</b>
    <code>{ $table }</code> · { $stage }
    { $names }
admin-lobby = Лобби
admin-no-group = Без группы
admin-tournaments = <b>Турниры.</b> Нажмите на турнир, чтобы закрыть его.
admin-no-tournaments = Открытых турниров нет.
admin-tournament =
    <b>{ $group }</b>
    <code>{ $tournament }</code> · { $stage }
    Людей: { $people } · организатор: <code>{ $organiser }</code>
admin-sign-up = Регистрация
admin-under-way = Идёт
admin-paused = На паузе
admin-reports = <b>Открытые жалобы,</b> сначала старые. Бан, замена имени или удаление данных закрывает все жалобы на этого человека.
admin-no-reports = Открытых жалоб нет.
admin-someone = Кто-то
admin-report-closed = Эта жалоба уже рассмотрена. Решение — в журнале в /admin.
admin-match-in-play = Эта партия ещё идёт. Запись появится, когда она закончится.
admin-match-not-kept = Когда пришла жалоба, эта партия уже не хранилась.
admin-replay = Партия из жалобы. Увидеть все карты: <code>maumau replay { $file }</code>
admin-record = <b>Действия владельцев</b> · UTC
admin-no-record = Владельцы пока ничего не делали.
admin-entry =
    <b>{ $what }</b>
    { $when } · кто: { $owner }
admin-question-over = Этот вопрос уже закрыт. Что было сделано, видно в журнале в /admin.
already-so = Всё уже так и есть, менять нечего.
owner-not-banned = Владельца бота забанить нельзя.
ban-bad-term = Бан не выдан. Срок пишется сразу после id, в часах, днях или неделях: 12h, 7d или 2w, например /ban 123456789 7d спам. Если срока нет, бан бессрочный.
ban-reason-too-long = Бан не выдан. Предел длины для причины — { $limit ->
    [one] { $limit } символ
    [few] { $limit } символа
   *[many] { $limit } символов
}.
button-ban-days = { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
}
button-ban = Забанить
button-unban = Разбанить
button-replace-name = Заменить имя
button-restore-name = Вернуть имя
button-erase = Удалить данные
button-close-table = Закрыть стол
button-close-tournament = Закрыть турнир
button-dismiss-report = Отклонить
button-start-maintenance = Начать техработы
button-stop-maintenance = Конец техработ
ask-ban = Забанить? Человек потеряет место, не сможет садиться за столы и пропадёт из таблиц лидеров. Выберите срок или «Да» — тогда бан продлится, пока вы его не снимете.
ask-unban = Разбанить? Человек снова сможет играть, а результаты вернутся в таблицы лидеров.
ask-replace-name = Заменить это имя нейтральным? Оно останется, даже если человек сменит имя в Telegram или удалит свои данные.
ask-restore-name = Снова разрешить имя из Telegram? Оно вернётся со следующей командой или нажатием этого человека.
ask-erase = Удалить имя, уровень, монеты, покупки и результаты этого человека? Место за столом тоже пропадёт. Это необратимо, и это не бан.
ask-close-table = Закрыть этот стол без результата? Это необратимо.
ask-close-tournament = Закрыть этот турнир без победителя? Участники получат уведомление. Это необратимо.
ask-dismiss-report = Отклонить жалобу, не принимая мер? Её копия партии будет удалена, уведомлений никто не получит.
ask-start-maintenance = Начать техработы? Пока вы их не завершите, столы не создаются и не начинают игру, даже после перезапуска. Начатые партии доигрываются.
ask-stop-maintenance = Завершить техработы, чтобы столы снова создавались?
done-ban = Бан выдан
done-unban = Бан снят
done-replace-name = Имя заменено
done-restore-name = Своё имя разрешено
done-erase = Данные удалены
done-close-table = Стол закрыт
done-close-tournament = Турнир закрыт
done-dismiss-report = Жалоба отклонена
done-start-maintenance = Техработы начаты
done-stop-maintenance = Техработы завершены
