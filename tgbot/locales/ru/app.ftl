app-reconnecting = Восстанавливаю связь…

app-home = Главная
app-hello = Сыграем, { $name }?
app-play-again = Продолжить партию
app-quick-about = Двое на двое, с теми, кто ищет игру
app-invite-about = Свой стол, вход по ссылке
app-all-tables = Все столы
app-one-window = Ищете другой стол? Закройте это окно и снова нажмите кнопку того стола.
app-to-table = Идёт игра
app-to-lobby = Игра ещё не началась
app-to-kept = Для вас держат место
app-to-private = Ваша партия ждёт
app-to-watching = Смотреть дальше
app-removed = Вас исключили из игры за этим столом.
app-waiting = { $count ->
    [1] Пока только вы.
   *[many] В очереди: { $count }, считая вас.
} Когда время на кольце выйдет, свободные места займут компьютеры.

app-lobby = Новый стол
app-lobby-hint = При раздаче свободные места займут компьютеры.
app-lobby-wait = Вы за столом. Карты появятся, когда начнётся партия.
app-team = Команда { $mark }
app-free-seat = Свободно
app-host = глава стола
app-kept = бронь
app-move-here = Сесть сюда
app-remove-ask = Исключить игрока { $name }?
app-remove-costs = Снова сесть за этот стол игрок не сможет.
app-remove-yes = Исключить
app-computers = Компьютеры
app-more-computers = Добавить компьютер
app-fewer-computers = Убрать компьютер

app-card = { $rank ->
    [S] { $colour } Пропуск
    [R] { $colour } Реверс
   *[other] { $rank } ({ $colour })
}
app-wild = Джокер
app-wild-four = Джокер +4
app-bluff = Блеф

app-players = Игроки
app-hand = Ваши карты
app-partner = в паре с вами
app-computer = Компьютер
app-stand-in = пока играет компьютер
app-on-turn = ходит
app-us = Мы
app-them = Они
app-pile = Карт в колоде: { $count }
app-debt = Долг: { $debt }
app-clockwise = Игра идёт по часовой стрелке
app-anticlockwise = Игра идёт против часовой стрелки
app-your-turn = Ваш ход
app-their-turn = Ходит { $name }
app-four = Принять: вы берёте { $debt }. Оспорить: если это блеф, { $name } берёт { $debt }, а если нет, вы берёте { $wrong }.
app-which-colour = Какой цвет?
app-swap-with = С кем меняетесь?
app-skipped = Пропуск
app-reshuffled = Сброс перетасован в новую колоду
app-was-bluff = Блеф!
app-was-honest = Всё честно!
app-draws = { $who ->
    [you] Вы берёте { $count }
   *[other] { $name } берёт { $count }
}
app-missed = Время хода вышло. Не успеете и в следующий раз — за вас сядет компьютер.
app-away = За вас играет компьютер
app-paused = Пауза: все отошли
app-watching = Вы наблюдаете
app-next-deal = Вам сдадут карты в следующем раунде

app-race-you = Скорее жмите Última!
app-race = { $count ->
    [1] { $name } не объявляет Última!
   *[many] { $name } не объявляют Última!
}
app-race-after-call = Первым нажатием вы объявляете за себя, вторым — ловите.
app-race-partner = Не жмите: { $name } в паре с вами
app-safe = Не поймать!
app-escaped = { $who ->
    [you] Вас не успели поймать
   *[other] { $name } ускользает: поймать не успели
}
app-caught = Поймали!
app-caught-by = { $who ->
    [you] Вы ловите игрока { $other }
   *[other] { $name } ловит игрока { $other }
}
app-caught-you = { $name } ловит вас

app-round-won = { $who ->
    [you] Раунд { $round } за вами!
   *[other] { $name } выигрывает раунд { $round }
}
app-round-blocked = Раунд { $round }: рыба
app-round-fewest = Колода кончилась: побеждает тот, у кого на руках меньше очков.
app-in-hand = { $team }: на руках { $points }
app-you-won = Вы выиграли партию!
app-your-seat-won = Ваша сторона выиграла партию
app-they-won = { $count ->
    [1] { $team } выигрывает партию
   *[many] { $team } выигрывают партию
}
app-closed = Стол закрыт
app-forfeit = Неявка: в проигравшей паре никто не играл.
app-forfeit-both = Ни в одной паре никто не играл: обеим засчитана неявка.
app-coins = { $count ->
    [one] монета
    [few] монеты
   *[many] монет
}
app-rating = рейтинг
app-verdict-left = Вы вышли или отсутствовали, поэтому вам засчитано поражение, без наград.
app-verdict-forfeited = Вам засчитано поражение, без наград.
app-verdict-nothing = Эта партия вам не засчитывается.
app-rematch-by = { $count ->
    [1] { $names } предлагает реванш
   *[many] { $names } предлагают реванш
}
app-watch-rematch = К реваншу

app-vote-open = Идёт голосование
app-vote-end = Закрыть стол без результата?
app-vote-remove = { $who ->
    [you] Идёт голосование о вашем исключении
   *[other] Исключить игрока { $name }?
}
app-vote-count = Голосов: { $votes }, нужно { $needed }

app-menu = Меню
app-react = Реакция
app-switch-sound = Звук
app-switch-haptics = Вибрация
app-switch-reactions = Показывать реакции
app-keys = Клавиши: ← → — выбрать, Enter — сыграть, D — взять, P — пас, U — Última.
app-last-moves = Последние ходы
app-leave = Выйти из партии?
app-stay = Остаться

live-too-late = Игра уже ушла вперёд, так что ничего не изменилось.
live-bad-request = Не удалось прочитать запрос, ничего не изменилось. Закройте приложение и откройте снова.
live-needs-chat = Я пока не могу вам писать. Откройте личный чат со мной, запустите бота и возвращайтесь.
live-seat-gone = У вас больше нет места за этим столом.
live-taken-up = Вас ждала партия с компьютерами — продолжаем с того же места.
live-ultima-partner = Так вы поймали бы напарника, поэтому нажатие не засчитано. Если вы этого и хотите, подождите 2 секунды и нажмите снова.
live-quick-delayed = За последние сутки вы бросили несколько быстрых партий, поэтому ждать придётся дольше.

button-open-table = Открыть стол

app-replay = Партия ход за ходом
app-all-hands = Карты всех игроков
app-move-before = Предыдущий ход
app-move-after = Следующий ход
app-go-back = Назад
app-review-later = Сейчас ваш ход, разбор подождёт.

app-badges = Значки
app-titles = Титулы
app-themes = Темы
app-page-before = ◀ Назад
app-page-after = Дальше ▶
