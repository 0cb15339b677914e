app-reconnecting = Відновлюю зв’язок…

app-home = Головна
app-hello = { $name } з нами! Зіграймо?
app-play-again = Продовжити партію
app-quick-about = Парами, з тими, хто шукає гру
app-invite-about = Власний стіл, за посиланням
app-all-tables = Усі столи
app-one-window = Шукаєте інший стіл? Закрийте це вікно й натисніть кнопку того столу ще раз.
app-to-table = Гра триває
app-to-lobby = Ще не почали
app-to-kept = Вам заброньовано місце
app-to-private = Ваша партія чекає
app-to-watching = Дивитися далі
app-removed = Вас вилучено з-за цього столу.
app-waiting = { $count ->
    [1] Поки що тільки ви.
   *[many] У черзі, включно з вами: { $count }.
} Коли час на кільці спливе, вільні місця займуть комп’ютери.

app-lobby = Новий стіл
app-lobby-hint = Під час роздачі вільні місця займуть комп’ютери.
app-lobby-wait = Ви за столом. Карти отримаєте, щойно почнеться партія.
app-team = Команда { $mark }
app-free-seat = Вільне місце
app-host = запрошує
app-kept = заброньовано
app-move-here = Сісти тут
app-remove-ask = { $name } — вилучити?
app-remove-costs = Ця людина вже не зможе сісти за цей стіл.
app-remove-yes = Вилучити
app-computers = Комп’ютери
app-more-computers = Додати комп’ютер
app-fewer-computers = Прибрати комп’ютер

app-card = { $rank ->
    [S] { $colour } Пропуск
    [R] { $colour } Розворот
   *[other] { $rank } ({ $colour })
}
app-wild = Джокер
app-wild-four = Джокер +4
app-bluff = Блеф

app-players = Гравці
app-hand = Ваші карти
app-partner = з вами в парі
app-computer = Комп’ютер
app-stand-in = тимчасово грає комп’ютер
app-on-turn = ходить
app-us = Ми
app-them = Вони
app-pile = Карт у колоді: { $count }
app-debt = Борг: { $debt }
app-clockwise = Гра йде за годинниковою стрілкою
app-anticlockwise = Гра йде проти годинникової стрілки
app-your-turn = Ваш хід
app-their-turn = Ходить { $name }
app-four = Прийняти: ви берете { $debt }. Перевірити: якщо це блеф, { $name } бере { $debt }, якщо ні — ви берете { $wrong }.
app-which-colour = Який колір?
app-swap-with = З ким мінятися картами?
app-skipped = Пропуск
app-reshuffled = Відбій перетасовано в нову колоду
app-was-bluff = Блеф!
app-was-honest = Усе чесно!
app-draws = { $who ->
    [you] Ви берете { $count }
   *[other] { $name } бере { $count }
}
app-missed = Час на хід вийшов. Не встигнете й наступного разу — за вас гратиме комп’ютер.
app-away = За вас грає комп’ютер
app-paused = Пауза: усі відійшли
app-watching = Ви спостерігаєте
app-next-deal = Ви отримаєте карти в наступному раунді

app-race-you = Мерщій тисніть Última!
app-race = { $count ->
    [1] { $name } не оголошує Última!
   *[many] { $name } не оголошують Última!
}
app-race-after-call = Першим натисканням ви оголошуєте за себе, другим — ловите.
app-race-partner = Не тисніть: { $name } з вами в парі
app-safe = У безпеці!
app-escaped = { $who ->
    [you] Вас не встигли спіймати
   *[other] { $name } у безпеці: спіймати не встигли
}
app-caught = Спіймали!
app-caught-by = { $who ->
    [you] Ви ловите, { $other } отримує штраф
   *[other] { $name } ловить, { $other } отримує штраф
}
app-caught-you = { $name } ловить вас

app-round-won = { $who ->
    [you] Ви виграли раунд { $round }!
   *[other] { $name } виграє раунд { $round }
}
app-round-blocked = Раунд { $round } зайшов у глухий кут
app-round-fewest = Колода скінчилася, тож виграє сторона з найменшою сумою очок на руках.
app-in-hand = { $team }: { $points ->
    [one] { $points } очко
    [few] { $points } очки
   *[many] { $points } очок
} на руках
app-you-won = Ви виграли партію!
app-your-seat-won = На вашому місці партію виграно
app-they-won = { $count ->
    [1] { $team } виграє партію
   *[many] { $team } виграють партію
}
app-closed = Стіл закрито
app-forfeit = Це технічна поразка: у парі, що програла, уже ніхто не грав.
app-forfeit-both = В обох парах уже ніхто не грав, тож обом — технічна поразка.
app-coins = { $count ->
    [one] монета
    [few] монети
   *[many] монет
}
app-rating = рейтинг
app-verdict-left = Ви вийшли або були відсутні, тож для вас це поразка без нагород.
app-verdict-forfeited = Для вас це поразка без нагород.
app-verdict-nothing = Вам ця партія не зараховується.
app-rematch-by = { $count ->
    [1] { $names } хоче реваншу
   *[many] { $names } хочуть реваншу
}
app-watch-rematch = До реваншу

app-vote-open = Триває голосування
app-vote-end = Закрити цей стіл без результату?
app-vote-remove = { $who ->
    [you] Голосують за ваше вилучення
   *[other] { $name } — вилучити з-за столу?
}
app-vote-count = Голосів: { $votes }, потрібно { $needed }

app-menu = Меню
app-react = Відреагувати
app-switch-sound = Звук
app-switch-haptics = Вібрація
app-switch-reactions = Показувати реакції
app-keys = Клавіші: ← → — обрати, Enter — покласти, D — взяти, P — пас, U — Última.
app-last-moves = Останні ходи
app-leave = Вийти з партії?
app-stay = Лишитися

live-too-late = Гра вже пішла далі, тож нічого не змінилося.
live-bad-request = Не вдалося це прочитати, тож нічого не змінилося. Закрийте застосунок і відкрийте знову.
live-needs-chat = Я ще не можу вам писати. Відкрийте наш особистий чат, натисніть «Розпочати» й повертайтеся.
live-seat-gone = У вас більше немає місця за цим столом.
live-taken-up = Ваша партія проти комп’ютерів чекала на вас, тож продовжуємо з того самого місця.
live-ultima-partner = Так ви спіймали б людину зі своєї ж пари, тож не ловлю. Якщо справді хочете, зачекайте 2 секунди й натисніть знову.
live-quick-delayed = За останню добу ви покинули кілька швидких партій, тож чекатимете довше.

button-open-table = Відкрити стіл

app-replay = Партія хід за ходом
app-all-hands = Карти всіх гравців
app-move-before = Попередній хід
app-move-after = Наступний хід
app-go-back = Назад
app-review-later = Зараз ваш хід, тож розбір зачекає.

app-badges = Значки
app-titles = Титули
app-themes = Теми
app-page-before = ◀ Назад
app-page-after = Далі ▶
