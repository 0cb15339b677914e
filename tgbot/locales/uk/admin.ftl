report-whom = 🚩 На кого хочете поскаржитися? Ось люди з ваших столів і таблиці лідерів.
report-nobody = Ні за вашими столами, ні в таблиці лідерів нема на кого скаржитися.
report-by-name = Щоб знайти когось, надішліть /report і частину імені.
report-hidden = Ім’я приховано
report-why = 🚩 <b>{ $name }</b> — на що скаржитеся? Від кого скарга, побачить лише власник бота.
button-report-name = Ім’я
button-report-conduct = Поведінка
report-sent = Дякую. Скаргу передано власникові бота, а цю людину ви більше не зустрінете у швидких партіях.
report-noted = Цю людину ви більше не зустрінете у швидких партіях.
report-no-owners = Власник цього бота не читає скарг. Ваша скарга лише не пустить цю людину у ваші швидкі партії.
report-too-many-open = Власник бота ще має розглянути ваші останні скарги ({ $limit }). Після цього зможете надіслати нові.
report-too-many = Ви щойно надіслали кілька скарг. Спробуйте за годину.
report-repeated = Ви вже поскаржилися на цю людину.
report-too-old = Цей список застарів. Надішліть /report ще раз.
reported-name = 🚩 { $when } UTC · { $name } скаржиться на це ім’я:
reported-conduct = 🚩 { $when } UTC · { $name } скаржиться на поведінку цієї людини:

banned = Власник бота не допускає вас до столів і таблиць лідерів. { whom-to-ask }
banned-because = Власник бота блокує вас: «{ $reason }». { whom-to-ask }
banned-until = Власник бота не допускає вас до столів і таблиць лідерів до { $until } UTC. { whom-to-ask }
banned-until-because = Власник бота блокує вас до { $until } UTC: «{ $reason }». { whom-to-ask }
whom-to-ask = До кого звертатися — у /privacy.
maintenance = 🔧 У боті тривають техроботи, тож нову партію почати не можна. Розпочаті можна дограти. Спробуйте пізніше.

alert-database-failing = ⚠️ <b>База даних дає збої вже { $time }.</b> Ходи не зберігаються, тож таймери зупинено. Причина — у логах бота. Напишу, коли вона запрацює.
alert-database-back = ✅ <b>База даних знову працює.</b> Збій тривав { $time }.
alert-telegram-failing = ⚠️ <b>Зв’язок із Telegram дає збої вже { $time }.</b> Подробиці — у логах бота. Напишу, коли він відновиться.
alert-telegram-back = ✅ <b>Зв’язок із Telegram відновлено.</b> Збій тривав { $time }.

admin-in-maintenance = 🔧 <b>Тривають техроботи</b>
admin-open-reports = 🚩 <b>Нерозглянуті скарги: { $count }</b>
admin-played = <b>{ $span }</b> · людей: { $people } · партій: { $matches }
admin-this-day = Сьогодні
admin-this-week = Цього тижня
admin-this-month = Цього місяця
admin-load =
    Людей: { $people } · за столами: { $seated } · столів: { $tables }
    Запитів за секунду: { $calls_a_second } · черга: { $queue_seconds } с
admin-errors =
    Працює { $time }
    Помилок: { $errors } · попереджень: { $warnings } · відповідей 429: { $flood_waits }
picture-people = Люди, які грали
picture-matches = Партії
button-span-day = Дні
button-span-week = Тижні
button-span-month = Місяці
button-admin-people = Люди
button-admin-tables = Столи
button-admin-tournaments = Турніри
button-admin-reports = Скарги
button-admin-replay = Запис партії
button-admin-record = Журнал
button-refresh = Оновити
button-yes = Так
admin-leaders = <b>На вершині таблиці лідерів</b>
admin-found = <b>Найближчі збіги імен</b>
admin-none-found = Такого немає в жодному імені.
admin-how-to-find = Щоб знайти когось, додайте ID або частину імені: <code>/admin Анна</code>
admin-needs-id = Потрібен числовий ID людини, як-от /ban 123456789. Знайти його допоможе /admin з іменем.
admin-who = <b>{ $name }</b> · <code>{ $id }</code>
admin-not-stored = Для цього ID не збережено ні імені, ні прогресу.
admin-is-banned = 🚫 Заблоковано за всіма столами й у всіх таблицях лідерів.
admin-ban-until = До { $until } UTC
admin-ban-reason = Причина: { $reason }
admin-has-given-name = ✏️ Власне ім’я замінено.
admin-is-seated = За столом <code>{ $table }</code>.
admin-tables = <b>Відкриті столи.</b> Натисніть на стіл, щоб закрити його.
admin-no-tables = Відкритих столів немає.
admin-table =
    <b>{ $group }</b>
    <code>{ $table }</code> · { $stage }
    { $names }
