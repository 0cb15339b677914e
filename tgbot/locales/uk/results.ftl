match-won-you = 🏆 <b>{ app-you-won }</b>
match-won-without-you = 🏆 <b>На вашому місці партію виграно,</b> але більшість ходів зробив комп’ютер, тож вам зараховано поразку.
match-won-uncounted = 🏆 <b>На вашому місці партію виграно,</b> але ви грали замало, щоб її зарахувати.
match-won-alone = 🏆 <b>{ $team } виграє партію!</b>
match-won-pair = 🏆 <b>{ $team } виграють партію!</b>
match-won-forfeit-you = 🏆 <b>Ви здобули технічну перемогу!</b>
match-won-forfeit = 🏆 <b>{ $team } здобувають технічну перемогу.</b>
match-forfeited-both = 🏳 <b>Обом парам — технічна поразка.</b>
match-forfeited = 🏳 { $team }: наприкінці нікого не було
gain-xp = +{ $xp } XP
gain-coins = +{ $coins } 🪙
gain-rating = рейтинг { $change }
gain-left = без нагород через вихід або відсутність
gain-uncounted = не зараховано
gain-forfeited = без нагород через технічну поразку
gain-unrated-short = Без рейтингу: на нього впливають лише партії до 100 й більше.
gain-unrated-repeated = Без рейтингу: з тими самими суперниками враховуються лише три партії на день.
gains-to-follow = XP і монети за цю партію буде нараховано пізніше.
gain-level = ⬆️ Рівень { $level }: { $title }
gain-goals = 🎯 Виконано { $count ->
    [one] { $count } завдання
    [few] { $count } завдання
   *[many] { $count } завдань
}
button-rematch = Реванш
