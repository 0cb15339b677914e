### Russian, written by a language model. See ../README.md.

you = Вы
for-you = 🤖 (за вас)
for-them = 🤖 (за игрока { $name })
pair = { $one } и { $other }
colon = :{ " " }
name-unknown = Игрок
name-hidden = <i>имя скрыто</i>
cards = { $count ->
    [one] { $count } карта
    [few] { $count } карты
   *[many] { $count } карт
}
points-short = { $points ->
    [one] { $points }{ "\u00A0" }очко
    [few] { $points }{ "\u00A0" }очка
   *[many] { $points }{ "\u00A0" }очков
}
round = Раунд { $round }
goal = до { $target }
goal-one-round = один раунд
forfeit = неявка
seconds = { $seconds } с
minutes = { $minutes } мин
hours = { $hours } ч { $minutes } мин
days = { $days } д { $hours } ч
colour-red = красный
colour-blue = синий
colour-green = зелёный
colour-yellow = жёлтый

hand-score = Раунд { $round } · Мы { $us } – { $them } Они · { $goal }
hand-score-alone = Раунд { $round } · У вас { $points } · { $goal }
on-the-table = На столе: { $card }
top-card = Верхняя карта: { $card }
your-hand = Ваша рука: { $cards }
your-turn = 👉 <b>{ app-your-turn }</b> · { $time }
your-turn-untimed = 👉 <b>{ app-your-turn }</b>
their-turn = ⏳ Ходит <b>{ $name }</b>
their-turn-debt = ⏳ <b>{ $name }</b> отвечает на { $card }, долг: { $debt }
their-turn-four = ⏳ <b>{ $name }</b> решает, принять или оспорить +4
prompt-stuck = Ничего не подходит — берите карту.
prompt-drawn = Взятая карта подходит: { $card }. Сыграйте её или пасуйте.
prompt-debt = Перевести долг нечем — берите { $debt }.
prompt-debt-or-answer = Возьмите { $debt } и пропустите ход или переведите долг своей картой.
prompt-four =
    <b>Принять:</b> вы берёте { $debt }.
    <b>Оспорить:</b> { $name } берёт { $debt }, если вместо +4 можно было положить другую карту. Если нет, вы берёте { $wrong }.
prompt-four-stack = Или переведите долг своей +4.
prompt-seven = ↔ Семёрка меняет ваши карты на карты другого игрока.
prompt-zero = 🔄 По нулю все передают свои карты следующему.
prompt-bluff = ⚠️ Ваша +4 будет блефом: если её оспорят, вы возьмёте 4.
prompt-call = ☝️ Нажмите Última, прежде чем ходить, и вас не поймают.
prompt-missed = ⏱ В прошлый раз время вышло. Не успеете снова — за вас сядет компьютер.
time-ran-out = ⏱ Время вышло, и ход сделан за вас.
race-you = ❗ <b>Скорее жмите Última!</b> Если вас опередят, вы возьмёте { $penalty }.
race-rival = ❗ <b>{ $name } не объявляет Última.</b> Успейте нажать раньше, и соперник возьмёт две!
race-rival-after-call = ❗ <b>{ $name } не объявляет Última.</b> { app-race-after-call }
race-partner = <b>Не жмите Última:</b> { $name } в паре с вами и возьмёт { $penalty }.
race-table = ❗ <b>{ $name } не объявляет Última!</b>
you-are-away = 💤 <b>За вас играет компьютер.</b> Чтобы вернуться, нажмите «Я здесь».
you-are-awaited = Чтобы продолжить, нажмите «Я здесь».
paused = ⏸ <b>Все отошли, игра на паузе.</b> Если за { $time } никто не вернётся, стол закроется без результата.
next-deal = Сейчас начнётся новый раунд…
latecomers = В игре со следующего раунда: { $names }
took-over = { $name } уступает вам место, вместе с картами и очками.
group-lost = 🔇 Сейчас я не могу писать в вашу группу, так что партия продолжается здесь.
want-to-end = { $count ->
    [one] 🏳 { $count } игрок хочет закончить. Поддержать: /end
    [few] 🏳 { $count } игрока хотят закончить. Поддержать: /end
   *[many] 🏳 { $count } игроков хотят закончить. Поддержать: /end
}
want-to-remove = { $who ->
    [you] 🚪 Голосов за ваше исключение: { $votes } из { $needed }.
   *[other] 🚪 Голосов за исключение игрока { $name }: { $votes } из { $needed }. Поддержать: /kick
}
deal-hash = 🔒 Хеш раздачи: <code>{ $hash }</code>
deal-sealed =
    🔒 Раздача запечатана.
    Хеш её сида:
    <code>{ $hash }</code>
deal-seed =
    🔑 Проверить раздачу: /replay. Её сид:
    <code>{ $seed }</code>
nudge = 🔔 Ваш ход!
nudge-four = 🔔 { $name } кладёт вам +4!
nudge-away = 🔔 Время вышло, и теперь за вас играет компьютер.
nudge-paused = 🔔 Ваше время вышло, игра на паузе.
hand-moved = ↓ Этот экран теперь ниже.
left-as-loss = Вы вышли из партии, это считается поражением.
left-for-free = Вы вышли до своего первого хода, так что это не поражение.
removed-from-match = Вас исключили из партии по решению админа, игроков или администрации бота.
you-left = { left-as-loss } Новая партия — /play.
you-left-free = { left-for-free } Новая партия — /play.
you-were-removed-away = Вас исключили из партии, пока вас не было, поэтому засчитано поражение. Новая партия — /play.
you-were-excused = { removed-from-match } Партия вам не засчитывается.
you-were-removed = { removed-from-match } Если ваша сторона выиграет, победа останется за вами.

button-draw = Взять
button-draw-debt = Взять { $debt }
button-pass = Пас
button-accept = Принять
button-challenge = Оспорить

button-back = Я здесь
button-my-cards = Мои карты
button-phrases = 💬 Сказать
button-mute = 🔇 Скрыть фразы
button-unmute = 🔈 Вернуть фразы
phrase-well-played = Красиво!
phrase-ha-ha = Ха-ха
phrase-wow = Ого
phrase-oh-no = О нет
phrase-gotcha = Вот вам!
phrase-good-game = Хорошая игра
phrase-said = { $phrase } · Остальные увидят это со следующим ходом.
phrase-too-soon = Не всё сразу. Попробуйте чуть позже.
phrases-muted = Фразы других игроков теперь скрыты за всеми столами.
phrases-unmuted = Вы снова видите фразы других игроков.
last-call = ⏰ Ход всё ещё ваш, в запасе { $time }.
whole-hours = { $hours } ч

never-dealt-in = Партия закончилась раньше, чем вам сдали карты. Присоединяйтесь к следующей в группе.
closed-ended = Стол закрыт без результата. Новый стол — /play.
closed-expired = Игру так и не начали, и лобби закрылось. Создать новое — /play.
closed-queued = Вы вдвоём ушли искать соперников, и лобби закрылось.
closed-deserted = Все ушли, и стол закрылся. Новый стол — /play.
closed-unattended = Никто не играл, и стол закрылся без результата. Новый стол — /play.
closed-chat-lost = Я больше не могу писать в вашу группу, поэтому её лобби закрылось. Можно сыграть в другом месте: /play.
closed-meanwhile = Этот стол закрылся, пока у меня не было связи с вами. Ваши результаты — /stats, новая партия — /play.
