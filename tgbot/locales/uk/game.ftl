### Ukrainian, written by a language model. See ../README.md.

you = Ви
for-you = 🤖 (за вас)
for-them = 🤖 (як { $name })
pair = { $one } та { $other }
colon = :{ " " }
name-unknown = Хтось
name-hidden = <i>приховано</i>
cards = { $count ->
    [one] { $count } карта
    [few] { $count } карти
   *[many] { $count } карт
}
points-short = { $points ->
    [one] { $points }{ "\u00A0" }очко
    [few] { $points }{ "\u00A0" }очки
   *[many] { $points }{ "\u00A0" }очок
}
round = Раунд { $round }
goal = до { $target }
goal-one-round = один раунд
forfeit = неявка
seconds = { $seconds } с
minutes = { $minutes } хв
hours = { $hours } год { $minutes } хв
days = { $days } д { $hours } год
colour-red = червоний
colour-blue = синій
colour-green = зелений
colour-yellow = жовтий

hand-score = Раунд { $round } · Ми { $us } – { $them } Вони · { $goal }
hand-score-alone = Раунд { $round } · У вас { $points } · { $goal }
on-the-table = На столі: { $card }
top-card = Верхня карта: { $card }
your-hand = Ваша рука: { $cards }
your-turn = 👉 <b>{ app-your-turn }</b> · { $time }
your-turn-untimed = 👉 <b>{ app-your-turn }</b>
their-turn = ⏳ Ходить <b>{ $name }</b>
their-turn-debt = ⏳ <b>{ $name }</b> відповідає на { $card }, борг: { $debt }
their-turn-four = ⏳ <b>{ $name }</b> може прийняти або перевірити +4
prompt-stuck = Нічого не підходить — беріть карту.
prompt-drawn = Узята карта { $card } підходить. Кладіть її або пасуйте.
prompt-debt = Передати борг нічим — беріть { $debt }.
prompt-debt-or-answer = Візьміть { $debt } і пропустіть хід або покладіть карту й передайте борг далі.
prompt-four =
    <b>Прийняти:</b> ви берете { $debt }.
    <b>Перевірити:</b> { $name } бере { $debt }, якщо можна було покласти іншу карту. Якщо ні — ви берете { $wrong }.
prompt-four-stack = Або передайте борг далі своєю +4.
prompt-seven = ↔ Сімка міняє ваші карти на карти іншого гравця.
prompt-zero = 🔄 Нуль змушує всіх передати свої карти далі по колу.
prompt-bluff = ⚠️ Ваша +4 буде блефом: якщо перевірять, візьмете 4.
prompt-call = ☝️ Натисніть Última перед ходом, і ніхто вас не спіймає.
prompt-missed = ⏱ Минулого ходу ви не встигли. Не встигнете й тепер — за вас гратиме комп’ютер.
time-ran-out = ⏱ Час вийшов, тож хід зроблено за вас.
race-you = ❗ <b>Мерщій тисніть Última!</b> Якщо вас випередять, візьмете { $penalty }.
race-rival = ❗ <b>{ $name } не оголошує Última.</b> Натисніть першими — і { $name } візьме дві!
race-rival-after-call = ❗ <b>{ $name } не оголошує Última.</b> { app-race-after-call }
race-partner = <b>Не тисніть Última:</b> { $name } з вами в парі й візьме { $penalty }.
race-table = ❗ <b>{ $name } не оголошує Última!</b>
you-are-away = 💤 <b>За вас грає комп’ютер.</b> Натисніть «Я знову тут», щоб грати самостійно.
you-are-awaited = Натисніть «Я знову тут», щоб грати далі.
paused = ⏸ <b>Усі відійшли, тож гра на паузі.</b> Якщо за { $time } ніхто не повернеться, стіл закриється без результату.
next-deal = Зараз роздам наступний раунд…
latecomers = З наступного раунду у грі: { $names }
took-over = { $name } віддає вам своє місце разом із картами й очками.
group-lost = 🔇 Зараз не можу писати у вашій групі, тож партія триває тут.
want-to-end = { $count ->
    [1] 🏳 Хтось хоче припинити гру. Погодитися: /end
    [one] 🏳 { $count } гравець хоче припинити гру. Погодитися: /end
    [few] 🏳 { $count } гравці хочуть припинити гру. Погодитися: /end
   *[many] 🏳 { $count } гравців хочуть припинити гру. Погодитися: /end
}
want-to-remove = { $who ->
    [you] 🚪 Голосів за ваше вилучення: { $votes } з { $needed }.
   *[other] 🚪 { $name } · голосів за вилучення: { $votes } з { $needed }. Погодитися: /kick
}
deal-hash = 🔒 Хеш роздачі: <code>{ $hash }</code>
deal-sealed =
    🔒 Роздачу запечатано.
    Хеш її ключа:
    <code>{ $hash }</code>
