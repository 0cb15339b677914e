stats-level = <b>{ $xp } XP</b> · рівень { $level }, { $title }
stats-name = <b>{ $name }</b> · { $coins } 🪙
stats-month = Місце цього місяця: { $rank } ({ $score } XP)
stats-month-unranked = Місце цього місяця: ще немає
stats-skill = Місце за рейтингом: { $rank } (рейтинг { $score })
stats-skill-unranked = Місце за рейтингом: зіграйте проти людей до 100 й більше в групі або через /invite чи /quick
stats-ranks-hidden = Загальні місця: лише в особистому чаті
stats-matches = Партії: { $matches } · виграно { $wins } ({ $rate }%)
stats-streak = Перемог поспіль: { $streak } · рекорд { $best }
stats-best-round = Найкращий раунд: { $points ->
    [one] { $points } очко
    [few] { $points } очки
   *[many] { $points } очок
}
stats-bluffs = Блефи: вдалося { $away } · викрито { $caught }
stats-challenges = Вдалих перевірок +4: { $won }
stats-ultima = Última: оголошено { $calls } · спіймано інших { $catches }
stats-goals = Виконано щоденних і щотижневих завдань: { $count }
stats-partner = Найкраще з вами в парі грає { $name }
stats-partner-hidden = Найкраще з вами в парі грає: <i>приховано</i>
stats-never-played = Ви ще не дограли жодної партії. /learn навчить грати, а /play почне партію!
picture-level = Рівень
picture-results = Останні результати
picture-rating = Рейтинг
picture-unrated = Рейтингу ще немає
picture-private = Лише в особистих
level-newcomer = Перші кроки
level-apprentice = Юний талант
level-regular = Своя людина
level-tactician = Світла голова
level-veteran = Стара гвардія
level-ace = Козир
level-master = Золоті руки
level-grandmaster = Вища ліга
level-legend = Легенда

ranking-month = 🏆 <b>XP за цей місяць</b> · { $scope }
ranking-skill = 🧠 <b>Рейтинг за весь час</b> · { $scope }
ranking-score-month = { $score } XP
ranking-score-skill = { $score }
ranking-unranked = ще без місця
ranking-empty-month = Цього місяця ще ніхто не дограв жодної партії.
ranking-empty-skill = Рейтингу ще ніхто не має. Потрібна партія до 100 й більше з людьми по обидва боки.
ranking-page = Сторінка { $page } з { $pages }
ranking-own-hidden = Ваше ім’я приховано, тож своє місце бачите лише ви.
ranking-not-yours = Цю таблицю лідерів відкрив хтось інший. Відкрити свою: /ranking.
button-ranking-month = Місяць
button-ranking-skill = Рейтинг
button-ranking-group = Ця група
button-ranking-global = Усі гравці
button-hide-name = Приховати ім’я
button-show-name = Показати ім’я