admin-lobby = Лобі
admin-no-group = Без групи
admin-tournaments = <b>Турніри.</b> Натисніть на турнір, щоб закрити його.
admin-no-tournaments = Відкритих турнірів немає.
admin-tournament =
    <b>{ $group }</b>
    <code>{ $tournament }</code> · { $stage }
    Людей: { $people } · організовує: <code>{ $organiser }</code>
admin-sign-up = Реєстрація
admin-under-way = Триває
admin-paused = На паузі
admin-reports = <b>Нерозглянуті скарги,</b> від найдавнішої. Блокування, заміна імені або стирання даних закриває всі скарги на цю людину.
admin-no-reports = Нерозглянутих скарг немає.
admin-someone = Хтось
admin-report-closed = Цю скаргу вже розглянуто. Рішення — у журналі в /admin.
admin-match-in-play = Ця партія ще триває. Запис з’явиться, коли вона скінчиться.
admin-match-not-kept = Коли надійшла скарга, ця партія вже не зберігалася.
admin-replay = Партія зі скарги. Щоб побачити всі карти: <code>maumau replay { $file }</code>
admin-record = <b>Дії власників</b> · UTC
admin-no-record = Власники ще нічого не робили.
admin-entry =
    <b>{ $what }</b>
    { $when } · хто: { $owner }
admin-question-over = Це запитання вже закрито. Що зроблено, видно в журналі в /admin.
already-so = Так уже є, тож робити нічого не довелося.
owner-not-banned = Власника бота не можна заблокувати.
ban-bad-term = Нікого не заблоковано. Термін пишуть одразу після ID, у годинах, днях або тижнях: 12h, 7d чи 2w, як-от /ban 123456789 7d спам. Без терміну блокування діє назавжди.
ban-reason-too-long = Нікого не заблоковано. Причина може містити щонайбільше { $limit ->
    [one] { $limit } символ
    [few] { $limit } символи
   *[many] { $limit } символів
}.
button-ban-days = { $days ->
    [one] { $days } день
    [few] { $days } дні
   *[many] { $days } днів
}
button-ban = Заблокувати
button-unban = Розблокувати
button-replace-name = Замінити ім’я
button-restore-name = Повернути ім’я
button-erase = Стерти дані
button-close-table = Закрити стіл
button-close-tournament = Закрити турнір
button-dismiss-report = Відхилити
button-start-maintenance = Почати техроботи
button-stop-maintenance = Кінець техробіт
ask-ban = Заблокувати цю людину? Вона втратить місце й не потрапить за жоден стіл і в жодну таблицю лідерів. Оберіть термін або «Так», щоб блокування діяло, доки ви його не знімете.
ask-unban = Розблокувати цю людину? Вона знову зможе грати, а її результати повернуться в таблиці лідерів.
ask-replace-name = Замінити це ім’я нейтральним? Воно лишиться, хоч би як людина назвалася в Telegram, і навіть якщо вона зітре свої дані.
ask-restore-name = Знову дозволити цій людині ім’я з Telegram? Воно повернеться з її наступною командою чи натисканням.
ask-erase = Стерти ім’я, рівень, монети, покупки й результати цієї людини? Вона втратить місце. Ця дія незворотна й не блокує людину.
ask-close-table = Закрити цей стіл без результату? Ця дія незворотна.
ask-close-tournament = Закрити цей турнір без переможця? Гравці отримають сповіщення. Ця дія незворотна.
ask-dismiss-report = Відхилити цю скаргу, не вживаючи заходів? Її копію партії буде видалено, і нікого не буде сповіщено.
ask-start-maintenance = Почати техроботи? Доки ви їх не завершите, столи не відкриватимуться й не починатимуть гру, навіть після перезапуску. Розпочаті партії буде дограно.
ask-stop-maintenance = Завершити техроботи, щоб столи знову відкривалися?
done-ban = Заблоковано
done-unban = Розблоковано
done-replace-name = Ім’я замінено
done-restore-name = Власне ім’я дозволено
done-erase = Дані стерто
done-close-table = Стіл закрито
done-close-tournament = Турнір закрито
done-dismiss-report = Скаргу відхилено
done-start-maintenance = Техроботи почато
done-stop-maintenance = Техроботи завершено
