move-dealt = Раунд { $round }: карты сданы
move-played = { $who ->
    [you] Вы кладёте { $card }
   *[other] { $name } кладёт { $card }
}
move-drew-turn = { $who ->
    [you] Вы берёте
   *[other] { $name } берёт
} { $count ->
    [1] карту
    [one] { $count } карту
    [few] { $count } карты
   *[many] { $count } карт
}
move-drew-nothing = { $who ->
    [you] Вы ничего не берёте: колода пуста
   *[other] { $name } ничего не берёт: колода пуста
}
move-drew-plus-two = { $who ->
    [you] Вы берёте { $count } из-за +2
   *[other] { $name } берёт { $count } из-за +2
}
move-drew-plus-four = { $who ->
    [you] Вы берёте { $count } из-за +4
   *[other] { $name } берёт { $count } из-за +4
}
move-drew-wrong-challenge = { $who ->
    [you] Всё честно! Вы берёте { $count }
   *[other] Всё честно! { $name } берёт { $count }
}
move-drew-caught-bluffing = { $who ->
    [you] Это блеф! Вы берёте { $count }
   *[other] Это блеф! { $name } берёт { $count }
}
move-drew-caught-uncalled = { $who ->
    [you] Вы берёте { $count } за необъявленную Última
   *[other] { $name } берёт { $count } за необъявленную Última
}
move-passed = { $who ->
    [you] Вы пасуете
   *[other] { $name } пасует
}
move-skipped = { $who ->
    [you] Вы пропускаете ход
   *[other] { $name } пропускает ход
}
move-challenged = { $who ->
    [you] Вы оспариваете +4
   *[other] { $name } оспаривает +4
}
move-swapped = { $who ->
    [you] Вы и { $other } меняетесь картами
   *[other] { $name } и { $other } меняются картами
}
move-swapped-with-you = { $name } меняется с вами картами
move-rotated = Все передают карты следующему
move-called = { $who ->
    [you] Вы объявляете Última
   *[other] { $name } объявляет Última
}
move-caught = { $who ->
    [you] Вы жмёте Última раньше всех
   *[other] { $name } жмёт Última раньше всех
}
move-went-out = { $who ->
    [you] Вы выигрываете раунд { $round }: +{ $points }
   *[other] { $name } выигрывает раунд { $round }: +{ $points }
}
move-blocked = Раунд { $round }: рыба. { $team }: +{ $points }
move-blocked-tie = Раунд { $round }: рыба, очков никому

round-won = 🏁 <b>{ app-round-won }</b>
round-hand = { $who ->
    [you] Вы: { $cards } = { $points }
   *[other] { $name }: { $cards } = { $points }
}
round-total = { $team }: <b>+{ $points }</b>
round-blocked = 🚧 <b>{ app-round-blocked }</b>
round-fewest = Колода кончилась: побеждает тот, у кого на руках меньше очков. { $team }: { $points }, { $other }: { $theirs }.
round-tie = Ничья, очков никто не получает.

ultima-called = Última! Теперь вас не поймать.
ultima-now = ❗ Осталась одна карта. Скорее жмите Última!
ultima-caught = Поймали! { $name } берёт две.
ultima-missed = Сейчас ловить некого. После нажатия впустую вы 2 секунды не сможете никого поймать.
ultima-you-were-caught = Поздно: { $name } опережает вас, и вы берёте две.
ultima-caught-already = Вы уже поймали игрока { $name }.
ultima-beaten = { $name } успевает раньше и ловит игрока { $other }.
ultima-called-already = Вы уже объявили, вас не поймать.
ultima-called-first = { $name } успевает объявить: уже не поймать.
ultima-safe = Никто не успел нажать, и вас уже не поймать.
ultima-window-closed = Поздно: время вышло, { $name } уже в безопасности.
ultima-partner = { $name } в паре с вами. Так вы поймали бы напарника, поэтому нажатие не засчитано. Если вы этого и хотите, подождите 2 секунды и нажмите под своими картами.
ultima-too-soon = Вы только что нажимали. Подождите 2 секунды.
