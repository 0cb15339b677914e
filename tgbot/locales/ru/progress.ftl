stats-level = <b>{ $xp } XP</b> · уровень { $level }, { $title }
stats-name = <b>{ $name }</b> · { $coins } 🪙
stats-month = Место в этом месяце: { $rank } ({ $score } XP)
stats-month-unranked = Место в этом месяце: пока нет
stats-skill = Место по рейтингу: { $rank } (рейтинг { $score })
stats-skill-unranked = Место по рейтингу: сыграйте с людьми партию до 100 очков или больше — в группе, через /invite или /quick
stats-ranks-hidden = Места в общих таблицах: только в личном чате
stats-matches = Партий: { $matches } · побед: { $wins } ({ $rate }%)
stats-streak = Побед подряд: { $streak } · рекорд: { $best }
stats-best-round = Лучший раунд: { $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[many] { $points } очков
}
stats-bluffs = Блефов удачных: { $away } · раскрытых: { $caught }
stats-challenges = Выиграно споров о +4: { $won }
stats-ultima = Última: объявлено { $calls } · поймано { $catches }
stats-goals = Выполнено заданий дня и недели: { $count }
stats-partner = Лучше всего в паре с вами: { $name }
stats-partner-hidden = Лучше всего в паре с вами: <i>имя скрыто</i>
stats-never-played = Вы ещё не доиграли ни одной партии. Научиться — /learn, сыграть — /play!
picture-level = Уровень
picture-results = Последние партии
picture-rating = Рейтинг
picture-unrated = Рейтинга пока нет
picture-private = Только в личном чате
level-newcomer = Новичок
level-apprentice = Подмастерье
level-regular = Завсегдатай
level-tactician = Тактик
level-veteran = Ветеран
level-ace = Ас
level-master = Мастер
level-grandmaster = Гроссмейстер
level-legend = Легенда

ranking-month = 🏆 <b>XP за этот месяц</b> · { $scope }
ranking-skill = 🧠 <b>Рейтинг за всё время</b> · { $scope }
ranking-score-month = { $score } XP
ranking-score-skill = { $score }
ranking-unranked = пока без места
ranking-empty-month = В этом месяце ещё никто не доиграл партию.
ranking-empty-skill = Рейтинга пока ни у кого нет. Нужна партия до 100 или больше, с людьми на обеих сторонах.
ranking-page = Страница { $page } из { $pages }
ranking-own-hidden = Ваше имя скрыто, поэтому своё место видите только вы.
ranking-not-yours = Это чужая таблица лидеров. Откройте свою: /ranking.
button-ranking-month = Месяц
button-ranking-skill = Рейтинг
button-ranking-group = Эта группа
button-ranking-global = Все игроки
button-hide-name = Скрыть имя
button-show-name = Показать имя

