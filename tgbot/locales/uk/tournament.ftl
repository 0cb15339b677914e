button-settings-access = Доступ
option-organisers = Хто відкриває турніри: { $value }
organisers-anyone = Будь-хто
organisers-admins = Адміни
about-organisers = Хто може відкрити турнір через /tournament. Зареєструватися може будь-хто в групі, а адміни завжди можуть ним керувати.

tournament-sign-up = 🏆 <b>Турнір: реєстрацію відкрито</b>
tournament-organiser = Організовує { $name }
tournament-rounds = 🔁 Турів: { $count }, парами, без вибування
tournament-rounds-auto = 🔁 Турів: поки що { $count }, парами, без вибування
tournament-limit = ⏳ Ліміт часу: { $minutes } хв на тур
tournament-prizes = 🏆 Переможцям: кубок, якщо гратиме щонайменше { $trophy ->
    [one] { $trophy } людина
    [few] { $trophy } людини
   *[many] { $trophy } людей
}, і ще монети, якщо щонайменше { $coins }
tournament-too-short = Без кубка й монет: для них треба зіграти { $rounds ->
    [one] { $rounds } тур
    [few] { $rounds } тури
   *[many] { $rounds } турів
}.
tournament-count = <b>Зареєстровано: { $count } з { $limit }</b>
tournament-pair = 🤝 { $one } &amp; { $other }
tournament-asking = 🙋 В очікуванні, доки напарник натисне на ім’я: { $names }
tournament-drawn = 🎲 Пара за жеребом: { $names }
tournament-computer-pairs = 🤖 Пар комп’ютерів: { $count }
tournament-hint = <i>Організатор почне турнір, коли гравців буде { $count } або коли склад доповнять комп’ютери. Реєстрація триває тиждень, а тим часом можна грати деінде.</i>
tournament-tap-join = { $name } · Ви організовуєте турнір, але не зареєстровані: я ще не можу вам писати. Щоб грати, натисніть «Приєднатися». Відкриється наш особистий чат, куди прийдуть карти.
tournament-expired = За тиждень ніхто не почав турнір, тож реєстрацію закрито. Новий турнір: /tournament у групі.
tournament-deserted = У списку нікого немає, тож реєстрацію закрито. Новий турнір: /tournament.
tournament-group-lost = Мене вилучено з групи, тож реєстрацію закрито.
tournament-sign-up-cancelled = Турнір скасовано до початку за рішенням організатора або адміна. Новий турнір: /tournament у групі.
button-tournament-as-a-pair = 🤝 Парою
button-tournament-withdraw = Знятися
button-tournament-computers = 🤖 + Комп’ютери

tournament-set-up = ⚙️ <b>Що хочете змінити?</b>
tournament-choose = { $setting ->
    [rounds] 🔁 <b>Скільки турів?</b> Для кубка потрібно щонайменше { $rounds }.
    [target] 🏁 <b>До скількох очок грати партію?</b>
    [minutes] ⏳ <b>Скільки хвилин щонайбільше триває тур?</b>
   *[computers] 🤖 <b>Скільки пар комп’ютерів?</b>
}
tournament-manage = ⚙️ <b>Натисніть на пару, щоб вилучити її,</b> або скасуйте весь турнір.
tournament-ask-remove = ❓ <b>Вилучити пару «{ $team }»?</b> Повернутися вона не зможе. Її результати збережуться, а далі за неї гратимуть комп’ютери, хіба що вона так і не з’явилася.
tournament-ask-cancel = ❓ <b>Скасувати турнір?</b> XP і рейтинг за завершені партії збережуться. Поточні партії буде зупинено, крім вашої.
button-tournament-rounds = 🔁 Тури
button-tournament-target = 🏁 { button-settings-target }
button-tournament-minutes = ⏳ Ліміт часу
button-tournament-computer-pairs = 🤖 Комп’ютери
button-tournament-auto = Авто
button-tournament-cancel = Скасувати турнір
button-tournament-done = Готово
button-tournament-back = Ні, назад
button-tournament-yes-cancel = Так, скасувати
button-tournament-yes-remove = Так, вилучити
button-tournament-pause = ⏸ Пауза
button-tournament-go-on = ▶️ Далі
button-tournament-manage = ⚙️ Дії

