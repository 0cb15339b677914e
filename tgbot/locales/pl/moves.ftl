move-dealt = Zaczyna się rozdanie { $round }
move-played = { $who ->
    [you] Zagrywasz: { $card }
   *[other] { $name } zagrywa: { $card }
}
move-drew-turn = { $who ->
    [you] Dobierasz
   *[other] { $name } dobiera
} { $count ->
    [one] kartę
    [few] { $count } karty
   *[many] { $count } kart
}
move-drew-nothing = { $who ->
    [you] Nie masz już czego dobrać
   *[other] { $name } nie ma już czego dobrać
}
move-drew-plus-two = { $who ->
    [you] Dobierasz { $count } za +2
   *[other] { $name } dobiera { $count } za +2
}
move-drew-plus-four = { $who ->
    [you] Dobierasz { $count } za +4
   *[other] { $name } dobiera { $count } za +4
}
move-drew-wrong-challenge = { $who ->
    [you] To nie był blef! Dobierasz { $count }
   *[other] To nie był blef! { $name } dobiera { $count }
}
move-drew-caught-bluffing = { $who ->
    [you] To był blef! Dobierasz { $count }
   *[other] To był blef! { $name } dobiera { $count }
}
move-drew-caught-uncalled = { $who ->
    [you] Dobierasz { $count } za brak Última
   *[other] { $name } dobiera { $count } za brak Última
}
move-passed = { $who ->
    [you] Mówisz „pas”
   *[other] { $name } mówi „pas”
}
move-skipped = { $who ->
    [you] Tracisz kolejkę
   *[other] { $name } traci kolejkę
}
move-challenged = { $who ->
    [you] Sprawdzasz +4
   *[other] { $name } sprawdza +4
}
move-swapped = { $who ->
    [you] Ty i { $other } zamieniacie się kartami
   *[other] { $name } i { $other } zamieniają się kartami
}
move-swapped-with-you = { $name } zamienia się z tobą kartami
move-rotated = Wszyscy podają karty o miejsce dalej
move-called = { $who ->
    [you] Wołasz Última
   *[other] { $name } woła Última
}
move-caught = { $who ->
    [you] Naciskasz Última najszybciej
   *[other] { $name } naciska Última najszybciej
}
move-went-out = { $who ->
    [you] Wygrywasz rozdanie { $round }: +{ $points }
   *[other] { $name } wygrywa rozdanie { $round }: +{ $points }
}
move-blocked = Rozdanie { $round } zablokowane. { $team }: +{ $points }
move-blocked-tie = Rozdanie { $round } zablokowane, nikt nie punktuje

round-won = 🏁 <b>{ app-round-won }</b>
round-hand = { $who ->
    [you] Ty: { $cards } = { $points }
   *[other] { $name }: { $cards } = { $points }
}
round-total = { $team }: <b>+{ $points }</b>
round-blocked = 🚧 <b>{ app-round-blocked }</b>
round-fewest = Stos się skończył, więc wygrywa strona, która ma w ręce najmniej punktów. { $team }: { $points }, a { $other }: { $theirs }.
round-tie = Remis, więc nikt nie punktuje.

ultima-called = Última! Nic ci nie grozi.
ultima-now = ❗ Ostatnia karta. Szybko, naciśnij Última!
ultima-caught = Wpadka! { $name } dobiera dwie karty.
ultima-missed = Nie ma teraz kogo łapać. Po naciśnięciu na próżno przez 2 sekundy nikogo nie złapiesz.
ultima-you-were-caught = Za późno: { $name } cię wyprzedza i dostajesz dwie karty.
ultima-caught-already = Już udało ci się złapać tę osobę: { $name }.
ultima-beaten = { $name } cię wyprzedza i łapie. Wpada { $other }.
ultima-called-already = Już zawołane, nic ci nie grozi.
ultima-called-first = { $name } woła przed tobą i unika wpadki.
ultima-safe = Nikt nie zdążył nacisnąć, więc nic ci nie grozi.
ultima-window-closed = Za późno: czas na łapanie minął i { $name } unika wpadki.
ultima-partner = Tak złapiesz osobę ze swojej pary ({ $name }), więc nic nie robię. Jeśli tego chcesz, odczekaj 2 sekundy i naciśnij pod swoimi kartami.
ultima-too-soon = Za szybko po ostatnim naciśnięciu. Odczekaj 2 sekundy.