challenges = 🎯 <b>Задания</b> · { $name }
challenges-daily = <b>Сегодня</b> · новые через { $time }
challenges-weekly = <b>На этой неделе</b> · новое через { $time }
challenges-count = <i>В зачёт идут только партии, которые вы доиграли, и только после их окончания. Карты, взятые, когда было чем пойти, и ходы, сделанные за вас, не считаются.</i>
challenge-finish-matches = Доиграйте { $goal ->
    [one] { $goal } партию
    [few] { $goal } партии
   *[many] { $goal } партий
}
challenge-win-rounds = Выиграйте { $goal ->
    [one] { $goal } раунд
    [few] { $goal } раунда
   *[many] { $goal } раундов
}
challenge-play-red = Сыграйте { $goal ->
    [one] { $goal } красную карту
    [few] { $goal } красные карты
   *[many] { $goal } красных карт
}
challenge-play-blue = Сыграйте { $goal ->
    [one] { $goal } синюю карту
    [few] { $goal } синие карты
   *[many] { $goal } синих карт
}
challenge-play-green = Сыграйте { $goal ->
    [one] { $goal } зелёную карту
    [few] { $goal } зелёные карты
   *[many] { $goal } зелёных карт
}
challenge-play-yellow = Сыграйте { $goal ->
    [one] { $goal } жёлтую карту
    [few] { $goal } жёлтые карты
   *[many] { $goal } жёлтых карт
}
challenge-switch-colour = Смените цвет без Джокера { $goal ->
    [one] { $goal } раз
    [few] { $goal } раза
   *[many] { $goal } раз
}
challenge-call-ultima = Объявите Última в { $goal ->
    [one] { $goal } раунде
    [few] { $goal } раундах
   *[many] { $goal } раундах
}
challenge-win-match = Выиграйте партию
challenge-score-points = Наберите { $goal ->
    [one] { $goal } очко
    [few] { $goal } очка
   *[many] { $goal } очков
}
challenge-go-out = Выиграйте раунд своей последней картой
challenge-play-skips = Сыграйте { $goal ->
    [one] { $goal } Пропуск
    [few] { $goal } Пропуска
   *[many] { $goal } Пропусков
}
challenge-play-reverses = Сыграйте { $goal ->
    [one] { $goal } Реверс
    [few] { $goal } Реверса
   *[many] { $goal } Реверсов
}
challenge-play-plus-twos = Сыграйте { $goal ->
    [one] { $goal } карту
    [few] { $goal } карты
   *[many] { $goal } карт
} +2
challenge-play-wilds = Сыграйте { $goal ->
    [one] { $goal } простой Джокер
    [few] { $goal } простых Джокера
   *[many] { $goal } простых Джокеров
}
challenge-play-honest-fours = Сыграйте +4 честно { $goal ->
    [one] { $goal } раз
    [few] { $goal } раза
   *[many] { $goal } раз
}
challenge-play-drawn = Когда ходить нечем, возьмите карту и сыграйте её: { $goal ->
    [one] { $goal } раз
    [few] { $goal } раза
   *[many] { $goal } раз
}
challenge-play-twins = Положите карту на точно такую же { $goal ->
    [one] { $goal } раз
    [few] { $goal } раза
   *[many] { $goal } раз
}
challenge-pass-on-plus-two = Переведите цепочку +2 дальше { $goal ->
    [one] { $goal } раз
    [few] { $goal } раза
   *[many] { $goal } раз
}
challenge-stop-rivals = Положите ⊘, +2 или +4 сопернику с одной или двумя картами { $goal ->
    [one] { $goal } раз
    [few] { $goal } раза
   *[many] { $goal } раз
}
challenge-win-big-rounds = Выиграйте { $goal ->
    [one] { $goal } раунд
    [few] { $goal } раунда
   *[many] { $goal } раундов
} по 50 очков или больше
challenge-catch-ultima = Поймайте соперника, не объявившего Última
challenge-week-play-days = Доиграйте по партии в { $goal ->
    [one] { $goal } день
    [few] { $goal } разных дня
   *[many] { $goal } разных дней
}
challenge-week-win-matches = Выиграйте { $goal ->
    [one] { $goal } партию
    [few] { $goal } партии
   *[many] { $goal } партий
}
challenge-week-win-rounds = { challenge-win-rounds }
challenge-week-score-points = { challenge-score-points }
challenge-week-go-out-on-special = Выиграйте { $goal ->
    [one] { $goal } раунд
    [few] { $goal } раунда
   *[many] { $goal } раундов
}, закончив особой картой
challenge-week-get-away-with-bluff = Сблефуйте и не попадитесь
challenge-week-go-out-on-four = Выиграйте раунд, закончив картой +4
challenge-week-catch-bluff = Раскройте блеф

achievements = <b>Достижения</b> · { $earned } из { $total }
achievements-so-far = пока { $progress }
achievement-first-match = С почином
achievement-first-match-goal = доиграйте партию
achievement-first-win = Первая победа
achievement-first-win-goal = выиграйте партию
achievement-hundred-matches = Сотня
achievement-hundred-matches-goal = доиграйте { $goal ->
    [one] { $goal } партию
    [few] { $goal } партии
   *[many] { $goal } партий
}
achievement-beat-people = Знай наших
achievement-beat-people-goal = выиграйте { $goal ->
    [one] { $goal } партию
    [few] { $goal } партии
   *[many] { $goal } партий
} у людей
achievement-beat-master = Мастер-класс
achievement-beat-master-goal = выиграйте партию у Мастера, парами и по стандартным правилам
achievement-win-streak = В ударе
achievement-win-streak-goal = выиграйте { $goal ->
    [one] { $goal } партию
    [few] { $goal } партии
   *[many] { $goal } партий
} подряд
achievement-days-running = Ни дня без карт
achievement-days-running-goal = играйте { $goal ->
    [one] { $goal } день
    [few] { $goal } дня
   *[many] { $goal } дней
} подряд
achievement-huge-round = Джекпот
achievement-huge-round-goal = наберите { $goal ->
    [one] { $goal } очко
    [few] { $goal } очка
   *[many] { $goal } очков
} за раунд
achievement-shutout = Всухую
achievement-shutout-goal = выиграйте партию из двух или более раундов, не уступив ни одного
achievement-comeback = Волевая победа
achievement-comeback-goal = победите после отставания в 50 очков
achievement-long-chain = Цепная реакция
achievement-long-chain-goal = доведите долг в цепочке +2 до 6 карт
achievement-bluffer = Не моргнув глазом
achievement-bluffer-goal = сблефуйте { $goal ->
    [one] { $goal } раз
    [few] { $goal } раза
   *[many] { $goal } раз
} и не попадитесь
achievement-lie-detector = Детектор лжи
achievement-lie-detector-goal = раскройте блеф { $goal ->
    [one] { $goal } раз
    [few] { $goal } раза
   *[many] { $goal } раз
}
achievement-quick-finger = Ловкость рук
achievement-quick-finger-goal = поймайте соперников на Última { $goal ->
    [one] { $goal } раз
    [few] { $goal } раза
   *[many] { $goal } раз
}