tournament-round = 🏆 <b>Турнір: тур { $round } з { $rounds }</b>
tournament-playing = Гра йде в особистих чатах, щонайбільше { $minutes } хв.
tournament-break = Зараз роздам карти.
tournament-paused = ⏸ Пауза, доки організатор не продовжить, але не довше за дві години.
tournament-will-pause = ⏸ Після цього туру буде пауза.
tournament-bye = ☕ { $team }: вільний тур, тобто перемога
tournament-stand-ins = 💤 Комп’ютер поки що грає за відсутніх: { $names }. Натисніть «Приєднатися», щоб сісти на своє місце.
tournament-latecomers = 👋 З туру { $round } у грі: { $names }
tournament-open-place = 🙋 Запізнилися? Поки не роздано останній тур, натисніть «Приєднатися» й займіть місце комп’ютера.
tournament-standings = <b>Турнірна таблиця</b>
tournament-figures = <i>Перемоги–поразки · перемоги суперників · різниця очок</i>
tournament-column-record =
    Перемоги–
    поразки
tournament-column-absences =
    Пропущено
    турів
tournament-column-opponents =
    Перемоги
    суперників
tournament-column-points =
    Різниця
    очок
tournament-absences = 🏳 Технічні поразки та пропущені тури: у таблиці це гірше за поразки. Пара, що так і не з’явилася, — остання.
tournament-after-round = Таблиця після туру { $round }

tournament-podium = П’єдестал
tournament-too-few-left = Турнір завершується після туру { $round } з { $rounds }, бо лишилася тільки одна пара.
tournament-nobody-left = Турнір завершується після туру { $round } з { $rounds }, бо всі знялися або їх вилучено.
tournament-champions = 🏆 <b>Чемпіони: { $team }</b>
tournament-no-champions = <b>Цього разу без чемпіонів:</b> пара на першому місці не виграла жодної партії. Новий турнір: /tournament.
tournament-trophies = { $coins ->
    [0] Кубок у /stats: { $names }.
   *[many] Кубок у /stats і по { $coins } 🪙: { $names }.
}
tournament-no-trophy = Без кубка: грало менш як { $count ->
    [one] { $count } людина
    [few] { $count } людини
   *[many] { $count } людей
}.
tournament-trophy-unearned = Кубок отримують лише ті, хто дограв половину партій своєї пари.
tournament-last-round = Останній тур
tournament-cancelled = Турнір скасовано. XP і рейтинг за завершені партії збережено. Новий турнір: /tournament.

