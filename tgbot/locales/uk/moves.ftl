move-dealt = Раунд { $round }: карти роздано
move-played = { $who ->
    [you] Ви кладете { $card }
   *[other] { $name } кладе { $card }
}
move-drew-turn = { $who ->
    [you] Ви берете
   *[other] { $name } бере
} { $count ->
    [1] карту
    [one] { $count } карту
    [few] { $count } карти
   *[many] { $count } карт
}
move-drew-nothing = { $who ->
    [you] Ви нічого не берете: колода порожня
   *[other] { $name } нічого не бере: колода порожня
}
move-drew-plus-two = { $who ->
    [you] Ви берете { $count } через +2
   *[other] { $name } бере { $count } через +2
}
move-drew-plus-four = { $who ->
    [you] Ви берете { $count } через +4
   *[other] { $name } бере { $count } через +4
}
move-drew-wrong-challenge = { $who ->
    [you] Усе чесно! Ви берете { $count }
   *[other] Усе чесно! { $name } бере { $count }
}
move-drew-caught-bluffing = { $who ->
    [you] Це блеф! Ви берете { $count }
   *[other] Це блеф! { $name } бере { $count }
}
move-drew-caught-uncalled = { $who ->
    [you] Ви берете { $count } за неоголошену Última
   *[other] { $name } бере { $count } за неоголошену Última
}
move-passed = { $who ->
    [you] Ви пасуєте
   *[other] { $name } пасує
}
move-skipped = { $who ->
    [you] Ви пропускаєте хід
   *[other] { $name } пропускає хід
}
move-challenged = { $who ->
    [you] Ви перевіряєте +4
   *[other] { $name } перевіряє +4
}
move-swapped = { $who ->
    [you] Ви та { $other } міняєтеся картами
   *[other] { $name } та { $other } міняються картами
}
move-swapped-with-you = { $name } міняється картами з вами
move-rotated = Усі передають карти далі по колу
move-called = { $who ->
    [you] Ви оголошуєте Última
   *[other] { $name } оголошує Última
}
move-caught = { $who ->
    [you] Ви тиснете Última раніше за всіх
   *[other] { $name } тисне Última раніше за всіх
}
move-went-out = { $who ->
    [you] Ви виграєте раунд { $round }: +{ $points }
   *[other] { $name } виграє раунд { $round }: +{ $points }
}
move-blocked = Раунд { $round } у глухому куті. { $team }: +{ $points }
move-blocked-tie = Раунд { $round } у глухому куті, очок нікому

round-won = 🏁 <b>{ app-round-won }</b>
round-hand = { $who ->
    [you] Ви: { $cards } = { $points }
   *[other] { $name }: { $cards } = { $points }
}
round-total = { $team }: <b>+{ $points }</b>
round-blocked = 🚧 <b>{ app-round-blocked }</b>
round-fewest = Колода скінчилася, тож виграє сторона з найменшою сумою очок на руках: { $team } — { $points }, { $other } — { $theirs }.
round-tie = Нічия, тож очок не отримує ніхто.

ultima-called = Última! Ви в безпеці.
ultima-now = ❗ Лишилася одна карта. Мерщій тисніть Última!
ultima-caught = Спіймали! { $name } бере дві.
ultima-missed = Зараз нема кого ловити. Після марного натискання ви 2 секунди не зможете нікого спіймати.
ultima-you-were-caught = Запізно: { $name } випереджає вас, і ви берете дві.
ultima-caught-already = Ви вже спіймали: { $name } отримує штраф.
ultima-beaten = { $name } випереджає вас, і { $other } вже отримує штраф.
ultima-called-already = Ви вже оголосили, тож у безпеці.
ultima-called-first = { $name } встигає оголосити й тепер у безпеці.
ultima-safe = Ніхто не встиг натиснути, тож ви в безпеці.
ultima-window-closed = Запізно: час ловити минув, { $name } у безпеці.
ultima-partner = { $name } з вами в парі, тож не ловлю. Якщо справді хочете спіймати, зачекайте 2 секунди й натисніть під своїми картами.
ultima-too-soon = Ви щойно натискали. Зачекайте 2 секунди.