shop =
    🛍 <b>Магазин</b> · { $name }
    У вас { $coins ->
        [one] { $coins } монета
        [few] { $coins } монеты
       *[many] { $coins } монет
    } 🪙
shop-hint = Значки и титулы видны рядом с именем, темы — на ваших столах. Монеты можно заработать в /challenges.
button-plain-name = Только имя
name-now-plain = Сейчас у вас ни значка, ни титула. Нажмите на любой из купленных, чтобы надеть его.
item-clover = Клевер
item-sardine = Сардина
item-rooster = Кукареку
item-fox = Лиса
item-top-hat = Цилиндр
item-crown = Корона
item-lucky = Фортуна
item-night-owl = Сова
item-poker-face = Сфинкс
item-card-shark = Акула
item-big-bad = Гроза
item-classic = Классика
item-azulejo = Азулежу
item-midnight = Полночь
item-sunset = Закат

button-remind = Напоминать
button-no-reminder = Не напоминать
button-keep-reminding = 🔔 Напоминать и дальше
button-stop-reminding = 🔕 Не напоминать
reminder = 🌈 <b>Может, партию?</b> Задания на сегодня:
reminder-last = Прошлые напоминания остались без ответа, так что это последнее.
reminder-on = 🔔 Буду напоминать примерно в это время в те дни, когда вы не играли. Если { $count } { $count ->
    [one] напоминание подряд останется
    [few] напоминания подряд останутся
   *[many] напоминаний подряд останутся
} без ответа, перестану.
reminder-off = 🔕 Больше не напоминаю.
reminder-where = Это можно изменить в /challenges.

button-season = Итоги
button-season-people = Игроки
button-season-pairs = Пары
season-people = 📅 <b>Итоги</b> · { $month }
season-pairs = 📅 <b>Итоги пар</b> · { $month }
season-legend = <i>победы / партии · очки свои–чужие</i>
season-legend-abandoned = <i>🚪 выход или неявка, в зачёте это хуже поражения</i>
season-empty = Итогов пока нет. Нужно сыграть здесь партию с людьми на обеих сторонах.
season-no-pairs = У пар пока нет результатов. Нужно, чтобы двое людей сыграли в паре против людей.
season-over = { $count ->
    [1] 🏆 <b>Первое место · { $month }</b>
   *[many] 🏆 <b>Делят первое место · { $month }</b>
}
season-winner = 🥇 <b>{ $name }</b>, побед: { $won } из { $played }
season-best-pair = 🤝 Лучшая пара: <b>{ $name }</b>, побед: { $won } из { $played }
season-see-ranking = Вся таблица — в /ranking, на вкладке «Итоги».

history-group = 📜 <b>История группы</b>
history-own = 📜 <b>Ваша история</b>
history-empty = Завершённых партий пока нет. Сыграть — /play!
history-files = Откройте разбор партии по её номеру или нажмите 📄, чтобы получить файл записи.
history-kind = { $kind ->
    [solo] С компьютерами
    [invited] По приглашению
    [quick] Быстрая партия
    [tournament] Турнирная партия
   *[other] Партия
}
history-outcome = { $outcome ->
    [won] вы выиграли
    [lost] вы проиграли
    [forfeited] вам засчитана неявка
    [nothing] вам не засчитана
   *[left] вы вышли
}
history-no-result = Закрыта без результата
history-left = 🚪 Выход из партии: { $names }
history-nothing = Вне зачёта: { $names }
history-computer = 🤖 компьютер
history-computers = 🤖 Два компьютера
history-nobody-won = Без победителя
history-more = и ещё { $count }
history-tournament = 🏆 Турнир · { $pairs ->
    [one] { $pairs } пара
    [few] { $pairs } пары
   *[many] { $pairs } пар
} · { $rounds ->
    [one] { $rounds } тур
    [few] { $rounds } тура
   *[many] { $rounds } туров
}
history-place = Ваше место: { $place }-е, { $wins ->
    [one] { $wins } победа
    [few] { $wins } победы
   *[many] { $wins } побед
}
button-newer = ◀ Позже
button-older = Раньше ▶

replay-missing = У этой партии нет файла: она не доиграна или уже не хранится.

stats-trophies = 🏆 Выиграно турниров: { $count }
stats-rivals = <b>Соперники</b> (победы–поражения)
stats-levels = <b>С компьютерами</b> (победы–поражения)
stats-form-first = 🎓 Верных решений в последней оценённой партии: { $now }%
stats-form = 🎓 Верных решений за { $count ->
    [one] { $count } последнюю оценённую партию
    [few] { $count } последние оценённые партии
   *[many] { $count } последних оценённых партий
}: { $bars } было { $before }%, стало { $now }%
stats-rival-met = за { $count ->
    [one] { $count } партию
    [few] { $count } партии
   *[many] { $count } партий
}