tournament-partner-gone = Людини, з якою ви були в парі, більше немає в списку. Ви лишаєтеся, і пару вам визначить жереб, якщо не оберете когось іншого в групі.
tournament-you-won = ✅ Тур { $round }: <b>ви перемогли пару «{ $team }»</b>, { $us }–{ $them }.
tournament-you-lost = Тур { $round }: <b>ви програли парі «{ $team }»</b>, { $us }–{ $them }.
tournament-level = Усе вирішили очки, що лишилися на руках.
tournament-you-won-by-forfeit = ✅ Тур { $round }: ви перемогли, бо суперників наприкінці не було.
tournament-you-forfeited = 🏳 Тур { $round }: ви програли, бо наприкінці не було нікого з вашої пари.
tournament-no-result = Тур { $round }: вашу партію зупинено, це ні перемога, ні поразка.
tournament-replayed = Вашу партію зупинено, тож за обидві пари її зіграли комп’ютери.
tournament-you-had-the-bye = ☕ Тур { $round }: у вас був вільний тур, тобто перемога.
tournament-your-place = Ваше місце: <b>{ $place } з { $count }</b> (перемог: { $wins }, поразок: { $losses })
tournament-changed = 🔀 <b>У турі { $round } для вас є зміни.</b>
tournament-who-withdrew = Знято за власним бажанням: { $names }.
tournament-who-was-removed = Вилучено за рішенням організатора або адміна: { $names }.
tournament-new-pair = 👋 З туру { $round } ваша пара — <b>{ $team }</b>.
tournament-you-meet = У турі { $round } проти вас грають <b>{ $team }</b>. Карти прийдуть у цей чат.
tournament-computers-replace = За тих, хто вибув, грає комп’ютер.
tournament-walkover = Вони вибули, тож ви граєте проти їхніх комп’ютерів і здобудете технічну перемогу, якщо лишитеся до кінця.
tournament-your-bye = ☕ Тур { $round } у вас вільний, а це перемога. Напишу, коли він скінчиться.
tournament-stand-in = 💤 <b>Ваша партія почалася, і поки що за вас грає комп’ютер.</b> Ви сядете на своє місце, щойно дограєте за іншим столом або вийдете з-за нього через /leave.
tournament-you-are-first = 🏆 <b>Ви виграли турнір!</b>
tournament-pair-is-first = Ваша пара виграла турнір.
tournament-your-trophy = { $coins ->
    [0] Ваш кубок — у /stats.
   *[many] Ваш кубок — у /stats, а ще ви отримуєте { $coins } 🪙 на покупки в /shop.
}
tournament-they-won = Турнір завершено, перемогли <b>{ $team }</b>. Дякую за гру!
tournament-nobody-won = Турнір завершено без переможця.
tournament-was-cancelled = Турнір скасовано за рішенням організатора або адміна. XP і рейтинг за ваші завершені партії збережено.
tournament-called-off = Турнір скасовано за рішенням власника бота. XP і рейтинг за всі завершені партії збережено.
tournament-match-goes-on = Вашу партію буде дограно й зараховано, бо в ній грає людина, яка скасувала турнір.
tournament-you-were-removed = Вас вилучено з турніру за рішенням організатора або адміна. Ваші результати збережено.
tournament-you-withdrew = Ви знялися з турніру. Якщо людина з вашої пари лишиться, з нею гратиме комп’ютер.
tournament-ask-withdraw = ❓ <b>Знятися остаточно?</b> Ви вийдете з поточної партії, якщо вона є, а ваше місце в парі займе комп’ютер.
button-tournament-yes-withdraw = Так, знятися
button-tournament-stay = Ні, лишитися

tournament-time-up = ⏳ Час вийшов. Перемагає пара, що веде в рахунку, а за рівного рахунку — та, у якої менше очок на руках.
tournament-ask-leave = { $name } · Вийти з турнірної партії? { leave-costs }
tournament-ask-leave-free = { $name } · Вийти з турнірної партії? Ви ще не ходили, тож вона не ввійде у вашу статистику, хіба що ваша пара отримає технічну поразку.
tournament-may-forfeit = Якщо наприкінці не буде нікого з вашої пари, вона отримає технічну поразку.
tournament-you-left-free = Ви вийшли до свого першого ходу, тож партія не ввійде у вашу статистику, хіба що ваша пара отримає технічну поразку.
tournament-still-in = Якщо ви досі в турнірі, то отримаєте карти в наступному турі. Кнопка «Знятися» — у /tournament.
tournament-match-paused = ⏸ <b>Усі відійшли, тож гра на паузі.</b> Якщо за { $time } ніхто не повернеться, пара, у якій нікого немає на місці, програє.
tournament-match-empty = Ніхто не грав, тож цю партію закрито.
tournament-match-stopped = Цю турнірну партію зупинено, і у вашу статистику вона не ввійде.
tournament-news-follows = 🏆 Розповім, як справи в турнірі, щойно дограють усі столи.
tournament-no-more-rounds = Турнір скасовано, тож це була ваша остання партія в ньому.