deal-seed =
    🔑 Звірити роздачу допоможе /replay. Її ключ:
    <code>{ $seed }</code>
nudge = 🔔 Ваш хід!
nudge-four = 🔔 { $name } кладе вам +4!
nudge-away = 🔔 Ваш час вийшов, тож за вас грає комп’ютер.
nudge-paused = 🔔 Ваш час вийшов, тож гра на паузі.
hand-moved = ↓ Цей екран тепер нижче.
left-as-loss = Ви вийшли з партії, і це зараховано як поразку.
left-for-free = Ви вийшли до свого першого ходу, тож це не поразка.
removed-from-match = Вас вилучено з партії за рішенням адміна, гравців або власника бота.
you-left = { left-as-loss } Нова партія: /play.
you-left-free = { left-for-free } Нова партія: /play.
you-were-removed-away = Вас вилучено з партії, поки вас не було, тож це поразка. Нова партія: /play.
you-were-excused = { removed-from-match } Вам ця партія не зараховується.
you-were-removed = { removed-from-match } Якщо на вашому місці виграють, перемога все одно ваша.

button-draw = Взяти
button-draw-debt = Взяти { $debt }
button-pass = Пас
button-accept = Прийняти
button-challenge = Перевірити

button-back = Я знову тут
button-my-cards = Мої карти
button-phrases = 💬 Сказати
button-mute = 🔇 Сховати чужі
button-unmute = 🔈 Показати чужі
phrase-well-played = Гарний хід
phrase-ha-ha = Ха-ха
phrase-wow = Оце так
phrase-oh-no = Ой лишенько
phrase-gotcha = Ось вам
phrase-good-game = Дякую за гру
phrase-said = { $phrase } · Інші побачать це з наступним ходом.
phrase-too-soon = Не все одразу. Спробуйте за мить.
phrases-muted = Тепер ви не бачите фраз інших гравців за жодним столом.
phrases-unmuted = Ви знову бачите фрази інших гравців.
last-call = ⏰ Хід досі за вами, лишилося { $time }.
whole-hours = { $hours } год

never-dealt-in = Партія скінчилася раніше, ніж вам роздали карти. Можете приєднатися до наступної в групі.
closed-ended = Стіл закрито без результату. Новий стіл: /play.
closed-expired = Ніхто не почав гру, тож лобі закрито. Відкрити нове: /play.
closed-queued = Ви вдвох пішли шукати суперників, тож це лобі закрито.
closed-deserted = Усі розійшлися, тож стіл закрито. Новий стіл: /play.
closed-unattended = Ніхто не грав, тож стіл закрито без результату. Новий стіл: /play.
closed-chat-lost = Я більше не можу писати у вашій групі, тож її лобі закрито. Можете зіграти деінде: /play.
closed-meanwhile = Цей стіл закрився, поки мені не вдавалося вам написати. Ваші результати — у /stats, нова партія — /play.