challenges = 🎯 <b>Завдання</b> · { $name }
challenges-daily = <b>Сьогодні</b> · нові через { $time }
challenges-weekly = <b>Цього тижня</b> · нове через { $time }
challenges-count = <i>Враховуються лише дограні вами партії, щойно вони скінчаться. Не враховуються карти, узяті, коли було що покласти, і ходи, зроблені за вас.</i>
challenge-finish-matches = Дограйте { $goal ->
    [one] { $goal } партію
    [few] { $goal } партії
   *[many] { $goal } партій
}
challenge-win-rounds = Виграйте { $goal ->
    [one] { $goal } раунд
    [few] { $goal } раунди
   *[many] { $goal } раундів
}
challenge-play-red = Покладіть { $goal ->
    [one] { $goal } червону карту
    [few] { $goal } червоні карти
   *[many] { $goal } червоних карт
}
challenge-play-blue = Покладіть { $goal ->
    [one] { $goal } синю карту
    [few] { $goal } сині карти
   *[many] { $goal } синіх карт
}
challenge-play-green = Покладіть { $goal ->
    [one] { $goal } зелену карту
    [few] { $goal } зелені карти
   *[many] { $goal } зелених карт
}
challenge-play-yellow = Покладіть { $goal ->
    [one] { $goal } жовту карту
    [few] { $goal } жовті карти
   *[many] { $goal } жовтих карт
}
challenge-switch-colour = Змініть колір без Джокера { $goal ->
    [one] { $goal } раз
    [few] { $goal } рази
   *[many] { $goal } разів
}
challenge-call-ultima = Оголосіть Última у { $goal ->
    [one] { $goal } раунді
    [few] { $goal } раундах
   *[many] { $goal } раундах
}
challenge-win-match = Виграйте партію
challenge-score-points = Наберіть { $goal ->
    [one] { $goal } очко
    [few] { $goal } очки
   *[many] { $goal } очок
}
challenge-go-out = Виграйте раунд власною останньою картою
challenge-play-skips = Покладіть { $goal ->
    [one] { $goal } Пропуск
    [few] { $goal } Пропуски
   *[many] { $goal } Пропусків
}
challenge-play-reverses = Покладіть { $goal ->
    [one] { $goal } Розворот
    [few] { $goal } Розвороти
   *[many] { $goal } Розворотів
}
challenge-play-plus-twos = Покладіть { $goal ->
    [one] { $goal } карту
    [few] { $goal } карти
   *[many] { $goal } карт
} +2
challenge-play-wilds = Покладіть { $goal ->
    [one] { $goal } звичайний Джокер
    [few] { $goal } звичайні Джокери
   *[many] { $goal } звичайних Джокерів
}
challenge-play-honest-fours = Покладіть +4 чесно { $goal ->
    [one] { $goal } раз
    [few] { $goal } рази
   *[many] { $goal } разів
}
challenge-play-drawn = Не маючи ходу, візьміть карту й покладіть її { $goal ->
    [one] { $goal } раз
    [few] { $goal } рази
   *[many] { $goal } разів
}
challenge-play-twins = Покладіть карту на таку саму { $goal ->
    [one] { $goal } раз
    [few] { $goal } рази
   *[many] { $goal } разів
}
challenge-pass-on-plus-two = Передайте ланцюжок +2 далі { $goal ->
    [one] { $goal } раз
    [few] { $goal } рази
   *[many] { $goal } разів
}
challenge-stop-rivals = Зіграйте ⊘, +2 чи +4 проти суперника з однією-двома картами { $goal ->
    [one] { $goal } раз
    [few] { $goal } рази
   *[many] { $goal } разів
}
challenge-win-big-rounds = Виграйте { $goal ->
    [one] { $goal } раунд
    [few] { $goal } раунди
   *[many] { $goal } раундів
} на 50 очок і більше
challenge-catch-ultima = Спіймайте суперника на неоголошеній Última
challenge-week-play-days = Дограйте по партії в { $goal ->
    [one] { $goal } окремий день
    [few] { $goal } різні дні
   *[many] { $goal } різних днів
}
challenge-week-win-matches = Виграйте { $goal ->
    [one] { $goal } партію
    [few] { $goal } партії
   *[many] { $goal } партій
}
challenge-week-win-rounds = { challenge-win-rounds }
challenge-week-score-points = { challenge-score-points }
challenge-week-go-out-on-special = Виграйте { $goal ->
    [one] { $goal } раунд
    [few] { $goal } раунди
   *[many] { $goal } раундів
} особливою картою
challenge-week-get-away-with-bluff = Зблефуйте так, щоб вам повірили
challenge-week-go-out-on-four = Виграйте раунд картою +4
challenge-week-catch-bluff = Викрийте блеф

achievements = <b>Досягнення</b> · { $earned } з { $total }
achievements-so-far = поки що { $progress }
achievement-first-match = У грі
achievement-first-match-goal = дограйте партію
achievement-first-win = Перша перемога
achievement-first-win-goal = виграйте партію
achievement-hundred-matches = Сотня
achievement-hundred-matches-goal = дограйте { $goal ->
    [one] { $goal } партію
    [few] { $goal } партії
   *[many] { $goal } партій
}
achievement-beat-people = Гроза компанії
achievement-beat-people-goal = виграйте { $goal ->
    [one] { $goal } партію
    [few] { $goal } партії
   *[many] { $goal } партій
} проти людей
achievement-beat-master = Майстер-клас
achievement-beat-master-goal = виграйте в Майстра парну партію без домашніх правил
achievement-win-streak = На хвилі
achievement-win-streak-goal = виграйте { $goal ->
    [one] { $goal } партію
    [few] { $goal } партії
   *[many] { $goal } партій
} поспіль
achievement-days-running = День у день
achievement-days-running-goal = грайте { $goal ->
    [one] { $goal } день
    [few] { $goal } дні
   *[many] { $goal } днів
} поспіль
achievement-huge-round = Джекпот
achievement-huge-round-goal = наберіть { $goal ->
    [one] { $goal } очко
    [few] { $goal } очки
   *[many] { $goal } очок
} за раунд
achievement-shutout = Суха перемога
achievement-shutout-goal = виграйте партію з двох і більше раундів, не програвши жодного
achievement-comeback = Воля до перемоги
achievement-comeback-goal = виграйте після відставання на 50 очок
achievement-long-chain = Ланцюгова реакція
achievement-long-chain-goal = доведіть ланцюжок +2 до 6 карт
achievement-bluffer = І оком не змигну
achievement-bluffer-goal = вдало зблефуйте { $goal ->
    [one] { $goal } раз
    [few] { $goal } рази
   *[many] { $goal } разів
}
achievement-lie-detector = Детектор брехні
achievement-lie-detector-goal = викрийте { $goal ->
    [one] { $goal } блеф
    [few] { $goal } блефи
   *[many] { $goal } блефів
}
achievement-quick-finger = Спритні пальці
achievement-quick-finger-goal = спіймайте суперників на Última { $goal ->
    [one] { $goal } раз
    [few] { $goal } рази
   *[many] { $goal } разів
}