tournament-next-match = Триває тур { $round } з { $rounds }.
tournament-next-other-tables = ⏳ Тур { $following } з { $rounds } почнеться, щойно дограють усі столи, щонайпізніше за { $minutes } хв.
tournament-next-last-tables = ⏳ Підсумкове місце дізнаєтеся, щойно дограють усі столи, щонайпізніше за { $minutes } хв.
tournament-next-deal = Зараз роздам тур { $round } з { $rounds }.
tournament-next-place = 🏆 Турнір завершено. Ваше підсумкове місце: { $place }
tournament-next-nothing = У цьому турнірі у вас більше немає партій.

tournament-joined = Вас зареєстровано, пару визначить жереб. Карти прийдуть у наш особистий чат.
tournament-joined-asking = Вас зареєстровано. Тепер напарник має натиснути кнопку з вашим ім’ям. Якщо ніхто не натисне, пару визначить жереб.
tournament-joined-paired = Вас зареєстровано парою. Карти прийдуть у наш особистий чат.
tournament-joined-late = З наступного туру ви займете місце комп’ютера. Карти прийдуть у наш особистий чат. Для кубка треба зіграти половину партій вашої пари.
refused-joined-already = Вас уже зареєстровано. Карти прийдуть, коли організатор почне турнір.
refused-paired-already = У вас уже є пара. Щоб змінити її, зніміться й зареєструйтеся знову.
refused-partner-taken = Ця людина більше не шукає пари.
refused-tournament-full = Турнір вміщує щонайбільше { $limit ->
    [one] { $limit } гравця
    [few] { $limit } гравців
   *[many] { $limit } гравців
}.
refused-too-few-to-start = Потрібно зібрати { $count ->
    [one] { $count } людину
    [few] { $count } людини
   *[many] { $count } людей
} або доповнити склад комп’ютерами.
refused-tournament-started = Турнір уже почався.
refused-no-place-left = Турнір уже почався, і місць для тих, хто запізнився, не лишилося.
refused-out-for-good = Ви знялися з цього турніру або вас вилучено, тож приєднатися знову не можна.
tournament-has-started = Перший тур роздано в особистих чатах.
tournament-cards-come = Ви в турнірі. Карти приходитимуть у наш особистий чат.
tournament-over = Цей турнір завершено. Новий турнір: /tournament у групі.
refused-not-in-tournament = Ви не берете участі в цьому турнірі.
tournament-withdrawn = Ви знялися з турніру.
tournament-confirm-in-private = Підтвердьте це в нашому особистому чаті.
tournament-exists = У цій групі вже є турнір, а двох водночас бути не може.
too-many-tournaments = У вас уже { $limit ->
    [one] { $limit } турнір
    [few] { $limit } турніри
   *[many] { $limit } турнірів
}, де ви граєте чи організовуєте гру. Скасуйте один, зніміться з одного або дочекайтеся, доки якийсь скінчиться.
tournament-in-groups = Турніри проводять у групах. Додайте мене до групи й надішліть там /tournament.
tournament-admins-only = У цій групі турніри відкривають лише адміни.
tournament-organiser-only = Це може лише організатор або адмін.
refused-own-pair = Власну пару вилучити не можна. Можна знятися.
refused-pair-is-out = У цій парі вже нема кого вилучати.
refused-last-round = Триває останній тур. Тепер скасувати турнір може лише адмін, який не брав у ньому участі.
tournament-pair-removed = Пару вилучено. Її результати збережено.
tournament-pausing = Наступний тур чекатиме на вас, але не довше за дві години.
tournament-pause-spent = Дві години паузи минули, тож починається наступний тур. Після нього знову можна зробити паузу.
tournament-going-on = Турнір триває.
tournament-no-votes = Голосуванням не можна ні припинити турнірну партію, ні вилучити її гравців. Організатор може вилучити пару, а ви — вийти через /leave.
tournament-not-a-table = У турнірі не голосують. Організатор або адмін може вилучити пару чи скасувати турнір кнопкою ⚙️ під /tournament. Якщо йдеться про стіл, дайте відповідь на його повідомлення.