shop =
    🛍 <b>Крамниця</b> · { $name }
    У вас { $coins ->
        [one] { $coins } монета
        [few] { $coins } монети
       *[many] { $coins } монет
    } 🪙
shop-hint = Значки й титули стоять біля вашого імені, а теми прикрашають ваші столи. Заробляйте монети в /challenges.
button-plain-name = Лише ім’я
name-now-plain = Тепер ви без значка й титулу. Щоб носити щось із придбаного, натисніть на нього.
item-clover = Конюшина
item-sardine = Сардина
item-rooster = Півень
item-fox = Лисиця
item-top-hat = Циліндр
item-crown = Корона
item-lucky = Фортуна
item-night-owl = Нічна сова
item-poker-face = Сфінкс
item-card-shark = Акула
item-big-bad = Гроза всіх
item-classic = Класика
item-azulejo = Азулежу
item-midnight = Опівніч
item-sunset = Надвечір’я

button-remind = Нагадувати
button-no-reminder = Не нагадувати
button-keep-reminding = 🔔 Нагадувати й далі
button-stop-reminding = 🔕 Не нагадувати
reminder = 🌈 <b>Може, зіграємо?</b> Завдання на сьогодні:
reminder-last = Попередні нагадування лишилися без відповіді, тож це останнє.
reminder-on = 🔔 Нагадуватиму приблизно о цій порі в дні, коли ви не грали. Якщо пропустите { $count ->
    [one] { $count } нагадування
    [few] { $count } нагадування
   *[many] { $count } нагадувань
} поспіль, припиню.
reminder-off = 🔕 Більше не нагадуватиму.
reminder-where = Змінити це можна в /challenges.

button-season = Підсумки
button-season-people = Люди
button-season-pairs = Пари
season-people = 📅 <b>Підсумки</b> · { $month }
season-pairs = 📅 <b>Підсумки пар</b> · { $month }
season-legend = <i>виграно / зіграно · очки свої–чужі</i>
season-legend-abandoned = <i>🚪 вихід або неявка: у таблиці це гірше за поразку</i>
season-empty = Результатів іще немає. Потрібно зіграти тут партію з людьми по обидва боки.
season-no-pairs = Жодна пара ще не має результату. Потрібно, щоб двоє людей зіграли в парі проти людей.
season-over = { $count ->
    [1] 🏆 <b>Перше місце · { $month }</b>
   *[many] 🏆 <b>Перше місце ділять · { $month }</b>
}
season-winner = 🥇 <b>{ $name }</b>: виграно { $won } з { $played }
season-best-pair = 🤝 Найкраща пара: <b>{ $name }</b>, { $won } з { $played }
season-see-ranking = Уся таблиця — у /ranking, розділ «Підсумки».

history-group = 📜 <b>Історія цієї групи</b>
history-own = 📜 <b>Ваша історія</b>
history-empty = Завершених партій іще немає. Почніть першу: /play!
history-files = Оберіть номер партії для розбору або натисніть 📄, щоб отримати її запис.
history-kind = { $kind ->
    [solo] З комп’ютерами
    [invited] За запрошенням
    [quick] Швидка партія
    [tournament] Турнірна партія
   *[other] Партія
}
history-outcome = { $outcome ->
    [won] ви виграли
    [lost] ви програли
    [forfeited] вам технічна поразка
    [nothing] вам не зараховано
   *[left] ви вийшли
}
history-no-result = Закрито без результату
history-left = 🚪 Вихід із партії: { $names }
history-nothing = Не зараховано: { $names }
history-computer = 🤖 комп’ютер
history-computers = 🤖 Два комп’ютери
history-nobody-won = Ніхто не виграв
history-more = і ще { $count }
history-tournament = 🏆 Турнір · { $pairs ->
    [one] { $pairs } пара
    [few] { $pairs } пари
   *[many] { $pairs } пар
} · { $rounds ->
    [one] { $rounds } тур
    [few] { $rounds } тури
   *[many] { $rounds } турів
}
history-place = Ваше місце: { $place } ({ $wins ->
    [one] { $wins } перемога
    [few] { $wins } перемоги
   *[many] { $wins } перемог
})
button-newer = ◀ Новіші
button-older = Давніші ▶

replay-missing = Запису цієї партії немає: її не дограно або вона вже не зберігається.

stats-trophies = 🏆 Виграно турнірів: { $count }
stats-rivals = <b>Суперники</b> (перемоги–поразки)
stats-levels = <b>Проти комп’ютерів</b> (перемоги–поразки)
stats-form-first = 🎓 Вдалі рішення в останній оціненій партії: { $now }%
stats-form = 🎓 Вдалі рішення за { $count ->
    [one] { $count } останню оцінену партію
    [few] { $count } останні оцінені партії
   *[many] { $count } останніх оцінених партій
}: { $bars } від { $before }% до { $now }%
stats-rival-met = за { $count ->
    [one] { $count } партію
    [few] { $count } партії
   *[many] { $count } партій
}
